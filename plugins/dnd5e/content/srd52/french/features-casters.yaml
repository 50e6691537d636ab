# The features of the bard, cleric, druid, sorcerer, warlock and wizard in French, by English name.
Font of Inspiration:
  about: Un repos court vous rend désormais votre Inspiration bardique, et un emplacement de sort en rachète une utilisation.
Countercharm:
  about: Quelques notes vous donnent, à vous ou à un ami, une seconde chance contre le charme ou la peur.
Magical Secrets:
  about: >-
    Chaque sort que vous gagnez ou échangez peut désormais être de clerc, de druide ou de magicien, et vous le lancez en barde.
Words of Creation:
  name: Mots de création
  about: Vous connaissez les mots de vie et de mort, et chacun peut toucher deux créatures.
Magical Discoveries:
  name: Découvertes magiques
  about: Vous avez appris deux sorts ou sorts mineurs de clerc, de druide ou de magicien, et pouvez en échanger un à chaque niveau.
Peerless Skill:
  about: Vous vous inspirez vous-même, et gardez le dé si cela ne suffit pas.
Divine Order:
  name: Ordre divin
  about: Vous servez votre dieu par les armes ou par les prodiges.
Protector:
  name: Protecteur
  about: Votre temple vous a formé à la guerre.
Thaumaturge:
  name: Thaumaturge
  about: Votre temple vous a initié aux mystères.
Divine Spark:
  name: Étincelle divine
  about: Un éclat de votre symbole sacré soigne ou brûle.
Sear Undead:
  name: Calcination de morts-vivants
  about: Votre Renvoi des morts-vivants brûle désormais ceux qui échouent.
Blessed Strikes:
  name: Impacts bénis
  about: Votre dieu prête sa force à votre arme, ou à vos sorts mineurs.
Potent Spellcasting (Cleric):
  name: Incantation puissante (clerc)
  about: Vos sorts mineurs frappent plus fort.
Improved Blessed Strikes:
  name: Impacts bénis améliorés
  about: Votre Impact divin ou votre Incantation puissante a gagné en force.
Improved Potent Spellcasting:
  name: Incantation puissante améliorée
  about: Quand un de vos sorts mineurs a infligé des dégâts, vous donnez de la vigueur à un ami ou à vous-même.
Divine Intervention:
  about: Votre dieu accomplit pour vous un sort de clerc, sans composante matérielle. Nommez cette aptitude en le lançant.
Greater Divine Intervention:
  name: Intervention divine suprême
  about: Votre dieu vous accorde un Souhait, puis reste sourd pendant 2d4 repos longs.
Supreme Healing:
  about: Vos soins donnent toujours leur pleine mesure.
Druidic:
  about: La langue secrète des druides, dont les autres repèrent les signes cachés par Investigation DD 15, sans pouvoir les lire.
Primal Order:
  name: Ordre primitif
  about: Vous servez la nature par la magie ou par les armes.
Magician:
  name: Mage
  about: Vous avez étudié la face cachée de la nature.
Warden:
  name: Gardien
  about: Vous avez appris à défendre la nature les armes à la main.
Wild Shape:
  about: >-
    Vous devenez l’une des bêtes que vous connaissez : quatre, six au niveau 4 et huit au niveau 8, dont une peut changer par
    repos long. Vous parlez encore, et votre équipement tombe, se fond en vous ou reste porté.
Wild Companion:
  name: Compagnon sauvage
  about: >-
    Une Forme sauvage ou un emplacement de sort appelle un familier féerique, comme Appel de familier, jusqu’à votre prochain
    repos long.
  left: Le familier est une fée, pas une bête. À 30 m ou moins, sa réaction transmet les sorts de contact du druide.
Wild Resurgence:
  name: Regain sauvage
  about: À court de Forme sauvage, vous en achetez une utilisation avec un emplacement de sort.
Wild Resurgence (Spell Slot):
  name: Regain sauvage (emplacement de sort)
  about: Une fois par repos long, vous échangez une Forme sauvage contre un emplacement de sort.
Elemental Fury:
  name: Fureur élémentaire
  about: Les éléments renforcent vos sorts mineurs, ou vos coups.
Potent Spellcasting (Druid):
  name: Incantation puissante (druide)
  about: Vos sorts mineurs frappent plus fort.
Primal Strike:
  name: Attaque primitive
  about: Le givre, la flamme ou l’orage accompagne votre arme, ou vos griffes.
