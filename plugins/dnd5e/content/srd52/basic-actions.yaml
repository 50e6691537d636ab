# What any creature can do with take_action.
- {name: Dash, from_2014: true}
- {name: Disengage, from_2014: true}
- {name: Dodge, from_2014: true}
- name: Help
  from_2014: true
  left: For an attack, the foe must be within 5 ft of the helper. For a check, the helper must be trained in it.
- {name: Hide, from_2014: true}
- name: Grapple
  takes: attack
  target: &within_grasp {reach: 5, only: {not: {larger_by: 2}}}
  steps:
  - if:
      test: &nimble {source: {all: [{under: Martial Arts}, {not: {wears: [light, medium, heavy, shield]}}]}}
      then: [{save: {ability: str, or: dex, dc: "8+prof+max(str,dex)", fail: &held [{apply: {conditions: [grappled], escape: {}}}]}}]
      else: [{save: {ability: str, or: dex, dc: 8+prof+str, fail: *held}}]
- name: Shove
  takes: attack
  target: *within_grasp
  steps:
  - if:
      test: *nimble
      then:
      - save:
          ability: str
          or: dex
          dc: "8+prof+max(str,dex)"
          fail: &shoved
          - choose:
            - {name: prone, steps: [{apply: {conditions: [prone]}}]}
            - {name: push, steps: [{push: 5}]}
      else: [{save: {ability: str, or: dex, dc: 8+prof+str, fail: *shoved}}]
- {name: Ready, from_2014: true}
- name: Search
  takes: action
  steps:
  - choose:
    - {name: Perception, steps: [{check: {rolls: [Perception], seeks: true}}]}
    - {name: Insight, steps: [{check: {rolls: [Insight]}}]}
    - {name: Medicine, steps: [{check: {rolls: [Medicine]}}]}
    - {name: Survival, steps: [{check: {rolls: [Survival]}}]}
- name: Study
  takes: action
  steps:
  - choose:
    - {name: Investigation, steps: [{check: {rolls: [Investigation]}}]}
    - {name: Arcana, steps: [{check: {rolls: [Arcana]}}]}
    - {name: History, steps: [{check: {rolls: [History]}}]}
    - {name: Nature, steps: [{check: {rolls: [Nature]}}]}
    - {name: Religion, steps: [{check: {rolls: [Religion]}}]}
- name: Influence
  about: Only a creature that hesitates calls for the check. Its DC is 15, or that creature's INT score if that is higher.
  takes: action
  steps:
  - choose:
    - {name: Persuasion, steps: [{check: {rolls: [Persuasion]}}]}
    - {name: Deception, steps: [{check: {rolls: [Deception]}}]}
    - {name: Intimidation, steps: [{check: {rolls: [Intimidation]}}]}
    - {name: Performance, steps: [{check: {rolls: [Performance]}}]}
    - {name: Animal Handling, steps: [{check: {rolls: [Animal Handling]}}]}
- name: Utilize
  about: It works an object that takes an action.
  takes: action
