//! Short and long rests.

use std::rc::Rc;

use super::Referee;
use crate::amount::Amount;
use crate::content::{Deed, Ending, HOUR, Hook, Modifier};
use crate::derive::{Facts, HitDiceCount, Holding};
use crate::event::{Purpose, Rested, What};
use crate::intent::HitDice;
use crate::refusal::{Refusal, Result};
use crate::terms::{Ability, Condition, Mode, Rest};
use crate::world::{Down, Id, slot_key};

const SHORT_REST: i64 = HOUR;
const LONG_REST: i64 = 8 * HOUR;
const HIT_DICE: &str = "Hit Dice";

impl Referee<'_> {
    pub(super) fn rest(&mut self, resting: &[Id], kind: Rest, hit_dice: HitDice) -> Result<()> {
        let began_down: Vec<bool> = resting.iter().map(|id| self.world.creature(id).is_down()).collect();
        // What keeps a rest from working may run out during it.
        let deed = if kind == Rest::Long { Deed::LongRest } else { Deed::ShortRest };
        let bans: Vec<Option<Holding>> = resting.iter().map(|id| self.view().bans(id, deed).pop()).collect();
        self.pass_time(if kind == Rest::Long { LONG_REST } else { SHORT_REST })?;
        let needs_hit_point = kind == Rest::Long || self.view().rules().short_rest_needs_a_hit_point;
        for ((id, began_down), ban) in resting.iter().zip(began_down).zip(bans) {
            match ban {
                Some(ban) => self.tell(id, What::RestSpoiled(ban.name().to_owned())),
                None => self.recover(id, kind, hit_dice, resting, began_down && needs_hit_point)?,
            }
        }
        if kind == Rest::Long {
            self.world.fight.resistances_spent.clear();
            self.refresh_npcs();
        }
        Ok(())
    }

    /// One creature's part of a rest.
    pub(super) fn recover(
        &mut self,
        id: &Id,
        kind: Rest,
        hit_dice: HitDice,
        company: &[Id],
        is_too_weak: bool,
    ) -> Result<()> {
        let mut rested = Rested { kind, ..Rested::default() };
        rested.gains_nothing = self.world.creature(id).is_dead() || is_too_weak;
        if !rested.gains_nothing {
            self.end_effects_at(id, Ending::ShortRest)?;
            match kind {
                Rest::Long => self.sleep(id)?,
                Rest::Short => {
                    self.spend_hit_dice(id, hit_dice, company, &mut rested)?;
                    self.world.creature_mut(id).rested_at =
                        rested.hit_dice.is_empty().then_some(self.world.clock.seconds);
                    self.fire(id, Hook::ShortRest, None, &Facts::default())?;
                }
            }
            self.restore(id, &mut rested);
        }
        self.get_up(id);
        self.tell(id, What::Rested(Box::new(rested)));
        Ok(())
    }

    /// What the company adds comes with the first die of a rest.
    pub(super) fn spend_hit_die(&mut self, id: &Id) -> Result<()> {
        let is_first = self.world.creature_mut(id).rested_at.take() == Some(self.world.clock.seconds);
        let mut company = if is_first { self.world.ids() } else { Vec::new() };
        company.retain(|other| self.view().is_party(other));
        self.spend_hit_dice(id, HitDice::Exactly(1), &company, &mut Rested::default())
    }

    fn sleep(&mut self, id: &Id) -> Result<()> {
        self.fire(id, Hook::LongRest, None, &Facts::default())?;
        self.end_effects_at(id, Ending::LongRest)?;
        self.pass_dawns(id, 1);
        let (level, hit_dice) = (self.view().own_block(id).level, self.view().hit_dice(id));
        let mut regained =
            if self.view().rules().long_rest_returns_all_hit_dice { i64::MAX } else { (level / 2).max(1) };
        let creature = self.world.creature_mut(id);
        creature.temporary = 0;
        creature.hit_dice_spent.clear();
        for HitDiceCount { sides, left, max } in hit_dice {
            let back = regained.min((max - left).max(0));
            regained -= back;
            if left + back < max {
                creature.hit_dice_spent.insert(sides, max - left - back);
            }
        }
        if creature.exhaustion > 0 {
            self.exhaust(id, -1)?;
        }
        match self.view().bans(id, Deed::RegainHp).first() {
            Some(ban) => self.tell(id, What::HealingBlocked(ban.name().to_owned())),
            None if self.world.creature(id).is_dead() => {}
            None => {
                let max = self.vitals(id).max;
                self.world.creature_mut(id).hit_points_mut().into_iter().for_each(|now| *now = max);
            }
        }
        Ok(())
    }

    /// The largest first.
    pub(super) fn spend_hit_dice(
        &mut self,
        id: &Id,
        asked: HitDice,
        company: &[Id],
        rested: &mut Rested,
    ) -> Result<()> {
        let (vitals, hit_dice) = (self.vitals(id), self.view().hit_dice(id));
        let (missing, left) = (vitals.max - vitals.hp.unwrap_or(0), hit_dice.iter().map(|dice| dice.left).sum());
        let mut most = match asked {
            HitDice::UpTo(_) if missing <= 0 => 0,
            HitDice::UpTo(count) | HitDice::Exactly(count) => count,
        };
        if most > left {
            return Err(Refusal::TooFewHitDice(id.clone(), left));
        }
        let is_dying = self.world.creature(id).down() == Some(Down::Dying);
        if most <= 0 || missing <= 0 || is_dying || !self.view().bans(id, Deed::RegainHp).is_empty() {
            return Ok(());
        }
        rested.modifier = self.view().modifier(id, Ability::Constitution).unwrap_or(0);
        let doubler = self.view().standing(id, &|it| matches!(it, Modifier::HitDiceDoubled)).pop();
        for HitDiceCount { sides, left, .. } in hit_dice.into_iter().filter(|dice| dice.left > 0) {
            let count = most.min(left);
            most -= count;
            if count == 0 {
                break;
            }
            for face in self.hit_dice_faces(id, Amount::of(count, sides))? {
                if rested.healing < missing || matches!(asked, HitDice::Exactly(_)) {
                    rested.healing += (face + rested.modifier).max(self.view().rules().least_hit_die_healing)
                        * if doubler.is_some() { 2 } else { 1 };
                    rested.hit_dice.push(face);
                    *self.world.creature_mut(id).hit_dice_spent.entry(sides).or_default() += 1;
                }
            }
        }
        if let Some(doubler) = doubler {
            self.tell(id, What::Triggered(doubler.holding.name().into()));
        }
        if let Some((name, amount)) = self.best_rest_healing(company) {
            rested.healing += self.roll_amount(Some(id), &name, amount, (Purpose::Healing, None))?;
        }
        self.heal(id, rested.healing, &Facts::default())
    }

    /// A real die is given for one alone.
    fn hit_dice_faces(&mut self, id: &Id, dice: Amount) -> Result<Vec<i64>> {
        if !self.view().standing(id, &|it| matches!(it, Modifier::HitDiceMaximized)).is_empty() {
            return Ok(dice.dice.iter().flat_map(|(count, sides)| (0..*count).map(|_| *sides)).collect());
        }
        if self.roll_options.sums.is_empty() {
            return Ok(self.throw(Some(id), HIT_DICE, &dice, Mode::Normal));
        }
        Ok(vec![self.roll_amount(Some(id), &HIT_DICE.into(), dice, (Purpose::Other, None))?])
    }

    /// What those who rest together add to one another's Hit Dice. Only the best counts.
    fn best_rest_healing(&self, company: &[Id]) -> Option<(Rc<str>, Amount)> {
        let (view, mut all) = (self.view(), Vec::new());
        for id in company.iter().filter(|id| view.can_act(id)) {
            for found in view.standing(id, &|it| matches!(it, Modifier::RestHealing(_))) {
                if let Modifier::RestHealing(more) = &found.modifier {
                    all.push((found.holding.name().into(), view.amount_of(id, &found, more)));
                }
            }
        }
        all.into_iter().max_by_key(|(_, amount)| amount.weight())
    }

    fn restore(&mut self, id: &Id, rested: &mut Rested) {
        let (view, block) = (self.view(), self.view().own_block(id));
        if view.creature(id).is_down() {
            return;
        }
        let charged: Vec<&str> = block.features().filter(|it| it.regains.is_some()).map(|it| it.pool()).collect();
        for feature in block.features().filter(|it| !charged.contains(&it.pool())) {
            let name = feature.pool().to_owned();
            if view.restored_by(id, feature) <= rested.kind
                && view.creature(id).spent(&name) > 0
                && !rested.restored.contains(&name)
            {
                rested.restored.push(name);
            }
        }
        let pact = block.casting.as_ref().map(|casting| casting.pact.clone()).unwrap_or_default();
        rested.has_slots_back = !view.slots(id).is_empty() && (rested.kind == Rest::Long || !pact.is_empty());
        let creature = self.world.creature_mut(id);
        if rested.kind == Rest::Long {
            creature.spent.retain(|name, _| charged.contains(&name.as_str()));
            return;
        }
        creature.spent.retain(|name, _| !rested.restored.contains(name));
        for (level, count) in pact {
            // Pact slots are spent first. Those that an earlier short rest left spent are ordinary ones.
            let (key, ordinary_key) = (slot_key(level), format!("ordinary {}", slot_key(level)));
            let (spent, ordinary) = (creature.spent(&key), creature.spent(&ordinary_key));
            let still_spent = spent - (spent - ordinary).clamp(0, count.max(0));
            creature.set_spent(&key, still_spent);
            creature.set_spent(&ordinary_key, still_spent.max(0));
        }
        for feature in block.features() {
            self.regain(id, feature, feature.short_regains);
        }
    }

    /// Nobody who can get up lies on the floor for an hour.
    fn get_up(&mut self, id: &Id) {
        let view = self.view();
        if view.has(id, Condition::Prone) && view.speed(id) > 0 && view.hindrance(id, Deed::Stand).is_none() {
            self.stand_up(id);
            self.tell(id, What::EffectEnded(Condition::Prone.to_string(), Some(vec![Condition::Prone])));
        }
    }

    /// Those who are not in the party have had a night too.
    fn refresh_npcs(&mut self) {
        for id in self.world.ids() {
            let creature = self.world.creature(&id);
            if matches!(creature.origin, crate::world::Origin::Npc | crate::world::Origin::Token)
                && !creature.is_down()
                && self.world.fight.place_of(&id).is_none()
            {
                let (max, resistances) = (self.vitals(&id).max, self.view().own_block(&id).legendary_resistances);
                let creature = self.world.creature_mut(&id);
                (creature.hp, creature.legendary_resistances, creature.spent) =
                    (Some(max), resistances, Default::default());
            }
        }
    }
}
