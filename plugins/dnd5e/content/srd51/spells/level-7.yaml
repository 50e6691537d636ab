- name: Arcane Sword
  level: 7
  school: evocation
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [bard, wizard]
  lasts: 1 minute
  about: A floating blade of force. A bonus action moves it up to 20 ft and strikes again at someone beside it.
  target: {range: 65}
  steps:
  - &sword
    attack: {melee: true, hit: [{damage: 3d10 force}]}
  again_takes: bonus action
  again:
    target: {range: 265}
    steps: [*sword, {note: "It moves 20 ft at most. If this target is farther from it, undo."}]

- name: Conjure Celestial
  level: 7
  school: conjuration
  time: 1 minute
  range: 90 feet
  components: V, S
  duration: Up to 1 hour
  concentration: true
  classes: [cleric]
  lasts: 1 hour
  about: Calls a friendly celestial. It follows orders that suit its alignment, and otherwise only defends itself.
  steps:
  - if:
      test: {at_most: [9, slot]}
      then: [{summon: {from: {default: Unicorn, types: [celestial]}, limits: [{count: 1, cr: 5}]}}]
      else: [{summon: {from: {default: Couatl, types: [celestial]}, limits: [{count: 1, cr: 4}]}}]

- name: Delayed Blast Fireball
  level: 7
  school: evocation
  time: 1 action
  range: 150 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [sorcerer, wizard]
  lasts: 1 minute
  about: >-
    A bead that bursts and sets loose things alight. To set it off, use it again with `amount` as the number of the caster's
    turns that have ended since.
  target: &blast {range: 150, area: {shape: sphere, feet: 20}}
  steps:
  - choose:
    - name: hold
      steps:
      - zone: {}
      - left: >-
          The bead also bursts if the spell ends in any other way. Whoever touches it makes a DEX save: a failure sets it off,
          and a success can throw it 40 ft, to burst where it lands.
    - name: now
      steps: [{save: {ability: dex, half: true, fail: [{damage: (12+up)d6 fire}]}}, end_spell]
  again:
    target: *blast
    steps: [{save: {ability: dex, half: true, fail: [{damage: "(12+up+min(amount,10))d6 fire"}]}}, end_spell]

- name: Divine Word
  level: 7
  school: evocation
  time: 1 bonus action
  range: 30 feet
  components: V
  duration: Instantaneous
  classes: [cleric]
  about: A holy utterance that overwhelms the weak among those who hear it, and expels beings of other planes.
  target: {area: {shape: aura, feet: 30}, side: foes, only: {not: {condition: deafened}}}
  steps:
  - save:
      ability: cha
      fail:
      - if: {test: {hp_at_most: 20}, then: [kill]}
      - if:
          test: {all: [{hp_at_most: 30}, {not: {hp_at_most: 20}}, {not: dead}]}
          then:
          - apply: {name: Deafened by the Word, conditions: [deafened], lasts: 1 hour}
          - apply: {name: Blinded by the Word, conditions: [blinded], lasts: 1 hour}
          - apply: {name: Stunned by the Word, conditions: [stunned], lasts: 1 hour}
      - if:
          test: {all: [{hp_at_most: 40}, {not: {hp_at_most: 30}}]}
          then:
          - apply: {name: Deafened by the Word, conditions: [deafened], lasts: 10 minutes}
          - apply: {name: Blinded by the Word, conditions: [blinded], lasts: 10 minutes}
      - if:
          test: {all: [{hp_at_most: 50}, {not: {hp_at_most: 40}}]}
          then: [{apply: {name: Deafened by the Word, conditions: [deafened], lasts: 1 minute}}]
      - if:
          test: {all: [{type: [celestial, elemental, fey, fiend]}, {not: dead}]}
          then: [depart, {note: "It is sent home, unless this is its own plane. For 24 hours only Wish can bring it back."}]

- name: Etherealness
  level: 7
  school: transmutation
  time: 1 action
  range: Self
  components: V, S
  duration: Up to 8 hours
  classes: [bard, cleric, sorcerer, warlock, wizard]
  lasts: 8 hours
  about: >-
    The caster, who must be among the targets, slips into the Border Ethereal, passing through things and seeing 60 ft of the
    world in gray. It fails on planes with no such border.
  target: {range: 10, count: "max(1,3*up)", or_self: true}
  steps:
  - apply:
      modifiers: [absent]
      note: It can move up or down at double cost.
      actions:
      - name: Return inside something
        about: Give as `amount` the feet to the nearest free space.
        steps: [{cure: {named: [Etherealness]}}, {teleport: amount}, {damage: 2*amount force}]

