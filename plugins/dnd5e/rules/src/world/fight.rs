//! The initiative order: who is in a fight, where, and whose turn it is.

use std::cell::RefCell;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_with::apply;

use super::{Creature, Id};
use crate::keywords;
use crate::map::Square;
use crate::serial::Blank;

/// Far more than a table can run. The order is one stored value, read by every call in a fight.
pub const MAX_COMBATANTS: usize = 500;

/// A shorter order is searched from its start, which is quicker than keeping an index.
const INDEXED_FROM: usize = 32;

keywords!(Exit { Defeated = "defeated", Fled = "fled", Withdrawn = "withdrawn" });

#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Fight {
    pub is_running: bool,
    pub order: Vec<Combatant>,
    pub turn: i64,
    /// 0 once a fight has been closed.
    pub round: i64,
    /// Foes who count for experience, as they were when they left.
    pub defeated: Vec<(Combatant, Creature)>,
    /// The once-a-turn triggers that have fired in this turn, each with its bearer.
    pub fired: Vec<(Id, String)>,
    /// Those who have spent a slot on a spell in this turn.
    pub slot_spenders: Vec<Id>,
    /// The turn has passed by itself, as whoever had it left, and its new owner has done nothing yet.
    pub has_passed_itself: bool,
    /// Legendary resistances are so many a day, so what is spent is remembered past the fight, by lower-case name.
    pub resistances_spent: BTreeMap<String, i64>,
    #[serde_with(skip_apply)]
    #[serde(skip)]
    pub places: Places,
}

/// Where each combatant was last found in a long order. An entry is checked before it is trusted.
#[derive(Clone, Debug, Default)]
pub struct Places(RefCell<BTreeMap<Id, usize>>);

/// A creature's place in the order, and what it has done in this round.
#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Combatant {
    #[serde_with(skip_apply)]
    pub id: Id,
    /// The name that it fought under before it turned out to be a character.
    pub alias: Option<String>,
    pub initiative: i64,
    /// Its top-left square.
    pub position: Option<Square>,
    /// How many feet above the ground it is, and whether it falls if it cannot fly.
    pub aloft: i64,
    pub is_flying: bool,
    /// The map has fog, and none of the party can see it now.
    pub is_out_of_sight: bool,
    /// Where its last move of this turn began.
    pub moved_from: Option<Square>,
    /// Negative if it has been given more than its speed.
    pub movement_used: i64,
    /// So many of the next feet that it walks provoke nothing.
    pub free_feet: i64,
    pub dashed: bool,
    pub disengaged: bool,
    pub reaction_used: bool,
    pub legendary_left: i64,
    /// It has taken a legendary action since the current turn began.
    pub legendary_taken: bool,
    /// It has paid for a legendary action in this turn that has not been resolved yet.
    pub legendary_paid: bool,
    /// Until its first turn ends.
    pub surprised: bool,
    pub has_acted: bool,
    /// What [`Predicate::Fighting`](crate::content::Predicate::Fighting) asks.
    pub is_fighting: bool,
    pub budget: Budget,
    /// The features that it cannot use again until its next turn starts.
    pub used_this_round: Vec<String>,
    /// It has had its coming turn already, with its group.
    pub has_gone_ahead: bool,
    /// It began this turn dying, and has made no death save since.
    pub owes_death_save: bool,
    /// The game master has been told its legendary options in this fight.
    pub has_told_legendary: bool,
    /// It is among the defeated because it fled.
    pub has_fled: bool,
}

