//! Token writes, and that the players see them at once.

use cozyvtt_test_server::{Fault, Version, seed};
use serde_json::{Value, json};

use super::game::{Game, VERSIONS, assert_has, column, each};

/// Arguments for a token on the current map.
fn of(token: &str, mut arguments: Value) -> Value {
    arguments["map_id"] = seed::MILL.into();
    arguments["token_id"] = token.into();
    arguments
}

fn place(creature: &str) -> Value {
    json!({"creature_id": creature, "map_id": seed::MILL, "x": 4, "y": 4})
}

#[test]
fn players_see_each_token_write_at_once() {
    each(VERSIONS, |version| {
        let game = Game::on(version);
        let mut client = game.join();
        for (tool, arguments) in [
            ("token_add", json!({"map_id": seed::MILL, "name": "Sack", "image_url": "", "x": 0, "y": 0})),
            ("token_place_creature", place(seed::WOLF)),
            ("token_move", of(seed::OGRE_TOKEN, json!({"x": 5, "y": 6}))),
            ("token_update", of(seed::OGRE_TOKEN, json!({"name": "Old Ogre"}))),
            ("token_delete", of(seed::OGRE_TOKEN, json!({}))),
        ] {
            let players_view = || {
                let mut table = game.table();
                table.request_as(seed::PLAYER, "GET {C}/maps/map-mill", &Value::Null).unwrap()["map"]["tokens"].take()
            };
            let before = players_view();
            assert_eq!(client.data(tool, arguments)["broadcast_confirmed"], true, "{tool}");
            let on_screen = game.shown("map.changed").pop().unwrap()["mapData"]["tokens"].take();
            assert_eq!(on_screen, players_view(), "{tool}");
            assert_ne!(on_screen, before, "{tool}");
        }
    });
}

#[test]
fn a_write_on_another_map_does_not_send_the_table_there() {
    let game = Game::on(Version::V1_1);
    let mut client = game.seated();
    let rat = json!({"map_id": seed::CELLAR, "token_id": seed::RAT_TOKEN, "x": 2, "y": 2});
    assert_eq!(client.data("token_move", rat)["broadcast_confirmed"], false);

    // Nor when the table has left this map in a browser, a moment ago.
    client.data("campaign_get", json!({}));
    game.table().campaign["currentMapId"] = seed::CELLAR.into();
    assert_eq!(client.data("token_move", of(seed::OGRE_TOKEN, json!({"x": 2, "y": 2})))["broadcast_confirmed"], false);
    assert_eq!(game.count("map.change"), 0);
}

#[test]
fn a_player_s_move_is_shown_unless_the_token_is_hidden() {
    let game = Game::on(Version::V1_1);
    let mut client = game.join_as(seed::PLAYER);
    // A player cannot look a hidden token up, but may know its id from before.
    let familiar = "7c1f0b52-6a0e-4d3b-9f41-08d2c5e7a914";
    game.table().token(seed::FAMILIAR_TOKEN)["id"] = familiar.into();
    for (token, shown) in [(familiar, false), (seed::MIRA_TOKEN, true)] {
        assert_eq!(client.data("token_move", of(token, json!({"x": 3, "y": 4})))["broadcast_confirmed"], shown);
    }
    let moved = json!([{"tokenId": seed::MIRA_TOKEN, "mapId": seed::MILL, "x": 3, "y": 4}]);
    assert_has(&game.shown("token.moved").into(), moved);
    assert_eq!(game.count("map.change"), 0);
}

#[test]
fn a_failed_redraw_does_not_fail_the_write() {
    each(["refused", "ignored", "dropped", "blocked"], |how| {
        let game = Game::new();
        match how {
            "refused" => game.inject("map.change", Fault::Refuse(500, "Failed to broadcast map change")),
            "ignored" => game.inject("map.change", Fault::Ignore),
            "dropped" => game.inject("map.change", Fault::Drop),
            _ => game.table().blocks_sockets = true,
        }
        let data = game.join().data("token_move", of(seed::OGRE_TOKEN, json!({"x": 5, "y": 6})));
        assert_has(&data, json!({"persisted": true, "broadcast_confirmed": false, "token": {"position": {"x": 5}}}));
        assert_eq!(game.count("map.change"), usize::from(how != "blocked"));
    });
}

#[test]
fn a_refused_write_redraws_nothing() {
    let game = Game::new();
    game.seated().fails("token_move", of(seed::OGRE_TOKEN, json!({"x": 10, "y": 0})), "within map bounds");
    assert_eq!(game.count("map.change"), 0);
}

