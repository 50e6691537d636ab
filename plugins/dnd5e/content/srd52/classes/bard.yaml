- name: Bard
  about: A performer whose words and music are magic.
  hit_die: 8
  casting:
    ability: cha
    slots: full
    cantrips: 2+from(4)+from(10)
    known: min(level+3,14)+from(5)+from(9)+from(13)+from(15)+max(0,level-16)
    rituals: true
  subclass_at: 3
  improvements: [4, 8, 12, 16, 19]
  needs: [[cha]]
  first:
    saves: [dex, cha]
    weapons: [simple]
    picks:
    - {of: skill, count: 3}
    - {of: tool, count: 3, from: &instruments [Bagpipes, Drum, Dulcimer, Flute, Horn, Lute, Lyre, Pan Flute, Shawm, Viol]}
  later:
    picks: [{of: skill}, {of: tool, from: *instruments}]
  grants:
    armor: [light]
    picks: [{of: expertise, count: 2*from(2)+2*from(9)}]
    features:
      1: [Bardic Inspiration]
      2: [Expertise, Jack of All Trades]
      5: [Font of Inspiration]
      7: [Countercharm]
      10: [Magical Secrets]
      18: [Superior Inspiration]
      20: [Words of Creation]
