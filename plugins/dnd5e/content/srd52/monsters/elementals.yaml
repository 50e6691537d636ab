- name: Air Elemental
  size: large
  type: elemental
  alignment: neutral
  ac: 15
  hp: 90
  hit_dice: 12d10+24
  cr: 5
  xp: 1800
  speed: {walk: 10, fly: 90}
  hovers: true
  scores: {str: 14, dex: 20, con: 14, int: 6, wis: 10, cha: 6}
  resists: [bludgeoning, lightning, piercing, slashing]
  immune: [poison, thunder]
  immune_to: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 60}
  languages: Primordial (Auran)
  traits:
  - name: Air Form
    about: It flows freely through a gap of an inch.
    modifiers:
    - shares_space
  actions:
  - {name: Multiattack, routines: [[Thunderous Slam, Thunderous Slam]]}
  - name: Thunderous Slam
    target: {reach: 10}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 2d8+5 thunder}]}}
  - name: Whirlwind
    about: It catches one who shares its space.
    recharge: 4
    target: {reach: 5, only: {size_at_most: medium}}
    steps:
    - {save: {ability: str, dc: 13, half: true, fail: [{damage: 4d10+2 thunder}, {push: 20}, {apply: {conditions: [prone]}}]}}

- name: Azer Sentinel
  size: medium
  type: elemental
  alignment: lawful neutral
  ac: 17
  hp: 39
  hit_dice: 6d8+12
  cr: 2
  xp: 450
  speed: {walk: 30}
  scores: {str: 17, dex: 12, con: 15, int: 12, wis: 13, cha: 10}
  saves: {con: 4}
  immune: [fire, poison]
  immune_to: [poisoned]
  languages: Primordial (Ignan)
  traits:
  - name: Fire Aura
    about: Its heat scorches those whom it does not spare.
    aura:
      area: {shape: aura, feet: 5}
      side: foes
      triggers: [{at: [source_turn_end], when: {not: {source: {condition: incapacitated}}}, steps: [{damage: 1d10 fire}]}]
  - name: Illumination
    about: "It glows: bright light for 10 ft, and dim for 10 more."
    triggers:
    - {at: [fight_start], steps: [{apply: {quiet: true, until: [fight_end], modifiers: [{light: [10, 20]}]}}]}
  actions:
  - name: Burning Hammer
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d10+3 bludgeoning}, {damage: 1d6 fire}]}}

