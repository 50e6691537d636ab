# The warlock's Eldritch Invocations.
- name: Agonizing Blast
  about: Its Eldritch Blast hurts more.
  group: invocation
  requires: {has: [Eldritch Blast]}
  modifiers:
  - if: {test: {named: [Eldritch Blast]}, then: [{damage: cha}]}

- name: Beguiling Influence
  about: It has a silver tongue.
  group: invocation
  grants: {skills: [Deception, Persuasion]}

- name: Book of Ancient Secrets
  about: >-
    It can cast rituals, and copy into its book any of up to half its level, rounded up, for 2 hours and 50 gp a spell level.
  group: invocation
  requires: {has: [Pact of the Tome]}
  grants:
    picks:
    - of: spell
      count: 2
      from: &rituals
        [Alarm, Comprehend Languages, Detect Magic, Detect Poison and Disease, Find Familiar, Floating Disk, Identify,
         Illusory Script, Purify Food and Drink, Speak with Animals, Unseen Servant]
  triggers:
  - {at: [casts], when: {named: *rituals}, steps: [{left: A spell that it has only from this book must be cast as a ritual.}]}

- name: Chains of Carceri
  about: It binds a being from another plane, and must take a long rest before it tries the same one again.
  group: invocation
  requires: {level: 15, has: [Pact of the Chain]}
  takes: action
  target: {range: 90, only: {all: [{type: [celestial, fiend, elemental]}, {not: {under_own: Chains of Carceri}}]}}
  steps:
  - cast: Hold Monster
  - apply: {lasts: 8 hours, quiet: true}

- name: Devil's Sight
  about: No darkness hides anything from it.
  group: invocation
  modifiers: [{sense: [darkvision, 120]}, {sense: [magical darkvision, 120]}]

- name: Eldritch Spear
  about: Its Eldritch Blast carries far.
  group: invocation
  requires: {has: [Eldritch Blast]}
  modifiers:
  - if: {test: {named: [Eldritch Blast]}, then: [{spell_range: 300}]}

- name: Eyes of the Rune Keeper
  about: No script is closed to it.
  group: invocation

- name: Gaze of Two Minds
  about: It borrows the senses of a willing humanoid that it touches, and each further use, with no target, keeps the link from afar.
  group: invocation
  takes: action
  target: {reach: 5, or_self: true}
  steps:
  - to: [source, [{apply: {conditions: [blinded, deafened], lasts: 2 rounds, until: [turn_end]}}]]

- name: Lifedrinker
  about: Its pact weapon drains life.
  group: invocation
  requires: {level: 12, has: [Pact of the Blade]}
  triggers:
  - at: [hit]
    when: &with_pact_weapon
      any:
      - named: [Pact Weapon]
      - all: [{under: Bonded Pact Weapon}, weapon, magical, {not: {property: ranged}}]
    steps: [{damage: "max(1,cha) necrotic"}]

- name: One with Shadows
  about: In dim light or darkness, it fades from sight while it keeps still.
  group: invocation
  requires: {level: 5}
  takes: action
  steps:
  - apply:
      conditions: [invisible]
      until: [attacks, casts]
      left: It also ends when its bearer moves, or takes any other action or reaction.

- name: Repelling Blast
  about: Its Eldritch Blast throws creatures back.
  group: invocation
  requires: {has: [Eldritch Blast]}
  triggers:
  - {at: [after_hit], when: {named: [Eldritch Blast]}, steps: [{push: 10}]}

- name: Thirsting Blade
  about: Its pact weapon strikes twice.
  group: invocation
  requires: {level: 5, has: [Pact of the Blade]}
  modifiers:
  - if:
      test: {any: [{under: Pact Weapon}, {under: Bonded Pact Weapon}]}
      then:
      - attacks: 2
      - if:
          test: {all: [weapon, {not: *with_pact_weapon}]}
          then: [{left: [[attack], It gives a second attack only with the pact weapon.]}]

- name: Voice of the Chain Master
  about: Anywhere on the same plane, it shares thoughts and senses with its familiar, and can speak through it.
  group: invocation
  requires: {has: [Pact of the Chain]}

- name: Witch Sight
  about: Within 30 ft, it sees the true form of a shapechanger, or of anyone whom illusion or transmutation disguises.
  group: invocation
  requires: {level: 15}

# Spells at will

- name: Armor of Shadows
  about: Shadows guard it like mail.
  group: invocation
  casts: [{name: Mage Armor, on_self: true}]

- name: Ascendant Step
  about: It rises on the air.
  group: invocation
  requires: {level: 9}
  casts: [{name: Levitate, on_self: true}]

- name: Beast Speech
  about: It talks with animals.
  group: invocation
  casts: [{name: Speak with Animals}]

- name: Eldritch Sight
  about: It sees magic.
  group: invocation
  casts: [{name: Detect Magic}]

- name: Fiendish Vigor
  about: Unholy strength pads its flesh.
  group: invocation
  casts: [{name: False Life, on_self: true}]

- name: Mask of Many Faces
  about: It wears any face.
  group: invocation
  casts: [{name: Disguise Self}]

- name: Master of Myriad Forms
  about: It reshapes its own body.
  group: invocation
  requires: {level: 15}
  casts: [{name: Alter Self}]

- name: Misty Visions
  about: It weaves silent illusions.
  group: invocation
  casts: [{name: Silent Image}]

- name: Otherworldly Leap
  about: It bounds like nothing mortal.
  group: invocation
  requires: {level: 9}
  casts: [{name: Jump, on_self: true}]

- name: Visions of Distant Realms
  about: It sends an unseen eye abroad.
  group: invocation
  requires: {level: 15}
  casts: [{name: Arcane Eye}]

- name: Whispers of the Grave
  about: The dead answer it.
  group: invocation
  requires: {level: 9}
  casts: [{name: Speak with Dead}]

# Spells that take a slot, once between long rests

- name: Bewitching Whispers
  about: Its murmur steers the feet of others.
  group: invocation
  requires: {level: 7}
  casts: [{name: Compulsion, once: true, with_slot: true}]

- name: Dreadful Word
  about: One word of its scatters wits.
  group: invocation
  requires: {level: 7}
  casts: [{name: Confusion, once: true, with_slot: true}]

- name: Minions of Chaos
  about: An elemental comes at its call.
  group: invocation
  requires: {level: 9}
  casts: [{name: Conjure Elemental, once: true, with_slot: true}]

- name: Mire the Mind
  about: It bogs its foes down in time.
  group: invocation
  requires: {level: 5}
  casts: [{name: Slow, once: true, with_slot: true}]

- name: Sculptor of Flesh
  about: It molds a creature into a beast.
  group: invocation
  requires: {level: 7}
  casts: [{name: Polymorph, once: true, with_slot: true}]

- name: Sign of Ill Omen
  about: Its touch lays a curse.
  group: invocation
  requires: {level: 5}
  casts: [{name: Bestow Curse, once: true, with_slot: true}]

- name: Thief of Five Fates
  about: It steals the luck of its foes.
  group: invocation
  casts: [{name: Bane, once: true, with_slot: true}]
