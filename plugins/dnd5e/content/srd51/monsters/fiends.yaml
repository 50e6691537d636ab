- name: Balor
  size: huge
  type: fiend demon
  alignment: chaotic evil
  ac: 19
  hp: 262
  hit_dice: 21d12+126
  cr: 19
  xp: 22000
  speed: {walk: 40, fly: 80}
  scores: {str: 26, dex: 15, con: 22, int: 20, wis: 16, cha: 22}
  saves: {str: 14, con: 12, wis: 9, cha: 12}
  resists: [cold, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [fire, poison]
  immune_to: [poisoned]
  senses: {truesight: 120}
  languages: Abyssal, telepathy 120 ft.
  traits:
  - name: Death Throes
    about: It dies in a blast that wrecks its weapons and sets loose things alight.
    triggers:
    - at: [drops]
      steps:
      - burst:
          target: {area: {shape: aura, feet: 30}}
          steps: [{save: {ability: dex, dc: 20, half: true, fail: [{damage: 20d6 fire}]}}]
  - name: Fire Aura
    about: Its flames set loose things alight. Use it by hand on whoever touches it.
    target: {reach: 5}
    steps:
    - {damage: 3d6 fire}
    triggers:
    - {at: [after_hit_by], when: {all: [melee, {within: 5}]}, to: other, steps: [{damage: 3d6 fire}]}
    aura:
      area: {shape: aura, feet: 5}
      triggers: [{at: [source_turn_start], steps: [{damage: 3d6 fire}]}]
  - {name: Magic Resistance}
  - {name: Magic Weapons}
  actions:
  - {name: Multiattack, routines: [[Longsword, Whip]]}
  - name: Longsword
    target: {reach: 10}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 3d8+8 slashing}, {damage: 3d8 lightning}], critical_times: 3}}
  - name: Whip
    target: {reach: 30}
    steps:
    - attack:
        bonus: 14
        hit: [{damage: 2d6+8 slashing}, {damage: 3d6 fire}, {save: {ability: str, dc: 20, fail: [{push: -25}]}}]
  - name: Teleport
    about: It blinks with its gear to a free spot in sight.
    magical: true
    steps:
    - {teleport: 120}

- name: Barbed Devil
  size: medium
  type: fiend devil
  alignment: lawful evil
  ac: 15
  hp: 110
  hit_dice: 13d8+52
  cr: 5
  xp: 1800
  speed: {walk: 30}
  scores: {str: 16, dex: 17, con: 18, int: 12, wis: 14, cha: 14}
  saves: {str: 6, con: 7, wis: 5, cha: 5}
  skills: {Deception: 5, Insight: 5, Perception: 8}
  resists: [cold, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [fire, poison]
  immune_to: [poisoned]
  senses: {darkvision: 120}
  languages: Infernal, telepathy 120 ft.
  traits:
  - name: Barbed Hide
    about: Its spines pierce whoever holds it as its turn starts.
    target: {reach: 5}
    steps:
    - {damage: 1d10 piercing}
    aura:
      area: {shape: aura, feet: 30}
      triggers:
      - at: [source_turn_start]
        when: {all: [{source: {condition: grappled}}, {circumstance: it is grappling the devil}]}
        steps: [{damage: 1d10 piercing}]
  - {name: Devil's Sight}
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Tail, Claw, Claw], [Hurl Flame, Hurl Flame]]}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d6+3 piercing}]}}
  - name: Tail
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+3 piercing}]}}
  - name: Hurl Flame
    about: It sets loose, flammable things alight.
    target: {range: 150}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 3d6 fire}], spell: true}}

