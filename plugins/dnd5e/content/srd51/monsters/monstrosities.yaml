- name: Androsphinx
  size: large
  type: monstrosity
  alignment: lawful neutral
  ac: 17
  hp: 199
  hit_dice: 19d10+95
  cr: 17
  xp: 18000
  speed: {walk: 40, fly: 60}
  scores: {str: 22, dex: 10, con: 20, int: 16, wis: 18, cha: 23}
  saves: {dex: 6, con: 11, int: 9, wis: 10}
  skills: {Arcana: 9, Perception: 10, Religion: 15}
  immune: [psychic, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune_to: [charmed, frightened]
  senses: {truesight: 120}
  languages: Common, Sphinx
  casting:
    dc: 18
    attack: 10
    level: 12
    ability: wis
    slots: [4, 3, 3, 3, 2, 1]
    spells: [Sacred Flame, Spare the Dying, Thaumaturgy, Command, Detect Evil and Good, Detect Magic, Lesser Restoration,
      Zone of Truth, Dispel Magic, Tongues, Banishment, Freedom of Movement, Flame Strike, Greater Restoration,
      Heroes' Feast]
  legendary_actions: 3
  traits:
  - {name: Inscrutable}
  - {name: Magic Weapons}
  actions:
  - {name: Multiattack, routines: [[Claw, Claw]]}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 12, hit: [{damage: 2d10+6 slashing}]}}
  - name: First Roar
    about: Its roars come in order, starting over after a long rest. This is the first.
    magical: true
    uses: 3
    shares: Roar
    target: {area: {shape: aura, feet: 500}, only: {not: {condition: deafened}}}
    steps:
    - {save: {ability: wis, dc: 18, fail: [{apply: {conditions: [frightened], lasts: 1 minute, repeat: wis}}]}}
  - name: Second Roar
    about: Only after its first roar since a long rest.
    magical: true
    uses: 3
    shares: Roar
    target: {area: {shape: aura, feet: 500}, only: {not: {condition: deafened}}}
    steps:
    - save:
        ability: wis
        dc: 18
        fail:
        - if:
            test: {not: {immune_to: frightened}}
            then: [{apply: {conditions: [frightened, deafened, paralyzed], lasts: 1 minute, repeat: wis}}]
            else: [{apply: {conditions: [deafened], lasts: 1 minute}}]
  - name: Third Roar
    about: Only after its second roar since a long rest.
    magical: true
    uses: 3
    shares: Roar
    target: {area: {shape: aura, feet: 500}, only: {not: {condition: deafened}}}
    steps:
    - {save: {ability: con, dc: 18, half: true, fail: [{damage: 8d10 thunder}, {apply: {conditions: [prone]}}]}}
  legendary:
  - name: Claw Attack
    legendary: 1
    steps:
    - {use: Claw}
  - name: Teleport
    magical: true
    legendary: 2
    steps:
    - {teleport: 120}
  - name: Cast a Spell
    about: It may now cast one prepared spell, which costs its usual slot.
    legendary: 3

- name: Ankheg
  size: large
  type: monstrosity
  alignment: unaligned
  ac: 14
  hp: 39
  hit_dice: 6d10+6
  cr: 2
  xp: 450
  speed: {walk: 30, burrow: 10}
  scores: {str: 17, dex: 11, con: 13, int: 1, wis: 13, cha: 6}
  senses: {darkvision: 60, tremorsense: 60}
  traits:
  - name: Soft Underside
    about: Its armor class is lower while it lies prone.
    modifiers:
    - {if: {test: {condition: prone}, then: [{armor: -3}]}}
  actions:
  - name: Bite
    about: While it holds a creature it bites no other.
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
    about: It cannot spray while it holds a creature.
    recharge: 6
    target: {area: {shape: line, feet: 30}}
    steps:
    - {save: {ability: dex, dc: 13, half: true, fail: [{damage: 3d6 acid}]}}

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
  traits:
  - name: Petrifying Gaze
    about: >-
      Anyone not surprised may look away until their next turn; peeking means saving at once. In bright light its own reflection
      within range draws its gaze.
    magical: true
    target: {range: 30}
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
    modifiers:
    - {if: {test: {circumstance: the other is looking away}, then: [{advantage: [attack]}, {disadvantage: [attacked]}]}}
    aura:
      area: {shape: aura, feet: 30}
      side: foes
      triggers:
      - at: [turn_start]
        when: {all: [sees, {other: sees}, {not: {source: {condition: incapacitated}}}, {circumstance: it does not look away}]}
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
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 piercing}, {damage: 2d6 poison}]}}

- name: Behir
  size: huge
  type: monstrosity
  alignment: neutral evil
  ac: 17
  hp: 168
  hit_dice: 16d12+64
  cr: 11
  xp: 7200
  speed: {walk: 50, climb: 40}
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
    - {attack: {bonus: 10, hit: [{damage: 3d10+6 piercing}]}}
  - name: Constrict
    about: "Its coils hold one creature at a time: a second is hurt but not held."
    target: {reach: 5, only: {size_at_most: large}}
    steps:
    - attack:
        bonus: 10
        hit:
        - {damage: 2d10+6 bludgeoning}
        - {damage: 2d10+6 slashing}
        - {apply: {conditions: [grappled, restrained], escape: {dc: 16}}}
  - name: Lightning Breath
    recharge: 5
    target: {area: {shape: line, feet: 20}}
    steps:
    - {save: {ability: dex, dc: 16, half: true, fail: [{damage: 12d10 lightning}]}}
  - name: Swallow
    about: A bite at a creature that it holds, which goes down whole on a hit. It has room for only one.
    target: {reach: 10, only: {all: [held, {size_at_most: medium}]}}
    steps:
    - attack:
        bonus: 10
        hit:
        - {damage: 3d10+6 piercing}
        - {cure: {conditions: [grappled]}}
        - apply:
            name: Swallowed
            conditions: [restrained, blinded]
            until: [source_dies]
            note: >-
              It is carried inside, out of reach from without. Spat out, it lands within 10 ft. Leaving the corpse takes 15 ft
              of movement.
            modifiers:
            - carried
            - {if: {test: {not: {other: {any: [is_source, {under: Swallowed}]}}}, then: [unaffected]}}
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
  senses: {darkvision: 60, tremorsense: 60}
  traits:
  - name: Standing Leap
    about: Even from a standstill it jumps 30 ft along or 15 ft up.
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 4d12+4 piercing}]}}
  - name: Deadly Leap
    about: After a jump of 15 ft or more it comes down on those in one space. Each of them picks which save to make.
    target: {reach: 5, count: 4}
    steps:
    - choose:
      - name: str
        steps:
        - save:
            ability: str
            dc: 16
            half: true
            fail: [{damage: 3d6+4 bludgeoning}, {damage: 3d6+4 slashing}, {apply: {conditions: [prone]}}]
            pass:
            - {push: 5}
            - {if: {test: {circumstance: there is no free space beside it}, then: [{apply: {conditions: [prone]}}]}}
      - name: dex
        steps:
        - save:
            ability: dex
            dc: 16
            half: true
            fail: [{damage: 3d6+4 bludgeoning}, {damage: 3d6+4 slashing}, {apply: {conditions: [prone]}}]
            pass:
            - {push: 5}
            - {if: {test: {circumstance: there is no free space beside it}, then: [{apply: {conditions: [prone]}}]}}

