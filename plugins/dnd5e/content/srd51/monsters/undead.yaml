- name: Ghast
  size: medium
  type: undead
  alignment: chaotic evil
  ac: 13
  hp: 36
  hit_dice: 8d8
  cr: 2
  xp: 450
  speed: {walk: 30}
  scores: {str: 16, dex: 17, con: 10, int: 11, wis: 10, cha: 8}
  resists: [necrotic]
  immune: [poison]
  immune_to: [poisoned, charmed, exhaustion]
  senses: {darkvision: 60}
  languages: Common
  traits:
  - name: Stench
    target: {area: {shape: aura, feet: 5}}
    steps:
    - {save: {ability: con, dc: 10, fail: []}}
    left: TODO 5 ft aura, DC 10 CON, poisoned, until its next turn starts; for whoever starts a turn there. A success is proof against it for 24 hours
  - {name: Turn Defiance}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 2d8+3 piercing}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 slashing}, {save: {ability: con, dc: 10, fail: []}}]}}
    left: TODO +5 to hit, reach 5, 2d6+3 slashing, DC 10 CON, paralyzed, 10 rounds, repeats the save, not undead

- name: Ghost
  size: medium
  type: undead
  alignment: any alignment
  ac: 11
  hp: 45
  hit_dice: 10d8
  cr: 4
  xp: 1100
  speed: {walk: 0, fly: 40}
  scores: {str: 7, dex: 13, con: 10, int: 10, wis: 12, cha: 17}
  resists: [acid, fire, lightning, thunder, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [cold, necrotic, poison]
  immune_to: [charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
  senses: {darkvision: 60}
  languages: any languages it knew in life
  traits:
  - {name: Ethereal Sight}
  - {name: Incorporeal Movement}
  actions:
  - name: Withering Touch
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 4d6+3 necrotic}]}}
  - {name: Etherealness}
  - name: Horrifying Visage
    target: {area: {shape: aura, feet: 60}}
    steps:
    - {save: {ability: wis, dc: 13, fail: []}}
    left: TODO 60 ft aura, DC 13 WIS, frightened, 10 rounds, repeats the save, not undead; failing by 5 also ages it 1d4 x 10 years. Whoever saves or shakes it off is proof against it for 24 hours
  - name: Possession
    recharge: 6
    target: {range: 5}
    steps:
    - {save: {ability: cha, dc: 13, fail: []}}
    left: TODO range 5, 1 target, DC 13 CHA, incapacitated, only humanoid, recharge 6; the ghost vanishes into the body and plays it, until that is at 0 HP or it is driven out

- name: Ghoul
  size: medium
  type: undead
  alignment: chaotic evil
  ac: 12
  hp: 22
  hit_dice: 5d8
  cr: 1
  xp: 200
  speed: {walk: 30}
  scores: {str: 13, dex: 15, con: 10, int: 7, wis: 10, cha: 6}
  immune: [poison]
  immune_to: [poisoned, charmed, exhaustion]
  senses: {darkvision: 60}
  languages: Common
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 2d6+2 piercing}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d4+2 slashing}, {save: {ability: con, dc: 10, fail: []}}]}}
    left: TODO +4 to hit, reach 5, 2d4+2 slashing, DC 10 CON, paralyzed, 10 rounds, repeats the save, not elf/undead

