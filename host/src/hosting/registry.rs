//! Turns a row of the list of tables into the settings and plugins that a [`Table`] is made from.

use std::sync::Arc;

use anyhow::{Context, Result};

use super::Flags;
use super::profile::{Profile, is_table_name};
use super::sealing::Sealer;
use crate::catalog::{Inventory, Stock};
use crate::pages::LinkKeys;
use crate::services::Policy;
use crate::settings::{Hosted, Settings, Variables};
use crate::store::{Changes, Database, Lane, Standing};
use crate::table::{Quota, Share, Table};

/// For a command. It mostly needs one.
const CONNECTIONS: usize = 4;
/// Far longer than a commit takes.
const LAST_COMMITS: std::time::Duration = std::time::Duration::from_millis(200);

pub struct Registry {
    pub database: Arc<Database>,
    pub(super) sealer: Sealer,
    policy: Policy,
    /// Empty while it is not known: links are then paths.
    pub(super) public_url: String,
    /// The operator's limits, for tables that set none.
    pub(super) quota: Quota,
}

impl Registry {
    pub async fn open(flags: &Flags, host: &Settings) -> Result<Self> {
        let database = match flags.database_url() {
            Some(url) => Database::postgres(&url, CONNECTIONS).await?,
            None => Database::in_folder(&host.data_dir),
        };
        Self::on(database, flags, host)
    }

    pub(super) fn on(database: Database, flags: &Flags, host: &Settings) -> Result<Self> {
        Ok(Self {
            database: Arc::new(database),
            sealer: Sealer::new(flags.database_url().is_none().then_some(&host.data_dir))?,
            policy: Policy::new(&flags.allow_network),
            public_url: flags.public_url()?.unwrap_or_default(),
            quota: Quota::new(),
        })
    }

    pub async fn find(&self, name: &str) -> Result<Standing> {
        let found = if is_table_name(name) { self.database.table_named(name).await? } else { None };
        found.with_context(|| {
            format!("no table is called {:?}. `tablehost table list` shows them", crate::excerpt(name, 60))
        })
    }

    /// Once a table is off the list no further write begins. This removes what one that was under way has left.
    pub(super) async fn clear_after(&self, id: &str, host: &Settings) -> Result<()> {
        tokio::time::sleep(LAST_COMMITS).await;
        let mut changes = Changes::default();
        changes.remove_table(id);
        std::fs::remove_dir_all(Lane::folder_of(&host.data_dir, id)).ok();
        Ok(self.database.apply(changes).await?)
    }

    pub(super) async fn profile(&self, table: &Standing) -> Result<Profile> {
        Self::profile_in(&self.database, table).await
    }

    pub(super) async fn profile_in(database: &Database, table: &Standing) -> Result<Profile> {
        Profile::parse(&database.table_settings(&table.id).await?.context("the table has just been removed")?)
    }

    /// Ends the table's links that these keys do not make, on open pages too.
    pub async fn set_link_keys(&self, name: &str, keys: LinkKeys) -> Result<()> {
        let (table, mut changes) = (self.find(name).await?, Changes::default());
        let mut profile = self.profile(&table).await?;
        profile.set_link_keys(keys);
        changes.set_settings(&table, profile.stored()?);
        Ok(self.database.apply(changes).await?)
    }

    pub async fn settings(&self, table: &Standing, host: &Settings) -> Result<Settings> {
        self.settings_of(&table.id, &table.name, &self.profile(table).await?, host)
    }

    pub(super) fn settings_of(&self, id: &str, name: &str, profile: &Profile, host: &Settings) -> Result<Settings> {
        let hosted = Hosted {
            id: id.to_owned(),
            name: name.to_owned(),
            database: Arc::clone(&self.database),
            share: Arc::new(Share::new(self.quota.clone().into_iter().chain(profile.limits.clone()).collect())),
            policy: self.policy.clone(),
            link_keys: profile.link_keys(),
            pages_url: format!("{}/t/{name}", self.public_url),
        };
        let variables = Variables::only(profile.open_variables(&self.sealer, id)?);
        Ok(host.for_table(hosted, variables, profile.toolsets.clone(), profile.read_only))
    }

    pub(super) async fn table(&self, table: &Standing, stock: &Stock, host: &Settings) -> Result<Arc<Table>> {
        let settings = self.settings(table, host).await?;
        let inventory = Inventory::gather(stock, &settings, &[]).await?;
        // A toolset may have left with its plugin, and the rest must go on.
        let known = inventory.toolsets();
        let chosen = settings.toolsets.as_ref().map(|list| {
            list.split(',')
                .filter(|name| known.contains(&name.trim().to_lowercase().as_str()))
                .collect::<Vec<_>>()
                .join(",")
        });
        let catalog =
            inventory.select(chosen.as_deref(), settings.read_only).context("none of its toolsets is installed")?;
        Ok(Arc::new(Table::new(catalog, &settings)))
    }
}