- name: Bearded Devil
  size: medium
  type: fiend devil
  alignment: lawful evil
  ac: 13
  hp: 52
  hit_dice: 8d8+16
  cr: 3
  xp: 700
  speed: {walk: 30}
  scores: {str: 16, dex: 15, con: 15, int: 9, wis: 11, cha: 11}
  saves: {str: 5, con: 4, wis: 2}
  resists: [cold, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [fire, poison]
  immune_to: [poisoned]
  senses: {darkvision: 120}
  languages: Infernal, telepathy 120 ft.
  traits:
  - {name: Devil's Sight}
  - {name: Magic Resistance}
  - name: Steadfast
    about: With an ally in sight nearby, nothing frightens it.
    modifiers:
    - {if: {test: {circumstance: it sees an ally within 30 ft}, then: [{immune_to: [frightened]}]}}
  actions:
  - {name: Multiattack, routines: [[Beard, Glaive]]}
  - name: Beard
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit:
        - {damage: 1d8+2 piercing}
        - save:
            ability: con
            dc: 12
            fail:
            - {apply: {conditions: [poisoned], lasts: 1 minute, repeat: con, kind: poison, modifiers: [{cannot: [regain_hp]}]}}
  - name: Glaive
    about: Its wounds bleed until they are stanched or healed by magic, and each hit makes them worse.
    target: {reach: 10}
    steps:
    - attack:
        bonus: 5
        hit:
        - {damage: 1d10+3 slashing}
        - if:
            test: {under_own: Infernal Wound}
            then:
            - apply:
                name: Infernal Wound
                stacks: true
                until: [healed]
                triggers: [{at: [turn_start], steps: [{damage: 1d10}]}]
                actions:
                - name: Stanch the Wound
                  steps: [{check: {rolls: [Medicine], dc: 12, pass: [{cure: {named: [Infernal Wound]}}]}}]
                note: Anyone can stanch it with an action and a DC 12 Medicine check.
            else:
            - if:
                test: {not: {type: [undead, construct]}}
                then:
                - save:
                    ability: con
                    dc: 12
                    fail:
                    - apply:
                        name: Infernal Wound
                        stacks: true
                        until: [healed]
                        triggers: [{at: [turn_start], steps: [{damage: 1d10}]}]
                        actions:
                        - name: Stanch the Wound
                          steps: [{check: {rolls: [Medicine], dc: 12, pass: [{cure: {named: [Infernal Wound]}}]}}]
                        note: Anyone can stanch it with an action and a DC 12 Medicine check.

- name: Bone Devil
  size: large
  type: fiend devil
  alignment: lawful evil
  ac: 19
  hp: 142
  hit_dice: 15d10+60
  cr: 9
  xp: 5000
  speed: {walk: 40, fly: 40}
  scores: {str: 18, dex: 16, con: 18, int: 13, wis: 14, cha: 16}
  saves: {int: 5, wis: 6, cha: 7}
  skills: {Deception: 7, Insight: 6}
  resists: [cold, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [fire, poison]
  immune_to: [poisoned]
  senses: {darkvision: 120}
  languages: Infernal, telepathy 120 ft.
  traits:
  - {name: Devil's Sight}
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Claw, Claw, Sting]]}
  - name: Claw
    target: {reach: 10}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 1d8+4 slashing}]}}
  - name: Sting
    target: {reach: 10}
    steps:
    - attack:
        bonus: 8
        hit:
        - {damage: 2d8+4 piercing}
        - {damage: 5d6 poison}
        - {save: {ability: con, dc: 14, fail: [{apply: {conditions: [poisoned], lasts: 1 minute, repeat: con, kind: poison}}]}}

- name: Chain Devil
  size: medium
  type: fiend devil
  alignment: lawful evil
  ac: 16
  hp: 85
  hit_dice: 10d8+40
  cr: 8
  xp: 3900
  speed: {walk: 30}
  scores: {str: 18, dex: 15, con: 18, int: 11, wis: 12, cha: 14}
  saves: {con: 7, wis: 4, cha: 5}
  resists: [cold, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [fire, poison]
  immune_to: [poisoned]
  senses: {darkvision: 120}
  languages: Infernal, telepathy 120 ft.
  traits:
  - {name: Devil's Sight}
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Chain, Chain]]}
  - name: Chain
    about: The devil holds one creature at a time, and so does each chain that it has animated.
    target: {reach: 10}
    steps:
    - attack:
        bonus: 8
        hit:
        - {damage: 2d6+4 slashing}
        - if:
            test: {any: [{not: {source: {under: Chain Taut}}}, {source: {under: Animate Chains}}]}
            then:
            - apply:
                conditions: [grappled, restrained]
                escape: {dc: 14}
                triggers:
                - {at: [turn_start], steps: [{damage: 2d6 piercing}]}
                - {at: [ends], steps: [{to: [source, [{cure: {named: [Chain Taut]}}]]}]}
            - {if: {test: held, then: [{to: [source, [{apply: {name: Chain Taut, quiet: true, until: [fight_end]}}]]}]}}
  - name: Animate Chains
    about: Up to four loose chains in sight within 60 ft grow barbs and fight for it.
    left: >-
      Each chain (AC 20, 20 HP, resists piercing, immune to psychic and thunder) adds one Chain attack to Multiattack, unless it
      is grappling.
    magical: true
    uses: 1
    per: short
    steps:
    - {apply: {until: [incapacitated], note: Each free chain adds a Chain attack to its Multiattack.}}
  reactions:
  - name: Unnerving Mask
    about: As a creature's turn starts, the devil seems to wear the face of someone that it has lost or hates.
    target: {range: 30, only: sees}
    steps:
    - {save: {ability: wis, dc: 14, fail: [{apply: {conditions: [frightened], until: [this_turn_end]}}]}}
    aura:
      area: {shape: aura, feet: 30}
      side: foes
      triggers:
      - at: [turn_start]
        optional: true
        when: {all: [sees, {not: {source: {any: [{under: Mask Shown}, {condition: incapacitated}]}}}]}
        steps:
        - {save: {ability: wis, dc: 14, fail: [{apply: {conditions: [frightened], until: [this_turn_end]}}]}}
        - {to: [source, [{apply: {name: Mask Shown, quiet: true, until: [turn_start], modifiers: [{cannot: [react]}]}}]]}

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
  scores: {str: 11, dex: 11, con: 12, int: 5, wis: 8, cha: 3}
  resists: [cold, fire, lightning]
  immune: [poison]
  immune_to: [poisoned]
  senses: {darkvision: 60}
  languages: Abyssal, telepathy 60 ft. (works only with creatures that understand Abyssal)
  actions:
  - {name: Multiattack, routines: [[Bite, Claws]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1d6 piercing}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 2d4 slashing}]}}
  - name: Fetid Cloud
    about: A green haze that curls around corners and lightly obscures. A strong wind clears it.
    uses: 1
    target: {area: {shape: aura, feet: 10}}
    steps:
    - zone:
        area: {shape: sphere, feet: 10}
        lasts: 1 minute
        triggers:
        - at: [turn_start]
          steps:
          - save:
              ability: con
              dc: 11
              fail:
              - apply:
                  conditions: [poisoned]
                  kind: poison
                  until: [turn_start]
                  modifiers: [{cannot: [react]}]
                  note: It gets only one of its action and its bonus action.

