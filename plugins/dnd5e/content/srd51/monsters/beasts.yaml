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
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 bludgeoning}]}}
  - name: Rock
    target: {range: 25, long: 50}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 bludgeoning}]}}

- name: Axe Beak
  size: large
  type: beast
  alignment: unaligned
  ac: 11
  hp: 19
  hit_dice: 3d10+3
  cr: 1/4
  xp: 50
  speed: {walk: 50}
  scores: {str: 14, dex: 12, con: 12, int: 2, wis: 10, cha: 5}
  actions:
  - name: Beak
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 slashing}]}}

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
  ac: 10
  hp: 3
  hit_dice: 1d4+1
  cr: 0
  xp: 10
  speed: {walk: 20, burrow: 5}
  scores: {str: 4, dex: 11, con: 12, int: 2, wis: 12, cha: 5}
  senses: {darkvision: 30}
  traits:
  - {name: Keen Smell}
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
  traits:
  - {name: Echolocation}
  - {name: Keen Hearing}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 0, hit: [{damage: 1 piercing}]}}

- name: Black Bear
  size: medium
  type: beast
  alignment: unaligned
  ac: 11
  hp: 19
  hit_dice: 3d8+6
  cr: 1/2
  xp: 100
  speed: {walk: 40, climb: 30}
  scores: {str: 15, dex: 10, con: 14, int: 2, wis: 12, cha: 7}
  skills: {Perception: 3}
  traits:
  - {name: Keen Smell}
  actions:
  - {name: Multiattack, routines: [[Bite, Claws]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d6+2 piercing}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 2d4+2 slashing}]}}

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
  skills: {Perception: 4}
  traits:
  - {name: Keen Sight}
  - {name: Pack Tactics}
  actions:
  - name: Beak
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d4+2 piercing}]}}

- name: Boar
  size: medium
  type: beast
  alignment: unaligned
  ac: 11
  hp: 11
  hit_dice: 2d8+2
  cr: 1/4
  xp: 50
  speed: {walk: 40}
  scores: {str: 13, dex: 11, con: 12, int: 2, wis: 9, cha: 5}
  traits:
  - name: Charge
    about: A straight run puts its weight behind the blow.
    triggers:
    - at: [hit]
      when: {all: [{named: [Tusk]}, {charged: 20}]}
      once_per_turn: true
      steps: [{damage: 1d6 slashing}, {save: {ability: str, dc: 11, fail: [{apply: {conditions: [prone]}}]}}]
  - name: Relentless
    about: A light wound does not finish it.
    uses: 1
    per: short
    triggers:
    - {at: [would_drop], when: {at_most: [damage, 7]}, cost: [use], steps: [{interrupt: {stay_at: 1}}]}
  actions:
  - name: Tusk
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d6+1 slashing}]}}

- name: Brown Bear
  size: large
  type: beast
  alignment: unaligned
  ac: 11
  hp: 34
  hit_dice: 4d10+12
  cr: 1
  xp: 200
  speed: {walk: 40, climb: 30}
  scores: {str: 19, dex: 10, con: 16, int: 2, wis: 13, cha: 7}
  skills: {Perception: 3}
  traits:
  - {name: Keen Smell}
  actions:
  - {name: Multiattack, routines: [[Bite, Claws]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+4 piercing}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+4 slashing}]}}

- name: Camel
  size: large
  type: beast
  alignment: unaligned
  ac: 9
  hp: 15
  hit_dice: 2d10+4
  cr: 1/8
  xp: 25
  speed: {walk: 50}
  scores: {str: 16, dex: 8, con: 14, int: 2, wis: 8, cha: 5}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d4 bludgeoning}]}}

- name: Cat
  size: tiny
  type: beast
  alignment: unaligned
  ac: 12
  hp: 2
  hit_dice: 1d4
  cr: 0
  xp: 10
  speed: {walk: 40, climb: 30}
  scores: {str: 3, dex: 15, con: 10, int: 3, wis: 12, cha: 7}
  skills: {Perception: 3, Stealth: 4}
  traits:
  - {name: Keen Smell}
  actions:
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 0, hit: [{damage: 1 slashing}]}}

- name: Constrictor Snake
  size: large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 13
  hit_dice: 2d10+2
  cr: 1/4
  xp: 50
  speed: {walk: 30, swim: 30}
  scores: {str: 15, dex: 14, con: 12, int: 1, wis: 10, cha: 3}
  senses: {blindsight: 10}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}
  - name: Constrict
    about: While it holds someone, it uses this on nobody else.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit: [{damage: 1d8+2 bludgeoning}, {apply: {conditions: [grappled, restrained], escape: {dc: 14}}}]

- name: Crab
  size: tiny
  type: beast
  alignment: unaligned
  ac: 11
  hp: 2
  hit_dice: 1d4
  cr: 0
  xp: 10
  speed: {walk: 20, swim: 20}
  scores: {str: 2, dex: 11, con: 10, int: 1, wis: 8, cha: 2}
  skills: {Stealth: 2}
  senses: {blindsight: 30}
  traits:
  - {name: Amphibious}
  actions:
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 0, hit: [{damage: 1 bludgeoning}]}}

- name: Crocodile
  size: large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 19
  hit_dice: 3d10+3
  cr: 1/2
  xp: 100
  speed: {walk: 20, swim: 30}
  scores: {str: 15, dex: 10, con: 13, int: 2, wis: 10, cha: 5}
  skills: {Stealth: 2}
  traits:
  - name: Hold Breath
    about: One breath lasts it 15 minutes.
  actions:
  - name: Bite
    about: While it holds someone, it uses this on nobody else.
    target: {reach: 5}
    steps:
    - attack: {bonus: 4, hit: [{damage: 1d10+2 piercing}, {apply: {conditions: [grappled, restrained], escape: {dc: 12}}}]}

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
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1d4 piercing}]}}

- name: Dire Wolf
  size: large
  type: beast
  alignment: unaligned
  ac: 14
  hp: 37
  hit_dice: 5d10+10
  cr: 1
  xp: 200
  speed: {walk: 50}
  scores: {str: 17, dex: 15, con: 15, int: 3, wis: 12, cha: 7}
  skills: {Perception: 3, Stealth: 4}
  traits:
  - {name: Keen Hearing and Smell}
  - {name: Pack Tactics}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit: [{damage: 2d6+3 piercing}, {save: {ability: str, dc: 13, fail: [{apply: {conditions: [prone]}}]}}]

- name: Draft Horse
  size: large
  type: beast
  alignment: unaligned
  ac: 10
  hp: 19
  hit_dice: 3d10+3
  cr: 1/4
  xp: 50
  speed: {walk: 40}
  scores: {str: 18, dex: 10, con: 12, int: 2, wis: 11, cha: 7}
  actions:
  - name: Hooves
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d4+4 bludgeoning}]}}

