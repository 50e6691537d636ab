- name: Animated Armor
  size: medium
  type: construct
  alignment: unaligned
  ac: 18
  hp: 33
  hit_dice: 6d8+6
  cr: 1
  xp: 200
  speed: {walk: 25}
  scores: {str: 14, dex: 11, con: 13, int: 1, wis: 3, cha: 1}
  immune: [poison, psychic]
  immune_to: [blinded, charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {blindsight: 60}
  traits:
  - name: Antimagic Susceptibility
    about: Only magic keeps it moving.
    left: >-
      An antimagic field incapacitates it. Dispel Magic on it forces a CON save at the caster's DC, or it is unconscious for 1
      minute.
  - {name: False Appearance}
  actions:
  - {name: Multiattack, routines: [[Slam, Slam]]}
  - name: Slam
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 bludgeoning}]}}

- name: Clay Golem
  size: large
  type: construct
  alignment: unaligned
  ac: 14
  hp: 133
  hit_dice: 14d10+56
  cr: 9
  xp: 5000
  speed: {walk: 20}
  scores: {str: 20, dex: 9, con: 18, int: 3, wis: 8, cha: 1}
  immune: [acid, poison, psychic, nonmagical nonadamantine bludgeoning, nonmagical nonadamantine piercing,
    nonmagical nonadamantine slashing]
  immune_to: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {darkvision: 60}
  languages: understands the languages of its creator but can't speak
  traits:
  - name: Acid Absorption
    about: Acid mends it.
    modifiers:
    - {absorbs: [acid]}
  - name: Berserk
    about: Badly damaged, it may run amok until it is whole again.
    triggers:
    - at: [turn_start]
      when: {all: [{hp_at_most: 60}, {not: {under: Gone Berserk}}]}
      steps:
      - table:
          roll: 1d6
          rows:
          - [5, []]
          - - 6
            - - apply:
                  name: Gone Berserk
                  note: It attacks whoever is nearest in sight, or else smashes things.
                  triggers: [{at: [turn_start], when: {not: hurt}, steps: [end]}]
  - {name: Immutable Form}
  - {name: Magic Resistance}
  - {name: Magic Weapons}
  actions:
  - {name: Multiattack, routines: [[Slam, Slam]]}
  - name: Slam
    about: Only magic such as Greater Restoration undoes the wound.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 8
        hit:
        - {damage: 2d10+5 bludgeoning}
        - save:
            ability: con
            dc: 15
            fail: [{apply: {name: Clay Golem Wound, kind: drain, stacks: true, lasts: forever, modifiers: [{max_hp: -damage}]}}]
  - name: Haste
    magical: true
    recharge: 5
    steps:
    - apply:
        name: Hastened
        until: [turn_end]
        modifiers: [{armor: 2}, {advantage: [dex save]}]
        note: It may Slam as a bonus action.

- name: Flesh Golem
  size: medium
  type: construct
  alignment: neutral
  ac: 9
  hp: 93
  hit_dice: 11d8+44
  cr: 5
  xp: 1800
  speed: {walk: 30}
  scores: {str: 19, dex: 9, con: 18, int: 6, wis: 10, cha: 5}
  immune: [lightning, poison, nonmagical nonadamantine bludgeoning, nonmagical nonadamantine piercing,
    nonmagical nonadamantine slashing]
  immune_to: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {darkvision: 60}
  languages: understands the languages of its creator but can't speak
  traits:
  - name: Berserk
    about: >-
      Badly damaged, it may run amok until it is whole again. Its maker, heard from within 60 ft, calms it with an action and a
      DC 15 Persuasion check.
    triggers:
    - at: [turn_start]
      when: {all: [{hp_at_most: 40}, {not: {under: Gone Berserk}}]}
      steps:
      - table:
          roll: 1d6
          rows:
          - [5, []]
          - - 6
            - - apply:
                  name: Gone Berserk
                  note: It attacks whoever is nearest in sight, or else smashes things.
                  triggers: [{at: [turn_start], when: {not: hurt}, steps: [end]}]
  - name: Aversion of Fire
    about: Being burned unnerves it.
    triggers:
    - at: [damaged]
      when: {deals: [fire]}
      steps: [{apply: {name: Shying from Fire, until: [turn_end], modifiers: [{disadvantage: [attack, check]}]}}]
  - {name: Immutable Form}
  - name: Lightning Absorption
    about: Lightning mends it.
    modifiers:
    - {absorbs: [lightning]}
  - {name: Magic Resistance}
  - {name: Magic Weapons}
  actions:
  - {name: Multiattack, routines: [[Slam, Slam]]}
  - name: Slam
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d8+4 bludgeoning}]}}

