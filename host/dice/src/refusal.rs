//! Why a notation was not rolled, worded for a model: what was wrong and what would be right.
//! A message never repeats more than a few characters of the input.

use std::fmt;

use crate::limits::{MAX_DEPTH, MAX_DICE, MAX_LENGTH, MAX_MAGNITUDE, MAX_SIDES, MAX_THROWS};

/// Enough of a word to recognise it.
const MAX_QUOTED: usize = 24;

/// Why a notation was not rolled. `Display` gives the message.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    Empty,
    TooLong,
    TooDeep,
    TooManyDice,
    TooManyThrows,
    /// A word or a character outside the grammar.
    Unknown(String),
    /// A known token in the wrong place; `found` is `None` at the end of the text.
    Unexpected {
        expected: &'static str,
        found: Option<String>,
    },
    Decimal,
    /// `3d6x5`, which dialects read in different ways.
    AmbiguousX,
    /// `twenty-one`: one number, or a subtraction.
    HyphenatedNumber,
    /// `3#1d20`, which is three rolls elsewhere and would be the number 3 here.
    Repeat,
    /// A number before a bracket that is not a stat block's average.
    NumberBeforeBracket,
    /// A comparison that follows something other than dice.
    StrayComparison,
    NegativeCount,
    Sides(i64),
    /// A keep or a drop that leaves nothing, or keeps more than there is.
    Selection {
        asked: i64,
        available: usize,
    },
    ExplodesForever,
    RerollsForever,
    DivisionByZero,
    Overflow,
    /// Advantage or disadvantage on anything but a lone d20.
    NeedsOneD20,
}

/// The start of `text`, short enough to quote.
pub(crate) fn excerpt(text: &str) -> String {
    let mut start: String = text.chars().take(MAX_QUOTED).collect();
    if start.len() < text.len() {
        start.push('…');
    }
    start
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("The notation holds no dice. Write something like 1d20+5 or 4d6kh3."),
            Self::TooLong => write!(f, "The notation is over {MAX_LENGTH} characters. Split it into several rolls."),
            Self::TooDeep => write!(f, "Brackets are nested more than {MAX_DEPTH} deep. Use fewer."),
            Self::TooManyDice => write!(f, "That is more than {MAX_DICE} dice in all. Split it into several rolls."),
            Self::TooManyThrows => write!(
                f,
                "Explosions and rerolls went past {MAX_THROWS} throws. Use fewer dice or a narrower condition."
            ),
            Self::Unknown(text) => write!(
                f,
                "{text:?} is not dice notation. Use numbers in place of names, as in 1d20+5, and put other words \
                 in a [label] or after #."
            ),
            Self::Unexpected { expected, found: Some(found) } => write!(f, "Expected {expected}, but found {found:?}."),
            Self::Unexpected { expected, found: None } => write!(f, "Expected {expected}, but the notation ends."),
            Self::Decimal => f.write_str("Only whole numbers work. For one and a half times, write 2d6*3/2."),
            Self::AmbiguousX => f.write_str(
                "An x that touches a number means different things in different dice rollers. Write 3d6*5 to \
                 multiply or 3d6!5 to explode on 5. To repeat a roll, roll again.",
            ),
            Self::HyphenatedNumber => {
                f.write_str("Number words joined by a hyphen may be one number or a subtraction. Use digits.")
            }
            Self::Repeat => f.write_str("# starts a comment and does not repeat a roll. Roll once for each result."),
            Self::NumberBeforeBracket => f.write_str(
                "A number before a bracket must be the average of the dice inside, as in 7 (2d6). Give the dice \
                 alone, or multiply with *, as in 2*(1d6+1).",
            ),
            Self::StrayComparison => f.write_str(
                "A comparison counts successes and comes once, right after the dice, as in 6d6>=5. To test a \
                 total, roll without it and compare the result.",
            ),
            Self::NegativeCount => f.write_str("The number of dice comes out below zero. It must be 0 or more."),
            Self::Sides(sides) => write!(f, "A die has 1 to {MAX_SIDES} sides, not {sides}."),
            Self::Selection { asked, available } => write!(
                f,
                "Cannot keep or drop {asked} of {available}. Leave at least one and keep no more than there are, \
                 as in 4d6kh3 or 4d6dl1."
            ),
            Self::ExplodesForever => f.write_str(
                "Every face would explode, so the roll would never end. Leave some faces out, as in 1d6!>=5.",
            ),
            Self::RerollsForever => f.write_str(
                "Every face would be rerolled, so the roll would never end. Leave some faces out, as in 1d6r<3, \
                 or reroll once with ro.",
            ),
            Self::DivisionByZero => f.write_str("The notation divides by zero. Use a divisor that cannot be 0."),
            Self::Overflow => write!(f, "A number or a result is beyond ±{MAX_MAGNITUDE}. Use smaller numbers."),
            Self::NeedsOneD20 => f.write_str(
                "Advantage and disadvantage need exactly one d20, neither exploding nor kept or dropped, and no \
                 other dice, as in 1d20+5. Otherwise write 2d20kh1 or 2d20kl1 in a normal roll, as in 2d20kh1+1d4.",
            ),
        }?;
        f.write_str(" Nothing was rolled.")
    }
}

impl std::error::Error for Refusal {}
