- name: Bardic Inspiration
  from_2014: true
  target: {range: 60, only: {all: [{not: is_source}, {any: [sees, {not: {condition: deafened}}]}]}}
  steps:
  - cure: {named: [Bardic Inspiration]}
  - apply:
      lasts: 1 hour
      triggers:
      - at: [would_fail]
        optional: true
        steps: [&add_die {interrupt: {add: 1d(6+2*from(5)+2*from(10)+2*from(15))}}, end]

- name: Jack of All Trades
  from_2014: true
  modifiers:
  - if:
      test: untrained
      then:
      - bonus:
        - [Acrobatics, Animal Handling, Arcana, Athletics, Deception, History, Insight, Intimidation, Investigation, Medicine,
           Nature, Perception, Performance, Persuasion, Religion, Sleight of Hand, Stealth, Survival]
        - prof/2

- name: Font of Inspiration
  about: A short rest now restores its Bardic Inspiration, and a spell slot buys one use back.
  shares: Bardic Inspiration
  spends: 0
  needs: {at_most: [1, spent]}
  steps:
  - choose:
    - {name: level 1, steps: [{spend_slot: 1}]}
    - {name: level 2, steps: [{spend_slot: 2}]}
    - {name: level 3, steps: [{spend_slot: 3}]}
    - {name: level 4, steps: [{spend_slot: 4}]}
    - {name: level 5, steps: [{spend_slot: 5}]}
    - {name: level 6, steps: [{spend_slot: 6}]}
    - {name: level 7, steps: [{spend_slot: 7}]}
    - {name: level 8, steps: [{spend_slot: 8}]}
    - {name: level 9, steps: [{spend_slot: 9}]}
  - regain: 1

- name: Countercharm
  about: A quick phrase gives it or a friend a second chance against charm or fear.
  triggers:
  - at: [would_fail]
    when: &beguiled {all: [{roll: [save]}, {inflicts: [charmed, frightened]}]}
    cost: [reaction]
    steps: [{interrupt: reroll_with_advantage}]
  - {at: [ally_would_fail], when: {all: [*beguiled, {within: 30}]}, cost: [reaction], steps: [{interrupt: reroll_with_advantage}]}

- name: Magical Secrets
  about: Each spell that it gains or swaps from now on may be a cleric's, a druid's or a wizard's, and it casts them as a bard.
  grants: {more_spells: [Cleric, Druid, Wizard]}

- name: Superior Inspiration
  from_2014: true
  triggers:
  - at: [fight_start]
    when: {at_most: ["max(1,cha-1)", spent]}
    steps: [{regain: "spent+2-max(1,cha)"}]

- name: Words of Creation
  about: It knows the words of life and death, and either can fall on two creatures.
  grants:
    spells:
      1: [Power Word Heal, Power Word Kill]
  triggers:
  - at: [casts]
    when: {named: [Power Word Heal, Power Word Kill]}
    steps: [{twist: second_target}, {left: The second target must be within 10 ft of the first.}]

# College of Lore

- {name: Bonus Proficiencies, from_2014: true}

- name: Cutting Words
  from_2014: true
  triggers:
  - at: [foe_would_succeed]
    when: &can_be_mocked {all: [sees, {within: 60}]}
    cost: [reaction, use]
    steps: [{interrupt: {add: -1d(6+2*from(5)+2*from(10)+2*from(15))}}]
  - name: Cutting Words (damage)
    at: [foe_would_damage]
    when: *can_be_mocked
    cost: [reaction, use]
    steps: [{interrupt: {reduce: 1d(6+2*from(5)+2*from(10)+2*from(15))}}]

- name: Magical Discoveries
  from_2014: Additional Magical Secrets
  about: It has learned two spells or cantrips of clerics, druids or wizards, and may swap one at each new level.
  # A pick that names lists would rule out cantrips.
  grants:
    picks: [{of: spell, count: 2}]

- name: Peerless Skill
  about: It inspires itself, and keeps the die if that does not help.
  shares: Bardic Inspiration
  triggers:
  - at: [would_fail]
    when: {roll: [check, attack]}
    optional: true
    cost: [use_if_it_works]
    steps: [*add_die]
