//! Which item a name means, what type an item is, and which items are alike enough to stack.

use dnd5e_rules::serial::Keyword;
use tablehost_sdk::prelude::*;

use super::belongings::{ItemType, MAX_ENTRIES};
use crate::compendium::french;
use crate::model::{self, Character, Item};
use crate::sheet::gear::{plus, spell_on, spelling_key};
use crate::sheet::{Catalog, weapons};

/// Stands before the number that tells an item from its namesake.
const NUMBER_SIGN: &str = " #";

/// By id, whole name or another spelling of it, or else by a part of its name.
pub fn find(owner: &str, items: &[&Item], text: &str) -> Result<usize> {
    let held: Vec<&str> = items.iter().map(|item| item.name.as_str()).collect();
    let by_part = || names::find(&format!("item of {owner}"), french::as_listed(text, &held), &held);
    spelled(items, text).map_or_else(by_part, Ok)
}

/// The same, but never by a part. Of namesakes, one that is only carried comes first.
pub fn spelled(items: &[&Item], text: &str) -> Option<usize> {
    let held: Vec<&str> = items.iter().map(|item| item.name.as_str()).collect();
    if let Some(index) = names::whole(text, &held) {
        return items.iter().position(|item| item.name == held[index] && !item.worn).or(Some(index));
    }
    let in_french = || items.iter().position(|item| french::is_name_of(text, plain_name(item)));
    items.iter().position(|item| item.id == text).or_else(in_french).or_else(|| {
        let key = spelling_key(text)?;
        items.iter().position(|item| spelling_key(plain_name(item)) == Some(key))
    })
}

/// Without the number that [`keep_apart`] gave it.
pub fn plain_name(item: &Item) -> &str {
    let is_numbered = item.name.strip_prefix(item.rules_name()).is_some_and(|rest| rest.starts_with(NUMBER_SIGN));
    if is_numbered { item.rules_name() } else { &item.name }
}

/// Adds an item to its stack or to the end of the inventory, and gives its place. An item that `is_found` is new to the
/// game, so a detail that it lacks is only unsaid. An empty `item_type` is worked out.
pub fn stow(sheet: &mut Character, mut item: Item, is_found: bool, catalog: Catalog<'_>) -> Result<usize> {
    item.name = checked_name(plain_name(&item))?;
    item.counts_as = item.counts_as.take().filter(|other| *other != item.name);
    if let Some(index) = join(&mut sheet.inventory, &item, is_found, catalog)? {
        return Ok(index);
    }
    ensure!(sheet.inventory.len() < MAX_ENTRIES, "{} has {MAX_ENTRIES} items, the limit. Remove some.", sheet.name);
    if item.item_type.is_empty() {
        item.item_type = type_of(&item, catalog)?.word().to_owned();
    }
    keep_apart(&sheet.inventory, &mut item, catalog)?;
    sheet.inventory.push(Item { id: model::new_id(), ..item });
    Ok(sheet.inventory.len() - 1)
}

/// Adds it to a stack that it can join without the loss of any detail, and gives that stack's place.
pub fn join(items: &mut [Item], item: &Item, is_found: bool, catalog: Catalog<'_>) -> Result<Option<usize>> {
    let identity = catalog.identify(item.rules_name())?.unwrap_or_default();
    let keeps_own_count =
        identity.room_for_spells() > 0 || (identity.works_singly() && !identity.charges(item).is_empty());
    if !item.charges_spent.is_empty() || keeps_own_count {
        return Ok(None);
    }
    let key = spelling_key(&item.name);
    let is_known = key.is_some() || catalog.whole_item(&item.name)?.is_some();
    let mut namesakes = Vec::new();
    for (index, own) in items.iter().enumerate().filter(|(_, own)| own.charges_spent.is_empty()) {
        if names::same(plain_name(own), &item.name) || (key.is_some() && spelling_key(plain_name(own)) == key) {
            namesakes.push(index);
        }
    }
    // An unmarked name may be either of two marked ones.
    if key.is_none() {
        let spellings: Vec<&str> = namesakes.iter().map(|index| plain_name(&items[*index])).collect();
        names::check_one("item", &item.name, &spellings)?;
    }
    let first_alike = |is_loose| namesakes.iter().copied().find(|at| is_alike(&items[*at], item, is_known, is_loose));
    let Some(index) = first_alike(false).or_else(|| first_alike(is_found)) else { return Ok(None) };
    let stack = &mut items[index];
    stack.quantity += item.quantity;
    stack.weight = stack.weight.or(item.weight);
    stack.value = stack.value.take().or_else(|| item.value.clone());
    Ok(Some(index))
}

