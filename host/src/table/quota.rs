//! What a table may use of a shared host, and the count of what it has. A laptop's table has no such limits.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use futures_util::future::BoxFuture;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit};

use crate::sandbox::{self, Limits};
use crate::util::lock;

/// Each may hold an instance and a connection to the database.
const MAX_RUNNING: u32 = 4;
/// Of the large messages that are parsed at one time. Parsed, one can take forty times its size.
const MAX_PARSED_BYTES: usize = 4 << 20;
const SMALL_MESSAGE_BYTES: usize = 16 << 10;
/// Of the large actions that are held in memory at one time.
const MAX_UPLOADS: u32 = 2;
/// Of the imports and exports that one process runs at a time, for all of its tables.
const MAX_TRANSFERS: usize = 2;
/// One of those may take so many times its table's limit on memory.
const TRANSFER_MEMORY_TIMES: usize = 8;
/// Apart from its calls, so that a player cannot use up the game master's.
const PAGE_REQUESTS_A_MINUTE: u32 = 600;
/// Of feeds and blobs. A page that polls asks again after each change, and a map can be hundreds of tiles. These are
/// counted apart, so that they use up no player's actions.
const PAGE_READS_A_MINUTE: u32 = 6_000;
const LOG_LINES_A_MINUTE: u32 = 60;
const UNLIMITED: u32 = 100_000_000;

/// `docs/host/hosting.md` says what each means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum, serde::Deserialize, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Limit {
    Calls,
    Concurrency,
    GuestSeconds,
    MemoryMib,
    StorageMib,
    Pages,
}

/// The limits that differ from their defaults.
pub type LimitOverrides = BTreeMap<Limit, u32>;

pub struct Quota {
    /// None at a laptop's table.
    limits: Option<LimitOverrides>,
    calls: Bucket,
    seconds: Bucket,
    page_requests: Bucket,
    page_reads: Bucket,
    log_lines: Bucket,
    requests: Arc<Semaphore>,
    parsed_bytes: Arc<Semaphore>,
    uploads: Arc<Semaphore>,
    running: Semaphore,
    pages: Arc<Semaphore>,
}

/// A request's place among its table's.
#[derive(Default)]
pub struct Admission(Vec<OwnedSemaphorePermit>);

/// A refusal, and when to try again.
pub struct OverLimit {
    pub reason: String,
    pub wait: Duration,
}

/// It fills by its size each minute. Time is charged after it is spent, so it can be overdrawn.
pub struct Bucket {
    size: f64,
    level: Mutex<(f64, Instant)>,
}

impl Limit {
    /// Far above what a table of people and one model bring.
    pub fn default_value(self) -> u32 {
        match self {
            Self::Calls => 6_000,
            Self::Concurrency => 64,
            Self::GuestSeconds => 20,
            Self::MemoryMib => 128,
            Self::StorageMib => 256,
            Self::Pages => 32,
        }
    }

    pub fn most(self) -> u32 {
        if self == Self::MemoryMib { (Limits::TRANSFER.memory_bytes >> 20) as u32 } else { UNLIMITED }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(clap::ValueEnum::to_possible_value(self).ok_or(fmt::Error)?.get_name())
    }
}

impl Quota {
    pub fn new(limits: LimitOverrides) -> Self {
        Self::of(Some(limits))
    }

    pub fn unlimited() -> Self {
        Self::of(None)
    }

    fn of(limits: Option<LimitOverrides>) -> Self {
        let fixed = |number: u32| if limits.is_some() { number } else { UNLIMITED };
        let of = |limit: Limit| value_of(limit, limits.as_ref());
        Self {
            calls: Bucket::new(of(Limit::Calls)),
            seconds: Bucket::new(of(Limit::GuestSeconds)),
            page_requests: Bucket::new(fixed(PAGE_REQUESTS_A_MINUTE)),
            page_reads: Bucket::new(fixed(PAGE_READS_A_MINUTE)),
            log_lines: Bucket::new(fixed(LOG_LINES_A_MINUTE)),
            requests: Arc::new(Semaphore::new(of(Limit::Concurrency) as usize)),
            parsed_bytes: Arc::new(Semaphore::new(MAX_PARSED_BYTES)),
            uploads: Arc::new(Semaphore::new(MAX_UPLOADS as usize)),
            running: Semaphore::new(fixed(MAX_RUNNING) as usize),
            pages: Arc::new(Semaphore::new(of(Limit::Pages) as usize)),
            limits,
        }
    }

    /// For all of the table's plugins together.
    pub fn storage_bytes(&self) -> Option<i64> {
        self.limits.as_ref().map(|_| i64::from(self.limit(Limit::StorageMib)) << 20)
    }

