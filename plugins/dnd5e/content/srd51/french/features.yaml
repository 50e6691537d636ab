# The features, basic actions and rules of armor in French, by English name.
Shelter of the Faithful:
  name: Abri du fidèle
  about: Les temples de votre foi soignent votre groupe pour le seul prix des composantes, et vous assurent un train de vie modeste. Votre temple d’origine vous rend les services qui sont sans danger.
Rage:
  name: Rage
  about: Une fureur dans laquelle un barbare entre par une action bonus.
Unarmored Defense (Barbarian):
  name: Défense sans armure (barbare)
  about: Un cuir endurci vous tient lieu d’armure.
Reckless Attack:
  name: Attaque téméraire
  about: Avant la première attaque de votre tour, vous pouvez baisser votre garde pour mieux frapper.
Danger Sense:
  name: Sens du danger
  about: Vous réagissez tôt à un piège, un sort ou tout autre danger que vous voyez venir.
Fast Movement:
  name: Déplacement rapide
  about: Vous avalez les distances.
Feral Instinct:
  name: Instinct sauvage
  about: Vous sentez venir le combat.
Brutal Critical:
  name: Critique brutal
  about: Vos meilleurs coups sont féroces.
Relentless Rage:
  name: Rage implacable
  about: La fureur vous tient debout. Les utilisations ne font que compter les tentatives, chacune plus difficile que la précédente.
Persistent Rage:
  name: Rage persistante
  about: Votre rage continue même après un tour sans attaquer ni subir de dégâts.
Indomitable Might:
  name: Puissance indomptable
  about: Votre force ne vous trahit jamais.
Primal Champion:
  name: Champion primitif
  about: Votre Force et votre Constitution dépassent les limites des mortels, jusqu’à 24.
Frenzy:
  name: Frénésie
  about: Une rage plus sauvage, choisie quand la rage commence. L’utiliser déclenche aussi la rage, au besoin.
Mindless Rage:
  name: Rage aveugle
  about: Pendant votre rage, ni charme ni peur n’ont prise sur vous, et ceux que vous subissez déjà sont suspendus.
Intimidating Presence:
  name: Présence intimidante
  about: Vous faites trembler une créature d’un regard. Recommencer sur la même créature prolonge sa peur.
Retaliation:
  name: Représailles
  about: Vous rendez les coups à qui vous blesse.
Bardic Inspiration:
  name: Inspiration bardique
  about: Un mot ou un air donne à quelqu’un d’autre un dé à ajouter à un jet.
Jack of All Trades:
  name: Touche-à-tout
  about: Vous savez un peu de tout.
Song of Rest:
  name: Chant reposant
  about: Votre musique apaise les blessures de ceux qui se reposent avec vous.
Font of Inspiration:
  name: Source d’inspiration
  about: Un repos court vous rend désormais votre Inspiration bardique.
Countercharm:
  name: Contre-charme
  about: Une prestation qui raffermit les amis qui l’entendent, jusqu’à la fin de votre prochain tour.
Magical Secrets:
  name: Secrets magiques
  about: Vous apprenez des sorts de n’importe quelle classe, et les lancez en barde.
Superior Inspiration:
  name: Inspiration supérieure
  about: Un combat ne vous trouve jamais à court de mots.
Bonus Proficiencies:
  name: Maîtrises supplémentaires
  about: Votre collège vous enseigne d’autres compétences.
Cutting Words:
  name: Mots cinglants
  about: Une pique fait perdre ses moyens à un ennemi.
Additional Magical Secrets:
  name: Secrets magiques supplémentaires
  about: Vous apprenez des sorts de n’importe quelle classe plus tôt que les autres bardes.
Peerless Skill:
  name: Compétence hors pair
  about: Vous vous inspirez vous-même.
Channel Divinity:
  name: Conduit divin
  about: La puissance d’un dieu, que d’autres aptitudes dépensent.
Turn Undead:
  name: Renvoi des morts-vivants
  about: Un symbole sacré brandi met les morts-vivants en fuite.
Destroy Undead:
  name: Destruction des morts-vivants
  about: Votre Renvoi des morts-vivants détruit désormais les plus faibles de ceux qui échouent.
Divine Intervention:
  name: Intervention divine
  about: Vous implorez l’aide de votre dieu.
Disciple of Life:
  name: Disciple de la vie
  about: Vos sorts de soins sont plus efficaces.
Preserve Life:
  name: Survivance
  about: Vous répartissez des soins entre les grands blessés, dans l’ordre où ils sont désignés.
Blessed Healer:
  name: Guérisseur béni
  about: Une part des soins que vous donnez vous revient.
Divine Strike:
  name: Impact divin
  about: Une puissance sacrée accompagne votre arme.
Supreme Healing:
  name: Guérison suprême
  about: Vos sorts de soins donnent toujours leur pleine mesure.
Druidic:
  name: Druidique
  about: La langue secrète des druides, dont les autres repèrent les signes cachés par un test de Perception DD 15, sans pouvoir les lire.
Wild Shape:
  name: Forme sauvage
  about: Vous devenez une bête que vous avez déjà vue, et votre équipement tombe, se fond en vous ou reste porté, à votre gré.
Timeless Body (Druid):
  name: Jeunesse éternelle (druide)
  about: Vous ne vieillissez que d’un an tous les dix ans.
Beast Spells:
  name: Incantation animale
  about: Vous pouvez désormais lancer des sorts sous Forme sauvage.
Archdruid:
  name: Archidruide
  about: Votre Forme sauvage ne s’épuise jamais, et vos sorts de druide ne demandent ni mot, ni geste, ni composante matérielle gratuite.
