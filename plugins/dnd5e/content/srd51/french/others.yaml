# Races, classes, backgrounds, conditions, languages and alignments in French, by kind and then by English name.
races:
  Dwarf:
    name: Nain
    about: Un peuple de la pierre et de la forge, petit, trapu et qui vit longtemps.
  Elf:
    name: Elfe
    about: Un peuple élancé d’ascendance féerique, qui vit des siècles.
  Halfling:
    name: Halfelin
    about: Un petit peuple jovial, qui a le don de se tirer d’affaire.
  Human:
    name: Humain
    about: Un peuple remuant à la vie brève, que l’on trouve partout.
  Dragonborn:
    name: Drakéide
    about: Un peuple de haute taille, couvert d’écailles. Son souffle et sa résistance viennent d’une ascendance, comme Drakéide rouge.
  Gnome:
    name: Gnome
    about: Un petit peuple curieux, à l’esprit vif.
  Half-Elf:
    name: Demi-elfe
    about: Un enfant des humains et des elfes, à l’aise chez les uns comme chez les autres.
  Half-Orc:
    name: Demi-orc
    about: Un enfant des humains et des orcs, grand et dur à abattre.
  Tiefling:
    name: Tieffelin
    about: Un peuple cornu, qui a un diable quelque part dans la famille.
subraces:
  Hill Dwarf:
    name: Nain des collines
    about: Un nain d’un bon sens et d’une endurance peu communs.
  High Elf:
    name: Haut-elfe
    about: Un elfe élevé dans l’étude et un peu de magie.
  Wood Elf:
    name: Elfe des bois
    about: Il n’est pas dans le SRD. Seuls les traits d’un elfe et son entraînement martial sont appliqués, et save_homebrew peut ajouter le reste.
  Lightfoot Halfling:
    name: Halfelin pied-léger
    about: Un halfelin sociable, qui passe facilement inaperçu.
  Black Dragonborn:
    name: Drakéide noir
    about: Un descendant des dragons noirs.
  Blue Dragonborn:
    name: Drakéide bleu
    about: Un descendant des dragons bleus.
  Brass Dragonborn:
    name: Drakéide d’airain
    about: Un descendant des dragons d’airain.
  Bronze Dragonborn:
    name: Drakéide de bronze
    about: Un descendant des dragons de bronze.
  Copper Dragonborn:
    name: Drakéide de cuivre
    about: Un descendant des dragons de cuivre.
  Gold Dragonborn:
    name: Drakéide d’or
    about: Un descendant des dragons d’or.
  Green Dragonborn:
    name: Drakéide vert
    about: Un descendant des dragons verts.
  Red Dragonborn:
    name: Drakéide rouge
    about: Un descendant des dragons rouges.
  Silver Dragonborn:
    name: Drakéide d’argent
    about: Un descendant des dragons d’argent.
  White Dragonborn:
    name: Drakéide blanc
    about: Un descendant des dragons blancs.
  Rock Gnome:
    name: Gnome des roches
    about: Un gnome robuste, qui adore les mécanismes.
classes:
  Artificer: {name: Artificier}
  Barbarian:
    name: Barbare
    about: Un combattant porté par sa fureur et sa seule robustesse.
  Bard:
    name: Barde
    about: Un artiste dont les mots et la musique sont magiques.
  Cleric:
    name: Clerc
    about: Un prêtre qui met en œuvre la magie d’un dieu.
  Druid:
    name: Druide
    about: Un gardien de la nature, qui prend la forme des bêtes et refuse les armures de métal.
  Fighter:
    name: Guerrier
    about: Un soldat aguerri, à l’aise avec toute arme et toute armure.
  Monk:
    name: Moine
    about: Un adepte des arts martiaux, dont la discipline fait du corps une arme.
  Paladin:
    name: Paladin
    about: Un combattant sacré, qui tient son pouvoir d’un serment.
  Ranger:
    name: Rôdeur
    about: Un pisteur et tirailleur des terres sauvages, doté d’un peu de leur magie.
  Rogue:
    name: Roublard
    about: Un expert en discrétion et en adresse, qui frappe là où la garde est baissée.
  Sorcerer:
    name: Ensorceleur
    about: Un être né avec la magie, qui plie les sorts à sa volonté.
  Warlock:
    name: Occultiste
    about: Un être dont la magie est le salaire d’un marché avec une entité d’un autre monde.
  Wizard:
    name: Magicien
    about: Un érudit de la magie, qui prépare ses sorts dans un grimoire et peut y en copier d’autres.
