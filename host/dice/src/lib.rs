//! The dice grammar of tablehost: text in, a total and an account of every die out.
//!
//! The text is read whole or refused. The crate does no I/O and owns no randomness, and no input makes it panic or
//! work for long. `docs/reference/dice.md` describes the grammar.
//!
//! ```
//! use tablehost_dice::{Mode, roll};
//!
//! let rolled = roll("2D6 + 3", Mode::Normal, &mut |_sides| 4)?;
//! assert_eq!((rolled.notation.as_str(), rolled.total), ("2d6+3", 11));
//! assert_eq!(rolled.reading, "2d6 [4, 4] + 3 = 11");
//! # Ok::<(), tablehost_dice::Refusal>(())
//! ```

mod evaluate;
mod fraction;
mod lex;
pub mod limits;
mod parse;
mod pool;
mod print;
mod refusal;
mod syntax;
mod words;

use serde::{Deserialize, Serialize};

pub use refusal::Refusal;

/// Reads `notation` and rolls it. `face(sides)` gives a number from 1 to `sides`.
///
/// The text may ask for a mode too, as in `1d20+5 adv`; opposite modes cancel.
pub fn roll(notation: &str, mode: Mode, face: &mut dyn FnMut(u32) -> u32) -> Result<Roll, Refusal> {
    let (expression, mode) = parse::parse(notation, mode)?;
    let outcome = evaluate::evaluate(&expression, mode, face)?;
    Ok(Roll {
        notation: print::notation(&expression),
        total: outcome.total,
        mode,
        reading: print::reading(&expression, mode, &outcome),
        terms: outcome.terms,
    })
}

/// Whether a lone d20 is thrown once, or twice for the better or the worse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Normal,
    Advantage,
    Disadvantage,
}

/// A finished roll.
#[derive(Clone, Debug, Serialize)]
pub struct Roll {
    /// How the text was read, in canonical spelling, such as `1d20+5`. The mode is not part of it.
    pub notation: String,
    pub total: i64,
    /// The mode that applied.
    pub mode: Mode,
    /// Every group of dice, and every constant that is simply added or taken away, in the order rolled.
    /// They add up to `total` unless the notation multiplies, divides, or uses a function or a computed die.
    pub terms: Vec<Term>,
    /// One line with every die, what happened to it and the arithmetic, ending in `= total`.
    pub reading: String,
}

/// One group of dice, or one constant.
#[derive(Clone, Debug, Serialize)]
pub struct Term {
    /// 1 or -1.
    pub sign: i8,
    /// 0 for a constant.
    pub sides: u32,
    /// Every face thrown, those of rerolls and explosions included; or the constant alone.
    pub faces: Vec<i64>,
    /// What the term is worth before its sign, when that is not simply the sum of `faces`: the d20 that counts
    /// with advantage, the sum of the dice kept, the number of successes.
    pub kept: Option<i64>,
    /// Indices into `faces` of those that were dropped or rerolled.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dropped: Vec<usize>,
    /// Fate dice: three sides that show -1, 0 and 1.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub fate: bool,
}
