//! What clauses leave on a creature: conditions and marks, and when they end.

use dnd5e_rules::content::{
    Affliction, EffectDef, Ending, Escape, Feature, Formula, Hook, Modifier, Predicate, Roll, Save, Span, Step,
    Trigger, Unit, Variable,
};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::terms::Condition;

use super::{Clauses, Flag, Stage, Until};
use crate::compendium::srd;

/// A longer time runs on the clock, and is no count of its bearer's turns.
const MAX_COUNTED_ROUNDS: i64 = 100;
/// What a creature bears while its regeneration is stopped.
const STOPPED: &str = "Regeneration stopped";

/// The effect that a format 1 save holds as the clauses of what caused it. Its time left is the caller's to set.
pub fn effect_from_terms(name: &str, terms: &str, conditions: Vec<Condition>) -> EffectDef {
    EffectDef { name: name.to_owned(), lasts: None, ..Clauses::parse(terms).effect(conditions) }
}

/// Lowers the target's hit point maximum until its next long rest.
pub(super) fn lower_maximum(by: Variable) -> Option<Step> {
    Some(Step::Apply(Box::new(EffectDef {
        name: "Drained".to_owned(),
        kind: Some(Affliction::Drain),
        stacks: true,
        lasts: Some(Span::Forever),
        until: vec![Ending::LongRest],
        modifiers: vec![Modifier::MaxHp(Formula::parse(&format!("-{by}"))?)],
        ..EffectDef::default()
    })))
}

impl Stage {
    pub(super) fn push_and_drain(&self) -> Vec<Step> {
        self.drain.and_then(lower_maximum).into_iter().chain(self.push.map(|feet| Step::Push(feet.into()))).collect()
    }
}

impl Clauses {
    /// A day in which the same action of the same source does nothing to the target.
    pub(super) fn proof(&self) -> Option<Step> {
        let is_given = self.has(Flag::Proof) || self.has(Flag::ProofOnceEnded);
        is_given.then(|| Step::Proof(Span::Of(24.into(), Unit::Hour)))
    }

    pub(super) fn regenerate(&self, feature: &mut Feature) {
        let Some(regeneration) = &self.regeneration else { return };
        let trigger =
            |at, when, step| Trigger { at: vec![at], when: Some(when), steps: vec![step], ..Trigger::default() };
        let is_stopped = || Predicate::Under(STOPPED.to_owned());
        let mut hindrances = Vec::new();
        if !regeneration.stopped_by.is_empty() {
            let stop = EffectDef {
                name: STOPPED.to_owned(),
                quiet: true,
                until: vec![Ending::TurnEnd],
                ..EffectDef::default()
            };
            let is_harmed = Predicate::Deals(regeneration.stopped_by.clone());
            feature.triggers.push(trigger(Hook::Damaged, is_harmed, Step::Apply(Box::new(stop))));
            hindrances.push(is_stopped());
        }
        if self.has(Flag::Lingers) {
            feature.modifiers.push(Modifier::Lingers);
            feature.triggers.push(trigger(
                Hook::TurnStart,
                Predicate::All(vec![Predicate::Down, is_stopped()]),
                Step::Kill,
            ));
        } else {
            hindrances.push(Predicate::Down);
        }
        let is_free = Predicate::Not(Box::new(Predicate::Any(hindrances)));
        feature.triggers.push(trigger(Hook::TurnStart, is_free, Step::Heal(regeneration.amount.into())));
    }

    /// The steps that impose these conditions and the marks. `outlasts`: an `until` holds even after the spell's end.
    pub(super) fn afflict(&self, conditions: &[Condition], outlasts: bool) -> Vec<Step> {
        let mut effect = self.effect(conditions.to_vec());
        if outlasts && self.until.is_some() {
            effect.lasts = Some(Span::Forever);
        }
        // Whoever is knocked down stays down when the rest ends.
        let is_timed_fall = conditions == [Condition::Prone] && self.rounds.is_some();
        let falls = conditions.contains(&Condition::Prone) && !is_timed_fall;
        effect.conditions.retain(|condition| *condition != Condition::Prone || !falls);
        let mut steps = Vec::new();
        if !effect.conditions.is_empty() || self.marks() || (conditions.is_empty() && self.has(Flag::Repeat)) {
            steps.push(Step::Apply(Box::new(effect)));
        }
        if falls {
            steps.push(Step::Apply(Box::new(EffectDef { conditions: vec![Condition::Prone], ..EffectDef::default() })));
        }
        steps
    }

