//! The port and its connections.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;

use super::Audience;
use super::address::Address;
use super::routes::{self, Server};
use crate::logging;
use crate::settings::Web;
use crate::table::Table;

/// A table has a dozen screens.
const MAX_CONNECTIONS: usize = 64;
/// For a request's head. Each connection serves one request, so an idle one holds no place for longer.
const HEAD_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_HEAD_BYTES: usize = 32 << 10;
/// A client often starts two servers. When the one with the port ends, the other takes over.
const BIND_RETRY: Duration = Duration::from_secs(1);
/// When accepting fails, most likely for want of file handles. Trying again at once would spin.
pub const ACCEPT_RETRY: Duration = Duration::from_millis(100);
/// Closing with a request unread would reset the connection, and lose the refusal.
pub const LINGER: Duration = Duration::from_secs(1);
const UNACKNOWLEDGED: Duration = Duration::from_secs(30);
const BUSY: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nretry-after: 5\r\ncache-control: no-store\r\n\
    connection: close\r\ncontent-type: text/plain\r\ncontent-length: 24\r\n\r\nToo many pages are open.";

/// The port is bound before this returns, so that a first call already finds the pages on.
pub fn start(table: Arc<Table>, web: Web) {
    let bound = bind(&table, &web).inspect_err(|error| {
        let Web { host, port, .. } = &web;
        match table.links.presence.address() {
            Some(other) => {
                tracing::warn!("Port {port} is taken. Another tablehost serves these pages at {}.", other.base)
            }
            None => tracing::warn!("The pages are off until {host} port {port} can be used: {error}."),
        }
    });
    let run = move || {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        if let Err(error) = runtime.and_then(|runtime| runtime.block_on(run(table, web, bound.ok()))) {
            tracing::error!("The pages have stopped: {error}.");
        }
    };
    if let Err(error) = std::thread::Builder::new().name("pages".to_owned()).spawn(run) {
        tracing::error!("The pages did not start: {error}.");
    }
}

fn bind(table: &Table, web: &Web) -> std::io::Result<std::net::TcpListener> {
    let listener = std::net::TcpListener::bind((web.host.as_str(), web.port))?;
    listener.set_nonblocking(true)?;
    table.links.presence.announce(Address::of(web, listener.local_addr()?));
    Ok(listener)
}

async fn run(table: Arc<Table>, web: Web, mut bound: Option<std::net::TcpListener>) -> std::io::Result<()> {
    let listener = loop {
        if let Some(listener) = bound {
            break TcpListener::from_std(listener)?;
        }
        tokio::time::sleep(BIND_RETRY).await;
        bound = bind(&table, &web).ok();
    };
    tell_links(&table).await.unwrap_or_else(|fault| tracing::error!("{fault}"));
    accept(listener, routes::router(Server::new(&table), &web)).await;
    Ok(())
}

/// A link with a token is told to the user alone, and never reaches the log's file.
async fn tell_links(table: &Arc<Table>) -> Result<(), String> {
    let Some(address) = table.links.presence.address() else { return Ok(()) };
    let keys = table.links.keys.current()?;
    for page in super::list(table, false).await? {
        let Some(link) = keys.url(&address, &page.site, &page.audience) else { continue };
        match page.audience {
            Audience::GameMaster => logging::tell_user(&format!("The game master's page, not for players: {link}")),
            _ if address.is_public => logging::tell_user(&format!("The table screen is at {link}")),
            _ => tracing::info!("The table screen is at {link}"),
        }
    }
    Ok(())
}

async fn accept(listener: TcpListener, router: Router) {
    let (places, refusals) = (Arc::new(Semaphore::new(MAX_CONNECTIONS)), Arc::new(Semaphore::new(MAX_CONNECTIONS)));
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            tokio::time::sleep(ACCEPT_RETRY).await;
            continue;
        };
        if let Ok(place) = Arc::clone(&places).try_acquire_owned() {
            let router = router.clone();
            tokio::spawn(async move { (answer(stream, router).await, place) });
        } else if let Ok(place) = Arc::clone(&refusals).try_acquire_owned() {
            tokio::spawn(async move { (tokio::time::timeout(LINGER, refuse(stream)).await, place) });
        }
    }
}

async fn answer(stream: TcpStream, router: Router) -> std::io::Result<()> {
    stream.set_nodelay(true)?;
    expect_acknowledgements(&stream)?;
    let service = TowerToHyperService::new(router);
    let mut builder = http1::Builder::new();
    builder.keep_alive(false).timer(TokioTimer::new()).header_read_timeout(HEAD_TIMEOUT).max_buf_size(MAX_HEAD_BYTES);
    builder.serve_connection(TokioIo::new(stream), service).await.map_err(std::io::Error::other)
}

/// A phone that has left the network would otherwise hold its place for a quarter of an hour.
pub fn expect_acknowledgements(_stream: &TcpStream) -> std::io::Result<()> {
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(_stream).set_tcp_user_timeout(Some(UNACKNOWLEDGED))?;
    Ok(())
}

async fn refuse(mut stream: TcpStream) -> std::io::Result<()> {
    stream.write_all(BUSY).await?;
    stream.shutdown().await?;
    while stream.read(&mut [0; 1024]).await? > 0 {}
    Ok(())
}
