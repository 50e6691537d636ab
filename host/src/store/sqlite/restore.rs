//! Puts a backup in the database's place. The database that was there is kept, as a backup of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::backup::{self, Backups, Reason};
use super::guard::{OpenLock, index_of, log_of};
use super::{FILE_NAME, FORMAT, health, schema};
use crate::store::{Result, StoreError};
use crate::util::disk::create_private_folder;

/// Why a file cannot be restored.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum BackupFault {
    #[error("damaged")]
    Damaged,
    #[error("from a newer tablehost")]
    Newer { found: u32 },
}

impl BackupFault {
    /// None for a sound copy of the database. It reads the whole file.
    pub fn of(path: &Path) -> Option<Self> {
        open_sound(path).err()
    }

    fn refusal(self) -> StoreError {
        match self {
            Self::Damaged => StoreError::Refused(
                "It is damaged, or is not a copy of tablehost's database. `tablehost restore --list` shows the backups."
                    .to_owned(),
            ),
            Self::Newer { found } => StoreError::Newer { found },
        }
    }
}

/// Refuses what `restore` would, without migrating the database as opening it does.
pub fn check_restore(data_dir: &Path, from: &Path) -> Result<()> {
    refuse_in_use(&OpenLock::enter(data_dir)?, &data_dir.join(FILE_NAME))?;
    open_sound(from).map(drop).map_err(BackupFault::refusal)
}

/// Gives where the earlier database is now, if there was one.
pub fn restore(data_dir: &Path, from: &Path) -> Result<Option<PathBuf>> {
    let (database, backups) = (data_dir.join(FILE_NAME), Backups::new(data_dir));
    let open_lock = OpenLock::enter(data_dir)?;
    refuse_in_use(&open_lock, &database)?;
    let ready = data_dir.join("restored");
    backup::copy(&open_sound(from).map_err(BackupFault::refusal)?, &ready, &data_dir.join("restoring"))?;
    let earlier = set_aside(&database, &backups)?;
    fs::rename(&ready, &database).map_err(|error| StoreError::folder(&database, &error))?;
    backups.after_restore()?;
    Ok(earlier)
}

fn refuse_in_use(open_lock: &OpenLock, database: &Path) -> Result<()> {
    if open_lock.files_in_use().is_empty() && !is_open_elsewhere(database) {
        return Ok(());
    }
    Err(StoreError::Refused(
        "A tablehost is running on this data folder, or another program has its database open. Stop it, or the \
         client that started it, and try again."
            .to_owned(),
    ))
}

/// An older tablehost leaves no mark in `locks/open/`. But with a write-ahead log every connection holds a shared lock on
/// the file, even while idle, so an exclusive one cannot be had.
fn is_open_elsewhere(database: &Path) -> bool {
    // SQLite would delete the log of an empty file.
    if !database.metadata().is_ok_and(|file| file.len() > 0) {
        return false;
    }
    let lock = || {
        let connection = Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        connection.busy_timeout(Duration::ZERO)?;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
    };
    lock().is_err_and(|error| error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy))
}

fn open_sound(path: &Path) -> std::result::Result<Connection, BackupFault> {
    let connection = schema::connect_read_only(path).map_err(|_| BackupFault::Damaged)?;
    let found = schema::version(&connection).map_err(|_| BackupFault::Damaged)?;
    if found as usize > FORMAT {
        return Err(BackupFault::Newer { found });
    }
    let is_sound = found > 0
        && health::check_length(&connection, path).is_ok()
        && health::check_pages(&connection).is_ok()
        && health::check_entries(&connection).is_ok();
    if is_sound { Ok(connection) } else { Err(BackupFault::Damaged) }
}

/// It is moved, not copied, so that a damaged one is kept too. Its log goes with it.
fn set_aside(database: &Path, backups: &Backups) -> Result<Option<PathBuf>> {
    let aside = backups.new_path(Reason::BeforeRestore);
    let failed = |error| StoreError::folder(&aside, &error);
    create_private_folder(backups.folder()).map_err(failed)?;
    for (from, to) in [(log_of(database), log_of(&aside)), (database.to_owned(), aside.clone())] {
        if from.metadata().is_ok_and(|file| file.len() > 0) {
            fs::rename(from, to).map_err(failed)?;
        }
    }
    fs::remove_file(log_of(database)).ok();
    fs::remove_file(index_of(database)).ok();
    Ok(aside.exists().then_some(aside))
}
