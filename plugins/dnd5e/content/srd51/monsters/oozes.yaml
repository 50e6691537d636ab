- name: Black Pudding
  size: large
  type: ooze
  alignment: unaligned
  ac: 7
  hp: 85
  hit_dice: 10d10+30
  cr: 4
  xp: 1100
  speed: {walk: 20, climb: 20}
  scores: {str: 16, dex: 5, con: 16, int: 1, wis: 6, cha: 1}
  immune: [acid, cold, lightning, slashing]
  immune_to: [blinded, charmed, exhaustion, frightened, prone]
  senses: {blindsight: 60}
  traits:
  - {name: Amorphous}
  - name: Corrosive Form
    left: TODO ; 1d8 acid to whoever touches it or hits it from within 5 ft. A nonmagical weapon that hits it loses 1 damage for good
  - {name: Spider Climb}
  actions:
  - name: Pseudopod
    target: {reach: 5}
    steps:
    - {attack: {bonus: 5, hit: [{damage: 1d6+3 bludgeoning}, {damage: 4d8 acid}]}}
    left: TODO +5 to hit, reach 5, 1d6+3 bludgeoning, 4d8 acid; nonmagical armor loses 1 AC for good
  reactions:
  - {name: Split}

- name: Gelatinous Cube
  size: large
  type: ooze
  alignment: unaligned
  ac: 6
  hp: 84
  hit_dice: 8d10+40
  cr: 2
  xp: 450
  speed: {walk: 15}
  scores: {str: 14, dex: 3, con: 20, int: 1, wis: 6, cha: 1}
  immune_to: [blinded, charmed, deafened, exhaustion, frightened, prone]
  senses: {blindsight: 60}
  traits:
  - name: Ooze Cube
    left: TODO ; whoever enters its space faces Engulf with disadvantage. Pulling one out is a DC 12 STR check, and costs 3d6 acid
  - {name: Transparent}
  actions:
  - name: Pseudopod
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 3d6 acid}]}}
  - name: Engulf
    steps:
    - {save: {ability: dex, dc: 12, fail: [{damage: 3d6 acid}]}}
    left: TODO DC 12 DEX, 3d6 acid, restrained, escape DC 12, up to large; for those whose space it enters. The engulfed cannot breathe, and take 6d6 acid as each of its turns starts. A success steps 5 ft aside

- name: Gray Ooze
  size: medium
  type: ooze
  alignment: unaligned
  ac: 8
  hp: 22
  hit_dice: 3d8+9
  cr: 1/2
  xp: 100
  speed: {walk: 10, climb: 10}
  scores: {str: 12, dex: 6, con: 16, int: 1, wis: 6, cha: 2}
  skills: {Stealth: 2}
  resists: [acid, cold, fire]
  immune_to: [blinded, charmed, deafened, exhaustion, frightened, prone]
  senses: {blindsight: 60}
  traits:
  - {name: Amorphous}
  - {name: Corrode Metal}
  - {name: False Appearance}
  actions:
  - name: Pseudopod
    target: {reach: 5}
    steps:
    - {attack: {bonus: 3, hit: [{damage: 1d6+1 bludgeoning}, {damage: 2d6 acid}]}}
    left: TODO +3 to hit, reach 5, 1d6+1 bludgeoning, 2d6 acid; nonmagical metal armor loses 1 AC for good

- name: Ochre Jelly
  size: large
  type: ooze
  alignment: unaligned
  ac: 8
  hp: 45
  hit_dice: 6d10+12
  cr: 2
  xp: 450
  speed: {walk: 10, climb: 10}
  scores: {str: 15, dex: 6, con: 14, int: 2, wis: 6, cha: 1}
  resists: [acid]
  immune: [lightning, slashing]
  immune_to: [blinded, charmed, exhaustion, frightened, prone]
  senses: {blindsight: 60}
  traits:
  - {name: Amorphous}
  - {name: Spider Climb}
  actions:
  - name: Pseudopod
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 2d6+2 bludgeoning}, {damage: 1d6 acid}]}}
  reactions:
  - {name: Split}