- name: Centaur
  size: large
  type: monstrosity
  alignment: neutral good
  ac: 12
  hp: 45
  hit_dice: 6d10+12
  cr: 2
  xp: 450
  speed: {walk: 50}
  scores: {str: 18, dex: 14, con: 14, int: 9, wis: 13, cha: 11}
  skills: {Athletics: 6, Perception: 3, Survival: 3}
  languages: Elvish, Sylvan
  traits:
  - name: Charge
    about: A straight run adds force to its blow.
    triggers:
    - {at: [hit], when: {all: [{named: [Pike]}, {charged: 30}]}, once_per_turn: true, steps: [{damage: 3d6 piercing}]}
  actions:
  - {name: Multiattack, routines: [[Pike, Hooves], [Longbow, Longbow]]}
  - name: Pike
    target: {reach: 10}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d10+4 piercing}]}}
  - name: Hooves
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+4 bludgeoning}]}}
  - name: Longbow
    target: {range: 150, long: 600}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 piercing}]}}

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
  - {name: Multiattack, routines: [[Bite, Horns, Claws], [Fire Breath, Horns, Claws], [Bite, Fire Breath, Claws]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d6+4 piercing}]}}
  - name: Horns
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 1d12+4 bludgeoning}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d6+4 slashing}]}}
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
  hp: 27
  hit_dice: 6d6+6
  cr: 1/2
  xp: 100
  speed: {walk: 20, fly: 40}
  scores: {str: 6, dex: 12, con: 12, int: 2, wis: 13, cha: 5}
  senses: {darkvision: 60}
  actions:
  - name: Bite
    about: The stiffening is magic, though the bite is not.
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

- name: Darkmantle
  size: small
  type: monstrosity
  alignment: unaligned
  ac: 11
  hp: 22
  hit_dice: 5d6+5
  cr: 1/2
  xp: 100
  speed: {walk: 10, fly: 30}
  scores: {str: 16, dex: 12, con: 13, int: 2, wis: 10, cha: 5}
  skills: {Stealth: 3}
  senses: {blindsight: 60}
  traits:
  - {name: Echolocation}
  - {name: False Appearance}
  actions:
  - name: Crush
    about: It clings, rides along with its victim and attacks no one else. Letting go costs it 5 ft of movement.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        advantage: {under_own: Attached}
        hit:
        - {damage: 1d6+3 bludgeoning}
        - if:
            test: {not: {under_own: Attached}}
            then:
            - if:
                test: {all: [advantage, {size_at_most: medium}]}
                then:
                - apply:
                    name: Attached
                    conditions: [blinded]
                    until: [source_dies]
                    escape: {dc: 13, rolls: [str check]}
                    triggers: [{at: [ends], to: source, steps: [{cure: {named: [Clinging]}}]}]
                    note: Its head is wrapped, and it cannot breathe. Another may make the check for it.
                else:
                - apply:
                    name: Attached
                    until: [source_dies]
                    escape: {dc: 13, rolls: [str check]}
                    triggers: [{at: [ends], to: source, steps: [{cure: {named: [Clinging]}}]}]
                    note: Another may make the check for it.
            - {to: [source, [{apply: {name: Clinging, modifiers: [speed_zero]}}]]}
  - name: Darkness Aura
    about: Magical darkness that it concentrates on. It snuffs out light from spells of level 2 or lower.
    magical: true
    uses: 1
    steps:
    - zone:
        area: {shape: aura, feet: 15}
        with_source: true
        obscures: darkness
        lasts: 10 minutes
        triggers:
        - name: Concentration
          at: [damaged]
          when: is_source
          steps: [{save: {ability: con, dc: "max(10,damage/2)", fail: [end]}}]
        - {at: [drops], when: is_source, steps: [end]}
        - {at: [turn_start], when: {source: {condition: incapacitated}}, steps: [end]}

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
  senses: {darkvision: 120}
  traits:
  - name: Two-Headed
    about: Two heads are hard to slip past or to daze.
    modifiers:
    - {advantage: [Perception]}
    - {if: {test: {inflicts: [blinded, charmed, deafened, frightened, stunned, unconscious]}, then: [{advantage: [save]}]}}
  actions:
  - {name: Multiattack, routines: [[Bite, Bite]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 1d6+2 piercing}
        - save:
            ability: con
            dc: 12
            fail:
            - apply:
                name: Death Dog Disease
                kind: disease
                conditions: [poisoned]
                lasts: forever
                triggers:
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
                - {at: [ends], steps: [{cure: {named: [Death Dog Wasting]}}]}

- name: Doppelganger
  size: medium
  type: monstrosity shapechanger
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
  languages: Common
  traits:
  - name: Shapechanger
    about: >-
      With an action it takes the look of a Small or Medium humanoid that it has seen, or drops it. Its gear and figures stay
      the same, and death shows its true form.
  - name: Ambusher
    about: It makes the most of catching someone off guard in the first round.
    modifiers:
    - {if: {test: {other: surprised}, then: [{advantage: [attack]}]}}
  - name: Surprise Attack
    about: Its blows land harder on those caught off guard in the first round.
    triggers:
    - {at: [hit], when: {other: surprised}, steps: [{damage: 3d6}]}
  actions:
  - {name: Multiattack, routines: [[Slam, Slam]]}
  - name: Slam
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d6+4 bludgeoning}]}}
  - name: Read Thoughts
    about: >-
      It hears surface thoughts while it concentrates and the target stays in range. Lead, 2 inches of metal, 2 ft of stone or 3
      ft of wood or earth shuts it out.
    magical: true
    target: {range: 60}
    steps:
    - to:
      - source
      - - apply:
            name: Reading Thoughts
            until: [incapacitated]
            modifiers:
            - if:
                test: {circumstance: the check is against the one whose mind it reads}
                then: [{advantage: [Insight, Deception, Intimidation, Persuasion]}]
            triggers:
            - {name: Concentration, at: [damaged], steps: [{save: {ability: con, dc: "max(10,damage/2)", fail: [end]}}]}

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
  scores: {str: 16, dex: 16, con: 18, int: 13, wis: 14, cha: 12}
  skills: {Perception: 5, Stealth: 9}
  senses: {darkvision: 120}
  languages: Elvish, Undercommon
  casting:
    dc: 13
    attack: 5
    ability: wis
    at_will: [Dancing Lights]
    daily: {Darkness: 1, Faerie Fire: 1}
  traits:
  - {name: Fey Ancestry}
  - {name: Spider Climb}
  - {name: Sunlight Sensitivity}
  - {name: Web Walker}
  actions:
  - name: Multiattack
    routines:
    - [Longsword, Longsword, Longsword]
    - [Longbow, Longbow, Longbow]
    - [Longsword, Longsword, Bite]
    - [Longbow, Longbow, Bite]
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d4 piercing}, {damage: 2d8 poison}]}}
  - name: Longsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, two_handed: 1d10+3, hit: [{damage: 1d8+3 slashing}]}}
  - name: Longbow
    target: {range: 150, long: 600}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d8+3 piercing}, {damage: 1d8 poison}]}}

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
  - {name: Web Sense}
  - {name: Web Walker}
  actions:
  - {name: Multiattack, routines: [[Bite, Claws]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 1d8+2 piercing}
        - {damage: 1d8 poison}
        - {save: {ability: con, dc: 11, fail: [{apply: {conditions: [poisoned], lasts: 1 minute, repeat: con}}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d4+2 slashing}]}}
  - name: Web
    about: >-
      Destroying the web frees its victim too: AC 10, 5 HP, double damage from fire, none from bludgeoning, poison or psychic.
    recharge: 5
    target: {range: 30, long: 60, only: {size_at_most: large}}
    steps:
    - {attack: {bonus: 4, hit: [{apply: {conditions: [restrained], escape: {dc: 11, rolls: [str check]}}}]}}

