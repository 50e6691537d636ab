# The French names and descriptions of the weapons, armor, gear and magic items, by their English names.
Abacus: {name: Boulier}
Acid (vial):
  name: Acide (fiole)
  about: Il se lance comme une arme improvisée.
Alchemist's fire (flask):
  name: Feu grégeois (flasque)
  about: Il se lance comme une arme improvisée, et colle en brûlant.
Alchemist's Supplies: {name: Matériel d’alchimiste}
Alms box: {name: Boîte à aumônes}
Amulet: {name: Amulette}
Animal Feed (1 day): {name: Fourrage (1 jour)}
Antitoxin (vial):
  name: Antidote (fiole)
  about: Un breuvage amer contre le poison.
Arrow: {name: Flèche}
Backpack: {name: Sac à dos}
Bagpipes: {name: Cornemuse}
Ball bearings (bag of 1,000):
  name: Billes (sac de 1 000)
  about: Répandues, elles rendent le sol traître.
"Barding: Breastplate": {name: Barde (cuirasse)}
"Barding: Chain mail": {name: Barde (cotte de mailles)}
"Barding: Chain shirt": {name: Barde (chemise de mailles)}
"Barding: Half plate": {name: Barde (demi-plate)}
"Barding: Hide": {name: Barde (peau)}
"Barding: Leather": {name: Barde (cuir)}
"Barding: Padded": {name: Barde (matelassée)}
"Barding: Plate": {name: Barde (harnois)}
"Barding: Ring mail": {name: Barde (broigne)}
"Barding: Scale mail": {name: Barde (écailles)}
"Barding: Splint": {name: Barde (clibanion)}
"Barding: Studded Leather": {name: Barde (cuir clouté)}
Barrel: {name: Tonneau}
Basket: {name: Panier}
Battleaxe: {name: Hache d’armes}
Bedroll: {name: Sac de couchage}
Bell: {name: Cloche}
Bit and bridle: {name: Mors et bride}
Blanket: {name: Couverture}
Block and tackle:
  name: Palan
  about: Il permet de hisser quatre fois le poids habituel.
Block of incense: {name: Bloc d’encens}
Blowgun: {name: Sarbacane}
Blowgun needle: {name: Aiguille de sarbacane}
Book: {name: Livre}
Bottle, glass: {name: Bouteille en verre}
Breastplate: {name: Cuirasse}
Brewer's Supplies: {name: Matériel de brasseur}
Bucket: {name: Seau}
Burglar's Pack: {name: Sac de cambrioleur}
Calligrapher's Supplies: {name: Matériel de calligraphe}
Caltrops:
  name: Chausse-trappes
  about: Un sac de pointes à semer sur une case.
Camel: {name: Chameau}
Candle: {name: Bougie}
Carpenter's Tools: {name: Outils de charpentier}
Carriage: {name: Carrosse}
Cart: {name: Charrette}
Cartographer's Tools: {name: Outils de cartographe}
Case, crossbow bolt: {name: Étui à carreaux}
Case, map or scroll: {name: Étui à cartes ou à parchemins}
Censer: {name: Encensoir}
Chain (10 feet):
  name: Chaîne (3 m)
  about: Elle a 10 PV, et un test de FOR DD 20 la brise.
Chain Mail: {name: Cotte de mailles}
Chain Shirt: {name: Chemise de mailles}
Chalk (1 piece): {name: Craie (1 morceau)}
Chariot: {name: Char}
Chest: {name: Coffre}
Climber's Kit:
  name: Kit d’escalade
  about: Une action assure le grimpeur, qui ne peut alors ni tomber ni grimper à plus de 7,5 m de ce point.
Clothes, common: {name: Vêtements communs}
Clothes, costume: {name: Costume}
Clothes, fine: {name: Beaux vêtements}
Clothes, traveler's: {name: Vêtements de voyage}
Club: {name: Gourdin}
Cobbler's Tools: {name: Outils de cordonnier}
Component pouch: {name: Sacoche à composantes}
Cook's utensils: {name: Ustensiles de cuisinier}
Crossbow bolt: {name: Carreau d’arbalète}
Crowbar: {name: Pied-de-biche}
Crystal: {name: Cristal}
Dagger: {name: Dague}
Dart: {name: Fléchette}
Dice Set: {name: Jeu de dés}
Diplomat's Pack: {name: Sac de diplomate}
Disguise Kit: {name: Kit de déguisement}
Donkey: {name: Âne}
Drum: {name: Tambour}
Dulcimer: {name: Tympanon}
Dungeoneer's Pack: {name: Sac d’exploration souterraine}
Elephant: {name: Éléphant}
Emblem: {name: Emblème}
Entertainer's Pack: {name: Sac d’artiste}
Explorer's Pack: {name: Sac d’explorateur}
Fishing tackle: {name: Matériel de pêche}
Flail: {name: Fléau}
Flask or tankard: {name: Flasque ou chope}
Flute: {name: Flûte}
Forgery Kit: {name: Kit de contrefaçon}
Galley: {name: Galère}
Glaive: {name: Coutille}
Glassblower's Tools: {name: Outils de souffleur de verre}
Grappling hook: {name: Grappin}
Greataxe: {name: Hache à deux mains}
Greatclub: {name: Massue}
Greatsword: {name: Épée à deux mains}
Halberd: {name: Hallebarde}
Half Plate Armor: {name: Demi-plate}
Hammer: {name: Marteau}
Hammer, sledge: {name: Masse de forgeron}
Hand Crossbow: {name: Arbalète de poing}
Handaxe: {name: Hachette}
Healer's Kit:
  name: Trousse de soins
  about: Des bandages et des baumes, qui ne demandent aucun savoir-faire.
Heavy Crossbow: {name: Arbalète lourde}
Herbalism Kit: {name: Kit d’herboriste}
Hide Armor: {name: Armure de peau}
Holy water (flask):
  name: Eau bénite (flasque)
  about: Elle se lance comme une arme improvisée.
Horn: {name: Corne}
Horse, draft: {name: Cheval de trait}
Horse, riding: {name: Cheval de selle}
Hourglass: {name: Sablier}
Hunting trap:
  name: Piège à mâchoires
  about: Une action le pose, au bout d’une chaîne de 90 cm. Utilisez-le sur la créature qui y met le pied.
Ink (1 ounce bottle): {name: Encre (flacon de 30 ml)}
Ink pen: {name: Porte-plume}
Javelin: {name: Javeline}
Jeweler's Tools: {name: Outils de bijoutier}
Jug or pitcher: {name: Cruche ou pichet}
Keelboat: {name: Bateau à quille}
Ladder (10-foot): {name: Échelle (3 m)}
Lamp:
  name: Lampe
  about: Elle brûle une flasque d’huile.
Lance: {name: Lance d’arçon}
Lantern, bullseye:
  name: Lanterne sourde
  about: Elle brûle une flasque d’huile, et éclaire un cône qui tourne avec son porteur.
Lantern, hooded:
  name: Lanterne à capote
  about: Elle brûle une flasque d’huile, et donne une lumière faible sur 1,5 m quand sa capote est baissée.
Leather Armor: {name: Armure de cuir}
Leatherworker's Tools: {name: Outils de tanneur}
Light Crossbow: {name: Arbalète légère}
Light hammer: {name: Marteau léger}
Little bag of sand: {name: Petit sac de sable}
Lock:
  name: Cadenas
  about: Le crocheter demande un test DD 15 avec des outils de voleur.
Longbow: {name: Arc long}
Longship: {name: Drakkar}
Longsword: {name: Épée longue}
Lute: {name: Luth}
Lyre: {name: Lyre}
Mace: {name: Masse d’armes}
Magnifying glass: {name: Loupe}
Manacles:
  name: Menottes
  about: Elles ont 15 PV. Le DD est de 20 pour s’en dégager (DEX) ou les briser (FOR), et de 15 pour les crocheter avec des outils de voleur.
Mason's Tools: {name: Outils de maçon}
Mastiff: {name: Molosse}
Maul: {name: Maillet}
Mess Kit: {name: Gamelle}
Mirror, steel: {name: Miroir en acier}
Morningstar: {name: Morgenstern}
Mule: {name: Mule}
Navigator's Tools: {name: Outils de navigateur}
Net: {name: Filet}
Oil (flask):
  name: Huile (flasque)
  about: Elle alimente une lampe, ou se lance comme une arme improvisée.
  left: Versée sur une case et enflammée, elle brûle 2 rounds, et inflige 5 dégâts de feu, une fois par tour, à qui y entre ou y finit son tour.
Orb: {name: Orbe}
Padded Armor: {name: Armure matelassée}
Painter's Supplies: {name: Matériel de peintre}
Pan flute: {name: Flûte de Pan}
Paper (one sheet): {name: Papier (une feuille)}
Parchment (one sheet): {name: Parchemin (une feuille)}
Perfume (vial): {name: Parfum (fiole)}
Pick, miner's: {name: Pioche de mineur}
Pike: {name: Pique}
Piton: {name: Piton}
Plate Armor: {name: Harnois}
Playing Card Set: {name: Jeu de cartes}
Poison, basic (vial):
  name: Poison simple (fiole)
  about: Une action en enduit une arme tranchante ou perforante, ou trois munitions.
Poisoner's Kit: {name: Kit d’empoisonneur}
Pole (10-foot): {name: Perche (3 m)}
Pony: {name: Poney}
Pot, iron: {name: Marmite en fer}
Potter's Tools: {name: Outils de potier}
Pouch: {name: Sacoche}
Priest's Pack: {name: Sac d’ecclésiastique}
Quarterstaff: {name: Bâton}
Quiver: {name: Carquois}
Ram, portable:
  name: Bélier portable
  about: Une seconde paire de bras donne l’avantage.
