- {name: Darkvision, from_2014: true}

- name: Darkvision (120 ft)
  about: It sees far in the dark, though without color.
  modifiers: [{sense: [darkvision, 120]}]

- name: Small Size
  group: size
  about: Written on the sheet of a human or a tiefling, it makes that character Small.
  modifiers: [{size: -1}]

# Dragonborn

- {name: Damage Resistance (Acid), from_2014: true}
- {name: Damage Resistance (Cold), from_2014: true}
- {name: Damage Resistance (Fire), from_2014: true}
- {name: Damage Resistance (Lightning), from_2014: true}
- {name: Damage Resistance (Poison), from_2014: true}

- name: Breath Weapon (Acid Cone)
  about: It breathes acid, as its ancestor did.
  takes: attack
  magical: true
  ability: con
  shares: Breath Weapon
  uses: prof
  target: {area: {shape: cone, feet: 15}}
  steps: [{save: {ability: dex, half: true, fail: [{damage: (1+from(5)+from(11)+from(17))d10 acid}]}}]

- name: Breath Weapon (Acid Line)
  about: It breathes acid, as its ancestor did.
  takes: attack
  magical: true
  ability: con
  shares: Breath Weapon
  uses: prof
  target: {area: {shape: line, feet: 30}}
  steps: [{save: {ability: dex, half: true, fail: [{damage: (1+from(5)+from(11)+from(17))d10 acid}]}}]

- name: Breath Weapon (Cold Cone)
  about: It breathes cold, as its ancestor did.
  takes: attack
  magical: true
  ability: con
  shares: Breath Weapon
  uses: prof
  target: {area: {shape: cone, feet: 15}}
  steps: [{save: {ability: dex, half: true, fail: [{damage: (1+from(5)+from(11)+from(17))d10 cold}]}}]

- name: Breath Weapon (Cold Line)
  about: It breathes cold, as its ancestor did.
  takes: attack
  magical: true
  ability: con
  shares: Breath Weapon
  uses: prof
  target: {area: {shape: line, feet: 30}}
  steps: [{save: {ability: dex, half: true, fail: [{damage: (1+from(5)+from(11)+from(17))d10 cold}]}}]

- name: Breath Weapon (Fire Cone)
  about: It breathes fire, as its ancestor did.
  takes: attack
  magical: true
  ability: con
  shares: Breath Weapon
  uses: prof
  target: {area: {shape: cone, feet: 15}}
  steps: [{save: {ability: dex, half: true, fail: [{damage: (1+from(5)+from(11)+from(17))d10 fire}]}}]

- name: Breath Weapon (Fire Line)
  about: It breathes fire, as its ancestor did.
  takes: attack
  magical: true
  ability: con
  shares: Breath Weapon
  uses: prof
  target: {area: {shape: line, feet: 30}}
  steps: [{save: {ability: dex, half: true, fail: [{damage: (1+from(5)+from(11)+from(17))d10 fire}]}}]

- name: Breath Weapon (Lightning Cone)
  about: It breathes lightning, as its ancestor did.
  takes: attack
  magical: true
  ability: con
  shares: Breath Weapon
  uses: prof
  target: {area: {shape: cone, feet: 15}}
  steps: [{save: {ability: dex, half: true, fail: [{damage: (1+from(5)+from(11)+from(17))d10 lightning}]}}]

- name: Breath Weapon (Lightning Line)
  about: It breathes lightning, as its ancestor did.
  takes: attack
  magical: true
  ability: con
  shares: Breath Weapon
  uses: prof
  target: {area: {shape: line, feet: 30}}
  steps: [{save: {ability: dex, half: true, fail: [{damage: (1+from(5)+from(11)+from(17))d10 lightning}]}}]

- name: Breath Weapon (Poison Cone)
  about: It breathes poison, as its ancestor did.
  takes: attack
  magical: true
  ability: con
  shares: Breath Weapon
  uses: prof
  target: {area: {shape: cone, feet: 15}}
  steps: [{save: {ability: dex, half: true, fail: [{damage: (1+from(5)+from(11)+from(17))d10 poison}]}}]