Bonus Cantrip:
  name: Sort mineur supplémentaire
  about: Votre cercle vous enseigne un sort mineur de plus.
Natural Recovery:
  name: Récupération naturelle
  about: Vous puisez des emplacements de sort dans la terre pendant un repos court.
Circle Spells:
  name: Sorts de cercle
  about: La terre qui a fait de vous un druide vous donne des sorts.
Nature's Ward:
  name: Protégé de dame Nature
  about: Le poison, la maladie et les ruses des élémentaires et des fées n’ont pas prise sur vous.
Nature's Sanctuary:
  name: Sanctuaire de dame Nature
  about: Bêtes et plantes répugnent à vous attaquer, et le savent avant d’essayer.
Land (Arctic):
  name: Terre (arctique)
  about: Vous êtes druide des glaces et des neiges.
Land (Coast):
  name: Terre (littoral)
  about: Vous êtes druide des rivages.
Land (Desert):
  name: Terre (désert)
  about: Vous êtes druide du sable et du soleil.
Land (Forest):
  name: Terre (forêt)
  about: Vous êtes druide des bois profonds.
Land (Grassland):
  name: Terre (plaine)
  about: Vous êtes druide des grandes plaines.
Land (Mountain):
  name: Terre (montagne)
  about: Vous êtes druide des hautes cimes.
Land (Swamp):
  name: Terre (marais)
  about: Vous êtes druide des marécages.
Second Wind:
  name: Second souffle
  about: Vous reprenez haleine et continuez le combat.
Action Surge:
  name: Fougue
  about: Un sursaut d’effort, une fois par tour au plus.
Indomitable:
  name: Inflexible
  about: Vous refusez de céder.
Extra Attack (2):
  name: Attaque supplémentaire (2)
  about: Vous frappez plus vite que tout autre combattant.
Extra Attack (3):
  name: Attaque supplémentaire (3)
  about: L’œil ne suit plus votre arme.
Improved Critical:
  name: Critique amélioré
  about: Vous avez l’œil pour les points faibles.
Remarkable Athlete:
  name: Athlète accompli
  about: Vous excellez dans tout effort physique. Avec de l’élan, vous sautez plus loin, de 30 cm par point de votre modificateur de FOR.
Superior Critical:
  name: Critique supérieur
  about: Peu de points faibles vous échappent.
Survivor:
  name: Survivant
  about: Vous reprenez des forces quand vos blessures sont graves.
Agonizing Blast:
  name: Décharge déchirante
  about: Votre Décharge occulte fait plus mal.
Beguiling Influence:
  name: Présence captivante
  about: Vous avez une langue d’or.
Book of Ancient Secrets:
  name: Livre des secrets anciens
  about: Vous pouvez lancer des rituels, et copier dans votre livre ceux dont le niveau ne dépasse pas la moitié du vôtre, arrondie au supérieur, pour 2 heures et 50 po par niveau de sort.
Chains of Carceri:
  name: Chaînes des Carcères
  about: Vous entravez un être d’un autre plan, et devez prendre un repos long avant de réessayer sur le même.
Devil's Sight:
  name: Vision du diable
  about: Les ténèbres ne vous cachent rien.
Eldritch Spear:
  name: Lance occulte
  about: Votre Décharge occulte porte loin.
Eyes of the Rune Keeper:
  name: Œil du gardien des runes
  about: Aucune écriture ne vous résiste.
Gaze of Two Minds:
  name: Perception transférée
  about: Vous empruntez les sens d’un humanoïde consentant que vous touchez, et chaque nouvelle utilisation, sans cible, maintient le lien à distance.
Lifedrinker:
  name: Buveuse de vie
  about: Votre arme de pacte draine la vie.
One with Shadows:
  name: Maître des ombres
  about: En lumière faible ou dans les ténèbres, vous disparaissez aux regards tant que vous restez immobile.
Repelling Blast:
  name: Décharge répulsive
  about: Votre Décharge occulte repousse les créatures.
Thirsting Blade:
  name: Lame assoiffée
  about: Votre arme de pacte frappe deux fois.
Voice of the Chain Master:
  name: Voix du maître des chaînes
  about: Partout sur un même plan, vous partagez pensées et sens avec votre familier, et pouvez parler à travers lui.
Witch Sight:
  name: Vision sorcière
  about: À 9 m ou moins, vous voyez la vraie forme d’un métamorphe, ou de quiconque est déguisé par une illusion ou une transmutation.
Armor of Shadows:
  name: Armure d’ombres
  about: Les ombres vous protègent comme une cotte de mailles.
Ascendant Step:
  name: Pas aérien
  about: Vous vous élevez dans les airs.
Beast Speech:
  name: Langage animal
  about: Vous parlez aux animaux.
Eldritch Sight:
  name: Vision occulte
  about: Vous voyez la magie.
Fiendish Vigor:
  name: Vigueur fiélonne
  about: Une force impie renforce votre chair.
Mask of Many Faces:
  name: Mille visages
  about: Vous portez le visage qui vous plaît.
Master of Myriad Forms:
  name: Maître des formes
  about: Vous remodelez votre propre corps.
Misty Visions:
  name: Visions embrumées
  about: Vous tissez des illusions muettes.
Otherworldly Leap:
  name: Saut d’outre-monde
  about: Vous bondissez comme aucun mortel.
Visions of Distant Realms:
  name: Royaumes lointains
  about: Vous envoyez au loin un œil invisible.
Whispers of the Grave:
  name: Murmures de la tombe
  about: Les morts vous répondent.
Bewitching Whispers:
  name: Murmures impérieux
  about: Votre murmure dirige les pas des autres.
Dreadful Word:
  name: Mot d’effroi
  about: Un seul de vos mots égare les esprits.
