//! Making a creature for the library.

use cozyvtt_test_server::seed;
use serde_json::json;

use super::game::{Game, assert_has};

#[test]
fn a_new_creature_is_placed_by_its_name_with_its_stats() {
    let game = Game::new();
    let mut client = game.join();
    let bite =
        json!([{"name": "Bite", "description": "Melee Weapon Attack: +4 to hit. Hit: 5 (1d6 + 2) piercing damage."}]);
    let lurker = json!({
        "name": "Millpond Lurker", "ac": 13, "hp": 26, "abilities": [15, 12, 14, 3, 10, 5], "cr": "1", "size": 2,
        "actions": bite, "more": {"senses": "darkvision 60 ft."},
    });
    assert_has(&client.data("creature_create", lurker.clone())["creature"], json!({"gameSystem": "DND_5E"}));
    client.fails("creature_create", lurker, "already");

    let placed =
        client.data("token_place_creature", json!({"creature_id": "lurker", "x": 4, "y": 4, "with_stats": true}));
    let block = json!({
        "ac": 13, "speed": "30 ft.", "abilities": {"str": 15, "cha": 5}, "challengeRating": "1", "actions": bite,
        "senses": "darkvision 60 ft.",
    });
    assert_has(&placed["token"], json!({"hp": {"current": 26}, "size": {"width": 2}, "statBlock": block}));
}

#[test]
fn a_creature_needs_six_scores_and_the_dm() {
    let game = Game::new();
    for scores in [json!([10, 10]), json!([10, 10, 10, 10, 10, 31])] {
        game.join().fails(
            "creature_create",
            json!({"name": "Blob", "ac": 5, "hp": 5, "abilities": scores}),
            "six scores",
        );
    }
    game.join_as(seed::PLAYER).fails("creature_create", json!({"name": "Blob", "ac": 5, "hp": 5}), "DM");
    assert_eq!(game.table().creatures.len(), 2);
}
