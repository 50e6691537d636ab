- name: Adult Black Dragon
  size: huge
  type: dragon
  alignment: chaotic evil
  ac: 19
  hp: 195
  hit_dice: 17d12+85
  cr: 14
  xp: 11500
  speed: {walk: 40, fly: 80, swim: 40}
  scores: {str: 23, dex: 14, con: 21, int: 14, wis: 13, cha: 17}
  saves: {dex: 7, con: 10, wis: 6, cha: 8}
  skills: {Perception: 11, Stealth: 7}
  immune: [acid]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - {name: Amphibious}
  actions:
  - {name: Multiattack, routines: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 11, hit: [{damage: 2d10+6 piercing}, {damage: 1d8 acid}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 11, hit: [{damage: 2d6+6 slashing}]}}
  - name: Tail
    target: {reach: 15}
    steps:
    - {attack: {bonus: 11, hit: [{damage: 2d8+6 bludgeoning}]}}
  - {name: Frightful Presence, dc: 16}
  - name: Acid Breath
    recharge: 5
    target: {area: {shape: line, feet: 60}}
    steps:
    - {save: {ability: dex, dc: 18, half: true, fail: [{damage: 12d8 acid}]}}
  legendary:
  - {name: Detect, legendary: 1}
  - name: Tail Attack
    legendary: 1
    steps:
    - {use: Tail}
  - name: Wing Attack
    about: A buffet of its wings, after which it may fly half its speed, whether or not anyone was near.
    legendary: 2
    target: {area: {shape: aura, feet: 10}}
    steps:
    - {save: {ability: dex, dc: 19, fail: [{damage: 2d6+6 bludgeoning}, {apply: {conditions: [prone]}}]}}
    # The steps run for each target, and the dragon moves only once.
    - &fly_off
      to:
      - source
      - - if:
            test: {not: {under: Wings Spread}}
            then: [{move: 40}, {apply: {name: Wings Spread, quiet: true, until: [this_turn_end]}}]

- name: Adult Blue Dragon
  size: huge
  type: dragon
  alignment: lawful evil
  ac: 19
  hp: 225
  hit_dice: 18d12+108
  cr: 16
  xp: 15000
  speed: {walk: 40, burrow: 30, fly: 80}
  scores: {str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 19}
  saves: {dex: 5, con: 11, wis: 7, cha: 9}
  skills: {Perception: 12, Stealth: 5}
  immune: [lightning]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  legendary_actions: 3
  legendary_resistances: 3
  actions:
  - {name: Multiattack, routines: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 12, hit: [{damage: 2d10+7 piercing}, {damage: 1d10 lightning}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 12, hit: [{damage: 2d6+7 slashing}]}}
  - name: Tail
    target: {reach: 15}
    steps:
    - {attack: {bonus: 12, hit: [{damage: 2d8+7 bludgeoning}]}}
  - {name: Frightful Presence, dc: 17}
  - name: Lightning Breath
    recharge: 5
    target: {area: {shape: line, feet: 90}}
    steps:
    - {save: {ability: dex, dc: 19, half: true, fail: [{damage: 12d10 lightning}]}}
  legendary:
  - {name: Detect, legendary: 1}
  - name: Tail Attack
    legendary: 1
    steps:
    - {use: Tail}
  - name: Wing Attack
    about: A buffet of its wings, after which it may fly half its speed, whether or not anyone was near.
    legendary: 2
    target: {area: {shape: aura, feet: 10}}
    steps:
    - {save: {ability: dex, dc: 20, fail: [{damage: 2d6+7 bludgeoning}, {apply: {conditions: [prone]}}]}}
    - *fly_off

- name: Adult Brass Dragon
  size: huge
  type: dragon
  alignment: chaotic good
  ac: 18
  hp: 172
  hit_dice: 15d12+75
  cr: 13
  xp: 10000
  speed: {walk: 40, burrow: 30, fly: 80}
  scores: {str: 23, dex: 10, con: 21, int: 14, wis: 13, cha: 17}
  saves: {dex: 5, con: 10, wis: 6, cha: 8}
  skills: {History: 7, Perception: 11, Persuasion: 8, Stealth: 5}
  immune: [fire]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  legendary_actions: 3
  legendary_resistances: 3
  actions:
  - {name: Multiattack, routines: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 11, hit: [{damage: 2d10+6 piercing}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 11, hit: [{damage: 2d6+6 slashing}]}}
  - name: Tail
    target: {reach: 15}
    steps:
    - {attack: {bonus: 11, hit: [{damage: 2d8+6 bludgeoning}]}}
  - {name: Frightful Presence, dc: 16}
  - name: Fire Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: line, feet: 60}}
    steps:
    - {save: {ability: dex, dc: 18, half: true, fail: [{damage: 13d6 fire}]}}
  - name: Sleep Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 60}}
    steps:
    - save:
        ability: con
        dc: 18
        fail:
        - {apply: {conditions: [unconscious], lasts: 10 minutes, until: [damaged], note: Another's action can wake it.}}
  legendary:
  - {name: Detect, legendary: 1}
  - name: Tail Attack
    legendary: 1
    steps:
    - {use: Tail}
  - name: Wing Attack
    about: A buffet of its wings, after which it may fly half its speed, whether or not anyone was near.
    legendary: 2
    target: {area: {shape: aura, feet: 10}}
    steps:
    - {save: {ability: dex, dc: 19, fail: [{damage: 2d6+6 bludgeoning}, {apply: {conditions: [prone]}}]}}
    - *fly_off

- name: Adult Bronze Dragon
  size: huge
  type: dragon
  alignment: lawful good
  ac: 19
  hp: 212
  hit_dice: 17d12+102
  cr: 15
  xp: 13000
  speed: {walk: 40, fly: 80, swim: 40}
  scores: {str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 19}
  saves: {dex: 5, con: 11, wis: 7, cha: 9}
  skills: {Insight: 7, Perception: 12, Stealth: 5}
  immune: [lightning]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - {name: Amphibious}
  actions:
  - {name: Multiattack, routines: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 12, hit: [{damage: 2d10+7 piercing}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 12, hit: [{damage: 2d6+7 slashing}]}}
  - name: Tail
    target: {reach: 15}
    steps:
    - {attack: {bonus: 12, hit: [{damage: 2d8+7 bludgeoning}]}}
  - {name: Frightful Presence, dc: 17}
  - name: Lightning Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: line, feet: 90}}
    steps:
    - {save: {ability: dex, dc: 19, half: true, fail: [{damage: 12d10 lightning}]}}
  - name: Repulsion Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 30}}
    steps:
    - {save: {ability: str, dc: 19, fail: [{push: 60}]}}
  - name: Change Shape
    about: >-
      It takes the shape of a humanoid or beast, and can still speak. Its gear melds in or is carried, as it likes. Death
      undoes the change.
    left: >-
      In the new shape it keeps its proficiencies and Legendary Resistance, and gains no class features or legendary actions.
    magical: true
    steps:
    - transform:
        into: {default: Commoner, types: [humanoid, beast]}
        same_hp: true
        same_mind: true
        effect:
          actions:
          - name: True Form
            about: It is a dragon again. The same action may take it straight to another shape.
            steps: [{cure: {named: [Change Shape]}}]
  legendary:
  - {name: Detect, legendary: 1}
  - name: Tail Attack
    legendary: 1
    steps:
    - {use: Tail}
  - name: Wing Attack
    about: A buffet of its wings, after which it may fly half its speed, whether or not anyone was near.
    legendary: 2
    target: {area: {shape: aura, feet: 10}}
    steps:
    - {save: {ability: dex, dc: 20, fail: [{damage: 2d6+7 bludgeoning}, {apply: {conditions: [prone]}}]}}
    - *fly_off

