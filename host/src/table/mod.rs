//! A table: its plugins, with their store, services, dice and folders. `call.rs` has the path of a call through them.

mod actions;
mod activity;
mod call;
mod context;
mod doctor;
mod followers;
mod following;
mod pages;
mod plugins;
pub mod quota;
mod setup;
mod slot;
mod transfer;
mod views;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use chrono::{DateTime, Local};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

pub use actions::{ActionError, ActionRequest, MAX_ACTION_BYTES, MAX_GM_ACTION_BYTES};
pub use activity::Activity;
pub use call::{CALL_DEADLINE, CANCELLED, QueuedCall, host_failed};
pub use pages::ListedPage;
pub use plugins::LoadedPlugins;
pub use quota::{Admission, Limit, LimitOverrides, OverLimit, Quota};
pub use setup::{LOCAL_TABLE, TableSetup};
pub use slot::PluginSlot;

use crate::catalog::Catalog;
use crate::dice::Dice;
use crate::services::LiveService;

/// Of what a `prepare` or `doctor` tool says.
const MAX_REPORT_CHARS: usize = 8_000;
const READ_ONLY_SERVER: &str = "This server was started with --read-only, so nothing can be changed.";

pub struct Table {
    pub setup: TableSetup,
    pub activity: Arc<Activity>,
    /// Ends its waits and its feeds, but no call that is at work.
    pub closing: CancellationToken,
    plugins: watch::Sender<Arc<LoadedPlugins>>,
    dice: Arc<Dice>,
    action_rates: actions::Rates,
    started: DateTime<Local>,
    /// Whether it outlives a call, so that listening to a service is worth a connection.
    is_serving: AtomicBool,
}

impl Table {
    pub fn new(catalog: Catalog, setup: TableSetup) -> Arc<Self> {
        Arc::new(Self {
            activity: Arc::new(Activity::new(&setup)),
            closing: CancellationToken::new(),
            plugins: watch::Sender::new(Arc::new(LoadedPlugins::new(catalog, &setup, None))),
            dice: Arc::new(Dice::new(setup.dice_seed)),
            action_rates: actions::Rates::default(),
            started: Local::now(),
            is_serving: AtomicBool::new(false),
            setup,
        })
    }

    pub fn plugins(&self) -> Arc<LoadedPlugins> {
        Arc::clone(&self.plugins.borrow())
    }

    /// Wakes whenever the plugins change.
    pub fn watch_plugins(&self) -> watch::Receiver<Arc<LoadedPlugins>> {
        self.plugins.subscribe()
    }

    /// Offers another catalog from the next call on.
    pub fn replace_catalog(&self, catalog: Catalog) {
        let loaded = Arc::new(LoadedPlugins::new(catalog, &self.setup, Some(&self.plugins())));
        self.plugins.send_replace(loaded).stop_following();
    }

    /// Starts in the background what the first call would otherwise wait for. None of it touches the network.
    pub fn warm(&self) {
        self.is_serving.store(true, Ordering::Relaxed);
        let plugins = self.plugins().catalog.plugins.clone();

        if plugins.iter().any(|plugin| plugin.manifest.needs.store) {
            let database = Arc::clone(&self.setup.database);
            tokio::task::spawn_blocking(move || database.warm().inspect_err(|error| tracing::error!("{error}")));
        }
        // One after another, so that the plugin which the first call needs shares the processor with one other at most.
        tokio::spawn(async move {
            for plugin in plugins {
                plugin.program().await.ok();
            }
        });
    }

    pub fn has_services(&self) -> bool {
        !self.plugins().services.is_empty()
    }

    /// Closes a hosted table's sockets.
    pub fn pause_services(&self) {
        self.plugins().stop_following();
        self.live_services().iter().for_each(|service| service.pause());
    }

    /// Lets it listen to its services again, for the `term`th time anywhere.
    pub fn resume_services(&self, term: u64) {
        self.is_serving.store(true, Ordering::Relaxed);
        self.live_services().iter().for_each(|service| service.resume(term));
    }

    pub async fn close(&self) {
        self.plugins().stop_following();
        self.activity.flush().await;
        // One command on a shared host's table is no reason to copy all of them.
        if !self.setup.is_hosted {
            self.setup.database.back_up_changes();
        }
        self.setup.database.close();
    }

    fn live_services(&self) -> Vec<Arc<dyn LiveService>> {
        self.plugins().services.iter().filter_map(|service| service.live()).collect()
    }
}
