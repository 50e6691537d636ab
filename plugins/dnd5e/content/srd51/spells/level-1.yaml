- name: Alarm
  level: 1
  school: abjuration
  time: 1 minute
  range: 30 feet
  components: V, S, M
  duration: 8 hours
  ritual: true
  classes: [ranger, wizard]
  lasts: 8 hours
  about: >-
    Watches an opening or up to a 20 ft cube. Anyone not excepted sets off either a bell heard for 60 ft, or a silent warning
    that reaches and wakes the caster within a mile.

- name: Animal Friendship
  level: 1
  school: enchantment
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: 24 hours
  classes: [bard, druid, ranger]
  lasts: 24 hours
  about: Wins the trust of a dim-witted beast that sees and hears the caster, until the caster's side hurts it.
  target: {range: 30, seen: true, count: 1+up, only: {all: [{type: [beast]}, {score_at_most: [int, 3]}]}}
  steps:
  - save:
      ability: wis
      fail:
      - apply:
          conditions: [charmed]
          triggers:
          - {at: [damaged], when: {other: ally}, steps: [end]}

- name: Bane
  level: 1
  school: enchantment
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [bard, cleric]
  lasts: 1 minute
  about: Ill luck dogs the attacks and saves of foes in sight.
  target: {range: 30, seen: true, count: 3+up}
  steps:
  - save:
      ability: cha
      fail:
      - apply: {modifiers: [{bonus: [[attack, save], -1d4]}]}

- name: Bless
  level: 1
  school: enchantment
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [cleric, paladin]
  lasts: 1 minute
  about: Divine favor on the attacks and saves of a few companions.
  target: {range: 30, count: 3+up, or_self: true}
  steps:
  - apply: {modifiers: [{bonus: [[attack, save], 1d4]}]}

- name: Burning Hands
  level: 1
  school: evocation
  time: 1 action
  range: Self
  components: V, S
  duration: Instantaneous
  classes: [sorcerer, wizard]
  about: A fan of fire, which also sets unattended things alight.
  target: {area: {shape: cone, feet: 15}}
  steps:
  - save: {ability: dex, half: true, fail: [{damage: (3+up)d6 fire}]}

