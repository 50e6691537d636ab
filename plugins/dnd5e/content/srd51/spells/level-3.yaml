- name: Animate Dead
  level: 3
  school: necromancy
  time: 1 minute
  range: 10 feet
  components: V, S, M
  duration: Instantaneous
  classes: [cleric, wizard]
  about: >-
    Raises humanoid remains, which heed a bonus action's orders within 60 ft for 24 hours.
    A casting can instead renew that hold on four of them, and two more per higher slot.
  target: {range: 10}
  steps:
  - summon:
      from: {default: Skeleton, names: [Skeleton, Zombie]}
      limits: [{count: 1+2*up}]
      lasts: forever

- name: Beacon of Hope
  level: 3
  school: abjuration
  time: 1 action
  range: 30 feet
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [cleric]
  lasts: 1 minute
  about: Heartens those the caster chooses, and makes the most of their healing.
  target: {range: 30, count: 99, or_self: true}
  steps:
  - apply: {modifiers: [{advantage: [wis save, death save]}, healing_maximized]}

- name: Bestow Curse
  level: 3
  school: necromancy
  time: 1 action
  range: Touch
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [bard, cleric, wizard]
  lasts: 1 minute
  about: Lays one curse by touch. The game master may allow another that is no worse than these.
  longer:
  - {slot: 4, lasts: 10 minutes, concentration: true}
  - {slot: 5, lasts: 8 hours}
  - {slot: 7, lasts: 24 hours}
  - {slot: 9, lasts: forever}
  target: {reach: 5}
  steps:
  - save:
      ability: wis
      fail:
      - choose:
        - name: attacks
          steps:
          - apply: {kind: curse, modifiers: [{if: {test: {other: is_source}, then: [{disadvantage: [attack]}]}}]}
        - name: action
          steps:
          - apply:
              kind: curse
              triggers:
              - at: [turn_start]
                steps:
                - save:
                    ability: wis
                    fail: [{apply: {name: Listless, until: [this_turn_end], modifiers: [{cannot: [act]}]}}]
        - name: necrotic
          steps:
          - apply:
              kind: curse
              triggers:
              - {at: [hit_by], when: {other: is_source}, steps: [{damage: 1d8 necrotic}]}
              - at: [damaged]
                when: {all: [{other: is_source}, spell, {not: attack}, {not: {named: [Bestow Curse]}}]}
                steps: [{damage: 1d8 necrotic}]
        - {name: str, steps: [{apply: {kind: curse, modifiers: [{disadvantage: [str check, str save]}]}}]}
        - {name: dex, steps: [{apply: {kind: curse, modifiers: [{disadvantage: [dex check, dex save]}]}}]}
        - {name: con, steps: [{apply: {kind: curse, modifiers: [{disadvantage: [con check, con save]}]}}]}
        - {name: int, steps: [{apply: {kind: curse, modifiers: [{disadvantage: [int check, int save]}]}}]}
        - {name: wis, steps: [{apply: {kind: curse, modifiers: [{disadvantage: [wis check, wis save]}]}}]}
        - {name: cha, steps: [{apply: {kind: curse, modifiers: [{disadvantage: [cha check, cha save]}]}}]}

- name: Blink
  level: 3
  school: transmutation
  time: 1 action
  range: Self
  components: V, S
  duration: 1 minute
  classes: [sorcerer, wizard]
  lasts: 1 minute
  about: The caster flickers in and out of the Ethereal Plane, and from there sees 60 ft, dimly. It fails if cast there.
  steps:
  - apply:
      triggers:
      - at: [turn_end]
        steps:
        - table:
            roll: 1d20
            rows:
            - [10, []]
            - - 20
              - - apply:
                    name: Blinked Out
                    modifiers: [absent]
                    until: [turn_start]
                    triggers: [{at: [ends], optional: true, steps: [{teleport: 10}]}]

