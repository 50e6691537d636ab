//! Moving creatures over the map, one square at a time: walks, pushes, teleports and falls.

use super::Referee;
use super::routes::Leg;
use super::run::Run;
use crate::amount::Amount;
use crate::content::{Deed, Formula, Hook, Maneuver};
use crate::derive::Facts;
use crate::event::{Began, Manner, Moved, Purpose, What};
use crate::intent::{Anchor, Harm, Heading, Journey, Move};
use crate::map::{DoorState, FEET, Footprint, Square};
use crate::refusal::{Refusal, Result};
use crate::terms::{Condition, DamageType, Movement};
use crate::world::{Effect, Id, Numbers};

/// A fall deals a d6 for each so many feet, up to so many dice.
const FEET_FOR_A_DIE: i64 = 10;
const MAX_FALLING_DICE: i64 = 20;

impl Referee<'_> {
    pub(super) fn move_asked(&mut self, order: &Move) -> Result<()> {
        self.view().map().ok_or(Refusal::NoMap)?;
        let who = &order.who;
        let start = self.footprint(who)?;
        if !order.forced {
            self.get_ready(order)?;
            let legs = self.route(order, &|_| true)?;
            return self.walk(who, legs, true);
        }
        // A move by hand keeps to the eight directions.
        let (signs, feet) = (|(dx, dy): (i64, i64)| (dx.signum(), dy.signum()), order.feet.unwrap_or(FEET));
        match &order.heading {
            Heading::To(square) => {
                self.check_room(who, start.moved_to(*square), &|_| true)?;
                if let Some(aloft) = order.aloft {
                    self.raise(who, aloft);
                }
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

    /// Outside a fight. The nearest goes first, and the others gather round it. Whoever cannot come stays behind, and
    /// the journey is refused only if nobody can.
    pub(super) fn travel(&mut self, journey: &Journey) -> Result<()> {
        self.gather(&journey.who)?;
        let (goal, mut waiting) = (Footprint::one(journey.to), journey.who.clone());
        let (mut stayers, mut has_leader) = (Vec::new(), false);
        let steps = |referee: &Self, id: &Id| referee.view().footprint(id).map_or(i64::MAX, |own| own.steps_to(goal));
        while let Some(nearest) = (0..waiting.len()).min_by_key(|index| steps(self, &waiting[*index])) {
            let who = waiting.remove(nearest);
            match self.follow(journey, &who, &|other| !waiting.contains(other), !has_leader) {
                Ok(()) => has_leader = true,
                Err(refusal) => stayers.push((who, refusal)),
            }
        }
        for (who, refusal) in stayers {
            if !has_leader {
                return Err(refusal);
            }
            self.make_room(&who);
            self.tell(&who, What::StayedBehind(refusal));
        }
        Ok(())
    }

    /// Brings down those in the air who can no longer fly. One that has no legs to stand on, or cannot be knocked prone,
    /// hovers. Says whether anyone fell.
    pub(super) fn drop_from_the_air(&mut self) -> Result<bool> {
        let mut has_fallen = false;
        let flyers = self.world.tokens().iter().filter(|token| token.is_flying);
        for (id, aloft) in flyers.map(|token| (token.id.clone(), token.aloft)).collect::<Vec<_>>() {
            let (view, block) = (self.view(), self.view().block(&id));
            let has_wings = block.speed.get(&Movement::Fly).is_some_and(|feet| *feet > 0);
            let walks = block.speed.get(&Movement::Walk).is_some_and(|feet| *feet > 0);
            let hovers = has_wings && (block.hovers || !walks || block.immune_to.contains(&Condition::Prone));
            let is_held_up = self.world.tokens().iter().any(|other| {
                other.aloft > 0 && (view.tether(&other.id, &id).is_some() || view.carries(&other.id, &id))
            });
            let flies = view.speed_of(&id, Movement::Fly) > 0 && !view.has(&id, Condition::Prone);
            if !flies && !hovers && !is_held_up {
                self.raise(&id, 0);
                self.fall(&id, aloft)?;
                has_fallen = true;
            }
        }
        Ok(has_fallen)
    }

    pub(super) fn push(&mut self, run: &Run, target: &Id, feet: &Formula) -> Result<()> {
        let feet = self.number(run, target, feet);
        let manner = if feet < 0 { Manner::Pulled } else { Manner::Pushed };
        let from =
            run.source.as_ref().filter(|source| *source != target).and_then(|source| self.view().footprint(source));
        match from.or(run.area.as_ref().map(|area| area.origin)).zip(self.view().footprint(target)) {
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
            self.check_room(target, own.moved_to(at.at), &|_| true)?;
        } else {
            at = Footprint::one(self.nearest_room(target, at).ok_or_else(|| Refusal::NoWay(target.clone(), at.at))?);
        }
        let feet = Footprint::one(own.at).feet_to(Footprint::one(at.at));
        if feet > most + if is_exact { 0 } else { FEET } {
            return Err(Refusal::SquareOutOfRange(at.at, run.name.to_string(), feet, most));
        }
        self.jump(target, at.at, Manner::Teleported)
    }

    pub(super) fn grant_movement(&mut self, run: &Run, target: &Id, feet: &Formula) -> i64 {
        let (feet, left) = (self.number(run, target, feet).max(0), self.view().movement_left(target));
        let (speed, is_own_turn) = (self.view().speed(target), self.world.fight.acting() == Some(target));
        if let Some(combatant) = self.world.fight.combatant_mut(target) {
            let whole = speed * if combatant.dashed { 2 } else { 1 };
            combatant.movement_used = whole - feet - if is_own_turn { left } else { 0 };
        }
        self.tell(target, What::MayMove(feet));
        feet
    }

    pub(super) fn footprint(&self, id: &Id) -> Result<Footprint> {
        self.view().footprint(id).ok_or_else(|| Refusal::NotOnMap(id.clone()))
    }

    /// Brings those that it carries beside it, which is where they are once freed, and those that it drags as near as
    /// its hold needs.
    pub(super) fn bring_along(&mut self, mover: &Id, dragged: &[Id]) -> Result<()> {
        let Some(own) = self.view().footprint(mover) else { return Ok(()) };
        let aloft = self.world.token(mover).map_or(0, |token| token.aloft);
        for (id, from) in self.view().placed() {
            let is_carried = self.view().carries(mover, &id);
            let is_left = match self.view().tether(mover, &id) {
                _ if is_carried => from.steps_to(own) != 1 || from.feet_to(own) > FEET,
                Some(tether) if dragged.contains(&id) => {
                    from.overlaps(own) || from.feet_to(own) > tether || self.view().are_walled_apart(mover, &id)
                }
                _ => false,
            };
            if !is_left {
                continue;
            }
            let Some(to) = self.room_beside(&id, own, if is_carried { own } else { from }, &|_| true) else { continue };
            if let Some(token) = self.world.token_mut(&id) {
                (token.aloft, token.is_flying) = (aloft, aloft > 0);
            }
            let before = self.zones_around(&id);
            self.put(&id, to);
            let feet = Footprint::one(from.at).feet_to(Footprint::one(to));
            let manner = if is_carried { Manner::Pulled } else { Manner::Dragged };
            self.tell_move(self.result.events.len(), &id, Moved::new(manner, from.at, to, feet));
            if !is_carried {
                self.fire_zones_for_step(&id, &before, false)?;
            }
        }
        Ok(())
    }

    /// One creature's part of a journey.
    fn follow(&mut self, journey: &Journey, who: &Id, counts: &dyn Fn(&Id) -> bool, leads: bool) -> Result<()> {
        let goal = Footprint::one(journey.to);
        self.check_room(who, goal, &|_| false)?;
        let to = self.room_beside(who, goal, goal, counts).ok_or_else(|| Refusal::NoWay(who.clone(), goal.at))?;
        if journey.forced {
            return self.jump(who, to, Manner::Placed);
        }
        let order = Move { unlocks: journey.unlocks, ..Move::new(who.clone(), Heading::To(to)) };
        self.get_ready(&order)?;
        let legs = self.route(&order, counts)?;
        self.walk(who, legs, leads)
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

    pub(super) fn stand_up(&mut self, who: &Id) {
        let is_prone = |effect: &Effect| effect.def.conditions.contains(&Condition::Prone);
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
            combatant.free_feet = (combatant.free_feet - feet).max(0);
        }
    }

    /// One that is felled lies where that happens. One that is only stopped goes back to where it last had room.
    fn walk(&mut self, who: &Id, legs: Vec<Leg>, looks_on_the_way: bool) -> Result<()> {
        let (from, threats) = (self.footprint(who)?.at, self.view().threats_to(who));
        let (at, mut moved) = (self.result.events.len(), Moved::new(Manner::Walked, from, from, 0));
        if let Some(combatant) = self.world.fight.combatant_mut(who) {
            combatant.moved_from = Some(from);
        }
        self.count_walk(who);
        let (mut walked, free_feet) = (0, self.world.fight.combatant(who).map_or(0, |it| it.free_feet));
        for Leg { stride, aloft } in legs {
            let events = self.result.events.len();
            for foe in threats.iter().filter(|_| walked + stride.feet > free_feet) {
                if !moved.provoked.contains(foe) && self.provokes(who, foe, stride.to, aloft) {
                    self.fire(foe, Hook::ReachLeft, Some(who), &Facts::default())?;
                    moved.provoked.push(foe.clone());
                }
            }
            moved.is_cut_short = self.result.events.len() > events && self.is_stopped(who);
            if moved.is_cut_short {
                break;
            }
            for door in stride.doors {
                self.set_door(Some(who), door, DoorState::Open)?;
                if let Some(combatant) = self.world.fight.combatant_mut(who) {
                    combatant.budget.has_opened_door = true;
                }
            }
            walked += stride.feet;
            if self.world.token(who).is_some_and(|token| token.aloft != aloft) {
                self.raise(who, aloft);
            }
            self.step_to(who, stride.to, true)?;
            if looks_on_the_way {
                self.survey_by(who);
            }
            if stride.is_free {
                (moved.to, moved.feet) = (stride.to, walked);
            }
            moved.is_cut_short = self.result.events.len() > events && self.is_stopped(who);
            if moved.is_cut_short {
                break;
            }
        }
        let here = self.footprint(who)?;
        let is_felled = self.is_gone(who) || self.world.creature(who).is_down();
        if is_felled && self.view().map().is_some_and(|map| map.fits(here)) {
            (moved.to, moved.feet) = (here.at, walked);
        }
        self.put(who, moved.to);
        self.spend_movement(who, moved.feet);
        self.tell_move(at, who, moved);
        self.bring_along(who, &self.view().dragged_by(who))
    }

    /// Whether this step takes it out of the reach of a foe that sees it go.
    fn provokes(&self, who: &Id, foe: &Id, to: Square, aloft: i64) -> bool {
        let view = self.view();
        let (Some(before), Some(after), Some(there)) =
            (view.footprint(who), view.footprint_at(who, to, aloft), view.footprint(foe))
        else {
            return false;
        };
        let reach = view.reach(foe);
        let leaves = before.feet_to(there) <= reach && after.feet_to(there) > reach;
        leaves && !view.creature(who).is_down() && view.watches(foe, who)
    }

    fn fall(&mut self, who: &Id, feet: i64) -> Result<()> {
        if self.is_gone(who) {
            return Ok(());
        }
        self.tell(who, What::Dropped(feet));
        let (dice, kind) = ((feet / FEET_FOR_A_DIE).min(MAX_FALLING_DICE), Some(DamageType::Bludgeoning));
        if dice == 0 {
            return Ok(());
        }
        let amount = self.roll_amount(Some(who), &"Falling".into(), Amount::of(dice, 6), (Purpose::Damage, kind))?;
        if self.world.creature(who).hit_points().is_some() {
            self.harm(who, &Harm { amount, kind, ..Harm::default() })?;
        }
        let stays_up = self.view().is_immune_to(who, Condition::Prone, None, &Facts::default());
        if stays_up || self.is_gone(who) || self.view().has(who, Condition::Prone) {
            return Ok(());
        }
        let def = Effect::bare(0, Condition::Prone, None).def;
        self.tell(who, What::EffectBegan(Box::new(Began { def, timer: None, numbers: Numbers::default() })));
        self.afflict(who, Condition::Prone, None, false)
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
        let aloft = self.world.token(who).map_or(0, |token| token.aloft);
        let terrain = self.view().terrain(&map, who, aloft, &|_| true).ok_or_else(|| Refusal::NotOnMap(who.clone()))?;
        let (mut way, flies) = (terrain.slide(bearing, feet / FEET), terrain.mover.flies);
        let is_beside = |at: &Square| goal.is_some_and(|goal| start.moved_to(*at).steps_to(goal) <= 1);
        let arrival = [start.at].iter().chain(&way).position(is_beside);
        way.truncate(arrival.unwrap_or(way.len()));
        let (from, to) = (start.at, way.last().copied().unwrap_or(start.at));
        let is_cut_short = arrival.is_none() && (way.len() as i64) < feet / FEET;
        let (at, moved) = (self.result.events.len(), Moved::new(manner, from, to, way.len() as i64 * FEET));
        let mut dropped = 0;
        for square in way {
            let before = self.footprint(who)?.height;
            self.step_to(who, square, true)?;
            let drop = before - self.footprint(who)?.height;
            if drop > FEET {
                dropped += drop;
            }
        }
        self.tell_move(at, who, Moved { is_cut_short, ..moved });
        if dropped > 0 && !flies {
            self.fall(who, dropped)?;
        }
        self.bring_along(who, &[])
    }

    fn jump(&mut self, who: &Id, to: Square, manner: Manner) -> Result<()> {
        let (at, from) = (self.result.events.len(), self.footprint(who)?.at);
        self.step_to(who, to, false)?;
        self.tell_move(at, who, Moved::new(manner, from, to, Footprint::one(from).feet_to(Footprint::one(to))));
        self.bring_along(who, &[])
    }

    fn step_to(&mut self, who: &Id, square: Square, counts_as_step: bool) -> Result<()> {
        let before = self.zones_around(who);
        let outside = self.outside_of(&|zone| zone.around.is_some() && zone.source.as_ref() == Some(who));
        self.put(who, square);
        self.fire_zones_for_step(who, &before, counts_as_step)?;
        self.fire_overrun(outside)
    }

    /// Tells of a move that has been made, before what followed from it. The players hear of it if they see its end.
    fn tell_move(&mut self, index: usize, who: &Id, moved: Moved) {
        self.look_around();
        let aloft = self.world.token(who).map_or(0, |token| token.aloft);
        self.tell(who, What::Moved(Moved { aloft, ..moved }));
        self.result.events[index..].rotate_right(1);
    }
}
