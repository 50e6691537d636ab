//! Clients send a request again when its connection breaks. A result that is known not to have been heard is kept for
//! that repeat. No other is: two goblins may well deal the same damage to the same hero.
//!
//! The repeat can be here before the break has been noticed, so it looks at the first call's connection itself.

use std::collections::HashMap;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

use bytes::Bytes;
use tokio::sync::OwnedMutexGuard;
use tokio_util::task::TaskTracker;

use super::line::Line;
use crate::store::{Database, StoreError};
use crate::{lock, now_ms};

/// Time for a phone to find the network again, and less than a round of a fight.
const KEPT_MS: i64 = 120_000;
/// A connection that breaks later than this after its answer says nothing about that answer.
const DOUBT: Duration = Duration::from_secs(10);

pub struct Repeats {
    database: Arc<Database>,
    table: String,
    /// After this, no replica holds a result for the table.
    pub kept_until_ms: AtomicI64,
    by_call: Mutex<HashMap<String, Weak<Alike>>>,
}

/// The calls with one fingerprint. They take turns, so that a repeat cannot slip past its first sending.
struct Alike {
    repeats: Arc<Repeats>,
    call: String,
    turn: Arc<tokio::sync::Mutex<()>>,
    /// The answers that are neither known to be heard, nor kept in the database yet.
    doubts: Mutex<Vec<Arc<Doubt>>>,
}

struct Doubt {
    answer: Bytes,
    line: Arc<Line>,
    fate: Mutex<Fate>,
}

#[derive(Clone, Copy)]
enum Fate {
    Unsent,
    Sent(Instant),
    Lost,
}

pub struct Turn {
    alike: Arc<Alike>,
    _held: OwnedMutexGuard<()>,
}

/// Stands for the answer to a call that took effect. Unless it is marked as heard, it is kept when this is dropped.
pub struct Receipt {
    alike: Arc<Alike>,
    doubt: Arc<Doubt>,
    tasks: TaskTracker,
}

impl Repeats {
    pub fn new(database: &Arc<Database>, table: &str) -> Arc<Self> {
        let (database, table) = (Arc::clone(database), table.to_owned());
        Arc::new(Self { database, table, kept_until_ms: AtomicI64::new(0), by_call: Mutex::default() })
    }

    pub async fn turn(self: &Arc<Self>, call: String) -> Turn {
        let alike = {
            let mut by_call = lock(&self.by_call);
            by_call.retain(|_, alike| alike.strong_count() > 0);
            by_call.get(&call).and_then(Weak::upgrade).unwrap_or_else(|| {
                let new = Alike {
                    repeats: Arc::clone(self),
                    call: call.clone(),
                    turn: Arc::default(),
                    doubts: Mutex::default(),
                };
                let new = Arc::new(new);
                by_call.insert(call, Arc::downgrade(&new));
                new
            })
        };
        Turn { _held: Arc::clone(&alike.turn).lock_owned().await, alike }
    }
}

impl Turn {
    /// The answer that an identical call did not get.
    pub async fn take_lost(&self) -> Result<Option<Bytes>, StoreError> {
        let Alike { repeats, call, doubts, .. } = &*self.alike;
        if let Some(doubt) = lock(doubts).extract_if(.., |doubt| doubt.is_lost()).next() {
            return Ok(Some(doubt.answer.clone()));
        }
        if repeats.kept_until_ms.load(Ordering::Relaxed) <= now_ms() {
            return Ok(None);
        }
        Ok(repeats.database.take_receipt(&repeats.table, call, now_ms()).await?.map(Bytes::from))
    }

    pub fn receipt(self, answer: Bytes, line: &Arc<Line>, tasks: &TaskTracker) -> Receipt {
        let doubt = Arc::new(Doubt { answer, line: Arc::clone(line), fate: Mutex::new(Fate::Unsent) });
        lock(&self.alike.doubts).push(Arc::clone(&doubt));
        Receipt { alike: self.alike, doubt, tasks: tasks.clone() }
    }
}

impl Doubt {
    fn is_lost(&self) -> bool {
        match *lock(&self.fate) {
            Fate::Unsent => self.line.is_closed(),
            Fate::Sent(at) => at.elapsed() < DOUBT && self.line.has_lost_answer(),
            Fate::Lost => true,
        }
    }
}

impl Alike {
    /// Says whether it was still in doubt.
    fn settle(&self, doubt: &Arc<Doubt>) -> bool {
        lock(&self.doubts).extract_if(.., |other| Arc::ptr_eq(other, doubt)).count() > 0
    }

    /// Where every replica finds it.
    async fn keep(self: Arc<Self>, doubt: Arc<Doubt>) {
        let (_turn, Repeats { database, table, kept_until_ms, .. }) = (self.turn.lock().await, &*self.repeats);
        if self.settle(&doubt) {
            let (answer, until_ms) = (String::from_utf8_lossy(&doubt.answer).into(), now_ms() + KEPT_MS);
            kept_until_ms.fetch_max(until_ms, Ordering::Relaxed);
            if let Err(error) = database.keep_receipt(table, &self.call, answer, until_ms).await {
                tracing::warn!("An answer that was not heard could not be kept. {error}");
            }
        }
    }
}

impl Receipt {
    pub fn call(&self) -> &str {
        &self.alike.call
    }

    /// For an answer that is about to be written. None if its client has gone.
    pub fn sent(self) -> Option<Self> {
        let is_there = self.doubt.line.owe_answer();
        is_there.then(|| *lock(&self.doubt.fate) = Fate::Sent(Instant::now())).map(|()| self)
    }

    pub fn heard(self) {
        self.alike.settle(&self.doubt);
    }
}

impl Drop for Receipt {
    fn drop(&mut self) {
        let fate = *lock(&self.doubt.fate);
        if matches!(fate, Fate::Sent(at) if at.elapsed() > DOUBT) {
            self.alike.settle(&self.doubt);
        } else if lock(&self.alike.doubts).iter().any(|other| Arc::ptr_eq(other, &self.doubt)) {
            *lock(&self.doubt.fate) = Fate::Lost;
            self.tasks.spawn(Arc::clone(&self.alike).keep(Arc::clone(&self.doubt)));
        }
    }
}