- name: Adult Copper Dragon
  size: huge
  type: dragon
  alignment: chaotic good
  ac: 18
  hp: 184
  hit_dice: 16d12+80
  cr: 14
  xp: 11500
  speed: {walk: 40, climb: 40, fly: 80}
  scores: {str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 17}
  saves: {dex: 6, con: 10, wis: 7, cha: 8}
  skills: {Deception: 8, Perception: 12, Stealth: 6}
  immune: [acid]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  legendary_actions: 3
  legendary_resistances: 3
  actions:
  - {name: Multiattack, routines: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 11, hit: [{damage: 2d10+6 piercing}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 11, hit: [{damage: 2d6+6 slashing}]}}
  - name: Tail
    target: {reach: 15}
    steps:
    - {attack: {bonus: 11, hit: [{damage: 2d8+6 bludgeoning}]}}
  - {name: Frightful Presence, dc: 16}
  - name: Acid Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: line, feet: 60}}
    steps:
    - {save: {ability: dex, dc: 18, half: true, fail: [{damage: 12d8 acid}]}}
  - name: Slowing Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 60}}
    steps:
    - save:
        ability: con
        dc: 18
        fail:
        - apply:
            lasts: 1 minute
            repeat: con
            modifiers: [speed_halved, {cannot: [react]}]
            note: Each turn it gets an action or a bonus action, and one attack at most.
  legendary:
  - {name: Detect, legendary: 1}
  - name: Tail Attack
    legendary: 1
    steps:
    - {use: Tail}
  - name: Wing Attack
    about: A buffet of its wings, after which it may fly half its speed, whether or not anyone was near.
    legendary: 2
    target: {area: {shape: aura, feet: 10}}
    steps:
    - {save: {ability: dex, dc: 19, fail: [{damage: 2d6+6 bludgeoning}, {apply: {conditions: [prone]}}]}}
    - *fly_off

- name: Adult Gold Dragon
  size: huge
  type: dragon
  alignment: lawful good
  ac: 19
  hp: 256
  hit_dice: 19d12+133
  cr: 17
  xp: 18000
  speed: {walk: 40, fly: 80, swim: 40}
  scores: {str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 24}
  saves: {dex: 8, con: 13, wis: 8, cha: 13}
  skills: {Insight: 8, Perception: 14, Persuasion: 13, Stealth: 8}
  immune: [fire]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - {name: Amphibious}
  actions:
  - {name: Multiattack, routines: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 2d10+8 piercing}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 2d6+8 slashing}]}}
  - name: Tail
    target: {reach: 15}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 2d8+8 bludgeoning}]}}
  - {name: Frightful Presence, dc: 21}
  - name: Fire Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 60}}
    steps:
    - {save: {ability: dex, dc: 21, half: true, fail: [{damage: 12d10 fire}]}}
  - name: Weakening Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 60}}
    steps:
    - save:
        ability: str
        dc: 21
        fail:
        - apply:
            lasts: 1 minute
            repeat: str
            modifiers: [{disadvantage: [str check, str save]}, {if: {test: {using: str}, then: [{disadvantage: [attack]}]}}]
  - name: Change Shape
    about: >-
      It takes the shape of a humanoid or beast, and can still speak. Its gear melds in or is carried, as it likes. Death
      undoes the change.
    left: >-
      In the new shape it keeps its proficiencies and Legendary Resistance, and gains no class features or legendary actions.
    magical: true
    steps:
    - transform:
        into: {default: Commoner, types: [humanoid, beast]}
        same_hp: true
        same_mind: true
        effect:
          actions:
          - name: True Form
            about: It is a dragon again. The same action may take it straight to another shape.
            steps: [{cure: {named: [Change Shape]}}]
  legendary:
  - {name: Detect, legendary: 1}
  - name: Tail Attack
    legendary: 1
    steps:
    - {use: Tail}
  - name: Wing Attack
    about: A buffet of its wings, after which it may fly half its speed, whether or not anyone was near.
    legendary: 2
    target: {area: {shape: aura, feet: 10}}
    steps:
    - {save: {ability: dex, dc: 22, fail: [{damage: 2d6+8 bludgeoning}, {apply: {conditions: [prone]}}]}}
    - *fly_off

- name: Adult Green Dragon
  size: huge
  type: dragon
  alignment: lawful evil
  ac: 19
  hp: 207
  hit_dice: 18d12+90
  cr: 15
  xp: 13000
  speed: {walk: 40, fly: 80, swim: 40}
  scores: {str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 17}
  saves: {dex: 6, con: 10, wis: 7, cha: 8}
  skills: {Deception: 8, Insight: 7, Perception: 12, Persuasion: 8, Stealth: 6}
  immune: [poison]
  immune_to: [poisoned]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - {name: Amphibious}
  actions:
  - {name: Multiattack, routines: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 11, hit: [{damage: 2d10+6 piercing}, {damage: 2d6 poison}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 11, hit: [{damage: 2d6+6 slashing}]}}
  - name: Tail
    target: {reach: 15}
    steps:
    - {attack: {bonus: 11, hit: [{damage: 2d8+6 bludgeoning}]}}
  - {name: Frightful Presence, dc: 16}
  - name: Poison Breath
    recharge: 5
    target: {area: {shape: cone, feet: 60}}
    steps:
    - {save: {ability: con, dc: 18, half: true, fail: [{damage: 16d6 poison}]}}
  legendary:
  - {name: Detect, legendary: 1}
  - name: Tail Attack
    legendary: 1
    steps:
    - {use: Tail}
  - name: Wing Attack
    about: A buffet of its wings, after which it may fly half its speed, whether or not anyone was near.
    legendary: 2
    target: {area: {shape: aura, feet: 10}}
    steps:
    - {save: {ability: dex, dc: 19, fail: [{damage: 2d6+6 bludgeoning}, {apply: {conditions: [prone]}}]}}
    - *fly_off

- name: Adult Red Dragon
  size: huge
  type: dragon
  alignment: chaotic evil
  ac: 19
  hp: 256
  hit_dice: 19d12+133
  cr: 17
  xp: 18000
  speed: {walk: 40, climb: 40, fly: 80}
  scores: {str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 21}
  saves: {dex: 6, con: 13, wis: 7, cha: 11}
  skills: {Perception: 13, Stealth: 6}
  immune: [fire]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  legendary_actions: 3
  legendary_resistances: 3
  actions:
  - {name: Multiattack, routines: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 2d10+8 piercing}, {damage: 2d6 fire}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 2d6+8 slashing}]}}
  - name: Tail
    target: {reach: 15}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 2d8+8 bludgeoning}]}}
  - {name: Frightful Presence, dc: 19}
  - name: Fire Breath
    recharge: 5
    target: {area: {shape: cone, feet: 60}}
    steps:
    - {save: {ability: dex, dc: 21, half: true, fail: [{damage: 18d6 fire}]}}
  legendary:
  - {name: Detect, legendary: 1}
  - name: Tail Attack
    legendary: 1
    steps:
    - {use: Tail}
  - name: Wing Attack
    about: A buffet of its wings, after which it may fly half its speed, whether or not anyone was near.
    legendary: 2
    target: {area: {shape: aura, feet: 10}}
    steps:
    - {save: {ability: dex, dc: 22, fail: [{damage: 2d6+8 bludgeoning}, {apply: {conditions: [prone]}}]}}
    - *fly_off

