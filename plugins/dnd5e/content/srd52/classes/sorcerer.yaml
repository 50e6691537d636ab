- name: Sorcerer
  about: One who was born with magic, and bends spells by will.
  hit_die: 6
  casting:
    ability: cha
    slots: full
    cantrips: 4+from(4)+from(10)
    known: min(2*level,min(level+3,14))+from(5)+from(9)+from(13)+from(15)+max(0,level-16)
    rituals: true
  subclass_at: 3
  improvements: [4, 8, 12, 16, 19]
  needs: [[cha]]
  first:
    saves: [con, cha]
    weapons: [simple]
    picks: [{of: skill, count: 2, from: [Arcana, Deception, Insight, Intimidation, Persuasion, Religion]}]
  grants:
    features:
      1: [Innate Sorcery]
      2: [Sorcery Points, Font of Magic, Metamagic]
      5: [Sorcerous Restoration]
      7: [Sorcery Incarnate]
      20: [Arcane Apotheosis]
