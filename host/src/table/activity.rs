//! The latest calls, for the game master's page. They are kept only while some process serves the pages or, on a
//! shared host, while that page is open.
//!
//! An entry reaches the database a moment after its call has been answered, so that no call waits for it.

use std::collections::{BTreeMap, VecDeque};
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::{Map, Value, json};
use tokio::sync::watch;

use super::TableSetup;
use crate::catalog::Plugin;
use crate::links::Links;
use crate::store::{Database, Space};
use crate::util::{excerpt, lock, now_ms};

const KEPT: usize = 60;
/// Of the arguments, and of the answer.
const MAX_CHARS: usize = 2_000;
const FLUSH_DELAY: Duration = Duration::from_millis(100);
/// A hosted table's calls are logged for this long after its game master's page was last open.
const WATCH_MS: i64 = 600_000;

pub struct Activity {
    /// Told of each new entry.
    pub changed: watch::Sender<()>,
    pub watched_until_ms: AtomicI64,
    table: String,
    is_hosted: bool,
    /// How many entries this process has made.
    count: AtomicU64,
    /// This process's latest, by a key that sorts by time and ends with the plugin.
    recent: Mutex<VecDeque<(String, String)>>,
    /// The highest `count` that the database has.
    flushed: tokio::sync::Mutex<u64>,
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
    pub(super) fn new(setup: &TableSetup) -> Self {
        Self {
            changed: watch::Sender::new(()),
            watched_until_ms: AtomicI64::new(0),
            table: setup.id.clone(),
            is_hosted: setup.is_hosted,
            count: AtomicU64::new(0),
            recent: Mutex::default(),
            flushed: 0.into(),
            is_flush_due: AtomicBool::new(false),
            database: Arc::clone(&setup.database),
            links: Arc::clone(&setup.links),
            space: Space::new(&setup.id, ":activity"),
        }
    }

    /// None if it is not to be logged.
    pub fn begin(&self, plugin: &Plugin, kind: &str, name: &str, arguments: &Map<String, Value>) -> Option<Entry> {
        if plugin.manifest.is_unlogged(name) || !self.is_wanted() {
            return None;
        }
        let arguments = excerpt(&serde_json::to_string(arguments).unwrap_or_default(), MAX_CHARS);
        let fields = json!({"kind": kind, "name": name, "arguments": arguments});
        Some(Entry { fields, owner: plugin.identity.data_owner.clone(), started: Instant::now() })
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
            self.changed.send_replace(());
        }
    }

    pub async fn flush(&self) {
        let mut flushed = self.flushed.lock().await;
        let new: Vec<_> = {
            let (recent, count) = (lock(&self.recent), self.count.load(Ordering::Relaxed));
            recent.iter().take((count - std::mem::replace(&mut *flushed, count)) as usize).cloned().collect()
        };
        if !new.is_empty()
            && let Err(error) = self.database.log_activity(&self.space, new, KEPT).await
        {
            tracing::debug!("Other processes will not see some calls. {error}");
        }
    }

    /// The view, newest first. With `only_of`, it has only that plugin's calls.
    pub async fn view(&self, only_of: Option<&str>) -> String {
        let until_ms = now_ms() + WATCH_MS;
        if self.is_hosted
            && self.watched_until_ms.load(Ordering::Relaxed) < until_ms - WATCH_MS / 2
            && self.database.mark_watched(&self.table, until_ms).await.is_ok()
        {
            self.watched_until_ms.fetch_max(until_ms, Ordering::Relaxed);
        }
        let stored = self.database.activity(&self.space).await.unwrap_or_default();
        let all: BTreeMap<_, _> = stored.into_iter().chain(lock(&self.recent).clone()).collect();
        let is_shown = |key: &str| only_of.is_none_or(|owner| key.split_once(' ').is_some_and(|(_, own)| own == owner));
        let calls: Vec<&str> =
            all.iter().rev().filter(|(key, _)| is_shown(key)).map(|(_, json)| &**json).take(KEPT).collect();
        format!("{{\"calls\":[{}]}}", calls.join(","))
    }

    fn is_wanted(&self) -> bool {
        if self.is_hosted {
            self.watched_until_ms.load(Ordering::Relaxed) > now_ms()
        } else {
            self.links.address_file.is_served()
        }
    }

    fn flush_soon(self: &Arc<Self>) {
        if !self.is_flush_due.swap(true, Ordering::Relaxed) {
            let activity = Arc::clone(self);
            tokio::spawn(async move {
                tokio::time::sleep(FLUSH_DELAY).await;
                activity.is_flush_due.store(false, Ordering::Relaxed);
                // SQLite would write on the thread that answers calls.
                tokio::task::spawn_blocking(move || tokio::runtime::Handle::current().block_on(activity.flush()));
            });
        }
    }
}
