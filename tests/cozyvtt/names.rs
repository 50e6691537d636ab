//! Names in place of ids.

use cozyvtt_test_server::{Fault, Version, seed};
use serde_json::json;

use super::game::{Game, NO_SUCH_ID, assert_has, each};

#[test]
fn every_kind_of_id_may_be_a_name() {
    each([Version::V1_1, Version::V1_7], |version| {
        let game = Game::on(version);
        let [portrait, floor] = ["TOKEN", "MAP"].map(|kind| game.table().add_asset(kind, "image/png", "picture"));
        game.table().assets[0].row["name"] = "Red Hood".into();
        game.table().assets[1].row["name"] = "Loft floor".into();
        let mut client = game.join();
        let pet =
            json!({"map_id": "cellar", "name": "Cat", "image_url": "red hood", "controlled_by": "Tam", "x": 0, "y": 0});
        for (tool, arguments, expected) in [
            ("map_get", json!({"map_id": "cellar"}), json!({"map": {"id": seed::CELLAR}})),
            (
                "token_add",
                pet,
                json!({"token": {"imageUrl": portrait, "controlledBy": seed::PLAYER}, "map": {"id": seed::CELLAR}}),
            ),
            (
                "token_move",
                json!({"map_id": "Cellar", "token_id": "rat", "x": 2, "y": 2}),
                json!({"token": {"id": seed::RAT_TOKEN}}),
            ),
            (
                "token_update",
                json!({"token_id": "ogr", "controlled_by": "Mira"}),
                json!({"token": {"controlledBy": seed::PLAYER}}),
            ),
            (
                "token_place_creature",
                json!({"creature_id": "troll", "x": 4, "y": 4}),
                json!({"token": {"name": "Troll"}}),
            ),
            ("character_get", json!({"character_id": "MIRA"}), json!({"character": {"id": seed::MIRA}})),
            (
                "character_update",
                json!({"character_id": "Mira", "data": {"tokenImageUrl": "Red Hood"}}),
                json!({"character": {"tokenImageUrl": portrait}}),
            ),
            ("token_hp_update", json!({"character_id": "Mira", "delta": 1}), json!({"characterId": seed::MIRA})),
            (
                "fog_update",
                json!({"map_id": "cellar", "action": "hide_all"}),
                json!({"result": {"mapId": seed::CELLAR}}),
            ),
            ("door_set", json!({"door_id": seed::DOOR, "state": "open"}), json!({"result": {"mapId": seed::MILL}})),
            (
                "map_create",
                json!({"name": "Loft", "image_url": "loft", "width": 4, "height": 4}),
                json!({"map": {"imageUrl": floor}}),
            ),
        ] {
            assert_has(&client.data(tool, arguments), expected);
        }
    });
}

#[test]
fn a_name_that_fits_nothing_is_never_stored() {
    let game = Game::on(Version::V1_1);
    let mut client = game.join();
    for (argument, value, words) in [
        ("character_id", "Myra", "Did you mean Mira"),
        ("character_id", NO_SUCH_ID, "No character"),
        ("controlled_by", "Nobody", "No member"),
        ("controlled_by", NO_SUCH_ID, "No member"),
        ("image_url", "a goblin", "No picture"),
        ("map_id", "Attic", "Mill, Cellar"),
    ] {
        client.fails("token_add", json!({"name": "Sack", "x": 0, "y": 0, argument: value}), words);
    }
    client.fails("token_place_creature", json!({"creature_id": "Dragon", "x": 0, "y": 0}), "creature_search");
    assert_eq!(game.writes(), [""; 0]);
}

#[test]
fn namesakes_are_told_apart_and_none_is_picked() {
    let game = Game::on(Version::V1_1);
    let mut client = game.join();
    let second = client.data("token_add", json!({"name": "Ogre", "x": 6, "y": 2}))["token"]["id"].take();
    let (choices, writes) = (format!("token-ogre at (1, 1), {} at (6, 2)", second.as_str().unwrap()), game.writes());
    client.fails("token_move", json!({"token_id": "ogre", "x": 3, "y": 3}), &choices);
    client.fails("token_delete", json!({"token_id": "Ogre"}), &choices);
    client.fails("initiative_manage", json!({"action": "add", "token_id": "Ogre"}), &choices);
    assert_eq!(game.writes(), writes);
}

#[test]
fn what_cannot_be_taken_back_needs_the_whole_name() {
    let game = Game::new();
    let mut client = game.join();
    for (tool, argument, name, target) in [
        ("token_delete", "token_id", "ogre", "DELETE {C}/maps/map-mill/tokens/token-ogre"),
        ("map_delete", "map_id", "cellar", "DELETE {C}/maps/map-cellar"),
        ("character_delete", "character_id", "mira", "DELETE /api/characters/character-mira"),
        ("campaign_transfer_dm", "user_id", "orrin", "PUT {C}/dm"),
    ] {
        client.fails(tool, json!({argument: name[..3]}), "whole name");
        assert_eq!(client.call(tool, json!({argument: " "}))["ok"], false);
        game.inject(target, Fault::Refuse(500, "Database is down"));
        client.fails(tool, json!({argument: name}), "Database is down");
        assert_eq!(game.count(target), 1);
    }
}
