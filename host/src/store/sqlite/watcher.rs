//! Tells whether anyone, in any process, has committed since it last looked.

use std::sync::Arc;

use rusqlite::Connection;

use super::{FILE_NAME, File, schema};

pub struct Watcher {
    /// Of its own, since a connection does not see its own commits as changes.
    connection: Connection,
    version: Option<i64>,
}

impl Watcher {
    /// None for a shared host's file, where most commits are other tables'.
    pub(in crate::store) fn new(file: &Arc<File>) -> Option<Self> {
        if file.server_lock.is_some() {
            return None;
        }
        file.warm().ok()?;
        let mut watcher = Self { connection: schema::connect(&file.folder.join(FILE_NAME)).ok()?, version: None };
        watcher.has_changed();
        Some(watcher)
    }

    pub fn has_changed(&mut self) -> bool {
        let read = || self.connection.prepare_cached("PRAGMA data_version")?.query_row([], |row| row.get(0));
        let version = read().ok();
        std::mem::replace(&mut self.version, version) != version
    }
}
