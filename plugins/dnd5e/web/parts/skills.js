// The names of abilities, skills and types of damage, for sheets and rolls. Skills that French spells alike are left out.

const ABILITIES = words({
  str: "STR",
  dex: "DEX",
  con: "CON",
  int: "INT",
  wis: "WIS",
  cha: "CHA",
});

const SKILLS = words({
  Acrobatics: "Acrobatics",
  "Animal Handling": "Animal Handling",
  Arcana: "Arcana",
  Athletics: "Athletics",
  Deception: "Deception",
  History: "History",
  Insight: "Insight",
  Medicine: "Medicine",
  Performance: "Performance",
  "Sleight of Hand": "Sleight of Hand",
  Stealth: "Stealth",
  Survival: "Survival",
});

const DAMAGE_TYPES = words({
  acid: "acid",
  bludgeoning: "bludgeoning",
  cold: "cold",
  fire: "fire",
  force: "force",
  lightning: "lightning",
  necrotic: "necrotic",
  piercing: "piercing",
  poison: "poison",
  psychic: "psychic",
  radiant: "radiant",
  slashing: "slashing",
  thunder: "thunder",
});
