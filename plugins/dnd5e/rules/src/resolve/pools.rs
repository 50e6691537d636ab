//! Steps that move uses and spell slots about, and charges that come back at dawn.

use super::Referee;
use super::run::Run;
use crate::content::{Feature, Formula};
use crate::derive::{Facts, SlotCount};
use crate::event::What;
use crate::refusal::{Refusal, Result};
use crate::world::{Id, slot_key};

/// An item that regains anything is full long before this.
const MAX_DAWNS: i64 = 100;

impl Referee<'_> {
    pub(super) fn spend_by_step(&mut self, run: &Run, target: &Id, count: &Formula) -> Result<()> {
        let count = self.number(run, target, count).max(0);
        match run.owner.as_ref().zip(run.feature.as_ref()) {
            Some((owner, feature)) => self.spend_uses(owner, feature, count),
            None => Ok(()),
        }
    }

    pub(super) fn regain_by_step(&mut self, run: &Run, target: &Id, count: &Formula) {
        let count = self.number(run, target, count);
        if let Some((owner, feature)) = run.owner.as_ref().zip(run.feature.as_ref()) {
            self.regain(owner, feature, count);
        }
    }

    pub(super) fn spend_slot_by_step(&mut self, run: &Run, level: i64) -> Result<()> {
        let Some(owner) = &run.owner else { return Ok(()) };
        let slots = self.slot_for(owner, level, Some(level), true)?;
        self.spend_slot(owner, slots);
        Ok(())
    }

    pub(super) fn gain_slot(&mut self, who: &Id, level: i64) {
        let (creature, key) = (self.world.creature_mut(who), slot_key(level));
        creature.set_spent(&key, creature.spent(&key) - 1);
        if let Some(slots) = self.view().slots(who).into_iter().find(|slots| slots.level == level) {
            self.tell(who, What::RegainedSlot(slots));
        }
    }

    pub(super) fn recover_slots(&mut self, run: &Run, target: &Id, levels: &Formula, highest: i64) -> Result<()> {
        let (who, budget) = (run.owner.as_ref().unwrap_or(target), self.number(run, target, levels));
        let choice = run.aim.choice.as_deref().unwrap_or_default();
        let mut asked: Vec<i64> = choice.chars().filter_map(|digit| digit.to_digit(10)).map(i64::from).collect();
        let (named, mut left) = (asked.clone(), budget);
        loop {
            let mut open = self.view().slots(who);
            open.retain(|slots| slots.left < slots.max && slots.level <= left.min(highest));
            // What is left after those that were asked for goes to more of their levels, and then to the highest.
            let rank = |slots: &SlotCount| (asked.contains(&slots.level), named.contains(&slots.level), slots.level);
            let Some(slots) = open.into_iter().max_by_key(rank) else { break };
            if let Some(index) = asked.iter().position(|level| *level == slots.level) {
                asked.remove(index);
            }
            left -= slots.level;
            self.gain_slot(who, slots.level);
        }
        if left == budget || !asked.is_empty() {
            return Err(Refusal::CannotRecover(run.name.to_string(), budget, highest));
        }
        Ok(())
    }

    pub(super) fn pass_dawns(&mut self, who: &Id, dawns: i64) {
        if self.world.creature(who).spent.is_empty() {
            return;
        }
        for feature in self.view().own_block(who).features() {
            let Some(regains) = &feature.regains else { continue };
            let (view, facts) = (self.view(), Facts::default());
            let amount = view.evaluate(regains, view.own_scope(who, view.numbers_of(who, feature), &facts));
            let (spent, mut gain) = (view.creature(who).spent(feature.pool()), 0);
            for _ in 0..dawns.min(MAX_DAWNS) {
                if gain < spent {
                    gain += self.roll_quietly(Some(who), &feature.name, &amount);
                }
            }
            self.regain(who, feature, gain);
        }
    }

    pub(super) fn regain(&mut self, who: &Id, feature: &Feature, count: i64) {
        if count <= 0 {
            return;
        }
        let Some((max, left)) = self.view().uses(who, feature).filter(|(max, left)| left < max) else { return };
        let (name, left) = (feature.pool().to_owned(), (left + count).min(max));
        self.world.creature_mut(who).set_spent(&name, max - left);
        if !self.view().is_unlimited(who, feature) {
            self.tell(who, What::SpentUse { name, left, max, recharges: false });
        }
    }
}
