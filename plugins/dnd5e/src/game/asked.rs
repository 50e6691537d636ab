//! The rolls that the game master has asked players for. Asking changes nothing in the game, so it is no step.

use dnd5e_rules::intent::RollOptions;
use dnd5e_rules::world::Id;
use serde::{Deserialize, Serialize};
use tablehost_sdk::{Result, ensure, store};

use super::Game;

/// For each character.
const MAX_ASKED: usize = 10;
const KEY: &str = "asked";

#[derive(Clone, Serialize, Deserialize)]
pub struct Ask {
    pub id: String,
    pub who: Id,
    /// The roll as the rules write it: "Stealth", "DEX save", or a tool's name.
    pub test: String,
    /// These two are as the game master gave them.
    pub check: String,
    pub is_save: bool,
    pub dc: Option<i64>,
    pub options: RollOptions,
}

impl Game {
    /// Oldest first.
    pub fn asked(&self) -> Result<Vec<Ask>> {
        Ok(store::get(&self.phones_key(KEY))?.unwrap_or_default())
    }

    /// It takes the place of an earlier request for the same roll.
    pub fn ask(&self, ask: Ask) -> Result<()> {
        let mut all = self.asked()?;
        all.retain(|old| old.who != ask.who || old.test != ask.test);
        ensure!(
            all.iter().filter(|old| old.who == ask.who).count() < MAX_ASKED,
            "{} has {MAX_ASKED} rolls waiting on a phone, the limit. Roll them without ask.",
            self.world.get()?.creature(&ask.who).name
        );
        all.push(ask);
        store::put(&self.phones_key(KEY), &all)
    }

    /// For a roll that has been made or declined, by whichever way.
    pub fn stop_asking(&self, rollers: &[Id], test: &str) -> Result<()> {
        let (done, rest): (Vec<Ask>, Vec<Ask>) =
            self.asked()?.into_iter().partition(|ask| ask.test == test && rollers.contains(&ask.who));
        match (done.is_empty(), rest.is_empty()) {
            (true, _) => Ok(()),
            (false, true) => store::delete(&self.phones_key(KEY)),
            (false, false) => store::put(&self.phones_key(KEY), &rest),
        }
    }
}
