//! Sets of squares. They are held as bits, and written as rectangles: `A1:C3 F7`.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Footprint, MAX_SIDE, Square};
use crate::serial::{Blank, as_text};

const WORD: i64 = u64::BITS as i64;
const WORDS: usize = (MAX_SIDE / WORD + 1) as usize;

type Row = [u64; WORDS];

/// Both corners are inside it. It is empty if the last comes before the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rectangle {
    pub first: Square,
    pub last: Square,
}

as_text!(Rectangle, "a square or a rectangle, like C1:E2");

impl Rectangle {
    /// Every square that any map can have.
    const ALL: Self = Self { first: Square { x: 0, y: 0 }, last: Square { x: MAX_SIDE - 1, y: MAX_SIDE - 1 } };

    /// From any two opposite corners.
    pub fn between(one: Square, other: Square) -> Self {
        Self {
            first: Square { x: one.x.min(other.x), y: one.y.min(other.y) },
            last: Square { x: one.x.max(other.x), y: one.y.max(other.y) },
        }
    }

    /// `C3` or `C1:E2`.
    pub fn parse(text: &str) -> Option<Self> {
        let (one, other) = text.split_once(':').unwrap_or((text, text));
        Some(Self::between(Square::parse(one)?, Square::parse(other)?))
    }

    pub fn width(self) -> i64 {
        (self.last.x - self.first.x + 1).max(0)
    }

    pub fn height(self) -> i64 {
        (self.last.y - self.first.y + 1).max(0)
    }

    pub fn is_empty(self) -> bool {
        self.width() == 0 || self.height() == 0
    }

    pub fn middle(self) -> Square {
        Square { x: (self.first.x + self.last.x) / 2, y: (self.first.y + self.last.y) / 2 }
    }

    pub fn contains(self, square: Square) -> bool {
        (self.first.x..=self.last.x).contains(&square.x) && (self.first.y..=self.last.y).contains(&square.y)
    }

    /// The part of it that is inside the other.
    pub fn within(self, other: Self) -> Self {
        Self {
            first: Square { x: self.first.x.max(other.first.x), y: self.first.y.max(other.first.y) },
            last: Square { x: self.last.x.min(other.last.x), y: self.last.y.min(other.last.y) },
        }
    }

    /// Row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (self.first.y..=self.last.y).flat_map(move |y| (self.first.x..=self.last.x).map(move |x| Square { x, y }))
    }

    /// The bits of its columns. It must lie within [`Self::ALL`], and not be empty.
    fn columns(self) -> Row {
        std::array::from_fn(|word| {
            let below = |x: i64| match x - word as i64 * WORD {
                ..=0 => 0,
                WORD.. => u64::MAX,
                bits => (1 << bits) - 1,
            };
            below(self.last.x + 1) & !below(self.first.x)
        })
    }
}

impl fmt::Display for Rectangle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.first == self.last {
            return self.first.fmt(formatter);
        }
        write!(formatter, "{}:{}", self.first, self.last)
    }
}

/// Some squares of a map. What no map could hold is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Squares {
    /// From the top. The last is never empty.
    rows: Vec<Row>,
}

impl Squares {
    pub fn add(&mut self, other: &Self) {
        self.grow_to(other.rows.len());
        for (row, more) in self.rows.iter_mut().zip(&other.rows) {
            *row = std::array::from_fn(|word| row[word] | more[word]);
        }
    }

    pub fn insert(&mut self, square: Square) {
        if Rectangle::ALL.contains(square) {
            self.grow_to(square.y as usize + 1);
            self.rows[square.y as usize][(square.x / WORD) as usize] |= 1 << (square.x % WORD);
        }
    }

    pub fn fill(&mut self, rectangle: Rectangle) {
        let rectangle = rectangle.within(Rectangle::ALL);
        if rectangle.is_empty() {
            return;
        }
        self.grow_to(rectangle.last.y as usize + 1);
        let columns = rectangle.columns();
        for row in &mut self.rows[rectangle.first.y as usize..=rectangle.last.y as usize] {
            *row = std::array::from_fn(|word| row[word] | columns[word]);
        }
    }

    /// Those that are in the other too.
    pub fn among(&self, other: &Self) -> Self {
        self.combined(other, |own, theirs| own & theirs)
    }

