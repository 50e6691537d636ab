//! The store's format, and its version. A file of a newer version is never written to.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use super::backup::Backups;
use super::guard::{index_of, log_of};
use super::health;
use crate::store::{Result, StoreError};
use crate::util::disk;

/// Entry `n` takes the format from version `n` to `n + 1`. A released entry never changes.
/// PostgreSQL's list has the same versions.
pub const MIGRATIONS: &[&str] = &[
    "
    CREATE TABLE entries (space TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, UNIQUE (space, key)) STRICT;
    CREATE TABLE usage (
        space TEXT PRIMARY KEY, entry_bytes INTEGER NOT NULL, history_bytes INTEGER NOT NULL
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE history (
        space TEXT NOT NULL, scope TEXT NOT NULL, step INTEGER NOT NULL, unix_ms INTEGER NOT NULL,
        label TEXT NOT NULL, changes TEXT NOT NULL, PRIMARY KEY (space, scope, step)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE scratch (
        space TEXT NOT NULL, key TEXT NOT NULL, expires_ms INTEGER NOT NULL, value TEXT NOT NULL,
        PRIMARY KEY (space, key)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE rolls (
        id INTEGER PRIMARY KEY, table_name TEXT NOT NULL, secret INTEGER NOT NULL, n INTEGER NOT NULL,
        space TEXT NOT NULL, roll TEXT NOT NULL, UNIQUE (table_name, secret, n)
    ) STRICT;
",
    "
    ALTER TABLE usage ADD COLUMN stamp INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE usage ADD COLUMN session TEXT NOT NULL DEFAULT '';
    UPDATE usage SET stamp = random();
    CREATE TABLE tables (
        id TEXT PRIMARY KEY, name TEXT NOT NULL UNIQUE, revision INTEGER NOT NULL, settings TEXT NOT NULL,
        token_hash TEXT UNIQUE, token_expires_ms INTEGER NOT NULL DEFAULT 0, lease_term INTEGER NOT NULL DEFAULT 0,
        lease_holder TEXT, receipts_until_ms INTEGER NOT NULL DEFAULT 0, watched_until_ms INTEGER NOT NULL DEFAULT 0
    ) STRICT;
    CREATE TABLE components (sha256 TEXT PRIMARY KEY, content BLOB NOT NULL) STRICT;
    CREATE TABLE plugins (
        table_id TEXT NOT NULL, name TEXT NOT NULL, sha256 TEXT NOT NULL, record TEXT NOT NULL,
        PRIMARY KEY (table_id, name)
    ) STRICT;
    CREATE TABLE receipts (
        table_id TEXT NOT NULL, call TEXT NOT NULL, id INTEGER NOT NULL, expires_ms INTEGER NOT NULL,
        result TEXT NOT NULL, PRIMARY KEY (table_id, call, id)
    ) STRICT;
",
    "
    DROP TABLE receipts;
    CREATE TABLE receipts (
        table_id TEXT NOT NULL, id INTEGER NOT NULL, request INTEGER NOT NULL, call TEXT NOT NULL, name TEXT,
        idempotency_key TEXT, given_up_for TEXT, expires_ms INTEGER NOT NULL, version INTEGER, answer TEXT,
        PRIMARY KEY (table_id, id)
    ) STRICT;
    ALTER TABLE tables RENAME COLUMN receipts_until_ms TO has_receipts_until_ms;
    ALTER TABLE tables ADD COLUMN access_from_ms INTEGER NOT NULL DEFAULT 0;
",
    "
    CREATE TABLE blobs (
        space TEXT NOT NULL, digest TEXT NOT NULL, media_type TEXT NOT NULL, content BLOB NOT NULL, UNIQUE (space, digest)
    ) STRICT;
    ALTER TABLE usage ADD COLUMN blob_bytes INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE usage ADD COLUMN recent_keys TEXT NOT NULL DEFAULT '';
    ALTER TABLE usage ADD COLUMN call_stamp INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX scratch_expiry ON scratch (space, expires_ms);
    ",
];

/// Another process holds SQLite's lock only for a commit, or for a migration and its backup.
pub const BUSY_WAIT: Duration = Duration::from_secs(10);
/// From this format on, a plugin's data can be read without migrating, as on a full disk.
const OLDEST_READABLE: u32 = 2;
/// Where SQLite's header keeps `user_version`, as four big-endian bytes.
const VERSION_OFFSET: usize = 60;

/// The first connection of this process. It creates or migrates the file.
pub fn open(path: &Path, migrations: &[&str], backups: &Backups) -> Result<Connection> {
    make_private(path).map_err(|error| StoreError::folder(path, &error))?;
    backups.make_private();
    let mut connection = connect(path)?;
    // The newer version may be in the write-ahead log alone, which closing would fold into the file.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    let found = refuse_newer(version(&connection)?, migrations)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    health::check_length(&connection, path)?;

    use_write_ahead_log(&connection)?;
    if found < migrations.len() {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // Another process may have migrated while this one waited for the lock.
        let found = refuse_newer(version(&transaction)?, migrations)?;
        if found == 0 {
            backups.before_creation()?;
        } else if found < migrations.len() {
            backups.before_migration(&connect(path)?, found)?;
        }
        migrations[found..].iter().try_for_each(|migration| transaction.execute_batch(migration))?;
        transaction.pragma_update(None, "user_version", migrations.len() as u32)?;
        transaction.commit()?;
    }
    // The first read opens the log.
    version(&connection)?;
    Ok(connection)
}

/// Call it before any connection is open. SQLite would make files beside the database.
pub fn refuse_newer_file(path: &Path) -> Result<()> {
    refuse_newer(version_in_header(path).unwrap_or(0), MIGRATIONS).map(drop)
}

/// Creates the file for this user alone, or takes others' rights away. SQLite gives a new log the database's mode.
fn make_private(path: &Path) -> std::io::Result<()> {
    if !path.exists() {
        disk::private_options().create(true).truncate(false).open(path)?;
    }
    for file in [path, &log_of(path), &index_of(path)] {
        if let Err(error) = disk::keep_private(file) {
            tracing::warn!("Other users can read {}: {error}.", file.display());
        }
    }
    Ok(())
}

/// A further connection, whose commits wait for the disk.
pub fn connect(path: &Path) -> Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(BUSY_WAIT)?;
    connection.set_prepared_statement_cache_capacity(48);
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    // `fullfsync` is what makes a commit durable on macOS.
    connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    Ok(connection)
}

/// A connection that writes nothing, not even a lock. None if the write-ahead log may hold commits, which it would miss.
pub fn connect_immutable(path: &Path) -> Option<Connection> {
    if has_log(path) {
        return None;
    }
    connect_read_only(path).ok().filter(|connection| {
        version(connection).is_ok_and(|found| found as usize <= MIGRATIONS.len() && found >= OLDEST_READABLE)
    })
}

/// For a file that nobody is writing to. Unless it has a log, nothing is made beside it.
pub fn connect_read_only(path: &Path) -> Result<Connection> {
    let escaped: String = path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}")).collect();
    let options = if has_log(path) { "" } else { "?immutable=1" };
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    Ok(Connection::open_with_flags(format!("file:{escaped}{options}"), flags)?)
}

pub fn has_log(path: &Path) -> bool {
    log_of(path).metadata().is_ok_and(|log| log.len() > 0)
}

/// Refuses a file that a newer tablehost has migrated since this one opened it.
pub fn check(connection: &Connection) -> Result<()> {
    refuse_newer(version(connection)?, MIGRATIONS).map(drop)
}

pub fn version(connection: &Connection) -> Result<u32> {
    Ok(connection.prepare_cached("PRAGMA user_version")?.query_row([], |row| row.get(0))?)
}

/// Reads the version without SQLite, which would create files beside the database. Closing any handle to a file
/// drops the process's locks on it, so this may only run while no connection is open.
fn version_in_header(path: &Path) -> Option<u32> {
    let mut header = [0; VERSION_OFFSET + 4];
    File::open(path).ok()?.read_exact(&mut header).ok()?;
    header.starts_with(b"SQLite format 3\0").then_some(u32::from_be_bytes(*header.last_chunk()?))
}

fn refuse_newer(found: u32, migrations: &[&str]) -> Result<usize> {
    if found as usize > migrations.len() { Err(StoreError::Newer { found }) } else { Ok(found as usize) }
}

/// SQLite does not wait for its lock here, so two processes that start together on a new folder have to.
fn use_write_ahead_log(connection: &Connection) -> Result<()> {
    let start = Instant::now();
    loop {
        match connection.pragma_update(None, "journal_mode", "WAL") {
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) && start.elapsed() < BUSY_WAIT => {
                std::thread::sleep(Duration::from_millis(2));
            }
            outcome => return Ok(outcome?),
        }
    }
}
