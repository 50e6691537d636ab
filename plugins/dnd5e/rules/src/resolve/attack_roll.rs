//! The roll of an attack: what helps or hinders it, and whether it hits.

use std::rc::Rc;

use super::Referee;
use super::d20::{Attempt, Attempted};
use super::run::Run;
use crate::content::{Attack, Hook, Modifier};
use crate::derive::{ArmorClass, Facts};
use crate::event::{Attacked, Cause, D20, What};
use crate::map::sight::Cover;
use crate::refusal::{Refusal, Result};
use crate::world::Id;

/// Nothing is added to a natural 20, or to a natural 1, that could turn it.
const OUT_OF_REACH: i64 = 1_000;

impl Referee<'_> {
    pub(super) fn roll_to_hit(
        &mut self,
        run: &Run,
        attacker: &Id,
        target: &Id,
        attack: &Attack,
        (is_far, cover): (bool, Cover),
    ) -> Result<Attacked> {
        let facts = &run.facts;
        let armor_now = |referee: &Self| -> Result<ArmorClass> {
            let armor = referee.view().armor_class_against(target, Some(attacker), facts);
            let armor = armor.ok_or_else(|| Refusal::NoArmorClass(target.clone()))?;
            Ok(ArmorClass { total: armor.total + cover.bonus(), ..armor })
        };
        let mut armor = armor_now(self)?;
        let mut roll = self.attack_roll(run, (attacker, target), attack, is_far, armor.total)?;
        let least = self.view().sure(attacker, Some(target), facts, &|it| matches!(it, Modifier::CriticalOn(_)));
        let least = least
            .iter()
            .fold(20, |least, it| if let Modifier::CriticalOn(face) = it.modifier { least.min(face) } else { least });
        let hits = |roll: &D20, armor: i64| roll.face >= least || (roll.face > 1 && roll.total >= armor);
        let mut is_hit = hits(&roll, armor.total);
        if !is_hit {
            let by = if roll.face == 1 { OUT_OF_REACH } else { armor.total - roll.total };
            is_hit =
                self.second_chance((attacker, Some(target), facts), Some(&mut roll), by)? || hits(&roll, armor.total);
        }
        if is_hit {
            let failed_by = if roll.face >= least { OUT_OF_REACH } else { roll.total - armor.total + 1 };
            let facts = Facts { failed_by, mode: roll.mode, ..facts.clone() };
            let before = (armor.total, roll.total);
            let mut answers = vec![self.fire(target, Hook::WouldBeHit, Some(attacker), &facts)?];
            answers.extend(self.fire_around(target, Hook::AllyWouldBeHit, false, &facts)?);
            answers.extend(self.fire_around(attacker, Hook::FoeWouldSucceed, true, &facts)?);
            for answer in &answers {
                self.spoil(attacker, &mut roll, answer);
            }
            armor = armor_now(self)?;
            for (name, bonus) in answers.iter().flat_map(|answer| answer.armor.clone()) {
                armor.total += bonus;
                armor.causes.push((name, Some(bonus)));
            }
            let is_unchanged = (armor.total, roll.total) == before;
            is_hit =
                answers.iter().all(|answer| answer.negated_by.is_none()) && (is_unchanged || hits(&roll, armor.total));
        }
        let invites = self.view().sure(target, Some(attacker), facts, &|it| matches!(it, Modifier::InvitesCritical));
        let mut critical_by =
            invites.first().filter(|_| is_hit && roll.face < least).map(|found| found.holding.name().to_owned());
        let mut is_critical = is_hit && (roll.face >= least || critical_by.is_some());
        if is_critical
            && let Some(ward) = self.view().standing(target, &|it| matches!(it, Modifier::NoCritical)).first()
        {
            self.tell(target, What::Triggered(ward.holding.name().into()));
            (is_critical, critical_by) = (false, None);
        }
        Ok(Attacked { is_hit, is_critical, critical_by, ..run.miss(target, roll, armor, cover) })
    }

    pub(super) fn attack_roll(
        &mut self,
        run: &Run,
        (attacker, target): (&Id, &Id),
        attack: &Attack,
        is_far: bool,
        armor: i64,
    ) -> Result<D20> {
        let (better, worse) = self.attack_causes(run, attacker, target, attack, is_far);
        let is_ray = run.missile.is_some() && run.facts.spell_level.is_some();
        let real = self.roll_options.roll.take().or_else(|| self.take_real_d20(attacker));
        let real = real.or_else(|| if is_ray { self.take_real_d20(target) } else { None });
        let modifier =
            attack.bonus.as_ref().map_or(run.numbers.attack, |bonus| self.amount(run, target, bonus).constant);
        let (label, facts, needs, is_main) = (&*run.name, &run.facts, Some(armor), run.is_main);
        let attempt =
            Attempt { who: attacker, other: Some(target), label, facts, modifier, needs, real, is_main, better, worse };
        Ok(match self.attempt(attempt)? {
            Attempted::Rolled(roll) => roll,
            Attempted::Fails(_) => D20 { face: 1, ..D20::default() },
        })
    }

    /// The long range and the cover that still count, after what the attacker ignores.
    pub(super) fn eased(
        &self,
        attacker: &Id,
        target: &Id,
        facts: &Facts,
        (mut is_far, mut cover): (bool, Cover),
    ) -> (bool, Cover) {
        if !is_far && cover == Cover::None {
            return (is_far, cover);
        }
        let wanted = |it: &Modifier| matches!(it, Modifier::IgnoresLongRange | Modifier::IgnoresCover(_));
        for found in self.view().sure(attacker, Some(target), facts, &wanted) {
            match found.modifier {
                Modifier::IgnoresLongRange => is_far = false,
                Modifier::IgnoresCover(most) if cover.bonus() <= most => cover = Cover::None,
                _ => {}
            }
        }
        (is_far, cover)
    }

    /// What gives advantage and disadvantage, besides modifiers.
    fn attack_causes(
        &mut self,
        run: &Run,
        attacker: &Id,
        target: &Id,
        attack: &Attack,
        is_far: bool,
    ) -> (Vec<Cause>, Vec<Cause>) {
        let view = self.view();
        let mut better: Vec<Cause> = view.blindness(target, attacker).map(Cause::Unseen).into_iter().collect();
        let mut worse: Vec<Cause> = view.blindness(attacker, target).map(Cause::CannotSee).into_iter().collect();
        if !view.standing(attacker, &|modifier| matches!(modifier, Modifier::FightsBlind)).is_empty() {
            worse.clear();
        }
        if is_far {
            worse.push(Cause::LongRange);
        }
        if run.facts.is_ranged {
            worse.extend(view.pressing(attacker).into_iter().next().map(Cause::FoeBeside));
        }
        for (test, causes) in [(&attack.advantage, &mut better), (&attack.disadvantage, &mut worse)] {
            if test.as_ref().is_some_and(|test| self.holds(run, target, test)) {
                causes.push(Cause::Own(run.name.to_string()));
            }
        }
        (better, worse)
    }
}

impl Run {
    /// What is told of its attack roll, until that is known to hit.
    pub(super) fn miss(&self, target: &Id, roll: D20, armor: ArmorClass, cover: Cover) -> Attacked {
        let ammunition = self.swing.as_ref().and_then(|swing| swing.ammunition.as_ref());
        Attacked {
            target: target.clone(),
            name: Rc::clone(&self.name),
            roll,
            armor,
            cover,
            is_hit: false,
            is_critical: false,
            critical_by: None,
            is_thrown: self.facts.is_ranged && self.targeting.as_ref().is_some_and(|it| it.reach.is_some()),
            is_spell: self.facts.spell_level.is_some(),
            missile: self.missile,
            ammunition: ammunition.map(|ammunition| ammunition.effect.name.clone()),
            decoy: None,
        }
    }
}
