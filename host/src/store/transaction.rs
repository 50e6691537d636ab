//! One call's view of the store: a snapshot with the call's own writes on top, kept in memory until it commits.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rusqlite::{Connection, ErrorCode};

use super::entries::{self, Range, Usage};
use super::history::{self, Change};
use super::volatile::{self, LoggedRoll, Note};
use super::{Database, Link, Result, Space, StoreError, schema};

const MAX_KEY_BYTES: usize = 512;
/// The largest value in use is an index of 10,000 names.
const MAX_VALUE_BYTES: usize = 8 << 20;
const MAX_NOTE_BYTES: usize = 16 << 10;
const MAX_LABEL_CHARS: usize = 500;
/// One page of a scan stops at whichever comes first.
const MAX_PAGE_ENTRIES: usize = 1_000;
const MAX_PAGE_BYTES: usize = 1 << 20;
/// What one plugin may keep at one table: some two hundred very long campaigns.
const QUOTA_BYTES: i64 = 1 << 30;
/// What a buffered write is taken to cost besides its text, so that countless empty ones reach the limit too.
const WRITE_OVERHEAD_BYTES: usize = 64;

pub struct Transaction {
    database: Arc<Database>,
    /// Taken only when this is dropped.
    link: Option<Link>,
    space: Space,
    now_ms: i64,
    /// How many more bytes may be buffered.
    room: usize,
    /// None deletes the key.
    writes: BTreeMap<String, Option<String>>,
    /// The scope and label of this call's step.
    checkpoint: Option<(String, String)>,
    /// For each scope, the step from which its history is dropped.
    dropped_steps: BTreeMap<String, i64>,
    notes: BTreeMap<String, Option<Note>>,
    rolls: Vec<LoggedRoll>,
}

impl Transaction {
    /// Takes the snapshot. A call that may write holds its lane from here to the commit, so the snapshot stays true.
    pub fn begin(database: &Arc<Database>, space: &Space, now_ms: i64, max_written_bytes: usize) -> Result<Self> {
        let transaction = Self {
            link: Some(database.take_link_for_reading()?),
            database: Arc::clone(database),
            space: space.clone(),
            now_ms,
            room: max_written_bytes,
            writes: BTreeMap::new(),
            checkpoint: None,
            dropped_steps: BTreeMap::new(),
            notes: BTreeMap::new(),
            rolls: Vec::new(),
        };
        transaction.run("BEGIN")?;
        schema::check(transaction.connection())?;
        Ok(transaction)
    }

    pub fn get(&self, key: &str) -> Result<Option<String>> {
        match self.writes.get(key) {
            Some(written) => Ok(written.clone()),
            None => entries::get(self.connection(), &self.space, key),
        }
    }

    /// Stores a value, or with none deletes the key.
    pub fn set(&mut self, key: String, value: Option<String>) -> Result<()> {
        self.reserve(&key, value.as_deref(), MAX_VALUE_BYTES)?;
        if let Some(Some(replaced)) = self.writes.insert(key, value) {
            self.room += replaced.len();
        }
        Ok(())
    }

    pub fn scan(
        &self,
        prefix: &str,
        after: Option<&str>,
        limit: usize,
        reverse: bool,
    ) -> Result<Vec<(String, String)>> {
        let range = Range::new(prefix, after, reverse);
        let limit = limit.min(MAX_PAGE_ENTRIES);
        let (mut page, mut bytes) = (Vec::new(), 0);
        // Answers whether the page has room for more.
        let mut add = |key: String, value: String| {
            if page.len() < limit && bytes < MAX_PAGE_BYTES {
                bytes += value.len();
                page.push((key, value));
            }
            page.len() < limit && bytes < MAX_PAGE_BYTES
        };

        let own = self.writes.range(range.from.clone()..).take_while(|(key, _)| key.as_bytes() < range.to.as_slice());
        let mut own: Vec<_> = own
            .filter(|(key, _)| range.contains(key))
            .filter_map(|(key, value)| Some((key, value.as_ref()?)))
            .collect();
        if reverse {
            own.reverse();
        }
        let mut own = own.into_iter().peekable();
        entries::scan(self.connection(), &self.space, &range, |key, value| {
            while let Some((earlier, value)) = own.next_if(|(own, _)| (**own < key) != reverse) {
                if !add(earlier.clone(), value.clone()) {
                    return false;
                }
            }
            self.writes.contains_key(&key) || add(key, value)
        })?;
        for (key, value) in own {
            if !add(key.clone(), value.clone()) {
                break;
            }
        }
        Ok(page)
    }

