- name: Eldritch Invocations
  about: Scraps of forbidden lore, of which it may swap one at each new level.
  grants:
    picks: [{of: invocation, count: 2+from(5)+from(7)+from(9)+from(12)+from(15)+from(18)}]

- name: Pact Boon
  about: A gift from its patron.
  grants:
    picks: [{of: pact boon}]

- name: Mystic Arcanum
  about: Its patron teaches it one spell of each level above the fifth.
  uses: 1+from(13)+from(15)+from(17)
  casts:
  - {slot: 6, from: 11, once: true}
  - {slot: 7, from: 13, once: true}
  - {slot: 8, from: 15, once: true}
  - {slot: 9, from: 17, once: true}
  grants:
    picks:
    - of: spell
      from: [Circle of Death, Conjure Fey, Create Undead, Eyebite, Flesh to Stone, Mass Suggestion, True Seeing]
    - {of: spell, count: from(13), from: [Etherealness, Finger of Death, Forcecage, Plane Shift]}
    - {of: spell, count: from(15), from: [Demiplane, Dominate Monster, Feeblemind, Glibness, Power Word Stun]}
    - {of: spell, count: from(17), from: [Astral Projection, Foresight, Imprisonment, Power Word Kill, True Polymorph]}

- name: Eldritch Master
  about: A minute's plea to its patron restores its spell slots.
  uses: 1
  needs: lacks_slots
  steps: [{recover_slots: [20, 5]}]

# The Fiend

- name: Dark One's Blessing
  about: Each foe that it fells lends it vigor.
  triggers:
  - {at: [fells], when: {other: {not: ally}}, steps: [{temporary: "max(1,cha+level)"}]}

- name: Dark One's Own Luck
  about: Its patron tips the scales.
  uses: 1
  per: short
  triggers:
  - {at: [would_fail], when: {roll: [check, save]}, optional: true, cost: [use], steps: [{interrupt: {add: 1d10}}]}

- name: Fiendish Resilience
  about: After a rest it picks one type of damage to resist, until it picks another.
  uses: 1
  per: short
  triggers:
  - {at: [short_rest, long_rest], steps: [{note: It may now use Fiendish Resilience to pick the damage that it resists.}]}
  steps:
  - choose:
    - name: fire
      steps:
      - apply:
          lasts: forever
          modifiers:
          - if:
              test: &no_bane {not: {all: [weapon, {any: [magical, {property: silvered}]}]}}
              then: [{resists: [fire]}]
    - name: acid
      steps: [{apply: {lasts: forever, modifiers: [{if: {test: *no_bane, then: [{resists: [acid]}]}}]}}]
    - name: bludgeoning
      steps: [{apply: {lasts: forever, modifiers: [{if: {test: *no_bane, then: [{resists: [bludgeoning]}]}}]}}]
    - name: cold
      steps: [{apply: {lasts: forever, modifiers: [{if: {test: *no_bane, then: [{resists: [cold]}]}}]}}]
    - name: force
      steps: [{apply: {lasts: forever, modifiers: [{if: {test: *no_bane, then: [{resists: [force]}]}}]}}]
    - name: lightning
      steps: [{apply: {lasts: forever, modifiers: [{if: {test: *no_bane, then: [{resists: [lightning]}]}}]}}]
    - name: necrotic
      steps: [{apply: {lasts: forever, modifiers: [{if: {test: *no_bane, then: [{resists: [necrotic]}]}}]}}]
    - name: piercing
      steps: [{apply: {lasts: forever, modifiers: [{if: {test: *no_bane, then: [{resists: [piercing]}]}}]}}]
    - name: poison
      steps: [{apply: {lasts: forever, modifiers: [{if: {test: *no_bane, then: [{resists: [poison]}]}}]}}]
    - name: psychic
      steps: [{apply: {lasts: forever, modifiers: [{if: {test: *no_bane, then: [{resists: [psychic]}]}}]}}]
    - name: radiant
      steps: [{apply: {lasts: forever, modifiers: [{if: {test: *no_bane, then: [{resists: [radiant]}]}}]}}]
    - name: slashing
      steps: [{apply: {lasts: forever, modifiers: [{if: {test: *no_bane, then: [{resists: [slashing]}]}}]}}]
    - name: thunder
      steps: [{apply: {lasts: forever, modifiers: [{if: {test: *no_bane, then: [{resists: [thunder]}]}}]}}]

- name: Hurl Through Hell
  about: Whoever it hits is flung through the lower planes, and comes back to the same spot or the nearest free one.
  uses: 1
  magical: true
  triggers:
  - at: [after_hit]
    when: {other: {not: dead}}
    optional: true
    cost: [use]
    steps:
    - apply:
        lasts: 2 rounds
        until: [source_turn_end]
        modifiers: [absent]
        triggers:
        - {name: Hurl Through Hell (return), at: [ends], when: {not: {type: [fiend]}}, steps: [{damage: 10d10 psychic}]}

# Pact boons

