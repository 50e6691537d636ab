- name: Acid Arrow
  level: 2
  school: evocation
  time: 1 action
  range: 90 feet
  components: V, S, M
  duration: Instantaneous
  classes: [wizard]
  about: A dart of acid that goes on eating at whoever it strikes.
  target: {range: 90}
  steps:
  - attack:
      half: true
      hit:
      - damage: (4+up)d4 acid
      - apply: {stacks: true, triggers: [{at: [turn_end], steps: [{damage: (2+up)d4 acid}, end]}]}

- name: Aid
  level: 2
  school: abjuration
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: 8 hours
  classes: [cleric, paladin]
  lasts: 8 hours
  about: Makes a few companions hardier for the day.
  target: {range: 30, count: 3, or_self: true}
  steps:
  - apply: {modifiers: [{max_hp: 5+5*up}]}
  - heal: 5+5*up

- name: Alter Self
  level: 2
  school: transmutation
  time: 1 action
  range: Self
  components: V, S
  duration: Up to 1 hour
  concentration: true
  classes: [sorcerer, wizard]
  lasts: 1 hour
  about: Reshapes the caster's body in one of three ways, and an action swaps them. A new look keeps its size and limbs.
  steps:
  - choose: &alterations
    - name: claws
      steps:
      - cure: {named: [Gills, New Look]}
      - apply:
          name: Natural Weapons
          modifiers:
          - if: {test: {property: unarmed}, then: [{weapon_dice: 1d6}, magical_weapons, {bonus: [[attack], 1]}, {damage: 1}]}
      - note: They may be claws, fangs, horns or the like, and cut, pierce or batter to match.
    - name: gills
      steps:
      - cure: {named: [Natural Weapons, New Look]}
      - apply: {name: Gills, modifiers: [{moves: [swim, speed]}], note: It breathes water.}
    - name: look
      steps:
      - cure: {named: [Natural Weapons, Gills]}
      - apply: {name: New Look}
  again_takes: action
  again:
    steps: [{choose: *alterations}]

- name: Animal Messenger
  level: 2
  school: enchantment
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: 24 hours
  ritual: true
  classes: [bard, druid, ranger]
  lasts: (24+48*up) hours
  about: A Tiny beast takes 25 words to someone described, somewhere the caster has been. It goes 25 miles a day, or 50 by wing.

- name: Arcane Lock
  level: 2
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Until dispelled
  classes: [wizard]
  lasts: forever
  about: >-
    Seals a door or lid to all but those the caster names; a password lifts it for a minute, and Knock for ten.
    Picking or forcing it is 10 harder.

- name: Arcanist's Magic Aura
  level: 2
  school: illusion
  time: 1 action
  range: Touch
  components: V, S, M
  duration: 24 hours
  classes: [wizard]
  lasts: 24 hours
  about: >-
    Detecting magic reads a false aura, creature type or alignment from an object or a willing creature.
    Thirty daily castings make it permanent.

- name: Augury
  level: 2
  school: divination
  time: 1 minute
  range: Self
  components: V, S, M
  duration: Instantaneous
  ritual: true
  classes: [cleric]
  about: >-
    An omen on a plan for the next half hour: good, bad, both or neither.
    Each repeat before a long rest adds a secret 25% chance of a random answer.

- name: Barkskin
  level: 2
  school: transmutation
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [druid, ranger]
  lasts: 1 hour
  about: Hardens a willing creature's skin like a tree's.
  target: {reach: 5, or_self: true}
  steps:
  - apply: {modifiers: [{armor_at_least: 16}]}

- name: Blindness/Deafness
  level: 2
  school: necromancy
  time: 1 action
  range: 30 feet
  components: V
  duration: 1 minute
  classes: [bard, cleric, sorcerer, wizard]
  lasts: 1 minute
  about: Takes away sight or hearing.
  target: {range: 30, seen: true, count: 1+up}
  steps:
  - save:
      ability: con
      fail:
      - choose:
        - {name: blind, steps: [{apply: {conditions: [blinded], repeat: con}}]}
        - {name: deafen, steps: [{apply: {conditions: [deafened], repeat: con}}]}