    pub fn checkpoint(&mut self, scope: String, label: &str) -> Result<()> {
        self.reserve(&scope, None, 0)?;
        self.checkpoint = Some((scope, crate::excerpt(label, MAX_LABEL_CHARS)));
        Ok(())
    }

    pub fn undo(&mut self, scope: String) -> Result<Option<String>> {
        let below = self.dropped_steps.get(&scope).copied().unwrap_or(i64::MAX);
        let Some(step) = history::newest(self.connection(), &self.space, &scope, below)? else { return Ok(None) };
        let mut restored = Vec::new();
        for change in step.changes {
            let Some(before) = change.reverse(self.get(&change.key)?.as_deref()) else {
                let reason = format!("\"{}\" cannot be undone: what it touched has changed since.", step.label);
                return Err(StoreError::Refused(reason));
            };
            restored.push((change.key, before));
        }
        // All or nothing, even for a plugin that goes on after a refusal.
        self.take_room(restored.iter().map(|(key, value)| cost(key, value.as_deref())).sum())?;
        self.writes.extend(restored);
        self.dropped_steps.insert(scope, step.number);
        Ok(Some(step.label))
    }

    pub fn forget(&mut self, scope: String) -> Result<()> {
        self.reserve(&scope, None, 0)?;
        self.dropped_steps.insert(scope, 0);
        Ok(())
    }

    pub fn note(&self, key: &str) -> Result<Option<String>> {
        match self.notes.get(key) {
            Some(note) => Ok(note.as_ref().map(|note| note.json.clone())),
            None => volatile::note(self.connection(), &self.space, key, self.now_ms),
        }
    }

    pub fn set_note(&mut self, key: String, json: Option<String>, keep_seconds: u32) -> Result<()> {
        self.reserve(&key, json.as_deref(), MAX_NOTE_BYTES)?;
        let expires_ms = self.now_ms + i64::from(keep_seconds) * 1000;
        self.notes.insert(key, json.map(|json| Note { json, expires_ms }));
        Ok(())
    }

    pub fn log_roll(&mut self, roll: LoggedRoll) -> Result<()> {
        self.take_room(cost("", Some(&roll.json)))?;
        self.rolls.push(roll);
        Ok(())
    }

    pub fn recent_rolls(&self, limit: u32, with_secret: bool) -> Result<Vec<String>> {
        volatile::recent_rolls(self.connection(), &self.space, limit, with_secret)
    }

    /// Stores everything or nothing. Changes to the store are on the disk when this returns.
    pub async fn commit(mut self) -> Result<()> {
        let durable = !self.writes.is_empty() || !self.dropped_steps.is_empty();
        if !durable && self.notes.is_empty() && self.rolls.is_empty() {
            return Ok(());
        }
        match self.begin_writing(durable).await.and_then(|()| self.write(durable)) {
            Ok(()) if durable => self.database.backups.after_commit(),
            // The dice have fallen, and the table is waiting to hear them.
            Err(error) if !durable && self.notes.is_empty() => tracing::warn!("A roll was not logged. {error}"),
            outcome => outcome?,
        }
        Ok(())
    }

    /// Ends a call that failed. Only its scratch notes are kept.
    pub async fn abandon(mut self) {
        self.writes.clear();
        self.dropped_steps.clear();
        self.rolls.clear();
        if let Err(error) = self.commit().await {
            tracing::warn!("A scratch note was not kept. {error}");
        }
    }

