//! Maps and their walls. Before 1.5.4 no change made here reaches a screen.

use serde_json::{Value, json};

use super::{Ask, no_route, tokens};
use crate::table::{Outcome, assign, find, list, refuse, text};
use crate::{Table, Version, events, seed};

pub fn route(table: &mut Table, ask: &Ask, path: &[&str]) -> Outcome {
    match (ask.method, path) {
        ("GET", []) => Ok(json!({"maps": summaries(table)})),
        ("POST", []) => {
            ask.needs_dm(table)?;
            let mut map = table.version.stored_map(seed::map(ask.body));
            map["id"] = table.new_id("map").into();
            table.maps.push(map.clone());
            Ok(json!({"map": map}))
        }
        ("GET", [id]) => {
            let map = find(&mut table.maps, id, "Map")?.clone();
            // 1.1 gives a player any map, and takes no notice of the lighting here.
            let map = match table.version {
                Version::V1_1 => table.unlit_map_for(ask.user, &map),
                _ if table.is_dm(ask.user) || table.campaign["currentMapId"] == *id => table.map_for(ask.user, &map),
                _ => return refuse(404, "Map not found"),
            };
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
        (_, [id, "tokens", path @ ..]) => tokens::route(table, ask, id, path),
        ("GET", [id, "walls"]) => Ok(json!({"segments": find(&mut table.maps, id, "Map")?["wallSegments"]})),
        ("PATCH", [id, "walls", wall]) => change_wall(table, ask, id, wall),
        _ => no_route(),
    }
}

pub fn summaries(table: &Table) -> Value {
    let fields = ["id", "name", "width", "height", "gridSize", "feetPerSquare", "diagonalRule", "lightingEnabled"];
    let summary = |map: &Value| fields.into_iter().map(|field| (field, map[field].clone())).collect::<Value>();
    table.maps.iter().map(summary).collect()
}

/// On 1.1 this cannot lock a door, and nobody is told.
fn change_wall(table: &mut Table, ask: &Ask, map_id: &str, id: &str) -> Outcome {
    ask.needs_dm(table)?;
    let (kind, is_old) = (text(&ask.body["type"]), table.version == Version::V1_1);
    if !["wall", "door-closed", "door-open", "window"].contains(&kind) && (is_old || kind != "door-locked") {
        return refuse(400, "type must be one of: wall, door-closed, door-open, window");
    }
    let segment = find(list(&mut find(&mut table.maps, map_id, "Map")?["wallSegments"]), id, "Wall segment")?;
    segment["type"] = kind.into();
    let segment = segment.clone();
    if !is_old {
        events::show_wall(table, map_id, &segment);
    }
    Ok(json!({"segment": segment}))
}

pub fn redraw_unasked(table: &mut Table, map_id: &str) {
    if table.version >= Version::V1_5_4 && table.campaign["currentMapId"] == map_id {
        table.redraw(map_id);
    }
}
