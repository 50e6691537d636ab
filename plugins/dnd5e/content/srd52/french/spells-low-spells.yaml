# The 2024 spells of levels 0 to 3 in French, by English name, where they differ from those of 2014.
Acid Splash:
  about: Une bulle d’acide qui éclate sur une petite zone.
Animal Friendship:
  about: Gagne la confiance d’une bête, jusqu’à ce que le camp du lanceur la blesse.
Animate Dead:
  about: Relève les restes d’un humanoïde de taille P ou M, qui obéissent pendant 24 heures aux ordres donnés par une action bonus à 18 m ou moins, et esquivent à défaut. Une incantation peut plutôt renouveler ce contrôle sur quatre d’entre eux, et deux de plus par niveau supérieur.
Arcane Lock:
  about: Scelle une porte ou un couvercle pour tous sauf ceux que le lanceur désigne, et ni clé ni crochet ne l’ouvre. Un mot de passe le lève une minute, et Déblocage dix.
Arcanist's Magic Aura:
  about: Donne une fausse aura à un objet, ou un faux type à une créature consentante. Trente incantations quotidiennes le rendent permanent.
  left: "La magie prend une créature masquée pour le type choisi : passez outre à ce qui dépend de son vrai type."
Augury:
  about: "Un présage sur un projet de la prochaine demi-heure : bon, mauvais, les deux ou aucun. Chaque répétition avant un repos long ajoute 25 % de risque de silence."
Bestow Curse:
  about: Jette une malédiction par contact.
Call Lightning:
  about: Un nuage d’orage de 36 m de large lâche un éclair sous lui à chaque action. Choisissez « orage » si un véritable orage fait rage.
Calm Emotions:
  about: Apaise une foule, en suspendant charme et peur ou en calmant sa colère. Lors de l’incantation, réutilisez-le sur ceux qui doivent subir l’autre effet.
Charm Person:
  about: Un humanoïde prend le lanceur pour un ami jusqu’à ce que le camp de celui-ci le blesse, et sait ensuite qu’il a été charmé.
Chill Touch:
  about: Une main d’un froid mortel, qui empêche les plaies de se refermer.
Chromatic Orb:
  name: Orbe chromatique
  about: Une boule d’un élément, désigné par le choix. Avec de la chance, elle rebondit sur les cibles suivantes, dans l’ordre.
Clairvoyance:
  about: Un œil ou une oreille invisible et intangible se poste en un lieu connu ou évident. Une action bonus fait passer de la vue à l’ouïe.
Color Spray:
  about: Un éventail de couleurs qui éblouit.
Command:
  about: Un mot parmi cinq, auquel une créature obéit à son prochain tour.
Comprehend Languages:
  about: Le lanceur saisit le sens littéral de toute langue parlée ou signée, et des écrits qu’il touche, à raison d’une page par minute. Codes et symboles lui restent fermés.
Conjure Animals:
  about: Une meute de taille G d’animaux fantomatiques déchire les ennemis à 3 m ou moins. Quand le lanceur se déplace, réutilisez-le pour déplacer la meute.
Counterspell:
  about: Brise un sort que trahissent ses paroles, ses gestes ou ses composantes. Son lanceur perd l’action, mais garde l’emplacement.
Create Food and Water:
  about: Des vivres simples (22,5 kg) et de l’eau pure (120 litres). Les vivres se gardent un jour.
Darkness:
  about: Un globe de noirceur qui déjoue la vision dans le noir et la lumière ordinaire. Lancé sur un objet que personne ne porte, il peut être emporté ou couvert.
  left: Il met fin à tout sort de niveau 2 ou moins dont il touche la lumière.
Daylight:
  about: Un globe de vraie lumière du soleil, sur un objet que personne ne porte et que l’on peut couvrir. La cible est celui qui le porte ensuite.
