- name: Paladin
  about: A holy warrior whose power comes from an oath.
  hit_die: 10
  casting: {ability: cha, slots: half, prepared: "from(2)*max(1,mod+level/2)"}
  subclass_at: 3
  improvements: [4, 8, 12, 16, 19]
  needs: [[str], [cha]]
  first:
    saves: [wis, cha]
    armor: [heavy]
    picks: [{of: skill, count: 2, from: [Athletics, Insight, Intimidation, Medicine, Persuasion, Religion]}]
  grants:
    armor: [light, medium, shield]
    weapons: [simple, martial]
    picks: [{of: fighting style, count: from(2), from: [Defense, Dueling, Great Weapon Fighting, Protection]}]
    features:
      1: [Lay on Hands, Divine Sense]
      2: [Divine Smite]
      3: [Divine Health, Channel Divinity]
      5: [Extra Attack]
      6: [Aura of Protection]
      10: [Aura of Courage]
      11: [Improved Divine Smite]
      14: [Cleansing Touch]
