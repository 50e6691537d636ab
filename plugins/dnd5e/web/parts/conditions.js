// What each condition, and each way that an effect ends, means for a player.

const CONDITION_MEANINGS = words({
  blinded:
    "You see nothing, and fail any check that needs sight. Your attacks have disadvantage, and attacks on you have advantage.",
  charmed: "You cannot attack or harm whoever charmed you, and they have advantage when they try to sway you.",
  deafened: "You hear nothing, and fail any check that needs hearing.",
  frightened:
    "While what you fear is in sight, your attacks and checks have disadvantage. You cannot choose to move closer to it.",
  grappled: "Your speed is 0. Spend your action on an Athletics or Acrobatics check to break free.",
  incapacitated: "You get no action, bonus action or reaction, and you lose your concentration.",
  invisible:
    "Only magic or a special sense shows you, though you can still be heard. Your attacks have advantage, and attacks on you have disadvantage.",
  paralyzed:
    "You cannot act, move or speak, and you fail STR and DEX saves. Attacks on you have advantage, and a hit from within 5 ft is critical.",
  petrified:
    "You are stone: you cannot act, move or speak, and you fail STR and DEX saves. Attacks on you have advantage. You resist all damage, and poison does nothing to you.",
  poisoned: "Your attacks and checks have disadvantage.",
  prone:
    "You crawl until you spend half your speed to stand. Your attacks have disadvantage. Attacks on you have advantage from within 5 ft, and disadvantage from farther.",
  restrained: "Your speed is 0. Your attacks and DEX saves have disadvantage, and attacks on you have advantage.",
  stunned: "You cannot act or move, and barely speak. You fail STR and DEX saves, and attacks on you have advantage.",
  unconscious:
    "You lie senseless: you cannot act, move or speak, and you fail STR and DEX saves. Attacks on you have advantage, and a hit from within 5 ft is critical.",
  exhaustion:
    "Each level adds to those before it. 1: disadvantage on checks. 2: half speed. 3: disadvantage on attacks and saves. 4: half your hit point maximum. 5: speed 0. 6: death. A long rest removes one level.",
});

const EFFECT_ENDINGS = words({
  turn_start: "when your next turn starts",
  turn_end: "when your next turn ends",
  source_turn_start: "when its source’s next turn starts",
  source_turn_end: "when its source’s next turn ends",
  this_turn_end: "when this turn ends",
  short_rest: "after a short rest",
  long_rest: "after a long rest",
  fight_end: "when the fight ends",
  damaged: "if you take damage",
  healed: "if you are healed",
  attacks: "if you attack",
  casts: "if you cast a spell",
  acts: "if you move or act",
  used: "once it is used",
  unconscious: "if you fall unconscious",
  incapacitated: "if you are incapacitated",
  source_incapacitated: "if its source is incapacitated",
  source_dies: "if its source dies",
  leaves_zone: "if you leave the area",
  no_temporary_hp: "when your temporary hit points are gone",
});
