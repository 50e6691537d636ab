//! What a plugin's manifest asks to do on a service, and whether a request or an event is within it.

use std::num::NonZeroU16;

use anyhow::{Result, ensure};
use serde::Deserialize;

use super::address::Segment;
use crate::util::excerpt;

const METHODS: [&str; 5] = ["GET", "POST", "PUT", "PATCH", "DELETE"];
const MAX_ENTRIES: usize = 200;
const MAX_WINDOW_MS: u32 = 300_000;
const MAX_TITLE_CHARS: usize = 40;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Grant {
    pub name: String,
    pub title: Option<String>,
    pub default_url: Option<String>,
    pub default_path: Option<String>,
    #[serde(default)]
    routes: Vec<Route>,
    #[serde(default)]
    safe_routes: Vec<Route>,
    #[serde(default)]
    events: Vec<String>,
    #[serde(default)]
    safe_events: Vec<String>,
    /// The events that go into the buffer.
    #[serde(default)]
    pub(super) keeps: Vec<String>,
    #[serde(default)]
    pub(super) keeps_after: Vec<KeepAfter>,
    #[serde(default)]
    pub(super) paces: Vec<PaceRule>,
}

/// The event `answer` goes into the buffer only for a while after `event` was sent.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct KeepAfter {
    pub event: String,
    pub answer: String,
    pub keep_ms: u32,
}

/// The server takes `count` of an event in any `window_ms`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct PaceRule {
    pub event: String,
    pub count: NonZeroU16,
    pub window_ms: u32,
    /// The same in words, for a refusal.
    pub limit: Option<String>,
    /// The service's variable with which the user can set the seconds between two.
    pub spacing_setting: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Effect {
    #[default]
    Read,
    Write,
}

/// `GET,PUT /notes/*`.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Route {
    methods: Vec<String>,
    segments: Vec<String>,
}

impl Grant {
    pub fn check(&self) -> Result<()> {
        let entries = self.routes.len() + self.safe_routes.len() + self.events.len() + self.safe_events.len();
        let rules = self.keeps.len() + self.keeps_after.len() + self.paces.len();
        ensure!(entries.max(rules) <= MAX_ENTRIES, "it names over {MAX_ENTRIES} routes and events");
        let is_title = |title: &String| title.chars().count() <= MAX_TITLE_CHARS && !title.contains(char::is_control);
        ensure!(self.title.iter().all(is_title), "a title is one line of up to {MAX_TITLE_CHARS} characters");
        ensure!(self.safe_routes.iter().all(|route| route.methods == ["POST"]), "only a POST can be marked safe");

        for PaceRule { window_ms, spacing_setting, .. } in &self.paces {
            let is_spacing = spacing_setting.as_ref().is_none_or(|name| name.ends_with("_SPACING"));
            ensure!(
                is_spacing && *window_ms <= MAX_WINDOW_MS,
                "a pace has up to {MAX_WINDOW_MS} ms, and its setting ends in _SPACING"
            );
        }
        super::known(&self.name).map_or(Ok(()), |service| (service.check_grant)(self))
    }

    /// Each method with its path, and whether it is marked safe.
    pub fn routes(&self) -> impl Iterator<Item = (&str, String, bool)> {
        let all =
            self.routes.iter().map(|route| (route, false)).chain(self.safe_routes.iter().map(|route| (route, true)));
        all.flat_map(|(route, is_safe)| {
            route.methods.iter().map(move |method| (method.as_str(), format!("/{}", route.segments.join("/")), is_safe))
        })
    }

    pub fn events(&self) -> impl Iterator<Item = (&str, bool)> {
        self.events.iter().map(|event| (&**event, false)).chain(self.safe_events.iter().map(|event| (&**event, true)))
    }

    /// What the request would be, if it is granted.
    pub fn request(&self, method: &str, path: &[Segment], campaign: Option<&str>) -> Option<Effect> {
        let within = |routes: &[Route]| routes.iter().any(|route| route.matches(method, path, campaign));
        if within(&self.safe_routes) {
            return Some(Effect::Read);
        }
        within(&self.routes).then_some(if method == "GET" { Effect::Read } else { Effect::Write })
    }

    pub(super) fn event(&self, name: &str) -> Option<Effect> {
        let within = |events: &[String]| events.iter().any(|event| event == name);
        if within(&self.safe_events) {
            return Some(Effect::Read);
        }
        within(&self.events).then_some(Effect::Write)
    }

    /// Whether it may read the buffer, which holds chat and secret rolls. Naming any event asks for that.
    pub fn listens(&self) -> bool {
        !self.events.is_empty() || !self.safe_events.is_empty()
    }
}

impl Route {
    fn matches(&self, method: &str, path: &[Segment], campaign: Option<&str>) -> bool {
        let fits = |(pattern, segment): (&String, &Segment)| match pattern.as_str() {
            "*" => true,
            "{campaign}" => campaign == Some(segment.as_str()),
            literal => literal == segment.as_str(),
        };
        self.methods.iter().any(|granted| granted == method)
            && self.segments.len() == path.len()
            && self.segments.iter().zip(path).all(fits)
    }
}

impl TryFrom<String> for Route {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let route = text.split_once(" /").map(|(methods, path)| Self {
            methods: methods.split(',').map(str::to_owned).collect(),
            segments: path.split('/').map(str::to_owned).collect(),
        });
        let is_sound = |route: &Self| {
            route.methods.iter().all(|method| METHODS.contains(&method.as_str()))
                && route.segments.iter().all(|segment| !segment.is_empty())
        };
        route
            .filter(is_sound)
            .ok_or_else(|| format!("the route {:?} is not like \"GET,PUT /notes/*\"", excerpt(&text, 80)))
    }
}
