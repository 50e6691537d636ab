- name: Wizard
  scores: [int, con, dex, wis, cha, str]
  prefers:
    [Arcana, Investigation, History, Insight, Religion, Spell Mastery (Magic Missile), Spell Mastery (Scorching Ray),
     Signature Spell (Fireball), Signature Spell (Counterspell)]
  spells:
    [Fire Bolt, Mage Hand, Light, Ray of Frost, Minor Illusion, Prestidigitation, Shocking Grasp,
     Magic Missile, Shield, Mage Armor, Sleep, Burning Hands, Detect Magic, Thunderwave, Feather Fall, Identify,
     Grease,
     Scorching Ray, Misty Step, Web, Hold Person, Shatter, Invisibility,
     Fireball, Counterspell, Haste, Fly, Hypnotic Pattern, Dispel Magic, Lightning Bolt,
     Greater Invisibility, Polymorph, Ice Storm, Banishment, Dimension Door, Wall of Fire,
     Cone of Cold, Wall of Force, Hold Monster, Animate Objects, Cloudkill,
     Chain Lightning, Disintegrate, Sunbeam, True Seeing, Freezing Sphere,
     Finger of Death, Prismatic Spray, Plane Shift, Reverse Gravity,
     Sunburst, Maze, Power Word Stun, Dominate Monster,
     Meteor Swarm, Foresight, Power Word Kill, Time Stop, Weird, Wish]
  items: [Staff, Dagger x2, Robe, Spellbook, Scholar's Pack]
  coins: 5 gp
