# An item that rests for days leaves an effect on its user, and cannot be used while that lasts.

- name: Amulet of Proof against Detection and Location
  from_2014: true
  about: No divination can aim at its wearer, and no scrying shows it, unless it agrees. It is taken to agree for its friends.
  features: [{modifiers: [{if: {test: {all: [{school: [divination]}, {other: {not: ally}}]}, then: [unaffected]}}]}]

- name: Amulet of the Planes
  from_2014: true
  features:
  - takes: action
    about: Its targets are those who travel, and its wearer is one of them.
    steps:
    - to:
      - source
      - - check:
            rolls: [Arcana]
            dc: 15
            pass: [{cast: Plane Shift}]
            fail:
            - table:
                roll: 1d100
                rows:
                - [60, [{note: They land anywhere on that plane.}]]
                - [70, [{note: "They land, by a d6, in Air, Earth, Fire, Water, the Feywild or the Shadowfell."}]]
                - - 80
                  - - note: They land, by a d8, in Arborea, Arcadia, the Beastlands, Bytopia, Elysium, Mechanus, Mount Celestia or
                        Ysgard.
                - - 90
                  - - note: They land, by a d8, in the Abyss, Acheron, Carceri, Gehenna, Hades, Limbo, the Nine Hells or
                        Pandemonium.
                - [100, [{note: They land anywhere on the Astral Plane.}]]
            - burst: {target: {area: {shape: aura, feet: 15}}, steps: [depart]}
            - depart

- name: Bag of Beans
  from_2014: true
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
                      - - 1
                        - - save:
                              ability: con
                              dc: 15
                              fail: [{damage: 5d6 poison}, {apply: {kind: poison, conditions: [poisoned], lasts: 1 hour}}]
                      - - 2
                        - - {temporary: 5d6}
                          - {apply: {lasts: 1 hour, quiet: true, triggers: [{at: [ends], steps: [lose_temporary]}]}}
        - [10, [{note: "A 30 ft fountain of some drink or oil plays for 1d4 minutes."}]]
        - [20, [{left: "A treant grows, with an even chance that it is chaotic evil or chaotic good."}]]
        - [30, [{note: "For a day a statue of the planter stands here, knows where the planter is, and sets passers-by on it."}]]
        - [40, [{note: A green campfire burns for a day.}]]
        - [50, [{left: Three shrieker fungi grow.}]]
        - [60, [{left: "1d4+4 pink toads. Each, if touched, is a monster of up to Large size for a minute."}]]
        - [70, [{summon: {from: {default: Bulette}, limits: [{count: 1}], lasts: forever, as_foes: true}}]]
        - [80, [{note: "For an hour a tree bears 1d10+20 fruit. 1d8 are random potions, good for 30 days."}]]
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
                    - name: strength
                      steps: [{save: {ability: con, dc: 20, fail: [{damage: 10d6 force}], pass: [{raise: [str, 1, 30]}]}}]
                    - name: dexterity
                      steps: [{save: {ability: con, dc: 20, fail: [{damage: 10d6 force}], pass: [{raise: [dex, 1, 30]}]}}]
                    - name: constitution
                      steps: [{save: {ability: con, dc: 20, fail: [{damage: 10d6 force}], pass: [{raise: [con, 1, 30]}]}}]
                    - name: intelligence
                      steps: [{save: {ability: con, dc: 20, fail: [{damage: 10d6 force}], pass: [{raise: [int, 1, 30]}]}}]
                    - name: wisdom
                      steps: [{save: {ability: con, dc: 20, fail: [{damage: 10d6 force}], pass: [{raise: [wis, 1, 30]}]}}]
                    - name: charisma
                      steps: [{save: {ability: con, dc: 20, fail: [{damage: 10d6 force}], pass: [{raise: [cha, 1, 30]}]}}]
        - [95, [{note: "A pyramid 60 ft square heaves up, with a mummy or other undead and its treasure inside."}]]
        - [100, [{note: A beanstalk climbs to wherever the game master likes.}]]
  - name: "Bag of Beans: Pour Out"
    about: The beans that are poured out blow up.
    magical: true
    takes: action
    target: {range: 5, area: {shape: sphere, feet: 10}}
    steps: [{save: {ability: dex, dc: 15, half: true, fail: [{damage: 5d4 force}]}}]

- name: Bag of Devouring
  from_2014: true
  features:
  - about: Use this on whoever reaches in. A rescuer pulls one out with an action and a DC 20 Athletics check,
      unless the bag takes it too.
    takes: action
    target: {reach: 5, or_self: true}
    steps:
    - table:
        roll: 1d2
        rows:
        - [1, [{note: The bag lets go.}]]
        - - 2
          - - apply:
                name: In the Bag
                modifiers: [speed_zero]
                escape: {dc: 15, rolls: [Athletics]}
                triggers:
                - {name: Devoured, at: [turn_start], when: {circumstance: it has had its chance to get out}, steps: [kill]}

- name: Gray Bag of Tricks
  from_2014: true
  features:
  - takes: action
    uses: 3
    regains: 3
    left: It vanishes at the next dawn, if that comes before a day is out.
    steps:
    - table:
        roll: 1d8
        rows:
        - [1, [{summon: {from: {default: Weasel}, limits: [{count: 1}], lasts: 1 day, follows: true}}]]
        - [2, [{summon: {from: {default: Giant Rat}, limits: [{count: 1}], lasts: 1 day, follows: true}}]]
        - [3, [{summon: {from: {default: Badger}, limits: [{count: 1}], lasts: 1 day, follows: true}}]]
        - [4, [{summon: {from: {default: Boar}, limits: [{count: 1}], lasts: 1 day, follows: true}}]]
        - [5, [{summon: {from: {default: Panther}, limits: [{count: 1}], lasts: 1 day, follows: true}}]]
        - [6, [{summon: {from: {default: Giant Badger}, limits: [{count: 1}], lasts: 1 day, follows: true}}]]
        - [7, [{summon: {from: {default: Dire Wolf}, limits: [{count: 1}], lasts: 1 day, follows: true}}]]
        - [8, [{summon: {from: {default: Giant Elk}, limits: [{count: 1}], lasts: 1 day, follows: true}}]]

- name: Rust Bag of Tricks
  from_2014: true
  features:
  - takes: action
    uses: 3
    regains: 3
    left: It vanishes at the next dawn, if that comes before a day is out.
    steps:
    - table:
        roll: 1d8
        rows:
        - [1, [{summon: {from: {default: Rat}, limits: [{count: 1}], lasts: 1 day, follows: true}}]]
        - [2, [{summon: {from: {default: Owl}, limits: [{count: 1}], lasts: 1 day, follows: true}}]]
        - [3, [{summon: {from: {default: Mastiff}, limits: [{count: 1}], lasts: 1 day, follows: true}}]]
        - [4, [{summon: {from: {default: Goat}, limits: [{count: 1}], lasts: 1 day, follows: true}}]]
        - [5, [{summon: {from: {default: Giant Goat}, limits: [{count: 1}], lasts: 1 day, follows: true}}]]
        - [6, [{summon: {from: {default: Giant Boar}, limits: [{count: 1}], lasts: 1 day, follows: true}}]]
        - [7, [{summon: {from: {default: Lion}, limits: [{count: 1}], lasts: 1 day, follows: true}}]]
        - [8, [{summon: {from: {default: Brown Bear}, limits: [{count: 1}], lasts: 1 day, follows: true}}]]

