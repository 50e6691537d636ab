- name: Innate Sorcery
  about: It lets its inborn magic boil over.
  takes: bonus action
  uses: 2
  steps: &unleash
  - apply:
      name: Innate Sorcery
      lasts: 1 minute
      modifiers:
      - if: {test: {spell_of: sorcerer}, then: [{spell_dc: 1}, {advantage: [attack]}]}

- {name: Sorcery Points, from_2014: true}

- {name: Font of Magic, from_2014: true}

- name: Create Spell Slot
  from_2014: true
  # Below level 5, it has too few points for any slot that its level rules out.
  steps:
  - choose:
    - {name: level 1, steps: [{spend: 2}, {gain_slot: 1}]}
    - {name: level 2, steps: [{spend: 3}, {gain_slot: 2}]}
    - {name: level 3, steps: [{spend: 5}, {gain_slot: 3}]}
    - name: level 4
      steps:
      - if:
          test: {at_most: [7, level]}
          then: [{spend: 6}, {gain_slot: 4}]
          else: &too_soon [{note: "Its level is too low for that slot, so no points are spent."}]
    - name: level 5
      steps: [{if: {test: {at_most: [9, level]}, then: [{spend: 7}, {gain_slot: 5}], else: *too_soon}}]

- {name: Convert Spell Slot, from_2014: true, takes: null}

- name: Metamagic
  about: It reshapes a spell as it casts it, in one way at a time. Empowered Spell and Seeking Spell may join any other.
  grants:
    picks: [{of: metamagic, count: 2+2*from(10)+2*from(17)}]
  triggers:
  # The mark comes once this casting's options are chosen, so that it keeps Quickened Spell off later spells only.
  - at: [casts]
    when: {all: [{under: Quickened Spell}, {at_most: [1, spell_level]}]}
    steps:
    - apply:
        until: [casts]
        quiet: true
        triggers:
        - at: [ends]
          steps: [{apply: {name: Spell Cast This Turn, lasts: 1 round, until: [this_turn_end, turn_start], quiet: true}}]

- name: Sorcerous Restoration
  about: Once between long rests, a short rest brings some of its magic back.
  shares: Sorcery Points
  spends: 0
  needs: &drained {all: [{at_most: [1, spent]}, {not: {under_own: Sorcerous Restoration (used)}}]}
  steps: &restore
  - regain: level/2
  - apply: {name: Sorcerous Restoration (used), until: [long_rest], quiet: true}
  triggers:
  - {at: [short_rest], when: *drained, optional: true, steps: *restore}

- name: Sorcery Incarnate
  about: Sorcery Points pay for Innate Sorcery once its uses are gone, and while that lasts a spell can take two metamagics.
  takes: bonus action
  shares: Sorcery Points
  spends: 2
  steps: *unleash

- name: Arcane Apotheosis
  about: While its Innate Sorcery lasts, the first metamagic of each of its turns gives its Sorcery Points back.
  left: With too few Sorcery Points to advance, give it some with use_resource first, and take them off again.

# Metamagic

- name: Careful Spell
  from_2014: true
  triggers:
  - at: [casts]
    when:
      all:
      - spell_is: save
      - not: {spell_is: single}
      - &has_room
        any:
        - not: {under: Another Metamagic}
        - all: [{under: Sorcery Incarnate}, {under_own: Innate Sorcery}, {not: {under: Second Metamagic}}]
    optional: true
    cost: [use]
    steps:
    - twist: {shelter: "max(1,cha)"}
    # These two end with this casting, and count its options.
    - &mark
      if:
        test: {under: Another Metamagic}
        then: [{apply: {name: Second Metamagic, until: [casts], quiet: true}}]
        else: [{apply: {name: Another Metamagic, until: [casts], quiet: true}}]
    - &one_back
      if:
        test: &is_free
          all: [{under: Arcane Apotheosis}, {under_own: Innate Sorcery}, own_turn, {not: {under: Arcane Apotheosis (used)}}]
        then:
        - regain: 1
        - &was_free {apply: {name: Arcane Apotheosis (used), lasts: 1 round, until: [this_turn_end, turn_start], quiet: true}}

- name: Distant Spell
  from_2014: true
  triggers:
  - at: [casts]
    when: {all: [{spell_is: aimed}, *has_room]}
    optional: true
    cost: [use]
    steps: [{twist: farther}, *mark, *one_back]

- name: Empowered Spell
  from_2014: true
  triggers:
  - at: [casts]
    when: {spell_is: damaging}
    optional: true
    cost: [use]
    steps: [{twist: {reroll_damage: "max(1,cha)"}}, *one_back]

- name: Extended Spell
  from_2014: true
  triggers:
  - at: [casts]
    when: {all: [{spell_is: lasting}, *has_room]}
    optional: true
    cost: [use]
    steps: [{twist: longer}, {twist: steady}, *mark, *one_back]

- name: Heightened Spell
  from_2014: true
  spends: 2
  triggers:
  - at: [casts]
    when: {all: [{spell_is: save}, *has_room]}
    optional: true
    cost: [use]
    steps: [{twist: heighten_all}, *mark, &two_back {if: {test: *is_free, then: [{regain: 2}, *was_free]}}]

