# The spells in French, by English name.
Acid Splash:
  name: Aspersion d’acide
  about: Une giclée d’acide. Elle n’atteint une seconde créature que si les deux sont à 1,5 m ou moins l’une de l’autre.
Chill Touch:
  name: Contact glacial
  about: Une griffe spectrale s’accroche à un ennemi et empêche ses plaies de se refermer. Elle fait mal viser les morts-vivants.
Dancing Lights:
  name: Lumières dansantes
  about: Quatre lampes flottantes, ou une silhouette luisante, donnant chacune 3 m de lumière faible. Une action bonus les déplace de 18 m ; chacune doit rester à portée et à 6 m ou moins d’une autre. Sur une carte, elles flottent autour de la cible.
Druidcraft:
  name: Druidisme
  about: "Un petit tour de la nature : prédire le temps du jour, ouvrir un bourgeon, produire un son ou une odeur sans danger, allumer ou éteindre un petit feu."
Eldritch Blast:
  name: Décharge occulte
  about: Des rayons de force brute, chacun avec sa cible et son jet.
Fire Bolt:
  name: Trait de feu
  about: Un dard de flamme. Il peut embraser un objet que personne ne porte.
Guidance:
  name: Assistance
  about: Une aide divine pour un test de caractéristique. Elle va au prochain test ou, avec le choix « en réserve », est proposée quand un test échoue.
Light:
  name: Lumière
  about: Un objet de 3 m au plus brille jusqu’à ce que le sort soit révoqué ou relancé. La cible est celui qui le porte.
Mage Hand:
  name: Main de mage
  about: Une main fantomatique qui reste à 9 m ou moins et, pour une action, se déplace de 9 m et manie jusqu’à 5 kg. Elle ne peut ni combattre ni activer d’objet magique.
Mending:
  name: Réparation
  about: Répare une fêlure ou une déchirure de 30 cm au plus sur un objet ou un artificiel. La magie perdue ne revient pas.
Message:
  name: Message
  about: Un murmure pour une seule créature, qui peut répondre. Il contourne les angles, mais ne traverse ni un silence magique, ni le plomb, ni 2,5 cm de métal, 30 cm de pierre ou 90 cm de bois.
Minor Illusion:
  name: Illusion mineure
  about: Un faux son, ou un faux objet muet tenant dans un cube de 1,5 m. Le toucher trahit l’image ; une action et un test d’Investigation contre le DD du sort démasquent l’un comme l’autre.
Poison Spray:
  name: Bouffée de poison
  about: Une vapeur toxique, soufflée sur une créature en vue.
Prestidigitation:
  name: Prestidigitation
  about: "Un tour de salon : étincelles, petit feu allumé ou éteint, babiole éphémère, marque, ou un cube de 30 cm nettoyé, sali, réchauffé, refroidi ou parfumé. Trois peuvent durer à la fois."
Produce Flame:
  name: Flammes
  about: "Un feu au creux de la main : lumière vive sur 3 m, faible sur 3 m de plus. Désignez une cible pour le lancer, tout de suite ou par une action ultérieure, ce qui l’épuise."
Ray of Frost:
  name: Rayon de givre
  about: Un rayon glacé qui ralentit celui qu’il frappe.
Resistance:
  name: Résistance
  about: Une petite protection qui aide à un jet de sauvegarde. Elle est proposée quand une sauvegarde échoue.
Sacred Flame:
  name: Flamme sacrée
  about: Une lumière sainte tombe sur une créature en vue, quel que soit son abri.
Shillelagh:
  name: Gourdin magique
  about: Enchante le gourdin ou le bâton que tient le lanceur, tant qu’il le garde en main.
Shocking Grasp:
  name: Poigne électrique
  about: Une décharge au toucher, qu’attire une armure de métal et qui laisse sa victime trop engourdie pour réagir.
Spare the Dying:
  name: Stabilisation
  about: Un contact qui empêche une créature tombée de glisser vers la mort.
Thaumaturgy:
  name: Thaumaturgie
  about: "Un prodige inoffensif : voix triplée, flammes ou yeux étranges, sol qui tremble, bruit soudain ou porte non verrouillée qui claque. Trois peuvent durer à la fois."
True Strike:
  name: Coup au but
  about: Un aperçu du point faible d’un ennemi, valable pour la première attaque du lanceur contre lui au tour suivant.
Vicious Mockery:
  name: Moquerie cruelle
  about: Une raillerie qui blesse et déstabilise. La victime doit l’entendre, peu importe la langue.
Alarm:
  name: Alarme
  about: Surveille une ouverture ou un cube de 6 m au plus. Quiconque n’est pas excepté déclenche soit une cloche audible à 18 m, soit une alerte muette qui atteint et réveille le lanceur jusqu’à 1,5 km.
Animal Friendship:
  name: Amitié avec les animaux
  about: Gagne la confiance d’une bête peu intelligente qui voit et entend le lanceur, jusqu’à ce que le camp de celui-ci la blesse.
Bane:
  name: Fléau
  about: La malchance poursuit les attaques et les sauvegardes d’ennemis en vue.
Bless:
  name: Bénédiction
  about: La faveur divine accompagne les attaques et les sauvegardes de quelques compagnons.
Burning Hands:
  name: Mains brûlantes
  about: Un éventail de feu, qui embrase aussi les objets que personne ne porte.
Charm Person:
  name: Charme-personne
  about: Un humanoïde prend le lanceur pour un ami jusqu’à ce que le camp de celui-ci lui nuise, et sait ensuite qu’il a été charmé. Les cibles doivent être à 9 m ou moins les unes des autres.
Color Spray:
  name: Couleurs dansantes
  about: Une gerbe de couleurs qui aveugle les plus faibles de ceux qui la voient.
Command:
  name: Injonction
  about: Un mot auquel une créature obéit à son prochain tour. Elle doit le comprendre, et refuse un ordre qui lui nuirait directement. Les cibles doivent être à 9 m ou moins les unes des autres.
Comprehend Languages:
  name: Compréhension des langues
  about: Le lanceur saisit le sens littéral de toute parole, et des écrits qu’il touche, à raison d’une page par minute. Codes et glyphes gardent leur secret.
Create or Destroy Water:
  name: Création ou destruction d’eau
  about: Crée ou détruit 40 litres d’eau par niveau d’emplacement dans un récipient ouvert. Ou bien fait tomber une pluie qui éteint les flammes, ou dissipe le brouillard, dans un cube de 9 m (1,5 m de plus par niveau supérieur).
Cure Wounds:
  name: Soins
  about: Un contact qui guérit.
Detect Evil and Good:
  name: Détection du mal et du bien
  about: Localise aberrations, célestes, élémentaires, fées, fiélons, morts-vivants et choses consacrées ou profanées à 9 m ou moins. Le plomb, 2,5 cm de métal, 30 cm de pierre ou 90 cm de bois ou de terre les masquent.
Detect Magic:
  name: Détection de la magie
  about: Le lanceur sent la magie à 9 m ou moins, et une action montre quelles choses visibles en portent, et de quelle école. Le plomb, 2,5 cm de métal, 30 cm de pierre ou 90 cm de bois ou de terre la masquent.
Detect Poison and Disease:
  name: Détection du poison et des maladies
  about: Localise et identifie poisons, créatures venimeuses et maladies à 9 m ou moins. Le plomb, 2,5 cm de métal, 30 cm de pierre ou 90 cm de bois ou de terre les masquent.
Disguise Self:
  name: Déguisement
  about: Une fausse apparence pour le lanceur et son équipement, de même morphologie et de même taille à 30 cm près. Le toucher la trahit, tout comme une action et un test d’Investigation contre le DD du sort.
Divine Favor:
  name: Faveur divine
  about: Les armes du lanceur frappent avec une lumière sainte.
Entangle:
  name: Enchevêtrement
  about: Des plantes jaillissent du sol, saisissent ceux qui s’y tiennent et gênent tous ceux qui y passent.
Expeditious Retreat:
  name: Repli expéditif
  about: Le lanceur peut Foncer aussitôt, puis de nouveau à chaque tour par une action bonus.
Faerie Fire:
  name: Lueurs féeriques
  about: Un halo coloré s’attache aux objets et aux créatures, donne 3 m de lumière faible et révèle l’invisible.
False Life:
  name: Simulacre de vie
  about: Une vigueur d’emprunt amortit les blessures du lanceur.
