- name: Ghast
  size: medium
  type: undead
  alignment: chaotic evil
  ac: 13
  hp: 36
  hit_dice: 8d8
  cr: 2
  xp: 450
  speed: {walk: 30}
  scores: {str: 16, dex: 17, con: 10, int: 11, wis: 10, cha: 8}
  saves: {wis: 2}
  resists: [necrotic]
  immune: [poison]
  immune_to: [charmed, exhaustion, poisoned]
  senses: {darkvision: 60}
  languages: Common
  traits:
  - name: Stench
    about: Its reek sickens whoever starts a turn beside it.
    aura:
      area: {shape: aura, feet: 5}
      triggers:
      - at: [turn_start]
        when: {not: {immune_to: poisoned}}
        steps:
        - save: {ability: con, dc: 10, fail: [{apply: {conditions: [poisoned], until: [turn_start]}}], pass: [{proof: 24 hours}]}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+3 piercing}, {damage: 2d8 necrotic}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit:
        - {damage: 2d6+3 slashing}
        - if:
            test: {not: {type: [undead]}}
            then: [{save: {ability: con, dc: 10, fail: [{apply: {conditions: [paralyzed], until: [turn_end]}}]}}]

- name: Ghost
  size: medium
  type: undead
  alignment: neutral
  ac: 11
  hp: 45
  hit_dice: 10d8
  cr: 4
  xp: 1100
  speed: {walk: 5, fly: 40}
  hovers: true
  scores: {str: 7, dex: 13, con: 10, int: 10, wis: 12, cha: 17}
  resists: [acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder]
  immune: [necrotic, poison]
  immune_to: [charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
  senses: {darkvision: 60}
  languages: Common plus one other language
  traits:
  - name: Ethereal Sight
    about: It sees 60 ft into the Ethereal Plane.
  - {name: Incorporeal Movement}
  actions:
  - {name: Multiattack, routines: [[Withering Touch, Withering Touch]]}
  - name: Withering Touch
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 3d10+3 necrotic}]}}
  - name: Etherealness
    about: It needs no components. From either plane it can be seen on the other, though nothing crosses between them.
    ability: cha
    steps:
    - {cast: Etherealness}
    casts: [{name: Etherealness}]
  - name: Horrific Visage
    target: {area: {shape: cone, feet: 60}, only: {all: [sees, {not: {type: [undead]}}]}}
    steps:
    - save:
        ability: wis
        dc: 13
        fail: [{damage: 2d6+3 psychic}, {apply: {conditions: [frightened], until: [source_turn_start]}}]
        pass: [{proof: 24 hours}]
  - name: Possession
    about: The ghost vanishes into a body and plays it. The owner stays aware, and can do nothing.
    left: >-
      The body acts with the ghost's stat block, but its own speed, STR, DEX and CON. What is aimed at undead alone still reaches
      the ghost. It comes out within 5 ft.
    recharge: 6
    target: {range: 5, seen: true, only: {type: [humanoid]}}
    steps:
    - save:
        ability: cha
        dc: 13
        fail:
        - apply:
            modifiers: [controlled, {score_is: [int, 10]}, {score_is: [wis, 12]}, {score_is: [cha, 17]}]
            actions: [{name: Leave the Body, takes: bonus action, steps: [{cure: {named: [Possession]}}]}]
            triggers:
            - {name: Cast Out, at: [drops], steps: [end]}
            - {at: [ends], steps: [{proof: 24 hours}, {to: [source, [{cure: {named: [Possessing]}}]]}]}
        - {to: [source, [{apply: {name: Possessing, modifiers: [absent]}}]]}
        pass: [{proof: 24 hours}]

- name: Ghoul
  size: medium
  type: undead
  alignment: chaotic evil
  ac: 12
  hp: 22
  hit_dice: 5d8
  cr: 1
  xp: 200
  speed: {walk: 30}
  scores: {str: 13, dex: 15, con: 10, int: 7, wis: 10, cha: 6}
  immune: [poison]
  immune_to: [charmed, exhaustion, poisoned]
  senses: {darkvision: 60}
  languages: Common
  actions:
  - {name: Multiattack, routines: [[Bite, Bite]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}, {damage: 1d6 necrotic}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 1d4+2 slashing}
        - if:
            test: {not: {type: [undead, elf]}}
            then: [{save: {ability: con, dc: 10, fail: [{apply: {conditions: [paralyzed], until: [turn_end]}}]}}]

