- name: Allosaurus
  size: large
  type: beast dinosaur
  alignment: unaligned
  ac: 13
  hp: 51
  hit_dice: 6d10+18
  cr: 2
  xp: 450
  speed: {walk: 60}
  scores: {str: 19, dex: 13, con: 17, int: 2, wis: 12, cha: 5}
  skills: {Perception: 5}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d10+4 piercing}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d8+4 slashing}]}}
    triggers:
    - name: Charge
      at: [after_hit]
      when: {all: [{named: [Claws]}, {charged: 30}, {other: {size_at_most: large}}]}
      once_per_turn: true
      steps: [{apply: {conditions: [prone]}}, {use: Bite}]

- name: Ankylosaurus
  size: huge
  type: beast dinosaur
  alignment: unaligned
  ac: 15
  hp: 68
  hit_dice: 8d12+16
  cr: 3
  xp: 700
  speed: {walk: 30}
  scores: {str: 19, dex: 11, con: 15, int: 2, wis: 12, cha: 5}
  saves: {str: 6}
  actions:
  - {name: Multiattack, routines: [[Tail, Tail]]}
  - name: Tail
    target: {reach: 10}
    steps:
    - attack:
        bonus: 6
        hit: [{damage: 1d10+4 bludgeoning}, {if: {test: {size_at_most: huge}, then: [{apply: {conditions: [prone]}}]}}]

- name: Ape
  size: medium
  type: beast
  alignment: unaligned
  ac: 12
  hp: 19
  hit_dice: 3d8+6
  cr: 1/2
  xp: 100
  speed: {walk: 30, climb: 30}
  scores: {str: 16, dex: 14, con: 14, int: 6, wis: 12, cha: 7}
  skills: {Athletics: 5, Perception: 3}
  actions:
  - {name: Multiattack, routines: [[Fist, Fist]]}
  - name: Fist
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d4+3 bludgeoning}]}}
  - name: Rock
    recharge: 6
    target: {range: 25, long: 50}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 bludgeoning}]}}

- name: Archelon
  size: huge
  type: beast dinosaur
  alignment: unaligned
  ac: 17
  hp: 90
  hit_dice: 12d12+12
  cr: 4
  xp: 1100
  speed: {walk: 20, swim: 80}
  scores: {str: 18, dex: 16, con: 13, int: 4, wis: 14, cha: 6}
  skills: {Stealth: 5}
  traits:
  - {name: Amphibious}
  actions:
  - {name: Multiattack, routines: [[Bite, Bite]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 3d6+4 piercing}]}}

- name: Baboon
  size: small
  type: beast
  alignment: unaligned
  ac: 12
  hp: 3
  hit_dice: 1d6
  cr: 0
  xp: 10
  speed: {walk: 30, climb: 30}
  scores: {str: 8, dex: 14, con: 11, int: 4, wis: 12, cha: 6}
  traits:
  - {name: Pack Tactics}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 1, hit: [{damage: 1d4-1 piercing}]}}

- name: Badger
  size: tiny
  type: beast
  alignment: unaligned
  ac: 11
  hp: 5
  hit_dice: 1d4+3
  cr: 0
  xp: 10
  speed: {walk: 20, burrow: 5}
  scores: {str: 10, dex: 11, con: 16, int: 2, wis: 12, cha: 5}
  skills: {Perception: 3}
  resists: [poison]
  senses: {darkvision: 30}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1 piercing}]}}

- name: Bat
  size: tiny
  type: beast
  alignment: unaligned
  ac: 12
  hp: 1
  hit_dice: 1d4-1
  cr: 0
  xp: 10
  speed: {walk: 5, fly: 30}
  scores: {str: 2, dex: 15, con: 8, int: 2, wis: 12, cha: 4}
  senses: {blindsight: 60}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1 piercing}]}}

- name: Black Bear
  size: medium
  type: beast
  alignment: unaligned
  ac: 11
  hp: 19
  hit_dice: 3d8+6
  cr: 1/2
  xp: 100
  speed: {walk: 30, climb: 30, swim: 30}
  scores: {str: 15, dex: 12, con: 14, int: 2, wis: 12, cha: 7}
  skills: {Perception: 5}
  senses: {darkvision: 60}
  actions:
  - {name: Multiattack, routines: [[Rend, Rend]]}
  - name: Rend
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 slashing}]}}

- name: Blood Hawk
  size: small
  type: beast
  alignment: unaligned
  ac: 12
  hp: 7
  hit_dice: 2d6
  cr: 1/8
  xp: 25
  speed: {walk: 10, fly: 60}
  scores: {str: 6, dex: 14, con: 10, int: 3, wis: 14, cha: 5}
  skills: {Perception: 6}
  traits:
  - {name: Pack Tactics}
  actions:
  - name: Beak
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{if: {test: bloodied, then: [{damage: 1d8+2 piercing}], else: [{damage: 1d4+2 piercing}]}}]}}

- name: Boar
  size: medium
  type: beast
  alignment: unaligned
  ac: 11
  hp: 13
  hit_dice: 2d8+4
  cr: 1/4
  xp: 50
  speed: {walk: 40}
  scores: {str: 13, dex: 11, con: 14, int: 2, wis: 9, cha: 5}
  traits:
  - name: Bloodied Fury
    about: Its wounds enrage it.
    modifiers:
    - {if: {test: bloodied, then: [{advantage: [attack]}]}}
  actions:
  - name: Gore
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d6+1 piercing}]}}
    triggers:
    - name: Charge
      at: [hit]
      when: {all: [{named: [Gore]}, {charged: 20}, {other: {size_at_most: medium}}]}
      once_per_turn: true
      steps: [{damage: 1d6 piercing}, {apply: {conditions: [prone]}}]

- name: Brown Bear
  size: large
  type: beast
  alignment: unaligned
  ac: 11
  hp: 22
  hit_dice: 3d10+6
  cr: 1
  xp: 200
  speed: {walk: 40, climb: 30}
  scores: {str: 17, dex: 12, con: 15, int: 2, wis: 13, cha: 7}
  skills: {Perception: 3}
  senses: {darkvision: 60}
  actions:
  - {name: Multiattack, routines: [[Bite, Claw]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+3 piercing}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit: [{damage: 1d4+3 slashing}, {if: {test: {size_at_most: large}, then: [{apply: {conditions: [prone]}}]}}]

- name: Camel
  size: large
  type: beast
  alignment: unaligned
  ac: 10
  hp: 17
  hit_dice: 2d10+6
  cr: 1/8
  xp: 25
  speed: {walk: 50}
  scores: {str: 15, dex: 8, con: 17, int: 2, wis: 11, cha: 5}
  saves: {con: 5}
  senses: {darkvision: 60}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d4+2 bludgeoning}]}}

- name: Cat
  size: tiny
  type: beast
  alignment: unaligned
  ac: 12
  hp: 2
  hit_dice: 1d4
  cr: 0
  xp: 10
  speed: {walk: 40, climb: 40}
  scores: {str: 3, dex: 15, con: 10, int: 3, wis: 12, cha: 7}
  saves: {dex: 4}
  skills: {Perception: 3, Stealth: 4}
  senses: {darkvision: 60}
  traits:
  - name: Jumper
    about: How far it jumps goes by its DEX, and not by its STR.
  actions:
  - name: Scratch
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1 slashing}]}}

