- name: Rogue
  scores: [dex, con, wis, cha, int, str]
  prefers: [
    Stealth, Perception, Sleight of Hand, Investigation, Acrobatics, Deception, Persuasion, Insight, Athletics,
    Intimidation, Thieves' Tools, Mason's Tools, Goblin, Elvish, Dwarvish, Halfling, Undercommon, Gnomish]
  spells: [Mage Hand]
  items: [Rapier, Shortbow, Arrow x20, Quiver, Dagger x2, Leather Armor, Thieves' Tools, Burglar's Pack]
