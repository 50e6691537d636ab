# French names for the most common magic items and gear.
items:
  acide: acid (vial)
  amulette de bonne sante: amulet of health
  amulette de sante: amulet of health
  anneau d'esquive totale: ring of evasion
  anneau d'invisibilite: ring of invisibility
  anneau de chaleur: ring of warmth
  anneau de feuille morte: ring of feather falling
  anneau de marche sur l'eau: ring of water walking
  anneau de nage: ring of swimming
  anneau de protection: ring of protection
  anneau de regeneration: ring of regeneration
  anneau de resistance au feu: ring of fire resistance
  anneau de saut: ring of jumping
  anneau de stockage de sorts: ring of spell storing
  antidote: antitoxin (vial)
  armure d'adamantium: adamantine armor
  armure de mithral: mithral armor
  baguette d'eclairs: wand of lightning bolts
  baguette de boules de feu: wand of fireballs
  baguette de detection de la magie: wand of magic detection
  baguette de projectiles magiques: wand of magic missiles
  baguette de toile d'araignee: wand of web
  baguette des secrets: wand of secrets
  balai volant: broom of flying
  bandeau d'intelligence: headband of intellect
  baton de feu: staff of fire
  baton de givre: staff of frost
  baton de grand pouvoir: staff of power
  baton de guerison: staff of healing
  billes: ball bearings (bag of 1,000)
  bottes ailees: winged boots
  bottes de rapidite: boots of speed
  bottes elfiques: boots of elvenkind
  bracelets d'archerie: bracers of archery
  bracelets de defense: bracers of defense
  broche de protection: brooch of shielding
  cape de deplacement: cloak of displacement
  cape de protection: cloak of protection
  cape elfique: cloak of elvenkind
  ceinturon de force de geant des collines: belt of hill giant strength
  chapeau de deguisement: hat of disguise
  chausse trappes: caltrops
  collier de boules de feu: necklace of fireballs
  corde d'escalade: rope of climbing
  dague venimeuse: dagger of venom
  eau benite: holy water (flask)
  epee ardente: flame tongue
  epee radieuse: sun blade
  epee vorpale: vorpal sword
  feu gregeois: alchemist's fire (flask)
  gantelets de puissance d'ogre: gauntlets of ogre power
  huile: oil (flask)
  javeline de foudre: javelin of lightning
  lunettes de nuit: goggles of night
  mailles elfiques: elven chain
  outils de voleur: thieves' tools
  parchemin de sort: spell scroll
  perle de pouvoir: pearl of power
  pied de biche: crowbar
  pierre porte bonheur: stone of good luck
  potion d'escalade: potion of climbing
  potion d'heroisme: potion of heroism
  potion d'invisibilite: potion of invisibility
  potion de croissance: potion of growth
  potion de force de geant des collines: potion of hill giant strength
  potion de resistance au feu: potion of fire resistance
  potion de respiration aquatique: potion of water breathing
  potion de vitesse: potion of speed
  potion de vol: potion of flying
  sac sans fond: bag of holding
  sceptre inamovible: immovable rod
  tapis volant: carpet of flying
  trousse de soins: healer's kit
