//! What replicas tell each other, through one connection each: which tables have changed, and who holds which.

use std::collections::HashSet;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::{Notify, watch};
use tokio::time::timeout;
use tokio_postgres::{AsyncMessage, Client};

use super::address::Address;
use super::{CONNECTION_WAIT, SESSION, Server, schema, unavailable};
use crate::store::Result;
use crate::store::sql::lock_number;
use crate::util::lock;

/// Changes are gathered for this long. A NOTIFY in each commit would make all commits wait for each other.
const GATHERING: Duration = Duration::from_millis(10);
/// A notification takes 8,000 bytes.
const TABLES_AT_ONCE: usize = 200;
/// With `CONNECTION_WAIT`, less than the server takes to drop a silent replica: it stops before another starts.
const HEARTBEAT: Duration = Duration::from_secs(2);
const RECONNECT: Duration = Duration::from_millis(250);

pub struct Replica {
    address: Arc<Address>,
    pool: deadpool_postgres::Pool,
    /// None while the database is away.
    client: watch::Sender<Option<Arc<Client>>>,
    changed: Mutex<HashSet<String>>,
    wakeup: Notify,
}

/// An advisory lock on one table. It ends when this is dropped, or with the connection.
pub struct Lease {
    client: Arc<Client>,
    number: i64,
}

impl Replica {
    pub(in crate::store) fn new(server: &Server) -> Self {
        Self {
            address: server.address.clone(),
            pool: server.pool.clone(),
            client: watch::Sender::new(None),
            changed: Mutex::default(),
            wakeup: Notify::new(),
        }
    }

    /// Stays connected. `hear` gets each table that another replica has changed, and `lost` is called when the leases
    /// have ended. It never ends.
    pub async fn run(&self, hear: impl Fn(&str), lost: impl Fn()) {
        loop {
            let Ok((client, mut connection)) = self.address.connect().await else {
                tokio::time::sleep(RECONNECT).await;
                continue;
            };
            let (client, own) = (Arc::new(client), format!("{:x}", rand::random::<u64>()));
            let listen = async {
                while let Some(message) = std::future::poll_fn(|context| connection.poll_message(context)).await {
                    if let AsyncMessage::Notification(notice) = message? {
                        let mut words = notice.payload().split(' ');
                        if words.next() != Some(&own) {
                            words.for_each(&hear);
                        }
                    }
                }
                Ok(())
            };
            let ended: anyhow::Result<()> =
                tokio::select! { ended = listen => ended, ended = self.tell(&client, &own) => ended };
            drop(connection);
            self.client.send_replace(None);
            lost();
            tracing::error!(
                "The connection for leases has ended: {:#}",
                ended.err().unwrap_or(anyhow::anyhow!("closed"))
            );
            tokio::time::sleep(RECONNECT).await;
        }
    }

    pub fn announce(&self, table: &str) {
        lock(&self.changed).insert(table.to_owned());
        self.wakeup.notify_one();
    }

    /// None if another replica has it. The caller holds none for this table.
    pub async fn lease(&self, table: &str) -> Result<Option<Lease>> {
        let (client, number) = (self.client().await?, lock_number(&format!("lease {table}")));
        // On a task of its own, so that the lock is given back even if this is cancelled.
        let taken = tokio::spawn(async move {
            let is_ours: bool = client.query_one("SELECT pg_try_advisory_lock($1)", &[&number]).await?.get(0);
            Ok(is_ours.then(|| Lease { client, number }))
        });
        taken.await.map_err(|error| unavailable(&error))?
    }

    /// The address that the database sees this replica at.
    pub async fn own_ip(&self) -> Result<Option<IpAddr>> {
        Ok(self.client().await?.query_one("SELECT inet_client_addr()", &[]).await?.get(0))
    }

    async fn client(&self) -> Result<Arc<Client>> {
        let mut client = self.client.subscribe();
        let connected =
            timeout(CONNECTION_WAIT, client.wait_for(Option::is_some)).await.map_err(|late| unavailable(&late))?;
        Ok(connected.ok().and_then(|client| client.clone()).expect("the sender is here, and the client was waited for"))
    }

    async fn tell(&self, client: &Arc<Client>, own: &str) -> anyhow::Result<()> {
        client.batch_execute(&format!("{SESSION}; SET synchronous_commit = off; LISTEN tablehost")).await?;
        if schema::hold_format(client).await? > crate::store::sqlite::FORMAT {
            tracing::error!("A newer tablehost has migrated the database, so this replica serves nothing more.");
            self.pool.close();
        }
        let notify = client.prepare("SELECT pg_notify('tablehost', $1)").await?;
        self.client.send_replace(Some(Arc::clone(client)));
        loop {
            timeout(HEARTBEAT, self.wakeup.notified()).await.ok();
            let changed: Vec<String> = lock(&self.changed).drain().collect();
            if changed.is_empty() {
                timeout(CONNECTION_WAIT, client.batch_execute("")).await??;
            }
            for tables in changed.chunks(TABLES_AT_ONCE) {
                timeout(CONNECTION_WAIT, client.execute(&notify, &[&format!("{own} {}", tables.join(" "))])).await??;
            }
            tokio::time::sleep(GATHERING).await;
        }
    }
}

impl Lease {
    pub fn is_held(&self) -> bool {
        !self.client.is_closed()
    }
}

impl Drop for Lease {
    /// It is sent at once, so it comes before any later try for the same table.
    fn drop(&mut self) {
        self.client.batch_execute(&format!("SELECT pg_advisory_unlock({})", self.number)).now_or_never();
    }
}
