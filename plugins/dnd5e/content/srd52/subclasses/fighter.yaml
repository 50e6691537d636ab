- name: Champion
  from_2014: true
  grants:
    picks: [{of: fighting style, count: from(7)}]
    features:
      3: [Improved Critical, Remarkable Athlete]
      10: [Heroic Warrior]
      15: [Superior Critical]
      18: [Survivor]
