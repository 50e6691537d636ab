//! Undo and redo, and going back one step to play it again. The host keeps the steps; what was undone is kept here,
//! outside the campaign's own keys, so that keeping it is no step.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tablehost_sdk::{Result, store};

use super::format_1;
use crate::game::journal::Journal;
use crate::game::{Game, LABEL_CHARS, StoredWorld, Updated, log};
use crate::save::migrate::Records;
use crate::text;

/// As many as the host keeps steps, and rolls.
const MAX_UNDONE: usize = 200;

/// A call that was undone.
#[derive(Serialize, Deserialize)]
pub struct Undone {
    pub step: u32,
    /// The step before it, from which it can be done again.
    after: u32,
    /// It showed the players someone who is hidden again.
    pub revealed: bool,
}

#[derive(Serialize, Deserialize)]
struct Redo {
    label: String,
    values: Values,
}

/// A step, as it is shown to someone who may undo or redo it.
#[derive(Serialize)]
pub struct Named {
    /// Tells it from any other step.
    pub token: String,
    /// Empty for one that an earlier version stored.
    pub label: String,
}

/// Keys with their JSON, or with none if they are absent.
pub(super) type Values = BTreeMap<String, Option<String>>;

pub fn undone(campaign: &str) -> Result<Vec<Undone>> {
    Ok(store::get(&undone_key(campaign))?.unwrap_or_default())
}

/// The step that [`undo`] would take back.
pub fn next_undo(campaign: &str) -> Result<Option<Named>> {
    if store::last_step(&Game::prefix(campaign))?.is_empty() {
        return Ok(None);
    }
    // A call that takes an offer has the number of the step that it replaces, but not its time.
    let Updated { step, at, label, .. } = updated(campaign)?;
    Ok(Some(Named { token: format!("{step}/{at}"), label }))
}

/// The step that [`redo`] would bring back.
pub fn next_redo(campaign: &str) -> Result<Option<Named>> {
    let after = updated(campaign)?.step;
    let Some(Redo { label, .. }) = store::get(&redo_key(campaign, after))? else { return Ok(None) };
    let step = undone(campaign)?.iter().rfind(|undone| undone.after == after).map_or(0, |undone| undone.step);
    Ok(Some(Named { token: format!("{after}/{step}"), label: text::cut(&label, LABEL_CHARS).0 }))
}

/// Takes back the last step, and gives its label. None if there is none.
pub fn undo(campaign: &str) -> Result<Option<String>> {
    let (prefix, last) = (Game::prefix(campaign), updated(campaign)?);
    let revealed = log::has_revealed(&prefix, &last)?;
    let Some(redo) = take_back(campaign, last.step)? else { return Ok(None) };
    let (after, mut all) = (updated(campaign)?.step, undone(campaign)?);
    if all.len() >= MAX_UNDONE {
        store::delete(&redo_key(campaign, all.remove(0).after))?;
    }
    all.push(Undone { step: last.step, after, revealed });
    store::put(&undone_key(campaign), &all)?;
    store::put(&redo_key(campaign, after), &redo)?;
    Ok(Some(redo.label))
}

/// Has the host undo a step, whichever format stored it, and leaves the campaign in today's. `step` is its latest.
fn take_back(campaign: &str, step: u32) -> Result<Option<Redo>> {
    let prefix = Game::prefix(campaign);
    let keys = store::last_step(&prefix)?;
    if keys.is_empty() {
        return Ok(None);
    }
    let records = Records::among(campaign, &keys);
    let mut values = values_of(keys)?;
    values.extend(format_1::revert(campaign, &records, step)?);
    let Some(label) = store::undo(&prefix)? else { return Ok(None) };
    if format_1::needs_converting(campaign)? {
        for (key, json) in format_1::convert(campaign, &records)? {
            values.entry(key).or_insert(json);
        }
        // Most keys were only converted back and forth.
        let now = values_of(values.keys().cloned().collect())?;
        values.retain(|key, json| now[key] != *json);
    }
    Game::at(campaign).update_index(values.keys())?;
    Ok(Some(Redo { label, values }))
}

/// Brings back the step that was undone last, unless something has changed since.
pub fn redo(campaign: &str) -> Result<Option<String>> {
    let key = redo_key(campaign, updated(campaign)?.step);
    let Some(Redo { label, values }) = store::get(&key)? else { return Ok(None) };
    store::delete(&key)?;
    Game::at(campaign).update_index(overwrite(values)?.keys())?;
    store::checkpoint(&Game::prefix(campaign), &label)?;
    let (step, mut all) = (updated(campaign)?.step, undone(campaign)?);
    all.retain(|undone| undone.step != step);
    store::put(&undone_key(campaign), &all)?;
    Ok(Some(label))
}

/// Puts the world and the journal back as they were before the last step, which this call then takes the place of. What
/// else that step changed, such as a potion taken off a sheet, stays.
pub fn rewind(game: &mut Game) -> Result<()> {
    let (prefix, step) = (Game::prefix(&game.key), game.updated.get()?.step);
    let mut kept = store::last_step(&prefix)?;
    let is_played_again = |key: &str| StoredWorld::holds(key) || Journal::holds(key) || key == "updated";
    kept.retain(|key| key.strip_prefix(&prefix).is_some_and(|key| !is_played_again(key)));
    let kept = values_of(kept)?;
    if take_back(&game.key, step)?.is_none() {
        tablehost_sdk::refuse!("The call that made this offer is no longer in the history.");
    }
    let kept = overwrite(kept)?;
    *game = Game::replaying(&game.key, step);
    game.update_index(kept.keys())
}

fn updated(campaign: &str) -> Result<Updated> {
    Game::at(campaign).updated.get().cloned()
}

pub(super) fn values_of(keys: Vec<String>) -> Result<Values> {
    keys.into_iter().map(|key| store::get_json(&key).map(|json| (key, json))).collect()
}

/// Stores these, and gives the values that they replaced.
pub(super) fn overwrite(values: Values) -> Result<Values> {
    let replaced = values_of(values.keys().cloned().collect())?;
    for (key, json) in values {
        json.map_or_else(|| store::delete(&key), |json| store::put_json(&key, &json))?;
    }
    Ok(replaced)
}

fn undone_key(campaign: &str) -> String {
    format!("undone/{campaign}")
}

fn redo_key(campaign: &str, after: u32) -> String {
    format!("redo/{campaign}/{after}")
}
