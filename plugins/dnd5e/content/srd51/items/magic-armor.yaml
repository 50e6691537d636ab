- name: Adamantine Armor
  type: magic armor
  rarity: uncommon
  base: Chain Mail
  about: Medium or heavy metal armor that no blow finds a gap in. It is chain mail unless its name says another.
  features: [{modifiers: [no_critical]}]

- name: Animated Shield
  type: magic armor
  rarity: very rare
  attunement: [anyone]
  base: Shield
  about: A shield that can guard its owner by itself.
  features:
  - takes: bonus action
    steps:
    - apply:
        lasts: 1 minute
        until: [incapacitated]
        note: The shield floats and leaves both hands free.
        actions: [{name: Still the Shield, takes: bonus action, steps: [end]}]

- name: Armor +1
  type: magic armor
  rarity: rare
  bonus: 1
  about: Any armor can have this bonus to AC. On a sheet, name the armor, as in "Chain Mail +1".

- name: Armor +2
  type: magic armor
  rarity: very rare
  bonus: 2
  about: Any armor can have this bonus to AC. On a sheet, name the armor, as in "Chain Mail +2".

- name: Armor +3
  type: magic armor
  rarity: legendary
  bonus: 3
  about: Any armor can have this bonus to AC. On a sheet, name the armor, as in "Chain Mail +3".

- name: Armor of Invulnerability
  type: magic armor
  rarity: legendary
  attunement: [anyone]
  base: Plate Armor
  about: Plate that little but magic gets through.
  features:
  - modifiers: [{resists: [mundane]}, {if: {test: {under: Invulnerable}, then: [{immune: [mundane]}]}}]
  - name: "Armor of Invulnerability: Immunity"
    takes: action
    uses: 1
    regains: 1
    steps: [{apply: {name: Invulnerable, lasts: 10 minutes, note: Only magic harms it while it wears the armor.}}]

- name: Armor of Resistance
  type: magic armor
  rarity: rare
  attunement: [anyone]
  base: Leather Armor
  about: It blunts one type of damage. It is leather unless its name says another armor.
  left: It resists nothing until its name gives the type, as in "Armor of Fire Resistance".

- name: Armor of Acid Resistance
  type: magic armor
  rarity: rare
  attunement: [anyone]
  base: Leather Armor
  about: It blunts acid damage. It is leather unless its name says another armor.
  features: [{modifiers: [{resists: [acid]}]}]

- name: Armor of Cold Resistance
  type: magic armor
  rarity: rare
  attunement: [anyone]
  base: Leather Armor
  about: It blunts cold damage. It is leather unless its name says another armor.
  features: [{modifiers: [{resists: [cold]}]}]

- name: Armor of Fire Resistance
  type: magic armor
  rarity: rare
  attunement: [anyone]
  base: Leather Armor
  about: It blunts fire damage. It is leather unless its name says another armor.
  features: [{modifiers: [{resists: [fire]}]}]

- name: Armor of Force Resistance
  type: magic armor
  rarity: rare
  attunement: [anyone]
  base: Leather Armor
  about: It blunts force damage. It is leather unless its name says another armor.
  features: [{modifiers: [{resists: [force]}]}]

- name: Armor of Lightning Resistance
  type: magic armor
  rarity: rare
  attunement: [anyone]
  base: Leather Armor
  about: It blunts lightning damage. It is leather unless its name says another armor.
  features: [{modifiers: [{resists: [lightning]}]}]

- name: Armor of Necrotic Resistance
  type: magic armor
  rarity: rare
  attunement: [anyone]
  base: Leather Armor
  about: It blunts necrotic damage. It is leather unless its name says another armor.
  features: [{modifiers: [{resists: [necrotic]}]}]

- name: Armor of Poison Resistance
  type: magic armor
  rarity: rare
  attunement: [anyone]
  base: Leather Armor
  about: It blunts poison damage. It is leather unless its name says another armor.
  features: [{modifiers: [{resists: [poison]}]}]

- name: Armor of Psychic Resistance
  type: magic armor
  rarity: rare
  attunement: [anyone]
  base: Leather Armor
  about: It blunts psychic damage. It is leather unless its name says another armor.
  features: [{modifiers: [{resists: [psychic]}]}]

- name: Armor of Radiant Resistance
  type: magic armor
  rarity: rare
  attunement: [anyone]
  base: Leather Armor
  about: It blunts radiant damage. It is leather unless its name says another armor.
  features: [{modifiers: [{resists: [radiant]}]}]

- name: Armor of Thunder Resistance
  type: magic armor
  rarity: rare
  attunement: [anyone]
  base: Leather Armor
  about: It blunts thunder damage. It is leather unless its name says another armor.
  features: [{modifiers: [{resists: [thunder]}]}]

- name: Armor of Vulnerability
  type: magic armor
  rarity: rare
  attunement: [anyone]
  base: Plate Armor
  about: Cursed plate that turns one kind of blow and invites the other two.
  left: It is plain plate until its name gives the type that it resists, as in "Armor of Vulnerability (Slashing)".

