//! The text frames of Engine.IO and Socket.IO, read and written. It uses nothing else of the host, so that `tests/fuzz/` can
//! build it alone.

use serde::Deserialize;
use serde_json::value::RawValue;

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
    pub ping_interval: u32,
    pub ping_timeout: u32,
    pub max_payload: Option<usize>,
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
