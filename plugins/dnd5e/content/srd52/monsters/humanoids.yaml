- name: Archmage
  size: medium
  type: humanoid wizard
  alignment: neutral
  ac: 17
  hp: 170
  hit_dice: 31d8+31
  cr: 12
  xp: 8000
  speed: {walk: 30}
  initiative: 7
  scores: {str: 10, dex: 14, con: 12, int: 20, wis: 15, cha: 16}
  saves: {int: 9, wis: 6}
  skills: {Arcana: 13, History: 9, Perception: 6}
  immune: [psychic]
  immune_to: [charmed]
  languages: Common plus five other languages
  casting:
    ability: int
    dc: 17
    at_will: [Detect Magic, Detect Thoughts, Disguise Self, Invisibility, Light, Mage Armor, Mage Hand, Prestidigitation]
    daily: {Fly: 2, Mind Blank: 1, Scrying: 1, Teleport: 1}
  traits:
  - {name: Magic Resistance}
  - {name: Spellcasting, casts: [{name: Lightning Bolt, slot: 7, daily: 2}, {name: Cone of Cold, slot: 9, once: true}]}
  - name: Warded Mind
    about: Its immunities come from Mind Blank, the day's casting of which it spends before any fight. Its AC includes Mage Armor.
  actions:
  - {name: Multiattack, routines: [[Arcane Burst, Arcane Burst, Arcane Burst, Arcane Burst]]}
  - name: Arcane Burst
    target: {reach: 5, range: 150}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 4d10+5 force}]}}
  bonus_actions:
  - {name: Misty Step, uses: 3, casts: [{name: Misty Step}]}
  reactions:
  - {name: Protective Magic, uses: 3, casts: [{name: Counterspell}, {name: Shield}]}

- name: Assassin
  size: medium
  type: humanoid
  alignment: neutral
  ac: 16
  wears: [light]
  hp: 97
  hit_dice: 15d8+30
  cr: 8
  xp: 3900
  speed: {walk: 30}
  initiative: 10
  scores: {str: 11, dex: 18, con: 14, int: 16, wis: 11, cha: 10}
  saves: {dex: 7, int: 6}
  skills: {Acrobatics: 7, Perception: 6, Stealth: 10}
  resists: [poison]
  languages: Common, Thieves' Cant
  traits:
  - {name: Evasion}
  actions:
  - name: Multiattack
    routines:
    - [Shortsword, Shortsword, Shortsword]
    - [Light Crossbow, Light Crossbow, Light Crossbow]
    - [Shortsword, Shortsword, Light Crossbow]
    - [Shortsword, Light Crossbow, Light Crossbow]
  - name: Shortsword
    target: {reach: 5}
    steps:
    - attack:
        bonus: 7
        hit:
        - {damage: 1d6+4 piercing}
        - {damage: 5d6 poison}
        - {apply: {conditions: [poisoned], until: [source_turn_start], kind: poison}}
  - name: Light Crossbow
    target: {range: 80, long: 320}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 1d8+4 piercing}, {damage: 6d6 poison}]}}
  bonus_actions:
  - {name: Cunning Action}

- name: Bandit
  size: medium
  type: humanoid
  alignment: neutral
  ac: 12
  wears: [light]
  hp: 11
  hit_dice: 2d8+2
  cr: 1/8
  xp: 25
  speed: {walk: 30}
  scores: {str: 11, dex: 12, con: 12, int: 10, wis: 10, cha: 10}
  languages: Common, Thieves' Cant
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
  alignment: neutral
  ac: 15
  wears: [light]
  hp: 52
  hit_dice: 8d8+16
  cr: 2
  xp: 450
  speed: {walk: 30}
  scores: {str: 15, dex: 16, con: 14, int: 14, wis: 11, cha: 14}
  saves: {str: 4, dex: 5, wis: 2}
  skills: {Athletics: 4, Deception: 4}
  languages: Common, Thieves' Cant
  actions:
  - {name: Multiattack, routines: [[Scimitar, Scimitar], [Pistol, Pistol], [Scimitar, Pistol]]}
  - name: Scimitar
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 slashing}]}}
  - name: Pistol
    target: {range: 30, long: 90}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d10+3 piercing}]}}
  reactions:
  - {name: Parry}

- name: Berserker
  size: medium
  type: humanoid
  alignment: neutral
  ac: 13
  wears: [medium]
  hp: 67
  hit_dice: 9d8+27
  cr: 2
  xp: 450
  speed: {walk: 30}
  scores: {str: 16, dex: 12, con: 17, int: 9, wis: 11, cha: 9}
  languages: Common
  traits:
  - name: Bloodied Frenzy
    about: Its wounds enrage it.
    modifiers:
    - {if: {test: bloodied, then: [{advantage: [attack, save]}]}}
  actions:
  - name: Greataxe
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d12+3 slashing}]}}