- name: Breath Weapon (Poison Line)
  about: It breathes poison, as its ancestor did.
  takes: attack
  magical: true
  ability: con
  shares: Breath Weapon
  uses: prof
  target: {area: {shape: line, feet: 30}}
  steps: [{save: {ability: dex, half: true, fail: [{damage: (1+from(5)+from(11)+from(17))d10 poison}]}}]

- name: Draconic Flight
  about: Wings of its breath's element bear it up, until it lets them fade.
  takes: bonus action
  uses: 1
  steps: [{apply: {lasts: 10 minutes, until: [incapacitated], modifiers: [{moves: [fly, speed]}]}}]

# Dwarves

- name: Dwarven Resilience
  from_2014: true
  modifiers:
  - resists: [poison]
  - if: {test: {inflicts: [poisoned]}, then: [{advantage: [save]}]}

- {name: Dwarven Toughness, from_2014: true}

- name: Stonecunning
  about: It feels through stone whatever moves on it.
  takes: bonus action
  uses: prof
  steps:
  - apply:
      lasts: 10 minutes
      modifiers: [{sense: [tremorsense, 60]}]
      left: Give it nothing by this sense while it neither stands on stone nor touches any.

# Elves

- name: Fey Ancestry
  about: It is hard to charm.
  modifiers:
  - if: {test: {inflicts: [charmed]}, then: [{advantage: [save]}]}

- name: Keen Senses
  from_2014: true
  grants: {picks: [{of: skill, from: [Perception, Insight, Survival]}]}

- name: Trance
  about: It never sleeps, not even by magic. It rests in a waking reverie.
  left: Let it finish a long rest in 4 hours, aware of what goes on around it.
  modifiers:
  - if: {test: {any: [{named: [Sleep]}, {all: [magical, {inflicts: [unconscious]}]}]}, then: [unaffected]}

- name: Elven Lineage (Drow)
  about: The magic of the deep places is in its blood.
  abilities: [int, wis, cha]
  grants: {spells: {1: [Dancing Lights], 3: [Faerie Fire], 5: [Darkness]}}
  casts: [{name: Faerie Fire, from: 3, once: true}, {name: Darkness, from: 5, once: true}]

- name: Elven Lineage (High Elf)
  about: Wizardry is in its blood. Its cantrip starts as Prestidigitation, and may be another after each long rest.
  abilities: [int, wis, cha]
  grants:
    picks: [{of: cantrip, from: [Wizard]}]
    spells: {3: [Detect Magic], 5: [Misty Step]}
  casts: [{name: Detect Magic, from: 3, once: true}, {name: Misty Step, from: 5, once: true}]

- name: Elven Lineage (Wood Elf)
  about: The magic of old forests is in its blood.
  abilities: [int, wis, cha]
  grants: {spells: {1: [Druidcraft], 3: [Longstrider], 5: [Pass without Trace]}}
  casts: [{name: Longstrider, from: 3, once: true}, {name: Pass without Trace, from: 5, once: true}]

# Gnomes

- name: Gnomish Cunning
  from_2014: Gnome Cunning
  about: Its mind is a slippery thing.
  modifiers: [{advantage: [int save, wis save, cha save]}]

- name: Gnomish Lineage (Forest Gnome)
  about: It has a gift for small illusions, and for talking with beasts.
  abilities: [int, wis, cha]
  uses: prof
  grants: {spells: {1: [Minor Illusion, Speak with Animals]}}
  casts: [{name: Speak with Animals}]

- name: Gnomish Lineage (Rock Gnome)
  about: >-
    In 10 minutes it makes a Tiny clockwork gadget, with AC 5 and 1 HP, that repeats one trick of Prestidigitation for whoever
    spends a bonus action on it. It keeps up to three going, for 8 hours each.
  abilities: [int, wis, cha]
  grants: {spells: {1: [Mending, Prestidigitation]}}

# Goliaths

- name: Cloud's Jaunt
  about: It is gone like mist, and stands somewhere else that it can see.
  takes: bonus action
  magical: true
  uses: prof
  steps: [{teleport: 30}]

- name: Fire's Burn
  about: Its blow can carry a forge's heat.
  uses: prof
  triggers: [{at: [hit], optional: true, cost: [use], steps: [{damage: 1d10 fire}]}]

