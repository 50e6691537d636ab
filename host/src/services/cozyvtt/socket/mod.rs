//! The one socket to the campaign, as calls see it. It stays open between them, and nothing is ever sent twice.

mod connection;
mod hearing;
mod order;
mod rates;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use tokio::sync::{Notify, mpsc, oneshot, watch};
use tokio::time::{Instant, timeout_at};
use tokio_util::sync::CancellationToken;

use self::order::OrderWatch;
use self::rates::Rates;
use super::CozyVtt;
use crate::services::buffer::Buffer;
use crate::services::{LiveService, Result, ServiceError, socketio};
use crate::util::lock;

#[derive(Default)]
pub struct Socket {
    status: watch::Sender<Status>,
    /// Cuts short the wait before the next attempt.
    nudge: Notify,
    is_wanted: AtomicBool,
    /// Whether the server has marked a move as part of a drag, as newer ones do.
    marks_drags: AtomicBool,
    rates: Mutex<Rates>,
    order: Mutex<OrderWatch>,
    /// Cancelled while the table is idle, or is another replica's.
    term: Mutex<CancellationToken>,
}

#[derive(Default)]
struct Status {
    task: Task,
    /// The way to a connection that has joined the campaign.
    outbox: Option<mpsc::Sender<Outgoing>>,
    role: Option<String>,
    /// The ids of the users who are connected. Null from a server that does not tell.
    online: Value,
    /// Attempts to connect that have failed.
    failures: u64,
    last_failure: Option<String>,
    last_error: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Task {
    #[default]
    Idle,
    Running,
    /// The server does not want us. Only a call that needs the socket tries again.
    TurnedAway,
}

struct Outgoing {
    frame: String,
    /// Gets the buffer's newest seq just before the frame is written. If it is dropped, nothing was.
    taken: oneshot::Sender<Result<u64>>,
}

#[async_trait]
impl LiveService for CozyVtt {
    fn buffer(&self) -> &Buffer {
        &self.buffer
    }

    /// Connects as soon as there is a session. It never signs in itself, so a call costs one attempt at most.
    fn listen(self: Arc<Self>) {
        self.socket.is_wanted.store(true, Ordering::Relaxed);
        self.listen_if_wanted();
    }

    fn pause(&self) {
        lock(&self.socket.term).cancel();
        self.socket
            .status
            .send_modify(|status| *status = Status { failures: status.failures + 1, ..Status::default() });
    }

    fn resume(&self, term: u64) {
        self.pause();
        self.buffer.begin_term(term);
        // The fight may have ended while the table was idle, or another replica's.
        *lock(&self.socket.order) = OrderWatch::default();
        *lock(&self.socket.term) = CancellationToken::new();
    }

    async fn connect(self: Arc<Self>, until: Instant) -> Value {
        let failures = self.socket.status.borrow().failures;
        if self.socket.status.borrow().outbox.is_none() {
            self.start_from(&[Task::Idle, Task::TurnedAway]);
            self.socket.nudge.notify_waiters();
            let is_settled = |status: &Status| status.outbox.is_some() || status.failures > failures;
            timeout_at(until, self.socket.status.subscribe().wait_for(is_settled)).await.ok();
        }
        let status = self.socket.status.borrow();
        let is_ready = status.outbox.is_some();
        let mut state = json!({
            "connected": is_ready,
            "authenticated": is_ready,
            "role": status.role,
            "acknowledges": self.buffer.acknowledges(),
            "last_error": status.last_error,
            "online": status.online,
            "lost_order": lock(&self.socket.order).lost,
        });
        if !is_ready {
            let error = if status.failures > failures { status.last_failure.as_deref() } else { None };
            state["connection_error"] = error.unwrap_or("CozyVTT's socket has not answered yet. Try again.").into();
        }
        state
    }

    async fn emit(
        &self,
        name: &str,
        payload: &RawValue,
        acknowledgement: Option<u64>,
        deadline: Instant,
    ) -> Result<u64> {
        let down =
            || ServiceError::Unavailable("The socket to CozyVTT is down, and nothing was sent. Try again.".to_owned());
        let outbox = self.socket.status.borrow().outbox.clone().ok_or_else(down)?;
        let moment = lock(&self.socket.rates).book(name, Instant::now())?;
        if moment > Instant::now() {
            tokio::time::sleep_until(moment).await;
        }
        self.rules.before_sending(name, deadline).await?;
        let (taken, since) = oneshot::channel();
        let frame = socketio::event_frame(name, payload, acknowledgement);
        outbox.send(Outgoing { frame, taken }).await.map_err(|_| down())?;
        since.await.map_err(|_| down())?
    }
}

impl CozyVtt {
    pub(super) fn listen_if_wanted(self: &Arc<Self>) {
        if self.socket.is_wanted.load(Ordering::Relaxed) && self.account.has_session() {
            self.start_from(&[Task::Idle]);
        }
    }

    fn start_from(self: &Arc<Self>, states: &[Task]) {
        let start = |status: &mut Status| {
            let may_start = states.contains(&status.task);
            if may_start {
                status.task = Task::Running;
            }
            may_start
        };
        let term = lock(&self.socket.term).clone();
        if !term.is_cancelled() && self.socket.status.send_if_modified(start) {
            tokio::spawn(term.run_until_cancelled_owned(Arc::clone(self).stay_connected()));
        }
    }
}
