- name: Astral Projection
  level: 9
  school: necromancy
  time: 1 hour
  range: 10 feet
  components: V, S, M
  duration: Special
  classes: [cleric, warlock, wizard]
  about: >-
    The caster and willing companions, all named as targets, leave their sleeping bodies for the Astral Plane. A cut silver
    cord kills.
  left: >-
    The body and the astral form take damage and effects separately. When either drops to 0 HP, it wakes in its body as that
    is.
  lasts: forever
  target: {range: 10, count: 9, or_self: true}
  steps:
  - apply: {note: This is its astral form. Its body lies unconscious and does not age.}
  - depart

- name: Foresight
  level: 9
  school: divination
  time: 1 minute
  range: Touch
  components: V, S, M
  duration: 8 hours
  classes: [bard, druid, warlock, wizard]
  lasts: 8 hours
  about: A willing creature sees a moment ahead. Casting it again ends the earlier one.
  target: {reach: 5, or_self: true}
  steps:
  - apply:
      note: Never count it among the surprised.
      modifiers: [{advantage: [attack, check, save]}, {disadvantage: [attacked]}]

- name: Gate
  level: 9
  school: conjuration
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [cleric, sorcerer, wizard]
  lasts: 1 minute
  about: >-
    A portal up to 20 ft wide to another plane, if its ruler allows. A creature there called by its true name is pulled
    through, and owes nothing. Use it again on those who enter.
  again: {target: {range: 5280, count: 100, or_self: true}, steps: [depart]}

- name: Imprisonment
  level: 9
  school: abjuration
  time: 1 minute
  range: 30 feet
  components: V, S, M
  duration: Until dispelled
  classes: [warlock, wizard]
  lasts: forever
  about: Binds a creature, ageless and hidden from divination, until a condition that the caster sets is met.
  target: {range: 30, seen: true}
  steps:
  - save:
      ability: wis
      pass: [{proof: forever}]
      fail:
      - choose:
        - name: chaining
          steps:
          - apply:
              conditions: [restrained]
              note: Nothing can move it.
              modifiers:
              - &no_exit {cannot: [teleport]}
              - &ninth_only {if: {test: {all: [{named: [Dispel Magic]}, {at_most: [spell_level, 8]}]}, then: [unaffected]}}
        - name: slumber
          steps: [{apply: {conditions: [unconscious], modifiers: [*ninth_only], note: Nothing wakes it.}}]
        - name: burial
          steps: [{apply: {modifiers: [*no_exit, *ninth_only], note: It is sealed deep underground.}}, depart]
        - name: hedged
          steps: [{apply: {modifiers: [*no_exit, *ninth_only], note: It is shut in a small demiplane.}}, depart]
        - name: minimus
          steps: [{apply: {modifiers: [*no_exit, *ninth_only], note: It is an inch tall inside an unbreakable gem.}}, depart]

- name: Mass Heal
  level: 9
  school: evocation
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Instantaneous
  classes: [cleric]
  about: One great pool of healing, given out in the order that the targets are named.
  target: {range: 60, seen: true, count: 100, or_self: true, only: {not: {type: [undead, construct]}}}
  steps:
  - cure: {conditions: [blinded, deafened], kinds: [disease]}
  - heal_shared: 700

- name: Meteor Swarm
  level: 9
  school: evocation
  time: 1 action
  range: 1 mile
  components: V, S
  duration: Instantaneous
  classes: [sorcerer, wizard]
  about: >-
    Four meteors land at different points and set loose things alight. For more than one sphere, name all who are caught;
    nobody is hit twice.
  target: {range: 5280, area: {shape: sphere, feet: 40}}
  steps:
  - save: {ability: dex, half: true, fail: [{damage: 20d6 fire}, {damage: 20d6 bludgeoning}]}

- name: Power Word Kill
  level: 9
  school: enchantment
  time: 1 action
  range: 60 feet
  components: V
  duration: Instantaneous
  classes: [bard, sorcerer, warlock, wizard]
  about: One word slays a creature that is weak enough, with no save.
  target: {range: 60, seen: true}
  steps:
  - if: {test: {hp_at_most: 100}, then: [kill], else: [{note: It is too strong for the word.}]}