Feather Fall:
  name: Feuille morte
  about: Se lance quand le lanceur ou d’autres tombent. Ils descendent de 18 m par round, et se posent debout et indemnes s’ils touchent terre à temps.
Find Familiar:
  name: Appel de familier
  about: Un esprit docile sous la forme d’un petit animal. À 30 m ou moins, il partage ses pensées avec le lanceur et, pour une action, ses sens. Une action permet aussi de le renvoyer, ou de le rappeler à 9 m ou moins.
  left: C’est un céleste, une fée ou un fiélon, non une bête, et il remplace tout familier précédent. À 30 m ou moins, sa réaction transmet les sorts de contact du lanceur. Celui-ci est aveugle et sourd tant qu’il emprunte ses sens.
Floating Disk:
  name: Disque flottant
  about: Un plateau flottant de 90 cm qui porte jusqu’à 250 kg et suit le lanceur à 6 m. Un dénivelé de 3 m l’arrête, et il disparaît s’il est surchargé ou distancé de 30 m.
Fog Cloud:
  name: Nappe de brouillard
  about: Un banc de brouillard épais qui contourne les angles. Un vent de 15 km/h le dissipe.
Goodberry:
  name: Baies nourricières
  about: Dix baies enchantées, à compter dans l’équipement. Chacune se mange en une action, soigne un peu et nourrit pour un jour.
Grease:
  name: Graisse
  about: Une flaque glissante qui ralentit et fait tomber ceux qui la traversent.
Guiding Bolt:
  name: Éclair traçant
  about: Un trait de lumière sainte, dont la lueur guide la prochaine attaque contre sa victime.
Healing Word:
  name: Mot de guérison
  about: Un mot bref qui soigne une créature en vue.
Hellish Rebuke:
  name: Représailles infernales
  about: Un feu infernal répond à qui vient de blesser le lanceur.
Heroism:
  name: Héroïsme
  about: Un courage qui chasse la peur et ravive à chaque tour la vigueur de son bénéficiaire.
Hideous Laughter:
  name: Fou rire
  about: Une créature en vue s’écroule, terrassée par l’hilarité. La douleur peut l’en tirer.
Hunter's Mark:
  name: Marque du chasseur
  about: Désigne une proie que le lanceur frappe plus fort et piste mieux. Ce n’est qu’une fois celle-ci tombée qu’une action bonus, à un tour ultérieur, peut déplacer la marque.
Identify:
  name: Identification
  about: Révèle ce que fait un objet touché, comment s’en servir, ses charges, s’il exige une harmonisation, et quels sorts l’ont créé ou l’affectent. Sur une créature, nomme les sorts qui l’affectent.
Illusory Script:
  name: Texte illusoire
  about: Un écrit que seuls les lecteurs choisis et la vision véritable déchiffrent. Les autres voient du charabia ou un texte trompeur, et le dissiper efface la page.
Inflict Wounds:
  name: Blessure
  about: Un contact qui flétrit la chair.
Jump:
  name: Saut
  about: Une créature bondit bien plus loin que d’ordinaire.
Longstrider:
  name: Grande foulée
  about: Accélère le pas d’une créature.
Mage Armor:
  name: Armure de mage
  about: Une peau de force pour qui ne porte pas d’armure. En enfiler une y met fin, et le lanceur le peut aussi par une action.
Magic Missile:
  name: Projectile magique
  about: Des traits de force qui ne ratent jamais, répartis au gré du lanceur entre des créatures en vue.
Protection from Evil and Good:
  name: Protection contre le mal et le bien
  about: Une protection contre les morts-vivants et les créatures d’outre-monde, qui gêne leurs attaques et les empêche de charmer, d’effrayer ou de posséder son bénéficiaire.
Purify Food and Drink:
  name: Purification de nourriture et d’eau
  about: Débarrasse de tout poison et de toute maladie les vivres ordinaires à 1,5 m ou moins d’un point.
Sanctuary:
  name: Sanctuaire
  about: Une protection qui détourne les assaillants tant que son bénéficiaire reste pacifique. Elle ne peut rien contre les effets de zone.
Shield:
  name: Bouclier
  about: Un soudain mur de force, qui peut parer le coup qui l’a provoqué et arrête Projectile magique.
Shield of Faith:
  name: Bouclier de la foi
  about: Une lueur de protection divine autour d’une créature.
Silent Image:
  name: Image silencieuse
  about: Une illusion purement visuelle tenant dans un cube de 4,5 m, qu’une action déplace et anime à portée. Le toucher la trahit, tout comme une action et un test d’Investigation contre le DD du sort.
Sleep:
  name: Sommeil
  about: Les créatures les plus faibles d’une zone s’endorment, jusqu’à ce qu’on les blesse ou qu’on les réveille par une action.
Speak with Animals:
  name: Communication avec les animaux
  about: Le lanceur peut parler aux bêtes. Elles connaissent les environs et ce qu’elles ont remarqué depuis un jour, et peuvent se laisser convaincre de rendre un petit service.
Thunderwave:
  name: Vague tonnante
  about: Un coup de tonnerre qui s’entend à 90 m et repousse les objets non fixés.
Unseen Servant:
  name: Serviteur invisible
  about: Un valet invisible auquel une action bonus confie une tâche simple. L’envoyer à plus de 18 m du lanceur met fin au sort.
Acid Arrow:
  name: Flèche acide
  about: Un dard d’acide qui continue de ronger celui qu’il frappe.
Aid:
  name: Aide
  about: Rend quelques compagnons plus robustes pour la journée.
Alter Self:
  name: Modification d’apparence
  about: Remodèle le corps du lanceur d’une façon parmi trois, et une action permet d’en changer. Une nouvelle apparence garde sa taille et ses membres.
Animal Messenger:
  name: Messager animal
  about: Une bête de taille TP porte 25 mots à une personne décrite, en un lieu où le lanceur est déjà allé. Elle parcourt 40 km par jour, ou 80 en volant.
Arcane Lock:
  name: Verrou magique
  about: Scelle une porte ou un couvercle pour tous sauf ceux que nomme le lanceur ; un mot de passe le lève une minute, et Déblocage dix. Le DD pour le crocheter ou le forcer augmente de 10.
Arcanist's Magic Aura:
  name: Aura magique de l’arcaniste
  about: La magie de détection lit une aura, un type de créature ou un alignement faux sur un objet ou une créature consentante. Lancé trente jours de suite, le sort devient permanent.
Augury:
  name: Augure
  about: "Un présage sur un projet de la prochaine demi-heure : bon, mauvais, les deux ou aucun. Chaque répétition avant un repos long ajoute en secret 25 % de risque d’une réponse au hasard."
Barkskin:
  name: Peau d’écorce
  about: Durcit la peau d’une créature consentante comme celle d’un arbre.
Blindness/Deafness:
  name: Cécité/surdité
  about: Ôte la vue ou l’ouïe.
Blur:
  name: Flou
  about: La silhouette du lanceur ondule et devient difficile à viser.
Branding Smite:
  name: Châtiment révélateur
  about: Le prochain coup d’arme du lanceur flamboie, et sa victime émet ensuite une lumière faible sur 1,5 m.
Calm Emotions:
  name: Apaisement des émotions
  about: Calme une foule, soit en suspendant charme et peur, soit en éteignant sa colère. Chacun peut choisir de rater sa sauvegarde.
Continual Flame:
  name: Flamme éternelle
  about: Un objet brille comme une torche, sans chaleur ni combustible. On peut le couvrir, jamais l’éteindre. La cible est celui qui le porte.
Darkness:
  name: Ténèbres
  about: Un globe de noirceur qui l’emporte sur la vision dans le noir, la lumière ordinaire et les sorts de lumière de niveau 2 ou moins. Lancé sur un objet, il peut être emporté ou couvert.
Darkvision:
  name: Vision dans le noir
  about: Permet à une créature consentante de voir sans lumière.
Detect Thoughts:
  name: Détection des pensées
  about: Lit les pensées du moment d’un être doué de langage, ou perçoit les esprits proches ; la pierre épaisse, le métal ou le plomb font obstacle. Sonder plus avant demande une autre action, et se remarque.
Enhance Ability:
  name: Amélioration de caractéristique
  about: Aiguise une caractéristique, choisie à l’incantation.
Enlarge/Reduce:
  name: Agrandissement/rapetissement
  about: Double ou réduit de moitié la taille d’une créature et de son équipement, ou d’un objet libre, autant que la place le permet.
Enthrall:
  name: Discours captivant
  about: Un boniment qui retient l’attention de ses auditeurs, tant que le lanceur peut parler et qu’ils peuvent l’entendre.