- name: Tan Bag of Tricks
  from_2014: true
  features:
  - takes: action
    uses: 3
    regains: 3
    left: It vanishes at the next dawn, if that comes before a day is out.
    steps:
    - table:
        roll: 1d8
        rows:
        - [1, [{summon: {from: {default: Jackal}, limits: [{count: 1}], lasts: 1 day, follows: true}}]]
        - [2, [{summon: {from: {default: Ape}, limits: [{count: 1}], lasts: 1 day, follows: true}}]]
        - [3, [{summon: {from: {default: Baboon}, limits: [{count: 1}], lasts: 1 day, follows: true}}]]
        - [4, [{summon: {from: {default: Axe Beak}, limits: [{count: 1}], lasts: 1 day, follows: true}}]]
        - [5, [{summon: {from: {default: Black Bear}, limits: [{count: 1}], lasts: 1 day, follows: true}}]]
        - [6, [{summon: {from: {default: Giant Weasel}, limits: [{count: 1}], lasts: 1 day, follows: true}}]]
        - [7, [{summon: {from: {default: Giant Hyena}, limits: [{count: 1}], lasts: 1 day, follows: true}}]]
        - [8, [{summon: {from: {default: Tiger}, limits: [{count: 1}], lasts: 1 day, follows: true}}]]

- name: Bead of Nourishment
  type: wondrous item
  rarity: common
  about: A soft bead with no taste.
  consumed: {steps: [{note: It is fed for a day.}]}

- name: Belt of Dwarvenkind
  from_2014: true
  features:
  - grants: {score_bonus: {con: 2}, languages: [Dwarvish]}
    modifiers:
    - sense: [darkvision, 60]
    - resists: [poison]
    - if: {test: {inflicts: [poisoned]}, then: [{advantage: [save]}]}
    - if: {test: {circumstance: it is dealing with dwarves or duergar}, then: [{advantage: [Persuasion]}]}

- name: Boots of Elvenkind
  from_2014: true
  features: [{modifiers: [{advantage: [Stealth]}]}]

- name: Boots of Striding and Springing
  from_2014: true
  left: null
  features:
  - {modifiers: [{speed_at_least: 30}], grants: {bears_armor: true}}
  - name: Long Leap
    about: A jump of up to 30 ft, for 10 ft of its movement.
    needs: {all: [own_turn, {not: {under: Has Leapt}}]}
    steps: [{move: 20}, {apply: {name: Has Leapt, quiet: true, lasts: 1 round, until: [this_turn_end]}}]

- name: Boots of the Winterlands
  from_2014: true
  about: Furred boots, in which no cold weather troubles their wearer.

- name: Bowl of Commanding Water Elementals
  from_2014: true
  about: Full of water, it calls an obedient elemental for someone within 5 ft. A bonus action sends that away.
  features:
  - takes: action
    uses: 1
    regains: 1
    steps: &water
    - summon: {from: {default: Water Elemental, names: [Water Elemental]}, limits: [{count: 1}], lasts: 1 hour, follows: true}

- name: Brazier of Commanding Fire Elementals
  from_2014: true
  about: It calls an obedient elemental for someone within 5 ft. A bonus action sends that away.
  features:
  - takes: action
    uses: 1
    regains: 1
    steps: &fire
    - summon: {from: {default: Fire Elemental, names: [Fire Elemental]}, limits: [{count: 1}], lasts: 1 hour, follows: true}

- name: Broom of Flying
  from_2014: true
  attunement: [anyone]
  features:
  - takes: action
    steps:
    - choose:
      - {name: ride, steps: [{apply: {modifiers: [{moves: [fly, 50]}], actions: &landing [{name: Land, steps: [end]}]}}]}
      - {name: laden, steps: [{apply: {modifiers: [{moves: [fly, 30]}], actions: *landing}}]}

- name: Candle of Invocation
  from_2014: true
  about: It gives dim light for 30 ft, and burns 4 hours in all.
  features:
  - takes: action
    about: In its light a cleric or druid spends no slot on a prepared level 1 spell. One who has no slot left casts it with `free`.
    left: Keep count of how long it has burned.
    steps:
    - apply:
        name: Candlelit
        lasts: 4 hours
        modifiers: [{advantage: [attack, save, check]}]
        note: This holds only within 30 ft of the candle.
    - zone:
        area: {shape: aura, feet: 30}
        with_source: true
        lasts: 4 hours
        triggers:
        - name: Candle's Gift
          at: [casts]
          when:
            all:
            - at_most: [1, spell_level]
            - at_most: [spell_level, 1]
            - any: [{spell_of: cleric}, {spell_of: druid}]
            - circumstance: it is a cleric or druid, and has spent a slot on this
          steps: [{gain_slot: 1}]
  - name: "Candle of Invocation: Gate"
    about: This works only as it is first lit, and leads to an Outer Plane of the game master's choosing.
    takes: action
    uses: 1
    regains: 0
    casts: [{name: Gate}]
    emptied: [ruin]

- name: Cape of the Mountebank
  from_2014: true
  about: Its wearer leaves in a puff of smoke, which lightly obscures that space until its next turn ends.

- name: Censer of Controlling Air Elementals
  from_2014: true
  about: Swung gently, it calls an obedient elemental. A bonus action sends that away.
  features:
  - takes: action
    uses: 1
    regains: 1
    steps: &air
    - summon: {from: {default: Air Elemental, names: [Air Elemental]}, limits: [{count: 1}], lasts: 1 hour, follows: true}

- name: Chime of Opening
  from_2014: true
  features: [{takes: action, uses: 10, regains: 0, casts: [{name: Knock}]}]

- name: Cloak of Displacement
  from_2014: true
  features:
  - modifiers:
    - if:
        test: {not: {any: [{under: Displacement Broken}, {at_most: [speed, 0]}]}}
        then: [{disadvantage: [attacked]}]
    triggers:
    - {at: [damaged], when: {not: {under: Displacement Broken}}, steps: [{apply: {name: Displacement Broken, until: [turn_start]}}]}

- name: Cloak of Elvenkind
  from_2014: true
  about: It takes on the colors around it.

- name: Cloak of Invisibility
  type: wondrous item
  rarity: legendary
  attunement: [anyone]
  about: Its wearer is gone from sight while the hood is up.
  features:
  - takes: action
    uses: 3
    regains: 1d3
    steps: [{apply: {conditions: [invisible], lasts: 1 hour, actions: [{name: Lower the Hood, steps: [end]}]}}]

- name: Cloak of the Bat
  from_2014: true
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
    - transform:
        into: {default: Bat, names: [Bat]}
        same_mind: true
        same_type: true
        hp_as_temporary: true
        effect: {lasts: 1 hour, until: [no_temporary_hp], modifiers: [{cannot: [speak, cast]}]}

- name: Cloak of the Manta Ray
  from_2014: true
  attunement: [anyone]
  about: Its wearer breathes water.

- name: Crystal Ball of Mind Reading
  from_2014: true
  features:
  - &scrying {dc: 17, casts: [{name: Scrying}]}
  - name: "Crystal Ball: Read a Mind"
    about: It reaches someone within 30 ft of the sensor, until the scrying ends. Surface thoughts need no save.
    magical: true
    takes: action
    needs: concentrating
    target: {ignores_cover: true}
    steps:
    - {save: {ability: wis, dc: 17, fail: [{note: "The scryer learns its reasons, its mood, and something that weighs on it."}]}}

- name: Crystal Ball of Telepathy
  from_2014: true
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
    - save:
        ability: wis
        dc: 17
        fail:
        - apply:
            name: Suggestion
            conditions: [charmed]
            lasts: 10 minutes
            note: It follows the suggestion until the scrying ends.
            triggers: [{at: [damaged], when: {other: ally}, steps: [end]}]

- name: Cube of Force
  from_2014: true
  about: Each of its six faces casts a spell that shields or shuts in.
  features:
  - uses: 10
    regains: 1d6
    dc: 17
    casts:
    - {name: Mage Armor}
    - {name: Shield}
    - {name: Tiny Hut, spends: 3}
    - {name: Private Sanctum, spends: 4}
    - {name: Resilient Sphere, spends: 4}
    - {name: Wall of Force, spends: 5}

