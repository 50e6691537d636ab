- name: Animal Shapes
  from_2014: true
  duration: 24 hours
  concentration: false
  about: >-
    Willing creatures become beasts no bigger than Large, their gear melding in. They can still talk. An action gives them new
    shapes.
  target: &herd {range: 30, seen: true, count: 100, or_self: true}
  steps: &shapes
  - transform:
      into: {default: Brown Bear, types: [beast]}
      cr: 4
      hp_as_temporary: true
      same_mind: true
      same_type: true
      effect:
        modifiers: [{cannot: [cast]}]
        actions: [{name: Leave the Shape, takes: bonus action, steps: [end]}]
  - if: {test: {not: {size_at_most: large}}, then: [revert, {to: [source, [{note: That shape is too big.}]]}]}
  again: {target: *herd, steps: *shapes}

- name: Antimagic Field
  from_2014: true
  left: >-
    Inside it, ongoing spells, magical areas, magic items and portals are suspended while their time runs. Nobody teleports in
    or crosses planes there. Dispel Magic cannot end it.
  steps:
  - zone:
      area: {shape: aura, feet: 10}
      with_source: true
      modifiers:
      - cannot: [cast, use_magic, teleport]
      - if: {test: {all: [magical, {not: weapon}]}, then: [unaffected]}

- name: Antipathy/Sympathy
  from_2014: true
  classes: [bard, druid, wizard]
  about: >-
    A creature or object, Huge at most, repels or lures one kind of creature. Name those of that kind within 120 ft, and use it
    again as more come that near.
  target: {range: 60, area: {shape: sphere, feet: 120}, side: foes}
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
              conditions: [frightened]
              note: It spends its movement getting away from the enchanted thing, by the safest path.
              triggers:
              - &far-off
                at: [turn_end]
                when: {circumstance: it is over 120 ft from the enchanted thing}
                steps: [&shake-off {save: {ability: wis, pass: [{proof: 1 minute}, end]}}]
        - name: sympathy
          steps:
          - apply:
              name: Sympathy
              conditions: [charmed]
              note: It spends its movement going to the enchanted thing, by the safest path, and will not leave its side.
              triggers:
              - *far-off
              - {at: [damaged], when: {circumstance: the enchanted thing harmed it}, steps: [*shake-off]}
  again: {target: {range: 5280, count: 100}, steps: *urge}

- name: Befuddlement
  from_2014: Feeblemind
  about: Blasts a mind, and locks its magic away. Greater Restoration, Heal or Wish mends it.
  steps:
  - save:
      ability: int
      half: true
      fail:
      - damage: 10d12 psychic
      - apply:
          lasts: forever
          modifiers: [{cannot: [cast, use_magic]}]
          triggers:
          - {at: [daily], when: {circumstance: its last save was 30 days ago}, steps: [{save: {ability: int, pass: [end]}}]}

- name: Clone
  from_2014: true

- name: Control Weather
  from_2014: true

- name: Demiplane
  from_2014: true
  classes: [sorcerer, warlock, wizard]
  about: >-
    A door on a flat surface opens on a bare 30-ft room outside the world, new or already known. What is inside when the door
    fades stays there. Just before, use it again on those who would rather be thrown out.
  again: {target: {count: 100, or_self: true}, steps: [{apply: {conditions: [prone]}}, end_spell]}

- name: Dominate Monster
  from_2014: true
  about: >-
    Any one creature follows your silent orders while you share a plane; giving them takes no action. A reaction that you order
    costs yours too.

- name: Earthquake
  from_2014: true
  school: transmutation
  about: >-
    Shakes all that is on the ground. Structures take 50 bludgeoning now and as each of your turns ends, and 1d6 fissures may
    open as this one does. Use it again on those at a `collapse` or a `fissure`.
  steps:
  - &tremor
    save:
      ability: dex
      fail:
      - apply: {conditions: [prone]}
      - if:
          test: concentrating
          then:
          - apply: {name: Jolted, quiet: true, modifiers: [{cannot: [concentrate]}], until: [this_turn_end]}
          - cure: {named: [Jolted]}
  # The first tremor may have broken the caster's own hold.
  - if:
      test: {source: concentrating}
      then: [{zone: {movement_cost: 2, triggers: [{at: [source_turn_end], steps: [*tremor]}]}}]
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
            - damage: 12d6 bludgeoning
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

- name: Glibness
  from_2014: true
  school: enchantment