Minions of Chaos:
  name: Sbires du chaos
  about: Un élémentaire répond à votre appel.
Mire the Mind:
  name: Avachissement
  about: Vous enlisez vos ennemis dans le temps.
Sculptor of Flesh:
  name: Sculpteur de chair
  about: Vous modelez une créature en bête.
Sign of Ill Omen:
  name: Sombre présage
  about: Votre contact jette une malédiction.
Thief of Five Fates:
  name: Voleur des cinq destinées
  about: Vous volez la chance de vos ennemis.
Unarmored Defense (Monk):
  name: Défense sans armure (moine)
  about: Vous devinez un coup avant qu’il ne porte.
Martial Arts:
  name: Arts martiaux
  about: L’art des poings et des armes simples. La frappe bonus suit une action Attaquer faite avec eux.
Ki:
  name: Ki
  about: L’énergie intérieure qui alimente les techniques d’un moine. Un repos la rend, par une demi-heure de méditation.
Flurry of Blows:
  name: Déluge de coups
  about: Des frappes rapides juste après l’action Attaquer, sur une cible ou deux.
Patient Defense:
  name: Défense patiente
  about: Vous prenez l’action Esquiver en un instant.
Step of the Wind:
  name: Porté par le vent
  about: Vous filez, et sautez deux fois plus loin pendant ce tour.
Unarmored Movement:
  name: Déplacement sans armure
  about: Vous avez le pied léger. Dès le niveau 9, vous pouvez courir sur les murs et sur l’eau, le temps de votre déplacement.
Deflect Missiles:
  name: Parade de projectiles
  about: Vous déviez un tir. D’une main libre, vous attrapez un petit projectile que vous avez entièrement arrêté.
Return Missile:
  name: Renvoi de projectile
  about: Vous lancez ce que Parade de projectiles vient d’attraper, dans la même réaction.
Slow Fall:
  name: Chute ralentie
  about: Vous savez vous recevoir.
Stunning Strike:
  name: Frappe étourdissante
  about: Un coup porté aux nerfs, qui bloque tout le corps.
Ki-Empowered Strikes:
  name: Frappes de ki
  about: Vos poings blessent ce que l’acier ordinaire n’entame pas.
Stillness of Mind:
  name: Sérénité
  about: Vous faites le vide dans votre esprit.
Purity of Body:
  name: Pureté physique
  about: Ni maladie ni venin n’ont prise sur vous.
Tongue of the Sun and Moon:
  name: Langage du soleil et de la lune
  about: Vous pouvez parler à tout être doué de langage, et chacun comprend l’autre.
Diamond Soul:
  name: Âme de diamant
  about: Votre discipline vous protège de tout.
Timeless Body:
  name: Jeunesse éternelle
  about: Vous vivez sans boire ni manger. Les années ne vous affaiblissent pas et la magie ne peut pas vous vieillir, mais vos jours restent comptés.
Empty Body:
  name: Désertion de l’âme
  about: Vous vous effacez à demi du monde.
Perfect Self:
  name: Perfection de l’être
  about: Vous n’abordez jamais un combat sans réserves.
Open Hand Technique:
  name: Technique de la paume
  about: Chaque coup de votre Déluge de coups qui touche peut déstabiliser la cible d’une façon parmi trois.
Wholeness of Body:
  name: Plénitude physique
  about: Vous vous soignez par votre seule volonté.
Tranquility:
  name: Ataraxie
  about: Vous vous éveillez sous l’effet d’un sort Sanctuaire qui vient de vous.
Quivering Palm:
  name: Paume vibratoire
  about: Un contact qui laisse un frémissement caché dans une seule créature à la fois, et que déclenche Vibrations mortelles.
Lethal Vibrations:
  name: Vibrations mortelles
  about: Vous déclenchez votre Paume vibratoire, de n’importe où sur le même plan.
Divine Sense:
  name: Perception divine
  about: Vous sentez le sacré et l’impie alentour.
Lay on Hands:
  name: Imposition des mains
  about: Chaque utilisation est un point de vie de votre réserve.
Lay on Hands (Cure):
  name: Imposition des mains (guérison)
  about: Votre contact extirpe un poison ou une maladie. Une action suffit pour plusieurs, en payant pour chacun.
Divine Smite:
  name: Châtiment divin
  about: Vous versez la puissance d’un sort dans un coup.
Divine Health:
  name: Santé divine
  about: Vous ne tombez jamais malade.
Aura of Protection:
  name: Aura de protection
  about: Votre présence vous protège, vous et vos amis.
Aura of Courage:
  name: Aura de courage
  about: Nul ne perd courage à vos côtés.
Improved Divine Smite:
  name: Châtiment divin amélioré
  about: Une lumière sainte s’attache à votre lame.
Cleansing Touch:
  name: Contact purificateur
  about: Vous levez un sort qui pèse sur vous, ou sur une personne consentante.
Sacred Weapon:
  name: Arme sacrée
  about: Une arme brille dans votre main, d’une lumière vive sur 6 m, et faible sur 6 m de plus, tant que vous ne la posez pas.
Turn the Unholy:
  name: Renvoi des impies
  about: Une prière et un symbole sacré brandi chassent fiélons et morts-vivants.
Aura of Devotion:
  name: Aura de dévotion
  about: Aucun charme n’ébranle ceux qui se tiennent près de vous.
Purity of Spirit:
  name: Pureté de l’esprit
  about: Protection contre le mal et le bien ne vous quitte jamais.
Holy Nimbus:
  name: Nimbe sacré
  about: Vous rayonnez de la lumière du soleil, vive sur 9 m, et faible sur 9 m de plus.
