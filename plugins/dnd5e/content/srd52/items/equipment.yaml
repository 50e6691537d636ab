# Weapons

- {name: Club, type: simple melee weapon, cost: 1 sp, weight: 2 lb,
   weapon: {damage: [1d4 bludgeoning], mastery: Slow, properties: [light, monk]}}
- {name: Dagger, type: simple melee weapon, cost: 2 gp, weight: 1 lb,
   weapon: {damage: [1d4 piercing], range: 20, long: 60, mastery: Nick, properties: [finesse, light, monk, thrown]}}
- {name: Greatclub, type: simple melee weapon, cost: 2 sp, weight: 10 lb,
   weapon: {damage: [1d8 bludgeoning], mastery: Push, properties: [monk, two-handed]}}
- {name: Handaxe, type: simple melee weapon, cost: 5 gp, weight: 2 lb,
   weapon: {damage: [1d6 slashing], range: 20, long: 60, mastery: Vex, properties: [light, monk, thrown]}}
- {name: Javelin, type: simple melee weapon, cost: 5 sp, weight: 2 lb,
   weapon: {damage: [1d6 piercing], range: 30, long: 120, mastery: Slow, properties: [monk, thrown]}}
- {name: Light Hammer, type: simple melee weapon, cost: 2 gp, weight: 2 lb,
   weapon: {damage: [1d4 bludgeoning], range: 20, long: 60, mastery: Nick, properties: [light, monk, thrown]}}
- {name: Mace, type: simple melee weapon, cost: 5 gp, weight: 4 lb,
   weapon: {damage: [1d6 bludgeoning], mastery: Sap, properties: [monk]}}
- {name: Quarterstaff, type: simple melee weapon, cost: 2 sp, weight: 4 lb,
   weapon: {damage: [1d6 bludgeoning], two_handed: 1d8, mastery: Topple, properties: [monk, versatile]}}
- {name: Sickle, type: simple melee weapon, cost: 1 gp, weight: 2 lb,
   weapon: {damage: [1d4 slashing], mastery: Nick, properties: [light, monk]}}
- {name: Spear, type: simple melee weapon, cost: 1 gp, weight: 3 lb,
   weapon: {damage: [1d6 piercing], two_handed: 1d8, range: 20, long: 60, mastery: Sap, properties: [monk, thrown, versatile]}}
- {name: Dart, type: simple ranged weapon, cost: 5 cp, weight: 0.25 lb,
   weapon: {damage: [1d4 piercing], range: 20, long: 60, mastery: Vex, properties: [finesse, thrown, ranged]}}
- {name: Light Crossbow, type: simple ranged weapon, cost: 25 gp, weight: 5 lb,
   weapon: {damage: [1d8 piercing], range: 80, long: 320, ammunition: Crossbow bolt, mastery: Slow,
            properties: [ammunition, loading, two-handed, ranged]}}
- {name: Shortbow, type: simple ranged weapon, cost: 25 gp, weight: 2 lb,
   weapon: {damage: [1d6 piercing], range: 80, long: 320, ammunition: Arrow, mastery: Vex,
            properties: [ammunition, two-handed, ranged]}}
- {name: Sling, type: simple ranged weapon, cost: 1 sp,
   weapon: {damage: [1d4 bludgeoning], range: 30, long: 120, ammunition: Sling Bullet, mastery: Slow,
            properties: [ammunition, ranged]}}
- {name: Battleaxe, type: martial melee weapon, cost: 10 gp, weight: 4 lb,
   weapon: {damage: [1d8 slashing], two_handed: 1d10, mastery: Topple, properties: [versatile]}}
- {name: Flail, type: martial melee weapon, cost: 10 gp, weight: 2 lb, weapon: {damage: [1d8 bludgeoning], mastery: Sap}}
- {name: Glaive, type: martial melee weapon, cost: 20 gp, weight: 6 lb,
   weapon: {damage: [1d10 slashing], mastery: Graze, properties: [heavy, reach, two-handed]}}
- {name: Greataxe, type: martial melee weapon, cost: 30 gp, weight: 7 lb,
   weapon: {damage: [1d12 slashing], mastery: Cleave, properties: [heavy, two-handed]}}
- {name: Greatsword, type: martial melee weapon, cost: 50 gp, weight: 6 lb,
   weapon: {damage: [2d6 slashing], mastery: Graze, properties: [heavy, two-handed]}}
- {name: Halberd, type: martial melee weapon, cost: 20 gp, weight: 6 lb,
   weapon: {damage: [1d10 slashing], mastery: Cleave, properties: [heavy, reach, two-handed]}}
- {name: Lance, type: martial melee weapon, cost: 10 gp, weight: 6 lb,
   left: "Let a rider wield it in one hand, and then without Great Weapon Fighting.",
   weapon: {damage: [1d10 piercing], mastery: Topple, properties: [heavy, reach, two-handed]}}
- {name: Longsword, type: martial melee weapon, cost: 15 gp, weight: 3 lb,
   weapon: {damage: [1d8 slashing], two_handed: 1d10, mastery: Sap, properties: [versatile]}}
- {name: Maul, type: martial melee weapon, cost: 10 gp, weight: 10 lb,
   weapon: {damage: [2d6 bludgeoning], mastery: Topple, properties: [heavy, two-handed]}}
- {name: Morningstar, type: martial melee weapon, cost: 15 gp, weight: 4 lb, weapon: {damage: [1d8 piercing], mastery: Sap}}
- {name: Pike, type: martial melee weapon, cost: 5 gp, weight: 18 lb,
   weapon: {damage: [1d10 piercing], mastery: Push, properties: [heavy, reach, two-handed]}}
- {name: Rapier, type: martial melee weapon, cost: 25 gp, weight: 2 lb,
   weapon: {damage: [1d8 piercing], mastery: Vex, properties: [finesse]}}
- {name: Scimitar, type: martial melee weapon, cost: 25 gp, weight: 3 lb,
   weapon: {damage: [1d6 slashing], mastery: Nick, properties: [finesse, light, monk]}}
- {name: Shortsword, type: martial melee weapon, cost: 10 gp, weight: 2 lb,
   weapon: {damage: [1d6 piercing], mastery: Vex, properties: [finesse, light, monk]}}
- {name: Trident, type: martial melee weapon, cost: 5 gp, weight: 4 lb,
   weapon: {damage: [1d8 piercing], two_handed: 1d10, range: 20, long: 60, mastery: Topple, properties: [thrown, versatile]}}
- {name: Warhammer, type: martial melee weapon, cost: 15 gp, weight: 5 lb,
   weapon: {damage: [1d8 bludgeoning], two_handed: 1d10, mastery: Push, properties: [versatile]}}
