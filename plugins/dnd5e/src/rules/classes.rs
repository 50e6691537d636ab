//! What a level gives: slots, hit points and proficiency. The figures are SRD 5.1's, and the classes are content.

use dnd5e_rules::content::{Class, Slots};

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

/// From slot level 1 up, for these classes and their levels together. Pact slots are apart.
pub fn shared_slots(casters: &[(Slots, i64)]) -> Vec<i64> {
    let casting: Vec<_> = casters.iter().filter(|(slots, level)| caster_level(*slots, *level, true) > 0).collect();
    let total: i64 = casting.iter().map(|(slots, level)| caster_level(*slots, *level, casting.len() == 1)).sum();
    let row = usize::try_from(total.min(MAX_LEVEL) - 1).map_or("", |index| FULL_CASTER_SLOTS[index]);
    row.bytes().map(|digit| i64::from(digit - b'0')).collect()
}

/// Their level and count.
pub fn pact_slots(level: i64) -> (i64, i64) {
    (((level + 1) / 2).clamp(1, 5), [1, 2, 11, 17].iter().filter(|from| level >= **from).count() as i64)
}

/// The highest level of spell that a class of this level can learn, whatever its other classes. 0 for none.
pub fn highest_slot(slots: Slots, level: i64) -> i64 {
    if slots == Slots::Pact { pact_slots(level).0 } else { shared_slots(&[(slots, level)]).len() as i64 }
}

/// A class's share is rounded up while no other class casts, and down beside one that does.
fn caster_level(slots: Slots, level: i64, is_alone: bool) -> i64 {
    let share = |part: i64| if is_alone && level >= part { (level + part - 1) / part } else { level / part };
    match slots {
        Slots::Full => level,
        Slots::Half => share(2),
        Slots::HalfFromStart => (level + 1) / 2,
        Slots::Third => share(3),
        Slots::Pact => 0,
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

pub fn level_for_xp(xp: i64) -> i64 {
    1 + XP_FOR_LEVEL.iter().filter(|needed| xp >= **needed).count() as i64
}

pub fn xp_for_next_level(level: i64) -> Option<i64> {
    XP_FOR_LEVEL.get(level as usize - 1).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slots_follow_the_classes_and_their_levels() {
        for (casters, wanted) in [
            (&[(Slots::Full, 5)][..], &[4, 3, 2][..]),
            (&[(Slots::Half, 1)], &[]),
            (&[(Slots::Half, 5)], &[4, 2]),
            (&[(Slots::HalfFromStart, 1)], &[2]),
            (&[(Slots::Third, 4)], &[3]),
            (&[(Slots::Half, 5), (Slots::Full, 1)], &[4, 2]),
            (&[(Slots::Half, 5), (Slots::Pact, 3)], &[4, 2]),
            (&[(Slots::Half, 3), (Slots::Half, 3)], &[3]),
        ] {
            assert_eq!(shared_slots(casters), wanted, "{casters:?}");
        }
        assert_eq!([1, 10, 17].map(pact_slots), [(1, 1), (5, 2), (5, 4)]);
    }

    #[test]
    fn every_level_gives_at_least_one_hit_point() {
        assert_eq!(hit_point_gain(10, None, 3), 9);
        assert_eq!(hit_point_gain(6, None, -5), 1);
    }
}
