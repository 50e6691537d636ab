- name: Dragonborn
  about: A tall, scaled people. Its breath and resistance come with an ancestry, such as Red Dragonborn.
  speed: 30
  grants:
    languages: [Common]
    picks: &languages
    - {of: language, count: 2, from: [Dwarvish, Elvish, Giant, Gnomish, Goblin, Halfling, Orc, Draconic, Common Sign Language]}
    features: {1: [Darkvision], 5: [Draconic Flight]}
- name: Black Dragonborn
  from_2014: true
  grants: {features: {1: [Breath Weapon (Acid Cone), Breath Weapon (Acid Line), Damage Resistance (Acid)]}}
- name: Blue Dragonborn
  from_2014: true
  grants: {features: {1: [Breath Weapon (Lightning Cone), Breath Weapon (Lightning Line), Damage Resistance (Lightning)]}}
- name: Brass Dragonborn
  from_2014: true
  grants: {features: {1: [Breath Weapon (Fire Cone), Breath Weapon (Fire Line), Damage Resistance (Fire)]}}
- name: Bronze Dragonborn
  from_2014: true
  grants: {features: {1: [Breath Weapon (Lightning Cone), Breath Weapon (Lightning Line), Damage Resistance (Lightning)]}}
- name: Copper Dragonborn
  from_2014: true
  grants: {features: {1: [Breath Weapon (Acid Cone), Breath Weapon (Acid Line), Damage Resistance (Acid)]}}
- name: Gold Dragonborn
  from_2014: true
  grants: {features: {1: [Breath Weapon (Fire Cone), Breath Weapon (Fire Line), Damage Resistance (Fire)]}}
- name: Green Dragonborn
  from_2014: true
  grants: {features: {1: [Breath Weapon (Poison Cone), Breath Weapon (Poison Line), Damage Resistance (Poison)]}}
- name: Red Dragonborn
  from_2014: true
  grants: {features: {1: [Breath Weapon (Fire Cone), Breath Weapon (Fire Line), Damage Resistance (Fire)]}}
- name: Silver Dragonborn
  from_2014: true
  grants: {features: {1: [Breath Weapon (Cold Cone), Breath Weapon (Cold Line), Damage Resistance (Cold)]}}
- name: White Dragonborn
  from_2014: true
  grants: {features: {1: [Breath Weapon (Cold Cone), Breath Weapon (Cold Line), Damage Resistance (Cold)]}}

- name: Dwarf
  about: A short, stout and long-lived people of stone and forge.
  speed: 30
  grants:
    languages: [Common]
    picks: *languages
    features: {1: [Darkvision (120 ft), Dwarven Resilience, Dwarven Toughness, Stonecunning]}

- name: Elf
  about: A slender people of fey descent, who live for centuries.
  speed: 30
  grants:
    languages: [Common]
    picks: *languages
    features: {1: [Darkvision, Fey Ancestry, Keen Senses, Trance]}
- name: High Elf
  of: Elf
  about: An elf who was raised to learning and a little magic.
  grants: {features: {1: [Elven Lineage (High Elf)]}}
- name: Drow
  of: Elf
  about: An elf whose people were shaped by the lightless deeps.
  grants: {features: {1: [Darkvision (120 ft), Elven Lineage (Drow)]}}
- name: Wood Elf
  of: Elf
  about: A fleet-footed elf of the old forests.
  speed: 35
  grants: {features: {1: [Elven Lineage (Wood Elf)]}}

- name: Gnome
  about: A small, quick-witted and curious people.
  speed: 30
  size: small
  grants:
    languages: [Common]
    picks: *languages
    features: {1: [Darkvision, Gnomish Cunning]}
- name: Forest Gnome
  of: Gnome
  about: A shy gnome, and a friend to small beasts.
  grants: {features: {1: [Gnomish Lineage (Forest Gnome)]}}
- name: Rock Gnome
  of: Gnome
  about: A hardy gnome with a love of gadgets.
  grants: {features: {1: [Gnomish Lineage (Rock Gnome)]}}

- name: Goliath
  about: A towering people of giant stock. Its gift comes with an ancestry, such as Stone Goliath.
  speed: 35
  grants:
    languages: [Common]
    picks: *languages
    features: {1: [Powerful Build], 5: [Large Form]}
- name: Stone Goliath
  of: Goliath
  about: It descends from stone giants.
  grants: {features: {1: [Stone's Endurance]}}
- name: Cloud Goliath
  of: Goliath
  about: It descends from cloud giants.
  grants: {features: {1: [Cloud's Jaunt]}}
- name: Fire Goliath
  of: Goliath
  about: It descends from fire giants.
  grants: {features: {1: [Fire's Burn]}}
- name: Frost Goliath
  of: Goliath
  about: It descends from frost giants.
  grants: {features: {1: [Frost's Chill]}}
- name: Hill Goliath
  of: Goliath
  about: It descends from hill giants.
  grants: {features: {1: [Hill's Tumble]}}
- name: Storm Goliath
  of: Goliath
  about: It descends from storm giants.
  grants: {features: {1: [Storm's Thunder]}}

- name: Halfling
  about: A small, cheerful people with a knack for getting by.
  speed: 30
  size: small
  grants:
    languages: [Common]
    picks: *languages
    features: {1: [Brave, Halfling Nimbleness, Luck, Naturally Stealthy]}

- name: Human
  about: A short-lived and restless people, found everywhere. One who is Small has the feature Small Size.
  speed: 30
  grants:
    languages: [Common]
    picks: *languages
    features: {1: [Resourceful, Skillful, Versatile]}

- name: Orc
  about: A big, tusked and tireless people, hard to put down.
  speed: 30
  grants:
    languages: [Common]
    picks: *languages
    features: {1: [Adrenaline Rush, Darkvision (120 ft), Relentless Endurance]}

- name: Tiefling
  about: A horned people with a fiend somewhere in the family. One who is Small has the feature Small Size.
  speed: 30
  grants:
    languages: [Common]
    picks: *languages
    features: {1: [Darkvision, Otherworldly Presence]}
- name: Infernal Tiefling
  of: Tiefling
  about: Its forebear was a devil.
  grants: {features: {1: [Fiendish Legacy (Infernal)]}}
- name: Abyssal Tiefling
  of: Tiefling
  about: Its forebear was a demon.
  grants: {features: {1: [Fiendish Legacy (Abyssal)]}}
- name: Chthonic Tiefling
  of: Tiefling
  about: Its forebear was a fiend of the underworld.
  grants: {features: {1: [Fiendish Legacy (Chthonic)]}}
