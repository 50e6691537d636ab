//! The one thread that writes for a shared host. Commits that arrive together wait for the disk together.

use std::path::Path;
use std::sync::{Mutex, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use tokio::sync::oneshot;

use super::{Open, end_transaction, execute, run, schema};
use crate::lock;
use crate::store::sql::{Row, Statement, Value};
use crate::store::{Result, StoreError};

const MAX_GROUP: usize = 64;
/// On a busy host some call is always reading, so SQLite would never start its log afresh by itself. Each checkpoint
/// keeps the disk busy for a moment, and the rarer they are, the more often a page is copied once for many commits.
const BYTES_BETWEEN_CHECKPOINTS: usize = 64 << 20;
/// What a commit adds to the log besides its values: a page for each of its few rows.
const COMMIT_BYTES: usize = 16 << 10;
/// Room for that much, since overwriting the log is faster than growing it.
const LOG_BYTES: i64 = 2 * BYTES_BETWEEN_CHECKPOINTS as i64;
/// Each pass copies what was committed during the one before, so that little is left for writers to wait for.
const BACKGROUND_PASSES: usize = 2;
/// Long enough for usual calls to end. A slow one only puts the checkpoint off.
const CHECKPOINT_WAIT: Duration = Duration::from_millis(1);

/// The queue is bounded by the calls that tables may run at once.
pub struct Writer {
    jobs: mpsc::Sender<Option<Job>>,
    thread: Mutex<Option<JoinHandle<()>>>,
}

struct Job {
    statements: Vec<Statement>,
    durable: bool,
    done: oneshot::Sender<Result<Vec<Row>>>,
}

impl Job {
    fn bytes(&self) -> usize {
        COMMIT_BYTES + self.statements.iter().flat_map(|statement| &statement.values).map(Value::bytes).sum::<usize>()
    }
}

impl Writer {
    pub fn start(path: &Path) -> Result<Self> {
        let (open, (jobs, queue)) = (Open::new(schema::connect(path)?), mpsc::channel());
        open.connection.pragma_update(None, "wal_autocheckpoint", 0)?;
        open.connection.pragma_update(None, "journal_size_limit", LOG_BYTES)?;
        let path = path.to_owned();
        let thread = thread::Builder::new().name("writer".to_owned()).spawn(move || write(open, &path, &queue));
        let thread = thread.map_err(|error| StoreError::Failed(format!("No thread could be started: {error}.")))?;
        Ok(Self { jobs, thread: Mutex::new(Some(thread)) })
    }

    pub async fn commit(&self, statements: Vec<Statement>, durable: bool) -> Result<Vec<Row>> {
        let (done, outcome) = oneshot::channel();
        self.jobs.send(Some(Job { statements, durable, done })).ok();
        outcome.await.unwrap_or_else(|_| Err(StoreError::Failed("The host is stopping. Try again.".to_owned())))
    }

    /// After what has been sent.
    pub fn stop(&self) {
        self.jobs.send(None).ok();
        lock(&self.thread).take().map(JoinHandle::join);
    }
}

fn write(mut open: Open, path: &Path, queue: &mpsc::Receiver<Option<Job>>) {
    let (mut logged, mut is_stopped, mut copying) = (0, false, None);
    while !is_stopped && let Ok(first) = queue.recv() {
        let arrived: Vec<_> = [first].into_iter().chain(queue.try_iter()).take(MAX_GROUP).collect();
        is_stopped = arrived.iter().any(Option::is_none);
        let group: Vec<Job> = arrived.into_iter().flatten().collect();
        logged += group.iter().map(Job::bytes).sum::<usize>();
        let outcomes = commit(&mut open, &group).unwrap_or_else(|error| {
            end_transaction(&open.connection).ok();
            group.iter().map(|_| Err(error.clone())).collect()
        });
        for (job, outcome) in group.into_iter().zip(outcomes) {
            job.done.send(outcome).ok();
        }
        if copying.take_if(|copying| JoinHandle::is_finished(copying)).is_some() {
            restart_log(&open).unwrap_or_else(|error| tracing::warn!("The write-ahead log was not folded in. {error}"));
        } else if logged >= BYTES_BETWEEN_CHECKPOINTS && copying.is_none() {
            let path = path.to_owned();
            (logged, copying) =
                (0, thread::Builder::new().name("checkpoint".to_owned()).spawn(move || copy_log(&path)).ok());
        }
    }
    copying.map(JoinHandle::join);
}

/// One job's failure is its own, unless it ends the transaction.
fn commit(open: &mut Open, group: &[Job]) -> Result<Vec<Result<Vec<Row>>>> {
    open.begin_writing(group.iter().any(|job| job.durable))?;
    let (connection, mut outcomes) = (&open.connection, Vec::new());
    for job in group {
        run(connection, "SAVEPOINT job")?;
        let outcome = execute(connection, &job.statements);
        if let Err(error) = &outcome {
            run(connection, "ROLLBACK TO job").map_err(|_| error.clone())?;
        }
        run(connection, "RELEASE job")?;
        outcomes.push(outcome);
    }
    run(connection, "COMMIT").map(|()| outcomes)
}

/// If it fails, [`restart_log`] does the work, or says why not.
fn copy_log(path: &Path) -> Result<()> {
    let connection = schema::connect(path)?;
    Ok((0..BACKGROUND_PASSES)
        .try_for_each(|_| connection.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(())))?)
}

fn restart_log(Open { connection, .. }: &Open) -> Result<()> {
    connection.busy_timeout(CHECKPOINT_WAIT)?;
    let done = connection.query_row("PRAGMA wal_checkpoint(RESTART)", [], |_| Ok(()));
    connection.busy_timeout(schema::BUSY_WAIT)?;
    Ok(done?)
}
