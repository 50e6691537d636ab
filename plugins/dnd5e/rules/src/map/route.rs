//! Walking: where one creature can go, at what cost, and who may strike it on the way.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Battlefield, FEET, Footprint, Square, Squares};
use crate::world::Id;

pub const DIRECTIONS: [(i64, i64); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// Another creature, as a mover meets it.
pub struct Bystander {
    pub id: Id,
    pub footprint: Footprint,
    pub bars_the_way: bool,
    /// Its reach, if it could strike the mover in passing.
    pub threatens: Option<i64>,
}

/// The map as one mover meets it. Each set holds top-left squares of the mover.
pub struct Terrain<'a> {
    map: &'a Battlefield,
    start: Footprint,
    /// Where it would touch a wall.
    walled: Squares,
    /// Where it may pass.
    open: Squares,
    /// Where it may stop.
    free: Squares,
    /// Where a step costs more, and how many times as much.
    slow: Vec<(Squares, i64)>,
    /// The foes with a reaction to spend on it: id, squares and reach.
    threats: Vec<(Id, Footprint, i64)>,
}

/// Compared by feet first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub feet: i64,
    provocations: usize,
}

/// One step of a walk.
pub struct Stride {
    pub to: Square,
    pub feet: i64,
    /// Nobody else stands there.
    pub is_free: bool,
    /// The foes whose reach it leaves.
    pub provoked: Vec<Id>,
}

/// The best route to each top-left square that the mover can get to.
pub struct Routes<'a> {
    terrain: Terrain<'a>,
    /// Row by row: the cost, and the square before.
    best: Vec<Option<(Cost, Square)>>,
}

impl<'a> Terrain<'a> {
    /// `costly` holds squares with what a foot of them costs.
    pub fn new(map: &'a Battlefield, start: Footprint, others: Vec<Bystander>, costly: &[(Squares, i64)]) -> Self {
        let (mut occupied, mut barred) = (Squares::default(), Squares::default());
        for other in &others {
            let own = other.footprint.squares().collect();
            occupied.add(&own);
            if other.bars_the_way {
                barred.add(&own);
            }
        }
        let where_it = |holds: &dyn Fn(Footprint) -> bool| -> Squares {
            map.squares().filter(|at| holds(start.moved_to(*at))).collect()
        };
        let slowing = costly.iter().copied().chain([(occupied, 2)]);
        Self {
            walled: where_it(&|there| map.walls.touches(there)),
            open: where_it(&|there| map.fits(there) && !barred.touches(there)),
            free: where_it(&|there| map.fits(there) && !occupied.touches(there)),
            slow: slowing.map(|(squares, times)| (where_it(&|there| squares.touches(there)), times)).collect(),
            threats: others.into_iter().filter_map(|it| Some((it.id, it.footprint, it.threatens?))).collect(),
            map,
            start,
        }
    }

    /// For a mover that may pass and stop where others stand.
    pub fn shared(self) -> Self {
        let fitting: Squares = self.map.squares().filter(|at| self.map.fits(self.start.moved_to(*at))).collect();
        Self { open: fitting, free: fitting, ..self }
    }

    /// The squares of a slide along the line of a bearing, which stops before anything in the way.
    pub fn slide(&self, (dx, dy): (i64, i64), steps: i64) -> Vec<Square> {
        let longer = dx.abs().max(dy.abs());
        if longer == 0 {
            return Vec::new();
        }
        let rounded = |part: i64, step: i64| part.signum() * ((2 * part.abs() * step + longer) / (2 * longer));
        let after = |step: i64| self.start.at.step(rounded(dx, step), rounded(dy, step));
        let can_take = |step: &i64| {
            let (here, there) = (after(step - 1), after(*step));
            let beside = [Square { x: there.x, ..here }, Square { y: there.y, ..here }];
            self.free.contains(there) && !beside.iter().all(|one| self.walled.contains(*one))
        };
        (1..=steps).take_while(can_take).map(after).collect()
    }

