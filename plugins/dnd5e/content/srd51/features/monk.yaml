- name: Martial Arts
  modifiers:
  - if: {test: {property: monk}, then: [{weapon_dice: 1d(4+2*from(5)+2*from(11)+2*from(17))}, {weapon_modifier: dex}]}
- {name: Ki, uses: level, per: short}