Rapier: {name: Rapière}
Rations (1 day): {name: Rations (1 jour)}
Reliquary: {name: Reliquaire}
Ring Mail: {name: Broigne}
Robes: {name: Robe}
Rod: {name: Sceptre}
Rope, hempen (50 feet):
  name: Corde en chanvre (15 m)
  about: Elle a 2 PV, et un test de FOR DD 17 la rompt.
Rope, silk (50 feet):
  name: Corde en soie (15 m)
  about: Elle a 2 PV, et un test de FOR DD 17 la rompt.
Rowboat: {name: Barque}
Sack: {name: Sac}
Saddle, Exotic: {name: Selle exotique}
Saddle, Military: {name: Selle militaire}
Saddle, Pack: {name: Selle de bât}
Saddle, Riding: {name: Selle d’équitation}
Saddlebags: {name: Fontes}
Sailing ship: {name: Voilier}
Scale Mail: {name: Armure d’écailles}
Scale, merchant's: {name: Balance de marchand}
Scholar's Pack: {name: Sac d’érudit}
Scimitar: {name: Cimeterre}
Sealing wax: {name: Cire à cacheter}
Shawm: {name: Chalemie}
Shield: {name: Bouclier}
Shortbow: {name: Arc court}
Shortsword: {name: Épée courte}
Shovel: {name: Pelle}
Sickle: {name: Serpe}
Signal whistle: {name: Sifflet}
Signet ring: {name: Chevalière}
Sled: {name: Traîneau}
Sling: {name: Fronde}
Sling bullet: {name: Bille de fronde}
Small knife: {name: Petit couteau}
Smith's Tools: {name: Outils de forgeron}
Soap: {name: Savon}
Spear: {name: Épieu}
Spellbook: {name: Grimoire}
Spike, iron: {name: Pointe en fer}
Splint Armor: {name: Clibanion}
Sprig of mistletoe: {name: Branche de gui}
Spyglass: {name: Longue-vue}
Stabling (1 day): {name: Écurie (1 jour)}
Staff: {name: Bâton (focaliseur)}
String (10 feet): {name: Ficelle (3 m)}
Studded Leather Armor: {name: Armure de cuir clouté}
Tent, two-person: {name: Tente pour deux}
Thieves' Tools: {name: Outils de voleur}
Tinderbox: {name: Boîte à amadou}
Tinker's Tools: {name: Outils de bricoleur}
Torch:
  name: Torche
  about: Un coup porté avec elle inflige 1 dégât de feu.
Totem: {name: Totem}
Trident: {name: Trident}
Vestments: {name: Habits de cérémonie}
Vial: {name: Fiole}
Viol: {name: Viole}
Wagon: {name: Chariot bâché}
Wand: {name: Baguette}
War pick: {name: Pic de guerre}
Warhammer: {name: Marteau de guerre}
Warhorse: {name: Cheval de guerre}
Warship: {name: Navire de guerre}
Waterskin: {name: Outre}
Weaver's Tools: {name: Outils de tisserand}
Whetstone: {name: Pierre à aiguiser}
Whip: {name: Fouet}
Woodcarver's Tools: {name: Outils de sculpteur sur bois}
Wooden staff: {name: Bâton en bois}
Yew wand: {name: Baguette d’if}
Adamantine Armor:
  name: Armure d’adamantium
  about: Une armure de métal, intermédiaire ou lourde, où aucun coup ne trouve de faille. C’est une cotte de mailles, sauf si son nom en indique une autre.
Animated Shield:
  name: Bouclier animé
  about: Un bouclier capable de protéger tout seul son propriétaire.
Armor +1:
  name: Armure +1
  about: Toute armure peut avoir ce bonus à la CA. Sur une fiche, précisez l’armure, comme dans « Cotte de mailles +1 ».
Armor +2:
  name: Armure +2
  about: Toute armure peut avoir ce bonus à la CA. Sur une fiche, précisez l’armure, comme dans « Cotte de mailles +2 ».
Armor +3:
  name: Armure +3
  about: Toute armure peut avoir ce bonus à la CA. Sur une fiche, précisez l’armure, comme dans « Cotte de mailles +3 ».
Armor of Invulnerability:
  name: Armure d’invulnérabilité
  about: Un harnois que presque rien ne traverse, hormis la magie.
Armor of Resistance:
  name: Armure de résistance
  about: Elle atténue un type de dégâts. Elle est en cuir, sauf si son nom indique une autre armure.
  left: Cet objet n’a aucun pouvoir tant que son nom ne précise pas le type de dégâts, comme dans « Armure de résistance au feu ».
Armor of Acid Resistance:
  name: Armure de résistance à l’acide
  about: Elle atténue les dégâts d’acide. Elle est en cuir, sauf si son nom indique une autre armure.
Armor of Cold Resistance:
  name: Armure de résistance au froid
  about: Elle atténue les dégâts de froid. Elle est en cuir, sauf si son nom indique une autre armure.
Armor of Fire Resistance:
  name: Armure de résistance au feu
  about: Elle atténue les dégâts de feu. Elle est en cuir, sauf si son nom indique une autre armure.
Armor of Force Resistance:
  name: Armure de résistance à la force
  about: Elle atténue les dégâts de force. Elle est en cuir, sauf si son nom indique une autre armure.
Armor of Lightning Resistance:
  name: Armure de résistance à la foudre
  about: Elle atténue les dégâts de foudre. Elle est en cuir, sauf si son nom indique une autre armure.
Armor of Necrotic Resistance:
  name: Armure de résistance nécrotique
  about: Elle atténue les dégâts nécrotiques. Elle est en cuir, sauf si son nom indique une autre armure.
Armor of Poison Resistance:
  name: Armure de résistance au poison
  about: Elle atténue les dégâts de poison. Elle est en cuir, sauf si son nom indique une autre armure.
Armor of Psychic Resistance:
  name: Armure de résistance psychique
  about: Elle atténue les dégâts psychiques. Elle est en cuir, sauf si son nom indique une autre armure.
Armor of Radiant Resistance:
  name: Armure de résistance radiante
  about: Elle atténue les dégâts radiants. Elle est en cuir, sauf si son nom indique une autre armure.
Armor of Thunder Resistance:
  name: Armure de résistance au tonnerre
  about: Elle atténue les dégâts de tonnerre. Elle est en cuir, sauf si son nom indique une autre armure.
Armor of Vulnerability:
  name: Armure de vulnérabilité
  about: Un harnois maudit, qui détourne une sorte de coups et expose aux deux autres.
  left: Cet objet n’a aucun pouvoir tant que son nom ne précise pas le type de dégâts auquel il résiste, comme dans « Armure de vulnérabilité (tranchant) ».
Armor of Vulnerability (Bludgeoning):
  name: Armure de vulnérabilité (contondant)
  about: Un harnois dont la malédiction ne se révèle que par Identification ou par l’harmonisation. Celle-ci dure tant que la malédiction n’est pas levée.
Armor of Vulnerability (Piercing):
  name: Armure de vulnérabilité (perforant)
  about: Un harnois dont la malédiction ne se révèle que par Identification ou par l’harmonisation. Celle-ci dure tant que la malédiction n’est pas levée.
Armor of Vulnerability (Slashing):
  name: Armure de vulnérabilité (tranchant)
  about: Un harnois dont la malédiction ne se révèle que par Identification ou par l’harmonisation. Celle-ci dure tant que la malédiction n’est pas levée.
Arrow-Catching Shield:
  name: Bouclier antiprojectiles
  about: Un bouclier qui attire à lui les projectiles.
Demon Armor:
  name: Armure démoniaque
  about: Un harnois aux gantelets griffus. Sa malédiction empêche de l’ôter sans Délivrance des malédictions ou une magie semblable.
Dragon Scale Mail:
  name: Armure d’écailles de dragon
  about: Une armure faite des écailles d’une espèce de dragon.
  left: Cet objet n’a aucun pouvoir tant que son nom ne précise pas le dragon, comme dans « Armure d’écailles de dragon rouge ».
Black Dragon Scale Mail:
  name: Armure d’écailles de dragon noir
  about: Une armure faite des écailles d’un dragon noir, qui sent où se trouvent ses congénères.
Blue Dragon Scale Mail:
  name: Armure d’écailles de dragon bleu
  about: Une armure faite des écailles d’un dragon bleu, qui sent où se trouvent ses congénères.
Brass Dragon Scale Mail:
  name: Armure d’écailles de dragon d’airain
  about: Une armure faite des écailles d’un dragon d’airain, qui sent où se trouvent ses congénères.
Bronze Dragon Scale Mail:
  name: Armure d’écailles de dragon de bronze
  about: Une armure faite des écailles d’un dragon de bronze, qui sent où se trouvent ses congénères.
Copper Dragon Scale Mail:
  name: Armure d’écailles de dragon de cuivre
  about: Une armure faite des écailles d’un dragon de cuivre, qui sent où se trouvent ses congénères.
Gold Dragon Scale Mail:
  name: Armure d’écailles de dragon d’or
  about: Une armure faite des écailles d’un dragon d’or, qui sent où se trouvent ses congénères.
Green Dragon Scale Mail:
  name: Armure d’écailles de dragon vert
  about: Une armure faite des écailles d’un dragon vert, qui sent où se trouvent ses congénères.
Red Dragon Scale Mail:
  name: Armure d’écailles de dragon rouge
  about: Une armure faite des écailles d’un dragon rouge, qui sent où se trouvent ses congénères.
Silver Dragon Scale Mail:
  name: Armure d’écailles de dragon d’argent
  about: Une armure faite des écailles d’un dragon d’argent, qui sent où se trouvent ses congénères.
White Dragon Scale Mail:
  name: Armure d’écailles de dragon blanc
  about: Une armure faite des écailles d’un dragon blanc, qui sent où se trouvent ses congénères.
