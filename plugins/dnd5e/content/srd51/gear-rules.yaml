# What armor does to its wearer. On a sheet, each goes by the name of the armor.
- name: noisy
  modifiers: [{disadvantage: [Stealth]}]
- name: too heavy
  modifiers: [{speed: -10}]
- name: untrained
  modifiers:
  - disadvantage: [str check, dex check, str save, dex save]
  - if: {test: weapon, then: [{disadvantage: [attack]}]}
  - cannot: [cast]
# A subclass, race or feature that is not known here may be what trains it.
- name: perhaps untrained
  modifiers:
  - left:
    - [attack, str check, dex check, str save, dex save]
    - Nothing on the sheet gives training in it. Without that, STR and DEX rolls have disadvantage, and it cannot cast.
