//! The buffer of what has happened at the table.

use std::time::Duration;

use cozyvtt::prelude::*;
use cozyvtt::socket::CONNECT_WAIT;
use cozyvtt::{Campaign, NAME};
use tablehost_sdk::events::{self, Event};
use tablehost_sdk::{ErrorKind, Service, State};

use crate::{fog, pings};

/// Far more than a model can read, and what is left of a result's limit beside a full page.
const MAX_PAYLOAD_BYTES: usize = 512 << 10;

/// Hear what has happened at the table, oldest first: players' chat and rolls, token moves, pings, hit points, initiative,
/// map and session changes, and your own writes. Any member may, and reading removes nothing. Pass the last next_seq as
/// since, and go on while has_more. Only the last 500 events since your first call are held: after gap, cursor_reset or
/// a system.disconnected event, catch up with chat_read and initiative_read.
#[tool(read_only, idempotent, presets("play"))]
pub fn events_poll(
    /// Give only events with a higher seq.
    #[arg(max = 9_007_199_254_740_991, default = 0)]
    since: u64,
    #[arg(min = 1, max = 500, default = 100)] limit: u32,
    /// If there is nothing new, wait up to this long for the next event: for a player's answer or roll.
    #[arg(min = 0, max = 50, default = 0)]
    wait_seconds: f64,
) -> Result<Data> {
    // A server that is away fails only the connection, but one that will not sign us in fails the call.
    if let Some(refusal) = Service::status(NAME).err().filter(|error| error.kind() != ErrorKind::Unavailable) {
        return Err(refusal);
    }
    let state = events::connect(NAME, CONNECT_WAIT)?;
    let mut page = events::poll(NAME, since, limit, Duration::ZERO)?;
    // The cursor is from an earlier run.
    let is_reset = since > page.newest_seq;
    let since = if is_reset { 0 } else { since };
    if is_reset {
        page = events::poll(NAME, since, limit, Duration::ZERO)?;
    } else if page.events.is_empty() && wait_seconds > 0.0 {
        events::run_again(NAME, since, Duration::from_secs_f64(wait_seconds))?;
    }
    let next = page.events.last().map_or(since, |event| event.seq);
    let data = Data(json!({
        "events": shown_all(&page.events),
        "next_seq": next,
        "latest_seq": next,
        "high_water_seq": page.newest_seq,
        "oldest_seq": page.oldest_seq,
        "gap": since + 1 < page.oldest_seq,
        "cursor_reset": is_reset,
        "has_more": next < page.newest_seq,
        "connected": state["connected"],
        "authenticated": state["authenticated"],
        "stale": state["authenticated"] != true,
        "role": state["role"],
        "last_error": state["last_error"],
        "campaign_cache_stale": false,
    }));
    Ok(data.and(check::given(json!({"connection_error": state["connection_error"]}))))
}

fn shown_all(events: &[Event]) -> Vec<Value> {
    let mut all: Vec<Value> = events.iter().map(shown).collect();
    if events.iter().any(|event| event.name == pings::PINGED)
        && let Ok(campaign) = Api::open().and_then(|api| Campaign::read(&api))
    {
        for ping in all.iter_mut().filter(|event| event["event"] == pings::PINGED) {
            if let Some(map) = items(&campaign.json["maps"]).iter().find(|map| map["id"] == ping["payload"]["mapId"]) {
                ping["payload"]["square"] = pings::square(map, &ping["payload"]);
            }
        }
    }
    all
}

fn shown(event: &Event) -> Value {
    let mut payload = event.payload();
    if event.name == "fog:updated" {
        payload = fog::shortened(&payload);
    } else if event.name == "map.changed" {
        let note = if event.redraw { "The redraw for your own change." } else { "The whole map. map_get reads it." };
        let (map, tokens) = (&payload["mapData"], items(&payload["mapData"]["tokens"]).len());
        payload = json!({"mapId": payload["mapId"], "name": map["name"], "token_count": tokens, "omitted": note});
    } else if event.json.len() > MAX_PAYLOAD_BYTES {
        let note = "Too large to show. Read the map or sheet itself.";
        payload =
            check::given(json!({"mapId": payload["mapId"], "characterId": payload["characterId"], "omitted": note}));
    }
    json!({"seq": event.seq, "ts": seconds(event), "event": event.name, "payload": payload, "generation": event.generation})
}

fn seconds(event: &Event) -> f64 {
    event.unix_ms as f64 / 1000.0
}