- name: Gorgon
  size: large
  type: monstrosity
  alignment: unaligned
  ac: 19
  hp: 114
  hit_dice: 12d10+48
  cr: 5
  xp: 1800
  speed: {walk: 40}
  scores: {str: 20, dex: 11, con: 18, int: 2, wis: 12, cha: 7}
  skills: {Perception: 4}
  immune_to: [petrified]
  senses: {darkvision: 60}
  traits:
  - name: Trampling Charge
    about: A straight run lets it bowl a creature over and stamp on it.
    triggers:
    - at: [hit]
      when: {all: [{named: [Gore]}, {charged: 20}]}
      once_per_turn: true
      steps:
      - {save: {ability: str, dc: 16, fail: [{apply: {conditions: [prone]}}]}}
      - {if: {test: {condition: prone}, then: [{note: The gorgon may follow with Hooves on it as a bonus action.}]}}
  actions:
  - name: Gore
    target: {reach: 5}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 2d12+5 piercing}]}}
  - name: Hooves
    target: {reach: 5}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 2d10+5 bludgeoning}]}}
  - name: Petrifying Breath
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

- name: Grick
  size: medium
  type: monstrosity
  alignment: neutral
  ac: 14
  hp: 27
  hit_dice: 6d8
  cr: 2
  xp: 450
  speed: {walk: 30, climb: 30}
  scores: {str: 14, dex: 14, con: 11, int: 3, wis: 14, cha: 5}
  resists: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  senses: {darkvision: 60}
  traits:
  - {name: Stone Camouflage}
  actions:
  - name: Multiattack
    about: The beak follows only if the tentacles hit, and at the same target.
    routines: [[Tentacles, Beak]]
  - name: Tentacles
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d6+2 slashing}]}}
  - name: Beak
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}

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
  traits:
  - {name: Keen Sight}
  actions:
  - {name: Multiattack, routines: [[Beak, Claws]]}
  - name: Beak
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d8+4 piercing}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+4 slashing}]}}

- name: Guardian Naga
  size: large
  type: monstrosity
  alignment: lawful good
  ac: 18
  hp: 127
  hit_dice: 15d10+45
  cr: 10
  xp: 5900
  speed: {walk: 40}
  scores: {str: 19, dex: 18, con: 16, int: 16, wis: 19, cha: 18}
  saves: {dex: 8, con: 7, int: 7, wis: 8, cha: 8}
  immune: [poison]
  immune_to: [charmed, poisoned]
  senses: {darkvision: 60}
  languages: Celestial, Common
  casting:
    dc: 16
    attack: 8
    level: 11
    ability: wis
    slots: [4, 3, 3, 3, 2, 1]
    spells: [Mending, Sacred Flame, Thaumaturgy, Command, Cure Wounds, Shield of Faith, Calm Emotions, Hold Person,
      Bestow Curse, Clairvoyance, Banishment, Freedom of Movement, Flame Strike, Geas, True Seeing]
  traits:
  - name: Rejuvenation
    about: Slain, it is back at full health 1d6 days later, unless a Wish forbids it.
  actions:
  - name: Bite
    target: {reach: 10}
    steps:
    - attack:
        bonus: 8
        hit: [{damage: 1d8+4 piercing}, {save: {ability: con, dc: 15, half: true, fail: [{damage: 10d8 poison}]}}]
  - name: Spit Poison
    target: {range: 15, long: 30}
    steps:
    - {attack: {bonus: 8, hit: [{save: {ability: con, dc: 15, half: true, fail: [{damage: 10d8 poison}]}}]}}

