- name: Cloud Giant
  size: huge
  type: giant
  alignment: neutral good (50%) or neutral evil (50%)
  ac: 14
  hp: 200
  hit_dice: 16d12+96
  cr: 9
  xp: 5000
  speed: {walk: 40}
  scores: {str: 27, dex: 10, con: 22, int: 12, wis: 16, cha: 16}
  saves: {con: 10, wis: 7, cha: 7}
  skills: {Insight: 7, Perception: 7}
  languages: Common, Giant
  casting:
    ability: cha
    at_will: [Detect Magic, Fog Cloud, Light]
    daily: {Feather Fall: 3, Fly: 3, Misty Step: 3, Telekinesis: 3, Control Weather: 1, Gaseous Form: 1}
  traits:
  - {name: Keen Smell}
  actions:
  - {name: Multiattack, routines: [[Morningstar, Morningstar]]}
  - name: Morningstar
    target: {reach: 10}
    steps:
    - {attack: {bonus: 12, hit: [{damage: 3d8+8 piercing}]}}
  - name: Rock
    target: {range: 60, long: 240}
    steps:
    - {attack: {bonus: 12, hit: [{damage: 4d10+8 bludgeoning}]}}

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
  senses: {darkvision: 60}
  languages: Giant, Orc
  traits:
  - name: Two Heads
    about: What one head misses or falls to, the other may not.
    modifiers:
    - {advantage: [Perception]}
    - {if: {test: {inflicts: [blinded, charmed, deafened, frightened, stunned, unconscious]}, then: [{advantage: [save]}]}}
  - {name: Wakeful}
  actions:
  - {name: Multiattack, routines: [[Battleaxe, Morningstar]]}
  - name: Battleaxe
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d8+5 slashing}]}}
  - name: Morningstar
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d8+5 piercing}]}}

- name: Fire Giant
  size: huge
  type: giant
  alignment: lawful evil
  ac: 18
  wears: [heavy]
  hp: 162
  hit_dice: 13d12+78
  cr: 9
  xp: 5000
  speed: {walk: 30}
  scores: {str: 25, dex: 9, con: 23, int: 10, wis: 14, cha: 13}
  saves: {dex: 3, con: 10, cha: 5}
  skills: {Athletics: 11, Perception: 6}
  immune: [fire]
  languages: Giant
  actions:
  - {name: Multiattack, routines: [[Greatsword, Greatsword]]}
  - name: Greatsword
    target: {reach: 10}
    steps:
    - {attack: {bonus: 11, hit: [{damage: 6d6+7 slashing}]}}
  - name: Rock
    target: {range: 60, long: 240}
    steps:
    - {attack: {bonus: 11, hit: [{damage: 4d10+7 bludgeoning}]}}

- name: Frost Giant
  size: huge
  type: giant
  alignment: neutral evil
  ac: 15
  hp: 138
  hit_dice: 12d12+60
  cr: 8
  xp: 3900
  speed: {walk: 40}
  scores: {str: 23, dex: 9, con: 21, int: 9, wis: 10, cha: 12}
  saves: {con: 8, wis: 3, cha: 4}
  skills: {Athletics: 9, Perception: 3}
  immune: [cold]
  languages: Giant
  actions:
  - {name: Multiattack, routines: [[Greataxe, Greataxe]]}
  - name: Greataxe
    target: {reach: 10}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 3d12+6 slashing}]}}
  - name: Rock
    target: {range: 60, long: 240}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 4d10+6 bludgeoning}]}}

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
  scores: {str: 21, dex: 8, con: 19, int: 5, wis: 9, cha: 6}
  skills: {Perception: 2}
  languages: Giant
  actions:
  - {name: Multiattack, routines: [[Greatclub, Greatclub]]}
  - name: Greatclub
    target: {reach: 10}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 3d8+5 bludgeoning}]}}
  - name: Rock
    target: {range: 60, long: 240}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 3d10+5 bludgeoning}]}}

- name: Ogre
  size: large
  type: giant
  alignment: chaotic evil
  ac: 11
  wears: [medium]
  hp: 59
  hit_dice: 7d10+21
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

