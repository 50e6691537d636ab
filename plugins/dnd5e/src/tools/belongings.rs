//! The items on a sheet, and the party's loot.

use dnd5e_rules::serial::Keyword;
use tablehost_sdk::prelude::*;

use super::pack::{Pack, owner_called};
use super::{Edits, stacks, text, wearing};
use crate::compendium::gear::plain_within;
use crate::game::Game;
use crate::model::{Character, Item, Transfer};
use crate::sheet::Catalog;
use crate::sheet::gear::{plus, spell_on};

pub const TOOLS: &[Tool] = tools![add_item_to_character, remove_item_from_character, update_item];

/// Of items, and of spells. A sheet is one stored value, read whole.
pub const MAX_ENTRIES: usize = 1_000;
/// As `counts_as`, it gives an item no rules at all.
const NO_RULES: &str = "nothing";

keywords!(ItemType { Weapon = "weapon", Armor = "armor", Consumable = "consumable", Misc = "misc" });

/// Give an item to a character, or to "party" as loot. Like items stack. It is worn or attuned if it can be.
#[tool(presets("5e-play", "5e-cozyvtt"))]
fn add_item_to_character(
    game: &mut Game,
    character_name_or_id: Name,
    item_name: Name,
    #[arg(min = 1, default = 1)] quantity: i64,
    item_type: Option<ItemType>,
    /// For a weapon that the SRD lacks, its numbers: "1d8 slashing, finesse". A +1 goes in its name.
    description: Option<String>,
    /// Pounds.
    #[arg(min = 0)]
    weight: Option<f64>,
    /// Such as "50 gp".
    value: Option<Line>,
) -> Result<Answer> {
    let mut pack = Pack::open(game, owner_called(game, &character_name_or_id)?)?;
    let (name, quantity) = match counted(&item_name, game.catalog())? {
        // A count that is given both ways is meant once.
        Some((name, count)) => (name, if count == quantity { count } else { count.saturating_mul(quantity) }),
        None => (item_name.into(), quantity),
    };
    let item = Item {
        name,
        description: text(description),
        quantity,
        weight,
        value: text(value),
        item_type: item_type.map(|it| it.word().to_owned()).unwrap_or_default(),
        ..Item::default()
    };
    let (stack, mut lines) = pack.receive(item, true, game.catalog())?;
    let answer = stock(&pack.sheet.name, &stack.name, stack.quantity).with_all(state_of(&stack));
    let receiver = pack.sheet.name.clone();
    lines.extend(pack.close(game)?);
    game.chronicle_transfer(Transfer { giver: None, receiver, what: stack.name, quantity })?;
    Ok(saying(answer, &lines))
}

/// Take away an item that a character or "party" sells or loses, or with give_to hand it to another.
#[tool(presets("5e-play", "5e-cozyvtt"))]
fn remove_item_from_character(
    game: &mut Game,
    character_name_or_id: Name,
    item_name: Name,
    #[arg(min = 1, default = 1)] quantity: i64,
    /// A character, or "party".
    give_to: Option<Line>,
) -> Result<Answer> {
    let (giver, give_to) = (owner_called(game, &character_name_or_id)?, text(give_to));
    let mut pack = Pack::open(game, giver.clone())?;
    let index = pack.find(&item_name)?;
    let had = pack.sheet.inventory[index].quantity;
    let taken = pack.take(index, quantity, give_to.is_some(), game.catalog())?;
    let answer = stock(&pack.sheet.name, &taken.name, had - quantity);
    let givers_name = pack.sheet.name.clone();
    let answer = saying(answer, &pack.close(game)?);
    let Some(receiver) = give_to else { return Ok(answer) };

    let receiver = owner_called(game, &receiver).map_err(|error| {
        Error::new(format!("{error} Or give \"party\". To give it to anyone else, leave give_to out."))
    })?;
    let is_giver = receiver == giver;
    let mut pack = Pack::open(game, receiver)?;
    let name = pack.sheet.name.clone();
    ensure!(!is_giver, "{name} has it already. Give it to another character.");
    let (stack, mut lines) = pack.receive(taken, false, game.catalog())?;
    lines.insert(0, format!("{name} now has {} {}.", stack.quantity, stack.name));
    lines.extend(pack.close(game)?);
    game.chronicle_transfer(Transfer { giver: Some(givers_name), receiver: name.clone(), what: stack.name, quantity })?;
    Ok(saying(answer, &lines).with("given_to", name))
}

