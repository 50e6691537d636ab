# Other French names for entries, by kind: feminine forms, short forms and other translations. The usual names are in
# the folder french. Both sides are folded: in lower case, without accents or hyphens.
# "Voleur" alone is the rogue's class, so the thief needs a second word.
basic_actions:
  empoigner: grapple
  se precipiter: dash
classes:
  artificiere: artificer
  druidesse: druid
  ensorceleuse: sorcerer
  guerriere: fighter
  mage: wizard
  magicienne: wizard
  moniale: monk
  paladine: paladin
  pretre: cleric
  pretresse: cleric
  rodeuse: ranger
  roublarde: rogue
  sorcier: warlock
  sorciere: warlock
  voleur: rogue
  voleuse: rogue
features:
  arme a deux mains: great weapon fighting
  athlete accomplie: remarkable athlete
  bricoleuse: tinker
  briseuse de hordes: horde breaker
  canalisation d'energie divine: channel divinity
  championne primitive: primal champion
  chanceuse: lucky
  empoigneuse: grappler
  exploratrice nee: natural explorer
  gout du sang: colossus slayer
  maitrise des sorts (armure du mage): spell mastery (mage armor)
  maitrise des sorts (doux repos): spell mastery (gentle repose)
  maitrise des sorts (grease): spell mastery (grease)
  menacante: menacing
  points de ki: ki
  portee par le vent: step of the wind
  recuperation arcanique: arcane recovery
  reflexes de voleuse: thief's reflexes
  reserve arcanique: font of magic
  ressourcement: natural recovery
  sens divin: divine sense
  sort de predilection (caresse du vampire): signature spell (vampiric touch)
  sort de predilection (glyphe de garde): signature spell (glyph of warding)
  sort de predilection (protection contre l'energie): signature spell (protection from energy)
  sort de predilection (terreur): signature spell (fear)
  sort jumele: twinned spell
  survivante: survivor
  temerite: reckless attack
  tueuse de colosses: colossus slayer
  tueuse de geants: giant killer
  tueuse implacable: foe slayer
items:
  acide: acid (vial)
  amulette de sante: amulet of health
  antidote: antitoxin (vial)
  billes: ball bearings (bag of 1,000)
  carreau: crossbow bolt
  carreaux: crossbow bolt
  carreaux d'arbalete: crossbow bolt
  cuir cloute: studded leather armor
  eau benite: holy water (flask)
  feu gregeois: alchemist's fire (flask)
  fleches: arrow
  huile: oil (flask)
  potion de soin: potion of healing
races:
  demi orque: half orc
  drakeide airain: brass dragonborn
  drakeide argent: silver dragonborn
  drakeide blanche: white dragonborn
  drakeide bleue: blue dragonborn
  drakeide bronze: bronze dragonborn
  drakeide cuivre: copper dragonborn
  drakeide noire: black dragonborn
  drakeide or: gold dragonborn
  drakeide verte: green dragonborn
  halfeline: halfling
  halfeline pied leger: lightfoot halfling
  haute elfe: high elf
  humaine: human
  naine: dwarf
  naine des collines: hill dwarf
  pied leger: lightfoot halfling
  tieffeline: tiefling
spells:
  animation des objets: animate objects
  armure du mage: mage armor
  aspersion acide: acid splash
  caresse du vampire: vampiric touch
  contact avec les plans: contact other plane
  contrat: planar binding
  crosse des druides: shillelagh
  dedale: maze
  doux repos: gentle repose
  embruns prismatiques: prismatic spray
  epargner les mourants: spare the dying
  explosion occulte: eldritch blast
  glyphe de garde: glyph of warding
  imprecation: bane
  invisibilite supreme: greater invisibility
  leger comme une plume: feather fall
  main du mage: mage hand
  marche sur l'onde: water walk
  nuage mortel: cloudkill
  nuage puant: stinking cloud
  oeil du mage: arcane eye
  pas brumeux: misty step
  produire une flamme: produce flame
  protection contre l'energie: protection from energy
  rayon tracant: guiding bolt
  restauration supreme: greater restoration
  sens des pieges: find traps
  soin des blessures: cure wounds
  terreur: fear
  verrou arcanique: arcane lock
  voir l'invisible: see invisibility
subclasses:
  archetype du voleur: thief
  championne: champion
  chasseuse: hunter
  draconique: draconic bloodline
  ecole de l'evocation: school of evocation
  evocateur: school of evocation
  evocatrice: school of evocation
  fielon: the fiend
  main ouverte: way of the open hand
  paume: way of the open hand
  roublard voleur: thief
  roublarde voleuse: thief
  savoir: college of lore
  terre: circle of the land
  vie: life domain
