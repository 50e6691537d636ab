- name: Arcane Eye
  from_2014: true
  about: >-
    You see through an unseen floating eye with 30 ft of darkvision, which nothing hurts. A bonus action moves it 30 ft; it fits
    a 1-inch gap.
  again_takes: bonus action
  again: {steps: [{note: The eye drifts up to 30 ft.}]}

- name: Aura of Life
  level: 4
  school: abjuration
  time: 1 action
  range: Self
  components: V
  duration: Up to 10 minutes
  concentration: true
  classes: [cleric, paladin]
  lasts: 10 minutes
  about: A circle of vigor moves with you, and gets fallen friends back on their feet. Without a map, name those who are in it.
  target: {area: {shape: aura, feet: 30}, side: allies}
  steps:
  - zone:
      side: allies
      with_source: true
      modifiers: [{resists: [necrotic]}, {cannot: [lose_maximum]}]
      triggers: [{at: [turn_start], when: {all: [down, own_turn]}, steps: [{heal: 1}]}]

- name: Banishment
  from_2014: true
  range: 30 feet
  about: Shuts creatures in a harmless pocket of space. An otherworldly one that is held to the end goes to a plane of its kind.
  target: {range: 30, seen: true, count: 1+up}
  steps:
  - save:
      ability: cha
      fail:
      - apply:
          conditions: [incapacitated]
          modifiers: [absent]
          triggers:
          - at: [ends]
            when: {all: [{type: [aberration, celestial, elemental, fey, fiend]}, {circumstance: the whole minute has passed}]}
            steps: [depart]

- name: Black Tentacles
  from_2014: true
  steps:
  - zone:
      at_once: true
      movement_cost: 2
      triggers:
      - at: [enter, turn_end]
        once_per_turn: true
        steps:
        - save:
            ability: str
            fail:
            - damage: 3d6 bludgeoning
            - apply: {name: Held by Tentacles, conditions: [restrained], escape: {rolls: [Athletics]}}

- name: Blight
  from_2014: true
  target: {range: 30, seen: true}
  steps:
  - save: {ability: con, fails: {type: [plant]}, half: true, fail: [{damage: (8+up)d8 necrotic}]}

- name: Charm Monster
  level: 4
  school: enchantment
  time: 1 action
  range: 30 feet
  components: V, S
  duration: 1 hour
  classes: [bard, druid, sorcerer, warlock, wizard]
  lasts: 1 hour
  about: Any sort of creature takes you for a friend. Afterward it knows what you did.
  target: {range: 30, seen: true, count: 1+up}
  steps:
  - save:
      ability: wis
      advantage: {circumstance: the caster or its friends are fighting it}
      fail:
      - apply:
          conditions: [charmed]
          triggers: [{at: [damaged], when: {other: ally}, steps: [end]}]

- name: Compulsion
  from_2014: true
  about: With a bonus action you point out a level direction, and those who have succumbed have to go that way.
  target: {area: {shape: aura, feet: 30}, side: foes, seen: true, only: {other: sees}}
  steps:
  - save:
      ability: wis
      fail:
      - apply:
          conditions: [charmed]
          note: If the caster has pointed, it spends all the movement that it can going that way, by the safest path.
          triggers:
          - at: [turn_end]
            when: {circumstance: it moved as the caster pointed}
            steps: [{save: {ability: wis, pass: [end]}}]
  again_takes: bonus action
  again: {steps: [{note: The caster points out the way for their next turns.}]}

