//! The queue for a store or a service: calls take their turn in the order they arrived. A store's holds across
//! processes too.

use std::collections::VecDeque;
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::Notify;

use super::{Result, StoreError, lock_file};
use crate::util::lock;

/// A file lock cannot be awaited, so it is tried this often.
pub(super) const RETRY: Duration = Duration::from_millis(1);

pub struct Lane {
    /// What wakes each place, the one whose turn it is first.
    queue: Mutex<VecDeque<Arc<Notify>>>,
    /// The file whose lock keeps other processes out. None where they need not be, or the database does it.
    lock_path: Option<PathBuf>,
}

/// A place in the lane. Dropping it, in turn or before, lets the others move up.
pub struct Place {
    lane: Arc<Lane>,
    wakeup: Arc<Notify>,
    /// Opened for each turn, so that an idle table holds no file.
    locked: Option<File>,
}

impl Lane {
    pub fn new(lock_path: Option<PathBuf>) -> Arc<Self> {
        Arc::new(Self { queue: Mutex::default(), lock_path })
    }

    pub fn join(self: &Arc<Self>) -> Place {
        let wakeup = Arc::new(Notify::new());
        lock(&self.queue).push_back(Arc::clone(&wakeup));
        Place { lane: Arc::clone(self), wakeup, locked: None }
    }
}

impl Place {
    /// Waits for every earlier call of this process.
    pub async fn turn(&self) {
        while !lock(&self.lane.queue).front().is_some_and(|first| Arc::ptr_eq(first, &self.wakeup)) {
            self.wakeup.notified().await;
        }
    }

    /// Waits for other processes' writers, and keeps them out until this place is dropped. Call it in turn.
    pub async fn exclude_other_processes(&mut self) -> Result<()> {
        if let (Some(path), None) = (&self.lane.lock_path, &self.locked) {
            // Whoever waits for the lock holds this one, so a busy process cannot get ahead of it again and again.
            let _waiting = locked(&path.with_extension("gate")).await?;
            self.locked = Some(locked(path).await?);
        }
        Ok(())
    }
}

async fn locked(path: &Path) -> Result<File> {
    let file = File::open(path).or_else(|_| lock_file(path))?;
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) => tokio::time::sleep(RETRY).await,
            Err(TryLockError::Error(error)) => return Err(StoreError::folder(path, &error)),
        }
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        // A child process that is just starting shares the handle, so closing it alone might not end the lock.
        if let Some(file) = self.locked.take() {
            file.unlock().ok();
        }
        let mut queue = lock(&self.lane.queue);
        if let Some(position) = queue.iter().position(|wakeup| Arc::ptr_eq(wakeup, &self.wakeup)) {
            queue.remove(position);
        }
        if let Some(next) = queue.front() {
            next.notify_one();
        }
    }
}
