//! Local checks, which fail before anything is written, and the two ways in which an optional field is left out.

use serde_json::Value;
use tablehost_sdk::{Result, ensure};

/// The text without its outer spaces, which must then have `min` to `max` characters.
pub fn trimmed<'a>(name: &str, text: &'a str, min: usize, max: usize) -> Result<&'a str> {
    let (text, length) = (text.trim(), text.trim().chars().count());
    ensure!(length >= min, "{name} must not be blank.");
    ensure!(length <= max, "{name} has {length} characters, over the limit of {max}. Shorten it.");
    Ok(text)
}

pub fn not_blank(name: &str, text: &str) -> Result<()> {
    trimmed(name, text, 1, usize::MAX).map(|_| ())
}

/// One of a tool's words, in any case.
pub fn word(name: &str, text: &str, words: &[&'static str]) -> Result<&'static str> {
    let found = words.iter().find(|word| word.eq_ignore_ascii_case(text.trim()));
    found.copied().ok_or_else(|| tablehost_sdk::Error::new(format!("{name} must be one of: {}.", words.join(", "))))
}

/// An empty text means none.
pub fn filled(text: Option<String>) -> Option<String> {
    text.filter(|text| !text.is_empty())
}

/// An object without its null fields.
pub fn given(mut object: Value) -> Value {
    if let Value::Object(fields) = &mut object {
        fields.retain(|_, value| !value.is_null());
    }
    object
}

/// A whole number is sent as one.
pub fn number(value: f64) -> Value {
    if value.fract() == 0.0 { (value as i64).into() } else { value.into() }
}