- name: Lich
  size: medium
  type: undead wizard
  alignment: neutral evil
  ac: 20
  hp: 315
  hit_dice: 42d8+126
  cr: 21
  xp: 33000
  speed: {walk: 30}
  initiative: 17
  scores: {str: 11, dex: 16, con: 16, int: 21, wis: 14, cha: 16}
  saves: {dex: 10, con: 10, int: 12, wis: 9}
  skills: {Arcana: 19, History: 12, Insight: 9, Perception: 9}
  resists: [cold, lightning]
  immune: [necrotic, poison]
  immune_to: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: {truesight: 120}
  languages: all
  casting:
    ability: int
    dc: 20
    attack: 12
    at_will: [Detect Magic, Detect Thoughts, Dispel Magic, Invisibility, Mage Hand, Prestidigitation]
    daily:
      Animate Dead: 2
      Dimension Door: 2
      Plane Shift: 2
      Chain Lightning: 1
      Finger of Death: 1
      Power Word Kill: 1
      Scrying: 1
  legendary_actions: 3
  legendary_resistances: 4
  traits:
  - name: Spirit Jar
    about: While its jar lasts, it is whole again in its lair 1d10 days after it is destroyed.
  - name: Spellcasting
    casts: [{name: Fireball, slot: 5}, {name: Lightning Bolt, slot: 5}]
  - name: Lair
    about: In its lair it has 5 legendary resistances a day and 4 legendary actions a round, and is worth 41,000 XP.
  actions:
  - name: Multiattack
    routines:
    - [Eldritch Burst, Eldritch Burst, Eldritch Burst]
    - [Paralyzing Touch, Paralyzing Touch, Paralyzing Touch]
    - [Eldritch Burst, Eldritch Burst, Paralyzing Touch]
    - [Eldritch Burst, Paralyzing Touch, Paralyzing Touch]
  - name: Eldritch Burst
    target: {reach: 5, range: 120}
    steps:
    - {attack: {bonus: 12, hit: [{damage: 4d12+5 force}]}}
  - name: Paralyzing Touch
    target: {reach: 5}
    steps:
    - {attack: {bonus: 12, hit: [{damage: 3d6+5 cold}, {apply: {conditions: [paralyzed], until: [source_turn_start]}}]}}
  reactions:
  - name: Protective Magic
    casts: [{name: Counterspell}, {name: Shield}]
  legendary:
  - name: Deathly Teleport
    legendary: 1
    steps:
    - {burst: {target: {area: {shape: aura, feet: 10}}, steps: [{damage: 2d10 necrotic}]}}
    - {teleport: 60}
  - name: Disrupt Life
    legendary: 1
    once_a_round: true
    target: {area: {shape: aura, feet: 20}, only: {not: {type: [undead]}}}
    steps:
    - {save: {ability: con, dc: 20, half: true, fail: [{damage: 9d6 necrotic}]}}
  - name: Frightening Gaze
    legendary: 1
    once_a_round: true
    steps:
    - {cast: Fear}

- name: Minotaur Skeleton
  size: large
  type: undead
  alignment: lawful evil
  ac: 12
  hp: 45
  hit_dice: 6d10+12
  cr: 2
  xp: 450
  speed: {walk: 40}
  scores: {str: 18, dex: 11, con: 15, int: 6, wis: 8, cha: 5}
  immune: [poison]
  vulnerable: [bludgeoning]
  immune_to: [exhaustion, poisoned]
  senses: {darkvision: 60}
  languages: understands Abyssal but can't speak
  actions:
  - name: Gore
    target: {reach: 5}
    steps:
    - attack:
        bonus: 6
        hit:
        - {damage: 2d6+4 piercing}
        - if:
            test: {all: [{size_at_most: large}, {other: {charged: 20}}]}
            then: [{damage: 2d8 piercing}, {apply: {conditions: [prone]}}]
  - name: Slam
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d10+4 bludgeoning}]}}

