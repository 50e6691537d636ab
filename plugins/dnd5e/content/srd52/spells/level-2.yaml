- name: Acid Arrow
  from_2014: true

- name: Aid
  from_2014: true
  classes: [bard, cleric, druid, paladin, ranger]

- name: Alter Self
  from_2014: true
  steps:
  - choose: &alterations
    - name: claws
      steps:
      - &unaltered {cure: {named: [Natural Weapons, Gills, New Look]}}
      - apply:
          name: Natural Weapons
          modifiers:
          - if: {test: {property: unarmed}, then: [{weapon_dice: 1d6}, {weapon_modifier: mod}, {damage_type: slashing}]}
    - name: fangs or horns
      steps:
      - *unaltered
      - apply:
          name: Natural Weapons
          modifiers:
          - if: {test: {property: unarmed}, then: [{weapon_dice: 1d6}, {weapon_modifier: mod}, {damage_type: piercing}]}
    - name: hooves
      steps:
      - *unaltered
      - apply:
          name: Natural Weapons
          modifiers: [{if: {test: {property: unarmed}, then: [{weapon_dice: 1d6}, {weapon_modifier: mod}]}}]
    - name: gills
      steps: [*unaltered, {apply: {name: Gills, modifiers: [{moves: [swim, speed]}], note: It breathes water.}}]
    - name: look
      steps: [*unaltered, {apply: {name: New Look}}]
  again:
    steps: [{choose: *alterations}]

- name: Animal Messenger
  from_2014: true
  target: {range: 30, seen: true, only: {all: [{type: [beast]}, {size_at_most: tiny}, {rating_at_most: 0}]}}
  steps:
  - save: {ability: cha, fail: [{apply: {note: It is on its way with the message.}}], pass: [end_spell]}

- name: Arcane Lock
  from_2014: true
  about: >-
    Seals a door or lid to all but those the caster names, and no key or pick opens it. A password lifts it for a minute, and
    Knock for ten.

- name: Arcanist's Magic Aura
  from_2014: true
  about: Gives an object a false aura, or a willing creature a false type. Thirty daily castings make it permanent.
  left: Magic takes a masked creature for the chosen type, so overrule what hangs on its true one.

- name: Augury
  from_2014: true
  classes: [cleric, druid, wizard]
  about: >-
    An omen on a plan for the next half hour: good, bad, both or neither. Each repeat before a long rest adds a 25% chance of
    silence.

- name: Barkskin
  from_2014: true
  time: 1 bonus action
  duration: 1 hour
  concentration: null
  steps:
  - apply: {modifiers: [{armor_at_least: 17}]}

- name: Blindness/Deafness
  from_2014: true
  school: transmutation
  range: 120 feet
  target: {range: 120, seen: true, count: 1+up}

- name: Blur
  from_2014: true

- name: Calm Emotions
  from_2014: true
  about: >-
    Quiets a crowd, either holding off charm and fear or stilling its anger. As it is cast, use it again on any who are to
    have the other effect.
  steps:
  - save:
      ability: cha
      fails: ally
      fail:
      - choose: &calms
        - name: pacify
          steps:
          - apply: {until: [damaged], note: "It bears no ill will to those the caster chose, until it sees a friend hurt."}
        - name: suppress
          steps: [{apply: {modifiers: [{immune_to: [charmed, frightened]}]}}]
  again:
    target: {count: 99, only: {under_own: Calm Emotions}}
    steps: [{choose: *calms}]

- name: Continual Flame
  from_2014: true
  classes: [cleric, druid, wizard]

- name: Darkness
  from_2014: true
  about: A globe of blackness that defeats darkvision and plain light. Cast on a loose object, it can be carried or covered.
  left: It ends any spell of level 2 or less whose light it touches.

- name: Darkvision
  from_2014: true
  steps:
  - apply: {modifiers: [{sense: [darkvision, 150]}]}

