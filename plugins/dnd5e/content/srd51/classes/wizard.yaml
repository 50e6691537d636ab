- name: Wizard
  about: A scholar of magic, who prepares spells from a book and can copy more into it.
  hit_die: 6
  casting:
    ability: int
    slots: full
    cantrips: 3+from(4)+from(10)
    known: 4+2*level
    prepared: max(1,mod+level)
    rituals: true
  subclass_at: 2
  improvements: [4, 8, 12, 16, 19]
  needs: [[int]]
  first:
    saves: [int, wis]
    weapons: [Dagger, Dart, Sling, Quarterstaff, Light Crossbow]
    picks: [{of: skill, count: 2, from: [Arcana, History, Insight, Investigation, Medicine, Religion]}]
  grants:
    features:
      1: [Arcane Recovery]
      18: [Spell Mastery]
      20: [Signature Spells]
