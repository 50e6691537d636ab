//! Straight lines across the map: what blocks them, and the cover that follows.

use super::{Barrier, Board, Footprint, Rectangle, Segment, Square, Squares};
use crate::keywords;

/// How deep, in squares, a line must go into an obstacle to be blocked: 0.01 ft.
const GRAZE: f64 = 0.002;
/// How far, in squares, the end of a line is drawn in from a corner, so that it is on one side of a wall there.
const INSET: f64 = 0.02;

keywords!(Cover { None = "none", Half = "half", ThreeQuarters = "three-quarters", Total = "total" });

impl Cover {
    /// To armor class and DEX saves.
    pub fn bonus(self) -> i64 {
        [0, 2, 5, 0][self as usize]
    }
}

/// In squares: (1.5, 0.5) is the centre of B1.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Footprint {
    pub fn centre(self) -> Point {
        let half = self.side as f64 / 2.0;
        Point { x: self.at.x as f64 + half, y: self.at.y as f64 + half }
    }

    /// Every corner of its squares.
    fn corners(self) -> impl Iterator<Item = Point> {
        Self { side: self.side + 1, ..self }.squares().map(|corner| Point { x: corner.x as f64, y: corner.y as f64 })
    }
}

/// A line from a point on or in one footprint to a point on or in another.
#[derive(Clone, Copy)]
pub struct Line {
    pub from: (Point, Footprint),
    pub to: (Point, Footprint),
}

impl Line {
    fn between(from: Footprint, to: Footprint) -> Self {
        Self { from: (from.centre(), from), to: (to.centre(), to) }
    }

    pub fn is_blocked_by_walls(self, map: &Board<'_>) -> bool {
        if map.plan.has_lines() && map.stops_sight(self.segment(map)) {
            return true;
        }
        if !map.walls.has_any_in(self.bounds()) {
            return false;
        }
        let crossings = self.crossings();
        self.enters(&crossings, &map.walls, Some(map))
            || crossings.iter().any(|crossing| self.squeezes(*crossing, &map.walls))
    }

    /// Every square that it could touch.
    fn bounds(self) -> Rectangle {
        let square = |point: Point| Square { x: point.x as i64, y: point.y as i64 };
        let Rectangle { first, last } = Rectangle::between(square(self.from.0), square(self.to.0));
        Rectangle { first: first.step(-1, -1), last: last.step(1, 1) }
    }

    /// With each end on the same side of every wall as the centre of its footprint.
    fn segment(self, map: &Board<'_>) -> Segment {
        let drawn_in = |(end, footprint): (Point, Footprint)| {
            let Point { x, y } = footprint.centre();
            let inset = (end.x + (x - end.x).clamp(-INSET, INSET), end.y + (y - end.y).clamp(-INSET, INSET));
            // A slanting wall can cut a corner off a square.
            if inset == (x, y) || map.stops_sight(Segment::new((x, y), inset)) { (x, y) } else { inset }
        };
        Segment::new(drawn_in(self.from), drawn_in(self.to))
    }

    /// Whether a stretch of the line has obstacles on every side: it is inside one, or on a seam between two.
    /// Where a map is given, its border closes a seam with an obstacle too.
    fn enters(self, crossings: &[f64], obstacles: &Squares, border: Option<&Board<'_>>) -> bool {
        crossings.windows(2).any(|stretch| {
            let middle = self.at((stretch[0] + stretch[1]) / 2.0);
            let around = [(-GRAZE, -GRAZE), (GRAZE, -GRAZE), (-GRAZE, GRAZE), (GRAZE, GRAZE)]
                .map(|(dx, dy)| Square { x: (middle.x + dx).floor() as i64, y: (middle.y + dy).floor() as i64 });
            let closes =
                |square: &Square| obstacles.contains(*square) || border.is_some_and(|map| !map.contains(*square));
            around.iter().all(closes) && around.iter().any(|square| obstacles.contains(*square))
        })
    }

