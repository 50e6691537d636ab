//! `table export` and `table import`. An import that replaces a table first copies it, and says what goes.

use std::io;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::Registry;
use super::archive::{self, Archive, Source};
use super::commands::check_name;
use super::profile::{self, Profile};
use crate::catalog::{PluginPool, consent};
use crate::store::{Backups, Changes, StoreError};
use crate::table::{LOCAL_TABLE, Limit, Table};
use crate::util::terminal::{agrees, printable, quoted, tell};

pub async fn export(registry: &Registry, name: &str) -> Result<()> {
    source(registry, name).await?.write(io::stdout()).await
}

async fn source(registry: &Registry, name: &str) -> Result<Source> {
    if name == LOCAL_TABLE {
        let mut profile = Profile::new();
        if let Ok(keys) = registry.local.links.keys.current() {
            profile.set_link_keys(keys);
        }
        return Ok(Source { table: registry.local.clone(), profile, only: None });
    }
    let row = registry.find(name).await?;
    // Without its variables, whose key may be another.
    let table = registry.setup_of(&row.id, name, &Profile::new())?;
    Ok(Source { table, profile: registry.profile(&row).await?.without_connector(), only: None })
}

/// Copies a table that is about to be replaced, and says what it holds and how to get it back.
async fn copy_first(registry: &Registry, pool: &PluginPool, name: &str) -> Result<()> {
    let source = source(registry, name).await?;
    let catalog = source.table.inventory(pool, &[]).await?.everything(true);
    let mut contents = Table::new(catalog, source.table.clone()).contents().await?;
    if contents.is_empty() {
        contents.push("no data".to_owned());
    }
    let version = source.table.database.stamps(&source.table.id).await?;
    let folder = Backups::new(&registry.local.data_dir).folder().join("replaced");
    let copy = source.copy_into(&folder, name).await?;
    let is_quiet = source.table.database.stamps(&source.table.id).await? == version;
    ensure!(is_quiet, "{name} changed while it was being copied. Try again when nobody is playing");
    let way_back = format!("table import {name} {} --replace", quoted(&copy.to_string_lossy()));
    tell(&format!("This replaces all that {name} holds:"))?;
    for line in contents {
        tell(&format!("  {}", printable(&line)))?;
    }
    tell(&format!("It has been copied. To get it back:\n  {}", registry.local.command(&way_back)))
}

/// Gives the token of a table that is new.
pub async fn import(
    registry: &Registry,
    pool: &PluginPool,
    name: &str,
    path: &Path,
    replace: bool,
    yes: bool,
) -> Result<Option<String>> {
    if name == LOCAL_TABLE {
        return import_here(registry, pool, path, replace, yes).await.map(|()| None);
    }
    check_name(name)?;
    let (id, mut changes) = (profile::new_id(), Changes::default());
    let old = registry.database.table_named(name).await?;
    ensure!(old.is_none() || replace, "the table {name} exists. To overwrite it, pass --replace");
    let mut archive = archive::read(path, name, &id)?;
    archive.agree(registry, pool, yes, old.is_none())?;

    let Archive { old_id, profile, .. } = &mut archive;
    let mut variables = profile.decrypt_variables(&registry.cipher, old_id).or_else(|error| {
        let names = profile.variables.as_ref().map(|all| printable(&all.names.join(", "))).unwrap_or_default();
        tell(&format!("Its variables are left out ({error}). Set them again: {names}.")).map(|()| Default::default())
    })?;
    // What the operator has decided for a table stands, and links that were ended stay so.
    if let Some(old) = &old {
        let kept = registry.profile(old).await?;
        if variables.is_empty() {
            variables = kept.decrypt_variables(&registry.cipher, &old.id)?;
        }
        let toolsets = profile.toolsets.take();
        *profile = kept;
        profile.toolsets = toolsets;
    }
    profile.encrypt_variables(&registry.cipher, &id, &variables)?;
    let (text, token) = profile::new_token(None);
    if let Some(old) = &old {
        copy_first(registry, pool, name).await?;
        changes.remove_table(&old.id);
    }
    changes.add_table(&id, name, profile.stored()?);
    changes.set_token(&id, old.as_ref().map_or(Some(token), |old| old.token.clone()));
    changes.set_access_from(&id, old.as_ref().map_or(profile::this_second_ms(), |old| old.access_from_ms));
    for (name, record, component) in archive.plugins {
        changes.put_plugin(&id, &name, &record.sha256, serde_json::to_string(&record)?, component);
    }
    changes.extend(archive.dump.into_changes());
    registry.database.apply(changes).await.map_err(explain_conflict)?;
    match old {
        Some(old) => registry.clear_after(&old.id).await.map(|()| None),
        None => Ok(Some(text)),
    }
}

/// A laptop takes its toolsets and variables from its client, so those of the file are left out.
async fn import_here(registry: &Registry, pool: &PluginPool, path: &Path, replace: bool, yes: bool) -> Result<()> {
    let (host, database, mut changes) = (&registry.local, &registry.local.database, Changes::default());
    let is_empty = database.sizes(LOCAL_TABLE).await?.is_empty();
    ensure!(replace || is_empty, "this computer's table has data. To overwrite it, pass --replace");
    let archive = archive::read(path, LOCAL_TABLE, LOCAL_TABLE)?;
    archive.agree(registry, pool, yes, false)?;
    if !is_empty || !host.installed.records().await?.is_empty() {
        copy_first(registry, pool, LOCAL_TABLE).await?;
    }
    changes.remove_table(LOCAL_TABLE);
    changes.extend(archive.dump.into_changes());
    database.apply(changes).await.map_err(explain_conflict)?;
    database.back_up_changes();
    database.close();
    let partly = "its data is in, but not all of its plugins and links. Import it again with --replace";
    for (name, record, component) in &archive.plugins {
        host.installed.put(name, record, component).await.context(partly)?;
    }
    if replace { Ok(()) } else { archive.profile.link_keys().store(&host.data_dir).context(partly) }
}

fn explain_conflict(error: StoreError) -> anyhow::Error {
    match error {
        StoreError::Conflict => anyhow!("it holds a row twice, or the table was made meanwhile"),
        other => other.into(),
    }
}

impl Archive {
    /// The file may be a stranger's.
    fn agree(&self, registry: &Registry, pool: &PluginPool, yes: bool, has_limits: bool) -> Result<()> {
        let mut asks = Vec::new();
        for (name, record, _) in &self.plugins {
            let plugin = pool.installed(&registry.local.installed, name, record);
            asks.push(consent::summary(
                &*plugin.with_context(|| format!("its plugin {} is wrong", printable(name)))?,
                record,
            ));
        }
        if has_limits {
            for (limit, number) in &self.profile.limits {
                ensure!((1..=limit.most()).contains(number), "its limit {limit} is not from 1 to {}", limit.most());
                asks.push(format!("It sets the limit {limit} to {number}."));
            }
            let (mib, quota) = (self.dump.bytes() >> 20, Limit::StorageMib.default_value());
            if mib > quota.into() {
                asks.push(format!("It holds {mib} MiB; a table usually may {quota}."));
            }
        }
        if !asks.is_empty() {
            tell(&asks.join("\n"))?;
            ensure!(yes || agrees("Import it?")?, "to agree without the question, pass --yes");
        }
        Ok(())
    }
}