Darkvision:
  name: Vision dans le noir
  about: Vous voyez dans le noir, mais sans les couleurs.
Dwarven Resilience:
  name: Résistance naine
  about: Le poison a fort à faire avec vous.
Dwarven Combat Training:
  name: Entraînement martial nain
  about: Vous avez grandi avec la hache et le marteau.
Stonecunning:
  name: Connaissance de la pierre
  about: Vous savez dire qui a travaillé une pierre, et quand.
Dwarven Toughness:
  name: Ténacité naine
  about: Vous encaissez mieux que la plupart.
Keen Senses:
  name: Sens aiguisés
  about: Peu de choses vous échappent.
Fey Ancestry:
  name: Ascendance féerique
  about: Vous êtes difficile à charmer, et insensible au sommeil magique.
Trance:
  name: Transe
  about: Quatre heures de rêverie éveillée valent pour vous une nuit de sommeil.
Elf Weapon Training:
  name: Entraînement martial elfique
  about: Vous avez grandi avec l’épée et l’arc.
High Elf Cantrip:
  name: Sort mineur de haut-elfe
  about: Vous avez appris un peu de magie dans votre enfance.
Skill Versatility:
  name: Polyvalence
  about: Vous avez tâté de bien des choses.
Lucky:
  name: Chanceux
  about: La chance des halfelins vous sauve de vos pires maladresses.
Brave:
  name: Brave
  about: Vous êtes difficile à effrayer.
Halfling Nimbleness:
  name: Agilité halfeline
  about: Vous vous faufilez entre les jambes des plus grands.
Naturally Stealthy:
  name: Discrétion naturelle
  about: Toute créature plus grande que vous suffit à vous couvrir pour tenter de vous cacher.
Gnome Cunning:
  name: Ruse gnome
  about: La magie glisse sur votre esprit.
Artificer's Lore:
  name: Connaissances en ingénierie
  about: Vous connaissez l’histoire de bien des objets ingénieux.
Tinker:
  name: Bricoleur
  about: Une heure et 10 po suffisent à fabriquer un jouet mécanique, un briquet ou une boîte à musique de taille TP, avec une CA de 5 et 1 PV. Vous en gardez jusqu’à trois en marche, et chacun demande une heure d’entretien par jour.
Menacing:
  name: Menaçant
  about: On y réfléchit à deux fois avant de vous contrarier.
Relentless Endurance:
  name: Acharnement
  about: Vous restez debout après un coup qui aurait dû vous abattre.
Savage Attacks:
  name: Sauvagerie
  about: Vos meilleurs coups mordent profondément.
Hellish Resistance:
  name: Résistance infernale
  about: Vous avez le feu dans le sang.
Infernal Legacy:
  name: Ascendance infernale
  about: Vous avez hérité d’un peu de la magie de votre ancêtre.
Damage Resistance (Acid):
  name: Résistance aux dégâts (acide)
  about: Vos écailles sont celles de votre ancêtre.
Damage Resistance (Cold):
  name: Résistance aux dégâts (froid)
  about: Vos écailles sont celles de votre ancêtre.
Damage Resistance (Fire):
  name: Résistance aux dégâts (feu)
  about: Vos écailles sont celles de votre ancêtre.
Damage Resistance (Lightning):
  name: Résistance aux dégâts (foudre)
  about: Vos écailles sont celles de votre ancêtre.
Damage Resistance (Poison):
  name: Résistance aux dégâts (poison)
  about: Vos écailles sont celles de votre ancêtre.
Breath Weapon (Black):
  name: Souffle (noir)
  about: Vous soufflez de l’acide, comme un dragon noir.
Breath Weapon (Blue):
  name: Souffle (bleu)
  about: Vous soufflez de la foudre, comme un dragon bleu.
Breath Weapon (Brass):
  name: Souffle (airain)
  about: Vous soufflez du feu, comme un dragon d’airain.
Breath Weapon (Bronze):
  name: Souffle (bronze)
  about: Vous soufflez de la foudre, comme un dragon de bronze.
Breath Weapon (Copper):
  name: Souffle (cuivre)
  about: Vous soufflez de l’acide, comme un dragon de cuivre.
Breath Weapon (Gold):
  name: Souffle (or)
  about: Vous soufflez du feu, comme un dragon d’or.
Breath Weapon (Green):
  name: Souffle (vert)
  about: Vous soufflez du poison, comme un dragon vert.
Breath Weapon (Red):
  name: Souffle (rouge)
  about: Vous soufflez du feu, comme un dragon rouge.
Breath Weapon (Silver):
  name: Souffle (argent)
  about: Vous soufflez du froid, comme un dragon d’argent.
Breath Weapon (White):
  name: Souffle (blanc)
  about: Vous soufflez du froid, comme un dragon blanc.
Favored Enemy:
  name: Ennemi juré
  about: Vous avez étudié certains ennemis, et appris une langue de chaque type qui en a une.
Favored Enemy (Aberrations):
  name: Ennemi juré (aberrations)
  about: Vous connaissez les mœurs des aberrations.
Favored Enemy (Beasts):
  name: Ennemi juré (bêtes)
  about: Vous connaissez les mœurs des bêtes.
Favored Enemy (Celestials):
  name: Ennemi juré (célestes)
  about: Vous connaissez les mœurs des célestes.
Favored Enemy (Constructs):
  name: Ennemi juré (artificiels)
  about: Vous connaissez les mœurs des artificiels.
Favored Enemy (Dragons):
  name: Ennemi juré (dragons)
  about: Vous connaissez les mœurs des dragons.
Favored Enemy (Elementals):
  name: Ennemi juré (élémentaires)
  about: Vous connaissez les mœurs des élémentaires.