- name: Constrictor Snake
  size: large
  type: beast
  alignment: unaligned
  ac: 13
  hp: 13
  hit_dice: 2d10+2
  cr: 1/4
  xp: 50
  speed: {walk: 30, swim: 30}
  scores: {str: 15, dex: 14, con: 12, int: 1, wis: 10, cha: 3}
  skills: {Perception: 2, Stealth: 4}
  senses: {blindsight: 10}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 piercing}]}}
  - name: Constrict
    target: {reach: 5, seen: true, only: {size_at_most: medium}}
    steps:
    - {save: {ability: str, dc: 12, fail: [{damage: 3d4 bludgeoning}, {apply: {conditions: [grappled], escape: {dc: 12}}}]}}

- name: Crab
  size: tiny
  type: beast
  alignment: unaligned
  ac: 11
  hp: 3
  hit_dice: 1d4+1
  cr: 0
  xp: 10
  speed: {walk: 20, swim: 20}
  scores: {str: 6, dex: 11, con: 12, int: 1, wis: 8, cha: 2}
  skills: {Stealth: 2}
  senses: {blindsight: 30}
  traits:
  - {name: Amphibious}
  actions:
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1 bludgeoning}]}}

- name: Crocodile
  size: large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 13
  hit_dice: 2d10+2
  cr: 1/2
  xp: 100
  speed: {walk: 20, swim: 30}
  scores: {str: 15, dex: 10, con: 13, int: 2, wis: 10, cha: 5}
  saves: {con: 3}
  skills: {Stealth: 2}
  traits:
  - {name: Hold Breath}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 1d8+2 piercing}
        - {if: {test: {size_at_most: medium}, then: [{apply: {conditions: [grappled, restrained], escape: {dc: 12}}}]}}

- name: Deer
  size: medium
  type: beast
  alignment: unaligned
  ac: 13
  hp: 4
  hit_dice: 1d8
  cr: 0
  xp: 10
  speed: {walk: 50}
  scores: {str: 11, dex: 16, con: 11, int: 2, wis: 14, cha: 5}
  skills: {Perception: 4}
  senses: {darkvision: 60}
  traits:
  - {name: Agile}
  actions:
  - name: Ram
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1d4 bludgeoning}]}}

- name: Dire Wolf
  size: large
  type: beast
  alignment: unaligned
  ac: 14
  hp: 22
  hit_dice: 3d10+6
  cr: 1
  xp: 200
  speed: {walk: 50}
  scores: {str: 17, dex: 15, con: 15, int: 3, wis: 12, cha: 7}
  skills: {Perception: 5, Stealth: 4}
  senses: {darkvision: 60}
  traits:
  - {name: Pack Tactics}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit: [{damage: 1d10+3 piercing}, {if: {test: {size_at_most: large}, then: [{apply: {conditions: [prone]}}]}}]

- name: Draft Horse
  size: large
  type: beast
  alignment: unaligned
  ac: 10
  hp: 15
  hit_dice: 2d10+4
  cr: 1/4
  xp: 50
  speed: {walk: 40}
  scores: {str: 18, dex: 10, con: 15, int: 2, wis: 11, cha: 7}
  actions:
  - name: Hooves
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d4+4 bludgeoning}]}}

- name: Eagle
  size: small
  type: beast
  alignment: unaligned
  ac: 12
  hp: 4
  hit_dice: 1d6+1
  cr: 0
  xp: 10
  speed: {walk: 10, fly: 60}
  scores: {str: 6, dex: 15, con: 12, int: 2, wis: 14, cha: 7}
  skills: {Perception: 6}
  actions:
  - name: Talons
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d4+2 slashing}]}}

- name: Elephant
  size: huge
  type: beast
  alignment: unaligned
  ac: 12
  hp: 76
  hit_dice: 8d12+24
  cr: 4
  xp: 1100
  speed: {walk: 40}
  scores: {str: 22, dex: 9, con: 17, int: 3, wis: 11, cha: 6}
  actions:
  - {name: Multiattack, routines: [[Gore, Gore]]}
  - name: Gore
    target: {reach: 5}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 2d8+6 piercing}]}}
    triggers:
    - name: Charge
      at: [hit]
      when: {all: [{named: [Gore]}, {charged: 20}, {other: {size_at_most: huge}}]}
      once_per_turn: true
      steps: [{apply: {conditions: [prone]}}]
  bonus_actions:
  - name: Trample
    target: {reach: 5, only: {condition: prone}}
    steps:
    - {save: {ability: dex, dc: 16, half: true, fail: [{damage: 2d10+6 bludgeoning}]}}

- name: Elk
  size: large
  type: beast
  alignment: unaligned
  ac: 10
  hp: 11
  hit_dice: 2d10
  cr: 1/4
  xp: 50
  speed: {walk: 50}
  scores: {str: 16, dex: 10, con: 11, int: 2, wis: 10, cha: 6}
  skills: {Perception: 2}
  senses: {darkvision: 60}
  actions:
  - name: Ram
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 bludgeoning}]}}
    triggers:
    - name: Charge
      at: [hit]
      when: {all: [{named: [Ram]}, {charged: 20}, {other: {size_at_most: large}}]}
      once_per_turn: true
      steps: [{damage: 1d6 bludgeoning}, {apply: {conditions: [prone]}}]

- name: Frog
  size: tiny
  type: beast
  alignment: unaligned
  ac: 11
  hp: 1
  hit_dice: 1d4-1
  cr: 0
  xp: 10
  speed: {walk: 20, swim: 20}
  scores: {str: 1, dex: 13, con: 8, int: 1, wis: 8, cha: 3}
  skills: {Perception: 1, Stealth: 3}
  senses: {darkvision: 30}
  traits:
  - {name: Amphibious}
  - name: Standing Leap
    about: It needs no run-up to jump 10 ft far or 5 ft high.
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1 piercing}]}}

- name: Giant Ape
  size: huge
  type: beast
  alignment: unaligned
  ac: 12
  hp: 168
  hit_dice: 16d12+64
  cr: 7
  xp: 2900
  speed: {walk: 40, climb: 40}
  initiative: 5
  scores: {str: 23, dex: 14, con: 18, int: 5, wis: 12, cha: 7}
  skills: {Athletics: 9, Perception: 4, Survival: 4}
  actions:
  - {name: Multiattack, routines: [[Fist, Fist]]}
  - name: Fist
    target: {reach: 10}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 3d10+6 bludgeoning}]}}
  - name: Boulder Toss
    recharge: 6
    target: {range: 90, area: {shape: sphere, feet: 5}}
    steps:
    - save:
        ability: dex
        dc: 17
        half: true
        fail: [{damage: 7d6 bludgeoning}, {if: {test: {size_at_most: large}, then: [{apply: {conditions: [prone]}}]}}]
  bonus_actions:
  - {name: Leap}

- name: Giant Badger
  size: medium
  type: beast
  alignment: unaligned
  ac: 13
  hp: 15
  hit_dice: 2d8+6
  cr: 1/4
  xp: 50
  speed: {walk: 30, burrow: 10}
  scores: {str: 13, dex: 10, con: 17, int: 2, wis: 12, cha: 5}
  skills: {Perception: 3}
  resists: [poison]
  senses: {darkvision: 60}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 2d4+1 piercing}]}}

