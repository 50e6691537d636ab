- name: Blade Barrier
  level: 6
  school: evocation
  time: 1 action
  range: 90 feet
  components: V, S
  duration: Up to 10 minutes
  concentration: true
  classes: [cleric]
  lasts: 10 minutes
  about: Spinning blades stand in a line 20 ft high, or in a ring up to 60 ft across.
  left: Whoever is behind the wall has three-quarters cover (+5 to AC and DEX saves).
  target: {range: 90, area: {shape: wall, feet: 100}}
  steps:
  - zone:
      movement_cost: 2
      triggers:
      - at: [enter, turn_start]
        once_per_turn: true
        steps: [{save: {ability: dex, half: true, fail: [{damage: 6d10 slashing}]}}]

- name: Chain Lightning
  level: 6
  school: evocation
  time: 1 action
  range: 150 feet
  components: V, S, M
  duration: Instantaneous
  classes: [sorcerer, wizard]
  about: A bolt that forks. Name a first target within 150 ft, then others within 30 ft of that one. Objects can be struck too.
  target: {range: 180, count: 4+up, near_first: 30}
  steps:
  - save: {ability: dex, half: true, fail: [{damage: 10d8 lightning}]}

- name: Circle of Death
  level: 6
  school: necromancy
  time: 1 action
  range: 150 feet
  components: V, S, M
  duration: Instantaneous
  classes: [sorcerer, warlock, wizard]
  about: A wide wave that withers the living.
  target: {range: 150, area: {shape: sphere, feet: 60}}
  steps:
  - save: {ability: con, half: true, fail: [{damage: (8+2*up)d6 necrotic}]}

- name: Conjure Fey
  level: 6
  school: conjuration
  time: 1 minute
  range: 90 feet
  components: V, S
  duration: Up to 1 hour
  concentration: true
  classes: [druid, warlock]
  lasts: 1 hour
  about: >-
    Calls a fey, or a fey spirit in a beast's shape. It follows orders that suit its alignment, and otherwise only defends
    itself.
  steps:
  - summon:
      from: {default: Green Hag, types: [fey, beast]}
      limits: [{count: 1, cr: 6, rises: true}]
      turns_hostile: true

- name: Contingency
  level: 6
  school: evocation
  time: 10 minutes
  range: Self
  components: V, S, M
  duration: 10 days
  classes: [wizard]
  lasts: 10 days
  about: >-
    Stores a one-action spell of up to level 5, its slot paid now, to go off once on the caster alone at a stated event. Only
    one is kept, and only while the statuette is carried.

- name: Create Undead
  level: 6
  school: necromancy
  time: 1 minute
  range: 10 feet
  components: V, S, M
  duration: Instantaneous
  classes: [cleric, warlock, wizard]
  about: >-
    By night only, raises Small or Medium humanoid corpses. A bonus action orders them from up to 120 ft. A new casting can
    renew control in place of raising more.
  steps:
  - summon:
      from: {default: Ghoul, names: [Ghoul, Ghast, Wight, Mummy]}
      limits:
      - {name: Ghoul, count: 3+up}
      - {name: Ghast, count: up*(up/2)}
      - {name: Wight, count: up*(up/2)}
      - {name: Mummy, count: 2*(up/3)}
      lasts: forever
      effect:
        lasts: 24 hours
        triggers: [{at: [ends], steps: [{note: "It no longer obeys its maker, unless the spell was renewed."}]}]

- name: Disintegrate
  level: 6
  school: transmutation
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Instantaneous
  classes: [sorcerer, wizard]
  about: >-
    A green ray that unmakes. It also destroys a mundane object or a thing of force up to Large, or a 10-ft cube of a bigger
    one.
  target: {range: 60, seen: true}
  steps:
  - save:
      ability: dex
      fail:
      - damage: (10+3*up)d6+40 force
      - if:
          test: {any: [down, dead]}
          then:
          - kill
          - note: Only dust and its magic items remain. Nothing less than True Resurrection or Wish brings it back.

- name: Eyebite
  level: 6
  school: necromancy
  time: 1 action
  range: Self
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 1 minute
  about: The caster's gaze puts to sleep, panics or sickens one creature in sight. An action turns it on another.
  target: {range: 60, seen: true}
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
          - apply: {name: Eyebite sickness, modifiers: [{disadvantage: [attack, check]}], repeat: wis}
  again_takes: action
  again: {target: {range: 60}, steps: *eyebite}

- name: Find the Path
  level: 6
  school: divination
  time: 1 minute
  range: Self
  components: V, S, M
  duration: Up to 24 hours
  concentration: true
  classes: [bard, cleric, druid]
  lasts: 24 hours
  about: >-
    The caster senses the bearing, the distance and the shortest way, safe or not, to one familiar, unmoving place on this
    plane.

