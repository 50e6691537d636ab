# Origin feats

- name: Alert
  about: It is seldom the last to move.
  group: feat
  modifiers:
  - bonus: [[initiative], prof]
  - left: [[initiative], "Before the first turn, let it trade initiative with one willing ally, if neither is incapacitated."]

- name: Magic Initiate (Cleric)
  about: It has learned a little of a priest's magic. At each new level it may exchange one of these spells.
  group: feat
  abilities: [int, wis, cha]
  grants:
    picks:
    - {of: cantrip, count: 2, from: [Cleric]}
    - of: magic initiate spell
      from: [
        Magic Initiate Spell (Bane), Magic Initiate Spell (Bless), Magic Initiate Spell (Command),
        Magic Initiate Spell (Create or Destroy Water), Magic Initiate Spell (Cure Wounds),
        Magic Initiate Spell (Detect Evil and Good), Magic Initiate Spell (Detect Magic),
        Magic Initiate Spell (Detect Poison and Disease), Magic Initiate Spell (Guiding Bolt),
        Magic Initiate Spell (Healing Word), Magic Initiate Spell (Inflict Wounds),
        Magic Initiate Spell (Protection from Evil and Good), Magic Initiate Spell (Purify Food and Drink),
        Magic Initiate Spell (Sanctuary), Magic Initiate Spell (Shield of Faith)]

- name: Magic Initiate (Druid)
  about: It has learned a little of a druid's magic. At each new level it may exchange one of these spells.
  group: feat
  abilities: [int, wis, cha]
  grants:
    picks:
    - {of: cantrip, count: 2, from: [Druid]}
    - of: magic initiate spell
      from: [
        Magic Initiate Spell (Animal Friendship), Magic Initiate Spell (Charm Person),
        Magic Initiate Spell (Create or Destroy Water), Magic Initiate Spell (Cure Wounds), Magic Initiate Spell (Detect Magic),
        Magic Initiate Spell (Detect Poison and Disease), Magic Initiate Spell (Entangle), Magic Initiate Spell (Faerie Fire),
        Magic Initiate Spell (Fog Cloud), Magic Initiate Spell (Goodberry), Magic Initiate Spell (Healing Word),
        Magic Initiate Spell (Ice Knife), Magic Initiate Spell (Jump), Magic Initiate Spell (Longstrider),
        Magic Initiate Spell (Protection from Evil and Good), Magic Initiate Spell (Purify Food and Drink),
        Magic Initiate Spell (Speak with Animals), Magic Initiate Spell (Thunderwave)]

- name: Magic Initiate (Wizard)
  about: It has learned a little of a wizard's magic. At each new level it may exchange one of these spells.
  group: feat
  abilities: [int, wis, cha]
  grants:
    picks:
    - {of: cantrip, count: 2, from: [Wizard]}
    - of: magic initiate spell
      from: [
        Magic Initiate Spell (Alarm), Magic Initiate Spell (Burning Hands), Magic Initiate Spell (Charm Person),
        Magic Initiate Spell (Chromatic Orb), Magic Initiate Spell (Color Spray), Magic Initiate Spell (Comprehend Languages),
        Magic Initiate Spell (Detect Magic), Magic Initiate Spell (Disguise Self), Magic Initiate Spell (Expeditious Retreat),
        Magic Initiate Spell (False Life), Magic Initiate Spell (Feather Fall), Magic Initiate Spell (Find Familiar),
        Magic Initiate Spell (Floating Disk), Magic Initiate Spell (Fog Cloud), Magic Initiate Spell (Grease),
        Magic Initiate Spell (Hideous Laughter), Magic Initiate Spell (Ice Knife), Magic Initiate Spell (Identify),
        Magic Initiate Spell (Illusory Script), Magic Initiate Spell (Jump), Magic Initiate Spell (Longstrider),
        Magic Initiate Spell (Mage Armor), Magic Initiate Spell (Magic Missile),
        Magic Initiate Spell (Protection from Evil and Good), Magic Initiate Spell (Ray of Sickness),
        Magic Initiate Spell (Shield), Magic Initiate Spell (Silent Image), Magic Initiate Spell (Sleep),
        Magic Initiate Spell (Thunderwave), Magic Initiate Spell (Unseen Servant)]

