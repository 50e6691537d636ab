//! What a transaction reads from, and commits through.

use std::sync::Arc;

use super::entries::Head;
use super::sql::{Row, Statement};
use super::{Backend, Database, Result, Space, StoreError, postgres, sqlite};

pub enum Snapshot {
    /// One connection, inside a transaction until it is dropped, as is the next.
    Sqlite(sqlite::Link),
    Postgres(Box<postgres::Link>),
    /// No connection yet: the space is taken to have this stamp still, and the first read checks that.
    Presumed {
        database: Arc<Database>,
        space: Space,
        stamp: i64,
    },
    /// The presumption has failed.
    Stale,
}

impl Snapshot {
    /// Outside any transaction.
    pub async fn idle(database: &Database) -> Result<Self> {
        Ok(match &database.backend {
            Backend::Sqlite(file) => Self::Sqlite(file.link()?),
            Backend::Postgres(server) => Self::Postgres(Box::new(server.link().await?)),
        })
    }

    /// Begins a transaction with its `first` read. With a `lane`, other replicas' writers to it are kept out.
    pub async fn begin(
        database: &Database,
        lane: Option<&Space>,
        is_trusted: bool,
        first: Statement,
    ) -> Result<(Self, Vec<Row>)> {
        match &database.backend {
            Backend::Sqlite(file) => {
                let link = file.snapshot()?;
                link.read(&first).map(|rows| (Self::Sqlite(link), rows))
            }
            Backend::Postgres(server) => {
                let mut link = Box::new(if is_trusted { server.link().await } else { server.strangers_link().await }?);
                let rows = link.begin(lane.map(|space| space.name.as_str()), first).await?;
                Ok((Self::Postgres(link), rows))
            }
        }
    }

    pub async fn read(&mut self, statement: Statement) -> Result<Vec<Row>> {
        if let Self::Presumed { database, space, stamp } = self {
            let (begun, rows) = Box::pin(Self::begin(database, None, true, Head::query(&space.table))).await?;
            *self = if Head::of(space, rows).stamp == *stamp { begun } else { Self::Stale };
        }
        match self {
            Self::Sqlite(link) => link.read(&statement),
            Self::Postgres(link) => Box::pin(link.read(statement)).await,
            Self::Presumed { .. } | Self::Stale => Err(StoreError::Stale),
        }
    }

    pub async fn read_one(&mut self, statement: Statement) -> Result<Option<Row>> {
        Ok(self.read(statement).await?.pop())
    }

    /// All of the statements or none, and the rows that they return. Unless `durable`, it does not wait for the disk.
    pub async fn commit(mut self, statements: Vec<Statement>, durable: bool) -> Result<Vec<Row>> {
        if let Self::Presumed { database, .. } = &self {
            self = Self::idle(database).await?;
        }
        match self {
            Self::Sqlite(link) => link.commit(statements, durable).await,
            Self::Postgres(link) => link.commit(statements, durable).await,
            Self::Presumed { .. } | Self::Stale => Err(StoreError::Stale),
        }
    }
}
