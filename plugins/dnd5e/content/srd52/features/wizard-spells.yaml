# The choices of Spell Mastery and Signature Spells: the wizard spells of levels 1 and 2 that take an action, and those of level 3.

- {name: Spell Mastery (Burning Hands), group: mastered level 1 spell,
   requires: {has: [Burning Hands]}, casts: [{name: Burning Hands}], grants: {spells: {1: [Burning Hands]}}}
- {name: Spell Mastery (Charm Person), group: mastered level 1 spell,
   requires: {has: [Charm Person]}, casts: [{name: Charm Person}], grants: {spells: {1: [Charm Person]}}}
- {name: Spell Mastery (Chromatic Orb), group: mastered level 1 spell,
   requires: {has: [Chromatic Orb]}, casts: [{name: Chromatic Orb}], grants: {spells: {1: [Chromatic Orb]}}}
- {name: Spell Mastery (Color Spray), group: mastered level 1 spell,
   requires: {has: [Color Spray]}, casts: [{name: Color Spray}], grants: {spells: {1: [Color Spray]}}}
- {name: Spell Mastery (Comprehend Languages), group: mastered level 1 spell,
   requires: {has: [Comprehend Languages]}, casts: [{name: Comprehend Languages}], grants: {spells: {1: [Comprehend Languages]}}}
- {name: Spell Mastery (Detect Magic), group: mastered level 1 spell,
   requires: {has: [Detect Magic]}, casts: [{name: Detect Magic}], grants: {spells: {1: [Detect Magic]}}}
- {name: Spell Mastery (Disguise Self), group: mastered level 1 spell,
   requires: {has: [Disguise Self]}, casts: [{name: Disguise Self}], grants: {spells: {1: [Disguise Self]}}}
- {name: Spell Mastery (False Life), group: mastered level 1 spell,
   requires: {has: [False Life]}, casts: [{name: False Life}], grants: {spells: {1: [False Life]}}}
- {name: Spell Mastery (Floating Disk), group: mastered level 1 spell,
   requires: {has: [Floating Disk]}, casts: [{name: Floating Disk}], grants: {spells: {1: [Floating Disk]}}}
- {name: Spell Mastery (Fog Cloud), group: mastered level 1 spell,
   requires: {has: [Fog Cloud]}, casts: [{name: Fog Cloud}], grants: {spells: {1: [Fog Cloud]}}}
- {name: Spell Mastery (Grease), group: mastered level 1 spell,
   requires: {has: [Grease]}, casts: [{name: Grease}], grants: {spells: {1: [Grease]}}}
- {name: Spell Mastery (Hideous Laughter), group: mastered level 1 spell,
   requires: {has: [Hideous Laughter]}, casts: [{name: Hideous Laughter}], grants: {spells: {1: [Hideous Laughter]}}}
- {name: Spell Mastery (Ice Knife), group: mastered level 1 spell,
   requires: {has: [Ice Knife]}, casts: [{name: Ice Knife}], grants: {spells: {1: [Ice Knife]}}}
- {name: Spell Mastery (Longstrider), group: mastered level 1 spell,
   requires: {has: [Longstrider]}, casts: [{name: Longstrider}], grants: {spells: {1: [Longstrider]}}}
- {name: Spell Mastery (Mage Armor), group: mastered level 1 spell,
   requires: {has: [Mage Armor]}, casts: [{name: Mage Armor}], grants: {spells: {1: [Mage Armor]}}}
- {name: Spell Mastery (Magic Missile), group: mastered level 1 spell,
   requires: {has: [Magic Missile]}, casts: [{name: Magic Missile}], grants: {spells: {1: [Magic Missile]}}}
- {name: Spell Mastery (Protection from Evil and Good), group: mastered level 1 spell,
   requires: {has: [Protection from Evil and Good]}, casts: [{name: Protection from Evil and Good}],
   grants: {spells: {1: [Protection from Evil and Good]}}}
- {name: Spell Mastery (Ray of Sickness), group: mastered level 1 spell,
   requires: {has: [Ray of Sickness]}, casts: [{name: Ray of Sickness}], grants: {spells: {1: [Ray of Sickness]}}}