- name: Savage Attacker
  about: Its weapon seldom lands lightly.
  group: feat
  triggers:
  - {at: [hit], when: {all: [weapon, {not: {property: unarmed}}]}, once_per_turn: true, steps: [{interrupt: damage_twice}]}

- name: Skilled
  about: It has turned its hand to many things.
  left: If it takes this feat again, take two open points off and add three more skills or tools yourself.
  group: feat
  grants: {picks: [{of: skill, or_tool: true, count: 3}]}

# General feats

- name: Ability Score Improvement
  about: It is the two points that a class's improvement brings when no other feat is taken, and need not be written down.
  group: feat
  requires: {level: 4}
  grants: {picks: [{of: score, count: 2, most: 2}]}

- name: Grappler
  about: A wrestler's skill. A punch of its Attack action can also seize its victim, if it has a hand free.
  left: Dragging a creature that is larger than it still costs double movement, so count that yourself.
  group: feat
  requires: {level: 4, any_score: {str: 13, dex: 13}}
  grants: {picks: [{of: score, from: [str, dex]}]}
  modifiers:
  - if: {test: {other: held}, then: [{advantage: [attack]}]}
  - drags_freely
  triggers:
  - name: Punch and Grab
    at: [after_hit]
    when: {all: [{property: unarmed}, own_turn, {not: {other: {any: [held, {larger_by: 2}]}}}]}
    optional: true
    once_per_turn: true
    steps: [{use: Grapple}]

# Fighting styles

- {name: Archery, from_2014: true}

- {name: Defense, from_2014: true}

- name: Great Weapon Fighting
  from_2014: true
  modifiers:
  - if:
      test: {all: [melee, weapon, {any: [{property: two-handed}, {all: [two_handed, {property: versatile}]}]}]}
      then: [{least_damage_face: 3}]

- {name: Two-Weapon Fighting, from_2014: true}

# Epic boons

- name: Boon of Combat Prowess
  about: Once a round, it refuses to miss.
  group: feat
  requires: {level: 19}
  grants: {highest_score: 30, picks: [{of: score}]}
  triggers:
  - name: Peerless Aim
    at: [would_fail]
    when: {all: [{roll: [attack]}, {not: {under: Peerless Aim (used)}}]}
    optional: true
    steps: [{interrupt: succeed}, {apply: {name: Peerless Aim (used), quiet: true, lasts: 1 round, until: [turn_start]}}]

- name: Boon of Dimensional Travel
  about: Use it right after its Attack or Magic action, to blink to a place that it can see.
  group: feat
  requires: {level: 19}
  grants: {highest_score: 30, picks: [{of: score}]}
  steps: [{teleport: 30}]

- name: Boon of Fate
  about: It leans on the luck of those around it.
  left: Against the save of a foe within 60 ft, spend its use and take off 2d4 yourself.
  group: feat
  requires: {level: 19}
  grants: {highest_score: 30, picks: [{of: score}]}
  uses: 1
  per: short
  triggers:
  - {at: [would_fail], optional: true, cost: [use], steps: [{interrupt: {add: 2d4}}]}
  - {at: [ally_would_fail], when: {within: 60}, optional: true, cost: [use], steps: [{interrupt: {add: 2d4}}]}
  - {at: [foe_would_succeed], when: {within: 60}, optional: true, cost: [use], steps: [{interrupt: {add: -2d4}}]}
  - {name: Fate Renewed, at: [fight_start], steps: [{regain: 1}]}

- name: Boon of Irresistible Offense
  about: Nothing softens its blows. The score that it raises is taken to be the higher of the two.
  group: feat
  requires: {level: 19}
  grants: {highest_score: 30, picks: [{of: score, from: [str, dex]}]}
  modifiers: [{ignores_resistance: [bludgeoning, piercing, slashing]}]
  triggers:
  - name: Overwhelming Strike
    at: [hit]
    when: twenty
    steps: [{damage: "max(str_score,dex_score)"}]

