//! Reading and switching maps, their fog and their doors.

use cozyvtt_test_server::{Fault, Version, seed};
use serde_json::{Value, json};

use super::game::{Game, NO_SUCH_ID, VERSIONS, assert_has, column, each};

fn door(id: &str, state: &str) -> Value {
    json!({"map_id": seed::MILL, "door_id": id, "state": state})
}

fn fog(action: &str, areas: Value) -> Value {
    json!({"map_id": seed::MILL, "action": action, "areas": areas})
}

fn revealed(game: &Game) -> Vec<usize> {
    let cells = game.table().map(seed::MILL)["fogData"]["revealed"].clone();
    (0..80).filter(|cell| cells[cell] == true).collect()
}

#[test]
fn a_map_is_read_with_its_tokens_and_doors() {
    let game = Game::new();
    let mut client = game.join();
    let current = client.data("map_get", json!({}));
    assert_eq!(column(&current["map"]["tokens"], "id"), [seed::MIRA_TOKEN, seed::OGRE_TOKEN, seed::FAMILIAR_TOKEN]);
    assert_has(&current["map"]["tokens"][1], json!({"name": "Ogre", "position": {"x": 1}, "hp": {"current": 30}}));
    assert_has(&current["map"]["tokens"][2], json!({"visible": false}));
    assert_has(&current["doors"], json!([{"id": seed::DOOR, "state": "closed"}]));

    let cellar = client.data("map_get", json!({"map_id": seed::CELLAR, "full": true}));
    assert_eq!(cellar["map"]["tokens"], game.table().map(seed::CELLAR)["tokens"]);
    assert!(cellar["map"]["wallSegments"].is_array() && current["map"].get("wallSegments").is_none());
    assert_eq!(
        column(&game.join_as(seed::PLAYER).data("map_get", json!({}))["map"]["tokens"], "name"),
        ["Mira", "Ogre"]
    );

    game.table().campaign["currentMapId"] = Value::Null;
    client.fails("map_get", json!({}), "map_id");
}

#[test]
fn a_switch_is_saved_and_shown() {
    each(VERSIONS, |version| {
        let game = Game::on(version);
        let data = game.join().data("map_switch", json!({"map_id": seed::CELLAR}));
        assert_has(&data, json!({"persisted": true, "confirmed": true, "result": {"mapId": seed::CELLAR}}));
        assert_eq!(game.table().campaign["currentMapId"], seed::CELLAR);
    });
}

#[test]
fn a_switch_that_is_saved_but_not_shown_says_both() {
    each(["WebSocket", "Failed to broadcast"], |reason| {
        let game = Game::new();
        game.table().blocks_sockets = reason == "WebSocket";
        game.inject("map.change", Fault::Refuse(500, "Failed to broadcast map change"));
        let data = game.join().fails("map_switch", json!({"map_id": seed::CELLAR}), reason);
        let saved = json!({"campaign": {"currentMapId": seed::CELLAR}});
        assert_has(&data, json!({"persisted": true, "broadcast_pending": false, "response": saved}));
        assert_eq!(game.count("PUT {C}/maps/map-cellar/set-current"), 1);
    });
}

#[test]
fn a_switch_that_is_not_saved_is_not_shown() {
    let game = Game::new();
    game.seated().fails("map_switch", json!({"map_id": NO_SUCH_ID}), "Map not found");
    assert_eq!(game.count("map.change"), 0);
}

/// The map is 10 by 8. Squares count from the bottom, and fog cells from the top.
#[test]
fn fog_is_lifted_and_laid_by_the_squares_that_tokens_use() {
    let game = Game::new();
    let mut client = game.join();
    let areas = json!([{"x": 0, "y": 0, "width": 2, "height": 2}, {"x": 9, "y": 7, "width": 1, "height": 1}]);
    for (arguments, cells) in [
        (fog("reveal", areas), vec![9, 60, 61, 70, 71]),
        (fog("hide", json!([{"x": 1, "y": 0, "width": 1, "height": 8}])), vec![9, 60, 70]),
        (json!({"map_id": seed::MILL, "action": "reveal_all"}), (0..80).collect()),
        (json!({"map_id": seed::MILL, "action": "hide_all"}), vec![]),
        // What passes the edge must not wrap into another row.
        (fog("reveal", json!([{"x": 8, "y": 6, "width": 5, "height": 5}])), vec![8, 9, 18, 19]),
    ] {
        assert_eq!(client.data("fog_update", arguments.clone())["status"], "confirmed");
        assert_eq!(revealed(&game), cells, "{arguments}");
    }
}

#[test]
fn fog_is_not_changed_without_squares_or_by_a_player() {
    let game = Game::new();
    let mut client = game.join();
    for areas in [json!([]), json!([{"x": 30, "y": 0, "width": 2, "height": 2}])] {
        assert_eq!(client.call("fog_update", fog("reveal", areas))["ok"], false);
    }
    assert_eq!(game.writes(), [""; 0]);
    game.join_as(seed::PLAYER).fails("fog_update", json!({"map_id": seed::MILL, "action": "reveal_all"}), "DM");
    assert!(revealed(&game).is_empty());
}

