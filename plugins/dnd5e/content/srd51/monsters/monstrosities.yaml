- name: Androsphinx
  size: large
  type: monstrosity
  alignment: lawful neutral
  ac: 17
  hp: 199
  hit_dice: 19d10+95
  cr: 17
  xp: 18000
  speed: {walk: 40, fly: 60}
  scores: {str: 22, dex: 10, con: 20, int: 16, wis: 18, cha: 23}
  saves: {dex: 6, con: 11, int: 9, wis: 10}
  skills: {Arcana: 9, Perception: 10, Religion: 15}
  immune: [psychic, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune_to: [charmed, frightened]
  senses: {truesight: 120}
  languages: Common, Sphinx
  casting:
    dc: 18
    attack: 10
    level: 12
    ability: wis
    slots: [4, 3, 3, 3, 2, 1]
    spells: [Sacred Flame, Spare the Dying, Thaumaturgy, Command, Detect Evil and Good, Detect Magic, Lesser Restoration, Zone of Truth, Dispel Magic, Tongues, Banishment, Freedom of Movement, Flame Strike, Greater Restoration, Heroes' Feast]
  legendary_actions: 3
  traits:
  - {name: Inscrutable}
  - {name: Magic Weapons}
  actions:
  - {name: Multiattack, routines: [[Claw, Claw]]}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 12, hit: [{damage: 2d10+6 slashing}]}}
  - name: First Roar
    uses: 3
    shares: Roar
    target: {area: {shape: aura, feet: 500}}
    steps:
    - {save: {ability: wis, dc: 18, fail: []}}
    left: TODO 500 ft aura, DC 18 WIS, frightened, 10 rounds, repeats the save, 3 a day, shares Roar
  - name: Second Roar
    uses: 3
    shares: Roar
    target: {area: {shape: aura, feet: 500}}
    steps:
    - {save: {ability: wis, dc: 18, fail: []}}
    left: TODO 500 ft aura, DC 18 WIS, frightened, deafened, paralyzed, 10 rounds, repeats the save, 3 a day, shares Roar
  - name: Third Roar
    uses: 3
    shares: Roar
    target: {area: {shape: aura, feet: 500}}
    steps:
    - {save: {ability: con, dc: 18, half: true, fail: [{damage: 8d10 thunder}, {apply: {conditions: [prone]}}]}}
  legendary:
  - name: Claw Attack
    legendary: 1
    steps:
    - {use: Claw}
  - name: Teleport
    legendary: 2
    left: TODO legendary 2; up to 120 ft
  - {name: Cast a Spell, legendary: 3}

- name: Ankheg
  size: large
  type: monstrosity
  alignment: unaligned
  ac: 14
  hp: 39
  hit_dice: 6d10+6
  cr: 2
  xp: 450
  speed: {walk: 30, burrow: 10}
  scores: {str: 17, dex: 11, con: 13, int: 1, wis: 13, cha: 6}
  senses: {darkvision: 60, tremorsense: 60}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 slashing}, {damage: 1d6 acid}]}}
    left: TODO +5 to hit, reach 5, 2d6+3 slashing, 1d6 acid, grappled, escape DC 13, up to large; while it holds someone it bites only them, with advantage
  - name: Acid Spray
    recharge: 6
    target: {area: {shape: line, feet: 30}}
    steps:
    - {save: {ability: dex, dc: 13, half: true, fail: [{damage: 3d6 acid}]}}

- name: Basilisk
  size: medium
  type: monstrosity
  alignment: unaligned
  ac: 15
  hp: 52
  hit_dice: 8d8+16
  cr: 3
  xp: 700
  speed: {walk: 20}
  scores: {str: 16, dex: 8, con: 15, int: 2, wis: 8, cha: 7}
  senses: {darkvision: 60}
  traits:
  - name: Petrifying Gaze
    target: {range: 30}
    steps:
    - {save: {ability: con, dc: 12, fail: []}}
    left: TODO range 30, DC 12 CON, restrained, repeats the save, then petrified; for whoever starts a turn meeting its eyes
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 piercing}, {damage: 2d6 poison}]}}

- name: Behir
  size: huge
  type: monstrosity
  alignment: neutral evil
  ac: 17
  hp: 168
  hit_dice: 16d12+64
  cr: 11
  xp: 7200
  speed: {walk: 50, climb: 40}
  scores: {str: 23, dex: 16, con: 18, int: 7, wis: 14, cha: 12}
  skills: {Perception: 6, Stealth: 7}
  immune: [lightning]
  senses: {darkvision: 90}
  languages: Draconic
  actions:
  - {name: Multiattack, routines: [[Bite, Constrict]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 3d10+6 piercing}]}}
  - name: Constrict
    target: {reach: 5}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 2d10+6 bludgeoning}, {damage: 2d10+6 slashing}]}}
    left: TODO +10 to hit, reach 5, 2d10+6 bludgeoning, 2d10+6 slashing, grappled, restrained, escape DC 16, up to large
  - name: Lightning Breath
    recharge: 5
    target: {area: {shape: line, feet: 20}}
    steps:
    - {save: {ability: dex, dc: 16, half: true, fail: [{damage: 12d10 lightning}]}}
  - name: Swallow
    steps:
    - {use: Bite}
    left: 'TODO as Bite; on a hit a grappled target up to Medium is swallowed: blinded, restrained, and 6d6 acid each round. 30 damage from inside in a turn: the behir makes a DC 14 CON save or spits it out'

