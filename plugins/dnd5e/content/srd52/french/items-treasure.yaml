# The French names and descriptions of the magic items that are new or changed, by their English names.
Armor of Invulnerability:
  about: Un harnois qui se rit des lames, des pointes et des coups.
Armor of Vulnerability:
  about: Une armure maudite qui pare un type de coups et attire les deux autres. C’est un harnois, sauf si son nom en désigne
    une autre.
  left: Ce n’est qu’une armure ordinaire tant que son nom ne donne pas le type auquel elle résiste.
Armor of Vulnerability (Bludgeoning):
  about: Identification ou l’harmonisation révèle sa malédiction, et l’harmonisation dure tant que celle-ci n’est pas levée.
    C’est un harnois, sauf si son nom désigne une autre armure.
Armor of Vulnerability (Piercing):
  about: Identification ou l’harmonisation révèle sa malédiction, et l’harmonisation dure tant que celle-ci n’est pas levée.
    C’est un harnois, sauf si son nom désigne une autre armure.
Armor of Vulnerability (Slashing):
  about: Identification ou l’harmonisation révèle sa malédiction, et l’harmonisation dure tant que celle-ci n’est pas levée.
    C’est un harnois, sauf si son nom désigne une autre armure.
Demon Armor:
  about: Une armure aux gantelets griffus, un harnois sauf si son nom en désigne une autre. Seul un sort tel que Délivrance des
    malédictions permet de l’ôter.
Dwarven Plate:
  about: Une armure qui ancre son porteur au sol. C’est un harnois, sauf si son nom dit une demi-plate.
Elven Chain:
  about: Des mailles si fines qu’elles se portent sans formation. C’est une chemise de mailles, sauf si son nom dit une cotte de
    mailles.
Mithral Armor:
  about: Une armure de métal intermédiaire ou lourde, silencieuse, qui ne demande aucune Force et se porte sous les vêtements.
    C’est une cotte de mailles, sauf si son nom en désigne une autre.
Sentinel Shield:
  name: Bouclier sentinelle
  about: L’œil qui y est peint veille pour son porteur.
Shield of the Cavalier:
  name: Bouclier du cavalier
  about: Un bouclier fait pour frapper, qui peut aussi enfermer son porteur et ses voisins dans une bulle de force.
Ammunition of Slaying:
  name: Projectile tueur
  about: Une flèche, un carreau, une bille ou un dard fait pour tuer un type de créature. L’utiliser par son nom applique sa
    magie à une créature déjà touchée.
Dragon Slayer:
  about: Une arme forgée contre les dragons et toute leur engeance. C’est une épée longue, sauf si son nom en désigne une autre.
Dwarven Thrower:
  about: Un marteau qui revient en main aussitôt après chaque lancer. Qui est harmonisé avec un ceinturon des nains peut aussi
    s’y harmoniser.
Energy Bow:
  name: Arc d’énergie
  about: Un arc long sans corde, qui crée ses flèches de lumière dorée. Chacune donne une lumière vive sur 6 m et faible sur 6 m
    de plus.
Energy Bow (Shortbow):
  name: Arc d’énergie (arc court)
  about: Un arc court sans corde, qui crée ses flèches de lumière dorée. Chacune donne une lumière vive sur 6 m et faible sur 6
    m de plus.
Giant Slayer:
  about: Une arme qui abat les géants. C’est une hache d’armes, sauf si son nom en désigne une autre.
Hammer of Thunderbolts:
  about: Un maillet qui revient après chaque lancer, et dont le tonnerre s’entend à 90 m. C’est le fléau des géants pour qui est
    aussi harmonisé avec un ceinturon de force de géant ou des gantelets de puissance d’ogre.
Hammer of Thunderbolts (Warhammer):
  name: Marteau de tonnerre (marteau de guerre)
  about: Un marteau de guerre qui revient après chaque lancer, et dont le tonnerre s’entend à 90 m. C’est le fléau des géants
    pour qui est aussi harmonisé avec un ceinturon de force de géant ou des gantelets de puissance d’ogre.
Holy Avenger:
  about: Une arme de paladin qui, dégainée, protège ceux qui se tiennent près d’elle. C’est une épée longue, sauf si son nom en
    désigne une autre.
