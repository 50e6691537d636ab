//! A Socket.IO 4 client on Engine.IO 4: WebSocket only, text frames, the default namespace.
//!
//! The upgrade goes through the service's HTTP client, so that both have the same TLS, proxy and path prefix.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use reqwest::{Method, StatusCode, Upgraded, header};
use serde::Deserialize;
use serde_json::value::RawValue;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::handshake::{client::generate_key, derive_accept_key};
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};

use super::address::Segment;
use super::http::{self, Credential, Http};
use crate::excerpt;
use crate::sandbox::Failure;

/// The largest event is a map of 500 by 500 squares with its fog, at about 2 MB.
const MAX_MESSAGE_BYTES: usize = 8 << 20;
/// The library's default is cleared before each read, which costs more than a small frame does.
const READ_BUFFER_BYTES: usize = 16 << 10;
/// A server's usual 25 s between pings and 60 s for the answer. One that announces less is held to that.
const MAX_SILENCE: Duration = Duration::from_secs(85);
const USUAL_MAX_PAYLOAD: usize = 1_000_000;

/// What a server can send.
#[derive(Debug, PartialEq)]
pub enum Packet {
    Open(Terms),
    Ping,
    /// The namespace would not have us. The payload is JSON.
    Refused(String),
    /// The payload is JSON, and `null` if there was none.
    Event {
        name: String,
        payload: String,
    },
    Acknowledgement {
        id: u64,
        payload: String,
    },
    Close,
    /// Needs no answer, or is not understood.
    Other,
}

#[derive(Debug, Deserialize, PartialEq)]
#[serde(rename_all = "camelCase")]
pub struct Terms {
    ping_interval: u32,
    ping_timeout: u32,
    max_payload: Option<usize>,
}

pub struct Connection {
    stream: WebSocketStream<Upgraded>,
    silence: Duration,
    heard: Instant,
    /// The server hangs up on a longer frame.
    pub max_payload: usize,
}

impl Packet {
    pub fn parse(frame: &str) -> Self {
        let parsed = match frame.as_bytes() {
            [b'0', ..] => serde_json::from_str(&frame[1..]).ok().map(Self::Open),
            [b'1', ..] | [b'4', b'1'] => Some(Self::Close),
            [b'2', ..] => Some(Self::Ping),
            [b'4', b'2', ..] => numbered(&frame[2..]).and_then(|(_, items)| {
                let name = serde_json::from_str(items.first()?.get()).ok()?;
                Some(Self::Event { name, payload: json_or_null(items.get(1)) })
            }),
            [b'4', b'3', ..] => numbered(&frame[2..])
                .and_then(|(id, items)| Some(Self::Acknowledgement { id: id?, payload: json_or_null(items.first()) })),
            [b'4', b'4', ..] => {
                Some(Self::Refused(json_or_null(serde_json::from_str::<&RawValue>(&frame[2..]).ok().as_ref())))
            }
            _ => None,
        };
        parsed.unwrap_or(Self::Other)
    }
}

/// `7["a", 1]` as its number, if it has one, and its items.
fn numbered(text: &str) -> Option<(Option<u64>, Vec<&RawValue>)> {
    let list = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    Some((text[..text.len() - list.len()].parse().ok(), serde_json::from_str(list).ok()?))
}

fn json_or_null(item: Option<&&RawValue>) -> String {
    item.map_or("null", |item| item.get()).to_owned()
}

/// The payload must be one JSON value, so that it cannot reach outside its place.
pub fn event_frame(name: &str, payload: &RawValue, acknowledgement: Option<u64>) -> String {
    let id = acknowledgement.map(|id| id.to_string()).unwrap_or_default();
    format!("42{id}[{},{}]", serde_json::Value::from(name), payload.get())
}

impl Connection {
    pub async fn open(http: &Http, credential: &Credential) -> Result<Self, Failure> {
        let query = [("EIO", "4"), ("transport", "websocket")].map(|(name, value)| (name.into(), value.into()));
        let url = http.address.url(&Segment::of("socket.io/"), &query)?;
        let key = generate_key();
        let request = http.request(Method::GET, url, Some(credential))?;
        let request = request.header(header::CONNECTION, "Upgrade").header(header::UPGRADE, "websocket");
        let request = request.header(header::SEC_WEBSOCKET_VERSION, "13").header(header::SEC_WEBSOCKET_KEY, &key);
        let blocked = |reason: String| {
            Failure::Unavailable(format!(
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn event(name: &str, payload: &str) -> Packet {
        Packet::Event { name: name.to_owned(), payload: payload.to_owned() }
    }

    #[test]
    fn frames_are_read() {
        let terms = Terms { ping_interval: 25_000, ping_timeout: 60_000, max_payload: None };
        for (frame, packet) in [
            (r#"0{"sid":"a","pingInterval":25000,"pingTimeout":60000}"#, Packet::Open(terms)),
            ("2", Packet::Ping),
            ("41", Packet::Close),
            (r#"42["dice.historyCleared"]"#, event("dice.historyCleared", "null")),
            (r#"4212["a", {"b": [1]}, 2]"#, event("a", r#"{"b": [1]}"#)),
            (r#"437[{"ok":true}]"#, Packet::Acknowledgement { id: 7, payload: r#"{"ok":true}"#.to_owned() }),
            (r#"44{"message":"No"}"#, Packet::Refused(r#"{"message":"No"}"#.to_owned())),
            (r#"42/admin,["a"]"#, Packet::Other),
            ("41/admin,", Packet::Other),
            ("42[]", Packet::Other),
            ("43[1]", Packet::Other),
            ("", Packet::Other),
        ] {
            assert_eq!(Packet::parse(frame), packet, "{frame}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn an_event_reads_back_as_it_was_written(name in ".*", text in ".*", id in any::<Option<u64>>()) {
            let payload = serde_json::value::to_raw_value(&[text]).unwrap();
            prop_assert_eq!(Packet::parse(&event_frame(&name, &payload, id)), event(&name, payload.get()));
        }
    }
}
