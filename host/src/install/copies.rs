//! The copy that is made of a plugin and its data before it is replaced, and `plugin restore`, which is the way back. A
//! copy is a table's export that holds the one plugin, so going back leaves every other game as it is. `plugin export` writes
//! the same, to move one game to another table.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::catalog::consent::summary;
use crate::catalog::installed::Record;
use crate::catalog::{Inventory, Plugin, installed_owner};
use crate::hosting::Profile;
use crate::hosting::archive::{self, Source};
use crate::store::{Backups, Changes, Space};
use crate::table::TableSetup;
use crate::util::disk;
use crate::util::terminal::{agrees, print, printable, quoted};

/// For each plugin at each table.
const COPIES_KEPT: usize = 10;

/// Replaces the installed version, after copying it. No call of the old version runs between the two.
pub async fn update(name: &str, record: &Record, component: &[u8], table: &TableSetup) -> Result<()> {
    let mut place = table.new_lane(name).join();
    place.exclude_other_processes().await?;
    copy(name, table).await?;
    table.installed.put(name, record, component).await
}

pub async fn export(name: &str, table: &TableSetup) -> Result<()> {
    let is_installed = table.installed.records().await?.iter().any(|(own, _)| own == name);
    ensure!(
        is_installed,
        "no plugin called {} is installed. For a 5e campaign, use `tablehost export`",
        printable(name)
    );
    source(name, table).write(std::io::stdout()).await.context("the export was not written whole")
}

pub async fn restore(file: &Path, yes: bool, inventory: &Inventory, table: &TableSetup) -> Result<()> {
    let TableSetup { installed, database, .. } = table;
    let archive = archive::read(file, &table.name, &table.id)?;
    let names = archive.plugins.iter().map(|(name, ..)| name.clone());
    let owned = archive.dump.plugins().map(|owner| owner.strip_prefix(&installed_owner("")).unwrap_or("").to_owned());
    let names: Vec<String> = names.chain(owned).collect();
    let Some(name) = names.first().filter(|first| !first.is_empty() && names.iter().all(|name| name == *first)) else {
        bail!("it is not the copy of one plugin. For a whole table, use `tablehost table import`");
    };
    // The file may be a stranger's.
    for (_, record, _) in &archive.plugins {
        let plugin = Plugin::installed(&inventory.loader, installed, record)?;
        ensure!(plugin.manifest.name == *name, "its record is that of another plugin");
        inventory.check_names(&plugin)?;
        print(&summary(&plugin, record))?;
    }
    print(&format!("This replaces {name}, and all that it has stored here."))?;
    ensure!(yes || agrees("Restore it?")?, "to agree without the question, pass --yes");

    let mut place = table.new_lane(name).join();
    place.exclude_other_processes().await?;
    copy(name, table).await?;
    // The old code goes in first, so that the newer code cannot migrate the old data again.
    for (_, record, component) in &archive.plugins {
        installed.put(name, record, component).await?;
    }
    let mut changes = Changes::default();
    changes.remove_space(&Space::new(&table.id, &installed_owner(name)));
    changes.extend(archive.dump.into_changes());
    database.apply(changes).await?;
    print(&format!("{name} is restored. Restart or reconnect the MCP client."))
}

fn source(name: &str, table: &TableSetup) -> Source {
    Source { table: table.clone(), profile: Profile::new(), only: Some(name.to_owned()) }
}

async fn copy(name: &str, table: &TableSetup) -> Result<()> {
    let folder = Backups::new(&table.data_dir).folder().join("plugins").join(&table.name).join(name);
    let path = source(name, table).copy_into(&folder, name).await?;
    for (old, _) in disk::newest_first(&folder, "table").into_iter().skip(COPIES_KEPT) {
        fs::remove_file(&old).with_context(|| format!("{} cannot be deleted", old.display()))?;
    }
    let way_back = table.command(&format!("plugin restore {}", quoted(&path.to_string_lossy())));
    print(&format!("The installed {name} and its data have been copied. To get both back:\n  {way_back}"))
}
