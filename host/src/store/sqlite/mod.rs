//! The database as one file in the data folder. Its queries take microseconds, so they run on the caller's thread.

pub mod backup;
mod guard;
mod health;
mod maintenance;
mod restore;
pub mod schema;
mod watcher;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use rusqlite::ffi::SQLITE_IOERR_FSYNC;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, ErrorCode};

pub use restore::{BackupFault, check_restore, restore};
pub use watcher::Watcher;

use super::sql::{Row, Statement, Value};
use super::{Result, StoreError, lane, lock_file};
use crate::util::lock;
use backup::{Backups, Reason};
use maintenance::Maintenance;

pub const FORMAT: usize = schema::MIGRATIONS.len();
pub const FILE_NAME: &str = "tablehost.db";
const TO_RESTORE: &str =
    "Stop tablehost, then run `tablehost restore`, which brings back the newest sound copy in backups/.";
const ONE_TABLE: Tuning = Tuning {
    backup_interval: Duration::from_secs(600),
    // Its calls mostly come one at a time, beside a view and the activity log.
    idle_connections: 3,
    // A short log is soon reused, and overwriting it is faster than growing it. It shrinks again after a large import.
    log_settings: "PRAGMA wal_autocheckpoint = 200; PRAGMA journal_size_limit = 8388608",
};
const MANY_TABLES: Tuning = Tuning {
    backup_interval: Duration::from_secs(3_600),
    idle_connections: 32,
    // The maintenance thread copies the log into the file, so that no table's call has to.
    log_settings: "PRAGMA wal_autocheckpoint = 0; PRAGMA journal_size_limit = 134217728",
};

struct Tuning {
    /// How old the newest backup may grow while changes are made.
    backup_interval: Duration,
    /// Each has a page cache of its own.
    idle_connections: usize,
    log_settings: &'static str,
}

pub struct File {
    folder: PathBuf,
    tuning: Tuning,
    idle: Mutex<Vec<Open>>,
    /// Set by the first use, which opens the file.
    maintenance: OnceLock<Arc<Maintenance>>,
    /// This process's commits take turns here, in place of polling for SQLite's lock.
    writing: tokio::sync::Mutex<()>,
    /// Keeps a second shared host away.
    server_lock: Option<std::fs::File>,
}

struct Open {
    connection: Connection,
    /// Whether its commits wait for the disk.
    durable: bool,
    /// It reads the file as it is, and would miss later changes: it serves one call.
    is_last_resort: bool,
}

/// A connection on loan.
pub struct Pooled {
    file: Arc<File>,
    /// Taken only when this is dropped.
    open: Option<Open>,
}

impl File {
    pub fn for_one_table(folder: &Path) -> Arc<Self> {
        Self::new(folder, ONE_TABLE, None)
    }

    pub fn serving(folder: &Path) -> Result<Arc<Self>> {
        schema::refuse_newer_file(&folder.join(FILE_NAME))?;
        let server_lock = lock_file(&folder.join("locks").join("serve"))?;
        if server_lock.try_lock().is_err() {
            let reason = "Another `tablehost serve` has this data folder. Replicas need --database-url.";
            return Err(StoreError::Failed(reason.to_owned()));
        }
        let file = Self::new(folder, MANY_TABLES, Some(server_lock));
        file.warm().map(|()| file)
    }

    fn new(folder: &Path, tuning: Tuning, server_lock: Option<std::fs::File>) -> Arc<Self> {
        let (idle, maintenance, writing) = Default::default();
        Arc::new(Self { folder: folder.to_owned(), tuning, idle, maintenance, writing, server_lock })
    }

    pub fn warm(self: &Arc<Self>) -> Result<()> {
        self.lend().map(drop)
    }

    /// Lets a running backup finish, and folds the write-ahead log into the file if no other process has it open.
    pub fn close(&self) {
        lock(&self.idle).clear();
        if let Some(maintenance) = self.maintenance.get() {
            maintenance.close();
        }
    }

