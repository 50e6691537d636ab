- name: Draconic Bloodline
  of: Sorcerer
  about: The magic of a dragon runs in the family.
  grants:
    features:
      1: [Dragon Ancestor, Draconic Resilience]
      6: [Elemental Affinity]
      14: [Dragon Wings]
      18: [Draconic Presence]
