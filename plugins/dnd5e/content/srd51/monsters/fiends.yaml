- name: Balor
  size: huge
  type: fiend demon
  alignment: chaotic evil
  ac: 19
  hp: 262
  hit_dice: 21d12+126
  cr: 19
  xp: 22000
  speed: {walk: 40, fly: 80}
  scores: {str: 26, dex: 15, con: 22, int: 20, wis: 16, cha: 22}
  saves: {str: 14, con: 12, wis: 9, cha: 12}
  resists: [cold, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [fire, poison]
  immune_to: [poisoned]
  senses: {truesight: 120}
  languages: Abyssal, telepathy 120 ft.
  traits:
  - name: Death Throes
    target: {area: {shape: aura, feet: 30}}
    steps:
    - {save: {ability: dex, dc: 20, half: true, fail: [{damage: 20d6 fire}]}}
    left: TODO 30 ft aura, DC 20 DEX, 20d6 fire, half on a save; when it dies
  - name: Fire Aura
    left: TODO ; 3d6 fire to all within 5 ft as its turn starts, and to whoever touches it or hits it from there
  - {name: Magic Resistance}
  - {name: Magic Weapons}
  actions:
  - {name: Multiattack, routines: [[Longsword, Whip]]}
  - name: Longsword
    target: {reach: 10}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 3d8+8 slashing}, {damage: 3d8 lightning}]}}
    left: TODO +14 to hit, reach 10, 3d8+8 slashing, 3d8 lightning, triple critical
  - name: Whip
    target: {reach: 30}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 2d6+8 slashing}, {damage: 3d6 fire}, {save: {ability: str, dc: 20, fail: []}}]}}
    left: TODO +14 to hit, reach 30, 2d6+8 slashing, 3d6 fire, DC 20 STR; a failure is pulled up to 25 ft nearer
  - name: Teleport
    left: TODO ; up to 120 ft

- name: Barbed Devil
  size: medium
  type: fiend devil
  alignment: lawful evil
  ac: 15
  hp: 110
  hit_dice: 13d8+52
  cr: 5
  xp: 1800
  speed: {walk: 30}
  scores: {str: 16, dex: 17, con: 18, int: 12, wis: 14, cha: 14}
  saves: {str: 6, con: 7, wis: 5, cha: 5}
  skills: {Deception: 5, Insight: 5, Perception: 8}
  resists: [cold, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [fire, poison]
  immune_to: [poisoned]
  senses: {darkvision: 120}
  languages: Infernal, telepathy 120 ft.
  traits:
  - name: Barbed Hide
    left: TODO ; 1d10 piercing as its turn starts, to whoever grapples it
  - {name: Devil's Sight}
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Tail, Claw, Claw], [Hurl Flame, Hurl Flame]]}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d6+3 piercing}]}}
  - name: Tail
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+3 piercing}]}}
  - name: Hurl Flame
    target: {range: 150}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 3d6 fire}]}}
    left: TODO +5 to hit, magical, range 150, 3d6 fire

- name: Bearded Devil
  size: medium
  type: fiend devil
  alignment: lawful evil
  ac: 13
  hp: 52
  hit_dice: 8d8+16
  cr: 3
  xp: 700
  speed: {walk: 30}
  scores: {str: 16, dex: 15, con: 15, int: 9, wis: 11, cha: 11}
  saves: {str: 5, con: 4, wis: 2}
  resists: [cold, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [fire, poison]
  immune_to: [poisoned]
  senses: {darkvision: 120}
  languages: Infernal, telepathy 120 ft.
  traits:
  - {name: Devil's Sight}
  - {name: Magic Resistance}
  - {name: Steadfast}
  actions:
  - {name: Multiattack, routines: [[Beard, Glaive]]}
  - name: Beard
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+2 piercing}, {save: {ability: con, dc: 12, fail: []}}]}}
    left: TODO +5 to hit, reach 5, 1d8+2 piercing, DC 12 CON, poisoned, 10 rounds, repeats the save; it cannot heal while poisoned
  - name: Glaive
    target: {reach: 10}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d10+3 slashing}, {save: {ability: con, dc: 12, fail: []}}]}}
    left: TODO +5 to hit, reach 10, 1d10+3 slashing, DC 12 CON, not undead/construct; a failure bleeds 1d10 as each of its turns starts, more for each such wound, until magic heals it or a DC 12 Medicine check

