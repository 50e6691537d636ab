- name: Acid Splash
  level: 0
  school: conjuration
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Instantaneous
  classes: [sorcerer, wizard]
  left: TODO 2 targets, DEX save, 1d6 acid, grows with level; two targets must be within 5 ft of each other

- name: Chill Touch
  level: 0
  school: necromancy
  time: 1 action
  range: 120 feet
  components: V, S
  duration: 1 round
  classes: [sorcerer, warlock, wizard]
  lasts: 1 round
  left: TODO 1 target, ranged spell attack, 1d8 necrotic, grows with level; one that is hit cannot heal until your next turn, and if undead has disadvantage against you

- name: Dancing Lights
  level: 0
  school: evocation
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [bard, sorcerer, wizard]
  lasts: 1 minute
  left: 'TODO '

- name: Druidcraft
  level: 0
  school: transmutation
  time: 1 action
  range: 30 feet
  components: V, S
  duration: Instantaneous
  classes: [druid]
  left: 'TODO '

- name: Eldritch Blast
  level: 0
  school: evocation
  time: 1 action
  range: 120 feet
  components: V, S
  duration: Instantaneous
  classes: [warlock]
  left: TODO ranged spell attack, 1 ray, 1d10 force, grows with level

- name: Fire Bolt
  level: 0
  school: evocation
  time: 1 action
  range: 120 feet
  components: V, S
  duration: Instantaneous
  classes: [sorcerer, wizard]
  left: TODO 1 target, ranged spell attack, 1d10 fire, grows with level

- name: Guidance
  level: 0
  school: divination
  time: 1 action
  range: Touch
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [cleric, druid]
  lasts: 1 minute
  left: TODO ; 1d4 on one ability check (bonus)

- name: Light
  level: 0
  school: evocation
  time: 1 action
  range: Touch
  components: V, M
  duration: 1 hour
  classes: [bard, cleric, sorcerer, wizard]
  lasts: 1 hour
  left: TODO ; only a foe that holds the object makes a DEX save

- name: Mage Hand
  level: 0
  school: conjuration
  time: 1 action
  range: 30 feet
  components: V, S
  duration: 1 minute
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 1 minute
  left: 'TODO '

- name: Mending
  level: 0
  school: transmutation
  time: 1 minute
  range: Touch
  components: V, S, M
  duration: Instantaneous
  classes: [cleric, bard, druid, sorcerer, wizard]
  left: 'TODO '

- name: Message
  level: 0
  school: transmutation
  time: 1 action
  range: 120 feet
  components: V, S, M
  duration: 1 round
  classes: [bard, sorcerer, wizard]
  lasts: 1 round
  left: 'TODO '

- name: Minor Illusion
  level: 0
  school: illusion
  time: 1 action
  range: 30 feet
  components: S, M
  duration: 1 minute
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 1 minute
  left: 'TODO '

- name: Poison Spray
  level: 0
  school: conjuration
  time: 1 action
  range: 10 feet
  components: V, S
  duration: Instantaneous
  classes: [sorcerer, warlock, wizard, druid]
  left: TODO 1 target, CON save, 1d12 poison, grows with level

- name: Prestidigitation
  level: 0
  school: transmutation
  time: 1 action
  range: 10 feet
  components: V, S
  duration: 1 hour
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 1 hour
  left: 'TODO '

- name: Produce Flame
  level: 0
  school: conjuration
  time: 1 action
  range: Self
  components: V, S
  duration: 10 minutes
  classes: [druid]
  lasts: 10 minutes
  left: TODO 1 target, range 30, ranged spell attack, 1d8 fire, grows with level, can be used again

- name: Ray of Frost
  level: 0
  school: evocation
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Instantaneous
  classes: [sorcerer, wizard]
  left: TODO 1 target, ranged spell attack, 1d8 cold, grows with level; one that is hit is 10 ft slower until your next turn

- name: Resistance
  level: 0
  school: abjuration
  time: 1 action
  range: Touch
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [cleric, druid]
  lasts: 1 minute
  left: TODO ; 1d4 on one save (bonus)

- name: Sacred Flame
  level: 0
  school: evocation
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Instantaneous
  classes: [cleric]
  left: TODO 1 target, DEX save, 1d8 radiant, grows with level, ignores cover

- name: Shillelagh
  level: 0
  school: transmutation
  time: 1 bonus action
  range: Touch
  components: V, S, M
  duration: 1 minute
  classes: [druid]
  lasts: 1 minute
  left: TODO ; your club or quarterstaff is magical, deals 1d8, and uses your casting ability

- name: Shocking Grasp
  level: 0
  school: evocation
  time: 1 action
  range: Touch
  components: V, S
  duration: Instantaneous
  classes: [sorcerer, wizard]
  left: TODO 1 target, melee spell attack, 1d8 lightning, grows with level; advantage against metal armor. One that is hit has no reaction until its next turn

- name: Spare the Dying
  level: 0
  school: necromancy
  time: 1 action
  range: Touch
  components: V, S
  duration: Instantaneous
  classes: [cleric]
  left: TODO 1 target, stabilizes, not undead/construct

- name: Thaumaturgy
  level: 0
  school: transmutation
  time: 1 action
  range: 30 feet
  components: V
  duration: 1 minute
  classes: [cleric]
  lasts: 1 minute
  left: 'TODO '

- name: True Strike
  level: 0
  school: divination
  time: 1 action
  range: 30 feet
  components: S
  duration: Up to 1 round
  concentration: true
  classes: [bard, sorcerer, warlock, wizard]
  lasts: 1 round
  left: 'TODO '

- name: Vicious Mockery
  level: 0
  school: enchantment
  time: 1 action
  range: 60 feet
  components: V
  duration: Instantaneous
  classes: [bard]
  left: TODO 1 target, WIS save, 1d4 psychic, grows with level, attacks worse, for one attack, until its next turn ends
