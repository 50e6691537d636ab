//! Fog and doors. Both go through the socket, since on old servers nothing else reaches the players' screens.

use cozyvtt::prelude::*;
use cozyvtt::redraw::Redraw;
use cozyvtt::socket::{Outcome, Socket, Verdict, Write};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::doors::{door_in_squares, door_segments};
use crate::fog::{self, Area};

#[derive(Clone, Copy, Deserialize, JsonSchema, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FogAction {
    Reveal,
    Hide,
    RevealAll,
    HideAll,
    Enable,
    Disable,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum DoorState {
    Open,
    Closed,
    Locked,
}

/// Lift or lay the fog of war on a map, on the players' screens at once. DM only. Safe to repeat. From CozyVTT 1.5 a
/// map's fog can be off: enable turns it on, which hides all that is not yet revealed. map_get shows what is revealed.
#[tool(idempotent, presets("5e-cozyvtt"))]
pub fn fog_update(
    api: &Api,
    #[arg(default = "")] map_id: String,
    action: FogAction,
    /// For reveal and hide: rectangles of squares, in the coordinates of tokens.
    areas: Option<Vec<Area>>,
) -> Result<Data> {
    let (areas, takes_areas) = (areas.unwrap_or_default(), matches!(action, FogAction::Reveal | FogAction::Hide));
    ensure!(areas.is_empty() != takes_areas, "reveal and hide need areas, and the other actions take none.");
    let (redraw, lookup) = (Redraw::prepare(), Lookup::new(api));
    let map_id = lookup.map_id(&map_id)?;
    let map = lookup.read_map(&map_id)?["map"].take();
    if matches!(action, FogAction::Enable | FogAction::Disable) {
        ensure!(map["fogEnabled"].is_boolean(), "This CozyVTT server has no such switch. Use reveal_all or hide_all.");
        let switch = json!({"fogEnabled": action == FogAction::Enable});
        api.write("PUT", &["maps", &map_id], &switch)?;
        return Ok(Data(switch).and(redraw.send(&lookup, &map_id, &[]).fields()));
    }
    ensure!(
        map["fogEnabled"] != false,
        "This map's fog is off, so players see all of it. Use action \"enable\" first."
    );

    let side = |name: &str| map[name].as_u64().unwrap_or_default();
    let cells = takes_areas.then(|| fog::cells(&areas, side("width"), side("height"))).transpose()?;
    let payload = json!({"mapId": map_id, "operation": check::given(json!({"op": action, "cells": cells}))});
    let write = Write::new("fog:operation", payload, "fog:updated", json!({"mapId": map_id}));
    let wanted = matches!(action, FogAction::Reveal | FogAction::RevealAll);
    let shows_effect = |revealed: &Vec<Value>| match &cells {
        Some(cells) => cells.iter().all(|cell| revealed.get(*cell as usize).is_some_and(|found| *found == wanted)),
        None => revealed.iter().all(|found| *found == wanted),
    };
    // Whoever made it, a fog that shows the effect is all that was asked for.
    let outcome = Socket::ready()?.send_judged(&write, &mut |event, payload| {
        let is_this_map = event.name == write.answer && payload["mapId"] == map_id;
        let is_done = is_this_map && !event.late && payload["fogState"]["revealed"].as_array().is_none_or(shows_effect);
        if is_done { Verdict::Ours } else { Verdict::Other }
    })?;
    match outcome {
        Outcome::Confirmed(payload) => Outcome::Confirmed(fog::shortened(&payload)),
        other => other,
    }
    .report(json!({"action": action}))
}

/// Open, close or lock a door, on the players' screens at once. The DM may do all three; a player may open or close one
/// that is not locked. Safe to repeat.
#[tool(idempotent)]
pub fn door_set(
    api: &Api,
    #[arg(default = "")] map_id: String,
    /// From the doors of map_get.
    door_id: String,
    state: DoorState,
) -> Result<Data> {
    let (redraw, lookup) = (Redraw::prepare(), Lookup::new(api));
    let map_id = lookup.map_id(&map_id)?;
    let map = lookup.read_map(&map_id)?["map"].take();
    let Some(door) = door_segments(&map).find(|segment| segment["id"] == door_id) else {
        refuse!("This map has no door with that id. map_get lists its {} doors.", door_segments(&map).count());
    };
    let kind = match state {
        DoorState::Open => "door-open",
        DoorState::Closed => "door-closed",
        DoorState::Locked => "door-locked",
    };
    let Data(segment) = Data(door.clone()).and(json!({"type": kind}));
    let pattern = json!({"mapId": map_id, "segment": {"id": door_id, "type": kind}});
    let write = Write::new("wall:update", json!({"mapId": map_id, "segment": segment}), "wall:updated", pattern);
    let data = Socket::ready()?.send(&write)?.report(json!({"door": door_in_squares(&map, &segment)}))?;
    // On a lit map the server chooses which tokens a player is sent, and old ones do not choose again for a door.
    if map["lightingEnabled"] == true && data.0["confirmed"] == true {
        return Ok(data.and(redraw.send(&lookup, &map_id, &[]).fields()));
    }
    Ok(data)
}
