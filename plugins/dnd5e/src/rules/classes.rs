//! What a level gives: slots, hit points and proficiency. The figures are SRD 5.1's, and the classes are content.

use dnd5e_rules::content::{Class, Slots};

pub const MAX_LEVEL: i64 = 20;
pub const MAX_SLOT_LEVEL: i64 = 9;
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

/// Slot level and count. None for a class that casts no spells.
pub fn slots(class: &Class, level: i64) -> Option<Vec<(i64, i64)>> {
    let row = |caster_level: i64| {
        let digits = FULL_CASTER_SLOTS[caster_level.clamp(1, MAX_LEVEL) as usize - 1].bytes();
        (1..).zip(digits.map(|digit| i64::from(digit - b'0'))).collect()
    };
    let half = (level + 1) / 2;
    Some(match class.casting?.1 {
        Slots::Full => row(level),
        Slots::Half if level < 2 => Vec::new(),
        Slots::Half | Slots::HalfFromStart => row(half),
        Slots::Pact => vec![(half.min(5), [1, 2, 11, 17].iter().filter(|from| level >= **from).count() as i64)],
    })
}

/// How many skills it has expertise in at this level.
pub fn expertise(class: &Class, level: i64) -> usize {
    2 * class.expertise.iter().filter(|from| level >= **from).count()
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lore::srd;

    #[test]
    fn slots_follow_the_class_and_level() {
        for (class, level, wanted) in [
            ("Magicienne", 5, Some(vec![(1, 4), (2, 3), (3, 2)])),
            ("paladin", 1, Some(vec![])),
            ("Rôdeuse", 5, Some(vec![(1, 4), (2, 2)])),
            ("artificer", 1, Some(vec![(1, 2)])),
            ("warlock", 1, Some(vec![(1, 1)])),
            ("Sorcière", 10, Some(vec![(5, 2)])),
            ("warlock", 17, Some(vec![(5, 4)])),
            ("fighter", 20, None),
        ] {
            assert_eq!(slots(&srd::class(class).unwrap(), level), wanted, "{class} {level}");
        }
    }

    #[test]
    fn every_level_gives_at_least_one_hit_point() {
        assert_eq!(hit_points(10, None, 3, 5), 49);
        assert_eq!(hit_points(6, None, -5, 5), 5);
    }
}
