- name: Armor of Invulnerability
  from_2014: true
  about: Plate that shrugs off blades, points and blows.
  features:
  - modifiers:
    - resists: [bludgeoning, piercing, slashing]
    - if: {test: {under: Invulnerable}, then: [{immune: [bludgeoning, piercing, slashing]}]}
  - name: "Armor of Invulnerability: Metal Shell"
    takes: action
    uses: 1
    regains: 1
    steps: [{apply: {name: Invulnerable, lasts: 10 minutes}}]

- name: Armor of Vulnerability
  from_2014: true
  about: Cursed armor that turns one kind of blow and invites the other two. It is plate unless its name says another.
  left: It is plain armor until its name gives the type that it resists, as in "Armor of Vulnerability (Slashing)".

- name: Armor of Vulnerability (Bludgeoning)
  from_2014: true
  about: Identify or attuning reveals its curse, and the attunement lasts until that is lifted. It is plate unless its name says
    another armor.

- name: Armor of Vulnerability (Piercing)
  from_2014: true
  about: Identify or attuning reveals its curse, and the attunement lasts until that is lifted. It is plate unless its name says
    another armor.

- name: Armor of Vulnerability (Slashing)
  from_2014: true
  about: Identify or attuning reveals its curse, and the attunement lasts until that is lifted. It is plate unless its name says
    another armor.

- name: Demon Armor
  from_2014: true
  about: Armor with clawed gauntlets, which is plate unless its name says another. Only Remove Curse or the like gets it off.

- name: Dragon Scale Mail
  from_2014: true
  features:
  - modifiers:
    - &against_breath
      if:
        test:
          all:
          - other: {type: [dragon]}
          - named: [Acid Breath, Cold Breath, Dragon's Breath, Fire Breath, Lightning Breath, Paralyzing Breath, Poison Breath,
              Repulsion Breath, Sleep Breath, Slowing Breath, Steam Breath, Weakening Breath]
        then: [{advantage: [save]}]

- name: Black Dragon Scale Mail
  from_2014: true
  features:
  - modifiers: [{resists: [acid]}, *against_breath]
    takes: action
    uses: 1
    regains: 1
    steps: [{note: It learns which way and how far off the nearest black dragon within 30 miles is.}]

- name: Blue Dragon Scale Mail
  from_2014: true
  features:
  - modifiers: [{resists: [lightning]}, *against_breath]
    takes: action
    uses: 1
    regains: 1
    steps: [{note: It learns which way and how far off the nearest blue dragon within 30 miles is.}]

- name: Brass Dragon Scale Mail
  from_2014: true
  features:
  - modifiers: [{resists: [fire]}, *against_breath]
    takes: action
    uses: 1
    regains: 1
    steps: [{note: It learns which way and how far off the nearest brass dragon within 30 miles is.}]

- name: Bronze Dragon Scale Mail
  from_2014: true
  features:
  - modifiers: [{resists: [lightning]}, *against_breath]
    takes: action
    uses: 1
    regains: 1
    steps: [{note: It learns which way and how far off the nearest bronze dragon within 30 miles is.}]

- name: Copper Dragon Scale Mail
  from_2014: true
  features:
  - modifiers: [{resists: [acid]}, *against_breath]
    takes: action
    uses: 1
    regains: 1
    steps: [{note: It learns which way and how far off the nearest copper dragon within 30 miles is.}]

- name: Gold Dragon Scale Mail
  from_2014: true
  features:
  - modifiers: [{resists: [fire]}, *against_breath]
    takes: action
    uses: 1
    regains: 1
    steps: [{note: It learns which way and how far off the nearest gold dragon within 30 miles is.}]

- name: Green Dragon Scale Mail
  from_2014: true
  features:
  - modifiers: [{resists: [poison]}, *against_breath]
    takes: action
    uses: 1
    regains: 1
    steps: [{note: It learns which way and how far off the nearest green dragon within 30 miles is.}]

- name: Red Dragon Scale Mail
  from_2014: true
  features:
  - modifiers: [{resists: [fire]}, *against_breath]
    takes: action
    uses: 1
    regains: 1
    steps: [{note: It learns which way and how far off the nearest red dragon within 30 miles is.}]

- name: Silver Dragon Scale Mail
  from_2014: true
  features:
  - modifiers: [{resists: [cold]}, *against_breath]
    takes: action
    uses: 1
    regains: 1
    steps: [{note: It learns which way and how far off the nearest silver dragon within 30 miles is.}]

- name: White Dragon Scale Mail
  from_2014: true
  features:
  - modifiers: [{resists: [cold]}, *against_breath]
    takes: action
    uses: 1
    regains: 1
    steps: [{note: It learns which way and how far off the nearest white dragon within 30 miles is.}]

