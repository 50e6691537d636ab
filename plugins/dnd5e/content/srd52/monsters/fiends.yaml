- name: Balor
  size: huge
  type: fiend demon
  alignment: chaotic evil
  ac: 19
  hp: 287
  hit_dice: 23d12+138
  cr: 19
  xp: 22000
  speed: {walk: 40, fly: 80}
  initiative: 14
  scores: {str: 26, dex: 15, con: 22, int: 20, wis: 16, cha: 22}
  saves: {con: 12, wis: 9}
  skills: {Perception: 9}
  resists: [cold, lightning]
  immune: [fire, poison]
  immune_to: [charmed, frightened, poisoned]
  senses: {truesight: 120}
  languages: Abyssal; telepathy 120 ft.
  legendary_resistances: 3
  traits:
  - name: Death Throes
    about: It dies in a blast. Unless that is in the Abyss, it is at once whole again there.
    target: {area: {shape: aura, feet: 30}}
    steps:
    - {save: {ability: dex, dc: 20, half: true, fail: [{damage: 9d6 fire}, {damage: 9d6 force}]}}
    triggers:
    - at: [drops]
      steps:
      - burst:
          target: {area: {shape: aura, feet: 30}}
          steps: [{save: {ability: dex, dc: 20, half: true, fail: [{damage: 9d6 fire}, {damage: 9d6 force}]}}]
  - name: Fire Aura
    about: Flames wreathe it.
    aura: {area: {shape: aura, feet: 5}, triggers: [{at: [source_turn_end], steps: [{damage: 3d8 fire}]}]}
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Flame Whip, Lightning Blade]]}
  - name: Flame Whip
    target: {reach: 30}
    steps:
    - attack:
        bonus: 14
        hit:
        - {damage: 3d6+8 force}
        - {damage: 5d6 fire}
        - {if: {test: {size_at_most: huge}, then: [{push: -25}, {apply: {conditions: [prone]}}]}}
  - name: Lightning Blade
    target: {reach: 10}
    steps:
    - attack:
        bonus: 14
        hit:
        - {damage: 3d8+8 force}
        - {damage: 4d10 lightning}
        - {apply: {until: [source_turn_start], modifiers: [{cannot: [react]}]}}
  bonus_actions:
  - name: Teleport
    about: It may send a willing demon in its stead.
    target: {range: 10, or_self: true, only: {type: [demon]}}
    steps:
    - {teleport: 60}

- name: Barbed Devil
  size: medium
  type: fiend devil
  alignment: lawful evil
  ac: 15
  hp: 110
  hit_dice: 13d8+52
  cr: 5
  xp: 1800
  speed: {walk: 30, climb: 30}
  scores: {str: 16, dex: 17, con: 18, int: 12, wis: 14, cha: 14}
  saves: {str: 6, con: 7, wis: 5, cha: 5}
  skills: {Deception: 5, Insight: 5, Perception: 8}
  resists: [cold]
  immune: [fire, poison]
  immune_to: [poisoned]
  senses: {darkvision: 120, magical darkvision: 120}
  languages: Infernal; telepathy 120 ft.
  traits:
  - name: Barbed Hide
    about: As its turn starts, its spines pierce whoever it holds or is held by.
    aura:
      area: {shape: aura, feet: 30}
      triggers:
      - at: [source_turn_start]
        when: {any: [held, {all: [{source: {condition: grappled}}, {circumstance: it is grappling the devil}]}]}
        steps: [{damage: 1d10 piercing}]
  - {name: Diabolical Restoration}
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Claws, Tail], [Hurl Flame, Hurl Flame]]}
  - name: Claws
    about: It holds one creature at a time.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 6
        hit:
        - {damage: 2d6+3 piercing}
        - {if: {test: {size_at_most: large}, then: [{apply: {conditions: [grappled], escape: {dc: 13}}}]}}
  - name: Tail
    target: {reach: 10}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d10+3 slashing}]}}
  - name: Hurl Flame
    about: It sets loose things alight.
    target: {range: 150}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 5d6 fire}]}}

- name: Bearded Devil
  size: medium
  type: fiend devil
  alignment: lawful evil
  ac: 13
  hp: 58
  hit_dice: 9d8+18
  cr: 3
  xp: 700
  speed: {walk: 30}
  scores: {str: 16, dex: 15, con: 15, int: 9, wis: 11, cha: 14}
  saves: {str: 5, con: 4, cha: 4}
  resists: [cold]
  immune: [fire, poison]
  immune_to: [frightened, poisoned]
  senses: {darkvision: 120, magical darkvision: 120}
  languages: Infernal; telepathy 120 ft.
  traits:
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Beard, Infernal Glaive]]}
  - name: Beard
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit:
        - {damage: 1d8+3 piercing}
        - {apply: {conditions: [poisoned], until: [source_turn_start], modifiers: [{cannot: [regain_hp]}]}}
  - name: Infernal Glaive
    target: {reach: 10}
    steps:
    - attack:
        bonus: 5
        hit:
        - {damage: 1d10+3 slashing}
        - if:
            test: {not: {under: Infernal Wound}}
            then:
            - save:
                ability: con
                dc: 12
                fail:
                - apply:
                    name: Infernal Wound
                    lasts: 1 minute
                    note: A neighbor may make the check.
                    triggers:
                    - {name: Wound Closed, at: [healed], when: spell, steps: [end]}
                    - {at: [turn_start], steps: [{damage: 1d10}]}
                    actions:
                    - name: Stanch the Wound
                      takes: action
                      steps: [{check: {rolls: [Medicine], dc: 12, pass: [{cure: {named: [Infernal Wound]}}]}}]

