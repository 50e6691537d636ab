//! The files that cross to and from a service: uploads only from what the user granted, downloads only into one folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use tempfile::NamedTempFile;

use super::{DOWNLOADS, FileError, Folders};
use crate::settings;
use crate::util::disk::create_private_folder;
use crate::util::excerpt;

/// What file systems take, less room for an extension.
const MAX_NAME_BYTES: usize = 200;
/// Nothing clears the folder but the user, so a plugin could otherwise fill the disk.
const MAX_DOWNLOADS_BYTES: u64 = 4 << 30;

/// A file that takes its name only when it is whole. Dropped before that, it leaves nothing.
pub struct Download {
    unfinished: NamedTempFile,
    path: PathBuf,
}

impl Folders {
    /// The real path of a file inside a granted folder. A relative path is looked for in each of them.
    pub fn upload(&self, path: &str) -> Result<PathBuf, FileError> {
        let data = self.data_dir()?;
        let given = settings::expand_home(Path::new(path)).unwrap_or_else(|| path.into());
        let real_roots: Vec<PathBuf> = self.upload_roots.iter().filter_map(|root| root.canonicalize().ok()).collect();
        // A folder around the data folder, such as the home folder, does not grant its cookies, keys and database.
        let data = data.canonicalize().unwrap_or_else(|_| data.clone());
        let is_private = |path: &Path| path.starts_with(&data) && !path.starts_with(data.join(DOWNLOADS));
        let grants =
            |root: &PathBuf, path: &Path| path.starts_with(root) && !(data.starts_with(root) && is_private(path));
        let is_granted = |path: &Path| real_roots.iter().any(|root| grants(root, path));
        let candidates: Vec<PathBuf> = self.upload_roots.iter().map(|root| root.join(&given)).collect();
        let mut real = candidates.iter().filter_map(|candidate| candidate.canonicalize().ok());
        if let Some(file) = real.find(|file| is_granted(file) && file.is_file()) {
            return Ok(file);
        }
        // The same words for a file that is missing and one that is outside: what lies outside is not to be probed.
        let roots: Vec<_> = self.upload_roots.iter().map(|root| root.display().to_string()).collect();
        Err(FileError::Denied(format!(
            "There is no file \"{}\" inside the granted folders: {}. Put it there, or have the user start tablehost \
             with --files DIR (or TABLEHOST_FILES) for its folder.",
            excerpt(path, 300),
            roots.join(", ")
        )))
    }

    /// Where a download of that name goes.
    pub fn download(&self, name: &str) -> Result<PathBuf, FileError> {
        let is_plain =
            matches!(Path::new(name).components().collect::<Vec<_>>()[..], [Component::Normal(only)] if only == name);
        let is_odd = |letter: char| letter.is_control() || r#"\:*?"<>|"#.contains(letter);
        if !is_plain || name.starts_with('.') || name.len() > MAX_NAME_BYTES || name.contains(is_odd) {
            return Err(FileError::Invalid(format!(
                "\"{}\" cannot be a file's name. Use up to {MAX_NAME_BYTES} letters, digits and dashes, with no folder.",
                excerpt(name, 100)
            )));
        }
        Ok(self.data_dir()?.join(DOWNLOADS).join(name))
    }

    pub fn write_download(&self, name: &str, content: &[u8]) -> Result<String, FileError> {
        let path = self.download(name)?;
        let write = || {
            let download = Download::begin(path.clone())?;
            let mut file = download.file()?;
            file.write_all(content).and_then(|()| file.sync_data())?;
            download.finish()
        };
        write().map_err(|error| FileError::Unavailable(format!("{} cannot be written: {error}.", path.display())))
    }
}

impl Download {
    pub fn begin(path: PathBuf) -> io::Result<Self> {
        let folder = path.parent().ok_or(io::ErrorKind::NotFound)?;
        create_private_folder(folder)?;
        let used: u64 = fs::read_dir(folder)?.filter_map(|entry| Some(entry.ok()?.metadata().ok()?.len())).sum();
        if used > MAX_DOWNLOADS_BYTES {
            let limit = MAX_DOWNLOADS_BYTES >> 30;
            return Err(io::Error::other(format!("{} holds over {limit} GiB; delete some of it", folder.display())));
        }
        Ok(Self { unfinished: NamedTempFile::with_prefix_in(".unfinished-", folder)?, path })
    }

    pub fn file(&self) -> io::Result<File> {
        self.unfinished.as_file().try_clone()
    }

    /// Gives the path to tell the user.
    pub fn finish(self) -> io::Result<String> {
        self.unfinished.persist(&self.path)?;
        Ok(self.path.display().to_string())
    }
}
