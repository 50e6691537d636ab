- name: Rage
  about: >-
    A fury that each later turn must feed: by attacking a foe, by forcing one to save, or with Extend Rage. Outside a fight it
    is taken to be kept up.
  takes: bonus action
  uses: 2+from(3)+from(6)+from(12)+from(17)
  short_regains: 1
  needs: {not: {wears: [heavy]}}
  steps:
  - apply:
      lasts: 10 minutes
      until: [unconscious]
      modifiers:
      - cannot: [cast, concentrate]
      - advantage: [str check, str save]
      - resists: [bludgeoning, piercing, slashing]
      - if: {test: {all: [weapon, {using: str}]}, then: [{damage: 2+from(9)+from(16)}]}
  - if:
      test: {not: {under: Persistent Rage}}
      then:
      - &fed {apply: {name: Rage (kept up), quiet: true, until: [this_turn_end], lasts: 1 round}}
      - apply:
          name: Rage (fragile)
          quiet: true
          lasts: 10 minutes
          until: [incapacitated]
          actions: [{name: Extend Rage, takes: bonus action, steps: [*fed]}]
          triggers: [{name: End of Rage, at: [ends], steps: [{cure: {named: [Rage]}}]}]
  - if: {test: {under: Mindless Rage}, then: [{cure: {conditions: [charmed, frightened]}}]}
  - if: {test: {under: Instinctive Pounce}, then: [{move: speed/2}]}
  triggers:
  - name: End of Rage
    at: [turn_start, turn_end]
    when: {all: [{under_own: Rage}, {wears: [heavy]}]}
    steps: &calm [{cure: {named: [Rage, Rage (fragile)]}}]
  - name: End of Rage
    at: [turn_end]
    when: {all: [{under_own: Rage}, {not: {any: [fighting, {under_own: Rage (kept up)}, {under: Persistent Rage}]}}]}
    steps: *calm

- {name: Unarmored Defense (Barbarian), from_2014: true}

- name: Danger Sense
  about: It reacts early to a trap, a spell or any other danger.
  modifiers:
  - if: {test: {not: {condition: incapacitated}}, then: [{advantage: [dex save]}]}

- name: Reckless Attack
  from_2014: true
  steps:
  - apply:
      until: [turn_start]
      modifiers:
      - advantage: [attacked]
      - if: {test: {all: [weapon, {using: str}]}, then: [{advantage: [attack]}]}

- name: Primal Knowledge
  about: While it rages, five skills can run on its Strength. They do so by themselves where that is no loss.
  grants:
    picks: [{of: skill, from: [Animal Handling, Athletics, Intimidation, Nature, Perception, Survival]}]
  modifiers:
  - if:
      test: {all: [{under_own: Rage}, {any: [{at_most: [dex, str]}, &by_choice {circumstance: it would rather use Strength}]}]}
      then: [{advantage: [Acrobatics, Stealth]}, {bonus: [[Acrobatics, Stealth], str-dex]}]
  - if:
      test: {all: [{under_own: Rage}, {any: [{at_most: [wis, str]}, *by_choice]}]}
      then: [{advantage: [Perception, Survival]}, {bonus: [[Perception, Survival], str-wis]}]
  - if:
      test: {all: [{under_own: Rage}, {any: [{at_most: [cha, str]}, *by_choice]}]}
      then: [{advantage: [Intimidation]}, {bonus: [[Intimidation], str-cha]}]

- {name: Fast Movement, from_2014: true}

- {name: Feral Instinct, from_2014: true, shares: null, triggers: null}

# Rage asks for this one by name.
- name: Instinctive Pounce
  about: As its rage begins, it springs forward by up to half its speed.