- name: Bone Devil
  size: large
  type: fiend devil
  alignment: lawful evil
  ac: 16
  hp: 161
  hit_dice: 17d10+68
  cr: 9
  xp: 5000
  speed: {walk: 40, fly: 40}
  initiative: 7
  scores: {str: 18, dex: 16, con: 18, int: 13, wis: 14, cha: 16}
  saves: {str: 8, int: 5, wis: 6, cha: 7}
  skills: {Deception: 7, Insight: 6}
  resists: [cold]
  immune: [fire, poison]
  immune_to: [poisoned]
  senses: {darkvision: 120, magical darkvision: 120}
  languages: Infernal; telepathy 120 ft.
  traits:
  - {name: Diabolical Restoration}
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Claw, Claw, Infernal Sting]]}
  - name: Claw
    target: {reach: 10}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 2d8+4 slashing}]}}
  - name: Infernal Sting
    target: {reach: 10}
    steps:
    - attack:
        bonus: 8
        hit:
        - {damage: 2d10+4 piercing}
        - {damage: 4d8 poison}
        - {apply: {conditions: [poisoned], until: [source_turn_start], modifiers: [{cannot: [regain_hp]}]}}

- name: Chain Devil
  size: medium
  type: fiend devil
  alignment: lawful evil
  ac: 15
  hp: 85
  hit_dice: 10d8+40
  cr: 8
  xp: 3900
  speed: {walk: 30}
  initiative: 5
  scores: {str: 18, dex: 15, con: 18, int: 11, wis: 12, cha: 14}
  saves: {con: 7, wis: 4}
  resists: [bludgeoning, cold, piercing, slashing]
  immune: [fire, poison]
  immune_to: [poisoned]
  senses: {darkvision: 120, magical darkvision: 120}
  languages: Infernal; telepathy 120 ft.
  traits:
  - {name: Diabolical Restoration}
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Chain, Chain, Conjure Infernal Chain]]}
  - name: Chain
    about: Each of its two chains can hold one creature.
    target: {reach: 10}
    steps:
    - attack:
        bonus: 7
        hit:
        - {damage: 2d6+4 slashing}
        - {if: {test: {size_at_most: large}, then: [{apply: {conditions: [grappled, restrained], escape: {dc: 14}}}]}}
  - name: Conjure Infernal Chain
    target: {range: 60, seen: true}
    steps:
    - save:
        ability: dex
        dc: 15
        fail:
        - {damage: 2d4+4 fire}
        - {apply: {conditions: [restrained], until: [source_turn_end]}}
        - {if: {test: {size_at_most: large}, then: [{push: -30}]}}
  reactions:
  - name: Unnerving Gaze
    about: It stares down a creature whose turn is starting.
    target: {range: 30, seen: true, only: sees}
    steps:
    - save: {ability: wis, dc: 15, fail: [{apply: {conditions: [frightened], until: [this_turn_end]}}], pass: [{proof: 24 hours}]}
    aura:
      area: {shape: aura, feet: 30}
      side: foes
      triggers:
      - at: [turn_start]
        optional: true
        when: {all: [sees, {other: sees}, {not: {source: {condition: incapacitated}}}]}
        steps:
        - to:
          - source
          - - react:
              - to:
                - other
                - - save:
                      ability: wis
                      dc: 15
                      fail: [{apply: {conditions: [frightened], until: [this_turn_end]}}]
                      pass: [{proof: 24 hours}]

- name: Dretch
  size: small
  type: fiend demon
  alignment: chaotic evil
  ac: 11
  hp: 18
  hit_dice: 4d6+4
  cr: 1/4
  xp: 50
  speed: {walk: 20}
  scores: {str: 12, dex: 11, con: 12, int: 5, wis: 8, cha: 3}
  resists: [cold, fire, lightning]
  immune: [poison]
  immune_to: [poisoned]
  senses: {darkvision: 60}
  languages: Abyssal; telepathy 60 ft. (works only with creatures that understand Abyssal)
  actions:
  - name: Rend
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d6+1 slashing}]}}
  - name: Fetid Cloud
    uses: 1
    target: {area: {shape: aura, feet: 10}}
    steps:
    - save:
        ability: con
        dc: 11
        fail:
        - apply:
            conditions: [poisoned]
            until: [turn_end]
            modifiers: [{cannot: [react]}, {only_one_of: [action, bonus_action]}]

- name: Erinyes
  size: medium
  type: fiend devil
  alignment: lawful evil
  ac: 18
  hp: 178
  hit_dice: 21d8+84
  cr: 12
  xp: 8400
  speed: {walk: 30, fly: 60}
  initiative: 7
  scores: {str: 18, dex: 16, con: 18, int: 14, wis: 14, cha: 18}
  saves: {dex: 7, con: 8, cha: 8}
  skills: {Perception: 6, Persuasion: 8}
  resists: [cold]
  immune: [fire, poison]
  immune_to: [poisoned]
  senses: {truesight: 120}
  languages: Infernal; telepathy 120 ft.
  traits:
  - {name: Diabolical Restoration}
  - {name: Magic Resistance}
  - name: Magic Rope
    about: >-
      The rope has AC 20 and 90 HP, and ignores poison and psychic damage. It crumbles if the erinyes dies or leaves it for an
      hour, and any rest makes it whole.
  actions:
  - name: Multiattack
    routines:
    - [Withering Sword, Withering Sword, Withering Sword, Entangling Rope]
    - [Withering Sword, Withering Sword, Withering Sword]
  - name: Withering Sword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 2d8+4 slashing}, {damage: 2d10 necrotic}]}}
  - name: Entangling Rope
    about: It needs its rope, which binds one creature at a time.
    target: {range: 120, seen: true}
    steps:
    - end_elsewhere
    - save:
        ability: str
        dc: 16
        fail:
        - {damage: 4d6 force}
        - apply:
            conditions: [restrained]
            until: [source_dies]
            note: "Destroying the rope frees it: AC 20, 90 HP, immune to poison and psychic."
        - to:
          - source
          - - apply:
                name: Rope Cast
                quiet: true
                until: [fight_end]
                actions:
                - name: Release the Rope
                  takes: bonus action
                  target: {only: {under_own: Entangling Rope}}
                  steps: [{cure: {named: [Entangling Rope]}}]
  reactions:
  - name: Parry
    about: It needs a weapon in hand.
    triggers:
    - {at: [would_be_hit], when: melee, cost: [reaction], steps: [{interrupt: {armor: 4}}]}