#[test]
fn a_brief_result_leaves_the_map_out() {
    let game = Game::new();
    let mut client = game.join();
    let add = json!({"map_id": seed::MILL, "name": "Sack", "image_url": "", "x": 0, "y": 0});
    let step = of(seed::OGRE_TOKEN, json!({"x": 5, "y": 6}));
    for (tool, mut arguments) in [("token_add", add), ("token_move", step), ("token_place_creature", place(seed::WOLF))]
    {
        assert_eq!(client.data(tool, arguments.clone())["map"]["id"], seed::MILL);
        arguments["brief"] = true.into();
        let brief = client.data(tool, arguments);
        assert!(brief.get("map").is_none() && brief["token"]["id"].is_string(), "{brief}");
    }
}

#[test]
fn a_creature_brings_its_size_and_hit_points_on_request() {
    let game = Game::new();
    let mut client = game.join();
    let bare = client.data("token_place_creature", place(seed::TROLL));
    assert_has(&bare["token"], json!({"name": "Troll", "imageUrl": "", "size": {"width": 1}, "hp": null}));

    for (creature, side, hit_points, armor) in [(seed::TROLL, 2, 84, 15), (seed::WOLF, 1, 11, 13)] {
        let arguments = json!({
            "creature_id": creature, "map_id": seed::MILL, "x": 4, "y": 4, "with_stats": true, "name": "Lurker",
            "visible": false,
        });
        let id = client.data("token_place_creature", arguments)["token"]["id"].take();
        let token = json!({
            "name": "Lurker", "visible": false, "size": {"width": side, "height": side}, "statBlock": {"ac": armor},
            "hp": {"current": hit_points, "max": hit_points, "temp": 0}, "creatureTemplateId": creature,
        });
        assert_has(game.table().token(id.as_str().unwrap()), token);
    }
}

#[test]
fn an_edit_sends_only_what_it_was_given() {
    let game = Game::new();
    let mut client = game.join();
    let edits = [
        json!({"name": "Old Ogre", "conditions": ["prone"], "notes": "Wants the flour."}),
        json!({"visible": false}),
        json!({"conditions": [], "notes": ""}),
    ];
    for edit in &edits {
        client.data("token_update", of(seed::OGRE_TOKEN, edit.clone()));
    }
    assert_eq!(client.call("token_update", of(seed::OGRE_TOKEN, json!({})))["ok"], false);
    assert_eq!(game.bodies("PUT {C}/maps/map-mill/tokens/token-ogre"), edits);
}

#[test]
fn a_token_s_hit_points_stay_between_none_and_its_maximum() {
    let game = Game::new();
    let mut client = game.join();
    for (edit, current, max) in [
        (json!({"hp_delta": -12}), 18, 30),
        (json!({"hp_delta": 99}), 30, 30),
        (json!({"hp": 0}), 0, 30),
        (json!({"hp": 35, "hp_max": 40}), 35, 40),
        (json!({"hp_max": 20}), 20, 20),
        (json!({"hp_delta": -99}), 0, 20),
    ] {
        client.data("token_update", of(seed::OGRE_TOKEN, edit.clone()));
        assert_eq!(
            game.table().token(seed::OGRE_TOKEN)["hp"],
            json!({"current": current, "max": max, "temp": 0}),
            "{edit}"
        );
    }
    let writes = game.writes();
    for token in [seed::FAMILIAR_TOKEN, "token-of-nobody"] {
        assert_eq!(client.call("token_update", of(token, json!({"hp_delta": -1})))["ok"], false, "{token}");
    }
    assert_eq!(game.writes(), writes);
}

#[test]
fn hits_on_one_token_sent_together_all_count() {
    let game = Game::new();
    let mut client = game.join();
    let hits = [(); 10].map(|()| client.send_call("token_update", of(seed::OGRE_TOKEN, json!({"hp_delta": -2}))));
    let replies: Value = hits.map(|hit| client.data_of(hit)["token"]["hp"].take()).into_iter().collect();
    assert_eq!(column(&replies, "current"), [28, 26, 24, 22, 20, 18, 16, 14, 12, 10]);
    assert_eq!(game.table().token(seed::OGRE_TOKEN)["hp"]["current"], 10);
}

#[test]
fn an_absurd_change_of_hit_points_crashes_nothing() {
    let game = Game::new();
    let mut client = game.join();
    for delta in [i64::MIN, i64::MAX] {
        let call = client.send_call("token_update", of(seed::OGRE_TOKEN, json!({"hp_delta": delta})));
        let answer = client.answer(call).to_string();
        assert!(!answer.contains("crashed"), "{answer}");
    }
    assert_eq!(game.table().token(seed::OGRE_TOKEN)["hp"]["current"], 30);
}

#[test]
fn a_server_that_redraws_by_itself_is_not_asked_to() {
    each(VERSIONS, |version| {
        let game = Game::on(version);
        let mut client = game.seated();
        for x in 2..5 {
            assert_eq!(
                client.data("token_move", json!({"token_id": "Ogre", "x": x, "y": 0}))["broadcast_confirmed"],
                true
            );
        }
        client.confirmed("map_switch", json!({"map_id": "Cellar"}));
        assert_eq!(game.shown("map.changed").len(), 4);
        assert_eq!(game.count("map.change"), if version >= Version::V1_5_4 { 0 } else { 4 });
    });
}

