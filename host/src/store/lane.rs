//! The queue for a store or a service: calls take their turn in the order they arrived. A store's holds across
//! processes too.

use std::collections::VecDeque;
use std::fs::{File, TryLockError};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use tokio::sync::Notify;

use super::{Result, StoreError, lock_file};
use crate::lock;
use crate::settings::Settings;

/// A file lock cannot be awaited, so it is tried this often.
pub(super) const RETRY: Duration = Duration::from_millis(1);

pub struct Lane {
    /// Each place's bell, the one whose turn it is first.
    queue: Mutex<VecDeque<Arc<Notify>>>,
    path: PathBuf,
    files: OnceLock<LockFiles>,
}

/// Whoever waits for `turn` holds `gate`, so a busy process cannot take `turn` again and again ahead of it.
struct LockFiles {
    gate: File,
    turn: File,
}

/// A place in the lane. Dropping it, in turn or before, lets the others move up.
pub struct Place {
    lane: Arc<Lane>,
    bell: Arc<Notify>,
    may_hold_locks: bool,
    excludes_others: bool,
}

impl Lane {
    /// A plugin's. Between a shared host's processes, the database keeps the order.
    pub fn of(settings: &Settings, plugin: &str) -> Arc<Self> {
        let path = settings.hosted.is_none().then(|| settings.data_dir.join("locks").join(format!("store-{plugin}")));
        Arc::new(Self { queue: Mutex::default(), path: path.unwrap_or_default(), files: OnceLock::new() })
    }

    /// One whose places never exclude other processes.
    pub fn in_process() -> Arc<Self> {
        Arc::new(Self { queue: Mutex::default(), path: PathBuf::new(), files: OnceLock::new() })
    }

    pub fn join(self: &Arc<Self>) -> Place {
        let bell = Arc::new(Notify::new());
        lock(&self.queue).push_back(Arc::clone(&bell));
        Place { lane: Arc::clone(self), bell, may_hold_locks: false, excludes_others: false }
    }

    fn files(&self) -> Result<&LockFiles> {
        if let Some(files) = self.files.get() {
            return Ok(files);
        }
        let files = LockFiles { gate: lock_file(&self.path.with_extension("gate"))?, turn: lock_file(&self.path)? };
        Ok(self.files.get_or_init(|| files))
    }
}

impl Place {
    /// Waits for every earlier call of this process.
    pub async fn turn(&self) {
        while !lock(&self.lane.queue).front().is_some_and(|first| Arc::ptr_eq(first, &self.bell)) {
            self.bell.notified().await;
        }
    }

    /// Waits for other processes' writers, and keeps them out until this place is dropped. Call it in turn.
    pub async fn exclude_other_processes(&mut self) -> Result<()> {
        if self.excludes_others || self.lane.path.as_os_str().is_empty() {
            return Ok(());
        }
        let files = self.lane.files()?;
        // Set first: the wait may be cancelled between the two locks.
        self.may_hold_locks = true;
        let failed = |error| StoreError::folder(&self.lane.path, &error);
        for file in [&files.gate, &files.turn] {
            while let Err(refusal) = file.try_lock() {
                match refusal {
                    TryLockError::WouldBlock => tokio::time::sleep(RETRY).await,
                    TryLockError::Error(error) => return Err(failed(error)),
                }
            }
        }
        self.excludes_others = true;
        files.gate.unlock().map_err(failed)
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        if let Some(files) = self.lane.files.get().filter(|_| self.may_hold_locks) {
            // Windows calls it an error to unlock what is not locked, and one of the two is not.
            files.turn.unlock().ok();
            files.gate.unlock().ok();
        }
        let mut queue = lock(&self.lane.queue);
        if let Some(position) = queue.iter().position(|bell| Arc::ptr_eq(bell, &self.bell)) {
            queue.remove(position);
        }
        if let Some(next) = queue.front() {
            next.notify_one();
        }
    }
}