- name: Adult Silver Dragon
  size: huge
  type: dragon
  alignment: lawful good
  ac: 19
  hp: 243
  hit_dice: 18d12+126
  cr: 16
  xp: 15000
  speed: {walk: 40, fly: 80}
  scores: {str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 21}
  saves: {dex: 5, con: 12, wis: 6, cha: 10}
  skills: {Arcana: 8, History: 8, Perception: 11, Stealth: 5}
  immune: [cold]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  legendary_actions: 3
  legendary_resistances: 3
  actions:
  - {name: Multiattack, routines: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 13, hit: [{damage: 2d10+8 piercing}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 13, hit: [{damage: 2d6+8 slashing}]}}
  - name: Tail
    target: {reach: 15}
    steps:
    - {attack: {bonus: 13, hit: [{damage: 2d8+8 bludgeoning}]}}
  - {name: Frightful Presence, dc: 18}
  - name: Cold Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 60}}
    steps:
    - {save: {ability: con, dc: 20, half: true, fail: [{damage: 13d8 cold}]}}
  - name: Paralyzing Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 60}}
    steps:
    - {save: {ability: con, dc: 20, fail: [{apply: {conditions: [paralyzed], lasts: 1 minute, repeat: con}}]}}
  - name: Change Shape
    about: >-
      It takes the shape of a humanoid or beast, and can still speak. Its gear melds in or is carried, as it likes. Death
      undoes the change.
    left: >-
      In the new shape it keeps its proficiencies and Legendary Resistance, and gains no class features or legendary actions.
    magical: true
    steps:
    - transform:
        into: {default: Commoner, types: [humanoid, beast]}
        same_hp: true
        same_mind: true
        effect:
          actions:
          - name: True Form
            about: It is a dragon again. The same action may take it straight to another shape.
            steps: [{cure: {named: [Change Shape]}}]
  legendary:
  - {name: Detect, legendary: 1}
  - name: Tail Attack
    legendary: 1
    steps:
    - {use: Tail}
  - name: Wing Attack
    about: A buffet of its wings, after which it may fly half its speed, whether or not anyone was near.
    legendary: 2
    target: {area: {shape: aura, feet: 10}}
    steps:
    - {save: {ability: dex, dc: 21, fail: [{damage: 2d6+8 bludgeoning}, {apply: {conditions: [prone]}}]}}
    - *fly_off

- name: Adult White Dragon
  size: huge
  type: dragon
  alignment: chaotic evil
  ac: 18
  hp: 200
  hit_dice: 16d12+96
  cr: 13
  xp: 10000
  speed: {walk: 40, burrow: 30, fly: 80, swim: 40}
  scores: {str: 22, dex: 10, con: 22, int: 8, wis: 12, cha: 12}
  saves: {dex: 5, con: 11, wis: 6, cha: 6}
  skills: {Perception: 11, Stealth: 5}
  immune: [cold]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - {name: Ice Walk}
  actions:
  - {name: Multiattack, routines: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 11, hit: [{damage: 2d10+6 piercing}, {damage: 1d8 cold}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 11, hit: [{damage: 2d6+6 slashing}]}}
  - name: Tail
    target: {reach: 15}
    steps:
    - {attack: {bonus: 11, hit: [{damage: 2d8+6 bludgeoning}]}}
  - {name: Frightful Presence, dc: 14}
  - name: Cold Breath
    recharge: 5
    target: {area: {shape: cone, feet: 60}}
    steps:
    - {save: {ability: con, dc: 19, half: true, fail: [{damage: 12d8 cold}]}}
  legendary:
  - {name: Detect, legendary: 1}
  - name: Tail Attack
    legendary: 1
    steps:
    - {use: Tail}
  - name: Wing Attack
    about: A buffet of its wings, after which it may fly half its speed, whether or not anyone was near.
    legendary: 2
    target: {area: {shape: aura, feet: 10}}
    steps:
    - {save: {ability: dex, dc: 19, fail: [{damage: 2d6+6 bludgeoning}, {apply: {conditions: [prone]}}]}}
    - *fly_off

- name: Ancient Black Dragon
  size: gargantuan
  type: dragon
  alignment: chaotic evil
  ac: 22
  hp: 367
  hit_dice: 21d20+147
  cr: 21
  xp: 33000
  speed: {walk: 40, fly: 80, swim: 40}
  scores: {str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 19}
  saves: {dex: 9, con: 14, wis: 9, cha: 11}
  skills: {Perception: 16, Stealth: 9}
  immune: [acid]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - {name: Amphibious}
  actions:
  - {name: Multiattack, routines: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 15}
    steps:
    - {attack: {bonus: 15, hit: [{damage: 2d10+8 piercing}, {damage: 2d8 acid}]}}
  - name: Claw
    target: {reach: 10}
    steps:
    - {attack: {bonus: 15, hit: [{damage: 2d6+8 slashing}]}}
  - name: Tail
    target: {reach: 20}
    steps:
    - {attack: {bonus: 15, hit: [{damage: 2d8+8 bludgeoning}]}}
  - {name: Frightful Presence, dc: 19}
  - name: Acid Breath
    recharge: 5
    target: {area: {shape: line, feet: 90, width: 10}}
    steps:
    - {save: {ability: dex, dc: 22, half: true, fail: [{damage: 15d8 acid}]}}
  legendary:
  - {name: Detect, legendary: 1}
  - name: Tail Attack
    legendary: 1
    steps:
    - {use: Tail}
  - name: Wing Attack
    about: A buffet of its wings, after which it may fly half its speed, whether or not anyone was near.
    legendary: 2
    target: {area: {shape: aura, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 23, fail: [{damage: 2d6+8 bludgeoning}, {apply: {conditions: [prone]}}]}}
    - *fly_off

- name: Ancient Blue Dragon
  size: gargantuan
  type: dragon
  alignment: lawful evil
  ac: 22
  hp: 481
  hit_dice: 26d20+208
  cr: 23
  xp: 50000
  speed: {walk: 40, burrow: 40, fly: 80}
  scores: {str: 29, dex: 10, con: 27, int: 18, wis: 17, cha: 21}
  saves: {dex: 7, con: 15, wis: 10, cha: 12}
  skills: {Perception: 17, Stealth: 7}
  immune: [lightning]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  legendary_actions: 3
  legendary_resistances: 3
  actions:
  - {name: Multiattack, routines: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 15}
    steps:
    - {attack: {bonus: 16, hit: [{damage: 2d10+9 piercing}, {damage: 2d10 lightning}]}}
  - name: Claw
    target: {reach: 10}
    steps:
    - {attack: {bonus: 16, hit: [{damage: 2d6+9 slashing}]}}
  - name: Tail
    target: {reach: 20}
    steps:
    - {attack: {bonus: 16, hit: [{damage: 2d8+9 bludgeoning}]}}
  - {name: Frightful Presence, dc: 20}
  - name: Lightning Breath
    recharge: 5
    target: {area: {shape: line, feet: 120, width: 10}}
    steps:
    - {save: {ability: dex, dc: 23, half: true, fail: [{damage: 16d10 lightning}]}}
  legendary:
  - {name: Detect, legendary: 1}
  - name: Tail Attack
    legendary: 1
    steps:
    - {use: Tail}
  - name: Wing Attack
    about: A buffet of its wings, after which it may fly half its speed, whether or not anyone was near.
    legendary: 2
    target: {area: {shape: aura, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 24, fail: [{damage: 2d6+9 bludgeoning}, {apply: {conditions: [prone]}}]}}
    - *fly_off

