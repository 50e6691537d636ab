- name: Arcane Sword
  from_2014: true
  range: 90 feet
  about: A floating ghostly blade. A bonus action moves it up to 30 ft and strikes again at someone beside it.
  target: {range: 95}
  steps:
  - &sword
    attack: {melee: true, hit: [{damage: 4d12+mod force}]}
  again:
    target: {range: 365, ignores_cover: true}
    steps: [*sword, {note: "It moves 30 ft at most. If this target is farther from it, undo."}]

- name: Conjure Celestial
  from_2014: true
  time: 1 action
  duration: Up to 10 minutes
  lasts: 10 minutes
  about: >-
    A pillar of bright light 40 ft high heals your friends and sears your foes, if you see them. As you move in your turn, use
    it again to move it too.
  target: {range: 90, area: {shape: sphere, feet: 10}}
  steps:
  - zone:
      at_once: true
      triggers:
      - at: [enter, overrun, turn_end]
        once_per_turn: true
        when: {any: [is_source, {other: sees}]}
        steps:
        - if:
            test: ally
            then: [{heal: (4+up)d12+mod}]
            else: [{save: {ability: dex, half: true, fail: [{damage: (6+up)d12 radiant}]}}]
  again: {steps: [{move_zone: 30}]}

- name: Delayed Blast Fireball
  from_2014: true

- name: Divine Word
  from_2014: true
  about: A holy utterance that overwhelms the weak, and expels beings of other planes.
  target: {area: {shape: aura, feet: 30}, side: foes}

- name: Etherealness
  from_2014: true
  school: conjuration

- name: Finger of Death
  from_2014: true

- name: Fire Storm
  from_2014: true
  about: Flames fill ten joined 10-ft cubes, a straight row unless the call names who is caught. Loose things ignite.

- name: Forcecage
  from_2014: true
  duration: Up to 1 hour
  concentration: true

- name: Magnificent Mansion
  from_2014: true

- name: Mirage Arcane
  from_2014: true

- name: Plane Shift
  from_2014: true
  about: >-
    Takes the caster and willing companions, all named as targets, near a chosen place on another plane, or to a circle there
    whose sigils it knows.
  steps: [depart]

- name: Prismatic Spray
  from_2014: true
  classes: [bard, sorcerer, wizard]
  steps:
  - table:
      roll: 1d8
      rows:
      - &red [1, [{save: {ability: dex, half: true, fail: [{damage: 12d6 fire}]}}]]
      - &orange [2, [{save: {ability: dex, half: true, fail: [{damage: 12d6 acid}]}}]]
      - &yellow [3, [{save: {ability: dex, half: true, fail: [{damage: 12d6 lightning}]}}]]
      - &green [4, [{save: {ability: dex, half: true, fail: [{damage: 12d6 poison}]}}]]
      - &blue [5, [{save: {ability: dex, half: true, fail: [{damage: 12d6 cold}]}}]]
      - &indigo
        - 6
        - - save:
              ability: dex
              fail:
              - apply:
                  name: Indigo light
                  conditions: [restrained]
                  lasts: forever
                  triggers:
                  - at: [turn_end]
                    steps:
                    - save:
                        ability: con
                        pass:
                        - if:
                            test: {under: Indigo resisted twice}
                            then: [end]
                            else:
                            - if:
                                test: {under: Indigo resisted once}
                                then: [{apply: {name: Indigo resisted twice, quiet: true, lasts: forever}}]
                                else: [{apply: {name: Indigo resisted once, quiet: true, lasts: forever}}]
                        fail:
                        - if:
                            test: {under: Indigo spread twice}
                            then: [{apply: {name: Turned to stone, conditions: [petrified], lasts: forever}}, end]
                            else:
                            - if:
                                test: {under: Indigo spread once}
                                then: [{apply: {name: Indigo spread twice, quiet: true, lasts: forever}}]
                                else: [{apply: {name: Indigo spread once, quiet: true, lasts: forever}}]
                  - at: [ends]
                    steps:
                    - cure: {named: [Indigo resisted once, Indigo resisted twice, Indigo spread once, Indigo spread twice]}
      - &violet
        - 7
        - - save:
              ability: dex
              fail:
              - apply:
                  name: Violet light
                  conditions: [blinded]
                  lasts: forever
                  triggers: [{at: [source_turn_start], steps: [{save: {ability: wis, pass: [end], fail: [end, depart]}}]}]
      - - 8
        - - &ray {table: {roll: 1d7, rows: [*red, *orange, *yellow, *green, *blue, *indigo, *violet]}}
          - *ray

- name: Project Image
  from_2014: true
  duration: Up to 1 day
  about: >-
    A bodiless double appears in a place that the caster has seen, and lends its eyes and ears. An action moves it 60 ft and
    makes it talk. Any damage ends it, and touch gives it away. Use it again on whoever studies it.
  steps: null

- name: Regenerate
  from_2014: true
  about: Flesh keeps mending. Lost limbs grow back in 2 minutes.

