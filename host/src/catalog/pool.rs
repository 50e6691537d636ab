//! The plugins that a process holds for all its tables: each is parsed, compiled and mapped once.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, Weak};

use anyhow::{Result, ensure};

use super::installed::{PluginStore, Record};
use super::plugin::THIRD_PARTY_PREFIX;
use super::{Loader, Plugin};
use crate::contract::Bundled;
use crate::sandbox::Capacity;
use crate::settings::replaced::DNDKIT_PREFIX;
use crate::util::{digest, lock};

pub struct PluginPool {
    pub(super) loader: Arc<Loader>,
    pub bundled: Vec<Arc<Plugin>>,
    /// By component and grant, for as long as some table has it.
    installed: Mutex<HashMap<(String, String), Weak<Plugin>>>,
}

impl PluginPool {
    pub fn new(bundled: &'static [Bundled], cache_dir: Option<PathBuf>, capacity: Capacity) -> Result<Self> {
        let loader = Loader::new(cache_dir, capacity);
        let bundled = bundled.iter().map(|bundled| Plugin::bundled(&loader, bundled).map(Arc::new));
        Ok(Self { bundled: bundled.collect::<Result<_>>()?, loader, installed: Mutex::default() })
    }

    /// Starts loading the bundled game, which most tables play.
    pub fn warm(&self) {
        for plugin in self.bundled.iter().filter(|plugin| plugin.manifest.needs.services.is_empty()) {
            let plugin = Arc::clone(plugin);
            tokio::spawn(async move { plugin.program().await.is_ok() });
        }
    }

    /// How the names start of all variables that a plugin or a service can have.
    pub fn variable_prefixes(&self) -> Vec<String> {
        let mut prefixes = BTreeSet::from([DNDKIT_PREFIX.to_owned(), THIRD_PARTY_PREFIX.to_owned()]);
        for plugin in &self.bundled {
            let services = &plugin.manifest.needs.services;
            prefixes.extend(services.iter().map(|service| plugin.service_prefix(service)));
            if services.is_empty() {
                prefixes.insert(plugin.identity.variable_prefix.clone());
            }
        }
        prefixes.into_iter().collect()
    }

    pub fn installed(&self, store: &PluginStore, name: &str, record: &Record) -> Result<Arc<Plugin>> {
        let key = (record.sha256.clone(), digest(record.manifest.get().as_bytes()));
        let mut known = lock(&self.installed);
        let plugin = match known.get(&key).and_then(Weak::upgrade) {
            Some(plugin) => plugin,
            None => {
                let plugin = Arc::new(Plugin::installed(&self.loader, store, record)?);
                known.retain(|_, other| other.strong_count() > 0);
                known.insert(key, Arc::downgrade(&plugin));
                plugin
            }
        };
        ensure!(plugin.manifest.name == name, "its record is that of {}", plugin.manifest.name);
        Ok(plugin)
    }
}
