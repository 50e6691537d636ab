- name: Acolyte
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 10
  hp: 9
  hit_dice: 2d8
  cr: 1/4
  xp: 50
  speed: {walk: 30}
  scores: {str: 10, dex: 10, con: 10, int: 10, wis: 14, cha: 11}
  skills: {Medicine: 4, Religion: 2}
  languages: any one language (usually Common)
  casting:
    dc: 12
    attack: 4
    level: 1
    ability: wis
    slots: [3]
    spells: [Light, Sacred Flame, Thaumaturgy, Bless, Cure Wounds, Sanctuary]
  actions:
  - name: Club
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1d4 bludgeoning}]}}

- name: Archmage
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 12
  hp: 99
  hit_dice: 18d8+18
  cr: 12
  xp: 8400
  speed: {walk: 30}
  scores: {str: 10, dex: 14, con: 12, int: 20, wis: 15, cha: 16}
  saves: {int: 9, wis: 6}
  skills: {Arcana: 13, History: 13}
  resists: [spells, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  languages: any six languages
  casting:
    dc: 17
    attack: 9
    level: 18
    ability: int
    slots: [4, 3, 3, 3, 3, 1, 1, 1, 1]
    spells: [Fire Bolt, Light, Mage Hand, Prestidigitation, Shocking Grasp, Detect Magic, Identify, Mage Armor, Magic Missile,
      Detect Thoughts, Mirror Image, Misty Step, Counterspell, Fly, Lightning Bolt, Banishment, Fire Shield, Stoneskin,
      Cone of Cold, Scrying, Wall of Force, Globe of Invulnerability, Teleport, Mind Blank, Time Stop]
    at_will: [Disguise Self, Invisibility]
  traits:
  - {name: Magic Resistance}
  actions:
  - name: Dagger
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d4+2 piercing}]}}

- name: Assassin
  size: medium
  type: humanoid
  alignment: any non-good alignment
  ac: 15
  wears: [light]
  hp: 78
  hit_dice: 12d8+24
  cr: 8
  xp: 3900
  speed: {walk: 30}
  scores: {str: 11, dex: 16, con: 14, int: 13, wis: 11, cha: 10}
  saves: {dex: 6, int: 4}
  skills: {Acrobatics: 6, Deception: 3, Perception: 3, Stealth: 9}
  resists: [poison]
  languages: Thieves' cant plus any two languages
  traits:
  - name: Assassinate
    about: It is deadliest against those who have yet to act, and any hit on the surprised is critical.
    modifiers:
    - {if: {test: {other: {not: has_acted}}, then: [{advantage: [attack]}]}}
    aura:
      area: {shape: aura, feet: 320}
      modifiers: [{if: {test: {all: [surprised, {other: is_source}]}, then: [invites_critical]}}]
  - name: Evasion
    about: It slips out of blasts.
    modifiers:
    - {evades: dex}
  - name: Sneak Attack
    about: It strikes harder at a foe that is off guard or distracted.
    triggers:
    - at: [hit]
      once_per_turn: true
      when: {all: [weapon, {any: [advantage, {all: [ally_beside, {not: disadvantage}]}]}]}
      steps: [{damage: 4d6}]
  actions:
  - {name: Multiattack, routines: [[Shortsword, Shortsword]]}
  - name: Shortsword
    target: {reach: 5}
    steps:
    - attack:
        bonus: 6
        hit: [{damage: 1d6+3 piercing}, {save: {ability: con, dc: 15, half: true, fail: [{damage: 7d6 poison}]}}]
  - name: Light Crossbow
    target: {range: 80, long: 320}
    steps:
    - attack:
        bonus: 6
        hit: [{damage: 1d8+3 piercing}, {save: {ability: con, dc: 15, half: true, fail: [{damage: 7d6 poison}]}}]

- name: Bandit
  size: medium
  type: humanoid
  alignment: any non-lawful alignment
  ac: 12
  wears: [light]
  hp: 11
  hit_dice: 2d8+2
  cr: 1/8
  xp: 25
  speed: {walk: 30}
  scores: {str: 11, dex: 12, con: 12, int: 10, wis: 10, cha: 10}
  languages: any one language (usually Common)
  actions:
  - name: Scimitar
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d6+1 slashing}]}}
  - name: Light Crossbow
    target: {range: 80, long: 320}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d8+1 piercing}]}}

- name: Bandit Captain
  size: medium
  type: humanoid
  alignment: any non-lawful alignment
  ac: 15
  wears: [light]
  hp: 65
  hit_dice: 10d8+20
  cr: 2
  xp: 450
  speed: {walk: 30}
  scores: {str: 15, dex: 16, con: 14, int: 14, wis: 11, cha: 14}
  saves: {str: 4, dex: 5, wis: 2}
  skills: {Athletics: 4, Deception: 4}
  languages: any two languages
  actions:
  - name: Multiattack
    about: Its routine of two daggers is for throwing.
    routines: [[Scimitar, Scimitar, Dagger], [Dagger, Dagger]]
  - name: Scimitar
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 slashing}]}}
  - name: Dagger
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d4+3 piercing}]}}
  reactions:
  - name: Parry
    about: It needs a melee weapon in hand.
    triggers:
    - {at: [would_be_hit], when: {all: [melee, sees]}, cost: [reaction], steps: [{interrupt: {armor: 2}}]}

- name: Berserker
  size: medium
  type: humanoid
  alignment: any chaotic alignment
  ac: 13
  wears: [medium]
  hp: 67
  hit_dice: 9d8+27
  cr: 2
  xp: 450
  speed: {walk: 30}
  scores: {str: 16, dex: 12, con: 17, int: 9, wis: 11, cha: 9}
  languages: any one language (usually Common)
  traits:
  - {name: Reckless}
  actions:
  - name: Greataxe
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d12+3 slashing}]}}

