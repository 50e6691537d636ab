- name: Circle of the Land
  of: Druid
  about: The circle of sages whose magic comes from one kind of country.
  grants:
    features:
      2: [Bonus Cantrip, Natural Recovery]
      3: [Circle Spells]
      6: [Land's Stride]
      10: [Nature's Ward]
      14: [Nature's Sanctuary]
