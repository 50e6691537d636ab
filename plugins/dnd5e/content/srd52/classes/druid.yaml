- name: Druid
  about: A keeper of the wild, who takes the shapes of beasts.
  hit_die: 8
  casting:
    ability: wis
    slots: full
    cantrips: 2+from(4)+from(10)
    prepared: min(level+3,14)+from(5)+from(9)+from(13)+from(15)+max(0,level-16)
    rituals: true
  subclass_at: 3
  improvements: [4, 8, 12, 16, 19]
  needs: [[wis]]
  first:
    saves: [int, wis]
    weapons: [simple]
    tools: [Herbalism Kit]
    picks:
    - {of: skill, count: 2, from: [Animal Handling, Arcana, Insight, Medicine, Nature, Perception, Religion, Survival]}
  grants:
    armor: [light, shield]
    features:
      1: [Druidic, Primal Order]
      2: [Wild Shape, Wild Companion]
      5: [Wild Resurgence]
      7: [Elemental Fury]
      15: [Improved Elemental Fury]
      18: [Beast Spells]
      20: [Archdruid]