- name: Bulette
  size: large
  type: monstrosity
  alignment: unaligned
  ac: 17
  hp: 94
  hit_dice: 9d10+45
  cr: 5
  xp: 1800
  speed: {walk: 40, burrow: 40}
  scores: {str: 19, dex: 11, con: 21, int: 2, wis: 10, cha: 5}
  skills: {Perception: 6}
  senses: {darkvision: 60, tremorsense: 60}
  traits:
  - {name: Standing Leap}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 4d12+4 piercing}]}}
  - name: Deadly Leap
    steps:
    - {save: {ability: str, dc: 16, half: true, fail: [{damage: 3d6+4 bludgeoning}, {damage: 3d6+4 slashing}, {apply: {conditions: [prone]}}]}}
    left: TODO DC 16 STR, 3d6+4 bludgeoning, 3d6+4 slashing, half on a save, prone; for those where it lands after a 15-ft jump, who may save with DEX instead (ability). A success is pushed 5 ft clear

- name: Centaur
  size: large
  type: monstrosity
  alignment: neutral good
  ac: 12
  hp: 45
  hit_dice: 6d10+12
  cr: 2
  xp: 450
  speed: {walk: 50}
  scores: {str: 18, dex: 14, con: 14, int: 9, wis: 13, cha: 11}
  skills: {Athletics: 6, Perception: 3, Survival: 3}
  languages: Elvish, Sylvan
  traits:
  - name: Charge
    left: TODO ; only after a straight run of 30 ft and a hit, which deals 3d6 piercing more (extra_damage)
  actions:
  - {name: Multiattack, routines: [[Pike, Hooves], [Longbow, Longbow]]}
  - name: Pike
    target: {reach: 10}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d10+4 piercing}]}}
  - name: Hooves
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+4 bludgeoning}]}}
  - name: Longbow
    target: {range: 150, long: 600}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 piercing}]}}

- name: Chimera
  size: large
  type: monstrosity
  alignment: chaotic evil
  ac: 14
  hp: 114
  hit_dice: 12d10+48
  cr: 6
  xp: 2300
  speed: {walk: 30, fly: 60}
  scores: {str: 19, dex: 11, con: 19, int: 3, wis: 14, cha: 10}
  skills: {Perception: 8}
  senses: {darkvision: 60}
  languages: understands Draconic but can't speak
  actions:
  - {name: Multiattack, routines: [[Bite, Horns, Claws], [Fire Breath, Horns, Claws], [Bite, Fire Breath, Claws]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d6+4 piercing}]}}
  - name: Horns
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 1d12+4 bludgeoning}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d6+4 slashing}]}}
  - name: Fire Breath
    recharge: 5
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 15, half: true, fail: [{damage: 7d8 fire}]}}

- name: Cockatrice
  size: small
  type: monstrosity
  alignment: unaligned
  ac: 11
  hp: 27
  hit_dice: 6d6+6
  cr: 1/2
  xp: 100
  speed: {walk: 20, fly: 40}
  scores: {str: 6, dex: 12, con: 12, int: 2, wis: 13, cha: 5}
  senses: {darkvision: 60}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d4+1 piercing}, {save: {ability: con, dc: 11, fail: []}}]}}
    left: TODO +3 to hit, reach 5, 1d4+1 piercing, DC 11 CON, restrained, repeats the save, then petrified; the stone wears off after 24 hours

- name: Darkmantle
  size: small
  type: monstrosity
  alignment: unaligned
  ac: 11
  hp: 22
  hit_dice: 5d6+5
  cr: 1/2
  xp: 100
  speed: {walk: 10, fly: 30}
  scores: {str: 16, dex: 12, con: 13, int: 2, wis: 10, cha: 5}
  skills: {Stealth: 3}
  senses: {blindsight: 60}
  traits:
  - {name: Echolocation}
  - {name: False Appearance}
  actions:
  - name: Crush
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 bludgeoning}]}}
    left: TODO +5 to hit, reach 5, 1d6+3 bludgeoning; it clings (a DC 13 STR check frees it), and if it had advantage blinds and smothers a target up to Medium
  - name: Darkness Aura
    uses: 1

- name: Death Dog
  size: medium
  type: monstrosity
  alignment: neutral evil
  ac: 12
  hp: 39
  hit_dice: 6d8+12
  cr: 1
  xp: 200
  speed: {walk: 40}
  scores: {str: 15, dex: 14, con: 14, int: 3, wis: 13, cha: 6}
  skills: {Perception: 5, Stealth: 4}
  senses: {darkvision: 120}
  traits:
  - {name: Two-Headed}
  actions:
  - {name: Multiattack, routines: [[Bite, Bite]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}, {save: {ability: con, dc: 12, fail: []}}]}}
    left: 'TODO +4 to hit, reach 5, 1d6+2 piercing, DC 12 CON, poisoned; a disease: each day it saves again or loses 1d10 maximum HP'

