- {name: Extra Attack, from_2014: true}

- name: Evasion
  about: It ducks the worst of a blast.
  modifiers:
  - if: {test: {not: {condition: incapacitated}}, then: [{evades: dex}]}

# Each class that has it asks for its own picks of expertise.
- name: Expertise
  about: Its proficiency bonus counts twice in the skills that it has chosen for this.

- name: Channel Divinity
  about: The power of a god, which other features spend.
  left: A cleric who is also a paladin has each class's uses apart, for that class's features. Count the second set by hand.
  uses: 2
  short_regains: 1
