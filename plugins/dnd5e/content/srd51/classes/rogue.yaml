- name: Rogue
  hit_die: 8
  first: {saves: [dex, int], weapons: [simple, Hand Crossbow, Longsword, Rapier, Shortsword]}
  grants:
    features:
      1: [Sneak Attack]
      5: [Uncanny Dodge]
      7: [Evasion]
      20: [Stroke of Luck]
