//! The plugins at a table, each with its desk, and their services. A call keeps the line-up that it arrived under, so a
//! plugin can be replaced between any two calls.

use std::sync::Arc;

use super::desk::Desk;
use crate::catalog::{Catalog, Plugin};
use crate::services::Service;
use crate::settings::Settings;

pub struct Lineup {
    pub catalog: Catalog,
    /// One for each of the catalog's plugins.
    pub(super) desks: Vec<Arc<Desk>>,
    pub(super) services: Vec<Arc<Service>>,
}

impl Lineup {
    /// What was there `before` stays as it is: sign-ins, sockets, lanes, and a replaced plugin's session.
    pub(super) fn new(catalog: Catalog, settings: &Settings, before: Option<&Self>) -> Self {
        let mut services = before.map(|before| before.services.clone()).unwrap_or_default();
        let mut desk = |plugin: &Arc<Plugin>| {
            let old = before.and_then(|before| before.desk(&plugin.manifest.name));
            if let Some(unchanged) = old.filter(|old| Arc::ptr_eq(&old.plugin, plugin)) {
                return Arc::clone(unchanged);
            }
            let own = plugin.manifest.needs.services.iter().map(|grant| {
                let prefix = plugin.service_prefix(grant);
                services.iter().find(|service| service.prefix == prefix).cloned().unwrap_or_else(|| {
                    let service = Arc::new(Service::new(grant, prefix, plugin.is_bundled(), settings));
                    services.push(Arc::clone(&service));
                    service
                })
            });
            Arc::new(Desk::new(plugin, own.collect(), settings, old.map(Arc::as_ref)))
        };
        Self { desks: catalog.plugins.iter().map(&mut desk).collect(), services, catalog }
    }

    pub(super) fn desk(&self, plugin: &str) -> Option<&Arc<Desk>> {
        self.desks.iter().find(|desk| desk.plugin.manifest.name == plugin)
    }

    pub fn plugin(&self, name: &str) -> Option<&Arc<Plugin>> {
        self.desk(name).map(|desk| &desk.plugin)
    }
}
