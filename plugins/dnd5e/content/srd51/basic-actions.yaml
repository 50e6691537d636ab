# What any creature can do with take_action.
- name: Dash
  takes: action
  steps: [dash]
- name: Disengage
  takes: action
  steps: [disengage]
- name: Dodge
  takes: action
  steps:
  - apply:
      until: [turn_start, incapacitated]
      modifiers:
      - if:
          test: {not: {at_most: [speed, 0]}}
          then:
          - advantage: [dex save]
          - if: {test: sees, then: [{disadvantage: [attacked]}]}
- name: Help
  takes: action
  left: For an attack, the foe must be within 5 ft of the helper.
  target: {only: {all: [ally, {not: is_source}]}}
  steps:
  - apply: {until: [used, source_turn_start], modifiers: [{advantage: [attack, check]}]}
- name: Hide
  takes: action
  steps: [sneak]
- name: Grapple
  takes: attack
  target: {reach: 5, only: {not: {larger_by: 2}}}
  steps:
  - contest:
      rolls: [Athletics]
      against: [Athletics, Acrobatics]
      win: [{apply: {conditions: [grappled], escape: {contest: Athletics}}}]
- name: Shove
  takes: attack
  target: {reach: 5, only: {not: {larger_by: 2}}}
  steps:
  - contest:
      rolls: [Athletics]
      against: [Athletics, Acrobatics]
      win:
      - choose:
        - {name: prone, steps: [{apply: {conditions: [prone]}}]}
        - {name: push, steps: [{push: 5}]}
- name: Ready
  takes: action
  steps:
  - apply:
      until: [turn_start, incapacitated]
      note: When its moment comes, make the attack with reaction, or else use take_reaction. A readied spell is held by concentration.
- name: Search
  takes: action
  steps: [{check: {rolls: [Perception, Investigation], seeks: true}}]
