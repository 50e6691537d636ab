- name: Sneak Attack
  triggers:
  - at: [hit]
    once_per_turn: true
    when:
      all:
      - any: [{property: finesse}, {property: ranged}]
      - any: [advantage, {all: [ally_beside, {not: disadvantage}]}]
    steps: [{damage: ((level+1)/2)d6}]
- name: Uncanny Dodge
  triggers:
  - {at: [would_be_damaged], when: {all: [attack, sees]}, cost: [reaction], steps: [{interrupt: halve}]}
- {name: Stroke of Luck, uses: 1, per: short}
