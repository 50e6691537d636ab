//! Finds the item that a spell is cast into, to wait there.

use dnd5e_rules::world::Id;
use tablehost_sdk::prelude::*;

use super::{stacks, using};
use crate::game::Game;
use crate::model::Item;

/// The item that a call's one target names, if it stores spells, with its holder. The caster's own comes first.
pub fn vessel(game: &Game, caster: &Id, targets: &[Name]) -> Result<Option<(Id, String)>> {
    let [text] = targets else { return Ok(None) };
    if game.find_creature(text).is_ok() {
        return Ok(None);
    }
    let others = game.characters.ids()?.into_iter().map(Id::from);
    for holder in std::iter::once(caster.clone()).chain(others) {
        let mut vessels: Vec<&Item> = Vec::new();
        for (item, _) in using::belongings(game, &holder)? {
            if game.catalog().identify(item.rules_name())?.is_some_and(|identity| identity.room_for_spells() > 0) {
                vessels.push(item);
            }
        }
        if let Ok(index) = stacks::find("", &vessels, text) {
            return Ok(Some((holder, vessels[index].name.clone())));
        }
    }
    Ok(None)
}
