//! An activity's figures in the words of a stat block.

use dnd5e_rules::content::{Formula, Part, Variable};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Ability;

use super::activity::Activity;
use super::terms;
use crate::formats::html;

/// All that an activity rolls, for an item whose description does not say.
pub fn summary(activity: Activity<'_>) -> String {
    let damage = damage_words(&activity.damage());
    html::tidy(&match activity.kind() {
        "attack" => format!("{}. Hit: {damage}.", attack_words(activity)),
        "save" if damage.is_empty() => format!("{}.", save_words(activity)),
        "save" => format!("{}, {damage}.", save_words(activity)),
        "damage" if !damage.is_empty() => format!("{damage}."),
        "heal" => activity.healing().map(|it| format!("{} hit points.", amount_words(&it))).unwrap_or_default(),
        _ => String::new(),
    })
}

/// As `7 (1d8 + 3) piercing damage plus 3 (1d6) fire damage`.
pub fn damage_words(parts: &[Part]) -> String {
    let words = |part: &Part| format!("{} {} damage", amount_words(&part.amount), part.kind.map_or("", Keyword::word));
    parts.iter().map(words).collect::<Vec<_>>().join(" plus ")
}

pub fn attack_words(activity: Activity<'_>) -> String {
    let target = activity.targeting().unwrap_or_default();
    let long = target.long.map(|feet| format!("/{feet}")).unwrap_or_default();
    let (kind, distance) = match (target.reach, target.range) {
        (Some(reach), Some(range)) => ("Melee or Ranged", format!(", reach {reach} ft. or range {range}{long} ft.")),
        (Some(reach), None) => ("Melee", format!(", reach {reach} ft.")),
        (None, range) => ("Ranged", range.map(|range| format!(", range {range}{long} ft.")).unwrap_or_default()),
    };
    let means = if activity.is_spell_attack() { "Spell" } else { "Weapon" };
    format!("{kind} {means} Attack: {:+} to hit{distance}, one target", activity.to_hit())
}

pub fn save_words(activity: Activity<'_>) -> String {
    let ability = terms::capitalised(activity.save_ability().map_or("", Ability::name));
    format!("{}{ability} saving throw", dc_words(flat_dc(activity)))
}

pub fn flat_dc(activity: Activity<'_>) -> Option<i64> {
    activity.dc()?.to_string().parse().ok()
}

pub fn dc_words(dc: Option<i64>) -> String {
    dc.map(|dc| format!("DC {dc} ")).unwrap_or_default()
}

/// With its average, unless that hangs on who uses it.
pub fn amount_words(formula: &Formula) -> String {
    let amount = formula.evaluate(&|variable| i64::from(variable == Variable::Tier));
    let dice = amount.to_string().replace('+', " + ").replace('-', " - ");
    if amount.dice.is_empty() || amount != formula.evaluate(&|_| 2) {
        return dice;
    }
    let doubled: i64 = amount.dice.iter().map(|(count, sides)| count * (sides + 1)).sum();
    format!("{} ({dice})", doubled / 2 + amount.constant)
}