- name: Doppelganger
  size: medium
  type: monstrosity shapechanger
  alignment: unaligned
  ac: 14
  hp: 52
  hit_dice: 8d8+16
  cr: 3
  xp: 700
  speed: {walk: 30}
  scores: {str: 11, dex: 18, con: 14, int: 11, wis: 12, cha: 14}
  skills: {Deception: 6, Insight: 3}
  immune_to: [charmed]
  senses: {darkvision: 60}
  languages: Common
  traits:
  - {name: Shapechanger}
  - {name: Ambusher}
  - name: Surprise Attack
    left: TODO ; 3d6 more (extra_damage) against the surprised, in the first round
  actions:
  - {name: Multiattack, routines: [[Slam, Slam]]}
  - name: Slam
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d6+4 bludgeoning}]}}
  - {name: Read Thoughts}

- name: Drider
  size: large
  type: monstrosity
  alignment: chaotic evil
  ac: 19
  hp: 123
  hit_dice: 13d10+52
  cr: 6
  xp: 2300
  speed: {walk: 30, climb: 30}
  scores: {str: 16, dex: 16, con: 18, int: 13, wis: 14, cha: 12}
  skills: {Perception: 5, Stealth: 9}
  senses: {darkvision: 120}
  languages: Elvish, Undercommon
  casting:
    dc: 13
    attack: 5
    ability: wis
    at_will: [Dancing Lights]
    daily: {Darkness: 1, Faerie Fire: 1}
  traits:
  - {name: Fey Ancestry}
  - {name: Spider Climb}
  - {name: Sunlight Sensitivity}
  - {name: Web Walker}
  actions:
  - {name: Multiattack, routines: [[Longsword, Longsword, Longsword], [Longbow, Longbow, Longbow], [Longsword, Longsword, Bite], [Longbow, Longbow, Bite]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d4 piercing}, {damage: 2d8 poison}]}}
  - name: Longsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, two_handed: 1d10+3, hit: [{damage: 1d8+3 slashing}]}}
  - name: Longbow
    target: {range: 150, long: 600}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d8+3 piercing}, {damage: 1d8 poison}]}}

- name: Ettercap
  size: medium
  type: monstrosity
  alignment: neutral evil
  ac: 13
  hp: 44
  hit_dice: 8d8+8
  cr: 2
  xp: 450
  speed: {walk: 30, climb: 30}
  scores: {str: 14, dex: 15, con: 13, int: 7, wis: 12, cha: 8}
  skills: {Perception: 3, Stealth: 4, Survival: 3}
  senses: {darkvision: 60}
  traits:
  - {name: Spider Climb}
  - {name: Web Sense}
  - {name: Web Walker}
  actions:
  - {name: Multiattack, routines: [[Bite, Claws]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 piercing}, {damage: 1d8 poison}, {save: {ability: con, dc: 11, fail: []}}]}}
    left: TODO +4 to hit, reach 5, 1d8+2 piercing, 1d8 poison, DC 11 CON, poisoned, 10 rounds, repeats the save
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d4+2 slashing}]}}
  - name: Web
    recharge: 5
    target: {range: 30, long: 60}
    steps:
    - {attack: {bonus: 4, hit: []}}
    left: TODO +4 to hit, range 30/60, restrained, escape DC 11, up to large, recharge 5; the web has AC 10 and 5 HP

- name: Gorgon
  size: large
  type: monstrosity
  alignment: unaligned
  ac: 19
  hp: 114
  hit_dice: 12d10+48
  cr: 5
  xp: 1800
  speed: {walk: 40}
  scores: {str: 20, dex: 11, con: 18, int: 2, wis: 12, cha: 7}
  skills: {Perception: 4}
  immune_to: [petrified]
  senses: {darkvision: 60}
  traits:
  - name: Trampling Charge
    steps:
    - {save: {ability: str, dc: 16, fail: [{apply: {conditions: [prone]}}]}}
    left: TODO DC 16 STR, prone; only after a straight run of 20 ft and a hit. Against the prone it then gets one more attack
  actions:
  - name: Gore
    target: {reach: 5}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 2d12+5 piercing}]}}
  - name: Hooves
    target: {reach: 5}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 2d10+5 bludgeoning}]}}
  - name: Petrifying Breath
    recharge: 5
    target: {area: {shape: cone, feet: 30}}
    steps:
    - {save: {ability: con, dc: 13, fail: []}}
    left: TODO 30 ft cone, DC 13 CON, restrained, repeats the save, then petrified, recharge 5

- name: Grick
  size: medium
  type: monstrosity
  alignment: neutral
  ac: 14
  hp: 27
  hit_dice: 6d8
  cr: 2
  xp: 450
  speed: {walk: 30, climb: 30}
  scores: {str: 14, dex: 14, con: 11, int: 3, wis: 14, cha: 5}
  resists: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  senses: {darkvision: 60}
  traits:
  - {name: Stone Camouflage}
  actions:
  - {name: Multiattack, routines: [[Tentacles, Beak]]}
  - name: Tentacles
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d6+2 slashing}]}}
  - name: Beak
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}

