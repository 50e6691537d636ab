//! The routes below one campaign: itself, its chat, its rolls, its library and its saved rolls.

use serde_json::{Value, json};

use super::{Ask, characters, maps, no_route, sessions};
use crate::table::{Outcome, assign, find, refuse, text};
use crate::{Table, Version, chat, seed};

pub fn route(table: &mut Table, ask: &Ask, path: &[&str]) -> Outcome {
    table.role(ask.user)?;
    match (ask.method, path) {
        ("GET", []) => Ok(json!({"campaign": read(table, ask.user)?})),
        (_, ["maps", path @ ..]) => maps::route(table, ask, path),
        ("GET", ["characters"]) => Ok(characters::roster(table)),
        ("GET", ["messages"]) => {
            chat::history(table, ask.user, ask.number("limit", 50), ask.number("offset", 0), ask.query("cursor"))
        }
        ("GET", ["creatures"]) => Ok(search_creatures(table, ask)),
        ("POST", ["creatures"]) => create_creature(table, ask),
        ("GET", ["creatures", id]) => find(&mut table.creatures, id, "Creature template").cloned(),
        ("POST", ["sessions"]) => sessions::start(table, ask),
        ("PUT", ["sessions", id, "pause"]) => sessions::pause(table, ask, id),
        ("PUT", ["sessions", id, "end"]) => sessions::end(table, ask, id),
        ("PUT", ["resume"]) => sessions::resume(table, ask),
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
        ("GET", ["documents"]) => Ok(json!({"documents": []})),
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
        "activeSession": open, "characters": characters::summaries(table),
    });
    if table.version >= Version::V1_7 {
        campaign["playersMayDraw"] = true.into();
    }
    assign(&mut campaign, &more);
    Ok(campaign)
}

fn memberships(table: &Table) -> Value {
    table.roles.iter().map(|(user, role)| json!({"userId": user, "role": role, "user": seed::user(user)})).collect()
}

fn search_creatures(table: &Table, ask: &Ask) -> Value {
    let part = ask.query("search").unwrap_or_default().to_lowercase();
    let wanted = |creature: &&Value| {
        ask.query("source").is_none_or(|source| creature["source"] == source)
            && text(&creature["name"]).to_lowercase().contains(&part)
    };
    let found: Vec<&Value> = table.creatures.iter().filter(wanted).collect();
    let page = Vec::from_iter(found.iter().skip(ask.number("offset", 0)).take(ask.number("limit", 50)));
    json!({"creatures": page, "total": found.len()})
}

fn create_creature(table: &mut Table, ask: &Ask) -> Outcome {
    ask.needs_dm(table)?;
    if !ask.body["statBlock"].is_object() {
        return refuse(400, "Stat block is required");
    }
    let mut creature = json!({
        "id": table.new_id("creature"), "source": "custom", "imageUrl": null, "disposition": "hostile",
        "size": {"width": 1, "height": 1},
    });
    assign(&mut creature, ask.body);
    table.creatures.push(creature.clone());
    Ok(creature)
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
