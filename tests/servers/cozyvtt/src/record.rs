//! What the server received and what it told the table, in order.

use std::collections::HashMap;
use std::time::Instant;

use axum::http::HeaderMap;
use serde_json::Value;

/// A request or an event.
#[derive(Clone, Debug)]
pub struct Received {
    /// An event's name, or a method and the path as it was sent, less the prefix and with `{C}` for the campaign's
    /// own: `GET {C}/maps`. A path outside the prefix is whole, after the word `STRAY`.
    pub target: String,
    pub query: HashMap<String, String>,
    pub headers: HeaderMap,
    /// The JSON body or payload. Of a form, its text fields, and `file` as `{name, type}`.
    pub body: Value,
    pub at: Instant,
}

#[derive(Default)]
pub struct Record {
    pub received: Vec<Received>,
    /// Each event that [the player's](crate::seed::PLAYER) screen was sent, as that release words it for a player.
    pub broadcasts: Vec<(String, Value)>,
    /// Every cookie that was ever set.
    pub cookies: Vec<String>,
}

impl Record {
    pub fn all(&self, target: &str) -> Vec<Received> {
        self.received.iter().filter(|received| received.target == target).cloned().collect()
    }

    pub fn count(&self, target: &str) -> usize {
        self.received.iter().filter(|received| received.target == target).count()
    }

    pub fn bodies(&self, target: &str) -> Vec<Value> {
        self.all(target).into_iter().map(|received| received.body).collect()
    }

    pub fn targets(&self) -> Vec<String> {
        self.received.iter().map(|received| received.target.clone()).collect()
    }

    /// The targets of all that could have changed the campaign.
    pub fn writes(&self) -> Vec<String> {
        let harmless = ["GET ", "POST /api/auth/login", "authenticate", "initiative.request_state", "presence.request"];
        self.targets().into_iter().filter(|target| !harmless.iter().any(|start| target.starts_with(start))).collect()
    }

    /// The payloads of the broadcasts of this name.
    pub fn shown(&self, name: &str) -> Vec<Value> {
        self.broadcasts.iter().filter(|(event, _)| event == name).map(|(_, payload)| payload.clone()).collect()
    }
}
