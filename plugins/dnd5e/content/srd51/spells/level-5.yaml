- name: Animate Objects
  level: 5
  school: transmutation
  time: 1 action
  range: 120 feet
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [bard, sorcerer, wizard]
  lasts: 1 minute
  left: 'TODO ; up to ten objects fight. Tiny: AC 18, 20 HP, +8, 1d4+4. Small: 16, 25, +6, 1d8+2. Medium: 13, 40, +5, 2d6+1. Large: 10, 50, +6, 2d10+2. Huge: 10, 80, +8, 2d12+4'

- name: Antilife Shell
  level: 5
  school: abjuration
  time: 1 action
  range: Self
  components: V, S
  duration: Up to 1 hour
  concentration: true
  classes: [druid]
  lasts: 1 hour
  left: 'TODO '

- name: Arcane Hand
  level: 5
  school: evocation
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [wizard]
  lasts: 1 minute
  left: TODO 1 target, melee spell attack, 4d8 force, +2d8 per slot, can be used again; the hand (AC 20, STR 26) may instead push, shield, or grapple and crush for 2d6 + your modifier

- name: Awaken
  level: 5
  school: transmutation
  time: 8 hours
  range: Touch
  components: V, S, M
  duration: Instantaneous
  classes: [bard, druid]
  left: 'TODO '

- name: Cloudkill
  level: 5
  school: conjuration
  time: 1 action
  range: 120 feet
  components: V, S
  duration: Up to 10 minutes
  concentration: true
  classes: [sorcerer, wizard]
  lasts: 10 minutes
  left: TODO 20 ft sphere, CON save, 5d8 poison, half on a save, +1d8 per slot, can be used again; for whoever enters or starts a turn there. It hides the area, and drifts 10 ft away each round

- name: Commune
  level: 5
  school: divination
  time: 1 minute
  range: Self
  components: V, S, M
  duration: 1 minute
  ritual: true
  classes: [cleric]
  lasts: 1 minute
  left: 'TODO '

- name: Commune With Nature
  level: 5
  school: divination
  time: 1 minute
  range: Self
  components: V, S
  duration: Instantaneous
  ritual: true
  classes: [druid, ranger]
  left: 'TODO '

- name: Cone of Cold
  level: 5
  school: evocation
  time: 1 action
  range: Self
  components: V, S, M
  duration: Instantaneous
  classes: [sorcerer, wizard]
  left: TODO 60 ft cone, CON save, 8d8 cold, half on a save, +1d8 per slot

- name: Conjure Elemental
  level: 5
  school: conjuration
  time: 1 minute
  range: 90 feet
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [druid, wizard]
  lasts: 1 hour
  left: 'TODO '

- name: Contact Other Plane
  level: 5
  school: divination
  time: 1 minute
  range: Self
  components: V
  duration: 1 minute
  ritual: true
  classes: [warlock, wizard]
  lasts: 1 minute
  left: TODO on self, DC 15 INT, 6d6 psychic; a failure is insane until a long rest. A success asks five questions

- name: Contagion
  level: 5
  school: necromancy
  time: 1 action
  range: Touch
  components: V, S
  duration: 7 days
  classes: [cleric, druid]
  lasts: 7 days
  left: 'TODO 1 target, melee spell attack; a hit gives a disease: a CON save as each of its turns ends, until three fail (it stays 7 days) or three succeed'

- name: Creation
  level: 5
  school: illusion
  time: 1 minute
  range: 30 feet
  components: V, S, M
  duration: Special
  classes: [sorcerer, wizard]
  left: 'TODO '

- name: Dispel Evil and Good
  level: 5
  school: abjuration
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [cleric, paladin]
  lasts: 1 minute
  left: TODO 1 target, range 5, melee spell attack, CHA save, only celestial/elemental/fey/fiend/undead, can be used again; a failure is sent home and the spell ends. Such creatures have disadvantage against you

- name: Dominate Person
  level: 5
  school: enchantment
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [bard, sorcerer, wizard]
  lasts: 1 minute
  left: TODO 1 target, WIS save, charmed, only humanoid; you command it. It saves with advantage if the party is fighting it, and again whenever it is damaged

- name: Dream
  level: 5
  school: illusion
  time: 1 minute
  range: Special
  components: V, S, M
  duration: 8 hours
  classes: [bard, warlock, wizard]
  lasts: 8 hours
  left: 'TODO 1 target, WIS save, 3d6 psychic, can be used again; only for a nightmare: a failure gains nothing from that rest, and takes the damage on waking'

- name: Flame Strike
  level: 5
  school: evocation
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Instantaneous
  classes: [cleric]
  left: TODO 10 ft sphere, DEX save, 4d6 fire, 4d6 radiant, half on a save, +1d6 per slot

