//! A map's tokens. Before 1.5.4 no change made here reaches a screen.

use serde_json::{Value, json};

use super::{Ask, maps, no_route};
use crate::moves::is_outside;
use crate::table::{Outcome, assign, find, list, refuse, text};
use crate::{Table, Version, seed};

const PLAYERS_FIELDS: [&str; 5] = ["position", "size", "rotation", "conditions", "metadata"];

pub fn route(table: &mut Table, ask: &Ask, map_id: &str, path: &[&str]) -> Outcome {
    let map = find(&mut table.maps, map_id, "Map")?;
    let before = map["tokens"].clone();
    if is_outside(map, &ask.body["position"]) {
        return refuse(400, "Token position must be within map bounds");
    }
    let (id, reply) = match (ask.method, path) {
        ("POST", []) => {
            let id = add(table, ask, map_id)?;
            (id.clone(), written(table, ask, map_id, &id, "Token added successfully"))
        }
        ("PUT", [id]) => {
            update(table, ask, map_id, id)?;
            ((*id).to_owned(), written(table, ask, map_id, id, "Token updated successfully"))
        }
        ("DELETE", [id]) => {
            ask.needs_dm(table)?;
            let tokens = list(&mut table.map(map_id)["tokens"]);
            find(tokens, id, "Token")?;
            tokens.retain(|token| token["id"] != *id);
            ((*id).to_owned(), json!({"message": "Token removed successfully"}))
        }
        _ => return no_route(),
    };
    table.run_race(map_id, before);
    maps::redraw_unasked(table, map_id);
    table.follow_token(&id);
    Ok(reply)
}

fn add(table: &mut Table, ask: &Ask, map_id: &str) -> Outcome<String> {
    ask.needs_dm(table)?;
    if text(&ask.body["name"]).is_empty() || !ask.body["position"].is_object() {
        return refuse(400, "Token name and position {x, y} are required");
    }
    check(table, ask.body)?;
    let (id, mut token) = (table.new_id("token"), seed::token(&json!({})));
    copy_known(&mut token, ask.body);
    token["id"] = id.clone().into();
    list(&mut table.map(map_id)["tokens"]).push(token);
    Ok(id)
}

/// `metadata` is merged by key, `characterId` cannot be changed, and any other field is replaced whole.
fn update(table: &mut Table, ask: &Ask, map_id: &str, id: &str) -> Outcome<()> {
    check(table, ask.body)?;
    let is_dm = table.is_dm(ask.user);
    let token = find(list(&mut table.map(map_id)["tokens"]), id, "Token")?;
    if !is_dm && token["controlledBy"] != ask.user {
        return refuse(403, "You can only update tokens you control");
    }
    let mut fields = ask.body.as_object().into_iter().flatten().map(|(field, _)| field.as_str());
    if let Some(field) = fields.find(|field| !is_dm && !PLAYERS_FIELDS.contains(field)) {
        return refuse(403, &format!("Only DM can update token field: {field}"));
    }
    let mut kept = json!({"id": id, "characterId": token["characterId"], "metadata": token["metadata"]});
    assign(&mut kept["metadata"], &ask.body["metadata"]);
    copy_known(token, ask.body);
    assign(token, &kept);
    Ok(())
}

fn copy_known(token: &mut Value, body: &Value) {
    for (field, value) in token.as_object_mut().into_iter().flatten() {
        if let Some(given) = body.get(field) {
            *value = given.clone();
        }
    }
}

fn check(table: &Table, body: &Value) -> Outcome<()> {
    let choices: [(&str, &[&str]); 3] = [
        ("layer", &["token", "spirit"]),
        ("type", &["player", "npc", "object"]),
        ("disposition", &["friendly", "neutral", "hostile"]),
    ];
    for (field, words) in choices {
        if body[field].as_str().is_some_and(|word| !words.contains(&word)) {
            return refuse(400, &format!("Invalid token {field}"));
        }
    }
    let is_no_player = body["controlledBy"].as_str().is_some_and(|user| table.roles.get(user) != Some(&"PLAYER"));
    if is_no_player && table.version > Version::V1_1 {
        return refuse(400, "controlledBy must be a player in this campaign");
    }
    Ok(())
}

/// 1.1 answers even a player with the DM's whole map.
fn written(table: &mut Table, ask: &Ask, map_id: &str, id: &str, message: &str) -> Value {
    let (token, map) = (table.token(id).clone(), table.map(map_id).clone());
    if table.version == Version::V1_1 {
        return json!({"message": message, "token": token, "map": map});
    }
    json!({"message": message, "token": table.token_for(ask.user, &token), "map": table.map_for(ask.user, &map)})
}
