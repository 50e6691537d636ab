use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use tablehost_host::services::socketio::frame::*;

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
