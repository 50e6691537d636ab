//! The initiative order. The server holds it in memory only, and tells it only on the socket.

mod effect;
mod plan;
mod restore;
mod tracker;

use cozyvtt::prelude::*;
use cozyvtt::socket::Socket;

use crate::token_write::MAX_TOKENS;
use plan::{Entry, Planner};
use tracker::{Step, Tracker};

pub const REQUEST: &str = "initiative.request_state";
const STATE: &str = "initiative.state";
const ACTIONS: [&str; 9] = ["add", "remove", "set", "roll", "reorder", "start", "next", "end", "restore"];

/// Whether a hidden token is in an order that the players are sent whole.
pub fn is_given_away(map: &Value, token: &Value) -> bool {
    let is_listed = |order: Value| items(&order["combatants"]).iter().any(|one| one["tokenId"] == token["id"]);
    plan::would_give_away(map, token) && matches!(tracker::last_state(), Ok(Some(state)) if is_listed(state.payload()))
}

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
    let fresh = if refresh { tracker::ask()? } else { None };
    let (is_stale, note) = (fresh.is_none(), refresh.then_some("The server did not answer in time. Try again."));
    let Some(state) = fresh.map_or_else(tracker::last_state, |state| Ok(Some(state)))? else {
        return Ok(Data(
            json!({"state": null, "stale": true, "note": "The server has not told the order yet. Try again."}),
        ));
    };
    let order = state.payload();
    let data = json!({"state": order, "seq": state.seq, "ts": state.unix_ms as f64 / 1000.0, "stale": is_stale});
    let note = if is_stale { note } else { restore::offer(&order) };
    Ok(Data(data).and(check::given(json!({"note": note}))))
}

/// Run the initiative tracker, and get the new order in data.result. For the DM; from CozyVTT 1.5 a player may roll for
/// their own listed token before combat. Bring tokens in with roll (5e, Pathfinder and Shadowrun; the dice are in
/// data.roll) or with add and then set; start begins round 1, next passes the turn, end clears the list, and restore
/// puts it back after the server restarts. A repeated next skips a turn and a repeated roll rolls again: never resend a
/// pending one, but look with initiative_read.
#[tool(destructive, presets("play", "combat"))]
pub fn initiative_manage(
    api: &Api,
    /// add, remove, set, roll, reorder, start, next, end or restore.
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
    /// Several, in place of token_id. With add, a value is set too.
    combatants: Option<Vec<Entry>>,
) -> Result<Data> {
    let action = check::word("action", &action, &ACTIONS)?;
    let mut entries = combatants.unwrap_or_default();
    let is_single = entries.is_empty();
    if is_single && !token_id.is_empty() {
        entries.push(Entry { token_id, value: value.filter(|_| action == "set"), expression: None });
    } else {
        ensure!(token_id.is_empty(), "Give token_id or combatants, not both.");
    }
    let takes_tokens = matches!(action, "add" | "remove" | "set" | "roll");
    ensure!(!takes_tokens || !entries.is_empty(), "Action \"{action}\" needs token_id, or combatants.");
    ensure!(takes_tokens || is_single, "combatants goes only with add, remove, set and roll.");
    ensure!(entries.len() <= MAX_TOKENS, "That is over {MAX_TOKENS} combatants. Give them in several calls.");

    let (tracker, lookup) = (Tracker::open(api)?, Lookup::new(api));
    let order = tracker.order()?;
    let planner = Planner { lookup: &lookup, order: &order, map: &map_id };
    let steps = match action {
        "add" => planner.add(&entries, is_single)?,
        "roll" => planner.roll(&entries, &expression, if is_single { &character_name } else { "" })?,
        "set" => planner.set(&entries)?,
        "remove" => planner.remove(&entries)?,
        "reorder" => planner.reorder(&ordered_token_ids.unwrap_or_default())?,
        "restore" => return restore::run(&tracker, &lookup, &order),
        _ => vec![Step::new(action, json!({}))],
    };
    tracker.run(action, &steps).map_err(|error| match restore::offer(&order) {
        Some(offer) => error.and_say(offer),
        None => error,
    })
}
