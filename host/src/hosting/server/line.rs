//! What the system knows of a connection right now, which can be more than its task has yet been told.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;

use crate::lock;

pub struct Line {
    /// A second handle, which never waits.
    socket: std::net::TcpStream,
    state: Mutex<State>,
}

/// The connection as its task uses it. It reads and writes under the line's lock, so that whoever asks the line never
/// falls between one of those and the note of it.
pub struct Wire {
    stream: TcpStream,
    pub line: Arc<Line>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Open,
    /// An answer is ready, and none of it has been written.
    Owing,
    ShutDown,
    Broken,
}

impl Line {
    /// Whether the client has gone, in order or not.
    pub fn is_closed(&self) -> bool {
        self.socket.peek(&mut [0]).map_or_else(|error| error.kind() != io::ErrorKind::WouldBlock, |bytes| bytes == 0)
    }

    /// For an answer that is about to be written. Says whether its client is still there.
    pub fn owe_answer(&self) -> bool {
        let mut state = lock(&self.state);
        if *state == State::Open {
            *state = State::Owing;
        }
        !self.is_closed()
    }

    /// Whether the last answer is known not to have been read.
    ///
    /// A client that closes with data unread, or had closed before it came, resets the connection. It then has no peer.
    /// Neither has one that both sides have closed in order, so after our own shutdown only its error tells.
    pub fn has_lost_answer(&self) -> bool {
        let mut state = lock(&self.state);
        let is_lost = match *state {
            State::Open => self.socket.peer_addr().is_err(),
            State::Owing => self.is_closed(),
            State::ShutDown => self.socket.take_error().is_ok_and(|error| error.is_some()),
            State::Broken => true,
        };
        if is_lost {
            *state = State::Broken;
        }
        is_lost
    }

    /// Fails if it has been reset, or an answer was never written.
    pub fn shut_down(&self) -> io::Result<()> {
        let mut state = lock(&self.state);
        if *state != State::Open {
            *state = State::Broken;
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        self.socket.peer_addr()?;
        self.socket.shutdown(std::net::Shutdown::Write)?;
        *state = State::ShutDown;
        Ok(())
    }
}

impl Wire {
    pub fn of(stream: TcpStream) -> io::Result<Self> {
        let socket = stream.into_std()?;
        let stream = TcpStream::from_std(socket.try_clone()?)?;
        Ok(Self { stream, line: Arc::new(Line { socket, state: Mutex::new(State::Open) }) })
    }
}

impl AsyncRead for Wire {
    fn poll_read(self: Pin<&mut Self>, context: &mut Context<'_>, buffer: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        let Self { stream, line } = self.get_mut();
        let (mut state, read) = (lock(&line.state), Pin::new(stream).poll_read(context, buffer));
        // The system tells of an error once.
        if matches!(read, Poll::Ready(Err(_))) {
            *state = State::Broken;
        }
        read
    }
}

impl AsyncWrite for Wire {
    fn poll_write(self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        parts: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let Self { stream, line } = self.get_mut();
        let (mut state, written) = (lock(&line.state), Pin::new(stream).poll_write_vectored(context, parts));
        match written {
            Poll::Ready(Ok(1..)) if *state == State::Owing => *state = State::Open,
            Poll::Ready(Err(_)) => *state = State::Broken,
            _ => {}
        }
        written
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(self.line.shut_down())
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use tokio::io::{AsyncReadExt, AsyncWriteExt};

    use super::*;

    #[tokio::test]
    async fn an_answer_is_lost_if_its_client_goes_before_it_is_written_and_not_if_after_reading_it() {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        for is_written in [false, true] {
            let mut client = std::net::TcpStream::connect(listener.local_addr().unwrap()).unwrap();
            let mut wire = Wire::of(listener.accept().await.unwrap().0).unwrap();
            assert!(wire.line.owe_answer() && !wire.line.has_lost_answer());
            if is_written {
                wire.write_all(b"!").await.unwrap();
                client.read_exact(&mut [0]).unwrap();
            }
            client.shutdown(std::net::Shutdown::Both).unwrap();
            assert_eq!(wire.read(&mut [0]).await.unwrap(), 0);
            assert_eq!(wire.line.has_lost_answer(), !is_written);
            assert_eq!(wire.line.shut_down().is_ok(), is_written);
        }
    }
}
