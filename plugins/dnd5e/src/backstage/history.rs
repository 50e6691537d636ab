//! Undo and redo from the backstage. The page names the step first, and sends that step's token with the action.

use tablehost_sdk::action;
use tablehost_sdk::prelude::*;

use super::{Refusal, shown_game, tell_model};
use crate::campaigns::history::{self, Named};
use crate::campaigns::library::Library;
use crate::game::{Game, LABEL_CHARS};
use crate::say::fight;
use crate::text;

/// Take back the last step, whoever made it.
#[action(gm)]
pub fn undo(
    /// That of `undo` in the view `desk`.
    token: Line,
) -> Result<String> {
    let campaign = shown_game()?.key;
    check_token(history::next_undo(&campaign)?, &token)?;
    finish(&campaign, "undid", history::undo(&campaign).map_err(Refusal::Rules)?)
}

/// Bring back the step that was undone last.
#[action(gm)]
pub fn redo(
    /// That of `redo` in the view `desk`.
    token: Line,
) -> Result<String> {
    let campaign = shown_game()?.key;
    check_token(history::next_redo(&campaign)?, &token)?;
    finish(&campaign, "redid", history::redo(&campaign).map_err(Refusal::Rules)?)
}

fn check_token(step: Option<Named>, token: &str) -> Result<()> {
    if step.is_some_and(|step| step.token == token) { Ok(()) } else { Err(Refusal::Moved.into()) }
}

/// Tells the model which step it was, and whose turn it now is.
fn finish(campaign: &str, verb: &str, label: Option<String>) -> Result<String> {
    let (game, label) = (Game::at(campaign), label.ok_or(Refusal::Moved)?);
    Library::open()?.follow_name(&game).map_err(Refusal::Rules)?;
    let world = game.world.get()?;
    let turn = world.fight.acting().map(|_| fight::who_acts(world)).unwrap_or_default();
    // The cut may fall inside a secret's braces, so the whole label is marked as one.
    let deed = format!("{verb} the step {}", text::secret(&text::cut(&label, LABEL_CHARS).0));
    tell_model(&game, &deed, &Answer::new(turn))?;
    Ok("Done.".to_owned())
}
