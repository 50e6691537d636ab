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
  resists: [necrotic]
  immune: [poison]
  immune_to: [poisoned, charmed, exhaustion]
  senses: {darkvision: 60}
  languages: Common
  traits:
  - name: Stench
    about: Its reek sickens whoever starts a turn near it.
    target: {area: {shape: aura, feet: 5}}
    steps:
    - save:
        ability: con
        dc: 10
        fail: [{apply: {conditions: [poisoned], kind: poison, until: [turn_start]}}]
        pass: [{proof: 24 hours}]
    aura:
      area: {shape: aura, feet: 5}
      triggers:
      - at: [turn_start]
        when: {not: {immune_to: poisoned}}
        steps:
        - save:
            ability: con
            dc: 10
            fail: [{apply: {conditions: [poisoned], kind: poison, until: [turn_start]}}]
            pass: [{proof: 24 hours}]
  - name: Turning Defiance
    about: It is hard to turn, and so are the ghouls around it.
    modifiers:
    - if:
        test: {any: [{named: [Turn Undead]}, {circumstance: the save is against being turned}]}
        then: [{advantage: [wis save]}]
    aura:
      area: {shape: aura, feet: 30}
      modifiers:
      - if:
          test: {all: [{type: [undead]}, {circumstance: it is a ghoul that saves against being turned}]}
          then: [{advantage: [wis save]}]
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 2d8+3 piercing}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit:
        - {damage: 2d6+3 slashing}
        - if:
            test: {not: {type: [undead]}}
            then: [{save: {ability: con, dc: 10, fail: [{apply: {conditions: [paralyzed], lasts: 1 minute, repeat: con}}]}}]

- name: Ghost
  size: medium
  type: undead
  alignment: any alignment
  ac: 11
  hp: 45
  hit_dice: 10d8
  cr: 4
  xp: 1100
  speed: {walk: 0, fly: 40}
  scores: {str: 7, dex: 13, con: 10, int: 10, wis: 12, cha: 17}
  resists: [acid, fire, lightning, thunder, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [cold, necrotic, poison]
  immune_to: [charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
  senses: {darkvision: 60}
  languages: any languages it knew in life
  traits:
  - name: Ethereal Sight
    about: From either the Material or the Ethereal Plane, it sees 60 ft into the other.
  - name: Incorporeal Movement
    about: It drifts through bodies and solid things, at half pace.
    triggers:
    - {at: [turn_end], when: {circumstance: it is inside an object}, steps: [{damage: 1d10 force}]}
  actions:
  - name: Withering Touch
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 4d6+3 necrotic}]}}
  - name: Etherealness
    about: A step onto the Ethereal Plane or back. It can still be seen from the other side.
    steps:
    - if: {test: {under: Ethereal}, then: [{cure: {named: [Ethereal]}}], else: [{apply: {name: Ethereal, modifiers: [absent]}}]}
  - name: Horrifying Visage
    about: A face so dreadful that it can add years.
    target: {area: {shape: aura, feet: 60}, only: {all: [{not: {type: [undead]}}, sees]}}
    steps:
    - save:
        ability: wis
        dc: 13
        fail:
        - apply: {conditions: [frightened], lasts: 1 minute, repeat: wis, triggers: [{at: [ends], steps: [{proof: 24 hours}]}]}
        - if:
            test: {failed_by: 5}
            then: [{note: It grows 1d4 x 10 years older. Greater Restoration undoes that within 24 hours.}]
        pass: [{proof: 24 hours}]
  - name: Possession
    about: The ghost vanishes into a body and plays it. The owner stays aware, and can do nothing.
    left: >-
      The body has no class features or proficiencies. Turning still reaches the ghost and expels it. It comes out within 5 ft.
    recharge: 6
    target: {range: 5, only: {type: [humanoid]}}
    steps:
    - save:
        ability: cha
        dc: 13
        fail:
        - apply:
            modifiers:
            - controlled
            - {immune_to: [charmed, frightened]}
            - {score_is: [int, 10]}
            - {score_is: [wis, 12]}
            - {score_is: [cha, 17]}
            actions: [{name: Leave the Body, about: A bonus action of the ghost., steps: [{cure: {named: [Possession]}}]}]
            triggers:
            - {at: [drops], steps: [end]}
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
  immune_to: [poisoned, charmed, exhaustion]
  senses: {darkvision: 60}
  languages: Common
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 2d6+2 piercing}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 2d4+2 slashing}
        - if:
            test: {not: {type: [elf, undead]}}
            then: [{save: {ability: con, dc: 10, fail: [{apply: {conditions: [paralyzed], lasts: 1 minute, repeat: con}}]}}]

