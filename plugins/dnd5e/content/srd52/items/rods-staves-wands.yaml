- name: Immovable Rod
  from_2014: true
  about: An action on its button fixes it where it is, even in the air, or frees it. It bears 8,000 lb, and a DC 30 Athletics
    check shifts it 10 ft.

- name: Rod of Alertness
  from_2014: true
  features:
  - modifiers: [{advantage: [Perception, initiative]}]
    takes: action
    casts: [{name: Detect Evil and Good}, {name: Detect Magic}, {name: Detect Poison and Disease}, {name: See Invisibility}]
  - name: "Rod of Alertness: Protective Aura"
    about: Planted in the ground, it is bright for 60 ft and dim for 60 more. Friends in the bright light know where invisible
      creatures in it are. An action pulls it up.
    takes: action
    uses: 1
    regains: 1
    target: {range: 0, area: {shape: sphere, feet: 60}, side: allies, or_self: true}
    steps: [{zone: {side: allies, lasts: 10 minutes, modifiers: [{armor: 1}, {bonus: [[save], 1]}]}}]

- name: Rod of Lordly Might
  from_2014: true
  features:
  - modifiers:
    - if:
        test: {all: [this_weapon, {under: Rod as Flame Tongue}]}
        then: [{weapon_dice: 1d8}, {damage_type: slashing}, {bonus: [[attack], -3]}, {damage: -3}]
    - if:
        test: {all: [this_weapon, {under: Rod as Battleaxe}]}
        then: [{weapon_dice: 1d8}, {damage_type: slashing}, {if: {test: two_handed, then: [{weapon_dice: 1d10}]}}]
    - if:
        test: {all: [this_weapon, {under: Rod as Spear}]}
        then: [{damage_type: piercing}, {if: {test: two_handed, then: [{weapon_dice: 1d8}]}}]
    triggers: [{at: [hit], when: {all: [this_weapon, {under: Rod as Flame Tongue}]}, steps: [{damage: 2d6 fire}]}]
  - name: "Rod of Lordly Might: Button"
    left: As a sword, axe or spear it has that weapon's mastery property, and not the mace's.
    takes: bonus action
    steps:
    - cure: {named: [Rod as Flame Tongue, Rod as Battleaxe, Rod as Spear, Rod as Pole, Rod as Ram]}
    - choose:
      - {name: flame tongue, steps: [{apply: {name: Rod as Flame Tongue}}]}
      - {name: battleaxe, steps: [{apply: {name: Rod as Battleaxe}}]}
      - name: spear
        steps:
        - apply:
            name: Rod as Spear
            actions:
            - name: Thrown Rod
              takes: attack
              target: {range: 20, long: 60}
              properties: [thrown, magical]
              steps: [{attack: {bonus: str+prof+3, hit: [{damage: 1d6+str+3 piercing}]}}]
      - name: climbing pole
        steps: [{apply: {name: Rod as Pole, note: "It is a ladder up to 50 ft long, which bites into stone and bears 4,000 lb."}}]
      - name: battering ram
        steps:
        - apply:
            name: Rod as Ram
            modifiers: [{if: {test: {circumstance: the check is to break through a barrier}, then: [{bonus: [[Athletics], 10]}]}}]
      - {name: mace, steps: [{note: "It is a mace again. It shows north, and about how far above or below ground it is."}]}
  - name: "Rod of Lordly Might: Drain Life"
    magical: true
    uses: 1
    regains: 1
    triggers:
    - at: [after_hit]
      when: &with_the_rod {all: [melee, this_weapon]}
      optional: true
      cost: [use]
      steps: [{save: {ability: con, dc: 17, fail: [{damage: 4d6 necrotic}, {to: [source, [{heal: damage/2}]]}]}}]
  - name: "Rod of Lordly Might: Paralyze"
    magical: true
    uses: 1
    regains: 1
    triggers:
    - at: [after_hit]
      when: *with_the_rod
      optional: true
      cost: [use]
      steps: [{save: {ability: con, dc: 17, fail: [{apply: {conditions: [paralyzed], lasts: 1 minute, repeat: con}}]}}]
  - name: "Rod of Lordly Might: Terrify"
    magical: true
    takes: action
    uses: 1
    regains: 1
    target: {area: {shape: aura, feet: 30}}
    steps: [{save: {ability: wis, dc: 17, fail: [{apply: {conditions: [frightened], lasts: 1 minute, repeat: wis}}]}}]

