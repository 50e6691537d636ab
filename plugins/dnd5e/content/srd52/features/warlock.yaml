- name: Eldritch Invocations
  from_2014: true
  grants:
    picks: [{of: invocation, count: 1+2*from(2)+2*from(5)+from(7)+from(9)+from(12)+from(15)+from(18)}]

- name: Magical Cunning
  about: A minute's rite brings half of its pact slots back.
  left: With slots of another class too, only its pact slots come back.
  takes: minutes
  uses: 1
  needs: lacks_slots
  steps: [{recover_slots: ["(1+from(11)+2*from(20))*min(5,(level+1)/2)", 5]}]

- name: Contact Patron
  about: It can question its patron in person, at no risk to its mind.
  uses: 1
  casts: [{name: Contact Other Plane}]
  grants:
    spells:
      1: [Contact Other Plane]
  triggers:
  - at: [casts]
    when: {named: [Contact Other Plane]}
    steps:
    - cure: {named: [Contact Patron]}
    # The use is spent by now, so this is the casting that it paid for.
    - if:
        test: {all: [{at_most: [1, spent]}, {not: {under_own: Contact Patron (used)}}]}
        then:
        - apply: {name: Contact Patron (used), until: [long_rest], quiet: true}
        - apply:
            lasts: 1 minute
            quiet: true
            triggers: [{at: [would_fail], when: {named: [Contact Other Plane]}, steps: [{interrupt: succeed}]}]

- name: Mystic Arcanum
  from_2014: true
  grants:
    picks:
    - {of: spell, from: [Circle of Death, Create Undead, Eyebite, True Seeing]}
    - {of: spell, count: from(13), from: [Etherealness, Finger of Death, Forcecage, Plane Shift]}
    - {of: spell, count: from(15), from: [Befuddlement, Demiplane, Dominate Monster, Glibness, Power Word Stun]}
    - of: spell
      count: from(17)
      from: [Astral Projection, Foresight, Gate, Imprisonment, Power Word Kill, True Polymorph, Weird]

- name: Eldritch Master
  about: Its Magical Cunning now brings all of its pact slots back.

# Fiend Patron

- name: Dark One's Blessing
  about: Each foe that it fells, or that falls near it, lends it vigor.
  triggers:
  - {at: [fells], when: {other: {not: ally}}, steps: &vigor [{temporary: "max(1,mod+level)"}]}
  aura:
    area: {shape: aura, feet: 10}
    side: foes
    triggers:
    - {at: [drops], when: {not: {other: is_source}}, to: source, steps: *vigor}

- name: Dark One's Own Luck
  from_2014: true
  uses: max(1,cha)
  per: null

- name: Fiendish Resilience
  from_2014: true
  steps:
  - choose:
    - {name: fire, steps: [{apply: {lasts: forever, modifiers: [{resists: [fire]}]}}]}
    - {name: acid, steps: [{apply: {lasts: forever, modifiers: [{resists: [acid]}]}}]}
    - {name: bludgeoning, steps: [{apply: {lasts: forever, modifiers: [{resists: [bludgeoning]}]}}]}
    - {name: cold, steps: [{apply: {lasts: forever, modifiers: [{resists: [cold]}]}}]}
    - {name: lightning, steps: [{apply: {lasts: forever, modifiers: [{resists: [lightning]}]}}]}
    - {name: necrotic, steps: [{apply: {lasts: forever, modifiers: [{resists: [necrotic]}]}}]}
    - {name: piercing, steps: [{apply: {lasts: forever, modifiers: [{resists: [piercing]}]}}]}
    - {name: poison, steps: [{apply: {lasts: forever, modifiers: [{resists: [poison]}]}}]}
    - {name: psychic, steps: [{apply: {lasts: forever, modifiers: [{resists: [psychic]}]}}]}
    - {name: radiant, steps: [{apply: {lasts: forever, modifiers: [{resists: [radiant]}]}}]}
    - {name: slashing, steps: [{apply: {lasts: forever, modifiers: [{resists: [slashing]}]}}]}
    - {name: thunder, steps: [{apply: {lasts: forever, modifiers: [{resists: [thunder]}]}}]}

- name: Hurl Through Hell
  from_2014: true
  triggers:
  - at: [after_hit]
    when: {other: {not: dead}}
    optional: true
    once_per_turn: true
    cost: [use]
    steps:
    - save:
        ability: cha
        fail:
        - if: {test: {not: {type: [fiend]}}, then: [{damage: 8d10 psychic}]}
        - apply: {conditions: [incapacitated], modifiers: [absent], lasts: 2 rounds, until: [source_turn_end]}
  grants:
    features:
      1: [Restore Hurl Through Hell]

- name: Restore Hurl Through Hell
  about: A pact slot opens the way to the lower planes again.
  shares: Hurl Through Hell
  spends: 0
  needs: {at_most: [1, spent]}
  steps: [{spend_slot: 5}, {regain: 1}]
