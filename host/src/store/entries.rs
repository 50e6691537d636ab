//! The rows that hold plugins' keys, and the count of the room they take.

use std::time::Instant;

use super::cache::UNSTAMPED;
use super::sql::{Page, Row, Statement, Value, statement};
use super::{Result, Snapshot, Space};

/// One page of a scan stops with the entry that passes this.
pub const MAX_PAGE_BYTES: usize = 1 << 20;
/// So that countless empty entries reach the limits too.
pub const ENTRY_OVERHEAD_BYTES: usize = 64;

/// A page's query, ascending or descending.
macro_rules! page {
    ($order:literal) => {
        (
            concat!(
                "SELECT key, value FROM entries WHERE space = $1 AND key >= $2 AND key < $3 ORDER BY key",
                $order,
                " LIMIT $4"
            ),
            concat!(
                "SELECT key, value FROM (
                     SELECT key, value, sum(octet_length(value)) OVER (ORDER BY key",
                $order,
                ") AS bytes FROM entries
                     WHERE space = $1 AND key >= $2 AND key < $3 ORDER BY key",
                $order,
                " LIMIT $4
                 ) AS page WHERE bytes - octet_length(value) < $5"
            ),
        )
    };
}

/// The keys of a scan: those in `from..to`.
pub struct Range {
    pub from: String,
    pub to: Vec<u8>,
    pub reverse: bool,
}

impl Range {
    pub fn new(prefix: &str, after: Option<&str>, reverse: bool) -> Self {
        // No UTF-8 text holds this byte, so it sorts after every key with the prefix.
        let mut range = Self { from: prefix.to_owned(), to: [prefix.as_bytes(), &[0xff]].concat(), reverse };
        after.inspect(|after| range.resume_after(after));
        range
    }

    pub fn resume_after(&mut self, key: &str) {
        if self.reverse && key.as_bytes() < self.to.as_slice() {
            self.to = key.into();
        } else if !self.reverse && key >= self.from.as_str() {
            self.from = format!("{key}\0");
        }
    }
}

/// A space's own row, as a transaction finds it.
#[derive(Default)]
pub struct Head {
    pub entry_bytes: i64,
    pub history_bytes: i64,
    pub stamp: i64,
    /// A hosted table's session notes. Empty if there are none.
    pub session: String,
    /// Of the entries of the table's other spaces.
    pub others_bytes: i64,
}

/// The rows of a table's spaces, as the lookup of a request's token found them on its way.
pub struct Glance {
    pub(super) rows: Vec<Row>,
    /// It has every commit that ended before this.
    pub asked: Instant,
}

impl Head {
    pub fn query(table: &str) -> Statement {
        let (from, to) = Space::range(table);
        let sql = "SELECT space, entry_bytes, history_bytes, stamp, session FROM usage WHERE space > $1 AND space < $2";
        statement!(sql, from, to)
    }

    pub fn of(space: &Space, rows: Vec<Row>) -> Self {
        let mut head = Self { stamp: UNSTAMPED, ..Self::default() };
        for mut row in rows {
            if row.text(0) == space.name {
                (head.entry_bytes, head.history_bytes, head.stamp) = (row.int(1), row.int(2), row.int(3));
                head.session = row.text(4);
            } else {
                head.others_bytes += row.int(1);
            }
        }
        head
    }

    /// It fails the commit, on a null, if the space no longer has the stamp `was`: so no write is ever lost, even to a
    /// writer that did not wait its turn. So it does if a hosted table has been removed, or a presumed session has changed.
    pub fn save(&self, space: &Space, was: i64, is_hosted: bool, is_presumed: bool) -> Statement {
        let sql = "INSERT INTO usage (space, entry_bytes, history_bytes, stamp) VALUES ($1, $2, $3, (
                       SELECT CAST($4 AS BIGINT) WHERE CAST($6 AS TEXT) IS NULL OR EXISTS (SELECT 1 FROM tables WHERE id = $6)
                   )) ON CONFLICT (space) DO UPDATE
                   SET entry_bytes = $2, history_bytes = $3, stamp = CASE
                       WHEN usage.stamp = $5 AND usage.session = coalesce($7, usage.session) THEN excluded.stamp
                   END";
        let (table, session) = (is_hosted.then_some(&space.table), is_presumed.then_some(&self.session));
        statement!(sql, &space.name, self.entry_bytes, self.history_bytes, self.stamp, was, table, session)
    }

    /// A reader is not in the lane, and must not undo what a later call has set.
    pub fn save_session(&self, space: &Space, session: String, is_in_lane: bool) -> Statement {
        let sql = "INSERT INTO usage (space, entry_bytes, history_bytes, session) VALUES ($1, 0, 0, $2)
                   ON CONFLICT (space) DO UPDATE SET session = $2 WHERE usage.session = coalesce($3, usage.session)";
        statement!(sql, &space.name, session, (!is_in_lane).then_some(&self.session))
    }
}

pub async fn get(snapshot: &mut Snapshot, space: &Space, key: &str) -> Result<Option<String>> {
    let query = statement!("SELECT value FROM entries WHERE space = $1 AND key = $2", &space.name, key);
    Ok(snapshot.read_one(query).await?.map(|mut row| row.text(0)))
}

/// The first entries of the range, and whether there may be more.
pub async fn page(
    snapshot: &mut Snapshot,
    space: &Space,
    range: &Range,
    limit: usize,
) -> Result<(Vec<(String, String)>, bool)> {
    let (sql, postgres) = if range.reverse { page!(" DESC") } else { page!("") };
    let query = statement!(sql, &space.name, &range.from, Value::Text(range.to.clone()), limit as i64);
    let rows = snapshot.read(Statement { page: Some(Page { bytes: MAX_PAGE_BYTES, postgres }), ..query }).await?;
    let has_more = rows.len() >= limit || rows.iter().map(Row::weight).sum::<usize>() >= MAX_PAGE_BYTES;
    Ok((rows.into_iter().map(|mut row| (row.text(0), row.text(1))).collect(), has_more))
}

/// Stores a value, or with none deletes the key.
pub fn set(space: &Space, key: String, value: Option<String>) -> Statement {
    let upsert =
        "INSERT INTO entries VALUES ($1, $2, $3) ON CONFLICT (space, key) DO UPDATE SET value = excluded.value";
    match value {
        Some(value) => statement!(upsert, &space.name, key, value),
        None => statement!("DELETE FROM entries WHERE space = $1 AND key = $2", &space.name, key),
    }
}

/// What an entry counts for.
pub fn cost(key: &str, value: Option<&str>) -> usize {
    ENTRY_OVERHEAD_BYTES + key.len() + value.map_or(0, str::len)
}
