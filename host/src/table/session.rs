//! A plugin's session notes. On a laptop they last as long as the process. A hosted table's are in the store, since
//! its next call may reach another replica.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// A hosted table's session ends after this long without a call: more than a break, less than a night.
pub const PAUSE_MS: i64 = 6 * 3_600_000;
/// How exactly the time of the last call is kept, so that few reads have to write it.
const GRAIN_MS: i64 = 600_000;

/// One run's copy.
#[derive(Default, Deserialize, Serialize)]
pub struct Session {
    pub started_ms: i64,
    called_ms: i64,
    pub notes: BTreeMap<String, String>,
    #[serde(skip)]
    pub changed: BTreeSet<String>,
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
