- name: Elixir of Health
  type: potion
  rarity: rare
  takes: bonus action
  about: A clear red draught in which sparks of light rise.
  consumed:
    target: &taker {reach: 5, or_self: true}
    steps: [{cure: {conditions: [blinded, deafened, paralyzed, poisoned], kinds: [disease]}}]

- name: Oil of Sharpness
  from_2014: true
  takes: minutes
  about: A minute's work makes one plain slashing or piercing melee weapon +3 for good, or twenty such pieces of ammunition.
  consumed:
    target: *taker
    steps:
    - apply:
        lasts: forever
        stacks: true
        on_weapon:
          only:
            all:
            - deals: [slashing, piercing]
            - any: [{property: ammunition}, {not: {any: [{property: ranged}, {property: magical}]}}]
          shots: 20
        modifiers: [{if: {test: this_weapon, then: [magical_weapons, {bonus: [[attack], 3]}, {damage: 3}]}}]

- name: Oil of Slipperiness
  from_2014: true
  takes: minutes
  consumed:
    target: *taker
    steps:
    - apply:
        name: Freedom of Movement
        lasts: 8 hours
        modifiers:
        - ignores_terrain
        - keeps_speed
        - {moves: [swim, speed]}
        - {if: {test: magical, then: [{immune_to: [paralyzed, restrained]}]}}
        actions:
        - name: Slip Free
          about: It gets out of a grapple or bonds that are not magical. This takes movement, and no action.
          steps:
          - cure: {conditions: [grappled, restrained]}
          - apply: {name: Slipped Free, quiet: true, stacks: true, until: [this_turn_end], modifiers: [{speed: -5}]}

- name: Philter of Love
  from_2014: true
  takes: bonus action
  about: A fizzing pink draught, with one bubble in the shape of a heart.

- name: Potion of Animal Friendship
  from_2014: true
  takes: bonus action
  about: A muddy draught with bits of scale and fur in it. Name up to three beasts as it is drunk.
  consumed: {steps: [{cast_with: {name: Animal Friendship, slot: 3, dc: 13}}]}

- name: Potion of Clairvoyance
  from_2014: true
  takes: bonus action
  consumed:
    target: *taker
    steps:
    - apply:
        name: Clairvoyance
        lasts: 10 minutes
        note: It sees or hears through an unseen sensor, at a known or obvious place within a mile. A bonus action changes the
          sense.

- name: Potion of Diminution
  from_2014: true
  takes: bonus action
  consumed:
    target: *taker
    steps:
    - apply:
        lasts: 1d4 hours
        modifiers:
        - size: -1
        - disadvantage: [str check, str save]
        - if: {test: weapon, then: [{damage: -1d4}, {least_damage: 1}]}

- name: Potion of Gaseous Form
  from_2014: true
  takes: bonus action
  consumed:
    target: *taker
    steps:
    - apply:
        name: Gaseous Form
        lasts: 1 hour
        modifiers:
        - moves: [walk, 0]
        - moves: [climb, 0]
        - moves: [swim, 0]
        - moves: [burrow, 0]
        - moves: [fly, 0]
        - moves: [fly, 10]
        - shares_space
        - resists: [bludgeoning, piercing, slashing]
        - immune_to: [prone]
        - advantage: [str save, dex save, con save]
        - cannot: [attack, cast, speak]
        triggers: [{at: [drops], steps: [end]}]
        actions: [{name: Turn Solid, takes: bonus action, steps: [end]}]
        note: It hovers, seeps through cracks but not liquids, and can handle nothing.

- name: Potion of Growth
  from_2014: true
  takes: bonus action
  consumed:
    target: *taker
    steps:
    - apply:
        lasts: 10 minutes
        modifiers: [{size: 1}, {advantage: [str check, str save]}, {if: {test: weapon, then: [{damage: 1d4}]}}]

- name: Potion of Invisibility
  from_2014: true
  takes: bonus action
  rarity: rare
  consumed:
    target: *taker
    steps: [{apply: {conditions: [invisible], lasts: 1 hour, until: [attacks, casts, deals_damage]}}]

- name: Potion of Invulnerability
  type: potion
  rarity: rare
  takes: bonus action
  about: A syrup with the look of molten iron.
  consumed: {target: *taker, steps: [{apply: {lasts: 1 minute, modifiers: [{resists: [all]}]}}]}

