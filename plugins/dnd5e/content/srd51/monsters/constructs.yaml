- name: Animated Armor
  size: medium
  type: construct
  alignment: unaligned
  ac: 18
  hp: 33
  hit_dice: 6d8+6
  cr: 1
  xp: 200
  speed: {walk: 25}
  scores: {str: 14, dex: 11, con: 13, int: 1, wis: 3, cha: 1}
  immune: [poison, psychic]
  immune_to: [blinded, charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {blindsight: 60}
  traits:
  - name: Antimagic Susceptibility
    left: 'TODO ; incapacitated in an antimagic field. Dispel Magic: a CON save, or 1 minute unconscious'
  - {name: False Appearance}
  actions:
  - {name: Multiattack, routines: [[Slam, Slam]]}
  - name: Slam
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1d6+2 bludgeoning}]}}

- name: Clay Golem
  size: large
  type: construct
  alignment: unaligned
  ac: 14
  hp: 133
  hit_dice: 14d10+56
  cr: 9
  xp: 5000
  speed: {walk: 20}
  scores: {str: 20, dex: 9, con: 18, int: 3, wis: 8, cha: 1}
  immune: [acid, poison, psychic, nonmagical nonadamantine bludgeoning, nonmagical nonadamantine piercing, nonmagical nonadamantine slashing]
  immune_to: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {darkvision: 60}
  languages: understands the languages of its creator but can't speak
  traits:
  - {name: Acid Absorption}
  - {name: Berserk}
  - {name: Immutable Form}
  - {name: Magic Resistance}
  - {name: Magic Weapons}
  actions:
  - {name: Multiattack, routines: [[Slam, Slam]]}
  - name: Slam
    target: {reach: 5}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 2d10+5 bludgeoning}, {save: {ability: con, dc: 15, fail: []}}]}}
    left: TODO +8 to hit, reach 5, 2d10+5 bludgeoning, DC 15 CON; a failure loses as many maximum HP as the damage until Greater Restoration, and dies at a maximum of 0
  - name: Haste
    recharge: 5
    left: 'TODO recharge 5; until its next turn ends: +2 AC, advantage on DEX saves, and a Slam as a bonus action'

- name: Flesh Golem
  size: medium
  type: construct
  alignment: neutral
  ac: 9
  hp: 93
  hit_dice: 11d8+44
  cr: 5
  xp: 1800
  speed: {walk: 30}
  scores: {str: 19, dex: 9, con: 18, int: 6, wis: 10, cha: 5}
  immune: [lightning, poison, nonmagical nonadamantine bludgeoning, nonmagical nonadamantine piercing, nonmagical nonadamantine slashing]
  immune_to: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {darkvision: 60}
  languages: understands the languages of its creator but can't speak
  traits:
  - {name: Berserk}
  - {name: Aversion of Fire}
  - {name: Immutable Form}
  - {name: Lightning Absorption}
  - {name: Magic Resistance}
  - {name: Magic Weapons}
  actions:
  - {name: Multiattack, routines: [[Slam, Slam]]}
  - name: Slam
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d8+4 bludgeoning}]}}

- name: Flying Sword
  size: small
  type: construct
  alignment: unaligned
  ac: 17
  hp: 17
  hit_dice: 5d6
  cr: 1/4
  xp: 50
  speed: {walk: 0, fly: 50}
  scores: {str: 12, dex: 15, con: 11, int: 1, wis: 5, cha: 1}
  saves: {dex: 4}
  immune: [poison, psychic]
  immune_to: [blinded, charmed, frightened, paralyzed, petrified, poisoned]
  senses: {blindsight: 60}
  traits:
  - name: Antimagic Susceptibility
    left: 'TODO ; incapacitated in an antimagic field. Dispel Magic: a CON save, or 1 minute unconscious'
  - {name: False Appearance}
  actions:
  - name: Longsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d8+1 slashing}]}}

- name: Homunculus
  size: tiny
  type: construct
  alignment: neutral
  ac: 13
  hp: 5
  hit_dice: 2d4
  cr: 0
  xp: 10
  speed: {walk: 20, fly: 40}
  scores: {str: 4, dex: 15, con: 11, int: 10, wis: 10, cha: 7}
  immune: [poison]
  immune_to: [charmed, poisoned]
  senses: {darkvision: 60}
  languages: understands the languages of its creator but can't speak
  traits:
  - {name: Telepathic Bond}
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 1 piercing}, {save: {ability: con, dc: 10, fail: []}}]}}
    left: TODO +4 to hit, reach 5, 1 piercing, DC 10 CON, poisoned, 10 rounds, unconscious if failed by 5; if unconscious, it lasts 1d10 minutes