Favored Enemy (Fey):
  name: Ennemi juré (fées)
  about: Vous connaissez les mœurs des fées.
Favored Enemy (Fiends):
  name: Ennemi juré (fiélons)
  about: Vous connaissez les mœurs des fiélons.
Favored Enemy (Giants):
  name: Ennemi juré (géants)
  about: Vous connaissez les mœurs des géants.
Favored Enemy (Monstrosities):
  name: Ennemi juré (monstruosités)
  about: Vous connaissez les mœurs des monstruosités.
Favored Enemy (Oozes):
  name: Ennemi juré (vases)
  about: Vous connaissez les mœurs des vases.
Favored Enemy (Plants):
  name: Ennemi juré (plantes)
  about: Vous connaissez les mœurs des plantes.
Favored Enemy (Undead):
  name: Ennemi juré (morts-vivants)
  about: Vous connaissez les mœurs des morts-vivants.
Favored Enemy (Humanoids):
  name: Ennemi juré (humanoïdes)
  about: Vous connaissez les mœurs de deux peuples de votre choix.
Natural Explorer:
  name: Explorateur-né
  about: En voyage sur votre terrain de prédilection, votre groupe garde son allure en terrain difficile et ne s’égare que par magie. Vous restez sur vos gardes quoi que vous fassiez, avancez discrètement à allure normale en solitaire, trouvez deux fois plus de vivres, et lisez dans les traces le nombre, la taille et l’ancienneté.
Natural Explorer (Arctic):
  name: Explorateur-né (arctique)
  about: Vous êtes chez vous dans les glaces et la toundra.
Natural Explorer (Coast):
  name: Explorateur-né (littoral)
  about: Vous êtes chez vous parmi les rivages et les falaises.
Natural Explorer (Desert):
  name: Explorateur-né (désert)
  about: Vous êtes chez vous dans les sables et les terres arides.
Natural Explorer (Forest):
  name: Explorateur-né (forêt)
  about: Vous êtes chez vous dans les bois.
Natural Explorer (Grassland):
  name: Explorateur-né (plaine)
  about: Vous êtes chez vous dans les grandes plaines.
Natural Explorer (Mountain):
  name: Explorateur-né (montagne)
  about: Vous êtes chez vous parmi les cimes et les cols.
Natural Explorer (Swamp):
  name: Explorateur-né (marais)
  about: Vous êtes chez vous dans les tourbières et les marécages.
Primeval Awareness:
  name: Vigilance primitive
  about: Vous apprenez s’il y a des aberrations, célestes, dragons, élémentaires, fées, fiélons ou morts-vivants à 1,5 km ou moins, ou 9 km sur votre terrain de prédilection. Vous ne savez ni où ni combien.
Hide in Plain Sight:
  name: Camouflage naturel
  about: Une minute avec de la boue et des feuilles vous permet de vous confondre avec un arbre, un mur ou toute autre chose de votre taille.
Vanish:
  name: Disparition
  about: Vous vous cachez en un instant. Seule la magie peut vous pister, sauf si vous voulez qu’on vous suive.
Feral Senses:
  name: Sens sauvages
  about: Tant que vous voyez et entendez, vous savez où se trouve tout être invisible à 9 m ou moins, sauf s’il est aussi caché.
Foe Slayer:
  name: Tueur implacable
  about: Une fois à chacun de vos tours, vous améliorez la précision ou les dégâts d’une attaque contre un ennemi juré.
Colossus Slayer:
  name: Tueur de colosses
  about: Vous appuyez là où la plaie est ouverte.
Giant Killer:
  name: Tueur de géants
  about: Vous vous glissez sous la garde des grandes créatures.
Horde Breaker:
  name: Briseur de hordes
  about: Vous fauchez les ennemis qui se tiennent serrés.
Escape the Horde:
  name: Cauchemar de la horde
  about: Vous êtes difficile à atteindre quand vous vous dérobez.
Multiattack Defense:
  name: Défense contre les attaques multiples
  about: Un coup reçu vous apprend à parer le suivant.
Steel Will:
  name: Moral d’acier
  about: Vous en avez vu d’autres.
Volley:
  name: Volée
  about: Vous faites pleuvoir les tirs sur une foule, avec une munition par cible.
Whirlwind Attack:
  name: Attaque tourbillonnante
  about: Vous tournoyez et frappez tous ceux qui vous entourent.
Stand Against the Tide:
  name: Retour de bâton
  about: Vous détournez sur un autre le coup manqué d’un ennemi.
Sneak Attack:
  name: Attaque sournoise
  about: Vous frappez là où l’ennemi ne regarde pas.
Thieves' Cant:
  name: Argot des voleurs
  about: Vous lisez les signes de la pègre, et pouvez noyer un message dans un bavardage quatre fois plus long.
Cunning Action:
  name: Ruse
  about: Vous avez vite fait de courir, de vous dérober ou de vous cacher.
Uncanny Dodge:
  name: Esquive instinctive
  about: Vous amortissez un coup que vous voyez venir.
Reliable Talent:
  name: Savoir-faire
  about: Vous ne ratez pas ce que vous avez pratiqué.
Blindsense:
  name: Perception aveugle
  about: Vos oreilles vous disent qui est tout près.
Slippery Mind:
  name: Esprit fuyant
  about: Votre esprit offre peu de prise.
Elusive:
  name: Insaisissable
  about: Personne ne vous prend au dépourvu.
Stroke of Luck:
  name: Coup de chance
  about: Le sort vous sourit quand il le faut.
Fast Hands:
  name: Mains lestes
  about: Votre Ruse permet aussi de faire une poche, de venir à bout d’une serrure ou d’un piège avec des outils de voleur, ou d’utiliser un objet.
