- name: Animate Dead
  level: 3
  school: necromancy
  time: 1 minute
  range: 10 feet
  components: V, S, M
  duration: Instantaneous
  classes: [cleric, wizard]
  left: 'TODO '

- name: Beacon of Hope
  level: 3
  school: abjuration
  time: 1 action
  range: 30 feet
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [cleric]
  lasts: 1 minute
  left: TODO ; the targets have advantage on WIS and death saves, and all healing gives them its most

- name: Bestow Curse
  level: 3
  school: necromancy
  time: 1 action
  range: Touch
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [bard, cleric, wizard]
  lasts: 1 minute
  left: 'TODO 1 target, WIS save; a failure has one curse: disadvantage with one ability, or on attacks at you, or a WIS save each turn to act, or 1d8 necrotic more from you'

- name: Blink
  level: 3
  school: transmutation
  time: 1 action
  range: Self
  components: V, S
  duration: 1 minute
  classes: [sorcerer, wizard]
  lasts: 1 minute
  left: 'TODO '

- name: Call Lightning
  level: 3
  school: conjuration
  time: 1 action
  range: 120 feet
  components: V, S
  duration: Up to 10 minutes
  concentration: true
  classes: [druid]
  lasts: 10 minutes
  left: TODO 5 ft sphere, DEX save, 3d10 lightning, half on a save, +1d10 per slot, can be used again; 1d10 more in a real storm

- name: Clairvoyance
  level: 3
  school: divination
  time: 10 minutes
  range: 1 mile
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [bard, cleric, sorcerer, wizard]
  lasts: 10 minutes
  left: 'TODO '

- name: Conjure Animals
  level: 3
  school: conjuration
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Up to 1 hour
  concentration: true
  classes: [druid, ranger]
  lasts: 1 hour
  left: 'TODO '

- name: Counterspell
  level: 3
  school: abjuration
  time: 1 reaction
  range: 60 feet
  components: S
  duration: Instantaneous
  classes: [sorcerer, warlock, wizard]
  left: TODO ; it stops a spell of its slot's level or lower. For a higher one, check the casting ability against 10 + that level

- name: Create Food and Water
  level: 3
  school: conjuration
  time: 1 action
  range: 30 feet
  components: V, S
  duration: Instantaneous
  classes: [cleric, druid, paladin]
  left: 'TODO '

- name: Daylight
  level: 3
  school: evocation
  time: 1 action
  range: 60 feet
  components: V, S
  duration: 1 hour
  classes: [cleric, druid, paladin, ranger, sorcerer]
  lasts: 1 hour
  left: 'TODO '

- name: Dispel Magic
  level: 3
  school: abjuration
  time: 1 action
  range: 120 feet
  components: V, S
  duration: Instantaneous
  classes: [bard, cleric, druid, paladin, sorcerer, warlock, wizard]
  left: TODO ; it ends spells of its slot's level or lower. For a higher one, check the casting ability against 10 + that level

- name: Fear
  level: 3
  school: illusion
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 1 minute
  left: TODO 30 ft cone, WIS save, frightened; a failure drops what it holds and dashes away, and saves again when it ends a turn out of your sight

- name: Fireball
  level: 3
  school: evocation
  time: 1 action
  range: 150 feet
  components: V, S, M
  duration: Instantaneous
  classes: [sorcerer, wizard]
  left: TODO 20 ft sphere, DEX save, 8d6 fire, half on a save, +1d6 per slot

- name: Fly
  level: 3
  school: transmutation
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [sorcerer, warlock, wizard]
  lasts: 10 minutes
  left: 'TODO '

- name: Gaseous Form
  level: 3
  school: transmutation
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [sorcerer, warlock, wizard]
  lasts: 1 hour
  left: 'TODO '

- name: Glyph of Warding
  level: 3
  school: abjuration
  time: 1 hour
  range: Touch
  components: V, S, M
  duration: Until dispelled
  classes: [bard, cleric, wizard]
  lasts: forever
  left: TODO range 1000, DEX save, 5d8 fire, half on a save, +1d8 per slot, can be used again; for those within 20 ft when it is set off. It may be acid, cold, lightning or thunder, or hold a spell

- name: Haste
  level: 3
  school: transmutation
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [sorcerer, wizard]
  lasts: 1 minute
  left: TODO 1 target, AC +2; it has double speed, advantage on DEX saves and one more action, and loses a turn when the spell ends

- name: Hypnotic Pattern
  level: 3
  school: illusion
  time: 1 action
  range: 120 feet
  components: S, M
  duration: Up to 1 minute
  concentration: true
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 1 minute
  left: TODO 30 ft cube, WIS save, charmed, incapacitated, ends on damage; a failure has speed 0, and an action wakes it

- name: Lightning Bolt
  level: 3
  school: evocation
  time: 1 action
  range: Self
  components: V, S, M
  duration: Instantaneous
  classes: [sorcerer, wizard]
  left: TODO 100 ft line, DEX save, 8d6 lightning, half on a save, +1d6 per slot

- name: Magic Circle
  level: 3
  school: abjuration
  time: 1 minute
  range: 10 feet
  components: V, S, M
  duration: 1 hour
  classes: [cleric, paladin, warlock, wizard]
  lasts: 1 hour
  left: TODO range 20, CHA save, can be used again; the save is only to teleport in. The chosen kinds cannot enter, and have disadvantage against those inside