- name: Prismatic Wall
  level: 9
  school: abjuration
  time: 1 action
  range: 60 feet
  components: V, S
  duration: 10 minutes
  classes: [wizard]
  lasts: 10 minutes
  about: >-
    Seven bright, opaque layers, as a wall or a 30-ft globe, harmless to those the caster chooses. It fails if placed through
    a creature.
  left: >-
    It blocks sight, ranged attacks (red the mundane, orange the magical) and spells (indigo). Layers fall in order, and then
    no longer act: red to 25 cold, orange to strong wind, yellow to 60 force, green to Passwall, blue to 25 fire, indigo to
    Daylight, violet to Dispel Magic.
  target: {range: 60, area: {shape: wall, feet: 90}}
  steps:
  - zone:
      area: {shape: wall, feet: 130, width: 45}
      side: foes
      triggers:
      - at: [enter, turn_start]
        once_per_turn: true
        when: {not: {condition: blinded}}
        steps: [{save: {ability: con, fail: [{apply: {name: Prismatic glare, conditions: [blinded], lasts: 1 minute}}]}}]
  - zone:
      side: foes
      triggers:
      - at: [enter]
        when: {circumstance: it reaches or passes through the wall}
        steps:
        - save: {ability: dex, half: true, fail: [{damage: 10d6 fire}]}
        - save: {ability: dex, half: true, fail: [{damage: 10d6 acid}]}
        - save: {ability: dex, half: true, fail: [{damage: 10d6 lightning}]}
        - save: {ability: dex, half: true, fail: [{damage: 10d6 poison}]}
        - save: {ability: dex, half: true, fail: [{damage: 10d6 cold}]}
        - save:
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
        - save:
            ability: dex
            fail:
            - apply:
                name: Violet light
                conditions: [blinded]
                lasts: forever
                triggers: [{at: [source_turn_start], steps: [{save: {ability: wis, pass: [end], fail: [end, depart]}}]}]

- name: Shapechange
  level: 9
  school: transmutation
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [druid, wizard]
  lasts: 1 hour
  about: >-
    The caster becomes an ordinary member of a kind that it has seen. Gear drops, melds or is worn, and an action picks a new
    form.
  left: >-
    The caster keeps its own features and proficiencies, and gains no Spellcasting, legendary or lair actions. A later form
    cannot raise its current hit points.
  steps: &shapechange
  - transform:
      into:
        default: Young Red Dragon
        types: [aberration, beast, celestial, dragon, elemental, fey, fiend, giant, humanoid, monstrosity, ooze, plant]
      same_mind: true
  again_takes: action
  again: {steps: *shapechange}

- name: Storm of Vengeance
  level: 9
  school: conjuration
  time: 1 action
  range: Sight
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [druid]
  lasts: 1 minute
  about: >-
    A vast storm. Use it again on the caster's turns: `acid` in round 2, `lightning` on six named targets in round 3, `hail`
    in round 4, and `gale` once in round 5.
  target: &storm {range: 5280, area: {shape: sphere, feet: 360}}
  steps:
  - save: {ability: con, fail: [{damage: 2d6 thunder}, {apply: {conditions: [deafened], lasts: 5 minutes}}]}
  again:
    target: *storm
    steps:
    - choose:
      - {name: acid, steps: [{damage: 1d6 acid}]}
      - {name: lightning, steps: [{save: {ability: dex, half: true, fail: [{damage: 10d6 lightning}]}}]}
      - {name: hail, steps: [{damage: 2d6 bludgeoning}]}
      - name: gale
        steps:
        - damage: 1d6 cold
        - zone:
            movement_cost: 2
            obscures: fog
            modifiers: [{if: {test: {all: [ranged, weapon]}, then: [{cannot: [attack]}]}}]
            triggers:
            - {at: [source_turn_start], steps: [{damage: 1d6 cold}]}
            - name: The gale distracts
              at: [turn_start]
              when: concentrating
              optional: true
              steps:
              - save:
                  ability: con
                  dc: 10
                  fail: [{apply: {name: Buffeted, modifiers: [{cannot: [concentrate]}], until: [this_turn_end]}}]

