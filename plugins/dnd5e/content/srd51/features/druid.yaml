- name: Druidic
  about: The druids' secret tongue, whose hidden signs others spot with Perception at DC 15 and cannot read.
  grants: {languages: [Druidic]}

- name: Wild Shape
  about: It becomes a beast that it has seen, and its gear falls, merges or is worn, as it likes.
  takes: action
  uses: 2+97*from(20)
  per: short
  magical: true
  steps:
  - if:
      test: {at_most: [level, 3]}
      then:
      - transform:
          into: {default: Wolf, types: [beast], without: [fly, swim]}
          cr: 1/4
          same_mind: true
          same_features: true
          effect: &beast
            lasts: max(1,level/2) hours
            until: [unconscious]
            modifiers:
            - if: {test: {at_most: [level, 17]}, then: [{cannot: [cast, speak]}]}
            - if:
                test: {all: [spell, {any: [{not: {spell_of: druid}}, {all: [{spell_is: material}, {at_most: [level, 19]}]}]}]}
                then: [{cannot: [cast]}]
            actions:
            - {name: Leave Wild Shape, about: It takes its own shape again., takes: bonus action, steps: [end]}
      else:
      - if:
          test: {at_most: [level, 7]}
          then:
          - transform:
              into: {default: Black Bear, types: [beast], without: [fly]}
              cr: 1/2
              same_mind: true
              same_features: true
              effect: *beast
          else:
          - transform:
              into: {default: Brown Bear, types: [beast]}
              cr: 1
              same_mind: true
              same_features: true
              effect: *beast

- name: Timeless Body (Druid)
  about: It ages one year in every ten.

- name: Beast Spells
  about: It can now cast in Wild Shape.

- name: Archdruid
  about: Its Wild Shape never runs out, and its druid spells need no word, gesture or free material.
  triggers:
  - {at: [casts], when: {spell_of: druid}, steps: [{twist: unnoticed}]}

# Circle of the Land

- name: Bonus Cantrip
  about: Its circle teaches it one more cantrip.
  grants:
    picks: [{of: cantrip, from: [Druid]}]

- name: Natural Recovery
  about: It draws spell slots back from the land during a short rest.
  uses: 1
  needs: lacks_slots
  steps: &recover [{recover_slots: [(level+1)/2, 5]}]
  triggers:
  - {at: [short_rest], when: lacks_slots, optional: true, cost: [use], steps: *recover}

- name: Circle Spells
  about: The land where it became a druid gives it spells.
  grants:
    picks: [{of: land}]

- name: Nature's Ward
  about: Poison, disease and the wiles of elementals and fey have no hold on it.
  modifiers:
  - immune: [poison]
  - immune_to: [poisoned]
  - wards: [poison, disease]
  - if: {test: {other: {type: [elemental, fey]}}, then: [{immune_to: [charmed, frightened]}]}

- name: Nature's Sanctuary
  about: Beasts and plants are loath to attack it, and know so before they try.
  triggers:
  - at: [targeted]
    when: {all: [attack, {other: {all: [{type: [beast, plant]}, {not: {under_own: Nature's Sanctuary (overcome)}}]}}]}
    to: other
    steps:
    - save:
        ability: wis
        fail: [{interrupt: negate}, {note: It may aim that attack at someone else. Otherwise it misses.}]
        pass: [{apply: {name: Nature's Sanctuary (overcome), lasts: 24 hours, quiet: true}}]

# The lands

- name: Land (Arctic)
  about: It is a druid of ice and snow.
  group: land
  grants:
    spells:
      3: [Hold Person, Spike Growth]
      5: [Sleet Storm, Slow]
      7: [Freedom of Movement, Ice Storm]
      9: [Commune With Nature, Cone of Cold]

- name: Land (Coast)
  about: It is a druid of the shore.
  group: land
  grants:
    spells:
      3: [Mirror Image, Misty Step]
      5: [Water Breathing, Water Walk]
      7: [Control Water, Freedom of Movement]
      9: [Conjure Elemental, Scrying]

- name: Land (Desert)
  about: It is a druid of sand and sun.
  group: land
  grants:
    spells:
      3: [Blur, Silence]
      5: [Create Food and Water, Protection From Energy]
      7: [Blight, Hallucinatory Terrain]
      9: [Insect Plague, Wall of Stone]

- name: Land (Forest)
  about: It is a druid of the deep woods.
  group: land
  grants:
    spells:
      3: [Barkskin, Spider Climb]
      5: [Call Lightning, Plant Growth]
      7: [Divination, Freedom of Movement]
      9: [Commune With Nature, Tree Stride]

- name: Land (Grassland)
  about: It is a druid of the open plains.
  group: land
  grants:
    spells:
      3: [Invisibility, Pass Without Trace]
      5: [Daylight, Haste]
      7: [Divination, Freedom of Movement]
      9: [Dream, Insect Plague]

- name: Land (Mountain)
  about: It is a druid of the high peaks.
  group: land
  grants:
    spells:
      3: [Spider Climb, Spike Growth]
      5: [Lightning Bolt, Meld Into Stone]
      7: [Stone Shape, Stoneskin]
      9: [Passwall, Wall of Stone]

- name: Land (Swamp)
  about: It is a druid of the marshes.
  group: land
  grants:
    spells:
      3: [Acid Arrow, Darkness]
      5: [Water Walk, Stinking Cloud]
      7: [Freedom of Movement, Locate Creature]
      9: [Insect Plague, Scrying]
