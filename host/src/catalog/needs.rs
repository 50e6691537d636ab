//! What a plugin asks to reach. It gets that, and nothing else.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::files;
use crate::services::{self, Grant};
use crate::util::excerpt;

const MAX_SETTINGS: usize = 32;
/// A variable that ends so is an address or a credential, which only the host may hold.
const SECRET_ENDINGS: [&str; 5] = ["URL", "TOKEN", "PASSWORD", "SECRET", "KEY"];

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Needs {
    pub store: bool,
    pub folders: Arc<[String]>,
    pub services: Vec<Arc<Grant>>,
    /// The names of variables, without the plugin's prefix.
    pub settings: Vec<String>,
}

impl Needs {
    pub(super) fn check(&self, plugin: &str) -> Result<()> {
        for folder in self.folders.iter() {
            let (folder, known) = (excerpt(folder, 60), files::GRANTABLE);
            ensure!(known.contains(&&*folder), "it asks for the folder \"{folder}\"; there are {}", known.join(", "));
        }
        for (index, service) in self.services.iter().enumerate() {
            let name = excerpt(&service.name, 60);
            ensure!(
                services::known(&name).is_some() || name == plugin,
                "it asks for the service \"{name}\"; there are {} and its own, named {plugin}",
                services::KNOWN.iter().map(|service| service.name).collect::<Vec<_>>().join(", ")
            );
            ensure!(self.services[..index].iter().all(|other| other.name != name), "it asks for {name} twice");
            service.check().with_context(|| format!("what it asks of {name} is wrong"))?;
        }
        ensure!(self.settings.len() <= MAX_SETTINGS, "it asks for over {MAX_SETTINGS} settings");
        for name in &self.settings {
            let is_name = name.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit() || byte == b'_');

            ensure!(
                is_name && !Self::is_secret(name),
                "the setting \"{}\" is not of A-Z, 0-9 and _, or names an address or a secret",
                excerpt(name, 60)
            );
        }
        Ok(())
    }

    pub fn is_secret(variable: &str) -> bool {
        SECRET_ENDINGS.iter().any(|ending| variable.rsplit('_').next() == Some(ending))
    }
}