- name: Djinni
  size: large
  type: elemental genie
  alignment: neutral
  ac: 17
  hp: 218
  hit_dice: 19d10+114
  cr: 11
  xp: 7200
  speed: {walk: 30, fly: 90}
  hovers: true
  scores: {str: 21, dex: 15, con: 22, int: 15, wis: 16, cha: 20}
  saves: {dex: 6, wis: 7}
  immune: [lightning, thunder]
  senses: {darkvision: 120}
  languages: Primordial (Auran)
  casting:
    ability: cha
    dc: 17
    attack: 9
    at_will: [Detect Evil and Good, Detect Magic]
    daily:
      Create Food and Water: 2
      Tongues: 2
      Wind Walk: 2
      Creation: 1
      Gaseous Form: 1
      Invisibility: 1
      Major Image: 1
      Plane Shift: 1
  traits:
  - name: Elemental Restoration
    about: Only a death on its home plane is final. Anywhere else it leaves no body, and is whole again there in 1d4 days.
  - {name: Magic Resistance}
  - name: Wishes
    about: Three in ten of its kind know Wish, and cast it only for a non-genie whose request they understand.
    left: Decide whether this one does. The spell never strains it, and after three castings it must wait 365 days.
  - name: Spellcasting
    about: Its spells need no materials. The water that it creates may be wine.
  actions:
  - name: Multiattack
    routines:
    - [Storm Blade, Storm Blade, Storm Blade]
    - [Storm Bolt, Storm Bolt, Storm Bolt]
    - [Storm Blade, Storm Blade, Storm Bolt]
    - [Storm Blade, Storm Bolt, Storm Bolt]
  - name: Storm Blade
    target: {reach: 5}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 2d6+5 slashing}, {damage: 2d6 lightning}]}}
  - name: Storm Bolt
    target: {range: 120}
    steps:
    - attack:
        bonus: 9
        hit: [{damage: 3d8 thunder}, {if: {test: {size_at_most: large}, then: [{apply: {conditions: [prone]}}]}}]
  - name: Create Whirlwind
    about: A column of wind 60 ft tall, on a square that it sees within 120 ft.
    left: When the whirlwind moves, move those that it holds along with it.
    steps:
    - {concentrate: forever}
    - apply:
        name: Whirlwind Raised
        actions:
        - {name: Move the Whirlwind, about: "Free, as its turn starts.", steps: [{move_zone: 20}]}
        - name: Catch in the Whirlwind
          about: With no map, name those whom the wind has met.
          target: {count: 20, only: {not: is_source}}
          steps:
          - save:
              ability: str
              dc: 17
              fail:
              - apply:
                  name: Caught in the Whirlwind
                  conditions: [restrained]
                  repeat: str
                  triggers: [{at: [turn_start], steps: [{damage: 6d6 thunder}]}]
    - zone:
        area: {shape: sphere, feet: 20}
        at_once: true
        triggers:
        - at: [enter, overrun]
          once_per_turn: true
          when: {not: is_source}
          steps:
          - save:
              ability: str
              dc: 17
              fail:
              - apply:
                  name: Caught in the Whirlwind
                  conditions: [restrained]
                  repeat: str
                  triggers: [{at: [turn_start], steps: [{damage: 6d6 thunder}]}]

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
  immune_to: [exhaustion, poisoned]
  senses: {darkvision: 60}
  languages: Primordial (Auran, Terran)
  traits:
  - name: Death Burst
    about: It blows apart as it dies.
    triggers:
    - at: [drops]
      steps:
      - burst:
          target: {area: {shape: aura, feet: 5}}
          steps: [{save: {ability: dex, dc: 10, half: true, fail: [{damage: 2d4 bludgeoning}]}}]
  actions:
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d4+2 slashing}]}}
  - name: Blinding Breath
    recharge: 6
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 10, fail: [{apply: {conditions: [blinded], until: [source_turn_end]}}]}}
  - name: Sleep
    about: It needs no components.
    dc: 10
    ability: cha
    uses: 1
    steps:
    - {cast: Sleep}
    casts: [{name: Sleep}]

- name: Earth Elemental
  size: large
  type: elemental
  alignment: neutral
  ac: 17
  hp: 147
  hit_dice: 14d10+70
  cr: 5
  xp: 1800
  speed: {walk: 30, burrow: 30}
  scores: {str: 20, dex: 8, con: 20, int: 5, wis: 10, cha: 5}
  immune: [poison]
  vulnerable: [thunder]
  immune_to: [exhaustion, paralyzed, petrified, poisoned, unconscious]
  senses: {darkvision: 60, tremorsense: 60}
  languages: Primordial (Terran)
  traits:
  - {name: Earth Glide}
  - {name: Siege Monster}
  actions:
  - {name: Multiattack, routines: [[Slam, Slam], [Rock Launch, Rock Launch], [Slam, Rock Launch]]}
  - name: Slam
    target: {reach: 10}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 2d8+5 bludgeoning}]}}
  - name: Rock Launch
    target: {range: 60}
    steps:
    - attack:
        bonus: 8
        hit: [{damage: 1d6+5 bludgeoning}, {if: {test: {size_at_most: large}, then: [{apply: {conditions: [prone]}}]}}]

