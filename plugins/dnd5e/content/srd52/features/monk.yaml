- name: Martial Arts
  about: Skill with fists and monk weapons, for as long as it wields no others.
  takes: bonus action
  needs: &unarmored {not: {wears: [light, medium, heavy, shield]}}
  target: {reach: 5}
  steps: [{use: Unarmed Strike}]
  modifiers:
  - if:
      test: {all: [{property: monk}, *unarmored]}
      then: [{weapon_dice: 1d(6+2*from(5)+2*from(11)+2*from(17))}, {weapon_modifier: dex}]
  grants: {features: {1: [Martial Arts (Grapple or Shove)]}}

- name: Martial Arts (Grapple or Shove)
  about: Its bonus strike seizes or shoves, in place of dealing damage.
  takes: bonus action
  needs: *unarmored
  target: {reach: 5}
  steps:
  - choose:
    - {name: Grapple, steps: [{use: Grapple}]}
    - {name: prone, steps: [{use: Shove}]}
    - {name: push, steps: [{use: Shove}]}

- {name: Unarmored Defense (Monk), from_2014: true}

- name: Monk's Focus
  from_2014: Ki
  about: The inner energy that pays for a monk's techniques. Each use is a Focus Point.
  modifiers: [{quick: [dash, disengage]}]

- name: Flurry of Blows
  from_2014: true
  about: A hail of quick strikes, at one target or several.
  left: Any of them may be a Grapple or a Shove instead.
  after_attack: null
  shares: Monk's Focus
  target: {reach: 5, missiles: 2+from(10)}

- name: Patient Defense
  about: It slips out of a fight for nothing, or for a Focus Point guards itself as well.
  takes: bonus action
  shares: Monk's Focus
  spends: 0
  steps:
  - choose:
    - name: Dodge and Disengage
      steps:
      - spend: 1
      - disengage
      - apply:
          until: [turn_start, incapacitated]
          modifiers:
          - if:
              test: {at_most: [1, speed]}
              then:
              - advantage: [dex save]
              - if: {test: sees, then: [{disadvantage: [attacked]}]}
      - if: {test: {under: Heightened Focus}, then: [{temporary: 2d(6+2*from(5)+2*from(11)+2*from(17))}]}
    - {name: Disengage, steps: [disengage]}

- name: Step of the Wind
  about: It runs for nothing. For a Focus Point nobody can stop it either, and it jumps twice as far this turn.
  takes: bonus action
  shares: Monk's Focus
  spends: 0
  steps: &wind
  - choose:
    - name: Dash and Disengage
      steps:
      - spend: 1
      - dash
      - disengage
      - if:
          test: {under: Heightened Focus}
          then:
          - apply:
              name: Heightened Focus
              until: [this_turn_end]
              lasts: 1 round
              actions:
              - name: Carry Along
                target: {reach: 5, only: {all: [ally, {not: is_source}, {size_at_most: large}]}}
                steps: [{apply: {until: [this_turn_end], lasts: 1 round, modifiers: [carried, provokes_nothing]}}, end]
    - {name: Dash, steps: [dash]}

- name: Unarmored Movement
  from_2014: true
  about: It is light on its feet.

# The mark is its one use between long rests: the uses that it shares are those that it gives back.
- name: Uncanny Metabolism
  about: Once between long rests, the start of a fight can refresh its body and its focus.
  shares: Monk's Focus
  spends: 0
  triggers:
  - at: [fight_start]
    when: {all: [{any: [hurt, {at_most: [1, spent]}]}, {not: down}, {not: {under_own: Uncanny Metabolism}}]}
    optional: true
    steps: [{regain: spent}, {heal: 1d(6+2*from(5)+2*from(11)+2*from(17))+level}, {apply: {quiet: true, until: [long_rest]}}]

# The marks stay only if the whole blow was stopped. Deflect Attacks (Redirect) asks for them.
- name: Deflect Attacks
  about: It turns a blow or a shot aside.
  grants: {features: {1: [Deflect Attacks (Redirect)]}}
  triggers:
  - at: [would_be_damaged]
    when: {all: [attack, {any: [{deals: [bludgeoning, piercing, slashing]}, {under: Deflect Energy}]}]}
    cost: [reaction]
    steps:
    - interrupt: {reduce: 1d10+dex+level}
    - apply:
        quiet: true
        until: [this_turn_end]
        lasts: 1 round
        triggers:
        - name: Deflect Attacks (too strong)
          at: [damaged]
          steps: [&drop_it {cure: {named: [Deflect Attacks, Deflect Attacks (shot)]}}]
    - if: {test: ranged, then: [{apply: {name: Deflect Attacks (shot), quiet: true, until: [this_turn_end], lasts: 1 round}}]}

