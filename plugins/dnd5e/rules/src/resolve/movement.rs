//! Putting creatures on the map and moving them over it, one square at a time.

use super::Referee;
use super::run::Run;
use crate::content::{Deed, Formula, Hook, Maneuver};
use crate::derive::Facts;
use crate::event::{Manner, Moved, What};
use crate::intent::{Anchor, Heading, Move, Placement};
use crate::map::route::Stride;
use crate::map::{Battlefield, FEET, Footprint, Square, Squares};
use crate::refusal::{Obstacle, Refusal, Result};
use crate::terms::Condition;
use crate::world::Id;

impl Referee<'_> {
    pub(super) fn lay_out(&mut self, map: &Battlefield) {
        self.world.ground.map = Some(map.clone());
        self.settle_tokens();
    }

    pub(super) fn place(&mut self, placement: &Placement) -> Result<()> {
        let who = &placement.who;
        if let Some(at) = placement.at {
            let map = self.view().map().ok_or(Refusal::NoMap)?;
            self.check_room(&map, who, Footprint { at, side: self.view().size(who).side() })?;
            self.put(who, at);
            self.bring_carried(who);
        }
        if let Some(ally) = placement.ally {
            let was_seen = self.world.creature(who).is_seen();
            self.world.creature_mut(who).ally = ally;
            if !was_seen && ally {
                self.make_known(who);
            }
        }
        if let Some(hidden) = placement.hidden {
            self.set_hidden(who, hidden);
        }
        Ok(())
    }

    pub(super) fn move_asked(&mut self, order: &Move) -> Result<()> {
        let (who, map) = (&order.who, self.view().map().ok_or(Refusal::NoMap)?);
        let start = self.footprint(who)?;
        if !order.forced {
            self.get_ready(order)?;
            return self.walk(&map, order);
        }
        // A move by hand keeps to the eight directions.
        let (signs, feet) = (|(dx, dy): (i64, i64)| (dx.signum(), dy.signum()), order.feet.unwrap_or(FEET));
        match &order.heading {
            Heading::To(square) => {
                self.check_room(&map, who, start.moved_to(*square))?;
                self.jump(who, *square, Manner::Pushed)
            }
            Heading::Toward(other) => {
                self.slide(who, signs(start.bearing(self.footprint(other)?)), feet, Manner::Pulled, None)
            }
            Heading::AwayFrom(other) => {
                self.slide(who, signs(self.footprint(other)?.bearing(start)), feet, Manner::Pushed, None)
            }
        }
    }

    pub(super) fn push(&mut self, run: &Run, target: &Id, feet: &Formula) -> Result<()> {
        let feet = self.number(run, target, feet);
        let manner = if feet < 0 { Manner::Pulled } else { Manner::Pushed };
        let from =
            run.source.as_ref().filter(|source| *source != target).and_then(|source| self.view().footprint(source));
        match from.or(run.area.map(|(_, origin)| origin)).zip(self.view().footprint(target)) {
            Some((from, own)) if from.bearing(own) != (0, 0) => {
                let bearing = if feet < 0 { own.bearing(from) } else { from.bearing(own) };
                self.slide(target, bearing, feet.abs(), manner, (feet < 0).then_some(from))
            }
            _ => {
                self.tell(target, What::MovedOffMap(manner, feet.abs()));
                Ok(())
            }
        }
    }

    /// Whoever comes along arrives beside the square.
    pub(super) fn teleport(&mut self, run: &Run, target: &Id, feet: &Formula) -> Result<()> {
        self.require(target, Deed::Teleport)
            .or_else(|refusal| if self.world.creature(target).is_down() { Ok(()) } else { Err(refusal) })?;
        let (most, goal) = (self.number(run, target, feet), run.aim.at.as_ref().or(run.aim.toward.as_ref()));
        let (Some(map), Some(own), Some(goal)) = (self.view().map(), self.view().footprint(target), goal) else {
            self.tell(target, What::MovedOffMap(Manner::Teleported, most));
            return Ok(());
        };
        let mut at = self.anchor(&map, goal)?;
        let is_exact = matches!(goal, Anchor::Square(_)) && run.aim.targets.first().is_none_or(|first| first == target);
        if is_exact {
            self.check_room(&map, target, own.moved_to(at.at))?;
        } else {
            at = Footprint::one(
                self.nearest_room(&map, target, at).ok_or_else(|| Refusal::NoWay(target.clone(), at.at))?,
            );
        }
        let feet = Footprint::one(own.at).feet_to(Footprint::one(at.at));
        if feet > most + if is_exact { 0 } else { FEET } {
            return Err(Refusal::SquareOutOfRange(at.at, run.name.to_string(), feet, most));
        }
        self.jump(target, at.at, Manner::Teleported)
    }

    pub(super) fn grant_movement(&mut self, run: &Run, target: &Id, feet: &Formula) {
        let (feet, left) = (self.number(run, target, feet).max(0), self.view().movement_left(target));
        let (speed, is_own_turn) = (self.view().speed(target), self.world.fight.acting() == Some(target));
        if let Some(combatant) = self.world.fight.combatant_mut(target) {
            let whole = speed * if combatant.dashed { 2 } else { 1 };
            combatant.movement_used = whole - feet - if is_own_turn { left } else { 0 };
        }
        self.tell(target, What::MayMove(feet));
    }

    /// In initiative order: takes away each square that no longer fits, then places everyone who has none.
    pub(super) fn settle_tokens(&mut self) {
        let Some(map) = self.world.ground.map.clone() else { return };
        let (mut taken, mut unplaced) = (Squares::default(), Vec::new());
        let mut unshared = Squares::default();
        for place in 0..self.world.fight.order.len() {
            let shares = self.view().shares_space(&self.world.fight.order[place].id);
            let kept = self
                .view()
                .footprint_of(&self.world.fight.order[place])
                .filter(|it| map.fits(*it) && (shares || !unshared.touches(*it)));
            unshared.add(&kept.filter(|_| !shares).into_iter().flat_map(Footprint::squares).collect());
            self.world.fight.order[place].position = kept.map(|footprint| footprint.at);
            match kept {
                Some(footprint) => taken.add(&footprint.squares().collect()),
                None => unplaced.push(place),
            }
        }
        for place in unplaced {
            let id = &self.world.fight.order[place].id;
            let (side, is_party) = (self.view().size(id).side(), self.world.creature(id).is_party());
            let free = map.squares().map(|at| Footprint { at, side }).filter(|it| map.fits(*it) && !taken.touches(*it));
            // The party's side starts from the left and foes from the right, each as near the middle row as can be.
            let best = free.min_by_key(|Footprint { at, .. }| {
                (if is_party { at.x } else { -at.x }, (2 * at.y - (map.height - side)).abs(), at.y)
            });
            self.world.fight.order[place].position = best.map(|footprint| footprint.at);
            taken.add(&best.into_iter().flat_map(Footprint::squares).collect());
        }
    }

    /// For a creature that has grown: it takes the nearest place that it fits in, if there is one.
    pub(super) fn make_room(&mut self, id: &Id) {
        if let Some((map, own)) = self.view().map().zip(self.view().footprint(id))
            && self.check_room(&map, id, own).is_err()
            && let Some(at) = self.nearest_room(&map, id, Footprint::one(own.at))
        {
            self.put(id, at);
        }
    }

    pub(super) fn nearest_room(&self, map: &Battlefield, id: &Id, near: Footprint) -> Option<Square> {
        let others = self.view().placed().into_iter().filter(|(other, _)| other != id);
        let (taken, side): (Squares, _) =
            (others.flat_map(|(_, it)| it.squares()).collect(), self.view().size(id).side());
        let free = map.squares().map(|at| Footprint { at, side }).filter(|it| map.fits(*it) && !taken.touches(*it));
        let off_centre = |(dx, dy): (i64, i64)| dx * dx + dy * dy;
        free.min_by_key(|it| (it.steps_to(near), off_centre(it.bearing(near)))).map(|it| it.at)
    }

    pub(super) fn put(&mut self, id: &Id, at: Square) {
        if let Some(combatant) = self.world.fight.combatant_mut(id) {
            combatant.position = Some(at);
        }
    }

    fn footprint(&self, id: &Id) -> Result<Footprint> {
        self.view().footprint(id).ok_or_else(|| Refusal::NotOnMap(id.clone()))
    }

    /// Whoever stands there, besides the mover and those that it carries.
    fn occupant(&self, mover: &Id, footprint: Footprint) -> Option<Id> {
        let there = self.view().placed().into_iter().filter(|(_, own)| own.overlaps(footprint));
        there.map(|(other, _)| other).find(|other| other != mover && !self.view().carries(mover, other))
    }

    /// Their tokens stand beside the carrier's, which is where they are once freed.
    fn bring_carried(&mut self, carrier: &Id) {
        let Some((map, own)) = self.view().map().zip(self.view().footprint(carrier)) else { return };
        for (id, from) in self.view().placed() {
            if self.view().carries(carrier, &id)
                && from.steps_to(own) != 1
                && let Some(to) = self.nearest_room(&map, &id, own)
            {
                self.put(&id, to);
                let (from, manner) = (from.at, Manner::Pulled);
                let feet = Footprint::one(from).feet_to(Footprint::one(to));
                self.tell(
                    &id,
                    What::Moved(Moved { manner, from, to, feet, provoked: Vec::new(), is_cut_short: false }),
                );
            }
        }
    }

    fn check_room(&self, map: &Battlefield, id: &Id, footprint: Footprint) -> Result<()> {
        let other = self.occupant(id, footprint).filter(|_| !self.view().shares_space(id));
        let obstacle = match other {
            _ if !map.contains(footprint.at) => return Err(Refusal::OffMap(footprint.at)),
            _ if map.walls.touches(footprint) => Obstacle::Wall,
            _ if !map.fits(footprint) => Obstacle::Edge(self.view().size(id)),
            Some(other) => Obstacle::Creature(other),
            None => return Ok(()),
        };
        Err(Refusal::NoRoom(id.clone(), footprint.at, obstacle))
    }

    /// Takes the Dash and Disengage, and stands the mover up. Refuses if it then cannot move.
    fn get_ready(&mut self, order: &Move) -> Result<()> {
        let who = &order.who;
        let (has_dashed, has_disengaged) =
            self.world.fight.combatant(who).map_or((false, false), |it| (it.dashed, it.disengaged));
        if order.dash && !has_dashed {
            self.count_maneuver(who, Maneuver::Dash);
            self.dash(who);
        }
        if order.disengage && !has_disengaged {
            self.count_maneuver(who, Maneuver::Disengage);
            self.disengage(who);
        }
        let view = self.view();
        let (held_by, left, standing) = (view.held_by(who), view.movement_left(who), view.standing_cost(who));
        if !held_by.is_empty() || view.creature(who).is_down() {
            return Err(Refusal::Held(who.clone(), held_by));
        }
        if left == 0 {
            return Err(Refusal::NoMovement(who.clone()));
        }
        if !view.has(who, Condition::Prone) {
            return Ok(());
        }
        self.require(who, Deed::Stand)?;
        if left <= standing {
            return Err(Refusal::CannotStand(who.clone(), standing, left));
        }
        self.stand_up(who);
        self.spend_movement(who, standing);
        self.tell(who, What::StoodUp(standing));
        Ok(())
    }

    pub(super) fn dash(&mut self, who: &Id) {
        let speed = self.view().speed(who);
        if let Some(combatant) = self.world.fight.combatant_mut(who)
            && std::mem::replace(&mut combatant.dashed, true)
        {
            combatant.movement_used -= speed;
        }
    }

    pub(super) fn disengage(&mut self, who: &Id) {
        if let Some(combatant) = self.world.fight.combatant_mut(who) {
            combatant.disengaged = true;
        }
    }

    /// How far from a creature a move would end. None if the move cannot be made.
    pub(super) fn gap_after(&self, order: &Move, other: &Id) -> Option<i64> {
        let (view, who) = (self.view(), &order.who);
        let feet = Some(view.movement_left(who) - view.standing_cost(who)).filter(|feet| *feet > 0)?;
        let strides = self.route(&view.map()?, &Move { feet: Some(feet), ..order.clone() }).ok()?;
        Some(view.footprint(who)?.moved_to(strides.last()?.to).feet_to(view.footprint(other)?))
    }

    pub(super) fn stand_up(&mut self, who: &Id) {
        let is_prone = |effect: &crate::world::Effect| effect.def.conditions.contains(&Condition::Prone);
        if self.world.creature(who).effects.iter().any(is_prone) {
            let effects = &mut self.world.creature_mut(who).effects;
            effects.retain(|effect| !(effect.is_bare() && is_prone(effect)));
            for effect in effects.iter_mut().filter(|effect| is_prone(effect)) {
                std::rc::Rc::make_mut(&mut effect.def).conditions.retain(|held| *held != Condition::Prone);
            }
        }
    }

    fn spend_movement(&mut self, who: &Id, feet: i64) {
        if let Some(combatant) = self.world.fight.combatant_mut(who) {
            combatant.movement_used += feet;
        }
    }

    fn route(&self, map: &Battlefield, order: &Move) -> Result<Vec<Stride>> {
        let (view, who) = (self.view(), &order.who);
        let budget = view.movement_left(who).min(order.feet.unwrap_or(i64::MAX));
        let terrain = view.terrain(map, who, &|_| true).ok_or_else(|| Refusal::NotOnMap(who.clone()))?;
        // It shares a space only when it is sent into one, or has an attack that needs it.
        let goes_in = view.shares_space(who)
            && match &order.heading {
                Heading::To(square) => self.occupant(who, Footprint::one(*square)).is_some(),
                Heading::Toward(_) => view.block(who).reaches().0 == 0,
                Heading::AwayFrom(_) => false,
            };
        let routes = if goes_in { terrain.shared() } else { terrain }.routes();
        let end = match &order.heading {
            Heading::Toward(other) => {
                // Near enough for each of its attacks, not only the longest.
                let reach = if view.creature(who).is_character() {
                    view.reach(who)
                } else {
                    view.block(who).reaches().0.min(view.reach(who))
                };
                routes.toward(self.footprint(other)?, order.within.unwrap_or(reach), budget)
            }
            Heading::AwayFrom(other) => routes.away_from(self.footprint(other)?, budget),
            Heading::To(square) => {
                self.check_room(map, who, Footprint::one(*square))?;
                let (end, cost) = routes.covering(*square).ok_or_else(|| Refusal::NoWay(who.clone(), *square))?;
                if cost.feet > budget {
                    return Err(Refusal::TooFar(who.clone(), *square, cost.feet, budget));
                }
                end
            }
        };
        let start = self.footprint(who)?;
        for ban in view.bans(who, Deed::ApproachSource) {
            let feared = ban.source.as_ref().and_then(|source| view.footprint(source));
            if feared.is_some_and(|feared| start.moved_to(end).feet_to(feared) < start.feet_to(feared)) {
                return Err(Refusal::Cannot(who.clone(), Deed::ApproachSource, ban.name().to_owned()));
            }
        }
        Ok(routes.steps_to(end))
    }

    fn walk(&mut self, map: &Battlefield, order: &Move) -> Result<()> {
        let (who, strides) = (&order.who, self.route(map, order)?);
        let from = self.footprint(who)?.at;
        let (at, mut moved) = (
            self.result.events.len(),
            Moved { manner: Manner::Walked, from, to: from, feet: 0, provoked: Vec::new(), is_cut_short: false },
        );
        if let Some(combatant) = self.world.fight.combatant_mut(who) {
            combatant.moved_from = Some(from);
        }
        let mut walked = 0;
        for stride in strides {
            let events = self.result.events.len();
            for foe in stride.provoked {
                if !moved.provoked.contains(&foe) && !self.world.creature(who).is_down() {
                    self.fire(&foe, Hook::ReachLeft, Some(who), &Facts::default())?;
                    moved.provoked.push(foe);
                }
            }
            if self.result.events.len() > events && self.is_stopped(who) {
                moved.is_cut_short = true;
                break;
            }
            walked += stride.feet;
            self.step_to(who, stride.to, true)?;
            if stride.is_free {
                (moved.to, moved.feet) = (stride.to, walked);
            }
            if self.result.events.len() > events && self.is_stopped(who) {
                moved.is_cut_short = true;
                break;
            }
        }
        self.put(who, moved.to);
        self.spend_movement(who, moved.feet);
        self.tell_at(at, who, What::Moved(moved));
        self.bring_carried(who);
        Ok(())
    }

    fn is_stopped(&self, who: &Id) -> bool {
        self.is_gone(who) || self.view().speed(who) == 0 || self.view().has(who, Condition::Prone)
    }

    /// It stops once it is beside `goal`.
    fn slide(
        &mut self,
        who: &Id,
        bearing: (i64, i64),
        feet: i64,
        manner: Manner,
        goal: Option<Footprint>,
    ) -> Result<()> {
        if bearing == (0, 0) {
            return Err(Refusal::MovesAroundItself);
        }
        let (map, start) = (self.view().map().ok_or(Refusal::NoMap)?, self.footprint(who)?);
        let mut way = self
            .view()
            .terrain(&map, who, &|_| true)
            .map(|terrain| terrain.slide(bearing, feet / FEET))
            .unwrap_or_default();
        let is_beside = |at: &Square| goal.is_some_and(|goal| start.moved_to(*at).steps_to(goal) <= 1);
        let arrival = [start.at].iter().chain(&way).position(is_beside);
        way.truncate(arrival.unwrap_or(way.len()));
        let (from, to) = (start.at, way.last().copied().unwrap_or(start.at));
        let is_cut_short = arrival.is_none() && (way.len() as i64) < feet / FEET;
        self.tell(
            who,
            What::Moved(Moved { manner, from, to, feet: way.len() as i64 * FEET, provoked: Vec::new(), is_cut_short }),
        );
        way.into_iter().try_for_each(|square| self.step_to(who, square, true))?;
        self.bring_carried(who);
        Ok(())
    }

    fn jump(&mut self, who: &Id, to: Square, manner: Manner) -> Result<()> {
        let from = self.footprint(who)?.at;
        let feet = Footprint::one(from).feet_to(Footprint::one(to));
        self.tell(who, What::Moved(Moved { manner, from, to, feet, provoked: Vec::new(), is_cut_short: false }));
        self.step_to(who, to, false)?;
        self.bring_carried(who);
        Ok(())
    }

    fn step_to(&mut self, who: &Id, square: Square, counts_as_step: bool) -> Result<()> {
        let before = self.zones_around(who);
        self.put(who, square);
        self.fire_zones_for_step(who, &before, counts_as_step)
    }

    /// Tells of something before what followed from it.
    fn tell_at(&mut self, index: usize, who: &Id, what: What) {
        self.tell(who, what);
        self.result.events[index..].rotate_right(1);
    }
}
