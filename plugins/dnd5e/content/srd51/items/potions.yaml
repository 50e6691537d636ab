- name: Oil of Etherealness
  type: potion
  rarity: rare
  about: A grey oil that takes 10 minutes to rub on. Each size above Medium needs one more vial.
  consumed:
    target: &taker {reach: 5, or_self: true}
    steps: [{apply: {name: Etherealness, lasts: 1 hour, modifiers: [absent], note: It can move up or down at double cost.}}]

- name: Oil of Sharpness
  type: potion
  rarity: very rare
  about: A minute's work coats one slashing or piercing weapon, or five such pieces of ammunition.
  consumed:
    target: *taker
    steps:
    - apply:
        lasts: 1 hour
        on_weapon: {only: {deals: [slashing, piercing]}, shots: 5}
        modifiers: [{if: {test: this_weapon, then: [magical_weapons, {bonus: [[attack], 3]}, {damage: 3}]}}]

- name: Oil of Slipperiness
  type: potion
  rarity: uncommon
  about: A black oil that takes 10 minutes to rub on. Each size above Medium needs one more vial.
  features:
  - name: "Oil of Slipperiness: Pour Out"
    magical: true
    takes: action
    target: {range: 5, area: {shape: cube, feet: 10}}
    steps:
    - &slip {save: {ability: dex, fail: [{apply: {conditions: [prone]}}]}}
    - zone: {movement_cost: 2, lasts: 8 hours, triggers: [{at: [enter, turn_end], steps: [*slip]}]}
    - ruin
  consumed:
    target: *taker
    steps:
    - apply:
        name: Freedom of Movement
        lasts: 8 hours
        modifiers: [ignores_terrain, {if: {test: magical, then: [{immune_to: [paralyzed, restrained]}]}}]
        actions:
        - name: Slip Free
          about: It gets out of a grapple or bonds that are not magical. This takes movement, and no action.
          steps:
          - cure: {conditions: [grappled, restrained]}
          - apply: {name: Slipped Free, quiet: true, stacks: true, until: [this_turn_end], modifiers: [{speed: -5}]}
        left: Magic cannot lower its speed.

- name: Philter of Love
  type: potion
  rarity: uncommon
  about: A fizzing pink draught. The drinker may take whoever charms it for its true love.
  consumed:
    target: *taker
    steps: [{left: The first creature that it sees in the next 10 minutes charms it for 1 hour.}]

- name: Potion of Animal Friendship
  type: potion
  rarity: uncommon
  about: A muddy draught with bits of scale and fur in it.
  consumed:
    target: *taker
    steps:
    - apply:
        lasts: 1 hour
        actions:
        - name: Befriend Animal
          takes: action
          target: {range: 30, only: {all: [{type: [beast]}, {score_at_most: [int, 3]}]}}
          steps:
          - save:
              ability: wis
              dc: 13
              fail:
              - apply:
                  name: Animal Friendship
                  conditions: [charmed]
                  lasts: 24 hours
                  triggers: [{at: [damaged], when: {other: ally}, steps: [end]}]

- name: Potion of Clairvoyance
  type: potion
  rarity: rare
  about: A yellow draught with an eye in it, until the cork comes out.
  consumed: {steps: [{cast: Clairvoyance}]}

- name: Potion of Climbing
  type: potion
  rarity: common
  about: It lies in bands like rock, however it is shaken.
  consumed:
    target: *taker
    steps:
    - apply:
        lasts: 1 hour
        modifiers:
        - moves: [climb, speed]
        - if: {test: {circumstance: the check is to climb}, then: [{advantage: [Athletics]}]}

- name: Potion of Diminution
  type: potion
  rarity: rare
  about: Its red keeps shrinking to a bead.
  consumed:
    target: *taker
    steps:
    - apply:
        lasts: 1d4 hours
        modifiers:
        - size: -1
        - disadvantage: [str check, str save]
        - if: {test: &held_weapon {all: [weapon, {not: {property: unarmed}}]}, then: [{damage: -1d4}, {least_damage: 1}]}

- name: Potion of Flying
  type: potion
  rarity: very rare
  about: It floats at the top of its bottle. The drinker can hover, and falls if it is aloft when the hour ends.
  consumed:
    target: *taker
    steps: [{apply: {lasts: 1 hour, modifiers: [{moves: [fly, speed]}]}}]

- name: Potion of Gaseous Form
  type: potion
  rarity: rare
  about: A bottle of fog that pours.
  consumed:
    target: *taker
    steps:
    - apply:
        name: Gaseous Form
        lasts: 1 hour
        modifiers:
        - moves: [fly, 10]
        - resists: [mundane]
        - advantage: [str save, dex save, con save]
        - cannot: [attack, cast, speak]
        triggers: [{at: [drops], steps: [end]}]
        actions: [{name: Turn Solid, takes: bonus action, steps: [end]}]
        left: Flying 10 ft is its only speed.