- name: Lich
  size: medium
  type: undead
  alignment: any evil alignment
  ac: 17
  hp: 135
  hit_dice: 18d8+54
  cr: 21
  xp: 33000
  speed: {walk: 30}
  scores: {str: 11, dex: 16, con: 16, int: 20, wis: 14, cha: 16}
  saves: {con: 10, int: 12, wis: 9}
  skills: {Arcana: 18, History: 12, Insight: 9, Perception: 9}
  resists: [cold, lightning, necrotic]
  immune: [poison, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune_to: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: {truesight: 120}
  languages: Common plus up to five other languages
  casting:
    dc: 20
    attack: 12
    level: 18
    ability: int
    slots: [4, 3, 3, 3, 3, 1, 1, 1, 1]
    spells: [Mage Hand, Prestidigitation, Ray of Frost, Detect Magic, Magic Missile, Shield, Thunderwave, Acid Arrow, Detect Thoughts, Invisibility, Mirror Image, Animate Dead, Counterspell, Dispel Magic, Fireball, Blight, Dimension Door, Cloudkill, Scrying, Disintegrate, Globe of Invulnerability, Finger of Death, Plane Shift, Dominate Monster, Power Word Stun, Power Word Kill]
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - {name: Rejuvenation}
  - {name: Turn Resistance}
  actions:
  - name: Paralyzing Touch
    target: {reach: 5}
    steps:
    - {attack: {bonus: 12, hit: [{damage: 3d6 cold}, {save: {ability: con, dc: 18, fail: []}}]}}
    left: TODO +12 to hit, magical, reach 5, 3d6 cold, DC 18 CON, paralyzed, 10 rounds, repeats the save
  legendary:
  - {name: Cantrip, legendary: 1}
  - name: Paralyzing Touch
    legendary: 2
    steps:
    - {use: Paralyzing Touch}
  - name: Frightening Gaze
    legendary: 2
    target: {range: 10}
    steps:
    - {save: {ability: wis, dc: 18, fail: []}}
    left: TODO range 10, 1 target, DC 18 WIS, frightened, 10 rounds, repeats the save, legendary 2; whoever saves or shakes it off is proof against it for 24 hours
  - name: Disrupt Life
    legendary: 3
    target: {area: {shape: aura, feet: 20}}
    steps:
    - {save: {ability: con, dc: 18, half: true, fail: [{damage: 6d6 necrotic}]}}
    left: TODO 20 ft aura, DC 18 CON, 6d6 necrotic, half on a save, not undead/construct, legendary 3

- name: Minotaur Skeleton
  size: large
  type: undead
  alignment: lawful evil
  ac: 12
  hp: 67
  hit_dice: 9d10+18
  cr: 2
  xp: 450
  speed: {walk: 40}
  scores: {str: 18, dex: 11, con: 15, int: 6, wis: 8, cha: 5}
  immune: [poison]
  vulnerable: [bludgeoning]
  immune_to: [exhaustion, poisoned]
  senses: {darkvision: 60}
  languages: understands Abyssal but can't speak
  traits:
  - name: Charge
    steps:
    - {save: {ability: str, dc: 14, fail: [{apply: {conditions: [prone]}}]}}
    left: TODO DC 14 STR, prone; only after a straight run of 10 ft and a hit, which deals 2d8 piercing more (extra_damage). A failure is pushed 10 ft
  actions:
  - name: Greataxe
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d12+4 slashing}]}}
  - name: Gore
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d8+4 piercing}]}}

- name: Mummy
  size: medium
  type: undead
  alignment: lawful evil
  ac: 11
  hp: 58
  hit_dice: 9d8+18
  cr: 3
  xp: 700
  speed: {walk: 20}
  scores: {str: 16, dex: 8, con: 15, int: 6, wis: 10, cha: 12}
  saves: {wis: 2}
  resists: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [necrotic, poison]
  vulnerable: [fire]
  immune_to: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: {darkvision: 60}
  languages: the languages it knew in life
  actions:
  - {name: Multiattack, routines: [[Dreadful Glare, Rotting Fist]]}
  - name: Rotting Fist
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 bludgeoning}, {damage: 3d6 necrotic}, {save: {ability: con, dc: 12, fail: []}}]}}
    left: 'TODO +5 to hit, reach 5, 2d6+3 bludgeoning, 3d6 necrotic, DC 12 CON; a failure has mummy rot: it cannot heal, and loses 3d6 maximum HP each day until Remove Curse'
  - name: Dreadful Glare
    target: {range: 60}
    steps:
    - {save: {ability: wis, dc: 11, fail: []}}
    left: TODO range 60, 1 target, DC 11 WIS, frightened, until the source's next turn ends, paralyzed if failed by 5; a success is proof against it for 24 hours

