//! Items, spells and spell slots.

use dnd5e_rules::content;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::world::{Id, slot_key};
use tablehost_sdk::prelude::*;

use super::{Edits, text};
use crate::game::Game;
use crate::lore::{self, Kind, weapons};
use crate::model::{self, Character, Item, Spell, Unknown};
use crate::rules::classes::MAX_SLOT_LEVEL;
use crate::say::party;
use crate::views;

pub const TOOLS: &[Tool] =
    tools![add_item_to_character, remove_item_from_character, set_known_spell, set_spell_slots, use_spell_slot];

/// Of items, and of spells. A sheet is one stored value, read whole.
const MAX_ENTRIES: usize = 1_000;

keywords!(ItemType { Weapon = "weapon", Armor = "armor", Consumable = "consumable", Misc = "misc" });

/// Give a character an item. One with the same name and type stacks, and keeps its old details.
#[tool(presets("5e-play"))]
fn add_item_to_character(
    game: &mut Game,
    character_name_or_id: Name,
    item_name: Name,
    #[arg(min = 1, default = 1)] quantity: i64,
    #[arg(default = "misc")] item_type: ItemType,
    /// For a weapon that the SRD lacks, its numbers: "1d8 slashing, finesse". A +1 goes in its name.
    description: Option<String>,
    /// Pounds.
    #[arg(min = 0)]
    weight: Option<f64>,
    /// Such as "50 gp".
    value: Option<Line>,
) -> Result<Answer> {
    let sheet = find_sheet(game, &character_name_or_id)?;
    let item_type = item_type.word().to_owned();
    let item = Item {
        name: item_name.into(),
        description: text(description),
        quantity,
        weight,
        value: text(value),
        item_type,
        ..Item::default()
    };
    let owner = sheet.name.clone();
    let item = stow(sheet, item)?;
    Ok(stock(&owner, &item.name, item.quantity))
}

/// Take away an item that a character uses up, sells or loses, or with give_to hand it to another.
#[tool(presets("5e-play"))]
fn remove_item_from_character(
    game: &mut Game,
    character_name_or_id: Name,
    item_name: Name,
    #[arg(min = 1, default = 1)] quantity: i64,
    /// A character.
    give_to: Option<Line>,
) -> Result<Answer> {
    let sheet = find_sheet(game, &character_name_or_id)?;
    let held: Vec<&str> = sheet.inventory.iter().map(|item| item.name.as_str()).collect();
    let index = names::find(&format!("item of {}", sheet.name), &item_name, &held)?;
    let item = &mut sheet.inventory[index];
    ensure!(quantity <= item.quantity, "{} has only {} {}.", sheet.name, item.quantity, item.name);
    item.quantity -= quantity;
    let (answer, giver, taken) =
        (stock(&sheet.name, &item.name, item.quantity), sheet.id.clone(), Item { quantity, ..item.clone() });
    sheet.inventory.retain(|item| item.quantity > 0);
    let Some(receiver) = give_to.and_then(Line::non_empty) else { return Ok(answer) };
    let receiver = find_sheet(game, &receiver)
        .map_err(|error| Error::new(format!("{error} To give it to anyone else, leave give_to out.")))?;
    ensure!(receiver.id != giver, "{} has it already. Give it to another character.", receiver.name);
    let name = receiver.name.clone();
    let item = stow(receiver, taken)?;
    Ok(answer.and_say(&format!("{name} now has {} {}.", item.quantity, item.name)).with("given_to", name))
}

