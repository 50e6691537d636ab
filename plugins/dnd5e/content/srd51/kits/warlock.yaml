- name: Warlock
  scores: [cha, con, dex, wis, int, str]
  prefers:
    [Arcana, Intimidation, Investigation, Deception, History, Pact of the Tome, Agonizing Blast, Armor of Shadows,
     Repelling Blast, Devil's Sight, Fiendish Vigor, Eldritch Sight, Mask of Many Faces, Eldritch Spear,
     Sculptor of Flesh, Ascendant Step, Beguiling Influence]
  spells:
    [Eldritch Blast, Minor Illusion, Mage Hand, Chill Touch, Guidance, Sacred Flame, Shocking Grasp,
     Prestidigitation, Light, Poison Spray,
     Hellish Rebuke, Burning Hands, Charm Person, Command, Protection from Evil and Good, Expeditious Retreat,
     Detect Magic, Identify,
     Scorching Ray, Hold Person, Misty Step, Shatter, Invisibility, Darkness,
     Fireball, Counterspell, Hypnotic Pattern, Fly, Dispel Magic,
     Banishment, Wall of Fire, Dimension Door, Blight,
     Hold Monster, Flame Strike, Scrying, Contact Other Plane,
     Circle of Death, Mass Suggestion,
     Finger of Death, Plane Shift,
     Power Word Stun, Dominate Monster,
     Foresight, Power Word Kill]
  items:
    [Light Crossbow, Crossbow bolt x20, Leather Armor, Quarterstaff, Dagger x2, Component pouch, Scholar's Pack]
