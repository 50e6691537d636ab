# The spells of levels 4 to 9 in French, by English name.
Arcane Eye:
  about: Vous voyez par un œil flottant, invisible et invulnérable, doté de vision dans le noir à 9 m. Une action bonus le déplace de 9 m ; il passe par une fente de 2,5 cm.
Aura of Life:
  name: Aura de vie
  about: Un cercle de vigueur vous suit, et ranime vos amis tombés. Sans carte, désignez ceux qui s’y trouvent.
Banishment:
  about: Enferme des créatures dans une poche d’espace sans danger. Un être d’outre-monde retenu jusqu’au bout part sur un plan de son espèce.
Charm Monster:
  name: Charme-monstre
  about: Une créature de n’importe quelle espèce vous prend pour un ami. Elle sait ensuite ce que vous avez fait.
Compulsion:
  about: Par une action bonus, vous indiquez une direction horizontale, que doivent suivre ceux qui ont succombé.
Conjure Minor Elementals:
  about: De petits esprits élémentaires tournoient autour de vous, gênent vos ennemis et renforcent vos coups. Le `choice` de chaque attaque fixe leur type de dégâts.
Conjure Woodland Beings:
  about: Des esprits de la nature filent autour de vous, frappent les ennemis que vous voyez et couvrent votre retraite.
Control Water:
  left: Les nageurs à 7,5 m ou moins du tourbillon sont attirés de 3 m vers lui. S’en éloigner demande une action et un test d’Athlétisme contre le DD du sort. Un nouvel ordre met fin au tourbillon.
Dimension Door:
  about: Vous bondissez vers un lieu que vous voyez, imaginez ou décrivez. Désignez un compagnon consentant à vos côtés pour l’emmener. Choisissez « lieu occupé » si la place se révèle occupée.
Divination:
  about: Une offrande de 25 po vaut une réponse vraie, parfois sibylline, sur un fait des 7 prochains jours. Chaque reprise avant un repos long ajoute 25 % de risque de silence.
Dominate Beast:
  about: Une bête suit vos ordres muets tant que vous êtes sur le même plan ; les donner ne prend pas d’action. Une réaction que vous ordonnez coûte aussi la vôtre.
Faithful Hound:
  about: Un chien que vous seul voyez, et que rien ne touche, garde un lieu avec une vision lucide à 9 m. Il aboie si un être de taille P ou plus approche autant sans le mot de passe. Révoquez-le si plus de 90 m vous séparent.
Freedom of Movement:
  about: Le terrain, les liens et la magie qui retient n’ont plus prise sur des créatures consentantes, qui nagent en outre aussi vite qu’elles marchent.
Giant Insect:
  about: Appelle une araignée, un mille-pattes ou une guêpe énorme, selon le choix, qui suit vos ordres parlés. Sans ordre, la bête esquive et se tient à l’écart du danger.
Locate Creature:
  about: Vous sentez où se trouve et où va, à 300 m ou moins, une créature connue, ou la plus proche d’une espèce vue de près. Une autre forme, ou du plomb entre vous, déjoue le sort.
Secret Chest:
  about: Range un coffre de prix (340 litres) dans l’Éther ; une action et sa réplique le rappellent ou l’y renvoient. Après 60 jours, le risque que le sort cesse croît de 5 % par jour. Le relancer ou briser la réplique y met aussi fin, et le coffre reste où il est.
Stoneskin:
  about: La peau d’une créature consentante durcit contre les coups, magiques ou non. Le sort consume 100 po de poudre de diamant.
Vitriolic Sphere:
  name: Sphère de vitriol
  about: Une boule d’acide éclate, et continue de ronger ceux qu’elle inonde.
Animate Objects:
  about: 'Des objets ordinaires et libres prennent vie, et une action bonus commande ceux qui sont à 150 m ou moins ; sans ordre, ils esquivent. Le choix fixe leur taille. Pour mêler les tailles, réutilisez aussitôt le sort : un objet G compte pour deux, et un TG pour trois.'
