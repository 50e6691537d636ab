//! The host's dice, as the engine asks for them. Real dice enter the roll log too.

use dnd5e_rules::Throw;
use dnd5e_rules::amount::Amount;
use dnd5e_rules::terms::Mode;
use tablehost_sdk::dice::{self, Dice};
use tablehost_sdk::{Error, Result};

use crate::text::cut;

/// The host takes only so much with a roll, and a screen shows less.
const MAX_LABEL_CHARS: usize = 100;

pub struct HostDice {
    tag: String,
    /// The engine cannot be told that a roll has failed, so the call is refused afterwards.
    failure: Option<Error>,
}

impl HostDice {
    pub fn new(tag: String) -> Self {
        Self { tag, failure: None }
    }

    pub fn finish(self) -> Result<()> {
        self.failure.map_or(Ok(()), Err)
    }

    fn throw(&mut self, throw: &Throw<'_>, notation: &str, label: &str, tag: &str) -> Vec<i64> {
        let mode = dice::Mode::of(throw.mode == Mode::Advantage, throw.mode == Mode::Disadvantage);
        let dice = Dice::new(notation).mode(mode).label(label).secret(throw.is_secret).tag(tag);
        let who = throw.who.map(|who| cut(who, MAX_LABEL_CHARS).0);
        match who.as_deref().map_or(dice, |who| dice.who(who)).roll() {
            Ok(roll) => roll.terms.into_iter().filter(|term| term.sides > 0).flat_map(|term| term.faces).collect(),
            Err(error) => {
                self.failure.get_or_insert(error);
                vec![1; 2]
            }
        }
    }
}

impl dnd5e_rules::Dice for HostDice {
    fn roll(&mut self, throw: &Throw<'_>) -> Vec<i64> {
        self.throw(throw, &throw.amount.to_string(), &cut(throw.label, MAX_LABEL_CHARS).0, &self.tag.clone())
    }

    fn witness(&mut self, throw: &Throw<'_>, faces: i64) {
        let Amount { constant, dice, .. } = throw.amount;
        let notation = if *constant == 0 { faces.to_string() } else { format!("{faces}{constant:+}") };
        // The log has only a sum, so the face of a d20 goes in the tag.
        let tag = if dice[..] == [(1, 20)] { format!("{}/{faces}", self.tag) } else { self.tag.clone() };
        self.throw(throw, &notation, &format!("{} (real dice)", cut(throw.label, MAX_LABEL_CHARS).0), &tag);
    }
}
