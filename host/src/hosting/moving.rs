//! `table export` and `table import`. An import that replaces a table first copies it, and says what goes.

use std::io;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};

use super::archive::{self, Archive, Source};
use super::commands::{Workbench, check_name};
use super::profile::{self, Profile};
use crate::catalog::Inventory;
use crate::catalog::installed::Shelf;
use crate::install;
use crate::pages::KeySource;
use crate::settings::Settings;
use crate::store::{Backups, Changes, StoreError};
use crate::table::{LOCAL_TABLE, Limit, Table};
use crate::terminal::{agrees, printable, quoted, tell};

pub async fn export(bench: &Workbench<'_>, name: &str) -> Result<()> {
    source(bench, name).await?.write(io::stdout()).await
}

async fn source(Workbench { registry, host, .. }: &Workbench<'_>, name: &str) -> Result<Source> {
    let name = name.to_owned();
    if name == LOCAL_TABLE {
        let mut profile = Profile::new();
        if let Ok(keys) = KeySource::of(host).current() {
            profile.set_link_keys(keys);
        }
        return Ok(Source {
            id: name.clone(),
            name,
            profile,
            database: host.database(),
            shelf: Shelf::of(host),
            only: None,
        });
    }
    let (table, database) = (registry.find(&name).await?, Arc::clone(&registry.database));
    let shelf = Shelf::Table { database: Arc::clone(&database), id: table.id.clone() };
    Ok(Source { name, profile: registry.profile(&table).await?, id: table.id, database, shelf, only: None })
}

/// Copies a table that is about to be replaced, and says what it holds and how to get it back.
async fn copy_first(bench: &Workbench<'_>, name: &str) -> Result<()> {
    let source = source(bench, name).await?;
    let contents = contents(bench, &source).await?;
    let version = source.database.version_of(&source.id).await?;
    let folder = Backups::new(&bench.host.data_dir).folder().join("replaced");
    let copy = source.copy_into(&folder, name).await?;
    let is_quiet = source.database.version_of(&source.id).await? == version;
    ensure!(is_quiet, "{name} changed while it was being copied. Try again when nobody is playing");
    let way_back = format!("table import {name} {} --replace", quoted(&copy.to_string_lossy()));
    tell(&format!("This replaces all that {name} holds:"))?;
    for line in contents {
        tell(&format!("  {}", printable(&line)))?;
    }
    tell(&format!("It has been copied. To get it back:\n  {}", bench.host.command(&way_back)))
}

async fn contents(bench: &Workbench<'_>, source: &Source) -> Result<Vec<String>> {
    let hosted: Settings;
    let settings = if source.name == LOCAL_TABLE {
        bench.host
    } else {
        // Without its variables, whose key may be another.
        hosted = bench.registry.settings_of(&source.id, &source.name, &Profile::new(), bench.host)?;
        &hosted
    };
    let catalog = Inventory::gather(bench.stock, settings, &[]).await?.everything(true);
    let lines = Arc::new(Table::new(catalog, settings)).contents(&source.id).await?;
    Ok(if lines.is_empty() { vec!["no data".to_owned()] } else { lines })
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
    let mut archive = archive::read(path, name, &id)?;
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
        let toolsets = profile.toolsets.take();
        *profile = kept;
        profile.toolsets = toolsets;
    }
    profile.seal_variables(&registry.sealer, &id, &variables)?;
    let (text, token) = profile::new_token(None);
    if let Some(old) = &old {
        copy_first(bench, name).await?;
        changes.remove_table(&old.id);
    }
    changes.add_table(&id, name, profile.stored()?);
    changes.set_token(&id, old.as_ref().map_or(Some(token), |old| old.token.clone()));
    changes.set_access_from(&id, old.as_ref().map_or(profile::this_second_ms(), |old| old.access_from_ms));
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
    let is_empty = database.sizes(LOCAL_TABLE).await?.is_empty();
    ensure!(replace || is_empty, "this computer's table has data. To overwrite it, pass --replace");
    let archive = archive::read(path, LOCAL_TABLE, LOCAL_TABLE)?;
    archive.agree(bench, yes, false)?;
    if !is_empty || !Shelf::of(host).records().await?.is_empty() {
        copy_first(bench, LOCAL_TABLE).await?;
    }
    changes.remove_table(LOCAL_TABLE);
    changes.extend(archive.dump.into_changes());
    database.apply(changes).await.map_err(twice)?;
    database.back_up_changes();
    database.close();
    let partly = "its data is in, but not all of its plugins and links. Import it again with --replace";
    for (name, record, component) in &archive.plugins {
        Shelf::of(host).put(name, record, component).await.context(partly)?;
    }
    if replace { Ok(()) } else { archive.profile.link_keys().store(&host.data_dir).context(partly) }
}

fn twice(error: StoreError) -> anyhow::Error {
    match error {
        StoreError::Conflict => anyhow!("it holds a row twice, or the table was made meanwhile"),
        other => other.into(),
    }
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
