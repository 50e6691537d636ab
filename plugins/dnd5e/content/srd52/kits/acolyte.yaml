- name: Acolyte
  prefers: [Skilled, Magic Initiate Spell (Healing Word), Magic Initiate Spell (Bless), Elvish, Dwarvish, Draconic]
  spells: [Guidance, Sacred Flame]
  items: [Calligrapher's Supplies, Book, Holy Symbol, Parchment x10, Robe]
  coins: 8 gp