- name: Blur
  level: 2
  school: illusion
  time: 1 action
  range: Self
  components: V
  duration: Up to 1 minute
  concentration: true
  classes: [sorcerer, wizard]
  lasts: 1 minute
  about: The caster's outline swims, and is hard to aim at.
  steps:
  - apply:
      modifiers:
      - if: {test: {not: {other: {senses: [blindsight, truesight]}}}, then: [{disadvantage: [attacked]}]}

- name: Branding Smite
  level: 2
  school: evocation
  time: 1 bonus action
  range: Self
  components: V
  duration: Up to 1 minute
  concentration: true
  classes: [paladin]
  lasts: 1 minute
  about: The caster's next weapon hit flares, and leaves its victim glowing dimly for 5 ft.
  steps:
  - apply:
      triggers:
      - at: [hit]
        when: weapon
        steps:
        - damage: (2+up)d6 radiant
        - cure: {conditions: [invisible]}
        - apply: {name: Branded, modifiers: [{immune_to: [invisible]}]}
        - end

- name: Calm Emotions
  level: 2
  school: enchantment
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [bard, cleric]
  lasts: 1 minute
  about: Quiets a crowd, either holding off charm and fear or stilling its anger. Anyone may choose to fail the save.
  target: {range: 60, area: {shape: sphere, feet: 20}, only: {type: [humanoid]}}
  steps:
  - save:
      ability: cha
      fails: ally
      fail:
      - choose:
        - name: pacify
          steps:
          - apply:
              until: [damaged]
              triggers: [{at: [targeted], when: harmful, steps: [end]}]
              note: It bears no ill will to those the caster chose, until it sees a friend hurt.
        - name: suppress
          steps:
          - apply:
              modifiers: [{immune_to: [charmed, frightened]}]

- name: Continual Flame
  level: 2
  school: evocation
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Until dispelled
  classes: [cleric, wizard]
  lasts: forever
  about: An object burns as brightly as a torch, without heat or fuel. It can be covered, but never put out. The target is whoever carries it.
  target: {reach: 5, or_self: true}
  steps: [{apply: {modifiers: [{light: [20, 40]}]}}]

- name: Darkness
  level: 2
  school: evocation
  time: 1 action
  range: 60 feet
  components: V, M
  duration: Up to 10 minutes
  concentration: true
  classes: [sorcerer, warlock, wizard]
  lasts: 10 minutes
  about: >-
    A globe of blackness that defeats darkvision, plain light, and light spells of level 2 or less.
    Cast on an object, it can be carried or covered.
  target: {range: 60, area: {shape: sphere, feet: 15}}
  steps:
  - zone: {obscures: darkness}

- name: Darkvision
  level: 2
  school: transmutation
  time: 1 action
  range: Touch
  components: V, S, M
  duration: 8 hours
  classes: [druid, ranger, sorcerer, wizard]
  lasts: 8 hours
  about: Lets a willing creature see without light.
  target: {reach: 5, or_self: true}
  steps:
  - apply: {modifiers: [{sense: [darkvision, 60]}]}

- name: Detect Thoughts
  level: 2
  school: divination
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [bard, sorcerer, wizard]
  lasts: 1 minute
  about: >-
    Reads the passing thoughts of one who has a language, or senses minds nearby; thick stone, metal or lead blocks it.
    A probe takes a further action, and is noticed.
  target: &mind {range: 30, seen: true, only: {not: {score_at_most: [int, 3]}}}
  steps:
  - choose: &readings
    - name: probe
      steps:
      - save:
          ability: wis
          fail:
          - note: The caster learns its reasons, its mood, and something that weighs on it.
          - apply:
              name: Probed
              triggers:
              - at: [turn_start]
                when: {circumstance: it is still being read and spends its action to beat the caster in a contest of INT checks}
                steps: [end_spell]
          pass: [end_spell]
    - name: surface
      steps: [{note: The caster learns what it is thinking of now.}]
  again_takes: action
  again:
    target: *mind
    steps: [{choose: *readings}]

