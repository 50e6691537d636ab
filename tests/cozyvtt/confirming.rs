//! A write on the socket returns its own outcome, and nobody else's.

use std::time::Duration;

use cozyvtt_test_server::{Fault, Version, seed};
use serde_json::{Value, json};

use super::game::{Game, NO_SUCH_ID, VERSIONS, assert_has, column, each};

fn hit(delta: i64) -> Value {
    json!({"character_id": seed::MIRA, "delta": delta})
}

#[test]
fn every_server_version_confirms_and_rejects_in_the_same_call() {
    each(VERSIONS, |version| {
        let game = Game::on(version);
        let mut client = game.join();
        let roll = json!({"expression": "1d20+5", "purpose": "Stealth", "character_name": "Ogre"});
        assert_has(&client.confirmed("dice_roll", roll), json!({"result": 1, "purpose": "Stealth"}));
        assert_has(
            &client.confirmed("dice_roll", json!({"expression": "2d6", "is_secret": true})),
            json!({"result": 2}),
        );
        assert_eq!(client.confirmed("chat_send", json!({"content": " It creaks.\n"}))["content"], "It creaks.");
        assert_eq!(client.confirmed("token_hp_update", hit(-7))["hp"]["current"], 43);

        game.inject("chat.message", Fault::Refuse(429, "Rate limit: wait 5s between messages."));
        for (tool, arguments, message) in [
            ("dice_roll", json!({"expression": "banana"}), "Invalid token: banana"),
            ("chat_send", json!({"content": "Again."}), "wait 5s"),
            ("token_hp_update", json!({"character_id": NO_SUCH_ID, "delta": 1}), "Character not found"),
            ("initiative_manage", json!({"action": "next"}), "Combat is not active"),
        ] {
            assert_has(&client.fails(tool, arguments, message), json!({"status": "rejected"}));
        }
        assert_eq!(game.writes().len(), 8);
    });
}

#[test]
fn twenty_hit_point_changes_sent_together_all_count_in_order() {
    let game = Game::new();
    let mut client = game.join();
    let hits: Vec<u64> = (0..20).map(|_| client.send_call("token_hp_update", hit(-1))).collect();
    let left: Vec<Value> = hits.into_iter().map(|id| client.data_of(id)["result"]["hp"]["current"].clone()).collect();
    assert_eq!(left, Vec::from_iter((30..50).rev()));
    assert_eq!(game.table().character(seed::MIRA)["data"]["hp"]["current"], 30);
}

#[test]
fn a_refusal_among_parallel_writes_goes_to_the_call_that_earned_it() {
    let game = Game::new();
    let mut client = game.join();
    let (good, bad) = (("token_hp_update", hit(-1)), ("dice_roll", json!({"expression": "banana"})));
    let calls = [&good, &bad, &good, &bad, &good].map(|(tool, arguments)| client.send_call(tool, arguments.clone()));
    let outcomes = calls.map(|call| client.result(call)["data"]["status"].clone());
    assert_eq!(outcomes, ["confirmed", "rejected", "confirmed", "rejected", "confirmed"]);
}

#[test]
fn a_read_sent_after_a_write_sees_it() {
    let game = Game::new();
    let mut client = game.join();
    client.send_call("token_hp_update", hit(-5));
    let sheet = client.data("character_get", json!({"character_id": seed::MIRA}));
    assert_eq!(sheet["character"]["data"]["hp"]["current"], 45);
}

#[test]
fn another_roll_is_never_taken_for_ours() {
    each(VERSIONS, |version| {
        let game = Game::on(version);
        let decoys = Fault::after(|table| {
            table.roll_as(seed::PLAYER, &json!({"expression": "1d20", "purpose": "Spot"}));
            table.roll_as(seed::DM, &json!({"expression": "1d20"}));
            table.roll_as(seed::DM, &json!({"expression": "1d20+1", "purpose": "Spot"}));
            table.roll_as(seed::DM, &json!({"expression": "1d20", "purpose": "Spot", "characterName": "Ogre"}));
            table.roll_as(seed::DM, &json!({"expression": "1d20", "purpose": "Spot", "secret": true}));
        });
        game.inject("dice.roll", decoys);
        assert_eq!(game.join().confirmed("dice_roll", json!({"expression": "1d20", "purpose": "Spot"}))["result"], 6);
    });
}

