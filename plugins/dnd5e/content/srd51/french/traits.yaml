# The French names of what monsters and items do or cause, with the descriptions of the shared traits, by their English names.
Amorphous:
  name: Informe
  about: Une fente de 2,5 cm lui suffit pour passer, sans avoir à se faufiler.
Amphibious:
  name: Amphibie
  about: La créature respire dans l’air comme dans l’eau.
Blood Frenzy:
  name: Frénésie sanguinaire
  about: Une proie blessée la met en furie.
Brave:
  name: Brave
  about: La créature est difficile à effrayer.
Damage Transfer:
  name: Transfert de dégâts
  about: Celui qu’elle enveloppe partage ses blessures.
Dark Devotion:
  name: Sombre dévotion
  about: Le zèle affermit son esprit.
Detect:
  name: Détection
  about: La créature regarde et écoute.
Devil's Sight:
  name: Vision du diable
  about: Sa vision dans le noir perce aussi les ténèbres magiques.
Divine Awareness:
  name: Conscience divine
  about: Aucun mensonge prononcé ne lui échappe.
Earth Glide:
  name: Traversée de la terre
  about: La créature s’enfouit dans la terre et la roche naturelles sans laisser de trace. Un sol ouvragé ou magique l’arrête.
Echolocation:
  name: Écholocalisation
  about: Sa vision aveugle dépend de son ouïe.
Elemental Demise:
  name: Trépas élémentaire
  about: À sa mort, la créature se dissout dans son élément. Il ne reste que son équipement.
Evasion:
  name: Esquive totale
  about: La créature évite le pire d’une déflagration.
False Appearance:
  name: Apparence trompeuse
  about: Tant que la créature ne bouge pas, nul ne la distingue de la chose ordinaire à laquelle elle ressemble.
Fey Ancestry:
  name: Ascendance féerique
  about: La créature est difficile à charmer, et insensible au sommeil magique.
Flyby:
  name: Attaque en vol
  about: La créature s’éloigne trop vite pour qu’on la frappe au passage. Cela ne vaut qu’en vol.
Frightful Presence:
  name: Présence terrifiante
  about: La créature terrifie ceux qu’elle choisit. Qui ne l’a pas remarquée est épargné.
Hold Breath:
  name: Apnée
  about: Une seule inspiration lui suffit pour un quart d’heure ou plus.
Ice Walk:
  name: Marche sur la glace
  about: La créature traverse ou escalade la glace sans faire de test.
Immutable Form:
  name: Forme immuable
  about: Rien ne peut changer sa forme.
Inscrutable:
  name: Insondable
  about: Rien ne révèle ses pensées ni ses émotions, et la divination n’agit sur elle qu’avec son accord.
  left: Les tests de Perspicacité pour juger de ses intentions ou de sa sincérité se font avec désavantage.
Keen Hearing:
  name: Ouïe aiguisée
  about: La créature a l’oreille fine.
Keen Hearing and Sight:
  name: Ouïe et vue aiguisées
  about: La créature a l’oreille fine et l’œil perçant.
Keen Hearing and Smell:
  name: Ouïe et odorat aiguisés
  about: La créature a l’oreille fine et du flair.
Keen Sight:
  name: Vue aiguisée
  about: La créature a l’œil perçant.
Keen Sight and Smell:
  name: Vue et odorat aiguisés
  about: La créature a l’œil perçant et du flair.
Keen Smell:
  name: Odorat aiguisé
  about: La créature a du flair.
Magic Resistance:
  name: Résistance à la magie
  about: La magie a peu de prise sur la créature.
Magic Weapons:
  name: Armes magiques
  about: Ses coups comptent comme magiques.
Pack Tactics:
  name: Tactique de meute
  about: La créature se bat mieux quand un allié est au contact de sa proie.
Rampage:
  name: Déchaînement
  about: Chaque victime la pousse vers la suivante.
Reckless:
  name: Téméraire
  about: La créature peut baisser sa garde pour mieux frapper.
Siege Monster:
  name: Monstre de siège
  about: Ses dégâts sont doublés contre les bâtiments et les autres objets.
Spider Climb:
  name: Pattes d’araignée
  about: Les parois à pic et les plafonds ne lui demandent aucun test.
Stone Camouflage:
  name: Camouflage dans la rocaille
  about: La créature se confond avec la roche.
Sunlight Sensitivity:
  name: Sensibilité au soleil
  about: Le soleil l’éblouit.
Sure-Footed:
  name: Pied sûr
  about: La créature est difficile à renverser.
Swarm:
  name: Nuée
  about: Une masse de petites créatures. Elle peut partager l’espace de n’importe qui, et passe partout où passe l’une d’elles.
  left: Elle ne gagne pas de points de vie temporaires.
Undead Fortitude:
  name: Robustesse de mort-vivant
  about: La créature peut rester debout après un coup qui aurait dû l’abattre.
