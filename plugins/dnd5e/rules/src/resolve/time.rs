//! The clock: time that passes, and rests.

use super::Referee;
use crate::amount::Amount;
use crate::content::{DAY, Deed, Ending, HOUR, Hook};
use crate::derive::{Facts, Link};
use crate::event::{Rested, What};
use crate::intent::HitDice;
use crate::refusal::{Refusal, Result};
use crate::terms::{Ability, Condition, Mode, Rest};
use crate::world::{Down, Id, Timer};

const SHORT_REST: i64 = HOUR;
const LONG_REST: i64 = 8 * HOUR;
/// A stable creature wakes after one of these, in hours.
const WAKING_DIE: i64 = 4;

impl Referee<'_> {
    pub(super) fn pass_time_asked(&mut self, seconds: i64) -> Result<()> {
        self.tell_of(None, What::TimePassed(seconds));
        self.pass_time(seconds)
    }

    pub(super) fn rest(&mut self, resting: &[Id], kind: Rest, hit_dice: HitDice) -> Result<()> {
        // A long rest must be begun with a hit point.
        let began_down: Vec<bool> = resting.iter().map(|id| self.world.creature(id).is_down()).collect();
        self.pass_time(if kind == Rest::Long { LONG_REST } else { SHORT_REST })?;
        for (id, began_down) in resting.iter().zip(began_down) {
            let mut rested = Rested { kind, ..Rested::default() };
            rested.gains_nothing = self.world.creature(id).is_dead() || (kind == Rest::Long && began_down);
            if !rested.gains_nothing {
                self.end_effects_at(id, Ending::ShortRest)?;
                match kind {
                    Rest::Long => self.sleep(id)?,
                    Rest::Short => self.spend_hit_dice(id, hit_dice, &mut rested)?,
                }
                self.restore(id, &mut rested);
            }
            self.get_up(id);
            self.tell(id, What::Rested(Box::new(rested)));
        }
        if kind == Rest::Long {
            self.world.fight.resistances_spent.clear();
            self.refresh_npcs();
        }
        Ok(())
    }

    /// Takes time off every timer that `counts` picks, given its bearer, and ends what has run out.
    pub(super) fn count_down(&mut self, seconds: i64, counts: &dyn Fn(Option<&Id>, &Timer) -> bool) -> Result<()> {
        let running = self
            .world
            .effects_where(&|bearer, effect| effect.timer.as_ref().is_some_and(|it| counts(Some(&bearer.id), it)));
        let mut over = Vec::new();
        for (bearer, number) in running {
            for effect in self.world.creature_mut(&bearer).effects.iter_mut().filter(|effect| effect.id == number) {
                if effect.timer.as_mut().is_some_and(|timer| run_down(timer, seconds)) {
                    // A spell's own end is told first, and takes its effects with it.
                    over.insert(if effect.is_casting() { 0 } else { over.len() }, (bearer.clone(), number));
                }
            }
        }
        for timer in
            self.world.ground.zones.iter_mut().filter_map(|zone| zone.timer.as_mut()).filter(|it| counts(None, it))
        {
            run_down(timer, seconds);
        }
        over.into_iter().try_for_each(|(bearer, number)| self.end_effect(&bearer, number))?;
        self.end_zones(&|zone| zone.timer.as_ref().is_some_and(|timer| timer.seconds <= 0));
        Ok(())
    }

    /// It goes a day at a time while anything happens daily, so that each day sees the one before.
    fn pass_time(&mut self, mut seconds: i64) -> Result<()> {
        self.end_effects_where(&|_, effect| effect.ends_with_a_turn())?;
        while seconds > 0 {
            let daily = self
                .world
                .effects_where(&|_, it| it.def.triggers.iter().any(|trigger| trigger.at.contains(&Hook::Daily)));
            let age_of = |(_, number): &(Id, i64)| self.world.effect(*number).map_or(0, |(_, effect)| effect.age);
            let stretch = daily.iter().map(|effect| DAY - age_of(effect)).fold(seconds, i64::min).max(1);
            seconds -= stretch;
            self.world.clock.seconds = self.world.clock.seconds.saturating_add(stretch);
            self.count_down(stretch, &|_, _| true)?;
            for id in self.world.ids() {
                self.wait_to_wake(&id, stretch)?;
            }
            for (bearer, number) in daily {
                self.grow_older(&bearer, number, stretch)?;
            }
            self.end_what_lost_its_hold()?;
        }
        Ok(())
    }

    fn grow_older(&mut self, bearer: &Id, number: i64, seconds: i64) -> Result<()> {
        let Some(effect) = self.world.creature_mut(bearer).effects.iter_mut().find(|effect| effect.id == number) else {
            return Ok(());
        };
        effect.age = (effect.age + seconds) % DAY;
        if effect.age == 0 {
            let occasion =
                super::triggers::Occasion { bearer, hook: Hook::Daily, other: None, facts: &Facts::default() };
            self.fire_where(occasion, &|armed| matches!(armed.holding.link, Link::Effect(_, own) if own == number))?;
        }
        Ok(())
    }

    fn wait_to_wake(&mut self, id: &Id, seconds: i64) -> Result<()> {
        if self.world.creature(id).down() != Some(Down::Stable) {
            return Ok(());
        }
        let waited = self.world.creature(id).stable_for + seconds;
        let mut wakes_after = self.world.creature(id).wakes_after;
        if waited >= HOUR && wakes_after.is_none() {
            wakes_after = Some(HOUR * self.roll_secretly(Some(id), "Hours until waking", &Amount::of(1, WAKING_DIE)));
        }
        let creature = self.world.creature_mut(id);
        (creature.stable_for, creature.wakes_after, creature.known_tally) = (waited, wakes_after, None);
        if wakes_after.is_some_and(|wakes_after| waited >= wakes_after) {
            self.heal(id, 1, &Facts::default())?;
        }
        Ok(())
    }

    fn sleep(&mut self, id: &Id) -> Result<()> {
        self.fire(id, Hook::LongRest, None, &Facts::default())?;
        self.end_effects_at(id, Ending::LongRest)?;
        let level = self.view().own_block(id).level;
        let creature = self.world.creature_mut(id);
        creature.temporary = 0;
        creature.hit_dice_left = (creature.hit_dice_left + (level / 2).max(1)).min(level);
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

    fn spend_hit_dice(&mut self, id: &Id, asked: HitDice, rested: &mut Rested) -> Result<()> {
        let (vitals, creature) = (self.vitals(id), self.world.creature(id));
        let missing = vitals.max - vitals.hp.unwrap_or(0);
        let most = match asked {
            HitDice::UpTo(_) if missing <= 0 => 0,
            HitDice::UpTo(count) | HitDice::Exactly(count) => count,
        };
        if most > creature.hit_dice_left.max(0) {
            return Err(Refusal::TooFewHitDice(id.clone(), creature.hit_dice_left));
        }
        let is_dying = creature.down() == Some(Down::Dying);
        if most <= 0 || missing <= 0 || is_dying || !self.view().bans(id, Deed::RegainHp).is_empty() {
            return Ok(());
        }
        let dice = Amount::of(most, creature.hit_die.max(1));
        rested.modifier = self.view().modifier(id, Ability::Constitution).unwrap_or(0);
        for face in self.throw(Some(id), "Hit Dice", &dice, Mode::Normal) {
            if rested.healing < missing || matches!(asked, HitDice::Exactly(_)) {
                rested.healing += (face + rested.modifier).max(0);
                rested.hit_dice.push(face);
            }
        }
        self.world.creature_mut(id).hit_dice_left -= rested.hit_dice.len() as i64;
        self.heal(id, rested.healing, &Facts::default())
    }

    fn restore(&mut self, id: &Id, rested: &mut Rested) {
        let (view, block) = (self.view(), self.view().own_block(id));
        if view.creature(id).is_down() {
            return;
        }
        let is_due = |feature: &&std::rc::Rc<crate::content::Feature>| view.restored_by(id, feature) <= rested.kind;
        let due = block.features().filter(is_due).map(|feature| feature.pool().to_owned());
        rested.restored = due.filter(|name| view.creature(id).spent(name) > 0).collect();
        let is_pact = block.casting.as_ref().is_some_and(|casting| casting.pact);
        rested.has_slots_back = !view.slots(id).is_empty() && (rested.kind == Rest::Long || is_pact);
        let is_kept = |name: &String| {
            rested.kind == Rest::Short && !rested.restored.contains(name) && !(is_pact && name.starts_with("slot "))
        };
        self.world.creature_mut(id).spent.retain(|name, _| is_kept(name));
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
            if creature.origin == crate::world::Origin::Npc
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

/// Says whether its time is up.
fn run_down(timer: &mut Timer, seconds: i64) -> bool {
    timer.seconds = timer.seconds.saturating_sub(seconds);
    timer.seconds <= 0
}
