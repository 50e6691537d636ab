- name: Acid Arrow
  level: 2
  school: evocation
  time: 1 action
  range: 90 feet
  components: V, S, M
  duration: Instantaneous
  classes: [wizard]
  left: TODO 1 target, ranged spell attack, 4d4 acid, half on a miss, +1d4 per slot; a hit deals 2d4 acid more (+1d4 for each higher slot) as the target's next turn ends

- name: Aid
  level: 2
  school: abjuration
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: 8 hours
  classes: [cleric, paladin]
  lasts: 8 hours
  left: TODO ; three creatures gain 5 current and maximum HP (+5 for each higher slot) for 8 hours

- name: Alter Self
  level: 2
  school: transmutation
  time: 1 action
  range: Self
  components: V, S
  duration: Up to 1 hour
  concentration: true
  classes: [sorcerer, wizard]
  lasts: 1 hour
  left: TODO ; gills, a new look, or natural weapons that are magical, +1, and deal 1d6

- name: Animal Messenger
  level: 2
  school: enchantment
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: 24 hours
  ritual: true
  classes: [bard, druid, ranger]
  lasts: 24 hours
  left: 'TODO '

- name: Arcane Lock
  level: 2
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Until dispelled
  classes: [wizard]
  lasts: forever
  left: 'TODO '

- name: Arcanist's Magic Aura
  level: 2
  school: illusion
  time: 1 action
  range: Touch
  components: V, S, M
  duration: 24 hours
  classes: [wizard]
  lasts: 24 hours
  left: 'TODO '

- name: Augury
  level: 2
  school: divination
  time: 1 minute
  range: Self
  components: V, S, M
  duration: Instantaneous
  ritual: true
  classes: [cleric]
  left: 'TODO '

- name: Barkskin
  level: 2
  school: transmutation
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [druid, ranger]
  lasts: 1 hour
  left: TODO 1 target, AC at least 16

- name: Blindness/Deafness
  level: 2
  school: necromancy
  time: 1 action
  range: 30 feet
  components: V
  duration: 1 minute
  classes: [bard, cleric, sorcerer, wizard]
  lasts: 1 minute
  left: TODO 1 target, +1 target per slot, CON save, blinded, repeats the save; you may deafen instead

- name: Blur
  level: 2
  school: illusion
  time: 1 action
  range: Self
  components: V
  duration: Up to 1 minute
  concentration: true
  classes: [sorcerer, wizard]
  lasts: 1 minute
  left: TODO on self, harder to hit

- name: Branding Smite
  level: 2
  school: evocation
  time: 1 bonus action
  range: Self
  components: V
  duration: Up to 1 minute
  concentration: true
  classes: [paladin]
  lasts: 1 minute
  left: TODO ; your next weapon hit deals 2d6 radiant more (extra_damage, +1d6 for each higher slot), and the target cannot be invisible

- name: Calm Emotions
  level: 2
  school: enchantment
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [bard, cleric]
  lasts: 1 minute
  left: TODO 20 ft sphere, CHA save, only humanoid; a failure is freed of charm and fear, or loses its hostility

- name: Continual Flame
  level: 2
  school: evocation
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Until dispelled
  classes: [cleric, wizard]
  lasts: forever
  left: 'TODO '

- name: Darkness
  level: 2
  school: evocation
  time: 1 action
  range: 60 feet
  components: V, M
  duration: Up to 10 minutes
  concentration: true
  classes: [sorcerer, warlock, wizard]
  lasts: 10 minutes
  left: 'TODO '

- name: Darkvision
  level: 2
  school: transmutation
  time: 1 action
  range: Touch
  components: V, S, M
  duration: 8 hours
  classes: [druid, ranger, sorcerer, wizard]
  lasts: 8 hours
  left: 'TODO '

- name: Detect Thoughts
  level: 2
  school: divination
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [bard, sorcerer, wizard]
  lasts: 1 minute
  left: TODO 1 target, range 30, WIS save, can be used again; the save is only against probing deeper

- name: Enhance Ability
  level: 2
  school: transmutation
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [bard, cleric, druid, sorcerer]
  lasts: 1 hour
  left: TODO ; advantage on checks with one ability. For CON also 2d6 temporary HP

- name: Enlarge/Reduce
  level: 2
  school: transmutation
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [sorcerer, wizard]
  lasts: 1 minute
  left: 'TODO 1 target, CON save; only the unwilling save. One size up: advantage on STR checks and saves, and 1d4 more weapon damage. One size down: the reverse'

