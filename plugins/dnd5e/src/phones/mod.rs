//! What a player can send from their phone, and the view that says which of it is open to them.
//!
//! Every answer and refusal here goes to a player. None may hold the engine's words, which are for the game master.

use dnd5e_rules::world::Id;

use tablehost_sdk::prelude::*;
use tablehost_sdk::{Action, action, actions};

use crate::act::Scene;
use crate::campaigns::library::Library;
use crate::campaigns::save_as_step;
use crate::game::Game;
use crate::game::inbox::{Content, ENDED_TURN, Inbox, MAX_UNHEARD_LINES, Sender};
use crate::screens::character_of;
use crate::screens::controls::{MAX_SAID_CHARS, turn_token};
use crate::screens::pictures::{remove_picture, upload_picture};

pub const ACTIONS: &[Action] = actions![say, end_turn, upload_picture, remove_picture];

/// Its text starts with a code and a colon, by which the page words it in the player's language.
enum Refusal {
    NoSeat,
    Empty,
    TooLong,
    Unheard,
    ActingOff,
    /// One refusal for every reason, so that it does not tell a hidden foe's turn from anything else.
    NotNow,
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::new(match refusal {
            Refusal::NoSeat => "no_seat: This link is not in play.".to_owned(),
            Refusal::Empty => "empty: Write something first.".to_owned(),
            Refusal::TooLong => format!("too_long: A message has at most {MAX_SAID_CHARS} characters."),
            Refusal::Unheard => format!(
                "unheard: Too much is waiting for the game master, who keeps up to {MAX_UNHEARD_LINES} messages from each \
                 player. Try again once they have been heard."
            ),
            Refusal::ActingOff => "acting_off: The game master has turned off acting from phones.".to_owned(),
            Refusal::NotNow => "not_now: You cannot end a turn now.".to_owned(),
        })
    }
}

/// Say something to the game master, at any time.
#[action(player)]
fn say(
    text: Line,
    /// The game master is to keep it from the other players.
    whisper: bool,
) -> Result<String> {
    let (game, character) = sender()?;
    let text = text.non_empty().ok_or(Refusal::Empty)?;
    if text.chars().count() > MAX_SAID_CHARS {
        return Err(Refusal::TooLong.into());
    }
    tell_game_master(&game, &character, Content::Said { text, whisper })?;
    Ok("Sent.".to_owned())
}

/// End your character's turn.
#[action(player)]
fn end_turn(
    /// The `turn` of the view `controls`. If that turn is over, the action is refused.
    turn: Option<Line>,
) -> Result<String> {
    let (mut game, character) = sender()?;
    if !game.phones_may_act()? {
        return Err(Refusal::ActingOff.into());
    }
    let id = Id::from(&*character);
    let is_stale = turn.is_some() && turn.map(String::from) != turn_token(&game, &id)?;
    if is_stale || game.world.get()?.fight.acting() != Some(&id) {
        return Err(Refusal::NotNow.into());
    }
    let passed = pass_turn(&mut game).map_err(|_| Refusal::NotNow)?;
    tell_game_master(&game, &character, passed)?;
    let label = format!("a player's action: {} ended their turn by phone.", game.characters.get(&character)?.name);
    save_as_step(game, &label).map_err(|_| Refusal::NotNow)?;
    Ok("Your turn is over.".to_owned())
}

fn pass_turn(game: &mut Game) -> Result<Content> {
    let mut scene = Scene::for_action(game)?;
    scene.is_by_player = true;
    Ok(Content::did("ended their turn", &scene.pass_turn()?.with(ENDED_TURN, true)))
}

/// The campaign that the pages show, whichever the model's session plays, and the id of the sender's character in it.
fn sender() -> Result<(Game, String)> {
    let library = Library::open()?;
    let game = Game::at(&library.campaigns.first().ok_or(Refusal::NoSeat)?.key);
    let character = character_of(&game, context().seat().ok_or(Refusal::NoSeat)?)?.ok_or(Refusal::NoSeat)?;
    Ok((game, character))
}

fn tell_game_master(game: &Game, character: &str, content: Content) -> Result<()> {
    let sender = Sender::Player { character: character.to_owned(), name: game.characters.get(character)?.name.clone() };
    if Inbox::tell(&game.key, sender, content)? { Ok(()) } else { Err(Refusal::Unheard.into()) }
}
