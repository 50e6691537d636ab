use serde_json::{Value, json};

use tablehost_host::services::buffer::*;

fn give_up(buffer: &Buffer, keep_ms: u32, acknowledgement: Option<u64>) {
    let (contains, unless) = (json!({"who": "us"}), Some(json!({"who": "us", "old": true})));
    buffer.give_up(
        serde_json::from_value(json!({"name": "rolled", "contains": contains, "unless": unless, "keep_ms": keep_ms}))
            .unwrap(),
        acknowledgement,
        buffer.newest_seq(),
    );
}

fn is_late(buffer: &Buffer, name: &str, payload: Value) -> bool {
    buffer.push(name, payload.to_string());
    buffer.latest(name).unwrap().late
}

#[test]
fn a_write_that_was_given_up_on_absorbs_one_answer() {
    let buffer = Buffer::default();
    give_up(&buffer, 60_000, None);
    assert!(!is_late(&buffer, "rolled", json!({"who": "them"})));
    assert!(!is_late(&buffer, "rolled", json!({"who": "us", "old": true})));
    assert!(is_late(&buffer, "rolled", json!({"who": "us", "result": 4})));
    assert!(!is_late(&buffer, "rolled", json!({"who": "us"})));

    give_up(&buffer, 60_000, None);
    assert!(is_late(&buffer, ERROR, json!({})));
    assert!(!is_late(&buffer, "rolled", json!({"who": "us"})));

    give_up(&buffer, 0, None);
    assert!(!is_late(&buffer, "rolled", json!({"who": "us"})));
}

#[test]
fn after_a_reconnect_a_broadcast_can_be_late_but_no_refusal() {
    let buffer = Buffer::default();
    give_up(&buffer, 60_000, None);
    buffer.begin_connection();
    assert!(!is_late(&buffer, ERROR, json!({})));
    assert!(is_late(&buffer, "rolled", json!({"who": "us"})));
}

#[test]
fn an_acknowledgement_belongs_to_its_own_write() {
    let buffer = Buffer::default();
    let first = buffer.await_acknowledgement();
    give_up(&buffer, 60_000, Some(first));
    let second = buffer.await_acknowledgement();
    for (id, late) in [(first, true), (second, false)] {
        assert_eq!(buffer.page(0, 9, Some(second)).acknowledgement, None);
        buffer.acknowledge(id, id.to_string(), Some(&json!({})));
        assert_eq!(buffer.latest(ERROR).unwrap().late, late);
    }
    assert_eq!(buffer.page(0, 9, Some(second)).acknowledgement, Some(second.to_string()));
    assert!(!is_late(&buffer, "rolled", json!({"who": "us"})));
}

#[test]
fn the_oldest_events_go_when_there_are_too_many_or_they_are_too_large() {
    let buffer = Buffer::default();
    (0..510).for_each(|_| buffer.push("small", "1".to_owned()));
    let page = buffer.page(0, 1_000, None);
    assert_eq!((page.oldest_seq, page.newest_seq, page.events.len()), (11, 510, 500));
    (0..20).for_each(|_| buffer.push("large", "1".repeat(1 << 20)));
    let page = buffer.page(0, 1_000, None);
    assert_eq!((page.oldest_seq, page.newest_seq, page.events.len()), (515, 530, 1));
}