Underwater Camouflage:
  name: Camouflage sous-marin
  about: Sous l’eau, la créature se fond dans le décor.
Wakeful:
  name: Toujours en éveil
  about: Ses têtes dorment à tour de rôle, si bien que l’une d’elles veille toujours.
Water Breathing:
  name: Respiration aquatique
  about: La créature respire dans l’eau, et pas dans l’air.
Web Sense:
  name: Perception sur les toiles
  about: Au contact d’une toile, la créature sent exactement où sont tous ceux qui s’y trouvent.
Web Walker:
  name: Marche sur les toiles
  about: Les toiles ne la ralentissent ni ne la retiennent.
Mucous Cloud: {name: Nuage de mucus}
Probing Telepathy: {name: Télépathie inquisitrice}
Multiattack: {name: Attaques multiples}
Tentacle: {name: Tentacule}
Tail: {name: Queue}
Enslave: {name: Asservissement}
Tail Swipe: {name: Balayage de la queue}
Psychic Drain: {name: Absorption psychique}
Sense Magic: {name: Perception de la magie}
Pincer: {name: Pince}
Tentacles: {name: Tentacules}
Light Sensitivity: {name: Sensibilité à la lumière}
Bite: {name: Morsure}
Moan: {name: Gémissement}
Phantasms: {name: Fantasmes}
Aberrant Ground: {name: Sol aberrant}
Gibbering: {name: Babillage}
Bites: {name: Morsures}
Blinding Spittle: {name: Crachat aveuglant}
Limited Telepathy: {name: Télépathie limitée}
Tentacle Slam: {name: Coup de tentacule}
Fist: {name: Poing}
Rock: {name: Rocher}
Beak: {name: Bec}
Claws: {name: Griffes}
Charge: {name: Charge}
Relentless: {name: Implacable}
Tusk: {name: Coup de défense}
Constrict: {name: Constriction}
Claw: {name: Griffe}
Hooves: {name: Sabots}
Talons: {name: Serres}
Trampling Charge: {name: Charge écrasante}
Gore: {name: Éventration}
Stomp: {name: Piétinement}
Ram: {name: Coup de bélier}
Standing Leap: {name: Saut sans élan}
Illumination: {name: Illumination}
Swallow: {name: Engloutissement}
Ink Cloud: {name: Nuage d’encre}
Sting: {name: Dard}
Web: {name: Toile d’araignée}
Pounce: {name: Bond}
Running Leap: {name: Saut avec élan}
Beast of Burden: {name: Bête de somme}
Mimicry: {name: Imitation}
Blood Drain: {name: Absorption de sang}
Beaks: {name: Becs}
Shielded Mind: {name: Esprit protégé}
Change Shape: {name: Changement de forme}
Angelic Weapons: {name: Armes angéliques}
Mace: {name: Masse d’armes}
Healing Touch: {name: Contact guérisseur}
Innate Spellcasting: {name: Incantation innée}
Greatsword: {name: Épée à deux mains}
Slaying Longbow: {name: Arc long tueur}
Flying Sword: {name: Épée volante}
Teleport: {name: Téléportation}
Searing Burst: {name: Explosion ardente}
Blinding Gaze: {name: Regard aveuglant}
Horn: {name: Corne}
Shimmering Shield: {name: Bouclier scintillant}
Heal Self: {name: Autoguérison}
Antimagic Susceptibility: {name: Sensibilité à l’antimagie}
Slam: {name: Coup}
Acid Absorption: {name: Absorption de l’acide}
Berserk: {name: Folie furieuse}
Haste: {name: Hâte}
Aversion of Fire: {name: Aversion pour le feu}
Lightning Absorption: {name: Absorption de la foudre}
Longsword: {name: Épée longue}
Telepathic Bond: {name: Lien télépathique}
Fire Absorption: {name: Absorption du feu}
Sword: {name: Épée}
Poison Breath: {name: Souffle empoisonné}
Smother: {name: Étouffement}
Bound: {name: Lié}
Regeneration: {name: Régénération}
Spell Storing: {name: Stockage de sort}
Shield: {name: Bouclier}
Slow: {name: Lenteur}
Acid Breath: {name: Souffle d’acide}
Tail Attack: {name: Attaque de queue}
Wing Attack: {name: Attaque d’ailes}
Lightning Breath: {name: Souffle de foudre}
Fire Breath: {name: Souffle de feu}
Sleep Breath: {name: Souffle soporifique}
Repulsion Breath: {name: Souffle répulsif}
Slowing Breath: {name: Souffle ralentissant}
Weakening Breath: {name: Souffle affaiblissant}
Cold Breath: {name: Souffle de froid}
Paralyzing Breath: {name: Souffle paralysant}
Steam Breath: {name: Souffle de vapeur}
Keen Senses: {name: Sens aiguisés}
Stinger: {name: Aiguillon}
Air Form: {name: Forme d’air}
Whirlwind: {name: Tourbillon}
Heated Body: {name: Corps brûlant}
Heated Weapons: {name: Armes brûlantes}
Warhammer: {name: Marteau de guerre}
Scimitar: {name: Cimeterre}
Create Whirlwind: {name: Création de tourbillon}
Death Burst: {name: Mort explosive}
Reaping Scythe: {name: Faux moissonneuse}
Turning Immunity: {name: Immunité au renvoi}
Blinding Breath: {name: Souffle aveuglant}
Hurl Flame: {name: Projection de flammes}
Fire Form: {name: Forme de feu}
Water Susceptibility: {name: Sensibilité à l’eau}
Touch: {name: Contact}
Frost Breath: {name: Souffle de givre}
Invisibility: {name: Invisibilité}
Faultless Tracker: {name: Pisteur infaillible}
Ignited Illumination: {name: Embrasement lumineux}
Spear: {name: Épieu}
Water Form: {name: Forme d’eau}
Freeze: {name: Gel}
Whelm: {name: Submersion}
Treasure Sense: {name: Perception des trésors}
Speak with Beasts and Plants: {name: Communication avec les bêtes et les plantes}
Tree Stride: {name: Passage par les arbres}
Club: {name: Gourdin}
Fey Charm: {name: Charme féerique}
Illusory Appearance: {name: Apparence illusoire}
Invisible Passage: {name: Passage invisible}
Shortsword: {name: Épée courte}
Shortbow: {name: Arc court}
Horrific Appearance: {name: Apparence horrifique}
Death Glare: {name: Regard mortel}
Heart Sight: {name: Vision du cœur}
Death Throes: {name: Affres de la mort}
Fire Aura: {name: Aura de feu}
Whip: {name: Fouet}
Barbed Hide: {name: Peau barbelée}
Steadfast: {name: Inébranlable}
Beard: {name: Barbe}
Glaive: {name: Coutille}
Chain: {name: Chaîne}
Animate Chains: {name: Animation des chaînes}
Unnerving Mask: {name: Masque troublant}
Fetid Cloud: {name: Nuage fétide}
Hellish Weapons: {name: Armes infernales}
Longbow: {name: Arc long}
Parry: {name: Parade}
Stench: {name: Puanteur}
Fork: {name: Fourche}
Wall of Ice: {name: Mur de glace}
Shapechanger: {name: Métamorphe}
Hellish Rejuvenation: {name: Reconstitution infernale}
Reactive: {name: Réactif}
Horror Nimbus: {name: Nimbe d’horreur}
Etherealness: {name: Forme éthérée}
Nightmare Haunting: {name: Hantise cauchemardesque}
Confer Fire Resistance: {name: Don de résistance au feu}
Ethereal Stride: {name: Foulée éthérée}
Fear Aura: {name: Aura de peur}
Scare: {name: Frayeur}
Limited Magic Immunity: {name: Immunité limitée à la magie}
Charm: {name: Charme}
Draining Kiss: {name: Baiser dévorant}
Spores: {name: Spores}
Stunning Screech: {name: Cri étourdissant}
Morningstar: {name: Morgenstern}
Two Heads: {name: Deux têtes}
Battleaxe: {name: Hache d’armes}
Greataxe: {name: Hache à deux mains}
Greatclub: {name: Massue}
Javelin: {name: Javeline}
Rock Catching: {name: Réception de rochers}
Lightning Strike: {name: Frappe de foudre}
Dagger: {name: Dague}
Assassinate: {name: Assassinat}
Sneak Attack: {name: Attaque sournoise}
Light Crossbow: {name: Arbalète légère}
Brute: {name: Brute}
Surprise Attack: {name: Attaque surprise}
Gnome Cunning: {name: Ruse gnome}
War Pick: {name: Pic de guerre}
Poisoned Dart: {name: Fléchette empoisonnée}
Hand Crossbow: {name: Arbalète de poing}
Quarterstaff: {name: Bâton}
Duergar Resilience: {name: Résistance duergar}
Enlarge: {name: Agrandissement}
Shield Bash: {name: Coup de bouclier}
Nimble Escape: {name: Fuite agile}
Blind Senses: {name: Sens d’aveugle}
Spiked Bone Club: {name: Gourdin d’os à pointes}
Heavy Crossbow: {name: Arbalète lourde}
Martial Advantage: {name: Avantage martial}
Leadership: {name: Commandement}
Sling: {name: Fronde}
Heavy Club: {name: Gourdin lourd}
Spiked Shield: {name: Bouclier à pointes}
Rapier: {name: Rapière}
Aggressive: {name: Agressif}
Divine Eminence: {name: Éminence divine}
Limited Amphibiousness: {name: Amphibie limité}
Shark Telepathy: {name: Télépathie avec les requins}
Cunning Action: {name: Ruse}
Tusks: {name: Défenses}
Maul: {name: Maillet}
First Roar: {name: Premier rugissement}
Second Roar: {name: Deuxième rugissement}
Third Roar: {name: Troisième rugissement}
Claw Attack: {name: Attaque de griffe}
Cast a Spell: {name: Lancer un sort}
Soft Underside: {name: Ventre mou}
Acid Spray: {name: Jet d’acide}
Petrifying Gaze: {name: Regard pétrifiant}
Deadly Leap: {name: Saut meurtrier}
Pike: {name: Pique}
Horns: {name: Cornes}
Crush: {name: Écrasement}
Darkness Aura: {name: Aura de ténèbres}
Two-Headed: {name: Bicéphale}
Ambusher: {name: Embuscade}
Read Thoughts: {name: Lecture des pensées}
Petrifying Breath: {name: Souffle pétrifiant}
Rejuvenation: {name: Reconstitution}
Spit Poison: {name: Crachat de poison}
Luring Song: {name: Chant captivant}
Multiple Heads: {name: Têtes multiples}
Reactive Heads: {name: Têtes réactives}
Freedom of Movement: {name: Liberté de mouvement}
Fling: {name: Projection}
Lightning Storm: {name: Tempête d’éclairs}
Tentacle Attack or Fling: {name: Attaque de tentacule ou projection}
Intoxicating Touch: {name: Contact enivrant}
Tail Spike Regrowth: {name: Repousse des piquants}
Tail Spike: {name: Piquant de queue}
Snake Hair: {name: Chevelure de serpents}
Harpoon: {name: Harpon}
Adhesive (Object Form Only): {name: Adhésif (forme d’objet uniquement)}
False Appearance (Object Form Only): {name: Apparence trompeuse (forme d’objet uniquement)}
Grappler: {name: Empoigneur}
Pseudopod: {name: Pseudopode}
Labyrinthine Recall: {name: Mémoire des labyrinthes}
Ethereal Jaunt: {name: Incursion éthérée}
Tunneler: {name: Fouisseur}
Tail Stinger: {name: Aiguillon caudal}
Grasping Tendrils: {name: Filaments agrippeurs}
Tendril: {name: Filament}
Reel: {name: Traction}
Iron Scent: {name: Flair du fer}
Rust Metal: {name: Oxydation du métal}
Antennae: {name: Antennes}
Reflective Carapace: {name: Carapace réfléchissante}
Attack: {name: Attaque}
Move: {name: Déplacement}
Chomp: {name: Coup de mâchoires}
Snow Camouflage: {name: Camouflage dans la neige}
Corrosive Form: {name: Forme corrosive}
Split: {name: Division}
Ooze Cube: {name: Cube de vase}
Transparent: {name: Transparent}
Engulf: {name: Enveloppement}
Corrode Metal: {name: Corrosion du métal}
Rake: {name: Griffure}
Shriek: {name: Cri strident}
Animate Trees: {name: Animation des arbres}
Rotting Touch: {name: Contact putréfiant}
Turning Defiance: {name: Mépris du renvoi}
Ethereal Sight: {name: Vision éthérée}
Incorporeal Movement: {name: Déplacement intangible}
Withering Touch: {name: Contact flétrissant}
Horrifying Visage: {name: Visage terrifiant}
Possession: {name: Possession}
Turn Resistance: {name: Résistance au renvoi}
Paralyzing Touch: {name: Contact paralysant}
Cantrip: {name: Sort mineur}
Frightening Gaze: {name: Regard effrayant}
Disrupt Life: {name: Perturbation de la vie}
Rotting Fist: {name: Poing putréfiant}
Dreadful Glare: {name: Regard effroyable}
Blinding Dust: {name: Poussière aveuglante}
Blasphemous Word: {name: Parole blasphématoire}
Channel Negative Energy: {name: Canalisation d’énergie négative}
Whirlwind of Sand: {name: Tourbillon de sable}
Shadow Stealth: {name: Discrétion dans les ombres}
Sunlight Weakness: {name: Faiblesse au soleil}
Strength Drain: {name: Absorption de force}
Life Drain: {name: Absorption de vie}
Vampire Weaknesses: {name: Faiblesses des vampires}
Bat: {name: Chauve-souris}
Misty Escape: {name: Fuite brumeuse}
Children of the Night: {name: Enfants de la nuit}
Mist: {name: Brume}
Consume Life: {name: Consumer la vie}
Ephemeral: {name: Éphémère}
Variable Illumination: {name: Illumination variable}
Shock: {name: Décharge}
Create Specter: {name: Création de spectre}
Animated: {name: Animé}
Eyeless: {name: Sans yeux}
Formless Drudge: {name: Tâcheron sans forme}
Aboleth Disease: {name: Maladie de l’aboleth}
Enslaved: {name: Asservi}
Attached: {name: Accroché}
Three Phantasms: {name: Trois fantasmes}
Two Phantasms: {name: Deux fantasmes}
One Phantasm: {name: Un fantasme}
Mired: {name: Embourbé}
Addled: {name: Désorienté}
Dumbstruck: {name: Hébété}
Wandering: {name: Errant}
Otyugh Disease: {name: Maladie de l’otyugh}
Otyugh Wasting: {name: Dépérissement de l’otyugh}
Paralyzing Venom: {name: Venin paralysant}
Swallowed: {name: Avalé}
Rat Fever: {name: Fièvre du rat}
Wasting: {name: Dépérissement}
Pull Off Stirge: {name: Arracher la strige}
Venom: {name: Venin}
Venom Sleep: {name: Sommeil du venin}
Sword Aloft: {name: Épée en vol}
Hovering Sword: {name: Épée flottante}
Recall Sword: {name: Rappeler l’épée}
Gone Berserk: {name: Fou furieux}
Clay Golem Wound: {name: Blessure de golem d’argile}
Hastened: {name: Accéléré}
Shying from Fire: {name: Effarouché par le feu}
Slowed: {name: Ralenti}
Wings Spread: {name: Ailes déployées}
True Form: {name: Forme véritable}
Sting Sleep: {name: Sommeil du dard}
Burning: {name: En feu}
Douse: {name: Éteindre}
Smoldering: {name: Feu couvant}
Partly Frozen: {name: En partie gelé}
Concentration: {name: Concentration}
Infernal Wound: {name: Blessure infernale}
Stanch the Wound: {name: Étancher la plaie}
Chain Taut: {name: Chaîne tendue}
Mask Shown: {name: Masque révélé}
Changed Shape: {name: Métamorphosé}
Ethereal: {name: Éthéré}
Rakshasa Curse: {name: Malédiction du rakshasa}
Seared: {name: Cautérisé}
Drow Poison: {name: Poison drow}
Drugged Sleep: {name: Sommeil de drogue}
Werebear Lycanthropy: {name: Lycanthropie de l’ours-garou}
Wereboar Lycanthropy: {name: Lycanthropie du sanglier-garou}
Wererat Lycanthropy: {name: Lycanthropie du rat-garou}
Weretiger Lycanthropy: {name: Lycanthropie du tigre-garou}
Werewolf Lycanthropy: {name: Lycanthropie du loup-garou}
Newly Stiffening: {name: Début de raideur}
Turning to Stone: {name: Pétrification en cours}
Petrified: {name: Pétrifié}
Regurgitate: {name: Régurgitation}
Clinging: {name: Cramponné}
Death Dog Disease: {name: Maladie du chien du trépas}
Death Dog Wasting: {name: Dépérissement du chien du trépas}
Reading Thoughts: {name: Lit les pensées}
Lured: {name: Captivé}
Corroded Armor: {name: Armure corrodée}
Engulfed: {name: Enveloppé}
Surging: {name: En plein élan}
Slammed: {name: Percuté}
Animated Tree: {name: Arbre animé}
Leave the Body: {name: Quitter le corps}
Possessing: {name: Possède un corps}
Ray of Frost: {name: Rayon de givre}
Mage Hand: {name: Main de mage}
Prestidigitation: {name: Prestidigitation}
Mummy Rot: {name: Putréfaction de momie}
Rotted Flesh: {name: Chair putréfiée}
Frozen with Dread: {name: Glacé d’effroi}
Inured to Mummies: {name: Aguerri aux momies}
Inured to Mummy Lords: {name: Aguerri aux seigneurs momies}
In Sunlight: {name: Au soleil}
In Running Water: {name: Dans l’eau vive}
Staked: {name: Percé d’un pieu}
Swarm of Bats: {name: Nuée de chauves-souris}
Swarm of Rats: {name: Nuée de rats}
Wolf: {name: Loup}
On Its Way: {name: En chemin}
Called: {name: Appelé}
Antitoxin: {name: Antidote}
Ball Bearings: {name: Billes}
Lamed: {name: Boiteux}
Stopped Short: {name: Arrêté net}
Candlelight: {name: Lumière de bougie}
Lamplight: {name: Lumière de lampe}
Lantern Light: {name: Lumière de lanterne}
Oiled: {name: Couvert d’huile}
Basic Poison: {name: Poison simple}
Torchlight: {name: Lumière de torche}
"Armor of Invulnerability: Immunity": {name: "Armure d’invulnérabilité : immunité"}
Leave the Ethereal: {name: Quitter le plan Éthéré}
Calm Down: {name: Se calmer}
Black Venom: {name: Venin noir}
"Dagger of Venom: Coat": {name: "Dague venimeuse : enduire"}
Envenomed Blade: {name: Lame empoisonnée}
"Dancing Sword: Dance": {name: "Épée dansante : danse"}
"Defender: Guard": {name: "Épée gardienne : garde"}
Guard +3: {name: Garde +3}
Guard +2: {name: Garde +2}
Guard +1: {name: Garde +1}
"Flame Tongue: Ignite": {name: "Épée ardente : embraser"}
Blade Alight: {name: Lame embrasée}
Put Out the Blade: {name: Éteindre la lame}
Hammer's Thunderclap: {name: Coup de tonnerre du marteau}
"Javelin of Lightning: Bolt": {name: "Javeline de foudre : éclair"}
Javelin Charged: {name: Javeline chargée}
Lightning Trail: {name: Traînée de foudre}
"Luck Blade: Wishes": {name: "Lame porte-bonheur : souhaits"}
Wish: {name: Souhait}
"Mace of Terror: Wave": {name: "Masse de terreur : vague"}
"Oathbow: Swear": {name: "Arc du serment : prêter serment"}
Sworn Enemy: {name: Ennemi juré}
Oathbound: {name: Lié par serment}
Wound: {name: Plaie}
Bleeding: {name: Saignement}
Wounds Close: {name: Plaies refermées}
Dominate Beast: {name: Domination de bête}
Slip Free: {name: Se dégager}
Slipped Free: {name: Dégagé}
Befriend Animal: {name: Amadouer un animal}
Animal Friendship: {name: Amitié avec les animaux}
Gaseous Form: {name: Forme gazeuse}
Turn Solid: {name: Redevenir solide}
Bless: {name: Bénédiction}
Detect Thoughts: {name: Détection des pensées}
Probe Thoughts: {name: Sonder les pensées}
Strong Poison: {name: Poison violent}
Waning Poison: {name: Poison déclinant}
Faint Poison: {name: Poison faible}
Lethargy: {name: Léthargie}
Fear: {name: Peur}
Speak with Animals: {name: Communication avec les animaux}
Djinni Called: {name: Djinn appelé}
Dominate Monster: {name: Domination de monstre}
Wake the Ring of Air: {name: Éveiller l’anneau de l’air}
Master of Air: {name: Maître de l’air}
"Ring of Air: Woken Spells": {name: "Anneau de l’air : sorts éveillés"}
Chain Lightning: {name: Chaîne d’éclairs}
Gust of Wind: {name: Bourrasque}
Wind Wall: {name: Mur de vent}
Wake the Ring of Earth: {name: Éveiller l’anneau de la terre}
Master of Earth: {name: Maître de la terre}
"Ring of Earth: Woken Spells": {name: "Anneau de la terre : sorts éveillés"}
Stone Shape: {name: Façonnage de la pierre}
Stoneskin: {name: Peau de pierre}
Wall of Stone: {name: Mur de pierre}
Wake the Ring of Fire: {name: Éveiller l’anneau du feu}
Master of Fire: {name: Maître du feu}
"Ring of Fire: Woken Spells": {name: "Anneau du feu : sorts éveillés"}
Burning Hands: {name: Mains brûlantes}
Fireball: {name: Boule de feu}
Wall of Fire: {name: Mur de feu}
Wake the Ring of Water: {name: Éveiller l’anneau de l’eau}
Master of Water: {name: Maître de l’eau}
"Ring of Water: Woken Spells": {name: "Anneau de l’eau : sorts éveillés"}
Create or Destroy Water: {name: Création ou destruction d’eau}
Control Water: {name: Contrôle de l’eau}
Ice Storm: {name: Tempête de grêle}
Reappear: {name: Réapparaître}
Jump: {name: Saut}
Dancing Lights: {name: Lumières dansantes}
Light: {name: Lumière}
Faerie Fire: {name: Lueurs féeriques}
"Ring of Shooting Stars: Ball Lightning": {name: "Anneau d’étoiles filantes : foudre en boule"}
Ball Lightning: {name: Foudre en boule}
Burst a Sphere: {name: Faire éclater une sphère}
"Ring of Shooting Stars: Star": {name: "Anneau d’étoiles filantes : étoile"}
Telekinesis: {name: Télékinésie}
Strained Eyes: {name: Yeux fatigués}
"Rod of Absorption: Spell Slot": {name: "Sceptre d’absorption : emplacement de sort"}
Detect Evil and Good: {name: Détection du mal et du bien}
Detect Magic: {name: Détection de la magie}
Detect Poison and Disease: {name: Détection du poison et des maladies}
See Invisibility: {name: Détection de l’invisibilité}
"Rod of Alertness: Protective Aura": {name: "Sceptre de vigilance : aura protectrice"}
"Rod of Lordly Might: Button": {name: "Sceptre de puissance seigneuriale : bouton"}
Rod as Flame Tongue: {name: Sceptre en épée ardente}
Rod as Battleaxe: {name: Sceptre en hache d’armes}
Rod as Spear: {name: Sceptre en lance}
Rod as Pole: {name: Sceptre en perche}
Rod as Ram: {name: Sceptre en bélier}
"Rod of Lordly Might: Drain Life": {name: "Sceptre de puissance seigneuriale : absorption de vie"}
"Rod of Lordly Might: Paralyze": {name: "Sceptre de puissance seigneuriale : paralyser"}
"Rod of Lordly Might: Terrify": {name: "Sceptre de puissance seigneuriale : terrifier"}
Rod of Security Spent: {name: Sceptre de sécurité épuisé}
Charm Person: {name: Charme-personne}
Command: {name: Injonction}
Comprehend Languages: {name: Compréhension des langues}
"Staff of Charming: Shake Off": {name: "Bâton d’envoûtement : résister"}
Cone of Cold: {name: Cône de froid}
Fog Cloud: {name: Nappe de brouillard}
Cure Wounds: {name: Soins}
Lesser Restoration: {name: Restauration partielle}
Mass Cure Wounds: {name: Soins de groupe}
Power Strike: {name: Frappe de pouvoir}
Globe of Invulnerability: {name: Globe d’invulnérabilité}
Hold Monster: {name: Immobilisation de monstre}
Levitate: {name: Lévitation}
Lightning Bolt: {name: Éclair}
Magic Missile: {name: Projectile magique}
Ray of Enfeeblement: {name: Rayon affaiblissant}
Wall of Force: {name: Mur de force}
"Staff of Power: Retributive Strike": {name: "Bâton de grand pouvoir : frappe vengeresse"}
Forceful Blow: {name: Coup puissant}
Double Blow: {name: Coup double}
Triple Blow: {name: Coup triple}
Giant Insect: {name: Insecte géant}
Insect Plague: {name: Fléau d’insectes}
"Staff of Swarming Insects: Cloud": {name: "Bâton du grand essaim : nuage"}
Spell Absorption: {name: Absorption de sort}
Conjure Elemental: {name: Invocation d’élémentaire}
Dispel Magic: {name: Dissipation de la magie}
Flaming Sphere: {name: Sphère de feu}
Knock: {name: Déblocage}
Passwall: {name: Passe-muraille}
Plane Shift: {name: Changement de plan}
Arcane Lock: {name: Verrou magique}
Enlarge/Reduce: {name: Agrandissement/rapetissement}
Protection from Evil and Good: {name: Protection contre le mal et le bien}
"Staff of the Magi: Retributive Strike": {name: "Bâton du thaumaturge : frappe vengeresse"}
Awaken: {name: Éveil}
Barkskin: {name: Peau d’écorce}
Locate Animals or Plants: {name: Localisation d’animaux ou de plantes}
Speak with Plants: {name: Communication avec les plantes}
Wall of Thorns: {name: Mur d’épines}
Pass Without Trace: {name: Passage sans trace}
"Staff of the Woodlands: Tree": {name: "Bâton des forêts : arbre"}
Lightning Blow: {name: Coup foudroyant}
Thunder Blow: {name: Coup tonnant}
"Staff of Thunder and Lightning: Bolt": {name: "Bâton de tonnerre et de foudre : éclair"}
"Staff of Thunder and Lightning: Thunderclap": {name: "Bâton de tonnerre et de foudre : coup de tonnerre"}
"Staff of Thunder and Lightning: Both": {name: "Bâton de tonnerre et de foudre : les deux"}
Storm's Lightning: {name: Foudre de l’orage}
Storm Bolt: {name: Éclair d’orage}
Storm's Thunder: {name: Tonnerre de l’orage}
Storm Clap: {name: Fracas d’orage}
Withered: {name: Flétri}
Hold Person: {name: Immobilisation de personne}
Assisted Escape: {name: Évasion assistée}
"Wand of Fear: Cone": {name: "Baguette de peur : cône"}
Polymorph: {name: Métamorphose}
Awestruck: {name: Ébahi}
Turned to stone: {name: Changé en pierre}
Turning to stone: {name: Pétrification en cours}
"Bag of Beans: Pour Out": {name: "Sac de haricots : vider"}
Land: {name: Atterrir}
"Candle of Invocation: Gate": {name: "Cierge d’invocation : portail"}
Gate: {name: Portail}
Dimension Door: {name: Porte dimensionnelle}
Scorching Ray: {name: Rayon ardent}
Displacement Broken: {name: Déplacement interrompu}
"Cloak of the Bat: Bat Form": {name: "Cape de la chauve-souris : forme de chauve-souris"}
Scrying: {name: Scrutation}
"Crystal Ball: Read a Mind": {name: "Boule de cristal : lire dans un esprit"}
"Crystal Ball: Suggest": {name: "Boule de cristal : suggérer"}
Suggestion: {name: Suggestion}
Soulless: {name: Sans âme}
Curse of Euryale: {name: Malédiction d’Euryale}
Floating Whip: {name: Fouet flottant}
Bronze Griffon Spent: {name: Griffon de bronze épuisé}
Marble Elephant Spent: {name: Éléphant de marbre épuisé}
Serpentine Owl Spent: {name: Chouette de serpentine épuisée}
Ebony Fly Spent: {name: Mouche d’ébène épuisée}
Golden Lions Spent: {name: Lions d’or épuisés}
Goat of Traveling: {name: Chèvre de voyage}
Goat of Travail: {name: Chèvre de labeur}
Goat of Travail Spent: {name: Chèvre de labeur épuisée}
Goat of Terror: {name: Chèvre de terreur}
Goat of Terror Spent: {name: Chèvre de terreur épuisée}
Obsidian Steed Spent: {name: Destrier d’obsidienne épuisé}
Onyx Dog Spent: {name: Chien d’onyx épuisé}
Silver Raven Spent: {name: Corbeau d’argent épuisé}
"Gem of Brightness: Flare": {name: "Gemme d’illumination : éclat"}
Disguise Self: {name: Déguisement}
"Helm of Brilliance: Diamonds": {name: "Heaume de mille feux : diamants"}
Prismatic Spray: {name: Rayons prismatiques}
"Helm of Brilliance: Rubies": {name: "Heaume de mille feux : rubis"}
"Helm of Brilliance: Fire Opals": {name: "Heaume de mille feux : opales de feu"}
"Helm of Brilliance: Opals": {name: "Heaume de mille feux : opales"}
Daylight: {name: Lumière du jour}
"Helm of Brilliance: Blazing Weapon": {name: "Heaume de mille feux : arme flamboyante"}
Put Out the Weapon: {name: Éteindre l’arme}
"Helm of Telepathy: Suggestion": {name: "Heaume de télépathie : suggestion"}
Has just blown the horn: {name: Vient de sonner du cor}
Silver Horn Spent: {name: Cor en argent épuisé}
Brass Horn Spent: {name: Cor en airain épuisé}
Bronze Horn Spent: {name: Cor en bronze épuisé}
Iron Horn Spent: {name: Cor en fer épuisé}
Greater Restoration: {name: Restauration supérieure}
Branding Smite: {name: Châtiment révélateur}
Planar Ally: {name: Allié planaire}
Wind Walk: {name: Marche sur le vent}
Death Ward: {name: Protection contre la mort}
Master the Orb: {name: Maîtriser l’orbe}
Master of the Orb: {name: Maître de l’orbe}
Thrall of the Orb: {name: Esclave de l’orbe}
Dazzled: {name: Ébloui}
"Robe of Stars: Astral Step": {name: "Robe aux étoiles : pas astral"}
On the Astral Plane: {name: Sur le plan Astral}
Leave the Astral: {name: Quitter le plan Astral}
"Sphere of Annihilation: Touch": {name: "Sphère d’annihilation : contact"}
Well Spent: {name: Puits épuisé}
Fold the Wings: {name: Replier les ailes}
Wings Spent: {name: Ailes épuisées}
Bead of Blessing: {name: Grain de bénédiction}
Bead of Curing: {name: Grain de soins}
Bead of Favor: {name: Grain de faveur}
Bead of Smiting: {name: Grain de châtiment}
Bead of Summons: {name: Grain de convocation}
Bead of Wind Walking: {name: Grain de marche sur le vent}
Broken Peace: {name: Paix rompue}
Candle's Gift: {name: Don du cierge}
Crushing Depth: {name: Profondeur écrasante}
Curse of Missile Attraction: {name: Malédiction d’attraction des projectiles}
Curse of Vulnerability: {name: Malédiction de vulnérabilité}
Dazzled Robe: {name: Robe éblouie}
Devoured: {name: Dévoré}
Eat a Toadstool: {name: Manger un champignon}
Eat an Egg: {name: Manger un œuf}
Force Barrier: {name: Barrière de force}
Goat's Horns: {name: Cornes de la chèvre}
Horn Lance: {name: Lance de corne}
Horn Lance in Hand: {name: Lance de corne en main}
Horn Sword: {name: Épée de corne}
Horn Sword in Hand: {name: Épée de corne en main}
In the Bag: {name: Dans le sac}
Invulnerable: {name: Invulnérable}
Moon's Wish: {name: Souhait de la Lune}
Nest of Eggs: {name: Nid d’œufs}
Orb's Suggestion: {name: Suggestion de l’orbe}
Star's Gift: {name: Don de l’Étoile}
Swayed: {name: Envoûté}
Take a Horn: {name: Prendre une corne}
Thrown Rod: {name: Sceptre lancé}
Toadstools: {name: Champignons}
Turn Enchantment: {name: Renvoyer l’enchantement}
Lucky Blade: {name: Lame chanceuse}
Still the Shield: {name: Immobiliser le bouclier}
"Oil of Slipperiness: Pour Out": {name: "Huile glissante : répandre"}
"Pipes of the Sewers: Sway": {name: "Flûte des égouts : envoûter"}
"Ring of the Ram: Batter": {name: "Anneau du bélier : enfoncer"}
"Scimitar of Speed: Quick Cut": {name: "Cimeterre de célérité : coup rapide"}
"Talisman of Pure Good: Touch": {name: "Talisman du bien ultime : contact"}
"Talisman of Ultimate Evil: Touch": {name: "Talisman du mal absolu : contact"}
"Wind Fan: Force": {name: "Éventail enchanté : forcer"}
