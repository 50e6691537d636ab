- name: Air Elemental
  size: large
  type: elemental
  alignment: neutral
  ac: 15
  hp: 90
  hit_dice: 12d10+24
  cr: 5
  xp: 1800
  speed: {walk: 0, fly: 90}
  scores: {str: 14, dex: 20, con: 14, int: 6, wis: 10, cha: 6}
  resists: [lightning, thunder, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [poison]
  immune_to: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 60}
  languages: Auran
  traits:
  - name: Air Form
    about: It flows freely through a gap of an inch.
    modifiers: [shares_space]
  actions:
  - {name: Multiattack, routines: [[Slam, Slam]]}
  - name: Slam
    target: {reach: 5}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 2d8+5 bludgeoning}]}}
  - name: Whirlwind
    about: It catches those who share its space, and throws them in random directions.
    left: >-
      One thrown into something solid takes 1d6 bludgeoning per 10 ft. A creature in the way makes a DC 13 DEX save, or takes as
      much and falls prone.
    recharge: 4
    target: {reach: 5, count: 4}
    steps:
    - save: {ability: str, dc: 13, half: true, fail: [{damage: 3d8+2 bludgeoning}, {push: 20}, {apply: {conditions: [prone]}}]}

- name: Azer
  size: medium
  type: elemental
  alignment: lawful neutral
  ac: 17
  wears: [shield]
  hp: 39
  hit_dice: 6d8+12
  cr: 2
  xp: 450
  speed: {walk: 30}
  scores: {str: 17, dex: 12, con: 15, int: 12, wis: 13, cha: 10}
  saves: {con: 4}
  immune: [fire, poison]
  immune_to: [poisoned]
  languages: Ignan
  traits:
  - name: Heated Body
    about: It scorches those who strike it up close. Use it by hand on one who merely touches it.
    target: {reach: 5}
    steps:
    - {damage: 1d10 fire}
    triggers:
    - {at: [after_hit_by], when: {all: [melee, {within: 5}]}, to: other, steps: [{damage: 1d10 fire}]}
  - name: Heated Weapons
    about: Metal weapons glow hot in its grip. Its attack already counts the fire.
  - name: Illumination
    about: "It glows: bright light to 10 ft, dim to 20 ft."
  actions:
  - name: Warhammer
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, two_handed: 1d10+3, hit: [{damage: 1d8+3 bludgeoning}, {damage: 1d6 fire}]}}

- name: Djinni
  size: large
  type: elemental
  alignment: chaotic good
  ac: 17
  hp: 161
  hit_dice: 14d10+84
  cr: 11
  xp: 7200
  speed: {walk: 30, fly: 90}
  scores: {str: 21, dex: 15, con: 22, int: 15, wis: 16, cha: 20}
  saves: {dex: 6, wis: 7, cha: 9}
  immune: [lightning, thunder]
  senses: {darkvision: 120}
  languages: Auran
  casting:
    dc: 17
    attack: 9
    ability: cha
    at_will: [Detect Evil and Good, Detect Magic, Thunderwave]
    daily:
      Create Food and Water: 3
      Tongues: 3
      Wind Walk: 3
      Conjure Elemental: 1
      Creation: 1
      Gaseous Form: 1
      Invisibility: 1
      Major Image: 1
      Plane Shift: 1
  traits:
  - {name: Elemental Demise}
  - name: Innate Spellcasting
    about: Its Conjure Elemental calls only an air elemental. Its Create Food and Water can make wine.
  actions:
  - {name: Multiattack, routines: [[Scimitar, Scimitar, Scimitar]]}
  - name: Scimitar
    target: {reach: 5}
    steps:
    - choose:
      - {name: lightning, steps: [{attack: {bonus: 9, hit: [{damage: 2d6+5 slashing}, {damage: 1d6 lightning}]}}]}
      - {name: thunder, steps: [{attack: {bonus: 9, hit: [{damage: 2d6+5 slashing}, {damage: 1d6 thunder}]}}]}
  - name: Create Whirlwind
    about: A column of wind 30 ft tall, which a later action can move.
    left: It ends, freeing all, when the djinni loses concentration or sight of it. Those it holds move with it.
    magical: true
    target: {area: {shape: sphere, feet: 5}, range: 120}
    steps:
    - choose:
      - name: create
        steps:
        - zone:
            triggers:
            - at: [enter]
              when: {not: is_source}
              steps:
              - save:
                  ability: str
                  dc: 18
                  fail:
                  - apply:
                      conditions: [restrained]
                      until: [source_incapacitated]
                      escape: {dc: 18, rolls: [str check]}
                      note: Another may make the check for it. Freed, it steps just outside.
      - {name: move, steps: [{move_zone: 60}]}

