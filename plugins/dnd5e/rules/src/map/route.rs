//! Walking: where one creature can go, and at what cost. Each search stops at its goal or at the end of its budget.

use std::collections::BTreeMap;
use std::ops::Add;

use pathfinding::num_traits::Zero;
use pathfinding::prelude::dijkstra_reach;

use super::sight::is_walled_off;
use super::{Barrier, Board, DoorState, FEET, Footprint, Segment, Square, Squares};

pub const DIRECTIONS: [(i64, i64); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// In a fight, a search gives up once it has tried this many squares and the way is this much longer than a straight
/// one. Otherwise a target that cannot be reached would cost the whole map.
const PATIENT_SQUARES: usize = 4_000;
const PATIENT_FEET: i64 = 100;

/// Which doors a mover opens on its way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opens {
    #[default]
    Nothing,
    Closed,
    /// Locked and secret ones too.
    Any,
}

/// How many feet a mover has left, for each way of moving. None where it has no such speed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Budget {
    /// Or in the air, if it flies.
    pub on_foot: i64,
    pub swimming: Option<i64>,
    pub climbing: Option<i64>,
}

impl Budget {
    /// Does the same to each of its ways.
    pub fn change(&mut self, change: &dyn Fn(i64) -> i64) {
        *self = Self {
            on_foot: change(self.on_foot),
            swimming: self.swimming.map(change),
            climbing: self.climbing.map(change),
        };
    }
}

/// What decides where one creature can go.
#[derive(Clone, Debug, Default)]
pub struct Mover {
    pub start: Footprint,
    /// How far above the ground it travels.
    pub aloft: i64,
    /// For a flyer over uneven ground, in place of `aloft`: how far above the map's level it travels.
    pub altitude: Option<i64>,
    pub budget: Budget,
    pub flies: bool,
    pub keeps_to_water: bool,
    pub ignores_difficult: bool,
    /// It drags someone, and so each foot costs two.
    pub is_burdened: bool,
    /// It may pass and stop where others stand.
    pub shares_space: bool,
    pub opens: Opens,
    /// No step may take it nearer to any of these.
    pub fears: Vec<Footprint>,
    /// It has all the time it needs, so a search never gives up.
    pub is_unhurried: bool,
}

impl Mover {
    /// Its body over the ground that it would stand on.
    fn above(&self, standing: Footprint) -> Footprint {
        let height = self.altitude.map_or(standing.height + self.aloft, |altitude| altitude.max(standing.height));
        Footprint { height, ..standing }
    }
}

/// Another creature, as a mover meets it.
pub struct Bystander {
    pub footprint: Footprint,
    /// Its space is difficult terrain.
    pub slows: bool,
    pub bars_the_way: bool,
    /// Its reach, if it could strike the mover in passing.
    pub threatens: Option<i64>,
}

/// The map as one mover meets it. A square stands for the mover's top-left one.
pub struct Terrain<'a> {
    map: &'a Board<'a>,
    pub mover: Mover,
    /// If it is given, the mover keeps to these squares.
    pub known: Option<&'a Squares>,
    /// Where others stand that it may not pass, and where any stand.
    barred: Squares,
    taken: Squares,
    /// Where a step costs more, and how many times as much.
    costly: Vec<(Squares, i64)>,
    /// The foes with a reaction to spend on it, each with its reach.
    threats: Vec<(Footprint, i64)>,
}

/// Compared field by field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    feet: i64,
    provocations: i64,
    doors: i64,
    /// How far its squares lie from the straight line, summed.
    swerve: i64,
}

/// One step of a walk.
#[derive(Clone, Debug)]
pub struct Stride {
    pub to: Square,
    pub feet: i64,
    /// The most that the walk may have cost once this step is taken.
    pub budget: i64,
    /// It may stop there.
    pub is_free: bool,
    /// Those that it must open first.
    pub doors: Vec<usize>,
}

/// The cheapest way to each square that a search came to: its feet, and the square before.
#[derive(Default)]
struct Routes(BTreeMap<Square, (i64, Option<Square>)>);

impl<'a> Terrain<'a> {
    /// `costly` holds squares with what a foot of them costs.
    pub fn new(map: &'a Board<'a>, mover: Mover, others: &[Bystander], mut costly: Vec<(Squares, i64)>) -> Self {
        let (mut taken, mut crowded, mut barred) = <(Squares, Squares, Squares)>::default();
        let threats = others.iter().filter_map(|other| Some((other.footprint, other.threatens?))).collect();
        for Bystander { footprint, slows, bars_the_way, .. } in others {
            taken.fill(footprint.around(0));
            let passing = map.plan.standing(footprint.at, mover.start.side);
            if *slows && mover.above(passing).feet_above_or_below(*footprint) == 0 {
                crowded.fill(footprint.around(0));
                if *bars_the_way {
                    barred.fill(footprint.around(0));
                }
            }
        }
        costly.push((crowded, 2));
        Self { map, mover, known: None, barred, taken, costly, threats }
    }

