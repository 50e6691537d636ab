- name: Way of the Open Hand
  of: Monk
  about: The school of bare-handed combat.
  grants:
    features:
      3: [Open Hand Technique]
      6: [Wholeness of Body]
      11: [Tranquility]
      17: [Quivering Palm]
