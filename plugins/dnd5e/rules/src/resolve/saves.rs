//! Saving throws and checks: those that a step forces, and those that the game master asks for.

use std::cmp::Ordering;
use std::rc::Rc;

use super::Referee;
use super::aim::inflicted;
use super::d20::{Attempt, Attempted};
use super::run::{Pass, Run};
use crate::content::{Check, Deed, Hook, Modifier, Roll, Save, Timing, Twist, damage_in};
use crate::derive::Facts;
use crate::event::{Cause, Spared, Tested, What};
use crate::intent::DeathSave;
use crate::map::sight::Cover;
use crate::refusal::{Refusal, Result};
use crate::terms::{Ability, Skill};
use crate::world::{Down, Id};

const DEATH_SAVE_DC: i64 = 10;
pub(super) const LEAST_CONCENTRATION_DC: i64 = 10;

/// A save or a check about to be made.
#[derive(Default)]
pub(super) struct SaveOrCheck {
    pub other: Option<Id>,
    pub against: Option<Rc<str>>,
    /// What it is made against. The roll's own facts are filled in.
    pub facts: Facts,
    pub dc: Option<i64>,
    /// In place of the creature's own bonus.
    pub modifier: Option<i64>,
    /// What its training with a tool adds.
    pub training: i64,
    pub is_main: bool,
    /// The call's own `roll` may be this one's.
    pub takes_lone_roll: bool,
    pub cover: Cover,
    pub better: Vec<Cause>,
    pub worse: Vec<Cause>,
}

