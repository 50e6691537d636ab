//! Game sessions, and their notes.

use cozyvtt::prelude::*;
use cozyvtt::{Campaign, redraw};

/// Start, pause, resume or end the game session. DM only. Pausing saves the map's state, and resuming puts the tokens
/// back as they were then; players cannot move in between. Each action happens once: a repeat is refused or harmless.
/// To change an earlier session's notes use session_notes_update.
#[tool(destructive, presets("play"))]
pub fn session_manage(
    api: &Api,
    /// start, pause, resume or end.
    action: String,
    /// Only with end: a recap that players can read.
    #[arg(max = 2000)]
    notes: Option<String>,
    /// Only with end: false keeps no snapshot of the map.
    #[arg(default = true)]
    save_state: bool,
) -> Result<Data> {
    let action = check::word("action", &action, &["start", "pause", "resume", "end"])?;
    ensure!(
        action == "end" || (notes.is_none() && save_state),
        "notes and save_state go only with action \"end\". Leave them out."
    );
    let campaign = Campaign::read(api)?.json;
    let open = campaign["activeSession"]["id"].as_str();
    let is_paused = campaign["status"] == "PAUSED" && open.is_some();
    let reply = match (action, open) {
        // The server would open a second session beside the paused one.
        ("start", _) if is_paused => refuse!("The session is paused. Use action \"resume\", or \"end\" it first."),
        ("start", _) => api.write("POST", &["sessions"], &json!({})),
        ("resume", _) if is_paused => return resume(api),
        // The server would put the tokens back to an old snapshot.
        ("resume", Some(_)) => refuse!("The session is running, not paused."),
        (_, None) => refuse!("No session is open. Use action \"start\"."),
        ("pause", Some(id)) => api.write("PUT", &["sessions", id, "pause"], &json!({})),
        (_, Some(id)) => {
            api.write("PUT", &["sessions", id, "end"], &check::given(json!({"saveState": save_state, "notes": notes})))
        }
    };
    reply.map(Data)
}

/// List the latest 50 game sessions with their ids, times and notes, for a recap of earlier play. Any member may.
#[tool(read_only, idempotent, presets("play"))]
pub fn session_list(api: &Api) -> Result<Data> {
    api.get(&["sessions"]).map(Data)
}

/// Replace one session's notes, which players can read. DM only. Safe to repeat. To add to them, read them with
/// session_list and send the whole text.
#[tool(destructive, idempotent, presets("play"))]
pub fn session_notes_update(
    api: &Api,
    /// From session_list.
    session_id: String,
    /// Up to 2000 characters. Blank clears them.
    #[arg(max = 2000)]
    notes: String,
) -> Result<Data> {
    api.write("PUT", &["sessions", &session_id, "notes"], &json!({"notes": notes})).map(Data)
}

/// The server goes back to the map and the tokens of the pause, but does not tell the players' screens.
fn resume(api: &Api) -> Result<Data> {
    let reply = Data(api.write("PUT", &["resume"], &json!({}))?);
    Ok(match Campaign::read(api).ok().as_ref().and_then(Campaign::current_map) {
        Some(map_id) => reply.and(redraw::after_change(api, map_id, None)),
        None => reply,
    })
}
