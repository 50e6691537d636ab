//! The database as a PostgreSQL server, which replicas share. The statements of a commit are sent without waiting for
//! each other's answers.

pub mod address;

mod replica;
mod schema;

use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use bytes::BytesMut;
use deadpool_postgres::{Hook, HookError, Manager, Object, Pool, PoolError, QueueMode, Runtime};
use futures_util::FutureExt;
use futures_util::future::join_all;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;
use tokio_postgres::error::SqlState;
use tokio_postgres::types::{FromSql, IsNull, ToSql, Type, to_sql_checked};

pub use replica::{Lease, Replica};

use super::sql::{Row, Statement, Value, statement};
use super::{Result, StoreError};
use address::Address;

/// For a connection, free or new.
const CONNECTION_WAIT: Duration = Duration::from_secs(5);
/// For each batch of statements. The longest is a wait for a lane, behind a call on another replica.
const ANSWER_WAIT: Duration = Duration::from_secs(60);
/// For a statement that was given up on to end by itself, before it is cancelled.
const CANCEL_AFTER: Duration = Duration::from_millis(20);
const MAX_BATCH: usize = 1_000;
/// A replica that hangs or vanishes must let go of its locks. An import holds one for up to 180 s. A plan is made once,
/// perhaps while its tables are still empty, so it is held to their indexes.
const SESSION: &str = "SET idle_in_transaction_session_timeout = '200s';
    SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3;
    SET plan_cache_mode = force_generic_plan; SET jit = off; SET enable_seqscan = off; SET enable_bitmapscan = off;
    SET enable_hashjoin = off; SET enable_mergejoin = off";

pub struct Server {
    pool: Pool,
    address: Arc<Address>,
    /// A plugin that is not bundled holds its connection for as long as it spins or waits, so they may have only half.
    untrusted: Arc<Semaphore>,
}

/// A connection on loan.
pub struct Pooled {
    /// Taken only when this is dropped.
    client: Option<Object>,
    address: Arc<Address>,
    share: Option<OwnedSemaphorePermit>,
    state: State,
    /// Still set afterwards if the wait for an answer was given up.
    is_waiting: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Idle,
    Reading,
    Writing,
}

impl Server {
    pub async fn open(url: &str, connections: usize) -> anyhow::Result<Self> {
        let address = Address::parse(url)?;
        let (mut client, connection) = address.connect().await.context("PostgreSQL cannot be reached")?;
        tokio::spawn(connection);
        schema::migrate(&mut client).await?;

        let prepare = Hook::async_fn(|client, _| {
            Box::pin(client.batch_execute(SESSION).map(|set| set.map_err(HookError::Backend)))
        });
        let pool = Pool::builder(Manager::new(address.config.clone(), address.tls.clone()))
            .max_size(connections)
            // The server's process for the last one used is the likeliest to be in the processor's cache.
            .queue_mode(QueueMode::Lifo)
            .runtime(Runtime::Tokio1)
            .wait_timeout(Some(CONNECTION_WAIT))
            .create_timeout(Some(CONNECTION_WAIT))
            .post_create(prepare);
        Ok(Self {
            pool: pool.build()?,
            address: address.into(),
            untrusted: Semaphore::new(connections.div_ceil(2)).into(),
        })
    }

    pub async fn lend(&self) -> Result<Pooled> {
        let client = Box::pin(self.pool.get()).await.map_err(|error| match error {
            PoolError::Backend(error) => error.into(),
            other => unavailable(&other),
        })?;
        Ok(Pooled {
            client: Some(client),
            address: Arc::clone(&self.address),
            share: None,
            state: State::Idle,
            is_waiting: false,
        })
    }

    pub async fn lend_to_untrusted(&self) -> Result<Pooled> {
        let share = Arc::clone(&self.untrusted).acquire_owned().await.ok();
        let mut pooled = self.lend().await?;
        pooled.share = share;
        Ok(pooled)
    }
}

impl Pooled {
    /// A writer needs no snapshot: while it holds its lane's lock, nobody else changes its entries. The lock ends with
    /// its connection, and so does the transaction.
    pub async fn begin(&mut self, lane: Option<&str>, first: Statement) -> Result<Vec<Row>> {
        let (state, mut statements) = match lane {
            Some(lane) => (State::Writing, vec![statement!(BEGIN_WRITING), Statement::lock(lane)]),
            None => (State::Reading, vec![statement!("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")]),
        };
        self.state = state;
        statements.push(first);
        self.send(&statements).await
    }

    pub async fn read(&mut self, mut statement: Statement) -> Result<Vec<Row>> {
        if let Some(page) = statement.page.take() {
            statement.sql = page.postgres;
            statement.values.push(Value::Int(page.bytes as i64));
        }
        self.send(&[statement]).await
    }

    pub async fn commit(mut self: Box<Self>, own: Vec<Statement>, durable: bool) -> Result<Vec<Row>> {
        let mut statements = match std::mem::replace(&mut self.state, State::Writing) {
            State::Idle => vec![statement!(BEGIN_WRITING)],
            State::Reading => vec![statement!("ROLLBACK"), statement!(BEGIN_WRITING)],
            // After a read that failed, this fails too: COMMIT alone would report success, and roll back.
            State::Writing => Vec::new(),
        };
        if !durable {
            statements.push(statement!("SET LOCAL synchronous_commit = off"));
        }
        statements.extend(own.into_iter().chain([statement!("COMMIT")]));
        let mut rows = Vec::new();
        for batch in statements.chunks(MAX_BATCH) {
            rows.extend(self.send(batch).await?);
        }
        self.state = State::Idle;
        Ok(rows)
    }