- name: Mummy
  size: medium
  type: undead
  alignment: lawful evil
  ac: 11
  hp: 58
  hit_dice: 9d8+18
  cr: 3
  xp: 700
  speed: {walk: 20}
  scores: {str: 16, dex: 8, con: 15, int: 6, wis: 12, cha: 12}
  saves: {wis: 3}
  immune: [necrotic, poison]
  vulnerable: [fire]
  immune_to: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: {darkvision: 60}
  languages: Common plus two other languages
  actions:
  - {name: Multiattack, routines: [[Rotting Fist, Rotting Fist, Dreadful Glare]]}
  - name: Rotting Fist
    about: Whoever it fells crumbles to dust.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit:
        - {damage: 1d10+3 bludgeoning}
        - {damage: 3d6 necrotic}
        - apply:
            name: Mummy Rot
            kind: curse
            lasts: forever
            modifiers: [{cannot: [regain_hp]}]
            triggers:
            - {at: [long_rest], steps: [{left: "If anything else had lowered its HP maximum, keep that loss too."}]}
            - at: [daily]
              steps:
              - apply:
                  name: Rotted Flesh
                  kind: drain
                  stacks: true
                  lasts: forever
                  modifiers: [{max_hp: -3d6}]
                  triggers: [{at: [long_rest], when: {not: {under: Mummy Rot}}, steps: [end]}]
    triggers:
    - {name: Turned to Dust, at: [fells], when: {named: [Rotting Fist]}, to: other, steps: [kill]}
  - name: Dreadful Glare
    target: {range: 60, seen: true}
    steps:
    - save:
        ability: wis
        dc: 11
        fail: [{apply: {conditions: [frightened], until: [source_turn_end]}}]
        pass: [{proof: 24 hours}]

- name: Mummy Lord
  size: medium
  type: undead cleric
  alignment: lawful evil
  ac: 17
  hp: 187
  hit_dice: 25d8+75
  cr: 15
  xp: 13000
  speed: {walk: 30}
  initiative: 10
  scores: {str: 18, dex: 10, con: 17, int: 11, wis: 19, cha: 16}
  saves: {int: 5, wis: 9}
  skills: {History: 5, Perception: 9, Religion: 5}
  immune: [necrotic, poison]
  vulnerable: [fire]
  immune_to: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: {truesight: 60}
  languages: Common plus three other languages
  casting: {ability: wis, dc: 17, attack: 9, at_will: [Dispel Magic, Thaumaturgy], daily: {Animate Dead: 1, Harm: 1}}
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - {name: Magic Resistance}
  - name: Undead Restoration
    about: >-
      While its heart lasts, it is whole again in its lair a day after it is destroyed. The heart has AC 17 and 10 HP, and only
      fire harms it.
  - name: Spellcasting
    about: Its spells need no materials.
    casts: [{name: Insect Plague, slot: 7, once: true}]
  - name: Lair
    about: In its lair it has 4 legendary resistances a day and 4 legendary actions a round, and is worth 15,000 XP.
  actions:
  - {name: Multiattack, routines: [[Rotting Fist, Dreadful Glare], [Channel Negative Energy, Dreadful Glare]]}
  - name: Rotting Fist
    about: Whoever it fells crumbles to dust.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 9
        hit:
        - {damage: 2d10+4 bludgeoning}
        - {damage: 3d6 necrotic}
        - apply:
            name: Mummy Rot
            kind: curse
            lasts: forever
            modifiers: [{cannot: [regain_hp, long_rest]}]
            triggers:
            - at: [daily]
              steps:
              - apply:
                  name: Rotted Flesh
                  kind: drain
                  stacks: true
                  lasts: forever
                  modifiers: [{max_hp: -3d6}]
                  triggers: [{at: [long_rest], when: {not: {under: Mummy Rot}}, steps: [end]}]
    triggers:
    - {name: Turned to Dust, at: [fells], when: {named: [Rotting Fist]}, to: other, steps: [kill]}
  - name: Channel Negative Energy
    target: {range: 60}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 6d6+4 necrotic}]}}
  - name: Dreadful Glare
    target: {range: 60, seen: true}
    steps:
    - save: {ability: wis, dc: 17, fail: [{damage: 6d6+4 psychic}, {apply: {conditions: [paralyzed], until: [source_turn_end]}}]}
  reactions:
  - name: Whirlwind of Sand
    about: Struck, it blows away as sand. Use it by hand after a hit that 2 more AC would not have stopped.
    steps:
    - {teleport: 60}
    - burst:
        target: {area: {shape: aura, feet: 5}, side: foes, only: {other: sees}}
        steps: [{apply: {name: Sand in the Eyes, conditions: [blinded], until: [source_turn_end]}}]
    triggers:
    - at: [would_be_hit]
      cost: [reaction]
      steps:
      - {interrupt: {armor: 2}}
      - apply:
          name: Scattering
          until: [this_turn_end]
          note: Use Blow Away now with the square that it goes to.
          actions:
          - name: Blow Away
            steps:
            - {teleport: 60}
            - burst:
                target: {area: {shape: aura, feet: 5}, side: foes, only: {other: sees}}
                steps: [{apply: {name: Sand in the Eyes, conditions: [blinded], until: [source_turn_end]}}]
            - end
  legendary:
  - name: Dread Command
    legendary: 1
    once_a_round: true
    steps:
    - {cast_with: {name: Command, slot: 2}}
  - name: Glare
    legendary: 1
    once_a_round: true
    steps:
    - {use: Dreadful Glare}
  - name: Necrotic Strike
    legendary: 1
    steps:
    - choose:
      - {name: Rotting Fist, steps: [{use: Rotting Fist}]}
      - {name: Channel Negative Energy, steps: [{use: Channel Negative Energy}]}