- name: Glabrezu
  size: large
  type: fiend demon
  alignment: chaotic evil
  ac: 17
  hp: 189
  hit_dice: 18d10+90
  cr: 9
  xp: 5000
  speed: {walk: 40}
  initiative: 6
  scores: {str: 20, dex: 15, con: 21, int: 19, wis: 17, cha: 16}
  saves: {str: 9, con: 9, wis: 7, cha: 7}
  skills: {Deception: 7, Perception: 7}
  resists: [cold, fire, lightning]
  immune: [poison]
  immune_to: [poisoned]
  senses: {truesight: 120}
  languages: Abyssal; telepathy 120 ft.
  casting:
    ability: int
    dc: 16
    attack: 8
    at_will: [Darkness, Detect Magic, Dispel Magic]
    daily: {Confusion: 1, Fly: 1, Power Word Stun: 1}
  traits:
  - {name: Demonic Restoration}
  - {name: Magic Resistance}
  - name: Spellcasting
    about: Its spells need no materials.
  actions:
  - name: Multiattack
    about: It may cast a spell in place of Pummel.
    routines: [[Pincer, Pincer, Pummel]]
  - name: Pincer
    about: Each of its two pincers can hold one creature.
    target: {reach: 10}
    steps:
    - attack:
        bonus: 9
        hit:
        - {damage: 2d10+5 slashing}
        - {if: {test: {size_at_most: medium}, then: [{apply: {conditions: [grappled], escape: {dc: 15}}}]}}
  - name: Pummel
    target: {reach: 10, only: held}
    steps:
    - {save: {ability: dex, dc: 17, half: true, fail: [{damage: 3d6+5 bludgeoning}]}}

- name: Gnoll Warrior
  size: medium
  type: fiend
  alignment: chaotic evil
  ac: 15
  hp: 27
  hit_dice: 6d8
  cr: 1/2
  xp: 100
  speed: {walk: 30}
  scores: {str: 14, dex: 12, con: 11, int: 6, wis: 10, cha: 7}
  senses: {darkvision: 60}
  languages: Gnoll
  actions:
  - name: Rend
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}
  - name: Bone Bow
    target: {range: 150, long: 600}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d10+1 piercing}]}}
  bonus_actions:
  - name: Rampage
    about: >-
      Right after it hurts someone who was already bloodied, it rushes on. Name a target to rend it at once, or move first and
      then attack.
    uses: 1
    steps:
    - {to: [source, [{move: speed/2}]]}
    - {if: {test: {not: is_source}, then: [{use: Rend}]}}
    triggers:
    - at: [after_hit]
      when: {all: [own_turn, {other: {at_most: [hp+damage, max_hp/2]}}]}
      cost: [bonus_action, use]
      steps:
      - {to: [source, [{move: speed/2}]]}
      - if:
          test: {all: [{within: 5}, {not: down}]}
          then: [{use: Rend}]
          else: [{note: It makes one Rend attack where its move ends.}]

- name: Hell Hound
  size: medium
  type: fiend
  alignment: lawful evil
  ac: 15
  hp: 58
  hit_dice: 9d8+18
  cr: 3
  xp: 700
  speed: {walk: 50}
  scores: {str: 17, dex: 12, con: 14, int: 6, wis: 13, cha: 6}
  skills: {Perception: 5}
  immune: [fire]
  senses: {darkvision: 60}
  languages: understands Infernal but can't speak
  traits:
  - {name: Pack Tactics}
  actions:
  - {name: Multiattack, routines: [[Bite, Bite]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+3 piercing}, {damage: 1d6 fire}]}}
  - name: Fire Breath
    recharge: 5
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 12, half: true, fail: [{damage: 5d6 fire}]}}

- name: Hezrou
  size: large
  type: fiend demon
  alignment: chaotic evil
  ac: 18
  hp: 157
  hit_dice: 15d10+75
  cr: 8
  xp: 3900
  speed: {walk: 30}
  initiative: 6
  scores: {str: 19, dex: 17, con: 20, int: 5, wis: 12, cha: 13}
  saves: {str: 7, con: 8, wis: 4}
  resists: [cold, fire, lightning]
  immune: [poison]
  immune_to: [poisoned]
  senses: {darkvision: 120}
  languages: Abyssal; telepathy 120 ft.
  traits:
  - {name: Demonic Restoration}
  - {name: Magic Resistance}
  - name: Stench
    about: Its reek sickens whoever starts a turn near it.
    aura:
      area: {shape: aura, feet: 10}
      triggers:
      - at: [turn_start]
        when: {not: {immune_to: poisoned}}
        steps: [{save: {ability: con, dc: 16, fail: [{apply: {conditions: [poisoned], until: [turn_start]}}]}}]
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend]]}
  - name: Rend
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 1d4+4 slashing}, {damage: 2d8 poison}]}}
  bonus_actions:
  - {name: Leap}

- name: Horned Devil
  size: large
  type: fiend devil
  alignment: lawful evil
  ac: 18
  hp: 199
  hit_dice: 19d10+95
  cr: 11
  xp: 7200
  speed: {walk: 30, fly: 60}
  initiative: 7
  scores: {str: 22, dex: 17, con: 21, int: 12, wis: 16, cha: 18}
  saves: {str: 10, dex: 7, wis: 7, cha: 8}
  resists: [cold]
  immune: [fire, poison]
  immune_to: [poisoned]
  senses: {darkvision: 150, magical darkvision: 150}
  languages: Infernal; telepathy 120 ft.
  traits:
  - {name: Diabolical Restoration}
  - {name: Magic Resistance}
  actions:
  - name: Multiattack
    routines:
    - [Searing Fork, Searing Fork, Searing Fork]
    - [Hurl Flame, Hurl Flame, Hurl Flame]
    - [Searing Fork, Searing Fork, Hurl Flame]
    - [Searing Fork, Hurl Flame, Hurl Flame]
    - [Searing Fork, Searing Fork, Infernal Tail]
    - [Hurl Flame, Hurl Flame, Infernal Tail]
    - [Searing Fork, Hurl Flame, Infernal Tail]
  - name: Searing Fork
    target: {reach: 10}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 2d8+6 piercing}, {damage: 2d8 fire}]}}
  - name: Hurl Flame
    about: It sets loose things alight.
    target: {range: 150}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 5d8+4 fire}]}}
  - name: Infernal Tail
    target: {reach: 10, seen: true}
    steps:
    - save:
        ability: dex
        dc: 17
        fail:
        - {damage: 1d8+6 necrotic}
        - if:
            test: {not: {under: Infernal Wound}}
            then:
            - apply:
                name: Infernal Wound
                lasts: 1 minute
                note: A neighbor may make the check.
                triggers:
                - {name: Wound Closed, at: [healed], when: spell, steps: [end]}
                - {at: [turn_start], steps: [{damage: 3d6}]}
                actions:
                - name: Stanch the Wound
                  takes: action
                  steps: [{check: {rolls: [Medicine], dc: 17, pass: [{cure: {named: [Infernal Wound]}}]}}]

