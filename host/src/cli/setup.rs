//! `tablehost setup`: adds this server to the MCP clients on this computer, and asks before each step.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::client_config::{self, Entry, PLACEHOLDER};
use super::client_files::{self, ClientFile};
use crate::settings::{Settings, UserFolders};
use crate::util::disk;
use crate::util::terminal::{agrees, tell};

const USUAL_PORT: &str = "8420";
/// How the folder begins that `uvx` runs a program from. uv may delete it at any time.
const UV_CACHE_FOLDER: &str = "archive-v";

/// Says whether every client that the user chose has its entry, and there was one.
pub fn run(settings: &Settings, mut entry: Entry) -> Result<bool> {
    let found = client_files::find(&UserFolders::find().context("there is no home folder")?);
    if found.is_empty() {
        tell(
            "Found none of Claude Desktop, Claude Code, Cursor and VS Code. Start yours once, and run this again.\n\
             For another client, `tablehost config --help` lists the entries that can be printed.",
        )?;
        return Ok(false);
    }
    let mut chosen = Vec::new();
    for file in found {
        if agrees(&format!("Add tablehost to {}, in {}?", file.client, file.path.display()))? {
            chosen.push(file);
        }
    }
    if chosen.is_empty() {
        return tell("Nothing changed.").map(|()| false);
    }
    let has_phones =
        agrees("May phones on your network open the game's pages? Anyone there can then see the table screen.")?;
    entry
        .environment
        .insert("TABLEHOST_WEB_HOST".to_owned(), if has_phones { "0.0.0.0" } else { "127.0.0.1" }.to_owned());
    let port = entry.environment.entry("TABLEHOST_WEB_PORT".to_owned()).or_insert(USUAL_PORT.to_owned()).clone();
    entry.command = client_config::text(&lasting_program(entry.command.as_ref(), &settings.data_dir)?)?;

    let mut added = 0;
    for file in &chosen {
        added += usize::from(add(file, &entry)?);
    }
    if added > 0 {
        for (name, _) in entry.environment.iter().filter(|(_, value)| *value == PLACEHOLDER) {
            tell(&format!("Secrets are not copied. Where {name} is {PLACEHOLDER}, put its value."))?;
        }
        tell(&format!("While the client runs, the table screen is at http://localhost:{port}/."))?;
    }
    Ok(added == chosen.len())
}

fn add(file: &ClientFile, entry: &Entry) -> Result<bool> {
    let (client, added) = (file.client, file.add(entry));
    tell(&match &added {
        Ok(Some(copy)) => format!("{client} has tablehost. Restart it. Its old file is kept as {}.", copy.display()),
        Ok(None) => format!("{client} has tablehost. Restart it."),
        Err(error) => format!("{} is left as it was, since {error:#}.", file.path.display()),
    })?;
    Ok(added.is_ok())
}

/// The program itself or, if it is in uv's cache, a copy in the data folder.
fn lasting_program(program: &Path, data_dir: &Path) -> Result<PathBuf> {
    if !program.iter().any(|part| part.to_string_lossy().starts_with(UV_CACHE_FOLDER)) {
        return Ok(program.to_owned());
    }
    let folder = data_dir.join("bin");
    let copy = folder.join(program.file_name().unwrap_or_default());
    let copying = || {
        let file = disk::private_file(&folder, &[])?.into_temp_path();
        fs::copy(program, &file)?;
        anyhow::Ok(file.persist(&copy)?)
    };
    copying().with_context(|| format!("{} cannot be written. Close the client, and try again", copy.display()))?;
    Ok(copy)
}
