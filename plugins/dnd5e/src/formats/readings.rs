//! Joins the rules that an entry's fields give with those that are read from its text.
//!
//! A text says more than fields can, so its reading counts if it has all their figures. Otherwise theirs do, and what the
//! text says beyond them is marked.

use dnd5e_rules::content::{Feature, Formula, Part, Spell, Step, Targeting, Variable, attack_in, damage_in, save_in};

use crate::compendium::prose;

/// A stat block's action or trait. `fields` has its name and its text too.
pub fn feature(fields: Feature) -> Feature {
    let mut own = prose::feature(&fields.name, &fields.text);
    if fields.uses.is_some() || fields.recharge.is_some() {
        (own.uses, own.per, own.recharge) = (fields.uses, fields.per, fields.recharge);
    }
    // Fields cannot say when damage or healing without a roll comes about, so that is left to the text.
    let has_roll = matches!(fields.steps[..], [Step::Attack(_) | Step::Save(_), ..]);
    let is_used = fields.takes.is_some() || (has_roll && own.triggers.is_empty() && own.aura.is_none());
    if fields.steps.is_empty() || !is_used {
        prose::check_feature(&mut own);
        return own;
    }
    if bears_out(&own.steps, &fields.steps) {
        own.target = merged(own.target.take(), fields.target);
    } else {
        (own.steps, own.target, own.text, own.left) = (fields.steps, fields.target, fields.text, fields.left);
    }
    prose::check_feature(&mut own);
    own
}

/// Gives its rules to a spell that has its heading and its text.
pub fn complete_spell(spell: &mut Spell, fields: Feature) {
    prose::complete_spell(spell);
    if fields.steps.is_empty() {
        return;
    }
    if bears_out(&spell.steps, &fields.steps) {
        spell.target = merged(spell.target.take(), fields.target);
    } else {
        (spell.steps, spell.target, spell.left) = (fields.steps, fields.target, fields.left);
        prose::check_spell(spell);
    }
}

/// Whether the rules that were read from a text have every figure of those that were read from the fields.
fn bears_out(read: &[Step], fields: &[Step]) -> bool {
    let at_least_level = |variable| i64::from(variable == Variable::Tier);
    let value = |formula: &Formula| [formula.evaluate(&at_least_level), formula.evaluate(&|_| 3)];
    let has_attack = attack_in(fields).is_none_or(|theirs| {
        attack_in(read).is_some_and(|ours| ours.bonus.as_ref().map(value) == theirs.bonus.as_ref().map(value))
    });
    let has_save = save_in(fields).is_none_or(|theirs| {
        save_in(read).is_some_and(|ours| {
            (ours.ability, ours.dc.as_ref().map(value)) == (theirs.ability, theirs.dc.as_ref().map(value))
                && (ours.half == theirs.half || damage_in(&theirs.fail).is_empty())
        })
    });
    let has_damage = damage_in(fields).iter().all(|theirs| {
        let is_same = |ours: &&Part| {
            value(&ours.amount) == value(&theirs.amount) && (ours.kind == theirs.kind || theirs.kind.is_none())
        };
        damage_in(read).iter().any(is_same)
    });
    let heals = |steps: &[Step]| steps.iter().any(|step| matches!(step, Step::Heal(_) | Step::Temporary(_)));
    has_attack && has_save && has_damage && (heals(read) || !heals(fields))
}

/// The one that was read from a text, with what only the fields say.
fn merged(read: Option<Box<Targeting>>, fields: Option<Box<Targeting>>) -> Option<Box<Targeting>> {
    let (Some(mut target), Some(fields)) = (read.clone(), &fields) else { return read.or(fields) };
    if fields.area.is_some() || target.area.is_none() {
        target.area.clone_from(&fields.area);
        target.range = target.range.or(fields.range);
    }
    if target.reach.or(target.range).is_none() {
        (target.reach, target.long) = (fields.reach, fields.long);
    }
    Some(target)
}
