- name: Couatl
  size: medium
  type: celestial
  alignment: lawful good
  ac: 19
  hp: 97
  hit_dice: 13d8+39
  cr: 4
  xp: 1100
  speed: {walk: 30, fly: 90}
  scores: {str: 16, dex: 20, con: 17, int: 18, wis: 20, cha: 18}
  saves: {con: 5, wis: 7, cha: 6}
  resists: [radiant]
  immune: [psychic, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  senses: {truesight: 120}
  languages: all, telepathy 120 ft.
  casting:
    dc: 14
    attack: 6
    ability: cha
    at_will: [Detect Evil and Good, Detect Magic, Detect Thoughts]
    daily: {Bless: 3, Create Food and Water: 3, Cure Wounds: 3, Lesser Restoration: 3, Protection from Poison: 3, Sanctuary: 3, Shield: 3, Dream: 1, Greater Restoration: 1, Scrying: 1}
  traits:
  - {name: Magic Weapons}
  - {name: Shielded Mind}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 1d6+5 piercing}, {save: {ability: con, dc: 13, fail: []}}]}}
    left: TODO +8 to hit, reach 5, 1d6+5 piercing, DC 13 CON, poisoned, 14400 rounds, unconscious; an action wakes it
  - name: Constrict
    target: {reach: 10}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+3 bludgeoning}]}}
    left: TODO +6 to hit, reach 10, 2d6+3 bludgeoning, grappled, restrained, escape DC 15, up to medium
  - {name: Change Shape}

- name: Deva
  size: medium
  type: celestial
  alignment: lawful good
  ac: 17
  hp: 136
  hit_dice: 16d8+64
  cr: 10
  xp: 5900
  speed: {walk: 30, fly: 90}
  scores: {str: 18, dex: 18, con: 18, int: 17, wis: 20, cha: 20}
  saves: {wis: 9, cha: 9}
  skills: {Insight: 9, Perception: 9}
  resists: [radiant, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune_to: [charmed, exhaustion, frightened]
  senses: {darkvision: 120}
  languages: all, telepathy 120 ft.
  casting:
    dc: 17
    attack: 9
    ability: cha
    at_will: [Detect Evil and Good]
    daily: {Commune: 1, Raise Dead: 1}
  traits:
  - {name: Angelic Weapons}
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Mace, Mace]]}
  - name: Mace
    target: {reach: 5}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 1d6+4 bludgeoning}, {damage: 4d8 radiant}]}}
  - name: Healing Touch
    uses: 3
    target: {reach: 5}
    left: TODO heals 4d8+2, reach 5, 3 a day; it also ends diseases and poisons
  - {name: Change Shape}

- name: Pegasus
  size: large
  type: celestial
  alignment: chaotic good
  ac: 12
  hp: 59
  hit_dice: 7d10+21
  cr: 2
  xp: 450
  speed: {walk: 60, fly: 90}
  scores: {str: 18, dex: 15, con: 16, int: 10, wis: 15, cha: 13}
  saves: {dex: 4, wis: 4, cha: 3}
  skills: {Perception: 6}
  languages: understands Celestial, Common, Elvish, and Sylvan but can't speak
  actions:
  - name: Hooves
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+4 bludgeoning}]}}

- name: Planetar
  size: large
  type: celestial
  alignment: lawful good
  ac: 19
  hp: 200
  hit_dice: 16d10+112
  cr: 16
  xp: 15000
  speed: {walk: 40, fly: 120}
  scores: {str: 24, dex: 20, con: 24, int: 19, wis: 22, cha: 25}
  saves: {con: 12, wis: 11, cha: 12}
  skills: {Perception: 11}
  resists: [radiant, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune_to: [charmed, exhaustion, frightened]
  senses: {truesight: 120}
  languages: all, telepathy 120 ft.
  casting:
    dc: 20
    attack: 12
    ability: cha
    at_will: [Detect Evil and Good, Invisibility]
    daily: {Blade Barrier: 3, Dispel Evil and Good: 3, Flame Strike: 3, Raise Dead: 3, Commune: 1, Control Weather: 1, Insect Plague: 1}
  traits:
  - {name: Angelic Weapons}
  - {name: Divine Awareness}
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Greatsword, Greatsword]]}
  - name: Greatsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 12, hit: [{damage: 4d6+7 slashing}, {damage: 5d8 radiant}]}}
  - name: Healing Touch
    uses: 4
    target: {reach: 5}
    left: TODO heals 6d8+3, reach 5, 4 a day; it also ends diseases and poisons