- name: Enhance Ability
  level: 2
  school: transmutation
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [bard, cleric, druid, sorcerer]
  lasts: 1 hour
  about: Sharpens one ability, chosen as it is cast.
  target: {reach: 5, count: 1+up, or_self: true}
  steps:
  - choose:
    - name: str
      steps: [{apply: {modifiers: [{advantage: [str check]}]}}, {note: It can carry twice as much.}]
    - name: dex
      steps:
      - apply: {modifiers: [{advantage: [dex check]}]}
      - note: While it can act, a drop of up to 20 ft does not hurt it.
    - name: con
      steps:
      - apply: {modifiers: [{advantage: [con check]}], triggers: [{at: [ends], steps: [lose_temporary]}]}
      - temporary: 2d6
    - {name: int, steps: [{apply: {modifiers: [{advantage: [int check]}]}}]}
    - {name: wis, steps: [{apply: {modifiers: [{advantage: [wis check]}]}}]}
    - {name: cha, steps: [{apply: {modifiers: [{advantage: [cha check]}]}}]}

- name: Enlarge/Reduce
  level: 2
  school: transmutation
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [sorcerer, wizard]
  lasts: 1 minute
  about: Doubles or halves the height of a creature and its gear, or of a loose object, as far as there is room.
  target: {range: 30, seen: true, or_self: true}
  steps:
  - save:
      ability: con
      fails: ally
      fail:
      - choose:
        - name: enlarge
          steps:
          - apply:
              modifiers:
              - size: 1
              - advantage: [str check, str save]
              - if: {test: &armed {all: [weapon, {not: {property: unarmed}}]}, then: [{damage: 1d4}]}
        - name: reduce
          steps:
          - apply:
              modifiers:
              - size: -1
              - disadvantage: [str check, str save]
              - if: {test: *armed, then: [{damage: -1d4}, {least_damage: 1}]}

