//! The plain types that cross between a plugin and the host, as `wit/plugin.wit` describes them. They import nothing of
//! the host, so every layer can use them.

mod reply;

use serde::Deserialize;

pub use reply::{ContentBlock, Outcome, Reply};

/// What the binary carries besides the host.
pub struct Embedded {
    pub plugins: &'static [Bundled],
    /// What `plugin new` writes: each file's language, its path in the new folder, and its text.
    pub scaffolds: &'static [(&'static str, &'static str, &'static str)],
    /// The script of `tablehost demo`.
    pub demo: &'static str,
}

/// A plugin inside the binary. Its manifest is a file, so that listing its tools needs no compiling.
pub struct Bundled {
    pub manifest: &'static str,
    pub component: &'static [u8],
    /// The component's SHA-256.
    pub digest: &'static str,
    /// Whether its pages are at the server's root. Only one plugin's can be; the others' are under `/plugins/<name>`.
    pub has_root_pages: bool,
}

/// Whom a view is for, or who sent an action.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Audience {
    Table,
    Player { seat: String },
    GameMaster,
}

/// An audience without its seat, as a manifest names it.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Table,
    Player,
    Gm,
}

/// A request to a service, as the plugin wrote it.
pub struct Request {
    pub service: String,
    pub method: String,
    pub path: Vec<String>,
    pub query: Vec<(String, String)>,
    pub headers: Vec<(String, String)>,
    pub body: RequestBody,
    pub options: Option<String>,
}

pub enum RequestBody {
    Empty,
    Json(String),
    Bytes(Vec<u8>),
    Upload { path: String, field: String, media_type: String, fields: Vec<(String, String)> },
}

pub struct Response {
    pub status: u16,
    pub headers: Vec<(String, String)>,
    pub content: Content,
    /// Why the host did not follow a redirect, sign in again or wait.
    pub note: Option<String>,
}

pub enum Content {
    Bytes(Vec<u8>),
    File { path: String, size: u64 },
}

/// One event of a live service.
#[derive(Clone)]
pub struct Event {
    pub seq: u64,
    pub name: String,
    pub payload: String,
    pub unix_ms: u64,
    pub generation: u32,
    /// It answers a write that an earlier call gave up on.
    pub late: bool,
    /// It only shows again what a call has returned already.
    pub redraw: bool,
}

pub struct EventPage {
    pub events: Vec<Event>,
    pub oldest_seq: u64,
    pub newest_seq: u64,
    pub acknowledgement: Option<String>,
}

impl Audience {
    pub fn role(&self) -> Role {
        match self {
            Self::Table => Role::Table,
            Self::Player { .. } => Role::Player,
            Self::GameMaster => Role::Gm,
        }
    }

    pub fn seat(&self) -> Option<&str> {
        if let Self::Player { seat } = self { Some(seat) } else { None }
    }
}

impl Role {
    pub const ALL: [Self; 3] = [Self::Table, Self::Player, Self::Gm];

    pub fn name(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Player => "player",
            Self::Gm => "gm",
        }
    }
}
