//! The steps that `undo` takes back. A step holds each changed key's old value, and a digest of its new one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::delta::{self, Piece};
use super::sql::{Statement, statement};
use super::{Result, Snapshot, Space, StoreError};
use crate::util::short_digest;

/// A long evening of changes.
const STEPS_KEPT: i64 = 200;
/// Older steps go this many at a time, so that most commits leave their pages alone.
const STEPS_DROPPED_AT_ONCE: i64 = 50;
/// For all of a plugin's scopes together. A usual step takes a few hundred bytes.
pub const MAX_BYTES: i64 = 64 << 20;

pub const INSERT: &str = "INSERT INTO history VALUES ($1, $2, $3, $4, $5, $6)";
const DELETE: &str = "DELETE FROM history WHERE space = $1 AND scope = $2 AND step BETWEEN $3 AND $4";

/// One call's changes.
pub struct Step {
    pub number: i64,
    pub label: String,
    pub changes: Vec<Change>,
}

#[derive(Serialize, Deserialize)]
pub struct Change {
    pub key: String,
    /// None where the key did not exist, as for `after`.
    before: Option<Vec<Piece>>,
    after: Option<String>,
}

impl Change {
    pub fn new(key: &str, before: Option<&str>, after: Option<&str>) -> Self {
        let before = before.map(|before| delta::encode(before, after.unwrap_or_default()));
        Self { key: key.to_owned(), before, after: after.map(short_digest) }
    }

    /// What the key held before, given what it holds now. None if that is not what this change left.
    pub fn reverse(&self, current: Option<&str>) -> Option<Option<String>> {
        match &self.before {
            _ if self.after != current.map(short_digest) => None,
            Some(pieces) => delta::decode(pieces, current.unwrap_or_default()).map(Some),
            None => Some(None),
        }
    }
}

/// The scope's newest step with a number under `below`.
pub async fn newest(snapshot: &mut Snapshot, space: &Space, scope: &str, below: i64) -> Result<Option<Step>> {
    let sql = "SELECT step, label, changes FROM history WHERE space = $1 AND scope = $2 AND step < $3
               ORDER BY step DESC LIMIT 1";
    let Some(mut row) = snapshot.read_one(statement!(sql, &space.name, scope, below)).await? else { return Ok(None) };
    Ok(Some(Step {
        number: row.int(0),
        label: row.text(1),
        changes: serde_json::from_slice(&row.bytes(2)).map_err(damaged)?,
    }))
}

fn damaged(error: serde_json::Error) -> StoreError {
    StoreError::Failed(format!("A step of the history is damaged: {error}."))
}

/// Works out the part of a commit that changes a space's history, keeping its byte count.
pub struct Writer<'a> {
    pub snapshot: &'a mut Snapshot,
    pub space: &'a Space,
    pub bytes: &'a mut i64,
    pub statements: &'a mut Vec<Statement>,
    /// For each scope, the step from which the call has dropped it.
    pub dropped: &'a BTreeMap<String, i64>,
}

impl Writer<'_> {
    pub async fn drop_undone(&mut self) -> Result<()> {
        for (scope, first) in self.dropped {
            self.drop_steps(scope, *first, i64::MAX).await?;
        }
        Ok(())
    }

    pub async fn last_number(&mut self, scope: &str) -> Result<i64> {
        let sql = "SELECT step FROM history WHERE space = $1 AND scope = $2 AND step < $3 ORDER BY step DESC LIMIT 1";
        let below = self.dropped.get(scope).copied().unwrap_or(i64::MAX);
        Ok(self.snapshot.read_one(statement!(sql, &self.space.name, scope, below)).await?.map_or(0, |row| row.int(0)))
    }

    /// Adds a step, and drops the oldest that no longer fit.
    pub async fn push(&mut self, scope: &str, step: Step, unix_ms: i64, max_bytes: i64) -> Result<()> {
        let (name, changes) = (&self.space.name, serde_json::to_string(&step.changes).map_err(damaged)?);
        let outlived = if step.number % STEPS_DROPPED_AT_ONCE == 0 { step.number - STEPS_KEPT } else { 0 };
        if outlived > 0 {
            self.drop_steps(scope, 0, outlived).await?;
        }
        let size = changes.len() as i64;
        if *self.bytes + size > max_bytes {
            let sql = "SELECT scope, step, CAST(octet_length(changes) AS BIGINT) FROM history WHERE space = $1
                       ORDER BY unix_ms, step";
            for mut row in self.snapshot.read(statement!(sql, name)).await? {
                let (own, number) = (row.text(0), row.int(1));
                let is_gone = self.dropped.get(&own).is_some_and(|first| number >= *first)
                    || (own == scope && number <= outlived);
                if !is_gone && *self.bytes + size > max_bytes {
                    *self.bytes -= row.int(2);
                    self.statements.push(statement!(DELETE, name, own, number, number));
                }
            }
        }
        if size <= max_bytes {
            *self.bytes += size;
            self.statements.push(statement!(INSERT, name, scope, step.number, unix_ms, step.label, changes));
        }
        Ok(())
    }

    async fn drop_steps(&mut self, scope: &str, first: i64, last: i64) -> Result<()> {
        let sql =
            "SELECT sum(octet_length(changes)) FROM history WHERE space = $1 AND scope = $2 AND step BETWEEN $3 AND $4";
        let freed = self.snapshot.read_one(statement!(sql, &self.space.name, scope, first, last)).await?;
        *self.bytes -= freed.map_or(0, |row| row.int(0));
        self.statements.push(statement!(DELETE, &self.space.name, scope, first, last));
        Ok(())
    }
}