- name: Ice Devil
  size: large
  type: fiend devil
  alignment: lawful evil
  ac: 18
  hp: 228
  hit_dice: 24d10+96
  cr: 14
  xp: 11500
  speed: {walk: 40}
  initiative: 7
  scores: {str: 21, dex: 14, con: 18, int: 18, wis: 15, cha: 18}
  saves: {dex: 7, con: 9, wis: 7, cha: 9}
  skills: {Insight: 7, Perception: 7, Persuasion: 9}
  immune: [cold, fire, poison]
  immune_to: [poisoned]
  senses: {blindsight: 120}
  languages: Infernal; telepathy 120 ft.
  traits:
  - {name: Diabolical Restoration}
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Ice Spear, Ice Spear, Ice Spear], [Ice Spear, Ice Spear, Tail]]}
  - name: Ice Spear
    about: Thrown, it flies back to its hand.
    target: {reach: 5, range: 30, long: 120}
    steps:
    - attack:
        bonus: 10
        hit:
        - {damage: 2d8+5 piercing}
        - {damage: 3d6 cold}
        - apply:
            name: Numbed
            until: [turn_end]
            modifiers: [{speed: -10}, {cannot: [react, bonus_action]}, {only_one_of: [action, move]}]
  - name: Tail
    target: {reach: 10}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 3d6+5 bludgeoning}, {damage: 4d8 cold}]}}
  - name: Ice Wall
    about: It needs no components.
    dc: 17
    ability: int
    recharge: 6
    steps:
    - {cast_with: {name: Wall of Ice, slot: 8}}
    casts: [{name: Wall of Ice, slot: 8}]

- name: Imp
  size: tiny
  type: fiend devil
  alignment: lawful evil
  ac: 13
  hp: 21
  hit_dice: 6d4+6
  cr: 1
  xp: 200
  speed: {walk: 20, fly: 40}
  scores: {str: 6, dex: 17, con: 13, int: 11, wis: 12, cha: 14}
  skills: {Deception: 4, Insight: 3, Stealth: 5}
  resists: [cold]
  immune: [fire, poison]
  immune_to: [poisoned]
  senses: {darkvision: 120, magical darkvision: 120}
  languages: Common, Infernal
  traits:
  - {name: Magic Resistance}
  actions:
  - name: Sting
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 piercing}, {damage: 2d6 poison}]}}
  - name: Invisibility
    about: It needs no components.
    ability: cha
    steps:
    - {cast_with: {name: Invisibility, on_self: true}}
    casts: [{name: Invisibility, on_self: true}]
  - name: Shape-Shift
    about: It passes for a small beast, or is itself again. Its gear does not change.
    steps:
    - {cure: {named: [Rat Form, Raven Form, Spider Form]}}
    - choose:
      - {name: rat, steps: [{apply: {name: Rat Form, modifiers: [{moves: [fly, 0]}]}}]}
      - {name: raven, steps: [{apply: {name: Raven Form, modifiers: [{moves: [fly, 60]}]}}]}
      - {name: spider, steps: [{apply: {name: Spider Form, modifiers: [{moves: [fly, 0]}, {moves: [climb, 20]}]}}]}
      - {name: true form, steps: [{note: It is itself again.}]}

- name: Incubus
  size: medium
  type: fiend
  alignment: neutral evil
  ac: 15
  hp: 66
  hit_dice: 12d8+12
  cr: 4
  xp: 1100
  speed: {walk: 30, fly: 60}
  scores: {str: 8, dex: 17, con: 13, int: 15, wis: 12, cha: 20}
  skills: {Deception: 9, Insight: 5, Perception: 5, Persuasion: 9, Stealth: 7}
  resists: [cold, fire, poison, psychic]
  senses: {darkvision: 60}
  languages: Abyssal, Common, Infernal; telepathy 60 ft.
  casting: {ability: cha, dc: 15, attack: 7, at_will: [Disguise Self, Etherealness], daily: {Dream: 1, Hypnotic Pattern: 1}}
  traits:
  - name: Succubus Form
    about: Use this as it ends a long rest, if it wants to be a succubus.
    steps:
    - {transform: {into: {default: Succubus, names: [Succubus]}, same_hp: true}}
  - name: Spellcasting
    about: Its spells need no materials.
  actions:
  - {name: Multiattack, routines: [[Restless Touch, Restless Touch]]}
  - name: Restless Touch
    target: {reach: 5}
    steps:
    - attack:
        bonus: 7
        hit:
        - {damage: 3d6+5 psychic}
        - {apply: {name: Restless, kind: curse, lasts: 24 hours, until: [source_dies], modifiers: [{cannot: [short_rest]}]}}
  bonus_actions:
  - name: Nightmare
    recharge: 6
    target: {range: 60, seen: true}
    steps:
    - save:
        ability: wis
        dc: 15
        fail:
        - if:
            test: {hp_at_most: 20}
            then:
            - {apply: {conditions: [unconscious], lasts: 1 hour, until: [damaged], note: A neighbor can wake it with an action.}}
            else: [{damage: 4d8 psychic}]

