# Other names for species, their traits, feats and gear. Many are those of the 2014 rules.
features:
  asi: ability score improvement
  blink steps: boon of dimensional travel
  boon of irresistible offence: boon of irresistible offense
  boon of night spirit: boon of the night spirit
  breath weapon (black): breath weapon (acid line)
  breath weapon (blue): breath weapon (lightning line)
  breath weapon (brass): breath weapon (fire line)
  breath weapon (bronze): breath weapon (lightning line)
  breath weapon (copper): breath weapon (acid line)
  breath weapon (gold): breath weapon (fire cone)
  breath weapon (green): breath weapon (poison cone)
  breath weapon (red): breath weapon (fire cone)
  breath weapon (silver): breath weapon (cold cone)
  breath weapon (white): breath weapon (cold cone)
  cleric magic initiate: magic initiate (cleric)
  druid magic initiate: magic initiate (druid)
  halfling luck: luck
  hellish resistance: fiendish legacy (infernal)
  high elf cantrip: elven lineage (high elf)
  improve fate: boon of fate
  infernal legacy: fiendish legacy (infernal)
  "magic initiate: cleric": magic initiate (cleric)
  "magic initiate: druid": magic initiate (druid)
  "magic initiate: wizard": magic initiate (wizard)
  merge with shadows: boon of the night spirit
  skilful: skillful
  superior darkvision: darkvision (120 ft)
  tinker: gnomish lineage (rock gnome)
  wizard magic initiate: magic initiate (wizard)
items:
  acid (vial): acid
  acide (fiole): acid
  alchemist's fire (flask): alchemist's fire
  alchemists fire: alchemist's fire
  animal feed (1 day): feed
  antidote (fiole): antitoxin
  antitoxin (vial): antitoxin
  arcane focus (crystal): crystal
  arcane focus (orb): orb
  arcane focus (quarterstaff): staff
  arcane focus (rod): rod
  arcane focus (staff): staff
  arcane focus (wand): wand
  ball bearings (bag of 1,000): ball bearings
  billes (sac de 1 000): ball bearings
  bullets, firearm: firearm bullet
  bullets, sling: sling bullet
  bullseye lantern: lantern, bullseye
  chain (10 feet): chain
  chaine (3 m): chain
  clothes, costume: costume
  corde en chanvre (15 m): rope
  corde en soie (15 m): rope
  crossbow bolt case: case, crossbow bolt
  cruche ou pichet: jug
  dice: dice set
  draft horse: horse, draft
  dragonchess: dragonchess set
  druidic focus (quarterstaff): wooden staff
  druidic focus (sprig of mistletoe): sprig of mistletoe
  druidic focus (wooden staff): wooden staff
  druidic focus (yew wand): yew wand
  eau benite (flasque): holy water
  echelle (3 m): ladder
  ecurie (1 jour): stabling
  encre (flacon de 30 ml): ink
  exotic saddle: saddle, exotic
  feu gregeois (flasque): alchemist's fire
  ficelle (3 m): string
  fine clothes: clothes, fine
  flask or tankard: flask
  flasque ou chope: flask
  fourrage (1 jour): feed
  gaming set (dice): dice set
  gaming set (dragonchess): dragonchess set
  gaming set (playing cards): playing card set
  gaming set (three dragon ante): three dragon ante set
  glass bottle: bottle, glass
  hempen rope: rope
  holy symbol (amulet): amulet
  holy symbol (emblem): emblem
  holy symbol (reliquary): reliquary
  holy water (flask): holy water
  hooded lantern: lantern, hooded
  huile (flasque): oil
  ink (1 ounce bottle): ink
  iron pot: pot, iron
  iron spikes: spikes, iron
  jug or pitcher: jug
  ladder (10 foot): ladder
  map case: case, map or scroll
  map or scroll case: case, map or scroll
  military saddle: saddle, military
  miroir en acier: mirror
  mirror, steel: mirror
  musket ball: firearm bullet
  needle: blowgun needle
  oil (flask): oil
  paper (one sheet): paper
  papier (une feuille): paper
  parchemin (une feuille): parchment
  parchment (one sheet): parchment
  parfum (fiole): perfume
  perche (3 m): pole
  perfume (vial): perfume
  playing cards: playing card set
  pointe en fer: spikes, iron
  poison simple (fiole): poison, basic
  poison, basic (vial): poison, basic
  pole (10 foot): pole
  rations (1 day): rations
  rations (1 jour): rations
  riding horse: horse, riding
  riding saddle: saddle, riding
  robes: robe
  rope, hempen (50 feet): rope
  rope, silk (50 feet): rope
  scroll case: case, map or scroll
  silk rope: rope
  spike, iron: spikes, iron
  stabling (1 day): stabling
  string (10 feet): string
  tent, two person: tent
  tente pour deux: tent
  thieves tools: thieves' tools
  three dragon ante: three dragon ante set
  traveler's clothes: clothes, traveler's
  traveller's clothes: clothes, traveler's
races:
  cloud giant goliath: cloud goliath
  dark elf: drow
  drow elf: drow
  elfe noir: drow
  elfe sylvestre: wood elf
  fire giant goliath: fire goliath
  frost giant goliath: frost goliath
  halfelin pied leger: halfling
  hill dwarf: dwarf
  hill giant goliath: hill goliath
  lightfoot halfling: halfling
  mountain dwarf: dwarf
  nain des collines: dwarf
  stone giant goliath: stone goliath
  storm giant goliath: storm goliath
  stout halfling: halfling
