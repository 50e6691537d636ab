//! What a toolset gives a client to read: widgets, skills and prompts.

use serde_json::{Value, json};

/// One self-contained HTML page that a client shows in the chat (MCP Apps). It has no network, and calls tools.
#[derive(Clone, Copy)]
pub struct Widget {
    name: &'static str,
    html: &'static str,
    tools: &'static [&'static str],
}

/// Instructions that a model loads when it needs them.
#[derive(Clone, Copy)]
pub struct Skill {
    name: &'static str,
    description: &'static str,
    body: &'static str,
    allowed_tools: &'static [&'static str],
    files: &'static [(&'static str, &'static str)],
}

/// A text that the user can pick in the client, such as a system prompt.
#[derive(Clone, Copy)]
pub struct Prompt {
    name: &'static str,
    description: &'static str,
    text: &'static str,
}

impl Widget {
    /// It is shown with the results of `tools`.
    pub const fn new(name: &'static str, html: &'static str, tools: &'static [&'static str]) -> Self {
        Self { name, html, tools }
    }

    pub(crate) fn describe(&self, plugin: &str) -> Value {
        json!({"uri": self.uri(plugin), "name": self.name, "mimeType": "text/html;profile=mcp-app"})
    }

    /// Older clients know only the flat key.
    pub(crate) fn tool_meta(&self, plugin: &str, tool: &str) -> Option<Value> {
        let meta = |uri: String| json!({"ui": {"resourceUri": uri}, "ui/resourceUri": uri});
        self.tools.contains(&tool).then(|| meta(self.uri(plugin)))
    }

    pub(crate) fn read(&self, plugin: &str, uri: &str) -> Option<&'static str> {
        (uri == self.uri(plugin)).then_some(self.html)
    }

    fn uri(&self, plugin: &str) -> String {
        format!("ui://{plugin}/{}.html", self.name)
    }
}

impl Skill {
    /// `description` says when to load it. `body` is its `SKILL.md`, without the frontmatter, which the host writes.
    pub const fn new(name: &'static str, description: &'static str, body: &'static str) -> Self {
        Self { name, description, body, allowed_tools: &[], files: &[] }
    }

    /// Tools that some clients hide until the skill is loaded.
    pub const fn allowed_tools(self, allowed_tools: &'static [&'static str]) -> Self {
        Self { allowed_tools, ..self }
    }

    /// Further files, each as its path and its text.
    pub const fn files(self, files: &'static [(&'static str, &'static str)]) -> Self {
        Self { files, ..self }
    }

    pub(crate) fn describe(&self) -> Value {
        let mut frontmatter = json!({"name": self.name, "description": self.description});
        if !self.allowed_tools.is_empty() {
            frontmatter["allowed_tools"] = self.allowed_tools.into();
        }
        json!({"frontmatter": frontmatter, "files": self.files.iter().map(|(path, _)| *path).collect::<Value>()})
    }

    pub(crate) fn read(&self, uri: &str) -> Option<&'static str> {
        let path = uri.strip_prefix("skill://")?.strip_prefix(self.name)?.strip_prefix('/')?;
        [("SKILL.md", self.body)].iter().chain(self.files).find(|(own, _)| *own == path).map(|(_, text)| *text)
    }
}

impl Prompt {
    pub const fn new(name: &'static str, description: &'static str, text: &'static str) -> Self {
        Self { name, description, text }
    }

    pub(crate) fn describe(&self) -> Value {
        json!({"name": self.name, "description": self.description, "text": self.text})
    }
}
