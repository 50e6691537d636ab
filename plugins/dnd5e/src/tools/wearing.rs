//! Putting items on, and attuning to them. Each function takes a sheet whose items are all in its inventory.

use dnd5e_rules::content::Armor;
use tablehost_sdk::prelude::*;

use crate::model::Character;
use crate::say::tree;
use crate::sheet::gear::{Identity, is_shield};
use crate::sheet::{BaseStats, Build, Catalog};

/// Each side of an alignment, with its other folded spellings.
const ALIGNMENT_WORDS: [(&str, &[&str]); 4] = [
    ("good", &["bon", "bonne", "lg", "ng", "cg"]),
    ("evil", &["mauvais", "mauvaise", "le", "ne", "ce"]),
    ("lawful", &["loyal", "loyale", "lg", "ln", "le"]),
    ("chaotic", &["chaotique", "cg", "cn", "ce"]),
];

/// Attunes what needs it while there is room, and puts on the best suit and shield where none is worn.
pub fn put_on_the_best(sheet: &mut Character, catalog: Catalog<'_>) -> Result<()> {
    let mut pieces: [Vec<usize>; 2] = Default::default();
    for (index, item) in sheet.inventory.iter().enumerate().filter(|(_, item)| item.item_type == "armor") {
        if let Some(armor) = catalog.identify(item.rules_name())?.unwrap_or_default().armor() {
            pieces[usize::from(is_shield(armor))].push(index);
        }
    }
    for of_kind in pieces {
        if of_kind.iter().any(|index| sheet.inventory[*index].worn) {
            continue;
        }
        let mut best = None;
        for index in of_kind {
            best = best.max(Some((armor_class_in(sheet, index, catalog)?, index)));
        }
        if let Some((_, index)) = best {
            sheet.inventory[index].worn = true;
        }
    }
    for index in 0..sheet.inventory.len() {
        let identity = identity_at(sheet, index, catalog)?;
        let is_in_use = identity.armor().is_none() || sheet.inventory[index].worn;
        if identity.needs_attunement() && is_in_use && bar_to_attuning(sheet, index, catalog)?.is_none() {
            sheet.inventory[index].attuned = true;
        }
    }
    Ok(())
}

/// Puts on and attunes a new item where that can only help, and says what became of it.
pub fn put_to_use(sheet: &mut Character, index: usize, catalog: Catalog<'_>) -> Result<Vec<String>> {
    let (identity, owner, mut lines) = (identity_at(sheet, index, catalog)?, sheet.name.clone(), Vec::new());
    if let Some(armor) = identity.armor() {
        if sheet.inventory[index].item_type != "armor" {
            return Ok(lines);
        }
        if let Some(reason) = bar_to_wearing(sheet, index, armor, catalog)? {
            let and_attunes = if identity.needs_attunement() { " and attunes it" } else { "" };
            return Ok(vec![format!("It is only carried, as {reason}. update_item puts it on{and_attunes}.")]);
        }
        sheet.inventory[index].worn = true;
        lines.push(format!("{owner} puts it on."));
    }
    if identity.needs_attunement() {
        let bar = bar_to_attuning(sheet, index, catalog)?;
        sheet.inventory[index].attuned = bar.is_none();
        lines.push(match bar {
            None => format!(
                "{owner} is attuned to it at once ({} of {}). By the rules that takes a short rest: \
                 update_item can undo it until then.",
                sheet.belongings().filter(|item| item.attuned).count(),
                Build::of(sheet, catalog)?.attunements()
            ),
            Some(reason) => format!(
                "It is not attuned, so its magic does nothing: {reason}. update_item with attuned and force overrules that."
            ),
        });
    }
    lines.extend(left_of(&identity));
    Ok(lines)
}

/// For a new sheet: each item that does nothing for want of attunement, and what the rules leave of the others.
pub fn caveats(sheet: &Character, catalog: Catalog<'_>) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for (index, item) in sheet.inventory.iter().enumerate() {
        let identity = identity_at(sheet, index, catalog)?;
        if identity.needs_attunement() && !item.attuned {
            let reason = bar_to_attuning(sheet, index, catalog)?.unwrap_or_else(|| "it is not worn".to_owned());
            lines.push(format!("{} is not attuned, so its magic does nothing: {reason}.", item.name));
        } else {
            lines.extend(left_of(&identity).map(|left| format!("{}: {left}", item.name)));
        }
    }
    Ok(lines)
}

/// What is not applied of an item that is worn or held. One that is used up says so as it is used.
fn left_of(identity: &Identity) -> Option<String> {
    let entry = &identity.entry;
    (entry.consumed.is_none() && !entry.rarity.is_empty() && !entry.left.is_empty())
        .then(|| tree::left_to_you(&entry.left))
}

/// Puts it on or takes it in hand, in place of any other suit or shield.
pub fn wear(sheet: &mut Character, index: usize, catalog: Catalog<'_>) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    if let Some(armor) = identity_at(sheet, index, catalog)?.armor() {
        for other in worn_in_place_of(sheet, index, armor, catalog)? {
            sheet.inventory[other].worn = false;
            lines.push(format!("{} is taken off.", sheet.inventory[other].name));
        }
        if !is_trained(sheet, armor, catalog)? {
            lines.push(format!(
                "Nothing on the sheet trains {} in it. Without training, STR and DEX rolls have disadvantage, and no spell \
                 can be cast.",
                sheet.name
            ));
        }
    } else if sheet.inventory[index].item_type == "armor" {
        lines.push("It is no armor that is known here, so AC is the same. counts_as says what it is.".to_owned());
    }
    (sheet.inventory[index].worn, sheet.inventory[index].put_away) = (true, false);
    Ok(lines)
}