- name: Mummy Lord
  size: medium
  type: undead
  alignment: lawful evil
  ac: 17
  hp: 97
  hit_dice: 13d8+39
  cr: 15
  xp: 13000
  speed: {walk: 20}
  scores: {str: 18, dex: 10, con: 17, int: 11, wis: 18, cha: 16}
  saves: {con: 8, int: 5, wis: 9, cha: 8}
  skills: {History: 5, Religion: 5}
  immune: [necrotic, poison, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  vulnerable: [fire]
  immune_to: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: {darkvision: 60}
  languages: the languages it knew in life
  casting:
    dc: 17
    attack: 9
    level: 10
    ability: wis
    slots: [4, 3, 3, 3, 2, 1]
    spells: [Sacred Flame, Thaumaturgy, Command, Guiding Bolt, Shield of Faith, Hold Person, Silence, Spiritual Weapon, Animate Dead, Dispel Magic, Divination, Guardian of Faith, Contagion, Insect Plague, Harm]
  legendary_actions: 3
  traits:
  - {name: Magic Resistance}
  - {name: Rejuvenation}
  actions:
  - {name: Multiattack, routines: [[Dreadful Glare, Rotting Fist]]}
  - name: Rotting Fist
    target: {reach: 5}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 3d6+4 bludgeoning}, {damage: 6d6 necrotic}, {save: {ability: con, dc: 16, fail: []}}]}}
    left: 'TODO +9 to hit, reach 5, 3d6+4 bludgeoning, 6d6 necrotic, DC 16 CON; a failure has mummy rot: it cannot heal, and loses 3d6 maximum HP each day until Remove Curse'
  - name: Dreadful Glare
    target: {range: 60}
    steps:
    - {save: {ability: wis, dc: 16, fail: []}}
    left: TODO range 60, 1 target, DC 16 WIS, frightened, until the source's next turn ends, paralyzed if failed by 5; a success is proof against it for 24 hours
  legendary:
  - name: Attack
    legendary: 1
    steps:
    - {use: Rotting Fist}
  - name: Blinding Dust
    legendary: 1
    target: {area: {shape: aura, feet: 5}}
    steps:
    - {save: {ability: con, dc: 16, fail: []}}
    left: TODO 5 ft aura, DC 16 CON, blinded, until its next turn ends, legendary 1
  - name: Blasphemous Word
    legendary: 2
    target: {area: {shape: aura, feet: 10}}
    steps:
    - {save: {ability: con, dc: 16, fail: []}}
    left: TODO 10 ft aura, DC 16 CON, stunned, until the source's next turn ends, not undead, legendary 2
  - name: Channel Negative Energy
    legendary: 2
    left: TODO legendary 2; nobody within 60 ft can heal until its next turn ends
  - {name: Whirlwind of Sand, legendary: 2}

- name: Ogre Zombie
  size: large
  type: undead
  alignment: neutral evil
  ac: 8
  hp: 85
  hit_dice: 9d10+36
  cr: 2
  xp: 450
  speed: {walk: 30}
  scores: {str: 19, dex: 6, con: 18, int: 3, wis: 6, cha: 5}
  saves: {wis: 0}
  immune: [poison]
  immune_to: [poisoned]
  senses: {darkvision: 60}
  languages: understands Common and Giant but can't speak
  traits:
  - name: Undead Fortitude
    left: TODO ; at 0 HP a CON save, DC 5 + the damage, leaves it 1 HP, but not after radiant damage or a critical hit
  actions:
  - name: Morningstar
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d8+4 bludgeoning}]}}

- name: Shadow
  size: medium
  type: undead
  alignment: chaotic evil
  ac: 12
  hp: 16
  hit_dice: 3d8+3
  cr: 1/2
  xp: 100
  speed: {walk: 40}
  scores: {str: 6, dex: 14, con: 13, int: 6, wis: 10, cha: 8}
  skills: {Stealth: 4}
  resists: [acid, cold, fire, lightning, thunder, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [necrotic, poison]
  vulnerable: [radiant]
  immune_to: [exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
  senses: {darkvision: 60}
  traits:
  - {name: Amorphous}
  - {name: Shadow Stealth}
  - {name: Sunlight Weakness}
  actions:
  - name: Strength Drain
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d6+2 necrotic}]}}
    left: TODO +4 to hit, reach 5, 2d6+2 necrotic; the target loses 1d4 STR until it rests, and dies at 0

