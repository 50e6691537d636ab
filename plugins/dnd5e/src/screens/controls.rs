//! The view that says what a player can send from their phone.

use dnd5e_rules::world::Id;
use serde_json::{Value, json};
use tablehost_sdk::Result;

use super::players;
use crate::game::Game;

/// A few sentences. The model reads every one.
pub const MAX_SAID_CHARS: usize = 500;

/// The view `controls`. Like the fight's view, it does not change during a hidden foe's turn.
pub fn controls(game: &Game, character: &str) -> Result<Value> {
    let turn = turn_token(game, &Id::from(character))?;
    Ok(json!({"may_act": game.phones_may_act()?, "turn": turn, "max_chars": MAX_SAID_CHARS}))
}

/// Names the turn that the players take to be this character's. It is made only of what they can see: the round, and
/// when the fight before this one ended.
pub fn turn_token(game: &Game, id: &Id) -> Result<Option<String>> {
    let (current, round) = players::apparent_turn(game.world.get()?);
    if current != Some(id) {
        return Ok(None);
    }
    let last_fight = game.state.get()?.last_combat.as_ref().map_or("", |last| &last.ended);
    Ok(Some(format!("{round}/{last_fight}")))
}