- name: Gynosphinx
  size: large
  type: monstrosity
  alignment: lawful neutral
  ac: 17
  hp: 136
  hit_dice: 16d10+48
  cr: 11
  xp: 7200
  speed: {walk: 40, fly: 60}
  scores: {str: 18, dex: 15, con: 16, int: 18, wis: 18, cha: 18}
  skills: {Arcana: 12, History: 12, Perception: 8, Religion: 8}
  resists: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [psychic]
  immune_to: [charmed, frightened]
  senses: {truesight: 120}
  languages: Common, Sphinx
  casting:
    dc: 16
    attack: 8
    level: 9
    ability: int
    slots: [4, 3, 3, 3, 1]
    spells: [Mage Hand, Minor Illusion, Prestidigitation, Detect Magic, Identify, Shield, Darkness, Locate Object, Suggestion,
      Dispel Magic, Remove Curse, Tongues, Banishment, Greater Invisibility, Legend Lore]
  legendary_actions: 3
  traits:
  - {name: Inscrutable}
  - {name: Magic Weapons}
  actions:
  - {name: Multiattack, routines: [[Claw, Claw]]}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 2d8+4 slashing}]}}
  legendary:
  - name: Claw Attack
    legendary: 1
    steps:
    - {use: Claw}
  - name: Teleport
    magical: true
    legendary: 2
    steps:
    - {teleport: 120}
  - name: Cast a Spell
    about: It may now cast one prepared spell, which costs its usual slot.
    legendary: 3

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
  - {name: Multiattack, routines: [[Claws, Club]]}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 2d4+1 slashing}]}}
  - name: Club
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d4+1 bludgeoning}]}}
  - name: Luring Song
    about: >-
      A song that draws its hearers in. Keeping it up takes a bonus action each turn; when the harpy stops, end its effects.
    magical: true
    target:
      area: {shape: aura, feet: 300}
      only: {all: [{type: [humanoid, giant]}, {not: {condition: deafened}}, {not: {under: Lured}}]}
    steps:
    - save:
        ability: wis
        dc: 11
        fail:
        - apply:
            name: Lured
            conditions: [charmed, incapacitated]
            until: [source_incapacitated]
            note: It heads straight for the harpy, heedless of opportunity attacks.
            triggers:
            - {at: [turn_end], steps: [{save: {ability: wis, dc: 11, pass: [{proof: 24 hours}, end]}}]}
            - at: [damaged]
              when: {not: {other: is_source}}
              steps: [{save: {ability: wis, dc: 11, pass: [{proof: 24 hours}, end]}}]
            - at: [turn_start]
              when: {circumstance: its way to the harpy leads into harmful ground}
              steps: [{save: {ability: wis, dc: 11, pass: [{proof: 24 hours}, end]}}]
        pass: [{proof: 24 hours}]

- name: Hippogriff
  size: large
  type: monstrosity
  alignment: unaligned
  ac: 11
  hp: 19
  hit_dice: 3d10+3
  cr: 1
  xp: 200
  speed: {walk: 40, fly: 60}
  scores: {str: 17, dex: 13, con: 13, int: 2, wis: 12, cha: 8}
  skills: {Perception: 5}
  traits:
  - {name: Keen Sight}
  actions:
  - {name: Multiattack, routines: [[Beak, Claws]]}
  - name: Beak
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d10+3 piercing}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d6+3 slashing}]}}

