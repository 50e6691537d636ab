# French names for races, and for the classes that fight with weapons. They are folded as in common.yaml.
# "Voleur" alone is the rogue's class, so the thief needs a second word.
features:
  abri du fidele: shelter of the faithful
  acharnement: relentless endurance
  agilite halfeline: halfling nimbleness
  ame de diamant: diamond soul
  argot des voleurs: thieves' cant
  arme a deux mains: great weapon fighting
  arme sacree: sacred weapon
  armes a deux mains: great weapon fighting
  ascendance feerique: fey ancestry
  ascendance infernale: infernal legacy
  ataraxie: tranquility
  athlete accompli: remarkable athlete
  athlete accomplie: remarkable athlete
  attaque supplementaire (2): extra attack (2)
  attaque supplementaire (3): extra attack (3)
  attaque temeraire: reckless attack
  attaque tourbillonnante: whirlwind attack
  aura de courage: aura of courage
  aura de devotion: aura of devotion
  aura de protection: aura of protection
  bricoleur: tinker
  bricoleuse: tinker
  briseur de hordes: horde breaker
  briseuse de hordes: horde breaker
  camouflage naturel: hide in plain sight
  cauchemar de la horde: escape the horde
  champion primitif: primal champion
  championne primitive: primal champion
  chanceuse: lucky
  chanceux: lucky
  chatiment divin ameliore: improved divine smite
  chute ralentie: slow fall
  connaissance de la pierre: stonecunning
  connaissances en ingenierie: artificer's lore
  contact purificateur: cleansing touch
  coup de chance: stroke of luck
  critique brutal: brutal critical
  defense contre les attaques multiples: multiattack defense
  defense patiente: patient defense
  defense sans armure (barbare): unarmored defense (barbarian)
  defense sans armure (moine): unarmored defense (monk)
  deluge de coups: flurry of blows
  deplacement rapide: fast movement
  deplacement sans armure: unarmored movement
  desertion de l'ame: empty body
  discretion naturelle: naturally stealthy
  disparition: vanish
  empoigneur: grappler
  empoigneuse: grappler
  ennemi jure: favored enemy
  ennemi jure (aberrations): favored enemy (aberrations)
  ennemi jure (artificiels): favored enemy (constructs)
  ennemi jure (betes): favored enemy (beasts)
  ennemi jure (celestes): favored enemy (celestials)
  ennemi jure (dragons): favored enemy (dragons)
  ennemi jure (elementaires): favored enemy (elementals)
  ennemi jure (fees): favored enemy (fey)
  ennemi jure (fielons): favored enemy (fiends)
  ennemi jure (geants): favored enemy (giants)
  ennemi jure (humanoides): favored enemy (humanoids)
  ennemi jure (monstruosites): favored enemy (monstrosities)
  ennemi jure (morts vivants): favored enemy (undead)
  ennemi jure (plantes): favored enemy (plants)
  ennemi jure (vases): favored enemy (oozes)
  entrainement martial elfique: elf weapon training
  entrainement martial nain: dwarven combat training
  esprit fuyant: slippery mind
  esquive totale: evasion
  explorateur ne: natural explorer
  explorateur ne (arctique): natural explorer (arctic)
  explorateur ne (desert): natural explorer (desert)
  explorateur ne (foret): natural explorer (forest)
  explorateur ne (littoral): natural explorer (coast)
  explorateur ne (marais): natural explorer (swamp)
  explorateur ne (montagne): natural explorer (mountain)
  explorateur ne (plaine): natural explorer (grassland)
  exploratrice nee: natural explorer
  fougue: action surge
  foulee tellurique: land's stride
  frappe etourdissante: stunning strike
  frappes de ki: ki empowered strikes
  frenesie: frenzy
  furtivite supreme: supreme sneak
  gout du sang: colossus slayer
  imposition des mains: lay on hands
  imposition des mains (guerison): lay on hands (cure)
  inflexible: indomitable
  insaisissable: elusive
  instinct sauvage: feral instinct
  jeunesse eternelle: timeless body
  langage du soleil et de la lune: tongue of the sun and moon
  mains lestes: fast hands
  menacant: menacing
  menacante: menacing
  monte en l'air: second story work
  moral d'acier: steel will
  nimbe sacre: holy nimbus
  parade de projectiles: deflect missiles
  paume vibratoire: quivering palm
  perception aveugle: blindsense
  perception divine: divine sense
  perfection de l'etre: perfect self
  plenitude physique: wholeness of body
  points de ki: ki
  polyvalence: skill versatility
  porte par le vent: step of the wind
  portee par le vent: step of the wind
  presence intimidante: intimidating presence
  puissance indomptable: indomitable might
  purete de l'esprit: purity of spirit
  purete physique: purity of body
  rage aveugle: mindless rage
  rage implacable: relentless rage
  rage persistante: persistent rage
  reflexes de voleur: thief's reflexes
  reflexes de voleuse: thief's reflexes
  renvoi de projectile: return missile
  renvoi des impies: turn the unholy
  represailles: retaliation
  resistance aux degats (acide): damage resistance (acid)
  resistance aux degats (feu): damage resistance (fire)
  resistance aux degats (foudre): damage resistance (lightning)
  resistance aux degats (froid): damage resistance (cold)
  resistance aux degats (poison): damage resistance (poison)
  resistance infernale: hellish resistance
  resistance naine: dwarven resilience
  retour de baton: stand against the tide
  ruse: cunning action
  ruse gnome: gnome cunning
  sante divine: divine health
  sauvagerie: savage attacks
  savoir faire: reliable talent
  second souffle: second wind
  sens aiguises: keen senses
  sens divin: divine sense
  sens du danger: danger sense
  sens sauvages: feral senses
  serenite: stillness of mind
  sort mineur de haut elfe: high elf cantrip
  souffle (airain): breath weapon (brass)
  souffle (argent): breath weapon (silver)
  souffle (blanc): breath weapon (white)
  souffle (bleu): breath weapon (blue)
  souffle (bronze): breath weapon (bronze)
  souffle (cuivre): breath weapon (copper)
  souffle (noir): breath weapon (black)
  souffle (or): breath weapon (gold)
  souffle (rouge): breath weapon (red)
  souffle (vert): breath weapon (green)
  survivant: survivor
  survivante: survivor
  technique de la paume: open hand technique
  temerite: reckless attack
  tenacite naine: dwarven toughness
  transe: trance
  tueur de colosses: colossus slayer
  tueur de geants: giant killer
  tueur implacable: foe slayer
  tueuse de colosses: colossus slayer
  tueuse de geants: giant killer
  tueuse implacable: foe slayer
  utilisation d'objets magiques: use magic device
  vibrations mortelles: lethal vibrations
  vigilance primitive: primeval awareness
  vision dans le noir: darkvision
  volee: volley