- name: Bone Devil
  size: large
  type: fiend devil
  alignment: lawful evil
  ac: 19
  hp: 142
  hit_dice: 15d10+60
  cr: 9
  xp: 5000
  speed: {walk: 40, fly: 40}
  scores: {str: 18, dex: 16, con: 18, int: 13, wis: 14, cha: 16}
  saves: {int: 5, wis: 6, cha: 7}
  skills: {Deception: 7, Insight: 6}
  resists: [cold, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [fire, poison]
  immune_to: [poisoned]
  senses: {darkvision: 120}
  languages: Infernal, telepathy 120 ft.
  traits:
  - {name: Devil's Sight}
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Claw, Claw, Sting]]}
  - name: Claw
    target: {reach: 10}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 1d8+4 slashing}]}}
  - name: Sting
    target: {reach: 10}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 2d8+4 piercing}, {damage: 5d6 poison}, {save: {ability: con, dc: 14, fail: []}}]}}
    left: TODO +8 to hit, reach 10, 2d8+4 piercing, 5d6 poison, DC 14 CON, poisoned, 10 rounds, repeats the save

- name: Chain Devil
  size: medium
  type: fiend devil
  alignment: lawful evil
  ac: 16
  hp: 85
  hit_dice: 10d8+40
  cr: 8
  xp: 3900
  speed: {walk: 30}
  scores: {str: 18, dex: 15, con: 18, int: 11, wis: 12, cha: 14}
  saves: {con: 7, wis: 4, cha: 5}
  resists: [cold, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [fire, poison]
  immune_to: [poisoned]
  senses: {darkvision: 120}
  languages: Infernal, telepathy 120 ft.
  traits:
  - {name: Devil's Sight}
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Chain, Chain]]}
  - name: Chain
    target: {reach: 10}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 2d6+4 slashing}]}}
    left: TODO +8 to hit, reach 10, 2d6+4 slashing, grappled, restrained, escape DC 14; while held it takes 2d6 piercing as each of its turns starts
  - name: Animate Chains
    uses: 1
    per: short
    left: TODO 1 a rest; up to 4 chains within 60 ft (AC 20, 20 HP) each add one Chain attack
  reactions:
  - name: Unnerving Mask
    target: {range: 30}
    steps:
    - {save: {ability: wis, dc: 14, fail: []}}
    left: TODO range 30, DC 14 WIS, frightened, until its next turn ends

- name: Dretch
  size: small
  type: fiend demon
  alignment: chaotic evil
  ac: 11
  hp: 18
  hit_dice: 4d6+4
  cr: 1/4
  xp: 50
  speed: {walk: 20}
  scores: {str: 11, dex: 11, con: 12, int: 5, wis: 8, cha: 3}
  resists: [cold, fire, lightning]
  immune: [poison]
  immune_to: [poisoned]
  senses: {darkvision: 60}
  languages: Abyssal, telepathy 60 ft. (works only with creatures that understand Abyssal)
  actions:
  - {name: Multiattack, routines: [[Bite, Claws]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1d6 piercing}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 2d4 slashing}]}}
  - name: Fetid Cloud
    uses: 1
    target: {area: {shape: aura, feet: 10}}
    steps:
    - {save: {ability: con, dc: 11, fail: []}}
    left: TODO 10 ft aura, DC 11 CON, poisoned, until its next turn starts, 1 a day; the gas stays for 1 minute. The poisoned have no reactions, and an action or a bonus action but not both

