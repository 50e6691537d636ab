- name: Monk
  from_2014: true
  first:
    saves: [str, dex]
    weapons: [simple, Scimitar, Shortsword, Hand Crossbow]
    picks:
    - {of: skill, count: 2, from: [Acrobatics, Athletics, History, Insight, Religion, Stealth]}
    - of: tool
      from: [
        Alchemist's Supplies, Brewer's Supplies, Calligrapher's Supplies, Carpenter's Tools, Cartographer's Tools,
        Cobbler's Tools, Cook's Utensils, Glassblower's Tools, Jeweler's Tools, Leatherworker's Tools, Mason's Tools,
        Painter's Supplies, Potter's Tools, Smith's Tools, Tinker's Tools, Weaver's Tools, Woodcarver's Tools,
        Bagpipes, Drum, Dulcimer, Flute, Horn, Lute, Lyre, Pan Flute, Shawm, Viol]
  grants:
    features:
      1: [Martial Arts, Unarmored Defense (Monk)]
      2: [Monk's Focus, Flurry of Blows, Patient Defense, Step of the Wind, Unarmored Movement, Uncanny Metabolism]
      3: [Deflect Attacks]
      4: [Slow Fall]
      5: [Extra Attack, Stunning Strike]
      6: [Empowered Strikes]
      7: [Evasion]
      9: [Acrobatic Movement]
      10: [Heightened Focus, Self-Restoration]
      13: [Deflect Energy]
      14: [Disciplined Survivor]
      15: [Perfect Focus]
      18: [Superior Defense]
      20: [Body and Mind]