- name: Armor of Vulnerability (Bludgeoning)
  type: magic armor
  rarity: rare
  attunement: [anyone]
  base: Plate Armor
  about: Plate with a curse that only Identify or attuning reveals. The attunement lasts until the curse is removed.
  features:
  - modifiers: [{resists: [bludgeoning]}]
  - {name: Curse of Vulnerability, works: while attuned, modifiers: [{vulnerable: [piercing, slashing]}]}

- name: Armor of Vulnerability (Piercing)
  type: magic armor
  rarity: rare
  attunement: [anyone]
  base: Plate Armor
  about: Plate with a curse that only Identify or attuning reveals. The attunement lasts until the curse is removed.
  features:
  - modifiers: [{resists: [piercing]}]
  - {name: Curse of Vulnerability, works: while attuned, modifiers: [{vulnerable: [bludgeoning, slashing]}]}

- name: Armor of Vulnerability (Slashing)
  type: magic armor
  rarity: rare
  attunement: [anyone]
  base: Plate Armor
  about: Plate with a curse that only Identify or attuning reveals. The attunement lasts until the curse is removed.
  features:
  - modifiers: [{resists: [slashing]}]
  - {name: Curse of Vulnerability, works: while attuned, modifiers: [{vulnerable: [bludgeoning, piercing]}]}

- name: Arrow-Catching Shield
  type: magic armor
  rarity: rare
  attunement: [anyone]
  base: Shield
  about: A shield that draws missiles to itself.
  features:
  - modifiers:
    - if: {test: ranged, then: [{armor: 2}]}
    triggers: [{at: [other_shot_at], when: {all: [{within: 5}, {other: ally}]}, cost: [reaction], steps: [{interrupt: draw}]}]

- name: Demon Armor
  type: magic armor
  rarity: very rare
  attunement: [anyone]
  base: Plate Armor
  bonus: 1
  about: Plate with clawed gauntlets. Its curse keeps it on its wearer until Remove Curse or the like.
  features:
  - grants: {languages: [Abyssal]}
    modifiers:
    - if:
        test: {property: unarmed}
        then:
        - weapon_dice: 1d8
        - magical_weapons
        - bonus: [[attack], 1]
        - damage: 1
        - damage_type: slashing
    - if: {test: {other: {type: [demon]}}, then: [{disadvantage: [attack, save]}]}

- name: Dragon Scale Mail
  type: magic armor
  rarity: very rare
  attunement: [anyone]
  base: Scale Mail
  bonus: 1
  about: Armor of one kind of dragon's scales.
  left: It resists nothing until its name gives the dragon, as in "Red Dragon Scale Mail".
  features:
  - modifiers:
    - &against_dragons
      if:
        test:
          all:
          - other: {type: [dragon]}
          - named: [Frightful Presence, Acid Breath, Cold Breath, Fire Breath, Lightning Breath, Paralyzing Breath,
              Poison Breath, Repulsion Breath, Sleep Breath, Slowing Breath, Steam Breath, Weakening Breath]
        then: [{advantage: [save]}]

- name: Black Dragon Scale Mail
  type: magic armor
  rarity: very rare
  attunement: [anyone]
  base: Scale Mail
  bonus: 1
  about: Armor of a black dragon's scales, which can feel where its kin are.
  features:
  - modifiers: [{resists: [acid]}, *against_dragons]
    takes: action
    uses: 1
    regains: 1
    steps: [{note: It learns which way and how far off the nearest black dragon within 30 miles is.}]

- name: Blue Dragon Scale Mail
  type: magic armor
  rarity: very rare
  attunement: [anyone]
  base: Scale Mail
  bonus: 1
  about: Armor of a blue dragon's scales, which can feel where its kin are.
  features:
  - modifiers: [{resists: [lightning]}, *against_dragons]
    takes: action
    uses: 1
    regains: 1
    steps: [{note: It learns which way and how far off the nearest blue dragon within 30 miles is.}]

- name: Brass Dragon Scale Mail
  type: magic armor
  rarity: very rare
  attunement: [anyone]
  base: Scale Mail
  bonus: 1
  about: Armor of a brass dragon's scales, which can feel where its kin are.
  features:
  - modifiers: [{resists: [fire]}, *against_dragons]
    takes: action
    uses: 1
    regains: 1
    steps: [{note: It learns which way and how far off the nearest brass dragon within 30 miles is.}]

- name: Bronze Dragon Scale Mail
  type: magic armor
  rarity: very rare
  attunement: [anyone]
  base: Scale Mail
  bonus: 1
  about: Armor of a bronze dragon's scales, which can feel where its kin are.
  features:
  - modifiers: [{resists: [lightning]}, *against_dragons]
    takes: action
    uses: 1
    regains: 1
    steps: [{note: It learns which way and how far off the nearest bronze dragon within 30 miles is.}]

- name: Copper Dragon Scale Mail
  type: magic armor
  rarity: very rare
  attunement: [anyone]
  base: Scale Mail
  bonus: 1
  about: Armor of a copper dragon's scales, which can feel where its kin are.
  features:
  - modifiers: [{resists: [acid]}, *against_dragons]
    takes: action
    uses: 1
    regains: 1
    steps: [{note: It learns which way and how far off the nearest copper dragon within 30 miles is.}]

