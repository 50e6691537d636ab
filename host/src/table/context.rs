//! What a guest is told of its run.

use chrono::{DateTime, Local, SecondsFormat};
use serde_json::{Value, json};

use super::slot::Purpose;

/// `started` is when the session began.
pub fn json(
    now: DateTime<Local>,
    started: DateTime<Local>,
    read_only: bool,
    settings: &Value,
    purpose: &Purpose,
) -> String {
    let rfc3339 = |time: DateTime<Local>| time.to_rfc3339_opts(SecondsFormat::Micros, false);
    let mut context = json!({
        "time": rfc3339(now),
        "unix_ms": now.timestamp_millis(),
        "read_only": read_only,
        "settings": settings,
        "session": {"started": rfc3339(started), "started_unix_ms": started.timestamp_millis()},
    });
    match purpose {
        Purpose::View(audience) | Purpose::Action(audience) => {
            (context["audience"], context["seat"]) = (audience.role().name().into(), audience.seat().into());
        }
        Purpose::Import(file_name) => context["file_name"] = file_name.as_str().into(),
        Purpose::Read | Purpose::Write | Purpose::Prepare => {}
    }
    context.to_string()
}
