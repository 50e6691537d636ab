//! Keeps a view's lists short enough to make and to send, however much a campaign holds.

use serde_json::Value;
use tablehost_sdk::Result;
use tablehost_sdk::store::Entity;

use crate::game::Game;

/// A list ends with the entry that takes it past this. No view has more than three, and the host allows one 8 MiB.
const MAX_LIST_BYTES: usize = 1 << 20;

/// The newest part of a collection.
pub struct Newest {
    /// In the order that they were added.
    pub entries: Vec<Value>,
    /// How many older ones are left out.
    pub older: usize,
}

/// As many of the first entries as a list has room for. The others are never made.
pub fn first_that_fit(entries: impl Iterator<Item = Result<Value>>) -> Result<Vec<Value>> {
    let (mut list, mut bytes) = (Vec::new(), 0);
    for entry in entries {
        let entry = entry?;
        bytes += serde_json::to_string(&entry)?.len();
        list.push(entry);
        if bytes > MAX_LIST_BYTES {
            break;
        }
    }
    Ok(list)
}

/// Shows up to `most` of the last of these ids of a collection, and reads no other entity.
pub fn newest<T: Entity>(
    game: &Game,
    collection: &str,
    ids: &[&str],
    most: usize,
    show: impl Fn(&T) -> Result<Value>,
) -> Result<Newest> {
    let shown = ids.iter().rev().take(most).map(|id| show(&game.stored_entity(collection, id)?));
    let mut entries = first_that_fit(shown)?;
    entries.reverse();
    Ok(Newest { older: ids.len() - entries.len(), entries })
}