- name: Detect Thoughts
  from_2014: true
  about: >-
    Senses minds within 30 ft that have a language or telepathy, or reads the passing thoughts of one. Lead, or thick metal,
    wood or stone, blocks it. A probe takes the next turn's action, and is noticed.
  target: &mind {range: 30, or_self: true}
  steps:
  - choose:
    - &surface {name: surface, steps: [{note: The caster learns what it is thinking of now.}]}
    - &sense {name: sense, steps: [{note: The caster learns whether thinking creatures are near.}]}
  again:
    target: *mind
    steps:
    - choose:
      - name: probe
        steps:
        - save:
            ability: wis
            fail:
            - note: The caster learns its reasons, its mood, and something that weighs on it.
            - end_elsewhere
            - apply:
                actions:
                - name: Shut Out
                  takes: action
                  steps: [{check: {rolls: [Arcana], dc: dc, pass: [end_spell]}}]
            pass: [end_spell]
      - *surface
      - *sense

- name: Dragon's Breath
  level: 2
  school: transmutation
  time: 1 bonus action
  range: Touch
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [sorcerer, wizard]
  lasts: 1 minute
  about: A willing creature can breathe out one element, which the choice names, with its action Exhale.
  target: {reach: 5, or_self: true}
  steps:
  - choose:
    - name: fire
      steps:
      - apply:
          actions:
          - name: Exhale
            takes: action
            target: {area: {shape: cone, feet: 15}}
            steps: [{save: {ability: dex, half: true, fail: [{damage: (3+up)d6 fire}]}}]
    - name: acid
      steps:
      - apply:
          actions:
          - name: Exhale
            takes: action
            target: {area: {shape: cone, feet: 15}}
            steps: [{save: {ability: dex, half: true, fail: [{damage: (3+up)d6 acid}]}}]
    - name: cold
      steps:
      - apply:
          actions:
          - name: Exhale
            takes: action
            target: {area: {shape: cone, feet: 15}}
            steps: [{save: {ability: dex, half: true, fail: [{damage: (3+up)d6 cold}]}}]
    - name: lightning
      steps:
      - apply:
          actions:
          - name: Exhale
            takes: action
            target: {area: {shape: cone, feet: 15}}
            steps: [{save: {ability: dex, half: true, fail: [{damage: (3+up)d6 lightning}]}}]
    - name: poison
      steps:
      - apply:
          actions:
          - name: Exhale
            takes: action
            target: {area: {shape: cone, feet: 15}}
            steps: [{save: {ability: dex, half: true, fail: [{damage: (3+up)d6 poison}]}}]

- name: Enhance Ability
  from_2014: true
  classes: [bard, cleric, druid, ranger, sorcerer, wizard]
  about: Sharpens one ability other than CON. As it is cast on several, use it again on any who are to have a different one.
  steps: &enhancements
  - choose:
    - {name: str, steps: [{apply: {modifiers: [{advantage: [str check]}]}}]}
    - {name: dex, steps: [{apply: {modifiers: [{advantage: [dex check]}]}}]}
    - {name: int, steps: [{apply: {modifiers: [{advantage: [int check]}]}}]}
    - {name: wis, steps: [{apply: {modifiers: [{advantage: [wis check]}]}}]}
    - {name: cha, steps: [{apply: {modifiers: [{advantage: [cha check]}]}}]}
  again:
    target: {count: up, only: {under_own: Enhance Ability}}
    steps: *enhancements

- name: Enlarge/Reduce
  from_2014: true
  classes: [bard, druid, sorcerer, wizard]
  about: Makes a creature and its gear, or a loose object, one size larger or smaller.
  steps:
  - save:
      ability: con
      fails: ally
      fail:
      - choose:
        - name: enlarge
          steps:
          - apply:
              modifiers:
              - size: 1
              - advantage: [str check, str save]
              - if: {test: weapon, then: [{damage: 1d4}]}
        - name: reduce
          steps:
          - apply:
              modifiers:
              - size: -1
              - disadvantage: [str check, str save]
              - if: {test: weapon, then: [{damage: -1d4}, {least_damage: 1}]}

