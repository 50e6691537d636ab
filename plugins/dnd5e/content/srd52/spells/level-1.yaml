- name: Alarm
  from_2014: true

- name: Animal Friendship
  from_2014: true
  about: Wins a beast's trust, until the caster's side hurts it.
  target: {range: 30, seen: true, count: 1+up, only: {type: [beast]}}

- name: Bane
  from_2014: true
  classes: [bard, cleric, warlock]

- name: Bless
  from_2014: true

- name: Burning Hands
  from_2014: true

- name: Charm Person
  from_2014: true
  about: A humanoid takes the caster for a friend until the caster's side hurts it, and afterward knows of the charm.
  target: {range: 30, seen: true, count: 1+up, only: {type: [humanoid]}}
  steps:
  - save:
      ability: wis
      advantage: {any: [fighting, {circumstance: the caster's side is fighting it}]}
      fail:
      - apply:
          conditions: [charmed]
          triggers: [{at: [damaged], when: {other: ally}, steps: [end]}]

- name: Chromatic Orb
  level: 1
  school: evocation
  time: 1 action
  range: 90 feet
  components: V, S, M
  duration: Instantaneous
  classes: [sorcerer, wizard]
  about: A ball of one element, which the choice names. With luck it bounces on to the further targets, in their order.
  target: {range: 90, count: 1+slot, leaps: 30}
  steps:
  - attack:
      hit:
      - choose:
        - {name: fire, steps: [{damage: (3+up)d8 fire}]}
        - {name: acid, steps: [{damage: (3+up)d8 acid}]}
        - {name: cold, steps: [{damage: (3+up)d8 cold}]}
        - {name: lightning, steps: [{damage: (3+up)d8 lightning}]}
        - {name: poison, steps: [{damage: (3+up)d8 poison}]}
        - {name: thunder, steps: [{damage: (3+up)d8 thunder}]}

- name: Color Spray
  from_2014: true
  duration: Instantaneous
  classes: [bard, sorcerer, wizard]
  lasts: null
  about: A fan of colors that leaves eyes swimming.
  target: {area: {shape: cone, feet: 15}}
  steps:
  - save: {ability: con, fail: [{apply: {conditions: [blinded], until: [source_turn_end]}}]}

- name: Command
  from_2014: true
  duration: Instantaneous
  classes: [bard, cleric, paladin]
  lasts: null
  about: One of five words, which a creature obeys on its next turn.
  target: {range: 60, seen: true, count: 1+up}
  steps:
  - save:
      ability: wis
      fail:
      - choose:
        - name: halt
          steps:
          - apply:
              until: [turn_end]
              modifiers: &still [{if: {test: own_turn, then: [speed_zero, {cannot: [act]}]}}]
              note: It stays put and does nothing this turn.
        - name: grovel
          steps:
          - apply:
              until: [turn_end]
              modifiers: [{if: {test: own_turn, then: [speed_zero, {cannot: [act, stand]}]}}]
              triggers: [{at: [turn_start], steps: [{apply: {conditions: [prone]}}]}]
              note: It throws itself down, and its turn is over.
        - name: drop
          steps:
          - apply: {until: [turn_end], modifiers: *still, note: "It lets go of all that it holds, and its turn is over."}
        - name: flee
          steps:
          - apply:
              until: [turn_end]
              modifiers: [{if: {test: own_turn, then: [{cannot: [approach_source]}]}}]
              note: Its whole turn goes to getting as far from the caster as it can.
        - name: approach
          steps:
          - apply: {until: [turn_end], note: It heads straight for the caster. Its turn is over once it is within 5 ft.}

- name: Comprehend Languages
  from_2014: true
  about: >-
    The caster grasps the plain sense of any speech or signing, and of writing that it touches, at a page a minute. Ciphers
    and sigils stay closed.

- name: Create or Destroy Water
  from_2014: true

- name: Cure Wounds
  from_2014: true
  school: abjuration
  target: {reach: 5, or_self: true}
  steps: [{heal: (2+2*up)d8+mod}]

- name: Detect Evil and Good
  from_2014: true
  about: >-
    Locates aberrations, celestials, elementals, fey, fiends, undead and any Hallow within 30 ft. Lead, 1 inch of metal, or 1
    ft of wood, earth or stone hides them.

- name: Detect Magic
  from_2014: true
  classes: [bard, cleric, druid, paladin, ranger, sorcerer, warlock, wizard]
  about: >-
    The caster feels magic within 30 ft, and an action shows which visible things hold it, and a spell's school. Lead, 1 inch
    of metal, or 1 ft of wood, earth or stone hides it.

- name: Detect Poison and Disease
  from_2014: true
  about: >-
    Locates and names poisons, venomous creatures and magical sicknesses within 30 ft. Lead, 1 inch of metal, or 1 ft of wood,
    earth or stone hides them.

- name: Disguise Self
  from_2014: true

- name: Dissonant Whispers
  level: 1
  school: enchantment
  time: 1 action
  range: 60 feet
  components: V
  duration: Instantaneous
  classes: [bard]
  about: A jarring tune that only its victim hears, and runs from.
  target: {range: 60, seen: true}
  steps:
  - save:
      ability: wis
      half: true
      fail:
      - damage: (3+up)d6 psychic
      - react: [{move: speed}, {note: "It must run from the caster now, as far as it can, by the safest way."}]

- name: Divine Favor
  from_2014: true
  school: transmutation
  duration: 1 minute
  concentration: null
  steps:
  - apply:
      triggers:
      - {at: [hit], when: {all: [weapon, {not: {property: unarmed}}]}, steps: [{damage: 1d4 radiant}]}

- name: Divine Smite
  level: 1
  school: evocation
  time: 1 bonus action
  range: Self
  components: V
  duration: Instantaneous
  classes: [paladin]
  about: Holy fire poured into a blow that has just landed. It is worst for fiends and the undead.
  target: {count: 1}
  reactions: &smite
  - {at: [hit], when: {all: [weapon, {not: {property: ranged}}]}, cost: [bonus_action, slot]}
  steps:
  - if: {test: {type: [fiend, undead]}, then: [{damage: (3+up)d8 radiant}], else: [{damage: (2+up)d8 radiant}]}

- name: Ensnaring Strike
  level: 1
  school: conjuration
  time: 1 bonus action
  range: Self
  components: V
  duration: Up to 1 minute
  concentration: true
  classes: [ranger]
  lasts: 1 minute
  about: Thorny creepers spring from a weapon's hit. Use it again on a neighbor who spends an action to tear them off.
  target: {count: 1}
  reactions:
  - {at: [hit], when: {all: [weapon, {not: {property: unarmed}}]}, cost: [bonus_action, slot]}
  steps:
  - save:
      ability: str
      advantage: {not: {size_at_most: medium}}
      fail:
      - apply:
          conditions: [restrained]
          escape: {rolls: [Athletics]}
          triggers:
          - {at: [turn_start], steps: [{damage: (1+up)d6 piercing}]}
          - {at: [ends], steps: [end_spell]}
      pass: [end_spell]
  again:
    target: {count: 1}
    steps: [{check: {rolls: [Athletics], dc: dc, pass: [end_spell]}}]

- name: Entangle
  from_2014: true
  classes: [druid, ranger]
  target: {range: 90, area: {shape: cube, feet: 20}, only: {not: is_source}}
  steps:
  - save:
      ability: str
      fail:
      - apply: {conditions: [restrained], escape: {rolls: [Athletics]}}
  - zone: {movement_cost: 2}

- name: Expeditious Retreat
  from_2014: true

- name: Faerie Fire
  from_2014: true
  steps:
  - save:
      ability: dex
      fail:
      - apply:
          modifiers:
          - suspends: [invisible]
          - light: [0, 10]
          - if: {test: {other: sees}, then: [{advantage: [attacked]}]}

- name: False Life
  from_2014: true
  duration: Instantaneous
  lasts: null
  steps: [{temporary: 2d4+4+5*up}]

- name: Feather Fall
  from_2014: true
  about: Cast as the caster or others in sight fall. They drift down 60 ft a round, and land unhurt if they do so in time.

- name: Find Familiar
  from_2014: true
  sole: true
  about: >-
    An obedient spirit in a harmless animal's shape. Within 100 ft it shares thoughts with the caster, and for a bonus action
    its senses for a round. An action sends it away, or calls it back within 30 ft.
  left: Count it as celestial, fey or fiend, and no beast. Within 100 ft its reaction delivers the caster's touch spells.
  steps:
  - summon:
      from: {default: Owl, types: [beast]}
      limits: [{count: 1, cr: 0}]
      lasts: forever
      effect:
        modifiers: [{cannot: [attack]}]
        triggers: [{at: [drops], steps: [depart]}]

- name: Floating Disk
  from_2014: true

- name: Fog Cloud
  from_2014: true
  about: A bank of thick fog, which a strong wind clears.

- name: Goodberry
  from_2014: true
  school: conjuration
  range: Self
  duration: 24 hours
  lasts: 24 hours
  about: Ten enchanted berries, to be counted as gear. Each takes a bonus action to eat, heals a little and is a day's food.
  steps:
  - apply:
      actions:
      - name: Goodberry
        about: The target eats one of the ten berries, with its own bonus action.
        target: {reach: 5, or_self: true}
        steps: [{heal: 1}]

- name: Grease
  from_2014: true
  classes: [sorcerer, wizard]

- name: Guiding Bolt
  from_2014: true

- name: Healing Word
  from_2014: true
  school: abjuration
  target: {range: 60, seen: true, or_self: true}
  steps: [{heal: (2+2*up)d4+mod}]

- name: Hellish Rebuke
  from_2014: true

- name: Heroism
  from_2014: true
  steps:
  - apply:
      modifiers: [{immune_to: [frightened]}]
      triggers: [{at: [turn_start], steps: [{temporary: "max(0,mod)"}]}]

- name: Hex
  level: 1
  school: enchantment
  time: 1 bonus action
  range: 90 feet
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [warlock]
  lasts: 1 hour
  about: >-
    A curse that sharpens the caster's hits, and spoils the checks of one ability, which the choice names. Once its victim has
    dropped, a later turn's bonus action passes it on.
  longer:
  - {slot: 2, lasts: 4 hours, concentration: true}
  - {slot: 3, lasts: 8 hours, concentration: true}
  - {slot: 5, lasts: 24 hours, concentration: true}
  target: {range: 90, seen: true}
  steps:
  - choose:
    - name: str
      steps:
      - &hex_str
        apply:
          kind: curse
          modifiers: [{disadvantage: [str check]}]
          triggers: &hexed
          - {at: [hit_by], when: {other: is_source}, steps: [{damage: 1d6 necrotic}]}
          - &fallen {at: [drops], steps: [{to: [source, [{apply: {name: Fallen Victim}}]]}, end]}
      - to: [source, [{apply: {name: Hex (str), quiet: true}}]]
    - name: dex
      steps:
      - &hex_dex {apply: {kind: curse, modifiers: [{disadvantage: [dex check]}], triggers: *hexed}}
      - to: [source, [{apply: {name: Hex (dex), quiet: true}}]]
    - name: con
      steps:
      - &hex_con {apply: {kind: curse, modifiers: [{disadvantage: [con check]}], triggers: *hexed}}
      - to: [source, [{apply: {name: Hex (con), quiet: true}}]]
    - name: int
      steps:
      - &hex_int {apply: {kind: curse, modifiers: [{disadvantage: [int check]}], triggers: *hexed}}
      - to: [source, [{apply: {name: Hex (int), quiet: true}}]]
    - name: wis
      steps:
      - &hex_wis {apply: {kind: curse, modifiers: [{disadvantage: [wis check]}], triggers: *hexed}}
      - to: [source, [{apply: {name: Hex (wis), quiet: true}}]]
    - name: cha
      steps:
      - &hex_cha {apply: {kind: curse, modifiers: [{disadvantage: [cha check]}], triggers: *hexed}}
      - to: [source, [{apply: {name: Hex (cha), quiet: true}}]]
  again_takes: bonus action
  again:
    target: &next_victim {range: 90, seen: true, only: {source: {under: Fallen Victim}}}
    steps:
    - if: {test: {source: {under: Hex (str)}}, then: [*hex_str], else: []}
    - if: {test: {source: {under: Hex (dex)}}, then: [*hex_dex], else: []}
    - if: {test: {source: {under: Hex (con)}}, then: [*hex_con], else: []}
    - if: {test: {source: {under: Hex (int)}}, then: [*hex_int], else: []}
    - if: {test: {source: {under: Hex (wis)}}, then: [*hex_wis], else: []}
    - if: {test: {source: {under: Hex (cha)}}, then: [*hex_cha], else: []}
    - &passed_on {to: [source, [{cure: {named: [Fallen Victim]}}]]}

- name: Hideous Laughter
  from_2014: true
  classes: [bard, warlock, wizard]
  target: {range: 30, seen: true, count: 1+up}
  steps:
  - save:
      ability: wis
      fail:
      - apply:
          conditions: [incapacitated]
          modifiers: [{cannot: [stand]}]
          repeat: wis
          triggers:
          - {at: [damaged], steps: [{save: {ability: wis, advantage: {condition: incapacitated}, pass: [end]}}]}
      - apply: {conditions: [prone]}

- name: Hunter's Mark
  from_2014: true
  about: Singles out prey that the caster hits harder and tracks better. Once it has dropped, a bonus action moves the mark.
  steps:
  - &mark
    apply:
      triggers:
      - at: [hit_by]
        when: {other: is_source}
        steps: [{if: {test: {source: {under: Foe Slayer}}, then: [{damage: 1d10 force}], else: [{damage: 1d6 force}]}}]
      - *fallen
  - to:
    - source
    - - apply:
          name: Hunter's Mark (tracking)
          modifiers:
          - if: {test: {circumstance: the check is to find the marked creature}, then: [{advantage: [Perception, Survival]}]}
  again: {target: *next_victim, steps: [*mark, *passed_on]}

- name: Ice Knife
  level: 1
  school: conjuration
  time: 1 action
  range: 60 feet
  components: S, M
  duration: Instantaneous
  classes: [druid, sorcerer, wizard]
  about: A thrown icicle that shatters over its target and all who stand beside it, even on a miss.
  target: {range: 60}
  steps:
  - attack: {hit: [{damage: 1d10 piercing}]}
  - at_target:
      target: {area: {shape: sphere, feet: 5}}
      steps: [{save: {ability: dex, fail: [{damage: (2+up)d6 cold}]}}]

- name: Identify
  from_2014: true

- name: Illusory Script
  from_2014: true

- name: Inflict Wounds
  from_2014: true
  steps:
  - save: {ability: con, half: true, fail: [{damage: (2+up)d10 necrotic}]}

- name: Jump
  from_2014: true
  time: 1 bonus action
  target: {reach: 5, count: 1+up, or_self: true}
  steps:
  - apply:
      actions:
      - name: Long Leap
        about: A jump of up to 30 ft, for 10 ft of its movement.
        needs: {all: [own_turn, {not: {under: Has Leapt}}]}
        steps: [{move: 20}, {apply: {name: Has Leapt, quiet: true, lasts: 1 round, until: [this_turn_end]}}]

- name: Longstrider
  from_2014: true

- name: Mage Armor
  from_2014: true
  about: A skin of force for someone unarmored. Putting on armor ends it.

- name: Magic Missile
  from_2014: true

- name: Protection from Evil and Good
  from_2014: true
  classes: [cleric, druid, paladin, warlock, wizard]

- name: Purify Food and Drink
  from_2014: true
  about: Rids ordinary provisions within 5 ft of a point of all poison and spoilage.

- name: Ray of Sickness
  level: 1
  school: necromancy
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Instantaneous
  classes: [sorcerer, wizard]
  about: A beam that turns the stomach.
  target: {range: 60}
  steps:
  - attack:
      hit:
      - damage: (2+up)d8 poison
      - apply: {conditions: [poisoned], until: [source_turn_end]}

- name: Sanctuary
  from_2014: true
  steps:
  - apply:
      until: [attacks, casts, deals_damage]
      triggers:
      - at: [targeted]
        when: {all: [{not: area}, {any: [attack, {all: [spell, harmful]}]}]}
        to: other
        steps:
        - save:
            ability: wis
            fail: [{interrupt: negate}, {note: It may aim that attack or spell at someone else. Otherwise it is wasted.}]

- name: Searing Smite
  level: 1
  school: evocation
  time: 1 bonus action
  range: Self
  components: V
  duration: 1 minute
  classes: [paladin]
  lasts: 1 minute
  about: A blow that has just landed sets its victim ablaze.
  target: {count: 1}
  reactions: *smite
  steps:
  - damage: (1+up)d6 fire
  - apply:
      triggers:
      - {at: [turn_start], steps: [{damage: (1+up)d6 fire}, {save: {ability: con, pass: [end_spell]}}]}

- name: Shield
  from_2014: true

- name: Shield of Faith
  from_2014: true

- name: Silent Image
  from_2014: true

- name: Sleep
  from_2014: true
  range: 60 feet
  duration: Up to 1 minute
  concentration: true
  about: >-
    Chosen creatures grow drowsy, and may then doze off, until they are hurt or a neighbor's action rouses them. It does
    nothing to what never sleeps.
  target:
    range: 60
    area: {shape: sphere, feet: 5}
    side: foes
    only: {not: {any: [{type: [elf]}, {under: Trance}, {immune_to: exhaustion}]}}
  steps:
  - save:
      ability: wis
      fail:
      - apply:
          conditions: [incapacitated]
          until: [damaged]
          note: &rouse A creature beside it can rouse it with an action.
          triggers:
          - at: [turn_end]
            steps:
            - save:
                ability: wis
                fail: [{apply: {conditions: [unconscious, incapacitated], until: [damaged], note: *rouse}}]
            - end

- name: Speak with Animals
  from_2014: true
  classes: [bard, druid, ranger, warlock]
  about: >-
    The caster can talk with beasts, and try to sway them as it would people. They know their surroundings and what they
    noticed in the last day.

- name: Thunderwave
  from_2014: true

- name: Unseen Servant
  from_2014: true