- name: Flesh to Stone
  level: 6
  school: transmutation
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [warlock, wizard]
  lasts: 1 minute
  about: Slowly petrifies a body of flesh, and no other kind. Pieces broken from the statue are still missing if it is restored.
  target: {range: 60, seen: true}
  steps:
  - save:
      ability: con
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

- name: Forbiddance
  level: 6
  school: abjuration
  time: 10 minutes
  range: Touch
  components: V, S, M
  duration: 24 hours
  ritual: true
  classes: [cleric]
  lasts: 24 hours
  about: >-
    Seals up to 40,000 square feet against arrival by teleport, portal or another plane, and burns chosen kinds of intruder.
    Thirty daily castings make it permanent.
  target: {range: 5, area: {shape: cube, feet: 200}}
  steps:
  - choose:
    - name: radiant
      steps:
      - zone:
          triggers:
          - at: [enter, turn_start]
            once_per_turn: true
            when: &forbidden
              all:
              - type: [celestial, elemental, fey, fiend, undead]
              - circumstance: the ward names its kind and it gave no password
            steps: [{damage: 5d10 radiant}]
    - name: necrotic
      steps:
      - zone:
          triggers: [{at: [enter, turn_start], once_per_turn: true, when: *forbidden, steps: [{damage: 5d10 necrotic}]}]

- name: Freezing Sphere
  level: 6
  school: evocation
  time: 1 action
  range: 300 feet
  components: V, S, M
  duration: Instantaneous
  classes: [wizard]
  about: >-
    A bursting ball of cold, which ices over a 30-ft square of water. It can be kept in hand, to be thrown 40 ft or slung, and
    goes off by itself after a minute.
  target: {range: 300, area: {shape: sphere, feet: 60}}
  steps:
  - save: {ability: con, half: true, fail: [{damage: (10+up)d6 cold}]}
  - if:
      test: {circumstance: it was swimming at the surface of the water that froze}
      then: [{apply: {name: Caught in ice, modifiers: [speed_zero], lasts: 1 minute, escape: {rolls: [str check]}}}]

- name: Globe of Invulnerability
  level: 6
  school: abjuration
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [sorcerer, wizard]
  lasts: 1 minute
  about: A fixed, glimmering shell around the caster that keeps out lesser spells.
  left: A spell cast with a higher slot counts at its own level, and is still kept out if that is low enough.
  target: {range: 0, area: {shape: sphere, feet: 10}, or_self: true}
  steps:
  - zone:
      modifiers:
      - if:
          test: {all: [spell, {at_most: [spell_level, 5+up]}, {not: {other: {under: Globe of Invulnerability}}}]}
          then: [unaffected]

