//! The plugin's own ordered keys, holding JSON. A call is one durable transaction, and reads its own writes.
//!
//! Give each thing its own key, so that a call costs what it touches. [`Record`] and [`Collection`] read on first use
//! and write back only what changed.

mod collection;
mod record;

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use collection::{Collection, Entity};
pub use record::Record;

use crate::{Error, Result, host};

/// A scan's first page is small, since many stop early. Each page doubles, up to this.
const FIRST_PAGE: u32 = 4;
const LARGEST_PAGE: u32 = 512;

pub fn get<T: DeserializeOwned>(key: &str) -> Result<Option<T>> {
    host::get(key)?.map(|json| parse(key, &json)).transpose()
}

pub fn put<T: Serialize + ?Sized>(key: &str, value: &T) -> Result<()> {
    host::put(key, &serde_json::to_string(value)?)
}

/// The stored JSON, unparsed.
pub fn get_json(key: &str) -> Result<Option<String>> {
    host::get(key)
}

/// Stores text that is JSON already.
pub fn put_json(key: &str, json: &str) -> Result<()> {
    host::put(key, json)
}

pub fn delete(key: &str) -> Result<()> {
    host::delete(key)
}

/// Every key that starts with `prefix`, with its unparsed JSON, in key order. Pages are fetched as they are needed.
pub fn scan(prefix: &str) -> Scan {
    Scan { prefix: prefix.to_owned(), after: None, reverse: false, page_size: FIRST_PAGE, page: Vec::new().into_iter() }
}

/// Reads the JSON that [`scan`] or [`get_json`] gave for a key.
pub fn parse<T: DeserializeOwned>(key: &str, json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| Error::new(format!("The stored value {key} is unreadable: {error}.")))
}

/// Makes what this call changes under the key prefix `scope` one step that [`undo`] can take back.
///
/// After an [`undo`] in the same call, changes count from the values that it restored: the step replaces the undone.
pub fn checkpoint(scope: &str, label: &str) -> Result<()> {
    host::checkpoint(scope, label)
}

/// Takes back the scope's newest step and gives its label. Refused if one of its keys has changed since.
pub fn undo(scope: &str) -> Result<Option<String>> {
    host::undo(scope)
}

/// The keys of the step that [`undo`] would take back next, in key order. Empty if there is none.
pub fn last_step(scope: &str) -> Result<Vec<String>> {
    host::last_step(scope)
}

/// Drops the scope's history, as a migration must.
pub fn forget(scope: &str) -> Result<()> {
    host::forget(scope)
}

/// A long wait that holds up nothing, for a read-only tool: the host sets this run's answer aside, and runs the call
/// afresh after this plugin's next commit. Once `wait` has passed since the call began, or 50 seconds, it runs the call a
/// last time and gives that answer.
pub fn run_again(wait: Duration) -> Result<()> {
    host::run_again_after_commit(host::milliseconds(wait))
}

/// The iterator that [`scan`] gives.
pub struct Scan {
    prefix: String,
    after: Option<String>,
    reverse: bool,
    page_size: u32,
    page: std::vec::IntoIter<(String, String)>,
}

impl Scan {
    /// From the last key to the first.
    #[must_use]
    pub fn backwards(self) -> Self {
        Self { reverse: true, ..self }
    }

    /// Starts just past this key.
    #[must_use]
    pub fn after(self, key: &str) -> Self {
        Self { after: Some(key.to_owned()), ..self }
    }

    /// Parses each value.
    pub fn values<T: DeserializeOwned>(self) -> impl Iterator<Item = Result<T>> {
        self.map(|entry| entry.and_then(|(key, json)| parse(&key, &json)))
    }
}

impl Iterator for Scan {
    type Item = Result<(String, String)>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.page.len() == 0 {
            let page = match host::scan(&self.prefix, self.after.as_deref(), self.page_size, self.reverse) {
                Ok(page) => page,
                Err(error) => return Some(Err(error)),
            };
            self.after = Some(page.last()?.0.clone());
            self.page_size = (self.page_size * 2).min(LARGEST_PAGE);
            self.page = page.into_iter();
        }
        self.page.next().map(Ok)
    }
}
