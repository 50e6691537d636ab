- name: Unarmored Defense (Monk)
  about: It reads a blow before it lands.
  modifiers:
  - if: {test: {not: {wears: [light, medium, heavy, shield]}}, then: [{armor_base: 10+dex+wis}]}

- name: Martial Arts
  about: Skill with fists and plain weapons. Its bonus strike follows an Attack action that was made with them.
  takes: bonus action
  after_attack: true
  needs: {not: {wears: [light, medium, heavy, shield]}}
  target: {reach: 5}
  steps: [{use: Unarmed Strike}]
  modifiers:
  - if:
      test: {all: [{property: monk}, {not: {wears: [light, medium, heavy, shield]}}]}
      then: [{weapon_dice: 1d(4+2*from(5)+2*from(11)+2*from(17))}, {weapon_modifier: dex}]

- name: Ki
  about: The inner energy that pays for a monk's techniques. A rest brings it back through half an hour of meditation.
  uses: level
  per: short

- name: Flurry of Blows
  about: Quick strikes straight after the Attack action, at one target or two.
  takes: bonus action
  after_attack: true
  shares: Ki
  target: {reach: 5, missiles: 2}
  # The mark is how Open Hand Technique knows these strikes from any others.
  steps:
  - to: [source, [{apply: {quiet: true}}]]
  - use: Unarmed Strike
  - to: [source, [{cure: {named: [Flurry of Blows]}}]]

- name: Patient Defense
  about: It takes the Dodge action in an instant.
  takes: bonus action
  shares: Ki
  steps:
  - apply:
      until: [turn_start, incapacitated]
      modifiers:
      - if:
          test: {at_most: [1, speed]}
          then:
          - advantage: [dex save]
          - if: {test: sees, then: [{disadvantage: [attacked]}]}

- name: Step of the Wind
  about: It darts away, and jumps twice as far this turn.
  takes: bonus action
  shares: Ki
  steps:
  - choose:
    - {name: Dash, steps: [dash]}
    - {name: Disengage, steps: [disengage]}

- name: Unarmored Movement
  about: It is light on its feet. From level 9 it can run up walls and over water, for as long as its move lasts.
  modifiers:
  - if:
      test: {not: {wears: [light, medium, heavy, shield]}}
      then: [{speed: 10+5*(from(6)+from(10)+from(14)+from(18))}]

- name: Deflect Missiles
  about: It bats a shot aside. With a free hand, it catches a small missile that it has stopped altogether.
  grants: {features: {1: [Return Missile]}}
  triggers:
  - at: [would_be_damaged]
    when: {all: [ranged, weapon]}
    cost: [reaction]
    steps: [{interrupt: {reduce: 1d10+dex+level}}, {apply: {quiet: true, until: [this_turn_end]}}]

- name: Return Missile
  about: It throws what Deflect Missiles has just caught, as part of the same reaction.
  shares: Ki
  triggers:
  - at: [damaged]
    when:
      all:
      - under_own: Deflect Missiles
      - ranged
      - deals: [bludgeoning, piercing, slashing]
      - at_most: [damage, 0]
      - within: 60
    optional: true
    cost: [use]
    to: other
    steps:
    - attack:
        bonus: prof+dex
        disadvantage: {not: {within: 20}}
        hit: [{damage: 1d(4+2*from(5)+2*from(11)+2*from(17))+dex piercing}]

- name: Slow Fall
  about: It knows how to land.
  triggers:
  - at: [would_be_damaged]
    when: {all: [{deals: [bludgeoning]}, {not: attack}, {not: spell}, {circumstance: the damage is from a fall}]}
    cost: [reaction]
    steps: [{interrupt: {reduce: 5*level}}]

- name: Stunning Strike
  about: A blow to the nerves that locks up a body.
  ability: wis
  shares: Ki
  triggers:
  - at: [hit]
    when: {all: [melee, weapon]}
    optional: true
    cost: [use]
    steps: [{save: {ability: con, fail: [{apply: {conditions: [stunned], until: [source_turn_end]}}]}}]

- name: Ki-Empowered Strikes
  about: Its fists hurt what plain steel cannot.
  modifiers:
  - if: {test: {property: unarmed}, then: [magical_weapons]}