    /// The squares of a slide along the line of a bearing, which stops before anything in the way.
    pub fn slide(&self, (dx, dy): (i64, i64), steps: i64) -> Vec<Square> {
        let longer = dx.abs().max(dy.abs());
        if longer == 0 {
            return Vec::new();
        }
        let rounded = |part: i64, step: i64| part.signum() * ((2 * part.abs() * step + longer) / (2 * longer));
        let after = |step: i64| self.mover.start.at.step(rounded(dx, step), rounded(dy, step));
        let can_take = |step: &i64| {
            let (here, there) = (after(step - 1), after(*step));
            let beside = [Square { x: there.x, ..here }, Square { y: there.y, ..here }];
            self.is_free(there)
                && !beside.iter().all(|one| self.map.is_solid(self.flat(*one)))
                && self.crossed(here, there).next().is_none()
                && self.rise(here, there) <= FEET + self.mover.aloft
        };
        (1..=steps).take_while(can_take).map(after).collect()
    }

    /// Where a move may end within the budget, with its feet, the cheapest first. The start is one.
    pub fn stops(&self) -> Vec<(Square, i64)> {
        self.affordable_stops().1
    }

    /// The cheapest way that ends with the mover's top-left square on one of these. It may be over the budget.
    pub fn to(&self, goals: Footprint) -> Option<Vec<Stride>> {
        let estimate = |at: Square| Footprint::one(at).steps_to(goals) * FEET;
        let (routes, end) = self.seek(self.flat(goals.around(0).last), &estimate, &|at| goals.covers(at));
        Some(self.strides(&routes, end?))
    }

    /// The cheapest way to within reach of the target and a clear line to it, and whether there is one. If not, the
    /// way leads as near as it can. It may be over the budget.
    pub fn toward(&self, target: Footprint, reach: i64) -> (Vec<Stride>, bool) {
        let estimate = |at: Square| (self.flat(at).steps_to(target) - reach / FEET).max(0) * FEET;
        let is_there =
            |at: Square| self.body(at).feet_to(target) <= reach && !is_walled_off(self.map, self.body(at), target);
        let (routes, end) = self.seek(target, &estimate, &is_there);
        let nearness = |(at, (feet, _)): &(&Square, &(i64, _))| {
            let (dx, dy) = self.flat(**at).bearing(target);
            (self.flat(**at).steps_to(target), *feet, dx * dx + dy * dy)
        };
        let nearest = || routes.0.iter().min_by_key(nearness).map(|(at, _)| *at);
        (end.or_else(nearest).map(|end| self.strides(&routes, end)).unwrap_or_default(), end.is_some())
    }

    /// The way to the affordable stop that is farthest from the other, the cheapest of those.
    pub fn away_from(&self, other: Footprint) -> Vec<Stride> {
        let (routes, stops) = self.affordable_stops();
        let (from_x, from_y) = other.bearing(self.mover.start);
        let rank = |(at, feet): &(Square, i64)| {
            let (dx, dy) = self.mover.start.bearing(self.flat(*at));
            let end = self.strides(&routes, *at);
            (*feet, self.provocations_along(&end), (dx * from_y - dy * from_x).abs())
        };
        let steps = |stop: &(Square, i64)| self.flat(stop.0).steps_to(other);
        let farthest = stops.iter().map(steps).max();
        let best = stops.iter().filter(|stop| Some(steps(stop)) == farthest).min_by_key(|stop| rank(stop));
        best.map(|(end, _)| self.strides(&routes, *end)).unwrap_or_default()
    }

    /// How many foes' reach a way leaves.
    fn provocations_along(&self, way: &[Stride]) -> i64 {
        let before = std::iter::once(self.mover.start.at).chain(way.iter().map(|stride| stride.to));
        before.zip(way).map(|(here, stride)| self.provocations(here, stride.to)).sum()
    }

    /// The mover on a square, at the height that it travels at.
    fn body(&self, at: Square) -> Footprint {
        self.mover.above(self.map.plan.standing(at, self.mover.start.side))
    }

    /// The height of the ground under the mover on a square.
    pub fn ground(&self, at: Square) -> i64 {
        self.map.plan.standing(at, self.mover.start.side).height
    }

