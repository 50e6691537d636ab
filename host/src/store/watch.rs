//! Waiting for the next commit to a table, whichever process makes it.

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use tokio::sync::watch;

use super::{Database, sqlite};
use crate::util::lock;

/// How often a laptop's file is checked for another process's commit, while someone waits for one. A shared host is told
/// of its own commits, and of the other replicas'.
const POLL: Duration = Duration::from_millis(10);

/// Hears the id of a table whose data has changed.
type Listener = Box<dyn Fn(&str) + Send + Sync>;

#[derive(Default)]
pub(super) struct Watchers {
    by_table: Mutex<HashMap<String, watch::Sender<()>>>,
    listener: OnceLock<Listener>,
}

pub struct CommitWatch {
    told: watch::Receiver<()>,
    file: Option<sqlite::Watcher>,
}

impl Database {
    pub fn watch(&self, table: &str) -> CommitWatch {
        let file = self.file().and_then(sqlite::Watcher::new);
        let mut by_table = lock(&self.watchers.by_table);
        by_table.retain(|_, sender| !sender.is_closed());
        CommitWatch { told: by_table.entry(table.to_owned()).or_default().subscribe(), file }
    }

    /// Tells `listener` of each commit that this process makes.
    pub fn on_commit(&self, listener: impl Fn(&str) + Send + Sync + 'static) {
        self.watchers.listener.get_or_init(|| Box::new(listener));
    }

    /// Wakes whoever in this process waits for a commit to the table.
    pub fn wake_watchers(&self, table: &str) {
        if let Some(sender) = lock(&self.watchers.by_table).get(table) {
            sender.send_replace(());
        }
    }

    pub(super) fn announce_commit(&self, table: &str) {
        self.wake_watchers(table);
        if let Some(listener) = self.watchers.listener.get() {
            listener(table);
        }
    }
}

impl CommitWatch {
    /// Ends when there may have been a commit since it last ended. It can be cancelled without missing one.
    pub async fn next(&mut self) {
        let Some(file) = &mut self.file else { return self.told.changed().await.unwrap_or_default() };
        loop {
            let was_told = tokio::time::timeout(POLL, self.told.changed()).await.is_ok();
            if file.has_changed() || was_told {
                return;
            }
        }
    }
}
