//! Notices when the database's files are moved, deleted or replaced while they are open, as a synced folder does.
//! SQLite does not: it goes on writing to a file that nobody will open again, or lays its log over another database.

use std::fs::{self, File, Metadata};
use std::io::{self, BufRead, BufReader, Seek};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::SystemTime;

use super::FILE_NAME;
use crate::store::{Result, StoreError, lock_file};
use crate::util::lock;

/// What has become of the files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Displacement {
    /// The name of the database, or of its log, leads to another file or to none.
    Moved,
    /// Another program has written into the database.
    Overwritten,
}

pub struct FileGuard {
    database: PathBuf,
    identities: [Option<String>; 2],
    /// These two are never closed: closing any handle to a file drops all of this process's locks on it, SQLite's too.
    original: &'static File,
    log_index: &'static File,
    last_seen: Mutex<Option<FileState>>,
}

/// The database's file at one moment, when no checkpoint was under way.
#[derive(Clone, Copy)]
struct FileState {
    checkpoints: Checkpoints,
    file: (u64, Option<SystemTime>),
}

/// How far the log has been copied into the database. SQLite writes to the database in no other way, so while this
/// stays the same, so must the file. The fields are those of <https://sqlite.org/walformat.html>.
#[derive(Clone, Copy, PartialEq)]
struct Checkpoints {
    salt: [u8; 8],
    backfilled: [u8; 4],
    attempted: [u8; 4],
}

/// Held while a process opens or restores the database, so that they take turns.
pub struct OpenLock {
    data_dir: PathBuf,
    _lock: File,
}

impl FileGuard {
    /// Call it while a connection is open, so that the log's files are there.
    pub fn new(database: &Path) -> io::Result<Self> {
        let open = |path: &Path| File::open(path).map(|file| &*Box::leak(Box::new(file)));
        let guard = Self {
            database: database.to_owned(),
            identities: [database, &log_of(database)].map(identity_at),
            original: open(database)?,
            log_index: open(&index_of(database))?,
            last_seen: Mutex::default(),
        };
        guard.displacement();
        Ok(guard)
    }

    /// None while all is well.
    pub fn displacement(&self) -> Option<Displacement> {
        let mut last_seen = lock(&self.last_seen);
        let before = self.checkpoints();
        let Ok(metadata) = self.database.metadata() else { return Some(Displacement::Moved) };
        if [Some(identity(&metadata)), identity_at(&log_of(&self.database))] != self.identities {
            return Some(Displacement::Moved);
        }
        let checkpoints = self.checkpoints()?;
        if before != Some(checkpoints) || checkpoints.backfilled != checkpoints.attempted {
            return None;
        }
        let file = (metadata.len(), metadata.modified().ok());
        if last_seen.is_some_and(|last| last.checkpoints == checkpoints && last.file != file) {
            return Some(Displacement::Overwritten);
        }
        *last_seen = Some(FileState { checkpoints, file });
        None
    }

    /// Whether the file that has taken the database's name is an exact copy of it, which the log fits as well.
    pub fn is_replaced_by_copy(&self) -> bool {
        let [database, log] = [&self.database, &log_of(&self.database)].map(|path| identity_at(path));
        let compare = || {
            let mut original = self.original;
            original.rewind()?;
            have_same_bytes(BufReader::new(original), BufReader::new(File::open(&self.database)?))
        };
        database != self.identities[0] && log == self.identities[1] && compare().unwrap_or(false)
    }

    #[cfg(unix)]
    fn checkpoints(&self) -> Option<Checkpoints> {
        let mut header = [0; 132];
        std::os::unix::fs::FileExt::read_exact_at(self.log_index, &mut header, 0).ok()?;
        Some(Checkpoints {
            salt: *header[32..].first_chunk()?,
            backfilled: *header[96..].first_chunk()?,
            attempted: *header[128..].first_chunk()?,
        })
    }

    /// Windows lets nobody read the part of the index that SQLite has locked.
    #[cfg(not(unix))]
    fn checkpoints(&self) -> Option<Checkpoints> {
        None
    }
}

impl OpenLock {
    pub fn enter(data_dir: &Path) -> Result<Self> {
        let path = data_dir.join("locks").join("opening");
        let file = lock_file(&path)?;
        file.lock().map_err(|error| StoreError::folder(path, &error))?;
        Ok(Self { data_dir: data_dir.to_owned(), _lock: file })
    }

    /// The identity of each file that some process has open as the database.
    pub fn files_in_use(&self) -> Vec<String> {
        let mut in_use = Vec::new();
        for mark in fs::read_dir(self.marks()).into_iter().flatten().flatten() {
            if File::open(mark.path()).is_ok_and(|file| file.try_lock().is_err()) {
                in_use.push(mark.file_name().to_string_lossy().into_owned());
            }
        }
        in_use
    }

    /// Two databases must never share one log.
    pub fn refuse_other_file(&self) -> Result<()> {
        let current = identity_at(&self.data_dir.join(FILE_NAME));
        if self.files_in_use().iter().all(|open| Some(open) == current.as_ref()) {
            return Ok(());
        }
        Err(StoreError::Displaced(format!(
            "{FILE_NAME} was moved, deleted or replaced while another tablehost has it open. Stop that one first."
        )))
    }

    /// Marks the database as in use by this process, for as long as the returned file is kept.
    pub fn mark_in_use(&self) -> Result<File> {
        if self.files_in_use().is_empty() {
            fs::remove_dir_all(self.marks()).ok();
        }
        let path = self.marks().join(identity_at(&self.data_dir.join(FILE_NAME)).unwrap_or_default());
        let file = lock_file(&path)?;
        file.lock_shared().map_err(|error| StoreError::folder(path, &error))?;
        Ok(file)
    }

    fn marks(&self) -> PathBuf {
        self.data_dir.join("locks").join("open")
    }
}

/// The write-ahead log.
pub fn log_of(database: &Path) -> PathBuf {
    database.with_extension("db-wal")
}

/// The log's index.
pub fn index_of(database: &Path) -> PathBuf {
    database.with_extension("db-shm")
}

fn identity_at(path: &Path) -> Option<String> {
    path.metadata().ok().as_ref().map(identity)
}

#[cfg(unix)]
fn identity(metadata: &Metadata) -> String {
    use std::os::unix::fs::MetadataExt;
    format!("{}-{}", metadata.dev(), metadata.ino())
}

/// Windows lets nobody move or delete a file that SQLite has open.
#[cfg(not(unix))]
fn identity(_: &Metadata) -> String {
    "file".to_owned()
}

fn have_same_bytes(mut one: impl BufRead, mut other: impl BufRead) -> io::Result<bool> {
    loop {
        let (ours, theirs) = (one.fill_buf()?, other.fill_buf()?);
        let length = ours.len().min(theirs.len());
        if length == 0 || ours[..length] != theirs[..length] {
            return Ok(ours.is_empty() && theirs.is_empty());
        }
        one.consume(length);
        other.consume(length);
    }
}
