# Other English names for aberrations, celestials, constructs, elementals, fey, fiends, monstrosities and undead.
# Most are those of 2014, where each form of a shapechanger has a stat block.
monsters:
  androsphinx: sphinx of valor
  azer: azer sentinel
  bugbear: bugbear warrior
  centaur: centaur trooper
  crawling claws: swarm of crawling claws
  flying sword: animated flying sword
  gnoll: gnoll warrior
  goblin: goblin warrior
  gynosphinx: sphinx of lore
  hobgoblin: hobgoblin warrior
  merfolk: merfolk skirmisher
  minotaur: minotaur of baphomet
  rug of smothering: animated rug of smothering
  sahuagin: sahuagin warrior
  spectre: specter
  succubus/incubus: succubus
  vampire, bat form: vampire
  vampire, mist form: vampire
  vampire, vampire form: vampire
  werebear, bear form: werebear
  werebear, human form: werebear
  werebear, hybrid form: werebear
  wereboar, boar form: wereboar
  wereboar, human form: wereboar
  wereboar, hybrid form: wereboar
  wererat, human form: wererat
  wererat, hybrid form: wererat
  wererat, rat form: wererat
  weretiger, human form: weretiger
  weretiger, hybrid form: weretiger
  weretiger, tiger form: weretiger
  werewolf, human form: werewolf
  werewolf, hybrid form: werewolf
  werewolf, wolf form: werewolf
