- name: Arcane Eye
  level: 4
  school: divination
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [cleric, wizard]
  lasts: 1 hour
  left: 'TODO '

- name: Banishment
  level: 4
  school: abjuration
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [cleric, paladin, sorcerer, warlock, wizard]
  lasts: 1 minute
  left: TODO 1 target, +1 target per slot, CHA save, incapacitated; a failure is gone from the field, and for good if it is of another plane and the minute passes

- name: Black Tentacles
  level: 4
  school: conjuration
  time: 1 action
  range: 90 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [wizard]
  lasts: 1 minute
  left: TODO 20 ft cube, DEX save, 3d6 bludgeoning, restrained, can be used again; for whoever enters or starts a turn there. The held take the damage each turn, and escape by a STR or DEX check

- name: Blight
  level: 4
  school: necromancy
  time: 1 action
  range: 30 feet
  components: V, S
  duration: Instantaneous
  classes: [druid, sorcerer, warlock, wizard]
  left: TODO 1 target, CON save, 8d8 necrotic, half on a save, +1d8 per slot, not undead/construct; a plant has disadvantage, and takes the most that the dice allow

- name: Compulsion
  level: 4
  school: enchantment
  time: 1 action
  range: 30 feet
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [bard]
  lasts: 1 minute
  left: TODO WIS save; with a bonus action you make each failure move one way on its turn, and then it saves again

- name: Confusion
  level: 4
  school: enchantment
  time: 1 action
  range: 90 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [bard, druid, sorcerer, wizard]
  lasts: 1 minute
  left: 'TODO 10 ft sphere, WIS save, repeats the save; a failure has no reactions and rolls a d10 each turn: 1 wanders, 2-6 idles, 7-8 strikes at random, 9-10 acts. The radius grows 5 ft for each higher slot'

- name: Conjure Minor Elementals
  level: 4
  school: conjuration
  time: 1 minute
  range: 90 feet
  components: V, S
  duration: Up to 1 hour
  concentration: true
  classes: [druid, wizard]
  lasts: 1 hour
  left: 'TODO '

- name: Conjure Woodland Beings
  level: 4
  school: conjuration
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [druid, ranger]
  lasts: 1 hour
  left: 'TODO '

- name: Control Water
  level: 4
  school: transmutation
  time: 1 action
  range: 300 feet
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [cleric, druid, wizard]
  lasts: 10 minutes
  left: TODO STR save, 2d8 bludgeoning, half on a save, can be used again; only for a whirlpool, which holds a failure. It may instead flood, part or turn water

- name: Death Ward
  level: 4
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S
  duration: 8 hours
  classes: [cleric, paladin]
  lasts: 8 hours
  left: TODO ; once, it stays at 1 HP instead of 0, or escapes being slain outright

- name: Dimension Door
  level: 4
  school: conjuration
  time: 1 action
  range: 500 feet
  components: V
  duration: Instantaneous
  classes: [bard, sorcerer, warlock, wizard]
  left: TODO ; you and one companion go up to 500 ft. If the place is taken, each takes 4d6 force and stays

- name: Divination
  level: 4
  school: divination
  time: 1 action
  range: Self
  components: V, S, M
  duration: Instantaneous
  ritual: true
  classes: [druid]
  left: 'TODO '

- name: Dominate Beast
  level: 4
  school: enchantment
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [druid, sorcerer]
  lasts: 1 minute
  left: TODO 1 target, WIS save, charmed, only beast; you command it. It saves with advantage if the party is fighting it, and again whenever it is damaged

- name: Fabricate
  level: 4
  school: transmutation
  time: 10 minutes
  range: 120 feet
  components: V, S
  duration: Instantaneous
  classes: [wizard]
  left: 'TODO '

- name: Faithful Hound
  level: 4
  school: conjuration
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: 8 hours
  classes: [wizard]
  lasts: 8 hours
  left: TODO 1 target, melee spell attack, range 100, 4d8 piercing, can be used again; it bites a foe within 5 ft of it as each of your turns starts