    /// The same, where its height does not matter.
    fn flat(&self, at: Square) -> Footprint {
        self.mover.start.moved_to(at)
    }

    fn rise(&self, here: Square, there: Square) -> i64 {
        self.body(there).height - self.body(here).height
    }

    fn is_open(&self, at: Square) -> bool {
        let body = self.flat(at);
        self.map.has_floor(body)
            && (self.mover.shares_space || !self.barred.touches(body))
            && self.known.is_none_or(|known| body.squares().all(|square| known.contains(square)))
    }

    fn is_taken(&self, at: Square) -> bool {
        !self.mover.shares_space && self.taken.touches(self.flat(at))
    }

    fn is_free(&self, at: Square) -> bool {
        at == self.mover.start.at || (self.is_open(at) && !self.is_taken(at) && self.pinches(at) == 0)
    }

    fn stops_it(&self, barrier: Barrier) -> bool {
        match (barrier, self.mover.opens) {
            (Barrier::Door(_), Opens::Any) => false,
            (Barrier::Door(door), Opens::Closed) => self.map.door(door) != DoorState::Closed,
            _ => true,
        }
    }

    /// A large creature squeezes past one, which is a gap a square narrower than itself.
    fn pinches(&self, at: Square) -> usize {
        self.map.seams_barred(self.flat(at), &|barrier| self.stops_it(barrier))
    }

    /// What its squares cross in one step.
    fn crossed(&self, here: Square, there: Square) -> impl Iterator<Item = Barrier> {
        let (dx, dy) = (there.x - here.x, there.y - here.y);
        self.flat(here).squares().flat_map(move |own| self.map.barriers(Segment::joining(own, own.step(dx, dy))))
    }

    /// None for a step that is barred. A diagonal may neither cut a wall's corner nor pass between two blocked squares.
    fn stride(&self, here: Square, there: Square) -> Option<Stride> {
        let (mover, plan, body) = (&self.mover, self.map.plan, self.flat(there));
        let is_diagonal = here.x != there.x && here.y != there.y;
        let beside = [Square { x: there.x, ..here }, Square { y: there.y, ..here }];
        let has_room = || {
            !beside.iter().any(|one| self.map.is_solid(self.flat(*one))) && beside.iter().any(|one| self.is_open(*one))
        };
        let is_nearer = |feared: &Footprint| self.body(there).feet_to(*feared) < self.body(here).feet_to(*feared);
        let is_in_water = !mover.flies && plan.water.touches(body);
        if !self.is_open(there)
            || (is_diagonal && !has_room())
            || mover.fears.iter().any(is_nearer)
            || (mover.keeps_to_water && !is_in_water)
        {
            return None;
        }
        let (mut doors, mut is_squeezed) = (Vec::new(), false);
        if plan.has_lines() {
            let pinches = self.pinches(there);
            is_squeezed = pinches > 0;
            let may_brush = !is_diagonal && (is_squeezed || self.pinches(here) == 1);
            for barrier in self.crossed(here, there) {
                match barrier {
                    _ if self.stops_it(barrier) && !may_brush => return None,
                    Barrier::Door(door) if !self.stops_it(barrier) && !doors.contains(&door) => doors.push(door),
                    _ => {}
                }
            }
            if pinches > 1 || (is_squeezed && is_diagonal) {
                return None;
            }
        }

        let is_difficult = !mover.flies && !mover.ignores_difficult && plan.difficult.touches(body);
        let costly = self.costly.iter().filter(|(squares, _)| squares.touches(body));
        let mut feet = FEET * costly.fold(1 + i64::from(is_difficult), |most, (_, times)| most.max(*times));
        feet += FEET * (i64::from(is_squeezed) + i64::from(is_in_water && mover.budget.swimming.is_none()));
        let mut budget = mover.budget.swimming.filter(|_| is_in_water).unwrap_or(mover.budget.on_foot);
        // A flyer that holds its altitude climbs only what is higher than that, and than where it began.
        let rise = match mover.altitude {
            Some(_) => self.body(there).height - self.body(here).height.max(mover.start.height),
            None => self.rise(here, there).abs(),
        };
        // Up to 5 ft is a step or a hop.
        match (rise, mover.budget.climbing) {
            (..=FEET, _) => {}
            (rise, _) if mover.flies => feet = feet.max(rise),
            (rise, Some(climbing)) => (feet, budget) = (feet + rise - FEET, climbing),
            (rise, None) => feet += 2 * rise - FEET,
        }
        if mover.is_burdened {
            feet *= 2;
        }
        Some(Stride { to: there, feet, budget, is_free: !is_squeezed && !self.is_taken(there), doors })
    }