- name: Lich
  size: medium
  type: undead
  alignment: any evil alignment
  ac: 17
  hp: 135
  hit_dice: 18d8+54
  cr: 21
  xp: 33000
  speed: {walk: 30}
  scores: {str: 11, dex: 16, con: 16, int: 20, wis: 14, cha: 16}
  saves: {con: 10, int: 12, wis: 9}
  skills: {Arcana: 18, History: 12, Insight: 9, Perception: 9}
  resists: [cold, lightning, necrotic]
  immune: [poison, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune_to: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: {truesight: 120}
  languages: Common plus up to five other languages
  casting:
    dc: 20
    attack: 12
    level: 18
    ability: int
    slots: [4, 3, 3, 3, 3, 1, 1, 1, 1]
    spells: [Mage Hand, Prestidigitation, Ray of Frost, Detect Magic, Magic Missile, Shield, Thunderwave, Acid Arrow,
      Detect Thoughts, Invisibility, Mirror Image, Animate Dead, Counterspell, Dispel Magic, Fireball, Blight, Dimension Door,
      Cloudkill, Scrying, Disintegrate, Globe of Invulnerability, Finger of Death, Plane Shift, Dominate Monster,
      Power Word Stun, Power Word Kill]
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - name: Rejuvenation
    about: While its phylactery survives, it forms anew beside it, whole, 1d10 days after being destroyed.
  - name: Turn Resistance
    about: It is hard to turn.
    modifiers:
    - if:
        test: {any: [{named: [Turn Undead]}, {circumstance: the save is against being turned}]}
        then: [{advantage: [wis save]}]
  actions:
  - name: Paralyzing Touch
    target: {reach: 5}
    steps:
    - attack:
        bonus: 12
        hit:
        - {damage: 3d6 cold}
        - {save: {ability: con, dc: 18, fail: [{apply: {conditions: [paralyzed], lasts: 1 minute, repeat: con}}]}}
        spell: true
  legendary:
  - name: Cantrip
    legendary: 1
    steps:
    - choose:
      - {name: Ray of Frost, steps: [{cast: Ray of Frost}]}
      - {name: Mage Hand, steps: [{cast: Mage Hand}]}
      - {name: Prestidigitation, steps: [{cast: Prestidigitation}]}
  - name: Paralyzing Touch
    legendary: 2
    steps:
    - {use: Paralyzing Touch}
  - name: Frightening Gaze
    magical: true
    legendary: 2
    target: {range: 10}
    steps:
    - save:
        ability: wis
        dc: 18
        fail:
        - apply: {conditions: [frightened], lasts: 1 minute, repeat: wis, triggers: [{at: [ends], steps: [{proof: 24 hours}]}]}
        pass: [{proof: 24 hours}]
  - name: Disrupt Life
    magical: true
    legendary: 3
    target: {area: {shape: aura, feet: 20}, only: {not: {type: [undead]}}}
    steps:
    - {save: {ability: con, dc: 18, half: true, fail: [{damage: 6d6 necrotic}]}}

- name: Minotaur Skeleton
  size: large
  type: undead
  alignment: lawful evil
  ac: 12
  hp: 67
  hit_dice: 9d10+18
  cr: 2
  xp: 450
  speed: {walk: 40}
  scores: {str: 18, dex: 11, con: 15, int: 6, wis: 8, cha: 5}
  immune: [poison]
  vulnerable: [bludgeoning]
  immune_to: [exhaustion, poisoned]
  senses: {darkvision: 60}
  languages: understands Abyssal but can't speak
  traits:
  - name: Charge
    about: A run-up puts its weight behind the horns.
    triggers:
    - at: [hit]
      when: {all: [{named: [Gore]}, {charged: 10}]}
      once_per_turn: true
      steps: [{damage: 2d8 piercing}, {save: {ability: str, dc: 14, fail: [{push: 10}, {apply: {conditions: [prone]}}]}}]
  actions:
  - name: Greataxe
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d12+4 slashing}]}}
  - name: Gore
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d8+4 piercing}]}}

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
  scores: {str: 16, dex: 8, con: 15, int: 6, wis: 10, cha: 12}
  saves: {wis: 2}
  resists: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [necrotic, poison]
  vulnerable: [fire]
  immune_to: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: {darkvision: 60}
  languages: the languages it knew in life
  actions:
  - {name: Multiattack, routines: [[Dreadful Glare, Rotting Fist]]}
  - name: Rotting Fist
    about: Whoever dies of its rot crumbles to dust.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit:
        - {damage: 2d6+3 bludgeoning}
        - {damage: 3d6 necrotic}
        - save:
            ability: con
            dc: 12
            fail:
            - apply:
                name: Mummy Rot
                kind: curse
                lasts: forever
                modifiers: [{cannot: [regain_hp]}]
                triggers:
                - {at: [daily], steps: [{apply: {name: Rotted Flesh, kind: drain, stacks: true, modifiers: [{max_hp: -3d6}]}}]}
                - {at: [ends], steps: [{cure: {named: [Rotted Flesh]}}]}
  - name: Dreadful Glare
    magical: true
    target: {range: 60, only: {all: [sees, {not: {under: Inured to Mummies}}]}}
    steps:
    - save:
        ability: wis
        dc: 11
        fail:
        - {apply: {conditions: [frightened], until: [source_turn_end]}}
        - if:
            test: {all: [{failed_by: 5}, {not: {immune_to: frightened}}]}
            then: [{apply: {name: Frozen with Dread, conditions: [paralyzed], until: [source_turn_end]}}]
        pass: [{apply: {name: Inured to Mummies, quiet: true, lasts: 24 hours}}]