- name: Charm Person
  level: 1
  school: enchantment
  time: 1 action
  range: 30 feet
  components: V, S
  duration: 1 hour
  classes: [bard, druid, sorcerer, warlock, wizard]
  lasts: 1 hour
  about: >-
    A humanoid takes the caster for a friend until the caster's side harms it, and afterward knows of the charm. Several
    targets must be within 30 ft of each other.
  target: {range: 30, seen: true, count: 1+up, near_first: 30, only: {type: [humanoid]}}
  steps:
  - save:
      ability: wis
      advantage: {any: [fighting, {circumstance: the caster's side is fighting it}]}
      fail:
      - apply:
          conditions: [charmed]
          triggers:
          - {at: [damaged], when: {other: ally}, steps: [end]}
          - {at: [targeted], when: {all: [harmful, {other: ally}]}, steps: [end]}

- name: Color Spray
  level: 1
  school: illusion
  time: 1 action
  range: Self
  components: V, S, M
  duration: 1 round
  classes: [sorcerer, wizard]
  lasts: 1 round
  about: A burst of colors that blinds the weakest of those who see it.
  target:
    area: {shape: cone, feet: 15}
    pool: (6+2*up)d10
    only: {not: {any: [{condition: unconscious}, {condition: blinded}, {immune_to: blinded}]}}
  steps:
  - apply: {conditions: [blinded]}

- name: Command
  level: 1
  school: enchantment
  time: 1 action
  range: 60 feet
  components: V
  duration: 1 round
  classes: [cleric, paladin]
  lasts: 1 round
  about: >-
    One word that a creature obeys on its next turn. It must understand the word, and will not obey one that would directly
    hurt it. Several targets must be within 30 ft of each other.
  target: {range: 60, seen: true, count: 1+up, near_first: 30, only: {not: {type: [undead]}}}
  steps:
  - save:
      ability: wis
      fail:
      - choose:
        - name: halt
          steps:
          - apply:
              until: [turn_end]
              modifiers: [{if: {test: own_turn, then: [speed_zero, {cannot: [act]}]}}]
              note: It stays put and does nothing this turn. A flier moves only enough to keep from falling.
        - name: grovel
          steps:
          - apply:
              until: [turn_end]
              modifiers: [{if: {test: own_turn, then: [speed_zero, {cannot: [act, stand]}]}}]
              triggers: [{at: [turn_start], steps: [{apply: {conditions: [prone]}}]}]
              note: It throws itself down, and its turn is over.
        - name: drop
          steps:
          - apply:
              until: [turn_end]
              modifiers: [{if: {test: own_turn, then: [speed_zero, {cannot: [act]}]}}]
              note: It lets go of all that it holds, and its turn is over.
        - name: flee
          steps:
          - apply:
              until: [turn_end]
              modifiers: [{if: {test: own_turn, then: [{cannot: [approach_source]}]}}]
              note: Its whole turn goes to getting as far from the caster as it can.
        - name: approach
          steps:
          - apply: {until: [turn_end], note: It heads straight for the caster. Its turn is over once it is within 5 ft.}
        - name: other
          steps:
          - apply: {until: [turn_end], note: "It obeys the word this turn, as the game master sees fit."}

- name: Comprehend Languages
  level: 1
  school: divination
  time: 1 action
  range: Self
  components: V, S, M
  duration: 1 hour
  ritual: true
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 1 hour
  about: >-
    The caster grasps the plain sense of any speech, and of writing that it touches, at a page a minute. Ciphers and sigils
    stay closed.

- name: Create or Destroy Water
  level: 1
  school: transmutation
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: Instantaneous
  classes: [cleric, druid]
  about: >-
    Makes or unmakes 10 gallons of water per slot level in an open vessel. Or it brings rain that douses flames, or clears
    fog, in a 30 ft cube (5 ft more per higher slot).

- name: Cure Wounds
  level: 1
  school: evocation
  time: 1 action
  range: Touch
  components: V, S
  duration: Instantaneous
  classes: [bard, cleric, druid, paladin, ranger]
  about: A healing touch.
  target: {reach: 5, or_self: true, only: {not: {type: [undead, construct]}}}
  steps: [{heal: (1+up)d8+mod}]

- name: Detect Evil and Good
  level: 1
  school: divination
  time: 1 action
  range: Self
  components: V, S
  duration: Up to 10 minutes
  concentration: true
  classes: [cleric, paladin]
  lasts: 10 minutes
  about: >-
    Locates aberrations, celestials, elementals, fey, fiends, undead, and holy or defiled things within 30 ft. Lead, 1 inch
    of metal, 1 ft of stone or 3 ft of wood or earth hides them.

- name: Detect Magic
  level: 1
  school: divination
  time: 1 action
  range: Self
  components: V, S
  duration: Up to 10 minutes
  concentration: true
  ritual: true
  classes: [bard, cleric, druid, paladin, ranger, sorcerer, wizard]
  lasts: 10 minutes
  about: >-
    The caster feels magic within 30 ft, and an action shows which visible things hold it, and its school. Lead, 1 inch of
    metal, 1 ft of stone or 3 ft of wood or earth hides it.

- name: Detect Poison and Disease
  level: 1
  school: divination
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  ritual: true
  classes: [cleric, druid, paladin, ranger]
  lasts: 10 minutes
  about: >-
    Locates and names poisons, venomous creatures and diseases within 30 ft. Lead, 1 inch of metal, 1 ft of stone or 3 ft of
    wood or earth hides them.

- name: Disguise Self
  level: 1
  school: illusion
  time: 1 action
  range: Self
  components: V, S
  duration: 1 hour
  classes: [bard, sorcerer, wizard]
  lasts: 1 hour
  about: >-
    A false look for the caster and its gear, of the same body plan and within 1 ft of its height. Touch gives it away, as do
    an action and Investigation against the spell DC.

- name: Divine Favor
  level: 1
  school: evocation
  time: 1 bonus action
  range: Self
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [paladin]
  lasts: 1 minute
  about: The caster's weapons strike with holy light.
  steps:
  - apply:
      triggers:
      - {at: [hit], when: weapon, steps: [{damage: 1d4 radiant}]}

- name: Entangle
  level: 1
  school: conjuration
  time: 1 action
  range: 90 feet
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [druid]
  lasts: 1 minute
  about: Plants burst from a patch of ground, seize those who stand there, and hinder all who cross it.
  target: {range: 90, area: {shape: cube, feet: 20}}
  steps:
  - save:
      ability: str
      fail:
      - apply: {conditions: [restrained], escape: {rolls: [str check]}}
  - zone: {movement_cost: 2}

- name: Expeditious Retreat
  level: 1
  school: transmutation
  time: 1 bonus action
  range: Self
  components: V, S
  duration: Up to 10 minutes
  concentration: true
  classes: [sorcerer, warlock, wizard]
  lasts: 10 minutes
  about: The caster Dashes at once, and may again as a bonus action each turn.
  steps: [{move: speed}]
  again_takes: bonus action
  again: {steps: [{move: speed}]}

- name: Faerie Fire
  level: 1
  school: evocation
  time: 1 action
  range: 60 feet
  components: V
  duration: Up to 1 minute
  concentration: true
  classes: [bard, druid]
  lasts: 1 minute
  about: A colored glow clings to objects and creatures, giving 10 ft of dim light and showing up the invisible.
  target: {range: 60, area: {shape: cube, feet: 20}}
  steps:
  - save:
      ability: dex
      fail:
      - apply:
          modifiers:
          - immune_to: [invisible]
          - light: [0, 10]
          - if: {test: {other: sees}, then: [{advantage: [attacked]}]}

- name: False Life
  level: 1
  school: necromancy
  time: 1 action
  range: Self
  components: V, S, M
  duration: 1 hour
  classes: [sorcerer, wizard]
  lasts: 1 hour
  about: Borrowed vigor cushions the caster against wounds.
  steps:
  - temporary: 1d4+4+5*up
  - apply:
      until: [no_temporary_hp]
      triggers:
      - {at: [ends], steps: [lose_temporary]}

- name: Feather Fall
  level: 1
  school: transmutation
  time: 1 reaction
  range: 60 feet
  components: V, M
  duration: 1 minute
  classes: [bard, sorcerer, wizard]
  lasts: 1 minute
  about: Cast as the caster or others fall. They drift down 60 ft a round, and land upright and unhurt if they do so in time.
  target: {range: 60, count: 5, or_self: true}
  steps:
  - apply:
      triggers:
      - at: [would_be_damaged]
        when: {all: [{deals: [bludgeoning]}, {not: attack}, {circumstance: the damage is from its fall}]}
        steps: [{interrupt: negate}, end]

- name: Find Familiar
  level: 1
  school: conjuration
  time: 1 hour
  range: 10 feet
  components: V, S, M
  duration: Instantaneous
  ritual: true
  classes: [wizard]
  about: >-
    An obedient spirit in a small animal's shape. Within 100 ft it shares thoughts with the caster, and for an action its
    senses. An action also sends it away, or calls it back within 30 ft.
  left: >-
    It is a celestial, fey or fiend, not a beast, and replaces any earlier familiar. Within 100 ft its reaction delivers the
    caster's touch spells. The caster is blind and deaf while using its senses.
  steps:
  - summon:
      from:
        default: Owl
        names:
          [Bat, Cat, Crab, Frog, Hawk, Lizard, Octopus, Owl, Poisonous Snake, Quipper, Rat, Raven, Sea Horse, Spider, Weasel]
      limits: [{count: 1}]
      lasts: forever
      effect:
        modifiers: [{cannot: [attack]}]
        triggers: [{at: [drops], steps: [depart]}]

- name: Floating Disk
  level: 1
  school: conjuration
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: 1 hour
  ritual: true
  classes: [wizard]
  lasts: 1 hour
  about: >-
    A hovering 3 ft platter that bears up to 500 lb and trails 20 ft behind the caster. A rise or drop of 10 ft stops it, and
    it vanishes if overloaded or left 100 ft behind.

- name: Fog Cloud
  level: 1
  school: conjuration
  time: 1 action
  range: 120 feet
  components: V, S
  duration: Up to 1 hour
  concentration: true
  classes: [druid, ranger, sorcerer, wizard]
  lasts: 1 hour
  about: A bank of thick fog that flows around corners. A wind of 10 mph clears it.
  target: {range: 120, area: {shape: sphere, feet: 20+20*up}}
  steps:
  - zone: {obscures: fog}

- name: Goodberry
  level: 1
  school: transmutation
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Instantaneous
  classes: [druid, ranger]
  about: Ten enchanted berries, to be counted as gear. Each takes an action to eat, heals a little and is a day's food.
  steps:
  - apply:
      lasts: 24 hours
      actions:
      - name: Goodberry
        about: The target eats one of the ten berries.
        target: {reach: 5, or_self: true}
        steps: [{heal: 1}]

- name: Grease
  level: 1
  school: conjuration
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: 1 minute
  classes: [wizard]
  lasts: 1 minute
  about: A slippery patch that slows and topples those who cross it.
  target: {range: 60, area: {shape: cube, feet: 10}}
  steps:
  - save: {ability: dex, fail: [{apply: {conditions: [prone]}}]}
  - zone:
      movement_cost: 2
      triggers:
      - at: [enter, turn_end]
        steps: [{save: {ability: dex, fail: [{apply: {conditions: [prone]}}]}}]

- name: Guiding Bolt
  level: 1
  school: evocation
  time: 1 action
  range: 120 feet
  components: V, S
  duration: 1 round
  classes: [cleric]
  lasts: 1 round
  about: A bolt of holy light, whose afterglow guides the next attack on its victim.
  target: {range: 120}
  steps:
  - attack:
      hit:
      - damage: (4+up)d6 radiant
      - apply:
          lasts: forever # It outlasts the spell's round.
          until: [used, source_turn_end]
          modifiers: [{advantage: [attacked]}]

- name: Healing Word
  level: 1
  school: evocation
  time: 1 bonus action
  range: 60 feet
  components: V
  duration: Instantaneous
  classes: [bard, cleric, druid]
  about: A quick word that mends a creature in sight.
  target: {range: 60, seen: true, or_self: true, only: {not: {type: [undead, construct]}}}
  steps: [{heal: (1+up)d4+mod}]

- name: Hellish Rebuke
  level: 1
  school: evocation
  time: 1 reaction
  range: 60 feet
  components: V, S
  duration: Instantaneous
  classes: [warlock]
  about: Infernal fire answers whoever has just hurt the caster.
  target: {range: 60}
  steps:
  - save: {ability: dex, half: true, fail: [{damage: (2+up)d10 fire}]}
  reactions:
  - {at: [damaged], when: {all: [sees, {within: 60}]}, to: other}

- name: Heroism
  level: 1
  school: enchantment
  time: 1 action
  range: Touch
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [bard, paladin]
  lasts: 1 minute
  about: Courage that shuts out fear, and renews its bearer's vigor each turn.
  target: {reach: 5, count: 1+up, or_self: true}
  steps:
  - apply:
      modifiers: [{immune_to: [frightened]}]
      triggers:
      - {at: [turn_start], steps: [{temporary: "max(0,mod)"}]}
      - {at: [ends], steps: [lose_temporary]}

- name: Hideous Laughter
  level: 1
  school: enchantment
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [bard, wizard]
  lasts: 1 minute
  about: A creature in sight collapses, helpless with mirth. Pain may snap it out.
  target: {range: 30, seen: true, only: {not: {score_at_most: [int, 4]}}}
  steps:
  - save:
      ability: wis
      fail:
      - apply:
          conditions: [incapacitated]
          modifiers: [{cannot: [stand]}]
          repeat: wis
          triggers:
          - {at: [damaged], steps: [{save: {ability: wis, advantage: {condition: incapacitated}, pass: [end]}}]}
          - {at: [ends], steps: [end_spell]}
      - apply: {conditions: [prone]}

- name: Hunter's Mark
  level: 1
  school: divination
  time: 1 bonus action
  range: 90 feet
  components: V
  duration: Up to 1 hour
  concentration: true
  classes: [ranger]
  lasts: 1 hour
  about: >-
    Singles out prey that the caster hits harder and tracks better. Only once it has dropped may a bonus action on a later
    turn move the mark.
  longer:
  - {slot: 3, lasts: 8 hours, concentration: true}
  - {slot: 5, lasts: 24 hours, concentration: true}
  target: {range: 90, seen: true}
  steps:
  - &mark
    apply:
      triggers:
      - {at: [hit_by], when: {all: [weapon, {other: is_source}]}, steps: [{damage: 1d6}]}
      - {at: [drops], steps: [end]}
  - to:
    - source
    - - apply:
          name: Hunter's Mark (tracking)
          modifiers:
          - if: {test: {circumstance: the check is to find the marked creature}, then: [{advantage: [Perception, Survival]}]}
  again_takes: bonus action
  again: {target: {range: 90}, steps: [end_elsewhere, *mark, {left: "If the old prey has not dropped, the mark may not move, so undo this."}]}

- name: Identify
  level: 1
  school: divination
  time: 1 minute
  range: Touch
  components: V, S, M
  duration: Instantaneous
  ritual: true
  classes: [bard, wizard]
  about: >-
    Tells what a touched item does, how it is worked, its charges and need of attunement, and which spells made it or lie on
    it. On a creature, it names the spells there.

- name: Illusory Script
  level: 1
  school: illusion
  time: 1 minute
  range: Touch
  components: S, M
  duration: 10 days
  ritual: true
  classes: [bard, warlock, wizard]
  lasts: 10 days
  about: >-
    Writing that only chosen readers and truesight can make out. Others see gibberish or a decoy text, and dispelling it
    wipes the page.

- name: Inflict Wounds
  level: 1
  school: necromancy
  time: 1 action
  range: Touch
  components: V, S
  duration: Instantaneous
  classes: [cleric]
  about: A touch that withers flesh.
  target: {reach: 5}
  steps:
  - attack: {hit: [{damage: (3+up)d10 necrotic}]}

- name: Jump
  level: 1
  school: transmutation
  time: 1 action
  range: Touch
  components: V, S, M
  duration: 1 minute
  classes: [druid, ranger, sorcerer, wizard]
  lasts: 1 minute
  about: A creature leaps far beyond its usual reach.
  target: {reach: 5, or_self: true}
  steps:
  - apply: {left: Its jumps go three times as far.}

- name: Longstrider
  level: 1
  school: transmutation
  time: 1 action
  range: Touch
  components: V, S, M
  duration: 1 hour
  classes: [bard, druid, ranger, wizard]
  lasts: 1 hour
  about: Quickens a creature's pace.
  target: {reach: 5, count: 1+up, or_self: true}
  steps:
  - apply: {modifiers: [{speed: 10}]}

- name: Mage Armor
  level: 1
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S, M
  duration: 8 hours
  classes: [sorcerer, wizard]
  lasts: 8 hours
  about: A skin of force for someone unarmored. Putting on armor ends it, and so can the caster's action.
  target: {reach: 5, or_self: true, only: {not: {wears: [light, medium, heavy]}}}
  steps:
  - apply:
      modifiers:
      - if: {test: {not: {wears: [light, medium, heavy]}}, then: [{armor_base: 13+dex}]}
      triggers:
      - {at: [turn_start], when: {wears: [light, medium, heavy]}, steps: [end_spell]}

- name: Magic Missile
  level: 1
  school: evocation
  time: 1 action
  range: 120 feet
  components: V, S
  duration: Instantaneous
  classes: [sorcerer, wizard]
  about: Bolts of force that never miss, shared as the caster likes among creatures in sight.
  target: {range: 120, seen: true, missiles: 3+up}
  steps: [{damage: 1d4+1 force}]

- name: Protection from Evil and Good
  level: 1
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [cleric, paladin, warlock, wizard]
  lasts: 10 minutes
  about: >-
    A ward against otherworldly and undead creatures, which spoils their attacks and keeps them from charming, scaring or
    possessing its bearer.
  target: {reach: 5, or_self: true}
  steps:
  - apply:
      modifiers:
      - if:
          test: {other: {type: [aberration, celestial, elemental, fey, fiend, undead]}}
          then:
          - disadvantage: [attacked]
          - immune_to: [charmed, frightened]
          - if: {test: {named: [Possession]}, then: [unaffected]}
          - if: {test: {any: [{inflicts: [charmed, frightened]}, {named: [Possession]}]}, then: [{advantage: [save]}]}

- name: Purify Food and Drink
  level: 1
  school: transmutation
  time: 1 action
  range: 10 feet
  components: V, S
  duration: Instantaneous
  ritual: true
  classes: [cleric, druid, paladin]
  about: Rids ordinary provisions within 5 ft of a point of all poison and disease.

- name: Sanctuary
  level: 1
  school: abjuration
  time: 1 bonus action
  range: 30 feet
  components: V, S, M
  duration: 1 minute
  classes: [cleric]
  lasts: 1 minute
  about: A ward that turns attackers aside while its bearer keeps the peace. It does nothing against areas.
  target: {range: 30, or_self: true}
  steps:
  - apply:
      until: [attacks]
      triggers:
      - at: [casts]
        name: Broken Peace
        when: {any: [harmful, {all: [{spell_is: save}, {circumstance: the spell affects a foe}]}]}
        steps: [end]
      - at: [targeted]
        when: {all: [{not: area}, {any: [attack, {all: [spell, {any: [harmful, {other: {not: ally}}]}]}]}]}
        to: other
        steps:
        - save:
            ability: wis
            fail: [{interrupt: negate}, {note: It may aim that attack or spell at someone else. Otherwise it is wasted.}]

- name: Shield
  level: 1
  school: abjuration
  time: 1 reaction
  range: Self
  components: V, S
  duration: 1 round
  classes: [sorcerer, wizard]
  lasts: 1 round
  about: A sudden wall of force that can turn the blow that prompted it, and stops Magic Missile.
  steps:
  - apply:
      until: [turn_start]
      modifiers:
      - armor: 5
      - if: {test: {named: [Magic Missile]}, then: [unaffected]}
  reactions:
  - {at: [would_be_hit]}
  - {at: [targeted], when: {named: [Magic Missile]}}

- name: Shield of Faith
  level: 1
  school: abjuration
  time: 1 bonus action
  range: 60 feet
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [cleric, paladin]
  lasts: 10 minutes
  about: A glimmer of divine protection around one creature.
  target: {range: 60, or_self: true}
  steps:
  - apply: {modifiers: [{armor: 2}]}

- name: Silent Image
  level: 1
  school: illusion
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [bard, sorcerer, wizard]
  lasts: 10 minutes
  about: >-
    A sight-only illusion that fits a 15 ft cube, and that an action moves and animates within range. Touch gives it away, as
    do an action and Investigation against the spell DC.

- name: Sleep
  level: 1
  school: enchantment
  time: 1 action
  range: 90 feet
  components: V, S, M
  duration: 1 minute
  classes: [bard, sorcerer, wizard]
  lasts: 1 minute
  about: The weakest creatures in an area doze off, until they are hurt or someone's action wakes them.
  target:
    range: 90
    area: {shape: sphere, feet: 20}
    pool: (5+2*up)d8
    only:
      not:
        any:
        - type: [undead, elf]
        - under: Fey Ancestry
        - immune_to: charmed
        - immune_to: unconscious
        - condition: unconscious
  steps:
  - apply: {conditions: [unconscious], until: [damaged], note: Another creature can wake it with an action.}

- name: Speak with Animals
  level: 1
  school: divination
  time: 1 action
  range: Self
  components: V, S
  duration: 10 minutes
  ritual: true
  classes: [bard, druid, ranger]
  lasts: 10 minutes
  about: >-
    The caster can talk with beasts. They know their surroundings and what they noticed in the last day, and may be coaxed
    into a small service.

- name: Thunderwave
  level: 1
  school: evocation
  time: 1 action
  range: Self
  components: V, S
  duration: Instantaneous
  classes: [bard, druid, sorcerer, wizard]
  about: A clap that is heard 300 ft away, and blows loose things back.
  target: {area: {shape: cube, feet: 15}}
  steps:
  - save: {ability: con, half: true, fail: [{damage: (2+up)d8 thunder}, {push: 10}]}

- name: Unseen Servant
  level: 1
  school: conjuration
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: 1 hour
  ritual: true
  classes: [bard, warlock, wizard]
  lasts: 1 hour
  about: An invisible drudge that a bonus action sets to a simple chore. Sending it over 60 ft from the caster ends the spell.
  steps:
  - summon:
      from: {default: Unseen Servant, names: [Unseen Servant]}
      limits: [{count: 1}]
      effect:
        triggers: [{at: [drops], steps: [end_spell]}]
