- name: Ankheg
  size: large
  type: monstrosity
  alignment: unaligned
  ac: 14
  hp: 45
  hit_dice: 6d10+12
  cr: 2
  xp: 450
  speed: {walk: 30, burrow: 10}
  scores: {str: 17, dex: 11, con: 14, int: 1, wis: 13, cha: 6}
  senses: {darkvision: 60, tremorsense: 60}
  traits:
  - {name: Tunneler}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        advantage: held
        hit:
        - {damage: 2d6+3 slashing}
        - {damage: 1d6 acid}
        - {if: {test: {size_at_most: large}, then: [{apply: {conditions: [grappled], escape: {dc: 13}}}]}}
  - name: Acid Spray
    recharge: 6
    target: {area: {shape: line, feet: 30}}
    steps:
    - {save: {ability: dex, dc: 12, half: true, fail: [{damage: 4d6 acid}]}}

- name: Axe Beak
  size: large
  type: monstrosity
  alignment: unaligned
  ac: 11
  hp: 19
  hit_dice: 3d10+3
  cr: 1/4
  xp: 50
  speed: {walk: 50}
  scores: {str: 14, dex: 12, con: 12, int: 2, wis: 10, cha: 5}
  actions:
  - name: Beak
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 slashing}]}}

- name: Basilisk
  size: medium
  type: monstrosity
  alignment: unaligned
  ac: 15
  hp: 52
  hit_dice: 8d8+16
  cr: 3
  xp: 700
  speed: {walk: 20}
  scores: {str: 16, dex: 8, con: 15, int: 2, wis: 8, cha: 7}
  senses: {darkvision: 60}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 piercing}, {damage: 2d6 poison}]}}
  bonus_actions:
  - name: Petrifying Gaze
    about: If a mirror in the cone shows it its own face, name it among the targets too.
    recharge: 4
    target: {area: {shape: cone, feet: 30}}
    steps:
    - save:
        ability: con
        dc: 12
        fail:
        - {apply: {name: Newly Stiffening, quiet: true, until: [turn_start]}}
        - apply:
            name: Turning to Stone
            conditions: [restrained]
            triggers:
            - at: [turn_end]
              when: {not: {under: Newly Stiffening}}
              steps:
              - {save: {ability: con, dc: 12, fail: [{apply: {name: Petrified, conditions: [petrified], lasts: forever}}]}}
              - end

- name: Behir
  size: huge
  type: monstrosity
  alignment: neutral evil
  ac: 17
  hp: 168
  hit_dice: 16d12+64
  cr: 11
  xp: 7200
  speed: {walk: 50, climb: 50}
  scores: {str: 23, dex: 16, con: 18, int: 7, wis: 14, cha: 12}
  skills: {Perception: 6, Stealth: 7}
  immune: [lightning]
  senses: {darkvision: 90}
  languages: Draconic
  actions:
  - {name: Multiattack, routines: [[Bite, Constrict]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 2d12+6 piercing}, {damage: 2d10 lightning}]}}
  - name: Constrict
    target: {reach: 5, seen: true, only: {size_at_most: large}}
    steps:
    - save:
        ability: str
        dc: 18
        fail: [{damage: 5d8+6 bludgeoning}, {apply: {conditions: [grappled, restrained], escape: {dc: 16}}}]
  - name: Lightning Breath
    recharge: 5
    target: {area: {shape: line, feet: 90}}
    steps:
    - {save: {ability: dex, dc: 16, half: true, fail: [{damage: 12d10 lightning}]}}
  bonus_actions:
  - name: Swallow
    about: It has room for only one.
    target: {reach: 10, only: {all: [held, {size_at_most: large}]}}
    steps:
    - save:
        ability: dex
        dc: 18
        fail:
        - {cure: {conditions: [grappled]}}
        - apply:
            name: Swallowed
            conditions: [restrained, blinded]
            until: [source_dies]
            note: >-
              It is carried inside, out of reach from without. Spat out, it lands within 10 ft. Leaving the corpse takes 15 ft of
              movement.
            modifiers: [carried, {if: {test: {not: {other: {any: [is_source, {under: Swallowed}]}}}, then: [unaffected]}}]
            triggers:
            - {at: [source_turn_start], steps: [{damage: 6d6 acid}]}
            - name: Regurgitate
              at: [turn_end]
              when: {circumstance: it dealt its swallower at least 30 damage this turn}
              to: source
              steps: [{save: {ability: con, dc: 14, fail: [end]}}]
            - {at: [ends], steps: [{apply: {conditions: [prone]}}]}

- name: Bulette
  size: large
  type: monstrosity
  alignment: unaligned
  ac: 17
  hp: 94
  hit_dice: 9d10+45
  cr: 5
  xp: 1800
  speed: {walk: 40, burrow: 40}
  scores: {str: 19, dex: 11, con: 21, int: 2, wis: 10, cha: 5}
  skills: {Perception: 6}
  senses: {darkvision: 60, tremorsense: 120}
  actions:
  - {name: Multiattack, routines: [[Bite, Bite]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d12+4 piercing}]}}
  - name: Deadly Leap
    about: For 5 ft of its movement it jumps 15 ft, and comes down on those in one space. Move it there afterward.
    target: {range: 15, count: 4, near_first: 5, only: {size_at_most: large}}
    steps:
    - to:
      - source
      - - if:
            test: {not: {under: Under Way}}
            then: [{apply: {name: Under Way, quiet: true, until: [this_turn_end]}}, {move: 10}]
    - save:
        ability: dex
        dc: 15
        half: true
        fail: [{damage: 3d12 bludgeoning}, {apply: {conditions: [prone]}}]
        pass: [{push: 5}]
  bonus_actions:
  - {name: Leap}

- name: Chimera
  size: large
  type: monstrosity
  alignment: chaotic evil
  ac: 14
  hp: 114
  hit_dice: 12d10+48
  cr: 6
  xp: 2300
  speed: {walk: 30, fly: 60}
  scores: {str: 19, dex: 11, con: 19, int: 3, wis: 14, cha: 10}
  skills: {Perception: 8}
  senses: {darkvision: 60}
  languages: understands Draconic but can't speak
  actions:
  - {name: Multiattack, routines: [[Ram, Bite, Claw], [Ram, Bite, Fire Breath]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d6+4 piercing}, {if: {test: advantage, then: [{damage: 2d6 piercing}]}}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 1d6+4 slashing}]}}
  - name: Ram
    target: {reach: 5}
    steps:
    - attack:
        bonus: 7
        hit: [{damage: 1d12+4 bludgeoning}, {if: {test: {size_at_most: medium}, then: [{apply: {conditions: [prone]}}]}}]
  - name: Fire Breath
    recharge: 5
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 15, half: true, fail: [{damage: 7d8 fire}]}}