/// Why the rules do not let its bearer attune to this item, if they do not.
pub fn bar_to_attuning(sheet: &Character, index: usize, catalog: Catalog<'_>) -> Result<Option<String>> {
    let (identity, owner) = (identity_at(sheet, index, catalog)?, &sheet.name);
    let wanted = &identity.entry.attunement;
    if !is_among(sheet, wanted, catalog)? {
        return Ok(Some(format!("it is for one who is {}, and {owner}'s sheet does not say so", wanted.join(" or "))));
    }
    let mut others = Vec::new();
    for (_, other) in sheet.inventory.iter().enumerate().filter(|(at, other)| other.attuned && *at != index) {
        let entry = catalog.identify(other.rules_name())?.unwrap_or_default().entry;
        let is_same_entry = identity.needs_attunement() && entry.name == identity.entry.name;
        if is_same_entry || names::same(other.rules_name(), sheet.inventory[index].rules_name()) {
            return Ok(Some(format!("{owner} is attuned to {}, and nobody can be to two of one item", other.name)));
        }
        others.push(&other.name);
    }
    let most = Build::of(sheet, catalog)?.attunements();
    if others.len() >= most {
        return Ok(Some(format!("{owner} is attuned to {}, and {most} is the limit", names::list(&others))));
    }
    Ok(None)
}

/// Whatever an override says.
pub fn armor_class_by_the_rules(sheet: &mut Character, catalog: Catalog<'_>) -> Result<i64> {
    let given = sheet.overrides.armor_class.take();
    let build = Build::of(sheet, catalog);
    sheet.overrides.armor_class = given;
    Ok(BaseStats::new(&build?).armor_class())
}

pub fn identity_at(sheet: &Character, index: usize, catalog: Catalog<'_>) -> Result<Identity> {
    Ok(catalog.identify(sheet.inventory[index].rules_name())?.unwrap_or_default())
}

/// Why this armor should not be put on unasked, if it should not.
fn bar_to_wearing(sheet: &mut Character, index: usize, armor: &Armor, catalog: Catalog<'_>) -> Result<Option<String>> {
    if let Some(other) = worn_in_place_of(sheet, index, armor, catalog)?.first() {
        return Ok(Some(format!("{} has {} on", sheet.name, sheet.inventory[*other].name)));
    }
    if !is_trained(sheet, armor, catalog)? {
        return Ok(Some(format!("nothing on the sheet trains {} in it", sheet.name)));
    }
    let (without, with) = (armor_class_by_the_rules(sheet, catalog)?, armor_class_in(sheet, index, catalog)?);
    Ok((with < without).then(|| format!("AC would fall from {without} to {with}")))
}

/// What the rules would give with this piece on, and attuned if it can be.
fn armor_class_in(sheet: &mut Character, index: usize, catalog: Catalog<'_>) -> Result<i64> {
    let (before, can_attune) = (sheet.inventory[index].clone(), bar_to_attuning(sheet, index, catalog)?.is_none());
    sheet.inventory[index].worn = true;
    sheet.inventory[index].attuned |= can_attune;
    let armor_class = armor_class_by_the_rules(sheet, catalog);
    sheet.inventory[index] = before;
    armor_class
}

/// The other suits that are worn, or for a shield the other shields.
fn worn_in_place_of(sheet: &Character, index: usize, armor: &Armor, catalog: Catalog<'_>) -> Result<Vec<usize>> {
    let mut rivals = Vec::new();
    for (other, item) in sheet.inventory.iter().enumerate().filter(|(at, item)| item.worn && *at != index) {
        let is_rival = match identity_at(sheet, other, catalog)?.armor() {
            Some(worn) => is_shield(worn) == is_shield(armor),
            None => item.slot.as_deref() == Some(if is_shield(armor) { "shield" } else { "armor" }),
        };
        if is_rival {
            rivals.push(other);
        }
    }
    Ok(rivals)
}

/// A class that is not known here is given the benefit of the doubt.
fn is_trained(sheet: &Character, armor: &Armor, catalog: Catalog<'_>) -> Result<bool> {
    let build = Build::of(sheet, catalog)?;
    Ok(build.is_trained_to_wear(sheet, armor) || build.classes.iter().any(|class| class.rules.is_none()))
}

/// Whether it is one of those whom an item's `attunement` names.
fn is_among(sheet: &Character, wanted: &[String], catalog: Catalog<'_>) -> Result<bool> {
    if wanted.is_empty() || wanted.iter().any(|word| word == "anyone") {
        return Ok(true);
    }
    let (build, alignment) = (Build::of(sheet, catalog)?, names::fold(sheet.alignment.as_deref().unwrap_or_default()));
    let (block, mut is) = (&build.block, alignment.split(' ').map(str::to_owned).collect::<Vec<_>>());
    for (side, spellings) in ALIGNMENT_WORDS {
        if alignment.split(' ').any(|word| spellings.contains(&word)) {
            is.push(side.to_owned());
        }
    }
    is.extend(build.classes.iter().map(|it| names::fold(it.rules.as_ref().map_or(&it.levels.name, |own| &own.name))));
    let has_own_spells = block.casting.as_ref().is_some_and(|it| !it.slots.is_empty() || it.known().next().is_some());
    if has_own_spells
        || block.features().any(|it| !it.is_gear && it.casts.iter().any(|spell| spell.from <= it.level.unwrap_or(0)))
        || build.classes.iter().any(|class| class.rules.is_none())
    {
        is.push("spellcaster".to_owned());
    }
    let wanted: Vec<String> = wanted.iter().map(|word| names::fold(word)).collect();
    Ok(block.is_of_type(&wanted) || wanted.iter().any(|word| is.contains(word) || *word == alignment))
}
