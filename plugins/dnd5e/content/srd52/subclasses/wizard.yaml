- name: Evoker
  from_2014: School of Evocation
  grants:
    features:
      3: [Evocation Savant, Potent Cantrip]
      6: [Sculpt Spells]
      10: [Empowered Evocation]
      14: [Overchannel]
