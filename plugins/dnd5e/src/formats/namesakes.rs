//! Whether a spell that a sheet or a stat block carries is the one that the campaign already has under its name.

use dnd5e_rules::content::{Part, Spell, Step, Variable, all_steps, save_in};
use serde_json::Value;
use tablehost_sdk::Result;

use crate::compendium::Compendium;

/// None if the campaign has no such spell, or if the file gives it another level, another save or other dice.
pub fn known_spell(compendium: Compendium<'_>, theirs: &Spell) -> Result<Option<Spell>> {
    let Some(ours) = compendium.spell(&theirs.name)? else { return Ok(None) };
    let mut our_dice = Vec::new();
    collect_dice(&serde_json::to_value(&ours)?, &mut our_dice);
    let their_dice = all_steps(&theirs.steps).into_iter().find_map(|step| match step {
        Step::Damage(part) => first_dice(part),
        Step::Heal(amount) => first_dice(&Part { amount: amount.clone(), kind: None }),
        _ => None,
    });
    let has_same_dice = our_dice.is_empty() || their_dice.is_none_or(|dice| our_dice.contains(&dice));
    let saves = save_in(&ours.steps).zip(save_in(&theirs.steps));
    let has_same_save = saves.is_none_or(|(ours, theirs)| ours.ability == theirs.ability);
    Ok((ours.level == theirs.level && has_same_dice && has_same_save).then_some(ours))
}

/// Their count and their sides, at the least level and slot.
fn first_dice(part: &Part) -> Option<(i64, i64)> {
    part.amount.evaluate(&|variable| i64::from(variable == Variable::Tier)).dice.first().copied()
}

/// From every formula of a tree, whichever step, effect or trigger holds it.
fn collect_dice(tree: &Value, dice: &mut Vec<(i64, i64)>) {
    match tree {
        Value::Array(members) => members.iter().for_each(|member| collect_dice(member, dice)),
        Value::Object(fields) => fields.values().for_each(|value| collect_dice(value, dice)),
        Value::String(text) => dice.extend(Part::parse(text).as_ref().and_then(first_dice)),
        _ => {}
    }
}
