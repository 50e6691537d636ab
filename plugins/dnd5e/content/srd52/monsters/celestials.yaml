- name: Couatl
  size: medium
  type: celestial
  alignment: lawful good
  ac: 19
  hp: 60
  hit_dice: 8d8+24
  cr: 4
  xp: 1100
  speed: {walk: 30, fly: 90}
  scores: {str: 16, dex: 20, con: 17, int: 18, wis: 20, cha: 18}
  saves: {con: 5, wis: 7}
  resists: [bludgeoning, piercing, slashing]
  immune: [psychic, radiant]
  senses: {truesight: 120}
  languages: all; telepathy 120 ft.
  casting:
    ability: wis
    dc: 15
    attack: 7
    at_will: [Detect Evil and Good, Detect Magic, Detect Thoughts]
    daily: {Create Food and Water: 1, Dream: 1, Greater Restoration: 1, Scrying: 1, Sleep: 1}
  traits:
  - name: Shielded Mind
    about: Nothing reads its thoughts, and telepathy reaches it only by its leave.
  - name: Spellcasting
    about: Its spells need no components.
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 1d12+5 piercing}, {apply: {conditions: [poisoned], until: [source_turn_end]}}]}}
  - name: Constrict
    target: {reach: 5, seen: true, only: {size_at_most: medium}}
    steps:
    - save:
        ability: str
        dc: 15
        fail: [{damage: 1d6+5 bludgeoning}, {apply: {conditions: [grappled, restrained], escape: {dc: 13}}}]
  - name: Shapechange
    about: >-
      It casts the spell at will, with no concentration and no temporary hit points, to pass for a beast or a humanoid. It can
      still speak.
    magical: true
    steps:
    - transform:
        into: {default: Commoner, types: [humanoid, beast]}
        same_hp: true
        same_mind: true
        same_training: true
        same_type: true
        effect: {actions: [{name: Own Shape, about: "It is itself again, and free to pick another form.", steps: [revert]}]}
  bonus_actions:
  - name: Divine Aid
    about: It needs no components.
    takes: bonus action
    uses: 2
    casts: [{name: Bless}, {name: Lesser Restoration}, {name: Sanctuary}]

- name: Deva
  size: medium
  type: celestial angel
  alignment: lawful good
  ac: 17
  hp: 229
  hit_dice: 27d8+108
  cr: 10
  xp: 5900
  speed: {walk: 30, fly: 90}
  hovers: true
  scores: {str: 18, dex: 18, con: 18, int: 17, wis: 20, cha: 20}
  saves: {wis: 9, cha: 9}
  skills: {Insight: 9, Perception: 9}
  resists: [radiant]
  immune_to: [charmed, exhaustion, frightened]
  senses: {darkvision: 120}
  languages: all; telepathy 120 ft.
  casting: {ability: cha, dc: 17, attack: 9, at_will: [Detect Evil and Good], daily: {Commune: 1, Raise Dead: 1}}
  traits:
  - {name: Exalted Restoration}
  - {name: Magic Resistance}
  - name: Spellcasting
    about: Its spells need no materials.
  actions:
  - {name: Multiattack, routines: [[Holy Mace, Holy Mace]]}
  - name: Holy Mace
    target: {reach: 5}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 1d6+4 bludgeoning}, {damage: 4d8 radiant}]}}
  - name: Shapechange
    about: >-
      It casts the spell at will, with no concentration and no temporary hit points, to pass for a beast or a humanoid. It can
      still speak.
    magical: true
    steps:
    - transform:
        into: {default: Commoner, types: [humanoid, beast]}
        same_hp: true
        same_mind: true
        same_training: true
        same_type: true
        effect: {actions: [{name: Own Shape, about: "It is itself again, and free to pick another form.", steps: [revert]}]}
  bonus_actions:
  - name: Divine Aid
    takes: bonus action
    uses: 2
    casts: [{name: Cure Wounds}, {name: Lesser Restoration}, {name: Remove Curse}]

- name: Giant Eagle
  size: large
  type: celestial
  alignment: neutral good
  ac: 13
  hp: 26
  hit_dice: 4d10+4
  cr: 1
  xp: 200
  speed: {walk: 10, fly: 80}
  scores: {str: 16, dex: 17, con: 13, int: 8, wis: 14, cha: 10}
  skills: {Perception: 6}
  resists: [necrotic, radiant]
  languages: Celestial; understands Common and Primordial (Auran) but can't speak them
  actions:
  - {name: Multiattack, routines: [[Rend, Rend]]}
  - name: Rend
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d4+3 slashing}, {damage: 1d6 radiant}]}}