- name: Skeleton
  size: medium
  type: undead
  alignment: lawful evil
  ac: 13
  hp: 13
  hit_dice: 2d8+4
  cr: 1/4
  xp: 50
  speed: {walk: 30}
  scores: {str: 10, dex: 14, con: 15, int: 6, wis: 8, cha: 5}
  immune: [poison]
  vulnerable: [bludgeoning]
  immune_to: [poisoned, exhaustion]
  senses: {darkvision: 60}
  languages: understands all languages it spoke in life but can't speak
  actions:
  - name: Shortsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}
  - name: Shortbow
    target: {range: 80, long: 320}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}

- name: Specter
  size: medium
  type: undead
  alignment: chaotic evil
  ac: 12
  hp: 22
  hit_dice: 5d8
  cr: 1
  xp: 200
  speed: {walk: 0, fly: 50}
  scores: {str: 1, dex: 14, con: 11, int: 10, wis: 10, cha: 11}
  resists: [acid, cold, fire, lightning, thunder, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [necrotic, poison]
  immune_to: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 60}
  languages: understands all languages it knew in life but can't speak
  traits:
  - {name: Incorporeal Movement}
  - {name: Sunlight Sensitivity}
  actions:
  - name: Life Drain
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 3d6 necrotic}, {save: {ability: con, dc: 10, fail: []}}]}}
    left: TODO +4 to hit, magical, reach 5, 3d6 necrotic, DC 10 CON; a failure loses as many maximum HP as the damage until a long rest, and dies at a maximum of 0

- name: Vampire Spawn
  size: medium
  type: undead
  alignment: neutral evil
  ac: 15
  hp: 82
  hit_dice: 11d8+33
  cr: 5
  xp: 1800
  speed: {walk: 30}
  scores: {str: 16, dex: 16, con: 16, int: 11, wis: 10, cha: 12}
  saves: {dex: 6, wis: 3}
  skills: {Perception: 3, Stealth: 6}
  resists: [necrotic, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  senses: {darkvision: 60}
  languages: the languages it knew in life
  traits:
  - name: Regeneration
    left: TODO ; regains 10 HP as its turn starts, unless its weakness stops that
  - {name: Spider Climb}
  - {name: Vampire Weaknesses}
  actions:
  - {name: Multiattack, routines: [[Claws, Claws], [Bite, Claws]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d6+3 piercing}, {damage: 2d6 necrotic}]}}
    left: TODO +6 to hit, reach 5, 1d6+3 piercing, 2d6 necrotic; only the willing, held or helpless. The target loses as many maximum HP as the necrotic damage until a long rest, and the vampire heals as much
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d4+3 slashing}]}}
    left: TODO +6 to hit, reach 5, 2d4+3 slashing; it may grapple (escape DC 13) in place of the damage

- name: Vampire, Bat Form
  size: medium
  type: undead shapechanger
  alignment: lawful evil
  ac: 16
  hp: 144
  hit_dice: 17d8+68
  cr: 13
  xp: 10000
  speed: {walk: 5, fly: 30}
  scores: {str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18}
  saves: {dex: 9, wis: 7, cha: 9}
  skills: {Perception: 7, Stealth: 9}
  resists: [necrotic, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  senses: {darkvision: 120}
  languages: the languages it knew in life
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - {name: Shapechanger}
  - {name: Misty Escape}
  - name: Regeneration
    left: TODO ; regains 20 HP as its turn starts, unless its weakness stops that
  - {name: Spider Climb}
  - {name: Vampire Weaknesses}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 1d6+4 piercing}, {damage: 3d6 necrotic}]}}
    left: TODO +9 to hit, reach 5, 1d6+4 piercing, 3d6 necrotic; only the willing, held or helpless. The target loses as many maximum HP as the necrotic damage until a long rest, and the vampire heals as much
  - name: Charm
    target: {range: 30}
    steps:
    - {save: {ability: wis, dc: 17, fail: []}}
    left: TODO range 30, 1 target, DC 17 WIS, charmed, only humanoid, 14400 rounds; it saves again whenever the vampire's side harms it
  - name: Children of the Night
    uses: 1
    left: TODO 1 a day; 2d4 swarms of bats or rats, or 3d6 wolves, come in 1d4 rounds
  legendary:
  - {name: Move, legendary: 1}
  - {name: Unarmed Strike, legendary: 1}
  - name: Bite
    legendary: 2
    steps:
    - {use: Bite}
    left: TODO as Bite, legendary 2; only the willing, held or helpless. The target loses as many maximum HP as the necrotic damage until a long rest, and the vampire heals as much

