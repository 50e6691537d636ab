- name: Acolyte
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 10
  hp: 9
  hit_dice: 2d8
  cr: 1/4
  xp: 50
  speed: {walk: 30}
  scores: {str: 10, dex: 10, con: 10, int: 10, wis: 14, cha: 11}
  skills: {Medicine: 4, Religion: 2}
  languages: any one language (usually Common)
  casting:
    dc: 12
    attack: 4
    level: 1
    ability: wis
    slots: [3]
    spells: [Light, Sacred Flame, Thaumaturgy, Bless, Cure Wounds, Sanctuary]
  actions:
  - name: Club
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1d4 bludgeoning}]}}

- name: Archmage
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 12
  hp: 99
  hit_dice: 18d8+18
  cr: 12
  xp: 8400
  speed: {walk: 30}
  scores: {str: 10, dex: 14, con: 12, int: 20, wis: 15, cha: 16}
  saves: {int: 9, wis: 6}
  skills: {Arcana: 13, History: 13}
  resists: [spells, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  languages: any six languages
  casting:
    dc: 17
    attack: 9
    level: 18
    ability: int
    slots: [4, 3, 3, 3, 3, 1, 1, 1, 1]
    spells: [Fire Bolt, Light, Mage Hand, Prestidigitation, Shocking Grasp, Detect Magic, Identify, Mage Armor, Magic Missile, Detect Thoughts, Mirror Image, Misty Step, Counterspell, Fly, Lightning Bolt, Banishment, Fire Shield, Stoneskin, Cone of Cold, Scrying, Wall of Force, Globe of Invulnerability, Teleport, Mind Blank, Time Stop]
  traits:
  - {name: Magic Resistance}
  actions:
  - name: Dagger
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d4+2 piercing}]}}

- name: Assassin
  size: medium
  type: humanoid
  alignment: any non-good alignment
  ac: 15
  hp: 78
  hit_dice: 12d8+24
  cr: 8
  xp: 3900
  speed: {walk: 30}
  scores: {str: 11, dex: 16, con: 14, int: 13, wis: 11, cha: 10}
  saves: {dex: 6, int: 4}
  skills: {Acrobatics: 6, Deception: 3, Perception: 3, Stealth: 9}
  resists: [poison]
  languages: Thieves' cant plus any two languages
  traits:
  - {name: Assassinate}
  - {name: Evasion}
  - name: Sneak Attack (1/Turn)
    left: TODO ; once a turn 4d6 more (extra_damage) with advantage, or an ally within 5 ft of the target
  actions:
  - {name: Multiattack, routines: [[Shortsword, Shortsword]]}
  - name: Shortsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d6+3 piercing}, {save: {ability: con, dc: 15, half: true, fail: [{damage: 7d6 poison}]}}]}}
  - name: Light Crossbow
    target: {range: 80, long: 320}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d8+3 piercing}, {save: {ability: con, dc: 15, half: true, fail: [{damage: 7d6 poison}]}}]}}

- name: Bandit
  size: medium
  type: humanoid
  alignment: any non-lawful alignment
  ac: 12
  hp: 11
  hit_dice: 2d8+2
  cr: 1/8
  xp: 25
  speed: {walk: 30}
  scores: {str: 11, dex: 12, con: 12, int: 10, wis: 10, cha: 10}
  languages: any one language (usually Common)
  actions:
  - name: Scimitar
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d6+1 slashing}]}}
  - name: Light Crossbow
    target: {range: 80, long: 320}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d8+1 piercing}]}}

- name: Bandit Captain
  size: medium
  type: humanoid
  alignment: any non-lawful alignment
  ac: 15
  hp: 65
  hit_dice: 10d8+20
  cr: 2
  xp: 450
  speed: {walk: 30}
  scores: {str: 15, dex: 16, con: 14, int: 14, wis: 11, cha: 14}
  saves: {str: 4, dex: 5, wis: 2}
  skills: {Athletics: 4, Deception: 4}
  languages: any two languages
  actions:
  - {name: Multiattack, routines: [[Scimitar, Scimitar, Dagger], [Dagger, Dagger]]}
  - name: Scimitar
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 slashing}]}}
  - name: Dagger
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d4+3 piercing}]}}
  reactions:
  - name: Parry
    left: TODO ; +2 AC against one melee attack

- name: Berserker
  size: medium
  type: humanoid
  alignment: any chaotic alignment
  ac: 13
  hp: 67
  hit_dice: 9d8+27
  cr: 2
  xp: 450
  speed: {walk: 30}
  scores: {str: 16, dex: 12, con: 17, int: 9, wis: 11, cha: 9}
  languages: any one language (usually Common)
  traits:
  - {name: Reckless}
  actions:
  - name: Greataxe
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d12+3 slashing}]}}

