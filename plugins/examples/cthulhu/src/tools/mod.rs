//! The tools. Each checks what it can before the first die, rolls all its dice, and then saves a sheet once.

pub mod checks;
pub mod damage;
pub mod development;
pub mod investigators;
pub mod sanity;

use tablehost_sdk::Result;

use crate::roller::{Ask, Roller, source};
use crate::rules::check::{Difficulty, Level};

/// A roll that the rules call for, with no extra dice, push or Luck. Gives its level, and a line that tells of it.
fn plain_roll(
    roller: &mut Roller,
    who: &str,
    (name, value): (&str, i64),
    (argument, given): (&str, Option<i64>),
) -> Result<(Level, String)> {
    let purpose = format!("{name} {value}");
    let roll = roller.percentile(&Ask { who, purpose: &purpose, argument }, 0, given)?;
    let level = Level::of(roll, value, Difficulty::Regular);
    Ok((level, format!("{who}, {purpose}: rolled {roll}{}, {level}.", source(given))))
}
