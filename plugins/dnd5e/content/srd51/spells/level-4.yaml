- name: Arcane Eye
  level: 4
  school: divination
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [wizard]
  lasts: 1 hour
  about: >-
    You see through an unseen floating eye with 30 ft of darkvision. An action moves it 30 ft, to any distance on this plane;
    it fits a 1-inch gap.

- name: Banishment
  level: 4
  school: abjuration
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [cleric, paladin, sorcerer, warlock, wizard]
  lasts: 1 minute
  about: >-
    Sends creatures off this plane for a time. One from another plane goes home, and stays there if the spell runs its course.
  target: {range: 60, seen: true, count: 1+up}
  steps:
  - save:
      ability: cha
      fail:
      - apply:
          conditions: [incapacitated]
          modifiers: [absent]
          triggers:
          - at: [ends]
            when: {circumstance: it is from another plane and the whole minute has passed}
            steps: [depart]

- name: Black Tentacles
  level: 4
  school: conjuration
  time: 1 action
  range: 90 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [wizard]
  lasts: 1 minute
  about: A patch of ground sprouts tentacles that batter and hold whoever is among them.
  target: {range: 90, area: {shape: cube, feet: 20}}
  steps:
  - zone:
      movement_cost: 2
      triggers:
      - at: [enter, turn_start]
        once_per_turn: true
        steps:
        - if:
            test: {not: {all: [{condition: restrained}, {under_own: Held by Tentacles}]}}
            then:
            - save:
                ability: dex
                fail:
                - damage: 3d6 bludgeoning
                - apply: {name: Held by Tentacles, conditions: [restrained], escape: {rolls: [str check, dex check]}}
            else: [{damage: 3d6 bludgeoning}]

- name: Blight
  level: 4
  school: necromancy
  time: 1 action
  range: 30 feet
  components: V, S
  duration: Instantaneous
  classes: [druid, sorcerer, warlock, wizard]
  about: Dries the life out of a creature. An ordinary tree or bush just dies.
  target: {range: 30, seen: true, only: {not: {type: [undead, construct]}}}
  steps:
  - if:
      test: {not: {type: [plant]}}
      then: [{save: {ability: con, half: true, fail: [{damage: (8+up)d8 necrotic}]}}]
      else: [{save: {ability: con, disadvantage: {type: [plant]}, half: true, fail: [{damage: 8*(8+up) necrotic}]}}]

- name: Compulsion
  level: 4
  school: enchantment
  time: 1 action
  range: 30 feet
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [bard]
  lasts: 1 minute
  about: Each turn, with a bonus action, you point out a level direction that those who hear you and succumb have to go.
  target:
    area: {shape: aura, feet: 30}
    side: foes
    only: {not: {any: [{immune_to: charmed}, {condition: deafened}]}}
  steps:
  - save:
      ability: wis
      fail:
      - apply:
          note: It spends all its movement going the way the caster pointed, short of plain death traps. It may act first.
          triggers:
          - at: [turn_end]
            when: {circumstance: it moved as the caster pointed}
            steps: [{save: {ability: wis, pass: [end]}}]

- name: Confusion
  level: 4
  school: enchantment
  time: 1 action
  range: 90 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [bard, druid, sorcerer, wizard]
  lasts: 1 minute
  about: Scrambles minds, so that chance decides what each victim does with its turn.
  target: {range: 90, area: {shape: sphere, feet: 10+5*up}}
  steps:
  - save:
      ability: wis
      fail:
      - apply:
          repeat: wis
          modifiers: [{cannot: [react]}]
          triggers:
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

- name: Conjure Minor Elementals
  level: 4
  school: conjuration
  time: 1 minute
  range: 90 feet
  components: V, S
  duration: Up to 1 hour
  concentration: true
  classes: [druid, wizard]
  lasts: 1 hour
  about: >-
    Calls up lesser elementals, who share one initiative and follow your spoken orders. Without orders they only defend
    themselves.
  steps:
  - summon:
      from: {default: Steam Mephit, types: [elemental]}
      limits:
      - {count: 1+up/2, cr: 2}
      - {count: 2*(1+up/2), cr: 1}
      - {count: 4*(1+up/2), cr: 1/2}
      - {count: 8*(1+up/2), cr: 1/4}

