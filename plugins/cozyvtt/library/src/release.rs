//! What a server can do. None tells its version, so each answer rests on something that came with the same release.

use serde_json::Value;
use tablehost_sdk::Result;

use crate::socket::Socket;
use crate::{Api, Campaign, Refusal};

/// Whether the server lacks a route below the campaign. `documents`, `macros` and `sessions` all came by 1.4.0.
pub fn lacks_route(api: &Api, route: &str) -> Result<bool> {
    match api.get(&[route]) {
        Ok(_) => Ok(false),
        Err(error) if error.is_missing_route() => Ok(true),
        Err(error) => Err(error),
    }
}

/// From 1.5.0 players get their own view of the order, and resuming a session puts nothing back. A whole map from such
/// a server has a switch for its fog.
pub fn is_from_1_5(map: &Value) -> bool {
    map["fogEnabled"].is_boolean()
}

/// From 1.5.4 the server redraws after a token write, and takes temporary hit points first. False may also mean that
/// it has not shown this yet: 1.5.4 does so by acknowledging a roll or a chat line.
pub fn is_surely_from_1_5_4(campaign: &Campaign, socket: &Socket) -> bool {
    socket.acknowledges() == Some(true) || is_from_1_6(campaign)
}

/// From 1.6.0 there are whispers. Such a server's campaign says whether players may draw.
pub fn is_from_1_6(campaign: &Campaign) -> bool {
    campaign.json["playersMayDraw"].is_boolean()
}

/// From 1.2.2 the server tells each socket who is online, just after it has joined.
pub fn is_from_1_2_2(socket: &Socket) -> bool {
    socket.online().is_some()
}
