//! Healing, falling, dying and exhaustion.

use std::rc::Rc;

use super::Referee;
use super::run::Run;
use crate::content::{Deed, Ending, Formula, HOUR, Hook, Modifier, Span};
use crate::derive::Facts;
use crate::event::{Fall, Purpose, What};
use crate::intent::{Correction, DeathSave};
use crate::refusal::{Refusal, Result};
use crate::terms::{Ability, Condition};
use crate::world::{DEATH_SAVES, Down, Effect, Exit, FATAL_EXHAUSTION, Id, Timer};

impl Referee<'_> {
    pub(super) fn require_hit_points(&self, id: &Id) -> Result<()> {
        self.world.creature(id).hit_points().map(drop).ok_or_else(|| Refusal::NoHitPoints(id.clone()))
    }

    pub(super) fn heal_asked(&mut self, id: &Id, amount: i64) -> Result<()> {
        self.require_hit_points(id)?;
        if self.world.creature(id).is_dead() {
            return Err(Refusal::HealsTheDead(id.clone()));
        }
        // It is not known what the healing is, so it counts as the kind that gets past the most.
        self.heal(id, amount, &Facts { is_magical: true, ..Facts::default() })
    }

    /// With `shared_up_to`, the formula is one pool for all targets, which takes nobody above so many hit points.
    pub(super) fn heal_by_step(
        &mut self,
        run: &mut Run,
        target: &Id,
        formula: &Formula,
        shared_up_to: Option<i64>,
    ) -> Result<()> {
        let vitals = self.vitals(target);
        let missing = (shared_up_to.unwrap_or(vitals.max) - vitals.hp.unwrap_or(0)).max(0);
        let most = run.most_healing.take_if(|(id, _)| id == target).map(|(_, most)| most);
        if (missing == 0 && run.link.is_some()) || most == Some(0) {
            return Ok(());
        }
        let (healer, wanted) = (run.source.clone().unwrap_or_default(), |it: &Modifier| {
            matches!(it, Modifier::Heals(_) | Modifier::HealsMost)
        });
        let gifts = self.view().sure(&healer, Some(target), &run.facts, &wanted);
        let is_maximized = gifts.iter().any(|gift| matches!(gift.modifier, Modifier::HealsMost))
            || !self.view().standing(target, &|it| matches!(it, Modifier::HealingMaximized)).is_empty();
        let mut amount = match is_maximized && shared_up_to.is_none() {
            true => self.amount(run, target, formula).most(),
            false => self.roll_shared(run, target, formula, (Purpose::Healing, None))?,
        };
        if shared_up_to.is_some() {
            amount = amount.min(missing);
            // What is left of the pool is kept as what its dice showed.
            run.shared.iter_mut().for_each(|(_, faces)| *faces -= amount);
        }
        for gift in &gifts {
            if let Modifier::Heals(more) = &gift.modifier {
                let more = self.view().amount_during(&healer, gift, more, &run.facts);
                amount += self.roll_quietly(Some(&healer), gift.holding.name(), &more);
            }
            self.tell(&healer, What::Triggered(gift.holding.name().into()));
        }
        self.heal(target, amount.min(most.unwrap_or(amount)), &run.facts)?;
        if healer != *target && missing > 0 && self.world.has(&healer) {
            self.fire(&healer, Hook::Heals, Some(target), &run.facts)?;
        }
        Ok(())
    }

    pub(super) fn heal(&mut self, id: &Id, amount: i64, facts: &Facts) -> Result<()> {
        let bars = |modifier: &Modifier| matches!(modifier, Modifier::Cannot(deeds) if deeds.contains(&Deed::RegainHp));
        if let Some(ban) = self.view().sure(id, None, facts, &bars).first() {
            self.tell(id, What::HealingBlocked(ban.holding.name().to_owned()));
            return Ok(());
        }
        let (max, was_down) = (self.vitals(id).max, self.world.creature(id).is_down());
        if let Some(hit_points) = self.world.creature_mut(id).hit_points_mut() {
            // An old save may be over its maximum, and healing must not lower it.
            *hit_points = (*hit_points + amount).min(max).max(*hit_points);
        }
        self.tell(id, What::Healed(amount, self.vitals(id)));
        if was_down && !self.world.creature(id).is_down() {
            self.wake(id)?;
        }
        self.fire(id, Hook::Healed, None, facts)?;
        self.end_effects_at(id, Ending::Healed)
    }

    pub(super) fn grant_temporary(&mut self, id: &Id, amount: i64, casting: Option<i64>) {
        if let Some(ban) = self.view().bans(id, Deed::GainTemporary).first() {
            return self.tell(id, What::HealingBlocked(ban.name().to_owned()));
        }
        let creature = self.world.creature_mut(id);
        if amount > creature.temporary {
            (creature.temporary, creature.temporary_from) = (amount, casting);
        }
        self.tell(id, What::GotTemporary(self.vitals(id)));
    }

    /// A trigger of an effect or a zone takes only what its own casting granted.
    pub(super) fn lose_temporary(&mut self, run: &Run, id: &Id) {
        let creature = self.world.creature_mut(id);
        if run.link.is_none() || run.casting.is_none() || creature.temporary_from == run.casting {
            (creature.temporary, creature.temporary_from) = (0, None);
        }
    }

    /// Where temporary hit points came from matters only while that casting runs.
    pub(super) fn forget_ended_grants(&mut self) {
        for id in self.world.ids() {
            let casting = self.world.creature(&id).temporary_from;
            if casting.is_some()
                && self.world.effects_where(&|_, effect| effect.casting == casting).is_empty()
                && self.world.ground.zones.iter().all(|zone| zone.casting != casting)
            {
                self.world.creature_mut(&id).temporary_from = None;
            }
        }
    }

    /// It has come to 0 hit points.
    pub(super) fn drop_to_zero(
        &mut self,
        id: &Id,
        source: Option<&Id>,
        facts: &Facts,
        is_outright: bool,
    ) -> Result<()> {
        self.end_forms(id, true)?;
        let lingers = !self.view().standing(id, &|modifier| matches!(modifier, Modifier::Lingers)).is_empty();
        let creature = self.world.creature_mut(id);
        creature.hp = Some(0);
        creature.reset_death_saves(false);
        if facts.knocks_out && !lingers {
            self.knock_out(id)?;
        } else if is_outright || !(creature.makes_death_saves() || lingers) {
            self.die(id, if is_outright { Fall::DeadOutright } else { Fall::Dead })?;
        } else {
            self.tell(id, What::Fell(if lingers { Fall::Lingering } else { Fall::Dying }));
            self.add_bare(id, Condition::Unconscious, None)?;
        }
        self.fire(id, Hook::Drops, source, facts)?;
        if let Some(source) = source.filter(|source| *source != id) {
            self.fire(source, Hook::Fells, Some(id), facts)?;
        }
        Ok(())
    }

    fn knock_out(&mut self, id: &Id) -> Result<()> {
        if !self.world.creature(id).makes_death_saves() {
            self.leaving.push((id.clone(), Exit::Defeated));
        }
        if !self.view().rules().knocked_out_keep_a_hit_point {
            self.world.creature_mut(id).stable = true;
            self.tell(id, What::Fell(Fall::KnockedOut));
            return self.add_bare(id, Condition::Unconscious, None);
        }
        self.world.creature_mut(id).hp = Some(1);
        self.tell(id, What::Fell(Fall::Senseless));
        let timer = Timer { seconds: HOUR, counted_by: None };
        let mut effect = Effect::bare(self.world.next_serial(), Condition::Unconscious, Some(timer));
        Rc::make_mut(&mut effect.def).until.push(Ending::Healed);
        self.add_effect(id, effect)
    }

    pub(super) fn hit_while_down(&mut self, id: &Id, facts: &Facts, is_outright: bool, is_told: bool) -> Result<()> {
        let creature = self.world.creature(id);
        if creature.is_dead() {
            self.tell(id, What::Fell(Fall::AlreadyDead));
        } else if is_outright {
            self.die(id, Fall::DeadOutright)?;
        } else if creature.makes_death_saves() {
            let creature = self.world.creature_mut(id);
            (creature.stable, creature.wakes_after, creature.stable_for) = (false, None, 0);
            self.tally(id, 0, if facts.is_critical { 2 } else { 1 }, is_told)?;
        } else if creature.stable {
            self.die(id, Fall::Dead)?;
        }
        Ok(())
    }

    pub(super) fn kill_by_step(&mut self, run: &Run, target: &Id) -> Result<()> {
        let was_up = !self.world.creature(target).is_down();
        if was_up && let Some(name) = self.fire(target, Hook::WouldDie, run.source.as_ref(), &run.facts)?.negated_by {
            self.tell(target, What::Negated(name));
            return Ok(());
        }
        self.die(target, Fall::Dead)?;
        if was_up {
            self.fire(target, Hook::Drops, run.source.as_ref(), &run.facts)?;
        }
        Ok(())
    }

    /// Keeps its hit points within a maximum that may have fallen. At a maximum or a STR of 0 it dies.
    pub(super) fn keep_within_maximum(&mut self, id: &Id) -> Result<()> {
        let view = self.view();
        if self.is_gone(id) {
            return Ok(());
        }
        let Some(max) = view.max_hit_points(id) else { return Ok(()) };
        if max == 0 || (view.score(id, Ability::Strength) == Some(0) && view.block(id).scores[&Ability::Strength] > 0) {
            return self.die(id, Fall::Dead);
        }
        if self.world.creature(id).hit_points().is_some_and(|now| now > max) {
            self.world.creature_mut(id).hit_points_mut().into_iter().for_each(|now| *now = max);
        }
        Ok(())
    }

    pub(super) fn stabilize(&mut self, id: &Id) -> Result<()> {
        self.record_death_save(id, DeathSave::Stabilized)
    }

    pub(super) fn require_dead_within(&mut self, run: &Run, id: &Id, span: &Span) -> Result<()> {
        let dead_for = self.world.creature(id).died_at.map(|died_at| self.world.clock.seconds - died_at);
        match dead_for.zip(self.timer(run, id, span)) {
            Some((dead_for, limit)) if dead_for > limit.seconds => {
                Err(Refusal::DeadTooLong(id.clone(), run.name.to_string(), dead_for, limit.seconds))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn revive(&mut self, run: &Run, id: &Id, hit_points: &Formula) -> Result<()> {
        if !self.world.creature(id).is_dead() {
            return Err(Refusal::NotDead(id.clone(), run.name.to_string()));
        }
        self.leaving.retain(|(leaver, _)| leaver != id);
        let creature = self.world.creature_mut(id);
        creature.exhaustion = creature.exhaustion.min(FATAL_EXHAUSTION - 1);
        let amount = self.number(run, id, hit_points).clamp(1, self.vitals(id).max.max(1));
        self.world.creature_mut(id).hp = Some(amount);
        self.tell(id, What::Healed(amount, self.vitals(id)));
        self.wake(id)
    }

    pub(super) fn exhaust(&mut self, id: &Id, levels: i64) -> Result<()> {
        if levels > 0 && self.view().is_immune_to(id, Condition::Exhaustion, None, &Facts::default()) {
            self.tell(id, What::Immune(Condition::Exhaustion));
            return Ok(());
        }
        let before = self.world.creature(id).exhaustion;
        let level = (before + levels).clamp(0, FATAL_EXHAUSTION);
        if level != before {
            self.world.creature_mut(id).exhaustion = level;
            self.tell(id, What::Exhausted(level));
        }
        if level == FATAL_EXHAUSTION { self.die(id, Fall::Dead) } else { self.keep_within_maximum(id) }
    }

    pub(super) fn record_death_save(&mut self, id: &Id, outcome: DeathSave) -> Result<()> {
        if self.world.creature(id).down() != Some(Down::Dying) {
            return Err(Refusal::NotDying(id.clone()));
        }
        match outcome {
            DeathSave::Nat20 => {
                self.world.creature_mut(id).hp = Some(1);
                self.tell(id, What::Healed(1, self.vitals(id)));
                self.wake(id)
            }
            DeathSave::Stabilized => {
                self.world.creature_mut(id).reset_death_saves(true);
                self.tell(id, What::Stabilized);
                Ok(())
            }
            DeathSave::Success => self.tally(id, 1, 0, false),
            DeathSave::Failure => self.tally(id, 0, 1, false),
            DeathSave::Nat1 => self.tally(id, 0, 2, false),
        }
    }

    pub(super) fn correct(&mut self, id: &Id, correction: &Correction) -> Result<()> {
        let creature = self.world.creature_mut(id);
        if let Some(temporary) = correction.temporary.filter(|temporary| *temporary != creature.temporary) {
            (creature.temporary, creature.temporary_from) = (temporary, None);
        }
        creature.exhaustion = correction.exhaustion.unwrap_or(creature.exhaustion);
        if correction.exhaustion == Some(FATAL_EXHAUSTION) {
            return self.die(id, Fall::Dead);
        }
        if correction.hp.is_some_and(|hit_points| hit_points > 0) {
            // Being raised from the dead takes off a level.
            creature.exhaustion = creature.exhaustion.min(FATAL_EXHAUSTION - 1);
        }
        let (was_down, max) = (self.world.creature(id).is_down(), self.vitals(id).max);
        match correction.hp {
            Some(hit_points) if hit_points > max => return Err(Refusal::OverMaximum(id.clone(), hit_points, max)),
            Some(0) if !was_down => self.drop_to_zero(id, None, &Facts::default(), false)?,
            Some(hit_points) => {
                self.world.creature_mut(id).hit_points_mut().into_iter().for_each(|now| *now = hit_points);
                if was_down && hit_points > 0 {
                    self.wake(id)?;
                }
            }
            None => self.keep_within_maximum(id)?,
        }
        match correction.stable {
            Some(true) if !self.world.creature(id).stable => self.stabilize(id)?,
            Some(false) => self.world.creature_mut(id).stable = false,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn wake(&mut self, id: &Id) -> Result<()> {
        let creature = self.world.creature_mut(id);
        creature.reset_death_saves(false);
        creature.effects.retain(|effect| !(effect.is_bare() && effect.def.conditions == [Condition::Unconscious]));
        self.tell(id, What::Woke);
        Ok(())
    }

    /// Adds to the death saves. While a save is secret, the players' count stands still.
    fn tally(&mut self, id: &Id, successes: i64, failures: i64, may_be_critical: bool) -> Result<()> {
        let (is_secret, now) = (self.roll_options.secret, self.world.clock.seconds);
        let creature = self.world.creature_mut(id);
        match &mut creature.known_tally {
            None if is_secret => creature.known_tally = Some((creature.successes, creature.failures)),
            Some(known) if !is_secret => *known = (known.0 + successes, known.1 + failures),
            _ => {}
        }
        let known = creature.known_tally.filter(|known| known.0.max(known.1) < DEATH_SAVES);
        creature.successes += successes;
        creature.failures = (creature.failures + failures).min(DEATH_SAVES);
        let (successes, failures) = (creature.successes, creature.failures);
        if successes >= DEATH_SAVES {
            creature.reset_death_saves(true);
        }
        creature.known_tally = known;
        creature.died_at = creature.is_dead().then_some(now);
        if successes >= DEATH_SAVES {
            self.tell(id, What::Stabilized);
            return Ok(());
        }
        self.tell(id, What::Tallied { successes, failures, may_be_critical });
        Ok(())
    }

    fn die(&mut self, id: &Id, how: Fall) -> Result<()> {
        self.end_forms(id, true)?;
        let now = self.world.clock.seconds;
        let creature = self.world.creature_mut(id);
        if !creature.is_dead() {
            creature.died_at = Some(now);
        }
        (creature.hp, creature.failures, creature.stable, creature.known_tally) = (Some(0), DEATH_SAVES, false, None);
        let stays = creature.makes_death_saves();
        self.tell(id, What::Fell(if stays { how } else { Fall::Slain }));
        if !stays {
            self.leaving.push((id.clone(), Exit::Defeated));
        }
        self.break_concentration(id)
    }
}
