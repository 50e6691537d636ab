# The weapons, armor, tools, gear, mounts and poisons in French, by English name.
Light Hammer: {name: Marteau léger}
War Pick: {name: Pic de guerre}
Musket: {name: Mousquet}
Pistol: {name: Pistolet}
Lance:
  left: Un cavalier peut la manier d’une seule main, et alors sans le style Armes à deux mains.
Padded Armor:
  about: Il faut une minute pour l’enfiler ou l’ôter.
Leather Armor:
  about: Il faut une minute pour l’enfiler ou l’ôter.
Studded Leather Armor:
  about: Il faut une minute pour l’enfiler ou l’ôter.
Hide Armor:
  about: Il faut 5 minutes pour l’enfiler, et 1 pour l’ôter.
Chain Shirt:
  about: Il faut 5 minutes pour l’enfiler, et 1 pour l’ôter.
Scale Mail:
  about: Il faut 5 minutes pour l’enfiler, et 1 pour l’ôter.
Breastplate:
  about: Il faut 5 minutes pour l’enfiler, et 1 pour l’ôter.
Half Plate Armor:
  about: Il faut 5 minutes pour l’enfiler, et 1 pour l’ôter.
Ring Mail:
  about: Il faut 10 minutes pour l’enfiler, et 5 pour l’ôter.
Chain Mail:
  about: Il faut 10 minutes pour l’enfiler, et 5 pour l’ôter.
Splint Armor:
  about: Il faut 10 minutes pour l’enfiler, et 5 pour l’ôter.
Plate Armor:
  about: Il faut 10 minutes pour l’enfiler, et 5 pour l’ôter.
Shield:
  about: Il faut une action pour s’en équiper ou le ranger.
Alchemist's Supplies:
  about: >-
    DD 15 pour reconnaître une substance ou allumer un feu. Sert à fabriquer acide, feu grégeois, huile, papier, parfum et
    sacoches à composantes.
Brewer's Supplies:
  about: DD 10 pour reconnaître un alcool, DD 15 pour déceler un poison dans une boisson. Sert à fabriquer de l’antidote.
Calligrapher's Supplies:
  about: DD 15 pour une écriture trop ornée pour être aisément imitée. Sert à fabriquer encre et parchemins de sort.
Carpenter's Tools:
  about: >-
    DD 20 pour forcer ou condamner une porte ou un contenant. Servent à fabriquer gourdins, massues, bâtons, tonneaux, coffres,
    échelles, perches, béliers et torches.
Cartographer's Tools:
  about: DD 15 pour relever le plan d’une petite zone. Servent à fabriquer des cartes.
Cobbler's Tools:
  about: >-
    DD 10 pour améliorer des chaussures : en cas de réussite, utilisez-les sur celui qui les porte. Servent à fabriquer des kits
    d’escalade.
Cook's Utensils:
  name: Ustensiles de cuisinier
  about: DD 10 pour relever un plat, DD 15 pour voir qu’il est gâté ou empoisonné. Servent à préparer des rations.
Glassblower's Tools:
  about: >-
    DD 15 pour savoir ce qu’un récipient de verre a contenu depuis un jour. Servent à fabriquer bouteilles, fioles, loupes et
    longues-vues.
Jeweler's Tools:
  about: DD 15 pour estimer une gemme. Servent à fabriquer focaliseurs arcaniques et symboles sacrés.
Leatherworker's Tools:
  about: >-
    DD 10 pour orner du cuir. Servent à fabriquer frondes, fouets, armures de peau ou de cuir, sacs à dos, étuis, parchemin,
    sacoches, carquois et outres.
Mason's Tools:
  about: DD 10 pour tailler une marque ou un trou dans la pierre. Servent à fabriquer un palan.
Painter's Supplies:
  about: DD 10 pour peindre de mémoire une image ressemblante. Sert à fabriquer focaliseurs druidiques et symboles sacrés.
Potter's Tools:
  about: DD 15 pour savoir ce qu’une poterie a contenu depuis un jour. Servent à fabriquer cruches et lampes.
Smith's Tools:
  about: >-
    DD 20 pour forcer une porte ou un contenant. Servent à fabriquer armes de mêlée (hors gourdins, massues, bâtons et fouets),
    armures intermédiaires et lourdes (hors peau), billes, seaux, balles, chausse-trappes, chaînes, pieds-de-biche, grappins,
    marmites et pointes.