- name: Griffon
  size: large
  type: monstrosity
  alignment: unaligned
  ac: 12
  hp: 59
  hit_dice: 7d10+21
  cr: 2
  xp: 450
  speed: {walk: 30, fly: 80}
  scores: {str: 18, dex: 15, con: 16, int: 2, wis: 13, cha: 8}
  skills: {Perception: 5}
  senses: {darkvision: 60}
  traits:
  - {name: Keen Sight}
  actions:
  - {name: Multiattack, routines: [[Beak, Claws]]}
  - name: Beak
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d8+4 piercing}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+4 slashing}]}}

- name: Guardian Naga
  size: large
  type: monstrosity
  alignment: lawful good
  ac: 18
  hp: 127
  hit_dice: 15d10+45
  cr: 10
  xp: 5900
  speed: {walk: 40}
  scores: {str: 19, dex: 18, con: 16, int: 16, wis: 19, cha: 18}
  saves: {dex: 8, con: 7, int: 7, wis: 8, cha: 8}
  immune: [poison]
  immune_to: [charmed, poisoned]
  senses: {darkvision: 60}
  languages: Celestial, Common
  casting:
    dc: 16
    attack: 8
    level: 11
    ability: wis
    slots: [4, 3, 3, 3, 2, 1]
    spells: [Mending, Sacred Flame, Thaumaturgy, Command, Cure Wounds, Shield of Faith, Calm Emotions, Hold Person, Bestow Curse, Clairvoyance, Banishment, Freedom of Movement, Flame Strike, Geas, True Seeing]
  traits:
  - {name: Rejuvenation}
  actions:
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 1d8+4 piercing}, {save: {ability: con, dc: 15, half: true, fail: [{damage: 10d8 poison}]}}]}}
  - name: Spit Poison
    target: {range: 15, long: 30}
    steps:
    - {attack: {bonus: 8, hit: [{save: {ability: con, dc: 15, half: true, fail: [{damage: 10d8 poison}]}}]}}

- name: Gynosphinx
  size: large
  type: monstrosity
  alignment: lawful neutral
  ac: 17
  hp: 136
  hit_dice: 16d10+48
  cr: 11
  xp: 7200
  speed: {walk: 40, fly: 60}
  scores: {str: 18, dex: 15, con: 16, int: 18, wis: 18, cha: 18}
  skills: {Arcana: 12, History: 12, Perception: 8, Religion: 8}
  resists: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [psychic]
  immune_to: [charmed, frightened]
  senses: {truesight: 120}
  languages: Common, Sphinx
  casting:
    dc: 16
    attack: 8
    level: 9
    ability: int
    slots: [4, 3, 3, 3, 1]
    spells: [Mage Hand, Minor Illusion, Prestidigitation, Detect Magic, Identify, Shield, Darkness, Locate Object, Suggestion, Dispel Magic, Remove Curse, Tongues, Banishment, Greater Invisibility, Legend Lore]
  legendary_actions: 3
  traits:
  - {name: Inscrutable}
  - {name: Magic Weapons}
  actions:
  - {name: Multiattack, routines: [[Claw, Claw]]}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 2d8+4 slashing}]}}
  legendary:
  - name: Claw Attack
    legendary: 1
    steps:
    - {use: Claw}
  - name: Teleport
    legendary: 2
    left: TODO legendary 2; up to 120 ft
  - {name: Cast a Spell, legendary: 3}

- name: Harpy
  size: medium
  type: monstrosity
  alignment: chaotic evil
  ac: 11
  hp: 38
  hit_dice: 7d8+7
  cr: 1
  xp: 200
  speed: {walk: 20, fly: 40}
  scores: {str: 12, dex: 13, con: 12, int: 7, wis: 10, cha: 13}
  languages: Common
  actions:
  - {name: Multiattack, routines: [[Claws, Club]]}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 2d4+1 slashing}]}}
  - name: Club
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d4+1 bludgeoning}]}}
  - name: Luring Song
    target: {area: {shape: aura, feet: 300}}
    steps:
    - {save: {ability: wis, dc: 11, fail: []}}
    left: TODO 300 ft aura, DC 11 WIS, charmed, incapacitated, repeats the save, only humanoid/giant; the charmed walk toward it for as long as it sings, and save again when damaged

- name: Hippogriff
  size: large
  type: monstrosity
  alignment: unaligned
  ac: 11
  hp: 19
  hit_dice: 3d10+3
  cr: 1
  xp: 200
  speed: {walk: 40, fly: 60}
  scores: {str: 17, dex: 13, con: 13, int: 2, wis: 12, cha: 8}
  skills: {Perception: 5}
  traits:
  - {name: Keen Sight}
  actions:
  - {name: Multiattack, routines: [[Beak, Claws]]}
  - name: Beak
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d10+3 piercing}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 slashing}]}}

