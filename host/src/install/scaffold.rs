//! `plugin new`: a template, with the WIT and the SDK of this very binary beside it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::catalog::Inventory;
use crate::contract::Embedded;

/// A tool's name has 40 characters, and the template's ends in `_roll`.
const MAX_NAME_CHARS: usize = 35;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Language {
    Rust,
    Python,
}

/// Says what to do next. The files under `vendor/` are copied as they are.
pub fn write(folder: &Path, language: Language, inventory: &Inventory, embedded: &Embedded) -> Result<String> {
    let real = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    let own = real.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let words: Vec<&str> = own.split([' ', '-', '_', '.']).filter(|word| !word.is_empty()).collect();
    let (name, snake) = (words.join("-"), words.join("_"));
    ensure!(
        name.starts_with(|letter: char| letter.is_ascii_lowercase())
            && name.len() <= MAX_NAME_CHARS
            && words.concat().bytes().all(|byte| byte.is_ascii_alphanumeric()),
        "the folder's name becomes the plugin's: start it with a letter, and use up to {MAX_NAME_CHARS} of a-z, 0-9 and -"
    );
    let tool = format!("{snake}_roll");
    let is_taken = inventory.toolsets().contains(&&*name) || inventory.everything(false).find(&tool).is_ok();
    ensure!(
        !is_taken || inventory.installed(&name).is_some(),
        "the name {name} or {tool} is taken. Choose another folder name"
    );
    let is_free = !folder.exists()
        || fs::read_dir(folder)
            .is_ok_and(|mut entries| entries.all(|entry| entry.is_ok_and(|entry| entry.file_name() == ".git")));
    ensure!(is_free, "{} is not an empty folder, and nothing in it is overwritten", folder.display());

    let wanted = match language {
        Language::Rust => "rust",
        Language::Python => "python",
    };
    for (_, relative, text) in embedded.scaffolds.iter().filter(|(language, ..)| *language == wanted) {
        let filled = || text.replace("{{name}}", &name).replace("{{snake}}", &snake);
        let (path, text) =
            (folder.join(relative), if relative.starts_with("vendor/") { (*text).to_owned() } else { filled() });
        let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, text));
        written.with_context(|| format!("{} cannot be written", path.display()))?;
    }
    Ok(format!(
        "The plugin {name} is in {}. There:\n\n  make\n  tablehost --plugin plugin.wasm call {tool}\n  tablehost plugin add plugin.wasm",
        folder.display()
    ))
}