- name: Mummy Lord
  size: medium
  type: undead
  alignment: lawful evil
  ac: 17
  hp: 97
  hit_dice: 13d8+39
  cr: 15
  xp: 13000
  speed: {walk: 20}
  scores: {str: 18, dex: 10, con: 17, int: 11, wis: 18, cha: 16}
  saves: {con: 8, int: 5, wis: 9, cha: 8}
  skills: {History: 5, Religion: 5}
  immune: [necrotic, poison, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  vulnerable: [fire]
  immune_to: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: {darkvision: 60}
  languages: the languages it knew in life
  casting:
    dc: 17
    attack: 9
    level: 10
    ability: wis
    slots: [4, 3, 3, 3, 2, 1]
    spells: [Sacred Flame, Thaumaturgy, Command, Guiding Bolt, Shield of Faith, Hold Person, Silence, Spiritual Weapon,
      Animate Dead, Dispel Magic, Divination, Guardian of Faith, Contagion, Insect Plague, Harm]
  legendary_actions: 3
  traits:
  - {name: Magic Resistance}
  - name: Rejuvenation
    about: While its heart survives, it forms anew beside it, whole, 24 hours after being destroyed.
  actions:
  - {name: Multiattack, routines: [[Dreadful Glare, Rotting Fist]]}
  - name: Rotting Fist
    about: Whoever dies of its rot crumbles to dust.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 9
        hit:
        - {damage: 3d6+4 bludgeoning}
        - {damage: 6d6 necrotic}
        - save:
            ability: con
            dc: 16
            fail:
            - apply:
                name: Mummy Rot
                kind: curse
                lasts: forever
                modifiers: [{cannot: [regain_hp]}]
                triggers:
                - {at: [daily], steps: [{apply: {name: Rotted Flesh, kind: drain, stacks: true, modifiers: [{max_hp: -3d6}]}}]}
                - {at: [ends], steps: [{cure: {named: [Rotted Flesh]}}]}
  - name: Dreadful Glare
    magical: true
    target: {range: 60, only: {all: [sees, {not: {under: Inured to Mummy Lords}}]}}
    steps:
    - save:
        ability: wis
        dc: 16
        fail:
        - {apply: {conditions: [frightened], until: [source_turn_end]}}
        - if:
            test: {all: [{failed_by: 5}, {not: {immune_to: frightened}}]}
            then: [{apply: {name: Frozen with Dread, conditions: [paralyzed], until: [source_turn_end]}}]
        pass:
        - {apply: {name: Inured to Mummies, quiet: true, lasts: 24 hours}}
        - {apply: {name: Inured to Mummy Lords, quiet: true, lasts: 24 hours}}
  legendary:
  - name: Attack
    legendary: 1
    steps:
    - {choose: [{name: Rotting Fist, steps: [{use: Rotting Fist}]}, {name: Dreadful Glare, steps: [{use: Dreadful Glare}]}]}
  - name: Blinding Dust
    magical: true
    legendary: 1
    target: {area: {shape: aura, feet: 5}}
    steps:
    - {save: {ability: con, dc: 16, fail: [{apply: {conditions: [blinded], until: [turn_end]}}]}}
  - name: Blasphemous Word
    magical: true
    legendary: 2
    target: {area: {shape: aura, feet: 10}, only: {all: [{not: {type: [undead]}}, {not: {condition: deafened}}]}}
    steps:
    - {save: {ability: con, dc: 16, fail: [{apply: {conditions: [stunned], until: [source_turn_end]}}]}}
  - name: Channel Negative Energy
    about: No wall stops it.
    magical: true
    legendary: 2
    target: {area: {shape: aura, feet: 60}, ignores_cover: true}
    steps:
    - {apply: {until: [source_turn_end], modifiers: [{cannot: [regain_hp]}]}}
  - name: Whirlwind of Sand
    about: It blows away as sand, gear and all, and is itself again where it stops.
    magical: true
    legendary: 2
    steps:
    - {cure: {conditions: [grappled, restrained, prone]}}
    - apply:
        until: [this_turn_end]
        modifiers: [{immune: [all]}, {immune_to: [grappled, petrified, prone, restrained, stunned]}]
    - {move: 60}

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
  immune_to: [poisoned]
  senses: {darkvision: 60}
  languages: understands Common and Giant but can't speak
  traits:
  - {name: Undead Fortitude}
  actions:
  - name: Morningstar
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d8+4 bludgeoning}]}}

