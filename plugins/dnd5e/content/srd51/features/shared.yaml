- name: Evasion
  modifiers: [{evades: dex}]
- name: Extra Attack
  modifiers: [{attacks: 2}]
- name: Archery
  modifiers:
  - if: {test: {property: ranged}, then: [{bonus: [[attack], 2]}]}
- name: Dueling
  modifiers:
  - if:
      test: {all: [weapon, {not: {any: [two_handed, off_hand, {property: two-handed}, {property: ranged}, {property: unarmed}]}}]}
      then: [{damage: 2}]
- name: Two-Weapon Fighting
  modifiers: [off_hand_modifier]
