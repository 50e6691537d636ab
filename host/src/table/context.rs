//! What a guest is told of its run.

use chrono::{DateTime, Local, SecondsFormat};
use serde_json::{Value, json};

use crate::contract::Audience;

/// `started` is when the session began.
pub fn json(
    now: DateTime<Local>,
    started: DateTime<Local>,
    read_only: bool,
    settings: &Value,
    audience: Option<&Audience>,
) -> String {
    let rfc3339 = |time: DateTime<Local>| time.to_rfc3339_opts(SecondsFormat::Micros, false);
    let mut context = json!({
        "time": rfc3339(now),
        "unix_ms": now.timestamp_millis(),
        "read_only": read_only,
        "settings": settings,
        "session": {"started": rfc3339(started), "started_unix_ms": started.timestamp_millis()},
    });
    if let Some(audience) = audience {
        (context["audience"], context["seat"]) = (audience.role().name().into(), audience.seat().into());
    }
    context.to_string()
}
