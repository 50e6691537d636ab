//! One plugin: its manifest at once, and its code when it has been loaded in the background.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, anyhow};
use sha2::{Digest, Sha256};
use tokio::sync::watch;

use super::{Bundled, Manifest};
use crate::sandbox::{Program, Sandbox};
use crate::services::{self, Grant};
use crate::{files, lock};

/// Makes the sandbox when the first plugin needs it.
pub struct Loader {
    cache_dir: Option<PathBuf>,
    sandbox: Mutex<Option<Arc<Sandbox>>>,
}

impl Loader {
    pub fn new(cache_dir: Option<PathBuf>) -> Arc<Self> {
        Arc::new(Self { cache_dir, sandbox: Mutex::new(None) })
    }

    fn load(&self, component: &[u8], digest: &str) -> Result<Arc<Program>> {
        let sandbox = match &mut *lock(&self.sandbox) {
            Some(sandbox) => Arc::clone(sandbox),
            none => Arc::clone(none.insert(Sandbox::new(self.cache_dir.clone())?)),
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

pub struct Plugin {
    pub manifest: Manifest,
    loader: Arc<Loader>,
    /// None for a file, which is loaded before its manifest is known.
    bundled: Option<&'static Bundled>,
    code: watch::Sender<Code>,
}

impl Plugin {
    pub(super) fn bundled(loader: &Arc<Loader>, bundled: &'static Bundled) -> Result<Self> {
        Ok(Self {
            manifest: Manifest::parse(bundled.manifest)?,
            loader: Arc::clone(loader),
            bundled: Some(bundled),
            code: watch::Sender::new(Code::Unloaded(None)),
        })
    }

    pub(super) async fn from_file(loader: &Arc<Loader>, path: &Path) -> Result<Self> {
        let component = files::read_bounded(path).context("it cannot be read")?;
        let program = loader.load(&component, &format!("{:x}", Sha256::digest(&component)))?;
        let json = program.describe().await.result.map_err(|fault| anyhow!("describing itself, it {fault}"))?;
        let manifest = Manifest::parse(&json)?;
        for tool in &manifest.tools {
            tool.validator().map_err(|reason| anyhow!("the schema of its tool {} is wrong: {reason}", tool.name))?;
        }
        Ok(Self { manifest, loader: Arc::clone(loader), bundled: None, code: watch::Sender::new(Code::Ready(program)) })
    }

    /// The name that its data is stored under. A file names itself, so it must never reach a known plugin's data.
    pub fn data_owner(&self) -> String {
        format!("{}{}", if self.bundled.is_some() { "" } else { "file:" }, self.manifest.name)
    }

    pub fn is_bundled(&self) -> bool {
        self.bundled.is_some()
    }

    /// The start of its variables' names. A stranger names itself, so it must never reach another program's variables.
    pub fn variable_prefix(&self) -> String {
        let own = self.manifest.name.to_uppercase().replace('-', "_");
        format!("{}{own}_", if self.is_bundled() { "" } else { "TABLEHOST_PLUGIN_" })
    }

    pub fn service_prefix(&self, service: &Grant) -> String {
        if service.name == services::COZYVTT { service.name.to_uppercase() + "_" } else { self.variable_prefix() }
    }

    /// Starts loading the code on a thread of its own, unless it is loaded or loading.
    pub fn start_loading(&self) {
        let Some(bundled) = self.bundled else { return };
        let begin = |code: &mut Code| {
            let is_unloaded = matches!(code, Code::Unloaded(_));
            if is_unloaded {
                *code = Code::Loading;
            }
            is_unloaded
        };
        if self.code.send_if_modified(begin) {
            let (loader, code, name) = (Arc::clone(&self.loader), self.code.clone(), self.manifest.name.clone());
            tokio::task::spawn_blocking(move || {
                let loaded = loader.load(bundled.component, bundled.digest).map_err(|error| {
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
        self.start_loading();
        let mut code = self.code.subscribe();
        match code.wait_for(|code| !matches!(code, Code::Loading)).await.as_deref() {
            Ok(Code::Ready(program)) => Ok(Arc::clone(program)),
            Ok(Code::Unloaded(Some(reason))) => Err(reason.clone()),
            _ => Err(format!("The plugin {} is not loaded.", self.manifest.name)),
        }
    }
}
