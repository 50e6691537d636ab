- name: Acolyte
  about: It was brought up in the service of a temple. It may take 50 gp in place of its gear.
  grants:
    skills: [Insight, Religion]
    tools: [Calligrapher's Supplies]
    picks: [{of: score, count: 3, from: [int, wis, cha], most: 2}]
    features: {1: [Magic Initiate (Cleric)]}

- name: Criminal
  about: It lived on what belonged to others. It may take 50 gp in place of its gear.
  grants:
    skills: [Sleight of Hand, Stealth]
    tools: [Thieves' Tools]
    picks: [{of: score, count: 3, from: [dex, con, int], most: 2}]
    features: {1: [Alert]}

- name: Sage
  about: It spent its youth among books. It may take 50 gp in place of its gear.
  grants:
    skills: [Arcana, History]
    tools: [Calligrapher's Supplies]
    picks: [{of: score, count: 3, from: [con, int, wis], most: 2}]
    features: {1: [Magic Initiate (Wizard)]}

- name: Soldier
  about: It learned war in the ranks. It may take 50 gp in place of its gear.
  grants:
    skills: [Athletics, Intimidation]
    picks:
    - {of: score, count: 3, from: [str, dex, con], most: 2}
    - {of: tool, from: [Dice Set, Dragonchess Set, Playing Card Set, Three-Dragon Ante Set]}
    features: {1: [Savage Attacker]}
