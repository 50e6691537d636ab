# The traits of the species and the feats in French, by English name.
Darkvision (120 ft):
  name: Vision dans le noir (36 m)
  about: Vous voyez loin dans le noir, mais sans les couleurs.
Small Size:
  name: Petite taille
  about: Inscrit sur la fiche d’un humain ou d’un tieffelin, ce trait le rend de taille P.
Breath Weapon (Acid Cone):
  name: Souffle (cône d’acide)
  about: Vous soufflez de l’acide, comme votre ancêtre.
Breath Weapon (Acid Line):
  name: Souffle (ligne d’acide)
  about: Vous soufflez de l’acide, comme votre ancêtre.
Breath Weapon (Cold Cone):
  name: Souffle (cône de froid)
  about: Vous soufflez du froid, comme votre ancêtre.
Breath Weapon (Cold Line):
  name: Souffle (ligne de froid)
  about: Vous soufflez du froid, comme votre ancêtre.
Breath Weapon (Fire Cone):
  name: Souffle (cône de feu)
  about: Vous soufflez du feu, comme votre ancêtre.
Breath Weapon (Fire Line):
  name: Souffle (ligne de feu)
  about: Vous soufflez du feu, comme votre ancêtre.
Breath Weapon (Lightning Cone):
  name: Souffle (cône de foudre)
  about: Vous soufflez de la foudre, comme votre ancêtre.
Breath Weapon (Lightning Line):
  name: Souffle (ligne de foudre)
  about: Vous soufflez de la foudre, comme votre ancêtre.
Breath Weapon (Poison Cone):
  name: Souffle (cône de poison)
  about: Vous soufflez du poison, comme votre ancêtre.
Breath Weapon (Poison Line):
  name: Souffle (ligne de poison)
  about: Vous soufflez du poison, comme votre ancêtre.
Draconic Flight:
  name: Vol draconique
  about: Des ailes faites de l’élément de votre souffle vous portent, jusqu’à ce que vous les laissiez s’évanouir.
Stonecunning:
  about: Vous sentez à travers la pierre tout ce qui s’y déplace.
Fey Ancestry:
  about: Vous êtes difficile à charmer.
Trance:
  about: Vous ne dormez jamais, pas même par magie. Vous vous reposez dans une rêverie éveillée.
  left: Votre repos long ne prend que 4 heures, pendant lesquelles vous restez conscient de ce qui vous entoure.
Elven Lineage (Drow):
  name: Lignage elfique (drow)
  about: Vous avez dans le sang la magie des profondeurs.
Elven Lineage (High Elf):
  name: Lignage elfique (haut-elfe)
  about: >-
    Vous avez la magie des arcanes dans le sang. Votre sort mineur est d’abord prestidigitation, et peut changer après chaque
    repos long.
Elven Lineage (Wood Elf):
  name: Lignage elfique (elfe des bois)
  about: Vous avez dans le sang la magie des vieilles forêts.
Gnomish Cunning:
  name: Ruse gnome
  about: Votre esprit offre peu de prise.
Gnomish Lineage (Forest Gnome):
  name: Lignage gnome (gnome des forêts)
  about: Vous avez le don des petites illusions, et celui de parler aux bêtes.
Gnomish Lineage (Rock Gnome):
  name: Lignage gnome (gnome des roches)
  about: >-
    En 10 minutes, vous fabriquez un mécanisme de taille TP, avec une CA de 5 et 1 PV, qui répète un tour de prestidigitation
    pour qui y consacre une action bonus. Vous en gardez jusqu’à trois en marche, 8 heures chacun.
Cloud's Jaunt:
  name: Saut des nuées
  about: Vous vous dissipez comme la brume, et reparaissez en un lieu que vous voyez.
Fire's Burn:
  name: Brûlure ignée
  about: Votre coup peut porter la chaleur d’une forge.
Frost's Chill:
  name: Froid du givre
  about: Votre coup peut engourdir les jambes.
Hill's Tumble:
  name: Renversement des coteaux
  about: Votre coup peut culbuter un ennemi.
Stone's Endurance:
  name: Endurance de la pierre
  about: Vous savez encaisser comme un rocher.
Storm's Thunder:
  name: Tonnerre de l’orage
  about: Qui vous blesse risque de vous entendre.
