# Traits and actions that many stat blocks share. An imported stat block gets them by name too.
- name: Amorphous
  about: A gap an inch across is room enough for it, with no squeezing.

- name: Amphibious
  about: It breathes both air and water.

- name: Blood Frenzy
  about: Wounded prey drives it wild.
  modifiers:
  - if: {test: {all: [melee, {other: hurt}]}, then: [{advantage: [attack]}]}

- name: Brave
  about: It is hard to scare.
  modifiers:
  - if: {test: {inflicts: [frightened]}, then: [{advantage: [save]}]}

- name: Damage Transfer
  about: Whoever it is wrapped around shares its wounds.
  triggers:
  - at: [would_be_damaged]
    when: {circumstance: it is wrapped around a creature}
    steps: [{interrupt: halve}, {left: The creature that it is wrapped around takes the other half.}]

- name: Dark Devotion
  about: Zeal steadies its mind.
  modifiers:
  - if: {test: {inflicts: [charmed, frightened]}, then: [{advantage: [save]}]}

- name: Detect
  about: It looks and listens.
  steps: [{check: {rolls: [Perception]}}]

- name: Devil's Sight
  about: Its darkvision works in magical darkness too.
  modifiers: [{sense: [magical darkvision, 120]}]

- name: Divine Awareness
  about: No spoken lie gets past it.

- name: Earth Glide
  about: It burrows through natural soil and rock and leaves no trace. Worked or magical ground stops it.

- name: Echolocation
  about: Its blindsight depends on its hearing.
  modifiers:
  - if:
      test: {condition: deafened}
      then: [{left: [[attack, attacked, Perception], It has no blindsight while it is deafened.]}]

- name: Elemental Demise
  about: At death it dissolves into its element. Its gear is all that remains.

- name: Evasion
  about: It ducks the worst of a blast.
  modifiers: [{evades: dex}]

- name: False Appearance
  about: Until it moves, nobody can tell it from the ordinary thing that it looks like.

- name: Fey Ancestry
  about: It is hard to charm, and proof against magical sleep.
  modifiers:
  - if: {test: {inflicts: [charmed]}, then: [{advantage: [save]}]}
  - if: {test: {any: [{named: [Sleep]}, {all: [magical, {inflicts: [unconscious]}]}]}, then: [unaffected]}

- name: Flyby
  about: It swoops away too fast for a parting blow. This holds only on the wing.
  modifiers: [provokes_nothing]

- name: Frightful Presence
  about: It terrifies those it picks. Anyone who has not noticed it is spared.
  target: {area: {shape: aura, feet: 120}, side: foes}
  steps:
  - save:
      ability: wis
      fail:
      - apply:
          conditions: [frightened]
          lasts: 1 minute
          repeat: wis
          triggers: [{at: [ends], steps: [{proof: 24 hours}]}]
      pass: [{proof: 24 hours}]

- name: Hold Breath
  about: One breath lasts it a quarter of an hour or more.

- name: Ice Walk
  about: It needs no check to cross or climb ice.
  modifiers:
  - if: {test: {circumstance: the difficult terrain is ice or snow}, then: [ignores_terrain]}

- name: Immutable Form
  about: Nothing can reshape it.
  modifiers: [{cannot: [change_form]}]

- name: Inscrutable
  about: Nothing reveals its thoughts or feelings, and divination works on it only by its leave.
  left: Others have disadvantage on Insight checks to judge its aims or honesty.

- name: Keen Hearing
  about: It has sharp ears.
  modifiers:
  - if: {test: {circumstance: the check relies on hearing}, then: [{advantage: [Perception]}]}

- name: Keen Hearing and Sight
  about: It has sharp ears and eyes.
  modifiers:
  - if: {test: {circumstance: the check relies on hearing or sight}, then: [{advantage: [Perception]}]}

- name: Keen Hearing and Smell
  about: It has sharp ears and a good nose.
  modifiers:
  - if: {test: {circumstance: the check relies on hearing or smell}, then: [{advantage: [Perception]}]}

- name: Keen Sight
  about: It has sharp eyes.
  modifiers:
  - if: {test: {circumstance: the check relies on sight}, then: [{advantage: [Perception]}]}

- name: Keen Sight and Smell
  about: It has sharp eyes and a good nose.
  modifiers:
  - if: {test: {circumstance: the check relies on sight or smell}, then: [{advantage: [Perception]}]}

- name: Keen Smell
  about: It has a good nose.
  modifiers:
  - if: {test: {circumstance: the check relies on smell}, then: [{advantage: [Perception]}]}

- name: Magic Resistance
  about: Magic has a poor grip on it.
  modifiers:
  - if: {test: magical, then: [{advantage: [save]}]}

- name: Magic Weapons
  about: Its blows count as magic.
  modifiers: [magical_weapons]

- name: Pack Tactics
  about: It fights best with an ally next to its prey.
  modifiers:
  - if: {test: ally_beside, then: [{advantage: [attack]}]}

- name: Rampage
  about: One kill spurs it on to the next.
  triggers:
  - at: [fells]
    when: {all: [melee, attack, own_turn]}
    optional: true
    once_per_turn: true
    steps: [{move: speed/2}, {note: "This is its bonus action, and includes one Bite."}]

- name: Reckless
  about: It may drop its guard to hit harder.
  triggers:
  - at: [turn_start]
    optional: true
    steps:
    - apply:
        until: [turn_start]
        modifiers:
        - advantage: [attacked]
        - if: {test: {all: [melee, weapon, own_turn]}, then: [{advantage: [attack]}]}

- name: Siege Monster
  about: Its damage is doubled against buildings and other objects.

- name: Spider Climb
  about: Sheer walls and ceilings ask no check of it.

- name: Stone Camouflage
  about: It blends in with rock.
  modifiers:
  - if: {test: {circumstance: it hides among rocks}, then: [{advantage: [Stealth]}]}

- name: Sunlight Sensitivity
  about: The sun dazzles it.
  modifiers:
  - if: {test: {circumstance: it is in sunlight}, then: [{disadvantage: [attack]}]}
  - if: {test: {circumstance: it is in sunlight and the check relies on sight}, then: [{disadvantage: [Perception]}]}

- name: Sure-Footed
  about: It is hard to knock over.
  modifiers:
  - if: {test: {inflicts: [prone]}, then: [{advantage: [str save, dex save]}]}

- name: Swarm
  about: A mass of small creatures. It can share a space with anyone, and fits wherever one of its members does.
  left: It gains no temporary hit points.
  modifiers: [shares_space, {cannot: [regain_hp]}]

- name: Undead Fortitude
  about: It may keep going after a blow that should have felled it.
  triggers:
  - at: [would_drop]
    when: {not: {any: [critical, {deals: [radiant]}]}}
    steps: [{save: {ability: con, dc: 5+damage, pass: [{interrupt: {stay_at: 1}}]}}]

- name: Underwater Camouflage
  about: It blends in below the surface.
  modifiers:
  - if: {test: {circumstance: it is underwater}, then: [{advantage: [Stealth]}]}

- name: Wakeful
  about: Its heads take turns to sleep, so one always keeps watch.

- name: Water Breathing
  about: It breathes water, and not air.

- name: Web Sense
  about: Through a web that it touches, it feels just where everyone else on that web is.

- name: Web Walker
  about: Webs neither slow nor hold it.
  modifiers:
  - if: {test: {named: [Web]}, then: [unaffected]}
  - if: {test: {circumstance: the difficult terrain is webbing}, then: [ignores_terrain]}