- name: Bugbear
  size: medium
  type: humanoid goblinoid
  alignment: chaotic evil
  ac: 16
  wears: [medium, shield]
  hp: 27
  hit_dice: 5d8+5
  cr: 1
  xp: 200
  speed: {walk: 30}
  scores: {str: 15, dex: 14, con: 13, int: 8, wis: 11, cha: 9}
  skills: {Stealth: 6, Survival: 2}
  senses: {darkvision: 60}
  languages: Common, Goblin
  traits:
  - name: Brute
    about: Its melee weapons roll one more die, which their damage already counts.
  - name: Surprise Attack
    about: An ambush hits harder.
    triggers:
    - {at: [hit], when: {other: surprised}, steps: [{damage: 2d6}]}
  actions:
  - name: Morningstar
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d8+2 piercing}]}}
  - name: Javelin
    target: {reach: 5, range: 30, long: 120}
    steps:
    - {attack: {bonus: 4, hit: [{if: {test: melee, then: [{damage: 2d6+2 piercing}], else: [{damage: 1d6+2 piercing}]}}]}}

- name: Commoner
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 10
  hp: 4
  hit_dice: 1d8
  cr: 0
  xp: 10
  speed: {walk: 30}
  scores: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}
  languages: any one language (usually Common)
  actions:
  - name: Club
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1d4 bludgeoning}]}}

- name: Cult Fanatic
  size: medium
  type: humanoid
  alignment: any non-good alignment
  ac: 13
  wears: [light]
  hp: 33
  hit_dice: 6d8+6
  cr: 2
  xp: 450
  speed: {walk: 30}
  scores: {str: 11, dex: 14, con: 12, int: 10, wis: 13, cha: 14}
  skills: {Deception: 4, Persuasion: 4, Religion: 2}
  languages: any one language (usually Common)
  casting:
    dc: 11
    attack: 3
    level: 4
    ability: wis
    slots: [4, 3]
    spells: [Light, Sacred Flame, Thaumaturgy, Command, Inflict Wounds, Shield of Faith, Hold Person, Spiritual Weapon]
  traits:
  - {name: Dark Devotion}
  actions:
  - {name: Multiattack, routines: [[Dagger, Dagger]]}
  - name: Dagger
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d4+2 piercing}]}}

- name: Cultist
  size: medium
  type: humanoid
  alignment: any non-good alignment
  ac: 12
  wears: [light]
  hp: 9
  hit_dice: 2d8
  cr: 1/8
  xp: 25
  speed: {walk: 30}
  scores: {str: 11, dex: 12, con: 10, int: 10, wis: 11, cha: 10}
  skills: {Deception: 2, Religion: 2}
  languages: any one language (usually Common)
  traits:
  - {name: Dark Devotion}
  actions:
  - name: Scimitar
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d6+1 slashing}]}}

- name: Deep Gnome (Svirfneblin)
  size: small
  type: humanoid gnome
  alignment: neutral good
  ac: 15
  wears: [medium]
  hp: 16
  hit_dice: 3d6+6
  cr: 1/2
  xp: 100
  speed: {walk: 20}
  scores: {str: 15, dex: 14, con: 14, int: 12, wis: 10, cha: 9}
  skills: {Investigation: 3, Perception: 2, Stealth: 4}
  senses: {darkvision: 120}
  languages: Gnomish, Terran, Undercommon
  casting:
    dc: 11
    attack: 3
    ability: int
    at_will: [Nondetection]
    daily: {Blindness/Deafness: 1, Blur: 1, Disguise Self: 1}
  traits:
  - {name: Stone Camouflage}
  - name: Gnome Cunning
    about: Magic has little hold on its mind.
    modifiers:
    - {if: {test: magical, then: [{advantage: [int save, wis save, cha save]}]}}
  actions:
  - name: War Pick
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 piercing}]}}
  - name: Poisoned Dart
    target: {range: 30, long: 120}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 1d4+2 piercing}
        - {save: {ability: con, dc: 12, fail: [{apply: {conditions: [poisoned], lasts: 1 minute, repeat: con, kind: poison}}]}}

- name: Drow
  size: medium
  type: humanoid elf
  alignment: neutral evil
  ac: 15
  wears: [medium]
  hp: 13
  hit_dice: 3d8
  cr: 1/4
  xp: 50
  speed: {walk: 30}
  scores: {str: 10, dex: 14, con: 10, int: 11, wis: 11, cha: 12}
  skills: {Perception: 2, Stealth: 4}
  senses: {darkvision: 120}
  languages: Elvish, Undercommon
  casting:
    dc: 11
    attack: 3
    ability: cha
    at_will: [Dancing Lights]
    daily: {Darkness: 1, Faerie Fire: 1}
  traits:
  - {name: Fey Ancestry}
  - {name: Sunlight Sensitivity}
  actions:
  - name: Shortsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}
  - name: Hand Crossbow
    target: {range: 30, long: 120}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 1d6+2 piercing}
        - save:
            ability: con
            dc: 13
            fail:
            - apply:
                name: Drow Poison
                kind: poison
                conditions: [poisoned]
                lasts: 1 hour
                triggers: [{at: [ends], steps: [{cure: {named: [Drugged Sleep]}}]}]
            - if:
                test: {all: [{failed_by: 5}, {under: Drow Poison}]}
                then:
                - apply:
                    name: Drugged Sleep
                    kind: poison
                    conditions: [unconscious]
                    lasts: 1 hour
                    until: [damaged]
                    note: Someone can spend an action to rouse it.

- name: Druid
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 11
  hp: 27
  hit_dice: 5d8+5
  cr: 2
  xp: 450
  speed: {walk: 30}
  scores: {str: 10, dex: 12, con: 13, int: 12, wis: 15, cha: 11}
  skills: {Medicine: 4, Nature: 3, Perception: 4}
  languages: Druidic plus any two languages
  casting:
    dc: 12
    attack: 4
    level: 4
    ability: wis
    slots: [4, 3]
    spells: [Druidcraft, Produce Flame, Shillelagh, Entangle, Longstrider, Speak with Animals, Thunderwave, Animal Messenger,
      Barkskin]
  actions:
  - name: Quarterstaff
    target: {reach: 5}
    steps:
    - if:
        test: {not: {source: {under: Shillelagh}}}
        then: [{attack: {bonus: 2, two_handed: 1d8, hit: [{damage: 1d6 bludgeoning}]}}]
        else: [{attack: {bonus: 4, hit: [{damage: 1d8+2 bludgeoning}]}}]

