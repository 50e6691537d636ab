//! The rows that hold plugins' keys, and the count of the room they take.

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
#[derive(Clone)]
pub struct Range {
    pub from: String,
    pub to: Vec<u8>,
    pub reverse: bool,
}

impl Range {
    pub fn new(prefix: &str, after: Option<&str>, reverse: bool) -> Self {
        // No UTF-8 text holds this byte, so it sorts after every key with the prefix.
        let mut range = Self { from: prefix.to_owned(), to: [prefix.as_bytes(), &[0xff]].concat(), reverse };
        if let Some(after) = after {
            range.resume_after(after);
        }
        range
    }

    pub fn contains(&self, key: &str) -> bool {
        self.from.as_str() <= key && key.as_bytes() < self.to.as_slice()
    }

    /// Cuts off what a scan that stopped at this key has not reached.
    pub fn end_at(&mut self, key: &str) {
        if self.reverse {
            self.from = key.to_owned();
        } else {
            self.to = format!("{key}\0").into();
        }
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
pub struct SpaceRow {
    pub entry_bytes: i64,
    pub blob_bytes: i64,
    pub history_bytes: i64,
    /// A random number, which each commit to the space's keys or blobs replaces.
    pub stamp: i64,
    /// The stamp of its last commit that was not an action. A kept answer outlasts the players' actions, but not this.
    pub call_stamp: i64,
    /// The keys that its latest commits changed, as `reads.rs` lists them.
    pub recent_keys: String,
    /// A hosted table's session notes. Empty if there are none.
    pub session: String,
    /// Of the entries and blobs of the table's other spaces.
    pub others_bytes: i64,
}

impl SpaceRow {
    pub fn query(table: &str) -> Statement {
        let (from, to) = Space::range(table);
        // A file that cannot be migrated, as on a full disk, lacks the later columns. They then count as empty.
        statement!("SELECT * FROM usage WHERE space > $1 AND space < $2", from, to)
    }

    /// One row of [`Self::query`], with the name of its space.
    pub fn parse(mut row: Row) -> (String, Self) {
        let (entry_bytes, history_bytes, stamp, session) = (row.int(1), row.int(2), row.int(3), row.text(4));
        let (blob_bytes, recent_keys, call_stamp, others_bytes) = (row.int(5), row.text(6), row.int(7), 0);
        (
            row.text(0),
            Self { entry_bytes, blob_bytes, history_bytes, stamp, call_stamp, recent_keys, session, others_bytes },
        )
    }

    pub fn of(space: &Space, rows: Vec<Row>) -> Self {
        let (mut own, mut others_bytes) = (Self { stamp: UNSTAMPED, ..Self::default() }, 0);
        for (name, row) in rows.into_iter().map(Self::parse) {
            if name == space.name {
                own = row;
            } else {
                others_bytes += row.bytes();
            }
        }
        Self { others_bytes, ..own }
    }

    /// What counts against a quota.
    pub fn bytes(&self) -> i64 {
        self.entry_bytes + self.blob_bytes
    }

    /// It fails the commit, on a null, if the space no longer has the stamp `was`: so no write is ever lost, even to a
    /// writer that did not wait its turn. It also fails if a hosted table has been removed.
    pub fn save(&self, space: &Space, was: i64, is_hosted: bool) -> Statement {
        let sql = "INSERT INTO usage (space, entry_bytes, blob_bytes, history_bytes, recent_keys, call_stamp, stamp)
            VALUES ($1, $2, $3, $4, $5, $9, (
                SELECT CAST($6 AS BIGINT) WHERE CAST($8 AS TEXT) IS NULL OR EXISTS (SELECT 1 FROM tables WHERE id = $8)
            )) ON CONFLICT (space) DO UPDATE SET entry_bytes = $2, blob_bytes = $3, history_bytes = $4, recent_keys = $5,
                call_stamp = $9, stamp = CASE WHEN usage.stamp = $7 THEN excluded.stamp END";
        let Self { entry_bytes, blob_bytes, history_bytes, stamp, call_stamp, .. } = *self;
        let table = is_hosted.then_some(&space.table);
        statement!(
            sql,
            &space.name,
            entry_bytes,
            blob_bytes,
            history_bytes,
            &self.recent_keys,
            stamp,
            was,
            table,
            call_stamp
        )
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