- name: Commoner
  size: medium
  type: humanoid
  alignment: neutral
  ac: 10
  hp: 4
  hit_dice: 1d8
  cr: 0
  xp: 10
  speed: {walk: 30}
  scores: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}
  languages: Common
  traits:
  - name: Training
    about: It is good at one skill, which the game master picks.
    modifiers:
    - {if: {test: {circumstance: the check uses the skill of its trade}, then: [{advantage: [check]}, {bonus: [[check], 2]}]}}
  actions:
  - name: Club
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1d4 bludgeoning}]}}

- name: Cultist
  size: medium
  type: humanoid
  alignment: neutral
  ac: 12
  wears: [light]
  hp: 9
  hit_dice: 2d8
  cr: 1/8
  xp: 25
  speed: {walk: 30}
  scores: {str: 11, dex: 12, con: 10, int: 10, wis: 11, cha: 10}
  saves: {wis: 2}
  skills: {Deception: 2, Religion: 2}
  languages: Common
  actions:
  - name: Ritual Sickle
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d4+1 slashing}, {damage: 1 necrotic}]}}

- name: Cultist Fanatic
  size: medium
  type: humanoid
  alignment: neutral
  ac: 13
  wears: [light]
  hp: 44
  hit_dice: 8d8+8
  cr: 2
  xp: 450
  speed: {walk: 30}
  scores: {str: 11, dex: 14, con: 12, int: 10, wis: 14, cha: 13}
  saves: {wis: 4}
  skills: {Deception: 3, Persuasion: 3, Religion: 2}
  languages: Common
  casting: {ability: wis, dc: 12, attack: 4, at_will: [Light, Thaumaturgy], daily: {Command: 2, Hold Person: 1}}
  actions:
  - name: Pact Blade
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 slashing}, {damage: 2d6 necrotic}]}}
  bonus_actions:
  - {name: Spiritual Weapon, uses: 2, casts: [{name: Spiritual Weapon}]}

- name: Druid
  size: medium
  type: humanoid druid
  alignment: neutral
  ac: 13
  wears: [light]
  hp: 44
  hit_dice: 8d8+8
  cr: 2
  xp: 450
  speed: {walk: 30}
  scores: {str: 10, dex: 12, con: 13, int: 12, wis: 16, cha: 11}
  skills: {Medicine: 5, Nature: 3, Perception: 5}
  languages: Common, Druidic, Sylvan
  casting:
    ability: wis
    dc: 13
    at_will: [Druidcraft, Speak with Animals]
    daily: {Entangle: 2, Thunderwave: 2, Animal Messenger: 1, Longstrider: 1, Moonbeam: 1}
  actions:
  - {name: Multiattack, routines: [[Vine Staff, Vine Staff], [Verdant Wisp, Verdant Wisp], [Vine Staff, Verdant Wisp]]}
  - name: Vine Staff
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+3 bludgeoning}, {damage: 1d4 poison}]}}
  - name: Verdant Wisp
    target: {range: 90}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 3d6 radiant}]}}

- name: Gladiator
  size: medium
  type: humanoid
  alignment: neutral
  ac: 16
  wears: [light, shield]
  hp: 112
  hit_dice: 15d8+45
  cr: 5
  xp: 1800
  speed: {walk: 30}
  initiative: 5
  scores: {str: 18, dex: 15, con: 16, int: 10, wis: 12, cha: 15}
  saves: {str: 7, dex: 5, con: 6, wis: 4}
  skills: {Athletics: 10, Performance: 5}
  languages: Common
  actions:
  - {name: Multiattack, routines: [[Spear, Spear, Spear], [Spear, Spear, Shield Bash]]}
  - name: Spear
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d6+4 piercing}]}}
  - name: Shield Bash
    takes: attack
    target: {reach: 5, seen: true}
    steps:
    - save:
        ability: str
        dc: 15
        fail: [{damage: 2d4+4 bludgeoning}, {if: {test: {size_at_most: medium}, then: [{apply: {conditions: [prone]}}]}}]
  reactions:
  - name: Parry
    about: It needs a weapon in hand.
    triggers:
    - {at: [would_be_hit], when: melee, cost: [reaction], steps: [{interrupt: {armor: 3}}]}

