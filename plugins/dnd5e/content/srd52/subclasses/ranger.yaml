- name: Hunter
  from_2014: true
  grants:
    features:
      3: [Hunter's Lore, Hunter's Prey]
      7: [Defensive Tactics]
      11: [Superior Hunter's Prey]
      15: [Superior Hunter's Defense]
