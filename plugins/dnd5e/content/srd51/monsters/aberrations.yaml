- name: Aboleth
  size: large
  type: aberration
  alignment: lawful evil
  ac: 17
  hp: 135
  hit_dice: 18d10+36
  cr: 10
  xp: 5900
  speed: {walk: 10, swim: 40}
  scores: {str: 21, dex: 9, con: 15, int: 18, wis: 15, cha: 18}
  saves: {con: 6, int: 8, wis: 6}
  skills: {History: 12, Perception: 10}
  senses: {darkvision: 120}
  languages: Deep Speech, telepathy 120 ft.
  legendary_actions: 3
  traits:
  - {name: Amphibious}
  - name: Mucous Cloud
    about: Under water it is wrapped in infectious slime. Use it by hand on one who merely touches it.
    target: {reach: 5}
    steps:
    - save: {ability: con, dc: 14, fail: [{apply: {kind: disease, lasts: 1d4 hours, note: It can breathe water but not air.}}]}
    triggers:
    - at: [after_hit_by]
      when: {all: [melee, {within: 5}, {circumstance: the aboleth is under water}]}
      to: other
      steps:
      - save:
          ability: con
          dc: 14
          fail: [{apply: {kind: disease, lasts: 1d4 hours, note: It can breathe water but not air.}}]
  - name: Probing Telepathy
    about: Whoever speaks to it mind to mind, in its sight, gives away what they most want.
  actions:
  - {name: Multiattack, routines: [[Tentacle, Tentacle, Tentacle]]}
  - name: Tentacle
    about: Its disease turns the skin clear and slick.
    target: {reach: 10}
    steps:
    - attack:
        bonus: 9
        hit:
        - {damage: 2d6+5 bludgeoning}
        - save:
            ability: con
            dc: 14
            fail:
            - apply:
                name: Aboleth Disease
                kind: disease
                lasts: forever
                left: >-
                  After 1 minute: it regains HP only under water, takes 1d12 acid for each 10 minutes that its skin is dry, and
                  only a cure of level 6 or higher works.
  - name: Tail
    target: {reach: 10}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 3d6+5 bludgeoning}]}}
  - name: Enslave
    about: The victim obeys, and the two speak mind to mind however far apart. Being on different planes breaks the hold.
    magical: true
    uses: 3
    target: {range: 30}
    steps:
    - save:
        ability: wis
        dc: 14
        fail:
        - apply:
            name: Enslaved
            conditions: [charmed]
            until: [source_dies]
            modifiers: [controlled, {cannot: [react]}]
            triggers:
            - {at: [damaged], steps: [{save: {ability: wis, dc: 14, pass: [end]}}]}
            - at: [daily]
              when: {circumstance: it is a mile or more from the aboleth}
              steps: [{save: {ability: wis, dc: 14, pass: [end]}}]
  legendary:
  - {name: Detect, legendary: 1}
  - name: Tail Swipe
    legendary: 1
    steps:
    - {use: Tail}
  - name: Psychic Drain
    legendary: 2
    target: {only: {under_own: Enslaved}}
    steps:
    - {damage: 3d6 psychic}
    - {to: [source, [{heal: damage}]]}

- name: Chuul
  size: large
  type: aberration
  alignment: chaotic evil
  ac: 16
  hp: 93
  hit_dice: 11d10+33
  cr: 4
  xp: 1100
  speed: {walk: 30, swim: 30}
  scores: {str: 19, dex: 10, con: 16, int: 5, wis: 11, cha: 5}
  skills: {Perception: 4}
  immune: [poison]
  immune_to: [poisoned]
  senses: {darkvision: 60}
  languages: understands Deep Speech but can't speak
  traits:
  - {name: Amphibious}
  - name: Sense Magic
    about: It always feels magic within 120 ft, as Detect Magic would show it. The sense is not itself magic.
  actions:
  - {name: Multiattack, routines: [[Pincer, Pincer], [Pincer, Pincer, Tentacles]]}
  - name: Pincer
    about: It can hold two creatures at most.
    target: {reach: 10}
    steps:
    - attack:
        bonus: 6
        hit:
        - {damage: 2d6+4 bludgeoning}
        - {if: {test: {size_at_most: large}, then: [{apply: {conditions: [grappled], escape: {dc: 14}}}]}}
  - name: Tentacles
    target: {reach: 10, only: held}
    steps:
    - {save: {ability: con, dc: 13, fail: [{apply: {conditions: [poisoned, paralyzed], lasts: 1 minute, repeat: con}}]}}