- name: Efreeti
  size: large
  type: elemental genie
  alignment: neutral
  ac: 17
  hp: 212
  hit_dice: 17d10+119
  cr: 11
  xp: 7200
  speed: {walk: 40, fly: 60}
  hovers: true
  scores: {str: 22, dex: 12, con: 24, int: 16, wis: 15, cha: 19}
  saves: {wis: 6, cha: 8}
  immune: [fire]
  senses: {darkvision: 120}
  languages: Primordial (Ignan)
  casting:
    ability: cha
    dc: 16
    attack: 8
    at_will: [Detect Magic, Elementalism]
    daily: {Gaseous Form: 1, Invisibility: 1, Major Image: 1, Plane Shift: 1, Tongues: 1}
  traits:
  - name: Elemental Restoration
    about: Only a death on its home plane is final. Anywhere else it leaves no body, and is whole again there in 1d4 days.
  - {name: Magic Resistance}
  - name: Wishes
    about: Three in ten of its kind know Wish, and cast it only for a non-genie whose request they understand.
    left: Decide whether this one does. The spell never strains it, and after three castings it must wait 365 days.
  - name: Spellcasting
    about: Its spells need no materials.
    casts: [{name: Wall of Fire, slot: 7, once: true}]
  actions:
  - name: Multiattack
    routines:
    - [Heated Blade, Heated Blade, Heated Blade]
    - [Hurl Flame, Hurl Flame, Hurl Flame]
    - [Heated Blade, Heated Blade, Hurl Flame]
    - [Heated Blade, Hurl Flame, Hurl Flame]
  - name: Heated Blade
    target: {reach: 5}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 2d6+6 slashing}, {damage: 2d12 fire}]}}
  - name: Hurl Flame
    target: {range: 120}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 7d6 fire}]}}

- name: Fire Elemental
  size: large
  type: elemental
  alignment: neutral
  ac: 13
  hp: 93
  hit_dice: 11d10+33
  cr: 5
  xp: 1800
  speed: {walk: 50}
  scores: {str: 10, dex: 17, con: 16, int: 6, wis: 10, cha: 7}
  resists: [bludgeoning, piercing, slashing]
  immune: [fire, poison]
  immune_to: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 60}
  languages: Primordial (Ignan)
  traits:
  - name: Fire Aura
    about: Its heat sets everything near it alight.
    aura:
      area: {shape: aura, feet: 10}
      triggers:
      - at: [source_turn_end]
        steps:
        - {damage: 1d10 fire}
        - apply:
            name: Burning
            note: Water or smothering puts it out too.
            triggers: [{at: [turn_start], steps: [{damage: 1d4 fire}]}]
            actions:
            - {name: Roll on the Ground, takes: action, steps: [{apply: {conditions: [prone]}}, {cure: {named: [Burning]}}]}
  - name: Fire Form
    about: It flows freely through a gap of an inch. Use this on a creature the first time in a turn that it enters its space.
    target: {reach: 5}
    steps:
    - {damage: 1d10 fire}
    modifiers:
    - shares_space
  - name: Illumination
    about: "It glows: bright light for 30 ft, and dim for 30 more."
    triggers:
    - {at: [fight_start], steps: [{apply: {quiet: true, until: [fight_end], modifiers: [{light: [30, 60]}]}}]}
  - name: Water Susceptibility
    about: Water hurts it. Use this with an amount of 1 for each gallon thrown on it, and each 5 ft that it wades.
    steps:
    - {damage: (amount)d6 cold}
  actions:
  - {name: Multiattack, routines: [[Burn, Burn]]}
  - name: Burn
    about: It sets things alight too.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 6
        hit:
        - {damage: 2d6+3 fire}
        - apply:
            name: Burning
            note: Water or smothering puts it out too.
            triggers: [{at: [turn_start], steps: [{damage: 1d4 fire}]}]
            actions:
            - {name: Roll on the Ground, takes: action, steps: [{apply: {conditions: [prone]}}, {cure: {named: [Burning]}}]}

