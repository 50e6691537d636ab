- name: The Fiend
  of: Warlock
  about: A patron from the lower planes.
  grants:
    more_spells:
      [Burning Hands, Command, Blindness/Deafness, Scorching Ray, Fireball, Stinking Cloud, Fire Shield, Wall of Fire,
       Flame Strike, Hallow]
    features:
      1: [Dark One's Blessing]
      6: [Dark One's Own Luck]
      10: [Fiendish Resilience]
      14: [Hurl Through Hell]