- name: Holy Aura
  from_2014: true
  about: A glow that moves with you shields your side, and dazzles fiends and undead. Without a map, name those who are in it.
  target: {area: {shape: aura, feet: 30}, side: allies}
  steps:
  - zone:
      side: allies
      with_source: true
      modifiers: [{advantage: [save]}, {disadvantage: [attacked]}]
      triggers:
      - at: [after_hit_by]
        when: {all: [attack, melee, {other: {type: [fiend, undead]}}]}
        to: other
        steps:
        - save: {ability: con, fail: [{apply: {name: Dazzled by Holy Aura, conditions: [blinded], until: [turn_end]}}]}

- name: Incendiary Cloud
  from_2014: true
  classes: [druid, sorcerer, wizard]
  about: Rolling smoke full of embers. A strong wind scatters it.
  steps:
  - zone:
      at_once: true
      obscures: fog
      triggers:
      - at: [enter, overrun, turn_end]
        once_per_turn: true
        steps: [{save: {ability: dex, half: true, fail: [{damage: 10d8 fire}]}}]
      - {at: [source_turn_start], steps: [{drift_zone: 10}]}

- name: Maze
  from_2014: true
  steps:
  - apply:
      modifiers: [absent]
      actions:
      - {name: Find the way out, takes: action, steps: [{check: {rolls: [Investigation], dc: 20, pass: [end_spell]}}]}

- name: Mind Blank
  from_2014: true

- name: Power Word Stun
  from_2014: true
  about: One word stuns a creature that is weak enough, with no first save, and halts a stronger one.
  steps:
  - if:
      test: {hp_at_most: 150}
      then: [{apply: {conditions: [stunned], repeat: con}}]
      else: [{apply: {modifiers: [speed_zero], until: [source_turn_start]}}]

- name: Sunburst
  from_2014: true
  classes: [cleric, druid, sorcerer, wizard]
  steps:
  - save:
      ability: con
      half: true
      fail: [{damage: 12d6 radiant}, {apply: {conditions: [blinded], lasts: 1 minute, repeat: con}}]

- name: Tsunami
  level: 8
  school: conjuration
  time: 1 minute
  range: 1 mile
  components: V, S
  duration: Up to 6 rounds
  concentration: true
  classes: [druid]
  lasts: 6 rounds
  about: >-
    A wall of water up to 300 ft high rolls away from you with all that is in it, and sinks 50 ft each round. One who swims out
    of it falls.
  target: {range: 5280, area: {shape: wall, feet: 300, width: 50}}
  steps:
  - save: {ability: str, half: true, fail: [{damage: 6d10 bludgeoning}]}
  - &swept
    apply:
      name: In the Wave
      until: [leaves_zone]
      triggers:
      - name: Crash of the Wave
        at: [source_turn_start]
        once_per_turn: true
        steps:
        - push: 50
        - &crash
          if:
            test: {size_at_most: huge}
            then:
            - save:
                ability: str
                fail:
                - if: {test: {source: {under: Wave 5}}, then: [{damage: 5d10 bludgeoning}]}
                - if: {test: {source: {under: Wave 4}}, then: [{damage: 4d10 bludgeoning}]}
                - if: {test: {source: {under: Wave 3}}, then: [{damage: 3d10 bludgeoning}]}
                - if: {test: {source: {under: Wave 2}}, then: [{damage: 2d10 bludgeoning}]}
                - if: {test: {source: {under: Wave 1}}, then: [{damage: 1d10 bludgeoning}]}
      - at: [turn_start]
        steps:
        - check: {rolls: [Athletics], fail: [{apply: {name: Floundering, modifiers: [speed_zero], until: [this_turn_end]}}]}
  - zone:
      triggers:
      - {at: [enter], steps: [*swept]}
      # This one falls on the caster, whose mark says how many dice the wave has left.
      - at: [source_turn_start]
        steps:
        - drift_zone: 50
        - if: {test: {under: Wave 2}, then: [{apply: {name: Wave 1, quiet: true}}, {cure: {named: [Wave 2]}}]}
        - if: {test: {under: Wave 3}, then: [{apply: {name: Wave 2, quiet: true}}, {cure: {named: [Wave 3]}}]}
        - if: {test: {under: Wave 4}, then: [{apply: {name: Wave 3, quiet: true}}, {cure: {named: [Wave 4]}}]}
        - if: {test: {under: Wave 5}, then: [{apply: {name: Wave 4, quiet: true}}, {cure: {named: [Wave 5]}}]}
        - if:
            test: {not: {any: [{under: Wave 4}, {under: Wave 3}, {under: Wave 2}, {under: Wave 1}]}}
            then: [{apply: {name: Wave 5, quiet: true}}]
      - name: Crash of the Wave
        at: [source_turn_start]
        once_per_turn: true
        when: {not: {under_own: In the Wave}}
        steps: [*swept, *crash]