/// Add a spell to a sheet, change it, or forget it. One that the SRD lacks needs its level, and cast_spell reads its
/// description: "DEX save, 3d6 fire, half on a save".
#[tool(idempotent)]
fn set_known_spell(
    game: &mut Game,
    character_name_or_id: Name,
    spell: Name,
    /// 0 for a cantrip.
    #[arg(min = 0, max = 9)]
    level: Option<i64>,
    prepared: Option<bool>,
    description: Option<String>,
    /// Its exact rules, as the content tree. They win over the description. {} removes them.
    tree: Option<Unknown>,
    forget: bool,
) -> Result<Answer> {
    let rules: Option<content::Spell> = tree.as_ref().map(|tree| lore::check_tree("tree", tree)).transpose()?;
    let has_level = tree.as_ref().is_some_and(|tree| tree.get("level").is_some());
    let level = level.or(rules.as_ref().filter(|_| has_level).map(|rules| rules.level));
    ensure!(level.is_none_or(|level| (0..=MAX_SLOT_LEVEL).contains(&level)), "The level in tree must be 0 to 9.");
    let sheet = find_sheet(game, &character_name_or_id)?;
    let owner = sheet.name.clone();
    let known: Vec<&str> = sheet.spells_known.iter().map(|spell| spell.name.as_str()).collect();
    let entry = match names::whole(&spell, &known) {
        Some(index) if forget => {
            let name = sheet.spells_known.remove(index).name;
            let answer = Answer::new(format!("{} forgets {name}.", sheet.name));
            return Ok(answer.with_all(json!({"name": sheet.name, "spell": name, "known": false})));
        }
        None if forget => return Err(names::unknown(&format!("spell of {}", sheet.name), &[&spell], &known)),
        Some(index) => &mut sheet.spells_known[index],
        None => learn(sheet, &spell, level)?,
    };
    let mut edits = Edits::default();
    edits.set("level", &mut entry.level, level);
    edits.set("description", &mut entry.description, description);
    if let Some(prepared) = prepared {
        (entry.prepared, entry.unprepared) = (prepared, !prepared);
    }
    if let Some(tree) = tree {
        entry.tree = if tree.is_empty() { None } else { rules };
    }
    if let Some(rules) = &mut entry.tree {
        (rules.name, rules.level) = (entry.name.clone(), entry.level);
    }
    let Spell { name, level, prepared, unprepared, .. } = entry;
    let state = format!(
        "level {level}{}, {}",
        if *level == 0 { " (cantrip)" } else { "" },
        match (*prepared, *unprepared) {
            (true, _) => "prepared",
            (false, true) => "not prepared",
            (false, false) => "not prepared, but castable until you give prepared false",
        }
    );
    let answer = Answer::new(format!("{owner} knows {name}: {state}."));
    Ok(answer.with_all(json!({"name": owner, "spell": name, "known": true, "level": level, "prepared": prepared})))
}

/// Set how many slots of one level a character has, for what its class does not give. 0 removes the level.
#[tool(idempotent)]
fn set_spell_slots(
    game: &mut Game,
    character_name_or_id: Name,
    #[arg(min = 1, max = 9)] level: i64,
    #[arg(min = 0, max = 9)] max_slots: i64,
) -> Result<Answer> {
    let id = Id::from(&*game.characters.find_id(&character_name_or_id)?);
    game.sheet_mut(&id.0)?.set_slots(level, max_slots);
    limit_spent_slots(game, &id)?;
    let view = game.view()?;
    Ok(Answer::new(party::slots_left(view, &id)).with_all(views::vitals(view, &id)))
}

/// Spend one spell slot and nothing more. cast_spell spends its own.
#[tool]
fn use_spell_slot(game: &mut Game, character_name_or_id: Name, #[arg(min = 1, max = 9)] level: i64) -> Result<Answer> {
    let (id, view) = (Id::from(&*game.characters.find_id(&character_name_or_id)?), game.view()?);
    let Some(slots) = view.slots(&id).into_iter().find(|slots| slots.level == level && slots.left > 0) else {
        refuse!("No level {level} slot is left. {}", party::slots_left(view, &id))
    };
    let (creature, left, max) = (game.world.get_mut()?.creature_mut(&id), slots.left - 1, slots.max);
    creature.set_spent(&slot_key(level), max - left);
    let answer = Answer::new(format!("{} spends a level {level} slot: {left} of {max} left.", creature.name));
    Ok(answer.with_all(json!({"name": creature.name, "level": level, "left": left, "max": max})))
}

/// After a sheet's slots have changed, those that are spent stay spent, up to the new maximum.
pub fn limit_spent_slots(game: &mut Game, id: &Id) -> Result<()> {
    let counts = game.characters.get(&id.0)?.slot_counts();
    let creature = game.world.get_mut()?.creature_mut(id);
    for level in 1..=MAX_SLOT_LEVEL {
        let (key, max) = (slot_key(level), counts.get(level as usize - 1).copied().unwrap_or(0));
        creature.set_spent(&key, creature.spent(&key).min(max));
    }
    Ok(())
}

