- name: Dwarven Resilience
  modifiers:
  - resists: [poison]
  - if: {test: {any: [{deals: [poison]}, {inflicts: [poisoned]}]}, then: [{advantage: [save]}]}
- name: Hellish Resistance
  modifiers: [{resists: [fire]}]