Dwarven Plate:
  name: Harnois nain
  about: Un harnois qui ancre son porteur au sol.
  left: Quand son porteur est déplacé de force au sol, sa réaction réduit la distance de 3 m au plus.
Elven Chain:
  name: Mailles elfiques
  about: Des mailles si fines qu’elles se portent sans entraînement.
Glamoured Studded Leather:
  name: Armure de cuir clouté enchantée
  about: Une action bonus lui donne l’aspect de n’importe quels vêtements ou d’une autre armure. Son volume et son poids ne changent pas.
Mithral Armor:
  name: Armure de mithral
  about: Une armure de métal, intermédiaire ou lourde, qui est silencieuse et n’exige pas de Force. C’est une cotte de mailles, sauf si son nom en indique une autre. En chemise de mailles ou en cuirasse, elle se glisse sous les vêtements.
Plate Armor of Etherealness:
  name: Harnois éthéré
  about: Un mot emmène son porteur à la lisière du plan Éthéré.
Shield +1:
  name: Bouclier +1
  about: Un bouclier qui ajoute à la CA 1 de plus qu’un bouclier ordinaire.
Shield +2:
  name: Bouclier +2
  about: Un bouclier qui ajoute à la CA 2 de plus qu’un bouclier ordinaire.
Shield +3:
  name: Bouclier +3
  about: Un bouclier qui ajoute à la CA 3 de plus qu’un bouclier ordinaire.
Shield of Missile Attraction:
  name: Bouclier d’attraction des projectiles
  about: Un bouclier maudit. La malédiction suit quiconque s’y harmonise, avec ou sans le bouclier, jusqu’à ce qu’elle soit levée.
Spellguard Shield:
  name: Bouclier gardesort
  about: La magie glisse sur lui.
Ammunition +1:
  name: Munition +1
  about: Une flèche, un carreau, une bille ou une aiguille magique, qui ajoute 1 à son attaque et à ses dégâts. Ce projectile devient ordinaire après avoir touché.
Ammunition +2:
  name: Munition +2
  about: Une flèche, un carreau, une bille ou une aiguille magique, qui ajoute 2 à son attaque et à ses dégâts. Ce projectile devient ordinaire après avoir touché.
Ammunition +3:
  name: Munition +3
  about: Une flèche, un carreau, une bille ou une aiguille magique, qui ajoute 3 à son attaque et à ses dégâts. Ce projectile devient ordinaire après avoir touché.
Arrow of Slaying:
  name: Flèche tueuse
  about: Elle est faite pour tuer une sorte de créatures. L’utiliser par son nom applique sa magie à une créature qu’elle a déjà touchée.
Berserker Axe:
  name: Hache du berserker
  about: Une hache maudite, que son propriétaire garde toujours à portée de main.
Dagger of Venom:
  name: Dague venimeuse
  about: Sa lame peut suinter un poison noir.
Dancing Sword:
  name: Épée dansante
  about: Une épée qui combat dans les airs. Elle vole jusqu’à 9 m avant chaque attaque. Elle revient après la quatrième, et tombe si son propriétaire est à plus de 9 m d’elle.
Defender:
  name: Épée gardienne
  about: Avant la première attaque du tour, son porteur peut consacrer une part de son bonus à sa défense.
Dragon Slayer:
  name: Tueuse de dragons
  about: Une épée forgée contre les dragons, les vouivres et toute leur engeance.
Dwarven Thrower:
  name: Marteau de lancer nain
  about: Un marteau qui revient en main aussitôt après chaque lancer.
Flame Tongue:
  name: Épée ardente
  about: "Un mot l’embrase : lumière vive sur 12 m et faible sur 12 m de plus. Elle s’éteint si on la rengaine ou si on la lâche."
Frost Brand:
  name: Fer gelé
  about: Par temps de gel, il donne une lumière vive sur 3 m et faible sur 3 m de plus. Une fois par heure, le dégainer peut éteindre tous les feux ordinaires à 9 m ou moins.
Giant Slayer:
  name: Tueuse de géants
  about: Une hache ou une épée qui abat géants, trolls et ettins.
Hammer of Thunderbolts:
  name: Marteau de tonnerre
  about: Ce fléau des géants ne s’harmonise qu’avec qui porte un ceinturon de force de géant et des gantelets de puissance d’ogre. Chaque lancer coûte une charge, et son tonnerre s’entend à 90 m.
Holy Avenger:
  name: Vengeresse sacrée
  about: Une épée de paladin qui, dégainée, protège ceux qui se tiennent près d’elle.
Javelin of Lightning:
  name: Javeline de foudre
  about: Lancée en prononçant son mot, elle file sous la forme d’un éclair.
Luck Blade:
  name: Lame porte-bonheur
  about: Une épée qui porte chance, et qui peut receler des souhaits.
Mace of Disruption:
  name: Masse d’anéantissement
  about: En main, elle donne une lumière vive sur 6 m et faible sur 6 m de plus.
Mace of Smiting:
  name: Masse destructrice
  about: Une masse faite pour briser les golems et leurs semblables.
Mace of Terror:
  name: Masse de terreur
  about: Elle peut répandre une vague d’effroi.
Nine Lives Stealer:
  name: Voleuse des neuf vies
  about: Ses pires blessures peuvent arracher la vie à un corps. Chaque vie coûte une charge.
Oathbow:
  name: Arc du serment
  about: Un arc qui murmure en elfique. Son archer peut jurer la mort d’une créature.
Scimitar of Speed:
  name: Cimeterre de célérité
  about: Il est assez vif pour une attaque de plus à chaque tour de son porteur.
Sun Blade:
  name: Épée radieuse
  about: La maîtrise de l’épée courte suffit à la manier. C’est une poignée dont une action bonus fait jaillir une lame de soleil. Sa lumière est vive sur 4,5 m et faible sur 4,5 m de plus, et une action fait varier les deux de 1,5 m, entre 3 et 9 m.
Sword of Life Stealing:
  name: Épée voleuse de vie
  about: Ses meilleurs coups nourrissent son porteur.
Sword of Sharpness:
  name: Épée acérée
  about: Une épée tranchante capable de sectionner un membre. Sur un mot, elle donne une lumière vive sur 3 m et faible sur 3 m de plus.
Sword of Wounding:
  name: Épée sanglante
  about: Les plaies qu’elle ouvre continuent de saigner.
Trident of Fish Command:
  name: Trident de domination aquatique
  about: Les bêtes des eaux lui obéissent.
Vicious Weapon:
  name: Arme vicieuse
  about: Sur un 20, elle inflige 2d6 de plus, soit son unique dé doublé par le coup critique. C’est une épée longue, sauf si son nom indique une autre arme.
Vorpal Sword:
  name: Épée vorpale
  about: Une épée tranchante qui fait tomber les têtes.
Weapon +1:
  name: Arme +1
  about: Toute arme peut avoir ce bonus aux attaques et aux dégâts. Sur une fiche, précisez l’arme, comme dans « Épée longue +1 ».
Weapon +2:
  name: Arme +2
  about: Toute arme peut avoir ce bonus aux attaques et aux dégâts. Sur une fiche, précisez l’arme, comme dans « Épée longue +2 ».
Weapon +3:
  name: Arme +3
  about: Toute arme peut avoir ce bonus aux attaques et aux dégâts. Sur une fiche, précisez l’arme, comme dans « Épée longue +3 ».
Oil of Etherealness:
  name: Huile éthérée
  about: Une huile grise qui s’applique en 10 minutes. Il faut une fiole de plus par taille au-dessus de M.
Oil of Sharpness:
  name: Huile d’affûtage
  about: Une minute suffit pour en enduire une arme tranchante ou perforante, ou cinq munitions de ce genre.
Oil of Slipperiness:
  name: Huile glissante
  about: Une huile noire qui s’applique en 10 minutes. Il faut une fiole de plus par taille au-dessus de M.
Philter of Love:
  name: Philtre d’amour
  about: Un breuvage rose et pétillant. Qui le boit peut prendre celui qui le charme pour son grand amour.
Potion of Animal Friendship:
  name: Potion d’amitié avec les animaux
  about: Un breuvage boueux où traînent des bouts d’écailles et de poils.
Potion of Clairvoyance:
  name: Potion de clairvoyance
  about: Un breuvage jaune où flotte un œil, jusqu’à ce qu’on ôte le bouchon.
Potion of Climbing:
  name: Potion d’escalade
  about: On a beau l’agiter, elle reste en strates comme la roche.
Potion of Diminution:
  name: Potion de diminution
  about: Son rouge ne cesse de se resserrer en une perle.
Potion of Flying:
  name: Potion de vol
  about: Elle flotte en haut de son flacon. Le buveur peut faire du surplace, et tombe s’il est en l’air quand l’heure s’achève.
Potion of Gaseous Form:
  name: Potion de forme gazeuse
  about: Un flacon de brouillard qui se verse.
Potion of Giant Strength:
  name: Potion de force de géant
  about: Pendant une heure, le buveur est aussi fort qu’un géant des collines, du givre, des pierres, du feu, des nuages ou des tempêtes.
  left: Cet objet n’a aucun pouvoir tant que son nom ne précise pas le géant, comme dans « Potion de force de géant des collines ».
Potion of Hill Giant Strength:
  name: Potion de force de géant des collines
  about: Une rognure d’ongle de géant des collines y flotte.
Potion of Frost Giant Strength:
  name: Potion de force de géant du givre
  about: Une rognure d’ongle de géant du givre y flotte.
Potion of Stone Giant Strength:
  name: Potion de force de géant des pierres
  about: Une rognure d’ongle de géant des pierres y flotte.
Potion of Fire Giant Strength:
  name: Potion de force de géant du feu
  about: Une rognure d’ongle de géant du feu y flotte.
Potion of Cloud Giant Strength:
  name: Potion de force de géant des nuages
  about: Une rognure d’ongle de géant des nuages y flotte.
