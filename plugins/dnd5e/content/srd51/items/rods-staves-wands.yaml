- name: Immovable Rod
  type: rod
  rarity: uncommon
  about: An action on its button fixes it where it is, even in the air, or frees it. It bears 8,000 lb, and a DC 30 STR check shifts it 10 ft.

- name: Rod of Absorption
  type: rod
  rarity: very rare
  attunement: [anyone]
  about: It swallows spells that single out its holder. Its uses are the spell levels that it can still take in, for all time.
  features:
  - uses: 50
    regains: 0
    triggers:
    - at: [targeted]
      when: {all: [spell, {not: area}, {not: several_targets}, {other: {not: ally}}, {at_most: [spell_level, 50-spent]}]}
      cost: [reaction]
      steps: [{spend: spell_level}, {interrupt: negate}]
    left: Note the levels that it now holds. It is found with 1d10.
  - name: "Rod of Absorption: Spell Slot"
    left: Take that many off the levels that the rod holds. The slot can be no higher than its holder's own.
    steps:
    - choose:
      - {name: level 1, steps: [{gain_slot: 1}]}
      - {name: level 2, steps: [{gain_slot: 2}]}
      - {name: level 3, steps: [{gain_slot: 3}]}
      - {name: level 4, steps: [{gain_slot: 4}]}
      - {name: level 5, steps: [{gain_slot: 5}]}

- name: Rod of Alertness
  type: rod
  rarity: very rare
  attunement: [anyone]
  about: A flanged rod that keeps watch for its holder.
  features:
  - modifiers: [{advantage: [Perception, initiative]}]
    takes: action
    casts: [{name: Detect Evil and Good}, {name: Detect Magic}, {name: Detect Poison and Disease}, {name: See Invisibility}]
  - name: "Rod of Alertness: Protective Aura"
    about: Planted in the ground, it is bright for 60 ft and dim for 60 more. Friends in the bright light know where unseen foes in it are. An action pulls it up.
    takes: action
    uses: 1
    regains: 1
    target: {range: 0, area: {shape: sphere, feet: 60}, side: allies, or_self: true}
    steps: [{zone: {side: allies, lasts: 10 minutes, modifiers: [{armor: 1}, {bonus: [[save], 1]}]}}]

- name: Rod of Lordly Might
  type: rod
  rarity: legendary
  attunement: [anyone]
  base: Mace
  bonus: 3
  about: A mace with six buttons, each of which gives it another shape.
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
            modifiers: [{if: {test: {circumstance: the check is to break through a barrier}, then: [{bonus: [[str check], 10]}]}}]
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
      steps: [{save: {ability: str, dc: 17, fail: [{apply: {conditions: [paralyzed], lasts: 1 minute, repeat: str}}]}}]
  - name: "Rod of Lordly Might: Terrify"
    magical: true
    takes: action
    uses: 1
    regains: 1
    target: {area: {shape: aura, feet: 30}}
    steps: [{save: {ability: wis, dc: 17, fail: [{apply: {conditions: [frightened], lasts: 1 minute, repeat: wis}}]}}]

- name: Rod of Rulership
  type: rod
  rarity: rare
  attunement: [anyone]
  about: Those whom it charms take its holder for their rightful leader, until an order goes against their nature.
  features:
  - magical: true
    takes: action
    uses: 1
    regains: 1
    target: {area: {shape: aura, feet: 120}, side: foes}
    steps:
    - save:
        ability: wis
        dc: 15
        fail: [{apply: {conditions: [charmed], lasts: 8 hours, triggers: [{at: [damaged], when: {other: ally}, steps: [end]}]}}]

- name: Rod of Security
  type: rod
  rarity: very rare
  about: It takes up to 200 willing creatures to a paradise of its holder's choosing, where they are fed and do not age. They may stay 200 days, shared among them, and return to where they left.
  features:
  - takes: action
    needs: {not: {under: Rod of Security Spent}}
    steps: [{apply: {name: Rod of Security Spent, lasts: 10 days}}]
    left: Each hour there heals a visitor as one Hit Die would.

- name: Staff of Charming
  type: staff
  rarity: rare
  attunement: [bard, cleric, druid, sorcerer, warlock, wizard]
  base: Quarterstaff
  about: It bends minds, and guards its holder's own.
  features:
  - takes: action
    uses: 10
    regains: 1d8+2
    casts: [{name: Charm Person}, {name: Command}, {name: Comprehend Languages}]
    emptied: &fades [{table: {roll: 1d20, rows: [[1, [{become: Quarterstaff}]], [20, [&holds {note: It keeps its magic.}]]]}}]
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

