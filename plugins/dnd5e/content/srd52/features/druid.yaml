- name: Druidic
  about: The druids' secret tongue, whose hidden signs others spot with Investigation at DC 15 and cannot read.
  grants:
    languages: [Druidic]
    spells:
      1: [Speak with Animals]

- name: Primal Order
  about: It serves the wild as a worker of magic or as a guard.
  grants:
    picks: [{of: primal order}]

- name: Magician
  about: It has studied the hidden side of nature.
  group: primal order
  grants:
    picks: [{of: cantrip, from: [Druid]}]
  modifiers: [{bonus: [[Arcana, Nature], "max(1,wis)"]}]

- name: Warden
  about: It has learned to defend the wild in arms.
  group: primal order
  grants: {weapons: [martial], armor: [medium]}

- name: Wild Shape
  about: >-
    It becomes one of the beasts that it knows: four, six from level 4 and eight from level 8, of which a long rest can change
    one. It can still talk, and its gear falls, merges or is worn, as it likes.
  takes: bonus action
  uses: 2+from(6)+from(17)
  short_regains: 1
  magical: true
  steps:
  - if:
      test: {at_most: [level, 3]}
      then:
      - transform:
          into: {default: Wolf, types: [beast], without: [fly]}
          cr: 1/4
          same_hp: true
          same_mind: true
          same_features: true
          same_type: true
          effect: &beast
            lasts: max(1,level/2) hours
            until: [incapacitated]
            modifiers:
            - if: {test: {not: {under: Beast Spells}}, then: [{cannot: [cast]}]}
            # The spells whose materials have a price, or are used up.
            - if:
                test:
                  named:
                    [Arcane Lock, Arcane Sword, Astral Projection, Augury, Awaken, Bless, Chromatic Orb, Circle of Death,
                     Clairvoyance, Clone, Contingency, Continual Flame, Create Undead, Detect Thoughts, Divination,
                     Find Familiar, Find the Path, Forbiddance, Forcecage, Gate, Gentle Repose, Glyph of Warding,
                     Greater Restoration, Guards and Wards, Hallow, Heroes' Feast, Holy Aura, Identify, Illusory Script,
                     Imprisonment, Instant Summons, Legend Lore, Magic Circle, Magic Jar, Magic Mouth, Magnificent Mansion,
                     Nondetection, Planar Binding, Plane Shift, Programmed Illusion, Project Image,
                     Protection from Evil and Good, Raise Dead, Reincarnate, Resurrection, Revivify, Scrying, Secret Chest,
                     Sequester, Shapechange, Simulacrum, Stoneskin, Summon Dragon, Symbol, Teleportation Circle,
                     True Resurrection, True Seeing, True Strike, Warding Bond]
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
              same_hp: true
              same_mind: true
              same_features: true
              same_type: true
              effect: *beast
          else:
          - transform:
              into: {default: Brown Bear, types: [beast]}
              cr: 1
              same_hp: true
              same_mind: true
              same_features: true
              same_type: true
              effect: *beast
  - temporary: level

- name: Wild Companion
  about: A use of Wild Shape or a spell slot calls a fey familiar, as Find Familiar would, until its next long rest.
  left: The familiar is a fey, not a beast. Within 100 ft its reaction delivers the druid's touch spells.
  takes: action
  shares: Wild Shape
  spends: 0
  magical: true
  needs: {any: [{under: Beast Spells}, {not: {under_own: Wild Shape}}]}
  steps:
  - choose:
    - {name: Wild Shape, steps: [{spend: 1}]}
    - &slot_1 {name: level 1, steps: [{spend_slot: 1}]}
    - &slot_2 {name: level 2, steps: [{spend_slot: 2}]}
    - &slot_3 {name: level 3, steps: [{spend_slot: 3}]}
    - &slot_4 {name: level 4, steps: [{spend_slot: 4}]}
    - &slot_5 {name: level 5, steps: [{spend_slot: 5}]}
    - &slot_6 {name: level 6, steps: [{spend_slot: 6}]}
    - &slot_7 {name: level 7, steps: [{spend_slot: 7}]}
    - &slot_8 {name: level 8, steps: [{spend_slot: 8}]}
    - &slot_9 {name: level 9, steps: [{spend_slot: 9}]}
  - cure: {named: [Wild Companion]}
  - apply: {until: [long_rest], quiet: true, triggers: [{at: [ends], steps: [end_spell]}]}
  - summon:
      from: {default: Owl, types: [beast]}
      limits: [{count: 1, cr: 0}]
      effect:
        modifiers: [{cannot: [attack]}]
        triggers: [{at: [drops], steps: [depart]}]

