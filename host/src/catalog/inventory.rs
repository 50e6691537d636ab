//! Every plugin that passed its checks, and the choice of tools among them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail};

use super::installed::PluginStore;
use super::plugin::Origin;
use super::{Catalog, Follows, Loader, Manifest, Plugin, PluginPool, Tool, ToolId};
use crate::settings::Variables;

/// The toolsets that are set up.
const ALL: &str = "all";

pub struct Inventory {
    pub loader: Arc<Loader>,
    plugins: Vec<Arc<Plugin>>,
    /// The bundled plugins that `all` leaves out.
    not_set_up: Vec<String>,
    pub left_out: Vec<LeftOut>,
}

/// A plugin that failed its checks.
pub struct LeftOut {
    /// None for a file, whose name cannot be known.
    pub name: Option<String>,
    pub message: String,
}

impl Inventory {
    /// The bundled plugins, the installed ones, and those in `files`. A bad one is left out, and the log says why.
    pub async fn gather(
        pool: &PluginPool,
        store: &PluginStore,
        variables: &Variables,
        files: &[PathBuf],
    ) -> Result<Self> {
        let (plugins, loader) = (pool.bundled.clone(), Arc::clone(&pool.loader));
        let mut inventory = Self { not_set_up: not_set_up(&plugins, variables), plugins, loader, left_out: Vec::new() };

        for (name, record) in store.records().await? {
            if let Err(error) = record.and_then(|record| inventory.add(pool.installed(store, &name, &record)?)) {
                let message = format!("The installed plugin {name} is left out: {error:#}.");
                inventory.left_out.push(LeftOut { name: Some(name), message });
            }
        }
        for path in files {
            if let Err(error) = inventory.load_file(path).await {
                let message = format!("The plugin {} is left out: {error:#}.", path.display());
                inventory.left_out.push(LeftOut { name: None, message });
            }
        }
        inventory.left_out.iter().for_each(|fault| tracing::error!("{}", fault.message));
        Ok(inventory)
    }

    /// Adds the plugin in a file. Only if it passes every check does it take the place of that file's last version.
    pub async fn load_file(&mut self, path: &Path) -> Result<()> {
        self.add(Plugin::from_file(&self.loader, path).await?)
    }

    /// Refuses a plugin whose names are taken, by any but one that it would replace.
    pub fn check_names(&self, new: &Plugin) -> Result<()> {
        if new.manifest.toolset_names().any(|name| name == ALL) {
            bail!("the toolset name {ALL} is reserved");
        }
        let mut others = self.plugins.iter().filter(|other| !replaces(new, other));
        match others.find_map(|other| Some((clash(&new.manifest, &other.manifest)?, &other.manifest.name))) {
            Some((what, owner)) => bail!("{what} is taken by the plugin {owner}"),
            None => Ok(()),
        }
    }