- name: Rod of Resurrection
  type: rod
  rarity: legendary
  attunement: [anyone]
  about: It mends the living and calls back the dead.
  features:
  - uses: 5
    regains: 1
    casts: [{name: Heal}, {name: Resurrection, spends: 5}]
    emptied: &breaks [{table: {roll: 1d20, rows: [[1, [ruin]], [20, [&holds {note: It keeps its magic.}]]]}}]

- name: Staff of Charming
  from_2014: true
  features:
  - takes: action
    uses: 10
    regains: 1d8+2
    casts: [{name: Charm Person}, {name: Command}, {name: Comprehend Languages}]
    emptied: *breaks
    triggers:
    - name: Turn Enchantment
      at: [saved]
      when: {all: [&enchanted {all: [{school: [enchantment]}, {not: area}, {not: several_targets}]}, {not: {failed_by: 1}}]}
      cost: [reaction, use]
      steps: [{interrupt: {reflect: bearer}}]
  - name: "Staff of Charming: Shake Off"
    uses: 1
    regains: 1
    triggers:
    - {at: [would_fail], when: {all: [{roll: [save]}, *enchanted]}, optional: true, cost: [use], steps: [{interrupt: succeed}]}

- name: Staff of Healing
  from_2014: true
  features:
  - uses: 10
    regains: 1d6+4
    casts: [{name: Cure Wounds, up_to: 4}, {name: Lesser Restoration, spends: 2}, {name: Mass Cure Wounds, spends: 5}]
    emptied: *breaks

- name: Staff of Power
  from_2014: true
  features:
  - modifiers:
    - armor: 2
    - bonus: [[save], 2]
    - &sure_spells {if: {test: spell, then: [{bonus: [[attack], 2]}]}}
    takes: action
    uses: 20
    regains: 2d8+4
    casts:
    - {name: Cone of Cold, spends: 5}
    - {name: Fireball, slot: 5, spends: 5}
    - {name: Globe of Invulnerability, spends: 6}
    - {name: Hold Monster, spends: 5}
    - {name: Levitate, spends: 2}
    - {name: Lightning Bolt, slot: 5, spends: 5}
    - {name: Magic Missile}
    - {name: Ray of Enfeeblement}
    - {name: Wall of Force, spends: 5}
    emptied: [{table: {roll: 1d20, rows: [[1, [{become: Quarterstaff +2}]], [19, [*holds]], [20, [{regain: 1d8+2}]]]}}]
  - name: "Staff of Power: Retributive Strike"
    magical: true
    takes: action
    shares: Staff of Power
    spends: 0
    steps:
    - burst:
        target: {area: {shape: aura, feet: 30}}
        steps: [{save: {ability: dex, dc: 17, half: true, fail: [{damage: 4*charges force}]}}]
    - table:
        roll: 1d100
        rows: [[50, &flung [{note: Its holder is flung to a random plane.}, depart]], [100, [{damage: 16*charges force}]]]
    - ruin

- name: Staff of Swarming Insects
  from_2014: true
  features:
  - takes: action
    uses: 10
    regains: 1d6+4
    casts: [{name: Giant Insect, spends: 4}, {name: Insect Plague, spends: 5}]
    emptied: *breaks
  - name: "Staff of Swarming Insects: Cloud"
    about: Harmless insects fill the air, until a strong wind scatters them.
    takes: action
    shares: Staff of Swarming Insects
    steps: [{zone: {area: {shape: aura, feet: 30}, obscures: fog, clear_to_source: true, lasts: 10 minutes}}]

