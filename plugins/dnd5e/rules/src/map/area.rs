//! The squares that an area of effect covers. Walls stop it; creatures do not.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::sight::{Line, Point};
use super::{Board, FEET, Footprint, Rectangle, Segment, Square, Squares};

/// A square is in a cone or line if half of these many points a side are.
const SAMPLES: i64 = 4;
/// So that rounding does not leave out a point that lies exactly on the boundary.
const TOLERANCE: f64 = 1e-9;

/// A shape and where it is aimed. Sizes are in feet.
#[derive(Clone, Copy, Debug)]
pub enum Area {
    /// Every square within the radius of the anchor, counted as movement is: a square block.
    Block {
        at: Footprint,
        radius: i64,
    },
    /// A true circle about the anchor's centre, which spreads round corners.
    Circle {
        at: Footprint,
        radius: i64,
    },
    Cube {
        at: Footprint,
        side: i64,
    },
    CubeFrom {
        source: Footprint,
        toward: Footprint,
        side: i64,
    },
    Cone {
        source: Footprint,
        toward: Footprint,
        length: i64,
    },
    Line {
        source: Footprint,
        toward: Footprint,
        length: i64,
        width: i64,
    },
    /// From one square toward another, and no farther than that one.
    Wall {
        from: Square,
        to: Square,
        length: i64,
        width: i64,
    },
}

/// Where an area has fallen.
#[derive(Clone, Debug, Default)]
pub struct PlacedArea {
    pub squares: Squares,
    /// What it spreads from.
    pub origin: Footprint,
    /// Its size, which is also how far it reaches above and below its origin.
    pub feet: i64,
}

impl PlacedArea {
    pub fn catches(&self, footprint: Footprint) -> bool {
        self.squares.touches(footprint) && self.origin.feet_above_or_below(footprint) <= self.feet
    }

    /// The lowest and the highest that it reaches.
    pub fn heights(&self) -> (i64, i64) {
        (self.origin.height - self.feet, self.origin.top() + self.feet)
    }
}

impl Area {
    /// What it spreads from.
    pub fn origin(self) -> Footprint {
        match self {
            Self::Block { at, .. } | Self::Circle { at, .. } | Self::Cube { at, .. } => at,
            Self::CubeFrom { source, .. } | Self::Cone { source, .. } | Self::Line { source, .. } => source,
            Self::Wall { from, .. } => Footprint::one(from),
        }
    }

    /// None if it is aimed at its own source, and so points nowhere.
    pub fn squares(self, map: &Board<'_>) -> Option<Squares> {
        Some(match self {
            Self::Block { at, radius } => in_view(map, at.centre(), at, at.around(radius / FEET), &|_| true),
            Self::Circle { at, radius } => spread(map, at, radius as f64 / FEET as f64),
            Self::Cube { at, side } => {
                let side = side / FEET;
                let cube = Footprint::new(at.at.step(centred(at, side), centred(at, side)), side);
                in_view(map, at.centre(), at, cube.around(0), &|_| true)
            }
            Self::CubeFrom { source, toward, side } => {
                let cube = cube_against(source, toward, side / FEET)?;
                in_view(map, source.centre(), source, cube.around(0), &|_| true)
            }
            Self::Cone { source, toward, length } => ray(map, source, toward, length, &|along| along / 2.0)?,
            Self::Line { source, toward, length, width } => ray(map, source, toward, length, &|_| width as f64 / 2.0)?,
            Self::Wall { from, to, length, width } => wall(map, from, to, length, width),
        })
    }
}

/// The squares of a shape within these bounds that are no wall, and whose centre no wall hides from the origin.
fn in_view(
    map: &Board<'_>,
    origin: Point,
    anchor: Footprint,
    bounds: Rectangle,
    covers: &dyn Fn(Square) -> bool,
) -> Squares {
    let is_seen =
        |square: Footprint| !Line { from: (origin, anchor), to: (square.centre(), square) }.is_blocked_by_walls(map);
    let near = bounds.within(map.plan.bounds()).squares().map(Footprint::one);
    near.filter(|it| !map.is_solid(*it) && covers(it.at) && is_seen(*it)).map(|it| it.at).collect()
}

fn wall(map: &Board<'_>, from: Square, to: Square, length: i64, width: i64) -> Squares {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let (steps, thickness) = (dx.abs().max(dy.abs()), (width / FEET).clamp(1, super::MAX_SIDE));
    let along = |gap: i64, step: i64| (2 * gap * step + steps).checked_div_euclid(2 * steps).unwrap_or(0);
    let mut squares = Squares::default();
    for step in 0..=steps.min((length / FEET - 1).max(0)) {
        let middle = from.step(along(dx, step), along(dy, step));
        for offset in (0..thickness).map(|layer| layer - (thickness - 1) / 2) {
            let square = if dx.abs() > dy.abs() { middle.step(0, offset) } else { middle.step(offset, 0) };
            if map.fits(Footprint::one(square)) {
                squares.insert(square);
            }
        }
    }
    squares
}