    pub fn installed(&self, name: &str) -> Option<&Plugin> {
        let is_it =
            |plugin: &&Plugin| plugin.manifest.name == name && matches!(plugin.origin, Origin::Installed { .. });
        self.plugins.iter().map(Arc::as_ref).find(is_it)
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

    /// The names of one toolset's tools. A follower's own name has them too, though it cannot be chosen alone.
    pub fn tools_in(&self, toolset: &str) -> Vec<String> {
        let mut manifests = self.plugins.iter().map(|plugin| &plugin.manifest);
        match manifests.find(|manifest| manifest.follows.is_some() && manifest.is_wholly(toolset)) {
            Some(follower) => follower.listed_tools().map(|tool| tool.name.clone()).collect(),
            None => self.catalog(Some(&[toolset]), false).tools().map(|tool| tool.name.clone()).collect(),
        }
    }

    /// The tools for a comma-separated list of names.
    pub fn select(&self, toolsets: Option<&str>, read_only: bool) -> Result<Catalog> {
        let list = toolsets.unwrap_or(ALL).to_lowercase();
        let (wanted, known): (Vec<&str>, _) = (list.split(',').map(str::trim).collect(), self.toolsets());
        // The rest must go on working without a plugin that is left out.
        let may_be_left_out =
            |name: &str| self.left_out.iter().any(|fault| fault.name.as_ref().is_none_or(|own| own == name));
        if let Some(unknown) = wanted.iter().find(|name| !known.contains(name) && !may_be_left_out(name)) {
            bail!(
                "no toolset is called \"{}\". The toolsets: {}",
                crate::util::excerpt(unknown, 100),
                known.join(", ")
            );
        }
        let catalog = self.catalog(Some(&wanted), read_only);
        for plugin in self.plugins.iter().filter(|plugin| wanted.iter().any(|name| plugin.manifest.is_wholly(name))) {
            if let Some(Follows { plugin: leader, view, .. }) = &plugin.manifest.follows
                && catalog.leader_of(plugin).is_none()
            {
                let name = &plugin.manifest.name;
                bail!("{name} follows the view {view} of {leader}. Add a toolset of a {leader} that publishes it");
            }
        }
        Ok(catalog)
    }

    /// Every tool, set up or not, for a command that names what it wants.
    pub fn everything(&self, read_only: bool) -> Catalog {
        self.catalog(None, read_only)
    }

    fn catalog(&self, wanted: Option<&[&str]>, read_only: bool) -> Catalog {
        let all_grants = self.plugins.iter().flat_map(|plugin| plugin.manifest.needs.services.clone()).collect();
        let mut catalog = Catalog { plugins: Vec::new(), all_grants, offered: Vec::new(), by_name: HashMap::new() };
        let mut chosen: Vec<_> = self.plugins.iter().map(|plugin| (plugin, self.selected(plugin, wanted))).collect();
        chosen.retain(|(_, tools)| !tools.is_empty());
        for (plugin, tools) in &chosen {
            let manifest = &plugin.manifest;
            if manifest.follows.is_some() && !chosen.iter().any(|(leader, _)| leader.manifest.is_followed_by(manifest))
            {
                continue;
            }
            for &index in tools.iter().filter(|index| !read_only || manifest.tools[**index].works_read_only()) {
                let id = ToolId { plugin: catalog.plugins.len(), tool: index };
                catalog.offered.push(id);
                catalog.by_name.insert(manifest.tools[index].name.clone(), id);
            }
            catalog.plugins.push(Arc::clone(plugin));
        }
        catalog
    }

    /// The places of the plugin's tools that these toolsets have.
    fn selected(&self, plugin: &Plugin, wanted: Option<&[&str]>) -> Vec<usize> {
        let manifest = &plugin.manifest;
        let is_in_all = !self.not_set_up.contains(&manifest.name);
        let selects_it = |name: &&str| if *name == ALL { is_in_all } else { manifest.is_wholly(name) };
        let (whole, wanted) = (wanted.is_none_or(|names| names.iter().any(selects_it)), wanted.unwrap_or_default());
        let is_selected = |tool: &Tool| {
            !tool.is_for_followers && (whole || tool.presets.iter().any(|preset| wanted.contains(&preset.as_str())))
        };
        (0..manifest.tools.len()).filter(|index| is_selected(&manifest.tools[*index])).collect()
    }

    fn add(&mut self, plugin: Arc<Plugin>) -> Result<()> {
        self.check_names(&plugin)?;
        let place = self.plugins.iter().position(|other| replaces(&plugin, other)).unwrap_or(self.plugins.len());
        self.plugins.retain(|other| !replaces(&plugin, other));
        self.plugins.insert(place, plugin);
        Ok(())
    }
}

/// A bridge is wanted where one of its variables is set. A game that needs no server is the fallback.
fn not_set_up(bundled: &[Arc<Plugin>], variables: &Variables) -> Vec<String> {
    let is_set_up = |plugin: &Arc<Plugin>| {
        let mut services = plugin.manifest.needs.services.iter();
        services.any(|service| !variables.starting_with(&plugin.service_prefix(service)).is_empty())
    };
    let wants_game = !bundled.iter().any(is_set_up) || variables.has_any_of_dndkit();
    let is_wanted =
        |plugin: &Arc<Plugin>| if plugin.manifest.needs.services.is_empty() { wants_game } else { is_set_up(plugin) };
    bundled.iter().filter(|plugin| !is_wanted(plugin)).map(|plugin| plugin.manifest.name.clone()).collect()
}

/// A file's new version replaces its old one, and a third party's plugin the installed one of its name.
fn replaces(new: &Plugin, old: &Plugin) -> bool {
    match (&new.origin, &old.origin) {
        (Origin::File(new), Origin::File(old)) => new == old,
        (_, Origin::Installed { .. }) => new.manifest.name == old.manifest.name,
        _ => false,
    }
}

/// Presets may be shared. A plugin's own name may not: it owns the plugin's data.
fn clash(new: &Manifest, other: &Manifest) -> Option<String> {
    let same = new.own_names().find(|name| other.own_names().any(|theirs| theirs == *name));
    let selects_other = || new.toolset_names().find(|name| other.is_wholly(name));
    let toolset = same.or_else(selects_other).or_else(|| other.toolset_names().find(|name| new.is_wholly(name)));
    let tool = || new.tools.iter().find(|tool| other.tools.iter().any(|theirs| theirs.name == tool.name));
    let content = || {
        let theirs = other.content_names();
        new.content_names().into_iter().find(|name| theirs.contains(name))
    };
    let format = || new.formats.iter().find(|format| other.formats.iter().any(|theirs| theirs.name == format.name));
    let content = || content().or_else(|| format().map(|format| format!("the format {}", format.name)));
    let named = toolset.map(|name| format!("the toolset name {name}"));
    named.or_else(|| tool().map(|tool| format!("the tool name {}", tool.name))).or_else(content)
}
