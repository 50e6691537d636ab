//! A plugin's session notes. On a laptop they last as long as the process. A hosted table's are in the store, since
//! its next call may reach another replica.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Result, StoreError};

/// A hosted table's session ends after this long without a call: more than a break, less than a night.
pub const PAUSE_MS: i64 = 6 * 3_600_000;
/// How exactly the time of the last call is kept, so that few reads have to write it.
const GRAIN_MS: i64 = 600_000;

/// They are copied into each call, so they are few and small.
const MAX_NOTES: usize = 32;
const MAX_NOTE_BYTES: usize = 2 << 10;

/// One run's copy.
#[derive(Default, Deserialize, Serialize)]
pub struct Session {
    pub started_ms: i64,
    called_ms: i64,
    pub notes: BTreeMap<String, String>,
    #[serde(skip)]
    changed: BTreeSet<String>,
}

impl Session {
    pub fn with(notes: BTreeMap<String, String>) -> Self {
        Self { notes, ..Self::default() }
    }

    pub fn resume(stored: &str, now_ms: i64) -> Self {
        match serde_json::from_str::<Self>(stored) {
            Ok(session) if now_ms - session.called_ms < GRAIN_MS => session,
            Ok(session) if now_ms - session.called_ms < PAUSE_MS => Self { called_ms: now_ms, ..session },
            _ => Self { started_ms: now_ms, called_ms: now_ms, ..Self::default() },
        }
    }

    pub fn set(&mut self, key: String, value: Option<String>) -> Result<()> {
        let is_one_too_many = self.notes.len().max(self.changed.len()) >= MAX_NOTES && !self.notes.contains_key(&key);
        if is_one_too_many || key.len() + value.as_ref().map_or(0, String::len) > MAX_NOTE_BYTES {
            let limit = format!("A session keeps {MAX_NOTES} notes of at most {MAX_NOTE_BYTES} bytes each.");
            return Err(StoreError::Refused(limit));
        }
        self.changed.insert(key.clone());
        match value {
            Some(value) => self.notes.insert(key, value),
            None => self.notes.remove(&key),
        };
        Ok(())
    }

    pub fn stored(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Only what changed, since a slow read may end after a later call.
    pub fn merge_into(mut self, kept: &mut BTreeMap<String, String>) {
        for key in self.changed {
            match self.notes.remove(&key) {
                Some(value) => kept.insert(key, value),
                None => kept.remove(&key),
            };
        }
    }
}