Potion of Storm Giant Strength:
  name: Potion de force de géant des tempêtes
  about: Une rognure d’ongle de géant des tempêtes y flotte.
Potion of Growth:
  name: Potion de croissance
  about: Son rouge ne cesse d’enfler à partir d’une perle.
Potion of Healing:
  name: Potion de soins
  about: Un breuvage rouge qui scintille quand on l’agite.
Potion of Greater Healing:
  name: Potion de soins majeurs
  about: Un breuvage rouge qui scintille quand on l’agite.
Potion of Superior Healing:
  name: Potion de soins supérieurs
  about: Un breuvage rouge qui scintille quand on l’agite.
Potion of Supreme Healing:
  name: Potion de soins suprêmes
  about: Un breuvage rouge qui scintille quand on l’agite.
Potion of Heroism:
  name: Potion d’héroïsme
  about: Un breuvage bleu qui semble bouillir.
Potion of Invisibility:
  name: Potion d’invisibilité
  about: Le flacon paraît vide, mais il clapote. L’équipement du buveur disparaît aussi.
Potion of Mind Reading:
  name: Potion de lecture des pensées
  about: Un épais breuvage violet où flotte un nuage rose.
Potion of Poison:
  name: Potion de poison
  about: Elle passe en tout point pour une potion bénéfique, à moins qu’on ne lance Identification sur elle.
Potion of Resistance:
  name: Potion de résistance
  about: Pendant une heure, elle atténue un type de dégâts.
  left: Cet objet n’a aucun pouvoir tant que son nom ne précise pas le type de dégâts, comme dans « Potion de résistance au feu ».
Potion of Acid Resistance:
  name: Potion de résistance à l’acide
  about: Un breuvage qui atténue les dégâts d’acide.
Potion of Cold Resistance:
  name: Potion de résistance au froid
  about: Un breuvage qui atténue les dégâts de froid.
Potion of Fire Resistance:
  name: Potion de résistance au feu
  about: Un breuvage qui atténue les dégâts de feu.
Potion of Force Resistance:
  name: Potion de résistance à la force
  about: Un breuvage qui atténue les dégâts de force.
Potion of Lightning Resistance:
  name: Potion de résistance à la foudre
  about: Un breuvage qui atténue les dégâts de foudre.
Potion of Necrotic Resistance:
  name: Potion de résistance nécrotique
  about: Un breuvage qui atténue les dégâts nécrotiques.
Potion of Poison Resistance:
  name: Potion de résistance au poison
  about: Un breuvage qui atténue les dégâts de poison.
Potion of Psychic Resistance:
  name: Potion de résistance psychique
  about: Un breuvage qui atténue les dégâts psychiques.
Potion of Radiant Resistance:
  name: Potion de résistance radiante
  about: Un breuvage qui atténue les dégâts radiants.
Potion of Thunder Resistance:
  name: Potion de résistance au tonnerre
  about: Un breuvage qui atténue les dégâts de tonnerre.
Potion of Speed:
  name: Potion de vitesse
  about: Un breuvage jaune et noir qui n’est jamais en repos.
Potion of Water Breathing:
  name: Potion de respiration aquatique
  about: Un breuvage d’un vert trouble, au relent de saumure.
Ring of Animal Influence:
  name: Anneau d’influence sur les animaux
  about: Les bêtes écoutent son porteur.
Ring of Djinni Summoning:
  name: Anneau de convocation de djinn
  about: Il appelle un djinn, qui obéit dans n’importe quelle langue. L’anneau perd son pouvoir si ce djinn meurt.
Ring of Elemental Command:
  name: Anneau de contrôle des élémentaires
  about: Il est lié au plan de l’air, de la terre, du feu ou de l’eau.
  left: Cet objet n’a aucun pouvoir tant que son nom ne précise pas le plan, comme dans « Anneau de contrôle des élémentaires du feu ».
Ring of Air Elemental Command:
  name: Anneau de contrôle des élémentaires de l’air
  about: Son porteur tombe en douceur, de 18 m par round. Aider à tuer un élémentaire de l’air éveille ses autres pouvoirs.
Ring of Earth Elemental Command:
  name: Anneau de contrôle des élémentaires de la terre
  about: Aider à tuer un élémentaire de la terre éveille ses autres pouvoirs.
Ring of Fire Elemental Command:
  name: Anneau de contrôle des élémentaires du feu
  about: Aider à tuer un élémentaire du feu éveille ses autres pouvoirs.
Ring of Water Elemental Command:
  name: Anneau de contrôle des élémentaires de l’eau
  about: Son porteur peut marcher sur les liquides. Aider à tuer un élémentaire de l’eau éveille ses autres pouvoirs, et permet au porteur de respirer sous l’eau.
Ring of Evasion:
  name: Anneau d’esquive totale
  about: Il arrache son porteur au danger.
Ring of Feather Falling:
  name: Anneau de feuille morte
  about: Son porteur tombe en douceur, de 18 m par round.
Ring of Free Action:
  name: Anneau d’action libre
  about: Ni le terrain difficile ni la magie ne retiennent son porteur.
Ring of Invisibility:
  name: Anneau d’invisibilité
  about: Son porteur disparaît avec tout ce qu’il transporte, et reparaît si l’anneau est retiré.
Ring of Jumping:
  name: Anneau de saut
  about: Il donne du ressort aux jambes de son porteur.
Ring of Mind Shielding:
  name: Anneau de barrière mentale
  about: Aucune magie ne perce les pensées, les mensonges, l’alignement ou le type de son porteur, et la télépathie exige son accord. Une action dissimule l’anneau lui-même, et un porteur qui meurt peut y demeurer et parler au suivant.
Ring of Protection:
  name: Anneau de protection
  about: Il préserve des coups comme des mauvaises fortunes.
Ring of Regeneration:
  name: Anneau de régénération
  about: Son porteur récupère 1d6 PV toutes les 10 minutes tant qu’il en a plus de 0. Un membre perdu repousse en 1d6+1 jours.
  left: Il ne soigne de lui-même que pendant un repos. Après un autre laps de temps, utilisez-le en indiquant le nombre de dizaines de minutes.
Ring of Resistance:
  name: Anneau de résistance
  about: Sa pierre indique le type de dégâts qu’il atténue.
  left: Cet objet n’a aucun pouvoir tant que son nom ne précise pas le type de dégâts, comme dans « Anneau de résistance au feu ».
Ring of Acid Resistance:
  name: Anneau de résistance à l’acide
  about: Il est serti d’une perle.
Ring of Cold Resistance:
  name: Anneau de résistance au froid
  about: Il est serti d’une tourmaline.
Ring of Fire Resistance:
  name: Anneau de résistance au feu
  about: Il est serti d’un grenat.
Ring of Force Resistance:
  name: Anneau de résistance à la force
  about: Il est serti d’un saphir.
Ring of Lightning Resistance:
  name: Anneau de résistance à la foudre
  about: Il est serti d’une citrine.
Ring of Necrotic Resistance:
  name: Anneau de résistance nécrotique
  about: Il est serti de jais.
Ring of Poison Resistance:
  name: Anneau de résistance au poison
  about: Il est serti d’une améthyste.
Ring of Psychic Resistance:
  name: Anneau de résistance psychique
  about: Il est serti de jade.
Ring of Radiant Resistance:
  name: Anneau de résistance radiante
  about: Il est serti d’une topaze.
Ring of Thunder Resistance:
  name: Anneau de résistance au tonnerre
  about: Il est serti d’un spinelle.
Ring of Shooting Stars:
  name: Anneau d’étoiles filantes
  about: On ne s’y harmonise que sous le ciel nocturne. Ses deux sorts mineurs n’agissent que par lumière faible ou dans les ténèbres.
Ring of Spell Storing:
  name: Anneau de stockage de sorts
  about: N’importe qui peut y lancer un sort en le touchant, que son porteur lancera plus tard avec les valeurs de ce lanceur. Il contient 1d6-1 niveaux de sorts quand on le trouve.
Ring of Spell Turning:
  name: Anneau de renvoi des sorts
  about: Il repousse les sorts qui ne visent que son porteur.
Ring of Swimming:
  name: Anneau de nage
  about: Son porteur est comme un poisson dans l’eau.
Ring of Telekinesis:
  name: Anneau de télékinésie
  about: Il déplace les choses à distance, si personne ne les porte.
Ring of the Ram:
  name: Anneau du bélier
  about: Une tête de bélier spectrale en jaillit pour frapper. Indiquez les charges, de 1 à 3, dans `amount`.
Ring of Three Wishes:
  name: Anneau de triple souhait
  about: Après le troisième souhait, ce n’est plus qu’un anneau ordinaire.
Ring of Warmth:
  name: Anneau de chaleur
  about: Jusqu’à -45 °C, le froid ne nuit ni à son porteur ni à son équipement.
Ring of Water Walking:
  name: Anneau de marche sur l’eau
  about: Tout liquide soutient son porteur comme la terre ferme.
Ring of X-ray Vision:
  name: Anneau de rayons X
  about: Il fait voir à travers les murs, mais un second regard entre deux repos longs est épuisant.
Immovable Rod:
  name: Sceptre inamovible
  about: Presser son bouton, par une action, le fige sur place, même en l’air, ou le libère. Il supporte 4 000 kg, et un test de FOR DD 30 le déplace de 3 m.
Rod of Absorption:
  name: Sceptre d’absorption
  about: Il avale les sorts qui ne visent que son porteur. Ses utilisations sont les niveaux de sorts qu’il peut encore absorber, de toute son existence.
Rod of Alertness:
  name: Sceptre de vigilance
  about: Un sceptre à ailettes qui monte la garde pour son porteur.
Rod of Lordly Might:
  name: Sceptre de puissance seigneuriale
  about: Une masse à six boutons, dont chacun lui donne une autre forme.