- name: Boon of Spell Recall
  about: A boon for one who has Spellcasting. Now and then a lesser spell costs it nothing.
  group: feat
  requires: {level: 19}
  grants: {highest_score: 30, picks: [{of: score, from: [int, wis, cha]}]}
  triggers:
  - at: [casts]
    when: {all: [with_slot, {at_most: [spell_level, 4]}]}
    steps:
    - table:
        roll: 1d4
        rows:
        - [1, [{if: {test: {at_most: [spell_level, 1]}, then: [{twist: keeps_slot}]}}]]
        - [2, [{if: {test: {all: [{at_most: [2, spell_level]}, {at_most: [spell_level, 2]}]}, then: [{twist: keeps_slot}]}}]]
        - [3, [{if: {test: {all: [{at_most: [3, spell_level]}, {at_most: [spell_level, 3]}]}, then: [{twist: keeps_slot}]}}]]
        - [4, [{if: {test: {at_most: [4, spell_level]}, then: [{twist: keeps_slot}]}}]]

- name: Boon of the Night Spirit
  about: In dim light or darkness, it can melt from sight, and little can hurt it.
  group: feat
  requires: {level: 19}
  grants: {highest_score: 30, picks: [{of: score}]}
  takes: bonus action
  steps:
  - apply:
      name: Merge with Shadows
      conditions: [invisible]
      until: [attacks, casts]
      left: End this after any other action, bonus action or reaction of its own too.
  triggers:
  - name: Shadowy Form
    at: [would_be_damaged]
    when:
      all:
      - not: {deals: [psychic, radiant]}
      - circumstance: it is in dim light or darkness, and does not resist this already
    steps: [{interrupt: halve}]

- name: Boon of Truesight
  about: It sees things as they are.
  group: feat
  requires: {level: 19}
  grants: {highest_score: 30, picks: [{of: score}]}
  modifiers: [{sense: [truesight, 60]}]

# The level 1 spell of Magic Initiate: one for each on the lists of the cleric, the druid and the wizard.

