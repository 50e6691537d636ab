//! The campaign itself, where it stands, and its journal.

use dnd5e_rules::serial::Blank;
use serde::{Deserialize, Serialize};

use super::{Item, LastCombat, Unknown, at_most_many};

keywords! {
    EventType {
        Combat = "combat", Roleplay = "roleplay", Exploration = "exploration", Quest = "quest", Character = "character",
        World = "world", Session = "session",
    }
}

/// The top of a save, without the parts that are stored under keys of their own.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Campaign {
    pub id: String,
    pub name: String,
    pub description: String,
    pub dm_name: Option<String>,
    pub world_notes: String,
    pub created_at: String,
    #[serde(flatten)]
    pub unknown: Unknown,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct GameState {
    pub campaign_name: String,
    #[serde(serialize_with = "at_most_many")]
    pub current_session: i64,
    pub current_date_in_game: Option<String>,
    pub current_location: Option<String>,
    /// Unused: each sheet has its level.
    pub party_level: i64,
    pub party_funds: String,
    /// Items that belong to no one character.
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub party_loot: Vec<Item>,
    pub encounter_id: Option<String>,
    /// In seat order.
    pub players_present: Vec<String>,
    pub roll_call_at: Option<String>,
    pub last_combat: Option<LastCombat>,
    pub notes: String,
    pub updated_at: String,
    #[serde(flatten)]
    pub unknown: Unknown,
}

impl Default for GameState {
    fn default() -> Self {
        Self {
            campaign_name: String::new(),
            current_session: 1,
            current_date_in_game: None,
            current_location: None,
            party_level: 1,
            party_funds: "0 gp".to_owned(),
            party_loot: Vec::new(),
            encounter_id: None,
            players_present: Vec::new(),
            roll_call_at: None,
            last_combat: None,
            notes: String::new(),
            updated_at: String::new(),
            unknown: Unknown::default(),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct SessionNote {
    pub id: String,
    pub session_number: i64,
    pub date: String,
    pub title: Option<String>,
    pub summary: String,
    pub events: Vec<String>,
    pub characters_present: Vec<String>,
    pub experience_gained: Option<i64>,
    pub treasure_found: Vec<String>,
    pub notes: String,
    #[serde(flatten)]
    pub unknown: Unknown,
}

impl Default for SessionNote {
    fn default() -> Self {
        Self {
            id: String::new(),
            session_number: 1,
            date: String::new(),
            title: None,
            summary: String::new(),
            events: Vec::new(),
            characters_present: Vec::new(),
            experience_gained: None,
            treasure_found: Vec::new(),
            notes: String::new(),
            unknown: Unknown::default(),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Event {
    pub id: String,
    pub event_type: EventType,
    pub title: String,
    pub description: String,
    pub timestamp: String,
    pub session_number: Option<i64>,
    pub characters_involved: Vec<String>,
    pub location: Option<String>,
    pub tags: Vec<String>,
    pub importance: i64,
    /// It stays off the players' pages.
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub secret: bool,
    /// The table wrote it by itself, and nobody has edited it since.
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub automatic: bool,
    /// What an automatic event of loot and gifts tells of, so that more can be added to it.
    #[serde(rename = "tablehost_transfers", skip_serializing_if = "Blank::is_blank")]
    pub transfers: Vec<Transfer>,
    /// What any other automatic event tells of, so that a page can say it in its reader's language.
    #[serde(rename = "tablehost_facts", skip_serializing_if = "Option::is_none")]
    pub facts: Option<Facts>,
    #[serde(flatten)]
    pub unknown: Unknown,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "of", rename_all = "lowercase")]
pub enum Facts {
    Fight(Box<FightFacts>),
    Death { who: String },
    Level { who: Vec<String>, level: i64 },
}

/// Namesakes: what they are called, and how many there are.
pub type Band = (String, i64);

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct FightFacts {
    pub party: Vec<String>,
    pub foes: Vec<Band>,
    pub defeated: Vec<Band>,
    pub fled: Vec<Band>,
    pub standing: Vec<Band>,
    /// Of the party.
    pub fallen: Vec<Band>,
    pub rounds: i64,
    pub xp: i64,
}

/// Items or coins that someone has gained, or been handed.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Transfer {
    /// None if they are new to the party.
    pub giver: Option<String>,
    pub receiver: String,
    /// An item's name as the players know it, or an amount of coins.
    pub what: String,
    /// 0 for coins.
    pub quantity: i64,
}

impl Default for Event {
    fn default() -> Self {
        Self {
            id: String::new(),
            event_type: EventType::World,
            title: String::new(),
            description: String::new(),
            timestamp: String::new(),
            session_number: None,
            characters_involved: Vec::new(),
            location: None,
            tags: Vec::new(),
            importance: 3,
            secret: false,
            automatic: false,
            transfers: Vec::new(),
            facts: None,
            unknown: Unknown::default(),
        }
    }
}