- name: Oni
  size: large
  type: giant
  alignment: lawful evil
  ac: 16
  wears: [heavy]
  hp: 110
  hit_dice: 13d10+39
  cr: 7
  xp: 2900
  speed: {walk: 30, fly: 30}
  scores: {str: 19, dex: 11, con: 16, int: 14, wis: 12, cha: 15}
  saves: {dex: 3, con: 6, wis: 4, cha: 5}
  skills: {Arcana: 5, Deception: 8, Perception: 4}
  senses: {darkvision: 60}
  languages: Common, Giant
  casting:
    dc: 13
    attack: 5
    ability: cha
    at_will: [Darkness, Invisibility]
    daily: {Charm Person: 1, Cone of Cold: 1, Gaseous Form: 1, Sleep: 1}
  traits:
  - {name: Magic Weapons}
  - name: Regeneration
    about: Its wounds close.
    triggers:
    - {at: [turn_start], when: {not: down}, steps: [{heal: 10}]}
  actions:
  - {name: Multiattack, routines: [[Glaive, Glaive], [Claw, Claw]]}
  - name: Claw
    needs: {not: {under: Changed Shape}}
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 1d8+4 slashing}]}}
  - name: Glaive
    target: {reach: 10}
    steps:
    - attack:
        bonus: 7
        hit:
        - if:
            test: {not: {source: {size_at_most: medium}}}
            then: [{damage: 2d10+4 slashing}]
            else: [{damage: 1d10+4 slashing}]
  - name: Change Shape
    about: It passes for a humanoid or a giant. Of its gear only the glaive changes, and death undoes it.
    magical: true
    steps:
    - {cure: {named: [Changed Shape]}}
    - choose:
      - {name: medium, steps: [{apply: {name: Changed Shape, modifiers: [{size: -1}]}}]}
      - {name: small, steps: [{apply: {name: Changed Shape, modifiers: [{size: -2}]}}]}
      - {name: giant, steps: [{apply: {name: Changed Shape, note: It looks like a Large giant.}}]}
      - {name: true form, steps: [{note: It is itself again.}]}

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
  scores: {str: 23, dex: 15, con: 20, int: 10, wis: 12, cha: 9}
  saves: {dex: 5, con: 8, wis: 4}
  skills: {Athletics: 12, Perception: 4}
  senses: {darkvision: 60}
  languages: Giant
  traits:
  - {name: Stone Camouflage}
  actions:
  - {name: Multiattack, routines: [[Greatclub, Greatclub]]}
  - name: Greatclub
    target: {reach: 15}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 3d8+6 bludgeoning}]}}
  - name: Rock
    target: {range: 60, long: 240}
    steps:
    - attack:
        bonus: 9
        hit: [{damage: 4d10+6 bludgeoning}, {save: {ability: str, dc: 17, fail: [{apply: {conditions: [prone]}}]}}]
  reactions:
  - name: Rock Catching
    about: It plucks a thrown boulder out of the air.
    triggers:
    - at: [would_be_damaged]
      when:
        all:
        - {deals: [bludgeoning]}
        - {any: [{named: [Rock]}, {all: [ranged, {circumstance: the missile is a rock or the like}]}]}
      cost: [reaction]
      steps: [{save: {ability: dex, dc: 10, pass: [{interrupt: negate}]}}]

- name: Storm Giant
  size: huge
  type: giant
  alignment: chaotic good
  ac: 16
  wears: [medium]
  hp: 230
  hit_dice: 20d12+100
  cr: 13
  xp: 10000
  speed: {walk: 50, swim: 50}
  scores: {str: 29, dex: 14, con: 20, int: 16, wis: 18, cha: 18}
  saves: {str: 14, con: 10, wis: 9, cha: 9}
  skills: {Arcana: 8, Athletics: 14, History: 8, Perception: 9}
  resists: [cold]
  immune: [lightning, thunder]
  languages: Common, Giant
  casting:
    dc: 17
    attack: 9
    ability: cha
    at_will: [Detect Magic, Feather Fall, Levitate, Light]
    daily: {Control Weather: 3, Water Breathing: 3}
  traits:
  - {name: Amphibious}
  actions:
  - {name: Multiattack, routines: [[Greatsword, Greatsword]]}
  - name: Greatsword
    target: {reach: 10}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 6d6+9 slashing}]}}
  - name: Rock
    target: {range: 60, long: 240}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 4d12+9 bludgeoning}]}}
  - name: Lightning Strike
    magical: true
    recharge: 5
    target: {area: {shape: sphere, feet: 10}, range: 500}
    steps:
    - {save: {ability: dex, dc: 17, half: true, fail: [{damage: 12d8 lightning}]}}

- name: Troll
  size: large
  type: giant
  alignment: chaotic evil
  ac: 15
  hp: 84
  hit_dice: 8d10+40
  cr: 5
  xp: 1800
  speed: {walk: 30}
  scores: {str: 18, dex: 13, con: 20, int: 7, wis: 9, cha: 7}
  skills: {Perception: 2}
  senses: {darkvision: 60}
  languages: Giant
  traits:
  - {name: Keen Smell}
  - name: Regeneration
    about: Its wounds close, even when it is down. Only acid or fire keeps it dead.
    modifiers:
    - lingers
    triggers:
    - {at: [damaged], when: {deals: [acid, fire]}, steps: [{apply: {name: Seared, quiet: true, until: [turn_end]}}]}
    - {at: [turn_start], when: {not: {under: Seared}}, steps: [{heal: 10}]}
    - {at: [turn_start], when: {all: [down, {under: Seared}]}, steps: [kill]}
  actions:
  - {name: Multiattack, routines: [[Bite, Claw, Claw]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 1d6+4 piercing}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d6+4 slashing}]}}
