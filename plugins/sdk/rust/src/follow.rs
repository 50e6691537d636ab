//! One plugin mirrors another: the first publishes a view, and the second follows it.
//!
//! A follower compares the view with what it mirrors, and sends the difference. Since it works from state, an `undo` or a
//! crash needs no special case. What it wants changed in the other plugin, it asks the host to call.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{Result, Tool};

/// What a plugin offers its followers. See [`Toolset::publishes`](crate::Toolset::publishes).
#[derive(Clone, Copy)]
pub struct Publication {
    pub(crate) name: &'static str,
    pub(crate) view: fn() -> Result<Value>,
    pub(crate) tools: &'static [Tool],
}

impl Publication {
    /// The view is made as a page's is for the game master: outside any session, and again when a key that it read changes.
    /// Put a version in its name, and keep each version's shape.
    pub const fn new(name: &'static str, view: fn() -> Result<Value>) -> Self {
        Self { name, view, tools: &[] }
    }

    /// Tools that only followers can call. No model sees them.
    pub const fn tools(self, tools: &'static [Tool]) -> Self {
        Self { tools, ..self }
    }
}

/// What a plugin follows. See [`Toolset::follows`](crate::Toolset::follows).
#[derive(Clone, Copy)]
pub struct Follower {
    plugin: &'static str,
    view: &'static str,
    calls: &'static [&'static str],
    pub(crate) changed: fn(Value, Vec<CallResult>) -> Result<Outcome>,
}

impl Follower {
    /// `changed` gets the view, and the results of the calls that its last run asked for. It runs after the view has
    /// changed, after an event of one of this plugin's services, and after one of this plugin's tools has written.
    pub const fn new(
        plugin: &'static str,
        view: &'static str,
        changed: fn(Value, Vec<CallResult>) -> Result<Outcome>,
    ) -> Self {
        Self { plugin, view, calls: &[], changed }
    }

    /// The tools of that plugin which it may ask for.
    pub const fn calls(self, calls: &'static [&'static str]) -> Self {
        Self { calls, ..self }
    }

    pub(crate) fn describe(&self) -> Value {
        json!({"plugin": self.plugin, "view": self.view, "calls": self.calls})
    }
}

/// What one run of a follower asks of the host.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Outcome {
    /// The host makes these once this run is stored, and then runs the follower again with their results.
    pub calls: Vec<Call>,
    /// The model is told this once, with the next answer of either plugin.
    pub note: Option<String>,
    /// The call of this plugin's own tool counts as refused, in the words of `note`.
    pub failed: bool,
    /// The model is told this with each answer, until a later run gives none.
    pub warning: Option<String>,
    /// Asks for another run after this long, even if nothing changes.
    pub again_ms: Option<u32>,
    /// It has nothing to follow, and is not run again until its own store changes.
    pub resting: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Call {
    pub tool: &'static str,
    pub arguments: Value,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct CallResult {
    pub ok: bool,
    pub text: String,
    /// The answer's fields.
    pub data: Value,
}