Find Steed:
  name: Appel de destrier
  about: Appelle un fidèle esprit de monture, un seul à la fois, qui connaît une langue et partage ses pensées jusqu’à 1,5 km. Relancer le sort ramène le même, indemne.
  left: Le destrier est un céleste, une fée ou un fiélon, non une bête. Son cavalier peut lui étendre un sort qui ne cible que lui-même.
Find Traps:
  name: Détection des pièges
  about: Indique si quelque chose en vue a été posé comme piège, et en gros quel en est le danger, mais pas où il se trouve.
Flame Blade:
  name: Lame de feu
  about: Une épée de feu dans la main libre du lanceur ; chaque coup est une action. Elle donne une lumière vive sur 3 m, et faible sur 3 m de plus.
Flaming Sphere:
  name: Sphère de feu
  about: Une boule ardente qu’une action bonus fait rouler, et qui s’arrête sur celui qu’elle percute. Elle embrase les objets libres, et donne une lumière vive sur 6 m, et faible sur 6 m de plus.
Gentle Repose:
  name: Préservation des morts
  about: Un cadavre ne pourrit pas et ne se relève pas en mort-vivant.
  left: Ces jours ne comptent pas dans le délai pour le ramener à la vie. Si cela est refusé à cause d’eux, fixez ses PV avec update_character.
Gust of Wind:
  name: Bourrasque
  about: Un vent violent et continu part du lanceur. Il disperse les gaz et les flammes nues, et éteint une lanterne une fois sur deux.
  left: Dans la ligne, tout déplacement vers le lanceur coûte le double. Une action bonus oriente la ligne autrement.
Heat Metal:
  name: Métal brûlant
  about: Une pièce de métal ouvragé brûle celui qui la tient ou la porte. Une action bonus répète l’effet aux tours suivants.
Hold Person:
  name: Immobilisation de personne
  about: Fige les membres d’un humanoïde. Les cibles doivent être à 9 m ou moins les unes des autres.
Invisibility:
  name: Invisibilité
  about: Dérobe aux regards une créature et tout ce qu’elle a sur elle.
Knock:
  name: Déblocage
  about: Défait une serrure, une barre ou un blocage, ou lève un Verrou magique pour 10 minutes, avec un claquement qui porte à 90 m.
Lesser Restoration:
  name: Restauration partielle
  about: Délivre une créature d’un de ses maux.
Levitate:
  name: Lévitation
  about: Fait flotter jusqu’à 6 m de haut une créature ou un objet de 250 kg au plus. Le lanceur peut le faire monter ou descendre de 6 m par tour, et il se pose en douceur à la fin.
Locate Animals or Plants:
  name: Localisation d’animaux ou de plantes
  about: Indique la direction et la distance de la plus proche bête ou plante d’une espèce nommée, jusqu’à 8 km.
Locate Object:
  name: Localisation d’objet
  about: Indique la direction d’une chose déjà vue de près, ou de la plus proche d’un genre donné, jusqu’à 300 m. Du plomb entre les deux fait échouer le sort.
Magic Mouth:
  name: Bouche magique
  about: Un objet prononce jusqu’à 25 mots avec la voix du lanceur, une fois ou chaque fois qu’une chose convenue se voit ou s’entend à 9 m ou moins.
Magic Weapon:
  name: Arme magique
  about: Enchante une arme ordinaire. Lancez le sort sur celui qui la manie.
Mirror Image:
  name: Image miroir
  about: Trois faux doubles du lanceur détournent les attaques. Seule une attaque qui touche en brise un.
Misty Step:
  name: Foulée brumeuse
  about: Le lanceur se téléporte en un clin d’œil à un endroit libre en vue.
Moonbeam:
  name: Rayon de lune
  about: Une colonne de 12 m de clair de lune pâle et brûlant, qu’une action déplace. Elle force les métamorphes à reprendre leur vraie forme.
Pass Without Trace:
  name: Passage sans trace
  about: Étouffe les pas du lanceur et de ses compagnons proches. Ils ne laissent aucune piste, et seule la magie peut les suivre.
Prayer of Healing:
  name: Prière de guérison
  about: Une longue prière qui soigne plusieurs êtres vivants.
Protection from Poison:
  name: Protection contre le poison
  about: Purge un poison et prémunit contre les autres.
Ray of Enfeeblement:
  name: Rayon affaiblissant
  about: Un rayon sombre qui sape les muscles.
Rope Trick:
  name: Corde enchantée
  about: Jusqu’à 18 m de corde se dressent vers une poche d’espace invisible, percée d’une fenêtre. Réutilisez le sort sur ceux qui y grimpent ; ils en tombent à la fin.
Scorching Ray:
  name: Rayon ardent
  about: Des traits de feu, répartis entre les cibles au gré du lanceur.
See Invisibility:
  name: Détection de l’invisibilité
  about: Le lanceur voit ce qui est invisible, et entrevoit ce qui est éthéré.
Shatter:
  name: Fracassement
  about: Un fracas déchirant, qui endommage aussi les objets libres non magiques.
Silence:
  name: Silence
  about: Un globe où l’on n’entend rien, et qu’aucun son ne traverse.
Spider Climb:
  name: Pattes d’araignée
  about: Une créature consentante marche aux murs et aux plafonds, sans l’aide de ses mains.
Spike Growth:
  name: Croissance d’épines
  about: Des épines cachées couvrent le sol. Qui n’a pas vu lancer le sort les repère par un test de Perception contre le DD du lanceur.
Spiritual Weapon:
  name: Arme spirituelle
  about: Une arme fantomatique flotte dans l’air. Une action bonus la déplace de 6 m et lui fait frapper quelqu’un à côté d’elle.
Suggestion:
  name: Suggestion
  about: Un être qui comprend le lanceur suit jusqu’au bout une proposition brève et d’apparence raisonnable. Si elle lui est manifestement nuisible, le sort échoue.
Warding Bond:
  name: Lien de protection
  about: Deux anneaux jumeaux protègent une créature consentante, dont le lanceur partage les blessures. Un nouveau lien sur l’un des deux met fin à l’ancien.
Web:
  name: Toile d’araignée
  about: Des fils collants qui voilent la vue. Sans rien où s’accrocher ou reposer, ils tombent en un round, et le feu en dégage 1,5 m par round.
Zone of Truth:
  name: Zone de vérité
  about: Un lieu où les mensonges restent dans la gorge. Le lanceur sait qui est affecté ; ceux-ci le savent aussi, et peuvent éluder les questions.
Animate Dead:
  name: Animation des morts
  about: Relève des restes humanoïdes, qui suivent pendant 24 heures les ordres donnés par une action bonus à 18 m ou moins. Le sort peut à la place renouveler cette emprise sur quatre d’entre eux, et deux de plus par niveau supérieur.
Beacon of Hope:
  name: Lueur d’espoir
  about: Redonne courage à ceux que choisit le lanceur, et porte au maximum les soins qu’ils reçoivent.
Bestow Curse:
  name: Malédiction
  about: Jette une malédiction d’un contact. Le maître du jeu peut en permettre une autre qui ne soit pas pire que celles-ci.
Blink:
  name: Clignotement
  about: Le lanceur va et vient entre ici et le plan Éthéré, d’où il voit vaguement à 18 m. Le sort échoue s’il y est lancé.
Call Lightning:
  name: Appel de la foudre
  about: Un nuage d’orage, qui demande un espace libre à 30 m de haut, lâche un éclair par action. Choisissez « orage » si un vrai orage fait rage.
Clairvoyance:
  name: Clairvoyance
  about: Un œil ou une oreille, invisible et intouchable, se place en un lieu connu ou évident. Une action fait passer de la vue à l’ouïe, ou l’inverse.
Conjure Animals:
  name: Invocation d’animaux
  about: Des esprits féeriques viennent sous forme animale et obéissent au lanceur. Sans ordres, ils ne font que se défendre.
Counterspell:
  name: Contresort
  about: Brise le sort d’un autre pendant son incantation.
Create Food and Water:
  name: Création de nourriture et d’eau
  about: Un jour de nourriture simple (22,5 kg) et d’eau (120 litres) pour quinze personnes ou cinq montures. La nourriture ne se garde que ce jour-là.
Daylight:
  name: Lumière du jour
  about: Un globe de lumière, sur un objet que l’on peut couvrir. La cible est celui qui le porte.
  left: Il met fin à tout sort de niveau 3 ou moins dont il touche les ténèbres. Lancé sur un point, il y reste.
