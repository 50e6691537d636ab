//! The entry that adds this binary to each MCP client. The entry goes to stdout, and where it belongs to stderr.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::catalog::{Catalog, Needs};
use crate::settings::Settings;
use crate::settings::replaced::DNDKIT_DIR;
use crate::util::terminal::{print, quoted};

/// Stands for a secret, which is never printed. Left as it is, it counts as unset, and is never sent.
pub const PLACEHOLDER: &str = "${FILL_IN}";
/// These choose the usual folders, and the way to a service.
const SYSTEM_VARIABLES: [&str; 6] =
    ["XDG_DATA_HOME", "XDG_CACHE_HOME", "HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY", "NO_PROXY"];

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Client {
    ClaudeDesktop,
    ClaudeCode,
    Cursor,
    Vscode,
    Hermes,
    Roomkit,
}

/// How a client starts this server.
pub struct Entry {
    pub command: String,
    pub arguments: Vec<String>,
    pub environment: BTreeMap<String, String>,
}

impl Entry {
    pub fn new(settings: &Settings, plugins: &[PathBuf], catalog: &Catalog) -> Result<Self> {
        let command = text(&std::env::current_exe()?)?;
        Ok(Self { command, arguments: arguments(settings, plugins)?, environment: environment(settings, catalog)? })
    }
}

pub fn show(client: Client, Entry { command, arguments, environment }: &Entry) -> Result<()> {
    let (mut plain, mut variables) = (json!({"command": command, "args": arguments}), String::new());
    if !environment.is_empty() {
        plain["env"] = json!(environment);
        let pairs: Vec<_> = environment.iter().map(|(name, value)| format!("{name}={value}")).collect();
        variables = format!("\nEnv: {}", pairs.join("\n"));
    }
    let mut typed = plain.clone();
    typed["type"] = "stdio".into();
    let listed = |key: &str, server: &Value| format!("{:#}", json!({key: {"tablehost": server}}));
    let (place, entry) = match client {
        Client::ClaudeDesktop => (
            "Add this to claude_desktop_config.json (Settings, Developer, Edit Config), then restart Claude:",
            listed("mcpServers", &plain),
        ),
        Client::ClaudeCode => ("Add this to .mcp.json in your project:", listed("mcpServers", &typed)),
        Client::Cursor => ("Add this to ~/.cursor/mcp.json:", listed("mcpServers", &plain)),
        Client::Vscode => ("Add this to .vscode/mcp.json:", listed("servers", &typed)),
        // A JSON value is valid YAML, whatever the path holds.
        Client::Hermes => {
            let fields = plain.as_object().into_iter().flatten();
            let lines: String = fields.map(|(key, value)| format!("\n    {key}: {value}")).collect();
            ("Add this to ~/.hermes/config.yaml:", format!("mcp_servers:\n  tablehost:{lines}"))
        }
        Client::Roomkit => (
            "In roomkit-ui, under Settings, MCP Servers, add a server with these fields:",
            format!(
                "Name: tablehost\nTransport: stdio\nCommand: {}\nArgs: {}{variables}",
                quoted(command),
                arguments.iter().map(|argument| quoted(argument)).collect::<Vec<_>>().join(" ")
            ),
        ),
    };
    if environment.values().any(|value| value == PLACEHOLDER) {
        writeln!(std::io::stderr(), "Secrets are not printed: put each in place of its {PLACEHOLDER}.")?;
    }
    writeln!(std::io::stderr(), "{place}")?;
    print(&entry)
}

/// The variables in force that have no flag.
fn environment(settings: &Settings, catalog: &Catalog) -> Result<BTreeMap<String, String>> {
    let mut environment = BTreeMap::new();
    for name in SYSTEM_VARIABLES.into_iter().flat_map(|name| [name.to_owned(), name.to_lowercase()]) {
        if let Some(value) = settings.variables.get(&name) {
            let has_password = !name.starts_with("XDG_") && value.contains('@');
            environment.insert(name, if has_password { PLACEHOLDER } else { value }.to_owned());
        }
    }
    // The data folder's own saves are picked up anyway.
    if let Some(folder) = settings.chosen_dndkit_dir.as_ref().filter(|folder| **folder != settings.data_dir) {
        environment.insert(DNDKIT_DIR.to_owned(), text(folder)?);
    }
    if let Some(web) = &settings.web {
        let values = [("HOST", Some(web.host.clone())), ("PORT", Some(web.port.to_string())), ("URL", web.url.clone())];
        environment
            .extend(values.into_iter().filter_map(|(name, value)| Some((format!("TABLEHOST_WEB_{name}"), value?))));
    }
    for plugin in &catalog.plugins {
        let needs = &plugin.manifest.needs;
        let own = if needs.settings.is_empty() { None } else { Some(plugin.identity.variable_prefix.clone()) };
        for prefix in needs.services.iter().map(|service| plugin.service_prefix(service)).chain(own) {
            for (name, value) in settings.variables.starting_with(&prefix) {
                let is_secret = if name == "URL" { value.contains(['@', '?']) } else { Needs::is_secret(&name) };
                environment.insert(prefix.clone() + &name, if is_secret { PLACEHOLDER.to_owned() } else { value });
            }
        }
    }
    Ok(environment)
}

/// The settings in force, as flags: a client passes on neither this shell's variables nor its working folder.
fn arguments(settings: &Settings, plugins: &[PathBuf]) -> Result<Vec<String>> {
    let mut arguments = Vec::new();
    if let Some(toolsets) = &settings.toolsets {
        arguments.extend(["--toolsets".to_owned(), toolsets.clone()]);
    }
    if settings.read_only {
        arguments.push("--read-only".to_owned());
    }
    let data_dir = settings.chosen_data_dir.iter().map(|path| ("--data-dir", path));
    let files = settings.files.iter().map(|path| ("--files", path));
    for (flag, path) in data_dir.chain(files).chain(plugins.iter().map(|path| ("--plugin", path))) {
        arguments.extend([flag.to_owned(), text(path)?]);
    }
    Ok(arguments)
}

pub fn text(path: &Path) -> Result<String> {
    path.to_str().map(str::to_owned).with_context(|| format!("{} is not UTF-8", path.display()))
}
