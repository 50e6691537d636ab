- name: Fighter
  from_2014: true
  first:
    saves: [str, con]
    armor: [heavy]
    weapons: [simple]
    picks:
    - of: skill
      count: 2
      from: [Acrobatics, Animal Handling, Athletics, History, Insight, Intimidation, Perception, Persuasion, Survival]
  grants:
    armor: [light, medium, shield]
    weapons: [martial]
    picks: [{of: fighting style}, {of: weapon mastery, count: 3+from(4)+from(10)+from(16)}]
    features:
      1: [Second Wind]
      2: [Action Surge, Tactical Mind]
      5: [Extra Attack, Tactical Shift]
      9: [Indomitable, Tactical Master]
      11: [Two Extra Attacks]
      13: [Studied Attacks]
      20: [Three Extra Attacks]
