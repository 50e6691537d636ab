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
    target: {range: 5}
    steps:
    - {save: {ability: con, dc: 14, fail: []}}
    left: TODO range 5, DC 14 CON; for whoever touches or strikes it under water. A failure can breathe only water for 1d4 hours
  - {name: Probing Telepathy}
  actions:
  - {name: Multiattack, routines: [[Tentacle, Tentacle, Tentacle]]}
  - name: Tentacle
    target: {reach: 10}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 2d6+5 bludgeoning}, {save: {ability: con, dc: 14, fail: []}}]}}
    left: 'TODO +9 to hit, reach 10, 2d6+5 bludgeoning, DC 14 CON; a failure is diseased: after 1 minute it heals only under water, and takes 1d12 acid for each 10 minutes dry'
  - name: Tail
    target: {reach: 10}
    steps:
    - {attack: {bonus: 9, hit: [{damage: 3d6+5 bludgeoning}]}}
  - name: Enslave
    uses: 3
    target: {range: 30}
    steps:
    - {save: {ability: wis, dc: 14, fail: []}}
    left: TODO range 30, 1 target, DC 14 WIS, charmed, 3 a day; the aboleth commands it, and it has no reactions. It saves again whenever it is damaged
  legendary:
  - {name: Detect, legendary: 1}
  - name: Tail Swipe
    legendary: 1
    steps:
    - {use: Tail}
  - name: Psychic Drain
    legendary: 2
    steps:
    - {damage: 3d6 psychic}
    left: TODO 1 target, 3d6 psychic, legendary 2; only a creature that it has charmed. The aboleth heals as much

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
  - {name: Sense Magic}
  actions:
  - {name: Multiattack, routines: [[Pincer, Pincer], [Pincer, Pincer, Tentacles]]}
  - name: Pincer
    target: {reach: 10}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+4 bludgeoning}]}}
    left: TODO +6 to hit, reach 10, 2d6+4 bludgeoning, grappled, escape DC 14, up to large; it can hold two
  - name: Tentacles
    steps:
    - {save: {ability: con, dc: 13, fail: []}}
    left: TODO 1 target, DC 13 CON, poisoned, paralyzed, 10 rounds, repeats the save; only a creature that it holds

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
  - {name: Light Sensitivity}
  actions:
  - {name: Multiattack, routines: [[Bite, Tail]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+3 piercing}]}}
    left: TODO +6 to hit, reach 5, 2d6+3 piercing; it clings to a target up to Large (a DC 16 STR check frees it), and if it had advantage blinds and smothers it
  - name: Tail
    target: {reach: 10}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d8+3 slashing}]}}
  - name: Moan
    target: {area: {shape: aura, feet: 60}}
    steps:
    - {save: {ability: wis, dc: 13, fail: []}}
    left: TODO 60 ft aura, DC 13 WIS, frightened, until the source's next turn ends, not aberration; a success is proof against it for 24 hours
  - name: Phantasms
    uses: 1
    per: short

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
    target: {area: {shape: aura, feet: 10}}
    steps:
    - {save: {ability: str, dc: 10, fail: []}}
    left: TODO 10 ft aura, DC 10 STR; for whoever starts a turn there. A failure has speed 0 until its next turn
  - name: Gibbering
    target: {area: {shape: aura, feet: 20}}
    steps:
    - {save: {ability: wis, dc: 10, fail: []}}
    left: 'TODO 20 ft aura, DC 10 WIS; for whoever starts a turn there. A failure has no reactions and rolls a d8: 1-4 idles, 5-6 wanders, 7-8 strikes at random'
  actions:
  - {name: Multiattack, routines: [[Bites, Blinding Spittle]]}
  - name: Bites
    target: {reach: 5}
    steps:
    - {attack: {bonus: 2, hit: [{damage: 5d6 piercing}, {save: {ability: str, dc: 10, fail: [{apply: {conditions: [prone]}}]}}]}}
    left: TODO +2 to hit, reach 5, 5d6 piercing, DC 10 STR, prone, up to medium; it absorbs whoever this kills
  - name: Blinding Spittle
    recharge: 5
    target: {area: {shape: sphere, feet: 5}, range: 15}
    steps:
    - {save: {ability: dex, dc: 13, fail: []}}
    left: TODO 5 ft sphere, range 15, DC 13 DEX, blinded, until the source's next turn ends, recharge 5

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
  - {name: Limited Telepathy}
  actions:
  - {name: Multiattack, routines: [[Bite, Tentacle, Tentacle]]}
  - name: Bite
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d8+3 piercing}, {save: {ability: con, dc: 15, fail: []}}]}}
    left: 'TODO +6 to hit, reach 5, 2d8+3 piercing, DC 15 CON, poisoned; a disease: each day it saves again or loses 1d10 maximum HP'
  - name: Tentacle
    target: {reach: 10}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 1d8+3 bludgeoning}, {damage: 1d8 piercing}]}}
    left: TODO +6 to hit, reach 10, 1d8+3 bludgeoning, 1d8 piercing, grappled, restrained, escape DC 13, up to medium
  - name: Tentacle Slam
    steps:
    - {save: {ability: con, dc: 14, half: true, fail: [{damage: 2d6+3 bludgeoning}]}}
    left: TODO DC 14 CON, 2d6+3 bludgeoning, half on a save, stunned, until the source's next turn ends; only creatures that it holds
