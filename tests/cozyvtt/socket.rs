//! The one socket: kept alive between calls, reconnected after a drop, and left alone after a refusal.

use std::time::{Duration, Instant};

use cozyvtt_test_server::{Fault, Options, seed};
use serde_json::json;

use super::game::{Game, HANDSHAKE, LOGIN, assert_says, column, each};

/// Takes as long as two reconnections, by watching a bridge that has reason to make them.
fn outlast_reconnecting() {
    let game = Game::new();
    let _client = game.seated();
    for _ in 0..2 {
        game.table().cut_sockets();
        game.vtt.wait_until(|table| table.seated() == 1);
    }
}

#[test]
fn the_first_call_of_any_tool_starts_listening() {
    each(["map_list", "creature_search", "document_list", "saved_roll_list", "character_list"], |tool| {
        let game = Game::new();
        let mut client = game.join();
        client.data(tool, json!({}));
        game.vtt.wait_until(|table| table.seated() == 1);
        game.table().roll_as(seed::PLAYER, &json!({"expression": "2d6"}));
        assert_eq!(client.event_after(0, "dice.rolled")["payload"]["userId"], seed::PLAYER);
    });
}

#[test]
fn pings_are_answered_between_calls() {
    let game = Game::with(Options { ping_interval: Duration::from_millis(100), ..Options::default() });
    let mut client = game.seated();
    // The server drops a socket that leaves a ping unanswered for two seconds.
    std::thread::sleep(Duration::from_secs(3));
    assert_eq!(game.table().seated(), 1);
    assert_eq!(game.count(HANDSHAKE), 1);
    assert_eq!(column(&client.poll(0)["events"], "event"), ["initiative.state"]);
}

#[test]
fn a_server_that_stops_pinging_is_taken_for_gone() {
    let game = Game::with(Options { ping_interval: Duration::from_millis(100), ..Options::default() });
    let mut client = game.seated();
    // The next event stops the server at this lock, with the connection still open.
    let frozen = game.table();
    client.pending("dice_roll", json!({"expression": "1d20"}));
    drop(frozen);
    assert_says(
        client.event_after(0, "system.disconnected")["payload"]["reason"].as_str().unwrap(),
        "nothing was heard",
    );
    client.confirmed("chat_send", json!({"content": "Still there?"}));
    assert_eq!(game.count("dice.roll"), 1);
}

#[test]
fn after_a_drop_it_reconnects_unasked_and_reports_the_gap() {
    let game = Game::new();
    let mut client = game.seated();
    let before = client.newest_seq();
    game.table().cut_sockets();
    game.vtt.wait_until(|table| table.record.count("initiative.request_state") == 2);
    game.table().roll_as(seed::PLAYER, &json!({"expression": "2d6"}));

    let roll = client.event_after(before, "dice.rolled");
    let events = client.poll(before)["events"].clone();
    assert_eq!(
        column(&events, "event"),
        ["system.disconnected", "system.reconnected", "initiative.state", "dice.rolled"]
    );
    assert_ne!(roll["generation"], client.poll(0)["events"][0]["generation"]);
    assert_eq!((game.count(LOGIN), game.count(HANDSHAKE)), (1, 2));
}

#[test]
fn it_keeps_trying_while_the_server_is_away() {
    let game = Game::new();
    let _client = game.seated();
    game.inject(HANDSHAKE, Fault::Refuse(502, "Bad Gateway"));
    game.table().cut_sockets();
    game.vtt.wait_until(|table| table.seated() == 1);
    let tries = game.table().record.all(HANDSHAKE);
    assert_eq!(tries.len(), 3);
    assert!(tries[2].at - tries[1].at >= Duration::from_secs(1));
}

#[test]
fn a_socket_that_is_signed_out_signs_in_once_and_returns() {
    each(["told", "cut"], |how| {
        let game = Game::new();
        let mut client = game.seated();
        game.table().sign_ins.clear();
        if how == "told" {
            game.table().revoke("signed-out")
        } else {
            game.table().cut_sockets()
        }
        game.vtt.wait_until(|table| table.seated() == 1);
        client.confirmed("dice_roll", json!({"expression": "1d20"}));
        assert_eq!(game.count(LOGIN), 2);
    });
}

#[test]
fn someone_who_is_not_a_member_is_tried_again_only_by_a_call_that_needs_the_socket() {
    each(["never a member", "removed", "campaign-deleted"], |how| {
        let game = Game::new();
        let mut client = if how == "never a member" { game.join() } else { game.seated() };
        game.table().roles.remove(seed::DM);
        if how == "never a member" {
            client.fails("dice_roll", json!({"expression": "1d20"}), "not a member");
        } else {
            game.table().revoke(how);
        }
        let handshakes = game.count(HANDSHAKE);
        outlast_reconnecting();
        client.fails("map_list", json!({}), "not a member");
        assert_eq!(game.count(HANDSHAKE), handshakes);

        game.table().roles.insert(seed::DM.to_owned(), "DM");
        client.confirmed("dice_roll", json!({"expression": "1d20"}));
        assert_eq!((game.count(LOGIN), game.count("dice.roll")), (1, 1));
    });
}

#[test]
fn a_refused_renewal_ends_the_reconnecting() {
    let game = Game::new();
    let mut client = game.seated();
    game.table().password = "changed".to_owned();
    game.table().sign_ins.clear();
    game.table().cut_sockets();
    game.vtt.wait_until(|table| table.record.count(LOGIN) == 2);
    let handshakes = game.count(HANDSHAKE);
    outlast_reconnecting();
    client.fails("dice_roll", json!({"expression": "1d20"}), "Invalid email or password");
    assert_eq!((game.count(LOGIN), game.count(HANDSHAKE)), (2, handshakes));
}

#[test]
fn requests_work_where_the_socket_is_blocked() {
    let game = Game::new();
    game.table().blocks_sockets = true;
    let mut client = game.join();
    client.data("map_list", json!({}));
    client.fails("chat_send", json!({"content": "Hello?"}), "WebSocket");
    assert!(client.poll(0)["connection_error"].is_string());
    game.table().blocks_sockets = false;
    game.vtt.wait_until(|table| table.seated() == 1);
    client.confirmed("chat_send", json!({"content": "Hello?"}));
    assert_eq!(game.count("chat.message"), 1);
}

#[test]
fn the_end_of_input_ends_the_process_and_its_socket_while_a_poll_waits() {
    let game = Game::new();
    let mut client = game.seated();
    let since = client.newest_seq();
    let started = Instant::now();
    client.send_call("events_poll", json!({"since": since, "wait_seconds": 50}));
    client.data("map_list", json!({}));
    client.close();
    assert!(started.elapsed() < Duration::from_secs(50), "it sat out the wait");
    game.vtt.wait_until(|table| table.seated() == 0);
}
