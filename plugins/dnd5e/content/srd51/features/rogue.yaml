- name: Sneak Attack
  about: It strikes where a foe is not looking.
  triggers:
  - at: [hit]
    once_per_turn: true
    when:
      all:
      - any: [{property: finesse}, {property: ranged}]
      - any: [advantage, {all: [ally_beside, {not: disadvantage}]}]
    steps: [{damage: ((level+1)/2)d6}]

- name: Thieves' Cant
  about: It reads the underworld's signs, and can bury a message in small talk that runs four times as long.

- name: Cunning Action
  about: It is quick to run, slip away or hide.
  takes: bonus action
  modifiers: [{quick: [dash, disengage, hide]}]
  steps:
  - choose: [{name: Dash, steps: [dash]}, {name: Disengage, steps: [disengage]}, {name: Hide, steps: [sneak]}]

- name: Uncanny Dodge
  about: It rolls with a blow that it sees coming.
  group: superior hunter's defense
  triggers:
  - {at: [would_be_damaged], when: {all: [attack, sees]}, cost: [reaction], steps: [{interrupt: halve}]}

- name: Reliable Talent
  about: It does not fumble what it has practiced.
  modifiers:
  - if: {test: {not: {any: [untrained, {roll: [initiative]}]}}, then: [{least_face: [[check], 10]}]}

- name: Blindsense
  about: Its ears tell it who is close by.
  modifiers:
  - if:
      test: {all: [{not: {condition: deafened}}, {any: [{roll: [Perception]}, {not: sees}]}]}
      then: [{left: [[attack, attacked, Perception], It knows where any hidden or invisible creature within 10 ft is.]}]

- name: Slippery Mind
  about: Its mind is hard to get a grip on.
  grants: {saves: [wis]}

- name: Elusive
  about: Nobody catches it off balance.
  modifiers:
  - if: {test: {not: {condition: incapacitated}}, then: [{no_advantage: [attacked]}]}

- name: Stroke of Luck
  about: Things go its way when they must.
  uses: 1
  per: short
  triggers:
  - {at: [would_fail], when: {roll: [attack]}, optional: true, cost: [use], steps: [{interrupt: succeed}]}
  - {at: [would_fail], when: {roll: [check]}, optional: true, cost: [use], steps: [{interrupt: {face: 20}}]}

# Thief

- name: Fast Hands
  about: Its Cunning Action can also pick a pocket, work a lock or a trap with thieves' tools, or use an object.

- name: Second-Story Work
  about: It climbs as fast as it walks. With a run-up it jumps farther, by a foot for each point of its DEX modifier.
  modifiers: [{moves: [climb, speed]}]

- name: Supreme Sneak
  about: When it takes its time, it makes no sound.
  modifiers:
  - if: {test: {circumstance: it moves at most half its speed this turn}, then: [{advantage: [Stealth]}]}

- name: Use Magic Device
  about: It can coax a magic item into working, whatever class, race or level that asks for.
  triggers:
  - {at: [short_rest], steps: [{left: "It may attune to a magic item that is meant for another class, race or level."}]}

- name: Thief's Reflexes
  about: It acts twice before others have found their feet.
  triggers:
  - at: [fight_start]
    when: {not: surprised}
    steps: [{left: "In the first round it takes a second turn, 10 lower in the initiative order."}]
