//! Two identical calls in a row are usual, and each is run. An answer is given again, in place of a run, only on proof
//! that the client gave the first call up:
//!
//! - it cancelled that request;
//! - its connection closed before any of the answer was written;
//! - or both requests carry the same `Idempotency-Key`.
//!
//! A kept answer is given once, and ends at the table's next write.

use std::collections::HashMap;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use axum::http::HeaderMap;
use serde_json::{Map, Value};
use tokio::sync::OwnedMutexGuard;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use crate::contract::Reply;
use crate::mcp::http::{SESSION_ID, single_header};
use crate::mcp::{KEPT_FOR, fingerprint};
use crate::store::{Database, Earlier, Receipt, StoreError};
use crate::table::CANCELLED;
use crate::util::{lock, now_ms, short_digest};

/// How long a retry waits for a first attempt that runs on another replica, and how often it looks.
const MAX_WAIT_FOR_FIRST_ATTEMPT: Duration = Duration::from_secs(10);
const POLL: Duration = Duration::from_millis(20);
const FATE_UNKNOWN: &str = "This repeats a call that is still running, or whose replica has stopped. It was not run \
    again. Read the state before repeating it.";

/// Finds the retries among one table's calls.
pub struct Repeats {
    database: Arc<Database>,
    table: String,
    /// After this, the table has no receipt, and a call that cannot be named need not look for one.
    pub has_receipts_until_ms: AtomicI64,
    /// By fingerprint. Identical calls take turns, so that a retry cannot slip past its first attempt.
    turns: Mutex<HashMap<String, Weak<tokio::sync::Mutex<()>>>>,
    /// The calls that run on this replica and can be cancelled, by name.
    running: Mutex<HashMap<String, Weak<CancellationToken>>>,
}

/// What a request's headers say of who sent it. Each is a digest, since a client chooses their length.
pub struct Client {
    /// A number of this request's own.
    request: i64,
    session: Option<String>,
    idempotency_key: Option<String>,
}

/// A call that may write, from its turn until its answer is handed over.
pub struct Attempt {
    repeats: Arc<Repeats>,
    receipt: Receipt,
    is_stored: bool,
    /// Its answer, if it took effect.
    answer: Option<Reply>,
    turn: Option<OwnedMutexGuard<()>>,
}

/// What is to be done with a call.
pub enum Verdict {
    Run,
    /// With the answer to its first attempt.
    Repeat(Reply),
    Refuse(String),
}

impl Client {
    pub fn of(headers: &HeaderMap) -> Self {
        let digest_of = |name| single_header(headers, name).filter(|value| !value.is_empty()).map(short_digest);
        Self { request: rand::random(), session: digest_of(SESSION_ID), idempotency_key: digest_of("idempotency-key") }
    }

    /// For the message at this place in a batch. One key stands for the whole batch.
    pub fn at(&self, place: usize) -> Self {
        let idempotency_key = self.idempotency_key.as_ref().map(|key| format!("{key} {place}"));
        Self { request: self.request, session: self.session.clone(), idempotency_key }
    }

    /// Without a session, an id could be any client's.
    fn name(&self, id: &str) -> Option<String> {
        self.session.as_ref().map(|session| short_digest(&format!("{session} {id}")))
    }
}

impl Repeats {
    pub fn new(database: &Arc<Database>, table: &str) -> Arc<Self> {
        Arc::new(Self {
            database: Arc::clone(database),
            table: table.to_owned(),
            has_receipts_until_ms: AtomicI64::new(0),
            turns: Mutex::default(),
            running: Mutex::default(),
        })
    }

    /// What stops a call when its cancellation reaches this replica, for as long as it is kept.
    pub fn cancellation(&self, client: &Client, id: &str) -> Arc<CancellationToken> {
        let token = Arc::new(CancellationToken::new());
        if let Some(name) = client.name(id) {
            let mut running = lock(&self.running);
            running.retain(|_, other| other.strong_count() > 0);
            running.insert(name, Arc::downgrade(&token));
        }
        token
    }

    pub async fn cancel(&self, client: &Client, id: &str) -> Result<(), StoreError> {
        let (Some(session), Some(name)) = (&client.session, client.name(id)) else { return Ok(()) };
        if let Some(running) = lock(&self.running).get(&name).and_then(Weak::upgrade) {
            running.cancel();
        }
        self.database.note_cancelled(&self.table, session, &name, self.expiry()).await
    }