- name: Conjure Woodland Beings
  level: 4
  school: conjuration
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [druid, ranger]
  lasts: 1 hour
  about: Calls up fey, who share one initiative and follow your spoken orders. Without orders they only defend themselves.
  steps:
  - summon:
      from: {default: Sprite, types: [fey]}
      limits:
      - {count: 1+up/2, cr: 2}
      - {count: 2*(1+up/2), cr: 1}
      - {count: 4*(1+up/2), cr: 1/2}
      - {count: 8*(1+up/2), cr: 1/4}

- name: Control Water
  level: 4
  school: transmutation
  time: 1 action
  range: 300 feet
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [cleric, druid, wizard]
  lasts: 10 minutes
  about: >-
    You command the open water in a 100-ft cube, and may change the command with an action. A whirlpool needs water 50 ft
    across and 25 ft deep.
  target: {range: 300, area: {shape: sphere, feet: 25}}
  steps: &control-water
  - choose:
    - name: whirlpool
      steps:
      - zone:
          triggers:
          - at: [enter, turn_start]
            once_per_turn: true
            steps:
            - save:
                ability: str
                half: true
                fail:
                - damage: 2d8 bludgeoning
                - apply:
                    name: Caught in the Whirlpool
                    until: [leaves_zone]
                    escape: {rolls: [Athletics]}
                    modifiers:
                    - speed_zero
                    - if: {test: {circumstance: it is swimming free of the whirlpool}, then: [{disadvantage: [Athletics]}]}
    - name: flood
      steps:
      - note: >-
          The level rises up to 20 ft. In wide water a wave that high sweeps boats up to Huge along each round, and upsets
          25%.
    - {name: part, steps: [{note: A dry trench opens across the area. It takes a round to refill.}]}
    - {name: redirect, steps: [{note: "Within the area the current runs where you like, even uphill."}]}
  again_takes: action
  again:
    target: {range: 300, area: {shape: sphere, feet: 25}}
    steps: *control-water
  left: >-
    Swimmers within 25 ft of the whirlpool are drawn 10 ft toward it, and need Athletics against the spell's DC to swim off. A
    new command ends the whirlpool.

- name: Death Ward
  level: 4
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S
  duration: 8 hours
  classes: [cleric, paladin]
  lasts: 8 hours
  about: Turns away the first thing that would fell or slay its bearer.
  target: {reach: 5, or_self: true}
  steps:
  - apply:
      triggers:
      - {at: [would_drop], steps: [{interrupt: {stay_at: 1}}, end_spell]}
      - {at: [would_die], steps: [{interrupt: negate}, end_spell]}

- name: Dimension Door
  level: 4
  school: conjuration
  time: 1 action
  range: 500 feet
  components: V
  duration: Instantaneous
  classes: [bard, sorcerer, warlock, wizard]
  about: >-
    You jump to a place that you see, picture or describe. Name a willing companion no bigger than you to take it along.
    Choose `blocked` if the place turns out to be filled.
  target: {reach: 5, or_self: true}
  steps:
  - choose:
    - name: travel
      steps:
      - if: {test: {not: is_source}, then: [{to: [source, [{teleport: 500}]]}, {teleport: 505}], else: [{teleport: 500}]}
    - name: blocked
      steps:
      - damage: 4d6 force
      - if: {test: {not: is_source}, then: [{to: [source, [{damage: 4d6 force}]]}]}

- name: Divination
  level: 4
  school: divination
  time: 1 action
  range: Self
  components: V, S, M
  duration: Instantaneous
  ritual: true
  classes: [cleric]
  about: >-
    A 25 gp offering buys one true, perhaps cryptic, answer on something in the next 7 days. Each repeat before a long rest
    adds a secret 25% chance of a random one.