- name: Wild Resurgence
  about: With no Wild Shape left, it buys one use with a spell slot.
  shares: Wild Shape
  spends: 0
  needs: {all: [own_turn, {at_most: [2+from(6)+from(17), spent]}, {not: {under_own: Wild Resurgence}}]}
  steps:
  - choose: [*slot_1, *slot_2, *slot_3, *slot_4, *slot_5, *slot_6, *slot_7, *slot_8, *slot_9]
  - regain: 1
  - apply: {lasts: 1 round, until: [this_turn_end, turn_start], quiet: true}
  grants:
    features:
      1: [Wild Resurgence (Spell Slot)]

- name: Wild Resurgence (Spell Slot)
  about: Once between long rests, it trades a use of Wild Shape for a spell slot.
  shares: Wild Shape
  needs: {not: {under_own: Wild Resurgence (used)}}
  steps:
  - gain_slot: 1
  - apply: {name: Wild Resurgence (used), until: [long_rest], quiet: true}

- name: Elemental Fury
  about: The elements strengthen its cantrips, or its blows.
  grants:
    picks: [{of: elemental fury}]

- name: Potent Spellcasting (Druid)
  about: Its cantrips hit harder.
  group: elemental fury
  requires: {level: 7}
  modifiers:
  - if:
      test: {all: [{spell_of: druid}, {at_most: [spell_level, 0]}]}
      then:
      - damage: wis
      - if: {test: {under: Improved Elemental Fury}, then: [{more_spell_range: 300}]}

- name: Primal Strike
  about: Frost, flame or storm rides on its weapon, or on its claws.
  group: elemental fury
  requires: {level: 7}
  triggers:
  - at: [hit]
    when: {all: [weapon, {not: {property: unarmed}}, own_turn]}
    once_per_turn: true
    steps:
    - choose:
      - {name: thunder, steps: [{damage: (1+from(15))d8 thunder}]}
      - {name: cold, steps: [{damage: (1+from(15))d8 cold}]}
      - {name: fire, steps: [{damage: (1+from(15))d8 fire}]}
      - {name: lightning, steps: [{damage: (1+from(15))d8 lightning}]}

- name: Improved Elemental Fury
  about: Its Primal Strike or its Potent Spellcasting has grown stronger.

- name: Beast Spells
  about: It can now cast in Wild Shape, unless the spell's materials have a price or are used up.

- name: Archdruid
  about: No fight finds it without a Wild Shape, and it ages one year in every ten.
  shares: Wild Shape
  triggers:
  - {at: [fight_start], when: {at_most: [4, spent]}, steps: [{regain: 1}]}
  grants:
    features:
      1: [Nature Magician]

- name: Nature Magician
  about: Once between long rests, it melts uses of Wild Shape into one spell slot.
  shares: Wild Shape
  spends: 0
  needs: {not: {under_own: Nature Magician (used)}}
  steps:
  - choose:
    - {name: level 2, steps: [{spend: 1}, {gain_slot: 2}]}
    - {name: level 4, steps: [{spend: 2}, {gain_slot: 4}]}
    - {name: level 6, steps: [{spend: 3}, {gain_slot: 6}]}
    - {name: level 8, steps: [{spend: 4}, {gain_slot: 8}]}
  - apply: {name: Nature Magician (used), until: [long_rest], quiet: true}

# Circle of the Land

- name: Circle of the Land Spells
  from_2014: Circle Spells
  about: One kind of land gives it spells. After a long rest it may put another on its sheet in that one's place.