- name: Shadow
  size: medium
  type: undead
  alignment: chaotic evil
  ac: 12
  hp: 16
  hit_dice: 3d8+3
  cr: 1/2
  xp: 100
  speed: {walk: 40}
  scores: {str: 6, dex: 14, con: 13, int: 6, wis: 10, cha: 8}
  skills: {Stealth: 4}
  resists: [acid, cold, fire, lightning, thunder, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [necrotic, poison]
  vulnerable: [radiant]
  immune_to: [exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
  senses: {darkvision: 60}
  traits:
  - {name: Amorphous}
  - name: Shadow Stealth
    about: In gloom or darkness, Hide costs it only a bonus action.
    modifiers:
    - quick: [hide]
    - {if: {test: {circumstance: it is in dim light or darkness}, then: [{bonus: [[Stealth], 2]}]}}
  - name: Sunlight Weakness
    about: Daylight saps it.
    modifiers:
    - {if: {test: {circumstance: it is in sunlight}, then: [{disadvantage: [attack, check, save]}]}}
  actions:
  - name: Strength Drain
    about: A humanoid that it kills, unless evil, yields a new shadow in 1d4 hours.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 2d6+2 necrotic}
        - {apply: {kind: drain, stacks: true, until: [short_rest], modifiers: [{score: [str, -1d4]}]}}

- name: Skeleton
  size: medium
  type: undead
  alignment: lawful evil
  ac: 13
  hp: 13
  hit_dice: 2d8+4
  cr: 1/4
  xp: 50
  speed: {walk: 30}
  scores: {str: 10, dex: 14, con: 15, int: 6, wis: 8, cha: 5}
  immune: [poison]
  vulnerable: [bludgeoning]
  immune_to: [poisoned, exhaustion]
  senses: {darkvision: 60}
  languages: understands all languages it knew in life but can't speak
  actions:
  - name: Shortsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}
  - name: Shortbow
    target: {range: 80, long: 320}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}

- name: Specter
  size: medium
  type: undead
  alignment: chaotic evil
  ac: 12
  hp: 22
  hit_dice: 5d8
  cr: 1
  xp: 200
  speed: {walk: 0, fly: 50}
  scores: {str: 1, dex: 14, con: 11, int: 10, wis: 10, cha: 11}
  resists: [acid, cold, fire, lightning, thunder, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [necrotic, poison]
  immune_to: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 60}
  languages: understands all languages it knew in life but can't speak
  traits:
  - name: Incorporeal Movement
    about: It drifts through bodies and solid things, at half pace.
    triggers:
    - {at: [turn_end], when: {circumstance: it is inside an object}, steps: [{damage: 1d10 force}]}
  - {name: Sunlight Sensitivity}
  actions:
  - name: Life Drain
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 3d6 necrotic}
        - save:
            ability: con
            dc: 10
            fail: [{apply: {name: Life Drain, kind: drain, stacks: true, until: [long_rest], modifiers: [{max_hp: -damage}]}}]
        spell: true

