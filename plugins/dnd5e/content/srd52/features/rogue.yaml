# From level 5 it only leaves a mark, and Cunning Strike deals the dice that its options have left.
- name: Sneak Attack
  from_2014: true
  triggers:
  - at: [hit]
    once_per_turn: true
    when:
      all:
      - &weapon {any: [{property: finesse}, {property: ranged}]}
      - &opening {any: [advantage, {all: [ally_beside, {not: disadvantage}]}]}
      - not: {under_own: Sneak Attack (due)}
      - &fresh {not: {under_own: Sneak Attack (dealt)}}
    steps:
    - if:
        test: {source: {under: Cunning Strike}}
        then: [{to: [source, [&due {apply: {name: Sneak Attack (due), quiet: true}}]]}]
        else: [{damage: ((level+1)/2)d6}]

- name: Thieves' Cant
  about: It has picked up the underworld's jargon, and one more tongue besides.
  grants:
    languages: [Thieves' Cant]
    picks: [{of: language}]

- {name: Cunning Action, from_2014: true}

- name: Steady Aim
  about: It stands still for a whole turn to line up one attack.
  takes: bonus action
  needs: {not: moved}
  steps:
  - apply: {until: [used, this_turn_end], lasts: 1 round, modifiers: [{advantage: [attack]}]}
  - apply: {name: Steady Aim (still), until: [this_turn_end], lasts: 1 round, modifiers: [speed_zero]}

# Each option is chosen at the hit, and leaves an effect on the rogue that acts once the damage has landed.
- name: Cunning Strike
  about: >-
    It gives up Sneak Attack dice for a trick: one die to poison, trip or withdraw. Each is offered at the hit, or can be named
    ahead as extra damage. Its uses only count the dice that one hit has given up.
  ability: dex
  dc: 8+prof+mod
  uses: 99
  triggers:
  - name: "Cunning Strike: Poison"
    at: [hit]
    when:
      all:
      - &open
        all:
        - any: [{under_own: Sneak Attack (due)}, {all: [*weapon, *opening, *fresh]}]
        - any: [{at_most: [spent, 0]}, {all: [{under: Improved Cunning Strike}, {not: {under_own: Cunning Strike (second)}}]}]
      - circumstance: it carries a Poisoner's Kit
    optional: true
    steps:
    - spend: 1
    - &count
      to: [source, [*due, {if: {test: {at_most: [1, spent]}, then: [{apply: {name: Cunning Strike (second), quiet: true}}]}}]]
    - to:
      - source
      - - apply:
            quiet: true
            triggers:
            - at: [after_hit]
              steps: [{save: {ability: con, fail: [{apply: {conditions: [poisoned], lasts: 1 minute, repeat: con}}]}}, end]
  - name: "Cunning Strike: Trip"
    at: [hit]
    when: {all: [*open, {other: {size_at_most: large}}]}
    optional: true
    steps:
    - spend: 1
    - *count
    - to:
      - source
      - - apply:
            quiet: true
            triggers: [{at: [after_hit], steps: [{save: {ability: dex, fail: [{apply: {conditions: [prone]}}]}}, end]}]
  - name: "Cunning Strike: Withdraw"
    at: [hit]
    when: *open
    optional: true
    steps:
    - spend: 1
    - *count
    - to: [source, [{move_freely: speed/2}]]
  - name: "Cunning Strike: Stealth Attack"
    at: [hit]
    when: {all: [{under: Supreme Sneak}, *open, {circumstance: it was hiding as it attacked}]}
    optional: true
    steps:
    - spend: 1
    - *count
    - to:
      - source
      - - apply:
            until: [this_turn_end]
            lasts: 1 round
            triggers:
            - at: [turn_end]
              when: {circumstance: it is behind three-quarters or total cover}
              steps: [hide, end]
  - name: "Cunning Strike: Daze"
    at: [hit]
    when: {all: [{under: Devious Strikes}, *open, {at_most: [spent+2, (level+1)/2]}]}
    optional: true
    steps:
    - spend: 2
    - *count
    - to:
      - source
      - - apply:
            quiet: true
            triggers:
            - at: [after_hit]
              steps:
              - save:
                  ability: con
                  fail: [{apply: {until: [turn_end], modifiers: [{only_one_of: [move, action, bonus_action]}]}}]
              - end
  - name: "Cunning Strike: Obscure"
    at: [hit]
    when: {all: [{under: Devious Strikes}, *open, {at_most: [spent+3, (level+1)/2]}]}
    optional: true
    steps:
    - spend: 3
    - *count
    - to:
      - source
      - - apply:
            quiet: true
            triggers:
            - {at: [after_hit], steps: [{save: {ability: dex, fail: [{apply: {conditions: [blinded], until: [turn_end]}}]}}, end]}
  - name: "Cunning Strike: Knock Out"
    at: [hit]
    when: {all: [{under: Devious Strikes}, *open, {at_most: [spent+6, (level+1)/2]}]}
    optional: true
    steps:
    - spend: 6
    - *count
    - to:
      - source
      - - apply:
            quiet: true
            triggers:
            - at: [after_hit]
              steps:
              - save: {ability: con, fail: [{apply: {conditions: [unconscious], lasts: 1 minute, until: [damaged], repeat: con}}]}
              - end
  - name: Sneak Attack (dice)
    at: [hit]
    when: {under_own: Sneak Attack (due)}
    steps:
    - damage: ((level+1)/2-spent)d6
    - regain: spent
    - to:
      - source
      - - cure: {named: [Sneak Attack (due), Cunning Strike (second)]}
        - if: {test: fighting, then: [{apply: {name: Sneak Attack (dealt), quiet: true, until: [this_turn_end, fight_end]}}]}

- {name: Uncanny Dodge, from_2014: true, group: null}

- {name: Reliable Talent, from_2014: true}

# Cunning Strike asks for this one by name, and for the next.
- name: Improved Cunning Strike
  about: One Sneak Attack can carry two tricks, each paid for.

- name: Devious Strikes
  about: "Three more tricks for its Cunning Strike: two dice to daze, three to blind, and six to knock out."

- name: Slippery Mind
  from_2014: true
  grants: {saves: [wis, cha]}

- {name: Elusive, from_2014: true}

- name: Stroke of Luck
  from_2014: true
  triggers:
  - {at: [would_fail], when: {not: {roll: [initiative]}}, optional: true, cost: [use], steps: [{interrupt: {face: 20}}]}

# Thief

- name: Fast Hands
  about: In an instant it picks a pocket, works a lock or a trap with thieves' tools, or uses an object, even a magic one.
  takes: bonus action
  steps:
  - choose:
    - {name: Sleight of Hand, steps: [{check: {rolls: [Sleight of Hand]}}]}
    - name: Use an Object
      steps: [extra_action, {note: The added action is only for using an object or a magic item.}]

- name: Second-Story Work
  from_2014: true
  about: It climbs as fast as it walks, and may measure its jumps by its DEX in place of its STR.

# Cunning Strike asks for this one by name.
- name: Supreme Sneak
  about: For one die of its Cunning Strike, an attack leaves it hidden if it ends the turn behind good cover.

- name: Use Magic Device
  about: It gets more out of a magic item than its maker meant.
  grants: {attunements: 1}
  left: >-
    When it spends an item's charges, roll a d6, and give them back on a 6. It can read any spell scroll with INT: above level 1
    that takes an Arcana check against 10 + the spell's level, and a failure destroys the scroll.

- name: Thief's Reflexes
  from_2014: true
  triggers:
  - {at: [fight_start], steps: [{left: "In the first round it takes a second turn, 10 lower in the initiative order."}]}
