- name: Blade Barrier
  from_2014: true
  steps:
  - zone:
      at_once: true
      movement_cost: 2
      triggers:
      - at: [enter, turn_end]
        once_per_turn: true
        steps: [{save: {ability: dex, half: true, fail: [{damage: 6d10 force}]}}]

- name: Chain Lightning
  from_2014: true

- name: Circle of Death
  from_2014: true
  steps:
  - save: {ability: con, half: true, fail: [{damage: (8+2*up)d8 necrotic}]}

- name: Conjure Fey
  from_2014: true
  time: 1 action
  range: 60 feet
  duration: Up to 10 minutes
  classes: [druid]
  lasts: 10 minutes
  about: >-
    A Medium spirit in a fey's likeness strikes at someone beside it, who then fears it as well as you. A bonus action blinks it
    30 ft and strikes again.
  target: {range: 65, ignores_cover: true}
  steps:
  - &fey
    attack:
      melee: true
      hit: [{damage: (3+up)d12+mod psychic}, {apply: {conditions: [frightened], until: [source_turn_start]}}]
  again_takes: bonus action
  again:
    # As far as it can have gone.
    target: {range: 3035, ignores_cover: true}
    steps: [*fey, {note: "It moves 30 ft at most. If this target is farther from it, undo."}]

- name: Contingency
  from_2014: true
  school: abjuration
  sole: true

- name: Create Undead
  from_2014: true

- name: Disintegrate
  from_2014: true

- name: Eyebite
  from_2014: true
  steps: &eyebite
  - save:
      ability: wis
      pass: [{proof: 1 minute}]
      fail:
      - choose:
        - name: asleep
          steps:
          - apply: {name: Eyebite sleep, conditions: [unconscious], until: [damaged], note: An action can shake it awake.}
        - name: panicked
          steps:
          - apply:
              name: Eyebite panic
              conditions: [frightened]
              note: It must Dash away from the caster each turn, if it has anywhere to go.
              triggers:
              - {at: [turn_end], when: {circumstance: it is 60 ft or more from the caster and cannot see them}, steps: [end]}
        - name: sickened
          steps:
          - apply: {name: Eyebite sickness, conditions: [poisoned]}
  again: {target: {range: 60, seen: true}, steps: *eyebite}

- name: Find the Path
  from_2014: true
  duration: Up to 1 day

- name: Flesh to Stone
  from_2014: true
  classes: [druid, sorcerer, wizard]
  about: Slowly petrifies a creature. Even one that resists is rooted for a moment.
  steps:
  - if:
      test: {not: {type: [construct]}}
      then:
      - save:
          ability: con
          pass: &stiffened [{apply: {name: Stiffened, modifiers: [speed_zero], until: [source_turn_start]}}]
          fail:
          - apply:
              conditions: [restrained]
              triggers:
              - at: [turn_end]
                steps:
                - save:
                    ability: con
                    pass:
                    - if:
                        test: {under_own: Stone resisted twice}
                        then: [end_spell]
                        else:
                        - if:
                            test: {under_own: Stone resisted once}
                            then: [{apply: {name: Stone resisted twice, quiet: true}}]
                            else: [{apply: {name: Stone resisted once, quiet: true}}]
                    fail:
                    - if:
                        test: {under_own: Stone spread twice}
                        then:
                        - apply:
                            name: Turned to stone
                            conditions: [petrified]
                            triggers:
                            - at: [ends]
                              when: {circumstance: the caster concentrated for the whole minute}
                              steps: [{apply: {name: Stone for good, conditions: [petrified], lasts: forever}}]
                        - end
                        else:
                        - if:
                            test: {under_own: Stone spread once}
                            then: [{apply: {name: Stone spread twice, quiet: true}}]
                            else: [{apply: {name: Stone spread once, quiet: true}}]
      else: *stiffened

- name: Forbiddance
  from_2014: true
  duration: 1 day
  about: Wards up to 40,000 square feet, 30 ft high, and burns chosen kinds of intruder. Thirty daily castings make it permanent.
  left: Nobody arrives inside by teleporting, by a portal or from another plane.
  steps:
  - choose:
    - name: radiant
      steps:
      - zone:
          triggers:
          - at: [enter]
            once_per_turn: true
            when: &forbidden {type: [aberration, celestial, elemental, fey, fiend, undead]}
            steps: &radiant-ward
            - if:
                test: &let-in {circumstance: "it gave the password, or the ward does not name its kind"}
                then: [{note: The ward lets it be.}]
                else: [{damage: 5d10 radiant}]
          - {at: [turn_end], when: *forbidden, steps: *radiant-ward}
    - name: necrotic
      steps:
      - zone:
          triggers:
          - at: [enter]
            once_per_turn: true
            when: *forbidden
            steps: &necrotic-ward
            - if:
                test: *let-in
                then: [{note: The ward lets it be.}]
                else: [{damage: 5d10 necrotic}]
          - {at: [turn_end], when: *forbidden, steps: *necrotic-ward}