- name: Decanter of Endless Water
  from_2014: true
  about: An action pours 1, 5 or 30 gallons, fresh or salt. The last is a jet that can also knock over a loose thing of up to 200
    lb.
  features:
  - magical: true
    takes: action
    target: {range: 30}
    steps: [{save: {ability: str, dc: 13, fail: [{damage: 1d4 bludgeoning}, {apply: {conditions: [prone]}}]}}]

- name: Deck of Illusions
  from_2014: true
  features:
  - takes: action
    uses: 34
    regains: 0
    about: An action moves the image within 30 ft of its card.
    steps:
    - table:
        roll: 1d100
        rows:
        - [3, [{note: An adult red dragon.}]]
        - [6, [{note: An archmage.}]]
        - [9, [{note: An assassin.}]]
        - [12, [{note: A bandit captain.}]]
        - [15, [{note: A basilisk.}]]
        - [18, [{note: A berserker.}]]
        - [21, [{note: A bugbear warrior.}]]
        - [24, [{note: A cloud giant.}]]
        - [27, [{note: A druid.}]]
        - [30, [{note: An erinyes.}]]
        - [33, [{note: An ettin.}]]
        - [36, [{note: A fire giant.}]]
        - [39, [{note: A frost giant.}]]
        - [42, [{note: A gnoll warrior.}]]
        - [45, [{note: A goblin warrior.}]]
        - [48, [{note: A guardian naga.}]]
        - [51, [{note: A hill giant.}]]
        - [54, [{note: A hobgoblin warrior.}]]
        - [57, [{note: An incubus.}]]
        - [60, [{note: An iron golem.}]]
        - [63, [{note: A knight.}]]
        - [66, [{note: A kobold warrior.}]]
        - [69, [{note: A lich.}]]
        - [72, [{note: A medusa.}]]
        - [75, [{note: A night hag.}]]
        - [78, [{note: An ogre.}]]
        - [81, [{note: An oni.}]]
        - [84, [{note: A priest.}]]
        - [87, [{note: A succubus.}]]
        - [90, [{note: A troll.}]]
        - [93, [{note: A veteran warrior.}]]
        - [96, [{note: A wyvern.}]]
        - [100, [{note: Whoever drew the card.}]]

- name: Dragon Orb
  from_2014: Orb of Dragonkind
  about: A globe (AC 20) with an evil dragon's spirit in it, which only Disintegrate or a +3 weapon breaks. Once an hour its master
    can call all chromatic dragons within 40 miles, who may resent that.
  left: null
  features:
  - needs: {under: Master of the Orb}
    uses: 7
    regains: 1d4+3
    dc: 18
    casts:
    - {name: Cure Wounds, slot: 9, spends: 4}
    - {name: Daylight}
    - {name: Death Ward, spends: 2}
    - {name: Detect Magic, spends: 0}
    - {name: Scrying, spends: 3}
  - name: Master the Orb
    magical: true
    takes: action
    needs: {not: {any: [{under: Master of the Orb}, {under: Thrall of the Orb}]}}
    steps:
    - save:
        ability: cha
        dc: 15
        pass: [{apply: {name: Master of the Orb, lasts: forever}}]
        fail:
        - apply:
            name: Thrall of the Orb
            conditions: [charmed]
            lasts: forever
            note: It is the orb that has charmed it, and that keeps it attuned.
            actions:
            - name: Orb's Suggestion
              about: The orb does this to its thrall, whenever it likes.
              steps:
              - save:
                  ability: wis
                  dc: 18
                  fail: [{apply: {name: Suggestion, lasts: 8 hours, note: It does its best to do as the orb says.}}]

- name: Dust of Disappearance
  from_2014: true
  consumed:
    target: {area: {shape: aura, feet: 10}, or_self: true}
    steps:
    - apply: {conditions: [invisible], lasts: 2d4 minutes, until: [attacks, casts, deals_damage]}
    - left: The first duration rolled holds for all of them.

- name: Dust of Sneezing and Choking
  from_2014: true
  about: It passes for dust of disappearance, even to Identify. Without a map, name the thrower too.
  consumed:
    target: {area: {shape: aura, feet: 30}, or_self: true, only: {not: {type: [construct, elemental, ooze, plant, undead]}}}
    steps:
    - save:
        ability: con
        dc: 15
        fail:
        - apply:
            conditions: [incapacitated]
            triggers:
            # Each level of exhaustion that choking brings is kept count of, and goes once it breathes again.
            - at: [turn_end]
              steps:
              - save:
                  ability: con
                  dc: 15
                  pass: [end]
                  fail:
                  - exhaust: 1
                  - apply: {name: Short of Breath, quiet: true, stacks: true, triggers: [{at: [ends], steps: [{exhaust: -1}]}]}
            - {at: [targeted], when: {named: [Lesser Restoration]}, steps: [end]}
            - {name: Breathes Again, at: [ends], steps: [{cure: {named: [Short of Breath]}}]}

- name: Efreeti Bottle
  from_2014: true
  features:
  - takes: action
    uses: 1
    regains: 1
    steps:
    - choose:
      - name: first opening
        steps:
        - table:
            roll: 1d10
            rows:
            - - 1
              - - summon:
                    from: &efreeti {default: Efreeti, names: [Efreeti]}
                    limits: [{count: 1}]
                    lasts: 5 rounds
                    as_foes: true
                - ruin
            - - 9
              - - &serving {summon: {from: *efreeti, limits: [{count: 1}], lasts: 1 hour}}
                - note: It will serve twice more, a day apart at least. At the fourth opening it escapes.
            - - 10
              - - summon:
                    from: *efreeti
                    limits: [{count: 1}]
                    lasts: 1 hour
                    effect: {actions: [{name: Grant a Wish, takes: action, steps: [{cast_with: {name: Wish}}, end]}]}
                - note: It does nothing for its opener but grant one wish.
                - ruin
      - {name: serving again, steps: [*serving]}

- name: Elemental Gem
  from_2014: true
  about: Breaking it frees an obedient elemental of air, earth, fire or water. A bonus action sends that away.

- name: Air Elemental Gem
  from_2014: true
  consumed: {steps: *air}

- name: Earth Elemental Gem
  from_2014: true
  consumed:
    steps: &earth
    - summon: {from: {default: Earth Elemental, names: [Earth Elemental]}, limits: [{count: 1}], lasts: 1 hour, follows: true}

- name: Fire Elemental Gem
  from_2014: true
  consumed: {steps: *fire}

- name: Water Elemental Gem
  from_2014: true
  consumed: {steps: *water}

- name: Eversmoking Bottle
  from_2014: true
  about: It smokes until an action shuts it, and the smoke goes where it goes.
  features:
  - takes: action
    steps: [{zone: {area: {shape: aura, feet: 60}, with_source: true, obscures: fog}}]
    left: The cloud grows 10 ft a minute, to 120. Once the bottle is shut it stays put, and clears in 10 minutes, or 1 in a gale.

- name: Eyes of Charming
  from_2014: true
  about: Crystal lenses that make a friend of a stranger.
  features: [{takes: action, uses: 3, regains: 3, dc: 13, casts: [{name: Charm Person, up_to: 3}]}]

- name: Eyes of Minute Seeing
  from_2014: true
  about: Lenses for very close work, which see in the dark within 1 ft.

- name: Swan Boat Feather Token
  from_2014: true
  consumed: {steps: [{note: "For a day a boat 50 ft by 20 sails by itself at 6 mph, steered by an action."}]}

