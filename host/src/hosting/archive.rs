//! A whole table as one file of JSON lines: a head, its plugins, its rows, and an end with their digest.

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use data_encoding::BASE64;
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

use super::profile::Profile;
use crate::catalog::installed::Record;
use crate::catalog::installed_owner;
use crate::links::LinkKeys;
use crate::store::{self, Dump};
use crate::table::TableSetup;
use crate::util::{self, disk};

/// Format 2 added blobs.
const FORMAT: u32 = 2;
/// An import is one commit, and so is held in memory.
const MAX_FILE_BYTES: u64 = 2 << 30;
const NOT_OURS: &str = "it is not what `tablehost table export` writes. For one campaign, use `tablehost import`";

/// The head's `id` is what the table's variables are encrypted for. The end's `sha256` is of the lines before it, without
/// their line ends.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Line {
    TablehostTable { format: u32, name: String, id: String, settings: Box<RawValue> },
    Plugin { name: String, record: Record, component: String },
    Row(store::Record),
    End { sha256: String },
}

/// A table that is to be written.
pub struct Source {
    pub table: TableSetup,
    pub profile: Profile,
    /// The one installed plugin to write, with its data, in place of everything.
    pub only: Option<String>,
}

/// What a file holds.
pub struct Archive {
    pub old_id: String,
    pub profile: Profile,
    pub plugins: Vec<(String, Record, Vec<u8>)>,
    pub dump: Dump,
}

impl Source {
    pub async fn write(&self, out: impl Write) -> Result<()> {
        let (mut out, mut digest) = (BufWriter::new(out), Sha256::new());
        let mut write = |line: Line| {
            let line = serde_json::to_string(&line)?;
            digest.update(&line);
            anyhow::Ok(writeln!(out, "{line}")?)
        };
        write(Line::TablehostTable {
            format: FORMAT,
            name: self.table.name.clone(),
            id: self.table.id.clone(),
            settings: RawValue::from_string(self.profile.stored()?)?,
        })?;
        for (name, record) in self.table.installed.records().await? {
            if self.only.as_ref().is_some_and(|only| *only != name) {
                continue;
            }
            match self.plugin_line(&name, record).await {
                Ok(line) => write(line)?,
                // Its data is worth more than its code, which can be had again.
                Err(error) => tracing::warn!("The plugin {name} is left out, but not its data: {error:#}."),
            }
        }
        let owner = self.only.as_deref().map(installed_owner);
        self.table.database.export(&self.table.id, owner.as_deref(), |row| write(Line::Row(row))).await?;
        let end = serde_json::to_string(&Line::End { sha256: format!("{:x}", digest.finalize()) })?;
        writeln!(out, "{end}")?;
        Ok(out.flush()?)
    }

    /// Writes it as `<label>-<time>.table`, for this user alone and all the way to the disk.
    pub async fn copy_into(&self, folder: &Path, label: &str) -> Result<PathBuf> {
        let copying = async {
            let file = disk::private_file(folder, &[])?;
            self.write(file.as_file()).await?;
            file.as_file().sync_all()?;
            let name = format!("{label}-{}", chrono::Local::now().format(disk::TIME_IN_NAMES));
            let path = disk::unused_path(folder, &name, "table");
            file.persist_noclobber(&path)?;
            anyhow::Ok(path)
        };
        copying.await.with_context(|| format!("no copy could be made in {}", folder.display()))
    }

    async fn plugin_line(&self, name: &str, record: Result<Record>) -> Result<Line> {
        let record = record?;
        let component = BASE64.encode(&self.table.installed.component(name, &record.sha256).await?);
        Ok(Line::Plugin { name: name.to_owned(), record, component })
    }
}

/// Reads it for the table with this name and id.
pub fn read(path: &Path, name: &str, id: &str) -> Result<Archive> {
    let file = File::open(path)?;
    ensure!(file.metadata()?.len() <= MAX_FILE_BYTES, "it is over the limit of {} GiB", MAX_FILE_BYTES >> 30);
    // PowerShell's `>` saves it as UTF-16.
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file.take(MAX_FILE_BYTES));
    let mut lines = BufReader::new(text).lines().filter(|line| !line.as_ref().is_ok_and(|line| line.trim().is_empty()));
    let first = lines.next().context(NOT_OURS)?.ok().context(NOT_OURS)?;
    let first = first.trim();
    let Ok(Line::TablehostTable { format, name: old_name, id: old_id, settings }) = serde_json::from_str(first) else {
        bail!(NOT_OURS)
    };
    ensure!(format <= FORMAT, "it was written by a newer tablehost. Upgrade this one");
    let mut archive =
        Archive { old_id, profile: Profile::parse(settings.get())?, plugins: Vec::new(), dump: Dump::new(id) };
    archive.profile.connector = None;
    // A copy must not open the pages of the table that it was made from.
    if old_name != name {
        archive.profile.set_link_keys(LinkKeys::random());
    }
    let (mut digest, mut ended) = (Sha256::new_with_prefix(first), false);
    for (number, line) in (1..).zip(lines) {
        let damaged = || format!("its line {} is damaged, or cut short", number + 1);
        let line = line.with_context(damaged)?;
        ensure!(!ended, damaged());
        // The parser's own words could repeat much of the line.
        match serde_json::from_str(&line).ok().with_context(damaged)? {
            Line::Plugin { name, record, component } => {
                let component =
                    BASE64.decode(component.as_bytes()).ok().filter(|bytes| util::digest(bytes) == record.sha256);
                archive.plugins.push((name, record, component.with_context(damaged)?));
            }
            Line::Row(row) => archive.dump.add(row).with_context(damaged)?,
            Line::End { sha256 } if sha256 == format!("{:x}", digest.finalize_reset()) => ended = true,
            _ => bail!("it is damaged: it has changed since it was written"),
        }
        digest.update(line.trim());
    }
    ensure!(ended, "it is cut short. Export the table again");
    Ok(archive)
}
