//! One record of a JSON file, read the same way whether it has numbers or texts, and names or references.

use serde_json::Value;

use super::printed;
use crate::compendium::leading_number;

#[derive(Clone, Copy)]
pub struct Source<'a>(pub &'a Value);

impl<'a> Source<'a> {
    pub fn has_any(self, keys: &[&str]) -> bool {
        keys.iter().any(|key| self.0.get(key).is_some())
    }

    /// The first of these that is given. `a.b` is `b` within `a`.
    #[inline(never)]
    pub fn get(self, paths: &[&str]) -> &'a Value {
        let mut values = paths.iter().map(|path| path.split('.').fold(self.0, |value, key| &value[key]));
        values.find(|value| !value.is_null() && *value != "").unwrap_or(&Value::Null)
    }

    /// A list has a line for each of its entries.
    pub fn text(self, paths: &[&str]) -> String {
        self.joined(paths, "\n")
    }

    #[inline(never)]
    pub fn joined(self, paths: &[&str], joiner: &str) -> String {
        text(self.get(paths), joiner)
    }

    pub fn is_set(self, paths: &[&str]) -> bool {
        ["true", "yes", "1"].contains(&&*self.text(paths).to_lowercase())
    }

    pub fn number(self, paths: &[&str]) -> Option<i64> {
        leading_number(&self.text(paths))
    }

    /// None for 0 too.
    pub fn positive(self, paths: &[&str]) -> Option<i64> {
        self.number(paths).filter(|number| *number > 0)
    }

    /// Anything but a list is a list of one.
    pub fn list(self, paths: &[&str]) -> Vec<Self> {
        each(self.get(paths)).iter().map(Self).collect()
    }
}

/// Anything but a list is a list of one.
pub fn each(value: &Value) -> &[Value] {
    match value {
        Value::Null => &[],
        Value::Array(values) => values,
        one => std::slice::from_ref(one),
    }
}

/// A reference gives its name, and a list its entries with `joiner` between.
pub fn text(value: &Value, joiner: &str) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => printed::plain(text).trim().to_owned(),
        Value::Array(values) => values.iter().map(|value| text(value, joiner)).collect::<Vec<_>>().join(joiner),
        Value::Object(fields) => {
            let inner = ["name", "as_string", "index", "key", "property"].iter().find_map(|key| fields.get(*key));
            inner.map(|value| text(value, joiner)).unwrap_or_default()
        }
        other => other.to_string().trim_end_matches(".0").to_owned(),
    }
}

/// `2.500` and `lb` as `2.5 lb`. Empty for 0.
pub fn measure(number: &str, unit: &str) -> String {
    let number = if number.contains('.') { number.trim_end_matches('0').trim_end_matches('.') } else { number };
    if ["", "0"].contains(&number) { String::new() } else { format!("{number} {unit}").trim_end().to_owned() }
}