- name: Bugbear
  size: medium
  type: humanoid goblinoid
  alignment: chaotic evil
  ac: 16
  hp: 27
  hit_dice: 5d8+5
  cr: 1
  xp: 200
  speed: {walk: 30}
  scores: {str: 15, dex: 14, con: 13, int: 8, wis: 11, cha: 9}
  skills: {Stealth: 6, Survival: 2}
  senses: {darkvision: 60}
  languages: Common, Goblin
  traits:
  - {name: Brute}
  - name: Surprise Attack
    left: TODO ; 2d6 more (extra_damage) against the surprised, in the first round
  actions:
  - name: Morningstar
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d8+2 piercing}]}}
  - name: Javelin
    target: {reach: 5, range: 30, long: 120}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d6+2 piercing}]}}
    left: TODO +4 to hit, reach 5, range 30/120, 2d6+2 piercing, thrown 1d6+2

- name: Commoner
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 10
  hp: 4
  hit_dice: 1d8
  cr: 0
  xp: 10
  speed: {walk: 30}
  scores: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}
  languages: any one language (usually Common)
  actions:
  - name: Club
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1d4 bludgeoning}]}}

- name: Cult Fanatic
  size: medium
  type: humanoid
  alignment: any non-good alignment
  ac: 13
  hp: 33
  hit_dice: 6d8+6
  cr: 2
  xp: 450
  speed: {walk: 30}
  scores: {str: 11, dex: 14, con: 12, int: 10, wis: 13, cha: 14}
  skills: {Deception: 4, Persuasion: 4, Religion: 2}
  languages: any one language (usually Common)
  casting:
    dc: 11
    attack: 3
    level: 4
    ability: wis
    slots: [4, 3]
    spells: [Light, Sacred Flame, Thaumaturgy, Command, Inflict Wounds, Shield of Faith, Hold Person, Spiritual Weapon]
  traits:
  - {name: Dark Devotion}
  actions:
  - {name: Multiattack, routines: [[Dagger, Dagger]]}
  - name: Dagger
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d4+2 piercing}]}}

- name: Cultist
  size: medium
  type: humanoid
  alignment: any non-good alignment
  ac: 12
  hp: 9
  hit_dice: 2d8
  cr: 1/8
  xp: 25
  speed: {walk: 30}
  scores: {str: 11, dex: 12, con: 10, int: 10, wis: 11, cha: 10}
  skills: {Deception: 2, Religion: 2}
  languages: any one language (usually Common)
  traits:
  - {name: Dark Devotion}
  actions:
  - name: Scimitar
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d6+1 slashing}]}}

- name: Deep Gnome (Svirfneblin)
  size: small
  type: humanoid gnome
  alignment: neutral good
  ac: 15
  hp: 16
  hit_dice: 3d6+6
  cr: 1/2
  xp: 100
  speed: {walk: 20}
  scores: {str: 15, dex: 14, con: 14, int: 12, wis: 10, cha: 9}
  skills: {Investigation: 3, Perception: 2, Stealth: 4}
  senses: {darkvision: 120}
  languages: Gnomish, Terran, Undercommon
  casting:
    dc: 11
    attack: 3
    ability: int
    at_will: [Nondetection]
    daily: {Blindness/Deafness: 1, Blur: 1, Disguise Self: 1}
  traits:
  - {name: Stone Camouflage}
  - {name: Gnome Cunning}
  actions:
  - name: War Pick
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 piercing}]}}
  - name: Poisoned Dart
    target: {range: 30, long: 120}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d4+2 piercing}, {save: {ability: con, dc: 12, fail: []}}]}}
    left: TODO +4 to hit, range 30/120, 1d4+2 piercing, DC 12 CON, poisoned, 10 rounds, repeats the save

- name: Drow
  size: medium
  type: humanoid elf
  alignment: neutral evil
  ac: 15
  hp: 13
  hit_dice: 3d8
  cr: 1/4
  xp: 50
  speed: {walk: 30}
  scores: {str: 10, dex: 14, con: 10, int: 11, wis: 11, cha: 12}
  skills: {Perception: 2, Stealth: 4}
  senses: {darkvision: 120}
  languages: Elvish, Undercommon
  casting:
    dc: 11
    attack: 3
    ability: cha
    at_will: [Dancing Lights]
    daily: {Darkness: 1, Faerie Fire: 1}
  traits:
  - {name: Fey Ancestry}
  - {name: Sunlight Sensitivity}
  actions:
  - name: Shortsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}
  - name: Hand Crossbow
    target: {range: 30, long: 120}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}, {save: {ability: con, dc: 13, fail: []}}]}}
    left: TODO +4 to hit, range 30/120, 1d6+2 piercing, DC 13 CON, poisoned, 600 rounds, unconscious if failed by 5; damage or an action wakes it

