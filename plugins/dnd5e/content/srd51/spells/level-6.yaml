- name: Blade Barrier
  level: 6
  school: evocation
  time: 1 action
  range: 90 feet
  components: V, S
  duration: Up to 10 minutes
  concentration: true
  classes: [cleric]
  lasts: 10 minutes
  left: TODO DEX save, 6d10 slashing, half on a save, can be used again; for whoever enters or starts a turn in the 100-ft wall, which gives three-quarters cover

- name: Chain Lightning
  level: 6
  school: evocation
  time: 1 action
  range: 150 feet
  components: V, S, M
  duration: Instantaneous
  classes: [sorcerer, wizard]
  left: TODO range 180, 4 targets, +1 target per slot, DEX save, 10d8 lightning, half on a save; the first must be within 150 ft, and the others within 30 ft of it

- name: Circle of Death
  level: 6
  school: necromancy
  time: 1 action
  range: 150 feet
  components: V, S, M
  duration: Instantaneous
  classes: [sorcerer, warlock, wizard]
  left: TODO 60 ft sphere, CON save, 8d6 necrotic, half on a save, +2d6 per slot

- name: Conjure Fey
  level: 6
  school: conjuration
  time: 1 minute
  range: 90 feet
  components: V, S
  duration: Up to 1 hour
  concentration: true
  classes: [druid, warlock]
  lasts: 1 hour
  left: 'TODO '

- name: Contingency
  level: 6
  school: evocation
  time: 10 minutes
  range: Self
  components: V, S, M
  duration: 10 days
  classes: [wizard]
  lasts: 10 days
  left: 'TODO '

- name: Create Undead
  level: 6
  school: necromancy
  time: 1 minute
  range: 10 feet
  components: V, S, M
  duration: Instantaneous
  classes: [cleric, warlock, wizard]
  left: 'TODO '

- name: Disintegrate
  level: 6
  school: transmutation
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Instantaneous
  classes: [sorcerer, wizard]
  left: TODO 1 target, DEX save, 10d6+40 force, +3d6 per slot; at 0 HP it is dust

- name: Eyebite
  level: 6
  school: necromancy
  time: 1 action
  range: Self
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 1 minute
  left: TODO 1 target, range 60, WIS save, unconscious, ends on damage, can be used again; you may instead make it flee frightened, or sicken it (disadvantage on attacks and checks)

- name: Find the Path
  level: 6
  school: divination
  time: 1 minute
  range: Self
  components: V, S, M
  duration: Up to 24 hours
  concentration: true
  classes: [bard, cleric, druid]
  lasts: 24 hours
  left: 'TODO '

- name: Flesh to Stone
  level: 6
  school: transmutation
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [warlock, wizard]
  lasts: 1 minute
  left: 'TODO 1 target, CON save, restrained; it saves as each of its turns ends: three failures petrify it, three successes end the spell'

- name: Forbiddance
  level: 6
  school: abjuration
  time: 10 minutes
  range: Touch
  components: V, S, M
  duration: 24 hours
  ritual: true
  classes: [cleric]
  lasts: 24 hours
  left: TODO range 200, 5d10 radiant, only celestial/elemental/fey/fiend/undead, can be used again; for a chosen kind that enters or starts a turn there. It may be necrotic instead

- name: Freezing Sphere
  level: 6
  school: evocation
  time: 1 action
  range: 300 feet
  components: V, S, M
  duration: Instantaneous
  classes: [wizard]
  left: TODO 60 ft sphere, CON save, 10d6 cold, half on a save, +1d6 per slot

- name: Globe of Invulnerability
  level: 6
  school: abjuration
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [sorcerer, wizard]
  lasts: 1 minute
  left: 'TODO '

- name: Guards and Wards
  level: 6
  school: abjuration
  time: 10 minutes
  range: Touch
  components: V, S, M
  duration: 24 hours
  classes: [bard, wizard]
  lasts: 24 hours
  left: 'TODO '

- name: Harm
  level: 6
  school: necromancy
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Instantaneous
  classes: [cleric]
  left: TODO 1 target, CON save, 14d6 necrotic, half on a save, leaves 1 HP; a failure loses as many maximum HP for 1 hour