- name: Staff of the Magi
  from_2014: true
  features:
  - modifiers: [*sure_spells, {if: {test: spell, then: [{advantage: [save]}]}}]
    triggers:
    - name: Spell Absorption
      at: [targeted]
      when: {all: [spell, {not: area}, {not: several_targets}, {other: {not: ally}}]}
      cost: [reaction]
      steps:
      - interrupt: negate
      - if:
          test: {at_most: [spell_level, spent]}
          then: [{regain: spell_level}]
          else: [{use: "Staff of the Magi: Retributive Strike"}]
    uses: 50
    regains: 4d6+2
    casts:
    - {name: Conjure Elemental, spends: 7}
    - {name: Dispel Magic, spends: 3}
    - {name: Fireball, slot: 7, spends: 7}
    - {name: Flaming Sphere, spends: 2}
    - {name: Ice Storm, spends: 4}
    - {name: Invisibility, spends: 2}
    - {name: Knock, spends: 2}
    - {name: Lightning Bolt, slot: 7, spends: 7}
    - {name: Passwall, spends: 5}
    - {name: Plane Shift, spends: 7}
    - {name: Telekinesis, spends: 5}
    - {name: Wall of Fire, spends: 4}
    - {name: Web, spends: 2}
    - {name: Arcane Lock, spends: 0}
    - {name: Detect Magic, spends: 0}
    - {name: Enlarge/Reduce, spends: 0}
    - {name: Light, spends: 0}
    - {name: Mage Hand, spends: 0}
    - {name: Protection from Evil and Good, spends: 0}
    emptied: [{table: {roll: 1d20, rows: [[19, [*holds]], [20, [{regain: 1d12+1}]]]}}]
  - name: "Staff of the Magi: Retributive Strike"
    magical: true
    takes: action
    shares: Staff of the Magi
    spends: 0
    steps:
    - burst:
        target: {area: {shape: aura, feet: 30}}
        steps: [{save: {ability: dex, dc: 17, half: true, fail: [{damage: 6*charges force}]}}]
    - table: {roll: 1d100, rows: [[50, *flung], [100, [{damage: 16*charges force}]]]}
    - ruin

- name: Staff of the Python
  from_2014: true
  attunement: [anyone]
  base: Quarterstaff
  about: Thrown up to 10 ft, it is a snake that obeys its owner's thoughts within 60 ft. It is fully mended as a staff again.
  features:
  - name: "Staff of the Python: Snake"
    takes: action
    needs: {not: {any: [{under: Python Loosed}, {under: Python Spent}]}}
    left: If the snake drops to 0 hit points the staff shatters. Take it off the sheet.
    steps:
    - apply: {name: Python Loosed, lasts: forever}
    - summon:
        from: {default: Giant Constrictor Snake, names: [Giant Constrictor Snake]}
        limits: [{count: 1}]
        follows: true
        lasts: forever
        effect:
          triggers:
          - {at: [ends], to: source, steps: [{cure: {named: [Python Loosed]}}, {apply: {name: Python Spent, lasts: 1 hour}}]}
  - name: "Staff of the Python: Revert"
    about: Use this on the snake.
    takes: bonus action
    needs: {under: Python Loosed}
    target: {ignores_cover: true, only: {stat_block: [Giant Constrictor Snake]}}
    steps: [{cure: {named: ["Staff of the Python: Snake"]}}]

- name: Staff of the Woodlands
  from_2014: true
  features:
  - modifiers: [*sure_spells]
    uses: 6
    regains: 1d6
    casts:
    - {name: Animal Friendship}
    - {name: Awaken, spends: 5}
    - {name: Barkskin, spends: 2}
    - {name: Locate Animals or Plants, spends: 2}
    - {name: Speak with Animals}
    - {name: Speak with Plants, spends: 3}
    - {name: Wall of Thorns, spends: 6}
    - {name: Pass without Trace, spends: 2}
    emptied: [{table: {roll: 1d20, rows: [[1, [{become: Quarterstaff}]], [20, [*holds]]]}}]
  - name: "Staff of the Woodlands: Tree"
    takes: action
    shares: Staff of the Woodlands
    steps: [{note: "Set in the earth it is a tree 60 ft high and 40 ft across, until a touch and an action undo that."}]

