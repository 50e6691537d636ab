//! Initiative, whose one answer is a state that names no sender.

use cozyvtt_test_server::{Fault, Version, seed};
use serde_json::{Value, json};

use super::game::{Client, Game, VERSIONS, assert_has, column, each};

/// With every argument, of which each action takes its own.
fn initiative(action: &str, token: &str) -> Value {
    json!({
        "action": action, "token_id": token, "map_id": seed::MILL, "expression": "1d20", "value": 0,
        "ordered_token_ids": [token],
    })
}

#[test]
fn each_initiative_action_returns_the_state_that_shows_it() {
    each(VERSIONS, |version| {
        let game = Game::on(version);
        let mut client = game.join();
        let mut act = |action: &str, token: &str| {
            // The unchanged order comes first, as it does after any change to a token.
            let unchanged = Fault::after(|table| table.broadcast("initiative.state", table.initiative.clone()));
            game.inject(&format!("initiative.{action}"), unchanged);
            client.confirmed("initiative_manage", initiative(action, token))
        };
        assert_has(&act("add", seed::MIRA_TOKEN), json!({"combatants": [{"name": "Mira"}]}));
        assert_has(&act("roll", seed::OGRE_TOKEN), json!({"combatants": [{"initiative": 1}, {"name": "Mira"}]}));
        assert_has(&act("set", seed::MIRA_TOKEN), json!({"combatants": [{"initiative": 1}, {"initiative": 0}]}));
        assert_has(&act("reorder", seed::MIRA_TOKEN), json!({"combatants": [{"name": "Mira"}, {"name": "Ogre"}]}));
        assert_has(&act("reorder", seed::OGRE_TOKEN), json!({"combatants": [{"name": "Ogre"}, {"name": "Mira"}]}));
        assert_has(&act("start", ""), json!({"round": 1, "currentTokenId": seed::OGRE_TOKEN}));
        assert_has(&act("next", ""), json!({"round": 1, "currentTokenId": seed::MIRA_TOKEN}));
        assert_has(&act("next", ""), json!({"round": 2, "currentTokenId": seed::OGRE_TOKEN}));
        assert_has(&act("remove", seed::MIRA_TOKEN), json!({"combatants": [{"name": "Ogre"}]}));
        assert_has(&act("end", ""), json!({"active": false, "combatants": []}));
    });
}

#[test]
fn adding_a_listed_token_is_rejected_though_a_state_shows_it() {
    let game = Game::new();
    let mut client = game.join();
    client.confirmed("initiative_manage", initiative("add", seed::MIRA_TOKEN));
    game.inject("initiative.add", Fault::after(|table| table.broadcast("initiative.state", table.initiative.clone())));
    client.fails("initiative_manage", initiative("add", seed::MIRA_TOKEN), "already in initiative");
}

#[test]
fn a_late_turn_is_not_taken_for_the_next() {
    let game = Game::new();
    let mut client = game.join();
    for action in ["add", "start"] {
        client.confirmed("initiative_manage", initiative(action, seed::MIRA_TOKEN));
    }
    game.inject("initiative.next", Fault::Ignore);
    client.pending("initiative_manage", json!({"action": "next"}));
    // Reading the unchanged order must not use up the wait for the late one.
    assert_has(&client.data("initiative_read", json!({})), json!({"state": {"round": 1}, "stale": false}));
    let late = Fault::after(|table| {
        table.initiative["round"] = 2.into();
        table.broadcast("initiative.state", table.initiative.clone());
    });
    game.inject("initiative.next", late);
    assert_eq!(client.confirmed("initiative_manage", json!({"action": "next"}))["round"], 3);
}

#[test]
fn an_order_that_cannot_be_refreshed_is_marked_stale() {
    let game = Game::new();
    let mut client = game.seated();
    game.inject("initiative.request_state", Fault::Ignore);
    assert_eq!(client.data("initiative_read", json!({}))["stale"], true);
    game.table().initiative["round"] = 4.into();
    assert_has(&client.data("initiative_read", json!({})), json!({"state": {"round": 4}, "stale": false}));
}

#[test]
fn a_hidden_token_stays_out_of_an_order_that_every_player_is_sent() {
    each(VERSIONS, |version| {
        let game = Game::on(version);
        game.table().token(seed::OGRE_TOKEN)["layer"] = "spirit".into();
        let mut client = game.join();
        for (action, token) in
            [("add", seed::FAMILIAR_TOKEN), ("roll", seed::FAMILIAR_TOKEN), ("roll", seed::OGRE_TOKEN)]
        {
            if version == Version::V1_1 {
                client.fails("initiative_manage", initiative(action, token), "hidden");
                assert_eq!(game.count(&format!("initiative.{action}")), 0);
            } else {
                client.confirmed("initiative_manage", initiative(action, token));
            }
        }
    });
}

