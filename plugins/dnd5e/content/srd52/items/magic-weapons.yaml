# A weapon's own name is its attack, so what is done with it by hand has another name.
# A weapon with figures of its own repeats its mastery property.

- name: Ammunition of Slaying
  from_2014: Arrow of Slaying
  about: An arrow, bolt, bullet or needle that is made to kill one type of creature. Using it by its name applies its magic to a
    creature that it has hit already.
  shot:
    triggers:
    - at: [hit]
      when: {circumstance: the target is of the type that it slays}
      steps: &slaying [{save: {ability: con, dc: 17, half: true, fail: [{damage: 6d10 force}]}}]
  consumed: {target: {range: 600, ignores_cover: true}, steps: *slaying}

- name: Berserker Axe
  from_2014: true
  features:
  - magical: true
    works: while attuned
    modifiers:
    - max_hp: level
    - if: {test: {all: [weapon, {not: this_weapon}, {not: {property: unarmed}}]}, then: [{disadvantage: [attack]}]}
    triggers:
    - at: [damaged]
      when: {all: [{other: {not: is_source}}, {not: down}, {not: {under: Berserk}}]}
      steps:
      - save:
          ability: wis
          dc: 15
          fail:
          - apply:
              name: Berserk
              note: Each turn it closes on the nearest creature that it sees or hears, friend or foe, and attacks with the axe.
              triggers:
              - {name: Calm Down, at: [turn_start], when: {circumstance: it sees and hears nobody within 60 ft}, steps: [end]}

- name: Dagger of Venom
  from_2014: true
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
    takes: bonus action
    uses: 1
    regains: 1
    steps: [{apply: {name: Envenomed Blade, lasts: 1 minute, note: Its next hit with the dagger carries the poison.}}]

- name: Dragon Slayer
  from_2014: true
  about: A weapon forged against dragons and all their kin. It is a longsword unless its name says another.

- name: Dwarven Thrower
  from_2014: true
  about: A hammer that is back in the hand straight after each throw. One who is attuned to a Belt of Dwarvenkind may attune to it
    too, by update_item with `force`.
  weapon: {damage: [1d8 bludgeoning], two_handed: 1d10, range: 20, long: 60, properties: [thrown, versatile], mastery: Push}
  features:
  - triggers:
    - at: [hit]
      when: {all: [this_weapon, ranged]}
      steps: [{if: {test: {type: [giant]}, then: [{damage: 2d8 force}], else: [{damage: 1d8 force}]}}]

- name: Energy Bow
  type: magic weapon
  rarity: very rare
  attunement: [anyone]
  base: Longbow
  bonus: 1
  weapon: {damage: [1d8 force], range: 150, long: 600, properties: [ammunition, heavy, two-handed, ranged], mastery: Slow}
  about: A longbow with no string, which makes its own arrows of golden light. Each is bright for 20 ft and dim for 20 more.
  features:
  - name: Arrow of Restraint
    about: &trained It counts its archer as trained in the bow.
    magical: true
    takes: attack
    target: {range: 150, long: 600}
    properties: [ranged, magical]
    steps: &restraint
    - attack:
        bonus: dex+prof+1
        hit:
        - save:
            ability: str
            dc: 15
            fail: [{apply: {conditions: [restrained], lasts: 1 minute, escape: {dc: 20, rolls: [Athletics]}}}]
  - &transport
    name: Arrow of Transport
    about: It fetches a willing creature, or a loose thing up to 5 ft across. Give a square within 10 ft of the archer.
    magical: true
    takes: action
    target: {range: 60, seen: true, only: {size_at_most: medium}}
    steps: [{teleport: 70}]
  - &ladder
    name: Energy Ladder
    takes: action
    steps: [{note: "For a minute, shining rungs climb up to 60 ft of a wall within 60 ft."}]

- name: Energy Bow (Shortbow)
  type: magic weapon
  rarity: very rare
  attunement: [anyone]
  base: Shortbow
  bonus: 1
  weapon: {damage: [1d6 force], range: 80, long: 320, properties: [ammunition, two-handed, ranged], mastery: Vex}
  about: A shortbow with no string, which makes its own arrows of golden light. Each is bright for 20 ft and dim for 20 more.
  features:
  - name: Arrow of Restraint
    about: *trained
    magical: true
    takes: attack
    target: {range: 80, long: 320}
    properties: [ranged, magical]
    steps: *restraint
  - *transport
  - *ladder

