# The spell gives no size, type or scores but STR.
- name: Unseen Servant
  from_2014: true

# The three kinds of Otherworldly Steed. Find Steed adds what hangs on its slot and its caster: armor, hit points, flight
# and every action.
- name: Otherworldly Steed (Celestial)
  size: large
  type: celestial
  alignment: neutral
  ac: 10
  hp: 25
  cr: 0
  speed: {walk: 60}
  scores: {str: 18, dex: 12, con: 14, int: 6, wis: 12, cha: 8}
  languages: telepathy 1 mile, with its summoner alone
  traits: &steed
  - name: Otherworldly Steed
    about: Cast Find Steed to bring it. The spell sets its armor, hit points, flight and actions.

- name: Otherworldly Steed (Fey)
  size: large
  type: fey
  alignment: neutral
  ac: 10
  hp: 25
  cr: 0
  speed: {walk: 60}
  scores: {str: 18, dex: 12, con: 14, int: 6, wis: 12, cha: 8}
  languages: telepathy 1 mile, with its summoner alone
  traits: *steed

- name: Otherworldly Steed (Fiend)
  size: large
  type: fiend
  alignment: neutral
  ac: 10
  hp: 25
  cr: 0
  speed: {walk: 60}
  scores: {str: 18, dex: 12, con: 14, int: 6, wis: 12, cha: 8}
  languages: telepathy 1 mile, with its summoner alone
  traits: *steed