- name: Figurine of Wondrous Power (Bronze Griffon)
  from_2014: true
  features:
  - takes: action
    needs: {not: {under: Bronze Griffon Spent}}
    steps:
    - summon: {from: {default: Griffon, names: [Griffon]}, limits: [{count: 1}], lasts: 6 hours, follows: true}
    - apply: {name: Bronze Griffon Spent, lasts: 5 days}

- name: Figurine of Wondrous Power (Ebony Fly)
  from_2014: true
  features:
  - takes: action
    needs: {not: {under: Ebony Fly Spent}}
    steps:
    - summon: {from: {default: Giant Fly, names: [Giant Fly]}, limits: [{count: 1}], lasts: 12 hours, follows: true}
    - apply: {name: Ebony Fly Spent, lasts: 2 days}

- name: Figurine of Wondrous Power (Golden Lions)
  from_2014: true
  features:
  - takes: action
    needs: {not: {under: Golden Lions Spent}}
    steps:
    - summon: {from: {default: Lion, names: [Lion]}, limits: [{count: 2}], lasts: 1 hour, follows: true}
    - apply: {name: Golden Lions Spent, lasts: 7 days}
    left: If only one was used, the other is still ready.

- name: Figurine of Wondrous Power (Marble Elephant)
  from_2014: true
  features:
  - takes: action
    needs: {not: {under: Marble Elephant Spent}}
    steps:
    - summon: {from: {default: Elephant, names: [Elephant]}, limits: [{count: 1}], lasts: 24 hours, follows: true}
    - apply: {name: Marble Elephant Spent, lasts: 7 days}

- name: Figurine of Wondrous Power (Serpentine Owl)
  from_2014: true
  features:
  - takes: action
    needs: {not: {under: Serpentine Owl Spent}}
    steps:
    - summon: {from: {default: Giant Owl, names: [Giant Owl]}, limits: [{count: 1}], lasts: 8 hours, follows: true}
    - apply: {name: Serpentine Owl Spent, lasts: 2 days}

- name: Figurine of Wondrous Power (Ivory Goats)
  from_2014: true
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
    - summon: {from: {default: Riding Horse, names: [Riding Horse]}, limits: [{count: 1}], lasts: amount hours, follows: true}
  - name: Goat of Travail
    takes: action
    needs: {not: {under: Goat of Travail Spent}}
    steps:
    - summon: {from: &goat {default: Giant Goat, names: [Giant Goat]}, limits: [{count: 1}], lasts: 3 hours, follows: true}
    - apply: {name: Goat of Travail Spent, lasts: 30 days}
  - name: Goat of Terror
    magical: true
    takes: action
    needs: {not: {under: Goat of Terror Spent}}
    steps:
    - summon: {from: *goat, limits: [{count: 1}], lasts: 3 hours, follows: true, effect: {modifiers: [{cannot: [attack]}]}}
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
              fail:
              - apply:
                  conditions: [frightened]
                  lasts: 1 minute
                  repeat: wis
                  note: It ends too once the goat has no rider or is a figurine.
                  triggers: [{at: [ends], steps: [{proof: 24 hours}]}]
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
                    properties: [heavy, reach, magical]
                    steps: [{attack: {bonus: str+prof+1, hit: [{damage: 1d10+str+1 piercing}]}}]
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
  from_2014: true
  about: Thrown up to 60 ft, it is a nightmare that fights only for its own life. One time in ten it defies its owner, and carries
    one who mounts it then to Hades.
  features:
  - takes: action
    needs: {not: {under: Obsidian Steed Spent}}
    steps:
    - summon: {from: {default: Nightmare, names: [Nightmare]}, limits: [{count: 1}], lasts: 24 hours, follows: true}
    - apply: {name: Obsidian Steed Spent, lasts: 5 days}

- name: Figurine of Wondrous Power (Onyx Dog)
  from_2014: true
  features:
  - takes: action
    needs: {not: {under: Onyx Dog Spent}}
    steps:
    - summon:
        from: {default: Mastiff, names: [Mastiff]}
        limits: [{count: 1}]
        lasts: 6 hours
        follows: true
        effect: {modifiers: [{score_is: [int, 8]}, {sense: [blindsight, 60]}]}
    - apply: {name: Onyx Dog Spent, lasts: 7 days}

- name: Figurine of Wondrous Power (Silver Raven)
  from_2014: true
  features:
  - takes: action
    needs: {not: {under: Silver Raven Spent}}
    steps:
    - summon: {from: {default: Raven, names: [Raven]}, limits: [{count: 1}], lasts: 12 hours, follows: true}
    - apply: {name: Silver Raven Spent, lasts: 2 days}

- name: Folding Boat
  from_2014: true
  about: A box a foot long. An action and a word make it a rowboat, a keelboat, or a box again once nobody is aboard. It is lost if
    the vessel is wrecked.

- name: Gloves of Thievery
  type: wondrous item
  rarity: uncommon
  about: Nobody can tell that they are being worn.
  features: [{modifiers: [{bonus: [[Sleight of Hand], 5]}]}]

- name: Goggles of Night
  from_2014: true
  features: [{modifiers: [{sense_farther: [darkvision, 60]}]}]

- name: Handy Haversack
  from_2014: true
  about: It takes 500 lb in the middle and 200 lb in each side, each with 10 minutes of air, and an action or a bonus action brings
    out just what is wanted. Torn or overfilled it loses all, and inside another such space it wrecks both and pulls all within
    10 ft to the Astral Plane.

- name: Hat of Many Spells
  type: wondrous item
  rarity: very rare
  attunement: [wizard]
  about: A pointed hat and a wizard's focus. Its holder can fish in it for a wizard spell that it does not know, with components of
    1,000 gp at most. Choose that spell's level.
  features:
  - needs: {not: {under: Hat Spent}}
    steps:
    - choose:
      - name: level 1
        steps:
        - spend_slot: 1
        - check:
            rolls: [Arcana]
            dc: 11
            pass: &found
            - left: The slot is paid. Now cast the spell with `free`.
            - apply: {name: Hat Spent, lasts: forever, until: [short_rest, long_rest]}
      - {name: level 2, steps: [{spend_slot: 2}, {check: {rolls: [Arcana], dc: 12, pass: *found}}]}
      - {name: level 3, steps: [{spend_slot: 3}, {check: {rolls: [Arcana], dc: 13, pass: *found}}]}
      - {name: level 4, steps: [{spend_slot: 4}, {check: {rolls: [Arcana], dc: 14, pass: *found}}]}
      - {name: level 5, steps: [{spend_slot: 5}, {check: {rolls: [Arcana], dc: 15, pass: *found}}]}
      - {name: level 6, steps: [{spend_slot: 6}, {check: {rolls: [Arcana], dc: 16, pass: *found}}]}
      - {name: level 7, steps: [{spend_slot: 7}, {check: {rolls: [Arcana], dc: 17, pass: *found}}]}
      - {name: level 8, steps: [{spend_slot: 8}, {check: {rolls: [Arcana], dc: 18, pass: *found}}]}
      - {name: level 9, steps: [{spend_slot: 9}, {check: {rolls: [Arcana], dc: 19, pass: *found}}]}
    - if:
        test: {not: {under: Hat Spent}}
        then:
        - table:
            roll: 1d100
            rows:
            - - 50
              - - table:
                    roll: 1d10
                    rows:
                    - [1, [{left: "Cast Enlarge/Reduce with `free`, to enlarge."}]]
                    - [2, [{left: "Cast Enlarge/Reduce with `free`, to reduce."}]]
                    - [3, [{left: Cast Faerie Fire with `free`.}]]
                    - [4, [{left: Cast Fireball with `free`.}]]
                    - [5, [{left: Cast Gust of Wind with `free`.}]]
                    - [6, [{cast_with: {name: Invisibility, on_self: true}}]]
                    - [7, [{left: Cast Lightning Bolt with `free`.}]]
                    - [8, [{left: Cast Phantasmal Force with `free`.}]]
                    - [9, [{left: Cast Polymorph with `free`.}]]
                    - [10, [{left: Cast Stinking Cloud with `free`.}]]
            - [55, [{apply: {name: Awestruck, conditions: [stunned], until: [turn_end]}}]]
            - [60, [{note: Harmless butterflies fill a 10 ft cube within 30 ft for a minute.}]]
            - [65, [{left: "It pulls out, by a d4, acid, alchemist's fire, a crowbar or a lit torch."}]]
            - [70, [{apply: {name: Magic Sickness, conditions: [poisoned], lasts: 1 hour}}]]
            - [75, [{apply: {name: Turned to stone, conditions: [petrified], until: [turn_end]}}]]
            - [80, [{left: "It pulls out, by a d4, a dagger, a rope with a grappling hook, caltrops or a gem of 50 gp."}]]
            - - 85
              - - note: The animal is wild, and does as its nature bids.
                - table:
                    roll: 1d4
                    rows:
                    - [1, [{summon: {from: {default: Camel}, limits: [{count: 1}], lasts: 1 hour, as_foes: true}}]]
                    - [2, [{summon: {from: {default: Constrictor Snake}, limits: [{count: 1}], lasts: 1 hour, as_foes: true}}]]
                    - [3, [{summon: {from: {default: Elephant}, limits: [{count: 1}], lasts: 1 hour, as_foes: true}}]]
                    - [4, [{summon: {from: {default: Mule}, limits: [{count: 1}], lasts: 1 hour, as_foes: true}}]]
            - [90, [{summon: {from: {default: Swarm of Bats}, limits: [{count: 1}], lasts: forever, as_foes: true}}]]
            - [95, [{note: "A 10 ft portal to some other plane stands open within 30 ft, until its next turn ends."}]]
            - [100, [{left: "It pulls out a magic item that lasts an hour: by a d6, common to 3, uncommon to 5, or rare."}]]

