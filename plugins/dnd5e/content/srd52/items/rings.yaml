- name: Ring of Animal Influence
  from_2014: true
  features:
  - takes: action
    uses: 3
    regains: 1d3
    dc: 13
    casts:
    - {name: Animal Friendship}
    - {name: Fear, only: {type: [beast]}}
    - {name: Speak with Animals}

- name: Ring of Djinni Summoning
  from_2014: true
  about: It calls one obedient djinni, within 120 ft. The ring is ruined if that djinni dies.

- name: Ring of Air Elemental Command
  from_2014: true
  about: Elementals fear it, and its wearer flies and hovers.
  features:
  - uses: 5
    regains: 1d4+1
    dc: 18
    casts: [{name: Chain Lightning, spends: 3}, {name: Feather Fall, spends: 0}, {name: Gust of Wind, spends: 2}, {name: Wind Wall}]
    grants: {languages: [Auran]}
    modifiers:
    - &bane {if: {test: {other: {type: [elemental]}}, then: [{advantage: [attack]}, {disadvantage: [attacked]}]}}
    - resists: [lightning]
    - moves: [fly, speed]
  - &compulsion
    name: Elemental Compulsion
    magical: true
    takes: action
    target: {range: 60, seen: true, only: {type: [elemental]}}
    steps:
    - save:
        ability: wis
        dc: 18
        fail:
        - apply:
            conditions: [charmed]
            until: [source_turn_start]
            modifiers: [controlled]
            note: The ring's wearer decides its move and its action.

- name: Ring of Earth Elemental Command
  from_2014: true
  about: Elementals fear it, and rock gives way to its wearer.
  left: Its wearer can pass through soil and rock as difficult terrain, and is put back out if it ends a turn there.
  features:
  - uses: 5
    regains: 1d4+1
    dc: 18
    casts:
    - {name: Earthquake, spends: 5}
    - {name: Stone Shape, spends: 2}
    - {name: Stoneskin, spends: 3}
    - {name: Wall of Stone, spends: 3}
    grants: {languages: [Terran]}
    modifiers:
    - *bane
    - resists: [acid]
    - if: {test: {circumstance: "the difficult terrain is rubble, rock or dirt"}, then: [ignores_terrain]}
  - *compulsion

- name: Ring of Fire Elemental Command
  from_2014: true
  about: Elementals fear it, and no flame harms its wearer.
  features:
  - uses: 5
    regains: 1d4+1
    dc: 18
    casts: [{name: Burning Hands}, {name: Fireball, spends: 2}, {name: Fire Storm, spends: 4}, {name: Wall of Fire, spends: 3}]
    grants: {languages: [Ignan]}
    modifiers: [*bane, {immune: [fire]}]
  - *compulsion

- name: Ring of Water Elemental Command
  from_2014: true
  about: Elementals fear it, and its wearer breathes water.
  features:
  - uses: 5
    regains: 1d4+1
    dc: 18
    casts:
    - {name: Create or Destroy Water}
    - {name: Ice Storm, spends: 2}
    - {name: Tsunami, spends: 5}
    - {name: Wall of Ice, spends: 3}
    - {name: Water Walk, spends: 2}
    grants: {languages: [Aquan]}
    modifiers: [*bane, {moves: [swim, 60]}]
  - *compulsion

- name: Ring of Free Action
  from_2014: true
  features: [{modifiers: [ignores_terrain, keeps_speed, {if: {test: magical, then: [{immune_to: [paralyzed, restrained]}]}}]}]

- name: Ring of Invisibility
  from_2014: true
  features:
  - takes: action
    steps:
    - apply: {conditions: [invisible], lasts: forever, actions: [{name: Reappear, takes: bonus action, steps: [end]}]}

