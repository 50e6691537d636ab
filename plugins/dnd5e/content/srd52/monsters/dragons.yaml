- name: Adult Black Dragon
  size: huge
  type: dragon chromatic
  alignment: chaotic evil
  ac: 19
  hp: 195
  hit_dice: 17d12+85
  cr: 14
  xp: 11500
  speed: {walk: 40, fly: 80, swim: 40}
  initiative: 12
  scores: {str: 23, dex: 14, con: 21, int: 14, wis: 13, cha: 19}
  saves: {dex: 7, wis: 6}
  skills: {Perception: 11, Stealth: 7}
  immune: [acid]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  casting: {ability: cha, dc: 17, attack: 9, at_will: [Detect Magic, Fear], daily: {Speak with Dead: 1, Vitriolic Sphere: 1}}
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - {name: Amphibious}
  - name: Lair
    about: In its lair it has 4 legendary resistances a day and 4 legendary actions a round, and is worth 13,000 XP.
  - name: Spellcasting
    about: Its spells take no material components.
    casts: [{name: Acid Arrow, slot: 3}]
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend], [Rend, Rend, Acid Arrow]]}
  - name: Rend
    target: {reach: 10}
    steps:
    - {attack: {bonus: 11, hit: [{damage: 2d6+6 slashing}, {damage: 1d8 acid}]}}
  - name: Acid Breath
    recharge: 5
    target: {area: {shape: line, feet: 60}}
    steps:
    - {save: {ability: dex, dc: 18, half: true, fail: [{damage: 12d8 acid}]}}
  - name: Acid Arrow
    takes: attack
    target: {range: 90}
    steps:
    - {cast_with: {name: Acid Arrow, slot: 3}}
  legendary:
  - name: Cloud of Insects
    legendary: 1
    once_a_round: true
    target: {range: 120, seen: true}
    steps:
    - save:
        ability: dex
        dc: 17
        fail: [{damage: 4d10 poison}, {apply: {until: [turn_end], modifiers: [{disadvantage: [concentration]}]}}]
  - name: Frightful Presence
    legendary: 1
    once_a_round: true
    steps:
    - {cast: Fear}
  - name: Pounce
    about: A lunge and a blow.
    legendary: 1
    steps:
    - {to: [source, [{move: speed/2}]]}
    - {if: {test: {not: is_source}, then: [{use: Rend}]}}

- name: Adult Blue Dragon
  size: huge
  type: dragon chromatic
  alignment: lawful evil
  ac: 19
  hp: 212
  hit_dice: 17d12+102
  cr: 16
  xp: 15000
  speed: {walk: 40, burrow: 30, fly: 80}
  initiative: 10
  scores: {str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 20}
  saves: {dex: 5, wis: 7}
  skills: {Perception: 12, Stealth: 5}
  immune: [lightning]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  casting: {ability: cha, dc: 18, at_will: [Detect Magic, Invisibility, Mage Hand, Shatter], daily: {Scrying: 1, Sending: 1}}
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - name: Lair
    about: In its lair it has 4 legendary resistances a day and 4 legendary actions a round, and is worth 18,000 XP.
  - name: Spellcasting
    about: Its spells take no material components.
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend], [Rend, Rend, Shatter]]}
  - name: Rend
    target: {reach: 10}
    steps:
    - {attack: {bonus: 12, hit: [{damage: 2d8+7 slashing}, {damage: 1d10 lightning}]}}
  - name: Lightning Breath
    recharge: 5
    target: {area: {shape: line, feet: 90}}
    steps:
    - {save: {ability: dex, dc: 19, half: true, fail: [{damage: 11d10 lightning}]}}
  - name: Shatter
    takes: attack
    target: {range: 60}
    steps:
    - {at_target: {steps: [{cast: Shatter}]}}
  legendary:
  - name: Cloaked Flight
    legendary: 1
    once_a_round: true
    steps:
    - {cast_with: {name: Invisibility, on_self: true}}
    - {move: 40}
  - name: Sonic Boom
    legendary: 1
    once_a_round: true
    steps:
    - {cast: Shatter}
  - name: Tail Swipe
    legendary: 1
    steps:
    - {use: Rend}

- name: Adult Brass Dragon
  size: huge
  type: dragon metallic
  alignment: chaotic good
  ac: 18
  hp: 172
  hit_dice: 15d12+75
  cr: 13
  xp: 10000
  speed: {walk: 40, burrow: 30, fly: 80}
  initiative: 10
  scores: {str: 23, dex: 10, con: 21, int: 14, wis: 13, cha: 17}
  saves: {dex: 5, wis: 6}
  skills: {History: 7, Perception: 11, Persuasion: 8, Stealth: 5}
  immune: [fire]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  casting:
    ability: cha
    dc: 16
    at_will: [Detect Magic, Minor Illusion, Scorching Ray, Speak with Animals]
    daily: {Detect Thoughts: 1, Control Weather: 1}
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - name: Lair
    about: In its lair it has 4 legendary resistances a day and 4 legendary actions a round, and is worth 11,500 XP.
  - name: Spellcasting
    about: Its spells take no material components.
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend], [Rend, Rend, Sleep Breath], [Rend, Rend, Scorching Ray]]}
  - name: Rend
    target: {reach: 10}
    steps:
    - {attack: {bonus: 11, hit: [{damage: 2d10+6 slashing}, {damage: 1d8 fire}]}}
  - name: Fire Breath
    recharge: 5
    target: {area: {shape: line, feet: 60}}
    steps:
    - {save: {ability: dex, dc: 18, half: true, fail: [{damage: 10d8 fire}]}}
  - name: Sleep Breath
    takes: attack
    target: {area: {shape: cone, feet: 60}}
    steps:
    - save:
        ability: con
        dc: 18
        fail:
        - apply:
            conditions: [incapacitated]
            triggers:
            - at: [turn_end]
              steps:
              - save:
                  ability: con
                  dc: 18
                  fail:
                  - apply:
                      name: Deep Sleep
                      conditions: [unconscious]
                      lasts: 10 minutes
                      until: [damaged]
                      note: Another's action can wake it.
              - end
  - name: Scorching Ray
    takes: attack
    target: {range: 120}
    steps:
    - {cast: Scorching Ray}
  - name: Shapechange
    about: It casts this spell at will and with no concentration, to pass as a beast or a humanoid. It can still speak.
    magical: true
    steps:
    - transform:
        into: {default: Commoner, types: [humanoid, beast]}
        same_hp: true
        same_mind: true
        same_type: true
        same_training: true
        effect: {lasts: 1 hour, actions: [{name: True Form, about: It is a dragon again., steps: [revert]}]}
  legendary:
  - name: Blazing Light
    legendary: 1
    steps:
    - {cast: Scorching Ray}
  - name: Pounce
    about: A lunge and a blow.
    legendary: 1
    steps:
    - {to: [source, [{move: speed/2}]]}
    - {if: {test: {not: is_source}, then: [{use: Rend}]}}
  - name: Scorching Sands
    legendary: 1
    once_a_round: true
    target: {range: 120, seen: true}
    steps:
    - {save: {ability: dex, dc: 16, fail: [{damage: 6d8 fire}, {apply: {until: [turn_end], modifiers: [speed_halved]}}]}}

- name: Adult Bronze Dragon
  size: huge
  type: dragon metallic
  alignment: lawful good
  ac: 18
  hp: 212
  hit_dice: 17d12+102
  cr: 15
  xp: 13000
  speed: {walk: 40, fly: 80, swim: 40}
  initiative: 10
  scores: {str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 20}
  saves: {dex: 5, wis: 7}
  skills: {Insight: 7, Perception: 12, Stealth: 5}
  immune: [lightning]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  casting:
    ability: cha
    dc: 17
    attack: 10
    at_will: [Detect Magic, Speak with Animals, Thaumaturgy]
    daily: {Detect Thoughts: 1, Water Breathing: 1}
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - {name: Amphibious}
  - name: Lair
    about: In its lair it has 4 legendary resistances a day and 4 legendary actions a round, and is worth 15,000 XP.
  - name: Spellcasting
    about: Its spells take no material components.
    casts: [{name: Guiding Bolt, slot: 2}]
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend], [Rend, Rend, Repulsion Breath], [Rend, Rend, Guiding Bolt]]}
  - name: Rend
    target: {reach: 10}
    steps:
    - {attack: {bonus: 12, hit: [{damage: 2d8+7 slashing}, {damage: 1d10 lightning}]}}
  - name: Lightning Breath
    recharge: 5
    target: {area: {shape: line, feet: 90}}
    steps:
    - {save: {ability: dex, dc: 19, half: true, fail: [{damage: 10d10 lightning}]}}
  - name: Repulsion Breath
    takes: attack
    target: {area: {shape: cone, feet: 30}}
    steps:
    - {save: {ability: str, dc: 19, fail: [{push: 60}, {apply: {conditions: [prone]}}]}}
  - name: Guiding Bolt
    takes: attack
    target: {range: 120}
    steps:
    - {cast_with: {name: Guiding Bolt, slot: 2}}
  - name: Shapechange
    about: It casts this spell at will and with no concentration, to pass as a beast or a humanoid. It can still speak.
    magical: true
    steps:
    - transform:
        into: {default: Commoner, types: [humanoid, beast]}
        same_hp: true
        same_mind: true
        same_type: true
        same_training: true
        effect: {lasts: 1 hour, actions: [{name: True Form, about: It is a dragon again., steps: [revert]}]}
  legendary:
  - name: Guiding Light
    legendary: 1
    steps:
    - {cast_with: {name: Guiding Bolt, slot: 2}}
  - name: Pounce
    about: A lunge and a blow.
    legendary: 1
    steps:
    - {to: [source, [{move: speed/2}]]}
    - {if: {test: {not: is_source}, then: [{use: Rend}]}}
  - name: Thunderclap
    legendary: 1
    target: {range: 90, area: {shape: sphere, feet: 20}}
    steps:
    - {save: {ability: con, dc: 17, fail: [{damage: 3d6 thunder}, {apply: {conditions: [deafened], until: [turn_end]}}]}}