- name: Ogre Zombie
  size: large
  type: undead
  alignment: neutral evil
  ac: 8
  hp: 85
  hit_dice: 9d10+36
  cr: 2
  xp: 450
  speed: {walk: 30}
  scores: {str: 19, dex: 6, con: 18, int: 3, wis: 6, cha: 5}
  saves: {wis: 0}
  immune: [poison]
  immune_to: [exhaustion, poisoned]
  senses: {darkvision: 60}
  languages: understands Common and Giant but can't speak
  traits:
  - {name: Undead Fortitude}
  actions:
  - name: Slam
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d8+4 bludgeoning}]}}

- name: Shadow
  size: medium
  type: undead
  alignment: chaotic evil
  ac: 12
  hp: 27
  hit_dice: 5d8+5
  cr: 1/2
  xp: 100
  speed: {walk: 40}
  scores: {str: 6, dex: 14, con: 13, int: 6, wis: 10, cha: 8}
  skills: {Stealth: 6}
  resists: [acid, cold, fire, lightning, thunder]
  immune: [necrotic, poison]
  vulnerable: [radiant]
  immune_to: [exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 60}
  traits:
  - {name: Amorphous}
  - name: Sunlight Weakness
    about: Daylight saps it.
    modifiers:
    - {if: {test: {circumstance: it is in sunlight}, then: [{disadvantage: [attack, check, save]}]}}
  actions:
  - name: Draining Swipe
    about: A humanoid that it kills yields a new shadow in 1d4 hours.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 1d6+2 necrotic}
        - {apply: {kind: drain, stacks: true, until: [long_rest], modifiers: [{score: [str, -1d4]}]}}
  bonus_actions:
  - name: Shadow Stealth
    about: Only in dim light or darkness.
    steps:
    - sneak

- name: Skeleton
  size: medium
  type: undead
  alignment: lawful evil
  ac: 14
  hp: 13
  hit_dice: 2d8+4
  cr: 1/4
  xp: 50
  speed: {walk: 30}
  scores: {str: 10, dex: 16, con: 15, int: 6, wis: 8, cha: 5}
  immune: [poison]
  vulnerable: [bludgeoning]
  immune_to: [exhaustion, poisoned]
  senses: {darkvision: 60}
  languages: understands Common plus one other language but can't speak
  actions:
  - name: Shortsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 piercing}]}}
  - name: Shortbow
    target: {range: 80, long: 320}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 piercing}]}}

