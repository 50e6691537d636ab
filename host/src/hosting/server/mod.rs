//! `tablehost serve`: MCP and the pages over HTTP, for a shared host's tables or for a laptop's one.

mod calls;
pub mod door;
mod forward;
mod listener;
mod metrics;
mod oauth;
mod repeats;
mod routes;
mod tenants;

use std::net::{SocketAddr, ToSocketAddrs};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::{Flags, Registry, parse_limit, parse_url, profile};
use crate::catalog::Stock;
use crate::files;
use crate::settings::{self, Http, MIN_TOKEN_CHARS, Settings};
use crate::store::Database;
use crate::table::{Limit, Table};
use crate::terminal::print;
use door::Door;
use metrics::Metrics;
use tenants::{Tenant, Tenants};

const TOKEN_FILE: &str = "http-token";
const LAST_CALLS: Duration = crate::table::CALL_DEADLINE.saturating_add(Duration::from_secs(4));

#[derive(clap::Args, Default)]
pub struct Serve {
    /// Where to listen [default: 127.0.0.1:8000, or TABLEHOST_HTTP_HOST and TABLEHOST_HTTP_PORT]
    #[arg(long, value_name = "ADDR")]
    listen: Option<String>,
    /// Serve only this computer's own table, as TABLEHOST_TRANSPORT=http does. Its token is TABLEHOST_HTTP_TOKEN, or else one that it makes, keeps and prints
    #[arg(long)]
    single: bool,
    /// Take this name in the Host header too. May be repeated
    #[arg(long, value_name = "NAME")]
    allow_host: Vec<String>,
    /// Let browsers call from this origin. May be repeated
    #[arg(long, value_name = "URL", value_parser = parse_url)]
    allow_origin: Vec<String>,
    /// A limit for every table that does not set its own. May be repeated
    #[arg(long, value_name = "NAME=N", value_parser = parse_limit)]
    limit: Vec<(Limit, u32)>,
    /// Close a table's socket, and free its memory, after this long without a request
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = clap::value_parser!(u32).range(1..))]
    idle_seconds: u32,
    /// How many connections this replica makes to PostgreSQL, besides one for leases
    #[arg(long, value_name = "N", default_value_t = 32, value_parser = clap::value_parser!(u16).range(2..))]
    database_connections: u16,
    /// Where other replicas reach this one [default: where it listens]
    #[arg(long, value_name = "ADDR")]
    advertise: Option<String>,
    #[command(flatten)]
    oauth: oauth::Flags,
}

/// How a server is to run, with every setting checked.
pub struct Plan {
    flags: Serve,
    http: Http,
    address: SocketAddr,
    public_url: Option<String>,
}

struct Host {
    door: Door,
    seating: Seating,
    metrics: Metrics,
    metrics_token: Option<String>,
    /// Connections and calls.
    tasks: TaskTracker,
    stopping: CancellationToken,
}

enum Seating {
    One { tenant: Arc<Tenant>, token_hash: String },
    Many { tenants: Arc<Tenants>, oauth: Option<Box<oauth::Issuer>> },
}

impl Plan {
    /// `flags` is None where only the variables ask for HTTP.
    pub fn new(flags: Option<Serve>, shared: &Flags, http: Http) -> Result<Self> {
        let mut flags = flags.unwrap_or_default();
        flags.single |= http.is_transport;
        let found = match &flags.listen {
            Some(address) => address.to_socket_addrs(),
            None => (http.host.as_str(), http.port).to_socket_addrs(),
        };
        let address = found.ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
        let address = address.context("the address to listen on is not like 127.0.0.1:8000")?;
        ensure!(shared.table.is_none(), "a server has every table, so it takes no --table");
        let public_url = shared.public_url()?;
        if flags.single {
            let is_shared = shared.database_url.is_some() || flags.oauth.is_on() || !flags.limit.is_empty();
            ensure!(
                !is_shared,
                "--database-url, --limit and --oauth-issuer are for many tables, not for the single one"
            );
        } else {
            ensure!(
                http.token.is_none(),
                "TABLEHOST_HTTP_TOKEN is for --single. Tables get theirs from `tablehost table create`"
            );
        }
        flags.oauth.check()?;
        Ok(Self { public_url, flags, http, address })
    }

    pub fn is_single(&self) -> bool {
        self.flags.single
    }

    pub async fn serve_one(
        self,
        table: &Arc<Table>,
        settings: &Settings,
        stop: impl Future<Output = ()>,
    ) -> Result<()> {
        let (listener, tenant) = (self.bind().await?, Arc::new(Tenant::local(table)));
        let token_hash = profile::token_hash(&match &self.http.token {
            Some(given) => given.clone(),
            None => kept_token(&settings.data_dir)?,
        });
        self.run(listener, Seating::One { tenant, token_hash }, stop).await
    }

