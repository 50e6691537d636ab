//! What one blow does.

#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub hit_points: i64,
    pub maximum: i64,
    pub has_major_wound: bool,
    pub is_unconscious: bool,
}

/// What a blow leaves, from the least to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum State {
    Awake,
    Unconscious,
    Dying,
    Dead,
}

impl Body {
    /// Half of the maximum or more. CozyVTT's templates leave the sheet's own threshold at 1, so it is not used.
    pub fn is_major(self, damage: i64) -> bool {
        damage > 0 && damage * 2 >= self.maximum
    }

    /// Whether a CON roll decides what this blow does.
    pub fn calls_for_con(self, damage: i64) -> bool {
        self.state_after(damage, true) != self.state_after(damage, false)
    }

    /// `faints` is a failed CON roll.
    pub fn state_after(self, damage: i64, faints: bool) -> State {
        let (is_major, is_down) = (self.is_major(damage), damage >= self.hit_points);
        if damage > self.maximum {
            State::Dead
        } else if is_down && (is_major || self.has_major_wound) {
            State::Dying
        } else if is_down || self.is_unconscious || (is_major && faints) {
            State::Unconscious
        } else {
            State::Awake
        }
    }
}

#[cfg(test)]
mod tests {
    use super::State::{Awake, Dead, Dying, Unconscious};
    use super::*;

    #[test]
    fn a_blow_stuns_fells_or_kills() {
        // (hit points, maximum, major wound), the damage, and what follows a passed and a failed CON roll.
        for ((hit_points, maximum, has_major_wound), damage, expected) in [
            ((13, 13, false), 6, [Awake, Awake]),
            ((13, 13, false), 7, [Awake, Unconscious]),
            ((12, 12, false), 6, [Awake, Unconscious]),
            ((3, 12, false), 5, [Unconscious; 2]),
            ((3, 12, true), 2, [Awake; 2]),
            ((3, 12, true), 3, [Dying; 2]),
            ((12, 12, false), 12, [Dying; 2]),
            ((12, 12, false), 13, [Dead; 2]),
        ] {
            let body = Body { hit_points, maximum, has_major_wound, is_unconscious: false };
            assert_eq!([false, true].map(|faints| body.state_after(damage, faints)), expected, "{body:?} {damage}");
            assert_eq!(body.calls_for_con(damage), expected[0] != expected[1], "{body:?} {damage}");
            assert!(!Body { is_unconscious: true, ..body }.calls_for_con(damage));
        }
    }
}
