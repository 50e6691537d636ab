# Traits and actions that many stat blocks share. An imported stat block gets them by name too.
- name: Agile
  about: It darts away too fast for a parting blow.
  modifiers: [provokes_nothing]

- {name: Amorphous, from_2014: true}

- {name: Amphibious, from_2014: true}

- name: Blood Frenzy
  from_2014: true
  modifiers:
  - if: {test: {other: hurt}, then: [{advantage: [attack]}]}

- name: Cunning Action
  about: It runs, slips away or hides in a moment.
  modifiers: [{quick: [dash, disengage, hide]}]

- name: Deathless Agility
  about: It runs or slips away in a moment.
  modifiers: [{quick: [dash, disengage]}]

- name: Demonic Restoration
  about: Only a death in the Abyss is final. Anywhere else it melts to ichor, and is at once whole again in the Abyss.

- name: Diabolical Restoration
  about: Only a death in the Nine Hells is final. Anywhere else it goes up in smoke, and is at once whole again in the Hells.

- {name: Divine Awareness, from_2014: true}

- {name: Earth Glide, from_2014: true}

- name: Evasion
  from_2014: true
  modifiers:
  - if: {test: {not: {condition: incapacitated}}, then: [{evades: dex}]}

- name: Exalted Restoration
  about: Only a death on Mount Celestia is final. Anywhere else it vanishes, and is at once whole again on the Mount.

- {name: Flyby, from_2014: true}

- name: Hold Breath
  about: One breath lasts it an hour.

- {name: Ice Walk, from_2014: true}

- {name: Immutable Form, from_2014: true}

- name: Incorporeal Movement
  about: It drifts through bodies and solid things, at half pace.
  triggers:
  - {at: [turn_end], when: {circumstance: it is inside an object}, steps: [{damage: 1d10 force}]}

- name: Inscrutable
  about: Magic spies on it or reads its mind only by its leave.
  left: Others have disadvantage on Insight checks to judge its aims or honesty.

- name: Leap
  about: A bound of as much as 30 ft, which costs it only 10 ft of its movement.
  steps: [{move: 20}]

- name: Lightning Absorption
  about: Lightning mends it.
  modifiers: [{absorbs: [lightning]}]

- {name: Magic Resistance, from_2014: true}

- name: Nimble Escape
  about: It slips away or hides in a moment.
  modifiers: [{quick: [disengage, hide]}]

- {name: Pack Tactics, from_2014: true}

# A stat block that parries for more than 2 has its own.
- name: Parry
  about: It needs a weapon in hand.
  triggers:
  - {at: [would_be_hit], when: melee, cost: [reaction], steps: [{interrupt: {armor: 2}}]}

- name: Running Leap
  about: After a run-up of 10 ft, it clears 25 ft in one jump.

- {name: Siege Monster, from_2014: true}

- {name: Spider Climb, from_2014: true}

- name: Sunlight Sensitivity
  from_2014: true
  modifiers:
  - if: {test: {circumstance: it is in sunlight}, then: [{disadvantage: [attack, check]}]}

- name: Swarm
  from_2014: true
  left: null
  modifiers: [shares_space, {cannot: [regain_hp, gain_temporary]}]

- name: Tunneler
  about: It digs through solid rock at half its pace, and leaves a passage 10 ft wide.

- {name: Undead Fortitude, from_2014: true}

- {name: Water Breathing, from_2014: true}

- name: Web Walker
  from_2014: true
  about: Webs neither slow nor hold it, and it feels just where everyone else on its web is.
  modifiers:
  - if: {test: {named: [Web, Web Strand]}, then: [unaffected]}
  - if: {test: {circumstance: the difficult terrain is webbing}, then: [ignores_terrain]}
