//! A third party's follower of the 5e table. It keeps the last view, and does on its next run what it is told to.

use serde_json::Value;
use tablehost_sdk::follow::{Call, CallResult, Follower, Outcome};
use tablehost_sdk::prelude::*;

pub const TOOLSET: Toolset = Toolset::new("scoreboard", "1.0.0")
    .with_store()
    .tools(&[tools![last_seen, next_run]])
    .follows(Follower::new("dnd5e", "tabletop-1", changed).calls(&["change_hit_points"]));

tablehost_sdk::export!(TOOLSET);

/// The view as it was last followed, and the last results.
#[tool(read_only)]
fn last_seen() -> Result<Answer> {
    let stored = |key| store::get::<Value>(key).map(Option::unwrap_or_default);
    Ok(Answer::new("Seen.").with("view", stored("view")?).with("results", stored("results")?))
}

/// Say what the next runs are to do: wound, wound_forever, trespass, crash, warn, rest or nothing.
#[tool]
fn next_run(task: Line) -> Result<String> {
    store::put("task", &task)?;
    Ok("Noted.".to_owned())
}

fn changed(view: Value, results: Vec<CallResult>) -> Result<Outcome> {
    store::put("view", &view)?;
    if !results.is_empty() {
        store::put("results", &results)?;
    }
    let wound = Call { tool: "change_hit_points", arguments: json!({"names": ["Mira"], "amount": -1}) };
    let mut outcome = Outcome::default();
    match store::get::<String>("task")?.as_deref() {
        Some("wound") => {
            store::delete("task")?;
            (outcome.calls, outcome.note) = (vec![wound], Some("A trap springs.".to_owned()));
        }
        Some("wound_forever") => outcome.calls.push(wound),
        Some("trespass") => outcome.calls.push(Call { tool: "undo", arguments: json!({}) }),
        Some("crash") => panic!("the chalk broke"),
        Some("warn") => outcome.warning = Some("The board is wet.".to_owned()),
        Some("rest") => outcome.resting = true,
        _ => {}
    }
    Ok(outcome)
}
