//! Token writes that meet someone's own change in a browser.

use cozyvtt_test_server::{Fault, Loser, Version, seed};
use serde_json::json;

use super::game::{Game, VERSIONS, assert_has, assert_says, column, each};

#[test]
fn no_hit_is_lost_or_doubled_while_a_player_drops_a_token() {
    each(VERSIONS, |version| {
        let game = Game::on(version);
        let mut client = game.seated();
        for hit in 0..20 {
            for _ in 0..hit % 3 {
                game.table().race_next_write(seed::PLAYER, seed::MIRA_TOKEN, (hit % 10, 5), Loser::Write);
            }
            let data = client.data("token_update", json!({"token_id": "Ogre", "hp_delta": -1}));
            assert_has(&data, json!({"token": {"hp": {"current": 29 - hit}}, "broadcast_confirmed": true}));
            assert_eq!(game.table().token(seed::OGRE_TOKEN)["hp"]["current"], 29 - hit);
        }
    });
}

#[test]
fn a_token_that_a_drop_took_away_or_brought_back_is_written_again() {
    let game = Game::on(Version::V1_1);
    let mut client = game.seated();
    for (tool, arguments) in [
        ("token_add", json!({"name": "Sack", "x": 0, "y": 0, "more_at": [{"x": 1, "y": 0}]})),
        ("token_delete", json!({"token_id": "Ogre"})),
        ("token_move", json!({"token_id": "Owl", "x": 7, "y": 7})),
    ] {
        game.table().race_next_write(seed::PLAYER, seed::MIRA_TOKEN, (5, 5), Loser::Write);
        client.data(tool, arguments);
    }
    let tokens = game.table().map(seed::MILL)["tokens"].clone();
    assert_eq!(column(&tokens, "name"), ["Mira", "Owl", "Sack 2", "Sack 1"]);
    assert_eq!([&tokens[0]["position"]["x"], &tokens[1]["position"]["x"]], [5, 7]);
}

#[test]
fn a_write_that_keeps_being_lost_is_reported_as_lost() {
    let game = Game::on(Version::V1_1);
    let mut client = game.seated();
    (0..9).for_each(|x| game.table().race_next_write(seed::PLAYER, seed::MIRA_TOKEN, (x, 5), Loser::Write));
    let data = client.fails("token_update", json!({"token_id": "Ogre", "hp_delta": -1}), "did not hold");
    assert_has(&data, json!({"persisted": false, "not_saved": [seed::OGRE_TOKEN]}));
    assert_eq!(game.table().token(seed::OGRE_TOKEN)["hp"]["current"], 30);
}

#[test]
fn someone_s_own_change_of_the_same_thing_stands() {
    let game = Game::on(Version::V1_1);
    let mut client = game.seated();
    game.table().race_next_write(seed::PLAYER, seed::MIRA_TOKEN, (5, 5), Loser::Write);
    client.fails("token_move", json!({"token_id": "Mira", "x": 2, "y": 2}), "did not hold");
    assert_eq!(game.table().token(seed::MIRA_TOKEN)["position"]["x"], 5);

    game.inject("map.change", Fault::after(|table| table.token(seed::OGRE_TOKEN)["hp"]["current"] = 12.into()));
    client.fails("token_update", json!({"token_id": "Ogre", "hp_delta": -1}), "did not hold");
    assert_eq!(game.table().token(seed::OGRE_TOKEN)["hp"]["current"], 12);
}

#[test]
fn a_drop_that_our_write_undid_is_mentioned() {
    let game = Game::on(Version::V1_1);
    let mut client = game.seated();
    game.table().race_next_write(seed::PLAYER, seed::MIRA_TOKEN, (5, 5), Loser::Drop);
    let data = client.data("token_update", json!({"token_id": "Ogre", "hp_delta": -1}));
    assert_says(&data["note"].to_string(), "moving Mira");
}

#[test]
fn an_earlier_redraw_from_a_browser_is_not_taken_for_a_loss() {
    let game = Game::on(Version::V1_1);
    let mut client = game.seated();
    let stale = json!({"mapId": seed::MILL, "mapData": game.table().map(seed::MILL)});
    game.inject("map.change", Fault::after(|table| table.broadcast("map.changed", stale)));
    client.data("token_add", json!({"name": "Sack", "x": 0, "y": 0}));
    assert_eq!(game.count("POST {C}/maps/map-mill/tokens"), 1);
}
