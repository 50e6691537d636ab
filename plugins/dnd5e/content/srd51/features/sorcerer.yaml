- name: Sorcery Points
  about: Raw magic, which other features spend.
  uses: level

- name: Font of Magic
  about: It turns Sorcery Points into spell slots, and back.
  grants:
    features:
      1: [Create Spell Slot, Convert Spell Slot]

- name: Create Spell Slot
  about: It buys a spell slot with Sorcery Points.
  takes: bonus action
  shares: Sorcery Points
  spends: 0
  steps:
  - choose:
    - {name: level 1, steps: [{spend: 2}, {gain_slot: 1}]}
    - {name: level 2, steps: [{spend: 3}, {gain_slot: 2}]}
    - {name: level 3, steps: [{spend: 5}, {gain_slot: 3}]}
    - {name: level 4, steps: [{spend: 6}, {gain_slot: 4}]}
    - {name: level 5, steps: [{spend: 7}, {gain_slot: 5}]}

- name: Convert Spell Slot
  about: It gives up a spell slot for Sorcery Points.
  takes: bonus action
  shares: Sorcery Points
  spends: 0
  steps:
  - choose:
    - {name: level 1, steps: [{spend_slot: 1}, {regain: 1}]}
    - {name: level 2, steps: [{spend_slot: 2}, {regain: 2}]}
    - {name: level 3, steps: [{spend_slot: 3}, {regain: 3}]}
    - {name: level 4, steps: [{spend_slot: 4}, {regain: 4}]}
    - {name: level 5, steps: [{spend_slot: 5}, {regain: 5}]}
    - {name: level 6, steps: [{spend_slot: 6}, {regain: 6}]}
    - {name: level 7, steps: [{spend_slot: 7}, {regain: 7}]}
    - {name: level 8, steps: [{spend_slot: 8}, {regain: 8}]}
    - {name: level 9, steps: [{spend_slot: 9}, {regain: 9}]}

- name: Metamagic
  about: It reshapes a spell as it casts it, in one way at a time, and Empowered Spell may join any other.
  grants:
    picks: [{of: metamagic, count: 2+from(10)+from(17)}]

- name: Sorcerous Restoration
  about: A little rest brings some of its magic back.
  shares: Sorcery Points
  triggers:
  - {at: [short_rest], when: {at_most: [1, spent]}, steps: [{regain: 4}]}

# Metamagic

- name: Careful Spell
  about: It shields its friends from the worst of a spell.
  group: metamagic
  shares: Sorcery Points
  triggers:
  - at: [casts]
    when: {all: [{spell_is: save}, {not: {spell_is: single}}, &alone {not: {under: Another Metamagic}}]}
    optional: true
    cost: [use]
    steps:
    - twist: {spare: "max(1,cha)"}
    # It ends with this casting, and keeps a second option off it.
    - &mark {apply: {name: Another Metamagic, until: [casts], quiet: true}}

- name: Distant Spell
  about: A spell reaches farther.
  group: metamagic
  shares: Sorcery Points
  triggers:
  - at: [casts]
    when: {all: [{spell_is: aimed}, *alone]}
    optional: true
    cost: [use]
    steps: [{twist: farther}, *mark]

- name: Empowered Spell
  about: A spell hits harder.
  group: metamagic
  shares: Sorcery Points
  triggers:
  - at: [casts]
    when: {spell_is: damaging}
    optional: true
    cost: [use]
    steps: [{twist: {reroll_damage: "max(1,cha)"}}]

- name: Extended Spell
  about: A spell lasts longer.
  group: metamagic
  shares: Sorcery Points
  triggers:
  - at: [casts]
    when: {all: [{spell_is: lasting}, *alone]}
    optional: true
    cost: [use]
    steps: [{twist: longer}, *mark]

- name: Heightened Spell
  about: A spell is harder to resist.
  group: metamagic
  shares: Sorcery Points
  spends: 3
  triggers:
  - at: [casts]
    when: {all: [{spell_is: save}, *alone]}
    optional: true
    cost: [use]
    steps: [{twist: heighten}, *mark]

- name: Quickened Spell
  about: A spell is cast in an instant.
  group: metamagic
  shares: Sorcery Points
  spends: 2
  triggers:
  - at: [casts]
    when: {all: [own_turn, *alone, {circumstance: the spell takes one action to cast}]}
    optional: true
    cost: [use]
    steps: [{note: It takes a bonus action. Any other spell this turn must be a cantrip of one action.}, *mark]

- name: Subtle Spell
  about: A spell is cast with no word or gesture.
  group: metamagic
  shares: Sorcery Points
  triggers:
  - at: [casts]
    when: {all: [spell, *alone]}
    optional: true
    cost: [use]
    steps: [{twist: unnoticed}, *mark]

- name: Twinned Spell
  about: A spell for one creature falls on two.
  group: metamagic
  shares: Sorcery Points
  spends: 0
  triggers:
  - at: [casts]
    when: {all: [{spell_is: single}, *alone]}
    optional: true
    steps: [{spend: "max(1,spell_level)"}, {twist: second_target}, *mark]

# Draconic Bloodline

