# These are as the spell's lowest slot makes them. The spell adds what a higher one brings, and their attacks, which use
# the caster's numbers.
- name: Giant Insect
  size: large
  type: beast
  alignment: unaligned
  ac: 15
  hp: 30
  speed: {walk: 40, climb: 40}
  scores: {str: 17, dex: 13, con: 15, int: 4, wis: 14, cha: 3}
  senses: {darkvision: 60}
  languages: understands those of its summoner
  traits:
  - name: Spider Climb
    about: Walls and ceilings are as easy for it as floors.
  - name: Summoned Insect
    about: The spell Giant Insect gives it its attacks, and a wasp its wings.

- name: Draconic Spirit
  size: large
  type: dragon
  alignment: neutral
  ac: 19
  hp: 50
  speed: {walk: 30, fly: 60, swim: 30}
  scores: {str: 19, dex: 14, con: 17, int: 10, wis: 14, cha: 14}
  resists: [acid, cold, fire, lightning, poison]
  immune_to: [charmed, frightened, poisoned]
  senses: {blindsight: 30, darkvision: 60}
  languages: Draconic, and understands those of its summoner
  traits:
  - name: Summoned Dragon
    about: The spell Summon Dragon gives it its Rend and its Breath Weapon, and its summoner one of its resistances.

# It stands for any object up to Medium.
- name: Animated Object
  size: medium
  type: construct
  alignment: unaligned
  ac: 15
  hp: 10
  speed: {walk: 30}
  scores: {str: 16, dex: 10, con: 10, int: 3, wis: 3, cha: 1}
  immune: [poison, psychic]
  immune_to: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: {blindsight: 30}
  languages: understands those of its summoner
  traits: &animated
  - name: Animated
    about: The spell Animate Objects gives it its Slam. At 0 HP it is an object again, which takes the rest of the damage.

- name: Large Animated Object
  size: large
  type: construct
  alignment: unaligned
  ac: 15
  hp: 20
  speed: {walk: 30}
  scores: {str: 16, dex: 10, con: 10, int: 3, wis: 3, cha: 1}
  immune: [poison, psychic]
  immune_to: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: {blindsight: 30}
  languages: understands those of its summoner
  traits: *animated

- name: Huge Animated Object
  size: huge
  type: construct
  alignment: unaligned
  ac: 15
  hp: 40
  speed: {walk: 30}
  scores: {str: 16, dex: 10, con: 10, int: 3, wis: 3, cha: 1}
  immune: [poison, psychic]
  immune_to: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: {blindsight: 30}
  languages: understands those of its summoner
  traits: *animated
