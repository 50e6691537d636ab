# What armor does to its wearer. On a sheet, each goes by the name of the armor.
- {name: noisy, from_2014: true}
- {name: too heavy, from_2014: true}
- {name: untrained, from_2014: true}
- {name: perhaps untrained, from_2014: true}
- name: untrained shield
  modifiers: [{armor: -2}]