- name: Guard
  size: medium
  type: humanoid
  alignment: neutral
  ac: 16
  wears: [medium, shield]
  hp: 11
  hit_dice: 2d8+2
  cr: 1/8
  xp: 25
  speed: {walk: 30}
  scores: {str: 13, dex: 12, con: 12, int: 10, wis: 11, cha: 10}
  skills: {Perception: 2}
  languages: Common
  actions:
  - name: Spear
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d6+1 piercing}]}}

- name: Guard Captain
  size: medium
  type: humanoid
  alignment: neutral
  ac: 18
  wears: [medium, shield]
  hp: 75
  hit_dice: 10d8+30
  cr: 4
  xp: 1100
  speed: {walk: 30}
  initiative: 4
  scores: {str: 18, dex: 14, con: 16, int: 12, wis: 14, cha: 13}
  skills: {Athletics: 6, Perception: 4}
  languages: Common
  actions:
  - {name: Multiattack, routines: [[Javelin, Javelin], [Longsword, Longsword], [Javelin, Longsword]]}
  - name: Javelin
    target: {reach: 5, range: 30, long: 120}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 3d6+4 piercing}]}}
  - name: Longsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d10+4 slashing}]}}

- name: Knight
  size: medium
  type: humanoid
  alignment: neutral
  ac: 18
  wears: [heavy]
  hp: 52
  hit_dice: 8d8+16
  cr: 3
  xp: 700
  speed: {walk: 30}
  scores: {str: 16, dex: 11, con: 14, int: 11, wis: 11, cha: 15}
  saves: {con: 4, wis: 2}
  immune_to: [frightened]
  languages: Common plus one other language
  actions:
  - {name: Multiattack, routines: [[Greatsword, Greatsword], [Heavy Crossbow, Heavy Crossbow], [Greatsword, Heavy Crossbow]]}
  - name: Greatsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 slashing}, {damage: 1d8 radiant}]}}
  - name: Heavy Crossbow
    target: {range: 100, long: 400}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 2d10 piercing}, {damage: 1d8 radiant}]}}
  reactions:
  - {name: Parry}

- name: Mage
  size: medium
  type: humanoid wizard
  alignment: neutral
  ac: 15
  hp: 81
  hit_dice: 18d8
  cr: 6
  xp: 2300
  speed: {walk: 30}
  scores: {str: 9, dex: 14, con: 11, int: 17, wis: 12, cha: 11}
  saves: {int: 6, wis: 4}
  skills: {Arcana: 6, History: 6, Perception: 4}
  languages: Common plus three other languages
  casting:
    ability: int
    dc: 14
    at_will: [Detect Magic, Light, Mage Armor, Mage Hand, Prestidigitation]
    daily: {Invisibility: 2, Cone of Cold: 1, Fly: 1}
  traits:
  - {name: Spellcasting, casts: [{name: Fireball, slot: 4, daily: 2}]}
  actions:
  - {name: Multiattack, routines: [[Arcane Burst, Arcane Burst, Arcane Burst]]}
  - name: Arcane Burst
    target: {reach: 5, range: 120}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 3d8+3 force}]}}
  bonus_actions:
  - {name: Misty Step, uses: 3, casts: [{name: Misty Step}]}
  reactions:
  - {name: Protective Magic, uses: 3, casts: [{name: Counterspell}, {name: Shield}]}

- name: Noble
  size: medium
  type: humanoid
  alignment: neutral
  ac: 15
  wears: [medium]
  hp: 9
  hit_dice: 2d8
  cr: 1/8
  xp: 25
  speed: {walk: 30}
  scores: {str: 11, dex: 12, con: 11, int: 12, wis: 14, cha: 16}
  skills: {Deception: 5, Insight: 4, Persuasion: 5}
  languages: Common plus two other languages
  actions:
  - name: Rapier
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d8+1 piercing}]}}
  reactions:
  - {name: Parry}

- name: Pirate
  size: medium
  type: humanoid
  alignment: neutral
  ac: 14
  wears: [light]
  hp: 33
  hit_dice: 6d8+6
  cr: 1
  xp: 200
  speed: {walk: 30}
  initiative: 5
  scores: {str: 10, dex: 16, con: 12, int: 8, wis: 12, cha: 14}
  saves: {dex: 5, cha: 4}
  languages: Common plus one other language
  actions:
  - {name: Multiattack, routines: [[Dagger, Dagger], [Dagger, Enthralling Panache]]}
  - name: Dagger
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d4+3 piercing}]}}
  - name: Enthralling Panache
    takes: attack
    target: {range: 30, seen: true}
    steps:
    - {save: {ability: wis, dc: 12, fail: [{apply: {conditions: [charmed], until: [source_turn_start]}}]}}