Rod of Rulership:
  name: Sceptre de suzeraineté
  about: Ceux qu’il charme tiennent son porteur pour leur chef légitime, jusqu’à ce qu’un ordre aille contre leur nature.
Rod of Security:
  name: Sceptre de sécurité
  about: Il emmène jusqu’à 200 créatures consentantes dans un paradis au choix de son porteur, où elles sont nourries et ne vieillissent pas. Elles peuvent y rester 200 jours, à partager entre elles, puis reviennent à leur point de départ.
Staff of Charming:
  name: Bâton d’envoûtement
  about: Il fait plier les esprits, et protège celui de son porteur.
Staff of Fire:
  name: Bâton de feu
  about: Un bâton toujours chaud.
Staff of Frost:
  name: Bâton de givre
  about: Un bâton toujours froid.
Staff of Healing:
  name: Bâton de guérison
  about: Un bâton de guérisseur.
Staff of Power:
  name: Bâton de grand pouvoir
  about: Un bâton de mage de bataille, qu’on peut briser pour déchaîner tout ce qu’il contient.
Staff of Striking:
  name: Bâton de frappe
  about: Un même coup peut recevoir jusqu’à trois charges.
Staff of Swarming Insects:
  name: Bâton du grand essaim
  about: Un bâton qui bourdonne.
Staff of the Magi:
  name: Bâton du thaumaturge
  about: Un bâton d’archimage, qui se nourrit des sorts ne visant que son porteur.
Staff of the Python:
  name: Bâton du python
  about: Jeté à terre, il devient un serpent qui obéit aux pensées de son propriétaire à 18 m ou moins. Une action bonus en refait un bâton, entièrement guéri, mais la mort du serpent le fait voler en éclats.
Staff of the Woodlands:
  name: Bâton des forêts
  about: Un bâton de bois vivant.
Staff of Thunder and Lightning:
  name: Bâton de tonnerre et de foudre
  about: Un orage dans un bout de bois. Son tonnerre s’entend à 90 m quand il frappe, et à 180 m quand il éclate seul.
Staff of Withering:
  name: Bâton de flétrissement
  about: Son contact peut racornir la chair.
Wand of Binding:
  name: Baguette d’entraves
  about: Elle immobilise les autres, et aide son porteur à se libérer.
Wand of Enemy Detection:
  name: Baguette de détection des ennemis
  about: Elle tire du côté de la malveillance.
Wand of Fear:
  name: Baguette de peur
  about: Elle intimide une créature, ou en met plusieurs en déroute.
Wand of Fireballs:
  name: Baguette de boules de feu
  about: Elle sent la suie.
Wand of Lightning Bolts:
  name: Baguette d’éclairs
  about: Elle fait dresser les cheveux.
Wand of Magic Detection:
  name: Baguette de détection de la magie
  about: N’importe qui peut s’en servir pour chercher la magie.
Wand of Magic Missiles:
  name: Baguette de projectiles magiques
  about: N’importe qui peut décocher ses traits.
Wand of Paralysis:
  name: Baguette de paralysie
  about: Son rayon bleu fige les membres.
Wand of Polymorph:
  name: Baguette de métamorphose
  about: Elle change les gens en bêtes.
Wand of Secrets:
  name: Baguette des secrets
  about: Elle trouve ce que les bâtisseurs ont caché.
Wand of the War Mage +1:
  name: Baguette du mage de guerre +1
  about: Elle aide les sorts à viser juste.
Wand of the War Mage +2:
  name: Baguette du mage de guerre +2
  about: Elle aide les sorts à viser juste.
Wand of the War Mage +3:
  name: Baguette du mage de guerre +3
  about: Elle aide les sorts à viser juste.
Wand of Web:
  name: Baguette de toile d’araignée
  about: Elle colle un peu.
Wand of Wonder:
  name: Baguette des merveilles
  about: Nul ne sait ce qu’elle fera la prochaine fois.
Amulet of Health:
  name: Amulette de bonne santé
  about: Son porteur est solide comme un bœuf.
Amulet of Proof against Detection and Location:
  name: Amulette d’antidétection
  about: Aucune divination ne peut viser son porteur, et aucune scrutation ne le montre.
Amulet of the Planes:
  name: Amulette des plans
  about: Son porteur nomme un lieu qu’il connaît sur un autre plan, et croise les doigts.
Apparatus of the Crab:
  name: Submersible du crabe
  about: "Un tonneau de fer de 250 kg au loquet caché (Investigation DD 20), qui se déploie en un engin marcheur étanche pour deux, avec 10 heures d’air. Une action manœuvre deux de ses dix leviers : pattes, volets, pinces, marche, virage, lampes, profondeur et écoutille."
Bag of Beans:
  name: Sac de haricots
  about: Il contient 3d4 haricots. Planté et arrosé, chacun produit une étrangeté une minute plus tard.
Bag of Devouring:
  name: Sac dévoreur
  about: Il passe pour un sac sans fond, mais c’est une gueule. Il mange ce qui a vécu, et recrache chaque jour le reste sur un autre plan.
Bag of Holding:
  name: Sac sans fond
  about: Il contient 250 kg ou 1,8 m³, offre 10 minutes d’air, et y prendre un objet demande une action. Déchiré ou trop rempli, il se vide dans le plan Astral. Placé dans un autre espace de ce genre, il détruit les deux et aspire dans ce plan tout ce qui est à 3 m ou moins.
Bag of Tricks:
  name: Sac à malices
  about: Un sac gris, rouille ou ocre, dont les boules de poils se changent en animaux.
  left: Cet objet n’a aucun pouvoir tant que son nom ne précise pas la couleur, comme dans « Sac à malices gris ».
Gray Bag of Tricks:
  name: Sac à malices gris
  about: Une boule de poils tirée du sac et lancée jusqu’à 6 m devient un animal amical. Une action bonus permet de lui donner ses ordres.
Rust Bag of Tricks:
  name: Sac à malices rouille
  about: Une boule de poils tirée du sac et lancée jusqu’à 6 m devient un animal amical. Une action bonus permet de lui donner ses ordres.
Tan Bag of Tricks:
  name: Sac à malices ocre
  about: Une boule de poils tirée du sac et lancée jusqu’à 6 m devient un animal amical. Une action bonus permet de lui donner ses ordres.
Bead of Force:
  name: Bille de force
  about: Une bille noire qui éclate en un globe, lequel ne laisse passer que l’air et pèse 500 g. On en trouve 1d4+4 à la fois.
Belt of Dwarvenkind:
  name: Ceinturon des nains
  about: Chaque aube offre une chance sur deux d’avoir la barbe plus fournie.
Belt of Giant Strength:
  name: Ceinturon de force de géant
  about: Son porteur est aussi fort qu’un géant des collines, du givre, des pierres, du feu, des nuages ou des tempêtes.
  left: Cet objet n’a aucun pouvoir tant que son nom ne précise pas le géant, comme dans « Ceinturon de force de géant des collines ».
Belt of Hill Giant Strength:
  name: Ceinturon de force de géant des collines
  about: Son porteur est aussi fort qu’un géant des collines.
Belt of Frost Giant Strength:
  name: Ceinturon de force de géant du givre
  about: Son porteur est aussi fort qu’un géant du givre.
Belt of Stone Giant Strength:
  name: Ceinturon de force de géant des pierres
  about: Son porteur est aussi fort qu’un géant des pierres.
Belt of Fire Giant Strength:
  name: Ceinturon de force de géant du feu
  about: Son porteur est aussi fort qu’un géant du feu.
Belt of Cloud Giant Strength:
  name: Ceinturon de force de géant des nuages
  about: Son porteur est aussi fort qu’un géant des nuages.
Belt of Storm Giant Strength:
  name: Ceinturon de force de géant des tempêtes
  about: Son porteur est aussi fort qu’un géant des tempêtes.
Boots of Elvenkind:
  name: Bottes elfiques
  about: Elles sont silencieuses sur tous les sols.
Boots of Levitation:
  name: Bottes de lévitation
  about: Elles soulèvent leur porteur à la verticale.
Boots of Speed:
  name: Bottes de rapidité
  about: Un claquement de talons les active ou les arrête. Chaque utilisation est une de leurs 10 minutes.
Boots of Striding and Springing:
  name: Bottes de marche et de saut
  about: Ni charge ni armure ne ralentit leur porteur.
  left: Les sauts de leur porteur vont trois fois plus loin, dans la limite du déplacement qui lui reste.
Boots of the Winterlands:
  name: Bottes des terres gelées
  about: Leur porteur supporte le froid jusqu’à -45 °C, ou -73 °C avec des vêtements chauds.
Bowl of Commanding Water Elementals:
  name: Jatte de contrôle des élémentaires de l’eau
  about: Elle n’agit que remplie d’eau.
Bracers of Archery:
  name: Bracelets d’archerie
  about: Ils font de n’importe qui un archer.
Bracers of Defense:
  name: Bracelets de défense
  about: Ils protègent qui va sans armure ni bouclier.
Brazier of Commanding Fire Elementals:
  name: Brasero de contrôle des élémentaires du feu
  about: Il n’agit que si un feu y brûle.
Brooch of Shielding:
  name: Broche de protection
  about: Elle absorbe les dégâts de force.
Broom of Flying:
  name: Balai volant
  about: Il porte 200 kg, et il est chargé au-delà de 100. Il peut voler seul jusqu’à un lieu connu à 1,5 km ou moins, et revenir quand on l’appelle.
Candle of Invocation:
  name: Cierge d’invocation
  about: Il a l’alignement d’un dieu, donne une lumière faible sur 9 m, et brûle 4 heures en tout.
Cape of the Mountebank:
  name: Cape du prestidigitateur
  about: Son porteur part et arrive dans des bouffées de fumée, qui réduisent la visibilité aux deux endroits jusqu’à la fin de son prochain tour.