- name: Giant Bat
  size: large
  type: beast
  alignment: unaligned
  ac: 13
  hp: 22
  hit_dice: 4d10
  cr: 1/4
  xp: 50
  speed: {walk: 10, fly: 60}
  scores: {str: 15, dex: 16, con: 11, int: 2, wis: 12, cha: 6}
  senses: {blindsight: 120}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 piercing}]}}

- name: Giant Boar
  size: large
  type: beast
  alignment: unaligned
  ac: 13
  hp: 42
  hit_dice: 5d10+15
  cr: 2
  xp: 450
  speed: {walk: 40}
  scores: {str: 17, dex: 10, con: 16, int: 2, wis: 7, cha: 5}
  saves: {str: 5}
  traits:
  - name: Bloodied Fury
    about: Its wounds enrage it.
    modifiers:
    - {if: {test: {all: [bloodied, melee]}, then: [{advantage: [attack]}]}}
  actions:
  - name: Gore
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 piercing}]}}
    triggers:
    - name: Charge
      at: [hit]
      when: {all: [{named: [Gore]}, {charged: 20}, {other: {size_at_most: large}}]}
      once_per_turn: true
      steps: [{damage: 2d6 piercing}, {apply: {conditions: [prone]}}]

- name: Giant Centipede
  size: small
  type: beast
  alignment: unaligned
  ac: 14
  hp: 9
  hit_dice: 2d6+2
  cr: 1/4
  xp: 50
  speed: {walk: 30, climb: 30}
  scores: {str: 5, dex: 14, con: 12, int: 1, wis: 7, cha: 3}
  senses: {blindsight: 30}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit: [{damage: 1d4+2 piercing}, {apply: {conditions: [poisoned], until: [source_turn_start], kind: poison}}]

- name: Giant Constrictor Snake
  size: huge
  type: beast
  alignment: unaligned
  ac: 12
  hp: 60
  hit_dice: 8d12+8
  cr: 2
  xp: 450
  speed: {walk: 30, swim: 30}
  scores: {str: 19, dex: 14, con: 12, int: 1, wis: 10, cha: 3}
  skills: {Perception: 2}
  senses: {blindsight: 10}
  actions:
  - {name: Multiattack, routines: [[Bite, Constrict]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+4 piercing}]}}
  - name: Constrict
    target: {reach: 10, seen: true, only: {size_at_most: large}}
    steps:
    - {save: {ability: str, dc: 14, fail: [{damage: 2d8+4 bludgeoning}, {apply: {conditions: [grappled], escape: {dc: 14}}}]}}

- name: Giant Crab
  size: medium
  type: beast
  alignment: unaligned
  ac: 15
  hp: 13
  hit_dice: 3d8
  cr: 1/8
  xp: 25
  speed: {walk: 30, swim: 30}
  scores: {str: 13, dex: 13, con: 11, int: 1, wis: 9, cha: 3}
  skills: {Stealth: 3}
  senses: {blindsight: 30}
  traits:
  - {name: Amphibious}
  actions:
  - name: Claw
    about: Each of its two claws can hold one creature.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 3
        hit:
        - {damage: 1d6+1 bludgeoning}
        - {if: {test: {size_at_most: medium}, then: [{apply: {conditions: [grappled], escape: {dc: 11}}}]}}

- name: Giant Crocodile
  size: huge
  type: beast
  alignment: unaligned
  ac: 14
  hp: 85
  hit_dice: 9d12+27
  cr: 5
  xp: 1800
  speed: {walk: 30, swim: 50}
  scores: {str: 21, dex: 9, con: 17, int: 2, wis: 10, cha: 7}
  skills: {Stealth: 5}
  traits:
  - {name: Hold Breath}
  actions:
  - {name: Multiattack, routines: [[Tail, Bite]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 8
        hit:
        - {damage: 3d10+5 piercing}
        - {if: {test: {size_at_most: large}, then: [{apply: {conditions: [grappled, restrained], escape: {dc: 15}}}]}}
  - name: Tail
    target: {reach: 10, only: {not: held}}
    steps:
    - attack:
        bonus: 8
        hit: [{damage: 3d8+5 bludgeoning}, {if: {test: {size_at_most: large}, then: [{apply: {conditions: [prone]}}]}}]

- name: Giant Fire Beetle
  size: small
  type: beast
  alignment: unaligned
  ac: 13
  hp: 4
  hit_dice: 1d6+1
  cr: 0
  xp: 10
  speed: {walk: 30, climb: 30}
  scores: {str: 8, dex: 10, con: 12, int: 1, wis: 7, cha: 3}
  resists: [fire]
  senses: {blindsight: 30}
  traits:
  - name: Illumination
    about: "It glows: brightly out to 10 ft, and dimly out to 20 ft."
    triggers:
    - {at: [fight_start], steps: [{apply: {quiet: true, lasts: forever, modifiers: [{light: [10, 20]}]}}]}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 1, hit: [{damage: 1 fire}]}}

- name: Giant Frog
  size: medium
  type: beast
  alignment: unaligned
  ac: 11
  hp: 18
  hit_dice: 4d8
  cr: 1/4
  xp: 50
  speed: {walk: 30, swim: 30}
  scores: {str: 12, dex: 13, con: 11, int: 2, wis: 10, cha: 3}
  skills: {Perception: 2, Stealth: 4}
  senses: {darkvision: 30}
  traits:
  - {name: Amphibious}
  - name: Standing Leap
    about: It needs no run-up to jump 20 ft far or 10 ft high.
  actions:
  - name: Bite
    needs: {not: {under: Full Belly}}
    target: {reach: 5}
    steps:
    - attack:
        bonus: 3
        hit:
        - {damage: 1d6+2 piercing}
        - {if: {test: {size_at_most: medium}, then: [{apply: {conditions: [grappled], escape: {dc: 11}}}]}}
  - name: Swallow
    about: It gulps down what it holds, and spits it out a turn later. Crawling out of its corpse takes 5 ft of movement.
    target: {reach: 5, only: {all: [held, {size_at_most: small}]}}
    steps:
    - {cure: {conditions: [grappled]}}
    - to:
      - source
      - [{apply: {name: Full Belly, until: [turn_end]}}, {apply: {name: Gulping, quiet: true, until: [this_turn_end]}}]
    - apply:
        name: Swallowed
        conditions: [restrained, blinded]
        until: [source_dies]
        modifiers: [carried, {if: {test: {other: {not: is_source}}, then: [unaffected]}}]
        triggers:
        - {at: [source_turn_end], when: {not: {source: {under: Gulping}}}, steps: [{damage: 2d4 acid}, end]}
        - {name: Disgorged, at: [ends], steps: [{apply: {conditions: [prone]}}, {to: [source, [{cure: {named: [Full Belly]}}]]}]}

- name: Giant Goat
  size: large
  type: beast
  alignment: unaligned
  ac: 11
  hp: 19
  hit_dice: 3d10+3
  cr: 1/2
  xp: 100
  speed: {walk: 40, climb: 30}
  scores: {str: 17, dex: 13, con: 12, int: 3, wis: 12, cha: 6}
  saves: {str: 5}
  skills: {Perception: 3}
  senses: {darkvision: 60}
  actions:
  - name: Ram
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 bludgeoning}]}}
    triggers:
    - name: Charge
      at: [hit]
      when: {all: [{named: [Ram]}, {charged: 20}, {other: {size_at_most: large}}]}
      once_per_turn: true
      steps: [{damage: 2d4 bludgeoning}, {apply: {conditions: [prone]}}]