- name: Flame Tongue
  from_2014: true
  features:
  - triggers: [{at: [hit], when: {all: [this_weapon, {under: Blade Alight}]}, steps: [{damage: 2d6 fire}]}]
  - name: "Flame Tongue: Ignite"
    takes: bonus action
    steps:
    - apply:
        name: Blade Alight
        until: [unconscious, short_rest]
        modifiers: [{light: [40, 80]}]
        actions: [{name: Put Out the Blade, takes: bonus action, steps: [end]}]

- name: Giant Slayer
  from_2014: true
  about: A weapon that brings down giants. It is a battleaxe unless its name says another.

- name: Hammer of Thunderbolts
  from_2014: true
  weapon: {damage: [2d6 bludgeoning], range: 20, long: 60, properties: [heavy, two-handed, thrown], mastery: Topple}
  about: A maul that flies back after each throw, and whose thunder carries 300 ft. It is a giant's bane for one who is also
    attuned to a belt of giant strength or gauntlets of ogre power.
  left: null
  features: &thunderbolts
  - magical: true
    left: It cannot be thrown without a charge.
    uses: 5
    regains: 1d4+1
    triggers:
    - name: Hammer's Thunderclap
      at: [after_hit]
      when: {all: [this_weapon, ranged]}
      cost: [use]
      steps:
      - &thunderstruck {save: {ability: con, dc: 17, fail: [{apply: {conditions: [stunned], until: [source_turn_end]}}]}}
      - burst: {target: {area: {shape: aura, feet: 30}, only: {not: is_source}}, steps: [*thunderstruck]}
    - {at: [miss], when: {all: [this_weapon, ranged]}, cost: [use], steps: [{note: The throw has taken its charge.}]}
  - name: Giants' Bane
    magical: true
    beside: [[Belt of Giant Strength, Gauntlets of Ogre Power]]
    triggers:
    - at: [after_hit]
      when: {all: [this_weapon, twenty, {other: {type: [giant]}}]}
      steps: [{save: {ability: con, dc: 17, fail: [kill]}}]
  # The 4 points go to the score that the belt or the gauntlets give, and not to a higher one of the wielder's own.
  - {name: Might of Ogres, beside: [[Gauntlets of Ogre Power]], grants: {least_scores: {str: 23}}}
  - {name: Might of Hill Giants, beside: [[Belt of Hill Giant Strength]], grants: {least_scores: {str: 25}}}
  - {name: Might of Frost Giants, beside: [[Belt of Frost Giant Strength]], grants: {least_scores: {str: 27}}}
  - {name: Might of Stone Giants, beside: [[Belt of Stone Giant Strength]], grants: {least_scores: {str: 27}}}
  - {name: Might of Fire Giants, beside: [[Belt of Fire Giant Strength]], grants: {least_scores: {str: 29}}}
  - {name: Might of Cloud Giants, beside: [[Belt of Cloud Giant Strength]], grants: {least_scores: {str: 30}}}
  - {name: Might of Storm Giants, beside: [[Belt of Storm Giant Strength]], grants: {least_scores: {str: 30}}}

- name: Hammer of Thunderbolts (Warhammer)
  type: magic weapon
  rarity: legendary
  attunement: [anyone]
  base: Warhammer
  bonus: 1
  weapon: {damage: [1d8 bludgeoning], two_handed: 1d10, range: 20, long: 60, properties: [thrown, versatile], mastery: Push}
  about: A warhammer that flies back after each throw, and whose thunder carries 300 ft. It is a giant's bane for one who is also
    attuned to a belt of giant strength or gauntlets of ogre power.
  features: *thunderbolts

- name: Holy Avenger
  from_2014: true
  about: A paladin's weapon, which wards those who stand near it while it is drawn. It is a longsword unless its name says another.

- name: Javelin of Lightning
  from_2014: true
  about: It can strike with lightning in place of its point, or fly as a bolt and be back in the hand at once.
  features:
  - modifiers: [{if: {test: {all: [this_weapon, {under: Javelin Charged}]}, then: [{damage_type: lightning}]}}]
  - name: "Javelin of Lightning: Crackle"
    about: Its hits deal lightning damage in place of piercing, until its wielder wants otherwise.
    steps: [{apply: {name: Javelin Charged, lasts: forever, actions: [{name: Still the Javelin, steps: [end]}]}}]
  - name: "Javelin of Lightning: Bolt"
    about: The line ends at its target.
    magical: true
    takes: attack
    uses: 1
    regains: 1
    target: {area: {shape: line, feet: 120}}
    steps: [{save: {ability: dex, dc: 13, half: true, fail: [{damage: 4d6 lightning}]}}]

