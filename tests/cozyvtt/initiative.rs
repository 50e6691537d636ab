//! Initiative, whose one answer is a state that names no sender.

use cozyvtt_test_server::{Fault, Version, seed};
use serde_json::{Value, json};

use super::game::{Game, VERSIONS, assert_has, each};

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