- name: Cockatrice
  size: small
  type: monstrosity
  alignment: unaligned
  ac: 11
  hp: 22
  hit_dice: 5d6+5
  cr: 1/2
  xp: 100
  speed: {walk: 20, fly: 40}
  scores: {str: 6, dex: 12, con: 12, int: 2, wis: 13, cha: 5}
  immune_to: [petrified]
  senses: {darkvision: 60}
  actions:
  - name: Petrifying Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 3
        hit:
        - {damage: 1d4+1 piercing}
        - save:
            ability: con
            dc: 11
            fail:
            - {apply: {name: Newly Stiffening, quiet: true, until: [turn_start]}}
            - apply:
                name: Turning to Stone
                conditions: [restrained]
                triggers:
                - at: [turn_end]
                  when: {not: {under: Newly Stiffening}}
                  steps:
                  - {save: {ability: con, dc: 11, fail: [{apply: {name: Petrified, conditions: [petrified], lasts: 24 hours}}]}}
                  - end

- name: Death Dog
  size: medium
  type: monstrosity
  alignment: neutral evil
  ac: 12
  hp: 39
  hit_dice: 6d8+12
  cr: 1
  xp: 200
  speed: {walk: 40}
  scores: {str: 15, dex: 14, con: 14, int: 3, wis: 13, cha: 6}
  skills: {Perception: 5, Stealth: 4}
  immune_to: [blinded, charmed, deafened, frightened, stunned, unconscious]
  senses: {darkvision: 120}
  actions:
  - {name: Multiattack, routines: [[Bite, Bite]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 1d4+2 piercing}
        - save:
            ability: con
            dc: 12
            fail:
            - apply:
                name: Death Dog Sickness
                conditions: [poisoned]
                lasts: forever
                triggers:
                - {at: [long_rest], steps: [{left: "If anything else had lowered its HP maximum, keep that loss too."}]}
                - at: [daily]
                  steps:
                  - save:
                      ability: con
                      dc: 12
                      fail:
                      - apply:
                          name: Death Dog Wasting
                          kind: drain
                          stacks: true
                          lasts: forever
                          modifiers: [{max_hp: -1d10}]
                          triggers: [{at: [long_rest], when: {not: {under: Death Dog Sickness}}, steps: [end]}]
                      pass: [end]

- name: Doppelganger
  size: medium
  type: monstrosity
  alignment: neutral
  ac: 14
  hp: 52
  hit_dice: 8d8+16
  cr: 3
  xp: 700
  speed: {walk: 30}
  scores: {str: 11, dex: 18, con: 14, int: 11, wis: 12, cha: 14}
  skills: {Deception: 6, Insight: 3}
  immune_to: [charmed]
  senses: {darkvision: 60}
  languages: Common plus three other languages
  actions:
  - {name: Multiattack, routines: [[Slam, Slam, Unsettling Visage], [Slam, Slam]]}
  - name: Slam
    about: It is at its deadliest in the first round.
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, advantage: {source: {under: Opening Round}}, hit: [{damage: 2d6+4 bludgeoning}]}}
    triggers:
    - {name: Opening Round, at: [fight_start], steps: [{apply: {quiet: true, lasts: 1 turn}}]}
  - name: Read Thoughts
    about: It needs no components.
    dc: 12
    ability: cha
    steps:
    - {cast: Detect Thoughts}
    casts: [{name: Detect Thoughts}]
  - name: Unsettling Visage
    recharge: 6
    target: {area: {shape: aura, feet: 15}, only: sees}
    steps:
    - {save: {ability: wis, dc: 12, fail: [{apply: {conditions: [frightened], lasts: 1 minute, repeat: wis}}]}}
  bonus_actions:
  - name: Shape-Shift
    about: It passes for a humanoid, or is itself again. Its gear does not change.
    steps:
    - {cure: {named: [Humanoid Form]}}
    - choose:
      - {name: medium, steps: [{apply: {name: Humanoid Form}}]}
      - {name: small, steps: [{apply: {name: Humanoid Form, modifiers: [{size: -1}]}}]}
      - {name: true form, steps: [{note: It is itself again.}]}

- name: Drider
  size: large
  type: monstrosity
  alignment: chaotic evil
  ac: 19
  hp: 123
  hit_dice: 13d10+52
  cr: 6
  xp: 2300
  speed: {walk: 30, climb: 30}
  scores: {str: 16, dex: 19, con: 18, int: 13, wis: 16, cha: 12}
  skills: {Perception: 6, Stealth: 10}
  senses: {darkvision: 120}
  languages: Elvish, Undercommon
  traits:
  - {name: Spider Climb}
  - {name: Sunlight Sensitivity}
  - {name: Web Walker}
  actions:
  - name: Multiattack
    routines:
    - [Foreleg, Foreleg, Foreleg]
    - [Poison Burst, Poison Burst, Poison Burst]
    - [Foreleg, Foreleg, Poison Burst]
    - [Foreleg, Poison Burst, Poison Burst]
  - name: Foreleg
    target: {reach: 10}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d8+4 piercing}]}}
  - name: Poison Burst
    target: {range: 120}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 3d6+3 poison}]}}
  bonus_actions:
  - name: Magic of the Spider Queen
    dc: 14
    ability: wis
    takes: bonus action
    recharge: 5
    casts: [{name: Darkness}, {name: Faerie Fire}, {name: Web}]

- name: Ettercap
  size: medium
  type: monstrosity
  alignment: neutral evil
  ac: 13
  hp: 44
  hit_dice: 8d8+8
  cr: 2
  xp: 450
  speed: {walk: 30, climb: 30}
  scores: {str: 14, dex: 15, con: 13, int: 7, wis: 12, cha: 8}
  skills: {Perception: 3, Stealth: 4, Survival: 3}
  senses: {darkvision: 60}
  traits:
  - {name: Spider Climb}
  - {name: Web Walker}
  actions:
  - {name: Multiattack, routines: [[Bite, Claw]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit: [{damage: 1d6+2 piercing}, {damage: 1d4 poison}, {apply: {conditions: [poisoned], until: [source_turn_start]}}]
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d4+2 slashing}]}}
  - name: Web Strand
    recharge: 5
    target: {range: 30, seen: true, only: {size_at_most: large}}
    steps:
    - save:
        ability: dex
        dc: 12
        fail:
        - apply:
            conditions: [restrained]
            note: >-
              Cutting it free ends this. The strands have AC 10, 5 HP, double damage from fire, none from bludgeoning, poison or
              psychic.
  bonus_actions:
  - name: Reel
    target: {range: 30, only: {under_own: Web Strand}}
    steps:
    - {push: -25}

- name: Flying Snake
  size: tiny
  type: monstrosity
  alignment: unaligned
  ac: 14
  hp: 5
  hit_dice: 2d4
  cr: 1/8
  xp: 25
  speed: {walk: 30, fly: 60, swim: 30}
  scores: {str: 4, dex: 15, con: 11, int: 2, wis: 12, cha: 5}
  senses: {blindsight: 10}
  traits:
  - {name: Flyby}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1 piercing}, {damage: 2d4 poison}]}}

- name: Giant Vulture
  size: large
  type: monstrosity
  alignment: neutral evil
  ac: 10
  hp: 25
  hit_dice: 3d10+9
  cr: 1
  xp: 200
  speed: {walk: 10, fly: 60}
  scores: {str: 15, dex: 10, con: 16, int: 6, wis: 12, cha: 7}
  skills: {Perception: 3}
  resists: [necrotic]
  senses: {darkvision: 60}
  languages: understands Common but can't speak
  traits:
  - {name: Pack Tactics}
  actions:
  - name: Gouge
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d6+2 piercing}, {apply: {conditions: [poisoned], until: [turn_end]}}]}}

