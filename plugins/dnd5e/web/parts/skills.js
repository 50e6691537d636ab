// The names of abilities and skills, for sheets and rolls. Skills that French spells alike are left out.

/** @type {Glossary} */
const ABILITIES = {
  str: ["STR", "FOR"],
  dex: ["DEX", "DEX"],
  con: ["CON", "CON"],
  int: ["INT", "INT"],
  wis: ["WIS", "SAG"],
  cha: ["CHA", "CHA"],
};

/** @type {Glossary} */
const SKILLS = {
  Acrobatics: ["Acrobatics", "Acrobaties"],
  "Animal Handling": ["Animal Handling", "Dressage"],
  Arcana: ["Arcana", "Arcanes"],
  Athletics: ["Athletics", "Athlétisme"],
  Deception: ["Deception", "Tromperie"],
  History: ["History", "Histoire"],
  Insight: ["Insight", "Perspicacité"],
  Medicine: ["Medicine", "Médecine"],
  Performance: ["Performance", "Représentation"],
  "Sleight of Hand": ["Sleight of Hand", "Escamotage"],
  Stealth: ["Stealth", "Discrétion"],
  Survival: ["Survival", "Survie"],
};
