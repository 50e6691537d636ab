- name: Life Domain
  from_2014: true
  grants:
    spells:
      3: [Aid, Bless, Cure Wounds, Lesser Restoration]
      5: [Mass Healing Word, Revivify]
      7: [Aura of Life, Death Ward]
      9: [Greater Restoration, Mass Cure Wounds]
    features:
      3: [Disciple of Life, Preserve Life]
      6: [Blessed Healer]
      17: [Supreme Healing]