- name: Hydra
  size: huge
  type: monstrosity
  alignment: unaligned
  ac: 15
  hp: 172
  hit_dice: 15d12+75
  cr: 8
  xp: 3900
  speed: {walk: 30, swim: 30}
  scores: {str: 20, dex: 12, con: 20, int: 2, wis: 10, cha: 7}
  skills: {Perception: 6}
  senses: {darkvision: 60}
  traits:
  - {name: Hold Breath}
  - name: Multiple Heads
    about: It starts with five heads.
    modifiers:
    - {if: {test: {inflicts: [blinded, charmed, deafened, frightened, stunned, unconscious]}, then: [{advantage: [save]}]}}
    triggers:
    - at: [damaged]
      when: {not: down}
      steps:
      - left: >-
          If its damage this turn adds up to 25, one head dies. With one head it loses this trait's advantage on saves, and with
          none it dies.
    - at: [turn_end]
      when: hurt
      steps:
      - left: Unless it took fire since its last turn, two heads replace each one lost in that time, and each new one heals 10 HP.
  - name: Reactive Heads
    about: Every head watches for an opening.
    left: Each head after the first gives one more reaction, for opportunity attacks only.
  - {name: Wakeful}
  actions:
  - name: Multiattack
    left: It has one bite for each head, and this routine is for five.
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
  hp: 472
  hit_dice: 27d20+189
  cr: 23
  xp: 50000
  speed: {walk: 20, swim: 60}
  scores: {str: 30, dex: 11, con: 25, int: 22, wis: 18, cha: 20}
  saves: {str: 17, dex: 7, con: 14, int: 13, wis: 11}
  immune: [lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune_to: [frightened, paralyzed]
  senses: {truesight: 120}
  languages: understands Abyssal, Celestial, Infernal, and Primordial but can't speak, telepathy 120 ft.
  legendary_actions: 3
  traits:
  - {name: Amphibious}
  - name: Freedom of Movement
    about: Using this slips a grapple or mundane bonds, for 5 ft of its movement.
    left: Magic cannot lower its speed.
    steps:
    - {cure: {conditions: [grappled, restrained]}}
    modifiers:
    - ignores_terrain
    - {if: {test: magical, then: [{immune_to: [restrained]}]}}
  - {name: Siege Monster}
  actions:
  - name: Multiattack
    routines: [[Tentacle, Tentacle, Tentacle], [Tentacle, Tentacle, Fling], [Tentacle, Fling, Fling], [Fling, Fling, Fling]]
  - name: Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 17
        hit:
        - {damage: 3d8+10 piercing}
        - if:
            test: {all: [held, {size_at_most: large}]}
            then:
            - {cure: {conditions: [grappled]}}
            - apply:
                name: Swallowed
                conditions: [restrained, blinded]
                until: [source_dies]
                note: >-
                  It is carried inside, out of reach from without. Spat out, it lands within 10 ft. Leaving the corpse takes 15
                  ft of movement.
                modifiers:
                - carried
                - {if: {test: {not: {other: {any: [is_source, {under: Swallowed}]}}}, then: [unaffected]}}
                triggers:
                - {at: [source_turn_start], steps: [{damage: 12d6 acid}]}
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
  - name: Tentacle
    about: It has ten, and each can hold one creature.
    target: {reach: 30}
    steps:
    - attack: {bonus: 17, hit: [{damage: 3d6+10 bludgeoning}, {apply: {conditions: [grappled, restrained], escape: {dc: 18}}}]}
  - name: Fling
    about: It hurls a creature or thing that it holds, in a random direction and perhaps less far.
    left: >-
      Hitting something solid deals 1d6 bludgeoning per 10 ft thrown. A creature in the way makes a DC 18 DEX save, or takes as
      much and falls prone.
    target: {reach: 30, only: {all: [held, {size_at_most: large}]}}
    steps:
    - {cure: {conditions: [grappled]}}
    - {push: 60}
    - {apply: {conditions: [prone]}}
  - name: Lightning Storm
    magical: true
    target: {range: 120, missiles: 3}
    steps:
    - {save: {ability: dex, dc: 23, half: true, fail: [{damage: 4d10 lightning}]}}
  legendary:
  - name: Tentacle Attack or Fling
    legendary: 1
    steps:
    - {choose: [{name: Tentacle, steps: [{use: Tentacle}]}, {name: Fling, steps: [{use: Fling}]}]}
  - name: Lightning Storm
    magical: true
    legendary: 2
    target: {range: 120, missiles: 3}
    steps:
    - {save: {ability: dex, dc: 23, half: true, fail: [{damage: 4d10 lightning}]}}
  - name: Ink Cloud
    about: Only under water. A strong current clears it early.
    left: The ink does not block the sight of the kraken itself.
    legendary: 3
    steps:
    - zone:
        area: {shape: sphere, feet: 60}
        obscures: fog
        lasts: 1 round
        triggers:
        - at: [turn_end]
          when: {not: is_source}
          steps: [{save: {ability: con, dc: 23, half: true, fail: [{damage: 3d10 poison}]}}]
        - {at: [source_turn_end], steps: [end]}

- name: Lamia
  size: large
  type: monstrosity
  alignment: chaotic evil
  ac: 13
  hp: 97
  hit_dice: 13d10+26
  cr: 4
  xp: 1100
  speed: {walk: 30}
  scores: {str: 16, dex: 13, con: 15, int: 14, wis: 15, cha: 16}
  skills: {Deception: 7, Insight: 4, Stealth: 3}
  senses: {darkvision: 60}
  languages: Abyssal, Common
  casting:
    dc: 13
    attack: 5
    ability: cha
    at_will: [Disguise Self, Major Image]
    daily: {Charm Person: 3, Mirror Image: 3, Scrying: 3, Suggestion: 3, Geas: 1}
  actions:
  - {name: Multiattack, routines: [[Claws, Dagger], [Claws, Intoxicating Touch]]}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 2d10+3 slashing}]}}
  - name: Dagger
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d4+3 piercing}]}}
  - name: Intoxicating Touch
    magical: true
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        spell: true
        hit: [{apply: {kind: curse, lasts: 1 hour, modifiers: [{disadvantage: [wis save, check]}]}}]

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
  traits:
  - name: Tail Spike Regrowth
    about: Its spikes are counted as the uses of Tail Spike, and grow back over a long rest.
  actions:
  - {name: Multiattack, routines: [[Bite, Claw, Claw], [Tail Spike, Tail Spike, Tail Spike]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+3 piercing}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 slashing}]}}
  - name: Tail Spike
    uses: 24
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
  scores: {str: 10, dex: 15, con: 16, int: 12, wis: 13, cha: 15}
  skills: {Deception: 5, Insight: 4, Perception: 4, Stealth: 5}
  senses: {darkvision: 60}
  languages: Common
  traits:
  - name: Petrifying Gaze
    about: >-
      Anyone not surprised may look away until their next turn; peeking means saving at once. In bright light its own reflection
      within range turns the gaze on it.
    magical: true
    target: {range: 30}
    steps:
    - save:
        ability: con
        dc: 14
        fail:
        - if:
            test: {failed_by: 5}
            then: [{apply: {name: Petrified, conditions: [petrified], lasts: forever}}]
            else:
            - {apply: {name: Newly Stiffening, quiet: true, until: [turn_start]}}
            - apply:
                name: Turning to Stone
                conditions: [restrained]
                triggers:
                - at: [turn_end]
                  when: {not: {under: Newly Stiffening}}
                  steps:
                  - {save: {ability: con, dc: 14, fail: [{apply: {name: Petrified, conditions: [petrified], lasts: forever}}]}}
                  - end
    modifiers:
    - {if: {test: {circumstance: the other is looking away}, then: [{advantage: [attack]}, {disadvantage: [attacked]}]}}
    aura:
      area: {shape: aura, feet: 30}
      side: foes
      triggers:
      - at: [turn_start]
        when: {all: [sees, {other: sees}, {not: {source: {condition: incapacitated}}}, {circumstance: it does not look away}]}
        steps:
        - save:
            ability: con
            dc: 14
            fail:
            - if:
                test: {failed_by: 5}
                then: [{apply: {name: Petrified, conditions: [petrified], lasts: forever}}]
                else:
                - {apply: {name: Newly Stiffening, quiet: true, until: [turn_start]}}
                - apply:
                    name: Turning to Stone
                    conditions: [restrained]
                    triggers:
                    - at: [turn_end]
                      when: {not: {under: Newly Stiffening}}
                      steps:
                      - save:
                          ability: con
                          dc: 14
                          fail: [{apply: {name: Petrified, conditions: [petrified], lasts: forever}}]
                      - end
  actions:
  - {name: Multiattack, routines: [[Snake Hair, Shortsword, Shortsword], [Longbow, Longbow]]}
  - name: Snake Hair
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d4+2 piercing}, {damage: 4d6 poison}]}}
  - name: Shortsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+2 piercing}]}}
  - name: Longbow
    target: {range: 150, long: 600}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+2 piercing}, {damage: 2d6 poison}]}}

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
  scores: {str: 18, dex: 10, con: 15, int: 8, wis: 10, cha: 9}
  senses: {darkvision: 60}
  languages: Abyssal, Aquan
  traits:
  - {name: Amphibious}
  actions:
  - {name: Multiattack, routines: [[Bite, Claws], [Bite, Harpoon]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d8+4 piercing}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d4+4 slashing}]}}
  - name: Harpoon
    about: It hauls on the line in a contest of Strength.
    target: {reach: 5, range: 20, long: 60}
    steps:
    - attack:
        bonus: 6
        hit:
        - {damage: 2d6+4 piercing}
        - {if: {test: {size_at_most: huge}, then: [{check: {rolls: [str check], dc: 1d20+4, fail: [{push: -20}]}}]}}

