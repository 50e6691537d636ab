//! Values that were read lately, so that a usual call asks the database only whether its space has changed.
//!
//! Each commit gives its space a new random stamp, and a value is used only under the stamp that it was read with.

use std::collections::HashMap;
use std::sync::Mutex;

use quick_cache::{Weighter, unsync};

use super::Space;
use crate::util::lock;

pub const ONE_TABLE_BYTES: usize = 2 << 20;
pub const MANY_TABLES_BYTES: usize = 128 << 20;
/// What a table in a fight touches.
const USUAL_SPACE_BYTES: usize = 20 << 10;
const MAX_VALUE_BYTES: usize = 64 << 10;
/// So that one table cannot push out the rest.
const MAX_SPACE_BYTES: usize = 512 << 10;
const ENTRY_OVERHEAD_BYTES: usize = 96;
/// The stamp of a space that has had no commit.
pub const UNSTAMPED: i64 = 0;

pub struct Cache(Mutex<unsync::Cache<String, CachedSpace, ByBytes>>);

#[derive(Clone)]
struct ByBytes;

/// One space as of one stamp.
#[derive(Default)]
pub struct CachedSpace {
    stamp: i64,
    bytes: usize,
    values: HashMap<String, Option<String>>,
    /// The scope of the latest step of history, and its number.
    pub last_step: Option<(String, i64)>,
}

impl Cache {
    pub fn new(max_bytes: usize) -> Self {
        Self(Mutex::new(unsync::Cache::with_weighter(max_bytes / USUAL_SPACE_BYTES, max_bytes as u64, ByBytes)))
    }

    /// Works on what is known under `stamp`, and files the result under `new_stamp`.
    pub fn with<T>(&self, space: &Space, stamp: i64, new_stamp: i64, work: impl FnOnce(&mut CachedSpace) -> T) -> T {
        let mut cache = lock(&self.0);
        let is_usable =
            |cached: &CachedSpace| cached.stamp == stamp && stamp != UNSTAMPED && cached.bytes <= MAX_SPACE_BYTES;
        let mut cached = cache.remove(&space.name).map(|(_, cached)| cached).filter(is_usable).unwrap_or_default();
        let result = work(&mut cached);
        cached.stamp = new_stamp;
        cache.insert(space.name.clone(), cached);
        result
    }
}

impl Weighter<String, CachedSpace> for ByBytes {
    fn weight(&self, _: &String, cached: &CachedSpace) -> u64 {
        (4 * ENTRY_OVERHEAD_BYTES + cached.bytes) as u64
    }
}

impl CachedSpace {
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