# Each blow takes away one of the marks, so that a hit gets one blow, or two from level 17.
- name: Brutal Strike
  about: Used just before a reckless attack, it trades that roll's advantage for force. The blows are offered if it hits.
  needs: {all: [own_turn, {under_own: Reckless Attack}]}
  once_a_round: true
  steps:
  - if: {test: {at_most: [17, level]}, then: [{apply: {name: Brutal Strike (second blow), quiet: true, until: [this_turn_end]}}]}
  - apply:
      until: [this_turn_end]
      modifiers:
      - if: {test: &strong {all: [weapon, {using: str}]}, then: [{no_advantage: [attack]}]}
      triggers:
      - at: [after_hit, miss]
        when: *strong
        to: bearer
        steps: [{cure: {named: &marks [Brutal Strike (second blow), Brutal Strike]}}]
  triggers:
  - at: [hit]
    when: &brutal {all: [{under_own: Brutal Strike}, *strong, {not: disadvantage}]}
    steps: [{damage: (1+from(17))d10}]
  - name: Forceful Blow
    at: [after_hit]
    when: &standing {all: [*brutal, {other: {not: dead}}]}
    optional: true
    steps:
    - push: 15
    - to: [source, [{move_freely: speed/2}]]
    - note: That move must go straight at the target.
    - &unmark {to: [source, [{cure: {named: *marks, one: true}}]]}
  - name: Hamstring Blow
    at: [after_hit]
    when: *standing
    optional: true
    steps: [{apply: {until: [source_turn_start], modifiers: [{speed: -15}]}}, *unmark]

- name: Relentless Rage
  from_2014: true
  triggers:
  - at: [would_drop]
    when: {under_own: Rage}
    cost: [use]
    steps: [{save: {ability: con, dc: 10+5*spent, pass: [{interrupt: {stay_at: 2*level}}]}}]

- name: Improved Brutal Strike
  about: Two more blows for its Brutal Strike. From level 17 one hit can carry two different blows.
  triggers:
  - name: Staggering Blow
    at: [after_hit]
    when: *standing
    optional: true
    steps:
    - apply: {until: [used], modifiers: [{disadvantage: [save]}]}
    - apply: {name: Staggering Blow (off balance), until: [source_turn_start], modifiers: [{cannot: [opportunity_attack]}]}
    - *unmark
  - name: Sundering Blow
    at: [after_hit]
    when: *standing
    optional: true
    steps:
    - apply:
        until: [used, source_turn_start]
        modifiers: [{if: {test: {other: {not: is_source}}, then: [{bonus: [[attacked], 5]}]}}]
    - *unmark

# Rage asks for this one by name.
- name: Persistent Rage
  about: Its rage needs no feeding. Once between long rests, the start of a fight can give it all its rages back.
  shares: Rage
  spends: 0
  triggers:
  - at: [fight_start]
    when: {all: [{at_most: [1, spent]}, {not: {under_own: Persistent Rage}}]}
    optional: true
    steps: [{regain: spent}, {apply: {quiet: true, until: [long_rest]}}]

- name: Indomitable Might
  from_2014: true
  modifiers: [{least_total_is_score: [str check, str save]}]

- name: Primal Champion
  from_2014: true
  about: Its Strength and Constitution outgrow mortal limits, as far as 25.
  grants: {raises: {str: 4, con: 4}, highest_score: 25}

# Path of the Berserker

- name: Frenzy
  about: When it is both raging and reckless, its first hit of the turn is a terrible one.
  triggers:
  - at: [hit]
    when: {all: [own_turn, weapon, {using: str}, {under_own: Rage}, {under_own: Reckless Attack}]}
    once_per_turn: true
    steps: [{damage: (2+from(9)+from(16))d6}]

# Rage asks for this one by name, and ends the conditions that are already there.
- name: Mindless Rage
  about: Its rage burns away any charm or fear, and lets no new one in.
  modifiers:
  - if: {test: {under_own: Rage}, then: [{immune_to: [charmed, frightened]}]}

- {name: Retaliation, from_2014: true}

- name: Intimidating Presence
  about: Its foes quail at the sight of it.
  takes: bonus action
  ability: str
  dc: 8+prof+mod
  uses: 1
  grants: {features: {1: [Intimidating Presence (Rage)]}}
  target: &around {area: {shape: aura, feet: 30}, side: foes}
  steps: &cow
  - save:
      ability: wis
      fail: [{apply: {name: Intimidating Presence, conditions: [frightened], lasts: 1 minute, repeat: wis}}]

- name: Intimidating Presence (Rage)
  about: It cows its foes once more, at the price of a rage.
  takes: bonus action
  ability: str
  dc: 8+prof+mod
  shares: Rage
  target: *around
  steps: *cow
