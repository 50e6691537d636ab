- {name: blinded, from_2014: true}
- {name: charmed, from_2014: true}
- {name: deafened, from_2014: true}
- {name: frightened, from_2014: true}
- name: grappled
  modifiers:
  - speed_zero
  - if: {test: {all: [{source: {not: dead}}, {not: {other: is_source}}]}, then: [{disadvantage: [attack]}]}
  # Set by hand, it has no grappler that the engine knows.
  - if:
      test: {all: [{not: {source: {not: dead}}}, {circumstance: the target is not its grappler}]}
      then: [{disadvantage: [attack]}]
- name: incapacitated
  modifiers:
  - &inactive {cannot: [act, react, concentrate, speak]}
  - &slow_to_start {disadvantage: [initiative]}
# Who can see whom is worked out from this condition and from senses.
- name: invisible
  from_2014: true
  modifiers: [{advantage: [initiative]}]
- name: paralyzed
  modifiers: &helpless
  - *inactive
  - *slow_to_start
  - speed_zero
  - fails: [str save, dex save]
  - advantage: [attacked]
  - if: {test: {within: 5}, then: [invites_critical]}
- name: petrified
  modifiers:
  - *inactive
  - *slow_to_start
  - speed_zero
  - fails: [str save, dex save]
  - advantage: [attacked]
  - resists: [all]
  - immune_to: [poisoned]
- {name: poisoned, from_2014: true}
- {name: prone, from_2014: true}
- {name: restrained, from_2014: true}
- name: stunned
  modifiers:
  - *inactive
  - *slow_to_start
  - fails: [str save, dex save]
  - advantage: [attacked]
- name: unconscious
  modifiers: *helpless
# Here `level` is the level of exhaustion. The sixth kills.
- name: exhaustion
  modifiers:
  - bonus: [[attack, save, check], 0-2*level]
  - speed: 0-5*level