- name: Freezing Sphere
  from_2014: true
  classes: [sorcerer, wizard]
  steps:
  - save: {ability: con, half: true, fail: [{damage: (10+up)d6 cold}]}
  - if:
      test: {circumstance: it was swimming at the surface of the water that froze}
      then: [{apply: {name: Caught in ice, conditions: [restrained], lasts: 1 minute, escape: {rolls: [Athletics]}}}]

- name: Globe of Invulnerability
  from_2014: true
  left: null

- name: Guards and Wards
  from_2014: true
  time: 1 hour
  again:
    target: {range: 500, area: {shape: cube, feet: 10}, side: foes}
    steps:
    - choose:
      - {name: fog, steps: [{zone: {obscures: fog}}]}
      - name: web
        steps:
        - zone:
            side: foes
            movement_cost: 2
            triggers:
            - at: [enter, turn_start]
              once_per_turn: true
              steps:
              - save:
                  ability: dex
                  fail: [{apply: {name: Webbed, conditions: [restrained], until: [leaves_zone], escape: {rolls: [Athletics]}}}]
      - name: cloud
        steps:
        - zone:
            area: {shape: sphere, feet: 20}
            side: foes
            obscures: fog
            triggers:
            - at: [turn_start]
              steps:
              - save:
                  ability: con
                  fail:
                  - apply:
                      name: Retching
                      conditions: [poisoned]
                      modifiers: [{cannot: [act, bonus_action]}]
                      until: [this_turn_end]
      - name: gust
        steps:
        - zone:
            area: {shape: wall, feet: 60, width: 10}
            side: foes
            triggers:
            - at: [turn_end]
              steps: [{save: {ability: str, fail: [{left: It is blown 15 ft downwind. Each foot upwind costs 2.}]}}]
      - name: suggestion
        steps:
        - save:
            ability: wis
            fail:
            - apply:
                name: Suggestion
                conditions: [charmed]
                lasts: 8 hours
                note: It follows the ward's suggestion.
                triggers: [{at: [damaged], when: {other: ally}, steps: [end]}]

- name: Harm
  from_2014: true
  about: A sudden wasting that can kill, and that leaves a survivor frailer until it has rested.
  steps:
  - save:
      ability: con
      half: true
      fail:
      - damage: 14d6 necrotic
      - apply: {kind: drain, stacks: true, lasts: forever, until: [long_rest], modifiers: [{max_hp: "-min(damage,max_hp-1)"}]}

- name: Heal
  from_2014: true
  school: abjuration
  target: {range: 60, seen: true, or_self: true}
  steps:
  - cure: {conditions: [blinded, deafened, poisoned], named: [Befuddlement]}
  - heal: 70+10*up

- name: Heroes' Feast
  from_2014: true
  range: Self
  classes: [bard, cleric, druid]
  steps:
  - cure: {conditions: [poisoned, frightened]}
  - apply: {lasts: 24 hours, modifiers: [{resists: [poison]}, {immune_to: [poisoned, frightened]}]}
  # One roll gives both the maximum and the healing.
  - table:
      roll: 2d10
      rows:
      - [2, [{apply: {name: Well fed, lasts: 24 hours, modifiers: [{max_hp: 2}]}}, {heal: 2}]]
      - [3, [{apply: {name: Well fed, lasts: 24 hours, modifiers: [{max_hp: 3}]}}, {heal: 3}]]
      - [4, [{apply: {name: Well fed, lasts: 24 hours, modifiers: [{max_hp: 4}]}}, {heal: 4}]]
      - [5, [{apply: {name: Well fed, lasts: 24 hours, modifiers: [{max_hp: 5}]}}, {heal: 5}]]
      - [6, [{apply: {name: Well fed, lasts: 24 hours, modifiers: [{max_hp: 6}]}}, {heal: 6}]]
      - [7, [{apply: {name: Well fed, lasts: 24 hours, modifiers: [{max_hp: 7}]}}, {heal: 7}]]
      - [8, [{apply: {name: Well fed, lasts: 24 hours, modifiers: [{max_hp: 8}]}}, {heal: 8}]]
      - [9, [{apply: {name: Well fed, lasts: 24 hours, modifiers: [{max_hp: 9}]}}, {heal: 9}]]
      - [10, [{apply: {name: Well fed, lasts: 24 hours, modifiers: [{max_hp: 10}]}}, {heal: 10}]]
      - [11, [{apply: {name: Well fed, lasts: 24 hours, modifiers: [{max_hp: 11}]}}, {heal: 11}]]
      - [12, [{apply: {name: Well fed, lasts: 24 hours, modifiers: [{max_hp: 12}]}}, {heal: 12}]]
      - [13, [{apply: {name: Well fed, lasts: 24 hours, modifiers: [{max_hp: 13}]}}, {heal: 13}]]
      - [14, [{apply: {name: Well fed, lasts: 24 hours, modifiers: [{max_hp: 14}]}}, {heal: 14}]]
      - [15, [{apply: {name: Well fed, lasts: 24 hours, modifiers: [{max_hp: 15}]}}, {heal: 15}]]
      - [16, [{apply: {name: Well fed, lasts: 24 hours, modifiers: [{max_hp: 16}]}}, {heal: 16}]]
      - [17, [{apply: {name: Well fed, lasts: 24 hours, modifiers: [{max_hp: 17}]}}, {heal: 17}]]
      - [18, [{apply: {name: Well fed, lasts: 24 hours, modifiers: [{max_hp: 18}]}}, {heal: 18}]]
      - [19, [{apply: {name: Well fed, lasts: 24 hours, modifiers: [{max_hp: 19}]}}, {heal: 19}]]
      - [20, [{apply: {name: Well fed, lasts: 24 hours, modifiers: [{max_hp: 20}]}}, {heal: 20}]]

