//! Pages of the log and of the notifications, newest first.
//!
//! Steward sorts them by the second, and within a second puts the oldest first. So a page is read with the whole of
//! its first and last seconds, and sorted here.

use std::cmp::Reverse;

use serde_json::{Value, json};
use tablehost_sdk::Result;

use crate::api::{self, Campaign};
use crate::{patterns, say};

/// Rows read on each side of a page. One call of Steward's seldom writes more.
const FIRST_MARGIN: usize = 25;
/// How many times wider the margin gets when a second runs past it.
const WIDENING: usize = 8;
/// More rows than a reply can hold, and few enough to add up in 32 bits.
const MAX_ROWS: u64 = 1 << 28;
/// How many of a type's newest entries are searched for Steward's own, since people may use that type too.
const ENTRIES_SEARCHED: usize = 20;

pub struct Feed {
    pub route: &'static str,
    /// The key of the rows in the reply, where it is not a bare list.
    within: Option<&'static str>,
    time: &'static str,
}

pub const LOG: Feed = Feed { route: "session-log", within: Some("entries"), time: "timestamp" };
pub const NOTIFICATIONS: Feed = Feed { route: "notifications", within: None, time: "created_at" };

pub struct Page {
    pub rows: Vec<Value>,
    pub total: Option<u64>,
}

impl Feed {
    /// The query has `limit`, and may have `offset` and filters.
    pub fn page(&self, campaign: &Campaign, query: &Value) -> Result<Page> {
        let [offset, limit] = ["offset", "limit"].map(|key| query[key].as_u64().unwrap_or(0).min(MAX_ROWS) as usize);
        let mut margin = FIRST_MARGIN;
        loop {
            let before = margin.min(offset);
            let length = before + limit + margin;
            let window = patterns::merged(query, json!({"offset": offset - before, "limit": length}));
            let reply = patterns::query(campaign, self.route, &window)?;
            let rows = api::rows(self.within.map_or(&reply, |key| &reply[key]))?;
            let second = |index: usize| rows.get(index).map(|row| &row[self.time]);
            let starts_whole = before == offset || second(0) != second(before);
            let ends_whole = rows.len() < length || second(length - 1) != second(before + limit - 1);
            if rows.len() <= before || (starts_whole && ends_whole) {
                let mut rows = rows.to_vec();
                rows.sort_by_cached_key(|row| Reverse((say::plain(&row[self.time]), say::id(row))));
                let rows = rows.into_iter().skip(before).take(limit).collect();
                return Ok(Page { rows, total: reply["total"].as_u64() });
            }
            margin *= WIDENING;
        }
    }
}

/// The newest log entry of that type whose message has those words.
pub fn logged(campaign: &Campaign, entry_type: &str, words: &str) -> Result<Option<Value>> {
    let page = LOG.page(campaign, &json!({"entry_type": entry_type, "limit": ENTRIES_SEARCHED}))?;
    Ok(page.rows.into_iter().find(|entry| say::plain(&entry["message"]).contains(words)))
}
