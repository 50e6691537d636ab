- name: Champion
  of: Fighter
  about: An athlete who wins by plain physical excellence.
  grants:
    picks: [{of: fighting style, count: from(10)}]
    features:
      3: [Improved Critical]
      7: [Remarkable Athlete]
      15: [Superior Critical]
      18: [Survivor]
