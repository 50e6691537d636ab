# The spell gives no size, type or scores but STR.
- name: Unseen Servant
  size: medium
  alignment: unaligned
  ac: 10
  hp: 1
  cr: 0
  speed: {walk: 15}
  scores: {str: 2, dex: 10, con: 10, int: 10, wis: 10, cha: 10}
  traits:
  - name: Formless Drudge
    about: It has no mind or shape, and does only the chores that its caster sets.
    conditions: [invisible]
    modifiers: [{cannot: [attack]}]

- name: Giant Fly
  size: large
  type: beast
  alignment: unaligned
  ac: 11
  hp: 19
  hit_dice: 3d10+3
  cr: 0
  speed: {walk: 30, fly: 60}
  scores: {str: 14, dex: 13, con: 13, int: 2, wis: 10, cha: 3}
  senses: {darkvision: 60}
