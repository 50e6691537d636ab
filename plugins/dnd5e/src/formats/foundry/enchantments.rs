//! An enchantment is an effect that changes the fields of its own item, as in a plain sword that is made a magic one.

use serde_json::Value;

use crate::formats::loose::Loose;

/// The modes of a change. Any other sets its field.
const ADD: i64 = 2;
const UPGRADE: i64 = 4;
/// The items of the books have a dozen changes at most, and their keys a few parts.
const MAX_CHANGES: usize = 100;
const MAX_KEY_PARTS: usize = 8;

/// Writes into an item what the enchantments on it make of it.
pub fn apply(item: &mut Value) {
    // One that the item only offers to others is not transferred.
    let is_applied = |it: &&Value| it.text("type") == "enchantment" && it.is("transfer") && !it.is("disabled");
    let effects = item.list("effects").into_iter().filter(is_applied);
    let changes = effects.flat_map(|effect| [effect.list("changes"), effect.list("system.changes")].concat());
    for change in changes.take(MAX_CHANGES).cloned().collect::<Vec<Value>>() {
        if let Some(field) = field_at(item, change.text("key")) {
            change_field(field, &change);
        }
    }
}

fn field_at<'a>(item: &'a mut Value, key: &str) -> Option<&'a mut Value> {
    if key.split('.').count() > MAX_KEY_PARTS || key.contains('[') {
        return None;
    }
    key.split('.').try_fold(item, |holder, part| Some(holder.as_object_mut()?.entry(part).or_insert(Value::Null)))
}

fn change_field(field: &mut Value, change: &Value) {
    let (text, mode) = (change.written("value"), change.count("mode"));
    let adds = mode == ADD || change.text("type") == "add";
    let parsed = serde_json::from_str(&text).unwrap_or_else(|_| Value::from(text.as_str()));
    match (&mut *field, change.number("value")) {
        (Value::Array(members), _) if adds => match text.strip_prefix('-') {
            Some(unwanted) => members.retain(|member| member != unwanted),
            None => members.push(parsed),
        },
        (_, Some(number)) if adds => *field = (field.number("").unwrap_or(0) + number).into(),
        (_, Some(number)) if mode == UPGRADE => *field = field.number("").unwrap_or(0).max(number).into(),
        (Value::String(old), _) if adds => *old += change.at("value").as_str().unwrap_or_default(),
        // Braces stand for the text as it was.
        (Value::String(old), _) => *old = text.replacen("{}", old, 1),
        _ => *field = parsed,
    }
}
