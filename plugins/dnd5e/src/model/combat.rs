//! An encounter's ground, the list of saved maps, and what is remembered of the last fight.

use dnd5e_rules::map::{self, Square, Squares};
use dnd5e_rules::serial::Blank;
use serde::{Deserialize, Serialize};

use super::{Unknown, at_most_many};

/// Their list is one stored value, and an export reads them all.
pub const MAX_SAVED_MAPS: usize = 100;
/// A column of dndkit's is one letter.
pub const DNDKIT_SIDE: i64 = 26;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ListedMap {
    pub id: i64,
    pub name: String,
    /// A location's id, or the name of a place that is no location.
    pub place: Option<String>,
}

/// A map as dndkit has it: at most its top-left corner, and only whole squares of wall and difficult ground.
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
    /// For an encounter: the name of the saved map that it is on, or all of its own if that has more.
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub tablehost_map: Option<String>,
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub tablehost_whole: Option<map::Battlefield>,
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
            tablehost_map: None,
            tablehost_whole: None,
            unknown: Unknown::default(),
        }
    }
}

impl Battlefield {
    /// An encounter's map. For a saved one it is a stand-in with that name.
    pub fn to_map(&self) -> map::Battlefield {
        let map = self.tablehost_whole.clone().unwrap_or_else(|| self.to_plain_map());
        map::Battlefield { id: 0, name: self.tablehost_map.clone().unwrap_or_default(), ..map }
    }

    /// From dndkit's keys alone. What does not name a square is left out.
    pub fn to_plain_map(&self) -> map::Battlefield {
        let (walls, difficult) = (squares(&self.walls), squares(&self.difficult));
        map::Battlefield { walls, difficult, ..map::Battlefield::new(self.width, self.height) }
    }

    pub fn area(&self) -> Squares {
        squares(&self.area)
    }

    pub fn of(map: &map::Battlefield, area: &Squares, area_label: Option<String>) -> Self {
        let names = |squares: &Squares| squares.iter().filter(is_in_dndkit).map(|square| square.to_string()).collect();
        let mut walls = map.walls.clone();
        walls.add(&map.rock);
        Self {
            width: map.width.min(DNDKIT_SIDE),
            height: map.height.min(DNDKIT_SIDE),
            walls: names(&walls),
            difficult: names(&map.difficult),
            area: names(area),
            area_label,
            ..Self::default()
        }
    }

    pub fn planned(map: &map::Battlefield) -> Self {
        let own = Self::of(map, &Squares::default(), None);
        if map.is_saved() {
            return Self { tablehost_map: Some(map.name.clone()), ..own };
        }
        Self { tablehost_whole: (!Self::holds_all(map)).then(|| map.clone()), ..own }
    }

    pub fn holds_all(map: &map::Battlefield) -> bool {
        map.is_plain() && map.width.max(map.height) <= DNDKIT_SIDE && map.start.is_none() && !map.is_saved()
    }

    /// Whether dndkit would take the two for the same ground.
    pub fn is_like(&self, other: &Self) -> bool {
        let (own, other) = (self.to_plain_map(), other.to_plain_map());
        (own.width, own.height, own.walls, own.difficult) == (other.width, other.height, other.walls, other.difficult)
    }
}

pub fn is_in_dndkit(square: &Square) -> bool {
    square.x.max(square.y) < DNDKIT_SIDE
}

fn squares(names: &[String]) -> Squares {
    names.iter().filter_map(|name| Square::parse(name)).filter(is_in_dndkit).collect()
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