- name: Eagle
  size: small
  type: beast
  alignment: unaligned
  ac: 12
  hp: 3
  hit_dice: 1d6
  cr: 0
  xp: 10
  speed: {walk: 10, fly: 60}
  scores: {str: 6, dex: 15, con: 10, int: 2, wis: 14, cha: 7}
  skills: {Perception: 4}
  traits:
  - {name: Keen Sight}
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
  traits:
  - name: Trampling Charge
    about: A straight run puts its weight behind the blow.
    triggers:
    - at: [hit]
      when: {all: [{named: [Gore]}, {charged: 20}]}
      once_per_turn: true
      steps:
      - {save: {ability: str, dc: 12, fail: [{apply: {conditions: [prone]}}]}}
      - {if: {test: {condition: prone}, then: [{note: A bonus action gives it one Stomp attack on this target.}]}}
  actions:
  - name: Gore
    target: {reach: 5}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 3d8+6 piercing}]}}
  - name: Stomp
    target: {reach: 5, only: {condition: prone}}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 3d10+6 bludgeoning}]}}

- name: Elk
  size: large
  type: beast
  alignment: unaligned
  ac: 10
  hp: 13
  hit_dice: 2d10+2
  cr: 1/4
  xp: 50
  speed: {walk: 50}
  scores: {str: 16, dex: 10, con: 12, int: 2, wis: 10, cha: 6}
  traits:
  - name: Charge
    about: A straight run puts its weight behind the blow.
    triggers:
    - at: [hit]
      when: {all: [{named: [Ram]}, {charged: 20}]}
      once_per_turn: true
      steps: [{damage: 2d6}, {save: {ability: str, dc: 13, fail: [{apply: {conditions: [prone]}}]}}]
  actions:
  - name: Ram
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 bludgeoning}]}}
  - name: Hooves
    target: {reach: 5, only: {condition: prone}}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d4+3 bludgeoning}]}}

- name: Flying Snake
  size: tiny
  type: beast
  alignment: unaligned
  ac: 14
  hp: 5
  hit_dice: 2d4
  cr: 1/8
  xp: 25
  speed: {walk: 30, fly: 60, swim: 30}
  scores: {str: 4, dex: 18, con: 11, int: 2, wis: 12, cha: 5}
  senses: {blindsight: 10}
  traits:
  - {name: Flyby}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1 piercing}, {damage: 3d4 poison}]}}

- name: Frog
  size: tiny
  type: beast
  alignment: unaligned
  ac: 11
  hp: 1
  hit_dice: 1d4-1
  cr: 0
  xp: 0
  speed: {walk: 20, swim: 20}
  scores: {str: 1, dex: 13, con: 8, int: 1, wis: 8, cha: 3}
  skills: {Perception: 1, Stealth: 3}
  senses: {darkvision: 30}
  traits:
  - {name: Amphibious}
  - name: Standing Leap
    about: It needs no run-up to jump 10 ft far or 5 ft high.

- name: Giant Ape
  size: huge
  type: beast
  alignment: unaligned
  ac: 12
  hp: 157
  hit_dice: 15d12+60
  cr: 7
  xp: 2900
  speed: {walk: 40, climb: 40}
  scores: {str: 23, dex: 14, con: 18, int: 7, wis: 12, cha: 7}
  skills: {Athletics: 9, Perception: 4}
  actions:
  - {name: Multiattack, routines: [[Fist, Fist]]}
  - name: Fist
    target: {reach: 10}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 3d10+6 bludgeoning}]}}
  - name: Rock
    target: {range: 50, long: 100}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 7d6+6 bludgeoning}]}}

- name: Giant Badger
  size: medium
  type: beast
  alignment: unaligned
  ac: 10
  hp: 13
  hit_dice: 2d8+4
  cr: 1/4
  xp: 50
  speed: {walk: 30, burrow: 10}
  scores: {str: 13, dex: 10, con: 15, int: 2, wis: 12, cha: 5}
  senses: {darkvision: 30}
  traits:
  - {name: Keen Smell}
  actions:
  - {name: Multiattack, routines: [[Bite, Claws]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d6+1 piercing}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 2d4+1 slashing}]}}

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
  senses: {blindsight: 60}
  traits:
  - {name: Echolocation}
  - {name: Keen Hearing}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}

- name: Giant Boar
  size: large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 42
  hit_dice: 5d10+15
  cr: 2
  xp: 450
  speed: {walk: 40}
  scores: {str: 17, dex: 10, con: 16, int: 2, wis: 7, cha: 5}
  traits:
  - name: Charge
    about: A straight run puts its weight behind the blow.
    triggers:
    - at: [hit]
      when: {all: [{named: [Tusk]}, {charged: 20}]}
      once_per_turn: true
      steps: [{damage: 2d6 slashing}, {save: {ability: str, dc: 13, fail: [{apply: {conditions: [prone]}}]}}]
  - name: Relentless
    about: A light wound does not finish it.
    uses: 1
    per: short
    triggers:
    - {at: [would_drop], when: {at_most: [damage, 10]}, cost: [use], steps: [{interrupt: {stay_at: 1}}]}
  actions:
  - name: Tusk
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 slashing}]}}

- name: Giant Centipede
  size: small
  type: beast
  alignment: unaligned
  ac: 13
  hp: 4
  hit_dice: 1d6+1
  cr: 1/4
  xp: 50
  speed: {walk: 30, climb: 30}
  scores: {str: 5, dex: 14, con: 12, int: 1, wis: 7, cha: 3}
  senses: {blindsight: 30}
  actions:
  - name: Bite
    about: Whoever its venom fells is left alive and helpless.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 1d4+2 piercing}
        - if:
            test: down
            then: [{save: {ability: con, dc: 11, fail: [{damage: 3d6 poison}]}}]
            else:
            - {save: {ability: con, dc: 11, fail: [{damage: 3d6 poison}]}}
            - if:
                test: down
                then:
                - stabilize
                - {apply: {name: Paralyzing Venom, conditions: [poisoned, paralyzed], lasts: 1 hour, kind: poison}}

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
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+4 piercing}]}}
  - name: Constrict
    about: While it holds someone, it uses this on nobody else.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 6
        hit: [{damage: 2d8+4 bludgeoning}, {apply: {conditions: [grappled, restrained], escape: {dc: 16}}}]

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
  scores: {str: 13, dex: 15, con: 11, int: 1, wis: 9, cha: 3}
  skills: {Stealth: 4}
  senses: {blindsight: 30}
  traits:
  - {name: Amphibious}
  actions:
  - name: Claw
    about: Each of its two claws can hold one creature.
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d6+1 bludgeoning}, {apply: {conditions: [grappled], escape: {dc: 11}}}]}}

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
  - name: Hold Breath
    about: One breath lasts it 30 minutes.
  actions:
  - {name: Multiattack, routines: [[Bite, Tail]]}
  - name: Bite
    about: While it holds someone, it uses this on nobody else.
    target: {reach: 5}
    steps:
    - attack: {bonus: 8, hit: [{damage: 3d10+5 piercing}, {apply: {conditions: [grappled, restrained], escape: {dc: 16}}}]}
  - name: Tail
    target: {reach: 10, only: {not: held}}
    steps:
    - attack:
        bonus: 8
        hit: [{damage: 2d8+5 bludgeoning}, {save: {ability: str, dc: 16, fail: [{apply: {conditions: [prone]}}]}}]

