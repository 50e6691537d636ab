//! The usual commits, of many tables together, as one statement. It costs the server far less than their parts would.

use std::sync::Arc;

use super::Server;
use crate::store::entries::Head;
use crate::store::sql::{Statement, Value, lock_number};
use crate::store::{Result, StoreError};

/// A larger commit goes alone, so that it keeps no other table waiting.
pub const MAX_BYTES: usize = 64 << 10;

/// A commit is left out unless its lane is free and its space is as it was. Each is known by its new stamp.
pub const COMMIT: &str = "
    WITH won AS (
        UPDATE usage SET stamp = job.stamp, entry_bytes = job.entry_bytes, history_bytes = job.history_bytes
        FROM (
            SELECT unnest($1::text[]) AS space, unnest($2::bytea[]) AS scope, unnest($3::int8[]) AS step,
                unnest($4::int8[]) AS unix_ms, unnest($5::bytea[]) AS label, unnest($6::bytea[]) AS changes,
                unnest($7::text[]) AS session, unnest($8::int8[]) AS lane, unnest($9::int8[]) AS was,
                unnest($10::int8[]) AS stamp, unnest($11::int8[]) AS entry_bytes, unnest($12::int8[]) AS history_bytes
        ) AS job
        WHERE usage.space = job.space AND usage.stamp = job.was AND usage.session = job.session
            AND pg_try_advisory_xact_lock(job.lane)
        RETURNING job.space, job.stamp, scope, step, unix_ms, label, changes
    ), steps AS (
        INSERT INTO history SELECT space, scope, step, unix_ms, label, changes FROM won
    ), written AS (
        INSERT INTO entries SELECT space, key, value FROM won JOIN (
            SELECT unnest($13::int8[]) AS stamp, unnest($14::bytea[]) AS key, unnest($15::bytea[]) AS value
        ) AS entry USING (stamp)
        ON CONFLICT (space, key) DO UPDATE SET value = excluded.value
    )
    SELECT stamp FROM won";
const JOB_COLUMNS: usize = 12;
const ENTRY_COLUMNS: usize = 3;

/// Some entries, none of them deleted, and their step of history.
pub struct Plain {
    stamp: i64,
    values: Vec<Value>,
    entries: Vec<(String, String)>,
}

impl Plain {
    /// `step` is the values of its row, and `was` the stamp that the call began from.
    pub fn new(space: &str, head: &Head, was: i64, step: Vec<Value>, entries: Vec<(String, String)>) -> Self {
        let numbers = [lock_number(space), was, head.stamp, head.entry_bytes, head.history_bytes];
        let values = step.into_iter().chain([(&head.session).into()]).chain(numbers.map(Value::Int)).collect();
        Self { stamp: head.stamp, values, entries }
    }
}

impl Server {
    pub(super) async fn commit_all(self: Arc<Self>, jobs: Vec<Plain>) -> Result<Vec<Result<()>>> {
        let mut columns: [Vec<Value>; JOB_COLUMNS + ENTRY_COLUMNS] = Default::default();
        let stamps: Vec<i64> = jobs.iter().map(|job| job.stamp).collect();
        for Plain { stamp, values, entries } in jobs {
            columns.iter_mut().zip(values).for_each(|(column, value)| column.push(value));
            for (key, value) in entries {
                let row = [stamp.into(), key.into(), value.into()];
                columns[JOB_COLUMNS..].iter_mut().zip(row).for_each(|(column, value)| column.push(value));
            }
        }
        let statement = Statement { sql: COMMIT, values: columns.map(Value::List).into(), page: None };
        let won = match self.link().await?.read(statement).await {
            Err(error @ StoreError::Uncertain(_)) => return Err(error),
            // One table's fault must not fail the others: each tries again alone.
            rows => rows.unwrap_or_default(),
        };
        let outcome = |stamp| won.iter().any(|row| row.int(0) == stamp).then_some(()).ok_or(StoreError::Stale);
        Ok(stamps.into_iter().map(outcome).collect())
    }
}
