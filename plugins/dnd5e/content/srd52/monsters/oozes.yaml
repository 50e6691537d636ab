- name: Black Pudding
  size: large
  type: ooze
  alignment: unaligned
  ac: 7
  hp: 68
  hit_dice: 8d10+24
  cr: 4
  xp: 1100
  speed: {walk: 20, climb: 20}
  scores: {str: 16, dex: 5, con: 16, int: 1, wis: 6, cha: 1}
  immune: [acid, cold, lightning, slashing]
  immune_to: [charmed, deafened, exhaustion, frightened, grappled, prone, restrained]
  senses: {blindsight: 60}
  traits:
  - {name: Amorphous}
  - name: Corrosive Form
    about: It dissolves 2 ft of mundane wood or metal a minute, and pits the weapons that strike it.
    triggers:
    - {at: [after_hit_by], when: melee, to: other, steps: [{damage: 1d8 acid}]}
    - name: Corroded Weapon
      at: [after_hit_by]
      when: {all: [weapon, {not: magical}, {circumstance: it was struck with a weapon or ammunition}]}
      to: other
      steps:
      - {left: "The weapon takes -1 to hit until Mending is cast on it, adding up, and is ruined at -5. Ammunition is ruined."}
  - {name: Spider Climb}
  actions:
  - name: Dissolving Pseudopod
    target: {reach: 10}
    steps:
    - attack:
        bonus: 5
        hit:
        - {damage: 4d6+3 acid}
        - if:
            test: {all: [{wears: [light, medium, heavy]}, {circumstance: its armor is not magical}]}
            then:
            - apply:
                name: Corroded Armor
                stacks: true
                lasts: forever
                modifiers: [{armor: -1}]
                left: End this when the armor is taken off or Mending is cast on it. Armor worn down to AC 10 is ruined.
  reactions:
  - name: Split
    about: Blades, lightning and deep wounds only divide it.
    triggers:
    - at: [damaged]
      when: {all: [{deals: [lightning, slashing]}, {not: {size_at_most: small}}, {not: {hp_at_most: 9}}]}
      cost: [reaction]
      steps: [split]
    - at: [damaged]
      when:
        all:
        - bloodied
        - {at_most: [max_hp/2+1, hp+damage]}
        - {not: {deals: [lightning, slashing]}}
        - {not: {size_at_most: small}}
        - {not: {hp_at_most: 9}}
      cost: [reaction]
      steps: [split]

- name: Gelatinous Cube
  size: large
  type: ooze
  alignment: unaligned
  ac: 6
  hp: 63
  hit_dice: 6d10+30
  cr: 2
  xp: 450
  speed: {walk: 15}
  scores: {str: 14, dex: 3, con: 20, int: 1, wis: 6, cha: 1}
  immune: [acid]
  immune_to: [blinded, charmed, deafened, exhaustion, frightened, prone]
  senses: {blindsight: 60}
  traits:
  - name: Ooze Cube
    about: >-
      Use this on one who walks into it, or who spends an action reaching in for something. It has room for one Large creature, or
      four smaller.
    target: {reach: 5}
    steps:
    - choose:
      - name: enter
        steps:
        - save:
            ability: dex
            dc: 12
            disadvantage: {all: []}
            half: true
            fail:
            - {damage: 3d6 acid}
            - apply:
                name: Engulfed
                conditions: [restrained]
                until: [source_dies]
                escape: {dc: 12, rolls: [Athletics]}
                note: It cannot breathe, and is seen but out of reach. Freed, it stands beside the cube.
                modifiers:
                - carried
                - {cannot: [speak]}
                - {if: {test: {not: {other: {any: [is_source, {under: Engulfed}]}}}, then: [unaffected]}}
                triggers: [{at: [source_turn_start], steps: [{damage: 3d6 acid}]}]
            pass: [{push: 5}]
      - name: rescue
        steps:
        - {damage: 3d6 acid}
        - {check: {rolls: [Athletics], dc: 12, pass: [{left: End Engulfed on the one that it pulls out.}]}}
  - name: Transparent
    about: Until it is seen to move or act, noticing it takes a DC 15 Perception check.
  actions:
  - name: Pseudopod
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 3d6+2 acid}]}}
  - name: Engulf
    about: "It slides forward over the creatures in its path: name those. One who has nowhere to give way fails the save."
    target: {range: 20, count: 12, only: {size_at_most: large}}
    steps:
    - to:
      - source
      - - if:
            test: {not: {under: Surging}}
            then: [{apply: {name: Surging, quiet: true, until: [this_turn_end]}}, {move_freely: speed}]
    - save:
        ability: dex
        dc: 12
        half: true
        fail:
        - {damage: 3d6 acid}
        - apply:
            name: Engulfed
            conditions: [restrained]
            until: [source_dies]
            escape: {dc: 12, rolls: [Athletics]}
            note: It cannot breathe, and is seen but out of reach. Freed, it stands beside the cube.
            modifiers:
            - carried
            - {cannot: [speak]}
            - {if: {test: {not: {other: {any: [is_source, {under: Engulfed}]}}}, then: [unaffected]}}
            triggers: [{at: [source_turn_start], steps: [{damage: 3d6 acid}]}]
        pass: [{push: 5}]

