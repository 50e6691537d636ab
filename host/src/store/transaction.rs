//! One call's view of the store: a snapshot with the call's own writes on top, kept in memory until it commits.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::cache::CachedSpace;
use super::entries::{self, MAX_PAGE_BYTES, Range, SpaceRow, cost};
use super::sql::{Statement, statement};
use super::volatile::{self, LoggedRoll, Note};
use super::{Blob, Database, ReadSet, Result, Snapshot, Space, StoreError, history};

const MAX_KEY_BYTES: usize = 512;
/// The largest value in use is an index of 10,000 names.
const MAX_VALUE_BYTES: usize = 8 << 20;
const MAX_NOTE_BYTES: usize = 16 << 10;
const MAX_LABEL_CHARS: usize = 500;
const MAX_PAGE_ENTRIES: usize = 1_000;

#[derive(Clone, Copy)]
pub struct TransactionOptions {
    pub now_ms: i64,
    /// Whether it may change entries. It then holds its lane until it ends, so its snapshot stays true.
    pub may_write: bool,
    pub is_action: bool,
    /// Whether it is the host's or a bundled plugin's, and so soon over.
    pub is_trusted: bool,
    /// How many more bytes may be buffered.
    pub room: usize,
    /// For all of a hosted table's plugins together.
    pub table_bytes: Option<i64>,
}

pub struct Transaction {
    pub(super) database: Arc<Database>,
    pub(super) snapshot: Snapshot,
    pub(super) space: Space,
    pub row: SpaceRow,
    pub reads: ReadSet,
    pub(super) options: TransactionOptions,
    pub(super) pending: Pending,
}

/// What the call has done.
#[derive(Default)]
pub(super) struct Pending {
    /// None deletes the key.
    pub writes: BTreeMap<String, Option<String>>,
    /// The scope and label of this call's step.
    pub checkpoint: Option<(String, String)>,
    /// The keys that an undo has put back. This call's step starts from those values.
    pub restored: BTreeMap<String, Restored>,
    /// For each scope, the step from which its history is dropped.
    pub dropped_steps: BTreeMap<String, i64>,
    /// By digest. None deletes the blob.
    pub blobs: BTreeMap<String, Option<Blob>>,
    pub notes: BTreeMap<String, Option<Note>>,
    /// The statements that set each of the host's own notes, by its key.
    pub host_notes: BTreeMap<String, [Statement; 2]>,
    pub rolls: Vec<LoggedRoll>,
    pub session: Option<String>,
}

/// Where the value is that an undo put back.
pub(super) enum Restored {
    /// Still among the writes.
    Untouched,
    /// Here, since the call has written over it.
    Replaced(Option<String>),
}

impl Transaction {
    pub async fn begin(database: &Arc<Database>, space: &Space, options: TransactionOptions) -> Result<Self> {
        let lane = options.may_write.then_some(space);
        let (snapshot, rows) =
            Snapshot::begin(database, lane, options.is_trusted, SpaceRow::query(&space.table)).await?;
        let (row, mut reads) = (SpaceRow::of(space, rows), ReadSet::default());
        reads.stamp = row.stamp;
        let (database, space) = (Arc::clone(database), space.clone());
        Ok(Self { database, snapshot, space, row, reads, options, pending: Pending::default() })
    }

    pub async fn get(&mut self, key: &str) -> Result<Option<String>> {
        self.reads.add_key(key);
        match self.pending.writes.get(key) {
            Some(written) => Ok(written.clone()),
            None => self.stored(key).await,
        }
    }

    /// Stores a value, or with none deletes the key.
    pub fn set(&mut self, key: String, value: Option<String>) -> Result<()> {
        self.reserve(&key, value.as_deref(), MAX_VALUE_BYTES)?;
        let restored = self.pending.restored.get_mut(&key);
        let replaced = self.pending.writes.insert(key, value).flatten();
        match restored {
            Some(restored @ Restored::Untouched) => *restored = Restored::Replaced(replaced),
            _ => self.options.room += replaced.map_or(0, |replaced| replaced.len()),
        }
        Ok(())
    }

