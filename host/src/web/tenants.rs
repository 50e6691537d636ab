//! The tables that this replica has in memory. One is loaded at its first request, made anew when its settings change,
//! and let go when it is idle.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use anyhow::Result;
use prometheus_client::metrics::counter::Counter;
use tokio::sync::OnceCell;

use super::auth::Refusal;
use super::forward;
use super::repeats::Repeats;
use super::visitors::TablePages;
use crate::catalog::PluginPool;
use crate::hosting::Registry;
use crate::mcp::KEPT_FOR;
use crate::store::{Lease, Replica, StoreError, TableRow};
use crate::table::Table;
use crate::util::{lock, now_ms};

/// How often idle tables are looked for, and those with a page or a socket open are checked against the list.
const SWEEP: Duration = Duration::from_secs(2);
/// A table with a service stays in memory this long after its socket is closed. Its sign-in, or the refusal of its
/// password, would otherwise be forgotten, and servers allow few attempts.
const KEPT_SIGNED_IN_MS: i64 = 12 * 3_600_000;
/// Anyone can ask for the pages of a table that cannot be opened, and must not fill the log by it.
const COMPLAINT_PAUSE_MS: i64 = 1_000;
const HANDING_OVER: Duration = Duration::from_millis(50);
const RECEIPTS_SWEEP: Duration = Duration::from_secs(600);

pub struct Tenants {
    pub registry: Registry,
    pub client: reqwest::Client,
    /// Of the requests passed to other replicas.
    pub forwarded: Counter,
    pool: PluginPool,

    replica: Option<Replica>,
    own_address: OnceLock<String>,
    by_id: Mutex<HashMap<String, TenantCell>>,
    /// When a table last failed to open, as Unix time in units of `COMPLAINT_PAUSE_MS`.
    last_complaint: AtomicI64,
}

struct TenantCell {
    revision: i64,
    tenant: Arc<OnceCell<Arc<Tenant>>>,
}

pub struct Tenant {
    pub table: Arc<Table>,
    pub pages: Arc<TablePages>,
    pub repeats: Arc<Repeats>,
    /// Names it in the log.
    pub span: tracing::Span,
    revision: i64,
    called_ms: AtomicI64,
    term: tokio::sync::Mutex<Option<LeaseTerm>>,
}

/// While it lasts, this replica listens to the table's services. Without replicas it needs no lease.
struct LeaseTerm {
    table: Arc<Table>,
    lease: Option<Lease>,
}

impl Drop for LeaseTerm {
    fn drop(&mut self) {
        self.table.pause_services();
    }
}

impl Tenant {
    pub fn local(table: &Arc<Table>) -> Self {
        let tenant = Self::new(Arc::clone(table), 0);
        // No row of the list of tables says whether the last process left any.
        tenant.repeats.has_receipts_until_ms.store(now_ms() + KEPT_FOR.as_millis() as i64, Ordering::Relaxed);
        tenant
    }

    fn new(table: Arc<Table>, revision: i64) -> Self {
        let span = tracing::info_span!(parent: None, "table", table = table.setup.name);
        Self {
            repeats: Repeats::new(&table.setup.database, &table.setup.id),
            pages: TablePages::new(&table, span.clone()),
            span,
            table,
            revision,
            called_ms: AtomicI64::new(now_ms()),
            term: None.into(),
        }
    }

    /// A call or an action keeps a table from being idle.
    pub fn note_use(&self) {
        self.called_ms.store(now_ms(), Ordering::Relaxed);
    }

    pub fn is_held(&self) -> bool {
        self.term.try_lock().is_ok_and(|term| term.is_some())
    }
}

impl Tenants {
    /// `advertised` is the flag, and where the host listens.
    pub async fn start(
        registry: Registry,
        pool: PluginPool,

        idle: Duration,
        advertised: (Option<String>, SocketAddr),
    ) -> Result<Arc<Self>> {
        let (replica, client) = (registry.database.replica(), forward::client()?);
        let tenants = Arc::new(Self {
            registry,
            client,
            forwarded: Counter::default(),
            pool,
            replica,
            own_address: OnceLock::new(),
            by_id: Mutex::default(),
            last_complaint: AtomicI64::new(0),
        });
        let own = Arc::downgrade(&tenants);
        tenants.registry.database.on_commit(move |id| {
            if let Some(tenants) = own.upgrade()
                && let Some(replica) = &tenants.replica
            {
                replica.announce(id);
            }
        });
        tokio::spawn(Arc::clone(&tenants).follow_replicas());
        tokio::spawn(Arc::clone(&tenants).sweep(idle));
        let address = match (advertised, &tenants.replica) {
            ((Some(given), _), _) => given,
            ((None, bound), Some(replica)) if bound.ip().is_unspecified() => {
                SocketAddr::new(replica.own_ip().await?.unwrap_or([127, 0, 0, 1].into()), bound.port()).to_string()
            }
            ((None, bound), _) => bound.to_string(),
        };
        tenants.own_address.get_or_init(|| address);
        Ok(tenants)
    }

    pub fn loaded(&self) -> Vec<Arc<Tenant>> {
        lock(&self.by_id).values().filter_map(|slot| slot.tenant.get().cloned()).collect()
    }

