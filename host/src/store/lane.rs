//! The queue for a store or a service: calls take their turn in the order they arrived. A store's holds across
//! processes too.

use std::collections::VecDeque;
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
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
    exclusion: Exclusion,
}

/// How other processes are kept out.
enum Exclusion {
    /// They are not, or the database does it.
    None,
    Kept(PathBuf, OnceLock<LockFiles>),
    /// The file is opened for each turn, so that an idle table holds none.
    Brief(PathBuf),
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
    brief: Option<File>,
}

impl Lane {
    /// A plugin's.
    pub fn of(settings: &Settings, plugin: &str) -> Arc<Self> {
        let name = format!("store-{plugin}");
        let exclusion = match &settings.hosted {
            None => Exclusion::Kept(settings.data_dir.join("locks").join(name), OnceLock::new()),
            Some(hosted) if hosted.database.locks_lanes() => Exclusion::None,
            Some(hosted) => Exclusion::Brief(Self::folder_of(&settings.data_dir, &hosted.id).join(name)),
        };
        Arc::new(Self { queue: Mutex::default(), exclusion })
    }

    /// One whose places never exclude other processes.
    pub fn in_process() -> Arc<Self> {
        Arc::new(Self { queue: Mutex::default(), exclusion: Exclusion::None })
    }

    /// Where a hosted table's lock files are.
    pub fn folder_of(data_dir: &Path, table: &str) -> PathBuf {
        data_dir.join("locks").join("tables").join(table)
    }

    pub fn join(self: &Arc<Self>) -> Place {
        let bell = Arc::new(Notify::new());
        lock(&self.queue).push_back(Arc::clone(&bell));
        Place { lane: Arc::clone(self), bell, may_hold_locks: false, excludes_others: false, brief: None }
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
        match &self.lane.exclusion {
            _ if self.excludes_others => {}
            Exclusion::None => {}
            Exclusion::Brief(path) => {
                let file = File::open(path).or_else(|_| lock_file(path))?;
                take(&file, path).await?;
                self.brief = Some(file);
            }
            Exclusion::Kept(path, kept) => {
                let files = match kept.get() {
                    Some(files) => files,
                    None => {
                        let files =
                            LockFiles { gate: lock_file(&path.with_extension("gate"))?, turn: lock_file(path)? };
                        kept.get_or_init(|| files)
                    }
                };
                // Set first: the wait may be cancelled between the two locks.
                self.may_hold_locks = true;
                take(&files.gate, path).await?;
                take(&files.turn, path).await?;
                files.gate.unlock().map_err(|error| StoreError::folder(path, &error))?;
            }
        }
        self.excludes_others = true;
        Ok(())
    }
}

async fn take(file: &File, path: &Path) -> Result<()> {
    while let Err(refusal) = file.try_lock() {
        match refusal {
            TryLockError::WouldBlock => tokio::time::sleep(RETRY).await,
            TryLockError::Error(error) => return Err(StoreError::folder(path, &error)),
        }
    }
    Ok(())
}

impl Drop for Place {
    fn drop(&mut self) {
        self.brief = None;
        if let Exclusion::Kept(_, kept) = &self.lane.exclusion
            && let Some(files) = kept.get().filter(|_| self.may_hold_locks)
        {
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
