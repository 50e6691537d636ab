//! The port and its connections.

use std::future::poll_fn;
use std::io;
use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::middleware::{from_fn, map_response};
use futures_util::FutureExt;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::policy::add_security_headers;
use super::refusals::{TOO_MANY_PAGES, explain_to_browsers};

const BACKLOG: u32 = 4_096;
/// Of what is buffered for a connection, and so of a request's head.
const MAX_BUFFER_BYTES: usize = 64 << 10;
/// When accepting fails, most likely for want of file handles. Trying again at once would spin.
const ACCEPT_RETRY: Duration = Duration::from_millis(100);
/// Closing with a request unread would reset the connection, and lose the answer.
const LINGER: Duration = Duration::from_secs(1);
/// A phone that has left the network would otherwise hold its place for a quarter of an hour.
#[cfg(target_os = "linux")]
const UNACKNOWLEDGED: Duration = Duration::from_secs(30);

#[derive(Clone, Copy)]
pub struct ConnectionLimits {
    connections: usize,
    /// For a request's head, and so for an idle connection.
    head_timeout: Duration,
    keep_alive: bool,
}

impl ConnectionLimits {
    /// A table has a dozen screens. Each connection serves one request, so that an idle one holds no place.
    pub const LAPTOP: Self = Self { connections: 64, head_timeout: Duration::from_secs(10), keep_alive: false };
    /// A balancer keeps an idle connection for 60 s, and should be the first to close it.
    pub const SERVER: Self = Self { connections: 20_000, head_timeout: Duration::from_secs(75), keep_alive: true };
    /// For the connections past the limit that are being told so. Further ones are just closed.
    const REFUSED: Self = Self { connections: 64, head_timeout: Duration::from_secs(2), keep_alive: false };
}

pub struct Listener {
    /// Connections and calls.
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
    limits: ConnectionLimits,
    places: Arc<Semaphore>,
}

/// What a request knows of its connection.
pub struct Connection {
    /// A second handle, which never waits.
    socket: std::net::TcpStream,
}

impl Connection {
    /// Whether the client has gone. The system can know that before the connection's task is told.
    pub fn is_closed(&self) -> bool {
        self.socket.peek(&mut [0]).map_or_else(|error| error.kind() != io::ErrorKind::WouldBlock, |bytes| bytes == 0)
    }
}

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows it would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

impl Listener {
    pub fn new(limits: ConnectionLimits) -> Self {
        raise_open_file_limit();
        let places = Arc::new(Semaphore::new(limits.connections));
        Self { tasks: TaskTracker::new(), stopping: CancellationToken::new(), limits, places }
    }

    pub fn open_connections(&self) -> usize {
        self.limits.connections - self.places.available_permits()
    }

    /// It never ends.
    pub async fn accept(&self, port: TcpListener, router: Router) {
        let refusals = Arc::new(Semaphore::new(ConnectionLimits::REFUSED.connections));
        let busy = Router::new().fallback(async || TOO_MANY_PAGES);
        let busy = busy.layer(from_fn(explain_to_browsers)).layer(map_response(add_security_headers));
        loop {
            let Ok((stream, _)) = port.accept().await else {
                tokio::time::sleep(ACCEPT_RETRY).await;
                continue;
            };
            if let Ok(place) = Arc::clone(&self.places).try_acquire_owned() {
                let serving = serve(stream, router.clone(), self.limits, self.stopping.clone());
                self.tasks.spawn(async move { (serving.await, place) });
            } else if let Ok(place) = Arc::clone(&refusals).try_acquire_owned() {
                let refusing = serve(stream, busy.clone(), ConnectionLimits::REFUSED, self.stopping.clone());
                tokio::spawn(async move { (refusing.await, place) });
            }
        }
    }
}

async fn serve(
    stream: TcpStream,
    router: Router,
    limits: ConnectionLimits,
    stopping: CancellationToken,
) -> io::Result<()> {
    stream.set_nodelay(true)?;
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&stream).set_tcp_user_timeout(Some(UNACKNOWLEDGED))?;
    let socket = stream.into_std()?;
    let mut stream = TcpStream::from_std(socket.try_clone()?)?;
    let (connection, router) = (Arc::new(Connection { socket }), TowerToHyperService::new(router));
    let service = service_fn(|mut request| {
        request.extensions_mut().insert(Arc::clone(&connection));
        router.call(request).boxed()
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(limits.head_timeout);
    builder.keep_alive(limits.keep_alive).max_buf_size(MAX_BUFFER_BYTES);
    let mut serving = builder.serve_connection(TokioIo::new(&mut stream), service);
    if stopping.run_until_cancelled(poll_fn(|context| serving.poll_without_shutdown(context))).await.is_none() {
        Pin::new(&mut serving).graceful_shutdown();
        // One with half a request, or with an answer that is not being read, must not hold the host up.
        let mut was_answering = true;
        while timeout(LINGER, poll_fn(|context| serving.poll_without_shutdown(context))).await.is_err() {
            let is_answering = Arc::strong_count(&connection) > 1;
            if !std::mem::replace(&mut was_answering, is_answering) && !is_answering {
                break;
            }
        }
    }
    drop(serving);
    close(stream).await
}

async fn close(mut stream: TcpStream) -> io::Result<()> {
    stream.shutdown().await?;
    let drain = async {
        while stream.read(&mut [0; 4096]).await? > 0 {}
        Ok(())
    };
    timeout(LINGER, Box::pin(drain)).await.unwrap_or(Ok(()))
}

/// The usual soft limit, 1,024 or less, is far below the connections of a thousand tables.
fn raise_open_file_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum }).ok();
    }
}