- {name: War Pick, type: martial melee weapon, cost: 5 gp, weight: 2 lb,
   weapon: {damage: [1d8 piercing], two_handed: 1d10, mastery: Sap, properties: [versatile]}}
- {name: Whip, type: martial melee weapon, cost: 2 gp, weight: 3 lb,
   weapon: {damage: [1d4 slashing], mastery: Slow, properties: [finesse, reach]}}
- {name: Blowgun, type: martial ranged weapon, cost: 10 gp, weight: 1 lb,
   weapon: {damage: [1 piercing], range: 25, long: 100, ammunition: Blowgun Needle, mastery: Vex,
            properties: [ammunition, loading, ranged]}}
- {name: Hand Crossbow, type: martial ranged weapon, cost: 75 gp, weight: 3 lb,
   weapon: {damage: [1d6 piercing], range: 30, long: 120, ammunition: Crossbow bolt, mastery: Vex,
            properties: [ammunition, light, loading, ranged]}}
- {name: Heavy Crossbow, type: martial ranged weapon, cost: 50 gp, weight: 18 lb,
   weapon: {damage: [1d10 piercing], range: 100, long: 400, ammunition: Crossbow bolt, mastery: Push,
            properties: [ammunition, heavy, loading, two-handed, ranged]}}
- {name: Longbow, type: martial ranged weapon, cost: 50 gp, weight: 2 lb,
   weapon: {damage: [1d8 piercing], range: 150, long: 600, ammunition: Arrow, mastery: Slow,
            properties: [ammunition, heavy, two-handed, ranged]}}
- {name: Musket, type: martial ranged weapon, cost: 500 gp, weight: 10 lb,
   weapon: {damage: [1d12 piercing], range: 40, long: 120, ammunition: Firearm Bullet, mastery: Slow,
            properties: [ammunition, loading, two-handed, ranged]}}
- {name: Pistol, type: martial ranged weapon, cost: 250 gp, weight: 3 lb,
   weapon: {damage: [1d10 piercing], range: 30, long: 90, ammunition: Firearm Bullet, mastery: Vex,
            properties: [ammunition, loading, ranged]}}

# Armor

- {name: Padded Armor, from_2014: true, about: It takes a minute to put on or take off.}
- {name: Leather Armor, from_2014: true, about: It takes a minute to put on or take off.}
- {name: Studded Leather Armor, from_2014: true, about: It takes a minute to put on or take off.}
- {name: Hide Armor, from_2014: true, about: "It takes 5 minutes to put on, and 1 to take off."}
- {name: Chain Shirt, from_2014: true, about: "It takes 5 minutes to put on, and 1 to take off."}
- {name: Scale Mail, from_2014: true, about: "It takes 5 minutes to put on, and 1 to take off."}
- {name: Breastplate, from_2014: true, about: "It takes 5 minutes to put on, and 1 to take off."}
- {name: Half Plate Armor, from_2014: true, about: "It takes 5 minutes to put on, and 1 to take off."}
- {name: Ring Mail, from_2014: true, about: "It takes 10 minutes to put on, and 5 to take off."}
- {name: Chain Mail, from_2014: true, about: "It takes 10 minutes to put on, and 5 to take off."}
- {name: Splint Armor, from_2014: true, about: "It takes 10 minutes to put on, and 5 to take off."}
- {name: Plate Armor, from_2014: true, about: "It takes 10 minutes to put on, and 5 to take off."}
- {name: Shield, from_2014: true, about: It takes an action to take up or put away.}

# Tools

- name: Alchemist's Supplies
  type: tool
  cost: 50 gp
  weight: 8 lb
  ability: int
  about: >-
    DC 15 to tell what a substance is, or to get a fire going. It makes acid, alchemist's fire, oil, paper, perfume and
    component pouches.
- name: Brewer's Supplies
  type: tool
  cost: 20 gp
  weight: 9 lb
  ability: int
  about: DC 10 to name a liquor, and DC 15 to notice poison in a drink. It makes antitoxin.
- name: Calligrapher's Supplies
  type: tool
  cost: 10 gp
  weight: 5 lb
  ability: dex
  about: DC 15 to write in a hand too ornate to forge easily. It makes ink and spell scrolls.
- name: Carpenter's Tools
  type: tool
  cost: 8 gp
  weight: 6 lb
  ability: str
  about: >-
    DC 20 to force a door or a container, or to seal one. They make clubs, greatclubs, quarterstaffs, barrels, chests, ladders,
    poles, rams and torches.
- name: Cartographer's Tools
  type: tool
  cost: 15 gp
  weight: 6 lb
  ability: wis
  about: DC 15 to chart a small area. They make maps.
- name: Cobbler's Tools
  type: tool
  cost: 5 gp
  weight: 5 lb
  ability: dex
  about: "DC 10 to improve someone's shoes: on a success, use them on the wearer. They make climber's kits."
  features: [{target: {reach: 5, or_self: true}, steps: [{apply: {until: [used], modifiers: [{advantage: [Acrobatics]}]}}]}]
- name: Cook's Utensils
  type: tool
  cost: 1 gp
  weight: 8 lb
  ability: wis
  about: DC 10 to make a dish tastier, and DC 15 to notice rot or poison in one. They make rations.
- name: Glassblower's Tools
  type: tool
  cost: 30 gp
  weight: 5 lb
  ability: int
  about: >-
    DC 15 to tell what was in a glass vessel during the last day. They make bottles, vials, magnifying glasses and spyglasses.
- name: Jeweler's Tools
  type: tool
  cost: 25 gp
  weight: 2 lb
  ability: int
  about: DC 15 to put a price on a gem. They make arcane focuses and holy symbols.
- name: Leatherworker's Tools
  type: tool
  cost: 5 gp
  weight: 5 lb
  ability: dex
  about: >-
    DC 10 to decorate leather. They make slings, whips, armor of hide or leather, backpacks, cases, parchment, pouches, quivers
    and waterskins.
- name: Mason's Tools
  type: tool
  cost: 10 gp
  weight: 8 lb
  ability: str
  about: DC 10 to cut a mark or a hole into stone. They make a block and tackle.
- name: Painter's Supplies
  type: tool
  cost: 10 gp
  weight: 5 lb
  ability: wis
  about: DC 10 for a fair likeness of something once seen. It makes druidic focuses and holy symbols.
- name: Potter's Tools
  type: tool
  cost: 10 gp
  weight: 3 lb
  ability: int
  about: DC 15 to tell what was in a clay vessel during the last day. They make jugs and lamps.
