//! Game sessions, and their notes.

use cozyvtt::prelude::*;
use cozyvtt::redraw::Redraw;
use cozyvtt::{Campaign, release};

/// Start, pause, resume or end the game session. DM only. Players cannot move during a pause. Before CozyVTT 1.5,
/// resuming puts the map and its tokens back as they were at the pause, and data.undone says what that changed. Each
/// action happens once: a repeat is refused or harmless. To change an earlier session's notes use session_notes_update.
#[tool(destructive, presets("play", "5e-cozyvtt"))]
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
    /// Only with resume: put nothing back.
    keep_changes: bool,
) -> Result<Data> {
    let action = check::word("action", &action, &["start", "pause", "resume", "end"])?;
    ensure!(
        action == "end" || (notes.is_none() && save_state),
        "notes and save_state go only with action \"end\". Leave them out."
    );
    ensure!(action == "resume" || !keep_changes, "keep_changes goes only with action \"resume\". Leave it out.");
    let campaign = Campaign::read(api)?.json;
    let open = campaign["activeSession"]["id"].as_str();
    let is_paused = campaign["status"] == "PAUSED" && open.is_some();
    let reply = match (action, open) {
        // The server would open a second session beside the paused one.
        ("start", _) if is_paused => refuse!("The session is paused. Use action \"resume\", or \"end\" it first."),
        ("start", _) => api.write("POST", &["sessions"], &json!({})),
        ("resume", Some(id)) if is_paused => return resume(api, id, campaign["currentMapId"].as_str(), keep_changes),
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

/// An old server goes back to the map and the tokens of the pause, and does not tell the players' screens.
fn resume(api: &Api, session_id: &str, map_id: Option<&str>, keep_changes: bool) -> Result<Data> {
    let (redraw, lookup) = (Redraw::prepare(), Lookup::new(api));
    let read = |id: &str| Ok::<_, Error>(lookup.read_map(id)?["map"].take());
    let before = map_id.map(read).transpose()?.unwrap_or_default();
    if release::is_from_1_5(&before) {
        return Ok(Data(api.write("PUT", &["resume"], &json!({}))?).and(json!({"undone": []})));
    }
    if keep_changes {
        // A second pause saves the map as it is now.
        api.write("PUT", &["sessions", session_id, "pause"], &json!({}))?;
    }
    let reply = Data(api.write("PUT", &["resume"], &json!({}))?);
    let after = lookup.campaign().and_then(|campaign| campaign.current_map().map(read).transpose());
    let Ok(after) = after.map(Option::unwrap_or_default) else {
        return Ok(
            reply.and(json!({"note": "Resumed, but the map could not be read. Its tokens may have been put back."}))
        );
    };
    let undone = undone(&before, &after);
    let mut reply = reply.and(json!({"undone": undone}));
    if let Some(map_id) = after["id"].as_str() {
        let mut shown = redraw.send(&lookup, map_id, &[]);
        if !undone.is_empty() {
            let reload = if shown.is_confirmed { "" } else { " Players may need to reload." };
            shown.note = format!("Resumed, but the server undid changes made during the pause: see undone.{reload}");
        }
        reply = reply.and(shown.fields());
    }
    Ok(reply)
}

/// Each difference in words, with what was lost, so that it can be made again.
fn undone(before: &Value, after: &Value) -> Vec<Value> {
    if before["id"] != after["id"] {
        let what = format!("The table is back on the map {}, with its tokens as at the pause.", text(after, "name"));
        return vec![json!({"what": what, "lost": {"currentMapId": before["id"]}})];
    }
    let mut undone = Vec::new();
    for token in items(&before["tokens"]) {
        let name = text(token, "name");
        let Some(now) = items(&after["tokens"]).iter().find(|now| now["id"] == token["id"]) else {
            undone.push(json!({"what": format!("{name} is gone."), "lost": token}));
            continue;
        };
        let fields = token.as_object().into_iter().flatten().filter(|(field, value)| now[field] != **value);
        let lost: Value = fields.map(|(field, value)| (field.clone(), value.clone())).collect();
        if lost != json!({}) {
            undone.push(json!({"what": format!("{name} is as it was."), "id": token["id"], "lost": lost}));
        }
    }
    let is_back = |token: &&Value| !items(&before["tokens"]).iter().any(|known| known["id"] == token["id"]);
    let back = items(&after["tokens"]).iter().filter(is_back);
    undone.extend(back.map(|token| json!({"what": format!("{} is back.", text(token, "name")), "id": token["id"]})));
    undone
}
