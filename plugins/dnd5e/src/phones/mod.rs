//! What a player can send from their phone.
//!
//! Every answer and refusal here goes to a player. None may hold the engine's words, which are for the game master and
//! reach the model through the inbox.

mod camp;
mod offers;
mod plan;
mod refusal;
mod rehearsal;
mod rolls;
mod turn;

use dnd5e_rules::world::Id;
use tablehost_sdk::prelude::*;
use tablehost_sdk::{Action, action, actions};

use crate::act::Scene;
use crate::act::offers::Pending;
use crate::campaigns::library::Library;
use crate::campaigns::save_as_step;
use crate::game::Game;
use crate::game::inbox::{Content, ENDED_TURN, Inbox, Sender};
use crate::screens::character_of;
use crate::screens::controls::MAX_SAID_CHARS;
use refusal::Refusal;

pub const ACTIONS: &[Action] = actions![
    say,
    turn::preview,
    turn::play,
    turn::end_turn,
    offers::decide,
    offers::set_policy,
    rolls::roll,
    camp::spend_hit_die,
    camp::prepare_spells,
];

/// Say something to the game master, at any time.
#[action(player)]
fn say(
    text: Line,
    /// The game master is to keep it from the other players.
    whisper: bool,
) -> Result<String> {
    let text = text.non_empty().ok_or(Refusal::Empty)?;
    if text.chars().count() > MAX_SAID_CHARS {
        return Err(Refusal::TooLong.into());
    }
    Phone::open()?.tell(Content::Said { text, whisper })?;
    Ok("Sent.".to_owned())
}

/// The sender's character, in the campaign that the pages show, whichever the model's session plays.
struct Phone {
    game: Game,
    id: Id,
    name: String,
    /// Whose turn it was as the action arrived.
    acting: Option<Id>,
}

impl Phone {
    fn open() -> Result<Self> {
        let library = Library::open()?;
        let game = Game::at(&library.campaigns.first().ok_or(Refusal::NoSeat)?.key);
        let character = character_of(&game, context().seat().ok_or(Refusal::NoSeat)?)?.ok_or(Refusal::NoSeat)?;
        let name = game.characters.get(&character).map_err(|_| Refusal::NoSeat)?.name.clone();
        let acting = game.world.get()?.fight.acting().cloned();
        Ok(Self { game, id: Id::from(&*character), name, acting })
    }

    /// For an action that the game master can turn off.
    fn open_to_act() -> Result<Self> {
        let phone = Self::open()?;
        if phone.game.phones_may_act()? { Ok(phone) } else { Err(Refusal::ActingOff.into()) }
    }

    /// Any step lets the open offers lapse, so a player must mean to take that choice from another.
    fn wait_for_offers(&self, anyway: bool) -> Result<()> {
        let Some(pending) = Pending::of(&self.game)?.filter(|_| !anyway) else { return Ok(()) };
        match pending.for_players(&self.game)?.into_iter().find(|offer| offer.who != self.id) {
            Some(offer) => Err(Refusal::OfferOpen(offer.name.clone()).into()),
            None => Ok(()),
        }
    }

    fn scene(&mut self) -> Result<Scene<'_>> {
        let mut scene = Scene::for_action(&mut self.game)?;
        scene.is_by_player = true;
        Ok(scene)
    }

    /// Stores what was done as one step, and keeps for the model what a tool would have answered.
    fn finish(self, summary: &str, answer: &Answer) -> Result<()> {
        // A death can pass the turn by itself.
        let has_passed = self.acting.is_some() && self.acting.as_ref() != self.game.world.get()?.fight.acting();
        let answer = if has_passed { &answer.clone().with(ENDED_TURN, true) } else { answer };
        self.tell(Content::did(summary, answer))?;
        let label = format!("a player's action: {} {summary} by phone.", self.name);
        save_as_step(self.game, &label).map_err(Refusal::hiding)
    }

    fn tell(&self, content: Content) -> Result<()> {
        let sender = Sender::Player { character: self.id.0.to_string(), name: self.name.clone() };
        if Inbox::tell(&self.game.key, sender, content)? { Ok(()) } else { Err(Refusal::Unheard.into()) }
    }
}

/// What a tool would have answered.
fn answer_of(scene: Scene<'_>) -> Result<Answer> {
    let results = scene.results()?;
    Ok(scene.finish().with("results", results))
}