- name: Giant Hyena
  size: large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 45
  hit_dice: 6d10+12
  cr: 1
  xp: 200
  speed: {walk: 50}
  scores: {str: 16, dex: 14, con: 14, int: 2, wis: 12, cha: 7}
  skills: {Perception: 3}
  senses: {darkvision: 60}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 piercing}]}}
  bonus_actions:
  - name: Rampage
    about: Wounding a foe that was bloodied already spurs it on. With no target it only moves, and its Bite is then made by hand.
    uses: 1
    needs: {under: Taste of Blood}
    steps:
    - {to: [source, [{move: speed/2}]]}
    - {if: {test: {not: is_source}, then: [{use: Bite}]}}
    triggers:
    - name: Taste of Blood
      at: [hit]
      when: {all: [own_turn, {other: bloodied}]}
      to: bearer
      steps: [{apply: {quiet: true, until: [this_turn_end]}}]
    - at: [after_hit]
      when: {under: Taste of Blood}
      optional: true
      cost: [bonus_action, use]
      steps: [{to: [source, [{move: speed/2}]]}, {use: Bite}]

- name: Giant Lizard
  size: large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 19
  hit_dice: 3d10+3
  cr: 1/4
  xp: 50
  speed: {walk: 40, climb: 40}
  scores: {str: 15, dex: 12, con: 13, int: 2, wis: 10, cha: 5}
  saves: {dex: 3}
  senses: {darkvision: 60}
  traits:
  - {name: Spider Climb}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 piercing}]}}

- name: Giant Octopus
  size: large
  type: beast
  alignment: unaligned
  ac: 11
  hp: 45
  hit_dice: 7d10+7
  cr: 1
  xp: 200
  speed: {walk: 10, swim: 60}
  scores: {str: 17, dex: 13, con: 13, int: 5, wis: 10, cha: 4}
  skills: {Perception: 4, Stealth: 5}
  senses: {darkvision: 60}
  traits:
  - name: Water Breathing
    about: It breathes water, and not air. On land, one breath lasts it an hour.
  actions:
  - name: Tentacles
    about: It takes all eight arms to hold one creature.
    target: {reach: 10}
    steps:
    - attack:
        bonus: 5
        hit:
        - {damage: 2d6+3 bludgeoning}
        - {if: {test: {size_at_most: medium}, then: [{apply: {conditions: [grappled, restrained], escape: {dc: 13}}}]}}
  reactions:
  - name: Ink Cloud
    about: It squirts ink and jets away. A strong current clears the cloud.
    uses: 1
    triggers:
    - at: [damaged]
      when: {circumstance: it is underwater}
      cost: [reaction, use]
      steps:
      - {at_target: {target: {range: 5, area: {shape: cube, feet: 10}}, steps: [{zone: {obscures: fog, lasts: 1 minute}}]}}
      - {move: 60}

- name: Giant Rat
  size: small
  type: beast
  alignment: unaligned
  ac: 13
  hp: 7
  hit_dice: 2d6
  cr: 1/8
  xp: 25
  speed: {walk: 30, climb: 30}
  scores: {str: 7, dex: 16, con: 11, int: 2, wis: 10, cha: 4}
  saves: {dex: 5}
  skills: {Perception: 2}
  senses: {darkvision: 60}
  traits:
  - {name: Pack Tactics}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d4+3 piercing}]}}

- name: Giant Scorpion
  size: large
  type: beast
  alignment: unaligned
  ac: 15
  hp: 52
  hit_dice: 7d10+14
  cr: 3
  xp: 700
  speed: {walk: 40}
  scores: {str: 16, dex: 13, con: 15, int: 1, wis: 9, cha: 3}
  senses: {blindsight: 60}
  actions:
  - {name: Multiattack, routines: [[Claw, Claw, Sting]]}
  - name: Claw
    about: Each of its two claws can hold one creature.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit:
        - {damage: 1d6+3 bludgeoning}
        - {if: {test: {size_at_most: large}, then: [{apply: {conditions: [grappled], escape: {dc: 13}}}]}}
  - name: Sting
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+3 piercing}, {damage: 2d10 poison}]}}

- name: Giant Seahorse
  size: large
  type: beast
  alignment: unaligned
  ac: 14
  hp: 16
  hit_dice: 3d10
  cr: 1/2
  xp: 100
  speed: {walk: 5, swim: 40}
  scores: {str: 15, dex: 12, con: 11, int: 2, wis: 12, cha: 5}
  traits:
  - {name: Water Breathing}
  actions:
  - name: Ram
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit: [{if: {test: {other: {charged: 20}}, then: [{damage: 2d8+2 bludgeoning}], else: [{damage: 2d6+2 bludgeoning}]}}]
  bonus_actions:
  - name: Bubble Dash
    about: It darts off in a cloud of bubbles.
    needs: {circumstance: it is underwater}
    steps:
    - {move_freely: 20}

- name: Giant Shark
  size: huge
  type: beast
  alignment: unaligned
  ac: 13
  hp: 92
  hit_dice: 8d12+40
  cr: 5
  xp: 1800
  speed: {walk: 5, swim: 60}
  initiative: 3
  scores: {str: 23, dex: 11, con: 21, int: 1, wis: 10, cha: 5}
  skills: {Perception: 3}
  senses: {blindsight: 60}
  traits:
  - {name: Water Breathing}
  actions:
  - {name: Multiattack, routines: [[Bite, Bite]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 9, advantage: hurt, hit: [{damage: 3d10+6 piercing}]}}

- name: Giant Spider
  size: large
  type: beast
  alignment: unaligned
  ac: 14
  hp: 26
  hit_dice: 4d10+4
  cr: 1
  xp: 200
  speed: {walk: 30, climb: 30}
  scores: {str: 14, dex: 16, con: 12, int: 2, wis: 11, cha: 4}
  skills: {Perception: 4, Stealth: 7}
  senses: {darkvision: 60}
  traits:
  - {name: Spider Climb}
  - {name: Web Walker}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+3 piercing}, {damage: 2d6 poison}]}}
  - name: Web
    recharge: 5
    target: {range: 60, seen: true}
    steps:
    - save:
        ability: dex
        dc: 13
        fail:
        - apply:
            conditions: [restrained]
            left: "End this once the web is destroyed: AC 10, 5 HP, vulnerable to fire, immune to poison and psychic."

