- name: Favored Enemy
  about: It has studied certain foes, and learned a language of each kind that has one.
  grants:
    picks:
    - {of: favored enemy, count: 1+from(6)+from(14)}
    - {of: language, count: 1+from(6)+from(14)}
  modifiers:
  - if: {test: {circumstance: it tracks a favored enemy}, then: [{advantage: [Survival]}]}
  - if:
      test: {all: [{not: {roll: [Investigation]}}, {circumstance: it recalls lore about a favored enemy}]}
      then: [{advantage: [int check]}]

- {name: Favored Enemy (Aberrations), group: favored enemy, about: It knows the ways of aberrations.}
- {name: Favored Enemy (Beasts), group: favored enemy, about: It knows the ways of beasts.}
- {name: Favored Enemy (Celestials), group: favored enemy, about: It knows the ways of celestials.}
- {name: Favored Enemy (Constructs), group: favored enemy, about: It knows the ways of constructs.}
- {name: Favored Enemy (Dragons), group: favored enemy, about: It knows the ways of dragons.}
- {name: Favored Enemy (Elementals), group: favored enemy, about: It knows the ways of elementals.}
- {name: Favored Enemy (Fey), group: favored enemy, about: It knows the ways of fey.}
- {name: Favored Enemy (Fiends), group: favored enemy, about: It knows the ways of fiends.}
- {name: Favored Enemy (Giants), group: favored enemy, about: It knows the ways of giants.}
- {name: Favored Enemy (Monstrosities), group: favored enemy, about: It knows the ways of monstrosities.}
- {name: Favored Enemy (Oozes), group: favored enemy, about: It knows the ways of oozes.}
- {name: Favored Enemy (Plants), group: favored enemy, about: It knows the ways of plants.}
- {name: Favored Enemy (Undead), group: favored enemy, about: It knows the ways of undead.}
- {name: Favored Enemy (Humanoids), group: favored enemy, about: It knows the ways of two peoples that its player names.}

- name: Natural Explorer
  about: >-
    On a journey through its favored terrain, its party keeps its pace on rough ground and is lost only by magic. It stays
    alert whatever else it does, sneaks at full pace when alone, forages double, and reads number, size and age from tracks.
  grants:
    picks: [{of: favored terrain, count: 1+from(6)+from(10)}]
  modifiers:
  - if:
      test: {all: [{not: {any: [untrained, expert]}}, {circumstance: the check concerns its favored terrain}]}
      then: [{bonus: [[int check, wis check], prof]}]

- {name: Natural Explorer (Arctic), group: favored terrain, about: It is at home in ice and tundra.}
- {name: Natural Explorer (Coast), group: favored terrain, about: It is at home among shores and cliffs.}
- {name: Natural Explorer (Desert), group: favored terrain, about: It is at home in sand and dry wastes.}
- {name: Natural Explorer (Forest), group: favored terrain, about: It is at home in the woods.}
- {name: Natural Explorer (Grassland), group: favored terrain, about: It is at home on the open plains.}
- {name: Natural Explorer (Mountain), group: favored terrain, about: It is at home among peaks and passes.}
- {name: Natural Explorer (Swamp), group: favored terrain, about: It is at home in bogs and fens.}

- name: Primeval Awareness
  about: >-
    It learns whether there are aberrations, celestials, dragons, elementals, fey, fiends or undead within a mile, or six in
    its favored terrain. It does not learn where or how many.
  takes: action
  steps:
  - choose:
    - {name: level 1 slot, steps: [{spend_slot: 1}, {apply: {lasts: 1 minute}}]}
    - {name: level 2 slot, steps: [{spend_slot: 2}, {apply: {lasts: 2 minutes}}]}
    - {name: level 3 slot, steps: [{spend_slot: 3}, {apply: {lasts: 3 minutes}}]}
    - {name: level 4 slot, steps: [{spend_slot: 4}, {apply: {lasts: 4 minutes}}]}
    - {name: level 5 slot, steps: [{spend_slot: 5}, {apply: {lasts: 5 minutes}}]}

- name: Hide in Plain Sight
  about: A minute with mud and leaves lets it melt into a tree, a wall or anything else of its own size.
  takes: minutes
  steps:
  - apply:
      until: [acts]
      modifiers: [{bonus: [[Stealth], 10]}]

- name: Vanish
  about: It hides in an instant. Only magic can track it, unless it means to be followed.
  takes: bonus action
  modifiers: [{quick: [hide]}]
  steps: [sneak]