- name: Erinyes
  size: medium
  type: fiend devil
  alignment: lawful evil
  ac: 18
  wears: [heavy]
  hp: 153
  hit_dice: 18d8+72
  cr: 12
  xp: 8400
  speed: {walk: 30, fly: 60}
  scores: {str: 18, dex: 16, con: 18, int: 14, wis: 14, cha: 18}
  saves: {dex: 7, con: 8, wis: 6, cha: 8}
  resists: [cold, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [fire, poison]
  immune_to: [poisoned]
  senses: {truesight: 120}
  languages: Infernal, telepathy 120 ft.
  traits:
  - name: Hellish Weapons
    about: Its weapons are magical and venomous. Their damage already counts the poison.
    modifiers:
    - magical_weapons
  - {name: Magic Resistance}
  actions:
  - name: Multiattack
    routines:
    - [Longsword, Longsword, Longsword]
    - [Longbow, Longbow, Longbow]
    - [Longsword, Longsword, Longbow]
    - [Longsword, Longbow, Longbow]
  - name: Longsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 8, two_handed: 1d10+4, hit: [{damage: 1d8+4 slashing}, {damage: 3d8 poison}]}}
  - name: Longbow
    about: Only magic such as Lesser Restoration ends its poison.
    target: {range: 150, long: 600}
    steps:
    - attack:
        bonus: 7
        hit:
        - {damage: 1d8+3 piercing}
        - {damage: 3d8 poison}
        - {save: {ability: con, dc: 14, fail: [{apply: {conditions: [poisoned], kind: poison, lasts: forever}}]}}
  reactions:
  - name: Parry
    about: It needs a melee weapon in hand.
    triggers:
    - {at: [would_be_hit], when: {all: [melee, sees]}, cost: [reaction], steps: [{interrupt: {armor: 4}}]}

- name: Glabrezu
  size: large
  type: fiend demon
  alignment: chaotic evil
  ac: 17
  hp: 157
  hit_dice: 15d10+75
  cr: 9
  xp: 5000
  speed: {walk: 40}
  scores: {str: 20, dex: 15, con: 21, int: 19, wis: 17, cha: 16}
  saves: {str: 9, con: 9, wis: 7, cha: 7}
  resists: [cold, fire, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [poison]
  immune_to: [poisoned]
  senses: {truesight: 120}
  languages: Abyssal, telepathy 120 ft.
  casting:
    dc: 16
    attack: 8
    ability: int
    at_will: [Darkness, Detect Magic, Dispel Magic]
    daily: {Confusion: 1, Fly: 1, Power Word Stun: 1}
  traits:
  - {name: Magic Resistance}
  actions:
  - name: Multiattack
    about: With the pincers alone, it also casts a spell.
    routines: [[Pincer, Pincer, Fist, Fist], [Pincer, Pincer]]
  - name: Pincer
    about: Each of its two pincers holds one creature.
    target: {reach: 10}
    steps:
    - attack:
        bonus: 9
        hit:
        - {damage: 2d10+5 bludgeoning}
        - {if: {test: {size_at_most: medium}, then: [{apply: {conditions: [grappled], escape: {dc: 15}}}]}}
  - name: Fist
    target: {reach: 5}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 2d4+2 bludgeoning}]}}

