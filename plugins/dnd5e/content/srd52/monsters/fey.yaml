- name: Blink Dog
  size: medium
  type: fey
  alignment: lawful good
  ac: 13
  hp: 22
  hit_dice: 4d8+4
  cr: 1/4
  xp: 50
  speed: {walk: 40}
  scores: {str: 12, dex: 17, con: 12, int: 10, wis: 13, cha: 11}
  skills: {Perception: 5, Stealth: 5}
  senses: {darkvision: 60}
  languages: Blink Dog; understands Elvish and Sylvan but can't speak them
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d4+3 piercing}]}}
  bonus_actions:
  - name: Teleport
    recharge: 4
    steps:
    - {teleport: 40}

- name: Bugbear Stalker
  size: medium
  type: fey goblinoid
  alignment: chaotic evil
  ac: 15
  wears: [medium]
  hp: 65
  hit_dice: 10d8+20
  cr: 3
  xp: 700
  speed: {walk: 30}
  scores: {str: 17, dex: 14, con: 14, int: 11, wis: 12, cha: 11}
  saves: {con: 4, wis: 3}
  skills: {Stealth: 6, Survival: 3}
  senses: {darkvision: 60}
  languages: Common, Goblin
  traits:
  - name: Abduct
    about: It carries off what it has caught at full pace.
    modifiers:
    - drags_freely
  actions:
  - {name: Multiattack, routines: [[Morningstar, Morningstar], [Javelin, Javelin], [Javelin, Morningstar]]}
  - name: Javelin
    target: {reach: 10, range: 30, long: 120}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 3d6+3 piercing}]}}
  - name: Morningstar
    target: {reach: 10}
    steps:
    - {attack: {bonus: 5, advantage: held, hit: [{damage: 2d8+3 piercing}]}}
  bonus_actions:
  - name: Quick Grapple
    target: {reach: 10, seen: true, only: {size_at_most: medium}}
    steps:
    - {save: {ability: dex, dc: 13, fail: [{apply: {conditions: [grappled], escape: {dc: 13}}}]}}

- name: Bugbear Warrior
  size: medium
  type: fey goblinoid
  alignment: chaotic evil
  ac: 14
  wears: [medium]
  hp: 33
  hit_dice: 6d8+6
  cr: 1
  xp: 200
  speed: {walk: 30}
  scores: {str: 15, dex: 14, con: 13, int: 8, wis: 11, cha: 9}
  skills: {Stealth: 6, Survival: 2}
  senses: {darkvision: 60}
  languages: Common, Goblin
  traits:
  - name: Abduct
    about: It carries off what it has caught at full pace.
    modifiers:
    - drags_freely
  actions:
  - name: Grab
    target: {reach: 10}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 2d6+2 bludgeoning}
        - {if: {test: {size_at_most: medium}, then: [{apply: {conditions: [grappled], escape: {dc: 12}}}]}}
  - name: Light Hammer
    target: {reach: 10, range: 20, long: 60}
    steps:
    - {attack: {bonus: 4, advantage: held, hit: [{damage: 3d4+2 bludgeoning}]}}

- name: Centaur Trooper
  size: large
  type: fey
  alignment: neutral good
  ac: 16
  wears: [medium]
  hp: 45
  hit_dice: 6d10+12
  cr: 2
  xp: 450
  speed: {walk: 50}
  scores: {str: 18, dex: 14, con: 14, int: 9, wis: 13, cha: 11}
  skills: {Athletics: 6, Perception: 3}
  languages: Elvish, Sylvan
  actions:
  - {name: Multiattack, routines: [[Pike, Pike], [Longbow, Longbow], [Pike, Longbow]]}
  - name: Pike
    target: {reach: 10}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d10+4 piercing}]}}
  - name: Longbow
    target: {range: 150, long: 600}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 piercing}]}}
  bonus_actions:
  - name: Trampling Charge
    about: It gallops over anyone of Medium size or less.
    recharge: 5
    steps:
    - {move_freely: speed}
    - apply:
        until: [this_turn_end]
        modifiers: [shares_space]
        note: Use Ride Down once on all whose spaces it has crossed.
        actions:
        - name: Ride Down
          target: {count: 10, only: {size_at_most: medium}}
          steps: [{save: {ability: str, dc: 14, fail: [{damage: 1d6+4 bludgeoning}, {apply: {conditions: [prone]}}]}}]