/// All of a known item weigh and cost the same, so either side may leave that out. With `is_loose`, the newcomer may
/// leave out anything.
fn is_alike(own: &Item, new: &Item, is_known: bool, is_loose: bool) -> bool {
    let agrees = |is_equal: bool, is_unsaid: bool| is_equal || (is_loose && is_unsaid);
    let text = |text: &Option<String>| text.as_deref().unwrap_or_default().trim().to_lowercase();
    let rules = |item: &Item| item.counts_as.clone().filter(|other| other != plain_name(item));
    let lacks_weight = is_known && (own.weight.is_none() || new.weight.is_none());
    let lacks_value = is_known && (own.value.is_none() || new.value.is_none());
    agrees(text(&own.description) == text(&new.description), new.description.is_none())
        && agrees(own.weight == new.weight || lacks_weight, new.weight.is_none())
        && agrees(text(&own.value) == text(&new.value) || lacks_value, new.value.is_none())
        && agrees(own.properties == new.properties, new.properties.is_empty())
        && agrees(own.unknown == new.unknown, new.unknown.is_empty())
        && agrees(rules(own) == rules(new), new.counts_as.is_none())
        && (own.item_type == new.item_type || new.item_type.is_empty() || is_known)
}

/// Numbers an item whose name is taken, so that a call can name either, and each has its own charges. It also marks one
/// with features whose name only holds its entry's, as a sheet looks for features by whole names alone.
pub fn keep_apart(others: &[Item], item: &mut Item, catalog: Catalog<'_>) -> Result<()> {
    let (stem, mut number) = (item.name.clone(), 1);
    let alike: Vec<&Item> =
        others.iter().filter(|other| names::fold(&other.name).starts_with(&names::fold(&stem))).collect();
    while alike.iter().any(|other| other.name == item.name || (number == 1 && names::same(&other.name, &stem))) {
        number += 1;
        item.name = checked_name(&format!("{stem}{NUMBER_SIGN}{number}"))?;
    }
    let has_features = catalog.identify(&stem)?.is_some_and(|identity| !identity.entry.features.is_empty());
    if number > 1 || (has_features && !catalog.has_features(&stem)?) {
        item.counts_as.get_or_insert(stem);
    }
    Ok(())
}

/// An item keeps its rules under a name that says less than the old one did.
pub fn rename(item: &mut Item, name: String, catalog: Catalog<'_>) -> Result<()> {
    let old = item.rules_name().to_owned();
    // From nothing known, by way of a plain weapon or armor, to a magic item.
    let rank = |name: &str| -> Result<u8> {
        let is_scroll =
            spell_on(catalog.compendium(), &Item { counts_as: Some(name.to_owned()), ..item.clone() })?.is_some();
        Ok(match catalog.identify(name)? {
            Some(identity) if identity.entry.rarity.is_empty() && plus(name).is_none() => 1,
            None if !is_scroll => 0,
            _ => 2,
        })
    };
    let keeps_rules = catalog.whole_item(&name)?.is_none() && rank(&name)? < rank(&old)?;
    (item.name, item.counts_as) = (name, if keeps_rules { Some(old) } else { None });
    Ok(())
}

pub fn type_of(item: &Item, catalog: Catalog<'_>) -> Result<ItemType> {
    let identity = catalog.identify(item.rules_name())?.unwrap_or_default();
    let is_potion =
        identity.base.is_none() && names::fold(&item.name).split(' ').any(|word| word.starts_with("potion"));
    Ok(if identity.entry.consumed.is_some() || is_potion || spell_on(catalog.compendium(), item)?.is_some() {
        ItemType::Consumable
    } else if weapons::is_weapon(item, catalog)? {
        ItemType::Weapon
    } else if identity.armor().is_some() && !names_only_a_material(item.rules_name(), &identity.entry.name, catalog)? {
        ItemType::Armor
    } else {
        ItemType::Misc
    })
}

/// Some suits are found by one word, which is also in the names of boots, pelts and dishes.
fn names_only_a_material(name: &str, entry: &str, catalog: Catalog<'_>) -> Result<bool> {
    let (folded, entry) = (names::fold(name), names::fold(entry));
    let is_one_word = entry.strip_suffix(" armor").is_some_and(|word| !word.contains(' '));
    let says_armor = ["armor", "armour", "armure", "mail", "+"].iter().any(|word| folded.contains(word));
    Ok(is_one_word && !says_armor && catalog.whole_item(name)?.is_none())
}

pub fn checked_name(text: &str) -> Result<String> {
    let name: Name = serde_json::from_value(text.into())
        .map_err(|error| Error::new(format!("An item's name is wrong: {error}.")))?;
    Ok(name.into())
}
