//! A token that is dragged and dropped, and the race between a drop and a write to the same map.

use serde_json::{Value, json};

use crate::sight::is_in_sight;
use crate::table::{Outcome, find, list, refuse, text};
use crate::{Table, Version};

/// The web app sends one every 16 ms, so this is a drag of two seconds.
const FRAMES: u32 = 115;

/// Before 1.5.4, a drop and a token write each read the whole token list and then save it. This says which is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loser {
    /// The write is answered as a success, and then the drop saves the list as it was before.
    Write,
    /// The drop is broadcast, and then the write saves the token's old square.
    Drop,
}

pub(crate) struct Race {
    user: String,
    drop: Value,
    loser: Loser,
}

impl Table {
    /// Someone drags a token to a square in a browser: the start, the frames and the drop.
    pub fn drag_as(&mut self, user: &str, token: &str, to: (u32, u32)) -> Result<(), String> {
        let drop = self.drop_of(token, to);
        self.emit_as(user, "token.move.start", &drop)?;
        for frame in 0..FRAMES {
            let on_the_way = self.drop_of(token, (to.0 * frame / FRAMES, to.1 * frame / FRAMES));
            self.emit_as(user, "token.move", &on_the_way)?;
        }
        self.emit_as(user, "token.move.end", &drop).map(|_| ())
    }

    /// Someone drops a token at the very moment of the next REST write to a token on its map. Each call plans one race.
    pub fn race_next_write(&mut self, user: &str, token: &str, to: (u32, u32), loser: Loser) {
        let drop = self.drop_of(token, to);
        self.races.push(Race { user: user.to_owned(), drop, loser });
    }

    fn drop_of(&self, token: &str, (x, y): (u32, u32)) -> Value {
        json!({"tokenId": token, "mapId": self.find_token(token).map(|(map, _)| &map["id"]), "x": x, "y": y})
    }

    /// Runs the race that was planned for a write which has just changed a map's tokens from `before`.
    pub(crate) fn run_race(&mut self, map_id: &str, before: Value) {
        let Some(index) = self.races.iter().position(|race| race.drop["mapId"] == map_id) else { return };
        let Race { user, drop, loser } = self.races.remove(index);
        let (is_locked, written) = (self.version >= Version::V1_5_4, self.map(map_id)["tokens"].clone());
        if !is_locked {
            self.map(map_id)["tokens"] = before;
        }
        let is_refused = self.emit_as(&user, "token.move.end", &drop).is_err();
        if !is_locked && (is_refused || loser == Loser::Drop) {
            self.map(map_id)["tokens"] = written;
        }
    }
}

/// `stage` is what follows `token.move` in the event's name.
pub(crate) fn act(table: &mut Table, user: &str, stage: &str, payload: &Value) -> Outcome<()> {
    let (is_dm, is_old) = (table.is_dm(user), table.version == Version::V1_1);
    if !is_dm && !is_old && matches!(text(&table.campaign["status"]), "PAUSED" | "INACTIVE") {
        return refuse(403, "Players cannot move tokens while the session is paused or ended");
    }
    let map = find(&mut table.maps, text(&payload["mapId"]), "Map")?;
    if stage != ".start" && is_outside(map, payload) {
        return refuse(400, "Token position out of bounds");
    }
    let token = find(list(&mut map["tokens"]), text(&payload["tokenId"]), "Token")?;
    if !is_dm && token["controlledBy"] != user {
        return refuse(403, "You do not have permission to move this token");
    }
    let mut moved = json!({"tokenId": token["id"], "mapId": payload["mapId"], "movedBy": user});
    if stage != ".start" {
        (moved["x"], moved["y"]) = (payload["x"].clone(), payload["y"].clone());
    }
    match stage {
        ".end" => token["position"] = json!({"x": payload["x"], "y": payload["y"]}),
        "" if !is_old => moved["dragging"] = true.into(),
        _ => {}
    }
    let (token, map) = (token.clone(), map.clone());
    let is_lit_drop = stage == ".end" && map["lightingEnabled"] == true;
    table.send_each(if stage == ".start" { "token.move.start" } else { "token.moved" }, |table, other| {
        // 1.1 tells everyone where a hidden token goes.
        let may_know = table.token_for(other, &token).is_some() || (is_old && token["layer"] == "token");
        let sees = table.is_dm(other) || !is_lit_drop || is_in_sight(&map, other, &token);
        (may_know && sees && (stage == ".end" || other != user)).then(|| moved.clone())
    });
    if is_lit_drop {
        show_what_came_into_sight(table, &map, &token);
    }
    Ok(())
}

/// 1.1 sends each such token whole, with its notes, even one that is hidden.
fn show_what_came_into_sight(table: &mut Table, map: &Value, dropped: &Value) {
    for token in map["tokens"].as_array().into_iter().flatten() {
        let is_news = |table: &Table, user: &str| {
            let is_new_view = dropped["controlledBy"] == user && token["controlledBy"] != user;
            !table.is_dm(user) && (token["id"] == dropped["id"] || is_new_view)
        };
        table.send_each("token:appeared", |table, user| {
            let sent = if table.version == Version::V1_1 { token.clone() } else { table.token_for(user, token)? };
            (is_news(table, user) && is_in_sight(map, user, token)).then(|| json!({"token": sent, "mapId": map["id"]}))
        });
        table.send_each("token:disappeared", |table, user| {
            let gone = json!({"tokenId": token["id"], "mapId": map["id"]});
            (is_news(table, user) && !is_in_sight(map, user, token)).then_some(gone)
        });
    }
}

pub(crate) fn is_outside(map: &Value, position: &Value) -> bool {
    let beyond =
        |axis: &str, side: &str| position[axis].as_f64().is_some_and(|at| at < 0.0 || Some(at) >= map[side].as_f64());
    beyond("x", "width") || beyond("y", "height")
}