- name: Dust Mephit
  size: small
  type: elemental
  alignment: neutral evil
  ac: 12
  hp: 17
  hit_dice: 5d6
  cr: 1/2
  xp: 100
  speed: {walk: 30, fly: 30}
  scores: {str: 5, dex: 14, con: 10, int: 9, wis: 11, cha: 10}
  skills: {Perception: 2, Stealth: 4}
  immune: [poison]
  vulnerable: [fire]
  immune_to: [poisoned]
  senses: {darkvision: 60}
  languages: Auran, Terran
  casting:
    dc: 10
    attack: 2
    ability: cha
    daily: {Sleep: 1}
  traits:
  - name: Death Burst
    about: It blows apart as it dies.
    triggers:
    - at: [drops]
      steps:
      - burst:
          target: {area: {shape: aura, feet: 5}}
          steps: [{save: {ability: con, dc: 10, fail: [{apply: {conditions: [blinded], lasts: 1 minute, repeat: con}}]}}]
  actions:
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d4+2 slashing}]}}
  - name: Blinding Breath
    recharge: 6
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 10, fail: [{apply: {conditions: [blinded], lasts: 1 minute, repeat: dex}}]}}

- name: Earth Elemental
  size: large
  type: elemental
  alignment: neutral
  ac: 17
  hp: 126
  hit_dice: 12d10+60
  cr: 5
  xp: 1800
  speed: {walk: 30, burrow: 30}
  scores: {str: 20, dex: 8, con: 20, int: 5, wis: 10, cha: 5}
  resists: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [poison]
  vulnerable: [thunder]
  immune_to: [exhaustion, paralyzed, petrified, poisoned, unconscious]
  senses: {darkvision: 60, tremorsense: 60}
  languages: Terran
  traits:
  - {name: Earth Glide}
  - {name: Siege Monster}
  actions:
  - {name: Multiattack, routines: [[Slam, Slam]]}
  - name: Slam
    target: {reach: 10}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 2d8+5 bludgeoning}]}}

- name: Efreeti
  size: large
  type: elemental
  alignment: lawful evil
  ac: 17
  hp: 200
  hit_dice: 16d10+112
  cr: 11
  xp: 7200
  speed: {walk: 40, fly: 60}
  scores: {str: 22, dex: 12, con: 24, int: 16, wis: 15, cha: 16}
  saves: {int: 7, wis: 6, cha: 7}
  immune: [fire]
  senses: {darkvision: 120}
  languages: Ignan
  casting:
    dc: 15
    attack: 7
    ability: cha
    at_will: [Detect Magic]
    daily:
      Enlarge/Reduce: 3
      Tongues: 3
      Conjure Elemental: 1
      Gaseous Form: 1
      Invisibility: 1
      Major Image: 1
      Plane Shift: 1
      Wall of Fire: 1
  traits:
  - {name: Elemental Demise}
  - name: Innate Spellcasting
    about: Its Conjure Elemental calls only a fire elemental.
  actions:
  - {name: Multiattack, routines: [[Scimitar, Scimitar], [Hurl Flame, Hurl Flame]]}
  - name: Scimitar
    target: {reach: 5}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 2d6+6 slashing}, {damage: 2d6 fire}]}}
  - name: Hurl Flame
    magical: true
    target: {range: 120}
    steps:
    - {attack: {bonus: 7, spell: true, hit: [{damage: 5d6 fire}]}}