- name: Giant Eagle
  size: large
  type: beast
  alignment: neutral good
  ac: 13
  hp: 26
  hit_dice: 4d10+4
  cr: 1
  xp: 200
  speed: {walk: 10, fly: 80}
  scores: {str: 16, dex: 17, con: 13, int: 8, wis: 14, cha: 10}
  skills: {Perception: 4}
  languages: Giant Eagle, understands Common and Auran but can't speak them
  traits:
  - {name: Keen Sight}
  actions:
  - {name: Multiattack, routines: [[Beak, Talons]]}
  - name: Beak
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 piercing}]}}
  - name: Talons
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 slashing}]}}

- name: Giant Elk
  size: huge
  type: beast
  alignment: unaligned
  ac: 14
  hp: 42
  hit_dice: 5d12+10
  cr: 2
  xp: 450
  speed: {walk: 60}
  scores: {str: 19, dex: 16, con: 14, int: 7, wis: 14, cha: 10}
  skills: {Perception: 4}
  languages: Giant Elk, understands Common, Elvish, and Sylvan but can't speak them
  traits:
  - name: Charge
    about: A straight run puts its weight behind the blow.
    triggers:
    - at: [hit]
      when: {all: [{named: [Ram]}, {charged: 20}]}
      once_per_turn: true
      steps: [{damage: 2d6}, {save: {ability: str, dc: 14, fail: [{apply: {conditions: [prone]}}]}}]
  actions:
  - name: Ram
    target: {reach: 10}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+4 bludgeoning}]}}
  - name: Hooves
    target: {reach: 5, only: {condition: prone}}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 4d8+4 bludgeoning}]}}

- name: Giant Fire Beetle
  size: small
  type: beast
  alignment: unaligned
  ac: 13
  hp: 4
  hit_dice: 1d6+1
  cr: 0
  xp: 10
  speed: {walk: 30}
  scores: {str: 8, dex: 10, con: 12, int: 1, wis: 7, cha: 3}
  senses: {blindsight: 30}
  traits:
  - name: Illumination
    about: 'It glows: brightly out to 10 ft, and dimly out to 20 ft.'
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 1, hit: [{damage: 1d6-1 slashing}]}}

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
  skills: {Perception: 2, Stealth: 3}
  senses: {darkvision: 30}
  traits:
  - {name: Amphibious}
  - name: Standing Leap
    about: It needs no run-up to jump 20 ft far or 10 ft high.
  actions:
  - name: Bite
    about: While it holds someone, it uses this on nobody else.
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d6+1 piercing}, {apply: {conditions: [grappled, restrained], escape: {dc: 11}}}]}}
  - name: Swallow
    about: It gulps down what it holds. It has room for one, who can crawl out of its corpse for 5 ft of movement.
    target: {reach: 5, only: {all: [held, {size_at_most: small}]}}
    steps:
    - attack:
        bonus: 3
        hit:
        - {damage: 1d6+1 piercing}
        - {cure: {conditions: [grappled]}}
        - apply:
            name: Swallowed
            conditions: [restrained, blinded]
            until: [source_dies]
            modifiers: [carried, {if: {test: {other: {not: {any: [is_source, {under: Swallowed}]}}}, then: [unaffected]}}]
            triggers:
            - {at: [source_turn_start], steps: [{damage: 2d4 acid}]}
            - {at: [ends], steps: [{apply: {conditions: [prone]}}]}

- name: Giant Goat
  size: large
  type: beast
  alignment: unaligned
  ac: 11
  hp: 19
  hit_dice: 3d10+3
  cr: 1/2
  xp: 100
  speed: {walk: 40}
  scores: {str: 17, dex: 11, con: 12, int: 3, wis: 12, cha: 6}
  traits:
  - name: Charge
    about: A straight run puts its weight behind the blow.
    triggers:
    - at: [hit]
      when: {all: [{named: [Ram]}, {charged: 20}]}
      once_per_turn: true
      steps: [{damage: 2d4 bludgeoning}, {save: {ability: str, dc: 13, fail: [{apply: {conditions: [prone]}}]}}]
  - {name: Sure-Footed}
  actions:
  - name: Ram
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d4+3 bludgeoning}]}}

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
  traits:
  - {name: Rampage}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 piercing}]}}

- name: Giant Lizard
  size: large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 19
  hit_dice: 3d10+3
  cr: 1/4
  xp: 50
  speed: {walk: 30, climb: 30}
  scores: {str: 15, dex: 12, con: 13, int: 2, wis: 10, cha: 5}
  senses: {darkvision: 30}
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
  hp: 52
  hit_dice: 8d10+8
  cr: 1
  xp: 200
  speed: {walk: 10, swim: 60}
  scores: {str: 17, dex: 13, con: 13, int: 4, wis: 10, cha: 4}
  skills: {Perception: 4, Stealth: 5}
  senses: {darkvision: 60}
  traits:
  - name: Hold Breath
    about: Out of water, one breath lasts it 1 hour.
  - {name: Underwater Camouflage}
  - {name: Water Breathing}
  actions:
  - name: Tentacles
    about: While it holds someone, it uses this on nobody else.
    target: {reach: 15}
    steps:
    - attack:
        bonus: 5
        hit: [{damage: 2d6+3 bludgeoning}, {apply: {conditions: [grappled, restrained], escape: {dc: 16}}}]
  - name: Ink Cloud
    about: It squirts ink around itself, and may then Dash as a bonus action. A strong current clears the cloud.
    uses: 1
    per: short
    needs: {circumstance: it is underwater}
    target: {range: 0, area: {shape: sphere, feet: 20}}
    steps:
    - {zone: {obscures: fog, lasts: 1 minute}}

- name: Giant Owl
  size: large
  type: beast
  alignment: neutral
  ac: 12
  hp: 19
  hit_dice: 3d10+3
  cr: 1/4
  xp: 50
  speed: {walk: 5, fly: 60}
  scores: {str: 13, dex: 15, con: 12, int: 8, wis: 13, cha: 10}
  skills: {Perception: 5, Stealth: 4}
  senses: {darkvision: 120}
  languages: Giant Owl, understands Common, Elvish, and Sylvan but can't speak them
  traits:
  - {name: Flyby}
  - {name: Keen Hearing and Sight}
  actions:
  - name: Talons
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 2d6+1 slashing}]}}