- name: Adult Copper Dragon
  size: huge
  type: dragon metallic
  alignment: chaotic good
  ac: 18
  hp: 184
  hit_dice: 16d12+80
  cr: 14
  xp: 11500
  speed: {walk: 40, climb: 40, fly: 80}
  initiative: 11
  scores: {str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 18}
  saves: {dex: 6, wis: 7}
  skills: {Deception: 9, Perception: 12, Stealth: 6}
  immune: [acid]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  casting: {ability: cha, dc: 17, at_will: [Detect Magic, Minor Illusion], daily: {Greater Restoration: 1, Major Image: 1}}
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - name: Lair
    about: In its lair it has 4 legendary resistances a day and 4 legendary actions a round, and is worth 13,000 XP.
  - name: Spellcasting
    about: Its spells take no material components.
    casts: [{name: Mind Spike, slot: 4}]
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend], [Rend, Rend, Slowing Breath], [Rend, Rend, Mind Spike]]}
  - name: Rend
    target: {reach: 10}
    steps:
    - {attack: {bonus: 11, hit: [{damage: 2d10+6 slashing}, {damage: 1d8 acid}]}}
  - name: Acid Breath
    recharge: 5
    target: {area: {shape: line, feet: 60}}
    steps:
    - {save: {ability: dex, dc: 18, half: true, fail: [{damage: 12d8 acid}]}}
  - name: Slowing Breath
    takes: attack
    target: {area: {shape: cone, feet: 60}}
    steps:
    - save:
        ability: con
        dc: 18
        fail: [{apply: {until: [turn_end], modifiers: [speed_halved, {cannot: [react]}, {only_one_of: [action, bonus_action]}]}}]
  - name: Mind Spike
    takes: attack
    target: {range: 120}
    steps:
    - {cast_with: {name: Mind Spike, slot: 4}}
  - name: Shapechange
    about: It casts this spell at will and with no concentration, to pass as a beast or a humanoid. It can still speak.
    magical: true
    steps:
    - transform:
        into: {default: Commoner, types: [humanoid, beast]}
        same_hp: true
        same_mind: true
        same_type: true
        same_training: true
        effect: {lasts: 1 hour, actions: [{name: True Form, about: It is a dragon again., steps: [revert]}]}
  legendary:
  - name: Giggling Magic
    magical: true
    legendary: 1
    once_a_round: true
    target: {range: 90, seen: true}
    steps:
    - save:
        ability: cha
        dc: 17
        fail: [{damage: 7d6 psychic}, {apply: {until: [turn_end], modifiers: [{bonus: [[attack, check], -1d6]}]}}]
  - name: Mind Jolt
    legendary: 1
    once_a_round: true
    steps:
    - {cast_with: {name: Mind Spike, slot: 4}}
  - name: Pounce
    about: A lunge and a blow.
    legendary: 1
    steps:
    - {to: [source, [{move: speed/2}]]}
    - {if: {test: {not: is_source}, then: [{use: Rend}]}}

- name: Adult Gold Dragon
  size: huge
  type: dragon metallic
  alignment: lawful good
  ac: 19
  hp: 243
  hit_dice: 18d12+126
  cr: 17
  xp: 18000
  speed: {walk: 40, fly: 80, swim: 40}
  initiative: 14
  scores: {str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 24}
  saves: {dex: 8, wis: 8}
  skills: {Insight: 8, Perception: 14, Persuasion: 13, Stealth: 8}
  immune: [fire]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  casting: {ability: cha, dc: 21, attack: 13, at_will: [Detect Magic], daily: {Flame Strike: 1, Zone of Truth: 1}}
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - {name: Amphibious}
  - name: Lair
    about: In its lair it has 4 legendary resistances a day and 4 legendary actions a round, and is worth 20,000 XP.
  - name: Spellcasting
    about: Its spells take no material components.
    casts: [{name: Guiding Bolt, slot: 2}]
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend], [Rend, Rend, Guiding Bolt], [Rend, Rend, Weakening Breath]]}
  - name: Rend
    target: {reach: 10}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 2d8+8 slashing}, {damage: 1d8 fire}]}}
  - name: Fire Breath
    recharge: 5
    target: {area: {shape: cone, feet: 60}}
    steps:
    - {save: {ability: dex, dc: 21, half: true, fail: [{damage: 12d10 fire}]}}
  - name: Weakening Breath
    takes: attack
    target: {area: {shape: cone, feet: 60}, only: {not: {under_own: Weakening Breath}}}
    steps:
    - save:
        ability: str
        dc: 21
        fail:
        - apply:
            lasts: 1 minute
            repeat: str
            modifiers:
            - {disadvantage: [str check, str save]}
            - {if: {test: {using: str}, then: [{disadvantage: [attack]}]}}
            - {damage: -1d6}
  - name: Guiding Bolt
    takes: attack
    target: {range: 120}
    steps:
    - {cast_with: {name: Guiding Bolt, slot: 2}}
  - name: Shapechange
    about: It casts this spell at will and with no concentration, to pass as a beast or a humanoid. It can still speak.
    magical: true
    steps:
    - transform:
        into: {default: Commoner, types: [humanoid, beast]}
        same_hp: true
        same_mind: true
        same_type: true
        same_training: true
        effect: {lasts: 1 hour, actions: [{name: True Form, about: It is a dragon again., steps: [revert]}]}
  legendary:
  - name: Banish
    about: It sends a foe to a harmless demiplane for a moment.
    left: The target comes back where it was. The dragon may pick another free place within 120 ft of itself, so move it there.
    legendary: 1
    once_a_round: true
    target: {range: 120, seen: true}
    steps:
    - save:
        ability: cha
        dc: 21
        fail: [{damage: 3d6 force}, {apply: {conditions: [incapacitated], until: [source_turn_start], modifiers: [absent]}}]
  - name: Guiding Light
    legendary: 1
    steps:
    - {cast_with: {name: Guiding Bolt, slot: 2}}
  - name: Pounce
    about: A lunge and a blow.
    legendary: 1
    steps:
    - {to: [source, [{move: speed/2}]]}
    - {if: {test: {not: is_source}, then: [{use: Rend}]}}

- name: Adult Green Dragon
  size: huge
  type: dragon chromatic
  alignment: lawful evil
  ac: 19
  hp: 207
  hit_dice: 18d12+90
  cr: 15
  xp: 13000
  speed: {walk: 40, fly: 80, swim: 40}
  initiative: 11
  scores: {str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 18}
  saves: {dex: 6, wis: 7}
  skills: {Deception: 9, Perception: 12, Persuasion: 9, Stealth: 6}
  immune: [poison]
  immune_to: [poisoned]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  casting: {ability: cha, dc: 17, at_will: [Detect Magic], daily: {Geas: 1}}
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - {name: Amphibious}
  - name: Lair
    about: In its lair it has 4 legendary resistances a day and 4 legendary actions a round, and is worth 15,000 XP.
  - name: Spellcasting
    about: Its spells take no material components.
    casts: [{name: Mind Spike, slot: 3}]
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend], [Rend, Rend, Mind Spike]]}
  - name: Rend
    target: {reach: 10}
    steps:
    - {attack: {bonus: 11, hit: [{damage: 2d8+6 slashing}, {damage: 2d6 poison}]}}
  - name: Poison Breath
    recharge: 5
    target: {area: {shape: cone, feet: 60}}
    steps:
    - {save: {ability: con, dc: 18, half: true, fail: [{damage: 16d6 poison}]}}
  - name: Mind Spike
    takes: attack
    target: {range: 120}
    steps:
    - {cast_with: {name: Mind Spike, slot: 3}}
  legendary:
  - name: Mind Invasion
    legendary: 1
    steps:
    - {cast_with: {name: Mind Spike, slot: 3}}
  - name: Noxious Miasma
    legendary: 1
    once_a_round: true
    target: {range: 90, area: {shape: sphere, feet: 20}}
    steps:
    - {save: {ability: con, dc: 17, fail: [{damage: 2d6 poison}, {apply: {until: [turn_end], modifiers: [{armor: -2}]}}]}}
  - name: Pounce
    about: A lunge and a blow.
    legendary: 1
    steps:
    - {to: [source, [{move: speed/2}]]}
    - {if: {test: {not: is_source}, then: [{use: Rend}]}}

- name: Adult Red Dragon
  size: huge
  type: dragon chromatic
  alignment: chaotic evil
  ac: 19
  hp: 256
  hit_dice: 19d12+133
  cr: 17
  xp: 18000
  speed: {walk: 40, climb: 40, fly: 80}
  initiative: 12
  scores: {str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 23}
  saves: {dex: 6, wis: 7}
  skills: {Perception: 13, Stealth: 6}
  immune: [fire]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  casting: {ability: cha, dc: 20, attack: 12, at_will: [Detect Magic, Scorching Ray], daily: {Fireball: 1}}
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - name: Lair
    about: In its lair it has 4 legendary resistances a day and 4 legendary actions a round, and is worth 20,000 XP.
  - name: Spellcasting
    about: Its spells take no material components.
    casts: [{name: Command, slot: 2}]
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend], [Rend, Rend, Scorching Ray]]}
  - name: Rend
    target: {reach: 10}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 1d10+8 slashing}, {damage: 2d4 fire}]}}
  - name: Fire Breath
    recharge: 5
    target: {area: {shape: cone, feet: 60}}
    steps:
    - {save: {ability: dex, dc: 21, half: true, fail: [{damage: 17d6 fire}]}}
  - name: Scorching Ray
    takes: attack
    target: {range: 120}
    steps:
    - {cast: Scorching Ray}
  legendary:
  - name: Commanding Presence
    legendary: 1
    once_a_round: true
    steps:
    - {cast_with: {name: Command, slot: 2}}
  - name: Fiery Rays
    legendary: 1
    once_a_round: true
    steps:
    - {cast: Scorching Ray}
  - name: Pounce
    about: A lunge and a blow.
    legendary: 1
    steps:
    - {to: [source, [{move: speed/2}]]}
    - {if: {test: {not: is_source}, then: [{use: Rend}]}}

