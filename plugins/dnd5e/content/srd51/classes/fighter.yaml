- name: Fighter
  about: A trained soldier, at home with any weapon and any armor.
  hit_die: 10
  subclass_at: 3
  improvements: [4, 6, 8, 12, 14, 16, 19]
  needs: [[str, dex]]
  first:
    saves: [str, con]
    armor: [heavy]
    picks:
    - of: skill
      count: 2
      from: [Acrobatics, Animal Handling, Athletics, History, Insight, Intimidation, Perception, Survival]
  grants:
    armor: [light, medium, shield]
    weapons: [simple, martial]
    picks: [{of: fighting style}]
    features:
      1: [Second Wind]
      2: [Action Surge]
      5: [Extra Attack]
      9: [Indomitable]
      11: [Extra Attack (2)]
      20: [Extra Attack (3)]
