- {name: Mystic Arcanum, uses: 1+from(13)+from(15)+from(17)}
- name: Agonizing Blast
  modifiers:
  - if: {test: {named: [Eldritch Blast]}, then: [{damage: cha}]}
