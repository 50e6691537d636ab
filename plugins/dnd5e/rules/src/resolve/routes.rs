//! Working out a walk before it is made: its way, its height, and why it cannot be made.

use super::Referee;
use crate::content::Deed;
use crate::intent::{Heading, Move};
use crate::map::route::{Opens, Stride, Terrain, affordable};
use crate::map::sight::is_walled_off;
use crate::map::{DoorState, FEET, Footprint, Square};
use crate::refusal::{Refusal, Result};
use crate::terms::Movement;
use crate::world::Id;

/// A step, and how far above the ground it ends.
pub(super) struct Leg {
    pub stride: Stride,
    pub aloft: i64,
}

impl Referee<'_> {
    /// How far from a creature a move would end. None if it cannot be made, or ends with a wall between the two.
    pub(super) fn gap_after(&self, order: &Move, other: &Id) -> Option<i64> {
        let (view, who) = (self.view(), &order.who);
        let feet = Some(view.movement_left(who) - view.standing_cost(who)).filter(|feet| *feet > 0)?;
        let last = self.route(&Move { feet: Some(feet), ..order.clone() }, &|_| true).ok()?.pop()?;
        let (map, there) = (view.map()?, view.footprint(other)?);
        let end = view.footprint_at(who, last.stride.to, last.aloft)?;
        let gap = end.feet_to(there);
        (order.within.is_none_or(|within| gap > within) || !is_walled_off(&map, end, there)).then_some(gap)
    }

    /// What keeps a mover from a creature, however much movement it has.
    pub(super) fn what_bars(&self, order: &Move, other: &Id) -> Option<Refusal> {
        let (view, who) = (self.view(), &order.who);
        let held_by = view.held_by(who);
        if !held_by.is_empty() {
            return Some(Refusal::Held(who.clone(), held_by));
        }
        let (map, target, reach) = (view.map()?, view.footprint(other)?, self.reach_for(order));
        let mut terrain =
            view.terrain_at(&map, who, (self.height_for(order).ok()?, self.altitude_for(order)), &|_| true)?;
        if terrain.toward(target, reach).1 {
            return None;
        }
        if !std::mem::take(&mut terrain.mover.fears).is_empty() && terrain.toward(target, reach).1 {
            return Some(self.too_frightened(who));
        }
        terrain.mover.opens = Opens::Any;
        let (way, arrives) = terrain.toward(target, reach);
        let doors: Vec<usize> = way.into_iter().filter(|_| arrives).flat_map(|stride| stride.doors).collect();
        Some(match doors.iter().find(|door| map.door(**door) != DoorState::Closed).or(doors.first()) {
            Some(door) => Refusal::DoorInTheWay(who.clone(), *door),
            None => Refusal::NoWayTo(who.clone(), other.clone()),
        })
    }

    /// As much of the way as the mover can pay for. Only those that `counts` takes are in its way.
    pub(super) fn route(&self, order: &Move, counts: &dyn Fn(&Id) -> bool) -> Result<Vec<Leg>> {
        let (view, who, aloft) = (self.view(), &order.who, self.height_for(order)?);
        let map = view.map().ok_or(Refusal::NoMap)?;
        let terrain = view.terrain_at(&map, who, (aloft, self.altitude_for(order)), counts);
        let mut terrain = terrain.ok_or_else(|| Refusal::NotOnMap(who.clone()))?;
        // It shares a space only when it is sent into one, or has an attack that needs it.
        terrain.mover.shares_space = view.shares_space(who)
            && match &order.heading {
                Heading::To(square) => self.occupant(who, Footprint::one(*square), counts).is_some(),
                Heading::Toward(_) => view.block(who).reaches().0 == 0,
                Heading::AwayFrom(_) => false,
            };
        if order.unlocks {
            terrain.mover.opens = Opens::Any;
        }
        if let Some(most) = order.feet {
            terrain.mover.budget.change(&|feet| feet.min(most));
        }
        let way = match &order.heading {
            Heading::To(square) => self.way_to(&mut terrain, who, *square, counts)?,
            Heading::Toward(other) => self.way_toward(&mut terrain, order, other)?,
            Heading::AwayFrom(other) => terrain.away_from(self.footprint(other)?),
        };
        let mut legs = match terrain.mover.altitude {
            Some(altitude) => in_flight(&terrain, way, altitude),
            None => with_heights(&terrain, way, self.world.token(who).map_or(0, |token| token.aloft)),
        };

        // In a fight, one door a turn is free.
        let mut at_doors = legs.iter().enumerate().filter(|(_, leg)| !leg.stride.doors.is_empty());
        if let Some((index, leg)) = at_doors.nth(1)
            && self.world.fight.is_running
            && !order.unlocks
        {
            if matches!(order.heading, Heading::To(_)) {
                return Err(Refusal::DoorInTheWay(who.clone(), leg.stride.doors[0]));
            }
            legs.truncate(index);
        }
        let paid = affordable(legs.iter().map(|leg| &leg.stride));
        if let Heading::To(square) = order.heading
            && paid < legs.len()
        {
            let (feet, left) =
                (legs.iter().map(|it| it.stride.feet).sum(), legs.iter().map(|it| it.stride.budget).min());
            return Err(Refusal::TooFar(who.clone(), square, feet, left.unwrap_or(0)));
        }
        legs.truncate(paid);
        Ok(legs)
    }

    /// A large creature's top-left square ends there. Where it cannot, or not in this turn, any of its squares will do.
    fn way_to(
        &self,
        terrain: &mut Terrain<'_>,
        who: &Id,
        square: Square,
        counts: &dyn Fn(&Id) -> bool,
    ) -> Result<Vec<Stride>> {
        let (dragged, side) = (self.view().dragged_by(who), terrain.mover.start.side);
        let counts = |other: &Id| counts(other) && !dragged.contains(other);
        self.check_room(who, Footprint::one(square), &counts)?;
        let fits = self.check_room(who, Footprint::new(square, side), &counts).is_ok();
        let find = |terrain: &Terrain<'_>| {
            let exact = if fits { terrain.to(Footprint::one(square)) } else { None };
            let is_paid_for = |way: &Vec<Stride>| affordable(way) == way.len();
            if side == 1 || exact.as_ref().is_some_and(is_paid_for) {
                return exact;
            }
            terrain.to(Footprint::new(square.step(1 - side, 1 - side), side)).or(exact)
        };
        if let Some(way) = find(terrain) {
            return Ok(way);
        }
        if !std::mem::take(&mut terrain.mover.fears).is_empty() && find(terrain).is_some() {
            return Err(self.too_frightened(who));
        }
        let map = self.view().map().ok_or(Refusal::NoMap)?;
        if !map.plan.doors.is_empty() && terrain.mover.opens != Opens::Any {
            terrain.mover.opens = Opens::Any;
            let doors: Vec<usize> = find(terrain).into_iter().flatten().flat_map(|stride| stride.doors).collect();
            let barred = doors.iter().find(|door| map.door(**door) != DoorState::Closed);
            if let Some(door) = barred.or(doors.first()) {
                return Err(Refusal::DoorInTheWay(who.clone(), *door));
            }
        }
        Err(Refusal::NoWay(who.clone(), square))
    }

    fn way_toward(&self, terrain: &mut Terrain<'_>, order: &Move, other: &Id) -> Result<Vec<Stride>> {
        let (target, reach) = (self.footprint(other)?, self.reach_for(order));
        let (way, arrives) = terrain.toward(target, reach);
        let is_held_back = !arrives && way.is_empty() && !std::mem::take(&mut terrain.mover.fears).is_empty();
        if is_held_back && !terrain.toward(target, reach).0.is_empty() {
            return Err(self.too_frightened(&order.who));
        }
        Ok(way)
    }

    /// By default, near enough for each of its attacks and not only the longest.
    fn reach_for(&self, order: &Move) -> i64 {
        let (view, who) = (self.view(), &order.who);
        match order.within {
            Some(feet) => feet,
            None if view.creature(who).is_character() => view.reach(who),
            None => view.block(who).reaches().0.min(view.reach(who)),
        }
    }

    fn too_frightened(&self, who: &Id) -> Refusal {
        let cause = self.view().bans(who, Deed::ApproachSource).first().map(|ban| ban.name().to_owned());
        Refusal::Cannot(who.clone(), Deed::ApproachSource, cause.unwrap_or_default())
    }

    /// How far above the map's level a flight ends, unless the ground there is higher. None if it follows the ground.
    fn altitude_for(&self, order: &Move) -> Option<i64> {
        let (view, who) = (self.view(), &order.who);
        view.world.ground.map.as_ref().filter(|map| !map.levels.is_empty())?;
        let (own, is_up) = (view.footprint(who)?, self.world.token(who)?.aloft > 0);
        match (&order.heading, order.aloft) {
            (Heading::To(_) | Heading::AwayFrom(_), None) if is_up => Some(own.height),
            (Heading::To(square), aloft) => Some(view.footprint_at(who, *square, aloft.unwrap_or(0))?.height),
            (Heading::Toward(other), None) => {
                let (target, reach) = (view.footprint(other)?, self.reach_for(order));
                let ground = view.footprint_at(other, target.at, 0)?.height;
                let wanted = if is_up { own.height } else { own.height.min(ground) };
                Some(wanted.max(target.height - reach - (own.top() - own.height)).min(target.top() + reach))
            }
            _ => None,
        }
    }

    /// How far above the ground a move ends. One that neither flies nor climbs comes down first. One that flies toward
    /// another rises or sinks as far as it must to reach it.
    fn height_for(&self, order: &Move) -> Result<i64> {
        let (view, who) = (self.view(), &order.who);
        let now = self.world.token(who).map_or(0, |token| token.aloft);
        let has = |way| view.speed_of(who, way) > 0;
        let can_stay_up = || has(Movement::Fly) || has(Movement::Climb);
        match (order.aloft, &order.heading) {
            (Some(1..), _) if !can_stay_up() => Err(Refusal::CannotRise(who.clone())),
            (Some(aloft), _) => Ok(aloft),
            (None, Heading::Toward(other)) if has(Movement::Fly) || (now > 0 && can_stay_up()) => {
                let (own, target, reach) = (self.footprint(who)?, self.footprint(other)?, self.reach_for(order));
                let ground = view.footprint_at(other, target.at, 0).map_or(0, |it| it.height);
                let (lowest, highest) = (target.height - reach - (own.top() - own.height), target.top() + reach);
                Ok(now.max(lowest - ground).min(highest - ground).max(0))
            }
            _ => Ok(if now > 0 && can_stay_up() { now } else { 0 }),
        }
    }
}

