//! What a plugin says of itself, checked before any of it reaches a client: one bad name or schema can make a client
//! refuse every request.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::actions::Action;
use super::following::{Follows, Publishes};
use super::schema::{self, InputSchema};
use super::{Needs, Pages, Prompt, Resource, Skill};
use crate::util::excerpt;

const MAX_MANIFEST_BYTES: usize = 1 << 20;
/// VS Code takes no more than this from all servers together.
const MAX_TOOLS: usize = 128;
/// Clients add their own prefix, and model APIs stop at 64.
const MAX_NAME_CHARS: usize = 40;
/// Claude Code cuts descriptions and instructions here.
pub(super) const MAX_TEXT_BYTES: usize = 2_048;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    pub name: String,
    pub version: String,
    #[serde(default)]
    aliases: Vec<String>,
    #[serde(default)]
    pub instructions: String,
    #[serde(default)]
    pub needs: Needs,
    /// A hidden tool, run before a session's first call.
    pub prepare: Option<String>,
    /// A hidden tool, run by `tablehost doctor`.
    pub doctor: Option<String>,
    /// A read-only tool that, with no arguments, says what the store holds. It is shown before that is replaced.
    pub contents: Option<String>,
    #[serde(default)]
    pub formats: Vec<Format>,
    pub tools: Vec<Tool>,
    #[serde(default)]
    pub actions: Vec<Action>,
    #[serde(default)]
    pub resources: Vec<Resource>,
    #[serde(default)]
    pub skills: Vec<Skill>,
    #[serde(default)]
    pub prompts: Vec<Prompt>,
    pub pages: Option<Pages>,
    #[serde(default)]
    pub publishes: Publishes,
    pub follows: Option<Follows>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Format {
    pub name: String,
    #[serde(default)]
    pub export: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Tool {
    pub name: String,
    pub description: String,
    pub input_schema: InputSchema,
    #[serde(default)]
    pub annotations: Annotations,
    #[serde(rename = "_meta")]
    pub meta: Option<Map<String, Value>>,
    #[serde(default)]
    pub presets: Vec<String>,
    #[serde(default)]
    pub(super) also_read_only: bool,
    /// It reads whole files, and has the limits of an import.
    #[serde(default)]
    pub imports: bool,
    /// Whether it is the host's own tool, through which the plugin's widgets send actions.
    #[serde(skip)]
    pub runs_actions: bool,
    /// No model is offered it.
    #[serde(skip)]
    pub is_for_followers: bool,
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Annotations {
    pub read_only_hint: bool,
    pub destructive_hint: bool,
    pub idempotent_hint: bool,
    pub open_world_hint: bool,
}

/// MCP's own defaults.
impl Default for Annotations {
    fn default() -> Self {
        Self { read_only_hint: false, destructive_hint: true, idempotent_hint: false, open_world_hint: true }
    }
}

impl Manifest {
    pub fn parse(json: &str) -> Result<Self> {
        ensure!(json.len() <= MAX_MANIFEST_BYTES, "its manifest is over {MAX_MANIFEST_BYTES} bytes");
        let mut manifest: Self =
            serde_json::from_str(json).context("its manifest is wrong, or is for a newer tablehost")?;
        manifest.add_widget_tool()?;
        manifest.add_published_tools();
        manifest.check()?;
        Ok(manifest)
    }

    /// Its name and aliases. Each selects the whole plugin, unless it is also one of its presets.
    pub fn own_names(&self) -> impl Iterator<Item = &str> {
        [&self.name].into_iter().chain(&self.aliases).map(String::as_str)
    }

    /// Its own names, then its presets, which repeat.
    pub fn toolset_names(&self) -> impl Iterator<Item = &str> {
        self.own_names().chain(self.presets())
    }

    pub fn is_wholly(&self, name: &str) -> bool {
        self.own_names().any(|own| own == name) && self.presets().all(|preset| preset != name)
    }

    /// Whether pages or widgets call it so often that the activity log leaves it out.
    pub fn is_unlogged(&self, tool: &str) -> bool {
        self.pages.iter().flat_map(|pages| &pages.unlogged).any(|name| name == tool)
    }

    pub(super) fn presets(&self) -> impl Iterator<Item = &str> {
        self.tools.iter().flat_map(|tool| &tool.presets).map(String::as_str)
    }

    fn check(&self) -> Result<()> {
        for name in self.toolset_names().chain(self.formats.iter().map(|format| format.name.as_str())) {
            ensure!(
                is_name(name, b'-') && !name.starts_with('-'),
                "the name \"{}\" is not 1 to {MAX_NAME_CHARS} of a-z, 0-9 and -",
                excerpt(name, 60)
            );
        }
        ensure!(self.instructions.len() <= MAX_TEXT_BYTES, "its instructions are over {MAX_TEXT_BYTES} bytes");
        self.needs.check(&self.name)?;
        self.check_content()?;
        self.check_actions()?;
        self.check_following()?;
        ensure!((1..=MAX_TOOLS).contains(&self.tools.len()), "it must have 1 to {MAX_TOOLS} tools");
        let mut seen = HashSet::new();
        for tool in &self.tools {
            check_callable(&tool.name, &tool.description, &tool.input_schema)
                .with_context(|| format!("its tool \"{}\" is wrong", excerpt(&tool.name, 60)))?;
            ensure!(seen.insert(&tool.name), "it has two tools called {}", tool.name);
        }
        let mut hidden = self.prepare.iter().chain(&self.doctor);
        ensure!(!hidden.any(|name| seen.contains(name)), "its prepare and doctor tools must not be listed");
        let is_read =
            |name: &String| self.tools.iter().any(|tool| tool.name == *name && tool.annotations.read_only_hint);
        ensure!(self.contents.as_ref().is_none_or(is_read), "its contents must name one of its read-only tools");
        Ok(())
    }
}

impl Tool {
    /// Whether it is offered under `--read-only`. That is a courtesy: writes are refused whatever a tool claims.
    pub fn works_read_only(&self) -> bool {
        self.annotations.read_only_hint || self.also_read_only
    }
}

/// What tools and actions have in common.
pub(super) fn check_callable(name: &str, description: &str, input_schema: &InputSchema) -> Result<()> {
    let starts_well = name.starts_with(|letter: char| letter.is_ascii_lowercase());
    ensure!(
        is_name(name, b'_') && starts_well && !name.contains("__"),
        "a name is a letter, then up to {} of a-z, 0-9 and single _",
        MAX_NAME_CHARS - 1
    );
    ensure!((1..=MAX_TEXT_BYTES).contains(&description.len()), "a description has 1 to {MAX_TEXT_BYTES} bytes");
    schema::check(&input_schema.json)
}

pub fn is_name(name: &str, separator: u8) -> bool {
    let allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == separator;
    (1..=MAX_NAME_CHARS).contains(&name.len()) && name.bytes().all(allowed)
}
