- name: Arcane Recovery
  about: Study during a short rest brings spell slots back.
  uses: 1
  steps:
  - if: {test: lacks_slots, then: &recover [{recover_slots: [(level+1)/2, 5]}]}
  triggers:
  - {at: [short_rest], when: lacks_slots, optional: true, cost: [use], steps: *recover}

- name: Spell Mastery
  about: It casts two lesser spells at will, and 8 hours of study changes which.
  grants:
    picks: [{of: mastered level 1 spell}, {of: mastered level 2 spell}]

- name: Signature Spells
  about: Two spells of level 3 are always ready, and each is free once between rests if the casting names its feature.
  grants:
    picks: [{of: signature spell, count: 2}]

# School of Evocation

- name: Evocation Savant
  about: It copies evocations into its book in half the time, and at half the cost.

- name: Sculpt Spells
  about: Its blasts part around its friends.
  triggers:
  - at: [casts]
    when: {all: [{school: [evocation]}, {spell_is: save}, {not: {spell_is: single}}]}
    steps: [{twist: {shelter: 1+spell_level}}]

- name: Potent Cantrip
  about: Nobody wholly escapes its cantrips.
  modifiers:
  - if: {test: {all: [spell, {at_most: [spell_level, 0]}]}, then: [half_on_save]}

- name: Empowered Evocation
  about: Its evocations hit harder.
  modifiers:
  - if: {test: {all: [{school: [evocation]}, {spell_of: wizard}, first_hit]}, then: [{damage: "max(0,int)"}]}

- name: Overchannel
  about: It forces a spell to its utmost, and each time after the first between long rests burns it worse.
  # It has no limit. The uses are counted for the harm that they do.
  uses: 99
  triggers:
  - at: [casts]
    when: {all: [{spell_of: wizard}, {spell_is: damaging}, {at_most: [1, spell_level]}, {at_most: [spell_level, 5]}]}
    optional: true
    cost: [use]
    steps:
    # The harm is necrotic. It has no type here, since no resistance or immunity holds against it.
    - if: {test: {at_most: [1, spent]}, then: [{damage: ((1+spent)*spell_level)d12}]}
    - twist: most_damage