- name: Gargoyle
  size: medium
  type: elemental
  alignment: chaotic evil
  ac: 15
  hp: 67
  hit_dice: 9d8+27
  cr: 2
  xp: 450
  speed: {walk: 30, fly: 60}
  initiative: 2
  scores: {str: 15, dex: 11, con: 16, int: 6, wis: 11, cha: 7}
  skills: {Stealth: 4}
  immune: [poison]
  immune_to: [exhaustion, petrified, poisoned]
  senses: {darkvision: 60}
  languages: Primordial (Terran)
  traits:
  - {name: Flyby}
  actions:
  - {name: Multiattack, routines: [[Claw, Claw]]}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d4+2 slashing}]}}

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
  vulnerable: [fire]
  immune_to: [exhaustion, poisoned]
  senses: {darkvision: 60}
  languages: Primordial (Aquan, Auran)
  traits:
  - name: Death Burst
    about: It blows apart as it dies.
    triggers:
    - at: [drops]
      steps:
      - burst:
          target: {area: {shape: aura, feet: 5}}
          steps: [{save: {ability: con, dc: 10, half: true, fail: [{damage: 2d4 cold}]}}]
  actions:
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d4+1 slashing}, {damage: 1d4 cold}]}}
  - name: Fog Cloud
    about: It needs no components.
    ability: cha
    uses: 1
    steps:
    - {cast: Fog Cloud}
    casts: [{name: Fog Cloud}]
  - name: Frost Breath
    recharge: 6
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: con, dc: 10, half: true, fail: [{damage: 3d4 cold}]}}

- name: Invisible Stalker
  size: large
  type: elemental
  alignment: neutral
  ac: 14
  hp: 97
  hit_dice: 13d10+26
  cr: 6
  xp: 2300
  speed: {walk: 50, fly: 50}
  hovers: true
  initiative: 7
  scores: {str: 16, dex: 19, con: 14, int: 10, wis: 15, cha: 11}
  skills: {Perception: 8, Stealth: 10}
  resists: [bludgeoning, piercing, slashing]
  immune: [poison]
  immune_to: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 60}
  languages: Common, Primordial (Auran)
  traits:
  - name: Air Form
    about: It flows freely through a gap of an inch.
    modifiers:
    - shares_space
  - name: Invisibility
    about: It is never seen.
    conditions: [invisible]
  actions:
  - {name: Multiattack, routines: [[Wind Swipe, Wind Swipe, Wind Swipe], [Wind Swipe, Wind Swipe, Vortex]]}
  - name: Wind Swipe
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d6+4 force}]}}
  - name: Vortex
    about: It whirls around one who shares its space.
    target: {reach: 5, only: {size_at_most: large}}
    steps:
    - save:
        ability: con
        dc: 14
        fail:
        - {damage: 1d8+3 thunder}
        - apply:
            conditions: [grappled]
            escape: {dc: 13}
            modifiers: [{cannot: [speak]}]
            triggers: [{at: [source_turn_start], steps: [{damage: 2d6 thunder}]}]

