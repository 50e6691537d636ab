//! What the game master has put before the players. A picture is named by its digest in the campaign's gallery.

use serde::{Deserialize, Serialize};

/// A picture, a text or both.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Handout {
    /// A random number, since a count would tell a player of the others' handouts.
    pub id: u32,
    pub title: Option<String>,
    pub text: Option<String>,
    pub picture: Option<String>,
    /// The ids of the characters whose players have it. With none, it is for the whole table.
    pub to: Vec<String>,
    /// It is up on the screens, and not only in the journal.
    pub is_up: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Portrait {
    pub of: Subject,
    pub picture: String,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    /// By its id.
    Creature(String),
    /// All whom the players know by this stat block's name, with or without a number.
    Kind(String),
}
