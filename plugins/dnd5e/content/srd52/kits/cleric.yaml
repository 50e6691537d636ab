- name: Cleric
  scores: [wis, con, str, dex, cha, int]
  prefers: [Medicine, Insight, Religion, Persuasion, History, Protector, Potent Spellcasting (Cleric)]
  spells:
    [Sacred Flame, Guidance, Spare the Dying, Light, Thaumaturgy, Resistance,
     Healing Word, Guiding Bolt, Bless, Cure Wounds, Shield of Faith, Command, Inflict Wounds, Detect Magic,
     Protection from Evil and Good, Bane,
     Spiritual Weapon, Hold Person, Aid, Lesser Restoration, Prayer of Healing, Silence, Blindness/Deafness,
     Spirit Guardians, Revivify, Mass Healing Word, Dispel Magic, Beacon of Hope, Remove Curse,
     Banishment, Death Ward, Guardian of Faith, Freedom of Movement,
     Flame Strike, Mass Cure Wounds, Greater Restoration, Raise Dead, Insect Plague,
     Heal, Harm, Heroes' Feast,
     Divine Word, Fire Storm, Resurrection, Regenerate,
     Holy Aura, Sunburst, Earthquake,
     Mass Heal, True Resurrection, Power Word Heal]
  items: [Mace, Chain Shirt, Shield, Amulet, Priest's Pack]
  coins: 7 gp