    pub async fn scan(
        &mut self,
        prefix: &str,
        after: Option<&str>,
        limit: usize,
        reverse: bool,
    ) -> Result<Vec<(String, String)>> {
        check_key(prefix)?;
        after.map(check_key).transpose()?;
        let (mut range, limit, writes) =
            (Range::new(prefix, after, reverse), limit.min(MAX_PAGE_ENTRIES), &self.pending.writes);
        let mut covered = range.clone();
        let own = writes.range(range.from.clone()..).take_while(|(key, _)| key.as_bytes() < range.to.as_slice());
        let mut own: Vec<_> = own.filter_map(|(key, value)| Some((key, value.as_ref()?))).collect();
        if !reverse {
            own.reverse();
        }
        let (mut page, mut bytes, mut stored, mut has_more) = (Vec::new(), 0, Vec::new(), true);
        while page.len() < limit && bytes < MAX_PAGE_BYTES {
            while stored.is_empty() && has_more {
                (stored, has_more) = entries::page(&mut self.snapshot, &self.space, &range, limit).await?;
                if let Some((last, _)) = stored.last() {
                    range.resume_after(last);
                }
                stored.retain(|(key, _)| !writes.contains_key(key));
                stored.reverse();
            }
            let is_next =
                |(key, _): &mut (&String, _)| stored.last().is_none_or(|(other, _)| (*key < other) != reverse);
            let next = own.pop_if(is_next).map(|(key, value)| (key.clone(), value.clone()));
            let Some(entry) = next.or_else(|| stored.pop()) else { break };
            bytes += entry.1.len();
            page.push(entry);
        }
        if let Some((last, _)) = page.last()
            && (page.len() == limit || bytes >= MAX_PAGE_BYTES)
        {
            covered.end_at(last);
        }
        self.reads.add_range(covered);
        Ok(page)
    }

    pub fn checkpoint(&mut self, scope: String, label: &str) -> Result<()> {
        self.reserve(&scope, None, 0)?;
        self.pending.checkpoint = Some((scope, crate::util::excerpt(label, MAX_LABEL_CHARS)));
        Ok(())
    }

    pub async fn undo(&mut self, scope: String) -> Result<Option<String>> {
        let Some(step) = self.newest_step(&scope).await? else { return Ok(None) };
        let mut restored = Vec::new();
        for change in step.changes {
            let Some(before) = change.reverse(self.get(&change.key).await?.as_deref()) else {
                let reason = format!("\"{}\" cannot be undone: what it touched has changed since.", step.label);
                return Err(StoreError::Refused(reason));
            };
            restored.push((change.key, before));
        }
        // All or nothing, even for a plugin that goes on after a refusal.
        self.take_room(restored.iter().map(|(key, value)| cost(key, value.as_deref())).sum())?;
        self.pending.restored.extend(restored.iter().map(|(key, _)| (key.clone(), Restored::Untouched)));
        self.pending.writes.extend(restored);
        self.pending.dropped_steps.insert(scope, step.number);
        Ok(Some(step.label))
    }

    /// The keys of the step that [`Self::undo`] would take back next.
    pub async fn last_step(&mut self, scope: &str) -> Result<Vec<String>> {
        Ok(self.newest_step(scope).await?.into_iter().flat_map(|step| step.changes).map(|change| change.key).collect())
    }

    /// The newest that this call has neither undone nor forgotten.
    async fn newest_step(&mut self, scope: &str) -> Result<Option<history::Step>> {
        check_key(scope)?;
        self.reads.is_unbounded = true;
        let below = self.pending.dropped_steps.get(scope).copied().unwrap_or(i64::MAX);
        history::newest(&mut self.snapshot, &self.space, scope, below).await
    }

    pub fn forget(&mut self, scope: String) -> Result<()> {
        self.reserve(&scope, None, 0)?;
        self.pending.dropped_steps.insert(scope, 0);
        Ok(())
    }

