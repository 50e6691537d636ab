- name: Animal Shapes
  level: 8
  school: transmutation
  time: 1 action
  range: 30 feet
  components: V, S
  duration: Up to 24 hours
  concentration: true
  classes: [druid]
  lasts: 24 hours
  about: Willing creatures become beasts no bigger than Large, their gear melding in. An action gives them new shapes.
  target: &herd {range: 30, seen: true, count: 100}
  steps: &shapes
  - transform:
      into: {default: Brown Bear, types: [beast]}
      cr: 4
      same_mind: true
      effect: {modifiers: [{cannot: [speak, cast]}]}
  again_takes: action
  again: {target: *herd, steps: *shapes}

- name: Antimagic Field
  level: 8
  school: abjuration
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [cleric, wizard]
  lasts: 1 hour
  about: A bubble that moves with the caster, in which only the magic of gods and artifacts works.
  left: >-
    Inside it, ongoing spells, magical areas and magic items are suspended while their time runs, summoned creatures vanish
    until it moves off, and nobody can teleport in.
  steps:
  - zone:
      area: {shape: aura, feet: 10}
      with_source: true
      modifiers:
      - cannot: [cast, teleport]
      - if: {test: {all: [magical, {not: weapon}]}, then: [unaffected]}

- name: Antipathy/Sympathy
  level: 8
  school: enchantment
  time: 1 hour
  range: 60 feet
  components: V, S, M
  duration: 10 days
  classes: [druid, wizard]
  lasts: 10 days
  about: >-
    A thing or place repels or lures one kind of intelligent creature. Name those of that kind, and use it again as more see
    it or come near.
  target: {range: 60, area: {shape: sphere, feet: 60}, side: foes}
  steps: &urge
  - save:
      ability: wis
      pass: [{proof: 1 minute}]
      fail:
      - choose:
        - name: antipathy
          steps:
          - apply:
              name: Antipathy
              note: While it sees the thing or is within 60 ft, it must move away.
              triggers:
              - at: [turn_end]
                when: &away {circumstance: it is over 60 ft from the enchanted thing and cannot see it}
                steps:
                - cure: {named: [Repelled]}
                - &shake_off {save: {ability: wis, pass: [{cure: {named: [Repelled]}}, {proof: 1 minute}, end]}}
              - {at: [daily], steps: [*shake_off]}
              - at: [turn_start]
                when: {all: [{not: {under: Repelled}}, {circumstance: it sees the enchanted thing or is within 60 ft of it}]}
                steps: [&repelled {apply: {name: Repelled, conditions: [frightened]}}]
          - *repelled
        - name: sympathy
          steps:
          - apply:
              name: Sympathy
              note: It must go to the thing, and will not leave it.
              triggers:
              - {at: [turn_end], when: *away, steps: [*shake_off]}
              - {at: [damaged], when: {circumstance: the enchanted thing harmed it}, steps: [*shake_off]}
              - {at: [daily], steps: [*shake_off]}
  again: {target: {range: 5280, count: 100}, steps: *urge}

- name: Clone
  level: 8
  school: necromancy
  time: 1 hour
  range: Touch
  components: V, S, M
  duration: Instantaneous
  classes: [wizard]
  about: >-
    Grows a spare body in a sealed vessel over 120 days. If the original dies after that, a free and willing soul wakes in it,
    without gear.

- name: Control Weather
  level: 8
  school: transmutation
  time: 10 minutes
  range: Self
  components: V, S, M
  duration: Up to 8 hours
  concentration: true
  classes: [cleric, druid, wizard]
  lasts: 8 hours
  about: >-
    Outdoors, shifts the rain, heat and wind within 5 miles by one degree each, every 1d4 x 10 minutes. It ends if the caster
    loses the open sky.

- name: Demiplane
  level: 8
  school: conjuration
  time: 1 action
  range: 60 feet
  components: S
  duration: 1 hour
  classes: [warlock, wizard]
  lasts: 1 hour
  about: >-
    A door on a flat surface opens on a bare 30-ft room outside the world, new or already known. What is inside when the door
    fades stays there.

- name: Dominate Monster
  level: 8
  school: enchantment
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Up to 1 hour
  concentration: true
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 1 hour
  about: >-
    The caster gives silent orders to any one creature on the same plane, or spends an action to steer it exactly for a round.
  longer: [{slot: 9, lasts: 8 hours, concentration: true}]
  target: {range: 60, seen: true}
  steps:
  - save:
      ability: wis
      advantage: {circumstance: the caster or its friends are fighting it}
      fail:
      - apply:
          conditions: [charmed]
          modifiers: [controlled]
          triggers: [{at: [damaged], steps: [{save: {ability: wis, pass: [end_spell]}}]}]

