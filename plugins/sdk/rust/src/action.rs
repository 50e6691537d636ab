//! One action as data: what `#[action]` builds from a function.

use serde_json::{Value, json};

use crate::Tool;

/// Lists `#[action]` functions for [`Toolset::actions`](crate::Toolset::actions).
#[macro_export]
macro_rules! actions {
    ($($action:ty),* $(,)?) => { &[$(<$action>::ACTION),*] };
}

/// Something that a page or a widget can send back. Made by [`#[action]`](macro@crate::action).
///
/// It is a type of its own so that no tool is listed as an action by mistake: a tool's answers and refusals are written
/// for the game master, and may give away what players must not know.
#[derive(Clone, Copy)]
pub struct Action {
    pub(crate) tool: Tool,
    pub(crate) audiences: &'static [&'static str],
}

impl Action {
    #[doc(hidden)]
    pub const fn new(tool: Tool, audiences: &'static [&'static str]) -> Self {
        Self { tool, audiences }
    }

    pub(crate) fn describe(&self) -> Value {
        json!({
            "name": self.tool.name,
            "description": self.tool.description,
            "inputSchema": self.tool.schema(),
            "audiences": self.audiences,
        })
    }
}