- name: Dwarven Plate
  from_2014: true
  about: Armor that roots its wearer to the ground. It is plate unless its name says half plate.

- name: Elven Chain
  from_2014: true
  about: Mail so fine that it takes no training to wear. It is a chain shirt unless its name says chain mail.
  features: [{grants: {armor: [medium, heavy]}}]

- name: Mithral Armor
  from_2014: true
  about: Medium or heavy metal armor that is quiet, needs no Strength and fits under clothes. It is chain mail unless its name
    says another.

- name: Plate Armor of Etherealness
  from_2014: true
  features:
  - takes: action
    uses: 1
    regains: 1
    steps:
    - apply:
        name: Etherealness
        lasts: 8 hours
        modifiers: [absent]
        note: It can move up or down at double cost. Taking the armor off ends this.
        actions: [{name: Leave the Ethereal, takes: action, steps: [end]}]

- name: Sentinel Shield
  type: magic armor
  rarity: uncommon
  base: Shield
  about: The eye that is painted on it keeps watch for its bearer.
  features: [{modifiers: [{advantage: [initiative, Perception]}]}]

- name: Shield of Missile Attraction
  from_2014: true
  features:
  - modifiers:
    - if:
        # A thrown melee weapon is not a ranged one.
        test: &missile {all: [ranged, weapon, {any: [{property: ranged}, {not: {property: thrown}}]}]}
        then: [{resists: [all]}]
  - name: Curse of Missile Attraction
    works: while attuned
    triggers: [{at: [other_shot_at], when: {all: [*missile, {within: 10}]}, steps: [{interrupt: draw}]}]

- name: Shield of the Cavalier
  type: magic armor
  rarity: very rare
  attunement: [anyone]
  base: Shield
  bonus: 2
  about: A shield to batter foes with, which can also seal its bearer and those beside it in a bubble of force.
  features:
  - name: Forceful Bash
    magical: true
    takes: attack
    target: {reach: 5}
    steps:
    - attack:
        bonus: str+prof
        hit:
        - damage: 2d6+2+str force
        - choose:
          - name: push and topple
            steps: [{push: 10}, &topple {if: {test: {not: {larger_by: 1}}, then: [{apply: {conditions: [prone]}}]}}]
          - {name: topple, steps: [*topple]}
          - {name: push, steps: [{push: 10}]}
          - {name: damage only, steps: [{note: The target keeps its footing.}]}
  - name: Protective Field
    about: It is offered when its bearer is the target. For an ally within 5 ft, use it before that attack or save is played.
    left: Whoever is not wholly inside the field is pushed out of it. Nothing moves in or out.
    magical: true
    takes: reaction
    uses: 1
    regains: 1
    steps: &field
    - concentrate: 1 minute
    - &sheltered
      apply:
        name: Inside the Field
        lasts: 1 minute
        modifiers: [{if: {test: {other: {not: {under: Inside the Field}}}, then: [unaffected]}}]
        left: It cannot leave the field, or harm anything outside it.
    - burst: {target: {area: {shape: aura, feet: 5}, side: allies}, steps: [*sheltered]}
    triggers:
    - at: [targeted]
      when: {any: [attack, {all: [area, {other: {not: ally}}]}]}
      cost: [reaction, use]
      steps: [{interrupt: negate}, {to: [source, *field]}]

# These are as in 2014.
- {name: Adamantine Armor, from_2014: true}
- {name: Animated Shield, from_2014: true}
- {name: Armor +1, from_2014: true}
- {name: Armor +2, from_2014: true}
- {name: Armor +3, from_2014: true}
- {name: Armor of Resistance, from_2014: true}
- {name: Armor of Acid Resistance, from_2014: true}
- {name: Armor of Cold Resistance, from_2014: true}
- {name: Armor of Fire Resistance, from_2014: true}
- {name: Armor of Force Resistance, from_2014: true}
- {name: Armor of Lightning Resistance, from_2014: true}
- {name: Armor of Necrotic Resistance, from_2014: true}
- {name: Armor of Poison Resistance, from_2014: true}
- {name: Armor of Psychic Resistance, from_2014: true}
- {name: Armor of Radiant Resistance, from_2014: true}
- {name: Armor of Thunder Resistance, from_2014: true}
- {name: Arrow-Catching Shield, from_2014: true}
- {name: Glamoured Studded Leather, from_2014: true}
- {name: Shield +1, from_2014: true}
- {name: Shield +2, from_2014: true}
- {name: Shield +3, from_2014: true}
- {name: Spellguard Shield, from_2014: true}