Javelin of Lightning:
  about: Elle peut frapper de sa foudre plutôt que de sa pointe, ou filer comme un éclair et revenir aussitôt en main.
Quarterstaff of the Acrobat:
  name: Bâton de l’acrobate
  about: Il revient après chaque lancer, et peut devenir une courte baguette ou une perche de 3 m. Une action bonus, ou le début
    d’un combat, lui fait émettre une faible lueur verte sur 3 m.
Sword of Sharpness:
  about: Une lame tranchante dont les meilleurs coups laissent l’ennemi épuisé.
Sword of Wounding:
  about: Les plaies qu’elle ouvre se nécrosent et refusent de se fermer.
Thunderous Greatclub:
  name: Massue tonitruante
  about: Une massue de géant, dont le fracas s’entend à 90 m.
Vicious Weapon:
  about: Chacun de ses coups mord profondément. C’est une épée longue, sauf si son nom désigne une autre arme.
Weapon of Warning:
  name: Arme vigilante
  about: Tant qu’elle est à portée de main, elle avertit du combat son propriétaire et ses amis. C’est une épée longue, sauf si
    son nom désigne une autre arme.
Elixir of Health:
  name: Élixir de santé
  about: Un breuvage rouge et limpide où montent des étincelles.
Oil of Sharpness:
  about: Une minute de travail rend +3 pour de bon une arme de corps à corps ordinaire, tranchante ou perforante, ou vingt
    munitions de ce genre.
Philter of Love:
  about: Un breuvage rose et pétillant, dont une bulle a la forme d’un cœur.
Potion of Animal Friendship:
  about: Un breuvage boueux où flottent des écailles et des poils. Désignez jusqu’à trois bêtes en le buvant.
Potion of Invulnerability:
  name: Potion d’invulnérabilité
  about: Un sirop qui a l’aspect du fer en fusion.
Potion of Longevity:
  name: Potion de longévité
  about: Un breuvage ambré où bat un cœur minuscule. Chaque potion déjà bue ajoute une chance sur dix qu’il fasse vieillir.
Potion of Vitality:
  name: Potion de vitalité
  about: Un breuvage cramoisi dont la lueur bat comme un pouls.
Ring of Djinni Summoning:
  about: Il appelle un djinn docile, toujours le même, dans un rayon de 36 m. L’anneau perd sa magie si ce djinn meurt.
Ring of Air Elemental Command:
  about: Les élémentaires le craignent, et son porteur vole, même sur place.
Ring of Earth Elemental Command:
  about: Les élémentaires le craignent, et la roche cède devant son porteur.
  left: Son porteur traverse la terre et la roche comme un terrain difficile, et en est expulsé s’il y termine son tour.
Ring of Fire Elemental Command:
  about: Les élémentaires le craignent, et nulle flamme ne blesse son porteur.
Ring of Water Elemental Command:
  about: Les élémentaires le craignent, et son porteur respire sous l’eau.
Ring of Shooting Stars:
  about: Il renferme un peu du ciel nocturne.
Ring of Spell Turning:
  about: Les sorts glissent sur son porteur, qui peut renvoyer celui qui ne vise que lui.
Ring of Telekinesis:
  about: Il déplace de loin les objets et les créatures.
Ring of Warmth:
  about: Aucun grand froid ne nuit à son porteur ni à son équipement.
Immovable Rod:
  about: Une action sur son bouton le fige sur place, même en l’air, ou le libère. Il supporte 4 tonnes, et un test d’Athlétisme
    DD 30 le déplace de 3 m.
Rod of Resurrection:
  name: Sceptre de résurrection
  about: Il guérit les vivants et rappelle les morts.
Staff of the Python:
  about: Lancé jusqu’à 3 m, il devient un serpent qui obéit aux pensées de son maître dans un rayon de 18 m. Redevenu bâton, il
    est entièrement guéri.
Wand of Binding:
  about: Elle immobilise autrui.
Amulet of Proof against Detection and Location:
  about: Nulle divination ne vise son porteur et nulle scrutation ne le montre sans son accord, qui est tenu pour acquis avec
    ses amis.