Second-Story Work:
  name: Monte-en-l’air
  about: Vous grimpez aussi vite que vous marchez. Avec de l’élan, vous sautez plus loin, de 30 cm par point de votre modificateur de DEX.
Supreme Sneak:
  name: Furtivité suprême
  about: Quand vous prenez votre temps, vous ne faites aucun bruit.
Use Magic Device:
  name: Utilisation d’objets magiques
  about: Vous savez faire marcher un objet magique, quels que soient la classe, la race ou le niveau qu’il exige.
Thief's Reflexes:
  name: Réflexes de voleur
  about: Vous agissez deux fois avant que les autres ne se soient ressaisis.
Extra Attack:
  name: Attaque supplémentaire
  about: Vous frappez plus vite qu’un novice.
Evasion:
  name: Esquive totale
  about: Vous évitez le plus gros d’une explosion.
Land's Stride:
  name: Foulée tellurique
  about: Le terrain difficile ne vous ralentit pas et les épines ne vous griffent pas, sauf s’ils sont nés de la magie.
Archery:
  name: Archerie
  about: Vous visez juste.
Defense:
  name: Défense
  about: Vous tirez le meilleur de votre armure.
Dueling:
  name: Duel
  about: Vous combattez au mieux avec une arme dans une main, et aucune dans l’autre.
Great Weapon Fighting:
  name: Armes à deux mains
  about: Vos coups à deux mains sont rarement légers.
Protection:
  name: Protection
  about: Vous placez votre bouclier entre un ami et un assaillant que vous voyez.
Two-Weapon Fighting:
  name: Combat à deux armes
  about: Votre seconde main frappe aussi fort que la première.
Grappler:
  name: Empoigneur
  about: Un talent de lutteur. L’utiliser, c’est tenter d’immobiliser une créature que vous agrippez, ce qui vous entrave tous les deux.
Sorcery Points:
  name: Points de sorcellerie
  about: De la magie brute, que d’autres aptitudes dépensent.
Font of Magic:
  name: Source de magie
  about: Vous changez des Points de sorcellerie en emplacements de sort, et inversement.
Create Spell Slot:
  name: Créer un emplacement de sort
  about: Vous achetez un emplacement de sort avec des Points de sorcellerie.
Convert Spell Slot:
  name: Convertir un emplacement de sort
  about: Vous cédez un emplacement de sort contre des Points de sorcellerie.
Metamagic:
  name: Métamagie
  about: Vous remodelez un sort en le lançant, d’une seule façon à la fois, mais Sort renforcé peut s’ajouter à toute autre.
Sorcerous Restoration:
  name: Restauration ensorcelée
  about: Un peu de repos vous rend une part de votre magie.
Careful Spell:
  name: Sort prévenant
  about: Vous épargnez à vos amis le pire d’un sort.
Distant Spell:
  name: Sort ample
  about: Un sort porte plus loin.
Empowered Spell:
  name: Sort renforcé
  about: Un sort frappe plus fort.
Extended Spell:
  name: Sort étendu
  about: Un sort dure plus longtemps.
Heightened Spell:
  name: Sort intensifié
  about: Il est plus difficile de résister à un sort.
Quickened Spell:
  name: Sort accéléré
  about: Un sort est lancé en un instant.
Subtle Spell:
  name: Sort subtil
  about: Un sort est lancé sans mot ni geste.
Twinned Spell:
  name: Sort jumeau
  about: Un sort destiné à une créature en atteint deux.
Dragon Ancestor:
  name: Ancêtre draconique
  about: Les dragons vous reconnaissent pour l’un des leurs.
Draconic Resilience:
  name: Résistance draconique
  about: Vous êtes robuste, et de fines écailles couvrent votre peau.
Elemental Affinity:
  name: Affinité élémentaire
  about: L’élément de votre ancêtre renforce vos sorts, et peut vous protéger.
Dragon Wings:
  name: Ailes draconiques
  about: Des ailes jaillissent de votre dos, au risque d’abîmer vos vêtements.
Draconic Presence:
  name: Présence draconique
  about: Vous dégagez la majesté ou la menace d’un dragon.
  left: "Cela compte comme de la concentration : un sort qui en demande prend donc fin, et le prochain sort de ce genre y met fin."
Dragon Ancestor (Black):
  name: Ancêtre draconique (noir)
  about: Votre élément est l’acide.
Dragon Ancestor (Blue):
  name: Ancêtre draconique (bleu)
  about: Votre élément est la foudre.
Dragon Ancestor (Brass):
  name: Ancêtre draconique (airain)
  about: Votre élément est le feu.
Dragon Ancestor (Bronze):
  name: Ancêtre draconique (bronze)
  about: Votre élément est la foudre.
Dragon Ancestor (Copper):
  name: Ancêtre draconique (cuivre)
  about: Votre élément est l’acide.
Dragon Ancestor (Gold):
  name: Ancêtre draconique (or)
  about: Votre élément est le feu.
Dragon Ancestor (Green):
  name: Ancêtre draconique (vert)
  about: Votre élément est le poison.
Dragon Ancestor (Red):
  name: Ancêtre draconique (rouge)
  about: Votre élément est le feu.
Dragon Ancestor (Silver):
  name: Ancêtre draconique (argent)
  about: Votre élément est le froid.
Dragon Ancestor (White):
  name: Ancêtre draconique (blanc)
  about: Votre élément est le froid.
Eldritch Invocations:
  name: Manifestations occultes
  about: Des bribes de savoir interdit, dont vous pouvez échanger une à chaque nouveau niveau.
Pact Boon:
  name: Pacte
  about: Un don de votre protecteur.