- name: Finger of Death
  level: 7
  school: necromancy
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Instantaneous
  classes: [sorcerer, warlock, wizard]
  about: A jolt of death. A humanoid that it kills gets up as a zombie, and serves the caster for good.
  target: {range: 60, seen: true}
  steps:
  - save: {ability: con, half: true, fail: [{damage: 7d8+30 necrotic}]}
  - if:
      test: {all: [dead, {type: [humanoid]}]}
      then:
      - to:
        - source
        - - apply:
              name: A zombie stirs
              stacks: true
              triggers:
              - at: [turn_start]
                steps: [{summon: {from: {default: Zombie, names: [Zombie]}, limits: [{count: 1}], lasts: forever}}, end]

- name: Fire Storm
  level: 7
  school: evocation
  time: 1 action
  range: 150 feet
  components: V, S
  duration: Instantaneous
  classes: [cleric, druid, sorcerer]
  about: >-
    Flames fill ten joined 10-ft cubes, a straight row unless the call names who is caught. Loose things ignite, and plants
    may be spared.
  target: {range: 150, area: {shape: wall, feet: 100, width: 10}}
  steps:
  - save: {ability: dex, half: true, fail: [{damage: 7d10 fire}]}

- name: Forcecage
  level: 7
  school: evocation
  time: 1 action
  range: 100 feet
  components: V, S, M
  duration: 1 hour
  classes: [bard, warlock, wizard]
  lasts: 1 hour
  about: An unseen prison of force, either a barred cage or a sealed box half as wide. It reaches into the Ethereal Plane.
  left: >-
    Nobody walks in or out, and the box stops all attacks and spells. One that does not fit wholly inside is pushed out
    instead. Dispel Magic cannot end it.
  target: {range: 100, area: {shape: cube, feet: 20}}
  steps:
  - choose:
    - {name: cage, steps: [{zone: {}}]}
    - {name: box, steps: [{zone: {area: {shape: cube, feet: 10}}}]}
  - apply:
      modifiers: [{cannot: [teleport]}]
      until: [leaves_zone]
      actions:
      - name: Slip the cage
        about: Roll this before it teleports or changes planes.
        steps:
        - save: {ability: cha, pass: [{cure: {named: [Forcecage]}}], fail: [{note: Its magic is spent for nothing.}]}

- name: Magnificent Mansion
  level: 7
  school: conjuration
  time: 1 minute
  range: 300 feet
  components: V, S, M
  duration: 24 hours
  classes: [bard, wizard]
  lasts: 24 hours
  about: >-
    A door, unseen when shut, admits chosen guests to a furnished house outside the world, with harmless servants and a
    banquet for 100. All are put out at the end.

- name: Mirage Arcane
  level: 7
  school: illusion
  time: 10 minutes
  range: Sight
  components: V, S
  duration: 10 days
  classes: [bard, druid, wizard]
  lasts: 10 days
  about: >-
    Up to a square mile of land and buildings seems otherwise to every sense, even touch. It neither hides nor adds creatures.
    Truesight sees the truth but still feels the illusion.
  target: {range: 5280, area: {shape: cube, feet: 5280}}
  steps:
  - choose:
    - {name: rough, steps: [{zone: {movement_cost: 2}}]}
    - {name: smooth, steps: [{zone: {modifiers: [ignores_terrain]}}]}
    - {name: scenery, steps: [{zone: {}}]}

- name: Plane Shift
  level: 7
  school: conjuration
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Instantaneous
  classes: [cleric, druid, sorcerer, warlock, wizard]
  about: >-
    Banishes one creature to a random spot on another plane. Or, with `travel`, takes the caster and willing companions, all
    named as targets, near a chosen place on one.
  target: {reach: 5, count: 9, or_self: true}
  steps:
  - choose:
    - name: banish
      steps: [{attack: {hit: [{save: {ability: cha, fail: [depart]}}]}}]
    - {name: travel, steps: [depart]}

