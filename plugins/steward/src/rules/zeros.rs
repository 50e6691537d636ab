//! Numbers that Steward takes as unset when they are 0, and the number that is stored in their place.

use serde_json::Value;

use crate::say;

/// Steward takes this as set, and no clock or roll can tell it from 0.
const ALMOST_ZERO: f64 = 1e-9;

/// A field, and what Steward reads in place of its 0.
#[derive(Clone, Copy)]
pub struct Misread(&'static str, &'static str);

pub const BASE_RATE: Misread = Misread("base_rate", "0.1");
pub const WEIGHT: Misread = Misread("weight", "1");
pub const QUANTITY: Misread = Misread("quantity", "1");
pub const IN_CONDITIONS: [Misread; 3] =
    [Misread("to_hour", "23"), Misread("to_minute", "59"), Misread("probability", "0.5")];

impl Misread {
    pub fn is_in(self, object: &Value) -> bool {
        object[self.0].as_f64() == Some(0.0)
    }

    /// The start of a sentence.
    pub fn reading(self) -> String {
        format!("Steward reads a {} of 0 as {}", self.0, self.1)
    }

    /// Makes a 0 count as 0, and gives the sentence that says so.
    pub fn mend(self, object: &mut Value) -> Option<String> {
        if !self.is_in(object) {
            return None;
        }
        object[self.0] = ALMOST_ZERO.into();
        Some(format!("{}, so it is stored as {ALMOST_ZERO:e}, which works as 0.", self.reading()))
    }
}

pub fn mend_rule(rule: &mut Value) -> Vec<String> {
    let mut said = Vec::new();
    for leaf in rule.get_mut("conditions").map(super::leaves).unwrap_or_default() {
        said.extend(IN_CONDITIONS.iter().filter_map(|field| field.mend(leaf)));
    }
    for action in say::each_mut(rule, "actions") {
        said.extend(say::each_mut(action, "items").filter_map(|item| WEIGHT.mend(item)));
    }
    said
}