- name: Call Lightning
  level: 3
  school: conjuration
  time: 1 action
  range: 120 feet
  components: V, S
  duration: Up to 10 minutes
  concentration: true
  classes: [druid]
  lasts: 10 minutes
  about: A thundercloud, which needs open room 100 ft up, drops a bolt for each action. Choose storm if a real one is raging.
  target: &bolt {range: 120, area: {shape: sphere, feet: 5}}
  steps:
  - choose:
    - name: cloud
      steps:
      - save: &cloud {ability: dex, half: true, fail: [{damage: (3+up)d10 lightning}]}
    - name: storm
      steps:
      - save: &storm {ability: dex, half: true, fail: [{damage: (4+up)d10 lightning}]}
      - to: [source, [{apply: {name: Real Storm, quiet: true}}]]
  again_takes: action
  again:
    target: *bolt
    steps:
    - if: {test: {source: {under: Real Storm}}, then: [{save: *storm}], else: [{save: *cloud}]}

- name: Clairvoyance
  level: 3
  school: divination
  time: 10 minutes
  range: 1 mile
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [bard, cleric, sorcerer, wizard]
  lasts: 10 minutes
  about: An unseen, untouchable eye or ear sits at a known or obvious spot. An action switches between looking and listening.

- name: Conjure Animals
  level: 3
  school: conjuration
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Up to 1 hour
  concentration: true
  classes: [druid, ranger]
  lasts: 1 hour
  about: Fey spirits come in animal shape and heed the caster's word. With no orders they only protect themselves.
  target: {range: 60}
  steps:
  - summon:
      from: {default: Wolf, types: [beast]}
      limits:
      - {count: 1+up/2, cr: 2}
      - {count: 2*(1+up/2), cr: 1}
      - {count: 4*(1+up/2), cr: 1/2}
      - {count: 8*(1+up/2), cr: 1/4}

- name: Counterspell
  level: 3
  school: abjuration
  time: 1 reaction
  range: 60 feet
  components: S
  duration: Instantaneous
  classes: [sorcerer, warlock, wizard]
  about: Breaks another's spell as it is being cast.
  target: {range: 60}
  reactions:
  - {at: [spell_cast], when: {all: [sees, {within: 60}]}, to: other}
  steps:
  - if:
      test: {at_most: [spell_level, slot]}
      then: [{interrupt: negate}]
      else:
      - to: [source, [{check: {dc: 10+spell_level, pass: [{interrupt: negate}]}}]]

- name: Create Food and Water
  level: 3
  school: conjuration
  time: 1 action
  range: 30 feet
  components: V, S
  duration: Instantaneous
  classes: [cleric, druid, paladin]
  about: A day's plain food (45 lb) and water (30 gallons) for fifteen people or five mounts. The food keeps only that day.

- name: Daylight
  level: 3
  school: evocation
  time: 1 action
  range: 60 feet
  components: V, S
  duration: 1 hour
  classes: [cleric, druid, paladin, ranger, sorcerer]
  lasts: 1 hour
  about: A globe of light, on an object that can be covered. The target is whoever carries it.
  left: It ends any spell of level 3 or less whose darkness it touches. Cast on a point, it stays there.
  target: {range: 60, or_self: true}
  steps: [{apply: {modifiers: [{light: [60, 120]}]}}]

- name: Dispel Magic
  level: 3
  school: abjuration
  time: 1 action
  range: 120 feet
  components: V, S
  duration: Instantaneous
  classes: [bard, cleric, druid, paladin, sorcerer, warlock, wizard]
  about: Unravels the spells on a creature, an object or a place.
  target: {range: 120}
  steps: [{dispel: slot}]

- name: Fear
  level: 3
  school: illusion
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 1 minute
  about: Shows each victim what it dreads most.
  target: {area: {shape: cone, feet: 30}}
  steps:
  - save:
      ability: wis
      fail:
      - apply:
          conditions: [frightened]
          note: It has let fall what it held, and must Dash away from the caster by the safest way, if there is one.
          triggers:
          - at: [turn_end]
            when: {any: [{condition: blinded}, {circumstance: the caster is out of its line of sight}]}
            steps: [{save: {ability: wis, pass: [end]}}]

