//! The files in which Open5e keeps the parts of its creatures, spells and weapons. Each adds to the pack that has their parents.
//!
//! A pack's `source_keys` are `<model>/<key>`. An action's gives its creature's name and its own, with a tab between.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use dnd5e_rules::content::{Feature, StatBlock, damage_in};
use dnd5e_rules::edition::Edition;
use serde_json::Value;
use tablehost_sdk::{Error, Result};

use super::{items, model, monsters, spells, without_document};
use crate::compendium::packs::Named;
use crate::compendium::{adopt, block, prose};
use crate::formats::Import;
use crate::formats::printed::{self, Paragraph, Section};
use crate::formats::source::Source;
use crate::text;

const PROPERTY: &str = "weaponproperty";
/// Each model of a part, with that of its parent and the file that has those. Parents come before their parts.
const PARTS: [(&str, &str, &str); 5] = [
    ("creaturetrait", "creature", "Creature.json"),
    ("creatureaction", "creature", "Creature.json"),
    ("creatureactionattack", "creatureaction", "CreatureAction.json"),
    ("spellcastingoption", "spell", "Spell.json"),
    ("weaponpropertyassignment", "weapon", "Weapon.json"),
];
/// What to import after a file of the first model, unless it has the second too.
const NEXT: [(&str, &str, &str); 3] = [
    (
        "creature",
        "creatureaction",
        "Its monsters have no actions or traits yet. Import CreatureAction.json and CreatureTrait.json next.",
    ),
    ("weapon", "weaponpropertyassignment", "Import WeaponPropertyAssignment.json next, for the weapons' properties."),
    ("creatureaction", "creaturetrait", "Import CreatureTrait.json too, if you have not."),
];

pub fn is_part(source: Source<'_>) -> bool {
    model(source) == PROPERTY || PARTS.iter().any(|(part, ..)| *part == model(source))
}

/// The source key of what a record belongs to, or of the weapon or armor that an item is.
pub fn parent_key(source: Source<'_>) -> String {
    let parent = PARTS.iter().find(|(part, ..)| *part == model(source)).map(|(_, parent, _)| *parent);
    let other = if source.get(&["armor"]).is_string() { "armor" } else { "weapon" };
    format!("{}/{}", parent.unwrap_or(other), source.text(&["parent", "weapon", "armor"]))
}

/// A weapon property has no parent, and goes with any pack of weapons.
pub fn suits(key: &str, keys: &BTreeMap<String, String>) -> bool {
    key == "weapon/" && keys.keys().any(|known| known.starts_with(key))
}

/// Gives how many parents took something.
pub fn add(import: &mut Import<'_>, parts: &[Source<'_>]) -> usize {
    let mut amended = 0;
    for property in parts.iter().filter(|part| model(**part) == PROPERTY) {
        import.pack.source_keys.insert(format!("{PROPERTY}/{:.200}", property.text(&["key"])), super::name(*property));
        amended += 1;
    }
    if amended > 0 {
        import.note_came_in(format!("the names of the weapon properties ({amended})"));
    }
    for (part_model, parent_model, file) in PARTS {
        let mut by_parent = BTreeMap::<String, Vec<Source<'_>>>::new();
        let mut orphans = Vec::new();
        for part in parts.iter().filter(|part| model(**part) == part_model) {
            match import.pack.source_keys.get(&parent_key(*part)) {
                Some(name) => {
                    by_parent.entry(name.split('\t').next().unwrap_or_default().to_owned()).or_default().push(*part)
                }
                None => orphans.push(*part),
            }
        }
        let places = match part_model {
            "spellcastingoption" => places(&import.pack.spells),
            "weaponpropertyassignment" => places(&import.pack.items),
            _ => places(&import.pack.monsters),
        };
        for (name, parts) in &by_parent {
            let place = places.get(&name.to_lowercase()).ok_or_else(|| Error::new("it is not in the pack."));
            match place.and_then(|place| amend(import, part_model, *place, parts)) {
                Ok(()) => amended += 1,
                Err(fault) => import.skip(&format!("What the file adds to {name}"), &fault),
            }
        }
        if let Some(first) = orphans.first() {
            let mut parents: Vec<String> = orphans.iter().map(|it| it.text(&["parent", "weapon"])).collect();
            parents.dedup();
            let others = if orphans.len() > 1 {
                format!(" and {}", text::count(orphans.len() - 1, "other part"))
            } else {
                String::new()
            };
            let (parents, prefix) = (parents.join(", "), format!("{parent_model}/"));
            let why = if import.pack.source_keys.keys().any(|key| key.starts_with(&prefix)) {
                let parent = parent_model.replace("creatureaction", "action");
                format!("their {parent} was skipped when {file} was imported, or is not in the pack: {parents}.")
            } else {
                format!("import the {file} beside this file first. No pack in use has {parents}.")
            };
            import.skip(&(super::label(*first) + &others), &why);
        }
    }
    amended
}

