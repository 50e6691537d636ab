//! Reads the JSON of programs that change its shape from one version to the next, and write a number as a text.
//!
//! A path is keys joined by dots. Whatever is missing, or of another type, reads as empty.

use serde_json::Value;

/// Far above any figure of the game, and low enough for sums and products of a few.
const MAX_NUMBER: f64 = 1_000_000_000.0;

pub trait Loose {
    fn at(&self, path: &str) -> &Value;

    fn text(&self, path: &str) -> &str {
        self.at(path).as_str().unwrap_or_default().trim()
    }

    /// On one line, with plain spaces.
    fn name(&self, path: &str) -> String {
        let is_gap = |letter: char| letter.is_whitespace() || letter.is_control();
        self.text(path).split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// A text or a number, as it is written.
    fn written(&self, path: &str) -> String {
        match self.at(path) {
            Value::Number(number) => number.to_string(),
            _ => self.text(path).to_owned(),
        }
    }

    fn fraction(&self, path: &str) -> Option<f64> {
        let number = self.at(path).as_f64().or_else(|| self.text(path).replace(['−', '–'], "-").parse().ok());
        number.filter(|number| number.is_finite()).map(|number| number.clamp(-MAX_NUMBER, MAX_NUMBER))
    }

    fn number(&self, path: &str) -> Option<i64> {
        self.fraction(path).map(|number| number.floor() as i64)
    }

    fn positive(&self, path: &str) -> Option<i64> {
        self.number(path).filter(|number| *number > 0)
    }

    /// What is missing or below 0 is 0.
    fn count(&self, path: &str) -> i64 {
        self.positive(path).unwrap_or(0)
    }

    fn is(&self, path: &str) -> bool {
        *self.at(path) == true || self.text(path).eq_ignore_ascii_case("true") || self.count(path) > 0
    }

    /// The members of a list, or the values of an object.
    fn list(&self, path: &str) -> Vec<&Value> {
        match self.at(path) {
            Value::Array(members) => members.iter().collect(),
            Value::Object(fields) => fields.values().collect(),
            _ => Vec::new(),
        }
    }

    fn fields(&self, path: &str) -> Vec<(&str, &Value)> {
        self.at(path).as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value)).collect()
    }

    /// The texts of a list, a text that stands alone, or the keys of an object that are set to true.
    fn words(&self, path: &str) -> Vec<&str> {
        let all: Vec<&str> = match self.at(path) {
            Value::Array(members) => members.iter().filter_map(Value::as_str).collect(),
            Value::Object(fields) => fields.iter().filter(|(_, it)| **it == true).map(|(key, _)| &**key).collect(),
            _ => vec![self.text(path)],
        };
        all.into_iter().filter(|word| !word.is_empty()).collect()
    }
}

impl Loose for Value {
    fn at(&self, path: &str) -> &Value {
        path.split('.').filter(|key| !key.is_empty()).fold(self, |value, key| &value[key])
    }
}

/// Whether a text of JSON, whole or not, has any of these keys at any depth.
pub fn has_key(text: &str, keys: &[&str]) -> bool {
    keys.iter().any(|key| {
        let quoted = format!("\"{key}\"");
        text.match_indices(&quoted).any(|(at, _)| text[at + quoted.len()..].trim_start().starts_with(':'))
    })
}

/// What a table of pairs gives for a key.
pub fn meaning<T: Copy>(table: &[(&str, T)], key: &str) -> Option<T> {
    table.iter().find(|(known, _)| *known == key).map(|(_, meaning)| *meaning)
}