- name: Feral Senses
  about: With its eyes and ears working, it knows where anything invisible is within 30 ft, unless that is also hiding.
  modifiers: [fights_blind]

- name: Foe Slayer
  about: Once in each of its turns, it betters either the aim or the damage of an attack on a favored enemy.
  triggers:
  - at: [would_fail]
    when:
      all:
      - roll: [attack]
      - own_turn
      - &favored
        any:
        - all: [{under: Favored Enemy (Aberrations)}, {other: {type: [aberration]}}]
        - all: [{under: Favored Enemy (Beasts)}, {other: {type: [beast]}}]
        - all: [{under: Favored Enemy (Celestials)}, {other: {type: [celestial]}}]
        - all: [{under: Favored Enemy (Constructs)}, {other: {type: [construct]}}]
        - all: [{under: Favored Enemy (Dragons)}, {other: {type: [dragon]}}]
        - all: [{under: Favored Enemy (Elementals)}, {other: {type: [elemental]}}]
        - all: [{under: Favored Enemy (Fey)}, {other: {type: [fey]}}]
        - all: [{under: Favored Enemy (Fiends)}, {other: {type: [fiend]}}]
        - all: [{under: Favored Enemy (Giants)}, {other: {type: [giant]}}]
        - all: [{under: Favored Enemy (Monstrosities)}, {other: {type: [monstrosity]}}]
        - all: [{under: Favored Enemy (Oozes)}, {other: {type: [ooze]}}]
        - all: [{under: Favored Enemy (Plants)}, {other: {type: [plant]}}]
        - all: [{under: Favored Enemy (Undead)}, {other: {type: [undead]}}]
        - all: [{under: Favored Enemy (Humanoids)}, {other: {type: [humanoid]}}, {circumstance: the target is of a favored people}]
    optional: true
    once_per_turn: true
    steps: [{interrupt: {add: wis}}]
  - {at: [hit], when: {all: [own_turn, *favored]}, optional: true, once_per_turn: true, steps: [{damage: "max(0,wis)"}]}

# Hunter

- name: Colossus Slayer
  about: It presses on a wound.
  group: hunter's prey
  triggers:
  - {at: [hit], when: {all: [weapon, {other: hurt}]}, once_per_turn: true, steps: [{damage: 1d8}]}

- name: Giant Killer
  about: It slips inside the swing of something big.
  group: hunter's prey
  triggers:
  - at: [after_hit_by, missed_by]
    when: {all: [{other: {not: {size_at_most: medium}}}, {within: 5}, sees]}
    cost: [reaction]
    to: other
    steps: [strike]

- name: Horde Breaker
  about: It cuts through foes who stand close together.
  group: hunter's prey
  triggers:
  - at: [after_hit, miss]
    when: {all: [weapon, own_turn]}
    once_per_turn: true
    steps: [{note: "Once this turn, it may attack with the same weapon at another creature within 5 ft of a target."}]

- name: Escape the Horde
  about: It is hard to catch as it slips away.
  group: defensive tactic
  modifiers:
  - if: {test: {all: [reaction, melee, own_turn]}, then: [{disadvantage: [attacked]}]}

- name: Multiattack Defense
  about: One blow teaches it how to meet the next.
  group: defensive tactic
  modifiers:
  - if: {test: {other: {under_own: Multiattack Defense}}, then: [{armor: 4}]}
  triggers:
  - {at: [after_hit_by], to: other, steps: [{apply: {quiet: true, until: [this_turn_end], lasts: 1 round}}]}

- name: Steel Will
  about: It has faced worse.
  group: defensive tactic
  modifiers:
  - if: {test: {inflicts: [frightened]}, then: [{advantage: [save]}]}

- name: Volley
  about: It rains shots on a crowd, with one piece of ammunition for each target.
  group: hunter's multiattack
  takes: action
  target: {range: 600, area: {shape: sphere, feet: 10}, side: foes}
  steps: [shoot]

- name: Whirlwind Attack
  about: It spins, and cuts at everyone around it.
  group: hunter's multiattack
  takes: action
  target: {area: {shape: aura, feet: 5}, side: foes}
  steps: [strike]

- name: Stand Against the Tide
  about: It steers a foe's missed blow into someone else.
  group: superior hunter's defense
  triggers:
  - at: [missed_by]
    when: {all: [melee, {other: {not: ally}}]}
    cost: [reaction]
    steps: [{left: "The attacker makes that attack again, on another creature that the ranger picks. Call attack for it."}]
