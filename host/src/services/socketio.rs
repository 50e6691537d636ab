//! A Socket.IO 4 client on Engine.IO 4: WebSocket only, text frames, the default namespace.
//!
//! The upgrade goes through the service's HTTP client, so that both have the same TLS, proxy and path prefix.

pub mod frame;

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use reqwest::{Method, StatusCode, Upgraded, header};
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::handshake::{client::generate_key, derive_accept_key};
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};

pub use self::frame::{Packet, Terms, event_frame};
use super::ServiceError;
use super::address::Segment;
use super::http::{self, Credential, Http};
use crate::util::excerpt;

/// The largest event is a map of 500 by 500 squares with its fog, at about 2 MB.
const MAX_MESSAGE_BYTES: usize = 8 << 20;
/// The library's default is cleared before each read, which costs more than a small frame does.
const READ_BUFFER_BYTES: usize = 16 << 10;
/// A server's usual 25 s between pings and 60 s for the answer. One that announces less is held to that.
const MAX_SILENCE: Duration = Duration::from_secs(85);
const USUAL_MAX_PAYLOAD: usize = 1_000_000;

pub struct Connection {
    stream: WebSocketStream<Upgraded>,
    silence: Duration,
    heard: Instant,
    /// The server hangs up on a longer frame.
    pub max_payload: usize,
}

impl Connection {
    pub async fn open(http: &Http, credential: &Credential) -> Result<Self, ServiceError> {
        let query = [("EIO", "4"), ("transport", "websocket")].map(|(name, value)| (name.into(), value.into()));
        let url = http.address.url(&Segment::of("socket.io/"), &query)?;
        let key = generate_key();
        let request = http.request(Method::GET, url, Some(credential))?;
        let request = request.header(header::CONNECTION, "Upgrade").header(header::UPGRADE, "websocket");
        let request = request.header(header::SEC_WEBSOCKET_VERSION, "13").header(header::SEC_WEBSOCKET_KEY, &key);
        let blocked = |reason: String| {
            ServiceError::Unavailable(format!(
                "The WebSocket to {} was refused ({reason}). A proxy in front of it must pass WebSocket upgrades on \
                 /socket.io/.",
                http.address.origin()
            ))
        };
        let reply = request.send().await;
        let reply =
            reply.map_err(
                |error| if error.is_connect() { http.unreachable(&error) } else { blocked(http::cause(&error)) },
            )?;
        let accepted = reply.headers().get(header::SEC_WEBSOCKET_ACCEPT);
        if reply.status() != StatusCode::SWITCHING_PROTOCOLS
            || accepted.is_none_or(|accepted| *accepted != *derive_accept_key(key.as_bytes()))
        {
            return Err(blocked(format!("HTTP {}", reply.status().as_u16())));
        }
        let upgraded = reply.upgrade().await.map_err(|error| blocked(http::cause(&error)))?;
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
        let config = config.max_message_size(Some(MAX_MESSAGE_BYTES)).max_frame_size(Some(MAX_MESSAGE_BYTES));
        let stream = WebSocketStream::from_raw_socket(upgraded, Role::Client, Some(config)).await;
        Ok(Self { stream, silence: MAX_SILENCE, heard: Instant::now(), max_payload: USUAL_MAX_PAYLOAD })
    }

    /// The next packet, or why there will be none. It can be cancelled without loss.
    pub async fn receive(&mut self, credential: &Credential) -> Result<Packet, String> {
        let message = timeout_at(self.heard + self.silence, self.stream.next()).await;
        let message = message.map_err(|_| format!("nothing was heard for {} s", self.silence.as_secs()))?;
        self.heard = Instant::now();
        match message.transpose().map_err(|error| excerpt(&error.to_string(), 200))? {
            None | Some(Message::Close(_)) => Err("the connection was closed".to_owned()),
            Some(Message::Text(frame)) => Ok(Packet::parse(credential.blanked(&frame).as_deref().unwrap_or(&frame))),
            Some(_) => Ok(Packet::Other),
        }
    }

    /// Does what the protocol itself asks for on a packet, and gives back one that is for the application.
    pub async fn upkeep(&mut self, packet: Packet) -> Result<Option<Packet>, String> {
        match packet {
            Packet::Open(Terms { ping_interval, ping_timeout, max_payload }) => {
                let announced = Duration::from_millis(u64::from(ping_interval) + u64::from(ping_timeout));
                // A server that pings more rarely than usual must not be taken for dead between its pings.
                let floor = Duration::from_millis(u64::from(ping_interval) * 2);
                self.silence = announced.min(MAX_SILENCE.max(floor));
                self.max_payload = max_payload.unwrap_or(USUAL_MAX_PAYLOAD);
                self.send("40".to_owned()).await.map(|()| None)
            }
            Packet::Ping => self.send("3".to_owned()).await.map(|()| None),
            Packet::Close => Err("the server ended the connection".to_owned()),
            Packet::Other => Ok(None),
            packet => Ok(Some(packet)),
        }
    }

    pub async fn send(&mut self, frame: String) -> Result<(), String> {
        let sent = timeout(http::TIMEOUT, self.stream.send(Message::text(frame))).await;
        sent.map_err(|_| "the server stopped reading")?.map_err(|error| excerpt(&error.to_string(), 200))
    }
}