- name: Erinyes
  size: medium
  type: fiend devil
  alignment: lawful evil
  ac: 18
  hp: 153
  hit_dice: 18d8+72
  cr: 12
  xp: 8400
  speed: {walk: 30, fly: 60}
  scores: {str: 18, dex: 16, con: 18, int: 14, wis: 14, cha: 18}
  saves: {dex: 7, con: 8, wis: 6, cha: 8}
  resists: [cold, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [fire, poison]
  immune_to: [poisoned]
  senses: {truesight: 120}
  languages: Infernal, telepathy 120 ft.
  traits:
  - {name: Hellish Weapons}
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Longsword, Longsword, Longsword], [Longbow, Longbow, Longbow], [Longsword, Longsword, Longbow], [Longsword, Longbow, Longbow]]}
  - name: Longsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 8, two_handed: 1d10+4, hit: [{damage: 1d8+4 slashing}, {damage: 3d8 poison}]}}
  - name: Longbow
    target: {range: 150, long: 600}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 1d8+3 piercing}, {damage: 3d8 poison}, {save: {ability: con, dc: 14, fail: []}}]}}
    left: TODO +7 to hit, range 150/600, 1d8+3 piercing, 3d8 poison, DC 14 CON, poisoned; the poison stays until Lesser Restoration
  reactions:
  - name: Parry
    left: TODO ; +4 AC against one melee attack

- name: Glabrezu
  size: large
  type: fiend demon
  alignment: chaotic evil
  ac: 17
  hp: 157
  hit_dice: 15d10+75
  cr: 9
  xp: 5000
  speed: {walk: 40}
  scores: {str: 20, dex: 15, con: 21, int: 19, wis: 17, cha: 16}
  saves: {str: 9, con: 9, wis: 7, cha: 7}
  resists: [cold, fire, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [poison]
  immune_to: [poisoned]
  senses: {truesight: 120}
  languages: Abyssal, telepathy 120 ft.
  casting:
    dc: 16
    attack: 8
    ability: int
    at_will: [Darkness, Detect Magic, Dispel Magic]
    daily: {Confusion: 1, Fly: 1, Power Word Stun: 1}
  traits:
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Pincer, Pincer, Fist, Fist], [Pincer, Pincer, Innate Spellcasting]]}
  - name: Pincer
    target: {reach: 10}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 2d10+5 bludgeoning}]}}
    left: TODO +9 to hit, reach 10, 2d10+5 bludgeoning, grappled, escape DC 15, up to medium
  - name: Fist
    target: {reach: 5}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 2d4+2 bludgeoning}]}}

- name: Hell Hound
  size: medium
  type: fiend
  alignment: lawful evil
  ac: 15
  hp: 45
  hit_dice: 7d8+14
  cr: 3
  xp: 700
  speed: {walk: 50}
  scores: {str: 17, dex: 12, con: 14, int: 6, wis: 13, cha: 6}
  skills: {Perception: 5}
  immune: [fire]
  senses: {darkvision: 60}
  languages: understands Infernal but can't speak it
  traits:
  - {name: Keen Hearing and Smell}
  - {name: Pack Tactics}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+3 piercing}, {damage: 2d6 fire}]}}
  - name: Fire Breath
    recharge: 5
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 12, half: true, fail: [{damage: 6d6 fire}]}}

- name: Hezrou
  size: large
  type: fiend demon
  alignment: chaotic evil
  ac: 16
  hp: 136
  hit_dice: 13d10+65
  cr: 8
  xp: 3900
  speed: {walk: 30}
  scores: {str: 19, dex: 17, con: 20, int: 5, wis: 12, cha: 13}
  saves: {str: 7, con: 8, wis: 4}
  resists: [cold, fire, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [poison]
  immune_to: [poisoned]
  senses: {darkvision: 120}
  languages: Abyssal, telepathy 120 ft.
  traits:
  - {name: Magic Resistance}
  - name: Stench
    target: {area: {shape: aura, feet: 10}}
    steps:
    - {save: {ability: con, dc: 14, fail: []}}
    left: TODO 10 ft aura, DC 14 CON, poisoned, until its next turn starts; for whoever starts a turn there. A success is proof against it for 24 hours
  actions:
  - {name: Multiattack, routines: [[Bite, Claws, Claws]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d10+4 piercing}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d6+4 slashing}]}}

