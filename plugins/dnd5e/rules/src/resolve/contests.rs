//! Checks that are made against another creature, and passive ones.

use std::cmp::Ordering;

use super::Referee;
use super::run::{Pass, Run};
use super::saves::SaveOrCheck;
use crate::content::{Contest, Deed, Modifier, Roll};
use crate::event::What;
use crate::map::sight::Cover;
use crate::refusal::{Refusal, Result};
use crate::terms::Skill;
use crate::world::Id;

impl Referee<'_> {
    pub(super) fn contest_by_step(&mut self, run: &mut Run, target: &Id, contest: &Contest) -> Result<()> {
        let source = run.source.clone().ok_or(Refusal::NeedsSource)?;
        let [own, other] = [(&source, &contest.rolls), (target, &contest.against)]
            .map(|(who, rolls)| (who.clone(), self.best_of(who, rolls).unwrap_or(Roll::Check(None))));
        if self.contest(&own, &other, run.is_main)? == Ordering::Greater {
            self.run_outcome(run, target, &contest.win, Pass::All)?;
        }
        Ok(())
    }

    pub(super) fn contest_asked(&mut self, first: &(Id, Roll), second: &(Id, Roll)) -> Result<()> {
        self.require(&first.0, Deed::Act)?;
        self.contest(first, second, true).map(drop)
    }

    /// How the first's check compares with the second's. One that cannot act loses without a roll.
    pub(super) fn contest(&mut self, first: &(Id, Roll), second: &(Id, Roll), is_main: bool) -> Result<Ordering> {
        let mut totals = [i64::MIN; 2];
        for (total, ((who, roll), other)) in totals.iter_mut().zip([(first, &second.0), (second, &first.0)]) {
            if self.view().can_act(who) {
                let save_or_check = SaveOrCheck {
                    other: Some(other.clone()),
                    is_main: is_main && *who == first.0,
                    ..SaveOrCheck::default()
                };
                *total = self.save_or_check(who, *roll, save_or_check)?.roll.map_or(i64::MIN, |roll| roll.total);
            }
        }
        let outcome = totals[0].cmp(&totals[1]);
        self.tell(&first.0, What::Contested(second.0.clone(), outcome));
        Ok(outcome)
    }

    pub(super) fn test_passively(&mut self, all: &[Id], roll: Roll, dc: Option<i64>) {
        for who in all {
            let score = self.view().passive(who, roll);
            self.tell(who, What::Passive(roll, score, dc.map(|dc| score >= dc)));
        }
    }

    /// Without a map, the game master has judged that there is somewhere to hide.
    pub(super) fn sneak(&mut self, run: &Run, who: &Id) -> Result<()> {
        let view = self.view();
        let mut watchers = self.world.fight.ids();
        watchers.retain(|id| view.are_foes(id, who) && view.can_act(id) && !view.is_absent(id));
        let uses_others = !view.standing(who, &|it| matches!(it, Modifier::HidesBehindLarger)).is_empty();
        let sees_clearly = |watcher: &&Id| {
            view.feet_between(watcher, who).is_some()
                && view.watches(watcher, who)
                && view.cover(watcher, who) < Cover::ThreeQuarters
                && !(uses_others && view.is_behind_larger(watcher, who))
        };
        if let Some(watcher) = watchers.iter().find(sees_clearly) {
            return Err(Refusal::InPlainSight(who.clone(), watcher.clone()));
        }
        let scores =
            watchers.into_iter().map(|id| (view.passive_against(&id, Roll::Skill(Skill::Perception), Some(who)), id));
        let fixed_dc = view.rules().hiding_dc;
        let best_perception = if fixed_dc.is_some() { None } else { scores.max_by_key(|(score, _)| *score) };
        // A tie changes nothing, so it must roll higher.
        let save_or_check = SaveOrCheck {
            dc: fixed_dc.or(best_perception.as_ref().map(|(score, _)| score + 1)),
            is_main: run.is_main,
            ..SaveOrCheck::default()
        };
        let tested = self.save_or_check(who, Roll::Skill(Skill::Stealth), save_or_check)?;
        match (tested.is_success, best_perception) {
            (Some(false), Some((_, watcher))) => self.tell(who, What::Noticed(watcher)),
            (Some(false), None) => {}
            _ => {
                self.set_hidden(who, true);
                self.world.creature_mut(who).stealth = tested.roll.map(|d20| d20.total);
            }
        }
        Ok(())
    }

    /// Finds each foe whose Stealth check this total beats. Where that check set a DC, a tie finds it too.
    pub(super) fn seek(&mut self, who: &Id, total: i64) {
        let (view, mut found) = (self.view(), self.world.fight.ids());
        let total = total + i64::from(view.rules().hiding_dc.is_some());
        found.retain(|id| {
            let is_beaten = view.creature(id).stealth.is_some_and(|stealth| total > stealth);
            is_beaten && view.are_foes(id, who) && view.cover(who, id) != Cover::Total
        });
        found.iter().for_each(|id| self.set_hidden(id, false));
    }
}
