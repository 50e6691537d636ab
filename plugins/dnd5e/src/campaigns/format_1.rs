//! Lets `undo` take back the steps that format 1 stored. The host undoes a step only from the very values that it left,
//! so what the conversion replaced is kept, outside the campaign's own keys. `docs/internals/storage.md` explains it.

use tablehost_sdk::{Result, store};

use super::history::{Values, overwrite, values_of};
use crate::game::Game;
use crate::save::migrate::{self, Records};

/// Kept for a key that format 1 did not have. No key that is converted holds this.
const ABSENT: &str = "null";

/// Whether the campaign's keys are in format 1, where `updated` is a bare time.
pub fn needs_converting(campaign: &str) -> Result<bool> {
    Ok(store::get_json(&(Game::prefix(campaign) + "updated"))?.is_some_and(|json| json.starts_with('"')))
}

/// Converts the campaign, and gives the values that this replaced. They are kept if it has a step to undo.
pub fn convert(campaign: &str, records: &Records) -> Result<Values> {
    let mut replaced = values_of(migrate::keys(campaign, records)?)?;
    migrate::convert(campaign, records)?;
    let mut game = Game::at(campaign);
    let step = game.step();
    game.updated.get_mut()?.step = step;
    game.updated.save()?;
    for (key, json) in values_of(migrate::keys(campaign, records)?)? {
        if *replaced.entry(key.clone()).or_default() == json {
            replaced.remove(&key);
        }
    }

    if store::last_step(&Game::prefix(campaign))?.is_empty() {
        store::scan(&(step_key(campaign) + "/")).try_for_each(|entry| store::delete(&entry?.0))?;
        store::delete(&step_key(campaign))?;
    } else {
        store::put(&step_key(campaign), &step)?;
        for (key, json) in &replaced {
            store::put_json(&kept_key(campaign, key), json.as_deref().unwrap_or(ABSENT))?;
        }
    }
    Ok(replaced)
}

/// Puts the campaign back in format 1 if `step`, its latest, is the conversion. Gives the values that this replaced.
pub fn revert(campaign: &str, records: &Records, step: u32) -> Result<Values> {
    let mut kept = Values::new();
    if store::get(&step_key(campaign))? == Some(step) {
        for key in migrate::keys(campaign, records)? {
            if let Some(json) = store::get_json(&kept_key(campaign, &key))? {
                store::delete(&kept_key(campaign, &key))?;
                kept.insert(key, if json == ABSENT { None } else { Some(json) });
            }
        }
    }
    overwrite(kept)
}

fn step_key(campaign: &str) -> String {
    format!("format-1/{campaign}")
}

fn kept_key(campaign: &str, key: &str) -> String {
    key.replacen(&Game::prefix(campaign), &(step_key(campaign) + "/"), 1)
}