- name: Adult Silver Dragon
  size: huge
  type: dragon metallic
  alignment: lawful good
  ac: 19
  hp: 216
  hit_dice: 16d12+112
  cr: 16
  xp: 15000
  speed: {walk: 40, fly: 80}
  initiative: 10
  scores: {str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 22}
  saves: {dex: 5, wis: 6}
  skills: {History: 8, Perception: 11, Stealth: 5}
  immune: [cold]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  casting: {ability: cha, dc: 19, attack: 11, at_will: [Detect Magic, Hold Monster, Ice Knife], daily: {Zone of Truth: 1}}
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - name: Lair
    about: In its lair it has 4 legendary resistances a day and 4 legendary actions a round, and is worth 18,000 XP.
  - name: Spellcasting
    about: Its spells take no material components.
    casts: [{name: Ice Storm, slot: 5, once: true}]
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend], [Rend, Rend, Paralyzing Breath], [Rend, Rend, Ice Knife]]}
  - name: Rend
    target: {reach: 10}
    steps:
    - {attack: {bonus: 13, hit: [{damage: 2d8+8 slashing}, {damage: 1d8 cold}]}}
  - name: Cold Breath
    recharge: 5
    target: {area: {shape: cone, feet: 60}}
    steps:
    - {save: {ability: con, dc: 20, half: true, fail: [{damage: 12d8 cold}]}}
  - name: Paralyzing Breath
    takes: attack
    target: {area: {shape: cone, feet: 60}}
    steps:
    - save:
        ability: con
        dc: 20
        fail:
        - apply:
            conditions: [incapacitated]
            triggers:
            - at: [turn_end]
              steps:
              - save:
                  ability: con
                  dc: 20
                  fail:
                  - apply:
                      name: Frozen Stiff
                      conditions: [paralyzed]
                      lasts: 1 minute
                      triggers: [{at: [turn_end], steps: [{save: {ability: con, dc: 20, pass: [end]}}]}]
              - end
  - name: Ice Knife
    takes: attack
    target: {range: 60}
    steps:
    - {cast: Ice Knife}
  - name: Shapechange
    about: It casts this spell at will and with no concentration, to pass as a beast or a humanoid. It can still speak.
    magical: true
    steps:
    - transform:
        into: {default: Commoner, types: [humanoid, beast]}
        same_hp: true
        same_mind: true
        same_type: true
        same_training: true
        effect: {lasts: 1 hour, actions: [{name: True Form, about: It is a dragon again., steps: [revert]}]}
  legendary:
  - name: Chill
    legendary: 1
    once_a_round: true
    steps:
    - {cast: Hold Monster}
  - name: Cold Gale
    legendary: 1
    once_a_round: true
    target: {area: {shape: line, feet: 60, width: 10}}
    steps:
    - {save: {ability: dex, dc: 19, half: true, fail: [{damage: 4d6 cold}, {push: 30}]}}
  - name: Pounce
    about: A lunge and a blow.
    legendary: 1
    steps:
    - {to: [source, [{move: speed/2}]]}
    - {if: {test: {not: is_source}, then: [{use: Rend}]}}

- name: Adult White Dragon
  size: huge
  type: dragon chromatic
  alignment: chaotic evil
  ac: 18
  hp: 200
  hit_dice: 16d12+96
  cr: 13
  xp: 10000
  speed: {walk: 40, burrow: 30, fly: 80, swim: 40}
  initiative: 10
  scores: {str: 22, dex: 10, con: 22, int: 8, wis: 12, cha: 12}
  saves: {dex: 5, wis: 6}
  skills: {Perception: 11, Stealth: 5}
  immune: [cold]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  legendary_actions: 3
  legendary_resistances: 3
  traits:
  - {name: Ice Walk}
  - name: Lair
    about: In its lair it has 4 legendary resistances a day and 4 legendary actions a round, and is worth 11,500 XP.
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend]]}
  - name: Rend
    target: {reach: 10}
    steps:
    - {attack: {bonus: 11, hit: [{damage: 2d6+6 slashing}, {damage: 1d8 cold}]}}
  - name: Cold Breath
    recharge: 5
    target: {area: {shape: cone, feet: 60}}
    steps:
    - {save: {ability: con, dc: 19, half: true, fail: [{damage: 12d8 cold}]}}
  legendary:
  - name: Freezing Burst
    legendary: 1
    once_a_round: true
    target: {range: 120, area: {shape: sphere, feet: 30}}
    steps:
    - {save: {ability: con, dc: 14, fail: [{damage: 2d6 cold}, {apply: {until: [turn_end], modifiers: [speed_zero]}}]}}
  - name: Frightful Presence
    dc: 14
    ability: cha
    legendary: 1
    once_a_round: true
    steps:
    - {cast: Fear}
  - name: Pounce
    about: A lunge and a blow.
    legendary: 1
    steps:
    - {to: [source, [{move: speed/2}]]}
    - {if: {test: {not: is_source}, then: [{use: Rend}]}}

- name: Ancient Black Dragon
  size: gargantuan
  type: dragon chromatic
  alignment: chaotic evil
  ac: 22
  hp: 367
  hit_dice: 21d20+147
  cr: 21
  xp: 33000
  speed: {walk: 40, fly: 80, swim: 40}
  initiative: 16
  scores: {str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 22}
  saves: {dex: 9, wis: 9}
  skills: {Perception: 16, Stealth: 9}
  immune: [acid]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  casting: {ability: cha, dc: 21, attack: 13, at_will: [Detect Magic, Fear], daily: {Create Undead: 1, Speak with Dead: 1}}
  legendary_actions: 3
  legendary_resistances: 4
  traits:
  - {name: Amphibious}
  - name: Lair
    about: In its lair it has 5 legendary resistances a day and 4 legendary actions a round, and is worth 41,000 XP.
  - name: Spellcasting
    about: Its spells take no material components.
    casts: [{name: Acid Arrow, slot: 4}, {name: Vitriolic Sphere, slot: 5, once: true}]
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend], [Rend, Rend, Acid Arrow]]}
  - name: Rend
    target: {reach: 15}
    steps:
    - {attack: {bonus: 15, hit: [{damage: 2d8+8 slashing}, {damage: 2d8 acid}]}}
  - name: Acid Breath
    recharge: 5
    target: {area: {shape: line, feet: 90, width: 10}}
    steps:
    - {save: {ability: dex, dc: 22, half: true, fail: [{damage: 15d8 acid}]}}
  - name: Acid Arrow
    takes: attack
    target: {range: 90}
    steps:
    - {cast_with: {name: Acid Arrow, slot: 4}}
  legendary:
  - name: Cloud of Insects
    legendary: 1
    once_a_round: true
    target: {range: 120, seen: true}
    steps:
    - save:
        ability: dex
        dc: 21
        fail: [{damage: 6d10 poison}, {apply: {until: [turn_end], modifiers: [{disadvantage: [concentration]}]}}]
  - name: Frightful Presence
    legendary: 1
    once_a_round: true
    steps:
    - {cast: Fear}
  - name: Pounce
    about: A lunge and a blow.
    legendary: 1
    steps:
    - {to: [source, [{move: speed/2}]]}
    - {if: {test: {not: is_source}, then: [{use: Rend}]}}

- name: Ancient Blue Dragon
  size: gargantuan
  type: dragon chromatic
  alignment: lawful evil
  ac: 22
  hp: 481
  hit_dice: 26d20+208
  cr: 23
  xp: 50000
  speed: {walk: 40, burrow: 40, fly: 80}
  initiative: 14
  scores: {str: 29, dex: 10, con: 27, int: 18, wis: 17, cha: 25}
  saves: {dex: 7, wis: 10}
  skills: {Perception: 17, Stealth: 7}
  immune: [lightning]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  casting: {ability: cha, dc: 22, at_will: [Detect Magic, Invisibility, Mage Hand], daily: {Scrying: 1, Sending: 1}}
  legendary_actions: 3
  legendary_resistances: 4
  traits:
  - name: Lair
    about: In its lair it has 5 legendary resistances a day and 4 legendary actions a round, and is worth 62,000 XP.
  - name: Spellcasting
    about: Its spells take no material components.
    casts: [{name: Shatter, slot: 3}]
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend], [Rend, Rend, Shatter]]}
  - name: Rend
    target: {reach: 15}
    steps:
    - {attack: {bonus: 16, hit: [{damage: 2d8+9 slashing}, {damage: 2d10 lightning}]}}
  - name: Lightning Breath
    recharge: 5
    target: {area: {shape: line, feet: 120, width: 10}}
    steps:
    - {save: {ability: dex, dc: 23, half: true, fail: [{damage: 16d10 lightning}]}}
  - name: Shatter
    takes: attack
    target: {range: 60}
    steps:
    - {at_target: {steps: [{cast_with: {name: Shatter, slot: 3}}]}}
  legendary:
  - name: Cloaked Flight
    legendary: 1
    once_a_round: true
    steps:
    - {cast_with: {name: Invisibility, on_self: true}}
    - {move: 40}
  - name: Sonic Boom
    legendary: 1
    once_a_round: true
    steps:
    - {cast_with: {name: Shatter, slot: 3}}
  - name: Tail Swipe
    legendary: 1
    steps:
    - {use: Rend}