- {name: Spell Mastery (Silent Image), group: mastered level 1 spell,
   requires: {has: [Silent Image]}, casts: [{name: Silent Image}], grants: {spells: {1: [Silent Image]}}}
- {name: Spell Mastery (Sleep), group: mastered level 1 spell,
   requires: {has: [Sleep]}, casts: [{name: Sleep}], grants: {spells: {1: [Sleep]}}}
- {name: Spell Mastery (Thunderwave), group: mastered level 1 spell,
   requires: {has: [Thunderwave]}, casts: [{name: Thunderwave}], grants: {spells: {1: [Thunderwave]}}}
- {name: Spell Mastery (Unseen Servant), group: mastered level 1 spell,
   requires: {has: [Unseen Servant]}, casts: [{name: Unseen Servant}], grants: {spells: {1: [Unseen Servant]}}}

- {name: Spell Mastery (Acid Arrow), group: mastered level 2 spell,
   requires: {has: [Acid Arrow]}, casts: [{name: Acid Arrow}], grants: {spells: {1: [Acid Arrow]}}}
- {name: Spell Mastery (Alter Self), group: mastered level 2 spell,
   requires: {has: [Alter Self]}, casts: [{name: Alter Self}], grants: {spells: {1: [Alter Self]}}}
- {name: Spell Mastery (Arcane Lock), group: mastered level 2 spell,
   requires: {has: [Arcane Lock]}, casts: [{name: Arcane Lock}], grants: {spells: {1: [Arcane Lock]}}}
