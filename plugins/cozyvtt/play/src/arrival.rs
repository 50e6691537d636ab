//! Finds free squares for tokens that arrive on a map together, near one square and on its side of the walls.

use std::collections::{HashSet, VecDeque};

use cozyvtt::prelude::*;

/// How many squares are looked at for each token. A party that needs more has no room there.
const MAX_SEARCHED: usize = 400;

pub type Square = (i64, i64);
type Point = (f64, f64);

pub struct Floor {
    width: i64,
    height: i64,
    /// In squares from the bottom left. Only an open door lets anyone through.
    walls: Vec<[Point; 2]>,
    taken: HashSet<Square>,
}

impl Floor {
    /// `standing` are the tokens that stay where they are.
    pub fn new<'a>(map: &Value, standing: impl Iterator<Item = &'a Value>) -> Self {
        let (pixels, height) = (number(&map["gridSize"]).max(1.0), number(&map["height"]));
        let ends = |wall: &Value| {
            [("x1", "y1"), ("x2", "y2")].map(|(x, y)| (number(&wall[x]) / pixels, height - number(&wall[y]) / pixels))
        };
        let corner = |token: &Value| (number(&token["position"]["x"]) as i64, number(&token["position"]["y"]) as i64);
        Self {
            width: number(&map["width"]) as i64,
            height: height as i64,
            walls: items(&map["wallSegments"]).iter().filter(|wall| wall["type"] != "door-open").map(ends).collect(),
            taken: standing.flat_map(|token| footprint(token, corner(token))).collect(),
        }
    }

    pub fn middle(&self) -> Square {
        (self.width / 2, self.height / 2)
    }

    /// Takes the nearest place where the token fits.
    pub fn take_place(&mut self, token: &Value, near: Square) -> Result<Square> {
        ensure!(
            self.has(near),
            "({}, {}) is outside the map of {} by {} squares.",
            near.0,
            near.1,
            self.width,
            self.height
        );
        let (mut waiting, mut seen) = (VecDeque::from([near]), HashSet::from([near]));
        for _ in 0..MAX_SEARCHED {
            let Some(square) = waiting.pop_front() else { break };
            let is_free = |part: &Square| self.has(*part) && !self.taken.contains(part) && self.is_open(square, *part);
            if footprint(token, square).iter().all(is_free) {
                self.taken.extend(footprint(token, square));
                return Ok(square);
            }
            for next in [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(x, y)| (square.0 + x, square.1 + y)) {
                if self.has(next) && self.is_open(square, next) && seen.insert(next) {
                    waiting.push_back(next);
                }
            }
        }
        refuse!("There is no room for {} near ({}, {}). Give another x and y.", text(token, "name"), near.0, near.1)
    }

    fn has(&self, (x, y): Square) -> bool {
        (0..self.width).contains(&x) && (0..self.height).contains(&y)
    }

    fn is_open(&self, from: Square, to: Square) -> bool {
        let way = [from, to].map(|(x, y)| (x as f64 + 0.5, y as f64 + 0.5));
        let side = |[a, b]: [Point; 2], point: Point| (b.0 - a.0) * (point.1 - a.1) - (b.1 - a.1) * (point.0 - a.0);
        let parts = |line: [Point; 2], ends: [Point; 2]| {
            let (one, other) = (side(line, ends[0]), side(line, ends[1]));
            one * other <= 0.0 && one != other
        };
        !self.walls.iter().any(|wall| parts(way, *wall) && parts(*wall, way))
    }
}

/// Old servers store any size, and the web app offers up to 10.
fn footprint(token: &Value, (x, y): Square) -> Vec<Square> {
    let side = |name: &str| (number(&token["size"][name]).ceil() as i64).clamp(1, 10);
    (0..side("width")).flat_map(|right| (0..side("height")).map(move |up| (x + right, y + up))).collect()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_default()
}
