//! What a widget in the chat shows. It stays with its subject: the campaign, and the fight, of the call that opened it.

use serde_json::{Value, json};
use tablehost_sdk::prelude::*;

use super::{players, recent_rolls};
use crate::campaigns::library::Library;
use crate::game::Game;
use crate::views;

/// The setting that gives the chat's combat widget the game master's view.
pub const WIDGET_VIEW: &str = "WIDGET_VIEW";
const ROLLS_SHOWN: usize = 6;

pub struct Subject {
    pub game: Game,
    /// The number of its fight, if it has one.
    fight: Option<u32>,
}

impl Subject {
    /// From what [`subject_of`] wrote. With no text, it is the active campaign.
    pub fn open(text: Option<&str>) -> Result<Self> {
        let Some(text) = text else { return Ok(Self { game: <Game as tablehost_sdk::State>::open()?, fight: None }) };
        let (key, fight) = text.split_once('/').unwrap_or((text, ""));
        let is_listed = Library::open()?.campaigns.iter().any(|listed| listed.key == key);
        ensure!(is_listed, "deleted: That subject's campaign is no longer here. Leave subject out for the active one.");
        Ok(Self { game: Game::at(key), fight: fight.parse().ok() })
    }

    /// A subject without a fight takes the first that it meets.
    pub fn text(&self) -> Result<String> {
        self.fight.map_or_else(|| subject_of(&self.game), |fight| Ok(format!("{}/{fight}", self.game.key)))
    }

    /// Players may be reading the chat, so this is their view unless the operator chose otherwise.
    pub fn fight(&self) -> Result<Value> {
        let game = &self.game;
        let is_latest = self.fight.is_none() || self.fight == Some(*game.fight_number.get()?);
        if !is_latest {
            return Ok(json!({"in_combat": false, "over": true, "round": 0, "order": [], "defeated": []}));
        }
        let is_for_game_master = context().setting(WIDGET_VIEW).is_some_and(|view| view.eq_ignore_ascii_case("gm"));
        let mut view = if is_for_game_master { views::combat(game)? } else { players::fight(game)? };
        if self.fight.is_some() && !game.world.get()?.fight.is_open() {
            (view["over"], view["map"]) = (true.into(), Value::Null);
        }
        Ok(view)
    }
}

/// The field `subject` of an answer that opens a widget.
pub fn subject_of(game: &Game) -> Result<String> {
    if game.world.get()?.fight.is_open() {
        return Ok(format!("{}/{}", game.key, game.fight_number.get()?));
    }
    Ok(game.key.clone())
}

/// The active campaign's open rolls.
pub fn dice() -> Result<Value> {
    let game = Library::open()?.active()?.map(|active| Game::at(&active.key));
    recent_rolls(game.as_ref(), ROLLS_SHOWN, false)
}
