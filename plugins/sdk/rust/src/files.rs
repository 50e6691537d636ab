//! Files directly inside the folders that the toolset asked for.
//!
//! The folder `files` stands for all that the user has granted for uploads, and takes a path inside one of them for
//! a name. Only `downloads` can be written.

use std::borrow::Cow;

use crate::{Result, ensure, host};

/// A file in a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    pub name: String,
    pub size: u64,
    pub modified_unix_ms: u64,
}

/// The folder's files, by name. A folder that does not exist is empty.
pub fn entries(folder: &str) -> Result<Vec<Entry>> {
    host::file_entries(folder)
}

pub fn read(folder: &str, name: &str) -> Result<Vec<u8>> {
    host::file_read(folder, name)
}

/// Writes a file whole or not at all, replacing one of that name. Gives the path to tell the user.
pub fn write(folder: &str, name: &str, content: &[u8]) -> Result<String> {
    host::file_write(folder, name, content)
}

/// A file's text: UTF-8, or UTF-16 with its byte order mark, as a Windows shell's `>` writes it.
pub fn decode(content: &[u8]) -> Result<Cow<'_, str>> {
    // A byte order mark, if there is one, overrides the encoding.
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(content);
    ensure!(!is_malformed, "It is not UTF-8 text. Save it again as UTF-8.");
    Ok(text)
}