- name: Ancient Brass Dragon
  size: gargantuan
  type: dragon
  alignment: chaotic good
  ac: 20
  hp: 297
  hit_dice: 17d20+119
  cr: 20
  xp: 25000
  speed: {walk: 40, burrow: 40, fly: 80}
  scores: {str: 27, dex: 10, con: 25, int: 16, wis: 15, cha: 19}
  saves: {dex: 6, con: 13, wis: 8, cha: 10}
  skills: {History: 9, Perception: 14, Persuasion: 10, Stealth: 6}
  immune: [fire]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  legendary_actions: 3
  legendary_resistances: 3
  actions:
  - {name: Multiattack, routines: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 15}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 2d10+8 piercing}]}}
  - name: Claw
    target: {reach: 10}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 2d6+8 slashing}]}}
  - name: Tail
    target: {reach: 20}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 2d8+8 bludgeoning}]}}
  - {name: Frightful Presence, dc: 18}
  - name: Fire Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: line, feet: 90, width: 10}}
    steps:
    - {save: {ability: dex, dc: 21, half: true, fail: [{damage: 16d6 fire}]}}
  - name: Sleep Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 90}}
    steps:
    - save:
        ability: con
        dc: 21
        fail:
        - {apply: {conditions: [unconscious], lasts: 10 minutes, until: [damaged], note: Another's action can wake it.}}
  - name: Change Shape
    about: >-
      It takes the shape of a humanoid or beast, and can still speak. Its gear melds in or is carried, as it likes. Death
      undoes the change.
    left: >-
      In the new shape it keeps its proficiencies and Legendary Resistance, and gains no class features or legendary actions.
    magical: true
    steps:
    - transform:
        into: {default: Commoner, types: [humanoid, beast]}
        same_hp: true
        same_mind: true
        effect:
          actions:
          - name: True Form
            about: It is a dragon again. The same action may take it straight to another shape.
            steps: [{cure: {named: [Change Shape]}}]
  legendary:
  - {name: Detect, legendary: 1}
  - name: Tail Attack
    legendary: 1
    steps:
    - {use: Tail}
  - name: Wing Attack
    about: A buffet of its wings, after which it may fly half its speed, whether or not anyone was near.
    legendary: 2
    target: {area: {shape: aura, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 22, fail: [{damage: 2d6+8 bludgeoning}, {apply: {conditions: [prone]}}]}}
    - *fly_off

- name: Ancient Bronze Dragon
  size: gargantuan
  type: dragon
  alignment: lawful good
  ac: 22
  hp: 444
  hit_dice: 24d20+192
  cr: 22
  xp: 41000
  speed: {walk: 40, fly: 80, swim: 40}
  scores: {str: 29, dex: 10, con: 27, int: 18, wis: 17, cha: 21}
  saves: {dex: 7, con: 15, wis: 10, cha: 12}
  skills: {Insight: 10, Perception: 17, Stealth: 7}
  immune: [lightning]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - {name: Amphibious}
  actions:
  - {name: Multiattack, routines: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 15}
    steps:
    - {attack: {bonus: 16, hit: [{damage: 2d10+9 piercing}]}}
  - name: Claw
    target: {reach: 10}
    steps:
    - {attack: {bonus: 16, hit: [{damage: 2d6+9 slashing}]}}
  - name: Tail
    target: {reach: 20}
    steps:
    - {attack: {bonus: 16, hit: [{damage: 2d8+9 bludgeoning}]}}
  - {name: Frightful Presence, dc: 20}
  - name: Lightning Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: line, feet: 120, width: 10}}
    steps:
    - {save: {ability: dex, dc: 23, half: true, fail: [{damage: 16d10 lightning}]}}
  - name: Repulsion Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 30}}
    steps:
    - {save: {ability: str, dc: 23, fail: [{push: 60}]}}
  - name: Change Shape
    about: >-
      It takes the shape of a humanoid or beast, and can still speak. Its gear melds in or is carried, as it likes. Death
      undoes the change.
    left: >-
      In the new shape it keeps its proficiencies and Legendary Resistance, and gains no class features or legendary actions.
    magical: true
    steps:
    - transform:
        into: {default: Commoner, types: [humanoid, beast]}
        same_hp: true
        same_mind: true
        effect:
          actions:
          - name: True Form
            about: It is a dragon again. The same action may take it straight to another shape.
            steps: [{cure: {named: [Change Shape]}}]
  legendary:
  - {name: Detect, legendary: 1}
  - name: Tail Attack
    legendary: 1
    steps:
    - {use: Tail}
  - name: Wing Attack
    about: A buffet of its wings, after which it may fly half its speed, whether or not anyone was near.
    legendary: 2
    target: {area: {shape: aura, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 24, fail: [{damage: 2d6+9 bludgeoning}, {apply: {conditions: [prone]}}]}}
    - *fly_off

- name: Ancient Copper Dragon
  size: gargantuan
  type: dragon
  alignment: chaotic good
  ac: 21
  hp: 350
  hit_dice: 20d20+140
  cr: 21
  xp: 33000
  speed: {walk: 40, climb: 40, fly: 80}
  scores: {str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 19}
  saves: {dex: 8, con: 14, wis: 10, cha: 11}
  skills: {Deception: 11, Perception: 17, Stealth: 8}
  immune: [acid]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  legendary_actions: 3
  legendary_resistances: 3
  actions:
  - {name: Multiattack, routines: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 15}
    steps:
    - {attack: {bonus: 15, hit: [{damage: 2d10+8 piercing}]}}
  - name: Claw
    target: {reach: 10}
    steps:
    - {attack: {bonus: 15, hit: [{damage: 2d6+8 slashing}]}}
  - name: Tail
    target: {reach: 20}
    steps:
    - {attack: {bonus: 15, hit: [{damage: 2d8+8 bludgeoning}]}}
  - {name: Frightful Presence, dc: 19}
  - name: Acid Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: line, feet: 90, width: 10}}
    steps:
    - {save: {ability: dex, dc: 22, half: true, fail: [{damage: 14d8 acid}]}}
  - name: Slowing Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 90}}
    steps:
    - save:
        ability: con
        dc: 22
        fail:
        - apply:
            lasts: 1 minute
            repeat: con
            modifiers: [speed_halved, {cannot: [react]}]
            note: Each turn it gets an action or a bonus action, and one attack at most.
  - name: Change Shape
    about: >-
      It takes the shape of a humanoid or beast, and can still speak. Its gear melds in or is carried, as it likes. Death
      undoes the change.
    left: >-
      In the new shape it keeps its proficiencies and Legendary Resistance, and gains no class features or legendary actions.
    magical: true
    steps:
    - transform:
        into: {default: Commoner, types: [humanoid, beast]}
        same_hp: true
        same_mind: true
        effect:
          actions:
          - name: True Form
            about: It is a dragon again. The same action may take it straight to another shape.
            steps: [{cure: {named: [Change Shape]}}]
  legendary:
  - {name: Detect, legendary: 1}
  - name: Tail Attack
    legendary: 1
    steps:
    - {use: Tail}
  - name: Wing Attack
    about: A buffet of its wings, after which it may fly half its speed, whether or not anyone was near.
    legendary: 2
    target: {area: {shape: aura, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 23, fail: [{damage: 2d6+8 bludgeoning}, {apply: {conditions: [prone]}}]}}
    - *fly_off

- name: Ancient Gold Dragon
  size: gargantuan
  type: dragon
  alignment: lawful good
  ac: 22
  hp: 546
  hit_dice: 28d20+252
  cr: 24
  xp: 62000
  speed: {walk: 40, fly: 80, swim: 40}
  scores: {str: 30, dex: 14, con: 29, int: 18, wis: 17, cha: 28}
  saves: {dex: 9, con: 16, wis: 10, cha: 16}
  skills: {Insight: 10, Perception: 17, Persuasion: 16, Stealth: 9}
  immune: [fire]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - {name: Amphibious}
  actions:
  - {name: Multiattack, routines: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 15}
    steps:
    - {attack: {bonus: 17, hit: [{damage: 2d10+10 piercing}]}}
  - name: Claw
    target: {reach: 10}
    steps:
    - {attack: {bonus: 17, hit: [{damage: 2d6+10 slashing}]}}
  - name: Tail
    target: {reach: 20}
    steps:
    - {attack: {bonus: 17, hit: [{damage: 2d8+10 bludgeoning}]}}
  - {name: Frightful Presence, dc: 24}
  - name: Fire Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 90}}
    steps:
    - {save: {ability: dex, dc: 24, half: true, fail: [{damage: 13d10 fire}]}}
  - name: Weakening Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 90}}
    steps:
    - save:
        ability: str
        dc: 24
        fail:
        - apply:
            lasts: 1 minute
            repeat: str
            modifiers: [{disadvantage: [str check, str save]}, {if: {test: {using: str}, then: [{disadvantage: [attack]}]}}]
  - name: Change Shape
    about: >-
      It takes the shape of a humanoid or beast, and can still speak. Its gear melds in or is carried, as it likes. Death
      undoes the change.
    left: >-
      In the new shape it keeps its proficiencies and Legendary Resistance, and gains no class features or legendary actions.
    magical: true
    steps:
    - transform:
        into: {default: Commoner, types: [humanoid, beast]}
        same_hp: true
        same_mind: true
        effect:
          actions:
          - name: True Form
            about: It is a dragon again. The same action may take it straight to another shape.
            steps: [{cure: {named: [Change Shape]}}]
  legendary:
  - {name: Detect, legendary: 1}
  - name: Tail Attack
    legendary: 1
    steps:
    - {use: Tail}
  - name: Wing Attack
    about: A buffet of its wings, after which it may fly half its speed, whether or not anyone was near.
    legendary: 2
    target: {area: {shape: aura, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 25, fail: [{damage: 2d6+10 bludgeoning}, {apply: {conditions: [prone]}}]}}
    - *fly_off