- name: Ancient Brass Dragon
  size: gargantuan
  type: dragon metallic
  alignment: chaotic good
  ac: 20
  hp: 332
  hit_dice: 19d20+133
  cr: 20
  xp: 25000
  speed: {walk: 40, burrow: 40, fly: 80}
  initiative: 12
  scores: {str: 27, dex: 10, con: 25, int: 16, wis: 15, cha: 22}
  saves: {dex: 6, wis: 8}
  skills: {History: 9, Perception: 14, Persuasion: 12, Stealth: 6}
  immune: [fire]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  casting:
    ability: cha
    dc: 20
    at_will: [Detect Magic, Minor Illusion, Speak with Animals]
    daily: {Control Weather: 1, Detect Thoughts: 1}
  legendary_actions: 3
  legendary_resistances: 4
  traits:
  - name: Lair
    about: In its lair it has 5 legendary resistances a day and 4 legendary actions a round, and is worth 33,000 XP.
  - name: Spellcasting
    about: Its spells take no material components.
    casts: [{name: Scorching Ray, slot: 3}]
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend], [Rend, Rend, Sleep Breath], [Rend, Rend, Scorching Ray]]}
  - name: Rend
    target: {reach: 15}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 2d10+8 slashing}, {damage: 2d6 fire}]}}
  - name: Fire Breath
    recharge: 5
    target: {area: {shape: line, feet: 90}}
    steps:
    - {save: {ability: dex, dc: 21, half: true, fail: [{damage: 13d8 fire}]}}
  - name: Sleep Breath
    takes: attack
    target: {area: {shape: cone, feet: 90}}
    steps:
    - save:
        ability: con
        dc: 21
        fail:
        - apply:
            conditions: [incapacitated]
            triggers:
            - at: [turn_end]
              steps:
              - save:
                  ability: con
                  dc: 21
                  fail:
                  - apply:
                      name: Deep Sleep
                      conditions: [unconscious]
                      lasts: 10 minutes
                      until: [damaged]
                      note: Another's action can wake it.
              - end
  - name: Scorching Ray
    takes: attack
    target: {range: 120}
    steps:
    - {cast_with: {name: Scorching Ray, slot: 3}}
  - name: Shapechange
    about: It casts this spell at will and with no concentration, to pass as a beast or a humanoid. It can still speak.
    magical: true
    steps:
    - transform:
        into: {default: Commoner, types: [humanoid, beast]}
        same_hp: true
        same_mind: true
        same_type: true
        same_training: true
        effect: {lasts: 1 hour, actions: [{name: True Form, about: It is a dragon again., steps: [revert]}]}
  legendary:
  - name: Blazing Light
    legendary: 1
    steps:
    - {cast_with: {name: Scorching Ray, slot: 3}}
  - name: Pounce
    about: A lunge and a blow.
    legendary: 1
    steps:
    - {to: [source, [{move: speed/2}]]}
    - {if: {test: {not: is_source}, then: [{use: Rend}]}}
  - name: Scorching Sands
    legendary: 1
    once_a_round: true
    target: {range: 120, seen: true}
    steps:
    - {save: {ability: dex, dc: 20, fail: [{damage: 8d8 fire}, {apply: {until: [turn_end], modifiers: [speed_halved]}}]}}

- name: Ancient Bronze Dragon
  size: gargantuan
  type: dragon metallic
  alignment: lawful good
  ac: 22
  hp: 444
  hit_dice: 24d20+192
  cr: 22
  xp: 41000
  speed: {walk: 40, fly: 80, swim: 40}
  initiative: 14
  scores: {str: 29, dex: 10, con: 27, int: 18, wis: 17, cha: 25}
  saves: {dex: 7, wis: 10}
  skills: {Insight: 10, Perception: 17, Stealth: 7}
  immune: [lightning]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  casting:
    ability: cha
    dc: 22
    attack: 14
    at_will: [Detect Magic, Speak with Animals, Thaumaturgy]
    daily: {Detect Thoughts: 1, Control Water: 1, Scrying: 1, Water Breathing: 1}
  legendary_actions: 3
  legendary_resistances: 4
  traits:
  - {name: Amphibious}
  - name: Lair
    about: In its lair it has 5 legendary resistances a day and 4 legendary actions a round, and is worth 50,000 XP.
  - name: Spellcasting
    about: Its spells take no material components.
    casts: [{name: Guiding Bolt, slot: 2}]
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend], [Rend, Rend, Repulsion Breath], [Rend, Rend, Guiding Bolt]]}
  - name: Rend
    target: {reach: 15}
    steps:
    - {attack: {bonus: 16, hit: [{damage: 2d8+9 slashing}, {damage: 2d8 lightning}]}}
  - name: Lightning Breath
    recharge: 5
    target: {area: {shape: line, feet: 120, width: 10}}
    steps:
    - {save: {ability: dex, dc: 23, half: true, fail: [{damage: 15d10 lightning}]}}
  - name: Repulsion Breath
    takes: attack
    target: {area: {shape: cone, feet: 30}}
    steps:
    - {save: {ability: str, dc: 23, fail: [{push: 60}, {apply: {conditions: [prone]}}]}}
  - name: Guiding Bolt
    takes: attack
    target: {range: 120}
    steps:
    - {cast_with: {name: Guiding Bolt, slot: 2}}
  - name: Shapechange
    about: It casts this spell at will and with no concentration, to pass as a beast or a humanoid. It can still speak.
    magical: true
    steps:
    - transform:
        into: {default: Commoner, types: [humanoid, beast]}
        same_hp: true
        same_mind: true
        same_type: true
        same_training: true
        effect: {lasts: 1 hour, actions: [{name: True Form, about: It is a dragon again., steps: [revert]}]}
  legendary:
  - name: Guiding Light
    legendary: 1
    steps:
    - {cast_with: {name: Guiding Bolt, slot: 2}}
  - name: Pounce
    about: A lunge and a blow.
    legendary: 1
    steps:
    - {to: [source, [{move: speed/2}]]}
    - {if: {test: {not: is_source}, then: [{use: Rend}]}}
  - name: Thunderclap
    legendary: 1
    target: {range: 120, area: {shape: sphere, feet: 20}}
    steps:
    - {save: {ability: con, dc: 22, fail: [{damage: 3d8 thunder}, {apply: {conditions: [deafened], until: [turn_end]}}]}}

- name: Ancient Copper Dragon
  size: gargantuan
  type: dragon metallic
  alignment: chaotic good
  ac: 21
  hp: 367
  hit_dice: 21d20+147
  cr: 21
  xp: 33000
  speed: {walk: 40, climb: 40, fly: 80}
  initiative: 15
  scores: {str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 22}
  saves: {dex: 8, wis: 10}
  skills: {Deception: 13, Perception: 17, Stealth: 8}
  immune: [acid]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  casting:
    ability: cha
    dc: 21
    at_will: [Detect Magic, Minor Illusion]
    daily: {Greater Restoration: 1, Major Image: 1, Project Image: 1}
  legendary_actions: 3
  legendary_resistances: 4
  traits:
  - name: Lair
    about: In its lair it has 5 legendary resistances a day and 4 legendary actions a round, and is worth 41,000 XP.
  - name: Spellcasting
    about: Its spells take no material components.
    casts: [{name: Mind Spike, slot: 5}]
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend], [Rend, Rend, Slowing Breath], [Rend, Rend, Mind Spike]]}
  - name: Rend
    target: {reach: 15}
    steps:
    - {attack: {bonus: 15, hit: [{damage: 2d10+8 slashing}, {damage: 2d8 acid}]}}
  - name: Acid Breath
    recharge: 5
    target: {area: {shape: line, feet: 90, width: 10}}
    steps:
    - {save: {ability: dex, dc: 22, half: true, fail: [{damage: 14d8 acid}]}}
  - name: Slowing Breath
    takes: attack
    target: {area: {shape: cone, feet: 90}}
    steps:
    - save:
        ability: con
        dc: 22
        fail: [{apply: {until: [turn_end], modifiers: [speed_halved, {cannot: [react]}, {only_one_of: [action, bonus_action]}]}}]
  - name: Mind Spike
    takes: attack
    target: {range: 120}
    steps:
    - {cast_with: {name: Mind Spike, slot: 5}}
  - name: Shapechange
    about: It casts this spell at will and with no concentration, to pass as a beast or a humanoid. It can still speak.
    magical: true
    steps:
    - transform:
        into: {default: Commoner, types: [humanoid, beast]}
        same_hp: true
        same_mind: true
        same_type: true
        same_training: true
        effect: {lasts: 1 hour, actions: [{name: True Form, about: It is a dragon again., steps: [revert]}]}
  legendary:
  - name: Giggling Magic
    magical: true
    legendary: 1
    once_a_round: true
    target: {range: 120, seen: true}
    steps:
    - save:
        ability: cha
        dc: 21
        fail: [{damage: 9d6 psychic}, {apply: {until: [turn_end], modifiers: [{bonus: [[attack, check], -1d8]}]}}]
  - name: Mind Jolt
    legendary: 1
    once_a_round: true
    steps:
    - {cast_with: {name: Mind Spike, slot: 5}}
  - name: Pounce
    about: A lunge and a blow.
    legendary: 1
    steps:
    - {to: [source, [{move: speed/2}]]}
    - {if: {test: {not: is_source}, then: [{use: Rend}]}}

