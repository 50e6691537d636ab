- name: Sorcerer
  hit_die: 6
  casting: {ability: cha, slots: full}
  first: {saves: [con, cha], weapons: [Dagger, Dart, Sling, Quarterstaff, Light Crossbow]}
  grants:
    features:
      2: [Sorcery Points]
