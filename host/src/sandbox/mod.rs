//! Runs plugins. Only this module imports `wasmtime`, and nothing that a guest gives it is trusted.
//!
//! A component is compiled and linked once. Each call gets a fresh instance, and reaches the world only through the
//! [`Access`] that it is given.

mod access;
mod cache;
mod compile;
mod engine;
mod imports;
mod limits;
mod metering;
mod output;
mod service_imports;
mod waits;
mod wit;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, bail};
use wasmtime::component::{Component, HasSelf, Instance, InstancePre, Linker, ResourceTable};
use wasmtime::{Store, Trap};
use wasmtime_wasi::{WasiCtx, WasiCtxView, WasiView};

pub use access::{Access, Rerun};
pub use compile::{SUBCOMMAND as COMPILE_SUBCOMMAND, serve_compile};
pub use engine::Capacity;
pub use limits::Limits;
pub use metering::run_metered;

use crate::contract::Outcome;
use wit::{actions, follower, resources, screens, tools, transfer};

const TOOLS_INTERFACE: &str = "tablehost:plugin/tools@";
/// Far above the few streams and clocks that a language's runtime opens.
const MAX_HANDLES: usize = 1_000;
const MAX_RANDOM_BYTES: u64 = 1 << 20;

/// The engine and the host's imports, shared by every plugin.
pub struct Sandbox {
    engine: engine::Engine,
    linker: Linker<State>,
    cache: cache::Cache,
}

/// A plugin's component, ready to be instantiated.
pub struct Program {
    sandbox: Arc<Sandbox>,
    linked: InstancePre<State>,
    tools: tools::GuestIndices,
    transfer: Option<transfer::GuestIndices>,
    resources: Option<resources::GuestIndices>,
    screens: Option<screens::GuestIndices>,
    actions: Option<actions::GuestIndices>,
    follower: Option<follower::GuestIndices>,
    /// The WIT's interfaces that it imports.
    imported: Vec<String>,
}

/// A guest that did not return. Its own refusal is no fault. Each text continues a sentence about the plugin.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("was stopped: {0}")]
    Limit(limits::Exceeded),
    #[error("crashed: {0}")]
    Crash(String),
}

/// What a run gives back, whether or not the guest returned.
pub struct Run<T> {
    pub result: Result<T, Fault>,
    pub access: Option<Access>,
    /// The end of what the guest printed.
    pub output: String,
}

/// What the host keeps for one instance.
struct State {
    /// None while the guest only describes itself.
    access: Option<Access>,
    budget: limits::Budget,
    wasi: WasiCtx,
    resources: ResourceTable,
}

impl Sandbox {
    pub fn new(cache_dir: Option<PathBuf>, capacity: Capacity) -> anyhow::Result<Arc<Self>> {
        let engine = engine::Engine::new(capacity)?;
        let mut linker = Linker::new(&engine.wasmtime);
        wasmtime_wasi::p2::add_to_linker_async(&mut linker)?;
        wit::World::add_to_linker::<_, HasSelf<_>>(&mut linker, |state| state)?;
        Ok(Arc::new(Self { engine, linker, cache: cache::Cache::new(cache_dir) }))
    }

    /// Compiles a component, unless the cache has it, and links it. `digest` is its SHA-256. This blocks.
    pub fn load(self: &Arc<Self>, component: &[u8], digest: &str) -> anyhow::Result<Program> {
        compile::check_header(component)?;
        let component = self.cache.load(&self.engine, digest, || compile::in_child(&self.engine, component))?;
        self.check_version(&component)?;
        let linked = self.linker.instantiate_pre(&component).map_err(anyhow::Error::from);
        let linked = linked.context("it needs something that this tablehost does not provide")?;
        let tools = tools::GuestIndices::new(&linked)?;
        let kind = component.component_type();
        let ours = |name: &str| Some(name.strip_prefix("tablehost:plugin/")?.split_once('@')?.0.to_owned());
        Ok(Program {
            imported: kind.imports(&self.engine.wasmtime).filter_map(|(name, _)| ours(name)).collect(),
            sandbox: Arc::clone(self),
            transfer: transfer::GuestIndices::new(&linked).ok(),
            resources: resources::GuestIndices::new(&linked).ok(),
            screens: screens::GuestIndices::new(&linked).ok(),
            actions: actions::GuestIndices::new(&linked).ok(),
            follower: follower::GuestIndices::new(&linked).ok(),
            tools,
            linked,
        })
    }