- name: Magma Mephit
  size: small
  type: elemental
  alignment: neutral evil
  ac: 11
  hp: 18
  hit_dice: 4d6+4
  cr: 1/2
  xp: 100
  speed: {walk: 30, fly: 30}
  scores: {str: 8, dex: 12, con: 12, int: 7, wis: 10, cha: 10}
  skills: {Stealth: 3}
  immune: [fire, poison]
  vulnerable: [cold]
  immune_to: [exhaustion, poisoned]
  senses: {darkvision: 60}
  languages: Primordial (Ignan, Terran)
  traits:
  - name: Death Burst
    about: It blows apart as it dies.
    triggers:
    - at: [drops]
      steps:
      - burst:
          target: {area: {shape: aura, feet: 5}}
          steps: [{save: {ability: dex, dc: 11, half: true, fail: [{damage: 2d6 fire}]}}]
  actions:
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d4+1 slashing}, {damage: 1d6 fire}]}}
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
  hp: 13
  hit_dice: 3d6+3
  cr: 1/2
  xp: 100
  speed: {walk: 30}
  scores: {str: 7, dex: 15, con: 12, int: 8, wis: 11, cha: 10}
  immune: [fire]
  senses: {darkvision: 60}
  languages: Primordial (Ignan)
  traits:
  - name: Death Burst
    about: It blows apart as it dies.
    triggers:
    - at: [drops]
      steps:
      - burst:
          target: {area: {shape: aura, feet: 10}}
          steps: [{save: {ability: dex, dc: 11, half: true, fail: [{damage: 2d6 fire}]}}]
  actions:
  - name: Touch
    about: It sets loose things alight too.
    target: {reach: 5}
    steps:
    - attack:
        bonus: 4
        hit:
        - {damage: 2d4+2 fire}
        - apply:
            name: Burning
            note: Water or smothering puts it out too.
            triggers: [{at: [turn_start], steps: [{damage: 1d4 fire}]}]
            actions:
            - {name: Roll on the Ground, takes: action, steps: [{apply: {conditions: [prone]}}, {cure: {named: [Burning]}}]}
  bonus_actions:
  - name: Ignited Illumination
    about: It flares up, or dies down again.
    steps:
    - if:
        test: {under: Ablaze}
        then: [{cure: {named: [Ablaze]}}]
        else: [{apply: {name: Ablaze, modifiers: [{light: [10, 20]}]}}]

- name: Merfolk Skirmisher
  size: medium
  type: elemental
  alignment: neutral
  ac: 11
  hp: 11
  hit_dice: 2d8+2
  cr: 1/8
  xp: 25
  speed: {walk: 10, swim: 40}
  scores: {str: 10, dex: 13, con: 12, int: 11, wis: 14, cha: 12}
  languages: Common, Primordial (Aquan)
  traits:
  - {name: Amphibious}
  actions:
  - name: Ocean Spear
    about: Thrown, it flies back to its hand.
    target: {reach: 5, range: 20, long: 60}
    steps:
    - attack:
        bonus: 2
        hit: [{damage: 1d6 piercing}, {damage: 1d4 cold}, {apply: {until: [turn_end], modifiers: [{speed: -10}]}}]

- name: Salamander
  size: large
  type: elemental
  alignment: neutral evil
  ac: 15
  hp: 90
  hit_dice: 12d10+24
  cr: 5
  xp: 1800
  speed: {walk: 30, climb: 30}
  scores: {str: 18, dex: 14, con: 15, int: 11, wis: 10, cha: 12}
  immune: [fire]
  vulnerable: [cold]
  senses: {darkvision: 60}
  languages: Primordial (Ignan)
  traits:
  - name: Fire Aura
    about: Its heat scorches those whom it does not spare.
    aura: {area: {shape: aura, feet: 5}, side: foes, triggers: [{at: [source_turn_end], steps: [{damage: 2d6 fire}]}]}
  actions:
  - {name: Multiattack, routines: [[Flame Spear, Flame Spear], [Flame Spear, Constrict]]}
  - name: Flame Spear
    about: Thrown, it flies back to its hand.
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d8+4 piercing}, {damage: 2d6 fire}]}}
  - name: Constrict
    target: {reach: 10, seen: true, only: {size_at_most: large}}
    steps:
    - save:
        ability: str
        dc: 15
        fail: [{damage: 2d6+4 bludgeoning}, {damage: 2d6 fire}, {apply: {conditions: [grappled, restrained], escape: {dc: 14}}}]