- name: Giant Elk
  size: huge
  type: celestial
  alignment: neutral good
  ac: 14
  hp: 42
  hit_dice: 5d12+10
  cr: 2
  xp: 450
  speed: {walk: 60}
  initiative: 6
  scores: {str: 19, dex: 18, con: 14, int: 7, wis: 14, cha: 10}
  saves: {str: 6, dex: 6}
  skills: {Perception: 4}
  resists: [necrotic, radiant]
  senses: {darkvision: 90}
  languages: Celestial; understands Common, Elvish, and Sylvan but can't speak them
  actions:
  - name: Ram
    target: {reach: 10}
    steps:
    - attack:
        bonus: 6
        hit:
        - {damage: 2d6+4 bludgeoning}
        - {damage: 2d4 radiant}
        - if:
            test: {all: [{size_at_most: huge}, {other: {charged: 20}}]}
            then: [{damage: 2d4 bludgeoning}, {apply: {conditions: [prone]}}]

- name: Giant Owl
  size: large
  type: celestial
  alignment: neutral
  ac: 12
  hp: 19
  hit_dice: 3d10+3
  cr: 1/4
  xp: 50
  speed: {walk: 5, fly: 60}
  scores: {str: 13, dex: 15, con: 12, int: 10, wis: 14, cha: 10}
  saves: {wis: 4}
  skills: {Perception: 6, Stealth: 6}
  resists: [necrotic, radiant]
  senses: {darkvision: 120}
  languages: Celestial; understands Common, Elvish, and Sylvan but can't speak them
  casting: {ability: wis, at_will: [Detect Evil and Good, Detect Magic], daily: {Clairvoyance: 1}}
  traits:
  - {name: Flyby}
  - name: Spellcasting
    about: Its spells need no components.
  actions:
  - name: Talons
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d10+2 slashing}]}}

- name: Guardian Naga
  size: large
  type: celestial
  alignment: lawful good
  ac: 18
  hp: 136
  hit_dice: 16d10+48
  cr: 10
  xp: 5900
  speed: {walk: 40, climb: 40, swim: 40}
  scores: {str: 19, dex: 18, con: 16, int: 16, wis: 19, cha: 18}
  saves: {dex: 8, con: 7, int: 7, wis: 8, cha: 8}
  skills: {Arcana: 11, History: 11, Religion: 11}
  immune: [poison]
  immune_to: [charmed, paralyzed, poisoned, restrained]
  senses: {darkvision: 60}
  languages: Celestial, Common
  casting: {ability: wis, dc: 16, attack: 8, at_will: [Thaumaturgy], daily: {Clairvoyance: 1, Geas: 1, True Seeing: 1}}
  traits:
  - name: Celestial Restoration
    about: It is whole again 1d6 days after its death. Dispel Evil and Good on the corpse prevents that.
  - name: Spellcasting
    about: Its spells need only its voice.
    casts: [{name: Cure Wounds, slot: 6, once: true}, {name: Flame Strike, slot: 6, once: true}]
  actions:
  - {name: Multiattack, routines: [[Bite, Bite], [Bite, Poisonous Spittle], [Poisonous Spittle, Poisonous Spittle]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 2d12+4 piercing}, {damage: 4d10 poison}]}}
  - name: Poisonous Spittle
    target: {range: 60, seen: true}
    steps:
    - save:
        ability: con
        dc: 16
        half: true
        fail: [{damage: 7d8 poison}, {apply: {conditions: [blinded], until: [source_turn_start]}}]

- name: Pegasus
  size: large
  type: celestial
  alignment: chaotic good
  ac: 12
  hp: 59
  hit_dice: 7d10+21
  cr: 2
  xp: 450
  speed: {walk: 60, fly: 90}
  scores: {str: 18, dex: 15, con: 16, int: 10, wis: 15, cha: 13}
  saves: {dex: 4, con: 5, wis: 4, cha: 3}
  skills: {Perception: 6}
  languages: understands Celestial, Common, Elvish, and Sylvan but can't speak
  actions:
  - name: Hooves
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d6+4 bludgeoning}, {damage: 2d4 radiant}]}}

