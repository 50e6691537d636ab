# The French names of the monsters, by their English names.
Animated Flying Sword: {name: Épée volante animée}
Animated Rug of Smothering: {name: Tapis étrangleur animé}
Azer Sentinel: {name: Sentinelle azer}
Bugbear Stalker: {name: Traqueur gobelours}
Bugbear Warrior: {name: Combattant gobelours}
Centaur Trooper: {name: Soldat centaure}
Gnoll Warrior: {name: Combattant gnoll}
Goblin Boss: {name: Chef gobelin}
Goblin Minion: {name: Sbire gobelin}
Goblin Warrior: {name: Combattant gobelin}
Hobgoblin Captain: {name: Capitaine hobgobelin}
Hobgoblin Warrior: {name: Combattant hobgobelin}
Incubus: {name: Incube}
Merfolk Skirmisher: {name: Tirailleur homme-poisson}
Minotaur of Baphomet: {name: Minotaure de Baphomet}
Sahuagin Warrior: {name: Combattant sahuagin}
Sphinx of Lore: {name: Sphinx érudit}
Sphinx of Valor: {name: Sphinx valeureux}
Sphinx of Wonder: {name: Sphinx merveilleux}
Succubus: {name: Succube}
Swarm of Crawling Claws: {name: Nuée de mains rampantes}
Vampire: {name: Vampire}
Werebear: {name: Ours-garou}
Wereboar: {name: Sanglier-garou}
Wererat: {name: Rat-garou}
Weretiger: {name: Tigre-garou}
Werewolf: {name: Loup-garou}
