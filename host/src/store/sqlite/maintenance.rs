//! Looks after the open database, on a thread of its own: it folds the log into the file when play pauses, makes the
//! automatic backups, and saves what it can when the file is taken away.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, Once};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rusqlite::Connection;

use super::backup::{Backups, Reason};
use super::guard::{self, Displacement, FileGuard};
use super::{FILE_NAME, health, schema};
use crate::store::{Result, StoreError};
use crate::util::lock;

/// After a whole tick without a commit, the log is folded in. The file alone is then the whole database, so a copy of
/// it is complete, and there is no log to be laid over a file that takes its place.
const TICK: Duration = Duration::from_millis(500);

/// On a busy host play never pauses and some call is always reading, so SQLite would never start its log afresh by itself.
/// It is made to after this many commits, which are some 40 MB.
const COMMITS_BETWEEN_RESTARTS: u64 = 2_000;
/// Writers wait meanwhile. It is long enough for usual calls to end, and a slow one only puts the restart off.
const RESTART_WAIT: Duration = Duration::from_millis(2);

pub struct Maintenance {
    database: PathBuf,
    guard: FileGuard,
    backups: Backups,
    backup_interval: Duration,
    /// It outlasts every other connection of this process, and still reads a file that has lost its name.
    connection: Mutex<Option<Connection>>,
    commits: AtomicU64,
    /// Whether this process has changed something since its last backup.
    has_unsaved: AtomicBool,
    rescue: Once,
    thread: Mutex<Option<(mpsc::Sender<()>, JoinHandle<()>)>>,
    _in_use: fs::File,
}

impl Maintenance {
    /// Creates or migrates the database.
    pub fn open(data_dir: &Path, backup_interval: Duration) -> Result<Arc<Self>> {
        let (database, backups) = (data_dir.join(FILE_NAME), Backups::new(data_dir));
        schema::refuse_newer_file(&database)?;
        let open_lock = guard::OpenLock::enter(data_dir)?;
        open_lock.refuse_other_file()?;
        let connection = schema::open(&database, schema::MIGRATIONS, &backups)?;
        let maintenance = Arc::new(Self {
            guard: FileGuard::new(&database).map_err(|error| StoreError::folder(&database, &error))?,
            database,
            backups,
            backup_interval,
            connection: Mutex::new(Some(connection)),
            commits: AtomicU64::new(0),
            has_unsaved: AtomicBool::new(false),
            rescue: Once::new(),
            thread: Mutex::default(),
            _in_use: open_lock.mark_in_use()?,
        });
        let (own, (stop, stopped)) = (Arc::clone(&maintenance), mpsc::channel());
        let thread = thread::Builder::new().name("maintenance".to_owned()).spawn(move || own.watch(&stopped));
        let thread = thread.map_err(|error| StoreError::Failed(format!("No thread could be started: {error}.")))?;
        *lock(&maintenance.thread) = Some((stop, thread));
        Ok(maintenance)
    }

    /// Refuses once the files are no longer the ones that were opened.
    pub fn check(&self) -> Result<()> {
        let Some(displacement) = self.guard.displacement() else { return Ok(()) };
        let what = match displacement {
            Displacement::Moved => "moved, deleted or replaced",
            Displacement::Overwritten => "overwritten",
        };
        let message = format!(
            "{FILE_NAME} was {what} while tablehost had it open, as a synced folder does, so nothing more can be \
             stored. Have the user stop tablehost, keep the data folder out of any synced folder, and run \
             `tablehost doctor`, which names the backups."
        );
        self.rescue.call_once(|| {
            tracing::error!("{message}");
            if let Err(error) = self.save_what_is_left(displacement) {
                tracing::error!("What this process had could not be saved. {error}");
            }
        });
        Err(StoreError::Displaced(message))
    }

    pub fn note_commit(&self, is_durable: bool) {
        self.commits.fetch_add(1, Ordering::Relaxed);
        self.has_unsaved.fetch_or(is_durable, Ordering::Relaxed);
    }

