//! What a class and a level give. The figures are those of SRD 5.1.

use tablehost_sdk::names;

use super::abilities::Ability::{self, Charisma, Constitution, Dexterity, Intelligence, Strength, Wisdom};

pub const MAX_LEVEL: i64 = 20;
const UNKNOWN_CLASS_DIE: i64 = 8;

/// From level 2.
const XP_FOR_LEVEL: [i64; 19] = [
    300, 900, 2_700, 6_500, 14_000, 23_000, 34_000, 48_000, 64_000, 85_000, 100_000, 120_000, 140_000, 165_000,
    195_000, 225_000, 265_000, 305_000, 355_000,
];

/// For each caster level, one digit for each slot level.
#[rustfmt::skip]
const FULL_CASTER_SLOTS: [&str; 20] = [
    "2", "3", "42", "43", "432", "433", "4331", "4332", "43331", "43332", "433321", "433321", "4333211", "4333211",
    "43332111", "43332111", "433321111", "433331111", "433332111", "433332211",
];

const SHORT_RACES: [&str; 7] = ["dwarf", "nain", "naine", "halfling", "halfelin", "halfeline", "gnome"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slots {
    Full,
    /// From this level on.
    Half(i64),
    Pact,
}

pub struct Class {
    pub name: &'static str,
    /// Folded.
    french: &'static [&'static str],
    pub hit_die: i64,
    pub saves: [Ability; 2],
    pub casting: Option<(Ability, Slots)>,
}

const fn class(
    name: &'static str,
    french: &'static [&'static str],
    hit_die: i64,
    saves: [Ability; 2],
    casting: Option<(Ability, Slots)>,
) -> Class {
    Class { name, french, hit_die, saves, casting }
}

static CLASSES: [Class; 13] = [
    class(
        "artificer",
        &["artificier", "artificiere"],
        8,
        [Constitution, Intelligence],
        Some((Intelligence, Slots::Half(1))),
    ),
    class("barbarian", &["barbare"], 12, [Strength, Constitution], None),
    class("bard", &["barde"], 8, [Dexterity, Charisma], Some((Charisma, Slots::Full))),
    class("cleric", &["clerc", "pretre", "pretresse"], 8, [Wisdom, Charisma], Some((Wisdom, Slots::Full))),
    class("druid", &["druide", "druidesse"], 8, [Intelligence, Wisdom], Some((Wisdom, Slots::Full))),
    class("fighter", &["guerrier", "guerriere"], 10, [Strength, Constitution], None),
    class("monk", &["moine", "moniale"], 8, [Strength, Dexterity], None),
    class("paladin", &["paladine"], 10, [Wisdom, Charisma], Some((Charisma, Slots::Half(2)))),
    class("ranger", &["rodeur", "rodeuse"], 10, [Strength, Dexterity], Some((Wisdom, Slots::Half(2)))),
    class("rogue", &["roublard", "roublarde", "voleur", "voleuse"], 8, [Dexterity, Intelligence], None),
    class("sorcerer", &["ensorceleur", "ensorceleuse"], 6, [Constitution, Charisma], Some((Charisma, Slots::Full))),
    class("warlock", &["occultiste", "sorcier", "sorciere"], 8, [Wisdom, Charisma], Some((Charisma, Slots::Pact))),
    class("wizard", &["magicien", "magicienne", "mage"], 6, [Intelligence, Wisdom], Some((Intelligence, Slots::Full))),
];

impl Class {
    pub fn recognise(text: &str) -> Option<&'static Self> {
        let folded = names::fold(text);
        CLASSES.iter().find(|class| class.name == folded || class.french.contains(&&*folded))
    }

    /// Slot level and count. None for a class that casts no spells.
    pub fn slots(&self, level: i64) -> Option<Vec<(i64, i64)>> {
        let row = |caster_level: i64| {
            (1..)
                .zip(FULL_CASTER_SLOTS[caster_level as usize - 1].bytes().map(|digit| i64::from(digit - b'0')))
                .collect()
        };
        let half = (level + 1) / 2;
        Some(match self.casting?.1 {
            Slots::Full => row(level),
            Slots::Half(first) if level < first => Vec::new(),
            Slots::Half(_) => row(half),
            Slots::Pact => vec![(half.min(5), [1, 2, 11, 17].iter().filter(|from| level >= **from).count() as i64)],
        })
    }

    /// How many skills it has expertise in at this level.
    pub fn expertise(&self, level: i64) -> usize {
        let levels: &[i64] = match self.name {
            "rogue" => &[1, 6],
            "bard" => &[3, 10],
            _ => &[],
        };
        2 * levels.iter().filter(|from| level >= **from).count()
    }
}

pub fn hit_die(class: Option<&Class>) -> i64 {
    class.map_or(UNKNOWN_CLASS_DIE, |class| class.hit_die)
}

pub fn proficiency(level: i64) -> i64 {
    2 + (level - 1) / 4
}

/// What a level after the first adds, for this face of the hit die, or else its average.
pub fn hit_point_gain(die: i64, face: Option<i64>, constitution: i64) -> i64 {
    (face.unwrap_or(die / 2 + 1) + constitution).max(1)
}

/// The whole die at level 1, then the same face at each later level.
pub fn hit_points(die: i64, face: Option<i64>, constitution: i64, level: i64) -> i64 {
    hit_point_gain(die, Some(die), constitution) + (level - 1) * hit_point_gain(die, face, constitution)
}

pub fn level_for_xp(xp: i64) -> i64 {
    1 + XP_FOR_LEVEL.iter().filter(|needed| xp >= **needed).count() as i64
}

pub fn xp_for_next_level(level: i64) -> Option<i64> {
    XP_FOR_LEVEL.get(level as usize - 1).copied()
}

pub fn walking_speed(race: &str) -> i64 {
    let is_short =
        names::fold(race).split(|letter: char| !letter.is_alphabetic()).any(|word| SHORT_RACES.contains(&word));
    if is_short { 25 } else { 30 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slots_follow_the_class_and_level() {
        for (class, level, slots) in [
            ("Magicienne", 5, Some(vec![(1, 4), (2, 3), (3, 2)])),
            ("paladin", 1, Some(vec![])),
            ("Rôdeuse", 5, Some(vec![(1, 4), (2, 2)])),
            ("artificer", 1, Some(vec![(1, 2)])),
            ("warlock", 1, Some(vec![(1, 1)])),
            ("Sorcière", 10, Some(vec![(5, 2)])),
            ("warlock", 17, Some(vec![(5, 4)])),
            ("fighter", 20, None),
        ] {
            assert_eq!(Class::recognise(class).unwrap().slots(level), slots, "{class} {level}");
        }
    }

    #[test]
    fn every_level_gives_at_least_one_hit_point() {
        assert_eq!(hit_points(10, None, 3, 5), 49);
        assert_eq!(hit_points(6, None, -5, 5), 5);
    }
}