- name: Druid
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 11
  hp: 27
  hit_dice: 5d8+5
  cr: 2
  xp: 450
  speed: {walk: 30}
  scores: {str: 10, dex: 12, con: 13, int: 12, wis: 15, cha: 11}
  skills: {Medicine: 4, Nature: 3, Perception: 4}
  languages: Druidic plus any two languages
  casting:
    dc: 12
    attack: 4
    level: 4
    ability: wis
    slots: [4, 3]
    spells: [Druidcraft, Produce Flame, Shillelagh, Entangle, Longstrider, Speak with Animals, Thunderwave, Animal Messenger, Barkskin]
  actions:
  - name: Quarterstaff
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, two_handed: 1d8, hit: [{damage: 1d6 bludgeoning}]}}
    left: TODO +2 to hit, reach 5, 1d6 bludgeoning, two-handed 1d8; with Shillelagh it is +4 for 1d8+2

- name: Duergar
  size: medium
  type: humanoid dwarf
  alignment: lawful evil
  ac: 16
  hp: 26
  hit_dice: 4d8+8
  cr: 1
  xp: 200
  speed: {walk: 25}
  scores: {str: 14, dex: 11, con: 14, int: 11, wis: 10, cha: 9}
  resists: [poison]
  senses: {darkvision: 120}
  languages: Dwarvish, Undercommon
  traits:
  - {name: Duergar Resilience}
  - {name: Sunlight Sensitivity}
  actions:
  - name: Enlarge
    uses: 1
    per: short
    left: 'TODO 1 a rest; for 1 minute: Large, double weapon dice, and advantage on STR checks and saves'
  - name: War Pick
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 piercing}]}}
    left: TODO +4 to hit, reach 5, 1d8+2 piercing; enlarged it deals 1d8 more (extra_damage)
  - name: Javelin
    target: {reach: 5, range: 30, long: 120}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}
    left: TODO +4 to hit, reach 5, range 30/120, 1d6+2 piercing; enlarged it deals 1d6 more (extra_damage)
  - name: Invisibility
    uses: 1
    per: short

- name: Gladiator
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 16
  hp: 112
  hit_dice: 15d8+45
  cr: 5
  xp: 1800
  speed: {walk: 30}
  scores: {str: 18, dex: 15, con: 16, int: 10, wis: 12, cha: 15}
  saves: {str: 7, dex: 5, con: 6}
  skills: {Athletics: 10, Intimidation: 5}
  languages: any one language (usually Common)
  traits:
  - {name: Brave}
  - {name: Brute}
  actions:
  - {name: Multiattack, routines: [[Spear, Spear, Spear], [Shield Bash, Shield Bash, Shield Bash], [Spear, Spear], [Spear, Spear, Shield Bash], [Spear, Shield Bash, Shield Bash]]}
  - name: Spear
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 7, two_handed: 2d8+4, hit: [{damage: 2d6+4 piercing}]}}
  - name: Shield Bash
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d4+4 bludgeoning}, {save: {ability: str, dc: 15, fail: [{apply: {conditions: [prone]}}]}}]}}
    left: TODO +7 to hit, reach 5, 2d4+4 bludgeoning, DC 15 STR, prone, up to medium
  reactions:
  - name: Parry
    left: TODO ; +3 AC against one melee attack

- name: Gnoll
  size: medium
  type: humanoid gnoll
  alignment: chaotic evil
  ac: 15
  hp: 22
  hit_dice: 5d8
  cr: 1/2
  xp: 100
  speed: {walk: 30}
  scores: {str: 14, dex: 12, con: 11, int: 6, wis: 10, cha: 7}
  senses: {darkvision: 60}
  languages: Gnoll
  traits:
  - {name: Rampage}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d4+2 piercing}]}}
  - name: Spear
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 4, two_handed: 1d8+2, hit: [{damage: 1d6+2 piercing}]}}
  - name: Longbow
    target: {range: 150, long: 600}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d8+1 piercing}]}}

- name: Goblin
  size: small
  type: humanoid goblinoid
  alignment: neutral evil
  ac: 15
  hp: 7
  hit_dice: 2d6
  cr: 1/4
  xp: 50
  speed: {walk: 30}
  scores: {str: 8, dex: 14, con: 10, int: 10, wis: 8, cha: 8}
  skills: {Stealth: 6}
  senses: {darkvision: 60}
  languages: Common, Goblin
  traits:
  - {name: Nimble Escape}
  actions:
  - name: Scimitar
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 slashing}]}}
  - name: Shortbow
    target: {range: 80, long: 320}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}

- name: Grimlock
  size: medium
  type: humanoid grimlock
  alignment: neutral evil
  ac: 11
  hp: 11
  hit_dice: 2d8+2
  cr: 1/4
  xp: 50
  speed: {walk: 30}
  scores: {str: 16, dex: 12, con: 12, int: 9, wis: 8, cha: 6}
  skills: {Athletics: 5, Perception: 3, Stealth: 3}
  immune_to: [blinded]
  senses: {blindsight: 30}
  languages: Undercommon
  traits:
  - {name: Blind Senses}
  - {name: Keen Hearing and Smell}
  - {name: Stone Camouflage}
  actions:
  - name: Spiked Bone Club
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d4+3 bludgeoning}, {damage: 1d4 piercing}]}}

