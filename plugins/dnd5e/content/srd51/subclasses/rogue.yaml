- name: Thief
  of: Rogue
  about: A burglar and treasure seeker.
  grants:
    features:
      3: [Fast Hands, Second-Story Work]
      9: [Supreme Sneak]
      13: [Use Magic Device]
      17: [Thief's Reflexes]
