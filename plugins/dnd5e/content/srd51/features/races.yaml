- name: Darkvision
  about: It sees in the dark, though without color.
  modifiers: [{sense: [darkvision, 60]}]

# Dwarves

- name: Dwarven Resilience
  about: Poison has a hard time with it.
  modifiers:
  - resists: [poison]
  - if: {test: {any: [{deals: [poison]}, {inflicts: [poisoned]}]}, then: [{advantage: [save]}]}

- name: Dwarven Combat Training
  about: It grew up with axe and hammer.
  grants: {weapons: [Battleaxe, Handaxe, Light hammer, Warhammer]}

- name: Stonecunning
  about: It can tell who worked a stone, and when.
  modifiers:
  - if:
      test: {circumstance: the check is about where stonework came from}
      then:
      - if: {test: untrained, then: [{bonus: [[History], 2*prof]}]}
      - if: {test: {not: {any: [untrained, expert]}}, then: [{bonus: [[History], prof]}]}

- name: Dwarven Toughness
  about: It can take more than most.
  modifiers: [{max_hp: level}]

# Elves and half-elves

- name: Keen Senses
  about: Little gets past it.
  grants: {skills: [Perception]}

- name: Fey Ancestry
  about: It is hard to charm, and proof against magical sleep.
  modifiers:
  - if: {test: {inflicts: [charmed]}, then: [{advantage: [save]}]}
  - if: {test: {any: [{named: [Sleep]}, {all: [magical, {inflicts: [unconscious]}]}]}, then: [unaffected]}

- name: Trance
  about: Four hours of waking reverie do for it what a night's sleep does for others.

- name: Elf Weapon Training
  about: It grew up with sword and bow.
  grants: {weapons: [Longsword, Shortsword, Shortbow, Longbow]}

- name: High Elf Cantrip
  about: It picked up a little wizardry as a child.
  ability: int
  grants: {picks: [{of: cantrip, from: [Wizard]}]}

- name: Skill Versatility
  about: It has tried its hand at many things.
  grants: {picks: [{of: skill, count: 2}]}

# Halflings

- name: Lucky
  about: A halfling's luck saves it from its worst blunders.
  modifiers: [{rerolls_ones: [attack, check, save]}]

- name: Brave
  about: It is hard to scare.
  modifiers:
  - if: {test: {inflicts: [frightened]}, then: [{advantage: [save]}]}

- name: Halfling Nimbleness
  about: It ducks between the legs of bigger folk.
  modifiers: [passes_larger]

- name: Naturally Stealthy
  about: Any creature that is larger than it is cover enough for it to try to hide.
  modifiers: [hides_behind_larger]

# Gnomes

- name: Gnome Cunning
  about: Magic finds its mind slippery.
  modifiers:
  - if: {test: magical, then: [{advantage: [int save, wis save, cha save]}]}

- name: Artificer's Lore
  about: It knows the story of many a clever thing.
  modifiers:
  - if:
      test: {circumstance: "the check is about a magic item, alchemy or a machine"}
      then:
      - if: {test: untrained, then: [{bonus: [[History], 2*prof]}]}
      - if: {test: {not: {any: [untrained, expert]}}, then: [{bonus: [[History], prof]}]}