- name: Guard
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 16
  hp: 11
  hit_dice: 2d8+2
  cr: 1/8
  xp: 25
  speed: {walk: 30}
  scores: {str: 13, dex: 12, con: 12, int: 10, wis: 11, cha: 10}
  skills: {Perception: 2}
  languages: any one language (usually Common)
  actions:
  - name: Spear
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 3, two_handed: 1d8+1, hit: [{damage: 1d6+1 piercing}]}}

- name: Half-Red Dragon Veteran
  size: medium
  type: humanoid human
  alignment: any alignment
  ac: 18
  hp: 65
  hit_dice: 10d8+20
  cr: 5
  xp: 1800
  speed: {walk: 30}
  scores: {str: 16, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
  resists: [fire]
  senses: {blindsight: 10, darkvision: 60}
  languages: Common, Draconic
  actions:
  - {name: Multiattack, routines: [[Longsword, Longsword, Shortsword]]}
  - name: Longsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, two_handed: 1d10+3, hit: [{damage: 1d8+3 slashing}]}}
  - name: Shortsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 piercing}]}}
  - name: Heavy Crossbow
    target: {range: 100, long: 400}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d10+1 piercing}]}}
  - name: Fire Breath
    recharge: 5
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 15, half: true, fail: [{damage: 7d6 fire}]}}

- name: Hobgoblin
  size: medium
  type: humanoid goblinoid
  alignment: lawful evil
  ac: 18
  hp: 11
  hit_dice: 2d8+2
  cr: 1/2
  xp: 100
  speed: {walk: 30}
  scores: {str: 13, dex: 12, con: 12, int: 10, wis: 10, cha: 9}
  senses: {darkvision: 60}
  languages: Common, Goblin
  traits:
  - name: Martial Advantage
    left: TODO ; once a turn 2d6 more (extra_damage) if an ally is within 5 ft of the target
  actions:
  - name: Longsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, two_handed: 1d10+1, hit: [{damage: 1d8+1 slashing}]}}
  - name: Longbow
    target: {range: 150, long: 600}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d8+1 piercing}]}}

- name: Knight
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 18
  hp: 52
  hit_dice: 8d8+16
  cr: 3
  xp: 700
  speed: {walk: 30}
  scores: {str: 16, dex: 11, con: 14, int: 11, wis: 11, cha: 15}
  saves: {con: 4, wis: 2}
  languages: any one language (usually Common)
  traits:
  - {name: Brave}
  actions:
  - {name: Multiattack, routines: [[Greatsword, Greatsword]]}
  - name: Greatsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 slashing}]}}
  - name: Heavy Crossbow
    target: {range: 100, long: 400}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1d10 piercing}]}}
  - name: Leadership
    uses: 1
    per: short
    left: TODO 1 a rest; for 1 minute allies within 30 ft add 1d4 to attacks and saves (bonus)
  reactions:
  - name: Parry
    left: TODO ; +2 AC against one melee attack

- name: Kobold
  size: small
  type: humanoid kobold
  alignment: lawful evil
  ac: 12
  hp: 5
  hit_dice: 2d6-2
  cr: 1/8
  xp: 25
  speed: {walk: 30}
  scores: {str: 7, dex: 15, con: 9, int: 8, wis: 7, cha: 8}
  senses: {darkvision: 60}
  languages: Common, Draconic
  traits:
  - {name: Sunlight Sensitivity}
  - {name: Pack Tactics}
  actions:
  - name: Dagger
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d4+2 piercing}]}}
  - name: Sling
    target: {range: 30, long: 120}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d4+2 bludgeoning}]}}

- name: Lizardfolk
  size: medium
  type: humanoid lizardfolk
  alignment: neutral
  ac: 15
  hp: 22
  hit_dice: 4d8+4
  cr: 1/2
  xp: 100
  speed: {walk: 30, swim: 30}
  scores: {str: 15, dex: 10, con: 13, int: 7, wis: 12, cha: 7}
  skills: {Perception: 3, Stealth: 4, Survival: 5}
  languages: Draconic
  traits:
  - {name: Hold Breath}
  actions:
  - {name: Multiattack, routines: [[Bite, Heavy Club], [Bite, Javelin], [Bite, Spiked Shield], [Javelin, Heavy Club], [Spiked Shield, Javelin], [Spiked Shield, Heavy Club]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}
  - name: Heavy Club
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 bludgeoning}]}}
  - name: Javelin
    target: {reach: 5, range: 30, long: 120}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}
  - name: Spiked Shield
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}

