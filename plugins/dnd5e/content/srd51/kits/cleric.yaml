- name: Cleric
  scores: [wis, con, str, dex, cha, int]
  prefers: [Medicine, Insight, Religion, Persuasion, History]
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
     Holy Aura, Earthquake,
     Mass Heal, True Resurrection]
  items: [Mace, Chain Mail or Scale Mail, Shield, Light Crossbow, Crossbow bolt x20, Priest's Pack, Amulet]
