//! The initiative order. The server holds it in memory only, and tells it only on the socket.

mod effect;
mod hidden;

use std::time::{Duration, Instant};

use cozyvtt::prelude::*;
use cozyvtt::socket::{Socket, Write};
use cozyvtt::{Campaign, NAME};
use tablehost_sdk::events::{self, Event};

use effect::Watch;

pub const REQUEST: &str = "initiative.request_state";
const STATE: &str = "initiative.state";
const STATE_WAIT: Duration = Duration::from_secs(2);
const ACTIONS: [&str; 8] = ["add", "remove", "set", "roll", "reorder", "start", "next", "end"];

/// Read the initiative order: whether combat is active, the round, whose turn it is (currentTokenId), and each
/// combatant's tokenId and value. Its hit points can be out of date: trust the token's or the sheet's. Any member may.
/// initiative_manage changes it, and returns it too.
#[tool(read_only, idempotent, presets("play", "combat"))]
pub fn initiative_read(
    /// False gives the last order heard, marked stale, without asking the server.
    #[arg(default = true)]
    refresh: bool,
) -> Result<Data> {
    Socket::ready()?;
    let fresh = if refresh { ask()? } else { None };
    let (is_stale, note) = (fresh.is_none(), refresh.then_some("The server did not answer in time. Try again."));
    let Some(state) = fresh.map_or_else(last_state, |state| Ok(Some(state)))? else {
        return Ok(Data(
            json!({"state": null, "stale": true, "note": "The server has not told the order yet. Try again."}),
        ));
    };
    let data =
        json!({"state": state.payload(), "seq": state.seq, "ts": state.unix_ms as f64 / 1000.0, "stale": is_stale});
    Ok(Data(data).and(check::given(json!({"note": if is_stale { note } else { None }}))))
}

/// Run the initiative tracker, and get the new order in data.result. For the DM; from CozyVTT 1.5 a player may roll for
/// their own listed token before combat. Bring each token in with roll (5e,
/// Pathfinder and Shadowrun; the dice are in data.roll) or with add and then set; start begins round 1, next passes the
/// turn, and end clears the list. A repeated next skips a turn and a repeated roll rolls again: never resend a pending
/// one, but look with initiative_read.
#[tool(destructive, presets("play", "combat"))]
pub fn initiative_manage(
    api: &Api,
    /// add, remove, set, roll, reorder, start, next or end.
    action: String,
    /// For add, remove, set and roll.
    #[arg(default = "")]
    token_id: String,
    /// The token's map, for add, set and roll.
    #[arg(default = "")]
    map_id: String,
    /// For set.
    value: Option<f64>,
    /// For reorder: first to act first.
    ordered_token_ids: Option<Vec<String>>,
    /// For roll: 1d20+2. Newer servers work it out from the token; 1.1 needs it.
    #[arg(default = "")]
    expression: String,
    /// For roll: the name shown with the dice.
    #[arg(default = "")]
    character_name: String,
) -> Result<Data> {
    let action = check::word("action", &action, &ACTIONS)?;
    let text = |text: String| json!(check::filled(Some(text)));
    let (token, map) = (("tokenId", "token_id", text(token_id)), ("mapId", "map_id", text(map_id)));
    let required = match action {
        "add" | "roll" => vec![token, map],
        "remove" => vec![token],
        "set" => vec![token, map, ("value", "value", json!(value.map(check::number)))],
        "reorder" => {
            vec![("orderedTokenIds", "ordered_token_ids", json!(ordered_token_ids.filter(|ids| !ids.is_empty())))]
        }
        _ => Vec::new(),
    };
    let mut payload = json!({});
    for (field, argument, value) in required {
        ensure!(!value.is_null(), "Action \"{action}\" needs {argument}.");
        payload[field] = value;
    }
    if action == "roll" {
        let campaign = Campaign::read(api)?;
        let system = campaign.system_name();
        ensure!(
            campaign.rolls_initiative(),
            "The server rolls no initiative in a {system} campaign. Use add, then set."
        );
        let optional = json!({"expression": text(expression), "characterName": text(character_name)});
        Data(payload) = Data(payload).and(check::given(optional));
    }
    if let ("add" | "roll", Some(map), Some(token)) = (action, payload["mapId"].as_str(), payload["tokenId"].as_str()) {
        hidden::check(api, map, token)?;
    }

    let socket = Socket::ready()?;
    let Some(before) = last_state()?.map_or_else(ask, |state| Ok(Some(state)))?.as_ref().map(Event::payload) else {
        refuse!("The server has not told the present order, so nothing was sent. Try again.");
    };
    let mut watch = Watch::new(action, &payload, api.user_id(), before);
    let event = format!("initiative.{action}");
    let write = Write { unless: watch.unchanged(), ..Write::new(&event, payload.clone(), STATE, json!({})) };
    let outcome = socket.send_judged(&write, &mut |event, payload| watch.hear(&event.name, payload, event.late))?;
    outcome.report(check::given(json!({"action": action, "payload": payload, "roll": watch.roll})))
}

/// This connection's last state. The host asks for one on connecting, so the first may be on its way.
fn last_state() -> Result<Option<Event>> {
    let since = events::poll(NAME, u64::MAX, 0, Duration::ZERO)?.newest_seq;
    events::latest(NAME, STATE)?.map_or_else(|| state_after(since), |state| Ok(Some(state)))
}

fn ask() -> Result<Option<Event>> {
    state_after(events::emit(NAME, REQUEST, &json!({}), false)?)
}

fn state_after(mut since: u64) -> Result<Option<Event>> {
    let due = Instant::now() + STATE_WAIT;
    loop {
        let page = events::poll(NAME, since, 0, due.saturating_duration_since(Instant::now()))?;
        let state = events::latest(NAME, STATE)?.filter(|state| state.seq > since);
        if state.is_some() || page.newest_seq == since || Instant::now() >= due {
            return Ok(state);
        }
        since = page.newest_seq;
    }
}
