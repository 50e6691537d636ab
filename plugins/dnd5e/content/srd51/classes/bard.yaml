- name: Bard
  hit_die: 8
  casting: {ability: cha, slots: full}
  first: {saves: [dex, cha], weapons: [simple, Hand Crossbow, Longsword, Rapier, Shortsword]}
  grants:
    features:
      1: [Bardic Inspiration]
      2: [Jack of All Trades]