- name: Confusion
  from_2014: true
  steps:
  - save:
      ability: wis
      fail:
      - apply:
          repeat: wis
          modifiers: [{cannot: [react, bonus_action]}]
          triggers:
          - at: [turn_start]
            steps:
            - table:
                roll: 1d10
                rows:
                - - 1
                  - - apply: {name: Wandering, until: [this_turn_end], modifiers: [{cannot: [act]}]}
                    - table:
                        roll: 1d4
                        rows:
                        - [1, [{note: It goes north as far as it can.}]]
                        - [2, [{note: It goes east as far as it can.}]]
                        - [3, [{note: It goes south as far as it can.}]]
                        - [4, [{note: It goes west as far as it can.}]]
                - [6, [{apply: {name: Dazed, until: [this_turn_end], modifiers: [{cannot: [act]}, speed_zero]}}]]
                - - 8
                  - - apply: {name: Lashing Out, until: [this_turn_end], modifiers: [speed_zero]}
                    - note: Its action is one melee attack on someone in reach, picked at random, or else nothing.
                - [10, [{note: It has its wits this turn.}]]

- name: Conjure Minor Elementals
  from_2014: true
  time: 1 action
  range: Self
  duration: Up to 10 minutes
  lasts: 10 minutes
  about: >-
    Small elemental spirits whirl around you, trip your foes and add to your blows. Each attack's `choice` picks their damage
    type.
  steps:
  - apply:
      triggers:
      - at: [hit]
        when: {within: 15}
        steps:
        - choose:
          - {name: fire, steps: [{damage: (2+up)d8 fire}]}
          - {name: acid, steps: [{damage: (2+up)d8 acid}]}
          - {name: cold, steps: [{damage: (2+up)d8 cold}]}
          - {name: lightning, steps: [{damage: (2+up)d8 lightning}]}
  - zone: {area: {shape: aura, feet: 15}, side: foes, movement_cost: 2}

- name: Conjure Woodland Beings
  from_2014: true
  range: Self
  components: V, S
  duration: Up to 10 minutes
  lasts: 10 minutes
  about: Spirits of the wild dart around you, batter the foes whom you see, and cover your retreat.
  target: {area: {shape: aura, feet: 10}, side: foes}
  steps:
  - zone:
      side: foes
      at_once: true
      with_source: true
      modifiers: [{if: {test: is_source, then: [{quick: [disengage]}]}}]
      triggers:
      - at: [enter, overrun, turn_end]
        once_per_turn: true
        when: {all: [{not: is_source}, {other: sees}]}
        steps: [{save: {ability: wis, half: true, fail: [{damage: (5+up)d8 force}]}}]

- name: Control Water
  from_2014: true
  left: >-
    Swimmers within 25 ft of the whirlpool are drawn 10 ft toward it. To swim off takes an action and Athletics against the
    spell's DC. A new command ends the whirlpool.
  steps: &control-water
  - choose:
    - name: whirlpool
      steps:
      - zone:
          triggers:
          - at: [enter]
            once_per_turn: true
            steps: [&whirl {save: {ability: str, half: true, fail: [{damage: 2d8 bludgeoning}]}}]
          - {at: [turn_end], steps: [*whirl]}
    - name: flood
      steps:
      - note: >-
          The level rises up to 20 ft. In wide water a wave that high sweeps boats up to Huge along each round, and upsets 25%.
    - {name: part, steps: [{note: A dry trench opens across the area. It takes a round to refill.}]}
    - {name: redirect, steps: [{note: "Within the area the current runs where you like, even uphill."}]}
  again:
    target: {range: 300, area: {shape: sphere, feet: 25}}
    steps: *control-water

- name: Death Ward
  from_2014: true

- name: Dimension Door
  from_2014: true
  about: >-
    You jump to a place that you see, picture or describe. Name a willing companion beside you to take it along. Choose
    `blocked` if the place turns out to be filled.

- name: Divination
  from_2014: true
  classes: [cleric, druid, wizard]
  about: >-
    A 25 gp offering buys one true, perhaps cryptic, answer on something in the next 7 days. Each repeat before a long rest adds
    a 25% chance of silence.

- name: Dominate Beast
  from_2014: true
  classes: [druid, ranger, sorcerer]
  about: >-
    A beast follows your silent orders while you share a plane; giving them takes no action. A reaction that you order costs
    yours too.

