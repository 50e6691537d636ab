- name: Lay on Hands
  from_2014: true
  takes: bonus action
  target: {reach: 5, or_self: true}

- name: Lay on Hands (Cure)
  from_2014: true
  about: Its touch draws out a poison. One bonus action is enough for this and the healing.
  takes: bonus action
  target: {reach: 5, or_self: true, only: {condition: poisoned}}
  steps: [{cure: {conditions: [poisoned]}}]

- name: Blessed Warrior
  about: It has learned prayers in place of a way of fighting. It may swap one of them at each paladin level.
  group: fighting style
  ability: cha
  requires: {has: [Paladin's Smite]}
  grants:
    picks: [{of: cantrip, count: 2, from: [Cleric]}]

- name: Paladin's Smite
  about: Divine Smite is always ready, and its first casting after a long rest takes no slot.
  uses: 1
  casts: [{name: Divine Smite}]
  grants: {spells: {1: [Divine Smite]}}

- name: Divine Sense
  about: It feels the holy and the unholy nearby.
  takes: bonus action
  magical: true
  shares: Channel Divinity
  steps:
  - apply:
      lasts: 10 minutes
      until: [incapacitated]
      note: >-
        Within 60 ft, it knows where each celestial, fiend and undead is, and which of the three. It also notices anything
        consecrated or desecrated.

- name: Faithful Steed
  about: Find Steed is always ready, and its first casting after a long rest takes no slot.
  uses: 1
  casts: [{name: Find Steed}]
  grants: {spells: {1: [Find Steed]}}

- name: Aura of Protection
  from_2014: true
  modifiers:
  - if: {test: &able {not: {condition: incapacitated}}, then: [{bonus: [[save], "max(1,mod)"]}]}
  aura:
    area: &near {shape: aura, feet: 10+20*from(18)}
    side: allies
    modifiers:
    - if: {test: {source: *able}, then: [{bonus: [[save], "max(1,mod)"]}]}
    - if: {test: {source: {under_own: Smite of Protection (cover)}}, then: &covered [{armor: 2}, {bonus: [[dex save], 2]}]}

- name: Abjure Foes
  about: It holds up its weapon or its holy symbol, and its foes falter in awe.
  takes: action
  ability: cha
  dc: 8+prof+mod
  magical: true
  shares: Channel Divinity
  target: {range: 60, count: "max(1,cha)", seen: true}
  steps:
  - save:
      ability: wis
      fail:
      - apply:
          conditions: [frightened]
          lasts: 1 minute
          until: [damaged]
          modifiers: [{only_one_of: [move, action, bonus_action]}]

- name: Aura of Courage
  from_2014: true
  modifiers:
  - if: {test: *able, then: [{immune_to: [frightened]}]}
  aura:
    area: *near
    side: allies
    modifiers:
    - if: {test: {source: *able}, then: [{immune_to: [frightened]}]}
    triggers:
    # Without a map nobody is sure to be inside, so the aura is offered when the save fails.
    - at: [would_fail]
      when: {all: [{roll: [save]}, {inflicts: [frightened]}, {not: {immune_to: frightened}}, {source: *able}]}
      steps: [{interrupt: succeed}]
    # An immunity under `if` does not suspend a condition that is already there.
    - at: &inside [enter, overrun, turn_start]
      when: {all: [{condition: frightened}, {source: *able}]}
      steps:
      - apply:
          name: Aura of Courage (sheltered)
          until: &outside [leaves_zone, source_incapacitated, turn_start]
          modifiers: [{suspends: [frightened]}]

- name: Radiant Strikes
  from_2014: Improved Divine Smite
  about: Holy light clings to its blade and its fists.
  triggers:
  - {at: [hit], when: {all: [weapon, {not: {property: ranged}}]}, steps: [{damage: 1d8 radiant}]}

- name: Restoring Touch
  about: Its touch lifts an affliction. One bonus action is enough for several and for the healing, each paid for.
  takes: bonus action
  shares: Lay on Hands
  spends: 5
  target:
    reach: 5
    or_self: true
    only:
      any: [
        {condition: paralyzed}, {condition: stunned}, {condition: blinded}, {condition: charmed}, {condition: frightened},
        {condition: deafened}]
  steps: [{cure: {conditions: [paralyzed, stunned, blinded, charmed, frightened, deafened], one: true}}]

# Each aura's radius goes by the level.
- name: Aura Expansion
  about: Its auras reach three times as far.

# Oath of Devotion

- name: Sacred Weapon
  about: >-
    As it attacks, a melee weapon in its hand fills with light, until it is put down. Sacred Weapon (Radiance) switches its
    damage to the usual type, or back.
  ability: cha
  magical: true
  shares: Channel Divinity
  steps:
  - cure: {named: [Sacred Weapon (held back)]}
  - apply:
      lasts: 10 minutes
      on_weapon: {only: {not: {any: [{property: ranged}, {property: unarmed}]}}}
      modifiers:
      - light: [20, 40]
      - if: {test: this_weapon, then: [{bonus: [[attack], "max(1,mod)"]}]}
      - if: {test: {all: [this_weapon, {not: {under_own: Sacred Weapon (held back)}}]}, then: [{damage_type: radiant}]}
      actions:
      - name: Sacred Weapon (Radiance)
        steps:
        - if:
            test: {under_own: Sacred Weapon (held back)}
            then: [{cure: {named: [Sacred Weapon (held back)]}}]
            else: [{apply: {name: Sacred Weapon (held back), lasts: 10 minutes}}]

- name: Aura of Devotion
  from_2014: true
  modifiers:
  - if: {test: *able, then: [{immune_to: [charmed]}]}
  aura:
    area: *near
    side: allies
    modifiers:
    - if: {test: {source: *able}, then: [{immune_to: [charmed]}]}
    triggers:
    - at: [would_fail]
      when: {all: [{roll: [save]}, {inflicts: [charmed]}, {not: {immune_to: charmed}}, {source: *able}]}
      steps: [{interrupt: succeed}]
    - at: *inside
      when: {all: [{condition: charmed}, {source: *able}]}
      steps: [{apply: {name: Aura of Devotion (sheltered), until: *outside, modifiers: [{suspends: [charmed]}]}}]

# Aura of Protection passes the cover on to its allies.
- name: Smite of Protection
  about: Its smite throws a shield of light over everyone in its aura.
  left: This is half cover, so take it off again for anyone who has cover from something else.
  triggers:
  - at: [casts]
    when: {named: [Divine Smite]}
    steps:
    - apply:
        name: Smite of Protection (cover)
        until: [turn_start, incapacitated]
        lasts: 2 turns
        modifiers: *covered

- name: Holy Nimbus
  about: Its aura blazes with true sunlight.
  left: The whole aura is in bright light, which the map does not show.
  takes: bonus action
  ability: cha
  magical: true
  uses: 1
  grants: {features: {1: [Holy Nimbus (Restore)]}}
  target: {area: *near, side: foes}
  steps:
  - zone:
      lasts: 10 minutes
      side: foes
      with_source: true
      modifiers:
      - if: {test: {all: [is_source, *able, {other: {type: [fiend, undead]}}]}, then: [{advantage: [save]}]}
      triggers:
      - {at: [turn_start], when: {all: [{not: is_source}, {source: *able}]}, steps: [{damage: mod+prof radiant}]}

- name: Holy Nimbus (Restore)
  about: It gives up a level 5 slot, and can blaze again.
  shares: Holy Nimbus
  spends: 0
  needs: {at_most: [1, spent]}
  steps: [{spend_slot: 5}, {regain: 1}]