- name: Prismatic Spray
  level: 7
  school: evocation
  time: 1 action
  range: Self
  components: V, S
  duration: Instantaneous
  classes: [sorcerer, wizard]
  about: A fan of colored rays, of which each creature gets one or two at random.
  target: {area: {shape: cone, feet: 60}}
  steps:
  - table:
      roll: 1d8
      rows:
      - &red [1, [{save: {ability: dex, half: true, fail: [{damage: 10d6 fire}]}}]]
      - &orange [2, [{save: {ability: dex, half: true, fail: [{damage: 10d6 acid}]}}]]
      - &yellow [3, [{save: {ability: dex, half: true, fail: [{damage: 10d6 lightning}]}}]]
      - &green [4, [{save: {ability: dex, half: true, fail: [{damage: 10d6 poison}]}}]]
      - &blue [5, [{save: {ability: dex, half: true, fail: [{damage: 10d6 cold}]}}]]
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
  level: 7
  school: illusion
  time: 1 action
  range: 500 miles
  components: V, S, M
  duration: Up to 24 hours
  concentration: true
  classes: [bard, wizard]
  lasts: 24 hours
  about: >-
    A bodiless double appears in a place that the caster has seen, and speaks and moves for them. Any damage ends it, and
    touch gives it away. Use it again on whoever studies it.
  steps:
  - apply:
      actions:
      - name: Switch senses
        about: As a bonus action, the caster starts or stops seeing and hearing through the double.
        steps:
        - if:
            test: {under: Senses elsewhere}
            then: [{cure: {named: [Senses elsewhere]}}]
            else: [{apply: {name: Senses elsewhere, conditions: [blinded, deafened]}}]
  again:
    target: {range: 2640000}
    steps: [{check: {rolls: [Investigation], dc: dc, pass: [{note: It sees that the double is false.}]}}]

- name: Regenerate
  level: 7
  school: transmutation
  time: 1 minute
  range: Touch
  components: V, S, M
  duration: 1 hour
  classes: [bard, cleric, druid]
  lasts: 1 hour
  about: Flesh keeps mending. Lost limbs grow back in 2 minutes, or rejoin at once if held in place.
  target: {reach: 5, or_self: true}
  steps:
  - heal: 4d8+15
  - apply: {triggers: [{at: [turn_start], steps: [{heal: 1}]}]}

- name: Resurrection
  level: 7
  school: necromancy
  time: 1 hour
  range: Touch
  components: V, S, M
  duration: Instantaneous
  classes: [bard, cleric]
  about: >-
    Restores, whole, one who died within 100 years and not of age, if the soul is free and willing. Curses and magical
    diseases stay.
  target: {reach: 5, only: {all: [dead, {not: {type: [undead]}}]}}
  steps:
  - dead_within: 36525 days
  - revive: hp+missing
  - cure: {conditions: [poisoned], kinds: [poison]}
  - if: {test: {circumstance: it has a disease that is not magical}, then: [{cure: {kinds: [disease]}}]}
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
  level: 7
  school: transmutation
  time: 1 action
  range: 100 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [druid, sorcerer, wizard]
  lasts: 1 minute
  about: Whatever is not fastened falls 100 ft upward and hangs there until the end. A ceiling in the way is hit as in any fall.
  target: {range: 100, area: {shape: sphere, feet: 50}}
  steps:
  - save:
      ability: dex
      fails: {circumstance: nothing fixed is within its reach}
      fail:
      - apply:
          note: It has fallen upward, and hangs at the top or lies on the ceiling.
          triggers:
          - at: [ends]
            when: {circumstance: it falls the whole 100 ft back down}
            steps: [{damage: 10d6 bludgeoning}, {apply: {conditions: [prone], lasts: forever}}]
  - zone: {}

- name: Sequester
  level: 7
  school: transmutation
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Until dispelled
  classes: [wizard]
  lasts: forever
  about: Hides an object or a willing creature from sight and divination, outside of time, until a chosen event within a mile.
  target: {reach: 5, or_self: true}
  steps:
  - apply:
      conditions: [invisible, unconscious]
      triggers: [{at: [damaged], steps: [end_spell]}]

- name: Simulacrum
  level: 7
  school: illusion
  time: 12 hours
  range: Touch
  components: V, S, M
  duration: Until dispelled
  classes: [wizard]
  lasts: forever
  about: >-
    An obedient copy, made of snow, of a beast or humanoid. It has no gear, never learns, and melts at 0 HP. Repairs cost 100
    gp a hit point.
  left: It acts on the caster's turn and never regains spell slots. A new casting destroys the old copy.
  steps:
  - summon:
      from: {default: Commoner, types: [beast, humanoid]}
      limits: [{count: 1}]
      effect: {modifiers: [max_hp_halved]}

