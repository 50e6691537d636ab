- name: School of Evocation
  of: Wizard
  about: The study of fire, frost, lightning and force.
  grants:
    features:
      2: [Evocation Savant, Sculpt Spells]
      6: [Potent Cantrip]
      10: [Empowered Evocation]
      14: [Overchannel]