Carpet of Flying:
  name: Tapis volant
  about: Il vole aux ordres de son propriétaire, situé à 9 m ou moins. Il existe en quatre tailles, les plus grandes étant les plus lentes.
  left: Cet objet n’a aucun pouvoir tant que son nom ne précise pas la taille, comme dans « Tapis volant (1,2 × 1,8 m) ».
Carpet of Flying (3 x 5):
  name: Tapis volant (0,9 × 1,5 m)
  about: Il vole aux ordres de son propriétaire, situé à 9 m ou moins. Il est chargé au-delà de 100 kg et soulève au plus le double. Nommez tous les passagers.
Carpet of Flying (4 x 6):
  name: Tapis volant (1,2 × 1,8 m)
  about: Il vole aux ordres de son propriétaire, situé à 9 m ou moins. Il est chargé au-delà de 200 kg et soulève au plus le double. Nommez tous les passagers.
Carpet of Flying (5 x 7):
  name: Tapis volant (1,5 × 2,1 m)
  about: Il vole aux ordres de son propriétaire, situé à 9 m ou moins. Il est chargé au-delà de 300 kg et soulève au plus le double. Nommez tous les passagers.
Carpet of Flying (6 x 9):
  name: Tapis volant (1,8 × 2,7 m)
  about: Il vole aux ordres de son propriétaire, situé à 9 m ou moins. Il est chargé au-delà de 400 kg et soulève au plus le double. Nommez tous les passagers.
Censer of Controlling Air Elementals:
  name: Encensoir de contrôle des élémentaires de l’air
  about: Il n’agit que si de l’encens y brûle.
Chime of Opening:
  name: Carillon d’ouverture
  about: Un tube de métal qui se fend à sa dixième note.
Circlet of Blasting:
  name: Diadème de destruction
  about: Des rayons de feu jaillissent de sa pierre, chacun avec +5 pour toucher.
Cloak of Arachnida:
  name: Cape de l’araignée
  about: Son porteur marche aux murs et aux plafonds les mains libres, et aucune toile ne le retient.
Cloak of Displacement:
  name: Cape de déplacement
  about: Son porteur semble se tenir à un pas de l’endroit où il est.
Cloak of Elvenkind:
  name: Cape elfique
  about: Capuche relevée, elle prend les couleurs qui l’entourent. Relever ou baisser la capuche demande une action.
Cloak of Protection:
  name: Cape de protection
  about: Elle préserve des coups comme des mauvaises fortunes.
Cloak of the Bat:
  name: Cape de la chauve-souris
  about: Son vol et sa métamorphose exigent une lumière faible ou les ténèbres.
Cloak of the Manta Ray:
  name: Cape de la raie manta
  about: Capuche relevée, son porteur respire sous l’eau. Relever ou baisser la capuche demande une action.
Crystal Ball:
  name: Boule de cristal
  about: Sous la main, elle montre des lieux lointains.
Crystal Ball of Mind Reading:
  name: Boule de cristal de lecture des pensées
  about: Elle montre des lieux lointains, et les pensées de ceux qui s’y trouvent.
Crystal Ball of Telepathy:
  name: Boule de cristal de télépathie
  about: Elle montre des lieux lointains, et son utilisateur peut parler dans l’esprit de ceux qui sont à 9 m ou moins du capteur.
Crystal Ball of True Seeing:
  name: Boule de cristal de vision suprême
  about: Elle montre des lieux lointains, avec la vision véritable sur 36 m autour du capteur.
Cube of Force:
  name: Cube de force
  about: Cinq de ses faces dressent chacune un cube de force différent, de 4,5 m, autour de son porteur, et la sixième le dissipe.
Cubic Gate:
  name: Cube des plans
  about: Chaque face mène à un plan. L’un est le plan Matériel, et le maître du jeu choisit les cinq autres.
Decanter of Endless Water:
  name: Carafe intarissable
  about: Une action en verse 4, 20 ou 120 litres d’eau douce ou salée. Le dernier débit est un jet qui peut aussi renverser ou repousser de 4,5 m un objet non fixé de 100 kg au plus.
Deck of Illusions:
  name: Tarot fantasmagorique
  about: Chaque carte, tirée à l’aveugle et lancée jusqu’à 9 m, fait apparaître une créature inoffensive jusqu’à ce qu’on déplace la carte. Un contact ou un test d’Investigation DD 15 perce l’illusion. Il manque 1d20-1 cartes à un jeu trouvé.
Deck of Many Things:
  name: Cartes merveilleuses
  about: On annonce combien de cartes on va tirer, et chacune doit l’être dans l’heure qui suit la précédente. La plupart des jeux ont 13 cartes, et certains 22. Toutes retournent dans le jeu, sauf le Fou et le Bouffon.
Dimensional Shackles:
  name: Chaînes dimensionnelles
  about: Des menottes pour une créature de taille P à G, qui la retiennent aussi sur ce plan, sauf par un portail. Leur propriétaire peut les ôter. Tous les 30 jours, le prisonnier peut tenter un test d’Athlétisme DD 30.
Dust of Disappearance:
  name: Poussière de disparition
  about: Un sachet cache celui qui le lance, ainsi que les êtres et les choses à 3 m ou moins. Sans carte, nommez aussi le lanceur.
Dust of Dryness:
  name: Poussière d’assèchement
  about: Une pincée, sur les 1d6+4 d’un sachet. Elle réduit un cube d’eau de 4,5 m à une bille, jusqu’à ce qu’on écrase celle-ci par une action.
Dust of Sneezing and Choking:
  name: Poussière à éternuer et à étouffer
  about: Elle passe pour de la poussière de disparition, même sous Identification. Elle épargne ce qui ne respire pas. Sans carte, nommez aussi le lanceur.
Efficient Quiver:
  name: Carquois efficace
  about: Il contient 60 flèches, 18 javelines et 6 objets longs comme des arcs, tous à portée de main.
Efreeti Bottle:
  name: Bouteille de l’éfrit
  about: Une fumée s’en échappe, qui devient un éfrit à la fin du tour. Son humeur n’est tirée aux dés qu’à la première ouverture.
Elemental Gem:
  name: Gemme élémentaire
  about: La briser libère un élémentaire de l’air, de la terre, du feu ou de l’eau.
  left: Cet objet n’a aucun pouvoir tant que son nom ne précise pas l’élément, comme dans « Gemme élémentaire du feu ».
Air Elemental Gem:
  name: Gemme élémentaire de l’air
  about: Un saphir bleu, à briser.
Earth Elemental Gem:
  name: Gemme élémentaire de la terre
  about: Un diamant jaune, à briser.
Fire Elemental Gem:
  name: Gemme élémentaire du feu
  about: Un corindon rouge, à briser.
Water Elemental Gem:
  name: Gemme élémentaire de l’eau
  about: Une émeraude, à briser.
Eversmoking Bottle:
  name: Bouteille fumigène
  about: Elle fume jusqu’à ce qu’une action et un mot l’arrêtent.
Eyes of Charming:
  name: Yeux de charme
  about: Des lentilles qui agissent sur qui croise le regard de leur porteur.
Eyes of Minute Seeing:
  name: Yeux grossissants
  about: Des lentilles pour travailler de très près.
Eyes of the Eagle:
  name: Yeux de l’aigle
  about: Par temps clair, ces lentilles distinguent un objet de 60 cm à presque n’importe quelle distance.
Feather Token:
  name: Plume magique
  about: Une plume qui se change, une seule fois, en ancre, en oiseau, en éventail, en bateau-cygne, en arbre ou en fouet.
  left: Cet objet n’a aucun pouvoir tant que son nom ne précise pas la sorte, comme dans « Plume magique (arbre) ».
Anchor Feather Token:
  name: Plume magique (ancre)
  about: Une plume à poser contre une embarcation.
Bird Feather Token:
  name: Plume magique (oiseau)
  about: Une plume qui devient un grand oiseau aux couleurs vives. Il porte 250 kg à 24 km/h, ou 500 kg deux fois moins vite, et disparaît après 216 km.
Fan Feather Token:
  name: Plume magique (éventail)
  about: Une plume à jeter en l’air à bord d’un navire.
Swan Boat Feather Token:
  name: Plume magique (bateau-cygne)
  about: Une plume à poser sur une étendue d’eau d’au moins 18 m de large.
Tree Feather Token:
  name: Plume magique (arbre)
  about: Une plume à poser sur un sol dégagé.
Whip Feather Token:
  name: Plume magique (fouet)
  about: Une plume qui devient un fouet flottant, à 3 m ou moins.
Figurine of Wondrous Power:
  name: Statuette merveilleuse
  about: Une statue de poche qui prend vie quand on la lance jusqu’à 18 m, et obéit à son propriétaire.
  left: Cet objet n’a aucun pouvoir tant que son nom ne précise pas la sorte, comme dans « Statuette merveilleuse (griffon de bronze) ».
Figurine of Wondrous Power (Bronze Griffon):
  name: Statuette merveilleuse (griffon de bronze)
  about: Lancée jusqu’à 18 m, elle devient un griffon qui obéit à son propriétaire.
Figurine of Wondrous Power (Marble Elephant):
  name: Statuette merveilleuse (éléphant de marbre)
  about: Lancée jusqu’à 18 m, elle devient un éléphant qui obéit à son propriétaire.
Figurine of Wondrous Power (Serpentine Owl):
  name: Statuette merveilleuse (chouette de serpentine)
  about: Lancée jusqu’à 18 m, elle devient une chouette géante qui obéit à son propriétaire, et lui parle par la pensée partout sur le même plan.
Figurine of Wondrous Power (Ebony Fly):
  name: Statuette merveilleuse (mouche d’ébène)
  about: Lancée jusqu’à 18 m, elle devient une mouche géante qui obéit à son propriétaire et peut servir de monture.
