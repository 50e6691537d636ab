# An item that rests for days leaves an effect on its user, and cannot be used while that lasts.

- name: Amulet of Health
  type: wondrous item
  rarity: rare
  attunement: [anyone]
  about: Its wearer is as hale as an ox.
  features: [{grants: {least_scores: {con: 19}}}]

- name: Amulet of Proof against Detection and Location
  type: wondrous item
  rarity: uncommon
  attunement: [anyone]
  about: No divination can aim at its wearer, and no scrying shows it.
  features: [{modifiers: [{if: {test: {school: [divination]}, then: [unaffected]}}]}]

- name: Amulet of the Planes
  type: wondrous item
  rarity: very rare
  attunement: [anyone]
  about: Its wearer names a place that it knows on another plane, and hopes.
  features:
  - takes: action
    about: Its targets are those who travel, and its wearer is one of them.
    steps:
    - to:
      - source
      - - check:
            rolls: [int check]
            dc: 15
            pass: [{cast_with: {name: Plane Shift, choices: [travel]}}]
            fail:
            - table: {roll: 1d100, rows: [[60, [{note: They land anywhere on that plane.}]], [100, [{note: They land on a random plane.}]]]}
            - burst: {target: {area: {shape: aura, feet: 15}}, steps: [depart]}
            - depart

- name: Apparatus of the Crab
  type: wondrous item
  rarity: legendary
  about: A 500 lb iron barrel with a hidden catch (DC 20 Investigation), which unfolds into a sealed walker for two, with 10 hours of air. An action works two of its ten levers, for legs, shutters, claws, travel, turning, lamps, depth and hatch.
  features:
  - about: This brings it into play as a creature, whose turns its crew decide.
    takes: action
    steps: [{summon: {from: {default: Crab Apparatus, names: [Crab Apparatus]}, limits: [{count: 1}], lasts: forever}}]

- name: Bag of Beans
  type: wondrous item
  rarity: rare
  about: It holds 3d4 beans. One that is planted and watered does something strange a minute later.
  features:
  - takes: action
    steps:
    - table:
        roll: 1d100
        rows:
        - - 1
          - - apply:
                name: Toadstools
                lasts: forever
                note: 5d4 toadstools have grown. End this once they are gone.
                actions:
                - name: Eat a Toadstool
                  target: &eater {reach: 5, or_self: true}
                  steps:
                  - table:
                      roll: 1d2
                      rows:
                      - [1, [{save: {ability: con, dc: 15, fail: [{damage: 5d6 poison}, {apply: {kind: poison, conditions: [poisoned], lasts: 1 hour}}]}}]]
                      - [2, [{temporary: 5d6}, {apply: {lasts: 1 hour, quiet: true, triggers: [{at: [ends], steps: [lose_temporary]}]}}]]
        - [10, [{note: "A 30 ft fountain of some drink or oil plays for 1d12 rounds."}]]
        - [20, [{left: "A treant grows, with an even chance that it is evil and attacks."}]]
        - [30, [{note: "For a day a statue of the planter stands here, knows where the planter is, and sets passers-by on it."}]]
        - [40, [{note: A blue campfire burns for a day.}]]
        - [50, [{left: 1d6+6 shriekers grow.}]]
        - [60, [{left: "1d4+8 pink toads. Each, if touched, is a monster of up to Large size for a minute."}]]
        - [70, [{left: A bulette digs its way up and attacks.}]]
        - [80, [{note: "For an hour a tree bears 1d10+20 fruit. 1d8 are random potions and one is poison, good for 30 days."}]]
        - - 90
          - - apply:
                name: Nest of Eggs
                lasts: forever
                note: A nest holds 1d4+3 eggs. End this once they are gone.
                actions:
                - name: Eat an Egg
                  about: The choice is the eater's lowest score.
                  magical: true
                  target: *eater
                  steps:
                  - choose:
                    - {name: strength, steps: [{save: {ability: con, dc: 20, fail: [{damage: 10d6 force}], pass: [{raise: [str, 1, 30]}]}}]}
                    - {name: dexterity, steps: [{save: {ability: con, dc: 20, fail: [{damage: 10d6 force}], pass: [{raise: [dex, 1, 30]}]}}]}
                    - {name: constitution, steps: [{save: {ability: con, dc: 20, fail: [{damage: 10d6 force}], pass: [{raise: [con, 1, 30]}]}}]}
                    - {name: intelligence, steps: [{save: {ability: con, dc: 20, fail: [{damage: 10d6 force}], pass: [{raise: [int, 1, 30]}]}}]}
                    - {name: wisdom, steps: [{save: {ability: con, dc: 20, fail: [{damage: 10d6 force}], pass: [{raise: [wis, 1, 30]}]}}]}
                    - {name: charisma, steps: [{save: {ability: con, dc: 20, fail: [{damage: 10d6 force}], pass: [{raise: [cha, 1, 30]}]}}]}
        - [99, [{note: "A pyramid 60 ft square heaves up, with a mummy lord and its treasure inside."}]]
        - [100, [{note: A beanstalk climbs to wherever the game master likes.}]]
  - name: "Bag of Beans: Pour Out"
    about: All of the beans blow up, and loose things catch fire.
    magical: true
    takes: action
    target: {range: 5, area: {shape: sphere, feet: 10}}
    steps: [{save: {ability: dex, dc: 15, half: true, fail: [{damage: 5d4 fire}]}}]

- name: Bag of Devouring
  type: wondrous item
  rarity: very rare
  about: It passes for a bag of holding, but is a mouth. It eats what once lived, and each day spits the rest onto another plane.
  features:
  - about: Use this on whoever reaches in. A rescuer pulls one out with an action and a DC 20 STR check, unless the bag takes it too.
    takes: action
    target: *eater
    steps:
    - table:
        roll: 1d2
        rows:
        - [1, [{note: The bag lets go.}]]
        - - 2
          - - apply:
                name: In the Bag
                modifiers: [speed_zero]
                escape: {dc: 15, rolls: [str check]}
                triggers: [{name: Devoured, at: [turn_start], when: {circumstance: it has had its chance to get out}, steps: [kill]}]

- name: Bag of Holding
  type: wondrous item
  rarity: uncommon
  weight: 15 lb
  about: It takes 500 lb or 64 cubic feet, has 10 minutes of air, and needs an action to fetch from. Torn or overfilled it spills into the Astral Plane, and inside another such space it wrecks both and pulls all within 10 ft there.

- name: Bag of Tricks
  type: wondrous item
  rarity: uncommon
  about: A gray, rust or tan bag, from which balls of fur turn into animals.
  left: It does nothing until its name gives the color, as in "Gray Bag of Tricks".

- name: Gray Bag of Tricks
  type: wondrous item
  rarity: uncommon
  about: A ball of fur from it, thrown up to 20 ft, turns into a friendly animal. A bonus action gives that animal its orders.
  features:
  - takes: action
    uses: 3
    regains: 3
    left: It acts on its owner's turn, and vanishes at the next dawn.
    steps:
    - table:
        roll: 1d8
        rows:
        - [1, [{summon: {from: {default: Weasel}, limits: [{count: 1}], lasts: 1 day}}]]
        - [2, [{summon: {from: {default: Giant Rat}, limits: [{count: 1}], lasts: 1 day}}]]
        - [3, [{summon: {from: {default: Badger}, limits: [{count: 1}], lasts: 1 day}}]]
        - [4, [{summon: {from: {default: Boar}, limits: [{count: 1}], lasts: 1 day}}]]
        - [5, [{summon: {from: {default: Panther}, limits: [{count: 1}], lasts: 1 day}}]]
        - [6, [{summon: {from: {default: Giant Badger}, limits: [{count: 1}], lasts: 1 day}}]]
        - [7, [{summon: {from: {default: Dire Wolf}, limits: [{count: 1}], lasts: 1 day}}]]
        - [8, [{summon: {from: {default: Giant Elk}, limits: [{count: 1}], lasts: 1 day}}]]

- name: Rust Bag of Tricks
  type: wondrous item
  rarity: uncommon
  about: A ball of fur from it, thrown up to 20 ft, turns into a friendly animal. A bonus action gives that animal its orders.
  features:
  - takes: action
    uses: 3
    regains: 3
    left: It acts on its owner's turn, and vanishes at the next dawn.
    steps:
    - table:
        roll: 1d8
        rows:
        - [1, [{summon: {from: {default: Rat}, limits: [{count: 1}], lasts: 1 day}}]]
        - [2, [{summon: {from: {default: Owl}, limits: [{count: 1}], lasts: 1 day}}]]
        - [3, [{summon: {from: {default: Mastiff}, limits: [{count: 1}], lasts: 1 day}}]]
        - [4, [{summon: {from: {default: Goat}, limits: [{count: 1}], lasts: 1 day}}]]
        - [5, [{summon: {from: {default: Giant Goat}, limits: [{count: 1}], lasts: 1 day}}]]
        - [6, [{summon: {from: {default: Giant Boar}, limits: [{count: 1}], lasts: 1 day}}]]
        - [7, [{summon: {from: {default: Lion}, limits: [{count: 1}], lasts: 1 day}}]]
        - [8, [{summon: {from: {default: Brown Bear}, limits: [{count: 1}], lasts: 1 day}}]]

- name: Tan Bag of Tricks
  type: wondrous item
  rarity: uncommon
  about: A ball of fur from it, thrown up to 20 ft, turns into a friendly animal. A bonus action gives that animal its orders.
  features:
  - takes: action
    uses: 3
    regains: 3
    left: It acts on its owner's turn, and vanishes at the next dawn.
    steps:
    - table:
        roll: 1d8
        rows:
        - [1, [{summon: {from: {default: Jackal}, limits: [{count: 1}], lasts: 1 day}}]]
        - [2, [{summon: {from: {default: Ape}, limits: [{count: 1}], lasts: 1 day}}]]
        - [3, [{summon: {from: {default: Baboon}, limits: [{count: 1}], lasts: 1 day}}]]
        - [4, [{summon: {from: {default: Axe Beak}, limits: [{count: 1}], lasts: 1 day}}]]
        - [5, [{summon: {from: {default: Black Bear}, limits: [{count: 1}], lasts: 1 day}}]]
        - [6, [{summon: {from: {default: Giant Weasel}, limits: [{count: 1}], lasts: 1 day}}]]
        - [7, [{summon: {from: {default: Giant Hyena}, limits: [{count: 1}], lasts: 1 day}}]]
        - [8, [{summon: {from: {default: Tiger}, limits: [{count: 1}], lasts: 1 day}}]]

- name: Bead of Force
  type: wondrous item
  rarity: rare
  about: A black bead that bursts into a globe, which lets only air through and weighs 1 lb. They are found 1d4+4 at a time.
  consumed:
    target: {range: 60, area: {shape: sphere, feet: 10}}
    steps:
    - save:
        ability: dex
        dc: 15
        fail:
        - damage: 5d4 force
        - apply:
            lasts: 1 minute
            modifiers: [absent, speed_halved]
            note: It is in plain view inside the globe, and moves only by using its action to roll it.
    - left: Whoever saved, or is not wholly inside, is pushed out of the globe.