Bead of Nourishment:
  name: Perle nutritive
  about: Une perle molle et sans goût.
Boots of the Winterlands:
  about: Des bottes fourrées, avec lesquelles aucun grand froid ne gêne leur porteur.
Bowl of Commanding Water Elementals:
  about: Remplie d’eau, elle appelle un élémentaire docile pour qui se tient à 1,50 m. Une action bonus le renvoie.
Brazier of Commanding Fire Elementals:
  about: Il appelle un élémentaire docile pour qui se tient à 1,50 m. Une action bonus le renvoie.
Candle of Invocation:
  about: Il donne une lumière faible sur 9 m, et brûle 4 heures en tout.
Cape of the Mountebank:
  about: Son porteur disparaît dans une bouffée de fumée, qui voile légèrement cet espace jusqu’à la fin de son prochain tour.
Censer of Controlling Air Elementals:
  about: Balancé doucement, il appelle un élémentaire docile. Une action bonus le renvoie.
Cloak of Elvenkind:
  about: Elle prend les couleurs de ce qui l’entoure.
Cloak of Invisibility:
  name: Cape d’invisibilité
  about: Son porteur disparaît aux regards tant que le capuchon est relevé.
Cloak of the Manta Ray:
  about: Son porteur respire sous l’eau.
Cube of Force:
  about: Chacune de ses six faces lance un sort qui protège ou enferme.
Decanter of Endless Water:
  about: Une action en tire 4, 20 ou 120 litres d’eau douce ou salée. Le dernier débit est un jet qui peut aussi renverser un
    objet libre de 100 kg au plus.
Dragon Orb:
  name: Orbe draconique
  about: Un globe (CA 20) habité par l’esprit d’un dragon mauvais, que seuls Désintégration ou une arme +3 brisent. Une fois par
    heure, son maître peut appeler tous les dragons chromatiques à 60 km à la ronde, qui peuvent lui en vouloir.
Dust of Sneezing and Choking:
  about: Elle passe pour de la poussière de disparition, même face à Identification. Sans carte, nommez aussi le lanceur.
Elemental Gem:
  about: La briser libère un élémentaire docile de l’air, de la terre, du feu ou de l’eau. Une action bonus le renvoie.
Eversmoking Bottle:
  about: Elle fume jusqu’à ce qu’une action la referme, et la fumée la suit.
Eyes of Charming:
  about: Des lentilles de cristal qui font d’un inconnu un ami.
Eyes of Minute Seeing:
  about: Des lentilles pour le travail de près, qui voient dans le noir à 30 cm.
Figurine of Wondrous Power (Obsidian Steed):
  about: Lancée jusqu’à 18 m, elle devient un destrier noir qui ne se bat que pour sa vie. Une fois sur dix, il désobéit à son
    maître, et emporte alors en Hadès qui le monte.
Folding Boat:
  about: Une boîte de 30 cm. Une action et un mot en font une barque, un bateau à fond plat, ou de nouveau une boîte quand
    personne n’est à bord. Elle est perdue si l’embarcation est détruite.
Gloves of Thievery:
  name: Gants de chapardeur
  about: Nul ne peut voir qu’on les porte.
Handy Haversack:
  about: Il contient 250 kg au centre et 100 kg de chaque côté, avec 10 minutes d’air par poche, et une action ou une action
    bonus en sort juste ce que l’on cherche. Déchiré ou surchargé, il perd tout ; dans un autre espace de ce genre, il détruit
    les deux et aspire vers le plan Astral tout ce qui est à 3 m.
Hat of Many Spells:
  name: Chapeau aux mille sorts
  about: Un chapeau pointu qui sert de focaliseur de magicien. Qui le tient peut y pêcher un sort de magicien qu’il ne connaît
    pas, dont les composantes valent 1 000 po au plus. Choisissez le niveau de ce sort.
Helm of Telepathy:
  about: Son porteur peut parler d’esprit à esprit dans un rayon de 9 m.