/// Wear, take off, attune or correct an item of a character or of "party".
#[tool(idempotent)]
fn update_item(
    game: &mut Game,
    character_name_or_id: Name,
    item_name: Name,
    /// It keeps its rules, unless this is another known item's name.
    name: Option<Name>,
    /// The known item whose rules it has, or "nothing".
    counts_as: Option<Line>,
    #[arg(min = 1)] quantity: Option<i64>,
    item_type: Option<ItemType>,
    description: Option<String>,
    #[arg(min = 0)] weight: Option<f64>,
    value: Option<Line>,
    /// How many are left.
    #[arg(min = 0)]
    charges: Option<i64>,
    /// Worn or held. A second suit or shield takes the first off.
    worn: Option<bool>,
    attuned: Option<bool>,
    /// Attune it though the rules forbid that.
    force: bool,
) -> Result<Answer> {
    let mut pack = Pack::open(game, owner_called(game, &character_name_or_id)?)?;
    let (catalog, mut index, mut edits) = (game.catalog(), pack.find(&item_name)?, Edits::default());
    let is_put_to_use = worn == Some(true) || attuned == Some(true);
    ensure!(!pack.is_partys() || !is_put_to_use, "Loot is neither worn nor attuned. Give it to a character first.");
    let old_entry = wearing::identity_at(&pack.sheet, index, catalog)?.entry.name;
    let item = &mut pack.sheet.inventory[index];
    let (old_name, is_renamed) = (item.name.clone(), name.is_some() || counts_as.is_some());
    edits.set("quantity", &mut item.quantity, quantity);
    edits.set("item_type", &mut item.item_type, item_type.map(ItemType::word));
    edits.set("description", &mut item.description, description.map(|it| text(Some(it))));
    edits.set("weight", &mut item.weight, weight.map(Some));
    edits.set("value", &mut item.value, value.map(|it| text(Some(it))));
    if let Some(name) = edits.note("name", name) {
        stacks::rename(item, name.into(), catalog)?;
    }
    if let Some(other) = edits.note("counts_as", counts_as) {
        item.counts_as = text(Some(other));
        ensure!(
            item.counts_as.as_deref().is_none_or(|other| names::same(other, NO_RULES))
                || catalog.identify(item.rules_name())?.is_some()
                || spell_on(catalog.compendium(), item)?.is_some(),
            "No item is called \"{}\". lookup finds one, and save_homebrew adds one.",
            item.rules_name()
        );
    }
    let identity = catalog.identify(item.rules_name())?.unwrap_or_default();
    let is_another = identity.entry.name != old_entry;
    if is_another && item_type.is_none() && (!identity.entry.name.is_empty() || item.counts_as.is_some()) {
        item.item_type.clear();
        item.item_type = stacks::type_of(item, catalog)?.word().to_owned();
    }

    // What has become another item is worn and attuned afresh.
    let worn = edits.note("worn", worn).or((is_another && item.worn).then_some(true));
    let attuned = edits.note("attuned", attuned).or((is_another && item.attuned).then(|| identity.needs_attunement()));
    let mut lines = Vec::new();
    match attuned {
        Some(true) => attune(&mut pack.sheet, index, force, catalog)?,
        Some(false) => pack.sheet.inventory[index].attuned = false,
        None => {}
    }
    if worn == Some(true) {
        lines.extend(wearing::wear(&mut pack.sheet, index, catalog)?);
    } else if worn == Some(false) && !pack.is_partys() {
        let item = &mut pack.sheet.inventory[index];
        (item.worn, item.put_away) = (false, identity.base.is_none() && !identity.entry.features.is_empty());
    }
    if let Some(left) = edits.note("charges", charges) {
        pack.set_charges(index, &identity, left)?;
    }
    let changed = edits.finish()?;
    if is_renamed {
        index = settle(&mut pack.sheet.inventory, index, catalog)?;
    }

    let (item, charges) = (&pack.sheet.inventory[index], pack.charges(index, &identity).ok());
    if item.put_away {
        lines.push("It does nothing while it is put away.".to_owned());
    }
    if item.worn && !identity.is_awake(item) {
        lines.push("Its magic does nothing until it is attuned.".to_owned());
    }
    let (owner, now) = (&pack.sheet.name, describe(item, charges));
    let answer = Answer::new(format!("{owner}'s {old_name}: updated {}. Now: {now}.", changed.join(", ")))
        .with_all(json!({"name": owner, "item": item.name, "quantity": item.quantity, "changed": changed}))
        .with_all(state_of(item))
        .with("charges", charges.map(|(left, _)| left));
    if item.name != old_name {
        game.chronicle_item_renamed(owner, &old_name, &item.name)?;
    }
    lines.extend(pack.close(game)?);
    Ok(saying(answer, &lines))
}

pub fn find_sheet<'a>(game: &'a mut Game, name_or_id: &str) -> Result<&'a mut Character> {
    let id = game.characters.find_id(name_or_id)?;
    game.sheet_mut(&id)
}

