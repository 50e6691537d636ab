//! Imported entries in the store, shared by every campaign: one key each, and for each kind an index for lists.

use dnd5e_rules::serial::Keyword;
use serde_json::{Map, Value};
use tablehost_sdk::{Result, ensure, names, store};

use super::{Entry, Kind};

/// Five times all that Open5e holds of any kind. The index is one stored value.
const MAX_ENTRIES: usize = 20_000;
/// Finding one of them reads them all.
const MAX_FOLDING_ALIKE: usize = 50;
/// What a list shows, or is filtered by.
const LISTED_FIELDS: [&str; 8] = ["name", "rules", "type", "cr", "level", "school", "classes", "cost"];

/// By whole name. None if that fits two.
pub fn get(kind: Kind, name: &str) -> Result<Option<Entry>> {
    let mut alike = folding_to(kind, &names::fold(name))?;
    let listed: Vec<&str> = alike.iter().map(|entry| entry.get("name")).collect();
    Ok(names::find(kind.word(), name, &listed).ok().map(|index| alike.swap_remove(index)))
}

/// The entries whose names fold alike, as ガル and カル do, in the order of their keys.
fn folding_to(kind: Kind, folded: &str) -> Result<Vec<Entry>> {
    let mut alike = Vec::new();
    // No name is so long, and the host would refuse the key.
    if folded.len() > super::import::MAX_NAME_BYTES {
        return Ok(alike);
    }
    while let Some(text) = store::get::<String>(&format!("lore/{kind}/{}", key(folded, alike.len())))? {
        alike.push(Entry(text.into()));
    }
    Ok(alike)
}

/// No folded name holds two spaces, so a numbered key is never another name's.
fn key(folded: &str, place: usize) -> String {
    if place == 0 { folded.to_owned() } else { format!("{folded}  {place}") }
}

/// By key.
pub fn index(kind: Kind) -> Result<Map<String, Value>> {
    Ok(match store::get(&format!("lore/{kind}"))? {
        Some(Value::Object(index)) => index,
        _ => Map::new(),
    })
}

/// Stores entries of one kind, and says how many took the place of one with the same name.
pub fn put(kind: Kind, entries: &[Entry]) -> Result<usize> {
    let (mut index, mut replaced) = (index(kind)?, 0);
    for entry in entries {
        let (name, mut listed) = (entry.get("name"), entry.clone());
        let folded = names::fold(name);
        let alike = if index.contains_key(&folded) { folding_to(kind, &folded)? } else { Vec::new() };
        let taken: Vec<&str> = alike.iter().map(|other| other.get("name")).collect();
        let place = names::whole(name, &taken).unwrap_or(taken.len());
        ensure!(place < MAX_FOLDING_ALIKE, "Over {MAX_FOLDING_ALIKE} {kind}s would differ from {name} only in marks.");
        let key = key(&folded, place);
        store::put(&format!("lore/{kind}/{key}"), &*entry.0)?;
        listed.retain(&|field, _| LISTED_FIELDS.contains(&field));
        replaced += usize::from(index.insert(key, listed.0.into()).is_some());
    }
    ensure!(
        index.len() <= MAX_ENTRIES,
        "That would make {} imported {kind}s. The limit is {MAX_ENTRIES}.",
        index.len()
    );
    store::put(&format!("lore/{kind}"), &Value::Object(index))?;
    Ok(replaced)
}

/// Open5e keeps a creature's actions in other files, which name it by its key.
pub fn note_source_key(source_key: &str, name: &str) -> Result<()> {
    store::put(&format!("lore/source/{source_key}"), name)
}

pub fn name_with_source_key(source_key: &str) -> Result<Option<String>> {
    store::get(&format!("lore/source/{source_key}"))
}