- name: Potion of Giant Strength
  type: potion
  rarity: varies
  about: For an hour the drinker is as strong as a hill, frost, stone, fire, cloud or storm giant.
  left: It does nothing until its name gives the giant, as in "Potion of Hill Giant Strength".

- name: Potion of Hill Giant Strength
  type: potion
  rarity: uncommon
  about: A paring of a hill giant's nail floats in it.
  consumed:
    target: *taker
    steps:
    - if:
        test: {score_at_most: [str, 21]}
        then: [{apply: {lasts: 1 hour, modifiers: [{score_is: [str, 21]}]}}]
        else: [{note: It is stronger than that already.}]

- name: Potion of Frost Giant Strength
  type: potion
  rarity: rare
  about: A paring of a frost giant's nail floats in it.
  consumed:
    target: *taker
    steps:
    - if:
        test: {score_at_most: [str, 23]}
        then: [{apply: {lasts: 1 hour, modifiers: [{score_is: [str, 23]}]}}]
        else: [{note: It is stronger than that already.}]

- name: Potion of Stone Giant Strength
  type: potion
  rarity: rare
  about: A paring of a stone giant's nail floats in it.
  consumed:
    target: *taker
    steps:
    - if:
        test: {score_at_most: [str, 23]}
        then: [{apply: {lasts: 1 hour, modifiers: [{score_is: [str, 23]}]}}]
        else: [{note: It is stronger than that already.}]

- name: Potion of Fire Giant Strength
  type: potion
  rarity: rare
  about: A paring of a fire giant's nail floats in it.
  consumed:
    target: *taker
    steps:
    - if:
        test: {score_at_most: [str, 25]}
        then: [{apply: {lasts: 1 hour, modifiers: [{score_is: [str, 25]}]}}]
        else: [{note: It is stronger than that already.}]

- name: Potion of Cloud Giant Strength
  type: potion
  rarity: very rare
  about: A paring of a cloud giant's nail floats in it.
  consumed:
    target: *taker
    steps:
    - if:
        test: {score_at_most: [str, 27]}
        then: [{apply: {lasts: 1 hour, modifiers: [{score_is: [str, 27]}]}}]
        else: [{note: It is stronger than that already.}]

- name: Potion of Storm Giant Strength
  type: potion
  rarity: legendary
  about: A paring of a storm giant's nail floats in it.
  consumed:
    target: *taker
    steps:
    - if:
        test: {score_at_most: [str, 29]}
        then: [{apply: {lasts: 1 hour, modifiers: [{score_is: [str, 29]}]}}]
        else: [{note: It is stronger than that already.}]

- name: Potion of Growth
  type: potion
  rarity: uncommon
  about: Its red keeps swelling from a bead.
  consumed:
    target: *taker
    steps:
    - apply:
        lasts: 1d4 hours
        modifiers: [{size: 1}, {advantage: [str check, str save]}, {if: {test: *held_weapon, then: [{damage: 1d4}]}}]

- name: Potion of Healing
  type: potion
  rarity: common
  cost: 50 gp
  weight: 0.5 lb
  about: A red draught that glints when it is shaken.
  consumed: {target: *taker, steps: [{heal: 2d4+2}]}

- name: Potion of Greater Healing
  type: potion
  rarity: uncommon
  weight: 0.5 lb
  about: A red draught that glints when it is shaken.
  consumed: {target: *taker, steps: [{heal: 4d4+4}]}

- name: Potion of Superior Healing
  type: potion
  rarity: rare
  weight: 0.5 lb
  about: A red draught that glints when it is shaken.
  consumed: {target: *taker, steps: [{heal: 8d4+8}]}

- name: Potion of Supreme Healing
  type: potion
  rarity: very rare
  weight: 0.5 lb
  about: A red draught that glints when it is shaken.
  consumed: {target: *taker, steps: [{heal: 10d4+20}]}

- name: Potion of Heroism
  type: potion
  rarity: rare
  about: A blue draught that seems to boil.
  consumed:
    target: *taker
    steps:
    - temporary: 10
    - apply: {lasts: 1 hour, quiet: true, triggers: [{at: [ends], steps: [lose_temporary]}]}
    - apply: {name: Bless, lasts: 1 hour, modifiers: [{bonus: [[attack, save], 1d4]}]}

- name: Potion of Invisibility
  type: potion
  rarity: very rare
  about: The bottle looks empty, and sloshes. The drinker's gear vanishes too.
  consumed:
    target: *taker
    steps: [{apply: {conditions: [invisible], lasts: 1 hour, until: [attacks, casts]}}]

- name: Potion of Mind Reading
  type: potion
  rarity: rare
  about: A thick purple draught with a pink cloud in it.
  consumed:
    target: *taker
    steps:
    - concentrate: 1 minute
    - apply:
        name: Detect Thoughts
        lasts: 1 minute
        note: With an action it hears the surface thoughts of one creature within 30 ft.
        actions:
        - name: Probe Thoughts
          takes: action
          target: {range: 30, only: {not: {score_at_most: [int, 3]}}}
          steps:
          - save:
              ability: wis
              dc: 13
              fail: [{note: "The drinker learns its reasons, its mood, and something that weighs on it."}]
              pass: [end]

