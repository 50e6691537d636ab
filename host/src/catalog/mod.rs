//! Which plugins there are, and which of their tools are offered. It knows no game, and no tool by name.

mod actions;
pub mod arguments;
pub mod consent;
mod content;
mod following;
pub mod installed;
mod inventory;
pub mod manifest;
mod needs;
mod plugin;
mod pool;
pub mod schema;

use std::collections::HashMap;
use std::sync::Arc;

pub use actions::MAX_ACTION_ID_BYTES;
pub use content::{Pages, Prompt, Resource, SKILL_FILE, Skill};
pub use following::Follows;
pub use inventory::Inventory;
pub use manifest::{Manifest, Tool, is_name};
pub use needs::Needs;
pub use plugin::{Loader, Origin, Plugin, installed_owner};
pub use pool::PluginPool;

use crate::services::Grant;

/// The selected tools, in a fixed order, and the plugins that they belong to.
pub struct Catalog {
    pub plugins: Vec<Arc<Plugin>>,
    /// What every plugin asks of services, selected or not.
    pub all_grants: Vec<Arc<Grant>>,
    offered: Vec<ToolId>,
    by_name: HashMap<String, ToolId>,
}

/// A tool of the catalog.
#[derive(Clone, Copy)]
pub struct ToolId {
    pub plugin: usize,
    tool: usize,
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
            let mut left_out = self.plugins.iter().flat_map(|plugin| plugin.manifest.listed_tools());
            if left_out.any(|tool| tool.name == name) {
                format!("The tool {name} is turned off here, by --toolsets or --read-only.")
            } else {
                format!("No tool is called \"{}\". Use one from the tool list.", crate::util::excerpt(name, 100))
            }
        })
    }

    /// The place of the plugin that this one follows.
    pub fn leader_of(&self, follower: &Plugin) -> Option<usize> {
        self.plugins.iter().position(|leader| leader.manifest.is_followed_by(&follower.manifest))
    }

    /// One of a plugin's tools, whether or not it is offered.
    pub fn tool_of(&self, plugin: usize, name: &str) -> Option<ToolId> {
        let tool = self.plugins[plugin].manifest.tools.iter().position(|tool| tool.name == name)?;
        Some(ToolId { plugin, tool })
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