    pub fn without(&self, other: &Self) -> Self {
        self.combined(other, |own, theirs| own & !theirs)
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn contains(&self, square: Square) -> bool {
        (0..self.rows.len() as i64).contains(&square.y)
            && (0..MAX_SIDE).contains(&square.x)
            && (self.rows[square.y as usize][(square.x / WORD) as usize] >> (square.x % WORD)) & 1 == 1
    }

    pub fn touches(&self, footprint: Footprint) -> bool {
        if footprint.side == 1 { self.contains(footprint.at) } else { self.has_any_in(footprint.around(0)) }
    }

    pub fn has_any_in(&self, rectangle: Rectangle) -> bool {
        let rectangle = rectangle.within(Rectangle::ALL);
        if rectangle.is_empty() || self.is_empty() {
            return false;
        }
        let columns = rectangle.columns();
        let mut rows = self.rows.iter().skip(rectangle.first.y as usize).take(rectangle.height() as usize);
        rows.any(|row| (0..WORDS).any(|word| row[word] & columns[word] != 0))
    }

    /// Row by row.
    pub fn iter(&self) -> impl Iterator<Item = Square> {
        self.runs().flat_map(Rectangle::squares)
    }

    /// Rectangles that cover it exactly, and do not overlap. Equal sets give equal lists.
    pub fn rectangles(&self) -> Vec<Rectangle> {
        let mut all: Vec<Rectangle> = Vec::new();
        // For each column, the latest rectangle that starts in it.
        let mut latest = [usize::MAX; MAX_SIDE as usize];
        for run in self.runs() {
            match all.get_mut(latest[run.first.x as usize]) {
                Some(above) if above.last.step(0, 1) == run.last => above.last = run.last,
                _ => {
                    latest[run.first.x as usize] = all.len();
                    all.push(run);
                }
            }
        }
        all
    }

    /// The least rectangle that holds them all.
    pub fn bounds(&self) -> Option<Rectangle> {
        self.runs().reduce(|all, run| Rectangle {
            first: Square { x: all.first.x.min(run.first.x), y: all.first.y },
            last: Square { x: all.last.x.max(run.last.x), y: run.last.y },
        })
    }

    /// Each unbroken stretch of each row.
    fn runs(&self) -> impl Iterator<Item = Rectangle> {
        self.rows.iter().zip(0..).flat_map(|(row, y)| {
            let mut x = 0;
            std::iter::from_fn(move || {
                let first = next_column(row, x, true)?;
                x = next_column(row, first, false)?;
                Some(Rectangle { first: Square { x: first, y }, last: Square { x: x - 1, y } })
            })
        })
    }

    fn grow_to(&mut self, rows: usize) {
        if self.rows.len() < rows {
            self.rows.resize(rows, Row::default());
        }
    }

    fn combined(&self, other: &Self, combine: fn(u64, u64) -> u64) -> Self {
        let mut rows = self.rows.clone();
        for (y, row) in rows.iter_mut().enumerate() {
            let theirs = other.rows.get(y).copied().unwrap_or_default();
            *row = std::array::from_fn(|word| combine(row[word], theirs[word]));
        }
        while rows.last() == Some(&Row::default()) {
            rows.pop();
        }
        Self { rows }
    }
}

/// The first column from `x` on whose bit is set, or is not. A row always ends in bits that are not.
fn next_column(row: &Row, mut x: i64, is_set: bool) -> Option<i64> {
    while let Some(word) = row.get((x / WORD) as usize) {
        let rest = if is_set { *word } else { !*word } >> (x % WORD);
        if rest != 0 {
            return Some(x + i64::from(rest.trailing_zeros()));
        }
        x += WORD - x % WORD;
    }
    None
}

impl From<Rectangle> for Squares {
    fn from(rectangle: Rectangle) -> Self {
        let mut set = Self::default();
        set.fill(rectangle);
        set
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::default();
        squares.into_iter().for_each(|square| set.insert(square));
        set
    }
}

impl Blank for Squares {
    fn is_blank(&self) -> bool {
        self.is_empty()
    }
}

impl fmt::Display for Squares {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, rectangle) in self.rectangles().iter().enumerate() {
            write!(formatter, "{}{rectangle}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl Serialize for Squares {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Squares {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut set = Self::default();
        for word in String::deserialize(deserializer)?.split_whitespace() {
            let wrong = || serde::de::Error::custom(format!("\"{word:.40}\" is not a square or a rectangle"));
            set.fill(Rectangle::parse(word).ok_or_else(wrong)?);
        }
        Ok(set)
    }
}