Dispel Magic:
  name: Dissipation de la magie
  about: Défait les sorts qui affectent une créature, un objet ou un lieu.
Fear:
  name: Peur
  about: Montre à chaque victime ce qu’elle redoute le plus.
Fireball:
  name: Boule de feu
  about: Une explosion de flammes qui contourne les angles et embrase les objets libres.
Fly:
  name: Vol
  about: Une créature consentante s’envole, et tombe si elle est encore en l’air à la fin.
Gaseous Form:
  name: Forme gazeuse
  about: Une créature consentante et tangible devient, avec son équipement, une brume flottante. Elle se glisse par les fissures et partage l’espace des autres, mais ne peut ni entrer dans un liquide ni manier d’objet.
Glyph of Warding:
  name: Glyphe de protection
  about: Une rune discrète, repérable par un test d’Investigation contre le DD du lanceur, se déclenche quand un ennemi marche dessus. Pour tout autre déclencheur, réutilisez le sort. La déplacer de 3 m la ruine.
  left: Elle peut à la place contenir un sort préparé, au plus du niveau de son emplacement, lancé sans concentration sur qui la déclenche.
Haste:
  name: Hâte
  about: Accélère une créature consentante, et la laisse ensuite épuisée.
Hypnotic Pattern:
  name: Motif hypnotique
  about: Un éclat de couleurs tourbillonnantes qui fascine ceux qui le voient.
Lightning Bolt:
  name: Éclair
  about: La foudre jaillit de la main du lanceur et embrase les objets libres.
Magic Circle:
  name: Cercle magique
  about: Un anneau de runes, haut de 6 m, contre les types de créatures choisis. Elles ne peuvent y posséder personne.
  left: Ces créatures ne peuvent pas y entrer à pied ; la sauvegarde vaut pour celle qui arrive par téléportation ou d’un autre plan. Le cercle peut être inversé, pour les enfermer et protéger ceux du dehors.
Major Image:
  name: Image majeure
  about: Une illusion inoffensive d’un cube de 6 m au plus, avec son, odeur et chaleur, qu’une action déplace. Le toucher la trahit. Réutilisez le sort sur qui passe une action à l’étudier.
Mass Healing Word:
  name: Mot de guérison de groupe
  about: Un mot bref qui soigne plusieurs êtres vivants.
Meld Into Stone:
  name: Fusion dans la pierre
  about: Le lanceur se cache dans la roche, où seule la magie le trouve. Réutilisez le sort pour en sortir, ou quand la roche est détruite ou brisée au point de ne plus le contenir.
Nondetection:
  name: Antidétection
  about: Soustrait à toute divination et scrutation une créature consentante, ou un lieu ou un objet de 3 m au plus.
Phantom Steed:
  name: Monture fantôme
  about: Un cheval à demi réel, déjà sellé, qui parcourt 15 km par heure, ou 20 si on le presse. Il met une minute à s’effacer.
Plant Growth:
  name: Croissance végétale
  about: Tout ce qui pousse là devient un fourré, sauf aux endroits qu’épargne le lanceur. L’incantation lente enrichit les cultures.
Protection From Energy:
  name: Protection contre une énergie
  about: Protège une créature consentante contre un élément.
Remove Curse:
  name: Délivrance des malédictions
  about: Lève toutes les malédictions d’une créature ou d’un objet. Un objet magique maudit le reste, mais son propriétaire en est libéré.
Revivify:
  name: Retour à la vie
  about: Rappelle un être mort depuis une minute au plus, sauf de vieillesse. Le sort ne fait rien repousser, et consomme 300 po de diamants.
Sending:
  name: Communication à distance
  about: Place 25 mots dans l’esprit d’une connaissance, où qu’elle soit, qui peut répondre de même. D’un plan à l’autre, un message sur vingt se perd.
Sleet Storm:
  name: Tempête de neige
  about: Un grésil aveuglant, sur 6 m de haut, verglace le sol et éteint les feux à découvert.
Slow:
  name: Lenteur
  about: Le temps se traîne pour quelques créatures choisies.
Speak with Dead:
  name: Communication avec les morts
  about: Un cadavre qui a une bouche répond en peu de mots à cinq questions, d’après ce qu’il savait vivant ; il peut mentir à un ennemi. Le sort échoue sur un mort-vivant, et sur un corps interrogé dans les 10 derniers jours.
Speak with Plants:
  name: Communication avec les plantes
  about: Les plantes proches racontent la journée écoulée et rendent de petits services sans se déraciner. Elles peuvent barrer un chemin, en ouvrir un ou lâcher prise.
Spirit Guardians:
  name: Esprits gardiens
  about: Des esprits tournent autour du lanceur et harcèlent tous ceux qu’il n’épargne pas. Choisissez les dégâts nécrotiques pour un lanceur mauvais.
Stinking Cloud:
  name: Nuage nauséabond
  about: Un brouillard fétide qui contourne les angles et épargne ce qui ne respire pas. Un vent de 15 km/h le dissipe en 4 rounds, et un vent de 30 km/h en un seul.
Tiny Hut:
  name: Petite hutte
  about: Un dôme fixe et douillet pour le lanceur et neuf autres créatures de taille M au plus. Ils voient dehors, et personne ne voit dedans.
  left: Seuls les créatures et les objets présents à l’intérieur lors de l’incantation peuvent le traverser, et aucune magie ne le peut. Le sort prend fin si le lanceur sort.
Tongues:
  name: Don des langues
  about: Une créature comprend toute parole, et se fait comprendre de quiconque connaît une langue.
Vampiric Touch:
  name: Toucher du vampire
  about: La main du lanceur aspire à son profit la vie des autres. Chaque contact ultérieur est une action.
Water Breathing:
  name: Respiration aquatique
  about: Jusqu’à dix créatures consentantes respirent dans l’eau aussi bien que dans l’air.
Water Walk:
  name: Marche sur l’eau
  about: Jusqu’à dix créatures consentantes marchent sur tout liquide, mais la lave brûle toujours. Celle qui est immergée remonte de 18 m par round.
Wind Wall:
  name: Mur de vent
  about: Un courant ascendant haut de 4,5 m, au tracé libre mais continu, qui retient fumées et gaz et projette en l’air les objets légers.
  left: Flèches, carreaux et projectiles semblables ratent s’ils sont tirés au travers. Les créatures volantes de taille P ou moins et les créatures gazeuses ne peuvent pas le franchir.
Arcane Eye:
  name: Œil magique
  about: Vous voyez par un œil flottant invisible, doté de vision dans le noir à 9 m. Une action le déplace de 9 m, sans limite de distance sur ce plan ; il passe par une fente de 2,5 cm.
Banishment:
  name: Bannissement
  about: Chasse des créatures de ce plan pour un temps. Celle qui vient d’un autre plan y retourne, et y reste si le sort va à son terme.
Black Tentacles:
  name: Tentacules noirs
  about: Du sol surgissent des tentacules qui frappent et retiennent quiconque se trouve parmi eux.
Blight:
  name: Flétrissement
  about: Dessèche la vie d’une créature. Un arbre ou un buisson ordinaire meurt tout simplement.
Compulsion:
  name: Compulsion
  about: À chaque tour, par une action bonus, vous indiquez une direction horizontale que doivent prendre ceux qui vous entendent et succombent.
Confusion:
  name: Confusion
  about: Brouille les esprits, si bien que le hasard décide de ce que chaque victime fait de son tour.
Conjure Minor Elementals:
  name: Invocation d’élémentaires mineurs
  about: Appelle de petits élémentaires, qui partagent une même initiative et suivent vos ordres parlés. Sans ordres, ils ne font que se défendre.
Conjure Woodland Beings:
  name: Invocation d’êtres sylvestres
  about: Appelle des fées, qui partagent une même initiative et suivent vos ordres parlés. Sans ordres, elles ne font que se défendre.
Control Water:
  name: Contrôle de l’eau
  about: Vous commandez à l’eau libre dans un cube de 30 m, et pouvez changer d’ordre par une action. Un tourbillon demande une eau large de 15 m et profonde de 7,5 m.
  left: Les nageurs à 7,5 m ou moins du tourbillon sont attirés de 3 m vers lui, et doivent réussir un test d’Athlétisme contre le DD du sort pour s’éloigner. Un nouvel ordre met fin au tourbillon.
Death Ward:
  name: Protection contre la mort
  about: Détourne la première chose qui devrait abattre ou tuer son bénéficiaire.
