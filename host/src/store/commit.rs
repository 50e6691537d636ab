//! Turns what a call has done into statements. All reading is done first, so that they can be sent in one go.

use std::mem::take;

use super::cache::UNSTAMPED;
use super::entries::{self, cost};
use super::history::{self, Change, Step};
use super::postgres::{MAX_PLAIN_BYTES, Plain};
use super::sql::{Statement, Value};
use super::transaction::{Pending, Restored};
use super::{Backend, Result, Snapshot, StoreError, Transaction, volatile};

/// What one plugin may keep at one table: some two hundred very long campaigns.
pub const QUOTA_BYTES: i64 = 1 << 30;

/// The entries that change, and the stamp that their space had.
struct Written {
    entries: Vec<(String, Option<String>)>,
    was: i64,
}

impl Transaction {
    /// Stores everything or nothing, and says whether the call had changed anything that is not scratch. Changes to
    /// the entries are on the disk when this returns.
    pub async fn commit(mut self) -> Result<bool> {
        let mut pending = take(&mut self.pending);
        if pending.session.is_some() && self.bounds.may_write {
            self.refuse_presumption()?;
        }
        let (has_notes, has_rolls, mut statements) = (!pending.notes.is_empty(), !pending.rolls.is_empty(), Vec::new());
        // Calls in other lanes, or in none, number rolls and set notes too.
        statements.extend((has_notes || has_rolls).then(|| Statement::lock(&self.space.table)));
        let written = self.plan_entries(&mut pending, &mut statements).await?;
        let (durable, is_presumed) = (written.is_some(), self.is_presumed);
        if let Some(Written { entries, was }) = written {
            if let (Backend::Postgres(server), Snapshot::Presumed { .. }) = (&self.database.backend, &self.snapshot)
                && let [Statement { sql: history::INSERT, values, .. }] = &mut statements[..]
                && is_plain(&entries, values)
            {
                let entries = entries.into_iter().filter_map(|(key, value)| Some((key, value?))).collect();
                server.commit_plain(Plain::new(&self.space.name, &self.head, was, take(values), entries)).await?;
                self.database.changed(&self.space.table);
                return Ok(true);
            }
            if is_presumed {
                statements.insert(0, Statement::try_lock(&self.space.name));
            }
            statements.push(self.head.save(&self.space, was, self.bounds.table_bytes.is_some(), is_presumed));
            statements.extend(entries.into_iter().map(|(key, value)| entries::set(&self.space, key, value)));
        }
        let Self { database, mut snapshot, space, head, bounds, .. } = self;
        let Pending { notes, rolls, session, .. } = pending;
        statements.extend(session.map(|session| head.save_session(&space, session, bounds.may_write)));
        if has_notes {
            statements.extend(volatile::set_notes(&mut snapshot, &space, notes, bounds.now_ms).await?);
        }
        statements.extend(volatile::log_rolls(&space, rolls));
        if statements.is_empty() {
            return Ok(false);
        }
        match Box::pin(snapshot.commit(statements, durable)).await {
            Ok(_) => database.changed(&space.table),
            Err(StoreError::Conflict | StoreError::Stale) if is_presumed => return Err(StoreError::Stale),
            // The dice have fallen, and the table is waiting to hear them.
            Err(error) if !durable && !has_notes => tracing::warn!("A roll was not logged. {error}"),
            Err(error) => return Err(error),
        }
        Ok(durable || has_rolls)
    }

    /// Ends a call that failed. Only its scratch notes are kept.
    pub async fn abandon(mut self) {
        self.pending = Pending { notes: take(&mut self.pending.notes), ..Pending::default() };
        if let Err(error) = self.commit().await {
            tracing::warn!("A scratch note was not kept. {error}");
        }
    }

    /// Adds the history's statements. None if no entry or step changes.
    async fn plan_entries(
        &mut self,
        pending: &mut Pending,
        statements: &mut Vec<Statement>,
    ) -> Result<Option<Written>> {
        let (mut written, mut changes, mut bytes) = (Vec::new(), Vec::new(), self.head.entry_bytes);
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
            bytes += size(&after) - size(&before);
            written.push((key, after));
        }
        if written.is_empty() && pending.dropped_steps.is_empty() {
            return Ok(None);
        }
        self.check_quota(bytes)?;
        let last_step = self.plan_history(pending, changes, statements).await?;

        let was = std::mem::replace(&mut self.head.stamp, new_stamp());
        self.head.entry_bytes = bytes;
        // Should the commit fail, no snapshot will ever have the new stamp.
        self.database.cache.with(&self.space, was, self.head.stamp, |known| {
            written.iter().for_each(|(key, value)| known.set(key, value.as_deref()));
            known.last_step = last_step;
        });
        Ok(Some(Written { entries: written, was }))
    }

    /// Gives the step that it adds, if it adds one.
    async fn plan_history(
        &mut self,
        pending: &mut Pending,
        changes: Vec<Change>,
        statements: &mut Vec<Statement>,
    ) -> Result<Option<(String, i64)>> {
        let known = self.known(|known| known.last_step.clone()).filter(|_| pending.dropped_steps.is_empty());
        let (snapshot, space, bytes) = (&mut self.snapshot, &self.space, &mut self.head.history_bytes);
        let mut history = history::Writer { snapshot, space, bytes, statements, dropped: &pending.dropped_steps };
        history.drop_undone().await?;
        let Some((scope, label)) = pending.checkpoint.take().filter(|_| !changes.is_empty()) else { return Ok(None) };
        let number = 1 + match known {
            Some((own, number)) if own == scope => number,
            _ => history.last_number(&scope).await?,
        };
        let max_bytes = self.bounds.table_bytes.map_or(history::MAX_BYTES, |all| history::MAX_BYTES.min(all / 4));
        history.push(&scope, Step { number, label, changes }, self.bounds.now_ms, max_bytes).await?;
        Ok(Some((scope, number)))
    }

    /// A store that is over its quota may still shrink.
    fn check_quota(&self, bytes: i64) -> Result<()> {
        let (whose, quota) = match self.bounds.table_bytes {
            _ if bytes <= self.head.entry_bytes => return Ok(()),
            Some(quota) if bytes + self.head.others_bytes > quota => ("table", quota),
            _ if bytes > QUOTA_BYTES => ("toolset", QUOTA_BYTES),
            _ => return Ok(()),
        };
        Err(StoreError::Refused(format!("This {whose}'s store is full ({} MiB). Remove something first.", quota >> 20)))
    }
}

fn is_plain(entries: &[(String, Option<String>)], step: &[Value]) -> bool {
    let bytes: usize = entries.iter().map(|(key, value)| cost(key, value.as_deref())).sum();
    entries.iter().all(|(_, value)| value.is_some())
        && bytes + step.iter().map(Value::bytes).sum::<usize>() <= MAX_PLAIN_BYTES
}

pub fn new_stamp() -> i64 {
    rand::random_range(UNSTAMPED + 1..=i64::MAX)
}
