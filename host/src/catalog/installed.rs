//! The plugins that have been installed, each as its component and a record of what was agreed to: a laptop's in
//! `plugins/`, and a hosted table's in the database.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::store::{Changes, Database};
use crate::util::{digest, disk};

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

/// Where a table's installed plugins are.
#[derive(Clone)]
pub enum PluginStore {
    Folder(PathBuf),
    Table { database: Arc<Database>, id: String },
}

impl Record {
    pub fn new(component: &[u8], source: String, key: Option<String>, manifest: String) -> Result<Self> {
        Ok(Self { format: FORMAT, sha256: digest(component), source, key, manifest: RawValue::from_string(manifest)? })
    }

    pub fn parse(json: &[u8]) -> Result<Self> {
        let record: Self = serde_json::from_slice(json)?;
        ensure!(record.format <= FORMAT, "it was installed by a newer tablehost");
        Ok(record)
    }
}

impl PluginStore {
    /// By name, in the order of the alphabet.
    pub async fn records(&self) -> Result<Vec<(String, Result<Record>)>> {
        let mut records: Vec<_> = match self {
            Self::Folder(folder) => {
                let named =
                    |(path, _): (PathBuf, _)| Some((path.file_stem()?.to_str()?.to_owned(), read_record(&path)));
                disk::newest_first(folder, "json").into_iter().filter_map(named).collect()
            }
            Self::Table { database, id } => {
                let stored = database.table_plugins(id).await?.into_iter();
                stored.map(|(name, json)| (name, Record::parse(json.as_bytes()))).collect()
            }
        };
        records.sort_by(|(one, _), (other, _)| one.cmp(other));
        Ok(records)
    }

    /// The component, if it still has the digest that was pinned.
    pub async fn component(&self, name: &str, sha256: &str) -> Result<Vec<u8>> {
        let (place, component) = match self {
            Self::Folder(folder) => {
                let path = component_path(folder, name, sha256);
                (path.display().to_string(), disk::read_bounded(&path).map_err(anyhow::Error::from))
            }
            Self::Table { database, .. } => {
                ("its component".to_owned(), database.component(sha256).await?.context("it is missing"))
            }
        };
        let again = format!("install it again with `tablehost plugin add`; {place}");
        let component = component.with_context(|| format!("{again} cannot be read"))?;
        ensure!(digest(&component) == sha256, "{again} no longer has its pinned SHA-256");
        Ok(component)
    }

    /// An update that is cut short leaves the old version whole.
    pub async fn put(&self, name: &str, record: &Record, component: &[u8]) -> Result<()> {
        match self {
            Self::Folder(folder) => {
                let path = folder.join(format!("{name}.json"));
                let old = read_record(&path).ok().filter(|old| old.sha256 != record.sha256);
                disk::private_file(folder, component)?.persist(component_path(folder, name, &record.sha256))?;
                disk::private_file(folder, &serde_json::to_vec_pretty(record)?)?.persist(path)?;
                if let Some(old) = old {
                    fs::remove_file(component_path(folder, name, &old.sha256)).ok();
                }
            }
            Self::Table { database, id } => {
                let mut changes = Changes::default();
                changes.put_plugin(id, name, &record.sha256, serde_json::to_string(record)?, component.to_vec());
                database.apply(changes).await?;
            }
        }
        Ok(())
    }

    /// `name` is that of one of [`Self::records`].
    pub async fn remove(&self, name: &str) -> Result<()> {
        match self {
            Self::Folder(folder) => {
                fs::remove_file(folder.join(format!("{name}.json")))?;
                let is_its = |path: &PathBuf| {
                    path.file_name().is_some_and(|file| file.to_string_lossy().starts_with(&format!("{name}.")))
                };
                let components = disk::newest_first(folder, "wasm").into_iter().map(|(path, _)| path);
                components.filter(is_its).try_for_each(fs::remove_file)?;
            }
            Self::Table { database, id } => {
                let mut changes = Changes::default();
                changes.remove_plugin(id, name);
                database.apply(changes).await?;
            }
        }
        Ok(())
    }
}

/// The SHA-256 of the component that is now installed in a laptop's folder under this name.
pub fn digest_in(folder: &Path, name: &str) -> Option<String> {
    read_record(&folder.join(format!("{name}.json"))).ok().map(|record| record.sha256)
}

fn read_record(path: &Path) -> Result<Record> {
    let record = disk::read_bounded(path).map_err(Into::into).and_then(|json| Record::parse(&json));
    record.with_context(|| format!("{} cannot be read", path.display()))
}

fn component_path(folder: &Path, name: &str, sha256: &str) -> PathBuf {
    let short: String = sha256.chars().filter(char::is_ascii_hexdigit).take(16).collect();
    folder.join(format!("{name}.{short}.wasm"))
}
