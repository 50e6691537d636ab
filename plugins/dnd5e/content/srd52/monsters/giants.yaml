- name: Cloud Giant
  size: huge
  type: giant
  alignment: neutral
  ac: 14
  hp: 200
  hit_dice: 16d12+96
  cr: 9
  xp: 5000
  speed: {walk: 40, fly: 20}
  hovers: true
  initiative: 4
  scores: {str: 27, dex: 10, con: 22, int: 12, wis: 16, cha: 16}
  saves: {con: 10, wis: 7}
  skills: {Insight: 7, Perception: 11}
  languages: Common, Giant
  casting:
    ability: cha
    dc: 15
    at_will: [Detect Magic, Fog Cloud, Light]
    daily: {Control Weather: 1, Gaseous Form: 1, Telekinesis: 1}
  traits:
  - name: Spellcasting
    about: Its spells take no material components.
  actions:
  - name: Multiattack
    routines:
    - [Thunderous Mace, Thunderous Mace]
    - [Thundercloud, Thundercloud]
    - [Thunderous Mace, Thundercloud]
    - [Thunderous Mace, Fog Cloud]
    - [Thundercloud, Fog Cloud]
  - name: Thunderous Mace
    target: {reach: 10}
    steps:
    - {attack: {bonus: 12, hit: [{damage: 3d8+8 bludgeoning}, {damage: 2d6 thunder}]}}
  - name: Thundercloud
    target: {range: 240}
    steps:
    - {attack: {bonus: 12, hit: [{damage: 3d6+8 thunder}, {apply: {conditions: [incapacitated], until: [turn_end]}}]}}
  - name: Fog Cloud
    takes: attack
    target: {range: 120}
    steps:
    - {at_target: {steps: [{cast: Fog Cloud}]}}
  bonus_actions:
  - {name: Misty Step, casts: [{name: Misty Step}]}

- name: Ettin
  size: large
  type: giant
  alignment: chaotic evil
  ac: 12
  hp: 85
  hit_dice: 10d10+30
  cr: 4
  xp: 1100
  speed: {walk: 40}
  scores: {str: 21, dex: 8, con: 17, int: 6, wis: 10, cha: 8}
  skills: {Perception: 4}
  immune_to: [blinded, charmed, deafened, frightened, stunned, unconscious]
  senses: {darkvision: 60}
  languages: Giant
  actions:
  - {name: Multiattack, routines: [[Battleaxe, Morningstar]]}
  - name: Battleaxe
    target: {reach: 5}
    steps:
    - attack:
        bonus: 7
        hit: [{damage: 2d8+5 slashing}, {if: {test: {size_at_most: large}, then: [{apply: {conditions: [prone]}}]}}]
  - name: Morningstar
    target: {reach: 5}
    steps:
    - attack:
        bonus: 7
        hit: [{damage: 2d8+5 piercing}, {apply: {until: [used, turn_end], modifiers: [{disadvantage: [attack]}]}}]

- name: Fire Giant
  size: huge
  type: giant
  alignment: lawful evil
  ac: 18
  hp: 162
  hit_dice: 13d12+78
  cr: 9
  xp: 5000
  speed: {walk: 30}
  initiative: 3
  scores: {str: 25, dex: 9, con: 23, int: 10, wis: 14, cha: 13}
  saves: {dex: 3, con: 10, cha: 5}
  skills: {Athletics: 11, Perception: 6}
  immune: [fire]
  languages: Giant
  actions:
  - {name: Multiattack, routines: [[Flame Sword, Flame Sword], [Hammer Throw, Hammer Throw], [Flame Sword, Hammer Throw]]}
  - name: Flame Sword
    target: {reach: 10}
    steps:
    - {attack: {bonus: 11, hit: [{damage: 4d6+7 slashing}, {damage: 3d6 fire}]}}
  - name: Hammer Throw
    target: {range: 60, long: 240}
    steps:
    - attack:
        bonus: 11
        hit:
        - {damage: 3d10+7 bludgeoning}
        - {damage: 1d8 fire}
        - {push: 15}
        - {apply: {until: [used, turn_end], modifiers: [{disadvantage: [attack]}]}}

- name: Frost Giant
  size: huge
  type: giant
  alignment: neutral evil
  ac: 15
  hp: 149
  hit_dice: 13d12+65
  cr: 8
  xp: 3900
  speed: {walk: 40}
  initiative: 2
  scores: {str: 23, dex: 9, con: 21, int: 9, wis: 10, cha: 12}
  saves: {con: 8, wis: 3, cha: 4}
  skills: {Athletics: 9, Perception: 3}
  immune: [cold]
  languages: Giant
  actions:
  - {name: Multiattack, routines: [[Frost Axe, Frost Axe], [Great Bow, Great Bow], [Frost Axe, Great Bow]]}
  - name: Frost Axe
    target: {reach: 10}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 2d12+6 slashing}, {damage: 2d8 cold}]}}
  - name: Great Bow
    target: {range: 150, long: 600}
    steps:
    - attack:
        bonus: 9
        hit: [{damage: 2d10+6 piercing}, {damage: 2d6 cold}, {apply: {until: [turn_end], modifiers: [{speed: -10}]}}]
  bonus_actions:
  - name: War Cry
    about: It rouses itself, or one creature that sees or hears it.
    recharge: 5
    target: {or_self: true, only: {any: [is_source, sees, {not: {condition: deafened}}]}}
    steps:
    - {temporary: 2d10+5}
    - {apply: {until: [source_turn_start], modifiers: [{advantage: [attack]}]}}

