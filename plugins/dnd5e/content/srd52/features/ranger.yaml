- name: Favored Enemy
  about: Hunter's Mark is always ready, and each of these uses casts it with no slot.
  uses: 2+from(5)+from(9)+from(13)+from(17)
  casts: [{name: Hunter's Mark}]
  grants: {spells: {1: [Hunter's Mark]}}

- name: Deft Explorer
  about: The road has sharpened one of its skills, and taught it new tongues.
  grants:
    picks: [{of: expertise}, {of: language, count: 2}]

- name: Druidic Warrior
  about: It has learned a little druid's magic in place of a way of fighting. It may swap one cantrip at each ranger level.
  group: fighting style
  ability: wis
  requires: {has: [Deft Explorer]}
  grants:
    picks: [{of: cantrip, count: 2, from: [Druid]}]

- name: Roving
  about: No ground, cliff or river holds it up.
  modifiers:
  - if: {test: {not: {wears: [heavy]}}, then: [{speed: 10}]}
  - moves: [climb, speed]
  - moves: [swim, speed]

- name: Tireless
  about: The wild lends it stamina, and a short halt is enough to ease its weariness.
  takes: action
  magical: true
  uses: "max(1,wis)"
  steps:
  - temporary: 1d8+wis
  - if: {test: {at_most: [wis, -1]}, then: [{temporary: 1}]}
  triggers:
  - {at: [short_rest], when: {condition: exhaustion}, steps: [{exhaust: -1}]}

- name: Relentless Hunter
  about: No wound makes it lose its quarry.
  triggers:
  - at: [would_fail]
    when: {all: [{roll: [concentration]}, {under_own: Hunter's Mark (tracking)}]}
    steps: [{interrupt: succeed}]

- name: Nature's Veil
  about: The spirits of the land hide it for a moment.
  takes: bonus action
  magical: true
  uses: "max(1,wis)"
  steps: [{apply: {conditions: [invisible], until: [turn_end], lasts: 2 turns}}]

- name: Precise Hunter
  about: It seldom misses what it has marked.
  modifiers:
  - if: {test: &marked {other: {under_own: Hunter's Mark}}, then: [{advantage: [attack]}]}

- name: Feral Senses
  about: It needs no eyes to know what is near.
  modifiers: [{sense: [blindsight, 30]}]

# Hunter's Mark asks for this one by name.
- name: Foe Slayer
  about: Its Hunter's Mark bites deeper, with a d10.

# Hunter

- name: Hunter's Lore
  about: It knows the immunities, resistances and vulnerabilities of whatever bears its Hunter's Mark.
  triggers:
  - at: [casts]
    when: {named: [Hunter's Mark]}
    steps: [{note: "Tell the ranger's player the immunities, resistances and vulnerabilities of each creature that it marks."}]

- name: Hunter's Prey
  about: Its way of bringing prey down, which it may swap for the other after any rest.
  grants: {picks: [{of: hunter's prey}]}

- {name: Colossus Slayer, from_2014: true}

- name: Horde Breaker
  from_2014: true
  left: The added attack is made with the same weapon, at a creature within 5 ft of a target that it has not attacked this turn.
  triggers:
  - at: [after_hit, miss]
    when: {all: [weapon, own_turn, {not: {property: unarmed}}]}
    once_per_turn: true
    to: bearer
    steps: [{apply: {until: [this_turn_end], lasts: 1 round, modifiers: [extra_action]}}]

- name: Defensive Tactics
  about: Its way of staying alive, which it may swap for the other after any rest.
  grants: {picks: [{of: defensive tactic}]}

- {name: Escape the Horde, from_2014: true}

- name: Multiattack Defense
  from_2014: true
  modifiers:
  - if: {test: {other: {under_own: Multiattack Defense}}, then: [{disadvantage: [attacked]}]}

- name: Superior Hunter's Prey
  about: When it hurts its marked prey, the mark's damage can leap to a creature within 30 ft of that. Use it by name on that one.
  magical: true
  needs:
    all:
    - not: {under_own: Superior Hunter's Prey}
    - under_own: Hunter's Mark (tracking)
    - circumstance: it has just damaged its marked prey, and the target is within 30 ft of that
  target: {seen: true, only: {not: {under_own: Hunter's Mark}}}
  steps:
  - damage: 1d(6+4*from(20)) force
  - to: [source, [{apply: {quiet: true, until: [this_turn_end], lasts: 1 round}}]]
  triggers:
  - at: [after_hit]
    when: {all: [*marked, {not: {under_own: Superior Hunter's Prey}}]}
    once_per_turn: true
    steps: [{note: "It may now use Superior Hunter's Prey on another creature that it sees within 30 ft of this one."}]

# The resistance comes too late for the blow that sets it off, which is halved instead.
- name: Superior Hunter's Defense
  about: It steels itself against whatever has just hurt it.
  left: If it resisted that damage already, this does not halve it again.
  triggers:
  - at: [would_be_damaged]
    cost: [reaction]
    steps:
    - interrupt: halve
    - if:
        test: {deals: [bludgeoning]}
        then: [{apply: {until: [this_turn_end], lasts: 1 round, stacks: true, modifiers: [{resists: [bludgeoning]}]}}]
    - if:
        test: {deals: [piercing]}
        then: [{apply: {until: [this_turn_end], lasts: 1 round, stacks: true, modifiers: [{resists: [piercing]}]}}]
    - if:
        test: {deals: [slashing]}
        then: [{apply: {until: [this_turn_end], lasts: 1 round, stacks: true, modifiers: [{resists: [slashing]}]}}]
    - if:
        test: {deals: [acid]}
        then: [{apply: {until: [this_turn_end], lasts: 1 round, stacks: true, modifiers: [{resists: [acid]}]}}]
    - if:
        test: {deals: [cold]}
        then: [{apply: {until: [this_turn_end], lasts: 1 round, stacks: true, modifiers: [{resists: [cold]}]}}]
    - if:
        test: {deals: [fire]}
        then: [{apply: {until: [this_turn_end], lasts: 1 round, stacks: true, modifiers: [{resists: [fire]}]}}]
    - if:
        test: {deals: [force]}
        then: [{apply: {until: [this_turn_end], lasts: 1 round, stacks: true, modifiers: [{resists: [force]}]}}]
    - if:
        test: {deals: [lightning]}
        then: [{apply: {until: [this_turn_end], lasts: 1 round, stacks: true, modifiers: [{resists: [lightning]}]}}]
    - if:
        test: {deals: [necrotic]}
        then: [{apply: {until: [this_turn_end], lasts: 1 round, stacks: true, modifiers: [{resists: [necrotic]}]}}]
    - if:
        test: {deals: [poison]}
        then: [{apply: {until: [this_turn_end], lasts: 1 round, stacks: true, modifiers: [{resists: [poison]}]}}]
    - if:
        test: {deals: [psychic]}
        then: [{apply: {until: [this_turn_end], lasts: 1 round, stacks: true, modifiers: [{resists: [psychic]}]}}]
    - if:
        test: {deals: [radiant]}
        then: [{apply: {until: [this_turn_end], lasts: 1 round, stacks: true, modifiers: [{resists: [radiant]}]}}]
    - if:
        test: {deals: [thunder]}
        then: [{apply: {until: [this_turn_end], lasts: 1 round, stacks: true, modifiers: [{resists: [thunder]}]}}]
