- name: Sorcerer
  scores: [cha, con, dex, wis, int, str]
  prefers:
    [Persuasion, Arcana, Deception, Insight, Intimidation, Dragon Ancestor (Red), Twinned Spell, Empowered Spell,
     Quickened Spell, Heightened Spell, Careful Spell, Subtle Spell]
  spells:
    [Fire Bolt, Shocking Grasp, Mage Hand, Prestidigitation, Ray of Frost, Light, Minor Illusion, Message,
     Magic Missile, Shield, Burning Hands, Sleep, Mage Armor, Thunderwave,
     Scorching Ray, Misty Step, Hold Person, Shatter, Invisibility,
     Fireball, Counterspell, Haste, Fly,
     Greater Invisibility, Polymorph, Wall of Fire, Banishment,
     Cone of Cold, Hold Monster, Animate Objects,
     Chain Lightning, Disintegrate,
     Finger of Death, Fire Storm,
     Sunburst, Power Word Stun,
     Meteor Swarm, Power Word Kill]
  items: [Light Crossbow, Crossbow bolt x20, Dagger x2, Component pouch, Explorer's Pack]