Mystic Arcanum:
  name: Arcanum mystique
  about: Votre protecteur vous enseigne un sort de chaque niveau au-delà du cinquième.
Eldritch Master:
  name: Maître de l’occulte
  about: Une minute de supplique à votre protecteur vous rend vos emplacements de sort.
Dark One's Blessing:
  name: Bénédiction du ténébreux
  about: Chaque ennemi que vous abattez vous donne de la vigueur.
Dark One's Own Luck:
  name: Chance du ténébreux
  about: Votre protecteur fait pencher la balance.
Fiendish Resilience:
  name: Résistance fiélonne
  about: Après un repos, vous choisissez un type de dégâts auquel résister, jusqu’à ce que vous en choisissiez un autre.
Hurl Through Hell:
  name: Traversée des enfers
  about: Celui que vous touchez est précipité à travers les plans inférieurs, et revient au même endroit ou à la place libre la plus proche.
Pact of the Chain:
  name: Pacte de la chaîne
  about: À utiliser à la place d’Appel de familier, pour un familier qui peut prendre une forme plus étrange et combattre.
  left: Il remplace tout familier précédent. Chaque attaque coûte la réaction du familier, et l’une des attaques de l’occultiste.
Pact of the Tome:
  name: Pacte du grimoire
  about: Un Livre des ombres contient des sorts mineurs de toute classe, et un rite d’une heure le remplace s’il est perdu.
Pact of the Blade:
  name: Pacte de la lame
  about: Vous appelez dans votre main une arme de corps à corps, ou une arme magique qu’un rite d’une heure a liée à vous.
