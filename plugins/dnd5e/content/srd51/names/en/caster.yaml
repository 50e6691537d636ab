# Other English names for the subclasses and features of the bard, cleric, druid, sorcerer, warlock and wizard.
subclasses:
  draconic: draconic bloodline
  evocation: school of evocation
  evoker: school of evocation
  fiend: the fiend
  land: circle of the land
  life: life domain
  lore: college of lore
features:
  arctic land: land (arctic)
  black dragon ancestor: dragon ancestor (black)
  blade pact: pact of the blade
  blue dragon ancestor: dragon ancestor (blue)
  brass dragon ancestor: dragon ancestor (brass)
  bronze dragon ancestor: dragon ancestor (bronze)
  chain pact: pact of the chain
  'channel divinity: preserve life': preserve life
  'channel divinity: turn undead': turn undead
  circle of the land (arctic): land (arctic)
  circle of the land (coast): land (coast)
  circle of the land (desert): land (desert)
  circle of the land (forest): land (forest)
  circle of the land (grassland): land (grassland)
  circle of the land (mountain): land (mountain)
  circle of the land (swamp): land (swamp)
  'circle of the land: arctic': land (arctic)
  'circle of the land: coast': land (coast)
  'circle of the land: desert': land (desert)
  'circle of the land: forest': land (forest)
  'circle of the land: grassland': land (grassland)
  'circle of the land: mountain': land (mountain)
  'circle of the land: swamp': land (swamp)
  coast land: land (coast)
  copper dragon ancestor: dragon ancestor (copper)
  desert land: land (desert)
  'dragon ancestor: black': dragon ancestor (black)
  'dragon ancestor: blue': dragon ancestor (blue)
  'dragon ancestor: brass': dragon ancestor (brass)
  'dragon ancestor: bronze': dragon ancestor (bronze)
  'dragon ancestor: copper': dragon ancestor (copper)
  'dragon ancestor: gold': dragon ancestor (gold)
  'dragon ancestor: green': dragon ancestor (green)
  'dragon ancestor: red': dragon ancestor (red)
  'dragon ancestor: silver': dragon ancestor (silver)
  'dragon ancestor: white': dragon ancestor (white)
  flexible casting: font of magic
  forest land: land (forest)
  gold dragon ancestor: dragon ancestor (gold)
  grassland land: land (grassland)
  green dragon ancestor: dragon ancestor (green)
  invocations: eldritch invocations
  mountain land: land (mountain)
  red dragon ancestor: dragon ancestor (red)
  signature spell: signature spells
  silver dragon ancestor: dragon ancestor (silver)
  sorcery point: sorcery points
  swamp land: land (swamp)
  tome pact: pact of the tome
  white dragon ancestor: dragon ancestor (white)
  wildshape: wild shape
