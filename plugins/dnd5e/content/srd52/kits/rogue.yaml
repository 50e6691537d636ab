- name: Rogue
  from_2014: true
  prefers: [
    Stealth, Sleight of Hand, Perception, Investigation, Acrobatics, Deception, Persuasion, Insight, Athletics, Intimidation,
    Weapon Mastery (Shortsword), Weapon Mastery (Shortbow), Weapon Mastery (Dagger), Weapon Mastery (Rapier), Thieves' Tools,
    Poisoner's Kit, Goblin, Elvish, Dwarvish, Halfling, Gnomish, Undercommon]
  items: [Shortsword, Shortbow, Arrow x20, Quiver, Dagger x2, Leather Armor, Thieves' Tools, Burglar's Pack]
  coins: 8 gp
