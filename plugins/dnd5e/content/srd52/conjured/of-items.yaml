# The stat blocks that only magic items call up.

- {name: Giant Fly, from_2014: true}
- {name: Crab Apparatus, from_2014: true}

# Its hit points and its number of attacks are set as it is summoned.
- name: Avatar of Death
  from_2014: true
  immune_to: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned, unconscious]
  hovers: true
  senses: {truesight: 60}
  traits:
  - name: Incorporeal Movement
    about: It drifts through bodies and solid things, at half pace.
    triggers:
    - {at: [turn_end], when: {circumstance: it is inside an object}, steps: [{damage: 1d10 force}]}
  actions:
  - name: Reaping Scythe
    about: It needs no roll to hit, and nothing brings back one whom it kills.
    takes: attack
    target: {reach: 5}
    steps: [{damage: 1d8+3 slashing}, {damage: 1d8 necrotic}]
