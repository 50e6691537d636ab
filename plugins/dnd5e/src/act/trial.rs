//! Tries a request on a copy of the world, to learn what it would do.

use dnd5e_rules::event::{Event, What};
use dnd5e_rules::intent::Request;
use dnd5e_rules::terms::Mode;
use dnd5e_rules::{Dice, Throw};
use tablehost_sdk::Result;

use crate::game::Game;

/// Every die shows 1, and no roll is logged.
pub struct NoDice;

impl Dice for NoDice {
    fn roll(&mut self, throw: &Throw<'_>) -> Vec<i64> {
        let count: i64 = throw.amount.dice.iter().map(|(count, _)| count.abs()).sum();
        vec![1; count.max(2) as usize]
    }

    fn witness(&mut self, _: &Throw<'_>, _: i64) {}
}

/// Whether its check or save would have advantage or disadvantage.
pub fn mode_of(game: &Game, request: &Request) -> Result<Mode> {
    let tried = dnd5e_rules::resolve(&mut game.world.get()?.clone(), game, &mut NoDice, request);
    let mode = |event: &Event| match &event.what {
        What::Tested(tested) if tested.is_main => tested.roll.as_ref().map(|roll| roll.mode),
        _ => None,
    };
    Ok(tried.ok().and_then(|resolution| resolution.events.iter().find_map(mode)).unwrap_or(Mode::Normal))
}
