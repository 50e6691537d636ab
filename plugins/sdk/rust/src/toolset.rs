//! A whole plugin as one constant: its manifest, and the dispatch of the host's calls.

use serde_json::{Value, json};

use crate::follow::{Follower, Outcome, Publication};
use crate::pages::{Audience, Pages};
use crate::{Action, Answer, Error, Prompt, Result, Service, Skill, Tool, Widget, context, refuse};

/// Makes a [`Toolset`] constant the component's exports. It expands to nothing in a native build.
#[macro_export]
macro_rules! export {
    ($toolset:expr) => {
        #[cfg(target_family = "wasm")]
        const _: () = {
            struct Component;
            impl $crate::wasm::Plugin for Component {
                const TOOLSET: &'static $crate::Toolset = &$toolset;
            }
    $crate::wasm::export_world!(Component with_types_in $crate::wasm);
        };
    };
}

/// A plugin: its tools, and what it needs from the host.
#[derive(Clone, Copy)]
pub struct Toolset {
    name: &'static str,
    version: &'static str,
    aliases: &'static [&'static str],
    instructions: &'static str,
    pub(crate) store: bool,
    pub(crate) folders: &'static [&'static str],
    services: &'static [Service],
    settings: &'static [&'static str],
    presets: &'static [&'static str],
    groups: &'static [&'static [Tool]],
    actions: &'static [&'static [Action]],
    pub(crate) prepare: Option<Tool>,
    doctor: Option<Tool>,
    contents: Option<&'static str>,
    on_error: Option<fn(Error) -> Answer>,
    after_call: Option<fn(&str, Answer) -> Answer>,
    formats: &'static [Format],
    widgets: &'static [Widget],
    skills: &'static [Skill],
    prompts: &'static [Prompt],
    pages: Option<Pages>,
    publications: &'static [Publication],
    follower: Option<Follower>,
}

/// A kind of file that `tablehost import` reads, and that `tablehost export` may write.
#[derive(Clone, Copy)]
pub struct Format {
    name: &'static str,
    detect: fn(&[u8]) -> bool,
    load: fn(&[u8]) -> Result<String>,
    save: Option<fn() -> Result<Vec<u8>>>,
}

impl Format {
    /// `load` stores a file that `detect` has recognised, and says what it stored.
    pub const fn new(name: &'static str, detect: fn(&[u8]) -> bool, load: fn(&[u8]) -> Result<String>) -> Self {
        Self { name, detect, load, save: None }
    }

    pub const fn exported_by(self, save: fn() -> Result<Vec<u8>>) -> Self {
        Self { save: Some(save), ..self }
    }

    pub fn recognises(&self, content: &[u8]) -> bool {
        (self.detect)(content)
    }

    /// For a tool that imports a file.
    pub fn load(&self, content: &[u8]) -> Result<String> {
        (self.load)(content)
    }
}

impl Toolset {
    /// The name selects the plugin in `--toolsets`, and owns its stored data: never change it.
    pub const fn new(name: &'static str, version: &'static str) -> Self {
        Self {
            name,
            version,
            aliases: &[],
            instructions: "",
            store: false,
            folders: &[],
            services: &[],
            settings: &[],
            presets: &[],
            groups: &[],
            actions: &[],
            prepare: None,
            doctor: None,
            contents: None,
            on_error: None,
            after_call: None,
            formats: &[],
            widgets: &[],
            skills: &[],
            prompts: &[],
            pages: None,
            publications: &[],
            follower: None,
        }
    }

    /// Further names for the whole toolset.
    pub const fn aliases(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    /// What the model is told when it connects. Some clients cut it at 2 kB.
    pub const fn instructions(self, instructions: &'static str) -> Self {
        Self { instructions, ..self }
    }

    /// Asks for a private [`store`](crate::store).
    pub const fn with_store(self) -> Self {
        Self { store: true, ..self }
    }

    /// Asks for these [folders](crate::files).
    pub const fn with_folders(self, folders: &'static [&'static str]) -> Self {
        Self { folders, ..self }
    }

    /// Asks for these services, on the routes and events that each names.
    pub const fn with_services(self, services: &'static [Service]) -> Self {
        Self { services, ..self }
    }