- name: Griffon
  size: large
  type: monstrosity
  alignment: unaligned
  ac: 12
  hp: 59
  hit_dice: 7d10+21
  cr: 2
  xp: 450
  speed: {walk: 30, fly: 80}
  scores: {str: 18, dex: 15, con: 16, int: 2, wis: 13, cha: 8}
  skills: {Perception: 5}
  senses: {darkvision: 60}
  actions:
  - {name: Multiattack, routines: [[Rend, Rend]]}
  - name: Rend
    about: It holds one creature at a time.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 6
        hit:
        - {damage: 1d8+4 piercing}
        - {if: {test: {size_at_most: medium}, then: [{apply: {conditions: [grappled], escape: {dc: 14}}}]}}

- name: Harpy
  size: medium
  type: monstrosity
  alignment: chaotic evil
  ac: 11
  hp: 38
  hit_dice: 7d8+7
  cr: 1
  xp: 200
  speed: {walk: 20, fly: 40}
  scores: {str: 12, dex: 13, con: 12, int: 7, wis: 10, cha: 13}
  languages: Common
  actions:
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 2d4+1 slashing}]}}
  - name: Luring Song
    about: A song that draws its hearers in for as long as the harpy concentrates.
    magical: true
    target: {area: {shape: aura, feet: 300}, only: {all: [{type: [humanoid, giant]}, {not: {under: Lured}}]}}
    steps:
    - to:
      - source
      - - if:
            test: {not: {under: Under Way}}
            then: [{apply: {name: Under Way, quiet: true, until: [this_turn_end]}}, {concentrate: forever}]
    - save:
        ability: wis
        dc: 11
        fail:
        - apply:
            name: Lured
            conditions: [charmed, incapacitated]
            note: It heads straight for the harpy, heedless of opportunity attacks, until it is beside it.
            triggers:
            - {name: Luring Song, at: [turn_end], steps: [{save: {ability: wis, dc: 11, pass: [{proof: 24 hours}, end]}}]}
            - name: Luring Song
              at: [damaged]
              when: {not: {other: is_source}}
              steps: [{save: {ability: wis, dc: 11, pass: [{proof: 24 hours}, end]}}]
            - name: Luring Song
              at: [turn_start]
              when: {circumstance: its way to the harpy leads into harmful ground}
              steps: [{save: {ability: wis, dc: 11, pass: [{proof: 24 hours}, end]}}]
        pass: [{proof: 24 hours}]

- name: Hippogriff
  size: large
  type: monstrosity
  alignment: unaligned
  ac: 11
  hp: 26
  hit_dice: 4d10+4
  cr: 1
  xp: 200
  speed: {walk: 40, fly: 60}
  scores: {str: 17, dex: 13, con: 13, int: 2, wis: 12, cha: 8}
  skills: {Perception: 5}
  traits:
  - {name: Flyby}
  actions:
  - {name: Multiattack, routines: [[Rend, Rend]]}
  - name: Rend
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+3 slashing}]}}

- name: Hydra
  size: huge
  type: monstrosity
  alignment: unaligned
  ac: 15
  hp: 184
  hit_dice: 16d12+80
  cr: 8
  xp: 3900
  speed: {walk: 40, swim: 40}
  initiative: 4
  scores: {str: 20, dex: 12, con: 20, int: 2, wis: 10, cha: 7}
  skills: {Perception: 6}
  immune_to: [blinded, charmed, deafened, frightened, stunned, unconscious]
  senses: {darkvision: 60}
  traits:
  - {name: Hold Breath}
  - name: Multiple Heads
    about: It starts with five heads.
    triggers:
    - at: [damaged]
      when: {not: down}
      steps: [{left: "If its damage this turn adds up to 25, one head dies. With none it dies."}]
    - at: [turn_end]
      when: hurt
      steps:
      - left: >-
          Unless it took fire since its last turn, two heads replace each one lost in that time. If any grow, it regains 20 HP.
  - name: Reactive Heads
    about: Every head watches for an opening.
    left: Each head after the first gives one more reaction, for opportunity attacks only.
  actions:
  - name: Multiattack
    about: One bite for each head. It starts with five.
    routines: [[Bite, Bite, Bite, Bite, Bite]]
  - name: Bite
    target: {reach: 10}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 1d10+5 piercing}]}}

- name: Kraken
  size: gargantuan
  type: monstrosity titan
  alignment: chaotic evil
  ac: 18
  hp: 481
  hit_dice: 26d20+208
  cr: 23
  xp: 50000
  speed: {walk: 30, swim: 120}
  initiative: 14
  scores: {str: 30, dex: 11, con: 26, int: 22, wis: 18, cha: 20}
  saves: {str: 17, dex: 7, con: 15, wis: 11}
  skills: {History: 13, Perception: 11}
  immune: [cold, lightning]
  immune_to: [frightened, grappled, paralyzed, restrained]
  senses: {truesight: 120}
  languages: understands Abyssal, Celestial, Infernal, and Primordial but can't speak; telepathy 120 ft.
  legendary_actions: 3
  legendary_resistances: 4
  traits:
  - {name: Amphibious}
  - {name: Siege Monster}
  - name: Lair
    about: In its lair it has 5 legendary resistances a day and 4 legendary actions a round, and is worth 62,000 XP.
  actions:
  - name: Multiattack
    routines: [[Tentacle, Tentacle, Lightning Strike], [Tentacle, Tentacle, Swallow], [Tentacle, Tentacle, Fling]]
  - name: Tentacle
    about: Each of its ten tentacles can hold one creature.
    target: {reach: 30}
    steps:
    - {attack: {bonus: 17, hit: [{damage: 4d6+10 bludgeoning}, {apply: {conditions: [grappled, restrained], escape: {dc: 20}}}]}}
  - name: Fling
    about: It hurls a creature that it holds.
    left: It may aim for any spot within 60 ft that it sees, but not the air. Whoever is there makes the same save.
    target: {reach: 30, only: {all: [held, {size_at_most: large}]}}
    steps:
    - {cure: {conditions: [grappled]}}
    - {push: 60}
    - {save: {ability: dex, dc: 25, half: true, fail: [{damage: 4d8 bludgeoning}, {apply: {conditions: [prone]}}]}}
  - name: Lightning Strike
    target: {range: 120, seen: true}
    steps:
    - {save: {ability: dex, dc: 23, half: true, fail: [{damage: 6d10 lightning}]}}
  - name: Swallow
    about: It has room for four.
    target: {reach: 30, only: held}
    steps:
    - save:
        ability: dex
        dc: 25
        fail:
        - {damage: 3d8+10 piercing}
        - if:
            test: {size_at_most: large}
            then:
            - {cure: {conditions: [grappled]}}
            - apply:
                name: Swallowed
                conditions: [restrained]
                until: [source_dies]
                note: >-
                  It is carried inside, out of reach from without. Spat out, it lands within 10 ft. Leaving the corpse takes 15 ft
                  of movement.
                modifiers: [carried, {if: {test: {not: {other: {any: [is_source, {under: Swallowed}]}}}, then: [unaffected]}}]
                triggers:
                - {at: [turn_start], steps: [{damage: 7d6 acid}]}
                - name: Regurgitate
                  at: [turn_end]
                  when: {circumstance: it dealt its swallower at least 50 damage this turn}
                  to: source
                  steps:
                  - save:
                      ability: con
                      dc: 25
                      fail:
                      - end
                      - burst:
                          target: {area: {shape: aura, feet: 30}, only: {under_own: Swallowed}}
                          steps: [{cure: {named: [Swallowed]}}]
                - {at: [ends], steps: [{apply: {conditions: [prone]}}]}
  legendary:
  - name: Storm Bolt
    legendary: 1
    steps:
    - {use: Lightning Strike}
  - name: Toxic Ink
    about: Only under water.
    legendary: 1
    once_a_round: true
    target: {area: {shape: aura, feet: 15}}
    steps:
    - save:
        ability: con
        dc: 23
        fail:
        - {apply: {conditions: [blinded], until: [source_turn_end]}}
        - {apply: {name: Ink Sickness, conditions: [poisoned], until: [source_turn_end]}}
    - to:
      - source
      - - if:
            test: {not: {under: Under Way}}
            then: [{apply: {name: Under Way, quiet: true, until: [this_turn_end]}}, {move: speed}]