Arcane Hand:
  about: Une main de force de taille G, qui n’occupe pas son espace. Aux tours suivants, une action bonus la déplace de 18 m et lui donne un ordre. Elle ne peut broyer que celui qu’elle tient.
  left: La main a une CA de 20 et votre maximum de PV ; à 0, le sort prend fin. Elle peut pousser dans toute direction. Interposée, son espace est un terrain difficile pour vos ennemis.
Cloudkill:
  about: Une brume empoisonnée qui rampe. Un vent fort y met fin.
Commune with Nature:
  name: Communion avec la nature
  about: 'Vous apprenez trois de ces faits, jusqu’à 4,5 km (90 m dans les grottes) : lieux habités, portails, eaux, plante, minéral ou bête le plus commun, ou un mort-vivant ou être d’outre-monde de FP 10 ou plus. Le sort échoue dans les lieux bâtis.'
Conjure Elemental:
  about: Un esprit sans corps de taille G, de feu, d’air, de terre ou d’eau, se tient au milieu de la zone. Il saisit les ennemis que vous voyez, un seul à la fois.
Contagion:
  about: Votre contact transmet un mal magique. Le choix est la caractéristique dont il affaiblit les sauvegardes. Trois sauvegardes réussies le chassent ; trois échecs le fixent pour toute la durée.
  left: Ce qui guérirait l’empoisonnement n’agit que si la victime réussit une sauvegarde de CON contre le DD du sort.
Dominate Person:
  about: Un humanoïde suit vos ordres muets tant que vous êtes sur le même plan ; les donner ne prend pas d’action. Une réaction que vous ordonnez coûte aussi la vôtre.
Dream:
  left: Le messager est neutralisé, avec une vitesse de 0, jusqu’à ce qu’il mette fin à la transe, et donc au sort.
Flame Strike:
  about: Un feu sacré tombe en une colonne haute de 12 m.
Hallow:
  about: Rend un lieu sacré ou impie, pour 1 000 po, avec un effet de plus sur les types de créatures choisis. « simple » sert pour la lumière du jour, une langue partagée ou des cadavres qui ne peuvent se relever.
  left: 'Ceux que vous choisissez parmi les aberrations, célestes, élémentaires, fées, fiélons et morts-vivants ne peuvent entrer de leur plein gré. Leurs charmes, peurs et possessions sont sans effet à l’intérieur. L’effet de plus est mis sur un camp : corrigez-le selon les types de créatures.'
Hold Monster:
  about: Fige sur place des créatures de toute espèce.
Mislead:
  about: Vous disparaissez et laissez un double illusoire que rien ne touche. Vous voyez et entendez par lui, et votre action le déplace au double de votre vitesse et le fait parler.
Raise Dead:
  about: Un diamant de 500 po ramène un être mort depuis 10 jours au plus. Les membres perdus le restent, et un corps privé d’un organe vital ne peut être rappelé.
Reincarnate:
  about: Pour 1 000 po d’huiles, un humanoïde mort depuis 10 jours au plus reçoit un nouveau corps, et garde ses souvenirs. Un fragment de l’ancien suffit.
  left: Remplacez son espèce et les traits qui en viennent par ceux du nouveau corps, que vous pouvez aussi choisir.
Summon Dragon:
  name: Convocation de dragon
  about: Appelle un esprit draconique qui suit vos ordres parlés, et sinon esquive. Le choix fixe son souffle, et ce à quoi vous résistez. Pour résister à un autre des cinq types, réutilisez aussitôt le sort avec ce choix.
Telekinesis:
  about: À chaque round, votre action déplace de 9 m, à portée, une créature ou un objet de taille TG au plus. Choisissez « arracher » pour une chose qu’une créature tient ou porte.
Telepathic Bond:
  about: Jusqu’à huit créatures consentantes douées de langage se parlent en esprit, en toute langue et à toute distance sur un même plan.
Conjure Fey:
  about: Un esprit de taille M, à l’image d’une fée, frappe un voisin, qui le craint alors autant que vous. Une action bonus le téléporte de 9 m et le fait frapper de nouveau.
Flesh to Stone:
  about: Pétrifie lentement une créature. Même si elle résiste, elle reste un instant clouée sur place.
