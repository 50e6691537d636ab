- name: Monk
  hit_die: 8
  first: {saves: [str, dex], weapons: [simple, Shortsword]}
  grants:
    features:
      1: [Martial Arts]
      2: [Ki]
      5: [Extra Attack]
      7: [Evasion]
