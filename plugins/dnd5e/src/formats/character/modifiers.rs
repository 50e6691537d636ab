//! The modifiers that both readers make, and how a file's are told from those that the engine already applies.

use std::mem::discriminant;

use dnd5e_rules::content::{Conditional, Feature, Formula, Modifier, Predicate, Variable};
use dnd5e_rules::terms::ArmorKind;

const SUITS: [ArmorKind; 3] = [ArmorKind::Light, ArmorKind::Medium, ArmorKind::Heavy];

pub fn when(test: Predicate, modifier: Modifier) -> Modifier {
    Modifier::If(Box::new(Conditional { test, then: vec![modifier] }))
}

pub fn in_armor(modifier: Modifier) -> Modifier {
    when(Predicate::Wears(SUITS.to_vec()), modifier)
}

pub fn without_armor(modifier: Modifier) -> Modifier {
    when(Predicate::Not(Box::new(Predicate::Wears(SUITS.to_vec()))), modifier)
}

/// A feature's own and its aura's, without their conditions.
pub(super) fn all_of(feature: &Feature) -> Vec<&Modifier> {
    let of_aura = feature.aura.iter().flat_map(|aura| &aura.modifiers);
    feature.modifiers.iter().chain(of_aura).flat_map(bare).collect()
}

/// Whether one of these changes the same figure as the file's modifier does, by any amount.
pub(super) fn has_kind(ours: &[&Modifier], theirs: &Modifier) -> bool {
    bare(theirs).into_iter().all(|theirs| ours.iter().any(|ours| is_same_kind(ours, theirs)))
}

/// The same, and by the same amount for a character of this level.
pub(super) fn has_equal(ours: &[&Modifier], theirs: &Modifier, level: i64) -> bool {
    let value = |formula: &Formula| formula.evaluate(&|variable| if variable == Variable::Level { level } else { 0 });
    bare(theirs).into_iter().all(|theirs| {
        ours.iter().any(|ours| is_same_kind(ours, theirs) && amount(ours).map(value) == amount(theirs).map(value))
    })
}

/// Whether it adds to a figure, so that it would be wrong to have it twice.
pub(super) fn adds(modifier: &Modifier) -> bool {
    bare(modifier).into_iter().any(|it| amount(it).is_some() || matches!(it, Modifier::SpellDc(_)))
}

fn bare(modifier: &Modifier) -> Vec<&Modifier> {
    match modifier {
        Modifier::If(conditional) => conditional.then.iter().flat_map(bare).collect(),
        other => vec![other],
    }
}

fn is_same_kind(ours: &Modifier, theirs: &Modifier) -> bool {
    match (ours, theirs) {
        (Modifier::Bonus(ours, _), Modifier::Bonus(theirs, _)) => {
            ours.iter().any(|ours| theirs.iter().any(|theirs| ours.covers(*theirs) || theirs.covers(*ours)))
        }
        (Modifier::Resists(ours), Modifier::Resists(theirs)) | (Modifier::Immune(ours), Modifier::Immune(theirs)) => {
            theirs.iter().all(|defense| ours.contains(defense))
        }
        (Modifier::ImmuneTo(ours), Modifier::ImmuneTo(theirs)) => theirs.iter().all(|it| ours.contains(it)),
        (Modifier::Sense(ours, far), Modifier::Sense(theirs, feet)) => ours == theirs && far >= feet,
        (Modifier::Moves(ours, _), Modifier::Moves(theirs, _)) => ours == theirs,
        _ => discriminant(ours) == discriminant(theirs),
    }
}

fn amount(modifier: &Modifier) -> Option<&Formula> {
    match modifier {
        Modifier::Armor(amount)
        | Modifier::MaxHp(amount)
        | Modifier::Speed(amount)
        | Modifier::Damage(amount)
        | Modifier::Bonus(_, amount) => Some(amount),
        _ => None,
    }
}