Forbiddance:
  about: Protège jusqu’à 3 600 m², sur 9 m de haut, et brûle les types d’intrus choisis. Trente incantations quotidiennes le rendent permanent.
  left: Nul n’y arrive par téléportation, par un portail ou depuis un autre plan.
Harm:
  about: Un dépérissement soudain qui peut tuer, et qui laisse le survivant plus frêle jusqu’à ce qu’il se soit reposé.
Magic Jar:
  left: Le corps du lanceur est sans défense. Dans un hôte, il en a les points de vie, dés de vie, FOR, DEX, CON, vitesse et sens, et garde tout le reste. Si l’hôte meurt, le lanceur meurt aussi, sauf si le réceptacle est à 30 m ou moins et qu’il réussit une sauvegarde de CHA contre son propre DD. À la fin du sort ou du réceptacle, une âme meurt si son corps vivant n’est pas à 30 m ou moins.
Mass Suggestion:
  about: Ceux qui entendent et comprennent 25 mots suivent une conduite faisable jusqu’à son terme. Le sort échoue si elle les blesserait à l’évidence, eux ou leurs amis.
Sunbeam:
  about: Un rayon de vrai soleil, qu’une action relance. Une étincelle au-dessus du lanceur donne 9 m de vive lumière solaire et 9 m de plus de lumière faible.
True Seeing:
  about: Pour 25 po de poudre, une créature consentante voit les choses telles qu’elles sont, et jusque dans le plan Éthéré.
Wall of Ice:
  about: Une paroi de glace, ou un dôme ou une boule de 3 m de rayon. Chaque section de 3 m a une CA de 12 et 30 PV, est vulnérable au feu, et ne subit pas de dégâts de froid, de poison ni psychiques. Réutilisez le sort sur qui franchit une brèche, une fois par tour.
Word of Recall:
  about: Emmène dans un sanctuaire le lanceur et des compagnons consentants, tous désignés comme cibles. Il faut l’avoir fixé en y lançant le sort auparavant.
Arcane Sword:
  about: Une lame spectrale flottante. Une action bonus la déplace de 9 m au plus et la fait frapper de nouveau un voisin.
Conjure Celestial:
  about: Une colonne de vive lumière haute de 12 m soigne vos amis et brûle vos ennemis, si vous les voyez. Quand vous bougez à votre tour, réutilisez le sort pour la déplacer aussi.
Divine Word:
  about: Une parole sacrée qui terrasse les faibles, et chasse les êtres des autres plans.
Fire Storm:
  about: Des flammes emplissent dix cubes de 3 m qui se touchent, en ligne droite sauf si l’appel désigne qui est pris. Les objets libres s’embrasent.
Plane Shift:
  about: Emmène le lanceur et des compagnons consentants, tous désignés comme cibles, près d’un lieu choisi d’un autre plan, ou dans un cercle dont il connaît les sceaux.
Project Image:
  about: Un double sans corps apparaît en un lieu que le lanceur a vu, et lui prête ses yeux et ses oreilles. Une action le déplace de 18 m et le fait parler. Tout dégât y met fin, et le toucher le trahit. Réutilisez le sort sur qui l’étudie.
Regenerate:
  about: La chair ne cesse de se réparer. Les membres perdus repoussent en 2 minutes.
Resurrection:
  about: Un diamant de 1 000 po ramène, entier, un être mort depuis 100 ans au plus, et non de vieillesse.
Simulacrum:
  about: Une copie obéissante, faite de neige, d’une bête ou d’un humanoïde. Elle ne gagne jamais de niveau, et fond à 0 PV ou si le sort est relancé.
  left: C’est un artificiel, qui ne peut lancer ce sort. Seules des réparations pendant un repos long du lanceur le soignent, pour 100 po par point de vie.
Symbol:
  about: Un glyphe caché sur une surface ou dans un objet qu’on ne déplace pas, repérable par un test de Perception contre le DD du sort. Choisissez « tracer » pour le tracer, puis réutilisez le sort quand il se déclenche.
Animal Shapes:
  about: Des créatures consentantes deviennent des bêtes de taille G au plus, leur équipement se fondant en elles. Elles peuvent encore parler. Une action leur donne de nouvelles formes.
