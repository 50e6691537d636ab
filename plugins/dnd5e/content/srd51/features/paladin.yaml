- name: Divine Smite
  triggers:
  - at: [hit]
    when: {all: [melee, weapon]}
    cost: [slot]
    steps:
    - if:
        test: {type: [undead, fiend]}
        then: [{damage: "(2+min(slot,4))d8 radiant"}]
        else: [{damage: "(1+min(slot,4))d8 radiant"}]
- name: Lay on Hands
  about: Each use is one hit point of its pool.
  uses: 5*level
  target: {reach: 5, only: {not: {type: [undead, construct]}}}
  steps: [{heal: amount}]
- {name: Cleansing Touch, uses: "max(1,cha)"}
- {name: Divine Sense, uses: 1+cha}
