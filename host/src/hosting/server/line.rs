//! What the system knows of a connection right now, which can be more than its task has yet been told.

use std::io;
use std::sync::Mutex;

use tokio::net::TcpStream;

use crate::lock;

pub struct Line {
    /// A second handle, which never waits.
    socket: std::net::TcpStream,
    state: Mutex<State>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Open,
    ShutDown,
    Reset,
}

impl Line {
    pub fn of(stream: TcpStream) -> io::Result<(TcpStream, Self)> {
        let socket = stream.into_std()?;
        Ok((TcpStream::from_std(socket.try_clone()?)?, Self { socket, state: Mutex::new(State::Open) }))
    }

    /// Whether the client has gone, in order or not.
    pub fn is_closed(&self) -> bool {
        self.socket.peek(&mut [0]).map_or_else(|error| error.kind() != io::ErrorKind::WouldBlock, |bytes| bytes == 0)
    }

    /// A client that closes with data unread, or had closed before it came, resets the connection. It then has no peer.
    /// Neither has one that both sides have closed in order, so after our own shutdown only its error tells.
    pub fn is_reset(&self) -> bool {
        let mut state = lock(&self.state);
        let is_reset = match *state {
            State::Open => self.socket.peer_addr().is_err(),
            State::ShutDown => self.socket.take_error().is_ok_and(|error| error.is_some()),
            State::Reset => true,
        };
        if is_reset {
            *state = State::Reset;
        }
        is_reset
    }

    /// Fails if it has been reset.
    pub fn shut_down(&self) -> io::Result<()> {
        let mut state = lock(&self.state);
        self.socket.peer_addr()?;
        *state = State::ShutDown;
        self.socket.shutdown(std::net::Shutdown::Write)
    }
}
