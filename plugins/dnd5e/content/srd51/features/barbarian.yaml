- name: Rage
  about: A fury that a barbarian enters as a bonus action.
  uses: 2+from(3)+from(6)+from(12)+from(17)+93*from(20)
  steps:
  - apply:
      lasts: 1 minute
      until: [unconscious, fight_end]
      modifiers:
      - cannot: [cast, concentrate]
      - if:
          test: {not: {wears: [heavy]}}
          then:
          - advantage: [str check, str save]
          - resists: [bludgeoning, piercing, slashing]
          - if: {test: {all: [melee, weapon, {using: str}]}, then: [{damage: 2+from(9)+from(16)}]}
      triggers:
      - {at: [turn_end], when: {all: [{not: fighting}, {at_most: [level, 14]}]}, steps: [end]}