    /// Makes an automatic backup, if this process has changed anything since its last.
    pub fn back_up_changes(&self) -> Result<()> {
        self.maintenance.get().map_or(Ok(()), |maintenance| maintenance.back_up_changes())
    }

    /// Makes a copy that is never deleted: at `path`, or else in `backups/`.
    pub fn back_up(self: &Arc<Self>, path: Option<&Path>) -> Result<PathBuf> {
        let pooled = self.snapshot()?;
        // The copy would be of full length, and hide the loss.
        health::check_length(pooled.connection(), &self.folder.join(FILE_NAME))?;
        end_transaction(pooled.connection())?;
        match path {
            Some(path) => {
                backup::copy(pooled.connection(), path, &path.with_added_extension("unfinished"))?;
                Ok(path.to_owned())
            }
            None => self.backups().make(pooled.connection(), Reason::Manual),
        }
    }

    pub fn backups(&self) -> Backups {
        Backups::new(&self.folder)
    }

    pub fn lend(self: &Arc<Self>) -> Result<Pooled> {
        let mut idle = lock(&self.idle);
        match self.maintenance.get() {
            Some(maintenance) => maintenance.check()?,
            None => drop(self.maintenance.set(Maintenance::open(&self.folder, self.tuning.backup_interval)?)),
        }
        let open = match idle.pop() {
            Some(open) => open,
            None => {
                let connection = schema::connect(&self.folder.join(FILE_NAME))?;
                connection.execute_batch(self.tuning.log_settings)?;
                Open::new(connection)
            }
        };
        Ok(Pooled { file: Arc::clone(self), open: Some(open) })
    }

    /// On a full or read-only disk SQLite cannot make the files that it shares the database through. The game can
    /// still be read and exported.
    pub fn snapshot(self: &Arc<Self>) -> Result<Pooled> {
        let pooled = self.lend().or_else(|error| match schema::connect_immutable(&self.folder.join(FILE_NAME)) {
            Some(connection) if !matches!(error, StoreError::Newer { .. } | StoreError::Displaced(_)) => Ok(Pooled {
                file: Arc::clone(self),
                open: Some(Open { is_last_resort: true, ..Open::new(connection) }),
            }),
            _ => Err(error),
        })?;
        run(pooled.connection(), "BEGIN")?;
        schema::check(pooled.connection())?;
        Ok(pooled)
    }
}

impl Drop for File {
    fn drop(&mut self) {
        self.close();
    }
}

impl Open {
    fn new(connection: Connection) -> Self {
        Self { connection, durable: true, is_last_resort: false }
    }

    /// Takes SQLite's write lock.
    fn begin_writing(&mut self, durable: bool) -> Result<()> {
        if self.durable != durable {
            // With a write-ahead log, NORMAL can lose the latest commits to a power cut, but never damages the file.
            self.connection.pragma_update(None, "synchronous", if durable { "FULL" } else { "NORMAL" })?;
            self.durable = durable;
        }
        run(&self.connection, "BEGIN IMMEDIATE")?;
        schema::check(&self.connection)
    }
}

impl Pooled {
    pub fn read(&self, statement: &Statement) -> Result<Vec<Row>> {
        query(self.connection(), statement)
    }

    /// Trades the snapshot for the write lock. The wait for it is ours, since SQLite's would stop the whole server.
    pub async fn commit(mut self, statements: Vec<Statement>, durable: bool) -> Result<Vec<Row>> {
        let file = Arc::clone(&self.file);
        let maintenance = file.maintenance.get();
        maintenance.map(|maintenance| maintenance.check()).transpose()?;
        end_transaction(self.connection())?;
        let (open, start) = (self.open.as_mut().expect("it is taken only on drop"), Instant::now());
        let turn = file.writing.lock().await;
        loop {
            open.connection.busy_timeout(Duration::ZERO)?;
            let begun = open.begin_writing(durable);
            open.connection.busy_timeout(schema::BUSY_WAIT)?;
            match begun {
                Err(StoreError::Busy) if start.elapsed() < schema::BUSY_WAIT => tokio::time::sleep(lane::RETRY).await,
                begun => break begun?,
            }
        }
        let rows = execute(&open.connection, &statements)?;
        run(&open.connection, "COMMIT")?;
        drop(turn);
        if let Some(maintenance) = maintenance {
            maintenance.note_commit(durable);
            maintenance.check().map_err(|error| StoreError::Uncertain(error.to_string()))?;
        }
        Ok(rows)
    }

