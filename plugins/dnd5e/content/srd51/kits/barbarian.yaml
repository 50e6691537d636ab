- name: Barbarian
  scores: [str, con, dex, wis, cha, int]
  prefers: [
    Athletics, Perception, Survival, Intimidation, Animal Handling, Nature, Stealth, Acrobatics, Smith's Tools, Giant,
    Orc, Goblin, Dwarvish, Elvish, Draconic]
  spells: [Light]
  items: [Greataxe or Battleaxe, Handaxe x2, Javelin x4, Explorer's Pack]