- name: Specter
  size: medium
  type: undead
  alignment: chaotic evil
  ac: 12
  hp: 22
  hit_dice: 5d8
  cr: 1
  xp: 200
  speed: {walk: 30, fly: 50}
  hovers: true
  scores: {str: 1, dex: 14, con: 11, int: 10, wis: 10, cha: 11}
  resists: [acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder]
  immune: [necrotic, poison]
  immune_to: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 60}
  languages: understands Common plus one other language but can't speak
  traits:
  - {name: Incorporeal Movement}
  - {name: Sunlight Sensitivity}
  actions:
  - name: Life Drain
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 2d6 necrotic}
        - {apply: {name: Life Drain, kind: drain, stacks: true, until: [long_rest], modifiers: [{max_hp: -damage}]}}

- name: Swarm of Crawling Claws
  size: medium
  type: swarm of tiny undead
  alignment: neutral evil
  ac: 12
  hp: 49
  hit_dice: 11d8
  cr: 3
  xp: 700
  speed: {walk: 30, climb: 30}
  scores: {str: 14, dex: 14, con: 11, int: 5, wis: 10, cha: 4}
  resists: [bludgeoning, piercing, slashing]
  immune: [necrotic, poison]
  immune_to:
    [charmed, exhaustion, frightened, grappled, incapacitated, paralyzed, petrified, poisoned, prone, restrained, stunned]
  senses: {blindsight: 30}
  languages: understands Common but can't speak
  traits:
  - {name: Swarm}
  actions:
  - name: Swarm of Grasping Hands
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {if: {test: {not: {source: bloodied}}, then: [{damage: 4d8+2 necrotic}], else: [{damage: 2d8+2 necrotic}]}}
        - {if: {test: {size_at_most: medium}, then: [{apply: {conditions: [prone]}}]}}