#[test]
fn an_acknowledgement_tells_our_roll_from_its_twin_in_a_browser() {
    let game = Game::on(Version::V1_5_4);
    let mut client = game.join();
    client.confirmed("dice_roll", json!({"expression": "1d4"}));
    game.inject("dice.roll", Fault::after(|table| drop(table.roll_as(seed::DM, &json!({"expression": "1d20"})))));
    assert_eq!(client.confirmed("dice_roll", json!({"expression": "1d20"}))["result"], 3);
}

#[test]
fn a_drop_during_a_write_leaves_it_pending_and_it_is_never_resent() {
    let cases = [
        ("character.hp.update", "token_hp_update", hit(-5)),
        ("dice.roll", "dice_roll", json!({"expression": "1d20"})),
        ("chat.message", "chat_send", json!({"content": "Run!"})),
    ];
    each(cases, |(event, tool, arguments)| {
        let game = Game::new();
        let mut client = game.seated();
        game.inject(event, Fault::Drop);
        client.pending(tool, arguments.clone());
        client.event_after(0, "system.reconnected");
        assert_eq!(game.count(event), 1);
        // The answer that was lost with the old connection must not be waited for on the new one.
        client.confirmed(tool, arguments);
        assert_eq!(game.count(event), 2);
    });
}

/// A server that was still saving the first write would send its answer to a connection made at once.
#[test]
fn a_write_queued_behind_a_drop_waits_for_the_old_connection_to_settle() {
    let game = Game::new();
    let mut client = game.seated();
    game.inject("character.hp.update", Fault::Drop);
    let [first, second] = [-5, -1].map(|delta| client.send_call("token_hp_update", hit(delta)));
    assert_eq!(client.data_of(first)["status"], "pending");
    assert_eq!(client.data_of(second)["result"]["hp"]["current"], 44);
    let writes = game.table().record.all("character.hp.update");
    assert!(writes[1].at - writes[0].at >= Duration::from_secs(1));
}

#[test]
fn a_late_broadcast_is_not_taken_for_the_next_write() {
    each([Version::V1_5, Version::V1_5_4], |version| {
        let game = Game::on(version);
        let mut client = game.seated();
        let roll = json!({"expression": "1d20"});
        game.inject("dice.roll", Fault::Ignore);
        client.pending("dice_roll", roll.clone());
        let late = Fault::after(|table| drop(table.roll_as(seed::DM, &json!({"expression": "1d20"}))));
        game.inject("dice.roll", late);
        assert_eq!(client.confirmed("dice_roll", roll.clone())["result"], 2);
        assert_eq!(client.confirmed("dice_roll", roll)["result"], 3);
        assert_eq!(column(&client.poll(1)["events"], "event"), ["dice.rolled"; 3]);
    });
}

#[test]
fn a_late_refusal_is_not_taken_for_the_next_write() {
    each([Version::V1_5, Version::V1_5_4], |version| {
        let game = Game::on(version);
        let mut client = game.seated();
        game.inject("dice.roll", Fault::Hold);
        client.pending("dice_roll", json!({"expression": "banana"}));
        // The refusal leaves while the server is still saving the hit points.
        game.inject("character.hp.update", Fault::after(|table| table.release()));
        assert_eq!(client.confirmed("token_hp_update", hit(-1))["hp"]["current"], 49);
        client.fails("token_hp_update", json!({"character_id": NO_SUCH_ID, "delta": 1}), "Character not found");
    });
}

#[test]
fn an_answer_that_came_late_between_calls_swallows_no_later_one() {
    let game = Game::new();
    let mut client = game.seated();
    game.inject("character.hp.update", Fault::Hold);
    client.pending("token_hp_update", hit(-1));
    game.table().release();
    client.event_after(0, "character.hp.updated");
    assert_eq!(client.confirmed("token_hp_update", hit(-1))["hp"]["current"], 48);
}

#[test]
fn the_answer_to_a_cancelled_write_is_not_taken_for_the_next() {
    let game = Game::new();
    let mut client = game.seated();
    game.inject("dice.roll", Fault::Ignore);
    let cancelled = client.send_call("dice_roll", json!({"expression": "1d20"}));
    game.vtt.wait_until(|table| table.record.count("dice.roll") == 1);
    client.cancel(cancelled);
    // Straight after the cancellation, the same call would be its retry.
    client.confirmed("token_hp_update", hit(-1));
    game.inject("dice.roll", Fault::after(|table| drop(table.roll_as(seed::DM, &json!({"expression": "1d20"})))));
    assert_eq!(client.confirmed("dice_roll", json!({"expression": "1d20"}))["result"], 2);
}