Tinker's Tools:
  about: >-
    DD 20 pour bricoler un objet de taille TP, qui tient une minute. Servent à fabriquer armes à feu, cloches, flasques,
    lanternes, pièges, cadenas, menottes, miroirs, pelles, sifflets et boîtes à amadou.
Weaver's Tools:
  about: >-
    DD 10 pour repriser un habit ou broder un tout petit motif. Servent à fabriquer armures matelassées, paniers, sacs de
    couchage, couvertures, vêtements, robes, filets, cordes, sacs, ficelle et tentes.
Woodcarver's Tools:
  about: >-
    DD 10 pour orner du bois. Servent à fabriquer gourdins, massues, bâtons, arcs, arbalètes, sarbacanes et leurs munitions,
    fléchettes, focaliseurs arcaniques et druidiques, et porte-plume.
Disguise Kit:
  about: DD 10 pour grimer un visage. Sert à fabriquer des costumes.
Forgery Kit:
  about: DD 15 pour contrefaire jusqu’à dix mots d’une autre main, DD 20 pour copier un sceau de cire.
Herbalism Kit:
  about: DD 10 pour reconnaître une plante. Sert à fabriquer antidote, bougies, trousses de soins et potions de soins.
Navigator's Tools:
  about: DD 10 pour tracer une route, DD 15 pour faire le point aux étoiles.
Poisoner's Kit:
  about: >-
    DD 10 pour déceler du poison sur un objet. Sert à fabriquer du poison simple. Tirer une dose d’une créature morte ou
    neutralisée demande 1d6 minutes et un test de Nature DD 20 ; qui le rate de 5 subit le venin.
Thieves' Tools:
  about: DD 15 pour une serrure ou un piège.
Dice Set:
  about: DD 10 pour repérer un tricheur, DD 20 pour gagner.
Dragonchess Set:
  name: Jeu d’échecs draconiques
  about: DD 10 pour repérer un tricheur, DD 20 pour gagner.
Playing Card Set:
  about: DD 10 pour repérer un tricheur, DD 20 pour gagner.
Three-Dragon Ante Set:
  name: Jeu des dragons
  about: DD 10 pour repérer un tricheur, DD 20 pour gagner.
Bagpipes:
  about: DD 10 pour un air connu, DD 15 pour improviser.
Drum:
  about: DD 10 pour un air connu, DD 15 pour improviser.
Dulcimer:
  about: DD 10 pour un air connu, DD 15 pour improviser.
Flute:
  about: DD 10 pour un air connu, DD 15 pour improviser.
Horn:
  about: DD 10 pour un air connu, DD 15 pour improviser.
Lute:
  about: DD 10 pour un air connu, DD 15 pour improviser.
Lyre:
  about: DD 10 pour un air connu, DD 15 pour improviser.
Pan Flute:
  name: Flûte de Pan
  about: DD 10 pour un air connu, DD 15 pour improviser.
Shawm:
  about: DD 10 pour un air connu, DD 15 pour improviser.
Viol:
  about: DD 10 pour un air connu, DD 15 pour improviser.
Arrow:
  about: Le prix et le poids sont ceux d’un lot de 20.
Blowgun Needle:
  name: Aiguille de sarbacane
  about: Le prix et le poids sont ceux d’un lot de 50.
Crossbow bolt:
  about: Le prix et le poids sont ceux d’un lot de 20.
Firearm Bullet:
  name: Balle d’arme à feu
  about: Le prix et le poids sont ceux d’un lot de 10.
Sling Bullet:
  name: Bille de fronde
  about: Le prix et le poids sont ceux d’un lot de 20.
Arcane Focus:
  name: Focaliseur arcanique
  about: "Ce par quoi un ensorceleur, un occultiste ou un magicien lance ses sorts : cristal, orbe, sceptre, bâton ou baguette."
Crystal:
  about: Un focaliseur arcanique.
Orb:
  about: Un focaliseur arcanique.
Rod:
  about: Un focaliseur arcanique.
Staff:
  about: Un focaliseur arcanique.
Wand:
  about: Un focaliseur arcanique.
Druidic Focus:
  name: Focaliseur druidique
  about: "Ce par quoi un druide ou un rôdeur lance ses sorts : branche de gui, bâton en bois ou baguette d’if."