    pub async fn note(&mut self, key: &str) -> Result<Option<String>> {
        self.reads.is_unbounded = true;
        match self.pending.notes.get(key) {
            Some(note) => Ok(note.as_ref().map(|note| note.json.clone())),
            None if check_key(key).is_err() => Ok(None),
            None => volatile::note(&mut self.snapshot, &self.space, key, self.options.now_ms).await,
        }
    }

    /// One of the host's own notes.
    pub async fn host_note(&mut self, space: &Space, key: &str) -> Result<Option<String>> {
        volatile::note(&mut self.snapshot, space, key, self.options.now_ms).await
    }

    /// It is kept only if the call succeeds.
    pub fn set_host_note(&mut self, space: &Space, key: String, note: Note) {
        self.pending.host_notes.insert(key.clone(), volatile::set_host_note(space, key, note));
    }

    pub fn set_note(&mut self, key: String, json: Option<String>, keep_seconds: u32) -> Result<()> {
        self.reserve(&key, json.as_deref(), MAX_NOTE_BYTES)?;
        let expires_ms = self.options.now_ms + i64::from(keep_seconds) * 1000;
        self.pending.notes.insert(key, json.map(|json| Note { json, expires_ms }));
        Ok(())
    }

    /// What [`Self::set_session`] last kept, or nothing.
    pub fn session(&self) -> &str {
        &self.row.session
    }

    pub fn set_session(&mut self, session: String) {
        self.pending.session = Some(session).filter(|session| *session != self.row.session);
    }

    /// The SHA-256 of the component that is now installed under this name at a hosted table.
    pub async fn installed_digest(&mut self, plugin: &str) -> Result<Option<String>> {
        let query =
            statement!("SELECT sha256 FROM plugins WHERE table_id = $1 AND name = $2", &self.space.table, plugin);
        Ok(self.snapshot.read_one(query).await?.map(|mut row| row.text(0)))
    }

    pub fn log_roll(&mut self, roll: LoggedRoll) -> Result<()> {
        self.take_room(cost("", Some(&roll.json)))?;
        self.pending.rolls.push(roll);
        Ok(())
    }

    pub async fn recent_rolls(&mut self, limit: u32, with_secret: bool) -> Result<Vec<String>> {
        self.reads.is_unbounded = true;
        volatile::recent_rolls(&mut self.snapshot, &self.space, limit, with_secret).await
    }

    /// The value in the snapshot.
    pub(super) async fn stored(&mut self, key: &str) -> Result<Option<String>> {
        if let Some(value) = check_key(key).map_or(Some(None), |()| self.cached(|cached| cached.get(key))) {
            return Ok(value);
        }
        let value = entries::get(&mut self.snapshot, &self.space, key).await?;
        self.cached(|cached| cached.set(key, value.as_deref()));
        Ok(value)
    }

    pub(super) fn cached<T>(&self, work: impl FnOnce(&mut CachedSpace) -> T) -> T {
        self.database.cache.with(&self.space, self.row.stamp, self.row.stamp, work)
    }

    fn reserve(&mut self, key: &str, value: Option<&str>, max_value_bytes: usize) -> Result<()> {
        check_key(key)?;
        if let Some(size) = value.map(str::len).filter(|size| *size > max_value_bytes) {
            return Err(StoreError::Refused(format!(
                "{key} would take {size} bytes, over the limit of {max_value_bytes}."
            )));
        }
        self.take_room(cost(key, value))
    }

    pub(super) fn take_room(&mut self, bytes: usize) -> Result<()> {
        let over_limit = || StoreError::Refused("This is more than one call may store. Do it in parts.".to_owned());
        self.options.room = self.options.room.checked_sub(bytes).ok_or_else(over_limit)?;
        Ok(())
    }
}

pub(super) fn check_key(key: &str) -> Result<()> {
    if key.len() > MAX_KEY_BYTES {
        return Err(StoreError::Refused(format!("A key of {} bytes is over the limit of {MAX_KEY_BYTES}.", key.len())));
    }
    Ok(())
}