- name: Luck Blade
  from_2014: true
  features:
  - {name: Lucky Blade, works: while attuned, modifiers: [{bonus: [[save], 1]}]}
  - uses: 1
    regains: 1
    triggers:
    - {at: [would_fail], when: {not: {condition: incapacitated}}, optional: true, cost: [use], steps: [{interrupt: reroll}]}
  - name: "Luck Blade: Wishes"
    takes: action
    uses: 3
    regains: 0
    casts: [{name: Wish, once: true}]
    left: It is found with 1d3 wishes, and starts here with 3. Spend the difference.

- name: Mace of Smiting
  from_2014: true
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
          then: [{damage: 14 bludgeoning}, {if: {test: {hp_at_most: 25}, then: [kill]}}]
          else: [{damage: 7 bludgeoning}]

- name: Mace of Terror
  from_2014: true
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
            modifiers: [{cannot: [attack, cast, opportunity_attack]}]
            note: It must Dash as far away as it can, or work itself free. If it is cornered it may Dodge.

- name: Nine Lives Stealer
  from_2014: true
  features:
  - magical: true
    uses: 9
    regains: 0
    triggers:
    - at: [after_hit]
      when:
        all:
        - all: [this_weapon, twenty, {at_most: [spent, 8]}]
        # Its hit points count as they were before the blow.
        - other: {all: [{hp_at_most: 99-damage}, {not: {type: [construct, undead]}}]}
      steps: [{save: {ability: con, dc: 15, fail: [{spend: 1}, kill]}}]
    left: It is found with 1d8+1 charges, and starts here with 9. Spend the difference.

- name: Quarterstaff of the Acrobat
  type: magic weapon
  rarity: very rare
  attunement: [anyone]
  base: Quarterstaff
  bonus: 2
  weapon:
    {damage: [1d6 bludgeoning], two_handed: 1d8, range: 30, long: 120, properties: [monk, thrown, versatile], mastery: Topple}
  about: It flies back after each throw, and can be a short rod or a 10 ft pole. A bonus action, or the start of a fight, lets it
    shed a dim green light for 10 ft.
  features:
  - modifiers: [{if: {test: {not: {under: Staff as Rod}}, then: [{advantage: [Acrobatics]}]}}]
  - name: Attack Deflection
    uses: 1
    per: short
    triggers:
    - at: [would_be_hit]
      when: {not: {any: [{under: Staff as Rod}, {under: Staff as Pole}]}}
      cost: [reaction, use]
      steps: [{interrupt: {armor: 5}}]
  - name: "Quarterstaff of the Acrobat: Change Form"
    takes: bonus action
    steps:
    - cure: {named: [Staff as Rod, Staff as Pole]}
    - choose:
      - {name: quarterstaff, steps: [{note: It is a quarterstaff again.}]}
      - {name: pole, steps: [{apply: {name: Staff as Pole, lasts: forever, note: "It is 10 ft long, and not for throwing."}}]}
      - {name: rod, steps: [{apply: {name: Staff as Rod, lasts: forever, note: "It is 6 inches long, and not for throwing."}}]}

- name: Sun Blade
  from_2014: true
  weapon: {damage: [1d8 radiant], two_handed: 1d10, properties: [finesse, versatile], like: Shortsword, mastery: Sap}

- name: Sword of Life Stealing
  from_2014: true
  features:
  - magical: true
    triggers:
    - at: [after_hit]
      when: {all: [this_weapon, twenty, {other: {not: {type: [construct, undead]}}}]}
      steps:
      - if:
          test: dead
          then: [{to: [source, [{temporary: 15}]]}]
          else: [{damage: 15 necrotic}, {to: [source, [{temporary: damage}]]}]

- name: Sword of Sharpness
  from_2014: true
  about: A slashing blade whose best cuts leave a foe drained.
  features:
  - magical: true
    modifiers: [{if: {test: {all: [this_weapon, {other: {type: [object]}}]}, then: [damage_maximized]}}]
    triggers:
    - at: [after_hit]
      when: {all: [this_weapon, twenty, {other: {not: {type: [object]}}}]}
      steps: [{damage: 14 slashing}, {exhaust: 1}]

