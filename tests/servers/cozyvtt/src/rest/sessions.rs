//! An evening's session. On 1.1 a pause or an end saves the current map's tokens, and resuming puts them back.

use serde_json::{Value, json};

use super::Ask;
use crate::table::{Outcome, find, refuse, text};
use crate::{Table, Version, seed};

/// Before 1.5.4 it opens a second session beside a paused one.
pub fn start(table: &mut Table, ask: &Ask) -> Outcome {
    ask.needs_dm(table)?;
    let status = text(&table.campaign["status"]);
    if status == "ACTIVE" || (status == "PAUSED" && table.version >= Version::V1_5_4) {
        return refuse(400, "A session is already active.");
    }
    let id = table.new_id("session");
    table.sessions.push(json!({"id": id, "sessionNumber": table.sessions.len() + 1}));
    change(table, ask, &id, "ACTIVE", "session.started")
}

pub fn pause(table: &mut Table, ask: &Ask, id: &str) -> Outcome {
    change(table, ask, id, "PAUSED", "session.paused")
}

pub fn end(table: &mut Table, ask: &Ask, id: &str) -> Outcome {
    change(table, ask, id, "INACTIVE", "session.ended")
}

pub fn resume(table: &mut Table, ask: &Ask) -> Outcome {
    ask.needs_dm(table)?;
    let Some(last) = table.sessions.last().cloned() else { return refuse(404, "No previous session found") };
    if table.version == Version::V1_1 {
        let Some(saved) = table.saved_map.clone() else {
            return refuse(400, "No saved state available for the last session");
        };
        table.campaign["currentMapId"] = saved["id"].clone();
        if let Ok(map) = find(&mut table.maps, text(&saved["id"]), "Map") {
            map["tokens"] = saved["tokens"].clone();
        }
    }
    change(table, ask, text(&last["id"]), "ACTIVE", "session.resumed")
}

fn change(table: &mut Table, ask: &Ask, id: &str, status: &str, event: &str) -> Outcome {
    ask.needs_dm(table)?;
    let session = find(&mut table.sessions, id, "Session")?;
    session["endedAt"] = (status == "INACTIVE").then_some(seed::TIME).into();
    let session = session.clone();
    if status != "ACTIVE" {
        let current = table.maps.iter().find(|map| map["id"] == table.campaign["currentMapId"]);
        table.saved_map = (ask.body["saveState"] != false).then(|| current.cloned().unwrap_or(Value::Null));
    }
    table.campaign["status"] = status.into();
    table.broadcast(event, json!({"sessionId": id, "sessionNumber": session["sessionNumber"]}));
    Ok(json!({"message": "Done", "session": session}))
}