- name: Fire Elemental
  size: large
  type: elemental
  alignment: neutral
  ac: 13
  hp: 102
  hit_dice: 12d10+36
  cr: 5
  xp: 1800
  speed: {walk: 50}
  scores: {str: 10, dex: 17, con: 16, int: 6, wis: 10, cha: 7}
  resists: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [fire, poison]
  immune_to: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 60}
  languages: Ignan
  traits:
  - name: Fire Form
    about: >-
      It flows freely through a gap of an inch. Use this on a creature the first time in a turn that it enters its space, or on
      one who touches it.
    modifiers: [shares_space]
    target: {reach: 5}
    steps:
    - choose:
      - name: enter
        steps:
        - {damage: 1d10 fire}
        - apply:
            name: Burning
            note: Anyone can put it out with an action.
            triggers: [{at: [turn_start], steps: [{damage: 1d10 fire}]}]
            actions: [{name: Douse, steps: [{cure: {named: [Burning]}}]}]
      - {name: touched, steps: [{damage: 1d10 fire}]}
    triggers:
    - {at: [after_hit_by], when: {all: [melee, {within: 5}]}, to: other, steps: [{damage: 1d10 fire}]}
  - name: Illumination
    about: "It blazes: bright light to 30 ft, dim to 60 ft."
  - name: Water Susceptibility
    about: Water hurts it. Use this with an amount of 1 for each gallon thrown on it, and each 5 ft that it wades.
    steps:
    - {damage: amount cold}
  actions:
  - {name: Multiattack, routines: [[Touch, Touch]]}
  - name: Touch
    about: It sets things alight too.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 6
        hit:
        - {damage: 2d6+3 fire}
        - apply:
            name: Burning
            note: Anyone can put it out with an action.
            triggers: [{at: [turn_start], steps: [{damage: 1d10 fire}]}]
            actions: [{name: Douse, steps: [{cure: {named: [Burning]}}]}]

- name: Gargoyle
  size: medium
  type: elemental
  alignment: chaotic evil
  ac: 15
  hp: 52
  hit_dice: 7d8+21
  cr: 2
  xp: 450
  speed: {walk: 30, fly: 60}
  scores: {str: 15, dex: 11, con: 16, int: 6, wis: 11, cha: 7}
  resists: [nonmagical nonadamantine bludgeoning, nonmagical nonadamantine piercing, nonmagical nonadamantine slashing]
  immune: [poison]
  immune_to: [exhaustion, petrified, poisoned]
  senses: {darkvision: 60}
  languages: Terran
  traits:
  - {name: False Appearance}
  actions:
  - {name: Multiattack, routines: [[Bite, Claws]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 piercing}]}}
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 slashing}]}}

- name: Ice Mephit
  size: small
  type: elemental
  alignment: neutral evil
  ac: 11
  hp: 21
  hit_dice: 6d6
  cr: 1/2
  xp: 100
  speed: {walk: 30, fly: 30}
  scores: {str: 7, dex: 13, con: 10, int: 9, wis: 11, cha: 12}
  skills: {Perception: 2, Stealth: 3}
  immune: [cold, poison]
  vulnerable: [bludgeoning, fire]
  immune_to: [poisoned]
  senses: {darkvision: 60}
  languages: Aquan, Auran
  casting:
    ability: cha
    daily: {Fog Cloud: 1}
  traits:
  - name: Death Burst
    about: It blows apart as it dies.
    triggers:
    - at: [drops]
      steps:
      - burst:
          target: {area: {shape: aura, feet: 5}}
          steps: [{save: {ability: dex, dc: 10, half: true, fail: [{damage: 1d8 slashing}]}}]
  - {name: False Appearance}
  actions:
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d4+1 slashing}, {damage: 1d4 cold}]}}
  - name: Frost Breath
    recharge: 6
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 10, half: true, fail: [{damage: 2d4 cold}]}}

