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
  immune_to: [blinded, deafened, exhaustion]
  senses: {blindsight: 60}
  traits:
  - name: Lightning Absorption
    about: Lightning mends it.
    modifiers:
    - {absorbs: [lightning]}
  actions:
  - name: Multiattack
    about: If both slams hit one creature of up to Medium size, it is seized and engulfed.
    routines: [[Slam, Slam]]
  - name: Slam
    target: {reach: 5}
    steps:
    - attack:
        bonus: 7
        hit:
        - {damage: 2d8+4 bludgeoning}
        - if:
            test: {size_at_most: medium}
            then:
            - if:
                test: {under_own: Slammed}
                then: [{apply: {conditions: [grappled], escape: {dc: 14}}}, {use: Engulf}]
                else: [{apply: {name: Slammed, quiet: true, until: [this_turn_end]}}]
  - name: Engulf
    about: It has room for only one creature.
    target: {reach: 5, only: {all: [held, {size_at_most: medium}]}}
    steps:
    - {cure: {conditions: [grappled]}}
    - apply:
        name: Engulfed
        conditions: [grappled, restrained, blinded]
        escape: {dc: 14}
        note: It cannot breathe.
        modifiers: [carried]
        triggers: [{at: [source_turn_start], steps: [{save: {ability: con, dc: 14, fail: [{damage: 2d8+4 bludgeoning}]}}]}]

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
  immune_to: [blinded, deafened, frightened]
  senses: {blindsight: 30}
  traits:
  - {name: False Appearance}
  reactions:
  - name: Shriek
    about: >-
      A creature or bright light within 30 ft sets it screaming, to be heard 300 ft off. It stops 1d4 of its turns after the
      cause has gone.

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
    about: >-
      It wakes trees that it sees within 60 ft. One takes root again if the treant goes over 120 ft from it, or wills it with a
      bonus action.
    magical: true
    uses: 1
    steps:
    - summon:
        from: {default: Treant, names: [Treant]}
        limits: [{count: 2}]
        lasts: 1 day
        effect:
          name: Animated Tree
          until: [source_dies]
          note: Its only action is Slam.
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
  immune_to: [blinded, deafened, frightened]
  senses: {blindsight: 30}
  traits:
  - {name: False Appearance}
  actions:
  - name: Multiattack
    about: It lashes out a random number of times. To spread the touches, roll the d4 and use Rotting Touch for each.
    target: {reach: 10}
    steps:
    - table:
        roll: 1d4
        rows:
        - [1, [{use: Rotting Touch}]]
        - [2, [{use: Rotting Touch}, {use: Rotting Touch}]]
        - [3, [{use: Rotting Touch}, {use: Rotting Touch}, {use: Rotting Touch}]]
        - [4, [{use: Rotting Touch}, {use: Rotting Touch}, {use: Rotting Touch}, {use: Rotting Touch}]]
  - name: Rotting Touch
    target: {reach: 10}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1d8 necrotic}]}}