- name: Gold Dragon Scale Mail
  type: magic armor
  rarity: very rare
  attunement: [anyone]
  base: Scale Mail
  bonus: 1
  about: Armor of a gold dragon's scales, which can feel where its kin are.
  features:
  - modifiers: [{resists: [fire]}, *against_dragons]
    takes: action
    uses: 1
    regains: 1
    steps: [{note: It learns which way and how far off the nearest gold dragon within 30 miles is.}]

- name: Green Dragon Scale Mail
  type: magic armor
  rarity: very rare
  attunement: [anyone]
  base: Scale Mail
  bonus: 1
  about: Armor of a green dragon's scales, which can feel where its kin are.
  features:
  - modifiers: [{resists: [poison]}, *against_dragons]
    takes: action
    uses: 1
    regains: 1
    steps: [{note: It learns which way and how far off the nearest green dragon within 30 miles is.}]

- name: Red Dragon Scale Mail
  type: magic armor
  rarity: very rare
  attunement: [anyone]
  base: Scale Mail
  bonus: 1
  about: Armor of a red dragon's scales, which can feel where its kin are.
  features:
  - modifiers: [{resists: [fire]}, *against_dragons]
    takes: action
    uses: 1
    regains: 1
    steps: [{note: It learns which way and how far off the nearest red dragon within 30 miles is.}]

- name: Silver Dragon Scale Mail
  type: magic armor
  rarity: very rare
  attunement: [anyone]
  base: Scale Mail
  bonus: 1
  about: Armor of a silver dragon's scales, which can feel where its kin are.
  features:
  - modifiers: [{resists: [cold]}, *against_dragons]
    takes: action
    uses: 1
    regains: 1
    steps: [{note: It learns which way and how far off the nearest silver dragon within 30 miles is.}]

- name: White Dragon Scale Mail
  type: magic armor
  rarity: very rare
  attunement: [anyone]
  base: Scale Mail
  bonus: 1
  about: Armor of a white dragon's scales, which can feel where its kin are.
  features:
  - modifiers: [{resists: [cold]}, *against_dragons]
    takes: action
    uses: 1
    regains: 1
    steps: [{note: It learns which way and how far off the nearest white dragon within 30 miles is.}]

- name: Dwarven Plate
  type: magic armor
  rarity: very rare
  base: Plate Armor
  bonus: 2
  about: Plate that roots its wearer to the ground.
  left: &rooted When it is forced along the ground, its reaction takes up to 10 ft off the distance.
  features: [{modifiers: [{left: [[str save], *rooted]}]}]

- name: Elven Chain
  type: magic armor
  rarity: rare
  base: Chain Shirt
  bonus: 1
  about: Mail so fine that it takes no training to wear.
  features: [{grants: {armor: [medium]}}]

- name: Glamoured Studded Leather
  type: magic armor
  rarity: rare
  base: Studded Leather Armor
  bonus: 1
  about: A bonus action makes it look like any clothes or other armor. Its bulk and weight do not change.

- name: Mithral Armor
  type: magic armor
  rarity: uncommon
  base: Chain Mail
  armor: {noisy: false}
  about: Medium or heavy metal armor that is quiet and needs no Strength. It is chain mail unless its name says another, and as a chain shirt or breastplate it fits under clothes.

- name: Plate Armor of Etherealness
  type: magic armor
  rarity: legendary
  attunement: [anyone]
  base: Plate Armor
  about: A word takes its wearer to the edge of the Ethereal Plane.
  features:
  - takes: action
    uses: 1
    regains: 1
    steps:
    - apply:
        name: Etherealness
        lasts: 10 minutes
        modifiers: [absent]
        actions: [{name: Leave the Ethereal, takes: action, steps: [end]}]

- name: Shield +1
  type: magic armor
  rarity: uncommon
  bonus: 1
  about: A shield that adds 1 more to AC than a plain one.

- name: Shield +2
  type: magic armor
  rarity: rare
  bonus: 2
  about: A shield that adds 2 more to AC than a plain one.

- name: Shield +3
  type: magic armor
  rarity: very rare
  bonus: 3
  about: A shield that adds 3 more to AC than a plain one.

- name: Shield of Missile Attraction
  type: magic armor
  rarity: rare
  attunement: [anyone]
  base: Shield
  about: A cursed shield. The curse stays with whoever attunes to it, shield or no shield, until it is removed.
  features:
  - modifiers:
    - if: {test: {all: [ranged, weapon]}, then: [{resists: [all]}]}
  - name: Curse of Missile Attraction
    works: while attuned
    triggers: [{at: [other_shot_at], when: {all: [weapon, {within: 10}]}, steps: [{interrupt: draw}]}]

- name: Spellguard Shield
  type: magic armor
  rarity: very rare
  attunement: [anyone]
  base: Shield
  about: Magic slides off it.
  features:
  - modifiers:
    - if: {test: magical, then: [{advantage: [save]}]}
    - if: {test: {all: [magical, {not: weapon}]}, then: [{disadvantage: [attacked]}]}
