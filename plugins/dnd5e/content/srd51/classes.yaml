- name: artificer
  hit_die: 8
  saves: [con, int]
  casting: [int, half from the start]
  prepares: true
  weapons: [simple]
  wears_armor: true
- name: barbarian
  hit_die: 12
  saves: [str, con]
  weapons: [simple, martial]
  unarmored: [con, true]
  features: [[1, Rage], [5, Extra Attack]]
- name: bard
  hit_die: 8
  saves: [dex, cha]
  casting: [cha, full]
  weapons: [simple, Hand Crossbow, Longsword, Rapier, Shortsword]
  wears_armor: true
  expertise: [3, 10]
  features: [[1, Bardic Inspiration], [2, Jack of All Trades]]
- name: cleric
  hit_die: 8
  saves: [wis, cha]
  casting: [wis, full]
  prepares: true
  weapons: [simple]
  wears_armor: true
  features: [[2, Channel Divinity]]
  uses: {Channel Divinity: 1+from(6)+from(18)}
- name: druid
  hit_die: 8
  saves: [int, wis]
  casting: [wis, full]
  prepares: true
  weapons: [Club, Dagger, Dart, Javelin, Mace, Quarterstaff, Scimitar, Sickle, Sling, Spear]
  wears_armor: true
  features: [[2, Wild Shape]]
- name: fighter
  hit_die: 10
  saves: [str, con]
  weapons: [simple, martial]
  wears_armor: true
  features: [[1, Second Wind], [2, Action Surge], [5, Extra Attack], [9, Indomitable], [11, Extra Attack (2)], [20, Extra Attack (3)]]
- name: monk
  hit_die: 8
  saves: [str, dex]
  weapons: [simple, Shortsword]
  unarmored: [wis, false]
  features: [[1, Martial Arts], [2, Ki], [5, Extra Attack], [7, Evasion]]
- name: paladin
  hit_die: 10
  saves: [wis, cha]
  casting: [cha, half]
  prepares: true
  weapons: [simple, martial]
  wears_armor: true
  features: [[1, Lay on Hands], [1, Divine Sense], [2, Divine Smite], [3, Channel Divinity], [5, Extra Attack], [14, Cleansing Touch]]
- name: ranger
  hit_die: 10
  saves: [str, dex]
  casting: [wis, half]
  weapons: [simple, martial]
  wears_armor: true
  features: [[5, Extra Attack]]
- name: rogue
  hit_die: 8
  saves: [dex, int]
  weapons: [simple, Hand Crossbow, Longsword, Rapier, Shortsword]
  wears_armor: true
  expertise: [1, 6]
  features: [[1, Sneak Attack], [5, Uncanny Dodge], [7, Evasion], [20, Stroke of Luck]]
- name: sorcerer
  hit_die: 6
  saves: [con, cha]
  casting: [cha, full]
  weapons: [Dagger, Dart, Sling, Quarterstaff, Light Crossbow]
  features: [[2, Sorcery Points]]
- name: warlock
  hit_die: 8
  saves: [wis, cha]
  casting: [cha, pact]
  weapons: [simple]
  wears_armor: true
  features: [[11, Mystic Arcanum]]
- name: wizard
  hit_die: 6
  saves: [int, wis]
  casting: [int, full]
  prepares: true
  weapons: [Dagger, Dart, Sling, Quarterstaff, Light Crossbow]
  features: [[1, Arcane Recovery]]
