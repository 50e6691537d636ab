//! The pace of rolls, their history, and saved rolls by name.

use std::time::{Duration, Instant};

use cozyvtt_test_server::{Fault, Version, seed};
use serde_json::{Value, json};

use super::game::{Game, assert_has, column};

fn d20() -> Value {
    json!({"expression": "1d20"})
}

#[test]
fn thirty_rolls_go_at_once_and_the_next_is_refused_with_the_time_to_wait() {
    let game = Game::on(Version::V1_1);
    let mut client = game.join();
    let rolls: Vec<u64> = (0..30).map(|_| client.send_call("dice_roll", d20())).collect();
    let results: Vec<Value> = rolls.into_iter().map(|id| client.data_of(id)["result"]["result"].clone()).collect();
    assert_eq!(results, Vec::from_iter(1..=30));

    // Had the thirty been spaced out as the server's limit asks, the first would have left the window by now.
    let refusal = client.call("dice_roll", d20());
    let words = refusal["error"].as_str().unwrap_or_else(|| panic!("{refusal}"));
    let wait = words.split_whitespace().filter_map(|word| word.parse::<u32>().ok()).next_back();
    assert!(words.contains("30") && wait.is_some_and(|seconds| (1..=61).contains(&seconds)), "{words}");

    client.confirmed("chat_send", json!({"content": "A moment."}));
    assert_eq!(game.count("dice.roll"), 30);
}

#[test]
fn a_set_spacing_keeps_rolls_apart() {
    let game = Game::new();
    let mut client = game.join_with(&[], &[("COZYVTT_ROLL_SPACING", "0.4")]);
    client.event_after(0, "initiative.state");
    client.confirmed("chat_send", json!({"content": "Ready."}));
    let started = Instant::now();
    let rolls = [(); 4].map(|()| client.send_call("dice_roll", d20()));
    assert_eq!(rolls.map(|id| client.data_of(id)["result"]["result"].clone()), [1, 2, 3, 4]);
    for (earlier, roll) in (0..).zip(game.table().record.all("dice.roll")) {
        assert!(roll.at - started >= Duration::from_millis(400) * earlier);
    }
}

#[test]
fn a_roll_that_the_server_throttles_is_rejected_and_not_repeated() {
    let game = Game::new();
    game.inject("dice.roll", Fault::Refuse(429, "Rate limit exceeded."));
    assert_has(&game.join().fails("dice_roll", d20(), "Rate limit"), json!({"status": "rejected"}));
    assert_eq!(game.count("dice.roll"), 1);
}

#[test]
fn the_history_pages_through_everyone_s_rolls() {
    let game = Game::new();
    (0..5).for_each(|_| drop(game.table().roll_as(seed::PLAYER, &d20())));
    let mut client = game.join();
    assert_eq!(column(&client.data("dice_history", json!({}))["rolls"], "result"), [5, 4, 3, 2, 1]);
    assert_eq!(column(&client.data("dice_history", json!({"limit": 2, "offset": 1}))["rolls"], "result"), [4, 3]);
}

#[test]
fn a_saved_roll_is_rolled_by_its_name() {
    let game = Game::new();
    let mut client = game.join();
    for (name, expression) in [("Fireball", "8d6"), ("Fire Bolt", "2d10"), ("Épée", "1d8+3")] {
        client.data("saved_roll_create", json!({"name": name, "expression": expression}));
    }
    for (name, expression) in [("fireball", "8d6"), ("bolt", "2d10"), ("epee", "1d8+3")] {
        assert_eq!(client.confirmed("saved_roll_roll", json!({"name": name}))["expression"], expression);
    }
    let secret =
        client.confirmed("saved_roll_roll", json!({"name": "Fireball", "is_secret": true, "character_name": "Mira"}));
    assert_has(&secret, json!({"secret": true, "characterName": "Mira", "purpose": "Fireball"}));

    for unclear in ["fire", "Lightning"] {
        client.fails("saved_roll_roll", json!({"name": unclear}), "Fire Bolt");
    }
    assert_eq!(game.count("dice.roll"), 4);
}

#[test]
fn terms_with_only_a_space_between_them_are_not_joined() {
    let game = Game::new();
    game.table().macros.push(json!({"id": "macro-old", "name": "Old", "expression": "1d20 5"}));
    let mut client = game.join();
    for expression in ["1d20 5", "1d20\t1d4", "2 adv", "DIS 3", "1d6+1 2"] {
        for (tool, mut arguments) in [
            ("dice_roll", json!({})),
            ("saved_roll_create", json!({"name": "Axe"})),
            ("saved_roll_update", json!({"macro_id": "macro-old"})),
            ("initiative_manage", json!({"action": "roll", "token_id": "Ogre"})),
        ] {
            arguments["expression"] = expression.into();
            client.fails(tool, arguments, "only a space");
        }
    }
    client.fails("saved_roll_roll", json!({"name": "Old"}), "only a space");
    assert_eq!(game.writes(), [""; 0]);
    client.confirmed("dice_roll", json!({"expression": " 2d20kh1 + 5 - 1d4 "}));
}