- name: Deflect Attacks (Redirect)
  about: >-
    It sends on the force of an attack that it has just stopped altogether. The offer is aimed at the attacker. For anyone
    else, use it by name and choose the attack's damage type.
  ability: wis
  dc: 8+prof+mod
  shares: Monk's Focus
  needs: {under_own: Deflect Attacks}
  target:
    range: 60
    seen: true
    only: {any: [{within: 5}, {source: {under_own: Deflect Attacks (shot)}}]}
  steps:
  - save:
      ability: dex
      fail:
      - choose:
        - {name: bludgeoning, steps: [{damage: 2d(6+2*from(5)+2*from(11)+2*from(17))+dex bludgeoning}]}
        - {name: piercing, steps: [{damage: 2d(6+2*from(5)+2*from(11)+2*from(17))+dex piercing}]}
        - {name: slashing, steps: [{damage: 2d(6+2*from(5)+2*from(11)+2*from(17))+dex slashing}]}
        - {name: acid, steps: [{damage: 2d(6+2*from(5)+2*from(11)+2*from(17))+dex acid}]}
        - {name: cold, steps: [{damage: 2d(6+2*from(5)+2*from(11)+2*from(17))+dex cold}]}
        - {name: fire, steps: [{damage: 2d(6+2*from(5)+2*from(11)+2*from(17))+dex fire}]}
        - {name: force, steps: [{damage: 2d(6+2*from(5)+2*from(11)+2*from(17))+dex force}]}
        - {name: lightning, steps: [{damage: 2d(6+2*from(5)+2*from(11)+2*from(17))+dex lightning}]}
        - {name: necrotic, steps: [{damage: 2d(6+2*from(5)+2*from(11)+2*from(17))+dex necrotic}]}
        - {name: poison, steps: [{damage: 2d(6+2*from(5)+2*from(11)+2*from(17))+dex poison}]}
        - {name: psychic, steps: [{damage: 2d(6+2*from(5)+2*from(11)+2*from(17))+dex psychic}]}
        - {name: radiant, steps: [{damage: 2d(6+2*from(5)+2*from(11)+2*from(17))+dex radiant}]}
        - {name: thunder, steps: [{damage: 2d(6+2*from(5)+2*from(11)+2*from(17))+dex thunder}]}
  - to: [source, [*drop_it]]
  triggers:
  - at: [damaged]
    when:
      all:
      - under_own: Deflect Attacks
      - attack
      - deals: [bludgeoning, piercing, slashing, acid, cold, fire, force, lightning, necrotic, poison, psychic, radiant, thunder]
      - at_most: [damage, 0]
      - sees
      - any: [{within: 5}, {all: [ranged, {within: 60}]}]
    optional: true
    cost: [use]
    to: other
    steps:
    - save:
        ability: dex
        fail: [{damage: 2d(6+2*from(5)+2*from(11)+2*from(17))+dex}]
    - to: [source, [*drop_it]]

- {name: Slow Fall, from_2014: true}

- name: Stunning Strike
  from_2014: true
  dc: 8+prof+mod
  shares: Monk's Focus
  triggers:
  - at: [hit]
    when: {property: monk}
    optional: true
    once_per_turn: true
    cost: [use]
    steps:
    - save:
        ability: con
        fail: [{apply: {conditions: [stunned], until: [source_turn_start]}}]
        pass:
        - apply: {name: Stunning Strike (slowed), until: [source_turn_start], modifiers: [speed_halved]}
        - apply: {name: Stunning Strike (exposed), until: [used, source_turn_start], modifiers: [{advantage: [attacked]}]}

- name: Empowered Strikes
  about: Its fists deal force damage. Using this switches them to their usual type, or back.
  modifiers:
  - if: {test: {all: [{property: unarmed}, {not: {under_own: Empowered Strikes (held back)}}]}, then: [{damage_type: force}]}
  steps:
  - if:
      test: {under_own: Empowered Strikes (held back)}
      then: [{cure: {named: [Empowered Strikes (held back)]}}]
      else: [{apply: {name: Empowered Strikes (held back), until: [short_rest, long_rest]}}]

