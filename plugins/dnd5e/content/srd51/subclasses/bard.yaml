- name: College of Lore
  of: Bard
  about: The college of those who collect knowledge, and wound with wit.
  grants:
    features:
      3: [Bonus Proficiencies, Cutting Words]
      6: [Additional Magical Secrets]
      14: [Peerless Skill]
