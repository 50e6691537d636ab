//! The folders that a plugin may ask for. It reaches nothing outside them, and only `downloads` is ever written.

mod transfers;

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::time::UNIX_EPOCH;
use std::{fs, io};

pub use transfers::Download;

use crate::settings::Settings;
use crate::util::disk::read_bounded;
use crate::util::excerpt;

/// The folders that a manifest may name: in the data folder, and in dndkit's.
pub const GRANTABLE: [&str; 5] = ["settings", "campaigns", "events", UPLOADS, DOWNLOADS];
/// This one stands for the `--files` folders too.
pub const UPLOADS: &str = "files";
pub const DOWNLOADS: &str = "downloads";
pub const OFF: &str = "Local files are off on a shared host. Pass the content itself, or ask the host's operator.";
const MAX_ENTRIES: usize = 10_000;

/// Why a file was not read or written. The text is for the model.
pub enum FileError {
    Denied(String),
    Unavailable(String),
    Invalid(String),
}

pub struct Entry {
    pub name: String,
    pub size: u64,
    pub modified_unix_ms: u64,
}

/// The places in which each grantable folder is looked for. The first to hold a name wins.
#[derive(Default)]
pub struct Folders {
    /// Empty at a hosted table, which has no files.
    roots: Vec<PathBuf>,
    upload_roots: Vec<PathBuf>,
}

/// The folders that one plugin's manifest asks for.
#[derive(Clone)]
pub struct FolderAccess {
    pub folders: Arc<Folders>,
    pub granted: Arc<[String]>,
}

impl FolderAccess {
    pub fn open(&self, folder: &str) -> Result<&Folders, FileError> {
        if self.granted.iter().any(|granted| granted == folder) {
            return Ok(&self.folders);
        }
        let folder = excerpt(folder, 100);
        Err(FileError::Denied(format!("This plugin's manifest does not ask for the folder \"{folder}\".")))
    }
}

impl Folders {
    pub fn on_this_computer(settings: &Settings) -> Self {
        let mut roots = vec![settings.data_dir.clone()];
        roots.extend(settings.dndkit_dir.clone().filter(|root| *root != settings.data_dir));
        let upload_roots = [settings.data_dir.join(UPLOADS)].into_iter().chain(settings.files.clone()).collect();
        Self { roots, upload_roots }
    }

    pub fn are_off(&self) -> bool {
        self.roots.is_empty()
    }

    fn data_dir(&self) -> Result<&PathBuf, FileError> {
        self.roots.first().ok_or_else(|| FileError::Denied(OFF.to_owned()))
    }

    pub fn entries(&self, folder: &str) -> Result<Vec<Entry>, FileError> {
        let mut found = BTreeMap::new();
        for path in self.places(folder) {
            let listing = match fs::read_dir(&path) {
                Ok(listing) => listing,
                Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                    continue;
                }
                Err(error) => return Err(unreadable(&path, &error)),
            };
            for entry in listing.filter_map(|entry| describe(&entry.ok()?.path())) {
                found.entry(entry.name.clone()).or_insert(entry);
                if found.len() > MAX_ENTRIES {
                    return Err(FileError::Invalid(format!("{} holds over {MAX_ENTRIES} files.", path.display())));
                }
            }
        }
        Ok(found.into_values().collect())
    }

    pub fn read(&self, folder: &str, name: &str) -> Result<Vec<u8>, FileError> {
        if folder == UPLOADS {
            let file = self.upload(name)?;
            return read_bounded(&file).map_err(|error| unreadable(&file, &error));
        }
        let first = self.data_dir()?.join(folder);
        let outside =
            || FileError::Denied(format!("\"{}\" is not a file directly in {}.", excerpt(name, 100), first.display()));
        if !matches!(Path::new(name).components().collect::<Vec<_>>()[..], [Component::Normal(only)] if only == name) {
            return Err(outside());
        }
        let Some(parent) = self.places(folder).into_iter().find(|parent| parent.join(name).is_file()) else {
            return Err(FileError::Unavailable(format!("There is no {} in {}.", excerpt(name, 100), first.display())));
        };
        let resolve = |path: &Path| path.canonicalize().map_err(|error| unreadable(path, &error));
        let file = resolve(&parent.join(name))?;
        if file.parent() != Some(&resolve(&parent)?) {
            return Err(outside());
        }
        read_bounded(&file).map_err(|error| unreadable(&file, &error))
    }

    fn places(&self, folder: &str) -> Vec<PathBuf> {
        match folder {
            UPLOADS => self.upload_roots.clone(),
            DOWNLOADS => self.roots.iter().take(1).map(|root| root.join(folder)).collect(),
            _ => self.roots.iter().map(|root| root.join(folder)).collect(),
        }
    }
}

fn describe(path: &Path) -> Option<Entry> {
    let metadata = path.metadata().ok().filter(fs::Metadata::is_file)?;
    let modified = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok()).unwrap_or_default();
    Some(Entry {
        name: path.file_name()?.to_str()?.to_owned(),
        size: metadata.len(),
        modified_unix_ms: modified.as_millis() as u64,
    })
}

fn unreadable(path: &Path, error: &io::Error) -> FileError {
    FileError::Unavailable(format!("{} cannot be read: {error}.", path.display()))
}