- name: Dominate Beast
  level: 4
  school: enchantment
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [druid, sorcerer]
  lasts: 1 minute
  about: >-
    A beast follows your silent orders while you share a plane. With your action you steer all it does until your next turn
    ends; its reactions then cost yours too.
  longer:
  - {slot: 5, lasts: 10 minutes, concentration: true}
  - {slot: 6, lasts: 1 hour, concentration: true}
  - {slot: 7, lasts: 8 hours, concentration: true}
  target: {range: 60, seen: true, only: {type: [beast]}}
  steps:
  - save:
      ability: wis
      advantage: {circumstance: the caster or its friends are fighting it}
      fail:
      - apply:
          conditions: [charmed]
          modifiers: [controlled]
          triggers: [{at: [damaged], steps: [{save: {ability: wis, pass: [end_spell]}}]}]

- name: Fabricate
  level: 4
  school: transmutation
  time: 10 minutes
  range: 120 feet
  components: V, S
  duration: Instantaneous
  classes: [wizard]
  about: >-
    Turns raw stuff into a plain product of up to a 10-ft cube (5 ft for stone or metal). Fine work needs proficiency with its
    tools; it makes nothing living or magical.

- name: Faithful Hound
  level: 4
  school: conjuration
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: 8 hours
  classes: [wizard]
  lasts: 8 hours
  about: >-
    A hound that only you see, and nothing hurts, guards a spot. It barks at anyone Small or bigger within 30 ft, even unseen,
    who lacks the password. Dismiss it if you go over 100 ft away.
  target: {range: 30, area: {shape: cube, feet: 15}, side: foes}
  steps:
  - zone:
      side: foes
      triggers:
      - at: [source_turn_start]
        when: {not: {source: {under: Hound Has Bitten}}}
        steps:
        - attack: {bonus: mod+prof, melee: true, hit: [{damage: 4d8 piercing}]}
        - to: [source, [{apply: {name: Hound Has Bitten, quiet: true, until: [this_turn_end]}}]]

- name: Fire Shield
  level: 4
  school: evocation
  time: 1 action
  range: Self
  components: V, S, M
  duration: 10 minutes
  classes: [wizard]
  lasts: 10 minutes
  about: Warm or chill flames cover you and lash back at close attackers. They give 10 ft of bright light and 10 more of dim.
  steps:
  - choose:
    - name: warm
      steps:
      - apply:
          modifiers: [{resists: [cold]}]
          triggers: [{at: [after_hit_by], when: {all: [melee, {within: 5}]}, to: other, steps: [{damage: 2d8 fire}]}]
    - name: chill
      steps:
      - apply:
          modifiers: [{resists: [fire]}]
          triggers: [{at: [after_hit_by], when: {all: [melee, {within: 5}]}, to: other, steps: [{damage: 2d8 cold}]}]

- name: Freedom of Movement
  level: 4
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S, M
  duration: 1 hour
  classes: [bard, cleric, druid, ranger]
  lasts: 1 hour
  about: Ground, bonds and holding magic lose their grip on a creature. It moves and fights under water as well as on land.
  target: {reach: 5, or_self: true}
  steps:
  - apply:
      modifiers:
      - ignores_terrain
      - if: {test: magical, then: [{immune_to: [paralyzed, restrained]}]}
      actions:
      - name: Slip Free
        about: It gets out of a grapple or bonds that are not magical. This takes movement, and no action.
        steps:
        - cure: {conditions: [grappled, restrained]}
        - apply: {name: Slipped Free, quiet: true, stacks: true, until: [this_turn_end], modifiers: [{speed: -5}]}
      left: Magic cannot lower its speed.

- name: Giant Insect
  level: 4
  school: transmutation
  time: 1 action
  range: 30 feet
  components: V, S
  duration: Up to 10 minutes
  concentration: true
  classes: [druid]
  lasts: 10 minutes
  about: >-
    Ordinary bugs nearby grow huge, act on your turn and follow your spoken orders. One shrinks back when it falls or you
    dismiss it.
  steps:
  - summon:
      from: {default: Giant Centipede, names: [Giant Centipede, Giant Spider, Giant Wasp, Giant Scorpion]}
      limits:
      - {count: 10, name: Giant Centipede}
      - {count: 3, name: Giant Spider}
      - {count: 5, name: Giant Wasp}
      - {count: 1, name: Giant Scorpion}

