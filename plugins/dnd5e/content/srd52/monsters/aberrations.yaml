- name: Aboleth
  size: large
  type: aberration
  alignment: lawful evil
  ac: 17
  hp: 150
  hit_dice: 20d10+40
  cr: 10
  xp: 5900
  speed: {walk: 10, swim: 40}
  initiative: 7
  scores: {str: 21, dex: 9, con: 15, int: 18, wis: 15, cha: 18}
  saves: {dex: 3, con: 6, int: 8, wis: 6}
  skills: {History: 12, Perception: 10}
  senses: {darkvision: 120}
  languages: Deep Speech; telepathy 120 ft.
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - {name: Amphibious}
  - name: Eldritch Restoration
    about: 5d10 days after it is destroyed it is whole again, in the Far Realm or wherever the game master likes.
  - name: Mucus Cloud
    about: Under water it is wrapped in a cursed slime.
    aura:
      area: {shape: aura, feet: 5}
      triggers:
      - at: [source_turn_end]
        when: {all: [{not: {under: Aboleth Slime}}, {circumstance: the aboleth is under water}]}
        steps:
        - save:
            ability: con
            dc: 14
            fail:
            - apply:
                name: Aboleth Slime
                kind: curse
                lasts: forever
                note: Its skin is slick, and it breathes water as well as air.
                left: Out of the water it regains no HP, and takes 1d12 acid for each 10 minutes in which nobody wets its skin.
  - name: Probing Telepathy
    about: Whoever speaks to it mind to mind, in its sight, gives away what they most want.
  - name: Lair
    about: In its lair it has 4 legendary resistances a day and 4 legendary actions a round, and is worth 7,200 XP.
  actions:
  - {name: Multiattack, routines: [[Tentacle, Tentacle, Consume Memories], [Tentacle, Tentacle, Dominate Mind]]}
  - name: Tentacle
    about: Each of its four tentacles can hold one creature.
    target: {reach: 15}
    steps:
    - attack:
        bonus: 9
        hit:
        - {damage: 2d6+5 bludgeoning}
        - {if: {test: {size_at_most: large}, then: [{apply: {conditions: [grappled], escape: {dc: 14}}}]}}
  - name: Consume Memories
    about: A humanoid that this takes to 0 HP yields all that it remembers.
    target: {range: 30, only: {any: [held, {under_own: Dominate Mind}]}}
    steps:
    - {save: {ability: int, dc: 16, half: true, fail: [{damage: 3d6 psychic}]}}
  - name: Dominate Mind
    about: The victim obeys while within 60 ft, and the two speak mind to mind however far apart. Parting planes breaks the hold.
    uses: 2
    target: {range: 30, seen: true}
    steps:
    - save:
        ability: wis
        dc: 16
        fail:
        - apply:
            conditions: [charmed]
            until: [source_dies]
            modifiers: [controlled]
            triggers:
            - {at: [damaged], steps: [{save: {ability: wis, dc: 16, pass: [end]}}]}
            - at: [daily]
              when: {circumstance: it has spent the day a mile or more from the aboleth}
              steps: [{save: {ability: wis, dc: 16, pass: [end]}}]
  legendary:
  - name: Lash
    legendary: 1
    steps:
    - {use: Tentacle}
  - name: Psychic Drain
    legendary: 1
    target: {range: 30, only: {any: [held, {under_own: Dominate Mind}]}}
    steps:
    - {use: Consume Memories}
    - {to: [source, [{heal: 1d10}]]}