- name: Duergar
  size: medium
  type: humanoid dwarf
  alignment: lawful evil
  ac: 16
  wears: [medium, shield]
  hp: 26
  hit_dice: 4d8+8
  cr: 1
  xp: 200
  speed: {walk: 25}
  scores: {str: 14, dex: 11, con: 14, int: 11, wis: 10, cha: 9}
  resists: [poison]
  senses: {darkvision: 120}
  languages: Dwarvish, Undercommon
  traits:
  - name: Duergar Resilience
    about: It is hardy against poison, spells, illusions, charms and paralysis.
    modifiers:
    - if:
        test:
          any:
          - spell
          - {deals: [poison]}
          - {inflicts: [poisoned, charmed, paralyzed]}
          - {all: [magical, {circumstance: the save is against an illusion}]}
        then: [{advantage: [save]}]
  - {name: Sunlight Sensitivity}
  actions:
  - name: Enlarge
    about: It grows with its gear, as far as there is room, and its weapons hit harder.
    magical: true
    uses: 1
    per: short
    steps:
    - {cure: {named: [Invisibility]}}
    - {apply: {lasts: 1 minute, modifiers: [{size: 1}, {advantage: [str check, str save]}]}}
  - name: War Pick
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {if: {test: {not: {source: {under: Enlarge}}}, then: [{damage: 1d8+2 piercing}], else: [{damage: 2d8+2 piercing}]}}
  - name: Javelin
    target: {reach: 5, range: 30, long: 120}
    steps:
    - attack:
        bonus: 4
        hit:
        - {if: {test: {not: {source: {under: Enlarge}}}, then: [{damage: 1d6+2 piercing}], else: [{damage: 2d6+2 piercing}]}}
  - name: Invisibility
    about: It vanishes with its gear, and holds that as a caster holds a spell.
    magical: true
    uses: 1
    per: short
    steps:
    - apply:
        conditions: [invisible]
        lasts: 1 hour
        until: [attacks, casts, incapacitated]
        triggers: [{at: [damaged], steps: [{save: {ability: con, dc: "max(10,damage/2)", fail: [end]}}]}]

- name: Gladiator
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 16
  wears: [light, shield]
  hp: 112
  hit_dice: 15d8+45
  cr: 5
  xp: 1800
  speed: {walk: 30}
  scores: {str: 18, dex: 15, con: 16, int: 10, wis: 12, cha: 15}
  saves: {str: 7, dex: 5, con: 6}
  skills: {Athletics: 10, Intimidation: 5}
  languages: any one language (usually Common)
  traits:
  - {name: Brave}
  - name: Brute
    about: Its melee weapons roll one more die, which their damage already counts.
  actions:
  - name: Multiattack
    about: Three blows in melee, or two thrown spears.
    routines:
    - [Spear, Spear, Spear]
    - [Shield Bash, Shield Bash, Shield Bash]
    - [Spear, Spear]
    - [Spear, Spear, Shield Bash]
    - [Spear, Shield Bash, Shield Bash]
  - name: Spear
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 7, two_handed: 2d8+4, hit: [{damage: 2d6+4 piercing}]}}
  - name: Shield Bash
    target: {reach: 5}
    steps:
    - attack:
        bonus: 7
        hit:
        - {damage: 2d4+4 bludgeoning}
        - {if: {test: {size_at_most: medium}, then: [{save: {ability: str, dc: 15, fail: [{apply: {conditions: [prone]}}]}}]}}
  reactions:
  - name: Parry
    about: It needs a melee weapon in hand.
    triggers:
    - {at: [would_be_hit], when: {all: [melee, sees]}, cost: [reaction], steps: [{interrupt: {armor: 3}}]}

- name: Gnoll
  size: medium
  type: humanoid gnoll
  alignment: chaotic evil
  ac: 15
  wears: [medium, shield]
  hp: 22
  hit_dice: 5d8
  cr: 1/2
  xp: 100
  speed: {walk: 30}
  scores: {str: 14, dex: 12, con: 11, int: 6, wis: 10, cha: 7}
  senses: {darkvision: 60}
  languages: Gnoll
  traits:
  - {name: Rampage}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d4+2 piercing}]}}
  - name: Spear
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 4, two_handed: 1d8+2, hit: [{damage: 1d6+2 piercing}]}}
  - name: Longbow
    target: {range: 150, long: 600}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d8+1 piercing}]}}

- name: Goblin
  size: small
  type: humanoid goblinoid
  alignment: neutral evil
  ac: 15
  wears: [light, shield]
  hp: 7
  hit_dice: 2d6
  cr: 1/4
  xp: 50
  speed: {walk: 30}
  scores: {str: 8, dex: 14, con: 10, int: 10, wis: 8, cha: 8}
  skills: {Stealth: 6}
  senses: {darkvision: 60}
  languages: Common, Goblin
  traits:
  - name: Nimble Escape
    modifiers: [{quick: [disengage, hide]}]
  actions:
  - name: Scimitar
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 slashing}]}}
  - name: Shortbow
    target: {range: 80, long: 320}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}

- name: Grimlock
  size: medium
  type: humanoid grimlock
  alignment: neutral evil
  ac: 11
  hp: 11
  hit_dice: 2d8+2
  cr: 1/4
  xp: 50
  speed: {walk: 30}
  scores: {str: 16, dex: 12, con: 12, int: 9, wis: 8, cha: 6}
  skills: {Athletics: 5, Perception: 3, Stealth: 3}
  immune_to: [blinded]
  senses: {blindsight: 30}
  languages: Undercommon
  traits:
  - name: Blind Senses
    about: It has no eyes, and notices nothing past its blindsight.
    left: Deafened, its blindsight is 10 ft; if it cannot smell either, it has none.
  - {name: Keen Hearing and Smell}
  - {name: Stone Camouflage}
  actions:
  - name: Spiked Bone Club
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d4+3 bludgeoning}, {damage: 1d4 piercing}]}}

- name: Guard
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 16
  wears: [medium, shield]
  hp: 11
  hit_dice: 2d8+2
  cr: 1/8
  xp: 25
  speed: {walk: 30}
  scores: {str: 13, dex: 12, con: 12, int: 10, wis: 11, cha: 10}
  skills: {Perception: 2}
  languages: any one language (usually Common)
  actions:
  - name: Spear
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 3, two_handed: 1d8+1, hit: [{damage: 1d6+1 piercing}]}}

