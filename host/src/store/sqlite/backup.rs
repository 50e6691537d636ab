//! Whole copies of the database in `backups/`: making them, finding them, and thinning out the automatic ones. A copy
//! appears complete or not at all.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use chrono::{Datelike, Local, NaiveDateTime};
use rusqlite::Connection;

use super::{BackupFault, FILE_NAME};
use crate::store::{Result, StoreError, lock_file};
use crate::util::disk::{TIME_IN_NAMES, create_private_folder, keep_all_private, unused_path};

/// Of the automatic copies: the newest few, and the last of each of the latest days and weeks that have any.
const NEWEST_KEPT: usize = 6;
const DAYS_KEPT: usize = 7;
const WEEKS_KEPT: usize = 8;
/// How the folder is named that takes the copies of a database which was found missing.
const LOST_FOLDER: &str = "before-%Y%m%d-%H%M%S";

#[derive(Clone)]
pub struct Backups {
    data_dir: PathBuf,
    folder: PathBuf,
}

/// Why a copy was made. Only automatic ones are ever deleted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    Automatic,
    Manual,
    /// It is what a running process had when its file was taken away.
    Rescued,
    BeforeRestore,
}

pub struct Backup {
    pub path: PathBuf,
    pub time: NaiveDateTime,
    pub reason: Reason,
    /// Whether it is of an earlier database, which was found missing or empty.
    pub is_of_lost: bool,
}

/// What a restore takes unless a file is named.
pub struct Choice {
    pub best: Option<Backup>,
    /// A sentence for each backup that would have come first, but cannot be restored.
    pub passed_over: Vec<String>,
}

impl Reason {
    const ALL: [Self; 4] = [Self::Automatic, Self::Manual, Self::Rescued, Self::BeforeRestore];

    /// What a file's name has after its time.
    fn suffix(self) -> &'static str {
        match self {
            Self::Automatic => "",
            Self::Manual => "-manual",
            Self::Rescued => "-rescued",
            Self::BeforeRestore => "-before-restore",
        }
    }
}

impl Backup {
    /// None for a file that is not one of ours. A user may keep others beside them.
    fn at(path: PathBuf, is_of_lost: bool) -> Option<Self> {
        let name = path.file_name()?.to_str()?.strip_prefix("tablehost-")?.strip_suffix(".db")?;
        let (time, rest) = NaiveDateTime::parse_and_remainder(name, TIME_IN_NAMES).ok()?;
        let suffix = rest.split('.').next()?;
        let reason = Reason::ALL.into_iter().find(|reason| reason.suffix() == suffix)?;
        Some(Self { path, time, reason, is_of_lost })
    }
}

