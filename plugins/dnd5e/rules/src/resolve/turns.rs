//! The end of one turn and the start of the next.

use super::Referee;
use super::saves::SaveOrCheck;
use super::triggers::{HeldTrigger, Occasion};
use super::zones::moves_its_zone;
use crate::amount::Amount;
use crate::content::{Ending, Hook, ROUND, Roll};
use crate::derive::{Facts, Link};
use crate::event::{Cause, What};
use crate::intent::Intent;
use crate::refusal::{Refusal, Result};
use crate::world::{Budget, Down, Id, Timer};

impl Referee<'_> {
    /// Records that whoever has the turn does something with it.
    pub(super) fn note_play(&mut self, intent: &Intent) {
        let Some(place) = self.world.fight.acting_place() else { return };
        let acting = &mut self.world.fight.order[place];
        if takes_part(intent, &acting.id) {
            acting.budget.has_begun |= intent.actor().is_some();
            acting.owes_death_save &= !matches!(intent, Intent::DeathSave(..) | Intent::Test(_, Roll::DeathSave, _));
        }
    }

    /// Whoever has the turn, if ending it with this intent would skip that creature.
    pub(super) fn turn_to_keep(&self, intent: &Intent) -> Option<Id> {
        if !self.ends_turn {
            return None;
        }
        let acting = &self.world.fight.order[self.world.fight.acting_place()?];
        let is_fresh = acting.budget == Budget::default() && acting.movement_used == 0;
        let can_play = acting.owes_death_save || (self.view().can_act(&acting.id) && !acting.surprised);
        (is_fresh && can_play && !takes_part(intent, &acting.id)).then(|| acting.id.clone())
    }

    /// The turn ends after all if it has passed by itself, or if a hazard has caught its owner.
    pub(super) fn keep_turn(&mut self, acting: &Id, intent: &Intent) {
        let is_befallen = self.result.events.iter().any(|event| event.who.as_ref() == Some(acting));
        self.ends_turn = self.has_turn_passed || (matches!(intent, Intent::Improvise(None, ..)) && is_befallen);
        if !self.ends_turn && self.world.fight.is_running {
            self.tell(acting, What::TurnKept);
        }
    }

    /// Passes the turn if the call asks for that, and it has not passed by itself.
    pub(super) fn conclude(&mut self) -> Result<()> {
        if !self.world.fight.is_running {
            return Ok(());
        }
        match (self.ends_turn, self.has_turn_passed) {
            (true, false) => self.pass_turn(),
            (true, true) => self.pass_over_those_ahead(),
            (false, true) => {
                self.world.fight.has_passed_itself = true;
                Ok(())
            }
            (false, false) => Ok(()),
        }
    }

    /// A turn that has just passed by itself stays where it is, so that nobody is skipped.
    pub(super) fn pass_turn(&mut self) -> Result<()> {
        let acting = self.world.fight.acting().ok_or(Refusal::NoFight)?.clone();
        let has_a_turn = self.view().can_act(&acting) || self.world.creature(&acting).down() == Some(Down::Dying);
        if std::mem::take(&mut self.world.fight.has_passed_itself) && has_a_turn {
            self.tell(&acting, What::TurnStays);
            return Ok(());
        }
        self.next_turn()?;
        self.pass_over_those_ahead()
    }

    /// Their turns still start and end, with all that that brings.
    fn pass_over_those_ahead(&mut self) -> Result<()> {
        while let Some(acting) = self.world.fight.acting().cloned()
            && self.world.fight.combatant_mut(&acting).is_some_and(|it| std::mem::take(&mut it.has_gone_ahead))
        {
            self.tell(&acting, What::WentAhead);
            self.next_turn()?;
        }
        Ok(())
    }

    pub(super) fn next_turn(&mut self) -> Result<()> {
        let ending = self.world.fight.acting().ok_or(Refusal::NoFight)?.clone();
        let owes = self.world.fight.combatant_mut(&ending).is_some_and(|it| std::mem::take(&mut it.owes_death_save));
        if owes && self.is_dying(&ending) {
            self.tell(&ending, What::NoDeathSave);
        }
        self.end_turn(&ending)?;
        self.end_what_lost_its_hold()?;
        // To the players, a hidden foe's turn is still the one before.
        let order = self.world.fight.combatants();
        let next = order.iter().cycle().nth(self.world.fight.acting_place().unwrap_or(0) + 1);
        let is_seen = next.is_none_or(|next| self.world.creature(&next.id).is_seen());
        if is_seen {
            (self.world.ground.area, self.world.ground.area_label) = Default::default();
        }
        // If it has died as its turn ended, taking it out passes the turn.
        if self.leaving.iter().all(|(leaver, _)| *leaver != ending) {
            self.take_out_leavers()?;
            self.begin_turn(self.world.fight.acting_place().unwrap_or(0) + 1, false)?;
        }
        self.settle()
    }

    /// Gives the turn to this place. One past the last is the first, in a new round.
    pub(super) fn begin_turn(&mut self, place: usize, is_first: bool) -> Result<()> {
        let fight = &mut self.world.fight;
        let wraps = place >= fight.order.len();
        let place = if wraps { 0 } else { place };
        let Some(id) = fight.order.get(place).map(|combatant| combatant.id.clone()) else { return Ok(()) };
        (fight.turn, fight.round, fight.fired) = (place as i64, fight.round + i64::from(wraps), Vec::new());
        fight.slot_spenders.clear();
        for combatant in &mut fight.order {
            combatant.free_feet = 0;
            (combatant.legendary_taken, combatant.legendary_paid, combatant.moved_from) = (false, false, None);
        }
        (fight.has_passed_itself, self.has_turn_passed) = (false, true);
        let (legendary, is_dying) = (self.world.creature(&id).legendary_actions, self.is_dying(&id));
        let acting = &mut self.world.fight.order[place];
        acting.renew_turn();
        (acting.reaction_used, acting.owes_death_save) = (false, is_dying);
        (acting.legendary_left, acting.has_acted) = (legendary, true);
        if wraps {
            self.pass_round()?;
        }
        self.tell(&id, What::TurnBegan { round: self.world.fight.round, is_first: place == 0 });
        if !is_first {
            self.count_down(ROUND, &|_, timer| timer.counted_by.as_ref() == Some(&id))?;
        }
        self.end_effects_at(&id, Ending::TurnStart)?;
        self.end_effects_where(&|_, effect| {
            effect.ends_at(Ending::SourceTurnStart) && effect.source.as_ref() == Some(&id)
        })?;
        self.raise_auras(&id);
        self.renew_drained_auras();
        self.recharge(&id);
        self.fire_turn(&id, Hook::TurnStart, Hook::SourceTurnStart)
    }

    fn is_dying(&self, id: &Id) -> bool {
        let creature = self.world.creature(id);
        creature.makes_death_saves() && creature.down() == Some(Down::Dying)
    }

    fn end_turn(&mut self, id: &Id) -> Result<()> {
        self.fire_turn(id, Hook::TurnEnd, Hook::SourceTurnEnd)?;
        self.repeat_saves(id)?;
        let waits = |bearer: &Id, effect: &crate::world::Effect| {
            (effect.ends_at(Ending::TurnEnd) && bearer == id)
                || (effect.ends_at(Ending::SourceTurnEnd) && effect.source.as_ref() == Some(id))
        };
        self.end_effects_where(&|bearer, effect| {
            effect.ends_at(Ending::ThisTurnEnd) || (waits(&bearer.id, effect) && !effect.is_new)
        })?;
        for (bearer, _) in self.world.effects_where(&|_, effect| effect.is_new) {
            self.world.creature_mut(&bearer).effects.iter_mut().for_each(|effect| effect.is_new = false);
        }
        self.count_down(ROUND, &|bearer, timer| timer.counted_by.is_none() && bearer == Some(id))?;
        for zone in &mut self.world.ground.zones {
            zone.struck.retain(|struck| struck != id);
        }
        if let Some(combatant) = self.world.fight.combatant_mut(id) {
            (combatant.surprised, combatant.is_fighting) = (false, false);
        }
        Ok(())
    }

    /// Fires a creature's own triggers, and then those of what it has put on others.
    fn fire_turn(&mut self, id: &Id, own: Hook, as_source: Hook) -> Result<()> {
        let facts = &Facts::default();
        let struck: Vec<i64> =
            self.world.ground.zones.iter().filter(|zone| zone.struck.contains(id)).map(|zone| zone.id).collect();
        let is_due =
            |armed: &HeldTrigger| !matches!(&armed.holding.link, Link::Zone(.., number) if struck.contains(number));
        self.fire_where(Occasion { bearer: id, hook: own, other: None, facts }, &is_due)?;
        self.drift_zones_of(id, as_source)?;

        let has_hook =
            |triggers: &[crate::content::Trigger]| triggers.iter().any(|trigger| trigger.at.contains(&as_source));
        let has_zone =
            self.world.ground.zones.iter().any(|zone| zone.source.as_ref() == Some(id) && has_hook(&zone.def.triggers));
        let marked =
            self.world.effects_where(&|_, effect| effect.source.as_ref() == Some(id) && has_hook(&effect.def.triggers));
        for bearer in self.world.ids() {
            if has_zone || marked.iter().any(|(own, _)| *own == bearer) {
                let is_its = |armed: &HeldTrigger| armed.holding.source.as_ref() == Some(id) && !moves_its_zone(armed);
                self.fire_where(Occasion { bearer: &bearer, hook: as_source, other: None, facts }, &is_its)?;
            }
        }
        Ok(())
    }

    fn repeat_saves(&mut self, id: &Id) -> Result<()> {
        for effect in
            self.world.creature(id).effects.iter().filter(|it| it.def.repeat.is_some()).cloned().collect::<Vec<_>>()
        {
            if self.is_gone(id) || self.own_effects(id, &|own| own.id == effect.id).is_empty() {
                continue;
            }
            let numbers = effect.numbers.unwrap_or_default();
            let facts = Facts {
                name: Some(effect.name().into()),
                spell_level: numbers.is_spell.then_some(numbers.slot),
                is_magical: numbers.is_magical,
                inflicts: effect.def.conditions.clone(),
                ..Facts::default()
            };
            let save_or_check = SaveOrCheck {
                other: effect.source.clone(),
                against: facts.name.clone(),
                facts,
                dc: Some(numbers.dc),
                worse: if numbers.is_heightened { vec![Cause::Own(effect.name().to_owned())] } else { Vec::new() },
                ..SaveOrCheck::default()
            };
            if self.save_or_check(id, Roll::Save(effect.def.repeat), save_or_check)?.is_success == Some(true) {
                self.end_effect(id, effect.id)?;
            }
        }
        Ok(())
    }

    fn recharge(&mut self, id: &Id) {
        if self.world.creature(id).spent.is_empty() {
            return;
        }
        let (block, mut rolled) = (self.view().block(id), Vec::new());
        for (name, least) in block.features().filter_map(|feature| Some((feature.pool(), feature.recharge?))) {
            if self.world.creature(id).spent(name) > 0 && !rolled.contains(&name) {
                let face = self.roll_secretly(Some(id), "Recharge", &Amount::of(1, 6));
                if face >= least {
                    self.world.creature_mut(id).set_spent(name, 0);
                }
                self.tell(id, What::Recharge { name: name.to_owned(), face, least });
                rolled.push(name);
            }
        }
    }

    /// The clock moves by a round. That counts for whatever no turn in this fight counts.
    fn pass_round(&mut self) -> Result<()> {
        self.world.clock.seconds += ROUND;
        let fighting = self.world.fight.ids();
        let is_uncounted = |bearer: Option<&Id>, timer: &Timer| {
            timer.counted_by.as_ref().or(bearer).is_none_or(|id| !fighting.contains(id))
        };
        self.count_down(ROUND, &is_uncounted)
    }
}

/// Whether this creature is among those who do it, or roll for it.
fn takes_part(intent: &Intent, id: &Id) -> bool {
    match intent {
        Intent::Attack(swing) => swing.attacker == *id || swing.with.contains(id),
        Intent::Test(who, ..) | Intent::Passive(who, ..) | Intent::ToolTest(who, ..) => who.contains(id),
        Intent::Contest((first, _), (second, _)) => first == id || second == id,
        Intent::Move(order) => order.who == *id,
        other => other.actor() == Some(id),
    }
}

/// Whether it shows that the acting creature's turn is under way. What the game master applies by hand is taken as that
/// creature's doing.
pub(super) fn is_played_in_turn(intent: &Intent, acting: Option<&Id>) -> bool {
    match intent {
        Intent::Harm(..) | Intent::Heal(..) | Intent::Afflict(..) | Intent::Leave(..) | Intent::DeathSave(..) => true,
        other => other.actor().is_some_and(|actor| acting == Some(actor)),
    }
}