- name: Vampire, Mist Form
  size: medium
  type: undead shapechanger
  alignment: lawful evil
  ac: 16
  hp: 144
  hit_dice: 17d8+68
  cr: 13
  xp: 10000
  speed: {walk: 0, fly: 20}
  scores: {str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18}
  saves: {dex: 9, wis: 7, cha: 9}
  skills: {Perception: 7, Stealth: 9}
  resists: [necrotic, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  senses: {darkvision: 120}
  languages: the languages it knew in life
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - {name: Shapechanger}
  - {name: Misty Escape}
  - name: Regeneration
    left: TODO ; regains 20 HP as its turn starts, unless its weakness stops that
  - {name: Spider Climb}
  - {name: Vampire Weaknesses}
  legendary:
  - {name: Move, legendary: 1}
  - {name: Unarmed Strike, legendary: 1}
  - {name: Bite, legendary: 2}

- name: Vampire, Vampire Form
  size: medium
  type: undead shapechanger
  alignment: lawful evil
  ac: 16
  hp: 144
  hit_dice: 17d8+68
  cr: 13
  xp: 10000
  speed: {walk: 30}
  scores: {str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18}
  saves: {dex: 9, wis: 7, cha: 9}
  skills: {Perception: 7, Stealth: 9}
  resists: [necrotic, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  senses: {darkvision: 120}
  languages: the languages it knew in life
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - {name: Shapechanger}
  - {name: Misty Escape}
  - name: Regeneration
    left: TODO ; regains 20 HP as its turn starts, unless its weakness stops that
  - {name: Spider Climb}
  - {name: Vampire Weaknesses}
  actions:
  - name: Multiattack
    left: TODO 1 Unarmed Strike (Vampire Form Only) + 1 Bite (Bat or Vampire Form Only) or 2 Unarmed Strike (Vampire Form Only)
  - name: Unarmed Strike
    target: {reach: 5}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 1d8+4 bludgeoning}]}}
    left: TODO +9 to hit, reach 5, 1d8+4 bludgeoning; it may grapple (escape DC 18) in place of the damage
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 1d6+4 piercing}, {damage: 3d6 necrotic}]}}
    left: TODO +9 to hit, reach 5, 1d6+4 piercing, 3d6 necrotic; only the willing, held or helpless. The target loses as many maximum HP as the necrotic damage until a long rest, and the vampire heals as much
  - name: Charm
    target: {range: 30}
    steps:
    - {save: {ability: wis, dc: 17, fail: []}}
    left: TODO range 30, 1 target, DC 17 WIS, charmed, only humanoid, 14400 rounds; it saves again whenever the vampire's side harms it
  - name: Children of the Night
    uses: 1
    left: TODO 1 a day; 2d4 swarms of bats or rats, or 3d6 wolves, come in 1d4 rounds
  legendary:
  - {name: Move, legendary: 1}
  - name: Unarmed Strike
    legendary: 1
    target: {reach: 5}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 1d8+4 bludgeoning}]}}
    left: TODO +9 to hit, reach 5, 1d8+4 bludgeoning, legendary 1; it may grapple (escape DC 18) in place of the damage
  - name: Bite
    legendary: 2
    steps:
    - {use: Bite}
    left: TODO as Bite, legendary 2; only the willing, held or helpless. The target loses as many maximum HP as the necrotic damage until a long rest, and the vampire heals as much

- name: Warhorse Skeleton
  size: large
  type: undead
  alignment: lawful evil
  ac: 13
  hp: 22
  hit_dice: 3d10+6
  cr: 1/2
  xp: 100
  speed: {walk: 60}
  scores: {str: 18, dex: 12, con: 15, int: 2, wis: 8, cha: 5}
  immune: [poison]
  vulnerable: [bludgeoning]
  immune_to: [exhaustion, poisoned]
  senses: {darkvision: 60}
  actions:
  - name: Hooves
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+4 bludgeoning}]}}

