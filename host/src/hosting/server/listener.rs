//! The port and its connections.

use std::convert::Infallible;
use std::future::poll_fn;
use std::io;
use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::Host;
use crate::pages::{ACCEPT_RETRY, LINGER};

/// Further ones wait in the system's queue.
const MAX_CONNECTIONS: usize = 20_000;
const BACKLOG: u32 = 4_096;
/// For a request's head, and so for an idle connection. A balancer keeps one for 60 s, and should be the first to close.
const HEAD_TIMEOUT: Duration = Duration::from_secs(75);
/// Of what is buffered for a connection, and so of a head.
const MAX_BUFFER_BYTES: usize = 64 << 10;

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

pub async fn accept(listener: TcpListener, host: &Arc<Host>) {
    let places = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    while let Ok(place) = Arc::clone(&places).acquire_owned().await {
        let Ok((stream, _)) = listener.accept().await else {
            tokio::time::sleep(ACCEPT_RETRY).await;
            continue;
        };
        let own = Arc::clone(host);
        host.tasks.spawn(async move {
            own.metrics.connections.inc();
            serve(stream, &own).await.ok();
            own.metrics.connections.dec();
            drop(place);
        });
    }
}

async fn serve(stream: TcpStream, host: &Arc<Host>) -> io::Result<()> {
    stream.set_nodelay(true)?;
    crate::pages::expect_acknowledgements(&stream)?;
    let socket = stream.into_std()?;
    let mut stream = TcpStream::from_std(socket.try_clone()?)?;
    let connection = Arc::new(Connection { socket });
    let service = service_fn(|request| {
        let (host, connection) = (Arc::clone(host), Arc::clone(&connection));
        async move { Ok::<_, Infallible>(host.respond(request, &connection).await) }.boxed()
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(HEAD_TIMEOUT).max_buf_size(MAX_BUFFER_BYTES);
    let mut serving = builder.serve_connection(TokioIo::new(&mut stream), service);
    if host.stopping.run_until_cancelled(poll_fn(|context| serving.poll_without_shutdown(context))).await.is_none() {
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

    stream.shutdown().await?;
    let drain = async {
        while stream.read(&mut [0; 4096]).await? > 0 {}
        io::Result::Ok(())
    };
    timeout(LINGER, Box::pin(drain)).await.unwrap_or(Ok(()))
}
