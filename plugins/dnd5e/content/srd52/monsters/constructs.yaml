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
  initiative: 2
  scores: {str: 14, dex: 11, con: 13, int: 1, wis: 3, cha: 1}
  immune: [poison, psychic]
  immune_to: [charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {blindsight: 60}
  actions:
  - {name: Multiattack, routines: [[Slam, Slam]]}
  - name: Slam
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 bludgeoning}]}}

- name: Animated Flying Sword
  size: small
  type: construct
  alignment: unaligned
  ac: 17
  hp: 14
  hit_dice: 4d6
  cr: 1/4
  xp: 50
  speed: {walk: 5, fly: 50}
  hovers: true
  initiative: 4
  scores: {str: 12, dex: 15, con: 11, int: 1, wis: 5, cha: 1}
  saves: {dex: 4}
  immune: [poison, psychic]
  immune_to: [charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {blindsight: 60}
  actions:
  - name: Slash
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 slashing}]}}

- name: Animated Rug of Smothering
  size: large
  type: construct
  alignment: unaligned
  ac: 12
  hp: 27
  hit_dice: 5d10
  cr: 2
  xp: 450
  speed: {walk: 10}
  initiative: 4
  scores: {str: 17, dex: 14, con: 10, int: 1, wis: 3, cha: 1}
  immune: [poison, psychic]
  immune_to: [charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {blindsight: 60}
  actions:
  - name: Smother
    about: It batters its victim, or wraps it up. One that is wrapped shares its wounds.
    needs: {not: {under: Clinging}}
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit:
        - choose:
          - name: wrap
            steps:
            - if:
                test: {all: [{size_at_most: medium}, {not: {immune_to: grappled}}]}
                then:
                - apply:
                    name: Smothered
                    conditions: [grappled, blinded, restrained]
                    escape: {dc: 13}
                    triggers:
                    - {at: [turn_start], steps: [{damage: 2d6+3 bludgeoning}]}
                    - name: Suffocating
                      at: [turn_end]
                      steps:
                      - {exhaust: 1}
                      - apply:
                          name: Out of Breath
                          quiet: true
                          stacks: true
                          lasts: forever
                          triggers: [{at: [ends], steps: [{exhaust: -1}]}]
                    - {name: Breathing Again, at: [ends], steps: [{cure: {named: [Out of Breath]}}]}
                    - {at: [ends], to: source, steps: [{cure: {named: [Clinging]}}]}
                - to:
                  - source
                  - - apply:
                        name: Clinging
                        until: [fight_end]
                        triggers:
                        - {name: Damage Transfer, at: [would_be_damaged], steps: [{interrupt: halve}]}
                        - name: Shared Wound
                          at: [damaged]
                          steps:
                          - burst:
                              target: {area: {shape: aura, feet: 5}, only: {under_own: Smothered}}
                              steps: [{damage: damage}]
                else: [{damage: 2d6+3 bludgeoning}]
          - {name: damage, steps: [{damage: 2d6+3 bludgeoning}]}

- name: Clay Golem
  size: large
  type: construct
  alignment: unaligned
  ac: 14
  hp: 123
  hit_dice: 13d10+52
  cr: 9
  xp: 5000
  speed: {walk: 30}
  initiative: 3
  scores: {str: 20, dex: 9, con: 18, int: 3, wis: 8, cha: 1}
  resists: [bludgeoning, piercing, slashing]
  immune: [acid, poison, psychic]
  immune_to: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {darkvision: 60}
  languages: Common plus one other language
  traits:
  - name: Acid Absorption
    about: Acid mends it.
    modifiers:
    - {absorbs: [acid]}
  - name: Berserk
    about: While it is bloodied, it may run amok.
    triggers:
    - at: [turn_start]
      when: {all: [bloodied, {not: {under: Gone Berserk}}]}
      steps:
      - table:
          roll: 1d6
          rows:
          - [5, []]
          - - 6
            - - apply:
                  name: Gone Berserk
                  note: It attacks whoever is nearest in sight, or else smashes things.
                  triggers: [{at: [turn_start], when: {not: bloodied}, steps: [end]}]
  - {name: Immutable Form}
  - {name: Magic Resistance}
  actions:
  - name: Multiattack
    about: Hasten gives it a third blow in that turn.
    routines: [[Slam, Slam]]
  - name: Slam
    target: {reach: 5}
    steps:
    - attack:
        bonus: 9
        hit:
        - {damage: 1d10+5 bludgeoning}
        - {damage: 1d12 acid}
        - {apply: {name: Clay Golem Wound, kind: drain, stacks: true, until: [long_rest], modifiers: [{max_hp: -last}]}}
  bonus_actions:
  - name: Hasten
    recharge: 5
    steps:
    - dash
    - disengage
    - apply:
        name: Hastened
        until: [this_turn_end]
        actions:
        - name: Third Slam
          about: The blow that Hasten adds to its Multiattack.
          target: {reach: 5}
          steps: [strike, {to: [source, [{cure: {named: [Hastened]}}]]}]
        note: After its Multiattack, it may use Third Slam.

- name: Flesh Golem
  size: medium
  type: construct
  alignment: neutral
  ac: 9
  hp: 127
  hit_dice: 15d8+60
  cr: 5
  xp: 1800
  speed: {walk: 30}
  scores: {str: 19, dex: 9, con: 18, int: 6, wis: 10, cha: 5}
  immune: [lightning, poison]
  immune_to: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {darkvision: 60}
  languages: understands Common plus one other language but can't speak
  traits:
  - name: Aversion to Fire
    about: Being burned unnerves it.
    triggers:
    - at: [damaged]
      when: {deals: [fire]}
      steps: [{apply: {name: Shying from Fire, until: [turn_end], modifiers: [{disadvantage: [attack, check]}]}}]
  - name: Berserk
    about: >-
      While it is bloodied, it may run amok. Use this on its creator when that one spends an action, in its hearing, to calm it.
    target: {range: 60}
    steps:
    - {check: {rolls: [Persuasion], dc: 15, pass: [{to: [source, [{cure: {named: [Gone Berserk]}}]]}]}}
    triggers:
    - at: [turn_start]
      when: {all: [bloodied, {not: {under: Gone Berserk}}]}
      steps:
      - table:
          roll: 1d6
          rows:
          - [5, []]
          - - 6
            - - apply:
                  name: Gone Berserk
                  note: It attacks whoever is nearest in sight, or else smashes things.
                  triggers: [{at: [turn_start], when: {not: bloodied}, steps: [end]}]
  - {name: Immutable Form}
  - {name: Lightning Absorption}
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Slam, Slam]]}
  - name: Slam
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d8+4 bludgeoning}, {damage: 1d8 lightning}]}}

