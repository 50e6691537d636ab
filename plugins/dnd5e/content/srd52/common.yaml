# What every creature has.
- {name: Opportunity Attack, from_2014: true}
- {name: Legendary Resistance, from_2014: true}
- name: Heroic Inspiration
  about: It can be spent on any other die as well. For that, roll the die again and take it off with update_character.
  triggers:
  - {at: [would_fail], optional: true, cost: [inspiration], steps: [{interrupt: reroll_die}]}