- name: Giant Toad
  size: large
  type: beast
  alignment: unaligned
  ac: 11
  hp: 39
  hit_dice: 6d10+6
  cr: 1
  xp: 200
  speed: {walk: 30, swim: 30}
  scores: {str: 15, dex: 13, con: 13, int: 2, wis: 10, cha: 3}
  senses: {darkvision: 60}
  traits:
  - {name: Amphibious}
  - name: Standing Leap
    about: It needs no run-up to jump 20 ft far or 10 ft high.
  actions:
  - name: Bite
    needs: {not: {under: Full Belly}}
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 1d6+2 piercing}
        - {damage: 2d4 poison}
        - {if: {test: {size_at_most: medium}, then: [{apply: {conditions: [grappled], escape: {dc: 12}}}]}}
  - name: Swallow
    about: It gulps down what it holds. Crawling out of its corpse takes 5 ft of movement.
    needs: {not: {under: Full Belly}}
    target: {reach: 5, only: {all: [held, {size_at_most: medium}]}}
    steps:
    - {cure: {conditions: [grappled]}}
    - {to: [source, [{apply: {name: Full Belly}}]]}
    - apply:
        name: Swallowed
        conditions: [restrained, blinded]
        until: [source_dies]
        modifiers: [carried, {if: {test: {other: {not: is_source}}, then: [unaffected]}}]
        triggers:
        - {at: [source_turn_end], steps: [{damage: 3d6 acid}]}
        - {name: Disgorged, at: [ends], steps: [{apply: {conditions: [prone]}}, {to: [source, [{cure: {named: [Full Belly]}}]]}]}

- name: Giant Venomous Snake
  size: medium
  type: beast
  alignment: unaligned
  ac: 14
  hp: 11
  hit_dice: 2d8+2
  cr: 1/4
  xp: 50
  speed: {walk: 40, swim: 40}
  scores: {str: 10, dex: 18, con: 13, int: 2, wis: 10, cha: 3}
  skills: {Perception: 2}
  senses: {blindsight: 10}
  actions:
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d4+4 piercing}, {damage: 1d8 poison}]}}

- name: Giant Wasp
  size: medium
  type: beast
  alignment: unaligned
  ac: 13
  hp: 22
  hit_dice: 5d8
  cr: 1/2
  xp: 100
  speed: {walk: 10, fly: 50}
  scores: {str: 10, dex: 14, con: 10, int: 1, wis: 10, cha: 3}
  traits:
  - {name: Flyby}
  actions:
  - name: Sting
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}, {damage: 2d4 poison}]}}

- name: Giant Weasel
  size: medium
  type: beast
  alignment: unaligned
  ac: 13
  hp: 9
  hit_dice: 2d8
  cr: 1/8
  xp: 25
  speed: {walk: 40, climb: 30}
  scores: {str: 11, dex: 17, con: 10, int: 4, wis: 12, cha: 5}
  skills: {Acrobatics: 5, Perception: 3, Stealth: 5}
  senses: {darkvision: 60}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d4+3 piercing}]}}

- name: Giant Wolf Spider
  size: medium
  type: beast
  alignment: unaligned
  ac: 13
  hp: 11
  hit_dice: 2d8+2
  cr: 1/4
  xp: 50
  speed: {walk: 40, climb: 40}
  scores: {str: 12, dex: 16, con: 13, int: 3, wis: 12, cha: 4}
  skills: {Perception: 3, Stealth: 7}
  senses: {blindsight: 10, darkvision: 60}
  traits:
  - {name: Spider Climb}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d4+3 piercing}, {damage: 2d4 poison}]}}

- name: Goat
  size: medium
  type: beast
  alignment: unaligned
  ac: 10
  hp: 4
  hit_dice: 1d8
  cr: 0
  xp: 10
  speed: {walk: 40, climb: 30}
  scores: {str: 11, dex: 10, con: 11, int: 2, wis: 10, cha: 5}
  saves: {str: 2}
  skills: {Perception: 2}
  senses: {darkvision: 60}
  actions:
  - name: Ram
    target: {reach: 5}
    steps:
    - attack:
        bonus: 2
        hit: [{if: {test: {other: {charged: 20}}, then: [{damage: 1d4 bludgeoning}], else: [{damage: 1 bludgeoning}]}}]

- name: Hawk
  size: tiny
  type: beast
  alignment: unaligned
  ac: 13
  hp: 1
  hit_dice: 1d4-1
  cr: 0
  xp: 10
  speed: {walk: 10, fly: 60}
  scores: {str: 5, dex: 16, con: 8, int: 2, wis: 14, cha: 6}
  skills: {Perception: 6}
  actions:
  - name: Talons
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1 slashing}]}}

- name: Hippopotamus
  size: large
  type: beast
  alignment: unaligned
  ac: 14
  hp: 82
  hit_dice: 11d10+22
  cr: 4
  xp: 1100
  speed: {walk: 30, swim: 30}
  scores: {str: 21, dex: 7, con: 15, int: 2, wis: 12, cha: 4}
  saves: {str: 7}
  skills: {Perception: 3}
  traits:
  - name: Hold Breath
    about: One breath lasts it 10 minutes.
  actions:
  - {name: Multiattack, routines: [[Bite, Bite]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d10+5 piercing}]}}

- name: Hunter Shark
  size: large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 45
  hit_dice: 6d10+12
  cr: 2
  xp: 450
  speed: {walk: 5, swim: 40}
  scores: {str: 18, dex: 14, con: 15, int: 1, wis: 10, cha: 4}
  skills: {Perception: 2}
  senses: {blindsight: 60}
  traits:
  - {name: Water Breathing}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, advantage: hurt, hit: [{damage: 3d6+4 piercing}]}}

- name: Hyena
  size: medium
  type: beast
  alignment: unaligned
  ac: 11
  hp: 5
  hit_dice: 1d8+1
  cr: 0
  xp: 10
  speed: {walk: 50}
  scores: {str: 11, dex: 13, con: 12, int: 2, wis: 12, cha: 5}
  skills: {Perception: 3}
  senses: {darkvision: 60}
  traits:
  - {name: Pack Tactics}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1d6 piercing}]}}

- name: Jackal
  size: small
  type: beast
  alignment: unaligned
  ac: 12
  hp: 3
  hit_dice: 1d6
  cr: 0
  xp: 10
  speed: {walk: 40}
  scores: {str: 8, dex: 15, con: 11, int: 3, wis: 12, cha: 6}
  skills: {Perception: 5, Stealth: 4}
  senses: {darkvision: 90}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 1, hit: [{damage: 1d4-1 piercing}]}}

- name: Killer Whale
  size: huge
  type: beast
  alignment: unaligned
  ac: 12
  hp: 90
  hit_dice: 12d12+12
  cr: 3
  xp: 700
  speed: {walk: 5, swim: 60}
  scores: {str: 19, dex: 14, con: 13, int: 3, wis: 12, cha: 7}
  skills: {Perception: 3, Stealth: 4}
  senses: {blindsight: 120}
  traits:
  - name: Hold Breath
    about: One breath lasts it half an hour.
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 5d6+4 piercing}]}}

- name: Lion
  size: large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 22
  hit_dice: 4d10
  cr: 1
  xp: 200
  speed: {walk: 50}
  scores: {str: 17, dex: 15, con: 11, int: 3, wis: 12, cha: 8}
  skills: {Perception: 3, Stealth: 4}
  senses: {darkvision: 60}
  traits:
  - {name: Pack Tactics}
  - {name: Running Leap}
  actions:
  - {name: Multiattack, routines: [[Rend, Rend], [Rend, Roar]]}
  - name: Rend
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+3 slashing}]}}
  - name: Roar
    takes: attack
    target: {range: 15}
    steps:
    - {save: {ability: wis, dc: 11, fail: [{apply: {conditions: [frightened], until: [source_turn_start]}}]}}

