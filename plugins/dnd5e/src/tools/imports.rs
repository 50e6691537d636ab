//! Bringing files in, and the packs that they become.

use tablehost_sdk::files;
use tablehost_sdk::prelude::*;

use super::{FILES_FOLDER, text};
use crate::formats;

pub const TOOLS: &[Tool] = tools![import_content];

/// The most that a call's arguments hold.
const MAX_PASTED_CHARS: i64 = 2_000_000;
const STARTER: &str = include_str!("../../adventures/starter.md");

/// Import monsters, spells, items, a character, map or adventure: 5etools, Open5e, 5e-bits, Foundry, D&D Beyond, UVTT,
/// Markdown.
#[tool(imports)]
fn import_content(
    /// In a granted folder; or text's name; or "starter", an adventure.
    file: Option<Line>,
    #[arg(max = MAX_PASTED_CHARS)] text: Option<String>,
) -> Result<Answer> {
    let (file, text) = (self::text(file), self::text(text));
    let content = match (text, &file) {
        (Some(text), _) => text.into_bytes(),
        (None, Some(file)) if names::same(file, "starter") => STARTER.into(),
        (None, Some(file)) => files::read(FILES_FOLDER, file)?,
        (None, None) => refuse!("Give file, or text."),
    };
    Ok(Answer::new(formats::import_file(file.as_deref(), &content)?))
}
