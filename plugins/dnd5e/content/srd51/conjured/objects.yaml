# What Animate Objects makes.
- name: Tiny Animated Object
  size: tiny
  type: construct
  alignment: unaligned
  ac: 18
  hp: 20
  speed: {walk: 30}
  scores: {str: 4, dex: 18, con: 10, int: 3, wis: 3, cha: 1}
  senses: {blindsight: 30}
  traits: &animated
  - name: Animated
    about: With no limbs it hovers and flies in place of walking; if fixed down it cannot move. At 0 HP it is an object again.
    modifiers:
    - if: {test: {circumstance: it has no limbs to walk on}, then: [{moves: [fly, 30]}]}
  - name: Eyeless
    about: It perceives nothing past its blindsight.
    modifiers: [{cannot: [see]}]
  actions:
  - name: Slam
    target: {reach: 5}
    steps: [{attack: {bonus: 8, hit: [{damage: 1d4+4 bludgeoning}]}}]

- name: Small Animated Object
  size: small
  type: construct
  alignment: unaligned
  ac: 16
  hp: 25
  speed: {walk: 30}
  scores: {str: 6, dex: 14, con: 10, int: 3, wis: 3, cha: 1}
  senses: {blindsight: 30}
  traits: *animated
  actions:
  - name: Slam
    target: {reach: 5}
    steps: [{attack: {bonus: 6, hit: [{damage: 1d8+2 bludgeoning}]}}]

- name: Medium Animated Object
  size: medium
  type: construct
  alignment: unaligned
  ac: 13
  hp: 40
  speed: {walk: 30}
  scores: {str: 10, dex: 12, con: 10, int: 3, wis: 3, cha: 1}
  senses: {blindsight: 30}
  traits: *animated
  actions:
  - name: Slam
    target: {reach: 5}
    steps: [{attack: {bonus: 5, hit: [{damage: 2d6+1 bludgeoning}]}}]

- name: Large Animated Object
  size: large
  type: construct
  alignment: unaligned
  ac: 10
  hp: 50
  speed: {walk: 30}
  scores: {str: 14, dex: 10, con: 10, int: 3, wis: 3, cha: 1}
  senses: {blindsight: 30}
  traits: *animated
  actions:
  - name: Slam
    target: {reach: 5}
    steps: [{attack: {bonus: 6, hit: [{damage: 2d10+2 bludgeoning}]}}]

- name: Huge Animated Object
  size: huge
  type: construct
  alignment: unaligned
  ac: 10
  hp: 80
  speed: {walk: 30}
  scores: {str: 18, dex: 6, con: 10, int: 3, wis: 3, cha: 1}
  senses: {blindsight: 30}
  traits: *animated
  actions:
  - name: Slam
    target: {reach: 5}
    steps: [{attack: {bonus: 8, hit: [{damage: 2d12+4 bludgeoning}]}}]

# The item gives no scores.
- name: Crab Apparatus
  size: large
  type: object
  alignment: unaligned
  ac: 20
  hp: 200
  cr: 0
  speed: {walk: 30, swim: 30}
  immune: [poison, psychic]
  actions:
  - name: Claw
    about: One lever makes this attack with each of its two claws.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 8
        hit:
        - choose:
          - {name: strike, steps: [{damage: 2d6 bludgeoning}]}
          - {name: grab, steps: [{apply: {conditions: [grappled], escape: {dc: 15}}}]}
  traits:
  - name: Crushing Depth
    about: Use this for each minute that it spends below 900 ft.
    steps: [{damage: 2d6 bludgeoning}]
