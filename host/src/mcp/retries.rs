//! Over stdio, a call that is cancelled too late has taken effect, and its client will likely send it again. That retry
//! gets the first one's answer, in place of a second run. Identical calls that were not cancelled are all run.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use rmcp::model::RequestId;
use serde_json::{Map, Value};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::{KEPT_FOR, fingerprint};
use crate::contract::Reply;
use crate::table::{QueuedCall, Table};
use crate::util::lock;

/// The calls that may write: those that are running, and the last that took effect.
#[derive(Default)]
pub struct Retries {
    calls: Mutex<Vec<Arc<Tracked>>>,
    /// How many writes there have been.
    writes: AtomicU64,
}

struct Tracked {
    id: RequestId,
    fingerprint: String,
    is_cancelled: AtomicBool,
    outcome: watch::Receiver<Option<Arc<Kept>>>,
}

/// An answer, and how things stood when it was made.
struct Kept {
    reply: Reply,
    made: Instant,
    writes: u64,
    /// Of the store, which other processes write to as well.
    version: Option<i64>,
}

/// A call that may write, from its arrival to its answer.
pub struct Attempt {
    retries: Arc<Retries>,
    /// The cancelled call that it repeats.
    earlier: Option<Arc<Tracked>>,
    outcome: watch::Sender<Option<Arc<Kept>>>,
}

impl Retries {
    /// Call this and the next in the order in which the messages arrived.
    pub fn arrive(self: &Arc<Self>, id: &RequestId, tool: &str, arguments: &Map<String, Value>) -> Attempt {
        let (mut calls, fingerprint) = (lock(&self.calls), fingerprint(tool, arguments));
        let writes = self.writes.load(Ordering::Relaxed);
        calls.retain(|call| {
            let is_running = call.outcome.has_changed().is_ok();
            is_running || call.outcome.borrow().as_ref().is_some_and(|kept| kept.writes == writes)
        });
        let is_repeated =
            |call: &mut Arc<Tracked>| call.fingerprint == fingerprint && call.is_cancelled.load(Ordering::Relaxed);
        let earlier = calls.extract_if(.., is_repeated).next();
        let (sender, outcome) = watch::channel(None);
        calls.push(Arc::new(Tracked { id: id.clone(), fingerprint, is_cancelled: false.into(), outcome }));
        Attempt { retries: Arc::clone(self), earlier, outcome: sender }
    }

    pub fn cancel(&self, id: &RequestId) {
        if let Some(call) = lock(&self.calls).iter().rfind(|call| call.id == *id) {
            call.is_cancelled.store(true, Ordering::Relaxed);
        }
    }
}

impl Attempt {
    pub async fn run(
        self,
        table: &Arc<Table>,
        queued: QueuedCall,
        arguments: Map<String, Value>,
        cancelled: CancellationToken,
    ) -> Reply {
        let uses_store = queued.uses_store();
        let version =
            async || if uses_store { table.setup.database.version_of(&table.setup.id).await.ok() } else { None };
        if let Some(kept) = self.earlier_answer(&queued).await
            && kept.version == version().await
        {
            self.outcome.send_replace(Some(Arc::clone(&kept)));
            return kept.reply.clone().repeated();
        }
        let reply = table.call(queued, arguments, cancelled).await;
        if reply.is_write() {
            let writes = self.retries.writes.fetch_add(1, Ordering::Relaxed) + 1;
            if reply.took_effect {
                let kept = Kept { reply: reply.clone(), made: Instant::now(), writes, version: version().await };
                self.outcome.send_replace(Some(Arc::new(kept)));
            }
        }
        reply
    }

    /// None unless the call that this one repeats took effect lately, and no write has come between them.
    async fn earlier_answer(&self, queued: &QueuedCall) -> Option<Arc<Kept>> {
        let mut outcome = self.earlier.as_ref()?.outcome.clone();
        let kept = outcome.wait_for(Option::is_some).await.ok()?.clone()?;
        queued.turn().await;
        let is_current = kept.writes == self.retries.writes.load(Ordering::Relaxed) && kept.made.elapsed() < KEPT_FOR;
        is_current.then_some(kept)
    }
}
