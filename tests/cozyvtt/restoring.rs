//! Putting the order back after the server has restarted.

use cozyvtt_test_server::{Outage, Version, seed};
use serde_json::{Value, json};

use super::game::{Client, Game, VERSIONS, assert_has, assert_says, column, each};

/// Mira, the ogre and the rat from the cellar, out of the order of their values, at the ogre's turn in round 3.
fn fight(game: &Game) -> (Client, Value) {
    let mut client = game.seated();
    let mut act = |arguments: Value| client.confirmed("initiative_manage", arguments);
    act(
        json!({"action": "add", "combatants": [{"token_id": "Ogre", "value": 20}, {"token_id": "Mira", "value": 7.5}]}),
    );
    act(json!({"action": "add", "token_id": "Rat", "map_id": "Cellar"}));
    act(json!({"action": "reorder", "ordered_token_ids": ["Mira", "Ogre"]}));
    act(json!({"action": "start"}));
    let order = (0..7).map(|_| act(json!({"action": "next"}))).reduce(|_, last| last).unwrap();
    assert_has(&order, json!({"round": 3, "currentTokenId": seed::OGRE_TOKEN}));
    (client, order)
}

fn restart(game: &Game, client: &mut Client) {
    let since = client.newest_seq();
    game.table().restart();
    client.event_after(since, "initiative.state");
}

#[test]
fn the_order_comes_back_with_its_values_round_and_turn() {
    each(VERSIONS, |version| {
        let game = Game::on(version);
        let (mut client, order) = fight(&game);
        restart(&game, &mut client);
        restart(&game, &mut client);
        assert_says(&client.data("initiative_read", json!({}))["note"].to_string(), "restore");
        client.fails("initiative_manage", json!({"action": "next"}), "restore");
        assert_eq!(client.confirmed("initiative_manage", json!({"action": "restore"})), order);
        client.fails("initiative_manage", json!({"action": "restore"}), "not empty");

        client.confirmed("initiative_manage", json!({"action": "end"}));
        client.fails("initiative_manage", json!({"action": "restore"}), "No lost order");
    });
}

#[test]
fn one_who_has_been_hidden_since_is_left_out_on_an_old_server() {
    let game = Game::on(Version::V1_1);
    let (mut client, _) = fight(&game);
    restart(&game, &mut client);
    game.table().token(seed::OGRE_TOKEN)["visible"] = false.into();
    let data = client.data("initiative_manage", json!({"action": "restore"}));
    assert_has(&data, json!({"left_out": ["Ogre"], "result": {"round": 3, "currentTokenId": seed::RAT_TOKEN}}));
    assert_eq!(column(&data["result"]["combatants"], "name"), ["Mira", "Rat"]);
}

#[test]
fn an_outage_that_kept_the_order_offers_nothing() {
    let game = Game::new();
    let (mut client, order) = fight(&game);
    let since = client.newest_seq();
    game.table().go_away(Outage::Unreachable);
    client.event_after(since, "system.error");
    game.table().come_back();
    client.event_after(since, "initiative.state");
    let data = client.data("initiative_read", json!({}));
    assert_eq!((&data["state"], data.get("note")), (&order, None));
}