    fn provocations(&self, here: Square, there: Square) -> i64 {
        if self.threats.is_empty() {
            return 0;
        }
        let (before, after) = (self.body(here), self.body(there));
        let is_left = |(foe, reach): &&(Footprint, i64)| before.feet_to(*foe) <= *reach && after.feet_to(*foe) > *reach;
        self.threats.iter().filter(is_left).count() as i64
    }

    /// Offers each square to `visit`, with its feet and the square before, until that returns false. Those come first
    /// whose feet and `estimate` are least. Of equal ways, it keeps the one nearest to the line toward `aim`.
    fn search(
        &self,
        aim: Footprint,
        estimate: &dyn Fn(Square) -> i64,
        visit: &mut dyn FnMut(Square, i64, Option<Square>) -> bool,
    ) {
        let start = self.mover.start;
        let (aim_x, aim_y) = start.bearing(aim);
        let onward = |here: &Square| {
            let here = *here;
            DIRECTIONS.into_iter().filter_map(move |(dx, dy)| {
                let Stride { to, feet, doors, .. } = self.stride(here, here.step(dx, dy))?;
                let (x, y) = start.bearing(self.flat(to));
                // Adding the change in the estimate makes this A*.
                let feet = feet + estimate(to) - estimate(here);
                let (provocations, swerve) = (self.provocations(here, to), (x * aim_y - y * aim_x).abs());
                Some((to, Cost { feet, provocations, doors: doors.len() as i64, swerve }))
            })
        };
        for reached in dijkstra_reach(&start.at, onward) {
            let feet = reached.total_cost.feet + estimate(start.at) - estimate(reached.node);
            if !visit(reached.node, feet, reached.parent) {
                return;
            }
        }
    }

    /// Searches up to the first free square that `is_goal` takes.
    fn seek(
        &self,
        aim: Footprint,
        estimate: &dyn Fn(Square) -> i64,
        is_goal: &dyn Fn(Square) -> bool,
    ) -> (Routes, Option<Square>) {
        let (mut routes, mut end) = (Routes::default(), None);
        let longest = estimate(self.mover.start.at) + PATIENT_FEET;
        self.search(aim, estimate, &mut |at, feet, before| {
            routes.0.insert(at, (feet, before));
            if estimate(at) == 0 && self.is_free(at) && is_goal(at) {
                end = Some(at);
            }
            let is_patient = routes.0.len() < PATIENT_SQUARES || feet + estimate(at) <= longest;
            end.is_none() && (is_patient || self.mover.is_unhurried)
        });
        (routes, end)
    }

    fn affordable_stops(&self) -> (Routes, Vec<(Square, i64)>) {
        let Budget { on_foot, swimming, climbing } = self.mover.budget;
        // A speed counts only where the map has a use for it.
        let swimming = if self.map.plan.water.is_empty() { None } else { swimming };
        let climbing = if self.map.plan.levels.is_empty() { None } else { climbing };
        let most = on_foot.max(swimming.max(climbing).unwrap_or(0));
        let (mut routes, mut stops) = (Routes::default(), Vec::new());
        self.search(self.mover.start, &|_| 0, &mut |at, feet, before| {
            let can_pay = |before: Square| {
                routes.0.contains_key(&before) && self.stride(before, at).is_some_and(|stride| feet <= stride.budget)
            };
            if before.is_none_or(can_pay) {
                routes.0.insert(at, (feet, before));
                if self.is_free(at) {
                    stops.push((at, feet));
                }
            }
            feet <= most
        });
        (routes, stops)
    }

    fn strides(&self, routes: &Routes, end: Square) -> Vec<Stride> {
        let way: Vec<Square> = std::iter::successors(Some(end), |here| routes.0.get(here)?.1).collect();
        way.windows(2).rev().filter_map(|pair| self.stride(pair[1], pair[0])).collect()
    }
}

/// How many of these steps the budget pays for, ending on one where the mover may stop.
pub fn affordable<'s>(way: impl IntoIterator<Item = &'s Stride>) -> usize {
    let (mut feet, mut count) = (0, 0);
    for (index, stride) in way.into_iter().enumerate() {
        feet += stride.feet;
        if feet > stride.budget {
            break;
        }
        if stride.is_free {
            count = index + 1;
        }
    }
    count
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            feet: self.feet + other.feet,
            provocations: self.provocations + other.provocations,
            doors: self.doors + other.doors,
            swerve: self.swerve + other.swerve,
        }
    }
}

impl Zero for Cost {
    fn zero() -> Self {
        Self::default()
    }

    fn is_zero(&self) -> bool {
        *self == Self::default()
    }
}
