//! Which plugins there are, and which of their tools are offered. It knows no game, and no tool by name.

mod content;
mod manifest;
mod needs;
mod plugin;
mod schema;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail};

pub use content::{Pages, Prompt, Resource, SKILL_FILE, Skill};
pub use manifest::{Manifest, Tool};
pub use needs::Needs;
pub use plugin::{Loader, Plugin};
pub use schema::listed as listed_schema;

use crate::settings::Variables;

/// The toolsets that are set up.
const ALL: &str = "all";

/// A plugin inside the binary. Its manifest is a file, so that listing its tools needs no compiling.
struct Bundled {
    manifest: &'static str,
    component: &'static [u8],
    digest: &'static str,
}

const BUNDLED: &[Bundled] = include!(concat!(env!("OUT_DIR"), "/bundled.rs"));

/// Every plugin that passed its checks.
pub struct Inventory {
    plugins: Vec<Arc<Plugin>>,
    /// For each plugin, whether `all` selects it.
    is_in_all: Vec<bool>,
}

/// The selected tools, in a fixed order, and the plugins that they belong to.
pub struct Catalog {
    pub plugins: Vec<Arc<Plugin>>,
    offered: Vec<ToolId>,
    by_name: HashMap<String, ToolId>,
}

/// A tool of the catalog.
#[derive(Clone, Copy)]
pub struct ToolId {
    pub plugin: usize,
    tool: usize,
}

impl Inventory {
    /// The bundled plugins, and those in `files`. A bad one is left out, and the log says why.
    pub async fn gather(loader: &Arc<Loader>, files: &[PathBuf], variables: &Variables) -> Result<Self> {
        let mut inventory = Self { plugins: Vec::new(), is_in_all: Vec::new() };
        for bundled in BUNDLED {
            inventory.add(Plugin::bundled(loader, bundled)?)?;
        }
        for path in files {
            if let Err(error) = inventory.add_file(loader, path).await {
                tracing::error!("The plugin {} is left out: {error:#}.", path.display());
            }
        }
        // A bridge is wanted where one of its variables is set. A game that needs no server is the fallback.
        let is_set_up = |plugin: &Plugin| {
            let mut services = plugin.manifest.needs.services.iter();
            services.any(|service| !variables.starting_with(&plugin.service_prefix(service)).is_empty())
        };
        let has_bridge = inventory.plugins.iter().any(|plugin| plugin.is_bundled() && is_set_up(plugin));
        let is_wanted = |plugin: &Arc<Plugin>| match (plugin.is_bundled(), plugin.manifest.needs.services.is_empty()) {
            (false, _) => true,
            (true, false) => is_set_up(plugin),
            (true, true) => !has_bridge || variables.has_any_of_dndkit(),
        };
        inventory.is_in_all = inventory.plugins.iter().map(is_wanted).collect();
        Ok(inventory)
    }

    /// Each name that `--toolsets` takes.
    pub fn toolsets(&self) -> Vec<&str> {
        let mut names = vec![ALL];
        for name in self.plugins.iter().flat_map(|plugin| plugin.manifest.toolset_names()) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    /// The tools for a comma-separated list of names.
    pub fn select(&self, toolsets: Option<&str>, read_only: bool) -> Result<Catalog> {
        let list = toolsets.unwrap_or(ALL).to_lowercase();
        let wanted: Vec<&str> = list.split(',').map(str::trim).collect();
        let known = self.toolsets();
        if let Some(unknown) = wanted.iter().find(|name| !known.contains(name)) {
            bail!("no toolset is called \"{}\". The toolsets: {}", crate::excerpt(unknown, 100), known.join(", "));
        }
        Ok(self.catalog(Some(&wanted), read_only))
    }

    /// Every tool, set up or not, for a command that names what it wants.
    pub fn everything(&self, read_only: bool) -> Catalog {
        self.catalog(None, read_only)
    }

    fn catalog(&self, wanted: Option<&[&str]>, read_only: bool) -> Catalog {
        let mut catalog = Catalog { plugins: Vec::new(), offered: Vec::new(), by_name: HashMap::new() };
        for (plugin, is_in_all) in self.plugins.iter().zip(&self.is_in_all) {
            let manifest = &plugin.manifest;
            let selects_it = |name: &&str| if *name == ALL { *is_in_all } else { manifest.is_wholly(name) };
            let (whole, wanted) = (wanted.is_none_or(|names| names.iter().any(selects_it)), wanted.unwrap_or_default());
            let selected = |tool: &Tool| whole || tool.presets.iter().any(|preset| wanted.contains(&preset.as_str()));
            if !manifest.tools.iter().any(selected) {
                continue;
            }
            for (index, tool) in manifest.tools.iter().enumerate() {
                if selected(tool) && (!read_only || tool.works_read_only()) {
                    let id = ToolId { plugin: catalog.plugins.len(), tool: index };
                    catalog.offered.push(id);
                    catalog.by_name.insert(tool.name.clone(), id);
                }
            }
            catalog.plugins.push(Arc::clone(plugin));
        }
        catalog
    }

    async fn add_file(&mut self, loader: &Arc<Loader>, path: &Path) -> Result<()> {
        self.add(Plugin::from_file(loader, path).await?)
    }

    fn add(&mut self, plugin: Plugin) -> Result<()> {
        let new = &plugin.manifest;
        if new.toolset_names().any(|name| name == ALL) {
            bail!("the toolset name {ALL} is reserved");
        }
        for other in self.plugins.iter().map(|other| &other.manifest) {
            // Presets may be shared. A plugin's own name may not: it owns the plugin's data.
            let same = new.own_names().find(|name| other.own_names().any(|theirs| theirs == *name));
            let selects_other = || new.toolset_names().find(|name| other.is_wholly(name));
            if let Some(name) =
                same.or_else(selects_other).or_else(|| other.toolset_names().find(|name| new.is_wholly(name)))
            {
                bail!("the toolset name {name} is taken by the plugin {}", other.name);
            }
            if let Some(tool) = new.tools.iter().find(|tool| other.tools.iter().any(|theirs| theirs.name == tool.name))
            {
                bail!("the tool name {} is taken by the plugin {}", tool.name, other.name);
            }
            let theirs = other.content_names();
            if let Some(name) = new.content_names().into_iter().find(|name| theirs.contains(name)) {
                bail!("{name} is taken by the plugin {}", other.name);
            }
        }
        self.plugins.push(Arc::new(plugin));
        Ok(())
    }
}

impl Catalog {
    pub fn tools(&self) -> impl Iterator<Item = &Tool> {
        self.offered.iter().map(|id| self.tool(*id))
    }

    pub fn tool(&self, id: ToolId) -> &Tool {
        &self.plugins[id.plugin].manifest.tools[id.tool]
    }

    /// A tool that is offered, or why it is not.
    pub fn find(&self, name: &str) -> Result<ToolId, String> {
        self.by_name.get(name).copied().ok_or_else(|| {
            let mut left_out = self.plugins.iter().flat_map(|plugin| &plugin.manifest.tools);
            if left_out.any(|tool| tool.name == name) {
                format!("The tool {name} is turned off here, by --toolsets or --read-only.")
            } else {
                format!("No tool is called \"{}\". Use one from the tool list.", crate::excerpt(name, 100))
            }
        })
    }

    /// What the model is told when it connects.
    pub fn instructions(&self) -> String {
        let parts = self.plugins.iter().map(|plugin| plugin.manifest.instructions.trim());
        let mut parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
        // The plugins of one bridge share theirs.
        parts.dedup();
        parts.join("\n\n")
    }
}