- name: Gray Ooze
  size: medium
  type: ooze
  alignment: unaligned
  ac: 9
  hp: 22
  hit_dice: 3d8+9
  cr: 1/2
  xp: 100
  speed: {walk: 10, climb: 10}
  scores: {str: 12, dex: 6, con: 16, int: 1, wis: 6, cha: 2}
  skills: {Stealth: 2}
  resists: [acid, cold, fire]
  immune_to: [blinded, charmed, deafened, exhaustion, frightened, grappled, prone, restrained]
  senses: {blindsight: 60}
  traits:
  - {name: Amorphous}
  - name: Corrosive Form
    about: It dissolves 2 inches of mundane wood or metal a round, and pits the weapons that strike it.
    triggers:
    - name: Corroded Weapon
      at: [after_hit_by]
      when: {all: [weapon, {not: magical}, {circumstance: it was struck with a weapon or ammunition}]}
      to: other
      steps:
      - {left: "The weapon takes -1 to hit until Mending is cast on it, adding up, and is ruined at -5. Ammunition is ruined."}
  actions:
  - name: Pseudopod
    target: {reach: 5}
    steps:
    - attack:
        bonus: 3
        hit:
        - {damage: 2d8+1 acid}
        - if:
            test: {all: [{wears: [light, medium, heavy]}, {circumstance: its armor is not magical}]}
            then:
            - apply:
                name: Corroded Armor
                stacks: true
                lasts: forever
                modifiers: [{armor: -1}]
                left: End this when the armor is taken off or Mending is cast on it. Armor worn down to AC 10 is ruined.

- name: Ochre Jelly
  size: large
  type: ooze
  alignment: unaligned
  ac: 8
  hp: 52
  hit_dice: 7d10+14
  cr: 2
  xp: 450
  speed: {walk: 20, climb: 20}
  scores: {str: 15, dex: 6, con: 14, int: 2, wis: 6, cha: 1}
  resists: [acid]
  immune: [lightning, slashing]
  immune_to: [charmed, deafened, exhaustion, frightened, grappled, prone, restrained]
  senses: {blindsight: 60}
  traits:
  - {name: Amorphous}
  - {name: Spider Climb}
  actions:
  - name: Pseudopod
    target: {reach: 5}
    steps:
    - {attack: {bonus: 4, hit: [{damage: 3d6+2 acid}]}}
  reactions:
  - name: Split
    about: Blades, lightning and deep wounds only divide it.
    triggers:
    - at: [damaged]
      when: {all: [{deals: [lightning, slashing]}, {not: {size_at_most: small}}, {not: {hp_at_most: 9}}]}
      cost: [reaction]
      steps: [split]
    - at: [damaged]
      when:
        all:
        - bloodied
        - {at_most: [max_hp/2+1, hp+damage]}
        - {not: {deals: [lightning, slashing]}}
        - {not: {size_at_most: small}}
        - {not: {hp_at_most: 9}}
      cost: [reaction]
      steps: [split]
