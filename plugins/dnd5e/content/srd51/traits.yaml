# Traits and actions that many stat blocks share. An imported stat block gets them by name too.
- name: Amphibious
  about: It breathes both air and water.
- name: Magic Resistance
  modifiers:
  - if: {test: magical, then: [{advantage: [save]}]}
- name: Magic Weapons
  modifiers: [magical_weapons]
- name: Pack Tactics
  modifiers:
  - if: {test: ally_beside, then: [{advantage: [attack]}]}
- name: Keen Smell
  modifiers:
  - if: {test: {circumstance: the check relies on smell}, then: [{advantage: [Perception]}]}
- name: Sunlight Sensitivity
  modifiers:
  - if: {test: {circumstance: it is in sunlight}, then: [{disadvantage: [attack, Perception]}]}
- name: Undead Fortitude
  triggers:
  - at: [would_drop]
    when: {not: {any: [critical, {deals: [radiant]}]}}
    steps: [{save: {ability: con, dc: 5+damage, pass: [{interrupt: {stay_at: 1}}]}}]
- name: Evasion
  modifiers: [{evades: dex}]
- name: Frightful Presence
  target: {area: {shape: aura, feet: 120}, side: foes}
  steps:
  - save:
      ability: wis
      fail:
      - apply:
          conditions: [frightened]
          lasts: 1 minute
          repeat: wis
          triggers: [{at: [ends], steps: [{proof: 24 hours}]}]
      pass: [{proof: 24 hours}]