    /// Whether the line passes here between two walls that touch at a corner. An end of the line that lies on that
    /// corner is on the side of its own footprint.
    fn squeezes(self, fraction: f64, walls: &Squares) -> bool {
        let point = self.at(fraction);
        let corner = Point { x: point.x.round(), y: point.y.round() };
        let is_here =
            |other: Point| (other.x - corner.x).abs() <= 2.0 * GRAZE && (other.y - corner.y).abs() <= 2.0 * GRAZE;
        let is_wall = |dx, dy| walls.contains(Square { x: corner.x as i64 + dx, y: corner.y as i64 + dy });
        let side = |(end, footprint): (Point, Footprint), slope: f64| {
            let end = if is_here(end) { footprint.centre() } else { end };
            (end.x - corner.x) - slope * (end.y - corner.y)
        };
        let separates = |slope| side(self.from, slope) * side(self.to, slope) < 0.0;
        is_here(point)
            && ((is_wall(-1, -1) && is_wall(0, 0) && separates(1.0))
                || (is_wall(0, -1) && is_wall(-1, 0) && separates(-1.0)))
    }

    /// How far along, from 0 to 1, it begins, meets each grid line and ends, in order.
    fn crossings(self) -> Vec<f64> {
        let (from, to) = (self.from.0, self.to.0);
        let mut crossings = vec![0.0, 1.0];
        for (start, end) in [(from.x, to.x), (from.y, to.y)] {
            for line in start.min(end).floor() as i64 + 1..start.max(end).ceil() as i64 {
                let fraction = (line as f64 - start) / (end - start);
                crossings.insert(crossings.partition_point(|earlier| *earlier < fraction), fraction);
            }
        }
        crossings
    }

    fn at(self, fraction: f64) -> Point {
        let (from, to) = (self.from.0, self.to.0);
        Point { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction }
    }
}

/// Whether the line between two centres passes through any of these squares.
pub fn passes_through(from: Footprint, to: Footprint, squares: &Squares) -> bool {
    let line = Line::between(from, to);
    squares.has_any_in(line.bounds()) && line.enters(&line.crossings(), squares, None)
}

/// Whether no wall or shut door is between two centres.
pub fn is_in_line(map: &Board<'_>, from: Footprint, to: Footprint) -> bool {
    !Line::between(from, to).is_blocked_by_walls(map)
}

/// Whether the target has total cover.
pub fn is_walled_off(map: &Board<'_>, attacker: Footprint, target: Footprint) -> bool {
    let is_hidden = |corner: Point, square: Footprint| {
        square.corners().all(|end| Line { from: (corner, attacker), to: (end, square) }.is_blocked_by_walls(map))
    };
    map.has_walls() && attacker.corners().all(|corner| target.squares().all(|it| is_hidden(corner, Footprint::one(it))))
}

/// The least cover that the target has from any corner of the attacker, on any of its own squares. A window
/// gives half cover.
pub fn cover(map: &Board<'_>, attacker: Footprint, target: Footprint, bystanders: &Squares) -> Cover {
    let is_screened = |line: Line| {
        (bystanders.has_any_in(line.bounds()) && line.enters(&line.crossings(), bystanders, None))
            || (!map.plan.windows.is_empty() && map.barriers(line.segment(map)).any(|it| it == Barrier::Window))
    };
    let from_corner = |corner: Point, square: Footprint| {
        let lines = || square.corners().map(|end| Line { from: (corner, attacker), to: (end, square) });
        match lines().filter(|line| line.is_blocked_by_walls(map)).count() {
            4 => Cover::Total,
            3 => Cover::ThreeQuarters,
            0 if !lines().any(is_screened) => Cover::None,
            _ => Cover::Half,
        }
    };
    let mut least = Cover::Total;
    for corner in attacker.corners() {
        least = target.squares().map(|square| from_corner(corner, Footprint::one(square))).fold(least, Cover::min);
        if least == Cover::None {
            break;
        }
    }
    least
}