- name: Geas
  level: 5
  school: enchantment
  time: 1 minute
  range: 60 feet
  components: V
  duration: 30 days
  classes: [bard, cleric, druid, paladin, wizard]
  lasts: 30 days
  left: TODO 1 target, WIS save, charmed; defying your order deals it 5d10 psychic, at most once a day

- name: Greater Restoration
  level: 5
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Instantaneous
  classes: [bard, cleric, druid]
  left: 'TODO '

- name: Hallow
  level: 5
  school: evocation
  time: 24 hours
  range: Touch
  components: V, S, M
  duration: Until dispelled
  classes: [cleric]
  lasts: forever
  left: TODO range 120, CHA save, can be used again; the save is against the extra effect that you choose

- name: Hold Monster
  level: 5
  school: enchantment
  time: 1 action
  range: 90 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 1 minute
  left: TODO 1 target, +1 target per slot, WIS save, paralyzed, repeats the save, not undead

- name: Insect Plague
  level: 5
  school: conjuration
  time: 1 action
  range: 300 feet
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [cleric, druid, sorcerer]
  lasts: 10 minutes
  left: TODO 20 ft sphere, CON save, 4d10 piercing, half on a save, +1d10 per slot, can be used again; also for whoever enters or ends a turn there. The area is difficult terrain

- name: Legend Lore
  level: 5
  school: divination
  time: 10 minutes
  range: Self
  components: V, S, M
  duration: Instantaneous
  classes: [bard, cleric, wizard]
  left: 'TODO '

- name: Mass Cure Wounds
  level: 5
  school: conjuration
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Instantaneous
  classes: [bard, cleric, druid]
  left: TODO range 90, 6 targets, heals 3d8+mod, +1d8 per slot, not undead/construct

- name: Mislead
  level: 5
  school: illusion
  time: 1 action
  range: Self
  components: S
  duration: Up to 1 hour
  concentration: true
  classes: [bard, wizard]
  lasts: 1 hour
  left: 'TODO '

- name: Modify Memory
  level: 5
  school: enchantment
  time: 1 action
  range: 30 feet
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [bard, wizard]
  lasts: 1 minute
  left: TODO 1 target, WIS save, charmed, incapacitated, ends on damage; it saves with advantage if you are fighting it

- name: Passwall
  level: 5
  school: transmutation
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: 1 hour
  classes: [wizard]
  lasts: 1 hour
  left: 'TODO '

- name: Planar Binding
  level: 5
  school: abjuration
  time: 1 hour
  range: 60 feet
  components: V, S, M
  duration: 24 hours
  classes: [bard, cleric, druid, wizard]
  lasts: 24 hours
  left: TODO 1 target, CHA save, only celestial/elemental/fey/fiend; a failure serves you

- name: Raise Dead
  level: 5
  school: necromancy
  time: 1 hour
  range: Touch
  components: V, S, M
  duration: Instantaneous
  classes: [bard, cleric, paladin]
  left: TODO 1 target, revives, heals 1, not undead; for one dead up to 10 days. It has -4 on every d20, which each long rest lessens by 1

- name: Reincarnate
  level: 5
  school: transmutation
  time: 1 hour
  range: Touch
  components: V, S, M
  duration: Instantaneous
  classes: [druid]
  left: 'TODO '

- name: Scrying
  level: 5
  school: divination
  time: 10 minutes
  range: Self
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [bard, cleric, druid, warlock, wizard]
  lasts: 10 minutes
  left: TODO 1 target, range 1000000, WIS save, can be used again; you watch a failure. Its save is from +5 to -15, by how well you know it (bonus)

- name: Seeming
  level: 5
  school: illusion
  time: 1 action
  range: 30 feet
  components: V, S
  duration: 8 hours
  classes: [bard, sorcerer, wizard]
  lasts: 8 hours
  left: TODO ; only the unwilling make a CHA save

- name: Telekinesis
  level: 5
  school: transmutation
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Up to 10 minutes
  concentration: true
  classes: [sorcerer, wizard]
  lasts: 10 minutes
  left: 'TODO '

- name: Telepathic Bond
  level: 5
  school: divination
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: 1 hour
  ritual: true
  classes: [wizard]
  lasts: 1 hour
  left: 'TODO '

- name: Teleportation Circle
  level: 5
  school: conjuration
  time: 1 minute
  range: 10 feet
  components: V, M
  duration: 1 round
  classes: [bard, sorcerer, wizard]
  lasts: 1 round
  left: 'TODO '

- name: Tree Stride
  level: 5
  school: conjuration
  time: 1 action
  range: Self
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [druid, ranger]
  lasts: 1 minute
  left: 'TODO '

- name: Wall of Force
  level: 5
  school: evocation
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [wizard]
  lasts: 10 minutes
  left: 'TODO '

- name: Wall of Stone
  level: 5
  school: evocation
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [druid, sorcerer, wizard]
  lasts: 10 minutes
  left: TODO DEX save, can be used again; only for one that would be shut in, and a success moves out. Each panel has AC 15 and 180 HP