Improved Elemental Fury:
  name: Fureur élémentaire améliorée
  about: Votre Attaque primitive ou votre Incantation puissante a gagné en force.
Beast Spells:
  about: Vous lancez désormais vos sorts en Forme sauvage, sauf si leurs composantes ont un prix ou se consument.
Archdruid:
  about: Aucun combat ne vous trouve sans Forme sauvage, et vous ne vieillissez que d’un an tous les dix ans.
Nature Magician:
  name: Mage de la nature
  about: Une fois par repos long, vous fondez des utilisations de Forme sauvage en un emplacement de sort.
Circle of the Land Spells:
  name: Sorts du Cercle de la terre
  about: Un type de contrée vous donne des sorts. Après un repos long, vous pouvez le remplacer par un autre sur votre fiche.
Land's Aid:
  name: Aide de la terre
  about: Des épines déchirent vos ennemis, et des fleurs soignent le premier ami blessé parmi eux.
Nature's Ward:
  about: Le poison ne vous rend pas malade, et votre terre vous endurcit contre un élément.
Nature's Sanctuary:
  about: Un bosquet fantôme vous offre un abri partiel, à vous et à vos amis, et partage avec eux votre résistance.
  left: Son abri partiel ne s’ajoute à aucun autre abri.
Land (Arid):
  name: Terre (aride)
  about: Vous êtes druide du sable et du soleil.
Land (Polar):
  name: Terre (polaire)
  about: Vous êtes druide des glaces et des neiges.
Land (Temperate):
  name: Terre (tempérée)
  about: Vous êtes druide des bois et des prés.
Land (Tropical):
  name: Terre (tropicale)
  about: Vous êtes druide des jungles et des marais.
Natural Recovery (Arid):
  name: Récupération naturelle (aride)
  about: Un sort de votre terre est gratuit une fois par repos long, si l’incantation nomme cette aptitude.
Natural Recovery (Polar):
  name: Récupération naturelle (polaire)
  about: Un sort de votre terre est gratuit une fois par repos long, si l’incantation nomme cette aptitude.
Natural Recovery (Temperate):
  name: Récupération naturelle (tempérée)
  about: Un sort de votre terre est gratuit une fois par repos long, si l’incantation nomme cette aptitude.
Natural Recovery (Tropical):
  name: Récupération naturelle (tropicale)
  about: Un sort de votre terre est gratuit une fois par repos long, si l’incantation nomme cette aptitude.
Innate Sorcery:
  name: Sorcellerie innée
  about: Vous laissez déborder la magie qui est en vous.
Metamagic:
  about: Vous remodelez un sort en le lançant, d’une seule façon à la fois. Sort renforcé et Sort chercheur peuvent s’y ajouter.
Sorcerous Restoration:
  about: Une fois par repos long, un repos court vous rend une part de votre magie.
Sorcery Incarnate:
  name: Sorcellerie incarnée
  about: >-
    Des points de sorcellerie paient la Sorcellerie innée une fois épuisée, et tant qu’elle dure un sort accepte deux
    métamagies.
Arcane Apotheosis:
  name: Apothéose arcanique
  about: Tant que dure votre Sorcellerie innée, la première métamagie de chacun de vos tours vous rend ses points.
  left: S’il n’a pas assez de points de sorcellerie à avancer, donnez-lui-en d’abord avec use_resource, puis retirez-les.
Seeking Spell:
  name: Sort chercheur
  about: Un sort qui rate fait demi-tour pour un nouvel essai.
Subtle Spell:
  about: Un sort est lancé sans parole, sans geste et sans composante gratuite.
Transmuted Spell:
  name: Sort transmuté
  about: Un sort troque un élément contre un autre.
Twinned Spell:
  about: >-
    Un sort qu’un emplacement supérieur étendrait à une créature de plus le fait sans cela. Il suffit de nommer cette créature.
Elemental Affinity:
  about: L’élément d’un dragon renforce vos sorts, et vous fait peu de mal.
Elemental Affinity (Acid):
  name: Affinité élémentaire (acide)
  about: Votre élément est l’acide.
Elemental Affinity (Cold):
  name: Affinité élémentaire (froid)
  about: Votre élément est le froid.
Elemental Affinity (Fire):
  name: Affinité élémentaire (feu)
  about: Votre élément est le feu.
Elemental Affinity (Lightning):
  name: Affinité élémentaire (foudre)
  about: Votre élément est la foudre.
Elemental Affinity (Poison):
  name: Affinité élémentaire (poison)
  about: Votre élément est le poison.
