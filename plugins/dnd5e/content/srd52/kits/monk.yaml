- name: Monk
  from_2014: true
  items: [Spear, Dagger x5, Calligrapher's Supplies, Explorer's Pack]
  coins: 11 gp