- name: Hell Hound
  size: medium
  type: fiend
  alignment: lawful evil
  ac: 15
  hp: 45
  hit_dice: 7d8+14
  cr: 3
  xp: 700
  speed: {walk: 50}
  scores: {str: 17, dex: 12, con: 14, int: 6, wis: 13, cha: 6}
  skills: {Perception: 5}
  immune: [fire]
  senses: {darkvision: 60}
  languages: understands Infernal but can't speak it
  traits:
  - {name: Keen Hearing and Smell}
  - {name: Pack Tactics}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+3 piercing}, {damage: 2d6 fire}]}}
  - name: Fire Breath
    recharge: 5
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 12, half: true, fail: [{damage: 6d6 fire}]}}

- name: Hezrou
  size: large
  type: fiend demon
  alignment: chaotic evil
  ac: 16
  hp: 136
  hit_dice: 13d10+65
  cr: 8
  xp: 3900
  speed: {walk: 30}
  scores: {str: 19, dex: 17, con: 20, int: 5, wis: 12, cha: 13}
  saves: {str: 7, con: 8, wis: 4}
  resists: [cold, fire, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [poison]
  immune_to: [poisoned]
  senses: {darkvision: 120}
  languages: Abyssal, telepathy 120 ft.
  traits:
  - {name: Magic Resistance}
  - name: Stench
    about: Its reek sickens whoever starts a turn near it.
    target: {area: {shape: aura, feet: 10}}
    steps:
    - save:
        ability: con
        dc: 14
        fail: [{apply: {conditions: [poisoned], kind: poison, until: [turn_start]}}]
        pass: [{proof: 24 hours}]
    aura:
      area: {shape: aura, feet: 10}
      triggers:
      - at: [turn_start]
        when: {not: {immune_to: poisoned}}
        steps:
        - save:
            ability: con
            dc: 14
            fail: [{apply: {conditions: [poisoned], kind: poison, until: [turn_start]}}]
            pass: [{proof: 24 hours}]
  actions:
  - {name: Multiattack, routines: [[Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d10+4 piercing}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d6+4 slashing}]}}

- name: Horned Devil
  size: large
  type: fiend devil
  alignment: lawful evil
  ac: 18
  hp: 178
  hit_dice: 17d10+85
  cr: 11
  xp: 7200
  speed: {walk: 20, fly: 60}
  scores: {str: 22, dex: 17, con: 21, int: 12, wis: 16, cha: 17}
  saves: {str: 10, dex: 7, wis: 7, cha: 7}
  resists: [cold, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [fire, poison]
  immune_to: [poisoned]
  senses: {darkvision: 120}
  languages: Infernal, telepathy 120 ft.
  traits:
  - {name: Devil's Sight}
  - {name: Magic Resistance}
  actions:
  - name: Multiattack
    routines:
    - [Fork, Fork, Tail]
    - [Fork, Fork, Hurl Flame]
    - [Fork, Tail, Hurl Flame]
    - [Fork, Hurl Flame, Hurl Flame]
    - [Tail, Hurl Flame, Hurl Flame]
    - [Hurl Flame, Hurl Flame, Hurl Flame]
  - name: Fork
    target: {reach: 10}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 2d8+6 piercing}]}}
  - name: Tail
    about: Its wounds bleed until they are stanched or healed by magic, and each hit makes them worse.
    target: {reach: 10}
    steps:
    - attack:
        bonus: 10
        hit:
        - {damage: 1d8+6 piercing}
        - if:
            test: {under_own: Infernal Wound}
            then:
            - apply:
                name: Infernal Wound
                stacks: true
                until: [healed]
                triggers: [{at: [turn_start], steps: [{damage: 3d6}]}]
                actions:
                - name: Stanch the Wound
                  steps: [{check: {rolls: [Medicine], dc: 12, pass: [{cure: {named: [Infernal Wound]}}]}}]
                note: Anyone can stanch it with an action and a DC 12 Medicine check.
            else:
            - if:
                test: {not: {type: [undead, construct]}}
                then:
                - save:
                    ability: con
                    dc: 17
                    fail:
                    - apply:
                        name: Infernal Wound
                        stacks: true
                        until: [healed]
                        triggers: [{at: [turn_start], steps: [{damage: 3d6}]}]
                        actions:
                        - name: Stanch the Wound
                          steps: [{check: {rolls: [Medicine], dc: 12, pass: [{cure: {named: [Infernal Wound]}}]}}]
                        note: Anyone can stanch it with an action and a DC 12 Medicine check.
  - name: Hurl Flame
    about: It sets loose, flammable things alight.
    target: {range: 150}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 4d6 fire}], spell: true}}

