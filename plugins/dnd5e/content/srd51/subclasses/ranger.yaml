- name: Hunter
  of: Ranger
  about: A specialist in bringing down monsters, whether huge or many.
  grants:
    picks:
    - {of: hunter's prey, count: from(3)}
    - {of: defensive tactic, count: from(7)}
    - {of: hunter's multiattack, count: from(11)}
    - {of: superior hunter's defense, count: from(15)}
