- name: Draconic Sorcery
  from_2014: Draconic Bloodline
  about: A dragon's magic has found its way into the blood.
  grants:
    spells:
      3: [Alter Self, Chromatic Orb, Command, Dragon's Breath]
      5: [Fear, Fly]
      7: [Arcane Eye, Charm Monster]
      9: [Legend Lore, Summon Dragon]
    features:
      3: [Draconic Resilience]
      6: [Elemental Affinity]
      14: [Dragon Wings]
      18: [Dragon Companion]
