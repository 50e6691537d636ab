//! The battle map: squares of 5 ft, A1 at the top left. Coordinates count squares from 0.
//!
//! A [`Battlefield`] never changes once it is made, and the world holds what play does to it. A [`Board`] reads the
//! two together. No question costs more because the map is large.

pub mod area;
mod board;
pub mod light;
mod lines;
mod plan;
pub mod route;
pub mod sight;
mod squares;

use std::fmt;

pub use board::{Barrier, Board};
pub use lines::{Direction, Segment};
pub use plan::*;
pub use squares::{Rectangle, Squares};

use crate::serial::as_text;

pub const FEET: i64 = 5;
/// 1,000 ft, which is past a longbow's range.
pub const MAX_SIDE: i64 = 200;
const LETTERS: i64 = 26;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub x: i64,
    pub y: i64,
}

as_text!(Square, "a square, like D7");

impl Square {
    /// `D7` or `AB30`, in any case. It may lie off the map. A space may follow one letter, but `Ox 2` is a name.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let (letters, row) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
        let place = |letter: u8| i64::from(letter.to_ascii_uppercase() - b'A');
        let (x, row) = match *letters.as_bytes() {
            [only] => (place(only), row.trim_start()),
            [first, second] => ((place(first) + 1) * LETTERS + place(second), row),
            _ => return None,
        };
        if row.len() > 3 || !row.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        Some(Self { x, y: row.parse::<i64>().ok()? - 1 })
    }

    pub fn step(self, dx: i64, dy: i64) -> Self {
        Self { x: self.x + dx, y: self.y + dy }
    }

    /// After Z comes AA.
    pub fn column(self) -> String {
        let letter = |place: i64| char::from(b'A' + place.clamp(0, LETTERS - 1) as u8);
        if self.x < LETTERS {
            return letter(self.x).into();
        }
        [letter(self.x / LETTERS - 1), letter(self.x % LETTERS)].iter().collect()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.column(), self.y + 1)
    }
}

/// The squares that a creature holds, and how high it is. It is as tall as it is wide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Footprint {
    /// The top-left one.
    pub at: Square,
    pub side: i64,
    /// Of its feet, above level ground. Only distances in feet count it: two creatures never hold one square.
    pub height: i64,
}

impl Footprint {
    pub fn new(at: Square, side: i64) -> Self {
        Self { at, side, height: 0 }
    }

    pub fn one(at: Square) -> Self {
        Self::new(at, 1)
    }

    pub fn moved_to(self, at: Square) -> Self {
        Self { at, ..self }
    }

    /// Row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.around(0).squares()
    }

    /// Its own squares, and so many more on every side. They may lie off the map.
    pub fn around(self, steps: i64) -> Rectangle {
        let far = self.side - 1 + steps;
        Rectangle { first: self.at.step(-steps, -steps), last: self.at.step(far, far) }
    }

    /// In squares, as seen from above: 1 when adjacent, 0 when they overlap.
    pub fn steps_to(self, other: Self) -> i64 {
        let gap = |mine: i64, theirs: i64| (theirs - (mine + self.side - 1)).max(mine - (theirs + other.side - 1));
        gap(self.at.x, other.at.x).max(gap(self.at.y, other.at.y)).max(0)
    }

    /// The longer of the way across and the way up or down.
    pub fn feet_to(self, other: Self) -> i64 {
        (self.steps_to(other) * FEET).max(self.feet_above_or_below(other))
    }

    pub fn feet_above_or_below(self, other: Self) -> i64 {
        (other.height - self.top()).max(self.height - other.top()).max(0)
    }

    /// The height of its highest 5-ft cube.
    pub fn top(self) -> i64 {
        self.height + (self.side - 1) * FEET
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

#[cfg(test)]
mod tests;
