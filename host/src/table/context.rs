//! What a guest is told of its run.

use chrono::{DateTime, Local, SecondsFormat};
use serde::Serialize;
use serde_json::Value;

use crate::contract::Audience;

#[derive(Serialize)]
struct Context<'a> {
    time: String,
    unix_ms: i64,
    read_only: bool,
    settings: &'a Value,
    session: Session,
    #[serde(flatten)]
    viewer: Option<Viewer<'a>>,
}

#[derive(Serialize)]
struct Session {
    started: String,
    started_unix_ms: i64,
}

#[derive(Serialize)]
struct Viewer<'a> {
    audience: &'a str,
    seat: Option<&'a str>,
}

/// `started` is when the session began.
pub fn json(
    now: DateTime<Local>,
    started: DateTime<Local>,
    read_only: bool,
    settings: &Value,
    audience: Option<&Audience>,
) -> String {
    let rfc3339 = |time: DateTime<Local>| time.to_rfc3339_opts(SecondsFormat::Micros, false);
    let context = Context {
        time: rfc3339(now),
        unix_ms: now.timestamp_millis(),
        read_only,
        settings,
        session: Session { started: rfc3339(started), started_unix_ms: started.timestamp_millis() },
        viewer: audience.map(|audience| Viewer { audience: audience.role().name(), seat: audience.seat() }),
    };
    serde_json::to_string(&context).expect("every key is text")
}
