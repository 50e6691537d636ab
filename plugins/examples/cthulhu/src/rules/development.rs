//! How marked skills grow between adventures.

/// Whether this percentile roll earns the skill 1d10 points.
pub fn improves(value: i64, roll: i64) -> bool {
    roll > value || roll > 95
}

/// Whether the gain takes the skill to 90, which restores 2d6 Sanity.
pub fn masters(value: i64, gain: i64) -> bool {
    value < 90 && value + gain >= 90
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_skill_grows_on_a_roll_above_it_or_above_95() {
        for (value, roll, expected) in [(60, 60, false), (60, 61, true), (98, 95, false), (98, 96, true)] {
            assert_eq!(improves(value, roll), expected, "{roll} against {value}");
        }
    }

    #[test]
    fn a_skill_is_mastered_once() {
        for (value, gain, expected) in [(85, 4, false), (85, 5, true), (90, 3, false)] {
            assert_eq!(masters(value, gain), expected, "{value} and {gain}");
        }
    }
}
