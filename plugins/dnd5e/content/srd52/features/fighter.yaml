- name: Second Wind
  from_2014: true
  uses: 2+from(4)+from(10)
  per: null
  short_regains: 1
  steps:
  - heal: 1d10+level
  - if: {test: {under: Tactical Shift}, then: [{move_freely: speed/2}]}

- name: Action Surge
  from_2014: true
  left: The added action cannot be a Magic action, such as casting a spell.
  once_a_round: true

- name: Tactical Mind
  about: It puts a Second Wind into a failed check, for 1d10 more. The use is spent only if that is enough.
  shares: Second Wind
  triggers:
  - at: [would_fail]
    when: {all: [{roll: [check]}, {not: {roll: [initiative]}}]}
    optional: true
    cost: [use_if_it_works]
    steps: [{interrupt: {add: 1d10}}]

# Second Wind asks for this one by name.
- name: Tactical Shift
  about: As it takes its Second Wind, it slips away by up to half its speed, and nobody gets a swing at it.

- name: Indomitable
  from_2014: true
  triggers:
  - {at: [would_fail], when: {roll: [save]}, optional: true, cost: [use], steps: [{interrupt: reroll}, {interrupt: {add: level}}]}

- name: Tactical Master
  about: A weapon that it has mastered can push, sap or slow, in place of what it usually does.
  grants: {features: {1: [Push, Sap, Slow]}}
  triggers:
  - name: "Tactical Master: Push"
    at: [hit]
    when: {all: [mastered, {not: {mastery: Push}}, &unchanged {not: {under_own: Tactical Master}}]}
    optional: true
    to: bearer
    steps:
    - apply:
        name: Tactical Master
        quiet: true
        modifiers: [{mastery_is: Push}]
        triggers: &once [{at: [after_hit], steps: [end]}]
  - name: "Tactical Master: Sap"
    at: [hit]
    when: {all: [mastered, {not: {mastery: Sap}}, *unchanged]}
    optional: true
    to: bearer
    steps:
    - apply:
        name: Tactical Master
        quiet: true
        modifiers: [{mastery_is: Sap}]
        triggers: *once
  - name: "Tactical Master: Slow"
    at: [hit]
    when: {all: [mastered, {not: {mastery: Slow}}, *unchanged]}
    optional: true
    to: bearer
    steps:
    - apply:
        name: Tactical Master
        quiet: true
        modifiers: [{mastery_is: Slow}]
        triggers: *once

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
  - {at: [after_hit], when: critical, to: bearer, steps: [{move_freely: speed/2}]}

- name: Heroic Warrior
  about: Battle lifts its heart.
  triggers:
  - {at: [turn_start], when: {not: inspired}, steps: [inspire]}

- {name: Superior Critical, from_2014: true}

- name: Survivor
  from_2014: true
  modifiers:
  - advantage: [death save]
  - if: {test: {roll: [death save]}, then: [{critical_on: 18}]}