- name: Fabricate
  from_2014: true

- name: Faithful Hound
  from_2014: true
  about: >-
    A hound that only you see, and nothing touches, guards a spot with 30 ft of truesight. It barks at anyone Small or bigger
    that near who lacks the password. Dismiss it if you are over 300 ft apart.
  steps:
  - zone:
      side: foes
      triggers:
      - at: [source_turn_start]
        when: {not: {source: {under: Hound Has Bitten}}}
        steps:
        - save: {ability: dex, fail: [{damage: 4d8 force}]}
        - to: [source, [{apply: {name: Hound Has Bitten, quiet: true, until: [this_turn_end]}}]]
  again_takes: action
  again: {steps: [{move_zone: 30}]}

- name: Fire Shield
  from_2014: true
  classes: [druid, sorcerer, wizard]
  steps:
  - choose:
    - name: warm
      steps:
      - apply:
          modifiers: [{resists: [cold]}, {light: [10, 20]}]
          triggers: [{at: [after_hit_by], when: {all: [melee, {within: 5}]}, to: other, steps: [{damage: 2d8 fire}]}]
    - name: chill
      steps:
      - apply:
          modifiers: [{resists: [fire]}, {light: [10, 20]}]
          triggers: [{at: [after_hit_by], when: {all: [melee, {within: 5}]}, to: other, steps: [{damage: 2d8 cold}]}]

- name: Freedom of Movement
  from_2014: true
  about: Ground, bonds and holding magic lose their grip on willing creatures, who also swim as fast as they walk.
  target: {reach: 5, count: 1+up, or_self: true}
  steps:
  - apply:
      modifiers:
      - ignores_terrain
      - keeps_speed
      - moves: [swim, speed]
      - if: {test: magical, then: [{immune_to: [paralyzed, restrained]}]}
      actions:
      - name: Slip Free
        about: It gets out of a grapple or bonds that are not magical. This takes movement, and no action.
        steps:
        - cure: {conditions: [grappled, restrained]}
        - apply: {name: Slipped Free, quiet: true, stacks: true, until: [this_turn_end], modifiers: [{speed: -5}]}

- name: Giant Insect
  from_2014: true
  school: conjuration
  range: 60 feet
  about: >-
    Calls one giant spider, centipede or wasp, as the choice says, which follows your spoken orders. Without any, it dodges and
    keeps out of harm's way.
  steps:
  - choose:
    - name: spider
      steps:
      - summon:
          from: &insect {default: Giant Insect, names: [Giant Insect]}
          limits: [{count: 1}]
          follows: true
          hp: 30+10*up
          effect:
            modifiers: [{armor: up}, {attacks: slot/2}]
            actions:
            - &poison-jab
              name: Poison Jab
              target: {reach: 10}
              steps: [{attack: {hit: [{damage: 1d6+3+slot piercing}, {damage: 1d4 poison}]}}]
            - name: Web Bolt
              target: {range: 60}
              steps:
              - attack:
                  hit:
                  - damage: 1d10+3+slot bludgeoning
                  - apply: {modifiers: [speed_zero], until: [source_turn_start]}
    - name: centipede
      steps:
      - summon:
          from: *insect
          limits: [{count: 1}]
          follows: true
          hp: 30+10*up
          effect:
            modifiers: [{armor: up}, {attacks: slot/2}]
            actions:
            - *poison-jab
            - name: Venomous Spew
              takes: bonus action
              target: {range: 10, seen: true}
              steps: [{save: {ability: con, fail: [{apply: {conditions: [poisoned], until: [source_turn_start]}}]}}]
    - name: wasp
      steps:
      - summon:
          from: *insect
          limits: [{count: 1}]
          follows: true
          hp: 30+10*up
          effect:
            modifiers: [{armor: up}, {attacks: slot/2}, {moves: [fly, 40]}]
            actions: [*poison-jab]

- name: Greater Invisibility
  from_2014: true