- name: Enthrall
  level: 2
  school: enchantment
  time: 1 action
  range: 60 feet
  components: V, S
  duration: 1 minute
  classes: [bard, warlock]
  lasts: 1 minute
  about: Patter that holds its listeners' attention, for as long as the caster can talk and they can hear.
  target:
    area: {shape: aura, feet: 60}
    side: foes
    only: {not: {any: [{immune_to: charmed}, {condition: deafened}]}}
  steps:
  - save:
      ability: wis
      advantage: {any: [fighting, {circumstance: the caster's side is fighting it}]}
      fail:
      - apply:
          until: [source_incapacitated]
          modifiers:
          - if: {test: {circumstance: it would notice someone other than the caster}, then: [{disadvantage: [Perception]}]}

- name: Find Steed
  level: 2
  school: conjuration
  time: 10 minutes
  range: 30 feet
  components: V, S
  duration: Instantaneous
  classes: [paladin]
  about: >-
    Calls a faithful spirit mount, one at a time, that knows a language and shares thoughts within a mile.
    Casting it again brings the same one back whole.
  left: The steed is a celestial, fey or fiend, not a beast. Its rider may extend to it a spell that targets only the rider.
  target: {range: 30}
  steps:
  - summon:
      from: {default: Warhorse, names: [Warhorse, Pony, Camel, Elk, Mastiff]}
      limits: [{count: 1}]
      lasts: forever
      effect: {modifiers: [{score_is: [int, 6]}]}

- name: Find Traps
  level: 2
  school: divination
  time: 1 action
  range: 120 feet
  components: V, S
  duration: Instantaneous
  classes: [cleric, druid, ranger]
  about: Tells whether anything in sight was set as a trap, and roughly what it threatens, but not where it is.

- name: Flame Blade
  level: 2
  school: evocation
  time: 1 bonus action
  range: Self
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [druid]
  lasts: 10 minutes
  about: A sword of fire in the caster's free hand; each swing is an action. It lights 10 ft brightly, and 10 more dimly.
  target: {reach: 5}
  steps: &flame_blade
  - attack: {hit: [{damage: (3+up/2)d6 fire}]}
  again_takes: action
  again: {target: {reach: 5}, steps: *flame_blade}

- name: Flaming Sphere
  level: 2
  school: conjuration
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [druid, wizard]
  lasts: 1 minute
  about: >-
    A ball of fire that a bonus action rolls about, stopping at whoever it rams.
    It kindles loose things, and lights 20 ft brightly and 20 more dimly.
  target: {range: 60, area: {shape: sphere, feet: 5}}
  steps:
  - zone:
      triggers:
      - at: [turn_end]
        steps:
        - save: &scorch {ability: dex, half: true, fail: [{damage: (2+up)d6 fire}]}
  again_takes: bonus action
  again:
    # As far as it can have rolled.
    target: {range: 360, ignores_cover: true}
    steps: [{move_zone: 30}, {save: *scorch}]

- name: Gentle Repose
  level: 2
  school: necromancy
  time: 1 action
  range: Touch
  components: V, S, M
  duration: 10 days
  ritual: true
  classes: [cleric, wizard]
  lasts: 10 days
  about: A corpse neither rots nor rises as undead.
  left: These days do not count toward the limit for raising it. If that is refused for them, set its HP with update_character.

- name: Gust of Wind
  level: 2
  school: evocation
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [druid, sorcerer, wizard]
  lasts: 1 minute
  about: A steady gale from the caster. It scatters gas and bare flames, and puts out a lantern half the time.
  left: Each foot moved toward the caster in the line costs 2. A bonus action points the line another way.
  target: {area: {shape: line, feet: 60, width: 10}}
  steps:
  - zone:
      triggers:
      - {at: [turn_start], when: {not: is_source}, steps: [{save: {ability: str, fail: [{push: 15}]}}]}

- name: Heat Metal
  level: 2
  school: transmutation
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [bard, druid]
  lasts: 1 minute
  about: Makes a piece of worked metal sear whoever holds or wears it. A bonus action repeats that on later turns.
  target: {range: 60, seen: true, ignores_cover: true}
  steps: &heat_metal
  - damage: (2+up)d8 fire
  - save:
      ability: con
      fail:
      - if:
          test: {circumstance: "it cannot let go of the metal, as with armor"}
          then:
          - apply: &seared {until: [source_turn_start], modifiers: [{disadvantage: [attack, check]}]}
          else: [{note: It lets go of the metal if it can.}]
      pass: [{apply: *seared}]
  again_takes: bonus action
  again: {target: {range: 60, ignores_cover: true}, steps: *heat_metal}

- name: Hold Person
  level: 2
  school: enchantment
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [bard, cleric, druid, sorcerer, warlock, wizard]
  lasts: 1 minute
  about: Locks a humanoid's limbs. Several targets must stand within 30 ft of one another.
  target: {range: 60, seen: true, count: 1+up, near_first: 30, only: {type: [humanoid]}}
  steps:
  - save: {ability: wis, fail: [{apply: {conditions: [paralyzed], repeat: wis}}]}

- name: Invisibility
  level: 2
  school: illusion
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 1 hour
  about: Hides a creature from sight, with all that it has on it.
  target: {reach: 5, count: 1+up, or_self: true}
  steps:
  - apply: {conditions: [invisible], until: [attacks, casts]}

- name: Knock
  level: 2
  school: transmutation
  time: 1 action
  range: 60 feet
  components: V
  duration: Instantaneous
  classes: [bard, sorcerer, wizard]
  about: Undoes one lock, bar or jam, or lifts an Arcane Lock for 10 minutes, with a bang that carries 300 ft.

- name: Lesser Restoration
  level: 2
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S
  duration: Instantaneous
  classes: [bard, cleric, druid, paladin, ranger]
  about: Rids a creature of one ailment.
  target: {reach: 5, or_self: true}
  steps:
  - cure: {conditions: [paralyzed, blinded, poisoned, deafened], kinds: [disease], one: true}

- name: Levitate
  level: 2
  school: transmutation
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [sorcerer, wizard]
  lasts: 10 minutes
  about: >-
    Floats a creature or object of up to 500 lb as high as 20 ft. The caster may raise or lower it 20 ft a turn,
    and it settles softly at the end.
  target: {range: 60, seen: true, or_self: true}
  steps:
  - save:
      ability: con
      fails: ally
      fail:
      - apply: {note: "It hangs in the air, and gets about only by hauling itself along something, at a climber's pace."}

- name: Locate Animals or Plants
  level: 2
  school: divination
  time: 1 action
  range: Self
  components: V, S, M
  duration: Instantaneous
  ritual: true
  classes: [bard, druid, ranger]
  about: Tells which way and how far off the nearest beast or plant of a named kind is, up to 5 miles.

- name: Locate Object
  level: 2
  school: divination
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [bard, cleric, druid, paladin, ranger, wizard]
  lasts: 10 minutes
  about: Points to a thing once seen up close, or the nearest of a kind, up to 1,000 ft away. Lead in between foils it.

- name: Magic Mouth
  level: 2
  school: illusion
  time: 1 minute
  range: 30 feet
  components: V, S, M
  duration: Until dispelled
  ritual: true
  classes: [bard, wizard]
  lasts: forever
  about: An object speaks up to 25 words in the caster's voice, once or every time a set thing is seen or heard within 30 ft.

- name: Magic Weapon
  level: 2
  school: transmutation
  time: 1 bonus action
  range: Touch
  components: V, S
  duration: Up to 1 hour
  concentration: true
  classes: [paladin, wizard]
  lasts: 1 hour
  about: Enchants one ordinary weapon. Cast it on whoever wields that weapon.
  target: {reach: 5, or_self: true}
  steps:
  - apply:
      on_weapon: {only: {not: {property: magical}}}
      modifiers:
      - if: {test: this_weapon, then: [magical_weapons, {bonus: [[attack], "min(3,slot/2)"]}, {damage: "min(3,slot/2)"}]}

- name: Mirror Image
  level: 2
  school: illusion
  time: 1 action
  range: Self
  components: V, S
  duration: 1 minute
  classes: [sorcerer, warlock, wizard]
  lasts: 1 minute
  about: Three false copies of the caster draw attacks away. Nothing but an attack's hit breaks one.
  steps:
  - apply:
      triggers:
      - at: [targeted]
        when: {all: [attack, {other: {all: [sees, {not: {senses: [blindsight, truesight]}}]}}]}
        steps:
        - if:
            test: {under: Two Copies Broken}
            then: [{table: {roll: 1d20, rows: [[10, []], [20, &copy [{interrupt: {decoy: 10+dex}}]]]}}]
            else:
            - if:
                test: {under: One Copy Broken}
                then: [{table: {roll: 1d20, rows: [[7, []], [20, *copy]]}}]
                else: [{table: {roll: 1d20, rows: [[5, []], [20, *copy]]}}]
      - at: [decoy_hit]
        steps:
        - if:
            test: {under: Two Copies Broken}
            then: [end_spell]
            else:
            - if:
                test: {under: One Copy Broken}
                then: [{apply: {name: Two Copies Broken}}, {cure: {named: [One Copy Broken]}}]
                else: [{apply: {name: One Copy Broken}}]

- name: Misty Step
  level: 2
  school: conjuration
  time: 1 bonus action
  range: Self
  components: V
  duration: Instantaneous
  classes: [sorcerer, warlock, wizard]
  about: The caster blinks to a free spot in sight.
  steps: [{teleport: 30}]

- name: Moonbeam
  level: 2
  school: evocation
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [druid]
  lasts: 1 minute
  about: A 40-ft column of dim, burning moonlight, which an action moves. It forces shapechangers into their true shape.
  target: {range: 120, area: {shape: sphere, feet: 5}}
  steps:
  - zone:
      triggers:
      - at: [enter, turn_start]
        once_per_turn: true
        steps:
        - save:
            ability: con
            disadvantage: {type: [shapechanger]}
            half: true
            fail:
            - damage: (2+up)d10 radiant
            - if:
                test: {type: [shapechanger]}
                then:
                - cure: {named: [Shapechanger, Change Shape]}
                - apply: {name: True Shape, until: [leaves_zone], modifiers: [{cannot: [change_form]}]}
  again_takes: action
  again:
    steps: [{move_zone: 60}]

- name: Pass Without Trace
  level: 2
  school: abjuration
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [druid, ranger]
  lasts: 1 hour
  about: Muffles the caster and nearby companions. They leave no trail, and only magic can follow them.
  steps:
  - zone:
      area: {shape: aura, feet: 30}
      side: allies
      with_source: true
      modifiers: [{bonus: [[Stealth], 10]}]

- name: Prayer of Healing
  level: 2
  school: evocation
  time: 10 minutes
  range: 30 feet
  components: V
  duration: Instantaneous
  classes: [cleric]
  about: A long prayer that mends several of the living.
  target: {range: 30, seen: true, count: 6, or_self: true, only: {not: {type: [undead, construct]}}}
  steps: [{heal: (2+up)d8+mod}]

- name: Protection from Poison
  level: 2
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S
  duration: 1 hour
  classes: [cleric, druid, paladin, ranger]
  lasts: 1 hour
  about: Purges one poison, and guards against more.
  target: {reach: 5, or_self: true}
  steps:
  - cure: {conditions: [poisoned], kinds: [poison], one: true}
  - apply:
      modifiers:
      - resists: [poison]
      - if: {test: {inflicts: [poisoned]}, then: [{advantage: [save]}]}

- name: Ray of Enfeeblement
  level: 2
  school: necromancy
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [warlock, wizard]
  lasts: 1 minute
  about: A dark ray that saps the muscles.
  target: {range: 60}
  steps:
  - attack:
      hit:
      - apply:
          repeat: con
          modifiers:
          - if: {test: {all: [weapon, {using: str}]}, then: [damage_halved]}

- name: Rope Trick
  level: 2
  school: transmutation
  time: 1 action
  range: Touch
  components: V, S, M
  duration: 1 hour
  classes: [wizard]
  lasts: 1 hour
  about: >-
    Up to 60 ft of rope stands on end, leading to an unseen pocket of space with a window out.
    Use it again on those who climb in; they drop out at the end.
  again:
    target: {range: 60, count: 8, or_self: true, only: {size_at_most: medium}}
    steps:
    - apply:
        name: Up the Rope
        modifiers: [absent]
        actions:
        - {name: Climb Out, steps: [{cure: {named: [Up the Rope]}}]}

- name: Scorching Ray
  level: 2
  school: evocation
  time: 1 action
  range: 120 feet
  components: V, S
  duration: Instantaneous
  classes: [sorcerer, wizard]
  about: Streaks of fire, shared among targets as the caster likes.
  target: {range: 120, missiles: 3+up}
  steps:
  - attack: {hit: [{damage: 2d6 fire}]}

- name: See Invisibility
  level: 2
  school: divination
  time: 1 action
  range: Self
  components: V, S, M
  duration: 1 hour
  classes: [bard, sorcerer, wizard]
  lasts: 1 hour
  about: The caster sees what is invisible, and faintly what is ethereal.
  steps:
  # It has no limit but that of sight.
  - apply: {modifiers: [{sense: [sight of the invisible, 5280]}]}

- name: Shatter
  level: 2
  school: evocation
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Instantaneous
  classes: [bard, sorcerer, warlock, wizard]
  about: A splitting peal, which also damages loose nonmagical objects.
  target: {range: 60, area: {shape: sphere, feet: 10}}
  steps:
  - save:
      ability: con
      disadvantage: {all: [{type: [construct, elemental]}, {circumstance: "its body is stone, metal, crystal or the like"}]}
      half: true
      fail: [{damage: (3+up)d8 thunder}]

- name: Silence
  level: 2
  school: illusion
  time: 1 action
  range: 120 feet
  components: V, S
  duration: Up to 10 minutes
  concentration: true
  ritual: true
  classes: [bard, cleric, ranger]
  lasts: 10 minutes
  about: A globe in which nothing is heard, and which no sound crosses.
  target: {range: 120, area: {shape: sphere, feet: 20}}
  steps:
  - zone: {conditions: [deafened], modifiers: [{immune: [thunder]}, {cannot: [speak]}]}

- name: Spider Climb
  level: 2
  school: transmutation
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [sorcerer, warlock, wizard]
  lasts: 1 hour
  about: A willing creature walks on walls and ceilings, with no need of its hands.
  target: {reach: 5, or_self: true}
  steps:
  - apply: {modifiers: [{moves: [climb, speed]}]}

- name: Spike Growth
  level: 2
  school: transmutation
  time: 1 action
  range: 150 feet
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [druid, ranger]
  lasts: 10 minutes
  about: Hidden thorns cover the ground. One who did not see it cast spots them with Perception against the caster's DC.
  target: {range: 150, area: {shape: sphere, feet: 20}}
  steps:
  - zone:
      movement_cost: 2
      triggers: [{at: [step], steps: [{damage: 2d4 piercing}]}]

- name: Spiritual Weapon
  level: 2
  school: evocation
  time: 1 bonus action
  range: 60 feet
  components: V, S
  duration: 1 minute
  classes: [cleric]
  lasts: 1 minute
  about: A ghostly weapon hangs in the air. A bonus action drifts it 20 ft and strikes at someone beside it.
  target: {range: 60}
  steps:
  - &spiritual_weapon
    attack: {melee: true, hit: [{damage: (1+up/2)d8+mod force}]}
  again_takes: bonus action
  again:
    # As far as it can have drifted.
    target: {range: 260, ignores_cover: true}
    steps: [*spiritual_weapon, {note: "It moves 20 ft at most. If this target is farther from it, undo."}]

- name: Suggestion
  level: 2
  school: enchantment
  time: 1 action
  range: 30 feet
  components: V, M
  duration: Up to 8 hours
  concentration: true
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 8 hours
  about: >-
    One who understands the caster follows a brief, reasonable-sounding proposal until it is done.
    One that is plainly harmful to it fails.
  target: {range: 30, seen: true, only: {not: {any: [{immune_to: charmed}, {condition: deafened}]}}}
  steps:
  - save:
      ability: wis
      fail:
      - apply:
          note: It does its best to carry out the suggestion.
          triggers: [{at: [damaged], when: {other: ally}, steps: [end_spell]}]

- name: Warding Bond
  level: 2
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S, M
  duration: 1 hour
  classes: [cleric]
  lasts: 1 hour
  about: Paired rings shield a willing creature, and the caster shares its wounds. A new bond on either ends the old.
  target: {reach: 5, only: {not: is_source}}
  steps:
  - apply:
      modifiers: [{armor: 1}, {bonus: [[save], 1]}, {resists: [all]}]
      until: [source_dies]
      triggers:
      - {at: [damaged], to: source, steps: [{damage: damage}]}
      - {at: [turn_end, source_turn_end], to: source, steps: [{if: {test: {not: {within: 60}}, then: [end_spell]}}]}
  - to: [source, [{apply: {name: Bond Keeper, quiet: true, triggers: [{at: [drops], steps: [end_spell]}]}}]]

- name: Web
  level: 2
  school: conjuration
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [sorcerer, wizard]
  lasts: 1 hour
  about: >-
    Clinging strands that dim the view. With nothing to hang from or lie on they fall in a round,
    and fire clears 5 ft of them in a round.
  target: {range: 60, area: {shape: cube, feet: 20}}
  steps:
  - zone:
      movement_cost: 2
      triggers:
      - at: [enter, turn_start]
        when: {all: [own_turn, {not: {all: [{condition: restrained}, {under_own: Web}]}}]}
        steps:
        - save:
            ability: dex
            fail: [{apply: {conditions: [restrained], until: [leaves_zone], escape: {rolls: [str check]}}}]
      - name: Burning Web
        at: [turn_start]
        when: {circumstance: the webs around it are on fire}
        steps: [{damage: 2d4 fire}]

- name: Zone of Truth
  level: 2
  school: enchantment
  time: 1 action
  range: 60 feet
  components: V, S
  duration: 10 minutes
  classes: [bard, cleric, paladin]
  lasts: 10 minutes
  about: A place where lies stick in the throat. The caster knows who is bound; they know it too, and may dodge questions.
  target: {range: 60, area: {shape: sphere, feet: 15}}
  steps:
  - zone:
      triggers:
      - at: [enter, turn_start]
        when: {not: {under_own: Truthful}}
        once_per_turn: true
        steps:
        - save: {ability: cha, fail: [{apply: {name: Truthful, note: It cannot knowingly lie while it is in the zone.}}]}
