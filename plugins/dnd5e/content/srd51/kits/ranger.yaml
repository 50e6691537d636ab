- name: Ranger
  scores: [dex, wis, con, str, int, cha]
  prefers: [
    Perception, Stealth, Survival, Nature, Athletics, Animal Handling, Insight, Investigation, Acrobatics, Archery,
    Two-Weapon Fighting, Defense, Dueling, Favored Enemy (Monstrosities), Favored Enemy (Undead),
    Favored Enemy (Dragons), Natural Explorer (Forest), Natural Explorer (Mountain), Natural Explorer (Grassland),
    Colossus Slayer, Multiattack Defense, Volley, Uncanny Dodge, Evasion, Brewer's Supplies, Draconic, Elvish, Sylvan,
    Giant, Goblin, Orc, Undercommon, Abyssal, Dwarvish]
  spells: [
    Hunter's Mark, Cure Wounds, Longstrider, Spike Growth, Pass Without Trace, Conjure Animals, Protection From Energy,
    Freedom of Movement, Stoneskin, Tree Stride, Commune With Nature, Goodberry, Fog Cloud, Lesser Restoration, Light]
  items: [Longbow or Shortbow, Arrow x20, Quiver, Shortsword x2, Leather Armor, Explorer's Pack]