Sprig of Mistletoe:
  name: Branche de gui
  about: Un focaliseur druidique.
Wooden Staff:
  name: Bâton en bois
  about: Un focaliseur druidique.
Yew Wand:
  name: Baguette d’if
  about: Un focaliseur druidique.
Holy Symbol:
  name: Symbole sacré
  about: "Ce par quoi un clerc ou un paladin lance ses sorts : amulette, emblème ou reliquaire."
Amulet:
  about: Un symbole sacré qui se porte ou se tient en main.
Emblem:
  about: Un symbole sacré sur une étoffe ou un bouclier.
Reliquary:
  about: Un symbole sacré qui se tient en main.
Component Pouch:
  name: Sacoche à composantes
  about: Elle garde au sec toutes les composantes matérielles sans prix.
Spellbook:
  about: Le livre d’un magicien, de 100 pages.
Gaming Set:
  name: Boîte de jeux
  about: Dés, échecs draconiques, cartes ou jeu des dragons. Chacun est un outil distinct.
Musical Instrument:
  name: Instrument de musique
  about: Cornemuse, tambour, tympanon, flûte, corne, luth, lyre, flûte de Pan, chalemie ou viole. Chacun est un outil distinct.
Burglar's Pack:
  about: >-
    Sac à dos, billes, cloche, 10 bougies, pied-de-biche, lanterne à capote, 7 flasques d’huile, 5 rations, corde, boîte à
    amadou, outre.
Diplomat's Pack:
  about: >-
    Coffre, beaux vêtements, encre, 5 porte-plume, lampe, 2 étuis à cartes, 4 flasques d’huile, 5 feuilles de papier, 5 de
    parchemin, parfum, boîte à amadou.
Dungeoneer's Pack:
  about: Sac à dos, chausse-trappes, pied-de-biche, 2 flasques d’huile, 10 rations, corde, boîte à amadou, 10 torches, outre.
Entertainer's Pack:
  about: >-
    Sac à dos, sac de couchage, cloche, lanterne sourde, 3 costumes, miroir, 8 flasques d’huile, 9 rations, boîte à amadou,
    outre.
Explorer's Pack:
  about: Sac à dos, sac de couchage, 2 flasques d’huile, 10 rations, corde, boîte à amadou, 10 torches, outre.
Priest's Pack:
  about: Sac à dos, couverture, eau bénite, lampe, 7 rations, robe, boîte à amadou.
Scholar's Pack:
  about: Sac à dos, livre, encre, porte-plume, lampe, 10 flasques d’huile, 10 feuilles de parchemin, boîte à amadou.
Backpack:
  about: Contient 15 kg, dans 30 litres. Sert aussi de fonte de selle.
Barrel:
  about: Contient 160 litres de liquide, ou 120 de denrées sèches.
Basket:
  about: Contient 20 kg, dans 60 litres.
Bell:
  about: Une action la fait sonner, et elle s’entend à 18 m.
Block and Tackle: {name: Palan}
Bottle, Glass:
  name: Bouteille en verre
  about: Contient 75 cl.
Bucket:
  about: Contient 15 litres.
Case, Crossbow Bolt:
  name: Étui à carreaux
  about: Contient 20 carreaux.
Case, Map or Scroll:
  name: Étui à cartes ou à parchemins
  about: Contient 10 feuilles de papier, ou moitié moins de parchemin.
Chest:
  about: Contient 340 litres.
Climber's Kit:
  about: Des pitons, un harnais, des gants et des crampons.
  left: >-
    Une action assure le grimpeur, et une action bonus le détache. Entre-temps, il ne peut ni tomber ni s’éloigner à plus de 7,5
    m de ce point.
Clothes, Fine:
  name: Beaux vêtements
  about: Certaines portes ne s’ouvrent qu’à qui est aussi bien mis.
Clothes, Traveler's: {name: Vêtements de voyage}
Flask:
  name: Flasque
  about: Contient 50 cl.
Ink:
  name: Encre
  about: Un flacon de 30 ml, pour quelque 500 pages.
Ink Pen: {name: Porte-plume}
Jug:
  name: Cruche
  about: Contient 4 litres.
Ladder:
  name: Échelle
  about: Elle mesure 3 m, et y monter ou en descendre compte comme de l’escalade.
Lock:
  about: Il a sa clé. Le crocheter demande un test d’Escamotage DD 15 avec des outils de voleur.
