- name: Wizard
  hit_die: 6
  casting: {ability: int, slots: full, prepared: mod+level}
  first: {saves: [int, wis], weapons: [Dagger, Dart, Sling, Quarterstaff, Light Crossbow]}
  grants:
    features:
      1: [Arcane Recovery]