- name: Ancient Green Dragon
  size: gargantuan
  type: dragon
  alignment: lawful evil
  ac: 21
  hp: 385
  hit_dice: 22d20+154
  cr: 22
  xp: 41000
  speed: {walk: 40, fly: 80, swim: 40}
  scores: {str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 19}
  saves: {dex: 8, con: 14, wis: 10, cha: 11}
  skills: {Deception: 11, Insight: 10, Perception: 17, Persuasion: 11, Stealth: 8}
  immune: [poison]
  immune_to: [poisoned]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - {name: Amphibious}
  actions:
  - {name: Multiattack, routines: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 15}
    steps:
    - {attack: {bonus: 15, hit: [{damage: 2d10+8 piercing}, {damage: 3d6 poison}]}}
  - name: Claw
    target: {reach: 10}
    steps:
    - {attack: {bonus: 15, hit: [{damage: 4d6+8 slashing}]}}
  - name: Tail
    target: {reach: 20}
    steps:
    - {attack: {bonus: 15, hit: [{damage: 2d8+8 bludgeoning}]}}
  - {name: Frightful Presence, dc: 19}
  - name: Poison Breath
    recharge: 5
    target: {area: {shape: cone, feet: 90}}
    steps:
    - {save: {ability: con, dc: 22, half: true, fail: [{damage: 22d6 poison}]}}
  legendary:
  - {name: Detect, legendary: 1}
  - name: Tail Attack
    legendary: 1
    steps:
    - {use: Tail}
  - name: Wing Attack
    about: A buffet of its wings, after which it may fly half its speed, whether or not anyone was near.
    legendary: 2
    target: {area: {shape: aura, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 23, fail: [{damage: 2d6+8 bludgeoning}, {apply: {conditions: [prone]}}]}}
    - *fly_off

- name: Ancient Red Dragon
  size: gargantuan
  type: dragon
  alignment: chaotic evil
  ac: 22
  hp: 546
  hit_dice: 28d20+252
  cr: 24
  xp: 62000
  speed: {walk: 40, climb: 40, fly: 80}
  scores: {str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 23}
  saves: {dex: 7, con: 16, wis: 9, cha: 13}
  skills: {Perception: 16, Stealth: 7}
  immune: [fire]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  legendary_actions: 3
  legendary_resistances: 3
  actions:
  - {name: Multiattack, routines: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 15}
    steps:
    - {attack: {bonus: 17, hit: [{damage: 2d10+10 piercing}, {damage: 4d6 fire}]}}
  - name: Claw
    target: {reach: 10}
    steps:
    - {attack: {bonus: 17, hit: [{damage: 2d6+10 slashing}]}}
  - name: Tail
    target: {reach: 20}
    steps:
    - {attack: {bonus: 17, hit: [{damage: 2d8+10 bludgeoning}]}}
  - {name: Frightful Presence, dc: 21}
  - name: Fire Breath
    recharge: 5
    target: {area: {shape: cone, feet: 90}}
    steps:
    - {save: {ability: dex, dc: 24, half: true, fail: [{damage: 26d6 fire}]}}
  legendary:
  - {name: Detect, legendary: 1}
  - name: Tail Attack
    legendary: 1
    steps:
    - {use: Tail}
  - name: Wing Attack
    about: A buffet of its wings, after which it may fly half its speed, whether or not anyone was near.
    legendary: 2
    target: {area: {shape: aura, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 25, fail: [{damage: 2d6+10 bludgeoning}, {apply: {conditions: [prone]}}]}}
    - *fly_off

- name: Ancient Silver Dragon
  size: gargantuan
  type: dragon
  alignment: lawful good
  ac: 22
  hp: 487
  hit_dice: 25d20+225
  cr: 23
  xp: 50000
  speed: {walk: 40, fly: 80}
  scores: {str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 23}
  saves: {dex: 7, con: 16, wis: 9, cha: 13}
  skills: {Arcana: 11, History: 11, Perception: 16, Stealth: 7}
  immune: [cold]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  legendary_actions: 3
  legendary_resistances: 3
  actions:
  - {name: Multiattack, routines: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 15}
    steps:
    - {attack: {bonus: 17, hit: [{damage: 2d10+10 piercing}]}}
  - name: Claw
    target: {reach: 10}
    steps:
    - {attack: {bonus: 17, hit: [{damage: 2d6+10 slashing}]}}
  - name: Tail
    target: {reach: 20}
    steps:
    - {attack: {bonus: 17, hit: [{damage: 2d8+10 bludgeoning}]}}
  - {name: Frightful Presence, dc: 21}
  - name: Cold Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 90}}
    steps:
    - {save: {ability: con, dc: 24, half: true, fail: [{damage: 15d8 cold}]}}
  - name: Paralyzing Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 90}}
    steps:
    - {save: {ability: con, dc: 24, fail: [{apply: {conditions: [paralyzed], lasts: 1 minute, repeat: con}}]}}
  - name: Change Shape
    about: >-
      It takes the shape of a humanoid or beast, and can still speak. Its gear melds in or is carried, as it likes. Death
      undoes the change.
    left: >-
      In the new shape it keeps its proficiencies and Legendary Resistance, and gains no class features or legendary actions.
    magical: true
    steps:
    - transform:
        into: {default: Commoner, types: [humanoid, beast]}
        same_hp: true
        same_mind: true
        effect:
          actions:
          - name: True Form
            about: It is a dragon again. The same action may take it straight to another shape.
            steps: [{cure: {named: [Change Shape]}}]
  legendary:
  - {name: Detect, legendary: 1}
  - name: Tail Attack
    legendary: 1
    steps:
    - {use: Tail}
  - name: Wing Attack
    about: A buffet of its wings, after which it may fly half its speed, whether or not anyone was near.
    legendary: 2
    target: {area: {shape: aura, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 25, fail: [{damage: 2d6+10 bludgeoning}, {apply: {conditions: [prone]}}]}}
    - *fly_off