- name: Hydra
  size: huge
  type: monstrosity
  alignment: unaligned
  ac: 15
  hp: 172
  hit_dice: 15d12+75
  cr: 8
  xp: 3900
  speed: {walk: 30, swim: 30}
  scores: {str: 20, dex: 12, con: 20, int: 2, wis: 10, cha: 7}
  skills: {Perception: 6}
  senses: {darkvision: 60}
  traits:
  - {name: Hold Breath}
  - {name: Multiple Heads}
  - {name: Reactive Heads}
  - {name: Wakeful}
  actions:
  - name: Multiattack
    left: TODO Number of Heads Bite
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 1d10+5 piercing}]}}

- name: Kraken
  size: gargantuan
  type: monstrosity titan
  alignment: chaotic evil
  ac: 18
  hp: 472
  hit_dice: 27d20+189
  cr: 23
  xp: 50000
  speed: {walk: 20, swim: 60}
  scores: {str: 30, dex: 11, con: 25, int: 22, wis: 18, cha: 20}
  saves: {str: 17, dex: 7, con: 14, int: 13, wis: 11}
  immune: [lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune_to: [frightened, paralyzed]
  senses: {truesight: 120}
  languages: understands Abyssal, Celestial, Infernal, and Primordial but can't speak, telepathy 120 ft.
  legendary_actions: 3
  traits:
  - {name: Amphibious}
  - {name: Freedom of Movement}
  - {name: Siege Monster}
  actions:
  - {name: Multiattack, routines: [[Tentacle, Tentacle, Tentacle], [Tentacle, Tentacle, Fling], [Tentacle, Fling, Fling], [Fling, Fling, Fling]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 17, hit: [{damage: 3d8+10 piercing}]}}
    left: 'TODO +17 to hit, reach 5, 3d8+10 piercing; a grappled target up to Large is swallowed: blinded, restrained, and 12d6 acid each round. 50 damage from inside in a turn: the kraken makes a DC 25 CON save or spits it out'
  - name: Tentacle
    target: {reach: 30}
    steps:
    - {attack: {bonus: 17, hit: [{damage: 3d6+10 bludgeoning}]}}
    left: TODO +17 to hit, reach 30, 3d6+10 bludgeoning, grappled, restrained, escape DC 18
  - name: Fling
    steps:
    - {save: {ability: dex, dc: 18, fail: [{apply: {conditions: [prone]}}]}}
    left: TODO DC 18 DEX, prone; for whoever is hit by a held creature that it throws up to 60 ft. The thrown one is prone, and both take 1d6 bludgeoning for each 10 ft
  - name: Lightning Storm
    target: {range: 120}
    steps:
    - {save: {ability: dex, dc: 23, half: true, fail: [{damage: 4d10 lightning}]}}
    left: TODO range 120, 3 targets, DC 23 DEX, 4d10 lightning, half on a save
  legendary:
  - name: Tentacle Attack or Fling
    legendary: 1
    steps:
    - {use: Tentacle}
  - name: Lightning Storm
    legendary: 2
    target: {range: 120}
    steps:
    - {save: {ability: dex, dc: 23, half: true, fail: [{damage: 4d10 lightning}]}}
    left: TODO range 120, 3 targets, DC 23 DEX, 4d10 lightning, half on a save, legendary 2
  - name: Ink Cloud
    legendary: 3
    target: {area: {shape: aura, feet: 60}}
    steps:
    - {save: {ability: con, dc: 23, half: true, fail: [{damage: 3d10 poison}]}}
    left: TODO 60 ft aura, DC 23 CON, 3d10 poison, half on a save, legendary 3; under water, for whoever ends a turn there. It hides the area until the kraken's next turn ends

- name: Lamia
  size: large
  type: monstrosity
  alignment: chaotic evil
  ac: 13
  hp: 97
  hit_dice: 13d10+26
  cr: 4
  xp: 1100
  speed: {walk: 30}
  scores: {str: 16, dex: 13, con: 15, int: 14, wis: 15, cha: 16}
  skills: {Deception: 7, Insight: 4, Stealth: 3}
  senses: {darkvision: 60}
  languages: Abyssal, Common
  casting:
    dc: 13
    attack: 5
    ability: cha
    at_will: [Disguise Self, Major Image]
    daily: {Charm Person: 3, Mirror Image: 3, Scrying: 3, Suggestion: 3, Geas: 1}
  actions:
  - {name: Multiattack, routines: [[Claws, Dagger], [Claws, Intoxicating Touch]]}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d10+3 slashing}]}}
  - name: Dagger
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d4+3 piercing}]}}
  - name: Intoxicating Touch
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: []}}
    left: TODO +5 to hit, magical, reach 5; for 1 hour the target has disadvantage on WIS saves and on every check

- name: Manticore
  size: large
  type: monstrosity
  alignment: lawful evil
  ac: 14
  hp: 68
  hit_dice: 8d10+24
  cr: 3
  xp: 700
  speed: {walk: 30, fly: 50}
  scores: {str: 17, dex: 16, con: 17, int: 7, wis: 12, cha: 8}
  senses: {darkvision: 60}
  traits:
  - {name: Tail Spike Regrowth}
  actions:
  - {name: Multiattack, routines: [[Bite, Claw, Claw], [Tail Spike, Tail Spike, Tail Spike]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+3 piercing}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 slashing}]}}
  - name: Tail Spike
    target: {range: 100, long: 200}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+3 piercing}]}}

