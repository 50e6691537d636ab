- name: Paladin
  from_2014: true
  casting:
    ability: cha
    slots: half from the start
    prepared: "min(level+1,6)+from(7)+2*from(9)+from(11)+from(13)+from(15)+2*from(17)+from(19)"
    rituals: true
  first:
    saves: [wis, cha]
    armor: [heavy]
    weapons: [simple]
    picks: [{of: skill, count: 2, from: [Athletics, Insight, Intimidation, Medicine, Persuasion, Religion]}]
  grants:
    armor: [light, medium, shield]
    weapons: [martial]
    picks: [{of: weapon mastery, count: 2}, {of: fighting style, count: from(2)}]
    features:
      1: [Lay on Hands]
      2: [Paladin's Smite]
      3: [Channel Divinity, Divine Sense]
      5: [Extra Attack, Faithful Steed]
      6: [Aura of Protection]
      9: [Abjure Foes]
      10: [Aura of Courage]
      11: [Radiant Strikes]
      14: [Restoring Touch]
      18: [Aura Expansion]
  uses: {Channel Divinity: 2+from(11)}