- name: Greater Invisibility
  level: 4
  school: illusion
  time: 1 action
  range: Touch
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [bard, sorcerer, wizard]
  lasts: 1 minute
  about: A creature and its gear vanish from sight, and stay so even as it fights or casts.
  target: {reach: 5, or_self: true}
  steps:
  - apply: {conditions: [invisible]}

- name: Guardian of Faith
  level: 4
  school: conjuration
  time: 1 action
  range: 30 feet
  components: V
  duration: 8 hours
  classes: [cleric]
  lasts: 8 hours
  about: >-
    A Large ghostly sentry stands at the middle of the area and cuts at foes who move near. It fades once it has dealt 60
    damage, counted in whole tens.
  target: {range: 30, area: {shape: cube, feet: 30}, side: foes}
  steps:
  - zone:
      side: foes
      triggers:
      - at: [enter, step]
        once_per_turn: true
        steps:
        - save: {ability: dex, half: true, fail: [{damage: 20 radiant}]}
        # Each 10 damage moves the caster's tally on by one. The highest mark is tested first.
        - if:
            test: {at_most: [10, damage]}
            then: &guardian-tally
            - to:
              - source
              - - if:
                    test: {under: Guardian 50}
                    then: [end_spell]
                    else:
                    - if: {test: {under: Guardian 40}, then: [{apply: {name: Guardian 50, quiet: true}}]}
                    - if: {test: {under: Guardian 30}, then: [{apply: {name: Guardian 40, quiet: true}}]}
                    - if: {test: {under: Guardian 20}, then: [{apply: {name: Guardian 30, quiet: true}}]}
                    - if: {test: {under: Guardian 10}, then: [{apply: {name: Guardian 20, quiet: true}}]}
                    - apply: {name: Guardian 10, quiet: true}
        - if: {test: {at_most: [20, damage]}, then: *guardian-tally}

- name: Hallucinatory Terrain
  level: 4
  school: illusion
  time: 10 minutes
  range: 300 feet
  components: V, S, M
  duration: 24 hours
  classes: [bard, druid, warlock, wizard]
  lasts: 24 hours
  about: >-
    Wild land seems to be wild land of another kind, to every sense but touch. Buildings, gear and creatures look as they did.
  target: {range: 300, area: {shape: cube, feet: 150}}
  steps:
  - zone:
      triggers:
      - at: [enter]
        when: {circumstance: it studies the land closely}
        steps: [{check: {rolls: [Investigation], pass: [{note: It sees the true land under a faint image.}]}}]

- name: Ice Storm
  level: 4
  school: evocation
  time: 1 action
  range: 300 feet
  components: V, S, M
  duration: Instantaneous
  classes: [druid, sorcerer, wizard]
  about: Hail hammers a column 40 ft high, and litters the ground until your next turn ends.
  target: {range: 300, area: {shape: sphere, feet: 20}}
  steps:
  - save: {ability: dex, half: true, fail: [{damage: (2+up)d8 bludgeoning}, {damage: 4d6 cold}]}
  - zone: {movement_cost: 2, lasts: 1 round}

- name: Locate Creature
  level: 4
  school: divination
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [bard, cleric, druid, paladin, ranger, wizard]
  lasts: 1 hour
  about: >-
    You feel which way a creature you know, or the nearest of a kind you have seen close, lies and moves within 1,000 ft. A
    changed form, or 10 ft of running water between, foils it.

