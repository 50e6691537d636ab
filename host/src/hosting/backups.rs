//! `tablehost backup` and `tablehost restore`, for the database in the data folder with all its tables.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::Registry;
use super::profile::Profile;
use crate::settings;
use crate::store::{self, BackupFault, Backups, Changes, Database, TableRow};
use crate::table::TableSetup;
use crate::util::terminal::{print, quoted, tell};

#[derive(clap::Args)]
pub struct Backup {
    /// A new file to write, such as one on another disk [default: one in backups/, which is never deleted]
    file: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Restore {
    /// A backup's file, or its name in backups/ [default: the newest sound one]
    file: Option<PathBuf>,
    /// Only list the backups, the newest first, and mark the damaged ones
    #[arg(long, conflicts_with = "file")]
    list: bool,
}

/// Who may enter a hosted table. A restore must not bring back a token or link that was ended.
struct Access {
    table: TableRow,
    profile: Profile,
}

impl Backup {
    pub fn run(self, local: &TableSetup) -> Result<()> {
        let source = local.data_dir.join(store::FILE_NAME);
        ensure!(source.metadata().is_ok_and(|file| file.len() > 0), "{} is missing or empty", source.display());
        let file = self.file.as_deref().map(settings::absolute).transpose()?;
        if let Some(file) = &file {
            ensure!(!file.exists(), "{} exists, and is not overwritten. Name a new file", file.display());
        }
        let made = store::sqlite::File::for_one_table(&local.data_dir)
            .back_up(file.as_deref())
            .context("no backup was made")?;
        print(&made.display().to_string())
    }
}

impl Restore {
    pub fn changes_data(&self) -> bool {
        !self.list
    }

    pub async fn run(self, local: &TableSetup) -> Result<()> {
        let backups = Backups::new(&local.data_dir);
        if self.list {
            return list(&backups);
        }
        let from = match &self.file {
            Some(file) => find(&backups, file)?,
            None => choose(&backups)?,
        };
        let refused = || format!("{} is not restored", from.display());
        store::check_restore(&local.data_dir, &from).with_context(refused)?;
        let access = read_access(&local.data_dir).await;
        let earlier = store::restore(&local.data_dir, &from).with_context(refused)?;
        print(&format!("{} is restored.", from.display()))?;
        if let Some(earlier) = earlier {
            print(&describe_replaced(&earlier, local))?;
        }
        keep_access(&local.database, access).await
    }
}

fn choose(backups: &Backups) -> Result<PathBuf> {
    let choice = backups.choose();
    for sentence in &choice.passed_over {
        tell(sentence)?;
    }
    let missing = if choice.passed_over.is_empty() { "backup" } else { "sound backup" };
    let best = choice.best.with_context(|| {
        format!("there is no {missing} in {}. For a copy kept elsewhere, name its file", backups.folder().display())
    })?;
    Ok(best.path)
}

fn describe_replaced(file: &Path, local: &TableSetup) -> String {
    if let Some(fault) = BackupFault::of(file) {
        return format!("The database that it replaced is {fault}. It is kept as {}.", file.display());
    }
    let way_back = local.command(&format!("restore {}", quoted(&file.to_string_lossy())));
    format!("The database that it replaced is kept. To get it back:\n  {way_back}")
}

fn list(backups: &Backups) -> Result<()> {
    let all = backups.list();
    if all.is_empty() {
        return tell(&format!("There is no backup in {}.", backups.folder().display()));
    }
    for store::Backup { path, time, .. } in all {
        let kilobytes = path.metadata().map_or(0, |file| file.len() / 1000);
        let mark = BackupFault::of(&path).map(|fault| format!("  ({fault})")).unwrap_or_default();
        print(&format!("{}  {kilobytes:>8} kB  {}{mark}", time.format("%a %Y-%m-%d %H:%M:%S"), path.display()))?;
    }
    Ok(())
}

fn find(backups: &Backups, file: &Path) -> Result<PathBuf> {
    let listed = backups.list().into_iter().map(|backup| backup.path).filter(|path| path.ends_with(file));
    let mut places = [settings::absolute(file)?, backups.folder().join(file)].into_iter().chain(listed);
    places
        .find(|path| path.is_file())
        .with_context(|| format!("there is no file {}. `tablehost restore --list` shows the backups", file.display()))
}

/// None if the database that is about to be replaced cannot be read.
async fn read_access(data_dir: &Path) -> Option<Vec<Access>> {
    let (database, mut all) = (Database::in_folder(data_dir), Vec::new());
    // Opening it would make a new one, and that of a lost database knows no table.
    let is_lost = Backups::new(data_dir).has_lost();
    if is_lost || data_dir.join(store::FILE_NAME).metadata().ok()?.len() == 0 {
        return None;
    }
    for table in database.tables().await.ok()? {
        all.push(Access { profile: Registry::profile_in(&database, &table).await.ok()?, table });
    }
    Some(all)
}

async fn keep_access(database: &Database, before: Option<Vec<Access>>) -> Result<()> {
    let (tables, mut changes) = (database.tables().await?, Changes::default());
    if tables.is_empty() {
        return Ok(());
    }
    for table in &tables {
        let Some(now) = before.iter().flatten().find(|access| access.table.name == table.name) else {
            changes.set_settings(table, Registry::profile_in(database, table).await?.without_connector().stored()?);
            changes.set_token(&table.id, None);
            changes.set_access_from(&table.id, crate::util::now_ms());
            tell(&format!(
                "{0} is shut, since its token and links may have been ended after the backup. To open it: \
                 `tablehost table token {0}` and `tablehost table links {0} --renew`.",
                table.name
            ))?;
            continue;
        };
        let mut profile = Registry::profile_in(database, table).await?;
        profile.set_link_keys(now.profile.link_keys());
        profile.connector.clone_from(&now.profile.connector);
        changes.set_settings(table, profile.stored()?);
        changes.set_token(&table.id, now.table.token.clone());
        changes.set_access_from(&table.id, now.table.access_from_ms);
    }
    database.apply(changes).await.context("the tables have their tokens and links of the time of the backup")
}
