# Agonizing Blast, Eldritch Spear and Repelling Blast, for a cantrip other than Eldritch Blast.

- {name: Agonizing Blast (Acid Splash), group: invocation, requires: {level: 2, has: [Acid Splash]},
   modifiers: [{if: {test: {named: [Acid Splash]}, then: [{damage: cha}]}}]}
- {name: Agonizing Blast (Chill Touch), group: invocation, requires: {level: 2, has: [Chill Touch]},
   modifiers: [{if: {test: {named: [Chill Touch]}, then: [{damage: cha}]}}]}
- {name: Agonizing Blast (Fire Bolt), group: invocation, requires: {level: 2, has: [Fire Bolt]},
   modifiers: [{if: {test: {named: [Fire Bolt]}, then: [{damage: cha}]}}]}
- {name: Agonizing Blast (Poison Spray), group: invocation, requires: {level: 2, has: [Poison Spray]},
   modifiers: [{if: {test: {named: [Poison Spray]}, then: [{damage: cha}]}}]}
- {name: Agonizing Blast (Produce Flame), group: invocation, requires: {level: 2, has: [Produce Flame]},
   modifiers: [{if: {test: {named: [Produce Flame]}, then: [{damage: cha}]}}]}
- {name: Agonizing Blast (Ray of Frost), group: invocation, requires: {level: 2, has: [Ray of Frost]},
   modifiers: [{if: {test: {named: [Ray of Frost]}, then: [{damage: cha}]}}]}
- {name: Agonizing Blast (Sacred Flame), group: invocation, requires: {level: 2, has: [Sacred Flame]},
   modifiers: [{if: {test: {named: [Sacred Flame]}, then: [{damage: cha}]}}]}
- {name: Agonizing Blast (Shocking Grasp), group: invocation, requires: {level: 2, has: [Shocking Grasp]},
   modifiers: [{if: {test: {named: [Shocking Grasp]}, then: [{damage: cha}]}}]}
- {name: Agonizing Blast (Sorcerous Burst), group: invocation, requires: {level: 2, has: [Sorcerous Burst]},
   modifiers: [{if: {test: {named: [Sorcerous Burst]}, then: [{damage: cha}]}}]}
- {name: Agonizing Blast (Starry Wisp), group: invocation, requires: {level: 2, has: [Starry Wisp]},
   modifiers: [{if: {test: {named: [Starry Wisp]}, then: [{damage: cha}]}}]}
- {name: Agonizing Blast (True Strike), group: invocation, requires: {level: 2, has: [True Strike]},
   modifiers: [{if: {test: {all: [weapon, {under_own: True Strike}]}, then: [{damage: cha}]}}]}
- {name: Agonizing Blast (Vicious Mockery), group: invocation, requires: {level: 2, has: [Vicious Mockery]},
   modifiers: [{if: {test: {named: [Vicious Mockery]}, then: [{damage: cha}]}}]}

- {name: Eldritch Spear (Acid Splash), group: invocation, requires: {level: 2, has: [Acid Splash]},
   modifiers: [{if: {test: {named: [Acid Splash]}, then: [{more_spell_range: 30*level}]}}]}
- {name: Eldritch Spear (Fire Bolt), group: invocation, requires: {level: 2, has: [Fire Bolt]},
   modifiers: [{if: {test: {named: [Fire Bolt]}, then: [{more_spell_range: 30*level}]}}]}
- {name: Eldritch Spear (Poison Spray), group: invocation, requires: {level: 2, has: [Poison Spray]},
   modifiers: [{if: {test: {named: [Poison Spray]}, then: [{more_spell_range: 30*level}]}}]}
- {name: Eldritch Spear (Ray of Frost), group: invocation, requires: {level: 2, has: [Ray of Frost]},
   modifiers: [{if: {test: {named: [Ray of Frost]}, then: [{more_spell_range: 30*level}]}}]}
- {name: Eldritch Spear (Sacred Flame), group: invocation, requires: {level: 2, has: [Sacred Flame]},
   modifiers: [{if: {test: {named: [Sacred Flame]}, then: [{more_spell_range: 30*level}]}}]}
- {name: Eldritch Spear (Sorcerous Burst), group: invocation, requires: {level: 2, has: [Sorcerous Burst]},
   modifiers: [{if: {test: {named: [Sorcerous Burst]}, then: [{more_spell_range: 30*level}]}}]}
- {name: Eldritch Spear (Starry Wisp), group: invocation, requires: {level: 2, has: [Starry Wisp]},
   modifiers: [{if: {test: {named: [Starry Wisp]}, then: [{more_spell_range: 30*level}]}}]}
- {name: Eldritch Spear (Vicious Mockery), group: invocation, requires: {level: 2, has: [Vicious Mockery]},
   modifiers: [{if: {test: {named: [Vicious Mockery]}, then: [{more_spell_range: 30*level}]}}]}

- {name: Repelling Blast (Chill Touch), group: invocation, requires: {level: 2, has: [Chill Touch]},
   triggers: [{at: [after_hit], when: {all: [{named: [Chill Touch]}, {other: {size_at_most: large}}]}, steps: [{push: 10}]}]}
- {name: Repelling Blast (Fire Bolt), group: invocation, requires: {level: 2, has: [Fire Bolt]},
   triggers: [{at: [after_hit], when: {all: [{named: [Fire Bolt]}, {other: {size_at_most: large}}]}, steps: [{push: 10}]}]}
- {name: Repelling Blast (Poison Spray), group: invocation, requires: {level: 2, has: [Poison Spray]},
   triggers: [{at: [after_hit], when: {all: [{named: [Poison Spray]}, {other: {size_at_most: large}}]}, steps: [{push: 10}]}]}
- {name: Repelling Blast (Produce Flame), group: invocation, requires: {level: 2, has: [Produce Flame]},
   triggers: [{at: [after_hit], when: {all: [{named: [Produce Flame]}, {other: {size_at_most: large}}]}, steps: [{push: 10}]}]}
- {name: Repelling Blast (Ray of Frost), group: invocation, requires: {level: 2, has: [Ray of Frost]},
   triggers: [{at: [after_hit], when: {all: [{named: [Ray of Frost]}, {other: {size_at_most: large}}]}, steps: [{push: 10}]}]}
- {name: Repelling Blast (Shocking Grasp), group: invocation, requires: {level: 2, has: [Shocking Grasp]},
   triggers: [{at: [after_hit], when: {all: [{named: [Shocking Grasp]}, {other: {size_at_most: large}}]}, steps: [{push: 10}]}]}
- {name: Repelling Blast (Sorcerous Burst), group: invocation, requires: {level: 2, has: [Sorcerous Burst]},
   triggers: [{at: [after_hit], when: {all: [{named: [Sorcerous Burst]}, {other: {size_at_most: large}}]}, steps: [{push: 10}]}]}
- {name: Repelling Blast (Starry Wisp), group: invocation, requires: {level: 2, has: [Starry Wisp]},
   triggers: [{at: [after_hit], when: {all: [{named: [Starry Wisp]}, {other: {size_at_most: large}}]}, steps: [{push: 10}]}]}
- {name: Repelling Blast (True Strike), group: invocation, requires: {level: 2, has: [True Strike]},
   triggers: [{at: [after_hit], when: {all: [weapon, {under_own: True Strike}, {other: {size_at_most: large}}]},
               steps: [{push: 10}]}]}