- name: Chuul
  size: large
  type: aberration
  alignment: chaotic evil
  ac: 16
  hp: 76
  hit_dice: 9d10+27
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
  - {name: Multiattack, routines: [[Pincer, Pincer, Paralyzing Tentacles]]}
  - name: Pincer
    about: Each of its two pincers can hold one creature.
    target: {reach: 10}
    steps:
    - attack:
        bonus: 6
        hit:
        - {damage: 1d10+4 bludgeoning}
        - {if: {test: {size_at_most: large}, then: [{apply: {conditions: [grappled], escape: {dc: 14}}}]}}
  - name: Paralyzing Tentacles
    target: {reach: 10, only: held}
    steps:
    - {save: {ability: con, dc: 13, fail: [{apply: {conditions: [poisoned, paralyzed], lasts: 1 minute, repeat: con}}]}}

- name: Cloaker
  size: large
  type: aberration
  alignment: chaotic neutral
  ac: 14
  hp: 91
  hit_dice: 14d10+14
  cr: 8
  xp: 3900
  speed: {walk: 10, fly: 40}
  initiative: 5
  scores: {str: 17, dex: 15, con: 12, int: 13, wis: 14, cha: 7}
  skills: {Stealth: 5}
  immune_to: [frightened]
  senses: {darkvision: 120}
  languages: Deep Speech, Undercommon
  traits:
  - name: Light Sensitivity
    about: Glare spoils its aim.
    modifiers:
    - {if: {test: {circumstance: it is in bright light}, then: [{disadvantage: [attack]}]}}
  actions:
  - {name: Multiattack, routines: [[Attach, Tail, Tail]]}
  - name: Attach
    about: It wraps itself around its prey, which then shares its wounds.
    target: {reach: 5, only: {any: [{under_own: Attached}, {not: {source: {under: Clinging}}}]}}
    steps:
    - attack:
        bonus: 6
        hit:
        - {damage: 3d6+3 piercing}
        - if:
            test: {size_at_most: large}
            then:
            - apply:
                name: Attached
                conditions: [blinded]
                until: [source_dies]
                escape: {dc: 14, rolls: [Athletics]}
                note: A neighbor may make the check for it.
                triggers: [{at: [ends], to: source, steps: [{cure: {named: [Clinging]}}]}]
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
                    triggers:
                    - {name: Damage Transfer, at: [would_be_damaged], steps: [{interrupt: halve}]}
                    - name: Shared Wound
                      at: [damaged]
                      steps:
                      - {burst: {target: {area: {shape: aura, feet: 5}, only: {under_own: Attached}}, steps: [{damage: damage}]}}
  - name: Tail
    target: {reach: 10}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d10+3 slashing}]}}
  bonus_actions:
  - name: Moan
    target: {area: {shape: aura, feet: 60}}
    steps:
    - save:
        ability: wis
        dc: 13
        fail: [{apply: {conditions: [frightened], until: [source_turn_end]}}]
        pass: [{proof: 24 hours}]
  - name: Phantasms
    about: Its doubles cannot last in bright light. It needs no components.
    ability: wis
    takes: bonus action
    uses: 1
    per: short
    steps:
    - {cast_with: {name: Mirror Image, on_self: true}}
    casts: [{name: Mirror Image, on_self: true}]
    triggers:
    - name: Phantasms Fade
      at: [turn_start, turn_end]
      when: {all: [{under: Mirror Image}, {circumstance: it is in bright light}]}
      steps: [{cure: {named: [Mirror Image]}}]