    fn check_version(&self, component: &Component) -> anyhow::Result<()> {
        let kind = component.component_type();
        match kind.exports(&self.engine.wasmtime).find_map(|(name, _)| name.strip_prefix(TOOLS_INTERFACE)) {
            Some(version) if version.starts_with("1.") => Ok(()),
            Some(version) => bail!("it is built for plugin API {version}, and this tablehost runs 1.x"),
            None => bail!("it is not a tablehost plugin: it does not export {TOOLS_INTERFACE}1.0.0"),
        }
    }
}

impl Program {
    /// Whether it exports one of the WIT's optional interfaces.
    pub fn exports(&self, interface: &str) -> bool {
        match interface {
            "transfer" => self.transfer.is_some(),
            "resources" => self.resources.is_some(),
            "screens" => self.screens.is_some(),
            "actions" => self.actions.is_some(),
            "follower" => self.follower.is_some(),
            _ => false,
        }
    }

    pub fn imports(&self, interface: &str) -> bool {
        self.imported.iter().any(|name| name == interface)
    }

    pub async fn describe(&self) -> Run<String> {
        self.run(None, Limits::TOOL, async |store, instance| {
            self.tools.load(&mut *store, instance)?.call_describe(store).await
        })
        .await
    }

    pub async fn call(&self, access: Access, tool: &str, arguments: &String) -> Run<Outcome> {
        self.run_with(access, async |store, instance, context| {
            Ok(self.tools.load(&mut *store, instance)?.call_call(store, tool, arguments, context).await?.into())
        })
        .await
    }

    pub async fn act(&self, access: Access, action: &str, arguments: &String) -> Run<Result<String, String>> {
        self.run_with(access, async |store, instance, context| {
            let guest = exported(&self.actions, "actions")?.load(&mut *store, instance)?;
            guest.call_act(store, action, arguments, context).await
        })
        .await
    }

    pub async fn follow(&self, access: Access, view: &String, results: &String) -> Run<Result<String, String>> {
        self.run_with(access, async |store, instance, context| {
            let guest = exported(&self.follower, "follower")?.load(&mut *store, instance)?;
            guest.call_changed(store, view, results, context).await
        })
        .await
    }

    pub async fn detect(&self, content: &[u8]) -> Run<Option<String>> {
        self.run(None, Limits::TRANSFER, async |store, instance| {
            exported(&self.transfer, "transfer")?.load(&mut *store, instance)?.call_detect(store, content).await
        })
        .await
    }

    pub async fn import(&self, access: Access, format: &str, content: &[u8]) -> Run<Result<String, String>> {
        self.run_with(access, async |store, instance, context| {
            let guest = exported(&self.transfer, "transfer")?.load(&mut *store, instance)?;
            guest.call_load(store, format, content, context).await
        })
        .await
    }

    pub async fn export(&self, access: Access, format: &str) -> Run<Result<Vec<u8>, String>> {
        self.run_with(access, async |store, instance, context| {
            exported(&self.transfer, "transfer")?.load(&mut *store, instance)?.call_save(store, format, context).await
        })
        .await
    }

    pub async fn resource(&self, limits: Limits, uri: &str) -> Run<Option<Vec<u8>>> {
        self.run(None, limits, async |store, instance| {
            exported(&self.resources, "resources")?.load(&mut *store, instance)?.call_read(store, uri).await
        })
        .await
    }

