- name: Fighter
  from_2014: true
  prefers: [
    Athletics, Perception, Intimidation, Survival, Insight, History, Acrobatics, Animal Handling, Persuasion, Defense,
    Great Weapon Fighting, Archery, Two-Weapon Fighting, Weapon Mastery (Greatsword), Weapon Mastery (Flail),
    Weapon Mastery (Javelin), Weapon Mastery (Longsword), Weapon Mastery (Longbow), Weapon Mastery (Maul), Smith's Tools,
    Dwarvish, Orc, Goblin, Elvish, Giant, Draconic]
  items: [Greatsword, Chain Mail or Studded Leather Armor, Flail, Javelin x8, Dungeoneer's Pack]
  coins: 4 gp