Antimagic Field:
  left: À l’intérieur, sorts en cours, zones magiques, objets magiques et portails sont suspendus tandis que leur durée s’écoule. Nul ne s’y téléporte ni n’y change de plan. Dissipation de la magie n’y met pas fin.
Antipathy/Sympathy:
  about: Une créature ou un objet, de taille TG au plus, repousse ou attire une espèce de créatures. Désignez celles qui sont à 36 m ou moins, et réutilisez le sort quand d’autres approchent autant.
Befuddlement:
  name: Aliénation
  about: Foudroie un esprit, et le coupe de sa magie. Restauration supérieure, Guérison ou Souhait le rétablit.
Demiplane:
  about: Une porte sur une surface plane ouvre sur une salle nue de 9 m hors du monde, nouvelle ou déjà connue. Ce qui s’y trouve quand la porte s’efface y reste. Juste avant, réutilisez le sort sur ceux qui préfèrent être éjectés.
Dominate Monster:
  about: Une créature de toute espèce suit vos ordres muets tant que vous êtes sur le même plan ; les donner ne prend pas d’action. Une réaction que vous ordonnez coûte aussi la vôtre.
Earthquake:
  about: Secoue tout ce qui est au sol. Les structures subissent 50 dégâts contondants aussitôt et à la fin de chacun de vos tours, et 1d6 crevasses peuvent s’ouvrir à la fin de celui-ci. Réutilisez le sort sur ceux que menace un effondrement (« effondrement ») ou une crevasse (« crevasse »).
Holy Aura:
  about: Un halo qui vous suit protège votre camp, et éblouit fiélons et morts-vivants. Sans carte, désignez ceux qui s’y trouvent.
Incendiary Cloud:
  about: Une fumée roulante, pleine de braises. Un vent fort la disperse.
Power Word Stun:
  about: Un mot étourdit une créature assez affaiblie, sans première sauvegarde, et arrête net une plus forte.
Tsunami:
  name: Tsunami
  about: Un mur d’eau haut de 90 m au plus s’éloigne de vous avec tout ce qu’il contient, et s’abaisse de 15 m par round. Qui en sort à la nage tombe.
Astral Projection:
  left: Le corps et la forme astrale subissent séparément dégâts et effets. Quand l’un tombe à 0 PV, la cible s’éveille dans son corps tel qu’il est. Une forme qui passe sur un autre plan y est rejointe par son corps et son équipement.
Imprisonment:
  about: Emprisonne une créature, qui ne vieillit plus et échappe à la divination, jusqu’à un événement fixé par le lanceur, qui doit être probable dans les dix ans.
Power Word Heal:
  name: Mot de pouvoir guérisseur
  about: Un mot rend toute sa santé à une créature, et libère son corps et son esprit.
Power Word Kill:
  about: Un mot tue une créature assez affaiblie, et torture une plus forte. Il n’y a pas de sauvegarde.
Prismatic Wall:
  about: Sept couches opaques, en mur ou en globe de 9 m, qui donnent 30 m de lumière vive et 30 m de plus de lumière faible. Elles épargnent ceux que choisit le lanceur. Le sort échoue s’il traverse une créature.
  left: 'Il bloque la vue, les attaques à distance (le rouge les ordinaires, l’orange les magiques) et les sorts (l’indigo). Il a une CA de 10, et brave Champ antimagie. Les couches tombent dans l’ordre, et cessent alors d’agir : le rouge sous 25 dégâts de froid, l’orange sous un vent fort, le jaune sous 60 dégâts de force, le vert sous Passe-muraille, le bleu sous 25 dégâts de feu, l’indigo sous Lumière du jour, le violet sous Dissipation de la magie.'
Shapechange:
  about: Le lanceur devient une créature d’une espèce qu’il a vue, et peut encore parler. Son équipement tombe ou s’ajuste, et une action permet de prendre une autre forme.
True Resurrection:
  about: Pour 25 000 po de diamants, ramène un être mort depuis 200 ans au plus, et non de vieillesse, même s’il fut mort-vivant. Avec son nom, le sort peut lui faire un nouveau corps.
