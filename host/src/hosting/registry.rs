//! Turns a row of the list of tables into a [`Table`].

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};

use super::Flags;
use super::cipher::Cipher;
use super::profile::{Profile, is_table_name, token_hash};
use crate::catalog::PluginPool;
use crate::catalog::installed::PluginStore;
use crate::links::{AddressFile, KeySource, LinkKeys, Links};
use crate::services::{Network, Policy};
use crate::settings::Variables;
use crate::store::{Changes, Database, StoreError, TableRow};
use crate::table::{LimitOverrides, Quota, Table, TableSetup};
use crate::util::now_ms;

/// For a command. It mostly needs one.
const CONNECTIONS: usize = 4;
/// Far longer than a commit takes.
const LAST_COMMITS: std::time::Duration = std::time::Duration::from_millis(200);

pub struct Registry {
    pub database: Arc<Database>,
    /// This computer's own table, which also has what the host's flags and variables say.
    pub local: TableSetup,
    pub(super) cipher: Cipher,
    policy: Policy,
    /// Empty while it is not known: links are then paths.
    pub public_url: String,
    /// The operator's limits, for tables that set none.
    pub default_limits: LimitOverrides,
}

impl Registry {
    pub async fn open(flags: &Flags, local: TableSetup) -> Result<Self> {
        let database = match flags.database_url() {
            Some(url) => Arc::new(Database::postgres(url, CONNECTIONS).await?),
            None => Arc::clone(&local.database),
        };
        Self::on(database, flags, local)
    }

    pub fn on(database: Arc<Database>, flags: &Flags, local: TableSetup) -> Result<Self> {
        Ok(Self {
            database,
            cipher: Cipher::new(&local.variables, flags.database_url().is_none().then_some(&local.data_dir))?,
            policy: Policy::new(&flags.allow_network),
            public_url: flags.public_url()?.unwrap_or_default(),
            default_limits: LimitOverrides::new(),
            local,
        })
    }

    pub async fn find(&self, name: &str) -> Result<TableRow> {
        let found = if is_table_name(name) { self.database.table_named(name).await? } else { None };
        found.with_context(|| {
            format!("no table is called {:?}. `tablehost table list` shows them", crate::util::excerpt(name, 60))
        })
    }

    /// Once a table is off the list no further write begins. This removes what one that was under way has left.
    pub(super) async fn clear_after(&self, id: &str) -> Result<()> {
        tokio::time::sleep(LAST_COMMITS).await;
        let mut changes = Changes::default();
        changes.remove_table(id);
        std::fs::remove_dir_all(self.lock_dir(id)).ok();
        Ok(self.database.apply(changes).await?)
    }

    pub(super) async fn profile(&self, table: &TableRow) -> Result<Profile> {
        Self::profile_in(&self.database, table).await
    }

    pub(super) async fn profile_in(database: &Database, table: &TableRow) -> Result<Profile> {
        Profile::parse(&database.table_settings(&table.id).await?.context("the table has just been removed")?)
    }

    /// Whether this is the secret of the table's connector address, and that still holds.
    pub async fn admits_connector(&self, table: &TableRow, secret: &str) -> Result<bool, StoreError> {
        let settings = self.database.table_settings(&table.id).await?;
        let connector = settings.and_then(|json| Profile::parse(&json).ok()?.connector);
        Ok(table.token.is_some()
            && connector.is_some_and(|it| it.hash == token_hash(secret) && it.expires_ms > now_ms()))
    }

    /// Ends the table's links that these keys do not make, on open pages too.
    pub async fn set_link_keys(&self, name: &str, keys: LinkKeys) -> Result<()> {
        let (table, mut changes) = (self.find(name).await?, Changes::default());
        let mut profile = self.profile(&table).await?;
        profile.set_link_keys(keys);
        changes.set_settings(&table, profile.stored()?);
        Ok(self.database.apply(changes).await?)
    }

    pub async fn setup(&self, table: &TableRow) -> Result<TableSetup> {
        self.setup_of(&table.id, &table.name, &self.profile(table).await?)
    }

    /// Nothing of the host's own variables, folders or network carries over.
    pub(super) fn setup_of(&self, id: &str, name: &str, profile: &Profile) -> Result<TableSetup> {
        let address = AddressFile::fixed(&format!("{}/t/{name}", self.public_url));
        // The host's folders are its operator's business alone, so this command names none.
        let links_command = format!("tablehost table links {name}");
        Ok(TableSetup {
            id: id.to_owned(),
            name: name.to_owned(),
            is_hosted: true,
            database: Arc::clone(&self.database),
            installed: PluginStore::Table { database: Arc::clone(&self.database), id: id.to_owned() },
            lock_dir: self.database.file().map(|_| self.lock_dir(id)),
            folders: Arc::default(),
            network: Network { policy: Some(self.policy.clone()), sessions_dir: None },
            links: Links::new(id, address, KeySource::Fixed(profile.link_keys()), links_command),
            quota: Arc::new(Quota::new(
                self.default_limits.clone().into_iter().chain(profile.limits.clone()).collect(),
            )),
            variables: Variables::new(profile.decrypt_variables(&self.cipher, id)?),
            toolsets: profile.toolsets.clone(),
            read_only: profile.read_only || self.local.read_only,
            dice_seed: self.local.dice_seed,
            data_dir: self.local.data_dir.clone(),
            table_flag: format!(" --table {name}"),
            folder_flag: self.local.folder_flag.clone(),
        })
    }

    pub async fn table(&self, table: &TableRow, pool: &PluginPool) -> Result<Arc<Table>> {
        let setup = self.setup(table).await?;
        let inventory = setup.inventory(pool, &[]).await?;
        // A toolset may have left with its plugin, and the rest must go on.
        let known = inventory.toolsets();
        let chosen = setup.toolsets.as_ref().map(|list| {
            let is_known = |name: &&str| known.contains(&name.trim().to_lowercase().as_str());
            list.split(',').filter(is_known).collect::<Vec<_>>().join(",")
        });
        let catalog =
            inventory.select(chosen.as_deref(), setup.read_only).context("none of its toolsets is installed")?;
        Ok(Table::new(catalog, setup))
    }

    fn lock_dir(&self, id: &str) -> PathBuf {
        self.local.data_dir.join("locks").join("tables").join(id)
    }
}
