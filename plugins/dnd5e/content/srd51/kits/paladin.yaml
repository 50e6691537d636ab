- name: Paladin
  scores: [str, cha, con, wis, dex, int]
  prefers: [
    Athletics, Persuasion, Insight, Intimidation, Medicine, Religion, Perception, History, Defense, Dueling, Protection,
    Great Weapon Fighting, Smith's Tools, Celestial, Dwarvish, Elvish, Draconic, Infernal, Giant]
  spells: [
    Bless, Cure Wounds, Shield of Faith, Aid, Find Steed, Revivify, Death Ward, Raise Dead, Command, Branding Smite,
    Banishment, Remove Curse, Dispel Evil and Good, Divine Favor, Heroism, Magic Weapon, Detect Magic,
    Detect Evil and Good, Protection from Poison, Daylight, Purify Food and Drink, Light]
  items: [Longsword, Chain Mail or Scale Mail, Shield, Javelin x5, Priest's Pack, Emblem]
