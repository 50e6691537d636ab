- name: Divine Order
  about: It serves its god as a guard or as a wonder-worker.
  grants:
    picks: [{of: divine order}]

- name: Protector
  about: Its temple has drilled it for war.
  group: divine order
  grants: {weapons: [martial], armor: [heavy]}

- name: Thaumaturge
  about: Its temple has schooled it in mysteries.
  group: divine order
  grants:
    picks: [{of: cantrip, from: [Cleric]}]
  modifiers: [{bonus: [[Arcana, Religion], "max(1,wis)"]}]

- name: Divine Spark
  about: A flash from its holy symbol mends or burns.
  takes: action
  shares: Channel Divinity
  ability: wis
  magical: true
  target: {range: 30, seen: true, only: {not: is_source}}
  steps:
  - choose:
    - {name: heal, steps: [{heal: (1+from(7)+from(13)+from(18))d8+wis}]}
    - name: radiant
      steps: [{save: {ability: con, half: true, fail: [{damage: (1+from(7)+from(13)+from(18))d8+wis radiant}]}}]
    - name: necrotic
      steps: [{save: {ability: con, half: true, fail: [{damage: (1+from(7)+from(13)+from(18))d8+wis necrotic}]}}]

- name: Turn Undead
  from_2014: true
  target: {area: {shape: aura, feet: 30}, side: foes, only: {type: [undead]}}
  steps:
  - save:
      ability: wis
      fail:
      - if: {test: {source: {under: Sear Undead}}, then: [{damage: "(max(1,wis))d8 radiant"}]}
      # Incapacitated comes first, since it holds for the fearless too.
      - apply:
          conditions: [incapacitated, frightened]
          lasts: 1 minute
          until: [damaged, source_incapacitated]
          note: It flees as far as it can.

- name: Sear Undead
  about: Its Turn Undead now burns those who fail.

- name: Blessed Strikes
  about: Its god lends force to its weapon, or to its cantrips.
  grants:
    picks: [{of: blessed strike}]

- name: Divine Strike
  about: Holy power rides on its weapon.
  group: blessed strike
  requires: {level: 7}
  triggers:
  - at: [hit]
    when: {all: [weapon, {not: {property: unarmed}}, own_turn]}
    once_per_turn: true
    steps:
    - choose:
      - {name: radiant, steps: [{damage: (1+from(14))d8 radiant}]}
      - {name: necrotic, steps: [{damage: (1+from(14))d8 necrotic}]}

- name: Potent Spellcasting (Cleric)
  about: Its cantrips hit harder.
  group: blessed strike
  requires: {level: 7}
  modifiers:
  - if: {test: {all: [{spell_of: cleric}, {at_most: [spell_level, 0]}]}, then: [{damage: wis}]}
  grants:
    features:
      14: [Improved Potent Spellcasting]

- name: Improved Blessed Strikes
  about: Its Divine Strike or its Potent Spellcasting has grown stronger.

- name: Improved Potent Spellcasting
  about: When one of its cantrips has dealt damage, it lends vigor to itself or a friend.
  needs: {under_own: Cantrip Cast}
  target: {range: 60, or_self: true}
  steps:
  - temporary: 2*wis
  - to: [source, [{cure: {named: [Cantrip Cast]}}]]
  triggers:
  - at: [casts]
    when: {all: [{spell_of: cleric}, {at_most: [spell_level, 0]}, {spell_is: damaging}]}
    steps:
    - apply: {name: Cantrip Cast, lasts: 1 round, quiet: true}
    - note: If the cantrip deals damage, it may now use Improved Potent Spellcasting.

- name: Divine Intervention
  about: Its god works a cleric spell for it, with no materials. Name this feature in the casting.
  takes: action
  uses: 1
  needs: &heard {not: {under_own: Divine Intervention (exhausted)}}
  when_named: true
  casts: [{list: cleric, slot: 5}]

- name: Greater Divine Intervention
  about: Its god grants it a Wish, and then answers no plea for 2d4 long rests.
  takes: action
  shares: Divine Intervention
  needs: *heard
  steps:
  - cast: Wish
  # Each of these effects stands for one long rest.
  - to:
    - source
    - - &one_more_die
        table:
          roll: 1d4
          rows:
          - [1, [&rest {apply: {name: Divine Intervention (exhausted), lasts: forever, stacks: true, quiet: true}}]]
          - [2, [*rest, *rest]]
          - [3, [*rest, *rest, *rest]]
          - [4, [*rest, *rest, *rest, *rest]]
      - *one_more_die
  triggers:
  - {at: [long_rest], steps: [{cure: {named: [Divine Intervention (exhausted)], one: true}}]}

# Life Domain

- name: Disciple of Life
  from_2014: true
  modifiers:
  - if: {test: {all: [with_slot, own_turn]}, then: [{heals: 2+spell_level}]}

- name: Preserve Life
  from_2014: true
  target: {area: {shape: aura, feet: 30}, side: allies, or_self: true, only: bloodied}

- name: Blessed Healer
  from_2014: true
  triggers:
  - {at: [heals], when: {all: [with_slot, own_turn]}, once_per_turn: true, steps: [{heal: 2+spell_level}]}

- name: Supreme Healing
  about: Its healing never falls short.
  modifiers:
  - if: {test: {any: [spell, {named: [Divine Spark]}]}, then: [heals_most]}
