//! The index of the characters. It holds only what seldom changes: a hit, or an arrow spent, leaves it as it is.

use dnd5e_rules::world::Id;
use serde::{Deserialize, Serialize};
use tablehost_sdk::{Result, store};

use super::{Game, index};
use crate::model::Character;

#[derive(Serialize, Deserialize)]
pub struct Member {
    pub id: String,
    pub level: i64,
    /// When it last passed to another player. Empty if it never has.
    pub handed_over_at: String,
    pub is_present: bool,
    pub is_dead: bool,
}

impl Game {
    /// Every character, by name.
    pub fn roster(&self) -> Result<Vec<Member>> {
        match store::get(&self.roster_key())? {
            Some(roster) => Ok(roster),
            None => self.work_out_roster(),
        }
    }

    pub(super) fn store_roster(&self) -> Result<()> {
        index::put_if_changed(&self.roster_key(), &self.work_out_roster()?)
    }

    /// Whether a character has died or come back since the roster was stored. It reads no sheet.
    pub(super) fn has_roster_missed_a_death(&self) -> Result<bool> {
        let world = self.world.get()?;
        Ok(self.roster()?.iter().any(|member| member.is_dead != world.creature(&Id::from(&*member.id)).is_dead()))
    }

    fn work_out_roster(&self) -> Result<Vec<Member>> {
        let (state, world) = (self.state.get()?, self.world.get()?);
        let member = |sheet: &Character| Member {
            id: sheet.id.clone(),
            level: sheet.level(),
            handed_over_at: sheet.handed_over_at.clone(),
            is_present: state.is_present(sheet),
            is_dead: world.creature(&Id::from(&*sheet.id)).is_dead(),
        };
        Ok(self.party()?.into_iter().map(member).collect())
    }

    fn roster_key(&self) -> String {
        index::prefix(&self.key) + "roster"
    }
}