/// Over uneven ground, a flyer rises or sinks by 5 ft with each step, toward a height that clears the rest of its way.
/// It pays for what is left of a cliff as it comes to it, and for the rest at the end.
fn in_flight(terrain: &Terrain<'_>, way: Vec<Stride>, altitude: i64) -> Vec<Leg> {
    let mover = &terrain.mover;
    let cost = |change: i64| change.abs() * if mover.is_burdened { 2 } else { 1 };
    let mut clearances: Vec<i64> = way.iter().map(|stride| terrain.ground(stride.to).max(altitude)).collect();
    for index in (1..clearances.len()).rev() {
        clearances[index - 1] = clearances[index - 1].max(clearances[index]);
    }
    let (mut legs, mut height) = (Vec::new(), mover.start.height);
    for (stride, clearance) in way.into_iter().zip(clearances) {
        let ground = terrain.ground(stride.to);
        let next = (height + (clearance - height).clamp(-FEET, FEET)).max(ground);
        legs.push(Leg {
            stride: Stride { feet: stride.feet.max(cost(next - height)), ..stride },
            aloft: next - ground,
        });
        height = next;
    }
    let (to, is_free) = legs.last().map_or((mover.start.at, true), |leg| (leg.stride.to, leg.stride.is_free));
    let (ground, budget) = (terrain.ground(to), mover.budget.on_foot);
    while is_free && height != altitude.max(ground) {
        let change = (altitude.max(ground) - height).clamp(-FEET, FEET);
        height += change;
        legs.push(Leg {
            stride: Stride { to, feet: cost(change), budget, is_free, doors: Vec::new() },
            aloft: height - ground,
        });
    }
    legs
}