- name: Staff of Thunder and Lightning
  from_2014: true
  features:
  - name: Lightning Blow
    magical: true
    uses: 1
    regains: 1
    triggers:
    - at: [hit]
      when: &with_the_staff {all: [melee, this_weapon]}
      optional: true
      cost: [use]
      steps: [{damage: 2d6 lightning}]
  - name: Thunder Blow
    magical: true
    uses: 1
    regains: 1
    triggers:
    - at: [hit]
      when: *with_the_staff
      optional: true
      cost: [use]
      steps: [&stun {save: {ability: con, dc: 17, fail: [{apply: {conditions: [stunned], until: [source_turn_end]}}]}}]
  - name: "Staff of Thunder and Lightning: Bolt"
    magical: true
    takes: action
    uses: 1
    regains: 1
    target: {area: {shape: line, feet: 120}}
    steps: [{save: {ability: dex, dc: 17, half: true, fail: [{damage: 9d6 lightning}]}}]
  - name: "Staff of Thunder and Lightning: Thunderclap"
    magical: true
    takes: action
    uses: 1
    regains: 1
    target: {area: {shape: aura, feet: 60}}
    steps:
    - save: {ability: con, dc: 17, half: true, fail: [{damage: 2d6 thunder}, {apply: {conditions: [deafened], lasts: 1 minute}}]}
  - name: Thunder and Lightning
    magical: true
    uses: 1
    regains: 1
    triggers:
    - at: [after_hit]
      when: *with_the_staff
      cost: [bonus_action, use]
      steps: [{damage: 2d6 lightning}, *stun]

- name: Wand of Binding
  from_2014: true
  attunement: [anyone]
  about: It holds others fast.
  features:
  - takes: action
    uses: 7
    regains: 1d6+1
    dc: 17
    casts: [{name: Hold Monster, spends: 5}, {name: Hold Person, spends: 2}]
    emptied: *breaks

- name: Wand of Fear
  from_2014: true
  features:
  - takes: action
    uses: 7
    regains: 1d6+1
    dc: 15
    casts: [{name: Command, choices: [flee, grovel]}, {name: Fear, spends: 3, area: {shape: cone, feet: 60}}]
    emptied: *breaks

- name: Wand of Fireballs
  from_2014: true
  features: [{takes: action, uses: 7, regains: 1d6+1, dc: 15, casts: [{name: Fireball, up_to: 5}], emptied: *breaks}]

- name: Wand of Lightning Bolts
  from_2014: true
  features: [{takes: action, uses: 7, regains: 1d6+1, dc: 15, casts: [{name: Lightning Bolt, up_to: 5}], emptied: *breaks}]

- name: Wand of Magic Missiles
  from_2014: true
  features: [{takes: action, uses: 7, regains: 1d6+1, casts: [{name: Magic Missile, up_to: 3}], emptied: *breaks}]

- name: Wand of Secrets
  from_2014: true
  features:
  - takes: action
    uses: 3
    regains: 1d3
    steps: [{note: "It points to the nearest trap or secret door within 60 ft, if there is one."}]

- name: Wand of Web
  from_2014: true
  features: [{takes: action, uses: 7, regains: 1d6+1, dc: 13, casts: [{name: Web}], emptied: *breaks}]