- name: Acrobatic Movement
  about: It runs up walls and over water, for as long as its move lasts.
  modifiers:
  - if: {test: {all: [*unarmored, own_turn]}, then: [{moves: [climb, speed]}]}
  left: Water costs it no extra movement. It falls or sinks if it stops on a wall or on a liquid.

# Patient Defense and Step of the Wind ask for this one by name, and Flurry of Blows goes by the level.
- name: Heightened Focus
  about: Its flurry has a third strike, its guard brings temporary hit points, and its Step of the Wind can carry a friend.

- name: Self-Restoration
  about: It shakes off what clouds its mind or its blood. Going without food and water never exhausts it.
  triggers:
  - at: [turn_end]
    when: {any: [{condition: charmed}, {condition: frightened}, {condition: poisoned}]}
    steps: [{cure: {conditions: [charmed, frightened, poisoned], one: true}}]

# Deflect Attacks asks for this one by name.
- name: Deflect Energy
  about: It can turn aside an attack of fire, frost or any other kind.

- name: Disciplined Survivor
  from_2014: Diamond Soul
  shares: Monk's Focus

- name: Perfect Focus
  from_2014: Perfect Self
  about: It never starts a fight with fewer than 4 Focus Points.
  shares: Monk's Focus
  triggers:
  - {at: [fight_start], when: {at_most: [level-spent, 3]}, steps: [{regain: 4-level+spent}]}

- name: Superior Defense
  about: It hardens itself against nearly every harm.
  shares: Monk's Focus
  spends: 3
  triggers:
  - at: [turn_start]
    when: {not: {any: [{under_own: Superior Defense}, {condition: incapacitated}]}}
    optional: true
    cost: [use]
    steps:
    - apply:
        lasts: 1 minute
        until: [incapacitated]
        modifiers:
        - resists: [bludgeoning, piercing, slashing, acid, cold, fire, lightning, necrotic, poison, psychic, radiant, thunder]

- name: Body and Mind
  about: Its Dexterity and Wisdom outgrow mortal limits, as far as 25.
  grants: {raises: {dex: 4, wis: 4}, highest_score: 25}

# Warrior of the Open Hand

# Each option takes away the mark of Flurry of Blows, so that a hit gets only one of them.
- name: Open Hand Technique
  from_2014: true
  dc: 8+prof+mod
  triggers:
  - name: Open Hand Technique (Addle)
    at: [after_hit]
    when: &flurry {all: [{under_own: Flurry of Blows}, {other: {not: down}}]}
    optional: true
    steps:
    - apply: {until: [turn_start], modifiers: [{cannot: [opportunity_attack]}]}
    - &unmark {to: [source, [{cure: {named: [Flurry of Blows]}}]]}
  - name: Open Hand Technique (Push)
    at: [after_hit]
    when: *flurry
    optional: true
    steps: [{save: {ability: str, fail: [{push: 15}]}}, *unmark]
  - name: Open Hand Technique (Topple)
    at: [after_hit]
    when: *flurry
    optional: true
    steps: [{save: {ability: dex, fail: [{apply: {conditions: [prone]}}]}}, *unmark]

- name: Wholeness of Body
  from_2014: true
  takes: bonus action
  uses: "max(1,wis)"
  steps:
  # It heals 1 at least, whatever the die shows.
  - if:
      test: {at_most: [0, wis]}
      then: [{heal: 1d(6+2*from(5)+2*from(11)+2*from(17))+wis}]
      else: [{heal: 1}, {heal: 1d(6+2*from(5)+2*from(11)+2*from(17))+wis-1}]

- name: Fleet Step
  about: A Step of the Wind that comes straight after another bonus action, and takes none of its own.
  shares: Monk's Focus
  spends: 0
  once_a_round: true
  needs: {all: [own_turn, {circumstance: it has just taken a bonus action other than Step of the Wind}]}
  steps: *wind

- name: Quivering Palm
  from_2014: true
  shares: Monk's Focus
  spends: 4

- name: Lethal Vibrations
  from_2014: true
  takes: attack
  dc: 8+prof+mod
  steps:
  - cure: {named: [Quivering Palm]}
  - save: {ability: con, half: true, fail: [{damage: 10d12 force}]}
