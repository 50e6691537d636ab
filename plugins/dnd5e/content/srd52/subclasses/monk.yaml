- name: Warrior of the Open Hand
  from_2014: Way of the Open Hand
  grants:
    features:
      3: [Open Hand Technique]
      6: [Wholeness of Body]
      11: [Fleet Step]
      17: [Quivering Palm]
