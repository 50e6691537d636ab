//! Runs plugins. Only this module imports `wasmtime`, and nothing that a guest gives it is trusted.
//!
//! A component is compiled and linked once. Each call gets a fresh instance, and reaches the world only through the
//! [`Access`] that it is given.

mod cache;
mod compile;
mod engine;
mod imports;
mod limits;
mod output;
mod service_imports;
mod slow;
mod waits;

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, bail};
use wasmtime::component::{Component, Instance, InstancePre, Linker, ResourceTable};
use wasmtime::{Store, Trap};
use wasmtime_wasi::{WasiCtx, WasiCtxView, WasiView};

pub use bindings::exports::tablehost::plugin::tools::Outcome;
use bindings::exports::tablehost::plugin::{resources, screens, tools, transfer};
pub use bindings::tablehost::plugin::events::{Event, Page};
pub use bindings::tablehost::plugin::rest::{Body, Content, Request, Response, SavedFile, Upload};
pub use bindings::tablehost::plugin::types::Failure;
pub use compile::{SUBCOMMAND as COMPILE_SUBCOMMAND, serve_compile};
pub use engine::Capacity;
pub use imports::Access;
pub use limits::Limits;
pub use slow::politely;

mod bindings {
    wasmtime::component::bindgen!({
        path: "../wit",
        world: "full-toolset",
        imports: {
            "tablehost:plugin/rest": async,
            "tablehost:plugin/events": async,
            "tablehost:plugin/store": async,
            "tablehost:plugin/scratch": async,
            "tablehost:plugin/dice": async,
            "tablehost:plugin/links": async,
        },
        exports: { default: async },
    });
}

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
    /// The WIT's interfaces that it imports.
    imported: Vec<String>,
}

/// A guest that did not return. Its own refusal is no fault.
#[derive(Debug)]
pub enum Fault {
    Limit(limits::Exceeded),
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
        bindings::FullToolset::add_to_linker::<_, wasmtime::component::HasSelf<_>>(&mut linker, |state| state)?;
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
            _ => self.screens.is_some(),
        }
    }

    pub fn imports(&self, interface: &str) -> bool {
        self.imported.iter().any(|name| name == interface)
    }

    pub async fn describe(&self) -> Run<String> {
        self.run(None, &Limits::TOOL, async |store, instance| {
            self.tools.load(&mut *store, instance)?.call_describe(store).await
        })
        .await
    }

    pub async fn call(
        &self,
        access: Access,
        limits: &Limits,
        (tool, arguments, context): (&String, &String, &String),
    ) -> Run<Result<Outcome, Outcome>> {
        self.run(Some(access), limits, async |store, instance| {
            self.tools.load(&mut *store, instance)?.call_call(store, tool, arguments, context).await
        })
        .await
    }

    pub async fn detect(&self, content: &[u8]) -> Run<Option<String>> {
        self.run(None, &Limits::TRANSFER, async |store, instance| {
            self.transfer(store, instance)?.call_detect(store, content).await
        })
        .await
    }

    pub async fn import(
        &self,
        access: Access,
        format: &str,
        content: &[u8],
        context: &String,
    ) -> Run<Result<String, String>> {
        self.run(Some(access), &Limits::TRANSFER, async |store, instance| {
            self.transfer(store, instance)?.call_load(store, format, content, context).await
        })
        .await
    }

    pub async fn export(&self, access: Access, format: &str, context: &String) -> Run<Result<Vec<u8>, String>> {
        self.run(Some(access), &Limits::TRANSFER, async |store, instance| {
            self.transfer(store, instance)?.call_save(store, format, context).await
        })
        .await
    }

    pub async fn resource(&self, limits: &Limits, uri: &str) -> Run<Option<Vec<u8>>> {
        self.run(None, limits, async |store, instance| {
            exported(&self.resources, "resources")?.load(&mut *store, instance)?.call_read(store, uri).await
        })
        .await
    }

    pub async fn seats(&self, access: Access, limits: &Limits, context: &String) -> Run<Result<Vec<String>, String>> {
        self.run(Some(access), limits, async |store, instance| {
            exported(&self.screens, "screens")?.load(&mut *store, instance)?.call_seats(store, context).await
        })
        .await
    }

    pub async fn view(
        &self,
        access: Access,
        limits: &Limits,
        name: &str,
        context: &String,
    ) -> Run<Result<String, String>> {
        self.run(Some(access), limits, async |store, instance| {
            exported(&self.screens, "screens")?.load(&mut *store, instance)?.call_view(store, name, context).await
        })
        .await
    }

    fn transfer(&self, store: &mut Store<State>, instance: &Instance) -> wasmtime::Result<transfer::Guest> {
        exported(&self.transfer, "transfer")?.load(store, instance)
    }

    async fn run<T>(
        &self,
        access: Option<Access>,
        limits: &Limits,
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

        let state = State { access, budget: limits::Budget::new(limits), wasi: wasi.build(), resources };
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

impl Failure {
    pub fn into_message(self) -> String {
        let (Self::Denied(message)
        | Self::Unavailable(message)
        | Self::Uncertain(message)
        | Self::Invalid(message)
        | Self::Other(message)) = self;
        message
    }
}

impl Fault {
    fn new(error: &wasmtime::Error, output: &str) -> Self {
        if let Some(exceeded) = error.downcast_ref::<limits::Exceeded>() {
            return Self::Limit(*exceeded);
        }
        let cause = error.downcast_ref::<Trap>().map_or_else(|| error.root_cause().to_string(), Trap::to_string);
        Self::Crash(crate::excerpt(&output::panic_message(output).unwrap_or(cause), 300))
    }
}

/// Continues a sentence whose subject is the plugin.
impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Limit(exceeded) => write!(formatter, "was stopped: {exceeded}"),
            Self::Crash(cause) => write!(formatter, "crashed: {cause}"),
        }
    }
}

impl WasiView for State {
    fn ctx(&mut self) -> WasiCtxView<'_> {
        WasiCtxView { ctx: &mut self.wasi, table: &mut self.resources }
    }
}