Detect Evil and Good:
  about: Localise aberrations, célestes, élémentaires, fées, fiélons, morts-vivants et toute Sanctification à 9 m ou moins. Le plomb, 2,5 cm de métal ou 30 cm de bois, de terre ou de pierre les masquent.
Detect Magic:
  about: Le lanceur sent la magie à 9 m ou moins ; une action montre quelles choses visibles en portent, et l’école d’un sort. Le plomb, 2,5 cm de métal ou 30 cm de bois, de terre ou de pierre la masquent.
Detect Poison and Disease:
  about: Localise et identifie poisons, créatures venimeuses et maladies magiques à 9 m ou moins. Le plomb, 2,5 cm de métal ou 30 cm de bois, de terre ou de pierre les masquent.
Detect Thoughts:
  about: Perçoit à 9 m ou moins les esprits doués de langage ou de télépathie, ou lit les pensées de surface de l’un d’eux. Le plomb, ou une épaisseur de métal, de bois ou de pierre, le bloque. Sonder prend l’action du tour suivant, et se remarque.
Dissonant Whispers:
  name: Murmures dissonants
  about: Un air grinçant que seule sa victime entend, et qu’elle fuit.
Divine Smite:
  name: Châtiment divin
  about: Un feu sacré versé dans un coup qui vient de porter. Fiélons et morts-vivants en souffrent davantage.
Dragon's Breath:
  name: Souffle du dragon
  about: Une créature consentante peut souffler un élément, désigné par le choix, avec son action Exhaler.
Elementalism:
  name: Élémentalisme
  about: "Un petit tour dans un cube de 1,5 m : un souffle d’air, un voile de poussière, des étincelles qui allument une mèche, une tasse d’eau vite évaporée, ou 30 cm d’un élément grossièrement modelé pour une heure."
Enhance Ability:
  about: Affûte une caractéristique autre que la Constitution. S’il vise plusieurs cibles, réutilisez-le aussitôt sur celles qui doivent en recevoir une autre.
Enlarge/Reduce:
  about: Agrandit ou réduit d’une catégorie de taille une créature et son équipement, ou un objet que personne ne porte.
Ensnaring Strike:
  name: Frappe piégeuse
  about: Des lianes épineuses jaillissent du coup d’une arme. Réutilisez-le sur un voisin qui consacre une action à les arracher.
Enthrall:
  about: Un boniment qui empêche ses auditeurs de remarquer grand-chose d’autre. Sans effet sur ceux que combat le camp du lanceur.
Feather Fall:
  about: Se lance quand le lanceur ou d’autres en vue chutent. Ils descendent de 18 m par round, et atterrissent indemnes s’ils touchent le sol à temps.
Find Familiar:
  about: Un esprit obéissant sous la forme d’un animal inoffensif. À 30 m ou moins, il partage ses pensées avec le lanceur et, pour une action bonus, ses sens pendant un round. Une action le renvoie, ou le rappelle à 9 m ou moins.
  left: C’est un céleste, une fée ou un fiélon, et non une bête. À 30 m ou moins, sa réaction transmet les sorts de contact du lanceur.
Find Steed:
  about: Appelle d’un autre monde une monture fidèle, sous la forme d’un animal de taille G. L’emplacement fixe sa puissance, et le choix sa nature.
  left: Quand un sort de niveau 1 ou plus soigne le lanceur à 1,5 m ou moins de la monture, soignez celle-ci d’autant.
Fireball:
  about: Une explosion de flammes qui embrase les objets que personne ne porte.
Flame Blade:
  about: "Une épée de feu dans la main libre du lanceur, qu’une action bonus fait revenir s’il la lâche. Chaque coup coûte une action : désignez une cible, aussitôt ou plus tard."
Fly:
  about: Une créature consentante s’envole et peut faire du surplace. Elle tombe si elle est encore en l’air à la fin.
Fog Cloud:
  about: Un banc de brouillard épais, qu’un vent fort dissipe.
