//! Puts a backup in the database's place. The database that was there is kept, as a backup of its own.

use std::fs;
use std::path::{Path, PathBuf};

use super::backup::{self, Backups, Reason};
use super::guard::{Gate, index_of, log_of};
use super::{FILE_NAME, FORMAT, health, schema};
use crate::files::create_private_folder;
use crate::store::{Result, StoreError};

/// Gives where the earlier database is now, if there was one.
pub fn restore(data_dir: &Path, from: &Path) -> Result<Option<PathBuf>> {
    let (database, backups) = (data_dir.join(FILE_NAME), Backups::new(data_dir));
    let gate = Gate::enter(data_dir)?;
    if !gate.files_in_use().is_empty() {
        return Err(StoreError::Refused(
            "A tablehost is running on this data folder. Stop it, or the client that started it, and try again."
                .to_owned(),
        ));
    }
    let ready = data_dir.join("restored");
    backup::copy(&open_sound(from)?, &ready, &data_dir.join("restoring"))?;
    let earlier = set_aside(&database, &backups)?;
    fs::rename(&ready, &database).map_err(|error| StoreError::folder(&database, &error))?;
    backups.after_restore()?;
    Ok(earlier)
}

fn open_sound(path: &Path) -> Result<rusqlite::Connection> {
    let unfit = || StoreError::Refused("It is damaged, or is not a copy of tablehost's database.".to_owned());
    let connection = schema::connect_read_only(path).map_err(|_| unfit())?;
    let found = schema::version(&connection).map_err(|_| unfit())?;
    if found as usize > FORMAT {
        return Err(StoreError::Newer { found });
    }
    let is_ours = found > 0 && connection.prepare("SELECT space, key, value FROM entries").is_ok();
    if !is_ours || health::check_pages(&connection).is_err() {
        return Err(unfit());
    }
    Ok(connection)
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
