- name: Blink Dog
  size: medium
  type: fey
  alignment: lawful good
  ac: 13
  hp: 22
  hit_dice: 4d8+4
  cr: 1/4
  xp: 50
  speed: {walk: 40}
  scores: {str: 12, dex: 17, con: 12, int: 10, wis: 13, cha: 11}
  skills: {Perception: 3, Stealth: 5}
  languages: Blink Dog, understands Sylvan but can't speak it
  traits:
  - {name: Keen Hearing and Smell}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d6+1 piercing}]}}
  - name: Teleport
    recharge: 4
    left: TODO recharge 4; up to 40 ft

- name: Dryad
  size: medium
  type: fey
  alignment: neutral
  ac: 11
  hp: 22
  hit_dice: 5d8
  cr: 1
  xp: 200
  speed: {walk: 30}
  scores: {str: 10, dex: 12, con: 11, int: 14, wis: 15, cha: 18}
  skills: {Perception: 4, Stealth: 5}
  senses: {darkvision: 60}
  languages: Elvish, Sylvan
  casting:
    dc: 14
    attack: 6
    ability: cha
    at_will: [Druidcraft]
    daily: {Entangle: 3, Goodberry: 3, Barkskin: 1, Pass Without Trace: 1, Shillelagh: 1}
  traits:
  - {name: Magic Resistance}
  - {name: Speak with Beasts and Plants}
  - {name: Tree Stride}
  actions:
  - name: Club
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1d4 bludgeoning}]}}
    left: TODO +2 to hit, reach 5, 1d4 bludgeoning; with Shillelagh it is +6 for 1d8+4
  - name: Fey Charm
    target: {range: 30}
    steps:
    - {save: {ability: wis, dc: 14, fail: []}}
    left: TODO range 30, 1 target, DC 14 WIS, charmed, 14400 rounds, only humanoid/beast; it saves again whenever her side harms it

- name: Green Hag
  size: medium
  type: fey
  alignment: neutral evil
  ac: 17
  hp: 82
  hit_dice: 11d8+33
  cr: 3
  xp: 700
  speed: {walk: 30}
  scores: {str: 18, dex: 12, con: 16, int: 13, wis: 14, cha: 14}
  skills: {Arcana: 3, Deception: 4, Perception: 4, Stealth: 3}
  senses: {darkvision: 60}
  languages: Common, Draconic, Sylvan
  casting:
    dc: 12
    attack: 4
    ability: cha
    at_will: [Dancing Lights, Minor Illusion, Vicious Mockery]
  traits:
  - {name: Amphibious}
  - {name: Mimicry}
  actions:
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d8+4 slashing}]}}
  - {name: Illusory Appearance}
  - {name: Invisible Passage}

- name: Satyr
  size: medium
  type: fey
  alignment: chaotic neutral
  ac: 14
  hp: 31
  hit_dice: 7d8
  cr: 1/2
  xp: 100
  speed: {walk: 40}
  scores: {str: 12, dex: 16, con: 11, int: 12, wis: 10, cha: 14}
  skills: {Perception: 2, Performance: 6, Stealth: 5}
  languages: Common, Elvish, Sylvan
  traits:
  - {name: Magic Resistance}
  actions:
  - name: Ram
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 2d4+1 bludgeoning}]}}
  - name: Shortsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 piercing}]}}
  - name: Shortbow
    target: {range: 80, long: 320}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 piercing}]}}

- name: Sea Hag
  size: medium
  type: fey
  alignment: chaotic evil
  ac: 14
  hp: 52
  hit_dice: 7d8+21
  cr: 2
  xp: 450
  speed: {walk: 30, swim: 40}
  scores: {str: 16, dex: 13, con: 16, int: 12, wis: 12, cha: 13}
  senses: {darkvision: 60}
  languages: Aquan, Common, Giant
  traits:
  - {name: Amphibious}
  - name: Horrific Appearance
    target: {area: {shape: aura, feet: 30}}
    steps:
    - {save: {ability: wis, dc: 11, fail: []}}
    left: TODO 30 ft aura, DC 11 WIS, frightened, 10 rounds, repeats the save, only humanoid; for whoever starts a turn seeing her. The repeated save has disadvantage while she is in sight
  actions:
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 slashing}]}}
  - name: Death Glare
    target: {range: 30}
    steps:
    - {save: {ability: wis, dc: 11, fail: []}}
    left: TODO range 30, 1 target, DC 11 WIS, drops to 0; only a frightened creature that sees her
  - {name: Illusory Appearance}

- name: Sprite
  size: tiny
  type: fey
  alignment: neutral good
  ac: 15
  hp: 2
  hit_dice: 1d4
  cr: 1/4
  xp: 50
  speed: {walk: 10, fly: 40}
  scores: {str: 3, dex: 18, con: 10, int: 14, wis: 13, cha: 11}
  skills: {Perception: 3, Stealth: 8}
  languages: Common, Elvish, Sylvan
  actions:
  - name: Longsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1 slashing}]}}
  - name: Shortbow
    target: {range: 40, long: 160}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1 piercing}, {save: {ability: con, dc: 10, fail: []}}]}}
    left: TODO +6 to hit, range 40/160, 1 piercing, DC 10 CON, poisoned, 10 rounds, unconscious if failed by 5; damage or an action wakes it
  - name: Heart Sight
    target: {range: 5}
    steps:
    - {save: {ability: cha, dc: 10, fail: []}}
    left: TODO range 5, 1 target, DC 10 CHA; it learns the target's mood, and on a failure its alignment
  - {name: Invisibility}
