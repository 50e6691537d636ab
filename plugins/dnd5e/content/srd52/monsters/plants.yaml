- name: Awakened Shrub
  size: small
  type: plant
  alignment: neutral
  ac: 9
  hp: 10
  hit_dice: 3d6
  cr: 0
  xp: 10
  speed: {walk: 20}
  scores: {str: 3, dex: 8, con: 11, int: 10, wis: 10, cha: 6}
  resists: [piercing]
  vulnerable: [fire]
  languages: Common plus one other language
  actions:
  - name: Rake
    target: {reach: 5}
    steps:
    - {attack: {bonus: 1, hit: [{damage: 1 slashing}]}}

- name: Awakened Tree
  size: huge
  type: plant
  alignment: neutral
  ac: 13
  hp: 59
  hit_dice: 7d12+14
  cr: 2
  xp: 450
  speed: {walk: 20}
  scores: {str: 19, dex: 6, con: 15, int: 10, wis: 10, cha: 7}
  resists: [bludgeoning, piercing]
  vulnerable: [fire]
  languages: Common plus one other language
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
  hp: 110
  hit_dice: 13d10+39
  cr: 5
  xp: 1800
  speed: {walk: 30, swim: 20}
  scores: {str: 18, dex: 8, con: 16, int: 5, wis: 10, cha: 5}
  skills: {Stealth: 3}
  resists: [cold, fire]
  immune: [lightning]
  immune_to: [deafened, exhaustion]
  senses: {blindsight: 60}
  traits:
  - {name: Lightning Absorption}
  actions:
  - name: Multiattack
    routines: [[Charged Tendril, Charged Tendril, Charged Tendril], [Charged Tendril, Charged Tendril, Engulf]]
  - name: Charged Tendril
    target: {reach: 10}
    steps:
    - attack:
        bonus: 7
        hit: [{damage: 1d6+4 bludgeoning}, {damage: 2d4 lightning}, {if: {test: {size_at_most: medium}, then: [{push: -5}]}}]
  - name: Engulf
    about: It has room for one, and lets that one go to take another.
    takes: attack
    target: {reach: 5, only: {size_at_most: medium}}
    steps:
    - save:
        ability: str
        dc: 15
        fail:
        - end_elsewhere
        - apply:
            conditions: [grappled, restrained, blinded]
            escape: {dc: 14}
            modifiers: [carried]
            triggers: [{at: [turn_start], steps: [{damage: 3d6 lightning}]}]

- name: Shrieker Fungus
  size: medium
  type: plant
  alignment: unaligned
  ac: 5
  hp: 13
  hit_dice: 3d8
  cr: 0
  xp: 0
  speed: {walk: 5}
  scores: {str: 1, dex: 1, con: 10, int: 1, wis: 3, cha: 1}
  immune_to: [blinded, charmed, deafened, frightened]
  senses: {blindsight: 30}
  reactions:
  - name: Shriek
    about: A creature or a bright light that comes within 30 ft sets it screaming for a minute, to be heard 300 ft off.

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
  initiative: 3
  scores: {str: 23, dex: 8, con: 21, int: 12, wis: 16, cha: 12}
  resists: [bludgeoning, piercing]
  vulnerable: [fire]
  languages: Common, Druidic, Elvish, Sylvan
  traits:
  - {name: Siege Monster}
  actions:
  - {name: Multiattack, routines: [[Slam, Slam]]}
  - name: Slam
    target: {reach: 5}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 3d6+6 bludgeoning}]}}
  - name: Hail of Bark
    target: {range: 180}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 4d10+6 piercing}]}}
  - name: Animate Trees
    about: It wakes trees that it sees within 60 ft. One takes root again if the treant goes over 120 ft from it.
    magical: true
    uses: 1
    needs: {not: {under: Animated Tree}}
    steps:
    - summon:
        from: {default: Treant, names: [Treant]}
        limits: [{count: 2}]
        lasts: 1 day
        follows: true
        effect:
          name: Animated Tree
          until: [source_dies]
          modifiers: [{score_is: [int, 1]}, {score_is: [cha, 1]}, {cannot: [speak]}]
          triggers: [{at: [ends], steps: [depart]}]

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
  immune_to: [blinded, charmed, deafened, frightened]
  senses: {blindsight: 30}
  actions:
  - {name: Multiattack, routines: [[Rotting Touch, Rotting Touch]]}
  - name: Rotting Touch
    target: {reach: 10}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1d8 necrotic}]}}
