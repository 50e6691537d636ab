- name: Cleric
  about: A priest who works the magic of a god.
  hit_die: 8
  casting: {ability: wis, slots: full, cantrips: 3+from(4)+from(10), prepared: "max(1,mod+level)", rituals: true}
  subclass_at: 1
  improvements: [4, 8, 12, 16, 19]
  needs: [[wis]]
  first:
    saves: [wis, cha]
    weapons: [simple]
    picks: [{of: skill, count: 2, from: [History, Insight, Medicine, Persuasion, Religion]}]
  grants:
    armor: [light, medium, shield]
    features:
      2: [Channel Divinity, Turn Undead]
      5: [Destroy Undead]
      10: [Divine Intervention]
  uses: {Channel Divinity: 1+from(6)+from(18)}
