- name: Acid Splash
  from_2014: true
  school: evocation
  about: A bubble of acid that bursts over a small patch.
  target: {range: 60, area: {shape: sphere, feet: 5}}

- name: Chill Touch
  from_2014: true
  range: Touch
  duration: Instantaneous
  lasts: null
  about: A deathly cold hand that keeps wounds from closing.
  target: {reach: 5}
  steps:
  - attack:
      hit:
      - damage: (tier)d10 necrotic
      - apply: {until: [source_turn_end], modifiers: [{cannot: [regain_hp]}]}

- name: Dancing Lights
  from_2014: true
  school: illusion

- name: Druidcraft
  from_2014: true

- name: Eldritch Blast
  from_2014: true

- name: Elementalism
  level: 0
  school: transmutation
  time: 1 action
  range: 30 feet
  components: V, S
  duration: Instantaneous
  classes: [druid, sorcerer, wizard]
  about: >-
    A small trick within 5 ft of a point, such as a puff of air, a film of dust, sparks that light a wick, a cup of water that
    soon dries, or a foot of some element roughly shaped for an hour.

- name: Fire Bolt
  from_2014: true

- name: Guidance
  from_2014: true
  about: Divine help with every check of one skill, which the choice names.
  steps:
  - choose:
    - {name: Perception, steps: [{apply: {modifiers: [{bonus: [[Perception], 1d4]}]}}]}
    - {name: Acrobatics, steps: [{apply: {modifiers: [{bonus: [[Acrobatics], 1d4]}]}}]}
    - {name: Animal Handling, steps: [{apply: {modifiers: [{bonus: [[Animal Handling], 1d4]}]}}]}
    - {name: Arcana, steps: [{apply: {modifiers: [{bonus: [[Arcana], 1d4]}]}}]}
    - {name: Athletics, steps: [{apply: {modifiers: [{bonus: [[Athletics], 1d4]}]}}]}
    - {name: Deception, steps: [{apply: {modifiers: [{bonus: [[Deception], 1d4]}]}}]}
    - {name: History, steps: [{apply: {modifiers: [{bonus: [[History], 1d4]}]}}]}
    - {name: Insight, steps: [{apply: {modifiers: [{bonus: [[Insight], 1d4]}]}}]}
    - {name: Intimidation, steps: [{apply: {modifiers: [{bonus: [[Intimidation], 1d4]}]}}]}
    - {name: Investigation, steps: [{apply: {modifiers: [{bonus: [[Investigation], 1d4]}]}}]}
    - {name: Medicine, steps: [{apply: {modifiers: [{bonus: [[Medicine], 1d4]}]}}]}
    - {name: Nature, steps: [{apply: {modifiers: [{bonus: [[Nature], 1d4]}]}}]}
    - {name: Performance, steps: [{apply: {modifiers: [{bonus: [[Performance], 1d4]}]}}]}
    - {name: Persuasion, steps: [{apply: {modifiers: [{bonus: [[Persuasion], 1d4]}]}}]}
    - {name: Religion, steps: [{apply: {modifiers: [{bonus: [[Religion], 1d4]}]}}]}
    - {name: Sleight of Hand, steps: [{apply: {modifiers: [{bonus: [[Sleight of Hand], 1d4]}]}}]}
    - {name: Stealth, steps: [{apply: {modifiers: [{bonus: [[Stealth], 1d4]}]}}]}
    - {name: Survival, steps: [{apply: {modifiers: [{bonus: [[Survival], 1d4]}]}}]}

- name: Light
  from_2014: true
  sole: true
  about: >-
    An object no bigger than Large, and in nobody else's hands, glows until it is covered or the spell is cast anew. The
    target is whoever carries it afterward.
  steps: [{apply: {modifiers: [{light: [20, 40]}]}}]

- name: Mage Hand
  from_2014: true
  sole: true

- name: Mending
  from_2014: true
  about: Makes whole one crack or rip of up to 1 ft in an object. Lost magic does not return.

- name: Message
  from_2014: true
  components: S, M
  classes: [bard, druid, sorcerer, wizard]
  about: >-
    A private whisper to one creature, which may answer. It reaches someone familiar behind a barrier, unless that is magical
    silence, lead, or 1 ft of wood, stone or metal.

- name: Minor Illusion
  from_2014: true
  sole: true

- name: Poison Spray
  from_2014: true
  school: necromancy
  range: 30 feet
  about: A jet of toxic vapor.
  target: {range: 30}
  steps:
  - attack: {hit: [{damage: (tier)d12 poison}]}

- name: Prestidigitation
  from_2014: true

- name: Produce Flame
  from_2014: true
  time: 1 bonus action
  sole: true
  about: >-
    A heatless fire in the hand, which stays when some of it is thrown. Each throw is an action: name a target, now or later.
  target: {range: 60, or_self: true}
  steps:
  - to: [source, [{apply: {modifiers: [{light: [20, 40]}]}}]]
  - if: {test: {not: is_source}, then: &throw [{attack: {hit: [{damage: (tier)d8 fire}]}}]}
  again: {target: {range: 60}, steps: *throw}

- name: Ray of Frost
  from_2014: true