- name: Vampire Spawn
  size: medium
  type: undead
  alignment: neutral evil
  ac: 15
  hp: 82
  hit_dice: 11d8+33
  cr: 5
  xp: 1800
  speed: {walk: 30}
  scores: {str: 16, dex: 16, con: 16, int: 11, wis: 10, cha: 12}
  saves: {dex: 6, wis: 3}
  skills: {Perception: 3, Stealth: 6}
  resists: [necrotic, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  senses: {darkvision: 60}
  languages: the languages it knew in life
  traits:
  - name: Regeneration
    about: >-
      Its wounds close, but not in sunlight or running water (see Vampire Weaknesses), nor after radiant damage or holy water.
    triggers:
    - {at: [damaged], when: {deals: [radiant]}, steps: [{apply: {name: Seared, quiet: true, until: [turn_end]}}]}
    - at: [turn_start]
      when: {not: {any: [down, {under: Seared}, {under: In Sunlight}, {under: In Running Water}]}}
      steps: [{heal: 10}]
  - {name: Spider Climb}
  - name: Vampire Weaknesses
    about: >-
      It enters no home uninvited. Use this, at no cost, when it meets or leaves sunlight or running water, or is staked with
      wood while helpless in its resting place.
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
      - {name: stake, steps: [kill]}
  actions:
  - {name: Multiattack, routines: [[Claws, Claws], [Bite, Claws]]}
  - name: Bite
    target: {reach: 5, only: {any: [held, ally, {condition: incapacitated}, {condition: restrained}]}}
    steps:
    - attack:
        bonus: 6
        hit:
        - {damage: 1d6+3 piercing}
        - {damage: 2d6 necrotic}
        - {apply: {name: Life Drain, kind: drain, stacks: true, until: [long_rest], modifiers: [{max_hp: -last}]}}
        - {to: [source, [{heal: last}]]}
  - name: Claws
    target: {reach: 5}
    steps:
    - attack:
        bonus: 6
        hit:
        - choose:
          - {name: damage, steps: [{damage: 2d4+3 slashing}]}
          - {name: grapple, steps: [{apply: {conditions: [grappled], escape: {dc: 13}}}]}

- name: Vampire, Bat Form
  size: tiny
  type: undead shapechanger
  alignment: lawful evil
  ac: 16
  hp: 144
  hit_dice: 17d8+68
  cr: 13
  xp: 10000
  speed: {walk: 5, fly: 30}
  scores: {str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18}
  saves: {dex: 9, wis: 7, cha: 9}
  skills: {Perception: 7, Stealth: 9}
  resists: [necrotic, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  senses: {darkvision: 120}
  languages: the languages it knew in life
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - name: Shapechanger
    about: >-
      An action shifts it among vampire, bat and mist. Only the vampire speaks. Clothes change with it, and what it carries does
      not.
    needs: {not: {any: [down, {under: In Sunlight}, {under: In Running Water}]}}
    steps:
    - transform:
        into: {default: "Vampire, Vampire Form", names: ["Vampire, Vampire Form", "Vampire, Mist Form"]}
        same_hp: true
  - name: Bat
    about: It cannot talk in this shape.
    modifiers:
    - {cannot: [speak]}
  - name: Misty Escape
    about: Felled away from its resting place, it flees there as mist.
    left: >-
      At 0 HP the mist is awake and can move, and is destroyed unless home in 2 hours. There it is a paralyzed vampire, with 1
      HP after 1 hour.
    modifiers:
    - lingers
    triggers:
    - at: [drops]
      steps:
      - if:
          test: {any: [{under: In Sunlight}, {under: In Running Water}]}
          then: [kill]
          else: [{transform: {into: {default: "Vampire, Mist Form", names: ["Vampire, Mist Form"]}, same_hp: true}}]
  - name: Regeneration
    about: >-
      Its wounds close, but not in sunlight or running water (see Vampire Weaknesses), nor after radiant damage or holy water.
    triggers:
    - {at: [damaged], when: {deals: [radiant]}, steps: [{apply: {name: Seared, quiet: true, until: [turn_end]}}]}
    - at: [turn_start]
      when: {not: {any: [down, {under: Seared}, {under: In Sunlight}, {under: In Running Water}]}}
      steps: [{heal: 20}]
  - {name: Spider Climb}
  - name: Vampire Weaknesses
    about: >-
      It enters no home uninvited. Use this, at no cost, when it meets or leaves sunlight or running water, or is staked with
      wood while helpless in its resting place.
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
      - {name: stake, steps: [{apply: {name: Staked, conditions: [paralyzed], note: It ends when the stake is pulled out.}}]}
  actions:
  - name: Bite
    about: A humanoid drained to death and buried rises the next night as its spawn.
    target: {reach: 5, only: {any: [held, ally, {under_own: Charm}, {condition: incapacitated}, {condition: restrained}]}}
    steps:
    - attack:
        bonus: 9
        hit:
        - {damage: 1d6+4 piercing}
        - {damage: 3d6 necrotic}
        - {apply: {name: Life Drain, kind: drain, stacks: true, until: [long_rest], modifiers: [{max_hp: -last}]}}
        - {to: [source, [{heal: last}]]}
  - name: Charm
    about: >-
      The victim trusts it as a dear friend and offers its neck, but is not its puppet. A bonus action, or a change of plane,
      ends that.
    magical: true
    target: {range: 30, only: {all: [{type: [humanoid]}, sees]}}
    steps:
    - save:
        ability: wis
        dc: 17
        fail:
        - apply:
            conditions: [charmed]
            lasts: 24 hours
            until: [source_dies]
            note: Any other harm from the vampire's side earns a new save too.
            triggers: [{at: [damaged], when: {other: ally}, steps: [{save: {ability: wis, dc: 17, pass: [end]}}]}]
  - name: Children of the Night
    about: >-
      It calls vermin while the sun is down, or wolves if it is outdoors. They obey its voice, and a bonus action sends them
      off.
    magical: true
    uses: 1
    steps:
    - summon:
        from: {default: Swarm of Bats, names: [Swarm of Bats, Swarm of Rats, Wolf]}
        limits: [{count: 2d4, name: Swarm of Bats}, {count: 2d4, name: Swarm of Rats}, {count: 3d6, name: Wolf}]
        lasts: 1 hour
        effect:
          name: On Its Way
          lasts: 1d4 rounds
          modifiers: [absent]
          triggers:
          - at: [ends]
            steps: [{apply: {name: Called, quiet: true, until: [source_dies], triggers: [{at: [ends], steps: [depart]}]}}]
  legendary:
  - name: Move
    legendary: 1
    steps:
    - {apply: {until: [this_turn_end], quiet: true, modifiers: [provokes_nothing]}}
    - {move: speed}
  - name: Bite
    legendary: 2
    steps:
    - {use: Bite}

- name: Vampire, Mist Form
  size: medium
  type: undead shapechanger
  alignment: lawful evil
  ac: 16
  hp: 144
  hit_dice: 17d8+68
  cr: 13
  xp: 10000
  speed: {walk: 0, fly: 20}
  scores: {str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18}
  saves: {dex: 9, wis: 7, cha: 9}
  skills: {Perception: 7, Stealth: 9}
  resists: [necrotic, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  senses: {darkvision: 120}
  languages: the languages it knew in life
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - name: Shapechanger
    about: >-
      An action shifts it among vampire, bat and mist. Only the vampire speaks. Clothes change with it, and what it carries does
      not.
    needs: {not: {any: [down, {under: In Sunlight}, {under: In Running Water}]}}
    steps:
    - transform:
        into: {default: "Vampire, Vampire Form", names: ["Vampire, Vampire Form", "Vampire, Bat Form"]}
        same_hp: true
  - name: Mist
    about: >-
      It hovers, shares any space and seeps wherever air does, though not through water. It takes no action but to change back.
    modifiers:
    - shares_space
    - {cannot: [attack, cast, speak]}
    - {advantage: [str save, dex save, con save]}
    - {immune: [mundane]}
  - name: Misty Escape
    about: Felled away from its resting place, it flees there as mist.
    left: >-
      At 0 HP the mist is awake and can move, and is destroyed unless home in 2 hours. There it is a paralyzed vampire, with 1
      HP after 1 hour.
    modifiers:
    - lingers
    triggers:
    - at: [drops]
      steps:
      - if:
          test: {any: [{under: In Sunlight}, {under: In Running Water}]}
          then: [kill]
          else: [{transform: {into: {default: "Vampire, Mist Form", names: ["Vampire, Mist Form"]}, same_hp: true}}]
  - name: Regeneration
    about: >-
      Its wounds close, but not in sunlight or running water (see Vampire Weaknesses), nor after radiant damage or holy water.
    triggers:
    - {at: [damaged], when: {deals: [radiant]}, steps: [{apply: {name: Seared, quiet: true, until: [turn_end]}}]}
    - at: [turn_start]
      when: {not: {any: [down, {under: Seared}, {under: In Sunlight}, {under: In Running Water}]}}
      steps: [{heal: 20}]
  - {name: Spider Climb}
  - name: Vampire Weaknesses
    about: >-
      It enters no home uninvited. Use this, at no cost, when it meets or leaves sunlight or running water, or is staked with
      wood while helpless in its resting place.
    magical: true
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
      - {name: stake, steps: [{apply: {name: Staked, conditions: [paralyzed], note: It ends when the stake is pulled out.}}]}
  legendary:
  - name: Move
    legendary: 1
    steps:
    - {apply: {until: [this_turn_end], quiet: true, modifiers: [provokes_nothing]}}
    - {move: speed}

- name: Vampire, Vampire Form
  size: medium
  type: undead shapechanger
  alignment: lawful evil
  ac: 16
  hp: 144
  hit_dice: 17d8+68
  cr: 13
  xp: 10000
  speed: {walk: 30}
  scores: {str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18}
  saves: {dex: 9, wis: 7, cha: 9}
  skills: {Perception: 7, Stealth: 9}
  resists: [necrotic, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  senses: {darkvision: 120}
  languages: the languages it knew in life
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - name: Shapechanger
    about: >-
      An action shifts it among vampire, bat and mist. Only the vampire speaks. Clothes change with it, and what it carries does
      not.
    needs: {not: {any: [down, {under: In Sunlight}, {under: In Running Water}]}}
    steps:
    - {transform: {into: {default: "Vampire, Bat Form", names: ["Vampire, Bat Form", "Vampire, Mist Form"]}, same_hp: true}}
  - name: Misty Escape
    about: Felled away from its resting place, it flees there as mist.
    left: >-
      At 0 HP the mist is awake and can move, and is destroyed unless home in 2 hours. There it is a paralyzed vampire, with 1
      HP after 1 hour.
    modifiers:
    - lingers
    triggers:
    - at: [drops]
      steps:
      - if:
          test: {any: [{under: In Sunlight}, {under: In Running Water}]}
          then: [kill]
          else: [{transform: {into: {default: "Vampire, Mist Form", names: ["Vampire, Mist Form"]}, same_hp: true}}]
  - name: Regeneration
    about: >-
      Its wounds close, but not in sunlight or running water (see Vampire Weaknesses), nor after radiant damage or holy water.
    triggers:
    - {at: [damaged], when: {deals: [radiant]}, steps: [{apply: {name: Seared, quiet: true, until: [turn_end]}}]}
    - at: [turn_start]
      when: {not: {any: [down, {under: Seared}, {under: In Sunlight}, {under: In Running Water}]}}
      steps: [{heal: 20}]
  - {name: Spider Climb}
  - name: Vampire Weaknesses
    about: >-
      It enters no home uninvited. Use this, at no cost, when it meets or leaves sunlight or running water, or is staked with
      wood while helpless in its resting place.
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
      - {name: stake, steps: [{apply: {name: Staked, conditions: [paralyzed], note: It ends when the stake is pulled out.}}]}
  actions:
  - {name: Multiattack, routines: [[Unarmed Strike, Bite], [Unarmed Strike, Unarmed Strike]]}
  - name: Unarmed Strike
    target: {reach: 5}
    steps:
    - attack:
        bonus: 9
        hit:
        - choose:
          - {name: damage, steps: [{damage: 1d8+4 bludgeoning}]}
          - {name: grapple, steps: [{apply: {conditions: [grappled], escape: {dc: 18}}}]}
  - name: Bite
    about: A humanoid drained to death and buried rises the next night as its spawn.
    target: {reach: 5, only: {any: [held, ally, {under_own: Charm}, {condition: incapacitated}, {condition: restrained}]}}
    steps:
    - attack:
        bonus: 9
        hit:
        - {damage: 1d6+4 piercing}
        - {damage: 3d6 necrotic}
        - {apply: {name: Life Drain, kind: drain, stacks: true, until: [long_rest], modifiers: [{max_hp: -last}]}}
        - {to: [source, [{heal: last}]]}
  - name: Charm
    about: >-
      The victim trusts it as a dear friend and offers its neck, but is not its puppet. A bonus action, or a change of plane,
      ends that.
    magical: true
    target: {range: 30, only: {all: [{type: [humanoid]}, sees]}}
    steps:
    - save:
        ability: wis
        dc: 17
        fail:
        - apply:
            conditions: [charmed]
            lasts: 24 hours
            until: [source_dies]
            note: Any other harm from the vampire's side earns a new save too.
            triggers: [{at: [damaged], when: {other: ally}, steps: [{save: {ability: wis, dc: 17, pass: [end]}}]}]
  - name: Children of the Night
    about: >-
      It calls vermin while the sun is down, or wolves if it is outdoors. They obey its voice, and a bonus action sends them
      off.
    magical: true
    uses: 1
    steps:
    - summon:
        from: {default: Swarm of Bats, names: [Swarm of Bats, Swarm of Rats, Wolf]}
        limits: [{count: 2d4, name: Swarm of Bats}, {count: 2d4, name: Swarm of Rats}, {count: 3d6, name: Wolf}]
        lasts: 1 hour
        effect:
          name: On Its Way
          lasts: 1d4 rounds
          modifiers: [absent]
          triggers:
          - at: [ends]
            steps: [{apply: {name: Called, quiet: true, until: [source_dies], triggers: [{at: [ends], steps: [depart]}]}}]
  legendary:
  - name: Move
    legendary: 1
    steps:
    - {apply: {until: [this_turn_end], quiet: true, modifiers: [provokes_nothing]}}
    - {move: speed}
  - name: Unarmed Strike
    legendary: 1
    steps:
    - {use: Unarmed Strike}
  - name: Bite
    legendary: 2
    steps:
    - {use: Bite}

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
    - {attack: {bonus: 6, hit: [{damage: 2d6+4 bludgeoning}]}}

- name: Wight
  size: medium
  type: undead
  alignment: neutral evil
  ac: 14
  wears: [light]
  hp: 45
  hit_dice: 6d8+18
  cr: 3
  xp: 700
  speed: {walk: 30}
  scores: {str: 15, dex: 14, con: 16, int: 10, wis: 13, cha: 15}
  skills: {Perception: 3, Stealth: 4}
  resists: [necrotic, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [poison]
  immune_to: [exhaustion, poisoned]
  senses: {darkvision: 60}
  languages: the languages it knew in life
  traits:
  - {name: Sunlight Sensitivity}
  actions:
  - {name: Multiattack, routines: [[Longsword, Longsword], [Longbow, Longbow], [Life Drain, Longsword]]}
  - name: Life Drain
    about: A humanoid that it kills is its zombie a day later, unless raised or destroyed first. It commands twelve at most.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 1d6+2 necrotic}
        - save:
            ability: con
            dc: 13
            fail: [{apply: {name: Life Drain, kind: drain, stacks: true, until: [long_rest], modifiers: [{max_hp: -damage}]}}]
  - name: Longsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, two_handed: 1d10+2, hit: [{damage: 1d8+2 slashing}]}}
  - name: Longbow
    target: {range: 150, long: 600}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 piercing}]}}