- name: Lamia
  size: large
  type: fiend
  alignment: chaotic evil
  ac: 13
  hp: 97
  hit_dice: 13d10+26
  cr: 4
  xp: 1100
  speed: {walk: 40}
  scores: {str: 16, dex: 13, con: 15, int: 14, wis: 15, cha: 16}
  skills: {Deception: 7, Insight: 4, Stealth: 5}
  senses: {darkvision: 60}
  languages: Abyssal, Common
  casting:
    ability: cha
    dc: 13
    attack: 5
    at_will: [Disguise Self, Minor Illusion]
    daily: {Geas: 1, Major Image: 1, Scrying: 1}
  traits:
  - name: Spellcasting
    about: Its spells need no materials. Its disguise may be any Medium or Large figure on two legs.
  actions:
  - {name: Multiattack, routines: [[Claw, Claw], [Claw, Corrupting Touch]]}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+3 slashing}, {damage: 2d6 psychic}]}}
  - name: Corrupting Touch
    target: {reach: 5, seen: true}
    steps:
    - save:
        ability: wis
        dc: 13
        fail:
        - {damage: 3d8 psychic}
        - {apply: {kind: curse, lasts: 1 hour, conditions: [charmed]}}
        - {apply: {name: Corrupted Blood, kind: curse, lasts: 1 hour, conditions: [poisoned]}}
  bonus_actions:
  - {name: Leap}

- name: Lemure
  size: medium
  type: fiend devil
  alignment: lawful evil
  ac: 9
  hp: 9
  hit_dice: 2d8
  cr: 0
  xp: 10
  speed: {walk: 20}
  scores: {str: 10, dex: 5, con: 11, int: 1, wis: 11, cha: 3}
  resists: [cold]
  immune: [fire, poison]
  immune_to: [charmed, frightened, poisoned]
  senses: {darkvision: 120, magical darkvision: 120}
  languages: understands Infernal but can't speak
  traits:
  - name: Hellish Restoration
    about: >-
      Slain in the Nine Hells, it is whole again in 1d10 days. A killer under Bless, or holy water on the remains, prevents that.
  actions:
  - name: Vile Slime
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1d4 poison}]}}

- name: Marilith
  size: large
  type: fiend demon
  alignment: chaotic evil
  ac: 16
  hp: 220
  hit_dice: 21d10+105
  cr: 16
  xp: 15000
  speed: {walk: 40, climb: 40}
  initiative: 10
  scores: {str: 18, dex: 20, con: 20, int: 18, wis: 16, cha: 20}
  saves: {str: 9, con: 10, wis: 8, cha: 10}
  skills: {Perception: 8}
  resists: [cold, fire, lightning]
  immune: [poison]
  immune_to: [poisoned]
  senses: {truesight: 120}
  languages: Abyssal; telepathy 120 ft.
  traits:
  - {name: Demonic Restoration}
  - {name: Magic Resistance}
  - name: Reactive
    about: It is never too busy to react.
    left: Its reaction comes back on every turn of a fight and not only on its own.
  actions:
  - {name: Multiattack, routines: [[Pact Blade, Pact Blade, Pact Blade, Pact Blade, Pact Blade, Pact Blade, Constrict]]}
  - name: Pact Blade
    target: {reach: 5}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 1d10+5 slashing}, {damage: 2d6 necrotic}]}}
  - name: Constrict
    target: {reach: 5, seen: true, only: {size_at_most: medium}}
    steps:
    - save:
        ability: str
        dc: 17
        fail: [{damage: 2d10+4 bludgeoning}, {apply: {conditions: [grappled, restrained], escape: {dc: 14}}}]
  bonus_actions:
  - name: Teleport
    recharge: 5
    steps:
    - {teleport: 120}
  reactions:
  - name: Parry
    about: It needs a weapon in hand.
    triggers:
    - {at: [would_be_hit], when: melee, cost: [reaction], steps: [{interrupt: {armor: 5}}]}

- name: Nalfeshnee
  size: large
  type: fiend demon
  alignment: chaotic evil
  ac: 18
  hp: 184
  hit_dice: 16d10+96
  cr: 13
  xp: 10000
  speed: {walk: 20, fly: 30}
  initiative: 5
  scores: {str: 21, dex: 10, con: 22, int: 19, wis: 12, cha: 15}
  saves: {con: 11, int: 9, wis: 6, cha: 7}
  resists: [cold, fire, lightning]
  immune: [poison]
  immune_to: [frightened, poisoned]
  senses: {truesight: 120}
  languages: Abyssal; telepathy 120 ft.
  traits:
  - {name: Demonic Restoration}
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend]]}
  - name: Rend
    target: {reach: 10}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 2d10+5 slashing}, {damage: 2d10 force}]}}
  - name: Teleport
    steps:
    - {teleport: 120}
  bonus_actions:
  - name: Horror Nimbus
    about: A dreadful shimmer of many colors.
    recharge: 5
    target: {area: {shape: aura, feet: 15}}
    steps:
    - save:
        ability: wis
        dc: 15
        fail:
        - {damage: 8d6 psychic}
        - apply:
            conditions: [frightened]
            lasts: 1 minute
            until: [damaged]
            triggers: [{at: [turn_end], when: {not: sees}, steps: [end]}]
        pass: [{proof: 24 hours}]
  reactions:
  - name: Pursuit
    about: When a creature that it sees stops moving within 120 ft, it may appear within 10 ft of that creature.
    steps:
    - {teleport: 120}

