- name: Life Domain
  of: Cleric
  about: The domain of healers.
  grants:
    armor: [heavy]
    spells:
      1: [Bless, Cure Wounds]
      3: [Lesser Restoration, Spiritual Weapon]
      5: [Beacon of Hope, Revivify]
      7: [Death Ward, Guardian of Faith]
      9: [Mass Cure Wounds, Raise Dead]
    features:
      1: [Disciple of Life]
      2: [Preserve Life]
      6: [Blessed Healer]
      8: [Divine Strike]
      17: [Supreme Healing]