- name: Fireball
  level: 3
  school: evocation
  time: 1 action
  range: 150 feet
  components: V, S, M
  duration: Instantaneous
  classes: [sorcerer, wizard]
  about: A blast of flame that curls past corners and sets loose things alight.
  target: {range: 150, area: {shape: sphere, feet: 20}, ignores_cover: true}
  steps:
  - save: {ability: dex, half: true, fail: [{damage: (8+up)d6 fire}]}

- name: Fly
  level: 3
  school: transmutation
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [sorcerer, warlock, wizard]
  lasts: 10 minutes
  about: A willing creature takes to the air, and falls if it is still up there at the end.
  target: {reach: 5, count: 1+up, or_self: true}
  steps:
  - apply: {modifiers: [{moves: [fly, 60]}]}

- name: Gaseous Form
  level: 3
  school: transmutation
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [sorcerer, warlock, wizard]
  lasts: 1 hour
  about: >-
    A willing, solid creature and its gear turn to hovering mist. It slips through cracks and shares others' spaces,
    but cannot enter liquid or handle things.
  target: {reach: 5, or_self: true}
  steps:
  - apply:
      modifiers:
      - moves: [fly, 10]
      - resists: [mundane]
      - advantage: [str save, dex save, con save]
      - cannot: [attack, cast, speak]
      triggers: [{at: [drops], steps: [end_spell]}]
      left: Flying 10 ft is its only speed.

- name: Glyph of Warding
  level: 3
  school: abjuration
  time: 1 hour
  range: Touch
  components: V, S, M
  duration: Until dispelled or triggered
  classes: [bard, cleric, wizard]
  lasts: forever
  about: >-
    A faint rune, found with Investigation against the caster's DC, goes off when a foe steps on it.
    For any other trigger, use it again. Moving it 10 ft spoils it.
  left: It may instead hold a prepared spell of up to its slot's level, cast at whoever sets it off, with no concentration.
  target: {reach: 5, area: {shape: sphere, feet: 5}}
  steps:
  - choose:
    - name: fire
      steps:
      - zone:
          side: foes
          triggers:
          - at: [enter]
            steps:
            - burst:
                target: {area: {shape: sphere, feet: 20}, ignores_cover: true}
                steps: &fire_runes [{save: {ability: dex, half: true, fail: [{damage: (5+up)d8 fire}]}}]
            - end_spell
    - name: acid
      steps:
      - zone:
          side: foes
          triggers:
          - at: [enter]
            steps:
            - burst:
                target: {area: {shape: sphere, feet: 20}, ignores_cover: true}
                steps: &acid_runes [{save: {ability: dex, half: true, fail: [{damage: (5+up)d8 acid}]}}]
            - end_spell
    - name: cold
      steps:
      - zone:
          side: foes
          triggers:
          - at: [enter]
            steps:
            - burst:
                target: {area: {shape: sphere, feet: 20}, ignores_cover: true}
                steps: &cold_runes [{save: {ability: dex, half: true, fail: [{damage: (5+up)d8 cold}]}}]
            - end_spell
    - name: lightning
      steps:
      - zone:
          side: foes
          triggers:
          - at: [enter]
            steps:
            - burst:
                target: {area: {shape: sphere, feet: 20}, ignores_cover: true}
                steps: &lightning_runes [{save: {ability: dex, half: true, fail: [{damage: (5+up)d8 lightning}]}}]
            - end_spell
    - name: thunder
      steps:
      - zone:
          side: foes
          triggers:
          - at: [enter]
            steps:
            - burst:
                target: {area: {shape: sphere, feet: 20}, ignores_cover: true}
                steps: &thunder_runes [{save: {ability: dex, half: true, fail: [{damage: (5+up)d8 thunder}]}}]
            - end_spell
  again:
    # Its caster may be anywhere by then.
    target: {range: 5280, area: {shape: sphere, feet: 20}, ignores_cover: true}
    steps:
    - choose:
      - {name: fire, steps: *fire_runes}
      - {name: acid, steps: *acid_runes}
      - {name: cold, steps: *cold_runes}
      - {name: lightning, steps: *lightning_runes}
      - {name: thunder, steps: *thunder_runes}
    - end_spell

