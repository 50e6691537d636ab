- name: Monk
  about: A martial artist whose discipline makes a weapon of the body.
  hit_die: 8
  subclass_at: 3
  improvements: [4, 8, 12, 16, 19]
  needs: [[dex], [wis]]
  first:
    saves: [str, dex]
    picks:
    - {of: skill, count: 2, from: [Acrobatics, Athletics, History, Insight, Religion, Stealth]}
    - of: tool
      from: [
        Alchemist's Supplies, Brewer's Supplies, Calligrapher's Supplies, Carpenter's Tools, Cartographer's Tools,
        Cobbler's Tools, Cook's utensils, Glassblower's Tools, Jeweler's Tools, Leatherworker's Tools, Mason's Tools,
        Painter's Supplies, Potter's Tools, Smith's Tools, Tinker's Tools, Weaver's Tools, Woodcarver's Tools,
        Bagpipes, Drum, Dulcimer, Flute, Horn, Lute, Lyre, Pan flute, Shawm, Viol]
  grants:
    weapons: [simple, Shortsword]
    features:
      1: [Unarmored Defense (Monk), Martial Arts]
      2: [Ki, Flurry of Blows, Patient Defense, Step of the Wind, Unarmored Movement]
      3: [Deflect Missiles]
      4: [Slow Fall]
      5: [Extra Attack, Stunning Strike]
      6: [Ki-Empowered Strikes]
      7: [Evasion, Stillness of Mind]
      10: [Purity of Body]
      13: [Tongue of the Sun and Moon]
      14: [Diamond Soul]
      15: [Timeless Body]
      18: [Empty Body]
      20: [Perfect Self]