- name: Helm of Telepathy
  from_2014: true
  about: Its wearer can speak mind to mind within 30 ft.
  features:
  - {takes: action, uses: 1, regains: 1, dc: 13, casts: [{name: Detect Thoughts}]}
  - {name: "Helm of Telepathy: Suggestion", takes: action, uses: 1, regains: 1, dc: 13, casts: [{name: Suggestion}]}

- name: Horn of Blasting
  from_2014: true
  features:
  - magical: true
    takes: action
    target: {area: {shape: cone, feet: 30}}
    steps:
    - if:
        test: {all: [{type: [object]}, {circumstance: it is a loose thing of glass or crystal}]}
        then: [{damage: 10d8 thunder}]
        else:
        - save:
            ability: con
            dc: 15
            half: true
            fail: [{damage: 5d8 thunder}, {apply: {conditions: [deafened], lasts: 1 minute}}]
    # The horn's own risk is rolled once, however many it catches.
    - to:
      - source
      - - if:
            test: {not: {under: Has just blown the horn}}
            then:
            - apply: {name: Has just blown the horn, quiet: true, until: [this_turn_end]}
            - table: {roll: 1d100, rows: [[20, [{damage: 10d6 force}, ruin]], [100, []]]}

- name: Silver Horn of Valhalla
  from_2014: true
  features:
  - takes: action
    needs: {not: {under: Silver Horn Spent}}
    steps:
    - summon:
        from: &spirits {default: Berserker, names: [Berserker]}
        limits: [{count: 2}]
        lasts: 1 hour
        effect: &fearless {modifiers: [{immune_to: [charmed, frightened]}]}
    - apply: {name: Silver Horn Spent, lasts: 7 days}

- name: Brass Horn of Valhalla
  from_2014: true
  features:
  - takes: action
    needs: {not: {under: Brass Horn Spent}}
    about: They attack a blower who is not trained in all simple weapons. For such a one, choose foes.
    steps:
    - choose:
      - {name: friends, steps: [{summon: {from: *spirits, limits: [{count: 3}], lasts: 1 hour, effect: *fearless}}]}
      - {name: foes, steps: [{summon: {from: *spirits, limits: [{count: 3}], lasts: 1 hour, effect: *fearless, as_foes: true}}]}
    - apply: {name: Brass Horn Spent, lasts: 7 days}

- name: Bronze Horn of Valhalla
  from_2014: true
  features:
  - takes: action
    needs: {not: {under: Bronze Horn Spent}}
    about: They attack a blower who is not trained in medium armor. For such a one, choose foes.
    steps:
    - choose:
      - {name: friends, steps: [{summon: {from: *spirits, limits: [{count: 4}], lasts: 1 hour, effect: *fearless}}]}
      - {name: foes, steps: [{summon: {from: *spirits, limits: [{count: 4}], lasts: 1 hour, effect: *fearless, as_foes: true}}]}
    - apply: {name: Bronze Horn Spent, lasts: 7 days}

- name: Iron Horn of Valhalla
  from_2014: true
  features:
  - takes: action
    needs: {not: {under: Iron Horn Spent}}
    about: They attack a blower who is not trained in all martial weapons. For such a one, choose foes.
    steps:
    - choose:
      - {name: friends, steps: [{summon: {from: *spirits, limits: [{count: 5}], lasts: 1 hour, effect: *fearless}}]}
      - {name: foes, steps: [{summon: {from: *spirits, limits: [{count: 5}], lasts: 1 hour, effect: *fearless, as_foes: true}}]}
    - apply: {name: Iron Horn Spent, lasts: 7 days}

- name: Instant Fortress
  from_2014: true
  attunement: [anyone]
  about: A tiny statue that grows into an adamantine tower 20 ft square and 30 high, and shrinks again only when empty. Its door
    obeys its owner alone.
  left: Whoever stands there is pushed just outside. Its door, roof and walls each have AC 20 and 100 HP, take bludgeoning, piercing
    and slashing damage only from siege engines, and resist all else. Only Wish mends them.
  features: [{takes: action, steps: [{note: "The tower rises, or is a statue again."}]}]

- name: Ioun Stone
  from_2014: true
  about: A stone that circles its owner's head, where nobody else can hit or snatch it. Up to three can do so at once.

- name: Ioun Stone of Absorption
  from_2014: true
  about: A pale lavender stone that circles the head, and swallows spells as they are cast. Its uses are spell levels, and
    without them it goes grey.
  features:
  - uses: 20
    regains: 0
    triggers:
    - at: [spell_cast]
      when: {all: [sees, {at_most: [spell_level, 4]}, {at_most: [spent, 19]}]}
      cost: [reaction]
      steps: [{spend: "min(spell_level,20-spent)"}, {interrupt: negate}]

- name: Ioun Stone of Greater Absorption
  from_2014: true
  about: A lavender and green stone that circles the head, and swallows spells as they are cast. Its uses are spell levels, and
    without them it goes grey.
  features:
  - uses: 20
    regains: 0
    triggers:
    - at: [spell_cast]
      when: {all: [sees, {at_most: [spell_level, 8]}, {at_most: [spent, 19]}]}
      cost: [reaction]
      steps: [{spend: "min(spell_level,20-spent)"}, {interrupt: negate}]

- name: Ioun Stone of Awareness
  from_2014: true
  features: [{modifiers: [{advantage: [initiative, Perception]}]}]

- name: Ioun Stone of Reserve
  from_2014: true
  about: A purple prism that circles the head. Anyone can cast a spell into it by touch, for its owner to cast later with that
    caster's numbers. It is found holding 1d4 levels.
  features: [{stores: 4}]

