- name: Oath of Devotion
  from_2014: true
  grants:
    spells:
      3: [Protection from Evil and Good, Shield of Faith]
      5: [Aid, Zone of Truth]
      9: [Beacon of Hope, Dispel Magic]
      13: [Freedom of Movement, Guardian of Faith]
      17: [Commune, Flame Strike]
    features:
      3: [Sacred Weapon]
      7: [Aura of Devotion]
      15: [Smite of Protection]
      20: [Holy Nimbus]