- name: Will-o'-Wisp
  size: tiny
  type: undead
  alignment: chaotic evil
  ac: 19
  hp: 22
  hit_dice: 9d4
  cr: 2
  xp: 450
  speed: {walk: 0, fly: 50}
  scores: {str: 1, dex: 28, con: 10, int: 13, wis: 14, cha: 11}
  resists: [acid, cold, fire, necrotic, thunder, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [lightning, poison]
  immune_to: [exhaustion, grappled, paralyzed, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 120}
  languages: the languages it knew in life
  traits:
  - name: Consume Life
    about: A bonus action to feed on the dying.
    magical: true
    target: {range: 5, only: {all: [down, {not: dead}]}}
    steps:
    - {to: [source, [{cure: {named: [Invisibility]}}]]}
    - {save: {ability: con, dc: 10, fail: [kill, {if: {test: dead, then: [{to: [source, [{heal: 3d6}]]}]}}]}}
  - name: Ephemeral
    about: It has no way to hold or wear things.
  - name: Incorporeal Movement
    about: It drifts through bodies and solid things, at half pace.
    triggers:
    - {at: [turn_end], when: {circumstance: it is inside an object}, steps: [{damage: 1d10 force}]}
  - name: Variable Illumination
    about: It glows brightly for 5 to 20 ft, and dimly as far again. A bonus action changes how far.
  actions:
  - name: Shock
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d8 lightning}], spell: true}}
  - name: Invisibility
    about: It vanishes with its gear, and holds that as a caster holds a spell.
    magical: true
    steps:
    - apply:
        conditions: [invisible]
        until: [attacks, incapacitated]
        triggers: [{at: [damaged], steps: [{save: {ability: con, dc: "max(10,damage/2)", fail: [end]}}]}]