- name: Gorgon
  size: large
  type: construct
  alignment: unaligned
  ac: 19
  hp: 114
  hit_dice: 12d10+48
  cr: 5
  xp: 1800
  speed: {walk: 40}
  scores: {str: 20, dex: 11, con: 18, int: 2, wis: 12, cha: 7}
  skills: {Perception: 7}
  immune_to: [exhaustion, petrified]
  senses: {darkvision: 60}
  actions:
  - name: Gore
    target: {reach: 5}
    steps:
    - attack:
        bonus: 8
        hit:
        - {damage: 2d12+5 piercing}
        - {if: {test: {all: [{size_at_most: large}, {other: {charged: 20}}]}, then: [{apply: {conditions: [prone]}}]}}
  - name: Petrifying Breath
    recharge: 5
    target: {area: {shape: cone, feet: 30}}
    steps:
    - save:
        ability: con
        dc: 15
        fail:
        - {apply: {name: Newly Stiffening, quiet: true, until: [turn_start]}}
        - apply:
            name: Turning to Stone
            conditions: [restrained]
            triggers:
            - at: [turn_end]
              when: {not: {under: Newly Stiffening}}
              steps:
              - {save: {ability: con, dc: 15, fail: [{apply: {name: Petrified, conditions: [petrified], lasts: forever}}]}}
              - end
  bonus_actions:
  - name: Trample
    target: {reach: 5, only: {condition: prone}}
    steps:
    - {save: {ability: dex, dc: 16, half: true, fail: [{damage: 2d10+5 bludgeoning}]}}