    /// Waits until no identical call is under way on this replica.
    pub async fn begin(
        self: &Arc<Self>,
        client: &Client,
        id: &str,
        tool: &str,
        arguments: &Map<String, Value>,
    ) -> Attempt {
        let receipt = Receipt {
            table: self.table.clone(),
            id: rand::random(),
            request: client.request,
            call: fingerprint(tool, arguments),
            session: client.session.clone(),
            name: client.name(id),
            idempotency_key: client.idempotency_key.clone(),
        };
        let turn = Some(self.queue_for(&receipt.call).lock_owned().await);
        Attempt { repeats: Arc::clone(self), receipt, is_stored: false, answer: None, turn }
    }

    /// Batches take turns with each other, as identical calls do.
    pub async fn begin_batch(&self) -> OwnedMutexGuard<()> {
        self.queue_for("batch").lock_owned().await
    }

    fn queue_for(&self, call: &str) -> Arc<tokio::sync::Mutex<()>> {
        let mut turns = lock(&self.turns);
        turns.retain(|_, queue| queue.strong_count() > 0);
        let queue = turns.get(call).and_then(Weak::upgrade).unwrap_or_default();
        turns.insert(call.to_owned(), Arc::downgrade(&queue));
        queue
    }

    fn has_receipts(&self) -> bool {
        self.has_receipts_until_ms.load(Ordering::Relaxed) > now_ms()
    }

    /// For a receipt that is about to be stored.
    fn expiry(&self) -> i64 {
        let expires_ms = now_ms() + KEPT_FOR.as_millis() as i64;
        self.has_receipts_until_ms.fetch_max(expires_ms, Ordering::Relaxed);
        expires_ms
    }
}

impl Attempt {
    /// Lets identical calls go ahead. A batch must not hold one turn while it waits for another.
    pub fn leave_turn(&mut self) {
        self.turn = None;
    }

    pub async fn verdict(&mut self) -> Verdict {
        self.find_first_attempt().await.unwrap_or_else(|error| Verdict::Refuse(format!("{error} Nothing changed.")))
    }

    async fn find_first_attempt(&mut self) -> Result<Verdict, StoreError> {
        let Repeats { database, table, .. } = &*self.repeats;
        if !self.receipt.can_be_named() && !self.repeats.has_receipts() {
            return Ok(Verdict::Run);
        }
        let expires_ms = if self.receipt.can_be_named() { self.repeats.expiry() } else { 0 };
        let claim = database.claim(&self.receipt, now_ms(), expires_ms).await?;
        self.is_stored = self.receipt.can_be_named();
        if claim.is_cancelled {
            return Ok(Verdict::Refuse(format!("{CANCELLED} Nothing changed.")));
        }
        let (Some(earlier), deadline) = (claim.earlier, Instant::now() + MAX_WAIT_FOR_FIRST_ATTEMPT) else {
            return Ok(Verdict::Run);
        };
        loop {
            match database.take_answer(table, earlier).await? {
                Earlier::Gone => return Ok(Verdict::Run),
                Earlier::Answered(json) => {
                    return Ok(
                        serde_json::from_str(&json).map_or(Verdict::Refuse(FATE_UNKNOWN.into()), Verdict::Repeat)
                    );
                }
                Earlier::Running if Instant::now() < deadline => tokio::time::sleep(POLL).await,
                Earlier::Running => {
                    database.forget_receipt(table, earlier).await?;
                    return Ok(Verdict::Refuse(FATE_UNKNOWN.to_owned()));
                }
            }
        }
    }

    /// Records how the call ended, before its answer is sent. `is_write` is false for an answer that is given again.
    pub async fn finish(&mut self, reply: &Reply, is_write: bool) {
        if reply.took_effect {
            self.answer = Some(reply.clone());
        }
        if self.is_stored || (is_write && self.repeats.has_receipts()) {
            self.store(is_write).await;
        }
    }

    /// For a call whose connection has closed while it runs.
    pub async fn note_closed(&mut self) {
        let is_new = !std::mem::replace(&mut self.is_stored, true);
        if let Err(error) = self.repeats.database.note_closed(&self.receipt, is_new, self.repeats.expiry()).await {
            tracing::warn!("A retry of a call whose connection closed will be run again. {error}");
        }
    }

    /// For a call that took effect, and whose connection closed before any of its answer was written.
    pub async fn keep_for_retry(mut self) {
        let has_stored_answer = self.is_stored;
        self.note_closed().await;
        if !has_stored_answer {
            self.store(false).await;
        }
    }

    async fn store(&self, is_write: bool) {
        let mut answer = None;
        if self.is_stored {
            answer = self.answer.as_ref().and_then(|reply| serde_json::to_string(reply).ok());
        }
        let expires_ms = if answer.is_some() { self.repeats.expiry() } else { 0 };
        if let Err(error) = self.repeats.database.settle(&self.receipt, answer, is_write, expires_ms).await {
            tracing::warn!("A call's receipt could not be kept. {error}");
        }
    }
}