- name: Iron Golem
  size: large
  type: construct
  alignment: unaligned
  ac: 20
  hp: 210
  hit_dice: 20d10+100
  cr: 16
  xp: 15000
  speed: {walk: 30}
  scores: {str: 24, dex: 9, con: 20, int: 3, wis: 11, cha: 1}
  immune: [fire, poison, psychic, nonmagical nonadamantine bludgeoning, nonmagical nonadamantine piercing, nonmagical nonadamantine slashing]
  immune_to: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {darkvision: 120}
  languages: understands the languages of its creator but can't speak
  traits:
  - {name: Fire Absorption}
  - {name: Immutable Form}
  - {name: Magic Resistance}
  - {name: Magic Weapons}
  actions:
  - {name: Multiattack, routines: [[Slam, Slam], [Sword, Sword], [Slam, Sword]]}
  - name: Slam
    target: {reach: 5}
    steps:
    - {attack: {bonus: 13, hit: [{damage: 3d8+7 bludgeoning}]}}
  - name: Sword
    target: {reach: 10}
    steps:
    - {attack: {bonus: 13, hit: [{damage: 3d10+7 slashing}]}}
  - name: Poison Breath
    recharge: 5
    target: {area: {shape: cone, feet: 15}}
    steps:
    - {save: {ability: con, dc: 19, half: true, fail: [{damage: 10d8 poison}]}}

- name: Rug of Smothering
  size: large
  type: construct
  alignment: unaligned
  ac: 12
  hp: 33
  hit_dice: 6d10
  cr: 2
  xp: 450
  speed: {walk: 10}
  scores: {str: 17, dex: 14, con: 10, int: 1, wis: 3, cha: 1}
  immune: [poison, psychic]
  immune_to: [blinded, charmed, frightened, paralyzed, petrified, poisoned]
  senses: {blindsight: 60}
  traits:
  - name: Antimagic Susceptibility
    left: 'TODO ; incapacitated in an antimagic field. Dispel Magic: a CON save, or 1 minute unconscious'
  - {name: Damage Transfer}
  - {name: False Appearance}
  actions:
  - name: Smother
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: []}}
    left: TODO +5 to hit, reach 5, grappled, restrained, blinded, escape DC 13, up to medium; the held cannot breathe, and take 2d6+3 bludgeoning as each of their turns starts

- name: Shield Guardian
  size: large
  type: construct
  alignment: unaligned
  ac: 17
  hp: 142
  hit_dice: 15d10+60
  cr: 7
  xp: 2900
  speed: {walk: 30}
  scores: {str: 18, dex: 8, con: 18, int: 7, wis: 10, cha: 3}
  immune: [poison]
  immune_to: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: {blindsight: 10, darkvision: 60}
  languages: understands commands given in any language but can't speak
  traits:
  - {name: Bound}
  - name: Regeneration
    left: TODO ; regains 10 HP as its turn starts, unless its weakness stops that
  - {name: Spell Storing}
  actions:
  - {name: Multiattack, routines: [[Fist, Fist]]}
  - name: Fist
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d6+4 bludgeoning}]}}
  reactions:
  - {name: Shield}

- name: Stone Golem
  size: large
  type: construct
  alignment: unaligned
  ac: 17
  hp: 178
  hit_dice: 17d10+85
  cr: 10
  xp: 5900
  speed: {walk: 30}
  scores: {str: 22, dex: 9, con: 20, int: 3, wis: 11, cha: 1}
  immune: [poison, psychic, nonmagical nonadamantine bludgeoning, nonmagical nonadamantine piercing, nonmagical nonadamantine slashing]
  immune_to: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {darkvision: 120}
  languages: understands the languages of its creator but can't speak
  traits:
  - {name: Immutable Form}
  - {name: Magic Resistance}
  - {name: Magic Weapons}
  actions:
  - {name: Multiattack, routines: [[Slam, Slam]]}
  - name: Slam
    target: {reach: 5}
    steps:
    - {attack: {bonus: 10, hit: [{damage: 3d8+6 bludgeoning}]}}
  - name: Slow
    recharge: 5
    target: {area: {shape: aura, feet: 10}}
    steps:
    - {save: {ability: wis, dc: 17, fail: []}}
    left: TODO 10 ft aura, foes only, DC 17 WIS, 10 rounds, repeats the save, recharge 5; a failure has half speed, no reactions, one attack, and an action or a bonus action but not both
