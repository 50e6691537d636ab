- name: Acolyte
  about: It was brought up in the service of a temple.
  grants:
    skills: [Insight, Religion]
    picks: [{of: language, count: 2}]
    features: {1: [Shelter of the Faithful]}