- name: Night Hag
  size: medium
  type: fiend
  alignment: neutral evil
  ac: 17
  hp: 112
  hit_dice: 15d8+45
  cr: 5
  xp: 1800
  speed: {walk: 30}
  initiative: 5
  scores: {str: 18, dex: 15, con: 16, int: 16, wis: 14, cha: 16}
  skills: {Deception: 6, Insight: 5, Perception: 5, Stealth: 5}
  resists: [cold, fire]
  immune_to: [charmed]
  senses: {darkvision: 120}
  languages: Abyssal, Common, Infernal, Primordial
  casting: {ability: int, dc: 14, attack: 6, at_will: [Detect Magic, Etherealness], daily: {Phantasmal Killer: 2}}
  traits:
  - name: Coven Magic
    about: With two hags of its side within 30 ft, it has more spells, which need no materials.
    dc: 14
    ability: int
    needs: {circumstance: two allied hags are within 30 ft}
    casts:
    - {name: Augury, once: true}
    - {name: Find Familiar, once: true}
    - {name: Identify, once: true}
    - {name: Locate Object, once: true}
    - {name: Scrying, once: true}
    - {name: Unseen Servant, once: true}
  - {name: Magic Resistance}
  - name: Soul Bag
    about: Its bag has AC 15 and 20 HP, and resists all damage. Destroying it frees the souls inside, and a new one takes 7 days.
  - name: Spellcasting
    about: Its spells need no materials.
    casts: [{name: Magic Missile, slot: 4}, {name: Plane Shift, on_self: true, daily: 2}]
  actions:
  - {name: Multiattack, routines: [[Claw, Claw]]}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d8+4 slashing}]}}
  - name: Nightmare Haunting
    about: With its soul bag, it casts Dream from the Ethereal Plane on a sleeper that it sees, and is the messenger itself.
    left: One who dies of it cannot be raised until its soul is let out of the bag.
    magical: true
    uses: 1
    needs: {under: Etherealness}
    target: {count: 1, ignores_cover: true}
    steps:
    - if:
        test: {any: [{under: Protection from Evil and Good}, {under: Magic Circle}]}
        then: [{note: "The sleeper is warded, and the spell is wasted."}]
        else:
        - save:
            ability: wis
            dc: 14
            fail:
            - {damage: 3d6 psychic}
            - {apply: {name: Nightmare Haunting, kind: drain, stacks: true, until: [long_rest], modifiers: [{max_hp: -damage}]}}
            - {apply: {name: Haunted Sleep, lasts: 8 hours, modifiers: [{cannot: [short_rest, long_rest]}]}}
  bonus_actions:
  - name: Shape-Shift
    about: It passes for a humanoid, or is itself again. Its gear does not change.
    steps:
    - {cure: {named: [Humanoid Form]}}
    - choose:
      - {name: medium, steps: [{apply: {name: Humanoid Form}}]}
      - {name: small, steps: [{apply: {name: Humanoid Form, modifiers: [{size: -1}]}}]}
      - {name: true form, steps: [{note: It is itself again.}]}

- name: Nightmare
  size: large
  type: fiend
  alignment: neutral evil
  ac: 13
  hp: 68
  hit_dice: 8d10+24
  cr: 3
  xp: 700
  speed: {walk: 60, fly: 90}
  hovers: true
  scores: {str: 18, dex: 15, con: 16, int: 10, wis: 13, cha: 15}
  immune: [fire]
  languages: understands Abyssal, Common, and Infernal but can't speak
  traits:
  - name: Confer Fire Resistance
    about: It shields a rider from fire.
    target: {reach: 5}
    steps:
    - {apply: {modifiers: [{resists: [fire]}], note: It ends when the rider dismounts.}}
  - name: Illumination
    about: "It glows: bright light for 10 ft, and dim for 10 more."
    triggers:
    - {at: [fight_start], steps: [{apply: {quiet: true, until: [fight_end], modifiers: [{light: [10, 20]}]}}]}
  actions:
  - name: Hooves
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d8+4 bludgeoning}, {damage: 3d6 fire}]}}
  - name: Ethereal Stride
    about: It crosses to the Ethereal Plane or back. Name it and the willing who go along.
    target: {reach: 5, count: 4, or_self: true}
    steps:
    - if:
        test: {under: Ethereal}
        then: [{cure: {named: [Ethereal]}}]
        else:
        - apply:
            name: Ethereal
            modifiers: [absent]
            triggers: [{at: [source_turn_end], when: {not: {source: {under: Ethereal}}}, optional: true, steps: [end]}]

- name: Oni
  size: large
  type: fiend
  alignment: lawful evil
  ac: 17
  hp: 119
  hit_dice: 14d10+42
  cr: 7
  xp: 2900
  speed: {walk: 30, fly: 30}
  hovers: true
  scores: {str: 19, dex: 11, con: 16, int: 14, wis: 12, cha: 15}
  saves: {dex: 3, con: 6, wis: 4, cha: 5}
  skills: {Arcana: 5, Deception: 8, Perception: 4}
  resists: [cold]
  senses: {darkvision: 60}
  languages: Common, Giant
  casting: {ability: cha, dc: 13, attack: 5, daily: {Darkness: 1, Gaseous Form: 1, Sleep: 1}}
  traits:
  - name: Regeneration
    about: Its wounds close by themselves.
    triggers:
    - {at: [turn_start], when: {not: down}, steps: [{heal: 10}]}
  - name: Spellcasting
    about: Its spells need no materials.
    casts: [{name: Charm Person, slot: 2, once: true}]
  actions:
  - name: Multiattack
    about: It may cast a spell in place of one attack.
    routines: [[Claw, Claw], [Nightmare Ray, Nightmare Ray], [Claw, Nightmare Ray]]
  - name: Claw
    target: {reach: 10}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 1d12+4 slashing}, {damage: 2d8 necrotic}]}}
  - name: Nightmare Ray
    target: {range: 60}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+2 psychic}, {apply: {conditions: [frightened], until: [source_turn_start]}}]}}
  - name: Shape-Shift
    about: It passes for a giant of its own size or a humanoid, or is itself again. Its gear does not change.
    steps:
    - {cure: {named: [Humanoid Form, Giant Form]}}
    - choose:
      - {name: medium, steps: [{apply: {name: Humanoid Form, modifiers: [{size: -1}]}}]}
      - {name: small, steps: [{apply: {name: Humanoid Form, modifiers: [{size: -2}]}}]}
      - {name: giant, steps: [{apply: {name: Giant Form}}]}
      - {name: true form, steps: [{note: It is itself again.}]}
  bonus_actions:
  - name: Invisibility
    about: It needs no components.
    ability: cha
    takes: bonus action
    steps:
    - {cast_with: {name: Invisibility, on_self: true}}
    casts: [{name: Invisibility, on_self: true}]

