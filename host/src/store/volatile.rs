//! Scratch notes, the activity log and the roll log: every process sees them, but they are not worth waiting for the disk.

use std::collections::BTreeMap;

use super::sql::{Statement, statement};
use super::{Database, Result, Snapshot, Space, StoreError};

/// Of open rolls, and of secret ones.
const ROLLS_KEPT: i64 = 200;
const MAX_NOTES: usize = 1_000;

const EXPIRE: &str = "DELETE FROM scratch WHERE space = $1 AND expires_ms <= $2";
const SET_NOTE: &str = "INSERT INTO scratch VALUES ($1, $2, $3, $4)
                            ON CONFLICT (space, key) DO UPDATE SET expires_ms = $3, value = $4";

/// A roll as a JSON object, without its number.
pub struct LoggedRoll {
    pub secret: bool,
    pub json: String,
}

pub struct Note {
    pub json: String,
    pub expires_ms: i64,
}

impl Database {
    /// Sets one of the host's own notes, outside any call, and waits for the disk.
    pub async fn set_host_note(&self, space: &Space, key: String, note: Note) -> Result<()> {
        let statements = [Statement::lock(&space.table)].into_iter().chain(set_host_note(space, key, note));
        self.write(statements.collect(), true).await?;
        self.announce_commit(&space.table);
        Ok(())
    }

    /// Adds entries to the activity log, each as its key and its JSON, and keeps the `kept` with the highest keys.
    pub async fn log_activity(&self, space: &Space, entries: Vec<(String, String)>, kept: usize) -> Result<()> {
        let add = |(key, json): (String, String)| statement!(SET_NOTE, &space.name, key, i64::MAX, json);
        let trim = "DELETE FROM scratch WHERE space = $1
            AND key <= (SELECT key FROM scratch WHERE space = $1 ORDER BY key DESC LIMIT 1 OFFSET $2)";
        let statements = [Statement::lock(&space.name)].into_iter().chain(entries.into_iter().map(add));
        self.write(statements.chain([statement!(trim, &space.name, kept as i64)]).collect(), false).await?;
        self.announce_commit(&space.table);
        Ok(())
    }

    pub async fn activity(&self, space: &Space) -> Result<Vec<(String, String)>> {
        let rows = self.read(statement!("SELECT key, value FROM scratch WHERE space = $1", &space.name)).await?;
        Ok(rows.into_iter().map(|mut row| (row.text(0), row.text(1))).collect())
    }
}

pub fn set_host_note(space: &Space, key: String, note: Note) -> [Statement; 2] {
    let expire = statement!(EXPIRE, &space.name, crate::util::now_ms());
    [expire, statement!(SET_NOTE, &space.name, key, note.expires_ms, note.json)]
}

pub async fn note(snapshot: &mut Snapshot, space: &Space, key: &str, now_ms: i64) -> Result<Option<String>> {
    let sql = "SELECT value FROM scratch WHERE space = $1 AND key = $2 AND expires_ms > $3";
    Ok(snapshot.read_one(statement!(sql, &space.name, key, now_ms)).await?.map(|mut row| row.text(0)))
}

pub async fn set_notes(
    snapshot: &mut Snapshot,
    space: &Space,
    notes: BTreeMap<String, Option<Note>>,
    now_ms: i64,
) -> Result<Vec<Statement>> {
    let alive = statement!("SELECT key FROM scratch WHERE space = $1 AND expires_ms > $2", &space.name, now_ms);
    let untouched = snapshot.read(alive).await?.into_iter().map(|mut row| row.text(0));
    if untouched.filter(|key| !notes.contains_key(key)).count() + notes.values().flatten().count() > MAX_NOTES {
        return Err(StoreError::Refused(format!(
            "A plugin may keep {MAX_NOTES} scratch notes. Wait for some to expire."
        )));
    }
    let expire = statement!(EXPIRE, &space.name, now_ms);
    let set = |(key, note): (String, Option<Note>)| match note {
        Some(note) => statement!(SET_NOTE, &space.name, key, note.expires_ms, note.json),
        None => statement!("DELETE FROM scratch WHERE space = $1 AND key = $2", &space.name, key),
    };
    Ok([expire].into_iter().chain(notes.into_iter().map(set)).collect())
}

/// The latest rolls, oldest first, each with its number as `n`. Another plugin's secret ones are never among them.
pub async fn recent_rolls(
    snapshot: &mut Snapshot,
    space: &Space,
    limit: u32,
    with_secret: bool,
) -> Result<Vec<String>> {
    // By the plain id, the database might walk back through every table's rolls.
    let sql = "SELECT n, roll FROM rolls WHERE id IN (
                   SELECT id FROM rolls WHERE table_name = $1 AND (secret = 0 OR space = $2) ORDER BY id + 0 DESC LIMIT $3
               ) ORDER BY id";
    let rows =
        snapshot.read(statement!(sql, &space.table, with_secret.then_some(&space.name), i64::from(limit))).await?;
    let numbered = |number: i64, roll: String| {
        let open = roll.strip_suffix('}').unwrap_or(&roll);
        format!("{open}{}\"n\":{number}}}", if open == "{" { "" } else { "," })
    };
    Ok(rows.into_iter().map(|mut row| numbered(row.int(0), row.text(1))).collect())
}

/// Open and secret rolls are numbered apart. One call may roll dozens, so each series is trimmed once.
pub fn log_rolls(space: &Space, rolls: Vec<LoggedRoll>) -> impl Iterator<Item = Statement> {
    let add = "INSERT INTO rolls (table_name, secret, n, space, roll)
               VALUES ($1, $2, (SELECT coalesce(max(n), 0) + 1 FROM rolls WHERE table_name = $1 AND secret = $2), $3, $4)";
    let trim = "DELETE FROM rolls WHERE table_name = $1 AND secret = $2
                AND n <= (SELECT max(n) FROM rolls WHERE table_name = $1 AND secret = $2) - $3";
    let series = [false, true].map(|secret| rolls.iter().any(|roll| roll.secret == secret).then_some(secret));
    let added = rolls.into_iter().map(move |roll| statement!(add, &space.table, roll.secret, &space.name, roll.json));
    added.chain(series.into_iter().flatten().map(move |secret| statement!(trim, &space.table, secret, ROLLS_KEPT)))
}