- name: Dryad
  size: medium
  type: fey
  alignment: neutral
  ac: 16
  hp: 22
  hit_dice: 5d8
  cr: 1
  xp: 200
  speed: {walk: 30}
  scores: {str: 10, dex: 12, con: 11, int: 14, wis: 15, cha: 18}
  skills: {Perception: 4, Stealth: 5}
  senses: {darkvision: 60}
  languages: Elvish, Sylvan
  casting:
    ability: cha
    dc: 14
    attack: 6
    at_will: [Animal Friendship, Druidcraft]
    daily: {Entangle: 1, Pass without Trace: 1}
  traits:
  - {name: Magic Resistance}
  - name: Speak with Beasts and Plants
    about: Beasts and plants understand it, and it them.
  - name: Spellcasting
    about: Its spells need no materials.
    left: When it casts Charm Monster again, end the earlier one.
    casts: [{name: Charm Monster, lasts: 24 hours}]
  actions:
  - name: Multiattack
    about: The same action may also cast Charm Monster.
    routines: [[Vine Lash], [Thorn Burst]]
  - name: Vine Lash
    target: {reach: 10}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d8+4 slashing}]}}
  - name: Thorn Burst
    target: {range: 60}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d6+4 piercing}]}}
  bonus_actions:
  - name: Tree Stride
    about: It steps from beside one tree to beside another within 60 ft of it. Both are at least Large.
    steps:
    - {teleport: 70}

- name: Goblin Boss
  size: small
  type: fey goblinoid
  alignment: chaotic neutral
  ac: 17
  wears: [medium, shield]
  hp: 21
  hit_dice: 6d6
  cr: 1
  xp: 200
  speed: {walk: 30}
  scores: {str: 10, dex: 15, con: 10, int: 10, wis: 8, cha: 10}
  skills: {Stealth: 6}
  senses: {darkvision: 60}
  languages: Common, Goblin
  actions:
  - {name: Multiattack, routines: [[Scimitar, Scimitar], [Shortbow, Shortbow], [Scimitar, Shortbow]]}
  - name: Scimitar
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 slashing}, {if: {test: advantage, then: [{damage: 1d4 slashing}]}}]}}
  - name: Shortbow
    target: {range: 80, long: 320}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}, {if: {test: advantage, then: [{damage: 1d4 piercing}]}}]}}
  bonus_actions:
  - {name: Nimble Escape}
  reactions:
  - name: Redirect Attack
    about: It drags an underling into harm's way.
    triggers:
    - at: [targeted]
      when: {all: [attack, sees, {circumstance: a Small or Medium ally is within 5 ft of it}]}
      cost: [reaction]
      steps: [{interrupt: negate}, {left: "Swap its place with that ally's, and make the attack on the ally."}]

- name: Goblin Minion
  size: small
  type: fey goblinoid
  alignment: chaotic neutral
  ac: 12
  hp: 7
  hit_dice: 2d6
  cr: 1/8
  xp: 25
  speed: {walk: 30}
  scores: {str: 8, dex: 15, con: 10, int: 10, wis: 8, cha: 8}
  skills: {Stealth: 6}
  senses: {darkvision: 60}
  languages: Common, Goblin
  actions:
  - name: Dagger
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d4+2 piercing}]}}
  bonus_actions:
  - {name: Nimble Escape}

- name: Goblin Warrior
  size: small
  type: fey goblinoid
  alignment: chaotic neutral
  ac: 15
  wears: [light, shield]
  hp: 10
  hit_dice: 3d6
  cr: 1/4
  xp: 50
  speed: {walk: 30}
  scores: {str: 8, dex: 15, con: 10, int: 10, wis: 8, cha: 8}
  skills: {Stealth: 6}
  senses: {darkvision: 60}
  languages: Common, Goblin
  actions:
  - name: Scimitar
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 slashing}, {if: {test: advantage, then: [{damage: 1d4 slashing}]}}]}}
  - name: Shortbow
    target: {range: 80, long: 320}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}, {if: {test: advantage, then: [{damage: 1d4 piercing}]}}]}}
  bonus_actions:
  - {name: Nimble Escape}