- name: Giant Poisonous Snake
  size: medium
  type: beast
  alignment: unaligned
  ac: 14
  hp: 11
  hit_dice: 2d8+2
  cr: 1/4
  xp: 50
  speed: {walk: 30, swim: 30}
  scores: {str: 10, dex: 18, con: 13, int: 2, wis: 10, cha: 3}
  skills: {Perception: 2}
  senses: {blindsight: 10}
  actions:
  - name: Bite
    target: {reach: 10}
    steps:
    - attack:
        bonus: 6
        hit: [{damage: 1d4+4 piercing}, {save: {ability: con, dc: 11, half: true, fail: [{damage: 3d6 poison}]}}]

- name: Giant Rat
  size: small
  type: beast
  alignment: unaligned
  ac: 12
  hp: 7
  hit_dice: 2d6
  cr: 1/8
  xp: 25
  speed: {walk: 30}
  scores: {str: 7, dex: 15, con: 11, int: 2, wis: 10, cha: 4}
  senses: {darkvision: 60}
  traits:
  - {name: Keen Smell}
  - {name: Pack Tactics}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d4+2 piercing}]}}

- name: Giant Rat (Diseased)
  size: small
  type: beast
  alignment: unaligned
  ac: 12
  hp: 7
  hit_dice: 2d6
  cr: 1/8
  xp: 25
  speed: {walk: 30}
  scores: {str: 7, dex: 15, con: 11, int: 2, wis: 10, cha: 4}
  senses: {darkvision: 60}
  traits:
  - {name: Keen Smell}
  - {name: Pack Tactics}
  actions:
  - name: Bite
    about: Its bite carries a wasting sickness.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 1d4+2 piercing}
        - save:
            ability: con
            dc: 10
            fail:
            - apply:
                name: Rat Fever
                kind: disease
                lasts: forever
                modifiers: [{if: {test: {not: magical}, then: [{cannot: [regain_hp]}]}}]
                triggers:
                - at: [daily]
                  steps: [{apply: {name: Wasting, stacks: true, lasts: forever, kind: drain, modifiers: [{max_hp: -1d6}]}}]
                - {at: [ends], steps: [{cure: {named: [Wasting]}}]}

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
  scores: {str: 15, dex: 13, con: 15, int: 1, wis: 9, cha: 3}
  senses: {blindsight: 60}
  actions:
  - name: Claw
    about: Each of its two claws can hold one creature.
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 bludgeoning}, {apply: {conditions: [grappled], escape: {dc: 12}}}]}}
  - {name: Multiattack, routines: [[Claw, Claw, Sting]]}
  - name: Sting
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit: [{damage: 1d10+2 piercing}, {save: {ability: con, dc: 12, half: true, fail: [{damage: 4d10 poison}]}}]

- name: Giant Sea Horse
  size: large
  type: beast
  alignment: unaligned
  ac: 13
  hp: 16
  hit_dice: 3d10
  cr: 1/2
  xp: 100
  speed: {walk: 0, swim: 40}
  scores: {str: 12, dex: 15, con: 11, int: 2, wis: 12, cha: 5}
  traits:
  - name: Charge
    about: A straight run puts its weight behind the blow.
    triggers:
    - at: [hit]
      when: {all: [{named: [Ram]}, {charged: 20}]}
      once_per_turn: true
      steps: [{damage: 2d6 bludgeoning}, {save: {ability: str, dc: 11, fail: [{apply: {conditions: [prone]}}]}}]
  - {name: Water Breathing}
  actions:
  - name: Ram
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d6+1 bludgeoning}]}}

- name: Giant Shark
  size: huge
  type: beast
  alignment: unaligned
  ac: 13
  hp: 126
  hit_dice: 11d12+55
  cr: 5
  xp: 1800
  speed: {walk: 0, swim: 50}
  scores: {str: 23, dex: 11, con: 21, int: 1, wis: 10, cha: 5}
  skills: {Perception: 3}
  senses: {blindsight: 60}
  traits:
  - {name: Blood Frenzy}
  - {name: Water Breathing}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 3d10+6 piercing}]}}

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
  skills: {Stealth: 7}
  senses: {blindsight: 10, darkvision: 60}
  traits:
  - {name: Spider Climb}
  - {name: Web Sense}
  - {name: Web Walker}
  actions:
  - name: Bite
    about: Whoever its venom fells is left alive and helpless.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit:
        - {damage: 1d8+3 piercing}
        - if:
            test: down
            then: [{save: {ability: con, dc: 11, half: true, fail: [{damage: 2d8 poison}]}}]
            else:
            - {save: {ability: con, dc: 11, half: true, fail: [{damage: 2d8 poison}]}}
            - if:
                test: down
                then:
                - stabilize
                - {apply: {name: Paralyzing Venom, conditions: [poisoned, paralyzed], lasts: 1 hour, kind: poison}}
  - name: Web
    about: >-
      It shoots a sticky strand. The web is an object: AC 10, 5 HP, vulnerable to fire, immune to bludgeoning, poison and
      psychic.
    recharge: 5
    target: {range: 30, long: 60}
    steps:
    - attack:
        bonus: 5
        hit:
        - {apply: {conditions: [restrained], escape: {dc: 12, rolls: [str check]}, note: Destroying the web frees it too.}}

- name: Giant Toad
  size: large
  type: beast
  alignment: unaligned
  ac: 11
  hp: 39
  hit_dice: 6d10+6
  cr: 1
  xp: 200
  speed: {walk: 20, swim: 40}
  scores: {str: 15, dex: 13, con: 13, int: 2, wis: 10, cha: 3}
  senses: {darkvision: 30}
  traits:
  - {name: Amphibious}
  - name: Standing Leap
    about: It needs no run-up to jump 20 ft far or 10 ft high.
  actions:
  - name: Bite
    about: While it holds someone, it uses this on nobody else.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 1d10+2 piercing}
        - {damage: 1d10 poison}
        - {apply: {conditions: [grappled, restrained], escape: {dc: 13}}}
  - name: Swallow
    about: It gulps down what it holds. It has room for one, who can crawl out of its corpse for 5 ft of movement.
    target: {reach: 5, only: {all: [held, {size_at_most: medium}]}}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 1d10+2 piercing}
        - {damage: 1d10 poison}
        - {cure: {conditions: [grappled]}}
        - apply:
            name: Swallowed
            conditions: [restrained, blinded]
            until: [source_dies]
            modifiers: [carried, {if: {test: {other: {not: {any: [is_source, {under: Swallowed}]}}}, then: [unaffected]}}]
            triggers:
            - {at: [source_turn_start], steps: [{damage: 3d6 acid}]}
            - {at: [ends], steps: [{apply: {conditions: [prone]}}]}

