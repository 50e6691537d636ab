- name: Druid
  hit_die: 8
  casting: {ability: wis, slots: full, prepared: mod+level}
  first: {saves: [int, wis], weapons: [Club, Dagger, Dart, Javelin, Mace, Quarterstaff, Scimitar, Sickle, Sling, Spear]}
  grants:
    features:
      2: [Wild Shape]