- name: Green Hag
  size: medium
  type: fey
  alignment: neutral evil
  ac: 17
  hp: 82
  hit_dice: 11d8+33
  cr: 3
  xp: 700
  speed: {walk: 30, swim: 30}
  scores: {str: 18, dex: 12, con: 16, int: 13, wis: 14, cha: 14}
  skills: {Arcana: 5, Deception: 4, Perception: 4, Stealth: 3}
  senses: {darkvision: 60}
  languages: Common, Elvish, Sylvan
  casting: {ability: wis, dc: 12, attack: 4, at_will: [Dancing Lights, Minor Illusion]}
  traits:
  - {name: Amphibious}
  - name: Coven Magic
    about: With two hags of its side within 30 ft, it has more spells, which need no materials.
    dc: 11
    ability: int
    needs: {circumstance: two allied hags are within 30 ft}
    casts:
    - {name: Augury, once: true}
    - {name: Find Familiar, once: true}
    - {name: Identify, once: true}
    - {name: Locate Object, once: true}
    - {name: Scrying, once: true}
    - {name: Unseen Servant, once: true}
  - name: Mimicry
    about: It copies voices and animal cries. Use this on a listener who may see through it.
    target: {count: 10}
    steps:
    - {check: {rolls: [Insight], dc: 14, pass: [{note: It can tell that the sound is faked.}]}}
  - name: Spellcasting
    about: Its spells need no materials. Invisible, it leaves no trail.
    casts: [{name: Disguise Self, lasts: 24 hours}, {name: Invisibility, on_self: true}, {name: Ray of Sickness, slot: 3}]
  actions:
  - {name: Multiattack, routines: [[Claw, Claw]]}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d8+4 slashing}, {damage: 1d6 poison}]}}

- name: Hobgoblin Captain
  size: medium
  type: fey goblinoid
  alignment: lawful evil
  ac: 17
  wears: [medium]
  hp: 58
  hit_dice: 9d8+18
  cr: 3
  xp: 700
  speed: {walk: 30}
  initiative: 4
  scores: {str: 15, dex: 14, con: 14, int: 12, wis: 10, cha: 13}
  senses: {darkvision: 60}
  languages: Common, Goblin
  traits:
  - name: Aura of Authority
    about: Its presence stiffens the ranks.
    aura:
      area: {shape: aura, feet: 10}
      side: allies
      with_source: true
      modifiers: [{if: {test: {not: {source: {condition: incapacitated}}}, then: [{advantage: [attack, save]}]}}]
  actions:
  - {name: Multiattack, routines: [[Greatsword, Greatsword], [Longbow, Longbow], [Greatsword, Longbow]]}
  - name: Greatsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d6+2 slashing}, {damage: 1d6 poison}]}}
  - name: Longbow
    target: {range: 150, long: 600}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 piercing}, {damage: 2d4 poison}]}}

- name: Hobgoblin Warrior
  size: medium
  type: fey goblinoid
  alignment: lawful evil
  ac: 18
  wears: [medium, shield]
  hp: 11
  hit_dice: 2d8+2
  cr: 1/2
  xp: 100
  speed: {walk: 30}
  initiative: 3
  scores: {str: 13, dex: 12, con: 12, int: 10, wis: 10, cha: 9}
  senses: {darkvision: 60}
  languages: Common, Goblin
  traits:
  - {name: Pack Tactics}
  actions:
  - name: Longsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 2d10+1 slashing}]}}
  - name: Longbow
    target: {range: 150, long: 600}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d8+1 piercing}, {damage: 3d4 poison}]}}

