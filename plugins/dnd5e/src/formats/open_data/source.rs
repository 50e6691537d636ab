//! One record of a file, read the same way whichever project and version wrote it.

use std::ops::RangeInclusive;

use serde_json::Value;
use tablehost_sdk::{Result, refuse};

use crate::compendium::{leading_number, words};

pub struct Source(pub Value);

impl Source {
    /// A list, a page of an API's `results`, or one record.
    pub fn all_in(mut file: Value) -> Vec<Self> {
        match file.get_mut("results").map(Value::take).unwrap_or(file) {
            Value::Array(records) => records.into_iter().map(Self::of).collect(),
            record => vec![Self::of(record)],
        }
    }

    /// Open5e's data files wrap a record as `{model, pk, fields}`, and keep its lists as JSON in `<key>_json`.
    pub fn of(mut record: Value) -> Self {
        let Some(Value::Object(fields)) = record.get_mut("fields").map(Value::take) else { return Self(record) };
        record["key"] = record["pk"].take();
        for (key, value) in fields {
            match (key.strip_suffix("_json"), value.as_str()) {
                (Some(key), Some(json)) if !json.is_empty() => {
                    record[key] = serde_json::from_str(json).unwrap_or(value)
                }
                _ => record[&key] = value,
            }
        }
        Self(record)
    }

    /// `monster` for `api.monster`. Empty outside Open5e's data files.
    pub fn model(&self) -> &str {
        self.0["model"].as_str().and_then(|model| model.rsplit('.').next()).unwrap_or_default()
    }

    /// 5e-bits says so in a record's address, and Open5e in the key of its document.
    pub fn is_revised(&self) -> bool {
        self.text(&["url"]).contains("/2024/") || self.text(&["document.key", "document"]).ends_with("-2024")
    }

    pub fn label(&self) -> String {
        Some(self.text(&["name", "index", "key"])).filter(|name| !name.is_empty()).unwrap_or_else(|| "unnamed".into())
    }

    pub fn has_any(&self, keys: &[&str]) -> bool {
        keys.iter().any(|key| self.0.get(key).is_some())
    }

    /// The first of these that is given. `a.b` is `b` within `a`.
    #[inline(never)]
    pub fn get(&self, paths: &[&str]) -> &Value {
        let mut values = paths.iter().map(|path| path.split('.').fold(&self.0, |value, key| &value[key]));
        values.find(|value| !value.is_null() && *value != "").unwrap_or(&Value::Null)
    }

    #[inline(never)]
    pub fn text(&self, paths: &[&str]) -> String {
        text(self.get(paths), "\n")
    }

    pub fn is_set(&self, paths: &[&str]) -> bool {
        ["true", "yes"].contains(&&*self.text(paths).to_lowercase())
    }

    pub fn number(&self, paths: &[&str]) -> Option<i64> {
        leading_number(&self.text(paths))
    }

    /// None if it is not given. Anything but a number in the range is refused.
    #[inline(never)]
    pub fn checked(&self, paths: &[&str], range: RangeInclusive<i64>) -> Result<Option<i64>> {
        match self.number(paths).filter(|number| range.contains(number)) {
            None if !self.get(paths).is_null() => {
                let (given, (least, most)) = (self.get(paths).to_string(), range.into_inner());
                refuse!("{} is {given:.40}, not a number from {least} to {most}.", paths[0])
            }
            number => Ok(number),
        }
    }

    pub fn required(&self, paths: &[&str], range: RangeInclusive<i64>) -> Result<i64> {
        match self.checked(paths, range)? {
            Some(number) => Ok(number),
            None => refuse!("{} is missing.", paths[0]),
        }
    }

    pub fn list(&self, paths: &[&str]) -> Vec<Self> {
        self.get(paths).as_array().into_iter().flatten().cloned().map(Self).collect()
    }
}

/// A reference gives its name, and a list its entries with `joiner` between.
pub fn text(value: &Value, joiner: &str) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.trim().replace(words::is_space, " "),
        Value::Array(values) => values.iter().map(|value| text(value, joiner)).collect::<Vec<_>>().join(joiner),
        Value::Object(fields) => {
            let inner = ["name", "as_string", "index", "key", "property"].iter().find_map(|key| fields.get(*key));
            inner.map(|value| text(value, joiner)).unwrap_or_default()
        }
        other => other.to_string().trim_end_matches(".0").to_owned(),
    }
}

/// `srd_hand-crossbow` is `roll_options crossbow`.
pub fn without_document(key: &str) -> String {
    key.rsplit('_').next().unwrap_or_default().replace('-', " ").to_lowercase()
}
