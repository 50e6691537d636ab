- name: Ranger
  hit_die: 10
  casting: {ability: wis, slots: half}
  first: {saves: [str, dex], weapons: [simple, martial]}
  grants:
    features:
      5: [Extra Attack]