- name: Manticore
  size: large
  type: monstrosity
  alignment: lawful evil
  ac: 14
  hp: 68
  hit_dice: 8d10+24
  cr: 3
  xp: 700
  speed: {walk: 30, fly: 50}
  scores: {str: 17, dex: 16, con: 17, int: 7, wis: 12, cha: 8}
  senses: {darkvision: 60}
  languages: Common
  actions:
  - name: Multiattack
    routines: [[Rend, Rend, Rend], [Tail Spike, Tail Spike, Tail Spike], [Rend, Rend, Tail Spike], [Rend, Tail Spike, Tail Spike]]
  - name: Rend
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+3 slashing}]}}
  - name: Tail Spike
    target: {range: 100, long: 200}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+3 piercing}]}}

- name: Medusa
  size: medium
  type: monstrosity
  alignment: lawful evil
  ac: 15
  hp: 127
  hit_dice: 17d8+51
  cr: 6
  xp: 2300
  speed: {walk: 30}
  initiative: 6
  scores: {str: 10, dex: 17, con: 16, int: 12, wis: 13, cha: 15}
  saves: {wis: 4}
  skills: {Deception: 5, Perception: 4, Stealth: 6}
  senses: {darkvision: 150}
  languages: Common plus one other language
  actions:
  - {name: Multiattack, routines: [[Claw, Claw, Snake Hair], [Poison Ray, Poison Ray, Poison Ray]]}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+3 slashing}]}}
  - name: Snake Hair
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d4+3 piercing}, {damage: 4d6 poison}]}}
  - name: Poison Ray
    target: {range: 150}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d8+2 poison}]}}
  - name: Petrifying Gaze
    about: If a mirror in the cone shows it its own face, name it among the targets too.
    recharge: 5
    target: {area: {shape: cone, feet: 30}}
    steps:
    - save:
        ability: con
        dc: 13
        fail:
        - {apply: {name: Newly Stiffening, quiet: true, until: [turn_start]}}
        - apply:
            name: Turning to Stone
            conditions: [restrained]
            triggers:
            - at: [turn_end]
              when: {not: {under: Newly Stiffening}}
              steps:
              - {save: {ability: con, dc: 13, fail: [{apply: {name: Petrified, conditions: [petrified], lasts: forever}}]}}
              - end

- name: Merrow
  size: large
  type: monstrosity
  alignment: chaotic evil
  ac: 13
  hp: 45
  hit_dice: 6d10+12
  cr: 2
  xp: 450
  speed: {walk: 10, swim: 40}
  scores: {str: 18, dex: 15, con: 15, int: 8, wis: 10, cha: 9}
  senses: {darkvision: 60}
  languages: Abyssal, Primordial (Aquan)
  traits:
  - {name: Amphibious}
  actions:
  - name: Multiattack
    routines: [[Bite, Bite], [Claw, Claw], [Harpoon, Harpoon], [Bite, Claw], [Bite, Harpoon], [Claw, Harpoon]]
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d4+4 piercing}, {apply: {conditions: [poisoned], until: [source_turn_end]}}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d4+4 slashing}]}}
  - name: Harpoon
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+4 piercing}, {if: {test: {size_at_most: large}, then: [{push: -15}]}}]}}

- name: Mimic
  size: medium
  type: monstrosity
  alignment: neutral
  ac: 12
  hp: 58
  hit_dice: 9d8+18
  cr: 2
  xp: 450
  speed: {walk: 20}
  initiative: 3
  scores: {str: 17, dex: 12, con: 15, int: 5, wis: 13, cha: 8}
  skills: {Stealth: 5}
  immune: [acid]
  immune_to: [prone]
  senses: {darkvision: 60}
  traits:
  - name: Adhesive
    about: As an object it sticks to whatever touches it. Use this on a creature that does.
    target: {reach: 5, only: {size_at_most: huge}}
    steps:
    - apply:
        conditions: [grappled]
        escape: {dc: 13}
        modifiers: [{if: {test: {circumstance: the check is to escape the mimic}, then: [{disadvantage: [check]}]}}]
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        advantage: held
        hit: [{damage: 1d8+3 piercing}, {if: {test: held, then: [{damage: 1d8 piercing}]}}, {damage: 1d8 acid}]
  - name: Pseudopod
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit:
        - {damage: 1d8+3 bludgeoning}
        - {damage: 1d8 acid}
        - if:
            test: {size_at_most: large}
            then:
            - apply:
                conditions: [grappled]
                escape: {dc: 13}
                modifiers: [{if: {test: {circumstance: the check is to escape the mimic}, then: [{disadvantage: [check]}]}}]
  bonus_actions:
  - name: Shape-Shift
    about: It passes for an object, or is a blob again. What it carries does not change.
    steps:
    - {cure: {named: [Object Form]}}
    - choose:
      - {name: medium, steps: [{apply: {name: Object Form}}]}
      - {name: small, steps: [{apply: {name: Object Form, modifiers: [{size: -1}]}}]}
      - {name: true form, steps: [{note: It is itself again.}]}

- name: Minotaur of Baphomet
  size: large
  type: monstrosity
  alignment: chaotic evil
  ac: 14
  hp: 85
  hit_dice: 10d10+30
  cr: 3
  xp: 700
  speed: {walk: 40}
  scores: {str: 18, dex: 11, con: 16, int: 6, wis: 16, cha: 9}
  skills: {Perception: 7, Survival: 7}
  senses: {darkvision: 60}
  languages: Abyssal
  actions:
  - name: Abyssal Glaive
    target: {reach: 10}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d12+4 slashing}, {damage: 3d6 necrotic}]}}
  - name: Gore
    recharge: 5
    target: {reach: 5}
    steps:
    - attack:
        bonus: 6
        hit:
        - {damage: 4d6+4 piercing}
        - if:
            test: {all: [{size_at_most: large}, {other: {charged: 10}}]}
            then: [{damage: 3d6 piercing}, {apply: {conditions: [prone]}}]

