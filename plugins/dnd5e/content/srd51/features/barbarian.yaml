- name: Rage
  about: A fury that a barbarian enters as a bonus action.
  takes: bonus action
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
      - {at: [turn_end], when: {all: [{not: fighting}, {not: {under: Persistent Rage}}]}, steps: [end]}
      # A trigger cannot set off another of its own name.
      - {name: End of Rage, at: [ends], steps: [{cure: {named: [Frenzy, Mindless Rage]}}]}
  # Only an immunity that is under no `if` suspends a condition that is already there.
  - if:
      test: {under: Mindless Rage}
      then: [{apply: {name: Mindless Rage, modifiers: [{immune_to: [charmed, frightened]}, {suspends: [charmed, frightened]}]}}]

- name: Unarmored Defense (Barbarian)
  about: A tough hide serves it for armor.
  modifiers:
  - if: {test: {not: {wears: [light, medium, heavy]}}, then: [{armor_base: 10+dex+con}]}

- name: Reckless Attack
  about: Before the first attack of its turn, it may drop its guard to hit harder.
  before_attack: true
  steps:
  - apply:
      until: [turn_start]
      modifiers:
      - advantage: [attacked]
      - if: {test: {all: [melee, weapon, {using: str}, own_turn]}, then: [{advantage: [attack]}]}

- name: Danger Sense
  about: It reacts early to a trap, a spell or any other danger that it can see coming.
  modifiers:
  - if:
      test: {not: {any: [{condition: blinded}, {condition: deafened}, {condition: incapacitated}]}}
      then: [{advantage: [dex save]}]

- name: Fast Movement
  about: It covers ground quickly.
  modifiers:
  - if: {test: {not: {wears: [heavy]}}, then: [{speed: 10}]}

- name: Feral Instinct
  about: It feels a fight coming.
  shares: Rage
  modifiers: [{advantage: [initiative]}]
  triggers:
  - at: [turn_start]
    when: {all: [surprised, {not: {condition: incapacitated}}]}
    optional: true
    cost: [use]
    steps: [alert, {use: Rage}]

- name: Brutal Critical
  about: Its best blows are savage.
  modifiers:
  - if: {test: {all: [melee, weapon]}, then: [{critical_dice: 1+from(13)+from(17)}]}

- name: Relentless Rage
  about: Fury keeps it on its feet. Its uses only count the tries, each of which is harder than the last.
  uses: 99
  per: short
  triggers:
  - at: [would_drop]
    when: {under_own: Rage}
    cost: [use]
    steps: [{save: {ability: con, dc: 10+5*spent, pass: [{interrupt: {stay_at: 1}}]}}]

# Rage asks for this one by name.
- name: Persistent Rage
  about: Its rage goes on through a turn in which it neither attacks nor is hurt.

- name: Indomitable Might
  about: Its strength never lets it down.
  modifiers: [{least_total_is_score: [str check]}]

- name: Primal Champion
  about: Its Strength and Constitution outgrow mortal limits, as far as 24.
  grants: {raises: {str: 4, con: 4}}

# Path of the Berserker

- name: Frenzy
  about: A wilder rage, chosen as the rage begins. Using it starts the rage too, if need be.
  takes: bonus action
  shares: Rage
  spends: 0
  steps:
  - if: {test: {not: {under_own: Rage}}, then: [{spend: 1}, {use: Rage}]}
  - apply:
      actions: [{name: Frenzied Attack, takes: bonus action, target: {reach: 5}, steps: [strike]}]
      triggers: [{at: [ends], steps: [{exhaust: 1}]}]

# Rage asks for this one by name, and applies the immunity.
- name: Mindless Rage
  about: While it rages, no charm or fear takes hold of it, and any that it is under must wait.

- name: Intimidating Presence
  about: It cows a creature with a look. Using it again on that creature keeps the fear going.
  takes: action
  ability: cha
  target:
    range: 60
    only:
      all:
      - any: [{within: 30}, {under_own: Intimidating Presence}]
      - any: [sees, {not: {condition: deafened}}]
  steps:
  - save:
      ability: wis
      fails: {under_own: Intimidating Presence}
      fail:
      - apply:
          conditions: [frightened]
          until: [source_turn_end]
          triggers: [{at: [turn_end], when: {not: {all: [sees, {within: 60}]}}, steps: [end]}]
      pass: [{proof: 24 hours}]

- name: Retaliation
  about: It hits back at whoever hurts it.
  triggers:
  - {at: [damaged], when: {all: [{within: 5}, {other: {not: is_source}}]}, cost: [reaction], to: other, steps: [strike]}