- name: Enthrall
  level: 2
  school: enchantment
  time: 1 action
  range: 60 feet
  components: V, S
  duration: 1 minute
  classes: [bard, warlock]
  lasts: 1 minute
  left: TODO WIS save; a failure has disadvantage to notice anyone but you. It saves with advantage if the party is fighting it

- name: Find Steed
  level: 2
  school: conjuration
  time: 10 minutes
  range: 30 feet
  components: V, S
  duration: Instantaneous
  classes: [paladin]
  left: 'TODO '

- name: Find Traps
  level: 2
  school: divination
  time: 1 action
  range: 120 feet
  components: V, S
  duration: Instantaneous
  classes: [cleric, druid, ranger]
  left: 'TODO '

- name: Flame Blade
  level: 2
  school: evocation
  time: 1 bonus action
  range: Self
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [druid]
  lasts: 10 minutes
  left: TODO 1 target, range 5, melee spell attack, 3d6 fire, +1d6 per 2 slots, can be used again

- name: Flaming Sphere
  level: 2
  school: conjuration
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [druid, wizard]
  lasts: 1 minute
  left: TODO DEX save, 2d6 fire, half on a save, +1d6 per slot, can be used again; for whoever it rams, or ends a turn within 5 ft of it. A bonus action moves it 30 ft

- name: Gentle Repose
  level: 2
  school: necromancy
  time: 1 action
  range: Touch
  components: V, S, M
  duration: 10 days
  ritual: true
  classes: [cleric, wizard]
  lasts: 10 days
  left: 'TODO '

- name: Gust of Wind
  level: 2
  school: evocation
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [druid, sorcerer, wizard]
  lasts: 1 minute
  left: TODO 60 ft line, 10 ft wide, STR save, can be used again; for whoever starts a turn there. A failure is pushed 15 ft, and walking against it costs double

- name: Heat Metal
  level: 2
  school: transmutation
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [bard, druid]
  lasts: 1 minute
  left: TODO 2d8 fire, CON save, +1d8 per slot, can be used again; a failure drops the metal, or has disadvantage on attacks and checks until your next turn

- name: Hold Person
  level: 2
  school: enchantment
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [bard, cleric, druid, sorcerer, warlock, wizard]
  lasts: 1 minute
  left: TODO 1 target, +1 target per slot, WIS save, paralyzed, repeats the save, only humanoid

- name: Invisibility
  level: 2
  school: illusion
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 1 hour
  left: TODO 1 target, +1 target per slot, invisible, for one attack

- name: Knock
  level: 2
  school: transmutation
  time: 1 action
  range: 60 feet
  components: V
  duration: Instantaneous
  classes: [bard, sorcerer, wizard]
  left: 'TODO '

- name: Lesser Restoration
  level: 2
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S
  duration: Instantaneous
  classes: [bard, cleric, druid, paladin, ranger]
  left: 'TODO '

- name: Levitate
  level: 2
  school: transmutation
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [sorcerer, wizard]
  lasts: 10 minutes
  left: TODO 1 target, CON save; only the unwilling save. It rises up to 20 ft

- name: Locate Animals or Plants
  level: 2
  school: divination
  time: 1 action
  range: Self
  components: V, S, M
  duration: Instantaneous
  ritual: true
  classes: [bard, druid, ranger]
  left: 'TODO '

- name: Locate Object
  level: 2
  school: divination
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [bard, cleric, druid, paladin, ranger, wizard]
  lasts: 10 minutes
  left: 'TODO '

- name: Magic Mouth
  level: 2
  school: illusion
  time: 1 minute
  range: 30 feet
  components: V, S, M
  duration: Until dispelled
  ritual: true
  classes: [bard, wizard]
  lasts: forever
  left: 'TODO '

- name: Magic Weapon
  level: 2
  school: transmutation
  time: 1 bonus action
  range: Touch
  components: V, S
  duration: Up to 1 hour
  concentration: true
  classes: [paladin, wizard]
  lasts: 1 hour
  left: 'TODO ; a weapon is magical and +1 (+2 from slot 4, +3 from slot 6): give bonus and extra_damage'

- name: Mirror Image
  level: 2
  school: illusion
  time: 1 action
  range: Self
  components: V, S
  duration: 1 minute
  classes: [sorcerer, warlock, wizard]
  lasts: 1 minute
  left: TODO ; three doubles (AC 10 + DEX). An attack goes to one on a d20 of 6 or more, 8 with two left, 11 with one

- name: Misty Step
  level: 2
  school: conjuration
  time: 1 bonus action
  range: Self
  components: V
  duration: Instantaneous
  classes: [sorcerer, warlock, wizard]
  left: TODO ; you appear up to 30 ft away (move_token, forced)

