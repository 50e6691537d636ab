- name: Wizard
  about: A scholar of magic, who prepares spells from a book and can copy more into it.
  hit_die: 6
  casting:
    ability: int
    slots: full
    cantrips: 3+from(4)+from(10)
    known: 4+2*level
    prepared: level+3+from(5)+from(9)-from(12)+from(16)
    rituals: true
  subclass_at: 3
  improvements: [4, 8, 12, 16, 19]
  needs: [[int]]
  first:
    saves: [int, wis]
    weapons: [simple]
    picks: [{of: skill, count: 2, from: [Arcana, History, Insight, Investigation, Medicine, Nature, Religion]}]
  grants:
    features:
      1: [Ritual Adept, Arcane Recovery]
      2: [Scholar]
      5: [Memorize Spell]
      18: [Spell Mastery]
      20: [Signature Spells]