- name: Cloaker
  size: large
  type: aberration
  alignment: chaotic neutral
  ac: 14
  hp: 78
  hit_dice: 12d10+12
  cr: 8
  xp: 3900
  speed: {walk: 10, fly: 40}
  scores: {str: 17, dex: 15, con: 12, int: 13, wis: 12, cha: 14}
  skills: {Stealth: 5}
  senses: {darkvision: 60}
  languages: Deep Speech, Undercommon
  traits:
  - {name: Damage Transfer}
  - {name: False Appearance}
  - name: Light Sensitivity
    about: Glare spoils its aim and its eyesight, though not its hearing.
    modifiers:
    - {if: {test: {circumstance: it is in bright light}, then: [{disadvantage: [attack, Perception]}]}}
  actions:
  - {name: Multiattack, routines: [[Bite, Tail]]}
  - name: Bite
    about: It clings, and then bites no one else. Letting go costs it 5 ft of movement.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 6
        advantage: {under_own: Attached}
        hit:
        - {damage: 2d6+3 piercing}
        - if:
            test: {all: [{size_at_most: large}, {not: {under_own: Attached}}]}
            then:
            - if:
                test: advantage
                then:
                - apply:
                    name: Attached
                    conditions: [blinded]
                    until: [source_dies]
                    escape: {dc: 16, rolls: [str check]}
                    note: Its head is wrapped, and it cannot breathe. Another may make the check for it.
                else:
                - apply:
                    name: Attached
                    until: [source_dies]
                    escape: {dc: 16, rolls: [str check]}
                    note: Another may make the check for it.
  - name: Tail
    target: {reach: 10}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d8+3 slashing}]}}
  - name: Moan
    target: {area: {shape: aura, feet: 60}, only: {all: [{not: {type: [aberration]}}, {not: {condition: deafened}}]}}
    steps:
    - save:
        ability: wis
        dc: 13
        fail: [{apply: {conditions: [frightened], until: [source_turn_end]}}]
        pass: [{proof: 24 hours}]
  - name: Phantasms
    about: Illusory doubles draw blows away from it. They cannot exist in bright light.
    left: >-
      A harmful spell with no attack roll also picks at random between it and the doubles; a double that fails a save against
      damage is gone. Senses other than sight are not fooled.
    magical: true
    uses: 1
    per: short
    steps:
    - {cure: {named: [One Phantasm, Two Phantasms]}}
    - {apply: {name: Three Phantasms}}
    triggers:
    - at: [would_be_hit]
      when: {all: [{other: sees}, {any: [{under: One Phantasm}, {under: Two Phantasms}, {under: Three Phantasms}]}]}
      steps:
      - if:
          test: {under: Three Phantasms}
          then:
          - table:
              roll: 1d4
              rows: [[1, []], [4, [{interrupt: negate}, {cure: {named: [Three Phantasms]}}, {apply: {name: Two Phantasms}}]]]
          else:
          - if:
              test: {under: Two Phantasms}
              then:
              - table:
                  roll: 1d3
                  rows: [[1, []], [3, [{interrupt: negate}, {cure: {named: [Two Phantasms]}}, {apply: {name: One Phantasm}}]]]
              else:
              - table: {roll: 1d2, rows: [[1, []], [2, [{interrupt: negate}, {cure: {named: [One Phantasm]}}]]]}

