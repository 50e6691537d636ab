- name: Monk
  scores: [dex, wis, con, str, int, cha]
  prefers: [
    Acrobatics, Stealth, Insight, Athletics, Perception, History, Religion, Medicine, Calligrapher's Supplies,
    Brewer's Supplies, Flute, Elvish, Draconic, Celestial, Dwarvish, Giant, Goblin]
  spells: [Light]
  items: [Shortsword, Dart x10, Explorer's Pack]
