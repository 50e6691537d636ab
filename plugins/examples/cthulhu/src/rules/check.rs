//! One percentile roll against one value, and what may follow it: a push, Luck, an improvement mark.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// From worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Fumble,
    Failure,
    Regular,
    Hard,
    Extreme,
    Critical,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Regular,
    Hard,
    Extreme,
}

/// What is rolled against, as far as the rules care.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Skill,
    /// Fighting, Firearms and Dodge.
    Combat,
    /// A characteristic, Credit Rating or Cthulhu Mythos.
    Unimprovable,
    Luck,
}

/// A roll that has been made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Check {
    pub kind: Kind,
    pub value: i64,
    pub difficulty: Difficulty,
    /// Bonus dice less penalty dice.
    pub extra_dice: i64,
    /// After any Luck.
    pub roll: i64,
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    First,
    /// With the least level that wins, if any does.
    Opposed(Option<Level>),
    Pushed,
    /// Luck has been spent on it.
    Bought,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Regular, Self::Hard, Self::Extreme];

    /// The highest roll that meets it.
    pub fn target(self, value: i64) -> i64 {
        match self {
            Self::Regular => value,
            Self::Hard => value / 2,
            Self::Extreme => value / 5,
        }
    }

    pub fn level(self) -> Level {
        match self {
            Self::Regular => Level::Regular,
            Self::Hard => Level::Hard,
            Self::Extreme => Level::Extreme,
        }
    }
}

impl Level {
    /// The difficulty matters only to a fumble, which is likelier when the target is below 50.
    pub fn of(roll: i64, value: i64, difficulty: Difficulty) -> Self {
        if roll == 1 {
            return Self::Critical;
        }
        if roll == 100 || (roll >= 96 && difficulty.target(value) < 50) {
            return Self::Fumble;
        }
        Difficulty::ALL.into_iter().rfind(|met| roll <= met.target(value)).map_or(Self::Failure, Difficulty::level)
    }

    pub fn is_success(self) -> bool {
        self >= Self::Regular
    }
}

impl Check {
    pub fn level(&self) -> Level {
        Level::of(self.roll, self.value, self.difficulty)
    }

    /// Of an opposed roll, whether it won.
    pub fn passes(&self) -> bool {
        self.needs().is_some_and(|needed| self.level() >= needed)
    }

    pub fn earns_mark(&self) -> bool {
        let can_improve = matches!(self.kind, Kind::Skill | Kind::Combat);
        can_improve && self.passes() && self.extra_dice <= 0 && self.stage != Stage::Bought
    }

    /// The error is the reason why not.
    pub fn may_push(&self) -> Result<(), &'static str> {
        match (self.stage, self.kind) {
            (Stage::Pushed, _) => Err("it was pushed already"),
            (Stage::Bought, _) => Err("Luck was spent on it"),
            (Stage::Opposed(_), _) => Err("it was an opposed roll"),
            _ if self.passes() => Err("it passed"),
            (_, Kind::Luck) => Err("it was a Luck roll"),
            (_, Kind::Combat) => Err("it was a combat roll"),
            _ if self.level() == Level::Fumble => Err("it was a fumble"),
            _ => Ok(()),
        }
    }

    /// The Luck that it takes to reach a level, or else to pass. The error is the reason why Luck cannot.
    pub fn luck_cost(&self, reach: Option<Difficulty>) -> Result<i64, &'static str> {
        match (self.stage, self.kind) {
            (Stage::Pushed, _) => return Err("it was a pushed roll"),
            (Stage::Bought, _) => return Err("Luck was spent on it already"),
            (_, Kind::Luck) => return Err("it was a Luck roll"),
            _ if self.level() == Level::Fumble => return Err("it was a fumble"),
            _ => {}
        }
        let passing = Difficulty::ALL.into_iter().find(|difficulty| Some(difficulty.level()) == self.needs());
        match reach.or(passing) {
            Some(goal) if self.level() >= goal.level() => Err("it is that good already"),
            Some(goal) if self.needs().is_none_or(|needed| goal.level() < needed) => Err("that level is not enough"),
            // A roll of 1 is a critical, which only the dice can give.
            Some(goal) if goal.target(self.value) > 1 => Ok(self.roll - goal.target(self.value)),
            _ => Err("that would take a critical or more, which Luck cannot buy"),
        }
    }

    fn needs(&self) -> Option<Level> {
        match self.stage {
            Stage::Opposed(winning) => winning,
            _ => Some(self.difficulty.level()),
        }
    }
}