impl Backups {
    pub fn new(data_dir: &Path) -> Self {
        Self { data_dir: data_dir.to_owned(), folder: data_dir.join("backups") }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The newest first.
    pub fn list(&self) -> Vec<Backup> {
        let mut all: Vec<Backup> = entries(&self.folder).filter_map(|path| Backup::at(path, false)).collect();
        for folder in self.lost_folders() {
            all.extend(entries(&folder).filter_map(|path| Backup::at(path, true)));
        }
        all.sort_by_cached_key(|one| Reverse((one.time, one.path.metadata().and_then(|file| file.modified()).ok())));
        all
    }

    /// The newest sound one, and that of a lost database before any of its successor.
    pub fn choose(&self) -> Choice {
        let (mut candidates, mut passed_over) = (self.candidates(), Vec::new());
        candidates.sort_by_key(|backup| !backup.is_of_lost);
        for backup in candidates {
            match BackupFault::of(&backup.path) {
                Some(fault) => passed_over.push(format!("{} is {fault}, and is passed over.", backup.path.display())),
                None => return Choice { best: Some(backup), passed_over },
            }
        }
        Choice { best: None, passed_over }
    }

    /// Whether the database was made anew in place of one that has backups, and none has been restored since.
    pub fn has_lost(&self) -> bool {
        self.candidates().iter().any(|backup| backup.is_of_lost)
    }

    /// An older tablehost made its copies readable by everyone.
    pub(super) fn make_private(&self) {
        if let Err(error) = keep_all_private(&self.folder) {
            tracing::warn!("Other users can read backups in {}: {error}.", self.folder.display());
        }
    }

    pub(super) fn has_automatic_since(&self, time: NaiveDateTime) -> bool {
        let recent = time..=Local::now().naive_local();
        self.automatic().iter().any(|backup| recent.contains(&backup.time))
    }

    pub(super) fn make(&self, source: &Connection, reason: Reason) -> Result<PathBuf> {
        let _alone = self.lock()?;
        let path = self.new_path(reason);
        copy(source, &path, &self.folder.join("unfinished"))?;
        if reason == Reason::Automatic {
            self.thin_out()?;
        }
        Ok(path)
    }

    pub(super) fn new_path(&self, reason: Reason) -> PathBuf {
        let name = format!("tablehost-{}{}", Local::now().format(TIME_IN_NAMES), reason.suffix());
        unused_path(&self.folder, &name, "db")
    }

    /// This copy is the way back to the older tablehost.
    pub(super) fn before_migration(&self, source: &Connection, version: usize) -> Result<()> {
        let folder = self.folder.join("before-migration");
        copy(source, &folder.join(format!("format-{version}.db")), &folder.join("unfinished"))
    }

    /// A new database beside old backups means that the old one was lost. Its backups must not be thinned out.
    pub(super) fn before_creation(&self) -> Result<()> {
        let aside = self.folder.join(Local::now().format(LOST_FOLDER).to_string());
        for backup in self.list().iter().filter(|backup| !backup.is_of_lost) {
            move_into(&aside, &backup.path)?;
        }
        if aside.exists() {
            tracing::warn!(
                "{FILE_NAME} was missing or empty, and is new. The earlier backups are in {}: `tablehost restore` \
                 brings the newest back.",
                aside.display()
            );
        }
        Ok(())
    }

    /// After a restore no database counts as lost any more. Its copies stay, out of the thinning.
    pub(super) fn after_restore(&self) -> Result<()> {
        for folder in self.lost_folders() {
            move_into(&self.folder.join("earlier"), &folder)?;
        }
        Ok(())
    }

    fn candidates(&self) -> Vec<Backup> {
        self.list().into_iter().filter(|backup| backup.reason != Reason::BeforeRestore).collect()
    }

    fn automatic(&self) -> Vec<Backup> {
        self.list().into_iter().filter(|backup| backup.reason == Reason::Automatic && !backup.is_of_lost).collect()
    }

    fn lost_folders(&self) -> Vec<PathBuf> {
        let is_lost = |name: &str| NaiveDateTime::parse_from_str(name, LOST_FOLDER).is_ok();
        entries(&self.folder)
            .filter(|path| path.file_name().and_then(|name| name.to_str()).is_some_and(is_lost))
            .collect()
    }

    fn thin_out(&self) -> Result<()> {
        let (mut days, mut weeks) = (Vec::new(), Vec::new());
        for (place, Backup { path, time, .. }) in self.automatic().into_iter().enumerate() {
            let stands_for_day = admit(&mut days, time.date(), DAYS_KEPT);
            let stands_for_week = admit(&mut weeks, time.iso_week(), WEEKS_KEPT);
            if place >= NEWEST_KEPT && !stands_for_day && !stands_for_week {
                fs::remove_file(&path).map_err(|error| StoreError::folder(path, &error))?;
            }
        }
        Ok(())
    }

    fn lock(&self) -> Result<fs::File> {
        let path = self.data_dir.join("locks").join("backup");
        let file = lock_file(&path)?;
        file.lock().map_err(|error| StoreError::folder(path, &error))?;
        Ok(file)
    }
}

/// Writes the database to `path`, for this user alone, by way of the file `partial`. What a kill leaves of that is
/// replaced the next time.
pub(super) fn copy(source: &Connection, path: &Path, partial: &Path) -> Result<()> {
    let failed = |error| StoreError::folder(path, &error);
    let write = || {
        partial.parent().map(create_private_folder).transpose().map_err(failed)?;
        let file = crate::util::disk::private_options().create(true).truncate(true).open(partial).map_err(failed)?;
        source.execute("VACUUM INTO CAST(? AS TEXT)", [partial.as_os_str().as_encoded_bytes()])?;
        file.sync_all().map_err(failed)?;
        fs::rename(partial, path).map_err(failed)
    };
    let written = write();
    if written.is_err() {
        // On a full disk, half a copy would take the last room from the game.
        fs::remove_file(partial).ok();
    }
    written
}

/// Notes a day or week that is new, while there is room for one. Says whether it did.
fn admit<T: PartialEq>(seen: &mut Vec<T>, period: T, most: usize) -> bool {
    if seen.len() == most || seen.contains(&period) {
        return false;
    }
    seen.push(period);
    true
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn move_into(folder: &Path, path: &Path) -> Result<()> {
    let moved = create_private_folder(folder)
        .and_then(|()| fs::rename(path, folder.join(path.file_name().unwrap_or_default())));
    moved.map_err(|error| StoreError::folder(folder, &error))
}
