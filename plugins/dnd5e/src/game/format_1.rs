//! Lets `undo` take back the steps that format 1 stored. The host undoes a step only from the very values that it left,
//! so what the conversion replaced is kept, outside the campaign's own keys. `docs/internals/storage.md` has the whole.

use tablehost_sdk::{Result, store};

use super::Game;
use super::history::{Values, overwrite};
use crate::save::migrate;

/// Kept for a key that format 1 did not have. No key that is converted holds this.
const ABSENT: &str = "null";

/// Whether the campaign's keys are in format 1, where `updated` is a bare time.
pub fn needs_converting(campaign: &str) -> Result<bool> {
    Ok(store::get_json(&(Game::prefix(campaign) + "updated"))?.is_some_and(|json| json.starts_with('"')))
}

/// Converts the campaign, and gives the values that this replaced. They are kept if it has a step to undo.
pub fn convert(campaign: &str) -> Result<Values> {
    let prefix = Game::prefix(campaign);
    let mut replaced = convertible_values(&prefix)?;
    migrate::convert(campaign)?;
    let mut game = Game::at(campaign);
    let step = game.step();
    game.updated.get_mut()?.step = step;
    game.updated.save()?;
    for (key, json) in convertible_values(&prefix)? {
        if *replaced.entry(key.clone()).or_default() == json {
            replaced.remove(&key);
        }
    }

    // A call that converted and then changed the campaign has left some behind.
    take_kept(campaign)?;
    if !store::last_step(&prefix)?.is_empty() {
        store::put(&step_key(campaign), &step)?;
        for (key, json) in &replaced {
            store::put_json(&key.replacen(&prefix, &kept_prefix(campaign), 1), json.as_deref().unwrap_or(ABSENT))?;
        }
    }
    Ok(replaced)
}

/// Puts the campaign back in format 1 if `step`, its latest, is the conversion. Gives the values that this replaced.
pub fn revert(campaign: &str, step: u32) -> Result<Values> {
    if store::get(&step_key(campaign))? != Some(step) {
        return Ok(Values::new());
    }
    overwrite(take_kept(campaign)?)
}

fn convertible_values(prefix: &str) -> Result<Values> {
    let entries = migrate::PARTS.iter().flat_map(|part| store::scan(&format!("{prefix}{part}")));
    entries.map(|entry| entry.map(|(key, json)| (key, Some(json)))).collect()
}

/// Deletes what was kept, and gives it under the campaign's own keys.
fn take_kept(campaign: &str) -> Result<Values> {
    let (prefix, kept_prefix, mut values) = (Game::prefix(campaign), kept_prefix(campaign), Values::new());
    for entry in store::scan(&kept_prefix) {
        let (key, json) = entry?;
        store::delete(&key)?;
        values.insert(key.replacen(&kept_prefix, &prefix, 1), if json == ABSENT { None } else { Some(json) });
    }
    store::delete(&step_key(campaign))?;
    Ok(values)
}

fn step_key(campaign: &str) -> String {
    format!("format-1/{campaign}")
}

fn kept_prefix(campaign: &str) -> String {
    step_key(campaign) + "/"
}