Instant Fortress:
  about: Une statuette qui devient une tour d’adamantium de 6 m de côté et 9 m de haut, et ne rapetisse que vide. Sa porte
    n’obéit qu’à son propriétaire.
  left: Qui se tient là est repoussé juste à l’extérieur. Sa porte, son toit et ses murs ont chacun une CA de 20 et 100 PV, ne
    subissent de dégâts contondants, perforants ou tranchants que des engins de siège, et résistent au reste. Seul Souhait les
    répare.
Ioun Stone:
  about: Une pierre qui gravite autour de la tête de son propriétaire, où nul autre ne peut la frapper ni la saisir. Trois au
    plus le font à la fois.
Ioun Stone of Absorption:
  about: Une pierre lavande pâle qui gravite autour de la tête et avale les sorts au moment où ils sont lancés. Ses utilisations
    sont des niveaux de sort, et sans elles, elle devient grise.
Ioun Stone of Greater Absorption:
  about: Une pierre lavande et verte qui gravite autour de la tête et avale les sorts au moment où ils sont lancés. Ses
    utilisations sont des niveaux de sort, et sans elles, elle devient grise.
Ioun Stone of Reserve:
  about: Un prisme violet qui gravite autour de la tête. Chacun peut y lancer un sort en le touchant, que son propriétaire
    lancera plus tard avec les valeurs de ce lanceur. On le trouve chargé de 1d4 niveaux.
Iron Bands:
  name: Liens de fer
Marvelous Pigments:
  about: Chacun des 1d4 pots, en 10 minutes de concentration, peint des objets et un terrain réels dans un cube de 6 m. Aucun
    objet ne vaut plus de 25 po, ni l’ensemble plus de 500.
Mysterious Deck:
  name: Tarot mystérieux
Pearl of Power:
  about: Elle rend un emplacement dépensé de niveau 3 ou moins. Choisissez son niveau.
Periapt of Health:
  about: Un pendentif qui soigne un peu son porteur chaque jour, et l’endurcit contre le poison.
Pipes of Haunting:
  about: N’importe qui peut en tirer son air lugubre.
Pipes of the Sewers:
  about: Les rats laissent son propriétaire en paix. En jouer prend une action, et chaque charge appelle alors une nuée, s’il y
    a des rats à moins de 800 m.
Portable Hole:
  about: Une étoffe qu’une action déploie en une fosse de 1,80 m de large et 3 m de fond, ou replie avec une heure d’air et un
    test d’Athlétisme DD 10 pour en sortir. Dans un autre espace de ce genre, elle détruit les deux et aspire vers le plan
    Astral tout ce qui est à 3 m.
Robe of Eyes:
  about: Elle est couverte d’yeux, qui voient tout autour et percent tous les déguisements.
Robe of the Archmagi:
  about: Une étoffe précieuse, brodée de runes.
Rope of Entanglement:
  about: Une corde qui ligote qui on lui désigne, jusqu’à ce qu’on la lâche ou qu’une action bonus le libère. Elle a une CA de
    20 et 20 PV, et en regagne 1 toutes les 5 minutes.
Scarab of Protection:
  about: Un médaillon en forme de scarabée, qui tombe en poussière avec sa dernière charge.
Sending Stones:
  name: Pierres messagères
  about: Une paire assortie. Chacune n’envoie de message qu’au porteur de l’autre, et rien n’est dépensé si personne ne la
    porte.
Spell Scroll:
  about: Une incantation d’un sort, pour un lecteur qui l’a sur sa liste. Sur une fiche, nommez le sort, comme dans « Parchemin
    de Boule de feu ». Il se vend 30 po pour un sort mineur, et 50 po pour le niveau 1.
Stone of Controlling Earth Elementals:
  about: Posée contre le sol, elle appelle un élémentaire docile dans un rayon de 9 m. Une action bonus le renvoie.
Talisman of Pure Good:
  about: Un symbole sacré qui brûle les fiélons et les morts-vivants. Il est détruit avec sa dernière charge.
Talisman of Ultimate Evil:
  about: Un symbole sacré qui flétrit tous les êtres, sauf les fiélons et les morts-vivants. Il est détruit avec sa dernière
    charge.
Universal Solvent:
  about: Une dose d’un alcool laiteux, sur les 1d6+1 d’un tube.