- name: Wight
  size: medium
  type: undead
  alignment: neutral evil
  ac: 14
  hp: 45
  hit_dice: 6d8+18
  cr: 3
  xp: 700
  speed: {walk: 30}
  scores: {str: 15, dex: 14, con: 16, int: 10, wis: 13, cha: 15}
  skills: {Perception: 3, Stealth: 4}
  resists: [necrotic, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [poison]
  immune_to: [exhaustion, poisoned]
  senses: {darkvision: 60}
  languages: the languages it knew in life
  traits:
  - {name: Sunlight Sensitivity}
  actions:
  - {name: Multiattack, routines: [[Longsword, Longsword], [Longbow, Longbow], [Life Drain, Longsword]]}
  - name: Life Drain
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 necrotic}, {save: {ability: con, dc: 13, fail: []}}]}}
    left: TODO +4 to hit, reach 5, 1d6+2 necrotic, DC 13 CON; a failure loses as many maximum HP as the damage until a long rest, and dies at a maximum of 0
  - name: Longsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, two_handed: 1d10+2, hit: [{damage: 1d8+2 slashing}]}}
  - name: Longbow
    target: {range: 150, long: 600}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 piercing}]}}

- name: Will-o'-Wisp
  size: tiny
  type: undead
  alignment: chaotic evil
  ac: 19
  hp: 22
  hit_dice: 9d4
  cr: 2
  xp: 450
  speed: {walk: 0, fly: 50}
  scores: {str: 1, dex: 28, con: 10, int: 13, wis: 14, cha: 11}
  resists: [acid, cold, fire, necrotic, thunder, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [lightning, poison]
  immune_to: [exhaustion, grappled, paralyzed, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 120}
  languages: the languages it knew in life
  traits:
  - name: Consume Life
    target: {range: 5}
    steps:
    - {save: {ability: con, dc: 10, fail: []}}
    left: TODO range 5, 1 target, DC 10 CON, dies; only a living creature at 0 HP. If it dies the wisp heals 3d6
  - {name: Ephemeral}
  - {name: Incorporeal Movement}
  - {name: Variable Illumination}
  actions:
  - name: Shock
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d8 lightning}]}}
    left: TODO +4 to hit, magical, reach 5, 2d8 lightning
  - {name: Invisibility}

- name: Wraith
  size: medium
  type: undead
  alignment: neutral evil
  ac: 13
  hp: 67
  hit_dice: 9d8+27
  cr: 5
  xp: 1800
  speed: {walk: 0, fly: 60}
  scores: {str: 6, dex: 16, con: 16, int: 12, wis: 14, cha: 15}
  resists: [acid, cold, fire, lightning, thunder, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [necrotic, poison]
  immune_to: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained]
  senses: {darkvision: 60}
  languages: the languages it knew in life
  traits:
  - {name: Incorporeal Movement}
  - {name: Sunlight Sensitivity}
  actions:
  - name: Life Drain
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 4d8+3 necrotic}, {save: {ability: con, dc: 14, fail: []}}]}}
    left: TODO +6 to hit, reach 5, 4d8+3 necrotic, DC 14 CON; a failure loses as many maximum HP as the damage until a long rest, and dies at a maximum of 0
  - {name: Create Specter}

- name: Zombie
  size: medium
  type: undead
  alignment: neutral evil
  ac: 8
  hp: 22
  hit_dice: 3d8+9
  cr: 1/4
  xp: 50
  speed: {walk: 20}
  scores: {str: 13, dex: 6, con: 16, int: 3, wis: 6, cha: 5}
  saves: {wis: 0}
  immune: [poison]
  immune_to: [poisoned]
  senses: {darkvision: 60}
  languages: understands all languages it spoke in life but can't speak
  traits:
  - name: Undead Fortitude
    left: TODO ; at 0 HP a CON save, DC 5 + the damage, leaves it 1 HP, but not after radiant damage or a critical hit
  actions:
  - name: Slam
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d6+1 bludgeoning}]}}
