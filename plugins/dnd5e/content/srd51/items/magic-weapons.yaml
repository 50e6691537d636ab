# A weapon's own name is its attack, so what is done with it by hand has another name, and leaves an effect that the
# weapon's triggers look for.
# Dice that a weapon adds on a 20 are dealt after the hit, so that the critical hit does not double them.

- name: Ammunition +1
  type: magic weapon
  rarity: uncommon
  bonus: 1
  about: One magic arrow, bolt, bullet or needle, which adds 1 to its attack and damage. It is an ordinary one after it hits.

- name: Ammunition +2
  type: magic weapon
  rarity: rare
  bonus: 2
  about: One magic arrow, bolt, bullet or needle, which adds 2 to its attack and damage. It is an ordinary one after it hits.

- name: Ammunition +3
  type: magic weapon
  rarity: very rare
  bonus: 3
  about: One magic arrow, bolt, bullet or needle, which adds 3 to its attack and damage. It is an ordinary one after it hits.

- name: Arrow of Slaying
  type: magic weapon
  rarity: very rare
  about: It is made to kill one kind of creature. Using it by its name applies its magic to a creature that it has hit already.
  shot:
    triggers:
    - at: [hit]
      when: {circumstance: the target is of the kind that it slays}
      steps: &slaying [{save: {ability: con, dc: 17, half: true, fail: [{damage: 6d10 piercing}]}}]
  consumed: {target: {range: 600, ignores_cover: true}, steps: *slaying}

- name: Berserker Axe
  type: magic weapon
  rarity: rare
  attunement: [anyone]
  base: Greataxe
  bonus: 1
  about: A cursed axe that its owner will not let out of reach.
  features:
  - magical: true
    works: while attuned
    modifiers:
    - max_hp: level
    - if: {test: {all: [weapon, {not: this_weapon}, {not: {property: unarmed}}]}, then: [{disadvantage: [attack]}]}
    triggers:
    - at: [damaged]
      when: {all: [{other: {not: ally}}, {not: down}, {not: {under: Berserk}}]}
      steps:
      - save:
          ability: wis
          dc: 15
          fail:
          - apply:
              name: Berserk
              note: Each action goes to attacking the nearest creature with the axe, friend or foe.
              triggers:
              - {name: Calm Down, at: [turn_start], when: {circumstance: it sees and hears nobody within 60 ft}, steps: [end]}

- name: Dagger of Venom
  type: magic weapon
  rarity: rare
  base: Dagger
  bonus: 1
  about: Its blade can sweat black poison.
  features:
  - magical: true
    triggers:
    - at: [hit]
      when: {all: [this_weapon, {under: Envenomed Blade}]}
      steps:
      - save:
          ability: con
          dc: 15
          fail: [{damage: 2d10 poison}, {apply: {name: Black Venom, kind: poison, conditions: [poisoned], lasts: 1 minute}}]
      - to: [source, [{cure: {named: [Envenomed Blade]}}]]
  - name: "Dagger of Venom: Coat"
    takes: action
    uses: 1
    regains: 1
    steps: [{apply: {name: Envenomed Blade, lasts: 1 minute, note: Its next hit with the dagger carries the poison.}}]

- name: Dancing Sword
  type: magic weapon
  rarity: very rare
  attunement: [anyone]
  base: Longsword
  about: A sword that fights from the air. It flies up to 30 ft before each attack. After its fourth attack it flies back, and it drops if its owner is over 30 ft from it.
  features:
  - name: "Dancing Sword: Dance"
    takes: bonus action
    target: {range: 35, ignores_cover: true}
    steps: [{strike_with_item: 35}]

