//! All of the campaigns in the store: which one is active, their history, and how one comes in or goes out as a file.

mod campaign_names;
mod format_1;
mod format_3;
pub mod history;
pub mod import;
pub mod library;
mod pickup;
pub mod shelf;

pub use pickup::{Pickups, prepare};
use tablehost_sdk::{Answer, Result, State, store};

use crate::game::Game;

use library::Library;

pub const CAMPAIGNS_FOLDER: &str = "campaigns";
pub const EVENTS_FOLDER: &str = "events";

/// A tool that takes a `Game` gets the active campaign, and what it changes becomes one step of that history.
impl State for Game {
    fn open() -> Result<Self> {
        Ok(Self::at(&Library::open()?.require_active()?.key))
    }

    fn close(self, tool: &str, answer: &Answer) -> Result<()> {
        save_as_step(self, &format!("{tool}: {}", summary(answer.text())))
    }
}

/// Stores what has changed as one step, which `undo` names by this label.
pub fn save_as_step(mut game: Game, label: &str) -> Result<()> {
    game.check_content()?;
    if game.save_labelled(label)? {
        store::checkpoint(&Game::prefix(&game.key), label)?;
        Library::open()?.note_change(&game.key)?;
    }
    Ok(())
}

/// An answer's first line, and its second too where the first only leads up to that.
fn summary(text: &str) -> String {
    let mut lines = text.lines();
    let first = lines.next().unwrap_or_default();
    match lines.next() {
        Some(second) if first.ends_with(':') => format!("{first} {second}"),
        _ => first.to_owned(),
    }
}