    /// All work that runs a guest goes through here, to be charged to a hosted table. It comes boxed, since it is large,
    /// and each future that held it would copy it.
    pub async fn meter<T: Send + 'static>(&self, work: BoxFuture<'static, T>) -> T {
        if self.limits.is_some() { sandbox::run_metered(work, |spent| self.charge(spent)).await } else { work.await }
    }

    pub fn admit(&self) -> Result<Admission, OverLimit> {
        let permit = Arc::clone(&self.requests).try_acquire_owned();
        let permit = permit.map_err(|_| self.over_limit(Limit::Concurrency, "requests at once", Duration::ZERO))?;
        self.count_request().map(|()| Admission(vec![permit]))
    }

    pub fn count_request(&self) -> Result<(), OverLimit> {
        self.check_time()?;
        self.calls.take(1.0).map_err(|wait| self.over_limit(Limit::Calls, "requests a minute", wait))
    }

    /// Waits until there is room to read a large action.
    pub async fn admit_upload(&self, admission: &mut Admission) {
        admission.0.extend(Arc::clone(&self.uploads).acquire_owned().await);
    }

    /// Waits until there is room to parse a message of this size.
    pub async fn admit_message(&self, admission: &mut Admission, bytes: usize) -> Result<(), OverLimit> {
        if bytes > SMALL_MESSAGE_BYTES {
            let room = Arc::clone(&self.parsed_bytes).acquire_many_owned(bytes.min(MAX_PARSED_BYTES) as u32);
            admission.0.extend(room.await);
            self.check_time()?;
        }
        Ok(())
    }

    /// Waits until one more guest may run, and fits its limits to the table's.
    pub async fn admit_guest(&self, mut limits: Limits) -> Result<(Limits, SemaphorePermit<'_>), OverLimit> {
        let permit = self.running.acquire().await.expect("the semaphore is never closed");
        if self.limits.is_some() {
            limits = limits.with_memory((self.limit(Limit::MemoryMib) as usize) << 20);
        }
        self.check_time().map(|()| (limits, permit))
    }

    /// The same for an import or an export. A whole file is read at once, so that takes more memory, and a host runs few.
    pub async fn admit_transfer(&self) -> Result<(Limits, SemaphorePermit<'_>), OverLimit> {
        static TRANSFERS: Semaphore = Semaphore::const_new(MAX_TRANSFERS);
        let (permit, mut limits) =
            (TRANSFERS.acquire().await.expect("the semaphore is never closed"), Limits::TRANSFER);
        if self.limits.is_some() {
            limits = limits.with_memory((self.limit(Limit::MemoryMib) as usize * TRANSFER_MEMORY_TIMES) << 20);
        }
        self.check_time().map(|()| (limits, permit))
    }

    pub fn count_page_request(&self) -> bool {
        self.page_requests.take(1.0).is_ok()
    }

    pub fn count_read(&self) -> bool {
        self.page_reads.take(1.0).is_ok()
    }

    pub fn admit_page(&self) -> Option<OwnedSemaphorePermit> {
        Arc::clone(&self.pages).try_acquire_owned().ok()
    }

    pub fn open_pages(&self) -> usize {
        self.limit(Limit::Pages) as usize - self.pages.available_permits()
    }

    pub fn charge(&self, spent: Duration) {
        lock(&self.seconds.level).0 -= spent.as_secs_f64();
    }

    /// One table's crashes must not silence the log for all.
    pub fn may_log(&self) -> bool {
        self.log_lines.take(1.0).is_ok()
    }

    pub fn log_error(&self, message: &str) {
        if self.may_log() {
            tracing::error!("{message}");
        }
    }

    fn limit(&self, limit: Limit) -> u32 {
        value_of(limit, self.limits.as_ref())
    }

    fn check_time(&self) -> Result<(), OverLimit> {
        self.seconds.take(0.0).map_err(|wait| self.over_limit(Limit::GuestSeconds, "s of running time a minute", wait))
    }

    fn over_limit(&self, limit: Limit, unit: &str, wait: Duration) -> OverLimit {
        let (most, wait) = (self.limit(limit), Duration::from_secs(wait.as_secs() + 1));
        OverLimit {
            reason: format!("This table is over its limit of {most} {unit}. Try again in {} s.", wait.as_secs()),
            wait,
        }
    }
}

impl Bucket {
    pub fn new(size: u32) -> Self {
        Self { size: size.max(1).into(), level: Mutex::new((size.into(), Instant::now())) }
    }

    pub(super) fn is_full(&self) -> bool {
        lock(&self.level).0 >= self.size
    }

    pub(super) fn take(&self, amount: f64) -> Result<(), Duration> {
        self.take_at(amount, Instant::now())
    }

    /// Or says how long until it has that much.
    pub fn take_at(&self, amount: f64, now: Instant) -> Result<(), Duration> {
        let ((level, filled), rate) = (&mut *lock(&self.level), self.size / 60.0);
        (*level, *filled) =
            (self.size.min(*level + now.duration_since(*filled).as_secs_f64() * rate), now.max(*filled));
        if *level < amount {
            return Err(Duration::from_secs_f64((amount - *level) / rate));
        }
        *level -= amount;
        Ok(())
    }
}

fn value_of(limit: Limit, overrides: Option<&LimitOverrides>) -> u32 {
    overrides.map_or(UNLIMITED, |overrides| overrides.get(&limit).copied().unwrap_or(limit.default_value()))
}