- name: Giant Vulture
  size: large
  type: beast
  alignment: neutral evil
  ac: 10
  hp: 22
  hit_dice: 3d10+6
  cr: 1
  xp: 200
  speed: {walk: 10, fly: 60}
  scores: {str: 15, dex: 10, con: 15, int: 6, wis: 12, cha: 7}
  skills: {Perception: 3}
  languages: understands Common but can't speak
  traits:
  - {name: Keen Sight and Smell}
  - {name: Pack Tactics}
  actions:
  - {name: Multiattack, routines: [[Beak, Talons]]}
  - name: Beak
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d4+2 piercing}]}}
  - name: Talons
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d6+2 slashing}]}}

- name: Giant Wasp
  size: medium
  type: beast
  alignment: unaligned
  ac: 12
  hp: 13
  hit_dice: 3d8
  cr: 1/2
  xp: 100
  speed: {walk: 10, fly: 50}
  scores: {str: 10, dex: 14, con: 10, int: 1, wis: 10, cha: 3}
  actions:
  - name: Sting
    about: Whoever its venom fells is left alive and helpless.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 1d6+2 piercing}
        - if:
            test: down
            then: [{save: {ability: con, dc: 11, half: true, fail: [{damage: 3d6 poison}]}}]
            else:
            - {save: {ability: con, dc: 11, half: true, fail: [{damage: 3d6 poison}]}}
            - if:
                test: down
                then:
                - stabilize
                - {apply: {name: Paralyzing Venom, conditions: [poisoned, paralyzed], lasts: 1 hour, kind: poison}}

- name: Giant Weasel
  size: medium
  type: beast
  alignment: unaligned
  ac: 13
  hp: 9
  hit_dice: 2d8
  cr: 1/8
  xp: 25
  speed: {walk: 40}
  scores: {str: 11, dex: 16, con: 10, int: 4, wis: 12, cha: 5}
  skills: {Perception: 3, Stealth: 5}
  senses: {darkvision: 60}
  traits:
  - {name: Keen Hearing and Smell}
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
  - {name: Web Sense}
  - {name: Web Walker}
  actions:
  - name: Bite
    about: Whoever its venom fells is left alive and helpless.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 3
        hit:
        - {damage: 1d6+1 piercing}
        - if:
            test: down
            then: [{save: {ability: con, dc: 11, half: true, fail: [{damage: 2d6 poison}]}}]
            else:
            - {save: {ability: con, dc: 11, half: true, fail: [{damage: 2d6 poison}]}}
            - if:
                test: down
                then:
                - stabilize
                - {apply: {name: Paralyzing Venom, conditions: [poisoned, paralyzed], lasts: 1 hour, kind: poison}}

- name: Goat
  size: medium
  type: beast
  alignment: unaligned
  ac: 10
  hp: 4
  hit_dice: 1d8
  cr: 0
  xp: 10
  speed: {walk: 40}
  scores: {str: 12, dex: 10, con: 11, int: 2, wis: 10, cha: 5}
  traits:
  - name: Charge
    about: A straight run puts its weight behind the blow.
    triggers:
    - at: [hit]
      when: {all: [{named: [Ram]}, {charged: 20}]}
      once_per_turn: true
      steps: [{damage: 1d4 bludgeoning}, {save: {ability: str, dc: 10, fail: [{apply: {conditions: [prone]}}]}}]
  - {name: Sure-Footed}
  actions:
  - name: Ram
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d4+1 bludgeoning}]}}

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
  skills: {Perception: 4}
  traits:
  - {name: Keen Sight}
  actions:
  - name: Talons
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1 slashing}]}}

- name: Hunter Shark
  size: large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 45
  hit_dice: 6d10+12
  cr: 2
  xp: 450
  speed: {walk: 0, swim: 40}
  scores: {str: 18, dex: 13, con: 15, int: 1, wis: 10, cha: 4}
  skills: {Perception: 2}
  senses: {blindsight: 30}
  traits:
  - {name: Blood Frenzy}
  - {name: Water Breathing}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d8+4 piercing}]}}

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
  skills: {Perception: 3}
  traits:
  - {name: Keen Hearing and Smell}
  - {name: Pack Tactics}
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
  speed: {walk: 0, swim: 60}
  scores: {str: 19, dex: 10, con: 13, int: 3, wis: 12, cha: 7}
  skills: {Perception: 3}
  senses: {blindsight: 120}
  traits:
  - {name: Echolocation}
  - name: Hold Breath
    about: One breath lasts it 30 minutes.
  - {name: Keen Hearing}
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
  hp: 26
  hit_dice: 4d10+4
  cr: 1
  xp: 200
  speed: {walk: 50}
  scores: {str: 17, dex: 15, con: 13, int: 3, wis: 12, cha: 8}
  skills: {Perception: 3, Stealth: 6}
  traits:
  - {name: Keen Smell}
  - {name: Pack Tactics}
  - name: Pounce
    about: It springs on its prey from a run.
    triggers:
    - at: [hit]
      when: {all: [{named: [Claw]}, {charged: 20}]}
      once_per_turn: true
      steps:
      - {save: {ability: str, dc: 13, fail: [{apply: {conditions: [prone]}}]}}
      - {if: {test: {condition: prone}, then: [{note: A bonus action gives it one Bite attack on this target.}]}}
  - name: Running Leap
    about: After a run of 10 ft it can clear 25 ft.
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+3 piercing}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 slashing}]}}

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
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 0, hit: [{damage: 1 piercing}]}}

- name: Mammoth
  size: huge
  type: beast
  alignment: unaligned
  ac: 13
  hp: 126
  hit_dice: 11d12+55
  cr: 6
  xp: 2300
  speed: {walk: 40}
  scores: {str: 24, dex: 9, con: 21, int: 3, wis: 11, cha: 6}
  traits:
  - name: Trampling Charge
    about: A straight run puts its weight behind the blow.
    triggers:
    - at: [hit]
      when: {all: [{named: [Gore]}, {charged: 20}]}
      once_per_turn: true
      steps:
      - {save: {ability: str, dc: 18, fail: [{apply: {conditions: [prone]}}]}}
      - {if: {test: {condition: prone}, then: [{note: A bonus action gives it one Stomp attack on this target.}]}}
  actions:
  - name: Gore
    target: {reach: 10}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 4d8+7 piercing}]}}
  - name: Stomp
    target: {reach: 5, only: {condition: prone}}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 4d10+7 bludgeoning}]}}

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
  skills: {Perception: 3}
  traits:
  - {name: Keen Hearing and Smell}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 3
        hit: [{damage: 1d6+1 piercing}, {save: {ability: str, dc: 11, fail: [{apply: {conditions: [prone]}}]}}]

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
  traits:
  - name: Beast of Burden
    about: It carries as much as a Large creature would.
  - {name: Sure-Footed}
  actions:
  - name: Hooves
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1d4+2 bludgeoning}]}}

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
  skills: {Perception: 2, Stealth: 4}
  senses: {darkvision: 30}
  traits:
  - name: Hold Breath
    about: Out of water, one breath lasts it 30 minutes.
  - {name: Underwater Camouflage}
  - {name: Water Breathing}
  actions:
  - name: Tentacles
    about: While it holds someone, it uses this on nobody else.
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1 bludgeoning}, {apply: {conditions: [grappled], escape: {dc: 10}}}]}}
  - name: Ink Cloud
    about: It squirts ink around itself, and may then Dash as a bonus action. A strong current clears the cloud.
    uses: 1
    per: short
    needs: {circumstance: it is underwater}
    target: {range: 0, area: {shape: sphere, feet: 5}}
    steps:
    - {zone: {obscures: fog, lasts: 1 minute}}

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
  skills: {Perception: 3, Stealth: 3}
  senses: {darkvision: 120}
  traits:
  - {name: Flyby}
  - {name: Keen Hearing and Sight}
  actions:
  - name: Talons
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1 slashing}]}}

