- name: Animate Dead
  from_2014: true
  about: >-
    Raises the remains of a Small or Medium humanoid, which heed a bonus action's orders within 60 ft for 24 hours, and Dodge
    without any. A casting can instead renew that hold on four, and two more per higher slot.

- name: Beacon of Hope
  from_2014: true

- name: Bestow Curse
  from_2014: true
  about: Lays one curse by touch.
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
                    fail:
                    - apply:
                        name: Cowering
                        until: [turn_start, incapacitated]
                        modifiers:
                        - if: {test: own_turn, then: [{cannot: [attack]}]}
                        - if:
                            test: {at_most: [1, speed]}
                            then: [{advantage: [dex save]}, {if: {test: sees, then: [{disadvantage: [attacked]}]}}]
                    - note: Its action this turn has gone to Dodge.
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
  from_2014: true
  steps:
  - apply:
      triggers:
      - at: [turn_end]
        steps:
        - table:
            roll: 1d6
            rows:
            - [3, []]
            - - 6
              - - apply:
                    name: Blinked Out
                    modifiers: [absent]
                    until: [turn_start]
                    triggers: [{at: [ends], optional: true, steps: [{teleport: 10}]}]

- name: Call Lightning
  from_2014: true
  about: A thundercloud overhead, 120 ft across, drops a bolt beneath it for each action. Choose storm if a real one is raging.

- name: Clairvoyance
  from_2014: true
  about: >-
    An unseen, untouchable eye or ear sits at a known or obvious spot. A bonus action switches between looking and listening.

- name: Conjure Animals
  from_2014: true
  duration: Up to 10 minutes
  lasts: 10 minutes
  about: A Large pack of ghostly animals savages foes within 10 ft of it. When the caster moves, use it again to move the pack.
  # The pack's own 10 ft, and 10 more on each side.
  target: {range: 60, area: {shape: cube, feet: 30}, side: foes, ignores_cover: true}
  steps:
  - zone:
      side: foes
      triggers:
      - at: [enter, overrun, turn_end]
        when: {other: sees}
        once_per_turn: true
        steps: [{save: {ability: dex, fail: [{damage: (3+up)d10 slashing}]}}]
  - zone:
      area: {shape: aura, feet: 0}
      with_source: true
      modifiers:
      - if: {test: {all: [is_source, {circumstance: it is within 5 ft of the pack}]}, then: [{advantage: [str save]}]}
  again:
    steps: [{move_zone: 30}]

- name: Counterspell
  from_2014: true
  about: Breaks a spell whose words, gestures or materials give it away. Its caster loses the action, but keeps the slot.
  steps:
  - save: {ability: con, fail: [{interrupt: foil}]}

- name: Create Food and Water
  from_2014: true
  classes: [cleric, paladin]
  about: Plain food (45 lb) and clean water (30 gallons). The food keeps for a day.

- name: Daylight
  from_2014: true
  about: A globe of true sunlight, on a loose object that can be covered. The target is whoever carries it afterward.

- name: Dispel Magic
  from_2014: true
  classes: [bard, cleric, druid, paladin, ranger, sorcerer, warlock, wizard]

- name: Fear
  from_2014: true

- name: Fireball
  from_2014: true
  about: A blast of flame that sets loose things alight.
  target: {range: 150, area: {shape: sphere, feet: 20}}

- name: Fly
  from_2014: true
  about: A willing creature takes to the air and can hover. It falls if it is still up there at the end.

- name: Gaseous Form
  from_2014: true
  about: >-
    A willing creature and its gear turn to hovering mist. It slips through cracks, but cannot enter liquid or handle things.
  target: {reach: 5, count: 1+up, or_self: true}
  steps:
  - apply:
      modifiers:
      - moves: [walk, 0]
      - moves: [climb, 0]
      - moves: [swim, 0]
      - moves: [burrow, 0]
      - if: {test: {has_speed: fly}, then: [{moves: [fly, 0]}]} # Or the faster speed would count.
      - moves: [fly, 10]
      - shares_space
      - resists: [bludgeoning, piercing, slashing]
      - immune_to: [prone]
      - advantage: [str save, dex save, con save]
      - cannot: [attack, cast, speak]
      triggers: [{at: [drops], steps: [end]}]
      actions: [{name: Turn Solid, takes: action, steps: [end]}]

- name: Glyph of Warding
  from_2014: true
  about: >-
    A faint rune, found with Perception against the caster's DC, goes off when a foe steps on it. For any other trigger, use
    it again. Moving it over 10 ft spoils it.

- name: Haste
  from_2014: true
  steps:
  - apply:
      modifiers: [speed_doubled, {armor: 2}, {advantage: [dex save]}, extra_action]
      note: Its second action cannot cast a spell.
      triggers:
      - at: [ends]
        steps:
        - apply: {name: Lethargy, conditions: [incapacitated], lasts: forever, until: [turn_end], modifiers: [speed_zero]}

- name: Hypnotic Pattern
  from_2014: true

- name: Lightning Bolt
  from_2014: true
  about: A bolt from the caster's hand.

- name: Magic Circle
  from_2014: true

- name: Major Image
  from_2014: true
  longer: [{slot: 4, lasts: forever}]

- name: Mass Healing Word
  from_2014: true
  school: abjuration
  classes: [bard, cleric]
  about: A quick word that mends several creatures in sight.
  target: {range: 60, seen: true, count: 6, or_self: true}
  steps: [{heal: (2+up)d4+mod}]

