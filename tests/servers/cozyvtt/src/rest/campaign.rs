//! The routes below one campaign: itself, its sessions, its rolls, its library and its saved rolls.

use serde_json::{Value, json};

use super::{Ask, characters, maps, no_route};
use crate::table::{Outcome, assign, find, refuse, text};
use crate::{Table, Version, seed};

pub fn route(table: &mut Table, ask: &Ask, path: &[&str]) -> Outcome {
    table.role(ask.user)?;
    match (ask.method, path) {
        ("GET", []) => Ok(json!({"campaign": read(table, ask.user)?})),
        (_, ["maps", path @ ..]) => maps::route(table, ask, path),
        ("GET", ["characters"]) => Ok(characters::roster(table)),
        ("GET", ["creatures"]) => {
            let wanted = |creature: &&Value| ask.query("source").is_none_or(|source| creature["source"] == source);
            let creatures: Vec<&Value> = table.creatures.iter().filter(wanted).collect();
            Ok(json!({"creatures": creatures, "total": creatures.len()}))
        }
        ("GET", ["creatures", id]) => find(&mut table.creatures, id, "Creature template").cloned(),
        ("POST", ["sessions"]) => start(table, ask),
        ("PUT", ["sessions", id, "pause"]) => change_session(table, ask, id, "PAUSED", "session.paused"),
        ("PUT", ["sessions", id, "end"]) => change_session(table, ask, id, "INACTIVE", "session.ended"),
        ("PUT", ["resume"]) => match table.sessions.last().cloned() {
            Some(last) => change_session(table, ask, text(&last["id"]), "ACTIVE", "session.resumed"),
            None => refuse(404, "No previous session found"),
        },
        _ if table.version == Version::V1_1 => no_route(),
        ("GET", ["sessions"]) => Ok(json!({"sessions": table.sessions})),
        ("GET", ["dice-rolls"]) => {
            let (limit, offset) = (ask.number("limit", 50), ask.number("offset", 0));
            let rolls: Vec<&Value> = table.rolls.iter().rev().skip(offset).take(limit).collect();
            Ok(json!({"rolls": rolls, "pagination": {"total": table.rolls.len(), "limit": limit, "offset": offset}}))
        }
        ("PUT", ["dm"]) => {
            ask.needs_dm(table)?;
            table.role(text(&ask.body["userId"]))?;
            table.transfer(ask.user, text(&ask.body["userId"]));
            Ok(json!({"message": "Dungeon Master role transferred successfully", "memberships": memberships(table)}))
        }
        ("GET", ["macros"]) => Ok(json!({"macros": table.macros})),
        ("POST", ["macros"]) => {
            let mut row = json!({"id": table.new_id("macro"), "userId": ask.user});
            assign(&mut row, ask.body);
            table.macros.push(row.clone());
            Ok(json!({"macro": row}))
        }
        _ => no_route(),
    }
}

pub fn read(table: &Table, user: &str) -> Outcome {
    let mut campaign = table.campaign.clone();
    let open = table.sessions.last().filter(|session| session["endedAt"].is_null());
    let more = json!({
        "userRole": table.role(user)?, "memberships": memberships(table), "maps": maps::summaries(table),
        "activeSession": open,
    });
    assign(&mut campaign, &more);
    Ok(campaign)
}

fn memberships(table: &Table) -> Value {
    table.roles.iter().map(|(user, role)| json!({"userId": user, "role": role, "user": seed::user(user)})).collect()
}

/// Before 1.5.4 it opens a second session beside a paused one.
fn start(table: &mut Table, ask: &Ask) -> Outcome {
    ask.needs_dm(table)?;
    let status = text(&table.campaign["status"]);
    if status == "ACTIVE" || (status == "PAUSED" && table.version >= Version::V1_5_4) {
        return refuse(400, "A session is already active.");
    }
    let id = table.new_id("session");
    table.sessions.push(json!({"id": id, "sessionNumber": table.sessions.len() + 1}));
    change_session(table, ask, &id, "ACTIVE", "session.started")
}

fn change_session(table: &mut Table, ask: &Ask, id: &str, status: &str, event: &str) -> Outcome {
    ask.needs_dm(table)?;
    let session = find(&mut table.sessions, id, "Session")?;
    session["endedAt"] = (status == "INACTIVE").then_some(seed::TIME).into();
    let session = session.clone();
    table.campaign["status"] = status.into();
    table.broadcast(event, json!({"sessionId": id, "sessionNumber": session["sessionNumber"]}));
    Ok(json!({"message": "Done", "session": session}))
}

impl Table {
    /// Makes another member the DM, and tells the table.
    pub fn transfer(&mut self, from: &str, to: &str) {
        self.roles.extend([(from.to_owned(), "PLAYER"), (to.to_owned(), "DM")]);
        let id = seed::CAMPAIGN;
        self.broadcast("campaign.dm.transferred", json!({"campaignId": id, "previousDmId": from, "newDmId": to}));
        if self.version >= Version::V1_7 {
            self.broadcast("campaign.gm.transferred", json!({"campaignId": id, "previousGmId": from, "newGmId": to}));
        }
    }
}