- name: Vampire
  size: medium
  type: undead
  alignment: lawful evil
  ac: 16
  hp: 195
  hit_dice: 23d8+92
  cr: 13
  xp: 10000
  speed: {walk: 40, climb: 40}
  initiative: 14
  scores: {str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18}
  saves: {dex: 9, con: 9, wis: 7, cha: 9}
  skills: {Perception: 7, Stealth: 9}
  resists: [necrotic]
  senses: {darkvision: 120}
  languages: Common plus two other languages
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - name: Misty Escape
    about: Felled away from its resting place, it flees there as mist.
    modifiers:
    - lingers
    triggers:
    - at: [drops]
      steps:
      - if:
          test: {any: [{under: In Sunlight}, {under: In Running Water}]}
          then: [kill]
          else:
          - {cure: {named: [Bat Form]}}
          - apply:
              name: Mist Form
              modifiers:
              - shares_space
              - {moves: [walk, 5]}
              - {moves: [climb, 0]}
              - {moves: [fly, 20]}
              - {cannot: [attack, cast, speak]}
              - {if: {test: {not: {named: [In Sunlight]}}, then: [{resists: [all]}]}}
              left: >-
                At 0 HP the mist is awake and can move, but not change shape, and is destroyed unless home in 2 hours. There it is
                a paralyzed vampire until it has any HP, and gets 1 HP after an hour.
  - {name: Spider Climb}
  - name: Vampire Weakness
    about: >-
      It enters no home uninvited. Use this, at no cost, when it meets or leaves sunlight or running water, or when a piercing
      weapon is put through its heart while it lies helpless in its resting place.
    steps:
    - choose:
      - name: sunlight
        steps:
        - apply:
            name: In Sunlight
            modifiers: [{disadvantage: [attack, check]}]
            triggers: [{at: [turn_start], steps: [{damage: 20 radiant}]}]
      - name: running water
        steps: [{apply: {name: In Running Water, triggers: [{at: [turn_end], steps: [{damage: 20 acid}]}]}}]
      - {name: shelter, steps: [{cure: {named: [In Sunlight, In Running Water]}}]}
      - name: stake
        steps: [{apply: {name: Staked, conditions: [paralyzed], lasts: forever, note: End this when the weapon is pulled out.}}]
  - name: Lair
    about: In its lair it has 4 legendary resistances a day and 4 legendary actions a round, and is worth 11,500 XP.
  actions:
  - name: Multiattack
    needs: {not: {any: [{under: Bat Form}, {under: Mist Form}]}}
    routines: [[Grave Strike, Grave Strike, Bite]]
  - name: Grave Strike
    about: Each of its two hands can hold one creature.
    needs: {not: {any: [{under: Bat Form}, {under: Mist Form}]}}
    target: {reach: 5}
    steps:
    - attack:
        bonus: 9
        hit:
        - {damage: 1d8+4 bludgeoning}
        - {damage: 2d6 necrotic}
        - {if: {test: {size_at_most: large}, then: [{apply: {conditions: [grappled], escape: {dc: 14}}}]}}
  - name: Bite
    about: The willing may be bitten too. A humanoid that it fells, once buried, rises at the next dusk as its spawn.
    needs: {not: {under: Mist Form}}
    target:
      reach: 5
      only: {any: [{condition: grappled}, {condition: incapacitated}, {condition: restrained}, ally, {under_own: Charm}]}
    steps:
    - save:
        ability: con
        dc: 17
        fail:
        - {damage: 1d4+4 piercing}
        - {damage: 3d8 necrotic}
        - {apply: {name: Life Drain, kind: drain, stacks: true, until: [long_rest], modifiers: [{max_hp: -last}]}}
        - {to: [source, [{heal: last}]]}
  bonus_actions:
  - name: Charm
    about: It casts Charm Person with no components. The victim welcomes its Bite, and never learns of the charm.
    magical: true
    recharge: 5
    needs: {not: {under: Mist Form}}
    target: {range: 30, seen: true, only: {type: [humanoid]}}
    steps:
    - save:
        ability: wis
        dc: 17
        advantage: {any: [fighting, {circumstance: the vampire's side is fighting it}]}
        fail:
        - apply:
            conditions: [charmed]
            lasts: 24 hours
            triggers:
            - {at: [damaged], when: {all: [{other: ally}, {not: {all: [{named: [Bite]}, {other: is_source}]}}]}, steps: [end]}
  - name: Shape-Shift
    about: >-
      Its clothes change with it. As mist it hovers, handles nothing, takes no action, and seeps wherever air does, though not
      through liquid.
    needs: {not: {any: [{under: In Sunlight}, {under: In Running Water}]}}
    steps:
    - {cure: {named: [Bat Form, Mist Form]}}
    - choose:
      - name: bat
        steps:
        - apply:
            name: Bat Form
            modifiers: [{size: -2}, {moves: [walk, 5]}, {moves: [climb, 0]}, {moves: [fly, 30]}, {cannot: [speak]}]
      - name: mist
        steps:
        - apply:
            name: Mist Form
            modifiers:
            - shares_space
            - {moves: [walk, 5]}
            - {moves: [climb, 0]}
            - {moves: [fly, 20]}
            - {cannot: [attack, cast, speak]}
            - {if: {test: {not: {named: [In Sunlight]}}, then: [{resists: [all]}]}}
      - {name: true form, steps: [{note: It is itself again.}]}
  legendary:
  - name: Beguile
    about: It needs no components.
    dc: 17
    ability: cha
    legendary: 1
    once_a_round: true
    needs: {not: {under: Mist Form}}
    steps:
    - {cast: Command}
  - name: Deathless Strike
    about: Name a target to strike it at once. With none, move it first and then make the attack.
    legendary: 1
    steps:
    - {to: [source, [{move: speed/2}]]}
    - {if: {test: {not: is_source}, then: [{use: Grave Strike}]}}

- name: Vampire Spawn
  size: medium
  type: undead
  alignment: neutral evil
  ac: 16
  hp: 90
  hit_dice: 12d8+36
  cr: 5
  xp: 1800
  speed: {walk: 30}
  scores: {str: 16, dex: 16, con: 16, int: 11, wis: 10, cha: 12}
  saves: {dex: 6, wis: 3}
  skills: {Perception: 3, Stealth: 6}
  resists: [necrotic]
  senses: {darkvision: 60}
  languages: Common plus one other language
  traits:
  - {name: Spider Climb}
  - name: Vampire Weakness
    about: >-
      It enters no home uninvited. Use this, at no cost, when it meets or leaves sunlight or running water, or when a piercing
      weapon is put through its heart while it is incapacitated.
    steps:
    - choose:
      - name: sunlight
        steps:
        - apply:
            name: In Sunlight
            modifiers: [{disadvantage: [attack, check]}]
            triggers: [{at: [turn_start], steps: [{damage: 20 radiant}]}]
      - name: running water
        steps: [{apply: {name: In Running Water, triggers: [{at: [turn_end], steps: [{damage: 20 acid}]}]}}]
      - {name: shelter, steps: [{cure: {named: [In Sunlight, In Running Water]}}]}
      - {name: stake, steps: [{if: {test: {condition: incapacitated}, then: [kill]}}]}
  actions:
  - {name: Multiattack, routines: [[Claw, Claw, Bite]]}
  - name: Claw
    about: Each of its two claws can hold one creature.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 6
        hit:
        - {damage: 2d4+3 slashing}
        - {if: {test: {size_at_most: medium}, then: [{apply: {conditions: [grappled], escape: {dc: 13}}}]}}
  - name: Bite
    about: The willing may be bitten too.
    target: {reach: 5, only: {any: [{condition: grappled}, {condition: incapacitated}, {condition: restrained}, ally]}}
    steps:
    - save:
        ability: con
        dc: 14
        fail:
        - {damage: 1d4+3 piercing}
        - {damage: 3d6 necrotic}
        - {apply: {name: Life Drain, kind: drain, stacks: true, until: [long_rest], modifiers: [{max_hp: -last}]}}
        - {to: [source, [{heal: last}]]}
  bonus_actions:
  - {name: Deathless Agility}

- name: Warhorse Skeleton
  size: large
  type: undead
  alignment: lawful evil
  ac: 13
  hp: 22
  hit_dice: 3d10+6
  cr: 1/2
  xp: 100
  speed: {walk: 60}
  scores: {str: 18, dex: 12, con: 15, int: 2, wis: 8, cha: 5}
  immune: [poison]
  vulnerable: [bludgeoning]
  immune_to: [exhaustion, poisoned]
  senses: {darkvision: 60}
  actions:
  - name: Hooves
    target: {reach: 5}
    steps:
    - attack:
        bonus: 6
        hit:
        - {damage: 1d6+4 bludgeoning}
        - {if: {test: {all: [{size_at_most: large}, {other: {charged: 20}}]}, then: [{apply: {conditions: [prone]}}]}}

- name: Wight
  size: medium
  type: undead
  alignment: neutral evil
  ac: 14
  wears: [light]
  hp: 82
  hit_dice: 11d8+33
  cr: 3
  xp: 700
  speed: {walk: 30}
  initiative: 4
  scores: {str: 15, dex: 14, con: 16, int: 10, wis: 13, cha: 15}
  skills: {Perception: 3, Stealth: 4}
  resists: [necrotic]
  immune: [poison]
  immune_to: [exhaustion, poisoned]
  senses: {darkvision: 60}
  languages: Common plus one other language
  traits:
  - {name: Sunlight Sensitivity}
  actions:
  - name: Multiattack
    routines:
    - [Necrotic Sword, Necrotic Sword]
    - [Necrotic Bow, Necrotic Bow]
    - [Necrotic Sword, Necrotic Bow]
    - [Necrotic Sword, Life Drain]
    - [Necrotic Bow, Life Drain]
  - name: Necrotic Sword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 slashing}, {damage: 1d8 necrotic}]}}
  - name: Necrotic Bow
    target: {range: 150, long: 600}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 piercing}, {damage: 1d8 necrotic}]}}
  - name: Life Drain
    about: >-
      A humanoid that it kills gets up a day later as its zombie, unless raised or destroyed first. It commands twelve at most.
    target: {reach: 5}
    steps:
    - save:
        ability: con
        dc: 13
        fail:
        - {damage: 1d8+2 necrotic}
        - {apply: {name: Life Drain, kind: drain, stacks: true, until: [long_rest], modifiers: [{max_hp: -damage}]}}