- name: Belt of Dwarvenkind
  type: wondrous item
  rarity: rare
  attunement: [anyone]
  about: Each dawn brings an even chance of a fuller beard.
  features:
  - grants: {score_bonus: {con: 2}, languages: [Dwarvish]}
    modifiers:
    - sense: [darkvision, 60]
    - resists: [poison]
    - if: {test: {any: [{deals: [poison]}, {inflicts: [poisoned]}]}, then: [{advantage: [save]}]}
    - if: {test: {circumstance: it is dealing with dwarves}, then: [{advantage: [Persuasion]}]}

- name: Belt of Giant Strength
  type: wondrous item
  rarity: varies
  attunement: [anyone]
  about: Its wearer is as strong as a hill, frost, stone, fire, cloud or storm giant.
  left: It does nothing until its name gives the giant, as in "Belt of Hill Giant Strength".

- name: Belt of Hill Giant Strength
  type: wondrous item
  rarity: rare
  attunement: [anyone]
  about: Its wearer is as strong as a hill giant.
  features: [{grants: {least_scores: {str: 21}}}]

- name: Belt of Frost Giant Strength
  type: wondrous item
  rarity: very rare
  attunement: [anyone]
  about: Its wearer is as strong as a frost giant.
  features: [{grants: {least_scores: {str: 23}}}]

- name: Belt of Stone Giant Strength
  type: wondrous item
  rarity: very rare
  attunement: [anyone]
  about: Its wearer is as strong as a stone giant.
  features: [{grants: {least_scores: {str: 23}}}]

- name: Belt of Fire Giant Strength
  type: wondrous item
  rarity: very rare
  attunement: [anyone]
  about: Its wearer is as strong as a fire giant.
  features: [{grants: {least_scores: {str: 25}}}]

- name: Belt of Cloud Giant Strength
  type: wondrous item
  rarity: legendary
  attunement: [anyone]
  about: Its wearer is as strong as a cloud giant.
  features: [{grants: {least_scores: {str: 27}}}]

- name: Belt of Storm Giant Strength
  type: wondrous item
  rarity: legendary
  attunement: [anyone]
  about: Its wearer is as strong as a storm giant.
  features: [{grants: {least_scores: {str: 29}}}]

- name: Boots of Elvenkind
  type: wondrous item
  rarity: uncommon
  about: They are silent on any floor.
  features: [{modifiers: [{if: {test: {circumstance: the check is to move quietly}, then: [{advantage: [Stealth]}]}}]}]

- name: Boots of Levitation
  type: wondrous item
  rarity: rare
  attunement: [anyone]
  about: They lift their wearer straight up.
  features: [{takes: action, casts: [{name: Levitate, on_self: true}]}]

- name: Boots of Speed
  type: wondrous item
  rarity: rare
  attunement: [anyone]
  about: A click of the heels starts or stops them. Each use is one of their 10 minutes.
  features:
  - takes: bonus action
    uses: 10
    steps: [{apply: {lasts: 1 minute, modifiers: [speed_doubled, {if: {test: reaction, then: [{disadvantage: [attacked]}]}}]}}]

- name: Boots of Striding and Springing
  type: wondrous item
  rarity: uncommon
  attunement: [anyone]
  about: No load or armor slows their wearer.
  left: &long_jumps Its jumps go three times as far, within the movement that it has left.
  features: [{modifiers: [{speed_at_least: 30}, {left: [[Athletics], *long_jumps]}], grants: {bears_armor: true}}]

- name: Boots of the Winterlands
  type: wondrous item
  rarity: uncommon
  attunement: [anyone]
  about: Their wearer bears weather down to -50 F, or -100 F in heavy clothes.
  features:
  - modifiers: [{resists: [cold]}, {if: {test: {circumstance: the difficult terrain is ice or snow}, then: [ignores_terrain]}}]

- name: Bowl of Commanding Water Elementals
  type: wondrous item
  rarity: rare
  about: It works only when it is full of water.
  features:
  - takes: action
    uses: 1
    regains: 1
    steps:
    - &water {cast_with: {name: Conjure Elemental, form: Water Elemental}}

- name: Bracers of Archery
  type: wondrous item
  rarity: uncommon
  attunement: [anyone]
  about: They make a bowman of anyone.
  features:
  - grants: {weapons: [Longbow, Shortbow]}
    modifiers:
    # Bows are the two-handed weapons that take ammunition and need no loading.
    - if:
        test: {all: [ranged, {property: ammunition}, {property: two-handed}, {not: {property: loading}}]}
        then: [{damage: 2}]

- name: Bracers of Defense
  type: wondrous item
  rarity: rare
  attunement: [anyone]
  about: They guard one who goes without armor or shield.
  features: [{modifiers: [{if: {test: {not: {wears: [light, medium, heavy, shield]}}, then: [{armor: 2}]}}]}]

- name: Brazier of Commanding Fire Elementals
  type: wondrous item
  rarity: rare
  about: It works only with a fire in it.
  features:
  - takes: action
    uses: 1
    regains: 1
    steps:
    - &fire {cast_with: {name: Conjure Elemental, form: Fire Elemental}}

- name: Brooch of Shielding
  type: wondrous item
  rarity: uncommon
  attunement: [anyone]
  about: It drinks up force.
  features: [{modifiers: [{resists: [force]}, {if: {test: {named: [Magic Missile]}, then: [{immune: [force]}]}}]}]

- name: Broom of Flying
  type: wondrous item
  rarity: uncommon
  about: It carries 400 lb, and is laden above 200. It can fly alone to a known place within a mile, and come back when called.
  features:
  - steps:
    - choose:
      - {name: ride, steps: [{apply: {modifiers: [{moves: [fly, 50]}], actions: &landing [{name: Land, steps: [end]}]}}]}
      - {name: laden, steps: [{apply: {modifiers: [{moves: [fly, 30]}], actions: *landing}}]}

