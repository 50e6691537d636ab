- name: Animate Objects
  from_2014: true
  about: >-
    Loose ordinary objects come alive, and a bonus action commands those within 500 ft; without orders they dodge. The choice is
    their size. To mix sizes, use it again at once: a Large one counts as two, and a Huge one as three.
  steps:
  - choose:
    - name: medium, small or tiny
      steps:
      - summon:
          from: {default: Animated Object, names: [Animated Object]}
          limits: [{count: mod}]
          follows: true
          effect:
            actions:
            - {name: Slam, target: {reach: 5}, steps: [{attack: {spell: true, hit: [{damage: (1+up)d4+3 force}]}}]}
    - name: large
      steps:
      - summon:
          from: {default: Large Animated Object, names: [Large Animated Object]}
          limits: [{count: mod/2}]
          follows: true
          effect:
            actions:
            - {name: Slam, target: {reach: 5}, steps: [{attack: {spell: true, hit: [{damage: (2+up)d6+3+mod force}]}}]}
    - name: huge
      steps:
      - summon:
          from: {default: Huge Animated Object, names: [Huge Animated Object]}
          limits: [{count: mod/3}]
          follows: true
          effect:
            actions:
            - {name: Slam, target: {reach: 5}, steps: [{attack: {spell: true, hit: [{damage: (2+up)d12+3+mod force}]}}]}

- name: Antilife Shell
  from_2014: true
  range: Self

- name: Arcane Hand
  from_2014: true
  classes: [sorcerer, wizard]
  about: >-
    A Large hand of force that fills no space. On later turns a bonus action moves it 60 ft and gives it a command. It can crush
    only one that it holds.
  left: >-
    The hand has AC 20 and your maximum HP; at 0 the spell ends. It may push in any direction. Interposed, its space is
    difficult terrain for your foes.
  target: {range: 125, ignores_cover: true}
  steps: &arcane-hand
  - to: [source, [{cure: {named: [Behind the Hand]}}]]
  - end_elsewhere
  - choose:
    - name: fist
      steps: [{attack: {melee: true, hit: [{damage: (5+2*up)d8 force}]}}]
    - name: push
      steps:
      - if:
          test: {size_at_most: huge}
          then: [{save: {ability: str, fail: [{cure: {named: [Arcane Hand]}}, {push: 5+5*mod}]}}]
          else: &too-big [{to: [source, [{note: It is too big for the hand.}]]}]
    - name: grasp
      steps:
      - if:
          test: {size_at_most: huge}
          then: [{save: {ability: dex, fail: [{apply: {conditions: [grappled], escape: {}}}]}}]
          else: *too-big
    - name: crush
      steps:
      - if:
          test: {under_own: Arcane Hand}
          then: [{damage: (4+2*up)d6+mod bludgeoning}]
          else: [{to: [source, [{note: The hand does not hold it.}]]}]
    - name: interpose
      steps:
      - apply: {quiet: true, name: Facing the Hand}
      - to:
        - source
        - - apply:
              name: Behind the Hand
              modifiers: [{if: {test: {other: {under: Facing the Hand}}, then: [{armor: 2}, {bonus: [[dex save], 2]}]}}]
  again:
    # As far as it can have gone.
    target: {range: 665, ignores_cover: true}
    steps: *arcane-hand

- name: Awaken
  from_2014: true
  target: {reach: 5, only: {all: [{type: [beast, plant]}, {score_at_most: [int, 3]}]}}
  steps:
  - apply: {name: Awakened, lasts: forever, modifiers: [{score_is: [int, 10]}]}
  - apply:
      conditions: [charmed]
      lasts: 30 days
      triggers:
      - {at: [damaged], when: {other: ally}, steps: [end]}

- name: Cloudkill
  from_2014: true
  about: A creeping poison fog. A strong wind ends it.
  steps:
  - zone:
      at_once: true
      obscures: fog
      triggers:
      - at: [enter, overrun, turn_end]
        once_per_turn: true
        steps: [{save: {ability: con, half: true, fail: [{damage: (5+up)d8 poison}]}}]
      - {at: [source_turn_start], steps: [{drift_zone: 10}]}

- name: Commune
  from_2014: true

- name: Commune with Nature
  from_2014: Commune With Nature
  about: >-
    You learn three of these within 3 miles (300 ft in caves): towns, portals, waters, the commonest plant, mineral or beast, or
    one otherworldly or undead being of CR 10 or more. It fails in built places.