- name: Gibbering Mouther
  size: medium
  type: aberration
  alignment: neutral
  ac: 9
  hp: 67
  hit_dice: 9d8+27
  cr: 2
  xp: 450
  speed: {walk: 10, swim: 10}
  scores: {str: 10, dex: 8, con: 16, int: 3, wis: 10, cha: 6}
  immune_to: [prone]
  senses: {darkvision: 60}
  traits:
  - name: Aberrant Ground
    about: The ground around it goes soft and sucks at the feet.
    aura:
      area: {shape: aura, feet: 10}
      movement_cost: 2
      triggers:
      - at: [turn_start]
        steps: [{save: {ability: str, dc: 10, fail: [{apply: {name: Mired, until: [turn_start], modifiers: [speed_zero]}}]}}]
  - name: Gibbering
    about: Its many mouths jabber maddeningly whenever it sees anyone.
    aura:
      area: {shape: aura, feet: 20}
      triggers:
      - at: [turn_start]
        when: {all: [{not: {condition: deafened}}, {not: {source: {condition: incapacitated}}}]}
        steps:
        - save:
            ability: wis
            dc: 10
            fail:
            - {apply: {name: Addled, until: [turn_start], modifiers: [{cannot: [react]}]}}
            - table:
                roll: 1d8
                rows:
                - [4, [{apply: {name: Dumbstruck, until: [this_turn_end], modifiers: [{cannot: [act]}, speed_zero]}}]]
                - - 6
                  - - {apply: {name: Wandering, until: [this_turn_end], modifiers: [{cannot: [act]}]}}
                    - {note: It spends its whole move going a random way.}
                - [8, [{note: "Its turn is one melee attack on a random creature in reach, or nothing if there is none."}]]
  actions:
  - {name: Multiattack, routines: [[Bites, Blinding Spittle], [Bites]]}
  - name: Bites
    about: Whoever this kills becomes part of it.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 2
        hit:
        - {damage: 5d6 piercing}
        - if:
            test: {size_at_most: medium}
            then: [{save: {ability: str, dc: 10, fail: [{apply: {conditions: [prone]}}]}}]
  - name: Blinding Spittle
    recharge: 5
    target: {area: {shape: sphere, feet: 5}, range: 15}
    steps:
    - {save: {ability: dex, dc: 13, fail: [{apply: {conditions: [blinded], until: [source_turn_end]}}]}}

- name: Otyugh
  size: large
  type: aberration
  alignment: neutral
  ac: 14
  hp: 114
  hit_dice: 12d10+48
  cr: 5
  xp: 1800
  speed: {walk: 30}
  scores: {str: 16, dex: 11, con: 19, int: 6, wis: 13, cha: 6}
  saves: {con: 7}
  senses: {darkvision: 120}
  languages: Otyugh
  traits:
  - name: Limited Telepathy
    about: >-
      It sends simple words and pictures to the mind of anyone within 120 ft who knows a language. They cannot answer that way.
  actions:
  - {name: Multiattack, routines: [[Bite, Tentacle, Tentacle]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 6
        hit:
        - {damage: 2d8+3 piercing}
        - save:
            ability: con
            dc: 15
            fail:
            - apply:
                name: Otyugh Disease
                kind: disease
                conditions: [poisoned]
                lasts: forever
                triggers:
                - at: [daily]
                  steps:
                  - save:
                      ability: con
                      dc: 15
                      fail:
                      - {apply: {name: Otyugh Wasting, kind: drain, stacks: true, lasts: forever, modifiers: [{max_hp: -1d10}]}}
                      pass: [end]
                - {at: [ends], steps: [{cure: {named: [Otyugh Wasting]}}]}
  - name: Tentacle
    about: It has two, and each can hold one creature.
    target: {reach: 10}
    steps:
    - attack:
        bonus: 6
        hit:
        - {damage: 1d8+3 bludgeoning}
        - {damage: 1d8 piercing}
        - {if: {test: {size_at_most: medium}, then: [{apply: {conditions: [grappled, restrained], escape: {dc: 13}}}]}}
  - name: Tentacle Slam
    target: {reach: 10, count: 2, only: held}
    steps:
    - save:
        ability: con
        dc: 14
        half: true
        fail: [{damage: 2d6+3 bludgeoning}, {apply: {conditions: [stunned], until: [source_turn_end]}}]