- name: Mage
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 12
  hp: 40
  hit_dice: 9d8
  cr: 6
  xp: 2300
  speed: {walk: 30}
  scores: {str: 9, dex: 14, con: 11, int: 17, wis: 12, cha: 11}
  saves: {int: 6, wis: 4}
  skills: {Arcana: 6, History: 6}
  languages: any four languages
  casting:
    dc: 14
    attack: 6
    level: 9
    ability: int
    slots: [4, 3, 3, 3, 1]
    spells: [Fire Bolt, Light, Mage Hand, Prestidigitation, Detect Magic, Mage Armor, Magic Missile, Shield, Misty Step, Suggestion, Counterspell, Fireball, Fly, Greater Invisibility, Ice Storm, Cone of Cold]
  actions:
  - name: Dagger
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d4+2 piercing}]}}

- name: Merfolk
  size: medium
  type: humanoid merfolk
  alignment: neutral
  ac: 11
  hp: 11
  hit_dice: 2d8+2
  cr: 1/8
  xp: 25
  speed: {walk: 10, swim: 40}
  scores: {str: 10, dex: 13, con: 12, int: 11, wis: 11, cha: 12}
  skills: {Perception: 2}
  languages: Aquan, Common
  traits:
  - {name: Amphibious}
  actions:
  - name: Spear
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 2, two_handed: 1d8, hit: [{damage: 1d6 piercing}]}}

- name: Noble
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 15
  hp: 9
  hit_dice: 2d8
  cr: 1/8
  xp: 25
  speed: {walk: 30}
  scores: {str: 11, dex: 12, con: 11, int: 12, wis: 14, cha: 16}
  skills: {Deception: 5, Insight: 4, Persuasion: 5}
  languages: any two languages
  actions:
  - name: Rapier
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d8+1 piercing}]}}
  reactions:
  - name: Parry
    left: TODO ; +2 AC against one melee attack

- name: Orc
  size: medium
  type: humanoid orc
  alignment: chaotic evil
  ac: 13
  hp: 15
  hit_dice: 2d8+6
  cr: 1/2
  xp: 100
  speed: {walk: 30}
  scores: {str: 16, dex: 12, con: 16, int: 7, wis: 11, cha: 10}
  skills: {Intimidation: 2}
  senses: {darkvision: 60}
  languages: Common, Orc
  traits:
  - {name: Aggressive}
  actions:
  - name: Greataxe
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d12+3 slashing}]}}
  - name: Javelin
    target: {reach: 5, range: 30, long: 120}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 piercing}]}}

- name: Priest
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 13
  hp: 27
  hit_dice: 5d8+5
  cr: 2
  xp: 450
  speed: {walk: 25}
  scores: {str: 10, dex: 10, con: 12, int: 13, wis: 16, cha: 13}
  skills: {Medicine: 7, Persuasion: 3, Religion: 4}
  languages: any two languages
  casting:
    dc: 13
    attack: 5
    level: 5
    ability: wis
    slots: [4, 3, 2]
    spells: [Light, Sacred Flame, Thaumaturgy, Cure Wounds, Guiding Bolt, Sanctuary, Lesser Restoration, Spiritual Weapon, Dispel Magic, Spirit Guardians]
  traits:
  - name: Divine Eminence
    left: TODO ; for a slot and a bonus action its melee hits deal 3d6 radiant more this turn (extra_damage), +1d6 for each higher slot
  actions:
  - name: Mace
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1d6 bludgeoning}]}}

- name: Sahuagin
  size: medium
  type: humanoid sahuagin
  alignment: lawful evil
  ac: 12
  hp: 22
  hit_dice: 4d8+4
  cr: 1/2
  xp: 100
  speed: {walk: 30, swim: 40}
  scores: {str: 13, dex: 11, con: 12, int: 12, wis: 13, cha: 9}
  skills: {Perception: 5}
  senses: {darkvision: 120}
  languages: Sahuagin
  traits:
  - {name: Blood Frenzy}
  - {name: Limited Amphibiousness}
  - {name: Shark Telepathy}
  actions:
  - {name: Multiattack, routines: [[Bite, Claws], [Bite, Spear]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d4+1 piercing}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d4+1 slashing}]}}
  - name: Spear
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 3, two_handed: 1d8+1, hit: [{damage: 1d6+1 piercing}]}}

- name: Scout
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 13
  hp: 16
  hit_dice: 3d8+3
  cr: 1/2
  xp: 100
  speed: {walk: 30}
  scores: {str: 11, dex: 14, con: 12, int: 11, wis: 13, cha: 11}
  skills: {Nature: 4, Perception: 5, Stealth: 6, Survival: 5}
  languages: any one language (usually Common)
  traits:
  - {name: Keen Hearing and Sight}
  actions:
  - {name: Multiattack, routines: [[Shortsword, Shortsword], [Longbow, Longbow]]}
  - name: Shortsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}
  - name: Longbow
    target: {range: 150, long: 600}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 piercing}]}}