- name: Mimic
  size: medium
  type: monstrosity shapechanger
  alignment: neutral
  ac: 12
  hp: 58
  hit_dice: 9d8+18
  cr: 2
  xp: 450
  speed: {walk: 15}
  scores: {str: 17, dex: 12, con: 15, int: 5, wis: 13, cha: 8}
  skills: {Stealth: 5}
  immune: [acid]
  immune_to: [prone]
  senses: {darkvision: 60}
  traits:
  - name: Shapechanger
    about: >-
      With an action it becomes an object, or its shapeless self again. Its gear and figures stay the same, and death shows its
      true form.
  - name: Adhesive (Object Form Only)
    about: As an object it sticks to whatever touches it. Use this on a creature that does.
    target: {reach: 5, only: {size_at_most: huge}}
    steps:
    - apply:
        conditions: [grappled]
        escape: {dc: 13}
        modifiers: [{if: {test: {circumstance: the check is to escape the mimic}, then: [{disadvantage: [check]}]}}]
  - name: False Appearance (Object Form Only)
    about: As an object that keeps still, it cannot be told from the real thing.
  - name: Grappler
    about: What is stuck to it is easy to hit.
    modifiers:
    - {if: {test: {other: held}, then: [{advantage: [attack]}]}}
  actions:
  - name: Pseudopod
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit:
        - {damage: 1d8+3 bludgeoning}
        - if:
            test: {all: [{size_at_most: huge}, {circumstance: the mimic is in object form}]}
            then:
            - apply:
                conditions: [grappled]
                escape: {dc: 13}
                modifiers: [{if: {test: {circumstance: the check is to escape the mimic}, then: [{disadvantage: [check]}]}}]
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d8+3 piercing}, {damage: 1d8 acid}]}}

- name: Minotaur
  size: large
  type: monstrosity
  alignment: chaotic evil
  ac: 14
  hp: 76
  hit_dice: 9d10+27
  cr: 3
  xp: 700
  speed: {walk: 40}
  scores: {str: 18, dex: 11, con: 16, int: 6, wis: 16, cha: 9}
  skills: {Perception: 7}
  senses: {darkvision: 60}
  languages: Abyssal
  traits:
  - name: Charge
    about: A straight run adds force to its blow.
    triggers:
    - at: [hit]
      when: {all: [{named: [Gore]}, {charged: 10}]}
      once_per_turn: true
      steps: [{damage: 2d8 piercing}, {save: {ability: str, dc: 14, fail: [{push: 10}, {apply: {conditions: [prone]}}]}}]
  - name: Labyrinthine Recall
    about: It never forgets a way that it has walked.
  - {name: Reckless}
  actions:
  - name: Greataxe
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d12+4 slashing}]}}
  - name: Gore
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d8+4 piercing}]}}

- name: Owlbear
  size: large
  type: monstrosity
  alignment: unaligned
  ac: 13
  hp: 59
  hit_dice: 7d10+21
  cr: 3
  xp: 700
  speed: {walk: 40}
  scores: {str: 20, dex: 12, con: 17, int: 3, wis: 12, cha: 7}
  skills: {Perception: 3}
  senses: {darkvision: 60}
  traits:
  - {name: Keen Sight and Smell}
  actions:
  - {name: Multiattack, routines: [[Beak, Claws]]}
  - name: Beak
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 1d10+5 piercing}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d8+5 slashing}]}}

- name: Phase Spider
  size: large
  type: monstrosity
  alignment: unaligned
  ac: 13
  hp: 32
  hit_dice: 5d10+5
  cr: 3
  xp: 700
  speed: {walk: 30, climb: 30}
  scores: {str: 15, dex: 15, con: 12, int: 6, wis: 10, cha: 6}
  skills: {Stealth: 6}
  senses: {darkvision: 60}
  traits:
  - name: Ethereal Jaunt
    about: With a bonus action it crosses to the Ethereal Plane, or back.
    magical: true
    steps:
    - if: {test: {under: Ethereal}, then: [{cure: {named: [Ethereal]}}], else: [{apply: {name: Ethereal, modifiers: [absent]}}]}
  - {name: Spider Climb}
  - {name: Web Walker}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 1d10+2 piercing}
        - if:
            test: down
            then: [{save: {ability: con, dc: 11, half: true, fail: [{damage: 4d8 poison}]}}]
            else:
            - {save: {ability: con, dc: 11, half: true, fail: [{damage: 4d8 poison}]}}
            - {if: {test: down, then: [stabilize, {apply: {conditions: [poisoned, paralyzed], kind: poison, lasts: 1 hour}}]}}