- name: Haste
  level: 3
  school: transmutation
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [sorcerer, wizard]
  lasts: 1 minute
  about: Quickens a willing creature, and leaves it spent afterward.
  target: {range: 30, seen: true, or_self: true}
  steps:
  - apply:
      modifiers: [speed_doubled, {armor: 2}, {advantage: [dex save]}, extra_action]
      note: Its second action cannot cast a spell.
      triggers:
      - at: [ends]
        steps:
        - apply: {name: Lethargy, lasts: forever, until: [turn_end], modifiers: [speed_zero, {cannot: [act]}]}

- name: Hypnotic Pattern
  level: 3
  school: illusion
  time: 1 action
  range: 120 feet
  components: S, M
  duration: Up to 1 minute
  concentration: true
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 1 minute
  about: A flash of swirling color that entrances those who see it.
  target: {range: 120, area: {shape: cube, feet: 30}, only: {not: {condition: blinded}}}
  steps:
  - save:
      ability: wis
      fail:
      - apply:
          conditions: [charmed, incapacitated]
          modifiers: [speed_zero]
          until: [damaged]
          note: Another creature can rouse it with an action.

- name: Lightning Bolt
  level: 3
  school: evocation
  time: 1 action
  range: Self
  components: V, S, M
  duration: Instantaneous
  classes: [sorcerer, wizard]
  about: A bolt from the caster's hand, which sets loose things alight.
  target: {area: {shape: line, feet: 100}}
  steps:
  - save: {ability: dex, half: true, fail: [{damage: (8+up)d6 lightning}]}

- name: Magic Circle
  level: 3
  school: abjuration
  time: 1 minute
  range: 10 feet
  components: V, S, M
  duration: 1 hour
  classes: [cleric, paladin, warlock, wizard]
  lasts: (1+up) hours
  about: A ring of runes, 20 ft high, against the chosen kinds of creature. They cannot possess anyone in it.
  left: >-
    Those kinds cannot walk in; the save is for one that comes by teleport or from another plane.
    It may be cast inside out, to pen them in and guard those outside.
  target: {range: 10, area: {shape: sphere, feet: 10}}
  steps:
  - choose:
    - name: all
      steps:
      - zone:
          modifiers:
          - if:
              test: {other: {type: [celestial, elemental, fey, fiend, undead]}}
              then: &warded [{disadvantage: [attacked]}, {immune_to: [charmed, frightened]}]
          triggers:
          - at: [enter]
            when: {type: [celestial, elemental, fey, fiend, undead]}
            steps: &barred [{save: {ability: cha, fail: [{note: The circle keeps it out.}]}}]
    - name: celestial
      steps:
      - zone:
          modifiers:
          - if:
              test: {other: {type: [celestial]}}
              then: *warded
          triggers:
          - at: [enter]
            when: {type: [celestial]}
            steps: *barred
    - name: elemental
      steps:
      - zone:
          modifiers:
          - if:
              test: {other: {type: [elemental]}}
              then: *warded
          triggers:
          - at: [enter]
            when: {type: [elemental]}
            steps: *barred
    - name: fey
      steps:
      - zone:
          modifiers:
          - if:
              test: {other: {type: [fey]}}
              then: *warded
          triggers:
          - at: [enter]
            when: {type: [fey]}
            steps: *barred
    - name: fiend
      steps:
      - zone:
          modifiers:
          - if:
              test: {other: {type: [fiend]}}
              then: *warded
          triggers:
          - at: [enter]
            when: {type: [fiend]}
            steps: *barred
    - name: undead
      steps:
      - zone:
          modifiers:
          - if:
              test: {other: {type: [undead]}}
              then: *warded
          triggers:
          - at: [enter]
            when: {type: [undead]}
            steps: *barred

