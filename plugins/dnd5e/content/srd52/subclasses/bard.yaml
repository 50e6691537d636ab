- name: College of Lore
  from_2014: true
  grants:
    features:
      3: [Bonus Proficiencies, Cutting Words]
      6: [Magical Discoveries]
      14: [Peerless Skill]
