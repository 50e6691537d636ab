# Other English names for races, and for the classes that fight with weapons. They are folded as in common.yaml.
features:
  channel divinity (sacred weapon): sacred weapon
  channel divinity (turn the unholy): turn the unholy
  "channel divinity: sacred weapon": sacred weapon
  "channel divinity: turn the unholy": turn the unholy
  defence: defense
  defense fighting style: defense
  defense style: defense
  "favored enemy: aberrations": favored enemy (aberrations)
  "favored enemy: beasts": favored enemy (beasts)
  "favored enemy: celestials": favored enemy (celestials)
  "favored enemy: constructs": favored enemy (constructs)
  "favored enemy: dragons": favored enemy (dragons)
  "favored enemy: elementals": favored enemy (elementals)
  "favored enemy: fey": favored enemy (fey)
  "favored enemy: fiends": favored enemy (fiends)
  "favored enemy: giants": favored enemy (giants)
  "favored enemy: humanoids": favored enemy (humanoids)
  "favored enemy: monstrosities": favored enemy (monstrosities)
  "favored enemy: oozes": favored enemy (oozes)
  "favored enemy: plants": favored enemy (plants)
  "favored enemy: undead": favored enemy (undead)
  favored terrain: natural explorer
  favoured enemy: favored enemy
  flurry: flurry of blows
  great weapon fighting style: great weapon fighting
  halfling luck: lucky
  multiattack defence: multiattack defense
  "natural explorer: arctic": natural explorer (arctic)
  "natural explorer: coast": natural explorer (coast)
  "natural explorer: desert": natural explorer (desert)
  "natural explorer: forest": natural explorer (forest)
  "natural explorer: grassland": natural explorer (grassland)
  "natural explorer: mountain": natural explorer (mountain)
  "natural explorer: swamp": natural explorer (swamp)
  protection fighting style: protection
  protection style: protection
  reckless: reckless attack
  second storey work: second story work
  unarmoured defence (barbarian): unarmored defense (barbarian)
  unarmoured defence (monk): unarmored defense (monk)
  unarmoured movement: unarmored movement
races:
  halfelf: half elf
  halforc: half orc
  lightfoot: lightfoot halfling
subclasses:
  berserker: path of the berserker
  devotion: oath of devotion
  open hand: way of the open hand