- name: Major Image
  level: 3
  school: illusion
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 10 minutes
  about: >-
    A harmless illusion up to a 20-ft cube, with sound, smell and warmth, which an action moves. Touch gives it away.
    Use it again on one who spends an action studying it.
  longer: [{slot: 6, lasts: forever}]
  again:
    target: {range: 5280}
    steps:
    - check: {rolls: [Investigation], dc: dc, pass: [{note: It sees through the image.}]}

- name: Mass Healing Word
  level: 3
  school: evocation
  time: 1 bonus action
  range: 60 feet
  components: V
  duration: Instantaneous
  classes: [cleric]
  about: A quick word that mends several of the living.
  target: {range: 60, seen: true, count: 6, or_self: true, only: {not: {type: [undead, construct]}}}
  steps: [{heal: (1+up)d4+mod}]

- name: Meld Into Stone
  level: 3
  school: transmutation
  time: 1 action
  range: Touch
  components: V, S
  duration: 8 hours
  ritual: true
  classes: [cleric]
  lasts: 8 hours
  about: >-
    The caster hides inside rock, where only magic finds it. Use it again to step out,
    or when the rock is cracked too small to hold it, or destroyed.
  steps:
  - apply:
      modifiers:
      - speed_zero
      - cannot: [see, attack]
      - disadvantage: [Perception]
      - if: {test: {not: {other: is_source}}, then: [unaffected]}
      note: It can cast spells only on itself.
  - hide
  again:
    steps:
    - choose:
      - {name: leave, steps: [end_spell]}
      - {name: cracked, steps: [{damage: 6d6 bludgeoning}, {apply: {conditions: [prone]}}, end_spell]}
      - {name: destroyed, steps: [{damage: 50 bludgeoning}, {apply: {conditions: [prone]}}, end_spell]}

- name: Nondetection
  level: 3
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S, M
  duration: 8 hours
  classes: [bard, ranger, wizard]
  lasts: 8 hours
  about: Screens a willing creature, or a place or thing up to 10 ft across, from all divination and scrying.
  target: {reach: 5, or_self: true}
  steps:
  - apply:
      modifiers:
      - if:
          test:
            named: [Detect Thoughts, Foresight, Guidance, Hunter's Mark, Locate Creature, Scrying, Telepathic Bond, Tongues,
              True Seeing, True Strike]
          then: [unaffected]

- name: Phantom Steed
  level: 3
  school: illusion
  time: 1 minute
  range: 30 feet
  components: V, S
  duration: 1 hour
  ritual: true
  classes: [wizard]
  lasts: 1 hour
  about: A half-real horse, ready saddled, that covers 10 miles an hour, or 13 if pressed. It takes a minute to fade away.
  target: {range: 30}
  steps:
  - summon:
      from: {default: Riding Horse, names: [Riding Horse]}
      limits: [{count: 1}]
      effect:
        modifiers: [{speed: 40}]
        triggers: [{at: [damaged], steps: [end_spell]}]

- name: Plant Growth
  level: 3
  school: transmutation
  time: 1 action or 8 hours
  range: 150 feet
  components: V, S
  duration: Instantaneous
  classes: [bard, druid, ranger]
  about: Whatever grows there becomes a thicket, save for any patches that the caster spares. The slow casting enriches farmland.
  target: {range: 150, area: {shape: sphere, feet: 100}}
  steps:
  - choose:
    - {name: overgrow, steps: [{zone: {movement_cost: 4, lasts: forever}}]}
    - {name: enrich, steps: [{note: Harvests within half a mile are doubled for a year.}]}

- name: Protection From Energy
  level: 3
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S
  duration: Up to 1 hour
  concentration: true
  classes: [cleric, druid, ranger, sorcerer, wizard]
  lasts: 1 hour
  about: Guards a willing creature against one element.
  target: {reach: 5, or_self: true}
  steps:
  - choose:
    - {name: fire, steps: [{apply: {modifiers: [{resists: [fire]}]}}]}
    - {name: acid, steps: [{apply: {modifiers: [{resists: [acid]}]}}]}
    - {name: cold, steps: [{apply: {modifiers: [{resists: [cold]}]}}]}
    - {name: lightning, steps: [{apply: {modifiers: [{resists: [lightning]}]}}]}
    - {name: thunder, steps: [{apply: {modifiers: [{resists: [thunder]}]}}]}

