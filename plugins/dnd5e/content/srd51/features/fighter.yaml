- name: Second Wind
  about: It catches its breath and fights on.
  takes: bonus action
  uses: 1
  per: short
  steps: [{heal: 1d10+level}]

- name: Action Surge
  about: A burst of effort, at most once in a turn.
  uses: 1+from(17)
  per: short
  steps: [extra_action]

- name: Indomitable
  about: It refuses to give in.
  uses: 1+from(13)+from(17)
  triggers:
  - {at: [would_fail], when: {roll: [save]}, optional: true, cost: [use], steps: [{interrupt: reroll}]}

- name: Extra Attack (2)
  about: It strikes faster than any other warrior.
  modifiers: [{attacks: 3}]

- name: Extra Attack (3)
  about: Its weapon is a blur.
  modifiers: [{attacks: 4}]

# Champion

- name: Improved Critical
  about: It has an eye for a weak spot.
  modifiers:
  - if: {test: weapon, then: [{critical_on: 19}]}

- name: Remarkable Athlete
  about: It is good at anything physical. With a run-up it leaps farther, by a foot for each point of its STR modifier.
  modifiers:
  - if:
      test: {all: [untrained, {not: {under: Jack of All Trades}}]}
      then: [{bonus: [[str check, dex check, con check], (prof+1)/2]}]
  # Half of the proficiency bonus counts only once, so this adds just the rounding.
  - if:
      test: {all: [untrained, {under: Jack of All Trades}]}
      then: [{bonus: [[str check, dex check, con check], (prof+1)/2-prof/2]}]

- name: Superior Critical
  about: Few weak spots escape it.
  modifiers:
  - if: {test: weapon, then: [{critical_on: 18}]}

- name: Survivor
  about: It rallies when it is badly hurt.
  triggers:
  - {at: [turn_start], when: {all: [bloodied, {not: down}]}, steps: [{heal: 5+con}]}