    fn connection(&self) -> &Connection {
        &self.open.as_ref().expect("it is taken only on drop").connection
    }
}

impl Drop for Pooled {
    /// A connection that cannot roll back is closed instead, which does.
    fn drop(&mut self) {
        let is_clean = end_transaction(self.connection()).is_ok();
        let mut idle = lock(&self.file.idle);
        if is_clean && idle.len() < self.file.tuning.idle_connections {
            idle.extend(self.open.take_if(|open| !open.is_last_resort));
        }
    }
}

fn run(connection: &Connection, sql: &str) -> Result<()> {
    connection.prepare_cached(sql)?.execute([])?;
    Ok(())
}

fn end_transaction(connection: &Connection) -> Result<()> {
    if connection.is_autocommit() { Ok(()) } else { run(connection, "ROLLBACK") }
}

fn execute(connection: &Connection, statements: &[Statement]) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for statement in statements.iter().filter(|statement| !statement.is_lock()) {
        rows.extend(query(connection, statement)?);
    }
    Ok(rows)
}

fn query(connection: &Connection, statement: &Statement) -> Result<Vec<Row>> {
    let mut prepared = connection.prepare_cached(statement.sql)?;
    // To SQLite `$2` is a name, numbered by where it first stands.
    for place in 1..=prepared.parameter_count() {
        let number = prepared.parameter_name(place).and_then(|name| name[1..].parse::<usize>().ok());
        let value = match &statement.values[number.expect("parameters are written $1") - 1] {
            Value::Null => ValueRef::Null,
            Value::Int(number) => ValueRef::Integer(*number),
            Value::Text(bytes) => ValueRef::Text(bytes),
            Value::Blob(bytes) => ValueRef::Blob(bytes),
        };
        prepared.raw_bind_parameter(place, value)?;
    }
    let (columns, mut room) = (prepared.column_count(), statement.page.as_ref().map_or(usize::MAX, |page| page.bytes));
    let (mut found, mut rows) = (prepared.raw_query(), Vec::new());
    while room > 0
        && let Some(row) = found.next()?
    {
        let value = |column| match row.get_ref_unwrap(column) {
            ValueRef::Integer(number) => Value::Int(number),
            ValueRef::Text(bytes) | ValueRef::Blob(bytes) => Value::Text(bytes.to_vec()),
            ValueRef::Null | ValueRef::Real(_) => Value::Null,
        };
        let row = Row((0..columns).map(value).collect());
        room = room.saturating_sub(row.weight());
        rows.push(row);
    }
    Ok(rows)
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        let message = match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy) => return Self::Busy,
            Some(ErrorCode::ConstraintViolation) => return Self::Conflict,
            Some(ErrorCode::DiskFull) => "The disk is full. Free some space, then try again.".to_owned(),
            Some(ErrorCode::SystemIoFailure) => {
                format!("The disk failed or is full ({error}). Check its free space, then try again.")
            }
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => return health::damaged(&error.to_string()),
            Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly) => format!(
                "{FILE_NAME} in the data folder cannot be written ({error}). Check its permissions and the disk, or \
                 set --data-dir."
            ),
            _ => format!("{FILE_NAME} in the data folder cannot be used: {error}."),
        };
        let may_be_kept = error.sqlite_error().is_some_and(|error| error.extended_code.get() == SQLITE_IOERR_FSYNC);
        if may_be_kept { Self::Uncertain(message) } else { Self::Failed(message) }
    }
}