- name: Remove Curse
  level: 3
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S
  duration: Instantaneous
  classes: [cleric, paladin, warlock, wizard]
  about: Lifts every curse from a creature or object. A cursed magic item stays cursed, but its owner is freed of it.
  target: {reach: 5, or_self: true}
  steps:
  - cure: {kinds: [curse]}

- name: Revivify
  level: 3
  school: necromancy
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Instantaneous
  classes: [cleric, paladin]
  about: Calls back one who died in the past minute, unless of age. It regrows nothing, and uses up 300 gp of diamonds.
  target: {reach: 5, only: dead}
  steps: [{dead_within: 1 minute}, {revive: 1}]

- name: Sending
  level: 3
  school: evocation
  time: 1 action
  range: Unlimited
  components: V, S, M
  duration: 1 round
  classes: [bard, cleric, wizard]
  lasts: 1 round
  about: Puts 25 words in the mind of someone known, anywhere, who may reply in kind. Between planes, one in twenty is lost.

- name: Sleet Storm
  level: 3
  school: conjuration
  time: 1 action
  range: 150 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [druid, sorcerer, wizard]
  lasts: 1 minute
  about: Blinding sleet, 20 ft high, ices the ground and puts out open fires.
  target: {range: 150, area: {shape: sphere, feet: 40}}
  steps:
  - zone:
      obscures: fog
      movement_cost: 2
      triggers:
      - at: [enter, turn_start]
        once_per_turn: true
        steps:
        - save: {ability: dex, fail: [{apply: {conditions: [prone]}}]}
        - if:
            test: concentrating
            then:
            - save:
                ability: con
                fail: [{apply: {name: Distracted, quiet: true, until: [this_turn_end], modifiers: [{cannot: [concentrate]}]}}]

- name: Slow
  level: 3
  school: transmutation
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [sorcerer, wizard]
  lasts: 1 minute
  about: Time drags for the chosen few.
  target: {range: 120, area: {shape: cube, feet: 40}, count: 6, side: foes}
  steps:
  - save:
      ability: wis
      fail:
      - apply:
          repeat: wis
          modifiers: [speed_halved, {armor: -2}, {bonus: [[dex save], -2]}, {cannot: [react]}]
          note: Each turn it gets only one of its action and bonus action, and one attack at most.
          left: When it casts a 1-action spell, 11 or more on a d20 delays that until its next action, or else it is lost.

- name: Speak with Dead
  level: 3
  school: necromancy
  time: 1 action
  range: 10 feet
  components: V, S, M
  duration: 10 minutes
  classes: [bard, cleric]
  lasts: 10 minutes
  about: >-
    A corpse that has a mouth answers five questions, tersely, from what it knew alive; it may lie to an enemy.
    It fails on undead, and on one asked in the past 10 days.

- name: Speak with Plants
  level: 3
  school: transmutation
  time: 1 action
  range: Self
  components: V, S
  duration: 10 minutes
  classes: [bard, druid, ranger]
  lasts: 10 minutes
  about: Nearby plants talk of the past day and do small favors without uprooting. They can block a way, open one, or let go.
  steps:
  - choose: &favors
    - {name: talk, steps: [{note: The plants can be questioned.}]}
    - {name: tangle, steps: [{zone: {area: {shape: sphere, feet: 30}, movement_cost: 2}}]}
    - {name: clear, steps: [{zone: {area: {shape: sphere, feet: 30}, modifiers: [ignores_terrain]}}]}
    - {name: release, steps: [{cure: {named: [Entangle]}}]}
  again:
    target: {range: 30, or_self: true}
    steps: [{choose: *favors}]