Dimension Door:
  name: Porte dimensionnelle
  about: Vous vous téléportez en un lieu que vous voyez, imaginez ou décrivez. Désignez un compagnon consentant, pas plus grand que vous, pour l’emmener. Choisissez « lieu occupé » si l’endroit se révèle occupé.
Divination:
  name: Divination
  about: Une offrande de 25 po vaut une réponse vraie, peut-être sibylline, sur un fait des 7 prochains jours. Chaque répétition avant un repos long ajoute en secret 25 % de risque d’une réponse au hasard.
Dominate Beast:
  name: Domination de bête
  about: Une bête suit vos ordres muets tant que vous êtes sur le même plan. Par votre action, vous dirigez tous ses actes jusqu’à la fin de votre prochain tour ; ses réactions coûtent alors aussi la vôtre.
Fabricate:
  name: Fabrication
  about: Change une matière brute en un produit simple d’un cube de 3 m au plus (1,5 m pour la pierre ou le métal). Un ouvrage fin demande la maîtrise de ses outils ; le sort ne crée rien de vivant ni de magique.
Faithful Hound:
  name: Chien de garde
  about: Un chien que vous seul voyez, et que rien ne blesse, garde un endroit. Il aboie contre toute créature de taille P ou plus à 9 m ou moins, même invisible, qui n’a pas le mot de passe. Révoquez-le si vous vous éloignez de plus de 30 m.
Fire Shield:
  name: Bouclier de feu
  about: Des flammes chaudes ou froides vous couvrent et ripostent aux assaillants proches. Elles donnent une lumière vive sur 3 m, et faible sur 3 m de plus.
Freedom of Movement:
  name: Liberté de mouvement
  about: Le terrain, les liens et la magie qui retient n’ont plus prise sur une créature. Elle se déplace et combat sous l’eau aussi bien que sur terre.
Giant Insect:
  name: Insecte géant
  about: Des bestioles ordinaires proches deviennent énormes, agissent à votre tour et suivent vos ordres parlés. Chacune reprend sa taille quand elle tombe ou que vous la renvoyez.
Greater Invisibility:
  name: Invisibilité supérieure
  about: Une créature et son équipement disparaissent aux regards, même quand elle combat ou lance des sorts.
Guardian of Faith:
  name: Gardien de la foi
  about: Une sentinelle fantomatique de taille G se tient au milieu de la zone et frappe les ennemis qui approchent. Elle s’efface après avoir infligé 60 dégâts, comptés par dizaines entières.
Hallucinatory Terrain:
  name: Terrain hallucinatoire
  about: Un terrain naturel en paraît un autre, pour tous les sens sauf le toucher. Bâtiments, équipement et créatures gardent leur aspect.
Ice Storm:
  name: Tempête de grêle
  about: La grêle martèle une colonne haute de 12 m, et jonche le sol jusqu’à la fin de votre prochain tour.
Locate Creature:
  name: Localisation de créature
  about: Vous sentez, jusqu’à 300 m, où se trouve et où va une créature connue, ou la plus proche d’une espèce vue de près. Un changement de forme, ou 3 m d’eau courante entre vous, fait échouer le sort.
Phantasmal Killer:
  name: Assassin imaginaire
  about: Une créature est traquée par sa pire peur, que personne d’autre ne voit.
Polymorph:
  name: Métamorphose
  about: Une créature devient une bête, de corps et d’esprit, mais garde sa personnalité. Son équipement se fond en elle et ne sert plus à rien.
Private Sanctum:
  name: Sanctuaire privé
  about: Ferme un lieu, à votre choix, au son, à la vue et à la divination et, avec « scellé », à la téléportation et au voyage planaire. Lancé chaque jour pendant un an, le sort devient permanent.
Resilient Sphere:
  name: Sphère résiliente
  about: Un globe sans poids que rien ne traverse enferme une créature ou un objet. D’autres peuvent le porter. Seule Désintégration le brise, ce qui met fin au sort et épargne son contenu.
Secret Chest:
  name: Coffre secret
  about: Range un coffre précieux (340 litres) dans l’Éther ; une action et sa réplique le font venir ou repartir. Après 60 jours, le risque que le sort cesse, et qu’un coffre rangé soit perdu, croît de 5 % par jour.
Stone Shape:
  name: Façonnage de la pierre
  about: "Donne toute forme à une pierre de 1,5 m de côté au plus : outil, ouverture ou porte scellée, par exemple. Deux gonds et un loquet sont ce que le sort fait de plus fin."
Stoneskin:
  name: Peau de pierre
  about: La peau d’une créature consentante durcit contre les coups ordinaires. Le sort consomme 100 po de poudre de diamant.
Wall of Fire:
  name: Mur de feu
  about: Un rideau de flammes haut de 6 m qui bloque la vue et brûle du côté que vous choisissez. Ce peut être aussi un anneau de 6 m de diamètre.
Animate Objects:
  name: Animation d’objets
  about: "Des objets ordinaires et libres prennent vie, et une action bonus commande ceux qui sont à 150 m ou moins. Les tailles peuvent se mêler : un objet M compte pour deux, un G pour quatre et un TG pour huit."
Antilife Shell:
  name: Coquille antivie
  about: Une barrière qui vous suit tient les vivants à distance. Sorts, projectiles et armes à allonge la traversent toujours.
  left: Seuls les morts-vivants et les artificiels peuvent franchir le bord de la coquille, à 3 m de vous, ou tendre le bras au travers.
Arcane Hand:
  name: Main arcanique
  about: Une main de force de taille G. Aux tours suivants, une action bonus la déplace de 18 m et lui donne un ordre. Elle ne peut broyer que celui qu’elle tient.
  left: La main a une CA de 20 et votre maximum de PV ; à 0, le sort prend fin. Elle pousse dans toute direction, et a l’avantage pour pousser ou saisir une créature de taille M au plus. Sa prise est une empoignade, relâchée quand elle fait autre chose. Interposée, elle arrête qui a 26 en FOR ou moins, et compte comme terrain difficile pour plus fort.
Awaken:
  name: Éveil
  about: Une agate de 1 000 po donne à une bête ou à une plante un esprit et l’une de vos langues. Une plante peut alors bouger et percevoir, comme un arbuste ou un arbre éveillé.
Cloudkill:
  name: Brume mortelle
  about: Un brouillard empoisonné qui rampe vers les creux, et nuit même à ceux qui ne respirent pas. Un vent fort y met fin.
Commune:
  name: Communion
  about: Votre dieu répond sincèrement par oui ou non à trois questions, dans la mesure de son savoir. Chaque répétition avant un repos long ajoute en secret 25 % de risque de silence.
Commune With Nature:
  name: Communion avec la nature
  about: Vous apprenez trois faits sur la contrée, sa vie, ses bâtiments ou ses présences puissantes ou d’outre-monde, jusqu’à 4,5 km (90 m dans les grottes). Le sort échoue dans les lieux bâtis.
Cone of Cold:
  name: Cône de froid
  about: Un souffle glacial. Ceux qu’il tue restent changés en glace jusqu’à ce qu’ils fondent.
Conjure Elemental:
  name: Invocation d’élémentaire
  about: D’un cube de 3 m d’air, de terre, de feu ou d’eau naît l’élémentaire correspondant, qui suit vos ordres parlés. S’il se libère, il disparaît une heure après sa venue.
Contact Other Plane:
  name: Contact avec un autre plan
  about: Vous risquez votre raison pour interroger un esprit d’au-delà de ce plan.
Contagion:
  name: Contagion
  about: Votre contact transmet une maladie de votre choix. Trois sauvegardes réussies la chassent ; trois échecs l’installent pour toute la durée.
Creation:
  name: Création
  about: Crée un objet d’un cube de 1,5 m au plus (+1,5 m par niveau d’emplacement), inutilisable comme composante. La matière végétale dure un jour, la pierre 12 heures, un métal précieux 1 heure, les gemmes 10 minutes, l’adamantium ou le mithral 1 minute.
Dispel Evil and Good:
  name: Dissipation du mal et du bien
  about: Vous protège des morts-vivants et des êtres d’outre-monde. Par une action, vous pouvez épuiser le sort pour en renvoyer un sur son plan (« renvoyer »), ou briser le charme, la peur ou la possession qu’il exerce (« briser »).
Dominate Person:
  name: Domination de personne
  about: Un humanoïde suit vos ordres muets tant que vous êtes sur le même plan. Par votre action, vous dirigez tous ses actes jusqu’à la fin de votre prochain tour ; ses réactions coûtent alors aussi la vôtre.