subclasses:
  Path of the Berserker:
    name: Voie du berserker
    about: La rage sans aucune retenue, quoi qu’il en coûte.
  College of Lore:
    name: Collège du savoir
    about: Le collège de ceux qui amassent les connaissances, et blessent d’un trait d’esprit.
  Life Domain:
    name: Domaine de la vie
    about: Le domaine des guérisseurs.
  Circle of the Land:
    name: Cercle de la terre
    about: Le cercle des sages qui tiennent leur magie d’un type de contrée.
  Champion:
    name: Champion
    about: Un athlète qui l’emporte par sa seule excellence physique.
  Way of the Open Hand:
    name: Voie de la paume
    about: L’école du combat à mains nues.
  Oath of Devotion:
    name: Serment de dévotion
    about: Un vœu d’honnêteté, de bravoure, de clémence, de justice et de devoir.
  Hunter:
    name: Chasseur
    about: Un spécialiste dans l’art d’abattre les monstres, qu’ils soient énormes ou nombreux.
  Thief:
    name: Voleur
    about: Un cambrioleur et chercheur de trésors.
  Draconic Bloodline:
    name: Lignée draconique
    about: La magie d’un dragon coule dans la famille.
  The Fiend:
    name: Le Fiélon
    about: Un protecteur venu des plans inférieurs.
  School of Evocation:
    name: École d’évocation
    about: L’étude du feu, du givre, de la foudre et de la force.
backgrounds:
  Acolyte:
    name: Acolyte
    about: Vous avez grandi au service d’un temple.
conditions:
  blinded: {name: Aveuglé}
  charmed: {name: Charmé}
  deafened: {name: Assourdi}
  frightened: {name: Effrayé}
  grappled: {name: Agrippé}
  incapacitated: {name: Neutralisé}
  invisible: {name: Invisible}
  paralyzed: {name: Paralysé}
  petrified: {name: Pétrifié}
  poisoned: {name: Empoisonné}
  prone: {name: À terre}
  restrained: {name: Entravé}
  stunned: {name: Étourdi}
  unconscious: {name: Inconscient}
  exhaustion: {name: Épuisement}
languages:
  Common: {name: Commun}
  Dwarvish: {name: Nain}
  Elvish: {name: Elfique}
  Giant: {name: Géant}
  Gnomish: {name: Gnome}
  Goblin: {name: Gobelin}
  Halfling: {name: Halfelin}
  Orc: {name: Orc}
  Abyssal: {name: Abyssal}
  Celestial: {name: Céleste}
  Draconic: {name: Draconique}
  Deep Speech: {name: Profond}
  Infernal: {name: Infernal}
  Primordial: {name: Primordial}
  Sylvan: {name: Sylvestre}
  Undercommon: {name: Commun des profondeurs}
  Aquan: {name: Aquatique}
  Auran: {name: Aérien}
  Ignan: {name: Igné}
  Terran: {name: Terreux}
  Druidic: {name: Druidique}
  Thieves' Cant: {name: Argot des voleurs}
alignments:
  Lawful Good: {name: Loyal bon}
  Neutral Good: {name: Neutre bon}
  Chaotic Good: {name: Chaotique bon}
  Lawful Neutral: {name: Loyal neutre}
  Neutral: {name: Neutre}
  Chaotic Neutral: {name: Chaotique neutre}
  Lawful Evil: {name: Loyal mauvais}
  Neutral Evil: {name: Neutre mauvais}
  Chaotic Evil: {name: Chaotique mauvais}
  Unaligned: {name: Sans alignement}
# Names that the engine gives, and no entry has.
engine:
  Escape: {name: Se libérer}
  Hazard: {name: Danger}
  Unarmed Strike: {name: Attaque à mains nues}