- name: Enthrall
  from_2014: true
  duration: Up to 1 minute
  concentration: true
  about: Patter that keeps its listeners from noticing much else. It is lost on anyone whom the caster's side is fighting.
  target: {range: 60, seen: true, count: 99}
  steps:
  - if:
      test: {any: [fighting, {circumstance: the caster's side is fighting it}]}
      then: [{note: One who is being fought pays it no heed.}]
      else: [{save: {ability: wis, fail: [{apply: {modifiers: [{bonus: [[Perception], -10]}]}}]}}]

- name: Find Steed
  from_2014: true
  time: 1 action
  sole: true
  about: >-
    Calls a faithful mount from another world, in the shape of any Large animal. The slot sets its strength, and the choice
    its kind.
  left: When a spell of level 1 or more heals the caster within 5 ft of the steed, heal that by as much.
  # What hangs on the slot or on the caster is here, and not in the stat blocks.
  steps:
  - choose:
    - name: celestial
      steps:
      - summon:
          from: {default: Otherworldly Steed (Celestial), names: [Otherworldly Steed (Celestial)]}
          limits: [{count: 1}]
          lasts: forever
          follows: true
          hp: 5+10*slot
          effect:
            until: [source_dies]
            modifiers: &steed [{armor: slot}, {if: {test: {at_most: [4, slot]}, then: [{moves: [fly, 60]}]}}]
            triggers: &vanishes [{at: [drops], steps: [depart]}]
            actions:
            - {name: Otherworldly Slam, target: {reach: 5}, steps: [{attack: {hit: [{damage: 1d8+slot radiant}]}}]}
            - {name: Healing Touch, takes: bonus action, uses: 1, target: {reach: 5, or_self: true}, steps: [{heal: 2d8+slot}]}
    - name: fey
      steps:
      - summon:
          from: {default: Otherworldly Steed (Fey), names: [Otherworldly Steed (Fey)]}
          limits: [{count: 1}]
          lasts: forever
          follows: true
          hp: 5+10*slot
          effect:
            until: [source_dies]
            modifiers: *steed
            triggers: *vanishes
            actions:
            - {name: Otherworldly Slam, target: {reach: 5}, steps: [{attack: {hit: [{damage: 1d8+slot psychic}]}}]}
            - name: Fey Step
              about: Name the steed and its rider, who go together.
              takes: bonus action
              uses: 1
              target: {count: 2, or_self: true}
              steps: [{teleport: 60}]
    - name: fiend
      steps:
      - summon:
          from: {default: Otherworldly Steed (Fiend), names: [Otherworldly Steed (Fiend)]}
          limits: [{count: 1}]
          lasts: forever
          follows: true
          hp: 5+10*slot
          effect:
            until: [source_dies]
            modifiers: *steed
            triggers: *vanishes
            actions:
            - {name: Otherworldly Slam, target: {reach: 5}, steps: [{attack: {hit: [{damage: 1d8+slot necrotic}]}}]}
            - name: Fell Glare
              takes: bonus action
              uses: 1
              target: {range: 60, seen: true}
              steps: [{save: {ability: wis, fail: [{apply: {conditions: [frightened], until: [source_turn_end]}}]}}]

- name: Find Traps
  from_2014: true

- name: Flame Blade
  from_2014: true
  classes: [druid, sorcerer]
  about: >-
    A sword of fire in the caster's free hand, which a bonus action brings back if it is let go. Each swing is an action: name
    a target, now or later.
  target: {reach: 5, or_self: true}
  steps:
  - to: [source, [{apply: {modifiers: [{light: [10, 20]}]}}]]
  - if: {test: {not: is_source}, then: &swing [{attack: {hit: [{damage: (3+up)d6+mod fire}]}}]}
  again: {target: {reach: 5}, steps: *swing}

- name: Flaming Sphere
  from_2014: true
  classes: [druid, sorcerer, wizard]

- name: Gentle Repose
  from_2014: true
  classes: [cleric, paladin, wizard]

- name: Gust of Wind
  from_2014: true
  classes: [druid, ranger, sorcerer, wizard]
  steps:
  - &blown {save: {ability: str, fail: [{push: 15}]}}
  - zone:
      triggers: [{at: [turn_end], when: {not: is_source}, steps: [*blown]}]

- name: Heat Metal
  from_2014: true

- name: Hold Person
  from_2014: true
  about: Locks a humanoid's limbs.
  target: {range: 60, seen: true, count: 1+up, only: {type: [humanoid]}}

- name: Invisibility
  from_2014: true
  steps:
  - apply: {conditions: [invisible], until: [attacks, casts, deals_damage]}

- name: Knock
  from_2014: true

- name: Lesser Restoration
  from_2014: true
  time: 1 bonus action
  steps:
  - cure: {conditions: [paralyzed, blinded, poisoned, deafened], one: true}

- name: Levitate
  from_2014: true

- name: Locate Animals or Plants
  from_2014: true

- name: Locate Object
  from_2014: true

- name: Magic Mouth
  from_2014: true

- name: Magic Weapon
  from_2014: true
  duration: 1 hour
  concentration: null
  classes: [paladin, ranger, sorcerer, wizard]
  sole: true
  about: Enchants one ordinary weapon, until it is cast anew. Cast it on whoever wields that weapon.
  steps:
  - apply:
      on_weapon: {only: {not: {property: magical}}}
      modifiers:
      - if: {test: this_weapon, then: [magical_weapons, {bonus: [[attack], "min(3,1+slot/3)"]}, {damage: "min(3,1+slot/3)"}]}

- name: Mind Spike
  level: 2
  school: divination
  time: 1 action
  range: 120 feet
  components: S
  duration: Up to 1 hour
  concentration: true
  classes: [sorcerer, warlock, wizard]
  lasts: 1 hour
  about: A stab at the mind, which leaves the caster knowing where its victim is, anywhere on the same plane.
  target: {range: 120, seen: true}
  steps:
  - save:
      ability: wis
      half: true
      fail:
      - damage: (3+up)d8 psychic
      - apply: {modifiers: [seen_by_source]}
      pass: [end_spell]

- name: Mirror Image
  from_2014: true
  classes: [bard, sorcerer, warlock, wizard]
  about: Three false copies of the caster take hits in its place. Nothing else breaks one.
  steps:
  - apply:
      triggers:
      - at: [would_be_hit]
        when: {not: {other: {any: [{condition: blinded}, {senses: [blindsight, truesight]}]}}}
        # A d6 for each copy, until one shows 3 or more.
        steps:
        - if:
            test: {under: Two Copies Broken}
            then: [{table: {roll: 1d6, rows: [[2, []], [6, [{interrupt: negate}, end_spell]]]}}]
            else:
            - if:
                test: {under: One Copy Broken}
                then:
                - table:
                    roll: 1d6
                    rows:
                    - - 2
                      - - table:
                            roll: 1d6
                            rows:
                            - [2, []]
                            - &second
                              - 6
                              - [{interrupt: negate}, {apply: {name: Two Copies Broken}}, {cure: {named: [One Copy Broken]}}]
                    - *second
                else:
                - table:
                    roll: 1d6
                    rows:
                    - - 2
                      - - table:
                            roll: 1d6
                            rows:
                            - - 2
                              - - table:
                                    roll: 1d6
                                    rows: [[2, []], &first [6, [{interrupt: negate}, {apply: {name: One Copy Broken}}]]]
                            - *first
                    - *first

- name: Misty Step
  from_2014: true

- name: Moonbeam
  from_2014: true
  about: A 40-ft column of dim, burning moonlight, which an action moves. It forces the shape-shifted into their true form.
  steps:
  - zone:
      at_once: true
      triggers:
      - at: [enter, overrun, turn_end]
        once_per_turn: true
        steps:
        - save:
            ability: con
            half: true
            fail:
            - damage: (2+up)d10 radiant
            - if:
                test: {any: [shifted, {under: Gaseous Form}]}
                then:
                - revert
                - cure: {named: [Gaseous Form]}
                - apply: {name: True Shape, until: [leaves_zone], modifiers: [{cannot: [change_form]}]}

- name: Pass without Trace
  level: 2
  school: abjuration
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [druid, ranger]
  lasts: 1 hour
  about: Muffles the caster and nearby companions, who leave no trail.
  steps:
  - zone:
      area: {shape: aura, feet: 30}
      side: allies
      with_source: true
      modifiers: [{bonus: [[Stealth], 10]}]

- name: Phantasmal Force
  level: 2
  school: illusion
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [bard, sorcerer, wizard]
  lasts: 1 minute
  about: >-
    One creature believes in a thing that is not there, up to 10 ft across, and explains away whatever does not fit. A
    dangerous one hurts it.
  target: {range: 60, seen: true}
  steps:
  - save:
      ability: int
      fail:
      - choose:
        - name: dangerous
          steps:
          - damage: 2d8 psychic
          - apply:
              actions: &doubt
              - {name: Study the Phantasm, takes: action, steps: [{check: {rolls: [Investigation], dc: dc, pass: [end_spell]}}]}
              triggers:
              - {at: [source_turn_start], when: {circumstance: it is within 5 ft of the phantasm}, steps: [{damage: 2d8 psychic}]}
        - {name: harmless, steps: [{apply: {actions: *doubt}}]}
      pass: [end_spell]

- name: Prayer of Healing
  from_2014: true
  school: abjuration
  classes: [cleric, paladin]
  about: A long prayer that rests and mends those who stay near, once between their long rests.
  target: {range: 30, count: 5, or_self: true, only: {not: {under: Prayed For}}}
  steps:
  - short_rest
  - heal: (2+up)d8
  - apply: {name: Prayed For, quiet: true, lasts: forever, until: [long_rest]}

- name: Protection from Poison
  from_2014: true
  about: Purges poison, and guards against more.
  steps:
  - cure: {conditions: [poisoned]}
  - apply:
      modifiers:
      - resists: [poison]
      - if: {test: {inflicts: [poisoned]}, then: [{advantage: [save]}]}

- name: Ray of Enfeeblement
  from_2014: true
  steps:
  - save:
      ability: con
      fail:
      - apply:
          repeat: con
          modifiers:
          - disadvantage: [str check, str save]
          - if: {test: {using: str}, then: [{disadvantage: [attack]}]}
          - damage: -1d8
      pass:
      - apply: {until: [used, source_turn_start], modifiers: [{disadvantage: [attack]}]}

- name: Rope Trick
  from_2014: true

- name: Scorching Ray
  from_2014: true

- name: See Invisibility
  from_2014: true

- name: Shatter
  from_2014: true
  classes: [bard, sorcerer, wizard]
  steps:
  - save: {ability: con, disadvantage: {type: [construct]}, half: true, fail: [{damage: (3+up)d8 thunder}]}

- name: Shining Smite
  level: 2
  school: transmutation
  time: 1 bonus action
  range: Self
  components: V
  duration: Up to 1 minute
  concentration: true
  classes: [paladin]
  lasts: 1 minute
  about: A blow that has just landed leaves its victim aglow, and easy to hit.
  target: {count: 1}
  reactions:
  - {at: [hit], when: {all: [weapon, {not: {property: ranged}}]}, cost: [bonus_action, slot]}
  steps:
  - damage: (2+up)d6 radiant
  - apply: {modifiers: [{light: [5, 5]}, {advantage: [attacked]}, {suspends: [invisible]}]}

- name: Silence
  from_2014: true

- name: Spider Climb
  from_2014: true
  target: {reach: 5, count: 1+up, or_self: true}

- name: Spike Growth
  from_2014: true
  about: >-
    Hidden thorns cover the ground. One who did not see it cast spots them only by a Search, with Perception or Survival
    against the caster's DC.

- name: Spiritual Weapon
  from_2014: true
  duration: Up to 1 minute
  concentration: true
  steps:
  - &spiritual_weapon
    attack: {melee: true, hit: [{damage: (1+up)d8+mod force}]}
  again:
    # As far as it can have drifted.
    target: {range: 260, ignores_cover: true}
    steps: [*spiritual_weapon, {note: "It moves 20 ft at most. If this target is farther from it, undo."}]

- name: Suggestion
  from_2014: true
  about: >-
    One who understands the caster follows a proposal of up to 25 words until it is done. It must seem possible, and not
    plainly hurt that creature or its friends.
  target: {range: 30, seen: true, only: {not: {condition: deafened}}}
  steps:
  - save:
      ability: wis
      fail:
      - apply:
          conditions: [charmed]
          note: It does its best to carry out the suggestion.
          triggers: [{at: [damaged], when: {other: ally}, steps: [end]}]

- name: Warding Bond
  from_2014: true
  classes: [cleric, paladin]
  sole: true

- name: Web
  from_2014: true
  steps:
  - zone:
      movement_cost: 2
      triggers:
      - at: [enter, turn_start]
        once_per_turn: true
        when: {not: {all: [{condition: restrained}, {under_own: Web}]}}
        steps:
        - save:
            ability: dex
            fail: [{apply: {conditions: [restrained], until: [leaves_zone], escape: {rolls: [Athletics]}}}]
      - name: Burning Web
        at: [turn_start]
        when: {circumstance: the webs around it are on fire}
        steps: [{damage: 2d4 fire}]

- name: Zone of Truth
  from_2014: true
