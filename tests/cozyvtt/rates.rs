//! Staying within each release's own rates.

use cozyvtt_test_server::{Version, seed};
use serde_json::json;

use super::game::{Game, each};

fn limited(version: Version) -> Game {
    let game = Game::on(version);
    game.table().limits_rates = true;
    game
}

#[test]
fn a_hundred_moves_leave_requests_for_the_players() {
    each([Version::V1_1, Version::V1_7], |version| {
        let game = Game::on(version);
        let mut client = game.seated();
        for step in 0..101 {
            client.data("token_move", json!({"token_id": "Ogre", "x": step % 10, "y": 3, "brief": true}));
        }
        let requests = game.table().record.targets().iter().filter(|target| target.contains("{C}")).count();
        assert!(requests < 220, "{requests} requests");
    });
}

#[test]
fn a_newer_server_takes_more_than_thirty_rolls_and_no_flood() {
    let game = limited(Version::V1_5_4);
    let mut client = game.join();
    let calls: Vec<u64> = (0..120).map(|_| client.send_call("dice_roll", json!({"expression": "1d20"}))).collect();
    calls.into_iter().for_each(|call| assert_eq!(client.data_of(call)["status"], "confirmed"));
}

#[test]
fn a_server_that_has_refused_the_thirty_first_roll_is_sent_no_more() {
    let game = limited(Version::V1_5);
    let (mut client, d20) = (game.join(), json!({"expression": "1d20"}));
    (0..30).for_each(|_| drop(client.confirmed("dice_roll", d20.clone())));
    client.fails("dice_roll", d20.clone(), "Maximum 30");
    client.fails("dice_roll", d20, "Try again in");
    game.table().macros.push(json!({"id": "macro-axe", "name": "Axe", "expression": "1d12"}));
    client.fails("saved_roll_roll", json!({"name": "Axe"}), "30 rolls a minute");
    assert_eq!(game.count("dice.roll"), 31);
}

#[test]
fn other_events_are_paced_to_a_newer_server_s_ceiling() {
    let game = limited(Version::V1_7);
    let mut client = game.join();
    client.confirmed("initiative_manage", json!({"action": "add", "token_id": "Mira"}));
    client.confirmed("initiative_manage", json!({"action": "start"}));
    for (tool, arguments) in [
        ("token_hp_update", json!({"character_id": seed::MIRA, "delta": 1})),
        ("initiative_manage", json!({"action": "next"})),
    ] {
        let calls: Vec<u64> = (0..70).map(|_| client.send_call(tool, arguments.clone())).collect();
        calls.into_iter().for_each(|call| assert_eq!(client.data_of(call)["status"], "confirmed"));
    }
}
