- name: Extra Attack
  about: It strikes faster than a novice.
  modifiers: [{attacks: 2}]

- name: Evasion
  about: It ducks the worst of a blast.
  group: superior hunter's defense
  modifiers: [{evades: dex}]

- name: Land's Stride
  about: Rough ground does not slow it and thorns do not scratch it, unless magic made them.
  modifiers:
  - ignores_plain_terrain
  - if: {test: {named: [Entangle, Wall of Thorns]}, then: [{advantage: [save]}]}

# Fighting styles

- name: Archery
  about: It is a fine shot.
  group: fighting style
  modifiers:
  - if: {test: {property: ranged}, then: [{bonus: [[attack], 2]}]}

- name: Defense
  about: It gets the most out of its armor.
  group: fighting style
  modifiers:
  - if: {test: {wears: [light, medium, heavy]}, then: [{armor: 1}]}

- name: Dueling
  about: It fights best with one weapon in one hand, and no weapon in the other.
  group: fighting style
  modifiers:
  - if:
      test: {all: [weapon, {not: {any: [two_handed, off_hand, {property: two-handed}, {property: ranged}, {property: unarmed}]}}]}
      then: [{damage: 2}]

- name: Great Weapon Fighting
  about: Its two-handed swings seldom land softly.
  group: fighting style
  modifiers:
  - if:
      test: {all: [melee, weapon, {any: [{property: two-handed}, {all: [two_handed, {property: versatile}]}]}]}
      then: [{rerolls_damage: 2}]

- name: Protection
  about: It gets its shield between a friend and an attacker that it can see.
  group: fighting style
  triggers:
  - at: [ally_would_be_hit]
    when: {all: [{wears: [shield]}, {within: 5}, {not: {condition: blinded}}, {not: disadvantage}]}
    cost: [reaction]
    steps: [{interrupt: hinder}]

- name: Two-Weapon Fighting
  about: Its off hand hits as hard as the other.
  group: fighting style
  modifiers: [off_hand_modifier]

# Feats

- name: Grappler
  about: A wrestler's skill. Using it tries to pin a creature that it holds, which ties up both of them.
  group: feat
  requires: {scores: {str: 13}}
  takes: action
  modifiers:
  - if: {test: {other: held}, then: [{advantage: [attack]}]}
  target: {reach: 5, only: held}
  steps:
  - to: [source, [{check: {rolls: [Athletics]}}]]
  - check: {rolls: [Athletics, Acrobatics]}
  - if:
      test: {circumstance: the grappler's check is the higher}
      then:
      - apply:
          name: Pinned
          conditions: [restrained]
          until: [source_incapacitated]
          triggers:
          - {at: [turn_start, turn_end, source_turn_start, source_turn_end], when: {not: held}, steps: [end]}
          - {name: End of Pin, at: [ends, drops], to: source, steps: [{cure: {named: [Pinning]}}]}
      - to: [source, [{apply: {name: Pinning, conditions: [restrained], until: [incapacitated, fight_end]}}]]
