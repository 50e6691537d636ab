- name: Astral Projection
  level: 9
  school: necromancy
  time: 1 hour
  range: 10 feet
  components: V, S, M
  duration: Special
  classes: [cleric, warlock, wizard]
  left: 'TODO '

- name: Foresight
  level: 9
  school: divination
  time: 1 minute
  range: Touch
  components: V, S, M
  duration: 8 hours
  classes: [bard, druid, warlock, wizard]
  lasts: 8 hours
  left: TODO 1 target, harder to hit; it has advantage on attacks, checks and saves, and is never surprised

- name: Gate
  level: 9
  school: conjuration
  time: 1 action
  range: 60 feet
  components: V, S, M
  duration: Up to 1 minute
  concentration: true
  classes: [cleric, sorcerer, wizard]
  lasts: 1 minute
  left: 'TODO '

- name: Imprisonment
  level: 9
  school: abjuration
  time: 1 minute
  range: 30 feet
  components: V, S, M
  duration: Until dispelled
  classes: [warlock, wizard]
  lasts: forever
  left: TODO 1 target, WIS save; a failure is bound as you choose until the spell is dispelled

- name: Mass Heal
  level: 9
  school: conjuration
  time: 1 action
  range: 60 feet
  components: V, S
  duration: Instantaneous
  classes: [cleric]
  left: TODO heals 700, shared out, not undead/construct; it also ends blindness, deafness and diseases

- name: Meteor Swarm
  level: 9
  school: evocation
  time: 1 action
  range: 1 mile
  components: V, S
  duration: Instantaneous
  classes: [sorcerer, wizard]
  left: 'TODO 40 ft sphere, DEX save, 20d6 fire, 20d6 bludgeoning, half on a save; there are four such spheres: for several, name all who are caught in targets'

- name: Power Word Kill
  level: 9
  school: enchantment
  time: 1 action
  range: 60 feet
  components: V
  duration: Instantaneous
  classes: [bard, sorcerer, warlock, wizard]
  left: TODO 1 target, dies, up to 100 HP

- name: Prismatic Wall
  level: 9
  school: abjuration
  time: 1 action
  range: 60 feet
  components: V, S
  duration: 10 minutes
  classes: [wizard]
  lasts: 10 minutes
  left: 'TODO range 80, CON save, blinded, 10 rounds, can be used again; for whoever comes within 20 ft. Crossing it is a DEX save for each of seven layers: five of 10d6, one that restrains, one that blinds'

- name: Shapechange
  level: 9
  school: transmutation
  time: 1 action
  range: Self
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [druid, wizard]
  lasts: 1 hour
  left: 'TODO '

- name: Storm of Vengeance
  level: 9
  school: conjuration
  time: 1 action
  range: Sight
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [druid]
  lasts: 1 minute
  left: 'TODO 360 ft sphere, CON save, 2d6 thunder, deafened, 50 rounds; round 2: 1d6 acid. Round 3: six DEX saves against 10d6 lightning. Round 4: 2d6 bludgeoning. Then 1d6 cold each round'

- name: Time Stop
  level: 9
  school: transmutation
  time: 1 action
  range: Self
  components: V
  duration: Instantaneous
  classes: [sorcerer, wizard]
  left: 'TODO '

- name: True Polymorph
  level: 9
  school: transmutation
  time: 1 action
  range: 30 feet
  components: V, S, M
  duration: Up to 1 hour
  concentration: true
  classes: [bard, warlock, wizard]
  lasts: 1 hour
  left: TODO 1 target, WIS save, can be used again; only the unwilling save. It becomes a creature of at most its rating or level, or an object

- name: True Resurrection
  level: 9
  school: necromancy
  time: 1 hour
  range: Touch
  components: V, S, M
  duration: Instantaneous
  classes: [cleric, druid]
  left: TODO 1 target, revives, heals all; for one dead up to 200 years

- name: Weird
  level: 9
  school: illusion
  time: 1 action
  range: 120 feet
  components: V, S
  duration: Up to 1 minute
  concentration: true
  classes: [wizard]
  lasts: 1 minute
  left: 'TODO 30 ft sphere, WIS save, frightened; each turn it makes a WIS save: a failure takes 4d10 psychic, and a success ends the spell for it'

- name: Wish
  level: 9
  school: conjuration
  time: 1 action
  range: Self
  components: V
  duration: Instantaneous
  classes: [sorcerer, wizard]
  left: TODO ; it copies any spell up to level 8, or does what the game master allows. After any other wish, each spell deals you 1d10 necrotic for each level until a long rest
