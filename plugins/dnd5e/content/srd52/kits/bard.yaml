- name: Bard
  scores: [cha, dex, con, wis, int, str]
  prefers:
    [Persuasion, Perception, Performance, Deception, Insight, Stealth, Acrobatics, Investigation, Arcana, History,
     Intimidation, Sleight of Hand, Lute, Flute, Drum, Lyre]
  spells:
    [Vicious Mockery, Starry Wisp, Minor Illusion, Mage Hand, Prestidigitation, Light, Message,
     Healing Word, Dissonant Whispers, Faerie Fire, Charm Person, Thunderwave, Hideous Laughter, Sleep, Cure Wounds,
     Detect Magic, Heroism, Bane,
     Shatter, Hold Person, Invisibility, Lesser Restoration, Heat Metal, Suggestion, Enhance Ability,
     Hypnotic Pattern, Dispel Magic, Mass Healing Word, Counterspell, Fireball, Slow, Fear, Revivify, Haste,
     Polymorph, Greater Invisibility, Dimension Door, Confusion, Banishment,
     Mass Cure Wounds, Hold Monster, Greater Restoration, Wall of Force, Cone of Cold, Animate Objects, Raise Dead,
     Heal, Irresistible Dance, Mass Suggestion, Chain Lightning, True Seeing,
     Resurrection, Prismatic Spray, Regenerate, Finger of Death,
     Dominate Monster, Power Word Stun, Befuddlement, Sunburst,
     Foresight, Mass Heal, Meteor Swarm]
  items: [Leather Armor, Dagger x2, Lute, Entertainer's Pack]
  coins: 19 gp
