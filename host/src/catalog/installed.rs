//! The plugins that the user has installed: in `plugins/`, each as its component and a record of what was agreed to.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

use crate::files;

const FORMAT: u32 = 1;

#[derive(Deserialize, Serialize)]
pub struct Record {
    format: u32,
    /// Of the component. No other is ever run under this record.
    pub sha256: String,
    /// Where it came from, without any credential.
    pub source: String,
    /// The minisign key that it was signed with, and that its updates must be.
    pub key: Option<String>,
    /// As it was shown and agreed to. It is the plugin's grant, whatever the component says later.
    pub manifest: Box<RawValue>,
}

#[derive(Clone)]
pub struct Shelf {
    folder: PathBuf,
}

impl Record {
    pub fn new(component: &[u8], source: String, key: Option<String>, manifest: String) -> Result<Self> {
        Ok(Self { format: FORMAT, sha256: digest(component), source, key, manifest: RawValue::from_string(manifest)? })
    }
}

impl Shelf {
    pub fn new(data_dir: &Path) -> Self {
        Self { folder: data_dir.join("plugins") }
    }

    /// In the order of the alphabet.
    pub fn names(&self) -> Vec<String> {
        let records = files::newest_first(&self.folder, "json").into_iter();
        let mut names: Vec<_> = records.filter_map(|(path, _)| Some(path.file_stem()?.to_str()?.to_owned())).collect();
        names.sort();
        names
    }

    pub fn record(&self, name: &str) -> Result<Record> {
        let path = self.folder.join(format!("{name}.json"));
        let record: Result<Record> =
            files::read_bounded(&path).map_err(Into::into).and_then(|json| Ok(serde_json::from_slice(&json)?));
        let record = record.with_context(|| format!("{} cannot be read", path.display()))?;
        ensure!(record.format <= FORMAT, "it was installed by a newer tablehost");
        Ok(record)
    }

    /// The component, if it still has the digest that was pinned.
    pub fn component(&self, name: &str, sha256: &str) -> Result<Vec<u8>> {
        let path = self.component_path(name, sha256);
        let again = || format!("install it again with `tablehost plugin add`; {}", path.display());
        let component = files::read_bounded(&path).with_context(|| format!("{} cannot be read", again()))?;
        ensure!(digest(&component) == sha256, "{} no longer has its pinned SHA-256", again());
        Ok(component)
    }

    /// The record is written last, so an update that is cut short leaves the old version whole.
    pub fn put(&self, name: &str, record: &Record, component: &[u8]) -> Result<()> {
        let old = self.record(name).ok().filter(|old| old.sha256 != record.sha256);
        files::create_private_folder(&self.folder)?;
        self.write(&self.component_path(name, &record.sha256), component)?;
        self.write(&self.folder.join(format!("{name}.json")), &serde_json::to_vec_pretty(record)?)?;
        old.map(|old| fs::remove_file(self.component_path(name, &old.sha256)));
        Ok(())
    }

    /// `name` is one of [`Self::names`].
    pub fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.folder.join(format!("{name}.json")))?;
        let is_its = |path: &PathBuf| {
            path.file_name().is_some_and(|file| file.to_string_lossy().starts_with(&format!("{name}.")))
        };
        files::newest_first(&self.folder, "wasm")
            .into_iter()
            .map(|(path, _)| path)
            .filter(is_its)
            .try_for_each(fs::remove_file)
    }

    fn component_path(&self, name: &str, sha256: &str) -> PathBuf {
        let short: String = sha256.chars().filter(char::is_ascii_hexdigit).take(16).collect();
        self.folder.join(format!("{name}.{short}.wasm"))
    }

    fn write(&self, path: &Path, content: &[u8]) -> io::Result<()> {
        let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
        file.write_all(content)?;
        file.as_file().sync_all()?;
        Ok(file.persist(path).map(drop)?)
    }
}

pub fn digest(component: &[u8]) -> String {
    format!("{:x}", Sha256::digest(component))
}