- name: Moonbeam
  level: 2
  school: evocation
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [druid]
  lasts: 1 minute
  left: TODO 5 ft sphere, CON save, 2d10 radiant, half on a save, +1d10 per slot, can be used again; for whoever enters or starts a turn there. A shapechanger has disadvantage, and reverts on a failure

- name: Pass Without Trace
  level: 2
  school: abjuration
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [druid, ranger]
  lasts: 1 hour
  left: 'TODO '

- name: Prayer of Healing
  level: 2
  school: evocation
  time: 10 minutes
  range: 30 feet
  components: V
  duration: Instantaneous
  classes: [cleric]
  left: TODO 6 targets, heals 2d8+mod, +1d8 per slot, not undead/construct

- name: Protection from Poison
  level: 2
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S
  duration: 1 hour
  classes: [cleric, druid, paladin, ranger]
  lasts: 1 hour
  left: TODO ; one poison ends. It resists poison (update_character, resistances), with advantage on saves against it

- name: Ray of Enfeeblement
  level: 2
  school: necromancy
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [warlock, wizard]
  lasts: 1 minute
  left: TODO 1 target, ranged spell attack, CON save, no first save, repeats the save; one that is hit deals half damage with STR weapons

- name: Rope Trick
  level: 2
  school: transmutation
  time: 1 action
  range: Touch
  components: V, S, M
  duration: 1 hour
  classes: [wizard]
  lasts: 1 hour
  left: 'TODO '

- name: Scorching Ray
  level: 2
  school: evocation
  time: 1 action
  range: 120 feet
  components: V, S
  duration: Instantaneous
  classes: [sorcerer, wizard]
  left: TODO ranged spell attack, 3 rays, +1 ray per slot, 2d6 fire

- name: See Invisibility
  level: 2
  school: divination
  time: 1 action
  range: Self
  components: V, S, M
  duration: 1 hour
  classes: [bard, sorcerer, wizard]
  lasts: 1 hour
  left: 'TODO '

- name: Shatter
  level: 2
  school: evocation
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Instantaneous
  classes: [bard, sorcerer, warlock, wizard]
  left: TODO 10 ft sphere, CON save, 3d8 thunder, half on a save, +1d8 per slot; one made of stone, crystal or metal has disadvantage

- name: Silence
  level: 2
  school: illusion
  time: 1 action
  range: 120 feet
  components: V, S
  duration: Up to 10 minutes
  concentration: true
  ritual: true
  classes: [bard, cleric, ranger]
  lasts: 10 minutes
  left: 'TODO '

- name: Spider Climb
  level: 2
  school: transmutation
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [sorcerer, warlock, wizard]
  lasts: 1 hour
  left: 'TODO '

- name: Spike Growth
  level: 2
  school: transmutation
  time: 1 action
  range: 150 feet
  components: V, S, M
  duration: Up to 10 minutes
  concentration: true
  classes: [druid, ranger]
  lasts: 10 minutes
  left: TODO 20 ft sphere, only on named targets, 2d4 piercing, can be used again; that is for each 5 ft moved there. The area is difficult terrain

- name: Spiritual Weapon
  level: 2
  school: evocation
  time: 1 bonus action
  range: 60 feet
  components: V, S
  duration: 1 minute
  classes: [cleric]
  lasts: 1 minute
  left: TODO 1 target, melee spell attack, 1d8+mod force, +1d8 per 2 slots, can be used again; a bonus action moves it 20 ft and strikes again

- name: Suggestion
  level: 2
  school: enchantment
  time: 1 action
  range: 30 feet
  components: V, M
  duration: Up to 8 hours
  concentration: true
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 8 hours
  left: TODO 1 target, WIS save; a failure follows your suggestion until the party harms it. One that cannot be charmed is immune

- name: Warding Bond
  level: 2
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S, M
  duration: 1 hour
  classes: [cleric]
  lasts: 1 hour
  left: TODO 1 target, AC +1; within 60 ft of you it has +1 on saves and resists all damage, and you take what it takes

- name: Web
  level: 2
  school: conjuration
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [sorcerer, wizard]
  lasts: 1 hour
  left: TODO 20 ft cube, DEX save, restrained, can be used again; for whoever enters or starts a turn there. An action and a STR check free it. Burning webs deal 2d4 fire

- name: Zone of Truth
  level: 2
  school: enchantment
  time: 1 action
  range: 60 feet
  components: V, S
  duration: 10 minutes
  classes: [bard, cleric, paladin]
  lasts: 10 minutes
  left: TODO 15 ft sphere, CHA save, can be used again; for whoever enters or starts a turn there. A failure cannot lie