- name: Meld into Stone
  level: 3
  school: transmutation
  time: 1 action
  range: Touch
  components: V, S
  duration: 8 hours
  ritual: true
  classes: [cleric, druid, ranger]
  lasts: 8 hours
  about: >-
    The caster hides inside rock, where only magic finds it. Use it again to step out, for 5 ft of movement, or when the rock
    is cracked too small to hold it, or destroyed.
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
      - {name: cracked, steps: [{damage: 6d6 force}, {apply: {conditions: [prone]}}, end_spell]}
      - {name: destroyed, steps: [{damage: 50 force}, {apply: {conditions: [prone]}}, end_spell]}

- name: Nondetection
  from_2014: true
  steps:
  - apply: {modifiers: [{if: {test: {school: [divination]}, then: [unaffected]}}]}

- name: Phantom Steed
  from_2014: true
  about: A half-real horse, ready saddled, that covers 13 miles an hour. It takes a minute to fade away.

- name: Plant Growth
  from_2014: true

- name: Protection from Energy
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
  from_2014: true

- name: Revivify
  from_2014: true
  classes: [cleric, druid, paladin, ranger]

- name: Sending
  from_2014: true
  school: divination
  duration: Instantaneous
  lasts: null
  about: >-
    Puts 25 words in the mind of someone met or described, anywhere, who may reply, and shut out more for 8 hours. Between
    planes one in twenty is lost, and the caster knows.

- name: Sleet Storm
  from_2014: true
  about: Blinding sleet, 40 ft high, ices the ground and puts out open fires.
  target: {range: 150, area: {shape: sphere, feet: 20}}
  steps:
  - zone:
      obscures: fog
      movement_cost: 2
      triggers:
      - at: [enter, turn_start]
        once_per_turn: true
        steps:
        - save:
            ability: dex
            fail:
            - apply: {conditions: [prone]}
            - apply: {name: Distracted, quiet: true, modifiers: [{cannot: [concentrate]}]}
            - cure: {named: [Distracted]}

- name: Slow
  from_2014: true
  classes: [bard, sorcerer, wizard]
  steps:
  - save:
      ability: wis
      fail:
      - apply:
          repeat: wis
          modifiers:
          - speed_halved
          - armor: -2
          - bonus: [[dex save], -2]
          - cannot: [react]
          - only_one_of: [action, bonus_action]
          - one_attack
          triggers:
          - {at: [casts], when: {spell_is: somatic}, steps: [{table: {roll: 1d4, rows: [[1, [{interrupt: negate}]], [4, []]]}}]}

- name: Speak with Dead
  from_2014: true
  classes: [bard, cleric, wizard]

- name: Speak with Plants
  from_2014: true
  about: >-
    Nearby plants, and plant creatures, talk of the past day and do small favors without uprooting. They can block a way or
    open one.
  steps:
  - choose: &favors
    - {name: talk, steps: [{note: The plants can be questioned.}]}
    - {name: tangle, steps: [{zone: {area: {shape: sphere, feet: 30}, movement_cost: 2}}]}
    - {name: clear, steps: [{zone: {area: {shape: sphere, feet: 30}, modifiers: [ignores_terrain]}}]}
  again:
    target: {range: 30, or_self: true}
    steps: [{choose: *favors}]

- name: Spirit Guardians
  from_2014: true
  steps:
  - choose:
    - name: radiant
      steps:
      - zone:
          side: foes
          at_once: true
          modifiers: [speed_halved]
          triggers:
          - at: [enter, overrun, turn_end]
            once_per_turn: true
            steps: [{save: {ability: wis, half: true, fail: [{damage: (3+up)d8 radiant}]}}]
    - name: necrotic
      steps:
      - zone:
          side: foes
          at_once: true
          modifiers: [speed_halved]
          triggers:
          - at: [enter, overrun, turn_end]
            once_per_turn: true
            steps: [{save: {ability: wis, half: true, fail: [{damage: (3+up)d8 necrotic}]}}]

- name: Stinking Cloud
  from_2014: true
  about: A reeking fog, which a strong wind clears.
  steps:
  - zone:
      obscures: fog
      triggers:
      - at: [turn_start]
        when: {not: {immune_to: poisoned}}
        steps:
        - save:
            ability: con
            fail:
            - apply: {name: Retching, conditions: [poisoned], until: [this_turn_end], modifiers: [{cannot: [act, bonus_action]}]}

- name: Tiny Hut
  from_2014: true
  sole: true
  about: >-
    A snug, fixed dome, dim or dark as the caster likes, that must hold everyone in its area whole. They can see out, and
    nobody can see in.
  left: >-
    Only creatures and things that were inside at the casting can cross it, and no spell of level 3 or less can. It ends if
    the caster leaves.
  steps:
  - zone:
      area: {shape: sphere, feet: 10}
      triggers:
      - at: [targeted]
        when: {all: [{at_most: [spell_level, 3]}, {circumstance: it comes from outside the dome}]}
        steps: [{interrupt: negate}]

- name: Tongues
  from_2014: true
  about: A creature follows any speech or signing, and is understood by anyone who has a language.

- name: Vampiric Touch
  from_2014: true
  classes: [sorcerer, warlock, wizard]

- name: Water Breathing
  from_2014: true

- name: Water Walk
  from_2014: true
  about: >-
    As many as ten willing creatures tread on any liquid, though lava still burns. Going under or coming up is a bonus action,
    and one who falls in goes under.

- name: Wind Wall
  from_2014: true
  steps:
  - save: {ability: str, half: true, fail: [{damage: 4d8 bludgeoning}]}
  - zone: {}
