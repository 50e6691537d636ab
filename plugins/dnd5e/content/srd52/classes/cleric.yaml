- name: Cleric
  about: A priest who works the magic of a god.
  hit_die: 8
  casting:
    ability: wis
    slots: full
    cantrips: 3+from(4)+from(10)
    prepared: min(level+3,14)+from(5)+from(9)+from(13)+from(15)+max(0,level-16)
    rituals: true
  subclass_at: 3
  improvements: [4, 8, 12, 16, 19]
  needs: [[wis]]
  first:
    saves: [wis, cha]
    weapons: [simple]
    picks: [{of: skill, count: 2, from: [History, Insight, Medicine, Persuasion, Religion]}]
  grants:
    armor: [light, medium, shield]
    features:
      1: [Divine Order]
      2: [Channel Divinity, Divine Spark, Turn Undead]
      5: [Sear Undead]
      7: [Blessed Strikes]
      10: [Divine Intervention]
      14: [Improved Blessed Strikes]
      20: [Greater Divine Intervention]
  uses: {Channel Divinity: 2+from(6)+from(18)}