/// A flyer rises or sinks by 5 ft with each step, and the rest at the end. A climber does all of it first.
fn with_heights(terrain: &Terrain<'_>, way: Vec<Stride>, mut aloft: i64) -> Vec<Leg> {
    let mover = &terrain.mover;
    let nearer = |aloft: i64| aloft + (mover.aloft - aloft).clamp(-FEET, FEET);
    let (feet, budget) = match mover.budget.climbing {
        _ if mover.flies => (FEET, mover.budget.on_foot),
        Some(climbing) => (FEET, climbing),
        None => (2 * FEET, mover.budget.on_foot),
    };
    let feet = if mover.is_burdened { 2 * feet } else { feet };
    let straight_up = |legs: &mut Vec<Leg>, aloft: &mut i64| {
        let to = legs.last().map_or(mover.start.at, |leg| leg.stride.to);
        while *aloft != mover.aloft {
            *aloft = nearer(*aloft);
            legs.push(Leg { stride: Stride { to, feet, budget, is_free: true, doors: Vec::new() }, aloft: *aloft });
        }
    };
    let mut legs = Vec::new();
    if !mover.flies {
        straight_up(&mut legs, &mut aloft);
    }
    for stride in way {
        aloft = nearer(aloft);
        legs.push(Leg { stride, aloft });
    }
    if legs.last().is_none_or(|leg| leg.stride.is_free) {
        straight_up(&mut legs, &mut aloft);
    }
    legs
}
