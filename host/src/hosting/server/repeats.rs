//! Clients send a request again when its connection breaks. A result that is known not to have been heard is kept for
//! that repeat. No other is: two goblins may well deal the same damage to the same hero.

use std::collections::HashMap;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

use bytes::Bytes;
use tokio::sync::OwnedMutexGuard;
use tokio_util::task::TaskTracker;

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
    turns: Mutex<HashMap<String, Weak<tokio::sync::Mutex<()>>>>,
}

/// A call's turn among identical ones. It lasts until the fate of its answer is known, so a repeat cannot slip past.
pub struct Turn {
    repeats: Arc<Repeats>,
    call: String,
    queue: Arc<tokio::sync::Mutex<()>>,
    held: Option<OwnedMutexGuard<()>>,
}

/// The answer to a call that took effect. Unless it is marked as heard, it is kept when this is dropped.
pub struct Receipt {
    unheard: Option<(Turn, Bytes)>,
    sent: Option<Instant>,
    tasks: TaskTracker,
}

impl Repeats {
    pub fn new(database: &Arc<Database>, table: &str, kept_until_ms: i64) -> Arc<Self> {
        let (database, table) = (Arc::clone(database), table.to_owned());
        Arc::new(Self { database, table, kept_until_ms: kept_until_ms.into(), turns: Mutex::default() })
    }

    pub async fn turn(self: &Arc<Self>, call: String) -> Turn {
        let queue = {
            let mut turns = lock(&self.turns);
            turns.retain(|_, queue| queue.strong_count() > 0);
            let queue = turns.get(&call).and_then(Weak::upgrade).unwrap_or_default();
            turns.insert(call.clone(), Arc::downgrade(&queue));
            queue
        };
        Turn { held: Some(Arc::clone(&queue).lock_owned().await), repeats: Arc::clone(self), call, queue }
    }
}

impl Turn {
    /// The answer that an identical call did not get.
    pub async fn take_kept(&self) -> Result<Option<String>, StoreError> {
        let Repeats { database, table, kept_until_ms, .. } = &*self.repeats;
        if kept_until_ms.load(Ordering::Relaxed) <= now_ms() {
            return Ok(None);
        }
        database.take_receipt(table, &self.call, now_ms()).await
    }

    pub fn call(&self) -> &str {
        &self.call
    }

    pub fn receipt(self, answer: Bytes, tasks: &TaskTracker) -> Receipt {
        Receipt { unheard: Some((self, answer)), sent: None, tasks: tasks.clone() }
    }

    async fn keep(mut self, answer: Bytes) {
        let _held = match self.held.take() {
            Some(held) => held,
            None => self.queue.lock_owned().await,
        };
        let (Repeats { database, table, kept_until_ms, .. }, until_ms) = (&*self.repeats, now_ms() + KEPT_MS);
        kept_until_ms.fetch_max(until_ms, Ordering::Relaxed);
        if let Err(error) =
            database.keep_receipt(table, &self.call, String::from_utf8_lossy(&answer).into(), until_ms).await
        {
            tracing::warn!("An answer that was not heard could not be kept. {error}");
        }
    }
}

impl Receipt {
    /// It is being written, so identical calls may go ahead.
    pub fn sent(mut self) -> Self {
        self.sent = Some(Instant::now());
        self.unheard.iter_mut().for_each(|(turn, _)| turn.held = None);
        self
    }

    pub fn heard(mut self) {
        self.unheard = None;
    }
}

impl Drop for Receipt {
    fn drop(&mut self) {
        if let Some((mut turn, answer)) =
            self.unheard.take().filter(|_| self.sent.is_none_or(|sent| sent.elapsed() < DOUBT))
        {
            turn.held = turn.held.or_else(|| Arc::clone(&turn.queue).try_lock_owned().ok());
            self.tasks.spawn(turn.keep(answer));
        }
    }
}
