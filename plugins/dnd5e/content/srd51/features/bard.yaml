- name: Bardic Inspiration
  about: A word or a tune gives someone else a die to add to one roll.
  takes: bonus action
  uses: max(1,cha)
  short_from: 5
  target: {range: 60, only: {not: {any: [is_source, {condition: deafened}]}}}
  steps:
  - cure: {named: [Bardic Inspiration]}
  - apply:
      lasts: 10 minutes
      triggers:
      - at: [would_fail]
        optional: true
        steps: [&add_die {interrupt: {add: 1d(6+2*from(5)+2*from(10)+2*from(15))}}, end]

- name: Jack of All Trades
  about: It knows a little of everything.
  modifiers:
  - if: {test: untrained, then: [{bonus: [[check], prof/2]}]}

- name: Song of Rest
  about: Its music eases the wounds of those who rest with it.
  modifiers: [{rest_healing: 1d(6+2*from(9)+2*from(13)+2*from(17))}]

- name: Font of Inspiration
  about: A short rest now restores its Bardic Inspiration.

- name: Countercharm
  about: A performance that steadies the friends who hear it, until its next turn ends.
  takes: action
  target: {area: {shape: aura, feet: 30}, side: allies, or_self: true}
  steps:
  - to:
    - source
    - - apply:
          name: Countercharm (performing)
          quiet: true
          lasts: 2 rounds
          until: [turn_end, incapacitated]
          triggers: [{at: [ends], steps: [end_spell]}]
  - zone:
      side: allies
      with_source: true
      lasts: 2 rounds
      modifiers:
      - if:
          test:
            all:
            - inflicts: [charmed, frightened]
            - not: {any: [{condition: deafened}, {source: {under: Silence}}]}
          then: [{advantage: [save]}]

- name: Magical Secrets
  about: It learns spells from any class, and casts them as a bard.
  grants:
    picks: [{of: spell, count: 2+2*from(14)+2*from(18)}]

- name: Superior Inspiration
  about: A fight never finds it with nothing to say.
  shares: Bardic Inspiration
  triggers:
  - {at: [fight_start], when: {at_most: ["max(1,cha)", spent]}, steps: [{regain: 1}]}

# College of Lore

- name: Bonus Proficiencies
  about: Its college teaches it more skills.
  grants:
    picks: [{of: skill, count: 3}]

- name: Cutting Words
  about: A jibe puts a foe off its stroke.
  shares: Bardic Inspiration
  triggers:
  - at: [foe_would_succeed]
    when: &can_be_mocked
      all: [sees, {within: 60}, {other: {not: {any: [{condition: deafened}, {immune_to: charmed}]}}}]
    cost: [reaction, use]
    steps: [{interrupt: {add: -1d(6+2*from(5)+2*from(10)+2*from(15))}}]
  - name: Cutting Words (damage)
    at: [foe_would_damage]
    when: *can_be_mocked
    cost: [reaction, use]
    steps: [{interrupt: {reduce: 1d(6+2*from(5)+2*from(10)+2*from(15))}}]

- name: Additional Magical Secrets
  about: It learns spells from any class sooner than other bards do.
  grants:
    picks: [{of: spell, count: 2}]

- name: Peerless Skill
  about: It inspires itself.
  shares: Bardic Inspiration
  triggers:
  - {at: [would_fail], when: {roll: [check]}, optional: true, cost: [use], steps: [*add_die]}