- name: Planetar
  size: large
  type: celestial angel
  alignment: lawful good
  ac: 19
  hp: 262
  hit_dice: 21d10+147
  cr: 16
  xp: 15000
  speed: {walk: 40, fly: 120}
  hovers: true
  initiative: 10
  scores: {str: 24, dex: 20, con: 24, int: 19, wis: 22, cha: 25}
  saves: {str: 12, con: 12, wis: 11, cha: 12}
  skills: {Perception: 11}
  resists: [radiant]
  immune_to: [charmed, exhaustion, frightened]
  senses: {truesight: 120}
  languages: all; telepathy 120 ft.
  casting:
    ability: cha
    dc: 20
    attack: 12
    at_will: [Detect Evil and Good]
    daily: {Commune: 1, Control Weather: 1, Dispel Evil and Good: 1, Raise Dead: 1}
  traits:
  - {name: Divine Awareness}
  - {name: Exalted Restoration}
  - {name: Magic Resistance}
  - name: Spellcasting
    about: Its spells need no materials.
  actions:
  - {name: Multiattack, routines: [[Radiant Sword, Radiant Sword, Radiant Sword], [Holy Burst, Holy Burst]]}
  - name: Radiant Sword
    target: {reach: 10}
    steps:
    - {attack: {bonus: 12, hit: [{damage: 2d6+7 slashing}, {damage: 4d8 radiant}]}}
  - name: Holy Burst
    target: {range: 120, area: {shape: sphere, feet: 20}, side: foes}
    steps:
    - {save: {ability: dex, dc: 20, half: true, fail: [{damage: 7d6 radiant}]}}
  bonus_actions:
  - name: Divine Aid
    takes: bonus action
    uses: 2
    casts: [{name: Cure Wounds}, {name: Invisibility}, {name: Lesser Restoration}, {name: Remove Curse}]

- name: Solar
  size: large
  type: celestial angel
  alignment: lawful good
  ac: 21
  hp: 297
  hit_dice: 22d10+176
  cr: 21
  xp: 33000
  speed: {walk: 50, fly: 150}
  hovers: true
  initiative: 20
  scores: {str: 26, dex: 22, con: 26, int: 25, wis: 25, cha: 30}
  skills: {Perception: 14}
  immune: [poison, radiant]
  immune_to: [charmed, exhaustion, frightened, poisoned]
  senses: {truesight: 120}
  languages: all; telepathy 120 ft.
  casting:
    ability: cha
    dc: 25
    attack: 17
    at_will: [Detect Evil and Good]
    daily: {Commune: 1, Control Weather: 1, Dispel Evil and Good: 1, Resurrection: 1}
  legendary_actions: 3
  legendary_resistances: 4
  traits:
  - {name: Divine Awareness}
  - {name: Exalted Restoration}
  - {name: Magic Resistance}
  - name: Spellcasting
    about: Its spells need no materials.
  actions:
  - {name: Multiattack, routines: [[Flying Sword, Flying Sword], [Flying Sword, Slaying Bow]]}
  - name: Flying Sword
    about: Thrown, it flies back to its hand or hangs in the air beside it.
    target: {reach: 10, range: 120}
    steps:
    - {attack: {bonus: 15, hit: [{damage: 4d6+8 slashing}, {damage: 8d8 radiant}]}}
  - name: Slaying Bow
    target: {range: 600, seen: true}
    steps:
    - save:
        ability: dex
        dc: 21
        fail: [{if: {test: {hp_at_most: 100}, then: [kill], else: [{damage: 4d8+6 piercing}, {damage: 8d8 radiant}]}}]
  bonus_actions:
  - name: Divine Aid
    takes: bonus action
    uses: 3
    casts: [{name: Cure Wounds, slot: 2}, {name: Lesser Restoration}, {name: Remove Curse}]
  legendary:
  - name: Blinding Gaze
    legendary: 1
    once_a_round: true
    target: {range: 120, seen: true}
    steps:
    - {save: {ability: con, dc: 25, fail: [{apply: {conditions: [blinded], lasts: 1 minute}}]}}
  - name: Radiant Teleport
    legendary: 1
    steps:
    - {teleport: 60}
    - burst:
        target: {area: {shape: aura, feet: 10}}
        steps: [{save: {ability: dex, dc: 25, half: true, fail: [{damage: 2d10 radiant}]}}]

