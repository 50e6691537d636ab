//! The files that users bring. Each reader turns one format into the engine's own types.

mod adventure;
mod beyond;
mod character;
mod five_tools;
mod foundry;
mod html;
mod import;
mod json;
mod loose;
mod markdown;
mod namesakes;
mod open_data;
mod printed;
mod readings;
mod source;
pub mod tabletop;
mod unread;
mod uvtt;
mod whole_campaign;

pub use import::Import;
use tablehost_sdk::{Format, Result, State, context, ensure, files, refuse};

use crate::campaigns::library::Library;
use crate::campaigns::{self, import as saves};
use crate::game::Game;
use crate::save::{adventure_log, export, read};
use crate::util::glimpse;

/// What a pack is called that comes from no named file.
const UNNAMED: &str = "Pasted";

pub const FORMATS: &[Format] = &[
    Format::new("5e-campaign", whole_campaign::recognises, whole_campaign::load).exported_by(whole_campaign::save),
    Format::new("dndkit", read::is_save, saves::load).exported_by(|| export::save(&Game::open()?)),
    Format::new("gamemaster-log", adventure_log::is_log, saves::load_adventure_log),
    Format::new("5e-content", recognises, load),
];

/// One format of what goes into a campaign.
struct Reader {
    /// Whether a text was meant as one. It may be cut off or damaged.
    recognises: fn(&str) -> bool,
    import: fn(&mut Import<'_>) -> Result<()>,
}

/// The first that recognises a file reads it.
const READERS: &[Reader] = &[
    // Its classes have keys by which a character is known.
    Reader { recognises: five_tools::has_header, import: five_tools::import },
    Reader { recognises: uvtt::recognises, import: uvtt::import },
    Reader { recognises: beyond::recognises, import: beyond::import },
    Reader { recognises: foundry::recognises, import: foundry::import },
    Reader { recognises: five_tools::recognises, import: five_tools::import },
    Reader { recognises: open_data::recognises, import: open_data::import },
    Reader { recognises: markdown::has_only_stat_blocks, import: markdown::import },
    Reader { recognises: adventure::recognises, import: adventure::import },
];

fn reader_for(text: &str) -> Option<&'static Reader> {
    // Steward's export has monsters, items and tables, under keys that our formats use too.
    if json::starts_as_json(text) && loose::has_key(text, &["exported_at"]) && loose::has_key(text, &["campaign"]) {
        return None;
    }
    READERS.iter().find(|reader| (reader.recognises)(text))
}

/// It is true of a file that is refused with its cause too, and false of another toolset's.
fn recognises(content: &[u8]) -> bool {
    let text = glimpse(content);
    unread::recognises(content) || !known_json_in(&text).is_empty() || reader_for(&text).is_some() || is_prose(&text)
}

fn is_prose(text: &str) -> bool {
    !json::starts_as_json(text) && json::wrapped(text).is_empty() && unread::is_prose(text)
}

fn known_json_in(text: &str) -> Vec<&str> {
    let mut pieces = json::wrapped(text);
    pieces.retain(|piece| unread::recognises(piece.as_bytes()) || reader_for(piece).is_some());
    pieces
}

/// The JSON that a text is wrapped around, or else the text.
fn unwrapped(text: &str) -> Result<&str> {
    match known_json_in(text)[..] {
        [] => Ok(text),
        [piece] => unread::refuse(piece.as_bytes()).map(|()| piece),
        ref all => {
            refuse!("It has {} fences of JSON. Import each by itself, or join their entries in one list.", all.len())
        }
    }
}

/// What `tablehost import` and the game master's page do with a file.
fn load(content: &[u8]) -> Result<String> {
    import_content(context().file_name.as_deref(), content)
}

/// A file of any format. A save becomes a campaign of its own.
pub fn import_file(file_name: Option<&str>, content: &[u8]) -> Result<String> {
    match FORMATS[..FORMATS.len() - 1].iter().find(|format| format.recognises(content)) {
        Some(format) => format.load(content),
        None => import_content(file_name, content),
    }
}

/// Into the active campaign, as one step of its history.
fn import_content(file_name: Option<&str>, content: &[u8]) -> Result<String> {
    unread::refuse(content)?;
    let whole = files::decode(content)?;
    let text = unwrapped(&whole)?;
    let Some(reader) = reader_for(text) else {
        ensure!(
            !is_prose(text),
            "It is text with no heading and no stat block. Start each scene with a Markdown heading, such as \"# The Gate\"."
        );
        refuse!(
            "It is in no format that can be read: 5e-bits, Open5e, 5etools, Foundry, D&D Beyond, Markdown, Universal VTT \
             or a saved campaign."
        )
    };
    let name = file_name.and_then(|path| path.rsplit(['/', '\\']).next()).unwrap_or_default();
    let name = name.rsplit_once('.').map_or(name, |(stem, _)| stem).trim();
    let mut game = Library::open()?.active()?.map(|active| Game::at(&active.key));
    let mut import = Import::new(if name.is_empty() { UNNAMED } else { name }, text, game.as_mut());
    (reader.import)(&mut import)?;
    if text.len() < whole.len() && json::count_headings(&whole) > 0 {
        import.advise("Only its JSON was read, and not the text around it.".to_owned());
    }
    let report = import.finish()?;
    if let Some(game) = game {
        campaigns::save_as_step(game, &format!("import: {}", report.lines().next().unwrap_or_default()))?;
    }
    Ok(report)
}
