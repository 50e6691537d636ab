- name: Path of the Berserker
  of: Barbarian
  about: Rage with nothing held back, whatever it costs.
  grants:
    features:
      3: [Frenzy]
      6: [Mindless Rage]
      10: [Intimidating Presence]
      14: [Retaliation]
