- name: Animal Shapes
  level: 8
  school: transmutation
  time: 1 action
  range: 30 feet
  components: V, S
  duration: Up to 24 hours
  concentration: true
  classes: [druid]
  lasts: 24 hours
  left: 'TODO '

- name: Antimagic Field
  level: 8
  school: abjuration
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [cleric, wizard]
  lasts: 1 hour
  left: 'TODO '

- name: Antipathy/Sympathy
  level: 8
  school: enchantment
  time: 1 hour
  range: 60 feet
  components: V, S, M
  duration: 10 days
  classes: [druid, wizard]
  lasts: 10 days
  left: TODO WIS save, frightened, can be used again; for the chosen kind, within 60 ft or in sight. Sympathy draws a failure near instead

- name: Clone
  level: 8
  school: necromancy
  time: 1 hour
  range: Touch
  components: V, S, M
  duration: Instantaneous
  classes: [wizard]
  left: 'TODO '

- name: Control Weather
  level: 8
  school: transmutation
  time: 10 minutes
  range: Self
  components: V, S, M
  duration: Up to 8 hours
  concentration: true
  classes: [cleric, druid, wizard]
  lasts: 8 hours
  left: 'TODO '

- name: Demiplane
  level: 8
  school: conjuration
  time: 1 action
  range: 60 feet
  components: S
  duration: 1 hour
  classes: [warlock, wizard]
  lasts: 1 hour
  left: 'TODO '

- name: Dominate Monster
  level: 8
  school: enchantment
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Up to 1 hour
  concentration: true
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 1 hour
  left: TODO 1 target, WIS save, charmed; you command it. It saves with advantage if the party is fighting it, and again whenever it is damaged

- name: Earthquake
  level: 8
  school: evocation
  time: 1 action
  range: 500 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [cleric, druid, sorcerer]
  lasts: 1 minute
  left: TODO 100 ft sphere, DEX save, prone, can be used again; concentrating there needs a CON save. Fissures open, and structures take 50 each round and fall for 5d6 bludgeoning

- name: Feeblemind
  level: 8
  school: enchantment
  time: 1 action
  range: 150 feet
  components: V, S, M
  duration: Instantaneous
  classes: [bard, druid, warlock, wizard]
  left: TODO 1 target, 4d6 psychic, INT save; a failure has INT and CHA 1, and can neither cast nor speak. It saves again every 30 days

- name: Glibness
  level: 8
  school: transmutation
  time: 1 action
  range: Self
  components: V
  duration: 1 hour
  classes: [bard, warlock]
  lasts: 1 hour
  left: 'TODO '

- name: Holy Aura
  level: 8
  school: abjuration
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [cleric]
  lasts: 1 minute
  left: TODO range 30, harder to hit; they have advantage on saves. A fiend or undead that hits one in melee makes a CON save or is blinded

- name: Incendiary Cloud
  level: 8
  school: conjuration
  time: 1 action
  range: 150 feet
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [sorcerer, wizard]
  lasts: 1 minute
  left: TODO 20 ft sphere, DEX save, 10d8 fire, half on a save, can be used again; also for whoever enters or ends a turn there. It hides the area, and drifts 10 ft each round

- name: Maze
  level: 8
  school: conjuration
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Up to 10 minutes
  concentration: true
  classes: [wizard]
  lasts: 10 minutes
  left: 'TODO '

- name: Mind Blank
  level: 8
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S
  duration: 24 hours
  classes: [bard, wizard]
  lasts: 24 hours
  left: 'TODO '

- name: Power Word Stun
  level: 8
  school: enchantment
  time: 1 action
  range: 60 feet
  components: V
  duration: Instantaneous
  classes: [bard, sorcerer, warlock, wizard]
  left: TODO 1 target, stunned, up to 150 HP, CON save, no first save, repeats the save

- name: Sunburst
  level: 8
  school: evocation
  time: 1 action
  range: 150 feet
  components: V, S, M
  duration: Instantaneous
  classes: [druid, sorcerer, wizard]
  left: TODO 60 ft sphere, CON save, 12d6 radiant, half on a save, blinded, 10 rounds, repeats the save; undead and oozes have disadvantage