- name: Major Image
  level: 3
  school: illusion
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 10 minutes
  left: 'TODO '

- name: Mass Healing Word
  level: 3
  school: evocation
  time: 1 bonus action
  range: 60 feet
  components: V
  duration: Instantaneous
  classes: [cleric]
  left: TODO 6 targets, heals 1d4+mod, +1d4 per slot, not undead/construct

- name: Meld Into Stone
  level: 3
  school: transmutation
  time: 1 action
  range: Touch
  components: V, S
  duration: 8 hours
  ritual: true
  classes: [cleric]
  lasts: 8 hours
  left: TODO ; if the stone breaks you are thrown out prone, for 6d6 bludgeoning, or 50 if it is destroyed

- name: Nondetection
  level: 3
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S, M
  duration: 8 hours
  classes: [bard, ranger, wizard]
  lasts: 8 hours
  left: 'TODO '

- name: Phantom Steed
  level: 3
  school: illusion
  time: 1 minute
  range: 30 feet
  components: V, S
  duration: 1 hour
  ritual: true
  classes: [wizard]
  lasts: 1 hour
  left: 'TODO '

- name: Plant Growth
  level: 3
  school: transmutation
  time: 1 action
  range: 150 feet
  components: V, S
  duration: Instantaneous
  classes: [bard, druid, ranger]
  left: 'TODO '

- name: Protection From Energy
  level: 3
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S
  duration: Up to 1 hour
  concentration: true
  classes: [cleric, druid, ranger, sorcerer, wizard]
  lasts: 1 hour
  left: TODO ; it resists acid, cold, fire, lightning or thunder (update_character, resistances)

- name: Remove Curse
  level: 3
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S
  duration: Instantaneous
  classes: [cleric, paladin, warlock, wizard]
  left: 'TODO '

- name: Revivify
  level: 3
  school: conjuration
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Instantaneous
  classes: [cleric, paladin]
  left: TODO 1 target, revives, heals 1; for one dead up to 1 minute

- name: Sending
  level: 3
  school: evocation
  time: 1 action
  range: Unlimited
  components: V, S, M
  duration: 1 round
  classes: [bard, cleric, wizard]
  lasts: 1 round
  left: 'TODO '

- name: Sleet Storm
  level: 3
  school: conjuration
  time: 1 action
  range: 150 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [druid, sorcerer, wizard]
  lasts: 1 minute
  left: TODO 40 ft sphere, DEX save, prone, can be used again; for whoever enters or starts a turn there, and concentrating there needs a CON save. The area is hidden and difficult

- name: Slow
  level: 3
  school: transmutation
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [sorcerer, wizard]
  lasts: 1 minute
  left: TODO range 160, 6 targets, WIS save, AC -2, repeats the save; all within one 40-ft cube. A failure has half speed, -2 on DEX saves, no reactions, one attack, and an action or a bonus action but not both

- name: Speak with Dead
  level: 3
  school: necromancy
  time: 1 action
  range: 10 feet
  components: V, S, M
  duration: 10 minutes
  classes: [bard, cleric]
  lasts: 10 minutes
  left: 'TODO '

- name: Speak with Plants
  level: 3
  school: transmutation
  time: 1 action
  range: Self
  components: V, S
  duration: 10 minutes
  classes: [bard, druid, ranger]
  lasts: 10 minutes
  left: 'TODO '

- name: Spirit Guardians
  level: 3
  school: conjuration
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [cleric]
  lasts: 10 minutes
  left: TODO 15 ft aura, only on named targets, WIS save, 3d8 radiant, half on a save, +1d8 per slot, can be used again; for whoever enters or starts a turn there, at half speed. Necrotic if you are evil

- name: Stinking Cloud
  level: 3
  school: conjuration
  time: 1 action
  range: 90 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [bard, sorcerer, wizard]
  lasts: 1 minute
  left: TODO 20 ft sphere, CON save, can be used again; for whoever starts a turn there. A failure loses its action, unless it is immune to poison or does not breathe. It hides the area

- name: Tiny Hut
  level: 3
  school: evocation
  time: 1 minute
  range: Self
  components: V, S, M
  duration: 8 hours
  ritual: true
  classes: [bard, wizard]
  lasts: 8 hours
  left: 'TODO '

- name: Tongues
  level: 3
  school: divination
  time: 1 action
  range: Touch
  components: V, M
  duration: 1 hour
  classes: [bard, cleric, sorcerer, warlock, wizard]
  lasts: 1 hour
  left: 'TODO '

- name: Vampiric Touch
  level: 3
  school: necromancy
  time: 1 action
  range: Self
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [warlock, wizard]
  lasts: 1 minute
  left: TODO 1 target, range 5, melee spell attack, 3d6 necrotic, +1d6 per slot, drains half, can be used again

- name: Water Breathing
  level: 3
  school: transmutation
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: 24 hours
  ritual: true
  classes: [druid, ranger, sorcerer, wizard]
  lasts: 24 hours
  left: 'TODO '

- name: Water Walk
  level: 3
  school: transmutation
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: 1 hour
  ritual: true
  classes: [cleric, druid, ranger, sorcerer]
  lasts: 1 hour
  left: 'TODO '

- name: Wind Wall
  level: 3
  school: evocation
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [druid, ranger]
  lasts: 1 minute
  left: TODO STR save, 3d8 bludgeoning, half on a save, can be used again; for those where the 50-ft wall appears. It turns arrows and gases
