//! Any frame gives a packet of its own kind, whose payload is one JSON value, and what is written reads back.

#![no_main]

#[path = "../../../host/src/services/socketio/frame.rs"]
mod frame;

use frame::{Packet, event_frame};
use serde_json::value::RawValue;
use serde_json::{Value, json};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let one_value = |payload: &str| RawValue::from_string(payload.to_owned()).expect("a payload is one JSON value");
    let items = || serde_json::from_str::<Vec<Value>>(&text[text.find('[')?..]).ok();
    match Packet::parse(text) {
        Packet::Open(_) => assert!(text.starts_with('0')),
        Packet::Ping => assert!(text.starts_with('2')),
        Packet::Close => assert!(text.starts_with('1') || text == "41"),
        Packet::Refused(payload) => assert!(text.starts_with("44") && one_value(&payload).get() == payload),
        Packet::Acknowledgement { id, payload } => {
            assert!(
                text.starts_with("43")
                    && text[2..].trim_start_matches('0').starts_with(id.to_string().trim_start_matches('0'))
            );
            assert_eq!(one_value(&payload).get(), payload);
        }
        Packet::Event { name, payload } => {
            assert!(text.starts_with("42"));
            if let Some(items) = items() {
                assert_eq!(items[0], name);
                assert_eq!(serde_json::from_str::<Value>(&payload).ok(), Some(items.get(1).cloned().into()));
            }
            assert_eq!(Packet::parse(&event_frame(&name, &one_value(&payload), None)), Packet::Event { name, payload });
        }
        Packet::Other => {
            let is_event = text.starts_with("42[") && items().is_some_and(|items| json!(items)[0].is_string());
            assert!(!is_event, "an event was passed over");
        }
    }

    let payload = json!({"text": text}).to_string();
    let written = event_frame(text, &one_value(&payload), Some(text.len() as u64));
    assert_eq!(Packet::parse(&written), Packet::Event { name: text.to_owned(), payload });
});
