//! The host's dice: one grammar, one source of chance and one log for every game.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Result, host};

/// Rolls in the open. [`Dice`] has the options.
pub fn roll(notation: &str) -> Result<Roll> {
    Dice::new(notation).roll()
}

/// The latest logged rolls, oldest first: each a [`Roll`]'s fields with `n`, `t`, `secret`, `label` and `who`,
/// and `tag` if it has one.
pub fn recent(limit: u32, with_secret: bool) -> Result<Vec<Value>> {
    host::dice_recent(limit, with_secret)?.iter().map(|json| Ok(serde_json::from_str(json)?)).collect()
}

/// A roll about to be made: `Dice::new("1d20+3").who("Mira").label("Stealth").secret(true).roll()`.
#[derive(Clone, Copy, Debug, Serialize)]
#[must_use]
pub struct Dice<'a> {
    #[serde(skip)]
    notation: &'a str,
    mode: Mode,
    secret: bool,
    label: Option<&'a str>,
    who: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tag: Option<&'a str>,
}

impl<'a> Dice<'a> {
    pub fn new(notation: &'a str) -> Self {
        Self { notation, mode: Mode::Normal, secret: false, label: None, who: None, tag: None }
    }

    /// Advantage and disadvantage need exactly one d20 and no other dice.
    pub fn mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    /// Keeps the roll from the players.
    pub fn secret(self, secret: bool) -> Self {
        Self { secret, ..self }
    }

    pub fn label(self, label: &'a str) -> Self {
        Self { label: Some(label), ..self }
    }

    pub fn who(self, who: &'a str) -> Self {
        Self { who: Some(who), ..self }
    }

    /// A short text by which to know the roll in [`recent`].
    pub fn tag(self, tag: &'a str) -> Self {
        Self { tag: Some(tag), ..self }
    }

    pub fn roll(self) -> Result<Roll> {
        Ok(serde_json::from_str(&host::dice_roll(self.notation, &serde_json::to_string(&self)?)?)?)
    }
}

/// Whether a d20 is rolled twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Normal,
    Advantage,
    Disadvantage,
}

impl Mode {
    /// Together they cancel.
    pub fn of(advantage: bool, disadvantage: bool) -> Self {
        match (advantage, disadvantage) {
            (true, false) => Self::Advantage,
            (false, true) => Self::Disadvantage,
            _ => Self::Normal,
        }
    }
}

/// What the dice showed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Roll {
    /// How the text was read: `1d20+5`.
    pub notation: String,
    pub total: i64,
    pub mode: Mode,
    pub terms: Vec<Term>,
    /// Every die and the arithmetic, in one line.
    pub reading: String,
}

/// One group of dice, or a constant.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Term {
    pub sign: i8,
    /// 0 for a constant.
    pub sides: u32,
    pub faces: Vec<i64>,
    pub kept: Option<i64>,
    /// Indices into `faces` of those that were dropped or rerolled.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dropped: Vec<usize>,
    /// Fate dice, whose faces are -1, 0 and 1.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fate: bool,
}