- name: Flying Sword
  size: small
  type: construct
  alignment: unaligned
  ac: 17
  hp: 17
  hit_dice: 5d6
  cr: 1/4
  xp: 50
  speed: {walk: 0, fly: 50}
  scores: {str: 12, dex: 15, con: 11, int: 1, wis: 5, cha: 1}
  saves: {dex: 4}
  immune: [poison, psychic]
  immune_to: [blinded, charmed, deafened, frightened, paralyzed, petrified, poisoned]
  senses: {blindsight: 60}
  traits:
  - name: Antimagic Susceptibility
    about: Only magic keeps it moving.
    left: >-
      An antimagic field incapacitates it. Dispel Magic on it forces a CON save at the caster's DC, or it is unconscious for 1
      minute.
  - {name: False Appearance}
  actions:
  - name: Longsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d8+1 slashing}]}}

- name: Homunculus
  size: tiny
  type: construct
  alignment: neutral
  ac: 13
  hp: 5
  hit_dice: 2d4
  cr: 0
  xp: 10
  speed: {walk: 20, fly: 40}
  scores: {str: 4, dex: 15, con: 11, int: 10, wis: 10, cha: 7}
  immune: [poison]
  immune_to: [charmed, poisoned]
  senses: {darkvision: 60}
  languages: understands the languages of its creator but can't speak
  traits:
  - name: Telepathic Bond
    about: It and its master speak mind to mind anywhere on one plane, and it can share what it senses.
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 1 piercing}
        - save:
            ability: con
            dc: 10
            fail:
            - if:
                test: {failed_by: 5}
                then: [{apply: {conditions: [poisoned, unconscious], lasts: 1d10 minutes}}]
                else: [{apply: {conditions: [poisoned], lasts: 1 minute}}]

- name: Iron Golem
  size: large
  type: construct
  alignment: unaligned
  ac: 20
  hp: 210
  hit_dice: 20d10+100
  cr: 16
  xp: 15000
  speed: {walk: 30}
  scores: {str: 24, dex: 9, con: 20, int: 3, wis: 11, cha: 1}
  immune: [fire, poison, psychic, nonmagical nonadamantine bludgeoning, nonmagical nonadamantine piercing,
    nonmagical nonadamantine slashing]
  immune_to: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {darkvision: 120}
  languages: understands the languages of its creator but can't speak
  traits:
  - name: Fire Absorption
    about: Fire mends it.
    modifiers:
    - {absorbs: [fire]}
  - {name: Immutable Form}
  - {name: Magic Resistance}
  - {name: Magic Weapons}
  actions:
  - {name: Multiattack, routines: [[Slam, Slam], [Sword, Sword], [Slam, Sword]]}
  - name: Slam
    target: {reach: 5}
    steps:
    - {attack: {bonus: 13, hit: [{damage: 3d8+7 bludgeoning}]}}
  - name: Sword
    target: {reach: 10}
    steps:
    - {attack: {bonus: 13, hit: [{damage: 3d10+7 slashing}]}}
  - name: Poison Breath
    recharge: 6
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: con, dc: 19, half: true, fail: [{damage: 10d8 poison}]}}