- name: Land's Aid
  about: Thorns tear at its foes, and blossoms heal the first hurt friend among them.
  takes: action
  shares: Wild Shape
  magical: true
  target: {range: 60, area: {shape: sphere, feet: 10}}
  steps:
  - if:
      test: ally
      then:
      - if:
          test: {all: [hurt, {not: {source: {under_own: Land's Aid}}}]}
          then:
          - heal: (2+from(10)+from(14))d6
          # It keeps a second friend from being healed, until the last step ends it.
          - to: [source, [{apply: {quiet: true}}]]
      else:
      - save: {ability: con, half: true, fail: [{damage: (2+from(10)+from(14))d6 necrotic}]}
  - end_spell

- name: Natural Recovery
  from_2014: true

- name: Nature's Ward
  about: Poison cannot sicken it, and its land hardens it against one element.
  modifiers:
  - immune_to: [poisoned]
  - if: {test: {under: Land (Arid)}, then: [{resists: [fire]}]}
  - if: {test: {under: Land (Polar)}, then: [{resists: [cold]}]}
  - if: {test: {under: Land (Temperate)}, then: [{resists: [lightning]}]}
  - if: {test: {under: Land (Tropical)}, then: [{resists: [poison]}]}

- name: Nature's Sanctuary
  about: A ghostly grove gives half cover to it and its friends, and shares its ward with them.
  left: Its half cover does not add to other cover.
  takes: action
  shares: Wild Shape
  magical: true
  target: {range: 120, count: 9, or_self: true}
  steps:
  - to:
    - source
    - - apply:
          name: Nature's Sanctuary (held)
          quiet: true
          lasts: 1 minute
          until: [incapacitated]
          triggers: [{at: [ends], steps: [end_spell]}]
          actions:
          - {name: Move Nature's Sanctuary, takes: bonus action, target: {range: 120, count: 9}, steps: [{move_zone: 60}]}
  - zone:
      area: {shape: cube, feet: 15}
      side: allies
      with_source: true
      lasts: 1 minute
      modifiers:
      - armor: 2
      - bonus: [[dex save], 2]
      - if: {test: {source: {under: Land (Arid)}}, then: [{resists: [fire]}]}
      - if: {test: {source: {under: Land (Polar)}}, then: [{resists: [cold]}]}
      - if: {test: {source: {under: Land (Temperate)}}, then: [{resists: [lightning]}]}
      - if: {test: {source: {under: Land (Tropical)}}, then: [{resists: [poison]}]}

# The lands

- name: Land (Arid)
  about: It is a druid of sand and sun.
  group: land
  grants:
    spells:
      3: [Blur, Burning Hands, Fire Bolt]
      5: [Fireball]
      7: [Blight]
      9: [Wall of Stone]
    features:
      6: [Natural Recovery (Arid)]

- name: Natural Recovery (Arid)
  about: One spell of its land is free between long rests, if the casting names this feature.
  uses: 1
  shares: Natural Recovery (spell)
  when_named: true
  casts:
  - {name: Blur}
  - {name: Burning Hands}
  - {name: Fireball}
  - {name: Blight, from: 7}
  - {name: Wall of Stone, from: 9}

- name: Land (Polar)
  about: It is a druid of ice and snow.
  group: land
  grants:
    spells:
      3: [Fog Cloud, Hold Person, Ray of Frost]
      5: [Sleet Storm]
      7: [Ice Storm]
      9: [Cone of Cold]
    features:
      6: [Natural Recovery (Polar)]

- name: Natural Recovery (Polar)
  about: One spell of its land is free between long rests, if the casting names this feature.
  uses: 1
  shares: Natural Recovery (spell)
  when_named: true
  casts:
  - {name: Fog Cloud}
  - {name: Hold Person}
  - {name: Sleet Storm}
  - {name: Ice Storm, from: 7}
  - {name: Cone of Cold, from: 9}

- name: Land (Temperate)
  about: It is a druid of woods and meadows.
  group: land
  grants:
    spells:
      3: [Misty Step, Shocking Grasp, Sleep]
      5: [Lightning Bolt]
      7: [Freedom of Movement]
      9: [Tree Stride]
    features:
      6: [Natural Recovery (Temperate)]

- name: Natural Recovery (Temperate)
  about: One spell of its land is free between long rests, if the casting names this feature.
  uses: 1
  shares: Natural Recovery (spell)
  when_named: true
  casts:
  - {name: Misty Step}
  - {name: Sleep}
  - {name: Lightning Bolt}
  - {name: Freedom of Movement, from: 7}
  - {name: Tree Stride, from: 9}

- name: Land (Tropical)
  about: It is a druid of jungles and swamps.
  group: land
  grants:
    spells:
      3: [Acid Splash, Ray of Sickness, Web]
      5: [Stinking Cloud]
      7: [Polymorph]
      9: [Insect Plague]
    features:
      6: [Natural Recovery (Tropical)]

- name: Natural Recovery (Tropical)
  about: One spell of its land is free between long rests, if the casting names this feature.
  uses: 1
  shares: Natural Recovery (spell)
  when_named: true
  casts:
  - {name: Ray of Sickness}
  - {name: Web}
  - {name: Stinking Cloud}
  - {name: Polymorph, from: 7}
  - {name: Insect Plague, from: 9}