/// Ogre 20, Mira 15, Rat 10, in round 1 with the turn passed `turns` times.
fn fight(game: &Game, turns: usize) -> Client {
    let mut client = game.join();
    client.data("token_add", json!({"name": "Rat", "x": 0, "y": 0}));
    let combatants =
        [("rat", 10), ("ogre", 20), ("mira", 15)].map(|(name, value)| json!({"token_id": name, "value": value}));
    let order = client.confirmed("initiative_manage", json!({"action": "add", "combatants": combatants}));
    assert_eq!(column(&order["combatants"], "name"), ["Ogre", "Mira", "Rat"]);
    for action in ["start"].into_iter().chain(["next"].repeat(turns)) {
        client.confirmed("initiative_manage", json!({"action": action}));
    }
    client
}

#[test]
fn removing_the_one_whose_turn_it_is_skips_nobody() {
    // Turns passed, who leaves, and then whose turn it is in which round.
    let cases = [
        (0, &["Ogre"][..], "Mira", 1),
        (1, &["Mira"], "Rat", 1),
        (2, &["Rat"], "Ogre", 2),
        (1, &["Mira", "Rat"], "Ogre", 2),
        (1, &["Mira", "Ogre"], "Rat", 1),
        (1, &["Ogre"], "Mira", 1),
    ];
    each([Version::V1_1, Version::V1_7], |version| {
        for (turns, leaving, next, round) in cases {
            let game = Game::on(version);
            let combatants: Value = leaving.iter().map(|name| json!({"token_id": name})).collect();
            let order = fight(&game, turns)
                .confirmed("initiative_manage", json!({"action": "remove", "combatants": combatants}));
            let mut table = game.table();
            let acting = &table.token(order["currentTokenId"].as_str().unwrap())["name"];
            assert_eq!((acting, &order["round"]), (&json!(next), &json!(round)), "{leaving:?}");
            assert_eq!(column(&order["combatants"], "name").len(), 3 - leaving.len());
        }
    });
}

#[test]
fn a_token_that_is_not_in_the_order_is_not_set_removed_or_reordered() {
    let game = Game::new();
    let mut client = game.join();
    client.confirmed("initiative_manage", initiative("add", seed::MIRA_TOKEN));
    for action in ["set", "remove", "reorder"] {
        client.fails("initiative_manage", initiative(action, seed::OGRE_TOKEN), "not in the order");
    }
    client.fails("initiative_manage", json!({"action": "reorder", "ordered_token_ids": ["Mira", "mira"]}), "twice");
    assert_eq!(game.writes(), ["initiative.add"]);
}

#[test]
fn several_roll_in_one_call_and_none_does_if_one_may_not() {
    let game = Game::on(Version::V1_1);
    game.table().faces.extend([4, 11]);
    let mut client = game.join();
    let roll = |second: &str| {
        let combatants = json!([{"token_id": "Ogre", "expression": "1d20-1"}, {"token_id": second}]);
        json!({"action": "roll", "expression": "1d20+2", "combatants": combatants})
    };
    client.fails("initiative_manage", roll("Owl"), "hidden");
    assert_eq!(game.writes(), [""; 0]);
    let data = client.data("initiative_manage", roll("Mira"));
    assert_eq!(column(&data["rolls"], "result"), [3, 13]);
    assert_eq!(column(&data["result"]["combatants"], "name"), ["Mira", "Ogre"]);
}

#[test]
fn several_stop_at_the_first_that_fails_and_say_how_far_they_came() {
    let game = Game::new();
    game.inject("initiative.set", Fault::Refuse(500, "Failed to set initiative value"));
    let combatants = json!([{"token_id": "Ogre", "value": 3}, {"token_id": "Mira"}]);
    game.join().fails(
        "initiative_manage",
        json!({"action": "add", "combatants": combatants}),
        "1 of 3 steps were done",
    );
    assert_eq!(game.writes(), ["initiative.add", "initiative.set"]);
}

#[test]
fn hiding_a_combatant_warns_where_the_order_still_shows_it() {
    each([Version::V1_1, Version::V1_5], |version| {
        let game = Game::on(version);
        let data = fight(&game, 0).data("token_update", json!({"token_id": "Ogre", "visible": false}));
        let is_shown = game.shown("initiative.state").pop().unwrap().to_string().contains("Ogre");
        assert_eq!([data["note"].to_string().contains("still see Ogre"), is_shown], [version == Version::V1_1; 2]);
    });
}
