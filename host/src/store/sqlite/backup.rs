//! Whole copies of the database in `backups/`. No call waits for one, and a copy appears complete or not at all.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant, SystemTime};

use super::{FILE_NAME, schema};
use crate::files::{create_private_folder, newest_first};
use crate::lock;
use crate::store::{Result, StoreError, lock_file};

/// About one copy for each evening of play, taken at its first change.
const INTERVAL: Duration = Duration::from_secs(4 * 3600);
const KEPT: usize = 5;
const NAME_FORMAT: &str = "tablehost-%Y%m%d-%H%M%S.db";
/// How often a process that is writing looks whether a copy is due.
const LOOK_EVERY: Duration = Duration::from_secs(600);

pub struct Backups {
    data_dir: PathBuf,
    /// The latest look, and the thread that makes it.
    last: Mutex<Option<(Instant, JoinHandle<()>)>>,
}

impl Backups {
    pub fn new(data_dir: &Path) -> Self {
        Self { data_dir: data_dir.to_owned(), last: Mutex::new(None) }
    }

    /// Takes a copy in the background, if one is due.
    pub fn after_commit(&self) {
        let mut last = lock(&self.last);
        if last.as_ref().is_some_and(|(looked, _)| looked.elapsed() < LOOK_EVERY) {
            return;
        }
        let data_dir = self.data_dir.clone();
        let thread = thread::Builder::new().name("backup".to_owned()).spawn(move || {
            if let Err(error) = rotate(&data_dir) {
                tracing::warn!("No backup was made. {error}");
            }
        });
        match thread {
            Ok(thread) => *last = Some((Instant::now(), thread)),
            Err(error) => tracing::warn!("No backup was made: {error}."),
        }
    }

    /// These copies stay out of the rotation: they are the way back to the older tablehost.
    pub fn before_migration(&self, version: usize) -> Result<()> {
        let folder = self.data_dir.join("backups").join("before-migration");
        copy(&self.data_dir, &folder, &format!("format-{version}.db"))
    }

    /// A new database beside old backups means that the old one was lost. Its backups must not be rotated away.
    pub fn before_creation(&self) -> Result<()> {
        let folder = self.data_dir.join("backups");
        let aside = folder.join(chrono::Local::now().format("before-%Y%m%d-%H%M%S").to_string());
        for (path, _) in rotating(&folder) {
            let moved = create_private_folder(&aside)
                .and_then(|()| fs::rename(&path, aside.join(path.file_name().unwrap_or_default())));
            moved.map_err(|error| StoreError::folder(&aside, &error))?;
        }
        if aside.exists() {
            tracing::warn!(
                "{FILE_NAME} was missing or empty, and is new. The earlier backups are in {}.",
                aside.display()
            );
        }
        Ok(())
    }

    pub fn finish(&self) {
        if lock(&self.last).take().is_some_and(|(_, thread)| thread.join().is_err()) {
            tracing::warn!("The backup did not finish.");
        }
    }
}

/// Our own copies, the newest first. A user may keep other files beside them.
fn rotating(folder: &Path) -> Vec<(PathBuf, SystemTime)> {
    let is_ours = |path: &Path| {
        let name = path.file_name().and_then(|name| name.to_str()).unwrap_or_default();
        chrono::NaiveDateTime::parse_from_str(name, NAME_FORMAT).is_ok()
    };
    newest_first(folder, "db").into_iter().filter(|(path, _)| is_ours(path)).collect()
}

fn rotate(data_dir: &Path) -> Result<()> {
    let folder = data_dir.join("backups");
    let guard = lock_file(&data_dir.join("locks").join("backup"))?;
    let is_recent = |(_, modified): &(_, SystemTime)| modified.elapsed().is_ok_and(|age| age < INTERVAL);
    if guard.try_lock().is_err() || rotating(&folder).iter().any(is_recent) {
        return Ok(());
    }
    copy(data_dir, &folder, &chrono::Local::now().format(NAME_FORMAT).to_string())?;
    for (path, _) in rotating(&folder).into_iter().skip(KEPT) {
        fs::remove_file(&path).map_err(|error| StoreError::folder(path, &error))?;
    }
    Ok(())
}

/// The caller holds a lock that makes it the only one copying into `folder`.
fn copy(data_dir: &Path, folder: &Path, name: &str) -> Result<()> {
    let failed = |error| StoreError::folder(folder, &error);
    create_private_folder(folder).map_err(failed)?;
    // One fixed name, so that what a kill leaves is replaced the next time.
    let partial = folder.join("unfinished");
    File::create(&partial).map_err(failed)?;
    let copied = schema::connect(&data_dir.join(FILE_NAME)).and_then(|source| {
        source.execute("VACUUM INTO CAST(? AS TEXT)", [partial.as_os_str().as_encoded_bytes()])?;
        File::options().write(true).open(&partial).and_then(|file| file.sync_all()).map_err(failed)?;
        fs::rename(&partial, folder.join(name)).map_err(failed)
    });
    if copied.is_err() {
        // On a full disk, half a copy would take the last room from the game.
        fs::remove_file(&partial).map_err(failed)?;
    }
    copied
}
