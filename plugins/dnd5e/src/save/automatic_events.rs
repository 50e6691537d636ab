//! The events that the table wrote by itself. dndkit writes none, so a save has them under its `tablehost` key, and its
//! `events` are only those that someone asked for.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tablehost_sdk::{Result, store};

use super::{read, shapes};
use crate::game::Game;
use crate::model::Event;

pub const KEY: &str = "events";

#[derive(Serialize, Deserialize)]
struct Placed<'a> {
    /// How many of the save's `events` come before it.
    after: usize,
    #[serde(borrow)]
    event: &'a RawValue,
}

/// Gives the JSON of the other events as they are needed, and adds each automatic one to the list as it goes by.
pub fn sift<'a>(game: &Game, automatic: &'a mut Vec<String>) -> impl Iterator<Item = Result<String>> + use<'a> {
    let mut others = 0;
    let mut sort_out = move |(key, json): (String, String)| {
        if !json.contains("\"automatic\":true") || !store::parse::<Event>(&key, &json)?.automatic {
            others += 1;
            return Ok(Some(json));
        }
        automatic.push(serde_json::to_string(&Placed { after: others, event: serde_json::from_str(&json)? })?);
        Ok(None)
    };
    game.journal.events().filter_map(move |entry| entry.and_then(&mut sort_out).transpose())
}

/// The whole journal in its order, from a save's `events` and the entries of its list of automatic ones.
pub fn merge(others: Vec<Event>, entries: Vec<&RawValue>) -> Result<Vec<Event>> {
    let placed = entries.iter().map(|entry| serde_json::from_str(entry.get())).collect::<Result<Vec<Placed>, _>>()?;
    let automatic: Vec<Event> = read::records(KEY, placed.iter().map(|it| it.event).collect(), shapes::EVENT)?;
    let (mut all, mut others, mut taken) = (Vec::new(), others.into_iter(), 0);
    for (Placed { after, .. }, event) in placed.into_iter().zip(automatic) {
        all.extend(others.by_ref().take(after.saturating_sub(taken)));
        taken = taken.max(after);
        all.push(event);
    }
    all.extend(others);
    Ok(all)
}
