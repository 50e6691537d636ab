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

# Its hit points are set as it is summoned.
- name: Avatar of Death
  size: medium
  type: undead
  alignment: neutral evil
  ac: 20
  hp: 1
  cr: 0
  speed: {walk: 60, fly: 60}
  scores: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}
  immune: [necrotic, poison]
  immune_to: [charmed, frightened, paralyzed, petrified, poisoned, unconscious]
  senses: {darkvision: 60, truesight: 60}
  languages: those of its summoner
  traits:
  - name: Incorporeal Movement
    about: It drifts through bodies and solid things, at half pace.
    triggers:
    - {at: [turn_end], when: {circumstance: it is inside an object}, steps: [{damage: 1d10 force}]}
  - name: Turning Immunity
    modifiers: [{if: {test: {named: [Turn Undead, Turn the Unholy]}, then: [unaffected]}}]
  actions:
  - name: Reaping Scythe
    about: It needs no roll to hit, and nothing brings back one whom it kills.
    target: {reach: 5}
    steps: [{damage: 1d8+3 slashing}, {damage: 1d8 necrotic}]