- name: Ancient White Dragon
  size: gargantuan
  type: dragon
  alignment: chaotic evil
  ac: 20
  hp: 333
  hit_dice: 18d20+144
  cr: 20
  xp: 25000
  speed: {walk: 40, burrow: 40, fly: 80, swim: 40}
  scores: {str: 26, dex: 10, con: 26, int: 10, wis: 13, cha: 14}
  saves: {dex: 6, con: 14, wis: 7, cha: 8}
  skills: {Perception: 13, Stealth: 6}
  immune: [cold]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - {name: Ice Walk}
  actions:
  - {name: Multiattack, routines: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 15}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 2d10+8 piercing}, {damage: 2d8 cold}]}}
  - name: Claw
    target: {reach: 10}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 2d6+8 slashing}]}}
  - name: Tail
    target: {reach: 20}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 2d8+8 bludgeoning}]}}
  - {name: Frightful Presence, dc: 16}
  - name: Cold Breath
    recharge: 5
    target: {area: {shape: cone, feet: 90}}
    steps:
    - {save: {ability: con, dc: 22, half: true, fail: [{damage: 16d8 cold}]}}
  legendary:
  - {name: Detect, legendary: 1}
  - name: Tail Attack
    legendary: 1
    steps:
    - {use: Tail}
  - name: Wing Attack
    about: A buffet of its wings, after which it may fly half its speed, whether or not anyone was near.
    legendary: 2
    target: {area: {shape: aura, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 22, fail: [{damage: 2d6+8 bludgeoning}, {apply: {conditions: [prone]}}]}}
    - *fly_off

- name: Black Dragon Wyrmling
  size: medium
  type: dragon
  alignment: chaotic evil
  ac: 17
  hp: 33
  hit_dice: 6d8+6
  cr: 2
  xp: 450
  speed: {walk: 30, fly: 60, swim: 30}
  scores: {str: 15, dex: 14, con: 13, int: 10, wis: 11, cha: 13}
  saves: {dex: 4, con: 3, wis: 2, cha: 3}
  skills: {Perception: 4, Stealth: 4}
  immune: [acid]
  senses: {blindsight: 10, darkvision: 60}
  languages: Draconic
  traits:
  - {name: Amphibious}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d10+2 piercing}, {damage: 1d4 acid}]}}
  - name: Acid Breath
    recharge: 5
    target: {area: {shape: line, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 11, half: true, fail: [{damage: 5d8 acid}]}}

- name: Blue Dragon Wyrmling
  size: medium
  type: dragon
  alignment: lawful evil
  ac: 17
  hp: 52
  hit_dice: 8d8+16
  cr: 3
  xp: 700
  speed: {walk: 30, burrow: 15, fly: 60}
  scores: {str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15}
  saves: {dex: 2, con: 4, wis: 2, cha: 4}
  skills: {Perception: 4, Stealth: 2}
  immune: [lightning]
  senses: {blindsight: 10, darkvision: 60}
  languages: Draconic
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d10+3 piercing}, {damage: 1d6 lightning}]}}
  - name: Lightning Breath
    recharge: 5
    target: {area: {shape: line, feet: 30}}
    steps:
    - {save: {ability: dex, dc: 12, half: true, fail: [{damage: 4d10 lightning}]}}

- name: Brass Dragon Wyrmling
  size: medium
  type: dragon
  alignment: chaotic good
  ac: 16
  hp: 16
  hit_dice: 3d8+3
  cr: 1
  xp: 200
  speed: {walk: 30, burrow: 15, fly: 60}
  scores: {str: 15, dex: 10, con: 13, int: 10, wis: 11, cha: 13}
  saves: {dex: 2, con: 3, wis: 2, cha: 3}
  skills: {Perception: 4, Stealth: 2}
  immune: [fire]
  senses: {blindsight: 10, darkvision: 60}
  languages: Draconic
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d10+2 piercing}]}}
  - name: Fire Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: line, feet: 20}}
    steps:
    - {save: {ability: dex, dc: 11, half: true, fail: [{damage: 4d6 fire}]}}
  - name: Sleep Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 15}}
    steps:
    - save:
        ability: con
        dc: 11
        fail: [{apply: {conditions: [unconscious], lasts: 1 minute, until: [damaged], note: Another's action can wake it.}}]

- name: Bronze Dragon Wyrmling
  size: medium
  type: dragon
  alignment: lawful good
  ac: 17
  hp: 32
  hit_dice: 5d8+10
  cr: 2
  xp: 450
  speed: {walk: 30, fly: 60, swim: 30}
  scores: {str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15}
  saves: {dex: 2, con: 4, wis: 2, cha: 4}
  skills: {Perception: 4, Stealth: 2}
  immune: [lightning]
  senses: {blindsight: 10, darkvision: 60}
  languages: Draconic
  traits:
  - {name: Amphibious}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d10+3 piercing}]}}
  - name: Lightning Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: line, feet: 40}}
    steps:
    - {save: {ability: dex, dc: 12, half: true, fail: [{damage: 3d10 lightning}]}}
  - name: Repulsion Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 30}}
    steps:
    - {save: {ability: str, dc: 12, fail: [{push: 30}]}}

- name: Copper Dragon Wyrmling
  size: medium
  type: dragon
  alignment: chaotic good
  ac: 16
  hp: 22
  hit_dice: 4d8+4
  cr: 1
  xp: 200
  speed: {walk: 30, climb: 30, fly: 60}
  scores: {str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13}
  saves: {dex: 3, con: 3, wis: 2, cha: 3}
  skills: {Perception: 4, Stealth: 3}
  immune: [acid]
  senses: {blindsight: 10, darkvision: 60}
  languages: Draconic
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d10+2 piercing}]}}
  - name: Acid Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: line, feet: 20}}
    steps:
    - {save: {ability: dex, dc: 11, half: true, fail: [{damage: 4d8 acid}]}}
  - name: Slowing Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 15}}
    steps:
    - save:
        ability: con
        dc: 11
        fail:
        - apply:
            lasts: 1 minute
            repeat: con
            modifiers: [speed_halved, {cannot: [react]}]
            note: Each turn it gets an action or a bonus action, and one attack at most.

- name: Dragon Turtle
  size: gargantuan
  type: dragon
  alignment: neutral
  ac: 20
  hp: 341
  hit_dice: 22d20+110
  cr: 17
  xp: 18000
  speed: {walk: 20, swim: 40}
  scores: {str: 25, dex: 10, con: 20, int: 10, wis: 12, cha: 12}
  saves: {dex: 6, con: 11, wis: 7}
  resists: [fire]
  senses: {darkvision: 120}
  languages: Aquan, Draconic
  traits:
  - {name: Amphibious}
  actions:
  - {name: Multiattack, routines: [[Bite, Claw, Claw], [Bite, Tail]]}
  - name: Bite
    target: {reach: 15}
    steps:
    - {attack: {bonus: 13, hit: [{damage: 3d12+7 piercing}]}}
  - name: Claw
    target: {reach: 10}
    steps:
    - {attack: {bonus: 13, hit: [{damage: 2d8+7 slashing}]}}
  - name: Tail
    target: {reach: 15}
    steps:
    - attack:
        bonus: 13
        hit:
        - {damage: 3d12+7 bludgeoning}
        - {save: {ability: str, dc: 20, fail: [{push: 10}, {apply: {conditions: [prone]}}]}}
  - name: Steam Breath
    about: A scalding cloud. Water gives those in it no resistance to this.
    recharge: 5
    target: {area: {shape: cone, feet: 60}}
    steps:
    - {save: {ability: con, dc: 18, half: true, fail: [{damage: 15d6 fire}]}}

- name: Gold Dragon Wyrmling
  size: medium
  type: dragon
  alignment: lawful good
  ac: 17
  hp: 60
  hit_dice: 8d8+24
  cr: 3
  xp: 700
  speed: {walk: 30, fly: 60, swim: 30}
  scores: {str: 19, dex: 14, con: 17, int: 14, wis: 11, cha: 16}
  saves: {dex: 4, con: 5, wis: 2, cha: 5}
  skills: {Perception: 4, Stealth: 4}
  immune: [fire]
  senses: {blindsight: 10, darkvision: 60}
  languages: Draconic
  traits:
  - {name: Amphibious}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d10+4 piercing}]}}
  - name: Fire Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 13, half: true, fail: [{damage: 4d10 fire}]}}
  - name: Weakening Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 15}}
    steps:
    - save:
        ability: str
        dc: 13
        fail:
        - apply:
            lasts: 1 minute
            repeat: str
            modifiers: [{disadvantage: [str check, str save]}, {if: {test: {using: str}, then: [{disadvantage: [attack]}]}}]