Figurine of Wondrous Power (Golden Lions):
  name: Statuette merveilleuse (lions d’or)
  about: Elles vont par deux. Lancées jusqu’à 18 m, elles deviennent des lions qui obéissent à leur propriétaire.
Figurine of Wondrous Power (Ivory Goats):
  name: Statuette merveilleuse (chèvres d’ivoire)
  about: Elles vont par trois. Lancée jusqu’à 18 m, chacune devient une chèvre qui obéit à son propriétaire.
Figurine of Wondrous Power (Obsidian Steed):
  name: Statuette merveilleuse (destrier d’obsidienne)
  about: Lancée jusqu’à 18 m, elle devient un destrier noir qui ne se bat que pour sa vie. Une fois sur dix, il défie un propriétaire d’alignement bon, et emporte dans l’Hadès qui le monte alors.
Figurine of Wondrous Power (Onyx Dog):
  name: Statuette merveilleuse (chien d’onyx)
  about: Lancée jusqu’à 18 m, elle devient un molosse intelligent qui obéit à son propriétaire et parle le commun.
Figurine of Wondrous Power (Silver Raven):
  name: Statuette merveilleuse (corbeau d’argent)
  about: Lancée jusqu’à 18 m, elle devient un corbeau qui obéit à son propriétaire, et porte tout message comme avec Messager animal.
Folding Boat:
  name: Bateau pliable
  about: Une boîte de 30 cm de long. Une action et un mot en font une barque de 3 m pour quatre, un navire de 7,2 m pour quinze, ou de nouveau une boîte quand personne n’est à bord.
Gauntlets of Ogre Power:
  name: Gantelets de puissance d’ogre
  about: Leur porteur est aussi fort qu’un ogre.
Gem of Brightness:
  name: Gemme d’illumination
  about: Sans dépenser de charge, elle donne une lumière vive sur 9 m et faible sur 9 m de plus. Ses charges épuisées, c’est un joyau de 50 po.
Gem of Seeing:
  name: Gemme de vision
  about: Portée à l’œil, elle montre les choses telles qu’elles sont.
Gloves of Missile Snaring:
  name: Gants piégeurs de projectiles
  about: Il leur faut une main libre. Un petit projectile qu’ils arrêtent net est attrapé.
Gloves of Swimming and Climbing:
  name: Gants de nage et d’escalade
  about: Ils ont prise sur la roche comme sur l’eau.
Goggles of Night:
  name: Lunettes de nuit
  about: Des verres sombres qui donnent la vision dans le noir, ou l’allongent de 18 m.
Handy Haversack:
  name: Havresac magique
  about: Il contient 40 kg au milieu et 10 kg de chaque côté, offre 10 minutes d’air, et une action en sort exactement ce qu’on cherche. Déchiré ou trop rempli, il perd tout. Placé dans un autre espace de ce genre, il détruit les deux et aspire dans le plan Astral tout ce qui est à 3 m ou moins.
Hat of Disguise:
  name: Chapeau de déguisement
  about: Le déguisement s’en va quand on ôte le chapeau.
Headband of Intellect:
  name: Bandeau d’intelligence
  about: Son porteur raisonne comme un savant.
Helm of Brilliance:
  name: Heaume de mille feux
  about: Un heaume serti de gemmes, dont chacune se consume en un sort.
  left: "On le trouve avec 1d10 diamants, 2d10 rubis, 3d10 opales de feu et 4d10 opales. Il a ici le maximum au départ : dépensez la différence."
Helm of Comprehending Languages:
  name: Heaume de compréhension des langues
  about: Aucune langue n’est étrangère à son porteur.
Helm of Telepathy:
  name: Heaume de télépathie
  about: Tant que son porteur lit dans un esprit, chacun des deux peut envoyer une pensée à l’autre par une action bonus.
Helm of Teleportation:
  name: Heaume de téléportation
  about: Il emmène son porteur à l’autre bout du monde.
Horn of Blasting:
  name: Cor de dévastation
  about: Il s’entend à 180 m, et éclate une fois sur cinq.
Horn of Valhalla:
  name: Cor du Valhalla
  about: Un cor d’argent, d’airain, de bronze ou de fer, qui appelle des esprits guerriers.
  left: Cet objet n’a aucun pouvoir tant que son nom ne précise pas le métal, comme dans « Cor du Valhalla en argent ».
Silver Horn of Valhalla:
  name: Cor du Valhalla en argent
  about: Des esprits guerriers surgissent à 18 m ou moins et se battent pour quiconque en sonne.
Brass Horn of Valhalla:
  name: Cor du Valhalla en airain
  about: Des esprits guerriers surgissent à 18 m ou moins et se battent pour qui a leur respect.
Bronze Horn of Valhalla:
  name: Cor du Valhalla en bronze
  about: Des esprits guerriers surgissent à 18 m ou moins et se battent pour qui a leur respect.
Iron Horn of Valhalla:
  name: Cor du Valhalla en fer
  about: Des esprits guerriers surgissent à 18 m ou moins et se battent pour qui a leur respect.
Horseshoes of a Zephyr:
  name: Fers à cheval du zéphyr
  about: Un cheval ferré des quatre avance juste au-dessus du sol, de l’eau ou de la lave, ne laisse pas de traces, et voyage 12 heures par jour sans fatigue. Utilisez-les sur le cheval.
Horseshoes of Speed:
  name: Fers à cheval de rapidité
  about: Il faut les quatre à un cheval. Utilisez-les sur le cheval.
Instant Fortress:
  name: Forteresse instantanée
  about: Un tout petit cube qui devient une tour d’adamantium de 6 m de côté et 9 m de haut, et ne rétrécit que vide. Sa porte n’obéit qu’à son propriétaire.
  left: Sa porte, son toit et ses murs ont chacun 100 PV, ignorent les armes ordinaires sauf les engins de siège, et résistent à tout le reste. Seul Souhait les répare, de 50 PV.
Ioun Stone:
  name: Pierre de Ioun
  about: Une pierre qui tourne autour de la tête de son propriétaire. Elle a une CA de 24, 10 PV et résiste à tous les dégâts. Pour la saisir, il faut la toucher d’une attaque ou réussir un test d’Acrobaties DD 24.
  left: Cet objet n’a aucun pouvoir tant que son nom ne précise pas la sorte, comme dans « Pierre de Ioun de protection ».
Ioun Stone of Absorption:
  name: Pierre de Ioun d’absorption
  about: Une pierre lavande pâle qui tourne autour de la tête, et avale les sorts ne visant que son propriétaire. Ses utilisations sont des niveaux de sorts, et elle devient grise quand elle n’en a plus.
Ioun Stone of Greater Absorption:
  name: Pierre de Ioun d’absorption supérieure
  about: Une pierre lavande et verte qui tourne autour de la tête, et avale les sorts ne visant que son propriétaire. Ses utilisations sont des niveaux de sorts, et elle devient grise quand elle n’en a plus.
Ioun Stone of Agility:
  name: Pierre de Ioun d’agilité
  about: Une bille rouge sombre qui tourne autour de la tête.
Ioun Stone of Fortitude:
  name: Pierre de Ioun de vigueur
  about: Un losange rose qui tourne autour de la tête.
Ioun Stone of Insight:
  name: Pierre de Ioun d’intuition
  about: Une bille d’un bleu lumineux qui tourne autour de la tête.
Ioun Stone of Intellect:
  name: Pierre de Ioun d’intellect
  about: Une bille écarlate et bleue qui tourne autour de la tête.
Ioun Stone of Leadership:
  name: Pierre de Ioun de commandement
  about: Une bille rose et verte qui tourne autour de la tête.
Ioun Stone of Strength:
  name: Pierre de Ioun de force
  about: Un losange bleu pâle qui tourne autour de la tête.
Ioun Stone of Awareness:
  name: Pierre de Ioun de vigilance
  about: Un losange bleu foncé qui tourne autour de la tête.
Ioun Stone of Mastery:
  name: Pierre de Ioun de maîtrise
  about: Un prisme vert pâle qui tourne autour de la tête.
Ioun Stone of Protection:
  name: Pierre de Ioun de protection
  about: Un prisme vieux rose qui tourne autour de la tête.
Ioun Stone of Regeneration:
  name: Pierre de Ioun de régénération
  about: Un fuseau blanc qui tourne autour de la tête. Son propriétaire récupère 15 PV par heure tant qu’il en a plus de 0.
  left: Elle ne soigne d’elle-même que pendant un repos. Après un autre laps de temps, utilisez-la en indiquant le nombre d’heures.
Ioun Stone of Reserve:
  name: Pierre de Ioun de réserve
  about: Un prisme violet qui tourne autour de la tête. N’importe qui peut y lancer un sort en le touchant, que son propriétaire lancera plus tard avec les valeurs de ce lanceur. Il contient 1d4-1 niveaux de sorts quand on le trouve.
Ioun Stone of Sustenance:
  name: Pierre de Ioun de subsistance
  about: Un fuseau transparent qui tourne autour de la tête. Son propriétaire n’a besoin ni de manger ni de boire.
Iron Bands of Binding:
  name: Liens de fer
  about: Une boule rouillée qui s’ouvre en vol et enserre sa cible. Une action bonus la relâche, et quiconque brise les liens les détruit.
Iron Flask:
  name: Flasque de fer
  about: Elle retient une créature d’un autre plan, qui n’y vieillit pas, et on peut la trouver pleine. Libérée par une action, la créature obéit pendant une heure, sans aller jusqu’à mourir.
Lantern of Revealing:
  name: Lanterne de révélation
  about: Un demi-litre d’huile donne 6 heures de lumière vive sur 9 m et faible sur 9 m de plus. Rien ne reste invisible dans la lumière vive.
Mantle of Spell Resistance:
  name: Manteau de résistance aux sorts
  about: Les sorts ont peu de prise sur son porteur.
