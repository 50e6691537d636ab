//! Using an item by its name: one that is used up, one that does nothing as things stand, or one with no rules.

use std::rc::Rc;

use dnd5e_rules::derive::View;
use dnd5e_rules::intent::{Aim, Intent};
use dnd5e_rules::world::Id;
use tablehost_sdk::prelude::*;

use super::pack::Pack;
use super::{pools, stacks};
use crate::act::Scene;
use crate::compendium::Compendium;
use crate::game::Game;
use crate::model::Item;
use crate::say;
use crate::sheet::gear::{Identity, spell_on};

/// Its items, each with whether it is worn. Only a character has any.
pub fn belongings<'g>(game: &'g Game, who: &Id) -> Result<Vec<(&'g Item, bool)>> {
    if !game.characters.contains(&who.0)? {
        return Ok(Vec::new());
    }
    Ok(game.characters.get(&who.0)?.belongings_worn().collect())
}

/// Its place among them. Unless it is a potion's, a part of a name must be whole words, and fit no action.
pub fn find_held(game: &Game, who: &Id, text: &str) -> Result<usize> {
    let items: Vec<&Item> = belongings(game, who)?.into_iter().map(|(item, _)| item).collect();
    if let Some(index) = stacks::spelled(&items, text) {
        return Ok(index);
    }
    let view = game.view()?;
    let index = stacks::find(&view.creature(who).name, &items, text)?;
    if names::fold(text).contains("potion") {
        return Ok(index);
    }
    let actions = view.actions(who);
    let actions: Vec<&str> = actions.iter().map(|action| action.feature.name.as_str()).collect();
    let words = |text: &str| {
        format!(" {} ", names::fold(text).replace([',', '(', ')'], " ").replace("s ", " ").trim_end_matches('s'))
    };
    ensure!(
        names::containing(text, &actions).is_empty() && words(&items[index].name).contains(&words(text)),
        "To use {}, give its whole name.",
        items[index].name
    );
    Ok(index)
}

/// A copy, whose `worn` holds for `equipment` too.
pub fn held(game: &Game, who: &Id, index: usize) -> Result<Item> {
    let (item, worn) = belongings(game, who)?[index];
    Ok(Item { worn, ..item.clone() })
}

/// The place of the item that is used up by using it, if the text is its whole name.
pub fn consumable(game: &Game, who: &Id, text: &str) -> Result<Option<usize>> {
    let items: Vec<&Item> = belongings(game, who)?.into_iter().map(|(item, _)| item).collect();
    let Some(index) = stacks::spelled(&items, text) else { return Ok(None) };
    let identity = game.catalog().identify(items[index].rules_name())?;
    Ok(identity.and_then(|identity| identity.entry.consumed).map(|_| index))
}

/// Takes one off the sheet and plays it. Gives its name, and how many are left. An offer plays the same intent again on
/// the sheet as it is then, so it uses no second one.
pub fn use_up(scene: &mut Scene<'_>, who: &Id, index: usize, aim: Aim) -> Result<(String, i64)> {
    let item = held(scene.game, who, index)?;
    ensure!(
        aim.amount.is_none_or(|amount| amount == 1),
        "{} is used one at a time. To change how many are held, use add_item_to_character.",
        item.name
    );
    let feature = scene.game.catalog().when_used_up(&item)?.unwrap_or_default();
    let moved = take_one(scene.game, who, index)?;
    scene.play(Intent::Improvise(Some(who.clone()), Rc::new(feature), aim))?;
    scene.lines.add(format!("{} has {} left.", scene.name(who)?, item.quantity - 1));
    scene.lines.0.extend(moved);
    Ok((item.name, item.quantity - 1))
}

/// Gives a line for each number of the sheet that moves with it.
pub fn take_one(game: &mut Game, who: &Id, index: usize) -> Result<Vec<String>> {
    let mut pack = Pack::open(game, Some(who.0.to_string()))?;
    pack.take(index, 1, false, game.catalog())?;
    pack.close(game)
}

