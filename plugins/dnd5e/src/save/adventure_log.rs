//! gamemaster-mcp's journal: one list of events for all of its campaigns, which says nothing of whose each is.

use tablehost_sdk::{Error, Result, files};

use super::{read, shapes};
use crate::game::Game;
use crate::model::{self, Event};
use crate::util::glimpse;

pub const FILE_NAME: &str = "adventure_log.json";

pub fn is_log(content: &[u8]) -> bool {
    let text = glimpse(content);
    text.trim_start().starts_with('[') && text.contains("\"event_type\"")
}

pub fn parse(content: &[u8]) -> Result<Vec<Event>> {
    let text = files::decode(content)?;
    let pieces = serde_json::from_str(&text);
    let pieces = pieces.map_err(|error| Error::new(format!("It is not a list of events: {error}.")))?;
    // A save holds the events one level further down.
    read::check_depth(&text, read::MAX_DEPTH - 1)?;
    let mut events: Vec<Event> = read::records("events", pieces, shapes::EVENT)?;
    events.iter_mut().try_for_each(|event| read::fill_event(event, &model::now()))?;
    Ok(events)
}

/// Adds the events that the journal does not have yet, and says how many they were.
pub fn add_to(game: &mut Game, events: &[Event]) -> Result<usize> {
    let held =
        game.journal.events().values().map(|event| event.map(|event: Event| (event.id, serde_json::Value::Null)));
    let held: serde_json::Map<String, serde_json::Value> = held.collect::<Result<_>>()?;
    let new: Vec<&Event> = events.iter().filter(|event| !held.contains_key(&event.id)).collect();
    new.iter().try_for_each(|event| game.journal.add_event(event))?;
    game.journal.save()?;
    let written = game.journal.take_written();
    game.update_index(written.iter())?;
    if !new.is_empty() {
        // Earlier steps changed the same counts, and could no longer be undone.
        tablehost_sdk::store::forget(&Game::prefix(&game.key))?;
    }
    Ok(new.len())
}
