//! What a table is made from. Whether it is a laptop's or one of a shared host's is decided when this is built, and
//! everything else reads the outcome from here.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use super::Quota;
use crate::catalog::installed::PluginStore;
use crate::catalog::{Inventory, PluginPool};
use crate::files::Folders;
use crate::links::{AddressFile, KeySource, Links};
use crate::services::Network;
use crate::settings::{Settings, Variables};
use crate::store::{Database, Lane};
use crate::util::terminal::quoted;

/// The id and the name of the one table that stdio serves.
pub const LOCAL_TABLE: &str = "local";

#[derive(Clone)]
pub struct TableSetup {
    pub id: String,
    pub name: String,
    /// A hosted table's sessions are in the store, its activity is logged only while someone watches, and its pages
    /// tell a stranger nothing.
    pub is_hosted: bool,
    pub database: Arc<Database>,
    pub installed: PluginStore,
    /// For the files that keep other processes' writers out. None where the database does that.
    pub lock_dir: Option<PathBuf>,
    pub folders: Arc<Folders>,
    pub network: Network,
    pub links: Arc<Links>,
    pub quota: Arc<Quota>,
    pub variables: Variables,
    pub toolsets: Option<String>,
    pub read_only: bool,
    pub dice_seed: Option<u64>,
    pub data_dir: PathBuf,
    /// What a command needs to reach this table, and this data folder. Each is empty, or starts with a space.
    pub table_flag: String,
    pub folder_flag: String,
}

impl TableSetup {
    /// This computer's own table. Nothing is opened yet.
    pub fn local(settings: &Settings) -> Self {
        let data_dir = settings.data_dir.clone();
        let chosen = settings.chosen_data_dir.as_ref().map(|folder| quoted(&folder.to_string_lossy()));
        let folder_flag = chosen.map(|folder| format!(" --data-dir {folder}")).unwrap_or_default();
        let keys = KeySource::Files { data_dir: data_dir.clone(), dndkit_dir: settings.dndkit_dir.clone() };
        let links_command = format!("tablehost links{folder_flag}");
        Self {
            id: LOCAL_TABLE.to_owned(),
            name: LOCAL_TABLE.to_owned(),
            is_hosted: false,
            database: Arc::new(Database::in_folder(&data_dir)),
            installed: PluginStore::Folder(data_dir.join("plugins")),
            lock_dir: Some(data_dir.join("locks")),
            folders: Arc::new(Folders::on_this_computer(settings)),
            network: Network { policy: None, sessions_dir: Some(data_dir.join("sessions")) },
            links: Links::new(LOCAL_TABLE, AddressFile::in_folder(&data_dir), keys, links_command),
            quota: Arc::new(Quota::unlimited()),
            variables: settings.variables.clone(),
            toolsets: settings.toolsets.clone(),
            read_only: settings.read_only,
            dice_seed: settings.dice_seed,
            data_dir,
            table_flag: String::new(),
            folder_flag,
        }
    }

    /// The plugins that it can have, with those in `files`.
    pub async fn inventory(&self, pool: &PluginPool, files: &[PathBuf]) -> Result<Inventory> {
        Inventory::gather(pool, &self.installed, &self.variables, files).await
    }

    pub fn new_lane(&self, plugin: &str) -> Arc<Lane> {
        Lane::new(self.lock_dir.as_ref().map(|folder| folder.join(format!("store-{plugin}"))))
    }

    /// A command for the user to paste.
    pub fn command(&self, words: &str) -> String {
        format!("tablehost {words}{}{}", self.table_flag, self.folder_flag)
    }
}