impl Referee<'_> {
    pub(super) fn save_or_check(&mut self, who: &Id, roll: Roll, save_or_check: SaveOrCheck) -> Result<Tested> {
        let SaveOrCheck {
            other,
            against,
            mut facts,
            dc,
            modifier,
            training,
            is_main,
            takes_lone_roll,
            cover,
            better,
            mut worse,
        } = save_or_check;
        let (bonus, other) = (self.view().base_bonus(who, roll), other.as_ref());
        (facts.roll, facts.ability, facts.is_untrained) =
            (Some(roll), roll.ability(), !bonus.is_trained && training == 0);
        worse.extend(self.view().eluded_by(roll, other).map(Cause::Target));
        let real = self.take_real_d20(who).or_else(|| self.roll_options.roll.take_if(|_| takes_lone_roll));
        let cover =
            if roll == Roll::Save(Some(Ability::Dexterity)) { cover.min(Cover::ThreeQuarters) } else { Cover::None };
        let (label, modifier) = (&label(roll), modifier.or(bonus.amount).unwrap_or(0) + training + cover.bonus());
        let attempt = Attempt { who, other, label, facts: &facts, modifier, needs: dc, real, is_main, better, worse };
        let (mut d20, fails_by) = match self.attempt(attempt)? {
            Attempted::Rolled(d20) => (Some(d20), None),
            Attempted::Fails(cause) => (None, Some(cause)),
        };
        let total = |d20: &Option<crate::event::D20>| d20.as_ref().map_or(i64::from(i32::MIN), |d20| d20.total);
        let mut is_success = dc.map(|dc| total(&d20) >= dc).or(d20.is_none().then_some(false));
        if let Some(dc) = dc
            && is_success == Some(false)
        {
            let by = dc - total(&d20);
            is_success = Some(self.second_chance((who, other, &facts), d20.as_mut(), by)? || total(&d20) >= dc);
        } else if let Some((dc, d20)) = dc.zip(d20.as_mut())
            && roll.is_check()
        {
            let facts = Facts { failed_by: d20.total - dc + 1, ..facts.clone() };
            for answer in self.fire_around(who, Hook::FoeWouldSucceed, true, &facts)? {
                self.spoil(who, d20, &answer);
            }
            is_success = Some(d20.total >= dc);
        } else if dc.is_none()
            && (is_main || other.is_some())
            && d20.is_some()
            && self.second_chance((who, other, &facts), d20.as_mut(), 0)?
        {
            is_success = Some(true);
        }
        let (inflicts, has_scores) = (facts.inflicts, bonus.amount.is_some());
        let tested =
            Tested { kind: roll, against, inflicts, dc, roll: d20, fails_by, is_success, is_main, cover, has_scores };
        self.tell(who, What::Tested(Box::new(tested.clone())));
        Ok(tested)
    }

    pub(super) fn save(&mut self, run: &mut Run, target: &Id, save: &Save) -> Result<()> {
        self.take_riders(run)?;
        let dc = save.dc.as_ref().map_or(run.numbers.dc, |dc| self.number(run, target, dc));
        let (mut is_success, mut failed_by, ability) = (false, 0, self.better_save(target, save));
        if let Some(source) = run.source.as_ref().filter(|_| !self.view().rules().damage_is_fighting) {
            let is_foe = self.view().are_foes(source, target);
            self.world.fight.combatant_mut(source).into_iter().for_each(|it| it.is_fighting |= is_foe);
        }
        let twist = self.twist_for_save(run, target);
        let was_heightened = run.numbers.is_heightened;
        run.numbers.is_heightened |= matches!(twist, Some((_, Twist::HeightenAll)));
        if let Some((name, Twist::Shelter(_))) = &twist {
            self.tell(target, What::Spared(Spared::Protected(name.to_string())));
            return Ok(());
        } else if let Some((name, Twist::Spare(_))) = &twist {
            let (kind, fails_by) = (Roll::Save(Some(ability)), Some(name.to_string()));
            let (against, inflicts, is_main, cover) = (None, Vec::new(), run.is_main, Cover::None);
            let tested = Tested {
                kind,
                against,
                inflicts,
                dc: Some(dc),
                roll: None,
                fails_by,
                is_success: Some(true),
                is_main,
                cover,
                has_scores: true,
            };
            self.tell(target, What::Tested(Box::new(tested)));
            is_success = true;
        } else if !save.fails.as_ref().is_some_and(|willing| self.holds(run, target, willing)) {
            let deals = damage_in(&save.fail).into_iter().filter_map(|part| part.kind).collect();
            let mut save_or_check = SaveOrCheck {
                other: run.source.clone(),
                against: Some(Rc::clone(&run.name)),
                facts: Facts { deals, inflicts: inflicted(&save.fail), ..run.facts.clone() },
                dc: Some(dc),
                is_main: run.is_main,
                takes_lone_roll: self.is_in_offer || (run.is_main && run.aim.targets.len() == 1),
                cover: if run.facts.is_attack { Cover::None } else { self.cover_against(run, target) },
                ..SaveOrCheck::default()
            };
            save_or_check.worse.extend(twist.map(|(name, _)| Cause::Own(name.to_string())));
            if was_heightened {
                save_or_check.worse.push(Cause::Own(run.name.to_string()));
            }
            for (test, causes) in
                [(&save.advantage, &mut save_or_check.better), (&save.disadvantage, &mut save_or_check.worse)]
            {
                if test.as_ref().is_some_and(|test| self.holds(run, target, test)) {
                    causes.push(Cause::Own(run.name.to_string()));
                }
            }
            let facts = save_or_check.facts.clone();
            let tested = self.save_or_check(target, Roll::Save(Some(ability)), save_or_check)?;
            if self.is_turned_away(run, target, save, &tested, facts)? {
                run.numbers.is_heightened = was_heightened;
                return Ok(());
            }
            is_success = tested.is_success == Some(true);
            failed_by = tested.roll.map_or(0, |roll| dc - roll.total);
        }
        let evasion = self.view().standing(target, &|it| matches!(it, Modifier::Evades(own) if *own == ability));
        let evasion = if save.half && !run.facts.is_attack { evasion.first() } else { None };
        if let Some(evasion) = evasion {
            self.tell(target, What::Triggered(evasion.holding.name().into()));
        }
        // Damage that hangs on a save is no part of a critical hit.
        let times = self.strike.as_mut().map(|strike| std::mem::replace(&mut strike.times, 1));
        let outer =
            (std::mem::replace(&mut run.numbers.dc, dc), std::mem::replace(&mut run.seen_facts().failed_by, failed_by));
        if is_success {
            let is_potent = |source: &Id| {
                !self.view().sure(source, Some(target), &run.facts, &|it| matches!(it, Modifier::HalfOnSave)).is_empty()
            };
            if (save.half && evasion.is_none()) || (!save.half && run.source.as_ref().is_some_and(is_potent)) {
                self.run_outcome(run, target, &save.fail, Pass::HalfDamage)?;
            }
            self.run_outcome(run, target, &save.pass, Pass::All)?;
        } else {
            run.halves_damage = evasion.is_some();
            self.run_outcome(run, target, &save.fail, Pass::All)?;
            run.halves_damage = false;
        }
        (run.numbers.dc, run.seen_facts().failed_by) = outer;
        run.numbers.is_heightened = was_heightened;
        if let Some((strike, times)) = self.strike.as_mut().zip(times) {
            strike.times = times;
        }
        Ok(())
    }

    fn better_save(&self, target: &Id, save: &Save) -> Ability {
        let bonus = |ability| self.view().bonus(target, Roll::Save(Some(ability)));
        save.or.filter(|other| bonus(*other) > bonus(save.ability)).unwrap_or(save.ability)
    }

    pub(super) fn check(&mut self, run: &mut Run, target: &Id, check: &Check) -> Result<()> {
        let has_stakes = !check.pass.is_empty() || !check.fail.is_empty();
        let dc = check.dc.as_ref().map(|dc| self.number(run, target, dc)).or(has_stakes.then_some(run.numbers.dc));
        let casting = self.view().own_block(target).casting.as_ref().and_then(|casting| casting.ability);
        let roll = self.best_of(target, &check.rolls).unwrap_or(Roll::Check(casting.or(Some(Ability::Intelligence))));
        let save_or_check = SaveOrCheck {
            other: run.other.clone(),
            against: Some(Rc::clone(&run.name)),
            dc,
            is_main: run.is_main,
            takes_lone_roll: self.is_in_offer,
            ..SaveOrCheck::default()
        };
        let tested = self.save_or_check(target, roll, save_or_check)?;
        if let Some(d20) = tested.roll.filter(|_| check.seeks) {
            self.seek(target, d20.total);
        }
        self.run_outcome(
            run,
            target,
            if tested.is_success == Some(true) { &check.pass } else { &check.fail },
            Pass::All,
        )
    }

    pub(super) fn escape(&mut self, who: &Id) -> Result<()> {
        self.require(who, Deed::Act)?;
        let held = self.world.creature(who).effects.iter().find(|effect| effect.def.escape.is_some()).cloned();
        let Some((effect, escape)) = held.and_then(|effect| Some((effect.clone(), effect.def.escape.clone()?))) else {
            return Err(Refusal::NothingToEscape(who.clone()));
        };
        let usual = [Roll::Skill(Skill::Athletics), Roll::Skill(Skill::Acrobatics)];
        let roll = self.best_of(who, if escape.rolls.is_empty() { &usual } else { &escape.rolls }).unwrap_or(usual[0]);
        self.count(who, Timing::Action);
        if let Some((holder, grip)) = effect.source.clone().zip(escape.contest) {
            let is_free = self.contest(&(who.clone(), roll), &(holder, grip), true)? == Ordering::Greater;
            return if is_free { self.end_effect(who, effect.id) } else { Ok(()) };
        }
        let dc = escape.dc.or(effect.numbers.map(|numbers| numbers.dc));
        let facts = Facts { inflicts: effect.def.conditions.clone(), ..Facts::default() };
        let save_or_check = SaveOrCheck {
            other: effect.source.clone(),
            against: Some(effect.name().into()),
            facts,
            dc,
            is_main: true,
            ..SaveOrCheck::default()
        };
        if self.save_or_check(who, roll, save_or_check)?.is_success == Some(true) {
            self.end_effect(who, effect.id)?;
        }
        Ok(())
    }

    pub(super) fn test_asked(&mut self, who: &Id, roll: Roll, dc: Option<i64>) -> Result<()> {
        let asked = SaveOrCheck { dc, is_main: true, ..SaveOrCheck::default() };
        match roll {
            Roll::Concentration => {
                let due = self.world.creature(who).concentration_dc;
                self.keep_concentration(who, dc.or(due).unwrap_or(LEAST_CONCENTRATION_DC), true)
            }
            Roll::DeathSave => {
                if self.world.creature(who).down() != Some(Down::Dying) {
                    return Err(Refusal::NotDying(who.clone()));
                }
                let tested = self.save_or_check(who, roll, SaveOrCheck { dc: Some(DEATH_SAVE_DC), ..asked })?;
                let outcome = match tested.roll.map_or(0, |d20| d20.face) {
                    face if face >= self.least_face_to_rise(who) => DeathSave::Nat20,
                    1 => DeathSave::Nat1,
                    _ if tested.is_success == Some(true) => DeathSave::Success,
                    _ => DeathSave::Failure,
                };
                self.record_death_save(who, outcome)
            }
            Roll::Initiative => {
                let is_secret = self.roll_options.secret || !self.world.creature(who).is_character();
                let outer = std::mem::replace(&mut self.roll_options.secret, is_secret);
                self.save_or_check(who, roll, asked)?;
                self.roll_options.secret = outer;
                Ok(())
            }
            _ => {
                if roll.is_check() {
                    self.require(who, Deed::Act)?;
                }
                self.save_or_check(who, roll, asked).map(drop)
            }
        }
    }

    /// What makes every attack critical sooner does nothing for a death save.
    fn least_face_to_rise(&self, who: &Id) -> i64 {
        let least = |roll: Roll| {
            let facts = Facts { roll: Some(roll), ..Facts::default() };
            let found = self.view().sure(who, None, &facts, &|it| matches!(it, Modifier::CriticalOn(_)));
            found
                .iter()
                .map(|it| if let Modifier::CriticalOn(face) = it.modifier { face } else { 20 })
                .fold(20, i64::min)
        };
        if least(Roll::DeathSave) < least(Roll::Check(None)) { least(Roll::DeathSave) } else { 20 }
    }

    pub(super) fn test_with_tool(&mut self, who: &Id, ability: Ability, tool: &str, dc: Option<i64>) -> Result<()> {
        self.require(who, Deed::Act)?;
        let block = self.view().own_block(who);
        let times = block.tools.iter().find(|(own, _)| own.eq_ignore_ascii_case(tool)).map_or(0, |(_, times)| *times);
        let (facts, training) =
            (Facts { name: Some(tool.into()), ..Facts::default() }, times * block.proficiency_bonus());
        self.save_or_check(
            who,
            Roll::Check(Some(ability)),
            SaveOrCheck { facts, dc, training, is_main: true, ..SaveOrCheck::default() },
        )
        .map(drop)
    }

    /// Rolls the save, and ends the spell on a failure.
    pub(super) fn keep_concentration(&mut self, who: &Id, dc: i64, is_main: bool) -> Result<()> {
        let held = self.world.creature(who).concentration().ok_or_else(|| Refusal::NotConcentrating(who.clone()))?;
        let better = held.steadied_by.iter().cloned().map(Cause::Own).collect();
        let save_or_check =
            SaveOrCheck { against: Some(held.name().into()), dc: Some(dc), is_main, better, ..SaveOrCheck::default() };
        self.world.creature_mut(who).concentration_dc = None;
        if self.save_or_check(who, Roll::Concentration, save_or_check)?.is_success == Some(false) {
            self.break_concentration(who)?;
        }
        Ok(())
    }

    pub(super) fn best_of(&self, who: &Id, rolls: &[Roll]) -> Option<Roll> {
        rolls.iter().rev().copied().max_by_key(|roll| self.view().bonus(who, *roll))
    }
}

/// What the roll log calls it.
fn label(roll: Roll) -> String {
    match roll {
        Roll::Initiative => "Initiative".to_owned(),
        Roll::DeathSave => "Death save".to_owned(),
        Roll::Concentration => Roll::Save(roll.ability()).to_string(),
        other => other.to_string(),
    }
}
