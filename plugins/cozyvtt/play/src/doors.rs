//! The doors among a map's walls.

use cozyvtt::prelude::*;

const DOOR: &str = "door-";

pub fn in_squares(map: &Value) -> Value {
    door_segments(map).map(|segment| door_in_squares(map, segment)).collect()
}

pub fn door_segments(map: &Value) -> impl Iterator<Item = &Value> {
    let is_door = |segment: &&Value| segment["type"].as_str().is_some_and(|kind| kind.starts_with(DOOR));
    map["wallSegments"].as_array().into_iter().flatten().filter(is_door)
}

/// Walls are stored in pixels from the top left.
pub fn door_in_squares(map: &Value, segment: &Value) -> Value {
    let (pixels, rows) = (map["gridSize"].as_f64().unwrap_or(1.0).max(1.0), map["height"].as_f64().unwrap_or_default());
    let squares = |key: &str| segment[key].as_f64().unwrap_or_default() / pixels;
    let tenths = |value: f64| check::number((value * 10.0).round() / 10.0);
    let end = |x: &str, y: &str| json!({"x": tenths(squares(x)), "y": tenths(rows - squares(y))});
    let state = segment["type"].as_str().and_then(|kind| kind.strip_prefix(DOOR));
    json!({"id": segment["id"], "state": state, "from": end("x1", "y1"), "to": end("x2", "y2")})
}