- name: Horned Devil
  size: large
  type: fiend devil
  alignment: lawful evil
  ac: 18
  hp: 178
  hit_dice: 17d10+85
  cr: 11
  xp: 7200
  speed: {walk: 20, fly: 60}
  scores: {str: 22, dex: 17, con: 21, int: 12, wis: 16, cha: 17}
  saves: {str: 10, dex: 7, wis: 7, cha: 7}
  resists: [cold, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [fire, poison]
  immune_to: [poisoned]
  senses: {darkvision: 120}
  languages: Infernal, telepathy 120 ft.
  traits:
  - {name: Devil's Sight}
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Fork, Fork, Tail], [Fork, Fork, Hurl Flame], [Fork, Tail, Hurl Flame]]}
  - name: Fork
    target: {reach: 10}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 2d8+6 piercing}]}}
  - name: Tail
    target: {reach: 10}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 1d8+6 piercing}, {save: {ability: con, dc: 17, fail: []}}]}}
    left: TODO +10 to hit, reach 10, 1d8+6 piercing, DC 17 CON, not undead/construct; a failure bleeds 3d6 as each of its turns starts, more for each such wound, until magic heals it or a DC 12 Medicine check
  - name: Hurl Flame
    target: {range: 150}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 4d6 fire}]}}
    left: TODO +7 to hit, magical, range 150, 4d6 fire

- name: Ice Devil
  size: large
  type: fiend devil
  alignment: lawful evil
  ac: 18
  hp: 180
  hit_dice: 19d10+76
  cr: 14
  xp: 11500
  speed: {walk: 40}
  scores: {str: 21, dex: 14, con: 18, int: 18, wis: 15, cha: 18}
  saves: {dex: 7, con: 9, wis: 7, cha: 9}
  resists: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [fire, poison]
  immune_to: [poisoned]
  senses: {blindsight: 60, darkvision: 120}
  languages: Infernal, telepathy 120 ft.
  traits:
  - {name: Devil's Sight}
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Bite, Claws, Tail]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 2d6+5 piercing}, {damage: 3d6 cold}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 2d4+5 slashing}, {damage: 3d6 cold}]}}
  - name: Tail
    target: {reach: 10}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 2d6+5 bludgeoning}, {damage: 3d6 cold}]}}
  - name: Wall of Ice
    recharge: 6
    target: {range: 60}
    steps:
    - {save: {ability: dex, dc: 17, half: true, fail: [{damage: 10d6 cold}]}}
    left: 'TODO range 60, DC 17 DEX, 10d6 cold, half on a save, recharge 6; for those where the 30-ft wall appears. It stands 1 minute, with AC 5 and 30 HP for each 10 ft. Crossing a breach: DC 17 CON against 5d6 cold'

- name: Imp
  size: tiny
  type: fiend devil
  alignment: lawful evil
  ac: 13
  hp: 10
  hit_dice: 3d4+3
  cr: 1
  xp: 200
  speed: {walk: 20, fly: 40}
  scores: {str: 6, dex: 17, con: 13, int: 11, wis: 12, cha: 14}
  skills: {Deception: 4, Insight: 3, Persuasion: 4, Stealth: 5}
  resists: [cold, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [fire, poison]
  immune_to: [poisoned]
  senses: {darkvision: 120}
  languages: Infernal, Common
  traits:
  - {name: Shapechanger}
  - {name: Devil's Sight}
  - {name: Magic Resistance}
  actions:
  - name: Sting (Bite in Beast Form)
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d4+3 piercing}, {save: {ability: con, dc: 11, half: true, fail: [{damage: 3d6 poison}]}}]}}
  - {name: Invisibility}

