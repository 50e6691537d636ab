- name: Alarm
  level: 1
  school: abjuration
  time: 1 minute
  range: 30 feet
  components: V, S, M
  duration: 8 hours
  ritual: true
  classes: [ranger, wizard]
  lasts: 8 hours
  left: 'TODO '

- name: Animal Friendship
  level: 1
  school: enchantment
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: 24 hours
  classes: [bard, druid, ranger]
  lasts: 24 hours
  left: TODO 1 target, +1 target per slot, WIS save, charmed, only beast; it fails on INT 4 or more, and ends if the party harms the beast

- name: Bane
  level: 1
  school: enchantment
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [bard, cleric]
  lasts: 1 minute
  left: TODO 3 targets, +1 target per slot, CHA save, -1d4 to attacks and saves

- name: Bless
  level: 1
  school: enchantment
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [cleric, paladin]
  lasts: 1 minute
  left: TODO 3 targets, +1 target per slot, +1d4 to attacks and saves

- name: Burning Hands
  level: 1
  school: evocation
  time: 1 action
  range: Self
  components: V, S
  duration: Instantaneous
  classes: [sorcerer, wizard]
  left: TODO 15 ft cone, DEX save, 3d6 fire, half on a save, +1d6 per slot

- name: Charm Person
  level: 1
  school: enchantment
  time: 1 action
  range: 30 feet
  components: V, S
  duration: 1 hour
  classes: [bard, druid, sorcerer, warlock, wizard]
  lasts: 1 hour
  left: TODO 1 target, +1 target per slot, WIS save, charmed, only humanoid; it saves with advantage if the party is fighting it, and is freed if they harm it

- name: Color Spray
  level: 1
  school: illusion
  time: 1 action
  range: Self
  components: V, S, M
  duration: 1 round
  classes: [sorcerer, wizard]
  lasts: 1 round
  left: TODO 15 ft cone, 6d10 HP of creatures, +2d10 per slot, blinded, until the source's next turn ends

- name: Command
  level: 1
  school: enchantment
  time: 1 action
  range: 60 feet
  components: V
  duration: 1 round
  classes: [cleric, paladin]
  lasts: 1 round
  left: TODO 1 target, +1 target per slot, WIS save, not undead; a failure obeys one word on its next turn

- name: Comprehend Languages
  level: 1
  school: divination
  time: 1 action
  range: Self
  components: V, S, M
  duration: 1 hour
  ritual: true
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 1 hour
  left: 'TODO '

- name: Create or Destroy Water
  level: 1
  school: transmutation
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: Instantaneous
  classes: [cleric, druid]
  left: 'TODO '

- name: Cure Wounds
  level: 1
  school: evocation
  time: 1 action
  range: Touch
  components: V, S
  duration: Instantaneous
  classes: [bard, cleric, druid, paladin, ranger]
  left: TODO 1 target, heals 1d8+mod, +1d8 per slot, not undead/construct

- name: Detect Evil and Good
  level: 1
  school: divination
  time: 1 action
  range: Self
  components: V, S
  duration: Up to 10 minutes
  concentration: true
  classes: [cleric, paladin]
  lasts: 10 minutes
  left: 'TODO '

- name: Detect Magic
  level: 1
  school: divination
  time: 1 action
  range: Self
  components: V, S
  duration: Up to 10 minutes
  concentration: true
  ritual: true
  classes: [bard, cleric, druid, paladin, ranger, sorcerer, wizard]
  lasts: 10 minutes
  left: 'TODO '

- name: Detect Poison and Disease
  level: 1
  school: divination
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  ritual: true
  classes: [cleric, druid, paladin, ranger]
  lasts: 10 minutes
  left: 'TODO '

- name: Disguise Self
  level: 1
  school: illusion
  time: 1 action
  range: Self
  components: V, S
  duration: 1 hour
  classes: [bard, sorcerer, wizard]
  lasts: 1 hour
  left: 'TODO '

- name: Divine Favor
  level: 1
  school: evocation
  time: 1 bonus action
  range: Self
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [paladin]
  lasts: 1 minute
  left: TODO ; your weapon hits deal 1d4 radiant more (extra_damage)