- name: Candle of Invocation
  type: wondrous item
  rarity: very rare
  attunement: [anyone]
  about: It has a god's alignment, gives dim light for 30 ft, and burns 4 hours in all.
  features:
  - takes: action
    steps:
    - zone:
        area: {shape: aura, feet: 30}
        with_source: true
        lasts: 4 hours
        modifiers: [{if: {test: {circumstance: it has the candle's alignment}, then: [{advantage: [attack, save, check]}]}}]
        triggers:
        - name: Candle's Gift
          at: [casts]
          when:
            all:
            - at_most: [1, spell_level]
            - at_most: [spell_level, 1]
            - any: [{spell_of: cleric}, {spell_of: druid}]
            - circumstance: it is a cleric or druid of the candle's alignment, and has spent a slot on this
          steps: [{gain_slot: 1}]
    about: In its light a cleric or druid of its alignment spends no slot on a prepared level 1 spell. One who has no slot left casts it with `free`.
    left: Keep count of how long it has burned.
  - name: "Candle of Invocation: Gate"
    takes: action
    uses: 1
    regains: 0
    casts: [{name: Gate}]
    about: This works only as it is first lit.
    emptied: [ruin]

- name: Cape of the Mountebank
  type: wondrous item
  rarity: rare
  about: Its wearer goes and comes in puffs of smoke, which lightly obscure both spaces until its next turn ends.
  features: [{takes: action, uses: 1, regains: 1, casts: [{name: Dimension Door}]}]

- name: Carpet of Flying
  type: wondrous item
  rarity: very rare
  about: It flies as told by an owner within 30 ft. It comes in four sizes, of which the larger are slower.
  left: It does nothing until its name gives the size, as in "Carpet of Flying (4 x 6)". The others are 3 x 5, 5 x 7 and 6 x 9.

- name: Carpet of Flying (3 x 5)
  type: wondrous item
  rarity: very rare
  about: It flies as told by an owner within 30 ft. It is laden above 200 lb, and lifts twice that at most. Name all who ride.
  features:
  - takes: action
    target: {range: 30, count: 8, or_self: true}
    steps:
    - choose:
      - {name: ride, steps: [{apply: {modifiers: [{moves: [fly, 80]}], actions: *landing}}]}
      - {name: laden, steps: [{apply: {modifiers: [{moves: [fly, 40]}], actions: *landing}}]}

- name: Carpet of Flying (4 x 6)
  type: wondrous item
  rarity: very rare
  about: It flies as told by an owner within 30 ft. It is laden above 400 lb, and lifts twice that at most. Name all who ride.
  features:
  - takes: action
    target: {range: 30, count: 8, or_self: true}
    steps:
    - choose:
      - {name: ride, steps: [{apply: {modifiers: [{moves: [fly, 60]}], actions: *landing}}]}
      - {name: laden, steps: [{apply: {modifiers: [{moves: [fly, 30]}], actions: *landing}}]}

- name: Carpet of Flying (5 x 7)
  type: wondrous item
  rarity: very rare
  about: It flies as told by an owner within 30 ft. It is laden above 600 lb, and lifts twice that at most. Name all who ride.
  features:
  - takes: action
    target: {range: 30, count: 8, or_self: true}
    steps:
    - choose:
      - {name: ride, steps: [{apply: {modifiers: [{moves: [fly, 40]}], actions: *landing}}]}
      - {name: laden, steps: [{apply: {modifiers: [{moves: [fly, 20]}], actions: *landing}}]}

- name: Carpet of Flying (6 x 9)
  type: wondrous item
  rarity: very rare
  about: It flies as told by an owner within 30 ft. It is laden above 800 lb, and lifts twice that at most. Name all who ride.
  features:
  - takes: action
    target: {range: 30, count: 8, or_self: true}
    steps:
    - choose:
      - {name: ride, steps: [{apply: {modifiers: [{moves: [fly, 30]}], actions: *landing}}]}
      - {name: laden, steps: [{apply: {modifiers: [{moves: [fly, 15]}], actions: *landing}}]}

- name: Censer of Controlling Air Elementals
  type: wondrous item
  rarity: rare
  about: It works only with incense burning in it.
  features:
  - takes: action
    uses: 1
    regains: 1
    steps:
    - &air {cast_with: {name: Conjure Elemental, form: Air Elemental}}

- name: Chime of Opening
  type: wondrous item
  rarity: rare
  about: A metal tube that cracks at its tenth note.
  features:
  - takes: action
    uses: 10
    regains: 0
    steps: [{note: "One lock or latch opens on something within 120 ft that the sound reaches. With none left, the thing itself opens."}]

- name: Circlet of Blasting
  type: wondrous item
  rarity: uncommon
  about: Rays of fire leap from its stone, each with +5 to hit.
  features: [{takes: action, uses: 1, regains: 1, dc: 13, casts: [{name: Scorching Ray}]}]

- name: Cloak of Arachnida
  type: wondrous item
  rarity: very rare
  attunement: [anyone]
  about: Its wearer walks on walls and ceilings with its hands free, and no web holds it.
  features:
  - modifiers: [{resists: [poison]}, {moves: [climb, speed]}, {if: {test: {named: [Web]}, then: [{immune_to: [restrained]}]}}]
    takes: action
    uses: 1
    regains: 1
    dc: 13
    casts: [{name: Web, area: {shape: wall, feet: 40, width: 20}}]

- name: Cloak of Displacement
  type: wondrous item
  rarity: rare
  attunement: [anyone]
  about: Its wearer seems to stand a step from where it is.
  features:
  - modifiers:
    - if:
        test: {not: {any: [{under: Displacement Broken}, {condition: incapacitated}, {at_most: [speed, 0]}]}}
        then: [{disadvantage: [attacked]}]
    triggers:
    - {at: [damaged], when: {not: {under: Displacement Broken}}, steps: [{apply: {name: Displacement Broken, until: [turn_start]}}]}

- name: Cloak of Elvenkind
  type: wondrous item
  rarity: uncommon
  attunement: [anyone]
  about: It takes on the colors around it while its hood is up. Raising or lowering the hood is an action.
  features: [{modifiers: [{advantage: [Stealth]}, hard_to_see]}]

- name: Cloak of Protection
  type: wondrous item
  rarity: uncommon
  attunement: [anyone]
  about: A ward against blows and mishaps alike.
  features: [{modifiers: [{armor: 1}, {bonus: [[save], 1]}]}]

- name: Cloak of the Bat
  type: wondrous item
  rarity: rare
  attunement: [anyone]
  about: Its flight and its change of shape need dim light or darkness.
  features:
  - modifiers: [{advantage: [Stealth]}]
    steps:
    - apply:
        modifiers: [{moves: [fly, 40]}]
        note: It flies only while both hands hold the cloak and the light is dim or less.
        actions: *landing
  - name: "Cloak of the Bat: Bat Form"
    takes: action
    uses: 1
    regains: 1
    steps:
    - concentrate: 1 hour
    - transform: {into: {default: Bat, names: [Bat]}, same_mind: true, effect: {lasts: 1 hour, modifiers: [{cannot: [speak, cast]}]}}

- name: Cloak of the Manta Ray
  type: wondrous item
  rarity: uncommon
  about: With the hood up its wearer breathes water. Raising or lowering the hood is an action.
  features: [{modifiers: [{moves: [swim, 60]}]}]

- name: Crystal Ball
  type: wondrous item
  rarity: very rare
  attunement: [anyone]
  about: A hand on it shows far places.
  features: [&scrying {dc: 17, casts: [{name: Scrying}]}]

- name: Crystal Ball of Mind Reading
  type: wondrous item
  rarity: legendary
  attunement: [anyone]
  about: It shows far places, and the thoughts of those who are there.
  features:
  - *scrying
  - name: "Crystal Ball: Read a Mind"
    about: It reaches someone within 30 ft of the sensor, until the scrying ends. Surface thoughts need no save.
    magical: true
    takes: action
    needs: concentrating
    target: {only: {not: {score_at_most: [int, 3]}}, ignores_cover: true}
    steps: [{save: {ability: wis, dc: 17, fail: [{note: "The scryer learns its reasons, its mood, and something that weighs on it."}]}}]

- name: Crystal Ball of Telepathy
  type: wondrous item
  rarity: legendary
  attunement: [anyone]
  about: It shows far places, and its user can speak into the minds of those within 30 ft of the sensor.
  features:
  - *scrying
  - name: "Crystal Ball: Suggest"
    magical: true
    takes: action
    uses: 1
    regains: 1
    needs: concentrating
    target: {only: {not: {immune_to: charmed}}, ignores_cover: true}
    steps:
    - save: {ability: wis, dc: 17, fail: [{apply: {name: Suggestion, lasts: 10 minutes, note: It follows the suggestion until the scrying ends.}}]}

- name: Crystal Ball of True Seeing
  type: wondrous item
  rarity: legendary
  attunement: [anyone]
  about: It shows far places, with truesight for 120 ft around the sensor.
  features: [*scrying]

- name: Cube of Force
  type: wondrous item
  rarity: rare
  attunement: [anyone]
  about: Each of five faces raises another 15 ft cube of force around its holder, and the sixth lowers it.
  features:
  - takes: action
    uses: 36
    regains: 1d20
    spends: 0
    triggers:
    - {at: [targeted], when: {all: [{under: Force Barrier}, {named: [Disintegrate]}]}, steps: [{spend: 1d12}]}
    - {at: [targeted], when: {all: [{under: Force Barrier}, {named: [Horn of Blasting]}]}, steps: [{spend: 1d10}]}
    - {at: [targeted], when: {all: [{under: Force Barrier}, {named: [Passwall]}]}, steps: [{spend: 1d6}]}
    - {at: [targeted], when: {all: [{under: Force Barrier}, {named: [Prismatic Spray]}]}, steps: [{spend: 1d20}]}
    - {at: [targeted], when: {all: [{under: Force Barrier}, {named: [Wall of Fire]}]}, steps: [{spend: 1d4}]}
    steps:
    - choose:
      - name: gas
        steps:
        - spend: 1
        - apply:
            name: Force Barrier
            lasts: 1 minute
            modifiers: [{if: {test: {all: [{not: attack}, {circumstance: "it is gas, wind or fog from outside the barrier"}]}, then: [unaffected]}}]
      - name: objects
        steps:
        - spend: 2
        - apply:
            name: Force Barrier
            lasts: 1 minute
            modifiers: [{if: {test: {all: [weapon, {circumstance: it is a lifeless thing from outside the barrier}]}, then: [unaffected]}}]
            left: No lifeless matter moves through the barrier.
      - name: living things
        steps:
        - spend: 3
        - apply:
            name: Force Barrier
            lasts: 1 minute
            modifiers: [{if: {test: {all: [weapon, {circumstance: it is a living body from outside the barrier}]}, then: [unaffected]}}]
            left: Nothing alive moves through the barrier.
      - name: spells
        steps:
        - spend: 4
        - apply:
            name: Force Barrier
            lasts: 1 minute
            modifiers: [{if: {test: {all: [spell, &outside {circumstance: it comes from outside the barrier}]}, then: [unaffected]}}]
      - name: everything
        steps:
        - spend: 5
        - apply: {name: Force Barrier, lasts: 1 minute, modifiers: [{if: {test: *outside, then: [unaffected]}}], left: Nothing moves through the barrier.}
      - {name: lower it, steps: [{cure: {named: [Force Barrier]}}, {note: The barrier is down.}]}

- name: Cubic Gate
  type: wondrous item
  rarity: legendary
  about: Each face leads to one plane. One is the Material Plane, and the game master picks the other five.
  features: [{takes: action, uses: 3, regains: 1d3, dc: 17, casts: [{name: Gate}, {name: Plane Shift}]}]

- name: Decanter of Endless Water
  type: wondrous item
  rarity: uncommon
  about: An action pours 1, 5 or 30 gallons, fresh or salt. The last is a jet that can also knock over or shove 15 ft a loose thing of up to 200 lb.
  features:
  - magical: true
    takes: bonus action
    target: {range: 30, seen: true}
    steps: [{save: {ability: str, dc: 13, fail: [{damage: 1d4 bludgeoning}, {apply: {conditions: [prone]}}]}}]

- name: Deck of Illusions
  type: wondrous item
  rarity: uncommon
  about: Each card, drawn blind and thrown up to 30 ft, shows a harmless creature until it is moved. A touch or a DC 15 Investigation check sees through it. A found deck lacks 1d20-1 cards.
  features:
  - takes: action
    uses: 34
    regains: 0
    about: An action moves the image within 30 ft of its card. Roll again for a card that has been used.
    steps:
    - table:
        roll: 1d34
        rows:
        - [1, [{note: A red dragon.}]]
        - [2, [{note: A knight with four guards.}]]
        - [3, [{note: A succubus or an incubus.}]]
        - [4, [{note: A druid.}]]
        - [5, [{note: A cloud giant.}]]
        - [6, [{note: An ettin.}]]
        - [7, [{note: A bugbear.}]]
        - [9, [{note: A goblin.}]]
        - [10, [{note: A floating horror with many eyes.}]]
        - [11, [{note: An archmage with an apprentice.}]]
        - [12, [{note: A night hag.}]]
        - [13, [{note: An assassin.}]]
        - [14, [{note: A fire giant.}]]
        - [15, [{note: An oni.}]]
        - [16, [{note: A gnoll.}]]
        - [18, [{note: A kobold.}]]
        - [19, [{note: A lich.}]]
        - [20, [{note: A priest with two acolytes.}]]
        - [21, [{note: A medusa.}]]
        - [22, [{note: A veteran.}]]
        - [23, [{note: A frost giant.}]]
        - [24, [{note: A troll.}]]
        - [25, [{note: A hobgoblin.}]]
        - [26, [{note: An iron golem.}]]
        - [27, [{note: A bandit captain with three bandits.}]]
        - [28, [{note: An erinyes.}]]
        - [29, [{note: A berserker.}]]
        - [30, [{note: A hill giant.}]]
        - [31, [{note: An ogre.}]]
        - [32, [{note: An orc.}]]
        - [34, [{note: The deck's owner.}]]

- name: Deck of Many Things
  type: wondrous item
  rarity: legendary
  about: The drawer says how many cards it will take, and must take each within an hour of the last. Most decks have 13 cards, and some 22. All but the Fool and the Jester return to the deck.
  features:
  - steps:
    - choose:
      - name: 13 cards
        steps:
        - &common_card
          table:
            roll: 1d13
            rows:
            - [1, [{left: Sun. It gets a random wondrous item.}, {experience: 50000}]]
            - - 2
              - - note: Moon.
                - table:
                    roll: 1d3
                    rows:
                    - - 1
                      - - &wish
                          apply:
                            name: Moon's Wish
                            lasts: forever
                            stacks: true
                            actions: [{name: Moon's Wish, takes: action, steps: [{cast_with: {name: Wish}}, end]}]
                    - [2, [*wish, *wish]]
                    - [3, [*wish, *wish, *wish]]
            - - 3
              - - note: Star.
                - apply:
                    name: Star's Gift
                    lasts: forever
                    stacks: true
                    actions:
                    - name: Star's Gift
                      steps:
                      - choose:
                        - {name: strength, steps: [{raise: [str, 2, 24]}]}
                        - {name: dexterity, steps: [{raise: [dex, 2, 24]}]}
                        - {name: constitution, steps: [{raise: [con, 2, 24]}]}
                        - {name: intelligence, steps: [{raise: [int, 2, 24]}]}
                        - {name: wisdom, steps: [{raise: [wis, 2, 24]}]}
                        - {name: charisma, steps: [{raise: [cha, 2, 24]}]}
                      - end
            - [4, [{note: Throne. It owns a keep that monsters hold.}, {expertise: Persuasion}]]
            - [5, [{left: "Key. It gets a magic weapon that it is trained in, rare or better."}]]
            - [6, [{left: Knight. A level 4 fighter of its race appears and serves it for life.}]]
            - - 7
              - - note: The Void. Its soul is shut in a guarded object far away, which a wish can only locate. It draws no more.
                - apply: {name: Soulless, conditions: [incapacitated], lasts: forever}
            - [8, [{note: Flames. A great devil is its enemy until one of them dies.}]]
            - - 9
              - - note: Skull. It must fight alone, or each helper gets an avatar too. The avatar goes once either of them falls.
                - summon: {from: {default: Avatar of Death, names: [Avatar of Death]}, limits: [{count: 1}], as_foes: true, hp: max_hp/2}
            - [10, [{left: Ruin. It loses all wealth and property but its magic items.}]]
            - - 11
              - - note: Euryale. Only a god or the Fates can lift this curse.
                - apply: {name: Curse of Euryale, lasts: forever, stacks: true, modifiers: [{bonus: [[save], -2]}]}
            - [12, [{note: "Rogue. Someone unknown to it is now its enemy, until a wish or a god ends that."}]]
            - - 13
              - - note: Jester. It may draw two more cards.
                - if: {test: {circumstance: "it takes 10,000 XP in place of those cards"}, then: [{experience: 10000}]}
      - name: 22 cards
        steps:
        - table:
            roll: 1d22
            rows:
            - [13, [*common_card]]
            - [14, [{note: "Vizier. Once within a year it can meditate, and get a true and useful answer to a question."}]]
            - [15, [{left: "Comet. If it wins its next fight alone, it gains a level."}]]
            - [16, [{note: "The Fates. Once in its life it can make one event never have happened."}]]
            - [17, [{left: "Gem. It gets jewels worth 50,000 gp."}]]
            - [18, [{left: Talons. Every magic item on it is lost.}]]
            - [19, [{note: Idiot. It may draw one more card.}, {raise: [int, -1d4-1, 30]}]]
            - [20, [{left: "Donjon. It vanishes without its gear, into a prison that only a wish can locate. It draws no more."}]]
            - [21, [{left: Balance. Its alignment turns to the opposite.}]]
            - [22, [{note: "Fool. It loses 10,000 XP, but no level, and draws again."}, {experience: -10000}]]

- name: Dimensional Shackles
  type: wondrous item
  rarity: rare
  about: Manacles for a Small to Large creature, which also keep it on this plane, short of a portal. Their owner can take them off. Every 30 days the prisoner may try a DC 30 Athletics check.
  features:
  - takes: action
    target: {reach: 5, only: {all: [{condition: incapacitated}, {size_at_most: large}]}}
    steps: [{apply: {lasts: forever, modifiers: [{cannot: [teleport]}]}}]

- name: Dust of Disappearance
  type: wondrous item
  rarity: uncommon
  about: One packet hides the thrower and everyone and everything within 10 ft. Without a map, name the thrower too.
  consumed:
    target: {area: {shape: aura, feet: 10}, or_self: true}
    steps:
    - apply: {conditions: [invisible], lasts: 2d4 minutes, until: [attacks, casts]}
    - left: The first duration rolled holds for all of them.

- name: Dust of Dryness
  type: wondrous item
  rarity: uncommon
  about: One pinch, of the 1d6+4 in a packet. It shrinks a 15 ft cube of water to a pellet, until an action smashes that.
  consumed:
    target: {reach: 5, or_self: true}
    steps:
    - if:
        test: {all: [{type: [elemental]}, {any: [{under: Water Form}, {circumstance: it is mostly water}]}]}
        then: [{save: {ability: con, dc: 13, half: true, fail: [{damage: 10d6 necrotic}]}}]
        else: [{note: Up to a 15 ft cube of water becomes a pellet.}]

- name: Dust of Sneezing and Choking
  type: wondrous item
  rarity: uncommon
  about: It passes for dust of disappearance, even to Identify. It spares what does not breathe. Without a map, name the thrower too.
  consumed:
    target: {area: {shape: aura, feet: 30}, or_self: true, only: {not: {type: [construct, undead]}}}
    steps:
    - save:
        ability: con
        dc: 15
        fail:
        - apply:
            conditions: [incapacitated]
            triggers: [{at: [turn_end], when: {not: {condition: unconscious}}, steps: [{save: {ability: con, dc: 15, pass: [end]}}]}]
            left: It is suffocating. Lesser Restoration ends this.

- name: Efficient Quiver
  type: wondrous item
  rarity: uncommon
  weight: 2 lb
  about: It takes 60 arrows, 18 javelins and 6 long things such as bows, all ready to hand.

- name: Efreeti Bottle
  type: wondrous item
  rarity: very rare
  about: Smoke pours out, and by the end of the turn it is an efreeti. Its temper is rolled at the first opening only.
  features:
  - takes: action
    uses: 1
    regains: 1
    steps:
    - choose:
      - name: first opening
        steps:
        - table:
            roll: 1d100
            rows:
            - [10, [{left: An efreeti attacks for 5 rounds and is gone. The bottle is spent.}]]
            - - 90
              - - &efreeti {summon: {from: {default: Efreeti, names: [Efreeti]}, limits: [{count: 1}], lasts: 1 hour}}
                - note: It will serve twice more, a day apart at least. At the fourth opening it escapes.
            - [100, [{left: An efreeti grants three wishes within the hour and is gone. The bottle is spent.}]]
      - {name: serving again, steps: [*efreeti]}

- name: Elemental Gem
  type: wondrous item
  rarity: uncommon
  about: Breaking it frees an elemental of air, earth, fire or water.
  left: It does nothing until its name gives the element, as in "Fire Elemental Gem".

- name: Air Elemental Gem
  type: wondrous item
  rarity: uncommon
  about: A blue sapphire, to be broken.
  consumed: {steps: [*air]}

- name: Earth Elemental Gem
  type: wondrous item
  rarity: uncommon
  about: A yellow diamond, to be broken.
  consumed: {steps: [{cast_with: {name: Conjure Elemental, form: Earth Elemental}}]}

- name: Fire Elemental Gem
  type: wondrous item
  rarity: uncommon
  about: A red corundum, to be broken.
  consumed: {steps: [*fire]}

- name: Water Elemental Gem
  type: wondrous item
  rarity: uncommon
  about: An emerald, to be broken.
  consumed: {steps: [*water]}

- name: Eversmoking Bottle
  type: wondrous item
  rarity: uncommon
  about: It smokes until an action and a word stop it.
  features:
  - takes: action
    target: {range: 0, area: {shape: sphere, feet: 60}}
    steps: [{zone: {obscures: fog}}]
    left: The cloud grows 10 ft a minute, to 120. Once the bottle is shut it clears in 10 minutes, or 1 in a breeze, or a round in a gale.

- name: Eyes of Charming
  type: wondrous item
  rarity: uncommon
  attunement: [anyone]
  about: Lenses that work on someone who meets their wearer's gaze.
  features: [{takes: action, uses: 3, regains: 3, dc: 13, casts: [{name: Charm Person}]}]

- name: Eyes of Minute Seeing
  type: wondrous item
  rarity: uncommon
  about: Lenses for very close work.
  features: [{modifiers: [{if: {test: {circumstance: it looks at something within 1 ft}, then: [{advantage: [Investigation]}]}}]}]

- name: Eyes of the Eagle
  type: wondrous item
  rarity: uncommon
  attunement: [anyone]
  about: In clear air these lenses pick out a thing 2 ft across at almost any distance.
  features: [{modifiers: [&keen_sight {if: {test: {circumstance: the check relies on sight}, then: [{advantage: [Perception]}]}}]}]

- name: Feather Token
  type: wondrous item
  rarity: rare
  about: A feather that turns once into an anchor, a bird, a fan, a swan boat, a tree or a whip.
  left: It does nothing until its name gives the kind, as in "Tree Feather Token".

- name: Anchor Feather Token
  type: wondrous item
  rarity: rare
  about: A feather to touch to a vessel.
  consumed: {steps: [{note: "Nothing moves the vessel for a day, or until the token touches it again."}]}

- name: Bird Feather Token
  type: wondrous item
  rarity: rare
  about: A feather that becomes a great bright bird. It carries 500 lb at 16 mph, or 1,000 lb at half that, and is gone after 144 miles.
  consumed:
    steps: [{summon: {from: {default: Roc, names: [Roc]}, limits: [{count: 1}], lasts: 1 day, effect: {modifiers: [{cannot: [attack]}]}}}]

- name: Fan Feather Token
  type: wondrous item
  rarity: rare
  about: A feather to toss up aboard a ship.
  consumed: {steps: [{note: "A huge fan fills the sails, for 5 mph more over 8 hours."}]}

- name: Swan Boat Feather Token
  type: wondrous item
  rarity: rare
  about: A feather to touch to water that is 60 ft across or more.
  consumed: {steps: [{note: "For a day a boat 50 ft by 20 carries 32 people at 6 mph, steered by a word."}]}

- name: Tree Feather Token
  type: wondrous item
  rarity: rare
  about: A feather to touch to open ground.
  consumed: {steps: [{note: "A real oak stands there, 60 ft high and 40 ft across."}]}

- name: Whip Feather Token
  type: wondrous item
  rarity: rare
  about: A feather that becomes a floating whip within 10 ft.
  consumed:
    steps:
    - apply:
        lasts: 1 hour
        until: [incapacitated]
        actions:
        - name: Floating Whip
          about: It first flies up to 20 ft, and reaches 10 ft from there.
          takes: bonus action
          target: {count: 1, ignores_cover: true}
          steps: [{attack: {bonus: 9, spell: true, melee: true, hit: [{damage: 1d6+5 force}]}}]

- name: Figurine of Wondrous Power
  type: wondrous item
  rarity: varies
  about: A pocket statue that comes alive when thrown up to 60 ft, and obeys its owner.
  left: It does nothing until its name gives the kind, as in "Figurine of Wondrous Power (Bronze Griffon)".

- name: Figurine of Wondrous Power (Bronze Griffon)
  type: wondrous item
  rarity: rare
  about: Thrown up to 60 ft, it is a griffon that obeys its owner.
  features:
  - takes: action
    needs: {not: {under: Bronze Griffon Spent}}
    steps:
    - summon: {from: {default: Griffon, names: [Griffon]}, limits: [{count: 1}], lasts: 6 hours}
    - apply: {name: Bronze Griffon Spent, lasts: 5 days}

- name: Figurine of Wondrous Power (Marble Elephant)
  type: wondrous item
  rarity: rare
  about: Thrown up to 60 ft, it is an elephant that obeys its owner.
  features:
  - takes: action
    needs: {not: {under: Marble Elephant Spent}}
    steps:
    - summon: {from: {default: Elephant, names: [Elephant]}, limits: [{count: 1}], lasts: 24 hours}
    - apply: {name: Marble Elephant Spent, lasts: 7 days}

- name: Figurine of Wondrous Power (Serpentine Owl)
  type: wondrous item
  rarity: rare
  about: Thrown up to 60 ft, it is a giant owl that obeys its owner, and speaks into its mind anywhere on the plane.
  features:
  - takes: action
    needs: {not: {under: Serpentine Owl Spent}}
    steps:
    - summon: {from: {default: Giant Owl, names: [Giant Owl]}, limits: [{count: 1}], lasts: 8 hours}
    - apply: {name: Serpentine Owl Spent, lasts: 2 days}

- name: Figurine of Wondrous Power (Ebony Fly)
  type: wondrous item
  rarity: rare
  about: Thrown up to 60 ft, it is a giant fly that obeys its owner and can be ridden.
  features:
  - takes: action
    needs: {not: {under: Ebony Fly Spent}}
    steps:
    - summon: {from: {default: Giant Fly, names: [Giant Fly]}, limits: [{count: 1}], lasts: 12 hours}
    - apply: {name: Ebony Fly Spent, lasts: 2 days}

- name: Figurine of Wondrous Power (Golden Lions)
  type: wondrous item
  rarity: rare
  about: A pair. Thrown up to 60 ft, they are lions that obey their owner.
  features:
  - takes: action
    needs: {not: {under: Golden Lions Spent}}
    steps:
    - summon: {from: {default: Lion, names: [Lion]}, limits: [{count: 2}], lasts: 1 hour}
    - apply: {name: Golden Lions Spent, lasts: 7 days}
    left: If only one was used, the other is still ready.

- name: Figurine of Wondrous Power (Ivory Goats)
  type: wondrous item
  rarity: rare
  about: A set of three. Thrown up to 60 ft, each is a goat that obeys its owner.
  features:
  - name: Goat of Traveling
    about: Each use is an hour, of which `amount` gives several.
    left: All 24 hours come back 7 days after the last is spent.
    takes: action
    uses: 24
    regains: 0
    spends: 0
    steps:
    - spend: amount
    - summon: {from: {default: Riding Horse, names: [Riding Horse]}, limits: [{count: 1}], lasts: amount hours}
  - name: Goat of Travail
    takes: action
    needs: {not: {under: Goat of Travail Spent}}
    steps:
    - summon: {from: &goat {default: Giant Goat, names: [Giant Goat]}, limits: [{count: 1}], lasts: 3 hours}
    - apply: {name: Goat of Travail Spent, lasts: 30 days}
  - name: Goat of Terror
    magical: true
    takes: action
    needs: {not: {under: Goat of Terror Spent}}
    steps:
    - summon: {from: *goat, limits: [{count: 1}], lasts: 3 hours, effect: {modifiers: [{cannot: [attack]}]}}
    - zone:
        area: {shape: aura, feet: 30}
        side: foes
        lasts: 3 hours
        triggers:
        - at: [turn_start]
          when: {all: [{not: {under: Goat of Terror withstood}}, {circumstance: the goat's owner is riding it}]}
          steps:
          - save:
              ability: wis
              dc: 15
              fail: [{apply: {conditions: [frightened], lasts: 1 minute, repeat: wis, triggers: [{at: [ends], steps: [{proof: 24 hours}]}]}}]
              pass: [{proof: 24 hours}]
    - apply:
        name: Goat's Horns
        lasts: 3 hours
        actions:
        - name: Take a Horn
          about: Its attacks count its wielder as trained in the weapon.
          takes: action
          steps:
          - choose:
            - name: lance
              steps:
              - apply:
                  name: Horn Lance in Hand
                  lasts: 3 hours
                  actions:
                  - name: Horn Lance
                    target: {reach: 10}
                    properties: [reach, magical]
                    steps: [{attack: {bonus: str+prof+1, disadvantage: {within: 5}, hit: [{damage: 1d12+str+1 piercing}]}}]
            - name: longsword
              steps:
              - apply:
                  name: Horn Sword in Hand
                  lasts: 3 hours
                  actions:
                  - name: Horn Sword
                    target: {reach: 5}
                    properties: [versatile, magical]
                    steps: [{attack: {bonus: str+prof+2, two_handed: 1d10+str+2, hit: [{damage: 1d8+str+2 slashing}]}}]
    - apply: {name: Goat of Terror Spent, lasts: 15 days}

- name: Figurine of Wondrous Power (Obsidian Steed)
  type: wondrous item
  rarity: very rare
  about: Thrown up to 60 ft, it is a nightmare that fights only for its own life. One time in ten it defies a good owner, and carries one who mounts it then to Hades.
  features:
  - takes: action
    needs: {not: {under: Obsidian Steed Spent}}
    steps:
    - summon: {from: {default: Nightmare, names: [Nightmare]}, limits: [{count: 1}], lasts: 24 hours}
    - apply: {name: Obsidian Steed Spent, lasts: 5 days}

- name: Figurine of Wondrous Power (Onyx Dog)
  type: wondrous item
  rarity: rare
  about: Thrown up to 60 ft, it is a clever mastiff that obeys its owner and speaks Common.
  features:
  - takes: action
    needs: {not: {under: Onyx Dog Spent}}
    steps:
    - summon:
        from: {default: Mastiff, names: [Mastiff]}
        limits: [{count: 1}]
        lasts: 6 hours
        effect: {modifiers: [{score_is: [int, 8]}, {sense: [darkvision, 60]}, {sense: [sight of the invisible, 60]}]}
    - apply: {name: Onyx Dog Spent, lasts: 7 days}

- name: Figurine of Wondrous Power (Silver Raven)
  type: wondrous item
  rarity: uncommon
  about: Thrown up to 60 ft, it is a raven that obeys its owner, and takes any message as with Animal Messenger.
  features:
  - takes: action
    needs: {not: {under: Silver Raven Spent}}
    steps:
    - summon: {from: {default: Raven, names: [Raven]}, limits: [{count: 1}], lasts: 12 hours}
    - apply: {name: Silver Raven Spent, lasts: 2 days}

- name: Folding Boat
  type: wondrous item
  rarity: rare
  weight: 4 lb
  about: A box a foot long. An action and a word make it a 10 ft boat for four, a 24 ft ship for fifteen, or a box again once nobody is aboard.

- name: Gauntlets of Ogre Power
  type: wondrous item
  rarity: uncommon
  attunement: [anyone]
  about: Their wearer is as strong as an ogre.
  features: [{grants: {least_scores: {str: 19}}}]

- name: Gem of Brightness
  type: wondrous item
  rarity: uncommon
  about: For no charge it gives bright light for 30 ft and dim for 30 more. With its charges gone it is a jewel of 50 gp.
  features:
  - magical: true
    takes: action
    uses: 50
    regains: 0
    target: {range: 60, seen: true}
    steps: &dazzle [{save: {ability: con, dc: 15, fail: [{apply: {conditions: [blinded], lasts: 1 minute, repeat: con}}]}}]
  - name: "Gem of Brightness: Flare"
    magical: true
    takes: action
    shares: Gem of Brightness
    spends: 5
    target: {area: {shape: cone, feet: 30}}
    steps: *dazzle

- name: Gem of Seeing
  type: wondrous item
  rarity: rare
  attunement: [anyone]
  about: Held to the eye, it shows things as they are.
  features: [{takes: action, uses: 3, regains: 1d3, steps: [{apply: {lasts: 10 minutes, modifiers: [{sense: [truesight, 120]}]}}]}]

- name: Gloves of Missile Snaring
  type: wondrous item
  rarity: uncommon
  attunement: [anyone]
  about: They need a free hand. A small missile that they stop outright is caught.
  features:
  - triggers: [{at: [would_be_damaged], when: {all: [ranged, weapon]}, cost: [reaction], steps: [{interrupt: {reduce: 1d10+dex}}]}]

- name: Gloves of Swimming and Climbing
  type: wondrous item
  rarity: uncommon
  attunement: [anyone]
  about: They grip rock and water alike.
  features:
  - modifiers:
    - moves: [climb, speed]
    - moves: [swim, speed]
    - if: {test: {circumstance: the check is to climb or swim}, then: [{bonus: [[Athletics], 5]}]}

- name: Goggles of Night
  type: wondrous item
  rarity: uncommon
  about: Dark lenses that give darkvision, or add 60 ft to it.
  features: [{modifiers: [{sense: [darkvision, 60]}, {if: {test: {under: Darkvision}, then: [{sense: [darkvision, 120]}]}}]}]

- name: Handy Haversack
  type: wondrous item
  rarity: rare
  weight: 5 lb
  about: It takes 80 lb in the middle and 20 lb in each side, has 10 minutes of air, and an action brings out just what is wanted. Torn or overfilled it loses all, and inside another such space it wrecks both and pulls all within 10 ft to the Astral Plane.

- name: Hat of Disguise
  type: wondrous item
  rarity: uncommon
  attunement: [anyone]
  about: The disguise goes when the hat comes off.
  features: [{takes: action, casts: [{name: Disguise Self}]}]

- name: Headband of Intellect
  type: wondrous item
  rarity: uncommon
  attunement: [anyone]
  about: Its wearer thinks like a sage.
  features: [{grants: {least_scores: {int: 19}}}]

- name: Helm of Brilliance
  type: wondrous item
  rarity: very rare
  attunement: [anyone]
  about: A helm set with gems, each of which one spell burns away.
  left: It is found with 1d10 diamonds, 2d10 rubies, 3d10 fire opals and 4d10 opals, and starts here with the most. Spend the difference.
  features:
  - name: "Helm of Brilliance: Diamonds"
    takes: action
    uses: 10
    regains: 0
    dc: 18
    magical: true
    casts: [{name: Prismatic Spray}]
    aura:
      area: {shape: aura, feet: 30}
      triggers: [{at: [turn_start], when: {all: [{type: [undead]}, {at_most: [spent, 9]}]}, steps: [{damage: 1d6 radiant}]}]
  - name: "Helm of Brilliance: Rubies"
    takes: action
    uses: 20
    regains: 0
    dc: 18
    magical: true
    casts: [{name: Wall of Fire}]
    modifiers:
    - if: {test: {at_most: [spent, 19]}, then: [{resists: [fire]}]}
    triggers:
    - name: Helm of Brilliance
      at: [saved]
      when: {all: [spell, {deals: [fire]}, {failed_by: 1}]}
      steps:
      - table:
          roll: 1d20
          rows:
          - - 1
            - - note: The helm bursts.
              - burst: {target: {area: {shape: aura, feet: 60}}, steps: [{save: {ability: dex, dc: 17, fail: [{damage: charges radiant}]}}]}
              - ruin
          - [20, [{note: The helm holds.}]]
  - {name: "Helm of Brilliance: Fire Opals", takes: action, uses: 30, regains: 0, dc: 18, casts: [{name: Fireball}]}
  - {name: "Helm of Brilliance: Opals", takes: action, uses: 40, regains: 0, casts: [{name: Daylight}]}
  - name: "Helm of Brilliance: Blazing Weapon"
    about: It needs a fire opal in the helm, and ends when the weapon is put away.
    takes: action
    shares: "Helm of Brilliance: Fire Opals"
    spends: 0
    needs: {at_most: [spent, 29]}
    steps:
    - apply:
        until: [unconscious, short_rest]
        on_weapon: {}
        triggers: [{at: [hit], when: this_weapon, steps: [{damage: 1d6 fire}]}]
        actions: [{name: Put Out the Weapon, takes: bonus action, steps: [end]}]

- name: Helm of Comprehending Languages
  type: wondrous item
  rarity: uncommon
  about: No tongue is foreign to its wearer.
  features: [{takes: action, casts: [{name: Comprehend Languages}]}]

- name: Helm of Telepathy
  type: wondrous item
  rarity: uncommon
  attunement: [anyone]
  about: While its wearer reads a mind, each of the two can send the other a thought as a bonus action.
  features:
  - {takes: action, dc: 13, casts: [{name: Detect Thoughts}]}
  - name: "Helm of Telepathy: Suggestion"
    left: It works only on the creature whose thoughts are being read.
    takes: action
    uses: 1
    regains: 1
    dc: 13
    casts: [{name: Suggestion}]

- name: Helm of Teleportation
  type: wondrous item
  rarity: rare
  attunement: [anyone]
  about: It takes its wearer across the world.
  features: [{takes: action, uses: 3, regains: 1d3, casts: [{name: Teleport}]}]

- name: Horn of Blasting
  type: wondrous item
  rarity: rare
  about: It is heard 600 ft away, and one blast in five bursts it.
  features:
  - magical: true
    takes: action
    target: {area: {shape: cone, feet: 30}}
    steps:
    - if:
        test: {any: [{type: [glass, crystal]}, {all: [{type: [construct, object]}, {circumstance: it is made of glass or crystal}]}]}
        then: [{save: {ability: con, dc: 15, disadvantage: {all: []}, half: true, fail: [{damage: 10d6 thunder}]}}]
        else: [{save: {ability: con, dc: 15, half: true, fail: [{damage: 5d6 thunder}, {apply: {conditions: [deafened], lasts: 1 minute}}]}}]
    # The horn's own risk is rolled once, however many it catches.
    - to:
      - source
      - - if:
            test: {not: {under: Has just blown the horn}}
            then:
            - apply: {name: Has just blown the horn, quiet: true, until: [this_turn_end]}
            - table: {roll: 1d100, rows: [[20, [{damage: 10d6 fire}, ruin]], [100, []]]}

- name: Horn of Valhalla
  type: wondrous item
  rarity: varies
  about: A horn of silver, brass, bronze or iron, which calls warrior spirits.
  left: It does nothing until its name gives the metal, as in "Silver Horn of Valhalla".

- name: Silver Horn of Valhalla
  type: wondrous item
  rarity: rare
  about: Warrior spirits come within 60 ft, and fight for whoever blows it.
  features:
  - takes: action
    needs: {not: {under: Silver Horn Spent}}
    steps:
    - summon: {from: &spirits {default: Berserker, names: [Berserker]}, limits: [{count: 2d4+2}], lasts: 1 hour}
    - apply: {name: Silver Horn Spent, lasts: 7 days}

- name: Brass Horn of Valhalla
  type: wondrous item
  rarity: rare
  about: Warrior spirits come within 60 ft, and fight for one whom they respect.
  features:
  - takes: action
    needs: {not: {under: Brass Horn Spent}}
    steps:
    - summon: {from: *spirits, limits: [{count: 3d4+3}], lasts: 1 hour}
    - apply: {name: Brass Horn Spent, lasts: 7 days}
    left: They attack a blower who is not trained in all simple weapons.

- name: Bronze Horn of Valhalla
  type: wondrous item
  rarity: very rare
  about: Warrior spirits come within 60 ft, and fight for one whom they respect.
  features:
  - takes: action
    needs: {not: {under: Bronze Horn Spent}}
    steps:
    - summon: {from: *spirits, limits: [{count: 4d4+4}], lasts: 1 hour}
    - apply: {name: Bronze Horn Spent, lasts: 7 days}
    left: They attack a blower who is not trained in medium armor.

- name: Iron Horn of Valhalla
  type: wondrous item
  rarity: legendary
  about: Warrior spirits come within 60 ft, and fight for one whom they respect.
  features:
  - takes: action
    needs: {not: {under: Iron Horn Spent}}
    steps:
    - summon: {from: *spirits, limits: [{count: 5d4+5}], lasts: 1 hour}
    - apply: {name: Iron Horn Spent, lasts: 7 days}
    left: They attack a blower who is not trained in all martial weapons.

- name: Horseshoes of a Zephyr
  type: wondrous item
  rarity: very rare
  about: A horse in all four treads just above ground, water or lava, leaves no tracks, and travels 12 hours a day untired. Use them on the horse.
  features: [{target: {reach: 5}, steps: [{apply: {lasts: forever, modifiers: [ignores_terrain]}}]}]

- name: Horseshoes of Speed
  type: wondrous item
  rarity: rare
  about: A horse needs all four. Use them on the horse.
  features: [{target: {reach: 5}, steps: [{apply: {lasts: forever, modifiers: [{speed: 30}]}}]}]

- name: Instant Fortress
  type: wondrous item
  rarity: rare
  about: A tiny cube that grows into an adamantine tower 20 ft square and 30 high, and shrinks again only when empty. Its door obeys its owner alone.
  left: Its door, roof and walls each have 100 HP, ignore ordinary weapons but siege engines, and resist all else. Only Wish mends them, by 50.
  features:
  - magical: true
    takes: action
    target: {range: 20, area: {shape: cube, feet: 20}}
    steps: [{save: {ability: dex, dc: 15, half: true, fail: [{damage: 10d10 bludgeoning}]}}]
    left: Whoever stood there is pushed just outside the tower.

- name: Ioun Stone
  type: wondrous item
  rarity: varies
  attunement: [anyone]
  about: A stone that circles its owner's head. It has AC 24, 10 HP and resists all damage, and snatching it takes a hit or a DC 24 Acrobatics check.
  left: It does nothing until its name gives the kind, as in "Ioun Stone of Protection".

- name: Ioun Stone of Absorption
  type: wondrous item
  rarity: very rare
  attunement: [anyone]
  about: A pale lavender stone that circles the head, and swallows spells that single out its owner. Its uses are spell levels, and without them it goes grey.
  features:
  - uses: 20
    regains: 0
    triggers:
    - at: [targeted]
      when: {all: [spell, {not: area}, {not: several_targets}, sees, {other: {not: ally}}, {at_most: [spell_level, "min(4,20-spent)"]}]}
      cost: [reaction]
      steps: [{spend: spell_level}, {interrupt: negate}]

- name: Ioun Stone of Greater Absorption
  type: wondrous item
  rarity: legendary
  attunement: [anyone]
  about: A lavender and green stone that circles the head, and swallows spells that single out its owner. Its uses are spell levels, and without them it goes grey.
  features:
  - uses: 50
    regains: 0
    triggers:
    - at: [targeted]
      when: {all: [spell, {not: area}, {not: several_targets}, sees, {other: {not: ally}}, {at_most: [spell_level, "min(8,50-spent)"]}]}
      cost: [reaction]
      steps: [{spend: spell_level}, {interrupt: negate}]

- name: Ioun Stone of Agility
  type: wondrous item
  rarity: very rare
  attunement: [anyone]
  about: A deep red ball that circles the head.
  features: [{grants: {score_bonus: {dex: 2}}}]

- name: Ioun Stone of Fortitude
  type: wondrous item
  rarity: very rare
  attunement: [anyone]
  about: A pink lozenge that circles the head.
  features: [{grants: {score_bonus: {con: 2}}}]

- name: Ioun Stone of Insight
  type: wondrous item
  rarity: very rare
  attunement: [anyone]
  about: A glowing blue ball that circles the head.
  features: [{grants: {score_bonus: {wis: 2}}}]

- name: Ioun Stone of Intellect
  type: wondrous item
  rarity: very rare
  attunement: [anyone]
  about: A scarlet and blue ball that circles the head.
  features: [{grants: {score_bonus: {int: 2}}}]

- name: Ioun Stone of Leadership
  type: wondrous item
  rarity: very rare
  attunement: [anyone]
  about: A pink and green ball that circles the head.
  features: [{grants: {score_bonus: {cha: 2}}}]

- name: Ioun Stone of Strength
  type: wondrous item
  rarity: very rare
  attunement: [anyone]
  about: A pale blue lozenge that circles the head.
  features: [{grants: {score_bonus: {str: 2}}}]

- name: Ioun Stone of Awareness
  type: wondrous item
  rarity: rare
  attunement: [anyone]
  about: A dark blue lozenge that circles the head.
  features: [{triggers: [{at: [fight_start], when: surprised, steps: [alert, {note: The stone keeps it from being surprised.}]}]}]

- name: Ioun Stone of Mastery
  type: wondrous item
  rarity: legendary
  attunement: [anyone]
  about: A pale green prism that circles the head.
  features: [{grants: {proficiency: 1}}]

- name: Ioun Stone of Protection
  type: wondrous item
  rarity: rare
  attunement: [anyone]
  about: A rose prism that circles the head.
  features: [{modifiers: [{armor: 1}]}]

- name: Ioun Stone of Regeneration
  type: wondrous item
  rarity: legendary
  attunement: [anyone]
  about: A white spindle that circles the head. Its owner mends by 15 an hour while above 0 hit points.
  left: It heals by itself only in a rest. After other time has passed, use it with `amount` as the hours.
  features:
  - needs: {not: down}
    steps: [{heal: 15*amount}]
    triggers: [{at: [short_rest], when: {all: [hurt, {not: down}]}, steps: [{heal: 15}]}]

- name: Ioun Stone of Reserve
  type: wondrous item
  rarity: rare
  attunement: [anyone]
  about: A purple prism that circles the head. Anyone can cast a spell into it by touch, for its owner to cast later with that caster's numbers. It is found holding 1d4-1 levels.
  features: [{stores: 3}]

- name: Ioun Stone of Sustenance
  type: wondrous item
  rarity: rare
  attunement: [anyone]
  about: A clear spindle that circles the head. Its owner needs no food or drink.

- name: Iron Bands of Binding
  type: wondrous item
  rarity: rare
  about: A rusty ball that opens in flight and wraps its target. A bonus action lets go, and whoever breaks the bands ruins them.
  features:
  - magical: true
    takes: action
    uses: 1
    regains: 1
    target: {range: 60, seen: true, only: {size_at_most: huge}}
    steps: [{attack: {bonus: dex+prof, spell: true, hit: [{apply: {conditions: [restrained], escape: {dc: 20, rolls: [str check]}}}]}}]
    left: Anyone may try the check, but after a failure not again for a day.

- name: Iron Flask
  type: wondrous item
  rarity: legendary
  about: It holds one creature from another plane, ageless, and may be found full. One that an action lets out obeys for an hour, short of dying.
  features:
  - magical: true
    takes: action
    target: {range: 60, seen: true}
    steps:
    - save: {ability: wis, dc: 17, advantage: {circumstance: it has been in the flask before}, fail: [{note: It is shut in the flask.}, depart]}
    left: It works only on a native of another plane, and only while it is empty.

- name: Lantern of Revealing
  type: wondrous item
  rarity: uncommon
  about: A pint of oil gives 6 hours of bright light for 30 ft and dim for 30 more. Nothing stays invisible in the bright light.
  features:
  - takes: action
    steps: [{zone: {area: {shape: aura, feet: 30}, with_source: true, lasts: 6 hours, modifiers: [{immune_to: [invisible]}]}}]

- name: Mantle of Spell Resistance
  type: wondrous item
  rarity: rare
  attunement: [anyone]
  about: Spells have a poor grip on its wearer.
  features: [{modifiers: [&against_spells {if: {test: spell, then: [{advantage: [save]}]}}]}]

- name: Manual of Bodily Health
  type: wondrous item
  rarity: very rare
  about: It takes 48 hours of study within 6 days, and then has no power for a century.
  consumed: {steps: [{raise: [con, 2, 30]}]}

- name: Manual of Gainful Exercise
  type: wondrous item
  rarity: very rare
  about: It takes 48 hours of study within 6 days, and then has no power for a century.
  consumed: {steps: [{raise: [str, 2, 30]}]}

- name: Manual of Quickness of Action
  type: wondrous item
  rarity: very rare
  about: It takes 48 hours of study within 6 days, and then has no power for a century.
  consumed: {steps: [{raise: [dex, 2, 30]}]}

- name: Manual of Golems
  type: wondrous item
  rarity: very rare
  about: It teaches the making of one golem of clay, flesh, iron or stone, and burns as that is finished.
  features: &too_deep
  - about: Only one who has two level 5 spell slots can make sense of it.
    steps: [{if: {test: {circumstance: the reader lacks two level 5 spell slots}, then: [{damage: 6d6 psychic}]}}]

- name: Manual of Clay Golems
  type: wondrous item
  rarity: very rare
  about: With 30 days of unbroken work and 65,000 gp it makes one obedient clay golem, and burns as that is finished.
  features: *too_deep

- name: Manual of Flesh Golems
  type: wondrous item
  rarity: very rare
  about: With 60 days of unbroken work and 50,000 gp it makes one obedient flesh golem, and burns as that is finished.
  features: *too_deep

- name: Manual of Iron Golems
  type: wondrous item
  rarity: very rare
  about: With 120 days of unbroken work and 100,000 gp it makes one obedient iron golem, and burns as that is finished.
  features: *too_deep

- name: Manual of Stone Golems
  type: wondrous item
  rarity: very rare
  about: With 90 days of unbroken work and 80,000 gp it makes one obedient stone golem, and burns as that is finished.
  features: *too_deep

- name: Marvelous Pigments
  type: wondrous item
  rarity: very rare
  about: What is painted with them becomes a real, lifeless, ordinary thing worth 25 gp at most. Each of 1d4 pots covers 1,000 square feet, at 100 in 10 minutes, and makes up to 10,000 cubic feet.

- name: Medallion of Thoughts
  type: wondrous item
  rarity: uncommon
  attunement: [anyone]
  about: Its wearer overhears minds.
  features: [{takes: action, uses: 3, regains: 1d3, dc: 13, casts: [{name: Detect Thoughts}]}]

- name: Mirror of Life Trapping
  type: wondrous item
  rarity: very rare
  about: Hung up and woken, it shuts those who see themselves in it into twelve timeless cells. Its owner can speak with or free a prisoner, and breaking it (AC 11, 10 HP) frees all.
  features:
  - magical: true
    about: A thirteenth prisoner frees another at random.
    target: {range: 30, count: 12, only: {not: {type: [construct]}}}
    steps:
    - save: {ability: cha, dc: 15, advantage: {circumstance: it knows what the mirror is}, fail: [{note: It is shut in the mirror.}, depart]}

- name: Necklace of Adaptation
  type: wondrous item
  rarity: uncommon
  attunement: [anyone]
  about: Its wearer can breathe anywhere.
  features:
  - modifiers:
    - if:
        test:
          any:
          - named: [Cloudkill, Stinking Cloud, Poison Breath, Sleep Breath, Slowing Breath, Paralyzing Breath, Weakening Breath]
          - all: [{not: attack}, {any: [{deals: [poison]}, {inflicts: [poisoned]}]}, {circumstance: it is a gas or a vapor}]
        then: [{advantage: [save]}]

- name: Necklace of Fireballs
  type: wondrous item
  rarity: rare
  about: Each use is one bead, and several can be thrown as one.
  left: It is found with 1d6+3 beads, and starts here with 9. Spend the difference.
  features: [{takes: action, uses: 9, regains: 0, dc: 15, casts: [{name: Fireball, up_to: 9, range: 60}]}]

- name: Necklace of Prayer Beads
  type: wondrous item
  rarity: rare
  attunement: [cleric, druid, paladin]
  about: Among its plain beads are 1d4+2 that each hold a prayer. List those in its description, as in "2 blessing, curing". With no list it has one of each.
  features:
  - {name: Bead of Blessing, part: [blessing, bless, benediction], takes: bonus action, uses: 1, regains: 1, casts: [{name: Bless}]}
  - {name: Bead of Curing, part: [curing, cure, soins], takes: bonus action, uses: 1, regains: 1, casts: [{name: Cure Wounds, slot: 2}, {name: Lesser Restoration}]}
  - {name: Bead of Favor, part: [favor, faveur], takes: bonus action, uses: 1, regains: 1, casts: [{name: Greater Restoration}]}
  - {name: Bead of Smiting, part: [smiting, smite, chatiment], takes: bonus action, uses: 1, regains: 1, casts: [{name: Branding Smite}]}
  - {name: Bead of Summons, part: [summons, convocation], takes: bonus action, uses: 1, regains: 1, casts: [{name: Planar Ally}]}
  - {name: Bead of Wind Walking, part: [wind, vent], takes: bonus action, uses: 1, regains: 1, casts: [{name: Wind Walk}]}

- name: Orb of Dragonkind
  type: wondrous item
  rarity: artifact
  attunement: [anyone]
  about: A globe with an evil dragon's spirit in it, which only Disintegrate or a +3 weapon breaks. Once an hour its master can call all evil dragons within 40 miles, who may resent that.
  left: It also has two small boons, a small bane and a great one, of the game master's choosing.
  features:
  - takes: action
    needs: {under: Master of the Orb}
    uses: 7
    regains: 1d4+3
    dc: 18
    casts:
    - {name: Cure Wounds, slot: 5, spends: 3}
    - {name: Daylight}
    - {name: Death Ward, spends: 2}
    - {name: Scrying, spends: 3}
    - {name: Detect Magic, spends: 0}
  - name: Master the Orb
    takes: action
    needs: {not: {any: [{under: Master of the Orb}, {under: Thrall of the Orb}]}}
    steps:
    - check:
        rolls: [cha check]
        dc: 15
        pass: [{apply: {name: Master of the Orb, lasts: forever}}]
        fail:
        - apply:
            name: Thrall of the Orb
            lasts: forever
            note: The orb has charmed it, and keeps it attuned.
            actions:
            - name: Orb's Suggestion
              about: The orb does this to its thrall, whenever it likes.
              steps:
              - save: {ability: wis, dc: 18, fail: [{apply: {name: Suggestion, lasts: 8 hours, note: It does its best to do as the orb says.}}]}

- name: Pearl of Power
  type: wondrous item
  rarity: uncommon
  attunement: [spellcaster]
  about: It gives back one spent slot. Choose that slot's level, or 3 for a higher one.
  features:
  - takes: action
    uses: 1
    regains: 1
    needs: lacks_slots
    steps:
    - choose:
      - {name: level 1, steps: [{gain_slot: 1}]}
      - {name: level 2, steps: [{gain_slot: 2}]}
      - {name: level 3, steps: [{gain_slot: 3}]}

- name: Periapt of Health
  type: wondrous item
  rarity: uncommon
  about: No disease takes hold of its wearer.
  features: [{modifiers: [{wards: [disease]}, {dormant: [disease]}]}]

- name: Periapt of Proof against Poison
  type: wondrous item
  rarity: rare
  about: A black gem on a silver chain.
  features: [{modifiers: [{immune: [poison]}, {immune_to: [poisoned]}, {wards: [poison]}]}]

- name: Periapt of Wound Closure
  type: wondrous item
  rarity: uncommon
  attunement: [anyone]
  about: Its wearer never bleeds to death.
  features: [{modifiers: [hit_dice_doubled], triggers: [{at: [turn_start], when: down, steps: [stabilize]}]}]

- name: Pipes of Haunting
  type: wondrous item
  rarity: uncommon
  about: Only one who is trained in a wind instrument can play their eerie tune.
  features:
  - magical: true
    takes: action
    uses: 3
    regains: 1d3
    target: {area: {shape: aura, feet: 30}, side: foes, only: {not: {condition: deafened}}}
    steps:
    - save:
        ability: wis
        dc: 15
        fail: [{apply: {conditions: [frightened], lasts: 1 minute, repeat: wis, triggers: [{at: [ends], steps: [{proof: 24 hours}]}]}}]
        pass: [{proof: 24 hours}]

- name: Pipes of the Sewers
  type: wondrous item
  rarity: uncommon
  attunement: [anyone]
  about: Rats leave their owner in peace. Only one who is trained in a wind instrument can play them, and each charge calls one swarm, if there are rats within half a mile.
  features:
  - takes: action
    uses: 3
    regains: 1d3
    spends: 0
    steps:
    - spend: amount
    - summon: {from: {default: Swarm of Rats, names: [Swarm of Rats]}, limits: [{count: amount}]}
    left: A swarm is on the piper's side only once it is swayed, and only while each action goes to playing.
  - name: "Pipes of the Sewers: Sway"
    about: A swarm that wins is deaf to the pipes for a day.
    target: {range: 30, only: {stat_block: [Swarm of Rats]}}
    steps: [{contest: {rolls: [cha check], against: [wis check], win: [{apply: {name: Swayed, until: [source_incapacitated], modifiers: [controlled]}}]}}]

- name: Portable Hole
  type: wondrous item
  rarity: rare
  about: A cloth that an action spreads into a pit 6 ft wide and 10 deep, or folds up with 10 minutes of air and a DC 10 STR check to get out. Inside another such space it wrecks both and pulls all within 10 ft to the Astral Plane.

- name: Restorative Ointment
  type: wondrous item
  rarity: uncommon
  about: One dose, of the 1d4+1 in a jar, to swallow or rub on.
  consumed:
    target: {reach: 5, or_self: true}
    steps: [{heal: 2d8+2}, {cure: {conditions: [poisoned], kinds: [disease]}}]

- name: Robe of Eyes
  type: wondrous item
  rarity: rare
  attunement: [anyone]
  about: It sees all around and into the Ethereal Plane, and can never look away.
  features:
  - modifiers: [*keen_sight, {sense: [darkvision, 120]}, {sense: [sight of the invisible, 120]}]
    about: Use this when Daylight is cast within 5 ft of it. A spell that is cast on its wearer blinds by itself.
    steps: &daylit
    - apply: {name: Dazzled Robe, conditions: [blinded], lasts: 1 minute, triggers: [{at: [turn_end], steps: [{save: {ability: con, dc: 15, pass: [end]}}]}]}
    triggers:
    - {at: [targeted], when: {named: [Daylight]}, steps: *daylit}
    - at: [targeted]
      when: {all: [{named: [Light]}, {circumstance: the spell is cast on the robe}]}
      steps:
      - apply: {name: Dazzled Robe, conditions: [blinded], lasts: 1 minute, triggers: [{at: [turn_end], steps: [{save: {ability: con, dc: 11, pass: [end]}}]}]}

- name: Robe of Scintillating Colors
  type: wondrous item
  rarity: very rare
  attunement: [anyone]
  about: It can blaze with colors, brightly for 30 ft and dimly for 30 more.
  features:
  - magical: true
    takes: action
    uses: 3
    regains: 1d3
    steps:
    - apply: {until: [turn_end], modifiers: [{if: {test: {other: sees}, then: [{disadvantage: [attacked]}]}}]}
    - burst:
        target: {area: {shape: aura, feet: 30}, only: sees}
        steps: [{save: {ability: wis, dc: 15, fail: [{apply: {name: Dazzled, conditions: [stunned], until: [source_turn_end]}}]}}]

- name: Robe of Stars
  type: wondrous item
  rarity: very rare
  attunement: [anyone]
  about: Its six great stars can be plucked and thrown. They come back at dusk.
  features:
  - modifiers: [{bonus: [[save], 1]}]
    takes: action
    uses: 6
    regains: 1d6
    casts: [{name: Magic Missile, slot: 5}]
  - name: "Robe of Stars: Astral Step"
    takes: action
    steps: [{apply: {name: On the Astral Plane, modifiers: [absent], actions: [{name: Leave the Astral, takes: action, steps: [end]}]}}]

- name: Robe of the Archmagi
  type: wondrous item
  rarity: legendary
  attunement: [sorcerer, warlock, wizard]
  about: It is white for the good, gray for the neutral or black for the evil, and attunes to nobody else.
  features:
  - modifiers:
    - if: {test: {not: {wears: [light, medium, heavy]}}, then: [{armor_base: 15+dex}]}
    - if: {test: magical, then: [{advantage: [save]}]}
    - &sure_spells {if: {test: spell, then: [{bonus: [[attack], 2]}]}}
    - spell_dc: 2

- name: Robe of Useful Items
  type: wondrous item
  rarity: uncommon
  about: An action turns a patch into the thing itself. It has two each of dagger, lit bullseye lantern, mirror, pole, rope and sack, and 4d4 others, which using it rolls.
  features:
  - takes: action
    steps:
    - table:
        roll: 1d100
        rows:
        - [8, [{note: A purse of 100 gp.}]]
        - [15, [{note: A silver casket worth 500 gp.}]]
        - [22, [{note: A barred iron door that fits itself to an opening of up to 10 ft.}]]
        - [30, [{note: Ten gems of 100 gp.}]]
        - [44, [{note: A 24 ft ladder.}]]
        - [51, [{note: A riding horse with saddlebags.}]]
        - [59, [{note: "A 10 ft pit, within 10 ft."}]]
        - [68, [{note: Four potions of healing.}]]
        - [75, [{note: A 12 ft rowboat.}]]
        - [83, [{note: A scroll with a spell of level 1 to 3.}]]
        - [90, [{note: Two mastiffs.}]]
        - [96, [{note: "A window 2 ft by 4, through up to 2 ft of wall."}]]
        - [100, [{note: A portable ram.}]]

- name: Rope of Climbing
  type: wondrous item
  rarity: uncommon
  about: 60 ft of rope that bears 3,000 lb, and on command creeps 10 ft a turn, ties, knots or coils itself. It has AC 20 and 20 HP, and mends 1 every 5 minutes.
  features: [{modifiers: [{if: {test: {circumstance: it climbs the knotted rope}, then: [{advantage: [Athletics]}]}}]}]

- name: Rope of Entanglement
  type: wondrous item
  rarity: rare
  about: A rope that ties up whomever it is told to, until a bonus action lets go. It has AC 20 and 20 HP, and mends 1 every 5 minutes.
  features:
  - magical: true
    takes: action
    target: {range: 20, seen: true}
    steps: [{save: {ability: dex, dc: 15, fail: [{apply: {conditions: [restrained], escape: {dc: 15, rolls: [str check, dex check]}}}]}}]

- name: Scarab of Protection
  type: wondrous item
  rarity: legendary
  attunement: [anyone]
  about: A beetle medallion that tells what it is to whoever holds it a moment. It crumbles with its last charge.
  features:
  - modifiers: [*against_spells]
    uses: 12
    regains: 0
    emptied: [ruin]
    triggers:
    - at: [would_fail]
      when: {all: [{roll: [save]}, {any: [{school: [necromancy]}, {other: {type: [undead]}}]}]}
      cost: [reaction, use]
      steps: [{interrupt: succeed}]

- name: Slippers of Spider Climbing
  type: wondrous item
  rarity: uncommon
  attunement: [anyone]
  about: Their wearer walks on walls and ceilings with its hands free, unless those are icy or oiled.
  features: [{modifiers: [{moves: [climb, speed]}]}]

- name: Sovereign Glue
  type: wondrous item
  rarity: legendary
  about: Each of its 1d6+1 ounces covers a square foot, and sets in a minute. Only universal solvent, oil of etherealness or Wish parts the bond, and only a jar lined with oil of slipperiness holds it.

- name: Spell Scroll
  type: scroll
  rarity: varies
  about: One casting of one spell, for a reader whose class has it. On a sheet, name the spell, as in "Spell Scroll (Fireball)".

- name: Sphere of Annihilation
  type: wondrous item
  rarity: legendary
  about: A 2 ft hole in the world, which unmakes all but artifacts. Meeting a portal, on a d100 it ends (to 50), passes through (to 85), or flings all within 180 ft to a random plane.
  features:
  - takes: action
    about: It can be steered from 60 ft. Against another who holds it, this is a contest of Arcana.
    steps:
    - check:
        rolls: [Arcana]
        dc: 25
        pass: [{note: "The sphere moves as told, 5 ft for each point of INT modifier and 5 at least."}]
        fail: [{note: The sphere comes 10 ft nearer.}]
  - name: "Sphere of Annihilation: Touch"
    about: Use this on a creature whose space it enters.
    magical: true
    target: {count: 1, ignores_cover: true}
    steps: [{save: {ability: dex, dc: 13, fail: [{damage: 4d10 force}]}}]

- name: Stone of Controlling Earth Elementals
  type: wondrous item
  rarity: rare
  about: It works only while it touches the ground, and calls only an earth elemental.
  features: [{takes: action, uses: 1, regains: 1, casts: [{name: Conjure Elemental, form: Earth Elemental}]}]

- name: Stone of Good Luck
  type: wondrous item
  rarity: uncommon
  attunement: [anyone]
  about: A smooth agate, also called a luckstone.
  features: [{modifiers: [{bonus: [[check, save], 1]}]}]

- name: Talisman of Pure Good
  type: wondrous item
  rarity: legendary
  attunement: [good]
  about: A holy symbol for a cleric or paladin who is good. It is destroyed with its last charge.
  features:
  - modifiers: [{if: {test: {any: [{under: Channel Divinity}, {under: Lay on Hands}]}, then: [*sure_spells]}}]
    magical: true
    takes: action
    uses: 7
    regains: 0
    emptied: [ruin]
    target: {range: 120, seen: true, only: {alignment: [evil]}}
    steps: [{save: {ability: dex, dc: 20, fail: [{note: A burning chasm takes it and closes.}, kill]}}]
    left: The target must be on the ground.
  - name: "Talisman of Pure Good: Touch"
    about: Use this on whoever touches it.
    works: while carried
    takes: action
    magical: true
    target: {reach: 5, or_self: true, only: &not_good {not: {alignment: [good]}}}
    steps: &radiant [{if: {test: {alignment: [evil]}, then: [{damage: 8d6 radiant}], else: [{damage: 6d6 radiant}]}}]
    triggers: [{at: [turn_end], when: *not_good, steps: *radiant}]

- name: Talisman of Ultimate Evil
  type: wondrous item
  rarity: legendary
  attunement: [evil]
  about: A holy symbol for a cleric or paladin who is evil. It is destroyed with its last charge.
  features:
  - modifiers: [{if: {test: {any: [{under: Channel Divinity}, {under: Lay on Hands}]}, then: [*sure_spells]}}]
    magical: true
    takes: action
    uses: 6
    regains: 0
    emptied: [ruin]
    target: {range: 120, seen: true, only: {alignment: [good]}}
    steps: [{save: {ability: dex, dc: 20, fail: [{note: A burning chasm takes it and closes.}, kill]}}]
    left: The target must be on the ground.
  - name: "Talisman of Ultimate Evil: Touch"
    about: Use this on whoever touches it.
    works: while carried
    takes: action
    magical: true
    target: {reach: 5, or_self: true, only: &not_evil {not: {alignment: [evil]}}}
    steps: &necrotic [{if: {test: {alignment: [good]}, then: [{damage: 8d6 necrotic}], else: [{damage: 6d6 necrotic}]}}]
    triggers: [{at: [turn_end], when: *not_evil, steps: *necrotic}]

- name: Talisman of the Sphere
  type: wondrous item
  rarity: legendary
  attunement: [anyone]
  about: Its holder steers a sphere of annihilation 10 ft, and 10 more for each point of INT modifier.
  features:
  - modifiers:
    - if: {test: {all: [{not: untrained}, {circumstance: the check is to steer a sphere of annihilation}]}, then: [{bonus: [[Arcana], prof]}]}

- name: Tome of Clear Thought
  type: wondrous item
  rarity: very rare
  about: It takes 48 hours of study within 6 days, and then has no power for a century.
  consumed: {steps: [{raise: [int, 2, 30]}]}

- name: Tome of Leadership and Influence
  type: wondrous item
  rarity: very rare
  about: It takes 48 hours of study within 6 days, and then has no power for a century.
  consumed: {steps: [{raise: [cha, 2, 30]}]}

- name: Tome of Understanding
  type: wondrous item
  rarity: very rare
  about: It takes 48 hours of study within 6 days, and then has no power for a century.
  consumed: {steps: [{raise: [wis, 2, 30]}]}

- name: Universal Solvent
  type: wondrous item
  rarity: legendary
  about: A tube of milky spirit.
  consumed: {steps: [{note: "A square foot of any glue melts away, even sovereign glue."}]}

- name: Well of Many Worlds
  type: wondrous item
  rarity: legendary
  about: A cloth that spreads into a 6 ft portal, open both ways until an action folds it up.
  features:
  - takes: action
    needs: {not: {under: Well Spent}}
    steps: [{note: It opens on a world or plane of the game master's choosing.}, {apply: {name: Well Spent, lasts: 1d8 hours}}]

- name: Wind Fan
  type: wondrous item
  rarity: uncommon
  about: One wave raises a gale.
  features:
  - takes: action
    uses: 1
    regains: 1
    dc: 13
    casts: [{name: Gust of Wind}]
  - name: "Wind Fan: Force"
    about: This is for each further gust before dawn, which is ever more likely to tear it.
    takes: action
    uses: 5
    regains: 5
    dc: 13
    steps:
    - to: [source, [{table: {roll: 1d100-20*(spent+1), rows: [[0, [ruin]], [100, [{cast: Gust of Wind}]]]}}]]

- name: Winged Boots
  type: wondrous item
  rarity: uncommon
  attunement: [anyone]
  about: If they give out in the air, their wearer sinks 30 ft a round.
  left: They hold 4 hours of flight, and get 2 back for each 12 hours unused.
  features: [{modifiers: [{moves: [fly, speed]}]}]

- name: Wings of Flying
  type: wondrous item
  rarity: rare
  attunement: [anyone]
  about: A cloak that turns into wings.
  features:
  - takes: action
    needs: {not: {any: [{under: Wings Spread}, {under: Wings Spent}]}}
    steps:
    - apply:
        name: Wings Spread
        lasts: 1 hour
        modifiers: [{moves: [fly, 60]}]
        actions: [{name: Fold the Wings, takes: action, steps: [end]}]
        triggers: [{at: [ends], steps: [{apply: {name: Wings Spent, lasts: 1d12 hours}}]}]
