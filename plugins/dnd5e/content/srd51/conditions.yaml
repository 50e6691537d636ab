- name: blinded
  modifiers:
  - cannot: [see]
  - if: {test: {circumstance: the check needs sight}, then: [{fails: [Perception, Investigation]}]}
- name: charmed
  modifiers:
  - cannot: [harm_source]
- name: deafened
  modifiers:
  - if: {test: {circumstance: the check needs hearing}, then: [{fails: [Perception]}]}
- name: frightened
  modifiers:
  - disadvantage: [attack, check]
  - cannot: [approach_source]
- name: grappled
  modifiers: [speed_zero]
- name: incapacitated
  modifiers:
  - cannot: [act, react, concentrate]
# Who can see whom is worked out from this condition and from senses.
- name: invisible
  about: Only a special sense shows it.
- name: paralyzed
  modifiers:
  - cannot: [act, react, concentrate, speak]
  - speed_zero
  - fails: [str save, dex save]
  - advantage: [attacked]
  - if: {test: {within: 5}, then: [invites_critical]}
- name: petrified
  modifiers:
  - cannot: [act, react, concentrate, speak]
  - speed_zero
  - fails: [str save, dex save]
  - advantage: [attacked]
  - resists: [all]
  - immune: [poison]
  - immune_to: [poisoned]
- name: poisoned
  modifiers:
  - disadvantage: [attack, check]
- name: prone
  modifiers:
  - disadvantage: [attack]
  - if: {test: {within: 5}, then: [{advantage: [attacked]}]}
  - if: {test: {not: {within: 5}}, then: [{disadvantage: [attacked]}]}
- name: restrained
  modifiers:
  - speed_zero
  - disadvantage: [attack, dex save]
  - advantage: [attacked]
- name: stunned
  modifiers:
  - cannot: [act, react, concentrate]
  - speed_zero
  - fails: [str save, dex save]
  - advantage: [attacked]
- name: unconscious
  modifiers:
  - cannot: [act, react, concentrate, speak]
  - speed_zero
  - fails: [str save, dex save]
  - advantage: [attacked]
  - if: {test: {within: 5}, then: [invites_critical]}
# Here `level` is the level of exhaustion. The sixth kills.
- name: exhaustion
  modifiers:
  - disadvantage: [check]
  - if: {test: {at_most: [2, level]}, then: [speed_halved]}
  - if: {test: {at_most: [3, level]}, then: [{disadvantage: [attack, save]}]}
  - if: {test: {at_most: [4, level]}, then: [max_hp_halved]}
  - if: {test: {at_most: [5, level]}, then: [speed_zero]}
