//! The world around the party.

use dnd5e_rules::serial::Blank;
use serde::{Deserialize, Serialize};

use super::{Pairs, Unknown};

keywords!(Attitude { Friendly = "friendly", Neutral = "neutral", Hostile = "hostile", Unknown = "unknown" });
keywords!(QuestStatus { Active = "active", Completed = "completed", Failed = "failed", OnHold = "on_hold" });

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Npc {
    pub id: String,
    pub name: String,
    pub description: Option<String>,
    /// The game master's alone.
    pub bio: Option<String>,
    pub race: Option<String>,
    pub occupation: Option<String>,
    pub location: Option<String>,
    pub attitude: Option<Attitude>,
    pub notes: String,
    pub stats: Option<Unknown>,
    pub relationships: Pairs<String>,
    /// The name of the stat block that it fights with.
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub stat_block: Option<String>,
    #[serde(flatten)]
    pub unknown: Unknown,
}
entity!(Npc, "NPC", name);

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Location {
    pub id: String,
    pub name: String,
    pub location_type: String,
    pub description: String,
    pub population: Option<i64>,
    pub government: Option<String>,
    pub notable_features: Vec<String>,
    pub npcs: Vec<String>,
    pub connections: Vec<String>,
    pub notes: String,
    #[serde(flatten)]
    pub unknown: Unknown,
}
entity!(Location, "location", name);

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Quest {
    pub id: String,
    pub title: String,
    pub description: String,
    pub giver: Option<String>,
    pub status: QuestStatus,
    pub objectives: Vec<String>,
    pub completed_objectives: Vec<String>,
    pub reward: Option<String>,
    pub notes: String,
    pub created_at: String,
    #[serde(flatten)]
    pub unknown: Unknown,
}
entity!(Quest, "quest", title);