- name: Panther
  size: medium
  type: beast
  alignment: unaligned
  ac: 12
  hp: 13
  hit_dice: 3d8
  cr: 1/4
  xp: 50
  speed: {walk: 50, climb: 40}
  scores: {str: 14, dex: 15, con: 10, int: 3, wis: 14, cha: 7}
  skills: {Perception: 4, Stealth: 6}
  traits:
  - {name: Keen Smell}
  - name: Pounce
    about: It springs on its prey from a run.
    triggers:
    - at: [hit]
      when: {all: [{named: [Claw]}, {charged: 20}]}
      once_per_turn: true
      steps:
      - {save: {ability: str, dc: 12, fail: [{apply: {conditions: [prone]}}]}}
      - {if: {test: {condition: prone}, then: [{note: A bonus action gives it one Bite attack on this target.}]}}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d4+2 slashing}]}}

- name: Plesiosaurus
  size: large
  type: beast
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
  - name: Hold Breath
    about: One breath lasts it 1 hour.
  actions:
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 3d6+4 piercing}]}}

- name: Poisonous Snake
  size: tiny
  type: beast
  alignment: unaligned
  ac: 13
  hp: 2
  hit_dice: 1d4
  cr: 1/8
  xp: 25
  speed: {walk: 30, swim: 30}
  scores: {str: 2, dex: 16, con: 11, int: 1, wis: 10, cha: 3}
  senses: {blindsight: 10}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit: [{damage: 1 piercing}, {save: {ability: con, dc: 10, half: true, fail: [{damage: 2d4 poison}]}}]

- name: Polar Bear
  size: large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 42
  hit_dice: 5d10+15
  cr: 2
  xp: 450
  speed: {walk: 40, swim: 30}
  scores: {str: 20, dex: 10, con: 16, int: 2, wis: 13, cha: 7}
  skills: {Perception: 3}
  traits:
  - {name: Keen Smell}
  actions:
  - {name: Multiattack, routines: [[Bite, Claws]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 1d8+5 piercing}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d6+5 slashing}]}}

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
  actions:
  - name: Hooves
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d4+2 bludgeoning}]}}

- name: Quipper
  size: tiny
  type: beast
  alignment: unaligned
  ac: 13
  hp: 1
  hit_dice: 1d4-1
  cr: 0
  xp: 10
  speed: {walk: 0, swim: 40}
  scores: {str: 2, dex: 16, con: 9, int: 1, wis: 7, cha: 2}
  senses: {darkvision: 60}
  traits:
  - {name: Blood Frenzy}
  - {name: Water Breathing}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1 piercing}]}}

- name: Rat
  size: tiny
  type: beast
  alignment: unaligned
  ac: 10
  hp: 1
  hit_dice: 1d4-1
  cr: 0
  xp: 10
  speed: {walk: 20}
  scores: {str: 2, dex: 11, con: 9, int: 2, wis: 10, cha: 4}
  senses: {darkvision: 30}
  traits:
  - {name: Keen Smell}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 0, hit: [{damage: 1 piercing}]}}

- name: Raven
  size: tiny
  type: beast
  alignment: unaligned
  ac: 12
  hp: 1
  hit_dice: 1d4-1
  cr: 0
  xp: 10
  speed: {walk: 10, fly: 50}
  scores: {str: 2, dex: 14, con: 8, int: 2, wis: 12, cha: 6}
  skills: {Perception: 3}
  traits:
  - name: Mimicry
    about: It copies simple noises that it has heard. A listener sees through them with DC 10 Insight.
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
  speed: {walk: 0, swim: 40}
  scores: {str: 14, dex: 13, con: 13, int: 1, wis: 10, cha: 4}
  skills: {Perception: 2}
  senses: {blindsight: 30}
  traits:
  - {name: Pack Tactics}
  - {name: Water Breathing}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 piercing}]}}

- name: Rhinoceros
  size: large
  type: beast
  alignment: unaligned
  ac: 11
  hp: 45
  hit_dice: 6d10+12
  cr: 2
  xp: 450
  speed: {walk: 40}
  scores: {str: 21, dex: 8, con: 15, int: 2, wis: 12, cha: 6}
  traits:
  - name: Charge
    about: A straight run puts its weight behind the blow.
    triggers:
    - at: [hit]
      when: {all: [{named: [Gore]}, {charged: 20}]}
      once_per_turn: true
      steps: [{damage: 2d8 bludgeoning}, {save: {ability: str, dc: 15, fail: [{apply: {conditions: [prone]}}]}}]
  actions:
  - name: Gore
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d8+5 bludgeoning}]}}

- name: Riding Horse
  size: large
  type: beast
  alignment: unaligned
  ac: 10
  hp: 13
  hit_dice: 2d10+2
  cr: 1/4
  xp: 50
  speed: {walk: 60}
  scores: {str: 16, dex: 10, con: 12, int: 2, wis: 11, cha: 7}
  actions:
  - name: Hooves
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d4+3 bludgeoning}]}}

- name: Saber-Toothed Tiger
  size: large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 52
  hit_dice: 7d10+14
  cr: 2
  xp: 450
  speed: {walk: 40}
  scores: {str: 18, dex: 14, con: 15, int: 3, wis: 12, cha: 8}
  skills: {Perception: 3, Stealth: 6}
  traits:
  - {name: Keen Smell}
  - name: Pounce
    about: It springs on its prey from a run.
    triggers:
    - at: [hit]
      when: {all: [{named: [Claw]}, {charged: 20}]}
      once_per_turn: true
      steps:
      - {save: {ability: str, dc: 14, fail: [{apply: {conditions: [prone]}}]}}
      - {if: {test: {condition: prone}, then: [{note: A bonus action gives it one Bite attack on this target.}]}}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d10+5 piercing}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+5 slashing}]}}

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
    - attack:
        bonus: 2
        hit: [{damage: 1 piercing}, {save: {ability: con, dc: 9, half: true, fail: [{damage: 1d8 poison}]}}]

