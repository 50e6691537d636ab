- name: Ranger
  from_2014: true
  casting:
    ability: wis
    slots: half from the start
    prepared: "min(level+1,6)+from(7)+2*from(9)+from(11)+from(13)+from(15)+2*from(17)+from(19)"
    rituals: true
  first:
    saves: [str, dex]
    weapons: [simple]
    picks:
    - {of: skill, count: 3, from: [Animal Handling, Athletics, Insight, Investigation, Nature, Perception, Stealth, Survival]}
  grants:
    armor: [light, medium, shield]
    weapons: [martial]
    picks: [{of: weapon mastery, count: 2}, {of: fighting style, count: from(2)}, {of: expertise, count: 2*from(9)}]
    features:
      1: [Favored Enemy]
      2: [Deft Explorer]
      5: [Extra Attack]
      6: [Roving]
      9: [Expertise]
      10: [Tireless]
      13: [Relentless Hunter]
      14: [Nature's Veil]
      17: [Precise Hunter]
      18: [Feral Senses]
      20: [Foe Slayer]
