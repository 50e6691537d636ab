//! Stat blocks, and the fights planned with them.

use dnd5e_rules::content::StatBlock;
use dnd5e_rules::serial::Blank;
use serde::{Deserialize, Serialize};

use super::{Battlefield, Size, Unknown};

keywords!(EncounterStatus { Planned = "planned", Running = "running", Done = "done" });

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Monster {
    pub id: String,
    pub name: String,
    pub armor_class: i64,
    pub hit_points: i64,
    /// As it was typed.
    pub challenge_rating: Option<String>,
    pub xp: i64,
    pub initiative_bonus: i64,
    /// `30 ft., fly 60 ft.`
    pub speed: Option<String>,
    pub size: Size,
    pub actions: String,
    pub notes: String,
    pub boss: bool,
    /// Each round.
    pub legendary_actions: i64,
    /// Each day.
    pub legendary_resistances: i64,
    /// Its scores, saves, defenses, attacks and spells.
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub tree: Option<StatBlock>,
    #[serde(flatten)]
    pub unknown: Unknown,
}

impl Default for Monster {
    fn default() -> Self {
        Self {
            id: String::new(),
            name: String::new(),
            armor_class: 0,
            hit_points: 1,
            challenge_rating: None,
            xp: 0,
            initiative_bonus: 0,
            speed: None,
            size: Size::Medium,
            actions: String::new(),
            notes: String::new(),
            boss: false,
            legendary_actions: 0,
            legendary_resistances: 0,
            tree: None,
            unknown: Unknown::default(),
        }
    }
}
entity!(Monster, "monster", name);

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Encounter {
    pub id: String,
    pub name: String,
    pub description: String,
    pub monsters: Vec<Group>,
    pub location: Option<String>,
    pub status: EncounterStatus,
    pub notes: String,
    pub battlefield: Option<Battlefield>,
    #[serde(flatten)]
    pub unknown: Unknown,
}
entity!(Encounter, "encounter", name);

/// Some of one monster in an encounter.
#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Group {
    pub monster: String,
    pub count: i64,
    pub at: Vec<String>,
    pub hidden: bool,
    #[serde(flatten)]
    pub unknown: Unknown,
}

impl Default for Group {
    fn default() -> Self {
        Self { monster: String::new(), count: 1, at: Vec::new(), hidden: false, unknown: Unknown::default() }
    }
}