- name: Smith's Tools
  type: tool
  cost: 20 gp
  weight: 8 lb
  ability: str
  about: >-
    DC 20 to force a door or a container. They make melee weapons but for clubs, staffs and whips, medium and heavy armor but
    for hide, ball bearings, buckets, bullets, caltrops, chains, crowbars, grappling hooks, pots and spikes.
- name: Tinker's Tools
  type: tool
  cost: 50 gp
  weight: 10 lb
  ability: dex
  about: >-
    DC 20 to rig something Tiny out of junk, good for a minute. They make firearms, bells, flasks, lanterns, hunting traps,
    locks, manacles, mirrors, shovels, whistles and tinderboxes.
- name: Weaver's Tools
  type: tool
  cost: 1 gp
  weight: 5 lb
  ability: dex
  about: >-
    DC 10 to darn clothes, or to stitch a Tiny pattern. They make padded armor, baskets, bedrolls, blankets, clothes, robes,
    nets, rope, sacks, string and tents.
- name: Woodcarver's Tools
  type: tool
  cost: 1 gp
  weight: 5 lb
  ability: dex
  about: >-
    DC 10 to decorate wood. They make clubs, greatclubs, quarterstaffs, bows, crossbows, blowguns and their ammunition, darts,
    arcane and druidic focuses, and pens.
- {name: Disguise Kit, type: tool, cost: 25 gp, weight: 3 lb, ability: cha, about: DC 10 to make up a face. It makes costumes.}
- name: Forgery Kit
  type: tool
  cost: 15 gp
  weight: 5 lb
  ability: dex
  about: DC 15 to fake up to ten words in another's hand, and DC 20 to copy a wax seal.
- name: Herbalism Kit
  type: tool
  cost: 5 gp
  weight: 3 lb
  ability: int
  about: DC 10 to name a plant. It makes antitoxin, candles, healer's kits and potions of healing.
- name: Navigator's Tools
  type: tool
  cost: 25 gp
  weight: 2 lb
  ability: wis
  about: DC 10 to work out a route, and DC 15 to take a bearing from the stars.
- name: Poisoner's Kit
  type: tool
  cost: 50 gp
  weight: 2 lb
  ability: int
  about: >-
    DC 10 to notice poison on an object. It makes basic poison. Milking a dead or helpless creature for one dose is 1d6 minutes
    and a DC 20 Nature check, and whoever misses by 5 gets the venom.
