//! Walls, windows and doors as straight lines. They may run at any angle, and their ends are whole numbers, so that
//! nothing slips through where two meet.

use serde::{Deserialize, Serialize};

use super::{Rectangle, Square, Squares};
use crate::keywords;

/// A square is this many units across.
const UNIT: i64 = 100;
/// The side of one cell of an [`Index`]: about a small room.
const CELL: i64 = 4 * UNIT;

keywords! {
    /// North is up.
    Direction { North = "north", East = "east", South = "south", West = "west" }
}

impl Direction {
    pub fn step(self) -> (i64, i64) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }
}

/// The x and y of one end, then of the other, in hundredths of a square from the map's top-left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Segment([i64; 4]);

impl Segment {
    /// From two points, in squares: (1.5, 0.5) is the centre of B1.
    pub fn new(from: (f64, f64), to: (f64, f64)) -> Self {
        Self([from.0, from.1, to.0, to.1].map(|squares| (squares * UNIT as f64).round() as i64))
    }

    /// From one square's centre to another's.
    pub fn joining(from: Square, to: Square) -> Self {
        Self([from.x, from.y, to.x, to.y].map(|squares| squares * UNIT + UNIT / 2))
    }

    /// One whole side of a rectangle.
    pub fn along(rectangle: Rectangle, side: Direction) -> Self {
        let (Square { x: left, y: top }, Square { x: right, y: bottom }) = (rectangle.first, rectangle.last.step(1, 1));
        let ends = match side {
            Direction::North => [left, top, right, top],
            Direction::East => [right, top, right, bottom],
            Direction::South => [left, bottom, right, bottom],
            Direction::West => [left, top, left, bottom],
        };
        Self(ends.map(|squares| squares * UNIT))
    }

    /// The side of each square that has none of the others beyond it.
    pub fn outline(squares: &Squares) -> Vec<Self> {
        let mut sides = Vec::new();
        for square in squares.iter() {
            for side in [Direction::North, Direction::East, Direction::South, Direction::West] {
                let (dx, dy) = side.step();
                if !squares.contains(square.step(dx, dy)) {
                    sides.push(Self::along(Rectangle::between(square, square), side));
                }
            }
        }
        sides
    }

    /// The same lines, with those that go straight on from one another made one. Their order does not matter.
    pub fn merged(pieces: Vec<Self>) -> Vec<Self> {
        let sorted: std::collections::BTreeSet<Self> = pieces.into_iter().map(Self::forward).collect();
        let mut all: Vec<Self> = Vec::new();
        // The lines so far, by their far end and their heading.
        let mut open = std::collections::BTreeMap::new();
        for piece in sorted {
            let [x1, y1, x2, y2] = piece.0;
            let heading = (x2 - x1, y2 - y1);
            let index = open.remove(&(x1, y1, heading)).unwrap_or(all.len());
            match all.get_mut(index) {
                Some(line) => (line.0[2], line.0[3]) = (x2, y2),
                None => all.push(piece),
            }
            open.insert((x2, y2, heading), index);
        }
        all
    }

    /// In squares.
    pub fn ends(self) -> [f64; 4] {
        self.0.map(|units| units as f64 / UNIT as f64)
    }

    /// Whether both ends are on a map of this size, or on its border.
    pub fn lies_within(self, width: i64, height: i64) -> bool {
        self.0.iter().zip([width, height, width, height]).all(|(units, most)| (0..=most * UNIT).contains(units))
    }

    /// Cut into equal parts, none of them more than a square across.
    pub fn pieces(self) -> impl Iterator<Item = Self> {
        let [x1, y1, x2, y2] = self.forward().0;
        let count = (((x2 - x1).max((y2 - y1).abs()) + UNIT - 1) / UNIT).max(1);
        let after = move |parts: i64| (x1 + (x2 - x1) * parts / count, y1 + (y2 - y1) * parts / count);
        (0..count).map(move |part| Self([after(part).0, after(part).1, after(part + 1).0, after(part + 1).1]))
    }

    /// The squares on either side of its middle: the northern or western one first. One may be off the map.
    pub fn sides(self) -> [Square; 2] {
        let [x1, y1, x2, y2] = self.0;
        let (dx, dy) = if (x2 - x1).abs() >= (y2 - y1).abs() { (0, UNIT / 2) } else { (UNIT / 2, 0) };
        let (x, y) = ((x1 + x2) / 2, (y1 + y2) / 2);
        [-1, 1].map(|sign| Square { x: (x + sign * dx).div_euclid(UNIT), y: (y + sign * dy).div_euclid(UNIT) })
    }

    /// Whether any part of it runs beside one of these squares.
    pub fn borders(self, squares: &Squares) -> bool {
        self.pieces().any(|piece| piece.sides().iter().any(|side| squares.contains(*side)))
    }

    /// Whether the two cross or touch.
    pub fn meets(self, other: Self) -> bool {
        let ([ax, ay, bx, by], [cx, cy, dx, dy]) = (self.0, other.0);
        let are_apart = |a: i64, b: i64, c: i64, d: i64| a.max(b) < c.min(d) || c.max(d) < a.min(b);
        if are_apart(ax, bx, cx, dx) || are_apart(ay, by, cy, dy) {
            return false;
        }
        self.side_of(cx, cy) * self.side_of(dx, dy) <= 0 && other.side_of(ax, ay) * other.side_of(bx, by) <= 0
    }

    fn side_of(self, x: i64, y: i64) -> i64 {
        let [x1, y1, x2, y2] = self.0;
        ((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)).signum()
    }

    /// With its western end first, or else its northern one.
    fn forward(self) -> Self {
        let [x1, y1, x2, y2] = self.0;
        if (x1, y1) <= (x2, y2) { self } else { Self([x2, y2, x1, y1]) }
    }
}

/// Which lines pass through each part of a map, so that a question tests only those that are near.
#[derive(Clone, Debug, Default)]
pub(super) struct Index {
    columns: i64,
    rows: i64,
    cells: Vec<Vec<usize>>,
}

impl Index {
    pub fn new(width: i64, height: i64, lines: impl Iterator<Item = Segment>) -> Self {
        let (columns, rows) = (width * UNIT / CELL + 1, height * UNIT / CELL + 1);
        let mut index = Self { columns, rows, cells: vec![Vec::new(); (columns * rows) as usize] };
        for (number, line) in lines.enumerate() {
            for cell in index.cells_of(line) {
                index.cells[cell].push(number);
            }
        }
        index
    }

    /// The numbers of the lines that may meet this one. A number may come more than once.
    pub fn near(&self, line: Segment) -> impl Iterator<Item = usize> {
        self.cells_of(line).flat_map(|cell| self.cells[cell].iter().copied())
    }

    fn cells_of(&self, line: Segment) -> impl Iterator<Item = usize> + use<> {
        let ([x1, y1, x2, y2], columns) = (line.0, self.columns);
        let (top, bottom) = (y1.min(y2), y1.max(y2));
        ((top / CELL).max(0)..=(bottom / CELL).min(self.rows - 1)).flat_map(move |row| {
            let x_at = |y: i64| x1 + (x2 - x1) * (y.clamp(top, bottom) - y1) / (y2 - y1);
            let (one, other) = if y1 == y2 { (x1, x2) } else { (x_at(row * CELL), x_at((row + 1) * CELL)) };
            // One unit more on each side makes up for the rounding.
            let (left, right) = ((one.min(other) - 1) / CELL, (one.max(other) + 1) / CELL);
            (left.max(0)..=right.min(columns - 1)).map(move |column| (row * columns + column) as usize)
        })
    }
}