- name: Purple Worm
  size: gargantuan
  type: monstrosity
  alignment: unaligned
  ac: 18
  hp: 247
  hit_dice: 15d20+90
  cr: 15
  xp: 13000
  speed: {walk: 50, burrow: 30}
  scores: {str: 28, dex: 7, con: 22, int: 1, wis: 8, cha: 4}
  saves: {con: 11, wis: 4}
  senses: {blindsight: 30, tremorsense: 60}
  traits:
  - name: Tunneler
    about: It bores through rock at half its burrowing pace, leaving a passage 10 ft across.
  actions:
  - {name: Multiattack, routines: [[Bite, Tail Stinger]]}
  - name: Bite
    target: {reach: 10}
    steps:
    - attack:
        bonus: 9
        hit:
        - {damage: 3d8+9 piercing}
        - if:
            test: {size_at_most: large}
            then:
            - save:
                ability: dex
                dc: 19
                fail:
                - apply:
                    name: Swallowed
                    conditions: [restrained, blinded]
                    until: [source_dies]
                    note: >-
                      It is carried inside, out of reach from without. Spat out, it lands within 10 ft. Leaving the corpse takes
                      20 ft of movement.
                    modifiers:
                    - carried
                    - {if: {test: {not: {other: {any: [is_source, {under: Swallowed}]}}}, then: [unaffected]}}
                    triggers:
                    - {at: [source_turn_start], steps: [{damage: 6d6 acid}]}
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
  - name: Tail Stinger
    target: {reach: 10}
    steps:
    - attack:
        bonus: 9
        hit: [{damage: 3d6+9 piercing}, {save: {ability: con, dc: 19, half: true, fail: [{damage: 12d6 poison}]}}]

- name: Remorhaz
  size: huge
  type: monstrosity
  alignment: unaligned
  ac: 17
  hp: 195
  hit_dice: 17d12+85
  cr: 11
  xp: 7200
  speed: {walk: 30, burrow: 20}
  scores: {str: 24, dex: 13, con: 21, int: 4, wis: 10, cha: 5}
  immune: [cold, fire]
  senses: {darkvision: 60, tremorsense: 60}
  traits:
  - name: Heated Body
    about: It scorches those who strike it up close. Use it by hand on one who merely touches it.
    target: {reach: 5}
    steps:
    - {damage: 3d6 fire}
    triggers:
    - {at: [after_hit_by], when: {all: [melee, {within: 5}]}, to: other, steps: [{damage: 3d6 fire}]}
  actions:
  - name: Bite
    about: While it holds a creature with this, it uses it on no other.
    target: {reach: 10}
    steps:
    - attack:
        bonus: 11
        hit: [{damage: 6d10+7 piercing}, {damage: 3d6 fire}, {apply: {conditions: [grappled, restrained], escape: {dc: 17}}}]
  - name: Swallow
    about: A bite at a creature that it holds, which goes down whole on a hit.
    target: {reach: 10, only: {all: [held, {size_at_most: medium}]}}
    steps:
    - attack:
        bonus: 11
        hit:
        - {damage: 6d10+7 piercing}
        - {damage: 3d6 fire}
        - {cure: {conditions: [grappled]}}
        - apply:
            name: Swallowed
            conditions: [restrained, blinded]
            until: [source_dies]
            note: >-
              It is carried inside, out of reach from without. Spat out, it lands within 10 ft. Leaving the corpse takes 15 ft
              of movement.
            modifiers:
            - carried
            - {if: {test: {not: {other: {any: [is_source, {under: Swallowed}]}}}, then: [unaffected]}}
            triggers:
            - {at: [source_turn_start], steps: [{damage: 6d6 acid}]}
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
  scores: {str: 28, dex: 10, con: 20, int: 3, wis: 10, cha: 9}
  saves: {dex: 4, con: 9, wis: 4, cha: 3}
  skills: {Perception: 4}
  traits:
  - {name: Keen Sight}
  actions:
  - {name: Multiattack, routines: [[Beak, Talons]]}
  - name: Beak
    target: {reach: 10}
    steps:
    - {attack: {bonus: 13, hit: [{damage: 4d8+9 piercing}]}}
  - name: Talons
    about: While it holds a creature with this, it uses it on no other.
    target: {reach: 5}
    steps:
    - {attack: {bonus: 13, hit: [{damage: 4d6+9 slashing}, {apply: {conditions: [grappled, restrained], escape: {dc: 19}}}]}}

- name: Roper
  size: large
  type: monstrosity
  alignment: neutral evil
  ac: 20
  hp: 93
  hit_dice: 11d10+33
  cr: 5
  xp: 1800
  speed: {walk: 10, climb: 10}
  scores: {str: 18, dex: 8, con: 17, int: 7, wis: 16, cha: 6}
  skills: {Perception: 6, Stealth: 5}
  senses: {darkvision: 60}
  traits:
  - {name: False Appearance}
  - name: Grasping Tendrils
    about: >-
      It has up to six, and regrows a lost one next turn. Each has AC 20 and 10 HP of its own, ignores poison and psychic
      damage, and snaps to an action and a DC 15 STR check.
  - {name: Spider Climb}
  actions:
  - {name: Multiattack, routines: [[Tendril, Tendril, Tendril, Tendril, Reel, Bite]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 4d8+4 piercing}]}}
  - name: Tendril
    about: Each tendril holds one creature.
    target: {reach: 50}
    steps:
    - attack:
        bonus: 7
        hit:
        - {apply: {conditions: [grappled, restrained], escape: {dc: 15}, modifiers: [{disadvantage: [str check, str save]}]}}
  - name: Reel
    target: {area: {shape: aura, feet: 50}, only: held}
    steps:
    - {push: -25}

- name: Rust Monster
  size: medium
  type: monstrosity
  alignment: unaligned
  ac: 14
  hp: 27
  hit_dice: 5d8+5
  cr: 1/2
  xp: 100
  speed: {walk: 40}
  scores: {str: 13, dex: 12, con: 13, int: 2, wis: 13, cha: 6}
  senses: {darkvision: 60}
  traits:
  - name: Iron Scent
    about: It smells exactly where iron and steel are, out to 30 ft.
  - name: Rust Metal
    about: Mundane metal weapons rust on striking it.
    triggers:
    - at: [after_hit_by]
      when: {all: [weapon, {not: magical}, {circumstance: the weapon is of metal}]}
      to: other
      steps: [{left: "The weapon deals 1 less damage for good, adding up, and is ruined at -5. Ammunition is ruined at once."}]
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d8+1 piercing}]}}
  - name: Antennae
    about: It rusts one mundane thing of iron or steel. Of a thing that no one carries, a cubic foot crumbles.
    target: {reach: 5}
    steps:
    - save:
        ability: dex
        dc: 11
        fail:
        - choose:
          - name: armor
            steps:
            - apply:
                name: Corroded Armor
                stacks: true
                lasts: forever
                modifiers: [{armor: -1}]
                note: End this when the piece is taken off. Armor worn down to AC 10, or a shield to +0, is ruined.
          - {name: weapon, steps: [{left: "The weapon deals 1 less damage for good, adding up, and is ruined at -5."}]}
          - {name: other, steps: [{note: The thing that it touched rusts.}]}