- name: Potion of Longevity
  type: potion
  rarity: very rare
  takes: bonus action
  about: An amber draught in which a tiny heart beats. Each one that was drunk before adds one chance in ten that it ages instead.
  consumed:
    target: *taker
    steps:
    - table:
        roll: 1d6+6
        rows: [[12, [{note: "Its body is that many years younger, down to 13, unless this one ages it by as many."}]]]

- name: Potion of Mind Reading
  from_2014: true
  takes: bonus action
  consumed:
    target: *taker
    steps:
    - apply:
        name: Detect Thoughts
        lasts: 10 minutes
        note: With an action it senses the minds within 30 ft, or hears what is uppermost in one of them.
        actions:
        - name: Probe Thoughts
          about: The target notices. An action and a DC 13 Arcana check of its own end the potion's effect.
          takes: action
          target: {range: 30}
          steps:
          - save:
              ability: wis
              dc: 13
              fail: [{note: "The drinker learns its reasons, its mood, and something that weighs on it."}]
              pass: [end]

- name: Potion of Poison
  from_2014: true
  takes: bonus action
  consumed:
    target: *taker
    steps:
    - damage: 4d6 poison
    - save: {ability: con, dc: 13, fail: [{apply: {kind: poison, conditions: [poisoned], lasts: 1 hour}}]}

- name: Potion of Speed
  from_2014: true
  takes: bonus action
  consumed:
    target: *taker
    steps:
    - apply:
        name: Haste
        lasts: 1 minute
        modifiers: [speed_doubled, {armor: 2}, {advantage: [dex save]}, extra_action]
        note: It has a second action, for a single attack, Dash, Disengage, Hide or Utilize.

- name: Potion of Vitality
  type: potion
  rarity: very rare
  takes: bonus action
  about: A crimson draught whose glow throbs like a pulse.
  consumed:
    target: *taker
    steps:
    - exhaust: -6
    - cure: {conditions: [poisoned]}
    - apply: {lasts: 24 hours, modifiers: [hit_dice_maximized]}

- name: Potion of Water Breathing
  from_2014: true
  takes: bonus action
  consumed: {target: *taker, steps: [{apply: {lasts: 24 hours, note: It can breathe water.}}]}

- {name: Oil of Etherealness, from_2014: true, takes: minutes}

# These differ from 2014 only in what drinking them takes.
- {name: Potion of Climbing, from_2014: true, takes: bonus action}
- {name: Potion of Flying, from_2014: true, takes: bonus action}
- {name: Potion of Giant Strength, from_2014: true, takes: bonus action}
- {name: Potion of Hill Giant Strength, from_2014: true, takes: bonus action}
- {name: Potion of Frost Giant Strength, from_2014: true, takes: bonus action}
- {name: Potion of Stone Giant Strength, from_2014: true, takes: bonus action}
- {name: Potion of Fire Giant Strength, from_2014: true, takes: bonus action}
- {name: Potion of Cloud Giant Strength, from_2014: true, takes: bonus action}
- {name: Potion of Storm Giant Strength, from_2014: true, takes: bonus action}
- {name: Potion of Healing, from_2014: true, takes: bonus action}
- {name: Potion of Greater Healing, from_2014: true, takes: bonus action}
- {name: Potion of Superior Healing, from_2014: true, takes: bonus action}
- {name: Potion of Supreme Healing, from_2014: true, takes: bonus action}
- {name: Potion of Heroism, from_2014: true, takes: bonus action}
- {name: Potion of Resistance, from_2014: true, takes: bonus action}
- {name: Potion of Acid Resistance, from_2014: true, takes: bonus action}
- {name: Potion of Cold Resistance, from_2014: true, takes: bonus action}
- {name: Potion of Fire Resistance, from_2014: true, takes: bonus action}
- {name: Potion of Force Resistance, from_2014: true, takes: bonus action}
- {name: Potion of Lightning Resistance, from_2014: true, takes: bonus action}
- {name: Potion of Necrotic Resistance, from_2014: true, takes: bonus action}
- {name: Potion of Poison Resistance, from_2014: true, takes: bonus action}
- {name: Potion of Psychic Resistance, from_2014: true, takes: bonus action}
- {name: Potion of Radiant Resistance, from_2014: true, takes: bonus action}
- {name: Potion of Thunder Resistance, from_2014: true, takes: bonus action}
