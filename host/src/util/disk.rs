//! Reading and writing the host's own files: within a size, for this user alone, and whole or not at all.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// A plugin's component takes about 10 MB.
pub const MAX_FILE_BYTES: u64 = 64 << 20;
/// The most that a plugin can export. A campaign of 10,000 journal events takes about 5 MB.
pub const MAX_IMPORT_BYTES: u64 = 256 << 20;
/// How the name of a copy holds the local time at which it was made.
pub const TIME_IN_NAMES: &str = "%Y%m%d-%H%M%S";

/// Reads a file that a user brought, unless it is over [`MAX_FILE_BYTES`].
pub fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    read_up_to(path, MAX_FILE_BYTES)
}

pub fn read_up_to(path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
    let mut content = Vec::new();
    File::open(path)?.take(max_bytes + 1).read_to_end(&mut content)?;
    if content.len() as u64 > max_bytes {
        return Err(io::Error::other(format!("it is over the limit of {} MiB", max_bytes >> 20)));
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
