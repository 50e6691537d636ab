- name: Divine Sense
  about: It feels the holy and the unholy nearby.
  takes: action
  uses: 1+cha
  steps:
  - apply:
      until: [turn_end]
      lasts: 2 turns
      note: >-
        Within 60 ft and short of total cover, it knows where each celestial, fiend and undead is, and which of the three.
        It also notices anything consecrated or desecrated.

- name: Lay on Hands
  about: Each use is one hit point of its pool.
  takes: action
  uses: 5*level
  target: {reach: 5, or_self: true, only: {not: {type: [undead, construct]}}}
  steps: [{heal: amount}]
  grants: {features: {1: [Lay on Hands (Cure)]}}

- name: Lay on Hands (Cure)
  about: Its touch draws out a poison or a disease. One action is enough for several, each paid for.
  takes: action
  shares: Lay on Hands
  spends: 5
  target: {reach: 5, or_self: true, only: {not: {type: [undead, construct]}}}
  steps: [{cure: {conditions: [poisoned], kinds: [disease, poison], one: true}}]

- name: Divine Smite
  about: It pours a spell's power into a blow.
  triggers:
  - at: [hit]
    when: {all: [melee, weapon]}
    cost: [slot]
    steps:
    - if:
        test: {type: [undead, fiend]}
        then: [{damage: "(2+min(slot,4))d8 radiant"}]
        else: [{damage: "(1+min(slot,4))d8 radiant"}]

- name: Divine Health
  about: It never falls ill.
  modifiers: [{wards: [disease]}]

- name: Aura of Protection
  about: Its presence shields it and its friends.
  ability: cha
  modifiers:
  - if: {test: &awake {not: {any: [down, {condition: unconscious}]}}, then: [{bonus: [[save], "max(1,mod)"]}]}
  aura:
    area: &near {shape: aura, feet: 10+20*from(18)}
    side: allies
    modifiers:
    - if: {test: {source: *awake}, then: [{bonus: [[save], "max(1,mod)"]}]}

- name: Aura of Courage
  about: Nobody loses heart at its side.
  modifiers:
  - if: {test: *awake, then: [{immune_to: [frightened]}]}
  aura:
    area: *near
    side: allies
    modifiers:
    - if: {test: {source: *awake}, then: [{immune_to: [frightened]}]}
    # Without a map nobody is sure to be inside, so the aura is offered when the save fails.
    triggers:
    - at: [would_fail]
      when: {all: [{roll: [save]}, {inflicts: [frightened]}, {not: {immune_to: frightened}}, {source: *awake}]}
      steps: [{interrupt: succeed}]

- name: Improved Divine Smite
  about: Holy light clings to its blade.
  triggers:
  - at: [hit]
    when: {all: [weapon, {not: {any: [{property: ranged}, {property: unarmed}]}}]}
    steps: [{damage: 1d8 radiant}]

- name: Cleansing Touch
  about: It lifts a spell from itself, or from someone who is willing.
  takes: action
  uses: "max(1,cha)"
  target: {reach: 5, or_self: true}
  steps: [dispel_one]

# Oath of Devotion

- name: Sacred Weapon
  about: A weapon in its hand shines, with bright light for 20 ft and dim light for 20 more, until it is put down.
  takes: action
  ability: cha
  shares: Channel Divinity
  steps:
  - apply:
      lasts: 1 minute
      until: [unconscious]
      on_weapon: {}
      modifiers: [{if: {test: this_weapon, then: [{bonus: [[attack], "max(1,mod)"]}, magical_weapons]}}]

- name: Turn the Unholy
  about: A prayer and a raised holy symbol drive off fiends and the undead.
  takes: action
  ability: cha
  magical: true
  shares: Channel Divinity
  target:
    area: {shape: aura, feet: 30}
    only: {all: [{type: [fiend, undead]}, {any: [sees, {not: {condition: deafened}}]}]}
  steps:
  - save:
      ability: wis
      fail:
      - apply:
          lasts: 1 minute
          until: [damaged]
          modifiers: [{cannot: [react, attack, cast, approach_source]}]
          note: It flees as far as it can, and keeps 30 ft away. Its action is to Dash or break free, or to Dodge if cornered.

- name: Aura of Devotion
  about: No charm sways those who stand with it.
  modifiers:
  - if: {test: *awake, then: [{immune_to: [charmed]}]}
  aura:
    area: *near
    side: allies
    modifiers:
    - if: {test: {source: *awake}, then: [{immune_to: [charmed]}]}
    triggers:
    - at: [would_fail]
      when: {all: [{roll: [save]}, {inflicts: [charmed]}, {not: {immune_to: charmed}}, {source: *awake}]}
      steps: [{interrupt: succeed}]

- name: Purity of Spirit
  about: Protection from Evil and Good never leaves it.
  modifiers:
  - if:
      test: {other: {type: [aberration, celestial, elemental, fey, fiend, undead]}}
      then:
      - disadvantage: [attacked]
      - immune_to: [charmed, frightened]
      - if: {test: {named: [Possession]}, then: [unaffected]}
      - if: {test: {any: [{inflicts: [charmed, frightened]}, {named: [Possession]}]}, then: [{advantage: [save]}]}

- name: Holy Nimbus
  about: It blazes with sunlight, bright for 30 ft and dim for 30 more.
  takes: action
  magical: true
  uses: 1
  target: {area: {shape: aura, feet: 30}, side: foes}
  steps:
  - zone:
      lasts: 1 minute
      side: foes
      with_source: true
      modifiers:
      - if: {test: {all: [is_source, spell, {other: {type: [fiend, undead]}}]}, then: [{advantage: [save]}]}
      triggers:
      - {at: [turn_start], when: {not: is_source}, steps: [{damage: 10 radiant}]}