    fn effect(&self, conditions: Vec<Condition>) -> EffectDef {
        let mut effect = EffectDef {
            modifiers: self.modifiers(),
            until: self.endings(&conditions),
            lasts: if self.until.is_none() { self.rounds.map(span_of) } else { None },
            escape: self.escape_dc.map(|dc| Escape { dc: Some(dc), ..Escape::default() }),
            conditions,
            ..EffectDef::default()
        };
        if self.has(Flag::Raging) {
            for step in srd::feature(Edition::Original, "Rage").unwrap_or_default().steps {
                if let Step::Apply(rage) = step {
                    effect.modifiers.extend(rage.modifiers);
                    effect.until.extend(rage.until);
                }
            }
        }
        if self.has(Flag::ProofOnceEnded) {
            effect.triggers.push(Trigger {
                at: vec![Hook::Ends],
                steps: Vec::from_iter(self.proof()),
                ..Trigger::default()
            });
        }
        if !self.has(Flag::Repeat) {
            return effect;
        }
        let Some(ability) = self.save else { return effect };
        let save = Save { ability, dc: self.dc.map(Formula::from), ..Save::default() };
        let steps = if self.has(Flag::ThenPetrified) {
            let stone = EffectDef {
                name: "Petrified".to_owned(),
                conditions: vec![Condition::Petrified],
                lasts: Some(Span::Forever),
                ..EffectDef::default()
            };
            vec![Step::Save(Box::new(Save { fail: vec![Step::Apply(Box::new(stone))], ..save })), Step::End]
        } else if self.has(Flag::NoFirstSave) && self.dc.is_some() {
            // `repeat` takes its DC from a first save.
            vec![Step::Save(Box::new(Save { pass: vec![Step::End], ..save }))]
        } else {
            return EffectDef { repeat: Some(ability), ..effect };
        };
        effect.triggers.push(Trigger { at: vec![Hook::TurnEnd], steps, ..Trigger::default() });
        effect
    }

    fn modifiers(&self) -> Vec<Modifier> {
        let mut modifiers = Vec::new();
        if self.armor_bonus != 0 {
            modifiers.push(Modifier::Armor(self.armor_bonus.into()));
        }
        match self.armor_floor {
            Some((least, true)) => {
                modifiers.extend(Formula::parse(&format!("{least}+dex")).map(Modifier::ArmorAtLeast))
            }
            Some((least, false)) => modifiers.push(Modifier::ArmorAtLeast(least.into())),
            None => {}
        }
        if let Some(amount) = &self.roll_bonus {
            modifiers.push(Modifier::Bonus(vec![Roll::Attack, Roll::Save(None)], amount.into()));
        }
        for flag in &self.flags {
            modifiers.push(match flag {
                Flag::Exposed => Modifier::Advantage(vec![Roll::Attacked]),
                Flag::Obscured => Modifier::Disadvantage(vec![Roll::Attacked]),
                Flag::Hindered => Modifier::Disadvantage(vec![Roll::Attack]),
                _ => continue,
            });
        }
        modifiers
    }

    fn endings(&self, conditions: &[Condition]) -> Vec<Ending> {
        let mut endings = Vec::new();
        endings.extend(self.until.map(|until| match until {
            Until::TargetStarts => Ending::TurnStart,
            Until::TargetEnds => Ending::TurnEnd,
            Until::SourceStarts => Ending::SourceTurnStart,
            Until::SourceEnds => Ending::SourceTurnEnd,
        }));
        if self.has(Flag::EndsOnDamage) {
            endings.push(Ending::Damaged);
        }
        if self.has(Flag::Once) {
            let is_for_attacks_on_it = self.has(Flag::Exposed) || self.has(Flag::Obscured);
            endings.push(if is_for_attacks_on_it { Ending::Used } else { Ending::Attacks });
            if conditions.contains(&Condition::Invisible) {
                endings.push(Ending::Casts);
            }
        }
        endings
    }
}

fn span_of(rounds: i64) -> Span {
    if rounds <= MAX_COUNTED_ROUNDS {
        return Span::Of(rounds.into(), Unit::Turn);
    }
    let seconds = rounds * Unit::Round.seconds();
    let unit = [Unit::Day, Unit::Hour, Unit::Minute].into_iter().find(|unit| seconds % unit.seconds() == 0);
    let unit = unit.unwrap_or(Unit::Round);
    Span::Of((seconds / unit.seconds()).into(), unit)
}