- name: Staff of Fire
  type: staff
  rarity: very rare
  attunement: [druid, sorcerer, warlock, wizard]
  base: Quarterstaff
  about: A staff that is always warm.
  features:
  - modifiers: [{resists: [fire]}]
    takes: action
    uses: 10
    regains: 1d6+4
    casts: [{name: Burning Hands}, {name: Fireball, spends: 3}, {name: Wall of Fire, spends: 4}]
    emptied: &breaks [{table: {roll: 1d20, rows: [[1, [ruin]], [20, [*holds]]]}}]

- name: Staff of Frost
  type: staff
  rarity: very rare
  attunement: [druid, sorcerer, warlock, wizard]
  base: Quarterstaff
  about: A staff that is always cold.
  features:
  - modifiers: [{resists: [cold]}]
    takes: action
    uses: 10
    regains: 1d6+4
    casts: [{name: Cone of Cold, spends: 5}, {name: Fog Cloud}, {name: Ice Storm, spends: 4}, {name: Wall of Ice, spends: 4}]
    emptied: *breaks

- name: Staff of Healing
  type: staff
  rarity: rare
  attunement: [bard, cleric, druid]
  base: Quarterstaff
  about: A healer's staff.
  features:
  - takes: action
    uses: 10
    regains: 1d6+4
    casts: [{name: Cure Wounds, up_to: 4}, {name: Lesser Restoration, spends: 2}, {name: Mass Cure Wounds, spends: 5}]
    emptied: *breaks

- name: Staff of Power
  type: staff
  rarity: very rare
  attunement: [sorcerer, warlock, wizard]
  base: Quarterstaff
  bonus: 2
  about: A battle mage's staff, which can be broken to loose all that is in it.
  features:
  - modifiers:
    - armor: 2
    - bonus: [[save], 2]
    - &sure_spells {if: {test: spell, then: [{bonus: [[attack], 2]}]}}
    triggers: [{name: Power Strike, at: [hit], when: &in_melee {all: [this_weapon, melee]}, optional: true, cost: [use], steps: [{damage: 1d6 force}]}]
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
        steps:
        - save:
            ability: dex
            dc: 17
            half: true
            fail:
            - if:
                test: {within: 10}
                then: [{damage: 8*charges force}]
                else: [{if: {test: {within: 20}, then: [{damage: 6*charges force}], else: [{damage: 4*charges force}]}}]
    - table: {roll: 1d100, rows: [[50, &flung [{note: Its holder is flung to a random plane.}, depart]], [100, [{damage: 16*charges force}]]]}
    - ruin

- name: Staff of Striking
  type: staff
  rarity: very rare
  attunement: [anyone]
  base: Quarterstaff
  bonus: 3
  about: Up to three charges can go into one blow.
  features:
  - uses: 10
    regains: 1d6+4
    triggers:
    - {name: Forceful Blow, at: [hit], when: *in_melee, optional: true, cost: [use], steps: [{damage: 1d6 force}]}
    - name: Double Blow
      at: [hit]
      when: {all: [*in_melee, {at_most: [spent, 8]}]}
      optional: true
      cost: [use]
      steps: [{spend: 1}, {damage: 2d6 force}]
    - name: Triple Blow
      at: [hit]
      when: {all: [*in_melee, {at_most: [spent, 7]}]}
      optional: true
      cost: [use]
      steps: [{spend: 2}, {damage: 3d6 force}]
    emptied: *fades

- name: Staff of Swarming Insects
  type: staff
  rarity: rare
  attunement: [bard, cleric, druid, sorcerer, warlock, wizard]
  base: Quarterstaff
  about: A staff that hums.
  features:
  - takes: action
    uses: 10
    regains: 1d6+4
    casts: [{name: Giant Insect, spends: 4}, {name: Insect Plague, spends: 5}]
    emptied: *breaks
  - name: "Staff of Swarming Insects: Cloud"
    about: Harmless insects fill the air, until a wind of 10 mph scatters them.
    takes: action
    shares: Staff of Swarming Insects
    steps: [{zone: {area: {shape: aura, feet: 30}, obscures: fog, clear_to_source: true, lasts: 10 minutes}}]

