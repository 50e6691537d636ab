- name: Warlock
  hit_die: 8
  casting: {ability: cha, slots: pact}
  first: {saves: [wis, cha], weapons: [simple]}
  grants:
    features:
      11: [Mystic Arcanum]
