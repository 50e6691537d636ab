- name: Warlock
  about: One whose magic is the wage of a bargain with a being from another world.
  hit_die: 8
  casting:
    ability: cha
    slots: pact
    cantrips: 2+from(4)+from(10)
    known: min(level+1,10)+from(11)+from(13)+from(15)+from(17)+from(19)
    rituals: true
  subclass_at: 3
  improvements: [4, 8, 12, 16, 19]
  needs: [[cha]]
  first:
    saves: [wis, cha]
    weapons: [simple]
    picks: [{of: skill, count: 2, from: [Arcana, Deception, History, Intimidation, Investigation, Nature, Religion]}]
  grants:
    armor: [light]
    features:
      1: [Eldritch Invocations]
      2: [Magical Cunning]
      9: [Contact Patron]
      11: [Mystic Arcanum]
      20: [Eldritch Master]
