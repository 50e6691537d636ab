//! One plugin: its manifest at once, and its code when it has been loaded in the background.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, anyhow, ensure};
use tokio::sync::watch;

use super::Manifest;
use super::installed::{self, PluginStore, Record};
use crate::contract::Bundled;
use crate::links::Site;
use crate::sandbox::{Capacity, Program, Sandbox};
use crate::services::{self, Grant};
use crate::util::disk;
use crate::util::lock;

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

    /// This blocks.
    fn load(&self, component: &[u8], digest: &str) -> Result<Arc<Program>> {
        let sandbox = match &mut *lock(&self.sandbox) {
            Some(sandbox) => Arc::clone(sandbox),
            none => Arc::clone(none.insert(Sandbox::new(self.cache_dir.clone(), self.capacity)?)),
        };
        sandbox.load(component, digest).map(Arc::new)
    }
}

#[derive(Clone)]
enum Code {
    /// With the reason why the last attempt failed, if there was one.
    Unloaded(Option<String>),
    Loading,
    Ready(Arc<Program>),
}

#[derive(Clone)]
pub enum Origin {
    Bundled(&'static Bundled),
    Installed {
        store: PluginStore,
        sha256: String,
    },
    /// Given with `--plugin`. It is loaded before its manifest is known.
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
    code: watch::Sender<Code>,
}

impl Plugin {
    pub(super) fn bundled(loader: &Arc<Loader>, bundled: &'static Bundled) -> Result<Self> {
        Ok(Self::new(loader, Manifest::parse(bundled.manifest)?, Origin::Bundled(bundled), Code::Unloaded(None)))
    }

    pub fn installed(loader: &Arc<Loader>, store: &PluginStore, record: &Record) -> Result<Self> {
        let origin = Origin::Installed { store: store.clone(), sha256: record.sha256.clone() };
        Ok(Self::new(loader, Manifest::parse(record.manifest.get())?, origin, Code::Unloaded(None)))
    }

    pub(super) async fn from_file(loader: &Arc<Loader>, path: &Path) -> Result<Self> {
        let component = disk::read_bounded(path).context("it cannot be read")?;
        Ok(Self::from_component(loader, component.into(), Origin::File(path.to_owned())).await?.0)
    }

    /// Compiles a third party's component and checks what it says of itself, which is given too.
    pub async fn from_component(loader: &Arc<Loader>, component: Arc<[u8]>, origin: Origin) -> Result<(Self, String)> {
        let own_loader = Arc::clone(loader);
        let program =
            tokio::task::spawn_blocking(move || own_loader.load(&component, &installed::digest(&component))).await??;
        let json = program.describe().await.result.map_err(|fault| anyhow!("describing itself, it {fault}"))?;
        let manifest = Manifest::parse(&json)?;
        for tool in &manifest.tools {
            tool.input_schema
                .validator()
                .map_err(|why| anyhow!("the schema of its tool {} is wrong: {why}", tool.name))?;
        }
        for action in &manifest.actions {
            let wrong = |why| anyhow!("the schema of its action {} is wrong: {why}", action.name);
            action.input_schema.validator().map_err(wrong)?;
        }
        let has_content = !manifest.resources.is_empty() || !manifest.skills.is_empty() || manifest.pages.is_some();
        for (interface, is_needed) in [
            ("transfer", !manifest.formats.is_empty()),
            ("resources", has_content),
            ("screens", manifest.pages.is_some()),
            ("actions", !manifest.actions.is_empty()),
        ] {
            ensure!(
                !is_needed || program.exports(interface),
                "its manifest needs `{interface}`, which it does not export"
            );
        }
        Ok((Self::new(loader, manifest, origin, Code::Ready(program)), json))
    }

    pub fn service_prefix(&self, service: &Grant) -> String {
        match services::known(&service.name) {
            Some(shared) => shared.name.to_uppercase() + "_",
            None => self.identity.variable_prefix.clone(),
        }
    }

    /// Starts loading the code on a thread of its own, unless it is loaded or loading.
    pub fn start_loading(&self) {
        let begin = |code: &mut Code| {
            let is_unloaded = matches!(code, Code::Unloaded(_));
            if is_unloaded {
                *code = Code::Loading;
            }
            is_unloaded
        };
        if self.code.send_if_modified(begin) {
            let (loader, code, name) = (Arc::clone(&self.loader), self.code.clone(), self.manifest.name.clone());
            let origin = self.origin.clone();
            tokio::task::spawn_blocking(move || {
                let component = tokio::runtime::Handle::current().block_on(origin.component(&name));
                let loaded = component.and_then(|(component, digest)| loader.load(&component, digest));
                let loaded = loaded.map_err(|error| {
                    let reason = format!("The plugin {name} could not be loaded: {error:#}.");
                    tracing::error!("{reason}");
                    Some(reason)
                });
                code.send_replace(loaded.map_or_else(Code::Unloaded, Code::Ready));
            });
        }
    }

    /// Waits for the code. After a failure, the next call tries again.
    pub async fn program(&self) -> Result<Arc<Program>, String> {
        if let Code::Ready(program) = &*self.code.borrow() {
            return Ok(Arc::clone(program));
        }
        self.start_loading();
        let mut code = self.code.subscribe();
        match code.wait_for(|code| !matches!(code, Code::Loading)).await.as_deref() {
            Ok(Code::Ready(program)) => Ok(Arc::clone(program)),
            Ok(Code::Unloaded(Some(reason))) => Err(reason.clone()),
            _ => Err(format!("The plugin {} is not loaded.", self.manifest.name)),
        }
    }

    fn new(loader: &Arc<Loader>, manifest: Manifest, origin: Origin, code: Code) -> Self {
        let identity = Identity::new(&manifest.name, &origin);
        Self { manifest, origin, identity, loader: Arc::clone(loader), code: watch::Sender::new(code) }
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

impl Origin {
    /// The component, and its digest.
    async fn component(&self, name: &str) -> Result<(Cow<'static, [u8]>, &str)> {
        match self {
            Self::Bundled(bundled) => Ok((bundled.component.into(), bundled.digest)),
            Self::Installed { store, sha256 } => Ok((store.component(name, sha256).await?.into(), sha256)),
            Self::File(_) => Err(anyhow!("a file is loaded when it is read")),
        }
    }
}

pub fn installed_owner(name: &str) -> String {
    format!("installed:{name}")
}
