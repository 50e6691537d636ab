- name: Sorcerer
  about: One who was born with magic, and bends spells by will.
  hit_die: 6
  casting:
    ability: cha
    slots: full
    cantrips: 4+from(4)+from(10)
    known: min(level+1,12)+from(13)+from(15)+from(17)
  subclass_at: 1
  improvements: [4, 8, 12, 16, 19]
  needs: [[cha]]
  first:
    saves: [con, cha]
    weapons: [Dagger, Dart, Sling, Quarterstaff, Light Crossbow]
    picks: [{of: skill, count: 2, from: [Arcana, Deception, Insight, Intimidation, Persuasion, Religion]}]
  grants:
    features:
      2: [Sorcery Points, Font of Magic]
      3: [Metamagic]
      20: [Sorcerous Restoration]
