# The warlock's Eldritch Invocations. The three pacts, and those that build on them, are in pacts.yaml.
- name: Agonizing Blast
  from_2014: true
  about: Its Eldritch Blast hurts more. For another cantrip there is one such as Agonizing Blast (Chill Touch).
  requires: {level: 2, has: [Eldritch Blast]}

- name: Devil's Sight
  from_2014: true
  requires: {level: 2}

- name: Eldritch Mind
  about: Pain seldom breaks its hold on a spell.
  group: invocation
  modifiers: [{advantage: [concentration]}]

- name: Eldritch Spear
  from_2014: true
  about: Its Eldritch Blast carries far. For another cantrip there is one such as Eldritch Spear (Poison Spray).
  requires: {level: 2, has: [Eldritch Blast]}
  modifiers:
  - if: {test: {named: [Eldritch Blast]}, then: [{more_spell_range: 30*level}]}

- name: Gaze of Two Minds
  about: It borrows the senses of a willing creature that it touches, and each further use, with no target, keeps the link from afar.
  left: It has that creature's special senses, and within 60 ft of it can cast from its space.
  group: invocation
  requires: {level: 5}
  takes: bonus action
  target: {reach: 5, or_self: true}
  steps:
  - to: [source, [{apply: {lasts: 2 rounds, until: [turn_end]}}]]

- name: Gift of the Depths
  about: It breathes water, and is at home in it.
  group: invocation
  requires: {level: 5}
  modifiers: [{moves: [swim, speed]}]
  uses: 1
  casts: [{name: Water Breathing}]

- name: Lessons of the First Ones
  about: Something very old has taught it an origin feat. For one more, there is Lessons of the First Ones (2).
  group: invocation
  requires: {level: 2}
  grants: &lesson
    picks:
    - of: feat
      from: [Alert, Magic Initiate (Cleric), Magic Initiate (Druid), Magic Initiate (Wizard), Savage Attacker, Skilled]

- {name: Lessons of the First Ones (2), group: invocation, requires: {has: [Lessons of the First Ones]}, grants: *lesson}
- {name: Lessons of the First Ones (3), group: invocation, requires: {has: [Lessons of the First Ones (2)]}, grants: *lesson}
- {name: Lessons of the First Ones (4), group: invocation, requires: {has: [Lessons of the First Ones (3)]}, grants: *lesson}

- name: Repelling Blast
  from_2014: true
  about: Its Eldritch Blast throws creatures back. For another cantrip there is one such as Repelling Blast (Chill Touch).
  requires: {level: 2, has: [Eldritch Blast]}
  triggers:
  - {at: [after_hit], when: {all: [{named: [Eldritch Blast]}, {other: {size_at_most: large}}]}, steps: [{push: 10}]}

- name: Witch Sight
  about: It sees things as they are.
  group: invocation
  requires: {level: 15}
  modifiers: [{sense: [truesight, 30]}]

# Spells at will

- {name: Armor of Shadows, from_2014: true}
- {name: Ascendant Step, from_2014: true, requires: {level: 5}}
- {name: Mask of Many Faces, from_2014: true, requires: {level: 2}}
- {name: Master of Myriad Forms, from_2014: true, requires: {level: 5}}
- {name: Misty Visions, from_2014: true, requires: {level: 2}}
- {name: Otherworldly Leap, from_2014: true, requires: {level: 2}}
- {name: Visions of Distant Realms, from_2014: true, requires: {level: 9}}
- {name: Whispers of the Grave, from_2014: true, requires: {level: 7}}

- name: Fiendish Vigor
  from_2014: true
  requires: {level: 2}
  triggers:
  # The most that the spell's dice can show.
  - {at: [casts], when: {all: [{named: [False Life]}, {at_most: [spell_level, 1]}]}, steps: [{temporary: 12}]}

- name: One with Shadows
  about: In dim light or darkness, it fades from sight.
  left: It works only in dim light or darkness.
  group: invocation
  requires: {level: 5}
  casts: [{name: Invisibility, on_self: true}]