- name: Owlbear
  size: large
  type: monstrosity
  alignment: unaligned
  ac: 13
  hp: 59
  hit_dice: 7d10+21
  cr: 3
  xp: 700
  speed: {walk: 40, climb: 40}
  scores: {str: 20, dex: 12, con: 17, int: 3, wis: 12, cha: 7}
  skills: {Perception: 5}
  senses: {darkvision: 60}
  actions:
  - {name: Multiattack, routines: [[Rend, Rend]]}
  - name: Rend
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d8+5 slashing}]}}

- name: Phase Spider
  size: large
  type: monstrosity
  alignment: unaligned
  ac: 14
  hp: 45
  hit_dice: 7d10+7
  cr: 3
  xp: 700
  speed: {walk: 30, climb: 30}
  scores: {str: 15, dex: 16, con: 12, int: 6, wis: 10, cha: 6}
  skills: {Stealth: 7}
  senses: {darkvision: 60}
  traits:
  - name: Ethereal Sight
    about: From the Material Plane or the Ethereal, it sees 60 ft into the other.
  - {name: Spider Climb}
  - {name: Web Walker}
  actions:
  - {name: Multiattack, routines: [[Bite, Bite]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d10+3 piercing}, {damage: 2d8 poison}]}}
    triggers:
    - name: Numbing Venom
      at: [fells]
      when: {all: [{named: [Bite]}, {other: {not: dead}}]}
      to: other
      steps: [stabilize, {apply: {conditions: [poisoned, paralyzed], lasts: 1 hour}}]
  bonus_actions:
  - name: Ethereal Jaunt
    about: It crosses to the Ethereal Plane, or back.
    steps:
    - {if: {test: {under: Ethereal}, then: [{cure: {named: [Ethereal]}}], else: [{apply: {name: Ethereal, modifiers: [absent]}}]}}

- name: Purple Worm
  size: gargantuan
  type: monstrosity
  alignment: unaligned
  ac: 18
  hp: 247
  hit_dice: 15d20+90
  cr: 15
  xp: 13000
  speed: {walk: 50, burrow: 50}
  initiative: 3
  scores: {str: 28, dex: 7, con: 22, int: 1, wis: 8, cha: 4}
  saves: {con: 11, wis: 4}
  senses: {blindsight: 30, tremorsense: 60}
  traits:
  - {name: Tunneler}
  actions:
  - {name: Multiattack, routines: [[Bite, Tail Stinger]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - attack:
        bonus: 14
        hit:
        - {damage: 3d8+9 piercing}
        - {if: {test: {size_at_most: large}, then: [{apply: {conditions: [grappled, restrained], escape: {dc: 19}}}]}}
  - name: Tail Stinger
    target: {reach: 10}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 2d6+9 piercing}, {damage: 10d6 poison}]}}
  bonus_actions:
  - name: Swallow
    about: It has room for three.
    target: {reach: 10, only: {all: [held, {size_at_most: large}]}}
    steps:
    - save:
        ability: str
        dc: 19
        fail:
        - {cure: {conditions: [grappled]}}
        - apply:
            name: Swallowed
            conditions: [restrained, blinded]
            until: [source_dies]
            note: >-
              It is carried inside, out of reach from without. Spat out, it lands within 5 ft. Leaving the corpse takes 20 ft of
              movement.
            modifiers: [carried, {if: {test: {not: {other: {any: [is_source, {under: Swallowed}]}}}, then: [unaffected]}}]
            triggers:
            - {at: [source_turn_start], steps: [{damage: 5d6 acid}]}
            - name: Regurgitate
              at: [turn_end]
              when: {circumstance: it dealt its swallower at least 30 damage this turn}
              to: source
              steps:
              - save:
                  ability: con
                  dc: 21
                  fail:
                  - end
                  - burst:
                      target: {area: {shape: aura, feet: 30}, only: {under_own: Swallowed}}
                      steps: [{cure: {named: [Swallowed]}}]
            - {at: [ends], steps: [{apply: {conditions: [prone]}}]}

- name: Remorhaz
  size: huge
  type: monstrosity
  alignment: unaligned
  ac: 17
  hp: 195
  hit_dice: 17d12+85
  cr: 11
  xp: 7200
  speed: {walk: 40, burrow: 30}
  initiative: 5
  scores: {str: 24, dex: 13, con: 21, int: 4, wis: 10, cha: 5}
  immune: [cold, fire]
  senses: {darkvision: 60, tremorsense: 60}
  traits:
  - name: Heat Aura
    about: Its body is as hot as a furnace.
    aura: {area: {shape: aura, feet: 5}, triggers: [{at: [source_turn_end], steps: [{damage: 3d10 fire}]}]}
  actions:
  - name: Bite
    target: {reach: 10}
    steps:
    - attack:
        bonus: 11
        hit:
        - {damage: 2d10+7 piercing}
        - {damage: 4d6 fire}
        - {if: {test: {size_at_most: large}, then: [{apply: {conditions: [grappled, restrained], escape: {dc: 17}}}]}}
  bonus_actions:
  - name: Swallow
    about: It has room for two.
    target: {reach: 10, only: {all: [held, {size_at_most: large}]}}
    steps:
    - save:
        ability: str
        dc: 19
        fail:
        - {cure: {conditions: [grappled]}}
        - apply:
            name: Swallowed
            conditions: [restrained, blinded]
            until: [source_dies]
            note: >-
              It is carried inside, out of reach from without. Spat out, it lands within 5 ft. Leaving the corpse takes 15 ft of
              movement.
            modifiers: [carried, {if: {test: {not: {other: {any: [is_source, {under: Swallowed}]}}}, then: [unaffected]}}]
            triggers:
            - {at: [source_turn_start], steps: [{damage: 3d6 acid}, {damage: 3d6 fire}]}
            - name: Regurgitate
              at: [turn_end]
              when: {circumstance: it dealt its swallower at least 30 damage this turn}
              to: source
              steps:
              - save:
                  ability: con
                  dc: 15
                  fail:
                  - end
                  - burst:
                      target: {area: {shape: aura, feet: 30}, only: {under_own: Swallowed}}
                      steps: [{cure: {named: [Swallowed]}}]
            - {at: [ends], steps: [{apply: {conditions: [prone]}}]}

- name: Roc
  size: gargantuan
  type: monstrosity
  alignment: unaligned
  ac: 15
  hp: 248
  hit_dice: 16d20+80
  cr: 11
  xp: 7200
  speed: {walk: 20, fly: 120}
  initiative: 8
  scores: {str: 28, dex: 10, con: 20, int: 3, wis: 10, cha: 9}
  saves: {dex: 4, wis: 4}
  skills: {Perception: 8}
  actions:
  - {name: Multiattack, routines: [[Beak, Beak], [Beak, Talons]]}
  - name: Beak
    target: {reach: 10}
    steps:
    - {attack: {bonus: 13, hit: [{damage: 3d12+9 piercing}]}}
  - name: Talons
    about: It holds one creature at a time.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 13
        hit:
        - {damage: 4d6+9 slashing}
        - {if: {test: {size_at_most: huge}, then: [{apply: {conditions: [grappled, restrained], escape: {dc: 19}}}]}}
  bonus_actions:
  - name: Swoop
    about: It flies off with the creature that it holds, and lets it fall as the turn ends.
    recharge: 5
    target: {reach: 10, only: held}
    steps:
    - {to: [source, [{move_freely: 60}]]}
    - apply:
        name: Borne Aloft
        until: [this_turn_end]
        modifiers: [carried]
        triggers: [{at: [ends], steps: [{cure: {named: [Talons]}}]}]

