//! The time that a guest spends waiting for a service or the database, which is not its own. Sleeping is.

use std::sync::{Arc, Mutex};
use std::task::Poll;
use std::time::Duration;

use tokio::time::Instant;

use crate::util::lock;

#[derive(Clone, Default)]
pub struct Waits(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    total: Duration,
    since: Option<Instant>,
    has_waited: bool,
}

impl Waits {
    /// What is done without waiting, as SQLite's work is, stays the guest's own time.
    pub async fn during<T>(&self, wait: impl Future<Output = T>) -> T {
        let mut wait = std::pin::pin!(wait);
        if let Poll::Ready(result) = std::future::poll_fn(|context| Poll::Ready(wait.as_mut().poll(context))).await {
            return result;
        }
        lock(&self.0).since = Some(Instant::now());
        let result = wait.await;
        let mut state = lock(&self.0);
        let waited = state.since.take().map(|since| since.elapsed()).unwrap_or_default();
        state.total += waited;
        state.has_waited |= waited >= super::limits::TICK / 10;
        result
    }

    /// Whether it has waited since this was last asked.
    pub fn take_recent(&self) -> bool {
        std::mem::take(&mut lock(&self.0).has_waited)
    }

    /// Ends once `limit` has passed outside such waits.
    pub async fn own_time_passes(&self, limit: Duration) {
        let started = Instant::now();
        loop {
            let waited = {
                let state = lock(&self.0);
                state.total + state.since.map(|since| since.elapsed()).unwrap_or_default()
            };
            match (limit + waited).checked_sub(started.elapsed()).filter(|left| !left.is_zero()) {
                Some(left) => tokio::time::sleep(left).await,
                None => return,
            }
        }
    }
}