    /// Gives the rows of all the statements, but those of a lock.
    async fn send(&mut self, statements: &[Statement]) -> Result<Vec<Row>> {
        let client = self.client.as_ref().expect("it is taken only on drop");
        let mut may_have_committed = false;
        let exchange = async {
            let mut prepared = Vec::new();
            for statement in statements {
                prepared.push(client.prepare_cached(statement.sql).await?);
            }
            may_have_committed = statements.last().is_some_and(|last| last.sql == "COMMIT");
            // Each is sent when it is first polled, and they are polled in order.
            let ask = async |(statement, prepared): (&Statement, &tokio_postgres::Statement)| {
                let values: Vec<_> = statement.values.iter().map(|value| value as &(dyn ToSql + Sync)).collect();
                let rows = client.query(prepared, &values).await?;
                if statement.is_lock() {
                    return Ok(Vec::new());
                }
                rows.iter()
                    .map(|row| (0..row.len()).map(|column| row.try_get(column)).collect::<Result<_, _>>().map(Row))
                    .collect()
            };
            let asked: Vec<_> = statements.iter().zip(&prepared).map(ask).collect();
            // The first error is the cause. Those after it only say that the transaction has failed.
            join_all(asked).await.into_iter().collect()
        };
        self.is_waiting = true;
        let answered: Result<Result<Vec<Vec<Row>>, tokio_postgres::Error>, _> = timeout(ANSWER_WAIT, exchange).await;
        let error = match answered {
            Ok(Ok(rows)) => {
                self.is_waiting = false;
                return Ok(rows.into_iter().flatten().collect());
            }
            Ok(Err(error)) if error.as_db_error().is_some_and(|error| error.severity() == "ERROR") => {
                return Err(error.into());
            }
            Ok(Err(error)) => error.into(),
            Err(late) => unavailable(&late),
        };
        Err(if may_have_committed { StoreError::Uncertain(error.to_string()) } else { error })
    }
}

const BEGIN_WRITING: &str = "BEGIN ISOLATION LEVEL READ COMMITTED";

impl Drop for Pooled {
    /// A rollback is sent at once, and the connection's next user queues behind it.
    fn drop(&mut self) {
        match (self.client.take(), tokio::runtime::Handle::try_current()) {
            (Some(client), Ok(runtime)) if self.is_waiting => {
                runtime.spawn(abort(client, Arc::clone(&self.address), self.share.take()));
            }
            (Some(client), _) if self.state != State::Idle => drop(client.batch_execute("ROLLBACK").now_or_never()),
            _ => {}
        }
    }
}

/// For a connection that has failed, or may be waiting for a lock. Closing it would not end that wait, and the server's
/// connections would pile up behind the pool's back.
async fn abort(client: Object, address: Arc<Address>, _share: Option<OwnedSemaphorePermit>) {
    let mut is_reusable = true;
    let ending = async {
        let mut rollback = std::pin::pin!(client.batch_execute("ROLLBACK"));
        while timeout(CANCEL_AFTER, &mut rollback).await.is_err() {
            // It could also strike the next user's statement.
            is_reusable = false;
            client.cancel_token().cancel_query(address.tls.clone()).await.ok();
        }
    };
    if timeout(CONNECTION_WAIT, ending).await.is_err() || !is_reusable {
        drop(Object::take(client));
    }
}

/// The cause may name the database's address, so it goes only to the log.
fn unavailable(cause: &dyn Error) -> StoreError {
    let causes = std::iter::successors(Some(cause), |cause| (*cause).source());
    tracing::error!("PostgreSQL failed: {}", causes.map(ToString::to_string).collect::<Vec<_>>().join(": "));
    StoreError::Failed("The host's database is not answering. Try again in a moment.".to_owned())
}

impl From<tokio_postgres::Error> for StoreError {
    fn from(error: tokio_postgres::Error) -> Self {
        match error.code() {
            Some(&SqlState::UNIQUE_VIOLATION | &SqlState::NOT_NULL_VIOLATION) => Self::Conflict,
            _ => unavailable(&error),
        }
    }
}

/// Every number is a `bigint`, and `text` and `bytea` look the same on the wire.
impl ToSql for Value {
    fn to_sql(&self, _: &Type, out: &mut BytesMut) -> Result<IsNull, Box<dyn Error + Sync + Send>> {
        match self {
            Self::Null => return Ok(IsNull::Yes),
            Self::Int(number) => out.extend_from_slice(&number.to_be_bytes()),
            Self::Text(bytes) | Self::Blob(bytes) => out.extend_from_slice(bytes),
        }
        Ok(IsNull::No)
    }

    fn accepts(kind: &Type) -> bool {
        matches!(*kind, Type::INT8 | Type::TEXT | Type::BYTEA)
    }

    to_sql_checked!();
}

impl FromSql<'_> for Value {
    fn from_sql(kind: &Type, raw: &[u8]) -> Result<Self, Box<dyn Error + Sync + Send>> {
        Ok(if *kind == Type::INT8 { Self::Int(i64::from_be_bytes(raw.try_into()?)) } else { Self::Text(raw.to_vec()) })
    }

    fn from_sql_null(_: &Type) -> Result<Self, Box<dyn Error + Sync + Send>> {
        Ok(Self::Null)
    }

    fn accepts(kind: &Type) -> bool {
        <Self as ToSql>::accepts(kind)
    }
}
