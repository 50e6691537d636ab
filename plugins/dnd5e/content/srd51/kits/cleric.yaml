- name: Cleric
  scores: [wis, con, str, dex, cha, int]
  prefers: [Medicine, Insight, Religion, Persuasion]
  spells: [Sacred Flame, Guidance, Healing Word]
  items: [Mace, Chain Mail or Scale Mail, Shield, Light Crossbow, Crossbow Bolt x20, Priest's Pack, Amulet]