- {name: Thieves' Tools, type: tool, cost: 25 gp, weight: 1 lb, ability: dex, about: DC 15 for a lock or a trap.}
- {name: Dice Set, type: tool, cost: 1 sp, ability: wis, about: "DC 10 to spot a cheat, and DC 20 to win."}
- {name: Dragonchess Set, type: tool, cost: 1 gp, ability: wis, about: "DC 10 to spot a cheat, and DC 20 to win."}
- {name: Playing Card Set, type: tool, cost: 5 sp, ability: wis, about: "DC 10 to spot a cheat, and DC 20 to win."}
- {name: Three-Dragon Ante Set, type: tool, cost: 1 gp, ability: wis, about: "DC 10 to spot a cheat, and DC 20 to win."}
- name: Bagpipes
  type: tool
  cost: 30 gp
  weight: 6 lb
  ability: cha
  about: DC 10 for a tune that one knows, and DC 15 to make one up.
- name: Drum
  type: tool
  cost: 6 gp
  weight: 3 lb
  ability: cha
  about: DC 10 for a tune that one knows, and DC 15 to make one up.
- name: Dulcimer
  type: tool
  cost: 25 gp
  weight: 10 lb
  ability: cha
  about: DC 10 for a tune that one knows, and DC 15 to make one up.
- name: Flute
  type: tool
  cost: 2 gp
  weight: 1 lb
  ability: cha
  about: DC 10 for a tune that one knows, and DC 15 to make one up.
- name: Horn
  type: tool
  cost: 3 gp
  weight: 2 lb
  ability: cha
  about: DC 10 for a tune that one knows, and DC 15 to make one up.
- name: Lute
  type: tool
  cost: 35 gp
  weight: 2 lb
  ability: cha
  about: DC 10 for a tune that one knows, and DC 15 to make one up.
- name: Lyre
  type: tool
  cost: 30 gp
  weight: 2 lb
  ability: cha
  about: DC 10 for a tune that one knows, and DC 15 to make one up.
- name: Pan Flute
  type: tool
  cost: 12 gp
  weight: 2 lb
  ability: cha
  about: DC 10 for a tune that one knows, and DC 15 to make one up.
- name: Shawm
  type: tool
  cost: 2 gp
  weight: 1 lb
  ability: cha
  about: DC 10 for a tune that one knows, and DC 15 to make one up.
- name: Viol
  type: tool
  cost: 30 gp
  weight: 1 lb
  ability: cha
  about: DC 10 for a tune that one knows, and DC 15 to make one up.

# Ammunition

- {name: Arrow, type: adventuring gear, cost: 1 gp, weight: 1 lb, about: The price and the weight are for 20.}
- {name: Blowgun Needle, type: adventuring gear, cost: 1 gp, weight: 1 lb, about: The price and the weight are for 50.}
- {name: Crossbow bolt, type: adventuring gear, cost: 1 gp, weight: 1.5 lb, about: The price and the weight are for 20.}
- {name: Firearm Bullet, type: adventuring gear, cost: 3 gp, weight: 2 lb, about: The price and the weight are for 10.}
- {name: Sling Bullet, type: adventuring gear, cost: 4 cp, weight: 1.5 lb, about: The price and the weight are for 20.}

# Focuses, and what stands for one of several things

- name: Arcane Focus
  type: adventuring gear
  about: "What a sorcerer, warlock or wizard casts through: a Crystal, Orb, Rod, Staff or Wand."
- {name: Crystal, type: adventuring gear, cost: 10 gp, weight: 1 lb, about: An arcane focus.}
- {name: Orb, type: adventuring gear, cost: 20 gp, weight: 3 lb, about: An arcane focus.}
- {name: Rod, type: adventuring gear, cost: 10 gp, weight: 2 lb, about: An arcane focus.}
- {name: Staff, type: adventuring gear, cost: 5 gp, weight: 4 lb, base: Quarterstaff, about: An arcane focus.}
- {name: Wand, type: adventuring gear, cost: 10 gp, weight: 1 lb, about: An arcane focus.}
- name: Druidic Focus
  type: adventuring gear
  about: "What a druid or ranger casts through: a Sprig of Mistletoe, Wooden Staff or Yew Wand."
- {name: Sprig of Mistletoe, type: adventuring gear, cost: 1 gp, about: A druidic focus.}
- {name: Wooden Staff, type: adventuring gear, cost: 5 gp, weight: 4 lb, base: Quarterstaff, about: A druidic focus.}
- {name: Yew Wand, type: adventuring gear, cost: 10 gp, weight: 1 lb, about: A druidic focus.}
- name: Holy Symbol
  type: adventuring gear
  cost: 5 gp
  about: "What a cleric or paladin casts through: an Amulet, Emblem or Reliquary."
- {name: Amulet, type: adventuring gear, cost: 5 gp, weight: 1 lb, about: A holy symbol to wear or to hold.}
- {name: Emblem, type: adventuring gear, cost: 5 gp, about: A holy symbol on cloth or on a shield.}
- {name: Reliquary, type: adventuring gear, cost: 5 gp, weight: 2 lb, about: A holy symbol to hold.}
- name: Component Pouch
  type: adventuring gear
  cost: 25 gp
  weight: 2 lb
  about: It keeps dry every material component that has no price.
- {name: Spellbook, type: adventuring gear, weight: 3 lb, about: "A wizard's book, of 100 pages."}
- name: Gaming Set
  type: adventuring gear
  about: A Dice Set, Dragonchess Set, Playing Card Set or Three-Dragon Ante Set. Each is a tool of its own.
- name: Musical Instrument
  type: adventuring gear
  about: Bagpipes, or a Drum, Dulcimer, Flute, Horn, Lute, Lyre, Pan Flute, Shawm or Viol. Each is a tool of its own.

# Packs

- name: Burglar's Pack
  type: adventuring gear
  cost: 16 gp
  weight: 42 lb
  about: Backpack, Ball Bearings, Bell, Candle x10, Crowbar, Hooded Lantern, Oil x7, Rations x5, Rope, Tinderbox, Waterskin.
- name: Diplomat's Pack
  type: adventuring gear
  cost: 39 gp
  weight: 39 lb
  about: Chest, Fine Clothes, Ink, Ink Pen x5, Lamp, Map or Scroll Case x2, Oil x4, Paper x5, Parchment x5, Perfume, Tinderbox.
- name: Dungeoneer's Pack
  type: adventuring gear
  cost: 12 gp
  weight: 55 lb
  about: Backpack, Caltrops, Crowbar, Oil x2, Rations x10, Rope, Tinderbox, Torch x10, Waterskin.
- name: Entertainer's Pack
  type: adventuring gear
  cost: 40 gp
  weight: 58.5 lb
  about: Backpack, Bedroll, Bell, Bullseye Lantern, Costume x3, Mirror, Oil x8, Rations x9, Tinderbox, Waterskin.
- name: Explorer's Pack
  type: adventuring gear
  cost: 10 gp
  weight: 55 lb
  about: Backpack, Bedroll, Oil x2, Rations x10, Rope, Tinderbox, Torch x10, Waterskin.
- name: Priest's Pack
  type: adventuring gear
  cost: 33 gp
  weight: 29 lb
  about: Backpack, Blanket, Holy Water, Lamp, Rations x7, Robe, Tinderbox.
- name: Scholar's Pack
  type: adventuring gear
  cost: 40 gp
  weight: 22 lb
  about: Backpack, Book, Ink, Ink Pen, Lamp, Oil x10, Parchment x10, Tinderbox.

# Plain gear

- name: Backpack
  type: adventuring gear
  cost: 2 gp
  weight: 5 lb
  about: Room for 30 lb, in a cubic foot. It does for a saddlebag too.
- {name: Barrel, type: adventuring gear, cost: 2 gp, weight: 70 lb, about: "Room for 40 gallons, or 4 cubic feet of dry stuff."}
- {name: Basket, type: adventuring gear, cost: 4 sp, weight: 2 lb, about: "Room for 40 lb, in 2 cubic feet."}
- {name: Bell, type: adventuring gear, cost: 1 gp, about: "An action rings it, and it carries 60 ft."}
- name: Block and Tackle
  type: adventuring gear
  cost: 1 gp
  weight: 5 lb
  about: It lets one hoist four times the usual weight.
- {name: "Bottle, Glass", type: adventuring gear, cost: 2 gp, weight: 2 lb, about: Room for a pint and a half.}
- {name: Bucket, type: adventuring gear, cost: 5 cp, weight: 2 lb, about: Room for half a cubic foot.}
- {name: "Case, Crossbow Bolt", type: adventuring gear, cost: 1 gp, weight: 1 lb, about: Room for 20 bolts.}
- name: Case, Map or Scroll
  type: adventuring gear
  cost: 1 gp
  weight: 1 lb
  about: Room for 10 sheets of paper, or half as many of parchment.
- {name: Chest, type: adventuring gear, cost: 5 gp, weight: 25 lb, about: Room for 12 cubic feet.}
- name: Climber's Kit
  type: adventuring gear
  cost: 25 gp
  weight: 12 lb
  about: Pitons, a harness, gloves and boot tips.
  left: >-
    An action anchors the climber, and a bonus action frees it. Meanwhile, let it neither fall nor move more than 25 ft from
    that spot.
- name: Clothes, Fine
  type: adventuring gear
  cost: 15 gp
  weight: 6 lb
  about: Some doors open only to those who are dressed so well.
- {name: "Clothes, Traveler's", type: adventuring gear, cost: 2 gp, weight: 4 lb}
- {name: Flask, type: adventuring gear, cost: 2 cp, weight: 1 lb, about: Room for a pint.}
- {name: Ink, type: adventuring gear, cost: 10 gp, about: "An ounce, enough for some 500 pages."}
- {name: Ink Pen, type: adventuring gear, cost: 2 cp}
- {name: Jug, type: adventuring gear, cost: 2 cp, weight: 4 lb, about: Room for a gallon.}
- name: Ladder
  type: adventuring gear
  cost: 1 sp
  weight: 25 lb
  about: It is 10 ft long, and going up or down it is climbing.
- name: Lock
  type: adventuring gear
  cost: 10 gp
  weight: 1 lb
  about: It has a key. Picking it is a DC 15 Sleight of Hand check with thieves' tools.
- name: Mirror
  type: adventuring gear
  cost: 5 gp
  weight: 0.5 lb
  about: A small one of steel, good for signals and for looking round corners.
- {name: Paper, type: adventuring gear, cost: 2 sp, about: "One sheet, for some 250 words."}
- {name: Parchment, type: adventuring gear, cost: 1 sp, about: "One sheet, for some 250 words."}
- {name: "Pot, Iron", type: adventuring gear, cost: 2 gp, weight: 10 lb, about: Room for a gallon.}
- {name: Pouch, type: adventuring gear, cost: 5 sp, weight: 1 lb, about: "Room for 6 lb, in a fifth of a cubic foot."}
- {name: Quiver, type: adventuring gear, cost: 1 gp, weight: 1 lb, about: Room for 20 arrows.}
- {name: Rations, type: adventuring gear, cost: 5 sp, weight: 2 lb, about: A day's food for the road.}
- name: Robe
  type: adventuring gear
  cost: 1 gp
  weight: 4 lb
  about: The dress of an office or a rite, which some places require.
- {name: Sack, type: adventuring gear, cost: 1 cp, weight: 0.5 lb, about: "Room for 30 lb, in a cubic foot."}
- {name: Shovel, type: adventuring gear, cost: 2 gp, weight: 5 lb, about: An hour with it digs out a 5 ft cube of earth.}
- {name: Signal Whistle, type: adventuring gear, cost: 5 cp, about: "An action blows it, and it carries 600 ft."}
- name: Spikes, Iron
  type: adventuring gear
  cost: 1 gp
  weight: 5 lb
  about: Ten of them. An action drives one in, to wedge a door or to hold a rope.
- {name: Spyglass, type: adventuring gear, cost: 1000 gp, weight: 1 lb, about: Things look twice as big through it.}
- {name: String, type: adventuring gear, cost: 1 sp, about: It is 10 ft long.}
- {name: Tent, type: adventuring gear, cost: 2 gp, weight: 20 lb, about: It has room for two sleepers of up to Medium size.}
- name: Tinderbox
  type: adventuring gear
  cost: 5 sp
  weight: 1 lb
  about: It lights a torch, a lamp or other ready fuel with a bonus action, and anything else in a minute.
- {name: Vial, type: adventuring gear, cost: 1 gp, about: Room for 4 ounces.}
- {name: Waterskin, type: adventuring gear, cost: 2 sp, weight: 5 lb, about: Room for 4 pints. The weight is that of a full one.}

# Mounts and vehicles

- {name: Camel, type: mounts and vehicle, cost: 50 gp, about: "It carries 450 lb, and draws five times that."}
- {name: Elephant, type: mounts and vehicle, cost: 200 gp, about: "It carries 1320 lb, and draws five times that."}
- {name: "Horse, Draft", type: mounts and vehicle, cost: 50 gp, about: "It carries 540 lb, and draws five times that."}
- {name: "Horse, Riding", type: mounts and vehicle, cost: 75 gp, about: "It carries 480 lb, and draws five times that."}
- {name: Mastiff, type: mounts and vehicle, cost: 25 gp, about: "It carries 195 lb, and draws five times that."}
- {name: Mule, type: mounts and vehicle, cost: 8 gp, about: "It carries 420 lb, and draws five times that."}
- {name: Pony, type: mounts and vehicle, cost: 30 gp, about: "It carries 225 lb, and draws five times that."}
- {name: Warhorse, type: mounts and vehicle, cost: 400 gp, about: "It carries 540 lb, and draws five times that."}
- {name: Carriage, type: mounts and vehicle, cost: 100 gp, weight: 600 lb}
- {name: Cart, type: mounts and vehicle, cost: 15 gp, weight: 200 lb}
- {name: Chariot, type: mounts and vehicle, cost: 250 gp, weight: 100 lb}
- {name: Sled, type: mounts and vehicle, cost: 20 gp, weight: 300 lb}
- {name: Wagon, type: mounts and vehicle, cost: 35 gp, weight: 400 lb}
- {name: Feed, type: mounts and vehicle, cost: 5 cp, weight: 10 lb, about: A day's fodder for one animal.}
- {name: Stabling, type: mounts and vehicle, cost: 5 sp, about: "A day's, for one animal."}
- name: Saddle, Exotic
  type: mounts and vehicle
  cost: 60 gp
  weight: 40 lb
  about: A mount that flies or swims needs one. It comes with bit, bridle and reins.
- {name: "Saddle, Riding", type: mounts and vehicle, cost: 10 gp, weight: 25 lb, about: "It comes with bit, bridle and reins."}
- name: Airship
  type: mounts and vehicle
  cost: 40000 gp
  about: 8 mph, crew 10, 20 passengers, 1 ton of cargo, AC 13, 300 HP.
- name: Galley
  type: mounts and vehicle
  cost: 30000 gp
  about: 4 mph, crew 80, 150 tons of cargo, AC 15, 500 HP, damage threshold 20.
- name: Keelboat
  type: mounts and vehicle
  cost: 3000 gp
  about: 1 mph, crew 1, 6 passengers, 0.5 ton of cargo, AC 15, 100 HP, damage threshold 10.
- name: Longship
  type: mounts and vehicle
  cost: 10000 gp
  about: 3 mph, crew 40, 150 passengers, 10 tons of cargo, AC 15, 300 HP, damage threshold 15.
- {name: Rowboat, type: mounts and vehicle, cost: 50 gp, weight: 100 lb, about: "1.5 mph, crew 1, 3 passengers, AC 11, 50 HP."}
- name: Sailing Ship
  type: mounts and vehicle
  cost: 10000 gp
  about: 2 mph, crew 20, 20 passengers, 100 tons of cargo, AC 15, 300 HP, damage threshold 15.
- name: Warship
  type: mounts and vehicle
  cost: 25000 gp
  about: 2.5 mph, crew 60, 60 passengers, 200 tons of cargo, AC 15, 500 HP, damage threshold 20.
- {name: "Barding: Padded", type: mounts and vehicle, cost: 20 gp, weight: 16 lb}
- {name: "Barding: Leather", type: mounts and vehicle, cost: 40 gp, weight: 20 lb}
- {name: "Barding: Studded Leather", type: mounts and vehicle, cost: 180 gp, weight: 26 lb}
- {name: "Barding: Hide", type: mounts and vehicle, cost: 40 gp, weight: 24 lb}
- {name: "Barding: Chain shirt", type: mounts and vehicle, cost: 200 gp, weight: 40 lb}
- {name: "Barding: Scale mail", type: mounts and vehicle, cost: 200 gp, weight: 90 lb}
- {name: "Barding: Breastplate", type: mounts and vehicle, cost: 1600 gp, weight: 40 lb}
- {name: "Barding: Half plate", type: mounts and vehicle, cost: 3000 gp, weight: 80 lb}
- {name: "Barding: Ring mail", type: mounts and vehicle, cost: 120 gp, weight: 80 lb}
- {name: "Barding: Chain mail", type: mounts and vehicle, cost: 300 gp, weight: 110 lb}
- {name: "Barding: Splint", type: mounts and vehicle, cost: 800 gp, weight: 120 lb}
- {name: "Barding: Plate", type: mounts and vehicle, cost: 6000 gp, weight: 130 lb}

# Gear that is thrown, spilled or used up

- name: Acid
  type: adventuring gear
  cost: 25 gp
  weight: 1 lb
  about: A vial to throw at a creature or an object.
  takes: attack
  consumed:
    target: {range: 20, seen: true}
    steps: [{save: {ability: dex, dc: 8+prof+dex, fail: [{damage: 2d6 acid}]}}]
- name: Alchemist's Fire
  type: adventuring gear
  cost: 50 gp
  weight: 1 lb
  about: A flask to throw at a creature or an object. It clings as it burns.
  takes: attack
  consumed:
    target: {range: 20, seen: true}
    steps:
    - save:
        ability: dex
        dc: 8+prof+dex
        fail:
        - damage: 1d4 fire
        - apply:
            name: Burning
            note: Water or smothering puts it out too.
            triggers: [{at: [turn_start], steps: [{damage: 1d4 fire}]}]
            actions:
            - {name: Roll on the Ground, takes: action, steps: [{apply: {conditions: [prone]}}, {cure: {named: [Burning]}}]}
- name: Antitoxin
  type: adventuring gear
  cost: 50 gp
  about: A bitter draught against poison.
  takes: bonus action
  consumed:
    steps:
    - apply:
        name: Antitoxin
        lasts: 1 hour
        modifiers: [{if: {test: {inflicts: [poisoned]}, then: [{advantage: [save]}]}}]
- name: Ball Bearings
  type: adventuring gear
  cost: 1 gp
  weight: 2 lb
  about: Spilled, they make a level floor treacherous. Gathering them up again is 10 minutes' work.
  consumed:
    target: {range: 10, area: {shape: cube, feet: 10}}
    steps:
    - zone:
        triggers:
        - {at: [enter], once_per_turn: true, steps: [{save: {ability: dex, dc: 10, fail: [{apply: {conditions: [prone]}}]}}]}
- name: Caltrops
  type: adventuring gear
  cost: 1 gp
  weight: 2 lb
  about: A bag of spikes to strew on one square. Gathering them up again is 10 minutes' work.
  consumed:
    target: {range: 5, area: {shape: cube, feet: 5}}
    steps:
    - zone:
        triggers:
        - at: [enter]
          once_per_turn: true
          steps:
          - save:
              ability: dex
              dc: 15
              fail: [{damage: 1 piercing}, {apply: {name: Stopped Short, until: [turn_start], modifiers: [speed_zero]}}]
- name: Healer's Kit
  from_2014: true
- name: Holy Water
  type: adventuring gear
  cost: 25 gp
  weight: 1 lb
  about: A flask to throw, which scalds fiends and the undead.
  takes: attack
  consumed:
    target: {range: 20, seen: true}
    steps:
    - if:
        test: {type: [fiend, undead]}
        then: [{save: {ability: dex, dc: 8+prof+dex, fail: [{damage: 2d8 radiant}]}}]
        else: [{note: It only gets wet.}]
- name: Hunting Trap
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
        - apply:
            modifiers: [speed_zero]
            left: Someone who can reach it may make the check of Open the Trap in its place.
            actions:
            - {name: Open the Trap, takes: action,
               steps: [{check: {rolls: [Athletics], dc: 13, pass: [end], fail: [{damage: 1 piercing}]}}]}
- name: Net
  type: adventuring gear
  cost: 1 gp
  weight: 3 lb
  about: A weighted mesh to throw. Put it back on the sheet if it is picked up whole.
  takes: attack
  consumed:
    target: {range: 15, seen: true}
    steps:
    - if:
        test: {size_at_most: large}
        then:
        - save:
            ability: dex
            dc: 8+prof+dex
            fail:
            - apply:
                conditions: [restrained]
                escape: {dc: 10, rolls: [Athletics]}
                left: >-
                  End this if someone within 5 ft spends an action and passes that check, or if the net (AC 10) takes 5 damage
                  that is not bludgeoning, poison or psychic.
        else: [{note: The net is too small to hold it.}]
- name: Oil
  type: adventuring gear
  cost: 1 sp
  weight: 1 lb
  about: A flask to throw, or 6 hours of fuel for a lamp. Burning Oil pours it on a level square, and counts it as lit.
  takes: attack
  consumed:
    target: {range: 20}
    steps:
    - save:
        ability: dex
        dc: 8+prof+dex
        fail:
        - apply: {name: Oiled, lasts: 1 minute, triggers: [{at: [damaged], when: {deals: [fire]}, steps: [end, {damage: 5 fire}]}]}
  features:
  - name: Burning Oil
    takes: action
    target: {range: 5, area: {shape: cube, feet: 5}}
    steps:
    - zone: {lasts: 2 rounds, triggers: [{at: [enter, turn_end], once_per_turn: true, steps: [{damage: 5 fire}]}]}
    - ruin
- name: Perfume
  type: adventuring gear
  cost: 5 gp
  about: A vial of 4 ounces, good for many wearings.
  features:
  - steps:
    - apply:
        lasts: 1 hour
        modifiers:
        - if: {test: {circumstance: it sways an indifferent humanoid within 5 ft}, then: [{advantage: [Persuasion]}]}

# Bonds

- name: Chain
  type: adventuring gear
  cost: 5 gp
  weight: 10 lb
  about: Using it binds the legs of someone who is held or helpless.
  features:
  - takes: action
    target:
      reach: 5
      only: &subdued {any: [{condition: grappled}, {condition: incapacitated}, {condition: restrained}]}
    steps:
    - to:
      - source
      - - check:
            rolls: [Athletics]
            dc: 13
            pass:
            - to:
              - other
              - - apply:
                    conditions: [restrained]
                    escape: {dc: 18, rolls: [Acrobatics]}
                    actions:
                    - {name: Burst the Chain, takes: action, steps: [{check: {rolls: [Athletics], dc: 20, pass: [end]}}]}
- name: Manacles
  type: adventuring gear
  cost: 2 gp
  weight: 6 lb
  about: They come with a key. Picking them is a DC 15 Sleight of Hand check with thieves' tools.
  features:
  - takes: action
    target: {reach: 5, only: {all: [*subdued, {size_at_most: medium}, {not: {size_at_most: tiny}}]}}
    steps:
    - to:
      - source
      - - check:
            rolls: [Sleight of Hand]
            dc: 13
            pass:
            - to:
              - other
              - - choose:
                  - name: loose
                    steps:
                    - apply:
                        modifiers: [{disadvantage: [attack]}]
                        escape: {dc: 20, rolls: [Sleight of Hand]}
                        actions: &burst
                        - {name: Burst the Manacles, takes: action, steps: [{check: {rolls: [Athletics], dc: 25, pass: [end]}}]}
                  - name: fixed in place
                    steps:
                    - apply: {conditions: [restrained], escape: {dc: 20, rolls: [Sleight of Hand]}, actions: *burst}
- name: Rope
  type: adventuring gear
  cost: 1 gp
  weight: 5 lb
  about: >-
    Using it binds the legs of someone who is held or helpless. Any knot in it is a DC 10 Sleight of Hand check, and a DC 20
    Athletics check snaps it.
  features:
  - takes: action
    target: {reach: 5, only: *subdued}
    steps:
    - to:
      - source
      - - check:
            rolls: [Sleight of Hand]
            dc: 10
            pass:
            - to:
              - other
              - - apply:
                    conditions: [restrained]
                    escape: {dc: 15, rolls: [Acrobatics]}
                    actions:
                    - {name: Burst the Rope, takes: action, steps: [{check: {rolls: [Athletics], dc: 20, pass: [end]}}]}

# Light

- name: Candle
  type: adventuring gear
  cost: 1 cp
  takes: bonus action
  consumed:
    steps: [{apply: {name: Candlelight, lasts: 1 hour, modifiers: [{light: [5, 10]}]}}]
- name: Lamp
  type: adventuring gear
  cost: 5 sp
  weight: 1 lb
  about: It burns a flask of oil.
  features: [{takes: bonus action, steps: [{apply: {name: Lamplight, lasts: 6 hours, modifiers: [{light: [15, 45]}]}}]}]
- name: Lantern, Bullseye
  type: adventuring gear
  cost: 10 gp
  weight: 2 lb
  about: It burns a flask of oil, and shines in a cone that turns with its bearer.
  left: The map lights all around it. Treat whatever is outside the cone as unlit.
  features: [{takes: bonus action, steps: [{apply: {name: Lantern Light, lasts: 6 hours, modifiers: [{light: [60, 120]}]}}]}]
- name: Lantern, Hooded
  type: adventuring gear
  cost: 5 gp
  weight: 2 lb
  about: It burns a flask of oil. Use it again to lower or raise its hood.
  features:
  - takes: bonus action
    steps:
    - choose:
      - {name: hood raised, steps: [{apply: {name: Lantern Light, lasts: 6 hours, modifiers: [{light: [30, 60]}]}}]}
      - {name: hood lowered, steps: [{apply: {name: Lantern Light, lasts: 6 hours, modifiers: [{light: [0, 5]}]}}]}
- name: Torch
  type: adventuring gear
  cost: 1 cp
  weight: 1 lb
  about: Once it is lit, its bearer can attack with it, as Burning Torch.
  takes: bonus action
  consumed:
    steps:
    - apply:
        name: Torchlight
        lasts: 1 hour
        modifiers: [{light: [20, 40]}]
        actions: [{name: Burning Torch, target: {reach: 5}, steps: [{attack: {bonus: str+prof, hit: [{damage: 1 fire}]}}]}]

# Gear that helps a roll

- name: Bedroll
  type: adventuring gear
  cost: 1 gp
  weight: 7 lb
  about: It has room for one sleeper of up to Medium size.
  features:
  - triggers:
    - at: [would_fail]
      when:
        all:
        - roll: [con save]
        - &weather {not: {any: [magical, attack, area, {roll: [concentration]}, {deals: [poison]}, {inflicts: [poisoned]}]}}
        - circumstance: it lies in the bedroll, and the save is against extreme cold
      steps: [{interrupt: succeed}]
- name: Blanket
  type: adventuring gear
  cost: 5 sp
  weight: 3 lb
  features:
  - modifiers:
    - if:
        test: {all: [*weather, {circumstance: "it is wrapped up, and the save is against extreme cold"}]}
        then: [{advantage: [con save]}]
- name: Book
  type: adventuring gear
  cost: 25 gp
  weight: 5 lb
  features:
  - modifiers:
    - if:
        test: {circumstance: it looks the matter up in a sound book on that subject}
        then: [{bonus: [[Arcana, History, Nature, Religion], 5]}]
- name: Costume
  type: adventuring gear
  cost: 5 gp
  weight: 4 lb
  features:
  - modifiers: [{if: {test: {circumstance: it wears this to pass for whom it portrays}, then: [{advantage: [cha check]}]}}]
- name: Crowbar
  from_2014: true
- name: Grappling Hook
  type: adventuring gear
  cost: 2 gp
  weight: 4 lb
  about: It can be thrown 50 ft, with a rope tied on to climb by.
  features: [{takes: action, steps: [{check: {rolls: [Acrobatics], dc: 13, pass: [{note: The hook holds.}]}}]}]
- name: Magnifying Glass
  type: adventuring gear
  cost: 100 gp
  about: In full sun, it sets tinder alight in about 5 minutes.
  features:
  - modifiers:
    - if: {test: {circumstance: it values or studies something finely made}, then: [{advantage: [int check, Perception]}]}
- name: Map
  type: adventuring gear
  cost: 1 gp
  features:
  - modifiers: [{if: {test: {circumstance: it finds its way by a true map of this place}, then: [{bonus: [[Survival], 5]}]}}]
- name: Pole
  type: adventuring gear
  cost: 5 cp
  weight: 7 lb
  about: It is 10 ft long.
  features: [{modifiers: [{if: {test: {circumstance: it vaults with the pole in a jump}, then: [{advantage: [Athletics]}]}}]}]
- name: Ram, Portable
  from_2014: Ram, portable
- name: Saddle, Military
  type: mounts and vehicle
  cost: 20 gp
  weight: 30 lb
  about: It comes with bit, bridle and reins.
  features:
  - modifiers:
    - if: {test: {circumstance: the check is to stay in the saddle}, then: [{advantage: [Athletics, Acrobatics, Animal Handling]}]}

# Poisons

- name: Poison, Basic
  type: adventuring gear
  cost: 100 gp
  about: It coats one slashing or piercing weapon, or three pieces of ammunition.
  takes: bonus action
  consumed:
    steps:
    - apply:
        name: Basic Poison
        lasts: 1 minute
        on_weapon: {only: {deals: [slashing, piercing]}, shots: 3}
        triggers:
        - at: [hit]
          when: this_weapon
          steps: [{damage: 1d4 poison}, {if: {test: {not: {property: ammunition}}, then: [end]}}]
- name: Assassin's Blood
  type: ingested poison
  cost: 150 gp
  about: Use it on whoever swallows the whole dose.
  consumed:
    target: &dosed {count: 1, ignores_cover: true}
    steps:
    - save:
        ability: con
        dc: 10
        half: true
        fail: [{damage: 1d12 poison}, {apply: {conditions: [poisoned], kind: poison, lasts: 24 hours}}]
- name: Burnt Othur Fumes
  type: inhaled poison
  cost: 500 gp
  about: A puff that is gone at once. Holding one's breath is no help.
  consumed:
    target: &puff {range: 5, area: {shape: cube, feet: 5}}
    steps:
    - save:
        ability: con
        dc: 13
        fail:
        - damage: 3d6 poison
        - apply:
            kind: poison
            triggers:
            - {at: [ends], steps: [{cure: {named: [Othur (one save), Othur (two saves)]}}]}
            - at: [turn_start]
              steps:
              - save:
                  ability: con
                  dc: 13
                  fail: [{damage: 1d6 poison}]
                  pass:
                  - if:
                      test: {under: Othur (two saves)}
                      then: [end]
                      else:
                      - if:
                          test: {under: Othur (one save)}
                          then: [{apply: {name: Othur (two saves), quiet: true}}]
                          else: [{apply: {name: Othur (one save), quiet: true}}]
- name: Crawler Mucus
  type: contact poison
  cost: 200 gp
  about: Smeared on something, it keeps until it is washed off. Use it on whoever touches that with bare skin.
  consumed:
    target: *dosed
    steps:
    - save: {ability: con, dc: 13, fail: [{apply: {conditions: [poisoned, paralyzed], kind: poison, lasts: 1 minute, repeat: con}}]}
- name: Essence of Ether
  type: inhaled poison
  cost: 300 gp
  about: A puff that is gone at once. Holding one's breath is no help.
  consumed:
    target: *puff
    steps:
    - save:
        ability: con
        dc: 15
        fail:
        - apply:
            conditions: [poisoned]
            kind: poison
            lasts: 8 hours
            triggers: &wakes [{at: [ends], steps: [{cure: {named: [Drugged Sleep]}}]}]
        - if: &sleeps
            test: {condition: poisoned}
            then:
            - apply:
                name: Drugged Sleep
                conditions: [unconscious]
                until: [damaged]
                left: End this if someone spends an action to shake it.
- name: Malice
  type: inhaled poison
  cost: 250 gp
  about: A puff that is gone at once. Holding one's breath is no help.
  consumed:
    target: *puff
    steps: [{save: {ability: con, dc: 15, fail: [{apply: {conditions: [poisoned, blinded], kind: poison, lasts: 1 hour}}]}}]
- name: Midnight Tears
  type: ingested poison
  cost: 1500 gp
  about: Use it on whoever swallows the whole dose.
  consumed:
    target: *dosed
    steps:
    - apply:
        kind: poison
        left: At midnight, have it use Stroke of Midnight. Until then, end this if it gets anything that cures being poisoned.
        actions:
        - {name: Stroke of Midnight, steps: [{save: {ability: con, dc: 17, half: true, fail: [{damage: 9d6 poison}]}}, end]}
- name: Oil of Taggit
  type: contact poison
  cost: 400 gp
  about: Smeared on something, it keeps until it is washed off. Use it on whoever touches that with bare skin.
  consumed:
    target: *dosed
    steps:
    - save:
        ability: con
        dc: 13
        fail:
        - apply: {conditions: [poisoned], kind: poison, lasts: 24 hours, triggers: *wakes}
        - if: {test: {condition: poisoned}, then: [{apply: {name: Drugged Sleep, conditions: [unconscious], until: [damaged]}}]}
- name: Pale Tincture
  type: ingested poison
  cost: 250 gp
  about: Use it on whoever swallows the whole dose.
  consumed:
    target: *dosed
    steps:
    - save:
        ability: con
        dc: 16
        fail:
        - apply:
            conditions: [poisoned]
            kind: poison
            left: Count the daily saves that it passes, and end this at the seventh.
            triggers:
            - {at: [ends], steps: [{cure: {named: [Wasting]}}]}
            - at: [daily]
              steps:
              - save:
                  ability: con
                  dc: 16
                  fail:
                  - damage: 1d6 poison
                  - apply: &wasting {name: Wasting, stacks: true, modifiers: [{max_hp: -damage}]}
        - damage: 1d6 poison
        - if: {test: {condition: poisoned}, then: [{apply: *wasting}]}
- name: Purple Worm Poison
  type: injury poison
  cost: 2000 gp
  about: It coats one slashing or piercing weapon, or one piece of ammunition, until it wounds or is washed off.
  takes: bonus action
  consumed:
    steps:
    - apply:
        on_weapon: &coated {only: {deals: [slashing, piercing]}, shots: 1}
        triggers:
        - {at: [after_hit], when: this_weapon,
           steps: [{save: {ability: con, dc: 21, half: true, fail: [{damage: 10d6 poison}]}}, end]}
- name: Serpent Venom
  type: injury poison
  cost: 200 gp
  about: It coats one slashing or piercing weapon, or one piece of ammunition, until it wounds or is washed off.
  takes: bonus action
  consumed:
    steps:
    - apply:
        on_weapon: *coated
        triggers:
        - {at: [after_hit], when: this_weapon, steps: [{save: {ability: con, dc: 11, half: true, fail: [{damage: 3d6 poison}]}}, end]}
- name: Spider's Sting
  type: injury poison
  cost: 200 gp
  about: It coats one slashing or piercing weapon, or one piece of ammunition, until it wounds or is washed off.
  takes: bonus action
  consumed:
    steps:
    - apply:
        on_weapon: *coated
        triggers:
        - at: [after_hit]
          when: this_weapon
          steps:
          - save:
              ability: con
              dc: 13
              fail:
              - apply: {name: Spider Venom, conditions: [poisoned], kind: poison, lasts: 1 hour, triggers: *wakes}
              - if: {test: {failed_by: 5}, then: [{if: *sleeps}]}
          - end
- name: Torpor
  type: ingested poison
  cost: 600 gp
  about: Use it on whoever swallows the whole dose.
  consumed:
    target: *dosed
    steps:
    - save:
        ability: con
        dc: 15
        fail: [{apply: {conditions: [poisoned], kind: poison, lasts: 4d6 hours, modifiers: [speed_halved]}}]
- name: Truth Serum
  type: ingested poison
  cost: 150 gp
  about: Use it on whoever swallows the whole dose.
  consumed:
    target: *dosed
    steps:
    - save:
        ability: con
        dc: 11
        fail: [{apply: {conditions: [poisoned], kind: poison, lasts: 1 hour, note: It cannot tell what it knows to be a lie.}}]
- name: Wyvern Poison
  type: injury poison
  cost: 1200 gp
  about: It coats one slashing or piercing weapon, or one piece of ammunition, until it wounds or is washed off.
  takes: bonus action
  consumed:
    steps:
    - apply:
        on_weapon: *coated
        triggers:
        - {at: [after_hit], when: this_weapon, steps: [{save: {ability: con, dc: 14, half: true, fail: [{damage: 7d6 poison}]}}, end]}
