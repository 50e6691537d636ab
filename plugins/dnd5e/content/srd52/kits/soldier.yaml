- name: Soldier
  prefers: [Skilled, Dice Set, Orc, Goblin, Giant]
  items: [Spear, Shortbow, Arrow x20, Dice Set, Healer's Kit, Quiver, "Clothes, Traveler's"]
  coins: 14 gp