- name: Defender
  type: magic weapon
  rarity: legendary
  attunement: [anyone]
  base: Longsword
  bonus: 3
  about: Before the turn's first attack, its wielder may turn some of its bonus to guarding.
  features:
  - modifiers:
    - if:
        test: {under: Guard +1}
        then: [{armor: 1}, {if: {test: this_weapon, then: [{bonus: [[attack], -1]}, {damage: -1}]}}]
    - if:
        test: {under: Guard +2}
        then: [{armor: 2}, {if: {test: this_weapon, then: [{bonus: [[attack], -2]}, {damage: -2}]}}]
    - if:
        test: {under: Guard +3}
        then: [{armor: 3}, {if: {test: this_weapon, then: [{bonus: [[attack], -3]}, {damage: -3}]}}]
  - name: "Defender: Guard"
    needs: {not: {any: [{under: Guard +1}, {under: Guard +2}, {under: Guard +3}]}}
    steps:
    - choose:
      - {name: 3 to AC, steps: [{apply: {name: Guard +3, until: [turn_start]}}]}
      - {name: 2 to AC, steps: [{apply: {name: Guard +2, until: [turn_start]}}]}
      - {name: 1 to AC, steps: [{apply: {name: Guard +1, until: [turn_start]}}]}

- name: Dragon Slayer
  type: magic weapon
  rarity: rare
  base: Longsword
  bonus: 1
  about: A sword forged against dragons, wyverns and all their kin.
  features:
  - triggers: [{at: [hit], when: {all: [this_weapon, {other: {type: [dragon]}}]}, steps: [{damage: 3d6}]}]

- name: Dwarven Thrower
  type: magic weapon
  rarity: very rare
  attunement: [dwarf]
  base: Warhammer
  bonus: 3
  weapon: {damage: [1d8 bludgeoning], two_handed: 1d10, range: 20, long: 60, properties: [thrown, versatile]}
  about: A hammer that is back in the hand straight after each throw.
  features:
  - triggers:
    - at: [hit]
      when: {all: [this_weapon, ranged]}
      steps: [{if: {test: {type: [giant]}, then: [{damage: 2d8}], else: [{damage: 1d8}]}}]

- name: Flame Tongue
  type: magic weapon
  rarity: rare
  attunement: [anyone]
  base: Longsword
  about: A word sets it alight, with bright light for 40 ft and dim for 40 more. Sheathing or dropping it puts it out.
  features:
  - triggers: [{at: [hit], when: {all: [this_weapon, {under: Blade Alight}]}, steps: [{damage: 2d6 fire}]}]
  - name: "Flame Tongue: Ignite"
    takes: bonus action
    steps:
    - apply:
        name: Blade Alight
        until: [unconscious, short_rest]
        actions: [{name: Put Out the Blade, takes: bonus action, steps: [end]}]

- name: Frost Brand
  type: magic weapon
  rarity: very rare
  attunement: [anyone]
  base: Longsword
  about: In a frost it gives bright light for 10 ft and dim for 10 more. Once an hour, drawing it can put out all ordinary fires within 30 ft.
  features:
  - modifiers: [{resists: [fire]}]
    triggers: [{at: [hit], when: this_weapon, steps: [{damage: 1d6 cold}]}]

- name: Giant Slayer
  type: magic weapon
  rarity: rare
  base: Battleaxe
  bonus: 1
  about: An axe or a sword that brings down giants, trolls and ettins.
  features:
  - magical: true
    triggers:
    - at: [hit]
      when: {all: [this_weapon, {other: {type: [giant]}}]}
      steps: [{damage: 2d6}, {save: {ability: str, dc: 15, fail: [{apply: {conditions: [prone]}}]}}]