- name: Earthquake
  level: 8
  school: evocation
  time: 1 action
  range: 500 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [cleric, druid, sorcerer]
  lasts: 1 minute
  about: >-
    Shakes all that is on the ground. Structures take 50 bludgeoning each round, and 1d6 fissures may open a round later. Use
    it again on those at a `collapse` or a `fissure`.
  target: {range: 500, area: {shape: sphere, feet: 100}}
  steps:
  - &tremor {save: {ability: dex, fail: [{apply: {conditions: [prone]}}]}}
  - if:
      test: {all: [concentrating, {not: is_source}]}
      then:
      - save: {ability: con, fail: [{apply: {name: Jolted, modifiers: [{cannot: [concentrate]}], until: [this_turn_end]}}]}
  - zone:
      movement_cost: 2
      triggers: [{at: [source_turn_end], steps: [*tremor]}]
  again:
    target: {range: 600, count: 100}
    steps:
    - choose:
      - name: collapse
        steps:
        - save:
            ability: dex
            half: true
            fail:
            - damage: 5d6 bludgeoning
            - apply: {conditions: [prone]}
            - apply:
                name: Buried
                modifiers: [speed_zero, {cannot: [stand]}]
                lasts: forever
                escape: {dc: 20, rolls: [Athletics]}
      - name: fissure
        steps:
        - save:
            ability: dex
            fail:
            # It is 1d10 x 10 ft deep.
            - table:
                roll: 1d10
                rows:
                - [1, [{damage: 1d6 bludgeoning}]]
                - [2, [{damage: 2d6 bludgeoning}]]
                - [3, [{damage: 3d6 bludgeoning}]]
                - [4, [{damage: 4d6 bludgeoning}]]
                - [5, [{damage: 5d6 bludgeoning}]]
                - [6, [{damage: 6d6 bludgeoning}]]
                - [7, [{damage: 7d6 bludgeoning}]]
                - [8, [{damage: 8d6 bludgeoning}]]
                - [9, [{damage: 9d6 bludgeoning}]]
                - [10, [{damage: 10d6 bludgeoning}]]
            - apply: {conditions: [prone]}

- name: Feeblemind
  level: 8
  school: enchantment
  time: 1 action
  range: 150 feet
  components: V, S, M
  duration: Instantaneous
  classes: [bard, druid, warlock, wizard]
  about: >-
    Breaks a mind. The victim cannot use language or magic items, but still knows and guards its friends. Greater Restoration,
    Heal or Wish mends it.
  target: {range: 150, seen: true}
  steps:
  - save:
      ability: int
      pass: [{damage: 4d6 psychic}]
      fail:
      - damage: 4d6 psychic
      - apply:
          lasts: forever
          modifiers: [{score_is: [int, 1]}, {score_is: [cha, 1]}, {cannot: [cast, speak]}]
          triggers:
          - {at: [daily], when: {circumstance: its last save was 30 days ago}, steps: [{save: {ability: int, pass: [end]}}]}

- name: Glibness
  level: 8
  school: transmutation
  time: 1 action
  range: Self
  components: V
  duration: 1 hour
  classes: [bard, warlock]
  lasts: 1 hour
  about: A silver tongue. Magic that tests for lies finds none.
  steps:
  - apply: {modifiers: [{least_face: [[cha check], 15]}]}

- name: Holy Aura
  level: 8
  school: abjuration
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [cleric]
  lasts: 1 minute
  about: Shields those whom the caster names, itself included, with a dim glow that dazzles fiends and undead.
  target: {range: 30, count: 100, or_self: true}
  steps:
  - apply:
      modifiers: [{advantage: [save]}, {disadvantage: [attacked]}]
      triggers:
      - at: [after_hit_by]
        when: {all: [melee, {other: {type: [fiend, undead]}}]}
        to: other
        steps: [{save: {ability: con, fail: [{apply: {name: Dazzled by Holy Aura, conditions: [blinded]}}]}}]

- name: Incendiary Cloud
  level: 8
  school: conjuration
  time: 1 action
  range: 150 feet
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [sorcerer, wizard]
  lasts: 1 minute
  about: Rolling smoke full of embers. A wind of 10 mph scatters it.
  target: {range: 150, area: {shape: sphere, feet: 20}}
  steps:
  - &embers {save: {ability: dex, half: true, fail: [{damage: 10d8 fire}]}}
  - zone:
      obscures: fog
      triggers:
      - {at: [enter, turn_end], once_per_turn: true, steps: [*embers]}
      - {at: [source_turn_start], steps: [{drift_zone: 10}]}

- name: Maze
  level: 8
  school: conjuration
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Up to 10 minutes
  concentration: true
  classes: [wizard]
  lasts: 10 minutes
  about: Puts a creature in a labyrinth outside the world. It comes back where it stood.
  target: {range: 60, seen: true}
  steps:
  - apply:
      modifiers: [absent]
      actions:
      - name: Find the way out
        steps:
        - if:
            test: {circumstance: it is a minotaur or a goristro}
            then: [end_spell]
            else: [{check: {rolls: [int check], dc: 20, pass: [end_spell]}}]

- name: Mind Blank
  level: 8
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S
  duration: 24 hours
  classes: [bard, wizard]
  lasts: 24 hours
  about: Seals a willing mind. No divination, not even Wish, reads its thoughts or feelings, sways it or learns of it.
  target: {reach: 5, or_self: true}
  steps:
  - apply: {modifiers: [{immune: [psychic]}, {immune_to: [charmed]}]}

- name: Power Word Stun
  level: 8
  school: enchantment
  time: 1 action
  range: 60 feet
  components: V
  duration: Instantaneous
  classes: [bard, sorcerer, warlock, wizard]
  about: One word stuns a creature that is weak enough, with no first save.
  target: {range: 60, seen: true}
  steps:
  - if:
      test: {hp_at_most: 150}
      then: [{apply: {conditions: [stunned], repeat: con}}]
      else: [{note: It is too strong for the word.}]

- name: Sunburst
  level: 8
  school: evocation
  time: 1 action
  range: 150 feet
  components: V, S, M
  duration: Instantaneous
  classes: [druid, sorcerer, wizard]
  about: A flash of true sunlight, which also ends any darkness that a spell made there.
  target: {range: 150, area: {shape: sphere, feet: 60}}
  steps:
  - save:
      ability: con
      half: true
      disadvantage: {type: [undead, ooze]}
      fail: [{damage: 12d6 radiant}, {apply: {conditions: [blinded], lasts: 1 minute, repeat: con}}]
