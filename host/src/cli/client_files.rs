//! Where each MCP client keeps its servers, and adding ours there. The rest of the file stays as it is, comments too.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{CstInputValue, CstObject, CstRootNode};

use super::client_config::{Entry, PLACEHOLDER};
use crate::settings::UserFolders;
use crate::util::disk;

const OUR_NAME: &str = "tablehost";

pub struct ClientFile {
    pub client: &'static str,
    pub path: PathBuf,
    /// The key that its servers are under.
    list: &'static str,
    /// Its entries say that they are for stdio.
    is_typed: bool,
}

/// Those of the clients that have been run on this computer.
pub fn find(UserFolders { home, settings }: &UserFolders) -> Vec<ClientFile> {
    let (claude, cursor, code) = (settings.join("Claude"), home.join(".cursor"), settings.join("Code").join("User"));
    let known = [
        ("Claude Desktop", claude.join("claude_desktop_config.json"), claude, "mcpServers", false),
        ("Claude Code", home.join(".claude.json"), home.join(".claude"), "mcpServers", true),
        ("Cursor", cursor.join("mcp.json"), cursor, "mcpServers", false),
        ("VS Code", code.join("mcp.json"), code, "servers", true),
    ];
    let present = known.into_iter().filter(|(_, file, folder, ..)| file.exists() || folder.is_dir());
    present.map(|(client, path, _, list, is_typed)| ClientFile { client, path, list, is_typed }).collect()
}

impl ClientFile {
    /// Gives the copy that is kept of the file, if there was one and it has changed.
    pub fn add(&self, entry: &Entry) -> Result<Option<PathBuf>> {
        let old = match disk::read_bounded(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            read => Some(read?),
        };
        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(old.as_deref().unwrap_or_default());
        ensure!(!is_damaged, "it is not UTF-8");
        let new = self.with_entry(&text, entry)?;
        if new == text {
            return Ok(None);
        }
        // A link to a file that is kept elsewhere stays a link.
        let path = if old.is_some() { fs::canonicalize(&self.path)? } else { self.path.clone() };
        let copy = old.as_deref().map(|old| keep_copy(&self.path, old)).transpose()?;
        let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
        if let Ok(before) = path.metadata() {
            file.as_file().set_permissions(before.permissions())?;
        }
        file.write_all(new.as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(&path)?;
        Ok(copy)
    }

    /// An entry that is there keeps whatever this one does not set, such as a password.
    fn with_entry(&self, text: &str, Entry { command, arguments, environment }: &Entry) -> Result<String> {
        let root = CstRootNode::parse(text, &ParseOptions::default()).context("it is not valid JSON")?;
        let servers = root.object_value_or_create().and_then(|all| all.object_value_or_create(self.list));
        let ours = servers.and_then(|servers| servers.object_value_or_create(OUR_NAME));
        let ours = ours.with_context(|| format!("it is not an object that has objects under {}", self.list))?;
        let old_command = ours.get("command").and_then(|it| it.value()?.as_string_lit()?.decoded_value().ok());
        ensure!(
            ours.properties().is_empty()
                || old_command.is_some_and(|it| Path::new(&it).file_stem() == Some(OUR_NAME.as_ref())),
            "its entry {OUR_NAME} leads to another program or to a shared host. Rename or remove that first"
        );
        if self.is_typed {
            set(&ours, "type", "stdio".into());
        }
        set(&ours, "command", command.as_str().into());
        if !arguments.is_empty() || ours.get("args").is_none() {
            set(&ours, "args", arguments.clone().into());
        }
        let variables = ours.object_value_or_create("env").context("the env of its entry is not an object")?;
        for (name, value) in environment {
            if value != PLACEHOLDER || variables.get(name).is_none() {
                set(&variables, name, value.as_str().into());
            }
        }
        Ok(root.to_string())
    }
}

fn set(object: &CstObject, key: &str, value: CstInputValue) {
    match object.get(key) {
        Some(property) => property.set_value(value),
        None => drop(object.append(key, value)),
    }
}

/// For this user alone, since other servers' keys may be in it.
fn keep_copy(path: &Path, content: &[u8]) -> Result<PathBuf> {
    let (folder, name) = (path.parent().unwrap_or(path), path.file_name().unwrap_or_default().to_string_lossy());
    let copy = disk::unused_path(folder, &name, "before-tablehost");
    disk::private_file(folder, content)?.persist_noclobber(&copy)?;
    Ok(copy)
}