fn find_sheet<'a>(game: &'a mut Game, name_or_id: &str) -> Result<&'a mut Character> {
    let id = game.characters.find_id(name_or_id)?;
    game.sheet_mut(&id)
}

fn stock(owner: &str, item: &str, quantity: i64) -> Answer {
    Answer::new(format!("{owner} now has {quantity} {item}."))
        .with_all(json!({"name": owner, "item": item, "quantity": quantity}))
}

/// One with the same name and type stacks, and keeps its old details.
fn stow(sheet: &mut Character, item: Item) -> Result<&Item> {
    let folded = names::fold(&item.name);
    let stack =
        sheet.inventory.iter().position(|own| own.item_type == item.item_type && names::fold(&own.name) == folded);
    if let Some(index) = stack {
        sheet.inventory[index].quantity += item.quantity;
        return Ok(&sheet.inventory[index]);
    }
    ensure!(sheet.inventory.len() < MAX_ENTRIES, "{} has {MAX_ENTRIES} items, the limit. Remove some.", sheet.name);
    Ok(sheet.inventory.push_mut(Item { id: model::new_id(), ..item }))
}

/// Adds an item written as `Fang x2`, `20 Fangs` or `Fang (1d8 piercing)`.
pub fn stow_written(sheet: &mut Character, written: &str) -> Result<()> {
    let number = |text: &str| {
        text.trim_matches(['x', '×']).parse::<u32>().ok().filter(|count| *count > 0 && !text.starts_with('+'))
    };
    let is_known = lore::item(written)?.is_some();
    let described = written.strip_suffix(')').and_then(|text| text.split_once(" (")).filter(|_| !is_known);
    let (name, description) = described.map_or((written, None), |(name, description)| (name, Some(description)));
    let leading =
        name.split_once(' ').filter(|(_, rest)| !["feet", "foot", "ft"].iter().any(|unit| rest.starts_with(unit)));
    let leading = leading.and_then(|(count, rest)| Some((rest, number(count)?)));
    let trailing = name
        .rsplit_once(' ')
        .filter(|(_, count)| count.starts_with(['x', '×']))
        .and_then(|(rest, count)| Some((rest, number(count)?)));
    let (name, quantity) = leading.or(trailing).unwrap_or((name, description.and_then(number).unwrap_or(1)));
    let name: Name = serde_json::from_value(name.into())
        .map_err(|error| Error::new(format!("An item's name is wrong: {error}.")))?;
    let description = description.filter(|text| number(text).is_none()).map(str::to_owned);
    let mut item = Item { name: name.into(), description, quantity: quantity.into(), ..Item::default() };
    let kind = match weapons::entry_for(&item.name)? {
        _ if weapons::is_weapon(&item)? => ItemType::Weapon,
        Some(entry) if entry.armor.is_some() => ItemType::Armor,
        Some(entry) if entry.consumed.is_some() => ItemType::Consumable,
        _ if names::fold(&item.name).contains("potion") => ItemType::Consumable,
        _ => ItemType::Misc,
    };
    item.item_type = kind.word().to_owned();
    stow(sheet, item).map(drop)
}

/// Adds a spell. One of the SRD, or an imported one, needs no level.
pub fn learn<'a>(sheet: &'a mut Character, name: &str, level: Option<i64>) -> Result<&'a mut Spell> {
    ensure!(
        sheet.spells_known.len() < MAX_ENTRIES,
        "{} knows {MAX_ENTRIES} spells, the limit. Forget some.",
        sheet.name
    );
    let Some(level) = level.or(lore::spell(name)?.map(|spell| spell.level)) else {
        let all = lore::names(Kind::Spell)?;
        let close = names::closest(name, &all.iter().map(String::as_str).collect::<Vec<_>>());
        let close = close.map(|close| format!(" Or did you mean {close}?")).unwrap_or_default();
        refuse!("{name} is new to {}, and not in the SRD: give its level, 0 for a cantrip.{close}", sheet.name)
    };
    Ok(sheet.spells_known.push_mut(Spell { id: model::new_id(), name: name.to_owned(), level, ..Spell::default() }))
}