/// Adds an item written as `Fang x2`, `20 Fangs` or `Fang (1d8 piercing)`.
pub fn stow_written(sheet: &mut Character, written: &str, catalog: Catalog<'_>) -> Result<()> {
    let is_known = catalog.item(written)?.is_some()
        || spell_on(catalog.compendium(), &Item { name: written.to_owned(), ..Item::default() })?.is_some();
    let described = if is_known { None } else { written.strip_suffix(')').and_then(|text| text.split_once(" (")) };
    let (name, description) = described.map_or((written, None), |(name, description)| (name, Some(description)));
    let (name, quantity) = split_count(name).unwrap_or((name, description.and_then(number).unwrap_or(1)));
    let description = description.filter(|text| number(text).is_none()).map(str::to_owned);
    // Among the things that someone starts with, a name that ends in a kind of armor is that armor.
    let is_armor = plain_within(catalog.edition, name.rsplit(' ').next().unwrap_or(name))
        .is_some_and(|last| last.armor.is_some())
        && catalog.identify(name)?.is_some_and(|identity| identity.armor().is_some());
    let item_type = if is_armor { ItemType::Armor.word().to_owned() } else { String::new() };
    let item = Item { name: name.to_owned(), description, quantity: quantity.into(), item_type, ..Item::default() };
    stacks::stow(sheet, item, true, catalog).map(drop)
}

/// A count, with or without its sign.
fn number(text: &str) -> Option<u32> {
    text.trim_matches(['x', '×']).parse().ok().filter(|count| *count > 0 && !text.starts_with('+'))
}

/// The name and the count in `Fang x2` or `20 Fangs`. A length is no count.
fn split_count(name: &str) -> Option<(&str, u32)> {
    let leading =
        name.split_once(' ').filter(|(_, rest)| !["feet", "foot", "ft"].iter().any(|unit| rest.starts_with(unit)));
    let leading = leading.and_then(|(count, rest)| Some((rest, number(count)?)));
    let trailing = name
        .rsplit_once(' ')
        .filter(|(_, count)| count.starts_with(['x', '×']))
        .and_then(|(rest, count)| Some((rest, number(count)?)));
    leading.or(trailing)
}

/// The same, or in `Fangs (20)`, but only for a known item.
fn counted(written: &str, catalog: Catalog<'_>) -> Result<Option<(String, i64)>> {
    let bracketed = written.strip_suffix(')').and_then(|text| text.rsplit_once(" ("));
    let split = bracketed.and_then(|(name, count)| Some((name, number(count)?))).or_else(|| split_count(written));
    let Some((name, count)) = split else { return Ok(None) };
    if catalog.whole_item(written)?.is_some() {
        return Ok(None);
    }
    if let Some(entry) = catalog.whole_item(name)? {
        return Ok(Some((entry.name, count.into())));
    }
    let is_enchanted = plus(name).is_some() && catalog.identify(name)?.is_some();
    let is_scroll = spell_on(catalog.compendium(), &Item { name: name.to_owned(), ..Item::default() })?.is_some();
    Ok((is_enchanted || is_scroll).then(|| (name.to_owned(), count.into())))
}

fn attune(sheet: &mut Character, index: usize, force: bool, catalog: Catalog<'_>) -> Result<()> {
    let name = &sheet.inventory[index].name;
    if !force {
        let entry = catalog.whole_item(sheet.inventory[index].rules_name())?;
        let needs_none = entry.is_some_and(|entry| entry.attunement.is_empty() && entry.text.is_empty());
        ensure!(!needs_none, "{name} works without attunement. To attune it all the same, give force.");
        if let Some(reason) = wearing::bar_to_attuning(sheet, index, catalog)? {
            refuse!("{name} cannot be attuned: {reason}. To overrule that, give force.");
        }
    }
    (sheet.inventory[index].attuned, sheet.inventory[index].put_away) = (true, false);
    Ok(())
}

/// A renamed item joins the stack of its new name, or is told apart from it. Gives its place.
fn settle(items: &mut Vec<Item>, index: usize, catalog: Catalog<'_>) -> Result<usize> {
    let mut item = items.remove(index);
    if !(item.worn || item.attuned || item.put_away)
        && let Some(stack) = stacks::join(items, &item, false, catalog)?
    {
        return Ok(stack);
    }
    stacks::keep_apart(items, &mut item, catalog)?;
    items.insert(index, item);
    Ok(index)
}

fn describe(item: &Item, charges: Option<(i64, i64)>) -> String {
    let mut details = vec![format!("{} {}", item.quantity, item.name)];
    details.extend(crate::say::party::item_details(item));
    details.extend(charges.map(|(left, max)| format!("{left} of {max} charges")));
    details.join(", ")
}

fn stock(owner: &str, item: &str, quantity: i64) -> Answer {
    Answer::new(format!("{owner} now has {quantity} {item}."))
        .with_all(json!({"name": owner, "item": item, "quantity": quantity}))
}

fn state_of(item: &Item) -> serde_json::Value {
    json!({"item_type": item.item_type, "worn": item.worn, "attuned": item.attuned})
}

fn saying(answer: Answer, lines: &[String]) -> Answer {
    lines.iter().fold(answer, |answer, line| answer.and_say(line))
}
