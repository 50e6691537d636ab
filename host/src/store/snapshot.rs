//! What a transaction reads from, and commits through.

use super::sql::{Row, Statement};
use super::{Backend, Database, Result, Space, postgres, sqlite};

/// One connection, inside a transaction until it is dropped.
pub enum Snapshot {
    Sqlite(sqlite::Pooled),
    Postgres(Box<postgres::Pooled>),
}

impl Snapshot {
    /// Outside any transaction.
    pub async fn idle(database: &Database) -> Result<Self> {
        Ok(match &database.backend {
            Backend::Sqlite(file) => Self::Sqlite(file.lend()?),
            Backend::Postgres(server) => Self::Postgres(Box::new(server.lend().await?)),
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
                let pooled = file.snapshot()?;
                pooled.read(&first).map(|rows| (Self::Sqlite(pooled), rows))
            }
            Backend::Postgres(server) => {
                let mut pooled =
                    Box::new(if is_trusted { server.lend().await } else { server.lend_to_untrusted().await }?);
                let rows = pooled.begin(lane.map(|space| space.name.as_str()), first).await?;
                Ok((Self::Postgres(pooled), rows))
            }
        }
    }

    pub async fn read(&mut self, statement: Statement) -> Result<Vec<Row>> {
        match self {
            Self::Sqlite(pooled) => pooled.read(&statement),
            Self::Postgres(pooled) => Box::pin(pooled.read(statement)).await,
        }
    }

    pub async fn read_one(&mut self, statement: Statement) -> Result<Option<Row>> {
        Ok(self.read(statement).await?.pop())
    }

    /// All of the statements or none, and the rows that they return. Unless `durable`, it does not wait for the disk.
    pub async fn commit(self, statements: Vec<Statement>, durable: bool) -> Result<Vec<Row>> {
        match self {
            Self::Sqlite(pooled) => pooled.commit(statements, durable).await,
            Self::Postgres(pooled) => pooled.commit(statements, durable).await,
        }
    }
}