- name: Ice Devil
  size: large
  type: fiend devil
  alignment: lawful evil
  ac: 18
  hp: 180
  hit_dice: 19d10+76
  cr: 14
  xp: 11500
  speed: {walk: 40}
  scores: {str: 21, dex: 14, con: 18, int: 18, wis: 15, cha: 18}
  saves: {dex: 7, con: 9, wis: 7, cha: 9}
  resists: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [cold, fire, poison]
  immune_to: [poisoned]
  senses: {blindsight: 60, darkvision: 120}
  languages: Infernal, telepathy 120 ft.
  traits:
  - {name: Devil's Sight}
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Bite, Claws, Tail]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 2d6+5 piercing}, {damage: 3d6 cold}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 2d4+5 slashing}, {damage: 3d6 cold}]}}
  - name: Tail
    target: {reach: 10}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 2d6+5 bludgeoning}, {damage: 3d6 cold}]}}
  - name: Wall of Ice
    about: Opaque ice, 1 ft thick and 10 ft high, or a dome 20 ft across. Whoever is in its way steps out to either side.
    left: >-
      It ends if the devil is incapacitated. Each 10 ft has AC 5 and 30 HP (vulnerable to fire; immune to acid, cold, necrotic,
      poison, psychic). Crossing a breach deals 5d6 cold, DC 17 CON for half.
    magical: true
    recharge: 6
    target: {range: 60, area: {shape: wall, feet: 30}}
    steps:
    - {save: {ability: dex, dc: 17, half: true, fail: [{damage: 10d6 cold}]}}
    - {zone: {solid: true, lasts: 1 minute}}

- name: Imp
  size: tiny
  type: fiend devil shapechanger
  alignment: lawful evil
  ac: 13
  hp: 10
  hit_dice: 3d4+3
  cr: 1
  xp: 200
  speed: {walk: 20, fly: 40}
  scores: {str: 6, dex: 17, con: 13, int: 11, wis: 12, cha: 14}
  skills: {Deception: 4, Insight: 3, Persuasion: 4, Stealth: 5}
  resists: [cold, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [fire, poison]
  immune_to: [poisoned]
  senses: {darkvision: 120}
  languages: Infernal, Common
  traits:
  - name: Shapechanger
    about: An action turns it into a small beast or back. Its gear does not change, and death undoes it.
    steps:
    - {cure: {named: [Changed Shape]}}
    - choose:
      - {name: rat, steps: [{apply: {name: Changed Shape, modifiers: [{moves: [fly, 0]}], note: A rat cannot fly.}}]}
      - {name: raven, steps: [{apply: {name: Changed Shape, modifiers: [{moves: [fly, 60]}]}}]}
      - name: spider
        steps:
        - {apply: {name: Changed Shape, modifiers: [{moves: [fly, 0]}, {moves: [climb, 20]}], note: A spider cannot fly.}}
      - {name: true form, steps: [{note: It is itself again.}]}
  - {name: Devil's Sight}
  - {name: Magic Resistance}
  actions:
  - name: Sting
    about: In the shape of a beast it is a bite.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit: [{damage: 1d4+3 piercing}, {save: {ability: con, dc: 11, half: true, fail: [{damage: 3d6 poison}]}}]
  - name: Invisibility
    about: It vanishes with its gear, and holds that as a caster holds a spell.
    magical: true
    steps:
    - apply:
        conditions: [invisible]
        until: [attacks, incapacitated]
        triggers: [{at: [damaged], steps: [{save: {ability: con, dc: "max(10,damage/2)", fail: [end]}}]}]

- name: Lemure
  size: medium
  type: fiend devil
  alignment: lawful evil
  ac: 7
  hp: 13
  hit_dice: 3d8
  cr: 0
  xp: 10
  speed: {walk: 15}
  scores: {str: 10, dex: 5, con: 11, int: 1, wis: 11, cha: 3}
  resists: [cold]
  immune: [fire, poison]
  immune_to: [charmed, frightened, poisoned]
  senses: {darkvision: 120}
  languages: understands Infernal but can't speak
  traits:
  - {name: Devil's Sight}
  - name: Hellish Rejuvenation
    about: >-
      Slain in the Hells, it is whole again in 1d10 days. Holy water on the remains, or a good slayer under Bless, prevents
      that.
  actions:
  - name: Fist
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d4 bludgeoning}]}}