- name: Iron Bands
  from_2014: Iron Bands of Binding
  features:
  - magical: true
    takes: action
    uses: 1
    regains: 1
    target: {range: 60, seen: true, only: {size_at_most: huge}}
    steps: [{attack: {bonus: dex+prof, hit: [{apply: {conditions: [restrained], escape: {dc: 20, rolls: [Athletics]}}}]}}]
    left: Anyone who can touch the bands may try the check, but after a failure not again for a day.

- name: Marvelous Pigments
  from_2014: true
  about: Each of 1d4 pots, with 10 minutes of concentration, paints real things and terrain inside one 20 ft cube. No one thing is
    worth over 25 gp, nor all of them over 500.

- name: Medallion of Thoughts
  from_2014: true
  features: [{takes: action, uses: 5, regains: 1d4, dc: 13, casts: [{name: Detect Thoughts}]}]

- name: Mysterious Deck
  from_2014: Deck of Many Things
  features:
  - about: Draw again for a Fool or a Jester that has left the deck.
    steps:
    - choose:
      - name: 13 cards
        steps:
        - table:
            roll: 1d100
            rows:
            - - 8
              - &euryale
                - note: Euryale. Only a god or the Fates can lift this curse.
                - apply: {name: Curse of Euryale, lasts: forever, stacks: true, modifiers: [{bonus: [[save], -2]}]}
            - [16, &flames [{note: Flames. A great devil is its enemy until one of them dies.}]]
            - - 24
              - &jester
                - note: Jester. It may draw two more cards.
                - if:
                    test: {circumstance: it takes three days of luck in place of those cards}
                    then: [{apply: {name: Jester's Luck, lasts: 72 hours, modifiers: [{advantage: [attack, save, check]}]}}]
            - [32, &key [{left: "Key. It gets a magic weapon that it is trained in, rare or better."}]]
            - - 40
              - &knight
                - note: Knight. One of its own alignment serves it for life.
                - summon: {from: {default: Knight}, limits: [{count: 1}], lasts: forever}
            - - 48
              - &moon
                - note: Moon.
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
            - [56, &rogue [{note: "Rogue. Someone unknown to it is now its enemy, until a wish or a god ends that."}]]
            - [64, &ruin [{left: Ruin. It loses all wealth and property but its magic items.}]]
            - - 72
              - &skull
                - left: Skull. The avatar attacks only the drawer, and goes if that one dies. Each friend who harms it gets an
                    avatar too.
                - summon:
                    from: {default: Avatar of Death, names: [Avatar of Death]}
                    limits: [{count: 1}]
                    as_foes: true
                    hp: max_hp/2
                    effect: {modifiers: [{attacks: (prof+1)/2}]}
            - - 80
              - &star
                - note: Star.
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
            - - 88
              - &sun
                - left: Sun. It gets a magic item of the game master's choosing.
                - apply: {name: Sun's Gift, lasts: forever, triggers: [{at: [daily], steps: [{temporary: 10}]}]}
            - - 96
              - &throne
                - note: Throne. It owns a keep that monsters hold.
                - apply:
                    name: Throne's Gift
                    lasts: forever
                    stacks: true
                    actions:
                    - name: Throne's Gift
                      steps:
                      - choose:
                        - {name: history, steps: [{expertise: History}]}
                        - {name: insight, steps: [{expertise: Insight}]}
                        - {name: intimidation, steps: [{expertise: Intimidation}]}
                        - {name: persuasion, steps: [{expertise: Persuasion}]}
                      - end
            - - 100
              - &void
                - note: Void. Its soul is shut in a guarded object far away, which a wish can only locate. It draws no more.
                - apply: {name: Soulless, conditions: [incapacitated], lasts: forever, modifiers: [speed_zero]}
      - name: 22 cards
        steps:
        - table:
            roll: 1d100
            rows:
            - - 5
              - - note: Balance. It may raise one score, and must then lower another that is above 5.
                - apply:
                    name: Balance's Gift
                    lasts: forever
                    stacks: true
                    actions:
                    - name: Balance's Gift
                      steps:
                      - choose:
                        - {name: strength, steps: [{raise: [str, 2, 22]}]}
                        - {name: dexterity, steps: [{raise: [dex, 2, 22]}]}
                        - {name: constitution, steps: [{raise: [con, 2, 22]}]}
                        - {name: intelligence, steps: [{raise: [int, 2, 22]}]}
                        - {name: wisdom, steps: [{raise: [wis, 2, 22]}]}
                        - {name: charisma, steps: [{raise: [cha, 2, 22]}]}
                      - apply:
                          name: Balance's Price
                          lasts: forever
                          stacks: true
                          actions:
                          - name: Balance's Price
                            steps:
                            - choose:
                              - {name: strength, steps: [{raise: [str, -2, 30]}]}
                              - {name: dexterity, steps: [{raise: [dex, -2, 30]}]}
                              - {name: constitution, steps: [{raise: [con, -2, 30]}]}
                              - {name: intelligence, steps: [{raise: [int, -2, 30]}]}
                              - {name: wisdom, steps: [{raise: [wis, -2, 30]}]}
                              - {name: charisma, steps: [{raise: [cha, -2, 30]}]}
                            - end
                      - end
            - - 10
              - - note: Comet. As its next fight starts, it may pick one foe to bring down.
                - apply:
                    name: Comet's Trial
                    until: [fight_end]
                    triggers:
                    - at: [fells]
                      when: {circumstance: that is the foe that it picked}
                      steps: [{apply: {name: Comet's Gift, lasts: 365 days, modifiers: [{advantage: [death save]}]}}, end]
            - - 14
              - - note: Donjon. It vanishes with all but its artifacts, into a prison that only a wish can locate. It draws no more.
                - apply: {name: Entombed, conditions: [incapacitated], lasts: forever, modifiers: [absent, speed_zero]}
            - [18, *euryale]
            - [23, [{note: Fates. Once in its life it can make one event never have happened.}]]
            - [27, *flames]
            - - 31
              - - note: Fool. It draws again, beyond the number that it named.
                - apply: {name: Fool's Luck, lasts: 72 hours, modifiers: [{disadvantage: [attack, save, check]}]}
            - [36, [{left: "Gem. It gets jewels worth 50,000 gp."}]]
            - [41, *jester]
            - [46, *key]
            - [51, *knight]
            - [56, *moon]
            - - 60
              - - note: Puzzle. It must lose INT or WIS, and may draw one more card.
                - apply:
                    name: Puzzle's Price
                    lasts: forever
                    stacks: true
                    actions:
                    - name: Puzzle's Price
                      steps:
                      - choose:
                        - {name: intelligence, steps: [{raise: [int, -1d4-1, 30]}]}
                        - {name: wisdom, steps: [{raise: [wis, -1d4-1, 30]}]}
                      - end
            - [64, *rogue]
            - [68, *ruin]
            - [73, [{note: "Sage. Once within a year it can meditate, and get a true answer to a question."}]]
            - [77, *skull]
            - [82, *star]
            - [87, *sun]
            - [91, [{left: Talons. Every magic item on it is lost.}]]
            - [96, *throne]
            - [100, *void]

- name: Necklace of Adaptation
  from_2014: true
  features: [{modifiers: [&against_poison {if: {test: {inflicts: [poisoned]}, then: [{advantage: [save]}]}}]}]

- name: Necklace of Fireballs
  from_2014: true
  features: [{takes: action, uses: 9, regains: 0, dc: 15, casts: [{name: Fireball, up_to: 7, range: 60}]}]

- name: Necklace of Prayer Beads
  from_2014: true
  features:
  - name: Bead of Blessing
    part: [blessing, bless, benediction]
    takes: bonus action
    uses: 1
    regains: 1
    casts: [{name: Bless}]
  - name: Bead of Curing
    part: [curing, cure, soins]
    takes: bonus action
    uses: 1
    regains: 1
    casts: [{name: Cure Wounds, slot: 2}]
  - name: Bead of Favor
    part: [favor, faveur]
    takes: bonus action
    uses: 1
    regains: 1
    casts: [{name: Greater Restoration}]
  - name: Bead of Smiting
    part: [smiting, smite, chatiment]
    takes: bonus action
    uses: 1
    regains: 1
    casts: [{name: Shining Smite}]
  - name: Bead of Summons
    part: [summons, convocation]
    takes: bonus action
    uses: 1
    regains: 1
    casts: [{name: Guardian of Faith}]
  - name: Bead of Wind Walking
    part: [wind, vent]
    takes: bonus action
    uses: 1
    regains: 1
    casts: [{name: Wind Walk}]

- name: Pearl of Power
  from_2014: true
  about: It gives back one spent slot of level 3 or lower. Choose that slot's level.

- name: Periapt of Health
  from_2014: true
  attunement: [anyone]
  about: A pendant that mends its wearer a little each day, and steels it against poison.
  features: [{modifiers: [*against_poison], takes: action, uses: 1, regains: 1, steps: [{heal: 2d4+2}]}]

- name: Periapt of Proof against Poison
  from_2014: true
  attunement: [anyone]
  features: [{modifiers: [{immune: [poison]}, {immune_to: [poisoned]}]}]

- name: Periapt of Wound Closure
  from_2014: true
  features:
  - modifiers: [hit_dice_doubled]
    triggers: [{at: [would_fail], when: {roll: [death save]}, steps: [{interrupt: {face: 10}}]}]

- name: Pipes of Haunting
  from_2014: true
  about: Anyone can play their eerie tune.
  features:
  - magical: true
    takes: action
    uses: 3
    regains: 1d3
    target: {area: {shape: aura, feet: 30}, side: foes}
    steps:
    - save:
        ability: wis
        dc: 15
        fail:
        - {apply: {conditions: [frightened], lasts: 1 minute, repeat: wis, triggers: [{at: [ends], steps: [{proof: 24 hours}]}]}}
        pass: [{proof: 24 hours}]

- name: Pipes of the Sewers
  from_2014: true
  about: Rats leave their owner in peace. Playing takes an action, and each charge then calls one swarm, if there are rats within
    half a mile.
  features:
  - takes: bonus action
    uses: 3
    regains: 1d3
    spends: 0
    steps:
    - spend: amount
    - summon: {from: {default: Swarm of Rats, names: [Swarm of Rats]}, limits: [{count: amount}]}
    left: A swarm is on the piper's side only once it is swayed, while each action goes to playing, and until it starts a turn over
      30 ft away.
  - name: "Pipes of the Sewers: Sway"
    magical: true
    target: {range: 30, only: {stat_block: [Swarm of Rats]}}
    steps:
    - save:
        ability: wis
        dc: 15
        fail: [{apply: {name: Swayed, until: [source_incapacitated], modifiers: [controlled]}}]
        pass: [{proof: 24 hours}]

- name: Portable Hole
  from_2014: true
  about: A cloth that an action spreads into a pit 6 ft wide and 10 deep, or folds up with an hour of air and a DC 10 Athletics
    check
    to get out. Inside another such space it wrecks both and pulls all within 10 ft to the Astral Plane.

- name: Robe of Eyes
  from_2014: true
  about: It is patterned with eyes, which see all around and through every disguise.
  features:
  - modifiers:
    - if: {test: {circumstance: the check relies on sight}, then: [{advantage: [Perception]}]}
    - sense: [darkvision, 120]
    - sense: [truesight, 120]
    about: Use this when Daylight is cast within 5 ft of it. A spell that is cast on its wearer blinds by itself.
    steps: &daylit
    - apply:
        name: Dazzled Robe
        conditions: [blinded]
        lasts: 1 minute
        triggers: [{at: [turn_end], steps: [{save: {ability: con, dc: 15, pass: [end]}}]}]
    triggers:
    - {at: [targeted], when: {named: [Daylight]}, steps: *daylit}
    - at: [targeted]
      when: {all: [{named: [Light]}, {circumstance: the spell is cast on the robe}]}
      steps:
      - apply:
          name: Dazzled Robe
          conditions: [blinded]
          lasts: 1 minute
          triggers: [{at: [turn_end], steps: [{save: {ability: con, dc: 11, pass: [end]}}]}]

- name: Robe of the Archmagi
  from_2014: true
  about: Fine cloth, worked with runes.

- name: Robe of Useful Items
  from_2014: true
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
        - [51, [{note: A riding horse with a saddle.}]]
        - [59, [{note: "A 10 ft pit, within 10 ft."}]]
        - [68, [{note: Four potions of healing.}]]
        - [75, [{note: A 12 ft rowboat.}]]
        - [83, [{note: A scroll with a spell of level 1 to 3.}]]
        - [90, [{note: Two mastiffs.}]]
        - [96, [{note: "A window 2 ft by 4, through up to 2 ft of wall."}]]
        - [100, [{note: A portable ram.}]]

- name: Rope of Entanglement
  from_2014: true
  about: A rope that ties up whomever it is told to, until its holder drops it or a bonus action lets go. It has AC 20 and 20 HP,
    and mends 1 every 5 minutes.
  features:
  - magical: true
    takes: action
    target: {range: 20, seen: true}
    steps:
    - {save: {ability: dex, dc: 15, fail: [{apply: {conditions: [restrained], escape: {dc: 15, rolls: [Athletics, Acrobatics]}}}]}}

- name: Scarab of Protection
  from_2014: true
  about: A beetle medallion, which crumbles with its last charge.
  features:
  - modifiers: [{armor: 1}, {if: {test: spell, then: [{advantage: [save]}]}}]
    uses: 12
    regains: 0
    emptied: [ruin]
    triggers:
    - at: [would_fail]
      when: {all: [{roll: [save]}, {any: [{school: [necromancy]}, {other: {type: [undead]}}]}]}
      cost: [reaction, use]
      steps: [{interrupt: succeed}]

- name: Sending Stones
  type: wondrous item
  rarity: uncommon
  about: A matched pair. Each sends only to whoever has the other, and nothing is spent if nobody does.
  features:
  - takes: action
    uses: 1
    regains: 1
    casts: [{name: Sending}]
    left: The two stones share this use. Spend the other's too, if it is on another sheet.

- name: Spell Scroll
  from_2014: true
  about: One casting of one spell, for a reader whose list has it. On a sheet, name the spell, as in "Spell Scroll (Fireball)".
    Shops
    ask 30 gp for a cantrip, and 50 gp for level 1.

- name: Sphere of Annihilation
  from_2014: true
  features:
  - takes: action
    about: It can be seized from 60 ft, even from another who holds it.
    steps:
    - check:
        rolls: [Arcana]
        dc: 25
        pass:
        - apply:
            name: Holds the Sphere
            until: [turn_start]
            actions:
            - name: Move the Sphere
              takes: bonus action
              steps: [{note: "The sphere moves as told, 5 ft for each point of INT modifier and 5 at least."}]
        fail: [{note: The sphere comes 10 ft nearer.}]
  - name: "Sphere of Annihilation: Touch"
    about: Use this on a creature whose space it enters. One whom it unmakes leaves only its gear.
    magical: true
    target: {count: 1, ignores_cover: true}
    steps: [{save: {ability: dex, dc: 19, fail: [{damage: 8d10 force}, {if: {test: down, then: [kill]}}]}}]

- name: Stone of Controlling Earth Elementals
  from_2014: true
  about: Touched to the ground, it calls an obedient elemental within 30 ft. A bonus action sends that away.
  features: [{takes: action, uses: 1, regains: 1, steps: *earth}]

- name: Talisman of Pure Good
  from_2014: true
  attunement: [cleric, paladin]
  about: A holy symbol that burns fiends and the undead. It is destroyed with its last charge.
  features:
  - modifiers: &sure_spells [{if: {test: spell, then: [{bonus: [[attack], 2]}]}}]
    magical: true
    takes: action
    uses: 7
    regains: 0
    emptied: [ruin]
    target: {range: 120, seen: true}
    steps:
    - save:
        ability: dex
        dc: 20
        disadvantage: &unholy {type: [fiend, undead]}
        fail: &swallowed [{note: A burning chasm takes it and closes.}, kill]
        pass: [{damage: 4d6 psychic}]
    left: The target must be on the ground.
  - name: "Talisman of Pure Good: Touch"
    about: Use this on whoever touches it.
    works: while carried
    magical: true
    target: {reach: 5, or_self: true, only: *unholy}
    steps: [{damage: 8d6 radiant}]
    triggers: [{at: [turn_end], when: *unholy, steps: [{damage: 8d6 radiant}]}]

- name: Talisman of the Sphere
  from_2014: true
  features:
  - {modifiers: [{if: {test: {circumstance: the check is to steer a sphere of annihilation}, then: [{advantage: [Arcana]}]}}]}

- name: Talisman of Ultimate Evil
  from_2014: true
  attunement: [anyone]
  about: A holy symbol that withers all but fiends and the undead. It is destroyed with its last charge.
  features:
  - modifiers: *sure_spells
    magical: true
    takes: action
    uses: 6
    regains: 0
    emptied: [ruin]
    target: {range: 120, seen: true}
    steps: [{save: {ability: dex, dc: 20, disadvantage: {type: [celestial]}, fail: *swallowed, pass: [{damage: 4d6 psychic}]}}]
    left: The target must be on the ground.
  - name: "Talisman of Ultimate Evil: Touch"
    about: Use this on whoever touches it.
    works: while carried
    magical: true
    target: {reach: 5, or_self: true, only: {not: *unholy}}
    steps: [{damage: 8d6 necrotic}]
    triggers: [{at: [turn_end], when: {not: *unholy}, steps: [{damage: 8d6 necrotic}]}]

- name: Universal Solvent
  from_2014: true
  about: One ounce of milky spirit, of the 1d6+1 in a tube.

- name: Winged Boots
  from_2014: true
  left: null
  features: [{takes: action, uses: 4, regains: 1d4, steps: [{apply: {lasts: 1 hour, modifiers: [{moves: [fly, 30]}]}}]}]

- {name: Bag of Holding, from_2014: true, weight: 5 lb}
- {name: Eyes of the Eagle, from_2014: true, attunement: null}
- {name: Feather Token, from_2014: true, rarity: varies}
- {name: Anchor Feather Token, from_2014: true, rarity: uncommon}
- {name: Fan Feather Token, from_2014: true, rarity: uncommon}
- {name: Tree Feather Token, from_2014: true, rarity: uncommon}

# These are as in 2014.
- {name: Amulet of Health, from_2014: true}
- {name: Apparatus of the Crab, from_2014: true}
- {name: Bag of Tricks, from_2014: true}
- {name: Bead of Force, from_2014: true}
- {name: Belt of Giant Strength, from_2014: true}
- {name: Belt of Hill Giant Strength, from_2014: true}
- {name: Belt of Frost Giant Strength, from_2014: true}
- {name: Belt of Stone Giant Strength, from_2014: true}
- {name: Belt of Fire Giant Strength, from_2014: true}
- {name: Belt of Cloud Giant Strength, from_2014: true}
- {name: Belt of Storm Giant Strength, from_2014: true}
- {name: Boots of Levitation, from_2014: true}
- {name: Boots of Speed, from_2014: true}
- {name: Bracers of Archery, from_2014: true}
- {name: Bracers of Defense, from_2014: true}
- {name: Brooch of Shielding, from_2014: true}
- {name: Carpet of Flying, from_2014: true}
- {name: Carpet of Flying (3 x 5), from_2014: true}
- {name: Carpet of Flying (4 x 6), from_2014: true}
- {name: Carpet of Flying (5 x 7), from_2014: true}
- {name: Carpet of Flying (6 x 9), from_2014: true}
- {name: Circlet of Blasting, from_2014: true}
- {name: Cloak of Arachnida, from_2014: true}
- {name: Cloak of Protection, from_2014: true}
- {name: Crystal Ball, from_2014: true}
- {name: Crystal Ball of True Seeing, from_2014: true}
- {name: Cubic Gate, from_2014: true}
- {name: Dimensional Shackles, from_2014: true}
- {name: Dust of Dryness, from_2014: true}
- {name: Efficient Quiver, from_2014: true}
- {name: Bird Feather Token, from_2014: true}
- {name: Whip Feather Token, from_2014: true}
- {name: Figurine of Wondrous Power, from_2014: true}
- {name: Gauntlets of Ogre Power, from_2014: true}
- {name: Gem of Brightness, from_2014: true}
- {name: Gem of Seeing, from_2014: true}
- {name: Gloves of Missile Snaring, from_2014: true}
- {name: Gloves of Swimming and Climbing, from_2014: true}
- {name: Hat of Disguise, from_2014: true}
- {name: Headband of Intellect, from_2014: true}
- {name: Helm of Brilliance, from_2014: true}
- {name: Helm of Comprehending Languages, from_2014: true}
- {name: Helm of Teleportation, from_2014: true}
- {name: Horn of Valhalla, from_2014: true}
- {name: Horseshoes of a Zephyr, from_2014: true}
- {name: Horseshoes of Speed, from_2014: true}
- {name: Ioun Stone of Agility, from_2014: true}
- {name: Ioun Stone of Fortitude, from_2014: true}
- {name: Ioun Stone of Insight, from_2014: true}
- {name: Ioun Stone of Intellect, from_2014: true}
- {name: Ioun Stone of Leadership, from_2014: true}
- {name: Ioun Stone of Strength, from_2014: true}
- {name: Ioun Stone of Mastery, from_2014: true}
- {name: Ioun Stone of Protection, from_2014: true}
- {name: Ioun Stone of Regeneration, from_2014: true}
- {name: Ioun Stone of Sustenance, from_2014: true}
- {name: Iron Flask, from_2014: true}
- {name: Lantern of Revealing, from_2014: true}
- {name: Mantle of Spell Resistance, from_2014: true}
- {name: Manual of Bodily Health, from_2014: true}
- {name: Manual of Gainful Exercise, from_2014: true}
- {name: Manual of Quickness of Action, from_2014: true}
- {name: Manual of Golems, from_2014: true}
- {name: Manual of Clay Golems, from_2014: true}
- {name: Manual of Flesh Golems, from_2014: true}
- {name: Manual of Iron Golems, from_2014: true}
- {name: Manual of Stone Golems, from_2014: true}
- {name: Mirror of Life Trapping, from_2014: true}
- {name: Robe of Scintillating Colors, from_2014: true}
- {name: Robe of Stars, from_2014: true}
- {name: Rope of Climbing, from_2014: true}
- {name: Slippers of Spider Climbing, from_2014: true}
- {name: Sovereign Glue, from_2014: true}
- {name: Stone of Good Luck, from_2014: true}
- {name: Tome of Clear Thought, from_2014: true}
- {name: Tome of Leadership and Influence, from_2014: true}
- {name: Tome of Understanding, from_2014: true}
- {name: Well of Many Worlds, from_2014: true}
- {name: Wind Fan, from_2014: true}
- {name: Wings of Flying, from_2014: true}