- name: Will-o'-Wisp
  size: tiny
  type: undead
  alignment: chaotic evil
  ac: 19
  hp: 27
  hit_dice: 11d4
  cr: 2
  xp: 450
  speed: {walk: 5, fly: 50}
  hovers: true
  scores: {str: 1, dex: 28, con: 10, int: 13, wis: 14, cha: 11}
  resists: [acid, bludgeoning, cold, fire, necrotic, piercing, slashing]
  immune: [lightning, poison]
  immune_to: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 120}
  languages: Common plus one other language
  traits:
  - name: Ephemeral
    about: It has no way to hold or wear a thing.
  - name: Illumination
    about: "It glows: bright light for 20 ft, and dim for 20 more."
    triggers:
    - {at: [fight_start], steps: [{apply: {quiet: true, until: [fight_end], modifiers: [{light: [20, 40]}]}}]}
  - {name: Incorporeal Movement}
  actions:
  - name: Shock
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d8+2 lightning}]}}
  bonus_actions:
  - name: Consume Life
    about: It feeds on the dying.
    target: {range: 5, seen: true, only: {all: [down, {not: dead}]}}
    steps:
    - {to: [source, [{cure: {named: [Vanished]}}]]}
    - {save: {ability: con, dc: 10, fail: [kill, {to: [source, [{heal: 3d6}]]}]}}
  - name: Vanish
    about: It winks out, light and all.
    steps:
    - {concentrate: forever}
    - {cure: {named: [Illumination]}}
    - apply:
        name: Vanished
        conditions: [invisible]
        until: [attacks]
        triggers:
        - at: [ends]
          steps:
          - end_spell
          - {apply: {name: Illumination, quiet: true, lasts: forever, until: [fight_end], modifiers: [{light: [20, 40]}]}}