- name: Medusa
  size: medium
  type: monstrosity
  alignment: lawful evil
  ac: 15
  hp: 127
  hit_dice: 17d8+51
  cr: 6
  xp: 2300
  speed: {walk: 30}
  scores: {str: 10, dex: 15, con: 16, int: 12, wis: 13, cha: 15}
  skills: {Deception: 5, Insight: 4, Perception: 4, Stealth: 5}
  senses: {darkvision: 60}
  languages: Common
  traits:
  - name: Petrifying Gaze
    target: {range: 30}
    steps:
    - {save: {ability: con, dc: 14, fail: []}}
    left: TODO range 30, DC 14 CON, restrained, petrified if failed by 5, repeats the save, then petrified; for whoever starts a turn meeting its eyes
  actions:
  - {name: Multiattack, routines: [[Snake Hair, Shortsword, Shortsword], [Longbow, Longbow]]}
  - name: Snake Hair
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d4+2 piercing}, {damage: 4d6 poison}]}}
  - name: Shortsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+2 piercing}]}}
  - name: Longbow
    target: {range: 150, long: 600}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+2 piercing}, {damage: 2d6 poison}]}}

- name: Merrow
  size: large
  type: monstrosity
  alignment: chaotic evil
  ac: 13
  hp: 45
  hit_dice: 6d10+12
  cr: 2
  xp: 450
  speed: {walk: 10, swim: 40}
  scores: {str: 18, dex: 10, con: 15, int: 8, wis: 10, cha: 9}
  senses: {darkvision: 60}
  languages: Abyssal, Aquan
  traits:
  - {name: Amphibious}
  actions:
  - {name: Multiattack, routines: [[Bite, Claws], [Bite, Harpoon], [Bite, Harpoon]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d8+4 piercing}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d4+4 slashing}]}}
  - name: Harpoon
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+4 piercing}]}}
    left: TODO +6 to hit, reach 5, range 20/60, 2d6+4 piercing; a target up to Huge that loses a STR contest is pulled up to 20 ft nearer

- name: Mimic
  size: medium
  type: monstrosity shapechanger
  alignment: neutral
  ac: 12
  hp: 58
  hit_dice: 9d8+18
  cr: 2
  xp: 450
  speed: {walk: 15}
  scores: {str: 17, dex: 12, con: 15, int: 5, wis: 13, cha: 8}
  skills: {Stealth: 5}
  immune: [acid]
  immune_to: [prone]
  senses: {darkvision: 60}
  traits:
  - {name: Shapechanger}
  - {name: Adhesive (Object Form Only)}
  - {name: False Appearance (Object Form Only)}
  - {name: Grappler}
  actions:
  - name: Pseudopod
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+3 bludgeoning}]}}
    left: 'TODO +5 to hit, reach 5, 1d8+3 bludgeoning; in object form it grapples a target up to Huge: escape DC 13, with disadvantage'
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+3 piercing}, {damage: 1d8 acid}]}}

- name: Minotaur
  size: large
  type: monstrosity
  alignment: chaotic evil
  ac: 14
  hp: 76
  hit_dice: 9d10+27
  cr: 3
  xp: 700
  speed: {walk: 40}
  scores: {str: 18, dex: 11, con: 16, int: 6, wis: 16, cha: 9}
  skills: {Perception: 7}
  senses: {darkvision: 60}
  languages: Abyssal
  traits:
  - name: Charge
    steps:
    - {save: {ability: str, dc: 14, fail: [{apply: {conditions: [prone]}}]}}
    left: TODO DC 14 STR, prone; only after a straight run of 10 ft and a hit, which deals 2d8 piercing more (extra_damage). A failure is pushed 10 ft
  - {name: Labyrinthine Recall}
  - {name: Reckless}
  actions:
  - name: Greataxe
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d12+4 slashing}]}}
  - name: Gore
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d8+4 piercing}]}}

- name: Owlbear
  size: large
  type: monstrosity
  alignment: unaligned
  ac: 13
  hp: 59
  hit_dice: 7d10+21
  cr: 3
  xp: 700
  speed: {walk: 40}
  scores: {str: 20, dex: 12, con: 17, int: 3, wis: 12, cha: 7}
  skills: {Perception: 3}
  senses: {darkvision: 60}
  traits:
  - {name: Keen Sight and Smell}
  actions:
  - {name: Multiattack, routines: [[Beak, Claws]]}
  - name: Beak
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 1d10+5 piercing}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d8+5 slashing}]}}