- name: Steam Mephit
  size: small
  type: elemental
  alignment: neutral evil
  ac: 10
  hp: 17
  hit_dice: 5d6
  cr: 1/4
  xp: 50
  speed: {walk: 30, fly: 30}
  scores: {str: 5, dex: 11, con: 10, int: 11, wis: 10, cha: 12}
  skills: {Stealth: 2}
  immune: [fire, poison]
  immune_to: [exhaustion, poisoned]
  senses: {darkvision: 60}
  languages: Primordial (Aquan, Ignan)
  traits:
  - name: Blurred Form
    about: Vapor hides its outline.
    modifiers:
    - {if: {test: {not: {condition: incapacitated}}, then: [{disadvantage: [attacked]}]}}
  - name: Death Burst
    about: It blows apart as it dies.
    triggers:
    - at: [drops]
      steps:
      - burst:
          target: {area: {shape: aura, feet: 5}}
          steps: [{save: {ability: dex, dc: 10, half: true, fail: [{damage: 2d4 fire}]}}]
  actions:
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 1d4 slashing}, {damage: 1d4 fire}]}}
  - name: Steam Breath
    about: It scalds just as badly under water.
    recharge: 6
    target: {area: {shape: cone, feet: 15}}
    steps:
    - save:
        ability: con
        dc: 10
        half: true
        fail: [{damage: 2d4 fire}, {apply: {until: [source_turn_end], modifiers: [{speed: -10}]}}]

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
  resists: [acid, fire]
  immune: [poison]
  immune_to: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 60}
  languages: Primordial (Aquan)
  traits:
  - name: Freeze
    about: Cold turns it to slush.
    triggers:
    - at: [damaged]
      when: {deals: [cold]}
      steps: [{apply: {name: Partly Frozen, until: [turn_end], modifiers: [{speed: -20}]}}]
  - name: Water Form
    about: It flows freely through a gap of an inch.
    modifiers:
    - shares_space
  actions:
  - {name: Multiattack, routines: [[Slam, Slam]]}
  - name: Slam
    target: {reach: 5}
    steps:
    - attack:
        bonus: 7
        hit: [{damage: 2d8+4 bludgeoning}, {if: {test: {size_at_most: medium}, then: [{apply: {conditions: [prone]}}]}}]
  - name: Whelm
    about: It crashes over those who share its space. It can hold one Large creature, or two smaller.
    recharge: 4
    target: {reach: 5, count: 4}
    steps:
    - save:
        ability: str
        dc: 15
        half: true
        fail:
        - {damage: 4d8+4 bludgeoning}
        - if:
            test: {size_at_most: large}
            then:
            - apply:
                conditions: [grappled, restrained]
                escape: {dc: 14}
                note: A neighbor can drag it out with an action and a DC 14 Athletics check.
                triggers:
                - {at: [source_turn_start], steps: [{damage: 2d8 bludgeoning}]}
                - name: Suffocating
                  at: [turn_end]
                  when: {not: {any: [{under: Amphibious}, {under: Limited Amphibiousness}, {under: Water Breathing}]}}
                  steps:
                  - {exhaust: 1}
                  - apply:
                      name: Out of Breath
                      quiet: true
                      stacks: true
                      lasts: forever
                      triggers: [{at: [ends], steps: [{exhaust: -1}]}]
                - {name: Breathing Again, at: [ends], steps: [{cure: {named: [Out of Breath]}}]}

- name: Xorn
  size: medium
  type: elemental
  alignment: neutral
  ac: 19
  hp: 84
  hit_dice: 8d8+48
  cr: 5
  xp: 1800
  speed: {walk: 20, burrow: 20}
  scores: {str: 17, dex: 10, con: 22, int: 11, wis: 10, cha: 11}
  skills: {Perception: 6, Stealth: 6}
  immune: [poison]
  immune_to: [paralyzed, petrified, poisoned]
  senses: {darkvision: 60, tremorsense: 60}
  languages: Primordial (Terran)
  traits:
  - {name: Earth Glide}
  - name: Treasure Sense
    about: It knows just where any gems and precious metal within 60 ft lie.
  actions:
  - {name: Multiattack, routines: [[Bite, Claw, Claw, Claw]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 4d6+3 piercing}]}}
  - name: Claw
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d10+3 slashing}]}}
  bonus_actions:
  - name: Charge
    about: It rushes straight at a foe that it senses, over the ground or through it.
    steps:
    - {move: speed}
