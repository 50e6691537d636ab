//! The part of an entry that its text must bear out.

use dnd5e_rules::content::{Feature, Formula, Item, Spell, Variable};
use serde_json::{Value, json};

use crate::compendium::prose::says_clause;

/// Without its text, which is always the file's.
pub fn of_feature(feature: &Feature) -> Value {
    json!(Feature { text: String::new(), ..feature.clone() })
}

/// Its heading is always the file's, and so is any distance that only repeats its range.
pub fn of_spell(spell: &Spell) -> Value {
    let mut rules = json!([spell.target, spell.steps, spell.again, spell.reactions]);
    for target in ["/0", "/2/target"] {
        if let Some(Value::Object(target)) = rules.pointer_mut(target) {
            target.remove("range");
        }
    }
    let heading = json!([spell.range, spell.duration, spell.time, spell.lasts]);
    let again_takes = spell.again.as_ref().map(|_| spell.again_takes);
    json!({
        "about": [spell.about, spell.left], "heading": heading, "level": spell.level, "again_takes": again_takes,
        "rules": [rules, spell.longer],
    })
}

pub fn of_item(item: &Item) -> Value {
    let heading = json!([item.name, item.weapon, item.armor, item.bonus]);
    json!({"about": [item.about, item.left], "heading": heading, "rules": [item.features, item.consumed, item.shot]})
}

/// A built-in spell without those small clauses of its aim that a text leaves out, so that the rest can still be kept.
pub fn aimed_as_in(text: &str, mut spell: Spell) -> Spell {
    let Some(target) = spell.target.as_mut().filter(|_| !text.is_empty()) else { return spell };
    target.seen &= says_clause(text, "seen");
    if spell.again.is_none() && target.range.is_some() {
        target.ignores_cover &= says_clause(text, "past_cover");
    }
    for count in target.count.iter_mut().chain(&mut target.missiles) {
        if count.uses(Variable::Up) && !says_clause(text, "+up") {
            *count = Formula::from(&count.evaluate(&|_| 0));
        }
    }
    spell
}
