//! A plugin's or a table's data as a whole, for when it is removed or moved.

use std::collections::BTreeMap;

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use super::entries::{self, Range, SpaceRow, cost};
use super::sql::{Statement, statement};
use super::transaction::check_key;
use super::{Blob, Changes, Database, Result, Snapshot, Space, StoreError, blobs, commit, history};

/// A plugin's name, with the kind of its origin.
const MAX_OWNER_BYTES: usize = 64;
const PAGE_ENTRIES: usize = 1_000;

/// One row of a table, as an export holds it. `plugin` is the name of a space, without its table's. A blob's
/// `content` is in base64.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Record {
    Entry { plugin: String, key: String, value: String },
    Step { plugin: String, scope: String, step: i64, unix_ms: i64, label: String, changes: String },
    Roll { plugin: String, secret: bool, n: i64, roll: String },
    Blob { plugin: String, media_type: String, content: String },
}

/// The rows for a table, gathered from its records.
pub struct Dump {
    table: String,
    spaces: BTreeMap<String, SpaceRow>,
    statements: Vec<Statement>,
}

impl Record {
    fn plugin(&self) -> &str {
        let (Self::Entry { plugin, .. }
        | Self::Step { plugin, .. }
        | Self::Roll { plugin, .. }
        | Self::Blob { plugin, .. }) = self;
        plugin
    }
}

impl Database {
    pub async fn space_row(&self, space: &Space) -> Result<SpaceRow> {
        Ok(SpaceRow::of(space, self.read(SpaceRow::query(&space.table)).await?))
    }

    /// The stamp of each of a table's spaces, by its name.
    pub async fn stamps(&self, table: &str) -> Result<BTreeMap<String, i64>> {
        let rows = self.read(SpaceRow::query(table)).await?.into_iter().map(SpaceRow::parse);
        Ok(rows.map(|(name, row)| (name, row.stamp)).collect())
    }

    /// The bytes of each of a table's plugins that has data.
    pub async fn sizes(&self, table: &str) -> Result<BTreeMap<String, i64>> {
        let rows = self.read(SpaceRow::query(table)).await?.into_iter().map(SpaceRow::parse);
        let sizes = rows.map(|(mut name, row)| (name.split_off(table.len() + 1), row.bytes()));
        Ok(sizes.filter(|(_, bytes)| *bytes > 0).collect())
    }

    /// Gives `visit` all of a table's rows, as of one moment. Scratch notes are left out. With `only`, it gives that
    /// plugin's entries, blobs and history, but no roll: rolls are numbered across the table.
    pub async fn export<E: From<StoreError>>(
        &self,
        table: &str,
        only: Option<&str>,
        mut visit: impl FnMut(Record) -> Result<(), E>,
    ) -> Result<(), E> {
        let (mut snapshot, spaces) = Snapshot::begin(self, None, true, SpaceRow::query(table)).await?;
        let plugin_of = |mut space: String| space.split_off(table.len() + 1);
        for (name, usage) in spaces.into_iter().map(SpaceRow::parse) {
            let plugin = plugin_of(name);
            if only.is_some_and(|only| only != plugin) {
                continue;
            }
            let (space, mut range, mut has_more) = (Space::new(table, &plugin), Range::new("", None, false), true);
            while has_more {
                let page;
                (page, has_more) = entries::page(&mut snapshot, &space, &range, PAGE_ENTRIES).await?;
                if let Some((last, _)) = page.last() {
                    range.resume_after(last);
                }
                page.into_iter()
                    .try_for_each(|(key, value)| visit(Record::Entry { plugin: plugin.clone(), key, value }))?;
            }
            let digests = statement!("SELECT digest FROM blobs WHERE space = $1 ORDER BY digest", &space.name);
            let digests = if usage.blob_bytes > 0 { snapshot.read(digests).await? } else { Vec::new() };
            for mut digest in digests {
                if let Some(row) = snapshot.read_one(blobs::query(&space, &digest.text(0))).await? {
                    let Blob { media_type, content } = blobs::from_row(row);
                    visit(Record::Blob { plugin: plugin.clone(), media_type, content: BASE64.encode(&content) })?;
                }
            }
            let sql = "SELECT scope, step, unix_ms, label, changes FROM history WHERE space = $1 ORDER BY scope, step";
            for mut row in snapshot.read(statement!(sql, &space.name)).await? {
                let (scope, label, changes) = (row.text(0), row.text(3), row.text(4));
                let (step, unix_ms) = (row.int(1), row.int(2));
                visit(Record::Step { plugin: plugin.clone(), scope, step, unix_ms, label, changes })?;
            }
        }
        if only.is_some() {
            return Ok(());
        }
        let sql = "SELECT space, secret, n, roll FROM rolls WHERE table_name = $1 ORDER BY id";
        for mut row in snapshot.read(statement!(sql, table)).await? {
            let plugin = plugin_of(row.text(0));
            visit(Record::Roll { plugin, secret: row.int(1) != 0, n: row.int(2), roll: row.text(3) })?;
        }
        Ok(())
    }
}

