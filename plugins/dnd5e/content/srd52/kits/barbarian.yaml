- name: Barbarian
  from_2014: true
  prefers: [
    Athletics, Perception, Survival, Intimidation, Animal Handling, Nature, Stealth, Acrobatics, Weapon Mastery (Greataxe),
    Weapon Mastery (Handaxe), Weapon Mastery (Greatsword), Weapon Mastery (Maul), Weapon Mastery (Javelin), Smith's Tools,
    Giant, Orc, Goblin, Dwarvish, Elvish, Draconic]
  items: [Greataxe, Handaxe x4, Explorer's Pack]
  coins: 15 gp