- name: Rust Monster
  size: medium
  type: monstrosity
  alignment: unaligned
  ac: 14
  hp: 33
  hit_dice: 6d8+6
  cr: 1/2
  xp: 100
  speed: {walk: 40}
  scores: {str: 13, dex: 12, con: 13, int: 2, wis: 13, cha: 6}
  senses: {darkvision: 60}
  traits:
  - name: Iron Scent
    about: It smells just where any iron or steel within 30 ft is.
  actions:
  - {name: Multiattack, routines: [[Bite, Antennae, Antennae]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d8+1 piercing}]}}
  - name: Antennae
    about: It rusts one mundane piece of metal armor, or one such weapon. Mending undoes that.
    left: Armor worn down to AC 10 is destroyed, and so is a weapon at -5.
    target: {reach: 5}
    steps:
    - save:
        ability: dex
        dc: 11
        fail:
        - choose:
          - name: armor
            steps:
            - if:
                test: {any: [{wears: [medium, heavy]}, {circumstance: it wears metal armor}]}
                then:
                - apply:
                    name: Corroded Armor
                    stacks: true
                    lasts: forever
                    modifiers: [{armor: -1}]
                    note: End this when the piece is taken off or mended.
          - name: weapon
            steps:
            - apply:
                name: Corroded Weapon
                stacks: true
                lasts: forever
                modifiers:
                - if: {test: {all: [weapon, {circumstance: it attacks with the rusted weapon}]}, then: [{bonus: [[attack], -1]}]}
  - name: Destroy Metal
    about: A cubic foot of mundane metal beside it crumbles, if nobody wears or carries it.
  reactions:
  - name: Reflexive Antennae
    about: It lashes back at what strikes it.
    target: {reach: 5}
    steps:
    - {use: Antennae}
    triggers:
    - {at: [after_hit_by], when: {within: 5}, cost: [reaction], to: other, steps: [{use: Antennae}]}

- name: Stirge
  size: tiny
  type: monstrosity
  alignment: unaligned
  ac: 13
  hp: 5
  hit_dice: 2d4
  cr: 1/8
  xp: 25
  speed: {walk: 10, fly: 40}
  scores: {str: 4, dex: 16, con: 11, int: 2, wis: 8, cha: 6}
  senses: {darkvision: 60}
  actions:
  - name: Proboscis
    about: It latches on and drinks.
    needs: {not: {under: Clinging}}
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit:
        - {damage: 1d6+3 piercing}
        - apply:
            name: Attached
            until: [source_dies]
            note: A neighbor can pull it off with an action too.
            actions: [{name: Pull It Off, takes: action, steps: [end]}]
            triggers:
            - {at: [source_turn_start], steps: [{damage: 2d4 necrotic}]}
            - {name: Detached, at: [ends], to: source, steps: [{cure: {named: [Clinging]}}]}
        - to:
          - source
          - - apply:
                name: Clinging
                until: [fight_end]
                actions:
                - name: Let Go
                  about: It costs 5 ft of movement.
                  target: {only: {under_own: Attached}}
                  steps: [{cure: {named: [Attached]}}, {to: [source, [{cure: {named: [Clinging]}}]]}]

- name: Tarrasque
  size: gargantuan
  type: monstrosity titan
  alignment: unaligned
  ac: 25
  hp: 697
  hit_dice: 34d20+340
  cr: 30
  xp: 155000
  speed: {walk: 60, burrow: 40, climb: 60}
  initiative: 18
  scores: {str: 30, dex: 11, con: 30, int: 3, wis: 11, cha: 11}
  saves: {dex: 9, int: 5, wis: 9, cha: 9}
  skills: {Perception: 9}
  resists: [bludgeoning, piercing, slashing]
  immune: [fire, poison]
  immune_to: [charmed, deafened, frightened, paralyzed, poisoned]
  senses: {blindsight: 120}
  legendary_actions: 3
  legendary_resistances: 6
  traits:
  - {name: Magic Resistance}
  - name: Reflective Carapace
    about: Magic Missile and ranged spell attacks glance off it.
    triggers:
    - at: [targeted]
      when: {all: [spell, {any: [{named: [Magic Missile]}, {all: [attack, ranged]}]}]}
      steps:
      - {interrupt: negate}
      - {table: {roll: 1d6, rows: [[5, []], [6, [{left: The spell rebounds. Resolve it on its own caster.}]]]}}
  - {name: Siege Monster}
  actions:
  - name: Multiattack
    routines: [[Bite, Claw, Claw, Tail], [Bite, Claw, Claw, Claw], [Bite, Claw, Tail, Tail], [Bite, Tail, Tail, Tail]]
  - name: Bite
    target: {reach: 15}
    steps:
    - attack:
        bonus: 19
        hit:
        - {damage: 4d12+10 piercing}
        - {apply: {conditions: [grappled, restrained], escape: {dc: 20}, modifiers: [{cannot: [teleport]}]}}
  - name: Claw
    target: {reach: 15}
    steps:
    - {attack: {bonus: 19, hit: [{damage: 4d8+10 slashing}]}}
  - name: Tail
    target: {reach: 30}
    steps:
    - attack:
        bonus: 19
        hit: [{damage: 3d8+10 bludgeoning}, {if: {test: {size_at_most: huge}, then: [{apply: {conditions: [prone]}}]}}]
  - name: Thunderous Bellow
    about: It shatters loose things too.
    recharge: 5
    target: {area: {shape: cone, feet: 150}}
    steps:
    - save:
        ability: con
        dc: 27
        half: true
        fail: [{damage: 12d12 thunder}, {apply: {conditions: [deafened, frightened], until: [turn_end]}}]
  bonus_actions:
  - name: Swallow
    about: It has room for six.
    target: {reach: 15, only: {all: [held, {size_at_most: large}]}}
    steps:
    - save:
        ability: str
        dc: 27
        fail:
        - {cure: {conditions: [grappled]}}
        - apply:
            name: Swallowed
            conditions: [restrained, blinded]
            until: [source_dies]
            note: >-
              It is carried inside, out of reach from without. Spat out, it lands within 10 ft. Leaving the corpse takes 20 ft of
              movement.
            modifiers:
            - carried
            - {cannot: [teleport]}
            - {if: {test: {not: {other: {any: [is_source, {under: Swallowed}]}}}, then: [unaffected]}}
            triggers:
            - {at: [source_turn_start], steps: [{damage: 16d6 acid}]}
            - name: Regurgitate
              at: [turn_end]
              when: {circumstance: it dealt its swallower at least 60 damage this turn}
              to: source
              steps:
              - save:
                  ability: con
                  dc: 20
                  fail:
                  - end
                  - burst:
                      target: {area: {shape: aura, feet: 30}, only: {under_own: Swallowed}}
                      steps: [{cure: {named: [Swallowed]}}]
            - {at: [ends], steps: [{apply: {conditions: [prone]}}]}
  legendary:
  - name: Onslaught
    about: Name a target to strike it at once. With none, move it first and then make the attack.
    legendary: 1
    steps:
    - {to: [source, [{move: speed/2}]]}
    - {if: {test: {not: is_source}, then: [{choose: [{name: Claw, steps: [{use: Claw}]}, {name: Tail, steps: [{use: Tail}]}]}]}}
  - name: World-Shaking Movement
    legendary: 1
    once_a_round: true
    steps:
    - {move: speed}
    - apply:
        until: [this_turn_end]
        note: Use Shock Wave where its move ends.
        actions:
        - name: Shock Wave
          target: {area: {shape: aura, feet: 60}}
          steps:
          - {apply: {name: Jolted, quiet: true, modifiers: [{cannot: [concentrate]}]}}
          - {cure: {named: [Jolted]}}
          - {if: {test: {size_at_most: medium}, then: [{apply: {conditions: [prone]}}]}}