- name: Half-Red Dragon Veteran
  size: medium
  type: humanoid human
  alignment: any alignment
  ac: 18
  wears: [heavy]
  hp: 65
  hit_dice: 10d8+20
  cr: 5
  xp: 1800
  speed: {walk: 30}
  scores: {str: 16, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
  skills: {Athletics: 5, Perception: 2}
  resists: [fire]
  senses: {blindsight: 10, darkvision: 60}
  languages: Common, Draconic
  actions:
  - name: Multiattack
    about: The third blow needs the shortsword in hand.
    routines: [[Longsword, Longsword, Shortsword], [Longsword, Longsword]]
  - name: Longsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, two_handed: 1d10+3, hit: [{damage: 1d8+3 slashing}]}}
  - name: Shortsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 piercing}]}}
  - name: Heavy Crossbow
    target: {range: 100, long: 400}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d10+1 piercing}]}}
  - name: Fire Breath
    recharge: 5
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 15, half: true, fail: [{damage: 7d6 fire}]}}

- name: Hobgoblin
  size: medium
  type: humanoid goblinoid
  alignment: lawful evil
  ac: 18
  wears: [heavy, shield]
  hp: 11
  hit_dice: 2d8+2
  cr: 1/2
  xp: 100
  speed: {walk: 30}
  scores: {str: 13, dex: 12, con: 12, int: 10, wis: 10, cha: 9}
  senses: {darkvision: 60}
  languages: Common, Goblin
  traits:
  - name: Martial Advantage
    about: It fights best beside a comrade.
    triggers:
    - {at: [hit], when: {all: [weapon, ally_beside]}, once_per_turn: true, steps: [{damage: 2d6}]}
  actions:
  - name: Longsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, two_handed: 1d10+1, hit: [{damage: 1d8+1 slashing}]}}
  - name: Longbow
    target: {range: 150, long: 600}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d8+1 piercing}]}}

- name: Knight
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 18
  wears: [heavy]
  hp: 52
  hit_dice: 8d8+16
  cr: 3
  xp: 700
  speed: {walk: 30}
  scores: {str: 16, dex: 11, con: 14, int: 11, wis: 11, cha: 15}
  saves: {con: 4, wis: 2}
  languages: any one language (usually Common)
  traits:
  - {name: Brave}
  actions:
  - {name: Multiattack, routines: [[Greatsword, Greatsword]]}
  - name: Greatsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 slashing}]}}
  - name: Heavy Crossbow
    target: {range: 100, long: 400}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1d10 piercing}]}}
  - name: Leadership
    about: It calls out to friends whom it sees, and who hear and understand it. Two leaders do not add up.
    uses: 1
    per: short
    steps:
    - zone:
        area: {shape: aura, feet: 30}
        side: allies
        lasts: 1 minute
        modifiers:
        - if:
            test: {not: {any: [{condition: deafened}, {source: {condition: incapacitated}}]}}
            then: [{bonus: [[attack, save], 1d4]}]
        triggers: [{at: [turn_start, source_turn_start], when: {source: {condition: incapacitated}}, steps: [end]}]
  reactions:
  - name: Parry
    about: It needs a melee weapon in hand.
    triggers:
    - {at: [would_be_hit], when: {all: [melee, sees]}, cost: [reaction], steps: [{interrupt: {armor: 2}}]}

- name: Kobold
  size: small
  type: humanoid kobold
  alignment: lawful evil
  ac: 12
  hp: 5
  hit_dice: 2d6-2
  cr: 1/8
  xp: 25
  speed: {walk: 30}
  scores: {str: 7, dex: 15, con: 9, int: 8, wis: 7, cha: 8}
  senses: {darkvision: 60}
  languages: Common, Draconic
  traits:
  - {name: Sunlight Sensitivity}
  - {name: Pack Tactics}
  actions:
  - name: Dagger
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d4+2 piercing}]}}
  - name: Sling
    target: {range: 30, long: 120}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d4+2 bludgeoning}]}}

- name: Lizardfolk
  size: medium
  type: humanoid lizardfolk
  alignment: neutral
  ac: 15
  wears: [shield]
  hp: 22
  hit_dice: 4d8+4
  cr: 1/2
  xp: 100
  speed: {walk: 30, swim: 30}
  scores: {str: 15, dex: 10, con: 13, int: 7, wis: 12, cha: 7}
  skills: {Perception: 3, Stealth: 4, Survival: 5}
  languages: Draconic
  traits:
  - name: Hold Breath
    about: One breath lasts it 15 minutes.
  actions:
  - name: Multiattack
    routines:
    - [Bite, Heavy Club]
    - [Bite, Javelin]
    - [Bite, Spiked Shield]
    - [Javelin, Heavy Club]
    - [Spiked Shield, Javelin]
    - [Spiked Shield, Heavy Club]
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}
  - name: Heavy Club
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 bludgeoning}]}}
  - name: Javelin
    target: {reach: 5, range: 30, long: 120}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}
  - name: Spiked Shield
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}

- name: Mage
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 12
  hp: 40
  hit_dice: 9d8
  cr: 6
  xp: 2300
  speed: {walk: 30}
  scores: {str: 9, dex: 14, con: 11, int: 17, wis: 12, cha: 11}
  saves: {int: 6, wis: 4}
  skills: {Arcana: 6, History: 6}
  languages: any four languages
  casting:
    dc: 14
    attack: 6
    level: 9
    ability: int
    slots: [4, 3, 3, 3, 1]
    spells: [Fire Bolt, Light, Mage Hand, Prestidigitation, Detect Magic, Mage Armor, Magic Missile, Shield, Misty Step,
      Suggestion, Counterspell, Fireball, Fly, Greater Invisibility, Ice Storm, Cone of Cold]
  actions:
  - name: Dagger
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d4+2 piercing}]}}

- name: Merfolk
  size: medium
  type: humanoid merfolk
  alignment: neutral
  ac: 11
  hp: 11
  hit_dice: 2d8+2
  cr: 1/8
  xp: 25
  speed: {walk: 10, swim: 40}
  scores: {str: 10, dex: 13, con: 12, int: 11, wis: 11, cha: 12}
  skills: {Perception: 2}
  languages: Aquan, Common
  traits:
  - {name: Amphibious}
  actions:
  - name: Spear
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 2, two_handed: 1d8, hit: [{damage: 1d6 piercing}]}}