- name: Pit Fiend
  size: large
  type: fiend devil
  alignment: lawful evil
  ac: 21
  hp: 337
  hit_dice: 27d10+189
  cr: 20
  xp: 25000
  speed: {walk: 30, fly: 60}
  initiative: 14
  scores: {str: 26, dex: 14, con: 24, int: 22, wis: 18, cha: 24}
  saves: {dex: 8, wis: 10}
  skills: {Perception: 10, Persuasion: 19}
  resists: [cold]
  immune: [fire, poison]
  immune_to: [poisoned]
  senses: {truesight: 120}
  languages: Infernal; telepathy 120 ft.
  legendary_resistances: 4
  traits:
  - {name: Diabolical Restoration}
  - name: Fear Aura
    about: Dread grips the foes that start a turn near it.
    aura:
      area: {shape: aura, feet: 20}
      side: foes
      triggers:
      - at: [turn_start]
        when: {not: {source: {condition: incapacitated}}}
        steps:
        - save:
            ability: wis
            dc: 21
            fail: [{apply: {conditions: [frightened], until: [turn_start]}}]
            pass: [{proof: 24 hours}]
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Bite, Devilish Claw, Devilish Claw, Fiery Mace]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - attack:
        bonus: 14
        hit:
        - {damage: 3d6+8 piercing}
        - save:
            ability: con
            dc: 21
            fail:
            - apply:
                conditions: [poisoned]
                lasts: 1 minute
                repeat: con
                modifiers: [{cannot: [regain_hp]}]
                triggers: [{at: [turn_start], steps: [{damage: 6d6 poison}]}]
  - name: Devilish Claw
    target: {reach: 10}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 4d8+8 necrotic}]}}
  - name: Fiery Mace
    target: {reach: 10}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 4d6+8 force}, {damage: 6d6 fire}]}}
  - name: Hellfire Spellcasting
    about: >-
      Two spells in one action, of which one at least is Fireball. This is the Fireball, and Second Hellfire Spell is the other.
    dc: 21
    ability: cha
    recharge: 4
    steps:
    - {cast_with: {name: Fireball, slot: 5}}
    - to:
      - source
      - - apply:
            name: Hellfire
            until: [this_turn_end]
            actions:
            - name: Second Hellfire Spell
              dc: 21
              ability: cha
              steps:
              - choose:
                - {name: Fireball, steps: [{cast_with: {name: Fireball, slot: 5}}]}
                - {name: Hold Monster, steps: [{cast_with: {name: Hold Monster, slot: 7}}]}
                - {name: Wall of Fire, steps: [{cast: Wall of Fire}]}
              - {to: [source, [{cure: {named: [Hellfire]}}]]}

- name: Quasit
  size: tiny
  type: fiend demon
  alignment: chaotic evil
  ac: 13
  hp: 25
  hit_dice: 10d4
  cr: 1
  xp: 200
  speed: {walk: 40}
  scores: {str: 5, dex: 17, con: 10, int: 7, wis: 10, cha: 10}
  skills: {Stealth: 5}
  resists: [cold, fire, lightning]
  immune: [poison]
  immune_to: [poisoned]
  senses: {darkvision: 120}
  languages: Abyssal, Common
  traits:
  - {name: Magic Resistance}
  actions:
  - name: Rend
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d4+3 slashing}, {apply: {conditions: [poisoned], until: [source_turn_start]}}]}}
  - name: Invisibility
    about: It needs no components.
    ability: cha
    steps:
    - {cast_with: {name: Invisibility, on_self: true}}
    casts: [{name: Invisibility, on_self: true}]
  - name: Scare
    uses: 1
    target: {range: 20}
    steps:
    - {save: {ability: wis, dc: 10, fail: [{apply: {conditions: [frightened], lasts: 1 minute, repeat: wis}}]}}
  - name: Shape-Shift
    about: It passes for a small beast, or is itself again. Its gear does not change.
    steps:
    - {cure: {named: [Bat Form, Centipede Form, Toad Form]}}
    - choose:
      - {name: bat, steps: [{apply: {name: Bat Form, modifiers: [{moves: [walk, 10]}, {moves: [fly, 40]}]}}]}
      - {name: centipede, steps: [{apply: {name: Centipede Form, modifiers: [{moves: [climb, 40]}]}}]}
      - {name: toad, steps: [{apply: {name: Toad Form, modifiers: [{moves: [swim, 40]}]}}]}
      - {name: true form, steps: [{note: It is itself again.}]}

- name: Rakshasa
  size: medium
  type: fiend
  alignment: lawful evil
  ac: 17
  hp: 221
  hit_dice: 26d8+104
  cr: 13
  xp: 10000
  speed: {walk: 40}
  initiative: 8
  scores: {str: 14, dex: 17, con: 18, int: 13, wis: 16, cha: 20}
  skills: {Deception: 10, Insight: 8, Perception: 8}
  immune_to: [charmed, frightened]
  senses: {truesight: 60}
  languages: Common, Infernal
  casting:
    ability: cha
    dc: 18
    attack: 10
    at_will: [Detect Magic, Detect Thoughts, Disguise Self, Mage Hand, Minor Illusion]
    daily: {Fly: 1, Invisibility: 1, Major Image: 1, Plane Shift: 1}
  traits:
  - name: Bane of the Blessed
    about: Its vulnerability is to piercing weapons in the hands of someone under Bless.
    modifiers:
    - {if: {test: {all: [weapon, {other: {under: Bless}}]}, then: [{vulnerable: [piercing]}]}}
  - name: Greater Magic Resistance
    about: Magic slides off it. No spell spies on it, or tells its thoughts, type or alignment, but by its leave.
    triggers:
    - {at: [would_fail], when: {all: [{roll: [save]}, magical]}, steps: [{interrupt: succeed}]}
    - {at: [targeted], when: {all: [spell, attack]}, steps: [{interrupt: negate}]}
  - name: Fiendish Restoration
    about: Only a death in the Nine Hells is final. Anywhere else it melts to ichor, and is at once whole again in the Hells.
  - name: Spellcasting
    about: Its spells need no materials.
  actions:
  - {name: Multiattack, routines: [[Cursed Touch, Cursed Touch, Cursed Touch]]}
  - name: Cursed Touch
    target: {reach: 5}
    steps:
    - attack:
        bonus: 10
        hit:
        - {damage: 2d6+5 slashing}
        - {damage: 3d12 necrotic}
        - {apply: {name: Rakshasa Curse, kind: curse, lasts: forever, modifiers: [{cannot: [short_rest, long_rest]}]}}
  - name: Baleful Command
    recharge: 5
    target: {area: {shape: aura, feet: 30}, side: foes}
    steps:
    - save:
        ability: wis
        dc: 18
        fail: [{damage: 8d6 psychic}, {apply: {conditions: [incapacitated, frightened], until: [source_turn_start]}}]

