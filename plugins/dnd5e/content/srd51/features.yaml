# The features of classes and races, and those that a sheet can name. `level` is the character's.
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
- name: Sneak Attack
  triggers:
  - at: [hit]
    once_per_turn: true
    when:
      all:
      - any: [{property: finesse}, {property: ranged}]
      - any: [advantage, {all: [ally_beside, {not: disadvantage}]}]
    steps: [{damage: ((level+1)/2)d6}]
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
- name: Uncanny Dodge
  triggers:
  - {at: [would_be_damaged], when: {all: [attack, sees]}, cost: [reaction], steps: [{interrupt: halve}]}
- name: Evasion
  modifiers: [{evades: dex}]
- name: Extra Attack
  modifiers: [{attacks: 2}]
- name: Extra Attack (2)
  modifiers: [{attacks: 3}]
- name: Extra Attack (3)
  modifiers: [{attacks: 4}]
- name: Martial Arts
  modifiers:
  - if: {test: {property: monk}, then: [{weapon_dice: 1d(4+2*from(5)+2*from(11)+2*from(17))}, {weapon_modifier: dex}]}
- name: Jack of All Trades
  modifiers:
  - if: {test: untrained, then: [{bonus: [[check], prof/2]}]}
- name: Second Wind
  uses: 1
  per: short
  steps: [{heal: 1d10+level}]
- name: Lay on Hands
  about: Each use is one hit point of its pool.
  uses: 5*level
  target: {reach: 5, only: {not: {type: [undead, construct]}}}
  steps: [{heal: amount}]

- {name: Action Surge, uses: 1+from(17), per: short}
- {name: Arcane Recovery, uses: 1}
- {name: Bardic Inspiration, uses: "max(1,cha)", short_from: 5}
- {name: Channel Divinity, uses: 1, per: short}
- {name: Cleansing Touch, uses: "max(1,cha)"}
- {name: Divine Sense, uses: 1+cha}
- {name: Indomitable, uses: 1+from(13)+from(17)}
- {name: Ki, uses: level, per: short}
- {name: Mystic Arcanum, uses: 1+from(13)+from(15)+from(17)}
- {name: Sorcery Points, uses: level}
- {name: Stroke of Luck, uses: 1, per: short}
- {name: Wild Shape, uses: 2+97*from(20), per: short}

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
- name: Improved Critical
  modifiers:
  - if: {test: weapon, then: [{critical_on: 19}]}
- name: Superior Critical
  modifiers:
  - if: {test: weapon, then: [{critical_on: 18}]}
- name: Agonizing Blast
  modifiers:
  - if: {test: {named: [Eldritch Blast]}, then: [{damage: cha}]}

- name: Dwarven Resilience
  modifiers:
  - resists: [poison]
  - if: {test: {any: [{deals: [poison]}, {inflicts: [poisoned]}]}, then: [{advantage: [save]}]}
- name: Hellish Resistance
  modifiers: [{resists: [fire]}]