- name: Wraith
  size: medium
  type: undead
  alignment: neutral evil
  ac: 13
  hp: 67
  hit_dice: 9d8+27
  cr: 5
  xp: 1800
  speed: {walk: 0, fly: 60}
  scores: {str: 6, dex: 16, con: 16, int: 12, wis: 14, cha: 15}
  resists: [acid, cold, fire, lightning, thunder, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing,
    nonmagical unsilvered slashing]
  immune: [necrotic, poison]
  immune_to: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained]
  senses: {darkvision: 60}
  languages: the languages it knew in life
  traits:
  - name: Incorporeal Movement
    about: It drifts through bodies and solid things, at half pace.
    triggers:
    - {at: [turn_end], when: {circumstance: it is inside an object}, steps: [{damage: 1d10 force}]}
  - {name: Sunlight Sensitivity}
  actions:
  - name: Life Drain
    target: {reach: 5}
    steps:
    - attack:
        bonus: 6
        hit:
        - {damage: 4d8+3 necrotic}
        - save:
            ability: con
            dc: 14
            fail: [{apply: {name: Life Drain, kind: drain, stacks: true, until: [long_rest], modifiers: [{max_hp: -damage}]}}]
  - name: Create Specter
    about: It raises the spirit of someone slain by violence in the last minute. It commands seven at most.
    target: {range: 10, only: {all: [dead, {type: [humanoid]}]}}
    steps:
    - {summon: {from: {default: Specter, names: [Specter]}, limits: [{count: 1}], lasts: forever}}

- name: Zombie
  size: medium
  type: undead
  alignment: neutral evil
  ac: 8
  hp: 22
  hit_dice: 3d8+9
  cr: 1/4
  xp: 50
  speed: {walk: 20}
  scores: {str: 13, dex: 6, con: 16, int: 3, wis: 6, cha: 5}
  saves: {wis: 0}
  immune: [poison]
  immune_to: [poisoned]
  senses: {darkvision: 60}
  languages: understands the languages it knew in life but can't speak
  traits:
  - {name: Undead Fortitude}
  actions:
  - name: Slam
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d6+1 bludgeoning}]}}