Dream:
  name: Songe
  about: En transe, vous ou un messager consentant visitez les rêves d’un dormeur que vous connaissez, n’importe où sur ce plan. Un cauchemar porte dix mots au plus, et blesse au réveil.
  left: Le messager ne peut ni agir ni bouger avant d’avoir mis fin à la transe, et donc au sort.
Flame Strike:
  name: Colonne de flamme
  about: Un feu sacré s’abat en une colonne haute de 12 m. Le choix indique quels dégâts augmente un emplacement supérieur.
Geas:
  name: Quête
  about: Lie à un ordre une créature qui vous comprend, et punit sa désobéissance. Un ordre menant à une mort certaine y met fin, tout comme Souhait ou ce qui lève une malédiction.
Greater Restoration:
  name: Restauration supérieure
  about: Lève une grave affliction, pour 100 po de poudre de diamant. Le sort peut aussi libérer une créature d’un objet maudit, ou lui rendre des souvenirs altérés.
Hallow:
  name: Sanctification
  about: Rend un lieu sacré ou impie, pour 1 000 po, avec un effet de plus sur ceux que vous choisissez. « simple » sert pour la lumière du jour, le silence, une langue partagée ou des cadavres qui ne peuvent se relever.
  left: Célestes, élémentaires, fées, fiélons et morts-vivants ne peuvent pas entrer, sauf si vous exemptez leur type. Leurs charmes, peurs et possessions échouent ou cessent sur quiconque est à l’intérieur.
Hold Monster:
  name: Immobilisation de monstre
  about: Fige des créatures sur place. Les cibles doivent être à 9 m ou moins les unes des autres.
Insect Plague:
  name: Fléau d’insectes
  about: Une nuée de criquets voraces qui voile la vue et ralentit la marche.
Legend Lore:
  name: Mythes et légendes
  about: Pour 250 po d’encens, vous apprenez des faits vrais, peut-être énigmatiques, sur une personne, un lieu ou un objet légendaire. Plus vous en savez déjà, plus vous en obtenez.
Mass Cure Wounds:
  name: Soins de groupe
  about: Soigne plusieurs créatures autour d’un point.
Mislead:
  name: Double illusoire
  about: Vous disparaissez en laissant un faux double, que votre action déplace à deux fois votre vitesse et fait parler. Une action bonus fait passer de ses sens (« double ») aux vôtres (« vos propres sens »), ou l’inverse.
Modify Memory:
  name: Modification de mémoire
  about: En parlant à une créature hébétée, vous récrivez 10 minutes de sa dernière journée (emplacement 6, une semaine ; 7, 30 jours ; 8, un an ; 9, sa vie). Délivrance des malédictions ou Restauration supérieure annule cela.
Passwall:
  name: Passe-muraille
  about: Ouvre dans le bois, le plâtre ou la pierre un tunnel d’au plus 1,5 m de large, 2,4 m de haut et 6 m de long. Quand il se referme, ce qui s’y trouve en est rejeté indemne.
Planar Binding:
  name: Entrave planaire
  about: Pour un joyau de 1 000 po, un être d’outre-monde gardé à portée durant l’incantation doit vous servir. S’il est hostile, il détourne vos paroles dès qu’il le peut.
  left: Un sort qui a invoqué ou créé la créature liée dure désormais autant que celui-ci.
Raise Dead:
  name: Rappel à la vie
  about: Un diamant de 500 po ramène l’âme libre et consentante d’un être mort depuis 10 jours au plus. Les membres perdus le restent, et un corps privé d’une partie vitale ne peut pas revivre.
Reincarnate:
  name: Réincarnation
  about: Pour 1 000 po d’huiles, l’âme libre et consentante d’un être mort depuis 10 jours au plus reçoit un nouveau corps adulte, et garde ses souvenirs. Un fragment de l’ancien suffit.
  left: Remplacez sa race et ses traits raciaux par ceux du nouveau corps, que vous pouvez aussi choisir.
Scrying:
  name: Scrutation
  about: Épiez une créature sur ce plan, ou un lieu déjà vu. Donnez son modificateur de sauvegarde dans `amount`, avec +5 si vous ne la connaissez que par ouï-dire ou -5 si vous la connaissez bien, et -2 pour un portrait, -4 pour un de ses biens ou -10 pour un fragment de son corps.
Seeming:
  name: Apparence trompeuse
  about: Donne à autant de créatures que voulu une apparence et un équipement faux, de carrure semblable et de même taille à 30 cm près. Le toucher trahit l’illusion, tout comme une action et un test d’Investigation contre votre DD.
Telekinesis:
  name: Télékinésie
  about: À chaque round, votre action déplace de 9 m, à portée, une créature ou un objet de 500 kg au plus. Choisissez « arracher » pour une chose qu’une créature tient ou porte.
Telepathic Bond:
  name: Lien télépathique
  about: Jusqu’à huit créatures consentantes ayant au moins 3 en INT se parlent par la pensée, en toute langue et à toute distance sur un même plan.
Teleportation Circle:
  name: Cercle de téléportation
  about: Pour 50 po d’encres, un portail mène, jusqu’à la fin de votre prochain tour, à un cercle permanent de ce plan dont vous connaissez les symboles. Lancé chaque jour pendant un an, le sort crée un cercle permanent.
Tree Stride:
  name: Passage par les arbres
  about: Une fois par round, vous entrez dans un arbre vivant au moins de votre taille et ressortez d’un autre de même essence, en percevant tous ceux à portée. Vous ne pouvez pas finir un tour dans un arbre.
Wall of Force:
  name: Mur de force
  about: Une barrière invisible qui bloque aussi l’Éther, et peut former un dôme ou un globe de 3 m de rayon. Ceux qui sont sur son tracé vont du côté de votre choix. Désintégration y met fin, mais ni les dégâts ni Dissipation de la magie.
Wall of Stone:
  name: Mur de pierre
  about: Dix panneaux de 3 m (CA 15, 180 PV ; ou deux fois plus longs avec 90 PV) sortent de la roche, et restent pour de bon si vous vous concentrez jusqu’au bout. Ne désignez comme cibles que ceux qu’il enfermerait.
Blade Barrier:
  name: Barrière de lames
  about: Des lames tournoyantes se dressent en une ligne haute de 6 m, ou en un anneau de 18 m de diamètre au plus.
  left: Qui est derrière le mur a un abri important (+5 à la CA et aux sauvegardes de DEX).
Chain Lightning:
  name: Chaîne d’éclairs
  about: Un éclair qui se ramifie. Désignez une première cible à 45 m ou moins, puis d’autres à 9 m ou moins de celle-ci. Il peut aussi frapper des objets.
Circle of Death:
  name: Cercle de mort
  about: Une vaste onde qui flétrit les vivants.
Conjure Fey:
  name: Invocation de fée
  about: Appelle une fée, ou un esprit féerique sous forme de bête. Elle suit les ordres conformes à son alignement, et sinon ne fait que se défendre.
Contingency:
  name: Prévoyance
  about: Met en réserve un sort d’une action, de niveau 5 au plus et dont l’emplacement est payé tout de suite, qui se déclenche une fois, sur le lanceur seul, à un événement donné. Un seul est gardé, et seulement tant que la statuette est portée.
Create Undead:
  name: Création de mort-vivant
  about: De nuit seulement, relève des cadavres d’humanoïdes de taille P ou M. Une action bonus les commande jusqu’à 36 m. Relancer le sort peut renouveler le contrôle au lieu d’en relever d’autres.
Disintegrate:
  name: Désintégration
  about: Un rayon vert qui anéantit. Il détruit aussi un objet ordinaire ou une création de force de taille G au plus, ou un cube de 3 m d’une chose plus grande.
Eyebite:
  name: Mauvais œil
  about: Le regard du lanceur endort, affole ou rend malade une créature en vue. Une action le tourne vers une autre.
Find the Path:
  name: Sens de l’orientation
  about: Le lanceur perçoit la direction, la distance et le plus court chemin, sûr ou non, vers un lieu familier et fixe de ce plan.
Flesh to Stone:
  name: Pétrification
  about: Pétrifie lentement un corps de chair, et aucun autre. Les morceaux arrachés à la statue manquent toujours si elle reprend vie.
Forbiddance:
  name: Interdiction
  about: Ferme jusqu’à 3 600 m² à toute arrivée par téléportation, par portail ou d’un autre plan, et brûle les types d’intrus choisis. Lancé trente jours de suite, le sort devient permanent.
