//! The database of one data folder, shared safely between processes. Only this module imports `rusqlite`.
//!
//! A call reads a snapshot and buffers its writes, so SQLite's write lock is never held while guest code runs.

mod activity;
mod backup;
mod deferred;
mod delta;
mod entries;
mod history;
mod lane;
mod schema;
mod spaces;
mod transaction;
mod volatile;
mod watcher;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use rusqlite::ffi::SQLITE_IOERR_FSYNC;
use rusqlite::{Connection, ErrorCode};

pub use deferred::Deferred;
pub use lane::{Lane, Place};
pub use transaction::Transaction;
pub use volatile::LoggedRoll;
pub use watcher::Watcher;

use crate::lock;
use crate::sandbox::Failure;

const FILE_NAME: &str = "tablehost.db";
/// Calls mostly come one at a time, beside a view and the activity log, and each connection has a page cache of its own.
const MAX_IDLE_CONNECTIONS: usize = 3;

/// Whose keys: one plugin's at one table.
#[derive(Clone)]
pub struct Space {
    table: String,
    /// `<table>/<plugin>`, as the rows have it.
    name: String,
}

impl Space {
    pub fn new(table: &str, plugin: &str) -> Self {
        Self { table: table.to_owned(), name: format!("{table}/{plugin}") }
    }
}

/// Why the database did not do something. The text is for the model, who passes it on to the user.
#[derive(Debug)]
pub enum StoreError {
    Newer {
        found: u32,
    },
    Sqlite(rusqlite::Error),
    Folder(PathBuf, std::io::Error),
    Busy,
    /// Past a limit, or against the history.
    Refused(String),
}

type Result<T, E = StoreError> = std::result::Result<T, E>;

/// The database file. It is opened on first use, so that starting the server needs no disk.
pub struct Database {
    folder: PathBuf,
    /// None until the file's version has been checked.
    idle: Mutex<Option<Vec<Link>>>,
    backups: backup::Backups,
}

/// A connection, and whether its commits wait for the disk.
struct Link {
    connection: Connection,
    durable: bool,
    /// It reads the file as it is, and would miss later changes: it serves one call.
    is_last_resort: bool,
}

impl Database {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), idle: Mutex::new(None), backups: backup::Backups::new(folder) }
    }

    /// Opens the file ahead of the first call.
    pub fn warm(&self) -> Result<()> {
        self.take_link().map(|link| self.return_link(link))
    }

    /// Lets a running backup finish, and folds the write-ahead log into the file if no other process has it open.
    pub fn close(&self) {
        self.backups.finish();
        lock(&self.idle).iter_mut().for_each(Vec::clear);
    }

    fn take_link(&self) -> Result<Link> {
        let path = self.folder.join(FILE_NAME);
        let mut idle = lock(&self.idle);
        let connection = match idle.as_mut().map(Vec::pop) {
            Some(Some(link)) => return Ok(link),
            Some(None) => schema::connect(&path)?,
            None => schema::open(&path, schema::MIGRATIONS, &self.backups)?,
        };
        idle.get_or_insert_default();
        Ok(Link { connection, durable: true, is_last_resort: false })
    }

    /// On a full or read-only disk SQLite cannot make the files that it shares the database through. The game can
    /// still be read and exported.
    fn take_link_for_reading(&self) -> Result<Link> {
        self.take_link().or_else(|error| match schema::connect_immutable(&self.folder.join(FILE_NAME)) {
            Some(connection) if !matches!(error, StoreError::Newer { .. }) => {
                Ok(Link { connection, durable: true, is_last_resort: true })
            }
            _ => Err(error),
        })
    }

    fn return_link(&self, link: Link) {
        let is_wanted = |idle: &&mut Vec<Link>| idle.len() < MAX_IDLE_CONNECTIONS && !link.is_last_resort;
        if let Some(idle) = lock(&self.idle).as_mut().filter(is_wanted) {
            idle.push(link);
        }
    }
}

impl StoreError {
    /// Whether the commit may have reached the disk all the same.
    pub fn is_uncertain(&self) -> bool {
        matches!(self, Self::Sqlite(error) if error.sqlite_error().is_some_and(|error| error.extended_code.get() == SQLITE_IOERR_FSYNC))
    }
}

impl fmt::Display for StoreError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Newer { found } => write!(
                formatter,
                "The data folder was written by a newer tablehost (store format {found}; this one reads up to {}), \
                 and is left untouched. Upgrade tablehost, or use another --data-dir.",
                schema::MIGRATIONS.len()
            ),
            Self::Sqlite(error) => match error.sqlite_error_code() {
                Some(ErrorCode::DiskFull) => write!(formatter, "The disk is full. Free some space, then try again."),
                Some(ErrorCode::SystemIoFailure) => {
                    write!(formatter, "The disk failed or is full ({error}). Check its free space, then try again.")
                }
                Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => write!(
                    formatter,
                    "{FILE_NAME} in the data folder is damaged ({error}). To restore it: stop every tablehost, move \
                     {FILE_NAME} and its -wal and -shm files aside, then copy one from backups/ in its place."
                ),
                Some(ErrorCode::DatabaseBusy) => Self::Busy.fmt(formatter),
                Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly) => write!(
                    formatter,
                    "{FILE_NAME} in the data folder cannot be written ({error}). Check its permissions and the disk, or \
                     set --data-dir."
                ),
                _ => write!(formatter, "{FILE_NAME} in the data folder cannot be used: {error}."),
            },
            Self::Folder(path, error) => {
                write!(formatter, "{} cannot be written: {error}. Check the disk, or set --data-dir.", path.display())
            }
            Self::Busy => write!(formatter, "Another process is holding the data folder. Try again, or stop it."),
            Self::Refused(reason) => formatter.write_str(reason),
        }
    }
}

impl std::error::Error for StoreError {}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sqlite(error)
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Refused(reason) => Self::Invalid(reason),
            other => Self::Unavailable(other.to_string()),
        }
    }
}

/// Opens a file whose only use is to be locked. The system releases the lock when its process ends, however it ends.
fn lock_file(path: &Path) -> Result<std::fs::File> {
    let open = || {
        path.parent().map(crate::files::create_private_folder).transpose()?;
        std::fs::File::options().create(true).truncate(false).write(true).open(path)
    };
    open().map_err(|error| StoreError::Folder(path.to_owned(), error))
}
