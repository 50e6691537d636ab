//! What the game master sends from the backstage page: searches, and changes made by hand.
//!
//! A change goes through the engine as a tool's does, is one step of the history, and is told to the model.

mod find;
mod history;
mod mend;
mod query;

use tablehost_sdk::{Action, Answer, Error, Result, actions};

use crate::campaigns::library::Library;
use crate::game::Game;
use crate::game::inbox::{Content, Inbox, MAX_UNHEARD_BACKSTAGE, Sender};
use crate::screens::pictures;

/// The host lists these names in a tool for widgets, where they count against the presets' sizes, so they are short.
pub const ACTIONS: &[Action] = actions![
    find::find,
    find::read_entry,
    mend::hit_points,
    mend::condition,
    mend::place,
    mend::hide,
    mend::reveal,
    mend::door,
    mend::phones,
    history::undo,
    history::redo,
    pictures::upload_picture,
    pictures::remove_picture,
];

/// Its text starts with a code and a colon, by which the page words it in the reader's language.
enum Refusal {
    /// What the page named is no longer there.
    Gone,
    /// The page asked on the strength of a history that has moved since.
    Moved,
    Unheard,
    TooManyWords,
    Dead,
    OverMaximum,
    Immune,
    NoFog,
    /// With the engine's words for what is in the way.
    NoRoom(Error),
    /// Anything else that the engine refuses, in its words.
    Rules(Error),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::new(match refusal {
            Refusal::Gone => "gone: That is no longer there.".to_owned(),
            Refusal::Moved => "moved: The game has changed since the page showed that step.".to_owned(),
            Refusal::Unheard => {
                format!(
                    "unheard: The model has yet to hear of {MAX_UNHEARD_BACKSTAGE} changes. Let it make a call first."
                )
            }
            Refusal::TooManyWords => format!("too_many_words: A search has at most {} words.", query::MAX_WORDS),
            Refusal::Dead => "dead: Healing does not raise the dead. Set its hit points instead.".to_owned(),
            Refusal::OverMaximum => "over_maximum: That is more than its hit point maximum.".to_owned(),
            Refusal::Immune => "immune: It is immune to that condition. Give force to overrule that.".to_owned(),
            Refusal::NoFog => "no_fog: This map has no fog, so the players see all of it.".to_owned(),
            Refusal::NoRoom(why) => format!("no_room: {why}"),
            Refusal::Rules(why) => format!("rules: {why}"),
        })
    }
}

/// The campaign that the pages show, whichever the model's session plays.
fn shown_game() -> Result<Game> {
    Ok(Game::at(&Library::open()?.campaigns.first().ok_or(Refusal::Gone)?.key))
}

/// The model hears it at the top of its next answer. A change that it could not hear of is not made.
fn tell_model(game: &Game, deed: &str, answer: &Answer) -> Result<()> {
    let is_kept = Inbox::tell(&game.key, Sender::Backstage, Content::did(deed, answer))?;
    if is_kept { Ok(()) } else { Err(Refusal::Unheard.into()) }
}
