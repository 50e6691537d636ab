- name: Sorcerer
  scores: [cha, con, dex, wis, int, str]
  prefers:
    [Persuasion, Arcana, Deception, Insight, Intimidation, Elemental Affinity (Fire), Empowered Spell, Quickened Spell,
     Careful Spell, Heightened Spell, Twinned Spell, Subtle Spell]
  spells:
    [Fire Bolt, Shocking Grasp, Mage Hand, Prestidigitation, Sorcerous Burst, Light, Ray of Frost, Minor Illusion, Message,
     Magic Missile, Shield, Burning Hands, Sleep, Detect Magic, Thunderwave, Mage Armor,
     Scorching Ray, Misty Step, Hold Person, Shatter, Invisibility,
     Fireball, Counterspell, Haste, Hypnotic Pattern, Fly,
     Greater Invisibility, Polymorph, Wall of Fire, Banishment,
     Cone of Cold, Hold Monster, Animate Objects, Telekinesis,
     Chain Lightning, Disintegrate,
     Finger of Death, Fire Storm,
     Sunburst, Power Word Stun,
     Meteor Swarm, Power Word Kill]
  items: [Spear, Dagger x2, Crystal, Dungeoneer's Pack]
  coins: 28 gp