- name: Quickened Spell
  from_2014: true
  triggers:
  - at: [casts]
    when: {all: [own_turn, *has_room, {spell_is: action}, {not: {under: Spell Cast This Turn}}]}
    optional: true
    cost: [use]
    steps:
    - twist: quicker
    - apply:
        lasts: 1 round
        until: [this_turn_end, turn_start]
        quiet: true
        modifiers: [{if: {test: {at_most: [1, spell_level]}, then: [{cannot: [cast]}]}}]
    - *mark
    - *two_back

- name: Seeking Spell
  about: A spell that misses swings round for another try.
  group: metamagic
  shares: Sorcery Points
  triggers:
  - at: [would_fail]
    when: {all: [spell, {roll: [attack]}]}
    optional: true
    cost: [use]
    steps: [{interrupt: reroll_die}, *one_back]

- name: Subtle Spell
  from_2014: true
  about: A spell is cast with no word, gesture or free material.
  triggers:
  - at: [casts]
    when: {all: [spell, *has_room]}
    optional: true
    cost: [use]
    steps: [{twist: unnoticed}, *mark, *one_back]

- name: Transmuted Spell
  about: A spell trades one element for another.
  group: metamagic
  shares: Sorcery Points
  triggers:
  - at: [casts]
    when: {all: [{deals: &elements [acid, cold, fire, lightning, poison, thunder]}, *has_room]}
    optional: true
    cost: [use]
    steps:
    - choose:
      - {name: thunder, steps: [{twist: {retype: [*elements, thunder]}}]}
      - {name: acid, steps: [{twist: {retype: [*elements, acid]}}]}
      - {name: cold, steps: [{twist: {retype: [*elements, cold]}}]}
      - {name: fire, steps: [{twist: {retype: [*elements, fire]}}]}
      - {name: lightning, steps: [{twist: {retype: [*elements, lightning]}}]}
      - {name: poison, steps: [{twist: {retype: [*elements, poison]}}]}
    - *mark
    - *one_back

- name: Twinned Spell
  about: A spell that a higher slot would spread to one more creature does so without it. Naming that creature asks for this.
  group: metamagic
  shares: Sorcery Points
  triggers:
  - at: [casts]
    when: {all: [{spell_is: widening}, *has_room]}
    cost: [use]
    steps: [{twist: one_more_target}, *mark, *one_back]

# Draconic Sorcery

- name: Draconic Resilience
  from_2014: true
  modifiers:
  - max_hp: level
  - if: {test: {not: {wears: [light, medium, heavy]}}, then: [{armor_base: 10+dex+cha}]}

- name: Elemental Affinity
  about: One dragon's element strengthens its spells, and does it little harm.
  grants:
    picks: [{of: elemental affinity}]
  modifiers:
  - if: {test: {under: Elemental Affinity (Acid)}, then: [{resists: [acid]}]}
  - if: {test: {under: Elemental Affinity (Cold)}, then: [{resists: [cold]}]}
  - if: {test: {under: Elemental Affinity (Fire)}, then: [{resists: [fire]}]}
  - if: {test: {under: Elemental Affinity (Lightning)}, then: [{resists: [lightning]}]}
  - if: {test: {under: Elemental Affinity (Poison)}, then: [{resists: [poison]}]}
  - if:
      test:
        all:
        - spell
        - first_hit
        - any:
          - all: [{deals: [acid]}, {under: Elemental Affinity (Acid)}]
          - all: [{deals: [cold]}, {under: Elemental Affinity (Cold)}]
          - all: [{deals: [fire]}, {under: Elemental Affinity (Fire)}]
          - all: [{deals: [lightning]}, {under: Elemental Affinity (Lightning)}]
          - all: [{deals: [poison]}, {under: Elemental Affinity (Poison)}]
      then: [{damage: "max(0,cha)"}]

- {name: Elemental Affinity (Acid), group: elemental affinity, about: Its element is acid.}
- {name: Elemental Affinity (Cold), group: elemental affinity, about: Its element is cold.}
- {name: Elemental Affinity (Fire), group: elemental affinity, about: Its element is fire.}
- {name: Elemental Affinity (Lightning), group: elemental affinity, about: Its element is lightning.}
- {name: Elemental Affinity (Poison), group: elemental affinity, about: Its element is poison.}

- name: Dragon Wings
  about: Wings sprout from its back.
  takes: bonus action
  uses: 1
  steps:
  - apply:
      lasts: 1 hour
      modifiers: [{moves: [fly, 60]}]
      actions:
      - {name: Dismiss Wings, about: The wings vanish., steps: [end]}
  grants:
    features:
      1: [Dragon Wings (Sorcery Points)]

- name: Dragon Wings (Sorcery Points)
  about: Sorcery Points bring its wings out again.
  takes: bonus action
  shares: Sorcery Points
  spends: 3
  steps: [{use: Dragon Wings}]

- name: Dragon Companion
  about: A dragon spirit comes at its call, with no material.
  uses: 1
  casts: [{name: Summon Dragon}]
  triggers:
  - at: [casts]
    when: {named: [Summon Dragon]}
    steps: [{left: "It may do without concentration, and the spell then lasts 1 minute."}]
