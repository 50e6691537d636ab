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
  skills: {Perception: 3, Stealth: 5}
  languages: Blink Dog, understands Sylvan but can't speak it
  traits:
  - {name: Keen Hearing and Smell}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d6+1 piercing}]}}
  - name: Teleport
    about: The same action includes one Bite, before or after.
    magical: true
    recharge: 4
    steps:
    - {teleport: 40}

- name: Dryad
  size: medium
  type: fey
  alignment: neutral
  ac: 11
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
    dc: 14
    attack: 6
    ability: cha
    at_will: [Druidcraft]
    daily: {Entangle: 3, Goodberry: 3, Barkskin: 1, Pass Without Trace: 1, Shillelagh: 1}
  traits:
  - {name: Magic Resistance}
  - name: Speak with Beasts and Plants
    about: Animals and plants understand her, and she them.
  - name: Tree Stride
    about: >-
      Once a turn, for 10 ft of movement, she enters a living tree beside her and steps out beside another within 60 ft of it.
      Both are at least Large.
    magical: true
    steps:
    - {teleport: 70}
  actions:
  - name: Club
    target: {reach: 5}
    steps:
    - if:
        test: {not: {source: {under: Shillelagh}}}
        then: [{attack: {bonus: 2, hit: [{damage: 1d4 bludgeoning}]}}]
        else: [{attack: {bonus: 6, hit: [{damage: 1d8+4 bludgeoning}]}}]
  - name: Fey Charm
    about: >-
      The target takes her for a dear friend, but is not her puppet. She holds one humanoid and three beasts at most. A bonus
      action, or parting planes, ends it.
    magical: true
    target: {range: 30, only: {all: [{type: [humanoid, beast]}, sees]}}
    steps:
    - save:
        ability: wis
        dc: 14
        fail:
        - apply:
            conditions: [charmed]
            lasts: 24 hours
            until: [source_dies]
            triggers:
            - at: [targeted]
              when: {all: [harmful, {other: ally}]}
              steps: [{save: {ability: wis, dc: 14, pass: [{proof: 24 hours}, end]}}]
        pass: [{proof: 24 hours}]

- name: Green Hag
  size: medium
  type: fey
  alignment: neutral evil
  ac: 17
  hp: 82
  hit_dice: 11d8+33
  cr: 3
  xp: 700
  speed: {walk: 30}
  scores: {str: 18, dex: 12, con: 16, int: 13, wis: 14, cha: 14}
  skills: {Arcana: 3, Deception: 4, Perception: 4, Stealth: 3}
  senses: {darkvision: 60}
  languages: Common, Draconic, Sylvan
  casting:
    dc: 12
    attack: 4
    ability: cha
    at_will: [Dancing Lights, Minor Illusion, Vicious Mockery]
  traits:
  - {name: Amphibious}
  - name: Mimicry
    about: She imitates voices and animal calls. A DC 14 Insight check hears the fake.
  actions:
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d8+4 slashing}]}}
  - name: Illusory Appearance
    about: >-
      She looks like another humanoid of about her size until she dies or drops it with a bonus action. Touch gives it away, as
      does an action and a DC 20 Investigation check.
  - name: Invisible Passage
    about: She fades from sight with her gear while she concentrates, and leaves no trail that can be followed without magic.
    magical: true
    steps:
    - apply:
        conditions: [invisible]
        until: [attacks, casts, incapacitated]
        triggers: [{name: Concentration, at: [damaged], steps: [{save: {ability: con, dc: "max(10,damage/2)", fail: [end]}}]}]

- name: Satyr
  size: medium
  type: fey
  alignment: chaotic neutral
  ac: 14
  wears: [light]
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
  - name: Ram
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 2d4+1 bludgeoning}]}}
  - name: Shortsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 piercing}]}}
  - name: Shortbow
    target: {range: 80, long: 320}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 piercing}]}}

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
  languages: Aquan, Common, Giant
  traits:
  - {name: Amphibious}
  - name: Horrific Appearance
    about: Her true face is terrifying. One who is neither surprised nor shown it suddenly may look away until their next turn.
    target: {range: 30, only: {type: [humanoid]}}
    steps:
    - save:
        ability: wis
        dc: 11
        fail:
        - apply:
            conditions: [frightened]
            lasts: 1 minute
            triggers:
            - {at: [turn_end], steps: [{save: {ability: wis, dc: 11, disadvantage: sees, pass: [end]}}]}
            - {at: [ends], steps: [{proof: 24 hours}]}
        pass: [{proof: 24 hours}]
    modifiers:
    - {if: {test: {circumstance: the attacker is looking away}, then: [{disadvantage: [attacked]}]}}
    aura:
      area: {shape: aura, feet: 30}
      triggers:
      - at: [turn_start]
        when: {all: [{type: [humanoid]}, sees, {circumstance: she is undisguised and it does not look away}]}
        steps:
        - save:
            ability: wis
            dc: 11
            fail:
            - apply:
                conditions: [frightened]
                lasts: 1 minute
                triggers:
                - {at: [turn_end], steps: [{save: {ability: wis, dc: 11, disadvantage: sees, pass: [end]}}]}
                - {at: [ends], steps: [{proof: 24 hours}]}
            pass: [{proof: 24 hours}]
  actions:
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 slashing}]}}
  - name: Death Glare
    magical: true
    target: {range: 30, only: {all: [{condition: frightened}, sees]}}
    steps:
    - {save: {ability: wis, dc: 11, fail: [drop]}}
  - name: Illusory Appearance
    about: >-
      She looks like some ugly humanoid of about her size until she dies or drops it with a bonus action. Touch gives it away,
      as does an action and a DC 16 Investigation check.

- name: Sprite
  size: tiny
  type: fey
  alignment: neutral good
  ac: 15
  wears: [light]
  hp: 2
  hit_dice: 1d4
  cr: 1/4
  xp: 50
  speed: {walk: 10, fly: 40}
  scores: {str: 3, dex: 18, con: 10, int: 14, wis: 13, cha: 11}
  skills: {Perception: 3, Stealth: 8}
  languages: Common, Elvish, Sylvan
  actions:
  - name: Longsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1 slashing}]}}
  - name: Shortbow
    target: {range: 40, long: 160}
    steps:
    - attack:
        bonus: 6
        hit:
        - {damage: 1 piercing}
        - save:
            ability: con
            dc: 10
            fail:
            - apply:
                name: Venom
                conditions: [poisoned]
                lasts: 1 minute
                triggers: [{at: [ends], steps: [{cure: {named: [Venom Sleep]}}]}]
            - if:
                test: {all: [{failed_by: 5}, {not: {immune_to: poisoned}}]}
                then:
                - apply:
                    name: Venom Sleep
                    conditions: [unconscious]
                    lasts: 1 minute
                    until: [damaged]
                    note: Another can wake it with an action.
  - name: Heart Sight
    about: A touch tells it how a creature feels, whatever the save.
    magical: true
    target: {reach: 5}
    steps:
    - save: {ability: cha, dc: 10, fails: {type: [celestial, fiend, undead]}, fail: [{note: The sprite learns its alignment.}]}
  - name: Invisibility
    about: It fades from sight with its gear while it concentrates.
    magical: true
    steps:
    - apply:
        conditions: [invisible]
        until: [attacks, casts, incapacitated]
        triggers: [{name: Concentration, at: [damaged], steps: [{save: {ability: con, dc: "max(10,damage/2)", fail: [end]}}]}]