- name: Spirit Naga
  size: large
  type: monstrosity
  alignment: chaotic evil
  ac: 15
  hp: 75
  hit_dice: 10d10+20
  cr: 8
  xp: 3900
  speed: {walk: 40}
  scores: {str: 18, dex: 17, con: 14, int: 16, wis: 15, cha: 16}
  saves: {dex: 6, con: 5, wis: 5, cha: 6}
  immune: [poison]
  immune_to: [charmed, poisoned]
  senses: {darkvision: 60}
  languages: Abyssal, Common
  casting:
    dc: 14
    attack: 6
    level: 10
    ability: int
    slots: [4, 3, 3, 3, 2]
    spells: [Mage Hand, Minor Illusion, Ray of Frost, Charm Person, Detect Magic, Sleep, Detect Thoughts, Hold Person,
      Lightning Bolt, Water Breathing, Blight, Dimension Door, Dominate Person]
  traits:
  - name: Rejuvenation
    about: Slain, it is back at full health 1d6 days later, unless a Wish forbids it.
  actions:
  - name: Bite
    target: {reach: 10}
    steps:
    - attack:
        bonus: 7
        hit: [{damage: 1d6+4 piercing}, {save: {ability: con, dc: 13, half: true, fail: [{damage: 7d8 poison}]}}]

- name: Tarrasque
  size: gargantuan
  type: monstrosity titan
  alignment: unaligned
  ac: 25
  hp: 676
  hit_dice: 33d20+330
  cr: 30
  xp: 155000
  speed: {walk: 40}
  scores: {str: 30, dex: 11, con: 30, int: 3, wis: 11, cha: 11}
  saves: {int: 5, wis: 9, cha: 9}
  immune: [fire, poison, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune_to: [charmed, frightened, paralyzed, poisoned]
  senses: {blindsight: 120}
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - {name: Magic Resistance}
  - name: Reflective Carapace
    about: Magic Missile, line spells and ranged spell attacks glance off it.
    left: "Roll a d6 for each such spell: on a 6 it rebounds from the tarrasque onto its caster."
    modifiers:
    - if:
        test: {all: [spell, {any: [{named: [Magic Missile, Lightning Bolt, Sunbeam, Gust of Wind]}, {all: [attack, ranged]}]}]}
        then: [unaffected]
  - {name: Siege Monster}
  actions:
  - name: Multiattack
    routines: [[Frightful Presence, Bite, Claw, Claw, Horns, Tail], [Frightful Presence, Swallow, Claw, Claw, Horns, Tail]]
  - name: Bite
    about: While it holds a creature with this, it uses it on no other.
    target: {reach: 10}
    steps:
    - {attack: {bonus: 19, hit: [{damage: 4d12+10 piercing}, {apply: {conditions: [grappled, restrained], escape: {dc: 20}}}]}}
  - name: Claw
    target: {reach: 15}
    steps:
    - {attack: {bonus: 19, hit: [{damage: 4d8+10 slashing}]}}
  - name: Horns
    target: {reach: 10}
    steps:
    - {attack: {bonus: 19, hit: [{damage: 4d10+10 piercing}]}}
  - name: Tail
    target: {reach: 20}
    steps:
    - attack:
        bonus: 19
        hit: [{damage: 4d6+10 bludgeoning}, {save: {ability: str, dc: 20, fail: [{apply: {conditions: [prone]}}]}}]
  - name: Frightful Presence
    about: It works only on those who know that it is there.
    dc: 17
    target: {area: {shape: aura, feet: 120}, side: foes}
    steps:
    - save:
        ability: wis
        dc: 17
        fail:
        - apply:
            conditions: [frightened]
            lasts: 1 minute
            triggers:
            - {at: [turn_end], steps: [{save: {ability: wis, dc: 17, disadvantage: sees, pass: [end]}}]}
            - {at: [ends], steps: [{proof: 24 hours}]}
        pass: [{proof: 24 hours}]
  - name: Swallow
    about: A bite at a creature that it holds, which goes down whole on a hit.
    target: {reach: 10, only: {all: [held, {size_at_most: large}]}}
    steps:
    - attack:
        bonus: 19
        hit:
        - {damage: 4d12+10 piercing}
        - {cure: {conditions: [grappled]}}
        - apply:
            name: Swallowed
            conditions: [restrained, blinded]
            until: [source_dies]
            note: >-
              It is carried inside, out of reach from without. Spat out, it lands within 10 ft. Leaving the corpse takes 30 ft
              of movement.
            modifiers:
            - carried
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
  - name: Attack
    legendary: 1
    steps:
    - {choose: [{name: Claw, steps: [{use: Claw}]}, {name: Tail, steps: [{use: Tail}]}]}
  - name: Move
    legendary: 1
    steps:
    - {move: speed/2}
  - name: Chomp
    legendary: 2
    steps:
    - {choose: [{name: Bite, steps: [{use: Bite}]}, {name: Swallow, steps: [{use: Swallow}]}]}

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
  skills: {Perception: 5, Stealth: 3}
  immune: [cold]
  languages: Common, Giant, Winter Wolf
  traits:
  - {name: Keen Hearing and Smell}
  - {name: Pack Tactics}
  - name: Snow Camouflage
    about: Its coat is lost against snow.
    modifiers:
    - {if: {test: {circumstance: it hides in snow}, then: [{advantage: [Stealth]}]}}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 6
        hit: [{damage: 2d6+4 piercing}, {save: {ability: str, dc: 14, fail: [{apply: {conditions: [prone]}}]}}]
  - name: Cold Breath
    recharge: 5
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 12, half: true, fail: [{damage: 4d8 cold}]}}

- name: Worg
  size: large
  type: monstrosity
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
  traits:
  - {name: Keen Hearing and Smell}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit: [{damage: 2d6+3 piercing}, {save: {ability: str, dc: 13, fail: [{apply: {conditions: [prone]}}]}}]
