//! What the host must know of CozyVTT's socket: which events to keep, and how fast it may send.

use std::time::Duration;

use tablehost_sdk::{KeepAfter, Pace, Service};

pub const NAME: &str = "cozyvtt";
pub const ROLL_EVENT: &str = "dice.roll";

/// Each plugin adds its own routes and events.
pub const SERVICE: Service = Service::new(NAME).keeps(KEPT_EVENTS).paces(PACES).keeps_after(&[FOG]);

/// What a game master wants to hear of. Brush strokes and presence would push it out of the buffer.
const KEPT_EVENTS: &[&str] = &[
    "campaign.access.revoked",
    "campaign.dm.transferred",
    "campaign.gm.transferred",
    "character.hp.updated",
    "character.updated",
    "chat.message",
    "dice.historyCleared",
    "dice.rolled",
    "dice.rolled.secret",
    "initiative.state",
    "map.changed",
    "map.pinged",
    "roster.updated",
    "session.ended",
    "session.paused",
    "session.resumed",
    "session.started",
    "token.moved",
    "wall:added",
    "wall:removed",
    "wall:updated",
    "walls:replaced",
];

/// Each window is a little longer than the server's, which counts arrivals.
const MINUTE: Duration = Duration::from_millis(60_500);
const SECOND: Duration = Duration::from_millis(1_100);
const TEN_SECONDS: Duration = Duration::from_millis(10_500);

/// What holds on every release. The host adds the rates that depend on it.
const PACES: &[Pace] = &[
    Pace::new(ROLL_EVENT, 200, MINUTE).limit("200 rolls a minute").spacing_setting("ROLL_SPACING"),
    Pace::new("chat.message", 300, MINUTE).limit("300 chat lines a minute"),
    // Past its count, the server drops each of these in silence. It allows one more request for the
    // state than this, which is left for the one that the host sends when it connects.
    Pace::new("initiative.request_state", 4, SECOND),
    Pace::new("fog:operation", 10, SECOND),
    Pace::new("wall:update", 40, SECOND),
    Pace::new("map.ping", 10, TEN_SECONDS).limit("10 pings in 10 seconds"),
];

/// Each brush stroke in a browser sends the whole fog, so that is kept only this long after a change of our own.
const FOG: KeepAfter = KeepAfter::new("fog:operation", "fog:updated", Duration::from_secs(35));