- name: Spy
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 12
  hp: 27
  hit_dice: 6d8
  cr: 1
  xp: 200
  speed: {walk: 30}
  scores: {str: 10, dex: 15, con: 10, int: 12, wis: 14, cha: 16}
  skills: {Deception: 5, Insight: 4, Investigation: 5, Perception: 6, Persuasion: 5, Stealth: 4}
  languages: any two languages
  traits:
  - {name: Cunning Action}
  - name: Sneak Attack (1/Turn)
    left: TODO ; once a turn 2d6 more (extra_damage) with advantage, or an ally within 5 ft of the target
  actions:
  - {name: Multiattack, routines: [[Shortsword, Shortsword]]}
  - name: Shortsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}
  - name: Hand Crossbow
    target: {range: 30, long: 120}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}

- name: Thug
  size: medium
  type: humanoid
  alignment: any non-good alignment
  ac: 11
  hp: 32
  hit_dice: 5d8+10
  cr: 1/2
  xp: 100
  speed: {walk: 30}
  scores: {str: 15, dex: 11, con: 14, int: 10, wis: 10, cha: 11}
  skills: {Intimidation: 2}
  languages: any one language (usually Common)
  traits:
  - {name: Pack Tactics}
  actions:
  - {name: Multiattack, routines: [[Mace, Mace]]}
  - name: Mace
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 bludgeoning}]}}
  - name: Heavy Crossbow
    target: {range: 100, long: 400}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1d10 piercing}]}}

- name: Tribal Warrior
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 12
  hp: 11
  hit_dice: 2d8+2
  cr: 1/8
  xp: 25
  speed: {walk: 30}
  scores: {str: 13, dex: 11, con: 12, int: 8, wis: 11, cha: 8}
  languages: any one language
  traits:
  - {name: Pack Tactics}
  actions:
  - name: Spear
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 3, two_handed: 1d8+1, hit: [{damage: 1d6+1 piercing}]}}

- name: Veteran
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 17
  hp: 58
  hit_dice: 9d8+18
  cr: 3
  xp: 700
  speed: {walk: 30}
  scores: {str: 16, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
  skills: {Athletics: 5, Perception: 2}
  languages: any one language (usually Common)
  actions:
  - {name: Multiattack, routines: [[Longsword, Longsword, Shortsword, Shortsword]]}
  - name: Longsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, two_handed: 1d10+3, hit: [{damage: 1d8+3 slashing}]}}
  - name: Shortsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 piercing}]}}
  - name: Heavy Crossbow
    target: {range: 100, long: 400}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d10+1 piercing}]}}

- name: Werebear, Bear Form
  size: medium
  type: humanoid human
  alignment: neutral good
  ac: 11
  hp: 135
  hit_dice: 18d8+54
  cr: 5
  xp: 1800
  speed: {walk: 40, climb: 30}
  scores: {str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12}
  skills: {Perception: 7}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  traits:
  - {name: Shapechanger}
  - {name: Keen Smell}
  actions:
  - {name: Multiattack, routines: [[Claw, Claw]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d10+4 piercing}, {save: {ability: con, dc: 14, fail: []}}]}}
    left: TODO +7 to hit, reach 5, 2d10+4 piercing, DC 14 CON, only humanoid; a failure is cursed with lycanthropy
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d8+4 slashing}]}}

- name: Werebear, Human Form
  size: medium
  type: humanoid human
  alignment: neutral good
  ac: 10
  hp: 135
  hit_dice: 18d8+54
  cr: 5
  xp: 1800
  speed: {walk: 30}
  scores: {str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12}
  skills: {Perception: 7}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  languages: Common
  traits:
  - {name: Shapechanger}
  - {name: Keen Smell}
  actions:
  - {name: Multiattack, routines: [[Greataxe, Greataxe]]}
  - name: Greataxe
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 1d12+4 slashing}]}}

- name: Werebear, Hybrid Form
  size: medium
  type: humanoid human
  alignment: neutral good
  ac: 11
  hp: 135
  hit_dice: 18d8+54
  cr: 5
  xp: 1800
  speed: {walk: 40, climb: 30}
  scores: {str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12}
  skills: {Perception: 7}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  languages: Common
  traits:
  - {name: Shapechanger}
  - {name: Keen Smell}
  actions:
  - {name: Multiattack, routines: [[Claw, Claw], [Greataxe, Greataxe], [Greataxe, Claw]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d10+4 piercing}, {save: {ability: con, dc: 14, fail: []}}]}}
    left: TODO +7 to hit, reach 5, 2d10+4 piercing, DC 14 CON, only humanoid; a failure is cursed with lycanthropy
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d8+4 slashing}]}}
  - name: Greataxe
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 1d12+4 slashing}]}}

- name: Wereboar, Boar Form
  size: medium
  type: humanoid human
  alignment: neutral evil
  ac: 11
  hp: 78
  hit_dice: 12d8+24
  cr: 4
  xp: 1100
  speed: {walk: 40}
  scores: {str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8}
  skills: {Perception: 2}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  traits:
  - {name: Shapechanger}
  - name: Charge (Boar or Hybrid Form Only)
    steps:
    - {save: {ability: str, dc: 13, fail: [{apply: {conditions: [prone]}}]}}
    left: TODO DC 13 STR, prone; only after a straight run of 15 ft and a hit, which deals 2d6 slashing more (extra_damage)
  - name: Relentless
    uses: 1
    per: short
    left: TODO 1 a rest; a blow of 14 or less that would fell it leaves it 1 HP
  actions:
  - name: Tusks
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 slashing}, {save: {ability: con, dc: 12, fail: []}}]}}
    left: TODO +5 to hit, reach 5, 2d6+3 slashing, DC 12 CON, only humanoid; a failure is cursed with lycanthropy

