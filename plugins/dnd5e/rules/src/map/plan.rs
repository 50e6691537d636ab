//! What a map is made of.

use std::cell::OnceCell;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_with::apply;

use super::lines::Index;
use super::{Footprint, MAX_SIDE, Rectangle, Segment, Square, Squares};
use crate::keywords;
use crate::serial::Blank;

/// These keep a map, which every call reads, to a few hundred kB. A drawn cave has some thousands of short walls.
pub const MAX_LINES: usize = 10_000;
pub const MAX_ROOMS: usize = 200;
pub const MAX_DOORS: usize = 500;
pub const MAX_LAMPS: usize = 500;
pub const MAX_LEVELS: usize = 50;
/// In feet: how high anything is, and how far a light shines.
pub const MAX_FEET: i64 = 1_000;

keywords! {
    /// In order, from the most light to the least.
    Light { Bright = "bright", Dim = "dim", Dark = "dark" }
}

keywords! {
    DoorState {
        Closed = "closed", Open = "open", Locked = "locked",
        /// It is shut, and the players take it for a wall.
        Secret = "secret",
    }
}

/// The ground as it was drawn, without the creatures on it.
#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, remote = "Self")]
pub struct Battlefield {
    /// The number that it is saved under. A map with 0 has no name, and goes when a fight ends.
    pub id: i64,
    pub name: String,
    pub width: i64,
    pub height: i64,
    /// Whole squares of wall.
    pub walls: Squares,
    /// What lies outside the rooms of a dungeon. Their walls shut it off.
    pub rock: Squares,
    pub difficult: Squares,
    pub water: Squares,
    /// Ground that is so many feet higher or lower than the rest.
    pub levels: Vec<(i64, Squares)>,
    /// Walls between squares. They have gaps where the windows and doors are.
    pub lines: Vec<Segment>,
    pub windows: Vec<Segment>,
    pub doors: Vec<Door>,
    pub rooms: Vec<Room>,
    /// The rest is bright.
    pub dim: Squares,
    pub dark: Squares,
    pub lamps: Vec<Lamp>,
    /// The players are shown only what the party has seen.
    pub fog: bool,
    /// Where the party comes in.
    pub start: Option<Square>,
    /// What the screens draw under it. The rules never read it.
    pub picture: String,
    #[serde_with(skip_apply)]
    #[serde(skip)]
    pub index: LineIndex,
}

/// It is made when the first line is looked for.
#[derive(Clone, Debug, Default)]
pub struct LineIndex(OnceCell<Index>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Door {
    pub line: Segment,
    /// As the party first finds it.
    pub state: DoorState,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Room {
    pub name: String,
    pub squares: Squares,
    /// For the game master.
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub notes: String,
}

#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
pub struct Lamp {
    pub at: Square,
    /// How many feet its bright light reaches, and how many its dim light does.
    pub bright: i64,
    pub dim: i64,
}

/// What a map has too much of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    Size,
    /// What they are, how many there are, and the most.
    Count(&'static str, usize, usize),
    OffMap,
}

impl Battlefield {
    pub fn new(width: i64, height: i64) -> Self {
        Self { width, height, ..Self::default() }
    }

    pub fn is_saved(&self) -> bool {
        self.id != 0
    }

    /// Whether it has nothing but whole squares of wall and difficult ground, all in plain view.
    pub fn is_plain(&self) -> bool {
        let has_squares = [&self.rock, &self.water, &self.dim, &self.dark].iter().any(|set| !set.is_empty());
        let has_parts = self.has_lines() || !self.rooms.is_empty() || !self.levels.is_empty() || !self.lamps.is_empty();
        !has_squares && !has_parts && !self.fog
    }

    pub fn has_lines(&self) -> bool {
        !self.lines.is_empty() || !self.windows.is_empty() || !self.doors.is_empty()
    }

    pub fn last_square(&self) -> Square {
        Square { x: self.width - 1, y: self.height - 1 }
    }

    pub fn bounds(&self) -> Rectangle {
        Rectangle { first: Square::default(), last: self.last_square() }
    }

    pub fn contains(&self, square: Square) -> bool {
        self.bounds().contains(square)
    }

    pub fn room_at(&self, square: Square) -> Option<&Room> {
        self.rooms.iter().find(|room| room.squares.contains(square))
    }

    /// A creature of this side, standing on the highest ground under it.
    pub fn standing(&self, at: Square, side: i64) -> Footprint {
        let footprint = Footprint::new(at, side);
        if self.levels.is_empty() {
            return footprint;
        }
        let level = |square| self.levels.iter().rfind(|(_, squares)| squares.contains(square)).map_or(0, |it| it.0);
        Footprint { height: footprint.squares().map(level).max().unwrap_or(0), ..footprint }
    }

    /// Whether it keeps to the limits. One that is read from anywhere has been checked.
    pub fn check(&self) -> Result<(), Excess> {
        if ![self.width, self.height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return Err(Excess::Size);
        }
        for (what, count, most) in [
            ("walls and windows", self.lines.len() + self.windows.len(), MAX_LINES),
            ("rooms", self.rooms.len(), MAX_ROOMS),
            ("doors", self.doors.len(), MAX_DOORS),
            ("lights", self.lamps.len(), MAX_LAMPS),
            ("heights", self.levels.len(), MAX_LEVELS),
        ] {
            if count > most {
                return Err(Excess::Count(what, count, most));
            }
        }
        let mut feet = self.levels.iter().map(|it| it.0).chain(self.lamps.iter().flat_map(|it| [it.bright, it.dim]));
        let mut squares = self.lamps.iter().map(|lamp| lamp.at).chain(self.start);
        let is_on_map = self.all_lines().all(|line| line.lies_within(self.width, self.height))
            && squares.all(|square| self.contains(square))
            && feet.all(|feet| (-MAX_FEET..=MAX_FEET).contains(&feet));
        if is_on_map { Ok(()) } else { Err(Excess::OffMap) }
    }

    /// Numbered as walls, then windows, then doors.
    pub(super) fn index(&self) -> &Index {
        self.index.0.get_or_init(|| Index::new(self.width, self.height, self.all_lines()))
    }

    fn all_lines(&self) -> impl Iterator<Item = Segment> {
        self.lines.iter().chain(&self.windows).copied().chain(self.doors.iter().map(|door| door.line))
    }
}

impl Room {
    /// Its square that is nearest to its middle.
    pub fn middle(&self) -> Option<Square> {
        let middle = self.squares.bounds()?.middle();
        self.squares.iter().min_by_key(|square| (square.x - middle.x).pow(2) + (square.y - middle.y).pow(2))
    }
}

impl std::fmt::Display for Excess {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Size => write!(formatter, "a map is from 1 to {MAX_SIDE} squares on each side"),
            Self::Count(what, count, most) => write!(formatter, "a map holds at most {most} {what}, not {count}"),
            Self::OffMap => write!(formatter, "a wall, door, light or height lies off the map"),
        }
    }
}

impl Serialize for Battlefield {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Battlefield {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let map = Self::deserialize(deserializer)?;
        map.check().map_err(serde::de::Error::custom)?;
        Ok(map)
    }
}
