//! Brings a change made through REST to the players' screens, which before 1.5.4 nothing else does.

use std::time::Duration;

use serde_json::{Value, json};
use tablehost_sdk::Result;

use crate::socket::{Outcome, Socket, Write};
use crate::{Api, Campaign, Role};

/// The change is saved already, so a socket that is down is not worth the table's time.
const CONNECT_WAIT: Duration = Duration::from_secs(3);

/// Sends everyone a map, as each may see it.
pub fn map_change(map_id: &str) -> Write<'static> {
    Write::new("map.change", json!({"mapId": map_id}), "map.changed", json!({"mapId": map_id}))
}

/// Redraws a map after a change, and gives the fields that say how that went. It never fails the call.
/// `moved` is a token that was only moved, which a player can show too.
pub fn after_change(api: &Api, map_id: &str, moved: Option<&Value>) -> Value {
    let (is_confirmed, note) = match redraw(api, map_id, moved) {
        Ok(Ok(Outcome::Confirmed(_))) => (true, "Saved, and on the players' screens.".to_owned()),
        Ok(Ok(Outcome::Pending { .. })) => {
            (false, "Saved. The redraw was not answered: players may need to reload.".into())
        }
        Ok(Ok(Outcome::Rejected(said))) => (false, format!("Saved, but players must reload to see it: {said}")),
        Ok(Err(reason)) => (false, format!("Saved. {reason}")),
        Err(error) => (false, format!("Saved, but players must reload to see it. {error}")),
    };
    json!({"persisted": true, "broadcast_confirmed": is_confirmed, "note": note})
}

/// The outcome of the redraw, or why there is none.
fn redraw(api: &Api, map_id: &str, moved: Option<&Value>) -> Result<Result<Outcome, &'static str>> {
    let socket = Socket::ready_within(CONNECT_WAIT);
    // Read last: for a map that is not the current one, old servers would take the whole table there.
    let campaign = Campaign::read(api)?;
    if campaign.current_map() != Some(map_id) {
        return Ok(Err("The table is on another map."));
    }
    // Old servers would tell every player where a hidden token is.
    let write = match (campaign.role(), moved.filter(|token| token["visible"] == true)) {
        (Role::GameMaster, _) => map_change(map_id),
        (Role::Player, Some(token)) => {
            let (id, position) = (&token["id"], &token["position"]);
            let payload = json!({"tokenId": id, "mapId": map_id, "x": position["x"], "y": position["y"]});
            Write::new("token.move.end", payload, "token.moved", json!({"tokenId": id, "movedBy": api.user_id()}))
        }
        _ => return Ok(Err("Only the DM can redraw it, so others may need to reload.")),
    };
    socket?.send(&Write { is_redraw: true, ..write }).map(Ok)
}