- name: Werebear
  size: medium
  type: monstrosity lycanthrope
  alignment: neutral good
  ac: 15
  hp: 135
  hit_dice: 18d8+54
  cr: 5
  xp: 1800
  speed: {walk: 30}
  initiative: 3
  scores: {str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12}
  skills: {Perception: 7}
  senses: {darkvision: 60}
  languages: Common (can't speak in bear form)
  actions:
  - {name: Multiattack, routines: [[Bite, Rend], [Rend, Rend], [Handaxe, Handaxe], [Handaxe, Rend], [Bite, Handaxe]]}
  - name: Bite
    needs: {not: {under: Humanoid Form}}
    target: {reach: 5}
    steps:
    - attack:
        bonus: 7
        hit:
        - {damage: 2d12+4 piercing}
        - if:
            test: {all: [{type: [humanoid]}, {not: {under_own: Curse Withstood}}]}
            then:
            - save:
                ability: con
                dc: 14
                fail:
                - apply:
                    name: Werebear Lycanthropy
                    kind: curse
                    lasts: forever
                    triggers:
                    - at: [would_drop]
                      when: {not: {under: Overcome by the Curse}}
                      steps:
                      - {interrupt: {stay_at: 10}}
                      - transform:
                          into: {default: Werebear, names: [Werebear]}
                          same_hp: true
                          effect: {name: Overcome by the Curse, kind: curse, lasts: forever, modifiers: [controlled]}
                      - {note: The game master plays it from now on.}
                pass: [{apply: {name: Curse Withstood, quiet: true, lasts: 24 hours}}]
  - name: Handaxe
    needs: {not: {under: Bear Form}}
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 3d6+4 slashing}]}}
  - name: Rend
    needs: {not: {under: Humanoid Form}}
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d8+4 slashing}]}}
  bonus_actions:
  - name: Shape-Shift
    about: Its gear does not change. Until a form is chosen, it has the attacks of all three.
    steps:
    - {cure: {named: [Hybrid Form, Bear Form, Humanoid Form]}}
    - choose:
      - {name: hybrid, steps: [{apply: {name: Hybrid Form, modifiers: [{size: 1}]}}]}
      - name: bear
        steps: [{apply: {name: Bear Form, modifiers: [{size: 1}, {moves: [walk, 40]}, {moves: [climb, 30]}, {cannot: [speak]}]}}]
      - {name: humanoid, steps: [{apply: {name: Humanoid Form}}]}

- name: Wereboar
  size: medium
  type: monstrosity lycanthrope
  alignment: neutral evil
  ac: 15
  hp: 97
  hit_dice: 15d8+30
  cr: 4
  xp: 1100
  speed: {walk: 30}
  initiative: 2
  scores: {str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8}
  skills: {Perception: 2}
  languages: Common (can't speak in boar form)
  actions:
  - {name: Multiattack, routines: [[Gore, Tusk], [Tusk, Tusk], [Javelin, Javelin], [Javelin, Tusk], [Gore, Javelin]]}
  - name: Gore
    needs: {not: {under: Humanoid Form}}
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit:
        - {damage: 2d8+3 piercing}
        - if:
            test: {all: [{type: [humanoid]}, {not: {under_own: Curse Withstood}}]}
            then:
            - save:
                ability: con
                dc: 12
                fail:
                - apply:
                    name: Wereboar Lycanthropy
                    kind: curse
                    lasts: forever
                    triggers:
                    - at: [would_drop]
                      when: {not: {under: Overcome by the Curse}}
                      steps:
                      - {interrupt: {stay_at: 10}}
                      - transform:
                          into: {default: Wereboar, names: [Wereboar]}
                          same_hp: true
                          effect: {name: Overcome by the Curse, kind: curse, lasts: forever, modifiers: [controlled]}
                      - {note: The game master plays it from now on.}
                pass: [{apply: {name: Curse Withstood, quiet: true, lasts: 24 hours}}]
  - name: Javelin
    needs: {not: {under: Boar Form}}
    target: {reach: 5, range: 30, long: 120}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 3d6+3 piercing}]}}
  - name: Tusk
    needs: {not: {under: Humanoid Form}}
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit:
        - {damage: 2d6+3 piercing}
        - if:
            test: {all: [{size_at_most: medium}, {other: {charged: 20}}]}
            then: [{damage: 2d6 piercing}, {apply: {conditions: [prone]}}]
  bonus_actions:
  - name: Shape-Shift
    about: Its gear does not change. Until a form is chosen, it has the attacks of all three.
    steps:
    - {cure: {named: [Hybrid Form, Boar Form, Humanoid Form]}}
    - choose:
      - {name: hybrid, steps: [{apply: {name: Hybrid Form}}]}
      - {name: boar, steps: [{apply: {name: Boar Form, modifiers: [{size: -1}, {moves: [walk, 40]}, {cannot: [speak]}]}}]}
      - {name: humanoid, steps: [{apply: {name: Humanoid Form}}]}