- name: Phase Spider
  size: large
  type: monstrosity
  alignment: unaligned
  ac: 13
  hp: 32
  hit_dice: 5d10+5
  cr: 3
  xp: 700
  speed: {walk: 30, climb: 30}
  scores: {str: 15, dex: 15, con: 12, int: 6, wis: 10, cha: 6}
  skills: {Stealth: 6}
  senses: {darkvision: 60}
  traits:
  - {name: Ethereal Jaunt}
  - {name: Spider Climb}
  - {name: Web Walker}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d10+2 piercing}, {save: {ability: con, dc: 11, half: true, fail: [{damage: 4d8 poison}]}}]}}
    left: TODO +4 to hit, reach 5, 1d10+2 piercing, DC 11 CON, 4d8 poison, half on a save; if the poison fells it, it is stable, but poisoned and paralyzed for 1 hour

- name: Purple Worm
  size: gargantuan
  type: monstrosity
  alignment: unaligned
  ac: 18
  hp: 247
  hit_dice: 15d20+90
  cr: 15
  xp: 13000
  speed: {walk: 50, burrow: 30}
  scores: {str: 28, dex: 7, con: 22, int: 1, wis: 8, cha: 4}
  saves: {con: 11, wis: 4}
  senses: {blindsight: 30, tremorsense: 60}
  traits:
  - {name: Tunneler}
  actions:
  - {name: Multiattack, routines: [[Bite, Tail Stinger]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 3d8+9 piercing}, {save: {ability: dex, dc: 19, fail: []}}]}}
    left: 'TODO +14 to hit, reach 10, 3d8+9 piercing, DC 19 DEX, restrained, blinded, up to large; a failure is swallowed, and takes 6d6 acid each round. 30 damage from inside in a turn: the worm makes a DC 21 CON save or spits it out'
  - name: Tail Stinger
    target: {reach: 10}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 3d6+9 piercing}, {save: {ability: con, dc: 19, half: true, fail: [{damage: 12d6 poison}]}}]}}

- name: Remorhaz
  size: huge
  type: monstrosity
  alignment: unaligned
  ac: 17
  hp: 195
  hit_dice: 17d12+85
  cr: 11
  xp: 7200
  speed: {walk: 30, burrow: 20}
  scores: {str: 24, dex: 13, con: 21, int: 4, wis: 10, cha: 5}
  immune: [cold, fire]
  senses: {darkvision: 60, tremorsense: 60}
  traits:
  - name: Heated Body
    left: TODO ; 3d6 fire to whoever touches it or hits it from within 5 ft
  actions:
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 11, hit: [{damage: 6d10+7 piercing}, {damage: 3d6 fire}]}}
    left: TODO +11 to hit, reach 10, 6d10+7 piercing, 3d6 fire, grappled, restrained, escape DC 17
  - name: Swallow
    steps:
    - {use: Bite}
    left: 'TODO as Bite; on a hit a grappled target up to Medium is swallowed: blinded, restrained, and 6d6 acid each round. 30 damage from inside in a turn: the remorhaz makes a DC 15 CON save or spits it out'

- name: Roc
  size: gargantuan
  type: monstrosity
  alignment: unaligned
  ac: 15
  hp: 248
  hit_dice: 16d20+80
  cr: 11
  xp: 7200
  speed: {walk: 20, fly: 120}
  scores: {str: 28, dex: 10, con: 20, int: 3, wis: 10, cha: 9}
  saves: {dex: 4, con: 9, wis: 4, cha: 3}
  skills: {Perception: 4}
  traits:
  - {name: Keen Sight}
  actions:
  - {name: Multiattack, routines: [[Beak, Talons]]}
  - name: Beak
    target: {reach: 10}
    steps:
    - {attack: {bonus: 13, hit: [{damage: 4d8+9 piercing}]}}
  - name: Talons
    target: {reach: 5}
    steps:
    - {attack: {bonus: 13, hit: [{damage: 4d6+9 slashing}]}}
    left: TODO +13 to hit, reach 5, 4d6+9 slashing, grappled, restrained, escape DC 19

- name: Roper
  size: large
  type: monstrosity
  alignment: neutral evil
  ac: 20
  hp: 93
  hit_dice: 11d10+33
  cr: 5
  xp: 1800
  speed: {walk: 10, climb: 10}
  scores: {str: 18, dex: 8, con: 17, int: 7, wis: 16, cha: 6}
  skills: {Perception: 6, Stealth: 5}
  senses: {darkvision: 60}
  traits:
  - {name: False Appearance}
  - {name: Grasping Tendrils}
  - {name: Spider Climb}
  actions:
  - {name: Multiattack, routines: [[Tendril, Tendril, Tendril, Tendril, Reel, Bite]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 4d8+4 piercing}]}}
  - name: Tendril
    target: {reach: 50}
    steps:
    - {attack: {bonus: 7, hit: []}}
    left: TODO +7 to hit, reach 50, grappled, restrained, escape DC 15; the held have disadvantage on STR checks and saves. A tendril has AC 20 and 10 HP
  - name: Reel
    left: TODO ; those that it holds are pulled up to 25 ft nearer

