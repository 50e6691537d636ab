- name: Warlock
  scores: [cha, con, dex, wis, int, str]
  prefers:
    [Arcana, Intimidation, Investigation, Deception, History, Pact of the Tome, Agonizing Blast, Repelling Blast,
     Fiendish Vigor, Devil's Sight, Eldritch Mind, Armor of Shadows, Gift of the Protectors, Mask of Many Faces, Witch Sight,
     Ascendant Step, Eldritch Spear]
  spells:
    [Eldritch Blast, Minor Illusion, Mage Hand, Chill Touch, Guidance, Sacred Flame, Shocking Grasp,
     Prestidigitation, Light, Poison Spray,
     Hex, Hellish Rebuke, Charm Person, Hideous Laughter, Bane, Protection from Evil and Good, Detect Magic, Identify,
     Hold Person, Misty Step, Invisibility, Darkness, Mirror Image,
     Counterspell, Hypnotic Pattern, Fly, Dispel Magic,
     Banishment, Dimension Door, Blight, Charm Monster,
     Hold Monster, Scrying, Mislead,
     Circle of Death, Eyebite,
     Finger of Death, Plane Shift,
     Power Word Stun, Dominate Monster,
     Foresight, Power Word Kill]
  items: [Sickle, Leather Armor, Dagger x2, Orb, Book, Scholar's Pack]
  coins: 15 gp
