//! A stateful CozyVTT server on loopback, with one campaign. It keeps what it received and goes wrong on request.
//!
//! It holds only the rules that a client can get wrong, and shares no code with the bridge that it tests.
//!
//! A test works through [`Vtt::table`]. It acts for people with [`Table::emit_as`], [`Table::request_as`] and
//! [`Table::drag_as`], plans trouble with [`Table::inject`], [`Table::race_next_write`], [`Table::go_away`] and
//! [`Table::restart`], and finds all that the player was sent in [`Record::broadcasts`].

mod browser;
mod chat;
mod dice;
mod events;
mod faults;
mod front;
mod initiative;
mod listen;
mod moves;
mod rates;
mod record;
mod rest;
pub mod seed;
mod sight;
mod socket;
mod table;
mod version;

use std::net::TcpListener;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{io, thread};

use tokio::sync::oneshot;

pub use crate::browser::Outage;
pub use crate::faults::Fault;
pub use crate::moves::Loser;
pub use crate::record::{Received, Record};
pub use crate::table::{Asset, Table};
pub use crate::version::Version;

/// Only so that a condition which never comes fails its test instead of the run.
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy)]
pub struct Options {
    pub version: Version,
    pub tls: bool,
    /// The path below which a proxy would serve it, such as `/vtt`.
    pub prefix: &'static str,
    pub ping_interval: Duration,
}

impl Default for Options {
    fn default() -> Self {
        Self { version: Version::V1_5, tls: false, prefix: "", ping_interval: Duration::from_secs(25) }
    }
}

/// A running server, which ends when it is dropped.
pub struct Vtt {
    url: String,
    authority_pem: Option<String>,
    shared: Shared,
    _stop: oneshot::Sender<()>,
}

impl Vtt {
    pub fn start(options: Options) -> io::Result<Self> {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        listener.set_nonblocking(true)?;
        let scheme = if options.tls { "https" } else { "http" };
        let url = format!("{scheme}://{}{}", listener.local_addr()?, options.prefix);
        let (acceptor, authority_pem) = options.tls.then(listen::tls).transpose().map_err(io::Error::other)?.unzip();
        let shared = Shared(Arc::new(Mutex::new(seed::table(options.version))));

        // One thread, so that events are taken up in the order in which they came.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let table = shared.clone();
        runtime.spawn(async move { listen::serve(listener, acceptor, front::router(table, options)).await });
        let (stop, stopped) = oneshot::channel();
        thread::spawn(move || runtime.block_on(stopped));
        Ok(Self { url, authority_pem, shared, _stop: stop })
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    /// The certificate of the throwaway authority that signed the server's, under TLS.
    pub fn authority_pem(&self) -> Option<&str> {
        self.authority_pem.as_deref()
    }

    /// The server stands still while this is held.
    pub fn table(&self) -> MutexGuard<'_, Table> {
        self.shared.lock()
    }

    /// Panics if the condition never comes.
    #[track_caller]
    pub fn wait_until(&self, condition: impl Fn(&Table) -> bool) {
        let started = Instant::now();
        while !condition(&self.table()) {
            assert!(started.elapsed() < PATIENCE, "waited in vain, after {:?}", self.table().record.targets());
            thread::sleep(Duration::from_millis(5));
        }
    }
}

#[derive(Clone)]
struct Shared(Arc<Mutex<Table>>);

impl Shared {
    /// A test that fails while it holds the table must not bury its message under the server's.
    fn lock(&self) -> MutexGuard<'_, Table> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