- name: Heal
  level: 6
  school: evocation
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Instantaneous
  classes: [cleric, druid]
  left: TODO 1 target, heals 70, +10 per slot, not undead/construct; it also ends blindness, deafness and diseases

- name: Heroes' Feast
  level: 6
  school: conjuration
  time: 10 minutes
  range: 30 feet
  components: V, S, M
  duration: Instantaneous
  classes: [cleric, druid]
  left: TODO ; for 24 hours twelve gain 2d10 current and maximum HP, advantage on WIS saves, and immunity to poison and fear

- name: Instant Summons
  level: 6
  school: conjuration
  time: 1 minute
  range: Touch
  components: V, S, M
  duration: Until dispelled
  ritual: true
  classes: [wizard]
  lasts: forever
  left: 'TODO '

- name: Irresistible Dance
  level: 6
  school: enchantment
  time: 1 action
  range: 30 feet
  components: V
  duration: Up to 1 minute
  concentration: true
  classes: [bard, wizard]
  lasts: 1 minute
  left: TODO 1 target, attacks worse, easier to hit; it cannot leave its space, and has disadvantage on DEX saves. Its action and a WIS save end it. One that cannot be charmed is immune

- name: Magic Jar
  level: 6
  school: necromancy
  time: 1 minute
  range: Self
  components: V, S, M
  duration: Until dispelled
  classes: [wizard]
  lasts: forever
  left: TODO 1 target, range 100, CHA save, only humanoid, can be used again; you take a failure's body

- name: Mass Suggestion
  level: 6
  school: enchantment
  time: 1 action
  range: 60 feet
  components: V, M
  duration: 24 hours
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 24 hours
  left: TODO 12 targets, WIS save; a failure follows your suggestion until the party harms it. One that cannot be charmed is immune

- name: Move Earth
  level: 6
  school: transmutation
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: Up to 2 hours
  concentration: true
  classes: [druid, sorcerer, wizard]
  lasts: 2 hours
  left: 'TODO '

- name: Planar Ally
  level: 6
  school: conjuration
  time: 10 minutes
  range: 60 feet
  components: V, S
  duration: Instantaneous
  classes: [cleric]
  left: 'TODO '

- name: Programmed Illusion
  level: 6
  school: illusion
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: Until dispelled
  classes: [bard, wizard]
  lasts: forever
  left: 'TODO '

- name: Sunbeam
  level: 6
  school: evocation
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [druid, sorcerer, wizard]
  lasts: 1 minute
  left: TODO 60 ft line, CON save, 6d8 radiant, half on a save, blinded, until the source's next turn starts, can be used again; undead and oozes have disadvantage

- name: Transport via Plants
  level: 6
  school: conjuration
  time: 1 action
  range: 10 feet
  components: V, S
  duration: 1 round
  classes: [druid]
  lasts: 1 round
  left: 'TODO '

- name: True Seeing
  level: 6
  school: divination
  time: 1 action
  range: Touch
  components: V, S, M
  duration: 1 hour
  classes: [bard, cleric, sorcerer, warlock, wizard]
  lasts: 1 hour
  left: 'TODO '

- name: Wall of Ice
  level: 6
  school: evocation
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [wizard]
  lasts: 10 minutes
  left: 'TODO DEX save, 10d6 cold, half on a save, +2d6 per slot, can be used again; for those where it appears. Each 10 ft has AC 12 and 30 HP. Crossing a breach: a CON save against 5d6 cold'

- name: Wall of Thorns
  level: 6
  school: conjuration
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [druid]
  lasts: 10 minutes
  left: TODO DEX save, 7d8 piercing, half on a save, +1d8 per slot, can be used again; for those where the 60-ft wall appears. Entering or ending a turn in it is the same, but slashing. Moving through costs four times as much

- name: Wind Walk
  level: 6
  school: transmutation
  time: 1 minute
  range: 30 feet
  components: V, S, M
  duration: 8 hours
  classes: [druid]
  lasts: 8 hours
  left: 'TODO '

- name: Word of Recall
  level: 6
  school: conjuration
  time: 1 action
  range: 5 feet
  components: V
  duration: Instantaneous
  classes: [cleric]
  left: 'TODO '
