//! A [`Service`](crate::Service)'s live connection, and the buffer of its events. The host keeps both between calls.

use std::time::Duration;

use serde_json::{Value, json};

use crate::Result;
use crate::host::{self, milliseconds};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    pub seq: u64,
    pub name: String,
    /// The payload, which is `null` where there was none.
    pub json: String,
    pub unix_ms: u64,
    /// Changes with each connection.
    pub generation: u32,
    /// It answers a write that an earlier call [gave up](give_up) on.
    pub late: bool,
    /// It only shows again what a call has returned already.
    pub redraw: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Page {
    pub events: Vec<Event>,
    /// Of the buffer. While it is empty they are 1 and 0.
    pub oldest_seq: u64,
    pub newest_seq: u64,
    /// The acknowledgement of this call's last emit, in the first page after it came.
    pub acknowledgement: Option<Value>,
}

impl Event {
    /// Null if it is nested too deep to read.
    pub fn payload(&self) -> Value {
        serde_json::from_str(&self.json).unwrap_or_default()
    }
}

/// Connects if need be, and gives `{connected, authenticated, role, acknowledges, last_error}`, with
/// `connection_error` if the connection is not ready after `wait`.
pub fn connect(service: &str, wait: Duration) -> Result<Value> {
    Ok(serde_json::from_str(&host::connect(service, milliseconds(wait))?)?)
}

/// Emits once on a ready connection. Gives the buffer's newest seq at that moment: the answer comes after it.
pub fn emit(service: &str, name: &str, payload: &Value, acknowledge: bool) -> Result<u64> {
    host::emit(service, name, &payload.to_string(), acknowledge)
}

/// Gives up on the answer to this call's last emit. For `keep`, the first refusal, or event of that name whose payload
/// contains `contains` and is not `unless`, is marked late, so that no later call takes it for its own.
pub fn give_up(service: &str, name: &str, contains: &Value, unless: Option<&Value>, keep: Duration) -> Result<()> {
    let answer = json!({"name": name, "contains": contains, "unless": unless, "keep_ms": milliseconds(keep)});
    host::give_up(service, &answer.to_string())
}

/// Marks the answer to this call's last emit as a redraw, so that readers of the buffer can shorten it.
pub fn mark_redraw(service: &str, seq: u64) -> Result<()> {
    host::mark_redraw(service, seq)
}

/// Events after `since`, waiting up to `wait` for one. It consumes nothing, and may give fewer than `limit`.
pub fn poll(service: &str, since: u64, limit: u32, wait: Duration) -> Result<Page> {
    host::poll(service, since, limit, milliseconds(wait))
}

/// This connection's last event of that name, even if the buffer has moved on.
pub fn latest(service: &str, name: &str) -> Result<Option<Event>> {
    host::latest(service, name)
}

/// A long wait that holds up nothing, for a read-only tool: the host sets this run's answer aside, and runs the call
/// afresh when there is an event after `since` or `wait` has passed since the call began.
pub fn run_again(service: &str, since: u64, wait: Duration) -> Result<()> {
    host::run_again(service, since, milliseconds(wait))
}
