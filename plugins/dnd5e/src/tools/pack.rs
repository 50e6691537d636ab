//! The items of one character, or the party's loot, taken out to be changed.
//!
//! While a pack is open, everything about an item is on the item: what was in `equipment` is in the inventory, and its
//! spent charges are off its bearer. So it can be moved, split or renamed without losing either.

use std::rc::Rc;

use dnd5e_rules::derive::Content;
use dnd5e_rules::world::Id;
use tablehost_sdk::prelude::*;

use super::{stacks, wearing};
use crate::act::sheets::SheetChange;
use crate::game::Game;
use crate::game::chronicle::PARTY;
use crate::model::{Character, Item};
use crate::sheet::Catalog;
use crate::sheet::gear::{Charges, Identity, OWN_CHARGES};
use crate::text;

pub struct Pack {
    /// A copy. The party's has only a name and an inventory.
    pub sheet: Character,
    bearer: Option<Bearer>,
}

struct Bearer {
    id: Id,
    change: SheetChange,
    /// What the rules gave as the pack was opened, where an override hides that.
    hidden_armor_class: Option<i64>,
}

/// A character's id, or none for the party, unless a character is so called.
pub fn owner_called(game: &Game, text: &str) -> Result<Option<String>> {
    if names::fold(text).trim_start_matches("the ") == "party" && game.characters.named(text)?.is_none() {
        return Ok(None);
    }
    game.characters.find_id(text).map(Some)
}

impl Pack {
    /// Its items are in the order of the sheet's `belongings`.
    pub fn open(game: &mut Game, owner: Option<String>) -> Result<Self> {
        let Some(id) = owner.as_deref().map(Id::from) else {
            let inventory = game.state.get()?.party_loot.clone();
            let sheet = Character { name: PARTY.to_owned(), inventory, ..Character::default() };
            return Ok(Self { sheet, bearer: None });
        };
        let (change, mut sheet) = (SheetChange::begin(game, &id)?, game.characters.get(&id.0)?.clone());
        let mut equipped = Vec::new();
        for (slot, held) in &mut sheet.equipment.0 {
            equipped.extend(held.take().map(|item| Item { worn: true, slot: Some(slot.clone()), ..item }));
        }
        sheet.inventory.splice(..0, equipped);
        for (index, Charges { pool, part, .. }) in game.catalog().working_charges(&sheet)? {
            let spent = game.world.get()?.creature(&id).spent(&pool);
            if spent > 0 {
                game.world.get_mut()?.creature_mut(&id).set_spent(&pool, 0);
                *sheet.inventory[index].charges_spent.entry(part).or_default() += spent;
            }
        }
        let mut hidden_armor_class = None;
        if sheet.overrides.armor_class.is_some() {
            hidden_armor_class = Some(wearing::armor_class_by_the_rules(&mut sheet, game.catalog())?);
        }
        Ok(Self { sheet, bearer: Some(Bearer { id, change, hidden_armor_class }) })
    }

    /// Stores it. Gives a line for each of its bearer's numbers that has moved.
    pub fn close(self, game: &mut Game) -> Result<Vec<String>> {
        let Self { mut sheet, bearer } = self;
        let Some(Bearer { id, change, hidden_armor_class }) = bearer else {
            game.state.get_mut()?.party_loot = sheet.inventory;
            return Ok(Vec::new());
        };
        let mut lines = Vec::new();
        if let Some((given, before)) = sheet.overrides.armor_class.zip(hidden_armor_class) {
            let after = wearing::armor_class_by_the_rules(&mut sheet, game.catalog())?;
            if after != before && after != given {
                lines.push(format!(
                    "An override keeps {}'s AC at {given}, where the rules give {after}. update_character with derive \
                     [\"armor_class\"] drops it.",
                    sheet.name
                ));
            }
        }
        for (index, Charges { pool, part, .. }) in game.catalog().working_charges(&sheet)? {
            if let Some(spent) = sheet.inventory[index].charges_spent.remove(&part) {
                game.world.get_mut()?.creature_mut(&id).set_spent(&pool, spent.max(0));
            }
        }
        for mut item in std::mem::take(&mut sheet.inventory) {
            match item.slot.take() {
                Some(slot) if item.worn => sheet.equipment.set(&slot, Some(Item { worn: false, ..item })),
                _ => sheet.inventory.push(item),
            }
        }
        lines.extend(follow_coated_weapons(game, &id, &sheet)?);
        let (reach, armed_with) = (game.world.get()?.creature(&id).reach, arms(game, &id));
        *game.sheet_mut(&id.0)? = sheet;
        lines.extend(change.finish(game)?);
        // It keeps the reach of the weapon that it last struck with, unless its weapons have changed.
        if game.world.get()?.creature(&id).reach != reach && arms(game, &id) == armed_with {
            game.world.get_mut()?.creature_mut(&id).reach = reach;
        }
        Ok(lines)
    }

    pub fn is_partys(&self) -> bool {
        self.bearer.is_none()
    }

    pub fn find(&self, text: &str) -> Result<usize> {
        stacks::find(&self.sheet.name, &self.sheet.inventory.iter().collect::<Vec<_>>(), text)
    }