/// A percentile roll with bonus dice, or penalty dice if negative, as one expression whose total is the result.
///
/// CozyVTT's d10 shows 1 to 10. Reading the tens as 0 to 90 and the units as 1 to 10 gives each result the same
/// chance as on real percentile dice, with no special case for 100.
pub fn percentile(extra_dice: i64) -> String {
    match extra_dice {
        0 => "1d100".to_owned(),
        1.. => format!("{}d10kl1*10-10+1d10", 1 + extra_dice),
        _ => format!("{}d10kh1*10-10+1d10", 1 - extra_dice),
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Fumble => "fumble",
            Self::Failure => "failure",
            Self::Regular => "regular success",
            Self::Hard => "hard success",
            Self::Extreme => "extreme success",
            Self::Critical => "critical success",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Difficulty::{Extreme, Hard, Regular};
    use super::*;

    /// A plain skill at 60.
    fn rolled(roll: i64) -> Check {
        Check { kind: Kind::Skill, value: 60, difficulty: Regular, extra_dice: 0, roll, stage: Stage::First }
    }

    #[test]
    fn levels_change_at_a_fifth_a_half_and_the_value() {
        for (roll, value, difficulty, level) in [
            (1, 0, Extreme, Level::Critical),
            (2, 64, Regular, Level::Extreme),
            (12, 64, Regular, Level::Extreme),
            (13, 64, Regular, Level::Hard),
            (32, 65, Regular, Level::Hard),
            (33, 65, Regular, Level::Regular),
            (65, 65, Hard, Level::Regular),
            (66, 65, Regular, Level::Failure),
            (95, 49, Regular, Level::Failure),
            (96, 49, Regular, Level::Fumble),
            (99, 50, Regular, Level::Failure),
            (96, 65, Hard, Level::Fumble),
            (99, 140, Regular, Level::Regular),
            (100, 140, Regular, Level::Fumble),
        ] {
            assert_eq!(Level::of(roll, value, difficulty), level, "{roll} against {value}, {difficulty:?}");
        }
    }

    #[test]
    fn what_may_follow_a_roll() {
        // The check; whether it earns a mark, whether it may be pushed, and the Luck that passes it.
        for (check, expected) in [
            (rolled(60), (true, false, None)),
            (rolled(67), (false, true, Some(7))),
            (rolled(100), (false, false, None)),
            (Check { difficulty: Hard, ..rolled(45) }, (false, true, Some(15))),
            (Check { difficulty: Extreme, value: 9, ..rolled(5) }, (false, true, None)),
            (Check { extra_dice: 1, ..rolled(20) }, (false, false, None)),
            (Check { extra_dice: -1, ..rolled(20) }, (true, false, None)),
            (Check { kind: Kind::Combat, ..rolled(20) }, (true, false, None)),
            (Check { kind: Kind::Combat, ..rolled(70) }, (false, false, Some(10))),
            (Check { kind: Kind::Unimprovable, ..rolled(20) }, (false, false, None)),
            (Check { kind: Kind::Unimprovable, ..rolled(70) }, (false, true, Some(10))),
            (Check { kind: Kind::Luck, ..rolled(70) }, (false, false, None)),
            (Check { stage: Stage::Pushed, ..rolled(20) }, (true, false, None)),
            (Check { stage: Stage::Pushed, ..rolled(70) }, (false, false, None)),
            (Check { stage: Stage::Bought, ..rolled(60) }, (false, false, None)),
            (Check { stage: Stage::Opposed(Some(Level::Hard)), ..rolled(40) }, (false, false, Some(10))),
            (Check { stage: Stage::Opposed(Some(Level::Critical)), ..rolled(40) }, (false, false, None)),
            (Check { stage: Stage::Opposed(None), ..rolled(1) }, (false, false, None)),
        ] {
            let follows = (check.earns_mark(), check.may_push().is_ok(), check.luck_cost(None).ok());
            assert_eq!(follows, expected, "{check:?}");
        }
        assert_eq!(rolled(20).luck_cost(Some(Extreme)), Ok(8));
        assert!(Check { difficulty: Hard, ..rolled(70) }.luck_cost(Some(Regular)).is_err());
    }

    #[test]
    fn the_expression_for_an_extra_die_has_the_odds_of_real_dice() {
        assert_eq!([-2, 0, 1].map(percentile), ["3d10kh1*10-10+1d10", "1d100", "2d10kl1*10-10+1d10"]);
        let real = |tens: i64, units: i64| if tens + units == 0 { 100 } else { tens * 10 + units };
        for keep in [i64::min, i64::max] {
            let throws = (0..1000).map(|throw| (throw / 100, throw / 10 % 10, throw % 10));
            let (mut table, mut server): (Vec<_>, Vec<_>) = throws
                .map(|(a, b, units)| (keep(real(a, units), real(b, units)), keep(a + 1, b + 1) * 10 - 10 + units + 1))
                .unzip();
            table.sort_unstable();
            server.sort_unstable();
            assert_eq!(table, server);
        }
    }
}