    pub fn routes(self) -> Routes<'a> {
        let start = self.start.at;
        let mut routes = Routes { best: vec![None; (self.map.width * self.map.height) as usize], terrain: self };
        let mut front = BinaryHeap::new();
        if routes.improve(start, Cost::default(), start) {
            front.push(Reverse((Cost::default(), start.x, start.y)));
        }
        while let Some(Reverse((cost, x, y))) = front.pop() {
            let here = Square { x, y };
            for (dx, dy) in DIRECTIONS {
                let Some(step) = routes.terrain.step_cost(here, dx, dy) else { continue };
                let further = Cost { feet: cost.feet + step.feet, provocations: cost.provocations + step.provocations };
                if routes.improve(here.step(dx, dy), further, here) {
                    front.push(Reverse((further, x + dx, y + dy)));
                }
            }
        }
        routes
    }

    /// None for a step that is barred. A diagonal may neither cut a wall's corner nor pass between two blocked squares.
    fn step_cost(&self, here: Square, dx: i64, dy: i64) -> Option<Cost> {
        let (there, beside) = (here.step(dx, dy), [here.step(dx, 0), here.step(0, dy)]);
        let has_room =
            !beside.iter().any(|one| self.walled.contains(*one)) && beside.iter().any(|one| self.open.contains(*one));
        (self.open.contains(there) && (dx == 0 || dy == 0 || has_room)).then(|| Cost {
            feet: FEET
                * self.slow.iter().filter(|(squares, _)| squares.contains(there)).fold(1, |most, it| most.max(it.1)),
            provocations: self.provoked(here, there).count(),
        })
    }

    /// The foes whose reach this step leaves.
    fn provoked(&self, here: Square, there: Square) -> impl Iterator<Item = &Id> {
        let (before, after) = (self.start.moved_to(here), self.start.moved_to(there));
        let left = self
            .threats
            .iter()
            .filter(move |(_, foe, reach)| before.feet_to(*foe) <= *reach && after.feet_to(*foe) > *reach);
        left.map(|(id, ..)| id)
    }
}

impl Routes<'_> {
    pub fn cost(&self, at: Square) -> Option<Cost> {
        Some(self.best[self.index(at)?]?.0)
    }

    /// Where a move may end, with its cost, row by row. The start is one.
    pub fn stops(&self) -> impl Iterator<Item = (Square, Cost)> {
        self.reachable().filter(|(at, _)| *at == self.terrain.start.at || self.terrain.free.contains(*at))
    }

    /// The best stop that covers a square: the cheapest, then the rightmost, then the lowest.
    pub fn covering(&self, square: Square) -> Option<(Square, Cost)> {
        let covering = self.stops().filter(|(at, _)| self.terrain.start.moved_to(*at).covers(square));
        covering.min_by_key(|(at, cost)| (*cost, -at.x, -at.y))
    }

    /// As far as the budget allows along the way to the best stop in reach of the target, or else nearest to it.
    pub fn toward(&self, target: Footprint, reach: i64, budget: i64) -> Square {
        let start = self.terrain.start;
        let gap = |at: Square| start.moved_to(at).feet_to(target);
        let off_centre = |at: Square| {
            let (dx, dy) = start.moved_to(at).bearing(target);
            dx * dx + dy * dy
        };
        let in_reach =
            self.stops().filter(|(at, _)| gap(*at) <= reach).min_by_key(|(at, cost)| (*cost, off_centre(*at)));
        let goal = in_reach.or_else(|| self.reachable().min_by_key(|(at, cost)| (gap(*at), *cost, off_centre(*at))));
        let can_stop =
            |at: &Square| self.cost(*at).is_some_and(|cost| cost.feet <= budget) && self.terrain.free.contains(*at);
        goal.and_then(|(goal, _)| self.way_back(goal).find(can_stop)).unwrap_or(start.at)
    }

    /// The affordable stop farthest from the other, the cheapest of those.
    pub fn away_from(&self, other: Footprint, budget: i64) -> Square {
        let start = self.terrain.start;
        let affordable = self.stops().filter(|(_, cost)| cost.feet <= budget);
        affordable.min_by_key(|(at, cost)| (-start.moved_to(*at).steps_to(other), *cost)).map_or(start.at, |(at, _)| at)
    }

    /// Each step of the way to `end`.
    pub fn steps_to(&self, end: Square) -> Vec<Stride> {
        let way: Vec<Square> = self.way_back(end).collect();
        let feet = |at: Square| self.cost(at).unwrap_or_default().feet;
        let stride = |pair: &[Square]| Stride {
            to: pair[0],
            feet: feet(pair[0]) - feet(pair[1]),
            is_free: self.terrain.free.contains(pair[0]),
            provoked: self.terrain.provoked(pair[1], pair[0]).cloned().collect(),
        };
        way.windows(2).rev().map(stride).collect()
    }

    /// From `end` back to the start, both included.
    pub fn way_back(&self, end: Square) -> impl Iterator<Item = Square> {
        std::iter::successors(Some(end), |here| Some(self.best[self.index(*here)?]?.1).filter(|before| before != here))
    }

    /// Keeps a route if it is the best so far, and says so.
    fn improve(&mut self, at: Square, cost: Cost, before: Square) -> bool {
        let Some(index) = self.index(at).filter(|_| self.cost(at).is_none_or(|known| cost < known)) else {
            return false;
        };
        self.best[index] = Some((cost, before));
        true
    }

    fn reachable(&self) -> impl Iterator<Item = (Square, Cost)> {
        self.terrain.map.squares().filter_map(|at| Some((at, self.cost(at)?)))
    }

    fn index(&self, at: Square) -> Option<usize> {
        let map = self.terrain.map;
        map.contains(at).then(|| (at.y * map.width + at.x) as usize)
    }
}
