//! What a manifest declares besides tools: resources, skills, prompts and pages.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Manifest;
use super::manifest::{MAX_TEXT_BYTES, is_name};
use crate::contract::Role;
use crate::util::excerpt;

pub const SKILL_FILE: &str = "SKILL.md";
const WIDGET_TYPE: &str = "text/html;profile=mcp-app";
/// Of resources, skills' files and prompts together. The Skills extension stops there too.
const MAX_ENTRIES: usize = 512;
const MAX_URI_BYTES: usize = 200;
const MAX_VIEWS: usize = 32;

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Resource {
    pub uri: String,
    name: String,
    pub mime_type: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
    #[serde(rename = "_meta", skip_serializing_if = "Option::is_none")]
    pub meta: Option<Map<String, Value>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    /// With `name` and `description`.
    pub frontmatter: Map<String, Value>,
    /// Those besides `SKILL.md`.
    #[serde(default)]
    files: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prompt {
    pub name: String,
    pub description: String,
    pub text: String,
}

/// Each page that the plugin has, with the views that it may ask for.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pages {
    table: Option<Vec<String>>,
    player: Option<Vec<String>>,
    gm: Option<Vec<String>>,
    /// Whether no view shows the time, so that none need be made again just because time has passed.
    #[serde(default)]
    pub timeless: bool,
    /// Tools that stay out of the activity log.
    #[serde(default)]
    pub unlogged: Vec<String>,
    /// The view that says what people call each seat, as `{seat: {name, player}}`. No page gets it.
    #[serde(rename = "seatNames")]
    pub seat_names: Option<String>,
}

impl Skill {
    pub fn text(&self, key: &str) -> &str {
        self.frontmatter.get(key).and_then(Value::as_str).unwrap_or_default()
    }

    /// `SKILL.md` first.
    pub fn uris(&self) -> impl Iterator<Item = String> {
        let files = [SKILL_FILE].into_iter().chain(self.files.iter().map(String::as_str));
        files.map(|file| format!("skill://{}/{file}", self.text("name")))
    }
}

impl Manifest {
    /// The views that an audience's page may ask for. None if there is no such page.
    pub fn views_of(&self, role: Role) -> Option<&[String]> {
        let pages = self.pages.as_ref()?;
        match role {
            Role::Table => pages.table.as_deref(),
            Role::Player => pages.player.as_deref(),
            Role::Gm => pages.gm.as_deref(),
        }
    }

    pub fn has_widgets(&self) -> bool {
        self.resources.iter().any(|resource| resource.mime_type == WIDGET_TYPE)
    }

    /// The names that must be unique among all plugins.
    pub(super) fn content_names(&self) -> Vec<String> {
        let resources = self.resources.iter().map(|resource| resource.uri.clone());
        let prompts = self.prompts.iter().map(|prompt| format!("the prompt {}", prompt.name));
        resources.chain(self.skills.iter().flat_map(Skill::uris)).chain(prompts).collect()
    }

    pub(super) fn check_content(&self) -> Result<()> {
        let (names, mut seen) = (self.content_names(), HashSet::new());
        ensure!(names.len() <= MAX_ENTRIES, "it has over {MAX_ENTRIES} resources, skills' files and prompts");
        for name in &names {
            ensure!(
                name.len() <= MAX_URI_BYTES && seen.insert(name),
                "{} is too long, or is there twice",
                excerpt(name, 80)
            );
        }
        for Resource { uri, .. } in &self.resources {
            let scheme = uri.split_once("://").map(|(scheme, _)| scheme);
            let is_sound = !matches!(scheme, None | Some("" | "skill" | "page")) && is_printable(uri);
            ensure!(is_sound, "the resource {uri:?} is not like ui://name/page.html");
        }
        for skill in &self.skills {
            let name = excerpt(skill.text("name"), 60);
            let is_described = (1..=MAX_TEXT_BYTES / 2).contains(&skill.text("description").len());
            ensure!(
                is_name(&name, b'-') && is_described,
                "the skill {name:?} needs a name of a-z, 0-9 and -, and a short description"
            );
            let is_key = |key: &String| is_name(&key.replace('_', "-"), b'-');
            let is_path =
                |file: &String| is_printable(file) && file.split('/').all(|part| !matches!(part, "" | "." | ".."));
            ensure!(
                skill.frontmatter.keys().all(is_key) && skill.files.iter().all(is_path),
                "the skill {name} has a wrong key or path"
            );
        }
        for Prompt { name, .. } in &self.prompts {
            ensure!(is_name(&name.replace('_', "-"), b'-'), "the prompt {name:?} needs a name of a-z, 0-9, _ and -");
        }
        for views in Role::ALL.into_iter().filter_map(|role| self.views_of(role)) {
            // `error`, `open` and `message` are the browser's own events.
            let is_view = |view: &String| is_name(view, b'_') && !matches!(view.as_str(), "error" | "open" | "message");
            ensure!(
                views.len() <= MAX_VIEWS && views.iter().all(is_view),
                "a page has up to {MAX_VIEWS} views, named with a-z, 0-9 and _, but not error, open or message"
            );
        }
        let mut widgets = self.tools.iter().filter_map(|tool| tool.meta.as_ref()?.get("ui")?["resourceUri"].as_str());
        let missing = widgets.find(|uri| self.resources.iter().all(|resource| resource.uri != *uri));
        ensure!(
            missing.is_none(),
            "a tool shows {:?}, which is not among its resources",
            excerpt(missing.unwrap_or_default(), 80)
        );
        Ok(())
    }
}

fn is_printable(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_graphic())
}
