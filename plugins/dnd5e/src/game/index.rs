//! Small keys that are worked out from a campaign, so that a view need not read all that they were made from.
//!
//! They lie outside the campaign's prefix, and so outside its history: whatever undoes or redoes a step renews them.
//! One that is missing is worked out when it is read.

use serde::Serialize;
use tablehost_sdk::{Result, store};

use super::Game;

impl Game {
    /// Works out every index key afresh, but for the words of events that are listed already.
    pub fn rebuild_index(&self) -> Result<()> {
        self.store_roster()?;
        self.journal.list_missing_words()?;
        self.rebuild_record_words()?;
        self.rebuild_shortlists()?;
        self.quests.store_index(None)
    }

    /// Brings the index up to date after these keys of the campaign were written directly, as `undo` does.
    pub fn update_index<'a>(&self, keys: impl Iterator<Item = &'a String>) -> Result<()> {
        let keys: Vec<&String> = keys.collect();
        self.journal.update_words(&keys)?;
        self.update_record_words(&keys)?;
        self.update_shortlists(keys.iter().copied())?;
        let quests: Vec<&str> = keys.iter().filter_map(|key| self.quests.id_in(key)).collect();
        if !quests.is_empty() {
            self.quests.store_index(Some(&quests))?;
        }
        self.store_roster()
    }
}

/// What all of a campaign's index keys start with.
pub fn prefix(campaign: &str) -> String {
    format!("index/{campaign}/")
}

/// Writing a key makes each view that read it again, so a value that has not changed is not written.
pub(super) fn put_if_changed<T: Serialize>(key: &str, value: &T) -> Result<()> {
    let json = serde_json::to_string(value)?;
    if store::get_json(key)?.as_ref() != Some(&json) {
        store::put_json(key, &json)?;
    }
    Ok(())
}