- name: Green Dragon Wyrmling
  size: medium
  type: dragon
  alignment: lawful evil
  ac: 17
  hp: 38
  hit_dice: 7d8+7
  cr: 2
  xp: 450
  speed: {walk: 30, fly: 60, swim: 30}
  scores: {str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13}
  saves: {dex: 3, con: 3, wis: 2, cha: 3}
  skills: {Perception: 4, Stealth: 3}
  immune: [poison]
  immune_to: [poisoned]
  senses: {blindsight: 10, darkvision: 60}
  languages: Draconic
  traits:
  - {name: Amphibious}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d10+2 piercing}, {damage: 1d6 poison}]}}
  - name: Poison Breath
    recharge: 5
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: con, dc: 11, half: true, fail: [{damage: 6d6 poison}]}}

- name: Pseudodragon
  size: tiny
  type: dragon
  alignment: neutral good
  ac: 13
  hp: 7
  hit_dice: 2d4+2
  cr: 1/4
  xp: 50
  speed: {walk: 15, fly: 60}
  scores: {str: 6, dex: 15, con: 13, int: 10, wis: 12, cha: 10}
  skills: {Perception: 3, Stealth: 4}
  senses: {blindsight: 10, darkvision: 60}
  languages: understands Common and Draconic but can't speak
  traits:
  - name: Keen Senses
    about: It has sharp eyes and ears, and a good nose.
    modifiers:
    - {if: {test: {circumstance: 'the check relies on sight, hearing or smell'}, then: [{advantage: [Perception]}]}}
  - {name: Magic Resistance}
  - name: Limited Telepathy
    about: It shares simple thoughts, feelings and pictures, mind to mind, with anyone in 100 ft who knows a language.
    magical: true
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d4+2 piercing}]}}
  - name: Sting
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 1d4+2 piercing}
        - save:
            ability: con
            dc: 11
            fail:
            - {apply: {conditions: [poisoned], lasts: 1 hour, kind: poison}}
            - if:
                test: {failed_by: 5}
                then:
                - apply:
                    name: Sting Sleep
                    conditions: [unconscious]
                    lasts: 1 hour
                    until: [damaged]
                    kind: poison
                    note: Another's action can wake it.

- name: Red Dragon Wyrmling
  size: medium
  type: dragon
  alignment: chaotic evil
  ac: 17
  hp: 75
  hit_dice: 10d8+30
  cr: 4
  xp: 1100
  speed: {walk: 30, climb: 30, fly: 60}
  scores: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
  saves: {dex: 2, con: 5, wis: 2, cha: 4}
  skills: {Perception: 4, Stealth: 2}
  immune: [fire]
  senses: {blindsight: 10, darkvision: 60}
  languages: Draconic
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d10+4 piercing}, {damage: 1d6 fire}]}}
  - name: Fire Breath
    recharge: 5
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 13, half: true, fail: [{damage: 7d6 fire}]}}

- name: Silver Dragon Wyrmling
  size: medium
  type: dragon
  alignment: lawful good
  ac: 17
  hp: 45
  hit_dice: 6d8+18
  cr: 2
  xp: 450
  speed: {walk: 30, fly: 60}
  scores: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
  saves: {dex: 2, con: 5, wis: 2, cha: 4}
  skills: {Perception: 4, Stealth: 2}
  immune: [cold]
  senses: {blindsight: 10, darkvision: 60}
  languages: Draconic
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d10+4 piercing}]}}
  - name: Cold Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: con, dc: 13, half: true, fail: [{damage: 4d8 cold}]}}
  - name: Paralyzing Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: con, dc: 13, fail: [{apply: {conditions: [paralyzed], lasts: 1 minute, repeat: con}}]}}

- name: White Dragon Wyrmling
  size: medium
  type: dragon
  alignment: chaotic evil
  ac: 16
  hp: 32
  hit_dice: 5d8+10
  cr: 2
  xp: 450
  speed: {walk: 30, burrow: 15, fly: 60, swim: 30}
  scores: {str: 14, dex: 10, con: 14, int: 5, wis: 10, cha: 11}
  saves: {dex: 2, con: 4, wis: 2, cha: 2}
  skills: {Perception: 4, Stealth: 2}
  immune: [cold]
  senses: {blindsight: 10, darkvision: 60}
  languages: Draconic
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d10+2 piercing}, {damage: 1d4 cold}]}}
  - name: Cold Breath
    recharge: 5
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: con, dc: 12, half: true, fail: [{damage: 5d8 cold}]}}

- name: Wyvern
  size: large
  type: dragon
  alignment: unaligned
  ac: 13
  hp: 110
  hit_dice: 13d10+39
  cr: 6
  xp: 2300
  speed: {walk: 20, fly: 80}
  scores: {str: 19, dex: 10, con: 16, int: 5, wis: 12, cha: 6}
  skills: {Perception: 4}
  senses: {darkvision: 60}
  actions:
  - name: Multiattack
    about: The routines with Claws are for when it is in the air.
    routines: [[Bite, Stinger], [Bite, Claws], [Stinger, Claws]]
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d6+4 piercing}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d8+4 slashing}]}}
  - name: Stinger
    target: {reach: 10}
    steps:
    - attack:
        bonus: 7
        hit: [{damage: 2d6+4 piercing}, {save: {ability: con, dc: 15, half: true, fail: [{damage: 7d6 poison}]}}]

- name: Young Black Dragon
  size: large
  type: dragon
  alignment: chaotic evil
  ac: 18
  hp: 127
  hit_dice: 15d10+45
  cr: 7
  xp: 2900
  speed: {walk: 40, fly: 80, swim: 40}
  scores: {str: 19, dex: 14, con: 17, int: 12, wis: 11, cha: 15}
  saves: {dex: 5, con: 6, wis: 3, cha: 5}
  skills: {Perception: 6, Stealth: 5}
  immune: [acid]
  senses: {blindsight: 30, darkvision: 120}
  languages: Common, Draconic
  traits:
  - {name: Amphibious}
  actions:
  - {name: Multiattack, routines: [[Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d10+4 piercing}, {damage: 1d8 acid}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d6+4 slashing}]}}
  - name: Acid Breath
    recharge: 5
    target: {area: {shape: line, feet: 30}}
    steps:
    - {save: {ability: dex, dc: 14, half: true, fail: [{damage: 11d8 acid}]}}

- name: Young Blue Dragon
  size: large
  type: dragon
  alignment: lawful evil
  ac: 18
  hp: 152
  hit_dice: 16d10+64
  cr: 9
  xp: 5000
  speed: {walk: 40, burrow: 20, fly: 80}
  scores: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17}
  saves: {dex: 4, con: 8, wis: 5, cha: 7}
  skills: {Perception: 9, Stealth: 4}
  immune: [lightning]
  senses: {blindsight: 30, darkvision: 120}
  languages: Common, Draconic
  actions:
  - {name: Multiattack, routines: [[Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 2d10+5 piercing}, {damage: 1d10 lightning}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 2d6+5 slashing}]}}
  - name: Lightning Breath
    recharge: 5
    target: {area: {shape: line, feet: 60}}
    steps:
    - {save: {ability: dex, dc: 16, half: true, fail: [{damage: 10d10 lightning}]}}

