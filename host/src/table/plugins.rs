//! The plugins at a table, each in its slot, and their services. A call keeps those that it arrived under, so a plugin
//! can be replaced between any two calls.

use std::sync::Arc;

use super::followers::Follower;
use super::{PluginSlot, TableSetup};
use crate::catalog::{Catalog, Plugin};
use crate::services::{Grant, GrantedService, Service, ServiceSetup};

pub struct LoadedPlugins {
    pub catalog: Catalog,
    /// One for each of the catalog's plugins.
    pub slots: Vec<Arc<PluginSlot>>,
    pub(super) services: Vec<Arc<Service>>,
    pub(super) followers: Vec<Arc<Follower>>,
}

impl LoadedPlugins {
    /// What was there `before` stays as it is: sign-ins, sockets, lanes, and a replaced plugin's session.
    pub(super) fn new(catalog: Catalog, setup: &TableSetup, before: Option<&Self>) -> Self {
        let services = before.map(|before| before.services.clone()).unwrap_or_default();
        let mut loaded = Self { catalog, slots: Vec::new(), services, followers: Vec::new() };
        for plugin in loaded.catalog.plugins.clone() {
            let slot = match before.and_then(|before| before.slot(&plugin.manifest.name)) {
                Some(unchanged) if Arc::ptr_eq(&unchanged.plugin, &plugin) => Arc::clone(unchanged),
                old => {
                    let grants = plugin.manifest.needs.services.iter();
                    let services = grants.map(|grant| loaded.grant(&plugin, grant, setup)).collect();
                    Arc::new(PluginSlot::new(&plugin, services, setup, old.map(Arc::as_ref)))
                }
            };
            loaded.slots.push(slot);
        }
        for (own, plugin) in loaded.catalog.plugins.iter().enumerate() {
            if let Some(leader) = loaded.catalog.leader_of(plugin).filter(|_| !setup.read_only) {
                loaded.followers.push(Arc::new(Follower::new(own, leader)));
            }
        }
        loaded
    }

    pub fn slot(&self, plugin: &str) -> Option<&Arc<PluginSlot>> {
        self.slots.iter().find(|slot| slot.plugin.manifest.name == plugin)
    }

    pub(super) fn stop_following(&self) {
        self.followers.iter().for_each(|follower| follower.stop());
    }

    /// Makes the service, unless an earlier plugin has it.
    fn grant(&mut self, plugin: &Plugin, grant: &Arc<Grant>, setup: &TableSetup) -> GrantedService {
        let prefix = &plugin.service_prefix(grant);
        if let Some(shared) = self.services.iter().find(|service| service.prefix == *prefix) {
            return GrantedService { grant: Arc::clone(grant), service: Arc::clone(shared) };
        }
        let service = Arc::new(Service::new(&ServiceSetup {
            grant,
            is_trusted: plugin.identity.is_trusted,
            all_grants: &self.catalog.all_grants,
            prefix,
            variables: setup.variables.starting_with(prefix),
            network: &setup.network,
        }));
        self.services.push(Arc::clone(&service));
        GrantedService { grant: Arc::clone(grant), service }
    }
}