#[test]
fn a_door_opens_closes_and_locks_where_it_stands() {
    let game = Game::new();
    let mut client = game.join();
    let mut expected = game.table().map(seed::MILL)["wallSegments"].clone();
    for state in ["open", "closed", "locked"] {
        assert_eq!(client.data("door_set", door(seed::DOOR, state))["status"], "confirmed");
        expected[1]["type"] = format!("door-{state}").into();
        assert_eq!(game.table().map(seed::MILL)["wallSegments"], expected);
        assert_eq!(client.data("map_get", json!({}))["doors"][0]["state"], state);
    }
    game.join_as(seed::PLAYER).fails("door_set", door(seed::DOOR, "open"), "That door is locked");
}

#[test]
fn a_wall_is_not_made_a_door() {
    let game = Game::new();
    let mut client = game.join();
    for id in [seed::WALL, "wall-of-nowhere"] {
        client.fails("door_set", door(id, "open"), "door");
    }
    assert_eq!(game.writes(), [""; 0]);
}

#[test]
fn fog_that_is_switched_off_must_be_enabled_first() {
    let game = Game::new();
    game.table().map(seed::MILL)["fogEnabled"] = false.into();
    let mut client = game.join();
    let action = |action| json!({"map_id": seed::MILL, "action": action});
    client.fails("fog_update", action("hide_all"), "enable");
    client.data("fog_update", action("enable"));
    assert_eq!(game.shown("map.changed")[0]["mapData"]["fogEnabled"], true);
    client.confirmed("fog_update", action("hide_all"));
}

/// Its fog alone is 1.5 MB, and is in every reply and every redraw.
#[test]
fn the_largest_map_can_be_played_on() {
    let game = Game::new();
    let fog_data = json!({"fogCols": 500, "fogRows": 500, "cellPx": 50, "revealed": vec![false; 500 * 500]});
    for (field, value) in [("width", json!(500)), ("height", json!(500)), ("fogData", fog_data)] {
        game.table().map(seed::MILL)[field] = value;
    }
    let mut client = game.join();
    for (tool, arguments) in [
        ("map_get", json!({"full": true})),
        ("token_move", json!({"map_id": seed::MILL, "token_id": seed::OGRE_TOKEN, "x": 499, "y": 499})),
        ("fog_update", fog("reveal", json!([{"x": 0, "y": 0, "width": 2, "height": 2}]))),
        ("events_poll", json!({})),
        ("map_switch", json!({"map_id": seed::MILL})),
    ] {
        let size = client.data(tool, arguments).to_string().len();
        assert!(size < 600_000, "{tool} gave {size} bytes");
    }
}

#[test]
fn players_see_at_once_what_a_door_of_a_lit_map_shows_and_hides() {
    each(VERSIONS, |version| {
        let game = Game::on(version);
        game.table().map(seed::MILL)["lightingEnabled"] = true.into();
        game.table().token(seed::MIRA_TOKEN)["position"] = json!({"x": 2, "y": 6});
        game.table().token(seed::FAMILIAR_TOKEN)["controlledBy"] = Value::Null;
        game.table().token(seed::OGRE_TOKEN)["position"] = json!({"x": 2, "y": 7});
        let mut client = game.join();
        for (state, seen) in [("open", &["Mira", "Ogre"][..]), ("closed", &["Mira"])] {
            assert_eq!(client.data("door_set", door(seed::DOOR, state))["broadcast_confirmed"], true);
            assert_eq!(column(&game.shown("map.changed").pop().unwrap()["mapData"]["tokens"], "name"), seen);
        }
    });
}

#[test]
fn a_ping_is_placed_by_the_squares_that_tokens_use() {
    let game = Game::new();
    game.table().token(seed::OGRE_TOKEN)["size"] = json!({"width": 2, "height": 2});
    let mut client = game.join();
    assert_has(&client.confirmed("map_ping", json!({"x": 3, "y": 0})), json!({"x": 175, "y": 375}));
    assert_has(&client.confirmed("map_ping", json!({"token_id": "ogre"})), json!({"x": 100, "y": 300}));
    client.fails("map_ping", json!({"token_id": "Owl"}), "hidden");
    client.fails("map_ping", json!({"x": 10, "y": 0}), "outside");
    assert_eq!(game.shown("map.pinged").len(), 2);

    let since = client.newest_seq();
    game.table().emit_as(seed::PLAYER, "map.ping", &json!({"mapId": seed::MILL, "x": 499.5, "y": 12})).unwrap();
    assert_eq!(client.event_after(since, "map.pinged")["payload"]["square"], json!({"x": 9, "y": 7}));
}

#[test]
fn a_ping_that_an_old_server_ignores_fails_and_spoils_no_later_answer() {
    let game = Game::on(Version::V1_1);
    let mut client = game.join();
    client.fails("map_ping", json!({"x": 3, "y": 0}), "too old");
    client.fails("dice_roll", json!({"expression": "banana"}), "Invalid token");
}