- name: Resurrection
  from_2014: true
  about: A 1,000 gp diamond restores, whole, one who died within 100 years and not of age.
  steps:
  - dead_within: 36525 days
  - revive: hp+missing
  - cure: {conditions: [poisoned], kinds: [poison]}
  - apply:
      name: Back from death (-4)
      modifiers: [{bonus: [[attack, save, check], -4]}]
      triggers:
      - at: [long_rest]
        steps:
        - end
        - apply:
            name: Back from death (-3)
            modifiers: [{bonus: [[attack, save, check], -3]}]
            triggers:
            - at: [long_rest]
              steps:
              - end
              - apply:
                  name: Back from death (-2)
                  modifiers: [{bonus: [[attack, save, check], -2]}]
                  triggers:
                  - at: [long_rest]
                    steps:
                    - end
                    - apply:
                        name: Back from death (-1)
                        modifiers: [{bonus: [[attack, save, check], -1]}]
                        triggers: [{at: [long_rest], steps: [end]}]
  - if:
      test: {circumstance: it was dead for a year or more}
      then:
      - to:
        - source
        - - apply:
              name: Spent by Resurrection
              until: [long_rest]
              modifiers: [{cannot: [cast]}, {disadvantage: [attack, check, save]}]

- name: Reverse Gravity
  from_2014: true

- name: Sequester
  from_2014: true

- name: Simulacrum
  from_2014: true
  sole: true
  about: An obedient copy, made of snow, of a beast or humanoid. It never gains a level, and melts at 0 HP or at a new casting.
  left: It is a construct, and cannot cast this spell. Only repairs in the caster's long rest heal it, for 100 gp a hit point.
  steps:
  - summon:
      from: {default: Commoner, types: [beast, humanoid]}
      limits: [{count: 1}]
      follows: true
      effect: {modifiers: [max_hp_halved, {cannot: [short_rest, long_rest]}]}

- name: Symbol
  from_2014: true
  classes: [bard, cleric, druid, wizard]
  about: >-
    A hidden glyph on a surface or in an unmoved object, noticed by Perception against the spell's DC. Choose `inscribe` to lay
    it, then use it again when it is set off.
  steps: &symbol
  - choose:
    - name: death
      steps:
      - zone:
          at_once: true
          lasts: 10 minutes
          triggers:
          - at: [enter, turn_end]
            once_per_turn: true
            steps:
            - save: {ability: con, half: true, fail: [{damage: 10d10 necrotic}]}
    - name: discord
      steps:
      - zone:
          at_once: true
          lasts: 10 minutes
          triggers:
          - at: [enter, turn_end]
            once_per_turn: true
            steps:
            - save:
                ability: wis
                fail:
                - apply:
                    name: Symbol of discord
                    lasts: 1 minute
                    modifiers: [{disadvantage: [attack, check]}]
                    note: It can only quarrel.
    - name: fear
      steps:
      - zone:
          at_once: true
          lasts: 10 minutes
          triggers:
          - at: [enter, turn_end]
            once_per_turn: true
            steps:
            - save:
                ability: wis
                fail:
                - apply:
                    name: Symbol of fear
                    lasts: 1 minute
                    conditions: [frightened]
                    note: It must get 30 ft farther from the glyph each turn.
    - name: pain
      steps:
      - zone:
          at_once: true
          lasts: 10 minutes
          triggers:
          - at: [enter, turn_end]
            once_per_turn: true
            steps:
            - save:
                ability: con
                fail:
                - apply:
                    name: Symbol of pain
                    lasts: 1 minute
                    conditions: [incapacitated]
    - name: sleep
      steps:
      - zone:
          at_once: true
          lasts: 10 minutes
          triggers:
          - at: [enter, turn_end]
            once_per_turn: true
            steps:
            - save:
                ability: wis
                fail:
                - apply:
                    name: Symbol of sleep
                    lasts: 10 minutes
                    conditions: [unconscious]
                    until: [damaged]
                    note: An action can shake it awake.
    - name: stunning
      steps:
      - zone:
          at_once: true
          lasts: 10 minutes
          triggers:
          - at: [enter, turn_end]
            once_per_turn: true
            steps:
            - save:
                ability: wis
                fail:
                - apply:
                    name: Symbol of stunning
                    lasts: 1 minute
                    conditions: [stunned]
    - {name: inscribe, steps: [{note: The glyph waits for its trigger. Its kind is fixed now.}]}
  again: {target: {range: 5280, area: {shape: sphere, feet: 60}}, steps: *symbol}

- name: Teleport
  from_2014: true
  steps:
  # The caster rolls once for the whole group.
  - if:
      test: is_source
      then:
      - choose:
        - name: familiar
          steps:
          - table:
              roll: 1d100
              rows:
              - [5, &mishap [{left: "A mishap: each traveller takes 3d10 force, and the d100 is rolled again."}]]
              - [13, &similar [{note: They arrive at the nearest place that resembles the goal.}]]
              - [24, &astray [{note: "They land 2d12 miles off, in a direction picked by a d8."}]]
              - [100, &exact [{note: They arrive where they meant to.}]]
        - {name: circle, steps: *exact}
        - {name: object, steps: *exact}
        - name: casual
          steps: [{table: {roll: 1d100, rows: [[33, *mishap], [43, *similar], [53, *astray], [100, *exact]]}}]
        - name: glimpsed
          steps: &barely_known [{table: {roll: 1d100, rows: [[43, *mishap], [53, *similar], [73, *astray], [100, *exact]]}}]
        - {name: described, steps: *barely_known}
        - name: nonexistent
          steps: [{table: {roll: 1d100, rows: [[50, *mishap], [100, *similar]]}}]
  - depart