- name: Lizard
  size: tiny
  type: beast
  alignment: unaligned
  ac: 10
  hp: 2
  hit_dice: 1d4
  cr: 0
  xp: 10
  speed: {walk: 20, climb: 20}
  scores: {str: 2, dex: 11, con: 10, int: 1, wis: 8, cha: 3}
  senses: {darkvision: 30}
  traits:
  - {name: Spider Climb}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1 piercing}]}}

- name: Mammoth
  size: huge
  type: beast
  alignment: unaligned
  ac: 13
  hp: 126
  hit_dice: 11d12+55
  cr: 6
  xp: 2300
  speed: {walk: 50}
  initiative: 2
  scores: {str: 24, dex: 9, con: 21, int: 3, wis: 11, cha: 6}
  saves: {str: 10, con: 8}
  actions:
  - {name: Multiattack, routines: [[Gore, Gore]]}
  - name: Gore
    target: {reach: 10}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 2d10+7 piercing}]}}
    triggers:
    - name: Charge
      at: [hit]
      when: {all: [{named: [Gore]}, {charged: 20}, {other: {size_at_most: huge}}]}
      once_per_turn: true
      steps: [{apply: {conditions: [prone]}}]
  bonus_actions:
  - name: Trample
    target: {reach: 5, only: {condition: prone}}
    steps:
    - {save: {ability: dex, dc: 18, half: true, fail: [{damage: 4d10+7 bludgeoning}]}}

- name: Mastiff
  size: medium
  type: beast
  alignment: unaligned
  ac: 12
  hp: 5
  hit_dice: 1d8+1
  cr: 1/8
  xp: 25
  speed: {walk: 40}
  scores: {str: 13, dex: 14, con: 12, int: 3, wis: 12, cha: 7}
  saves: {wis: 3}
  skills: {Perception: 5}
  senses: {darkvision: 60}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 3
        hit: [{damage: 1d6+1 piercing}, {if: {test: {size_at_most: medium}, then: [{apply: {conditions: [prone]}}]}}]

- name: Mule
  size: medium
  type: beast
  alignment: unaligned
  ac: 10
  hp: 11
  hit_dice: 2d8+2
  cr: 1/8
  xp: 25
  speed: {walk: 40}
  scores: {str: 14, dex: 10, con: 13, int: 2, wis: 10, cha: 5}
  saves: {str: 4}
  traits:
  - name: Beast of Burden
    about: It carries as much as a Large creature of its strength.
  actions:
  - name: Hooves
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d4+2 bludgeoning}]}}

- name: Octopus
  size: small
  type: beast
  alignment: unaligned
  ac: 12
  hp: 3
  hit_dice: 1d6
  cr: 0
  xp: 10
  speed: {walk: 5, swim: 30}
  scores: {str: 4, dex: 15, con: 11, int: 3, wis: 10, cha: 4}
  skills: {Perception: 2, Stealth: 6}
  senses: {darkvision: 30}
  traits:
  - name: Compression
    about: A gap an inch across is room enough for it, with no squeezing.
  - {name: Water Breathing}
  actions:
  - name: Tentacles
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1 bludgeoning}]}}
  reactions:
  - name: Ink Cloud
    about: >-
      Use this when a creature ends its turn within 5 ft of it. It squirts ink and jets away. A strong current clears the cloud.
    uses: 1
    needs: {circumstance: it is underwater}
    steps:
    - {at_target: {target: {range: 5, area: {shape: cube, feet: 5}}, steps: [{zone: {obscures: fog, lasts: 1 minute}}]}}
    - {move: 30}

- name: Owl
  size: tiny
  type: beast
  alignment: unaligned
  ac: 11
  hp: 1
  hit_dice: 1d4-1
  cr: 0
  xp: 10
  speed: {walk: 5, fly: 60}
  scores: {str: 3, dex: 13, con: 8, int: 2, wis: 12, cha: 7}
  skills: {Perception: 5, Stealth: 5}
  senses: {darkvision: 120}
  traits:
  - {name: Flyby}
  actions:
  - name: Talons
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1 slashing}]}}

- name: Panther
  size: medium
  type: beast
  alignment: unaligned
  ac: 13
  hp: 13
  hit_dice: 3d8
  cr: 1/4
  xp: 50
  speed: {walk: 50, climb: 40}
  scores: {str: 14, dex: 16, con: 10, int: 3, wis: 14, cha: 7}
  skills: {Perception: 4, Stealth: 7}
  senses: {darkvision: 60}
  actions:
  - name: Rend
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 slashing}]}}
  bonus_actions:
  - {name: Nimble Escape}

- name: Piranha
  size: tiny
  type: beast
  alignment: unaligned
  ac: 13
  hp: 1
  hit_dice: 1d4-1
  cr: 0
  xp: 10
  speed: {walk: 5, swim: 40}
  scores: {str: 2, dex: 16, con: 9, int: 1, wis: 7, cha: 2}
  senses: {darkvision: 60}
  traits:
  - {name: Water Breathing}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, advantage: hurt, hit: [{damage: 1 piercing}]}}

- name: Plesiosaurus
  size: large
  type: beast dinosaur
  alignment: unaligned
  ac: 13
  hp: 68
  hit_dice: 8d10+24
  cr: 2
  xp: 450
  speed: {walk: 20, swim: 40}
  scores: {str: 18, dex: 15, con: 16, int: 2, wis: 12, cha: 5}
  skills: {Perception: 3, Stealth: 4}
  traits:
  - {name: Hold Breath}
  actions:
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+4 piercing}]}}

- name: Polar Bear
  size: large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 42
  hit_dice: 5d10+15
  cr: 2
  xp: 450
  speed: {walk: 40, swim: 40}
  scores: {str: 20, dex: 14, con: 16, int: 2, wis: 13, cha: 7}
  skills: {Perception: 5, Stealth: 4}
  resists: [cold]
  senses: {darkvision: 60}
  actions:
  - {name: Multiattack, routines: [[Rend, Rend]]}
  - name: Rend
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 1d8+5 slashing}]}}

- name: Pony
  size: medium
  type: beast
  alignment: unaligned
  ac: 10
  hp: 11
  hit_dice: 2d8+2
  cr: 1/8
  xp: 25
  speed: {walk: 40}
  scores: {str: 15, dex: 10, con: 13, int: 2, wis: 11, cha: 7}
  saves: {str: 4}
  actions:
  - name: Hooves
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d4+2 bludgeoning}]}}

- name: Pteranodon
  size: medium
  type: beast dinosaur
  alignment: unaligned
  ac: 13
  hp: 13
  hit_dice: 3d8
  cr: 1/4
  xp: 50
  speed: {walk: 10, fly: 60}
  scores: {str: 12, dex: 15, con: 10, int: 2, wis: 9, cha: 5}
  skills: {Perception: 1}
  traits:
  - {name: Flyby}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 piercing}]}}

- name: Rat
  size: tiny
  type: beast
  alignment: unaligned
  ac: 10
  hp: 1
  hit_dice: 1d4-1
  cr: 0
  xp: 10
  speed: {walk: 20, climb: 20}
  scores: {str: 2, dex: 11, con: 9, int: 2, wis: 10, cha: 4}
  skills: {Perception: 2}
  senses: {darkvision: 30}
  traits:
  - {name: Agile}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1 piercing}]}}