- name: Noble
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 15
  wears: [medium]
  hp: 9
  hit_dice: 2d8
  cr: 1/8
  xp: 25
  speed: {walk: 30}
  scores: {str: 11, dex: 12, con: 11, int: 12, wis: 14, cha: 16}
  skills: {Deception: 5, Insight: 4, Persuasion: 5}
  languages: any two languages
  actions:
  - name: Rapier
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d8+1 piercing}]}}
  reactions:
  - name: Parry
    about: It needs a melee weapon in hand.
    triggers:
    - {at: [would_be_hit], when: {all: [melee, sees]}, cost: [reaction], steps: [{interrupt: {armor: 2}}]}

- name: Orc
  size: medium
  type: humanoid orc
  alignment: chaotic evil
  ac: 13
  wears: [medium]
  hp: 15
  hit_dice: 2d8+6
  cr: 1/2
  xp: 100
  speed: {walk: 30}
  scores: {str: 16, dex: 12, con: 16, int: 7, wis: 11, cha: 10}
  skills: {Intimidation: 2}
  senses: {darkvision: 60}
  languages: Common, Orc
  traits:
  - name: Aggressive
    about: A bonus action to rush at a foe in sight.
    steps:
    - {move: speed}
  actions:
  - name: Greataxe
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d12+3 slashing}]}}
  - name: Javelin
    target: {reach: 5, range: 30, long: 120}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 piercing}]}}

- name: Priest
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 13
  wears: [medium]
  hp: 27
  hit_dice: 5d8+5
  cr: 2
  xp: 450
  speed: {walk: 25}
  scores: {str: 10, dex: 10, con: 12, int: 13, wis: 16, cha: 13}
  skills: {Medicine: 7, Persuasion: 3, Religion: 4}
  languages: any two languages
  casting:
    dc: 13
    attack: 5
    level: 5
    ability: wis
    slots: [4, 3, 2]
    spells: [Light, Sacred Flame, Thaumaturgy, Cure Wounds, Guiding Bolt, Sanctuary, Lesser Restoration, Spiritual Weapon,
      Dispel Magic, Spirit Guardians]
  traits:
  - name: Divine Eminence
    about: A bonus action that fills its weapon with holy power for the turn.
    magical: true
    triggers:
    - at: [turn_start]
      cost: [slot]
      steps:
      - apply:
          until: [this_turn_end]
          triggers: [{at: [hit], when: {all: [melee, weapon]}, steps: [{damage: (2+slot)d6 radiant}]}]
  actions:
  - name: Mace
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1d6 bludgeoning}]}}

- name: Sahuagin
  size: medium
  type: humanoid sahuagin
  alignment: lawful evil
  ac: 12
  hp: 22
  hit_dice: 4d8+4
  cr: 1/2
  xp: 100
  speed: {walk: 30, swim: 40}
  scores: {str: 13, dex: 11, con: 12, int: 12, wis: 13, cha: 9}
  skills: {Perception: 5}
  senses: {darkvision: 120}
  languages: Sahuagin
  traits:
  - {name: Blood Frenzy}
  - name: Limited Amphibiousness
    about: It breathes in or out of water, but suffocates after 4 hours without a dip.
  - name: Shark Telepathy
    about: Sharks up to 120 ft away obey its thoughts.
  actions:
  - {name: Multiattack, routines: [[Bite, Claws], [Bite, Spear]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d4+1 piercing}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d4+1 slashing}]}}
  - name: Spear
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 3, two_handed: 1d8+1, hit: [{damage: 1d6+1 piercing}]}}

- name: Scout
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 13
  wears: [light]
  hp: 16
  hit_dice: 3d8+3
  cr: 1/2
  xp: 100
  speed: {walk: 30}
  scores: {str: 11, dex: 14, con: 12, int: 11, wis: 13, cha: 11}
  skills: {Nature: 4, Perception: 5, Stealth: 6, Survival: 5}
  languages: any one language (usually Common)
  traits:
  - {name: Keen Hearing and Sight}
  actions:
  - {name: Multiattack, routines: [[Shortsword, Shortsword], [Longbow, Longbow]]}
  - name: Shortsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}
  - name: Longbow
    target: {range: 150, long: 600}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 piercing}]}}

- name: Spy
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 12
  hp: 27
  hit_dice: 6d8
  cr: 1
  xp: 200
  speed: {walk: 30}
  scores: {str: 10, dex: 15, con: 10, int: 12, wis: 14, cha: 16}
  skills: {Deception: 5, Insight: 4, Investigation: 5, Perception: 6, Persuasion: 5, Sleight of Hand: 4, Stealth: 4}
  languages: any two languages
  traits:
  - name: Cunning Action
    modifiers: [{quick: [dash, disengage, hide]}]
  - name: Sneak Attack
    about: It strikes harder at a foe that is off guard or distracted.
    triggers:
    - at: [hit]
      once_per_turn: true
      when: {all: [weapon, {any: [advantage, {all: [ally_beside, {not: disadvantage}]}]}]}
      steps: [{damage: 2d6}]
  actions:
  - {name: Multiattack, routines: [[Shortsword, Shortsword]]}
  - name: Shortsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}
  - name: Hand Crossbow
    target: {range: 30, long: 120}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}

- name: Thug
  size: medium
  type: humanoid
  alignment: any non-good alignment
  ac: 11
  wears: [light]
  hp: 32
  hit_dice: 5d8+10
  cr: 1/2
  xp: 100
  speed: {walk: 30}
  scores: {str: 15, dex: 11, con: 14, int: 10, wis: 10, cha: 11}
  skills: {Intimidation: 2}
  languages: any one language (usually Common)
  traits:
  - {name: Pack Tactics}
  actions:
  - {name: Multiattack, routines: [[Mace, Mace]]}
  - name: Mace
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 bludgeoning}]}}
  - name: Heavy Crossbow
    target: {range: 100, long: 400}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1d10 piercing}]}}

- name: Tribal Warrior
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 12
  wears: [medium]
  hp: 11
  hit_dice: 2d8+2
  cr: 1/8
  xp: 25
  speed: {walk: 30}
  scores: {str: 13, dex: 11, con: 12, int: 8, wis: 11, cha: 8}
  languages: any one language
  traits:
  - {name: Pack Tactics}
  actions:
  - name: Spear
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 3, two_handed: 1d8+1, hit: [{damage: 1d6+1 piercing}]}}

