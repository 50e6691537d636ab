//! The latest calls, for the game master's page. They are kept only while some process serves the pages.
//!
//! An entry reaches the database a moment after its call has been answered, so that no call waits for it.

use std::collections::{BTreeMap, VecDeque};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::{Map, Value, json};
use tokio::sync::Notify;

use super::Links;
use crate::catalog::Plugin;
use crate::store::{Database, Space};
use crate::{excerpt, lock};

const KEPT: usize = 60;
/// Of the arguments, and of the answer.
const MAX_CHARS: usize = 2_000;
const FLUSH_DELAY: Duration = Duration::from_millis(100);

pub struct Activity {
    /// Rung after every call, logged or not, since any may have changed a view.
    pub(super) bell: Notify,
    /// How many entries this process has made.
    pub(super) count: AtomicU64,
    /// This process's latest, by a key that sorts by time and ends with the plugin.
    recent: Mutex<VecDeque<(String, String)>>,
    /// The highest `count` that the database has.
    flushed: Mutex<u64>,
    is_flush_due: AtomicBool,
    database: Arc<Database>,
    links: Arc<Links>,
    space: Space,
}

/// A call that is under way.
pub struct Entry {
    fields: Value,
    owner: String,
    started: Instant,
}

impl Activity {
    pub fn new(database: &Arc<Database>, links: &Arc<Links>, table: &str) -> Self {
        Self {
            bell: Notify::new(),
            count: AtomicU64::new(0),
            recent: Mutex::default(),
            flushed: Mutex::new(0),
            is_flush_due: AtomicBool::new(false),
            database: Arc::clone(database),
            links: Arc::clone(links),
            space: Space::new(table, ":activity"),
        }
    }

    pub fn begin(&self, plugin: &Plugin, kind: &str, name: &str, arguments: &Map<String, Value>) -> Option<Entry> {
        self.links.presence.is_served().then(|| {
            let arguments = excerpt(&serde_json::to_string(arguments).unwrap_or_default(), MAX_CHARS);
            let fields = json!({"kind": kind, "name": name, "arguments": arguments});
            Entry { fields, owner: plugin.data_owner(), started: Instant::now() }
        })
    }

    pub fn end(self: &Arc<Self>, entry: Option<Entry>, text: &str, is_error: bool) {
        if let Some(Entry { mut fields, owner, started }) = entry {
            let (now, mut recent) = (chrono::Utc::now().timestamp_micros(), lock(&self.recent));
            let id = format!("{now:020}-{}-{}", std::process::id(), self.count.fetch_add(1, Ordering::Relaxed));
            fields[if is_error { "error" } else { "answer" }] = excerpt(text, MAX_CHARS).into();
            (fields["t"], fields["ms"]) =
                ((now as f64 / 1e6).into(), (started.elapsed().as_micros() as f64 / 1e3).into());
            fields["id"] = id.as_str().into();
            recent.push_front((format!("{id} {owner}"), fields.to_string()));
            recent.truncate(KEPT);
            drop(recent);
            self.flush_soon();
        }
        self.bell.notify_one();
    }

    /// This blocks.
    pub fn flush(&self) {
        let (mut flushed, recent) = (lock(&self.flushed), lock(&self.recent));
        let count = self.count.load(Ordering::Relaxed);
        let new: Vec<_> = recent.iter().take((count - *flushed) as usize).cloned().collect();
        drop(recent);
        *flushed = count;
        if let Some(Err(error)) = (!new.is_empty()).then(|| self.database.log_activity(&self.space, &new, KEPT)) {
            tracing::debug!("Other processes will not see some calls. {error}");
        }
    }

    /// The view, newest first. A stranger's page gets only its own plugin's calls.
    pub(super) fn view(&self, only_of: Option<&str>) -> String {
        let stored = self.database.activity(&self.space).unwrap_or_default();
        let all: BTreeMap<_, _> = stored.into_iter().chain(lock(&self.recent).clone()).collect();
        let is_shown = |key: &str| only_of.is_none_or(|owner| key.split_once(' ').is_some_and(|(_, own)| own == owner));
        let calls: Vec<&str> =
            all.iter().rev().filter(|(key, _)| is_shown(key)).map(|(_, json)| &**json).take(KEPT).collect();
        format!("{{\"calls\":[{}]}}", calls.join(","))
    }

    fn flush_soon(self: &Arc<Self>) {
        if !self.is_flush_due.swap(true, Ordering::Relaxed) {
            let activity = Arc::clone(self);
            tokio::spawn(async move {
                tokio::time::sleep(FLUSH_DELAY).await;
                activity.is_flush_due.store(false, Ordering::Relaxed);
                tokio::task::spawn_blocking(move || activity.flush());
            });
        }
    }
}