    /// Trades the snapshot for SQLite's write lock. The wait for it is ours, since SQLite's would stop the whole server.
    async fn begin_writing(&mut self, durable: bool) -> Result<()> {
        self.run("ROLLBACK")?;
        if let Some(link) = self.link.as_mut().filter(|link| link.durable != durable) {
            // With a write-ahead log, NORMAL can lose the latest commits to a power cut, but never damages the file.
            link.connection.pragma_update(None, "synchronous", if durable { "FULL" } else { "NORMAL" })?;
            link.durable = durable;
        }
        let start = Instant::now();
        loop {
            self.connection().busy_timeout(Duration::ZERO)?;
            let begun = self.run("BEGIN IMMEDIATE");
            self.connection().busy_timeout(schema::BUSY_WAIT)?;
            match begun {
                Err(StoreError::Sqlite(error))
                    if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
                        && start.elapsed() < schema::BUSY_WAIT => {}
                outcome => return outcome,
            }
            tokio::time::sleep(super::lane::RETRY).await;
        }
    }

    fn write(&self, durable: bool) -> Result<()> {
        let (connection, space) = (self.connection(), &self.space);
        schema::check(connection)?;
        if durable {
            self.write_entries()?;
        }
        if !self.notes.is_empty() {
            volatile::set_notes(connection, space, self.notes.iter(), self.now_ms)?;
        }
        volatile::log_rolls(connection, space, &self.rolls)?;
        self.run("COMMIT")
    }

    fn write_entries(&self) -> Result<()> {
        let (connection, space) = (self.connection(), &self.space);
        let mut usage = Usage::read(connection, space)?;
        let (held_before, mut changes) = (usage.entries, Vec::new());
        for (key, after) in &self.writes {
            let before = entries::get(connection, space, key)?;
            if before == *after {
                continue;
            }
            entries::set(connection, space, key, after.as_deref())?;
            let size = |value: &Option<String>| value.as_ref().map_or(0, |value| cost(key, Some(value)) as i64);
            usage.entries += size(after) - size(&before);
            if self.checkpoint.as_ref().is_some_and(|(scope, _)| key.starts_with(scope)) {
                changes.push(Change::new(key, before.as_deref(), after.as_deref()));
            }
        }
        if usage.entries > QUOTA_BYTES.max(held_before) {
            let quota = QUOTA_BYTES >> 20;
            return Err(StoreError::Refused(format!(
                "This toolset's store is full ({quota} MiB). Remove something first."
            )));
        }
        let mut history = history::Writer { connection, space, usage: &mut usage };
        self.dropped_steps.iter().try_for_each(|(scope, number)| history.drop_from(scope, *number))?;
        if let Some((scope, label)) = self.checkpoint.as_ref().filter(|_| !changes.is_empty()) {
            history.push(scope, label, &changes, self.now_ms)?;
        }
        usage.write(connection, space)
    }

    fn reserve(&mut self, key: &str, value: Option<&str>, max_value_bytes: usize) -> Result<()> {
        if key.len() > MAX_KEY_BYTES {
            return Err(StoreError::Refused(format!(
                "A key of {} bytes is over the limit of {MAX_KEY_BYTES}.",
                key.len()
            )));
        }
        if let Some(size) = value.map(str::len).filter(|size| *size > max_value_bytes) {
            return Err(StoreError::Refused(format!(
                "{key} would take {size} bytes, over the limit of {max_value_bytes}."
            )));
        }
        self.take_room(cost(key, value))
    }

    fn take_room(&mut self, bytes: usize) -> Result<()> {
        let too_much = || StoreError::Refused("This is more than one call may store. Do it in parts.".to_owned());
        self.room = self.room.checked_sub(bytes).ok_or_else(too_much)?;
        Ok(())
    }

    fn run(&self, sql: &str) -> Result<()> {
        self.connection().prepare_cached(sql)?.execute([])?;
        Ok(())
    }

    fn connection(&self) -> &Connection {
        &self.link.as_ref().expect("the link is taken only on drop").connection
    }
}

impl Drop for Transaction {
    /// A connection that cannot roll back is closed instead, which does.
    fn drop(&mut self) {
        let is_clean = self.connection().is_autocommit() || self.run("ROLLBACK").is_ok();
        if let Some(link) = self.link.take().filter(|_| is_clean) {
            self.database.return_link(link);
        }
    }
}

fn cost(key: &str, value: Option<&str>) -> usize {
    WRITE_OVERHEAD_BYTES + key.len() + value.map_or(0, str::len)
}

#[cfg(test)]
#[path = "transaction_tests.rs"]
mod tests;
