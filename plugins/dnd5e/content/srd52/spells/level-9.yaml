- name: Astral Projection
  from_2014: true
  duration: Until dispelled
  left: >-
    The body and the astral form take damage and effects separately. When either drops to 0 HP, it wakes in its body as that is.
    A form that goes on to another plane is joined there by its body and gear.

- name: Foresight
  from_2014: true
  sole: true
  steps:
  - apply: {modifiers: [{advantage: [attack, check, save]}, {disadvantage: [attacked]}]}

- name: Gate
  from_2014: true
  classes: [cleric, sorcerer, warlock, wizard]

- name: Imprisonment
  from_2014: true
  about: >-
    Binds a creature, ageless and hidden from divination, until an event that the caster names, which must be likely within ten
    years.
  steps:
  - save:
      ability: wis
      pass: [{proof: 24 hours}]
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
          steps: [{apply: {conditions: [unconscious], modifiers: [*no_exit, *ninth_only], note: Nothing wakes it.}}]
        - name: burial
          steps: [{apply: {modifiers: [*no_exit, *ninth_only], note: It is sealed deep underground.}}, depart]
        - name: hedged
          steps: [{apply: {modifiers: [*no_exit, *ninth_only], note: It is shut in a small demiplane.}}, depart]
        - name: minimus
          steps: [{apply: {modifiers: [*no_exit, *ninth_only], note: It is an inch tall inside an unbreakable gem.}}, depart]

- name: Mass Heal
  from_2014: true
  school: abjuration
  target: {range: 60, seen: true, count: 100, or_self: true}
  steps:
  - cure: {conditions: [blinded, deafened, poisoned]}
  - heal_shared: 700

- name: Meteor Swarm
  from_2014: true

- name: Power Word Heal
  level: 9
  school: enchantment
  time: 1 action
  range: 60 feet
  components: V
  duration: Instantaneous
  classes: [bard, cleric]
  about: One word makes a creature whole, and frees its body and mind.
  target: {range: 60, seen: true, or_self: true}
  steps:
  - heal: missing
  - cure: {conditions: [charmed, frightened, paralyzed, poisoned, stunned]}
  - if:
      test: {all: [{condition: prone}, {circumstance: it spends its reaction to stand up}]}
      then: [{react: [{cure: {conditions: [prone]}}]}]

- name: Power Word Kill
  from_2014: true
  about: One word slays a creature that is weak enough, and wracks a stronger one. There is no save.
  steps:
  - if: {test: {hp_at_most: 100}, then: [kill], else: [{damage: 12d12 psychic}]}

- name: Prismatic Wall
  from_2014: true
  classes: [bard, wizard]
  about: >-
    Seven opaque layers, as a wall or a 30-ft globe, that give 100 ft of bright light and 100 more of dim. They spare those whom
    the caster chooses. It fails if placed through a creature.
  left: >-
    It blocks sight, ranged attacks (red the mundane, orange the magical) and spells (indigo). It has AC 10, and defies
    Antimagic Field. Layers fall in order, and then no longer act: red to 25 cold, orange to strong wind, yellow to 60 force,
    green to Passwall, blue to 25 fire, indigo to Daylight, violet to Dispel Magic.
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
        - save: {ability: dex, half: true, fail: [{damage: 12d6 fire}]}
        - save: {ability: dex, half: true, fail: [{damage: 12d6 acid}]}
        - save: {ability: dex, half: true, fail: [{damage: 12d6 lightning}]}
        - save: {ability: dex, half: true, fail: [{damage: 12d6 poison}]}
        - save: {ability: dex, half: true, fail: [{damage: 12d6 cold}]}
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
  from_2014: true
  about: >-
    The caster becomes a creature of a kind that it has seen, and can still talk. Its gear drops or changes to fit, and an
    action picks a new form.
  left: null
  steps: &shapechange
  - transform:
      into:
        default: Young Red Dragon
        types: [aberration, beast, celestial, dragon, elemental, fey, fiend, giant, humanoid, monstrosity, ooze, plant]
      hp_as_temporary: true
      same_mind: true
      same_type: true
      same_training: true
  again: {steps: *shapechange}

- name: Storm of Vengeance
  from_2014: true
  range: 1 mile
  target: &storm {range: 5280, area: {shape: sphere, feet: 300}}
  steps:
  - save: {ability: con, fail: [{damage: 2d6 thunder}, {apply: {conditions: [deafened]}}]}
  again:
    target: *storm
    steps:
    - choose:
      - {name: acid, steps: [{damage: 4d6 acid}]}
      - {name: lightning, steps: [{save: {ability: dex, half: true, fail: [{damage: 10d6 lightning}]}}]}
      - {name: hail, steps: [{damage: 2d6 bludgeoning}]}
      - name: gale
        steps:
        - damage: 1d6 cold
        - zone:
            movement_cost: 2
            obscures: fog
            modifiers: [{if: {test: {all: [ranged, weapon]}, then: [{cannot: [attack]}]}}]
            triggers: [{at: [source_turn_start], steps: [{damage: 1d6 cold}]}]
        - note: A strong wind blows under the cloud.

- name: Time Stop
  from_2014: true

- name: True Polymorph
  from_2014: true
  target: {range: 30, seen: true, or_self: true}
  steps:
  - choose:
    - name: creature
      steps:
      - save:
          ability: wis
          fails: ally
          fail: [{transform: {into: {default: Frog}, hp_as_temporary: true, effect: {modifiers: [{cannot: [speak, cast]}]}}}]
    - name: object
      steps:
      - save:
          ability: wis
          fails: ally
          fail:
          - apply:
              conditions: [incapacitated]
              modifiers: [speed_zero, {cannot: [see, speak]}]
              note: It is an object no bigger than it was, and will remember nothing of this.
              left: It has the object's AC and hit points, and changes back if that is destroyed.
    - name: animate
      steps: [{summon: {from: {default: Brown Bear}, limits: [{count: 1, cr: 9}], follows: true}}]

- name: True Resurrection
  from_2014: true
  about: >-
    For 25,000 gp of diamonds, restores one who died within 200 years and not of age, and undoes undeath. Given a name, it can
    make a new body.

- name: Weird
  from_2014: true
  classes: [warlock, wizard]
  target: {range: 120, area: {shape: sphere, feet: 30}, side: foes}
  steps:
  - save:
      ability: wis
      half: true
      fail:
      - damage: 10d10 psychic
      - apply:
          conditions: [frightened]
          triggers: [{at: [turn_end], steps: [{save: {ability: wis, fail: [{damage: 5d10 psychic}], pass: [end]}}]}]

- name: Wish
  from_2014: true
  target: {range: 5280, count: 21, or_self: true}
  steps:
  - choose:
    - {name: copy, steps: [{left: "Resolve the copied spell, with no further slot."}]}
    - name: heal
      steps:
      - cure: {conditions: [charmed, petrified], kinds: [curse, drain], named: [Befuddlement, Planar Madness]}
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
          Grant the wish. It can give ten creatures lasting resistance to one damage type, or 8 hours' immunity to one spell or
          effect, swap one of the caster's feats, or redo a roll of the last round with advantage or disadvantage. Anything
          greater is the game master's ruling.
      - *strain
