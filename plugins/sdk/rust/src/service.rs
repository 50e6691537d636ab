//! A service as a toolset asks for it.

use std::time::Duration;

use serde_json::{Value, json};

use crate::Result;
use crate::host::{self, milliseconds};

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
    keeps: &'static [&'static str],
    paces: &'static [Pace],
    keeps_after: &'static [KeepAfter],
    pub(crate) closed_world: bool,
}

/// How often a service accepts one kind of event. The host delays an emit that would be too fast, or refuses it.
#[derive(Clone, Copy)]
pub struct Pace {
    event: &'static str,
    count: u32,
    window: Duration,
    limit: Option<&'static str>,
    spacing_setting: Option<&'static str>,
}

/// An event that the buffer keeps only while it may be the answer to one of ours.
#[derive(Clone, Copy)]
pub struct KeepAfter {
    event: &'static str,
    answer: &'static str,
    keep: Duration,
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
            keeps: &[],
            paces: &[],
            keeps_after: &[],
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

    /// The incoming events that the host keeps in its [buffer](crate::events). It drops those that no plugin names.
    pub const fn keeps(self, keeps: &'static [&'static str]) -> Self {
        Self { keeps, ..self }
    }

    /// The service's limits on how often an event may be emitted. They count the emits of all plugins together.
    pub const fn paces(self, paces: &'static [Pace]) -> Self {
        Self { paces, ..self }
    }

    /// Incoming events that are too frequent or too large to keep always.
    pub const fn keeps_after(self, keeps_after: &'static [KeepAfter]) -> Self {
        Self { keeps_after, ..self }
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
        let lists: [(&str, Value); 7] = [
            ("routes", self.routes.into()),
            ("safeRoutes", self.safe_routes.into()),
            ("events", self.events.into()),
            ("safeEvents", self.safe_events.into()),
            ("keeps", self.keeps.into()),
            ("paces", self.paces.iter().map(Pace::describe).collect()),
            ("keepsAfter", self.keeps_after.iter().map(KeepAfter::describe).collect()),
        ];
        for (key, list) in lists {
            if list != json!([]) {
                entry[key] = list;
            }
        }
        entry
    }
}

impl Pace {
    /// At most `count` emits of `event` in any `window`.
    pub const fn new(event: &'static str, count: u32, window: Duration) -> Self {
        Self { event, count, window, limit: None, spacing_setting: None }
    }

    /// How a refusal words the limit, such as `30 rolls a minute`.
    pub const fn limit(self, words: &'static str) -> Self {
        Self { limit: Some(words), ..self }
    }

    /// Names a variable of the service in which the user may give the least number of seconds between two emits.
    pub const fn spacing_setting(self, name: &'static str) -> Self {
        Self { spacing_setting: Some(name), ..self }
    }

    fn describe(&self) -> Value {
        let mut entry = json!({"event": self.event, "count": self.count, "windowMs": milliseconds(self.window)});
        if let Some(words) = self.limit {
            entry["limit"] = words.into();
        }
        if let Some(name) = self.spacing_setting {
            entry["spacingSetting"] = name.into();
        }
        entry
    }
}

impl KeepAfter {
    /// The buffer keeps `answer` only if it comes within `keep` of the host's emitting `event`.
    pub const fn new(event: &'static str, answer: &'static str, keep: Duration) -> Self {
        Self { event, answer, keep }
    }

    fn describe(&self) -> Value {
        json!({"event": self.event, "answer": self.answer, "keepMs": milliseconds(self.keep)})
    }
}