- name: Cone of Cold
  from_2014: true
  range: Self
  classes: [druid, sorcerer, wizard]

- name: Conjure Elemental
  from_2014: true
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Up to 10 minutes
  lasts: 10 minutes
  about: >-
    A Large bodiless spirit of fire, air, earth or water stands in the middle of the area. It seizes foes whom you see, one at a
    time.
  target: {range: 60, area: {shape: cube, feet: 20}, side: foes}
  steps:
  # The triggers share a name, so that one who has just broken free is not seized again in the same turn.
  - choose:
    - name: fire
      steps:
      - zone:
          side: foes
          triggers:
          - name: Elemental Grip
            at: [turn_start]
            once_per_turn: true
            when: &hands-free {all: [{other: sees}, {not: {source: {under: Spirit Has a Captive}}}]}
            steps: &seize-fire
            - save:
                ability: dex
                fail:
                - damage: (8+up)d8 fire
                - apply:
                    name: Held by the Spirit
                    conditions: [restrained]
                    triggers:
                    - name: Elemental Grip
                      at: [turn_start]
                      once_per_turn: true
                      steps: [{save: {ability: dex, fail: [{damage: (4+up)d8 fire}], pass: [end]}}]
                    - &let-go {at: [ends, drops], to: source, steps: [{cure: {named: [Spirit Has a Captive]}}]}
                - &captive
                  if:
                    test: {all: [{under_own: Held by the Spirit}, {not: {any: [down, dead]}}]}
                    then: [{to: [source, [{apply: {name: Spirit Has a Captive, quiet: true}}]]}]
          - name: Elemental Grip
            at: [enter, step]
            once_per_turn: true
            when: &walks-in {all: [*hands-free, {circumstance: it enters the spirit's own space}]}
            steps: *seize-fire
    - name: air
      steps:
      - zone:
          side: foes
          triggers:
          - name: Elemental Grip
            at: [turn_start]
            once_per_turn: true
            when: *hands-free
            steps: &seize-air
            - save:
                ability: dex
                fail:
                - damage: (8+up)d8 lightning
                - apply:
                    name: Held by the Spirit
                    conditions: [restrained]
                    triggers:
                    - name: Elemental Grip
                      at: [turn_start]
                      once_per_turn: true
                      steps: [{save: {ability: dex, fail: [{damage: (4+up)d8 lightning}], pass: [end]}}]
                    - *let-go
                - *captive
          - name: Elemental Grip
            at: [enter, step]
            once_per_turn: true
            when: *walks-in
            steps: *seize-air
    - name: earth
      steps:
      - zone:
          side: foes
          triggers:
          - name: Elemental Grip
            at: [turn_start]
            once_per_turn: true
            when: *hands-free
            steps: &seize-earth
            - save:
                ability: dex
                fail:
                - damage: (8+up)d8 thunder
                - apply:
                    name: Held by the Spirit
                    conditions: [restrained]
                    triggers:
                    - name: Elemental Grip
                      at: [turn_start]
                      once_per_turn: true
                      steps: [{save: {ability: dex, fail: [{damage: (4+up)d8 thunder}], pass: [end]}}]
                    - *let-go
                - *captive
          - name: Elemental Grip
            at: [enter, step]
            once_per_turn: true
            when: *walks-in
            steps: *seize-earth
    - name: water
      steps:
      - zone:
          side: foes
          triggers:
          - name: Elemental Grip
            at: [turn_start]
            once_per_turn: true
            when: *hands-free
            steps: &seize-water
            - save:
                ability: dex
                fail:
                - damage: (8+up)d8 cold
                - apply:
                    name: Held by the Spirit
                    conditions: [restrained]
                    triggers:
                    - name: Elemental Grip
                      at: [turn_start]
                      once_per_turn: true
                      steps: [{save: {ability: dex, fail: [{damage: (4+up)d8 cold}], pass: [end]}}]
                    - *let-go
                - *captive
          - name: Elemental Grip
            at: [enter, step]
            once_per_turn: true
            when: *walks-in
            steps: *seize-water

- name: Contact Other Plane
  from_2014: true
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
          conditions: [incapacitated]
      pass: [{note: "Five questions may be asked, each answered in a word or so."}]

- name: Contagion
  from_2014: true
  about: >-
    Your touch passes on a magical plague. The choice is the ability whose saves it weakens. Three successful saves throw it
    off; three failures fix it for the whole duration.
  left: Whatever would cure the poisoning works only if the victim passes a CON save against the spell's DC.
  steps:
  - save:
      ability: con
      fail:
      - damage: 11d8 necrotic
      - apply:
          conditions: [poisoned]
          kind: disease
          triggers:
          - at: [turn_end]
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
          - {at: [ends], steps: [end_spell]}
      - if:
          test: {under_own: Contagion}
          then:
          - choose:
            - {name: constitution, steps: [{apply: {name: Sapped by Contagion, modifiers: [{disadvantage: [con save]}]}}]}
            - {name: strength, steps: [{apply: {name: Sapped by Contagion, modifiers: [{disadvantage: [str save]}]}}]}
            - {name: dexterity, steps: [{apply: {name: Sapped by Contagion, modifiers: [{disadvantage: [dex save]}]}}]}
            - {name: intelligence, steps: [{apply: {name: Sapped by Contagion, modifiers: [{disadvantage: [int save]}]}}]}
            - {name: wisdom, steps: [{apply: {name: Sapped by Contagion, modifiers: [{disadvantage: [wis save]}]}}]}
            - {name: charisma, steps: [{apply: {name: Sapped by Contagion, modifiers: [{disadvantage: [cha save]}]}}]}

- name: Creation
  from_2014: true

- name: Dispel Evil and Good
  from_2014: true
  again:
    target: {reach: 5, or_self: true}
    steps:
    - choose:
      - name: dismiss
        steps:
        - if:
            test: {type: [celestial, elemental, fey, fiend, undead]}
            then:
            - save: {ability: cha, fail: [depart, {note: "It is sent home, unless this is its own plane."}]}
            - to: [source, [end_spell]]
            else: [{to: [source, [{note: "Only a celestial, elemental, fey, fiend or undead can be dismissed."}]]}]
      - name: break
        steps: [{cure: {conditions: [charmed, frightened], named: [Possession]}}, end_spell]

- name: Dominate Person
  from_2014: true
  about: >-
    A humanoid follows your silent orders while you share a plane; giving them takes no action. A reaction that you order costs
    yours too.

- name: Dream
  from_2014: true
  target: {count: 1, ignores_cover: true}
  steps:
  - choose:
    - name: nightmare
      steps:
      - save:
          ability: wis
          fail: [{damage: 3d6 psychic}, {left: It gains nothing from this rest.}]
    - {name: message, steps: [{note: "The two talk in a dream of the messenger's making, which the sleeper remembers."}]}
  left: The messenger is incapacitated, with a speed of 0, until it ends the trance, and with it the spell.

- name: Flame Strike
  from_2014: true
  about: Holy fire falls in a column 40 ft high.
  steps:
  - save: {ability: dex, half: true, fail: [{damage: (5+up)d6 fire}, {damage: (5+up)d6 radiant}]}

- name: Geas
  from_2014: true

- name: Greater Restoration
  from_2014: true
  classes: [bard, cleric, druid, paladin, ranger]
  steps:
  - choose:
    - name: affliction
      steps:
      - cure: {conditions: [petrified, charmed], kinds: [curse, drain], named: [Befuddlement, Planar Madness], one: true}
    - {name: exhaustion, steps: [{exhaust: -1}]}

- name: Hallow
  from_2014: true
  school: abjuration
  about: >-
    Makes ground holy or unholy, for 1,000 gp, with one extra effect on the creature types that you pick. `plain` is for
    daylight, shared speech, or corpses that cannot rise.
  left: >-
    Those that you pick of aberrations, celestials, elementals, fey, fiends and undead cannot choose to come in. Their charm,
    fear and possession do nothing to anyone inside. The extra effect is put on a side: set it right by creature type.
  steps:
  - choose:
    - {name: fear, steps: [{zone: {side: foes, conditions: [frightened]}}]}
    - {name: interference, steps: [{zone: {side: foes, modifiers: [{cannot: [teleport]}]}}]}
    - {name: courage, steps: [{zone: {side: allies, modifiers: [{immune_to: [frightened]}]}}]}
    - {name: darkness, steps: [{zone: {obscures: darkness}}]}
    - {name: silence, steps: [{zone: {modifiers: [{cannot: [speak]}]}}]}
    - name: energy
      steps:
      - zone: {}
      - left: Those of the chosen types resist one type of damage while inside, or else are vulnerable to it.
    - {name: plain, steps: [{zone: {}}]}

- name: Hold Monster
  from_2014: true
  about: Locks creatures of any sort in place.
  target: {range: 90, seen: true, count: 1+up}

- name: Insect Plague
  from_2014: true
  steps:
  - zone:
      at_once: true
      movement_cost: 2
      modifiers:
      - if: {test: {circumstance: the check relies on sight}, then: [{disadvantage: [Perception]}]}
      triggers:
      - at: [enter, turn_end]
        once_per_turn: true
        steps: [{save: {ability: con, half: true, fail: [{damage: (4+up)d10 piercing}]}}]

- name: Legend Lore
  from_2014: true

- name: Mass Cure Wounds
  from_2014: true
  school: abjuration
  target: {range: 60, area: {shape: sphere, feet: 30}, count: 6, side: allies}
  steps:
  - heal: (5+up)d8+mod

- name: Mislead
  from_2014: true
  classes: [bard, warlock, wizard]
  about: >-
    You vanish and leave a false double that nothing can touch. You see and hear through it, and your action moves it at twice
    your speed and makes it talk.
  steps:
  - apply: {conditions: [invisible], until: [attacks, casts, deals_damage]}
  again_takes: action
  again: {steps: [{note: The double moves and acts as the caster likes.}]}

- name: Modify Memory
  from_2014: true

- name: Passwall
  from_2014: true

- name: Planar Binding
  from_2014: true
  classes: [bard, cleric, druid, warlock, wizard]

- name: Raise Dead
  from_2014: true
  about: >-
    A 500 gp diamond brings back one who has been dead for 10 days at most. Lost limbs stay lost, and a body without a vital
    part cannot be raised.
  steps:
  - dead_within: 10 days
  - revive: 1
  - cure: {conditions: [poisoned], kinds: [poison]}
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
  from_2014: true
  school: necromancy
  about: >-
    For 1,000 gp of oils, a humanoid dead for 10 days at most gets a new body, with its memories. A scrap of the old one is
    enough.
  left: Change its species and the traits that come of it to those of the new body, which you may also pick.
  steps:
  - dead_within: 10 days
  - revive: missing
  - table:
      # A d10 whose 1 is rolled again.
      roll: 1d9+1
      rows:
      - [2, [{note: It is a dragonborn.}]]
      - [3, [{note: It is a dwarf.}]]
      - [4, [{note: It is an elf.}]]
      - [5, [{note: It is a gnome.}]]
      - [6, [{note: It is a goliath.}]]
      - [7, [{note: It is a halfling.}]]
      - [8, [{note: It is a human.}]]
      - [9, [{note: It is an orc.}]]
      - [10, [{note: It is a tiefling.}]]

- name: Scrying
  from_2014: true
  steps:
  - if:
      test: {not: is_source}
      then:
      - save:
          ability: wis
          dc: dc-amount
          fail: [{note: An invisible sensor follows within 10 ft of it. The caster sees and hears from there.}]
          pass: [{proof: 24 hours}, end_spell]
      else: [{to: [source, [{note: An invisible sensor stays at the chosen place. The caster sees and hears from there.}]]}]

- name: Seeming
  from_2014: true

- name: Summon Dragon
  level: 5
  school: conjuration
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [wizard]
  lasts: 1 hour
  about: >-
    Calls a dragon spirit that follows your spoken orders, and otherwise dodges. The choice is its breath, and what you resist.
    To resist another of the five, use it again at once with that choice.
  steps:
  - choose:
    - name: fire
      steps:
      - &share-fire {apply: {name: Shared Resistances, modifiers: [{resists: [fire]}]}}
      - summon:
          from: &dragon {default: Draconic Spirit, names: [Draconic Spirit]}
          limits: [{count: 1}]
          follows: true
          hp: 50+10*up
          effect:
            modifiers: [{armor: up}, {attacks: slot/2}]
            actions:
            - &rend
              name: Rend
              about: Its Multiattack has its Breath Weapon too.
              target: {reach: 10}
              steps: [{attack: {hit: [{damage: 1d6+4+slot piercing}]}}]
            - name: Breath Weapon
              once_a_round: true
              target: {area: {shape: cone, feet: 30}}
              steps: [{save: {ability: dex, half: true, fail: [{damage: 2d6 fire}]}}]
    - name: acid
      steps:
      - &share-acid {apply: {name: Shared Resistances, modifiers: [{resists: [acid]}]}}
      - summon:
          from: *dragon
          limits: [{count: 1}]
          follows: true
          hp: 50+10*up
          effect:
            modifiers: [{armor: up}, {attacks: slot/2}]
            actions:
            - *rend
            - name: Breath Weapon
              once_a_round: true
              target: {area: {shape: cone, feet: 30}}
              steps: [{save: {ability: dex, half: true, fail: [{damage: 2d6 acid}]}}]
    - name: cold
      steps:
      - &share-cold {apply: {name: Shared Resistances, modifiers: [{resists: [cold]}]}}
      - summon:
          from: *dragon
          limits: [{count: 1}]
          follows: true
          hp: 50+10*up
          effect:
            modifiers: [{armor: up}, {attacks: slot/2}]
            actions:
            - *rend
            - name: Breath Weapon
              once_a_round: true
              target: {area: {shape: cone, feet: 30}}
              steps: [{save: {ability: dex, half: true, fail: [{damage: 2d6 cold}]}}]
    - name: lightning
      steps:
      - &share-lightning {apply: {name: Shared Resistances, modifiers: [{resists: [lightning]}]}}
      - summon:
          from: *dragon
          limits: [{count: 1}]
          follows: true
          hp: 50+10*up
          effect:
            modifiers: [{armor: up}, {attacks: slot/2}]
            actions:
            - *rend
            - name: Breath Weapon
              once_a_round: true
              target: {area: {shape: cone, feet: 30}}
              steps: [{save: {ability: dex, half: true, fail: [{damage: 2d6 lightning}]}}]
    - name: poison
      steps:
      - &share-poison {apply: {name: Shared Resistances, modifiers: [{resists: [poison]}]}}
      - summon:
          from: *dragon
          limits: [{count: 1}]
          follows: true
          hp: 50+10*up
          effect:
            modifiers: [{armor: up}, {attacks: slot/2}]
            actions:
            - *rend
            - name: Breath Weapon
              once_a_round: true
              target: {area: {shape: cone, feet: 30}}
              steps: [{save: {ability: dex, half: true, fail: [{damage: 2d6 poison}]}}]
  again:
    steps:
    - choose:
      - {name: fire, steps: [*share-fire]}
      - {name: acid, steps: [*share-acid]}
      - {name: cold, steps: [*share-cold]}
      - {name: lightning, steps: [*share-lightning]}
      - {name: poison, steps: [*share-poison]}

- name: Telekinesis
  from_2014: true
  about: >-
    Each round your action moves one creature or object, Huge at most, 30 ft within range. Choose `wrest` for something that a
    creature holds or wears.
  steps: &telekinesis
  - end_elsewhere
  - choose:
    - name: creature
      steps:
      - if:
          test: {all: [{not: is_source}, {size_at_most: huge}]}
          then:
          - save:
              ability: str
              fail:
              - teleport: 30
              - apply:
                  conditions: [restrained]
                  until: [source_turn_end]
                  note: If it was lifted, it hangs there until this ends, and then falls.
          else: [{to: [source, [{note: "It grips no creature: name another one, Huge at most."}]]}]
    - name: wrest
      steps: [{cure: {named: [Telekinesis]}}, {save: {ability: str, fail: [{note: The object is torn away from it.}]}}]
    - {name: object, steps: [{note: "The object moves, or is worked as if by hand."}]}
  again:
    target: {range: 60, seen: true, or_self: true}
    steps: *telekinesis

- name: Telepathic Bond
  from_2014: true
  classes: [bard, wizard]
  about: Up to eight willing creatures that have a language talk mind to mind, in any tongue and at any distance on one plane.

- name: Teleportation Circle
  from_2014: true
  classes: [bard, sorcerer, warlock, wizard]

- name: Tree Stride
  from_2014: true

- name: Wall of Force
  from_2014: true

- name: Wall of Stone
  from_2014: true
  steps:
  - save:
      ability: dex
      pass: [{if: {test: {circumstance: it spends its reaction to get out}, then: [{react: [{move: speed}]}]}}]
  - zone: {area: {shape: wall, feet: 100}, solid: true}