Large Form:
  name: Forme de géant
  about: Si la place le permet, vous prenez la stature d’un géant, jusqu’à ce que vous y renonciez.
Powerful Build:
  name: Forte carrure
  about: Vous êtes difficile à retenir, et portez autant qu’une créature de la taille supérieure.
Luck: {name: Chance}
Naturally Stealthy:
  about: Vous disparaissez derrière les plus grands.
Resourceful:
  name: Ingénieux
  about: Chaque matin vous trouve prêt à tout.
Skillful:
  name: Compétent
  about: Vous avez acquis une compétence de plus en chemin.
Versatile:
  name: Polyvalent
  about: Votre jeunesse vous a valu un second don d’origine.
Adrenaline Rush:
  name: Poussée d’adrénaline
  about: Vous foncez, sans sentir la douleur.
Fiendish Legacy (Abyssal):
  name: Héritage fiélon (abyssal)
  about: Vous avez hérité du venin d’un démon.
Fiendish Legacy (Chthonic):
  name: Héritage fiélon (chtonien)
  about: Vous avez hérité du froid du monde des morts.
Fiendish Legacy (Infernal):
  name: Héritage fiélon (infernal)
  about: Vous avez hérité du feu d’un diable.
Otherworldly Presence:
  name: Présence d’outre-monde
  about: De petits présages vous accompagnent quand vous le voulez.
Alert:
  name: Vigilant
  about: Vous êtes rarement le dernier à agir.
Magic Initiate (Cleric):
  name: Initié à la magie (clerc)
  about: Vous avez appris un peu de la magie d’un clerc. À chaque niveau, vous pouvez échanger l’un de ces sorts.
Magic Initiate (Druid):
  name: Initié à la magie (druide)
  about: Vous avez appris un peu de la magie d’un druide. À chaque niveau, vous pouvez échanger l’un de ces sorts.
Magic Initiate (Wizard):
  name: Initié à la magie (magicien)
  about: Vous avez appris un peu de la magie d’un magicien. À chaque niveau, vous pouvez échanger l’un de ces sorts.
Savage Attacker:
  name: Sauvagerie martiale
  about: Votre arme frappe rarement à la légère.
Skilled:
  name: Doué
  about: Vous vous êtes essayé à bien des choses.
  left: Si vous reprenez ce don, le MJ retire deux points à répartir, et ajoute trois compétences ou outils.
Ability Score Improvement:
  name: Amélioration de caractéristique
  about: Ce sont les deux points qu’apporte une amélioration de classe quand aucun autre don n’est pris. Inutile de l’inscrire.
Grappler:
  about: >-
    Un talent de lutteur. Un coup à mains nues de votre action Attaque peut aussi saisir sa victime, si vous avez une main
    libre.
  left: Traîner une créature plus grande que vous coûte toujours le double de déplacement, ce que le MJ décompte.
Boon of Combat Prowess:
  name: Faveur de prouesse martiale
  about: Une fois par round, vous refusez de manquer votre cible.
Boon of Dimensional Travel:
  name: Faveur de déplacement dimensionnel
  about: Juste après votre action Attaque ou Magie, vous pouvez vous téléporter en un lieu que vous voyez.
Boon of Fate:
  name: Faveur du destin
  about: Vous pesez sur la chance de ceux qui vous entourent.
  left: Contre la sauvegarde d’un ennemi à 18 m au plus, le MJ dépense l’utilisation et retire 2d4.
Boon of Irresistible Offense:
  name: Faveur d’attaque irrésistible
  about: Rien n’amortit vos coups. La valeur augmentée est réputée être la plus haute des deux.
Boon of Spell Recall:
  name: Faveur de mémoire magique
  about: Une faveur pour qui a l’aptitude Sorts. De temps à autre, un sort modeste ne vous coûte rien.
Boon of the Night Spirit:
  name: Faveur de l’esprit nocturne
  about: Dans la pénombre ou les ténèbres, vous pouvez disparaître, et peu de choses vous atteignent.
Boon of Truesight:
  name: Faveur de vision lucide
  about: Vous voyez les choses telles qu’elles sont.