/// What a creature has used of its turn, besides movement.
#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Budget {
    /// Negative if it has been given more than one.
    pub actions_used: i64,
    /// Of those, the ones that an effect adds to each turn.
    pub extras_used: i64,
    pub bonus_action_used: bool,
    /// Of an Attack action that it has begun.
    pub attacks_left: i64,
    /// These two cannot share a turn.
    pub has_cast_quickly: bool,
    pub has_cast_above_cantrip: bool,
    pub has_opened_door: bool,
    /// It has done anything at all, even what is free.
    pub has_begun: bool,
    /// In its latest action, it has shot a weapon that needs loading.
    pub has_shot_loaded: bool,
    /// It has attacked with a light weapon, which allows an attack with the other hand.
    pub has_swung_light: bool,
    /// One of those weapons makes that attack free, and it has made that attack.
    pub has_free_off_hand: bool,
    pub has_used_off_hand: bool,
    pub has_taken_attack_action: bool,
    pub has_walked: bool,
}

impl Budget {
    pub fn with_extra_action(self) -> Self {
        Self { actions_used: self.actions_used + 1, extras_used: self.extras_used + 1, has_shot_loaded: false, ..self }
    }
}

impl Blank for Budget {
    fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}

impl Combatant {
    /// One that has done nothing yet, and is where the other is.
    pub fn standing(id: Id, other: &Self) -> Self {
        Self { id, position: other.position, aloft: other.aloft, is_flying: other.is_flying, ..Self::default() }
    }

    pub fn renew_turn(&mut self) {
        (self.movement_used, self.dashed, self.disengaged, self.budget) = (0, false, false, Budget::default());
        (self.free_feet, self.used_this_round) = Default::default();
    }
}

impl Fight {
    /// The order, while the fight is running.
    pub fn combatants(&self) -> &[Combatant] {
        if self.is_running { &self.order } else { &[] }
    }

    pub fn ids(&self) -> Vec<Id> {
        self.combatants().iter().map(|combatant| combatant.id.clone()).collect()
    }

    pub fn place_of(&self, id: &Id) -> Option<usize> {
        let order = self.combatants();
        let search = || order.iter().position(|combatant| combatant.id == *id);
        if order.len() < INDEXED_FROM {
            return search();
        }
        let mut places = self.places.0.borrow_mut();
        if let Some(&place) = places.get(id).filter(|place| order.get(**place).is_some_and(|it| it.id == *id)) {
            return Some(place);
        }
        let place = search()?;
        *places = order.iter().map(|combatant| combatant.id.clone()).zip(0..).collect();
        Some(place)
    }

    pub fn combatant(&self, id: &Id) -> Option<&Combatant> {
        self.place_of(id).map(|place| &self.order[place])
    }

    pub fn combatant_mut(&mut self, id: &Id) -> Option<&mut Combatant> {
        self.place_of(id).map(|place| &mut self.order[place])
    }

    /// The place in the order of whoever acts.
    pub fn acting_place(&self) -> Option<usize> {
        self.turn.checked_rem(self.combatants().len() as i64).map(|turn| turn as usize)
    }

    pub fn acting(&self) -> Option<&Id> {
        self.acting_place().map(|place| &self.order[place].id)
    }

    /// Whether there is a fight to close, even with nobody left in it.
    pub fn is_open(&self) -> bool {
        self.is_running || self.round > 0 || !self.defeated.is_empty()
    }

    /// Puts a newcomer right after its leader, or else after everyone of equal or higher initiative. The turn stays with
    /// whoever has it.
    pub fn insert(&mut self, newcomer: Combatant, leader: Option<&Id>) {
        let is_later = |other: &Combatant| other.initiative < newcomer.initiative;
        // The order of a running fight may have been imported, in any sequence.
        let place = if let Some(place) = leader.and_then(|id| self.order.iter().position(|it| it.id == *id)) {
            place + 1
        } else if self.is_running {
            self.order.iter().position(is_later).unwrap_or(self.order.len())
        } else {
            self.order.partition_point(|other| !is_later(other))
        };
        if let Some(turn) = self.acting_place() {
            self.turn = (turn + usize::from(place <= turn)) as i64;
        }
        self.order.insert(place, newcomer);
    }
}

pub fn resistance_key(name: &str) -> String {
    name.to_lowercase().replace('-', " ")
}
