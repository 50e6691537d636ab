//! Spells that are running: dispelling them, weighing one against its namesake, and ending those with nothing left.

use std::rc::Rc;

use std::borrow::Cow;

use super::Referee;
use super::run::Run;
use super::saves::SaveOrCheck;
use crate::content::{Formula, Modifier, Roll};
use crate::derive::Facts;
use crate::event::What;
use crate::intent::Anchor;
use crate::map::Board;
use crate::refusal::{Refusal, Result};
use crate::terms::Ability;
use crate::world::{Effect, Id, Numbers, Zone};

/// A spell is dispelled by a check against this and its level.
const DISPEL_DC: i64 = 10;

/// The name, numbers and casting of an effect or a zone.
type Magic = (Rc<str>, Numbers, Option<i64>);

impl Referee<'_> {
    /// Ends the spells that a creature bears, and the auras that it carries.
    pub(super) fn dispel(&mut self, run: &Run, target: &Id, level: &Formula) -> Result<()> {
        let borne = self.world.creature(target).effects.iter().filter(|effect| !effect.is_casting());
        let mut found: Vec<Magic> =
            borne.filter_map(|effect| Some((effect.name().into(), effect.numbers?, effect.casting))).collect();
        let zones = self.world.ground.zones.iter();
        found.extend(zones.filter(|zone| zone.around.is_some() && zone.source.as_ref() == Some(target)).map(magic_of));
        self.dispel_these(run, Some(target), level, found)
    }

    pub(super) fn dispel_one(&mut self, run: &Run, target: &Id) -> Result<()> {
        let view = self.view();
        let is_spell =
            |effect: &&Effect| !effect.is_casting() && effect.numbers.is_some_and(|numbers| numbers.is_spell);
        let is_hostile = |effect: &&Effect| effect.source.as_ref().is_some_and(|source| view.are_foes(source, target));
        let borne: Vec<&Effect> = view.creature(target).effects.iter().filter(is_spell).collect();
        let chosen = match &run.aim.choice {
            Some(name) => borne.iter().copied().find(|effect| effect.name().eq_ignore_ascii_case(name)),
            None => borne.iter().copied().rfind(is_hostile).or(borne.last().copied()),
        };
        let Some((number, casting)) = chosen.map(|effect| (effect.id, effect.casting)) else {
            return Err(Refusal::NotUnder(target.clone(), run.aim.choice.clone().unwrap_or_default()));
        };
        self.end_effects_where(&|bearer, it| {
            bearer.id == *target
                && !it.is_casting()
                && (it.id == number || (casting.is_some() && it.casting == casting))
        })
    }

    /// Ends the spells whose zones lie on a square.
    pub(super) fn dispel_at(&mut self, run: &Run, anchor: &Anchor, level: &Formula) -> Result<()> {
        let map = self.view().map().ok_or(Refusal::NoMapToAim)?;
        let at = self.anchor(&map, anchor)?;
        let own = run.source.as_ref().and_then(|source| self.view().footprint(source));
        if let Some((from, range)) = own.zip(run.targeting.as_ref().and_then(|targeting| targeting.range)) {
            // The zone may itself be a wall.
            self.check_square(&Board { walls: Cow::Borrowed(&map.plan.walls), ..map }, run, from, at, range)?;
        }
        let there = self.world.ground.zones.iter().filter(|zone| self.view().squares_of(zone).touches(at));
        self.dispel_these(run, None, level, there.map(magic_of).collect())
    }

    fn dispel_these(&mut self, run: &Run, target: Option<&Id>, level: &Formula, found: Vec<Magic>) -> Result<()> {
        let level = self.number(run, &target.or(run.source.as_ref()).cloned().unwrap_or_default(), level);
        let mut tried = Vec::new();
        for (name, numbers, casting) in found {
            if !numbers.is_spell || casting.is_none() || casting == run.casting || tried.contains(&casting) {
                continue;
            }
            tried.push(casting);
            if numbers.slot > level && !self.overcomes(run, name, numbers.slot)? {
                continue;
            }
            let is_aura =
                |zone: &Zone| zone.casting == casting && zone.around.is_some() && zone.source.as_ref() == target;
            match target.filter(|_| !self.world.ground.zones.iter().any(is_aura)) {
                Some(target) => {
                    for number in self.own_effects(target, &|it| it.casting == casting && !it.is_casting()) {
                        self.end_effect(target, number)?;
                    }
                }
                None => self.end_casting(casting, false)?,
            }
        }
        if tried.is_empty() {
            self.tell_of(target, What::NothingToDispel);
        }
        Ok(())
    }

    fn overcomes(&mut self, run: &Run, name: Rc<str>, slot: i64) -> Result<bool> {
        let Some(caster) = &run.source else { return Ok(false) };
        let ability = self.view().own_block(caster).casting.as_ref().and_then(|casting| casting.ability);
        let dc = Some(DISPEL_DC + slot);
        let save_or_check =
            SaveOrCheck { against: Some(name), dc, is_main: true, takes_lone_roll: true, ..SaveOrCheck::default() };
        Ok(self.save_or_check(caster, Roll::Check(ability.or(Some(Ability::Intelligence))), save_or_check)?.is_success
            == Some(true))
    }

    /// The effects of other castings of the same spell on a creature, each with whether it is the more potent.
    pub(super) fn rivals(&self, bearer: &Id, effect: &Effect) -> Vec<(&Effect, bool)> {
        let is_spell = |it: &Effect| !it.is_casting() && !it.def.stacks && it.numbers.is_some_and(|it| it.is_spell);
        let is_rival = |old: &&Effect| {
            is_spell(effect) && is_spell(old) && old.name() == effect.name() && old.casting != effect.casting
        };
        let rivals = self.world.creature(bearer).effects.iter().filter(is_rival);
        rivals.map(|old| (old, self.potency(bearer, old) > self.potency(bearer, effect))).collect()
    }

    fn potency(&self, bearer: &Id, effect: &Effect) -> i64 {
        let (view, facts) = (self.view(), Facts::default());
        let size = |modifier: &Modifier| match modifier {
            Modifier::MaxHp(amount) | Modifier::Armor(amount) | Modifier::Bonus(_, amount) => {
                view.evaluate(amount, view.own_scope(bearer, effect.numbers.unwrap_or_default(), &facts)).most().abs()
            }
            _ => 0,
        };
        effect.def.modifiers.iter().map(size).sum()
    }

    /// Ends what this casting, or this feature of its user's, has put, under its own name, on anyone else.
    pub(super) fn end_elsewhere(&mut self, run: &Run, target: &Id) -> Result<()> {
        self.end_effects_where(&|bearer, effect| {
            let is_same_use = if run.numbers.is_spell {
                run.casting.is_some() && effect.casting == run.casting
            } else {
                effect.source == run.source
            };
            let is_own = is_same_use && *effect.name() == *run.name;
            is_own && !effect.is_casting() && bearer.id != *target
        })
    }

    /// Ends each spell that has lost an effect in this call, and has no effect, zone or later use left.
    pub(super) fn end_spent_spells(&mut self) -> Result<()> {
        for casting in std::mem::take(&mut self.thinned).into_iter().map(Some) {
            let has_use =
                |bearer: &Id, name: &str| self.content.spell(bearer, name).is_some_and(|it| it.again.is_some());
            let left = self.world.effects_where(&|bearer, effect| {
                effect.casting == casting && (!effect.is_casting() || has_use(&bearer.id, effect.name()))
            });
            if left.is_empty() && self.world.ground.zones.iter().all(|zone| zone.casting != casting) {
                self.end_casting(casting, false)?;
            }
        }
        Ok(())
    }
}

fn magic_of(zone: &Zone) -> Magic {
    (Rc::clone(&zone.name), zone.numbers, zone.casting)
}