- name: Hammer of Thunderbolts
  type: magic weapon
  rarity: legendary
  attunement: [anyone]
  base: Maul
  bonus: 1
  weapon: {damage: [2d6 bludgeoning], range: 20, long: 60, properties: [heavy, two-handed, thrown]}
  about: A giant's bane, which attunes only to one who wears a belt of giant strength and gauntlets of ogre power. Each throw takes a charge, and its thunder carries 300 ft.
  left: Only one who wears a belt of giant strength and gauntlets of ogre power may be attuned, and its STR +4 counts only while
    it is held. Its +1 needs no attunement, so add that for a wielder who is not attuned.
  features:
  - magical: true
    beside: [[Belt of Giant Strength], [Gauntlets of Ogre Power]]
    left: It cannot be thrown without a charge.
    uses: 5
    regains: 1d4+1
    modifiers: [{score: [str, 4]}]
    triggers:
    - at: [after_hit]
      when: {all: [this_weapon, twenty, {other: {type: [giant]}}]}
      steps: [{save: {ability: con, dc: 17, fail: [kill]}}]
    - name: Hammer's Thunderclap
      at: [after_hit]
      when: {all: [this_weapon, ranged]}
      cost: [use]
      steps:
      - &thunderstruck {save: {ability: con, dc: 17, fail: [{apply: {conditions: [stunned], until: [source_turn_end]}}]}}
      - burst: {target: {area: {shape: aura, feet: 30}}, steps: [*thunderstruck]}
    - {at: [miss], when: {all: [this_weapon, ranged]}, cost: [use], steps: [{note: The throw has taken its charge.}]}

- name: Holy Avenger
  type: magic weapon
  rarity: legendary
  attunement: [paladin]
  base: Longsword
  bonus: 3
  about: A paladin's sword, which wards those who stand near it while it is drawn.
  features:
  - triggers: [{at: [hit], when: {all: [this_weapon, {other: {type: [fiend, undead]}}]}, steps: [{damage: 2d10 radiant}]}]
    modifiers: &warded [{if: {test: magical, then: [{advantage: [save]}]}}]
    aura: {area: {shape: aura, feet: 10+20*from(17)}, side: allies, modifiers: *warded}

- name: Javelin of Lightning
  type: magic weapon
  rarity: uncommon
  base: Javelin
  about: Thrown with its word, it flies as a bolt of lightning.
  features:
  - magical: true
    triggers:
    - at: [hit]
      when: &as_lightning {all: [this_weapon, {under: Javelin Charged}]}
      steps: [{damage: 4d6 lightning}, {to: [source, [&discharge {cure: {named: [Javelin Charged]}}]]}]
    - {at: [miss], when: *as_lightning, to: bearer, steps: [*discharge]}
  - name: "Javelin of Lightning: Bolt"
    magical: true
    uses: 1
    regains: 1
    steps:
    - apply:
        name: Javelin Charged
        until: [this_turn_end]
        actions:
        - name: Lightning Trail
          target: {area: {shape: line, feet: 120}}
          steps: [{save: {ability: dex, dc: 13, half: true, fail: [{damage: 4d6 lightning}]}}]
    - note: Use Lightning Trail on those between it and its target. Then attack that target with the javelin, thrown.

- name: Luck Blade
  type: magic weapon
  rarity: legendary
  attunement: [anyone]
  base: Longsword
  bonus: 1
  about: A lucky sword, which may hold wishes.
  features:
  - {name: Lucky Blade, works: while attuned, modifiers: [{bonus: [[save], 1]}]}
  - uses: 1
    regains: 1
    triggers: [{at: [would_fail], optional: true, cost: [use], steps: [{interrupt: reroll}]}]
  - name: "Luck Blade: Wishes"
    takes: action
    uses: 3
    regains: 0
    casts: [{name: Wish, once: true}]
    left: It is found with 1d4-1 wishes, and starts here with 3. Spend the difference.

- name: Mace of Disruption
  type: magic weapon
  rarity: rare
  attunement: [anyone]
  base: Mace
  about: In the hand it gives bright light for 20 ft and dim for 20 more.
  features:
  - magical: true
    triggers:
    - {at: [hit], when: {all: [this_weapon, {other: {type: [fiend, undead]}}]}, steps: [{damage: 2d6 radiant}]}
    - at: [after_hit]
      when: {all: [this_weapon, {other: {all: [{type: [fiend, undead]}, {hp_at_most: 25}]}}]}
      steps: [{save: {ability: wis, dc: 15, fail: [kill], pass: [{apply: {conditions: [frightened], until: [source_turn_end]}}]}}]