- name: Symbol
  level: 7
  school: abjuration
  time: 1 minute
  range: Touch
  components: V, S, M
  duration: Until dispelled or triggered
  classes: [bard, cleric, wizard]
  lasts: forever
  about: >-
    A hidden glyph on a surface or in an unmoved object, found by Investigation against the spell's DC. Choose `inscribe` to
    lay it, then use it again when it is set off.
  target: {range: 5, area: {shape: sphere, feet: 60}}
  steps: &symbol
  - choose:
    - name: death
      steps:
      - &death
        save: {ability: con, half: true, fail: [{damage: 10d10 necrotic}]}
      - zone: {lasts: 10 minutes, triggers: [{at: [enter, turn_end], once_per_turn: true, steps: [*death]}]}
    - name: discord
      steps:
      - &discord
        save:
          ability: con
          fail:
          - apply:
              name: Symbol of discord
              lasts: 1 minute
              modifiers: [{disadvantage: [attack, check]}]
              note: It can only quarrel.
      - zone: {lasts: 10 minutes, triggers: [{at: [enter, turn_end], once_per_turn: true, steps: [*discord]}]}
    - name: fear
      steps:
      - &fear
        save:
          ability: wis
          fail:
          - apply:
              name: Symbol of fear
              lasts: 1 minute
              conditions: [frightened]
              note: It drops what it holds, and must get 30 ft farther from the glyph each turn.
      - zone: {lasts: 10 minutes, triggers: [{at: [enter, turn_end], once_per_turn: true, steps: [*fear]}]}
    - name: hopelessness
      steps:
      - &hopelessness
        save:
          ability: cha
          fail:
          - apply:
              name: Symbol of hopelessness
              lasts: 1 minute
              modifiers: [{cannot: [attack]}]
              note: It aims nothing harmful at anyone.
      - zone: {lasts: 10 minutes, triggers: [{at: [enter, turn_end], once_per_turn: true, steps: [*hopelessness]}]}
    - name: insanity
      steps:
      - &insanity
        save:
          ability: int
          fail:
          - apply:
              name: Symbol of insanity
              lasts: 1 minute
              modifiers: [{cannot: [act, speak]}]
              note: It understands no words, and the game master moves it at random.
      - zone: {lasts: 10 minutes, triggers: [{at: [enter, turn_end], once_per_turn: true, steps: [*insanity]}]}
    - name: pain
      steps:
      - &pain
        save:
          ability: con
          fail:
          - apply:
              name: Symbol of pain
              lasts: 1 minute
              conditions: [incapacitated]
      - zone: {lasts: 10 minutes, triggers: [{at: [enter, turn_end], once_per_turn: true, steps: [*pain]}]}
    - name: sleep
      steps:
      - &sleep
        save:
          ability: wis
          fail:
          - apply:
              name: Symbol of sleep
              lasts: 10 minutes
              conditions: [unconscious]
              until: [damaged]
              note: An action can shake it awake.
      - zone: {lasts: 10 minutes, triggers: [{at: [enter, turn_end], once_per_turn: true, steps: [*sleep]}]}
    - name: stunning
      steps:
      - &stunning
        save:
          ability: wis
          fail:
          - apply:
              name: Symbol of stunning
              lasts: 1 minute
              conditions: [stunned]
      - zone: {lasts: 10 minutes, triggers: [{at: [enter, turn_end], once_per_turn: true, steps: [*stunning]}]}
    - {name: inscribe, steps: [{note: The glyph waits for its trigger. Its kind is fixed now.}]}
  again: {target: {range: 5280, area: {shape: sphere, feet: 60}}, steps: *symbol}

- name: Teleport
  level: 7
  school: conjuration
  time: 1 action
  range: 10 feet
  components: V
  duration: Instantaneous
  classes: [bard, sorcerer, wizard]
  about: >-
    Sends the caster and willing companions, all named as targets, or one object, anywhere on this plane. The choice is how
    well the caster knows the place.
  target: {range: 10, seen: true, count: 9, or_self: true}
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
              - [24, &astray [{note: "They miss by 1d10 x 1d10 percent of the distance, in a random direction."}]]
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
