//! The battle map: squares of 5 ft, A1 at the top left. Coordinates count squares from 0.

pub mod area;
pub mod placement;
pub mod route;
pub mod sight;

use std::fmt;

use tablehost_sdk::{Error, Result, refuse};

use crate::model::{Battlefield, Combatant, GameState, Size};

pub const FEET: i64 = 5;
/// A column is one letter.
const MAX_SIDE: i64 = 26;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub x: i64,
    pub y: i64,
}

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

impl Size {
    /// In squares.
    pub fn side(self) -> i64 {
        (self as i64 - Self::Medium as i64).max(0) + 1
    }
}

impl Combatant {
    pub fn footprint(&self) -> Option<Footprint> {
        Some(Footprint { at: Square::parse(self.position.as_deref()?)?, side: self.size.side() })
    }

    pub fn require_footprint(&self) -> Result<Footprint> {
        let off_map = || Error::new(format!("{} is not on the map. Give it a square with place_tokens.", self.name));
        self.footprint().ok_or_else(off_map)
    }
}

/// Some squares of a map, one bit each.
#[derive(Clone, Copy, Default)]
pub struct Squares([u32; MAX_SIDE as usize]);

impl Squares {
    const WHOLE: Footprint = Footprint { at: Square { x: 0, y: 0 }, side: MAX_SIDE };

    pub fn named(names: &[String]) -> Self {
        names.iter().filter_map(|name| Square::parse(name)).collect()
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
        Self::WHOLE.squares().filter(|square| self.contains(*square))
    }

    pub fn names(&self) -> Vec<String> {
        self.iter().map(|square| square.to_string()).collect()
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

/// The ground, without the creatures on it.
pub struct Map {
    pub width: i64,
    pub height: i64,
    pub walls: Squares,
    pub difficult: Squares,
}

impl Map {
    /// From squares and rectangles such as `C1:E2`. A wall overrides difficult terrain.
    pub fn lay_out(width: i64, height: i64, walls: &[String], difficult: &[String]) -> Result<Self> {
        let mut map = Self { width, height, walls: Squares::default(), difficult: Squares::default() };
        map.walls = map.rectangles(walls)?;
        map.difficult = map.rectangles(difficult)?.iter().filter(|square| !map.walls.contains(*square)).collect();
        Ok(map)
    }

    pub fn of(field: &Battlefield) -> Self {
        let (walls, difficult) = (Squares::named(&field.walls), Squares::named(&field.difficult));
        Self { width: field.width, height: field.height, walls, difficult }
    }

    pub fn to_battlefield(&self) -> Battlefield {
        let (walls, difficult) = (self.walls.names(), self.difficult.names());
        Battlefield { width: self.width, height: self.height, walls, difficult, ..Battlefield::default() }
    }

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

    /// A square of this map.
    pub fn square(&self, text: &str) -> Result<Square> {
        match Square::parse(text) {
            Some(square) if self.contains(square) => Ok(square),
            Some(_) => refuse!("{} is off the map, which runs from A1 to {}.", text.trim(), self.last_square()),
            None => refuse!("\"{text}\" is not a square. Give a column letter and a row number, like D7."),
        }
    }

    /// Whether it lies on the map and on no wall.
    pub fn fits(&self, footprint: Footprint) -> bool {
        let far_corner = footprint.at.step(footprint.side - 1, footprint.side - 1);
        self.contains(footprint.at) && self.contains(far_corner) && !self.walls.touches(footprint)
    }

    fn rectangles(&self, texts: &[String]) -> Result<Squares> {
        let mut squares = Squares::default();
        for text in texts {
            let (first, second) = text.split_once(':').unwrap_or((text, text));
            let (first, second) = (self.square(first)?, self.square(second)?);
            for y in first.y.min(second.y)..=first.y.max(second.y) {
                (first.x.min(second.x)..=first.x.max(second.x)).for_each(|x| squares.insert(Square { x, y }));
            }
        }
        Ok(squares)
    }
}

impl GameState {
    pub fn require_map(&self) -> Result<Map> {
        let no_map = || Error::new("There is no battle map. Lay one out with set_battlefield.");
        self.battlefield.as_ref().map(Map::of).ok_or_else(no_map)
    }

    /// Whether an area drawn from or on what this text names would show where a hidden foe stands.
    pub fn names_unseen(&self, text: &str) -> bool {
        let is_square = Square::parse(text).is_some() && !self.fighter_names().contains(&text);
        !is_square && self.find_fighter(text).is_ok_and(|place| !self.initiative_order[place].is_seen())
    }

    /// The square, or the creature, that a text names.
    pub fn anchor(&self, map: &Map, text: &str) -> Result<Footprint> {
        if Square::parse(text).is_some() && !self.fighter_names().contains(&text) {
            return Ok(Footprint::one(map.square(text)?));
        }
        self.initiative_order[self.find_fighter(text)?].require_footprint()
    }
}

#[cfg(test)]
mod tests;