- name: Sword of Wounding
  from_2014: true
  about: The cuts that it makes rot, and will not close.
  features:
  - magical: true
    triggers:
    - at: [hit]
      when: &at_creature {all: [this_weapon, {other: {not: {type: [object]}}}]}
      steps:
      - damage: 2d6 necrotic
      - save: {ability: con, dc: 15, fail: [{apply: {name: Wound, lasts: 1 hour, repeat: con, modifiers: [{cannot: [regain_hp]}]}}]}

- name: Thunderous Greatclub
  type: magic weapon
  rarity: very rare
  attunement: [anyone]
  base: Greatclub
  about: A giant's club, whose claps are heard 300 ft away.
  features:
  - works: while attuned
    grants: {least_scores: {str: 20}}
    triggers:
    - at: [hit]
      when: this_weapon
      steps: [{if: {test: {type: [object]}, then: [{damage: 3d8 thunder}], else: [{damage: 1d8 thunder}]}}]
  - name: Clap of Thunder
    magical: true
    takes: action
    target: {area: {shape: cone, feet: 30}}
    steps:
    - if:
        test: {type: [object]}
        then: [{damage: 3d8 thunder}]
        else: [{save: {ability: str, dc: 15, fail: [&felled {apply: {conditions: [prone]}}]}}]
  - name: "Thunderous Greatclub: Earthquake"
    left: It spares whoever is off the ground, and deals 50 bludgeoning damage to buildings. Its wielder may open a crack 10 ft
      wide and 30 deep, which swallows buildings and anyone there who fails a DC 20 DEX save.
    magical: true
    takes: action
    uses: 1
    regains: 1
    target: {area: {shape: aura, feet: 50}}
    steps:
    - save: {ability: dex, dc: 20, fail: [*felled]}
    - if:
        test: concentrating
        then:
        - save:
            ability: con
            dc: 20
            fail: [{apply: {name: Shaken, quiet: true, until: [this_turn_end], modifiers: [{cannot: [concentrate]}]}}]

- name: Vicious Weapon
  from_2014: true
  about: Its every hit bites deep. It is a longsword unless its name says another weapon.
  features: [{triggers: [{at: [hit], when: *at_creature, steps: [{damage: 2d6}]}]}]

- name: Vorpal Sword
  from_2014: true
  features:
  - magical: true
    modifiers:
    - if: {test: this_weapon, then: [{ignores_resistance: [slashing]}]}
    triggers:
    - at: [after_hit]
      when: {all: [this_weapon, twenty, {other: {not: dead}}]}
      steps:
      - if:
          test: {circumstance: "it needs its one head, is not too big or immune to slashing, and spends no Legendary Resistance"}
          then: [kill]
          else: [{damage: 30 slashing}]

- name: Weapon of Warning
  type: magic weapon
  rarity: uncommon
  attunement: [anyone]
  base: Longsword
  about: While it is in reach it alerts its owner and friends to a fight. It is a longsword unless its name says another weapon.
  features:
  - works: while attuned
    modifiers:
    - &ready {advantage: [initiative]}
    - left: [[initiative], "Its allies within 30 ft have advantage too. If they have no place on a map yet, give them that."]
    triggers: &alarm
    - name: Weapon's Alarm
      at: [fight_start]
      when: {all: [{condition: unconscious}, {not: down}, {circumstance: its sleep is a natural one}]}
      steps: [{cure: {conditions: [unconscious]}}]
    aura: {area: {shape: aura, feet: 30}, side: allies, modifiers: [*ready], triggers: *alarm}

# These are as in 2014.
- {name: Ammunition +1, from_2014: true}
- {name: Ammunition +2, from_2014: true}
- {name: Ammunition +3, from_2014: true}
- {name: Dancing Sword, from_2014: true}
- {name: Defender, from_2014: true}
- {name: Frost Brand, from_2014: true}
- {name: Mace of Disruption, from_2014: true}
- {name: Oathbow, from_2014: true}
- {name: Scimitar of Speed, from_2014: true}
- {name: Trident of Fish Command, from_2014: true}
- {name: Weapon +1, from_2014: true}
- {name: Weapon +2, from_2014: true}
- {name: Weapon +3, from_2014: true}