- name: Veteran
  size: medium
  type: humanoid
  alignment: any alignment
  ac: 17
  wears: [heavy]
  hp: 58
  hit_dice: 9d8+18
  cr: 3
  xp: 700
  speed: {walk: 30}
  scores: {str: 16, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
  skills: {Athletics: 5, Perception: 2}
  languages: any one language (usually Common)
  actions:
  - name: Multiattack
    about: The third blow needs the shortsword in hand.
    routines: [[Longsword, Longsword, Shortsword], [Longsword, Longsword]]
  - name: Longsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, two_handed: 1d10+3, hit: [{damage: 1d8+3 slashing}]}}
  - name: Shortsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 piercing}]}}
  - name: Heavy Crossbow
    target: {range: 100, long: 400}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d10+1 piercing}]}}

- name: Werebear, Bear Form
  size: large
  type: humanoid human shapechanger
  alignment: neutral good
  ac: 11
  hp: 135
  hit_dice: 18d8+54
  cr: 5
  xp: 1800
  speed: {walk: 40, climb: 30}
  scores: {str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12}
  skills: {Perception: 7}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  traits:
  - name: Shapechanger
    about: An action shifts it among human, hybrid and bear. Its gear does not change, and in death it is human again.
    steps:
    - transform:
        into: {default: "Werebear, Hybrid Form", names: ["Werebear, Hybrid Form", "Werebear, Human Form"]}
        same_hp: true
  - {name: Keen Smell}
  actions:
  - {name: Multiattack, routines: [[Claw, Claw]]}
  - name: Bite
    about: Its curse turns the victim into a werebear when the moon is full.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 7
        hit:
        - {damage: 2d10+4 piercing}
        - if:
            test: {type: [humanoid]}
            then: [{save: {ability: con, dc: 14, fail: [{apply: {name: Werebear Lycanthropy, kind: curse, lasts: forever}}]}}]
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d8+4 slashing}]}}

- name: Werebear, Human Form
  size: medium
  type: humanoid human shapechanger
  alignment: neutral good
  ac: 10
  hp: 135
  hit_dice: 18d8+54
  cr: 5
  xp: 1800
  speed: {walk: 30}
  scores: {str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12}
  skills: {Perception: 7}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  languages: Common
  traits:
  - name: Shapechanger
    about: An action shifts it among human, hybrid and bear. Its gear does not change, and in death it is human again.
    steps:
    - transform:
        into: {default: "Werebear, Hybrid Form", names: ["Werebear, Hybrid Form", "Werebear, Bear Form"]}
        same_hp: true
  - {name: Keen Smell}
  actions:
  - {name: Multiattack, routines: [[Greataxe, Greataxe]]}
  - name: Greataxe
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 1d12+4 slashing}]}}

- name: Werebear, Hybrid Form
  size: large
  type: humanoid human shapechanger
  alignment: neutral good
  ac: 11
  hp: 135
  hit_dice: 18d8+54
  cr: 5
  xp: 1800
  speed: {walk: 40, climb: 30}
  scores: {str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12}
  skills: {Perception: 7}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  languages: Common
  traits:
  - name: Shapechanger
    about: An action shifts it among human, hybrid and bear. Its gear does not change, and in death it is human again.
    steps:
    - transform:
        into: {default: "Werebear, Human Form", names: ["Werebear, Human Form", "Werebear, Bear Form"]}
        same_hp: true
  - {name: Keen Smell}
  actions:
  - {name: Multiattack, routines: [[Claw, Claw], [Greataxe, Greataxe]]}
  - name: Bite
    about: Its curse turns the victim into a werebear when the moon is full.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 7
        hit:
        - {damage: 2d10+4 piercing}
        - if:
            test: {type: [humanoid]}
            then: [{save: {ability: con, dc: 14, fail: [{apply: {name: Werebear Lycanthropy, kind: curse, lasts: forever}}]}}]
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d8+4 slashing}]}}
  - name: Greataxe
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 1d12+4 slashing}]}}

- name: Wereboar, Boar Form
  size: medium
  type: humanoid human shapechanger
  alignment: neutral evil
  ac: 11
  hp: 78
  hit_dice: 12d8+24
  cr: 4
  xp: 1100
  speed: {walk: 40}
  scores: {str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8}
  skills: {Perception: 2}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  traits:
  - name: Shapechanger
    about: An action shifts it among human, hybrid and boar. Its gear does not change, and in death it is human again.
    steps:
    - transform:
        into: {default: "Wereboar, Hybrid Form", names: ["Wereboar, Hybrid Form", "Wereboar, Human Form"]}
        same_hp: true
  - name: Charge
    about: A run-up puts its weight behind the tusks.
    triggers:
    - at: [hit]
      when: {all: [{named: [Tusks]}, {charged: 15}]}
      once_per_turn: true
      steps: [{damage: 2d6 slashing}, {save: {ability: str, dc: 13, fail: [{apply: {conditions: [prone]}}]}}]
  - name: Relentless
    about: A light blow fails to fell it.
    uses: 1
    per: short
    triggers:
    - {at: [would_drop], when: {at_most: [damage, 14]}, cost: [use], steps: [{interrupt: {stay_at: 1}}]}
  actions:
  - name: Tusks
    about: Its curse turns the victim into a wereboar when the moon is full.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit:
        - {damage: 2d6+3 slashing}
        - if:
            test: {type: [humanoid]}
            then: [{save: {ability: con, dc: 12, fail: [{apply: {name: Wereboar Lycanthropy, kind: curse, lasts: forever}}]}}]

- name: Wereboar, Human Form
  size: medium
  type: humanoid human shapechanger
  alignment: neutral evil
  ac: 10
  hp: 78
  hit_dice: 12d8+24
  cr: 4
  xp: 1100
  speed: {walk: 30}
  scores: {str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8}
  skills: {Perception: 2}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  languages: Common
  traits:
  - name: Shapechanger
    about: An action shifts it among human, hybrid and boar. Its gear does not change, and in death it is human again.
    steps:
    - transform:
        into: {default: "Wereboar, Hybrid Form", names: ["Wereboar, Hybrid Form", "Wereboar, Boar Form"]}
        same_hp: true
  - name: Relentless
    about: A light blow fails to fell it.
    uses: 1
    per: short
    triggers:
    - {at: [would_drop], when: {at_most: [damage, 14]}, cost: [use], steps: [{interrupt: {stay_at: 1}}]}
  actions:
  - {name: Multiattack, routines: [[Maul, Maul]]}
  - name: Maul
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 bludgeoning}]}}

