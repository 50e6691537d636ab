# The French names of beasts, dragons, humanoids, giants, plants and oozes.
Allosaurus: {name: Allosaure}
Ankylosaurus: {name: Ankylosaure}
Archelon: {name: Archelon}
Cultist Fanatic: {name: Fanatique de secte}
Giant Seahorse: {name: Hippocampe géant}
Giant Venomous Snake: {name: Serpent venimeux géant}
Guard Captain: {name: Capitaine de la garde}
Half-Dragon: {name: Demi-dragon}
Hippopotamus: {name: Hippopotame}
Kobold Warrior: {name: Combattant kobold}
Piranha: {name: Piranha}
Pirate: {name: Pirate}
Pirate Captain: {name: Capitaine pirate}
Priest Acolyte: {name: Prêtre acolyte}
Pteranodon: {name: Ptéranodon}
Seahorse: {name: Hippocampe}
Shrieker Fungus: {name: Criard}
Swarm of Piranhas: {name: Nuée de piranhas}
Swarm of Venomous Snakes: {name: Nuée de serpents venimeux}
Tough: {name: Gros bras}
Tough Boss: {name: Chef des gros bras}
Troll Limb: {name: Membre de troll}
Vampire Familiar: {name: Familier de vampire}
Venomous Snake: {name: Serpent venimeux}
Warrior Infantry: {name: Fantassin}
Warrior Veteran: {name: Combattant vétéran}
