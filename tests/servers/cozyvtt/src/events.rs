//! What each event does to the table. An outcome is the id for the acknowledgement, if the event has one.

use serde_json::{Value, json};

use crate::table::{Outcome, find, list, refuse, text};
use crate::{Table, Version, chat, dice, initiative, moves, seed};

pub fn act(table: &mut Table, user: &str, name: &str, payload: &Value) -> Outcome {
    let is_old = table.version == Version::V1_1;
    match name {
        "dice.roll" => return roll(table, user, payload).map(|roll| roll["id"].clone()),
        "chat.message" => return chat::say(table, user, payload),
        "character.hp.update" => {
            let read = read_hit_points(table, user, payload)?;
            save_hit_points(table, payload, read);
        }
        "character.hitdice.spend" if !is_old => spend_hit_die(table, user, payload)?,
        "map.change" => change_map(table, user, text(&payload["mapId"]))?,
        "map.ping" if !is_old => {
            let ping = json!({"mapId": payload["mapId"], "x": payload["x"], "y": payload["y"], "userId": user});
            table.send_about(&payload["mapId"], "map.pinged", &ping);
        }
        "presence.request" if !is_old => table.tell(user, "presence.state", table.presence()),
        "token.move.start" | "token.move" | "token.move.end" => {
            moves::act(table, user, name.trim_start_matches("token.move"), payload)?;
        }
        "fog:operation" => change_fog(table, user, payload)?,
        "wall:update" => change_wall(table, user, payload)?,
        _ => name.strip_prefix("initiative.").map_or(Ok(()), |action| initiative::act(table, user, action, payload))?,
    }
    Ok(Value::Null)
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
    table.keep_message(json!({"userId": user, "content": format!("{user} rolled {expression}"), "type": "DICE_ROLL"}));
    if secret {
        table.tell(user, "dice.rolled", roll.clone());
        table.send_each("dice.rolled.secret", |table, other| {
            (table.is_dm(other) && other != user).then(|| roll.clone())
        });
    } else {
        table.broadcast("dice.rolled", roll.clone());
    }
    Ok(roll)
}

pub fn read_hit_points(table: &mut Table, user: &str, payload: &Value) -> Outcome {
    let is_dm = table.is_dm(user);
    let character = find(&mut table.characters, text(&payload["characterId"]), "Character")?;
    if !is_dm && character["userId"] != user {
        return refuse(403, "You do not have permission to update this character's HP");
    }
    Ok(hit_points(character).clone())
}

/// Applies the change to what was read, whatever has been saved since. Before 1.5.4 it ignores temporary points.
pub fn save_hit_points(table: &mut Table, payload: &Value, read: Value) -> Value {
    let number = |value: &Value| value.as_i64().unwrap_or_default();
    let (delta, maximum, temporary) = (number(&payload["delta"]), number(&read["maximum"]), number(&read["temporary"]));
    let absorbed = if table.version >= Version::V1_5_4 { delta.saturating_neg().clamp(0, temporary) } else { 0 };
    let hp = hit_points(table.character(text(&payload["characterId"])));
    hp["current"] = number(&read["current"]).saturating_add(delta + absorbed).clamp(0, maximum).into();
    if absorbed > 0 {
        hp["temporary"] = (temporary - absorbed).into();
    }
    let hp = json!({"current": hp["current"], "max": maximum, "temp": hp.get("temporary").unwrap_or(&json!(0))});
    table.broadcast("character.hp.updated", json!({"characterId": payload["characterId"], "hp": hp}));
    Value::Null
}

pub fn hit_points(character: &mut Value) -> &mut Value {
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
    if !is_dm && ![&*segment, new].iter().all(|door| matches!(text(&door["type"]), "door-open" | "door-closed")) {
        return refuse(403, "Players may only toggle doors");
    }
    *segment = new.clone();
    show_wall(table, text(&payload["mapId"]), new);
    Ok(())
}

/// From 1.5.4 the players are also sent what they now see of a lit map.
pub fn show_wall(table: &mut Table, map_id: &str, segment: &Value) {
    table.send_about(&map_id.into(), "wall:updated", &json!({"mapId": map_id, "segment": segment}));
    let is_lit = table.map(map_id)["lightingEnabled"] == true;
    if is_lit && table.version >= Version::V1_5_4 && table.campaign["currentMapId"] == map_id {
        table.redraw_for(map_id, |table, user| !table.is_dm(user));
    }
}
