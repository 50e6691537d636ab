//! Reads monsters, spells and items in the JSON of 5e-bits and of Open5e: data files, and answers of either API.
//! Every entry is read before any is stored. `tree` makes a stored entry into what the rules read.

mod adopt;
mod items;
mod monsters;
mod source;
mod spells;
pub mod tree;

use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use serde_json::Value;
use tablehost_sdk::{Error, Result, ensure, files, names, refuse};

use super::{Entry, Kind, stored};
use crate::text;
use crate::util::{glimpse, sorted_by};
use source::Source;

/// A name is part of a key in the store.
pub const MAX_NAME_BYTES: usize = 400;
/// Eight times the longest in Open5e. An answer may give all of it.
const MAX_ENTRY_BYTES: usize = 100_000;
/// A refusal names this many bad entries, and counts the others.
const MAX_NAMED: usize = 10;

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

pub fn is_open5e(content: &[u8]) -> bool {
    let text = glimpse(content);
    let has = |key: &&str| text.contains(key);
    ["\"api.", "\"api_v2."].iter().any(has) || (is_5e_bits(content) && ["\"slug\"", "\"key\""].iter().any(has))
}

pub fn is_5e_bits(content: &[u8]) -> bool {
    let text = glimpse(content);
    let has = |key: &&str| text.contains(&format!("\"{key}\""));
    text.trim_start().starts_with(['[', '{']) && [SPELL_KEYS, ITEM_KEYS, MONSTER_KEYS].concat().iter().any(has)
}

/// What `tablehost import` does with such a file.
pub fn load(content: &[u8]) -> Result<String> {
    let file = serde_json::from_str(&files::decode(content)?);
    let sources = Source::all_in(file.map_err(|error| Error::new(format!("It is not whole, valid JSON: {error}.")))?);
    let (mut entries, mut parts, mut faults): ([Vec<Entry>; 3], _, _) = (Default::default(), Vec::new(), Vec::new());
    for (number, source) in (1..).zip(&sources) {
        match read(source) {
            Ok(Record::Whole(kind, entry)) => {
                if kind == Kind::Monster && !source.text(&["key"]).is_empty() {
                    stored::note_source_key(&source.text(&["key"]), entry.get("name"))?;
                }
                entries[kind as usize].push(entry);
            }
            Ok(Record::Part) => parts.push(source),
            Err(fault) => faults.push(format!("Entry {number}, {:.80}: {fault}", source.label())),
        }
    }
    let more = faults.len().saturating_sub(MAX_NAMED);
    faults.truncate(MAX_NAMED);
    if more > 0 {
        faults.push(format!("{more} more cannot be read either."));
    }
    ensure!(faults.is_empty(), "{}", faults.join(" "));

    let mut report = Vec::new();
    for (kind, entries) in Kind::ALL.iter().zip(&entries).filter(|(_, entries)| !entries.is_empty()) {
        let replaced = stored::put(*kind, entries)?;
        let replaced =
            if replaced > 0 { format!(" ({replaced} in place of an earlier namesake)") } else { String::new() };
        report.push(text::count(entries.len(), kind.word()) + &replaced);
    }
    if !parts.is_empty() {
        report.push(format!("{} actions and traits of {}", parts.len(), text::count(attach(&parts)?, "monster")));
    }
    ensure!(!report.is_empty(), "It holds no monster, spell or item.");
    let lacks_actions = sources.iter().any(|source| source.model() == "creature") && parts.is_empty();
    let next = if lacks_actions { " Next import CreatureAction.json and CreatureTrait.json." } else { "" };
    Ok(format!("Imported {}. Every campaign can use them.{next}", report.join(", ")))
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

/// Adds actions and traits to creatures that are stored already, and says how many those were.
fn attach(parts: &[&Source]) -> Result<usize> {
    let parts = sorted_by(parts.to_vec(), |part| part.text(&["parent"]));
    let mut changed = Vec::new();
    for group in parts.chunk_by(|one, other| one.get(&["parent"]) == other.get(&["parent"])) {
        let parent = group[0].text(&["parent"]);
        let name = stored::name_with_source_key(&parent)?.unwrap_or_default();
        let Some(mut entry) = stored::get(Kind::Monster, &name)? else {
            refuse!(
                "{:.80} belongs to \"{parent}\", which is not here. Import its Creature.json first.",
                group[0].label()
            )
        };
        monsters::attach(group, &mut entry).map_err(|fault| Error::new(format!("{name}: {fault}")))?;
        check_size(&entry)?;
        changed.push(entry);
    }
    stored::put(Kind::Monster, &changed)?;
    Ok(changed.len())
}
