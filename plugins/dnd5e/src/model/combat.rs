//! An encounter's ground, and what is remembered of the last fight.

use dnd5e_rules::map::{self, Square, Squares};
use dnd5e_rules::serial::Blank;
use serde::{Deserialize, Serialize};

use super::{Unknown, at_most_many};

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Battlefield {
    pub width: i64,
    pub height: i64,
    /// Single squares, as are the next two.
    pub walls: Vec<String>,
    pub difficult: Vec<String>,
    /// The last area of effect, drawn until the next turn.
    pub area: Vec<String>,
    pub area_label: Option<String>,
    #[serde(flatten)]
    pub unknown: Unknown,
}

impl Default for Battlefield {
    fn default() -> Self {
        Self {
            width: 1,
            height: 1,
            walls: Vec::new(),
            difficult: Vec::new(),
            area: Vec::new(),
            area_label: None,
            unknown: Unknown::default(),
        }
    }
}

impl Battlefield {
    /// What does not name a square is left out.
    pub fn to_map(&self) -> map::Battlefield {
        let squares = |names: &[String]| names.iter().filter_map(|name| Square::parse(name)).collect();
        map::Battlefield {
            width: self.width,
            height: self.height,
            walls: squares(&self.walls),
            difficult: squares(&self.difficult),
            area: squares(&self.area),
            area_label: self.area_label.clone(),
        }
    }

    pub fn of(map: &map::Battlefield) -> Self {
        let names = |squares: &Squares| squares.iter().map(|square| square.to_string()).collect();
        Self {
            width: map.width,
            height: map.height,
            walls: names(&map.walls),
            difficult: names(&map.difficult),
            area: names(&map.area),
            area_label: map.area_label.clone(),
            unknown: Unknown::default(),
        }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LastCombat {
    #[serde(serialize_with = "at_most_many")]
    pub rounds: i64,
    pub fighters: Vec<String>,
    pub defeated: Vec<String>,
    pub xp: i64,
    pub ended: String,
    /// Those of `defeated` that the players know of.
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub seen_defeated: Vec<String>,
    #[serde(flatten)]
    pub unknown: Unknown,
}
