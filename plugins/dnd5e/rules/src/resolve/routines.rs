//! A call's attacks: one, a whole routine, or those of a group.

use std::rc::Rc;

use super::Referee;
use super::run::Run;
use crate::content::{Deed, Feature, Modifier, Shape, Side, attack_in};
use crate::derive::Action;
use crate::event::{Skip, What};
use crate::intent::{Aim, Anchor, Swing};
use crate::map::FEET;
use crate::refusal::{Refusal, Result};
use crate::terms::Property;
use crate::world::Id;

/// More than any Attack action has.
const MAX_ATTACKS: i64 = 20;

impl Referee<'_> {
    pub(super) fn attack_action(&mut self, swing: &Swing) -> Result<()> {
        if swing.with.is_empty() {
            return self.attack_alone(swing, false);
        }
        self.require_alive(&swing.target, &self.action_for(swing)?.feature.name)?;
        let mut extras = swing.extras.clone();
        for (index, member) in self.in_turn_order(swing).into_iter().enumerate() {
            if index > 0 || self.world.fight.acting().is_some_and(|acting| swing.with.contains(acting)) {
                self.turn_to_member(&member, index == 0)?;
            }
            if self.is_gone(&member) {
                continue;
            }
            let own = Swing {
                attacker: member.clone(),
                with: Vec::new(),
                extras: std::mem::take(&mut extras),
                ..swing.clone()
            };
            match self.attack_in_group(own) {
                Err(refusal) if is_out_of_play(&refusal) => self.tell(&member, What::SatOut(refusal)),
                result => result?,
            }
        }
        Ok(())
    }

    fn attack_alone(&mut self, swing: &Swing, is_in_group: bool) -> Result<()> {
        self.require(&swing.attacker, Deed::Act)?;
        self.require_alive(&swing.target, &self.action_for(swing)?.feature.name)?;
        let Some(lunged) = self.begin_lunge(swing)? else { return self.close_and_strike(swing, is_in_group) };
        self.set_legendary_paid(&swing.attacker, true);
        self.close_and_strike(&lunged, is_in_group)?;
        self.set_legendary_paid(&swing.attacker, false);
        Ok(())
    }

    fn close_and_strike(&mut self, swing: &Swing, is_in_group: bool) -> Result<()> {
        let attacker = &swing.attacker;
        if swing.approach {
            self.approach_for_attack(swing, is_in_group)?;
            if self.is_gone(attacker) || !self.view().can_act(attacker) {
                return Ok(());
            }
        }
        if swing.reaction {
            self.spend_reaction(attacker)?;
        }
        if swing.routine {
            return self.routine(swing);
        }
        let action = self.action_for(swing)?;
        self.check_distance(swing, &action.feature)?;
        if !swing.reaction {
            self.count_attack(swing, &action);
        }
        self.swing(swing, true)
    }

    /// A member that lacks the attack which is named makes its best, and one whose target has fallen takes another.
    fn attack_in_group(&mut self, mut swing: Swing) -> Result<()> {
        swing.action = swing.action.filter(|name| self.view().action(&swing.attacker, name).is_some());
        if self.has_fallen(&swing.target) {
            swing.target =
                self.next_foe(&swing, swing.approach).ok_or_else(|| Refusal::NoFoeInReach(swing.attacker.clone()))?;
        }
        self.attack_alone(&swing, true)
    }

    /// The attacker, and then the others as their turns come after its own.
    fn in_turn_order(&self, swing: &Swing) -> Vec<Id> {
        let (fight, mut others) = (&self.world.fight, Vec::new());
        let after = fight.combatants().iter().cycle().skip(fight.place_of(&swing.attacker).unwrap_or(0));
        let in_order = after.take(fight.combatants().len()).map(|combatant| &combatant.id);
        for id in [&swing.attacker].into_iter().chain(in_order.filter(|id| swing.with.contains(id))).chain(&swing.with)
        {
            if !others.contains(id) {
                others.push(id.clone());
            }
        }
        others
    }

    /// In a call that ends the turn, a member whose turn is next has it now. Any other acts ahead of its turn.
    fn turn_to_member(&mut self, member: &Id, is_first: bool) -> Result<()> {
        self.settle()?;
        let fight = &self.world.fight;
        let is_next =
            fight.acting_place().is_some_and(|place| fight.order[(place + 1) % fight.order.len()].id == *member);
        if self.ends_turn && is_next && !is_first && !self.has_turn_passed {
            self.next_turn()?;
        }
        if self.world.fight.acting() == Some(member) {
            self.has_turn_passed = false;
        } else if let Some(combatant) = self.world.fight.combatant_mut(member) {
            combatant.renew_turn();
            combatant.has_gone_ahead = self.ends_turn;
        }
        Ok(())
    }

    fn has_fallen(&self, id: &Id) -> bool {
        self.is_gone(id) || self.world.creature(id).is_down()
    }

    /// The nearest of the fallen target's side that is up, that the attacker knows of, and that it reaches.
    fn next_foe(&self, swing: &Swing, may_move: bool) -> Option<Id> {
        let (view, who) = (self.view(), &swing.attacker);
        let is_open = |id: &Id| {
            let at = Swing { target: id.clone(), ..swing.clone() };
            let reaches = || self.action_for(&at).is_ok_and(|action| self.check_distance(&at, &action.feature).is_ok());
            view.are_foes(who, id)
                && !self.has_fallen(id)
                && !view.creature(id).hidden
                && !view.is_absent(id)
                && (may_move || reaches())
        };
        let foes = self.world.fight.ids().into_iter().filter(|_| view.are_foes(who, &swing.target)).filter(is_open);
        foes.min_by_key(|id| view.feet_between(who, id))
    }

    /// Every attack of a stat block's routine, or as many as a character's Attack action has. When the target falls, the
    /// rest go to the next foe in reach. A part that cannot be made is skipped.
    fn routine(&mut self, swing: &Swing) -> Result<()> {
        let (attacker, mut target) = (&swing.attacker, swing.target.clone());
        let mut features = self.view().actions(attacker).into_iter().map(|action| action.feature);
        let owner = features.find(|feature| !feature.routines.is_empty());
        let attacks = if swing.reaction { 1 } else { self.count_routine(attacker, &self.action_for(swing)?.feature) };
        let mut names = match owner.as_ref().and_then(|owner| self.best_routine(swing, &owner.routines)) {
            Some(names) => names.iter().cloned().map(Some).collect(),
            None => vec![swing.action.clone(); attacks.clamp(1, MAX_ATTACKS) as usize],
        };
        let has_one = !self.view().standing(attacker, &|it| matches!(it, Modifier::OneAttack)).is_empty();
        names.truncate(if has_one { 1 } else { names.len() });
        let last = names.len() as i64 - 1;
        let (mut extras, mut has_acted, mut too_far) = (swing.extras.clone(), false, None);
        let mut has_shot_loaded = false;
        for (made, name) in (0..).zip(names) {
            if self.is_gone(attacker) || !self.view().can_act(attacker) {
                break;
            }
            let mut part = Swing { action: name, target: target.clone(), is_followed: made < last, ..swing.clone() };
            if has_acted && self.has_fallen(&target) {
                // It goes on with the same attack, and does not draw a bow because no foe stands beside it.
                part.action = Some(self.action_for(&part)?.feature.name.clone());
                target = self.next_foe(&part, false).unwrap_or(target);
                part.target = target.clone();
            }
            let action = self.action_for(&part)?;
            let needs_loading = owner.is_none() && action.feature.properties.contains(&Property::Loading);
            if needs_loading && has_shot_loaded {
                self.tell(attacker, What::Skipped(action.feature.name.clone(), Skip::Loading));
                self.give_back_attacks(attacker, attacks - made);
                break;
            }
            let has_no_foe = has_acted && self.has_fallen(&target);
            let is_ready = !has_no_foe && self.is_ready_for(attacker, &target, &action);
            let refusal = if is_ready { self.check_distance(&part, &action.feature).err() } else { None };
            if !is_ready || refusal.is_some() {
                let why = match refusal {
                    Some(_) => Skip::TooFar,
                    None if has_no_foe => Skip::NoFoeLeft,
                    None => Skip::NotReady,
                };
                too_far = too_far.or(refusal);
                let name = &action.feature.name;
                let last = self.result.events.last().map(|event| &event.what);
                if !matches!(last, Some(What::Skipped(own, _)) if own == name) {
                    self.tell(attacker, What::Skipped(name.clone(), why));
                }
                continue;
            }
            (has_acted, has_shot_loaded) = (true, has_shot_loaded || needs_loading);
            if action.feature.is_attack() {
                self.swing(&Swing { extras: std::mem::take(&mut extras), ..part }, true)?;
                continue;
            }
            let targeting = action.feature.target.as_ref();
            let is_around =
                targeting.is_some_and(|it| it.area.is_some()) && self.view().feet_between(attacker, &target).is_some();
            let targets = match targeting.filter(|_| !is_around) {
                None => Vec::new(),
                Some(it)
                    if it.side == Some(Side::Foes) && it.area.as_ref().is_some_and(|it| it.shape == Shape::Aura) =>
                {
                    self.foes_around(attacker, &target)
                }
                Some(_) => vec![target.clone()],
            };
            let toward = is_around.then(|| Anchor::Creature(target.clone()));
            self.take_action(attacker, &action, &Aim { targets, toward, ..Aim::default() })?;
        }
        if let Some(refusal) = too_far
            && !has_acted
        {
            return Err(refusal);
        }
        if let Some(owner) = owner {
            self.tell_words(&owner);
        }
        Ok(())
    }

    /// Without a map, an aura catches the target and every other foe in the fight that is up.
    fn foes_around(&self, who: &Id, target: &Id) -> Vec<Id> {
        let view = self.view();
        let is_caught = |id: &Id| id != target && view.are_foes(who, id) && !self.has_fallen(id) && !view.is_absent(id);
        std::iter::once(target.clone()).chain(self.world.fight.ids().into_iter().filter(is_caught)).collect()
    }

    /// The first that has the attack which is named, or is best, and whose parts can all be made.
    fn best_routine<'r>(&self, swing: &Swing, routines: &'r [Vec<String>]) -> Option<&'r Vec<String>> {
        let wanted = self.action_for(swing).ok().map(|action| action.feature.name.clone());
        let can_be_made = |name: &String| {
            self.view().action(&swing.attacker, name).is_some_and(|action| {
                self.is_ready_for(&swing.attacker, &swing.target, &action)
                    && self.check_distance(swing, &action.feature).is_ok()
            })
        };
        routines.iter().rev().max_by_key(|names| {
            let fits = wanted.as_ref().is_some_and(|wanted| names.contains(wanted));
            // A choice, such as to take hold, may be what makes a later part ready.
            (fits, swing.choice.is_some() || names.iter().all(can_be_made))
        })
    }

    /// Refuses a part of a routine that does not get to the target.
    fn check_distance(&self, swing: &Swing, feature: &Feature) -> Result<()> {
        let (user, target) = (&swing.attacker, &swing.target);
        let Some(targeting) = feature.target.as_deref().filter(|it| it.area.is_none()) else { return Ok(()) };
        if let Some(attack) = attack_in(&feature.steps) {
            let targeting = Some(Rc::new(targeting.clone()));
            let run = Run { name: feature.name.as_str().into(), targeting, ..Run::default() };
            return self.measure(&run, user, target, attack, swing).map(drop);
        }
        let limit = targeting.long.or(targeting.range).or(targeting.reach).map(|limit| limit.max(FEET));
        match self.view().feet_between(user, target).zip(limit) {
            Some((feet, limit)) if feet > limit => {
                Err(Refusal::OutOfRange(user.clone(), target.clone(), feature.name.clone(), feet, limit))
            }
            _ => Ok(()),
        }
    }

    /// Whether a part of a routine has a use left, and a target that it can be used on.
    fn is_ready_for(&self, user: &Id, target: &Id, action: &Action) -> bool {
        let (view, feature) = (self.view(), &action.feature);
        let run =
            Run::of_action(&feature.name, Some(user), view.numbers_of(user, feature), &feature.steps, &Aim::default());
        let allows = |test, subject| view.test(test, run.scope(subject)) != crate::derive::Truth::No;
        let only = feature.target.as_ref().and_then(|targeting| targeting.only.as_ref());
        view.is_ready(user, feature)
            && feature.needs.as_ref().is_none_or(|needs| allows(needs, user))
            && only.is_none_or(|only| allows(only, target))
    }
}

/// Whether one of a group is refused before it has attacked, for a reason that need not hold up the rest.
fn is_out_of_play(refusal: &Refusal) -> bool {
    matches!(
        refusal,
        Refusal::Cannot(_, Deed::Act | Deed::ApproachSource, _)
            | Refusal::NoWayTo(..)
            | Refusal::DoorInTheWay(..)
            | Refusal::Held(..)
            | Refusal::CannotGetThere(..)
            | Refusal::NoFoeInReach(_)
            | Refusal::OutOfReach(..)
            | Refusal::OutOfRange(..)
            | Refusal::TotalCover(..)
    )
}
