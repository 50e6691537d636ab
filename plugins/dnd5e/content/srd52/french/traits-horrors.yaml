# The French names of what the monsters do or cause, by their English names.
Abduct: {name: Enlèvement}
Ablaze: {name: Embrasé}
Aboleth Slime: {name: Mucus d’aboleth}
Absorbed: {name: Absorbé}
Abyssal Glaive: {name: Coutille abyssale}
Adhesive: {name: Adhésif}
Aquatic Charge: {name: Charge aquatique}
Arcane Prowl: {name: Maraude arcanique}
Attach: {name: Fixation}
Aura of Authority: {name: Aura d’autorité}
Aversion to Fire: {name: Aversion pour le feu}
Baleful Command: {name: Ordre funeste}
Bane of the Blessed: {name: Fléau des bénis}
Bat Form: {name: Forme de chauve-souris}
Bear Form: {name: Forme d’ours}
Beguile: {name: Envoûtement}
Bladed Arm: {name: Bras-lame}
Blow Away: {name: S’envoler en sable}
Blurred Form: {name: Forme floue}
Boar Form: {name: Forme de sanglier}
Bone Bow: {name: Arc en os}
Bone Cudgel: {name: Gourdin en os}
Borne Aloft: {name: Emporté dans les airs}
Breathing Again: {name: Souffle retrouvé}
Burn: {name: Brûlure}
Burning Hammer: {name: Marteau ardent}
Burst of Ingenuity: {name: Éclair d’ingéniosité}
Cast Out: {name: Expulsé}
Catch in the Whirlwind: {name: Happer dans le tourbillon}
Caught in the Whirlwind: {name: Pris dans le tourbillon}
Celestial Restoration: {name: Restauration céleste}
Centipede Form: {name: Forme de mille-pattes}
Charging Horn: {name: Charge de corne}
Conjure Infernal Chain: {name: Invocation de chaîne infernale}
Consume Memories: {name: Absorption de souvenirs}
Corrupted Blood: {name: Sang corrompu}
Corrupting Touch: {name: Contact corrupteur}
Coven Magic: {name: Magie de cercle}
Cursed Touch: {name: Contact maudit}
Death Dog Sickness: {name: Mal du chien de la mort}
Deathless Strike: {name: Frappe immortelle}
Deathly Teleport: {name: Téléportation mortelle}
Destroy Metal: {name: Destruction du métal}
Detached: {name: Détaché}
Devilish Claw: {name: Griffe diabolique}
Dominate Mind: {name: Domination mentale}
Draining Swipe: {name: Coup débilitant}
Dread Command: {name: Injonction terrible}
Eldritch Burst: {name: Salve occulte}
Eldritch Restoration: {name: Restauration occulte}
Elemental Restoration: {name: Restauration élémentaire}
Enchanting Bow: {name: Arc enchanteur}
Entangling Rope: {name: Corde d’enchevêtrement}
Fiendish Restoration: {name: Restauration fiélonne}
Fiendish Touch: {name: Contact fiélon}
Fiery Bolt: {name: Trait ardent}
Fiery Mace: {name: Masse ardente}
Flame Spear: {name: Lance de flammes}
Flame Whip: {name: Fouet de flammes}
Force Bolt: {name: Trait de force}
Foreleg: {name: Patte avant}
Giant Form: {name: Forme de géant}
Glare: {name: Regard noir}
Gouge: {name: Lacération du bec}
Grab: {name: Empoigne}
Grave Strike: {name: Frappe sépulcrale}
Greater Magic Resistance: {name: Résistance supérieure à la magie}
Harried: {name: Harcelé}
Hasten: {name: Accélération}
Haunted Sleep: {name: Sommeil hanté}
Head Covered: {name: Tête enveloppée}
Heat Aura: {name: Aura de chaleur}
Heated Blade: {name: Lame brûlante}
Hellfire: {name: Feu infernal}
Hellfire Spellcasting: {name: Incantation du feu infernal}
Hellish Restoration: {name: Restauration infernale}
Holy Burst: {name: Explosion sacrée}
Holy Mace: {name: Masse sacrée}
Horrific Visage: {name: Visage horrifique}
Humanoid Form: {name: Forme humanoïde}
Hybrid Form: {name: Forme hybride}
Ice Spear: {name: Lance de glace}
Ice Wall: {name: Muraille de glace}
Incubus Form: {name: Forme d’incube}
Infernal Glaive: {name: Coutille infernale}
Infernal Sting: {name: Dard infernal}
Infernal Tail: {name: Queue infernale}
Ink Sickness: {name: Nausée de l’encre}
Lash: {name: Coup cinglant}
Let Go: {name: Lâcher prise}
Lightning Blade: {name: Lame de foudre}
Magic Rope: {name: Corde magique}
Magic of the Spider Queen: {name: Magie de la Reine araignée}
Mind-Rending Roar: {name: Rugissement déchirant}
Mist Form: {name: Forme de brume}
Mockery: {name: Moquerie}
Move the Whirlwind: {name: Déplacer le tourbillon}
Mucus Cloud: {name: Nuée de mucus}
Necrotic Bow: {name: Arc nécrotique}
Necrotic Ray: {name: Rayon nécrotique}
Necrotic Strike: {name: Frappe nécrotique}
Necrotic Sword: {name: Épée nécrotique}
Needle Sword: {name: Épée-aiguille}
Nightmare Ray: {name: Rayon de cauchemar}
Numbed: {name: Engourdi}
Numbing Venom: {name: Venin engourdissant}
Object Form: {name: Forme d’objet}
Ocean Spear: {name: Lance océane}
Onslaught: {name: Assaut}
Opening Round: {name: Premier round}
Otyugh Sickness: {name: Mal de l’otyugh}
Overcome by the Curse: {name: Vaincu par la malédiction}
Own Shape: {name: Forme propre}
Paralyzing Tentacles: {name: Tentacules paralysants}
Petrifying Bite: {name: Morsure pétrifiante}
Phantasms Fade: {name: Fantasmes dissipés}
Poison Burst: {name: Salve de poison}
Poison Ray: {name: Rayon de poison}
Poisonous Spittle: {name: Crachat venimeux}
Proboscis: {name: Trompe}
Prowl: {name: Maraude}
Pull It Off: {name: L’arracher}
Pummel: {name: Martèlement}
Pursuit: {name: Poursuite}
Quick Grapple: {name: Empoignade rapide}
Radiant Horn: {name: Corne radieuse}
Radiant Sword: {name: Épée radieuse}
Radiant Teleport: {name: Téléportation radieuse}
Rat Form: {name: Forme de rat}
Raven Form: {name: Forme de corbeau}
Recovery: {name: Rétablissement}
Redirect Attack: {name: Attaque redirigée}
Reflexive Antennae: {name: Antennes réflexes}
Release the Rope: {name: Dénouer la corde}
Restless: {name: Sans repos}
Restless Touch: {name: Contact d’insomnie}
Ride Down: {name: Fouler aux sabots}
Rock Launch: {name: Jet de roche}
Roll on the Ground: {name: Se rouler par terre}
Sand in the Eyes: {name: Sable dans les yeux}
Scattering: {name: Dispersion}
Searing Fork: {name: Fourche brûlante}
Second Hellfire Spell: {name: Second sort du feu infernal}
Shape-Shift: {name: Transformation}
Shared Wound: {name: Blessure partagée}
Shock Wave: {name: Onde de choc}
Shred: {name: Déchiquetage}
Slash: {name: Taillade}
Slaying Bow: {name: Arc tueur}
Slink Away: {name: Se couler dans l’ombre}
Smothered: {name: Étouffé}
Soul Bag: {name: Sac d’âmes}
Spider Form: {name: Forme d’araignée}
Spirit Jar: {name: Réceptacle spirituel}
Storm Blade: {name: Lame de tempête}
Succubus Form: {name: Forme de succube}
Suffocating: {name: Asphyxie}
Swarm of Grasping Hands: {name: Nuée de mains agrippantes}
Swoop: {name: Piqué}
Third Slam: {name: Troisième coup}
Thorn Burst: {name: Salve d’épines}
Thunderous Bellow: {name: Mugissement tonitruant}
Thunderous Slam: {name: Coup tonitruant}
Tiger Form: {name: Forme de tigre}
Toad Form: {name: Forme de crapaud}
Toxic Ink: {name: Encre toxique}
Turned to Dust: {name: Réduit en poussière}
Undead Restoration: {name: Restauration morte-vivante}
Unicorn's Blessing: {name: Bénédiction de la licorne}
Unnerving Gaze: {name: Regard troublant}
Unsettling Visage: {name: Visage dérangeant}
Vampire Weakness: {name: Faiblesse des vampires}
Vanished: {name: Disparu}
Vile Appearance: {name: Apparence immonde}
Vile Slime: {name: Bave immonde}
Vine Lash: {name: Fouet de liane}
Vortex: {name: Vortex}
Web Strand: {name: Fil de toile}
Weight of Years: {name: Poids des ans}
Whirlwind Raised: {name: Tourbillon levé}
Wind Swipe: {name: Gifle de vent}
Wishes: {name: Souhaits}
Withering Sword: {name: Épée flétrissante}
Wolf Form: {name: Forme de loup}
World-Shaking Movement: {name: Déplacement sismique}
Wound Closed: {name: Plaie refermée}
armor: {name: armure}
bat: {name: chauve-souris}
bear: {name: ours}
boar: {name: sanglier}
damage: {name: dégâts}
giant: {name: géant}
humanoid: {name: humanoïde}
hybrid: {name: hybride}
medium: {name: taille M}
mist: {name: brume}
rat: {name: rat}
raven: {name: corbeau}
running water: {name: eau vive}
shelter: {name: abri}
small: {name: taille P}
stake: {name: pieu}
sunlight: {name: lumière du soleil}
tiger: {name: tigre}
toad: {name: crapaud}
true form: {name: forme véritable}
weapon: {name: arme}
wolf: {name: loup}
wrap: {name: envelopper}