#[test]
fn a_character_s_token_is_its_player_s_to_move() {
    each(VERSIONS, |version| {
        let game = Game::on(version);
        game.table().character(seed::MIRA)["tokenImageUrl"] = "/api/assets/tokens/mira".into();
        let mut client = game.join();
        let add = json!({"character_id": "mira", "x": 4, "y": 4});
        let token = client.data("token_add", add.clone())["token"].take();
        let hers =
            json!({"name": "Mira", "type": "player", "characterId": seed::MIRA, "imageUrl": "/api/assets/tokens/mira"});
        assert_has(&token, hers);
        game.table().drag_as(seed::PLAYER, token["id"].as_str().unwrap(), (5, 5)).unwrap();

        game.table().character(seed::MIRA)["userId"] = seed::DM.into();
        assert_has(&client.data("token_add", add)["token"], json!({"type": "player", "controlledBy": null}));
    });
}

#[test]
fn a_player_is_answered_with_a_player_s_view() {
    each(VERSIONS, |version| {
        let game = Game::on(version);
        for token in [seed::MIRA_TOKEN, seed::OGRE_TOKEN] {
            game.table().token(token)["notes"] = "SECRET".into();
            game.table().token(token)["statBlock"] = json!({"notes": "SECRET"});
        }
        game.table().token(seed::FAMILIAR_TOKEN)["name"] = "SECRET".into();
        game.table().map(seed::MILL)["fogData"] = json!({"revealed": ["SECRET"]});
        let mut client = game.join_as(seed::PLAYER);
        let moved = client.data("token_move", json!({"token_id": "Mira", "x": 3, "y": 4}));
        assert_has(&moved["map"]["tokens"], json!([{"name": "Mira"}, {"name": "Ogre", "hp": null}]));
        let edited = client.data("token_update", json!({"token_id": "Mira", "conditions": ["Prone"]}));
        assert!(!format!("{moved}{edited}").contains("SECRET"), "{moved}{edited}");
    });
}

#[test]
fn several_tokens_change_in_one_call_and_one_redraw() {
    let game = Game::on(Version::V1_1);
    let mut client = game.join();
    let pack = json!({"creature_id": "wolf", "name": "Wolf", "with_stats": true, "x": 2, "y": 2, "more_at": [{"x": 3, "y": 2}]});
    for names in [["Wolf 1", "Wolf 2"], ["Wolf 3", "Wolf 4"]] {
        assert_eq!(column(&client.data("token_place_creature", pack.clone())["tokens"], "name"), names);
    }
    let moves = json!([{"token_id": "Wolf 1", "x": 7, "y": 7}, {"token_id": "wolf four", "x": 8, "y": 7}]);
    let moved = client.data("token_move", json!({"moves": moves}));
    assert_has(&moved["tokens"], json!([{"position": {"x": 7}}, {"name": "Wolf 4", "position": {"x": 8}}]));
    let burnt = client.data("token_update", json!({"token_ids": ["Wolf 2", "Ogre"], "hp_delta": -8}));
    assert_has(&burnt["tokens"], json!([{"hp": {"current": 3}}, {"hp": {"current": 22}}]));
    client.data("token_delete", json!({"token_ids": ["Wolf 1", "Wolf 2", "Wolf 3"]}));
    assert_eq!(column(&game.table().map(seed::MILL)["tokens"], "name"), ["Mira", "Ogre", "Owl", "Wolf 4"]);
    assert_eq!(game.count("map.change"), 5);

    let writes = game.writes();
    for (names, words) in
        [(["Ogre", "Wolf 9"], "Wolf 9"), (["Ogre", "ogre"], "twice"), (["Ogre", "Mira"], "token_hp_update")]
    {
        client.fails("token_update", json!({"token_ids": names, "hp_delta": -1}), words);
    }
    assert_eq!(game.writes(), writes);
}

#[test]
fn several_that_fail_half_way_show_and_name_what_is_saved() {
    let game = Game::on(Version::V1_1);
    let moves = json!([{"token_id": "Ogre", "x": 7, "y": 7}, {"token_id": "Mira", "x": 70, "y": 7}]);
    let data = game.join().fails("token_move", json!({"moves": moves}), "1 of 2 are saved");
    assert_has(&data, json!({"status": 400, "saved": [seed::OGRE_TOKEN], "not_saved": [seed::MIRA_TOKEN]}));
    assert_eq!(game.shown("map.changed")[0]["mapData"]["tokens"][1]["position"]["x"], 7);
}