- name: Wand of Wonder
  from_2014: true
  attunement: [anyone]
  features:
  - magical: true
    takes: action
    uses: 7
    regains: 1d6+1
    dc: 15
    about: Name the creature that is nearest to the chosen point. Without a map an area falls on that one alone, and force_save
      serves for anyone else in it.
    target: {range: 120}
    steps:
    - table:
        roll: 1d100
        rows:
        - - 20
          - - table:
                roll: 1d10
                rows:
                - [2, [{at_target: {steps: [{cast_with: {name: Darkness, range: 120}}]}}]]
                - [4, [{at_target: {steps: [{cast_with: {name: Faerie Fire, range: 120}}]}}]]
                - [6, [{at_target: {steps: [{cast: Fireball}]}}]]
                - [8, [{at_target: {steps: [{cast: Slow}]}}]]
                - [10, [{at_target: {steps: [{cast_with: {name: Stinking Cloud, range: 120}}]}}]]
        - [25, [{to: [source, [{apply: {name: Awestruck, conditions: [stunned], until: [turn_start]}}]]}]]
        - [30, [{at_target: {steps: [{cast: Gust of Wind}]}}]]
        - [35, [{to: [source, [{damage: 1d6 psychic}]]}]]
        - [40, [{note: A downpour lightly obscures 60 ft around the point for a minute.}]]
        - - 45
          - - note: Huge butterflies fill the air.
            - at_target:
                target: {range: 120, area: {shape: sphere, feet: 30}}
                steps: [{zone: {obscures: fog, lasts: 10 minutes}}]
        - [50, [{at_target: {steps: [{cast: Lightning Bolt}]}}]]
        - [55, [{cast_with: {name: Enlarge/Reduce, range: 120, choices: [enlarge]}}]]
        - - 60
          - - note: The animal is wild, and does as its nature bids.
            - at_target:
                steps:
                - table:
                    roll: 1d4
                    rows:
                    - [1, [{summon: {from: {default: Rhinoceros}, limits: [{count: 1}], lasts: 1 hour, as_foes: true}}]]
                    - [2, [{summon: {from: {default: Elephant}, limits: [{count: 1}], lasts: 1 hour, as_foes: true}}]]
                    - [4, [{summon: {from: {default: Rat}, limits: [{count: 1}], lasts: 1 hour, as_foes: true}}]]
        - [64, [{note: "Grass springs up for 60 ft around the point, or grows ten times as high for a minute."}]]
        - [68, [{note: "A loose object within 120 ft of the point, up to 10 ft across, slips into the Ethereal Plane."}]]
        - [72, [{cast_with: {name: Enlarge/Reduce, on_self: true, choices: [reduce]}}]]
        - [77, [{note: "The target sprouts leaves, which drop after a day."}]]
        - - 82
          - - to:
              - source
              - - burst:
                    target: {area: {shape: aura, feet: 30}}
                    steps: [{save: {ability: con, dc: 15, fail: [{apply: {conditions: [blinded], lasts: 1 minute, repeat: con}}]}}]
        - [87, [{cast_with: {name: Invisibility, on_self: true}}]]
        - - 92
          - - note: Gems of 1 gp each spray from it, ten for each point on the d4.
            - table:
                roll: 1d4
                rows:
                - [1, [{at_target: {target: &spray {area: {shape: line, feet: 30}}, steps: [{damage: 10/caught bludgeoning}]}}]]
                - [2, [{at_target: {target: *spray, steps: [{damage: 20/caught bludgeoning}]}}]]
                - [3, [{at_target: {target: *spray, steps: [{damage: 30/caught bludgeoning}]}}]]
                - [4, [{at_target: {target: *spray, steps: [{damage: 40/caught bludgeoning}]}}]]
        - - 97
          - - table:
                roll: 1d4
                rows:
                - [1, [{cast_with: {name: Polymorph, range: 120, form: Black Bear}}]]
                - [2, [{cast_with: {name: Polymorph, range: 120, form: Giant Wasp}}]]
                - [4, [{cast_with: {name: Polymorph, range: 120, form: Frog}}]]
        - - 100
          - - save:
                ability: con
                dc: 15
                fail:
                - apply:
                    name: Turning to stone
                    conditions: [restrained]
                    triggers:
                    - at: [turn_end]
                      steps:
                      - save:
                          ability: con
                          dc: 15
                          fail: [{apply: {name: Turned to stone, conditions: [petrified], lasts: forever}}]
                      - end
    emptied: *breaks

- {name: Staff of Withering, from_2014: true, attunement: [anyone]}

# These are as in 2014.
- {name: Rod of Absorption, from_2014: true}
- {name: Rod of Rulership, from_2014: true}
- {name: Rod of Security, from_2014: true}
- {name: Staff of Fire, from_2014: true}
- {name: Staff of Frost, from_2014: true}
- {name: Staff of Striking, from_2014: true}
- {name: Wand of Enemy Detection, from_2014: true}
- {name: Wand of Magic Detection, from_2014: true}
- {name: Wand of Paralysis, from_2014: true}
- {name: Wand of Polymorph, from_2014: true}
- {name: Wand of the War Mage +1, from_2014: true}
- {name: Wand of the War Mage +2, from_2014: true}
- {name: Wand of the War Mage +3, from_2014: true}
