//! What users of dndkit and cozyvtt-mcp have set up already, and so goes on working: their variables and their folder.

use std::path::{Path, PathBuf};

use super::Variables;

/// Each of dndkit's variables has a twin of ours, which wins, and an older name.
pub const TWIN_PREFIXES: [&str; 3] = ["TABLEHOST_", "DNDKIT_", "GAMEMASTER_"];
pub const DNDKIT_PREFIX: &str = TWIN_PREFIXES[1];
pub const DNDKIT_DIR: &str = "DNDKIT_STORAGE_DIR";
pub(super) const TOOLSETS: &str = "COZYVTT_MCP_TOOLSETS";

impl Variables {
    /// One of dndkit's variables, under any of its names.
    pub(super) fn twin(&self, name: &str) -> Option<&str> {
        TWIN_PREFIXES.iter().find_map(|prefix| self.get(&format!("{prefix}{name}")))
    }

    pub fn has_any_of_dndkit(&self) -> bool {
        TWIN_PREFIXES[1..].iter().any(|prefix| !self.starting_with(prefix).is_empty())
    }
}

pub(super) fn default_dndkit_dir(data_home: &Path) -> PathBuf {
    let (current, older) = (data_home.join("dndkit"), data_home.join("gamemaster-mcp"));
    if !current.exists() && older.exists() { older } else { current }
}
