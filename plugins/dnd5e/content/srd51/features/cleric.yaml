- name: Channel Divinity
  about: The power of a god, which other features spend.
  uses: 1
  per: short

- name: Turn Undead
  about: A raised holy symbol puts the undead to flight.
  takes: action
  shares: Channel Divinity
  magical: true
  target:
    area: {shape: aura, feet: 30}
    only: {all: [{type: [undead]}, {any: [sees, {not: {condition: deafened}}]}]}
  steps:
  - save:
      ability: wis
      fail:
      - if:
          test:
            any:
            - all: [{at_most: [5, level]}, {rating_at_most: 1/2}]
            - all: [{at_most: [8, level]}, {rating_at_most: 1}]
            - all: [{at_most: [11, level]}, {rating_at_most: 2}]
            - all: [{at_most: [14, level]}, {rating_at_most: 3}]
            - all: [{at_most: [17, level]}, {rating_at_most: 4}]
          then: [kill]
          else:
          - apply:
              lasts: 1 minute
              until: [damaged]
              modifiers: [{cannot: [react, attack, cast, approach_source]}]
              note: It flees as far as it can. Its action is to Dash or to break free, or to Dodge if it is cornered.

- name: Destroy Undead
  about: Its Turn Undead now destroys the weakest of those who fail.

- name: Divine Intervention
  about: It begs its god for aid.
  takes: action
  uses: 1
  needs: {not: {under: Divine Intervention (answered)}}
  steps:
  - if:
      test: {at_most: [20, level]}
      then: &answered
      - note: The god answers, in a way that the game master chooses. Any cleric spell, cast free, is a fair measure.
      - apply: {name: Divine Intervention (answered), lasts: 7 days}
      else:
      - table:
          roll: 1d100-level
          rows:
          - [0, *answered]
          - [100, [{note: No answer comes.}]]

# Life Domain

- name: Disciple of Life
  about: Its healing spells do more.
  modifiers:
  - if: {test: {at_most: [1, spell_level]}, then: [{heals: 2+spell_level}]}

- name: Preserve Life
  about: It shares out healing among the badly hurt, in the order that they are named.
  takes: action
  shares: Channel Divinity
  magical: true
  target: {area: {shape: aura, feet: 30}, side: allies, or_self: true, only: {not: {type: [undead, construct]}}}
  steps: [{heal_up_to: [5*level, max_hp/2]}]

- name: Blessed Healer
  about: Some of the healing that it gives comes back to it.
  triggers:
  - {at: [heals], when: {at_most: [1, spell_level]}, once_per_turn: true, steps: [{heal: 2+spell_level}]}

- name: Divine Strike
  about: Holy power rides on its weapon.
  triggers:
  - {at: [hit], when: {all: [weapon, own_turn]}, once_per_turn: true, steps: [{damage: (1+from(14))d8 radiant}]}

- name: Supreme Healing
  about: Its healing spells never fall short.
  modifiers:
  - if: {test: spell, then: [heals_most]}