- name: Ring of Shooting Stars
  from_2014: true
  about: It holds a little of the night sky.
  features:
  - takes: action
    uses: 6
    regains: 1d6
    casts: [{name: Dancing Lights, spends: 0}, {name: Light, spends: 0}, {name: Faerie Fire}]
  - name: "Ring of Shooting Stars: Lightning Spheres"
    about: One to four glowing spheres appear within 120 ft. A bonus action moves each 30 ft, and
      each bursts on the first other creature within 5 ft.
    magical: true
    takes: action
    shares: Ring of Shooting Stars
    spends: 2
    steps:
    - concentrate: 1 minute
    - apply:
        name: Lightning Spheres
        lasts: 1 minute
        actions:
        - name: Burst a Sphere
          about: The choice is how many spheres were made.
          target: {range: 125, ignores_cover: true}
          steps:
          - choose:
            - {name: one, steps: [{save: {ability: dex, dc: 15, half: true, fail: [{damage: 4d12 lightning}]}}, end]}
            - {name: two, steps: [{save: {ability: dex, dc: 15, half: true, fail: [{damage: 5d4 lightning}]}}]}
            - {name: three, steps: [{save: {ability: dex, dc: 15, half: true, fail: [{damage: 2d6 lightning}]}}]}
            - {name: four, steps: [{save: {ability: dex, dc: 15, half: true, fail: [{damage: 2d4 lightning}]}}]}
  - name: "Ring of Shooting Stars: Star"
    about: One action looses up to three, for a charge each.
    magical: true
    takes: action
    shares: Ring of Shooting Stars
    target: {range: 60, area: {shape: cube, feet: 15}}
    steps: [{save: {ability: dex, dc: 15, half: true, fail: [{damage: 5d4 radiant}]}}]

- name: Ring of Spell Turning
  from_2014: true
  about: Spells slide off its wearer, who can send back one that singles it out.
  features:
  - modifiers: [{if: {test: spell, then: [{advantage: [save]}]}}]
    triggers:
    - name: Turn Spell
      at: [saved]
      when:
        all: [&withstood {all: [spell, {not: {failed_by: 1}}, {at_most: [spell_level, 7]}]}, {not: area}, {not: several_targets}]
      cost: [reaction]
      steps: [{apply: {name: Spell Turned, quiet: true, until: [this_turn_end]}}, {interrupt: {reflect: other}}]
    # A spell that is negated would not be sent back.
    - at: [saved]
      when: *withstood
      steps: [{if: {test: {under: Spell Turned}, then: [{cure: {named: [Spell Turned]}}], else: [{interrupt: negate}]}}]

- name: Ring of Telekinesis
  from_2014: true
  about: It moves things and creatures from afar.
  features: [{takes: action, casts: [{name: Telekinesis}]}]

- name: Ring of Warmth
  from_2014: true
  about: No cold weather harms its wearer or its wearer's gear.
  features: [{triggers: [{at: [would_be_damaged], when: {deals: [cold]}, steps: [{interrupt: {reduce: 2d8}}]}]}]

- name: Ring of Water Walking
  from_2014: true
  features: [{takes: action, casts: [{name: Water Walk, on_self: true}]}]

- {name: Ring of Resistance, from_2014: true, attunement: null}
- {name: Ring of Acid Resistance, from_2014: true, attunement: null}
- {name: Ring of Cold Resistance, from_2014: true, attunement: null}
- {name: Ring of Fire Resistance, from_2014: true, attunement: null}
- {name: Ring of Force Resistance, from_2014: true, attunement: null}
- {name: Ring of Lightning Resistance, from_2014: true, attunement: null}
- {name: Ring of Necrotic Resistance, from_2014: true, attunement: null}
- {name: Ring of Poison Resistance, from_2014: true, attunement: null}
- {name: Ring of Psychic Resistance, from_2014: true, attunement: null}
- {name: Ring of Radiant Resistance, from_2014: true, attunement: null}
- {name: Ring of Thunder Resistance, from_2014: true, attunement: null}

# These are as in 2014.
- {name: Ring of Elemental Command, from_2014: true}
- {name: Ring of Evasion, from_2014: true}
- {name: Ring of Feather Falling, from_2014: true}
- {name: Ring of Jumping, from_2014: true}
- {name: Ring of Mind Shielding, from_2014: true}
- {name: Ring of Protection, from_2014: true}
- {name: Ring of Regeneration, from_2014: true}
- {name: Ring of Spell Storing, from_2014: true}
- {name: Ring of Swimming, from_2014: true}
- {name: Ring of the Ram, from_2014: true}
- {name: Ring of Three Wishes, from_2014: true}
- {name: Ring of X-ray Vision, from_2014: true}
