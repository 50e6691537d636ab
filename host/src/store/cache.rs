//! Values that were read lately, so that a usual call asks the database only whether its space has changed.
//!
//! Each commit gives its space a new random stamp, and a value is used only under the stamp that it was read with.

use std::collections::HashMap;
use std::sync::Mutex;

use super::Space;
use crate::lock;

pub const ONE_TABLE_BYTES: usize = 2 << 20;
/// A table in a fight touches some 20 kB.
pub const MANY_TABLES_BYTES: usize = 128 << 20;
const MAX_VALUE_BYTES: usize = 64 << 10;
/// So that one table cannot push out the rest.
const MAX_SPACE_BYTES: usize = 512 << 10;
const ENTRY_OVERHEAD_BYTES: usize = 96;
/// The stamp of a space that has had no commit.
pub const UNSTAMPED: i64 = 0;

pub struct Cache {
    max_bytes: usize,
    generations: Mutex<Generations>,
}

/// When `young` is full, what was not used while it filled is dropped.
#[derive(Default)]
struct Generations {
    young: HashMap<String, Known>,
    young_bytes: usize,
    old: HashMap<String, Known>,
}

/// One space as of one stamp.
#[derive(Default)]
pub struct Known {
    stamp: i64,
    bytes: usize,
    values: HashMap<String, Option<String>>,
    /// The scope of the latest step of history, and its number.
    pub last_step: Option<(String, i64)>,
}

impl Cache {
    pub fn new(max_bytes: usize) -> Self {
        Self { max_bytes, generations: Mutex::default() }
    }

    /// Whether it has values under this stamp.
    pub fn is_at(&self, space: &Space, stamp: i64) -> bool {
        let Generations { young, old, .. } = &*lock(&self.generations);
        let known = young.get(&space.name).or_else(|| old.get(&space.name));
        stamp != UNSTAMPED && known.is_some_and(|known| known.stamp == stamp)
    }

    /// Works on what is known under `stamp`, and files the result under `new_stamp`.
    pub fn with<T>(&self, space: &Space, stamp: i64, new_stamp: i64, work: impl FnOnce(&mut Known) -> T) -> T {
        let generations = &mut *lock(&self.generations);
        if generations.young_bytes > self.max_bytes / 2 {
            (generations.old, generations.young_bytes) = (std::mem::take(&mut generations.young), 0);
        }
        let known = match generations.young.get_mut(&space.name) {
            Some(known) => known,
            None => {
                let known = generations.old.remove(&space.name).unwrap_or_default();
                generations.young_bytes += known.bytes + 4 * ENTRY_OVERHEAD_BYTES;
                generations.young.entry(space.name.clone()).or_insert(known)
            }
        };
        generations.young_bytes -= known.bytes;
        if known.stamp != stamp || stamp == UNSTAMPED || known.bytes > MAX_SPACE_BYTES {
            *known = Known::default();
        }
        let result = work(known);
        known.stamp = new_stamp;
        generations.young_bytes += known.bytes;
        result
    }
}

impl Known {
    pub fn get(&self, key: &str) -> Option<Option<String>> {
        self.values.get(key).cloned()
    }

    pub fn set(&mut self, key: &str, value: Option<&str>) {
        let size = |value: Option<&str>| ENTRY_OVERHEAD_BYTES + key.len() + value.map_or(0, str::len);
        self.bytes -= self.values.remove(key).map_or(0, |old| size(old.as_deref()));
        if size(value) <= MAX_VALUE_BYTES && self.bytes <= MAX_SPACE_BYTES {
            self.bytes += size(value);
            self.values.insert(key.to_owned(), value.map(str::to_owned));
        }
    }
}
