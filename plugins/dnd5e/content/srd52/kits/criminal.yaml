- name: Criminal
  prefers: [Skilled, Goblin, Halfling, Common Sign Language]
  items: [Dagger x2, Thieves' Tools, Crowbar, Pouch x2, "Clothes, Traveler's"]
  coins: 16 gp