- name: Wererat
  size: medium
  type: monstrosity lycanthrope
  alignment: lawful evil
  ac: 13
  hp: 60
  hit_dice: 11d8+11
  cr: 2
  xp: 450
  speed: {walk: 30, climb: 30}
  scores: {str: 10, dex: 16, con: 12, int: 11, wis: 10, cha: 8}
  skills: {Perception: 4, Stealth: 5}
  senses: {darkvision: 60}
  languages: Common (can't speak in rat form)
  actions:
  - name: Multiattack
    routines:
    - [Bite, Scratch]
    - [Scratch, Scratch]
    - [Hand Crossbow, Hand Crossbow]
    - [Scratch, Hand Crossbow]
    - [Bite, Hand Crossbow]
  - name: Bite
    needs: {not: {under: Humanoid Form}}
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit:
        - {damage: 2d4+3 piercing}
        - if:
            test: {all: [{type: [humanoid]}, {not: {under_own: Curse Withstood}}]}
            then:
            - save:
                ability: con
                dc: 11
                fail:
                - apply:
                    name: Wererat Lycanthropy
                    kind: curse
                    lasts: forever
                    triggers:
                    - at: [would_drop]
                      when: {not: {under: Overcome by the Curse}}
                      steps:
                      - {interrupt: {stay_at: 10}}
                      - transform:
                          into: {default: Wererat, names: [Wererat]}
                          same_hp: true
                          effect: {name: Overcome by the Curse, kind: curse, lasts: forever, modifiers: [controlled]}
                      - {note: The game master plays it from now on.}
                pass: [{apply: {name: Curse Withstood, quiet: true, lasts: 24 hours}}]
  - name: Scratch
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 slashing}]}}
  - name: Hand Crossbow
    needs: {not: {under: Rat Form}}
    target: {range: 30, long: 120}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 piercing}]}}
  bonus_actions:
  - name: Shape-Shift
    about: Its gear does not change. Until a form is chosen, it has the attacks of all three.
    steps:
    - {cure: {named: [Hybrid Form, Rat Form, Humanoid Form]}}
    - choose:
      - {name: hybrid, steps: [{apply: {name: Hybrid Form}}]}
      - {name: rat, steps: [{apply: {name: Rat Form, modifiers: [{size: -1}, {cannot: [speak]}]}}]}
      - {name: humanoid, steps: [{apply: {name: Humanoid Form}}]}

- name: Weretiger
  size: medium
  type: monstrosity lycanthrope
  alignment: neutral
  ac: 12
  hp: 120
  hit_dice: 16d8+48
  cr: 4
  xp: 1100
  speed: {walk: 30}
  scores: {str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11}
  skills: {Perception: 5, Stealth: 4}
  senses: {darkvision: 60}
  languages: Common (can't speak in tiger form)
  actions:
  - {name: Multiattack, routines: [[Bite, Scratch], [Scratch, Scratch], [Longbow, Longbow], [Scratch, Longbow], [Bite, Longbow]]}
  - name: Bite
    needs: {not: {under: Humanoid Form}}
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit:
        - {damage: 2d8+3 piercing}
        - if:
            test: {all: [{type: [humanoid]}, {not: {under_own: Curse Withstood}}]}
            then:
            - save:
                ability: con
                dc: 13
                fail:
                - apply:
                    name: Weretiger Lycanthropy
                    kind: curse
                    lasts: forever
                    triggers:
                    - at: [would_drop]
                      when: {not: {under: Overcome by the Curse}}
                      steps:
                      - {interrupt: {stay_at: 10}}
                      - transform:
                          into: {default: Weretiger, names: [Weretiger]}
                          same_hp: true
                          effect: {name: Overcome by the Curse, kind: curse, lasts: forever, modifiers: [controlled]}
                      - {note: The game master plays it from now on.}
                pass: [{apply: {name: Curse Withstood, quiet: true, lasts: 24 hours}}]
  - name: Scratch
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 slashing}]}}
  - name: Longbow
    needs: {not: {under: Tiger Form}}
    target: {range: 150, long: 600}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d8+2 piercing}]}}
  bonus_actions:
  - name: Prowl
    needs: {not: {under: Humanoid Form}}
    steps:
    - {move_freely: speed}
    - apply:
        until: [this_turn_end]
        note: Where its move ends, it may use Slink Away.
        actions: [{name: Slink Away, steps: [end, sneak]}]
  - name: Shape-Shift
    about: Its gear does not change. Until a form is chosen, it has the attacks of all three.
    steps:
    - {cure: {named: [Hybrid Form, Tiger Form, Humanoid Form]}}
    - choose:
      - {name: hybrid, steps: [{apply: {name: Hybrid Form, modifiers: [{size: 1}]}}]}
      - {name: tiger, steps: [{apply: {name: Tiger Form, modifiers: [{size: 1}, {moves: [walk, 40]}, {cannot: [speak]}]}}]}
      - {name: humanoid, steps: [{apply: {name: Humanoid Form}}]}

- name: Werewolf
  size: medium
  type: monstrosity lycanthrope
  alignment: chaotic evil
  ac: 15
  hp: 71
  hit_dice: 11d8+22
  cr: 3
  xp: 700
  speed: {walk: 30}
  initiative: 4
  scores: {str: 16, dex: 14, con: 14, int: 10, wis: 11, cha: 10}
  skills: {Perception: 4, Stealth: 4}
  senses: {darkvision: 60}
  languages: Common (can't speak in wolf form)
  traits:
  - {name: Pack Tactics}
  actions:
  - {name: Multiattack, routines: [[Bite, Scratch], [Scratch, Scratch], [Longbow, Longbow], [Scratch, Longbow], [Bite, Longbow]]}
  - name: Bite
    needs: {not: {under: Humanoid Form}}
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit:
        - {damage: 2d8+3 piercing}
        - if:
            test: {all: [{type: [humanoid]}, {not: {under_own: Curse Withstood}}]}
            then:
            - save:
                ability: con
                dc: 12
                fail:
                - apply:
                    name: Werewolf Lycanthropy
                    kind: curse
                    lasts: forever
                    triggers:
                    - at: [would_drop]
                      when: {not: {under: Overcome by the Curse}}
                      steps:
                      - {interrupt: {stay_at: 10}}
                      - transform:
                          into: {default: Werewolf, names: [Werewolf]}
                          same_hp: true
                          effect: {name: Overcome by the Curse, kind: curse, lasts: forever, modifiers: [controlled]}
                      - {note: The game master plays it from now on.}
                pass: [{apply: {name: Curse Withstood, quiet: true, lasts: 24 hours}}]
  - name: Scratch
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 slashing}]}}
  - name: Longbow
    needs: {not: {under: Wolf Form}}
    target: {range: 150, long: 600}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d8+2 piercing}]}}
  bonus_actions:
  - name: Shape-Shift
    about: Its gear does not change. Until a form is chosen, it has the attacks of all three.
    steps:
    - {cure: {named: [Hybrid Form, Wolf Form, Humanoid Form]}}
    - choose:
      - {name: hybrid, steps: [{apply: {name: Hybrid Form, modifiers: [{size: 1}]}}]}
      - {name: wolf, steps: [{apply: {name: Wolf Form, modifiers: [{moves: [walk, 40]}, {cannot: [speak]}]}}]}
      - {name: humanoid, steps: [{apply: {name: Humanoid Form}}]}

- name: Winter Wolf
  size: large
  type: monstrosity
  alignment: neutral evil
  ac: 13
  hp: 75
  hit_dice: 10d10+20
  cr: 3
  xp: 700
  speed: {walk: 50}
  scores: {str: 18, dex: 13, con: 14, int: 7, wis: 12, cha: 8}
  skills: {Perception: 5, Stealth: 5}
  immune: [cold]
  languages: Common, Giant
  traits:
  - {name: Pack Tactics}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 6
        hit: [{damage: 2d6+4 piercing}, {if: {test: {size_at_most: large}, then: [{apply: {conditions: [prone]}}]}}]
  - name: Cold Breath
    recharge: 5
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: con, dc: 12, half: true, fail: [{damage: 4d8 cold}]}}
