//! The items on a sheet.

use dnd5e_rules::serial::Keyword;
use dnd5e_rules::world::Id;
use tablehost_sdk::prelude::*;

use super::text;
use crate::game::Game;
use crate::game::sheets::SheetChange;
use crate::model::{self, Character, Item};
use crate::sheet::gear::{MAX_ATTUNED, is_shield};
use crate::sheet::{Alone, Build, Catalog, weapons};

pub const TOOLS: &[Tool] = tools![add_item_to_character, remove_item_from_character];

/// Of items, and of spells. A sheet is one stored value, read whole.
pub const MAX_ENTRIES: usize = 1_000;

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
    let id = Id::from(&*game.characters.find_id(&character_name_or_id)?);
    let change = SheetChange::begin(game, &id)?;
    let (sheet, catalog) = game.sheet_and_catalog(&id)?;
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
    let answer = stock(&owner, &item.name, item.quantity);
    put_on_the_best(sheet, catalog)?;
    Ok(change.finish(game)?.iter().fold(answer, |answer, line| answer.and_say(line)))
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

pub fn find_sheet<'a>(game: &'a mut Game, name_or_id: &str) -> Result<&'a mut Character> {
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
pub fn stow_written(sheet: &mut Character, written: &str, catalog: Catalog<'_>) -> Result<()> {
    let number = |text: &str| {
        text.trim_matches(['x', '×']).parse::<u32>().ok().filter(|count| *count > 0 && !text.starts_with('+'))
    };
    let is_known = catalog.item(written)?.is_some();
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
    let kind = match catalog.identify(&item.name)? {
        _ if weapons::is_weapon(&item, catalog)? => ItemType::Weapon,
        Some(known) if known.armor().is_some() => ItemType::Armor,
        Some(known) if known.entry.consumed.is_some() => ItemType::Consumable,
        _ if names::fold(&item.name).contains("potion") => ItemType::Consumable,
        _ => ItemType::Misc,
    };
    item.item_type = kind.word().to_owned();
    stow(sheet, item).map(drop)
}

/// Attunes what needs it while there is room, and puts on the best suit and shield where none is worn.
pub fn put_on_the_best(sheet: &mut Character, catalog: Catalog<'_>) -> Result<()> {
    let mut pieces: [Vec<usize>; 2] = Default::default();
    for index in 0..sheet.inventory.len() {
        let Some(identity) = catalog.identify(&sheet.inventory[index].name)? else { continue };
        let has_room = sheet.belongings().filter(|item| item.attuned).count() < MAX_ATTUNED;
        sheet.inventory[index].attuned |= has_room && !identity.entry.attunement.is_empty();
        if let Some(armor) = identity.armor() {
            pieces[usize::from(is_shield(armor))].push(index);
        }
    }
    for of_kind in pieces {
        if of_kind.iter().any(|index| sheet.inventory[*index].worn) {
            continue;
        }
        let (given, mut best) = (sheet.overrides.armor_class.take(), None);
        for index in of_kind {
            sheet.inventory[index].worn = true;
            best = best.max(Some((Alone::new(&Build::of(sheet, catalog)?.block).armor_class(), index)));
            sheet.inventory[index].worn = false;
        }
        sheet.overrides.armor_class = given;
        if let Some((_, index)) = best {
            sheet.inventory[index].worn = true;
        }
    }
    Ok(())
}