- name: Darkmantle
  size: small
  type: aberration
  alignment: unaligned
  ac: 11
  hp: 22
  hit_dice: 5d6+5
  cr: 1/2
  xp: 100
  speed: {walk: 10, fly: 30}
  initiative: 3
  scores: {str: 16, dex: 12, con: 13, int: 2, wis: 10, cha: 5}
  skills: {Stealth: 3}
  senses: {blindsight: 60}
  actions:
  - name: Crush
    about: It clings to its victim and attacks no one else.
    target: {reach: 5, only: {any: [{under_own: Attached}, {not: {source: {under: Clinging}}}]}}
    steps:
    - attack:
        bonus: 5
        advantage: {under_own: Attached}
        hit:
        - {damage: 1d6+3 bludgeoning}
        - apply:
            name: Attached
            until: [source_dies]
            escape: {dc: 13, rolls: [Athletics]}
            triggers: [{at: [ends], steps: [{cure: {named: [Head Covered]}}, {to: [source, [{cure: {named: [Clinging]}}]]}]}]
        - if:
            test: {all: [advantage, {size_at_most: medium}]}
            then:
            - apply:
                name: Head Covered
                conditions: [blinded]
                triggers:
                - name: Suffocating
                  at: [turn_end]
                  steps:
                  - {exhaust: 1}
                  - apply:
                      name: Out of Breath
                      quiet: true
                      stacks: true
                      lasts: forever
                      triggers: [{at: [ends], steps: [{exhaust: -1}]}]
                - {name: Breathing Again, at: [ends], steps: [{cure: {named: [Out of Breath]}}]}
        - to:
          - source
          - - apply:
                name: Clinging
                until: [fight_end]
                modifiers: [speed_zero]
                note: It goes wherever its victim does.
                actions:
                - name: Let Go
                  about: It costs 5 ft of movement.
                  target: {only: {under_own: Attached}}
                  steps: [{cure: {named: [Attached]}}, {to: [source, [{cure: {named: [Clinging]}}]]}]
  - name: Darkness Aura
    about: A gloom that neither light nor darkvision gets through.
    magical: true
    uses: 1
    steps:
    - {concentrate: 10 minutes}
    - {zone: {area: {shape: aura, feet: 15}, with_source: true, obscures: darkness}}

- name: Gibbering Mouther
  size: medium
  type: aberration
  alignment: chaotic neutral
  ac: 9
  hp: 52
  hit_dice: 7d8+21
  cr: 2
  xp: 450
  speed: {walk: 20, swim: 20}
  scores: {str: 10, dex: 8, con: 16, int: 3, wis: 10, cha: 6}
  immune_to: [prone]
  senses: {darkvision: 60}
  traits:
  - name: Aberrant Ground
    about: The ground around it goes soft.
    aura: {area: {shape: aura, feet: 10}, movement_cost: 2}
  - name: Gibbering
    about: Its many mouths jabber maddeningly.
    aura:
      area: {shape: aura, feet: 20}
      triggers:
      - at: [turn_start]
        when: {not: {source: {condition: incapacitated}}}
        steps:
        - save:
            ability: wis
            dc: 10
            fail:
            - table:
                roll: 1d8
                rows:
                - [4, [{apply: {name: Dumbstruck, until: [this_turn_end], modifiers: [{cannot: [act]}, speed_zero]}}]]
                - - 6
                  - - {apply: {name: Wandering, until: [this_turn_end], modifiers: [{cannot: [act]}]}}
                    - {left: Spend its whole move going a random way.}
                - [8, [{left: "Its turn is one melee attack on a random creature in reach, or nothing if there is none."}]]
  actions:
  - name: Bite
    about: Whoever this fells becomes part of it, all but their gear.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 2
        hit: [{damage: 2d6 piercing}, {if: {test: {size_at_most: medium}, then: [{apply: {conditions: [prone]}}]}}]
    triggers:
    - {name: Absorbed, at: [fells], when: {named: [Bite]}, to: other, steps: [kill]}
  - name: Blinding Spittle
    recharge: 5
    target: {range: 30, area: {shape: sphere, feet: 10}}
    steps:
    - {save: {ability: dex, dc: 10, fail: [{damage: 2d6 radiant}, {apply: {conditions: [blinded], until: [source_turn_end]}}]}}

