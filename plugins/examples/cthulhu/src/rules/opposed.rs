//! Two rolls against each other. The better level of success wins, and the kind of contest settles a tie.

use std::cmp::Ordering;

use schemars::JsonSchema;
use serde::Deserialize;

use super::check::{Check, Level, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Contest {
    Skill,
    /// The first side attacks, and the second dodges.
    Dodge,
    /// The first side attacks, and the second fights back.
    FightBack,
}

/// Gives both checks the level that they need to win. At most one then passes.
pub fn oppose(contest: Contest, [first, second]: [Check; 2]) -> [Check; 2] {
    let tie = match contest {
        Contest::Skill => first.value.cmp(&second.value),
        Contest::Dodge => Ordering::Less,
        Contest::FightBack => Ordering::Greater,
    };
    [against(first, second.level(), tie.is_gt()), against(second, first.level(), tie.is_lt())]
}

fn against(check: Check, other: Level, wins_ties: bool) -> Check {
    let successes = [Level::Regular, Level::Hard, Level::Extreme, Level::Critical];
    let winning = successes.into_iter().find(|level| *level > other || (wins_ties && *level == other));
    Check { stage: Stage::Opposed(winning), ..check }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::check::{Difficulty, Kind};

    #[test]
    fn the_better_level_wins_and_the_contest_settles_a_tie() {
        // Each side's (roll, value), and the winner.
        for (contest, sides, winner) in [
            (Contest::Skill, [(70, 80), (10, 30)], Some(1)),
            (Contest::Skill, [(70, 80), (25, 30)], Some(0)),
            (Contest::Skill, [(40, 50), (45, 50)], None),
            (Contest::Skill, [(90, 80), (100, 30)], None),
            (Contest::Dodge, [(70, 80), (25, 30)], Some(1)),
            (Contest::Dodge, [(1, 80), (1, 30)], Some(1)),
            (Contest::Dodge, [(40, 80), (25, 30)], Some(0)),
            (Contest::FightBack, [(25, 30), (70, 80)], Some(0)),
            (Contest::FightBack, [(25, 30), (40, 80)], Some(1)),
            (Contest::FightBack, [(31, 30), (81, 80)], None),
        ] {
            let (kind, difficulty, stage) = (Kind::Skill, Difficulty::Regular, Stage::First);
            let checks = sides.map(|(roll, value)| Check { kind, value, difficulty, extra_dice: 0, roll, stage });
            let passed = oppose(contest, checks).map(|check| check.passes());
            assert_eq!(passed, [winner == Some(0), winner == Some(1)], "{contest:?} {sides:?}");
        }
    }
}