- name: Hill Giant
  size: huge
  type: giant
  alignment: chaotic evil
  ac: 13
  hp: 105
  hit_dice: 10d12+40
  cr: 5
  xp: 1800
  speed: {walk: 40}
  initiative: 2
  scores: {str: 21, dex: 8, con: 19, int: 5, wis: 9, cha: 6}
  skills: {Perception: 2}
  languages: Giant
  actions:
  - {name: Multiattack, routines: [[Tree Club, Tree Club], [Trash Lob, Trash Lob], [Tree Club, Trash Lob]]}
  - name: Tree Club
    target: {reach: 10}
    steps:
    - attack:
        bonus: 8
        hit: [{damage: 3d8+5 bludgeoning}, {if: {test: {size_at_most: large}, then: [{apply: {conditions: [prone]}}]}}]
  - name: Trash Lob
    target: {range: 60, long: 240}
    steps:
    - attack: {bonus: 8, hit: [{damage: 2d10+5 bludgeoning}, {apply: {conditions: [poisoned], until: [turn_end], kind: poison}}]}

- name: Ogre
  size: large
  type: giant
  alignment: chaotic evil
  ac: 11
  hp: 68
  hit_dice: 8d10+24
  cr: 2
  xp: 450
  speed: {walk: 40}
  scores: {str: 19, dex: 8, con: 16, int: 5, wis: 7, cha: 7}
  senses: {darkvision: 60}
  languages: Common, Giant
  actions:
  - name: Greatclub
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d8+4 bludgeoning}]}}
  - name: Javelin
    target: {reach: 5, range: 30, long: 120}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+4 piercing}]}}

- name: Stone Giant
  size: huge
  type: giant
  alignment: neutral
  ac: 17
  hp: 126
  hit_dice: 11d12+55
  cr: 7
  xp: 2900
  speed: {walk: 40}
  initiative: 5
  scores: {str: 23, dex: 15, con: 20, int: 10, wis: 12, cha: 9}
  saves: {dex: 5, con: 8, wis: 4}
  skills: {Athletics: 12, Perception: 4, Stealth: 5}
  senses: {darkvision: 60}
  languages: Giant
  actions:
  - {name: Multiattack, routines: [[Stone Club, Stone Club], [Boulder, Boulder], [Stone Club, Boulder]]}
  - name: Stone Club
    target: {reach: 15}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 3d10+6 bludgeoning}]}}
  - name: Boulder
    target: {range: 60, long: 240}
    steps:
    - attack:
        bonus: 9
        hit: [{damage: 2d8+6 bludgeoning}, {if: {test: {size_at_most: large}, then: [{apply: {conditions: [prone]}}]}}]
  reactions:
  - name: Deflect Missile
    about: It bats a shot aside. One that it stops altogether, it may turn on the shooter or, with Redirect Force, on another.
    recharge: 5
    triggers:
    - at: [would_be_damaged]
      when: {all: [ranged, attack, {deals: [bludgeoning, piercing, slashing]}]}
      cost: [reaction, use]
      steps: [{interrupt: {reduce: 1d10+6}}, {apply: {quiet: true, until: [this_turn_end]}}]
    - name: Caught Force
      at: [damaged]
      when: {all: [{under: Deflect Missile}, {deals: [bludgeoning, piercing, slashing]}]}
      steps:
      - {cure: {named: [Deflect Missile]}}
      - if:
          test: {at_most: [damage, 0]}
          then:
          - apply:
              until: [this_turn_end]
              actions:
              - name: Redirect Force
                target: {range: 60, seen: true}
                steps: [{save: {ability: dex, dc: 17, fail: [{damage: 1d10+6 force}]}}, end]
    - name: Return Force
      at: [damaged]
      when: {all: [{under: Caught Force}, {deals: [bludgeoning, piercing, slashing]}, sees, {within: 60}]}
      optional: true
      steps: [{cure: {named: [Caught Force]}}, {to: [other, [{save: {ability: dex, dc: 17, fail: [{damage: 1d10+6 force}]}}]]}]