- name: Guards and Wards
  level: 6
  school: abjuration
  time: 10 minutes
  range: Touch
  components: V, S, M
  duration: 24 hours
  classes: [bard, wizard]
  lasts: 24 hours
  about: >-
    Fills a stronghold's halls with fog and false turnings, locks or hides its doors and webs its stairs. It spares chosen
    people or a password. Use it again to place each ward.
  target: {range: 5, area: {shape: cube, feet: 50}}
  steps:
  - note: >-
      At each fork, an intruder goes the wrong way half the time. Doors are held as by Arcane Lock, and ten may look like
      wall. Add one of: four Dancing Lights, two Magic Mouths, two clouds, one gust, one suggestion. Webs and clouds return in
      10 minutes.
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
                  fail: [{apply: {name: Webbed, conditions: [restrained], until: [leaves_zone], escape: {rolls: [str check]}}}]
      - name: cloud
        steps:
        - zone:
            area: {shape: sphere, feet: 20}
            side: foes
            obscures: fog
            triggers:
            - at: [turn_start]
              when: {not: {immune_to: poisoned}}
              steps:
              - save: {ability: con, fail: [{apply: {name: Retching, modifiers: [{cannot: [act]}], until: [this_turn_end]}}]}
      - name: gust
        steps:
        - zone:
            area: {shape: wall, feet: 60, width: 10}
            side: foes
            triggers:
            - at: [turn_start]
              steps: [{save: {ability: str, fail: [{left: It is blown 15 ft downwind. Each foot upwind costs 2.}]}}]
      - name: suggestion
        steps:
        - if:
            test: {not: {immune_to: charmed}}
            then:
            - save: {ability: wis, fail: [{apply: {name: Suggestion, lasts: 8 hours, note: It follows the ward's suggestion.}}]}

- name: Harm
  level: 6
  school: necromancy
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Instantaneous
  classes: [cleric]
  about: A sudden wasting disease that never takes the last hit point.
  target: {range: 60, seen: true}
  steps:
  - apply:
      name: Harm's limit
      quiet: true
      until: [this_turn_end]
      triggers: [{at: [would_drop], when: {named: [Harm]}, steps: [{interrupt: {stay_at: 1}}]}]
  - save:
      ability: con
      half: true
      fail:
      - damage: 14d6 necrotic
      - apply: {kind: disease, lasts: 1 hour, modifiers: [{max_hp: "-min(damage,hp+missing-1)"}]}

- name: Heal
  level: 6
  school: evocation
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Instantaneous
  classes: [cleric, druid]
  about: A great mending of one creature in sight.
  target: {range: 60, seen: true, or_self: true, only: {not: {type: [undead, construct]}}}
  steps:
  - cure: {conditions: [blinded, deafened], kinds: [disease], named: [Feeblemind]}
  - heal: 70+10*up

- name: Heroes' Feast
  level: 6
  school: conjuration
  time: 10 minutes
  range: 30 feet
  components: V, S, M
  duration: Instantaneous
  classes: [cleric, druid]
  about: A conjured banquet. Its gifts begin once the hour of eating is over.
  target: {range: 30, count: 12, or_self: true}
  steps:
  - cure: {conditions: [poisoned], kinds: [disease, poison]}
  - apply:
      lasts: 24 hours
      modifiers: [{immune: [poison]}, {immune_to: [poisoned, frightened]}, {advantage: [wis save]}]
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
  level: 6
  school: conjuration
  time: 1 minute
  range: Touch
  components: V, S, M
  duration: Until dispelled
  ritual: true
  classes: [wizard]
  lasts: forever
  about: >-
    Ties an object of up to 10 lb and 6 ft to a sapphire. Crushing the gem brings it to hand from anywhere, or tells who holds
    it and about where.

- name: Irresistible Dance
  level: 6
  school: enchantment
  time: 1 action
  range: 30 feet
  components: V
  duration: Up to 1 minute
  concentration: true
  classes: [bard, wizard]
  lasts: 1 minute
  about: One creature capers helplessly on the spot.
  target: {range: 30, seen: true, only: {not: {immune_to: charmed}}}
  steps:
  - apply:
      modifiers: [speed_zero, {disadvantage: [attack, dex save]}, {advantage: [attacked]}]
      actions:
      - {name: Stop dancing, steps: [{save: {ability: wis, pass: [end_spell]}}]}

- name: Magic Jar
  level: 6
  school: necromancy
  time: 1 minute
  range: Self
  components: V, S, M
  duration: Until dispelled
  classes: [wizard]
  lasts: forever
  about: >-
    The caster's soul leaves its senseless body for a vessel, and from there can seize a humanoid, whose soul takes its place.
  left: >-
    The caster's own body is helpless. In a host it keeps its INT, WIS, CHA and class features, and lacks the host's class
    features. If the host dies, the caster dies unless the vessel is within 100 ft and it makes a CHA save against its own DC.
    When the spell or vessel ends, a soul dies unless its living body is within 100 ft.
  target: &jar_target
    range: 100
    only: {all: [{type: [humanoid]}, {not: {any: [{under: Protection from Evil and Good}, {under: Magic Circle}]}}]}
  steps: &jar
  - save:
      ability: cha
      pass: [{proof: 24 hours}]
      fail: [{apply: {name: Possessed, modifiers: [controlled], note: The caster runs this body until it leaves.}}]
  again_takes: action
  again: {target: *jar_target, steps: *jar}

- name: Mass Suggestion
  level: 6
  school: enchantment
  time: 1 action
  range: 60 feet
  components: V, M
  duration: 24 hours
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 24 hours
  about: Those who hear and understand take up a plausible course of action until it is done. A plainly self-harming one fails.
  longer: [{slot: 7, lasts: 10 days}, {slot: 8, lasts: 30 days}, {slot: 9, lasts: 366 days}]
  target: {range: 60, seen: true, count: 12, only: {not: {any: [{immune_to: charmed}, {condition: deafened}]}}}
  steps:
  - save:
      ability: wis
      fail:
      - apply:
          note: It follows the suggestion as well as it can.
          triggers: [{at: [damaged], when: {other: {any: [is_source, ally]}}, steps: [end]}]

- name: Move Earth
  level: 6
  school: transmutation
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: Up to 2 hours
  concentration: true
  classes: [druid, sorcerer, wizard]
  lasts: 2 hours
  about: >-
    Reshapes a 40-ft square of loose soil every 10 minutes, by up to 20 ft in height or depth. It is too slow to trap anyone,
    and does not work stone.

- name: Planar Ally
  level: 6
  school: conjuration
  time: 10 minutes
  range: 60 feet
  components: V, S
  duration: Instantaneous
  classes: [cleric]
  about: >-
    A great power lends a servant, which helps only if it agrees to a price, about 100 gp a minute, 1,000 an hour or 10,000 a
    day. It goes home afterward.
  steps:
  - summon: {from: {default: Couatl, types: [celestial, elemental, fiend]}, limits: [{count: 1}], lasts: forever}

- name: Programmed Illusion
  level: 6
  school: illusion
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: Until dispelled
  classes: [bard, wizard]
  lasts: forever
  about: >-
    A scripted sight and sound, up to a 30-ft cube and 5 minutes, plays on a cue within 30 ft and then rests 10 minutes. Touch
    gives it away. Use it again on whoever studies it.
  again:
    target: {range: 5280}
    steps: [{check: {rolls: [Investigation], dc: dc, pass: [{note: It sees that the scene is false.}]}}]

- name: Sunbeam
  level: 6
  school: evocation
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [druid, sorcerer, wizard]
  lasts: 1 minute
  about: >-
    A ray of true sunlight, which an action fires again. The caster's hand gives bright light for 30 ft and dim for 30 more.
  target: {area: {shape: line, feet: 60}}
  steps: &sunbeam
  - save:
      ability: con
      half: true
      disadvantage: {type: [undead, ooze]}
      fail: [{damage: 6d8 radiant}, {apply: {conditions: [blinded], until: [source_turn_start]}}]
  again_takes: action
  again: {target: {area: {shape: line, feet: 60}}, steps: *sunbeam}

- name: Transport via Plants
  level: 6
  school: conjuration
  time: 1 action
  range: 10 feet
  components: V, S
  duration: 1 round
  classes: [druid]
  lasts: 1 round
  about: >-
    Joins a Large or bigger plant nearby to one that the caster has seen or touched on this plane. Use it again on those who
    step through, for 5 ft of movement.
  again: {target: {range: 120, count: 100, or_self: true}, steps: [depart]}

- name: True Seeing
  level: 6
  school: divination
  time: 1 action
  range: Touch
  components: V, S, M
  duration: 1 hour
  classes: [bard, cleric, sorcerer, warlock, wizard]
  lasts: 1 hour
  about: A willing creature sees what is really there, including magically hidden doors and the Ethereal Plane.
  target: {reach: 5, or_self: true}
  steps:
  - apply: {modifiers: [{sense: [truesight, 120]}]}

- name: Wall of Ice
  level: 6
  school: evocation
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [wizard]
  lasts: 10 minutes
  about: >-
    A sheet of ice, or a dome or ball of 10-ft radius. Each 10 ft has AC 12 and 30 HP, and is vulnerable to fire. Use it again
    on whoever crosses a breach, once a turn.
  target: {range: 120, area: {shape: wall, feet: 100}}
  steps:
  - save: {ability: dex, half: true, fail: [{damage: (10+2*up)d6 cold}]}
  - push: 5
  - zone: {solid: true}
  again:
    target: {range: 5280, count: 100}
    steps: [{save: {ability: con, half: true, fail: [{damage: (5+up)d6 cold}]}}]

- name: Wall of Thorns
  level: 6
  school: conjuration
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [druid]
  lasts: 10 minutes
  about: A dense hedge 10 ft high, or a ring 20 ft high and across.
  target: {range: 120, area: {shape: wall, feet: 60}}
  steps:
  - save: {ability: dex, half: true, fail: [{damage: (7+up)d8 piercing}]}
  - zone:
      movement_cost: 4
      obscures: fog
      triggers:
      - at: [enter, turn_end]
        once_per_turn: true
        steps: [{save: {ability: dex, half: true, fail: [{damage: (7+up)d8 slashing}]}}]

- name: Wind Walk
  level: 6
  school: transmutation
  time: 1 minute
  range: 30 feet
  components: V, S, M
  duration: 8 hours
  classes: [druid]
  lasts: 8 hours
  about: >-
    The caster and willing companions, all named as targets, become cloud. One aloft at the end sinks 60 ft a round for a
    minute, then falls.
  target: {range: 30, seen: true, count: 11, or_self: true}
  steps:
  - &cloud_form
    apply:
      name: Cloud form
      note: Its only actions are to Dash or to change form.
      modifiers:
      - moves: [fly, 300]
      - resists: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
      - cannot: [attack, cast]
  - apply:
      actions:
      - name: Change form
        steps:
        - apply:
            name: Changing form
            conditions: [incapacitated]
            modifiers: [speed_zero]
            lasts: 1 minute
            triggers:
            - at: [ends]
              steps: [{if: {test: {under: Cloud form}, then: [{cure: {named: [Cloud form]}}], else: [*cloud_form]}}]

- name: Word of Recall
  level: 6
  school: conjuration
  time: 1 action
  range: 5 feet
  components: V
  duration: Instantaneous
  classes: [cleric]
  about: >-
    Takes the caster and willing companions, all named as targets, to a sanctuary. An earlier casting in a place holy to the
    caster's god must have set it.
  target: {range: 5, count: 6, or_self: true}
  steps: [depart]