races:
  demi elfe: half elf
  demi orc: half orc
  demi orque: half orc
  drakeide: dragonborn
  drakeide airain: brass dragonborn
  drakeide argent: silver dragonborn
  drakeide blanc: white dragonborn
  drakeide blanche: white dragonborn
  drakeide bleu: blue dragonborn
  drakeide bleue: blue dragonborn
  drakeide bronze: bronze dragonborn
  drakeide cuivre: copper dragonborn
  drakeide d'airain: brass dragonborn
  drakeide d'argent: silver dragonborn
  drakeide d'or: gold dragonborn
  drakeide de bronze: bronze dragonborn
  drakeide de cuivre: copper dragonborn
  drakeide noir: black dragonborn
  drakeide noire: black dragonborn
  drakeide or: gold dragonborn
  drakeide rouge: red dragonborn
  drakeide vert: green dragonborn
  drakeide verte: green dragonborn
  gnome des roches: rock gnome
  halfelin pied leger: lightfoot halfling
  halfeline pied leger: lightfoot halfling
  humain: human
  humaine: human
  nain des collines: hill dwarf
  naine des collines: hill dwarf
  pied leger: lightfoot halfling
subclasses:
  archetype du voleur: thief
  championne: champion
  chasseur: hunter
  chasseuse: hunter
  main ouverte: way of the open hand
  paume: way of the open hand
  roublard voleur: thief
  roublarde voleuse: thief
  serment de devotion: oath of devotion
  voie de la paume: way of the open hand
  voie du berserker: path of the berserker
