- name: Rogue
  about: An expert in stealth and skill, who strikes where a guard is down.
  hit_die: 8
  subclass_at: 3
  improvements: [4, 8, 10, 12, 16, 19]
  needs: [[dex]]
  first:
    saves: [dex, int]
    weapons: [simple, Hand Crossbow, Longsword, Rapier, Shortsword]
    picks:
    - of: skill
      count: 4
      from: &skills [
        Acrobatics, Athletics, Deception, Insight, Intimidation, Investigation, Perception, Performance, Persuasion,
        Sleight of Hand, Stealth]
  later:
    picks: [{of: skill, from: *skills}]
  grants:
    armor: [light]
    tools: [Thieves' Tools]
    picks: [{of: expertise, count: 2+2*from(6)}]
    features:
      1: [Sneak Attack, Thieves' Cant]
      2: [Cunning Action]
      5: [Uncanny Dodge]
      7: [Evasion]
      11: [Reliable Talent]
      14: [Blindsense]
      15: [Slippery Mind]
      18: [Elusive]
      20: [Stroke of Luck]