Freezing Sphere:
  name: Sphère glaciale
  about: Une boule de froid qui éclate, et gèle l’eau sur un carré de 9 m. On peut la garder en main pour la lancer à 12 m ou à la fronde, et elle explose d’elle-même au bout d’une minute.
Globe of Invulnerability:
  name: Globe d’invulnérabilité
  about: Une coque fixe et scintillante autour du lanceur, qui arrête les sorts mineurs.
  left: Un sort lancé avec un emplacement supérieur compte à son propre niveau, et reste arrêté si celui-ci est assez bas.
Guards and Wards:
  name: Protections et sceaux
  about: Emplit les couloirs d’une place forte de brume et de faux détours, verrouille ou cache ses portes et tend de toiles ses escaliers. Le sort épargne les personnes choisies ou qui a le mot de passe. Réutilisez-le pour placer chaque protection.
Harm:
  name: Contamination
  about: Un mal foudroyant qui ronge, sans jamais ôter le dernier point de vie.
Heal:
  name: Guérison
  about: De grands soins pour une créature en vue.
Heroes' Feast:
  name: Festin des héros
  about: Un banquet invoqué. Ses bienfaits commencent une fois passée l’heure du repas.
Instant Summons:
  name: Convocations instantanées
  about: Lie à un saphir un objet d’au plus 5 kg et 1,8 m. Broyer la gemme le fait venir en main de n’importe où, ou révèle qui le détient et à peu près où.
Irresistible Dance:
  name: Danse irrésistible
  about: Une créature gambade sur place sans pouvoir s’en empêcher.
Magic Jar:
  name: Urne magique
  about: L’âme du lanceur quitte son corps inerte pour un réceptacle, d’où elle peut s’emparer d’un humanoïde, dont l’âme prend sa place.
  left: Le corps du lanceur est sans défense. Dans un hôte, il garde ses INT, SAG, CHA et aptitudes de classe, sans avoir les aptitudes de classe de l’hôte. Si l’hôte meurt, le lanceur meurt aussi, sauf si le réceptacle est à 30 m ou moins et qu’il réussit une sauvegarde de CHA contre son propre DD. À la fin du sort ou du réceptacle, une âme meurt si son corps vivant n’est pas à 30 m ou moins.
Mass Suggestion:
  name: Suggestion de groupe
  about: Ceux qui entendent et comprennent suivent jusqu’au bout une conduite plausible. Si elle leur est manifestement nuisible, le sort échoue.
Move Earth:
  name: Glissement de terrain
  about: Remodèle un carré de 12 m de terre meuble toutes les 10 minutes, sur 6 m de haut ou de profondeur au plus. Le sort est trop lent pour piéger quiconque, et n’agit pas sur la pierre.
Planar Ally:
  name: Allié planaire
  about: "Une grande puissance prête un serviteur, qui n’aide que s’il convient d’un prix : environ 100 po la minute, 1 000 l’heure ou 10 000 la journée. Il rentre ensuite chez lui."
Programmed Illusion:
  name: Illusion programmée
  about: Une scène visuelle et sonore, d’un cube de 9 m et de 5 minutes au plus, se joue sur un signal à 9 m ou moins, puis s’arrête 10 minutes. Le toucher la trahit. Réutilisez le sort sur qui l’étudie.
Sunbeam:
  name: Rayon de soleil
  about: Un rayon de vraie lumière solaire, qu’une action projette de nouveau. La main du lanceur donne une lumière vive sur 9 m, et faible sur 9 m de plus.
Transport via Plants:
  name: Voie végétale
  about: Relie une plante proche de taille G ou plus à une autre que le lanceur a vue ou touchée sur ce plan. Réutilisez le sort sur ceux qui traversent, pour 1,5 m de déplacement.
True Seeing:
  name: Vision suprême
  about: Une créature consentante voit ce qui est vraiment là, y compris les portes cachées par magie et le plan Éthéré.
Wall of Ice:
  name: Mur de glace
  about: Une paroi de glace, ou un dôme ou une boule de 3 m de rayon. Chaque section de 3 m a une CA de 12 et 30 PV, et est vulnérable au feu. Réutilisez le sort sur qui franchit une brèche, une fois par tour.
Wall of Thorns:
  name: Mur d’épines
  about: Une haie dense haute de 3 m, ou un anneau de 6 m de haut et de diamètre.
Wind Walk:
  name: Marche sur le vent
  about: Le lanceur et des compagnons consentants, tous désignés comme cibles, deviennent nuages. Qui est en l’air à la fin descend de 18 m par round pendant une minute, puis tombe.
Word of Recall:
  name: Mot de retour
  about: Emmène dans un sanctuaire le lanceur et des compagnons consentants, tous désignés comme cibles. Il faut l’avoir fixé en lançant d’abord le sort dans un lieu consacré au dieu du lanceur.
Arcane Sword:
  name: Épée arcanique
  about: Une lame de force flottante. Une action bonus la déplace de 6 m au plus et lui fait de nouveau frapper quelqu’un à côté d’elle.
Conjure Celestial:
  name: Invocation de céleste
  about: Appelle un céleste amical. Il suit les ordres conformes à son alignement, et sinon ne fait que se défendre.
Delayed Blast Fireball:
  name: Boule de feu à retardement
  about: Une bille qui explose et embrase les objets libres. Pour la déclencher, réutilisez le sort en donnant dans `amount` le nombre de tours du lanceur achevés depuis.
Divine Word:
  name: Parole divine
  about: Une parole sainte qui terrasse les plus faibles de ceux qui l’entendent, et expulse les êtres d’autres plans.
Etherealness:
  name: Forme éthérée
  about: Le lanceur, qui doit être parmi les cibles, glisse dans la Frontière éthérée, où il traverse les choses et voit le monde en gris à 18 m. Le sort échoue sur les plans sans une telle frontière.
Finger of Death:
  name: Doigt de mort
  about: Une décharge mortelle. Un humanoïde qu’elle tue se relève en zombi, et sert le lanceur pour toujours.
Fire Storm:
  name: Tempête de feu
  about: Des flammes emplissent dix cubes de 3 m contigus, en ligne droite sauf si l’on désigne ceux qui sont pris. Les objets libres s’embrasent, et les plantes peuvent être épargnées.
Forcecage:
  name: Cage de force
  about: "Une prison de force invisible : une cage à barreaux, ou une boîte close moitié moins large. Elle s’étend dans le plan Éthéré."
  left: Nul n’y entre ni n’en sort à pied, et la boîte arrête toute attaque et tout sort. Qui n’y tient pas en entier est repoussé dehors. Dissipation de la magie ne peut pas y mettre fin.
Magnificent Mansion:
  name: Manoir somptueux
  about: Une porte, invisible une fois fermée, ouvre aux invités choisis une demeure meublée hors du monde, avec des serviteurs inoffensifs et un banquet pour 100. Tous sont mis dehors à la fin.
Mirage Arcane:
  name: Mirage
  about: Terrain et bâtiments, sur un carré de 1,5 km au plus, paraissent tout autres à tous les sens, même au toucher. Le sort ne cache ni n’ajoute de créatures. La vision véritable voit la réalité, mais sent toujours l’illusion.
Plane Shift:
  name: Changement de plan
  about: Bannit une créature en un point au hasard d’un autre plan. Ou, avec « voyager », y emmène le lanceur et des compagnons consentants, tous désignés comme cibles, près d’un lieu choisi.
Prismatic Spray:
  name: Rayons prismatiques
  about: Un éventail de rayons colorés, dont chaque créature reçoit un ou deux au hasard.
Project Image:
  name: Projection d’image
  about: Un double sans corps apparaît en un lieu que le lanceur a vu, et parle et bouge pour lui. Le moindre dégât y met fin, et le toucher le trahit. Réutilisez le sort sur qui l’étudie.
Regenerate:
  name: Régénération
  about: La chair ne cesse de guérir. Les membres perdus repoussent en 2 minutes, ou se ressoudent aussitôt si on les tient en place.
Resurrection:
  name: Résurrection
  about: Ramène, entier, un être mort depuis 100 ans au plus, et pas de vieillesse, si son âme est libre et consentante. Malédictions et maladies magiques demeurent.
Reverse Gravity:
  name: Inversion de la gravité
  about: Tout ce qui n’est pas fixé tombe de 30 m vers le haut et y reste suspendu jusqu’à la fin. Un plafond sur le trajet est heurté comme dans toute chute.