/// The offset that centres `side` squares on a footprint.
fn centred(on: Footprint, side: i64) -> i64 {
    (on.side - side).div_euclid(2)
}

fn aim(source: Footprint, toward: Footprint) -> Option<(i64, i64)> {
    Some(source.bearing(toward)).filter(|bearing| *bearing != (0, 0))
}

/// At exactly 45 degrees the cube touches the source's corner. Otherwise it lies against the face that looks most
/// toward the target, centred, then slid along that face as far as is needed to take the target in.
fn cube_against(source: Footprint, toward: Footprint, side: i64) -> Option<Footprint> {
    let (dx, dy) = aim(source, toward)?;
    let offset = |bearing: i64, other: i64, target: i64| match bearing {
        0 => centred(source, side),
        _ if bearing.abs() < other.abs() => {
            centred(source, side).clamp(target + 1 - side, target + toward.side - 1).clamp(1 - side, source.side - 1)
        }
        1.. => source.side,
        _ => -side,
    };
    let at = source.at.step(offset(dx, dy, toward.at.x - source.at.x), offset(dy, dx, toward.at.y - source.at.y));
    Some(Footprint::new(at, side))
}

/// A cone or a line, from where the ray between the two centres leaves the source. `half_width` takes and gives feet.
fn ray(
    map: &Board<'_>,
    source: Footprint,
    toward: Footprint,
    length: i64,
    half_width: &dyn Fn(f64) -> f64,
) -> Option<Squares> {
    let (dx, dy) = aim(source, toward)?;
    let (dx, dy) = (dx as f64, dy as f64);
    let to_edge = source.side as f64 / 2.0 / dx.abs().max(dy.abs());
    let origin = Point { x: source.centre().x + dx * to_edge, y: source.centre().y + dy * to_edge };
    let to_feet = FEET as f64 / (dx * dx + dy * dy).sqrt();

    let is_inside = |square: Square, sample: i64| {
        let within = |index: i64| (index as f64 + 0.5) / SAMPLES as f64;
        let x = square.x as f64 + within(sample % SAMPLES) - origin.x;
        let y = square.y as f64 + within(sample / SAMPLES) - origin.y;
        let (along, across) = ((x * dx + y * dy) * to_feet, (x * dy - y * dx).abs() * to_feet);
        along > TOLERANCE && along <= length as f64 + TOLERANCE && across <= half_width(along) + TOLERANCE
    };
    let bounds = source.around((length + half_width(length as f64) as i64) / FEET + 1);
    Some(in_view(map, origin, source, bounds, &|square| {
        let inside = (0..SAMPLES * SAMPLES).filter(|sample| is_inside(square, *sample)).count() as i64;
        2 * inside >= SAMPLES * SAMPLES && !source.covers(square)
    }))
}

/// The squares whose centre is within `radius` squares of the anchor's: straight where it is in view, else by the
/// shortest way round the walls.
fn spread(map: &Board<'_>, anchor: Footprint, radius: f64) -> Squares {
    let origin = anchor.centre();
    let straight = |square: Square| {
        let centre = Footprint::one(square).centre();
        ((centre.x - origin.x).powi(2) + (centre.y - origin.y).powi(2)).sqrt()
    };
    let bounds = anchor.around(radius as i64 + 1);
    let seen = in_view(map, origin, anchor, bounds, &|square| straight(square) <= radius + TOLERANCE);
    // The bits of numbers that are not negative sort as the numbers do.
    let mut front: BinaryHeap<_> = seen.iter().map(|square| Reverse((straight(square).to_bits(), square))).collect();
    let mut reached = Squares::default();
    while let Some(Reverse((distance, square))) = front.pop() {
        let distance = f64::from_bits(distance);
        if reached.contains(square) {
            continue;
        }
        reached.insert(square);
        for (dx, dy) in super::route::DIRECTIONS {
            let (next, further) = (square.step(dx, dy), distance + ((dx * dx + dy * dy) as f64).sqrt());
            let is_open = |square| map.fits(Footprint::one(square));
            let has_way = is_open(next) && (is_open(square.step(dx, 0)) || is_open(square.step(0, dy)));
            let is_new = further <= radius + TOLERANCE && !seen.contains(next) && !reached.contains(next);
            if has_way && is_new && !map.stops_sight(Segment::joining(square, next)) {
                front.push(Reverse((further.to_bits(), next)));
            }
        }
    }
    reached
}
