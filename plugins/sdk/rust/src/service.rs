//! A service as a toolset asks for it.

use serde_json::{Value, json};

use crate::{Result, host};

/// A server that the host reaches for the plugin, with all that the plugin may do there.
///
/// Its name is `cozyvtt`, or the plugin's own name for a plain HTTP service whose address the user gives.
#[derive(Clone, Copy)]
pub struct Service {
    name: &'static str,
    title: Option<&'static str>,
    default_url: Option<&'static str>,
    default_path: Option<&'static str>,
    routes: &'static [&'static str],
    safe_routes: &'static [&'static str],
    events: &'static [&'static str],
    safe_events: &'static [&'static str],
    pub(crate) closed_world: bool,
}

impl Service {
    pub const fn new(name: &'static str) -> Self {
        Self {
            name,
            title: None,
            default_url: None,
            default_path: None,
            routes: &[],
            safe_routes: &[],
            events: &[],
            safe_events: &[],
            closed_world: false,
        }
    }

    /// What messages call it.
    pub const fn title(self, title: &'static str) -> Self {
        Self { title: Some(title), ..self }
    }

    /// Its address where the user gives none. Only a bundled plugin's is used.
    pub const fn default_url(self, url: &'static str) -> Self {
        Self { default_url: Some(url), ..self }
    }

    /// The path to add to an address that has none, such as `/api`.
    pub const fn default_path(self, path: &'static str) -> Self {
        Self { default_path: Some(path), ..self }
    }

    /// Each is methods and a path below the address: `GET,PUT /notes/*`. A `*` is any one segment, and on `cozyvtt`
    /// `{campaign}` is the configured campaign. A GET is a read, and any other method a write.
    pub const fn routes(self, routes: &'static [&'static str]) -> Self {
        Self { routes, ..self }
    }

    /// POST routes that change nothing, such as a dry run. Read-only calls may use them.
    pub const fn safe_routes(self, safe_routes: &'static [&'static str]) -> Self {
        Self { safe_routes, ..self }
    }

    /// The events that it may emit.
    pub const fn events(self, events: &'static [&'static str]) -> Self {
        Self { events, ..self }
    }

    /// Events that change nothing, such as a request for a state. Read-only calls may emit them.
    pub const fn safe_events(self, safe_events: &'static [&'static str]) -> Self {
        Self { safe_events, ..self }
    }

    /// It holds only the user's own data, so its tools do not get MCP's `openWorldHint`.
    pub const fn closed_world(self) -> Self {
        Self { closed_world: true, ..self }
    }

    /// What the host knows of a service: `{origin, is_default}`, and for `cozyvtt` also `campaign_id` and `user`.
    pub fn status(name: &str) -> Result<Value> {
        Ok(serde_json::from_str(&host::status(name)?)?)
    }

    pub(crate) fn describe(&self) -> Value {
        let mut entry = json!({"name": self.name});
        for (key, text) in [("title", self.title), ("defaultUrl", self.default_url), ("defaultPath", self.default_path)]
        {
            if let Some(text) = text {
                entry[key] = text.into();
            }
        }
        let lists = [
            ("routes", self.routes),
            ("safeRoutes", self.safe_routes),
            ("events", self.events),
            ("safeEvents", self.safe_events),
        ];
        for (key, list) in lists.into_iter().filter(|(_, list)| !list.is_empty()) {
            entry[key] = list.into();
        }
        entry
    }
}
