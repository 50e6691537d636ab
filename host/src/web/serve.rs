//! `tablehost serve`: MCP and the pages over HTTP, for a shared host's tables or for a laptop's one.

use std::net::{SocketAddr, ToSocketAddrs};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tokio::net::TcpListener;

use super::listener::{self, ConnectionLimits, Listener};
use super::metrics::Metrics;
use super::origin::OriginCheck;
use super::tenants::{Tenant, Tenants};
use super::{Host, Tenancy, oauth};
use crate::catalog::PluginPool;
use crate::hosting::{Flags, Registry, new_token, parse_limit, parse_url, token_hash};
use crate::settings::{self, Http, MIN_TOKEN_CHARS};
use crate::store::Database;
use crate::table::{Limit, Table, TableSetup};
use crate::util::terminal::print;
use crate::util::{decode, disk};

const TOKEN_FILE: &str = "http-token";
const SHUTDOWN_GRACE: Duration = crate::table::CALL_DEADLINE.saturating_add(Duration::from_secs(4));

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
pub struct ServerPlan {
    flags: Serve,
    http: Http,
    address: SocketAddr,
    public_url: Option<String>,
}

impl ServerPlan {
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

    pub async fn serve_one(self, table: &Arc<Table>, stop: impl Future<Output = ()>) -> Result<()> {
        let (listener, tenant) = (self.bind().await?, Arc::new(Tenant::local(table)));
        let token_hash = token_hash(&match &self.http.token {
            Some(given) => given.clone(),
            None => kept_token(&table.setup.data_dir)?,
        });
        self.run(listener, Tenancy::One { tenant, token_hash }, stop).await
    }

    pub async fn serve_many(
        self,
        shared: &Flags,
        pool: PluginPool,
        local: TableSetup,
        stop: impl Future<Output = ()>,
    ) -> Result<()> {
        pool.warm();
        let database = match shared.database_url() {
            Some(url) => Database::postgres(url, self.flags.database_connections.into()).await?,
            None => Database::serving_folder(&local.data_dir)?,
        };
        let (listener, mut registry) = (self.bind().await?, Registry::on(Arc::new(database), shared, local)?);
        let bound = listener.local_addr()?;
        if self.public_url.is_none() {
            registry.public_url = format!("http://{bound}");
            if bound.ip().is_unspecified() {
                tracing::warn!("Pages' links and OAuth need the address that clients use. Pass --public-url.");
            }
        }
        registry.default_limits = self.flags.limit.iter().copied().collect();
        let oauth = oauth::Issuer::new(&self.flags.oauth, &registry.public_url)?.map(Box::new);
        let (database, idle) = (Arc::clone(&registry.database), Duration::from_secs(self.flags.idle_seconds.into()));
        let tenants = Tenants::start(registry, pool, idle, (self.flags.advertise.clone(), bound)).await?;
        let served = self.run(listener, Tenancy::Many { tenants, oauth }, stop).await;
        database.back_up_changes();
        database.close();
        served
    }

    async fn bind(&self) -> Result<TcpListener> {
        listener::bind(self.address).with_context(|| format!("cannot listen on {}", self.address))
    }

    async fn run(self, listener: TcpListener, tenancy: Tenancy, stop: impl Future<Output = ()>) -> Result<()> {
        // dndkit checks no name where it is given a token, and its users have named none.
        let takes_any_host = self.http.token.is_some() && self.public_url.is_none() && self.flags.allow_host.is_empty();
        let forwarded =
            if let Tenancy::Many { tenants, .. } = &tenancy { tenants.forwarded.clone() } else { Default::default() };
        let host = Arc::new(Host {
            origins: OriginCheck::new(
                self.public_url.as_deref(),
                self.flags.allow_host,
                &self.flags.allow_origin,
                takes_any_host,
            ),
            tenancy,
            metrics: Metrics::new(forwarded),
            metrics_token_hash: self.http.metrics_token.as_deref().map(token_hash),
            listener: Listener::new(ConnectionLimits::SERVER),
        });
        let address = listener.local_addr()?;
        tokio::select! {
            // The signals are listened for before anyone is told that the host is there.
            biased;
            () = stop => {}
            () = async { tracing::info!(%address, "listening"); host.listener.accept(listener, super::router(&host)).await } => {}
        }
        tracing::info!("stopping");
        host.listener.stopping.cancel();
        host.listener.tasks.close();
        host.tenancy.loaded().iter().for_each(|tenant| tenant.table.closing.cancel());
        let hand_over = async {
            match &host.tenancy {
                Tenancy::Many { tenants, .. } => tenants.hand_over().await,
                Tenancy::One { .. } => std::future::pending().await,
            }
        };
        tokio::select! {
            () = host.listener.tasks.wait() => {}
            _ = tokio::time::timeout(SHUTDOWN_GRACE, hand_over) => {
                tracing::warn!("Some requests were not finished in {} s.", SHUTDOWN_GRACE.as_secs());
            }
        }
        Ok(())
    }
}

/// The single table's token, where the user gave none. It goes to stdout, so that it stays out of the log.
fn kept_token(data_dir: &Path) -> Result<String> {
    let path = data_dir.join(TOKEN_FILE);
    let kept = disk::read_or_make(&path, new_token(None).0.as_bytes());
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
    let text = decode(file);
    let token = text.trim();
    ensure!(!token.contains('\0'), "it is binary, or UTF-16 without a byte order mark. Save it as UTF-8");
    ensure!(!token.is_empty(), "it is empty");
    ensure!(!token.contains(['\r', '\n']), "it has a second line, and must hold the token alone");
    ensure!(token.len() >= MIN_TOKEN_CHARS, "its token is too short, and needs {MIN_TOKEN_CHARS} characters or more");
    ensure!(settings::is_fit_token(token), "its token has a space, or a character that is not printable ASCII");
    Ok(token.to_owned())
}