- name: Lemure
  size: medium
  type: fiend devil
  alignment: lawful evil
  ac: 7
  hp: 13
  hit_dice: 3d8
  cr: 0
  xp: 10
  speed: {walk: 15}
  scores: {str: 10, dex: 5, con: 11, int: 1, wis: 11, cha: 3}
  resists: [cold]
  immune: [fire, poison]
  immune_to: [charmed, frightened, poisoned]
  senses: {darkvision: 120}
  languages: understands infernal but can't speak
  traits:
  - {name: Devil's Sight}
  - {name: Hellish Rejuvenation}
  actions:
  - name: Fist
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d4 bludgeoning}]}}

- name: Marilith
  size: large
  type: fiend demon
  alignment: chaotic evil
  ac: 18
  hp: 189
  hit_dice: 18d10+90
  cr: 16
  xp: 15000
  speed: {walk: 40}
  scores: {str: 18, dex: 20, con: 20, int: 18, wis: 16, cha: 20}
  saves: {str: 9, con: 10, wis: 8, cha: 10}
  resists: [cold, fire, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [poison]
  immune_to: [poisoned]
  senses: {truesight: 120}
  languages: Abyssal, telepathy 120 ft.
  traits:
  - {name: Magic Resistance}
  - {name: Magic Weapons}
  - {name: Reactive}
  actions:
  - {name: Multiattack, routines: [[Longsword, Longsword, Longsword, Longsword, Longsword, Longsword, Tail]]}
  - name: Longsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 2d8+4 slashing}]}}
  - name: Tail
    target: {reach: 10}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 2d10+4 bludgeoning}]}}
    left: TODO +9 to hit, reach 10, 2d10+4 bludgeoning, grappled, restrained, escape DC 19, up to medium; it hits the one it holds without a roll
  - name: Teleport
    left: TODO ; up to 120 ft
  reactions:
  - name: Parry
    left: TODO ; +5 AC against one melee attack

- name: Nalfeshnee
  size: large
  type: fiend demon
  alignment: chaotic evil
  ac: 18
  hp: 184
  hit_dice: 16d10+96
  cr: 13
  xp: 10000
  speed: {walk: 20, fly: 30}
  scores: {str: 21, dex: 10, con: 22, int: 19, wis: 12, cha: 15}
  saves: {con: 11, int: 9, wis: 6, cha: 7}
  resists: [cold, fire, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [poison]
  immune_to: [poisoned]
  senses: {truesight: 120}
  languages: Abyssal, telepathy 120 ft.
  traits:
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Horror Nimbus, Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 5d10+5 piercing}]}}
  - name: Claw
    target: {reach: 10}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 3d6+5 slashing}]}}
  - name: Horror Nimbus
    recharge: 5
    target: {area: {shape: aura, feet: 15}}
    steps:
    - {save: {ability: wis, dc: 15, fail: []}}
    left: TODO 15 ft aura, DC 15 WIS, frightened, 10 rounds, repeats the save, recharge 5; whoever saves or shakes it off is proof against it for 24 hours
  - name: Teleport
    left: TODO ; up to 120 ft

- name: Night Hag
  size: medium
  type: fiend
  alignment: neutral evil
  ac: 17
  hp: 112
  hit_dice: 15d8+45
  cr: 5
  xp: 1800
  speed: {walk: 30}
  scores: {str: 18, dex: 15, con: 16, int: 16, wis: 14, cha: 16}
  skills: {Deception: 7, Insight: 6, Perception: 6, Stealth: 6}
  resists: [cold, fire, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune_to: [charmed]
  senses: {darkvision: 120}
  languages: Abyssal, Common, Infernal, Primordial
  casting:
    dc: 14
    attack: 6
    ability: cha
    at_will: [Detect Magic, Magic Missile]
    daily: {Plane Shift: 2, Ray of Enfeeblement: 2, Sleep: 2}
  traits:
  - {name: Magic Resistance}
  - {name: Night Hag Items}
  actions:
  - name: Claws (Hag Form Only)
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d8+4 slashing}]}}
  - {name: Change Shape}
  - {name: Etherealness}
  - name: Nightmare Haunting
    uses: 1
    left: TODO 1 a day; a sleeper gains nothing from its rest, and loses 1d10 maximum HP