- name: Mace of Smiting
  type: magic weapon
  rarity: rare
  base: Mace
  bonus: 1
  about: A mace made to break golems and the like.
  features:
  - magical: true
    modifiers:
    - if: {test: {all: [this_weapon, {other: {type: [construct]}}]}, then: [{bonus: [[attack], 2]}, {damage: 2}]}
    triggers:
    - at: [after_hit]
      when: {all: [this_weapon, twenty]}
      steps:
      - if:
          test: {type: [construct]}
          then: [{damage: 4d6 bludgeoning}, {if: {test: {hp_at_most: 25}, then: [kill]}}]
          else: [{damage: 2d6 bludgeoning}]

- name: Mace of Terror
  type: magic weapon
  rarity: rare
  attunement: [anyone]
  base: Mace
  about: It can send out a wave of dread.
  features:
  - name: "Mace of Terror: Wave"
    magical: true
    takes: action
    uses: 3
    regains: 1d3
    target: {area: {shape: aura, feet: 30}, side: foes}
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

- name: Nine Lives Stealer
  type: magic weapon
  rarity: very rare
  attunement: [anyone]
  base: Longsword
  bonus: 2
  about: Its worst wounds can pull the life out of a body. Each life takes a charge.
  features:
  - magical: true
    uses: 9
    regains: 0
    triggers:
    - at: [after_hit]
      when:
        all:
        - all: [this_weapon, critical, {at_most: [spent, 8]}]
        # Its hit points count as they were before the blow.
        - other: {all: [{hp_at_most: 99-damage}, {not: {type: [construct, undead]}}]}
      steps: [{save: {ability: con, dc: 15, fail: [{spend: 1}, kill]}}]
    left: It is found with 1d8+1 charges, and starts here with 9. Spend the difference.

- name: Oathbow
  type: magic weapon
  rarity: very rare
  attunement: [anyone]
  base: Longbow
  about: A bow that whispers in Elvish. Its archer may swear to kill one creature.
  features:
  - name: "Oathbow: Swear"
    uses: 1
    regains: 1
    needs: {not: {under: Oathbound}}
    target: {range: 600}
    steps:
    - apply:
        name: Sworn Enemy
        lasts: 7 days
        triggers: [{at: [drops], to: source, steps: [{cure: {named: [Oathbound]}}]}]
    - to: [source, [{apply: {name: Oathbound, lasts: 7 days}}]]
  - modifiers:
    - if:
        test: &at_sworn_enemy {all: [this_weapon, {other: {under_own: Sworn Enemy}}]}
        then:
        - advantage: [attack]
        - ignores_long_range
        - ignores_cover: 5
    - if:
        test: {all: [weapon, {not: this_weapon}, {not: {property: unarmed}}, {under: Oathbound}]}
        then: [{disadvantage: [attack]}]
    triggers: [{at: [hit], when: *at_sworn_enemy, steps: [{damage: 3d6 piercing}]}]

- name: Scimitar of Speed
  type: magic weapon
  rarity: very rare
  attunement: [anyone]
  base: Scimitar
  bonus: 2
  about: It is quick enough for one more attack in each of its wielder's turns.
  features: [{name: "Scimitar of Speed: Quick Cut", takes: bonus action, target: {reach: 5}, steps: [{strike_with_item: 5}]}]

- name: Sun Blade
  type: magic weapon
  rarity: rare
  attunement: [anyone]
  base: Longsword
  bonus: 2
  weapon: {damage: [1d8 radiant], two_handed: 1d10, properties: [finesse, versatile], like: Shortsword}
  about: Training with shortswords serves for it. It is a hilt from which a bonus action draws a blade of sunlight. It is bright for 15 ft and dim for 15 more, and an action moves both by 5 ft, between 10 and 30.
  features:
  - triggers: [{at: [hit], when: {all: [this_weapon, {other: {type: [undead]}}]}, steps: [{damage: 1d8 radiant}]}]

