- name: Awakened Shrub
  size: small
  type: plant
  alignment: unaligned
  ac: 9
  hp: 10
  hit_dice: 3d6
  cr: 0
  xp: 10
  speed: {walk: 20}
  scores: {str: 3, dex: 8, con: 11, int: 10, wis: 10, cha: 6}
  resists: [piercing]
  vulnerable: [fire]
  languages: one language known by its creator
  traits:
  - {name: False Appearance}
  actions:
  - name: Rake
    target: {reach: 5}
    steps:
    - {attack: {bonus: 1, hit: [{damage: 1d4-1 slashing}]}}

- name: Awakened Tree
  size: huge
  type: plant
  alignment: unaligned
  ac: 13
  hp: 59
  hit_dice: 7d12+14
  cr: 2
  xp: 450
  speed: {walk: 20}
  scores: {str: 19, dex: 6, con: 15, int: 10, wis: 10, cha: 7}
  resists: [bludgeoning, piercing]
  vulnerable: [fire]
  languages: one language known by its creator
  traits:
  - {name: False Appearance}
  actions:
  - name: Slam
    target: {reach: 10}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 3d6+4 bludgeoning}]}}

- name: Shambling Mound
  size: large
  type: plant
  alignment: unaligned
  ac: 15
  hp: 136
  hit_dice: 16d10+48
  cr: 5
  xp: 1800
  speed: {walk: 20, swim: 20}
  scores: {str: 18, dex: 8, con: 16, int: 5, wis: 10, cha: 5}
  skills: {Stealth: 2}
  resists: [cold, fire]
  immune: [lightning]
  immune_to: [blinded, exhaustion]
  senses: {blindsight: 60}
  traits:
  - {name: Lightning Absorption}
  actions:
  - {name: Multiattack, routines: [[Slam, Slam, Engulf]]}
  - name: Slam
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d8+4 bludgeoning}]}}
  - name: Engulf
    left: 'TODO 1 target, restrained, blinded, up to medium; only a creature that it holds, which cannot breathe. As each of the mound''s turns starts: DC 14 CON against 2d8+4 bludgeoning'

- name: Shrieker
  size: medium
  type: plant
  alignment: unaligned
  ac: 5
  hp: 13
  hit_dice: 3d8
  cr: 0
  xp: 10
  speed: {walk: 0}
  scores: {str: 1, dex: 1, con: 10, int: 1, wis: 3, cha: 1}
  immune_to: [blinded, frightened]
  senses: {blindsight: 30}
  traits:
  - {name: False Appearance}
  reactions:
  - {name: Shriek}

- name: Treant
  size: huge
  type: plant
  alignment: chaotic good
  ac: 16
  hp: 138
  hit_dice: 12d12+60
  cr: 9
  xp: 5000
  speed: {walk: 30}
  scores: {str: 23, dex: 8, con: 21, int: 12, wis: 16, cha: 12}
  resists: [bludgeoning, piercing]
  vulnerable: [fire]
  languages: Common, Druidic, Elvish, Sylvan
  traits:
  - {name: False Appearance}
  - {name: Siege Monster}
  actions:
  - {name: Multiattack, routines: [[Slam, Slam]]}
  - name: Slam
    target: {reach: 5}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 3d6+6 bludgeoning}]}}
  - name: Rock
    target: {range: 60, long: 180}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 4d10+6 bludgeoning}]}}
  - name: Animate Trees
    uses: 1

- name: Violet Fungus
  size: medium
  type: plant
  alignment: unaligned
  ac: 5
  hp: 18
  hit_dice: 4d8
  cr: 1/4
  xp: 50
  speed: {walk: 5}
  scores: {str: 3, dex: 1, con: 10, int: 1, wis: 3, cha: 1}
  immune_to: [blinded, frightened]
  senses: {blindsight: 30}
  traits:
  - {name: False Appearance}
  actions:
  - name: Multiattack
    left: TODO 1d4 Rotting Touch
  - name: Rotting Touch
    target: {reach: 10}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1d8 necrotic}]}}
