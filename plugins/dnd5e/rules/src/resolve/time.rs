//! The clock: time that passes.

use super::Referee;
use crate::amount::Amount;
use crate::content::{DAY, HOUR, Hook};
use crate::derive::{Facts, Link};
use crate::event::What;
use crate::refusal::Result;
use crate::world::{Down, Id, Timer};

/// A stable creature wakes after one of these, in hours.
const WAKING_DIE: i64 = 4;

/// A character who hid this many seconds ago does not start a fight hidden.
const LONGEST_HIDING: i64 = 3_600;

impl Referee<'_> {
    pub(super) fn pass_time_asked(&mut self, seconds: i64) -> Result<()> {
        self.tell_of(None, What::TimePassed(seconds));
        if seconds >= DAY {
            for id in self.world.ids() {
                self.pass_dawns(&id, seconds / DAY);
            }
        }
        self.pass_time(seconds)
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
    pub(super) fn pass_time(&mut self, mut seconds: i64) -> Result<()> {
        self.end_effects_where(&|_, effect| effect.ends_with_a_turn())?;
        for id in self.world.ids() {
            if seconds >= LONGEST_HIDING && self.world.creature(&id).is_character() {
                self.set_hidden(&id, false);
            }
        }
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
}

/// Says whether its time is up.
fn run_down(timer: &mut Timer, seconds: i64) -> bool {
    timer.seconds = timer.seconds.saturating_sub(seconds);
    timer.seconds <= 0
}