- name: Entangle
  level: 1
  school: conjuration
  time: 1 action
  range: 90 feet
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [druid]
  lasts: 1 minute
  left: TODO 20 ft cube, STR save, restrained; an action and a STR check free it. The area is difficult terrain

- name: Expeditious Retreat
  level: 1
  school: transmutation
  time: 1 bonus action
  range: Self
  components: V, S
  duration: Up to 10 minutes
  concentration: true
  classes: [sorcerer, warlock, wizard]
  lasts: 10 minutes
  left: 'TODO '

- name: Faerie Fire
  level: 1
  school: evocation
  time: 1 action
  range: 60 feet
  components: V
  duration: Up to 1 minute
  concentration: true
  classes: [druid]
  lasts: 1 minute
  left: TODO 20 ft cube, DEX save, easier to hit; a failure gains nothing from being invisible

- name: False Life
  level: 1
  school: necromancy
  time: 1 action
  range: Self
  components: V, S, M
  duration: 1 hour
  classes: [sorcerer, wizard]
  lasts: 1 hour
  left: TODO on self, 1d4+4 temporary HP, +5 per slot

- name: Feather Fall
  level: 1
  school: transmutation
  time: 1 reaction
  range: 60 feet
  components: V, M
  duration: 1 minute
  classes: [bard, sorcerer, wizard]
  lasts: 1 minute
  left: 'TODO '

- name: Find Familiar
  level: 1
  school: conjuration
  time: 1 hour
  range: 10 feet
  components: V, S, M
  duration: Instantaneous
  ritual: true
  classes: [wizard]
  left: 'TODO '

- name: Floating Disk
  level: 1
  school: conjuration
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: 1 hour
  ritual: true
  classes: [wizard]
  lasts: 1 hour
  left: 'TODO '

- name: Fog Cloud
  level: 1
  school: conjuration
  time: 1 action
  range: 120 feet
  components: V, S
  duration: Up to 1 hour
  concentration: true
  classes: [druid, ranger, sorcerer, wizard]
  lasts: 1 hour
  left: 'TODO '

- name: Goodberry
  level: 1
  school: transmutation
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Instantaneous
  classes: [druid, ranger]
  left: TODO ; ten berries, each healing 1 HP and feeding one for a day

- name: Grease
  level: 1
  school: conjuration
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: 1 minute
  classes: [wizard]
  lasts: 1 minute
  left: TODO 10 ft cube, DEX save, prone, can be used again; also for whoever enters or ends a turn there. The area is difficult terrain

- name: Guiding Bolt
  level: 1
  school: evocation
  time: 1 action
  range: 120 feet
  components: V, S
  duration: 1 round
  classes: [cleric]
  lasts: 1 round
  left: TODO 1 target, ranged spell attack, 4d6 radiant, +1d6 per slot, easier to hit, for one attack, until the source's next turn ends

- name: Healing Word
  level: 1
  school: evocation
  time: 1 bonus action
  range: 60 feet
  components: V
  duration: Instantaneous
  classes: [bard, cleric, druid]
  left: TODO 1 target, heals 1d4+mod, +1d4 per slot, not undead/construct

- name: Hellish Rebuke
  level: 1
  school: evocation
  time: 1 reaction
  range: 60 feet
  components: V, S
  duration: Instantaneous
  classes: [warlock]
  left: TODO 1 target, DEX save, 2d10 fire, half on a save, +1d10 per slot

- name: Heroism
  level: 1
  school: enchantment
  time: 1 action
  range: Touch
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [bard, paladin]
  lasts: 1 minute
  left: TODO ; it cannot be frightened, and gains your modifier in temporary HP as each of its turns starts

- name: Hideous Laughter
  level: 1
  school: enchantment
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [bard, wizard]
  lasts: 1 minute
  left: TODO 1 target, WIS save, incapacitated, prone, repeats the save; it also saves, with advantage, whenever it is damaged. INT 4 or less is not affected

- name: Hunter's Mark
  level: 1
  school: divination
  time: 1 bonus action
  range: 90 feet
  components: V
  duration: Up to 1 hour
  concentration: true
  classes: [ranger]
  lasts: 1 hour
  left: TODO ; your weapon hits on the marked creature deal 1d6 more (extra_damage)