Mirror:
  name: Miroir
  about: Un petit miroir d’acier, bon pour faire des signaux ou voir au détour d’un couloir.
Paper:
  name: Papier
  about: Une feuille, pour quelque 250 mots.
Parchment:
  name: Feuille de parchemin
  about: Une feuille, pour quelque 250 mots.
Pot, Iron:
  name: Marmite en fer
  about: Contient 4 litres.
Pouch:
  about: Contient 3 kg, dans 6 litres.
Quiver:
  about: Contient 20 flèches.
Rations:
  name: Rations
  about: Un jour de vivres pour la route.
Robe:
  name: Robe
  about: L’habit d’une charge ou d’un rite, exigé en certains lieux.
Sack:
  about: Contient 15 kg, dans 30 litres.
Shovel:
  about: En une heure, elle creuse dans la terre un cube de 1,5 m de côté.
Signal Whistle:
  name: Sifflet
  about: Une action le fait retentir, et il s’entend à 180 m.
Spikes, Iron:
  name: Pointes en fer
  about: Un lot de dix. Une action en plante une, pour bloquer une porte ou fixer une corde.
Spyglass:
  about: Elle grossit deux fois.
String:
  name: Ficelle
  about: Elle mesure 3 m.
Tent:
  name: Tente
  about: Deux dormeurs de taille M au plus y tiennent.
Tinderbox:
  about: Elle allume une torche, une lampe ou tout combustible prêt par une action bonus, et le reste en une minute.
Vial:
  about: Contient 12 cl.
Waterskin:
  about: Contient 2 litres. Le poids est celui d’une outre pleine.
Camel:
  about: Cette bête porte 225 kg, et en tire cinq fois plus.
Elephant:
  about: Cette bête porte 660 kg, et en tire cinq fois plus.
Horse, Draft:
  name: Cheval de trait
  about: Cette bête porte 270 kg, et en tire cinq fois plus.
Horse, Riding:
  name: Cheval de selle
  about: Cette bête porte 240 kg, et en tire cinq fois plus.
Mastiff:
  about: Cette bête porte 97,5 kg, et en tire cinq fois plus.
Mule:
  about: Cette bête porte 210 kg, et en tire cinq fois plus.
Pony:
  about: Cette bête porte 112,5 kg, et en tire cinq fois plus.
Warhorse:
  about: Cette bête porte 270 kg, et en tire cinq fois plus.
Feed:
  name: Fourrage
  about: Un jour de fourrage pour une bête.
Stabling:
  name: Écurie
  about: Un jour, pour une bête.
Saddle, Exotic:
  about: Indispensable pour une monture volante ou aquatique. Elle est vendue avec mors, bride et rênes.
Saddle, Riding:
  about: Elle est vendue avec mors, bride et rênes.
Airship:
  name: Aéronef
  about: 12 km/h, équipage de 10, 20 passagers, 1 t de fret, CA 13, 300 PV.
Galley:
  about: 6 km/h, équipage de 80, 150 t de fret, CA 15, 500 PV, seuil de dégâts de 20.
Keelboat:
  about: 1,5 km/h, équipage de 1, 6 passagers, 0,5 t de fret, CA 15, 100 PV, seuil de dégâts de 10.
Longship:
  about: 4,5 km/h, équipage de 40, 150 passagers, 10 t de fret, CA 15, 300 PV, seuil de dégâts de 15.
Rowboat:
  about: 2,25 km/h, équipage de 1, 3 passagers, CA 11, 50 PV.
Sailing Ship:
  name: Voilier
  about: 3 km/h, équipage de 20, 20 passagers, 100 t de fret, CA 15, 300 PV, seuil de dégâts de 15.
Warship:
  about: 3,75 km/h, équipage de 60, 60 passagers, 200 t de fret, CA 15, 500 PV, seuil de dégâts de 20.
Acid:
  name: Acide
  about: Une fiole à lancer sur une créature ou un objet.
Alchemist's Fire:
  name: Feu grégeois
  about: Une flasque à lancer sur une créature ou un objet. Le liquide colle en brûlant.
Ball Bearings:
  about: Répandues, elles rendent traître un sol plat. Il faut 10 minutes pour les ramasser.
Caltrops:
  about: Un sac de pointes à semer sur une case. Il faut 10 minutes pour les ramasser.