- name: Tinker
  about: >-
    An hour and 10 gp make a Tiny clockwork toy, lighter or music box, with AC 5 and 1 HP. It keeps up to three going, and
    each needs an hour's care a day.
  grants: {tools: [Tinker's Tools]}

# Half-orcs

- name: Menacing
  about: People think twice before they cross it.
  grants: {skills: [Intimidation]}

- name: Relentless Endurance
  about: It stays up after a blow that should have felled it.
  uses: 1
  triggers:
  - {at: [would_drop], cost: [use], steps: [{interrupt: {stay_at: 1}}]}

- name: Savage Attacks
  about: Its best blows bite deep.
  modifiers:
  - if: {test: {all: [melee, weapon]}, then: [{critical_dice: 1}]}

# Tieflings

- name: Hellish Resistance
  about: Fire is in its blood.
  modifiers: [{resists: [fire]}]

- name: Infernal Legacy
  about: Some of its forebear's magic has come down to it.
  ability: cha
  casts:
  - {name: Thaumaturgy}
  - {name: Hellish Rebuke, from: 3, slot: 2, once: true}
  - {name: Darkness, from: 5, once: true}

# Dragonborn

- {name: Damage Resistance (Acid), about: Its scales are those of its ancestor., modifiers: [{resists: [acid]}]}
- {name: Damage Resistance (Cold), about: Its scales are those of its ancestor., modifiers: [{resists: [cold]}]}
- {name: Damage Resistance (Fire), about: Its scales are those of its ancestor., modifiers: [{resists: [fire]}]}
- {name: Damage Resistance (Lightning), about: Its scales are those of its ancestor., modifiers: [{resists: [lightning]}]}
- {name: Damage Resistance (Poison), about: Its scales are those of its ancestor., modifiers: [{resists: [poison]}]}

- name: Breath Weapon (Black)
  about: It breathes acid, as a black dragon does.
  takes: action
  ability: con
  shares: Breath Weapon
  uses: 1
  per: short
  target: {area: {shape: line, feet: 30}}
  steps: [{save: {ability: dex, half: true, fail: [{damage: (2+from(6)+from(11)+from(16))d6 acid}]}}]

- name: Breath Weapon (Blue)
  about: It breathes lightning, as a blue dragon does.
  takes: action
  ability: con
  shares: Breath Weapon
  uses: 1
  per: short
  target: {area: {shape: line, feet: 30}}
  steps: [{save: {ability: dex, half: true, fail: [{damage: (2+from(6)+from(11)+from(16))d6 lightning}]}}]

- name: Breath Weapon (Brass)
  about: It breathes fire, as a brass dragon does.
  takes: action
  ability: con
  shares: Breath Weapon
  uses: 1
  per: short
  target: {area: {shape: line, feet: 30}}
  steps: [{save: {ability: dex, half: true, fail: [{damage: (2+from(6)+from(11)+from(16))d6 fire}]}}]

- name: Breath Weapon (Bronze)
  about: It breathes lightning, as a bronze dragon does.
  takes: action
  ability: con
  shares: Breath Weapon
  uses: 1
  per: short
  target: {area: {shape: line, feet: 30}}
  steps: [{save: {ability: dex, half: true, fail: [{damage: (2+from(6)+from(11)+from(16))d6 lightning}]}}]

- name: Breath Weapon (Copper)
  about: It breathes acid, as a copper dragon does.
  takes: action
  ability: con
  shares: Breath Weapon
  uses: 1
  per: short
  target: {area: {shape: line, feet: 30}}
  steps: [{save: {ability: dex, half: true, fail: [{damage: (2+from(6)+from(11)+from(16))d6 acid}]}}]

- name: Breath Weapon (Gold)
  about: It breathes fire, as a gold dragon does.
  takes: action
  ability: con
  shares: Breath Weapon
  uses: 1
  per: short
  target: {area: {shape: cone, feet: 15}}
  steps: [{save: {ability: dex, half: true, fail: [{damage: (2+from(6)+from(11)+from(16))d6 fire}]}}]

- name: Breath Weapon (Green)
  about: It breathes poison, as a green dragon does.
  takes: action
  ability: con
  shares: Breath Weapon
  uses: 1
  per: short
  target: {area: {shape: cone, feet: 15}}
  steps: [{save: {ability: con, half: true, fail: [{damage: (2+from(6)+from(11)+from(16))d6 poison}]}}]

- name: Breath Weapon (Red)
  about: It breathes fire, as a red dragon does.
  takes: action
  ability: con
  shares: Breath Weapon
  uses: 1
  per: short
  target: {area: {shape: cone, feet: 15}}
  steps: [{save: {ability: dex, half: true, fail: [{damage: (2+from(6)+from(11)+from(16))d6 fire}]}}]

- name: Breath Weapon (Silver)
  about: It breathes cold, as a silver dragon does.
  takes: action
  ability: con
  shares: Breath Weapon
  uses: 1
  per: short
  target: {area: {shape: cone, feet: 15}}
  steps: [{save: {ability: con, half: true, fail: [{damage: (2+from(6)+from(11)+from(16))d6 cold}]}}]

- name: Breath Weapon (White)
  about: It breathes cold, as a white dragon does.
  takes: action
  ability: con
  shares: Breath Weapon
  uses: 1
  per: short
  target: {area: {shape: cone, feet: 15}}
  steps: [{save: {ability: con, half: true, fail: [{damage: (2+from(6)+from(11)+from(16))d6 cold}]}}]
