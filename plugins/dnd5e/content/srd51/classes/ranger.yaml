- name: Ranger
  about: A tracker and skirmisher of the wild, with a little of its magic.
  hit_die: 10
  casting: {ability: wis, slots: half, known: from(2)*((level+3)/2)}
  subclass_at: 3
  improvements: [4, 8, 12, 16, 19]
  needs: [[dex], [wis]]
  first:
    saves: [str, dex]
    picks:
    - of: skill
      count: 3
      from: &skills [Animal Handling, Athletics, Insight, Investigation, Nature, Perception, Stealth, Survival]
  later:
    picks: [{of: skill, from: *skills}]
  grants:
    armor: [light, medium, shield]
    weapons: [simple, martial]
    picks: [{of: fighting style, count: from(2), from: [Archery, Defense, Dueling, Two-Weapon Fighting]}]
    features:
      1: [Favored Enemy, Natural Explorer]
      3: [Primeval Awareness]
      5: [Extra Attack]
      8: [Land's Stride]
      10: [Hide in Plain Sight]
      14: [Vanish]
      18: [Feral Senses]
      20: [Foe Slayer]