Holy Water:
  name: Eau bénite
  about: Une flasque à lancer, qui brûle les fiélons et les morts-vivants.
Hunting Trap: {name: Piège à mâchoires}
Net:
  about: Des mailles lestées, à lancer. Remettez-le sur la fiche s’il est ramassé intact.
Oil:
  name: Huile
  about: >-
    Une flasque à lancer, ou 6 heures de combustible pour une lampe. Huile enflammée la verse sur une case plate, où elle prend
    feu.
Perfume:
  name: Parfum
  about: Une fiole de 12 cl, qui sert de nombreuses fois.
Chain:
  name: Chaîne
  about: L’utiliser, c’est lier les jambes d’une créature maintenue ou sans défense.
Manacles:
  about: Elles sont vendues avec leur clé. Les crocheter demande un test d’Escamotage DD 15 avec des outils de voleur.
Rope:
  name: Corde
  about: >-
    L’utiliser, c’est lier les jambes d’une créature maintenue ou sans défense. Tout nœud demande un test d’Escamotage DD 10, et
    un test d’Athlétisme DD 20 la rompt.
Lantern, Bullseye:
  name: Lanterne sourde
  left: La carte éclaire tout autour. Ce qui est hors du cône reste dans l’ombre.
Lantern, Hooded:
  name: Lanterne à capote
  about: Elle brûle une flasque d’huile. Utilisez-la de nouveau pour baisser ou relever sa capote.
Torch:
  about: Une fois allumée, elle permet d’attaquer, sous le nom de Torche enflammée.
Bedroll:
  about: Un dormeur de taille M au plus y tient.
Costume: {name: Costume}
Grappling Hook:
  name: Grappin
  about: Il se lance à 15 m, avec une corde pour grimper ensuite.
Magnifying Glass:
  name: Loupe
  about: En plein soleil, elle enflamme de l’amadou en 5 minutes environ.
Map: {name: Carte}
Pole:
  name: Perche
  about: Elle mesure 3 m.
Ram, Portable: {name: Bélier portable}
Saddle, Military:
  about: Elle est vendue avec mors, bride et rênes.
Poison, Basic:
  name: Poison simple
  about: On en enduit une arme tranchante ou perforante, ou trois munitions.
Assassin's Blood:
  name: Sang d’assassin
  about: Utilisez-le sur la créature qui avale toute la dose.
Burnt Othur Fumes:
  name: Vapeurs d’othur brûlé
  about: Une bouffée aussitôt dissipée. Retenir son souffle ne sert à rien.
Crawler Mucus:
  name: Mucus de charognard
  about: Étalé sur un objet, ce poison agit tant qu’on ne le lave pas. Utilisez-le sur la créature qui y pose sa peau nue.
Essence of Ether:
  name: Essence d’éther
  about: Une bouffée aussitôt dissipée. Retenir son souffle ne sert à rien.
Malice:
  name: Malice
  about: Une bouffée aussitôt dissipée. Retenir son souffle ne sert à rien.
Midnight Tears:
  name: Larmes de minuit
  about: Utilisez-le sur la créature qui avale toute la dose.
Oil of Taggit:
  name: Huile de taggit
  about: Étalé sur un objet, ce poison agit tant qu’on ne le lave pas. Utilisez-le sur la créature qui y pose sa peau nue.
Pale Tincture:
  name: Teinture pâle
  about: Utilisez-le sur la créature qui avale toute la dose.
Purple Worm Poison:
  name: Poison de ver pourpre
  about: On en enduit une arme tranchante ou perforante, ou une munition, jusqu’à la première blessure ou au premier lavage.
Serpent Venom:
  name: Venin de serpent
  about: On en enduit une arme tranchante ou perforante, ou une munition, jusqu’à la première blessure ou au premier lavage.
Spider's Sting:
  name: Piqûre d’araignée
  about: On en enduit une arme tranchante ou perforante, ou une munition, jusqu’à la première blessure ou au premier lavage.
Torpor:
  name: Torpeur
  about: Utilisez-le sur la créature qui avale toute la dose.
Truth Serum:
  name: Sérum de vérité
  about: Utilisez-le sur la créature qui avale toute la dose.
Wyvern Poison:
  name: Poison de vouivre
  about: On en enduit une arme tranchante ou perforante, ou une munition, jusqu’à la première blessure ou au premier lavage.