- name: Sphinx of Lore
  size: large
  type: celestial
  alignment: lawful neutral
  ac: 17
  hp: 170
  hit_dice: 20d10+60
  cr: 11
  xp: 7200
  speed: {walk: 40, fly: 60}
  initiative: 10
  scores: {str: 18, dex: 15, con: 16, int: 18, wis: 18, cha: 18}
  skills: {Arcana: 12, History: 12, Perception: 8, Religion: 12}
  resists: [necrotic, radiant]
  immune: [psychic]
  immune_to: [charmed, frightened]
  senses: {truesight: 120}
  languages: Celestial, Common
  casting:
    ability: int
    dc: 16
    attack: 8
    at_will: [Detect Magic, Identify, Mage Hand, Minor Illusion, Prestidigitation]
    daily: {Dispel Magic: 1, Legend Lore: 1, Locate Object: 1, Plane Shift: 1, Remove Curse: 1, Tongues: 1}
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - {name: Inscrutable}
  - name: Spellcasting
    about: Its spells need no materials.
  - name: Lair
    about: In its lair it has 4 legendary resistances a day and 4 legendary actions a round, and is worth 8,400 XP.
  actions:
  - {name: Multiattack, routines: [[Claw, Claw, Claw]]}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 3d6+4 slashing}]}}
  - name: Mind-Rending Roar
    recharge: 5
    target: {area: {shape: aura, feet: 300}, side: foes}
    steps:
    - save:
        ability: wis
        dc: 16
        fail: [{damage: 10d6 psychic}, {apply: {conditions: [incapacitated], until: [source_turn_start]}}]
  legendary:
  - name: Arcane Prowl
    about: Give the square that it blinks to, and whom it claws.
    legendary: 1
    steps:
    - {to: [source, [{teleport: 30}]]}
    - {if: {test: {not: is_source}, then: [{use: Claw}]}}
  - name: Weight of Years
    about: The victim looks 3d10 years older until it is rid of all exhaustion.
    legendary: 1
    once_a_round: true
    target: {range: 120, seen: true}
    steps:
    - {save: {ability: con, dc: 16, fail: [{exhaust: 1}]}}

- name: Sphinx of Valor
  size: large
  type: celestial
  alignment: lawful neutral
  ac: 17
  hp: 199
  hit_dice: 19d10+95
  cr: 17
  xp: 18000
  speed: {walk: 40, fly: 60}
  initiative: 12
  scores: {str: 22, dex: 10, con: 20, int: 16, wis: 23, cha: 18}
  saves: {dex: 6, con: 11, int: 9, wis: 12}
  skills: {Arcana: 9, Perception: 12, Religion: 15}
  resists: [necrotic, radiant]
  immune: [psychic]
  immune_to: [charmed, frightened]
  senses: {truesight: 120}
  languages: Celestial, Common
  casting:
    ability: wis
    dc: 20
    attack: 12
    at_will: [Detect Evil and Good, Thaumaturgy]
    daily: {Detect Magic: 1, Dispel Magic: 1, Greater Restoration: 1, Heroes' Feast: 1, Zone of Truth: 1}
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - {name: Inscrutable}
  - name: Spellcasting
    about: Its spells need no materials.
  - name: Lair
    about: In its lair it has 4 legendary resistances a day and 4 legendary actions a round, and is worth 20,000 XP.
  actions:
  - {name: Multiattack, routines: [[Claw, Claw, First Roar], [Claw, Claw, Second Roar], [Claw, Claw, Third Roar], [Claw, Claw]]}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 12, hit: [{damage: 4d6+6 slashing}]}}
  - name: First Roar
    about: Its three roars come in order, starting over after a long rest.
    magical: true
    uses: 3
    shares: Roar
    needs: {at_most: [spent, 0]}
    target: {area: {shape: aura, feet: 500}, side: foes}
    steps:
    - {save: {ability: wis, dc: 20, fail: [{apply: {conditions: [frightened], lasts: 1 minute}}]}}
  - name: Second Roar
    about: Only after its first roar.
    magical: true
    uses: 3
    shares: Roar
    needs: {all: [{at_most: [1, spent]}, {at_most: [spent, 1]}]}
    target: {area: {shape: aura, feet: 500}, side: foes}
    steps:
    - {save: {ability: wis, dc: 20, fail: [{apply: {conditions: [paralyzed], lasts: 1 minute, repeat: wis}}]}}
  - name: Third Roar
    about: Only after its second roar.
    magical: true
    uses: 3
    shares: Roar
    needs: {at_most: [2, spent]}
    target: {area: {shape: aura, feet: 500}, side: foes}
    steps:
    - {save: {ability: con, dc: 20, half: true, fail: [{damage: 8d10 thunder}, {apply: {conditions: [prone]}}]}}
  legendary:
  - name: Arcane Prowl
    about: Give the square that it blinks to, and whom it claws.
    legendary: 1
    steps:
    - {to: [source, [{teleport: 30}]]}
    - {if: {test: {not: is_source}, then: [{use: Claw}]}}
  - name: Weight of Years
    about: The victim looks 3d10 years older until it is rid of all exhaustion.
    legendary: 1
    once_a_round: true
    target: {range: 120, seen: true}
    steps:
    - {save: {ability: con, dc: 16, fail: [{exhaust: 1}]}}