- name: Marilith
  size: large
  type: fiend demon
  alignment: chaotic evil
  ac: 18
  hp: 189
  hit_dice: 18d10+90
  cr: 16
  xp: 15000
  speed: {walk: 40}
  scores: {str: 18, dex: 20, con: 20, int: 18, wis: 16, cha: 20}
  saves: {str: 9, con: 10, wis: 8, cha: 10}
  resists: [cold, fire, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [poison]
  immune_to: [poisoned]
  senses: {truesight: 120}
  languages: Abyssal, telepathy 120 ft.
  traits:
  - {name: Magic Resistance}
  - {name: Magic Weapons}
  - name: Reactive
    about: It is never too busy to react.
    left: Its reaction comes back on every turn of a fight and not only on its own.
  actions:
  - {name: Multiattack, routines: [[Longsword, Longsword, Longsword, Longsword, Longsword, Longsword, Tail]]}
  - name: Longsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 2d8+4 slashing}]}}
  - name: Tail
    about: While it holds someone, the tail crushes that one without a roll and strikes nobody else.
    target: {reach: 10}
    steps:
    - if:
        test: {not: held}
        then:
        - attack:
            bonus: 9
            hit:
            - {damage: 2d10+4 bludgeoning}
            - {if: {test: {size_at_most: medium}, then: [{apply: {conditions: [grappled, restrained], escape: {dc: 19}}}]}}
        else: [{damage: 2d10+4 bludgeoning}]
  - name: Teleport
    about: It blinks with its gear to a free spot in sight.
    magical: true
    steps:
    - {teleport: 120}
  reactions:
  - name: Parry
    about: It needs a melee weapon in hand.
    triggers:
    - {at: [would_be_hit], when: {all: [melee, sees]}, cost: [reaction], steps: [{interrupt: {armor: 5}}]}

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
  scores: {str: 21, dex: 10, con: 22, int: 19, wis: 12, cha: 15}
  saves: {con: 11, int: 9, wis: 6, cha: 7}
  resists: [cold, fire, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [poison]
  immune_to: [poisoned]
  senses: {truesight: 120}
  languages: Abyssal, telepathy 120 ft.
  traits:
  - {name: Magic Resistance}
  actions:
  - name: Multiattack
    about: It opens with Horror Nimbus whenever that is ready.
    routines: [[Horror Nimbus, Bite, Claw, Claw], [Bite, Claw, Claw]]
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 5d10+5 piercing}]}}
  - name: Claw
    target: {reach: 10}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 3d6+5 slashing}]}}
  - name: Horror Nimbus
    about: A dreadful shimmer of many colors.
    magical: true
    recharge: 5
    target: {area: {shape: aura, feet: 15}, only: sees}
    steps:
    - save:
        ability: wis
        dc: 15
        fail:
        - apply: {conditions: [frightened], lasts: 1 minute, repeat: wis, triggers: [{at: [ends], steps: [{proof: 24 hours}]}]}
        pass: [{proof: 24 hours}]
  - name: Teleport
    about: It blinks with its gear to a free spot in sight.
    magical: true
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
  scores: {str: 18, dex: 15, con: 16, int: 16, wis: 14, cha: 16}
  skills: {Deception: 7, Insight: 6, Perception: 6, Stealth: 6}
  resists: [cold, fire, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune_to: [charmed]
  senses: {darkvision: 120}
  languages: Abyssal, Common, Infernal, Primordial
  casting:
    dc: 14
    attack: 6
    ability: cha
    at_will: [Detect Magic, Magic Missile]
    daily: {Plane Shift: 2, Ray of Enfeeblement: 2, Sleep: 2}
  traits:
  - {name: Magic Resistance}
  actions:
  - name: Claws
    needs: {not: {under: Changed Shape}}
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d8+4 slashing}]}}
  - name: Change Shape
    about: She passes for a woman of any people. Her gear does not change, and death undoes it.
    magical: true
    steps:
    - {cure: {named: [Changed Shape]}}
    - choose:
      - {name: medium, steps: [{apply: {name: Changed Shape, note: She looks like a humanoid.}}]}
      - {name: small, steps: [{apply: {name: Changed Shape, modifiers: [{size: -1}]}}]}
      - {name: true form, steps: [{note: It is itself again.}]}
  - name: Etherealness
    about: A step onto the Ethereal Plane or back. She needs her heartstone for it.
    magical: true
    steps:
    - if: {test: {under: Ethereal}, then: [{cure: {named: [Ethereal]}}], else: [{apply: {name: Ethereal, modifiers: [absent]}}]}
  - name: Nightmare Haunting
    about: >-
      From the Ethereal Plane she gives a sleeper an hour of nightmares. Magic Circle bars her. An evil soul that dies of it
      goes into her bag.
    left: The sleeper gains nothing from that rest.
    magical: true
    uses: 1
    target: {reach: 5, only: {all: [{type: [humanoid]}, {not: {under: Protection from Evil and Good}}]}}
    steps:
    - {apply: {kind: drain, stacks: true, lasts: forever, modifiers: [{max_hp: -1d10}]}}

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
    about: Its flames give 10 ft of bright light, and 10 more of dim.
  actions:
  - name: Hooves
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d8+4 bludgeoning}, {damage: 2d6 fire}]}}
  - name: Ethereal Stride
    about: It crosses to the Ethereal Plane or back. Name it and the willing who go along.
    magical: true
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

