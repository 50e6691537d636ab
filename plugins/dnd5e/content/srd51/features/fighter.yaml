- name: Extra Attack (2)
  modifiers: [{attacks: 3}]
- name: Extra Attack (3)
  modifiers: [{attacks: 4}]
- name: Second Wind
  uses: 1
  per: short
  steps: [{heal: 1d10+level}]
- {name: Action Surge, uses: 1+from(17), per: short}
- {name: Indomitable, uses: 1+from(13)+from(17)}
- name: Improved Critical
  modifiers:
  - if: {test: weapon, then: [{critical_on: 19}]}
- name: Superior Critical
  modifiers:
  - if: {test: weapon, then: [{critical_on: 18}]}
