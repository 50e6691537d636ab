- name: Fighter
  scores: [str, con, dex, wis, cha, int]
  prefers: [
    Athletics, Perception, Intimidation, Survival, Insight, History, Acrobatics, Animal Handling, Defense, Dueling,
    Protection, Archery, Great Weapon Fighting, Smith's Tools, Dwarvish, Orc, Goblin, Elvish, Giant, Draconic]
  spells: [Light]
  items: [Longsword, Chain Mail or Leather Armor, Shield, Light Crossbow, Crossbow bolt x20, Dungeoneer's Pack]
