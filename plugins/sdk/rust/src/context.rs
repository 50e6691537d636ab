//! When, and under what terms, this call runs.

use std::cell::RefCell;

use serde::Deserialize;
use serde_json::Value;

use crate::Result;
use crate::pages::Audience;

thread_local! {
    static CURRENT: RefCell<Context> = RefCell::default();
}

/// What the host says about the call.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Context {
    /// When the call began. It does not move during the call.
    pub now: Moment,
    /// When the session began: under stdio, the server's start.
    pub session_started: Moment,
    /// Whether the host refuses this call's writes, to the store and to services.
    pub read_only: bool,
    /// Who sent this action, or whom this view is for. The host takes it from the page's link. A tool has none.
    pub audience: Option<Audience>,
    /// The name of the file that is being imported, without its folder.
    pub file_name: Option<String>,
    settings: Value,
}

impl Context {
    /// One of the [settings that the toolset asked for](crate::Toolset::with_settings), if the user has set it.
    pub fn setting(&self, name: &str) -> Option<&str> {
        self.settings[name].as_str()
    }

    /// The seat of the player who sent this action, or whom this view is for.
    pub fn seat(&self) -> Option<&str> {
        match &self.audience {
            Some(Audience::Player(seat)) => Some(seat),
            _ => None,
        }
    }
}

/// A point in time.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Moment {
    /// RFC 3339 at the host's offset, to the microsecond: `2026-12-25T20:15:00.000000+01:00`.
    pub rfc3339: String,
    pub unix_ms: u64,
}

impl Moment {
    /// The time on the table's wall clock, with no zone: `2026-12-25T20:15:00.000000`.
    pub fn local(&self) -> &str {
        self.rfc3339.get(..self.rfc3339.len().saturating_sub("+00:00".len())).unwrap_or_default()
    }
}

/// The context of the running call.
pub fn context() -> Context {
    CURRENT.with_borrow(Context::clone)
}

/// A number from 0 up to, but not including, `bound`, for ids and codes. Dice go through [`crate::dice`].
///
/// # Panics
/// If `bound` is 0, or the system has no randomness.
pub fn random_below(bound: u32) -> u32 {
    let bits = getrandom::u64().expect("the host provides randomness");
    u32::try_from(bits % u64::from(bound)).expect("the remainder is below the bound")
}

pub(crate) fn enter(json: &str) -> Result<()> {
    #[derive(Deserialize)]
    struct Wire {
        time: String,
        unix_ms: u64,
        read_only: bool,
        #[serde(default)]
        settings: Value,
        audience: Option<String>,
        seat: Option<String>,
        file_name: Option<String>,
        session: Session,
    }
    #[derive(Deserialize)]
    struct Session {
        started: String,
        started_unix_ms: u64,
    }

    let Wire { time, unix_ms, read_only, settings, audience, seat, file_name, session } = serde_json::from_str(json)?;
    let audience = audience.map(|audience| match (audience.as_str(), seat) {
        ("gm", _) => Audience::GameMaster,
        ("player", Some(seat)) => Audience::Player(seat),
        _ => Audience::Table,
    });
    CURRENT.set(Context {
        now: Moment { rfc3339: time, unix_ms },
        session_started: Moment { rfc3339: session.started, unix_ms: session.started_unix_ms },
        read_only,
        audience,
        file_name,
        settings,
    });
    Ok(())
}