Spell Mastery (Alarm): {name: Maîtrise des sorts (alarme)}
Spell Mastery (Burning Hands): {name: Maîtrise des sorts (mains brûlantes)}
Spell Mastery (Charm Person): {name: Maîtrise des sorts (charme-personne)}
Spell Mastery (Color Spray): {name: Maîtrise des sorts (couleurs dansantes)}
Spell Mastery (Comprehend Languages): {name: Maîtrise des sorts (compréhension des langues)}
Spell Mastery (Detect Magic): {name: Maîtrise des sorts (détection de la magie)}
Spell Mastery (Disguise Self): {name: Maîtrise des sorts (déguisement)}
Spell Mastery (Expeditious Retreat): {name: Maîtrise des sorts (repli expéditif)}
Spell Mastery (False Life): {name: Maîtrise des sorts (simulacre de vie)}
Spell Mastery (Feather Fall): {name: Maîtrise des sorts (feuille morte)}
Spell Mastery (Find Familiar): {name: Maîtrise des sorts (appel de familier)}
Spell Mastery (Floating Disk): {name: Maîtrise des sorts (disque flottant)}
Spell Mastery (Fog Cloud): {name: Maîtrise des sorts (nappe de brouillard)}
Spell Mastery (Grease): {name: Maîtrise des sorts (graisse)}
Spell Mastery (Hideous Laughter): {name: Maîtrise des sorts (fou rire)}
Spell Mastery (Identify): {name: Maîtrise des sorts (identification)}
Spell Mastery (Illusory Script): {name: Maîtrise des sorts (texte illusoire)}
Spell Mastery (Jump): {name: Maîtrise des sorts (saut)}
Spell Mastery (Longstrider): {name: Maîtrise des sorts (grande foulée)}
Spell Mastery (Mage Armor): {name: Maîtrise des sorts (armure de mage)}
Spell Mastery (Magic Missile): {name: Maîtrise des sorts (projectile magique)}
Spell Mastery (Protection from Evil and Good): {name: Maîtrise des sorts (protection contre le mal et le bien)}
Spell Mastery (Shield): {name: Maîtrise des sorts (bouclier)}
Spell Mastery (Silent Image): {name: Maîtrise des sorts (image silencieuse)}
Spell Mastery (Sleep): {name: Maîtrise des sorts (sommeil)}
Spell Mastery (Thunderwave): {name: Maîtrise des sorts (vague tonnante)}
Spell Mastery (Unseen Servant): {name: Maîtrise des sorts (serviteur invisible)}
Spell Mastery (Acid Arrow): {name: Maîtrise des sorts (flèche acide)}
Spell Mastery (Alter Self): {name: Maîtrise des sorts (modification d’apparence)}
Spell Mastery (Arcane Lock): {name: Maîtrise des sorts (verrou magique)}
Spell Mastery (Arcanist's Magic Aura): {name: Maîtrise des sorts (aura magique de l’arcaniste)}
Spell Mastery (Blindness/Deafness): {name: Maîtrise des sorts (cécité/surdité)}
Spell Mastery (Blur): {name: Maîtrise des sorts (flou)}
Spell Mastery (Continual Flame): {name: Maîtrise des sorts (flamme éternelle)}
Spell Mastery (Darkness): {name: Maîtrise des sorts (ténèbres)}
Spell Mastery (Darkvision): {name: Maîtrise des sorts (vision dans le noir)}
Spell Mastery (Detect Thoughts): {name: Maîtrise des sorts (détection des pensées)}
Spell Mastery (Enlarge/Reduce): {name: Maîtrise des sorts (agrandissement/rapetissement)}
Spell Mastery (Flaming Sphere): {name: Maîtrise des sorts (sphère de feu)}
Spell Mastery (Gentle Repose): {name: Maîtrise des sorts (préservation des morts)}
Spell Mastery (Gust of Wind): {name: Maîtrise des sorts (bourrasque)}
Spell Mastery (Hold Person): {name: Maîtrise des sorts (immobilisation de personne)}
Spell Mastery (Invisibility): {name: Maîtrise des sorts (invisibilité)}
Spell Mastery (Knock): {name: Maîtrise des sorts (déblocage)}
Spell Mastery (Levitate): {name: Maîtrise des sorts (lévitation)}
Spell Mastery (Locate Object): {name: Maîtrise des sorts (localisation d’objet)}
Spell Mastery (Magic Mouth): {name: Maîtrise des sorts (bouche magique)}
Spell Mastery (Magic Weapon): {name: Maîtrise des sorts (arme magique)}
Spell Mastery (Mirror Image): {name: Maîtrise des sorts (image miroir)}
Spell Mastery (Misty Step): {name: Maîtrise des sorts (foulée brumeuse)}
Spell Mastery (Ray of Enfeeblement): {name: Maîtrise des sorts (rayon affaiblissant)}
Spell Mastery (Rope Trick): {name: Maîtrise des sorts (corde enchantée)}
Spell Mastery (Scorching Ray): {name: Maîtrise des sorts (rayon ardent)}
Spell Mastery (See Invisibility): {name: Maîtrise des sorts (détection de l’invisibilité)}
Spell Mastery (Shatter): {name: Maîtrise des sorts (fracassement)}
Spell Mastery (Spider Climb): {name: Maîtrise des sorts (pattes d’araignée)}
Spell Mastery (Suggestion): {name: Maîtrise des sorts (suggestion)}
Spell Mastery (Web): {name: Maîtrise des sorts (toile d’araignée)}
Signature Spell (Animate Dead): {name: Sort de prédilection (animation des morts)}
Signature Spell (Bestow Curse): {name: Sort de prédilection (malédiction)}
Signature Spell (Blink): {name: Sort de prédilection (clignotement)}
Signature Spell (Clairvoyance): {name: Sort de prédilection (clairvoyance)}
Signature Spell (Counterspell): {name: Sort de prédilection (contresort)}
Signature Spell (Dispel Magic): {name: Sort de prédilection (dissipation de la magie)}
Signature Spell (Fear): {name: Sort de prédilection (peur)}
Signature Spell (Fireball): {name: Sort de prédilection (boule de feu)}
Signature Spell (Fly): {name: Sort de prédilection (vol)}
Signature Spell (Gaseous Form): {name: Sort de prédilection (forme gazeuse)}
Signature Spell (Glyph of Warding): {name: Sort de prédilection (glyphe de protection)}
Signature Spell (Haste): {name: Sort de prédilection (hâte)}
Signature Spell (Hypnotic Pattern): {name: Sort de prédilection (motif hypnotique)}
Signature Spell (Lightning Bolt): {name: Sort de prédilection (éclair)}
Signature Spell (Magic Circle): {name: Sort de prédilection (cercle magique)}
Signature Spell (Major Image): {name: Sort de prédilection (image majeure)}
Signature Spell (Nondetection): {name: Sort de prédilection (antidétection)}
Signature Spell (Phantom Steed): {name: Sort de prédilection (monture fantôme)}
Signature Spell (Protection From Energy): {name: Sort de prédilection (protection contre une énergie)}
Signature Spell (Remove Curse): {name: Sort de prédilection (délivrance des malédictions)}
Signature Spell (Sending): {name: Sort de prédilection (communication à distance)}
Signature Spell (Sleet Storm): {name: Sort de prédilection (tempête de neige)}
Signature Spell (Slow): {name: Sort de prédilection (lenteur)}
Signature Spell (Stinking Cloud): {name: Sort de prédilection (nuage nauséabond)}
Signature Spell (Tiny Hut): {name: Sort de prédilection (petite hutte)}
Signature Spell (Tongues): {name: Sort de prédilection (don des langues)}
Signature Spell (Vampiric Touch): {name: Sort de prédilection (toucher du vampire)}
Signature Spell (Water Breathing): {name: Sort de prédilection (respiration aquatique)}
Arcane Recovery:
  name: Restauration magique
  about: L’étude pendant un repos court vous rend des emplacements de sort.
Spell Mastery:
  name: Maîtrise des sorts
  about: Vous lancez à volonté deux sorts de bas niveau, et 8 heures d’étude permettent d’en changer.
Signature Spells:
  name: Sorts de prédilection
  about: Deux sorts de niveau 3 sont toujours prêts, et chacun est gratuit une fois entre deux repos si vous le lancez en nommant son aptitude.
Evocation Savant:
  name: Évocateur érudit
  about: Vous copiez les évocations dans votre grimoire en moitié moins de temps, et à moitié prix.
Sculpt Spells:
  name: Façonneur de sorts
  about: Vos déflagrations s’écartent autour de vos amis.
Potent Cantrip:
  name: Sort mineur appuyé
  about: Nul n’échappe tout à fait à vos sorts mineurs.
Empowered Evocation:
  name: Évocation améliorée
  about: Vos évocations frappent plus fort.
Overchannel:
  name: Surcharge magique
  about: Vous poussez un sort à son maximum, et chaque fois après la première, entre deux repos longs, vous brûle davantage.
Dash: {name: Foncer}
Disengage: {name: Se désengager}
Dodge: {name: Esquiver}
Help:
  name: Aider
  left: Pour une attaque, l’ennemi doit être à 1,5 m ou moins de celui qui aide.
Hide: {name: Se cacher}
Grapple: {name: Agripper}
Shove: {name: Bousculer}
Ready: {name: Se tenir prêt}
Search: {name: Chercher}
Opportunity Attack: {name: Attaque d’opportunité}
Legendary Resistance: {name: Résistance légendaire}
noisy: {name: Armure bruyante}
too heavy: {name: Armure trop lourde}
untrained: {name: Armure non maîtrisée}
perhaps untrained: {name: Armure peut-être non maîtrisée}
