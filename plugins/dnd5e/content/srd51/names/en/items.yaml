# Other English names for magic items and gear.
items:
  +1 ammunition: ammunition +1
  +1 armor: armor +1
  +1 shield: shield +1
  +1 wand of the war mage: wand of the war mage +1
  +1 weapon: weapon +1
  +2 ammunition: ammunition +2
  +2 armor: armor +2
  +2 shield: shield +2
  +2 wand of the war mage: wand of the war mage +2
  +2 weapon: weapon +2
  +3 ammunition: ammunition +3
  +3 armor: armor +3
  +3 shield: shield +3
  +3 wand of the war mage: wand of the war mage +3
  +3 weapon: weapon +3
  acid: acid (vial)
  acid vial: acid (vial)
  adamantine breastplate: adamantine armor
  adamantine chain mail: adamantine armor
  adamantine chain shirt: adamantine armor
  adamantine half plate: adamantine armor
  adamantine half plate armor: adamantine armor
  adamantine plate: adamantine armor
  adamantine plate armor: adamantine armor
  adamantine ring mail: adamantine armor
  adamantine scale mail: adamantine armor
  adamantine splint: adamantine armor
  adamantine splint armor: adamantine armor
  alchemist's fire: alchemist's fire (flask)
  ammunition, +1: ammunition +1
  ammunition, +2: ammunition +2
  ammunition, +3: ammunition +3
  antitoxin: antitoxin (vial)
  armor of resistance (acid): armor of acid resistance
  armor of resistance (cold): armor of cold resistance
  armor of resistance (fire): armor of fire resistance
  armor of resistance (force): armor of force resistance
  armor of resistance (lightning): armor of lightning resistance
  armor of resistance (necrotic): armor of necrotic resistance
  armor of resistance (poison): armor of poison resistance
  armor of resistance (psychic): armor of psychic resistance
  armor of resistance (radiant): armor of radiant resistance
  armor of resistance (thunder): armor of thunder resistance
  armor, +1: armor +1
  armor, +2: armor +2
  armor, +3: armor +3
  arrow of aberration slaying: arrow of slaying
  arrow of beast slaying: arrow of slaying
  arrow of celestial slaying: arrow of slaying
  arrow of construct slaying: arrow of slaying
  arrow of dragon slaying: arrow of slaying
  arrow of elemental slaying: arrow of slaying
  arrow of fey slaying: arrow of slaying
  arrow of fiend slaying: arrow of slaying
  arrow of giant slaying: arrow of slaying
  arrow of humanoid slaying: arrow of slaying
  arrow of monstrosity slaying: arrow of slaying
  arrow of ooze slaying: arrow of slaying
  arrow of plant slaying: arrow of slaying
  arrow of undead slaying: arrow of slaying
  bag of tricks (gray): gray bag of tricks
  bag of tricks (rust): rust bag of tricks
  bag of tricks (tan): tan bag of tricks
  ball bearings: ball bearings (bag of 1,000)
  basic poison: poison, basic (vial)
  belt of giant strength (cloud): belt of cloud giant strength
  belt of giant strength (fire): belt of fire giant strength
  belt of giant strength (frost): belt of frost giant strength
  belt of giant strength (hill): belt of hill giant strength
  belt of giant strength (stone): belt of stone giant strength
  belt of giant strength (storm): belt of storm giant strength
  berserker battleaxe: berserker axe
  berserker greataxe: berserker axe
  berserker handaxe: berserker axe
  bolt of aberration slaying: arrow of slaying
  bolt of beast slaying: arrow of slaying
  bolt of celestial slaying: arrow of slaying
  bolt of construct slaying: arrow of slaying
  bolt of dragon slaying: arrow of slaying
  bolt of elemental slaying: arrow of slaying
  bolt of fey slaying: arrow of slaying
  bolt of fiend slaying: arrow of slaying
  bolt of giant slaying: arrow of slaying
  bolt of humanoid slaying: arrow of slaying
  bolt of monstrosity slaying: arrow of slaying
  bolt of ooze slaying: arrow of slaying
  bolt of plant slaying: arrow of slaying
  bolt of slaying: arrow of slaying
  bolt of undead slaying: arrow of slaying
  bracers of defence: bracers of defense
  bronze griffon: figurine of wondrous power (bronze griffon)
  bronze griffon figurine of wondrous power: figurine of wondrous power (bronze griffon)
  dancing greatsword: dancing sword
  dancing longsword: dancing sword
  dancing rapier: dancing sword
  dancing scimitar: dancing sword
  dancing shortsword: dancing sword
  dragon orb: orb of dragonkind
  dragon scale mail (black): black dragon scale mail
  dragon scale mail (blue): blue dragon scale mail
  dragon scale mail (brass): brass dragon scale mail
  dragon scale mail (bronze): bronze dragon scale mail
  dragon scale mail (copper): copper dragon scale mail
  dragon scale mail (gold): gold dragon scale mail
  dragon scale mail (green): green dragon scale mail
  dragon scale mail (red): red dragon scale mail
  dragon scale mail (silver): silver dragon scale mail
  dragon scale mail (white): white dragon scale mail
  dragon slayer greatsword: dragon slayer
  dragon slayer longsword: dragon slayer
  dragon slayer rapier: dragon slayer
  dragon slayer scimitar: dragon slayer
  dragon slayer shortsword: dragon slayer
  ebony fly: figurine of wondrous power (ebony fly)
  ebony fly figurine of wondrous power: figurine of wondrous power (ebony fly)
  elemental gem (air): air elemental gem
  elemental gem (earth): earth elemental gem
  elemental gem (fire): fire elemental gem
  elemental gem (water): water elemental gem
  elven boots: boots of elvenkind
  elven chain shirt: elven chain
  elven cloak: cloak of elvenkind
  feather token (anchor): anchor feather token
  feather token (bird): bird feather token
  feather token (fan): fan feather token
  feather token (swan boat): swan boat feather token
  feather token (tree): tree feather token
  feather token (whip): whip feather token
  flametongue: flame tongue
  flask of holy water: holy water (flask)
  flask of oil: oil (flask)
  flying broom: broom of flying
  flying carpet: carpet of flying
  frostbrand: frost brand
  giant slayer battleaxe: giant slayer
  giant slayer greataxe: giant slayer
  giant slayer greatsword: giant slayer
  giant slayer handaxe: giant slayer
  giant slayer longsword: giant slayer
  giant slayer rapier: giant slayer
  giant slayer scimitar: giant slayer
  giant slayer shortsword: giant slayer
  glamoured studded leather armor: glamoured studded leather
  golden lions: figurine of wondrous power (golden lions)
  golden lions figurine of wondrous power: figurine of wondrous power (golden lions)
  greatsword of life stealing: sword of life stealing
  greatsword of sharpness: sword of sharpness
  greatsword of wounding: sword of wounding
  grey bag of tricks: gray bag of tricks
  healers kit: healer's kit
  holy water: holy water (flask)
  horn of valhalla (brass): brass horn of valhalla
  horn of valhalla (bronze): bronze horn of valhalla
  horn of valhalla (iron): iron horn of valhalla
  horn of valhalla (silver): silver horn of valhalla
  invisibility potion: potion of invisibility
  ioun stone (absorption): ioun stone of absorption
  ioun stone (agility): ioun stone of agility
  ioun stone (awareness): ioun stone of awareness
  ioun stone (fortitude): ioun stone of fortitude
  ioun stone (greater absorption): ioun stone of greater absorption
  ioun stone (insight): ioun stone of insight
  ioun stone (intellect): ioun stone of intellect
  ioun stone (leadership): ioun stone of leadership
  ioun stone (mastery): ioun stone of mastery
  ioun stone (protection): ioun stone of protection
  ioun stone (regeneration): ioun stone of regeneration
  ioun stone (reserve): ioun stone of reserve
  ioun stone (strength): ioun stone of strength
  ioun stone (sustenance): ioun stone of sustenance
  ivory goats: figurine of wondrous power (ivory goats)
  ivory goats figurine of wondrous power: figurine of wondrous power (ivory goats)
  longsword of life stealing: sword of life stealing
  longsword of sharpness: sword of sharpness
  longsword of wounding: sword of wounding
  love potion: philter of love
  luckstone: stone of good luck
  marble elephant: figurine of wondrous power (marble elephant)
  marble elephant figurine of wondrous power: figurine of wondrous power (marble elephant)
  marvellous pigments: marvelous pigments
  mithral breastplate: mithral armor
  mithral chain mail: mithral armor
  mithral chain shirt: mithral armor
  mithral half plate: mithral armor
  mithral half plate armor: mithral armor
  mithral plate: mithral armor
  mithral plate armor: mithral armor
  mithral ring mail: mithral armor
  mithral scale mail: mithral armor
  mithral splint: mithral armor
  mithral splint armor: mithral armor
  obsidian steed: figurine of wondrous power (obsidian steed)
  obsidian steed figurine of wondrous power: figurine of wondrous power (obsidian steed)
  oil: oil (flask)
  onyx dog: figurine of wondrous power (onyx dog)
  onyx dog figurine of wondrous power: figurine of wondrous power (onyx dog)
  portable ram: ram, portable
  potion of giant strength (cloud): potion of cloud giant strength
  potion of giant strength (fire): potion of fire giant strength
  potion of giant strength (frost): potion of frost giant strength
  potion of giant strength (hill): potion of hill giant strength
  potion of giant strength (stone): potion of stone giant strength
  potion of giant strength (storm): potion of storm giant strength
  potion of haste: potion of speed
  potion of resistance (acid): potion of acid resistance
  potion of resistance (cold): potion of cold resistance
  potion of resistance (fire): potion of fire resistance
  potion of resistance (force): potion of force resistance
  potion of resistance (lightning): potion of lightning resistance
  potion of resistance (necrotic): potion of necrotic resistance
  potion of resistance (poison): potion of poison resistance
  potion of resistance (psychic): potion of psychic resistance
  potion of resistance (radiant): potion of radiant resistance
  potion of resistance (thunder): potion of thunder resistance
  rapier of life stealing: sword of life stealing
  rapier of wounding: sword of wounding
  ring of elemental command (air): ring of air elemental command
  ring of elemental command (earth): ring of earth elemental command
  ring of elemental command (fire): ring of fire elemental command
  ring of elemental command (water): ring of water elemental command
  ring of feather fall: ring of feather falling
  ring of resistance (acid): ring of acid resistance
  ring of resistance (cold): ring of cold resistance
  ring of resistance (fire): ring of fire resistance
  ring of resistance (force): ring of force resistance
  ring of resistance (lightning): ring of lightning resistance
  ring of resistance (necrotic): ring of necrotic resistance
  ring of resistance (poison): ring of poison resistance
  ring of resistance (psychic): ring of psychic resistance
  ring of resistance (radiant): ring of radiant resistance
  ring of resistance (thunder): ring of thunder resistance
  scimitar of life stealing: sword of life stealing
  scimitar of sharpness: sword of sharpness
  scimitar of wounding: sword of wounding
  serpentine owl: figurine of wondrous power (serpentine owl)
  serpentine owl figurine of wondrous power: figurine of wondrous power (serpentine owl)
  shield, +1: shield +1
  shield, +2: shield +2
  shield, +3: shield +3
  shortsword of life stealing: sword of life stealing
  shortsword of wounding: sword of wounding
  silver raven: figurine of wondrous power (silver raven)
  silver raven figurine of wondrous power: figurine of wondrous power (silver raven)
  stone of good luck (luckstone): stone of good luck
  sunblade: sun blade
  vial of acid: acid (vial)
  vicious battleaxe: vicious weapon
  vicious blowgun: vicious weapon
  vicious club: vicious weapon
  vicious dagger: vicious weapon
  vicious dart: vicious weapon
  vicious flail: vicious weapon
  vicious glaive: vicious weapon
  vicious greataxe: vicious weapon
  vicious greatclub: vicious weapon
  vicious greatsword: vicious weapon
  vicious halberd: vicious weapon
  vicious hand crossbow: vicious weapon
  vicious handaxe: vicious weapon
  vicious heavy crossbow: vicious weapon
  vicious javelin: vicious weapon
  vicious lance: vicious weapon
  vicious light crossbow: vicious weapon
  vicious light hammer: vicious weapon
  vicious longbow: vicious weapon
  vicious longsword: vicious weapon
  vicious mace: vicious weapon
  vicious maul: vicious weapon
  vicious morningstar: vicious weapon
  vicious pike: vicious weapon
  vicious quarterstaff: vicious weapon
  vicious rapier: vicious weapon
  vicious scimitar: vicious weapon
  vicious shortbow: vicious weapon
  vicious shortsword: vicious weapon
  vicious sickle: vicious weapon
  vicious sling: vicious weapon
  vicious spear: vicious weapon
  vicious trident: vicious weapon
  vicious war pick: vicious weapon
  vicious warhammer: vicious weapon
  vicious whip: vicious weapon
  vorpal greatsword: vorpal sword
  vorpal longsword: vorpal sword
  vorpal scimitar: vorpal sword
  wand of fireball: wand of fireballs
  wand of lightning: wand of lightning bolts
  wand of lightning bolt: wand of lightning bolts
  wand of magic missile: wand of magic missiles
  wand of the war mage, +1: wand of the war mage +1
  wand of the war mage, +2: wand of the war mage +2
  wand of the war mage, +3: wand of the war mage +3
  weapon, +1: weapon +1
  weapon, +2: weapon +2
  weapon, +3: weapon +3