- name: Wereboar, Hybrid Form
  size: medium
  type: humanoid human shapechanger
  alignment: neutral evil
  ac: 11
  hp: 78
  hit_dice: 12d8+24
  cr: 4
  xp: 1100
  speed: {walk: 30}
  scores: {str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8}
  skills: {Perception: 2}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  languages: Common
  traits:
  - name: Shapechanger
    about: An action shifts it among human, hybrid and boar. Its gear does not change, and in death it is human again.
    steps:
    - transform:
        into: {default: "Wereboar, Human Form", names: ["Wereboar, Human Form", "Wereboar, Boar Form"]}
        same_hp: true
  - name: Charge
    about: A run-up puts its weight behind the tusks.
    triggers:
    - at: [hit]
      when: {all: [{named: [Tusks]}, {charged: 15}]}
      once_per_turn: true
      steps: [{damage: 2d6 slashing}, {save: {ability: str, dc: 13, fail: [{apply: {conditions: [prone]}}]}}]
  - name: Relentless
    about: A light blow fails to fell it.
    uses: 1
    per: short
    triggers:
    - {at: [would_drop], when: {at_most: [damage, 14]}, cost: [use], steps: [{interrupt: {stay_at: 1}}]}
  actions:
  - {name: Multiattack, routines: [[Maul, Maul], [Maul, Tusks]]}
  - name: Maul
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 bludgeoning}]}}
  - name: Tusks
    about: Its curse turns the victim into a wereboar when the moon is full.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit:
        - {damage: 2d6+3 slashing}
        - if:
            test: {type: [humanoid]}
            then: [{save: {ability: con, dc: 12, fail: [{apply: {name: Wereboar Lycanthropy, kind: curse, lasts: forever}}]}}]

- name: Wererat, Human Form
  size: medium
  type: humanoid human shapechanger
  alignment: lawful evil
  ac: 12
  hp: 33
  hit_dice: 6d8+6
  cr: 2
  xp: 450
  speed: {walk: 30}
  scores: {str: 10, dex: 15, con: 12, int: 11, wis: 10, cha: 8}
  skills: {Perception: 2, Stealth: 4}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  languages: Common
  traits:
  - name: Shapechanger
    about: An action shifts it among human, hybrid and rat. Its gear does not change, and in death it is human again.
    steps:
    - transform: {into: {default: "Wererat, Hybrid Form", names: ["Wererat, Hybrid Form", "Wererat, Rat Form"]}, same_hp: true}
  - {name: Keen Smell}
  actions:
  - {name: Multiattack, routines: [[Shortsword, Shortsword], [Hand Crossbow, Hand Crossbow], [Shortsword, Hand Crossbow]]}
  - name: Shortsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}
  - name: Hand Crossbow
    target: {range: 30, long: 120}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}

- name: Wererat, Hybrid Form
  size: medium
  type: humanoid human shapechanger
  alignment: lawful evil
  ac: 12
  hp: 33
  hit_dice: 6d8+6
  cr: 2
  xp: 450
  speed: {walk: 30}
  scores: {str: 10, dex: 15, con: 12, int: 11, wis: 10, cha: 8}
  skills: {Perception: 2, Stealth: 4}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  languages: Common
  traits:
  - name: Shapechanger
    about: An action shifts it among human, hybrid and rat. Its gear does not change, and in death it is human again.
    steps:
    - {transform: {into: {default: "Wererat, Human Form", names: ["Wererat, Human Form", "Wererat, Rat Form"]}, same_hp: true}}
  - {name: Keen Smell}
  actions:
  - name: Multiattack
    routines:
    - [Shortsword, Shortsword]
    - [Hand Crossbow, Hand Crossbow]
    - [Shortsword, Hand Crossbow]
    - [Shortsword, Bite]
    - [Hand Crossbow, Bite]
  - name: Bite
    about: Its curse turns the victim into a wererat when the moon is full.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 1d4+2 piercing}
        - if:
            test: {type: [humanoid]}
            then: [{save: {ability: con, dc: 11, fail: [{apply: {name: Wererat Lycanthropy, kind: curse, lasts: forever}}]}}]
  - name: Shortsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}
  - name: Hand Crossbow
    target: {range: 30, long: 120}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}

- name: Wererat, Rat Form
  size: small
  type: humanoid human shapechanger
  alignment: lawful evil
  ac: 12
  hp: 33
  hit_dice: 6d8+6
  cr: 2
  xp: 450
  speed: {walk: 30}
  scores: {str: 10, dex: 15, con: 12, int: 11, wis: 10, cha: 8}
  skills: {Perception: 2, Stealth: 4}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  senses: {darkvision: 60}
  traits:
  - name: Shapechanger
    about: An action shifts it among human, hybrid and rat. Its gear does not change, and in death it is human again.
    steps:
    - transform:
        into: {default: "Wererat, Hybrid Form", names: ["Wererat, Hybrid Form", "Wererat, Human Form"]}
        same_hp: true
  - {name: Keen Smell}
  actions:
  - name: Bite
    about: Its curse turns the victim into a wererat when the moon is full.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 1d4+2 piercing}
        - if:
            test: {type: [humanoid]}
            then: [{save: {ability: con, dc: 11, fail: [{apply: {name: Wererat Lycanthropy, kind: curse, lasts: forever}}]}}]

- name: Weretiger, Human Form
  size: medium
  type: humanoid human shapechanger
  alignment: neutral
  ac: 12
  hp: 120
  hit_dice: 16d8+48
  cr: 4
  xp: 1100
  speed: {walk: 30}
  scores: {str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11}
  skills: {Perception: 5, Stealth: 4}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  senses: {darkvision: 60}
  languages: Common
  traits:
  - name: Shapechanger
    about: An action shifts it among human, hybrid and tiger. Its gear does not change, and in death it is human again.
    steps:
    - transform:
        into: {default: "Weretiger, Hybrid Form", names: ["Weretiger, Hybrid Form", "Weretiger, Tiger Form"]}
        same_hp: true
  - {name: Keen Hearing and Smell}
  actions:
  - {name: Multiattack, routines: [[Scimitar, Scimitar], [Longbow, Longbow]]}
  - name: Scimitar
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 slashing}]}}
  - name: Longbow
    target: {range: 150, long: 600}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 piercing}]}}