Sequester:
  name: Dissimulation suprême
  about: Soustrait un objet ou une créature consentante à la vue et à la divination, hors du temps, jusqu’à un événement choisi survenant à 1,5 km ou moins.
Simulacrum:
  name: Simulacre
  about: Une copie obéissante, faite de neige, d’une bête ou d’un humanoïde. Elle n’a pas d’équipement, n’apprend jamais et fond à 0 PV. La réparer coûte 100 po par point de vie.
  left: Elle agit au tour du lanceur et ne récupère jamais d’emplacements de sort. Relancer le sort détruit l’ancienne copie.
Symbol:
  name: Symbole
  about: Un glyphe caché sur une surface ou dans un objet qu’on ne déplace pas, repérable par un test d’Investigation contre le DD du sort. Choisissez « tracer » pour le tracer, puis réutilisez le sort quand il se déclenche.
Teleport:
  name: Téléportation
  about: Envoie n’importe où sur ce plan le lanceur et des compagnons consentants, tous désignés comme cibles, ou un objet. Le choix indique à quel point le lanceur connaît le lieu.
Animal Shapes:
  name: Formes animales
  about: Des créatures consentantes deviennent des bêtes de taille G au plus, et leur équipement se fond en elles. Une action leur donne de nouvelles formes.
Antimagic Field:
  name: Champ antimagie
  about: Une bulle qui suit le lanceur, où seule agit la magie des dieux et des artefacts.
  left: À l’intérieur, sorts en cours, zones magiques et objets magiques sont suspendus tandis que leur durée s’écoule, les créatures invoquées disparaissent jusqu’à ce qu’elle s’éloigne, et nul ne peut s’y téléporter.
Antipathy/Sympathy:
  name: Aversion/attirance
  about: Une chose ou un lieu repousse ou attire une espèce de créatures intelligentes. Désignez celles de cette espèce, et réutilisez le sort à mesure que d’autres le voient ou s’en approchent.
Clone:
  name: Clone
  about: Fait croître en 120 jours un corps de rechange dans une cuve scellée. Si l’original meurt ensuite, son âme, libre et consentante, s’y éveille, sans équipement.
Control Weather:
  name: Contrôle du climat
  about: En plein air, modifie d’un cran la pluie, la chaleur et le vent jusqu’à 8 km, toutes les 1d4 × 10 minutes. Le sort prend fin si le lanceur n’est plus à ciel ouvert.
Demiplane:
  name: Demi-plan
  about: Une porte sur une surface plane donne sur une salle nue de 9 m hors du monde, nouvelle ou déjà connue. Ce qui s’y trouve quand la porte s’efface y reste.
Dominate Monster:
  name: Domination de monstre
  about: Le lanceur donne des ordres muets à une créature de tout type sur le même plan, ou dépense une action pour la diriger précisément pendant un round.
Earthquake:
  name: Tremblement de terre
  about: Secoue tout ce qui est au sol. Les structures subissent 50 dégâts contondants par round, et 1d6 crevasses peuvent s’ouvrir un round plus tard. Réutilisez le sort sur ceux que menace un effondrement (« effondrement ») ou une crevasse (« crevasse »).
Feeblemind:
  name: Esprit faible
  about: Brise un esprit. La victime ne peut plus user du langage ni d’objets magiques, mais reconnaît et protège encore ses amis. Restauration supérieure, Guérison ou Souhait la rétablit.
Glibness:
  name: Bagou
  about: Une langue d’or. La magie qui traque les mensonges n’en trouve aucun.
Holy Aura:
  name: Aura sacrée
  about: Protège ceux que désigne le lanceur, lui compris, d’une faible lueur qui éblouit fiélons et morts-vivants.
Incendiary Cloud:
  name: Nuage incendiaire
  about: Des volutes de fumée pleines de braises. Un vent de 15 km/h les disperse.
Maze:
  name: Labyrinthe
  about: Envoie une créature dans un dédale hors du monde. Elle revient là où elle se tenait.
Mind Blank:
  name: Esprit impénétrable
  about: Scelle un esprit consentant. Aucune divination, pas même Souhait, ne lit ses pensées ou ses émotions, ne l’influence ni n’apprend rien de lui.
Power Word Stun:
  name: Mot de pouvoir étourdissant
  about: Un mot étourdit une créature assez affaiblie, sans sauvegarde initiale.
Sunburst:
  name: Éclat du soleil
  about: Un éclair de vraie lumière solaire, qui met aussi fin aux ténèbres qu’un sort a créées là.
Astral Projection:
  name: Projection astrale
  about: Le lanceur et des compagnons consentants, tous désignés comme cibles, quittent leurs corps endormis pour le plan Astral. Une corde d’argent tranchée, c’est la mort.
  left: Le corps et la forme astrale subissent dégâts et effets séparément. Quand l’un des deux tombe à 0 PV, le voyageur s’éveille dans son corps, tel qu’il est.
Foresight:
  name: Prémonition
  about: Une créature consentante voit un instant dans l’avenir. Relancer le sort met fin au précédent.
Gate:
  name: Portail
  about: Un portail de 6 m de large au plus vers un autre plan, si son maître le permet. Une créature de là-bas appelée par son vrai nom est attirée au travers, et ne vous doit rien. Réutilisez le sort sur ceux qui entrent.
Imprisonment:
  name: Emprisonnement
  about: Retient une créature, qui ne vieillit plus et échappe à la divination, jusqu’à ce qu’une condition fixée par le lanceur soit remplie.
Mass Heal:
  name: Guérison de groupe
  about: Une immense réserve de soins, distribuée dans l’ordre où les cibles sont désignées.
Meteor Swarm:
  name: Nuée de météores
  about: Quatre météores s’écrasent en des points différents et embrasent les objets libres. Pour plus d’une sphère, désignez tous ceux qui sont pris ; nul n’est touché deux fois.
Power Word Kill:
  name: Mot de pouvoir mortel
  about: Un mot tue une créature assez affaiblie, sans sauvegarde.
Prismatic Wall:
  name: Mur prismatique
  about: Sept couches éclatantes et opaques, en mur ou en globe de 9 m, sans danger pour ceux que choisit le lanceur. Le sort échoue s’il traverse une créature.
  left: "Il bloque la vue, les attaques à distance (le rouge les ordinaires, l’orange les magiques) et les sorts (l’indigo). Les couches tombent dans l’ordre, et cessent alors d’agir : le rouge sous 25 dégâts de froid, l’orange sous un vent fort, le jaune sous 60 dégâts de force, le vert sous Passe-muraille, le bleu sous 25 dégâts de feu, l’indigo sous Lumière du jour, le violet sous Dissipation de la magie."
Shapechange:
  name: Changement de forme
  about: Le lanceur devient un membre ordinaire d’une espèce qu’il a vue. Son équipement tombe, se fond en lui ou reste porté, et une action permet de prendre une autre forme.
  left: Le lanceur garde ses aptitudes et ses maîtrises, et ne gagne ni Incantation, ni actions légendaires ou de repaire. Une forme ultérieure ne peut pas augmenter ses points de vie actuels.
Storm of Vengeance:
  name: Tempête vengeresse
  about: "Une immense tempête. Réutilisez le sort aux tours du lanceur : « acide » au round 2, « foudre » sur six cibles désignées au round 3, « grêle » au round 4, et « rafales » une fois au round 5."
Time Stop:
  name: Arrêt du temps
  about: Le monde se fige pendant que le lanceur agit. Il repart plus tôt si le lanceur affecte une autre créature ou son équipement, ou s’éloigne de plus de 300 m.
True Polymorph:
  name: Métamorphose suprême
  about: Change une créature, équipement compris, en une autre ou en objet. Avec « animer », un objet ordinaire et libre devient une créature amicale pas plus grande que lui.
  left: Après une heure entière de concentration, le changement dure jusqu’à dissipation, et une créature ainsi créée n’obéit plus.
True Resurrection:
  name: Résurrection suprême
  about: Ramène un être mort depuis 200 ans au plus, et pas de vieillesse, si son âme est libre et consentante. Avec son nom, le sort peut lui faire un nouveau corps.
Weird:
  name: Ennemi subconscient
  about: Chaque victime est seule à voir son pire cauchemar.
Wish:
  name: Souhait
  about: Reproduit tout sort de niveau 8 au plus, sans aucune de ses composantes. Tout autre souhait, comme un objet ordinaire de 25 000 po, éprouve le lanceur et peut mal tourner.
