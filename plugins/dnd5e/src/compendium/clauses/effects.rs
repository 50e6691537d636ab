//! What clauses leave on a creature: conditions and marks, and when they end.

use dnd5e_rules::content::{EffectDef, Ending, Escape, Formula, Hook, Modifier, Roll, Save, Span, Step, Trigger, Unit};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::terms::Condition;

use super::{Clauses, Flag, Until};
use crate::compendium::srd;

/// A longer time runs on the clock, and is no count of its bearer's turns.
const MAX_COUNTED_ROUNDS: i64 = 100;

/// The effect that a format 1 save holds as the clauses of what caused it. Its time left is the caller's to set.
pub fn effect_from_terms(name: &str, terms: &str, conditions: Vec<Condition>) -> EffectDef {
    EffectDef { name: name.to_owned(), lasts: None, ..Clauses::parse(terms).effect(conditions) }
}

impl Clauses {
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
