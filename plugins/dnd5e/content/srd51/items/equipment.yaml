- {name: Abacus, type: adventuring gear, cost: 2 gp, weight: 2 lb}
- name: Acid (vial)
  type: adventuring gear
  cost: 25 gp
  weight: 1 lb
  about: It is thrown as an improvised weapon.
  consumed:
    target: {range: 20}
    steps: [{attack: {bonus: dex, hit: [{damage: 2d6 acid}]}}]
- name: Alchemist's fire (flask)
  type: adventuring gear
  cost: 50 gp
  weight: 1 lb
  about: It is thrown as an improvised weapon, and clings as it burns.
  consumed:
    target: {range: 20}
    steps:
    - attack:
        bonus: dex
        hit:
        - apply: {name: Burning, escape: {dc: 10, rolls: [dex check]}, triggers: [{at: [turn_start], steps: [{damage: 1d4 fire}]}]}
- {name: Alchemist's Supplies, type: tool, cost: 50 gp, weight: 8 lb, ability: int}
- {name: Alms box, type: adventuring gear}
- {name: Amulet, type: adventuring gear, cost: 5 gp, weight: 1 lb}
- {name: Animal Feed (1 day), type: mounts and vehicle, cost: 5 cp, weight: 10 lb}
- name: Antitoxin (vial)
  type: adventuring gear
  cost: 50 gp
  about: A bitter draught against poison.
  consumed:
    target: {reach: 5, or_self: true, only: {not: {type: [undead, construct]}}}
    steps:
    - apply:
        name: Antitoxin
        lasts: 1 hour
        modifiers: [{if: {test: {any: [{deals: [poison]}, {inflicts: [poisoned]}]}, then: [{advantage: [save]}]}}]
- {name: Arrow, type: adventuring gear, cost: 1 gp, weight: 1 lb}
- {name: Backpack, type: adventuring gear, cost: 2 gp, weight: 5 lb}
- {name: Bagpipes, type: tool, cost: 30 gp, weight: 6 lb, ability: cha}
- name: Ball bearings (bag of 1,000)
  type: adventuring gear
  cost: 1 gp
  weight: 2 lb
  about: Spilled, they make a floor treacherous.
  consumed:
    target: {range: 10, area: {shape: cube, feet: 10}}
    steps:
    - zone:
        triggers:
        - name: Ball Bearings
          at: [enter]
          when: &hurries {circumstance: it moves at more than half speed}
          steps: [{save: {ability: dex, dc: 10, fail: [{apply: {conditions: [prone]}}]}}]
- {name: 'Barding: Breastplate', type: mounts and vehicle, cost: 1600 gp, weight: 40 lb}
- {name: 'Barding: Chain mail', type: mounts and vehicle, cost: 300 gp, weight: 110 lb}
- {name: 'Barding: Chain shirt', type: mounts and vehicle, cost: 200 gp, weight: 40 lb}
- {name: 'Barding: Half plate', type: mounts and vehicle, cost: 3000 gp, weight: 80 lb}
- {name: 'Barding: Hide', type: mounts and vehicle, cost: 40 gp, weight: 24 lb}
- {name: 'Barding: Leather', type: mounts and vehicle, cost: 40 gp, weight: 20 lb}
- {name: 'Barding: Padded', type: mounts and vehicle, cost: 20 gp, weight: 16 lb}
- {name: 'Barding: Plate', type: mounts and vehicle, cost: 6000 gp, weight: 130 lb}
- {name: 'Barding: Ring mail', type: mounts and vehicle, cost: 12 gp, weight: 80 lb}
- {name: 'Barding: Scale mail', type: mounts and vehicle, cost: 200 gp, weight: 90 lb}
- {name: 'Barding: Splint', type: mounts and vehicle, cost: 800 gp, weight: 120 lb}
- {name: 'Barding: Studded Leather', type: mounts and vehicle, cost: 180 gp, weight: 26 lb}
- {name: Barrel, type: adventuring gear, cost: 2 gp, weight: 70 lb}
- {name: Basket, type: adventuring gear, cost: 4 sp, weight: 2 lb}
- {name: Battleaxe, type: martial melee weapon, cost: 10 gp, weight: 4 lb, weapon: {damage: [1d8 slashing], two_handed: 1d10, properties: [versatile]}}
- {name: Bedroll, type: adventuring gear, cost: 1 gp, weight: 7 lb}
- {name: Bell, type: adventuring gear, cost: 1 gp}
- {name: Bit and bridle, type: mounts and vehicle, cost: 2 gp, weight: 1 lb}
- {name: Blanket, type: adventuring gear, cost: 5 sp, weight: 3 lb}
- {name: Block and tackle, type: adventuring gear, cost: 1 gp, weight: 5 lb, about: "It lets one hoist four times the usual weight."}
- {name: Block of incense, type: adventuring gear}
- {name: Blowgun, type: martial ranged weapon, cost: 10 gp, weight: 1 lb, weapon: {damage: [1 piercing], range: 25, long: 100, ammunition: Blowgun needle, properties: [ammunition, loading, ranged]}}
- {name: Blowgun needle, type: adventuring gear, cost: 1 gp, weight: 1 lb}
- {name: Book, type: adventuring gear, cost: 25 gp, weight: 5 lb}
- {name: 'Bottle, glass', type: adventuring gear, cost: 2 gp, weight: 2 lb}
- {name: Breastplate, type: medium armor, cost: 400 gp, weight: 20 lb, armor: {kind: medium, ac: 14, adds_dex: true, max_dex: 2}}
- {name: Brewer's Supplies, type: tool, cost: 20 gp, weight: 9 lb, ability: int}
- {name: Bucket, type: adventuring gear, cost: 5 cp, weight: 2 lb}
- {name: Burglar's Pack, type: adventuring gear, cost: 16 gp}
- {name: Calligrapher's Supplies, type: tool, cost: 10 gp, weight: 5 lb, ability: dex}
- name: Caltrops
  type: adventuring gear
  cost: 5 cp
  weight: 2 lb
  about: A bag of spikes to strew on one square.
  consumed:
    target: {range: 5, area: {shape: cube, feet: 5}}
    steps:
    - zone:
        triggers:
        - at: [enter]
          when: *hurries
          steps:
          - save:
              ability: dex
              dc: 15
              fail:
              - damage: 1 piercing
              - apply: {name: Lamed, lasts: forever, until: [healed, long_rest], modifiers: [{speed: -10}]}
              - apply: {name: Stopped Short, until: [this_turn_end], modifiers: [speed_zero]}
- {name: Camel, type: mounts and vehicle, cost: 50 gp}
- {name: Candle, type: adventuring gear, cost: 1 cp, consumed: {steps: [{apply: {name: Candlelight, lasts: 1 hour, modifiers: [{light: [5, 10]}]}}]}}
- {name: Carpenter's Tools, type: tool, cost: 8 gp, weight: 6 lb, ability: str}
- {name: Carriage, type: mounts and vehicle, cost: 100 gp, weight: 600 lb}
- {name: Cart, type: mounts and vehicle, cost: 15 gp, weight: 200 lb}
- {name: Cartographer's Tools, type: tool, cost: 15 gp, weight: 6 lb, ability: int}
- {name: 'Case, crossbow bolt', type: adventuring gear, cost: 1 gp, weight: 1 lb}
- {name: 'Case, map or scroll', type: adventuring gear, cost: 1 gp, weight: 1 lb}
- {name: Censer, type: adventuring gear}
- {name: Chain (10 feet), type: adventuring gear, cost: 5 gp, weight: 10 lb, about: "It has 10 HP, and a DC 20 STR check snaps it."}
- {name: Chain Mail, type: heavy armor, cost: 75 gp, weight: 55 lb, armor: {kind: heavy, ac: 16, strength: 13, noisy: true}}
- {name: Chain Shirt, type: medium armor, cost: 50 gp, weight: 20 lb, armor: {kind: medium, ac: 13, adds_dex: true, max_dex: 2}}
- {name: Chalk (1 piece), type: adventuring gear, cost: 1 cp}
- {name: Chariot, type: mounts and vehicle, cost: 250 gp, weight: 100 lb}
- {name: Chest, type: adventuring gear, cost: 5 gp, weight: 25 lb}
- {name: Climber's Kit, type: adventuring gear, cost: 25 gp, weight: 12 lb, about: "An action anchors the climber, who can then neither fall nor climb more than 25 ft from that spot."}
- {name: 'Clothes, common', type: adventuring gear, cost: 5 sp, weight: 3 lb}
- {name: 'Clothes, costume', type: adventuring gear, cost: 5 gp, weight: 4 lb}
- {name: 'Clothes, fine', type: adventuring gear, cost: 15 gp, weight: 6 lb}
- {name: 'Clothes, traveler''s', type: adventuring gear, cost: 2 gp, weight: 4 lb}
- {name: Club, type: simple melee weapon, cost: 1 sp, weight: 2 lb, weapon: {damage: [1d4 bludgeoning], properties: [light, monk]}}
- {name: Cobbler's Tools, type: tool, cost: 5 gp, weight: 5 lb, ability: dex}
- {name: Component pouch, type: adventuring gear, cost: 25 gp, weight: 2 lb}
- {name: Cook's utensils, type: tool, cost: 1 gp, weight: 8 lb, ability: wis}
- {name: Crossbow bolt, type: adventuring gear, cost: 1 gp, weight: 1.5 lb}
- name: Crowbar
  type: adventuring gear
  cost: 2 gp
  weight: 5 lb
  features: [{modifiers: [{if: {test: {circumstance: leverage would help}, then: [{advantage: [str check]}]}}]}]
- {name: Crystal, type: adventuring gear, cost: 10 gp, weight: 1 lb}
- {name: Dagger, type: simple melee weapon, cost: 2 gp, weight: 1 lb, weapon: {damage: [1d4 piercing], range: 20, long: 60, properties: [finesse, light, monk, thrown]}}
- {name: Dart, type: simple ranged weapon, cost: 5 cp, weight: 0.25 lb, weapon: {damage: [1d4 piercing], range: 20, long: 60, properties: [finesse, thrown, ranged]}}
- {name: Dice Set, type: tool, cost: 1 sp, ability: wis}
- {name: Diplomat's Pack, type: adventuring gear, cost: 39 gp}
- {name: Disguise Kit, type: tool, cost: 25 gp, weight: 3 lb, ability: cha}
- {name: Donkey, type: mounts and vehicle, cost: 8 gp}
- {name: Drum, type: tool, cost: 6 gp, weight: 3 lb, ability: cha}
- {name: Dulcimer, type: tool, cost: 25 gp, weight: 10 lb, ability: cha}
- {name: Dungeoneer's Pack, type: adventuring gear, cost: 12 gp}
- {name: Elephant, type: mounts and vehicle, cost: 200 gp}
- {name: Emblem, type: adventuring gear, cost: 5 gp}
- {name: Entertainer's Pack, type: adventuring gear, cost: 40 gp}
- {name: Explorer's Pack, type: adventuring gear, cost: 10 gp}
- {name: Fishing tackle, type: adventuring gear, cost: 1 gp, weight: 4 lb}
- {name: Flail, type: martial melee weapon, cost: 10 gp, weight: 2 lb, weapon: {damage: [1d8 bludgeoning]}}
- {name: Flask or tankard, type: adventuring gear, cost: 2 cp, weight: 1 lb}
- {name: Flute, type: tool, cost: 2 gp, weight: 1 lb, ability: cha}
- {name: Forgery Kit, type: tool, cost: 15 gp, weight: 5 lb, ability: dex}
- {name: Galley, type: mounts and vehicle, cost: 30000 gp}
- {name: Glaive, type: martial melee weapon, cost: 20 gp, weight: 6 lb, weapon: {damage: [1d10 slashing], properties: [heavy, reach, two-handed]}}
- {name: Glassblower's Tools, type: tool, cost: 30 gp, weight: 5 lb, ability: dex}
- {name: Grappling hook, type: adventuring gear, cost: 2 gp, weight: 4 lb}
- {name: Greataxe, type: martial melee weapon, cost: 30 gp, weight: 7 lb, weapon: {damage: [1d12 slashing], properties: [heavy, two-handed]}}
- {name: Greatclub, type: simple melee weapon, cost: 2 sp, weight: 10 lb, weapon: {damage: [1d8 bludgeoning], properties: [two-handed]}}
- {name: Greatsword, type: martial melee weapon, cost: 50 gp, weight: 6 lb, weapon: {damage: [2d6 slashing], properties: [heavy, two-handed]}}
- {name: Halberd, type: martial melee weapon, cost: 20 gp, weight: 6 lb, weapon: {damage: [1d10 slashing], properties: [heavy, reach, two-handed]}}
- {name: Half Plate Armor, type: medium armor, cost: 750 gp, weight: 40 lb, armor: {kind: medium, ac: 15, adds_dex: true, max_dex: 2, noisy: true}}
- {name: Hammer, type: adventuring gear, cost: 1 gp, weight: 3 lb}
- {name: 'Hammer, sledge', type: adventuring gear, cost: 2 gp, weight: 10 lb}
- {name: Hand Crossbow, type: martial ranged weapon, cost: 75 gp, weight: 3 lb, weapon: {damage: [1d6 piercing], range: 30, long: 120, ammunition: Crossbow Bolt, properties: [ammunition, light, loading, ranged]}}
- {name: Handaxe, type: simple melee weapon, cost: 5 gp, weight: 2 lb, weapon: {damage: [1d6 slashing], range: 20, long: 60, properties: [light, monk, thrown]}}
- name: Healer's Kit
  type: adventuring gear
  cost: 5 gp
  weight: 3 lb
  about: Bandages and salves, which take no skill to use.
  features: [{takes: action, uses: 10, regains: 0, target: {reach: 5, only: down}, steps: [stabilize]}]
- {name: Heavy Crossbow, type: martial ranged weapon, cost: 50 gp, weight: 18 lb, weapon: {damage: [1d10 piercing], range: 100, long: 400, ammunition: Crossbow Bolt, properties: [ammunition, heavy, loading, two-handed, ranged]}}
- {name: Herbalism Kit, type: tool, cost: 5 gp, weight: 3 lb, ability: int}
- {name: Hide Armor, type: medium armor, cost: 10 gp, weight: 12 lb, armor: {kind: medium, ac: 12, adds_dex: true, max_dex: 2}}
- name: Holy water (flask)
  type: adventuring gear
  cost: 25 gp
  weight: 1 lb
  about: It is thrown as an improvised weapon.
  consumed:
    target: {range: 20}
    steps: [{attack: {bonus: dex, hit: [{if: {test: {type: [fiend, undead]}, then: [{damage: 2d6 radiant}]}}]}}]
- {name: Horn, type: tool, cost: 3 gp, weight: 2 lb, ability: cha}
- {name: 'Horse, draft', type: mounts and vehicle, cost: 50 gp}
- {name: 'Horse, riding', type: mounts and vehicle, cost: 75 gp}
- {name: Hourglass, type: adventuring gear, cost: 25 gp, weight: 1 lb}
- name: Hunting trap
  type: adventuring gear
  cost: 5 gp
  weight: 25 lb
  about: An action sets it, on a 3 ft chain. Use it on the creature that steps in.
  features:
  - target: {count: 1, ignores_cover: true}
    steps:
    - save:
        ability: dex
        dc: 13
        fail:
        - damage: 1d4 piercing
        - apply: {modifiers: [speed_zero], escape: {dc: 13, rolls: [str check]}, left: Each failed check to open it deals 1 piercing.}
- {name: Ink (1 ounce bottle), type: adventuring gear, cost: 10 gp}
- {name: Ink pen, type: adventuring gear, cost: 2 cp}
- {name: Javelin, type: simple melee weapon, cost: 5 sp, weight: 2 lb, weapon: {damage: [1d6 piercing], range: 30, long: 120, properties: [monk, thrown]}}
- {name: Jeweler's Tools, type: tool, cost: 25 gp, weight: 2 lb, ability: dex}
- {name: Jug or pitcher, type: adventuring gear, cost: 2 cp, weight: 4 lb}
- {name: Keelboat, type: mounts and vehicle, cost: 3000 gp}
- {name: Ladder (10-foot), type: adventuring gear, cost: 1 sp, weight: 25 lb}
- {name: Lamp, type: adventuring gear, cost: 5 sp, weight: 1 lb, about: It burns a flask of oil., features: [{steps: [{apply: {name: Lamplight, lasts: 6 hours, modifiers: [{light: [15, 45]}]}}]}]}
- {name: Lance, type: martial melee weapon, cost: 10 gp, weight: 6 lb, weapon: {damage: [1d12 piercing], properties: [reach], disadvantage: {within: 5}}}
- {name: 'Lantern, bullseye', type: adventuring gear, cost: 10 gp, weight: 2 lb, about: "It burns a flask of oil, and shines in a cone that turns with its bearer.", features: [{steps: [{apply: {name: Lantern Light, lasts: 6 hours, modifiers: [{light: [60, 120]}]}}]}]}
- {name: 'Lantern, hooded', type: adventuring gear, cost: 5 gp, weight: 2 lb, about: "It burns a flask of oil, and gives 5 ft of dim light when hooded.", features: [{steps: [{apply: {name: Lantern Light, lasts: 6 hours, modifiers: [{light: [30, 60]}]}}]}]}
- {name: Leather Armor, type: light armor, cost: 10 gp, weight: 10 lb, armor: {kind: light, ac: 11, adds_dex: true}}
- {name: Leatherworker's Tools, type: tool, cost: 5 gp, weight: 5 lb, ability: dex}
- {name: Light Crossbow, type: simple ranged weapon, cost: 25 gp, weight: 5 lb, weapon: {damage: [1d8 piercing], range: 80, long: 320, ammunition: Crossbow Bolt, properties: [ammunition, loading, two-handed, ranged]}}
- {name: Light hammer, type: simple melee weapon, cost: 2 gp, weight: 2 lb, weapon: {damage: [1d4 bludgeoning], range: 20, long: 60, properties: [light, monk, thrown]}}
- {name: Little bag of sand, type: adventuring gear}
- {name: Lock, type: adventuring gear, cost: 10 gp, weight: 1 lb, about: "Picking it is a DC 15 check with thieves' tools."}
- {name: Longbow, type: martial ranged weapon, cost: 50 gp, weight: 2 lb, weapon: {damage: [1d8 piercing], range: 150, long: 600, ammunition: Arrow, properties: [ammunition, heavy, two-handed, ranged]}}
- {name: Longship, type: mounts and vehicle, cost: 10000 gp}
- {name: Longsword, type: martial melee weapon, cost: 15 gp, weight: 3 lb, weapon: {damage: [1d8 slashing], two_handed: 1d10, properties: [versatile]}}
- {name: Lute, type: tool, cost: 35 gp, weight: 2 lb, ability: cha}
- {name: Lyre, type: tool, cost: 30 gp, weight: 2 lb, ability: cha}
- {name: Mace, type: simple melee weapon, cost: 5 gp, weight: 4 lb, weapon: {damage: [1d6 bludgeoning], properties: [monk]}}
- name: Magnifying glass
  type: adventuring gear
  cost: 100 gp
  features:
  - modifiers: [{if: {test: {circumstance: it studies something small or finely made}, then: [{advantage: [Investigation]}]}}]
- {name: Manacles, type: adventuring gear, cost: 2 gp, weight: 6 lb, about: "They have 15 HP. It is DC 20 to slip them with DEX or break them with STR, and DC 15 to pick them with thieves' tools."}
- {name: Mason's Tools, type: tool, cost: 10 gp, weight: 8 lb, ability: str}
- {name: Mastiff, type: mounts and vehicle, cost: 25 gp}
- {name: Maul, type: martial melee weapon, cost: 10 gp, weight: 10 lb, weapon: {damage: [2d6 bludgeoning], properties: [heavy, two-handed]}}
- {name: Mess Kit, type: adventuring gear, cost: 2 sp, weight: 1 lb}
- {name: 'Mirror, steel', type: adventuring gear, cost: 5 gp, weight: 0.5 lb}
- {name: Morningstar, type: martial melee weapon, cost: 15 gp, weight: 4 lb, weapon: {damage: [1d8 piercing]}}
- {name: Mule, type: mounts and vehicle, cost: 8 gp}
- {name: Navigator's Tools, type: tool, cost: 25 gp, weight: 2 lb, ability: wis}
- {name: Net, type: martial ranged weapon, cost: 1 gp, weight: 3 lb, weapon: {range: 5, long: 15, properties: [thrown, ranged], hit: [{if: {test: {size_at_most: large}, then: [{apply: {conditions: [restrained], escape: {dc: 10, rolls: [str check]}, note: '5 slashing damage to the net, at AC 10, frees it too'}}]}}]}}
- name: Oil (flask)
  type: adventuring gear
  cost: 1 sp
  weight: 1 lb
  about: It fuels a lamp, or is thrown as an improvised weapon.
  left: Poured on a square and lit, it burns 2 rounds, for 5 fire once a turn to whoever enters or ends a turn there.
  consumed:
    target: {range: 20}
    steps:
    - attack:
        bonus: dex
        hit:
        - apply: {name: Oiled, lasts: 1 minute, triggers: [{at: [damaged], when: {deals: [fire]}, steps: [end, {damage: 5 fire}]}]}
- {name: Orb, type: adventuring gear, cost: 20 gp, weight: 3 lb}
- {name: Padded Armor, type: light armor, cost: 5 gp, weight: 8 lb, armor: {kind: light, ac: 11, adds_dex: true, noisy: true}}
- {name: Painter's Supplies, type: tool, cost: 10 gp, weight: 5 lb, ability: dex}
- {name: Pan flute, type: tool, cost: 12 gp, weight: 2 lb, ability: cha}
- {name: Paper (one sheet), type: adventuring gear, cost: 2 sp}
- {name: Parchment (one sheet), type: adventuring gear, cost: 1 sp}
- {name: Perfume (vial), type: adventuring gear, cost: 5 gp}
- {name: 'Pick, miner''s', type: adventuring gear, cost: 2 gp, weight: 10 lb}
- {name: Pike, type: martial melee weapon, cost: 5 gp, weight: 18 lb, weapon: {damage: [1d10 piercing], properties: [heavy, reach, two-handed]}}
- {name: Piton, type: adventuring gear, cost: 5 cp, weight: 0.25 lb}
- {name: Plate Armor, type: heavy armor, cost: 1500 gp, weight: 65 lb, armor: {kind: heavy, ac: 18, strength: 15, noisy: true}}
- {name: Playing Card Set, type: tool, cost: 5 sp, ability: wis}
- name: Poison, basic (vial)
  type: adventuring gear
  cost: 100 gp
  about: An action coats one slashing or piercing weapon, or three pieces of ammunition.
  consumed:
    steps:
    - apply:
        name: Basic Poison
        lasts: 1 minute
        on_weapon: {only: {deals: [slashing, piercing]}, shots: 3}
        triggers:
        - at: [hit]
          when: this_weapon
          steps: [{save: {ability: con, dc: 10, fail: [{damage: 1d4 poison}]}}]
- {name: Poisoner's Kit, type: tool, cost: 50 gp, weight: 2 lb, ability: int}
- {name: Pole (10-foot), type: adventuring gear, cost: 5 cp, weight: 7 lb}
- {name: Pony, type: mounts and vehicle, cost: 30 gp}
- {name: 'Pot, iron', type: adventuring gear, cost: 2 gp, weight: 10 lb}
- {name: Potter's Tools, type: tool, cost: 10 gp, weight: 3 lb, ability: dex}
- {name: Pouch, type: adventuring gear, cost: 5 sp, weight: 1 lb}
- {name: Priest's Pack, type: adventuring gear, cost: 19 gp}
- {name: Quarterstaff, type: simple melee weapon, cost: 2 sp, weight: 4 lb, weapon: {damage: [1d6 bludgeoning], two_handed: 1d8, properties: [monk, versatile]}}
- {name: Quiver, type: adventuring gear, cost: 1 gp, weight: 1 lb}
- name: Ram, portable
  type: adventuring gear
  cost: 4 gp
  weight: 35 lb
  about: A second pair of hands on it gives advantage.
  features: [{modifiers: [{if: {test: {circumstance: the check is to break down a door}, then: [{bonus: [[str check], 4]}]}}]}]
- {name: Rapier, type: martial melee weapon, cost: 25 gp, weight: 2 lb, weapon: {damage: [1d8 piercing], properties: [finesse]}}
- {name: Rations (1 day), type: adventuring gear, cost: 5 sp, weight: 2 lb}
- {name: Reliquary, type: adventuring gear, cost: 5 gp, weight: 2 lb}
- {name: Ring Mail, type: heavy armor, cost: 30 gp, weight: 40 lb, armor: {kind: heavy, ac: 14, noisy: true}}
- {name: Robes, type: adventuring gear, cost: 1 gp, weight: 4 lb}
- {name: Rod, type: adventuring gear, cost: 10 gp, weight: 2 lb}
- {name: 'Rope, hempen (50 feet)', type: adventuring gear, cost: 1 gp, weight: 10 lb, about: "It has 2 HP, and a DC 17 STR check snaps it."}
- {name: 'Rope, silk (50 feet)', type: adventuring gear, cost: 10 gp, weight: 5 lb, about: "It has 2 HP, and a DC 17 STR check snaps it."}
- {name: Rowboat, type: mounts and vehicle, cost: 50 gp}
- {name: Sack, type: adventuring gear, cost: 1 cp, weight: 0.5 lb}
- {name: 'Saddle, Exotic', type: mounts and vehicle, cost: 60 gp, weight: 50 lb}
- {name: 'Saddle, Military', type: mounts and vehicle, cost: 20 gp, weight: 30 lb}
- {name: 'Saddle, Pack', type: mounts and vehicle, cost: 5 gp, weight: 15 lb}
- {name: 'Saddle, Riding', type: mounts and vehicle, cost: 10 gp, weight: 25 lb}
- {name: Saddlebags, type: mounts and vehicle, cost: 4 gp, weight: 8 lb}
- {name: Sailing ship, type: mounts and vehicle, cost: 10000 gp}
- {name: Scale Mail, type: medium armor, cost: 50 gp, weight: 45 lb, armor: {kind: medium, ac: 14, adds_dex: true, max_dex: 2, noisy: true}}
- {name: 'Scale, merchant''s', type: adventuring gear, cost: 5 gp, weight: 3 lb}
- {name: Scholar's Pack, type: adventuring gear, cost: 40 gp}
- {name: Scimitar, type: martial melee weapon, cost: 25 gp, weight: 3 lb, weapon: {damage: [1d6 slashing], properties: [finesse, light]}}
- {name: Sealing wax, type: adventuring gear, cost: 5 sp}
- {name: Shawm, type: tool, cost: 2 gp, weight: 1 lb, ability: cha}
- {name: Shield, type: shield armor, cost: 10 gp, weight: 6 lb, armor: {kind: shield, ac: 2}}
- {name: Shortbow, type: simple ranged weapon, cost: 25 gp, weight: 2 lb, weapon: {damage: [1d6 piercing], range: 80, long: 320, ammunition: Arrow, properties: [ammunition, two-handed, ranged]}}
- {name: Shortsword, type: martial melee weapon, cost: 10 gp, weight: 2 lb, weapon: {damage: [1d6 piercing], properties: [finesse, light, monk]}}
- {name: Shovel, type: adventuring gear, cost: 2 gp, weight: 5 lb}
- {name: Sickle, type: simple melee weapon, cost: 1 gp, weight: 2 lb, weapon: {damage: [1d4 slashing], properties: [light, monk]}}
- {name: Signal whistle, type: adventuring gear, cost: 5 cp}
- {name: Signet ring, type: adventuring gear, cost: 5 gp}
- {name: Sled, type: mounts and vehicle, cost: 20 gp, weight: 300 lb}
- {name: Sling, type: simple ranged weapon, cost: 1 sp, weapon: {damage: [1d4 bludgeoning], range: 30, long: 120, ammunition: Sling bullet, properties: [ammunition, ranged]}}
- {name: Sling bullet, type: adventuring gear, cost: 4 cp, weight: 1.5 lb}
- {name: Small knife, type: adventuring gear}
- {name: Smith's Tools, type: tool, cost: 20 gp, weight: 8 lb, ability: str}
- {name: Soap, type: adventuring gear, cost: 2 cp}
- {name: Spear, type: simple melee weapon, cost: 1 gp, weight: 3 lb, weapon: {damage: [1d6 piercing], two_handed: 1d8, range: 20, long: 60, properties: [monk, thrown, versatile]}}
- {name: Spellbook, type: adventuring gear, cost: 50 gp, weight: 3 lb}
- {name: 'Spike, iron', type: adventuring gear, cost: 1 sp, weight: 5 lb}
- {name: Splint Armor, type: heavy armor, cost: 200 gp, weight: 60 lb, armor: {kind: heavy, ac: 17, strength: 15, noisy: true}}
- {name: Sprig of mistletoe, type: adventuring gear, cost: 1 gp}
- {name: Spyglass, type: adventuring gear, cost: 1000 gp, weight: 1 lb}
- {name: Stabling (1 day), type: mounts and vehicle, cost: 5 sp}
- {name: Staff, type: adventuring gear, cost: 5 gp, weight: 4 lb}
- {name: String (10 feet), type: adventuring gear}
- {name: Studded Leather Armor, type: light armor, cost: 45 gp, weight: 13 lb, armor: {kind: light, ac: 12, adds_dex: true}}
- {name: 'Tent, two-person', type: adventuring gear, cost: 2 gp, weight: 20 lb}
- {name: Thieves' Tools, type: tool, cost: 25 gp, weight: 1 lb, ability: dex}
- {name: Tinderbox, type: adventuring gear, cost: 5 sp, weight: 1 lb}
- {name: Tinker's Tools, type: tool, cost: 50 gp, weight: 10 lb, ability: dex}
- {name: Torch, type: adventuring gear, cost: 1 cp, weight: 1 lb, about: A hit with it deals 1 fire., consumed: {steps: [{apply: {name: Torchlight, lasts: 1 hour, modifiers: [{light: [20, 40]}]}}]}}
- {name: Totem, type: adventuring gear, cost: 1 gp}
- {name: Trident, type: martial melee weapon, cost: 5 gp, weight: 4 lb, weapon: {damage: [1d6 piercing], two_handed: 1d8, range: 20, long: 60, properties: [thrown, versatile]}}
- {name: Vestments, type: adventuring gear}
- {name: Vial, type: adventuring gear, cost: 1 gp}
- {name: Viol, type: tool, cost: 30 gp, weight: 1 lb, ability: cha}
- {name: Wagon, type: mounts and vehicle, cost: 35 gp, weight: 400 lb}
- {name: Wand, type: adventuring gear, cost: 10 gp, weight: 1 lb}
- {name: War pick, type: martial melee weapon, cost: 5 gp, weight: 2 lb, weapon: {damage: [1d8 piercing]}}
- {name: Warhammer, type: martial melee weapon, cost: 15 gp, weight: 2 lb, weapon: {damage: [1d8 bludgeoning], two_handed: 1d10, properties: [versatile]}}
- {name: Warhorse, type: mounts and vehicle, cost: 400 gp}
- {name: Warship, type: mounts and vehicle, cost: 25000 gp}
- {name: Waterskin, type: adventuring gear, cost: 2 sp, weight: 5 lb}
- {name: Weaver's Tools, type: tool, cost: 1 gp, weight: 5 lb, ability: dex}
- {name: Whetstone, type: adventuring gear, cost: 1 cp, weight: 1 lb}
- {name: Whip, type: martial melee weapon, cost: 2 gp, weight: 3 lb, weapon: {damage: [1d4 slashing], properties: [finesse, reach]}}
- {name: Woodcarver's Tools, type: tool, cost: 1 gp, weight: 5 lb, ability: dex}
- {name: Wooden staff, type: adventuring gear, cost: 5 gp, weight: 4 lb}
- {name: Yew wand, type: adventuring gear, cost: 10 gp, weight: 1 lb}