- name: Weretiger, Hybrid Form
  size: medium
  type: humanoid human shapechanger
  alignment: neutral
  ac: 12
  hp: 120
  hit_dice: 16d8+48
  cr: 4
  xp: 1100
  speed: {walk: 30}
  scores: {str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11}
  skills: {Perception: 5, Stealth: 4}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  senses: {darkvision: 60}
  languages: Common
  traits:
  - name: Shapechanger
    about: An action shifts it among human, hybrid and tiger. Its gear does not change, and in death it is human again.
    steps:
    - transform:
        into: {default: "Weretiger, Human Form", names: ["Weretiger, Human Form", "Weretiger, Tiger Form"]}
        same_hp: true
  - {name: Keen Hearing and Smell}
  - name: Pounce
    about: It leaps on its prey from a run.
    triggers:
    - at: [hit]
      when: {all: [{named: [Claw]}, {charged: 15}]}
      once_per_turn: true
      steps:
      - {save: {ability: str, dc: 14, fail: [{apply: {conditions: [prone]}}]}}
      - {if: {test: {condition: prone}, then: [{note: The weretiger may Bite it as a bonus action.}]}}
  actions:
  - {name: Multiattack, routines: [[Scimitar, Scimitar], [Longbow, Longbow], [Claw, Claw]]}
  - name: Bite
    about: Its curse turns the victim into a weretiger when the moon is full.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit:
        - {damage: 1d10+3 piercing}
        - if:
            test: {type: [humanoid]}
            then: [{save: {ability: con, dc: 13, fail: [{apply: {name: Weretiger Lycanthropy, kind: curse, lasts: forever}}]}}]
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+3 slashing}]}}
  - name: Scimitar
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 slashing}]}}
  - name: Longbow
    target: {range: 150, long: 600}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 piercing}]}}

- name: Weretiger, Tiger Form
  size: large
  type: humanoid human shapechanger
  alignment: neutral
  ac: 12
  hp: 120
  hit_dice: 16d8+48
  cr: 4
  xp: 1100
  speed: {walk: 40}
  scores: {str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11}
  skills: {Perception: 5, Stealth: 4}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  senses: {darkvision: 60}
  traits:
  - name: Shapechanger
    about: An action shifts it among human, hybrid and tiger. Its gear does not change, and in death it is human again.
    steps:
    - transform:
        into: {default: "Weretiger, Hybrid Form", names: ["Weretiger, Hybrid Form", "Weretiger, Human Form"]}
        same_hp: true
  - {name: Keen Hearing and Smell}
  - name: Pounce
    about: It leaps on its prey from a run.
    triggers:
    - at: [hit]
      when: {all: [{named: [Claw]}, {charged: 15}]}
      once_per_turn: true
      steps:
      - {save: {ability: str, dc: 14, fail: [{apply: {conditions: [prone]}}]}}
      - {if: {test: {condition: prone}, then: [{note: The weretiger may Bite it as a bonus action.}]}}
  actions:
  - name: Bite
    about: Its curse turns the victim into a weretiger when the moon is full.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit:
        - {damage: 1d10+3 piercing}
        - if:
            test: {type: [humanoid]}
            then: [{save: {ability: con, dc: 13, fail: [{apply: {name: Weretiger Lycanthropy, kind: curse, lasts: forever}}]}}]
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+3 slashing}]}}

- name: Werewolf, Human Form
  size: medium
  type: humanoid human shapechanger
  alignment: chaotic evil
  ac: 11
  hp: 58
  hit_dice: 9d8+18
  cr: 3
  xp: 700
  speed: {walk: 30}
  scores: {str: 15, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
  skills: {Perception: 4, Stealth: 3}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  languages: Common
  traits:
  - name: Shapechanger
    about: An action shifts it among human, hybrid and wolf. Its gear does not change, and in death it is human again.
    steps:
    - transform:
        into: {default: "Werewolf, Hybrid Form", names: ["Werewolf, Hybrid Form", "Werewolf, Wolf Form"]}
        same_hp: true
  - {name: Keen Hearing and Smell}
  actions:
  - {name: Multiattack, routines: [[Spear, Spear]]}
  - name: Spear
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 4, two_handed: 1d8+2, hit: [{damage: 1d6+2 piercing}]}}

- name: Werewolf, Hybrid Form
  size: medium
  type: humanoid human shapechanger
  alignment: chaotic evil
  ac: 12
  hp: 58
  hit_dice: 9d8+18
  cr: 3
  xp: 700
  speed: {walk: 30}
  scores: {str: 15, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
  skills: {Perception: 4, Stealth: 3}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  languages: Common
  traits:
  - name: Shapechanger
    about: An action shifts it among human, hybrid and wolf. Its gear does not change, and in death it is human again.
    steps:
    - transform:
        into: {default: "Werewolf, Human Form", names: ["Werewolf, Human Form", "Werewolf, Wolf Form"]}
        same_hp: true
  - {name: Keen Hearing and Smell}
  actions:
  - {name: Multiattack, routines: [[Bite, Claws]]}
  - name: Bite
    about: Its curse turns the victim into a werewolf when the moon is full.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 1d8+2 piercing}
        - if:
            test: {type: [humanoid]}
            then: [{save: {ability: con, dc: 12, fail: [{apply: {name: Werewolf Lycanthropy, kind: curse, lasts: forever}}]}}]
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d4+2 slashing}]}}

- name: Werewolf, Wolf Form
  size: medium
  type: humanoid human shapechanger
  alignment: chaotic evil
  ac: 12
  hp: 58
  hit_dice: 9d8+18
  cr: 3
  xp: 700
  speed: {walk: 40}
  scores: {str: 15, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
  skills: {Perception: 4, Stealth: 3}
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  traits:
  - name: Shapechanger
    about: An action shifts it among human, hybrid and wolf. Its gear does not change, and in death it is human again.
    steps:
    - transform:
        into: {default: "Werewolf, Hybrid Form", names: ["Werewolf, Hybrid Form", "Werewolf, Human Form"]}
        same_hp: true
  - {name: Keen Hearing and Smell}
  actions:
  - name: Bite
    about: Its curse turns the victim into a werewolf when the moon is full.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 1d8+2 piercing}
        - if:
            test: {type: [humanoid]}
            then: [{save: {ability: con, dc: 12, fail: [{apply: {name: Werewolf Lycanthropy, kind: curse, lasts: forever}}]}}]