    pub async fn seats(&self, access: Access) -> Run<Result<Vec<String>, String>> {
        self.run_with(access, async |store, instance, context| {
            exported(&self.screens, "screens")?.load(&mut *store, instance)?.call_seats(store, context).await
        })
        .await
    }

    pub async fn view(&self, access: Access, name: &str) -> Run<Result<String, String>> {
        self.run_with(access, async |store, instance, context| {
            exported(&self.screens, "screens")?.load(&mut *store, instance)?.call_view(store, name, context).await
        })
        .await
    }

    async fn run_with<T>(
        &self,
        mut access: Access,
        export: impl AsyncFnOnce(&mut Store<State>, &Instance, &String) -> wasmtime::Result<T>,
    ) -> Run<T> {
        let (limits, context) = (access.limits, std::mem::take(&mut access.context));
        self.run(Some(access), limits, async |store, instance| export(store, instance, &context).await).await
    }

    async fn run<T>(
        &self,
        access: Option<Access>,
        limits: Limits,
        export: impl AsyncFnOnce(&mut Store<State>, &Instance) -> wasmtime::Result<T>,
    ) -> Run<T> {
        let engine = &self.sandbox.engine;
        let _slot = engine.admit().await;
        let output = output::Output::default();
        let mut wasi = WasiCtx::builder();
        wasi.stdout(output.clone()).stderr(output.clone()).max_random_size(MAX_RANDOM_BYTES);
        wasi.allow_tcp(false).allow_udp(false).allow_ip_name_lookup(false);
        let mut resources = ResourceTable::new();
        resources.set_max_capacity(MAX_HANDLES);

        let state = State { access, budget: limits::Budget::new(&limits), wasi: wasi.build(), resources };
        let mut store = Store::new(&engine.wasmtime, state);
        store.limiter(|state| &mut state.budget);
        store.set_hostcall_fuel(limits.crossing_bytes);
        store.set_max_component_handles(MAX_HANDLES);
        store.set_epoch_deadline(limits::FIRST_SLICE_TICKS);
        store.epoch_deadline_callback(|mut store| store.data_mut().budget.tick());

        let waits = store.data().budget.waits.clone();
        let running = async {
            let instance = self.linked.instantiate_async(&mut store).await?;
            export(&mut store, &instance).await
        };
        // Epochs do not interrupt a guest that is waiting in the host.
        let finished = tokio::select! {
            biased;
            result = running => Ok(result),
            () = waits.own_time_passes(limits.own_time) => Err(limits.own_time),
            () = tokio::time::sleep(limits.wall_clock) => Err(limits.wall_clock),
        };
        let output = output.text();
        let result = match finished {
            Ok(result) => result.map_err(|error| Fault::new(&error, &output)),
            Err(limit) => Err(Fault::Limit(limits::Exceeded::WallClock(limit))),
        };
        Run { result, access: store.data_mut().access.take(), output }
    }
}

fn exported<'a, T>(indices: &'a Option<T>, interface: &str) -> wasmtime::Result<&'a T> {
    indices.as_ref().ok_or_else(|| wasmtime::format_err!("it does not export `{interface}`"))
}

impl Fault {
    fn new(error: &wasmtime::Error, output: &str) -> Self {
        if let Some(exceeded) = error.downcast_ref::<limits::Exceeded>() {
            return Self::Limit(*exceeded);
        }
        let cause = error.downcast_ref::<Trap>().map_or_else(|| error.root_cause().to_string(), Trap::to_string);
        Self::Crash(crate::util::excerpt(&output::panic_message(output).unwrap_or(cause), 300))
    }
}

impl WasiView for State {
    fn ctx(&mut self) -> WasiCtxView<'_> {
        WasiCtxView { ctx: &mut self.wasi, table: &mut self.resources }
    }
}
