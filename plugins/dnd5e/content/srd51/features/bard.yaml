- name: Jack of All Trades
  modifiers:
  - if: {test: untrained, then: [{bonus: [[check], prof/2]}]}
- {name: Bardic Inspiration, uses: "max(1,cha)", short_from: 5}