- name: Staff of the Magi
  type: staff
  rarity: legendary
  attunement: [sorcerer, warlock, wizard]
  base: Quarterstaff
  bonus: 2
  about: An archmage's staff, which feeds on spells that single out its holder.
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
    takes: action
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
        steps:
        - save:
            ability: dex
            dc: 17
            half: true
            fail:
            - if:
                test: {within: 10}
                then: [{damage: 8*charges force}]
                else: [{if: {test: {within: 20}, then: [{damage: 6*charges force}], else: [{damage: 4*charges force}]}}]
    - table: {roll: 1d100, rows: [[50, *flung], [100, [{damage: 16*charges force}]]]}
    - ruin

- name: Staff of the Python
  type: staff
  rarity: uncommon
  attunement: [cleric, druid, warlock]
  about: Thrown down, it is a snake that obeys its owner's thoughts within 60 ft. A bonus action makes it a staff again, fully mended, but the snake's death shatters it.
  features:
  - takes: action
    steps: [{summon: {from: {default: Giant Constrictor Snake, names: [Giant Constrictor Snake]}, limits: [{count: 1}]}}]

- name: Staff of the Woodlands
  type: staff
  rarity: rare
  attunement: [druid]
  base: Quarterstaff
  bonus: 2
  about: A staff of living wood.
  features:
  - modifiers: [*sure_spells]
    takes: action
    uses: 10
    regains: 1d6+4
    casts:
    - {name: Animal Friendship}
    - {name: Awaken, spends: 5}
    - {name: Barkskin, spends: 2}
    - {name: Locate Animals or Plants, spends: 2}
    - {name: Speak with Animals}
    - {name: Speak with Plants, spends: 3}
    - {name: Wall of Thorns, spends: 6}
    - {name: Pass Without Trace, spends: 0}
    emptied: *fades
  - name: "Staff of the Woodlands: Tree"
    takes: action
    shares: Staff of the Woodlands
    steps: [{note: "Set in good soil it is a tree 60 ft high and 40 ft across, until a touch and an action undo that."}]