- name: Nightmare
  size: large
  type: fiend
  alignment: neutral evil
  ac: 13
  hp: 68
  hit_dice: 8d10+24
  cr: 3
  xp: 700
  speed: {walk: 60, fly: 90}
  scores: {str: 18, dex: 15, con: 16, int: 10, wis: 13, cha: 15}
  immune: [fire]
  languages: understands Abyssal, Common, and Infernal but can't speak
  traits:
  - {name: Confer Fire Resistance}
  - {name: Illumination}
  actions:
  - name: Hooves
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d8+4 bludgeoning}, {damage: 2d6 fire}]}}
  - {name: Ethereal Stride}

- name: Pit Fiend
  size: large
  type: fiend devil
  alignment: lawful evil
  ac: 19
  hp: 300
  hit_dice: 24d10+168
  cr: 20
  xp: 25000
  speed: {walk: 30, fly: 60}
  scores: {str: 26, dex: 14, con: 24, int: 22, wis: 18, cha: 24}
  saves: {dex: 8, con: 13, wis: 10}
  resists: [cold, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [fire, poison]
  immune_to: [poisoned]
  senses: {truesight: 120}
  languages: Infernal, telepathy 120 ft.
  casting:
    dc: 21
    attack: 13
    ability: cha
    at_will: [Detect Magic, Fireball]
    daily: {Hold Monster: 3, Wall of Fire: 3}
  traits:
  - name: Fear Aura
    target: {area: {shape: aura, feet: 20}}
    steps:
    - {save: {ability: wis, dc: 21, fail: []}}
    left: TODO 20 ft aura, DC 21 WIS, frightened, until its next turn starts, foes only; for whoever starts a turn there. A success is proof against it for 24 hours
  - {name: Magic Resistance}
  - {name: Magic Weapons}
  actions:
  - {name: Multiattack, routines: [[Bite, Claw, Mace, Tail]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 4d6+8 piercing}, {save: {ability: con, dc: 21, fail: []}}]}}
    left: TODO +14 to hit, reach 5, 4d6+8 piercing, DC 21 CON, poisoned, repeats the save; while poisoned it cannot heal, and takes 6d6 poison as each of its turns starts
  - name: Claw
    target: {reach: 10}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 2d8+8 slashing}]}}
  - name: Mace
    target: {reach: 10}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 2d6+8 bludgeoning}, {damage: 6d6 fire}]}}
  - name: Tail
    target: {reach: 10}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 3d10+8 bludgeoning}]}}

- name: Quasit
  size: tiny
  type: fiend demon
  alignment: chaotic evil
  ac: 13
  hp: 7
  hit_dice: 3d4
  cr: 1
  xp: 200
  speed: {walk: 40}
  scores: {str: 5, dex: 17, con: 10, int: 7, wis: 10, cha: 10}
  skills: {Stealth: 5}
  resists: [cold, fire, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [poison]
  immune_to: [poisoned]
  senses: {darkvision: 120}
  languages: Abyssal, Common
  traits:
  - {name: Shapechanger}
  - {name: Magic Resistance}
  actions:
  - name: Claw (Bite in Beast Form)
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d4+3 piercing}, {save: {ability: con, dc: 10, fail: [{damage: 2d4 poison}]}}]}}
    left: TODO +4 to hit, reach 5, 1d4+3 piercing, DC 10 CON, 2d4 poison, poisoned, 10 rounds, repeats the save
  - name: Scare
    uses: 1
    target: {range: 20}
    steps:
    - {save: {ability: wis, dc: 10, fail: []}}
    left: TODO range 20, 1 target, DC 10 WIS, frightened, 10 rounds, repeats the save, 1 a day; the repeated save has disadvantage while it sees the quasit
  - {name: Invisibility}