- name: Satyr
  size: medium
  type: fey
  alignment: chaotic neutral
  ac: 13
  hp: 31
  hit_dice: 7d8
  cr: 1/2
  xp: 100
  speed: {walk: 40}
  scores: {str: 12, dex: 16, con: 11, int: 12, wis: 10, cha: 14}
  skills: {Perception: 2, Performance: 6, Stealth: 5}
  languages: Common, Elvish, Sylvan
  traits:
  - {name: Magic Resistance}
  actions:
  - name: Hooves
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d4+3 bludgeoning}, {if: {test: {size_at_most: medium}, then: [{push: 10}]}}]}}
  - name: Mockery
    target: {range: 90, seen: true}
    steps:
    - {save: {ability: wis, dc: 12, fail: [{damage: 1d6+2 psychic}]}}

- name: Sea Hag
  size: medium
  type: fey
  alignment: chaotic evil
  ac: 14
  hp: 52
  hit_dice: 7d8+21
  cr: 2
  xp: 450
  speed: {walk: 30, swim: 40}
  scores: {str: 16, dex: 13, con: 16, int: 12, wis: 12, cha: 13}
  senses: {darkvision: 60}
  languages: Common, Giant, Primordial (Aquan)
  traits:
  - {name: Amphibious}
  - name: Coven Magic
    about: With two hags of its side within 30 ft, it has more spells, which need no materials.
    dc: 11
    ability: int
    needs: {circumstance: two allied hags are within 30 ft}
    casts:
    - {name: Augury, once: true}
    - {name: Find Familiar, once: true}
    - {name: Identify, once: true}
    - {name: Locate Object, once: true}
    - {name: Scrying, once: true}
    - {name: Unseen Servant, once: true}
  - name: Vile Appearance
    about: Its true face is terrifying.
    aura:
      area: {shape: aura, feet: 30}
      triggers:
      - at: [turn_start]
        when: {all: [{type: [beast, humanoid]}, sees, {not: {source: {under: Disguise Self}}}]}
        steps:
        - save:
            ability: wis
            dc: 11
            fail: [{apply: {conditions: [frightened], until: [turn_start]}}]
            pass: [{proof: 24 hours}]
  actions:
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 slashing}]}}
  - name: Death Glare
    recharge: 5
    target: {range: 30, seen: true, only: {condition: frightened}}
    steps:
    - {save: {ability: wis, dc: 11, fail: [{if: {test: {hp_at_most: 20}, then: [drop], else: [{damage: 3d8 psychic}]}}]}}
  - name: Illusory Appearance
    dc: 13
    ability: con
    steps:
    - {cast_with: {name: Disguise Self, lasts: 24 hours}}
    casts: [{name: Disguise Self, lasts: 24 hours}]

- name: Sprite
  size: tiny
  type: fey
  alignment: neutral good
  ac: 15
  hp: 10
  hit_dice: 4d4
  cr: 1/4
  xp: 50
  speed: {walk: 10, fly: 40}
  scores: {str: 3, dex: 18, con: 10, int: 14, wis: 13, cha: 11}
  skills: {Perception: 3, Stealth: 8}
  languages: Common, Elvish, Sylvan
  actions:
  - name: Needle Sword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d4+4 piercing}]}}
  - name: Enchanting Bow
    target: {range: 40, long: 160}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1 piercing}, {apply: {conditions: [charmed], until: [source_turn_start]}}]}}
  - name: Heart Sight
    target: {range: 5, seen: true}
    steps:
    - save:
        ability: cha
        dc: 10
        fails: {type: [celestial, fiend, undead]}
        fail: [{note: "The sprite learns how it feels, and its alignment."}]
  - name: Invisibility
    about: It needs no components.
    ability: cha
    steps:
    - {cast_with: {name: Invisibility, on_self: true}}
    casts: [{name: Invisibility, on_self: true}]

- name: Worg
  size: large
  type: fey
  alignment: neutral evil
  ac: 13
  hp: 26
  hit_dice: 4d10+4
  cr: 1/2
  xp: 100
  speed: {walk: 50}
  scores: {str: 16, dex: 13, con: 13, int: 7, wis: 11, cha: 8}
  skills: {Perception: 4}
  senses: {darkvision: 60}
  languages: Goblin, Worg
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit:
        - {damage: 1d8+3 piercing}
        - {apply: {name: Harried, until: [used, source_turn_start], modifiers: [{advantage: [attacked]}]}}
