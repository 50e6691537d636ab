//! Maps and their tokens. Before 1.5.4 no change made here reaches a screen.

use serde_json::{Value, json};

use super::{Ask, no_route};
use crate::table::{Outcome, assign, find, list, refuse};
use crate::{Table, Version, seed};

pub fn route(table: &mut Table, ask: &Ask, path: &[&str]) -> Outcome {
    match (ask.method, path) {
        ("GET", []) => Ok(json!({"maps": summaries(table)})),
        ("POST", []) => {
            ask.needs_dm(table)?;
            let mut map = seed::map(ask.body);
            map["id"] = table.new_id("map").into();
            table.maps.push(map.clone());
            Ok(json!({"map": map}))
        }
        ("GET", [id]) => {
            let mut map = find(&mut table.maps, id, "Map")?.clone();
            if !table.is_dm(ask.user) {
                list(&mut map["tokens"]).retain(|token| token["visible"] == true);
                map["fogData"] = Value::Null;
            }
            Ok(json!({"map": map, "spiritVisible": table.is_dm(ask.user)}))
        }
        ("PUT", [id]) => {
            ask.needs_dm(table)?;
            let map = find(&mut table.maps, id, "Map")?;
            assign(map, ask.body);
            Ok(json!({"map": map}))
        }
        ("PUT", [id, "set-current"]) => {
            ask.needs_dm(table)?;
            find(&mut table.maps, id, "Map")?;
            table.campaign["currentMapId"] = (*id).into();
            redraw_unasked(table, id);
            Ok(json!({"message": "Current map updated successfully", "campaign": table.campaign}))
        }
        (_, [id, "tokens", path @ ..]) => {
            let reply = tokens(table, ask, id, path)?;
            redraw_unasked(table, id);
            Ok(reply)
        }
        _ => no_route(),
    }
}

pub fn summaries(table: &Table) -> Value {
    let summary =
        |map: &Value| json!({"id": map["id"], "name": map["name"], "width": map["width"], "height": map["height"]});
    table.maps.iter().map(summary).collect()
}

fn tokens(table: &mut Table, ask: &Ask, map_id: &str, path: &[&str]) -> Outcome {
    let (as_dm, new_id) = (ask.needs_dm(table), table.new_id("token"));
    let map = find(&mut table.maps, map_id, "Map")?;
    let outside = |axis: &str, side: &str| {
        ask.body["position"][axis].as_f64().is_some_and(|at| at < 0.0 || Some(at) >= map[side].as_f64())
    };
    if outside("x", "width") || outside("y", "height") {
        return refuse(400, "Token position must be within map bounds");
    }
    let tokens = list(&mut map["tokens"]);
    let (message, token) = match (ask.method, path) {
        ("POST", []) => {
            as_dm?;
            let mut token = seed::token(ask.body);
            token["id"] = new_id.into();
            tokens.push(token.clone());
            ("Token added successfully", token)
        }
        ("PUT", [id]) => {
            let token = find(tokens, id, "Token")?;
            if as_dm.is_err() && token["controlledBy"] != ask.user {
                return refuse(403, "You can only update tokens you control");
            }
            assign(token, ask.body);
            ("Token updated successfully", token.clone())
        }
        ("DELETE", [id]) => {
            as_dm?;
            find(tokens, id, "Token")?;
            tokens.retain(|token| token["id"] != *id);
            return Ok(json!({"message": "Token removed successfully"}));
        }
        _ => return no_route(),
    };
    Ok(json!({"message": message, "token": token, "map": map}))
}

fn redraw_unasked(table: &mut Table, map_id: &str) {
    if table.version >= Version::V1_5_4 && table.campaign["currentMapId"] == map_id {
        table.redraw(map_id);
    }
}
