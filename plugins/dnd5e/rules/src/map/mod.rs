//! The battle map: squares of 5 ft, A1 at the top left. Coordinates count squares from 0.

pub mod area;
pub mod route;
pub mod sight;

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::serial::as_text;

pub const FEET: i64 = 5;
/// A column is one letter.
pub const MAX_SIDE: i64 = 26;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub x: i64,
    pub y: i64,
}

as_text!(Square, "a square, like D7");

impl Square {
    /// `D7`, in any case, with or without a space. It may lie off the map.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let column = text.bytes().next().filter(u8::is_ascii_alphabetic)?.to_ascii_uppercase();
        let row = text[1..].trim_start();
        let row: u8 = row.parse().ok().filter(|_| row.len() <= 2 && row.bytes().all(|byte| byte.is_ascii_digit()))?;
        Some(Self { x: i64::from(column - b'A'), y: i64::from(row) - 1 })
    }

    pub fn step(self, dx: i64, dy: i64) -> Self {
        Self { x: self.x + dx, y: self.y + dy }
    }

    pub fn column(self) -> char {
        char::from(b'A' + self.x.clamp(0, MAX_SIDE - 1) as u8)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.column(), self.y + 1)
    }
}

/// The squares that a creature holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    /// The top-left one.
    pub at: Square,
    pub side: i64,
}

impl Footprint {
    pub fn one(at: Square) -> Self {
        Self { at, side: 1 }
    }

    pub fn moved_to(self, at: Square) -> Self {
        Self { at, ..self }
    }

    /// Row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.side * self.side).map(move |index| self.at.step(index % self.side, index / self.side))
    }

    /// In squares: 1 when adjacent, 0 when they overlap.
    pub fn steps_to(self, other: Self) -> i64 {
        let gap = |mine: i64, theirs: i64| (theirs - (mine + self.side - 1)).max(mine - (theirs + other.side - 1));
        gap(self.at.x, other.at.x).max(gap(self.at.y, other.at.y)).max(0)
    }

    pub fn feet_to(self, other: Self) -> i64 {
        self.steps_to(other) * FEET
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.steps_to(other) == 0
    }

    pub fn covers(self, square: Square) -> bool {
        self.overlaps(Self::one(square))
    }

    /// From this centre to the other's, in half squares, so that it is whole.
    pub fn bearing(self, other: Self) -> (i64, i64) {
        let grown = other.side - self.side;
        (2 * (other.at.x - self.at.x) + grown, 2 * (other.at.y - self.at.y) + grown)
    }
}

/// Some squares of a map, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Squares([u32; MAX_SIDE as usize]);

impl Squares {
    pub fn add(&mut self, other: &Self) {
        for (row, more) in self.0.iter_mut().zip(other.0) {
            *row |= more;
        }
    }

    pub fn insert(&mut self, square: Square) {
        if Self::has_room_for(square) {
            self.0[square.y as usize] |= 1 << square.x;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|row| *row == 0)
    }

    pub fn contains(&self, square: Square) -> bool {
        Self::has_room_for(square) && (self.0[square.y as usize] >> square.x) & 1 == 1
    }

    pub fn touches(&self, footprint: Footprint) -> bool {
        footprint.squares().any(|square| self.contains(square))
    }

    /// Row by row.
    pub fn iter(&self) -> impl Iterator<Item = Square> {
        let rows = (0..MAX_SIDE).filter(|y| self.0[*y as usize] != 0);
        rows.flat_map(|y| (0..MAX_SIDE).map(move |x| Square { x, y })).filter(|square| self.contains(*square))
    }

    fn has_room_for(square: Square) -> bool {
        (0..MAX_SIDE).contains(&square.x) && (0..MAX_SIDE).contains(&square.y)
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::default();
        squares.into_iter().for_each(|square| set.insert(square));
        set
    }
}

impl Serialize for Squares {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Squares {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<Square>::deserialize(deserializer)?.into_iter().collect())
    }
}

/// The ground, without the creatures on it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Battlefield {
    pub width: i64,
    pub height: i64,
    pub walls: Squares,
    pub difficult: Squares,
    /// The last area of effect, drawn until the next turn.
    pub area: Squares,
    pub area_label: Option<String>,
}

impl Battlefield {
    pub fn last_square(&self) -> Square {
        Square { x: self.width - 1, y: self.height - 1 }
    }

    pub fn contains(&self, square: Square) -> bool {
        (0..self.width).contains(&square.x) && (0..self.height).contains(&square.y)
    }

    /// Row by row.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let width = self.width;
        (0..width * self.height).map(move |index| Square { x: index % width, y: index / width })
    }

    /// Whether it lies on the map and on no wall.
    pub fn fits(&self, footprint: Footprint) -> bool {
        let far_corner = footprint.at.step(footprint.side - 1, footprint.side - 1);
        self.contains(footprint.at) && self.contains(far_corner) && !self.walls.touches(footprint)
    }
}

#[cfg(test)]
mod tests;
