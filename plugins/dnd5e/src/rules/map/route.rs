//! Walking: where one creature can go, at what cost, and who may strike it on the way.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{FEET, Footprint, Map, Square, Squares};
use crate::rules::creature::Creature;

pub const DIRECTIONS: [(i64, i64); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// The map as one mover meets it. Each set holds top-left squares of the mover.
pub struct Ground<'a> {
    map: &'a Map,
    start: Footprint,
    /// Where it would touch a wall.
    walled: Squares,
    /// Where it may pass.
    open: Squares,
    /// Where it may stop.
    free: Squares,
    /// Where a step costs double.
    slow: Squares,
    /// The foes with a reaction to spend on it: name, squares and reach.
    threats: Vec<(&'a str, Footprint, i64)>,
}

/// Compared by feet first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub feet: i64,
    provocations: usize,
}

/// The best route to each top-left square that the mover can get to.
pub struct Routes<'a> {
    ground: Ground<'a>,
    /// Row by row: the cost, and the square before.
    best: Vec<Option<(Cost, Square)>>,
}

impl<'a> Ground<'a> {
    /// `creatures` is the whole order, and `mover` a place in it.
    pub fn new(map: &'a Map, creatures: &[Creature<'a>], mover: usize, start: Footprint) -> Self {
        let (mut occupied, mut barred, mut threats) = (Squares::default(), Squares::default(), Vec::new());
        let me = creatures[mover];
        for (_, other) in creatures.iter().enumerate().filter(|(index, _)| *index != mover) {
            let Some(footprint) = other.combatant.footprint() else { continue };
            footprint.squares().for_each(|square| occupied.insert(square));
            if other.is_foe_of(me) && (other.combatant.size as i64 - me.combatant.size as i64).abs() < 2 {
                footprint.squares().for_each(|square| barred.insert(square));
            }
            if other.watches(me) && !other.combatant.reaction_used && !me.combatant.disengaged {
                threats.push((other.name(), footprint, other.combatant.reach));
            }
        }
        let where_it =
            |holds: &dyn Fn(Footprint) -> bool| map.squares().filter(|at| holds(start.moved_to(*at))).collect();
        Self {
            walled: where_it(&|there| map.walls.touches(there)),
            open: where_it(&|there| map.fits(there) && !barred.touches(there)),
            free: where_it(&|there| map.fits(there) && !occupied.touches(there)),
            slow: where_it(&|there| map.difficult.touches(there) || occupied.touches(there)),
            map,
            start,
            threats,
        }
    }

    /// Slides along the signs of a bearing, and stops before anything in the way.
    pub fn slide(&self, (dx, dy): (i64, i64), steps: i64) -> Square {
        let (dx, dy) = (dx.signum(), dy.signum());
        let can_leave = |here: Square| {
            let is_squeezed = self.walled.contains(here.step(dx, 0)) && self.walled.contains(here.step(0, dy));
            (dx, dy) != (0, 0) && self.free.contains(here.step(dx, dy)) && !is_squeezed
        };
        let way = std::iter::successors(Some(self.start.at), |here| can_leave(*here).then(|| here.step(dx, dy)));
        way.take(steps as usize + 1).last().unwrap_or(self.start.at)
    }

    pub fn routes(self) -> Routes<'a> {
        let start = self.start.at;
        let mut routes = Routes { best: vec![None; (self.map.width * self.map.height) as usize], ground: self };
        let mut front = BinaryHeap::new();
        if routes.improve(start, Cost::default(), start) {
            front.push(Reverse((Cost::default(), start.x, start.y)));
        }
        while let Some(Reverse((cost, x, y))) = front.pop() {
            let here = Square { x, y };
            for (dx, dy) in DIRECTIONS {
                let Some(step) = routes.ground.step_cost(here, dx, dy) else { continue };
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
            feet: if self.slow.contains(there) { 2 * FEET } else { FEET },
            provocations: self.provoked(here, there).count(),
        })
    }

    /// The foes whose reach this step leaves.
    fn provoked(&self, here: Square, there: Square) -> impl Iterator<Item = &'a str> {
        let (before, after) = (self.start.moved_to(here), self.start.moved_to(there));
        let left = self
            .threats
            .iter()
            .filter(move |(_, foe, reach)| before.feet_to(*foe) <= *reach && after.feet_to(*foe) > *reach);
        left.map(|(name, ..)| *name)
    }
}

impl<'a> Routes<'a> {
    pub fn cost(&self, at: Square) -> Option<Cost> {
        Some(self.best[self.index(at)?]?.0)
    }

    /// Where a move may end, with its cost, row by row. The start is one.
    pub fn stops(&self) -> impl Iterator<Item = (Square, Cost)> {
        self.reachable().filter(|(at, _)| *at == self.ground.start.at || self.ground.free.contains(*at))
    }

    /// The best stop that covers a square: the cheapest, then the rightmost, then the lowest.
    pub fn covering(&self, square: Square) -> Option<(Square, Cost)> {
        let covering = self.stops().filter(|(at, _)| self.ground.start.moved_to(*at).covers(square));
        covering.min_by_key(|(at, cost)| (*cost, -at.x, -at.y))
    }

    /// As far as the budget allows along the way to the best stop in reach of the target, or else nearest to it.
    pub fn toward(&self, target: Footprint, reach: i64, budget: i64) -> Square {
        let start = self.ground.start;
        let gap = |at: Square| start.moved_to(at).feet_to(target);
        let off_centre = |at: Square| {
            let (dx, dy) = start.moved_to(at).bearing(target);
            dx * dx + dy * dy
        };
        let in_reach =
            self.stops().filter(|(at, _)| gap(*at) <= reach).min_by_key(|(at, cost)| (*cost, off_centre(*at)));
        let goal = in_reach.or_else(|| self.reachable().min_by_key(|(at, cost)| (gap(*at), *cost, off_centre(*at))));
        let can_stop =
            |at: &Square| self.cost(*at).is_some_and(|cost| cost.feet <= budget) && self.ground.free.contains(*at);
        goal.and_then(|(goal, _)| self.way_back(goal).find(can_stop)).unwrap_or(start.at)
    }

    /// The affordable stop farthest from the other, the cheapest of those.
    pub fn away_from(&self, other: Footprint, budget: i64) -> Square {
        let start = self.ground.start;
        let affordable = self.stops().filter(|(_, cost)| cost.feet <= budget);
        affordable.min_by_key(|(at, cost)| (-start.moved_to(*at).steps_to(other), *cost)).map_or(start.at, |(at, _)| at)
    }

    /// Who gets an opportunity attack on the way to `end`, each once, in the order met.
    pub fn provoked(&self, end: Square) -> Vec<&'a str> {
        let way: Vec<Square> = self.way_back(end).collect();
        let mut foes = Vec::new();
        for foe in way.windows(2).rev().flat_map(|step| self.ground.provoked(step[1], step[0])) {
            if !foes.contains(&foe) {
                foes.push(foe);
            }
        }
        foes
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
        self.ground.map.squares().filter_map(|at| Some((at, self.cost(at)?)))
    }

    fn index(&self, at: Square) -> Option<usize> {
        let map = self.ground.map;
        map.contains(at).then(|| (at.y * map.width + at.x) as usize)
    }
}