- {name: Spell Mastery (Arcanist's Magic Aura), group: mastered level 2 spell,
   requires: {has: [Arcanist's Magic Aura]}, casts: [{name: Arcanist's Magic Aura}],
   grants: {spells: {1: [Arcanist's Magic Aura]}}}
- {name: Spell Mastery (Blindness/Deafness), group: mastered level 2 spell,
   requires: {has: [Blindness/Deafness]}, casts: [{name: Blindness/Deafness}], grants: {spells: {1: [Blindness/Deafness]}}}
- {name: Spell Mastery (Blur), group: mastered level 2 spell,
   requires: {has: [Blur]}, casts: [{name: Blur}], grants: {spells: {1: [Blur]}}}
- {name: Spell Mastery (Continual Flame), group: mastered level 2 spell,
   requires: {has: [Continual Flame]}, casts: [{name: Continual Flame}], grants: {spells: {1: [Continual Flame]}}}
- {name: Spell Mastery (Darkness), group: mastered level 2 spell,
   requires: {has: [Darkness]}, casts: [{name: Darkness}], grants: {spells: {1: [Darkness]}}}
- {name: Spell Mastery (Darkvision), group: mastered level 2 spell,
   requires: {has: [Darkvision]}, casts: [{name: Darkvision}], grants: {spells: {1: [Darkvision]}}}
- {name: Spell Mastery (Detect Thoughts), group: mastered level 2 spell,
   requires: {has: [Detect Thoughts]}, casts: [{name: Detect Thoughts}], grants: {spells: {1: [Detect Thoughts]}}}
- {name: Spell Mastery (Enhance Ability), group: mastered level 2 spell,
   requires: {has: [Enhance Ability]}, casts: [{name: Enhance Ability}], grants: {spells: {1: [Enhance Ability]}}}
- {name: Spell Mastery (Enlarge/Reduce), group: mastered level 2 spell,
   requires: {has: [Enlarge/Reduce]}, casts: [{name: Enlarge/Reduce}], grants: {spells: {1: [Enlarge/Reduce]}}}
- {name: Spell Mastery (Flaming Sphere), group: mastered level 2 spell,
   requires: {has: [Flaming Sphere]}, casts: [{name: Flaming Sphere}], grants: {spells: {1: [Flaming Sphere]}}}
- {name: Spell Mastery (Gentle Repose), group: mastered level 2 spell,
   requires: {has: [Gentle Repose]}, casts: [{name: Gentle Repose}], grants: {spells: {1: [Gentle Repose]}}}
- {name: Spell Mastery (Gust of Wind), group: mastered level 2 spell,
   requires: {has: [Gust of Wind]}, casts: [{name: Gust of Wind}], grants: {spells: {1: [Gust of Wind]}}}
- {name: Spell Mastery (Hold Person), group: mastered level 2 spell,
   requires: {has: [Hold Person]}, casts: [{name: Hold Person}], grants: {spells: {1: [Hold Person]}}}
- {name: Spell Mastery (Invisibility), group: mastered level 2 spell,
   requires: {has: [Invisibility]}, casts: [{name: Invisibility}], grants: {spells: {1: [Invisibility]}}}
- {name: Spell Mastery (Knock), group: mastered level 2 spell,
   requires: {has: [Knock]}, casts: [{name: Knock}], grants: {spells: {1: [Knock]}}}
- {name: Spell Mastery (Levitate), group: mastered level 2 spell,
   requires: {has: [Levitate]}, casts: [{name: Levitate}], grants: {spells: {1: [Levitate]}}}
- {name: Spell Mastery (Locate Object), group: mastered level 2 spell,
   requires: {has: [Locate Object]}, casts: [{name: Locate Object}], grants: {spells: {1: [Locate Object]}}}
- {name: Spell Mastery (Mind Spike), group: mastered level 2 spell,
   requires: {has: [Mind Spike]}, casts: [{name: Mind Spike}], grants: {spells: {1: [Mind Spike]}}}
- {name: Spell Mastery (Mirror Image), group: mastered level 2 spell,
   requires: {has: [Mirror Image]}, casts: [{name: Mirror Image}], grants: {spells: {1: [Mirror Image]}}}
- {name: Spell Mastery (Phantasmal Force), group: mastered level 2 spell,
   requires: {has: [Phantasmal Force]}, casts: [{name: Phantasmal Force}], grants: {spells: {1: [Phantasmal Force]}}}
- {name: Spell Mastery (Ray of Enfeeblement), group: mastered level 2 spell,
   requires: {has: [Ray of Enfeeblement]}, casts: [{name: Ray of Enfeeblement}], grants: {spells: {1: [Ray of Enfeeblement]}}}
- {name: Spell Mastery (Rope Trick), group: mastered level 2 spell,
   requires: {has: [Rope Trick]}, casts: [{name: Rope Trick}], grants: {spells: {1: [Rope Trick]}}}
- {name: Spell Mastery (Scorching Ray), group: mastered level 2 spell,
   requires: {has: [Scorching Ray]}, casts: [{name: Scorching Ray}], grants: {spells: {1: [Scorching Ray]}}}
- {name: Spell Mastery (See Invisibility), group: mastered level 2 spell,
   requires: {has: [See Invisibility]}, casts: [{name: See Invisibility}], grants: {spells: {1: [See Invisibility]}}}
- {name: Spell Mastery (Shatter), group: mastered level 2 spell,
   requires: {has: [Shatter]}, casts: [{name: Shatter}], grants: {spells: {1: [Shatter]}}}
- {name: Spell Mastery (Spider Climb), group: mastered level 2 spell,
   requires: {has: [Spider Climb]}, casts: [{name: Spider Climb}], grants: {spells: {1: [Spider Climb]}}}
- {name: Spell Mastery (Suggestion), group: mastered level 2 spell,
   requires: {has: [Suggestion]}, casts: [{name: Suggestion}], grants: {spells: {1: [Suggestion]}}}
- {name: Spell Mastery (Web), group: mastered level 2 spell,
   requires: {has: [Web]}, casts: [{name: Web}], grants: {spells: {1: [Web]}}}

- {name: Signature Spell (Animate Dead), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Animate Dead]}, casts: [{name: Animate Dead}], grants: {spells: {1: [Animate Dead]}}}
- {name: Signature Spell (Bestow Curse), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Bestow Curse]}, casts: [{name: Bestow Curse}], grants: {spells: {1: [Bestow Curse]}}}
- {name: Signature Spell (Blink), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Blink]}, casts: [{name: Blink}], grants: {spells: {1: [Blink]}}}
- {name: Signature Spell (Clairvoyance), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Clairvoyance]}, casts: [{name: Clairvoyance}], grants: {spells: {1: [Clairvoyance]}}}
- {name: Signature Spell (Counterspell), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Counterspell]}, casts: [{name: Counterspell}], grants: {spells: {1: [Counterspell]}}}
- {name: Signature Spell (Dispel Magic), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Dispel Magic]}, casts: [{name: Dispel Magic}], grants: {spells: {1: [Dispel Magic]}}}
- {name: Signature Spell (Fear), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Fear]}, casts: [{name: Fear}], grants: {spells: {1: [Fear]}}}
- {name: Signature Spell (Fireball), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Fireball]}, casts: [{name: Fireball}], grants: {spells: {1: [Fireball]}}}
- {name: Signature Spell (Fly), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Fly]}, casts: [{name: Fly}], grants: {spells: {1: [Fly]}}}
- {name: Signature Spell (Gaseous Form), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Gaseous Form]}, casts: [{name: Gaseous Form}], grants: {spells: {1: [Gaseous Form]}}}
- {name: Signature Spell (Glyph of Warding), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Glyph of Warding]}, casts: [{name: Glyph of Warding}], grants: {spells: {1: [Glyph of Warding]}}}
- {name: Signature Spell (Haste), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Haste]}, casts: [{name: Haste}], grants: {spells: {1: [Haste]}}}
- {name: Signature Spell (Hypnotic Pattern), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Hypnotic Pattern]}, casts: [{name: Hypnotic Pattern}], grants: {spells: {1: [Hypnotic Pattern]}}}
- {name: Signature Spell (Lightning Bolt), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Lightning Bolt]}, casts: [{name: Lightning Bolt}], grants: {spells: {1: [Lightning Bolt]}}}
- {name: Signature Spell (Magic Circle), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Magic Circle]}, casts: [{name: Magic Circle}], grants: {spells: {1: [Magic Circle]}}}
- {name: Signature Spell (Major Image), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Major Image]}, casts: [{name: Major Image}], grants: {spells: {1: [Major Image]}}}
- {name: Signature Spell (Nondetection), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Nondetection]}, casts: [{name: Nondetection}], grants: {spells: {1: [Nondetection]}}}
- {name: Signature Spell (Phantom Steed), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Phantom Steed]}, casts: [{name: Phantom Steed}], grants: {spells: {1: [Phantom Steed]}}}
- {name: Signature Spell (Protection from Energy), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Protection from Energy]}, casts: [{name: Protection from Energy}],
   grants: {spells: {1: [Protection from Energy]}}}
