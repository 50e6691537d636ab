- name: Oath of Devotion
  of: Paladin
  about: A vow to be honest, brave, merciful, fair and dutiful.
  grants:
    spells:
      3: [Protection from Evil and Good, Sanctuary]
      5: [Lesser Restoration, Zone of Truth]
      9: [Beacon of Hope, Dispel Magic]
      13: [Freedom of Movement, Guardian of Faith]
      17: [Commune, Flame Strike]
    features:
      3: [Sacred Weapon, Turn the Unholy]
      7: [Aura of Devotion]
      15: [Purity of Spirit]
      20: [Holy Nimbus]