- name: Pit Fiend
  size: large
  type: fiend devil
  alignment: lawful evil
  ac: 19
  hp: 300
  hit_dice: 24d10+168
  cr: 20
  xp: 25000
  speed: {walk: 30, fly: 60}
  scores: {str: 26, dex: 14, con: 24, int: 22, wis: 18, cha: 24}
  saves: {dex: 8, con: 13, wis: 10}
  resists: [cold, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [fire, poison]
  immune_to: [poisoned]
  senses: {truesight: 120}
  languages: Infernal, telepathy 120 ft.
  casting:
    dc: 21
    attack: 13
    ability: cha
    at_will: [Detect Magic, Fireball]
    daily: {Hold Monster: 3, Wall of Fire: 3}
  traits:
  - name: Fear Aura
    about: Dread grips the foes that start a turn near it.
    target: {area: {shape: aura, feet: 20}, side: foes}
    steps:
    - save: {ability: wis, dc: 21, fail: [{apply: {conditions: [frightened], until: [turn_start]}}], pass: [{proof: 24 hours}]}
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
  - {name: Magic Weapons}
  actions:
  - {name: Multiattack, routines: [[Bite, Claw, Mace, Tail]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 14
        hit:
        - {damage: 4d6+8 piercing}
        - save:
            ability: con
            dc: 21
            fail:
            - apply:
                conditions: [poisoned]
                kind: poison
                repeat: con
                modifiers: [{cannot: [regain_hp]}]
                triggers: [{at: [turn_start], steps: [{damage: 6d6 poison}]}]
  - name: Claw
    target: {reach: 10}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 2d8+8 slashing}]}}
  - name: Mace
    target: {reach: 10}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 2d6+8 bludgeoning}, {damage: 6d6 fire}]}}
  - name: Tail
    target: {reach: 10}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 3d10+8 bludgeoning}]}}

- name: Quasit
  size: tiny
  type: fiend demon shapechanger
  alignment: chaotic evil
  ac: 13
  hp: 7
  hit_dice: 3d4
  cr: 1
  xp: 200
  speed: {walk: 40}
  scores: {str: 5, dex: 17, con: 10, int: 7, wis: 10, cha: 10}
  skills: {Stealth: 5}
  resists: [cold, fire, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [poison]
  immune_to: [poisoned]
  senses: {darkvision: 120}
  languages: Abyssal, Common
  traits:
  - name: Shapechanger
    about: An action turns it into a small beast or back. Its gear does not change, and death undoes it.
    steps:
    - {cure: {named: [Changed Shape]}}
    - choose:
      - {name: bat, steps: [{apply: {name: Changed Shape, modifiers: [{moves: [walk, 10]}, {moves: [fly, 40]}]}}]}
      - {name: centipede, steps: [{apply: {name: Changed Shape, modifiers: [{moves: [climb, 40]}]}}]}
      - {name: toad, steps: [{apply: {name: Changed Shape, modifiers: [{moves: [swim, 40]}]}}]}
      - {name: true form, steps: [{note: It is itself again.}]}
  - {name: Magic Resistance}
  actions:
  - name: Claws
    about: In the shape of a beast it is a bite.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 1d4+3 piercing}
        - save:
            ability: con
            dc: 10
            fail: [{damage: 2d4 poison}, {apply: {conditions: [poisoned], lasts: 1 minute, repeat: con, kind: poison}}]
  - name: Scare
    uses: 1
    target: {range: 20}
    steps:
    - {to: [source, [{cure: {named: [Invisibility]}}]]}
    - save:
        ability: wis
        dc: 10
        fail:
        - apply:
            conditions: [frightened]
            lasts: 1 minute
            triggers: [{at: [turn_end], steps: [{save: {ability: wis, dc: 10, disadvantage: sees, pass: [end]}}]}]
  - name: Invisibility
    about: It vanishes with its gear, and holds that as a caster holds a spell.
    magical: true
    steps:
    - apply:
        conditions: [invisible]
        until: [attacks, incapacitated]
        triggers: [{at: [damaged], steps: [{save: {ability: con, dc: "max(10,damage/2)", fail: [end]}}]}]

- name: Rakshasa
  size: medium
  type: fiend
  alignment: lawful evil
  ac: 16
  hp: 110
  hit_dice: 13d8+52
  cr: 13
  xp: 10000
  speed: {walk: 40}
  scores: {str: 14, dex: 17, con: 18, int: 13, wis: 16, cha: 20}
  skills: {Deception: 10, Insight: 8}
  immune: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  vulnerable: [sometimes piercing]
  senses: {darkvision: 60}
  languages: Common, Infernal
  casting:
    dc: 18
    attack: 10
    ability: cha
    at_will: [Detect Thoughts, Disguise Self, Mage Hand, Minor Illusion]
    daily:
      Charm Person: 3
      Detect Magic: 3
      Invisibility: 3
      Major Image: 3
      Suggestion: 3
      Dominate Person: 1
      Fly: 1
      Plane Shift: 1
      True Seeing: 1
  traits:
  - name: Limited Magic Immunity
    about: Lesser spells neither touch nor detect it, unless it allows them to.
    modifiers:
    - {if: {test: {all: [spell, {at_most: [spell_level, 6]}, {not: {other: ally}}]}, then: [unaffected]}}
    - {if: {test: magical, then: [{advantage: [save]}]}}
  actions:
  - {name: Multiattack, routines: [[Claw, Claw]]}
  - name: Claw
    about: Its curse fills every rest with horrors.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 7
        hit:
        - {damage: 2d6+2 slashing}
        - {apply: {name: Rakshasa Curse, kind: curse, lasts: forever, left: Short and long rests give it nothing.}}

