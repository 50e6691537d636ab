//! The plugins that a process holds for all its tables: each is parsed, compiled and mapped once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

use anyhow::{Result, ensure};

use super::installed::{self, Record, Shelf};
use super::{Bundled, Loader, Plugin};
use crate::lock;
use crate::sandbox::Capacity;
use crate::settings::Settings;

pub struct Stock {
    pub(super) loader: Arc<Loader>,
    pub(super) bundled: Vec<Arc<Plugin>>,
    /// By component and grant, for as long as some table has it.
    installed: Mutex<HashMap<(String, String), Weak<Plugin>>>,
}

impl Stock {
    pub fn new(bundled: &'static [Bundled], settings: &Settings, capacity: Capacity) -> Result<Self> {
        let loader = Loader::new(settings.cache_dir.clone(), capacity);
        let bundled = bundled.iter().map(|bundled| Plugin::bundled(&loader, bundled).map(Arc::new));
        Ok(Self { bundled: bundled.collect::<Result<_>>()?, loader, installed: Mutex::default() })
    }

    /// Starts loading the bundled game, which most tables play.
    pub fn warm(&self) {
        self.bundled
            .iter()
            .filter(|plugin| plugin.manifest.needs.services.is_empty())
            .for_each(|one| one.start_loading());
    }

    pub fn installed(&self, shelf: &Shelf, name: &str, record: &Record) -> Result<Arc<Plugin>> {
        let key = (record.sha256.clone(), installed::digest(record.manifest.get().as_bytes()));
        let mut known = lock(&self.installed);
        let plugin = match known.get(&key).and_then(Weak::upgrade) {
            Some(plugin) => plugin,
            None => {
                let plugin = Arc::new(Plugin::installed(&self.loader, shelf, record)?);
                known.retain(|_, other| other.strong_count() > 0);
                known.insert(key, Arc::downgrade(&plugin));
                plugin
            }
        };
        ensure!(plugin.manifest.name == name, "its record is that of {}", plugin.manifest.name);
        Ok(plugin)
    }
}