- name: Spirit Guardians
  level: 3
  school: conjuration
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [cleric]
  lasts: 10 minutes
  about: Spirits circle the caster and harry all but those it spares. Choose necrotic for an evil caster.
  target: {area: {shape: aura, feet: 15}, side: foes}
  steps:
  - choose:
    - name: radiant
      steps:
      - zone:
          side: foes
          modifiers: [speed_halved]
          triggers:
          - at: [enter, turn_start]
            once_per_turn: true
            steps: [{save: {ability: wis, half: true, fail: [{damage: (3+up)d8 radiant}]}}]
    - name: necrotic
      steps:
      - zone:
          side: foes
          modifiers: [speed_halved]
          triggers:
          - at: [enter, turn_start]
            once_per_turn: true
            steps: [{save: {ability: wis, half: true, fail: [{damage: (3+up)d8 necrotic}]}}]

- name: Stinking Cloud
  level: 3
  school: conjuration
  time: 1 action
  range: 90 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [bard, sorcerer, wizard]
  lasts: 1 minute
  about: >-
    A reeking fog that curls past corners, and spares what does not breathe.
    A 10 mph wind clears it in 4 rounds, and a 20 mph one in 1.
  target: {range: 90, area: {shape: sphere, feet: 20}}
  steps:
  - zone:
      obscures: fog
      triggers:
      - at: [turn_start]
        when: {not: {immune_to: poisoned}}
        steps:
        - save:
            ability: con
            advantage: {any: [{under: Dwarven Resilience}, {under: Duergar Resilience}]}
            fail: [{apply: {name: Retching, kind: poison, until: [this_turn_end], modifiers: [{cannot: [act]}]}}]

- name: Tiny Hut
  level: 3
  school: evocation
  time: 1 minute
  range: Self
  components: V, S, M
  duration: 8 hours
  ritual: true
  classes: [bard, wizard]
  lasts: 8 hours
  about: A snug, fixed dome for the caster and nine others no bigger than Medium. They can see out, and nobody can see in.
  left: Only creatures and things that were inside at the casting can cross it, and no magic can. It ends if the caster leaves.
  steps:
  - zone:
      area: {shape: sphere, feet: 10}
      triggers:
      - {at: [targeted], when: {circumstance: it comes from outside the dome}, steps: [{interrupt: negate}]}

- name: Tongues
  level: 3
  school: divination
  time: 1 action
  range: Touch
  components: V, M
  duration: 1 hour
  classes: [bard, cleric, sorcerer, warlock, wizard]
  lasts: 1 hour
  about: A creature follows any speech, and is understood by anyone who has a language.

- name: Vampiric Touch
  level: 3
  school: necromancy
  time: 1 action
  range: Self
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [warlock, wizard]
  lasts: 1 minute
  about: The caster's hand draws life out of others and into itself. Each later touch is an action.
  target: {reach: 5}
  steps: &vampiric_touch
  - attack:
      hit:
      - damage: (3+up)d6 necrotic
      - to: [source, [{heal: damage/2}]]
  again_takes: action
  again: {target: {reach: 5}, steps: *vampiric_touch}

- name: Water Breathing
  level: 3
  school: transmutation
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: 24 hours
  ritual: true
  classes: [druid, ranger, sorcerer, wizard]
  lasts: 24 hours
  about: As many as ten willing creatures can breathe water as well as air.

- name: Water Walk
  level: 3
  school: transmutation
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: 1 hour
  ritual: true
  classes: [cleric, druid, ranger, sorcerer]
  lasts: 1 hour
  about: As many as ten willing creatures tread on any liquid, though lava still burns. One who is under rises 60 ft a round.

- name: Wind Wall
  level: 3
  school: evocation
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [druid, ranger]
  lasts: 1 minute
  about: An updraft 15 ft high, in any unbroken path, that holds back smoke and gas and flings light things skyward.
  left: Arrows, bolts and the like miss if shot across it. Fliers of Small size or less, and the gaseous, cannot cross.
  target: {range: 120, area: {shape: wall, feet: 50}}
  steps:
  - save: {ability: str, half: true, fail: [{damage: 3d8 bludgeoning}]}
  - zone: {}