- name: Potion of Poison
  type: potion
  rarity: uncommon
  about: It passes for a helpful potion in every way, unless Identify is cast on it.
  consumed:
    target: *taker
    steps:
    - damage: 3d6 poison
    - save:
        ability: con
        dc: 13
        fail:
        - apply:
            name: Strong Poison
            kind: poison
            conditions: [poisoned]
            triggers:
            - {at: [turn_start], steps: [{damage: 3d6 poison}]}
            - at: [turn_end]
              steps:
              - save:
                  ability: con
                  dc: 13
                  pass:
                  - apply:
                      name: Waning Poison
                      kind: poison
                      conditions: [poisoned]
                      triggers:
                      - {at: [turn_start], steps: [{damage: 2d6 poison}]}
                      - at: [turn_end]
                        steps:
                        - save:
                            ability: con
                            dc: 13
                            pass:
                            - apply:
                                name: Faint Poison
                                kind: poison
                                conditions: [poisoned]
                                triggers:
                                - {at: [turn_start], steps: [{damage: 1d6 poison}]}
                                - {at: [turn_end], steps: [{save: {ability: con, dc: 13, pass: [end]}}]}
                            - end
                  - end

- name: Potion of Resistance
  type: potion
  rarity: uncommon
  about: For an hour it blunts one type of damage.
  left: It does nothing until its name gives the type, as in "Potion of Fire Resistance".

- name: Potion of Acid Resistance
  type: potion
  rarity: uncommon
  about: A draught that blunts acid damage.
  consumed: {target: *taker, steps: [{apply: {lasts: 1 hour, modifiers: [{resists: [acid]}]}}]}

- name: Potion of Cold Resistance
  type: potion
  rarity: uncommon
  about: A draught that blunts cold damage.
  consumed: {target: *taker, steps: [{apply: {lasts: 1 hour, modifiers: [{resists: [cold]}]}}]}

- name: Potion of Fire Resistance
  type: potion
  rarity: uncommon
  about: A draught that blunts fire damage.
  consumed: {target: *taker, steps: [{apply: {lasts: 1 hour, modifiers: [{resists: [fire]}]}}]}

- name: Potion of Force Resistance
  type: potion
  rarity: uncommon
  about: A draught that blunts force damage.
  consumed: {target: *taker, steps: [{apply: {lasts: 1 hour, modifiers: [{resists: [force]}]}}]}

- name: Potion of Lightning Resistance
  type: potion
  rarity: uncommon
  about: A draught that blunts lightning damage.
  consumed: {target: *taker, steps: [{apply: {lasts: 1 hour, modifiers: [{resists: [lightning]}]}}]}

- name: Potion of Necrotic Resistance
  type: potion
  rarity: uncommon
  about: A draught that blunts necrotic damage.
  consumed: {target: *taker, steps: [{apply: {lasts: 1 hour, modifiers: [{resists: [necrotic]}]}}]}

- name: Potion of Poison Resistance
  type: potion
  rarity: uncommon
  about: A draught that blunts poison damage.
  consumed: {target: *taker, steps: [{apply: {lasts: 1 hour, modifiers: [{resists: [poison]}]}}]}

- name: Potion of Psychic Resistance
  type: potion
  rarity: uncommon
  about: A draught that blunts psychic damage.
  consumed: {target: *taker, steps: [{apply: {lasts: 1 hour, modifiers: [{resists: [psychic]}]}}]}

- name: Potion of Radiant Resistance
  type: potion
  rarity: uncommon
  about: A draught that blunts radiant damage.
  consumed: {target: *taker, steps: [{apply: {lasts: 1 hour, modifiers: [{resists: [radiant]}]}}]}

- name: Potion of Thunder Resistance
  type: potion
  rarity: uncommon
  about: A draught that blunts thunder damage.
  consumed: {target: *taker, steps: [{apply: {lasts: 1 hour, modifiers: [{resists: [thunder]}]}}]}

- name: Potion of Speed
  type: potion
  rarity: very rare
  about: A yellow and black draught that never lies still.
  consumed:
    target: *taker
    steps:
    - apply:
        name: Haste
        lasts: 1 minute
        modifiers: [speed_doubled, {armor: 2}, {advantage: [dex save]}, extra_action]
        note: It has a second action, for a single weapon attack, Dash, Disengage, Hide or Use an Object.
        triggers:
        - at: [ends]
          steps: [{apply: {name: Lethargy, lasts: forever, until: [turn_end], modifiers: [speed_zero, {cannot: [act]}]}}]

- name: Potion of Water Breathing
  type: potion
  rarity: uncommon
  about: A murky green draught with a tang of brine.
  consumed: {target: *taker, steps: [{apply: {lasts: 1 hour, note: It can breathe water.}}]}
