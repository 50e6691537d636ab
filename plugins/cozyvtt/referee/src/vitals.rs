//! The counts and conditions that both a token and a sheet have, in the engine's words.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::engine::{Change, Counts, Creature};

const CONDITIONS: [&str; 15] = [
    "blinded",
    "charmed",
    "deafened",
    "exhaustion",
    "frightened",
    "grappled",
    "incapacitated",
    "invisible",
    "paralyzed",
    "petrified",
    "poisoned",
    "prone",
    "restrained",
    "stunned",
    "unconscious",
];
const WEALTH: [&str; 6] = ["xp", "pp", "gp", "ep", "sp", "cp"];
/// It is shown as a condition, which the engine does not have.
const DEAD: &str = "dead";
/// The engine takes no larger number.
pub const MAX_NUMBER: i64 = 1_000_000;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Vitals {
    pub counts: Counts,
    /// Only those that the engine knows.
    pub conditions: BTreeSet<String>,
}

impl Vitals {
    /// `counts` has each count's name, with its value there. One that is no number, or too large, is left out.
    pub fn read<'a>(counts: impl IntoIterator<Item = (String, &'a Value)>, conditions: &Value) -> Self {
        let counts = counts.into_iter().filter_map(|(key, value)| Some((key, whole(value)?.max(0))));
        let counts = counts.filter(|(_, count)| *count <= MAX_NUMBER);
        Self { counts: counts.collect(), conditions: list(conditions).filter_map(condition).collect() }
    }

    /// As the engine has them. Only counts that are among these already are kept.
    pub fn following(&self, creature: &Creature) -> Self {
        let count = |(key, own): (&String, &i64)| (key.clone(), *creature.counts.get(key).unwrap_or(own));
        let mut conditions = creature.conditions.clone();
        if creature.dead {
            conditions.insert(DEAD.to_owned());
        }
        Self { counts: self.counts.iter().map(count).collect(), conditions }
    }

    /// What has happened to these since they were `before`.
    pub fn change_from(&self, before: &Self) -> Change {
        let counts = self.counts.iter().map(|(key, now)| (key.clone(), (before.counts.get(key).copied(), *now)));
        let flipped = self.conditions.symmetric_difference(&before.conditions).filter(|name| *name != DEAD);
        Change {
            counts: counts.filter(|(_, (was, now))| *was != Some(*now)).collect(),
            conditions: flipped.map(|name| (name.clone(), self.conditions.contains(name))).collect(),
            ..Change::default()
        }
    }

    /// Whether the two differ in nothing that a fight changes.
    pub fn has_health_of(&self, other: &Self) -> bool {
        let is_same = |(key, count): (&String, &i64)| WEALTH.contains(&&**key) || other.counts.get(key) == Some(count);
        self.conditions == other.conditions && self.counts.iter().all(is_same)
    }

    pub fn is_down(&self) -> bool {
        self.counts.get("hp") == Some(&0) || self.is_marked_dead()
    }

    pub fn is_marked_dead(&self) -> bool {
        self.conditions.contains(DEAD)
    }

    pub fn engine_conditions(&self) -> Vec<&String> {
        self.conditions.iter().filter(|name| *name != DEAD).collect()
    }

    /// The list to store there in place of `old`, whose other words stay. A token's are capitalised, and a sheet's not.
    pub fn written_conditions(&self, old: &Value, is_capitalised: bool) -> Value {
        let others = list(old).filter(|word| condition(word).is_none()).cloned();
        let written = self.conditions.iter().map(|name| {
            let mut word = name.replace("exhaustion", "exhausted");
            if let Some(first) = word.get_mut(..1).filter(|_| is_capitalised) {
                first.make_ascii_uppercase();
            }
            Value::from(word)
        });
        others.chain(written).collect()
    }
}

fn condition(word: &Value) -> Option<String> {
    let word = word.as_str()?.trim().to_lowercase().replace("exhausted", "exhaustion");
    (word == DEAD || CONDITIONS.contains(&&*word)).then_some(word)
}

/// The server checks few numbers, so one may be a fraction, or a text.
pub fn whole(value: &Value) -> Option<i64> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    number.is_finite().then_some(number.floor() as i64)
}

pub fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

/// A text or a number as a text, and anything else as an empty one.
pub fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().to_owned(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

/// FNV-1a. It is stored, so it must be the same in every build, which the standard library's hash is not.
pub fn digest(value: &Value) -> u32 {
    value.to_string().bytes().fold(0x811c_9dc5, |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