- name: Wereboar, Human Form
  size: medium
  type: humanoid human
  alignment: neutral evil
  ac: 10
  hp: 78
  hit_dice: 12d8+24
  cr: 4
  xp: 1100
  speed: {walk: 30}
  scores: {str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8}
  skills: {Perception: 2}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  languages: Common (can't speak in boar form)
  traits:
  - {name: Shapechanger}
  - name: Relentless
    uses: 1
    per: short
    left: TODO 1 a rest; a blow of 14 or less that would fell it leaves it 1 HP
  actions:
  - {name: Multiattack, routines: [[Maul, Maul]]}
  - name: Maul
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 bludgeoning}]}}

- name: Wereboar, Hybrid Form
  size: medium
  type: humanoid human
  alignment: neutral evil
  ac: 11
  hp: 78
  hit_dice: 12d8+24
  cr: 4
  xp: 1100
  speed: {walk: 30}
  scores: {str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8}
  skills: {Perception: 2}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  languages: Common
  traits:
  - {name: Shapechanger}
  - name: Charge (Boar or Hybrid Form Only)
    steps:
    - {save: {ability: str, dc: 13, fail: [{apply: {conditions: [prone]}}]}}
    left: TODO DC 13 STR, prone; only after a straight run of 15 ft and a hit, which deals 2d6 slashing more (extra_damage)
  - name: Relentless
    uses: 1
    per: short
    left: TODO 1 a rest; a blow of 14 or less that would fell it leaves it 1 HP
  actions:
  - {name: Multiattack, routines: [[Maul, Maul], [Maul, Tusks]]}
  - name: Maul
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 bludgeoning}]}}
  - name: Tusks
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 slashing}, {save: {ability: con, dc: 12, fail: []}}]}}
    left: TODO +5 to hit, reach 5, 2d6+3 slashing, DC 12 CON, only humanoid; a failure is cursed with lycanthropy

- name: Wererat, Human Form
  size: medium
  type: humanoid human
  alignment: lawful evil
  ac: 12
  hp: 33
  hit_dice: 6d8+6
  cr: 2
  xp: 450
  speed: {walk: 30}
  scores: {str: 10, dex: 15, con: 12, int: 11, wis: 10, cha: 8}
  skills: {Perception: 2, Stealth: 4}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  languages: Common
  traits:
  - {name: Shapechanger}
  - {name: Keen Smell}
  actions:
  - {name: Multiattack, routines: [[Shortsword, Shortsword], [Hand Crossbow, Hand Crossbow], [Shortsword, Hand Crossbow]]}
  - name: Shortsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}
  - name: Hand Crossbow
    target: {range: 30, long: 120}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}

- name: Wererat, Hybrid Form
  size: medium
  type: humanoid human
  alignment: lawful evil
  ac: 12
  hp: 33
  hit_dice: 6d8+6
  cr: 2
  xp: 450
  speed: {walk: 30}
  scores: {str: 10, dex: 15, con: 12, int: 11, wis: 10, cha: 8}
  skills: {Perception: 2, Stealth: 4}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  languages: Common
  traits:
  - {name: Shapechanger}
  - {name: Keen Smell}
  actions:
  - {name: Multiattack, routines: [[Shortsword, Shortsword], [Hand Crossbow, Hand Crossbow], [Shortsword, Hand Crossbow], [Shortsword, Bite], [Hand Crossbow, Bite]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d4+2 piercing}, {save: {ability: con, dc: 11, fail: []}}]}}
    left: TODO +4 to hit, reach 5, 1d4+2 piercing, DC 11 CON, only humanoid; a failure is cursed with lycanthropy
  - name: Shortsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}
  - name: Hand Crossbow
    target: {range: 30, long: 120}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}

- name: Wererat, Rat Form
  size: medium
  type: humanoid human
  alignment: lawful evil
  ac: 12
  hp: 33
  hit_dice: 6d8+6
  cr: 2
  xp: 450
  speed: {walk: 30}
  scores: {str: 10, dex: 15, con: 12, int: 11, wis: 10, cha: 8}
  skills: {Perception: 2, Stealth: 4}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  senses: {darkvision: 60}
  traits:
  - {name: Shapechanger}
  - {name: Keen Smell}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d4+2 piercing}, {save: {ability: con, dc: 11, fail: []}}]}}
    left: TODO +4 to hit, reach 5, 1d4+2 piercing, DC 11 CON, only humanoid; a failure is cursed with lycanthropy

