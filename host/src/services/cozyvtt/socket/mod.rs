//! The one socket to the campaign, as calls see it. It stays open between them, and nothing is ever sent twice.

mod connection;

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::value::RawValue;
use serde_json::{Value, json};
use tokio::sync::{Notify, mpsc, oneshot, watch};
use tokio::time::{Instant, timeout_at};
use tokio_util::sync::CancellationToken;

use super::CozyVtt;
use crate::lock;
use crate::sandbox::Failure;
use crate::services::pace::Pace;
use crate::services::{Result, socketio};

const ROLLS_A_MINUTE: usize = 30;
/// Each window is a little longer than the server's, which counts arrivals.
const MINUTE: Duration = Duration::from_millis(60_500);
const SECOND: Duration = Duration::from_millis(1_100);
/// Past these counts in a second the server drops the event in silence. One state request is the connection's own.
const BRISK_EVENTS: [(&str, usize); 2] = [("initiative.request_state", 4), ("fog:operation", 10)];
/// Every other write waits behind a paced one, so a longer wait is refused instead.
const MAX_PACED_WAIT: Duration = Duration::from_secs(5);

/// Each brush stroke in a browser sends the whole fog, so that is kept only this long after a change of our own.
const FOG: (&str, &str, Duration) = ("fog:operation", "fog:updated", Duration::from_secs(35));

pub struct Socket {
    status: watch::Sender<Status>,
    /// Cuts short the wait before the next attempt.
    nudge: Notify,
    is_wanted: AtomicBool,
    /// Whether the server has marked a move as part of a drag, as newer ones do.
    marks_drags: AtomicBool,
    /// Cancelled while the table rests, or is another replica's.
    term: Mutex<CancellationToken>,
    paces: Mutex<HashMap<&'static str, Pace>>,
    fog_changed: Mutex<Option<Instant>>,
}

#[derive(Default)]
struct Status {
    task: Task,
    /// The way to a connection that has joined the campaign.
    outbox: Option<mpsc::Sender<Outgoing>>,
    role: Option<String>,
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

impl Socket {
    pub fn new(roll_spacing: Duration) -> Self {
        let brisk = BRISK_EVENTS.map(|(name, count)| (name, Pace::new(count, SECOND, Duration::ZERO)));
        let paces = brisk.into_iter().chain([("dice.roll", Pace::new(ROLLS_A_MINUTE, MINUTE, roll_spacing))]);
        Self {
            status: watch::Sender::default(),
            nudge: Notify::new(),
            marks_drags: AtomicBool::new(false),
            is_wanted: AtomicBool::new(false),
            term: Mutex::default(),
            paces: Mutex::new(paces.collect()),
            fog_changed: Mutex::default(),
        }
    }

    /// Whether an event that is not usually kept may be the answer to a write.
    fn awaits(&self, event: &str) -> bool {
        let (_, answer, kept_for) = FOG;
        event == answer && lock(&self.fog_changed).is_some_and(|changed| changed.elapsed() < kept_for)
    }
}

impl CozyVtt {
    /// Connects as soon as there is a session. It never signs in itself, so a call costs one attempt at most.
    pub fn listen(self: &Arc<Self>) {
        self.socket.is_wanted.store(true, Ordering::Relaxed);
        self.listen_if_wanted();
    }

    pub fn rest(&self) {
        lock(&self.socket.term).cancel();
        self.socket
            .status
            .send_modify(|status| *status = Status { failures: status.failures + 1, ..Status::default() });
    }

    pub fn wake(&self, term: u64) {
        self.rest();
        self.buffer.begin_term(term);
        *lock(&self.socket.term) = CancellationToken::new();
    }

    pub(super) fn listen_if_wanted(self: &Arc<Self>) {
        if self.socket.is_wanted.load(Ordering::Relaxed) && self.account.has_session() {
            self.start_from(&[Task::Idle]);
        }
    }

    /// Connects if need be, and gives the connection's state.
    pub async fn connect(self: &Arc<Self>, until: Instant) -> Value {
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
        });
        if !is_ready {
            let failure = status.last_failure.as_deref().filter(|_| status.failures > failures);
            state["connection_error"] = failure.unwrap_or("CozyVTT's socket has not answered yet. Try again.").into();
        }
        state
    }

    pub async fn emit(
        &self,
        name: &str,
        payload: &RawValue,
        acknowledgement: Option<u64>,
        deadline: Instant,
    ) -> Result<u64> {
        let down =
            || Failure::Unavailable("The socket to CozyVTT is down, and nothing was sent. Try again.".to_owned());
        let outbox = self.socket.status.borrow().outbox.clone().ok_or_else(down)?;
        self.keep_pace(name, deadline).await?;
        if name == FOG.0 {
            *lock(&self.socket.fog_changed) = Some(Instant::now());
        }
        let (taken, since) = oneshot::channel();
        let frame = socketio::event_frame(name, payload, acknowledgement);
        outbox.send(Outgoing { frame, taken }).await.map_err(|_| down())?;
        since.await.map_err(|_| down())?
    }

    async fn keep_pace(&self, name: &str, deadline: Instant) -> Result<()> {
        let now = Instant::now();
        let booked = lock(&self.socket.paces).get_mut(name).map(|pace| pace.book(now, now + MAX_PACED_WAIT));
        let too_fast = |wait: Duration| {
            let wait = wait.as_secs() + 1;
            let limit =
                if name == "dice.roll" { format!("{ROLLS_A_MINUTE} rolls a minute") } else { "fewer".to_owned() };
            Failure::Unavailable(format!("Too fast: CozyVTT allows {limit}. Nothing was sent. Try again in {wait} s."))
        };
        match booked.transpose().map_err(too_fast)? {
            Some(moment) if moment > deadline => return Err(too_fast(moment - now)),
            Some(moment) if moment > now => tokio::time::sleep_until(moment).await,
            _ => {}
        }
        Ok(())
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
