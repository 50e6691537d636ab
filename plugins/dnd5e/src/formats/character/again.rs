//! Importing a character again. The file gives the build, and the campaign keeps what has happened in play.
//!
//! A sheet remembers what its last file said. So a change that was made here can be told from one made in the file.

use std::collections::{BTreeMap, BTreeSet};

use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Ability;
use tablehost_sdk::{Result, names};

use super::draft::fingerprint;
use crate::model::{Character, ImportedItem, Item, LastImport, Spell};
use crate::sheet::Catalog;
use crate::sheet::gear::is_shield;

/// Completes the record of an import with what the file's own sheet has.
pub fn remember(sheet: &Character, record: LastImport) -> LastImport {
    LastImport {
        name: sheet.name.clone(),
        features: sheet.features_and_traits.clone(),
        spells: sheet.spells_known.iter().map(|spell| (spell.name.clone(), spell.prepared)).collect(),
        items: sheet.inventory.iter().map(|item| (item.name.clone(), state_of(item))).collect(),
        purse: sheet.purse.clone(),
        overrides: sheet.overrides.clone(),
        ..record
    }
}

pub fn build_prints(sheet: &Character) -> Result<[u32; 3]> {
    let training = [&sheet.skill_proficiencies, &sheet.skill_expertise, &sheet.tool_proficiencies, &sheet.languages];
    let levels = (&sheet.classes, &sheet.character_class);
    let parts =
        [serde_json::to_string(&levels)?, serde_json::to_string(&sheet.abilities)?, serde_json::to_string(&training)?];
    Ok(parts.map(|part| fingerprint(&part)))
}

/// Changes the campaign's sheet, all but its name.
pub fn update(here: &mut Character, file: Character, catalog: Catalog<'_>) -> Result<()> {
    let last = here.last_import.take();
    let is_first = last.is_none();
    let last = *last.unwrap_or_default();
    let prints = build_prints(&file)?;
    let [has_new_levels, has_new_scores, has_new_training] =
        [0, 1, 2].map(|it| last.build.get(it) != Some(&prints[it]));

    let kept = std::mem::replace(&mut here.overrides, file.overrides.clone());
    // What was typed for a sheet that no file has given would hide the file's figures.
    if !is_first {
        let (now, then) = (&mut here.overrides, &last.overrides);
        keep_if_changed(&mut now.armor_class, kept.armor_class, &then.armor_class);
        keep_if_changed(&mut now.hit_points_max, kept.hit_points_max, &then.hit_points_max);
        keep_if_changed(&mut now.speed, kept.speed, &then.speed);
        keep_if_changed(&mut now.saving_throws, kept.saving_throws, &then.saving_throws);
        keep_if_changed(&mut now.spell_slots, kept.spell_slots, &then.spell_slots);
    }
    if here.purse == last.purse && (is_first || file.purse != last.purse) {
        here.purse.clone_from(&file.purse);
    }
    here.experience_points = here.experience_points.max(file.experience_points);
    here.features_and_traits.retain(|name| !last.features.contains(name) && !file.features_and_traits.contains(name));
    here.features_and_traits.splice(0..0, file.features_and_traits.iter().cloned());
    update_spells(here, &file, &last.spells);
    update_items(here, &file, &last.items, catalog)?;

    for (place, text) in [(&mut here.description, file.description), (&mut here.bio, file.bio)] {
        if place.is_none() {
            *place = text;
        }
    }
    // A tabletop's sheet that lags behind a level gained in play does not take it away.
    if has_new_levels {
        (here.classes, here.character_class) = (file.classes, file.character_class);
    }
    if has_new_scores {
        (here.abilities, here.open_points) = (file.abilities, 0);
    }
    if has_new_training {
        (here.skill_proficiencies, here.skill_expertise) = (file.skill_proficiencies, file.skill_expertise);
        (here.tool_proficiencies, here.languages) = (file.tool_proficiencies, file.languages);
    }
    here.race = file.race;
    here.background = file.background.or(here.background.take());
    here.alignment = file.alignment.or(here.alignment.take());
    here.last_import = file.last_import;
    Ok(())
}

/// A few words for each difference.
pub fn changes(before: &Character, after: &Character) -> Vec<String> {
    let mut all = Vec::new();
    let mut compare = |label: &str, figure: &dyn Fn(&Character) -> String| {
        let (then, now) = (figure(before), figure(after));
        if then != now {
            let [then, now] = [then, now].map(|text| if text.is_empty() { "none".to_owned() } else { text });
            all.push(format!("{label} {now} (was {then})"));
        }
    };
    compare("name", &|sheet| sheet.name.clone());
    compare("level", &|sheet| sheet.level().to_string());
    compare("class", &|sheet| sheet.character_class.name.clone());
    compare("race", &|sheet| sheet.whole_race());
    compare("background", &|sheet| sheet.background.clone().unwrap_or_default());
    for &ability in Ability::ALL {
        compare(&ability.short(), &|sheet| sheet.score(ability).to_string());
    }
    compare("XP", &|sheet| sheet.experience_points.to_string());
    compare("coins", &|sheet| sheet.purse.clone());

    let (then, now) = (holdings(before), holdings(after));
    for (label, one, other) in [("now has", &now, &then), ("no longer has", &then, &now)] {
        let only: Vec<&str> = one.iter().filter(|name| !other.contains(name)).map(String::as_str).collect();
        if !only.is_empty() {
            all.push(format!("{label} {}", only.join(", ")));
        }
    }
    let changed = with_other_rules(before, after);
    if !changed.is_empty() {
        all.push(format!("the rules of {}", changed.join(", ")));
    }
    all
}