- name: Invisible Stalker
  size: medium
  type: elemental
  alignment: neutral
  ac: 14
  hp: 104
  hit_dice: 16d8+32
  cr: 6
  xp: 2300
  speed: {walk: 50, fly: 50}
  scores: {str: 16, dex: 19, con: 14, int: 10, wis: 15, cha: 11}
  skills: {Perception: 8, Stealth: 10}
  resists: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [poison]
  immune_to: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 60}
  languages: Auran, understands Common but doesn't speak it
  traits:
  - name: Invisibility
    about: It is never seen.
    conditions: [invisible]
  - name: Faultless Tracker
    about: It always knows where its summoner is, and which way and how far its appointed quarry is on the same plane.
  actions:
  - {name: Multiattack, routines: [[Slam, Slam]]}
  - name: Slam
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+3 bludgeoning}]}}

- name: Magma Mephit
  size: small
  type: elemental
  alignment: neutral evil
  ac: 11
  hp: 22
  hit_dice: 5d6+5
  cr: 1/2
  xp: 100
  speed: {walk: 30, fly: 30}
  scores: {str: 8, dex: 12, con: 12, int: 7, wis: 10, cha: 10}
  skills: {Stealth: 3}
  immune: [fire, poison]
  vulnerable: [cold]
  immune_to: [poisoned]
  senses: {darkvision: 60}
  languages: Ignan, Terran
  casting:
    dc: 10
    attack: 2
    ability: cha
    daily: {Heat Metal: 1}
  traits:
  - name: Death Burst
    about: It blows apart as it dies.
    triggers:
    - at: [drops]
      steps:
      - burst:
          target: {area: {shape: aura, feet: 5}}
          steps: [{save: {ability: dex, dc: 11, half: true, fail: [{damage: 2d6 fire}]}}]
  - {name: False Appearance}
  actions:
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d4+1 slashing}, {damage: 1d4 fire}]}}
  - name: Fire Breath
    recharge: 6
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 11, half: true, fail: [{damage: 2d6 fire}]}}

- name: Magmin
  size: small
  type: elemental
  alignment: chaotic neutral
  ac: 14
  hp: 9
  hit_dice: 2d6+2
  cr: 1/2
  xp: 100
  speed: {walk: 30}
  scores: {str: 7, dex: 15, con: 12, int: 8, wis: 11, cha: 10}
  resists: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [fire]
  senses: {darkvision: 60}
  languages: Ignan
  traits:
  - name: Death Burst
    about: It blows apart as it dies, and sets loose things alight.
    triggers:
    - at: [drops]
      steps:
      - burst:
          target: {area: {shape: aura, feet: 10}}
          steps: [{save: {ability: dex, dc: 11, half: true, fail: [{damage: 2d6 fire}]}}]
  - name: Ignited Illumination
    about: A bonus action lights or quenches its flames, which give bright light to 10 ft and dim to 20 ft.
  actions:
  - name: Touch
    about: It sets things alight too.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 2d6 fire}
        - apply:
            name: Smoldering
            note: Anyone can put it out with an action.
            triggers: [{at: [turn_end], steps: [{damage: 1d6 fire}]}]
            actions: [{name: Douse, steps: [{cure: {named: [Smoldering]}}]}]

- name: Salamander
  size: large
  type: elemental
  alignment: neutral evil
  ac: 15
  hp: 90
  hit_dice: 12d10+24
  cr: 5
  xp: 1800
  speed: {walk: 30}
  scores: {str: 18, dex: 14, con: 15, int: 11, wis: 10, cha: 12}
  resists: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [fire]
  vulnerable: [cold]
  senses: {darkvision: 60}
  languages: Ignan
  traits:
  - name: Heated Body
    about: It scorches those who strike it up close. Use it by hand on one who merely touches it.
    target: {reach: 5}
    steps:
    - {damage: 2d6 fire}
    triggers:
    - {at: [after_hit_by], when: {all: [melee, {within: 5}]}, to: other, steps: [{damage: 2d6 fire}]}
  - name: Heated Weapons
    about: Metal weapons glow hot in its grip. Its attack already counts the fire.
  actions:
  - {name: Multiattack, routines: [[Spear, Tail]]}
  - name: Spear
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 7, two_handed: 2d8+4, hit: [{damage: 2d6+4 piercing}, {damage: 1d6 fire}]}}
  - name: Tail
    about: While it holds a creature with this, it uses it on no other.
    target: {reach: 10}
    steps:
    - if:
        test: {not: held}
        then:
        - attack:
            bonus: 7
            hit:
            - {damage: 2d6+4 bludgeoning}
            - {damage: 2d6 fire}
            - {apply: {conditions: [grappled, restrained], escape: {dc: 14}}}
        else: [{damage: 2d6+4 bludgeoning}, {damage: 2d6 fire}]

