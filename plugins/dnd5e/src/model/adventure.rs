//! An imported adventure and its scenes. All of it is the game master's alone.

use dnd5e_rules::serial::Blank;
use serde::{Deserialize, Serialize};

/// An adventure's title, or a scene's, is cut here. So each can be given where a call takes a name.
pub const MAX_TITLE_CHARS: usize = 80;

/// An adventure, without its scenes.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Adventure {
    pub number: u32,
    pub title: String,
    /// The name of the file that it came from.
    pub file: String,
    /// How many scenes it has.
    pub scenes: usize,
    /// The numbers of the scenes that the party has entered, in that order.
    pub played: Vec<u32>,
}

/// A line of an adventure's contents.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SceneHeading {
    /// It stays the same when the adventure is imported again, wherever the scene has moved to.
    pub number: u32,
    /// No other scene of its adventure has it.
    pub title: String,
    /// What its heading says, where another scene's says the same.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repeated: Option<String>,
    /// How many scenes it lies inside.
    pub depth: usize,
    /// A long scene is stored and served in several parts.
    pub parts: usize,
}

/// A scene, or one part of a long one.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scene {
    pub title: String,
    /// Its adventure's title.
    pub adventure: String,
    /// Counted from 1.
    pub part: usize,
    pub passages: Vec<Passage>,
    /// The numbers of the other scenes that it links to or mentions.
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub exits: Vec<u32>,
}

keywords! {
    PassageKind {
        Notes = "notes",
        /// The one kind that players may be shown. It is plain text, with its secrets taken out.
        ReadAloud = "read_aloud",
        Secret = "secret", Treasure = "treasure", StatBlock = "stat_block",
    }
}

/// A stretch of a scene's Markdown.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Passage {
    pub kind: PassageKind,
    pub text: String,
}

impl SceneHeading {
    /// Markdown has six levels of heading.
    pub const MAX_DEPTH: usize = 5;
}

impl Scene {
    pub fn passages_of(&self, kind: PassageKind) -> Vec<&str> {
        self.passages.iter().filter(|passage| passage.kind == kind).map(|passage| passage.text.as_str()).collect()
    }

    /// All that it says, without its title.
    pub fn text(&self) -> String {
        self.passages.iter().map(|passage| passage.text.as_str()).collect::<Vec<_>>().join("\n\n")
    }
}
