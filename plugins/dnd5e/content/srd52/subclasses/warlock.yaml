- name: Fiend Patron
  from_2014: The Fiend
  grants:
    spells:
      3: [Burning Hands, Command, Scorching Ray, Suggestion]
      5: [Fireball, Stinking Cloud]
      7: [Fire Shield, Wall of Fire]
      9: [Geas, Insect Plague]
    features:
      3: [Dark One's Blessing]
      6: [Dark One's Own Luck]
      10: [Fiendish Resilience]
      14: [Hurl Through Hell]
