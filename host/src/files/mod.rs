//! The folders that a plugin may ask for. It reaches nothing outside them, and only `downloads` is ever written.

mod transfers;

use std::collections::BTreeMap;
use std::fs::{self, DirBuilder, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::time::UNIX_EPOCH;

pub use transfers::Download;

use crate::excerpt;
use crate::sandbox::Failure;
use crate::settings::Settings;

/// The folders that a manifest may name: in the data folder, and in dndkit's.
pub const GRANTABLE: [&str; 5] = ["settings", "campaigns", "events", UPLOADS, DOWNLOADS];
/// This one stands for the `--files` folders too.
pub const UPLOADS: &str = "files";
pub const DOWNLOADS: &str = "downloads";
/// A campaign of 10,000 journal events takes about 5 MB.
pub const MAX_FILE_BYTES: u64 = 64 << 20;
pub const OFF: &str = "Local files are off on a shared host. Pass the content itself, or ask the host's operator.";
/// How the name of a copy holds the local time at which it was made.
pub const TIME_IN_NAMES: &str = "%Y%m%d-%H%M%S";
const MAX_ENTRIES: usize = 10_000;

pub struct Entry {
    pub name: String,
    pub size: u64,
    pub modified_unix_ms: u64,
}

/// The places in which each grantable folder is looked for. The first to hold a name wins.
pub struct Folders {
    /// None at a hosted table, which has no files.
    roots: Vec<PathBuf>,
    upload_roots: Vec<PathBuf>,
}

impl Folders {
    pub fn new(settings: &Settings) -> Self {
        if settings.hosted.is_some() {
            return Self { roots: Vec::new(), upload_roots: Vec::new() };
        }
        let mut roots = vec![settings.data_dir.clone()];
        roots.extend(settings.dndkit_dir.clone().filter(|root| *root != settings.data_dir));
        let upload_roots = [settings.data_dir.join(UPLOADS)].into_iter().chain(settings.files.clone()).collect();
        Self { roots, upload_roots }
    }

    pub fn are_off(&self) -> bool {
        self.roots.is_empty()
    }

    fn data_dir(&self) -> Result<&PathBuf, Failure> {
        self.roots.first().ok_or_else(|| Failure::Denied(OFF.to_owned()))
    }

    pub fn entries(&self, folder: &str) -> Result<Vec<Entry>, Failure> {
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
                    return Err(Failure::Invalid(format!("{} holds over {MAX_ENTRIES} files.", path.display())));
                }
            }
        }
        Ok(found.into_values().collect())
    }

    pub fn read(&self, folder: &str, name: &str) -> Result<Vec<u8>, Failure> {
        if folder == UPLOADS {
            let file = self.upload(name)?;
            return read_bounded(&file).map_err(|error| unreadable(&file, &error));
        }
        let first = self.data_dir()?.join(folder);
        let outside =
            || Failure::Denied(format!("\"{}\" is not a file directly in {}.", excerpt(name, 100), first.display()));
        if !matches!(Path::new(name).components().collect::<Vec<_>>()[..], [Component::Normal(only)] if only == name) {
            return Err(outside());
        }
        let Some(parent) = self.places(folder).into_iter().find(|parent| parent.join(name).is_file()) else {
            return Err(Failure::Unavailable(format!("There is no {} in {}.", excerpt(name, 100), first.display())));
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

/// Reads a file that a user brought, unless it is over [`MAX_FILE_BYTES`].
pub fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    let mut content = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut content)?;
    if content.len() as u64 > MAX_FILE_BYTES {
        return Err(io::Error::other(format!("it is over the limit of {} MiB", MAX_FILE_BYTES >> 20)));
    }
    Ok(content)
}

/// Creates a folder and its parents for this user alone: they hold a game master's secrets, or native code.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// For writing a file that, if it is new, only this user can read.
pub fn private_options() -> fs::OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true);
    options
}

/// Takes away what others may do with a file, if it is there.
pub fn keep_private(_path: &Path) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let mode = _path.metadata().map_or(0, |file| file.permissions().mode());
        if mode & 0o077 != 0 {
            fs::set_permissions(_path, fs::Permissions::from_mode(mode & 0o700))?;
        }
    }
    Ok(())
}

/// The same for every file under a folder. It follows no link, and goes on past a file that it cannot change.
pub fn keep_all_private(folder: &Path) -> io::Result<()> {
    let mut outcome = Ok(());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let kept = match entry.file_type() {
            Ok(kind) if kind.is_dir() => keep_all_private(&entry.path()),
            Ok(kind) if kind.is_file() => keep_private(&entry.path()),
            _ => Ok(()),
        };
        outcome = outcome.and(kept);
    }
    outcome
}

/// The content of a private file, which is first made with `new` if there is none. If another process makes it at the
/// same moment, both get the same content.
pub fn read_or_make(path: &Path, new: &[u8]) -> io::Result<Vec<u8>> {
    if !path.exists() {
        private_file(path.parent().unwrap_or(path), new)?.persist_noclobber(path).ok();
    }
    read_bounded(path)
}

/// `<name>.<extension>` in the folder or, if that is taken, `<name>.2.<extension>` and so on.
pub fn unused_path(folder: &Path, name: &str, extension: &str) -> PathBuf {
    let (mut path, mut number) = (folder.join(format!("{name}.{extension}")), 1);
    while path.exists() {
        number += 1;
        path = folder.join(format!("{name}.{number}.{extension}"));
    }
    path
}

/// A file of mode 0600, whole and on the disk, that has yet to be given its name.
pub fn private_file(folder: &Path, content: &[u8]) -> io::Result<tempfile::NamedTempFile> {
    create_private_folder(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    io::Write::write_all(&mut file, content)?;
    file.as_file().sync_all().map(|()| file)
}

/// The files of a folder of ours with this extension, the most recently written first.
pub fn newest_first(folder: &Path, extension: &str) -> Vec<(PathBuf, std::time::SystemTime)> {
    let paths = fs::read_dir(folder).into_iter().flatten().filter_map(|entry| Some(entry.ok()?.path()));
    let matching = paths.filter(|path| path.extension().is_some_and(|found| found == extension));
    let mut files: Vec<_> = matching.filter_map(|path| Some((path.metadata().ok()?.modified().ok()?, path))).collect();
    files.sort();
    files.into_iter().rev().map(|(modified, path)| (path, modified)).collect()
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

fn unreadable(path: &Path, error: &io::Error) -> Failure {
    Failure::Unavailable(format!("{} cannot be read: {error}.", path.display()))
}
