# The eight mastery properties. A sheet has one through the mastery of a weapon, below.
- name: Cleave
  triggers:
  - {at: [after_hit], when: {all: [{mastery: Cleave}, melee, foe_beside]}, once_per_turn: true, steps: [strike_beside]}

- name: Graze
  triggers:
  - {at: [miss], when: {all: [{mastery: Graze}, {at_most: [1, attack_mod]}]}, steps: [{damage: attack_mod}]}

- name: Nick
  modifiers:
  - if: {test: {mastery: Nick}, then: [free_off_hand]}

# A push could put the target out of reach of the attacks that are left, so until the last of them it is only offered.
- name: Push
  triggers:
  - at: [after_hit]
    when: {all: [{mastery: Push}, &pushable {other: {all: [{size_at_most: large}, {not: down}]}}, {any: [ranged, last_attack]}]}
    steps: [{push: 10}]
  - {at: [after_hit], when: {all: [{mastery: Push}, *pushable, melee, {not: last_attack}]}, optional: true, steps: [{push: 10}]}

- name: Sap
  triggers:
  - at: [after_hit]
    when: {mastery: Sap}
    steps: [{apply: {until: [used, source_turn_start], modifiers: [{disadvantage: [attack]}]}}]

- name: Slow
  triggers:
  - at: [after_hit]
    when: {all: [{mastery: Slow}, &wounds {at_most: [1, damage]}]}
    steps: [{apply: {name: Slow (mastery), until: [source_turn_start], modifiers: [{speed: -10}]}}]

- name: Topple
  triggers:
  - at: [after_hit]
    when: {all: [{mastery: Topple}, {other: {not: {any: [{condition: prone}, {immune_to: prone}]}}}]}
    steps: [{save: {ability: con, dc: 8+prof+attack_mod, fail: [{apply: {conditions: [prone]}}]}}]

- name: Vex
  triggers:
  - at: [after_hit]
    when: {all: [{mastery: Vex}, *wounds]}
    steps:
    - apply:
        stacks: true
        until: [used, source_turn_end]
        modifiers: [{if: {test: {other: is_source}, then: [{advantage: [attacked]}]}}]

- name: Weapon Mastery (Battleaxe)
  group: weapon mastery
  grants: {masteries: [Battleaxe], features: {1: [Topple]}}
- name: Weapon Mastery (Blowgun)
  group: weapon mastery
  grants: {masteries: [Blowgun], features: {1: [Vex]}}
- name: Weapon Mastery (Club)
  group: weapon mastery
  grants: {masteries: [Club], features: {1: [Slow]}}
- name: Weapon Mastery (Dagger)
  group: weapon mastery
  grants: {masteries: [Dagger], features: {1: [Nick]}}
- name: Weapon Mastery (Dart)
  group: weapon mastery
  grants: {masteries: [Dart], features: {1: [Vex]}}
- name: Weapon Mastery (Flail)
  group: weapon mastery
  grants: {masteries: [Flail], features: {1: [Sap]}}
- name: Weapon Mastery (Glaive)
  group: weapon mastery
  grants: {masteries: [Glaive], features: {1: [Graze]}}
- name: Weapon Mastery (Greataxe)
  group: weapon mastery
  grants: {masteries: [Greataxe], features: {1: [Cleave]}}
- name: Weapon Mastery (Greatclub)
  group: weapon mastery
  grants: {masteries: [Greatclub], features: {1: [Push]}}
- name: Weapon Mastery (Greatsword)
  group: weapon mastery
  grants: {masteries: [Greatsword], features: {1: [Graze]}}
- name: Weapon Mastery (Halberd)
  group: weapon mastery
  grants: {masteries: [Halberd], features: {1: [Cleave]}}
- name: Weapon Mastery (Hand Crossbow)
  group: weapon mastery
  grants: {masteries: [Hand Crossbow], features: {1: [Vex]}}
- name: Weapon Mastery (Handaxe)
  group: weapon mastery
  grants: {masteries: [Handaxe], features: {1: [Vex]}}
- name: Weapon Mastery (Heavy Crossbow)
  group: weapon mastery
  grants: {masteries: [Heavy Crossbow], features: {1: [Push]}}
- name: Weapon Mastery (Javelin)
  group: weapon mastery
  grants: {masteries: [Javelin], features: {1: [Slow]}}
- name: Weapon Mastery (Lance)
  group: weapon mastery
  grants: {masteries: [Lance], features: {1: [Topple]}}
- name: Weapon Mastery (Light Crossbow)
  group: weapon mastery
  grants: {masteries: [Light Crossbow], features: {1: [Slow]}}
- name: Weapon Mastery (Light Hammer)
  group: weapon mastery
  grants: {masteries: [Light Hammer], features: {1: [Nick]}}
- name: Weapon Mastery (Longbow)
  group: weapon mastery
  grants: {masteries: [Longbow], features: {1: [Slow]}}
- name: Weapon Mastery (Longsword)
  group: weapon mastery
  grants: {masteries: [Longsword], features: {1: [Sap]}}
- name: Weapon Mastery (Mace)
  group: weapon mastery
  grants: {masteries: [Mace], features: {1: [Sap]}}
- name: Weapon Mastery (Maul)
  group: weapon mastery
  grants: {masteries: [Maul], features: {1: [Topple]}}
- name: Weapon Mastery (Morningstar)
  group: weapon mastery
  grants: {masteries: [Morningstar], features: {1: [Sap]}}
- name: Weapon Mastery (Musket)
  group: weapon mastery
  grants: {masteries: [Musket], features: {1: [Slow]}}
- name: Weapon Mastery (Pike)
  group: weapon mastery
  grants: {masteries: [Pike], features: {1: [Push]}}
- name: Weapon Mastery (Pistol)
  group: weapon mastery
  grants: {masteries: [Pistol], features: {1: [Vex]}}
- name: Weapon Mastery (Quarterstaff)
  group: weapon mastery
  grants: {masteries: [Quarterstaff], features: {1: [Topple]}}
- name: Weapon Mastery (Rapier)
  group: weapon mastery
  grants: {masteries: [Rapier], features: {1: [Vex]}}
- name: Weapon Mastery (Scimitar)
  group: weapon mastery
  grants: {masteries: [Scimitar], features: {1: [Nick]}}
- name: Weapon Mastery (Shortbow)
  group: weapon mastery
  grants: {masteries: [Shortbow], features: {1: [Vex]}}
- name: Weapon Mastery (Shortsword)
  group: weapon mastery
  grants: {masteries: [Shortsword], features: {1: [Vex]}}
- name: Weapon Mastery (Sickle)
  group: weapon mastery
  grants: {masteries: [Sickle], features: {1: [Nick]}}
- name: Weapon Mastery (Sling)
  group: weapon mastery
  grants: {masteries: [Sling], features: {1: [Slow]}}
- name: Weapon Mastery (Spear)
  group: weapon mastery
  grants: {masteries: [Spear], features: {1: [Sap]}}
- name: Weapon Mastery (Trident)
  group: weapon mastery
  grants: {masteries: [Trident], features: {1: [Topple]}}
- name: Weapon Mastery (War Pick)
  group: weapon mastery
  grants: {masteries: [War Pick], features: {1: [Sap]}}
- name: Weapon Mastery (Warhammer)
  group: weapon mastery
  grants: {masteries: [Warhammer], features: {1: [Push]}}
- name: Weapon Mastery (Whip)
  group: weapon mastery
  grants: {masteries: [Whip], features: {1: [Slow]}}
