//! What the party's visit changes on a map.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_with::apply;

use super::Combatant;
use crate::map::{Battlefield, DoorState, Squares};
use crate::serial::Blank;

/// What play has changed on a map. A saved map keeps it while the party is elsewhere.
#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Visit {
    /// The doors that have been opened, shut or found, by their place in the map's list.
    pub doors: BTreeMap<usize, DoorState>,
    pub seen: Squares,
    /// Each door as the party last saw it.
    pub doors_seen: BTreeMap<usize, DoorState>,
    /// Who stands where outside a fight.
    pub tokens: Vec<Combatant>,
    /// A digest of all that the party's sight depended on when it last looked, so that it need not look again.
    #[serde(rename = "outlook")]
    pub sight_digest: i64,
}

impl Visit {
    /// For a map that is drawn anew. A door stays as it was left if it is still drawn the same.
    pub fn carried_over(self, old: &Battlefield, new: &Battlefield) -> Self {
        let moved = |states: &BTreeMap<usize, DoorState>| {
            let place = |index: usize| new.doors.iter().position(|door| Some(door) == old.doors.get(index));
            states.iter().filter_map(|(index, state)| Some((place(*index)?, *state))).collect()
        };
        let seen = self.seen.among(&new.bounds().into());
        Self { doors: moved(&self.doors), doors_seen: moved(&self.doors_seen), seen, ..self }
    }
}