- name: Time Stop
  level: 9
  school: transmutation
  time: 1 action
  range: Self
  components: V
  duration: Instantaneous
  classes: [sorcerer, wizard]
  about: >-
    The world halts while the caster acts. It resumes early if the caster affects another creature or its gear, or goes over
    1,000 ft.
  steps:
  - apply: {modifiers: [provokes_nothing], until: [this_turn_end]}
  - table:
      roll: 1d4+1
      rows:
      - [2, [{move: 2*speed}, {note: Play two turns' actions before ending this turn.}]]
      - [3, [{move: 3*speed}, {note: Play three turns' actions before ending this turn.}]]
      - [4, [{move: 4*speed}, {note: Play four turns' actions before ending this turn.}]]
      - [5, [{move: 5*speed}, {note: Play five turns' actions before ending this turn.}]]

- name: True Polymorph
  level: 9
  school: transmutation
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [bard, warlock, wizard]
  lasts: 1 hour
  about: >-
    Makes a creature into another or into an object, gear and all. With `animate`, a loose mundane object becomes a friendly
    creature no bigger than itself.
  left: After a full hour of concentration the change stays until dispelled, and a made creature no longer obeys.
  target: {range: 30, seen: true, or_self: true, only: {not: {any: [down, {type: [shapechanger]}]}}}
  steps:
  - choose:
    - name: creature
      steps: [{save: {ability: wis, fails: ally, fail: [{transform: {into: {default: Frog}}}]}}]
    - name: object
      steps:
      - save:
          ability: wis
          fails: ally
          fail:
          - apply:
              conditions: [incapacitated]
              modifiers: [speed_zero, {cannot: [see, speak]}]
              note: It is an object, and will remember nothing of this.
              left: It has the object's AC and hit points, and changes back at 0.
    - name: animate
      steps: [{summon: {from: {default: Brown Bear}, limits: [{count: 1, cr: 9}]}}]

- name: True Resurrection
  level: 9
  school: necromancy
  time: 1 hour
  range: Touch
  components: V, S, M
  duration: Instantaneous
  classes: [cleric, druid]
  about: >-
    Restores one who died within 200 years and not of age, if the soul is free and willing. Given a name, it can make a new
    body.
  target: {reach: 5, only: dead}
  steps:
  - cure: {conditions: [poisoned], kinds: [poison, disease, curse]}
  - dead_within: 73050 days
  - revive: hp+missing

- name: Weird
  level: 9
  school: illusion
  time: 1 action
  range: 120 feet
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [wizard]
  lasts: 1 minute
  about: Each victim alone sees its own worst nightmare.
  target: {range: 120, area: {shape: sphere, feet: 30}}
  steps:
  - save:
      ability: wis
      fail:
      - apply:
          conditions: [frightened]
          triggers: [{at: [turn_end], steps: [{save: {ability: wis, fail: [{damage: 4d10 psychic}], pass: [end]}}]}]

- name: Wish
  level: 9
  school: conjuration
  time: 1 action
  range: Self
  components: V
  duration: Instantaneous
  classes: [sorcerer, wizard]
  about: >-
    Copies any spell up to level 8, needing none of its components. Any other wish, such as a mundane object worth 25,000 gp,
    strains the caster and may go awry.
  target: {range: 5280, count: 20, or_self: true}
  steps:
  - choose:
    - {name: copy, steps: [{left: "Resolve the copied spell, with no further slot."}]}
    - name: heal
      steps:
      - cure: {conditions: [charmed, petrified], kinds: [curse, drain], named: [Feeblemind]}
      - exhaust: -1
      - heal: missing
      - &strain
        to:
        - source
        - - if:
              test: {not: {under: Has just wished}}
              then:
              - apply: {name: Has just wished, quiet: true, until: [this_turn_end]}
              - apply:
                  name: Strained by Wish
                  until: [long_rest]
                  left: Each spell that it casts deals it 1d10 necrotic for each level, which nothing reduces.
              - if:
                  test: {not: {score_at_most: [str, 3]}}
                  then:
                  - apply:
                      name: Weakened by Wish
                      lasts: 2d4 days
                      modifiers: [{score_is: [str, 3]}]
                      left: Each day of rest takes 2 days off this.
              - table:
                  roll: 1d100
                  rows:
                  - [33, [{apply: {name: Wish lost, lasts: forever, left: It can never cast Wish again.}}]]
                  - [100, []]
    - name: other
      steps:
      - left: >-
          Grant the wish. It can give ten creatures resistance to one damage type, or 8 hours' immunity to one spell or
          effect, or redo a roll of the last round with advantage or disadvantage. Anything greater is the game master's
          ruling.
      - *strain