- name: Young Brass Dragon
  size: large
  type: dragon
  alignment: chaotic good
  ac: 17
  hp: 110
  hit_dice: 13d10+39
  cr: 6
  xp: 2300
  speed: {walk: 40, burrow: 20, fly: 80}
  scores: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
  saves: {dex: 3, con: 6, wis: 3, cha: 5}
  skills: {Perception: 6, Persuasion: 5, Stealth: 3}
  immune: [fire]
  senses: {blindsight: 30, darkvision: 120}
  languages: Common, Draconic
  actions:
  - {name: Multiattack, routines: [[Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d10+4 piercing}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d6+4 slashing}]}}
  - name: Fire Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: line, feet: 40}}
    steps:
    - {save: {ability: dex, dc: 14, half: true, fail: [{damage: 12d6 fire}]}}
  - name: Sleep Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 30}}
    steps:
    - save:
        ability: con
        dc: 14
        fail:
        - {apply: {conditions: [unconscious], lasts: 5 minutes, until: [damaged], note: Another's action can wake it.}}

- name: Young Bronze Dragon
  size: large
  type: dragon
  alignment: lawful good
  ac: 18
  hp: 142
  hit_dice: 15d10+60
  cr: 8
  xp: 3900
  speed: {walk: 40, fly: 80, swim: 40}
  scores: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17}
  saves: {dex: 3, con: 7, wis: 4, cha: 6}
  skills: {Insight: 4, Perception: 7, Stealth: 3}
  immune: [lightning]
  senses: {blindsight: 30, darkvision: 120}
  languages: Common, Draconic
  traits:
  - {name: Amphibious}
  actions:
  - {name: Multiattack, routines: [[Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 2d10+5 piercing}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 2d6+5 slashing}]}}
  - name: Lightning Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: line, feet: 60}}
    steps:
    - {save: {ability: dex, dc: 15, half: true, fail: [{damage: 10d10 lightning}]}}
  - name: Repulsion Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 30}}
    steps:
    - {save: {ability: str, dc: 15, fail: [{push: 40}]}}

- name: Young Copper Dragon
  size: large
  type: dragon
  alignment: chaotic good
  ac: 17
  hp: 119
  hit_dice: 14d10+42
  cr: 7
  xp: 2900
  speed: {walk: 40, climb: 40, fly: 80}
  scores: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}
  saves: {dex: 4, con: 6, wis: 4, cha: 5}
  skills: {Deception: 5, Perception: 7, Stealth: 4}
  immune: [acid]
  senses: {blindsight: 30, darkvision: 120}
  languages: Common, Draconic
  actions:
  - {name: Multiattack, routines: [[Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d10+4 piercing}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d6+4 slashing}]}}
  - name: Acid Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: line, feet: 40}}
    steps:
    - {save: {ability: dex, dc: 14, half: true, fail: [{damage: 9d8 acid}]}}
  - name: Slowing Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 30}}
    steps:
    - save:
        ability: con
        dc: 14
        fail:
        - apply:
            lasts: 1 minute
            repeat: con
            modifiers: [speed_halved, {cannot: [react]}]
            note: Each turn it gets an action or a bonus action, and one attack at most.

- name: Young Gold Dragon
  size: large
  type: dragon
  alignment: lawful good
  ac: 18
  hp: 178
  hit_dice: 17d10+85
  cr: 10
  xp: 5900
  speed: {walk: 40, fly: 80, swim: 40}
  scores: {str: 23, dex: 14, con: 21, int: 16, wis: 13, cha: 20}
  saves: {dex: 6, con: 9, wis: 5, cha: 9}
  skills: {Insight: 5, Perception: 9, Persuasion: 9, Stealth: 6}
  immune: [fire]
  senses: {blindsight: 30, darkvision: 120}
  languages: Common, Draconic
  traits:
  - {name: Amphibious}
  actions:
  - {name: Multiattack, routines: [[Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 2d10+6 piercing}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 2d6+6 slashing}]}}
  - name: Fire Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 30}}
    steps:
    - {save: {ability: dex, dc: 17, half: true, fail: [{damage: 10d10 fire}]}}
  - name: Weakening Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 30}}
    steps:
    - save:
        ability: str
        dc: 17
        fail:
        - apply:
            lasts: 1 minute
            repeat: str
            modifiers: [{disadvantage: [str check, str save]}, {if: {test: {using: str}, then: [{disadvantage: [attack]}]}}]

- name: Young Green Dragon
  size: large
  type: dragon
  alignment: lawful evil
  ac: 18
  hp: 136
  hit_dice: 16d10+48
  cr: 8
  xp: 3900
  speed: {walk: 40, fly: 80, swim: 40}
  scores: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}
  saves: {dex: 4, con: 6, wis: 4, cha: 5}
  skills: {Deception: 5, Perception: 7, Stealth: 4}
  immune: [poison]
  immune_to: [poisoned]
  senses: {blindsight: 30, darkvision: 120}
  languages: Common, Draconic
  traits:
  - {name: Amphibious}
  actions:
  - {name: Multiattack, routines: [[Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d10+4 piercing}, {damage: 2d6 poison}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d6+4 slashing}]}}
  - name: Poison Breath
    recharge: 5
    target: {area: {shape: cone, feet: 30}}
    steps:
    - {save: {ability: con, dc: 14, half: true, fail: [{damage: 12d6 poison}]}}

- name: Young Red Dragon
  size: large
  type: dragon
  alignment: chaotic evil
  ac: 18
  hp: 178
  hit_dice: 17d10+85
  cr: 10
  xp: 5900
  speed: {walk: 40, climb: 40, fly: 80}
  scores: {str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19}
  saves: {dex: 4, con: 9, wis: 4, cha: 8}
  skills: {Perception: 8, Stealth: 4}
  immune: [fire]
  senses: {blindsight: 30, darkvision: 120}
  languages: Common, Draconic
  actions:
  - {name: Multiattack, routines: [[Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 2d10+6 piercing}, {damage: 1d6 fire}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 2d6+6 slashing}]}}
  - name: Fire Breath
    recharge: 5
    target: {area: {shape: cone, feet: 30}}
    steps:
    - {save: {ability: dex, dc: 17, half: true, fail: [{damage: 16d6 fire}]}}

- name: Young Silver Dragon
  size: large
  type: dragon
  alignment: lawful good
  ac: 18
  hp: 168
  hit_dice: 16d10+80
  cr: 9
  xp: 5000
  speed: {walk: 40, fly: 80}
  scores: {str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19}
  saves: {dex: 4, con: 9, wis: 4, cha: 8}
  skills: {Arcana: 6, History: 6, Perception: 8, Stealth: 4}
  immune: [cold]
  senses: {blindsight: 30, darkvision: 120}
  languages: Common, Draconic
  actions:
  - {name: Multiattack, routines: [[Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 2d10+6 piercing}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 2d6+6 slashing}]}}
  - name: Cold Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 30}}
    steps:
    - {save: {ability: con, dc: 17, half: true, fail: [{damage: 12d8 cold}]}}
  - name: Paralyzing Breath
    recharge: 5
    shares: Breath Weapons
    target: {area: {shape: cone, feet: 30}}
    steps:
    - {save: {ability: con, dc: 17, fail: [{apply: {conditions: [paralyzed], lasts: 1 minute, repeat: con}}]}}

- name: Young White Dragon
  size: large
  type: dragon
  alignment: chaotic evil
  ac: 17
  hp: 133
  hit_dice: 14d10+56
  cr: 6
  xp: 2300
  speed: {walk: 40, burrow: 20, fly: 80, swim: 40}
  scores: {str: 18, dex: 10, con: 18, int: 6, wis: 11, cha: 12}
  saves: {dex: 3, con: 7, wis: 3, cha: 4}
  skills: {Perception: 6, Stealth: 3}
  immune: [cold]
  senses: {blindsight: 30, darkvision: 120}
  languages: Common, Draconic
  traits:
  - {name: Ice Walk}
  actions:
  - {name: Multiattack, routines: [[Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d10+4 piercing}, {damage: 1d8 cold}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d6+4 slashing}]}}
  - name: Cold Breath
    recharge: 5
    target: {area: {shape: cone, feet: 30}}
    steps:
    - {save: {ability: con, dc: 15, half: true, fail: [{damage: 10d8 cold}]}}