- name: Fire Shield
  level: 4
  school: evocation
  time: 1 action
  range: Self
  components: V, S, M
  duration: 10 minutes
  classes: [wizard]
  lasts: 10 minutes
  left: TODO ; you resist cold or fire, and whoever hits you from within 5 ft takes 2d8 of the other

- name: Freedom of Movement
  level: 4
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S, M
  duration: 1 hour
  classes: [bard, cleric, druid, ranger]
  lasts: 1 hour
  left: 'TODO '

- name: Giant Insect
  level: 4
  school: transmutation
  time: 1 action
  range: 30 feet
  components: V, S
  duration: Up to 10 minutes
  concentration: true
  classes: [druid]
  lasts: 10 minutes
  left: 'TODO '

- name: Greater Invisibility
  level: 4
  school: illusion
  time: 1 action
  range: Touch
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [bard, sorcerer, wizard]
  lasts: 1 minute
  left: TODO 1 target, invisible

- name: Guardian of Faith
  level: 4
  school: conjuration
  time: 1 action
  range: 30 feet
  components: V
  duration: 8 hours
  classes: [cleric]
  lasts: 8 hours
  left: TODO range 40, DEX save, 20 radiant, half on a save, can be used again; for a foe that comes within 10 ft of it. It is gone once it has dealt 60

- name: Hallucinatory Terrain
  level: 4
  school: illusion
  time: 10 minutes
  range: 300 feet
  components: V, S, M
  duration: 24 hours
  classes: [bard, druid, warlock, wizard]
  lasts: 24 hours
  left: 'TODO '

- name: Ice Storm
  level: 4
  school: evocation
  time: 1 action
  range: 300 feet
  components: V, S, M
  duration: Instantaneous
  classes: [druid, sorcerer, wizard]
  left: TODO 20 ft sphere, DEX save, 2d8 bludgeoning, 4d6 cold, half on a save, +1d8 per slot; the area is difficult terrain until your next turn ends

- name: Locate Creature
  level: 4
  school: divination
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [bard, cleric, druid, paladin, ranger, wizard]
  lasts: 1 hour
  left: 'TODO '

- name: Phantasmal Killer
  level: 4
  school: illusion
  time: 1 action
  range: 120 feet
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [wizard]
  lasts: 1 minute
  left: 'TODO 1 target, WIS save, frightened; each turn it makes a WIS save: a failure takes 4d10 psychic (+1d10 for each higher slot), and a success ends the spell'

- name: Polymorph
  level: 4
  school: transmutation
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [bard, druid, sorcerer, wizard]
  lasts: 1 hour
  left: TODO 1 target, WIS save; only the unwilling save, and a shapechanger succeeds. It becomes a beast of at most its rating or level, until that is at 0 HP

- name: Private Sanctum
  level: 4
  school: abjuration
  time: 10 minutes
  range: 120 feet
  components: V, S, M
  duration: 24 hours
  classes: [wizard]
  lasts: 24 hours
  left: 'TODO '

- name: Resilient Sphere
  level: 4
  school: evocation
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [wizard]
  lasts: 1 minute
  left: TODO 1 target, DEX save, up to large; only the unwilling save. Nothing passes in or out of the sphere

- name: Secret Chest
  level: 4
  school: conjuration
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Instantaneous
  classes: [wizard]
  left: 'TODO '

- name: Stone Shape
  level: 4
  school: transmutation
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Instantaneous
  classes: [cleric, druid, wizard]
  left: 'TODO '

- name: Stoneskin
  level: 4
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [druid, ranger, sorcerer, wizard]
  lasts: 1 hour
  left: TODO ; it resists nonmagical bludgeoning, piercing and slashing (update_character, resistances)

- name: Wall of Fire
  level: 4
  school: evocation
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [druid, sorcerer, wizard]
  lasts: 1 minute
  left: TODO DEX save, 5d8 fire, half on a save, +1d8 per slot, can be used again; for those where the 60-ft wall appears. Entering it, or ending a turn within 10 ft of its hot side, deals the damage with no save