- name: Phantasmal Killer
  level: 4
  school: illusion
  time: 1 action
  range: 120 feet
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [wizard]
  lasts: 1 minute
  about: A creature is hunted by its worst fear, which nobody else can see.
  target: {range: 120, seen: true}
  steps:
  - save:
      ability: wis
      fail:
      - apply:
          conditions: [frightened]
          triggers:
          - at: [turn_end]
            steps: [{save: {ability: wis, fail: [{damage: (4+up)d10 psychic}], pass: [end_spell]}}]

- name: Polymorph
  level: 4
  school: transmutation
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [bard, druid, sorcerer, wizard]
  lasts: 1 hour
  about: A creature becomes a beast in body and wits, but keeps its character. Its gear merges into it and is of no use.
  target: {range: 60, seen: true, or_self: true, only: {not: {any: [{type: [shapechanger]}, down]}}}
  steps:
  - save:
      ability: wis
      fails: ally
      fail:
      - transform:
          into: {default: Frog, types: [beast]}
          effect: {modifiers: [{cannot: [speak, cast]}]}

- name: Private Sanctum
  level: 4
  school: abjuration
  time: 10 minutes
  range: 120 feet
  components: V, S, M
  duration: 24 hours
  classes: [wizard]
  lasts: 24 hours
  about: >-
    Shuts a place against whichever you pick of sound, sight and divination, and if `sealed`, teleporting and planar travel. A
    year of daily castings makes it last.
  target: {range: 120, area: {shape: cube, feet: 100*(1+up)}}
  steps:
  - choose:
    - name: sealed
      steps:
      - zone: {modifiers: [{cannot: [teleport]}]}
      - left: Nothing can teleport in from outside, nor cross planes here.
    - {name: screened, steps: [{zone: {}}]}

- name: Resilient Sphere
  level: 4
  school: evocation
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [wizard]
  lasts: 1 minute
  about: >-
    A weightless globe that nothing crosses shuts in a creature or object. Others can carry it. Only Disintegrate breaks it,
    which ends the spell and spares what is inside.
  target: {range: 30, or_self: true, only: {size_at_most: large}}
  steps:
  - save:
      ability: dex
      fails: ally
      fail:
      - apply:
          modifiers: [absent, speed_halved]
          note: It is still in plain view inside the globe, and moves only by using its action to roll it.

- name: Secret Chest
  level: 4
  school: conjuration
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Instantaneous
  classes: [wizard]
  about: >-
    Stows a costly chest (12 cubic ft) in the Ethereal; an action and its model fetch or return it. After 60 days the risk of
    the spell ending, and a stowed chest being lost, grows 5% daily.

- name: Stone Shape
  level: 4
  school: transmutation
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Instantaneous
  classes: [cleric, druid, wizard]
  about: >-
    Molds stone up to 5 ft each way into any form, such as a tool, a gap or a sealed door. Two hinges and a latch are the
    finest it can do.

- name: Stoneskin
  level: 4
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [druid, ranger, sorcerer, wizard]
  lasts: 1 hour
  about: A willing creature's skin hardens against ordinary blows. It uses up 100 gp of diamond dust.
  target: {reach: 5, or_self: true}
  steps:
  - apply: {modifiers: [{resists: [mundane bludgeoning, mundane piercing, mundane slashing]}]}

- name: Wall of Fire
  level: 4
  school: evocation
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [druid, sorcerer, wizard]
  lasts: 1 minute
  about: >-
    A sheet of flame 20 ft high that blocks sight, and scorches on the one side that you pick. It may be a ring 20 ft across
    instead.
  target: {range: 120, area: {shape: wall, feet: 60}}
  steps:
  - save: {ability: dex, half: true, fail: [{damage: (5+up)d8 fire}]}
  - zone:
      obscures: fog
      triggers:
      - {at: [enter], once_per_turn: true, steps: [{damage: (5+up)d8 fire}]}
      - {at: [turn_end], steps: [{damage: (5+up)d8 fire}]}
  - zone:
      area: {shape: wall, feet: 60, width: 25}
      triggers:
      - name: Hot Side
        at: [turn_end]
        when: {circumstance: "it is within 10 ft of the hot side, and not in the wall"}
        steps: [{damage: (5+up)d8 fire}]
