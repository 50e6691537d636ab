//! The database, shared safely between processes. Only `sqlite` imports `rusqlite`, and only `postgres` its driver: the
//! rest is written once, in SQL that both take.
//!
//! A call reads a snapshot and buffers its writes, so no row is locked while guest code runs.

mod blobs;
mod cache;
mod commit;
pub mod delta;
mod entries;
mod history;
mod lane;
mod lazy;
pub mod postgres;
mod reads;
mod receipts;
pub mod session;
mod snapshot;
mod spaces;
pub mod sql;
pub mod sqlite;
mod tables;
mod transaction;
mod volatile;
mod watch;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use blobs::Blob;
pub use commit::QUOTA_BYTES;
pub use entries::SpaceRow;
pub use lane::{Lane, Place};
pub use lazy::LazyTransaction;
pub use postgres::{Lease, Replica};
pub use reads::ReadSet;
pub use receipts::{Claim, Earlier, Receipt};
pub use session::Session;
pub use spaces::{Dump, Record};
pub use sqlite::backup::{Backup, Backups};
pub use sqlite::{BackupFault, FILE_NAME, check_restore, restore};
pub use tables::{Changes, TableRow, Token};
pub use transaction::{Transaction, TransactionOptions};
pub use volatile::{LoggedRoll, Note};
pub use watch::CommitWatch;

use cache::Cache;
use snapshot::Snapshot;
use sql::{Row, Statement};

/// Whose keys: one plugin's at one table.
#[derive(Clone)]
pub struct Space {
    table: String,
    /// `<table>/<plugin>`, as the rows have it.
    pub name: String,
}

impl Space {
    pub fn new(table: &str, plugin: &str) -> Self {
        Self { table: table.to_owned(), name: format!("{table}/{plugin}") }
    }

    /// The names of a table's spaces lie between these.
    fn range(table: &str) -> (String, String) {
        (format!("{table}/"), format!("{table}0"))
    }
}

/// Why the database did not do something. The text is for the model, who passes it on to the user.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error(
        "The database was written by a newer tablehost (store format {found}; this one reads up to {}), and is left \
        untouched. Upgrade tablehost, or use another --data-dir.",
        sqlite::FORMAT
    )]
    Newer { found: u32 },
    /// With what to do about it.
    #[error("{0}")]
    Failed(String),
    /// The commit may have been kept all the same.
    #[error("{0}")]
    Uncertain(String),
    /// The database's file is no longer the one that was opened.
    #[error("{0}")]
    Displaced(String),
    #[error("Another process is holding the data folder. Try again, or stop it.")]
    Busy,
    /// What was read has changed since, or a name is taken.
    #[error("Another process changed this at the same moment. Try again.")]
    Conflict,
    /// Past a limit, or against the history.
    #[error("{0}")]
    Refused(String),
}

type Result<T, E = StoreError> = std::result::Result<T, E>;

pub struct Database {
    backend: Backend,
    cache: Cache,
    watchers: watch::Watchers,
}

enum Backend {
    Sqlite(Arc<sqlite::File>),
    Postgres(Box<postgres::Server>),
}

impl Database {
    /// The file in a data folder. It is opened on first use, so that starting the server needs no disk.
    pub fn in_folder(folder: &Path) -> Self {
        Self::new(Backend::Sqlite(sqlite::File::for_one_table(folder)), cache::ONE_TABLE_BYTES)
    }

    /// The same, for the one process that serves its tables.
    pub fn serving_folder(folder: &Path) -> Result<Self> {
        Ok(Self::new(Backend::Sqlite(sqlite::File::serving(folder)?), cache::MANY_TABLES_BYTES))
    }

    /// Connects, and creates or migrates the schema.
    pub async fn postgres(url: &str, connections: usize) -> anyhow::Result<Self> {
        Ok(Self::new(
            Backend::Postgres(postgres::Server::open(url, connections).await?.into()),
            cache::MANY_TABLES_BYTES,
        ))
    }

    fn new(backend: Backend, cache_bytes: usize) -> Self {
        Self { backend, cache: Cache::new(cache_bytes), watchers: watch::Watchers::default() }
    }

    /// None for PostgreSQL, whose checks and backups are the operator's to make.
    pub fn file(&self) -> Option<&Arc<sqlite::File>> {
        if let Backend::Sqlite(file) = &self.backend { Some(file) } else { None }
    }

    /// Opens a file ahead of the first call. This blocks.
    pub fn warm(&self) -> Result<()> {
        self.file().map_or(Ok(()), |file| file.warm())
    }

    /// Whether it answers now.
    pub async fn probe(&self) -> Result<()> {
        self.read(sql::statement!("SELECT id FROM tables LIMIT 1")).await.map(drop)
    }

    /// For the end of play: backs up what this process has changed since its last backup.
    pub fn back_up_changes(&self) {
        if let Some(Err(error)) = self.file().map(|file| file.back_up_changes()) {
            tracing::warn!("No backup was made. {error}");
        }
    }

    /// None for a file, which has one server.
    pub fn replica(&self) -> Option<Replica> {
        if let Backend::Postgres(server) = &self.backend { Some(Replica::new(server)) } else { None }
    }

    pub fn close(&self) {
        if let Backend::Sqlite(file) = &self.backend {
            file.close();
        }
    }

    pub async fn read(&self, statement: Statement) -> Result<Vec<Row>> {
        match &self.backend {
            Backend::Sqlite(file) => file.lend()?.read(&statement),
            Backend::Postgres(server) => Box::pin(async { server.lend().await?.read(statement).await }).await,
        }
    }

    pub async fn write(&self, statements: Vec<Statement>, durable: bool) -> Result<Vec<Row>> {
        Snapshot::idle(self).await?.commit(statements, durable).await
    }
}

impl StoreError {
    fn folder(path: impl Into<PathBuf>, error: &std::io::Error) -> Self {
        Self::Failed(format!(
            "{} cannot be written: {error}. Check the disk, or set --data-dir.",
            path.into().display()
        ))
    }
}

/// Opens a file whose only use is to be locked. The system releases the lock when its process ends, however it ends.
fn lock_file(path: &Path) -> Result<std::fs::File> {
    let open = || {
        path.parent().map(crate::util::disk::create_private_folder).transpose()?;
        std::fs::File::options().create(true).truncate(false).write(true).open(path)
    };
    open().map_err(|error| StoreError::folder(path, &error))
}
