//! Imported entries in the store, shared by every campaign: one key each, and for each kind an index for lists.

use serde_json::{Map, Value};
use tablehost_sdk::{Result, ensure, names, store};

use super::{Entry, Kind};

/// Five times all that Open5e holds of any kind. The index is one stored value.
const MAX_ENTRIES: usize = 20_000;
/// What a list shows, or is filtered by.
const LISTED_FIELDS: [&str; 7] = ["name", "type", "cr", "level", "school", "classes", "cost"];

pub fn get(kind: Kind, key: &str) -> Result<Option<Entry>> {
    // No name is so long, and the host would refuse the key.
    if key.len() > super::import::MAX_NAME_BYTES {
        return Ok(None);
    }
    Ok(store::get::<String>(&format!("lore/{kind}/{key}"))?.map(|text| Entry(text.into())))
}

/// By folded name.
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
        let (key, mut listed) = (names::fold(entry.get("name")), entry.clone());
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