- name: Dragon Ancestor
  about: Dragons know it for kin.
  grants:
    languages: [Draconic]
    picks: [{of: dragon ancestor}]
  modifiers:
  - if: {test: {all: [{not: untrained}, {circumstance: it is dealing with a dragon}]}, then: [{bonus: [[cha check], prof]}]}

- name: Draconic Resilience
  about: It is hardy, and fine scales cover its skin.
  modifiers:
  - max_hp: level
  - if: {test: {not: {wears: [light, medium, heavy]}}, then: [{armor_base: 13+dex}]}

- name: Elemental Affinity
  about: Its ancestor's element strengthens its spells, and can shield it.
  shares: Sorcery Points
  triggers:
  - at: [casts]
    when: &own_element
      any:
      - &acid
        all:
        - deals: [acid]
        - any: [{under: Dragon Ancestor (Black)}, {under: Dragon Ancestor (Copper)}]
      - &cold
        all:
        - deals: [cold]
        - any: [{under: Dragon Ancestor (Silver)}, {under: Dragon Ancestor (White)}]
      - &fire
        all:
        - deals: [fire]
        - any: [{under: Dragon Ancestor (Brass)}, {under: Dragon Ancestor (Gold)}, {under: Dragon Ancestor (Red)}]
      - &lightning
        all:
        - deals: [lightning]
        - any: [{under: Dragon Ancestor (Blue)}, {under: Dragon Ancestor (Bronze)}]
      - &poison
        all:
        - deals: [poison]
        - under: Dragon Ancestor (Green)
    optional: true
    cost: [use]
    steps:
    - if: {test: *acid, then: [{apply: {lasts: 1 hour, modifiers: [{resists: [acid]}]}}]}
    - if: {test: *cold, then: [{apply: {lasts: 1 hour, modifiers: [{resists: [cold]}]}}]}
    - if: {test: *fire, then: [{apply: {lasts: 1 hour, modifiers: [{resists: [fire]}]}}]}
    - if: {test: *lightning, then: [{apply: {lasts: 1 hour, modifiers: [{resists: [lightning]}]}}]}
    - if: {test: *poison, then: [{apply: {lasts: 1 hour, modifiers: [{resists: [poison]}]}}]}
  modifiers:
  - if: {test: {all: [spell, first_hit, *own_element]}, then: [{damage: "max(0,cha)"}]}

- name: Dragon Wings
  about: Wings sprout from its back, and may ruin its clothes.
  takes: bonus action
  steps:
  - if: {test: {wears: [light, medium, heavy]}, then: [{left: Its armor must be made to let the wings through.}]}
  - apply:
      lasts: forever
      modifiers: [{moves: [fly, speed]}]
      actions:
      - {name: Dismiss Wings, about: The wings vanish., takes: bonus action, steps: [end]}

- name: Draconic Presence
  about: It gives off a dragon's majesty or menace.
  left: It counts as concentration, so it ends a spell that needs that, and the next such spell ends it.
  takes: action
  shares: Sorcery Points
  spends: 5
  magical: true
  steps:
  - apply:
      name: Draconic Presence (held)
      lasts: 1 minute
      until: [incapacitated]
      triggers:
      - {at: [damaged], steps: [{save: {ability: con, dc: "max(10,damage/2)", fail: [end]}}]}
      - {name: Draconic Presence, at: [ends], steps: [end_spell]}
  - choose:
    - name: fear
      steps:
      - zone:
          area: {shape: aura, feet: 60}
          side: foes
          lasts: 1 minute
          triggers:
          - at: [turn_start]
            when: {not: {any: [{under_own: Draconic Presence}, {under_own: Draconic Presence withstood}]}}
            steps: [{save: {ability: wis, fail: [{apply: {conditions: [frightened]}}], pass: [{proof: 24 hours}]}}]
    - name: awe
      steps:
      - zone:
          area: {shape: aura, feet: 60}
          side: foes
          lasts: 1 minute
          triggers:
          - at: [turn_start]
            when: {not: {any: [{under_own: Draconic Presence}, {under_own: Draconic Presence withstood}]}}
            steps: [{save: {ability: wis, fail: [{apply: {conditions: [charmed]}}], pass: [{proof: 24 hours}]}}]

# The ancestors

- {name: Dragon Ancestor (Black), group: dragon ancestor, about: Its element is acid.}
- {name: Dragon Ancestor (Blue), group: dragon ancestor, about: Its element is lightning.}
- {name: Dragon Ancestor (Brass), group: dragon ancestor, about: Its element is fire.}
- {name: Dragon Ancestor (Bronze), group: dragon ancestor, about: Its element is lightning.}
- {name: Dragon Ancestor (Copper), group: dragon ancestor, about: Its element is acid.}
- {name: Dragon Ancestor (Gold), group: dragon ancestor, about: Its element is fire.}
- {name: Dragon Ancestor (Green), group: dragon ancestor, about: Its element is poison.}
- {name: Dragon Ancestor (Red), group: dragon ancestor, about: Its element is fire.}
- {name: Dragon Ancestor (Silver), group: dragon ancestor, about: Its element is cold.}
- {name: Dragon Ancestor (White), group: dragon ancestor, about: Its element is cold.}
