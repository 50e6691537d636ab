//! Pings, which the server places in pixels from the top left.

use cozyvtt::prelude::*;
use cozyvtt::release;
use cozyvtt::socket::{Socket, Write};

pub const PINGED: &str = "map.pinged";

/// Point at a token or a square of the current map: a ring shows there on every screen for a moment. Any member may,
/// from CozyVTT 1.2. Players' own pings are in events_poll.
#[tool]
pub fn map_ping(
    api: &Api,
    /// In place of x and y.
    #[arg(default = "")]
    token_id: String,
    /// The square, from 0 at the left.
    x: Option<u32>,
    /// The square, from 0 at the bottom.
    y: Option<u32>,
) -> Result<Data> {
    let lookup = Lookup::new(api);
    let map_id = lookup.map_id("")?;
    let map = lookup.read_map(&map_id)?["map"].take();
    let (x, y) = match (token_id.is_empty(), x, y) {
        (true, Some(x), Some(y)) => (f64::from(x) + 0.5, f64::from(y) + 0.5),
        (false, None, None) => centre(find::row("token", &token_id, items(&map["tokens"]))?)?,
        _ => refuse!("Give token_id, or else x and y."),
    };
    let [width, height, pixels] = ["width", "height", "gridSize"].map(|field| number(&map[field]));
    ensure!(x < width && y < height, "That is outside the map of {width} by {height} squares.");
    let payload = json!({"mapId": map_id, "x": check::number(x * pixels), "y": check::number((height - y) * pixels)});
    let Data(pattern) = Data(payload.clone()).and(json!({"userId": api.user_id()}));
    let is_too_old = || Socket::ready().is_ok_and(|socket| !release::is_from_1_2_2(&socket));
    let write = Write { is_ignored: Some(&is_too_old), ..Write::new("map.ping", payload, PINGED, pattern) };
    Socket::ready()?.send(&write)?.report(json!({"square": square(&map, &write.payload)}))
}

/// Where a ping is, in the squares that tokens use.
pub fn square(map: &Value, ping: &Value) -> Value {
    let along = |axis: &str| number(&ping[axis]) / number(&map["gridSize"]).max(1.0);
    json!({"x": check::number(along("x").floor()), "y": check::number((number(&map["height"]) - along("y")).floor())})
}

fn centre(token: &Value) -> Result<(f64, f64)> {
    let is_seen = token["visible"] == true && token["layer"] != "spirit";
    ensure!(is_seen, "That token is hidden, and a ping would give it away. To point there all the same, give x and y.");
    let along = |axis: &str, side: &str| number(&token["position"][axis]) + number(&token["size"][side]) / 2.0;
    Ok((along("x", "width"), along("y", "height")))
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_default()
}
