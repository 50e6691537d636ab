//! A whole table as one file of JSON lines: a head, its plugins, its rows, and an end with their digest.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use data_encoding::BASE64;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

use super::commands::{Workbench, check_name};
use super::profile::{self, Profile};
use crate::catalog::installed::{self, Record, Shelf};
use crate::install;
use crate::pages::Links;
use crate::store::{self, Changes, Dump};
use crate::table::{LOCAL_TABLE, Limit};
use crate::terminal::{agrees, printable, tell};

const FORMAT: u32 = 1;
/// An import is one commit, and so is held in memory.
const MAX_FILE_BYTES: u64 = 2 << 30;
const NOT_OURS: &str = "it is not what `tablehost table export` writes. For one campaign, use `tablehost import`";

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Line {
    /// `id` is what its variables are encrypted for.
    TablehostTable {
        format: u32,
        name: String,
        id: String,
        settings: Box<RawValue>,
    },
    Plugin {
        name: String,
        record: Record,
        component: String,
    },
    Row(store::Record),
    /// Of the lines before it, without their ends.
    End {
        sha256: String,
    },
}

/// What a file holds.
struct Archive {
    old_id: String,
    profile: Profile,
    plugins: Vec<(String, Record, Vec<u8>)>,
    dump: Dump,
}

pub async fn export(Workbench { registry, host, .. }: &Workbench<'_>, name: &str) -> Result<()> {
    let (id, profile, database, shelf) = if name == LOCAL_TABLE {
        let (database, mut profile) = (host.database(), Profile::new());
        profile.link_key = Links::new(host, &database).key().unwrap_or(profile.link_key);
        (name.to_owned(), profile, database, Shelf::of(host))
    } else {
        let (table, database) = (registry.find(name).await?, registry.database.clone());
        let shelf = Shelf::Table { database: database.clone(), id: table.id.clone() };
        (table.id.clone(), registry.profile(&table).await?, database, shelf)
    };
    let (mut out, mut digest) = (BufWriter::new(io::stdout().lock()), Sha256::new());
    let mut write = |line: Option<Line>| {
        let line = serde_json::to_string(
            &line.unwrap_or_else(|| Line::End { sha256: format!("{:x}", digest.finalize_reset()) }),
        )?;
        digest.update(&line);
        anyhow::Ok(writeln!(out, "{line}")?)
    };
    write(Some(Line::TablehostTable {
        format: FORMAT,
        name: name.to_owned(),
        id: id.clone(),
        settings: RawValue::from_string(profile.stored()?)?,
    }))?;
    for (name, record) in shelf.records().await? {
        let record = record?;
        let component = BASE64.encode(&shelf.component(&name, &record.sha256).await?);
        write(Some(Line::Plugin { name, record, component }))?;
    }
    database.export(&id, |row| write(Some(Line::Row(row)))).await?;
    write(None)?;
    Ok(out.flush()?)
}

/// Gives the token of a table that is new.
pub async fn import(
    bench: &Workbench<'_>,
    name: &str,
    path: &Path,
    replace: bool,
    yes: bool,
) -> Result<Option<String>> {
    if name == LOCAL_TABLE {
        return import_here(bench, path, replace, yes).await.map(|()| None);
    }
    check_name(name)?;
    let (registry, id, mut changes) = (bench.registry, profile::new_id(), Changes::default());
    let old = registry.database.table_named(name).await?;
    ensure!(old.is_none() || replace, "the table {name} exists. To overwrite it, pass --replace");
    let mut archive = read(path, name, &id)?;
    archive.agree(bench, yes, old.is_none())?;

    let Archive { old_id, profile, .. } = &mut archive;
    let mut variables = profile.open_variables(&registry.sealer, old_id).or_else(|error| {
        let names = profile.variables.as_ref().map(|all| printable(&all.names.join(", "))).unwrap_or_default();
        tell(&format!("Its variables are left out ({error}). Set them again: {names}.")).map(|()| Default::default())
    })?;
    // What the operator has decided for a table stands, and links that were ended stay so.
    if let Some(old) = &old {
        let kept = registry.profile(old).await?;
        if variables.is_empty() {
            variables = kept.open_variables(&registry.sealer, &old.id)?;
        }
        *profile = Profile { toolsets: profile.toolsets.take(), ..kept };
    }
    profile.seal_variables(&registry.sealer, &id, &variables)?;
    let (text, token) = profile::new_token(None);
    old.as_ref().inspect(|old| changes.remove_table(&old.id));
    changes.add_table(&id, name, profile.stored()?);
    changes.set_token(&id, old.as_ref().map_or(Some(token), |old| old.token.clone()));
    for (name, record, component) in archive.plugins {
        changes.put_plugin(&id, &name, &record.sha256, serde_json::to_string(&record)?, component);
    }
    changes.extend(archive.dump.into_changes());
    registry.database.apply(changes).await.map_err(twice)?;
    match old {
        Some(old) => registry.clear_after(&old.id, bench.host).await.map(|()| None),
        None => Ok(Some(text)),
    }
}

