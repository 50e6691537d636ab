- name: Arcane Sword
  level: 7
  school: evocation
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [bard, wizard]
  lasts: 1 minute
  left: TODO 1 target, melee spell attack, 3d10 force, can be used again

- name: Conjure Celestial
  level: 7
  school: conjuration
  time: 1 minute
  range: 90 feet
  components: V, S
  duration: Up to 1 hour
  concentration: true
  classes: [cleric]
  lasts: 1 hour
  left: 'TODO '

- name: Delayed Blast Fireball
  level: 7
  school: evocation
  time: 1 action
  range: 150 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [sorcerer, wizard]
  lasts: 1 minute
  left: TODO 20 ft sphere, DEX save, 12d6 fire, half on a save, +1d6 per slot, can be used again; if it is held back, it gains 1d6 at the end of each of your turns

- name: Divine Word
  level: 7
  school: evocation
  time: 1 bonus action
  range: 30 feet
  components: V
  duration: Instantaneous
  classes: [cleric]
  left: TODO CHA save; a failure with up to 50 HP is deafened for 1 minute, 40 also blinded (10 minutes), 30 also stunned (1 hour), 20 dies. A celestial, elemental, fey or fiend is sent home

- name: Etherealness
  level: 7
  school: transmutation
  time: 1 action
  range: Self
  components: V, S
  duration: 8 hours
  classes: [bard, cleric, sorcerer, warlock, wizard]
  lasts: 8 hours
  left: 'TODO '

- name: Finger of Death
  level: 7
  school: necromancy
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Instantaneous
  classes: [sorcerer, warlock, wizard]
  left: TODO 1 target, CON save, 7d8+30 necrotic, half on a save; a humanoid that it kills rises as your zombie

- name: Fire Storm
  level: 7
  school: evocation
  time: 1 action
  range: 150 feet
  components: V, S
  duration: Instantaneous
  classes: [cleric, druid, sorcerer]
  left: TODO DEX save, 7d10 fire, half on a save; name those in ten joined 10-ft cubes

- name: Forcecage
  level: 7
  school: evocation
  time: 1 action
  range: 100 feet
  components: V, S, M
  duration: 1 hour
  classes: [bard, warlock, wizard]
  lasts: 1 hour
  left: TODO CHA save, can be used again; the save is only to teleport out

- name: Magnificent Mansion
  level: 7
  school: conjuration
  time: 1 minute
  range: 300 feet
  components: V, S, M
  duration: 24 hours
  classes: [bard, wizard]
  lasts: 24 hours
  left: 'TODO '

- name: Mirage Arcane
  level: 7
  school: illusion
  time: 10 minutes
  range: Sight
  components: V, S
  duration: 10 days
  classes: [bard, druid, wizard]
  lasts: 10 days
  left: 'TODO '

- name: Plane Shift
  level: 7
  school: conjuration
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Instantaneous
  classes: [cleric, druid, sorcerer, warlock, wizard]
  left: TODO 1 target, melee spell attack, CHA save, can be used again; a failure is sent to another plane. To travel with up to eight willing creatures, give no target

- name: Prismatic Spray
  level: 7
  school: evocation
  time: 1 action
  range: Self
  components: V, S
  duration: Instantaneous
  classes: [sorcerer, wizard]
  left: 'TODO 60 ft cone, DEX save; roll a d8 for each: 1 fire, 2 acid, 3 lightning, 4 poison, 5 cold are 10d6, half on a success. On a failure 6 restrains and may petrify, and 7 blinds and may banish. 8 is two rays'

- name: Project Image
  level: 7
  school: illusion
  time: 1 action
  range: 500 miles
  components: V, S, M
  duration: Up to 24 hours
  concentration: true
  classes: [bard, wizard]
  lasts: 24 hours
  left: 'TODO '

- name: Regenerate
  level: 7
  school: transmutation
  time: 1 minute
  range: Touch
  components: V, S, M
  duration: 1 hour
  classes: [bard, cleric, druid]
  lasts: 1 hour
  left: TODO 1 target, heals 4d8+15; it regains 1 HP as each of its turns starts, and lost limbs in 2 minutes

- name: Resurrection
  level: 7
  school: necromancy
  time: 1 hour
  range: Touch
  components: V, S, M
  duration: Instantaneous
  classes: [bard, cleric]
  left: TODO 1 target, revives, heals all, not undead; for one dead up to 100 years. It has -4 on every d20, which each long rest lessens by 1

- name: Reverse Gravity
  level: 7
  school: transmutation
  time: 1 action
  range: 100 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [druid, sorcerer, wizard]
  lasts: 1 minute
  left: TODO 50 ft sphere, DEX save; a failure, or one with nothing to hold, falls up to 100 ft upward

- name: Sequester
  level: 7
  school: transmutation
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Until dispelled
  classes: [wizard]
  lasts: forever
  left: 'TODO '

- name: Simulacrum
  level: 7
  school: illusion
  time: 12 hours
  range: Touch
  components: V, S, M
  duration: Until dispelled
  classes: [wizard]
  lasts: forever
  left: 'TODO '

- name: Symbol
  level: 7
  school: abjuration
  time: 1 minute
  range: Touch
  components: V, S, M
  duration: Until dispelled
  classes: [bard, cleric, wizard]
  lasts: forever
  left: TODO range 1000, CON save, 10d10 necrotic, half on a save, can be used again; that is Death, for those within 60 ft when it is set off. For Discord, Fear, Hopelessness, Insanity, Pain, Sleep or Stunning use force_save

- name: Teleport
  level: 7
  school: conjuration
  time: 1 action
  range: 10 feet
  components: V
  duration: Instantaneous
  classes: [bard, sorcerer, wizard]
  left: TODO ; roll a d100 for how near you arrive. A mishap deals 3d10 force to each, and is rolled again