impl Dump {
    pub fn new(table: &str) -> Self {
        Self { table: table.to_owned(), spaces: BTreeMap::new(), statements: Vec::new() }
    }

    /// The file is not trusted: sizes are counted anew, and no row can leave the table.
    pub fn add(&mut self, record: Record) -> Result<()> {
        let plugin = record.plugin();
        let is_name = |byte: u8| byte.is_ascii_alphanumeric() || b":-".contains(&byte);
        if !(1..=MAX_OWNER_BYTES).contains(&plugin.len()) || !plugin.bytes().all(is_name) {
            return Err(StoreError::Refused(format!("{:?} is not a plugin's name.", crate::util::excerpt(plugin, 60))));
        }
        let space = Space::new(&self.table, plugin);
        let usage = self.spaces.entry(plugin.to_owned()).or_default();
        self.statements.push(match record {
            Record::Entry { key, value, .. } => {
                check_key(&key)?;
                usage.entry_bytes += cost(&key, Some(&value)) as i64;
                statement!("INSERT INTO entries VALUES ($1, $2, $3)", space.name, key, value)
            }
            Record::Step { scope, step, unix_ms, label, changes, .. } => {
                check_key(&scope)?;
                usage.history_bytes += changes.len() as i64;
                statement!(history::INSERT, space.name, scope, checked_number(step)?, unix_ms, label, changes)
            }
            Record::Blob { media_type, content, .. } => {
                let content = BASE64.decode(content.as_bytes());
                let content = content.map_err(|_| StoreError::Refused("A blob is not in base64.".to_owned()))?;
                let blob = Blob { media_type, content };
                let digest = blob.checked_digest()?;
                usage.blob_bytes += blobs::room_for(&digest, blob.content.len() as i64);
                blob.insert(&space, &digest)
            }
            Record::Roll { secret, n, roll, .. } => {
                let sql = "INSERT INTO rolls (table_name, secret, n, space, roll) VALUES ($1, $2, $3, $4, $5)";
                statement!(sql, &self.table, secret, checked_number(n)?, space.name, roll)
            }
        });
        Ok(())
    }

    /// The plugins that have rows in it.
    pub fn plugins(&self) -> impl Iterator<Item = &str> {
        self.spaces.keys().map(String::as_str)
    }

    pub fn bytes(&self) -> i64 {
        self.spaces.values().map(SpaceRow::bytes).sum()
    }

    pub fn into_changes(mut self) -> Changes {
        for (plugin, usage) in self.spaces {
            let row = SpaceRow { stamp: commit::new_stamp(), call_stamp: commit::new_stamp(), ..usage };
            self.statements.push(row.save(&Space::new(&self.table, &plugin), super::cache::UNSTAMPED, false));
        }
        Changes(self.statements)
    }
}

/// Deletes the spaces whose names are in `from..to`.
pub fn delete_between(from: &str, to: &str) -> impl Iterator<Item = Statement> + use<> {
    let all = [
        // First, as a commit takes it, or the two could deadlock.
        "DELETE FROM usage WHERE space >= $1 AND space < $2",
        "DELETE FROM entries WHERE space >= $1 AND space < $2",
        "DELETE FROM blobs WHERE space >= $1 AND space < $2",
        "DELETE FROM history WHERE space >= $1 AND space < $2",
        "DELETE FROM scratch WHERE space >= $1 AND space < $2",
    ];
    let rolls = "DELETE FROM rolls WHERE table_name = $3 AND space >= $1 AND space < $2";
    let table = from.split('/').next().unwrap_or_default();
    all.map(|sql| statement!(sql, from, to)).into_iter().chain([statement!(rolls, from, to, table)])
}

/// A step's or a roll's number, if it leaves room for later ones.
fn checked_number(number: i64) -> Result<i64> {
    Some(number)
        .filter(|number| (1..1 << 50).contains(number))
        .ok_or_else(|| StoreError::Refused(format!("{number} is not the number of a step or a roll.")))
}