- name: Frost's Chill
  about: Its blow can numb the legs.
  uses: prof
  triggers:
  - at: [hit]
    optional: true
    cost: [use]
    steps: [{damage: 1d6 cold}, {apply: {until: [source_turn_start], modifiers: [{speed: -10}]}}]

- name: Hill's Tumble
  about: Its blow can bowl a foe over.
  uses: prof
  triggers:
  - at: [hit]
    when: {other: {all: [{size_at_most: large}, {not: {condition: prone}}]}}
    optional: true
    cost: [use]
    steps: [{apply: {conditions: [prone]}}]

- name: Stone's Endurance
  about: It can take a blow as a boulder would.
  uses: prof
  triggers: [{at: [would_be_damaged], cost: [reaction, use], steps: [{interrupt: {reduce: 1d12+con}}]}]

- name: Storm's Thunder
  about: Whoever hurts it may hear from it.
  uses: prof
  triggers: [{at: [damaged], when: {within: 60}, cost: [reaction, use], to: other, steps: [{damage: 1d8 thunder}]}]

- name: Large Form
  about: Where there is room, it swells to a giant's stature, until it lets that go.
  takes: bonus action
  uses: 1
  steps: [{apply: {lasts: 10 minutes, modifiers: [{size: 1}, {speed: 10}, {advantage: [str check]}]}}]

- name: Powerful Build
  about: It is hard to hold, and carries as much as a creature of the next size.
  modifiers:
  - if: {test: {inflicts: [grappled]}, then: [{advantage: [check]}]}

# Halflings

- {name: Brave, from_2014: true}

- {name: Halfling Nimbleness, from_2014: true}

# "Lucky" is no alias of it, since that is also the name of a feat that the SRD lacks.
- name: Luck
  about: A halfling's luck saves it from its worst blunders.
  modifiers: [{rerolls_ones: [attack, check, save]}]

- name: Naturally Stealthy
  about: It vanishes behind bigger folk.
  modifiers: [hides_behind_larger]

# Humans

- name: Resourceful
  about: Each morning finds it ready for anything.
  triggers: [{at: [long_rest], steps: [inspire]}]

- name: Skillful
  about: It has picked up one more skill along the way.
  grants: {picks: [{of: skill}]}

- name: Versatile
  about: Its early life gave it a second Origin feat.
  grants:
    picks:
    - of: feat
      from: [Skilled, Alert, Savage Attacker, Magic Initiate (Cleric), Magic Initiate (Druid), Magic Initiate (Wizard)]

# Orcs

- name: Adrenaline Rush
  about: It charges on, and feels no pain.
  takes: bonus action
  uses: prof
  per: short
  steps: [{temporary: prof}, dash]

- {name: Relentless Endurance, from_2014: true}

# Tieflings

- name: Fiendish Legacy (Abyssal)
  about: A demon's venom has come down to it.
  abilities: [int, wis, cha]
  modifiers: [{resists: [poison]}]
  grants: {spells: {1: [Poison Spray], 3: [Ray of Sickness], 5: [Hold Person]}}
  casts: [{name: Ray of Sickness, from: 3, once: true}, {name: Hold Person, from: 5, once: true}]

- name: Fiendish Legacy (Chthonic)
  about: The chill of the underworld has come down to it.
  abilities: [int, wis, cha]
  modifiers: [{resists: [necrotic]}]
  grants: {spells: {1: [Chill Touch], 3: [False Life], 5: [Ray of Enfeeblement]}}
  casts: [{name: False Life, from: 3, once: true}, {name: Ray of Enfeeblement, from: 5, once: true}]

- name: Fiendish Legacy (Infernal)
  about: A devil's fire has come down to it.
  abilities: [int, wis, cha]
  modifiers: [{resists: [fire]}]
  grants: {spells: {1: [Fire Bolt], 3: [Hellish Rebuke], 5: [Darkness]}}
  casts: [{name: Hellish Rebuke, from: 3, once: true}, {name: Darkness, from: 5, once: true}]

- name: Otherworldly Presence
  about: Small omens attend it when it wishes.
  abilities: [int, wis, cha]
  grants: {spells: {1: [Thaumaturgy]}}