    /// Makes an automatic backup now, if this process has changed anything since its last.
    pub fn back_up_changes(&self) -> Result<()> {
        self.check()?;
        self.with_connection(|connection| {
            if self.has_unsaved.swap(false, Ordering::Relaxed)
                && let Err(error) = self.backups.make(connection, Reason::Automatic)
            {
                self.has_unsaved.store(true, Ordering::Relaxed);
                return Err(error);
            }
            Ok(())
        })
    }

    pub fn with_connection<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        match &*lock(&self.connection) {
            Some(connection) => work(connection),
            None => Err(StoreError::Failed("tablehost is stopping. Try again.".to_owned())),
        }
    }

    /// Call it after the other connections are closed: closing the last one folds the log in.
    pub fn close(&self) {
        let Some((stop, thread)) = lock(&self.thread).take() else { return };
        drop(stop);
        thread.join().ok();
        if self.check().is_err() {
            // The log must not be folded into a file that is not its own.
            return std::mem::forget(lock(&self.connection).take());
        }
        self.back_up_if_due().unwrap_or_else(|error| tracing::warn!("No backup was made. {error}"));
        lock(&self.connection).take();
    }

    fn watch(&self, stopped: &mpsc::Receiver<()>) {
        let (mut seen, mut folded, mut next_backup) = (0, 0, Instant::now());
        while stopped.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            if self.check().is_err() {
                continue;
            }
            let commits = self.commits.load(Ordering::Relaxed);
            if commits == seen && commits != folded && self.with_connection(fold_log).is_ok() {
                folded = commits;
                // The guard learns how the file looks now.
                self.guard.displacement();
            } else if commits - folded > COMMITS_BETWEEN_RESTARTS && self.with_connection(restart_log).is_ok() {
                folded = commits - 1;
            }
            seen = commits;
            if Instant::now() >= next_backup
                && let Err(error) = self.back_up_if_due()
            {
                tracing::warn!("No backup was made. {error}");
                next_backup = Instant::now() + self.backup_interval;
            }
        }
    }

    fn back_up_if_due(&self) -> Result<()> {
        let since = || chrono::Local::now().naive_local() - self.backup_interval;
        if self.has_unsaved.load(Ordering::Relaxed) && !self.backups.has_automatic_since(since()) {
            self.back_up_changes()?;
        }
        Ok(())
    }

    /// Leaves the log only beside a file that it fits, since the next start would lay it over that file.
    fn save_what_is_left(&self, displacement: Displacement) -> Result<()> {
        if displacement == Displacement::Overwritten {
            return self.remove_unfitting_log();
        }
        self.with_connection(|connection| {
            let saved = self.backups.make(connection, Reason::Rescued);
            if !self.guard.is_replaced_by_copy() {
                checkpoint(connection, "TRUNCATE", schema::BUSY_WAIT)?;
            }
            tracing::error!("Everything that was stored until then is in {}.", saved?.display());
            Ok(())
        })
    }

    fn remove_unfitting_log(&self) -> Result<()> {
        if schema::connect(&self.database).and_then(|fresh| health::check_pages(&fresh)).is_ok() {
            return Ok(());
        }
        for path in [guard::log_of(&self.database), guard::index_of(&self.database)] {
            fs::remove_file(&path).map_err(|error| StoreError::folder(path, &error))?;
        }
        Ok(())
    }
}

/// It gives way at once to any reader or writer.
fn fold_log(connection: &Connection) -> Result<()> {
    checkpoint(connection, "TRUNCATE", Duration::ZERO)
}

fn restart_log(connection: &Connection) -> Result<()> {
    // Each pass copies what was committed during the one before, so that little is left for writers to wait for.
    checkpoint(connection, "PASSIVE", Duration::ZERO)?;
    checkpoint(connection, "PASSIVE", Duration::ZERO)?;
    checkpoint(connection, "RESTART", RESTART_WAIT)
}

fn checkpoint(connection: &Connection, mode: &str, wait: Duration) -> Result<()> {
    connection.busy_timeout(wait)?;
    let is_busy = connection.query_row(&format!("PRAGMA wal_checkpoint({mode})"), [], |row| row.get(0));
    connection.busy_timeout(schema::BUSY_WAIT)?;
    if is_busy? { Err(StoreError::Busy) } else { Ok(()) }
}