- {name: Magic Initiate Spell (Alarm), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Alarm]}}, casts: [{name: Alarm, once: true}]}
- {name: Magic Initiate Spell (Animal Friendship), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Animal Friendship]}}, casts: [{name: Animal Friendship, once: true}]}
- {name: Magic Initiate Spell (Bane), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Bane]}}, casts: [{name: Bane, once: true}]}
- {name: Magic Initiate Spell (Bless), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Bless]}}, casts: [{name: Bless, once: true}]}
- {name: Magic Initiate Spell (Burning Hands), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Burning Hands]}}, casts: [{name: Burning Hands, once: true}]}
- {name: Magic Initiate Spell (Charm Person), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Charm Person]}}, casts: [{name: Charm Person, once: true}]}
- {name: Magic Initiate Spell (Chromatic Orb), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Chromatic Orb]}}, casts: [{name: Chromatic Orb, once: true}]}
- {name: Magic Initiate Spell (Color Spray), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Color Spray]}}, casts: [{name: Color Spray, once: true}]}
- {name: Magic Initiate Spell (Command), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Command]}}, casts: [{name: Command, once: true}]}
- {name: Magic Initiate Spell (Comprehend Languages), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Comprehend Languages]}}, casts: [{name: Comprehend Languages, once: true}]}
- {name: Magic Initiate Spell (Create or Destroy Water), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Create or Destroy Water]}}, casts: [{name: Create or Destroy Water, once: true}]}
- {name: Magic Initiate Spell (Cure Wounds), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Cure Wounds]}}, casts: [{name: Cure Wounds, once: true}]}
- {name: Magic Initiate Spell (Detect Evil and Good), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Detect Evil and Good]}}, casts: [{name: Detect Evil and Good, once: true}]}
- {name: Magic Initiate Spell (Detect Magic), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Detect Magic]}}, casts: [{name: Detect Magic, once: true}]}
- {name: Magic Initiate Spell (Detect Poison and Disease), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Detect Poison and Disease]}}, casts: [{name: Detect Poison and Disease, once: true}]}
- {name: Magic Initiate Spell (Disguise Self), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Disguise Self]}}, casts: [{name: Disguise Self, once: true}]}
- {name: Magic Initiate Spell (Entangle), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Entangle]}}, casts: [{name: Entangle, once: true}]}
- {name: Magic Initiate Spell (Expeditious Retreat), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Expeditious Retreat]}}, casts: [{name: Expeditious Retreat, once: true}]}
- {name: Magic Initiate Spell (Faerie Fire), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Faerie Fire]}}, casts: [{name: Faerie Fire, once: true}]}
- {name: Magic Initiate Spell (False Life), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [False Life]}}, casts: [{name: False Life, once: true}]}
- {name: Magic Initiate Spell (Feather Fall), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Feather Fall]}}, casts: [{name: Feather Fall, once: true}]}
- {name: Magic Initiate Spell (Find Familiar), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Find Familiar]}}, casts: [{name: Find Familiar, once: true}]}
- {name: Magic Initiate Spell (Floating Disk), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Floating Disk]}}, casts: [{name: Floating Disk, once: true}]}
- {name: Magic Initiate Spell (Fog Cloud), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Fog Cloud]}}, casts: [{name: Fog Cloud, once: true}]}
- {name: Magic Initiate Spell (Goodberry), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Goodberry]}}, casts: [{name: Goodberry, once: true}]}
- {name: Magic Initiate Spell (Grease), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Grease]}}, casts: [{name: Grease, once: true}]}
- {name: Magic Initiate Spell (Guiding Bolt), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Guiding Bolt]}}, casts: [{name: Guiding Bolt, once: true}]}
- {name: Magic Initiate Spell (Healing Word), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Healing Word]}}, casts: [{name: Healing Word, once: true}]}
- {name: Magic Initiate Spell (Hideous Laughter), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Hideous Laughter]}}, casts: [{name: Hideous Laughter, once: true}]}
- {name: Magic Initiate Spell (Ice Knife), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Ice Knife]}}, casts: [{name: Ice Knife, once: true}]}
- {name: Magic Initiate Spell (Identify), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Identify]}}, casts: [{name: Identify, once: true}]}
- {name: Magic Initiate Spell (Illusory Script), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Illusory Script]}}, casts: [{name: Illusory Script, once: true}]}
- {name: Magic Initiate Spell (Inflict Wounds), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Inflict Wounds]}}, casts: [{name: Inflict Wounds, once: true}]}
- {name: Magic Initiate Spell (Jump), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Jump]}}, casts: [{name: Jump, once: true}]}
- {name: Magic Initiate Spell (Longstrider), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Longstrider]}}, casts: [{name: Longstrider, once: true}]}
- {name: Magic Initiate Spell (Mage Armor), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Mage Armor]}}, casts: [{name: Mage Armor, once: true}]}
- {name: Magic Initiate Spell (Magic Missile), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Magic Missile]}}, casts: [{name: Magic Missile, once: true}]}
- {name: Magic Initiate Spell (Protection from Evil and Good), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Protection from Evil and Good]}}, casts: [{name: Protection from Evil and Good, once: true}]}
- {name: Magic Initiate Spell (Purify Food and Drink), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Purify Food and Drink]}}, casts: [{name: Purify Food and Drink, once: true}]}
- {name: Magic Initiate Spell (Ray of Sickness), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Ray of Sickness]}}, casts: [{name: Ray of Sickness, once: true}]}
- {name: Magic Initiate Spell (Sanctuary), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Sanctuary]}}, casts: [{name: Sanctuary, once: true}]}
- {name: Magic Initiate Spell (Shield), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Shield]}}, casts: [{name: Shield, once: true}]}
- {name: Magic Initiate Spell (Shield of Faith), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Shield of Faith]}}, casts: [{name: Shield of Faith, once: true}]}
- {name: Magic Initiate Spell (Silent Image), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Silent Image]}}, casts: [{name: Silent Image, once: true}]}
- {name: Magic Initiate Spell (Sleep), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Sleep]}}, casts: [{name: Sleep, once: true}]}
- {name: Magic Initiate Spell (Speak with Animals), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Speak with Animals]}}, casts: [{name: Speak with Animals, once: true}]}
- {name: Magic Initiate Spell (Thunderwave), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Thunderwave]}}, casts: [{name: Thunderwave, once: true}]}
- {name: Magic Initiate Spell (Unseen Servant), group: magic initiate spell, abilities: [int, wis, cha],
   grants: {spells: {1: [Unseen Servant]}}, casts: [{name: Unseen Servant, once: true}]}
