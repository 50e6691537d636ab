- name: Fighter
  hit_die: 10
  first: {saves: [str, con], weapons: [simple, martial]}
  grants:
    features:
      1: [Second Wind]
      2: [Action Surge]
      5: [Extra Attack]
      9: [Indomitable]
      11: [Extra Attack (2)]
      20: [Extra Attack (3)]