- {name: Signature Spell (Remove Curse), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Remove Curse]}, casts: [{name: Remove Curse}], grants: {spells: {1: [Remove Curse]}}}
- {name: Signature Spell (Sending), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Sending]}, casts: [{name: Sending}], grants: {spells: {1: [Sending]}}}
- {name: Signature Spell (Sleet Storm), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Sleet Storm]}, casts: [{name: Sleet Storm}], grants: {spells: {1: [Sleet Storm]}}}
- {name: Signature Spell (Slow), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Slow]}, casts: [{name: Slow}], grants: {spells: {1: [Slow]}}}
- {name: Signature Spell (Speak with Dead), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Speak with Dead]}, casts: [{name: Speak with Dead}], grants: {spells: {1: [Speak with Dead]}}}
- {name: Signature Spell (Stinking Cloud), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Stinking Cloud]}, casts: [{name: Stinking Cloud}], grants: {spells: {1: [Stinking Cloud]}}}
- {name: Signature Spell (Tiny Hut), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Tiny Hut]}, casts: [{name: Tiny Hut}], grants: {spells: {1: [Tiny Hut]}}}
- {name: Signature Spell (Tongues), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Tongues]}, casts: [{name: Tongues}], grants: {spells: {1: [Tongues]}}}
- {name: Signature Spell (Vampiric Touch), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Vampiric Touch]}, casts: [{name: Vampiric Touch}], grants: {spells: {1: [Vampiric Touch]}}}
- {name: Signature Spell (Water Breathing), group: signature spell, uses: 1, per: short, when_named: true,
   requires: {has: [Water Breathing]}, casts: [{name: Water Breathing}], grants: {spells: {1: [Water Breathing]}}}