- name: Stillness of Mind
  about: It clears its head.
  takes: action
  steps: [{cure: {conditions: [charmed, frightened], one: true}}]

- name: Purity of Body
  about: No sickness or venom takes hold of it.
  modifiers: [{immune: [poison]}, {immune_to: [poisoned]}, {wards: [disease, poison]}]

- name: Tongue of the Sun and Moon
  about: It can talk with anything that has a language, and each understands the other.

- name: Diamond Soul
  about: Its discipline guards it against everything.
  shares: Ki
  grants: {saves: [str, dex, con, int, wis, cha]}
  modifiers: [{bonus: [[death save], prof]}]
  triggers:
  - {at: [would_fail], when: {roll: [save]}, optional: true, cost: [use], steps: [{interrupt: reroll}]}

- name: Timeless Body
  about: It lives without food or drink. Years do not weaken it and magic cannot add to them, though they still run out.

- name: Empty Body
  about: It fades halfway out of the world.
  takes: action
  ability: wis
  shares: Ki
  spends: 4
  casts: [{name: Astral Projection, spends: 8, on_self: true}]
  steps:
  - apply:
      lasts: 1 minute
      conditions: [invisible]
      modifiers:
      - resists: [bludgeoning, piercing, slashing, acid, cold, fire, lightning, necrotic, poison, psychic, radiant, thunder]

- name: Perfect Self
  about: It never starts a fight with nothing left.
  shares: Ki
  spends: 0
  triggers:
  - {at: [fight_start], when: {at_most: [level, spent]}, steps: [{regain: 4}]}

# Way of the Open Hand

# Each option takes away the mark of Flurry of Blows, so that a hit gets only one of them.
- name: Open Hand Technique
  about: Each hit of its Flurry of Blows can upset the target in one of three ways.
  ability: wis
  triggers:
  - name: Open Hand Technique (Prone)
    at: [after_hit]
    when: &flurry {all: [{under_own: Flurry of Blows}, {other: {not: down}}]}
    optional: true
    steps:
    - save: {ability: dex, fail: [{apply: {conditions: [prone]}}]}
    - &unmark {to: [source, [{cure: {named: [Flurry of Blows]}}]]}
  - name: Open Hand Technique (Push)
    at: [after_hit]
    when: *flurry
    optional: true
    steps: [{save: {ability: str, fail: [{push: 15}]}}, *unmark]
  - name: Open Hand Technique (No Reactions)
    at: [after_hit]
    when: *flurry
    optional: true
    steps: [{apply: {until: [source_turn_end], modifiers: [{cannot: [react]}]}}, *unmark]

- name: Wholeness of Body
  about: It mends itself by will alone.
  takes: action
  uses: 1
  steps: [{heal: 3*level}]

- name: Tranquility
  about: It wakes under a Sanctuary spell of its own making.
  ability: wis
  magical: true
  triggers:
  - at: [long_rest]
    steps:
    - apply:
        name: Sanctuary
        until: [attacks]
        triggers:
        - at: [casts]
          name: Broken Peace
          when: {any: [harmful, {all: [{spell_is: save}, {circumstance: the spell affects a foe}]}]}
          steps: [end]
        - at: [targeted]
          when: {all: [{not: area}, {any: [attack, {all: [spell, {any: [harmful, {other: {not: ally}}]}]}]}]}
          to: other
          steps:
          - save:
              ability: wis
              fail: [{interrupt: negate}, {note: It may aim that attack or spell at someone else. Otherwise it is wasted.}]

- name: Quivering Palm
  about: A touch that leaves a hidden tremor in one creature at a time, for Lethal Vibrations to set off.
  shares: Ki
  spends: 3
  grants: {features: {1: [Lethal Vibrations]}}
  triggers:
  - at: [hit]
    when: {property: unarmed}
    optional: true
    cost: [use]
    steps: [{apply: {lasts: (level) days}}, end_elsewhere]

- name: Lethal Vibrations
  about: It sets off its Quivering Palm, from anywhere on the same plane.
  takes: action
  ability: wis
  target: {only: {under_own: Quivering Palm}}
  steps:
  - cure: {named: [Quivering Palm]}
  - save: {ability: con, fail: [drop], pass: [{damage: 10d10 necrotic}]}
