# What every creature has.
- name: Opportunity Attack
  triggers:
  - {at: [reach_left], cost: [reaction], to: other, steps: [strike]}
- name: Legendary Resistance
  triggers:
  - {at: [would_fail], when: {roll: [save]}, optional: true, cost: [legendary_resistance], steps: [{interrupt: succeed}]}
