//! The tools. Each doc comment is what the model reads: short, exact, and naming the neighbour to use instead.

mod attack;
mod belongings;
mod bestiary;
mod campaigns;
mod characters;
pub mod checks;
mod combat;
mod creation;
mod dawn;
mod deletes;
mod editions;
mod encounters;
mod force_save;
mod health;
mod history;
mod homebrew;
mod imports;
mod journal;
mod levels;
mod lookup;
mod map;
mod options;
mod pack;
mod packs;
mod players;
mod pools;
mod progress;
mod readiness;
mod reserves;
mod scenes;
pub mod scrolls;
mod search;
mod shots;
mod show;
pub mod spellbook;
mod spells;
mod stacks;
mod stat_lines;
mod storing;
mod table;
mod tool_checks;
pub mod using;
mod wearing;
mod world;

use tablehost_sdk::{Line, Name, Result, Tool, ensure};

pub use campaigns::SETTINGS_FOLDER;
pub use players::with_news;
pub use show::FILES_FOLDER;

pub const ALL: &[&[Tool]] = &[
    campaigns::TOOLS,
    history::TOOLS,
    deletes::TOOLS,
    readiness::TOOLS,
    creation::TOOLS,
    characters::TOOLS,
    belongings::TOOLS,
    spellbook::TOOLS,
    reserves::TOOLS,
    progress::TOOLS,
    levels::TOOLS,
    homebrew::TOOLS,
    attack::TOOLS,
    spells::TOOLS,
    force_save::TOOLS,
    options::TOOLS,
    checks::TOOLS,
    health::TOOLS,
    combat::TOOLS,
    map::TOOLS,
    bestiary::TOOLS,
    encounters::TOOLS,
    imports::TOOLS,
    scenes::TOOLS,
    packs::TOOLS,
    lookup::TOOLS,
    search::TOOLS,
    world::TOOLS,
    journal::TOOLS,
    table::TOOLS,
    show::TOOLS,
    players::TOOLS,
];

/// A longer value is prose, which the model has just written and need not read again.
const MAX_ECHOED_BYTES: usize = 80;

/// Applies the optional arguments that were given, and remembers their names.
#[derive(Default)]
struct Edits(Vec<&'static str>);

impl Edits {
    #[inline(never)]
    fn set<T>(&mut self, name: &'static str, place: &mut T, value: Option<impl Into<T>>) {
        if let Some(value) = self.note(name, value) {
            *place = value.into();
        }
    }

    /// For a text that may be absent: an empty one clears it, and is stored as empty, as dndkit has it.
    #[inline(never)]
    fn text(&mut self, name: &'static str, place: &mut Option<String>, value: Option<impl Into<String>>) {
        if let Some(value) = self.note(name, value) {
            *place = Some(value.into());
        }
    }

    #[inline(never)]
    fn list(&mut self, name: &'static str, place: &mut Vec<String>, value: Option<Vec<impl Into<String>>>) {
        if let Some(value) = self.note(name, value) {
            *place = texts(Some(value));
        }
    }

    /// For an argument that the tool applies itself.
    fn note<T>(&mut self, name: &'static str, value: Option<T>) -> Option<T> {
        if value.is_some() {
            self.0.push(name);
        }
        value
    }

    /// The names of what was given. Refuses if that is nothing.
    fn finish(self) -> Result<Vec<&'static str>> {
        ensure!(!self.0.is_empty(), "Give at least one field to change.");
        Ok(self.0)
    }
}

/// An optional text as it is stored: none if it is empty.
#[inline(never)]
fn text(value: Option<impl Into<String>>) -> Option<String> {
    value.map(Into::into).filter(|text| !text.trim().is_empty())
}

/// An optional name, where an empty text stands for none.
pub fn name(value: Option<Line>) -> Result<Option<Name>> {
    let name = value.and_then(Line::non_empty).map(|text| serde_json::from_value(text.into())).transpose();
    name.map_err(|error| tablehost_sdk::Error::new(format!("A name is wrong: {error}.")))
}

/// An optional list as it is stored: without empty entries.
#[inline(never)]
fn texts(values: Option<Vec<impl Into<String>>>) -> Vec<String> {
    values.into_iter().flatten().filter_map(|value| text(Some(value))).collect()
}

/// Names each changed field, with its new value where that is short.
fn with_values(changed: &[&str], value_of: &dyn Fn(&str) -> String) -> String {
    let with_value = |field: &&str| match value_of(field) {
        value if value.len() <= MAX_ECHOED_BYTES => format!("{field} {value}"),
        _ => (*field).to_owned(),
    };
    changed.iter().map(with_value).collect::<Vec<_>>().join(", ")
}

/// Every field of a record, for an answer's structured content.
#[inline(never)]
fn fields(record: &impl serde::Serialize) -> Result<serde_json::Value> {
    // By way of text, which reuses the code that stores the record.
    Ok(serde_json::from_str(&serde_json::to_string(record)?)?)
}