- name: Ancient Gold Dragon
  size: gargantuan
  type: dragon metallic
  alignment: lawful good
  ac: 22
  hp: 546
  hit_dice: 28d20+252
  cr: 24
  xp: 62000
  speed: {walk: 40, fly: 80, swim: 40}
  initiative: 16
  scores: {str: 30, dex: 14, con: 29, int: 18, wis: 17, cha: 28}
  saves: {dex: 9, wis: 10}
  skills: {Insight: 10, Perception: 17, Persuasion: 16, Stealth: 9}
  immune: [fire]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  casting: {ability: cha, dc: 24, attack: 16, at_will: [Detect Magic], daily: {Word of Recall: 1, Zone of Truth: 1}}
  legendary_actions: 3
  legendary_resistances: 4
  traits:
  - {name: Amphibious}
  - name: Lair
    about: In its lair it has 5 legendary resistances a day and 4 legendary actions a round, and is worth 75,000 XP.
  - name: Spellcasting
    about: Its spells take no material components.
    casts: [{name: Guiding Bolt, slot: 4}, {name: Flame Strike, slot: 6, once: true}]
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend], [Rend, Rend, Guiding Bolt], [Rend, Rend, Weakening Breath]]}
  - name: Rend
    target: {reach: 15}
    steps:
    - {attack: {bonus: 17, hit: [{damage: 2d8+10 slashing}, {damage: 2d8 fire}]}}
  - name: Fire Breath
    recharge: 5
    target: {area: {shape: cone, feet: 90}}
    steps:
    - {save: {ability: dex, dc: 24, half: true, fail: [{damage: 13d10 fire}]}}
  - name: Weakening Breath
    takes: attack
    target: {area: {shape: cone, feet: 90}, only: {not: {under_own: Weakening Breath}}}
    steps:
    - save:
        ability: str
        dc: 24
        fail:
        - apply:
            lasts: 1 minute
            repeat: str
            modifiers:
            - {disadvantage: [str check, str save]}
            - {if: {test: {using: str}, then: [{disadvantage: [attack]}]}}
            - {damage: -1d10}
  - name: Guiding Bolt
    takes: attack
    target: {range: 120}
    steps:
    - {cast_with: {name: Guiding Bolt, slot: 4}}
  - name: Shapechange
    about: It casts this spell at will and with no concentration, to pass as a beast or a humanoid. It can still speak.
    magical: true
    steps:
    - transform:
        into: {default: Commoner, types: [humanoid, beast]}
        same_hp: true
        same_mind: true
        same_type: true
        same_training: true
        effect: {lasts: 1 hour, actions: [{name: True Form, about: It is a dragon again., steps: [revert]}]}
  legendary:
  - name: Banish
    about: It sends a foe to a harmless demiplane for a moment.
    left: The target comes back where it was. The dragon may pick another free place within 120 ft of itself, so move it there.
    legendary: 1
    once_a_round: true
    target: {range: 120, seen: true}
    steps:
    - save:
        ability: cha
        dc: 24
        fail: [{damage: 7d6 force}, {apply: {conditions: [incapacitated], until: [source_turn_start], modifiers: [absent]}}]
  - name: Guiding Light
    legendary: 1
    steps:
    - {cast_with: {name: Guiding Bolt, slot: 4}}
  - name: Pounce
    about: A lunge and a blow.
    legendary: 1
    steps:
    - {to: [source, [{move: speed/2}]]}
    - {if: {test: {not: is_source}, then: [{use: Rend}]}}

- name: Ancient Green Dragon
  size: gargantuan
  type: dragon chromatic
  alignment: lawful evil
  ac: 21
  hp: 402
  hit_dice: 23d20+161
  cr: 22
  xp: 41000
  speed: {walk: 40, fly: 80, swim: 40}
  initiative: 15
  scores: {str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 22}
  saves: {dex: 8, wis: 10}
  skills: {Deception: 13, Perception: 17, Persuasion: 13, Stealth: 8}
  immune: [poison]
  immune_to: [poisoned]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  casting: {ability: cha, dc: 21, at_will: [Detect Magic], daily: {Geas: 1, Modify Memory: 1}}
  legendary_actions: 3
  legendary_resistances: 4
  traits:
  - {name: Amphibious}
  - name: Lair
    about: In its lair it has 5 legendary resistances a day and 4 legendary actions a round, and is worth 50,000 XP.
  - name: Spellcasting
    about: Its spells take no material components.
    casts: [{name: Mind Spike, slot: 5}]
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend], [Rend, Rend, Mind Spike]]}
  - name: Rend
    target: {reach: 15}
    steps:
    - {attack: {bonus: 15, hit: [{damage: 2d8+8 slashing}, {damage: 3d6 poison}]}}
  - name: Poison Breath
    recharge: 5
    target: {area: {shape: cone, feet: 90}}
    steps:
    - {save: {ability: con, dc: 22, half: true, fail: [{damage: 22d6 poison}]}}
  - name: Mind Spike
    takes: attack
    target: {range: 120}
    steps:
    - {cast_with: {name: Mind Spike, slot: 5}}
  legendary:
  - name: Mind Invasion
    legendary: 1
    steps:
    - {cast_with: {name: Mind Spike, slot: 5}}
  - name: Noxious Miasma
    legendary: 1
    once_a_round: true
    target: {range: 90, area: {shape: sphere, feet: 30}}
    steps:
    - {save: {ability: con, dc: 21, fail: [{damage: 5d6 poison}, {apply: {until: [turn_end], modifiers: [{armor: -2}]}}]}}
  - name: Pounce
    about: A lunge and a blow.
    legendary: 1
    steps:
    - {to: [source, [{move: speed/2}]]}
    - {if: {test: {not: is_source}, then: [{use: Rend}]}}

- name: Ancient Red Dragon
  size: gargantuan
  type: dragon chromatic
  alignment: chaotic evil
  ac: 22
  hp: 507
  hit_dice: 26d20+234
  cr: 24
  xp: 62000
  speed: {walk: 40, climb: 40, fly: 80}
  initiative: 14
  scores: {str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 27}
  saves: {dex: 7, wis: 9}
  skills: {Perception: 16, Stealth: 7}
  immune: [fire]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  casting: {ability: cha, dc: 23, attack: 15, at_will: [Detect Magic], daily: {Scrying: 1}}
  legendary_actions: 3
  legendary_resistances: 4
  traits:
  - name: Lair
    about: In its lair it has 5 legendary resistances a day and 4 legendary actions a round, and is worth 75,000 XP.
  - name: Spellcasting
    about: Its spells take no material components.
    casts: [{name: Command, slot: 2}, {name: Scorching Ray, slot: 3}, {name: Fireball, slot: 6, once: true}]
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend], [Rend, Rend, Scorching Ray]]}
  - name: Rend
    target: {reach: 15}
    steps:
    - {attack: {bonus: 17, hit: [{damage: 2d8+10 slashing}, {damage: 3d6 fire}]}}
  - name: Fire Breath
    recharge: 5
    target: {area: {shape: cone, feet: 90}}
    steps:
    - {save: {ability: dex, dc: 24, half: true, fail: [{damage: 26d6 fire}]}}
  - name: Scorching Ray
    takes: attack
    target: {range: 120}
    steps:
    - {cast_with: {name: Scorching Ray, slot: 3}}
  legendary:
  - name: Commanding Presence
    legendary: 1
    once_a_round: true
    steps:
    - {cast_with: {name: Command, slot: 2}}
  - name: Fiery Rays
    legendary: 1
    once_a_round: true
    steps:
    - {cast_with: {name: Scorching Ray, slot: 3}}
  - name: Pounce
    about: A lunge and a blow.
    legendary: 1
    steps:
    - {to: [source, [{move: speed/2}]]}
    - {if: {test: {not: is_source}, then: [{use: Rend}]}}

- name: Ancient Silver Dragon
  size: gargantuan
  type: dragon metallic
  alignment: lawful good
  ac: 22
  hp: 468
  hit_dice: 24d20+216
  cr: 23
  xp: 50000
  speed: {walk: 40, fly: 80}
  initiative: 14
  scores: {str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 26}
  saves: {dex: 7, wis: 9}
  skills: {History: 11, Perception: 16, Stealth: 7}
  immune: [cold]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  casting:
    ability: cha
    dc: 23
    attack: 15
    at_will: [Detect Magic, Hold Monster]
    daily: {Control Weather: 1, Teleport: 1, Zone of Truth: 1}
  legendary_actions: 3
  legendary_resistances: 4
  traits:
  - name: Lair
    about: In its lair it has 5 legendary resistances a day and 4 legendary actions a round, and is worth 62,000 XP.
  - name: Spellcasting
    about: Its spells take no material components.
    casts: [{name: Ice Knife, slot: 2}, {name: Ice Storm, slot: 7, once: true}]
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend], [Rend, Rend, Paralyzing Breath], [Rend, Rend, Ice Knife]]}
  - name: Rend
    target: {reach: 15}
    steps:
    - {attack: {bonus: 17, hit: [{damage: 2d8+10 slashing}, {damage: 2d8 cold}]}}
  - name: Cold Breath
    recharge: 5
    target: {area: {shape: cone, feet: 90}}
    steps:
    - {save: {ability: con, dc: 24, half: true, fail: [{damage: 15d8 cold}]}}
  - name: Paralyzing Breath
    takes: attack
    target: {area: {shape: cone, feet: 90}}
    steps:
    - save:
        ability: con
        dc: 24
        fail:
        - apply:
            conditions: [incapacitated]
            triggers:
            - at: [turn_end]
              steps:
              - save:
                  ability: con
                  dc: 24
                  fail:
                  - apply:
                      name: Frozen Stiff
                      conditions: [paralyzed]
                      lasts: 1 minute
                      triggers: [{at: [turn_end], steps: [{save: {ability: con, dc: 24, pass: [end]}}]}]
              - end
  - name: Ice Knife
    takes: attack
    target: {range: 60}
    steps:
    - {cast_with: {name: Ice Knife, slot: 2}}
  - name: Shapechange
    about: It casts this spell at will and with no concentration, to pass as a beast or a humanoid. It can still speak.
    magical: true
    steps:
    - transform:
        into: {default: Commoner, types: [humanoid, beast]}
        same_hp: true
        same_mind: true
        same_type: true
        same_training: true
        effect: {lasts: 1 hour, actions: [{name: True Form, about: It is a dragon again., steps: [revert]}]}
  legendary:
  - name: Chill
    legendary: 1
    once_a_round: true
    steps:
    - {cast: Hold Monster}
  - name: Cold Gale
    legendary: 1
    once_a_round: true
    target: {area: {shape: line, feet: 60, width: 10}}
    steps:
    - {save: {ability: dex, dc: 23, half: true, fail: [{damage: 4d6 cold}, {push: 30}]}}
  - name: Pounce
    about: A lunge and a blow.
    legendary: 1
    steps:
    - {to: [source, [{move: speed/2}]]}
    - {if: {test: {not: is_source}, then: [{use: Rend}]}}