- name: Sphinx of Wonder
  size: tiny
  type: celestial
  alignment: lawful good
  ac: 13
  hp: 24
  hit_dice: 7d4+7
  cr: 1
  xp: 200
  speed: {walk: 20, fly: 40}
  scores: {str: 6, dex: 17, con: 13, int: 15, wis: 12, cha: 11}
  skills: {Arcana: 4, Religion: 4, Stealth: 5}
  resists: [necrotic, psychic, radiant]
  senses: {darkvision: 60}
  languages: Celestial, Common
  traits:
  - {name: Magic Resistance}
  actions:
  - name: Rend
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d4+3 slashing}, {damage: 2d6 radiant}]}}
  reactions:
  - name: Burst of Ingenuity
    about: A flash of insight tips a check or a save.
    uses: 2
    triggers:
    - {at: [would_fail], when: {roll: [save, check]}, cost: [reaction, use], steps: [{interrupt: {add: 2}}]}
    - at: [ally_would_fail]
      when: {all: [{roll: [save, check]}, {within: 30}]}
      cost: [reaction, use]
      steps: [{interrupt: {add: 2}}]

- name: Unicorn
  size: large
  type: celestial
  alignment: lawful good
  ac: 12
  hp: 97
  hit_dice: 13d10+26
  cr: 5
  xp: 1800
  speed: {walk: 50}
  initiative: 8
  scores: {str: 18, dex: 14, con: 15, int: 11, wis: 17, cha: 16}
  immune: [poison]
  immune_to: [charmed, paralyzed, poisoned]
  senses: {darkvision: 60}
  languages: Celestial, Elvish, Sylvan; telepathy 120 ft.
  casting:
    ability: cha
    dc: 14
    attack: 6
    at_will: [Detect Evil and Good, Druidcraft]
    daily: {Calm Emotions: 1, Dispel Evil and Good: 1, Entangle: 1, Pass without Trace: 1, Word of Recall: 1}
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - {name: Magic Resistance}
  - name: Spellcasting
    about: Its spells need no components.
  actions:
  - {name: Multiattack, routines: [[Hooves, Radiant Horn]]}
  - name: Hooves
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d6+4 bludgeoning}]}}
  - name: Radiant Horn
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 1d10+4 radiant}]}}
  bonus_actions:
  - name: Unicorn's Blessing
    about: A touch of its horn.
    takes: bonus action
    uses: 3
    casts: [{name: Cure Wounds, only: {not: is_source}}, {name: Lesser Restoration, only: {not: is_source}}]
  legendary:
  - name: Charging Horn
    about: Name a target to strike it at once. With none, move it first and then make the attack.
    legendary: 1
    steps:
    - {to: [source, [{move_freely: speed/2}]]}
    - {if: {test: {not: is_source}, then: [{use: Radiant Horn}]}}
  - name: Shimmering Shield
    legendary: 1
    once_a_round: true
    target: {range: 60, seen: true, or_self: true}
    steps:
    - {temporary: 3d6}
    - {apply: {until: [source_turn_end], modifiers: [{armor: 2}]}}