Dragon Wings:
  about: Des ailes vous poussent dans le dos.
Dragon Wings (Sorcery Points):
  name: Ailes draconiques (points de sorcellerie)
  about: Des points de sorcellerie font ressortir vos ailes.
Dragon Companion:
  name: Compagnon draconique
  about: Un esprit draconique vient à votre appel, sans composante matérielle.
Magical Cunning:
  name: Rouerie magique
  about: Un rite d’une minute vous rend la moitié de vos emplacements de pacte.
  left: Si une autre classe vous donne aussi des emplacements, seuls ceux de pacte reviennent.
Contact Patron:
  name: Communication avec le protecteur
  about: Vous pouvez interroger votre protecteur en personne, sans risque pour votre esprit.
Eldritch Master:
  about: Votre Rouerie magique vous rend désormais tous vos emplacements de pacte.
Dark One's Blessing:
  about: Chaque ennemi que vous abattez, ou qui tombe près de vous, vous donne de la vigueur.
Restore Hurl Through Hell:
  name: Recharger la Traversée des enfers
  about: Un emplacement de pacte rouvre la voie des plans inférieurs.
Ritual Adept:
  name: Savoir rituel
  about: Votre grimoire ouvert devant vous, vous lancez tout rituel qui s’y trouve, préparé ou non.
Scholar:
  name: Érudition
  about: Vous avez approfondi un domaine du savoir.
Memorize Spell:
  name: Mémorisation de sort
  about: Après un repos court, vous pouvez échanger un sort préparé contre un autre de votre grimoire.
Spell Mastery:
  about: Vous lancez à volonté deux sorts modestes, et pouvez en changer un après un repos long.
Evocation Savant:
  about: Votre grimoire gagne sans frais deux évocations, puis une autre à chaque nouveau niveau d’emplacement.
Agonizing Blast:
  about: Votre Décharge occulte fait plus mal. Chaque autre sort mineur a sa propre version de cette manifestation.
Eldritch Spear:
  about: Votre Décharge occulte porte loin. Chaque autre sort mineur a sa propre version de cette manifestation.
Repelling Blast:
  about: Votre Décharge occulte repousse les créatures. Chaque autre sort mineur a sa propre version de cette manifestation.
Eldritch Mind:
  name: Esprit occulte
  about: La douleur vous fait rarement lâcher un sort.
Gaze of Two Minds:
  about: >-
    Vous empruntez les sens d’une créature consentante que vous touchez, et chaque nouvelle utilisation, sans cible, maintient
    le lien de loin.
  left: Il a les sens spéciaux de cette créature et, à 18 m d’elle ou moins, peut lancer ses sorts depuis son espace.
Gift of the Depths:
  name: Présent des profondeurs
  about: Vous respirez sous l’eau, et vous y êtes chez vous.
Lessons of the First Ones:
  name: Leçons des Premiers
  about: Un être très ancien vous a enseigné un don d’origine. Pour un autre, il y a Leçons des Premiers (2).
Lessons of the First Ones (2):
  name: Leçons des Premiers (2)
Lessons of the First Ones (3):
  name: Leçons des Premiers (3)
Lessons of the First Ones (4):
  name: Leçons des Premiers (4)
Witch Sight:
  about: Vous voyez les choses telles qu’elles sont.
One with Shadows:
  about: Dans la pénombre ou les ténèbres, vous disparaissez à la vue.
  left: Cela ne marche que dans la pénombre ou les ténèbres.
Pact of the Tome:
  about: >-
    Un Livre des ombres contient des sorts mineurs et des rituels de toute classe. Après tout repos, vous pouvez en appeler un
    nouveau et refaire vos choix.
Gift of the Protectors:
  name: Présent des protecteurs
  about: >-
    Une créature signe par une action une page de votre livre, qui sauve le premier signataire à tomber. Les utilisations sont
    les lignes libres.
Pact of the Chain:
  left: Chaque attaque coûte la réaction du familier, et l’une des attaques de l’occultiste.
Investment of the Chain Master:
  name: Engagement du maître des chaînes
  about: >-
    Le familier de votre pacte vole. Utilisez ceci sur lui pour qu’il nage à la place, ou pour changer les dégâts de ses coups.
  left: Une sauvegarde imposée par le familier se fait contre le DD des sorts de l’occultiste.
Quick Attack:
  name: Attaque rapide
  about: Votre familier peut attaquer à son prochain tour.
