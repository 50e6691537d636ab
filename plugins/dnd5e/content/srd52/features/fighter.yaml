- name: Second Wind
  from_2014: true
  uses: 2+from(4)+from(10)
  per: null
  short_regains: 1
  steps:
  - heal: 1d10+level
  - if:
      test: {under: Tactical Shift}
      then: &slip
      - apply: {name: Slipping Away, quiet: true, until: [acts, this_turn_end], modifiers: [provokes_nothing]}
      - move: speed/2

- name: Action Surge
  from_2014: true
  about: A burst of effort, at most once in a turn.
  left: The added action cannot be a Magic action, such as casting a spell.
  once_a_round: true

# Each row adds its own face, so that it can tell whether the check still fails.
- name: Tactical Mind
  about: It puts a Second Wind into a failed check, for 1d10 more. The use is spent only if that is enough.
  shares: Second Wind
  triggers:
  - at: [would_fail]
    when: {all: [{roll: [check]}, {not: {roll: [initiative]}}, {not: {failed_by: 11}}]}
    optional: true
    cost: [use]
    steps:
    - table:
        roll: 1d10
        rows:
        - [1, [{interrupt: {add: 1}}, {if: {test: {failed_by: 2}, then: [{regain: 1}]}}]]
        - [2, [{interrupt: {add: 2}}, {if: {test: {failed_by: 3}, then: [{regain: 1}]}}]]
        - [3, [{interrupt: {add: 3}}, {if: {test: {failed_by: 4}, then: [{regain: 1}]}}]]
        - [4, [{interrupt: {add: 4}}, {if: {test: {failed_by: 5}, then: [{regain: 1}]}}]]
        - [5, [{interrupt: {add: 5}}, {if: {test: {failed_by: 6}, then: [{regain: 1}]}}]]
        - [6, [{interrupt: {add: 6}}, {if: {test: {failed_by: 7}, then: [{regain: 1}]}}]]
        - [7, [{interrupt: {add: 7}}, {if: {test: {failed_by: 8}, then: [{regain: 1}]}}]]
        - [8, [{interrupt: {add: 8}}, {if: {test: {failed_by: 9}, then: [{regain: 1}]}}]]
        - [9, [{interrupt: {add: 9}}, {if: {test: {failed_by: 10}, then: [{regain: 1}]}}]]
        - [10, [{interrupt: {add: 10}}]]

# Second Wind asks for this one by name.
- name: Tactical Shift
  about: As it takes its Second Wind, it slips away by up to half its speed, and nobody gets a swing at it.

- name: Indomitable
  from_2014: true
  triggers:
  - {at: [would_fail], when: {roll: [save]}, optional: true, cost: [use], steps: [{interrupt: reroll}, {interrupt: {add: level}}]}

- name: Tactical Master
  about: A weapon that it has mastered can push, sap or slow, in place of what it usually does.
  left: Apply that property by hand.

- {name: Two Extra Attacks, from_2014: Extra Attack (2)}

- name: Studied Attacks
  about: A miss shows it where to strike next.
  triggers:
  - at: [miss]
    steps:
    - apply:
        until: [used, source_turn_end]
        modifiers: [{if: {test: {other: is_source}, then: [{advantage: [attacked]}]}}]

- {name: Three Extra Attacks, from_2014: Extra Attack (3)}

# Champion

- {name: Improved Critical, from_2014: true}

- name: Remarkable Athlete
  about: It is quick off the mark, and a telling blow buys it room to move.
  modifiers: [{advantage: [initiative, Athletics]}]
  triggers:
  - {at: [after_hit], when: critical, to: bearer, steps: *slip}

- name: Heroic Warrior
  about: Battle lifts its heart.
  triggers:
  - {at: [turn_start], when: {not: inspired}, steps: [inspire]}

- {name: Superior Critical, from_2014: true}

- name: Survivor
  from_2014: true
  modifiers:
  - advantage: [death save]
  - left: [[death save], "An 18 or a 19 on the die counts as a 20: give it 1 hit point."]