- name: Storm Giant
  size: huge
  type: giant
  alignment: chaotic good
  ac: 16
  hp: 230
  hit_dice: 20d12+100
  cr: 13
  xp: 10000
  speed: {walk: 50, fly: 25, swim: 50}
  hovers: true
  initiative: 7
  scores: {str: 29, dex: 14, con: 20, int: 16, wis: 20, cha: 18}
  saves: {str: 14, con: 10, wis: 10, cha: 9}
  skills: {Arcana: 8, Athletics: 14, History: 8, Perception: 10}
  resists: [cold]
  immune: [lightning, thunder]
  senses: {darkvision: 120, truesight: 30}
  languages: Common, Giant
  casting: {ability: wis, dc: 18, at_will: [Detect Magic, Light], daily: {Control Weather: 1}}
  traits:
  - {name: Amphibious}
  - name: Spellcasting
    about: Its spells take no material components.
  actions:
  - {name: Multiattack, routines: [[Storm Sword, Storm Sword], [Thunderbolt, Thunderbolt], [Storm Sword, Thunderbolt]]}
  - name: Storm Sword
    target: {reach: 10}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 4d6+9 slashing}, {damage: 3d8 lightning}]}}
  - name: Thunderbolt
    target: {range: 500}
    steps:
    - attack:
        bonus: 14
        hit:
        - {damage: 2d12+9 lightning}
        - {apply: {conditions: [blinded], until: [source_turn_start]}}
        - {apply: {name: Ringing Ears, conditions: [deafened], until: [source_turn_start]}}
  - name: Lightning Storm
    about: The bolts fill a column 40 ft high.
    recharge: 5
    target: {range: 500, area: {shape: sphere, feet: 10}}
    steps:
    - {save: {ability: dex, dc: 18, half: true, fail: [{damage: 10d10 lightning}]}}

- name: Troll
  size: large
  type: giant
  alignment: chaotic evil
  ac: 15
  hp: 94
  hit_dice: 9d10+45
  cr: 5
  xp: 1800
  speed: {walk: 30}
  scores: {str: 18, dex: 13, con: 20, int: 7, wis: 9, cha: 7}
  skills: {Perception: 5}
  senses: {darkvision: 60}
  languages: Giant
  traits:
  - name: Loathsome Limbs
    about: A deep cut takes off a limb, which fights on alone. Any healing grows it back.
    uses: 4
    spends: 0
    steps:
    - {spend: 1}
    - summon:
        from: {default: Troll Limb, names: [Troll Limb]}
        limits: [{count: 1}]
        follows: true
        effect: {until: [fight_end]}
    - {exhaust: 1}
    - {apply: {name: Missing Limb, stacks: true, until: [healed], triggers: [{at: [ends], steps: [{exhaust: -1}]}]}}
    triggers:
    - name: Hacked
      at: [damaged]
      when: {all: [{deals: [slashing]}, {at_most: [spent, 3]}, {any: [{at_most: [15, damage]}, {under: Cut}]}]}
      steps:
      - apply:
          quiet: true
          until: [this_turn_end]
          triggers:
          - name: Severed Limb
            at: [ends]
            when: {all: [bloodied, {circumstance: it took 15 or more slashing damage in that turn}]}
            steps: [{use: Loathsome Limbs}]
    - {at: [damaged], when: {deals: [slashing]}, steps: [{apply: {name: Cut, quiet: true, until: [this_turn_end]}}]}
  - name: Regeneration
    about: Its wounds close, even when it is down. Only acid or fire keeps it dead.
    modifiers:
    - lingers
    triggers:
    - {at: [damaged], when: {deals: [acid, fire]}, steps: [{apply: {name: Seared, quiet: true, until: [turn_end]}}]}
    - {at: [turn_start], when: {not: {under: Seared}}, steps: [{heal: 15}]}
    - {at: [turn_start], when: {all: [down, {under: Seared}]}, steps: [kill]}
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend]]}
  - name: Rend
    target: {reach: 10}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d6+4 slashing}]}}
  bonus_actions:
  - name: Charge
    about: It must run straight at a foe that it sees.
    steps:
    - {move: speed/2}

- name: Troll Limb
  size: small
  type: giant
  alignment: chaotic evil
  ac: 13
  hp: 14
  hit_dice: 4d6
  cr: 1/2
  xp: 100
  speed: {walk: 20}
  scores: {str: 18, dex: 12, con: 10, int: 1, wis: 9, cha: 1}
  senses: {darkvision: 60}
  traits:
  - name: Regeneration
    about: Its wounds close, even when it is down. Only acid or fire keeps it dead.
    modifiers:
    - lingers
    triggers:
    - {at: [damaged], when: {deals: [acid, fire]}, steps: [{apply: {name: Seared, quiet: true, until: [turn_end]}}]}
    - {at: [turn_start], when: {not: {under: Seared}}, steps: [{heal: 5}]}
    - {at: [turn_start], when: {all: [down, {under: Seared}]}, steps: [kill]}
  - name: Troll Spawn
    about: It senses all that a whole troll does. Use this once it has lasted 24 hours, to see whether it withers or grows.
    steps:
    - {table: {roll: 1d12, rows: [[11, [kill]], [12, [{left: It has grown whole. Put a Troll in its place.}]]]}}
  actions:
  - name: Rend
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d4+4 slashing}]}}
