# French names for entries, by kind. Both sides are folded: in lower case, without accents or hyphens.
classes:
  artificier: artificer
  artificiere: artificer
  barbare: barbarian
  barde: bard
  clerc: cleric
  druide: druid
  druidesse: druid
  ensorceleur: sorcerer
  ensorceleuse: sorcerer
  guerrier: fighter
  guerriere: fighter
  mage: wizard
  magicien: wizard
  magicienne: wizard
  moine: monk
  moniale: monk
  occultiste: warlock
  paladine: paladin
  pretre: cleric
  pretresse: cleric
  rodeur: ranger
  rodeuse: ranger
  roublard: rogue
  roublarde: rogue
  sorcier: warlock
  sorciere: warlock
  voleur: rogue
  voleuse: rogue
features:
  archerie: archery
  arts martiaux: martial arts
  attaque sournoise: sneak attack
  attaque supplementaire: extra attack
  chatiment divin: divine smite
  combat a deux armes: two weapon fighting
  critique ameliore: improved critical
  critique superieur: superior critical
  duel: dueling
  esquive instinctive: uncanny dodge
items:
  arbalete de poing: hand crossbow
  arbalete legere: light crossbow
  arbalete lourde: heavy crossbow
  arc court: shortbow
  arc long: longbow
  armure d'ecailles: scale mail
  armure de cuir: leather armor
  baton: quarterstaff
  bouclier: shield
  chemise de mailles: chain shirt
  cimeterre: scimitar
  clibanion: splint armor
  cotte de mailles: chain mail
  coutille: glaive
  cuir cloute: studded leather armor
  cuirasse: breastplate
  dague: dagger
  demi plate: half plate armor
  epee a deux mains: greatsword
  epee courte: shortsword
  epee longue: longsword
  fleau: flail
  carreau: crossbow bolt
  carreau d'arbalete: crossbow bolt
  carreaux: crossbow bolt
  carreaux d'arbalete: crossbow bolt
  fleche: arrow
  fleches: arrow
  flechette: dart
  fouet: whip
  fronde: sling
  gourdin: club
  hache a deux mains: greataxe
  hache d'armes: battleaxe
  hachette: handaxe
  hallebarde: halberd
  harnois: plate armor
  javeline: javelin
  maillet: maul
  marteau de guerre: warhammer
  marteau leger: light hammer
  masse d'armes: mace
  massue: greatclub
  morgenstern: morningstar
  pic de guerre: war pick
  pique: pike
  potion de soin: potion of healing
  potion de soins: potion of healing
  potion de soins majeurs: potion of greater healing
  potion de soins superieurs: potion of superior healing
  potion de soins supremes: potion of supreme healing
  rapiere: rapier
  sarbacane: blowgun
  serpe: sickle
races:
  elfe: elf
  elfe des bois: wood elf
  halfelin: halfling
  halfeline: halfling
  haut elfe: high elf
  haute elfe: high elf
  nain: dwarf
  naine: dwarf
  tieffelin: tiefling
  tieffeline: tiefling
basic_actions:
  agripper: grapple
  aider: help
  bousculer: shove
  chercher: search
  empoigner: grapple
  esquiver: dodge
  foncer: dash
  se cacher: hide
  se desengager: disengage
  se precipiter: dash
  se tenir pret: ready