- name: Ancient White Dragon
  size: gargantuan
  type: dragon chromatic
  alignment: chaotic evil
  ac: 20
  hp: 333
  hit_dice: 18d20+144
  cr: 20
  xp: 25000
  speed: {walk: 40, burrow: 40, fly: 80, swim: 40}
  initiative: 12
  scores: {str: 26, dex: 10, con: 26, int: 10, wis: 13, cha: 18}
  saves: {dex: 6, wis: 7}
  skills: {Perception: 13, Stealth: 6}
  immune: [cold]
  senses: {blindsight: 60, darkvision: 120}
  languages: Common, Draconic
  legendary_actions: 3
  legendary_resistances: 4
  traits:
  - {name: Ice Walk}
  - name: Lair
    about: In its lair it has 5 legendary resistances a day and 4 legendary actions a round, and is worth 33,000 XP.
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend]]}
  - name: Rend
    target: {reach: 15}
    steps:
    - {attack: {bonus: 14, hit: [{damage: 2d8+8 slashing}, {damage: 2d6 cold}]}}
  - name: Cold Breath
    recharge: 5
    target: {area: {shape: cone, feet: 90}}
    steps:
    - {save: {ability: con, dc: 22, half: true, fail: [{damage: 14d8 cold}]}}
  legendary:
  - name: Freezing Burst
    legendary: 1
    once_a_round: true
    target: {range: 120, area: {shape: sphere, feet: 30}}
    steps:
    - {save: {ability: con, dc: 20, fail: [{damage: 4d6 cold}, {apply: {until: [turn_end], modifiers: [speed_zero]}}]}}
  - name: Frightful Presence
    dc: 18
    ability: cha
    legendary: 1
    once_a_round: true
    steps:
    - {cast: Fear}
  - name: Pounce
    about: A lunge and a blow.
    legendary: 1
    steps:
    - {to: [source, [{move: speed/2}]]}
    - {if: {test: {not: is_source}, then: [{use: Rend}]}}

- name: Black Dragon Wyrmling
  size: medium
  type: dragon chromatic
  alignment: chaotic evil
  ac: 17
  hp: 33
  hit_dice: 6d8+6
  cr: 2
  xp: 450
  speed: {walk: 30, fly: 60, swim: 30}
  initiative: 4
  scores: {str: 15, dex: 14, con: 13, int: 10, wis: 11, cha: 13}
  saves: {dex: 4, wis: 2}
  skills: {Perception: 4, Stealth: 4}
  immune: [acid]
  senses: {blindsight: 10, darkvision: 60}
  languages: Draconic
  traits:
  - {name: Amphibious}
  actions:
  - {name: Multiattack, routines: [[Rend, Rend]]}
  - name: Rend
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 slashing}, {damage: 1d4 acid}]}}
  - name: Acid Breath
    recharge: 5
    target: {area: {shape: line, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 11, half: true, fail: [{damage: 5d8 acid}]}}

- name: Blue Dragon Wyrmling
  size: medium
  type: dragon chromatic
  alignment: lawful evil
  ac: 17
  hp: 65
  hit_dice: 10d8+20
  cr: 3
  xp: 700
  speed: {walk: 30, burrow: 15, fly: 60}
  initiative: 2
  scores: {str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15}
  saves: {dex: 2, wis: 2}
  skills: {Perception: 4, Stealth: 2}
  immune: [lightning]
  senses: {blindsight: 10, darkvision: 60}
  languages: Draconic
  actions:
  - {name: Multiattack, routines: [[Rend, Rend]]}
  - name: Rend
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d10+3 slashing}, {damage: 1d6 lightning}]}}
  - name: Lightning Breath
    recharge: 5
    target: {area: {shape: line, feet: 30}}
    steps:
    - {save: {ability: dex, dc: 12, half: true, fail: [{damage: 6d6 lightning}]}}

- name: Brass Dragon Wyrmling
  size: medium
  type: dragon metallic
  alignment: chaotic good
  ac: 15
  hp: 22
  hit_dice: 4d8+4
  cr: 1
  xp: 200
  speed: {walk: 30, burrow: 15, fly: 60}
  initiative: 2
  scores: {str: 15, dex: 10, con: 13, int: 10, wis: 11, cha: 13}
  saves: {dex: 2, wis: 2}
  skills: {Perception: 4, Stealth: 2}
  immune: [fire]
  senses: {blindsight: 10, darkvision: 60}
  languages: Draconic
  actions:
  - name: Rend
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d10+2 slashing}]}}
  - name: Fire Breath
    recharge: 5
    target: {area: {shape: line, feet: 20}}
    steps:
    - {save: {ability: dex, dc: 11, half: true, fail: [{damage: 4d6 fire}]}}
  - name: Sleep Breath
    target: {area: {shape: cone, feet: 15}}
    steps:
    - save:
        ability: con
        dc: 11
        fail:
        - apply:
            conditions: [incapacitated]
            triggers:
            - at: [turn_end]
              steps:
              - save:
                  ability: con
                  dc: 11
                  fail:
                  - apply:
                      name: Deep Sleep
                      conditions: [unconscious]
                      lasts: 1 minute
                      until: [damaged]
                      note: Another's action can wake it.
              - end

- name: Bronze Dragon Wyrmling
  size: medium
  type: dragon metallic
  alignment: lawful good
  ac: 15
  hp: 39
  hit_dice: 6d8+12
  cr: 2
  xp: 450
  speed: {walk: 30, fly: 60, swim: 30}
  initiative: 2
  scores: {str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15}
  saves: {dex: 2, wis: 2}
  skills: {Perception: 4, Stealth: 2}
  immune: [lightning]
  senses: {blindsight: 10, darkvision: 60}
  languages: Draconic
  traits:
  - {name: Amphibious}
  actions:
  - {name: Multiattack, routines: [[Rend, Rend]]}
  - name: Rend
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d10+3 slashing}]}}
  - name: Lightning Breath
    recharge: 5
    target: {area: {shape: line, feet: 40}}
    steps:
    - {save: {ability: dex, dc: 12, half: true, fail: [{damage: 3d10 lightning}]}}
  - name: Repulsion Breath
    target: {area: {shape: cone, feet: 30}}
    steps:
    - {save: {ability: str, dc: 12, fail: [{push: 30}, {apply: {conditions: [prone]}}]}}

- name: Copper Dragon Wyrmling
  size: medium
  type: dragon metallic
  alignment: chaotic good
  ac: 16
  hp: 22
  hit_dice: 4d8+4
  cr: 1
  xp: 200
  speed: {walk: 30, climb: 30, fly: 60}
  initiative: 3
  scores: {str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13}
  saves: {dex: 3, wis: 2}
  skills: {Perception: 4, Stealth: 3}
  immune: [acid]
  senses: {blindsight: 10, darkvision: 60}
  languages: Draconic
  actions:
  - name: Rend
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d10+2 slashing}]}}
  - name: Acid Breath
    recharge: 5
    target: {area: {shape: line, feet: 20}}
    steps:
    - {save: {ability: dex, dc: 11, half: true, fail: [{damage: 4d8 acid}]}}
  - name: Slowing Breath
    target: {area: {shape: cone, feet: 15}}
    steps:
    - save:
        ability: con
        dc: 11
        fail: [{apply: {until: [turn_end], modifiers: [speed_halved, {cannot: [react]}, {only_one_of: [action, bonus_action]}]}}]

- name: Dragon Turtle
  size: gargantuan
  type: dragon
  alignment: neutral
  ac: 20
  hp: 356
  hit_dice: 23d20+115
  cr: 17
  xp: 18000
  speed: {walk: 20, swim: 50}
  initiative: 6
  scores: {str: 25, dex: 10, con: 20, int: 10, wis: 12, cha: 12}
  saves: {con: 11, wis: 7}
  resists: [fire]
  senses: {darkvision: 120}
  languages: Draconic, Primordial (Aquan)
  traits:
  - {name: Amphibious}
  actions:
  - {name: Multiattack, routines: [[Bite, Bite, Bite], [Bite, Bite, Tail]]}
  - name: Bite
    about: Water is no shield against its heat.
    target: {reach: 15}
    steps:
    - {attack: {bonus: 13, hit: [{damage: 3d10+7 piercing}, {damage: 2d6 fire}]}}
  - name: Tail
    target: {reach: 15}
    steps:
    - attack:
        bonus: 13
        hit: [{damage: 2d10+7 bludgeoning}, {if: {test: {size_at_most: huge}, then: [{apply: {conditions: [prone]}}]}}]
  - name: Steam Breath
    about: Water is no shield against its heat.
    recharge: 5
    target: {area: {shape: cone, feet: 60}}
    steps:
    - {save: {ability: con, dc: 19, half: true, fail: [{damage: 16d6 fire}]}}

- name: Gold Dragon Wyrmling
  size: medium
  type: dragon metallic
  alignment: lawful good
  ac: 17
  hp: 60
  hit_dice: 8d8+24
  cr: 3
  xp: 700
  speed: {walk: 30, fly: 60, swim: 30}
  initiative: 4
  scores: {str: 19, dex: 14, con: 17, int: 14, wis: 11, cha: 16}
  saves: {dex: 4, wis: 2}
  skills: {Perception: 4, Stealth: 4}
  immune: [fire]
  senses: {blindsight: 10, darkvision: 60}
  languages: Draconic
  traits:
  - {name: Amphibious}
  actions:
  - {name: Multiattack, routines: [[Rend, Rend]]}
  - name: Rend
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d10+4 slashing}]}}
  - name: Fire Breath
    recharge: 5
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 13, half: true, fail: [{damage: 4d10 fire}]}}
  - name: Weakening Breath
    target: {area: {shape: cone, feet: 15}, only: {not: {under_own: Weakening Breath}}}
    steps:
    - save:
        ability: str
        dc: 13
        fail:
        - apply:
            lasts: 1 minute
            repeat: str
            modifiers:
            - {disadvantage: [str check, str save]}
            - {if: {test: {using: str}, then: [{disadvantage: [attack]}]}}
            - {damage: -1d4}

- name: Green Dragon Wyrmling
  size: medium
  type: dragon chromatic
  alignment: lawful evil
  ac: 17
  hp: 38
  hit_dice: 7d8+7
  cr: 2
  xp: 450
  speed: {walk: 30, fly: 60, swim: 30}
  initiative: 3
  scores: {str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13}
  saves: {dex: 3, wis: 2}
  skills: {Perception: 4, Stealth: 3}
  immune: [poison]
  immune_to: [poisoned]
  senses: {blindsight: 10, darkvision: 60}
  languages: Draconic
  traits:
  - {name: Amphibious}
  actions:
  - {name: Multiattack, routines: [[Rend, Rend]]}
  - name: Rend
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d10+2 slashing}, {damage: 1d6 poison}]}}
  - name: Poison Breath
    recharge: 5
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: con, dc: 11, half: true, fail: [{damage: 6d6 poison}]}}

