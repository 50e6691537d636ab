- name: Acid Splash
  level: 0
  school: conjuration
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Instantaneous
  classes: [sorcerer, wizard]
  about: A thrown glob of acid. It catches a second creature only if the two stand within 5 ft of each other.
  target: {range: 60, count: 2, near_first: 5}
  steps:
  - save: {ability: dex, fail: [{damage: (tier)d6 acid}]}

- name: Chill Touch
  level: 0
  school: necromancy
  time: 1 action
  range: 120 feet
  components: V, S
  duration: 1 round
  classes: [sorcerer, warlock, wizard]
  lasts: 1 round
  about: A spectral claw fastens on a foe and keeps its wounds from closing. It spoils the aim of the undead.
  target: {range: 120}
  steps:
  - attack:
      hit:
      - damage: (tier)d8 necrotic
      - apply: {until: [source_turn_start], modifiers: [{cannot: [regain_hp]}]}
      - if:
          test: {type: [undead]}
          then:
          - apply:
              name: Chill Touch (undead)
              lasts: forever # It outlasts the spell's round.
              until: [source_turn_end]
              modifiers:
              - if: {test: {other: is_source}, then: [{disadvantage: [attack]}]}

- name: Dancing Lights
  level: 0
  school: evocation
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [bard, sorcerer, wizard]
  lasts: 1 minute
  about: >-
    Four floating lamps, or one glowing figure, each giving 10 ft of dim light. A bonus action shifts them 60 ft; each must
    stay in range and within 20 ft of another. On a map they hover around the target.
  target: {range: 120, or_self: true}
  steps: [{apply: {modifiers: [{light: [0, 10]}]}}]

- name: Druidcraft
  level: 0
  school: transmutation
  time: 1 action
  range: 30 feet
  components: V, S
  duration: Instantaneous
  classes: [druid]
  about: >-
    A small trick of nature, such as foretelling a day's weather, opening a bud, making a harmless sound or scent, or
    kindling or dousing a small fire.

- name: Eldritch Blast
  level: 0
  school: evocation
  time: 1 action
  range: 120 feet
  components: V, S
  duration: Instantaneous
  classes: [warlock]
  about: Rays of raw force, each aimed and rolled by itself.
  target: {range: 120, missiles: tier}
  steps:
  - attack: {hit: [{damage: 1d10 force}]}

- name: Fire Bolt
  level: 0
  school: evocation
  time: 1 action
  range: 120 feet
  components: V, S
  duration: Instantaneous
  classes: [sorcerer, wizard]
  about: A dart of flame. It can set an unattended object alight.
  target: {range: 120}
  steps:
  - attack: {hit: [{damage: (tier)d10 fire}]}

- name: Guidance
  level: 0
  school: divination
  time: 1 action
  range: Touch
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [cleric, druid]
  lasts: 1 minute
  about: Divine help with one ability check. It goes to the next check, or with the choice "held" is offered when one fails.
  target: {reach: 5, or_self: true}
  steps:
  - choose:
    - name: next
      steps:
      - apply:
          until: [used]
          modifiers: [{bonus: [[check], 1d4]}]
          triggers: [{at: [ends], steps: [end_spell]}]
    - name: held
      steps:
      - apply:
          triggers:
          - {at: [would_fail], when: {roll: [check]}, optional: true, steps: [{interrupt: {add: 1d4}}, end_spell]}

- name: Light
  level: 0
  school: evocation
  time: 1 action
  range: Touch
  components: V, M
  duration: 1 hour
  classes: [bard, cleric, sorcerer, wizard]
  lasts: 1 hour
  about: >-
    An object up to 10 ft across glows until dismissed or cast anew. The target is whoever carries it.
  target: {reach: 5, or_self: true}
  steps:
  - if:
      test: {not: {any: [is_source, ally]}}
      then: [{save: {ability: dex, fail: &glow [{apply: {modifiers: [{light: [20, 40]}]}}], pass: [end_spell]}}]
      else: *glow

- name: Mage Hand
  level: 0
  school: conjuration
  time: 1 action
  range: 30 feet
  components: V, S
  duration: 1 minute
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 1 minute
  about: >-
    A ghostly hand that stays within 30 ft and, for an action, moves 30 ft and handles things of up to 10 lb. It cannot fight
    or work magic items.

- name: Mending
  level: 0
  school: transmutation
  time: 1 minute
  range: Touch
  components: V, S, M
  duration: Instantaneous
  classes: [cleric, bard, druid, sorcerer, wizard]
  about: Makes whole one crack or rip of up to 1 ft in an object or construct. Lost magic does not return.

- name: Message
  level: 0
  school: transmutation
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: 1 round
  classes: [bard, sorcerer, wizard]
  lasts: 1 round
  about: >-
    A private whisper to one creature, which may answer. It bends around corners, but not through magical silence, lead, 1
    inch of metal, 1 ft of stone or 3 ft of wood.

- name: Minor Illusion
  level: 0
  school: illusion
  time: 1 action
  range: 30 feet
  components: S, M
  duration: 1 minute
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 1 minute
  about: >-
    One false sound, or a silent false object that fits a 5 ft cube. Touch gives an image away; an action and Investigation
    against the spell DC expose either.

- name: Poison Spray
  level: 0
  school: conjuration
  time: 1 action
  range: 10 feet
  components: V, S
  duration: Instantaneous
  classes: [sorcerer, warlock, wizard, druid]
  about: A whiff of toxic vapor, blown at a creature in sight.
  target: {range: 10, seen: true}
  steps:
  - save: {ability: con, fail: [{damage: (tier)d12 poison}]}

