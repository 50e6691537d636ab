//! Tells whether what a run has read has changed since, so that a view is made again only when it must be.
//!
//! A space's row lists the keys that its latest commits changed, so this holds across processes and costs one read.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hasher};

use super::entries::{Range, SpaceRow};

/// The list is written with every commit, so it is short: some ten usual commits. A reader that is further behind than
/// the list reaches counts everything as changed.
const MAX_LIST_BYTES: usize = 2 << 10;
/// A commit that changes more keys than this holds empties the list.
const MAX_LINE_BYTES: usize = 16 << 10;
/// A run that reads more than these counts as having read everything.
const MAX_KEYS: usize = 100_000;
const MAX_RANGES: usize = 1_000;

#[derive(Default)]
pub struct ReadSet {
    /// The stamp of the space as it was read.
    pub(super) stamp: i64,
    /// Hashes, to save room. Two keys that hash alike cost only a needless run.
    keys: HashSet<u64>,
    ranges: Vec<Range>,
    /// Whether it read what the list does not cover, such as rolls or notes. Any commit may have changed that.
    pub is_unbounded: bool,
}

impl ReadSet {
    pub(super) fn add_key(&mut self, key: &str) {
        self.is_unbounded |= self.keys.len() == MAX_KEYS;
        if !self.is_unbounded {
            self.keys.insert(hash(key));
        }
    }

    pub(super) fn add_range(&mut self, range: Range) {
        self.is_unbounded |= self.ranges.len() == MAX_RANGES;
        if !self.is_unbounded {
            self.ranges.push(range);
        }
    }

    /// Whether reading it again would give the same. If so, it counts from then on as read at `now`.
    pub fn is_unchanged(&mut self, now: &SpaceRow) -> bool {
        if self.is_unbounded {
            return false;
        }
        let (mut lines, mut reached) = (now.recent_keys.lines(), now.stamp);
        while reached != self.stamp {
            let line = lines.next().and_then(|line| serde_json::from_str::<(i64, Vec<String>)>(line).ok());
            let Some((stamp_before, keys)) = line else { return false };
            if keys.iter().any(|key| self.covers(key)) {
                return false;
            }
            reached = stamp_before;
        }
        self.stamp = now.stamp;
        true
    }

    fn covers(&self, key: &str) -> bool {
        self.keys.contains(&hash(key)) || self.ranges.iter().any(|range| range.contains(key))
    }
}

/// The list after one more commit. It has a line for each, the newest first: the stamp before it, and its keys.
pub(super) fn with_commit(before: &SpaceRow, keys: &[&String]) -> String {
    let mut list = serde_json::json!([before.stamp, keys]).to_string();
    if list.len() > MAX_LINE_BYTES {
        return String::new();
    }
    for line in before.recent_keys.lines() {
        if list.len() + line.len() >= MAX_LIST_BYTES {
            break;
        }
        list.extend(["\n", line]);
    }
    list
}

fn hash(key: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(key.as_bytes());
    hasher.finish()
}