- name: Sahuagin Warrior
  size: medium
  type: fiend
  alignment: lawful evil
  ac: 12
  hp: 22
  hit_dice: 4d8+4
  cr: 1/2
  xp: 100
  speed: {walk: 30, swim: 40}
  scores: {str: 13, dex: 11, con: 12, int: 12, wis: 13, cha: 9}
  skills: {Perception: 5}
  resists: [acid, cold]
  senses: {darkvision: 120}
  languages: Sahuagin
  traits:
  - {name: Blood Frenzy}
  - name: Limited Amphibiousness
    about: It breathes air as well as water, but chokes if it stays dry for more than 4 hours.
  - name: Shark Telepathy
    about: Sharks within 120 ft obey its thoughts.
  actions:
  - {name: Multiattack, routines: [[Claw, Claw]]}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d6+1 slashing}]}}
  bonus_actions:
  - name: Aquatic Charge
    about: It swims straight at a foe that it sees.
    steps:
    - {move: 40}

- name: Spirit Naga
  size: large
  type: fiend
  alignment: chaotic evil
  ac: 17
  hp: 135
  hit_dice: 18d10+36
  cr: 8
  xp: 3900
  speed: {walk: 40}
  scores: {str: 18, dex: 17, con: 14, int: 16, wis: 15, cha: 16}
  saves: {dex: 6, con: 5, wis: 5, cha: 6}
  immune: [poison]
  immune_to: [charmed, poisoned]
  senses: {darkvision: 60}
  languages: Abyssal, Common
  casting:
    ability: int
    dc: 14
    attack: 6
    at_will: [Detect Magic, Mage Hand, Minor Illusion, Water Breathing]
    daily: {Detect Thoughts: 2, Dimension Door: 2}
  traits:
  - name: Fiendish Restoration
    about: It is whole again 1d6 days after its death. Nothing short of Wish prevents that.
  - name: Spellcasting
    about: Its spells need only its voice.
    casts: [{name: Hold Person, slot: 3, daily: 2}, {name: Lightning Bolt, slot: 4, daily: 2}]
  actions:
  - name: Multiattack
    routines:
    - [Bite, Bite, Bite]
    - [Necrotic Ray, Necrotic Ray, Necrotic Ray]
    - [Bite, Bite, Necrotic Ray]
    - [Bite, Necrotic Ray, Necrotic Ray]
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 1d6+4 piercing}, {damage: 4d6 poison}]}}
  - name: Necrotic Ray
    target: {range: 60}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 6d6 necrotic}]}}

- name: Succubus
  size: medium
  type: fiend
  alignment: neutral evil
  ac: 15
  hp: 71
  hit_dice: 13d8+13
  cr: 4
  xp: 1100
  speed: {walk: 30, fly: 60}
  scores: {str: 8, dex: 17, con: 13, int: 15, wis: 12, cha: 20}
  skills: {Deception: 9, Insight: 5, Perception: 5, Persuasion: 9, Stealth: 7}
  resists: [cold, fire, poison, psychic]
  senses: {darkvision: 60}
  languages: Abyssal, Common, Infernal; telepathy 60 ft.
  traits:
  - name: Incubus Form
    about: Use this as it ends a long rest, if it wants to be an incubus.
    left: In that form, cast the spells of the incubus with free, at DC 15, and count its daily ones.
    steps:
    - {transform: {into: {default: Incubus, names: [Incubus]}, same_hp: true}}
  actions:
  - {name: Multiattack, routines: [[Fiendish Touch, Draining Kiss], [Fiendish Touch, Charm]]}
  - name: Fiendish Touch
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d10+5 psychic}]}}
  - name: Charm
    about: It needs no components.
    dc: 15
    ability: cha
    target: {range: 60, only: {type: [humanoid]}}
    steps:
    - {cast_with: {name: Dominate Person, slot: 8}}
    casts: [{name: Dominate Person, slot: 8}]
  - name: Draining Kiss
    target: {reach: 5, only: {under_own: Dominate Person}}
    steps:
    - {save: {ability: con, dc: 15, half: true, fail: [{damage: 3d8 psychic}]}}
    - {apply: {name: Draining Kiss, kind: drain, stacks: true, until: [long_rest], modifiers: [{max_hp: -damage}]}}
  bonus_actions:
  - name: Shape-Shift
    about: It passes for a wingless humanoid, or is itself again. Its gear does not change.
    steps:
    - {cure: {named: [Humanoid Form]}}
    - choose:
      - {name: medium, steps: [{apply: {name: Humanoid Form, modifiers: [{moves: [fly, 0]}]}}]}
      - {name: small, steps: [{apply: {name: Humanoid Form, modifiers: [{moves: [fly, 0]}, {size: -1}]}}]}
      - {name: true form, steps: [{note: It is itself again.}]}

- name: Vrock
  size: large
  type: fiend demon
  alignment: chaotic evil
  ac: 15
  hp: 152
  hit_dice: 16d10+64
  cr: 6
  xp: 2300
  speed: {walk: 40, fly: 60}
  scores: {str: 17, dex: 15, con: 18, int: 8, wis: 13, cha: 8}
  saves: {dex: 5, wis: 4, cha: 2}
  resists: [cold, fire, lightning]
  immune: [poison]
  immune_to: [poisoned]
  senses: {darkvision: 120}
  languages: Abyssal; telepathy 120 ft.
  traits:
  - {name: Demonic Restoration}
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Shred, Shred]]}
  - name: Shred
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+3 piercing}, {damage: 3d6 poison}]}}
  - name: Spores
    recharge: 6
    target: {area: {shape: aura, feet: 20}}
    steps:
    - save:
        ability: con
        dc: 15
        fail:
        - apply:
            conditions: [poisoned]
            repeat: con
            note: A flask of holy water washes the spores off.
            triggers: [{at: [turn_start], steps: [{damage: 1d10 poison}]}]
  - name: Stunning Screech
    uses: 1
    target: {area: {shape: aura, feet: 20}, only: {not: {type: [demon]}}}
    steps:
    - {save: {ability: con, dc: 15, fail: [{damage: 3d6 thunder}, {apply: {conditions: [stunned], until: [source_turn_end]}}]}}