- name: Homunculus
  size: tiny
  type: construct
  alignment: neutral
  ac: 13
  hp: 4
  hit_dice: 1d4+2
  cr: 0
  xp: 10
  speed: {walk: 20, fly: 40}
  scores: {str: 4, dex: 15, con: 14, int: 10, wis: 10, cha: 7}
  saves: {wis: 2, cha: 0}
  immune: [poison]
  immune_to: [charmed, poisoned]
  senses: {darkvision: 60}
  languages: understands Common plus one other language but can't speak
  traits:
  - name: Telepathic Bond
    about: It and its master speak mind to mind across any distance on one plane.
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
            dc: 12
            fail:
            - if:
                test: {all: [{failed_by: 5}, {not: {immune_to: poisoned}}]}
                then:
                - apply:
                    name: Venom
                    conditions: [poisoned]
                    lasts: 1 minute
                    triggers: [{at: [ends], steps: [{cure: {named: [Venom Sleep]}}]}]
                - {apply: {name: Venom Sleep, conditions: [unconscious], lasts: 1 minute, until: [damaged]}}
                else: [{apply: {conditions: [poisoned], until: [source_turn_end]}}]

- name: Iron Golem
  size: large
  type: construct
  alignment: unaligned
  ac: 20
  hp: 252
  hit_dice: 24d10+120
  cr: 16
  xp: 15000
  speed: {walk: 30}
  initiative: 9
  scores: {str: 24, dex: 9, con: 20, int: 3, wis: 11, cha: 1}
  immune: [fire, poison, psychic]
  immune_to: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {darkvision: 120}
  languages: understands Common plus two other languages but can't speak
  traits:
  - name: Fire Absorption
    about: Fire mends it.
    modifiers:
    - {absorbs: [fire]}
  - {name: Immutable Form}
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Bladed Arm, Bladed Arm], [Fiery Bolt, Fiery Bolt], [Bladed Arm, Fiery Bolt]]}
  - name: Bladed Arm
    target: {reach: 10}
    steps:
    - {attack: {bonus: 12, hit: [{damage: 3d8+7 slashing}, {damage: 3d6 fire}]}}
  - name: Fiery Bolt
    target: {range: 120}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 8d8 fire}]}}
  - name: Poison Breath
    recharge: 6
    target: {area: {shape: cone, feet: 60}}
    steps:
    - {save: {ability: con, dc: 18, half: true, fail: [{damage: 10d10 poison}]}}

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
  immune_to: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {blindsight: 10, darkvision: 60}
  languages: understands commands given in any language but can't speak
  traits:
  - name: Bound
    about: It is tied to an amulet. On the same plane it knows where that is, and comes when the wearer calls.
    left: Within 60 ft of the wearer, it takes half of all damage to the wearer (rounded up) in their place.
  - name: Regeneration
    about: Its wounds close by themselves.
    triggers:
    - {at: [turn_start], when: {not: down}, steps: [{heal: 10}]}
  - name: Spell Storing
    about: From within 5 ft, the amulet's wearer can put one spell into it, up to level 4, replacing any other.
    left: It casts that spell once, as that caster set it up, with the caster's figures and no components.
  actions:
  - {name: Multiattack, routines: [[Fist, Fist]]}
  - name: Fist
    target: {reach: 10}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d6+4 bludgeoning}, {damage: 2d6 force}]}}
  reactions:
  - name: Protection
    about: It wards the wearer of its amulet.
    triggers:
    - at: [ally_would_be_hit]
      when: {all: [{within: 5}, {circumstance: that ally wears its amulet}]}
      cost: [reaction]
      to: other
      steps: [{apply: {until: [source_turn_start], modifiers: [{armor: 5}]}}]

- name: Stone Golem
  size: large
  type: construct
  alignment: unaligned
  ac: 18
  hp: 220
  hit_dice: 21d10+105
  cr: 10
  xp: 5900
  speed: {walk: 30}
  initiative: 3
  scores: {str: 22, dex: 9, con: 20, int: 3, wis: 11, cha: 1}
  immune: [poison, psychic]
  immune_to: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {darkvision: 120}
  languages: understands Common plus two other languages but can't speak
  traits:
  - {name: Immutable Form}
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Slam, Slam], [Force Bolt, Force Bolt], [Slam, Force Bolt]]}
  - name: Slam
    target: {reach: 5}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 2d8+6 bludgeoning}, {damage: 2d8 force}]}}
  - name: Force Bolt
    target: {range: 120}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 4d10 force}]}}
  bonus_actions:
  - name: Slow
    about: It needs no components.
    dc: 17
    ability: con
    takes: bonus action
    recharge: 5
    steps:
    - {cast: Slow}
    casts: [{name: Slow}]