- name: Pirate Captain
  size: medium
  type: humanoid
  alignment: neutral
  ac: 17
  hp: 84
  hit_dice: 13d8+26
  cr: 6
  xp: 2300
  speed: {walk: 30}
  initiative: 7
  scores: {str: 10, dex: 18, con: 14, int: 10, wis: 14, cha: 17}
  saves: {str: 3, dex: 7, wis: 5, cha: 6}
  skills: {Acrobatics: 7, Perception: 5}
  languages: Common plus one other language
  actions:
  - name: Multiattack
    routines: [[Rapier, Rapier, Rapier], [Pistol, Pistol, Pistol], [Rapier, Rapier, Pistol], [Rapier, Pistol, Pistol]]
  - name: Rapier
    target: {reach: 5}
    steps:
    - attack:
        bonus: 7
        hit:
        - {damage: 2d8+4 piercing}
        - {to: [source, [{apply: {name: Flourish, until: [used, this_turn_end], modifiers: [{advantage: [attack]}]}}]]}
  - name: Pistol
    target: {range: 30, long: 90}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d10+4 piercing}]}}
  bonus_actions:
  - name: Captain's Charm
    target: {range: 30, seen: true}
    steps:
    - {save: {ability: wis, dc: 14, fail: [{apply: {conditions: [charmed], until: [source_turn_start]}}]}}
  reactions:
  - name: Riposte
    about: It turns a blade aside and answers it. It needs a weapon in hand.
    triggers:
    - at: [would_be_hit]
      when: melee
      cost: [reaction]
      steps:
      - {interrupt: {armor: 3}}
      - apply:
          name: Counterthrust
          quiet: true
          until: [this_turn_end]
          triggers: [{at: [missed_by], to: other, steps: [end, {if: {test: {within: 5}, then: [{use: Rapier}]}}]}]

- name: Priest
  size: medium
  type: humanoid cleric
  alignment: neutral
  ac: 13
  wears: [medium]
  hp: 38
  hit_dice: 7d8+7
  cr: 2
  xp: 450
  speed: {walk: 30}
  scores: {str: 16, dex: 10, con: 12, int: 13, wis: 16, cha: 13}
  skills: {Medicine: 7, Perception: 5, Religion: 5}
  languages: Common plus one other language
  casting: {ability: wis, dc: 13, at_will: [Light, Thaumaturgy], daily: {Spirit Guardians: 1}}
  actions:
  - {name: Multiattack, routines: [[Mace, Mace], [Radiant Flame, Radiant Flame], [Mace, Radiant Flame]]}
  - name: Mace
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 bludgeoning}, {damage: 2d4 radiant}]}}
  - name: Radiant Flame
    target: {range: 60}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d10 radiant}]}}
  bonus_actions:
  - name: Divine Aid
    takes: bonus action
    uses: 3
    casts: [{name: Bless}, {name: Dispel Magic}, {name: Healing Word}, {name: Lesser Restoration}]

- name: Priest Acolyte
  size: medium
  type: humanoid cleric
  alignment: neutral
  ac: 13
  wears: [medium]
  hp: 11
  hit_dice: 2d8+2
  cr: 1/4
  xp: 50
  speed: {walk: 30}
  scores: {str: 14, dex: 10, con: 12, int: 10, wis: 14, cha: 11}
  skills: {Medicine: 4, Religion: 2}
  languages: Common
  casting: {ability: wis, at_will: [Light, Thaumaturgy]}
  actions:
  - name: Mace
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 bludgeoning}, {damage: 1d4 radiant}]}}
  - name: Radiant Flame
    target: {range: 60}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d6 radiant}]}}
  bonus_actions:
  - {name: Divine Aid, takes: bonus action, uses: 1, casts: [{name: Bless}, {name: Healing Word}, {name: Sanctuary}]}

- name: Scout
  size: medium
  type: humanoid
  alignment: neutral
  ac: 13
  wears: [light]
  hp: 16
  hit_dice: 3d8+3
  cr: 1/2
  xp: 100
  speed: {walk: 30}
  scores: {str: 11, dex: 14, con: 12, int: 11, wis: 13, cha: 11}
  skills: {Nature: 4, Perception: 5, Stealth: 6, Survival: 5}
  languages: Common plus one other language
  actions:
  - {name: Multiattack, routines: [[Shortsword, Shortsword], [Longbow, Longbow], [Shortsword, Longbow]]}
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
  alignment: neutral
  ac: 12
  hp: 27
  hit_dice: 6d8
  cr: 1
  xp: 200
  speed: {walk: 30, climb: 30}
  initiative: 4
  scores: {str: 10, dex: 15, con: 10, int: 12, wis: 14, cha: 16}
  skills: {Deception: 5, Insight: 4, Investigation: 5, Perception: 6, Sleight of Hand: 4, Stealth: 6}
  languages: Common plus one other language
  actions:
  - name: Shortsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}, {damage: 2d6 poison}]}}
  - name: Hand Crossbow
    target: {range: 30, long: 120}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}, {damage: 2d6 poison}]}}
  bonus_actions:
  - {name: Cunning Action}