- name: Half-Dragon
  size: medium
  type: dragon
  alignment: neutral
  ac: 18
  hp: 105
  hit_dice: 14d8+42
  cr: 5
  xp: 1800
  speed: {walk: 40}
  initiative: 5
  scores: {str: 19, dex: 14, con: 16, int: 10, wis: 15, cha: 14}
  saves: {dex: 5, wis: 5}
  skills: {Athletics: 7, Perception: 5, Stealth: 5}
  senses: {blindsight: 10, darkvision: 60}
  languages: Common, Draconic
  traits:
  - name: Draconic Origin
    about: >-
      It takes after a dragon of fire. Use this once to choose another kind, which its claws, breath and resistance then follow.
    steps:
    - {cure: {named: [Acid Origin, Cold Origin, Lightning Origin, Poison Origin]}}
    - choose:
      - {name: fire, steps: [{note: It takes after a dragon of fire.}]}
      - {name: acid, steps: [{apply: {name: Acid Origin, lasts: forever, modifiers: [{resists: [acid]}]}}]}
      - {name: cold, steps: [{apply: {name: Cold Origin, lasts: forever, modifiers: [{resists: [cold]}]}}]}
      - {name: lightning, steps: [{apply: {name: Lightning Origin, lasts: forever, modifiers: [{resists: [lightning]}]}}]}
      - {name: poison, steps: [{apply: {name: Poison Origin, lasts: forever, modifiers: [{resists: [poison]}]}}]}
    modifiers:
    - if:
        test: {not: {any: [{under: Acid Origin}, {under: Cold Origin}, {under: Lightning Origin}, {under: Poison Origin}]}}
        then: [{resists: [fire]}]
  actions:
  - {name: Multiattack, routines: [[Claw, Claw]]}
  - name: Claw
    target: {reach: 10}
    steps:
    - attack:
        bonus: 7
        hit:
        - {damage: 1d4+4 slashing}
        - if:
            test: {source: {under: Acid Origin}}
            then: [{damage: 2d6 acid}]
            else:
            - if:
                test: {source: {under: Cold Origin}}
                then: [{damage: 2d6 cold}]
                else:
                - if:
                    test: {source: {under: Lightning Origin}}
                    then: [{damage: 2d6 lightning}]
                    else:
                    - {if: {test: {source: {under: Poison Origin}}, then: [{damage: 2d6 poison}], else: [{damage: 2d6 fire}]}}
  - name: Dragon's Breath
    recharge: 5
    target: {area: {shape: cone, feet: 30}}
    steps:
    - save:
        ability: dex
        dc: 14
        half: true
        fail:
        - if:
            test: {source: {under: Acid Origin}}
            then: [{damage: 8d6 acid}]
            else:
            - if:
                test: {source: {under: Cold Origin}}
                then: [{damage: 8d6 cold}]
                else:
                - if:
                    test: {source: {under: Lightning Origin}}
                    then: [{damage: 8d6 lightning}]
                    else:
                    - {if: {test: {source: {under: Poison Origin}}, then: [{damage: 8d6 poison}], else: [{damage: 8d6 fire}]}}
  bonus_actions:
  - {name: Leap}

- name: Kobold Warrior
  size: small
  type: dragon
  alignment: neutral
  ac: 14
  hp: 7
  hit_dice: 3d6-3
  cr: 1/8
  xp: 25
  speed: {walk: 30}
  scores: {str: 7, dex: 15, con: 9, int: 8, wis: 7, cha: 8}
  senses: {darkvision: 60}
  languages: Common, Draconic
  traits:
  - {name: Pack Tactics}
  - {name: Sunlight Sensitivity}
  actions:
  - name: Dagger
    target: {reach: 5, range: 20, long: 60}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d4+2 piercing}]}}

- name: Pseudodragon
  size: tiny
  type: dragon
  alignment: neutral good
  ac: 14
  hp: 10
  hit_dice: 3d4+3
  cr: 1/4
  xp: 50
  speed: {walk: 15, fly: 60}
  scores: {str: 6, dex: 15, con: 13, int: 10, wis: 12, cha: 10}
  skills: {Perception: 5, Stealth: 4}
  senses: {blindsight: 10, darkvision: 60}
  languages: understands Common and Draconic but can't speak
  traits:
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Bite, Bite]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d4+2 piercing}]}}
  - name: Sting
    target: {reach: 5, seen: true}
    steps:
    - save:
        ability: con
        dc: 12
        fail:
        - {damage: 2d4 poison}
        - {apply: {conditions: [poisoned], lasts: 1 hour, kind: poison}}
        - if:
            test: {failed_by: 5}
            then:
            - apply:
                name: Sting Sleep
                conditions: [poisoned, unconscious]
                lasts: 1 hour
                until: [damaged]
                kind: poison
                note: Another's action can wake it.

- name: Red Dragon Wyrmling
  size: medium
  type: dragon chromatic
  alignment: chaotic evil
  ac: 17
  hp: 75
  hit_dice: 10d8+30
  cr: 4
  xp: 1100
  speed: {walk: 30, climb: 30, fly: 60}
  initiative: 2
  scores: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
  saves: {dex: 2, wis: 2}
  skills: {Perception: 4, Stealth: 2}
  immune: [fire]
  senses: {blindsight: 10, darkvision: 60}
  languages: Draconic
  actions:
  - {name: Multiattack, routines: [[Rend, Rend]]}
  - name: Rend
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d10+4 slashing}, {damage: 1d6 fire}]}}
  - name: Fire Breath
    recharge: 5
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: dex, dc: 13, half: true, fail: [{damage: 7d6 fire}]}}

- name: Silver Dragon Wyrmling
  size: medium
  type: dragon metallic
  alignment: lawful good
  ac: 17
  hp: 45
  hit_dice: 6d8+18
  cr: 2
  xp: 450
  speed: {walk: 30, fly: 60}
  initiative: 2
  scores: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
  saves: {dex: 2, wis: 2}
  skills: {Perception: 4, Stealth: 2}
  immune: [cold]
  senses: {blindsight: 10, darkvision: 60}
  languages: Draconic
  actions:
  - {name: Multiattack, routines: [[Rend, Rend]]}
  - name: Rend
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d10+4 piercing}]}}
  - name: Cold Breath
    recharge: 5
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: con, dc: 13, half: true, fail: [{damage: 4d8 cold}]}}
  - name: Paralyzing Breath
    target: {area: {shape: cone, feet: 15}}
    steps:
    - save:
        ability: con
        dc: 13
        fail:
        - apply:
            conditions: [incapacitated]
            triggers:
            - at: [turn_end]
              steps:
              - save:
                  ability: con
                  dc: 13
                  fail:
                  - apply:
                      name: Frozen Stiff
                      conditions: [paralyzed]
                      lasts: 1 minute
                      triggers: [{at: [turn_end], steps: [{save: {ability: con, dc: 13, pass: [end]}}]}]
              - end

- name: White Dragon Wyrmling
  size: medium
  type: dragon chromatic
  alignment: chaotic evil
  ac: 16
  hp: 32
  hit_dice: 5d8+10
  cr: 2
  xp: 450
  speed: {walk: 30, burrow: 15, fly: 60, swim: 30}
  initiative: 2
  scores: {str: 14, dex: 10, con: 14, int: 5, wis: 10, cha: 11}
  saves: {dex: 2, wis: 2}
  skills: {Perception: 4, Stealth: 2}
  immune: [cold]
  senses: {blindsight: 10, darkvision: 60}
  languages: Draconic
  traits:
  - {name: Ice Walk}
  actions:
  - {name: Multiattack, routines: [[Rend, Rend]]}
  - name: Rend
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d8+2 slashing}, {damage: 1d4 cold}]}}
  - name: Cold Breath
    recharge: 5
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: con, dc: 12, half: true, fail: [{damage: 5d8 cold}]}}

- name: Wyvern
  size: large
  type: dragon
  alignment: unaligned
  ac: 14
  hp: 127
  hit_dice: 15d10+45
  cr: 6
  xp: 2300
  speed: {walk: 30, fly: 80}
  scores: {str: 19, dex: 10, con: 16, int: 5, wis: 12, cha: 6}
  skills: {Perception: 4}
  senses: {darkvision: 120}
  actions:
  - {name: Multiattack, routines: [[Bite, Sting]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d8+4 piercing}]}}
  - name: Sting
    target: {reach: 10}
    steps:
    - attack:
        bonus: 7
        hit:
        - {damage: 2d6+4 piercing}
        - {damage: 7d6 poison}
        - {apply: {conditions: [poisoned], until: [source_turn_start], kind: poison}}

- name: Young Black Dragon
  size: large
  type: dragon chromatic
  alignment: chaotic evil
  ac: 18
  hp: 127
  hit_dice: 15d10+45
  cr: 7
  xp: 2900
  speed: {walk: 40, fly: 80, swim: 40}
  initiative: 5
  scores: {str: 19, dex: 14, con: 17, int: 12, wis: 11, cha: 15}
  saves: {dex: 5, wis: 3}
  skills: {Perception: 6, Stealth: 5}
  immune: [acid]
  senses: {blindsight: 30, darkvision: 120}
  languages: Common, Draconic
  traits:
  - {name: Amphibious}
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend]]}
  - name: Rend
    target: {reach: 10}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d4+4 slashing}, {damage: 1d6 acid}]}}
  - name: Acid Breath
    recharge: 5
    target: {area: {shape: line, feet: 30}}
    steps:
    - {save: {ability: dex, dc: 14, half: true, fail: [{damage: 14d6 acid}]}}