- name: Grick
  size: medium
  type: aberration
  alignment: unaligned
  ac: 14
  hp: 54
  hit_dice: 12d8
  cr: 2
  xp: 450
  speed: {walk: 30, climb: 30}
  scores: {str: 14, dex: 14, con: 11, int: 3, wis: 14, cha: 5}
  skills: {Stealth: 4}
  senses: {darkvision: 60}
  actions:
  - {name: Multiattack, routines: [[Beak, Tentacles]]}
  - name: Beak
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d6+2 piercing}]}}
  - name: Tentacles
    about: It holds one creature at a time.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 1d10+2 slashing}
        - {if: {test: {size_at_most: medium}, then: [{apply: {conditions: [grappled], escape: {dc: 12}}}]}}

- name: Grimlock
  size: medium
  type: aberration
  alignment: neutral evil
  ac: 11
  hp: 11
  hit_dice: 2d8+2
  cr: 1/4
  xp: 50
  speed: {walk: 30, climb: 30}
  scores: {str: 16, dex: 12, con: 12, int: 9, wis: 8, cha: 6}
  skills: {Athletics: 5, Perception: 3, Stealth: 5}
  senses: {blindsight: 30}
  actions:
  - name: Bone Cudgel
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 bludgeoning}, {damage: 1d4 psychic}]}}

- name: Otyugh
  size: large
  type: aberration
  alignment: neutral
  ac: 14
  hp: 104
  hit_dice: 11d10+44
  cr: 5
  xp: 1800
  speed: {walk: 30}
  scores: {str: 16, dex: 11, con: 19, int: 6, wis: 13, cha: 6}
  saves: {con: 7}
  senses: {darkvision: 120}
  languages: Otyugh; telepathy 120 ft. (doesn't allow the receiving creature to respond telepathically)
  actions:
  - {name: Multiattack, routines: [[Bite, Tentacle, Tentacle]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 6
        hit:
        - {damage: 2d8+3 piercing}
        - apply:
            name: Otyugh Sickness
            conditions: [poisoned]
            lasts: forever
            triggers:
            - at: [long_rest]
              steps:
              - save:
                  ability: con
                  dc: 15
                  fail: [{apply: {name: Otyugh Wasting, kind: drain, stacks: true, lasts: forever, modifiers: [{max_hp: -1d10}]}}]
                  pass: [end]
            - {name: Recovery, at: [ends], steps: [{cure: {named: [Otyugh Wasting]}}]}
  - name: Tentacle
    about: Each of its two tentacles can hold one creature.
    target: {reach: 10}
    steps:
    - attack:
        bonus: 6
        hit:
        - {damage: 2d8+3 piercing}
        - {if: {test: {size_at_most: medium}, then: [{apply: {conditions: [grappled], escape: {dc: 13}}}]}}
  - name: Tentacle Slam
    target: {reach: 10, count: 2, only: held}
    steps:
    - save:
        ability: con
        dc: 14
        half: true
        fail: [{damage: 3d8+3 bludgeoning}, {apply: {conditions: [stunned], until: [source_turn_start]}}]

- name: Roper
  size: large
  type: aberration
  alignment: neutral evil
  ac: 20
  hp: 93
  hit_dice: 11d10+33
  cr: 5
  xp: 1800
  speed: {walk: 10, climb: 20}
  initiative: 5
  scores: {str: 18, dex: 8, con: 17, int: 7, wis: 16, cha: 6}
  skills: {Perception: 6, Stealth: 5}
  senses: {darkvision: 60}
  traits:
  - {name: Spider Climb}
  actions:
  - {name: Multiattack, routines: [[Tentacle, Tentacle, Reel, Bite, Bite]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 3d8+4 piercing}]}}
  - name: Tentacle
    about: It has six, and each can hold one creature. A lost one is back as its next turn starts.
    target: {reach: 60}
    steps:
    - attack:
        bonus: 7
        hit:
        - apply:
            conditions: [grappled, poisoned]
            escape: {dc: 14}
            note: "Cutting the tentacle frees it too, and does the roper no harm: AC 20, 10 HP, immune to poison and psychic."
  - name: Reel
    target: {area: {shape: aura, feet: 60}, only: held}
    steps:
    - {push: -30}