pub fn advise(import: &mut Import<'_>, records: &[Value]) {
    let has = |wanted: &str| records.iter().any(|record| model(Source(record)) == wanted);
    if let Some((.., advice)) = NEXT.iter().find(|(first, second, _)| has(first) && !has(second)) {
        import.advise((*advice).to_owned());
    }
}

fn places<T: Named>(entries: &[T]) -> BTreeMap<String, usize> {
    entries.iter().enumerate().map(|(place, entry)| (entry.name().to_lowercase(), place)).collect()
}

/// Adds the entry again, with its parts. Of two with one name, a pack keeps the later.
fn amend(import: &mut Import<'_>, part_model: &str, place: usize, parts: &[Source<'_>]) -> Result<()> {
    let edition = parts.first().and_then(|part| super::edition(*part)).unwrap_or(import.edition);
    match part_model {
        "spellcastingoption" => {
            let mut spell = import.pack.spells[place].clone();
            spells::add_options(&mut spell, parts);
            import.add_spell(spell);
        }
        "weaponpropertyassignment" => {
            let mut item = import.pack.items[place].clone();
            items::set_properties(&mut item, &parts.iter().map(|part| property(import, *part)).collect::<String>());
            for other in import.pack.items.iter_mut().filter(|other| other.base == item.name && other.weapon.is_some())
            {
                other.weapon.clone_from(&item.weapon);
            }
            adopt::item(edition, &mut item);
            import.add_item(item);
        }
        "creatureactionattack" => {
            let mut monster = import.pack.monsters[place].clone();
            add_attacks(import, &mut monster, parts);
            import.add_monster(monster);
        }
        _ => {
            let mut monster = import.pack.monsters[place].clone();
            add_actions(import, edition, &mut monster, parts)?;
            import.add_monster(monster);
        }
    }
    Ok(())
}

/// By the name that WeaponProperty.json gave it, or else by its key, as `srd_finesse-wp`.
fn property(import: &Import<'_>, assignment: Source<'_>) -> String {
    let key = assignment.text(&["property"]);
    let name = import.pack.source_keys.get(&format!("{PROPERTY}/{key}")).cloned();
    format!("{} {}, ", name.unwrap_or_else(|| without_document(&key)), assignment.text(&["detail"]))
}

fn add_actions(import: &mut Import<'_>, edition: Edition, monster: &mut StatBlock, parts: &[Source<'_>]) -> Result<()> {
    let mut paragraphs: Vec<Paragraph> = Vec::new();
    for part in monsters::in_order(parts.to_vec()) {
        let section = if model(part) == "creaturetrait" { Section::Traits } else { Section::Actions };
        match monsters::paragraph(section, part) {
            Ok(paragraph) => {
                if section == Section::Actions {
                    let named = format!("{}\t{}", monster.name, prose::feature(&paragraph.name, "").name);
                    import.pack.source_keys.insert(format!("creatureaction/{:.200}", part.text(&["key"])), named);
                }
                paragraphs.push(paragraph);
            }
            Err(fault) => import.skip(&format!("{} of {}", super::label(part), monster.name), &fault),
        }
    }
    printed::add_features(edition, monster, &paragraphs)
}

/// An action may have several records, such as one for each grip. The first is the usual one.
fn add_attacks(import: &Import<'_>, monster: &mut StatBlock, parts: &[Source<'_>]) {
    let mut done = BTreeSet::new();
    for part in parts.iter().filter(|part| done.insert(parent_key(**part))) {
        let named = import.pack.source_keys.get(&parent_key(*part)).and_then(|named| named.split_once('\t'));
        let is_meant = |feature: &Feature| {
            named.is_some_and(|(_, name)| feature.name == name) && (feature.is_attack() || !feature.has_rules())
        };
        if let Some(feature) = block::lists(monster).into_iter().flatten().find(|feature| is_meant(feature)) {
            let feature = Rc::make_mut(feature);
            // A plain hit keeps no text, and its damage is all that the text had.
            let dealt = || damage_in(&feature.steps).iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
            let text = if feature.text.is_empty() { dealt() } else { feature.text.clone() };
            monsters::stated_attack(*part).apply_to_feature(feature, &text);
            prose::check_feature(feature);
        }
    }
    block::read_routines(monster);
}