- name: Solar
  size: large
  type: celestial
  alignment: lawful good
  ac: 21
  hp: 243
  hit_dice: 18d10+144
  cr: 21
  xp: 33000
  speed: {walk: 50, fly: 150}
  scores: {str: 26, dex: 22, con: 26, int: 25, wis: 25, cha: 30}
  saves: {int: 14, wis: 14, cha: 17}
  skills: {Perception: 14}
  resists: [radiant, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [necrotic, poison]
  immune_to: [charmed, exhaustion, frightened, poisoned]
  senses: {truesight: 120}
  languages: all, telepathy 120 ft.
  casting:
    dc: 25
    attack: 17
    ability: cha
    at_will: [Detect Evil and Good, Invisibility]
    daily: {Blade Barrier: 3, Dispel Evil and Good: 3, Resurrection: 3, Commune: 1, Control Weather: 1}
  legendary_actions: 3
  traits:
  - {name: Angelic Weapons}
  - {name: Divine Awareness}
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Greatsword, Greatsword]]}
  - name: Greatsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 15, hit: [{damage: 4d6+8 slashing}, {damage: 6d8 radiant}]}}
  - name: Slaying Longbow
    target: {range: 150, long: 600}
    steps:
    - {attack: {bonus: 13, hit: [{damage: 2d8+6 piercing}, {damage: 6d8 radiant}, {save: {ability: con, dc: 15, fail: []}}]}}
    left: TODO +13 to hit, range 150/600, 2d8+6 piercing, 6d8 radiant, DC 15 CON, dies, up to 100 HP
  - {name: Flying Sword}
  - name: Healing Touch
    uses: 4
    target: {reach: 5}
    left: TODO heals 8d8+4, reach 5, 4 a day; it also ends diseases and poisons
  legendary:
  - {name: Teleport, legendary: 1}
  - name: Searing Burst
    legendary: 2
    target: {area: {shape: aura, feet: 10}}
    steps:
    - {save: {ability: dex, dc: 23, half: true, fail: [{damage: 4d6 fire}, {damage: 4d6 radiant}]}}
    left: TODO 10 ft aura, foes only, DC 23 DEX, 4d6 fire, 4d6 radiant, half on a save, legendary 2
  - name: Blinding Gaze
    legendary: 3
    target: {range: 30}
    steps:
    - {save: {ability: con, dc: 15, fail: []}}
    left: TODO range 30, 1 target, DC 15 CON, blinded, legendary 3

- name: Unicorn
  size: large
  type: celestial
  alignment: lawful good
  ac: 12
  hp: 67
  hit_dice: 9d10+18
  cr: 5
  xp: 1800
  speed: {walk: 50}
  scores: {str: 18, dex: 14, con: 15, int: 11, wis: 17, cha: 16}
  immune: [poison]
  immune_to: [charmed, paralyzed, poisoned]
  senses: {darkvision: 60}
  languages: Celestial, Elvish, Sylvan, telepathy 60 ft.
  casting:
    dc: 14
    attack: 6
    ability: cha
    at_will: [Detect Evil and Good, Druidcraft, Pass Without Trace]
    daily: {Calm Emotions: 1, Dispel Evil and Good: 1, Entangle: 1}
  legendary_actions: 3
  traits:
  - name: Charge
    steps:
    - {save: {ability: str, dc: 15, fail: [{apply: {conditions: [prone]}}]}}
    left: TODO DC 15 STR, prone; only after a straight run of 20 ft and a hit, which deals 2d8 piercing more (extra_damage)
  - {name: Magic Resistance}
  - {name: Magic Weapons}
  actions:
  - {name: Multiattack, routines: [[Hooves, Horn]]}
  - name: Hooves
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d6+4 bludgeoning}]}}
  - name: Horn
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 1d8+4 piercing}]}}
  - name: Healing Touch
    uses: 3
    target: {reach: 5}
    left: TODO heals 2d8+2, reach 5, 3 a day; it also ends diseases and poisons
  - name: Teleport
    uses: 1
  legendary:
  - name: Hooves
    legendary: 1
    steps:
    - {use: Hooves}
  - name: Shimmering Shield
    legendary: 2
    target: {range: 60}
    left: TODO range 60, 1 target, AC +2, until the source's next turn ends, legendary 2
  - name: Heal Self
    legendary: 3
    left: TODO on self, heals 2d8+2, legendary 3
