//! Small helpers that know nothing of the game.

use std::borrow::Cow;

use serde_json::Value;
use tablehost_sdk::files;

/// A stable sort. Every caller shares one copy of the sorting code, which is large.
pub fn sorted_by<T>(items: Vec<T>, key: impl Fn(&T) -> String) -> Vec<T> {
    let mut order: Vec<(String, usize)> = items.iter().map(key).zip(0..).collect();
    order.sort_unstable();
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    order.into_iter().filter_map(|(_, index)| items[index].take()).collect()
}

/// One object with the fields of both.
pub fn merged(mut first: Value, second: Value) -> Value {
    if let (Value::Object(first), Value::Object(second)) = (&mut first, second) {
        first.extend(second);
    }
    first
}

/// An object without its fields that are null, false or empty.
pub fn without_blanks(mut object: Value) -> Value {
    let is_blank = |value: &Value| match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty(),
        _ => false,
    };
    if let Some(fields) = object.as_object_mut() {
        fields.retain(|_, value| !is_blank(value));
    }
    object
}

/// A file's text as far as it can be made out, so that a file in the wrong encoding is recognised and told so.
pub fn glimpse(content: &[u8]) -> Cow<'_, str> {
    files::decode(content).unwrap_or_else(|_| String::from_utf8_lossy(content))
}