    pub async fn load(&self, table: &TableRow) -> Result<Arc<Tenant>, Refusal> {
        let (cell, revision) = {
            let mut by_id = lock(&self.by_id);
            let empty = || TenantCell { revision: table.revision, tenant: Arc::default() };
            let slot = by_id.entry(table.id.clone()).or_insert_with(empty);
            if slot.revision < table.revision {
                retire(Some(std::mem::replace(slot, empty())));
            }
            (Arc::clone(&slot.tenant), slot.revision)
        };
        let open = || {
            Box::pin(async {
                let opened = self.registry.table(table, &self.pool).await?;
                anyhow::Ok(Arc::new(Tenant::new(opened, revision)))
            })
        };
        let tenant = cell.get_or_try_init(open).await.map_err(|error| {
            let now = now_ms() / COMPLAINT_PAUSE_MS;
            if self.last_complaint.fetch_max(now, Ordering::Relaxed) < now {
                tracing::error!(table = table.name, "The table cannot be opened: {error:#}.");
            }
            Refusal::Unavailable("The table cannot be opened now. The host's log says why.".to_owned())
        })?;
        tenant.repeats.has_receipts_until_ms.fetch_max(table.has_receipts_until_ms, Ordering::Relaxed);
        tenant.table.activity.watched_until_ms.fetch_max(table.watched_until_ms, Ordering::Relaxed);
        Ok(Arc::clone(tenant))
    }

    /// Whether this replica has the table's lease, which it takes if nobody has.
    pub async fn hold(&self, tenant: &Tenant) -> Result<bool, StoreError> {
        let mut term = tenant.term.lock().await;
        term.take_if(|term| term.has_lapsed());
        if term.is_none() {
            let lease = match &self.replica {
                Some(replica) => match replica.lease(&tenant.table.setup.id).await? {
                    None => return Ok(false),
                    lease => lease,
                },
                None => None,
            };
            let address = self.own_address.get().map_or("", String::as_str);
            tenant.table.resume_services(self.registry.database.begin_term(&tenant.table.setup.id, address).await?);
            *term = Some(LeaseTerm { table: Arc::clone(&tenant.table), lease });
        }
        Ok(true)
    }

    /// While the host stops: gives up each lease as soon as its table has no request. It never ends.
    pub async fn hand_over(&self) {
        loop {
            for tenant in self.loaded().into_iter().filter(|tenant| !is_in_use(tenant)) {
                tenant.term.lock().await.take();
            }
            tokio::time::sleep(HANDING_OVER).await;
        }
    }

    async fn follow_replicas(self: Arc<Self>) {
        let Some(replica) = &self.replica else { return };
        let give_up = || {
            for tenant in self.loaded() {
                // One that is locked is being checked.
                if let Ok(mut term) = tenant.term.try_lock() {
                    term.take_if(|term| term.has_lapsed());
                }
            }
        };
        replica.run(|id| self.registry.database.wake_watchers(id), give_up).await;
    }

    async fn sweep(self: Arc<Self>, idle: Duration) {
        let (database, mut swept) = (&self.registry.database, tokio::time::Instant::now());
        loop {
            tokio::time::sleep(SWEEP.min(idle / 2)).await;
            for tenant in self.loaded() {
                let quiet_ms = if is_in_use(&tenant) { 0 } else { now_ms() - tenant.called_ms.load(Ordering::Relaxed) };
                let is_idle = quiet_ms > idle.as_millis() as i64;
                if is_idle {
                    tenant.term.lock().await.take();
                }
                let must_go = if tenant.table.setup.quota.open_pages() > 0 || tenant.is_held() {
                    let is_same =
                        |table: TableRow| table.id == tenant.table.setup.id && table.revision == tenant.revision;
                    database.table_named(&tenant.table.setup.name).await.is_ok_and(|table| !table.is_some_and(is_same))
                } else {
                    is_idle && (!tenant.table.has_services() || quiet_ms > KEPT_SIGNED_IN_MS)
                };
                let mut by_id = lock(&self.by_id);
                if must_go && by_id.get(&tenant.table.setup.id).is_some_and(|slot| slot.revision == tenant.revision) {
                    retire(by_id.remove(&tenant.table.setup.id));
                }
            }
            if swept.elapsed() > RECEIPTS_SWEEP && database.expire_receipts(now_ms()).await.is_ok() {
                swept = tokio::time::Instant::now();
            }
        }
    }
}

impl LeaseTerm {
    fn has_lapsed(&self) -> bool {
        self.lease.as_ref().is_some_and(|lease| !lease.is_held())
    }
}

/// For one from [`Tenants::loaded`]: the map holds it, and so does the caller. A third is a request.
fn is_in_use(tenant: &Arc<Tenant>) -> bool {
    Arc::strong_count(tenant) > 2
}

/// Its pages reconnect, and its calls finish. Its socket closes with the last of them.
fn retire(slot: Option<TenantCell>) {
    if let Some(tenant) = slot.as_ref().and_then(|slot| slot.tenant.get()) {
        tenant.table.closing.cancel();
    }
}
