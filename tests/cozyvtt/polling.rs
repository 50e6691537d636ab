//! The event buffer, its cursors, and waiting on it.

use std::time::Instant;

use cozyvtt_test_server::{Version, seed};
use serde_json::{Value, json};
use tablehost_harness::eventually;

use super::game::{Game, VERSIONS, assert_has, column, each};

fn say(game: &Game, content: impl Into<Value>) {
    game.table().broadcast("chat.message", json!({"userId": seed::PLAYER, "content": content.into()}));
}

#[test]
fn pages_follow_their_cursor_and_consume_nothing() {
    let game = Game::new();
    let mut client = game.seated();
    (0..4).for_each(|line| say(&game, line));
    game.table().broadcast("dice.historyCleared", Value::Null);
    assert_has(&client.event_after(0, "dice.historyCleared"), json!({"seq": 6, "payload": null}));

    for (since, seqs, has_more) in
        [(0, &[1, 2, 3, 4][..], true), (4, &[5, 6], false), (6, &[], false), (1, &[2, 3, 4, 5], true)]
    {
        let page = client.data("events_poll", json!({"since": since, "limit": 4}));
        assert_eq!(column(&page["events"], "seq"), seqs);
        let next = seqs.last().unwrap_or(&since);
        assert_has(&page, json!({"next_seq": next, "latest_seq": next, "has_more": has_more, "gap": false}));
        assert_has(&page, json!({"oldest_seq": 1, "high_water_seq": 6, "cursor_reset": false, "role": "DM"}));
    }
}

#[test]
fn an_overflow_keeps_the_last_500_and_reports_the_gap() {
    let game = Game::new();
    let mut client = game.seated();
    (2..=620).for_each(|line| say(&game, line));
    // Its answer comes after all of those.
    client.confirmed("dice_roll", json!({"expression": "1d20"}));

    let page = client.poll(1);
    assert_has(&page, json!({"gap": true, "oldest_seq": 122, "high_water_seq": 621, "next_seq": 621}));
    assert_eq!(column(&page["events"], "seq"), Vec::from_iter(122..=621));
    assert_eq!(page["events"][0]["payload"]["content"], 122);
    assert_eq!([120, 121].map(|since| client.poll(since)["gap"].clone()), [true, false]);

    let kept = client.data("initiative_read", json!({"refresh": false}));
    assert_has(&kept, json!({"state": {"active": false}, "stale": true}));
}

#[test]
fn a_cursor_from_an_earlier_run_starts_over_without_waiting() {
    let game = Game::new();
    let mut client = game.seated();
    let started = Instant::now();
    let page = client.data("events_poll", json!({"since": 900, "wait_seconds": 50}));
    assert!(started.elapsed().as_secs() < 50, "it sat out the wait");
    assert_has(&page, json!({"cursor_reset": true, "next_seq": 1, "events": [{"seq": 1}]}));
}

#[test]
fn a_wait_ends_with_the_next_event() {
    let game = Game::new();
    let mut client = game.seated();
    let waiting = client.send_call("events_poll", json!({"since": 1, "wait_seconds": 50}));
    client.data("map_list", json!({}));
    assert!(!client.has_answered(waiting));
    say(&game, "I open the door.");
    assert_has(&client.data_of(waiting), json!({"events": [{"payload": {"content": "I open the door."}}]}));
}

#[test]
fn a_wait_with_no_event_ends_empty_after_its_time() {
    let game = Game::new();
    let mut client = game.seated();
    let started = Instant::now();
    let page = client.data("events_poll", json!({"since": 1, "wait_seconds": 1}));
    assert_has(&page, json!({"events": [], "next_seq": 1, "authenticated": true}));
    assert!(started.elapsed().as_secs() >= 1);
}

#[test]
fn a_wait_is_at_most_50_seconds() {
    let game = Game::new();
    assert!(game.join().refused("events_poll", json!({"wait_seconds": 51})).contains("50"));
}

#[test]
fn a_cancelled_wait_gets_no_answer() {
    let game = Game::new();
    let mut client = game.seated();
    let [cancelled, kept] = [(); 2].map(|()| client.send_call("events_poll", json!({"since": 1, "wait_seconds": 50})));
    client.data("map_list", json!({}));
    client.cancel(cancelled);
    client.data("map_list", json!({}));
    say(&game, "Anyone?");
    assert_eq!(client.data_of(kept)["next_seq"], 2);
    client.data("map_list", json!({}));
    assert!(!client.has_answered(cancelled));
}

#[test]
fn many_waits_hold_up_no_other_call() {
    let game = Game::new();
    let mut client = game.seated();
    let waits: Vec<u64> =
        (0..40).map(|_| client.send_call("events_poll", json!({"since": 1, "wait_seconds": 50}))).collect();
    client.data("map_list", json!({}));
    client.data("saved_roll_create", json!({"name": "Axe", "expression": "1d12"}));
    assert!(!waits.iter().any(|wait| client.has_answered(*wait)));

    client.confirmed("chat_send", json!({"content": "Roll for it."}));
    for wait in waits {
        assert_eq!(column(&client.data_of(wait)["events"], "event"), ["chat.message"]);
    }
}

#[test]
fn dragged_tokens_push_nothing_out_of_the_buffer() {
    each(VERSIONS, |version| {
        let game = Game::on(version);
        let mut client = game.seated();
        let since = client.newest_seq();
        game.table().broadcast("chat.message", json!({"content": "I search the altar."}));
        for (x, token) in (1..).zip([seed::MIRA_TOKEN, seed::FAMILIAR_TOKEN].repeat(3)) {
            game.table().drag_as(seed::PLAYER, token, (x, 0)).unwrap();
            // The test server's queue for a socket is short.
            game.table().broadcast("session.paused", json!({"after": x}));
            eventually("it has arrived", || client.poll(since).to_string().contains(&format!("\"after\":{x}")));
        }
        let page = client.poll(since);
        assert_has(&page, json!({"gap": false, "has_more": false, "oldest_seq": 1}));
        assert_eq!(page["events"][0]["payload"]["content"], "I search the altar.");
        let moves = page["events"].as_array().unwrap().iter().filter(|event| event["event"] == "token.moved");
        let squares: Vec<_> = moves.map(|event| event["payload"]["x"].as_u64().unwrap()).collect();
        assert_eq!(squares, if version == Version::V1_1 { &[5, 6][..] } else { &[1, 2, 3, 4, 5, 6] });
    });
}

#[test]
fn no_redraw_brings_a_whole_map() {
    each(VERSIONS, |version| {
        let game = Game::on(version);
        let mut client = game.seated();
        client.data("token_move", json!({"token_id": "Ogre", "x": 2, "y": 2}));
        let since = client.newest_seq();
        game.table().emit_as(seed::DM, "map.change", &json!({"mapId": seed::MILL})).unwrap();
        for since in [0, since] {
            let payload = client.event_after(since, "map.changed")["payload"].take();
            assert_has(&payload, json!({"mapId": seed::MILL, "name": "Mill", "token_count": 3}));
            assert!(payload.get("mapData").is_none(), "{payload}");
        }
    });
}
