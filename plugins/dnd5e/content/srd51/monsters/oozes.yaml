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
  immune_to: [blinded, charmed, deafened, exhaustion, frightened, prone]
  senses: {blindsight: 60}
  traits:
  - {name: Amorphous}
  - name: Corrosive Form
    about: It dissolves 2 inches of mundane wood or metal a round. Use it by hand on one who merely touches it.
    target: {reach: 5}
    steps:
    - {damage: 1d8 acid}
    triggers:
    - {at: [after_hit_by], when: {all: [melee, {within: 5}]}, to: other, steps: [{damage: 1d8 acid}]}
    - at: [after_hit_by]
      when: {all: [weapon, {not: magical}, {circumstance: the weapon is of metal or wood}]}
      to: other
      steps: [{left: "The weapon deals 1 less damage for good, adding up, and is ruined at -5. Ammunition is ruined at once."}]
  - {name: Spider Climb}
  actions:
  - name: Pseudopod
    target: {reach: 5}
    steps:
    - attack:
        bonus: 5
        hit:
        - {damage: 1d6+3 bludgeoning}
        - {damage: 4d8 acid}
        - if:
            test: {all: [{wears: [light, medium, heavy]}, {circumstance: its armor is not magical}]}
            then:
            - apply:
                name: Corroded Armor
                stacks: true
                lasts: forever
                modifiers: [{armor: -1}]
                note: End this when the piece is taken off. Armor worn down to AC 10, or a shield to +0, is ruined.
  reactions:
  - name: Split
    about: Blades and lightning only divide it.
    triggers:
    - at: [damaged]
      when: {all: [{deals: [lightning, slashing]}, {not: {size_at_most: small}}, {not: {hp_at_most: 9}}]}
      cost: [reaction]
      steps: [split]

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
    about: >-
      Use this on one who walks into it, or who spends an action reaching in for something. It has room for one Large creature,
      or four smaller.
    target: {reach: 5}
    steps:
    - choose:
      - name: enter
        steps:
        - save:
            ability: dex
            dc: 12
            disadvantage: {all: []}
            fail:
            - {damage: 3d6 acid}
            - apply:
                name: Engulfed
                conditions: [restrained]
                until: [source_dies]
                escape: {dc: 12, rolls: [str check]}
                note: It cannot breathe, and is seen but out of reach. Freed, it stands beside the cube.
                modifiers:
                - carried
                - {if: {test: {not: {other: {any: [is_source, {under: Engulfed}]}}}, then: [unaffected]}}
                triggers: [{at: [source_turn_start], steps: [{damage: 6d6 acid}]}]
            pass: [{push: 5}]
      - name: rescue
        steps:
        - {damage: 3d6 acid}
        - {check: {rolls: [str check], dc: 12, pass: [{left: End Engulfed on the one that it pulls out.}]}}
  - name: Transparent
    about: >-
      Until it moves or attacks, noticing it takes a DC 15 Perception check. Whoever blunders into it unawares is surprised.
  actions:
  - name: Pseudopod
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 3d6 acid}]}}
  - name: Engulf
    about: >-
      It slides forward over the creatures in its path: name those. One who saves but will not give way is engulfed all the
      same.
    target: {range: 20, count: 12, only: {size_at_most: large}}
    steps:
    - to:
      - source
      - - if:
            test: {not: {under: Surging}}
            then: [{apply: {name: Surging, quiet: true, until: [this_turn_end]}}, {move: speed}]
    - save:
        ability: dex
        dc: 12
        fail:
        - {damage: 3d6 acid}
        - apply:
            name: Engulfed
            conditions: [restrained]
            until: [source_dies]
            escape: {dc: 12, rolls: [str check]}
            note: It cannot breathe, and is seen but out of reach. Freed, it stands beside the cube.
            modifiers:
            - carried
            - {if: {test: {not: {other: {any: [is_source, {under: Engulfed}]}}}, then: [unaffected]}}
            triggers: [{at: [source_turn_start], steps: [{damage: 6d6 acid}]}]
        pass: [{push: 5}]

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
  - name: Corrode Metal
    about: It dissolves 2 inches of mundane metal a round, and pits the weapons that strike it.
    triggers:
    - at: [after_hit_by]
      when: {all: [weapon, {not: magical}, {circumstance: the weapon is of metal}]}
      to: other
      steps: [{left: "The weapon deals 1 less damage for good, adding up, and is ruined at -5. Ammunition is ruined at once."}]
  - {name: False Appearance}
  actions:
  - name: Pseudopod
    target: {reach: 5}
    steps:
    - attack:
        bonus: 3
        hit:
        - {damage: 1d6+1 bludgeoning}
        - {damage: 2d6 acid}
        - if:
            test: {all: [{wears: [light, medium, heavy]}, {circumstance: its armor is mundane metal}]}
            then:
            - apply:
                name: Corroded Armor
                stacks: true
                lasts: forever
                modifiers: [{armor: -1}]
                note: End this when the piece is taken off. Armor worn down to AC 10, or a shield to +0, is ruined.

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
  immune_to: [blinded, charmed, deafened, exhaustion, frightened, prone]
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
  - name: Split
    about: Blades and lightning only divide it.
    triggers:
    - at: [damaged]
      when: {all: [{deals: [lightning, slashing]}, {not: {size_at_most: small}}, {not: {hp_at_most: 9}}]}
      cost: [reaction]
      steps: [split]
