//! A map as it stands now: with its doors as they have been left, and the walls that spells have raised.

use std::borrow::Cow;
use std::collections::{BTreeMap, VecDeque};

use super::route::DIRECTIONS;
use super::{Battlefield, DoorState, Footprint, Segment, Square, Squares};

static NO_CHANGES: BTreeMap<usize, DoorState> = BTreeMap::new();

#[derive(Clone)]
pub struct Board<'a> {
    pub plan: &'a Battlefield,
    /// Whole squares of wall.
    pub walls: Cow<'a, Squares>,
    /// Those that are not as they were drawn.
    pub doors: &'a BTreeMap<usize, DoorState>,
}

/// A line that stops a walker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    Wall,
    /// Sight, shots and areas pass it.
    Window,
    /// One that is not open, by its place in the map's list.
    Door(usize),
}

impl<'a> Board<'a> {
    /// As it was drawn.
    pub fn new(plan: &'a Battlefield) -> Self {
        Self { plan, walls: Cow::Borrowed(&plan.walls), doors: &NO_CHANGES }
    }

    pub fn contains(&self, square: Square) -> bool {
        self.plan.contains(square)
    }

    pub fn door(&self, index: usize) -> DoorState {
        self.doors.get(&index).copied().unwrap_or(self.plan.doors[index].state)
    }

    pub fn has_walls(&self) -> bool {
        !self.walls.is_empty() || self.plan.has_lines()
    }

    /// Whether it lies on the map, on no wall and across none.
    pub fn fits(&self, footprint: Footprint) -> bool {
        self.has_floor(footprint) && self.seams_barred(footprint, &|_| true) == 0
    }

    /// The same, but that lines may run through it.
    pub fn has_floor(&self, footprint: Footprint) -> bool {
        self.contains(footprint.at) && self.contains(footprint.around(0).last) && !self.is_solid(footprint)
    }

    pub fn is_solid(&self, footprint: Footprint) -> bool {
        self.walls.touches(footprint) || self.plan.rock.touches(footprint)
    }

    /// How many pairs of its neighbouring squares have a barrier between them that `counts` takes.
    pub fn seams_barred(&self, footprint: Footprint, counts: &dyn Fn(Barrier) -> bool) -> usize {
        if footprint.side == 1 || !self.plan.has_lines() {
            return 0;
        }
        let pairs = footprint.squares().flat_map(|own| [(own, own.step(1, 0)), (own, own.step(0, 1))]);
        let inner = pairs.filter(|(_, next)| footprint.covers(*next));
        inner.filter(|(own, next)| self.barriers(Segment::joining(*own, *next)).any(counts)).count()
    }

    /// What a line crosses or touches, in no order. One may come more than once.
    pub fn barriers(&self, line: Segment) -> impl Iterator<Item = Barrier> {
        let plan = self.plan;
        let near = plan.has_lines().then(|| plan.index().near(line));
        near.into_iter().flatten().filter_map(move |number| {
            let (barrier, own) = match number.checked_sub(plan.lines.len()) {
                None => (Barrier::Wall, plan.lines[number]),
                Some(window) if window < plan.windows.len() => (Barrier::Window, plan.windows[window]),
                Some(later) => {
                    let door = later - plan.windows.len();
                    (Barrier::Door(door), plan.doors[door].line)
                }
            };
            let is_open = || matches!(barrier, Barrier::Door(door) if self.door(door) == DoorState::Open);
            (own.meets(line) && !is_open()).then_some(barrier)
        })
    }

    pub fn stops_sight(&self, line: Segment) -> bool {
        self.barriers(line).any(|barrier| barrier != Barrier::Window)
    }

    pub fn stops_step(&self, from: Square, to: Square) -> bool {
        self.barriers(Segment::joining(from, to)).next().is_some()
    }

    /// Every square that can be walked to from this one without opening a door, with its count of steps, the nearest
    /// first. It works out only as many as are taken from it.
    pub fn spreading_from(&self, start: Square) -> impl Iterator<Item = (Square, i64)> {
        let (mut reached, mut front) = (Squares::from_iter([start]), VecDeque::from([(start, 0)]));
        std::iter::from_fn(move || {
            let (here, steps) = front.pop_front()?;
            let has_floor = |square| self.has_floor(Footprint::one(square));
            for (dx, dy) in DIRECTIONS {
                let next = here.step(dx, dy);
                if !reached.contains(next)
                    && has_floor(next)
                    && (has_floor(here.step(dx, 0)) || has_floor(here.step(0, dy)))
                    && !self.stops_step(here, next)
                {
                    reached.insert(next);
                    front.push_back((next, steps + 1));
                }
            }
            Some((here, steps))
        })
    }
}