- name: Steam Mephit
  size: small
  type: elemental
  alignment: neutral evil
  ac: 10
  hp: 21
  hit_dice: 6d6
  cr: 1/4
  xp: 50
  speed: {walk: 30, fly: 30}
  scores: {str: 5, dex: 11, con: 10, int: 11, wis: 10, cha: 12}
  immune: [fire, poison]
  immune_to: [poisoned]
  senses: {darkvision: 60}
  languages: Aquan, Ignan
  casting:
    dc: 11
    attack: 3
    ability: cha
    daily: {Blur: 1}
  traits:
  - name: Death Burst
    about: It blows apart as it dies.
    triggers:
    - at: [drops]
      steps:
      - {burst: {target: {area: {shape: aura, feet: 5}}, steps: [{save: {ability: dex, dc: 10, fail: [{damage: 1d8 fire}]}}]}}
  actions:
  - name: Claws
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1d4 slashing}, {damage: 1d4 fire}]}}
  - name: Steam Breath
    recharge: 6
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 10, half: true, fail: [{damage: 1d8 fire}]}}

- name: Water Elemental
  size: large
  type: elemental
  alignment: neutral
  ac: 14
  hp: 114
  hit_dice: 12d10+48
  cr: 5
  xp: 1800
  speed: {walk: 30, swim: 90}
  scores: {str: 18, dex: 14, con: 18, int: 5, wis: 10, cha: 8}
  resists: [acid, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [poison]
  immune_to: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 60}
  languages: Aquan
  traits:
  - name: Water Form
    about: It flows freely through a gap of an inch.
    modifiers: [shares_space]
  - name: Freeze
    about: Cold turns it to slush.
    triggers:
    - at: [damaged]
      when: {deals: [cold]}
      steps: [{apply: {name: Partly Frozen, until: [turn_end], modifiers: [{speed: -20}]}}]
  actions:
  - {name: Multiattack, routines: [[Slam, Slam]]}
  - name: Slam
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d8+4 bludgeoning}]}}
  - name: Whelm
    about: It crashes over those who share its space. It can hold one Large creature, or two smaller.
    recharge: 4
    target: {reach: 5, count: 4}
    steps:
    - save:
        ability: str
        dc: 15
        fail:
        - {damage: 2d8+4 bludgeoning}
        - if:
            test: {size_at_most: large}
            then:
            - apply:
                conditions: [grappled, restrained]
                escape: {dc: 14}
                note: It is under water. A neighbor can drag it out with an action and a DC 14 STR check.
                triggers: [{at: [source_turn_start], steps: [{damage: 2d8+4 bludgeoning}]}]
        pass: [{push: 5}]

- name: Xorn
  size: medium
  type: elemental
  alignment: neutral
  ac: 19
  hp: 73
  hit_dice: 7d8+42
  cr: 5
  xp: 1800
  speed: {walk: 20, burrow: 20}
  scores: {str: 17, dex: 10, con: 22, int: 11, wis: 10, cha: 11}
  skills: {Perception: 6, Stealth: 3}
  resists: [nonmagical nonadamantine piercing, nonmagical nonadamantine slashing]
  senses: {darkvision: 60, tremorsense: 60}
  languages: Terran
  traits:
  - {name: Earth Glide}
  - {name: Stone Camouflage}
  - name: Treasure Sense
    about: It smells exactly where gems and precious metals are, out to 60 ft.
  actions:
  - {name: Multiattack, routines: [[Claw, Claw, Claw, Bite]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 3d6+3 piercing}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d6+3 slashing}]}}