- name: Identify
  level: 1
  school: divination
  time: 1 minute
  range: Touch
  components: V, S, M
  duration: Instantaneous
  ritual: true
  classes: [bard, wizard]
  left: 'TODO '

- name: Illusory Script
  level: 1
  school: illusion
  time: 1 minute
  range: Touch
  components: S, M
  duration: 10 days
  ritual: true
  classes: [bard, warlock, wizard]
  lasts: 10 days
  left: 'TODO '

- name: Inflict Wounds
  level: 1
  school: necromancy
  time: 1 action
  range: Touch
  components: V, S
  duration: Instantaneous
  classes: [cleric]
  left: TODO 1 target, melee spell attack, 3d10 necrotic, +1d10 per slot

- name: Jump
  level: 1
  school: transmutation
  time: 1 action
  range: Touch
  components: V, S, M
  duration: 1 minute
  classes: [druid, ranger, sorcerer, wizard]
  lasts: 1 minute
  left: 'TODO '

- name: Longstrider
  level: 1
  school: transmutation
  time: 1 action
  range: Touch
  components: V, S, M
  duration: 1 hour
  classes: [bard, druid, ranger, wizard]
  lasts: 1 hour
  left: 'TODO '

- name: Mage Armor
  level: 1
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S, M
  duration: 8 hours
  classes: [sorcerer, wizard]
  lasts: 8 hours
  left: TODO 1 target, AC at least 13+DEX

- name: Magic Missile
  level: 1
  school: evocation
  time: 1 action
  range: 120 feet
  components: V, S
  duration: Instantaneous
  classes: [sorcerer, wizard]
  left: TODO 3 darts, +1 dart per slot, 1d4+1 force

- name: Protection from Evil and Good
  level: 1
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [cleric, paladin, warlock, wizard]
  lasts: 10 minutes
  left: TODO ; aberrations, celestials, elementals, fey, fiends and undead have disadvantage against it, and cannot charm, frighten or possess it

- name: Purify Food and Drink
  level: 1
  school: transmutation
  time: 1 action
  range: 10 feet
  components: V, S
  duration: Instantaneous
  ritual: true
  classes: [cleric, druid, paladin]
  left: 'TODO '

- name: Sanctuary
  level: 1
  school: abjuration
  time: 1 bonus action
  range: 30 feet
  components: V, S, M
  duration: 1 minute
  classes: [cleric]
  lasts: 1 minute
  left: TODO ; whoever targets the warded creature makes a WIS save or must choose another. It ends if that creature attacks

- name: Shield
  level: 1
  school: abjuration
  time: 1 reaction
  range: Self
  components: V, S
  duration: 1 round
  classes: [sorcerer, wizard]
  lasts: 1 round
  left: TODO on self, AC +5, until its next turn starts

- name: Shield of Faith
  level: 1
  school: abjuration
  time: 1 bonus action
  range: 60 feet
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [cleric, paladin]
  lasts: 10 minutes
  left: TODO 1 target, AC +2

- name: Silent Image
  level: 1
  school: illusion
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [bard, sorcerer, wizard]
  lasts: 10 minutes
  left: 'TODO '

- name: Sleep
  level: 1
  school: enchantment
  time: 1 action
  range: 90 feet
  components: V, S, M
  duration: 1 minute
  classes: [bard, sorcerer, wizard]
  lasts: 1 minute
  left: TODO 20 ft sphere, 5d8 HP of creatures, +2d8 per slot, unconscious, ends on damage, not undead/elf; an action wakes a sleeper

- name: Speak with Animals
  level: 1
  school: divination
  time: 1 action
  range: Self
  components: V, S
  duration: 10 minutes
  ritual: true
  classes: [bard, druid, ranger]
  lasts: 10 minutes
  left: 'TODO '

- name: Thunderwave
  level: 1
  school: evocation
  time: 1 action
  range: Self
  components: V, S
  duration: Instantaneous
  classes: [bard, druid, sorcerer, wizard]
  left: TODO 15 ft cube, CON save, 2d8 thunder, half on a save, +1d8 per slot; a failure is pushed 10 ft away (move_token, forced)

- name: Unseen Servant
  level: 1
  school: conjuration
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: 1 hour
  ritual: true
  classes: [bard, warlock, wizard]
  lasts: 1 hour
  left: 'TODO '
