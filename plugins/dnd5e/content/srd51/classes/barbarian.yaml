- name: Barbarian
  hit_die: 12
  first: {saves: [str, con], weapons: [simple, martial]}
  grants:
    features:
      1: [Rage]
      5: [Extra Attack]