- name: Young Blue Dragon
  size: large
  type: dragon chromatic
  alignment: lawful evil
  ac: 18
  hp: 152
  hit_dice: 16d10+64
  cr: 9
  xp: 5000
  speed: {walk: 40, burrow: 20, fly: 80}
  initiative: 4
  scores: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17}
  saves: {dex: 4, wis: 5}
  skills: {Perception: 9, Stealth: 4}
  immune: [lightning]
  senses: {blindsight: 30, darkvision: 120}
  languages: Common, Draconic
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend]]}
  - name: Rend
    target: {reach: 10}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 2d6+5 slashing}, {damage: 1d10 lightning}]}}
  - name: Lightning Breath
    recharge: 5
    target: {area: {shape: line, feet: 60}}
    steps:
    - {save: {ability: dex, dc: 16, half: true, fail: [{damage: 10d10 lightning}]}}

- name: Young Brass Dragon
  size: large
  type: dragon metallic
  alignment: chaotic good
  ac: 17
  hp: 110
  hit_dice: 13d10+39
  cr: 6
  xp: 2300
  speed: {walk: 40, burrow: 20, fly: 80}
  initiative: 3
  scores: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
  saves: {dex: 3, wis: 3}
  skills: {Perception: 6, Persuasion: 5, Stealth: 3}
  immune: [fire]
  senses: {blindsight: 30, darkvision: 120}
  languages: Common, Draconic
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend], [Rend, Sleep Breath]]}
  - name: Rend
    target: {reach: 10}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d10+4 slashing}]}}
  - name: Fire Breath
    recharge: 5
    target: {area: {shape: line, feet: 40}}
    steps:
    - {save: {ability: dex, dc: 14, half: true, fail: [{damage: 11d6 fire}]}}
  - name: Sleep Breath
    target: {area: {shape: cone, feet: 30}}
    steps:
    - save:
        ability: con
        dc: 14
        fail:
        - apply:
            conditions: [incapacitated]
            triggers:
            - at: [turn_end]
              steps:
              - save:
                  ability: con
                  dc: 14
                  fail:
                  - apply:
                      name: Deep Sleep
                      conditions: [unconscious]
                      lasts: 1 minute
                      until: [damaged]
                      note: Another's action can wake it.
              - end

- name: Young Bronze Dragon
  size: large
  type: dragon metallic
  alignment: lawful good
  ac: 17
  hp: 142
  hit_dice: 15d10+60
  cr: 8
  xp: 3900
  speed: {walk: 40, fly: 80, swim: 40}
  initiative: 3
  scores: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17}
  saves: {dex: 3, wis: 4}
  skills: {Insight: 4, Perception: 7, Stealth: 3}
  immune: [lightning]
  senses: {blindsight: 30, darkvision: 120}
  languages: Common, Draconic
  traits:
  - {name: Amphibious}
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend], [Rend, Rend, Repulsion Breath]]}
  - name: Rend
    target: {reach: 10}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 2d10+5 slashing}]}}
  - name: Lightning Breath
    recharge: 5
    target: {area: {shape: line, feet: 60}}
    steps:
    - {save: {ability: dex, dc: 15, half: true, fail: [{damage: 9d10 lightning}]}}
  - name: Repulsion Breath
    takes: attack
    target: {area: {shape: cone, feet: 30}}
    steps:
    - {save: {ability: str, dc: 15, fail: [{push: 40}, {apply: {conditions: [prone]}}]}}

- name: Young Copper Dragon
  size: large
  type: dragon metallic
  alignment: chaotic good
  ac: 17
  hp: 119
  hit_dice: 14d10+42
  cr: 7
  xp: 2900
  speed: {walk: 40, climb: 40, fly: 80}
  initiative: 4
  scores: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}
  saves: {dex: 4, wis: 4}
  skills: {Deception: 5, Perception: 7, Stealth: 4}
  immune: [acid]
  senses: {blindsight: 30, darkvision: 120}
  languages: Common, Draconic
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend], [Rend, Rend, Slowing Breath]]}
  - name: Rend
    target: {reach: 10}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d10+4 slashing}]}}
  - name: Acid Breath
    recharge: 5
    target: {area: {shape: line, feet: 40}}
    steps:
    - {save: {ability: dex, dc: 14, half: true, fail: [{damage: 9d8 acid}]}}
  - name: Slowing Breath
    takes: attack
    target: {area: {shape: cone, feet: 30}}
    steps:
    - save:
        ability: con
        dc: 14
        fail: [{apply: {until: [turn_end], modifiers: [speed_halved, {cannot: [react]}, {only_one_of: [action, bonus_action]}]}}]

- name: Young Gold Dragon
  size: large
  type: dragon metallic
  alignment: lawful good
  ac: 18
  hp: 178
  hit_dice: 17d10+85
  cr: 10
  xp: 5900
  speed: {walk: 40, fly: 80, swim: 40}
  initiative: 6
  scores: {str: 23, dex: 14, con: 21, int: 16, wis: 13, cha: 20}
  saves: {dex: 6, wis: 5}
  skills: {Insight: 5, Perception: 9, Persuasion: 9, Stealth: 6}
  immune: [fire]
  senses: {blindsight: 30, darkvision: 120}
  languages: Common, Draconic
  traits:
  - {name: Amphibious}
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend], [Rend, Rend, Weakening Breath]]}
  - name: Rend
    target: {reach: 10}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 2d10+6 slashing}]}}
  - name: Fire Breath
    recharge: 5
    target: {area: {shape: cone, feet: 30}}
    steps:
    - {save: {ability: dex, dc: 17, half: true, fail: [{damage: 10d10 fire}]}}
  - name: Weakening Breath
    takes: attack
    target: {area: {shape: cone, feet: 30}, only: {not: {under_own: Weakening Breath}}}
    steps:
    - save:
        ability: str
        dc: 17
        fail:
        - apply:
            lasts: 1 minute
            repeat: str
            modifiers:
            - {disadvantage: [str check, str save]}
            - {if: {test: {using: str}, then: [{disadvantage: [attack]}]}}
            - {damage: -1d6}

- name: Young Green Dragon
  size: large
  type: dragon chromatic
  alignment: lawful evil
  ac: 18
  hp: 136
  hit_dice: 16d10+48
  cr: 8
  xp: 3900
  speed: {walk: 40, fly: 80, swim: 40}
  initiative: 4
  scores: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}
  saves: {dex: 4, wis: 4}
  skills: {Deception: 5, Perception: 7, Stealth: 4}
  immune: [poison]
  immune_to: [poisoned]
  senses: {blindsight: 30, darkvision: 120}
  languages: Common, Draconic
  traits:
  - {name: Amphibious}
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend]]}
  - name: Rend
    target: {reach: 10}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d6+4 slashing}, {damage: 2d6 poison}]}}
  - name: Poison Breath
    recharge: 5
    target: {area: {shape: cone, feet: 30}}
    steps:
    - {save: {ability: con, dc: 14, half: true, fail: [{damage: 12d6 poison}]}}

- name: Young Red Dragon
  size: large
  type: dragon chromatic
  alignment: chaotic evil
  ac: 18
  hp: 178
  hit_dice: 17d10+85
  cr: 10
  xp: 5900
  speed: {walk: 40, climb: 40, fly: 80}
  initiative: 4
  scores: {str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19}
  saves: {dex: 4, wis: 4}
  skills: {Perception: 8, Stealth: 4}
  immune: [fire]
  senses: {blindsight: 30, darkvision: 120}
  languages: Common, Draconic
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend]]}
  - name: Rend
    target: {reach: 10}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 2d6+6 slashing}, {damage: 1d6 fire}]}}
  - name: Fire Breath
    recharge: 5
    target: {area: {shape: cone, feet: 30}}
    steps:
    - {save: {ability: dex, dc: 17, half: true, fail: [{damage: 16d6 fire}]}}

- name: Young Silver Dragon
  size: large
  type: dragon metallic
  alignment: lawful good
  ac: 18
  hp: 168
  hit_dice: 16d10+80
  cr: 9
  xp: 5000
  speed: {walk: 40, fly: 80}
  initiative: 4
  scores: {str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19}
  saves: {dex: 4, wis: 4}
  skills: {History: 6, Perception: 8, Stealth: 4}
  immune: [cold]
  senses: {blindsight: 30, darkvision: 120}
  languages: Common, Draconic
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend], [Rend, Rend, Paralyzing Breath]]}
  - name: Rend
    target: {reach: 10}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 2d8+6 slashing}]}}
  - name: Cold Breath
    recharge: 5
    target: {area: {shape: cone, feet: 30}}
    steps:
    - {save: {ability: con, dc: 17, half: true, fail: [{damage: 11d8 cold}]}}
  - name: Paralyzing Breath
    takes: attack
    target: {area: {shape: cone, feet: 30}}
    steps:
    - save:
        ability: con
        dc: 17
        fail:
        - apply:
            conditions: [incapacitated]
            triggers:
            - at: [turn_end]
              steps:
              - save:
                  ability: con
                  dc: 17
                  fail:
                  - apply:
                      name: Frozen Stiff
                      conditions: [paralyzed]
                      lasts: 1 minute
                      triggers: [{at: [turn_end], steps: [{save: {ability: con, dc: 17, pass: [end]}}]}]
              - end

- name: Young White Dragon
  size: large
  type: dragon chromatic
  alignment: chaotic evil
  ac: 17
  hp: 123
  hit_dice: 13d10+52
  cr: 6
  xp: 2300
  speed: {walk: 40, burrow: 20, fly: 80, swim: 40}
  initiative: 3
  scores: {str: 18, dex: 10, con: 18, int: 6, wis: 11, cha: 12}
  saves: {dex: 3, wis: 3}
  skills: {Perception: 6, Stealth: 3}
  immune: [cold]
  senses: {blindsight: 30, darkvision: 120}
  languages: Common, Draconic
  traits:
  - {name: Ice Walk}
  actions:
  - {name: Multiattack, routines: [[Rend, Rend, Rend]]}
  - name: Rend
    target: {reach: 10}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d4+4 slashing}, {damage: 1d4 cold}]}}
  - name: Cold Breath
    recharge: 5
    target: {area: {shape: cone, feet: 30}}
    steps:
    - {save: {ability: con, dc: 15, half: true, fail: [{damage: 9d8 cold}]}}
