//! Taking the party to another map.

use cozyvtt_test_server::{Fault, Version, seed};
use serde_json::json;

use super::game::{Game, VERSIONS, assert_has, column, each};

fn names_on(game: &Game, map: &str) -> Vec<serde_json::Value> {
    column(&game.table().map(map)["tokens"], "name")
}

#[test]
fn the_party_arrives_whole_on_free_squares_and_leaves_the_old_map() {
    each(VERSIONS, |version| {
        let game = Game::on(version);
        game.table().token(seed::OGRE_TOKEN)["notes"] = "Wants the flour.".into();
        game.table().token(seed::MIRA_TOKEN)["conditions"] = json!(["Poisoned"]);
        let mut client = game.join();
        let journey = json!({"map_id": "Cellar", "bring_party": true, "bring": ["Ogre"], "x": 1, "y": 1});
        assert_eq!(column(&client.data("map_switch", journey.clone())["brought"], "name"), ["Mira", "Ogre", "Owl"]);
        client.confirmed("map_switch", journey);

        let arrived = json!([
            {"name": "Rat", "position": {"x": 1, "y": 1}},
            {"position": {"x": 2, "y": 1}, "characterId": seed::MIRA, "controlledBy": seed::PLAYER, "conditions": ["Poisoned"]},
            {"position": {"x": 1, "y": 2}, "hp": {"current": 30}, "notes": "Wants the flour."},
            {"position": {"x": 0, "y": 1}, "visible": false},
        ]);
        assert_has(&game.table().map(seed::CELLAR)["tokens"], arrived);
        assert_eq!(names_on(&game, seed::MILL), [""; 0]);
        assert_eq!(column(&game.shown("map.changed")[0]["mapData"]["tokens"], "name"), ["Rat", "Mira", "Ogre"]);
    });
}

#[test]
fn nobody_arrives_behind_a_wall() {
    let game = Game::new();
    // A closet of two squares in the bottom left corner.
    game.table().map(seed::CELLAR)["wallSegments"] = json!([
        {"id": "east", "x1": 50, "y1": 300, "x2": 50, "y2": 400, "type": "wall"},
        {"id": "north", "x1": 0, "y1": 300, "x2": 50, "y2": 300, "type": "door-closed"},
    ]);
    let mut client = game.join();
    client.fails(
        "map_switch",
        json!({"map_id": "Cellar", "bring_party": true, "bring": ["Ogre"], "x": 0, "y": 0}),
        "no room",
    );
    assert_eq!(game.writes(), [""; 0]);
    let data = client.data("map_switch", json!({"map_id": "Cellar", "bring_party": true, "x": 0, "y": 0}));
    assert_eq!(column(&data["brought"], "position"), [json!({"x": 0, "y": 0}), json!({"x": 0, "y": 1})]);
}

#[test]
fn a_journey_that_fails_loses_no_token_and_doubles_no_character() {
    let game = Game::on(Version::V1_1);
    let (mut client, journey) = (game.join(), json!({"map_id": "Cellar", "bring": ["Mira"]}));
    game.inject("PUT {C}/maps/map-cellar/set-current", Fault::Refuse(500, "Database is down"));
    client.fails("map_switch", journey.clone(), "on both maps");
    assert_eq!(names_on(&game, seed::MILL), ["Mira", "Ogre", "Owl"]);

    game.inject("DELETE {C}/maps/map-mill/tokens/token-mira", Fault::Refuse(500, "Database is down"));
    assert_eq!(client.data("map_switch", journey)["also_on_the_old_map"], json!([seed::MIRA_TOKEN]));
    assert_eq!(names_on(&game, seed::CELLAR), ["Rat", "Mira"]);
}