Gaseous Form:
  about: Une créature consentante et son équipement deviennent une brume flottante. Elle passe par les fissures, mais ne peut ni entrer dans un liquide ni manipuler d’objet.
Glyph of Warding:
  about: Une rune discrète, repérée par un test de Perception contre le DD du lanceur, se déclenche quand un ennemi marche dessus. Pour tout autre déclencheur, réutilisez le sort. La déplacer de plus de 3 m la détruit.
Goodberry:
  about: Dix baies enchantées, à compter dans l’équipement. Chacune se mange en une action bonus, soigne un peu et nourrit pour la journée.
Guidance:
  about: Une aide divine pour tous les tests d’une compétence, désignée par le choix.
Hex:
  name: Maléfice
  about: Une malédiction qui aggrave les coups du lanceur et gâche les tests d’une caractéristique, désignée par le choix. Une fois sa victime tombée, une action bonus à un tour ultérieur la reporte sur une autre.
Hold Person:
  about: Fige les membres d’un humanoïde.
Hunter's Mark:
  about: Désigne une proie que le lanceur frappe plus fort et piste mieux. Une fois qu’elle est tombée, une action bonus déplace la marque.
Ice Knife:
  name: Couteau de glace
  about: Un éclat de glace qui vole en morceaux sur sa cible et tous ses voisins, même s’il la rate.
Light:
  about: Un objet de taille G au plus, que personne d’autre ne porte, brille jusqu’à ce qu’on le couvre ou que le sort soit relancé. La cible est celui qui le porte ensuite.
Lightning Bolt:
  about: Un éclair jailli de la main du lanceur.
Mage Armor:
  about: Une peau de force pour qui ne porte pas d’armure. En revêtir une y met fin.
Magic Weapon:
  about: Enchante une arme ordinaire, jusqu’à ce qu’il soit relancé. Lancez-le sur celui qui manie cette arme.
Mass Healing Word:
  about: Un mot bref qui soigne plusieurs créatures en vue.
Meld into Stone:
  name: Fusion dans la pierre
  about: Le lanceur se cache dans la roche, où seule la magie le trouve. Réutilisez le sort pour en sortir, contre 1,5 m de déplacement, ou quand la roche est brisée au point de ne plus le contenir, ou détruite.
Mending:
  about: Répare une fêlure ou une déchirure de 30 cm au plus sur un objet. La magie perdue ne revient pas.
Message:
  about: Un murmure pour une seule créature, qui peut répondre. Il atteint une connaissance derrière un obstacle, sauf un silence magique, du plomb, ou 30 cm de bois, de pierre ou de métal.
Mind Spike:
  name: Épine mentale
  about: Un coup porté à l’esprit, après lequel le lanceur sait où se trouve sa victime, partout sur le même plan.
Mirror Image:
  about: Trois doubles illusoires du lanceur prennent les coups à sa place. Rien d’autre ne les brise.
Moonbeam:
  about: Une colonne de 12 m d’un clair de lune pâle et brûlant, qu’une action déplace. Elle rend leur vraie forme aux créatures métamorphosées.
Pass without Trace:
  name: Passage sans trace
  about: Étouffe les pas du lanceur et de ses compagnons proches, qui ne laissent aucune trace.
Phantasmal Force:
  name: Force fantasmagorique
  about: Une créature croit à une chose qui n’existe pas, de 3 m au plus, et trouve une explication à toute incohérence. Si la chose est dangereuse, elle la blesse.
Phantom Steed:
  about: Un cheval à demi réel, déjà sellé, qui parcourt 20 km par heure. Il met une minute à s’estomper.
Poison Spray:
  about: Un jet de vapeur toxique.
Prayer of Healing:
  about: Une longue prière qui repose et soigne ceux qui restent à proximité, une fois entre deux de leurs repos longs.
Produce Flame:
  about: "Un feu sans chaleur au creux de la main, qui demeure quand on en lance. Chaque lancer coûte une action : désignez une cible, aussitôt ou plus tard."
