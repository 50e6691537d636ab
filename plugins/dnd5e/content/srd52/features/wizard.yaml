- name: Ritual Adept
  about: With its book open before it, it can cast any ritual in it, prepared or not.

- {name: Arcane Recovery, from_2014: true}

- name: Scholar
  about: It has gone deep into one field of learning.
  grants:
    picks: [{of: expertise, from: [Arcana, History, Investigation, Medicine, Nature, Religion]}]

- name: Memorize Spell
  about: After a short rest, it may swap one prepared spell for another in its book.

- name: Spell Mastery
  from_2014: true
  about: It casts two lesser spells at will, and after a long rest may change one of them.

- {name: Signature Spells, from_2014: true}

# Evoker

- name: Evocation Savant
  about: Its book gains two evocations for nothing, and another with each new level of spell slot.
  grants: {more_in_book: "min(9,(level+1)/2)"}

- name: Potent Cantrip
  from_2014: true
  modifiers:
  - if: {test: {all: [spell, {at_most: [spell_level, 0]}]}, then: [half_on_save, half_on_miss]}

- {name: Sculpt Spells, from_2014: true}

- {name: Empowered Evocation, from_2014: true}

- name: Overchannel
  from_2014: true
  triggers:
  - at: [casts]
    when: {all: [{spell_of: wizard}, {spell_is: damaging}, with_slot, {at_most: [spell_level, 5]}]}
    optional: true
    cost: [use]
    steps:
    # The harm is necrotic. It has no type here, since no resistance or immunity holds against it.
    - if: {test: {at_most: [1, spent]}, then: [{damage: ((1+spent)*spell_level)d12}]}
    - twist: most_damage