- name: Wraith
  size: medium
  type: undead
  alignment: neutral evil
  ac: 13
  hp: 67
  hit_dice: 9d8+27
  cr: 5
  xp: 1800
  speed: {walk: 5, fly: 60}
  hovers: true
  scores: {str: 6, dex: 16, con: 16, int: 12, wis: 14, cha: 15}
  resists: [acid, bludgeoning, cold, fire, piercing, slashing]
  immune: [necrotic, poison]
  immune_to: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 60}
  languages: Common plus two other languages
  traits:
  - {name: Incorporeal Movement}
  - {name: Sunlight Sensitivity}
  actions:
  - name: Life Drain
    target: {reach: 5}
    steps:
    - attack:
        bonus: 6
        hit:
        - {damage: 4d8+3 necrotic}
        - {apply: {name: Life Drain, kind: drain, stacks: true, until: [long_rest], modifiers: [{max_hp: -damage}]}}
  - name: Create Specter
    about: It raises the spirit of someone who has just died, where the body lies. It commands seven at most.
    target: {range: 10, only: {all: [dead, {type: [humanoid]}]}}
    steps:
    - {dead_within: 1 minute}
    - {summon: {from: {default: Specter, names: [Specter]}, limits: [{count: 1}], lasts: forever}}

- name: Zombie
  size: medium
  type: undead
  alignment: neutral evil
  ac: 8
  hp: 15
  hit_dice: 2d8+6
  cr: 1/4
  xp: 50
  speed: {walk: 20}
  scores: {str: 13, dex: 6, con: 16, int: 3, wis: 6, cha: 5}
  saves: {wis: 0}
  immune: [poison]
  immune_to: [exhaustion, poisoned]
  senses: {darkvision: 60}
  languages: understands Common plus one other language but can't speak
  traits:
  - {name: Undead Fortitude}
  actions:
  - name: Slam
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d8+1 bludgeoning}]}}