- name: Sword of Life Stealing
  type: magic weapon
  rarity: rare
  attunement: [anyone]
  base: Longsword
  about: Its best blows feed its wielder.
  features:
  - magical: true
    triggers:
    - at: [after_hit]
      when: {all: [this_weapon, twenty, {other: {not: {type: [construct, undead]}}}]}
      steps:
      - if:
          test: dead
          then: [{to: [source, [{temporary: 3d6}]]}]
          else: [{damage: 3d6 necrotic}, {to: [source, [{temporary: damage}]]}]

- name: Sword of Sharpness
  type: magic weapon
  rarity: very rare
  attunement: [anyone]
  base: Longsword
  about: A slashing sword that can take off a limb. A word makes it give bright light for 10 ft and dim for 10 more.
  features:
  - magical: true
    modifiers: [{if: {test: {all: [this_weapon, {other: {type: [object]}}]}, then: [damage_maximized]}}]
    triggers:
    - at: [after_hit]
      when: {all: [this_weapon, twenty]}
      steps:
      - damage: 4d6 slashing
      - table: {roll: 1d20, rows: [[19, []], [20, [{note: "It loses a limb, or some other part. The game master says what follows."}]]]}

- name: Sword of Wounding
  type: magic weapon
  rarity: rare
  attunement: [anyone]
  base: Longsword
  about: The cuts that it makes go on bleeding.
  features:
  - magical: true
    triggers:
    - at: [after_hit]
      when: this_weapon
      once_per_turn: true
      steps:
      - apply: {name: Wound, stacks: true, triggers: [{at: [turn_start], steps: [{damage: 1d4 necrotic}]}]}
      # One save closes all wounds, so it is an effect of its own.
      - apply:
          name: Bleeding
          escape: {dc: 15, rolls: [Medicine]}
          note: Someone beside it may make the Medicine check in its place.
          triggers:
          - {at: [turn_start], steps: [{save: {ability: con, dc: 15, pass: [end]}}]}
          - {name: Wounds Close, at: [ends], steps: [{cure: {named: [Wound]}}]}
      - left: Only a rest brings back the hit points that this sword takes.

- name: Trident of Fish Command
  type: magic weapon
  rarity: uncommon
  attunement: [anyone]
  base: Trident
  about: Beasts of the water obey it.
  features:
  - takes: action
    uses: 3
    regains: 1d3
    dc: 15
    casts: [{name: Dominate Beast, only: {has_speed: swim}}]

- name: Vicious Weapon
  type: magic weapon
  rarity: rare
  base: Longsword
  about: On a 20 it deals 2d6 more, which is its one die, doubled by the critical hit. It is a longsword unless its name says another weapon.
  features:
  # This die joins the blow, to take the weapon's own type of damage.
  - triggers: [{at: [hit], when: {all: [this_weapon, twenty, critical]}, steps: [{damage: 1d6}]}]

- name: Vorpal Sword
  type: magic weapon
  rarity: legendary
  attunement: [anyone]
  base: Longsword
  bonus: 3
  about: A slashing sword that takes heads.
  features:
  - magical: true
    modifiers:
    - if: {test: this_weapon, then: [{ignores_resistance: [slashing]}]}
    triggers:
    - at: [after_hit]
      when: {all: [this_weapon, twenty, {other: {not: dead}}]}
      steps:
      - if:
          test: {circumstance: "it has one head and needs it, and is not legendary, too big or immune to slashing"}
          then: [kill]
          else: [{damage: 6d8 slashing}]

- name: Weapon +1
  type: magic weapon
  rarity: uncommon
  bonus: 1
  about: Any weapon can have this bonus to attacks and damage. On a sheet, name the weapon, as in "Longsword +1".

- name: Weapon +2
  type: magic weapon
  rarity: rare
  bonus: 2
  about: Any weapon can have this bonus to attacks and damage. On a sheet, name the weapon, as in "Longsword +2".

- name: Weapon +3
  type: magic weapon
  rarity: very rare
  bonus: 3
  about: Any weapon can have this bonus to attacks and damage. On a sheet, name the weapon, as in "Longsword +3".
