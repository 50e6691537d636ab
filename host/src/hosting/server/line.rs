//! What the system knows of a connection right now, which can be more than its task has yet been told.

use std::io;
use std::sync::Mutex;

use tokio::net::TcpStream;

use crate::lock;

pub struct Line {
    /// A second handle, which never waits.
    socket: std::net::TcpStream,
    is_shut_down: Mutex<bool>,
}

impl Line {
    pub fn of(stream: TcpStream) -> io::Result<(TcpStream, Self)> {
        let socket = stream.into_std()?;
        Ok((TcpStream::from_std(socket.try_clone()?)?, Self { socket, is_shut_down: Mutex::new(false) }))
    }

    /// Whether the client has gone, in order or not.
    pub fn is_closed(&self) -> bool {
        self.socket.peek(&mut [0]).map_or_else(|error| error.kind() != io::ErrorKind::WouldBlock, |bytes| bytes == 0)
    }

    /// A client that closes with data unread, or had closed before it came, resets the connection. It then has no peer.
    /// Neither has one that both sides have closed in order, so after our own shutdown this knows nothing.
    pub fn is_reset(&self) -> bool {
        let is_shut_down = lock(&self.is_shut_down);
        !*is_shut_down && self.socket.peer_addr().is_err()
    }

    /// Fails if it has been reset.
    pub fn shut_down(&self) -> io::Result<()> {
        let mut is_shut_down = lock(&self.is_shut_down);
        self.socket.peer_addr()?;
        *is_shut_down = true;
        self.socket.shutdown(std::net::Shutdown::Write)
    }
}
