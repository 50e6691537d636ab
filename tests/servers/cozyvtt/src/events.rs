//! What each event does to the table. An outcome is the id for the acknowledgement, if the event has one.

use serde_json::{Value, json};

use crate::table::{Outcome, find, list, refuse, text};
use crate::{Table, Version, dice, initiative, seed};

pub fn act(table: &mut Table, user: &str, name: &str, payload: &Value) -> Outcome {
    match name {
        "dice.roll" => return roll(table, user, payload).map(|roll| roll["id"].clone()),
        "chat.message" => return Ok(chat(table, user, payload)),
        "character.hitdice.spend" if table.version > Version::V1_1 => spend_hit_die(table, user, payload)?,
        "map.change" => change_map(table, user, text(&payload["mapId"]))?,
        "token.move.end" => {
            let mut moved = payload.clone();
            moved["movedBy"] = user.into();
            table.broadcast("token.moved", moved);
        }
        "fog:operation" => change_fog(table, user, payload)?,
        "wall:update" => change_wall(table, user, payload)?,
        _ => name.strip_prefix("initiative.").map_or(Ok(()), |action| initiative::act(table, user, action, payload))?,
    }
    Ok(Value::Null)
}

impl Table {
    /// Someone rolls in a browser. Gives the result.
    pub fn roll_as(&mut self, user: &str, payload: &Value) -> Value {
        roll(self, user, payload).ok().expect("the roll is allowed")["result"].clone()
    }

    /// Someone drags a token to a square in a browser, which sends a frame for each step on the way.
    pub fn drag_as(&mut self, user: &str, token: &str, map: &str, x: u32) {
        let at = |x: u32| json!({"tokenId": token, "mapId": map, "x": x, "y": 0, "movedBy": user});
        for step in 0..115 {
            let mut frame = at(step % 10);
            if self.version > Version::V1_1 {
                frame["dragging"] = true.into();
            }
            self.broadcast("token.moved", frame);
        }
        self.broadcast("token.moved", at(x));
    }

    pub(crate) fn redraw(&mut self, map_id: &str) {
        let map = self.map(map_id).clone();
        self.broadcast("map.changed", json!({"mapId": map_id, "mapData": map, "spiritVisible": true}));
    }
}

/// Without [`Table::faces`] the first roll gives 1, the second 2, and so on: a result says which roll it was.
pub fn roll(table: &mut Table, user: &str, payload: &Value) -> Outcome {
    let expression = text(&payload["expression"]);
    if table.version > Version::V1_1 && table.role(user)? == "SPECTATOR" {
        return refuse(403, "Spectators cannot roll dice");
    }
    if !expression.contains('d') || !expression.chars().all(|letter| "0123456789dkhl+-* ".contains(letter)) {
        return refuse(400, &format!("Invalid dice expression: Invalid token: {expression}"));
    }
    let said = |key: &str| payload[key].as_str().filter(|words| !words.is_empty());
    let breakdown = match table.faces.is_empty() {
        true => json!({"expression": expression, "total": table.rolls.len() + 1}),
        false => dice::work_out(expression, &mut table.faces),
    };
    let secret = payload["secret"] == true;
    let mut roll = json!({
        "userId": user, "userName": user, "characterName": said("characterName"), "expression": expression,
        "result": breakdown["total"], "breakdown": breakdown, "purpose": said("purpose"),
        "timestamp": seed::TIME, "secret": secret,
    });
    if table.version > Version::V1_1 {
        roll["id"] = table.new_id("roll").into();
    }
    table.rolls.push(roll.clone());
    if secret {
        table.tell(user, "dice.rolled", roll.clone());
    } else {
        table.broadcast("dice.rolled", roll.clone());
    }
    Ok(roll)
}

fn chat(table: &mut Table, user: &str, payload: &Value) -> Value {
    let id = table.new_id("message");
    let kind = if table.is_dm(user) { text(&payload["type"]) } else { "PLAYER" };
    let content = text(&payload["content"]).trim();
    table.broadcast(
        "chat.message",
        json!({"id": id, "userId": user, "userName": user, "content": content, "type": kind}),
    );
    id.into()
}

pub fn read_hit_points(table: &mut Table, user: &str, payload: &Value) -> Outcome<i64> {
    let is_dm = table.is_dm(user);
    let character = find(&mut table.characters, text(&payload["characterId"]), "Character")?;
    if !is_dm && character["userId"] != user {
        return refuse(403, "You do not have permission to update this character's HP");
    }
    Ok(hit_points(character)["current"].as_i64().unwrap_or_default())
}