- name: Succubus/Incubus
  size: medium
  type: fiend shapechanger
  alignment: neutral evil
  ac: 15
  hp: 66
  hit_dice: 12d8+12
  cr: 4
  xp: 1100
  speed: {walk: 30, fly: 60}
  scores: {str: 8, dex: 17, con: 13, int: 15, wis: 12, cha: 20}
  skills: {Deception: 9, Insight: 5, Perception: 5, Persuasion: 9, Stealth: 7}
  resists: [cold, fire, lightning, poison, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  senses: {darkvision: 60}
  languages: Abyssal, Common, Infernal, telepathy 60 ft.
  traits:
  - name: Telepathic Bond
    about: Its thoughts reach the one that it has charmed at any distance, and across planes.
  - name: Shapechanger
    about: An action turns it into a wingless humanoid or back. Its gear does not change, and death undoes it.
    steps:
    - {cure: {named: [Changed Shape]}}
    - choose:
      - {name: medium, steps: [{apply: {name: Changed Shape, modifiers: [{moves: [fly, 0]}], note: It cannot fly.}}]}
      - {name: small, steps: [{apply: {name: Changed Shape, modifiers: [{moves: [fly, 0]}, {size: -1}], note: It cannot fly.}}]}
      - {name: true form, steps: [{note: It is itself again.}]}
  actions:
  - name: Claw
    needs: {not: {under: Changed Shape}}
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 slashing}]}}
  - name: Charm
    about: The victim does as it is told, by voice or thought.
    left: Charming a second victim frees the first.
    magical: true
    target: {range: 30, only: {type: [humanoid]}}
    steps:
    - save:
        ability: wis
        dc: 15
        fail:
        - apply:
            conditions: [charmed]
            lasts: 1 day
            note: An order that would be its death, or any other harm, earns a new save.
            triggers:
            - {at: [damaged], steps: [{save: {ability: wis, dc: 15, pass: [end]}}]}
            - {at: [ends], steps: [{proof: 24 hours}]}
        pass: [{proof: 24 hours}]
  - name: Draining Kiss
    magical: true
    target: {reach: 5, only: {any: [{under_own: Charm}, ally]}}
    steps:
    - {save: {ability: con, dc: 15, half: true, fail: [{damage: 5d10+5 psychic}]}}
    - {apply: {kind: drain, stacks: true, until: [long_rest], modifiers: [{max_hp: -damage}]}}
  - name: Etherealness
    about: A step onto the Ethereal Plane or back.
    magical: true
    steps:
    - if: {test: {under: Ethereal}, then: [{cure: {named: [Ethereal]}}], else: [{apply: {name: Ethereal, modifiers: [absent]}}]}

- name: Vrock
  size: large
  type: fiend demon
  alignment: chaotic evil
  ac: 15
  hp: 104
  hit_dice: 11d10+44
  cr: 6
  xp: 2300
  speed: {walk: 40, fly: 60}
  scores: {str: 17, dex: 15, con: 18, int: 8, wis: 13, cha: 8}
  saves: {dex: 5, wis: 4, cha: 2}
  resists: [cold, fire, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [poison]
  immune_to: [poisoned]
  senses: {darkvision: 120}
  languages: Abyssal, telepathy 120 ft.
  traits:
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Beak, Talons]]}
  - name: Beak
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+3 piercing}]}}
  - name: Talons
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d10+3 slashing}]}}
  - name: Spores
    about: A cloud that curls around corners.
    recharge: 6
    target: {area: {shape: aura, feet: 15}, ignores_cover: true}
    steps:
    - save:
        ability: con
        dc: 14
        fail:
        - apply:
            conditions: [poisoned]
            kind: poison
            repeat: con
            note: A vial of holy water washes the spores off.
            triggers: [{at: [turn_start], steps: [{damage: 1d10 poison}]}]
  - name: Stunning Screech
    uses: 1
    target: {area: {shape: aura, feet: 20}, only: {not: {any: [{type: [demon]}, {condition: deafened}]}}}
    steps:
    - {save: {ability: con, dc: 14, fail: [{apply: {conditions: [stunned], until: [source_turn_end]}}]}}
