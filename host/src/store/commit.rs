//! Turns what a call has done into statements. All reading is done first, so that they can be sent in one go.

use std::mem::take;

use super::cache::UNSTAMPED;
use super::entries::{self, cost};
use super::history::{self, Change, Step};
use super::sql::Statement;
use super::transaction::{Pending, Restored};
use super::{Result, StoreError, Transaction, reads, volatile};

/// What one plugin may keep at one table: some two hundred very long campaigns.
pub const QUOTA_BYTES: i64 = 1 << 30;

impl Transaction {
    /// Stores everything or nothing, and says whether the call had changed anything that is not scratch. Changes to
    /// the entries and blobs are on the disk when this returns.
    pub async fn commit(mut self) -> Result<bool> {
        let (mut pending, mut statements) = (take(&mut self.pending), Vec::new());
        let has_notes = !pending.notes.is_empty() || !pending.host_notes.is_empty();
        let has_rolls = !pending.rolls.is_empty();
        if has_notes || has_rolls {
            // Calls in other lanes, or in none, number rolls and set notes too.
            statements.push(Statement::lock(&self.space.table));
        }
        let is_durable = self.plan_data(&mut pending, &mut statements).await?;

        let Self { database, mut snapshot, space, row, options, .. } = self;
        if let Some(session) = pending.session {
            statements.push(row.save_session(&space, session, options.may_write));
        }
        if !pending.notes.is_empty() {
            statements.extend(volatile::set_notes(&mut snapshot, &space, pending.notes, options.now_ms).await?);
        }
        statements.extend(pending.host_notes.into_values().flatten());
        statements.extend(volatile::log_rolls(&space, pending.rolls));
        if statements.is_empty() {
            return Ok(false);
        }
        match snapshot.commit(statements, is_durable).await {
            Ok(_) => database.announce_commit(&space.table),
            // The dice have fallen, and the table is waiting to hear them.
            Err(error) if !is_durable && !has_notes => tracing::warn!("A roll was not logged. {error}"),
            Err(error) => return Err(error),
        }
        Ok(is_durable || has_rolls)
    }

    /// Ends a call that failed. Only its scratch notes are kept.
    pub async fn abandon(mut self) {
        self.pending = Pending { notes: take(&mut self.pending.notes), ..Pending::default() };
        if let Err(error) = self.commit().await {
            tracing::warn!("A scratch note was not kept. {error}");
        }
    }

    /// Adds the statements for the entries, the blobs and the history. Says whether there are any.
    async fn plan_data(&mut self, pending: &mut Pending, statements: &mut Vec<Statement>) -> Result<bool> {
        let (mut written, mut changes, bytes_before) = (Vec::new(), Vec::new(), self.row.bytes());
        for (key, after) in take(&mut pending.writes) {
            let before = self.stored(&key).await?;
            let start = match pending.restored.get(&key) {
                None => &before,
                Some(Restored::Untouched) => &after,
                Some(Restored::Replaced(restored)) => restored,
            };
            if *start != after && pending.checkpoint.as_ref().is_some_and(|(scope, _)| key.starts_with(scope)) {
                changes.push(Change::new(&key, start.as_deref(), after.as_deref()));
            }
            if before == after {
                continue;
            }
            let size = |value: &Option<String>| value.as_ref().map_or(0, |value| cost(&key, Some(value)) as i64);
            self.row.entry_bytes += size(&after) - size(&before);
            written.push((key, after));
        }
        if written.is_empty() && pending.dropped_steps.is_empty() && pending.blobs.is_empty() {
            return Ok(false);
        }
        let mut rest = Vec::new();
        for (digest, blob) in take(&mut pending.blobs) {
            rest.push(self.plan_blob(&digest, blob).await?);
        }
        self.check_quota(bytes_before)?;
        let last_step = self.plan_history(pending, changes, &mut rest).await?;

        let keys: Vec<&String> = written.iter().map(|(key, _)| key).collect();
        self.row.recent_keys = reads::with_commit(&self.row, &keys);
        let was = std::mem::replace(&mut self.row.stamp, new_stamp());
        if !self.options.is_action {
            self.row.call_stamp = self.row.stamp;
        }
        // Should the commit fail, no snapshot will ever have the new stamp.
        self.database.cache.with(&self.space, was, self.row.stamp, |cached| {
            written.iter().for_each(|(key, value)| cached.set(key, value.as_deref()));
            cached.last_step = last_step;
        });
        statements.push(self.row.save(&self.space, was, self.options.table_bytes.is_some()));
        statements.extend(written.into_iter().map(|(key, value)| entries::set(&self.space, key, value)));
        statements.extend(rest);
        Ok(true)
    }

    /// Gives the step that it adds, if it adds one.
    async fn plan_history(
        &mut self,
        pending: &mut Pending,
        changes: Vec<Change>,
        statements: &mut Vec<Statement>,
    ) -> Result<Option<(String, i64)>> {
        let cached = self.cached(|cached| cached.last_step.clone());
        let (snapshot, space, bytes) = (&mut self.snapshot, &self.space, &mut self.row.history_bytes);
        let mut history = history::Writer { snapshot, space, bytes, statements, dropped: &pending.dropped_steps };
        history.drop_undone().await?;
        let Some((scope, label)) = pending.checkpoint.take() else { return Ok(None) };
        if changes.is_empty() {
            return Ok(None);
        }
        let number = 1 + match cached {
            Some((own, number)) if own == scope && pending.dropped_steps.is_empty() => number,
            _ => history.last_number(&scope).await?,
        };
        let max_bytes = self.options.table_bytes.map_or(history::MAX_BYTES, |all| history::MAX_BYTES.min(all / 4));
        history.push(&scope, Step { number, label, changes }, self.options.now_ms, max_bytes).await?;
        Ok(Some((scope, number)))
    }

    /// A store that is over its quota may still shrink.
    fn check_quota(&self, bytes_before: i64) -> Result<()> {
        let bytes = self.row.bytes();
        let (whose, quota) = match self.options.table_bytes {
            _ if bytes <= bytes_before => return Ok(()),
            Some(quota) if bytes + self.row.others_bytes > quota => ("table", quota),
            _ if bytes > QUOTA_BYTES => ("toolset", QUOTA_BYTES),
            _ => return Ok(()),
        };
        Err(StoreError::Refused(format!("This {whose}'s store is full ({} MiB). Remove something first.", quota >> 20)))
    }
}

pub fn new_stamp() -> i64 {
    rand::random_range(UNSTAMPED + 1..=i64::MAX)
}