    pub async fn serve_many(
        self,
        shared: &Flags,
        stock: Stock,
        settings: Settings,
        stop: impl Future<Output = ()>,
    ) -> Result<()> {
        raise_open_file_limit();
        stock.warm();
        let database = match shared.database_url() {
            Some(url) => Database::postgres(&url, self.flags.database_connections.into()).await?,
            None => Database::serving_folder(&settings.data_dir)?,
        };
        let (listener, mut registry) = (self.bind().await?, Registry::on(database, shared, &settings)?);
        let bound = listener.local_addr()?;
        if self.public_url.is_none() {
            registry.public_url = format!("http://{bound}");
            if bound.ip().is_unspecified() {
                tracing::warn!("Pages' links and OAuth need the address that clients use. Pass --public-url.");
            }
        }
        registry.quota = self.flags.limit.iter().copied().collect();
        let oauth = oauth::Issuer::new(&self.flags.oauth, &registry.public_url)?.map(Box::new);
        let (database, idle) = (Arc::clone(&registry.database), Duration::from_secs(self.flags.idle_seconds.into()));
        let tenants = Tenants::start(registry, stock, settings, idle, (self.flags.advertise.clone(), bound)).await?;
        let served = self.run(listener, Seating::Many { tenants, oauth }, stop).await;
        database.back_up_changes();
        database.close();
        served
    }

    async fn bind(&self) -> Result<TcpListener> {
        listener::bind(self.address).with_context(|| format!("cannot listen on {}", self.address))
    }

    async fn run(self, listener: TcpListener, seating: Seating, stop: impl Future<Output = ()>) -> Result<()> {
        // dndkit checks no name where it is given a token, and its users have named none.
        let takes_any_host = self.http.token.is_some() && self.public_url.is_none() && self.flags.allow_host.is_empty();
        let host = Arc::new(Host {
            door: Door::new(
                self.public_url.as_deref(),
                self.flags.allow_host,
                &self.flags.allow_origin,
                takes_any_host,
            ),
            seating,
            metrics: Metrics::new(),
            metrics_token: self.http.metrics_token.as_deref().map(profile::token_hash),
            tasks: TaskTracker::new(),
            stopping: CancellationToken::new(),
        });
        let address = listener.local_addr()?;
        tokio::select! {
            // The signals are listened for before anyone is told that the host is there.
            biased;
            () = stop => {}
            () = async { tracing::info!(%address, "listening"); listener::accept(listener, &host).await } => {}
        }
        tracing::info!("stopping");
        host.stopping.cancel();
        host.tasks.close();
        host.seating.loaded().iter().for_each(|tenant| tenant.table.closing.cancel());
        let hand_over = async {
            match &host.seating {
                Seating::Many { tenants, .. } => tenants.hand_over().await,
                Seating::One { .. } => std::future::pending().await,
            }
        };
        tokio::select! {
            () = host.tasks.wait() => {}
            _ = tokio::time::timeout(LAST_CALLS, hand_over) => {
                tracing::warn!("Some requests were not finished in {} s.", LAST_CALLS.as_secs());
            }
        }
        Ok(())
    }
}

impl Seating {
    fn loaded(&self) -> Vec<Arc<Tenant>> {
        match self {
            Self::One { tenant, .. } => vec![Arc::clone(tenant)],
            Self::Many { tenants, .. } => tenants.loaded(),
        }
    }
}

/// The single table's token, where the user gave none. It goes to stdout, so that it stays out of the log.
fn kept_token(data_dir: &Path) -> Result<String> {
    let path = data_dir.join(TOKEN_FILE);
    let kept = files::read_or_make(&path, profile::new_token(None).0.as_bytes());
    let kept = kept.with_context(|| format!("{} cannot be made. Set TABLEHOST_HTTP_TOKEN", path.display()))?;
    let token = parse_token(&kept)
        .with_context(|| format!("{} cannot be used. Mend it, or delete it to get a new token", path.display()))?;
    tracing::info!(
        "Clients must send `Authorization: Bearer <token>`. The token is on stdout, and in {}.",
        path.display()
    );
    print(&token)?;
    Ok(token)
}

/// Takes what an editor adds: a byte order mark, and space around the token. No message repeats the content.
fn parse_token(file: &[u8]) -> Result<String> {
    let is_utf16 = file.starts_with(b"\xff\xfe") || file.starts_with(b"\xfe\xff") || file.contains(&0);
    ensure!(!is_utf16, "it is UTF-16 or binary, and must be saved as UTF-8");
    let text = String::from_utf8_lossy(file);
    let token = text.trim_start_matches('\u{feff}').trim();
    ensure!(!token.is_empty(), "it is empty");
    ensure!(!token.contains(['\r', '\n']), "it has a second line, and must hold the token alone");
    ensure!(token.len() >= MIN_TOKEN_CHARS, "its token is too short, and needs {MIN_TOKEN_CHARS} characters or more");
    ensure!(settings::is_fit_token(token), "its token has a space, or a character that is not printable ASCII");
    Ok(token.to_owned())
}

/// The usual soft limit, 1,024, is far below the connections of a thousand tables.
fn raise_open_file_limit() {
    #[cfg(unix)]
    #[allow(unsafe_code, reason = "these calls only read and write the `rlimit` that they are given")]
    unsafe {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        if libc::getrlimit(libc::RLIMIT_NOFILE, &raw mut limit) == 0 {
            limit.rlim_cur = limit.rlim_max;
            libc::setrlimit(libc::RLIMIT_NOFILE, &raw const limit);
        }
    }
}
