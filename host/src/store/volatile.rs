//! Scratch notes and the roll log: every process sees them, but they are not worth waiting for the disk.

use rusqlite::{Connection, OptionalExtension};

use super::{Result, Space, StoreError};

/// Of open rolls, and of secret ones.
const ROLLS_KEPT: i64 = 200;
const MAX_NOTES: i64 = 1_000;

/// A roll as a JSON object, without its number.
pub struct LoggedRoll {
    pub secret: bool,
    pub json: String,
}

pub struct Note {
    pub json: String,
    pub expires_ms: i64,
}

pub fn note(connection: &Connection, space: &Space, key: &str, now_ms: i64) -> Result<Option<String>> {
    let mut query =
        connection.prepare_cached("SELECT value FROM scratch WHERE space = ? AND key = ? AND expires_ms > ?")?;
    Ok(query.query_row((&space.name, key, now_ms), |row| row.get(0)).optional()?)
}

pub fn set_notes<'a>(
    connection: &Connection,
    space: &Space,
    notes: impl Iterator<Item = (&'a String, &'a Option<Note>)>,
    now_ms: i64,
) -> Result<()> {
    connection.execute("DELETE FROM scratch WHERE space = ? AND expires_ms <= ?", (&space.name, now_ms))?;
    for (key, note) in notes {
        match note {
            Some(note) => connection.execute(
                "INSERT OR REPLACE INTO scratch VALUES (?, ?, ?, ?)",
                (&space.name, key, note.expires_ms, &note.json),
            )?,
            None => connection.execute("DELETE FROM scratch WHERE space = ? AND key = ?", (&space.name, key))?,
        };
    }
    let count: i64 =
        connection.query_row("SELECT count(*) FROM scratch WHERE space = ?", [&space.name], |row| row.get(0))?;
    if count > MAX_NOTES {
        return Err(StoreError::Refused(format!(
            "A plugin may keep {MAX_NOTES} scratch notes. Wait for some to expire."
        )));
    }
    Ok(())
}

/// The latest rolls, oldest first, each with its number as `n`. Another plugin's secret ones are never among them.
pub fn recent_rolls(connection: &Connection, space: &Space, limit: u32, with_secret: bool) -> Result<Vec<String>> {
    let mut query = connection.prepare_cached(
        "SELECT json_set(roll, '$.n', n) FROM rolls
         WHERE id IN (
             SELECT id FROM rolls WHERE table_name = ? AND (NOT secret OR (? AND space = ?)) ORDER BY id DESC LIMIT ?
         ) ORDER BY id",
    )?;
    Ok(query.query_map((&space.table, with_secret, &space.name, limit), |row| row.get(0))?.collect::<Result<_, _>>()?)
}

/// One call may roll dozens, so each series is numbered and trimmed once.
pub fn log_rolls(connection: &Connection, space: &Space, rolls: &[LoggedRoll]) -> Result<()> {
    // The last number of the open series, and of the secret one.
    let mut last: [Option<i64>; 2] = [None, None];
    for roll in rolls {
        let number = 1 + match last[usize::from(roll.secret)] {
            Some(number) => number,
            None => connection
                .prepare_cached("SELECT coalesce(max(n), 0) FROM rolls WHERE table_name = ? AND secret = ?")?
                .query_row((&space.table, roll.secret), |row| row.get(0))?,
        };
        last[usize::from(roll.secret)] = Some(number);
        connection
            .prepare_cached("INSERT INTO rolls (table_name, secret, n, space, roll) VALUES (?, ?, ?, ?, ?)")?
            .execute((&space.table, roll.secret, number, &space.name, &roll.json))?;
    }
    for (secret, number) in [false, true].into_iter().zip(last).filter_map(|(secret, last)| Some((secret, last?))) {
        let mut trim = connection.prepare_cached("DELETE FROM rolls WHERE table_name = ? AND secret = ? AND n <= ?")?;
        trim.execute((&space.table, secret, number - ROLLS_KEPT))?;
    }
    Ok(())
}