    /// Asks for [settings](crate::Context::setting), such as `CAMPAIGN_ID`. The user gives each as a variable, after
    /// the plugin's prefix. A setting is never a secret.
    pub const fn with_settings(self, settings: &'static [&'static str]) -> Self {
        Self { settings, ..self }
    }

    /// Presets that every tool belongs to.
    pub const fn presets(self, presets: &'static [&'static str]) -> Self {
        Self { presets, ..self }
    }

    /// A hidden, read-only tool that `tablehost doctor` runs. It answers with a line for each step that passed, or
    /// refuses with those lines and then one that names the fault and its fix.
    pub const fn doctor(self, tool: Tool) -> Self {
        Self { doctor: Some(tool), ..self }
    }

    /// Names a read-only tool that, with no arguments, says what the store holds. The host shows its text to someone
    /// who is about to replace that.
    pub const fn contents(self, tool: &'static str) -> Self {
        Self { contents: Some(tool), ..self }
    }

    /// Words each refusal as an answer, for a toolset whose results say themselves whether they failed. The call
    /// still fails, but MCP's `isError` stays false.
    pub const fn on_error(self, word: fn(Error) -> Answer) -> Self {
        Self { on_error: Some(word), ..self }
    }

    /// Gets the name and the answer of each listed tool that has succeeded, once its states are closed, and gives the
    /// answer to send. It is for what any answer may have to carry, such as news.
    pub const fn after_call(self, finish: fn(&str, Answer) -> Answer) -> Self {
        Self { after_call: Some(finish), ..self }
    }

    /// The tools in the order that they are listed, as one [`tools!`](crate::tools) for each module.
    pub const fn tools(self, groups: &'static [&'static [Tool]]) -> Self {
        Self { groups, ..self }
    }

    /// What its pages and widgets may send back, as one [`actions!`](crate::actions) for each module. No model sees them.
    pub const fn actions(self, actions: &'static [&'static [Action]]) -> Self {
        Self { actions, ..self }
    }

    /// A hidden tool that the host runs before a session's first call, import or export, to migrate or pick up data.
    /// It may write even under `--read-only`. Its text goes to the log. While it refuses, so does every call.
    /// If it crashes it is run again, and finds the scratch notes that it left.
    pub const fn prepare(self, tool: Tool) -> Self {
        Self { prepare: Some(tool), ..self }
    }

    /// The first format to recognise a file reads it.
    pub const fn formats(self, formats: &'static [Format]) -> Self {
        Self { formats, ..self }
    }

    /// Pages that a client shows in the chat, beside a tool's result.
    pub const fn widgets(self, widgets: &'static [Widget]) -> Self {
        Self { widgets, ..self }
    }

    pub const fn skills(self, skills: &'static [Skill]) -> Self {
        Self { skills, ..self }
    }

    pub const fn prompts(self, prompts: &'static [Prompt]) -> Self {
        Self { prompts, ..self }
    }

    /// Live pages, which the host serves if the user turns them on.
    pub const fn pages(self, pages: Pages) -> Self {
        Self { pages: Some(pages), ..self }
    }

    /// Views that other plugins may [follow](crate::follow).
    pub const fn publishes(self, publications: &'static [Publication]) -> Self {
        Self { publications, ..self }
    }

    /// Asks to [follow](crate::follow) another plugin. Without that plugin, this one is left out.
    pub const fn follows(self, follower: Follower) -> Self {
        Self { follower: Some(follower), ..self }
    }

    /// A refusal as [`on_error`](Self::on_error) words it, if the toolset has that.
    pub fn worded(&self, error: &Error) -> Option<Answer> {
        self.on_error.map(|word| word(error.clone()))
    }

    /// What `describe` returns.
    pub fn manifest(&self) -> Value {
        let formats = self.formats.iter().map(|format| json!({"name": format.name, "export": format.save.is_some()}));
        let open_world = self.services.iter().any(|service| !service.closed_world);
        let describe = |tool: &Tool| {
            let mut entry = tool.describe(self.presets, open_world);
            if let Some(meta) = self.widgets.iter().find_map(|widget| widget.tool_meta(self.name, tool.name)) {
                entry["_meta"] = meta;
            }
            entry
        };
        let mut manifest = json!({
            "name": self.name,
            "version": self.version,
            "aliases": self.aliases,
            "instructions": self.instructions,
            "needs": {"store": self.store, "folders": self.folders},
            "prepare": self.prepare.map(|tool| tool.name),
            "formats": formats.collect::<Value>(),
            "tools": self.listed().map(describe).collect::<Value>(),
        });
        if !self.services.is_empty() {
            manifest["needs"]["services"] = self.services.iter().map(Service::describe).collect();
        }
        if !self.settings.is_empty() {
            manifest["needs"]["settings"] = self.settings.into();
        }
        if let Some(tool) = self.doctor {
            manifest["doctor"] = tool.name.into();
        }
        if let Some(tool) = self.contents {
            manifest["contents"] = tool.into();
        }
        let lists: [(&str, Vec<Value>); 4] = [
            ("actions", self.actions.iter().copied().flatten().map(Action::describe).collect()),
            ("resources", self.widgets.iter().map(|widget| widget.describe(self.name)).collect()),
            ("skills", self.skills.iter().map(Skill::describe).collect()),
            ("prompts", self.prompts.iter().map(Prompt::describe).collect()),
        ];
        for (key, list) in lists.into_iter().filter(|(_, list)| !list.is_empty()) {
            manifest[key] = list.into();
        }
        if let Some(pages) = &self.pages {
            manifest["pages"] = pages.describe();
        }
        if !self.publications.is_empty() {
            let views: Value = self.publications.iter().map(|publication| publication.name).collect();
            let tools: Value = self.published().map(|tool| tool.describe(&[], open_world)).collect();
            manifest["publishes"] = json!({"views": views, "tools": tools});
        }
        if let Some(follower) = &self.follower {
            manifest["follows"] = follower.describe();
        }
        manifest
    }

    pub(crate) fn tool(&self, name: &str) -> Result<&Tool> {
        let hidden = self.published().chain(&self.prepare).chain(&self.doctor);
        let found = self.listed().chain(hidden).find(|tool| tool.name == name);
        found.ok_or_else(|| Error::new(format!("{} has no tool called {name}.", self.name)))
    }

    pub(crate) fn call(&self, name: &str, arguments: &str, context: &str) -> Result<Answer> {
        context::enter(context)?;
        let tool = self.tool(name)?;
        // With a service only the host knows what was sent, and it ends the message.
        let is_unsaid = tool.read_only || !self.services.is_empty();
        let outcome = tool.run(serde_json::from_str(arguments)?);
        let answer = outcome.map_err(|error| if is_unsaid { error } else { error.and_say("Nothing changed.") })?;
        Ok(match self.after_call {
            Some(finish) if self.listed().any(|listed| listed.name == name) => finish(name, answer),
            _ => answer,
        })
    }

    pub(crate) fn action(&self, name: &str) -> Result<&Action> {
        let found = self.actions.iter().copied().flatten().find(|action| action.tool.name == name);
        found.ok_or_else(|| Error::new(format!("{} has no action called {name}.", self.name)))
    }

    /// A refusal goes to a person's page, so it gets none of the additions that a model needs.
    pub(crate) fn act(&self, name: &str, arguments: &str, context: &str) -> Result<Answer> {
        context::enter(context)?;
        self.action(name)?.tool.run(serde_json::from_str(arguments)?)
    }

    /// The text of a widget, a skill's file or a page.
    pub fn resource(&self, uri: &str) -> Option<&'static str> {
        let widget = self.widgets.iter().find_map(|widget| widget.read(self.name, uri));
        widget.or_else(|| self.skills.iter().find_map(|skill| skill.read(uri))).or_else(|| self.pages?.read(uri))
    }

    pub(crate) fn seats(&self, context: &str) -> Result<Vec<String>> {
        context::enter(context)?;
        self.pages.map_or(Ok(Vec::new()), |pages| (pages.seats)())
    }

    pub(crate) fn view(&self, name: &str, context: &str) -> Result<Value> {
        context::enter(context)?;
        if let Some(publication) = self.publications.iter().find(|publication| publication.name == name) {
            return (publication.view)();
        }
        let Some(pages) = self.pages else { refuse!("{} has no pages.", self.name) };
        (pages.view)(name, &crate::context().audience.unwrap_or(Audience::Table))
    }

    pub(crate) fn follow(&self, view: &str, results: &str, context: &str) -> Result<Outcome> {
        context::enter(context)?;
        let Some(follower) = self.follower else { refuse!("{} follows nothing.", self.name) };
        (follower.changed)(serde_json::from_str(view)?, serde_json::from_str(results)?)
    }

    pub(crate) fn detect(&self, content: &[u8]) -> Option<&'static str> {
        self.formats.iter().find(|format| (format.detect)(content)).map(|format| format.name)
    }

    pub(crate) fn load(&self, format: &str, content: &[u8], context: &str) -> Result<String> {
        context::enter(context)?;
        let Some(format) = self.format(format) else { refuse!("{} reads no format called {format}.", self.name) };
        (format.load)(content)
    }

    pub(crate) fn save(&self, format: &str, context: &str) -> Result<Vec<u8>> {
        context::enter(context)?;
        match self.format(format).and_then(|format| format.save) {
            Some(save) => save(),
            None => refuse!("{} writes no format called {format}.", self.name),
        }
    }

    fn listed(&self) -> impl Iterator<Item = &Tool> {
        self.groups.iter().copied().flatten()
    }

    fn published(&self) -> impl Iterator<Item = &Tool> {
        self.publications.iter().flat_map(|publication| publication.tools)
    }

    fn format(&self, name: &str) -> Option<&Format> {
        self.formats.iter().find(|format| format.name == name)
    }
}