- name: Instant Summons
  from_2014: true

- name: Irresistible Dance
  from_2014: true
  target: {range: 30, seen: true}
  steps:
  - save:
      ability: wis
      pass: [{apply: {name: A Short Jig, modifiers: [speed_zero], until: [turn_end]}}]
      fail:
      - apply:
          conditions: [charmed]
          modifiers: [speed_zero, {disadvantage: [attack, dex save]}, {advantage: [attacked]}]
          actions:
          - {name: Stop dancing, takes: action, steps: [{save: {ability: wis, pass: [end_spell]}}]}

- name: Magic Jar
  from_2014: true
  left: >-
    The caster's own body is helpless. In a host it has the host's hit points, Hit Dice, STR, DEX, CON, speed and senses, and
    all else of its own. If the host dies, the caster dies unless the vessel is within 100 ft and it makes a CHA save against
    its own DC. When the spell or vessel ends, a soul dies unless its living body is within 100 ft.

- name: Mass Suggestion
  from_2014: true
  classes: [bard, sorcerer, wizard]
  about: >-
    Those who hear and understand 25 words take up a feasible course of action until it is done. It fails if it would plainly
    hurt them or their friends.
  target: {range: 60, seen: true, count: 12, only: {not: {condition: deafened}}}
  steps:
  - save:
      ability: wis
      fail:
      - apply:
          conditions: [charmed]
          note: It follows the suggestion as well as it can.
          triggers: [{at: [damaged], when: {other: {any: [is_source, ally]}}, steps: [end]}]

- name: Move Earth
  from_2014: true

- name: Planar Ally
  from_2014: true

- name: Programmed Illusion
  from_2014: true

- name: Sunbeam
  from_2014: true
  classes: [cleric, druid, sorcerer, wizard]
  about: >-
    A ray of true sunlight, which an action fires again. A spark over the caster gives 30 ft of bright sunlight and 30 more of
    dim.
  steps:
  - &sunbeam
    save:
      ability: con
      half: true
      fail: [{damage: 6d8 radiant}, {apply: {conditions: [blinded], until: [source_turn_start]}}]
  - &mote {to: [source, [{apply: {name: Mote of Sunlight, quiet: true, modifiers: [{light: [30, 60]}]}}]]}
  again: {target: {area: {shape: line, feet: 60}}, steps: [*sunbeam, *mote]}

- name: Transport via Plants
  from_2014: true
  duration: 1 minute
  lasts: 1 minute

- name: True Seeing
  from_2014: true
  about: For 25 gp of powder, a willing creature sees what is really there, and into the Ethereal Plane.

- name: Wall of Ice
  from_2014: true
  about: >-
    A sheet of ice, or a dome or ball of 10-ft radius. Each 10 ft has AC 12 and 30 HP, is vulnerable to fire, and takes no cold,
    poison or psychic damage. Use it again on whoever crosses a breach, once a turn.

- name: Wall of Thorns
  from_2014: true

- name: Wind Walk
  from_2014: true
  steps:
  - &cloud_form
    apply:
      name: Cloud form
      note: It hovers. Its only actions are to Dash or to change form.
      modifiers:
      - moves: [fly, 300]
      - resists: [bludgeoning, piercing, slashing]
      - immune_to: [prone]
      - cannot: [attack, cast]
  - apply:
      actions:
      - name: Change form
        takes: action
        steps:
        - apply:
            name: Changing form
            conditions: [stunned]
            lasts: 1 minute
            triggers:
            - at: [ends]
              steps: [{if: {test: {under: Cloud form}, then: [{cure: {named: [Cloud form]}}], else: [*cloud_form]}}]

- name: Word of Recall
  from_2014: true
  about: >-
    Takes the caster and willing companions, all named as targets, to a sanctuary. An earlier casting in that place must have
    set it.