- name: Rakshasa
  size: medium
  type: fiend
  alignment: lawful evil
  ac: 16
  hp: 110
  hit_dice: 13d8+52
  cr: 13
  xp: 10000
  speed: {walk: 40}
  scores: {str: 14, dex: 17, con: 18, int: 13, wis: 16, cha: 20}
  skills: {Deception: 10, Insight: 8}
  immune: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  vulnerable: [sometimes piercing]
  senses: {darkvision: 60}
  languages: Common, Infernal
  casting:
    dc: 18
    attack: 10
    ability: cha
    at_will: [Detect Thoughts, Disguise Self, Mage Hand, Minor Illusion]
    daily: {Charm Person: 3, Detect Magic: 3, Invisibility: 3, Major Image: 3, Suggestion: 3, Dominate Person: 1, Fly: 1, Plane Shift: 1, True Seeing: 1}
  traits:
  - {name: Limited Magic Immunity}
  actions:
  - {name: Multiattack, routines: [[Claw, Claw]]}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d6+2 slashing}]}}
    left: TODO +7 to hit, reach 5, 2d6+2 slashing; the target is cursed, and gains nothing from rests until Remove Curse

- name: Succubus/Incubus
  size: medium
  type: fiend shapechanger
  alignment: neutral evil
  ac: 15
  hp: 66
  hit_dice: 12d8+12
  cr: 4
  xp: 1100
  speed: {walk: 30, fly: 60}
  scores: {str: 8, dex: 17, con: 13, int: 15, wis: 12, cha: 20}
  skills: {Deception: 9, Insight: 5, Perception: 5, Persuasion: 9, Stealth: 7}
  resists: [cold, fire, lightning, poison, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  senses: {darkvision: 60}
  languages: Abyssal, Common, Infernal, telepathy 60 ft.
  traits:
  - {name: Telepathic Bond}
  - {name: Shapechanger}
  actions:
  - name: Claw (Fiend Form Only)
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 slashing}]}}
  - name: Charm
    target: {range: 30}
    steps:
    - {save: {ability: wis, dc: 15, fail: []}}
    left: TODO range 30, 1 target, DC 15 WIS, charmed, 14400 rounds, only humanoid; it obeys, and saves again when harmed. A success is proof against it for 24 hours
  - name: Draining Kiss
    steps:
    - {save: {ability: con, dc: 15, half: true, fail: [{damage: 5d10+5 psychic}]}}
    left: TODO DC 15 CON, 5d10+5 psychic, half on a save, 1 target; only the charmed or willing. It loses as many maximum HP until a long rest, and dies at a maximum of 0
  - {name: Etherealness}

- name: Vrock
  size: large
  type: fiend demon
  alignment: chaotic evil
  ac: 15
  hp: 104
  hit_dice: 11d10+44
  cr: 6
  xp: 2300
  speed: {walk: 40, fly: 60}
  scores: {str: 17, dex: 15, con: 18, int: 8, wis: 13, cha: 8}
  saves: {dex: 5, wis: 4, cha: 2}
  resists: [cold, fire, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [poison]
  immune_to: [poisoned]
  senses: {darkvision: 120}
  languages: Abyssal, telepathy 120 ft.
  traits:
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Beak, Talons]]}
  - name: Beak
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+3 piercing}]}}
  - name: Talons
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d10+3 slashing}]}}
  - name: Spores
    recharge: 6
    target: {area: {shape: aura, feet: 15}}
    steps:
    - {save: {ability: con, dc: 14, fail: []}}
    left: TODO 15 ft aura, DC 14 CON, poisoned, repeats the save, recharge 6; while poisoned it takes 1d10 poison as each of its turns starts. Holy water ends it
  - name: Stunning Screech
    uses: 1
    target: {area: {shape: aura, feet: 20}}
    steps:
    - {save: {ability: con, dc: 14, fail: []}}
    left: TODO 20 ft aura, DC 14 CON, stunned, until the source's next turn ends, not demon, 1 a day
