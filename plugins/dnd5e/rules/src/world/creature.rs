//! One creature's vitals. What follows from them and from its stat block is in `derive`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_with::apply;

use super::{Effect, Form, Id, Role};
use crate::content::StatBlock;
use crate::keywords;
use crate::serial::Blank;
use crate::terms::{Movement, Size};

keywords! {
    Origin {
        /// It exists only while it is in a fight.
        Combatant = "combatant",
        Character = "character", Npc = "npc", Summoned = "summoned",
        /// It came from a tabletop's map, and lasts for as long as that is laid out. Players know it by its label there.
        Token = "token",
    }
}

keywords! {
    /// What to do whenever an option comes up.
    Policy { Offer = "offer", Always = "always", Never = "never" }
}

keywords! {
    /// Where a creature at 0 hit points stands.
    Down { Dying = "dying", Stable = "stable", Dead = "dead" }
}

pub const FATAL_EXHAUSTION: i64 = 6;
/// So many successes make a creature stable, and so many failures kill it.
pub const DEATH_SAVES: i64 = 3;

#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Creature {
    #[serde_with(skip_apply)]
    pub id: Id,
    pub name: String,
    /// What the players call it, where its own number would tell them of namesakes that they have not seen.
    pub known_as: Option<String>,
    #[serde_with(skip_apply)]
    pub origin: Origin,
    /// The name of its stat block. A character has a sheet instead.
    pub block: Option<String>,

    /// These are bases that take the place of its stat block's. Effects still apply on top.
    pub max_hp: Option<i64>,
    pub ac: Option<i64>,
    pub speed: Option<i64>,
    pub size: Option<Size>,
    /// That of a character's last melee weapon, or of a monster's longest attack.
    pub reach: Option<i64>,
    pub xp: i64,
    pub boss: bool,
    pub legendary_actions: i64,
    /// How many it has left.
    pub legendary_resistances: i64,

    /// None if nobody has said. In another form these are its own, which wait.
    pub hp: Option<i64>,
    pub temporary: i64,
    /// The casting that granted them, while it runs.
    pub temporary_from: Option<i64>,
    pub successes: i64,
    pub failures: i64,
    pub stable: bool,
    /// The successes and failures that the players know of, once a death save has been secret.
    pub known_tally: Option<(i64, i64)>,
    /// Seconds until a stable creature wakes, once that has been rolled, and how long it has been stable.
    pub wakes_after: Option<i64>,
    pub stable_for: i64,
    /// By the clock. None if it lives, or if nobody knows.
    pub died_at: Option<i64>,
    pub exhaustion: i64,
    /// By their sides.
    pub hit_dice_spent: BTreeMap<i64, i64>,
    /// By the clock, when its last short rest ended, until it spends a Hit Die for that rest.
    pub rested_at: Option<i64>,
    /// By the name of a feature or spell, or as `slot 3`. A slot that it has gained counts as -1.
    pub spent: BTreeMap<String, i64>,
    pub effects: Vec<Effect>,
    /// The DC of the concentration save that its last damage called for, until that save is made.
    pub concentration_dc: Option<i64>,
    /// By the option's name.
    pub policies: BTreeMap<String, Policy>,

    pub ally: bool,
    pub hidden: bool,
    /// The total of the Stealth check by which it is hidden.
    pub stealth: Option<i64>,
    /// It is on a map with fog, and the party has not seen it yet.
    pub is_unnoticed: bool,
    /// How many feet of bright light it carries. Dim light reaches as far again.
    pub light: i64,
    /// What it was imported with and the engine has no use for, as JSON. It is kept for the export.
    pub imported: String,
}

pub fn slot_key(level: i64) -> String {
    format!("slot {level}")
}

impl Creature {
    /// Copies the numbers of a stat block. What the creature already has of its own wins.
    pub fn with_block(mut self, block: &StatBlock) -> Self {
        self.block = Some(block.name.clone());
        self.max_hp = Some(*self.hp.get_or_insert(block.hp));
        self.ac.get_or_insert(block.ac);
        self.speed = self.speed.or(block.speed.get(&Movement::Walk).copied());
        (self.size, self.reach, self.xp) = (block.size, Some(block.reaches().1), block.xp);
        (self.legendary_actions, self.legendary_resistances) = (block.legendary_actions, block.legendary_resistances);
        self.boss |= block.legendary_actions > 0;
        self
    }

    pub fn is_character(&self) -> bool {
        self.origin == Origin::Character
    }

    /// Whose side it is on by its own will.
    pub fn is_party(&self) -> bool {
        self.is_character() || self.ally
    }

    /// Whether the players know that it is there.
    pub fn is_seen(&self) -> bool {
        self.is_party() || !(self.hidden || self.is_unnoticed)
    }

    pub fn makes_death_saves(&self) -> bool {
        self.is_party() && self.origin != Origin::Summoned
    }

    pub fn form(&self) -> Option<&Form> {
        self.effects.iter().rev().find_map(|effect| effect.form.as_ref())
    }

    /// Those of its form, if that has any of its own.
    pub fn hit_points(&self) -> Option<i64> {
        self.form().and_then(|form| form.hp).or(self.hp)
    }

    pub fn hit_points_mut(&mut self) -> Option<&mut i64> {
        let form = self.effects.iter_mut().rev().find_map(|effect| effect.form.as_mut());
        form.and_then(|form| form.hp.as_mut()).or(self.hp.as_mut())
    }

    pub fn is_down(&self) -> bool {
        self.hp == Some(0)
    }

    pub fn is_dead(&self) -> bool {
        self.is_down() && self.failures >= DEATH_SAVES
    }

    pub fn down(&self) -> Option<Down> {
        match (self.is_down(), self.stable) {
            (false, _) => None,
            _ if self.is_dead() => Some(Down::Dead),
            (true, true) => Some(Down::Stable),
            (true, false) => Some(Down::Dying),
        }
    }

    pub fn concentration(&self) -> Option<&Effect> {
        self.effects.iter().find(|effect| effect.role == Some(Role::Concentration))
    }

    pub fn spent(&self, key: &str) -> i64 {
        self.spent.get(key).copied().unwrap_or(0)
    }

    pub fn set_spent(&mut self, key: &str, count: i64) {
        if count != 0 {
            self.spent.insert(key.to_owned(), count);
        } else {
            self.spent.remove(key);
        }
    }

    pub fn reset_death_saves(&mut self, stable: bool) {
        (self.successes, self.failures, self.stable) = (0, 0, stable);
        (self.known_tally, self.wakes_after, self.stable_for, self.died_at) = (None, None, 0, None);
    }
}
