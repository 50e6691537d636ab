//! Charges that come back at dawn to items which are not in use. The engine sees to those that are.

use dnd5e_rules::amount::Amount;
use dnd5e_rules::world::Id;
use tablehost_sdk::dice::Dice;
use tablehost_sdk::prelude::*;

use crate::game::Game;
use crate::model::Item;
use crate::sheet::Catalog;
use crate::sheet::gear::{Charges, OWN_CHARGES};

/// An item that regains anything is full long before this.
const MAX_DAWNS: i64 = 100;

/// For the party's loot, and for what these characters carry. Gives a line for each count that has risen.
pub fn recharge_idle_items(game: &mut Game, characters: &[Id], dawns: i64) -> Result<Vec<String>> {
    let (tag, mut lines) = (game.tag(), Vec::new());
    let is_drained = |item: &Item| !item.charges_spent.is_empty();
    for id in characters {
        if game.characters.get(&id.0)?.belongings().any(is_drained) {
            let (sheet, catalog) = game.sheet_and_catalog(id)?;
            for item in sheet.belongings_mut().filter(|item| is_drained(item)) {
                lines.extend(recharge(item, dawns, catalog, &tag)?);
            }
        }
    }
    if game.state.get()?.party_loot.iter().any(is_drained) {
        let mut loot = game.state.get()?.party_loot.clone();
        for item in loot.iter_mut().filter(|item| is_drained(item)) {
            lines.extend(recharge(item, dawns, game.catalog(), &tag)?);
        }
        game.state.get_mut()?.party_loot = loot;
    }
    Ok(lines)
}

fn recharge(item: &mut Item, dawns: i64, catalog: Catalog<'_>, tag: &str) -> Result<Vec<String>> {
    let (identity, mut lines) = (catalog.identify(item.rules_name())?.unwrap_or_default(), Vec::new());
    for Charges { pool, part, each, regains } in identity.charges(item) {
        let Some(spent) = item.charges_spent.get(&part).copied() else { continue };
        let (daily, mut gain) = (regains.map_or(Amount::constant(each), |it| it.evaluate(&|_| 1)), Amount::default());
        gain.add(&daily, dawns.min(MAX_DAWNS));
        let least = gain.face_range().0 + gain.constant;
        let gain = if least >= spent || gain.dice.is_empty() {
            least
        } else {
            Dice::new(&gain.to_string()).label(&item.name).tag(tag).roll()?.total
        };
        if gain <= 0 {
            continue;
        }
        let (max, spent) = (each.saturating_mul(identity.copies(item)), (spent - gain).max(0));
        let name = if part == OWN_CHARGES { pool } else { format!("{} ({part})", item.name) };
        lines.push(format!("{name} has {} of {max} charges.", (max - spent).max(0)));
        if spent > 0 {
            item.charges_spent.insert(part, spent);
        } else {
            item.charges_spent.remove(&part);
        }
    }
    Ok(lines)
}
