//! Going back: undoing calls, and coming back to a campaign.

use tablehost_sdk::prelude::*;

use crate::campaigns::history;
use crate::campaigns::library::Library;
use crate::game::inbox::{Inbox, Sender, TABLETOP_STEP};
use crate::game::{Game, LABEL_CHARS};
use crate::say::{self, fight};
use crate::text::{self, Lines};

pub const TOOLS: &[Tool] = tools![undo, redo, recap];

/// The host keeps at least this many.
const MAX_STEPS: i64 = 200;
/// A recap's fields count toward its size too.
const MAX_FIELD_BYTES: usize = 300;

/// Take back the last changes, a whole call a step. A miss or check is a step; reads and refusals are not.
#[tool(destructive, presets("5e-play", "5e-cozyvtt"))]
fn undo(#[arg(min = 1, max = MAX_STEPS, default = 1)] steps: i64) -> Result<Answer> {
    let mut library = Library::open()?;
    let key = library.require_active()?.key.clone();
    let (mut lines, mut undone) = (Lines::default(), Vec::new());
    if is_last_step_unheard(&key)? {
        let text = "Nothing is undone, since the last step is now one from the tabletop. Call undo again, and count those too.";
        return Ok(Answer::new(text).with("undone", undone));
    }
    for done in 0..steps {
        let Some(label) = history::undo(&key)? else {
            ensure!(done > 0, "There is nothing to undo in this campaign.");
            refuse!("Only {} can be undone. Give steps {done} or fewer.", text::count(done, "step"))
        };
        lines.field("Undone", &text::cut(&label, LABEL_CHARS).0);
        undone.push(label);
    }
    library.follow_name(&Game::at(&key))?;
    library.note_change(&key)?;
    Ok(with_turn(&key, lines)?.with("undone", undone))
}

/// A token is dragged at any time, and the model must not take that back in place of its own call.
fn is_last_step_unheard(campaign: &str) -> Result<bool> {
    let has_news = Inbox::open(campaign)?.unheard.iter().any(|message| message.sender == Sender::Tabletop(None));
    Ok(has_news && history::next_undo(campaign)?.is_some_and(|step| step.label.starts_with(TABLETOP_STEP)))
}

/// Redo the last undone step, with the same dice, if nothing changed since.
#[tool]
fn redo() -> Result<Answer> {
    let mut library = Library::open()?;
    let key = library.require_active()?.key.clone();
    let Some(label) = history::redo(&key)? else {
        refuse!("There is nothing to redo: it follows undo, before any other change.")
    };
    library.follow_name(&Game::at(&key))?;
    library.note_change(&key)?;
    Ok(with_turn(&key, Lines::new(format!("Redone: {}", text::cut(&label, LABEL_CHARS).0)))?.with("redone", label))
}

fn with_turn(campaign: &str, mut lines: Lines) -> Result<Answer> {
    let game = Game::at(campaign);
    let world = game.world.get()?;
    lines.0.extend(world.fight.acting().map(|_| fight::who_acts(world)));
    Ok(Answer::new(lines.text()))
}

/// Begin a session with this: the story so far, its secrets, and the party.
#[tool(read_only, idempotent, presets("5e-play", "5e-cozyvtt"))]
fn recap(game: &Game) -> Result<Answer> {
    // It fetches only the creatures that are asked about, of what may be thousands.
    let game = Game::for_view(&game.key);
    let text = say::recap::of(&game)?;
    game.world.check()?;
    let (state, fight) = (game.state.get()?, &game.world.get()?.fight);
    let short = |name: &String| text::cut_to_bytes(name, MAX_FIELD_BYTES);
    Ok(Answer::new(text).with_all(json!({
        "campaign": short(&game.campaign.get()?.name),
        "rules": game.edition(),
        "session": state.current_session,
        "location": state.current_location.as_ref().map(short),
        "in_combat": fight.is_running,
        "round": fight.round,
    })))
}
