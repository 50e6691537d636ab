- name: Acolyte
  prefers: [Celestial, Infernal, Elvish, Dwarvish, Draconic, Abyssal]
  items: [Reliquary, Book, Block of incense x5, Vestments, "Clothes, common", Pouch]
  coins: 15 gp
