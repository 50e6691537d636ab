//! One plugin: its manifest at once, and its code when it has been loaded in the background.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, anyhow, ensure};
use tokio::sync::OnceCell;

use super::Manifest;
use super::installed::{PluginStore, Record};
use crate::contract::Bundled;
use crate::links::Site;
use crate::sandbox::{Capacity, Program, Sandbox};
use crate::services::{self, Grant};
use crate::util::{digest, disk, lock};

pub(super) const THIRD_PARTY_PREFIX: &str = "TABLEHOST_PLUGIN_";

/// Makes the sandbox when the first plugin needs it.
pub struct Loader {
    cache_dir: Option<PathBuf>,
    capacity: Capacity,
    sandbox: Mutex<Option<Arc<Sandbox>>>,
}

impl Loader {
    pub fn new(cache_dir: Option<PathBuf>, capacity: Capacity) -> Arc<Self> {
        Arc::new(Self { cache_dir, capacity, sandbox: Mutex::new(None) })
    }

    async fn load(
        self: &Arc<Self>,
        component: impl AsRef<[u8]> + Send + 'static,
        digest: String,
    ) -> Result<Arc<Program>> {
        let loader = Arc::clone(self);
        let load = move || {
            let sandbox = match &mut *lock(&loader.sandbox) {
                Some(sandbox) => Arc::clone(sandbox),
                none => Arc::clone(none.insert(Sandbox::new(loader.cache_dir.clone(), loader.capacity)?)),
            };
            sandbox.load(component.as_ref(), &digest).map(Arc::new)
        };
        tokio::task::spawn_blocking(load).await?
    }
}

/// A `File` is given with `--plugin`, and is loaded before its manifest is known.
#[derive(Clone)]
pub enum Origin {
    Bundled(&'static Bundled),
    Installed { store: PluginStore, sha256: String },
    File(PathBuf),
}

/// All that follows from where a plugin comes from. A third party's plugin names itself, so its names are set apart: it
/// must never reach another plugin's data or links, or another program's variables.
pub struct Identity {
    /// The name that its data is stored under.
    pub data_owner: String,
    /// The start of its variables' names.
    pub variable_prefix: String,
    pub site: Site,
    /// A bundled plugin may name its service's default address and learn the real one. It is not named in refusals, and
    /// does not wait for the share of database connections that the others have.
    pub is_trusted: bool,
}

pub struct Plugin {
    pub manifest: Manifest,
    pub origin: Origin,
    pub identity: Identity,
    loader: Arc<Loader>,
    program: OnceCell<Arc<Program>>,
}

impl Plugin {
    pub(super) fn bundled(loader: &Arc<Loader>, bundled: &'static Bundled) -> Result<Self> {
        Ok(Self::new(loader, Manifest::parse(bundled.manifest)?, Origin::Bundled(bundled), None))
    }

    pub fn installed(loader: &Arc<Loader>, store: &PluginStore, record: &Record) -> Result<Self> {
        let origin = Origin::Installed { store: store.clone(), sha256: record.sha256.clone() };
        Ok(Self::new(loader, Manifest::parse(record.manifest.get())?, origin, None))
    }

    pub(super) async fn from_file(loader: &Arc<Loader>, path: &Path) -> Result<Arc<Self>> {
        let component = disk::read_bounded(path).context("it cannot be read")?;
        Ok(Self::from_component(loader, component.into(), Origin::File(path.to_owned())).await?.0)
    }

    /// Compiles a third party's component and checks what it says of itself, which is given too.
    pub async fn from_component(
        loader: &Arc<Loader>,
        component: Arc<[u8]>,
        origin: Origin,
    ) -> Result<(Arc<Self>, String)> {
        let program = loader.load(Arc::clone(&component), digest(&component)).await?;
        let json = program.describe().await.result.map_err(|fault| anyhow!("describing itself, it {fault}"))?;
        let manifest = Manifest::parse(&json)?;
        let tools = manifest.tools.iter().map(|tool| ("tool", &tool.name, &tool.input_schema));
        let actions = manifest.actions.iter().map(|action| ("action", &action.name, &action.input_schema));
        for (kind, name, schema) in tools.chain(actions) {
            schema.validator().map_err(|why| anyhow!("the schema of its {kind} {name} is wrong: {why}"))?;
        }
        let has_content = !manifest.resources.is_empty() || !manifest.skills.is_empty() || manifest.pages.is_some();
        for (interface, is_needed) in [
            ("transfer", !manifest.formats.is_empty()),
            ("resources", has_content),
            ("screens", manifest.pages.is_some() || !manifest.publishes.views.is_empty()),
            ("follower", manifest.follows.is_some()),
            ("actions", !manifest.actions.is_empty()),
        ] {
            ensure!(
                !is_needed || program.exports(interface),
                "its manifest needs `{interface}`, which it does not export"
            );
        }
        Ok((Arc::new(Self::new(loader, manifest, origin, Some(program))), json))
    }

    pub fn service_prefix(&self, service: &Grant) -> String {
        match services::known(&service.name) {
            Some(shared) => shared.name.to_uppercase() + "_",
            None => self.identity.variable_prefix.clone(),
        }
    }

    /// Waits for the code, which is loaded at the first need. After a failure, the next call tries again.
    pub async fn program(self: &Arc<Self>) -> Result<Arc<Program>, String> {
        if let Some(program) = self.program.get() {
            return Ok(Arc::clone(program));
        }
        // On a task of its own, so that the work is not lost with a call that is cancelled.
        let plugin = Arc::clone(self);
        let loading = tokio::spawn(async move { plugin.program.get_or_try_init(|| plugin.load()).await.cloned() });
        loading.await.unwrap_or_else(|error| Err(error.into())).map_err(|error| {
            let reason = format!("The plugin {} could not be loaded: {error:#}.", self.manifest.name);
            tracing::error!("{reason}");
            reason
        })
    }

    async fn load(&self) -> Result<Arc<Program>> {
        match &self.origin {
            Origin::Bundled(bundled) => self.loader.load(bundled.component, bundled.digest.to_owned()).await,
            Origin::Installed { store, sha256 } => {
                self.loader.load(store.component(&self.manifest.name, sha256).await?, sha256.clone()).await
            }
            Origin::File(_) => Err(anyhow!("a file is loaded when it is read")),
        }
    }

    fn new(loader: &Arc<Loader>, manifest: Manifest, origin: Origin, program: Option<Arc<Program>>) -> Self {
        let identity = Identity::new(&manifest.name, &origin);
        Self { manifest, origin, identity, loader: Arc::clone(loader), program: OnceCell::new_with(program) }
    }
}

impl Identity {
    fn new(name: &str, origin: &Origin) -> Self {
        let (data_owner, is_trusted) = match origin {
            Origin::Bundled(_) => (name.to_owned(), true),
            Origin::Installed { .. } => (installed_owner(name), false),
            Origin::File(_) => (format!("file:{name}"), false),
        };
        let site = match origin {
            Origin::Bundled(bundled) if bundled.has_root_pages => Site::ROOT,
            _ => Site::of_plugin(name, &data_owner),
        };
        let start = if is_trusted { "" } else { THIRD_PARTY_PREFIX };
        let variable_prefix = format!("{start}{}_", name.to_uppercase().replace('-', "_"));
        Self { data_owner, variable_prefix, site, is_trusted }
    }
}

pub fn installed_owner(name: &str) -> String {
    format!("installed:{name}")
}
