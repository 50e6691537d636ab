//! An empty store on each kind of database.

use std::sync::Arc;

use tablehost_harness::DatabaseKind;
use tablehost_harness::postgres::Cluster;
use tablehost_host::store::{Database, Space, Transaction, TransactionOptions};

pub const WRITING: TransactionOptions = TransactionOptions {
    now_ms: 0,
    may_write: true,
    is_action: false,
    is_trusted: true,
    room: usize::MAX / 2,
    table_bytes: None,
};

pub struct Fixture {
    pub database: Arc<Database>,
    /// The tests share one PostgreSQL, so each has a table of its own.
    pub table: String,
}

/// Runs a test on PostgreSQL, or on SQLite as a laptop has it and then as a host has it.
pub fn on_each(kind: DatabaseKind, test: impl AsyncFn(&Fixture)) {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
        let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let databases = match kind {
            DatabaseKind::Sqlite => {
                vec![Database::in_folder(folders[0].path()), Database::serving_folder(folders[1].path()).unwrap()]
            }
            DatabaseKind::Postgres => vec![Database::postgres(&Cluster::shared().url("postgres"), 4).await.unwrap()],
        };
        for (index, database) in databases.into_iter().enumerate() {
            println!("On database {index}");
            let fixture = Fixture { database: Arc::new(database), table: format!("{:x}", rand::random::<u64>()) };
            test(&fixture).await;
            fixture.database.close();
        }
    });
}

impl Fixture {
    pub async fn begin_as(&self, plugin: &str, options: TransactionOptions) -> Transaction {
        Transaction::begin(&self.database, &Space::new(&self.table, plugin), options).await.unwrap()
    }

    pub async fn write(&self) -> Transaction {
        self.begin_as("plugin", WRITING).await
    }

    pub async fn read(&self) -> Transaction {
        self.begin_as("plugin", TransactionOptions { may_write: false, ..WRITING }).await
    }

    pub async fn get(&self, key: &str) -> Option<String> {
        self.read().await.get(key).await.unwrap()
    }

    pub async fn step(&self, key: &str, value: Option<&str>) {
        let mut transaction = self.write().await;
        transaction.set(key.to_owned(), value.map(str::to_owned)).unwrap();
        transaction.checkpoint("game/".to_owned(), &format!("{key} changes")).unwrap();
        transaction.commit().await.unwrap();
    }

    pub async fn undoable_steps(&self) -> usize {
        let (mut transaction, mut steps) = (self.read().await, 0);
        while transaction.undo("game/".to_owned()).await.unwrap().is_some() {
            steps += 1;
        }
        steps
    }
}