/// The items, spells and homebrew that have kept their names, and not their rules.
fn with_other_rules(before: &Character, after: &Character) -> Vec<String> {
    let mut changed = BTreeSet::new();
    let tree = |spell: &Spell| serde_json::to_string(&spell.tree).ok();
    for now in &after.spells_known {
        if before.spells_known.iter().any(|then| then.name == now.name && tree(then) != tree(now)) {
            changed.insert(now.name.clone());
        }
    }
    if let Some((then, now)) = before.last_import.as_ref().zip(after.last_import.as_ref()) {
        for (name, item) in &now.items {
            if then.items.get(name).is_some_and(|then| then.counts_as != item.counts_as) {
                changed.insert(name.clone());
            }
        }
        for (label, print) in &now.homebrew {
            let name = label.split_once(": ").map_or(&**label, |(_, name)| name);
            if then.homebrew.get(label).is_some_and(|then| then != print) {
                changed.insert(name.to_owned());
            }
        }
    }
    changed.into_iter().collect()
}

fn holdings(sheet: &Character) -> Vec<String> {
    let lists = [&sheet.features_and_traits, &sheet.skill_proficiencies, &sheet.tool_proficiencies, &sheet.languages];
    let mut all: Vec<String> = lists.into_iter().flatten().cloned().collect();
    all.extend(sheet.skill_expertise.iter().map(|name| format!("expertise in {name}")));
    for spell in &sheet.spells_known {
        all.push(if spell.unprepared { format!("{} (not prepared)", spell.name) } else { spell.name.clone() });
    }
    for (item, is_worn) in sheet.belongings_worn() {
        let count = if item.quantity == 1 { String::new() } else { format!(" x{}", item.quantity) };
        all.push(format!("{}{count}{}", item.name, if is_worn || item.attuned { " (in use)" } else { "" }));
    }
    all
}

fn keep_if_changed<T: PartialEq>(place: &mut T, here: T, last: &T) {
    if here != *last {
        *place = here;
    }
}

/// `last` says which spells the last file had, and whether each was prepared.
fn update_spells(here: &mut Character, file: &Character, last: &BTreeMap<String, bool>) {
    let mut own = std::mem::take(&mut here.spells_known);
    for mut spell in file.spells_known.iter().cloned() {
        if let Some(index) = own.iter().position(|known| names::same(&known.name, &spell.name)) {
            let known = own.remove(index);
            if last.get(&spell.name) == Some(&spell.prepared) {
                (spell.prepared, spell.unprepared) = (known.prepared, known.unprepared);
            }
            spell.id = known.id;
        }
        here.spells_known.push(spell);
    }
    here.spells_known.extend(own.into_iter().filter(|spell| !last.contains_key(&spell.name)));
}

fn update_items(
    here: &mut Character,
    file: &Character,
    last: &BTreeMap<String, ImportedItem>,
    catalog: Catalog<'_>,
) -> Result<()> {
    for item in here.belongings_mut().filter(|item| file.inventory.iter().all(|it| it.name != item.name)) {
        item.quantity -= last.get(&item.name).map_or(0, |then| then.quantity);
    }
    for theirs in &file.inventory {
        let then = last.get(&theirs.name).cloned().unwrap_or_default();
        if theirs.worn && !then.worn {
            take_off_its_like(here, theirs, catalog)?;
        }
        let is_it = |item: &&mut Item| names::same(&item.name, &theirs.name);
        if let Some(ours) = here.belongings_mut().find(is_it) {
            update_item(ours, theirs, &then);
            continue;
        }
        here.inventory.push(Item { quantity: theirs.quantity - then.quantity, ..theirs.clone() });
    }
    here.drop_empty_stacks();
    Ok(())
}

fn update_item(ours: &mut Item, theirs: &Item, then: &ImportedItem) {
    if ours.quantity == then.quantity {
        ours.quantity = theirs.quantity;
    } else {
        // What was gained here may have been written into the file as well.
        let (gained_here, gained_there) = (ours.quantity - then.quantity, theirs.quantity - then.quantity);
        ours.quantity += (gained_there - gained_here.max(0)).max(0);
    }
    for (place, now, then) in [
        (&mut ours.worn, theirs.worn, then.worn),
        (&mut ours.attuned, theirs.attuned, then.attuned),
        (&mut ours.put_away, theirs.put_away, then.put_away),
    ] {
        if now != then {
            *place = now;
        }
    }
    if theirs.counts_as != then.counts_as {
        ours.counts_as.clone_from(&theirs.counts_as);
    }
}

/// A suit of armor takes the place of a suit, and a shield that of a shield.
fn take_off_its_like(here: &mut Character, new: &Item, catalog: Catalog<'_>) -> Result<()> {
    let place_of = |item: &Item| -> Result<Option<bool>> {
        Ok(catalog.identify(item.rules_name())?.and_then(|identity| identity.armor().map(is_shield)))
    };
    let Some(place) = place_of(new)? else { return Ok(()) };
    for item in here.inventory.iter_mut().filter(|item| item.worn) {
        item.worn = place_of(item)? != Some(place);
    }
    Ok(())
}

fn state_of(item: &Item) -> ImportedItem {
    let Item { quantity, worn, attuned, put_away, .. } = *item;
    ImportedItem { quantity, worn, attuned, put_away, counts_as: item.counts_as.clone() }
}
