- name: Barbarian
  about: A warrior who fights on fury and sheer toughness.
  hit_die: 12
  subclass_at: 3
  improvements: [4, 8, 12, 16, 19]
  needs: [[str]]
  first:
    saves: [str, con]
    armor: [light, medium]
    picks: [{of: skill, count: 2, from: [Animal Handling, Athletics, Intimidation, Nature, Perception, Survival]}]
  grants:
    armor: [shield]
    weapons: [simple, martial]
    features:
      1: [Rage, Unarmored Defense (Barbarian)]
      2: [Reckless Attack, Danger Sense]
      5: [Extra Attack, Fast Movement]
      7: [Feral Instinct]
      9: [Brutal Critical]
      11: [Relentless Rage]
      15: [Persistent Rage]
      18: [Indomitable Might]
      20: [Primal Champion]