- name: Tough
  size: medium
  type: humanoid
  alignment: neutral
  ac: 12
  wears: [light]
  hp: 32
  hit_dice: 5d8+10
  cr: 1/2
  xp: 100
  speed: {walk: 30}
  scores: {str: 15, dex: 12, con: 14, int: 10, wis: 10, cha: 11}
  languages: Common
  traits:
  - {name: Pack Tactics}
  actions:
  - name: Mace
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 bludgeoning}]}}
  - name: Heavy Crossbow
    target: {range: 100, long: 400}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d10+1 piercing}]}}

- name: Tough Boss
  size: medium
  type: humanoid
  alignment: neutral
  ac: 16
  wears: [heavy]
  hp: 82
  hit_dice: 11d8+33
  cr: 4
  xp: 1100
  speed: {walk: 30}
  scores: {str: 17, dex: 14, con: 16, int: 11, wis: 10, cha: 11}
  saves: {str: 5, con: 5, cha: 2}
  languages: Common plus one other language
  traits:
  - {name: Pack Tactics}
  actions:
  - {name: Multiattack, routines: [[Warhammer, Warhammer], [Heavy Crossbow, Heavy Crossbow], [Warhammer, Heavy Crossbow]]}
  - name: Warhammer
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d8+3 bludgeoning}, {if: {test: {size_at_most: large}, then: [{push: 10}]}}]}}
  - name: Heavy Crossbow
    target: {range: 100, long: 400}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d10+2 piercing}]}}

- name: Vampire Familiar
  size: medium
  type: humanoid
  alignment: neutral evil
  ac: 15
  hp: 65
  hit_dice: 10d8+20
  cr: 3
  xp: 700
  speed: {walk: 30, climb: 30}
  initiative: 5
  scores: {str: 17, dex: 16, con: 15, int: 10, wis: 10, cha: 14}
  saves: {dex: 5, wis: 2}
  skills: {Perception: 4, Persuasion: 4, Stealth: 7}
  resists: [necrotic]
  immune_to: [charmed]
  senses: {darkvision: 60}
  languages: Common plus one other language
  traits:
  - name: Vampiric Connection
    about: On the same plane, its master speaks in its mind and borrows its senses.
    left: Its master can charm it, despite its immunity.
  actions:
  - {name: Multiattack, routines: [[Umbral Dagger, Umbral Dagger]]}
  - name: Umbral Dagger
    about: Whoever it fells is left alive and helpless.
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {if: {test: {not: down}, then: [{apply: {name: Spared, quiet: true, modifiers: [lingers], until: [this_turn_end]}}]}}
    - attack:
        bonus: 5
        hit:
        - {damage: 1d4+3 piercing}
        - {damage: 3d4 necrotic}
        - if:
            test: {all: [down, {not: dead}, {under: Spared}]}
            then: [stabilize, {apply: {conditions: [poisoned, paralyzed], lasts: 1 hour, kind: poison}}]
    - {cure: {named: [Spared]}}
  bonus_actions:
  - {name: Deathless Agility}

- name: Warrior Infantry
  size: medium
  type: humanoid
  alignment: neutral
  ac: 13
  wears: [medium]
  hp: 9
  hit_dice: 2d8
  cr: 1/8
  xp: 25
  speed: {walk: 30}
  scores: {str: 13, dex: 11, con: 11, int: 8, wis: 11, cha: 8}
  languages: Common
  traits:
  - {name: Pack Tactics}
  actions:
  - name: Spear
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d6+1 piercing}]}}

- name: Warrior Veteran
  size: medium
  type: humanoid
  alignment: neutral
  ac: 17
  wears: [heavy]
  hp: 65
  hit_dice: 10d8+20
  cr: 3
  xp: 700
  speed: {walk: 30}
  initiative: 3
  scores: {str: 16, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
  skills: {Athletics: 5, Perception: 2}
  languages: Common plus one other language
  actions:
  - {name: Multiattack, routines: [[Greatsword, Greatsword], [Heavy Crossbow, Heavy Crossbow]]}
  - name: Greatsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 slashing}]}}
  - name: Heavy Crossbow
    target: {range: 100, long: 400}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 2d10+1 piercing}]}}
  reactions:
  - {name: Parry}
