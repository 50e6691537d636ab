- name: Dwarf
  about: A short, stout and long-lived people of stone and forge.
  speed: 25
  grants:
    raises: {con: 2}
    bears_armor: true
    languages: [Common, Dwarvish]
    picks: [{of: tool, from: [Smith's Tools, Brewer's Supplies, Mason's Tools]}]
    features: {1: [Darkvision, Dwarven Resilience, Dwarven Combat Training, Stonecunning]}
- name: Hill Dwarf
  of: Dwarf
  about: A dwarf of uncommon good sense and stamina.
  grants:
    raises: {wis: 1}
    features: {1: [Dwarven Toughness]}

- name: Elf
  about: A slender people of fey descent, who live for centuries.
  speed: 30
  grants:
    raises: {dex: 2}
    languages: [Common, Elvish]
    features: {1: [Darkvision, Keen Senses, Fey Ancestry, Trance]}
- name: High Elf
  of: Elf
  about: An elf who was raised to learning and a little magic.
  grants:
    raises: {int: 1}
    picks: [{of: language}]
    features: {1: [Elf Weapon Training, High Elf Cantrip]}
- name: Wood Elf
  of: Elf
  about: It is not in the SRD. Only an elf's traits and its weapon training are applied, and save_homebrew can teach the rest.
  incomplete: true
  grants: {weapons: [Longsword, Shortsword, Shortbow, Longbow]}

- name: Halfling
  about: A small, cheerful people with a knack for getting by.
  speed: 25
  size: small
  grants:
    raises: {dex: 2}
    languages: [Common, Halfling]
    features: {1: [Lucky, Brave, Halfling Nimbleness]}
- name: Lightfoot Halfling
  of: Halfling
  about: A sociable halfling who is easily overlooked.
  grants:
    raises: {cha: 1}
    features: {1: [Naturally Stealthy]}

- name: Human
  about: A short-lived and restless people, found everywhere.
  speed: 30
  grants:
    raises: {str: 1, dex: 1, con: 1, int: 1, wis: 1, cha: 1}
    languages: [Common]
    picks: [{of: language}]

- name: Dragonborn
  about: A tall, scaled people. Its breath and resistance come with an ancestry, such as Red Dragonborn.
  speed: 30
  grants:
    raises: {str: 2, cha: 1}
    languages: [Common, Draconic]
- name: Black Dragonborn
  of: Dragonborn
  about: It descends from black dragons.
  grants: {features: {1: [Breath Weapon (Black), Damage Resistance (Acid)]}}
- name: Blue Dragonborn
  of: Dragonborn
  about: It descends from blue dragons.
  grants: {features: {1: [Breath Weapon (Blue), Damage Resistance (Lightning)]}}
- name: Brass Dragonborn
  of: Dragonborn
  about: It descends from brass dragons.
  grants: {features: {1: [Breath Weapon (Brass), Damage Resistance (Fire)]}}
- name: Bronze Dragonborn
  of: Dragonborn
  about: It descends from bronze dragons.
  grants: {features: {1: [Breath Weapon (Bronze), Damage Resistance (Lightning)]}}
- name: Copper Dragonborn
  of: Dragonborn
  about: It descends from copper dragons.
  grants: {features: {1: [Breath Weapon (Copper), Damage Resistance (Acid)]}}
- name: Gold Dragonborn
  of: Dragonborn
  about: It descends from gold dragons.
  grants: {features: {1: [Breath Weapon (Gold), Damage Resistance (Fire)]}}
- name: Green Dragonborn
  of: Dragonborn
  about: It descends from green dragons.
  grants: {features: {1: [Breath Weapon (Green), Damage Resistance (Poison)]}}
- name: Red Dragonborn
  of: Dragonborn
  about: It descends from red dragons.
  grants: {features: {1: [Breath Weapon (Red), Damage Resistance (Fire)]}}
- name: Silver Dragonborn
  of: Dragonborn
  about: It descends from silver dragons.
  grants: {features: {1: [Breath Weapon (Silver), Damage Resistance (Cold)]}}
- name: White Dragonborn
  of: Dragonborn
  about: It descends from white dragons.
  grants: {features: {1: [Breath Weapon (White), Damage Resistance (Cold)]}}

- name: Gnome
  about: A small, quick-witted and curious people.
  speed: 25
  size: small
  grants:
    raises: {int: 2}
    languages: [Common, Gnomish]
    features: {1: [Darkvision, Gnome Cunning]}
- name: Rock Gnome
  of: Gnome
  about: A hardy gnome with a love of gadgets.
  grants:
    raises: {con: 1}
    features: {1: [Artificer's Lore, Tinker]}

- name: Half-Elf
  about: A child of humans and elves, at ease with both.
  speed: 30
  grants:
    raises: {cha: 2}
    languages: [Common, Elvish]
    picks: [{of: score, count: 2, from: [str, dex, con, int, wis]}, {of: language}]
    features: {1: [Darkvision, Fey Ancestry, Skill Versatility]}

- name: Half-Orc
  about: A child of humans and orcs, big and hard to put down.
  speed: 30
  grants:
    raises: {str: 2, con: 1}
    languages: [Common, Orc]
    features: {1: [Darkvision, Menacing, Relentless Endurance, Savage Attacks]}

- name: Tiefling
  about: A horned people with a devil somewhere in the family.
  speed: 30
  grants:
    raises: {int: 1, cha: 2}
    languages: [Common, Infernal]
    features: {1: [Darkvision, Hellish Resistance, Infernal Legacy]}