/// Applies the change to what was read, whatever has been saved since.
pub fn save_hit_points(table: &mut Table, payload: &Value, read: i64) -> Value {
    let hp = hit_points(table.character(text(&payload["characterId"])));
    let maximum = hp["maximum"].as_i64().unwrap_or_default();
    hp["current"] = (read + payload["delta"].as_i64().unwrap_or_default()).clamp(0, maximum).into();
    let hp = json!({"current": hp["current"], "max": maximum, "temp": hp.get("temporary").unwrap_or(&json!(0))});
    table.broadcast("character.hp.updated", json!({"characterId": payload["characterId"], "hp": hp}));
    Value::Null
}

fn hit_points(character: &mut Value) -> &mut Value {
    match character["gameSystem"] == "CALL_OF_CTHULHU_7E" {
        true => &mut character["data"]["derivedStats"]["hp"],
        false => &mut character["data"]["hp"],
    }
}

fn spend_hit_die(table: &mut Table, user: &str, payload: &Value) -> Outcome<()> {
    let character = find(&mut table.characters, text(&payload["characterId"]), "Character")?;
    let remaining = character.pointer_mut(&format!("/data/hitDice/{}/remaining", payload["index"]));
    match remaining.and_then(|remaining| Some((remaining.as_u64()?.checked_sub(1)?, remaining))) {
        Some((left, remaining)) => *remaining = left.into(),
        None => return refuse(400, "No hit dice remaining to spend"),
    }
    let update = json!({"characterId": character["id"], "character": character, "userId": user});
    table.broadcast("character.updated", update);
    Ok(())
}

/// For a map that is not the current one, 1.1 sends the whole table there.
fn change_map(table: &mut Table, user: &str, id: &str) -> Outcome<()> {
    if !table.is_dm(user) {
        return refuse(403, "Only DMs can change the map");
    }
    find(&mut table.maps, id, "Map")?;
    if table.version > Version::V1_1 && table.campaign["currentMapId"] != id {
        return refuse(400, "That map is not the current one");
    }
    table.redraw(id);
    Ok(())
}

/// A map's fog, which covers all of it until it is first changed.
fn fog(map: &Value) -> Value {
    if !map["fogData"].is_null() {
        return map["fogData"].clone();
    }
    let cells = map["width"].as_u64().unwrap_or_default() * map["height"].as_u64().unwrap_or_default();
    let revealed: Value = (0..cells).map(|_| false).collect();
    json!({"fogCols": map["width"], "fogRows": map["height"], "cellPx": map["gridSize"], "revealed": revealed})
}

fn change_fog(table: &mut Table, user: &str, payload: &Value) -> Outcome<()> {
    if !table.is_dm(user) {
        return refuse(403, "Only DMs can modify fog of war");
    }
    let map = find(&mut table.maps, text(&payload["mapId"]), "Map")?;
    let (op, cells) = (text(&payload["operation"]["op"]), payload["operation"]["cells"].as_array());
    if !matches!((op, cells), ("reveal_all" | "hide_all", _) | ("reveal" | "hide", Some(_))) {
        return refuse(400, "Invalid fog operation");
    }
    let mut fog = fog(map);
    for (index, cell) in list(&mut fog["revealed"]).iter_mut().enumerate() {
        if op.ends_with("_all") || cells.is_some_and(|cells| cells.contains(&index.into())) {
            *cell = op.starts_with("reveal").into();
        }
    }
    map["fogData"] = fog.clone();
    table.tell(user, "fog:updated", json!({"mapId": payload["mapId"], "fogState": fog}));
    Ok(())
}

/// It replaces the whole segment, and for the DM even turns a wall into a door.
fn change_wall(table: &mut Table, user: &str, payload: &Value) -> Outcome<()> {
    let (is_dm, new) = (table.is_dm(user), &payload["segment"]);
    let known = ["wall", "window", "door-open", "door-closed", "door-locked"].contains(&text(&new["type"]));
    if !known || !["x1", "y1", "x2", "y2"].iter().all(|end| new[end].is_number()) {
        return refuse(400, "Invalid wall segment");
    }
    let map = find(&mut table.maps, text(&payload["mapId"]), "Map")?;
    let segment = find(list(&mut map["wallSegments"]), text(&new["id"]), "Wall segment")?;
    if !is_dm && segment["type"] == "door-locked" {
        return refuse(403, "That door is locked");
    }
    *segment = new.clone();
    table.broadcast("wall:updated", payload.clone());
    Ok(())
}
