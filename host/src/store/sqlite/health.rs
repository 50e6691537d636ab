//! What `tablehost doctor` checks of a database in a folder.

use std::io::{Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::Arc;

use rusqlite::Connection;

use super::backup::Backups;
use super::{FILE_NAME, File, TO_RESTORE, schema};
use crate::store::entries::ENTRY_OVERHEAD_BYTES;
use crate::store::{Result, StoreError};

/// More than any usual call stores.
const ROOM_NEEDED_BYTES: usize = 1 << 20;

impl File {
    /// Fails for a database that is missing, emptied or damaged, or that has no room to grow.
    pub fn examine(self: &Arc<Self>) -> Result<()> {
        let (path, backups) = (self.folder.join(FILE_NAME), Backups::new(&self.folder));
        // Opening it would make a new one, and hide the loss.
        let size = path.metadata().ok().map(|file| file.len());
        if size == Some(0) || (size.is_none() && !backups.list().is_empty()) {
            return Err(StoreError::Failed(format!("{FILE_NAME} is missing or empty. {TO_RESTORE}")));
        }
        let pooled = self.snapshot()?;
        check_length(pooled.connection(), &path)?;
        check_pages(pooled.connection())?;
        check_entries(pooled.connection())?;
        check_against_lost(pooled.connection(), &backups)?;
        check_room(&self.folder, size.unwrap_or(0))?;
        self.warm()
    }
}

/// SQLite reads what is missing of a last page as zeros, and its own check passes that.
pub fn check_length(connection: &Connection, path: &Path) -> Result<()> {
    let number = |pragma| connection.pragma_query_value(None, pragma, |row| row.get::<_, u32>(0)).map(u64::from);
    let needed = number("page_count")? * number("page_size")?;
    // Pages that are in the log need not be in the file yet.
    if schema::has_log(path) {
        return Ok(());
    }
    let length = path.metadata().map_err(|error| StoreError::folder(path, &error))?.len();
    if length >= needed { Ok(()) } else { Err(damaged(&format!("it is cut short, at {length} of {needed} bytes"))) }
}

/// SQLite's own check of the file.
pub fn check_pages(connection: &Connection) -> Result<()> {
    let finding: String = connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if finding == "ok" { Ok(()) } else { Err(damaged(&finding)) }
}

/// Each commit counts its space's bytes, so entries that have gone in any other way show.
pub fn check_entries(connection: &Connection) -> Result<()> {
    let sql = "SELECT count(*) FROM usage WHERE entry_bytes > (
                   SELECT coalesce(sum(? + octet_length(key) + octet_length(value)), 0) FROM entries
                   WHERE entries.space = usage.space)";
    let short: i64 = connection.query_row(sql, [ENTRY_OVERHEAD_BYTES as i64], |row| row.get(0))?;
    if short == 0 { Ok(()) } else { Err(damaged("entries are missing")) }
}

fn check_against_lost(connection: &Connection, backups: &Backups) -> Result<()> {
    if !backups.has_lost() {
        return Ok(());
    }
    let Some(lost) = backups.choose().best.filter(|backup| backup.is_of_lost) else { return Ok(()) };
    let earlier = schema::connect_read_only(&lost.path).and_then(|backup| stored_bytes(&backup)).unwrap_or(0);
    if stored_bytes(connection)? >= earlier {
        return Ok(());
    }
    Err(StoreError::Failed(format!(
        "{FILE_NAME} was found missing or empty and was made anew, and it holds less than it did. {TO_RESTORE} If you \
         meant to start afresh, move {} out of backups/.",
        lost.path.parent().unwrap_or(&lost.path).display()
    )))
}

/// It writes past the database's size, so that a limit on a file's size shows too.
fn check_room(folder: &Path, size: u64) -> Result<()> {
    let probe = || {
        let mut file = tempfile::tempfile_in(folder)?;
        file.seek(SeekFrom::Start(size))?;
        file.write_all(&vec![1; ROOM_NEEDED_BYTES])?;
        file.sync_all()
    };
    probe().map_err(|error| {
        StoreError::Failed(format!(
            "The disk of {} is full or cannot be written ({error}). Free some space, or set --data-dir.",
            folder.display()
        ))
    })
}

fn stored_bytes(connection: &Connection) -> Result<i64> {
    Ok(connection.query_row("SELECT coalesce(sum(entry_bytes), 0) FROM usage", [], |row| row.get(0))?)
}

pub(super) fn damaged(finding: &str) -> StoreError {
    let finding = crate::util::excerpt(finding, 200);
    StoreError::Failed(format!("{FILE_NAME} in the data folder is damaged ({finding}). {TO_RESTORE}"))
}