- name: Sea Horse
  size: tiny
  type: beast
  alignment: unaligned
  ac: 11
  hp: 1
  hit_dice: 1d4-1
  cr: 0
  xp: 0
  speed: {walk: 0, swim: 20}
  scores: {str: 1, dex: 12, con: 8, int: 1, wis: 10, cha: 2}
  traits:
  - {name: Water Breathing}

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
  - {name: Web Sense}
  - {name: Web Walker}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1 piercing}, {save: {ability: con, dc: 9, fail: [{damage: 1d4 poison}]}}]}}

- name: Stirge
  size: tiny
  type: beast
  alignment: unaligned
  ac: 14
  hp: 2
  hit_dice: 1d4
  cr: 1/8
  xp: 25
  speed: {walk: 10, fly: 40}
  scores: {str: 4, dex: 16, con: 11, int: 2, wis: 8, cha: 6}
  senses: {darkvision: 60}
  actions:
  - name: Blood Drain
    about: It latches on and feeds, and makes no attacks meanwhile. Letting go costs it 5 ft of movement.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit:
        - {damage: 1d4+3 piercing}
        - apply:
            stacks: true
            until: [source_dies]
            left: The stirge lets go once it has drunk 10 hit points.
            triggers:
            - {at: [source_turn_start], steps: [{damage: 1d4+3}]}
            actions:
            - name: Pull Off Stirge
              about: Anyone beside it may spend the action instead.
              steps: [{cure: {named: [Blood Drain], one: true}}]

- name: Swarm of Bats
  size: medium
  type: swarm of tiny beasts
  alignment: unaligned
  ac: 12
  hp: 22
  hit_dice: 5d8
  cr: 1/4
  xp: 50
  speed: {walk: 0, fly: 30}
  scores: {str: 5, dex: 15, con: 10, int: 2, wis: 12, cha: 4}
  resists: [bludgeoning, piercing, slashing]
  immune_to: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: {blindsight: 60}
  traits:
  - {name: Echolocation}
  - {name: Keen Hearing}
  - {name: Swarm}
  actions:
  - name: Bites
    about: It attacks only a creature whose space it shares.
    target: {reach: 0}
    steps:
    - attack:
        bonus: 4
        hit: [{if: {test: {source: bloodied}, then: [{damage: 1d4 piercing}], else: [{damage: 2d4 piercing}]}}]

- name: Swarm of Beetles
  size: medium
  type: swarm of tiny beasts
  alignment: unaligned
  ac: 12
  hp: 22
  hit_dice: 5d8
  cr: 1/2
  xp: 100
  speed: {walk: 20, burrow: 5, climb: 20}
  scores: {str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1}
  resists: [bludgeoning, piercing, slashing]
  immune_to: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: {blindsight: 10}
  traits:
  - {name: Swarm}
  actions:
  - name: Bites
    about: It attacks only a creature whose space it shares.
    target: {reach: 0}
    steps:
    - attack:
        bonus: 3
        hit: [{if: {test: {source: bloodied}, then: [{damage: 2d4 piercing}], else: [{damage: 4d4 piercing}]}}]

- name: Swarm of Centipedes
  size: medium
  type: swarm of tiny beasts
  alignment: unaligned
  ac: 12
  hp: 22
  hit_dice: 5d8
  cr: 1/2
  xp: 100
  speed: {walk: 20, climb: 20}
  scores: {str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1}
  resists: [bludgeoning, piercing, slashing]
  immune_to: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: {blindsight: 10}
  traits:
  - {name: Swarm}
  actions:
  - name: Bites
    about: It attacks only a creature whose space it shares. Whoever it fells is left alive and helpless.
    target: {reach: 0}
    steps:
    - attack:
        bonus: 3
        hit:
        - {if: {test: {source: bloodied}, then: [{damage: 2d4 piercing}], else: [{damage: 4d4 piercing}]}}
        - if:
            test: down
            then:
            - stabilize
            - {apply: {name: Paralyzing Venom, conditions: [poisoned, paralyzed], lasts: 1 hour, kind: poison}}

- name: Swarm of Insects
  size: medium
  type: swarm of tiny beasts
  alignment: unaligned
  ac: 12
  hp: 22
  hit_dice: 5d8
  cr: 1/2
  xp: 100
  speed: {walk: 20, climb: 20}
  scores: {str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1}
  resists: [bludgeoning, piercing, slashing]
  immune_to: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: {blindsight: 10}
  traits:
  - {name: Swarm}
  actions:
  - name: Bites
    about: It attacks only a creature whose space it shares.
    target: {reach: 0}
    steps:
    - attack:
        bonus: 3
        hit: [{if: {test: {source: bloodied}, then: [{damage: 2d4 piercing}], else: [{damage: 4d4 piercing}]}}]

- name: Swarm of Poisonous Snakes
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
    about: It attacks only a creature whose space it shares.
    target: {reach: 0}
    steps:
    - attack:
        bonus: 6
        hit:
        - {if: {test: {source: bloodied}, then: [{damage: 1d6 piercing}], else: [{damage: 2d6 piercing}]}}
        - {save: {ability: con, dc: 10, half: true, fail: [{damage: 4d6 poison}]}}

- name: Swarm of Quippers
  size: medium
  type: swarm of tiny beasts
  alignment: unaligned
  ac: 13
  hp: 28
  hit_dice: 8d8-8
  cr: 1
  xp: 200
  speed: {walk: 0, swim: 40}
  scores: {str: 13, dex: 16, con: 9, int: 1, wis: 7, cha: 2}
  resists: [bludgeoning, piercing, slashing]
  immune_to: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: {darkvision: 60}
  traits:
  - {name: Blood Frenzy}
  - {name: Swarm}
  - {name: Water Breathing}
  actions:
  - name: Bites
    about: It attacks only a creature whose space it shares.
    target: {reach: 0}
    steps:
    - attack:
        bonus: 5
        hit: [{if: {test: {source: bloodied}, then: [{damage: 2d6 piercing}], else: [{damage: 4d6 piercing}]}}]

- name: Swarm of Rats
  size: medium
  type: swarm of tiny beasts
  alignment: unaligned
  ac: 10
  hp: 24
  hit_dice: 7d8-7
  cr: 1/4
  xp: 50
  speed: {walk: 30}
  scores: {str: 9, dex: 11, con: 9, int: 2, wis: 10, cha: 3}
  resists: [bludgeoning, piercing, slashing]
  immune_to: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: {darkvision: 30}
  traits:
  - {name: Keen Smell}
  - {name: Swarm}
  actions:
  - name: Bites
    about: It attacks only a creature whose space it shares.
    target: {reach: 0}
    steps:
    - attack:
        bonus: 2
        hit: [{if: {test: {source: bloodied}, then: [{damage: 1d6 piercing}], else: [{damage: 2d6 piercing}]}}]

