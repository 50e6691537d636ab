- name: Bard
  scores: [cha, dex, con, wis, int, str]
  prefers:
    [Persuasion, Perception, Performance, Deception, Insight, Stealth, Acrobatics, Investigation, Arcana, History,
     Intimidation, Sleight of Hand, Lute, Flute, Drum, Lyre]
  spells:
    [Vicious Mockery, Minor Illusion, Mage Hand, Prestidigitation, Light, Message,
     Healing Word, Faerie Fire, Thunderwave, Hideous Laughter, Sleep, Cure Wounds, Charm Person, Detect Magic,
     Heroism, Bane,
     Shatter, Hold Person, Invisibility, Lesser Restoration, Heat Metal, Suggestion, Enhance Ability,
     Hypnotic Pattern, Dispel Magic, Counterspell, Fireball, Fear, Revivify, Haste, Stinking Cloud,
     Polymorph, Greater Invisibility, Dimension Door, Confusion, Banishment,
     Mass Cure Wounds, Hold Monster, Greater Restoration, Animate Objects, Cone of Cold, Wall of Force, Raise Dead,
     Irresistible Dance, Mass Suggestion, Heal, Chain Lightning, True Seeing,
     Resurrection, Regenerate, Arcane Sword, Finger of Death,
     Dominate Monster, Power Word Stun, Feeblemind, Sunburst,
     Foresight, Power Word Kill, Mass Heal, Meteor Swarm]
  items: [Rapier, Leather Armor, Dagger, Lute, Entertainer's Pack]