Manual of Bodily Health:
  name: Manuel de vitalité
  about: Il demande 48 heures d’étude en 6 jours au plus, puis reste sans pouvoir pendant un siècle.
Manual of Gainful Exercise:
  name: Manuel d’exercices physiques
  about: Il demande 48 heures d’étude en 6 jours au plus, puis reste sans pouvoir pendant un siècle.
Manual of Quickness of Action:
  name: Manuel de vivacité
  about: Il demande 48 heures d’étude en 6 jours au plus, puis reste sans pouvoir pendant un siècle.
Manual of Golems:
  name: Manuel des golems
  about: Il enseigne à créer un golem d’argile, de chair, de fer ou de pierre, et brûle dès que celui-ci est achevé.
Manual of Clay Golems:
  name: Manuel des golems d’argile
  about: Avec 30 jours de travail ininterrompu et 65 000 po, il permet de créer un golem d’argile obéissant, et brûle dès que celui-ci est achevé.
Manual of Flesh Golems:
  name: Manuel des golems de chair
  about: Avec 60 jours de travail ininterrompu et 50 000 po, il permet de créer un golem de chair obéissant, et brûle dès que celui-ci est achevé.
Manual of Iron Golems:
  name: Manuel des golems de fer
  about: Avec 120 jours de travail ininterrompu et 100 000 po, il permet de créer un golem de fer obéissant, et brûle dès que celui-ci est achevé.
Manual of Stone Golems:
  name: Manuel des golems de pierre
  about: Avec 90 jours de travail ininterrompu et 80 000 po, il permet de créer un golem de pierre obéissant, et brûle dès que celui-ci est achevé.
Marvelous Pigments:
  name: Pigments merveilleux
  about: Ce qu’on peint avec eux devient une chose réelle, inerte et ordinaire, valant 25 po au plus. Chacun des 1d4 pots couvre 90 m², à raison de 9 m² en 10 minutes, et crée jusqu’à 270 m³.
Medallion of Thoughts:
  name: Médaillon des pensées
  about: Son porteur surprend les pensées.
Mirror of Life Trapping:
  name: Miroir d’emprisonnement
  about: Accroché et éveillé, il enferme ceux qui s’y voient dans douze cellules hors du temps. Son propriétaire peut parler à un prisonnier ou le libérer, et le briser (CA 11, 10 PV) les libère tous.
Necklace of Adaptation:
  name: Collier d’adaptation
  about: Son porteur peut respirer partout.
Necklace of Fireballs:
  name: Collier de boules de feu
  about: Chaque utilisation est une perle, et on peut en lancer plusieurs d’un seul coup.
  left: "On le trouve avec 1d6+3 perles. Il en a ici 9 au départ : dépensez la différence."
Necklace of Prayer Beads:
  name: Chapelet de prières
  about: Parmi ses grains ordinaires, 1d4+2 renferment chacun une prière. Sa description en donne la liste, en anglais. Sans liste, il en a un de chaque sorte.
Orb of Dragonkind:
  name: Orbe des dragons
  about: Un globe qui renferme l’esprit d’un dragon mauvais, et que seuls Désintégration ou une arme +3 peuvent briser. Une fois par heure, son maître peut appeler tous les dragons mauvais à 60 km ou moins, qui risquent de mal le prendre.
  left: Il a aussi deux bienfaits mineurs, un méfait mineur et un majeur, au choix du maître du jeu.
Pearl of Power:
  name: Perle de pouvoir
  about: Elle rend un emplacement dépensé. Choisissez son niveau, ou 3 pour un niveau supérieur.
Periapt of Health:
  name: Médaillon de bonne santé
  about: Aucune maladie n’a prise sur son porteur.
Periapt of Proof against Poison:
  name: Médaillon de protection contre le poison
  about: Une gemme noire sur une chaîne d’argent.
Periapt of Wound Closure:
  name: Médaillon de cicatrisation
  about: Son porteur ne se vide jamais de son sang.
Pipes of Haunting:
  name: Flûte terrifiante
  about: Il faut maîtriser un instrument à vent pour en tirer son air lugubre.
Pipes of the Sewers:
  name: Flûte des égouts
  about: Les rats laissent son propriétaire en paix. Il faut maîtriser un instrument à vent pour en jouer, et chaque charge appelle une nuée, s’il y a des rats à 750 m ou moins.
Portable Hole:
  name: Puits portable
  about: Une étoffe qu’une action déploie en une fosse de 1,8 m de large et 3 m de fond, ou replie, avec 10 minutes d’air et un test de FOR DD 10 pour en sortir. Placée dans un autre espace de ce genre, elle détruit les deux et aspire dans le plan Astral tout ce qui est à 3 m ou moins.
Restorative Ointment:
  name: Onguent de restauration
  about: Une dose, sur les 1d4+1 d’un pot, à avaler ou à appliquer.
Robe of Eyes:
  name: Robe aux yeux multiples
  about: Elle voit tout autour d’elle et jusque dans le plan Éthéré, sans jamais pouvoir détourner le regard.
Robe of Scintillating Colors:
  name: Robe aux couleurs étincelantes
  about: Elle peut flamboyer de couleurs, d’une lumière vive sur 9 m et faible sur 9 m de plus.
Robe of Stars:
  name: Robe aux étoiles
  about: Ses six grandes étoiles peuvent être détachées et lancées. Elles reviennent au crépuscule.
Robe of the Archmagi:
  name: Robe de l’archimage
  about: Elle est blanche pour les bons, grise pour les neutres ou noire pour les mauvais, et ne s’harmonise avec personne d’autre.
Robe of Useful Items:
  name: Robe de camelot
  about: Une action change une de ses pièces d’étoffe en l’objet lui-même. Elle porte en double dague, lanterne sourde allumée, miroir, perche, corde et sac, et 4d4 autres pièces, tirées aux dés quand on l’utilise.
Rope of Climbing:
  name: Corde d’escalade
  about: Une corde de 18 m qui supporte 1 500 kg et qui, sur ordre, rampe de 3 m par tour, s’attache, se noue ou s’enroule. Elle a une CA de 20 et 20 PV, et en récupère 1 toutes les 5 minutes.
Rope of Entanglement:
  name: Corde d’enchevêtrement
  about: Une corde qui ligote celui qu’on lui désigne, jusqu’à ce qu’une action bonus le relâche. Elle a une CA de 20 et 20 PV, et en récupère 1 toutes les 5 minutes.
Scarab of Protection:
  name: Scarabée de protection
  about: Un médaillon en forme de scarabée, qui révèle sa nature à qui le tient un instant. Il tombe en poussière avec sa dernière charge.
Slippers of Spider Climbing:
  name: Chaussons de l’araignée
  about: Leur porteur marche les mains libres aux murs et aux plafonds, sauf s’ils sont gelés ou huilés.
Sovereign Glue:
  name: Colle universelle
  about: Chacune de ses 1d6+1 doses de 30 g couvre un carré de 30 cm, et prend en une minute. Seuls le solvant universel, l’huile éthérée ou Souhait la décollent, et seul un pot enduit d’huile glissante peut la contenir.
Spell Scroll:
  name: Parchemin de sort
  about: Un sort à lancer une fois, pour un lecteur dont la classe le possède. Sur une fiche, précisez le sort, comme dans « Parchemin de sort (Boule de feu) ».
Sphere of Annihilation:
  name: Sphère d’annihilation
  about: Un trou de 60 cm dans le monde, qui anéantit tout sauf les artefacts. Si elle rencontre un portail, selon un d100, elle disparaît (jusqu’à 50), le traverse (jusqu’à 85), ou projette sur un plan au hasard tout ce qui est à 54 m ou moins.
Stone of Controlling Earth Elementals:
  name: Pierre de contrôle des élémentaires de la terre
  about: Elle n’agit qu’au contact du sol, et n’appelle qu’un élémentaire de la terre.
Stone of Good Luck:
  name: Pierre porte-bonheur
  about: Une agate polie, aussi appelée pierre de chance.
Talisman of Pure Good:
  name: Talisman du bien ultime
  about: Un symbole sacré pour un clerc ou un paladin d’alignement bon. Il est détruit avec sa dernière charge.
Talisman of Ultimate Evil:
  name: Talisman du mal absolu
  about: Un symbole sacré pour un clerc ou un paladin d’alignement mauvais. Il est détruit avec sa dernière charge.
Talisman of the Sphere:
  name: Talisman de la sphère
  about: Son porteur déplace une sphère d’annihilation de 3 m, et de 3 m de plus par point de modificateur d’INT.
Tome of Clear Thought:
  name: Traité de perspicacité
  about: Il demande 48 heures d’étude en 6 jours au plus, puis reste sans pouvoir pendant un siècle.
Tome of Leadership and Influence:
  name: Traité d’autorité et d’influence
  about: Il demande 48 heures d’étude en 6 jours au plus, puis reste sans pouvoir pendant un siècle.
Tome of Understanding:
  name: Traité de compréhension
  about: Il demande 48 heures d’étude en 6 jours au plus, puis reste sans pouvoir pendant un siècle.
Universal Solvent:
  name: Solvant universel
  about: Un tube d’alcool laiteux.
Well of Many Worlds:
  name: Puits des mondes
  about: Une étoffe qui se déploie en un portail de 1,8 m, ouvert dans les deux sens jusqu’à ce qu’une action la replie.
Wind Fan:
  name: Éventail enchanté
  about: Un seul battement lève une bourrasque.
Winged Boots:
  name: Bottes ailées
  about: Si elles s’épuisent en plein vol, leur porteur descend de 9 m par round.
  left: Elles contiennent 4 heures de vol, et en regagnent 2 pour 12 heures sans servir.
Wings of Flying:
  name: Ailes de vol
  about: Une cape qui se change en ailes.