- name: Weretiger, Human Form
  size: medium
  type: humanoid human
  alignment: neutral
  ac: 12
  hp: 120
  hit_dice: 16d8+48
  cr: 4
  xp: 1100
  speed: {walk: 30}
  scores: {str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11}
  skills: {Perception: 5, Stealth: 4}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  senses: {darkvision: 60}
  languages: Common
  traits:
  - {name: Shapechanger}
  - {name: Keen Hearing and Smell}
  actions:
  - {name: Multiattack, routines: [[Scimitar, Scimitar], [Longbow, Longbow]]}
  - name: Scimitar
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 slashing}]}}
  - name: Longbow
    target: {range: 150, long: 600}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 piercing}]}}

- name: Weretiger, Hybrid Form
  size: medium
  type: humanoid human
  alignment: neutral
  ac: 12
  hp: 120
  hit_dice: 16d8+48
  cr: 4
  xp: 1100
  speed: {walk: 30}
  scores: {str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11}
  skills: {Perception: 5, Stealth: 4}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  senses: {darkvision: 60}
  languages: Common
  traits:
  - {name: Shapechanger}
  - {name: Keen Hearing and Smell}
  - name: Pounce
    steps:
    - {save: {ability: str, dc: 14, fail: [{apply: {conditions: [prone]}}]}}
    left: TODO DC 14 STR, prone; only after a straight run of 15 ft and a claw hit. Against the prone it then gets a bite
  actions:
  - {name: Multiattack, routines: [[Scimitar, Scimitar], [Longbow, Longbow], [Claw, Claw]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d10+3 piercing}, {save: {ability: con, dc: 13, fail: []}}]}}
    left: TODO +5 to hit, reach 5, 1d10+3 piercing, DC 13 CON, only humanoid; a failure is cursed with lycanthropy
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+3 slashing}]}}
  - name: Scimitar
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 slashing}]}}
  - name: Longbow
    target: {range: 150, long: 600}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 piercing}]}}

- name: Weretiger, Tiger Form
  size: medium
  type: humanoid human
  alignment: neutral
  ac: 12
  hp: 120
  hit_dice: 16d8+48
  cr: 4
  xp: 1100
  speed: {walk: 40}
  scores: {str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11}
  skills: {Perception: 5, Stealth: 4}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  senses: {darkvision: 60}
  traits:
  - {name: Shapechanger}
  - {name: Keen Hearing and Smell}
  - name: Pounce
    steps:
    - {save: {ability: str, dc: 14, fail: [{apply: {conditions: [prone]}}]}}
    left: TODO DC 14 STR, prone; only after a straight run of 15 ft and a claw hit. Against the prone it then gets a bite
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d10+3 piercing}, {save: {ability: con, dc: 13, fail: []}}]}}
    left: TODO +5 to hit, reach 5, 1d10+3 piercing, DC 13 CON, only humanoid; a failure is cursed with lycanthropy
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+3 slashing}]}}

- name: Werewolf, Human Form
  size: medium
  type: humanoid human
  alignment: chaotic evil
  ac: 11
  hp: 58
  hit_dice: 9d8+18
  cr: 3
  xp: 700
  speed: {walk: 30}
  scores: {str: 15, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
  skills: {Perception: 4}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  languages: Common
  traits:
  - {name: Shapechanger}
  - {name: Keen Hearing and Smell}
  actions:
  - {name: Multiattack, routines: [[Spear, Spear]]}
  - name: Spear
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 4, two_handed: 1d8+2, hit: [{damage: 1d6+2 piercing}]}}

- name: Werewolf, Hybrid Form
  size: medium
  type: humanoid human
  alignment: chaotic evil
  ac: 12
  hp: 58
  hit_dice: 9d8+18
  cr: 3
  xp: 700
  speed: {walk: 30}
  scores: {str: 15, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
  skills: {Perception: 4}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  languages: Common
  traits:
  - {name: Shapechanger}
  - {name: Keen Hearing and Smell}
  actions:
  - {name: Multiattack, routines: [[Bite, Claws]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 piercing}, {save: {ability: con, dc: 12, fail: []}}]}}
    left: TODO +4 to hit, reach 5, 1d8+2 piercing, DC 12 CON, only humanoid; a failure is cursed with lycanthropy
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d4+2 slashing}]}}

- name: Werewolf, Wolf Form
  size: medium
  type: humanoid human
  alignment: chaotic evil
  ac: 12
  hp: 58
  hit_dice: 9d8+18
  cr: 3
  xp: 700
  speed: {walk: 40}
  scores: {str: 15, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
  skills: {Perception: 4}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  traits:
  - {name: Shapechanger}
  - {name: Keen Hearing and Smell}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 piercing}, {save: {ability: con, dc: 12, fail: []}}]}}
    left: TODO +4 to hit, reach 5, 1d8+2 piercing, DC 12 CON, only humanoid; a failure is cursed with lycanthropy
