- name: Sage
  prefers: [Skilled, Magic Initiate Spell (Shield), Magic Initiate Spell (Magic Missile), Draconic, Elvish, Gnomish]
  items: [Quarterstaff, Calligrapher's Supplies, Book, Parchment x8, Robe]
  coins: 8 gp