Eldritch Smite:
  name: Frappe occulte
  about: Vous versez un emplacement de pacte dans un coup de votre arme de pacte, qui peut renverser la victime.
  left: Seul un emplacement de pacte la paie, et seule votre arme liée compte parmi vos armes magiques.
Devouring Blade:
  name: Lame dévorante
  about: Votre arme de pacte frappe trois fois.
Bond Pact Weapon:
  name: Lier une arme de pacte
  about: Une arme magique que vous touchez devient votre arme de pacte, sauf si un autre y est harmonisé ou lié.
Pact Weapon Damage:
  name: Dégâts de l’arme de pacte
  about: Vous choisissez les dégâts de votre arme de pacte, jusqu’au choix suivant.
Pact of the Blade:
  about: >-
    Vous appelez dans votre main une arme de corps à corps, qui vous sert aussi de focaliseur. Une minute à plus de 1,5 m d’elle
    rompt le lien.
Agonizing Blast (Acid Splash): {name: Décharge déchirante (aspersion d’acide)}
Agonizing Blast (Chill Touch): {name: Décharge déchirante (contact glacial)}
Agonizing Blast (Fire Bolt): {name: Décharge déchirante (trait de feu)}
Agonizing Blast (Poison Spray): {name: Décharge déchirante (bouffée de poison)}
Agonizing Blast (Produce Flame): {name: Décharge déchirante (flammes)}
Agonizing Blast (Ray of Frost): {name: Décharge déchirante (rayon de givre)}
Agonizing Blast (Sacred Flame): {name: Décharge déchirante (flamme sacrée)}
Agonizing Blast (Shocking Grasp): {name: Décharge déchirante (poigne électrique)}
Agonizing Blast (Sorcerous Burst): {name: Décharge déchirante (éruption ensorcelée)}
Agonizing Blast (Starry Wisp): {name: Décharge déchirante (poussière d’étoile)}
Agonizing Blast (True Strike): {name: Décharge déchirante (coup au but)}
Agonizing Blast (Vicious Mockery): {name: Décharge déchirante (moquerie cruelle)}
Eldritch Spear (Acid Splash): {name: Lance occulte (aspersion d’acide)}
Eldritch Spear (Fire Bolt): {name: Lance occulte (trait de feu)}
Eldritch Spear (Poison Spray): {name: Lance occulte (bouffée de poison)}
Eldritch Spear (Ray of Frost): {name: Lance occulte (rayon de givre)}
Eldritch Spear (Sacred Flame): {name: Lance occulte (flamme sacrée)}
Eldritch Spear (Sorcerous Burst): {name: Lance occulte (éruption ensorcelée)}
Eldritch Spear (Starry Wisp): {name: Lance occulte (poussière d’étoile)}
Eldritch Spear (Vicious Mockery): {name: Lance occulte (moquerie cruelle)}
Repelling Blast (Chill Touch): {name: Décharge répulsive (contact glacial)}
Repelling Blast (Fire Bolt): {name: Décharge répulsive (trait de feu)}
Repelling Blast (Poison Spray): {name: Décharge répulsive (bouffée de poison)}
Repelling Blast (Produce Flame): {name: Décharge répulsive (flammes)}
Repelling Blast (Ray of Frost): {name: Décharge répulsive (rayon de givre)}
Repelling Blast (Shocking Grasp): {name: Décharge répulsive (poigne électrique)}
Repelling Blast (Sorcerous Burst): {name: Décharge répulsive (éruption ensorcelée)}
Repelling Blast (Starry Wisp): {name: Décharge répulsive (poussière d’étoile)}
Repelling Blast (True Strike): {name: Décharge répulsive (coup au but)}
Spell Mastery (Chromatic Orb): {name: Maîtrise des sorts (orbe chromatique)}
Spell Mastery (Ice Knife): {name: Maîtrise des sorts (couteau de glace)}
Spell Mastery (Ray of Sickness): {name: Maîtrise des sorts (rayon empoisonné)}
Spell Mastery (Enhance Ability): {name: Maîtrise des sorts (amélioration de caractéristique)}
Spell Mastery (Mind Spike): {name: Maîtrise des sorts (épine mentale)}
Spell Mastery (Phantasmal Force): {name: Maîtrise des sorts (force fantasmagorique)}
Signature Spell (Protection from Energy): {name: Sort de prédilection (protection contre une énergie)}
Signature Spell (Speak with Dead): {name: Sort de prédilection (communication avec les morts)}