/// A laptop takes its toolsets and variables from its client, so those of the file are left out.
async fn import_here(bench: &Workbench<'_>, path: &Path, replace: bool, yes: bool) -> Result<()> {
    let (host, database, mut changes) = (bench.host, bench.host.database(), Changes::default());
    ensure!(
        replace || database.sizes(LOCAL_TABLE).await?.is_empty(),
        "this computer's table has data. To overwrite it, pass --replace"
    );
    let archive = read(path, LOCAL_TABLE, LOCAL_TABLE)?;
    archive.agree(bench, yes, false)?;
    changes.remove_table(LOCAL_TABLE);
    changes.extend(archive.dump.into_changes());
    database.apply(changes).await.map_err(twice)?;
    database.close();
    let partly = "its data is in, but not all of its plugins and links. Import it again with --replace";
    for (name, record, component) in &archive.plugins {
        Shelf::of(host).put(name, record, component).await.context(partly)?;
    }
    if replace { Ok(()) } else { Links::store_key(&host.data_dir, &archive.profile.link_key).context(partly) }
}

fn twice(error: store::StoreError) -> anyhow::Error {
    match error {
        store::StoreError::Conflict => anyhow::anyhow!("it holds a row twice, or the table was made meanwhile"),
        other => other.into(),
    }
}

fn read(path: &Path, name: &str, id: &str) -> Result<Archive> {
    let file = File::open(path)?;
    ensure!(file.metadata()?.len() <= MAX_FILE_BYTES, "it is over the limit of {} GiB", MAX_FILE_BYTES >> 30);
    let mut lines = BufReader::new(file.take(MAX_FILE_BYTES))
        .lines()
        .filter(|line| !line.as_ref().is_ok_and(|line| line.trim().is_empty()));
    let first = lines.next().context(NOT_OURS)?.ok().context(NOT_OURS)?;
    let first = first.trim_start_matches('\u{feff}').trim();
    let Ok(Line::TablehostTable { format, name: old_name, id: old_id, settings }) = serde_json::from_str(first) else {
        bail!(NOT_OURS)
    };
    ensure!(format <= FORMAT, "it was written by a newer tablehost. Upgrade this one");
    let mut archive =
        Archive { old_id, profile: Profile::parse(settings.get())?, plugins: Vec::new(), dump: Dump::new(id) };
    // A copy must not open the pages of the table that it was made from.
    if old_name != name {
        archive.profile.link_key = rand::random();
    }
    let (mut digest, mut ended) = (Sha256::new_with_prefix(first), false);
    for (number, line) in (1..).zip(lines) {
        let damaged = || format!("its line {} is damaged, or cut short", number + 1);
        let line = line.with_context(damaged)?;
        // The parser's own words could repeat much of the line.
        match serde_json::from_str(&line).ok().filter(|_| !ended).with_context(damaged)? {
            Line::Plugin { name, record, component } => {
                let component =
                    BASE64.decode(component.as_bytes()).ok().filter(|bytes| installed::digest(bytes) == record.sha256);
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

impl Archive {
    /// The file may be a stranger's.
    fn agree(&self, bench: &Workbench<'_>, yes: bool, has_limits: bool) -> Result<()> {
        let mut asks = Vec::new();
        for (name, record, _) in &self.plugins {
            let plugin = bench.stock.installed(&Shelf::of(bench.host), name, record);
            asks.push(install::summary(
                &*plugin.with_context(|| format!("its plugin {} is wrong", printable(name)))?,
                record,
            ));
        }
        for (limit, number) in self.profile.limits.iter().filter(|_| has_limits) {
            ensure!((1..=limit.most()).contains(number), "its limit {limit} is not from 1 to {}", limit.most());
            asks.push(format!("It sets the limit {limit} to {number}."));
        }
        let (mib, quota) = (self.dump.entry_bytes() >> 20, Limit::StorageMib.default_value());
        asks.extend(
            (has_limits && mib > quota.into()).then(|| format!("It holds {mib} MiB; a table usually may {quota}.")),
        );
        if !asks.is_empty() {
            tell(&asks.join("\n"))?;
            ensure!(yes || agrees("Import it?")?, "to agree without the question, pass --yes");
        }
        Ok(())
    }
}
