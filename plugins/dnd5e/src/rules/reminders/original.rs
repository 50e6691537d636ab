//! The reminders by the 2014 rules. The numbers are SRD 5.1's.

use super::{Topic, topic};

pub static TOPICS: [Topic; 41] = [
    topic(
        "blinded",
        &["aveugle"],
        "It sees nothing, so any check that needs sight fails. It attacks with disadvantage, and is attacked with \
         advantage.",
    ),
    topic(
        "charmed",
        &["charme"],
        "It will not attack its charmer or aim anything harmful at them. The charmer has advantage on social checks \
         with it.",
    ),
    topic("deafened", &["assourdi", "sourd"], "It hears nothing, so any check that needs hearing fails."),
    topic(
        "frightened",
        &["effraye", "terrorise"],
        "While it can see what it fears, its attacks and ability checks have disadvantage. It cannot choose to move \
         nearer to it.",
    ),
    topic(
        "grappled",
        &["agrippe", "empoigne"],
        "Speed 0, with no bonus. It is freed when the grappler is incapacitated or the two are forced apart. To \
         break free it spends an action: its Athletics or Acrobatics against the grappler's Athletics.",
    ),
    topic("incapacitated", &["neutralise", "incapable d'agir"], "No actions and no reactions. Its concentration ends."),
    topic(
        "invisible",
        &[],
        "Only magic or a special sense shows it, though noise and tracks give its place away. It attacks with \
         advantage, and is attacked with disadvantage.",
    ),
    topic(
        "paralyzed",
        &["paralyse", "paralysed"],
        "Incapacitated, unable to move or speak, and it fails every STR and DEX save. It is attacked with advantage, \
         and each hit from within 5 ft is critical.",
    ),
    topic(
        "petrified",
        &["petrifie"],
        "Turned to stone, at 10 times its weight: incapacitated, motionless and unaware. It fails every STR and DEX \
         save and is attacked with advantage, but resists all damage and is immune to poison and disease.",
    ),
    topic("poisoned", &["empoisonne"], "Its attacks and ability checks have disadvantage."),
    topic(
        "prone",
        &["a terre"],
        "It crawls, at 1 extra foot for each foot, or stands up for half its speed. It attacks with disadvantage. \
         Attacks on it have advantage from within 5 ft, and disadvantage from farther.",
    ),
    topic(
        "restrained",
        &["entrave"],
        "Speed 0. Its attacks and DEX saves have disadvantage, and it is attacked with advantage.",
    ),
    topic(
        "stunned",
        &["etourdi"],
        "Incapacitated, unable to move, barely able to speak. It fails every STR and DEX save, and is attacked with \
         advantage.",
    ),
    topic(
        "unconscious",
        &["inconscient"],
        "Incapacitated and unaware: it lets go of what it holds and falls prone. It fails every STR and DEX save. \
         It is attacked with advantage, and each hit from within 5 ft is critical.",
    ),
    topic(
        "exhaustion",
        &["epuisement"],
        "The levels add up. 1: disadvantage on ability checks. 2: speed halved. 3: disadvantage on attacks and \
         saves. 4: maximum HP halved. 5: speed 0. 6: death. A long rest with food and drink removes 1 level.",
    ),
    topic(
        "advantage",
        &["disadvantage", "desavantage", "avantage"],
        "Roll 2 d20s: advantage keeps the higher, disadvantage the lower. Neither stacks, and any of one cancels \
         all of the other. A passive score gains or loses 5.",
    ),
    topic(
        "death saves",
        &["death saving throws", "jet contre la mort", "jets contre la mort"],
        "At 0 HP, each turn starts with a plain d20: 10 or more succeeds. 3 successes: stable. 3 failures: dead. A \
         natural 1 is 2 failures; a natural 20 gives 1 HP. Damage at 0 HP is 1 failure, or 2 from a critical hit, \
         and kills if it reaches the HP maximum.",
    ),
    topic(
        "stabilizing",
        &["stabiliser"],
        "An action and a DC 10 Medicine check make a creature at 0 HP stable: still unconscious, but with no more \
         death saves until it is hurt again. Left alone it wakes with 1 HP after 1d4 hours.",
    ),
    topic(
        "short rest",
        &["repos court"],
        "At least 1 hour of quiet. A character may spend Hit Dice, each healing its roll plus CON. Warlocks regain \
         their slots.",
    ),
    topic(
        "long rest",
        &["repos long"],
        "At least 8 hours, up to 2 of them on watch, once in 24 hours, begun with at least 1 HP. It restores all \
         HP and spell slots and half the Hit Dice (at least 1), and removes 1 level of exhaustion.",
    ),
    topic(
        "cover",
        &["abri", "couverture"],
        "Half cover gives +2 to AC and DEX saves, three-quarters cover +5. Behind total cover a creature cannot be \
         targeted. Only the best cover counts.",
    ),
    topic(
        "concentration",
        &[],
        "One such spell at a time. Each time the caster is damaged: a CON save, DC 10 or half the damage if that \
         is more. The spell also ends when the caster is incapacitated or dies.",
    ),
    topic(
        "opportunity attack",
        &["attaque d'opportunite"],
        "When a foe that it can see walks out of its reach, a creature may spend its reaction on 1 melee attack. \
         Disengage, teleporting and being moved by force give none.",
    ),
    topic(
        "grapple",
        &["lutte", "agripper", "grappling", "grappling and shoving"],
        "It replaces 1 attack and needs a free hand. Athletics against the target's Athletics or Acrobatics; the \
         target is at most 1 size larger. The loser is grappled, at speed 0, and can be dragged at half speed.",
    ),
    topic(
        "shove",
        &["bousculer", "pousser", "shoving"],
        "It replaces 1 attack. Athletics against the target's Athletics or Acrobatics; the target is at most 1 \
         size larger. A win knocks it prone or pushes it 5 ft.",
    ),
    topic(
        "surprise",
        &[],
        "Compare each hider's Stealth with each opponent's passive Perception. Whoever notices no threat neither \
         moves nor acts on their first turn, and has no reaction until that turn is over.",
    ),
    topic(
        "initiative",
        &[],
        "Everyone rolls d20 + DEX, and acts from highest to lowest for the whole fight. A round lasts 6 seconds. \
         Identical monsters may share a roll.",
    ),
    topic(
        "actions",
        &["actions en combat"],
        "A turn has a move, 1 action, at most 1 bonus action and 1 free use of an object; a round has 1 reaction. \
         The actions: Attack, Cast a Spell, Dash, Disengage, Dodge, Help, Hide, Ready, Search, Use an Object.",
    ),
    topic(
        "two-weapon fighting",
        &["combat a deux armes"],
        "After attacking with a light melee weapon, a bonus action attacks with a light one in the other hand. \
         That attack's damage gets the ability modifier only if it is negative.",
    ),
    topic(
        "critical hit",
        &["critique", "coup critique"],
        "A natural 20 on an attack always hits, and its damage dice are all rolled twice; modifiers count once. A \
         natural 1 always misses.",
    ),
    topic(
        "falling",
        &["chute"],
        "1d6 bludgeoning damage for each 10 ft fallen, up to 20d6. A creature that takes any of it lands prone.",
    ),
    topic(
        "suffocating",
        &["suffocation", "asphyxie"],
        "A creature holds its breath for 1 + CON minutes, and at least 30 seconds. Then it lasts CON rounds, at \
         least 1, before dropping to 0 HP. It cannot be healed or stabilized until it breathes.",
    ),
    topic(
        "difficult terrain",
        &["terrain difficile"],
        "Each foot costs 1 more, so a 5 ft square costs 10 ft. Another creature's space counts as such. It does \
         not stack.",
    ),
    topic(
        "obscured areas",
        &["visibilite", "obscurite"],
        "In dim light or thin fog, Perception by sight has disadvantage. Looking into darkness or thick fog, a \
         creature counts as blinded. Darkvision makes darkness dim, and dim light bright.",
    ),
    topic(
        "inspiration",
        &["heroic inspiration", "inspiration heroique"],
        "The game master's reward for good play. A character has it or not, and spends it for advantage on 1 \
         attack, save or check, or passes it to another.",
    ),
    topic(
        "encounter difficulty",
        &["encounter budget", "difficulte des rencontres"],
        "Add the monsters' XP and multiply: by 1 for one, 1.5 for 2, 2 for 3 to 6, 2.5 for 7 to 10, 3 for 11 to \
         14, 4 for 15 or more; a step higher for fewer than 3 characters, a step lower for 6 or more. Compare with \
         the party's easy, medium, hard and deadly thresholds. plan_encounter does the sum.",
    ),
    topic(
        "rests",
        &["resting"],
        "A short rest takes 1 hour, and lets a character spend Hit Dice. A long rest takes 8, and restores HP, slots \
         and half the Hit Dice. Each has a topic of its own.",
    ),
    topic(
        "hiding",
        &["hide", "hidden", "se cacher", "discretion"],
        "Where no foe sees it clearly, an action and a Stealth check above their passive Perception hide it. A Search \
         that beats its total finds it, and an attack gives it away.",
    ),
    topic("potions", &[], "Drinking one, or giving one to another creature, takes an action."),
    topic(
        "unarmed strike",
        &["attaque a mains nues"],
        "A melee attack with STR and proficiency, which deals 1 + STR bludgeoning.",
    ),
    topic(
        "bonus action spells",
        &[],
        "After a spell cast as a bonus action, the only other spell of that turn is a cantrip that takes an action.",
    ),
];
