- name: Druid
  about: A keeper of the wild, who takes the shapes of beasts and will not wear metal armor.
  hit_die: 8
  casting: {ability: wis, slots: full, cantrips: 2+from(4)+from(10), prepared: "max(1,mod+level)", rituals: true}
  subclass_at: 2
  improvements: [4, 8, 12, 16, 19]
  needs: [[wis]]
  first:
    saves: [int, wis]
    weapons: [Club, Dagger, Dart, Javelin, Mace, Quarterstaff, Scimitar, Sickle, Sling, Spear]
    tools: [Herbalism Kit]
    picks:
    - {of: skill, count: 2, from: [Arcana, Animal Handling, Insight, Medicine, Nature, Perception, Religion, Survival]}
  grants:
    armor: [light, medium, shield]
    features:
      1: [Druidic]
      2: [Wild Shape]
      18: [Timeless Body (Druid), Beast Spells]
      20: [Archdruid]