- name: Swarm of Ravens
  size: medium
  type: swarm of tiny beasts
  alignment: unaligned
  ac: 12
  hp: 24
  hit_dice: 7d8-7
  cr: 1/4
  xp: 50
  speed: {walk: 10, fly: 50}
  scores: {str: 6, dex: 14, con: 8, int: 3, wis: 12, cha: 6}
  skills: {Perception: 5}
  resists: [bludgeoning, piercing, slashing]
  immune_to: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  traits:
  - {name: Swarm}
  actions:
  - name: Beaks
    about: It attacks only a creature whose space it shares.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit: [{if: {test: {source: bloodied}, then: [{damage: 1d6 piercing}], else: [{damage: 2d6 piercing}]}}]

- name: Swarm of Spiders
  size: medium
  type: swarm of tiny beasts
  alignment: unaligned
  ac: 12
  hp: 22
  hit_dice: 5d8
  cr: 1/2
  xp: 100
  speed: {walk: 20, climb: 20}
  scores: {str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1}
  resists: [bludgeoning, piercing, slashing]
  immune_to: [charmed, frightened, paralyzed, petrified, prone, restrained, stunned]
  senses: {blindsight: 10}
  traits:
  - {name: Swarm}
  - {name: Spider Climb}
  - {name: Web Sense}
  - {name: Web Walker}
  actions:
  - name: Bites
    about: It attacks only a creature whose space it shares.
    target: {reach: 0}
    steps:
    - attack:
        bonus: 3
        hit: [{if: {test: {source: bloodied}, then: [{damage: 2d4 piercing}], else: [{damage: 4d4 piercing}]}}]

- name: Swarm of Wasps
  size: medium
  type: swarm of tiny beasts
  alignment: unaligned
  ac: 12
  hp: 22
  hit_dice: 5d8
  cr: 1/2
  xp: 100
  speed: {walk: 5, fly: 30}
  scores: {str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1}
  resists: [bludgeoning, piercing, slashing]
  immune_to: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: {blindsight: 10}
  traits:
  - {name: Swarm}
  actions:
  - name: Bites
    about: It attacks only a creature whose space it shares.
    target: {reach: 0}
    steps:
    - attack:
        bonus: 3
        hit: [{if: {test: {source: bloodied}, then: [{damage: 2d4 piercing}], else: [{damage: 4d4 piercing}]}}]

- name: Tiger
  size: large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 37
  hit_dice: 5d10+10
  cr: 1
  xp: 200
  speed: {walk: 40}
  scores: {str: 17, dex: 15, con: 14, int: 3, wis: 12, cha: 8}
  skills: {Perception: 3, Stealth: 6}
  senses: {darkvision: 60}
  traits:
  - {name: Keen Smell}
  - name: Pounce
    about: It springs on its prey from a run.
    triggers:
    - at: [hit]
      when: {all: [{named: [Claw]}, {charged: 20}]}
      once_per_turn: true
      steps:
      - {save: {ability: str, dc: 13, fail: [{apply: {conditions: [prone]}}]}}
      - {if: {test: {condition: prone}, then: [{note: A bonus action gives it one Bite attack on this target.}]}}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d10+3 piercing}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+3 slashing}]}}

- name: Triceratops
  size: huge
  type: beast
  alignment: unaligned
  ac: 13
  hp: 95
  hit_dice: 10d12+30
  cr: 5
  xp: 1800
  speed: {walk: 50}
  scores: {str: 22, dex: 9, con: 17, int: 2, wis: 11, cha: 5}
  traits:
  - name: Trampling Charge
    about: A straight run puts its weight behind the blow.
    triggers:
    - at: [hit]
      when: {all: [{named: [Gore]}, {charged: 20}]}
      once_per_turn: true
      steps:
      - {save: {ability: str, dc: 13, fail: [{apply: {conditions: [prone]}}]}}
      - {if: {test: {condition: prone}, then: [{note: A bonus action gives it one Stomp attack on this target.}]}}
  actions:
  - name: Gore
    target: {reach: 5}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 4d8+6 piercing}]}}
  - name: Stomp
    target: {reach: 5, only: {condition: prone}}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 3d10+6 bludgeoning}]}}

- name: Tyrannosaurus Rex
  size: huge
  type: beast
  alignment: unaligned
  ac: 13
  hp: 136
  hit_dice: 13d12+52
  cr: 8
  xp: 3900
  speed: {walk: 50}
  scores: {str: 25, dex: 10, con: 19, int: 2, wis: 12, cha: 9}
  skills: {Perception: 4}
  actions:
  - name: Multiattack
    about: The two attacks must go to different targets.
    routines: [[Bite, Tail]]
  - name: Bite
    about: While it holds someone, it uses this on nobody else.
    target: {reach: 10}
    steps:
    - attack:
        bonus: 10
        hit:
        - {damage: 4d12+7 piercing}
        - {if: {test: {size_at_most: medium}, then: [{apply: {conditions: [grappled, restrained], escape: {dc: 17}}}]}}
  - name: Tail
    target: {reach: 10}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 3d8+7 bludgeoning}]}}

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
  - {name: Keen Sight and Smell}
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
  traits:
  - name: Trampling Charge
    about: A straight run puts its weight behind the blow.
    triggers:
    - at: [hit]
      when: {all: [{named: [Hooves]}, {charged: 20}]}
      once_per_turn: true
      steps:
      - {save: {ability: str, dc: 14, fail: [{apply: {conditions: [prone]}}]}}
      - {if: {test: {condition: prone}, then: [{note: A bonus action gives it one Hooves attack on this target.}]}}
  actions:
  - name: Hooves
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+4 bludgeoning}]}}

- name: Weasel
  size: tiny
  type: beast
  alignment: unaligned
  ac: 13
  hp: 1
  hit_dice: 1d4-1
  cr: 0
  xp: 10
  speed: {walk: 30}
  scores: {str: 3, dex: 16, con: 8, int: 2, wis: 12, cha: 3}
  skills: {Perception: 3, Stealth: 5}
  traits:
  - {name: Keen Hearing and Smell}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1 piercing}]}}

- name: Wolf
  size: medium
  type: beast
  alignment: unaligned
  ac: 13
  hp: 11
  hit_dice: 2d8+2
  cr: 1/4
  xp: 50
  speed: {walk: 40}
  scores: {str: 12, dex: 15, con: 12, int: 3, wis: 12, cha: 6}
  skills: {Perception: 3, Stealth: 4}
  traits:
  - {name: Keen Hearing and Smell}
  - {name: Pack Tactics}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit: [{damage: 2d4+2 piercing}, {save: {ability: str, dc: 11, fail: [{apply: {conditions: [prone]}}]}}]
