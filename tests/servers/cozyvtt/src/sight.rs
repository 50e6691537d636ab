//! What a member who is not the DM is sent of a map and its tokens.

use serde_json::{Value, json};

use crate::table::{list, text};
use crate::{Table, Version};

type Point = (f64, f64);

impl Table {
    /// The map as `map.changed` carries it to this user.
    pub fn map_for(&self, user: &str, map: &Value) -> Value {
        let mut seen = self.unlit_map_for(user, map);
        if !self.is_dm(user) {
            list(&mut seen["tokens"]).retain(|token| is_in_sight(map, user, token));
        }
        seen
    }

    /// The same, whatever walls are in the way.
    pub(crate) fn unlit_map_for(&self, user: &str, map: &Value) -> Value {
        let mut seen = map.clone();
        if self.is_dm(user) {
            return seen;
        }
        seen["tokens"] = list(&mut seen["tokens"]).iter().filter_map(|token| self.token_for(user, token)).collect();
        seen["fogData"] = Value::Null;
        seen
    }

    /// 1.1 keeps back only the notes. Later servers keep back the stat block, and hit points that have no bar.
    pub(crate) fn token_for(&self, user: &str, token: &Value) -> Option<Value> {
        if self.is_dm(user) {
            return Some(token.clone());
        }
        if token["visible"] != true || token["layer"] != "token" {
            return None;
        }
        let (is_old, is_own) = (self.version == Version::V1_1, token["controlledBy"] == user);
        let mut fields = token.as_object()?.clone();
        fields.retain(|field, _| match field.as_str() {
            "notes" => false,
            "statBlock" => is_old,
            "hp" => is_old || is_own || token["showHpBar"] == true,
            "creatureTemplateId" => is_old || is_own,
            _ => true,
        });
        Some(fields.into())
    }

    /// Sends everyone the map, as each may see it.
    pub(crate) fn redraw(&mut self, map_id: &str) {
        self.redraw_for(map_id, |_, _| true);
    }

    pub(crate) fn redraw_for(&mut self, map_id: &str, is_sent: impl Fn(&Self, &str) -> bool) {
        let map = self.map(map_id).clone();
        self.send_each("map.changed", |table, user| {
            let payload =
                json!({"mapId": map_id, "mapData": table.map_for(user, &map), "spiritVisible": table.is_dm(user)});
            is_sent(table, user).then_some(payload)
        });
    }
}

/// On a lit map, whether one of the user's tokens has a clear line to this one. Lights are left out.
pub(crate) fn is_in_sight(map: &Value, user: &str, token: &Value) -> bool {
    if map["lightingEnabled"] != true {
        return true;
    }
    let items = |key: &str| map[key].as_array().into_iter().flatten();
    let is_clear = |from: &Value| {
        let mut walls = items("wallSegments").filter(|wall| !matches!(text(&wall["type"]), "window" | "door-open"));
        !walls.any(|wall| {
            let ends = [("x1", "y1"), ("x2", "y2")].map(|(x, y)| (number(&wall[x]), number(&wall[y])));
            crosses([centre(map, from), centre(map, token)], ends)
        })
    };
    items("tokens").filter(|own| own["controlledBy"] == user).any(is_clear)
}

/// In pixels from the top left, as walls are.
fn centre(map: &Value, token: &Value) -> Point {
    let along = |axis: &str, side: &str| number(&token["position"][axis]) + number(&token["size"][side]) / 2.0;
    let square = number(&map["gridSize"]);
    (along("x", "width") * square, (number(&map["height"]) - along("y", "height")) * square)
}

fn crosses(one: [Point; 2], other: [Point; 2]) -> bool {
    let side = |[a, b]: [Point; 2], p: Point| (b.0 - a.0) * (p.1 - a.1) - (b.1 - a.1) * (p.0 - a.0);
    side(one, other[0]) * side(one, other[1]) <= 0.0 && side(other, one[0]) * side(other, one[1]) < 0.0
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_default()
}