- name: Rug of Smothering
  size: large
  type: construct
  alignment: unaligned
  ac: 12
  hp: 33
  hit_dice: 6d10
  cr: 2
  xp: 450
  speed: {walk: 10}
  scores: {str: 17, dex: 14, con: 10, int: 1, wis: 3, cha: 1}
  immune: [poison, psychic]
  immune_to: [blinded, charmed, deafened, frightened, paralyzed, petrified, poisoned]
  senses: {blindsight: 60}
  traits:
  - name: Antimagic Susceptibility
    about: Only magic keeps it moving.
    left: >-
      An antimagic field incapacitates it. Dispel Magic on it forces a CON save at the caster's DC, or it is unconscious for 1
      minute.
  - {name: Damage Transfer}
  - {name: False Appearance}
  actions:
  - name: Smother
    about: While it holds a creature with this, it uses it on no other.
    target: {reach: 5, only: {size_at_most: medium}}
    steps:
    - attack:
        bonus: 5
        hit:
        - apply:
            conditions: [grappled, restrained, blinded]
            escape: {dc: 13}
            note: It cannot breathe.
            triggers: [{at: [turn_start], steps: [{damage: 2d6+3 bludgeoning}]}]

- name: Shield Guardian
  size: large
  type: construct
  alignment: unaligned
  ac: 17
  hp: 142
  hit_dice: 15d10+60
  cr: 7
  xp: 2900
  speed: {walk: 30}
  scores: {str: 18, dex: 8, con: 18, int: 7, wis: 10, cha: 3}
  immune: [poison]
  immune_to: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: {blindsight: 10, darkvision: 60}
  languages: understands commands given in any language but can't speak
  traits:
  - name: Bound
    about: It is tied to an amulet. On the same plane it knows where that is, and comes when the wearer calls.
    left: Within 60 ft of the wearer, it takes half of all damage to the wearer (rounded up) in their place.
  - name: Regeneration
    about: It repairs itself.
    triggers:
    - {at: [turn_start], when: {not: down}, steps: [{heal: 10}]}
  - name: Spell Storing
    about: The amulet's wearer can cast a spell of level 4 or lower into it, replacing any other.
    left: It casts that spell once, on command or at a preset cue, with the original caster's figures and no components.
  actions:
  - {name: Multiattack, routines: [[Fist, Fist]]}
  - name: Fist
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d6+4 bludgeoning}]}}
  reactions:
  - name: Shield
    about: It wards off a blow at the wearer of its amulet.
    triggers:
    - at: [ally_would_be_hit]
      when: {all: [{within: 5}, {circumstance: that ally wears its amulet}]}
      cost: [reaction]
      steps: [{interrupt: {armor: 2}}]

- name: Stone Golem
  size: large
  type: construct
  alignment: unaligned
  ac: 17
  hp: 178
  hit_dice: 17d10+85
  cr: 10
  xp: 5900
  speed: {walk: 30}
  scores: {str: 22, dex: 9, con: 20, int: 3, wis: 11, cha: 1}
  immune: [poison, psychic, nonmagical nonadamantine bludgeoning, nonmagical nonadamantine piercing,
    nonmagical nonadamantine slashing]
  immune_to: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {darkvision: 120}
  languages: understands the languages of its creator but can't speak
  traits:
  - {name: Immutable Form}
  - {name: Magic Resistance}
  - {name: Magic Weapons}
  actions:
  - {name: Multiattack, routines: [[Slam, Slam]]}
  - name: Slam
    target: {reach: 5}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 3d8+6 bludgeoning}]}}
  - name: Slow
    magical: true
    recharge: 5
    target: {area: {shape: aura, feet: 10}, side: foes}
    steps:
    - save:
        ability: wis
        dc: 17
        fail:
        - apply:
            name: Slowed
            lasts: 1 minute
            repeat: wis
            modifiers: [speed_halved, {cannot: [react]}]
            note: One attack a turn at most, and only one of an action and a bonus action.
