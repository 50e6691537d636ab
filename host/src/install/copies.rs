//! The copy that is made of a plugin and its data before it is replaced, and `plugin restore`, which is the way back. A
//! copy is a table's export that holds the one plugin, so going back leaves every other game as it is.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

use super::summary;
use crate::catalog::installed::{Record, Shelf};
use crate::catalog::{Inventory, Plugin, installed_owner};
use crate::files;
use crate::hosting::Profile;
use crate::hosting::archive::{self, Source};
use crate::settings::Settings;
use crate::store::{Backups, Changes, Database, Lane, Space};
use crate::terminal::{agrees, print, quoted};

/// For each plugin at each table.
const COPIES_KEPT: usize = 10;

/// Replaces the installed version, after copying it. No call of the old version runs between the two.
pub async fn update(name: &str, record: &Record, component: &[u8], settings: &Settings) -> Result<()> {
    let mut place = Lane::of(settings, name).join();
    place.exclude_other_processes().await?;
    copy(name, &settings.database(), settings).await?;
    Shelf::of(settings).put(name, record, component).await
}

pub async fn restore(file: &Path, yes: bool, inventory: &Inventory, settings: &Settings) -> Result<()> {
    let (table, shelf, database) = (settings.table_id(), Shelf::of(settings), settings.database());
    let archive = archive::read(file, table_name(settings), table)?;
    let names = archive.plugins.iter().map(|(name, ..)| name.clone());
    let owned = archive.dump.plugins().map(|owner| owner.strip_prefix(&installed_owner("")).unwrap_or("").to_owned());
    let names: Vec<String> = names.chain(owned).collect();
    let Some(name) = names.first().filter(|first| !first.is_empty() && names.iter().all(|name| name == *first)) else {
        bail!("it is not the copy of one plugin. For a whole table, use `tablehost table import`");
    };
    // The file may be a stranger's.
    for (_, record, _) in &archive.plugins {
        let plugin = Plugin::installed(&inventory.loader, &shelf, record)?;
        ensure!(plugin.manifest.name == *name, "its record is that of another plugin");
        inventory.check_names(&plugin)?;
        print(&summary(&plugin, record))?;
    }
    print(&format!("This replaces {name}, and all that it has stored since the copy was made."))?;
    ensure!(yes || agrees("Restore it?")?, "to agree without the question, pass --yes");

    let mut place = Lane::of(settings, name).join();
    place.exclude_other_processes().await?;
    copy(name, &database, settings).await?;
    // The old code goes in first, so that the newer code cannot migrate the old data again.
    for (_, record, component) in &archive.plugins {
        shelf.put(name, record, component).await?;
    }
    let mut changes = Changes::default();
    changes.remove_space(&Space::new(table, &installed_owner(name)));
    changes.extend(archive.dump.into_changes());
    database.apply(changes).await?;
    print(&format!("{name} is restored. Restart or reconnect the MCP client."))
}

async fn copy(name: &str, database: &Arc<Database>, settings: &Settings) -> Result<()> {
    let source = Source {
        name: table_name(settings).to_owned(),
        id: settings.table_id().to_owned(),
        profile: Profile::new(),
        database: Arc::clone(database),
        shelf: Shelf::of(settings),
        only: Some(name.to_owned()),
    };
    let folder = folder_of(name, settings);
    let path = source.copy_into(&folder, name).await?;
    for (old, _) in files::newest_first(&folder, "table").into_iter().skip(COPIES_KEPT) {
        fs::remove_file(&old).with_context(|| format!("{} cannot be deleted", old.display()))?;
    }
    let way_back = settings.command(&format!("plugin restore {}", quoted(&path.to_string_lossy())));
    print(&format!("The installed {name} and its data have been copied. To get both back:\n  {way_back}"))
}

fn folder_of(name: &str, settings: &Settings) -> PathBuf {
    Backups::new(&settings.data_dir).folder().join("plugins").join(table_name(settings)).join(name)
}

fn table_name(settings: &Settings) -> &str {
    settings.hosted.as_ref().map_or(settings.table_id(), |hosted| &hosted.name)
}
