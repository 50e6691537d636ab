//! What the 2024 rules change among the reminders, and what they add. The numbers are SRD 5.2.1's.

use super::{Topic, topic};

/// Each by the name of its topic.
pub const CHANGED: [(&str, &str); 23] = [
    (
        "grappled",
        "Speed 0, and disadvantage on attacks against anyone but the grappler. It is freed when the grappler \
         is incapacitated or the two are forced apart. To break free it spends an action: Athletics or \
         Acrobatics against the escape DC.",
    ),
    (
        "incapacitated",
        "No actions, bonus actions or reactions, and no speech. Its concentration ends, and it rolls \
         initiative with disadvantage.",
    ),
    (
        "invisible",
        "It rolls initiative with advantage, and nothing that needs sight can pick it. Against those who \
         cannot see it, it attacks with advantage and is attacked with disadvantage.",
    ),
    (
        "petrified",
        "Turned to stone, at 10 times its weight: incapacitated, at speed 0. It fails every STR and DEX save \
         and is attacked with advantage, but resists all damage and cannot be poisoned.",
    ),
    (
        "stunned",
        "Incapacitated, though it can still move. It fails every STR and DEX save, and is attacked with \
         advantage.",
    ),
    (
        "exhaustion",
        "Each level takes 2 from every attack roll, save and check, and 5 ft from its speed. The sixth kills. \
         A long rest removes 1 level.",
    ),
    (
        "short rest",
        "1 hour of quiet, begun with at least 1 HP. A character may spend Hit Dice, each healing its roll \
         plus CON, and at least 1. Warlocks regain their slots. Initiative, damage or a spell other than a \
         cantrip spoils it.",
    ),
    (
        "long rest",
        "At least 8 hours, 6 of them asleep, begun with at least 1 HP and 16 hours after the last. It \
         restores all HP, Hit Dice and spell slots, and a lowered maximum or score, and removes 1 level of \
         exhaustion. Each interruption adds an hour.",
    ),
    (
        "concentration",
        "One such spell at a time. Each time the caster is damaged: a CON save, DC 10 or half the damage if \
         that is more, up to 30. The spell also ends when the caster is incapacitated or dies.",
    ),
    (
        "grapple",
        "It replaces 1 attack and needs a free hand; the target is at most 1 size larger. The target saves \
         with STR or DEX against 8 + the grappler's STR + proficiency, or is grappled with that escape DC. It \
         can be dragged at half speed.",
    ),
    (
        "shove",
        "It replaces 1 attack; the target is at most 1 size larger. The target saves with STR or DEX against \
         8 + the shover's STR + proficiency, or is knocked prone or pushed 5 ft.",
    ),
    (
        "surprise",
        "Whoever is caught unawares as a fight begins rolls initiative with disadvantage, and loses nothing \
         else.",
    ),
    (
        "actions",
        "A turn has a move, 1 action, at most 1 bonus action and 1 free use of an object; a round has 1 \
         reaction. The actions: Attack, Dash, Disengage, Dodge, Help, Hide, Influence, Magic, Ready, Search, \
         Study, Utilize.",
    ),
    (
        "two-weapon fighting",
        "After attacking with a light weapon, a bonus action attacks with another light one. That attack's \
         damage gets the ability modifier only if it is negative. One mastery property makes it a part of the \
         Attack action.",
    ),
    (
        "suffocating",
        "A creature holds its breath for 1 + CON minutes, and at least 30 seconds. Then it gains a level of \
         exhaustion as each of its turns ends, and loses all of those once it breathes.",
    ),
    (
        "difficult terrain",
        "Each foot costs 1 more, so a 5 ft square costs 10 ft. Another creature's space counts as such, \
         unless that is tiny or an ally. It does not stack.",
    ),
    (
        "inspiration",
        "A character has Heroic Inspiration or not, and spends it to roll any one die again, keeping the new \
         roll. It is offered when a d20 fails. One who gains a second may hand it to another.",
    ),
    (
        "encounter difficulty",
        "Add the monsters' XP, with no multiplier. The party has a budget for a low, a moderate and a high \
         difficulty, and the encounter is the first of these that it fits in. plan_encounter does the sum.",
    ),
    (
        "hiding",
        "Out of every foe's sight, and heavily obscured or behind at least three-quarters cover, an action \
         and a DC 15 Stealth check hide it, as if invisible. Its total is the DC to find it. Noise, an attack \
         roll or a spell with a verbal component ends that.",
    ),
    ("potions", "Drinking one, or giving one to a creature within 5 ft, takes a bonus action."),
    (
        "rests",
        "A short rest takes 1 hour, and lets a character spend Hit Dice. A long rest takes 8, and restores HP, slots \
         and all Hit Dice. Each has a topic of its own.",
    ),
    (
        "unarmed strike",
        "Within 5 ft, it is one of three: an attack with STR and proficiency for 1 + STR bludgeoning, a grapple or a \
         shove.",
    ),
    ("bonus action spells", "A spell's casting time limits no other spell. But only one slot may be spent in a turn."),
];

pub const NEW: [Topic; 7] = [
    topic(
        "weapon mastery",
        &["mastery", "masteries", "weapon masteries", "bottes d'arme"],
        "Each weapon has a mastery property, which works for one who has mastered that kind of weapon. It \
         applies by itself. lookup gives a weapon's property, and what that does.",
    ),
    topic(
        "one slot a turn",
        &["spell slots", "emplacements de sort"],
        "In one turn, a creature may spend only one slot on a spell, reactions included. Cantrips, and spells \
         that a feature or an item pays for, do not count.",
    ),
    topic(
        "emanation",
        &[],
        "An area that spreads so far from a creature in every direction, and moves with it. That creature is \
         outside it, unless its maker wants otherwise.",
    ),
    topic(
        "bloodied",
        &["en peril"],
        "A creature is bloodied while it has half its HP or fewer. That does nothing by itself.",
    ),
    topic(
        "knocking out",
        &["assommer"],
        "A melee attack that would take a creature to 0 HP may leave it at 1, unconscious. It wakes after a \
         short rest, when healed, or after an action and a DC 10 Medicine check.",
    ),
    topic(
        "heavy weapons",
        &["armes lourdes"],
        "Attacks with one have disadvantage below STR 13 for a melee weapon, or below DEX 13 for a ranged \
         one.",
    ),
    topic(
        "tools and skills",
        &["outils"],
        "A check with a tool adds the proficiency bonus of one who is trained in it. One who is trained in a \
         skill that fits the check as well has advantage: give roll_check that.",
    ),
];
