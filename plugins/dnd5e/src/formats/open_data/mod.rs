//! Reads monsters, spells and items in the JSON of 5e-bits and of Open5e: data files, and answers of either API.

mod items;
mod monsters;
mod source;
mod spells;

use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use serde_json::Value;
use tablehost_sdk::{Result, ensure, names, refuse};

use super::{Import, json};
use crate::compendium::packs::MAX_NAME_BYTES;
use crate::compendium::{Entry, Kind, fields};
use source::Source;

/// Eight times the longest in Open5e. An answer may give all of it.
const MAX_ENTRY_BYTES: usize = 100_000;

const SPELL_KEYS: &[&str] = &["school", "casting_time", "spell_level"];
const ITEM_KEYS: &[&str] =
    &["equipment_category", "equipment_categories", "rarity", "cost", "damage_dice", "base_ac", "ac_base"];
const MONSTER_KEYS: &[&str] = &["challenge_rating", "hit_points", "armor_class", "strength"];

/// What one record of a file is.
enum Record {
    Whole(Kind, Entry),
    /// An action or trait of the creature that Open5e knows by its `parent` key.
    Part,
}

pub fn recognises(text: &str) -> bool {
    let has = |key: &&str| text.contains(&format!("\"{key}\""));
    json::starts_as_json(text) && [SPELL_KEYS, ITEM_KEYS, MONSTER_KEYS].concat().iter().any(has)
}

pub fn import(import: &mut Import<'_>) -> Result<()> {
    for source in Source::all_in(json::parse(import.text)?) {
        match read(&source) {
            Ok(Record::Whole(Kind::Monster, entry)) => {
                import.add_monster(fields::stat_block(entry.get("name"), entry.fields()))
            }
            Ok(Record::Whole(Kind::Spell, entry)) => import.add_spell(fields::spell(entry.fields())),
            Ok(Record::Whole(Kind::Item, entry)) => import.add_item(fields::item(entry.fields())),
            Ok(Record::Part) => import.skip(&source.label(), "its creature is not here."),
            Err(fault) => import.skip(&source.label(), &fault),
        }
    }
    Ok(())
}

fn read(source: &Source) -> Result<Record> {
    ensure!(source.0.is_object(), "it is not an object.");
    let kind = match source.model() {
        "creatureaction" | "creaturetrait" => None,
        "monster" | "creature" => Some(Kind::Monster),
        "spell" => Some(Kind::Spell),
        "item" | "magicitem" | "weapon" | "armor" => Some(Kind::Item),
        "" if source.has_any(SPELL_KEYS) => Some(Kind::Spell),
        "" if source.has_any(ITEM_KEYS) => Some(Kind::Item),
        "" if source.has_any(MONSTER_KEYS) => Some(Kind::Monster),
        _ => refuse!("it is not a monster, a spell or an item."),
    };
    let name = source.text(&["name"]);
    let folded = names::fold(&name);
    ensure!(!folded.is_empty() && !matches!(source.get(&["name"]), Value::Array(_)), "it has no name.");
    let longest =
        [&name, &folded, &source.text(&["key"]), &source.text(&["parent"])].map(String::len).into_iter().max();
    ensure!(longest <= Some(MAX_NAME_BYTES), "its name or key is over {MAX_NAME_BYTES} bytes.");
    let Some(kind) = kind else { return Ok(Record::Part) };
    let mut entry = Entry::default();
    entry.push("name", &name.replace('\n', " "));
    if source.is_revised() {
        entry.push("rules", Edition::Revised.word());
    }
    match kind {
        Kind::Monster => monsters::read(source, &mut entry)?,
        Kind::Spell => spells::read(source, &mut entry)?,
        Kind::Item => items::read(source, &mut entry)?,
    }
    check_size(&entry)?;
    Ok(Record::Whole(kind, entry))
}

fn check_size(entry: &Entry) -> Result<()> {
    ensure!(entry.0.len() <= MAX_ENTRY_BYTES, "{:.80} is over {MAX_ENTRY_BYTES} bytes of text.", entry.get("name"));
    Ok(())
}