- name: Pact of the Chain
  about: Use this in place of Find Familiar, for a familiar that may take a stranger form and can fight.
  left: It replaces any earlier familiar. Each attack takes the familiar's reaction, and one of the warlock's own attacks.
  group: pact boon
  magical: true
  grants:
    spells:
      1: [Find Familiar]
  steps:
  - summon:
      from:
        default: Imp
        names:
          [Imp, Pseudodragon, Quasit, Sprite, Bat, Cat, Crab, Frog, Hawk, Lizard, Octopus, Owl, Poisonous Snake, Quipper,
           Rat, Raven, Sea Horse, Spider, Weasel]
      limits: [{count: 1}]
      lasts: forever
      effect:
        modifiers: [{if: {test: own_turn, then: [{cannot: [attack]}]}}]
        triggers: [{at: [drops], steps: [depart]}]

- name: Pact of the Tome
  about: A Book of Shadows holds cantrips of any class, and an hour's rite replaces it if it is lost.
  group: pact boon
  grants:
    picks: [{of: cantrip, count: 3}]

- name: Pact of the Blade
  about: It calls a melee weapon to its hand, or a magic one that an hour's rite has bonded to it.
  group: pact boon
  takes: action
  steps:
  - cure: {named: [Pact Weapon, Bonded Pact Weapon]}
  - choose:
    - name: Longsword
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [versatile, magical],
             steps: [{attack: {bonus: mod+prof, two_handed: 1d10+mod, hit: [{damage: 1d8+mod slashing}]}}]}
    - name: Battleaxe
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [versatile, magical],
             steps: [{attack: {bonus: mod+prof, two_handed: 1d10+mod, hit: [{damage: 1d8+mod slashing}]}}]}
    - name: Club
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [light, monk, magical],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d4+mod bludgeoning}]}}]}
    - name: Dagger
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 5, range: 20, long: 60}, properties: [finesse, light, monk, thrown, magical],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d4+mod piercing}]}}]}
    - name: Flail
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [magical],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d8+mod bludgeoning}]}}]}
    - name: Glaive
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 10}, properties: [heavy, reach, two-handed, magical],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d10+mod slashing}]}}]}
    - name: Greataxe
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [heavy, two-handed, magical],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d12+mod slashing}]}}]}
    - name: Greatclub
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [two-handed, magical],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d8+mod bludgeoning}]}}]}
    - name: Greatsword
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [heavy, two-handed, magical],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 2d6+mod slashing}]}}]}
    - name: Halberd
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 10}, properties: [heavy, reach, two-handed, magical],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d10+mod slashing}]}}]}
    - name: Handaxe
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 5, range: 20, long: 60}, properties: [light, monk, thrown, magical],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d6+mod slashing}]}}]}
    - name: Javelin
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 5, range: 30, long: 120}, properties: [monk, thrown, magical],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d6+mod piercing}]}}]}
    - name: Lance
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 10}, properties: [reach, magical],
             steps: [{attack: {bonus: mod+prof, disadvantage: {within: 5}, hit: [{damage: 1d12+mod piercing}]}}]}
    - name: Light hammer
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 5, range: 20, long: 60}, properties: [light, monk, thrown, magical],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d4+mod bludgeoning}]}}]}
    - name: Mace
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [monk, magical],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d6+mod bludgeoning}]}}]}
    - name: Maul
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [heavy, two-handed, magical],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 2d6+mod bludgeoning}]}}]}
    - name: Morningstar
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [magical],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d8+mod piercing}]}}]}
    - name: Pike
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 10}, properties: [heavy, reach, two-handed, magical],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d10+mod piercing}]}}]}
    - name: Quarterstaff
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [monk, versatile, magical],
             steps: [{attack: {bonus: mod+prof, two_handed: 1d8+mod, hit: [{damage: 1d6+mod bludgeoning}]}}]}
    - name: Rapier
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [finesse, magical],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d8+mod piercing}]}}]}
    - name: Scimitar
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [finesse, light, magical],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d6+mod slashing}]}}]}
    - name: Shortsword
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [finesse, light, monk, magical],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d6+mod piercing}]}}]}
    - name: Sickle
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [light, monk, magical],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d4+mod slashing}]}}]}
    - name: Spear
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 5, range: 20, long: 60}, properties: [monk, thrown, versatile, magical],
             steps: [{attack: {bonus: mod+prof, two_handed: 1d8+mod, hit: [{damage: 1d6+mod piercing}]}}]}
    - name: Trident
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 5, range: 20, long: 60}, properties: [thrown, versatile, magical],
             steps: [{attack: {bonus: mod+prof, two_handed: 1d8+mod, hit: [{damage: 1d6+mod piercing}]}}]}
    - name: War pick
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [magical],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d8+mod piercing}]}}]}
    - name: Warhammer
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [versatile, magical],
             steps: [{attack: {bonus: mod+prof, two_handed: 1d10+mod, hit: [{damage: 1d8+mod bludgeoning}]}}]}
    - name: Whip
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          actions:
          - {name: Pact Weapon, target: {reach: 10}, properties: [finesse, reach, magical],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d4+mod slashing}]}}]}
    - name: bonded
      steps:
      - apply:
          name: Bonded Pact Weapon
          lasts: forever
          modifiers:
          - if: {test: {all: [weapon, magical, untrained, {not: {property: ranged}}]}, then: [{bonus: [[attack], prof]}]}
