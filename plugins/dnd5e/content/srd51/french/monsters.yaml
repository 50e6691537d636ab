# The French names of the monsters and conjured creatures, by their English names.
Aboleth: {name: Aboleth}
Chuul: {name: Chuul}
Cloaker: {name: Manteleur}
Gibbering Mouther: {name: Babélien}
Otyugh: {name: Otyugh}
Ape: {name: Grand singe}
Axe Beak: {name: Bec de hache}
Baboon: {name: Babouin}
Badger: {name: Blaireau}
Bat: {name: Chauve-souris}
Black Bear: {name: Ours noir}
Blood Hawk: {name: Faucon de sang}
Boar: {name: Sanglier}
Brown Bear: {name: Ours brun}
Camel: {name: Chameau}
Cat: {name: Chat}
Constrictor Snake: {name: Serpent constricteur}
Crab: {name: Crabe}
Crocodile: {name: Crocodile}
Deer: {name: Cerf}
Dire Wolf: {name: Loup sanguinaire}
Draft Horse: {name: Cheval de trait}
Eagle: {name: Aigle}
Elephant: {name: Éléphant}
Elk: {name: Élan}
Flying Snake: {name: Serpent volant}
Frog: {name: Grenouille}
Giant Ape: {name: Singe géant}
Giant Badger: {name: Blaireau géant}
Giant Bat: {name: Chauve-souris géante}
Giant Boar: {name: Sanglier géant}
Giant Centipede: {name: Mille-pattes géant}
Giant Constrictor Snake: {name: Serpent constricteur géant}
Giant Crab: {name: Crabe géant}
Giant Crocodile: {name: Crocodile géant}
Giant Eagle: {name: Aigle géant}
Giant Elk: {name: Élan géant}
Giant Fire Beetle: {name: Scarabée de feu géant}
Giant Frog: {name: Grenouille géante}
Giant Goat: {name: Chèvre géante}
Giant Hyena: {name: Hyène géante}
Giant Lizard: {name: Lézard géant}
Giant Octopus: {name: Pieuvre géante}
Giant Owl: {name: Chouette géante}
Giant Poisonous Snake: {name: Serpent venimeux géant}
Giant Rat: {name: Rat géant}
Giant Rat (Diseased): {name: Rat géant (malade)}
Giant Scorpion: {name: Scorpion géant}
Giant Sea Horse: {name: Hippocampe géant}
Giant Shark: {name: Requin géant}
Giant Spider: {name: Araignée géante}
Giant Toad: {name: Crapaud géant}
Giant Vulture: {name: Vautour géant}
Giant Wasp: {name: Guêpe géante}
Giant Weasel: {name: Belette géante}
Giant Wolf Spider: {name: Araignée-loup géante}
Goat: {name: Chèvre}
Hawk: {name: Faucon}
Hunter Shark: {name: Requin-chasseur}
Hyena: {name: Hyène}
Jackal: {name: Chacal}
Killer Whale: {name: Épaulard}
Lion: {name: Lion}
Lizard: {name: Lézard}
Mammoth: {name: Mammouth}
Mastiff: {name: Molosse}
Mule: {name: Mule}
Octopus: {name: Pieuvre}
Owl: {name: Chouette}
Panther: {name: Panthère}
Plesiosaurus: {name: Plésiosaure}
Poisonous Snake: {name: Serpent venimeux}
Polar Bear: {name: Ours polaire}
Pony: {name: Poney}
Quipper: {name: Piranha}
Rat: {name: Rat}
Raven: {name: Corbeau}
Reef Shark: {name: Requin de récif}
Rhinoceros: {name: Rhinocéros}
Riding Horse: {name: Cheval de selle}
Saber-Toothed Tiger: {name: Tigre à dents de sabre}
Scorpion: {name: Scorpion}
Sea Horse: {name: Hippocampe}
Spider: {name: Araignée}
Stirge: {name: Strige}
Swarm of Bats: {name: Nuée de chauves-souris}
Swarm of Beetles: {name: Nuée de scarabées}
Swarm of Centipedes: {name: Nuée de mille-pattes}
Swarm of Insects: {name: Nuée d’insectes}
Swarm of Poisonous Snakes: {name: Nuée de serpents venimeux}
Swarm of Quippers: {name: Nuée de piranhas}
Swarm of Rats: {name: Nuée de rats}
Swarm of Ravens: {name: Nuée de corbeaux}
Swarm of Spiders: {name: Nuée d’araignées}
Swarm of Wasps: {name: Nuée de guêpes}
Tiger: {name: Tigre}
Triceratops: {name: Tricératops}
Tyrannosaurus Rex: {name: Tyrannosaure}
Vulture: {name: Vautour}
Warhorse: {name: Cheval de guerre}
Weasel: {name: Belette}
Wolf: {name: Loup}
Couatl: {name: Couatl}
Deva: {name: Déva}
Pegasus: {name: Pégase}
Planetar: {name: Planétar}
Solar: {name: Solar}
Unicorn: {name: Licorne}
Animated Armor: {name: Armure animée}
Clay Golem: {name: Golem d’argile}
Flesh Golem: {name: Golem de chair}
Flying Sword: {name: Épée volante}
Homunculus: {name: Homoncule}
Iron Golem: {name: Golem de fer}
Rug of Smothering: {name: Tapis étrangleur}
Shield Guardian: {name: Gardien animé}
Stone Golem: {name: Golem de pierre}
Adult Black Dragon: {name: Dragon noir adulte}
Adult Blue Dragon: {name: Dragon bleu adulte}
Adult Brass Dragon: {name: Dragon d’airain adulte}
Adult Bronze Dragon: {name: Dragon de bronze adulte}
Adult Copper Dragon: {name: Dragon de cuivre adulte}
Adult Gold Dragon: {name: Dragon d’or adulte}
Adult Green Dragon: {name: Dragon vert adulte}
Adult Red Dragon: {name: Dragon rouge adulte}
Adult Silver Dragon: {name: Dragon d’argent adulte}
Adult White Dragon: {name: Dragon blanc adulte}
Ancient Black Dragon: {name: Dragon noir ancien}
Ancient Blue Dragon: {name: Dragon bleu ancien}
Ancient Brass Dragon: {name: Dragon d’airain ancien}
Ancient Bronze Dragon: {name: Dragon de bronze ancien}
Ancient Copper Dragon: {name: Dragon de cuivre ancien}
Ancient Gold Dragon: {name: Dragon d’or ancien}
Ancient Green Dragon: {name: Dragon vert ancien}
Ancient Red Dragon: {name: Dragon rouge ancien}
Ancient Silver Dragon: {name: Dragon d’argent ancien}
Ancient White Dragon: {name: Dragon blanc ancien}
Black Dragon Wyrmling: {name: Dragonnet noir}
Blue Dragon Wyrmling: {name: Dragonnet bleu}
Brass Dragon Wyrmling: {name: Dragonnet d’airain}
Bronze Dragon Wyrmling: {name: Dragonnet de bronze}
Copper Dragon Wyrmling: {name: Dragonnet de cuivre}
Dragon Turtle: {name: Dragon-tortue}
Gold Dragon Wyrmling: {name: Dragonnet d’or}
Green Dragon Wyrmling: {name: Dragonnet vert}
Pseudodragon: {name: Pseudodragon}
Red Dragon Wyrmling: {name: Dragonnet rouge}
Silver Dragon Wyrmling: {name: Dragonnet d’argent}
White Dragon Wyrmling: {name: Dragonnet blanc}
Wyvern: {name: Vouivre}
Young Black Dragon: {name: Jeune dragon noir}
Young Blue Dragon: {name: Jeune dragon bleu}
Young Brass Dragon: {name: Jeune dragon d’airain}
Young Bronze Dragon: {name: Jeune dragon de bronze}
Young Copper Dragon: {name: Jeune dragon de cuivre}
Young Gold Dragon: {name: Jeune dragon d’or}
Young Green Dragon: {name: Jeune dragon vert}
Young Red Dragon: {name: Jeune dragon rouge}
Young Silver Dragon: {name: Jeune dragon d’argent}
Young White Dragon: {name: Jeune dragon blanc}
Air Elemental: {name: Élémentaire de l’air}
Azer: {name: Azer}
Djinni: {name: Djinn}
Dust Mephit: {name: Méphite de poussière}
Earth Elemental: {name: Élémentaire de la terre}
Efreeti: {name: Éfrit}
Fire Elemental: {name: Élémentaire du feu}
Gargoyle: {name: Gargouille}
Ice Mephit: {name: Méphite de glace}
Invisible Stalker: {name: Traqueur invisible}
Magma Mephit: {name: Méphite de magma}
Magmin: {name: Magmatique}
Salamander: {name: Salamandre}
Steam Mephit: {name: Méphite de vapeur}
Water Elemental: {name: Élémentaire de l’eau}
Xorn: {name: Xorn}
Blink Dog: {name: Chien esquiveur}
Dryad: {name: Dryade}
Green Hag: {name: Guenaude verte}
Satyr: {name: Satyre}
Sea Hag: {name: Guenaude marine}
Sprite: {name: Esprit follet}
Balor: {name: Balor}
Barbed Devil: {name: Diable barbelé}
Bearded Devil: {name: Diable barbu}
Bone Devil: {name: Diable osseux}
Chain Devil: {name: Diable des chaînes}
Dretch: {name: Dretch}
Erinyes: {name: Érinye}
Glabrezu: {name: Glabrezu}
Hell Hound: {name: Molosse infernal}
Hezrou: {name: Hezrou}
Horned Devil: {name: Diable cornu}
Ice Devil: {name: Diable gelé}
Imp: {name: Diablotin}
Lemure: {name: Lémure}
Marilith: {name: Marilith}
Nalfeshnee: {name: Nalfeshnie}
Night Hag: {name: Guenaude nocturne}
Nightmare: {name: Destrier noir}
Pit Fiend: {name: Diantrefosse}
Quasit: {name: Quasit}
Rakshasa: {name: Rakshasa}
Succubus/Incubus: {name: Succube/incube}
Vrock: {name: Vrock}
Cloud Giant: {name: Géant des nuages}
Ettin: {name: Ettin}
Fire Giant: {name: Géant du feu}
Frost Giant: {name: Géant du givre}
Hill Giant: {name: Géant des collines}
Ogre: {name: Ogre}
Oni: {name: Oni}
Stone Giant: {name: Géant des pierres}
Storm Giant: {name: Géant des tempêtes}
Troll: {name: Troll}
Acolyte: {name: Acolyte}
Archmage: {name: Archimage}
Assassin: {name: Assassin}
Bandit: {name: Bandit}
Bandit Captain: {name: Capitaine bandit}
Berserker: {name: Berserker}
Bugbear: {name: Gobelours}
Commoner: {name: Roturier}
Cult Fanatic: {name: Fanatique de secte}
Cultist: {name: Cultiste}
Deep Gnome (Svirfneblin): {name: Gnome des profondeurs (svirfnebelin)}
Drow: {name: Drow}
Druid: {name: Druide}
Duergar: {name: Duergar}
Gladiator: {name: Gladiateur}
Gnoll: {name: Gnoll}
Goblin: {name: Gobelin}
Grimlock: {name: Torve}
Guard: {name: Garde}
Half-Red Dragon Veteran: {name: Vétéran demi-dragon rouge}
Hobgoblin: {name: Hobgobelin}
Knight: {name: Chevalier}
Kobold: {name: Kobold}
Lizardfolk: {name: Homme-lézard}
Mage: {name: Mage}
Merfolk: {name: Homme-poisson}
Noble: {name: Noble}
Orc: {name: Orc}
Priest: {name: Prêtre}
Sahuagin: {name: Sahuagin}
Scout: {name: Éclaireur}
Spy: {name: Espion}
Thug: {name: Malfrat}
Tribal Warrior: {name: Guerrier tribal}
Veteran: {name: Vétéran}
Werebear, Bear Form: {name: "Ours-garou, forme d’ours"}
Werebear, Human Form: {name: "Ours-garou, forme humaine"}
Werebear, Hybrid Form: {name: "Ours-garou, forme hybride"}
Wereboar, Boar Form: {name: "Sanglier-garou, forme de sanglier"}
Wereboar, Human Form: {name: "Sanglier-garou, forme humaine"}
Wereboar, Hybrid Form: {name: "Sanglier-garou, forme hybride"}
Wererat, Human Form: {name: "Rat-garou, forme humaine"}
Wererat, Hybrid Form: {name: "Rat-garou, forme hybride"}
Wererat, Rat Form: {name: "Rat-garou, forme de rat"}
Weretiger, Human Form: {name: "Tigre-garou, forme humaine"}
Weretiger, Hybrid Form: {name: "Tigre-garou, forme hybride"}
Weretiger, Tiger Form: {name: "Tigre-garou, forme de tigre"}
Werewolf, Human Form: {name: "Loup-garou, forme humaine"}
Werewolf, Hybrid Form: {name: "Loup-garou, forme hybride"}
Werewolf, Wolf Form: {name: "Loup-garou, forme de loup"}
Androsphinx: {name: Androsphinx}
Ankheg: {name: Ankheg}
Basilisk: {name: Basilic}
Behir: {name: Béhir}
Bulette: {name: Bulette}
Centaur: {name: Centaure}
Chimera: {name: Chimère}
Cockatrice: {name: Cockatrice}
Darkmantle: {name: Mante obscure}
Death Dog: {name: Chien du trépas}
Doppelganger: {name: Doppelganger}
Drider: {name: Drider}
Ettercap: {name: Ettercap}
Gorgon: {name: Gorgone}
Grick: {name: Grick}
Griffon: {name: Griffon}
Guardian Naga: {name: Naga gardien}
Gynosphinx: {name: Gynosphinx}
Harpy: {name: Harpie}
Hippogriff: {name: Hippogriffe}
Hydra: {name: Hydre}
Kraken: {name: Kraken}
Lamia: {name: Lamie}
Manticore: {name: Manticore}
Medusa: {name: Méduse}
Merrow: {name: Merrow}
Mimic: {name: Mimique}
Minotaur: {name: Minotaure}
Owlbear: {name: Ours-hibou}
Phase Spider: {name: Araignée de phase}
Purple Worm: {name: Ver pourpre}
Remorhaz: {name: Rémorhaz}
Roc: {name: Roc}
Roper: {name: Enlaceur}
Rust Monster: {name: Oxydeur}
Spirit Naga: {name: Naga corrupteur}
Tarrasque: {name: Tarasque}
Winter Wolf: {name: Loup arctique}
Worg: {name: Worg}
Black Pudding: {name: Pouding noir}
Gelatinous Cube: {name: Cube gélatineux}
Gray Ooze: {name: Vase grise}
Ochre Jelly: {name: Gelée ocre}
Avatar of Death: {name: Avatar de la mort}
Awakened Shrub: {name: Arbuste éveillé}
Awakened Tree: {name: Arbre éveillé}
Shambling Mound: {name: Tertre errant}
Shrieker: {name: Criard}
Treant: {name: Sylvanien}
Violet Fungus: {name: Thallophyte violette}
Ghast: {name: Blême}
Ghost: {name: Fantôme}
Ghoul: {name: Goule}
Lich: {name: Liche}
Minotaur Skeleton: {name: Squelette de minotaure}
Mummy: {name: Momie}
Mummy Lord: {name: Seigneur momie}
Ogre Zombie: {name: Ogre zombi}
Shadow: {name: Ombre}
Skeleton: {name: Squelette}
Specter: {name: Spectre}
Vampire Spawn: {name: Vampirien}
Vampire, Bat Form: {name: "Vampire, forme de chauve-souris"}
Vampire, Mist Form: {name: "Vampire, forme de brume"}
Vampire, Vampire Form: {name: "Vampire, forme de vampire"}
Warhorse Skeleton: {name: Squelette de cheval de guerre}
Wight: {name: Nécrophage}
Will-o'-Wisp: {name: Feu follet}
Wraith: {name: Âme-en-peine}
Zombie: {name: Zombi}
Tiny Animated Object: {name: Objet animé de taille TP}
Small Animated Object: {name: Objet animé de taille P}
Medium Animated Object: {name: Objet animé de taille M}
Large Animated Object: {name: Objet animé de taille G}
Huge Animated Object: {name: Objet animé de taille TG}
Unseen Servant: {name: Serviteur invisible}
Giant Fly: {name: Mouche géante}
Crab Apparatus: {name: Crabe mécanique}
