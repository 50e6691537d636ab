//! Jobs that come while the server is busy with others of their kind go to it together, so that a job costs less the
//! busier the host is. One that comes alone goes at once.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::timeout;

use super::away;
use crate::lock;
use crate::store::Result;

pub const MAX_JOBS: usize = 64;
/// A group that is slow, or stuck, holds up the next for no longer than this.
const PATIENCE: Duration = Duration::from_millis(5);

type Waiting<Job, Outcome> = Vec<(Job, oneshot::Sender<Result<Outcome>>)>;

/// It holds None while nothing is being sent. A request has one job at a time, so the host's connections bound it.
pub struct Queue<Job, Outcome>(Arc<Mutex<Option<Waiting<Job, Outcome>>>>);

impl<Job, Outcome> Default for Queue<Job, Outcome> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<Job: Send + 'static, Outcome: Send + 'static> Queue<Job, Outcome> {
    /// `send` gives a group's outcomes, in the order of its jobs.
    pub async fn submit<F>(&self, job: Job, send: impl Fn(Vec<Job>) -> F + Send + 'static) -> Result<Outcome>
    where
        F: Future<Output = Result<Vec<Result<Outcome>>>> + Send + 'static,
    {
        let (done, outcome) = oneshot::channel();
        let is_first = {
            let mut waiting = lock(&self.0);
            let is_first = waiting.is_none();
            waiting.get_or_insert_default().push((job, done));
            is_first
        };
        if is_first {
            tokio::spawn(Self(Arc::clone(&self.0)).drain(send));
        }
        outcome.await.map_err(|error| away(&error))?
    }

    async fn drain<F>(self, send: impl Fn(Vec<Job>) -> F)
    where
        F: Future<Output = Result<Vec<Result<Outcome>>>> + Send + 'static,
    {
        while let Some(group) = self.next_group() {
            let (jobs, waiters): (_, Vec<_>) = group.into_iter().unzip();
            let sending = send(jobs);
            let mut answering = Box::pin(async move {
                let outcomes =
                    sending.await.unwrap_or_else(|error| waiters.iter().map(|_| Err(error.clone())).collect());
                waiters.into_iter().zip(outcomes).for_each(|(waiter, outcome)| drop(waiter.send(outcome)));
            });
            if timeout(PATIENCE, &mut answering).await.is_err() {
                tokio::spawn(answering);
            }
        }
    }

    fn next_group(&self) -> Option<Waiting<Job, Outcome>> {
        let mut waiting = lock(&self.0);
        waiting.take_if(|jobs| jobs.is_empty());
        waiting.as_mut().map(|jobs| jobs.drain(..jobs.len().min(MAX_JOBS)).collect())
    }
}