    /// Adds an item, and puts it to use if it is new to a character. Gives the stack that it is in, and what to say.
    pub fn receive(&mut self, item: Item, is_found: bool, catalog: Catalog<'_>) -> Result<(Item, Vec<String>)> {
        let (count, given_name) = (self.sheet.inventory.len(), stacks::plain_name(&item).to_owned());
        let index = stacks::stow(&mut self.sheet, item, is_found, catalog)?;
        let (item, mut lines) = (&self.sheet.inventory[index], Vec::new());
        if index == count && item.name != given_name {
            lines.push(format!("It is kept apart from the other {given_name}, so that neither loses its details."));
        }
        if index == count && !self.is_partys() {
            lines.extend(wearing::put_to_use(&mut self.sheet, index, catalog)?);
        }
        Ok((self.sheet.inventory[index].clone(), lines))
    }

    /// Takes some off a stack. What is worn, attuned or partly used goes last, but what is empty is thrown away first.
    pub fn take(&mut self, index: usize, quantity: i64, is_given: bool, catalog: Catalog<'_>) -> Result<Item> {
        let item = &mut self.sheet.inventory[index];
        ensure!(quantity <= item.quantity, "{} has only {} {}.", self.sheet.name, item.quantity, item.name);
        let mut taken = Item { quantity, worn: false, attuned: false, put_away: false, slot: None, ..item.clone() };
        item.quantity -= quantity;
        if item.quantity == 0 {
            self.sheet.inventory.remove(index);
            return Ok(taken);
        }
        taken.charges_spent.clear();
        taken.stored_spells.clear();
        let identity = catalog.identify(item.rules_name())?.unwrap_or_default();
        for Charges { part, each, .. } in identity.charges(item) {
            let Some(spent) = item.charges_spent.remove(&part) else { continue };
            let mut leaving = spent.saturating_sub(item.quantity.saturating_mul(each)).max(0);
            if !is_given && !identity.works_singly() && each > 0 {
                leaving = leaving.max((spent / each).min(quantity) * each);
            }
            for (stack, spent) in [(&mut *item, spent - leaving), (&mut taken, leaving)] {
                if spent > 0 {
                    stack.charges_spent.insert(part.clone(), spent);
                }
            }
        }
        Ok(taken)
    }

    /// How many are left, and of how many.
    pub fn charges(&self, index: usize, identity: &Identity) -> Result<(i64, i64)> {
        let item = &self.sheet.inventory[index];
        let Charges { part, each, .. } = self.main_charges(item, identity)?;
        let (max, spent) = (each.saturating_mul(identity.copies(item)), item.charges_spent.get(&part).copied());
        Ok(((max - spent.unwrap_or(0).max(0)).max(0), max))
    }

    pub fn set_charges(&mut self, index: usize, identity: &Identity, left: i64) -> Result<()> {
        let (_, max) = self.charges(index, identity)?;
        let Charges { part, .. } = self.main_charges(&self.sheet.inventory[index], identity)?;
        let item = &mut self.sheet.inventory[index];
        ensure!(left <= max, "{} holds at most {}.", item.name, text::count(max, "charge"));
        item.charges_spent.remove(&part);
        if left < max {
            item.charges_spent.insert(part, max - left);
        }
        Ok(())
    }

    fn main_charges(&self, item: &Item, identity: &Identity) -> Result<Charges> {
        let (mut all, name) = (identity.charges(item), &item.name);
        let pools: Vec<&str> = all.iter().map(|charges| charges.pool.as_str()).collect();
        let index = match all.iter().position(|charges| charges.part == OWN_CHARGES) {
            Some(index) => index,
            None if all.len() == 1 => 0,
            None if all.is_empty() => {
                refuse!("{name} has no charges that are known here. use_resource with max adds a count.")
            }
            None => refuse!("{name} has several counts: {}. Change one with use_resource.", names::list(&pools)),
        };
        let is_overridden = self.sheet.own_resources.iter().any(|resource| resource.name == pools[index]);
        ensure!(!is_overridden, "{name} is counted as a resource of {}. Change it with use_resource.", self.sheet.name);
        Ok(all.swap_remove(index))
    }
}

/// The names of its weapons, those in hand first. Only a fight needs them.
fn arms(game: &Game, id: &Id) -> Vec<String> {
    if game.world.get().is_ok_and(|world| world.fight.combatant(id).is_none()) {
        return Vec::new();
    }
    game.weapons(id).iter().map(|weapon| weapon.name.clone()).collect()
}

/// An effect knows its weapon by name, so it follows a new one. Gives a line for each whose weapon has left the sheet.
fn follow_coated_weapons(game: &mut Game, id: &Id, edited: &Character) -> Result<Vec<String>> {
    let (before, mut renamed, mut lines) = (game.characters.get(&id.0)?, Vec::new(), Vec::new());
    for (index, effect) in game.world.get()?.creature(id).effects.iter().enumerate() {
        let Some(coating) = &effect.def.on_weapon else { continue };
        let Some(weapon) = before.belongings().find(|item| item.name == coating.weapon) else { continue };
        if edited.belongings().any(|item| item.name == weapon.name) {
            continue;
        }
        match edited.belongings().find(|item| item.id == weapon.id) {
            Some(item) => renamed.push((index, item.name.clone())),
            None => lines.push(format!(
                "{} lay on that {}, and is not applied for whoever has it now.",
                effect.name(),
                weapon.name
            )),
        }
    }
    for (index, name) in renamed {
        let effect = &mut game.world.get_mut()?.creature_mut(id).effects[index];
        if let Some(coating) = &mut Rc::make_mut(&mut effect.def).on_weapon {
            coating.weapon = name;
        }
    }
    Ok(lines)
}
