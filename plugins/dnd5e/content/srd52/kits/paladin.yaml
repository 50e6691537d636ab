- name: Paladin
  from_2014: true
  prefers: [
    Athletics, Persuasion, Insight, Intimidation, Medicine, Religion, Perception, History, Defense, Great Weapon Fighting,
    Weapon Mastery (Longsword), Weapon Mastery (Javelin), Weapon Mastery (Warhammer), Weapon Mastery (Greatsword),
    Smith's Tools, Dwarvish, Elvish, Draconic, Giant, Celestial, Infernal]
  spells: [
    Bless, Cure Wounds, Heroism, Searing Smite, Lesser Restoration, Shining Smite, Revivify, Remove Curse, Death Ward,
    Aura of Life, Raise Dead, Greater Restoration, Command, Shield of Faith, Aid, Banishment, Dispel Evil and Good,
    Divine Favor, Magic Weapon, Prayer of Healing, Detect Magic, Protection from Poison, Daylight, Guidance, Sacred Flame, Light]
  items: [Longsword, Chain Mail or Scale Mail, Shield, Javelin x6, Priest's Pack, Holy Symbol]
  coins: 9 gp
