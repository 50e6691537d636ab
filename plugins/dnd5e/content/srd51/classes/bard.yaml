- name: Bard
  about: A performer whose words and music are magic.
  hit_die: 8
  casting:
    ability: cha
    slots: full
    cantrips: 2+from(4)+from(10)
    # The spells of Magical Secrets come on top of these.
    known: min(level+3,12)+from(11)+from(13)+from(15)+from(17)
    rituals: true
  subclass_at: 3
  improvements: [4, 8, 12, 16, 19]
  needs: [[cha]]
  first:
    saves: [dex, cha]
    weapons: [simple, Hand Crossbow, Longsword, Rapier, Shortsword]
    picks:
    - {of: skill, count: 3}
    - {of: tool, count: 3, from: &instruments [Bagpipes, Drum, Dulcimer, Flute, Horn, Lute, Lyre, Pan flute, Shawm, Viol]}
  later:
    picks: [{of: skill}, {of: tool, from: *instruments}]
  grants:
    armor: [light]
    picks: [{of: expertise, count: 2*from(3)+2*from(10)}]
    features:
      1: [Bardic Inspiration]
      2: [Jack of All Trades, Song of Rest]
      5: [Font of Inspiration]
      6: [Countercharm]
      10: [Magical Secrets]
      20: [Superior Inspiration]
