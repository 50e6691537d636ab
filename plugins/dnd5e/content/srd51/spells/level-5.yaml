- name: Animate Objects
  level: 5
  school: transmutation
  time: 1 action
  range: 120 feet
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [bard, sorcerer, wizard]
  lasts: 1 minute
  about: >-
    Loose ordinary objects come alive, and a bonus action commands those within 500 ft. Sizes may be mixed, a Medium one
    counting as two, a Large as four and a Huge as eight.
  steps:
  - summon:
      from:
        default: Tiny Animated Object
        names: [Tiny Animated Object, Small Animated Object, Medium Animated Object, Large Animated Object, Huge Animated Object]
      limits:
      - {count: 10+2*up, name: Tiny Animated Object}
      - {count: 10+2*up, name: Small Animated Object}
      - {count: 5+up, name: Medium Animated Object}
      - {count: (5+up)/2, name: Large Animated Object}
      - {count: (5+up)/4, name: Huge Animated Object}

- name: Antilife Shell
  level: 5
  school: abjuration
  time: 1 action
  range: Self (10-foot radius)
  components: V, S
  duration: Up to 1 hour
  concentration: true
  classes: [druid]
  lasts: 1 hour
  about: A barrier that moves with you keeps the living at a distance. Spells, missiles and reach weapons still cross it.
  steps:
  - zone:
      area: {shape: aura, feet: 10}
      triggers:
      - at: [enter]
        when: {all: [{not: {type: [undead, construct]}}, {circumstance: the caster's own move forced it through the barrier}]}
        steps: [end_spell]
  left: Only undead and constructs can move or reach across the edge of the shell, 10 ft from you.

- name: Arcane Hand
  level: 5
  school: evocation
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [wizard]
  lasts: 1 minute
  about: >-
    A Large hand of force. On later turns a bonus action moves it 60 ft and gives it a command. It can crush only one that it
    holds.
  target: {range: 120}
  steps: &arcane-hand
  - to: [source, [{cure: {named: [Behind the Hand]}}]]
  - choose:
    - name: fist
      steps: [{attack: {melee: true, hit: [{damage: (4+2*up)d8 force}]}}]
    - name: push
      steps: [{check: {rolls: [Athletics], dc: 1d20+8, fail: [{push: 5+5*mod}]}}]
    - name: grasp
      steps:
      - if:
          test: {size_at_most: huge}
          then:
          - check:
              rolls: [Athletics, Acrobatics]
              dc: 1d20+8
              fail:
              # The hand holds it, so the grip must not hang on where the caster stands.
              - if:
                  test: {not: {immune_to: grappled}}
                  then:
                  - apply:
                      name: Grasped by the Hand
                      modifiers: [speed_zero]
                      actions:
                      - name: Escape the Hand
                        steps:
                        - check: {rolls: [Athletics, Acrobatics], dc: 1d20+8, pass: [{cure: {named: [Grasped by the Hand]}}]}
    - name: crush
      steps: [{if: {test: {under_own: Grasped by the Hand}, then: [{damage: (2+2*up)d6+mod bludgeoning}]}}]
    - name: interpose
      steps:
      - apply: {name: Facing the Hand, quiet: true}
      - to:
        - source
        - - apply:
              name: Behind the Hand
              modifiers: [{if: {test: {other: {under: Facing the Hand}}, then: [{armor: 2}, {bonus: [[dex save], 2]}]}}]
  again_takes: bonus action
  again:
    target: {range: 120}
    steps: *arcane-hand
  left: >-
    The hand has AC 20 and your maximum HP; at 0 the spell ends. It pushes any way, and has advantage to push or grasp one up
    to Medium. Its grasp is a grapple, let go when it turns elsewhere. Interposed, it bars one of STR 26 or less, and is
    difficult terrain to a stronger one.

- name: Awaken
  level: 5
  school: transmutation
  time: 8 hours
  range: Touch
  components: V, S, M
  duration: Instantaneous
  classes: [bard, druid]
  about: >-
    A 1,000 gp agate gives a beast or plant a mind and one of your languages. A plant can then move and sense, as an awakened
    shrub or tree does.
  target: {reach: 5, only: {all: [{type: [beast, plant]}, {size_at_most: huge}, {score_at_most: [int, 3]}]}}
  steps:
  - apply: {name: Awakened, lasts: forever, modifiers: [{score_is: [int, 10]}]}
  - apply:
      conditions: [charmed]
      lasts: 30 days
      triggers:
      - {at: [damaged], when: {other: ally}, steps: [end]}
      - {at: [targeted], when: {all: [harmful, {other: ally}]}, steps: [end]}

- name: Cloudkill
  level: 5
  school: conjuration
  time: 1 action
  range: 120 feet
  components: V, S
  duration: Up to 10 minutes
  concentration: true
  classes: [sorcerer, wizard]
  lasts: 10 minutes
  about: A creeping poison fog that sinks to low ground, and harms even those who do not breathe. A strong wind ends it.
  target: {range: 120, area: {shape: sphere, feet: 20}}
  steps:
  - zone:
      obscures: fog
      triggers:
      - at: [enter, turn_start]
        once_per_turn: true
        steps: [{save: {ability: con, half: true, fail: [{damage: (5+up)d8 poison}]}}]
      - {at: [source_turn_start], steps: [{drift_zone: 10}]}

- name: Commune
  level: 5
  school: divination
  time: 1 minute
  range: Self
  components: V, S, M
  duration: 1 minute
  ritual: true
  classes: [cleric]
  lasts: 1 minute
  about: >-
    Your god answers three yes-or-no questions truly, as far as it knows. Each repeat before a long rest adds a secret 25%
    chance of silence.

- name: Commune With Nature
  level: 5
  school: divination
  time: 1 minute
  range: Self
  components: V, S
  duration: Instantaneous
  ritual: true
  classes: [druid, ranger]
  about: >-
    You learn three facts about the land, its life, buildings or mighty and otherworldly presences, within 3 miles (300 ft in
    caves). It fails in built places.

- name: Cone of Cold
  level: 5
  school: evocation
  time: 1 action
  range: Self (60-foot cone)
  components: V, S, M
  duration: Instantaneous
  classes: [sorcerer, wizard]
  about: A freezing blast. Those it kills stand as ice until they melt.
  target: {area: {shape: cone, feet: 60}}
  steps:
  - save: {ability: con, half: true, fail: [{damage: (8+up)d8 cold}]}

- name: Conjure Elemental
  level: 5
  school: conjuration
  time: 1 minute
  range: 90 feet
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [druid, wizard]
  lasts: 1 hour
  about: >-
    A 10-ft cube of air, earth, fire or water yields a matching elemental that follows your spoken orders. One that breaks
    loose is gone an hour after it came.
  steps:
  - summon:
      from: {default: Earth Elemental, types: [elemental]}
      limits: [{count: 1, cr: 5, rises: true}]
      turns_hostile: true

- name: Contact Other Plane
  level: 5
  school: divination
  time: 1 minute
  range: Self
  components: V
  duration: 1 minute
  ritual: true
  classes: [warlock, wizard]
  lasts: 1 minute
  about: You risk your sanity to question a mind from beyond this plane.
  steps:
  - save:
      ability: int
      dc: 15
      fail:
      - damage: 6d6 psychic
      - apply:
          name: Planar Madness
          lasts: forever
          until: [long_rest]
          modifiers: [{cannot: [act]}]
          note: It babbles, and makes no sense of speech or writing.
      pass: [{note: "Five questions may be asked, each answered in a word or so."}]

- name: Contagion
  level: 5
  school: necromancy
  time: 1 action
  range: Touch
  components: V, S
  duration: 7 days
  classes: [cleric, druid]
  lasts: 7 days
  about: >-
    Your touch passes on a disease that you pick. Three successful saves throw it off; three failures fix it for the whole
    duration.
  target: {reach: 5}
  steps:
  - attack:
      melee: true
      hit:
      - choose:
        - name: blinding
          steps:
          - apply:
              kind: disease
              conditions: [blinded]
              modifiers: [{disadvantage: [wis check, wis save]}]
              triggers:
              - &contagion-saves
                at: [turn_end]
                when: {not: {under_own: Contagion Failure 3}}
                steps:
                - save:
                    ability: con
                    fail:
                    - if: {test: {under_own: Contagion Failure 2}, then: [{apply: {name: Contagion Failure 3, quiet: true}}]}
                    - if: {test: {under_own: Contagion Failure 1}, then: [{apply: {name: Contagion Failure 2, quiet: true}}]}
                    - apply: {name: Contagion Failure 1, quiet: true}
                    pass:
                    - if:
                        test: {under_own: Contagion Success 2}
                        then: [end_spell]
                        else:
                        - if:
                            test: {under_own: Contagion Success 1}
                            then: [{apply: {name: Contagion Success 2, quiet: true}}]
                            else: [{apply: {name: Contagion Success 1, quiet: true}}]
              - &contagion-cured {at: [ends], steps: [end_spell]}
        - name: fever
          steps:
          - apply:
              kind: disease
              modifiers:
              - disadvantage: [str check, str save]
              - if: {test: {using: str}, then: [{disadvantage: [attack]}]}
              triggers: [*contagion-saves, *contagion-cured]
        - name: rot
          steps:
          - apply:
              kind: disease
              modifiers: [{disadvantage: [cha check]}, {vulnerable: [all]}]
              triggers: [*contagion-saves, *contagion-cured]
        - name: mindfire
          steps:
          - apply:
              kind: disease
              modifiers: [{disadvantage: [int check, int save]}, {cannot: [react]}]
              triggers:
              - *contagion-saves
              - *contagion-cured
              - at: [turn_start]
                steps:
                - table:
                    roll: 1d10
                    rows:
                    - - 1
                      - - apply: {name: Wandering, until: [this_turn_end], modifiers: [{cannot: [act]}]}
                        - note: It goes as far as it can in a direction picked by a d8.
                    - [6, [{apply: {name: Dazed, until: [this_turn_end], modifiers: [{cannot: [act]}, speed_zero]}}]]
                    - [8, [{note: "Its action is one melee attack on someone in reach, picked at random, or else nothing."}]]
                    - [10, [{note: It has its wits this turn.}]]
        - name: seizure
          steps:
          - apply:
              kind: disease
              modifiers:
              - disadvantage: [dex check, dex save]
              - if: {test: {using: dex}, then: [{disadvantage: [attack]}]}
              triggers: [*contagion-saves, *contagion-cured]
        - name: slimy
          steps:
          - apply:
              kind: disease
              modifiers: [{disadvantage: [con check, con save]}]
              triggers:
              - *contagion-saves
              - *contagion-cured
              - {at: [damaged], steps: [{apply: {name: Slimy Doom, conditions: [stunned], until: [turn_end]}}]}

- name: Creation
  level: 5
  school: illusion
  time: 1 minute
  range: 30 feet
  components: V, S, M
  duration: Special
  classes: [sorcerer, wizard]
  about: >-
    Makes an object of up to a 5-ft cube (+5 ft a slot level), no use as a component. Plant stuff lasts a day, stone 12 hours,
    precious metal 1, gems 10 minutes, adamantine or mithral 1.

- name: Dispel Evil and Good
  level: 5
  school: abjuration
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [cleric, paladin]
  lasts: 1 minute
  about: >-
    Wards you against otherworldly and undead beings. You may spend it, with an action, to `dismiss` one to its home plane or
    `break` such a being's charm, fear or possession.
  steps:
  - apply:
      modifiers:
      - if: {test: {other: {type: [celestial, elemental, fey, fiend, undead]}}, then: [{disadvantage: [attacked]}]}
  again_takes: action
  again:
    target: {reach: 5, or_self: true}
    steps:
    - choose:
      - name: dismiss
        steps:
        - if:
            test: {type: [celestial, elemental, fey, fiend, undead]}
            then:
            - attack: {melee: true, hit: [{save: {ability: cha, fail: [depart]}}]}
            - end_spell
            else: [{note: "Only a celestial, elemental, fey, fiend or undead can be dismissed."}]
      - name: break
        steps: [{cure: {conditions: [charmed, frightened], named: [Possession]}}, end_spell]

- name: Dominate Person
  level: 5
  school: enchantment
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [bard, sorcerer, wizard]
  lasts: 1 minute
  about: >-
    A humanoid follows your silent orders while you share a plane. With your action you steer all it does until your next turn
    ends; its reactions then cost yours too.
  longer:
  - {slot: 6, lasts: 10 minutes, concentration: true}
  - {slot: 7, lasts: 1 hour, concentration: true}
  - {slot: 8, lasts: 8 hours, concentration: true}
  target: {range: 60, seen: true, only: {type: [humanoid]}}
  steps:
  - save:
      ability: wis
      advantage: {circumstance: the caster or its friends are fighting it}
      fail:
      - apply:
          conditions: [charmed]
          modifiers: [controlled]
          triggers: [{at: [damaged], steps: [{save: {ability: wis, pass: [end_spell]}}]}]

- name: Dream
  level: 5
  school: illusion
  time: 1 minute
  range: Special
  components: V, S, M
  duration: 8 hours
  classes: [bard, warlock, wizard]
  lasts: 8 hours
  about: >-
    You or a willing messenger, in a trance, visit the dreams of a sleeper whom you know, anywhere on this plane. A nightmare
    carries ten words at most, and hurts on waking.
  target: {count: 1, ignores_cover: true, only: {not: {type: [elf]}}}
  steps:
  - choose:
    - name: nightmare
      steps:
      - save:
          ability: wis
          disadvantage: {circumstance: the caster has a piece of its body}
          fail: [{damage: 3d6 psychic}, {left: It gains nothing from this rest.}]
    - {name: message, steps: [{note: "The two talk in a dream of the messenger's making, which the sleeper remembers."}]}
  left: The messenger cannot act or move until it ends the trance, and with it the spell.

- name: Flame Strike
  level: 5
  school: evocation
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Instantaneous
  classes: [cleric]
  about: Holy fire falls in a column 40 ft high. The choice says which damage a higher slot adds to.
  target: {range: 60, area: {shape: sphere, feet: 10}}
  steps:
  - choose:
    - name: fire
      steps: [{save: {ability: dex, half: true, fail: [{damage: (4+up)d6 fire}, {damage: 4d6 radiant}]}}]
    - name: radiant
      steps: [{save: {ability: dex, half: true, fail: [{damage: 4d6 fire}, {damage: (4+up)d6 radiant}]}}]

- name: Geas
  level: 5
  school: enchantment
  time: 1 minute
  range: 60 feet
  components: V
  duration: 30 days
  classes: [bard, cleric, druid, paladin, wizard]
  lasts: 30 days
  about: >-
    Binds a creature that understands you to an order, and punishes defiance. An order to certain death ends it, as does Wish
    or whatever lifts a curse.
  longer:
  - {slot: 7, lasts: 365 days}
  - {slot: 9, lasts: forever}
  target: {range: 60, seen: true}
  steps:
  - save:
      ability: wis
      fail:
      - apply:
          conditions: [charmed]
          kind: curse
          actions:
          - name: Defy the Geas
            about: Use this whenever it goes straight against the order. It takes no action.
            steps:
            - if:
                test: {not: {under: Punished by the Geas}}
                then: [{damage: 5d10 psychic}, {apply: {name: Punished by the Geas, quiet: true, lasts: 1 day}}]

- name: Greater Restoration
  level: 5
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Instantaneous
  classes: [bard, cleric, druid]
  about: >-
    Lifts one grave affliction, for 100 gp of diamond dust. It can also free a creature from a cursed item, or give back
    altered memories.
  target: {reach: 5, or_self: true}
  steps:
  - choose:
    - name: affliction
      steps:
      - cure: {conditions: [petrified, charmed], kinds: [curse, drain], named: [Feeblemind, Planar Madness], one: true}
    - {name: exhaustion, steps: [{exhaust: -1}]}

- name: Hallow
  level: 5
  school: evocation
  time: 24 hours
  range: Touch
  components: V, S, M
  duration: Until dispelled
  classes: [cleric]
  lasts: forever
  about: >-
    Makes ground holy or unholy, for 1,000 gp, with one extra effect on those you pick. `plain` is for daylight, silence,
    shared speech, or corpses that cannot rise.
  target: {range: 5, area: {shape: sphere, feet: 60}}
  steps:
  - choose:
    - name: fear
      steps:
      - zone:
          side: foes
          triggers:
          - at: [enter, turn_start]
            once_per_turn: true
            when: &not-shrugged {not: {under_own: Shrugged Off Hallow}}
            steps:
            - save:
                ability: cha
                fail: [{apply: {name: Hallowed Ground, conditions: [frightened], until: [leaves_zone]}}]
                pass: &shrugs
                - cure: {named: [Hallowed Ground]}
                - apply: {name: Shrugged Off Hallow, quiet: true, until: [leaves_zone]}
    - name: interference
      steps:
      - zone:
          side: foes
          triggers:
          - at: [enter, turn_start]
            once_per_turn: true
            when: *not-shrugged
            steps:
            - save:
                ability: cha
                fail: [{apply: {name: Hallowed Ground, modifiers: [{cannot: [teleport]}], until: [leaves_zone]}}]
                pass: *shrugs
    - {name: courage, steps: [{zone: {side: allies, modifiers: [{immune_to: [frightened]}]}}]}
    - {name: darkness, steps: [{zone: {obscures: darkness}}]}
    - name: energy
      steps:
      - zone: {}
      - left: >-
          Those inside resist, or are vulnerable to, one type other than bludgeoning, piercing or slashing. A CHA save avoids
          it.
    - {name: plain, steps: [{zone: {}}]}
  left: >-
    Celestials, elementals, fey, fiends and undead, unless you exempt their kind, cannot come in. Their charm, fear and
    possession fail or end on anyone inside.

- name: Hold Monster
  level: 5
  school: enchantment
  time: 1 action
  range: 90 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 1 minute
  about: Locks creatures in place. Several targets have to be within 30 ft of one another.
  target: {range: 90, seen: true, count: 1+up, near_first: 30, only: {not: {type: [undead]}}}
  steps:
  - save: {ability: wis, fail: [{apply: {conditions: [paralyzed], repeat: wis}}]}

- name: Insect Plague
  level: 5
  school: conjuration
  time: 1 action
  range: 300 feet
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [cleric, druid, sorcerer]
  lasts: 10 minutes
  about: A cloud of biting locusts that dims sight and slows the way.
  target: {range: 300, area: {shape: sphere, feet: 20}}
  steps:
  - &locusts {save: {ability: con, half: true, fail: [{damage: (4+up)d10 piercing}]}}
  - zone:
      movement_cost: 2
      modifiers:
      - if: {test: {circumstance: the check relies on sight}, then: [{disadvantage: [Perception]}]}
      triggers:
      - {at: [enter], once_per_turn: true, steps: [*locusts]}
      - {at: [turn_end], steps: [*locusts]}

- name: Legend Lore
  level: 5
  school: divination
  time: 10 minutes
  range: Self
  components: V, S, M
  duration: Instantaneous
  classes: [bard, cleric, wizard]
  about: >-
    For 250 gp of incense you learn true, perhaps riddling, lore of a legendary person, place or thing. The more you know
    already, the more you get.

- name: Mass Cure Wounds
  level: 5
  school: evocation
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Instantaneous
  classes: [bard, cleric, druid]
  about: Heals several creatures around a point.
  target: {range: 60, area: {shape: sphere, feet: 30}, count: 6, side: allies, only: {not: {type: [undead, construct]}}}
  steps:
  - heal: (3+up)d8+mod

- name: Mislead
  level: 5
  school: illusion
  time: 1 action
  range: Self
  components: S
  duration: Up to 1 hour
  concentration: true
  classes: [bard, wizard]
  lasts: 1 hour
  about: >-
    You vanish and leave a false double, which your action moves at twice your speed and makes talk. A bonus action switches
    between the `double`'s senses and your `own`.
  steps:
  - apply: {conditions: [invisible], until: [attacks, casts]}
  again_takes: bonus action
  again:
    steps:
    - choose:
      - {name: double, steps: [{apply: {name: In the Double's Senses, conditions: [blinded, deafened]}}]}
      - {name: own, steps: [{cure: {named: [In the Double's Senses]}}]}

- name: Modify Memory
  level: 5
  school: enchantment
  time: 1 action
  range: 30 feet
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [bard, wizard]
  lasts: 1 minute
  about: >-
    By talking to a dazed creature you rewrite 10 minutes of its last day (slot 6, a week; 7, 30 days; 8, a year; 9, its
    life). Remove Curse or Greater Restoration undoes that.
  target: {range: 30, seen: true}
  steps:
  - save:
      ability: wis
      advantage: {circumstance: the caster is fighting it}
      fail:
      - apply:
          conditions: [charmed, incapacitated]
          note: It notices only the caster's voice. If the spell is cut short, its memory stays as it was.
          triggers:
          - {at: [damaged], steps: [end_spell]}
          - {at: [targeted], when: spell, steps: [end_spell]}

- name: Passwall
  level: 5
  school: transmutation
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: 1 hour
  classes: [wizard]
  lasts: 1 hour
  about: >-
    Opens a tunnel through wood, plaster or stone, at most 5 ft wide, 8 high and 20 long. As it closes, whatever is inside is
    put out unharmed.

- name: Planar Binding
  level: 5
  school: abjuration
  time: 1 hour
  range: 60 feet
  components: V, S, M
  duration: 24 hours
  classes: [bard, cleric, druid, wizard]
  lasts: 24 hours
  about: >-
    For a 1,000 gp jewel, an otherworldly being kept in range through the casting has to serve you. A hostile one bends your
    words where it can.
  longer:
  - {slot: 6, lasts: 10 days}
  - {slot: 7, lasts: 30 days}
  - {slot: 8, lasts: 180 days}
  - {slot: 9, lasts: 366 days}
  target: {range: 60, only: {type: [celestial, elemental, fey, fiend]}}
  steps:
  - save: {ability: cha, fail: [{apply: {modifiers: [controlled]}}]}
  left: A spell that summoned or made the bound creature now lasts as long as this one.

- name: Raise Dead
  level: 5
  school: necromancy
  time: 1 hour
  range: Touch
  components: V, S, M
  duration: Instantaneous
  classes: [bard, cleric, paladin]
  about: >-
    A 500 gp diamond brings back a willing, free soul dead for 10 days at most. Lost limbs stay lost, and a body without a
    vital part cannot be raised.
  target: {reach: 5, only: {all: [dead, {not: {type: [undead]}}]}}
  steps:
  - dead_within: 10 days
  - revive: 1
  - cure: {conditions: [poisoned], kinds: [poison]}
  - if: {test: {circumstance: it had a disease that is not magical}, then: [{cure: {kinds: [disease]}}]}
  - cure: {named: [Back from Death -3, Back from Death -2, Back from Death -1]}
  - apply:
      name: Back from Death -4
      modifiers: [{bonus: [[attack, save, check], -4]}]
      triggers:
      - at: [long_rest]
        steps:
        - apply:
            name: Back from Death -3
            modifiers: [{bonus: [[attack, save, check], -3]}]
            triggers:
            - at: [long_rest]
              steps:
              - apply:
                  name: Back from Death -2
                  modifiers: [{bonus: [[attack, save, check], -2]}]
                  triggers:
                  - at: [long_rest]
                    steps:
                    - apply:
                        name: Back from Death -1
                        modifiers: [{bonus: [[attack, save, check], -1]}]
                        triggers: [{at: [long_rest], steps: [end]}]
                    - end
              - end
        - end

- name: Reincarnate
  level: 5
  school: transmutation
  time: 1 hour
  range: Touch
  components: V, S, M
  duration: Instantaneous
  classes: [druid]
  about: >-
    For 1,000 gp of oils, a willing, free soul dead for 10 days at most gets a new grown body, with its memories. A scrap of
    the old one is enough.
  target: {reach: 5, only: {all: [dead, {type: [humanoid]}]}}
  steps:
  - dead_within: 10 days
  - revive: missing
  - table:
      roll: 1d100
      rows:
      - [4, [{note: It is a dragonborn.}]]
      - [13, [{note: It is a hill dwarf.}]]
      - [21, [{note: It is a mountain dwarf.}]]
      - [25, [{note: It is a dark elf.}]]
      - [34, [{note: It is a high elf.}]]
      - [42, [{note: It is a wood elf.}]]
      - [46, [{note: It is a forest gnome.}]]
      - [52, [{note: It is a rock gnome.}]]
      - [56, [{note: It is a half-elf.}]]
      - [60, [{note: It is a half-orc.}]]
      - [68, [{note: It is a lightfoot halfling.}]]
      - [76, [{note: It is a stout halfling.}]]
      - [96, [{note: It is a human.}]]
      - [100, [{note: It is a tiefling.}]]
  left: Change its race and racial traits to those of the new body, which you may also pick.

- name: Scrying
  level: 5
  school: divination
  time: 10 minutes
  range: Self
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [bard, cleric, druid, warlock, wizard]
  lasts: 10 minutes
  about: >-
    Spy on a creature on this plane, or a place you have seen. Give its save modifier as `amount`, adding +5 if only heard of
    or -5 if well known, and -2 for a likeness, -4 a belonging or -10 a bit of its body.
  target: {count: 1, or_self: true, ignores_cover: true}
  steps:
  - if:
      test: {not: is_source}
      then:
      - save:
          ability: wis
          dc: dc-amount
          fails: {circumstance: it knows of the spell and wants to be seen}
          fail: [{note: An invisible sensor follows within 10 ft of it. The caster sees and hears from there.}]
          pass: [{proof: 24 hours}, end_spell]
      else: [{note: An invisible sensor stays at the chosen place. The caster sees and hears from there.}]

- name: Seeming
  level: 5
  school: illusion
  time: 1 action
  range: 30 feet
  components: V, S
  duration: 8 hours
  classes: [bard, sorcerer, wizard]
  lasts: 8 hours
  about: >-
    Gives any number of creatures false looks and gear, of like build and within a foot of their height. Touch betrays it, as
    does an action and Investigation against your DC.
  target: {range: 30, seen: true, count: 100, or_self: true}
  steps:
  - save: {ability: cha, fails: ally, fail: [{apply: {note: It wears an illusory disguise.}}]}

- name: Telekinesis
  level: 5
  school: transmutation
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Up to 10 minutes
  concentration: true
  classes: [sorcerer, wizard]
  lasts: 10 minutes
  about: >-
    Each round your action moves one creature, or an object of up to 1,000 lb, 30 ft within range. Choose `wrest` for
    something that a creature holds or wears.
  target: {range: 60, seen: true, or_self: true}
  steps: &telekinesis
  - choose:
    - name: creature
      steps:
      - if:
          test: {all: [{not: is_source}, {size_at_most: huge}]}
          then:
          - check:
              rolls: [str check]
              dc: 1d20+mod
              fail:
              - teleport: 30
              - apply:
                  name: Telekinetic Grip
                  conditions: [restrained]
                  until: [source_turn_end]
                  triggers:
                  - {at: [source_turn_start], when: {circumstance: the caster turns the spell on something else}, steps: [end]}
          else: [{note: "It grips no creature: name another one, Huge at most."}]
    - name: wrest
      steps: [{check: {rolls: [str check], dc: 1d20+mod, fail: [{note: The object is torn away from it.}]}}]
    - {name: object, steps: [{note: "The object moves, or is worked as if by hand."}]}
  again_takes: action
  again:
    target: {range: 60, or_self: true}
    steps: *telekinesis

- name: Telepathic Bond
  level: 5
  school: divination
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: 1 hour
  ritual: true
  classes: [wizard]
  lasts: 1 hour
  about: Up to eight willing creatures of INT 3 or more talk mind to mind, in any tongue and at any distance on one plane.

- name: Teleportation Circle
  level: 5
  school: conjuration
  time: 1 minute
  range: 10 feet
  components: V, M
  duration: 1 round
  classes: [bard, sorcerer, wizard]
  lasts: 1 round
  about: >-
    For 50 gp of inks, a portal leads to a permanent circle on this plane whose sigils you know, until your next turn ends. A
    year of daily castings makes a permanent one.
  target: {range: 10, area: {shape: sphere, feet: 5}}
  steps:
  - zone: {triggers: [{at: [enter], steps: [depart]}]}

- name: Tree Stride
  level: 5
  school: conjuration
  time: 1 action
  range: Self
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [druid, ranger]
  lasts: 1 minute
  about: >-
    Once a round you walk into a living tree at least your size and out of another of its kind, sensing all those in reach.
    You cannot end a turn inside one.
  steps:
  - apply:
      actions:
      - name: Step Between Trees
        about: It takes movement, and no action.
        needs: {not: {under: Stepped Between Trees}}
        steps:
        - teleport: 500
        - apply: {name: Stepped Between Trees, quiet: true, until: [turn_start], modifiers: [{speed: -10}]}

- name: Wall of Force
  level: 5
  school: evocation
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [wizard]
  lasts: 10 minutes
  about: >-
    An unseen barrier that also blocks the Ethereal, and may be a dome or globe of 10 ft radius. Those in its way go to the
    side you pick. Disintegrate ends it; damage and Dispel Magic do not.
  target: {range: 120, area: {shape: wall, feet: 100}}
  steps:
  - zone: {solid: true}

- name: Wall of Stone
  level: 5
  school: evocation
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [druid, sorcerer, wizard]
  lasts: 10 minutes
  about: >-
    Ten 10-ft panels (AC 15, 180 HP; or twice as long with 90 HP) grow from rock, and stay for good if you concentrate to the
    end. Name as targets only those that it would shut in.
  target: {range: 120, count: 100}
  steps:
  - save: {ability: dex, pass: [{note: It may spend its reaction to get out.}, {move: speed}]}
  - zone: {area: {shape: wall, feet: 100}, solid: true}
