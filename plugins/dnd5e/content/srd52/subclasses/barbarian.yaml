- name: Path of the Berserker
  from_2014: true
  grants:
    features:
      3: [Frenzy]
      6: [Mindless Rage]
      10: [Retaliation]
      14: [Intimidating Presence]