Protection from Energy:
  name: Protection contre une énergie
  about: Protège une créature consentante contre un élément.
Protection from Poison:
  about: Purge le poison, et protège contre d’autres.
Purify Food and Drink:
  about: Débarrasse de tout poison et de toute pourriture les vivres ordinaires à 1,5 m ou moins d’un point.
Ray of Sickness:
  name: Rayon empoisonné
  about: Un rayon qui soulève le cœur.
Resistance:
  about: Une petite protection qui atténue un type de dégâts, désigné par le choix.
Searing Smite:
  name: Châtiment de fournaise
  about: Un coup qui vient de porter embrase sa victime.
Sending:
  about: Glisse 25 mots dans l’esprit d’une personne rencontrée ou décrite, où qu’elle soit ; elle peut répondre, et bloquer les suivants pendant 8 heures. D’un plan à l’autre, un sur vingt se perd, et le lanceur le sait.
Shining Smite:
  name: Châtiment de révélation
  about: Un coup qui vient de porter laisse sa victime lumineuse, et facile à toucher.
Shocking Grasp:
  about: Un contact électrique qui laisse sa victime trop engourdie pour frapper ceux qui s’éloignent.
Sleep:
  about: Les créatures choisies somnolent, puis peuvent s’endormir, jusqu’à ce qu’elles soient blessées ou qu’un voisin les secoue par une action. Sans effet sur ce qui ne dort jamais.
Sleet Storm:
  about: Un grésil aveuglant, haut de 12 m, verglace le sol et éteint les flammes nues.
Sorcerous Burst:
  name: Éruption ensorcelée
  about: De la sorcellerie brute, d’un type désigné par le choix.
Spare the Dying:
  about: Empêche une créature tombée de glisser vers la mort. Sa portée croît avec le niveau du lanceur.
Speak with Animals:
  about: Le lanceur peut parler aux bêtes, et tenter de les influencer comme des personnes. Elles connaissent les environs et ce qu’elles ont remarqué depuis un jour.
Speak with Plants:
  about: Les plantes proches, créatures comprises, racontent la journée écoulée et rendent de menus services sans se déraciner. Elles peuvent barrer un passage ou en ouvrir un.
Spike Growth:
  about: Des épines dissimulées couvrent le sol. Qui n’a pas vu l’incantation ne les repère qu’en cherchant, par un test de Perception ou de Survie contre le DD du lanceur.
Starry Wisp:
  name: Poussière d’étoile
  about: Un grain de lumière stellaire qui brûle, et s’accroche à celui qu’il touche.
Stinking Cloud:
  about: Un brouillard fétide, qu’un vent fort dissipe.
Suggestion:
  about: Une créature qui comprend le lanceur suit une proposition de 25 mots au plus jusqu’à son terme. Elle doit sembler faisable, et ne pas blesser à l’évidence cette créature ou ses amis.
Tiny Hut:
  about: Un dôme fixe et douillet, sombre ou faiblement éclairé au gré du lanceur, qui doit contenir en entier tous ceux de sa zone. On voit dehors, mais personne ne voit dedans.
  left: Seuls les créatures et objets présents à l’incantation peuvent le traverser, et aucun sort de niveau 3 ou moins. Il prend fin si le lanceur en sort.
Tongues:
  about: Une créature comprend toute langue parlée ou signée, et se fait comprendre de quiconque en connaît une.
True Strike:
  about: Une attaque avec une arme que le lanceur maîtrise, guidée par la magie plutôt que par les muscles. Le choix peut aussi désigner l’arme.
Vicious Mockery:
  about: Une raillerie qui blesse et déstabilise quelqu’un que le lanceur voit ou entend.
Water Walk:
  about: Jusqu’à dix créatures consentantes marchent sur tout liquide, mais la lave brûle toujours. Plonger ou remonter coûte une action bonus, et qui y tombe passe sous la surface.