/// For a name that is none of a creature's actions, as `error` says. Gives how many are left, if one is used up.
pub fn use_item(scene: &mut Scene<'_>, who: &Id, text: &str, aim: Aim, error: Error) -> Result<Option<i64>> {
    let index = match find_held(scene.game, who, text) {
        Ok(index) => index,
        Err(not_held) => {
            let entry = scene.game.catalog().whole_item(text)?;
            let is_about_items = entry.is_some_and(|it| it.weapon.is_none() && it.armor.is_none());
            let is_character = scene.game.characters.contains(&who.0)?;
            return Err(if is_about_items && is_character { not_held } else { error });
        }
    };
    let item = held(scene.game, who, index)?;
    let identity = scene.game.catalog().identify(item.rules_name())?.unwrap_or_default();
    if identity.entry.consumed.is_some() {
        return Ok(Some(use_up(scene, who, index, aim)?.1));
    }
    refuse_scroll(scene.game.compendium(), &item)?;
    if !identity.entry.features.is_empty() {
        if let Some(idle) = why_idle(&item, &identity) {
            return Err(idle);
        }
        // The text was another spelling of the name that its feature goes by.
        let action = scene.game.view()?.action(who, &item.name).ok_or(error)?;
        pools::check_amount(scene.game, who, &action.feature, &aim)?;
        scene.play(intent_to_use(scene.game.view()?, who, &item.name, aim))?;
        return Ok(None);
    }
    // Such a name is more likely meant as an action.
    if identity.base.is_some() {
        return Err(error);
    }
    scene.lines.add(format!(
        "{} uses {}. Nothing is applied or used up: its effect is yours.",
        scene.name(who)?,
        item.name
    ));
    if !identity.entry.name.is_empty() {
        scene.lines.add(say::compendium::item(&identity.entry));
    }
    scene.lines.optional("On the sheet", &item.description);
    Ok(None)
}

/// A weapon and its own power go by one name. Using that name is the power, and `attack` is the blow.
pub fn intent_to_use(view: View<'_>, who: &Id, name: &str, aim: Aim) -> Intent {
    let mut namesakes = view.actions(who).into_iter().map(|it| it.feature).filter(|feature| feature.name == name);
    let is_hidden = namesakes.next().is_some_and(|first| !first.is_gear);
    match namesakes.find(|feature| is_hidden && feature.is_gear && !feature.steps.is_empty()) {
        Some(power) => Intent::Improvise(Some(who.clone()), power, aim),
        None => Intent::Use(who.clone(), name.to_owned(), aim),
    }
}

pub fn refuse_scroll(compendium: Compendium<'_>, item: &Item) -> Result<()> {
    match spell_on(compendium, item)? {
        Some(spell) => {
            refuse!("To read it, use cast_spell with spell \"{}\" and features [\"{}\"].", spell.name, item.name)
        }
        None => Ok(()),
    }
}

/// The refusal for a spell that one of the caster's items would cast, if that item were in use.
pub fn idle_caster(game: &Game, who: &Id, spell: &str) -> Result<Option<Error>> {
    let Some(spell) = game.compendium().spell(spell)? else { return Ok(None) };
    for (item, worn) in belongings(game, who)? {
        let Some(identity) = game.catalog().identify(item.rules_name())? else { continue };
        let granted = identity.entry.features.iter().flat_map(|it| &it.casts).map(|it| &it.name);
        if granted.chain(item.stored_spells.iter().map(|it| &it.name)).any(|name| names::same(name, &spell.name)) {
            return Ok(why_idle(&Item { worn, ..item.clone() }, &identity));
        }
    }
    Ok(None)
}

fn why_idle(item: &Item, identity: &Identity) -> Option<Error> {
    let (state, argument) = if identity.needs_attunement() && !item.attuned {
        ("not attuned", "attuned")
    } else if item.put_away || (identity.armor().is_some() && !item.worn) {
        ("neither worn nor held", "worn")
    } else {
        return None;
    };
    Some(Error::new(format!("{} does nothing, as it is {state}. Use update_item with {argument} first.", item.name)))
}