- name: Resistance
  from_2014: true
  components: V, S
  about: A small ward that blunts one type of damage, which the choice names.
  steps:
  - choose:
    - name: slashing
      steps:
      - apply:
          triggers:
          - {at: [would_be_damaged], when: {deals: [slashing]}, once_per_turn: true, steps: &blunt [{interrupt: {reduce: 1d4}}]}
    - name: acid
      steps: [{apply: {triggers: [{at: [would_be_damaged], when: {deals: [acid]}, once_per_turn: true, steps: *blunt}]}}]
    - name: bludgeoning
      steps: [{apply: {triggers: [{at: [would_be_damaged], when: {deals: [bludgeoning]}, once_per_turn: true, steps: *blunt}]}}]
    - name: cold
      steps: [{apply: {triggers: [{at: [would_be_damaged], when: {deals: [cold]}, once_per_turn: true, steps: *blunt}]}}]
    - name: fire
      steps: [{apply: {triggers: [{at: [would_be_damaged], when: {deals: [fire]}, once_per_turn: true, steps: *blunt}]}}]
    - name: lightning
      steps: [{apply: {triggers: [{at: [would_be_damaged], when: {deals: [lightning]}, once_per_turn: true, steps: *blunt}]}}]
    - name: necrotic
      steps: [{apply: {triggers: [{at: [would_be_damaged], when: {deals: [necrotic]}, once_per_turn: true, steps: *blunt}]}}]
    - name: piercing
      steps: [{apply: {triggers: [{at: [would_be_damaged], when: {deals: [piercing]}, once_per_turn: true, steps: *blunt}]}}]
    - name: poison
      steps: [{apply: {triggers: [{at: [would_be_damaged], when: {deals: [poison]}, once_per_turn: true, steps: *blunt}]}}]
    - name: radiant
      steps: [{apply: {triggers: [{at: [would_be_damaged], when: {deals: [radiant]}, once_per_turn: true, steps: *blunt}]}}]
    - name: thunder
      steps: [{apply: {triggers: [{at: [would_be_damaged], when: {deals: [thunder]}, once_per_turn: true, steps: *blunt}]}}]

- name: Sacred Flame
  from_2014: true

- name: Shillelagh
  from_2014: true
  range: Self
  sole: true
  steps:
  - choose:
    - name: force
      steps:
      - apply:
          modifiers:
          - if:
              test: &cudgel {all: [weapon, {named: [Club, Quarterstaff]}]}
              then:
              - &die {weapon_dice: (1+from(17))d(8+2*from(5)+2*from(11)-6*from(17))}
              - weapon_modifier: mod
              - damage_type: force
    - name: normal
      steps: [{apply: {modifiers: [{if: {test: *cudgel, then: [*die, {weapon_modifier: mod}]}}]}}]

- name: Shocking Grasp
  from_2014: true
  about: A jolting touch that leaves its victim too numb to strike at those who walk away.
  steps:
  - attack:
      hit:
      - damage: (tier)d8 lightning
      - apply: {until: [turn_start], modifiers: [{cannot: [opportunity_attack]}]}

- name: Sorcerous Burst
  level: 0
  school: evocation
  time: 1 action
  range: 120 feet
  components: V, S
  duration: Instantaneous
  classes: [sorcerer]
  about: Raw sorcery, of a type that the choice names.
  target: {range: 120}
  steps:
  - attack:
      explodes: max(0,mod)
      hit:
      - choose:
        - {name: fire, steps: [{damage: (tier)d8 fire}]}
        - {name: acid, steps: [{damage: (tier)d8 acid}]}
        - {name: cold, steps: [{damage: (tier)d8 cold}]}
        - {name: lightning, steps: [{damage: (tier)d8 lightning}]}
        - {name: poison, steps: [{damage: (tier)d8 poison}]}
        - {name: psychic, steps: [{damage: (tier)d8 psychic}]}
        - {name: thunder, steps: [{damage: (tier)d8 thunder}]}

- name: Spare the Dying
  from_2014: true
  range: 15 feet
  classes: [cleric, druid]
  about: Stops a fallen creature from slipping toward death. Its range grows with the caster's level.
  target:
    range: 120
    only:
      all:
      - down
      - not: dead
      - any:
        - within: 15
        - all: [{at_most: [5, level]}, {within: 30}]
        - all: [{at_most: [11, level]}, {within: 60}]
        - at_most: [17, level]

- name: Starry Wisp
  level: 0
  school: evocation
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Instantaneous
  classes: [bard, druid]
  about: A speck of starlight that burns, and clings to whom it strikes.
  target: {range: 60}
  steps:
  - attack:
      hit:
      - damage: (tier)d8 radiant
      - apply: {until: [source_turn_end], modifiers: [{light: [0, 10]}, {suspends: [invisible]}]}

- name: Thaumaturgy
  from_2014: true
  steps:
  - choose:
    - {name: portent, steps: [{note: The sign appears.}]}
    - {name: voice, steps: [{apply: {modifiers: [{advantage: [Intimidation]}]}}]}

- name: True Strike
  from_2014: true
  range: Self
  components: S, M
  duration: Instantaneous
  concentration: null
  lasts: null
  about: >-
    One attack with a weapon that the caster is trained in, steered by magic in place of muscle. The choice may name the
    weapon too.
  # As far as any weapon shoots. The attack measures for itself.
  target: {range: 600}
  steps:
  - choose:
    - name: radiant
      steps:
      - to:
        - source
        - - apply:
              quiet: true
              modifiers: [{weapon_modifier: mod}, {damage_type: radiant}]
              triggers: &flash [{at: [hit], when: {at_most: [5, level]}, steps: [{damage: (tier-1)d6 radiant}]}]
      - weapon_attack
    - name: normal
      steps:
      - to: [source, [{apply: {quiet: true, modifiers: [{weapon_modifier: mod}], triggers: *flash}}]]
      - weapon_attack
  - to: [source, [{cure: {named: [True Strike]}}]]

- name: Vicious Mockery
  from_2014: true
  about: A taunt that wounds and rattles someone whom the caster sees or hears.
  target: {range: 60}
  steps:
  - save:
      ability: wis
      fail:
      - damage: (tier)d6 psychic
      - apply: {until: [used, turn_end], modifiers: [{disadvantage: [attack]}]}
