- name: Life Domain
  of: Cleric
  about: The domain of healers.
  grants:
    armor: [heavy]
    spells:
      1: [Bless, Cure Wounds]
      3: [Lesser Restoration, Spiritual Weapon]