- name: Guardian of Faith
  from_2014: true
  steps:
  - zone:
      side: foes
      triggers:
      - at: [enter, step, turn_start]
        once_per_turn: true
        steps:
        - save: {ability: dex, half: true, fail: [{damage: 20 radiant}]}
        # Each 10 damage moves the caster's tally on by one. The highest mark is tested first.
        - if:
            test: {at_most: [10, damage]}
            then: &guardian-tally
            - to:
              - source
              - - if:
                    test: {under: Guardian 50}
                    then: [end_spell]
                    else:
                    - if: {test: {under: Guardian 40}, then: [{apply: {name: Guardian 50, quiet: true}}]}
                    - if: {test: {under: Guardian 30}, then: [{apply: {name: Guardian 40, quiet: true}}]}
                    - if: {test: {under: Guardian 20}, then: [{apply: {name: Guardian 30, quiet: true}}]}
                    - if: {test: {under: Guardian 10}, then: [{apply: {name: Guardian 20, quiet: true}}]}
                    - apply: {name: Guardian 10, quiet: true}
        - if: {test: {at_most: [20, damage]}, then: *guardian-tally}

- name: Hallucinatory Terrain
  from_2014: true

- name: Ice Storm
  from_2014: true
  steps:
  - save: {ability: dex, half: true, fail: [{damage: (2+up)d10 bludgeoning}, {damage: 4d6 cold}]}
  - zone: {movement_cost: 2, lasts: 1 round}

- name: Locate Creature
  from_2014: true
  about: >-
    You feel which way a creature you know, or the nearest of a kind you have seen close, lies and moves within 1,000 ft. A
    changed form, or any lead between, foils it.

- name: Phantasmal Killer
  from_2014: true
  classes: [bard, wizard]
  steps:
  - save:
      ability: wis
      half: true
      fail:
      - damage: (4+up)d10 psychic
      - apply:
          modifiers: [{disadvantage: [attack, check]}]
          triggers:
          - at: [turn_end]
            steps: [{save: {ability: wis, fail: [{damage: (4+up)d10 psychic}], pass: [end_spell]}}]
      pass: [end_spell]

- name: Polymorph
  from_2014: true
  target: {range: 60, seen: true, or_self: true}
  steps:
  - save:
      ability: wis
      fails: ally
      fail:
      - transform:
          into: {default: Frog, types: [beast]}
          hp_as_temporary: true
          same_type: true
          effect: {until: [no_temporary_hp], modifiers: [{cannot: [speak, cast]}]}

- name: Private Sanctum
  from_2014: true

- name: Resilient Sphere
  from_2014: true
  school: abjuration

- name: Secret Chest
  from_2014: true
  duration: Until dispelled
  sole: true
  lasts: forever
  about: >-
    Stows a costly chest (12 cubic ft) in the Ethereal; an action and its model fetch or return it. After 60 days the risk of
    the spell ending grows 5% daily. A new casting or a broken model ends it too, and strands a stowed chest.

- name: Stone Shape
  from_2014: true

- name: Stoneskin
  from_2014: true
  school: transmutation
  about: A willing creature's skin hardens against blows, magical or not. It uses up 100 gp of diamond dust.
  steps:
  - apply: {modifiers: [{resists: [bludgeoning, piercing, slashing]}]}

- name: Vitriolic Sphere
  level: 4
  school: evocation
  time: 1 action
  range: 150 feet
  components: V, S, M
  duration: Instantaneous
  classes: [sorcerer, wizard]
  about: A ball of acid bursts, and goes on eating at those whom it drenches.
  target: {range: 150, area: {shape: sphere, feet: 20}}
  steps:
  - save:
      ability: dex
      half: true
      fail:
      - damage: (10+2*up)d4 acid
      - apply:
          until: [turn_end]
          triggers: [{at: [ends], steps: [{damage: 5d4 acid}]}]

- name: Wall of Fire
  from_2014: true