- name: Rust Monster
  size: medium
  type: monstrosity
  alignment: unaligned
  ac: 14
  hp: 27
  hit_dice: 5d8+5
  cr: 1/2
  xp: 100
  speed: {walk: 40}
  scores: {str: 13, dex: 12, con: 13, int: 2, wis: 13, cha: 6}
  senses: {darkvision: 60}
  traits:
  - {name: Iron Scent}
  - {name: Rust Metal}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d8+1 piercing}]}}
  - name: Antennae
    target: {range: 5}
    steps:
    - {save: {ability: dex, dc: 11, fail: []}}
    left: 'TODO range 5, 1 target, DC 11 DEX; on a failure one piece of nonmagical metal rusts: armor or a shield loses 1 AC, or a weapon 1 damage, for good'

- name: Spirit Naga
  size: large
  type: monstrosity
  alignment: chaotic evil
  ac: 15
  hp: 75
  hit_dice: 10d10+20
  cr: 8
  xp: 3900
  speed: {walk: 40}
  scores: {str: 18, dex: 17, con: 14, int: 16, wis: 15, cha: 16}
  saves: {dex: 6, con: 5, wis: 5, cha: 6}
  immune: [poison]
  immune_to: [charmed, poisoned]
  senses: {darkvision: 60}
  languages: Abyssal, Common
  casting:
    dc: 14
    attack: 6
    level: 10
    ability: int
    slots: [4, 3, 3, 3, 2]
    spells: [Mage Hand, Minor Illusion, Ray of Frost, Charm Person, Detect Magic, Sleep, Detect Thoughts, Hold Person, Lightning Bolt, Water Breathing, Blight, Dimension Door, Dominate Person]
  traits:
  - {name: Rejuvenation}
  actions:
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 1d6+4 piercing}, {save: {ability: con, dc: 13, half: true, fail: [{damage: 7d8 poison}]}}]}}

- name: Tarrasque
  size: gargantuan
  type: monstrosity titan
  alignment: unaligned
  ac: 25
  hp: 676
  hit_dice: 33d20+330
  cr: 30
  xp: 155000
  speed: {walk: 40}
  scores: {str: 30, dex: 11, con: 30, int: 3, wis: 11, cha: 11}
  saves: {int: 5, wis: 9, cha: 9}
  immune: [fire, poison, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune_to: [charmed, frightened, paralyzed, poisoned]
  senses: {blindsight: 120}
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - {name: Magic Resistance}
  - {name: Reflective Carapace}
  - {name: Siege Monster}
  actions:
  - {name: Multiattack, routines: [[Frightful Presence, Bite, Claw, Claw, Horns, Tail], [Frightful Presence, Swallow, Claw, Claw, Horns, Tail]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 19, hit: [{damage: 4d12+10 piercing}]}}
    left: TODO +19 to hit, reach 10, 4d12+10 piercing, grappled, restrained, escape DC 20
  - name: Claw
    target: {reach: 15}
    steps:
    - {attack: {bonus: 19, hit: [{damage: 4d8+10 slashing}]}}
  - name: Horns
    target: {reach: 10}
    steps:
    - {attack: {bonus: 19, hit: [{damage: 4d10+10 piercing}]}}
  - name: Tail
    target: {reach: 20}
    steps:
    - {attack: {bonus: 19, hit: [{damage: 4d6+10 bludgeoning}, {save: {ability: str, dc: 20, fail: [{apply: {conditions: [prone]}}]}}]}}
  - {name: Frightful Presence, dc: 17}
  - name: Swallow
    steps:
    - {use: Bite}
    left: 'TODO as Bite; on a hit a grappled target up to Large is swallowed: blinded, restrained, and 16d6 acid each round. 60 damage from inside in a turn: the tarrasque makes a DC 20 CON save or spits it out'
  legendary:
  - name: Attack
    legendary: 1
    steps:
    - {use: Claw}
    left: TODO as Claw, legendary 1; or a Tail attack
  - {name: Move, legendary: 1}
  - name: Chomp
    legendary: 2
    steps:
    - {use: Bite}

- name: Winter Wolf
  size: large
  type: monstrosity
  alignment: neutral evil
  ac: 13
  hp: 75
  hit_dice: 10d10+20
  cr: 3
  xp: 700
  speed: {walk: 50}
  scores: {str: 18, dex: 13, con: 14, int: 7, wis: 12, cha: 8}
  skills: {Perception: 5, Stealth: 3}
  immune: [cold]
  languages: Common, Giant, Winter Wolf
  traits:
  - {name: Keen Hearing and Smell}
  - {name: Pack Tactics}
  - {name: Snow Camouflage}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+4 piercing}, {save: {ability: str, dc: 14, fail: [{apply: {conditions: [prone]}}]}}]}}
  - name: Cold Breath
    recharge: 5
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 12, half: true, fail: [{damage: 4d8 cold}]}}

- name: Worg
  size: large
  type: monstrosity
  alignment: neutral evil
  ac: 13
  hp: 26
  hit_dice: 4d10+4
  cr: 1/2
  xp: 100
  speed: {walk: 50}
  scores: {str: 16, dex: 13, con: 13, int: 7, wis: 11, cha: 8}
  skills: {Perception: 4}
  senses: {darkvision: 60}
  languages: Goblin, Worg
  traits:
  - {name: Keen Hearing and Smell}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 piercing}, {save: {ability: str, dc: 13, fail: [{apply: {conditions: [prone]}}]}}]}}