- name: Staff of Thunder and Lightning
  type: staff
  rarity: very rare
  attunement: [anyone]
  base: Quarterstaff
  bonus: 2
  about: A storm in a stick. Its thunder is heard 300 ft away on a blow, and 600 ft as a clap.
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
      steps: [{save: {ability: con, dc: 17, fail: [{apply: {conditions: [stunned], until: [source_turn_end]}}]}}]
  - name: "Staff of Thunder and Lightning: Bolt"
    magical: true
    takes: action
    uses: 1
    regains: 1
    target: &bolt_line {area: {shape: line, feet: 120}}
    steps: &bolt [{save: {ability: dex, dc: 17, half: true, fail: [{damage: 9d6 lightning}]}}]
  - name: "Staff of Thunder and Lightning: Thunderclap"
    magical: true
    takes: action
    uses: 1
    regains: 1
    target: &earshot {area: {shape: aura, feet: 60}}
    steps: &clap
    - save: {ability: con, dc: 17, half: true, fail: [{damage: 2d6 thunder}, {apply: {conditions: [deafened], lasts: 1 minute}}]}
  - name: "Staff of Thunder and Lightning: Both"
    magical: true
    takes: action
    uses: 1
    regains: 1
    steps:
    - apply: {name: Storm's Lightning, until: [this_turn_end], actions: [{name: Storm Bolt, target: *bolt_line, steps: *bolt}]}
    - apply: {name: Storm's Thunder, until: [this_turn_end], actions: [{name: Storm Clap, target: *earshot, steps: *clap}]}
    - note: Now use Storm Bolt and Storm Clap, once each.

- name: Staff of Withering
  type: staff
  rarity: rare
  attunement: [cleric, druid, warlock]
  base: Quarterstaff
  about: Its touch can shrivel flesh.
  features:
  - magical: true
    uses: 3
    regains: 1d3
    triggers:
    - at: [hit]
      when: this_weapon
      optional: true
      cost: [use]
      steps:
      - damage: 2d10 necrotic
      - save:
          ability: con
          dc: 15
          fail: [{apply: {name: Withered, lasts: 1 hour, modifiers: [{disadvantage: [str check, con check, str save, con save]}]}}]

- name: Wand of Binding
  type: wand
  rarity: rare
  attunement: [spellcaster]
  about: It holds others fast, and helps its holder to get loose.
  features:
  - takes: action
    uses: 7
    regains: 1d6+1
    dc: 17
    casts: [{name: Hold Monster, spends: 5}, {name: Hold Person, spends: 2}]
    triggers:
    - name: Assisted Escape
      at: [would_fail]
      when: {all: [{roll: [save]}, {inflicts: [paralyzed, restrained]}]}
      cost: [reaction, use]
      steps: [{interrupt: reroll}]
    - name: Assisted Escape
      at: [would_fail]
      when: {all: [{roll: [check]}, {inflicts: [grappled]}]}
      optional: true
      cost: [use]
      steps: [{interrupt: reroll}]
    emptied: *breaks

- name: Wand of Enemy Detection
  type: wand
  rarity: rare
  attunement: [anyone]
  about: It tugs toward ill will.
  features:
  - takes: action
    uses: 7
    regains: 1d6+1
    steps:
    - apply: {lasts: 1 minute, note: "It knows which way the nearest foe within 60 ft is, however that foe is hidden or disguised."}
    emptied: *breaks

- name: Wand of Fear
  type: wand
  rarity: rare
  attunement: [anyone]
  about: It cows one creature, or routs many.
  features:
  - takes: action
    uses: 7
    regains: 1d6+1
    dc: 15
    casts: [{name: Command, choices: [flee, grovel]}]
    emptied: *breaks
  - name: "Wand of Fear: Cone"
    magical: true
    takes: action
    shares: Wand of Fear
    spends: 2
    target: {area: {shape: cone, feet: 60}}
    steps:
    - save:
        ability: wis
        dc: 15
        fail:
        - apply:
            conditions: [frightened]
            lasts: 1 minute
            repeat: wis
            modifiers: [{cannot: [react, attack, cast]}]
            note: It must Dash away or work itself free, and keep 30 ft off. If it is cornered it may Dodge.

- name: Wand of Fireballs
  type: wand
  rarity: rare
  attunement: [spellcaster]
  about: It smells of soot.
  features: [{takes: action, uses: 7, regains: 1d6+1, dc: 15, casts: [{name: Fireball, up_to: 9}], emptied: *breaks}]

- name: Wand of Lightning Bolts
  type: wand
  rarity: rare
  attunement: [spellcaster]
  about: It makes the hair stand up.
  features: [{takes: action, uses: 7, regains: 1d6+1, dc: 15, casts: [{name: Lightning Bolt, up_to: 9}], emptied: *breaks}]

- name: Wand of Magic Detection
  type: wand
  rarity: uncommon
  about: Anyone can use it to look for magic.
  features: [{takes: action, uses: 3, regains: 1d3, casts: [{name: Detect Magic}]}]

- name: Wand of Magic Missiles
  type: wand
  rarity: uncommon
  about: Anyone can loose its darts.
  features: [{takes: action, uses: 7, regains: 1d6+1, casts: [{name: Magic Missile, up_to: 7}], emptied: *breaks}]

- name: Wand of Paralysis
  type: wand
  rarity: rare
  attunement: [spellcaster]
  about: Its blue ray locks the limbs.
  features:
  - magical: true
    takes: action
    uses: 7
    regains: 1d6+1
    target: {range: 60, seen: true}
    steps: [{save: {ability: con, dc: 15, fail: [{apply: {conditions: [paralyzed], lasts: 1 minute, repeat: con}}]}}]
    emptied: *breaks

- name: Wand of Polymorph
  type: wand
  rarity: very rare
  attunement: [spellcaster]
  about: It makes beasts of people.
  features: [{takes: action, uses: 7, regains: 1d6+1, dc: 15, casts: [{name: Polymorph}], emptied: *breaks}]

- name: Wand of Secrets
  type: wand
  rarity: uncommon
  about: It finds what builders have hidden.
  features:
  - takes: action
    uses: 3
    regains: 1d3
    steps: [{note: "It points to the nearest trap or secret door within 30 ft, if there is one."}]

- name: Wand of the War Mage +1
  type: wand
  rarity: uncommon
  attunement: [spellcaster]
  about: It steadies the aim of spells.
  features: [{modifiers: [{if: {test: spell, then: [{bonus: [[attack], 1]}, {ignores_cover: 2}]}}]}]

- name: Wand of the War Mage +2
  type: wand
  rarity: rare
  attunement: [spellcaster]
  about: It steadies the aim of spells.
  features: [{modifiers: [{if: {test: spell, then: [{bonus: [[attack], 2]}, {ignores_cover: 2}]}}]}]

- name: Wand of the War Mage +3
  type: wand
  rarity: very rare
  attunement: [spellcaster]
  about: It steadies the aim of spells.
  features: [{modifiers: [{if: {test: spell, then: [{bonus: [[attack], 3]}, {ignores_cover: 2}]}}]}]

- name: Wand of Web
  type: wand
  rarity: uncommon
  attunement: [spellcaster]
  about: It is a little sticky.
  features: [{takes: action, uses: 7, regains: 1d6+1, dc: 15, casts: [{name: Web}], emptied: *breaks}]

- name: Wand of Wonder
  type: wand
  rarity: rare
  attunement: [spellcaster]
  about: Nobody knows what it will do next.
  features:
  - magical: true
    takes: action
    uses: 7
    regains: 1d6+1
    dc: 15
    about: Without a map an area falls on the target alone, and force_save serves for anyone else in it.
    target: {range: 120}
    steps:
    - table:
        roll: 1d100
        rows:
        - [5, [{at_target: {steps: [{cast_with: {name: Slow, range: 120}}]}}]]
        - [10, [{at_target: {steps: [{cast_with: {name: Faerie Fire, range: 120}}]}}]]
        - [15, [{to: [source, [{apply: {name: Awestruck, conditions: [stunned], until: [turn_start]}}]]}]]
        - [20, [{at_target: {steps: [{cast: Gust of Wind}]}}]]
        - [25, [{cast_with: {name: Detect Thoughts, range: 120, choices: [surface, probe]}}]]
        - [30, [{at_target: {steps: [{cast_with: {name: Stinking Cloud, range: 120}}]}}]]
        - [33, [{note: A downpour lightly obscures 60 ft around the target for a round.}]]
        - - 36
          - - note: The animal is wild, and does as its nature bids.
            - table:
                roll: 1d4
                rows:
                - [1, [{at_target: {steps: [{summon: {from: {default: Rhinoceros}, limits: [{count: 1}], as_foes: true}}]}}]]
                - [2, [{at_target: {steps: [{summon: {from: {default: Elephant}, limits: [{count: 1}], as_foes: true}}]}}]]
                - [4, [{at_target: {steps: [{summon: {from: {default: Rat}, limits: [{count: 1}], as_foes: true}}]}}]]
        - [46, [{at_target: {steps: [{cast: Lightning Bolt}]}}]]
        - - 49
          - - note: Huge butterflies fill the air.
            - at_target: {target: {range: 120, area: {shape: sphere, feet: 30}}, steps: [{zone: {obscures: fog, lasts: 10 minutes}}]}
        - [53, [{cast_with: {name: Enlarge/Reduce, range: 120, choices: [enlarge]}}]]
        - [58, [{at_target: {steps: [{cast_with: {name: Darkness, range: 120}}]}}]]
        - [62, [{note: "Grass springs up for 60 ft around the target, or grows ten times as high for a minute."}]]
        - [65, [{note: "A loose object near the target, up to 10 ft across, slips into the Ethereal Plane."}]]
        - [69, [{cast_with: {name: Enlarge/Reduce, on_self: true, choices: [reduce]}}]]
        - [79, [{at_target: {steps: [{cast_with: {name: Fireball, range: 120}}]}}]]
        - [84, [{cast_with: {name: Invisibility, on_self: true}}]]
        - [87, [{note: "The target sprouts leaves, which drop after a day."}]]
        - - 90
          - - note: Gems of 1 gp each spray from it, ten for each point on the d4.
            - table:
                roll: 1d4
                rows:
                - [1, [{at_target: {target: &spray {area: {shape: line, feet: 30}}, steps: [{damage: 10/caught bludgeoning}]}}]]
                - [2, [{at_target: {target: *spray, steps: [{damage: 20/caught bludgeoning}]}}]]
                - [3, [{at_target: {target: *spray, steps: [{damage: 30/caught bludgeoning}]}}]]
                - [4, [{at_target: {target: *spray, steps: [{damage: 40/caught bludgeoning}]}}]]
        - - 95
          - - to:
              - source
              - - burst:
                    target: {area: {shape: sphere, feet: 30}}
                    steps: [{save: {ability: con, dc: 15, fail: [{apply: {conditions: [blinded], lasts: 1 minute, repeat: con}}]}}]
        - [97, [{note: The target turns blue for 1d10 days.}]]
        - - 100
          - - save:
                ability: con
                dc: 15
                fail:
                - if:
                    test: {failed_by: 5}
                    then: [&stone {apply: {name: Turned to stone, conditions: [petrified], lasts: forever}}]
                    else:
                    - apply:
                        name: Turning to stone
                        conditions: [restrained]
                        triggers: [{at: [turn_end], steps: [{save: {ability: con, dc: 15, fail: [*stone]}}, end]}]
    emptied: *breaks