Magic Initiate Spell (Alarm): {name: Sort d’initié (alarme)}
Magic Initiate Spell (Animal Friendship): {name: Sort d’initié (amitié avec les animaux)}
Magic Initiate Spell (Bane): {name: Sort d’initié (fléau)}
Magic Initiate Spell (Bless): {name: Sort d’initié (bénédiction)}
Magic Initiate Spell (Burning Hands): {name: Sort d’initié (mains brûlantes)}
Magic Initiate Spell (Charm Person): {name: Sort d’initié (charme-personne)}
Magic Initiate Spell (Chromatic Orb): {name: Sort d’initié (orbe chromatique)}
Magic Initiate Spell (Color Spray): {name: Sort d’initié (couleurs dansantes)}
Magic Initiate Spell (Command): {name: Sort d’initié (injonction)}
Magic Initiate Spell (Comprehend Languages): {name: Sort d’initié (compréhension des langues)}
Magic Initiate Spell (Create or Destroy Water): {name: Sort d’initié (création ou destruction d’eau)}
Magic Initiate Spell (Cure Wounds): {name: Sort d’initié (soins)}
Magic Initiate Spell (Detect Evil and Good): {name: Sort d’initié (détection du mal et du bien)}
Magic Initiate Spell (Detect Magic): {name: Sort d’initié (détection de la magie)}
Magic Initiate Spell (Detect Poison and Disease): {name: Sort d’initié (détection du poison et des maladies)}
Magic Initiate Spell (Disguise Self): {name: Sort d’initié (déguisement)}
Magic Initiate Spell (Entangle): {name: Sort d’initié (enchevêtrement)}
Magic Initiate Spell (Expeditious Retreat): {name: Sort d’initié (repli expéditif)}
Magic Initiate Spell (Faerie Fire): {name: Sort d’initié (lueurs féeriques)}
Magic Initiate Spell (False Life): {name: Sort d’initié (simulacre de vie)}
Magic Initiate Spell (Feather Fall): {name: Sort d’initié (feuille morte)}
Magic Initiate Spell (Find Familiar): {name: Sort d’initié (appel de familier)}
Magic Initiate Spell (Floating Disk): {name: Sort d’initié (disque flottant)}
Magic Initiate Spell (Fog Cloud): {name: Sort d’initié (nappe de brouillard)}
Magic Initiate Spell (Goodberry): {name: Sort d’initié (baies nourricières)}
Magic Initiate Spell (Grease): {name: Sort d’initié (graisse)}
Magic Initiate Spell (Guiding Bolt): {name: Sort d’initié (éclair traçant)}
Magic Initiate Spell (Healing Word): {name: Sort d’initié (mot de guérison)}
Magic Initiate Spell (Hideous Laughter): {name: Sort d’initié (fou rire)}
Magic Initiate Spell (Ice Knife): {name: Sort d’initié (couteau de glace)}
Magic Initiate Spell (Identify): {name: Sort d’initié (identification)}
Magic Initiate Spell (Illusory Script): {name: Sort d’initié (texte illusoire)}
Magic Initiate Spell (Inflict Wounds): {name: Sort d’initié (blessure)}
Magic Initiate Spell (Jump): {name: Sort d’initié (saut)}
Magic Initiate Spell (Longstrider): {name: Sort d’initié (grande foulée)}
Magic Initiate Spell (Mage Armor): {name: Sort d’initié (armure de mage)}
Magic Initiate Spell (Magic Missile): {name: Sort d’initié (projectile magique)}
Magic Initiate Spell (Protection from Evil and Good): {name: Sort d’initié (protection contre le mal et le bien)}
Magic Initiate Spell (Purify Food and Drink): {name: Sort d’initié (purification de nourriture et d’eau)}
Magic Initiate Spell (Ray of Sickness): {name: Sort d’initié (rayon empoisonné)}
Magic Initiate Spell (Sanctuary): {name: Sort d’initié (sanctuaire)}
Magic Initiate Spell (Shield): {name: Sort d’initié (bouclier)}
Magic Initiate Spell (Shield of Faith): {name: Sort d’initié (bouclier de la foi)}
Magic Initiate Spell (Silent Image): {name: Sort d’initié (image silencieuse)}
Magic Initiate Spell (Sleep): {name: Sort d’initié (sommeil)}
Magic Initiate Spell (Speak with Animals): {name: Sort d’initié (communication avec les animaux)}
Magic Initiate Spell (Thunderwave): {name: Sort d’initié (vague tonnante)}
Magic Initiate Spell (Unseen Servant): {name: Sort d’initié (serviteur invisible)}