- name: Raven
  size: tiny
  type: beast
  alignment: unaligned
  ac: 12
  hp: 2
  hit_dice: 1d4
  cr: 0
  xp: 10
  speed: {walk: 10, fly: 50}
  scores: {str: 2, dex: 14, con: 10, int: 5, wis: 13, cha: 6}
  skills: {Perception: 3}
  traits:
  - name: Mimicry
    about: It copies simple sounds. Seeing through one takes a DC 10 Insight check.
  actions:
  - name: Beak
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1 piercing}]}}

- name: Reef Shark
  size: medium
  type: beast
  alignment: unaligned
  ac: 12
  hp: 22
  hit_dice: 4d8+4
  cr: 1/2
  xp: 100
  speed: {walk: 5, swim: 30}
  scores: {str: 14, dex: 15, con: 13, int: 1, wis: 10, cha: 4}
  skills: {Perception: 2}
  senses: {blindsight: 30}
  traits:
  - {name: Pack Tactics}
  - {name: Water Breathing}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d4+2 piercing}]}}

- name: Rhinoceros
  size: large
  type: beast
  alignment: unaligned
  ac: 13
  hp: 45
  hit_dice: 6d10+12
  cr: 2
  xp: 450
  speed: {walk: 40}
  scores: {str: 21, dex: 8, con: 15, int: 2, wis: 12, cha: 6}
  actions:
  - name: Gore
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d8+5 piercing}]}}
    triggers:
    - name: Charge
      at: [hit]
      when: {all: [{named: [Gore]}, {charged: 20}, {other: {size_at_most: large}}]}
      once_per_turn: true
      steps: [{damage: 2d8 piercing}, {apply: {conditions: [prone]}}]

- name: Riding Horse
  size: large
  type: beast
  alignment: unaligned
  ac: 11
  hp: 13
  hit_dice: 2d10+2
  cr: 1/4
  xp: 50
  speed: {walk: 60}
  scores: {str: 16, dex: 13, con: 12, int: 2, wis: 11, cha: 7}
  actions:
  - name: Hooves
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+3 bludgeoning}]}}

- name: Saber-Toothed Tiger
  size: large
  type: beast
  alignment: unaligned
  ac: 13
  hp: 52
  hit_dice: 7d10+14
  cr: 2
  xp: 450
  speed: {walk: 40}
  scores: {str: 18, dex: 17, con: 15, int: 3, wis: 12, cha: 8}
  saves: {str: 6, dex: 5}
  skills: {Perception: 5, Stealth: 7}
  senses: {darkvision: 60}
  traits:
  - {name: Running Leap}
  actions:
  - {name: Multiattack, routines: [[Rend, Rend]]}
  - name: Rend
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+4 slashing}]}}
  bonus_actions:
  - {name: Nimble Escape}

- name: Scorpion
  size: tiny
  type: beast
  alignment: unaligned
  ac: 11
  hp: 1
  hit_dice: 1d4-1
  cr: 0
  xp: 10
  speed: {walk: 10}
  scores: {str: 2, dex: 11, con: 8, int: 1, wis: 8, cha: 2}
  senses: {blindsight: 10}
  actions:
  - name: Sting
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1 piercing}, {damage: 1d6 poison}]}}

- name: Seahorse
  size: tiny
  type: beast
  alignment: unaligned
  ac: 12
  hp: 1
  hit_dice: 1d4-1
  cr: 0
  xp: 0
  speed: {walk: 5, swim: 20}
  scores: {str: 1, dex: 12, con: 8, int: 1, wis: 10, cha: 2}
  skills: {Perception: 2, Stealth: 5}
  traits:
  - {name: Water Breathing}
  actions:
  - name: Bubble Dash
    about: It darts off in a cloud of bubbles.
    needs: {circumstance: it is underwater}
    steps:
    - {move_freely: 20}

- name: Spider
  size: tiny
  type: beast
  alignment: unaligned
  ac: 12
  hp: 1
  hit_dice: 1d4-1
  cr: 0
  xp: 10
  speed: {walk: 20, climb: 20}
  scores: {str: 2, dex: 14, con: 8, int: 1, wis: 10, cha: 2}
  skills: {Stealth: 4}
  senses: {darkvision: 30}
  traits:
  - {name: Spider Climb}
  - {name: Web Walker}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1 piercing}, {damage: 1d4 poison}]}}

- name: Swarm of Bats
  size: large
  type: swarm of tiny beasts
  alignment: unaligned
  ac: 12
  hp: 11
  hit_dice: 2d10
  cr: 1/4
  xp: 50
  speed: {walk: 5, fly: 30}
  scores: {str: 5, dex: 15, con: 10, int: 2, wis: 12, cha: 4}
  resists: [bludgeoning, piercing, slashing]
  immune_to: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: {blindsight: 60}
  traits:
  - {name: Swarm}
  actions:
  - name: Bites
    target: {reach: 5}
    steps:
    - attack: {bonus: 4, hit: [{if: {test: {source: bloodied}, then: [{damage: 1d4 piercing}], else: [{damage: 2d4 piercing}]}}]}

- name: Swarm of Insects
  size: medium
  type: swarm of tiny beasts
  alignment: unaligned
  ac: 11
  hp: 19
  hit_dice: 3d8+6
  cr: 1/2
  xp: 100
  speed: {walk: 20, climb: 20}
  scores: {str: 3, dex: 13, con: 14, int: 1, wis: 7, cha: 1}
  resists: [bludgeoning, piercing, slashing]
  immune_to: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: {blindsight: 30}
  traits:
  - {name: Spider Climb}
  - {name: Swarm}
  - name: Winged Swarm
    about: Use this once if its insects fly, as wasps do, and do not climb.
    steps:
    - {apply: {lasts: forever, modifiers: [{moves: [fly, 20]}, {moves: [climb, 0]}]}}
  actions:
  - name: Bites
    target: {reach: 5}
    steps:
    - attack: {bonus: 3, hit: [{if: {test: {source: bloodied}, then: [{damage: 1d4+1 poison}], else: [{damage: 2d4+1 poison}]}}]}

- name: Swarm of Piranhas
  size: medium
  type: swarm of tiny beasts
  alignment: unaligned
  ac: 13
  hp: 28
  hit_dice: 8d8-8
  cr: 1
  xp: 200
  speed: {walk: 5, swim: 40}
  scores: {str: 13, dex: 16, con: 9, int: 1, wis: 7, cha: 2}
  resists: [bludgeoning, piercing, slashing]
  immune_to: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: {darkvision: 60}
  traits:
  - {name: Swarm}
  - {name: Water Breathing}
  actions:
  - name: Bites
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        advantage: hurt
        hit: [{if: {test: {source: bloodied}, then: [{damage: 1d4+3 piercing}], else: [{damage: 2d4+3 piercing}]}}]