- name: Prestidigitation
  level: 0
  school: transmutation
  time: 1 action
  range: 10 feet
  components: V, S
  duration: Up to 1 hour
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 1 hour
  about: >-
    A parlor trick, such as sparks, a small fire lit or doused, a fleeting trinket, a mark, or a cubic foot cleaned, soiled,
    warmed, cooled or flavored. Three can last at once.

- name: Produce Flame
  level: 0
  school: conjuration
  time: 1 action
  range: Self
  components: V, S
  duration: 10 minutes
  classes: [druid]
  lasts: 10 minutes
  about: >-
    A handheld fire, bright for 10 ft and dim for 10 more. Name a target to throw it, now or with a later action, which uses
    it up.
  target: {range: 30, or_self: true}
  steps:
  - if:
      test: {not: is_source}
      then: [{attack: {hit: [{damage: (tier)d8 fire}]}}, end_spell]
      else: [{apply: {modifiers: [{light: [10, 20]}]}}]
  again_takes: action
  again:
    target: {range: 30}
    steps: [{attack: {hit: [{damage: (tier)d8 fire}]}}, end_spell]

- name: Ray of Frost
  level: 0
  school: evocation
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Instantaneous
  classes: [sorcerer, wizard]
  about: A freezing ray that slows whom it strikes.
  target: {range: 60}
  steps:
  - attack:
      hit:
      - damage: (tier)d8 cold
      - apply: {until: [source_turn_start], modifiers: [{speed: -10}]}

- name: Resistance
  level: 0
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [cleric, druid]
  lasts: 1 minute
  about: A small ward that helps with one saving throw. It is offered when a save fails.
  target: {reach: 5, or_self: true}
  steps:
  - apply:
      triggers:
      - {at: [would_fail], when: {roll: [save]}, optional: true, steps: [{interrupt: {add: 1d4}}, end_spell]}

- name: Sacred Flame
  level: 0
  school: evocation
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Instantaneous
  classes: [cleric]
  about: Holy light falls on a creature in sight, whatever it shelters behind.
  target: {range: 60, seen: true, ignores_cover: true}
  steps:
  - save: {ability: dex, fail: [{damage: (tier)d8 radiant}]}

- name: Shillelagh
  level: 0
  school: transmutation
  time: 1 bonus action
  range: Touch
  components: V, S, M
  duration: 1 minute
  classes: [druid]
  lasts: 1 minute
  about: Enchants the club or quarterstaff in the caster's hand, for as long as it stays there.
  steps:
  - apply:
      modifiers:
      - if:
          test: {all: [weapon, melee, {named: [Club, Quarterstaff]}]}
          then: [{weapon_dice: 1d8}, {weapon_modifier: mod}, magical_weapons]

- name: Shocking Grasp
  level: 0
  school: evocation
  time: 1 action
  range: Touch
  components: V, S
  duration: Instantaneous
  classes: [sorcerer, wizard]
  about: A jolting touch that metal armor draws, and that leaves its victim too numb to react.
  target: {reach: 5}
  steps:
  - attack:
      advantage: {any: [{wears: [heavy]}, {all: [{wears: [medium]}, {circumstance: its armor is metal and not hide}]}]}
      hit:
      - damage: (tier)d8 lightning
      - apply: {until: [turn_start], modifiers: [{cannot: [react]}]}

- name: Spare the Dying
  level: 0
  school: necromancy
  time: 1 action
  range: Touch
  components: V, S
  duration: Instantaneous
  classes: [cleric]
  about: A touch that stops a fallen creature from slipping toward death.
  target: {reach: 5, only: {all: [down, {not: dead}, {not: {type: [undead, construct]}}]}}
  steps: [stabilize]

- name: Thaumaturgy
  level: 0
  school: transmutation
  time: 1 action
  range: 30 feet
  components: V
  duration: Up to 1 minute
  classes: [cleric]
  lasts: 1 minute
  about: >-
    A harmless portent, such as a tripled voice, odd flames or eyes, a trembling floor, a sudden noise or an unlocked door
    that bangs. Three can last at once.

- name: True Strike
  level: 0
  school: divination
  time: 1 action
  range: 30 feet
  components: S
  duration: Up to 1 round
  concentration: true
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 2 rounds # Its effect ends it, as the caster's next turn ends.
  about: A glimpse of a foe's weak spot, good for the caster's first attack on it next turn.
  target: {range: 30}
  steps:
  - apply:
      name: True Strike (studied)
      quiet: true
      triggers:
      - at: [source_turn_start]
        steps:
        - apply:
            name: True Strike
            until: [used, this_turn_end]
            modifiers:
            - if: {test: {other: is_source}, then: [{advantage: [attacked]}]}
            triggers: [{at: [ends], steps: [end_spell]}]

- name: Vicious Mockery
  level: 0
  school: enchantment
  time: 1 action
  range: 60 feet
  components: V
  duration: Instantaneous
  classes: [bard]
  about: A taunt that wounds and rattles. Its victim must hear it, in any language.
  target: {range: 60, seen: true, only: {not: {condition: deafened}}}
  steps:
  - save:
      ability: wis
      fail:
      - damage: (tier)d4 psychic
      - apply: {until: [used, turn_end], modifiers: [{disadvantage: [attack]}]}
