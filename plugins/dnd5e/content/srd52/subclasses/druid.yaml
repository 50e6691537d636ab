- name: Circle of the Land
  from_2014: true
  grants:
    features:
      3: [Circle of the Land Spells, Land's Aid]
      6: [Natural Recovery]
      10: [Nature's Ward]
      14: [Nature's Sanctuary]