- name: Swarm of Rats
  size: medium
  type: swarm of tiny beasts
  alignment: unaligned
  ac: 10
  hp: 14
  hit_dice: 4d8-4
  cr: 1/4
  xp: 50
  speed: {walk: 30, climb: 30}
  scores: {str: 9, dex: 11, con: 9, int: 2, wis: 10, cha: 3}
  saves: {dex: 2}
  resists: [bludgeoning, piercing, slashing]
  immune_to: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: {darkvision: 30}
  traits:
  - {name: Swarm}
  actions:
  - name: Bites
    target: {reach: 5}
    steps:
    - attack: {bonus: 2, hit: [{if: {test: {source: bloodied}, then: [{damage: 1d4 piercing}], else: [{damage: 2d4 piercing}]}}]}

- name: Swarm of Ravens
  size: medium
  type: swarm of tiny beasts
  alignment: unaligned
  ac: 12
  hp: 11
  hit_dice: 2d8+2
  cr: 1/4
  xp: 50
  speed: {walk: 10, fly: 50}
  scores: {str: 6, dex: 14, con: 12, int: 5, wis: 12, cha: 6}
  skills: {Perception: 5}
  resists: [bludgeoning, piercing, slashing]
  immune_to: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  traits:
  - {name: Swarm}
  actions:
  - name: Beaks
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit: [{if: {test: {source: bloodied}, then: [{damage: 1d4 piercing}], else: [{damage: 1d6+2 piercing}]}}]
  - name: Cacophony
    about: It shrieks around a creature whose space it shares.
    recharge: 6
    target: {reach: 0}
    steps:
    - save:
        ability: wis
        dc: 10
        fail: [{apply: {conditions: [deafened], until: [source_turn_start], modifiers: [{disadvantage: [attack, check]}]}}]

- name: Swarm of Venomous Snakes
  size: medium
  type: swarm of tiny beasts
  alignment: unaligned
  ac: 14
  hp: 36
  hit_dice: 8d8
  cr: 2
  xp: 450
  speed: {walk: 30, swim: 30}
  scores: {str: 8, dex: 18, con: 11, int: 1, wis: 10, cha: 3}
  resists: [bludgeoning, piercing, slashing]
  immune_to: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: {blindsight: 10}
  traits:
  - {name: Swarm}
  actions:
  - name: Bites
    target: {reach: 5}
    steps:
    - attack:
        bonus: 6
        hit:
        - {if: {test: {source: bloodied}, then: [{damage: 1d4+4 piercing}], else: [{damage: 1d8+4 piercing}]}}
        - {damage: 3d6 poison}

- name: Tiger
  size: large
  type: beast
  alignment: unaligned
  ac: 13
  hp: 30
  hit_dice: 4d10+8
  cr: 1
  xp: 200
  speed: {walk: 40}
  scores: {str: 17, dex: 16, con: 14, int: 3, wis: 12, cha: 8}
  skills: {Perception: 3, Stealth: 7}
  senses: {darkvision: 60}
  actions:
  - name: Rend
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit: [{damage: 2d6+3 slashing}, {if: {test: {size_at_most: large}, then: [{apply: {conditions: [prone]}}]}}]
  bonus_actions:
  - {name: Nimble Escape}

- name: Triceratops
  size: huge
  type: beast dinosaur
  alignment: unaligned
  ac: 14
  hp: 114
  hit_dice: 12d12+36
  cr: 5
  xp: 1800
  speed: {walk: 50}
  scores: {str: 22, dex: 9, con: 17, int: 2, wis: 11, cha: 5}
  actions:
  - {name: Multiattack, routines: [[Gore, Gore]]}
  - name: Gore
    target: {reach: 5}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 2d12+6 piercing}]}}
    triggers:
    - name: Charge
      at: [hit]
      when: {all: [{named: [Gore]}, {charged: 20}, {other: {size_at_most: huge}}]}
      once_per_turn: true
      steps: [{damage: 2d8 piercing}, {apply: {conditions: [prone]}}]

- name: Tyrannosaurus Rex
  size: huge
  type: beast dinosaur
  alignment: unaligned
  ac: 13
  hp: 136
  hit_dice: 13d12+52
  cr: 8
  xp: 3900
  speed: {walk: 50}
  initiative: 3
  scores: {str: 25, dex: 10, con: 19, int: 2, wis: 12, cha: 9}
  saves: {str: 10, wis: 4}
  skills: {Perception: 4}
  actions:
  - {name: Multiattack, routines: [[Tail, Bite]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - attack:
        bonus: 10
        hit:
        - {damage: 4d12+7 piercing}
        - {if: {test: {size_at_most: large}, then: [{apply: {conditions: [grappled, restrained], escape: {dc: 17}}}]}}
  - name: Tail
    target: {reach: 15, only: {not: held}}
    steps:
    - attack:
        bonus: 10
        hit: [{damage: 4d8+7 bludgeoning}, {if: {test: {size_at_most: huge}, then: [{apply: {conditions: [prone]}}]}}]

- name: Venomous Snake
  size: tiny
  type: beast
  alignment: unaligned
  ac: 12
  hp: 5
  hit_dice: 2d4
  cr: 1/8
  xp: 25
  speed: {walk: 30, swim: 30}
  scores: {str: 2, dex: 15, con: 11, int: 1, wis: 10, cha: 3}
  senses: {blindsight: 10}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d4+2 piercing}, {damage: 1d6 poison}]}}

- name: Vulture
  size: medium
  type: beast
  alignment: unaligned
  ac: 10
  hp: 5
  hit_dice: 1d8+1
  cr: 0
  xp: 10
  speed: {walk: 10, fly: 50}
  scores: {str: 7, dex: 10, con: 13, int: 2, wis: 12, cha: 4}
  skills: {Perception: 3}
  traits:
  - {name: Pack Tactics}
  actions:
  - name: Beak
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1d4 piercing}]}}

- name: Warhorse
  size: large
  type: beast
  alignment: unaligned
  ac: 11
  hp: 19
  hit_dice: 3d10+3
  cr: 1/2
  xp: 100
  speed: {walk: 60}
  scores: {str: 18, dex: 12, con: 13, int: 2, wis: 12, cha: 7}
  saves: {wis: 3}
  actions:
  - name: Hooves
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d4+4 bludgeoning}]}}
    triggers:
    - name: Charge
      at: [hit]
      when: {all: [{named: [Hooves]}, {charged: 20}, {other: {size_at_most: large}}]}
      once_per_turn: true
      steps: [{damage: 2d4 bludgeoning}, {apply: {conditions: [prone]}}]

- name: Weasel
  size: tiny
  type: beast
  alignment: unaligned
  ac: 13
  hp: 1
  hit_dice: 1d4-1
  cr: 0
  xp: 10
  speed: {walk: 30, climb: 30}
  scores: {str: 3, dex: 16, con: 8, int: 2, wis: 12, cha: 3}
  skills: {Acrobatics: 5, Perception: 3, Stealth: 5}
  senses: {darkvision: 60}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1 piercing}]}}

- name: Wolf
  size: medium
  type: beast
  alignment: unaligned
  ac: 12
  hp: 11
  hit_dice: 2d8+2
  cr: 1/4
  xp: 50
  speed: {walk: 40}
  scores: {str: 14, dex: 15, con: 12, int: 3, wis: 12, cha: 6}
  skills: {Perception: 5, Stealth: 4}
  senses: {darkvision: 60}
  traits:
  - {name: Pack Tactics}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit: [{damage: 1d6+2 piercing}, {if: {test: {size_at_most: medium}, then: [{apply: {conditions: [prone]}}]}}]
